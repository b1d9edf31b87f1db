types {
  type "pond" = record {
    height: [][]f32
    speed: [][]f32
  }
}



entry("still",
      {n: i64},
      {opaque "pond"})
  entry_still (n_6507 : i64)
  : {[n_6507][n_6507]f32#([], [0, 1]),
     [n_6507][n_6507]f32#([], [0, 1])} = {
  let {defunc_0_map_res_pretr_7765 : [n_6507][n_6507]f32} =
    replicate([n_6507][n_6507], 0.0f32)
  let {smaller_replicate_7766 : [n_6507][n_6507]f32} =
    replicate([n_6507][n_6507], 0.0f32)
  in {defunc_0_map_res_pretr_7765, smaller_replicate_7766}
}

entry("render",
      {pond: opaque "pond"},
      {[][][]u8})
  entry_render (n_7491 : i64,
                height_7492 : [n_7491][n_7491]f32,
                speed_7493 : [n_7491][n_7491]f32)
  : {[n_7491][n_7491][3i64]i8#([1, 2], [0])} = {
  "ripples.fut:31:6-92"
  let {defunc_0_map_res_pretr_pretr_8629 : [n_7491][n_7491][3i64]i8} =
    map(n_7491,
        {height_7492},
        \ {eta_p_7970 : [n_7491]f32}
          : {[n_7491][3i64]i8} ->
          "ripples.fut:31:6-92"
          let {defunc_0_f_res_pretr_8628 : [n_7491][3i64]i8} =
            map(n_7491,
                {eta_p_7970},
                \ {eta_p_7974 : f32}
                  : {[3i64]i8} ->
                  "ripples.fut:31:31-39->ripples.fut:30:73-76"
                  let {+_rhs_7975 : f32} =
                    fmul32(900.0f32, eta_p_7974)
                  "ripples.fut:31:31-39->ripples.fut:30:66-76"
                  let {min_arg1_7976 : f32} =
                    fadd32(30.0f32, +_rhs_7975)
                  "ripples.fut:31:31-39->ripples.fut:30:48-76"
                  let {min_res_7977 : f32} =
                    fmin32(255.0f32, min_arg1_7976)
                  "ripples.fut:31:31-39->ripples.fut:30:37-77"
                  let {max_res_7978 : f32} =
                    fmax32(0.0f32, min_res_7977)
                  "ripples.fut:31:31-39->ripples.fut:30:29-78"
                  let {unsign_arg0_7979 : i8} =
                    fptoui f32 max_res_7978 to i8
                  "ripples.fut:31:49-58->ripples.fut:30:73-76"
                  let {+_rhs_7980 : f32} =
                    fmul32(800.0f32, eta_p_7974)
                  "ripples.fut:31:49-58->ripples.fut:30:66-76"
                  let {min_arg1_7981 : f32} =
                    fadd32(110.0f32, +_rhs_7980)
                  "ripples.fut:31:49-58->ripples.fut:30:48-76"
                  let {min_res_7982 : f32} =
                    fmin32(255.0f32, min_arg1_7981)
                  "ripples.fut:31:49-58->ripples.fut:30:37-77"
                  let {max_res_7983 : f32} =
                    fmax32(0.0f32, min_res_7982)
                  "ripples.fut:31:49-58->ripples.fut:30:29-78"
                  let {unsign_arg0_7984 : i8} =
                    fptoui f32 max_res_7983 to i8
                  "ripples.fut:31:68-77->ripples.fut:30:73-76"
                  let {+_rhs_7985 : f32} =
                    fmul32(500.0f32, eta_p_7974)
                  "ripples.fut:31:68-77->ripples.fut:30:66-76"
                  let {min_arg1_7986 : f32} =
                    fadd32(170.0f32, +_rhs_7985)
                  "ripples.fut:31:68-77->ripples.fut:30:48-76"
                  let {min_res_7987 : f32} =
                    fmin32(255.0f32, min_arg1_7986)
                  "ripples.fut:31:68-77->ripples.fut:30:37-77"
                  let {max_res_7988 : f32} =
                    fmax32(0.0f32, min_res_7987)
                  "ripples.fut:31:68-77->ripples.fut:30:29-78"
                  let {unsign_arg0_7989 : i8} =
                    fptoui f32 max_res_7988 to i8
                  "ripples.fut:31:6-92"
                  let {lifted_lambda_res_7990 : [3i64]i8} =
                    [unsign_arg0_7979, unsign_arg0_7984, unsign_arg0_7989] : []i8
                  in {lifted_lambda_res_7990})
          in {defunc_0_f_res_pretr_8628})
  in {defunc_0_map_res_pretr_pretr_8629}
}

