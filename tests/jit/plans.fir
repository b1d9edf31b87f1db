types {

}



entry("joined",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_joined (n_7610 : i64,
                m_7611 : i64)
  : {i64,
     *[?0]i64} = {
  "plans.fut:19:46-52"
  let {bounds_invalid_upwards_9195 : bool} =
    slt64(n_7610, 0i64)
  "plans.fut:19:46-52"
  let {valid_9196 : bool} =
    neg_bool bounds_invalid_upwards_9195
  "plans.fut:19:46-52"
  let {range_valid_c_9197 : unit} =
    assert(valid_9196, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7610 : i64, " is invalid."})
  "plans.fut:19:46-52"
  let {iota_res_9198 : [n_7610]i64} =
    #{range_valid_c_9197}
    iota64(n_7610, 0i64, 1i64)
  "plans.fut:19:34-52"
  let {defunc_0_scan_res_9679 : [n_7610]i64} =
    scanomap(n_7610,
             {iota_res_9198},
             \ {x_9200 : i64}
               : {i64} ->
               {x_9200},
             {\ {eta_p_9201 : i64,
                 eta_p_9202 : i64}
               : {i64} ->
               "plans.fut:19:39-42"
               let {defunc_0_op_res_9203 : i64} =
                 add64(eta_p_9201, eta_p_9202)
               in {defunc_0_op_res_9203},
             {0i64}})
  let {++_arg_9204 : [1i64]i64} =
    replicate([1i64], 7i64)
  "plans.fut:19:34-60"
  let {conc_tmp_9205 : i64} =
    add_nw64(1i64, n_7610)
  "plans.fut:19:76-82"
  let {bounds_invalid_upwards_9207 : bool} =
    slt64(m_7611, 0i64)
  "plans.fut:19:76-82"
  let {valid_9208 : bool} =
    neg_bool bounds_invalid_upwards_9207
  "plans.fut:19:76-82"
  let {range_valid_c_9209 : unit} =
    assert(valid_9208, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7611 : i64, " is invalid."})
  "plans.fut:19:76-82"
  let {iota_res_9210 : [m_7611]i64} =
    #{range_valid_c_9209}
    iota64(m_7611, 0i64, 1i64)
  "plans.fut:19:64-82"
  let {defunc_0_scan_res_9680 : [m_7611]i64} =
    scanomap(m_7611,
             {iota_res_9210},
             \ {x_9212 : i64}
               : {i64} ->
               {x_9212},
             {\ {eta_p_9213 : i64,
                 eta_p_9214 : i64}
               : {i64} ->
               "plans.fut:19:69-72"
               let {defunc_0_op_res_9215 : i64} =
                 xor64(eta_p_9213, eta_p_9214)
               in {defunc_0_op_res_9215},
             {0i64}})
  "plans.fut:19:54-83"
  let {conc_tmp_9216 : i64} =
    add_nw64(m_7611, conc_tmp_9205)
  "plans.fut:19:54-83"
  let {++_res_9217 : [conc_tmp_9216]i64} =
    concat@0(conc_tmp_9216, defunc_0_scan_res_9679, ++_arg_9204, defunc_0_scan_res_9680)
  in {conc_tmp_9216, ++_res_9217}
}

