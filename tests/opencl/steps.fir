types {

}



entry("growing",
      {n: i64,
       steps: i64},
      {i64})
  entry_growing (n_6062 : i64,
                 steps_6063 : i64)
  : {i64} = {
  "steps.fut:21:3-94"
  let {growing_res_6221 : i64} =
    loop {total_6223 : i64} = {0i64}
    for step_6222:i64 < steps_6063 do {
      "steps.fut:21:77-80"
      let {/_lhs_6224 : i64} =
        mul64(n_6062, step_6222)
      "steps.fut:21:81-84"
      let {+_rhs_6225 : i64} =
        sdiv64(/_lhs_6224, 4i64)
      "steps.fut:21:70-84"
      let {iota_arg0_6226 : i64} =
        add64(n_6062, +_rhs_6225)
      "steps.fut:21:62-84"
      let {bounds_invalid_upwards_6227 : bool} =
        slt64(iota_arg0_6226, 0i64)
      "steps.fut:21:62-84"
      let {valid_6228 : bool} =
        neg_bool bounds_invalid_upwards_6227
      "steps.fut:21:62-84"
      let {range_valid_c_6229 : unit} =
        assert(valid_6228, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", iota_arg0_6226 : i64, " is invalid."})
      "steps.fut:21:62-84"
      let {iota_res_6230 : [iota_arg0_6226]i64} =
        #{range_valid_c_6229}
        iota64(iota_arg0_6226, 0i64, 1i64)
      "steps.fut:21:47-85"
      let {defunc_0_map_res_6283 : [iota_arg0_6226]i64} =
        map(iota_arg0_6226,
            {iota_res_6230},
            \ {eta_p_6232 : i64}
              : {i64} ->
              "steps.fut:21:51-60"
              let {lifted_lambda_res_6233 : i64} =
                add64(total_6223, eta_p_6232)
              in {lifted_lambda_res_6233})
      "steps.fut:21:39-86"
      let {opaque_res_6234 : [iota_arg0_6226]i64} =
        opaque(defunc_0_map_res_6283)
      "steps.fut:21:38-94"
      let {y_6235 : bool} =
        slt64(step_6222, iota_arg0_6226)
      "steps.fut:21:38-94"
      let {index_certs_6236 : unit} =
        assert(y_6235, {"Index [", step_6222 : i64, "] out of bounds for array of shape [", iota_arg0_6226 : i64, "]."})
      "steps.fut:21:38-94"
      let {loopres_6237 : i64} =
        #{index_certs_6236}
        opaque_res_6234[step_6222]
      in {loopres_6237}
    }
  in {growing_res_6221}
}

entry("weighted",
      {n: i64,
       steps: i64},
      {*[]i64})
  entry_weighted (n_6110 : i64,
                  steps_6111 : i64)
  : {*[n_6110]i64} = {
  "steps.fut:25:13-19"
  let {bounds_invalid_upwards_6221 : bool} =
    slt64(n_6110, 0i64)
  "steps.fut:25:13-19"
  let {valid_6222 : bool} =
    neg_bool bounds_invalid_upwards_6221
  "steps.fut:25:13-19"
  let {range_valid_c_6223 : unit} =
    assert(valid_6222, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6110 : i64, " is invalid."})
  "steps.fut:25:13-19"
  let {iota_res_6224 : [n_6110]i64} =
    #{range_valid_c_6223}
    iota64(n_6110, 0i64, 1i64)
  "steps.fut:25:3-27:41"
  let {weighted_res_6225 : [n_6110]i64} =
    loop {xs_6227 : [n_6110]i64} = {iota_res_6224}
    for step_6226:i64 < steps_6111 do {
      "steps.fut:26:38-41"
      let {opaque_arg0_6228 : i64} =
        add64(1i64, step_6226)
      "steps.fut:26:45-51"
      let {opaque_arg0_6229 : i64} =
        mul64(2i64, step_6226)
      "steps.fut:26:19-52"
      let {opaque_arg_6230 : [3i64]i64} =
        [step_6226, opaque_arg0_6228, opaque_arg0_6229] : []i64
      "steps.fut:26:19-52"
      let {opaque_res_6231 : [3i64]i64} =
        opaque(opaque_arg_6230)
      "steps.fut:27:8-41"
      let {defunc_0_map_res_6283 : [n_6110]i64} =
        map(n_6110,
            {xs_6227},
            \ {eta_p_6233 : i64}
              : {i64} ->
              "steps.fut:27:33-36"
              let {+_rhs_6234 : i64} =
                smod64(eta_p_6233, 3i64)
              "steps.fut:27:23-37"
              let {x_6235 : bool} =
                sle64(0i64, +_rhs_6234)
              "steps.fut:27:23-37"
              let {y_6236 : bool} =
                slt64(+_rhs_6234, 3i64)
              "steps.fut:27:23-37"
              let {bounds_check_6237 : bool} =
                logand(x_6235, y_6236)
              "steps.fut:27:23-37"
              let {index_certs_6238 : unit} =
                assert(bounds_check_6237, {"Index [", +_rhs_6234 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
              "steps.fut:27:23-37"
              let {+_rhs_6239 : i64} =
                #{index_certs_6238}
                opaque_res_6231[+_rhs_6234]
              "steps.fut:27:21-37"
              let {lifted_lambda_res_6240 : i64} =
                add64(eta_p_6233, +_rhs_6239)
              in {lifted_lambda_res_6240})
      in {defunc_0_map_res_6283}
    }
  in {weighted_res_6225}
}

entry("prefix",
      {n: i64,
       at: i64},
      {i64})
  entry_prefix (n_6167 : i64,
                at_6168 : i64)
  : {i64} = {
  "steps.fut:29:83-89"
  let {bounds_invalid_upwards_6221 : bool} =
    slt64(n_6167, 0i64)
  "steps.fut:29:83-89"
  let {valid_6222 : bool} =
    neg_bool bounds_invalid_upwards_6221
  "steps.fut:29:83-89"
  let {range_valid_c_6223 : unit} =
    assert(valid_6222, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6167 : i64, " is invalid."})
  "steps.fut:29:83-89"
  let {iota_res_6224 : [n_6167]i64} =
    #{range_valid_c_6223}
    iota64(n_6167, 0i64, 1i64)
  "steps.fut:29:64-89"
  let {defunc_0_map_res_6283 : [n_6167]i64} =
    map(n_6167,
        {iota_res_6224},
        \ {eta_p_6226 : i64}
          : {i64} ->
          "steps.fut:29:77-80"
          let {lifted_lambda_res_6227 : i64} =
            mul64(eta_p_6226, eta_p_6226)
          in {lifted_lambda_res_6227})
  "steps.fut:29:56-90"
  let {opaque_res_6228 : [n_6167]i64} =
    opaque(defunc_0_map_res_6283)
  "steps.fut:29:44-91"
  let {defunc_0_scan_res_6284 : [n_6167]i64} =
    scanomap(n_6167,
             {opaque_res_6228},
             \ {x_6230 : i64}
               : {i64} ->
               {x_6230},
             {\ {eta_p_6231 : i64,
                 eta_p_6232 : i64}
               : {i64} ->
               "steps.fut:29:49-52"
               let {defunc_0_op_res_6233 : i64} =
                 add64(eta_p_6231, eta_p_6232)
               in {defunc_0_op_res_6233},
             {0i64}})
  "steps.fut:29:36-92"
  let {opaque_res_6234 : [n_6167]i64} =
    opaque(defunc_0_scan_res_6284)
  "steps.fut:29:35-98"
  let {x_6235 : bool} =
    sle64(0i64, at_6168)
  "steps.fut:29:35-98"
  let {y_6236 : bool} =
    slt64(at_6168, n_6167)
  "steps.fut:29:35-98"
  let {bounds_check_6237 : bool} =
    logand(x_6235, y_6236)
  "steps.fut:29:35-98"
  let {index_certs_6238 : unit} =
    assert(bounds_check_6237, {"Index [", at_6168 : i64, "] out of bounds for array of shape [", n_6167 : i64, "]."})
  "steps.fut:29:35-98"
  let {prefix_res_6239 : i64} =
    #{index_certs_6238}
    opaque_res_6234[at_6168]
  in {prefix_res_6239}
}

entry("halved",
      {n: i64,
       limit: i64},
      {*[]i64})
  entry_halved (n_5969 : i64,
                limit_5970 : i64)
  : {*[n_5969]i64} = {
  "steps.fut:13:13-19"
  let {bounds_invalid_upwards_6221 : bool} =
    slt64(n_5969, 0i64)
  "steps.fut:13:13-19"
  let {valid_6222 : bool} =
    neg_bool bounds_invalid_upwards_6221
  "steps.fut:13:13-19"
  let {range_valid_c_6223 : unit} =
    assert(valid_6222, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5969 : i64, " is invalid."})
  "steps.fut:13:13-19"
  let {iota_res_6224 : [n_5969]i64} =
    #{range_valid_c_6223}
    iota64(n_5969, 0i64, 1i64)
  "steps.fut:13:3-78"
  let {defunc_res_6296 : i64} =
    redomap(n_5969,
            {iota_res_6224},
            \ {x_6272 : i64}
              : {i64} ->
              {x_6272},
            {\ {eta_p_6273 : i64,
                eta_p_6274 : i64}
              : {i64} ->
              "steps.fut:13:3-78"
              let {+_res_6275 : i64} =
                add64(eta_p_6273, eta_p_6274)
              in {+_res_6275},
            {0i64}})
  "steps.fut:13:3-78"
  let {loop_cond_6226 : bool} =
    slt64(limit_5970, defunc_res_6296)
  "steps.fut:13:71-77"
  let {iota_res_6234 : [n_5969]i64} =
    iota64(n_5969, 0i64, 1i64)
  "steps.fut:13:3-78"
  let {halved_res_6227 : bool,
       halved_res_6228 : [n_5969]i64} =
    loop {loop_while_6229 : bool,
          xs_6230 : [n_5969]i64} = {loop_cond_6226, iota_res_6224}
    while loop_while_6229 do {
      "steps.fut:13:26-77"
      let {defunc_res_6294 : i64,
           defunc_0_map_res_6295 : [n_5969]i64} =
        redomap(n_5969,
                {iota_res_6234},
                \ {eta_p_6284 : i64}
                  : {i64,
                     i64} ->
                  "steps.fut:13:59-64"
                  let {x_6285 : bool} =
                    sle64(0i64, eta_p_6284)
                  "steps.fut:13:59-64"
                  let {y_6286 : bool} =
                    slt64(eta_p_6284, n_5969)
                  "steps.fut:13:59-64"
                  let {bounds_check_6287 : bool} =
                    logand(x_6285, y_6286)
                  "steps.fut:13:59-64"
                  let {index_certs_6288 : unit} =
                    assert(bounds_check_6287, {"Index [", eta_p_6284 : i64, "] out of bounds for array of shape [", n_5969 : i64, "]."})
                  "steps.fut:13:59-64"
                  let {/_lhs_6289 : i64} =
                    #{index_certs_6288}
                    xs_6230[eta_p_6284]
                  "steps.fut:13:65-68"
                  let {lifted_lambda_res_6290 : i64} =
                    sdiv64(/_lhs_6289, 2i64)
                  in {lifted_lambda_res_6290, lifted_lambda_res_6290},
                {\ {eta_p_6280 : i64,
                    eta_p_6281 : i64}
                  : {i64} ->
                  "steps.fut:13:26-36"
                  let {+_res_6282 : i64} =
                    add64(eta_p_6280, eta_p_6281)
                  in {+_res_6282},
                {0i64}})
      "steps.fut:13:37-44"
      let {loop_cond_6244 : bool} =
        slt64(limit_5970, defunc_res_6294)
      in {loop_cond_6244, defunc_0_map_res_6295}
    }
  in {halved_res_6228}
}

