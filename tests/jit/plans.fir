types {

}



entry("joined",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_joined (n_7205 : i64,
                m_7206 : i64)
  : {i64,
     *[?0]i64} = {
  "plans.fut:19:46-52"
  let {bounds_invalid_upwards_8461 : bool} =
    slt64(n_7205, 0i64)
  "plans.fut:19:46-52"
  let {valid_8462 : bool} =
    neg_bool bounds_invalid_upwards_8461
  "plans.fut:19:46-52"
  let {range_valid_c_8463 : unit} =
    assert(valid_8462, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7205 : i64, " is invalid."})
  "plans.fut:19:46-52"
  let {iota_res_8464 : [n_7205]i64} =
    #{range_valid_c_8463}
    iota64(n_7205, 0i64, 1i64)
  "plans.fut:19:34-52"
  let {defunc_0_scan_res_8944 : [n_7205]i64} =
    scanomap(n_7205,
             {iota_res_8464},
             \ {x_8466 : i64}
               : {i64} ->
               {x_8466},
             {\ {eta_p_8467 : i64,
                 eta_p_8468 : i64}
               : {i64} ->
               "plans.fut:19:39-42"
               let {defunc_0_op_res_8469 : i64} =
                 add64(eta_p_8467, eta_p_8468)
               in {defunc_0_op_res_8469},
             {0i64}})
  let {++_arg_8470 : [1i64]i64} =
    replicate([1i64], 7i64)
  "plans.fut:19:34-60"
  let {conc_tmp_8471 : i64} =
    add_nw64(1i64, n_7205)
  "plans.fut:19:76-82"
  let {bounds_invalid_upwards_8473 : bool} =
    slt64(m_7206, 0i64)
  "plans.fut:19:76-82"
  let {valid_8474 : bool} =
    neg_bool bounds_invalid_upwards_8473
  "plans.fut:19:76-82"
  let {range_valid_c_8475 : unit} =
    assert(valid_8474, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7206 : i64, " is invalid."})
  "plans.fut:19:76-82"
  let {iota_res_8476 : [m_7206]i64} =
    #{range_valid_c_8475}
    iota64(m_7206, 0i64, 1i64)
  "plans.fut:19:64-82"
  let {defunc_0_scan_res_8945 : [m_7206]i64} =
    scanomap(m_7206,
             {iota_res_8476},
             \ {x_8478 : i64}
               : {i64} ->
               {x_8478},
             {\ {eta_p_8479 : i64,
                 eta_p_8480 : i64}
               : {i64} ->
               "plans.fut:19:69-72"
               let {defunc_0_op_res_8481 : i64} =
                 xor64(eta_p_8479, eta_p_8480)
               in {defunc_0_op_res_8481},
             {0i64}})
  "plans.fut:19:54-83"
  let {conc_tmp_8482 : i64} =
    add_nw64(m_7206, conc_tmp_8471)
  "plans.fut:19:54-83"
  let {++_res_8483 : [conc_tmp_8482]i64} =
    concat@0(conc_tmp_8482, defunc_0_scan_res_8944, ++_arg_8470, defunc_0_scan_res_8945)
  in {conc_tmp_8482, ++_res_8483}
}