entry("row_from_itself",
      {n: i64,
       at: i64},
      {*[][]i32})
  entry_row_from_itself (n_7880 : i64,
                         at_7881 : i64)
  : {*[3i64][n_7880]i32} = {
  "plans.fut:27:22-30"
  let {opaque_arg0_9229 : [3i64][n_7880]i32} =
    apply grid_4662(3i64, n_7880)
    : {*[3i64][n_7880]i32}
  "plans.fut:27:14-30"
  let {opaque_res_9230 : [3i64][n_7880]i32} =
    opaque(opaque_arg0_9229)
  "plans.fut:28:48-56"
  let {x_9231 : bool} =
    sle64(0i64, at_7881)
  "plans.fut:28:48-56"
  let {y_9232 : bool} =
    slt64(at_7881, 3i64)
  "plans.fut:28:48-56"
  let {bounds_check_9233 : bool} =
    logand(x_9231, y_9232)
  "plans.fut:28:48-56"
  let {index_certs_9234 : unit} =
    assert(bounds_check_9233, {"Index [", at_7881 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
  "plans.fut:28:48-56"
  let {copy_arg0_9235 : [n_7880]i32} =
    #{index_certs_9234}
    opaque_res_9230[at_7881, 0i64 :+ n_7880 * 1i64]
  "plans.fut:28:43-56"
  let {smaller_replicate_9236 : [n_7880]i32} =
    copy(copy_arg0_9235)
  "plans.fut:28:34-56"
  let {w_minus_1_9237 : i64} =
    sub64(n_7880, 1i64)
  "plans.fut:28:34-56"
  let {index_9680 : [n_7880]i32} =
    smaller_replicate_9236[w_minus_1_9237 :+ n_7880 * -1i64]
  "plans.fut:28:23-57"
  let {defunc_0_map_res_9679 : [n_7880]i32} =
    map(n_7880,
        {index_9680},
        \ {eta_p_9240 : i32}
          : {i32} ->
          "plans.fut:28:27-32"
          let {lifted_lambda_res_9241 : i32} =
            add32(1i32, eta_p_9240)
          in {lifted_lambda_res_9241})
  "plans.fut:28:6-58"
  let {row_from_itself_res_9246 : [3i64][n_7880]i32} =
    #{index_certs_9234}
    opaque_res_9230 with [at_7881, 0i64 :+ n_7880 * 1i64] = defunc_0_map_res_9679
  in {row_from_itself_res_9246}
}

entry("snapshot",
      {n: i64,
       at: i64},
      {*[]i64})
  entry_snapshot (n_7532 : i64,
                  at_7533 : i64)
  : {*[n_7532]i64} = {
  "plans.fut:14:24-30"
  let {bounds_invalid_upwards_9265 : bool} =
    slt64(n_7532, 0i64)
  "plans.fut:14:24-30"
  let {valid_9266 : bool} =
    neg_bool bounds_invalid_upwards_9265
  "plans.fut:14:24-30"
  let {range_valid_c_9267 : unit} =
    assert(valid_9266, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7532 : i64, " is invalid."})
  "plans.fut:14:24-30"
  let {iota_res_9268 : [n_7532]i64} =
    #{range_valid_c_9267}
    iota64(n_7532, 0i64, 1i64)
  "plans.fut:14:12-30"
  let {defunc_0_scan_res_9679 : [n_7532]i64} =
    scanomap(n_7532,
             {iota_res_9268},
             \ {x_9270 : i64}
               : {i64} ->
               {x_9270},
             {\ {eta_p_9271 : i64,
                 eta_p_9272 : i64}
               : {i64} ->
               "plans.fut:14:17-20"
               let {defunc_0_op_res_9273 : i64} =
                 add64(eta_p_9271, eta_p_9272)
               in {defunc_0_op_res_9273},
             {0i64}})
  "plans.fut:15:16-23"
  let {smaller_replicate_9274 : [n_7532]i64} =
    copy(defunc_0_scan_res_9679)
  "plans.fut:16:3-17:34"
  let {x_9275 : bool} =
    sle64(0i64, at_7533)
  "plans.fut:16:3-17:34"
  let {y_9276 : bool} =
    slt64(at_7533, n_7532)
  "plans.fut:16:3-17:34"
  let {bounds_check_9277 : bool} =
    logand(x_9275, y_9276)
  "plans.fut:16:3-17:34"
  let {index_certs_9278 : unit} =
    assert(bounds_check_9277, {"Index [", at_7533 : i64, "] out of bounds for array of shape [", n_7532 : i64, "]."})
  "plans.fut:16:3-17:34"
  let {xs_9279 : [n_7532]i64} =
    #{index_certs_9278}
    defunc_0_scan_res_9679 with [at_7533] = -1i64
  "plans.fut:17:23-33"
  let {w_minus_1_9280 : i64} =
    sub64(n_7532, 1i64)
  "plans.fut:17:23-33"
  let {index_9681 : [n_7532]i64} =
    xs_9279[w_minus_1_9280 :+ n_7532 * -1i64]
  "plans.fut:17:6-33"
  let {defunc_0_map_res_9680 : [n_7532]i64} =
    map(n_7532,
        {smaller_replicate_9274, index_9681},
        \ {eta_p_9283 : i64,
           eta_p_9284 : i64}
          : {i64} ->
          "plans.fut:17:11-14"
          let {defunc_0_f_res_9285 : i64} =
            sub64(eta_p_9283, eta_p_9284)
          in {defunc_0_f_res_9285})
  in {defunc_0_map_res_9680}
}

entry("row_replaced",
      {n: i64,
       at: i64},
      {*[][]i32})
  entry_row_replaced (n_7825 : i64,
                      at_7826 : i64)
  : {*[3i64][n_7825]i32} = {
  "plans.fut:22:22-30"
  let {opaque_arg0_9265 : [3i64][n_7825]i32} =
    apply grid_4662(3i64, n_7825)
    : {*[3i64][n_7825]i32}
  "plans.fut:22:14-30"
  let {opaque_res_9266 : [3i64][n_7825]i32} =
    opaque(opaque_arg0_9265)
  "plans.fut:23:15-46"
  let {cond_9267 : bool} =
    slt64(0i64, n_7825)
  "plans.fut:23:15-46"
  let {first_9268 : i32} =
    if cond_9267
    then {
      "plans.fut:23:29-39"
      let {index_certs_9686 : unit} =
        assert(cond_9267, {"Index [", 0i64 : i64, ", ", 0i64 : i64, "] out of bounds for array of shape [", 3i64 : i64, "][", n_7825 : i64, "]."})
      "plans.fut:23:29-39"
      let {first_t_res_9687 : i32} =
        #{index_certs_9686}
        opaque_res_9266[0i64, 0i64]
      in {first_t_res_9687}
    } else {0i32}
    : {i32}
  "plans.fut:24:66-72"
  let {iota_res_9271 : [n_7825]i64} =
    iota64(n_7825, 0i64, 1i64)
  "plans.fut:24:23-73"
  let {defunc_0_scan_res_9688 : [n_7825]i32} =
    scanomap(n_7825,
             {iota_res_9271},
             \ {eta_p_9680 : i64}
               : {i32} ->
               "plans.fut:24:54-63"
               let {i64_res_9681 : i32} =
                 sext i64 eta_p_9680 to i32
               "plans.fut:24:52-63"
               let {lifted_lambda_res_9682 : i32} =
                 add32(first_9268, i64_res_9681)
               in {lifted_lambda_res_9682},
             {\ {eta_p_9278 : i32,
                 eta_p_9279 : i32}
               : {i32} ->
               "plans.fut:24:28-31"
               let {defunc_0_op_res_9280 : i32} =
                 add32(eta_p_9278, eta_p_9279)
               in {defunc_0_op_res_9280},
             {0i32}})
  "plans.fut:24:6-74"
  let {x_9281 : bool} =
    sle64(0i64, at_7826)
  "plans.fut:24:6-74"
  let {y_9282 : bool} =
    slt64(at_7826, 3i64)
  "plans.fut:24:6-74"
  let {bounds_check_9283 : bool} =
    logand(x_9281, y_9282)
  "plans.fut:24:6-74"
  let {index_certs_9284 : unit} =
    assert(bounds_check_9283, {"Index [", at_7826 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
  "plans.fut:24:6-74"
  let {row_replaced_res_9285 : [3i64][n_7825]i32} =
    #{index_certs_9284}
    opaque_res_9266 with [at_7826, 0i64 :+ n_7825 * 1i64] = defunc_0_scan_res_9688
  in {row_replaced_res_9285}
}

entry("small_steps",
      {n: i64,
       steps: i64},
      {*[]i64,
       i64})
  entry_small_steps (n_8080 : i64,
                     steps_8081 : i64)
  : {*[n_8080]i64,
     i64} = {
  "plans.fut:31:21-27"
  let {bounds_invalid_upwards_9265 : bool} =
    slt64(n_8080, 0i64)
  "plans.fut:31:21-27"
  let {valid_9266 : bool} =
    neg_bool bounds_invalid_upwards_9265
  "plans.fut:31:21-27"
  let {range_valid_c_9267 : unit} =
    assert(valid_9266, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8080 : i64, " is invalid."})
  "plans.fut:31:21-27"
  let {iota_res_9268 : [n_8080]i64} =
    #{range_valid_c_9267}
    iota64(n_8080, 0i64, 1i64)
  let {loop_nonempty_9269 : bool} =
    slt64(0i64, steps_8081)
  "plans.fut:32:36-41"
  let {zero_9270 : bool} =
    eq_i64(n_8080, 0i64)
  "plans.fut:32:36-41"
  let {nonzero_9271 : bool} =
    neg_bool zero_9270
  let {loop_not_taken_9272 : bool} =
    neg_bool loop_nonempty_9269
  let {protect_assert_disj_9273 : bool} =
    logor(nonzero_9271, loop_not_taken_9272)
  "plans.fut:32:36-41"
  let {nonzero_cert_9274 : unit} =
    assert(protect_assert_disj_9273, {"division by zero"})
  "plans.fut:31:3-33:59"
  let {small_steps_res_9275 : [n_8080]i64,
       small_steps_res_9276 : i64} =
    loop {xs_9278 : [n_8080]i64,
          sum_9279 : i64} = {iota_res_9268, 0i64}
    for j_9277:i64 < steps_8081 do {
      "plans.fut:32:18-48"
      let {defunc_0_map_res_9283 : [n_8080]i64} =
        replicate([n_8080], 0i64)
      "plans.fut:32:18-48"
      let {defunc_0_hist_res_9691 : [n_8080]i64} =
        hist(n_8080,
        {xs_9278},
        {[n_8080], 1i64, {defunc_0_map_res_9283},
        {0i64},
        \ {eta_p_9285 : i64,
           eta_p_9286 : i64}
          : {i64} ->
          "plans.fut:32:23-26"
          let {defunc_0_op_res_9287 : i64} =
            add64(eta_p_9285, eta_p_9286)
          in {defunc_0_op_res_9287}},
        \ {eta_p_9684 : i64}
          : {i64,
             i64} ->
          "plans.fut:32:36-41"
          let {lifted_lambda_res_9686 : i64} =
            #{nonzero_cert_9274}
            smod64(eta_p_9684, n_8080)
          in {lifted_lambda_res_9686, eta_p_9684})
      "plans.fut:33:33-36"
      let {map_arg0_9290 : i64} =
        add64(j_9277, sum_9279)
      "plans.fut:33:9-45"
      let {defunc_0_scan_res_9692 : [n_8080]i64} =
        scanomap(n_8080,
                 {defunc_0_hist_res_9691},
                 \ {eta_p_9680 : i64}
                   : {i64} ->
                   "plans.fut:33:25-38"
                   let {lifted_lambda_res_9681 : i64} =
                     xor64(map_arg0_9290, eta_p_9680)
                   in {lifted_lambda_res_9681},
                 {\ {eta_p_9296 : i64,
                     eta_p_9297 : i64}
                   : {i64} ->
                   "plans.fut:33:14-17"
                   let {defunc_0_op_res_9298 : i64} =
                     add64(eta_p_9296, eta_p_9297)
                   in {defunc_0_op_res_9298},
                 {0i64}})
      "plans.fut:33:48-58"
      let {defunc_res_9693 : i64} =
        redomap(n_8080,
                {xs_9278},
                \ {x_9300 : i64}
                  : {i64} ->
                  {x_9300},
                {\ {eta_p_9301 : i64,
                    eta_p_9302 : i64}
                  : {i64} ->
                  "plans.fut:33:48-58"
                  let {+_res_9303 : i64} =
                    add64(eta_p_9301, eta_p_9302)
                  in {+_res_9303},
                {0i64}})
      in {defunc_0_scan_res_9692, defunc_res_9693}
    }
  in {small_steps_res_9275, small_steps_res_9276}
}

entry("knock_out",
      {n: i64,
       steps: i64},
      {*[]i64})
  entry_knock_out (n_7437 : i64,
                   steps_7438 : i64)
  : {*[n_7437]i64} = {
  "plans.fut:8:13-45"
  let {bounds_invalid_upwards_9326 : bool} =
    slt64(n_7437, 0i64)
  "plans.fut:8:13-45"
  let {valid_9327 : bool} =
    neg_bool bounds_invalid_upwards_9326
  "plans.fut:8:13-45"
  let {range_valid_c_9328 : unit} =
    assert(valid_9327, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7437 : i64, " is invalid."})
  "plans.fut:8:13-45"
  let {iota_res_9329 : [n_7437]i64} =
    #{range_valid_c_9328}
    iota64(n_7437, 0i64, 1i64)
  "plans.fut:8:13-45"
  let {defunc_0_map_res_9685 : [n_7437]i64} =
    map(n_7437,
        {iota_res_9329},
        \ {eta_p_9331 : i64}
          : {i64} ->
          "plans.fut:8:34-38"
          let {%_lhs_9332 : i64} =
            mul64(37i64, eta_p_9331)
          "plans.fut:8:40-45"
          let {lifted_lambda_res_9333 : i64} =
            smod64(%_lhs_9332, 101i64)
          in {lifted_lambda_res_9333})
  "plans.fut:8:3-11:47"
  let {knock_out_res_9342 : [n_7437]i64} =
    loop {xs_9344 : *[n_7437]i64} = {defunc_0_map_res_9685}
    for _step_9343:i64 < steps_7438 do {
      let {zip_copy_9350 : [n_7437]i64} =
        copy(xs_9344)
      "plans.fut:9:19-10:62"
      let {defunc_0_reduce_comm_res_9683 : i64,
           defunc_0_reduce_comm_res_9684 : i64} =
        redomap(n_7437,
                {zip_copy_9350, iota_res_9329},
                \ {x_9354 : i64,
                   x_9355 : i64}
                  : {i64,
                     i64} ->
                  {x_9354, x_9355},
                {commutative \ {eta_p_9356 : i64,
                                eta_p_9357 : i64,
                                eta_p_9358 : i64,
                                eta_p_9359 : i64}
                  : {i64,
                     i64} ->
                  "plans.fut:9:50-101"
                  let {cond_9360 : bool} =
                    slt64(eta_p_9358, eta_p_9356)
                  "plans.fut:9:62-77"
                  let {cond_9361 : bool} =
                    eq_i64(eta_p_9356, eta_p_9358)
                  "plans.fut:9:74-77"
                  let {cond_f_res_t_res_9362 : bool} =
                    slt64(eta_p_9357, eta_p_9359)
                  "plans.fut:9:19-10:62"
                  let {x_9363 : bool} =
                    logand(cond_9361, cond_f_res_t_res_9362)
                  "plans.fut:9:19-10:62"
                  let {x_9364 : bool} =
                    neg_bool cond_9360
                  "plans.fut:9:19-10:62"
                  let {y_9365 : bool} =
                    logand(x_9363, x_9364)
                  "plans.fut:9:19-10:62"
                  let {cond_9366 : bool} =
                    logor(cond_9360, y_9365)
                  "plans.fut:9:19-10:62"
                  let {lifted_lambda_res_9367 : i64} =
                    if cond_9366
                    then {eta_p_9356} else {eta_p_9358}
                    : {i64}
                  "plans.fut:9:19-10:62"
                  let {lifted_lambda_res_9368 : i64} =
                    if cond_9366
                    then {eta_p_9357} else {eta_p_9359}
                    : {i64}
                  in {lifted_lambda_res_9367, lifted_lambda_res_9368},
                {-1i64, n_7437}})
      "plans.fut:11:8-47"
      let {cond_9369 : bool} =
        slt64(defunc_0_reduce_comm_res_9684, n_7437)
      "plans.fut:11:8-47"
      let {loopres_9370 : [n_7437]i64} =
        if cond_9369
        then {
          "plans.fut:11:23-39"
          let {x_9679 : bool} =
            sle64(0i64, defunc_0_reduce_comm_res_9684)
          "plans.fut:11:23-39"
          let {bounds_check_9680 : bool} =
            logand(cond_9369, x_9679)
          "plans.fut:11:23-39"
          let {index_certs_9681 : unit} =
            assert(bounds_check_9680, {"Index [", defunc_0_reduce_comm_res_9684 : i64, "] out of bounds for array of shape [", n_7437 : i64, "]."})
          "plans.fut:11:23-39"
          let {loopres_t_res_9682 : [n_7437]i64} =
            #{index_certs_9681}
            xs_9344 with [defunc_0_reduce_comm_res_9684] = 0i64
          in {loopres_t_res_9682}
        } else {xs_9344}
        : {[n_7437]i64}
      in {loopres_9370}
    }
  in {knock_out_res_9342}
}

entry("blocks",
      {n: i64,
       side: i64},
      {*[]i32})
  entry_blocks (n_9103 : i64,
                side_9104 : i64)
  : {*[n_9103]i32} = {
  "plans.fut:54:20-38"
  let {bounds_invalid_upwards_9326 : bool} =
    slt64(n_9103, 0i64)
  "plans.fut:54:20-38"
  let {valid_9327 : bool} =
    neg_bool bounds_invalid_upwards_9326
  "plans.fut:54:20-38"
  let {range_valid_c_9328 : unit} =
    assert(valid_9327, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9103 : i64, " is invalid."})
  "plans.fut:54:20-38"
  let {iota_res_9329 : [n_9103]i64} =
    #{range_valid_c_9328}
    iota64(n_9103, 0i64, 1i64)
  "plans.fut:54:20-38"
  let {defunc_0_map_res_9679 : [n_9103]i32} =
    map(n_9103,
        {iota_res_9329},
        \ {eta_p_9331 : i64}
          : {i32} ->
          "plans.fut:54:31-38"
          let {i64_res_9332 : i32} =
            sext i64 eta_p_9331 to i32
          in {i64_res_9332})
  "plans.fut:54:12-38"
  let {opaque_res_9333 : [n_9103]i32} =
    opaque(defunc_0_map_res_9679)
  "plans.fut:55:47-53"
  let {%_rhs_9338 : i64} =
    mul64(side_9104, side_9104)
  "plans.fut:55:39-53"
  let {zero_9339 : bool} =
    eq_i64(%_rhs_9338, 0i64)
  "plans.fut:55:39-53"
  let {nonzero_9340 : bool} =
    neg_bool zero_9339
  "plans.fut:55:39-53"
  let {nonzero_cert_9341 : unit} =
    assert(nonzero_9340, {"division by zero"})
  "plans.fut:55:81-87"
  let {zero_9342 : bool} =
    eq_i64(side_9104, 0i64)
  "plans.fut:55:81-87"
  let {nonzero_9343 : bool} =
    neg_bool zero_9342
  "plans.fut:55:81-87"
  let {nonzero_cert_9344 : unit} =
    assert(nonzero_9343, {"division by zero"})
  "plans.fut:55:6-112"
  let {defunc_0_map_res_9680 : [n_9103]i32} =
    map(n_9103,
        {iota_res_9329},
        \ {eta_p_9346 : i64}
          : {i32} ->
          "plans.fut:55:39-53"
          let {within_9347 : i64} =
            #{nonzero_cert_9341}
            smod64(eta_p_9346, %_rhs_9338)
          "plans.fut:55:63-71"
          let {+_lhs_9348 : i64} =
            sub64(eta_p_9346, within_9347)
          "plans.fut:55:81-87"
          let {+_rhs_9349 : i64} =
            #{nonzero_cert_9344}
            sdiv64(within_9347, side_9104)
          "plans.fut:55:72-87"
          let {+_lhs_9350 : i64} =
            add64(+_lhs_9348, +_rhs_9349)
          "plans.fut:55:58-88"
          let {x_9351 : bool} =
            sle64(0i64, +_lhs_9350)
          "plans.fut:55:58-88"
          let {y_9352 : bool} =
            slt64(+_lhs_9350, n_9103)
          "plans.fut:55:58-88"
          let {bounds_check_9353 : bool} =
            logand(x_9351, y_9352)
          "plans.fut:55:58-88"
          let {index_certs_9354 : unit} =
            assert(bounds_check_9353, {"Index [", +_lhs_9350 : i64, "] out of bounds for array of shape [", n_9103 : i64, "]."})
          "plans.fut:55:58-88"
          let {+_lhs_9355 : i32} =
            #{index_certs_9354}
            opaque_res_9333[+_lhs_9350]
          "plans.fut:55:105-111"
          let {-_rhs_9356 : i64} =
            #{nonzero_cert_9344}
            smod64(within_9347, side_9104)
          "plans.fut:55:96-111"
          let {+_rhs_9357 : i64} =
            sub64(eta_p_9346, -_rhs_9356)
          "plans.fut:55:91-112"
          let {x_9358 : bool} =
            sle64(0i64, +_rhs_9357)
          "plans.fut:55:91-112"
          let {y_9359 : bool} =
            slt64(+_rhs_9357, n_9103)
          "plans.fut:55:91-112"
          let {bounds_check_9360 : bool} =
            logand(x_9358, y_9359)
          "plans.fut:55:91-112"
          let {index_certs_9361 : unit} =
            assert(bounds_check_9360, {"Index [", +_rhs_9357 : i64, "] out of bounds for array of shape [", n_9103 : i64, "]."})
          "plans.fut:55:91-112"
          let {+_rhs_9362 : i32} =
            #{index_certs_9361}
            opaque_res_9333[+_rhs_9357]
          "plans.fut:55:89-112"
          let {lifted_lambda_res_9363 : i32} =
            add32(+_lhs_9355, +_rhs_9362)
          in {lifted_lambda_res_9363})
  in {defunc_0_map_res_9680}
}

