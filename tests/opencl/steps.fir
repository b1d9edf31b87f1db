types {

}



entry("growing",
      {n: i64,
       steps: i64},
      {i64})
  entry_growing (n_5990 : i64,
                 steps_5991 : i64)
  : {i64} = {
  "steps.fut:21:3-94"
  let {growing_res_6092 : i64} =
    loop {total_6094 : i64} = {0i64}
    for step_6093:i64 < steps_5991 do {
      "steps.fut:21:77-80"
      let {/_lhs_6095 : i64} =
        mul64(n_5990, step_6093)
      "steps.fut:21:81-84"
      let {+_rhs_6096 : i64} =
        sdiv64(/_lhs_6095, 4i64)
      "steps.fut:21:70-84"
      let {iota_arg0_6097 : i64} =
        add64(n_5990, +_rhs_6096)
      "steps.fut:21:62-84"
      let {bounds_invalid_upwards_6098 : bool} =
        slt64(iota_arg0_6097, 0i64)
      "steps.fut:21:62-84"
      let {valid_6099 : bool} =
        neg_bool bounds_invalid_upwards_6098
      "steps.fut:21:62-84"
      let {range_valid_c_6100 : unit} =
        assert(valid_6099, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", iota_arg0_6097 : i64, " is invalid."})
      "steps.fut:21:62-84"
      let {iota_res_6101 : [iota_arg0_6097]i64} =
        #{range_valid_c_6100}
        iota64(iota_arg0_6097, 0i64, 1i64)
      "steps.fut:21:47-85"
      let {defunc_0_map_res_6154 : [iota_arg0_6097]i64} =
        map(iota_arg0_6097,
            {iota_res_6101},
            \ {eta_p_6103 : i64}
              : {i64} ->
              "steps.fut:21:51-60"
              let {lifted_lambda_res_6104 : i64} =
                add64(total_6094, eta_p_6103)
              in {lifted_lambda_res_6104})
      "steps.fut:21:39-86"
      let {opaque_res_6105 : [iota_arg0_6097]i64} =
        opaque(defunc_0_map_res_6154)
      "steps.fut:21:38-94"
      let {y_6106 : bool} =
        slt64(step_6093, iota_arg0_6097)
      "steps.fut:21:38-94"
      let {index_certs_6107 : unit} =
        assert(y_6106, {"Index [", step_6093 : i64, "] out of bounds for array of shape [", iota_arg0_6097 : i64, "]."})
      "steps.fut:21:38-94"
      let {loopres_6108 : i64} =
        #{index_certs_6107}
        opaque_res_6105[step_6093]
      in {loopres_6108}
    }
  in {growing_res_6092}
}

entry("weighted",
      {n: i64,
       steps: i64},
      {*[]i64})
  entry_weighted (n_6038 : i64,
                  steps_6039 : i64)
  : {*[n_6038]i64} = {
  "steps.fut:25:13-19"
  let {bounds_invalid_upwards_6092 : bool} =
    slt64(n_6038, 0i64)
  "steps.fut:25:13-19"
  let {valid_6093 : bool} =
    neg_bool bounds_invalid_upwards_6092
  "steps.fut:25:13-19"
  let {range_valid_c_6094 : unit} =
    assert(valid_6093, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6038 : i64, " is invalid."})
  "steps.fut:25:13-19"
  let {iota_res_6095 : [n_6038]i64} =
    #{range_valid_c_6094}
    iota64(n_6038, 0i64, 1i64)
  "steps.fut:25:3-27:41"
  let {weighted_res_6096 : [n_6038]i64} =
    loop {xs_6098 : [n_6038]i64} = {iota_res_6095}
    for step_6097:i64 < steps_6039 do {
      "steps.fut:26:38-41"
      let {opaque_arg0_6099 : i64} =
        add64(1i64, step_6097)
      "steps.fut:26:45-51"
      let {opaque_arg0_6100 : i64} =
        mul64(2i64, step_6097)
      "steps.fut:26:19-52"
      let {opaque_arg_6101 : [3i64]i64} =
        [step_6097, opaque_arg0_6099, opaque_arg0_6100] : []i64
      "steps.fut:26:19-52"
      let {opaque_res_6102 : [3i64]i64} =
        opaque(opaque_arg_6101)
      "steps.fut:27:8-41"
      let {defunc_0_map_res_6154 : [n_6038]i64} =
        map(n_6038,
            {xs_6098},
            \ {eta_p_6104 : i64}
              : {i64} ->
              "steps.fut:27:33-36"
              let {+_rhs_6105 : i64} =
                smod64(eta_p_6104, 3i64)
              "steps.fut:27:23-37"
              let {x_6106 : bool} =
                sle64(0i64, +_rhs_6105)
              "steps.fut:27:23-37"
              let {y_6107 : bool} =
                slt64(+_rhs_6105, 3i64)
              "steps.fut:27:23-37"
              let {bounds_check_6108 : bool} =
                logand(x_6106, y_6107)
              "steps.fut:27:23-37"
              let {index_certs_6109 : unit} =
                assert(bounds_check_6108, {"Index [", +_rhs_6105 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
              "steps.fut:27:23-37"
              let {+_rhs_6110 : i64} =
                #{index_certs_6109}
                opaque_res_6102[+_rhs_6105]
              "steps.fut:27:21-37"
              let {lifted_lambda_res_6111 : i64} =
                add64(eta_p_6104, +_rhs_6110)
              in {lifted_lambda_res_6111})
      in {defunc_0_map_res_6154}
    }
  in {weighted_res_6096}
}

entry("halved",
      {n: i64,
       limit: i64},
      {*[]i64})
  entry_halved (n_5897 : i64,
                limit_5898 : i64)
  : {*[n_5897]i64} = {
  "steps.fut:13:13-19"
  let {bounds_invalid_upwards_6092 : bool} =
    slt64(n_5897, 0i64)
  "steps.fut:13:13-19"
  let {valid_6093 : bool} =
    neg_bool bounds_invalid_upwards_6092
  "steps.fut:13:13-19"
  let {range_valid_c_6094 : unit} =
    assert(valid_6093, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5897 : i64, " is invalid."})
  "steps.fut:13:13-19"
  let {iota_res_6095 : [n_5897]i64} =
    #{range_valid_c_6094}
    iota64(n_5897, 0i64, 1i64)
  "steps.fut:13:3-78"
  let {defunc_res_6167 : i64} =
    redomap(n_5897,
            {iota_res_6095},
            \ {x_6143 : i64}
              : {i64} ->
              {x_6143},
            {\ {eta_p_6144 : i64,
                eta_p_6145 : i64}
              : {i64} ->
              "steps.fut:13:3-78"
              let {+_res_6146 : i64} =
                add64(eta_p_6144, eta_p_6145)
              in {+_res_6146},
            {0i64}})
  "steps.fut:13:3-78"
  let {loop_cond_6097 : bool} =
    slt64(limit_5898, defunc_res_6167)
  "steps.fut:13:71-77"
  let {iota_res_6105 : [n_5897]i64} =
    iota64(n_5897, 0i64, 1i64)
  "steps.fut:13:3-78"
  let {halved_res_6098 : bool,
       halved_res_6099 : [n_5897]i64} =
    loop {loop_while_6100 : bool,
          xs_6101 : [n_5897]i64} = {loop_cond_6097, iota_res_6095}
    while loop_while_6100 do {
      "steps.fut:13:26-77"
      let {defunc_res_6165 : i64,
           defunc_0_map_res_6166 : [n_5897]i64} =
        redomap(n_5897,
                {iota_res_6105},
                \ {eta_p_6155 : i64}
                  : {i64,
                     i64} ->
                  "steps.fut:13:59-64"
                  let {x_6156 : bool} =
                    sle64(0i64, eta_p_6155)
                  "steps.fut:13:59-64"
                  let {y_6157 : bool} =
                    slt64(eta_p_6155, n_5897)
                  "steps.fut:13:59-64"
                  let {bounds_check_6158 : bool} =
                    logand(x_6156, y_6157)
                  "steps.fut:13:59-64"
                  let {index_certs_6159 : unit} =
                    assert(bounds_check_6158, {"Index [", eta_p_6155 : i64, "] out of bounds for array of shape [", n_5897 : i64, "]."})
                  "steps.fut:13:59-64"
                  let {/_lhs_6160 : i64} =
                    #{index_certs_6159}
                    xs_6101[eta_p_6155]
                  "steps.fut:13:65-68"
                  let {lifted_lambda_res_6161 : i64} =
                    sdiv64(/_lhs_6160, 2i64)
                  in {lifted_lambda_res_6161, lifted_lambda_res_6161},
                {\ {eta_p_6151 : i64,
                    eta_p_6152 : i64}
                  : {i64} ->
                  "steps.fut:13:26-36"
                  let {+_res_6153 : i64} =
                    add64(eta_p_6151, eta_p_6152)
                  in {+_res_6153},
                {0i64}})
      "steps.fut:13:37-44"
      let {loop_cond_6115 : bool} =
        slt64(limit_5898, defunc_res_6165)
      in {loop_cond_6115, defunc_0_map_res_6166}
    }
  in {halved_res_6099}
}

entry("poked",
      {n: i64,
       steps: i64},
      {i64})
  entry_poked (n_5933 : i64,
               steps_5934 : i64)
  : {i64} = {
  "steps.fut:17:22-28"
  let {bounds_invalid_upwards_6092 : bool} =
    slt64(n_5933, 0i64)
  "steps.fut:17:22-28"
  let {valid_6093 : bool} =
    neg_bool bounds_invalid_upwards_6092
  "steps.fut:17:22-28"
  let {range_valid_c_6094 : unit} =
    assert(valid_6093, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5933 : i64, " is invalid."})
  "steps.fut:17:22-28"
  let {iota_res_6095 : [n_5933]i64} =
    #{range_valid_c_6094}
    iota64(n_5933, 0i64, 1i64)
  "steps.fut:17:12-89"
  let {sum_arg0_6096 : [n_5933]i64} =
    loop {xs_6098 : *[n_5933]i64} = {iota_res_6095}
    for step_6097:i64 < steps_5934 do {
      "steps.fut:17:82-88"
      let {map_arg1_6099 : i64} =
        mul64(1000i64, step_6097)
      "steps.fut:17:60-88"
      let {y_6100 : bool} =
        slt64(step_6097, n_5933)
      "steps.fut:17:60-88"
      let {index_certs_6101 : unit} =
        assert(y_6100, {"Index [", step_6097 : i64, "] out of bounds for array of shape [", n_5933 : i64, "]."})
      "steps.fut:17:60-88"
      let {map_arg1_6102 : [n_5933]i64} =
        #{index_certs_6101}
        xs_6098 with [step_6097] = map_arg1_6099
      "steps.fut:17:49-88"
      let {defunc_0_map_res_6154 : [n_5933]i64} =
        map(n_5933,
            {map_arg1_6102},
            \ {eta_p_6104 : i64}
              : {i64} ->
              "steps.fut:17:53-58"
              let {lifted_lambda_res_6105 : i64} =
                add64(1i64, eta_p_6104)
              in {lifted_lambda_res_6105})
      in {defunc_0_map_res_6154}
    }
  "steps.fut:17:3-89"
  let {defunc_res_6155 : i64} =
    redomap(n_5933,
            {sum_arg0_6096},
            \ {x_6143 : i64}
              : {i64} ->
              {x_6143},
            {\ {eta_p_6144 : i64,
                eta_p_6145 : i64}
              : {i64} ->
              "steps.fut:17:3-89"
              let {+_res_6146 : i64} =
                add64(eta_p_6144, eta_p_6145)
              in {+_res_6146},
            {0i64}})
  in {defunc_res_6155}
}