entry("row_from_itself",
      {n: i64,
       at: i64},
      {*[][]i32})
  entry_row_from_itself (n_7475 : i64,
                         at_7476 : i64)
  : {*[3i64][n_7475]i32} = {
  "plans.fut:27:22-30"
  let {opaque_arg0_8494 : [3i64][n_7475]i32} =
    apply grid_4662(3i64, n_7475)
    : {*[3i64][n_7475]i32}
  "plans.fut:27:14-30"
  let {opaque_res_8495 : [3i64][n_7475]i32} =
    opaque(opaque_arg0_8494)
  "plans.fut:28:48-56"
  let {x_8496 : bool} =
    sle64(0i64, at_7476)
  "plans.fut:28:48-56"
  let {y_8497 : bool} =
    slt64(at_7476, 3i64)
  "plans.fut:28:48-56"
  let {bounds_check_8498 : bool} =
    logand(x_8496, y_8497)
  "plans.fut:28:48-56"
  let {index_certs_8499 : unit} =
    assert(bounds_check_8498, {"Index [", at_7476 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
  "plans.fut:28:48-56"
  let {copy_arg0_8500 : [n_7475]i32} =
    #{index_certs_8499}
    opaque_res_8495[at_7476, 0i64 :+ n_7475 * 1i64]
  "plans.fut:28:43-56"
  let {smaller_replicate_8501 : [n_7475]i32} =
    copy(copy_arg0_8500)
  "plans.fut:28:34-56"
  let {w_minus_1_8502 : i64} =
    sub64(n_7475, 1i64)
  "plans.fut:28:34-56"
  let {index_8945 : [n_7475]i32} =
    smaller_replicate_8501[w_minus_1_8502 :+ n_7475 * -1i64]
  "plans.fut:28:23-57"
  let {defunc_0_map_res_8944 : [n_7475]i32} =
    map(n_7475,
        {index_8945},
        \ {eta_p_8505 : i32}
          : {i32} ->
          "plans.fut:28:27-32"
          let {lifted_lambda_res_8506 : i32} =
            add32(1i32, eta_p_8505)
          in {lifted_lambda_res_8506})
  "plans.fut:28:6-58"
  let {row_from_itself_res_8511 : [3i64][n_7475]i32} =
    #{index_certs_8499}
    opaque_res_8495 with [at_7476, 0i64 :+ n_7475 * 1i64] = defunc_0_map_res_8944
  in {row_from_itself_res_8511}
}

entry("snapshot",
      {n: i64,
       at: i64},
      {*[]i64})
  entry_snapshot (n_7127 : i64,
                  at_7128 : i64)
  : {*[n_7127]i64} = {
  "plans.fut:14:24-30"
  let {bounds_invalid_upwards_8530 : bool} =
    slt64(n_7127, 0i64)
  "plans.fut:14:24-30"
  let {valid_8531 : bool} =
    neg_bool bounds_invalid_upwards_8530
  "plans.fut:14:24-30"
  let {range_valid_c_8532 : unit} =
    assert(valid_8531, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7127 : i64, " is invalid."})
  "plans.fut:14:24-30"
  let {iota_res_8533 : [n_7127]i64} =
    #{range_valid_c_8532}
    iota64(n_7127, 0i64, 1i64)
  "plans.fut:14:12-30"
  let {defunc_0_scan_res_8944 : [n_7127]i64} =
    scanomap(n_7127,
             {iota_res_8533},
             \ {x_8535 : i64}
               : {i64} ->
               {x_8535},
             {\ {eta_p_8536 : i64,
                 eta_p_8537 : i64}
               : {i64} ->
               "plans.fut:14:17-20"
               let {defunc_0_op_res_8538 : i64} =
                 add64(eta_p_8536, eta_p_8537)
               in {defunc_0_op_res_8538},
             {0i64}})
  "plans.fut:15:16-23"
  let {smaller_replicate_8539 : [n_7127]i64} =
    copy(defunc_0_scan_res_8944)
  "plans.fut:16:3-17:34"
  let {x_8540 : bool} =
    sle64(0i64, at_7128)
  "plans.fut:16:3-17:34"
  let {y_8541 : bool} =
    slt64(at_7128, n_7127)
  "plans.fut:16:3-17:34"
  let {bounds_check_8542 : bool} =
    logand(x_8540, y_8541)
  "plans.fut:16:3-17:34"
  let {index_certs_8543 : unit} =
    assert(bounds_check_8542, {"Index [", at_7128 : i64, "] out of bounds for array of shape [", n_7127 : i64, "]."})
  "plans.fut:16:3-17:34"
  let {xs_8544 : [n_7127]i64} =
    #{index_certs_8543}
    defunc_0_scan_res_8944 with [at_7128] = -1i64
  "plans.fut:17:23-33"
  let {w_minus_1_8545 : i64} =
    sub64(n_7127, 1i64)
  "plans.fut:17:23-33"
  let {index_8946 : [n_7127]i64} =
    xs_8544[w_minus_1_8545 :+ n_7127 * -1i64]
  "plans.fut:17:6-33"
  let {defunc_0_map_res_8945 : [n_7127]i64} =
    map(n_7127,
        {smaller_replicate_8539, index_8946},
        \ {eta_p_8548 : i64,
           eta_p_8549 : i64}
          : {i64} ->
          "plans.fut:17:11-14"
          let {defunc_0_f_res_8550 : i64} =
            sub64(eta_p_8548, eta_p_8549)
          in {defunc_0_f_res_8550})
  in {defunc_0_map_res_8945}
}

entry("row_replaced",
      {n: i64,
       at: i64},
      {*[][]i32})
  entry_row_replaced (n_7420 : i64,
                      at_7421 : i64)
  : {*[3i64][n_7420]i32} = {
  "plans.fut:22:22-30"
  let {opaque_arg0_8530 : [3i64][n_7420]i32} =
    apply grid_4662(3i64, n_7420)
    : {*[3i64][n_7420]i32}
  "plans.fut:22:14-30"
  let {opaque_res_8531 : [3i64][n_7420]i32} =
    opaque(opaque_arg0_8530)
  "plans.fut:23:15-46"
  let {cond_8532 : bool} =
    slt64(0i64, n_7420)
  "plans.fut:23:15-46"
  let {first_8533 : i32} =
    if cond_8532
    then {
      "plans.fut:23:29-39"
      let {index_certs_8951 : unit} =
        assert(cond_8532, {"Index [", 0i64 : i64, ", ", 0i64 : i64, "] out of bounds for array of shape [", 3i64 : i64, "][", n_7420 : i64, "]."})
      "plans.fut:23:29-39"
      let {first_t_res_8952 : i32} =
        #{index_certs_8951}
        opaque_res_8531[0i64, 0i64]
      in {first_t_res_8952}
    } else {0i32}
    : {i32}
  "plans.fut:24:66-72"
  let {iota_res_8536 : [n_7420]i64} =
    iota64(n_7420, 0i64, 1i64)
  "plans.fut:24:23-73"
  let {defunc_0_scan_res_8953 : [n_7420]i32} =
    scanomap(n_7420,
             {iota_res_8536},
             \ {eta_p_8945 : i64}
               : {i32} ->
               "plans.fut:24:54-63"
               let {i64_res_8946 : i32} =
                 sext i64 eta_p_8945 to i32
               "plans.fut:24:52-63"
               let {lifted_lambda_res_8947 : i32} =
                 add32(first_8533, i64_res_8946)
               in {lifted_lambda_res_8947},
             {\ {eta_p_8543 : i32,
                 eta_p_8544 : i32}
               : {i32} ->
               "plans.fut:24:28-31"
               let {defunc_0_op_res_8545 : i32} =
                 add32(eta_p_8543, eta_p_8544)
               in {defunc_0_op_res_8545},
             {0i32}})
  "plans.fut:24:6-74"
  let {x_8546 : bool} =
    sle64(0i64, at_7421)
  "plans.fut:24:6-74"
  let {y_8547 : bool} =
    slt64(at_7421, 3i64)
  "plans.fut:24:6-74"
  let {bounds_check_8548 : bool} =
    logand(x_8546, y_8547)
  "plans.fut:24:6-74"
  let {index_certs_8549 : unit} =
    assert(bounds_check_8548, {"Index [", at_7421 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
  "plans.fut:24:6-74"
  let {row_replaced_res_8550 : [3i64][n_7420]i32} =
    #{index_certs_8549}
    opaque_res_8531 with [at_7421, 0i64 :+ n_7420 * 1i64] = defunc_0_scan_res_8953
  in {row_replaced_res_8550}
}

entry("small_steps",
      {n: i64,
       steps: i64},
      {*[]i64,
       i64})
  entry_small_steps (n_7675 : i64,
                     steps_7676 : i64)
  : {*[n_7675]i64,
     i64} = {
  "plans.fut:31:21-27"
  let {bounds_invalid_upwards_8530 : bool} =
    slt64(n_7675, 0i64)
  "plans.fut:31:21-27"
  let {valid_8531 : bool} =
    neg_bool bounds_invalid_upwards_8530
  "plans.fut:31:21-27"
  let {range_valid_c_8532 : unit} =
    assert(valid_8531, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7675 : i64, " is invalid."})
  "plans.fut:31:21-27"
  let {iota_res_8533 : [n_7675]i64} =
    #{range_valid_c_8532}
    iota64(n_7675, 0i64, 1i64)
  let {loop_nonempty_8534 : bool} =
    slt64(0i64, steps_7676)
  "plans.fut:32:36-41"
  let {zero_8535 : bool} =
    eq_i64(n_7675, 0i64)
  "plans.fut:32:36-41"
  let {nonzero_8536 : bool} =
    neg_bool zero_8535
  let {loop_not_taken_8537 : bool} =
    neg_bool loop_nonempty_8534
  let {protect_assert_disj_8538 : bool} =
    logor(nonzero_8536, loop_not_taken_8537)
  "plans.fut:32:36-41"
  let {nonzero_cert_8539 : unit} =
    assert(protect_assert_disj_8538, {"division by zero"})
  "plans.fut:31:3-33:59"
  let {small_steps_res_8540 : [n_7675]i64,
       small_steps_res_8541 : i64} =
    loop {xs_8543 : [n_7675]i64,
          sum_8544 : i64} = {iota_res_8533, 0i64}
    for j_8542:i64 < steps_7676 do {
      "plans.fut:32:18-48"
      let {defunc_0_map_res_8548 : [n_7675]i64} =
        replicate([n_7675], 0i64)
      "plans.fut:32:18-48"
      let {defunc_0_hist_res_8956 : [n_7675]i64} =
        hist(n_7675,
        {xs_8543},
        {[n_7675], 1i64, {defunc_0_map_res_8548},
        {0i64},
        \ {eta_p_8550 : i64,
           eta_p_8551 : i64}
          : {i64} ->
          "plans.fut:32:23-26"
          let {defunc_0_op_res_8552 : i64} =
            add64(eta_p_8550, eta_p_8551)
          in {defunc_0_op_res_8552}},
        \ {eta_p_8949 : i64}
          : {i64,
             i64} ->
          "plans.fut:32:36-41"
          let {lifted_lambda_res_8951 : i64} =
            #{nonzero_cert_8539}
            smod64(eta_p_8949, n_7675)
          in {lifted_lambda_res_8951, eta_p_8949})
      "plans.fut:33:33-36"
      let {map_arg0_8555 : i64} =
        add64(j_8542, sum_8544)
      "plans.fut:33:9-45"
      let {defunc_0_scan_res_8957 : [n_7675]i64} =
        scanomap(n_7675,
                 {defunc_0_hist_res_8956},
                 \ {eta_p_8945 : i64}
                   : {i64} ->
                   "plans.fut:33:25-38"
                   let {lifted_lambda_res_8946 : i64} =
                     xor64(map_arg0_8555, eta_p_8945)
                   in {lifted_lambda_res_8946},
                 {\ {eta_p_8561 : i64,
                     eta_p_8562 : i64}
                   : {i64} ->
                   "plans.fut:33:14-17"
                   let {defunc_0_op_res_8563 : i64} =
                     add64(eta_p_8561, eta_p_8562)
                   in {defunc_0_op_res_8563},
                 {0i64}})
      "plans.fut:33:48-58"
      let {defunc_res_8958 : i64} =
        redomap(n_7675,
                {xs_8543},
                \ {x_8565 : i64}
                  : {i64} ->
                  {x_8565},
                {\ {eta_p_8566 : i64,
                    eta_p_8567 : i64}
                  : {i64} ->
                  "plans.fut:33:48-58"
                  let {+_res_8568 : i64} =
                    add64(eta_p_8566, eta_p_8567)
                  in {+_res_8568},
                {0i64}})
      in {defunc_0_scan_res_8957, defunc_res_8958}
    }
  in {small_steps_res_8540, small_steps_res_8541}
}

entry("knock_out",
      {n: i64,
       steps: i64},
      {*[]i64})
  entry_knock_out (n_7032 : i64,
                   steps_7033 : i64)
  : {*[n_7032]i64} = {
  "plans.fut:8:13-45"
  let {bounds_invalid_upwards_8591 : bool} =
    slt64(n_7032, 0i64)
  "plans.fut:8:13-45"
  let {valid_8592 : bool} =
    neg_bool bounds_invalid_upwards_8591
  "plans.fut:8:13-45"
  let {range_valid_c_8593 : unit} =
    assert(valid_8592, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7032 : i64, " is invalid."})
  "plans.fut:8:13-45"
  let {iota_res_8594 : [n_7032]i64} =
    #{range_valid_c_8593}
    iota64(n_7032, 0i64, 1i64)
  "plans.fut:8:13-45"
  let {defunc_0_map_res_8950 : [n_7032]i64} =
    map(n_7032,
        {iota_res_8594},
        \ {eta_p_8596 : i64}
          : {i64} ->
          "plans.fut:8:34-38"
          let {%_lhs_8597 : i64} =
            mul64(37i64, eta_p_8596)
          "plans.fut:8:40-45"
          let {lifted_lambda_res_8598 : i64} =
            smod64(%_lhs_8597, 101i64)
          in {lifted_lambda_res_8598})
  "plans.fut:8:3-11:47"
  let {knock_out_res_8607 : [n_7032]i64} =
    loop {xs_8609 : *[n_7032]i64} = {defunc_0_map_res_8950}
    for _step_8608:i64 < steps_7033 do {
      let {zip_copy_8615 : [n_7032]i64} =
        copy(xs_8609)
      "plans.fut:9:19-10:62"
      let {defunc_0_reduce_comm_res_8948 : i64,
           defunc_0_reduce_comm_res_8949 : i64} =
        redomap(n_7032,
                {zip_copy_8615, iota_res_8594},
                \ {x_8619 : i64,
                   x_8620 : i64}
                  : {i64,
                     i64} ->
                  {x_8619, x_8620},
                {commutative \ {eta_p_8621 : i64,
                                eta_p_8622 : i64,
                                eta_p_8623 : i64,
                                eta_p_8624 : i64}
                  : {i64,
                     i64} ->
                  "plans.fut:9:50-101"
                  let {cond_8625 : bool} =
                    slt64(eta_p_8623, eta_p_8621)
                  "plans.fut:9:62-77"
                  let {cond_8626 : bool} =
                    eq_i64(eta_p_8621, eta_p_8623)
                  "plans.fut:9:74-77"
                  let {cond_f_res_t_res_8627 : bool} =
                    slt64(eta_p_8622, eta_p_8624)
                  "plans.fut:9:19-10:62"
                  let {x_8628 : bool} =
                    logand(cond_8626, cond_f_res_t_res_8627)
                  "plans.fut:9:19-10:62"
                  let {x_8629 : bool} =
                    neg_bool cond_8625
                  "plans.fut:9:19-10:62"
                  let {y_8630 : bool} =
                    logand(x_8628, x_8629)
                  "plans.fut:9:19-10:62"
                  let {cond_8631 : bool} =
                    logor(cond_8625, y_8630)
                  "plans.fut:9:19-10:62"
                  let {lifted_lambda_res_8632 : i64} =
                    if cond_8631
                    then {eta_p_8621} else {eta_p_8623}
                    : {i64}
                  "plans.fut:9:19-10:62"
                  let {lifted_lambda_res_8633 : i64} =
                    if cond_8631
                    then {eta_p_8622} else {eta_p_8624}
                    : {i64}
                  in {lifted_lambda_res_8632, lifted_lambda_res_8633},
                {-1i64, n_7032}})
      "plans.fut:11:8-47"
      let {cond_8634 : bool} =
        slt64(defunc_0_reduce_comm_res_8949, n_7032)
      "plans.fut:11:8-47"
      let {loopres_8635 : [n_7032]i64} =
        if cond_8634
        then {
          "plans.fut:11:23-39"
          let {x_8944 : bool} =
            sle64(0i64, defunc_0_reduce_comm_res_8949)
          "plans.fut:11:23-39"
          let {bounds_check_8945 : bool} =
            logand(cond_8634, x_8944)
          "plans.fut:11:23-39"
          let {index_certs_8946 : unit} =
            assert(bounds_check_8945, {"Index [", defunc_0_reduce_comm_res_8949 : i64, "] out of bounds for array of shape [", n_7032 : i64, "]."})
          "plans.fut:11:23-39"
          let {loopres_t_res_8947 : [n_7032]i64} =
            #{index_certs_8946}
            xs_8609 with [defunc_0_reduce_comm_res_8949] = 0i64
          in {loopres_t_res_8947}
        } else {xs_8609}
        : {[n_7032]i64}
      in {loopres_8635}
    }
  in {knock_out_res_8607}
}

fun
  grid_4662 (n_7331 : i64,
             m_7332 : i64)
  : {*[n_7331][m_7332]i32} = {
  "plans.fut:3:16-65"
  let {bounds_invalid_upwards_8796 : bool} =
    slt64(n_7331, 0i64)
  "plans.fut:3:16-65"
  let {valid_8797 : bool} =
    neg_bool bounds_invalid_upwards_8796
  "plans.fut:3:16-65"
  let {range_valid_c_8798 : unit} =
    assert(valid_8797, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7331 : i64, " is invalid."})
  "plans.fut:3:16-65"
  let {iota_res_8799 : [n_7331]i64} =
    #{range_valid_c_8798}
    iota64(n_7331, 0i64, 1i64)
  "plans.fut:3:16-65"
  let {bounds_invalid_upwards_8802 : bool} =
    slt64(m_7332, 0i64)
  "plans.fut:3:16-65"
  let {valid_8803 : bool} =
    neg_bool bounds_invalid_upwards_8802
  "plans.fut:3:16-65"
  let {range_valid_c_8804 : unit} =
    assert(valid_8803, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7332 : i64, " is invalid."})
  "plans.fut:3:16-65"
  let {iota_res_8805 : [m_7332]i64} =
    #{range_valid_c_8804}
    iota64(m_7332, 0i64, 1i64)
  "plans.fut:3:16-65"
  let {defunc_0_map_res_pretr_pretr_8945 : [n_7331][m_7332]i32} =
    map(n_7331,
        {iota_res_8799},
        \ {eta_p_8809 : i64}
          : {[m_7332]i32} ->
          "plans.fut:3:52-56"
          let {+_lhs_8810 : i64} =
            mul64(31i64, eta_p_8809)
          "plans.fut:3:16-65"
          let {defunc_0_map_res_8944 : [m_7332]i32} =
            map(m_7332,
                {iota_res_8805},
                \ {eta_p_8812 : i64}
                  : {i32} ->
                  "plans.fut:3:61-64"
                  let {+_rhs_8813 : i64} =
                    mul64(eta_p_8812, eta_p_8812)
                  "plans.fut:3:57-64"
                  let {i64_arg0_8814 : i64} =
                    add64(+_lhs_8810, +_rhs_8813)
                  "plans.fut:3:41-64"
                  let {i64_res_8815 : i32} =
                    sext i64 i64_arg0_8814 to i32
                  in {i64_res_8815})
          in {defunc_0_map_res_8944})
  in {defunc_0_map_res_pretr_pretr_8945}
}