entry("adaptive",
      {n: i64,
       limit: i64},
      {*[][]i64})
  entry_adaptive (n_8970 : i64,
                  limit_8971 : i64)
  : {*[n_8970][3i64]i64} = {
  "plans.fut:50:3-51:116"
  let {bounds_invalid_upwards_9481 : bool} =
    slt64(n_8970, 0i64)
  "plans.fut:50:3-51:116"
  let {valid_9482 : bool} =
    neg_bool bounds_invalid_upwards_9481
  "plans.fut:50:3-51:116"
  let {range_valid_c_9483 : unit} =
    assert(valid_9482, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8970 : i64, " is invalid."})
  "plans.fut:50:3-51:116"
  let {iota_res_9484 : [n_8970]i64} =
    #{range_valid_c_9483}
    iota64(n_8970, 0i64, 1i64)
  "plans.fut:50:22-51:113"
  let {<_rhs_9485 : i64} =
    mul64(40i64, limit_8971)
  "plans.fut:50:3-51:116"
  let {defunc_0_map_res_pretr_9687 : [n_8970][3i64]i64} =
    map(n_8970,
        {iota_res_9484},
        \ {eta_p_9487 : i64}
          : {[3i64]i64} ->
          "plans.fut:50:22-51:113"
          let {loop_init_9488 : [3i64]i64} =
            [eta_p_9487, 1i64, 2i64] : []i64
          "plans.fut:50:22-51:113"
          let {loop_init_9489 : [3i64]i64} =
            [3i64, eta_p_9487, 5i64] : []i64
          "plans.fut:50:22-51:113"
          let {<_lhs_9490 : i64} =
            add64(3i64, eta_p_9487)
          "plans.fut:50:22-51:113"
          let {loop_cond_9491 : bool} =
            slt64(<_lhs_9490, <_rhs_9485)
          "plans.fut:50:22-51:113"
          let {lifted_lambda_res_9492 : bool,
               lifted_lambda_res_9493 : [3i64]i64,
               lifted_lambda_res_9494 : [3i64]i64} =
            loop {loop_while_9495 : bool,
                  xs_9496 : [3i64]i64,
                  ys_9497 : [3i64]i64} = {loop_cond_9491, loop_init_9488, loop_init_9489}
            while loop_while_9495 do {
              "plans.fut:51:27-32"
              let {%_lhs_9498 : i64} =
                xs_9496[0i64]
              "plans.fut:51:33-36"
              let {==_lhs_9499 : i64} =
                smod64(%_lhs_9498, 3i64)
              "plans.fut:51:24-113"
              let {cond_9500 : bool} =
                eq_i64(==_lhs_9499, 0i64)
              "plans.fut:51:24-113"
              let {loopres_9501 : [3i64]i64,
                   loopres_9502 : [3i64]i64} =
                if cond_9500
                then {
                  "plans.fut:51:48-60"
                  let {defunc_0_map_res_9680 : [3i64]i64} =
                    map(3i64,
                        {ys_9497},
                        \ {eta_p_9681 : i64}
                          : {i64} ->
                          "plans.fut:51:52-57"
                          let {lifted_lambda_res_9682 : i64} =
                            add64(1i64, eta_p_9681)
                          in {lifted_lambda_res_9682})
                  in {defunc_0_map_res_9680, xs_9496}
                } else {
                  "plans.fut:51:72-84"
                  let {defunc_0_map_res_9684 : [3i64]i64} =
                    map(3i64,
                        {xs_9496},
                        \ {eta_p_9507 : i64}
                          : {i64} ->
                          "plans.fut:51:76-81"
                          let {lifted_lambda_res_9508 : i64} =
                            add64(7i64, eta_p_9507)
                          in {lifted_lambda_res_9508})
                  "plans.fut:51:93-98"
                  let {map_arg0_9510 : i64} =
                    ys_9497[0i64]
                  "plans.fut:51:101-111"
                  let {index_9686 : [3i64]i64} =
                    ys_9497[2i64 :+ 3i64 * -1i64]
                  "plans.fut:51:86-111"
                  let {defunc_0_map_res_9685 : [3i64]i64} =
                    map(3i64,
                        {index_9686},
                        \ {eta_p_9512 : i64}
                          : {i64} ->
                          "plans.fut:51:90-99"
                          let {lifted_lambda_res_9513 : i64} =
                            add64(map_arg0_9510, eta_p_9512)
                          in {lifted_lambda_res_9513})
                  in {defunc_0_map_res_9684, defunc_0_map_res_9685}
                }
                : {[3i64]i64,
                   [3i64]i64}
              "plans.fut:50:83-88"
              let {+_lhs_9514 : i64} =
                loopres_9501[0i64]
              "plans.fut:50:91-96"
              let {+_rhs_9515 : i64} =
                loopres_9502[0i64]
              "plans.fut:50:89-96"
              let {<_lhs_9516 : i64} =
                add64(+_lhs_9514, +_rhs_9515)
              "plans.fut:50:97-109"
              let {loop_cond_9517 : bool} =
                slt64(<_lhs_9516, <_rhs_9485)
              in {loop_cond_9517, loopres_9501, loopres_9502}
            }
          in {lifted_lambda_res_9494})
  in {defunc_0_map_res_pretr_9687}
}