entry("poked",
      {n: i64,
       steps: i64},
      {i64})
  entry_poked (n_6005 : i64,
               steps_6006 : i64)
  : {i64} = {
  "steps.fut:17:22-28"
  let {bounds_invalid_upwards_6221 : bool} =
    slt64(n_6005, 0i64)
  "steps.fut:17:22-28"
  let {valid_6222 : bool} =
    neg_bool bounds_invalid_upwards_6221
  "steps.fut:17:22-28"
  let {range_valid_c_6223 : unit} =
    assert(valid_6222, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6005 : i64, " is invalid."})
  "steps.fut:17:22-28"
  let {iota_res_6224 : [n_6005]i64} =
    #{range_valid_c_6223}
    iota64(n_6005, 0i64, 1i64)
  "steps.fut:17:12-89"
  let {sum_arg0_6225 : [n_6005]i64} =
    loop {xs_6227 : *[n_6005]i64} = {iota_res_6224}
    for step_6226:i64 < steps_6006 do {
      "steps.fut:17:82-88"
      let {map_arg1_6228 : i64} =
        mul64(1000i64, step_6226)
      "steps.fut:17:60-88"
      let {y_6229 : bool} =
        slt64(step_6226, n_6005)
      "steps.fut:17:60-88"
      let {index_certs_6230 : unit} =
        assert(y_6229, {"Index [", step_6226 : i64, "] out of bounds for array of shape [", n_6005 : i64, "]."})
      "steps.fut:17:60-88"
      let {map_arg1_6231 : [n_6005]i64} =
        #{index_certs_6230}
        xs_6227 with [step_6226] = map_arg1_6228
      "steps.fut:17:49-88"
      let {defunc_0_map_res_6283 : [n_6005]i64} =
        map(n_6005,
            {map_arg1_6231},
            \ {eta_p_6233 : i64}
              : {i64} ->
              "steps.fut:17:53-58"
              let {lifted_lambda_res_6234 : i64} =
                add64(1i64, eta_p_6233)
              in {lifted_lambda_res_6234})
      in {defunc_0_map_res_6283}
    }
  "steps.fut:17:3-89"
  let {defunc_res_6284 : i64} =
    redomap(n_6005,
            {sum_arg0_6225},
            \ {x_6272 : i64}
              : {i64} ->
              {x_6272},
            {\ {eta_p_6273 : i64,
                eta_p_6274 : i64}
              : {i64} ->
              "steps.fut:17:3-89"
              let {+_res_6275 : i64} =
                add64(eta_p_6273, eta_p_6274)
              in {+_res_6275},
            {0i64}})
  in {defunc_res_6284}
}