entry("staggered",
      {n: i64,
       steps: i64},
      {i32,
       i32})
  entry_staggered (n_8264 : i64,
                   steps_8265 : i64)
  : {i32,
     i32} = {
  "plans.fut:41:35-53"
  let {bounds_invalid_upwards_8591 : bool} =
    slt64(n_8264, 0i64)
  "plans.fut:41:35-53"
  let {valid_8592 : bool} =
    neg_bool bounds_invalid_upwards_8591
  "plans.fut:41:35-53"
  let {range_valid_c_8593 : unit} =
    assert(valid_8592, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8264 : i64, " is invalid."})
  "plans.fut:41:35-53"
  let {iota_res_8594 : [n_8264]i64} =
    #{range_valid_c_8593}
    iota64(n_8264, 0i64, 1i64)
  "plans.fut:41:35-53"
  let {defunc_0_map_res_8975 : [n_8264]i32} =
    map(n_8264,
        {iota_res_8594},
        \ {eta_p_8596 : i64}
          : {i32} ->
          "plans.fut:41:46-53"
          let {i64_res_8597 : i32} =
            sext i64 eta_p_8596 to i32
          in {i64_res_8597})
  "plans.fut:41:55-68"
  let {defunc_0_map_res_8598 : [n_8264]i32} =
    replicate([n_8264], 1i32)
  let {loop_nonempty_8913 : bool} =
    slt64(0i64, steps_8265)
  "plans.fut:42:70-73"
  let {zero_8608 : bool} =
    eq_i64(n_8264, 0i64)
  "plans.fut:42:70-73"
  let {nonzero_8609 : bool} =
    neg_bool zero_8608
  let {loop_not_taken_8914 : bool} =
    neg_bool loop_nonempty_8913
  let {protect_assert_disj_8915 : bool} =
    logor(nonzero_8609, loop_not_taken_8914)
  "plans.fut:42:70-73"
  let {nonzero_cert_8610 : unit} =
    assert(protect_assert_disj_8915, {"division by zero"})
  "plans.fut:43:67-70"
  let {==_rhs_8631 : i64} =
    sub64(n_8264, 1i64)
  "plans.fut:41:18-43:91"
  let {staggered_res_8599 : [n_8264]i32,
       staggered_res_8600 : [n_8264]i32} =
    loop {es_8602 : [n_8264]i32,
          hs_8603 : [n_8264]i32} = {defunc_0_map_res_8975, defunc_0_map_res_8598}
    for _step_8601:i64 < steps_8265 do {
      "plans.fut:42:29-74"
      let {defunc_0_map_res_8973 : [n_8264]i32} =
        map(n_8264,
            {iota_res_8594},
            \ {eta_p_8612 : i64}
              : {i32} ->
              "plans.fut:42:47-52"
              let {x_8613 : bool} =
                sle64(0i64, eta_p_8612)
              "plans.fut:42:47-52"
              let {y_8614 : bool} =
                slt64(eta_p_8612, n_8264)
              "plans.fut:42:47-52"
              let {bounds_check_8615 : bool} =
                logand(x_8613, y_8614)
              "plans.fut:42:47-52"
              let {index_certs_8616 : unit} =
                assert(bounds_check_8615, {"Index [", eta_p_8612 : i64, "] out of bounds for array of shape [", n_8264 : i64, "]."})
              "plans.fut:42:47-52"
              let {+_lhs_8617 : i32} =
                #{index_certs_8616}
                es_8602[eta_p_8612]
              "plans.fut:42:65-68"
              let {%_lhs_8618 : i64} =
                sub64(eta_p_8612, 1i64)
              "plans.fut:42:70-73"
              let {*_rhs_8619 : i64} =
                #{nonzero_cert_8610}
                smod64(%_lhs_8618, n_8264)
              "plans.fut:42:59-74"
              let {x_8620 : bool} =
                sle64(0i64, *_rhs_8619)
              "plans.fut:42:59-74"
              let {y_8621 : bool} =
                slt64(*_rhs_8619, n_8264)
              "plans.fut:42:59-74"
              let {bounds_check_8622 : bool} =
                logand(x_8620, y_8621)
              "plans.fut:42:59-74"
              let {index_certs_8623 : unit} =
                assert(bounds_check_8622, {"Index [", *_rhs_8619 : i64, "] out of bounds for array of shape [", n_8264 : i64, "]."})
              "plans.fut:42:59-74"
              let {*_rhs_8624 : i32} =
                #{index_certs_8623}
                hs_8603[*_rhs_8619]
              "plans.fut:42:57-74"
              let {+_rhs_8625 : i32} =
                mul32(3i32, *_rhs_8624)
              "plans.fut:42:53-74"
              let {lifted_lambda_res_8626 : i32} =
                add32(+_lhs_8617, +_rhs_8625)
              in {lifted_lambda_res_8626})
      "plans.fut:43:28-89"
      let {defunc_0_map_res_8974 : [n_8264]i32} =
        map(n_8264,
            {iota_res_8594},
            \ {eta_p_8633 : i64}
              : {i32} ->
              "plans.fut:43:46-51"
              let {x_8634 : bool} =
                sle64(0i64, eta_p_8633)
              "plans.fut:43:46-51"
              let {y_8635 : bool} =
                slt64(eta_p_8633, n_8264)
              "plans.fut:43:46-51"
              let {bounds_check_8636 : bool} =
                logand(x_8634, y_8635)
              "plans.fut:43:46-51"
              let {index_certs_8637 : unit} =
                assert(bounds_check_8636, {"Index [", eta_p_8633 : i64, "] out of bounds for array of shape [", n_8264 : i64, "]."})
              "plans.fut:43:46-51"
              let {^_lhs_8638 : i32} =
                #{index_certs_8637}
                hs_8603[eta_p_8633]
              "plans.fut:43:57-88"
              let {cond_8639 : bool} =
                eq_i64(eta_p_8633, ==_rhs_8631)
              "plans.fut:43:57-88"
              let {^_rhs_8640 : i64} =
                if cond_8639
                then {eta_p_8633} else {
                  "plans.fut:43:85-88"
                  let {^_rhs_f_res_8641 : i64} =
                    add64(1i64, eta_p_8633)
                  in {^_rhs_f_res_8641}
                }
                : {i64}
              "plans.fut:43:54-89"
              let {x_8642 : bool} =
                sle64(0i64, ^_rhs_8640)
              "plans.fut:43:54-89"
              let {y_8643 : bool} =
                slt64(^_rhs_8640, n_8264)
              "plans.fut:43:54-89"
              let {bounds_check_8644 : bool} =
                logand(x_8642, y_8643)
              "plans.fut:43:54-89"
              let {index_certs_8645 : unit} =
                assert(bounds_check_8644, {"Index [", ^_rhs_8640 : i64, "] out of bounds for array of shape [", n_8264 : i64, "]."})
              "plans.fut:43:54-89"
              let {^_rhs_8646 : i32} =
                #{index_certs_8645}
                defunc_0_map_res_8973[^_rhs_8640]
              "plans.fut:43:52-89"
              let {lifted_lambda_res_8647 : i32} =
                xor32(^_lhs_8638, ^_rhs_8646)
              in {lifted_lambda_res_8647})
      in {defunc_0_map_res_8973, defunc_0_map_res_8974}
    }
  "plans.fut:44:17-25->plans.fut:5:30-85"
  let {defunc_res_8976 : i32,
       defunc_res_8977 : i32} =
    redomap(n_8264,
            {staggered_res_8600, iota_res_8594, staggered_res_8599},
            \ {eta_p_8959 : i32,
               eta_p_8960 : i64,
               eta_p_8961 : i32}
              : {i32,
                 i32} ->
              "plans.fut:44:7-15->plans.fut:5:68-71"
              let {i64_arg0_8963 : i64} =
                add64(1i64, eta_p_8960)
              "plans.fut:44:7-15->plans.fut:5:57-71"
              let {i64_res_8964 : i32} =
                sext i64 i64_arg0_8963 to i32
              "plans.fut:44:7-15->plans.fut:5:55-72"
              let {lifted_lambda_res_8965 : i32} =
                mul32(eta_p_8961, i64_res_8964)
              "plans.fut:44:17-25->plans.fut:5:55-72"
              let {lifted_lambda_res_8969 : i32} =
                mul32(eta_p_8959, i64_res_8964)
              in {lifted_lambda_res_8965, lifted_lambda_res_8969},
            {\ {eta_p_8927 : i32,
                eta_p_8928 : i32}
              : {i32} ->
              "plans.fut:44:7-15->plans.fut:5:30-85"
              let {+_res_8929 : i32} =
                add32(eta_p_8927, eta_p_8928)
              in {+_res_8929},
            {0i32},
            \ {eta_p_8941 : i32,
               eta_p_8942 : i32}
              : {i32} ->
              "plans.fut:44:17-25->plans.fut:5:30-85"
              let {+_res_8943 : i32} =
                add32(eta_p_8941, eta_p_8942)
              in {+_res_8943},
            {0i32}})
  in {defunc_res_8976, defunc_res_8977}
}