fun
  grid_4662 (n_7736 : i64,
             m_7737 : i64)
  : {*[n_7736][m_7737]i32} = {
  "plans.fut:3:16-65"
  let {bounds_invalid_upwards_9531 : bool} =
    slt64(n_7736, 0i64)
  "plans.fut:3:16-65"
  let {valid_9532 : bool} =
    neg_bool bounds_invalid_upwards_9531
  "plans.fut:3:16-65"
  let {range_valid_c_9533 : unit} =
    assert(valid_9532, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7736 : i64, " is invalid."})
  "plans.fut:3:16-65"
  let {iota_res_9534 : [n_7736]i64} =
    #{range_valid_c_9533}
    iota64(n_7736, 0i64, 1i64)
  "plans.fut:3:16-65"
  let {bounds_invalid_upwards_9537 : bool} =
    slt64(m_7737, 0i64)
  "plans.fut:3:16-65"
  let {valid_9538 : bool} =
    neg_bool bounds_invalid_upwards_9537
  "plans.fut:3:16-65"
  let {range_valid_c_9539 : unit} =
    assert(valid_9538, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7737 : i64, " is invalid."})
  "plans.fut:3:16-65"
  let {iota_res_9540 : [m_7737]i64} =
    #{range_valid_c_9539}
    iota64(m_7737, 0i64, 1i64)
  "plans.fut:3:16-65"
  let {defunc_0_map_res_pretr_pretr_9680 : [n_7736][m_7737]i32} =
    map(n_7736,
        {iota_res_9534},
        \ {eta_p_9544 : i64}
          : {[m_7737]i32} ->
          "plans.fut:3:52-56"
          let {+_lhs_9545 : i64} =
            mul64(31i64, eta_p_9544)
          "plans.fut:3:16-65"
          let {defunc_0_map_res_9679 : [m_7737]i32} =
            map(m_7737,
                {iota_res_9540},
                \ {eta_p_9547 : i64}
                  : {i32} ->
                  "plans.fut:3:61-64"
                  let {+_rhs_9548 : i64} =
                    mul64(eta_p_9547, eta_p_9547)
                  "plans.fut:3:57-64"
                  let {i64_arg0_9549 : i64} =
                    add64(+_lhs_9545, +_rhs_9548)
                  "plans.fut:3:41-64"
                  let {i64_res_9550 : i32} =
                    sext i64 i64_arg0_9549 to i32
                  in {i64_res_9550})
          in {defunc_0_map_res_9679})
  in {defunc_0_map_res_pretr_pretr_9680}
}