entry("splash",
      {pond: opaque "pond",
       x: f32,
       y: f32},
      {opaque "pond"})
  entry_splash (n_6883 : i64,
                height_6884 : [n_6883][n_6883]f32,
                speed_6885 : [n_6883][n_6883]f32,
                x_6886 : f32,
                y_6887 : f32)
  : {[n_6883][n_6883]f32#([1, 2], [0, 1]),
     [n_6883][n_6883]f32#([1, 2], [0, 1])} = {
  "ripples.fut:12:11-33"
  let {i64_res_8474 : f32} =
    sitofp i64 n_6883 to f32
  "ripples.fut:14:80-94"
  let {iota_res_8478 : [n_6883]i64} =
    iota64(n_6883, 0i64, 1i64)
  "ripples.fut:14:16-102"
  let {defunc_0_map_res_pretr_pretr_8629 : [n_6883][n_6883]f32} =
    map(n_6883,
        {iota_res_8478, height_6884},
        \ {eta_p_8483 : i64,
           eta_p_8484 : [n_6883]f32}
          : {[n_6883]f32} ->
          "ripples.fut:14:55-58->ripples.fut:13:31-40"
          let {i64_res_8485 : f32} =
            sitofp i64 eta_p_8483 to f32
          "ripples.fut:14:55-58->ripples.fut:13:41-44"
          let {-_lhs_8486 : f32} =
            fdiv32(i64_res_8485, i64_res_8474)
          "ripples.fut:14:55-58->ripples.fut:13:45-48"
          let {**_lhs_8487 : f32} =
            fsub32(-_lhs_8486, y_6887)
          "ripples.fut:14:55-58->ripples.fut:13:50-54"
          let {+_lhs_8488 : f32} =
            fpow32(**_lhs_8487, 2.0f32)
          "ripples.fut:14:32-77"
          let {defunc_0_map_res_8628 : [n_6883]f32} =
            map(n_6883,
                {iota_res_8478, eta_p_8484},
                \ {eta_p_8490 : i64,
                   eta_p_8491 : f32}
                  : {f32} ->
                  "ripples.fut:14:55-58->ripples.fut:13:58-67"
                  let {i64_res_8492 : f32} =
                    sitofp i64 eta_p_8490 to f32
                  "ripples.fut:14:55-58->ripples.fut:13:68-71"
                  let {-_lhs_8493 : f32} =
                    fdiv32(i64_res_8492, i64_res_8474)
                  "ripples.fut:14:55-58->ripples.fut:13:72-75"
                  let {**_lhs_8494 : f32} =
                    fsub32(-_lhs_8493, x_6886)
                  "ripples.fut:14:55-58->ripples.fut:13:77-81"
                  let {+_rhs_8495 : f32} =
                    fpow32(**_lhs_8494, 2.0f32)
                  "ripples.fut:14:55-58->ripples.fut:13:55-81"
                  let {*_lhs_8496 : f32} =
                    fadd32(+_lhs_8488, +_rhs_8495)
                  "ripples.fut:14:55-58->ripples.fut:13:83-89"
                  let {arg_8497 : f32} =
                    neg_f32 *_lhs_8496
                  "ripples.fut:14:55-58->ripples.fut:13:83-89"
                  let {exp_arg0_8498 : f32} =
                    fmul32(2500.0f32, arg_8497)
                  "ripples.fut:14:55-58->ripples.fut:13:19-89"
                  let {exp_res_8499 : f32} =
                    apply exp32(exp_arg0_8498)
                    : {f32}
                  "ripples.fut:14:55-58->ripples.fut:13:18-90"
                  let {lifted_dent_res_8500 : f32} =
                    neg_f32 exp_res_8499
                  "ripples.fut:14:48-58"
                  let {lifted_lambda_res_8501 : f32} =
                    fadd32(eta_p_8491, lifted_dent_res_8500)
                  in {lifted_lambda_res_8501})
          in {defunc_0_map_res_8628})
  in {defunc_0_map_res_pretr_pretr_8629, speed_6885}
}