entry("centred",
      {n: i64,
       steps: i64},
      {*[]i64})
  entry_centred (n_5912 : i64,
                 steps_5913 : i64)
  : {*[n_5912]i64} = {
  "steps.fut:7:32-38"
  let {bounds_invalid_upwards_6247 : bool} =
    slt64(n_5912, 0i64)
  "steps.fut:7:32-38"
  let {valid_6248 : bool} =
    neg_bool bounds_invalid_upwards_6247
  "steps.fut:7:32-38"
  let {range_valid_c_6249 : unit} =
    assert(valid_6248, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5912 : i64, " is invalid."})
  "steps.fut:7:32-38"
  let {iota_res_6250 : [n_5912]i64} =
    #{range_valid_c_6249}
    iota64(n_5912, 0i64, 1i64)
  "steps.fut:7:13-38"
  let {defunc_0_map_res_6292 : [n_5912]i64} =
    map(n_5912,
        {iota_res_6250},
        \ {eta_p_6252 : i64}
          : {i64} ->
          "steps.fut:7:26-29"
          let {lifted_lambda_res_6253 : i64} =
            mul64(eta_p_6252, eta_p_6252)
          in {lifted_lambda_res_6253})
  "steps.fut:7:3-9:53"
  let {centred_res_6254 : [n_5912]i64} =
    loop {xs_6256 : [n_5912]i64} = {defunc_0_map_res_6292}
    for _step_6255:i64 < steps_5913 do {
      "steps.fut:8:24-50"
      let {defunc_res_6289 : i64,
           defunc_0_reduce_res_6290 : i64} =
        redomap(n_5912,
                {xs_6256},
                \ {x_6284 : i64}
                  : {i64,
                     i64} ->
                  {x_6284, x_6284},
                {\ {eta_p_6273 : i64,
                    eta_p_6274 : i64}
                  : {i64} ->
                  "steps.fut:8:24-34"
                  let {+_res_6275 : i64} =
                    add64(eta_p_6273, eta_p_6274)
                  in {+_res_6275},
                {0i64},
                \ {eta_p_6260 : i64,
                   eta_p_6261 : i64}
                  : {i64} ->
                  "steps.fut:8:36-50"
                  let {max_res_6262 : i64} =
                    smax64(eta_p_6260, eta_p_6261)
                  in {max_res_6262},
                {-9223372036854775808i64}})
      "steps.fut:9:29-33"
      let {+_rhs_6263 : i64} =
        ashr64(defunc_res_6289, 3i64)
      "steps.fut:9:8-53"
      let {defunc_0_map_res_6291 : [n_5912]i64} =
        map(n_5912,
            {xs_6256},
            \ {eta_p_6265 : i64}
              : {i64} ->
              "steps.fut:9:22-33"
              let {-_lhs_6266 : i64} =
                add64(+_rhs_6263, eta_p_6265)
              "steps.fut:9:35-41"
              let {&_lhs_6267 : i64} =
                sub64(-_lhs_6266, defunc_0_reduce_res_6290)
              "steps.fut:9:43-49"
              let {lifted_lambda_res_6268 : i64} =
                and64(1023i64, &_lhs_6267)
              in {lifted_lambda_res_6268})
      in {defunc_0_map_res_6291}
    }
  in {centred_res_6254}
}