entry("staggered",
      {n: i64,
       steps: i64},
      {i32,
       i32})
  entry_staggered (n_8669 : i64,
                   steps_8670 : i64)
  : {i32,
     i32} = {
  "plans.fut:41:35-53"
  let {bounds_invalid_upwards_9326 : bool} =
    slt64(n_8669, 0i64)
  "plans.fut:41:35-53"
  let {valid_9327 : bool} =
    neg_bool bounds_invalid_upwards_9326
  "plans.fut:41:35-53"
  let {range_valid_c_9328 : unit} =
    assert(valid_9327, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8669 : i64, " is invalid."})
  "plans.fut:41:35-53"
  let {iota_res_9329 : [n_8669]i64} =
    #{range_valid_c_9328}
    iota64(n_8669, 0i64, 1i64)
  "plans.fut:41:35-53"
  let {defunc_0_map_res_9710 : [n_8669]i32} =
    map(n_8669,
        {iota_res_9329},
        \ {eta_p_9331 : i64}
          : {i32} ->
          "plans.fut:41:46-53"
          let {i64_res_9332 : i32} =
            sext i64 eta_p_9331 to i32
          in {i64_res_9332})
  "plans.fut:41:55-68"
  let {defunc_0_map_res_9333 : [n_8669]i32} =
    replicate([n_8669], 1i32)
  let {loop_nonempty_9648 : bool} =
    slt64(0i64, steps_8670)
  "plans.fut:42:70-73"
  let {zero_9343 : bool} =
    eq_i64(n_8669, 0i64)
  "plans.fut:42:70-73"
  let {nonzero_9344 : bool} =
    neg_bool zero_9343
  let {loop_not_taken_9649 : bool} =
    neg_bool loop_nonempty_9648
  let {protect_assert_disj_9650 : bool} =
    logor(nonzero_9344, loop_not_taken_9649)
  "plans.fut:42:70-73"
  let {nonzero_cert_9345 : unit} =
    assert(protect_assert_disj_9650, {"division by zero"})
  "plans.fut:43:67-70"
  let {==_rhs_9366 : i64} =
    sub64(n_8669, 1i64)
  "plans.fut:41:18-43:91"
  let {staggered_res_9334 : [n_8669]i32,
       staggered_res_9335 : [n_8669]i32} =
    loop {es_9337 : [n_8669]i32,
          hs_9338 : [n_8669]i32} = {defunc_0_map_res_9710, defunc_0_map_res_9333}
    for _step_9336:i64 < steps_8670 do {
      "plans.fut:42:29-74"
      let {defunc_0_map_res_9708 : [n_8669]i32} =
        map(n_8669,
            {iota_res_9329},
            \ {eta_p_9347 : i64}
              : {i32} ->
              "plans.fut:42:47-52"
              let {x_9348 : bool} =
                sle64(0i64, eta_p_9347)
              "plans.fut:42:47-52"
              let {y_9349 : bool} =
                slt64(eta_p_9347, n_8669)
              "plans.fut:42:47-52"
              let {bounds_check_9350 : bool} =
                logand(x_9348, y_9349)
              "plans.fut:42:47-52"
              let {index_certs_9351 : unit} =
                assert(bounds_check_9350, {"Index [", eta_p_9347 : i64, "] out of bounds for array of shape [", n_8669 : i64, "]."})
              "plans.fut:42:47-52"
              let {+_lhs_9352 : i32} =
                #{index_certs_9351}
                es_9337[eta_p_9347]
              "plans.fut:42:65-68"
              let {%_lhs_9353 : i64} =
                sub64(eta_p_9347, 1i64)
              "plans.fut:42:70-73"
              let {*_rhs_9354 : i64} =
                #{nonzero_cert_9345}
                smod64(%_lhs_9353, n_8669)
              "plans.fut:42:59-74"
              let {x_9355 : bool} =
                sle64(0i64, *_rhs_9354)
              "plans.fut:42:59-74"
              let {y_9356 : bool} =
                slt64(*_rhs_9354, n_8669)
              "plans.fut:42:59-74"
              let {bounds_check_9357 : bool} =
                logand(x_9355, y_9356)
              "plans.fut:42:59-74"
              let {index_certs_9358 : unit} =
                assert(bounds_check_9357, {"Index [", *_rhs_9354 : i64, "] out of bounds for array of shape [", n_8669 : i64, "]."})
              "plans.fut:42:59-74"
              let {*_rhs_9359 : i32} =
                #{index_certs_9358}
                hs_9338[*_rhs_9354]
              "plans.fut:42:57-74"
              let {+_rhs_9360 : i32} =
                mul32(3i32, *_rhs_9359)
              "plans.fut:42:53-74"
              let {lifted_lambda_res_9361 : i32} =
                add32(+_lhs_9352, +_rhs_9360)
              in {lifted_lambda_res_9361})
      "plans.fut:43:28-89"
      let {defunc_0_map_res_9709 : [n_8669]i32} =
        map(n_8669,
            {iota_res_9329},
            \ {eta_p_9368 : i64}
              : {i32} ->
              "plans.fut:43:46-51"
              let {x_9369 : bool} =
                sle64(0i64, eta_p_9368)
              "plans.fut:43:46-51"
              let {y_9370 : bool} =
                slt64(eta_p_9368, n_8669)
              "plans.fut:43:46-51"
              let {bounds_check_9371 : bool} =
                logand(x_9369, y_9370)
              "plans.fut:43:46-51"
              let {index_certs_9372 : unit} =
                assert(bounds_check_9371, {"Index [", eta_p_9368 : i64, "] out of bounds for array of shape [", n_8669 : i64, "]."})
              "plans.fut:43:46-51"
              let {^_lhs_9373 : i32} =
                #{index_certs_9372}
                hs_9338[eta_p_9368]
              "plans.fut:43:57-88"
              let {cond_9374 : bool} =
                eq_i64(eta_p_9368, ==_rhs_9366)
              "plans.fut:43:57-88"
              let {^_rhs_9375 : i64} =
                if cond_9374
                then {eta_p_9368} else {
                  "plans.fut:43:85-88"
                  let {^_rhs_f_res_9376 : i64} =
                    add64(1i64, eta_p_9368)
                  in {^_rhs_f_res_9376}
                }
                : {i64}
              "plans.fut:43:54-89"
              let {x_9377 : bool} =
                sle64(0i64, ^_rhs_9375)
              "plans.fut:43:54-89"
              let {y_9378 : bool} =
                slt64(^_rhs_9375, n_8669)
              "plans.fut:43:54-89"
              let {bounds_check_9379 : bool} =
                logand(x_9377, y_9378)
              "plans.fut:43:54-89"
              let {index_certs_9380 : unit} =
                assert(bounds_check_9379, {"Index [", ^_rhs_9375 : i64, "] out of bounds for array of shape [", n_8669 : i64, "]."})
              "plans.fut:43:54-89"
              let {^_rhs_9381 : i32} =
                #{index_certs_9380}
                defunc_0_map_res_9708[^_rhs_9375]
              "plans.fut:43:52-89"
              let {lifted_lambda_res_9382 : i32} =
                xor32(^_lhs_9373, ^_rhs_9381)
              in {lifted_lambda_res_9382})
      in {defunc_0_map_res_9708, defunc_0_map_res_9709}
    }
  "plans.fut:44:17-25->plans.fut:5:30-85"
  let {defunc_res_9711 : i32,
       defunc_res_9712 : i32} =
    redomap(n_8669,
            {staggered_res_9335, iota_res_9329, staggered_res_9334},
            \ {eta_p_9694 : i32,
               eta_p_9695 : i64,
               eta_p_9696 : i32}
              : {i32,
                 i32} ->
              "plans.fut:44:7-15->plans.fut:5:68-71"
              let {i64_arg0_9698 : i64} =
                add64(1i64, eta_p_9695)
              "plans.fut:44:7-15->plans.fut:5:57-71"
              let {i64_res_9699 : i32} =
                sext i64 i64_arg0_9698 to i32
              "plans.fut:44:7-15->plans.fut:5:55-72"
              let {lifted_lambda_res_9700 : i32} =
                mul32(eta_p_9696, i64_res_9699)
              "plans.fut:44:17-25->plans.fut:5:55-72"
              let {lifted_lambda_res_9704 : i32} =
                mul32(eta_p_9694, i64_res_9699)
              in {lifted_lambda_res_9700, lifted_lambda_res_9704},
            {\ {eta_p_9662 : i32,
                eta_p_9663 : i32}
              : {i32} ->
              "plans.fut:44:7-15->plans.fut:5:30-85"
              let {+_res_9664 : i32} =
                add32(eta_p_9662, eta_p_9663)
              in {+_res_9664},
            {0i32},
            \ {eta_p_9676 : i32,
               eta_p_9677 : i32}
              : {i32} ->
              "plans.fut:44:17-25->plans.fut:5:30-85"
              let {+_res_9678 : i32} =
                add32(eta_p_9676, eta_p_9677)
              in {+_res_9678},
            {0i32}})
  in {defunc_res_9711, defunc_res_9712}
}