entry("mirrored",
      {n: i64,
       steps: i64},
      {i32})
  entry_mirrored (n_8370 : i64,
                  steps_8371 : i64)
  : {i32} = {
  "plans.fut:47:20-38"
  let {bounds_invalid_upwards_8591 : bool} =
    slt64(n_8370, 0i64)
  "plans.fut:47:20-38"
  let {valid_8592 : bool} =
    neg_bool bounds_invalid_upwards_8591
  "plans.fut:47:20-38"
  let {range_valid_c_8593 : unit} =
    assert(valid_8592, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8370 : i64, " is invalid."})
  "plans.fut:47:20-38"
  let {iota_res_8594 : [n_8370]i64} =
    #{range_valid_c_8593}
    iota64(n_8370, 0i64, 1i64)
  "plans.fut:47:20-38"
  let {defunc_0_map_res_8953 : [n_8370]i32} =
    map(n_8370,
        {iota_res_8594},
        \ {eta_p_8596 : i64}
          : {i32} ->
          "plans.fut:47:31-38"
          let {i64_res_8597 : i32} =
            sext i64 eta_p_8596 to i32
          in {i64_res_8597})
  "plans.fut:47:95-98"
  let {-_lhs_8614 : i64} =
    sub64(n_8370, 1i64)
  "plans.fut:47:10-104"
  let {total_arg0_8607 : [n_8370]i32} =
    loop {xs_8609 : [n_8370]i32} = {defunc_0_map_res_8953}
    for _step_8608:i64 < steps_8371 do {
      "plans.fut:47:60-103"
      let {defunc_0_map_res_8952 : [n_8370]i32} =
        map(n_8370,
            {iota_res_8594},
            \ {eta_p_8616 : i64}
              : {i32} ->
              "plans.fut:47:78-83"
              let {x_8617 : bool} =
                sle64(0i64, eta_p_8616)
              "plans.fut:47:78-83"
              let {y_8618 : bool} =
                slt64(eta_p_8616, n_8370)
              "plans.fut:47:78-83"
              let {bounds_check_8619 : bool} =
                logand(x_8617, y_8618)
              "plans.fut:47:78-83"
              let {index_certs_8620 : unit} =
                assert(bounds_check_8619, {"Index [", eta_p_8616 : i64, "] out of bounds for array of shape [", n_8370 : i64, "]."})
              "plans.fut:47:78-83"
              let {+_lhs_8621 : i32} =
                #{index_certs_8620}
                xs_8609[eta_p_8616]
              "plans.fut:47:99-102"
              let {*_rhs_8622 : i64} =
                sub64(-_lhs_8614, eta_p_8616)
              "plans.fut:47:90-103"
              let {x_8623 : bool} =
                sle64(0i64, *_rhs_8622)
              "plans.fut:47:90-103"
              let {y_8624 : bool} =
                slt64(*_rhs_8622, n_8370)
              "plans.fut:47:90-103"
              let {bounds_check_8625 : bool} =
                logand(x_8623, y_8624)
              "plans.fut:47:90-103"
              let {index_certs_8626 : unit} =
                assert(bounds_check_8625, {"Index [", *_rhs_8622 : i64, "] out of bounds for array of shape [", n_8370 : i64, "]."})
              "plans.fut:47:90-103"
              let {*_rhs_8627 : i32} =
                #{index_certs_8626}
                xs_8609[*_rhs_8622]
              "plans.fut:47:88-103"
              let {+_rhs_8628 : i32} =
                mul32(3i32, *_rhs_8627)
              "plans.fut:47:84-103"
              let {lifted_lambda_res_8629 : i32} =
                add32(+_lhs_8621, +_rhs_8628)
              in {lifted_lambda_res_8629})
      in {defunc_0_map_res_8952}
    }
  "plans.fut:47:3-104->plans.fut:5:30-85"
  let {defunc_res_8954 : i32} =
    redomap(n_8370,
            {total_arg0_8607, iota_res_8594},
            \ {eta_p_8945 : i32,
               eta_p_8946 : i64}
              : {i32} ->
              "plans.fut:47:3-104->plans.fut:5:68-71"
              let {i64_arg0_8947 : i64} =
                add64(1i64, eta_p_8946)
              "plans.fut:47:3-104->plans.fut:5:57-71"
              let {i64_res_8948 : i32} =
                sext i64 i64_arg0_8947 to i32
              "plans.fut:47:3-104->plans.fut:5:55-72"
              let {lifted_lambda_res_8949 : i32} =
                mul32(eta_p_8945, i64_res_8948)
              in {lifted_lambda_res_8949},
            {\ {eta_p_8927 : i32,
                eta_p_8928 : i32}
              : {i32} ->
              "plans.fut:47:3-104->plans.fut:5:30-85"
              let {+_res_8929 : i32} =
                add32(eta_p_8927, eta_p_8928)
              in {+_res_8929},
            {0i32}})
  in {defunc_res_8954}
}