entry("centred",
      {n: i64,
       steps: i64},
      {*[]i64})
  entry_centred (n_5840 : i64,
                 steps_5841 : i64)
  : {*[n_5840]i64} = {
  "steps.fut:7:32-38"
  let {bounds_invalid_upwards_6118 : bool} =
    slt64(n_5840, 0i64)
  "steps.fut:7:32-38"
  let {valid_6119 : bool} =
    neg_bool bounds_invalid_upwards_6118
  "steps.fut:7:32-38"
  let {range_valid_c_6120 : unit} =
    assert(valid_6119, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5840 : i64, " is invalid."})
  "steps.fut:7:32-38"
  let {iota_res_6121 : [n_5840]i64} =
    #{range_valid_c_6120}
    iota64(n_5840, 0i64, 1i64)
  "steps.fut:7:13-38"
  let {defunc_0_map_res_6163 : [n_5840]i64} =
    map(n_5840,
        {iota_res_6121},
        \ {eta_p_6123 : i64}
          : {i64} ->
          "steps.fut:7:26-29"
          let {lifted_lambda_res_6124 : i64} =
            mul64(eta_p_6123, eta_p_6123)
          in {lifted_lambda_res_6124})
  "steps.fut:7:3-9:53"
  let {centred_res_6125 : [n_5840]i64} =
    loop {xs_6127 : [n_5840]i64} = {defunc_0_map_res_6163}
    for _step_6126:i64 < steps_5841 do {
      "steps.fut:8:24-50"
      let {defunc_res_6160 : i64,
           defunc_0_reduce_res_6161 : i64} =
        redomap(n_5840,
                {xs_6127},
                \ {x_6155 : i64}
                  : {i64,
                     i64} ->
                  {x_6155, x_6155},
                {\ {eta_p_6144 : i64,
                    eta_p_6145 : i64}
                  : {i64} ->
                  "steps.fut:8:24-34"
                  let {+_res_6146 : i64} =
                    add64(eta_p_6144, eta_p_6145)
                  in {+_res_6146},
                {0i64},
                \ {eta_p_6131 : i64,
                   eta_p_6132 : i64}
                  : {i64} ->
                  "steps.fut:8:36-50"
                  let {max_res_6133 : i64} =
                    smax64(eta_p_6131, eta_p_6132)
                  in {max_res_6133},
                {-9223372036854775808i64}})
      "steps.fut:9:29-33"
      let {+_rhs_6134 : i64} =
        ashr64(defunc_res_6160, 3i64)
      "steps.fut:9:8-53"
      let {defunc_0_map_res_6162 : [n_5840]i64} =
        map(n_5840,
            {xs_6127},
            \ {eta_p_6136 : i64}
              : {i64} ->
              "steps.fut:9:22-33"
              let {-_lhs_6137 : i64} =
                add64(+_rhs_6134, eta_p_6136)
              "steps.fut:9:35-41"
              let {&_lhs_6138 : i64} =
                sub64(-_lhs_6137, defunc_0_reduce_res_6161)
              "steps.fut:9:43-49"
              let {lifted_lambda_res_6139 : i64} =
                and64(1023i64, &_lhs_6138)
              in {lifted_lambda_res_6139})
      in {defunc_0_map_res_6162}
    }
  in {centred_res_6125}
}