entry("mirrored",
      {n: i64,
       steps: i64},
      {i32})
  entry_mirrored (n_8775 : i64,
                  steps_8776 : i64)
  : {i32} = {
  "plans.fut:47:20-38"
  let {bounds_invalid_upwards_9326 : bool} =
    slt64(n_8775, 0i64)
  "plans.fut:47:20-38"
  let {valid_9327 : bool} =
    neg_bool bounds_invalid_upwards_9326
  "plans.fut:47:20-38"
  let {range_valid_c_9328 : unit} =
    assert(valid_9327, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8775 : i64, " is invalid."})
  "plans.fut:47:20-38"
  let {iota_res_9329 : [n_8775]i64} =
    #{range_valid_c_9328}
    iota64(n_8775, 0i64, 1i64)
  "plans.fut:47:20-38"
  let {defunc_0_map_res_9688 : [n_8775]i32} =
    map(n_8775,
        {iota_res_9329},
        \ {eta_p_9331 : i64}
          : {i32} ->
          "plans.fut:47:31-38"
          let {i64_res_9332 : i32} =
            sext i64 eta_p_9331 to i32
          in {i64_res_9332})
  "plans.fut:47:95-98"
  let {-_lhs_9349 : i64} =
    sub64(n_8775, 1i64)
  "plans.fut:47:10-104"
  let {total_arg0_9342 : [n_8775]i32} =
    loop {xs_9344 : [n_8775]i32} = {defunc_0_map_res_9688}
    for _step_9343:i64 < steps_8776 do {
      "plans.fut:47:60-103"
      let {defunc_0_map_res_9687 : [n_8775]i32} =
        map(n_8775,
            {iota_res_9329},
            \ {eta_p_9351 : i64}
              : {i32} ->
              "plans.fut:47:78-83"
              let {x_9352 : bool} =
                sle64(0i64, eta_p_9351)
              "plans.fut:47:78-83"
              let {y_9353 : bool} =
                slt64(eta_p_9351, n_8775)
              "plans.fut:47:78-83"
              let {bounds_check_9354 : bool} =
                logand(x_9352, y_9353)
              "plans.fut:47:78-83"
              let {index_certs_9355 : unit} =
                assert(bounds_check_9354, {"Index [", eta_p_9351 : i64, "] out of bounds for array of shape [", n_8775 : i64, "]."})
              "plans.fut:47:78-83"
              let {+_lhs_9356 : i32} =
                #{index_certs_9355}
                xs_9344[eta_p_9351]
              "plans.fut:47:99-102"
              let {*_rhs_9357 : i64} =
                sub64(-_lhs_9349, eta_p_9351)
              "plans.fut:47:90-103"
              let {x_9358 : bool} =
                sle64(0i64, *_rhs_9357)
              "plans.fut:47:90-103"
              let {y_9359 : bool} =
                slt64(*_rhs_9357, n_8775)
              "plans.fut:47:90-103"
              let {bounds_check_9360 : bool} =
                logand(x_9358, y_9359)
              "plans.fut:47:90-103"
              let {index_certs_9361 : unit} =
                assert(bounds_check_9360, {"Index [", *_rhs_9357 : i64, "] out of bounds for array of shape [", n_8775 : i64, "]."})
              "plans.fut:47:90-103"
              let {*_rhs_9362 : i32} =
                #{index_certs_9361}
                xs_9344[*_rhs_9357]
              "plans.fut:47:88-103"
              let {+_rhs_9363 : i32} =
                mul32(3i32, *_rhs_9362)
              "plans.fut:47:84-103"
              let {lifted_lambda_res_9364 : i32} =
                add32(+_lhs_9356, +_rhs_9363)
              in {lifted_lambda_res_9364})
      in {defunc_0_map_res_9687}
    }
  "plans.fut:47:3-104->plans.fut:5:30-85"
  let {defunc_res_9689 : i32} =
    redomap(n_8775,
            {total_arg0_9342, iota_res_9329},
            \ {eta_p_9680 : i32,
               eta_p_9681 : i64}
              : {i32} ->
              "plans.fut:47:3-104->plans.fut:5:68-71"
              let {i64_arg0_9682 : i64} =
                add64(1i64, eta_p_9681)
              "plans.fut:47:3-104->plans.fut:5:57-71"
              let {i64_res_9683 : i32} =
                sext i64 i64_arg0_9682 to i32
              "plans.fut:47:3-104->plans.fut:5:55-72"
              let {lifted_lambda_res_9684 : i32} =
                mul32(eta_p_9680, i64_res_9683)
              in {lifted_lambda_res_9684},
            {\ {eta_p_9662 : i32,
                eta_p_9663 : i32}
              : {i32} ->
              "plans.fut:47:3-104->plans.fut:5:30-85"
              let {+_res_9664 : i32} =
                add32(eta_p_9662, eta_p_9663)
              in {+_res_9664},
            {0i32}})
  in {defunc_res_9689}
}