entry("clamped",
      {n: i64,
       steps: i64},
      {i32})
  entry_clamped (n_8025 : i64,
                 steps_8026 : i64)
  : {i32} = {
  "plans.fut:36:24-32"
  let {last_8848 : [n_8025][3i64]i32} =
    apply grid_4662(n_8025, 3i64)
    : {*[n_8025][3i64]i32}
  "plans.fut:37:16-118"
  let {iota_res_8864 : [n_8025]i64} =
    iota64(n_8025, 0i64, 1i64)
  "plans.fut:37:16-118"
  let {iota_res_8870 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  "plans.fut:37:86-89"
  let {min_arg0_8871 : i64} =
    sub64(n_8025, 1i64)
  "plans.fut:36:14-37:119"
  let {last_8858 : [n_8025][3i64]i32} =
    loop {xs_8860 : [n_8025][3i64]i32} = {last_8848}
    for t_8859:i64 < steps_8026 do {
      "plans.fut:37:109-118"
      let {i64_res_8872 : i32} =
        sext i64 t_8859 to i32
      "plans.fut:37:16-118"
      let {defunc_0_map_res_pretr_pretr_8954 : [n_8025][3i64]i32} =
        map(n_8025,
            {iota_res_8864},
            \ {eta_p_8876 : i64}
              : {[3i64]i32} ->
              "plans.fut:37:57-60"
              let {max_arg1_8877 : i64} =
                sub64(eta_p_8876, 2i64)
              "plans.fut:37:44-60"
              let {max_res_8878 : i64} =
                smax64(0i64, max_arg1_8877)
              "plans.fut:37:41-65"
              let {x_8879 : bool} =
                sle64(0i64, max_res_8878)
              "plans.fut:37:41-65"
              let {y_8880 : bool} =
                slt64(max_res_8878, n_8025)
              "plans.fut:37:41-65"
              let {bounds_check_8881 : bool} =
                logand(x_8879, y_8880)
              "plans.fut:37:94-97"
              let {min_arg1_8882 : i64} =
                add64(1i64, eta_p_8876)
              "plans.fut:37:75-97"
              let {min_res_8883 : i64} =
                smin64(min_arg0_8871, min_arg1_8882)
              "plans.fut:37:72-106"
              let {x_8884 : bool} =
                sle64(0i64, min_res_8883)
              "plans.fut:37:72-106"
              let {y_8885 : bool} =
                slt64(min_res_8883, n_8025)
              "plans.fut:37:72-106"
              let {bounds_check_8886 : bool} =
                logand(x_8884, y_8885)
              "plans.fut:37:16-118"
              let {defunc_0_map_res_8953 : [3i64]i32} =
                map(3i64,
                    {iota_res_8870},
                    \ {eta_p_8888 : i64}
                      : {i32} ->
                      "plans.fut:37:41-65"
                      let {x_8889 : bool} =
                        sle64(0i64, eta_p_8888)
                      "plans.fut:37:41-65"
                      let {y_8890 : bool} =
                        slt64(eta_p_8888, 3i64)
                      "plans.fut:37:41-65"
                      let {bounds_check_8891 : bool} =
                        logand(x_8889, y_8890)
                      "plans.fut:37:41-65"
                      let {index_ok_8892 : bool} =
                        logand(bounds_check_8881, bounds_check_8891)
                      "plans.fut:37:41-65"
                      let {index_certs_8893 : unit} =
                        assert(index_ok_8892, {"Index [", max_res_8878 : i64, ", ", eta_p_8888 : i64, "] out of bounds for array of shape [", n_8025 : i64, "][", 3i64 : i64, "]."})
                      "plans.fut:37:41-65"
                      let {+_lhs_8894 : i32} =
                        #{index_certs_8893}
                        xs_8860[max_res_8878, eta_p_8888]
                      "plans.fut:37:102-105"
                      let {*_rhs_8895 : i64} =
                        sub64(2i64, eta_p_8888)
                      "plans.fut:37:72-106"
                      let {x_8896 : bool} =
                        sle64(0i64, *_rhs_8895)
                      "plans.fut:37:72-106"
                      let {y_8897 : bool} =
                        slt64(*_rhs_8895, 3i64)
                      "plans.fut:37:72-106"
                      let {bounds_check_8898 : bool} =
                        logand(x_8896, y_8897)
                      "plans.fut:37:72-106"
                      let {index_ok_8899 : bool} =
                        logand(bounds_check_8886, bounds_check_8898)
                      "plans.fut:37:72-106"
                      let {index_certs_8900 : unit} =
                        assert(index_ok_8899, {"Index [", min_res_8883 : i64, ", ", *_rhs_8895 : i64, "] out of bounds for array of shape [", n_8025 : i64, "][", 3i64 : i64, "]."})
                      "plans.fut:37:72-106"
                      let {*_rhs_8901 : i32} =
                        #{index_certs_8900}
                        xs_8860[min_res_8883, *_rhs_8895]
                      "plans.fut:37:70-106"
                      let {+_rhs_8902 : i32} =
                        mul32(3i32, *_rhs_8901)
                      "plans.fut:37:66-106"
                      let {+_lhs_8903 : i32} =
                        add32(+_lhs_8894, +_rhs_8902)
                      "plans.fut:37:107-118"
                      let {lifted_lambda_res_8904 : i32} =
                        add32(i64_res_8872, +_lhs_8903)
                      in {lifted_lambda_res_8904})
              in {defunc_0_map_res_8953})
      in {defunc_0_map_res_pretr_pretr_8954}
    }
  "plans.fut:38:13-25"
  let {flat_dim_8910 : i64} =
    mul_nw64(3i64, n_8025)
  "plans.fut:38:6-25->plans.fut:5:39-84"
  let {zip_copy_8918 : [flat_dim_8910]i64} =
    iota64(flat_dim_8910, 0i64, 1i64)
  "plans.fut:38:13-25"
  let {reshape_8956 : [flat_dim_8910]i32} =
    reshape(last_8858,
            (0::2=>[flat_dim_8910];
             [flat_dim_8910]))
  "plans.fut:38:6-25->plans.fut:5:30-85"
  let {defunc_res_8955 : i32} =
    redomap(flat_dim_8910,
            {reshape_8956, zip_copy_8918},
            \ {eta_p_8945 : i32,
               eta_p_8946 : i64}
              : {i32} ->
              "plans.fut:38:6-25->plans.fut:5:68-71"
              let {i64_arg0_8947 : i64} =
                add64(1i64, eta_p_8946)
              "plans.fut:38:6-25->plans.fut:5:57-71"
              let {i64_res_8948 : i32} =
                sext i64 i64_arg0_8947 to i32
              "plans.fut:38:6-25->plans.fut:5:55-72"
              let {lifted_lambda_res_8949 : i32} =
                mul32(eta_p_8945, i64_res_8948)
              in {lifted_lambda_res_8949},
            {\ {eta_p_8927 : i32,
                eta_p_8928 : i32}
              : {i32} ->
              "plans.fut:38:6-25->plans.fut:5:30-85"
              let {+_res_8929 : i32} =
                add32(eta_p_8927, eta_p_8928)
              in {+_res_8929},
            {0i32}})
  in {defunc_res_8955}
}