entry("advance",
      {pond: opaque "pond",
       steps: i32},
      {opaque "pond"})
  entry_advance (n_7390 : i64,
                 height_7391 : [n_7390][n_7390]f32,
                 speed_7392 : [n_7390][n_7390]f32,
                 steps_7393 : i32)
  : {[n_7390][n_7390]f32#([1, 2], [0, 1]),
     [n_7390][n_7390]f32#([1, 2], [0, 1])} = {
  "ripples.fut:25:39-43->ripples.fut:21:15-79"
  let {iota_res_8558 : [n_7390]i64} =
    iota64(n_7390, 0i64, 1i64)
  "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:40-41->ripples.fut:18:27-30"
  let {==_rhs_8559 : i64} =
    sub64(n_7390, 1i64)
  "ripples.fut:25:25-69"
  let {defunc_0_iterate_res_8553 : [n_7390][n_7390]f32,
       defunc_0_iterate_res_8554 : [n_7390][n_7390]f32} =
    loop {x_8556 : [n_7390][n_7390]f32,
          x_8557 : [n_7390][n_7390]f32} = {height_7391, speed_7392}
    for _i_8555:i32 < steps_7393 do {
      "ripples.fut:25:39-43->ripples.fut:16:27-22:35"
      let {defunc_0_map_res_pretr_pretr_8755 : [n_7390][n_7390]f32,
           defunc_0_map_res_pretr_pretr_8756 : [n_7390][n_7390]f32} =
        map(n_7390,
            {iota_res_8558, x_8556},
            \ {eta_p_8629 : i64,
               eta_p_8630 : [n_7390]f32}
              : {[n_7390]f32,
                 [n_7390]f32} ->
              "ripples.fut:25:39-43->ripples.fut:21:49-60"
              let {x_8631 : bool} =
                sle64(0i64, eta_p_8629)
              "ripples.fut:25:39-43->ripples.fut:21:49-60"
              let {y_8632 : bool} =
                slt64(eta_p_8629, n_7390)
              "ripples.fut:25:39-43->ripples.fut:21:49-60"
              let {bounds_check_8633 : bool} =
                logand(x_8631, y_8632)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:19-20->ripples.fut:17:18-49"
              let {cond_8634 : bool} =
                eq_i64(eta_p_8629, 0i64)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:19-20->ripples.fut:17:18-49"
              let {lifted_before_res_8635 : i64} =
                if cond_8634
                then {
                  "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:19-20->ripples.fut:17:35-38"
                  let {lifted_before_res_t_res_8751 : i64} =
                    sub64(n_7390, 1i64)
                  in {lifted_before_res_t_res_8751}
                } else {
                  "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:19-20->ripples.fut:17:46-49"
                  let {lifted_before_res_f_res_8637 : i64} =
                    sub64(eta_p_8629, 1i64)
                  in {lifted_before_res_f_res_8637}
                }
                : {i64}
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:5-24"
              let {x_8638 : bool} =
                sle64(0i64, lifted_before_res_8635)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:5-24"
              let {y_8639 : bool} =
                slt64(lifted_before_res_8635, n_7390)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:5-24"
              let {bounds_check_8640 : bool} =
                logand(x_8638, y_8639)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:40-41->ripples.fut:18:17-48"
              let {cond_8641 : bool} =
                eq_i64(eta_p_8629, ==_rhs_8559)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:40-41->ripples.fut:18:17-48"
              let {lifted_after_res_8642 : i64} =
                if cond_8641
                then {0i64} else {
                  "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:40-41->ripples.fut:18:45-48"
                  let {lifted_after_res_f_res_8643 : i64} =
                    add64(1i64, eta_p_8629)
                  in {lifted_after_res_f_res_8643}
                }
                : {i64}
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:27-45"
              let {x_8644 : bool} =
                sle64(0i64, lifted_after_res_8642)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:27-45"
              let {y_8645 : bool} =
                slt64(lifted_after_res_8642, n_7390)
              "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:27-45"
              let {bounds_check_8646 : bool} =
                logand(x_8644, y_8645)
              "ripples.fut:25:39-43->ripples.fut:16:27-22:35"
              let {defunc_0_map_res_8753 : [n_7390]f32,
                   defunc_0_map_res_8754 : [n_7390]f32} =
                map(n_7390,
                    {iota_res_8558, eta_p_8630},
                    \ {eta_p_8695 : i64,
                       eta_p_8696 : f32}
                      : {f32,
                         f32} ->
                      "ripples.fut:25:39-43->ripples.fut:21:49-60"
                      let {x_8697 : bool} =
                        sle64(0i64, eta_p_8695)
                      "ripples.fut:25:39-43->ripples.fut:21:49-60"
                      let {y_8698 : bool} =
                        slt64(eta_p_8695, n_7390)
                      "ripples.fut:25:39-43->ripples.fut:21:49-60"
                      let {bounds_check_8699 : bool} =
                        logand(x_8697, y_8698)
                      "ripples.fut:25:39-43->ripples.fut:21:49-60"
                      let {index_ok_8700 : bool} =
                        logand(bounds_check_8633, bounds_check_8699)
                      "ripples.fut:25:39-43->ripples.fut:21:49-60"
                      let {index_certs_8701 : unit} =
                        assert(index_ok_8700, {"Index [", eta_p_8629 : i64, ", ", eta_p_8695 : i64, "] out of bounds for array of shape [", n_7390 : i64, "][", n_7390 : i64, "]."})
                      "ripples.fut:25:39-43->ripples.fut:21:49-60"
                      let {+_lhs_8702 : f32} =
                        #{index_certs_8701}
                        x_8557[eta_p_8629, eta_p_8695]
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:5-24"
                      let {index_ok_8703 : bool} =
                        logand(bounds_check_8640, bounds_check_8699)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:5-24"
                      let {index_certs_8704 : unit} =
                        assert(index_ok_8703, {"Index [", lifted_before_res_8635 : i64, ", ", eta_p_8695 : i64, "] out of bounds for array of shape [", n_7390 : i64, "][", n_7390 : i64, "]."})
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:5-24"
                      let {+_lhs_8705 : f32} =
                        #{index_certs_8704}
                        x_8556[lifted_before_res_8635, eta_p_8695]
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:27-45"
                      let {index_ok_8706 : bool} =
                        logand(bounds_check_8646, bounds_check_8699)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:27-45"
                      let {index_certs_8707 : unit} =
                        assert(index_ok_8706, {"Index [", lifted_after_res_8642 : i64, ", ", eta_p_8695 : i64, "] out of bounds for array of shape [", n_7390 : i64, "][", n_7390 : i64, "]."})
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:27-45"
                      let {+_rhs_8708 : f32} =
                        #{index_certs_8707}
                        x_8556[lifted_after_res_8642, eta_p_8695]
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:25-45"
                      let {+_lhs_8709 : f32} =
                        fadd32(+_lhs_8705, +_rhs_8708)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:65-66->ripples.fut:17:18-49"
                      let {cond_8710 : bool} =
                        eq_i64(eta_p_8695, 0i64)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:65-66->ripples.fut:17:18-49"
                      let {lifted_before_res_8711 : i64} =
                        if cond_8710
                        then {
                          "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:65-66->ripples.fut:17:35-38"
                          let {lifted_before_res_t_res_8752 : i64} =
                            sub64(n_7390, 1i64)
                          in {lifted_before_res_t_res_8752}
                        } else {
                          "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:65-66->ripples.fut:17:46-49"
                          let {lifted_before_res_f_res_8713 : i64} =
                            sub64(eta_p_8695, 1i64)
                          in {lifted_before_res_f_res_8713}
                        }
                        : {i64}
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:48-67"
                      let {x_8714 : bool} =
                        sle64(0i64, lifted_before_res_8711)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:48-67"
                      let {y_8715 : bool} =
                        slt64(lifted_before_res_8711, n_7390)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:48-67"
                      let {bounds_check_8716 : bool} =
                        logand(x_8714, y_8715)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:48-67"
                      let {index_ok_8717 : bool} =
                        logand(bounds_check_8633, bounds_check_8716)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:48-67"
                      let {index_certs_8718 : unit} =
                        assert(index_ok_8717, {"Index [", eta_p_8629 : i64, ", ", lifted_before_res_8711 : i64, "] out of bounds for array of shape [", n_7390 : i64, "][", n_7390 : i64, "]."})
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:48-67"
                      let {+_rhs_8719 : f32} =
                        #{index_certs_8718}
                        x_8556[eta_p_8629, lifted_before_res_8711]
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:46-67"
                      let {+_lhs_8720 : f32} =
                        fadd32(+_lhs_8709, +_rhs_8719)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:86-87->ripples.fut:18:17-48"
                      let {cond_8721 : bool} =
                        eq_i64(eta_p_8695, ==_rhs_8559)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:86-87->ripples.fut:18:17-48"
                      let {lifted_after_res_8722 : i64} =
                        if cond_8721
                        then {0i64} else {
                          "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:86-87->ripples.fut:18:45-48"
                          let {lifted_after_res_f_res_8723 : i64} =
                            add64(1i64, eta_p_8695)
                          in {lifted_after_res_f_res_8723}
                        }
                        : {i64}
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:70-88"
                      let {x_8724 : bool} =
                        sle64(0i64, lifted_after_res_8722)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:70-88"
                      let {y_8725 : bool} =
                        slt64(lifted_after_res_8722, n_7390)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:70-88"
                      let {bounds_check_8726 : bool} =
                        logand(x_8724, y_8725)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:70-88"
                      let {index_ok_8727 : bool} =
                        logand(bounds_check_8633, bounds_check_8726)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:70-88"
                      let {index_certs_8728 : unit} =
                        assert(index_ok_8727, {"Index [", eta_p_8629 : i64, ", ", lifted_after_res_8722 : i64, "] out of bounds for array of shape [", n_7390 : i64, "][", n_7390 : i64, "]."})
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:70-88"
                      let {+_rhs_8729 : f32} =
                        #{index_certs_8728}
                        x_8556[eta_p_8629, lifted_after_res_8722]
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:68-88"
                      let {-_lhs_8730 : f32} =
                        fadd32(+_lhs_8720, +_rhs_8729)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:95-107"
                      let {*_rhs_8731 : f32} =
                        #{index_certs_8701}
                        x_8556[eta_p_8629, eta_p_8695]
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:93-107"
                      let {-_rhs_8732 : f32} =
                        fmul32(4.0f32, *_rhs_8731)
                      "ripples.fut:25:39-43->ripples.fut:21:75-78->ripples.fut:20:89-107"
                      let {lifted_pull_res_8733 : f32} =
                        fsub32(-_lhs_8730, -_rhs_8732)
                      "ripples.fut:25:39-43->ripples.fut:21:68-78"
                      let {+_rhs_8734 : f32} =
                        fmul32(0.25f32, lifted_pull_res_8733)
                      "ripples.fut:25:39-43->ripples.fut:21:61-78"
                      let {*_rhs_8735 : f32} =
                        fadd32(+_lhs_8702, +_rhs_8734)
                      "ripples.fut:25:39-43->ripples.fut:21:46-78"
                      let {lifted_lambda_res_8736 : f32} =
                        fmul32(0.998f32, *_rhs_8735)
                      "ripples.fut:25:39-43->ripples.fut:22:18-21"
                      let {defunc_0_f_res_8738 : f32} =
                        fadd32(eta_p_8696, lifted_lambda_res_8736)
                      in {defunc_0_f_res_8738, lifted_lambda_res_8736})
              in {defunc_0_map_res_8753, defunc_0_map_res_8754})
      in {defunc_0_map_res_pretr_pretr_8755, defunc_0_map_res_pretr_pretr_8756}
    }
  in {defunc_0_iterate_res_8553, defunc_0_iterate_res_8554}
}