entry("clamped",
      {n: i64,
       steps: i64},
      {i32})
  entry_clamped (n_8430 : i64,
                 steps_8431 : i64)
  : {i32} = {
  "plans.fut:36:24-32"
  let {last_9583 : [n_8430][3i64]i32} =
    apply grid_4662(n_8430, 3i64)
    : {*[n_8430][3i64]i32}
  "plans.fut:37:16-118"
  let {iota_res_9599 : [n_8430]i64} =
    iota64(n_8430, 0i64, 1i64)
  "plans.fut:37:16-118"
  let {iota_res_9605 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  "plans.fut:37:86-89"
  let {min_arg0_9606 : i64} =
    sub64(n_8430, 1i64)
  "plans.fut:36:14-37:119"
  let {last_9593 : [n_8430][3i64]i32} =
    loop {xs_9595 : [n_8430][3i64]i32} = {last_9583}
    for t_9594:i64 < steps_8431 do {
      "plans.fut:37:109-118"
      let {i64_res_9607 : i32} =
        sext i64 t_9594 to i32
      "plans.fut:37:16-118"
      let {defunc_0_map_res_pretr_pretr_9689 : [n_8430][3i64]i32} =
        map(n_8430,
            {iota_res_9599},
            \ {eta_p_9611 : i64}
              : {[3i64]i32} ->
              "plans.fut:37:57-60"
              let {max_arg1_9612 : i64} =
                sub64(eta_p_9611, 2i64)
              "plans.fut:37:44-60"
              let {max_res_9613 : i64} =
                smax64(0i64, max_arg1_9612)
              "plans.fut:37:41-65"
              let {x_9614 : bool} =
                sle64(0i64, max_res_9613)
              "plans.fut:37:41-65"
              let {y_9615 : bool} =
                slt64(max_res_9613, n_8430)
              "plans.fut:37:41-65"
              let {bounds_check_9616 : bool} =
                logand(x_9614, y_9615)
              "plans.fut:37:94-97"
              let {min_arg1_9617 : i64} =
                add64(1i64, eta_p_9611)
              "plans.fut:37:75-97"
              let {min_res_9618 : i64} =
                smin64(min_arg0_9606, min_arg1_9617)
              "plans.fut:37:72-106"
              let {x_9619 : bool} =
                sle64(0i64, min_res_9618)
              "plans.fut:37:72-106"
              let {y_9620 : bool} =
                slt64(min_res_9618, n_8430)
              "plans.fut:37:72-106"
              let {bounds_check_9621 : bool} =
                logand(x_9619, y_9620)
              "plans.fut:37:16-118"
              let {defunc_0_map_res_9688 : [3i64]i32} =
                map(3i64,
                    {iota_res_9605},
                    \ {eta_p_9623 : i64}
                      : {i32} ->
                      "plans.fut:37:41-65"
                      let {x_9624 : bool} =
                        sle64(0i64, eta_p_9623)
                      "plans.fut:37:41-65"
                      let {y_9625 : bool} =
                        slt64(eta_p_9623, 3i64)
                      "plans.fut:37:41-65"
                      let {bounds_check_9626 : bool} =
                        logand(x_9624, y_9625)
                      "plans.fut:37:41-65"
                      let {index_ok_9627 : bool} =
                        logand(bounds_check_9616, bounds_check_9626)
                      "plans.fut:37:41-65"
                      let {index_certs_9628 : unit} =
                        assert(index_ok_9627, {"Index [", max_res_9613 : i64, ", ", eta_p_9623 : i64, "] out of bounds for array of shape [", n_8430 : i64, "][", 3i64 : i64, "]."})
                      "plans.fut:37:41-65"
                      let {+_lhs_9629 : i32} =
                        #{index_certs_9628}
                        xs_9595[max_res_9613, eta_p_9623]
                      "plans.fut:37:102-105"
                      let {*_rhs_9630 : i64} =
                        sub64(2i64, eta_p_9623)
                      "plans.fut:37:72-106"
                      let {x_9631 : bool} =
                        sle64(0i64, *_rhs_9630)
                      "plans.fut:37:72-106"
                      let {y_9632 : bool} =
                        slt64(*_rhs_9630, 3i64)
                      "plans.fut:37:72-106"
                      let {bounds_check_9633 : bool} =
                        logand(x_9631, y_9632)
                      "plans.fut:37:72-106"
                      let {index_ok_9634 : bool} =
                        logand(bounds_check_9621, bounds_check_9633)
                      "plans.fut:37:72-106"
                      let {index_certs_9635 : unit} =
                        assert(index_ok_9634, {"Index [", min_res_9618 : i64, ", ", *_rhs_9630 : i64, "] out of bounds for array of shape [", n_8430 : i64, "][", 3i64 : i64, "]."})
                      "plans.fut:37:72-106"
                      let {*_rhs_9636 : i32} =
                        #{index_certs_9635}
                        xs_9595[min_res_9618, *_rhs_9630]
                      "plans.fut:37:70-106"
                      let {+_rhs_9637 : i32} =
                        mul32(3i32, *_rhs_9636)
                      "plans.fut:37:66-106"
                      let {+_lhs_9638 : i32} =
                        add32(+_lhs_9629, +_rhs_9637)
                      "plans.fut:37:107-118"
                      let {lifted_lambda_res_9639 : i32} =
                        add32(i64_res_9607, +_lhs_9638)
                      in {lifted_lambda_res_9639})
              in {defunc_0_map_res_9688})
      in {defunc_0_map_res_pretr_pretr_9689}
    }
  "plans.fut:38:13-25"
  let {flat_dim_9645 : i64} =
    mul_nw64(3i64, n_8430)
  "plans.fut:38:6-25->plans.fut:5:39-84"
  let {zip_copy_9653 : [flat_dim_9645]i64} =
    iota64(flat_dim_9645, 0i64, 1i64)
  "plans.fut:38:13-25"
  let {reshape_9691 : [flat_dim_9645]i32} =
    reshape(last_9593,
            (0::2=>[flat_dim_9645];
             [flat_dim_9645]))
  "plans.fut:38:6-25->plans.fut:5:30-85"
  let {defunc_res_9690 : i32} =
    redomap(flat_dim_9645,
            {reshape_9691, zip_copy_9653},
            \ {eta_p_9680 : i32,
               eta_p_9681 : i64}
              : {i32} ->
              "plans.fut:38:6-25->plans.fut:5:68-71"
              let {i64_arg0_9682 : i64} =
                add64(1i64, eta_p_9681)
              "plans.fut:38:6-25->plans.fut:5:57-71"
              let {i64_res_9683 : i32} =
                sext i64 i64_arg0_9682 to i32
              "plans.fut:38:6-25->plans.fut:5:55-72"
              let {lifted_lambda_res_9684 : i32} =
                mul32(eta_p_9680, i64_res_9683)
              in {lifted_lambda_res_9684},
            {\ {eta_p_9662 : i32,
                eta_p_9663 : i32}
              : {i32} ->
              "plans.fut:38:6-25->plans.fut:5:30-85"
              let {+_res_9664 : i32} =
                add32(eta_p_9662, eta_p_9663)
              in {+_res_9664},
            {0i32}})
  in {defunc_res_9690}
}
