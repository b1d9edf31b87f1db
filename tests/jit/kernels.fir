types {

}



fun
  noise_4659 (i_9780 : i64)
  : {i32} = {
  "kernels.fut:4:40-52"
  let {+_lhs_9781 : i64} =
    mul64(2654435761i64, i_9780)
  "kernels.fut:4:53-60"
  let {%_lhs_9783 : i64} =
    add64(12345i64, +_lhs_9781)
  "kernels.fut:4:62-67"
  let {i64_arg0_9788 : i64} =
    smod64(%_lhs_9783, 101i64)
  "kernels.fut:4:28-67"
  let {i64_res_13898 : i32} =
    sext i64 i64_arg0_9788 to i32
  "kernels.fut:4:69-73"
  let {noise_res_9792 : i32} =
    sub32(i64_res_13898, 50i32)
  in {noise_res_9792}
}

entry("first_descent",
      {n: i64,
       _: i64},
      {i64})
  entry_first_descent (n_13881 : i64,
                       nameless_13882 : i64)
  : {i64} = {
  "kernels.fut:115:12-20"
  let {xs_13899 : [n_13881]i32} =
    apply vector_4669(n_13881)
    : {[n_13881]i32#([], [0])}
  "kernels.fut:116:6-82"
  let {cond_13900 : bool} =
    slt64(1i64, n_13881)
  "kernels.fut:116:6-82"
  let {loop_cond_13901 : bool} =
    if cond_13900
    then {
      "kernels.fut:116:37-42"
      let {y_14621 : bool} =
        slt64(0i64, n_13881)
      "kernels.fut:116:37-42"
      let {index_certs_14622 : unit} =
        assert(y_14621, {"Index [", 0i64 : i64, "] out of bounds for array of shape [", n_13881 : i64, "]."})
      "kernels.fut:116:37-42"
      let {%_lhs_14623 : i32} =
        #{index_certs_14622}
        xs_13899[0i64]
      "kernels.fut:116:43-46"
      let {!=_lhs_14624 : i32} =
        smod32(%_lhs_14623, 7i32)
      "kernels.fut:116:37-72"
      let {cond_14625 : bool} =
        eq_i32(!=_lhs_14624, 0i32)
      "kernels.fut:116:37-72"
      let {cond_14626 : bool} =
        neg_bool cond_14625
      "kernels.fut:116:37-72"
      let {loop_cond_t_res_14627 : bool} =
        if cond_14626
        then {true} else {
          "kernels.fut:116:63-72"
          let {index_certs_14628 : unit} =
            assert(cond_13900, {"Index [", 1i64 : i64, "] out of bounds for array of shape [", n_13881 : i64, "]."})
          "kernels.fut:116:63-72"
          let {<_rhs_14629 : i32} =
            #{index_certs_14628}
            xs_13899[1i64]
          "kernels.fut:116:61-72"
          let {loop_cond_t_res_f_res_14630 : bool} =
            slt32(%_lhs_14623, <_rhs_14629)
          in {loop_cond_t_res_f_res_14630}
        }
        : {bool}
      in {loop_cond_t_res_14627}
    } else {false}
    : {bool}
  "kernels.fut:116:6-82"
  let {first_descent_res_13916 : bool,
       first_descent_res_13917 : i64} =
    loop {loop_while_13918 : bool,
          i_13919 : i64} = {loop_cond_13901, 0i64}
    while loop_while_13918 do {
      "kernels.fut:116:79-82"
      let {loopres_13920 : i64} =
        add64(1i64, i_13919)
      let {<_lhs_13921 : i64} =
        add64(2i64, i_13919)
      "kernels.fut:116:23-73"
      let {cond_13922 : bool} =
        slt64(<_lhs_13921, n_13881)
      "kernels.fut:116:23-73"
      let {loop_cond_13923 : bool} =
        if cond_13922
        then {
          "kernels.fut:116:37-42"
          let {x_14631 : bool} =
            sle64(0i64, loopres_13920)
          "kernels.fut:116:37-42"
          let {y_14632 : bool} =
            slt64(loopres_13920, n_13881)
          "kernels.fut:116:37-42"
          let {bounds_check_14633 : bool} =
            logand(x_14631, y_14632)
          "kernels.fut:116:37-42"
          let {index_certs_14634 : unit} =
            assert(bounds_check_14633, {"Index [", loopres_13920 : i64, "] out of bounds for array of shape [", n_13881 : i64, "]."})
          "kernels.fut:116:37-42"
          let {%_lhs_14635 : i32} =
            #{index_certs_14634}
            xs_13899[loopres_13920]
          "kernels.fut:116:43-46"
          let {!=_lhs_14636 : i32} =
            smod32(%_lhs_14635, 7i32)
          "kernels.fut:116:37-72"
          let {cond_14637 : bool} =
            eq_i32(!=_lhs_14636, 0i32)
          "kernels.fut:116:37-72"
          let {cond_14638 : bool} =
            neg_bool cond_14637
          "kernels.fut:116:37-72"
          let {loop_cond_t_res_14639 : bool} =
            if cond_14638
            then {true} else {
              "kernels.fut:116:63-72"
              let {x_14640 : bool} =
                sle64(0i64, <_lhs_13921)
              "kernels.fut:116:63-72"
              let {bounds_check_14641 : bool} =
                logand(cond_13922, x_14640)
              "kernels.fut:116:63-72"
              let {index_certs_14642 : unit} =
                assert(bounds_check_14641, {"Index [", <_lhs_13921 : i64, "] out of bounds for array of shape [", n_13881 : i64, "]."})
              "kernels.fut:116:63-72"
              let {<_rhs_14643 : i32} =
                #{index_certs_14642}
                xs_13899[<_lhs_13921]
              "kernels.fut:116:61-72"
              let {loop_cond_t_res_f_res_14644 : bool} =
                slt32(%_lhs_14635, <_rhs_14643)
              in {loop_cond_t_res_f_res_14644}
            }
            : {bool}
          in {loop_cond_t_res_14639}
        } else {false}
        : {bool}
      in {loop_cond_13923, loopres_13920}
    }
  in {first_descent_res_13917}
}

entry("affine_maps",
      {n: i64,
       _: i64},
      {i32,
       i32})
  entry_affine_maps (n_10065 : i64,
                     nameless_10066 : i64)
  : {i32,
     i32} = {
  "kernels.fut:17:81-89"
  let {map_arg1_14018 : [n_10065]i32} =
    apply vector_4669(n_10065)
    : {[n_10065]i32#([], [0])}
  "kernels.fut:17:3-90"
  let {defunc_0_reduce_res_14621 : i32,
       defunc_0_reduce_res_14622 : i32} =
    redomap(n_10065,
            {map_arg1_14018},
            \ {eta_p_14504 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:71-74"
              let {tmp_14506 : i32} =
                or32(1i32, eta_p_14504)
              in {tmp_14506, eta_p_14504},
            {\ {eta_p_14027 : i32,
                eta_p_14028 : i32,
                eta_p_14029 : i32,
                eta_p_14030 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:32-35"
              let {tmp_14031 : i32} =
                mul32(eta_p_14027, eta_p_14029)
              "kernels.fut:17:39-42"
              let {+_lhs_14032 : i32} =
                mul32(eta_p_14028, eta_p_14029)
              "kernels.fut:17:43-46"
              let {tmp_14033 : i32} =
                add32(eta_p_14030, +_lhs_14032)
              in {tmp_14031, tmp_14033},
            {1i32, 0i32}})
  in {defunc_0_reduce_res_14621, defunc_0_reduce_res_14622}
}

entry("running_maximum",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_running_maximum (n_10102 : i64,
                         nameless_10103 : i64)
  : {*[n_10102]i32} = {
  "kernels.fut:19:68-76"
  let {scan_arg2_14018 : [n_10102]i32} =
    apply vector_4669(n_10102)
    : {[n_10102]i32#([], [0])}
  "kernels.fut:19:43-76"
  let {defunc_0_scan_res_14621 : [n_10102]i32} =
    scanomap(n_10102,
             {scan_arg2_14018},
             \ {x_14020 : i32}
               : {i32} ->
               {x_14020},
             {\ {eta_p_14021 : i32,
                 eta_p_14022 : i32}
               : {i32} ->
               "kernels.fut:19:48-55"
               let {max_res_14023 : i32} =
                 smax32(eta_p_14021, eta_p_14022)
               in {max_res_14023},
             {-2147483648i32}})
  in {defunc_0_scan_res_14621}
}

entry("prefixes_kept",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32})
  entry_prefixes_kept (n_11246 : i64,
                       nameless_11247 : i64)
  : {*[n_11246]i32,
     *[n_11246]i32} = {
  "kernels.fut:45:26-34"
  let {scan_arg2_14018 : [n_11246]i32} =
    apply vector_4669(n_11246)
    : {[n_11246]i32#([], [0])}
  "kernels.fut:45:14-34"
  let {defunc_0_scan_res_14621 : [n_11246]i32} =
    scanomap(n_11246,
             {scan_arg2_14018},
             \ {x_14020 : i32}
               : {i32} ->
               {x_14020},
             {\ {eta_p_14021 : i32,
                 eta_p_14022 : i32}
               : {i32} ->
               "kernels.fut:45:19-22"
               let {defunc_0_op_res_14023 : i32} =
                 add32(eta_p_14021, eta_p_14022)
               in {defunc_0_op_res_14023},
             {0i32}})
  "kernels.fut:46:24-35"
  let {opaque_res_14024 : [n_11246]i32} =
    opaque(defunc_0_scan_res_14621)
  "kernels.fut:46:13-35"
  let {defunc_0_map_res_14622 : [n_11246]i32} =
    map(n_11246,
        {opaque_res_14024},
        \ {eta_p_14026 : i32}
          : {i32} ->
          "kernels.fut:46:17-22"
          let {lifted_lambda_res_14027 : i32} =
            mul32(2i32, eta_p_14026)
          in {lifted_lambda_res_14027})
  in {defunc_0_scan_res_14621, defunc_0_map_res_14622}
}

entry("orbits",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_orbits (n_12283 : i64,
                m_12284 : i64)
  : {*[n_12283][3i64]i32} = {
  "kernels.fut:77:86-96"
  let {map_arg1_14018 : [n_12283][3i64]i32} =
    apply matrix_4676(n_12283, 3i64)
    : {[n_12283][3i64]i32#([], [0])}
  "kernels.fut:77:3-96"
  let {defunc_0_map_res_pretr_14621 : [n_12283][3i64]i32} =
    map(n_12283,
        {map_arg1_14018},
        \ {as_transformed_row_14025 : [3i64]i32}
          : {[3i64]i32} ->
          "kernels.fut:77:18-83"
          let {lifted_lambda_res_14026 : [3i64]i32} =
            loop {v_14028 : [3i64]i32} = {as_transformed_row_14025}
            for _step_14027:i64 < m_12284 do {
              "kernels.fut:77:51-55"
              let {+_lhs_14029 : i32} =
                v_14028[1i64]
              "kernels.fut:77:56-59"
              let {tmp_14030 : i32} =
                add32(1i32, +_lhs_14029)
              "kernels.fut:77:61-65"
              let {*_lhs_14031 : i32} =
                v_14028[2i64]
              "kernels.fut:77:66-69"
              let {tmp_14032 : i32} =
                mul32(3i32, *_lhs_14031)
              "kernels.fut:77:71-75"
              let {-_lhs_14033 : i32} =
                v_14028[0i64]
              "kernels.fut:77:76-82"
              let {tmp_14035 : i32} =
                sub32(-_lhs_14033, +_lhs_14029)
              "kernels.fut:77:3-96"
              let {loopres_14036 : [3i64]i32} =
                [tmp_14030, tmp_14032, tmp_14035] : []i32
              in {loopres_14036}
            }
          in {lifted_lambda_res_14026})
  in {defunc_0_map_res_pretr_14621}
}

fun
  vector_4669 (n_9820 : i64)
  : {[n_9820]i32#([], [0])} = {
  "kernels.fut:5:40-56"
  let {bounds_invalid_upwards_14018 : bool} =
    slt64(n_9820, 0i64)
  "kernels.fut:5:40-56"
  let {valid_14019 : bool} =
    neg_bool bounds_invalid_upwards_14018
  "kernels.fut:5:40-56"
  let {range_valid_c_14020 : unit} =
    assert(valid_14019, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9820 : i64, " is invalid."})
  "kernels.fut:5:40-56"
  let {iota_res_14021 : [n_9820]i64} =
    #{range_valid_c_14020}
    iota64(n_9820, 0i64, 1i64)
  "kernels.fut:5:40-56"
  let {defunc_0_map_res_14621 : [n_9820]i32} =
    map(n_9820,
        {iota_res_14021},
        \ {eta_p_14023 : i64}
          : {i32} ->
          "kernels.fut:5:51-56"
          let {defunc_0_f_res_14024 : i32} =
            apply noise_4659(eta_p_14023)
            : {i32}
          in {defunc_0_f_res_14024})
  "kernels.fut:5:32-56"
  let {opaque_res_13900 : [n_9820]i32} =
    opaque(defunc_0_map_res_14621)
  in {opaque_res_13900}
}

entry("rotated",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_rotated (n_10299 : i64,
                 m_10300 : i64)
  : {*[n_10299]i32} = {
  "kernels.fut:25:44-52"
  let {xs_14089 : [n_10299]i32} =
    apply vector_4669(n_10299)
    : {[n_10299]i32#([], [0])}
  "kernels.fut:25:66-77"
  let {iota_res_14090 : [n_10299]i64} =
    iota64(n_10299, 0i64, 1i64)
  "kernels.fut:25:56-81"
  let {defunc_0_map_res_14621 : [n_10299]i32} =
    map(n_10299,
        {iota_res_14090, xs_14089},
        \ {eta_p_14504 : i64,
           eta_p_14505 : i32}
          : {i32} ->
          "kernels.fut:25:66-77"
          let {%_lhs_14506 : i64} =
            add64(m_10300, eta_p_14504)
          "kernels.fut:25:66-77"
          let {tmp_14507 : i64} =
            smod64(%_lhs_14506, n_10299)
          "kernels.fut:25:66-77"
          let {lifted_lambda_res_14508 : i32} =
            xs_14089[tmp_14507]
          "kernels.fut:25:61-64"
          let {defunc_0_f_res_14510 : i32} =
            sub32(lifted_lambda_res_14508, eta_p_14505)
          in {defunc_0_f_res_14510})
  in {defunc_0_map_res_14621}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32,
       *[][]i64,
       *[][]i8})
  entry_transposed (n_10827 : i64,
                    m_10828 : i64)
  : {*[m_10828][n_10827]i32,
     *[m_10828][n_10827]i64,
     *[m_10828][n_10827]i8} = {
  "kernels.fut:38:15-25"
  let {transpose_arg0_14089 : [n_10827][m_10828]i32} =
    apply matrix_4676(n_10827, m_10828)
    : {[n_10827][m_10828]i32#([], [0])}
  "kernels.fut:38:4-25"
  let {transpose_res_14090 : [m_10828][n_10827]i32} =
    rearrange(transpose_arg0_14089, (1, 0))
  "kernels.fut:38:66-76"
  let {map_arg1_14091 : [n_10827][m_10828]i32} =
    apply matrix_4676(n_10827, m_10828)
    : {[n_10827][m_10828]i32#([], [0])}
  "kernels.fut:38:47-128"
  let {defunc_0_map_res_pretr_14623 : [n_10827][m_10828]i8,
       defunc_0_map_res_pretr_14624 : [n_10827][m_10828]i64} =
    map(n_10827,
        {map_arg1_14091},
        \ {eta_p_14504 : [m_10828]i32}
          : {[m_10828]i8,
             [m_10828]i64} ->
          "kernels.fut:38:47-128"
          let {defunc_0_f_res_14621 : [m_10828]i8,
               defunc_0_f_res_14622 : [m_10828]i64} =
            map(m_10828,
                {eta_p_14504},
                \ {eta_p_14514 : i32}
                  : {i8,
                     i64} ->
                  "kernels.fut:38:56-63"
                  let {i32_res_14516 : i64} =
                    sext i32 eta_p_14514 to i64
                  "kernels.fut:38:109-115"
                  let {i32_res_14518 : i8} =
                    sext i32 eta_p_14514 to i8
                  in {i32_res_14518, i32_res_14516})
          in {defunc_0_f_res_14621, defunc_0_f_res_14622})
  "kernels.fut:38:39-77"
  let {opaque_res_14097 : [n_10827][m_10828]i64} =
    opaque(defunc_0_map_res_pretr_14624)
  "kernels.fut:38:28-78"
  let {transpose_res_14098 : [m_10828][n_10827]i64} =
    rearrange(opaque_res_14097, (1, 0))
  "kernels.fut:38:92-129"
  let {opaque_res_14104 : [n_10827][m_10828]i8} =
    opaque(defunc_0_map_res_pretr_14623)
  "kernels.fut:38:81-130"
  let {transpose_res_14105 : [m_10828][n_10827]i8} =
    rearrange(opaque_res_14104, (1, 0))
  in {transpose_res_14090, transpose_res_14098, transpose_res_14105}
}

entry("both_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32})
  entry_both_kinds (n_11193 : i64,
                    nameless_11194 : i64)
  : {i64,
     i64,
     [?0]i32#([], [2, 3]),
     [?1]i32#([], [2, 3])} = {
  "kernels.fut:42:55-63"
  let {partition_arg1_14089 : [n_11193]i32} =
    apply vector_4669(n_11193)
    : {[n_11193]i32#([], [0])}
  "kernels.fut:42:38-63"
  let {offsets_14622 : [n_11193]i64,
       offsets_14623 : [n_11193]i64,
       increments_14624 : [n_11193]i64} =
    scanomap(n_11193,
             {partition_arg1_14089},
             \ {x_14506 : i32}
               : {i64,
                  i64,
                  i64} ->
               "kernels.fut:42:48-53"
               let {lifted_lambda_res_14507 : bool} =
                 slt32(0i32, x_14506)
               "kernels.fut:42:38-63"
               let {cond_neg_14508 : bool} =
                 neg_bool lifted_lambda_res_14507
               "kernels.fut:42:38-63"
               let {defunc_0_lifted_p'_res_14509 : i64} =
                 btoi bool cond_neg_14508 to i64
               "kernels.fut:42:38-63"
               let {is_i_14510 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_14509, 0i64)
               "kernels.fut:42:38-63"
               let {part_res_14511 : i64} =
                 btoi bool is_i_14510 to i64
               "kernels.fut:42:38-63"
               let {part_res_14512 : i64,
                    part_res_14513 : i64} =
                 if is_i_14510
                 then {0i64, 0i64} else {
                   "kernels.fut:42:38-63"
                   let {is_i_14514 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_14509, 1i64)
                   "kernels.fut:42:38-63"
                   let {part_res_14515 : i64} =
                     if is_i_14514
                     then {1i64} else {2i64}
                     : {i64}
                   "kernels.fut:42:38-63"
                   let {part_res_14516 : i64} =
                     btoi bool is_i_14514 to i64
                   in {part_res_14515, part_res_14516}
                 }
                 : {i64,
                    i64}
               in {part_res_14511, part_res_14513, part_res_14512},
             {\ {x_14108 : i64,
                 x_14109 : i64,
                 y_14110 : i64,
                 y_14111 : i64}
               : {i64,
                  i64} ->
               "kernels.fut:42:38-63"
               let {z_14112 : i64} =
                 add_nw64(x_14108, y_14110)
               "kernels.fut:42:38-63"
               let {z_14113 : i64} =
                 add_nw64(x_14109, y_14111)
               in {z_14112, z_14113},
             {0i64, 0i64}})
  "kernels.fut:42:38-63"
  let {last_index_14114 : i64} =
    sub_nw64(n_11193, 1i64)
  "kernels.fut:42:38-63"
  let {is_empty_14115 : bool} =
    eq_i64(n_11193, 0i64)
  "kernels.fut:42:38-63"
  let {x_14116 : bool} =
    neg_bool is_empty_14115
  "kernels.fut:42:38-63"
  let {last_offset_14117 : i64} =
    if <fallback> x_14116
    then {
      "kernels.fut:42:38-63"
      let {x_14621 : i64} =
        offsets_14622[last_index_14114]
      in {x_14621}
    } else {0i64}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_size_14119 : i64} =
    if is_empty_14115
    then {0i64} else {last_offset_14117}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_dest_14120 : [n_11193]i32} =
    scratch(i32, n_11193)
  "kernels.fut:42:38-63"
  let {y_14121 : i64} =
    add_nw64(-1i64, partition_size_14119)
  "kernels.fut:42:38-63"
  let {partition_res_14625 : [n_11193]i32} =
    scatter(n_11193,
            {increments_14624, offsets_14622, offsets_14623, partition_arg1_14089},
            ([n_11193], 1, partition_dest_14120),
            \ {c_14123 : i64,
               offset_14124 : i64,
               offset_14125 : i64,
               v_14126 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:42:38-63"
              let {is_this_one_14127 : bool} =
                eq_i64(c_14123, 0i64)
              "kernels.fut:42:38-63"
              let {is_this_one_14128 : bool} =
                eq_i64(c_14123, 1i64)
              "kernels.fut:42:38-63"
              let {this_offset_14129 : i64} =
                add_nw64(y_14121, offset_14125)
              "kernels.fut:42:38-63"
              let {total_res_14130 : i64} =
                if is_this_one_14128
                then {this_offset_14129} else {-1i64}
                : {i64}
              "kernels.fut:42:38-63"
              let {this_offset_14131 : i64} =
                add_nw64(-1i64, offset_14124)
              "kernels.fut:42:38-63"
              let {total_res_14132 : i64} =
                if is_this_one_14127
                then {this_offset_14131} else {total_res_14130}
                : {i64}
              in {total_res_14132, v_14126})
  "kernels.fut:42:38-63"
  let {eq_x_z_14133 : bool} =
    eq_i64(0i64, last_offset_14117)
  "kernels.fut:42:38-63"
  let {p_and_eq_x_y_14134 : bool} =
    logand(x_14116, eq_x_z_14133)
  "kernels.fut:42:38-63"
  let {empty_slice_14135 : bool} =
    logor(is_empty_14115, p_and_eq_x_y_14134)
  "kernels.fut:42:38-63"
  let {m_14136 : i64} =
    sub64(partition_size_14119, 1i64)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_14137 : bool} =
    sle64(0i64, m_14136)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_14138 : bool} =
    slt64(m_14136, n_11193)
  "kernels.fut:42:38-63"
  let {i_lte_j_14139 : bool} =
    sle64(0i64, partition_size_14119)
  "kernels.fut:42:38-63"
  let {y_14140 : bool} =
    logand(zero_leq_i_p_m_t_s_14137, i_p_m_t_s_leq_w_14138)
  "kernels.fut:42:38-63"
  let {forwards_ok_14141 : bool} =
    logand(i_lte_j_14139, y_14140)
  "kernels.fut:42:38-63"
  let {ok_or_empty_14142 : bool} =
    logor(empty_slice_14135, forwards_ok_14141)
  "kernels.fut:42:38-63"
  let {index_certs_14143 : unit} =
    assert(ok_or_empty_14142, {"Index [", 0i64 : i64, ":", partition_size_14119 : i64, "] out of bounds for array of shape [", n_11193 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_14144 : [partition_size_14119]i32} =
    #{index_certs_14143}
    partition_res_14625[0i64 :+ partition_size_14119 * 1i64]
  "kernels.fut:42:38-63"
  let {j_m_i_14145 : i64} =
    sub64(n_11193, partition_size_14119)
  "kernels.fut:42:38-63"
  let {empty_slice_14146 : bool} =
    eq_i64(j_m_i_14145, 0i64)
  "kernels.fut:42:38-63"
  let {m_14147 : i64} =
    sub64(j_m_i_14145, 1i64)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_14148 : i64} =
    add64(partition_size_14119, m_14147)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_14149 : bool} =
    sle64(0i64, i_p_m_t_s_14148)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_14150 : bool} =
    slt64(i_p_m_t_s_14148, n_11193)
  "kernels.fut:42:38-63"
  let {i_lte_j_14151 : bool} =
    sle64(partition_size_14119, n_11193)
  "kernels.fut:42:38-63"
  let {y_14152 : bool} =
    logand(zero_leq_i_p_m_t_s_14149, i_p_m_t_s_leq_w_14150)
  "kernels.fut:42:38-63"
  let {forwards_ok_14153 : bool} =
    logand(i_lte_j_14151, y_14152)
  "kernels.fut:42:38-63"
  let {ok_or_empty_14154 : bool} =
    logor(empty_slice_14146, forwards_ok_14153)
  "kernels.fut:42:38-63"
  let {index_certs_14155 : unit} =
    assert(ok_or_empty_14154, {"Index [", partition_size_14119 : i64, ":", n_11193 : i64, "] out of bounds for array of shape [", n_11193 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_14156 : [j_m_i_14145]i32} =
    #{index_certs_14155}
    partition_res_14625[partition_size_14119 :+ j_m_i_14145 * 1i64]
  in {partition_size_14119, j_m_i_14145, tmp_14144, tmp_14156}
}

entry("small_bins",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_small_bins (n_11619 : i64,
                    nameless_11620 : i64)
  : {*[8i64]i32} = {
  "kernels.fut:53:12-20"
  let {xs_14089 : [n_11619]i32} =
    apply vector_4669(n_11619)
    : {[n_11619]i32#([], [0])}
  "kernels.fut:54:6-52"
  let {defunc_0_map_res_14094 : [8i64]i32} =
    replicate([8i64], 0i32)
  "kernels.fut:54:6-52"
  let {defunc_0_hist_res_14621 : [8i64]i32} =
    hist(n_11619,
    {xs_14089},
    {[8i64], 1i64, {defunc_0_map_res_14094},
    {0i32},
    \ {eta_p_14096 : i32,
       eta_p_14097 : i32}
      : {i32} ->
      "kernels.fut:54:11-14"
      let {defunc_0_op_res_14098 : i32} =
        add32(eta_p_14096, eta_p_14097)
      in {defunc_0_op_res_14098}},
    \ {eta_p_14504 : i32}
      : {i64,
         i32} ->
      "kernels.fut:54:31-40"
      let {i32_res_14506 : i64} =
        sext i32 eta_p_14504 to i64
      "kernels.fut:54:41-44"
      let {lifted_lambda_res_14507 : i64} =
        smod64(i32_res_14506, 9i64)
      in {lifted_lambda_res_14507, eta_p_14504})
  in {defunc_0_hist_res_14621}
}

entry("row_recurrences",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_row_recurrences (n_13380 : i64,
                         m_13381 : i64)
  : {*[n_13380][m_13381]i32} = {
  "kernels.fut:103:92-102"
  let {map_arg1_14089 : [n_13380][m_13381]i32} =
    apply matrix_4676(n_13380, m_13381)
    : {[n_13380][m_13381]i32#([], [0])}
  "kernels.fut:103:15-89"
  let {upper_bound_14091 : i64} =
    sub64(m_13381, 1i64)
  let {replicate_transformed_14720 : [n_13380][m_13381]i32} =
    copy(map_arg1_14089)
  "kernels.fut:103:3-102"
  let {defunc_0_map_res_pretr_14622 : [n_13380][m_13381]i32} =
    map(n_13380,
        {replicate_transformed_14720},
        \ {replicate_transformed_row_14721 : [m_13381]i32}
          : {[m_13381]i32} ->
          "kernels.fut:103:15-89"
          let {lifted_lambda_res_14094 : [m_13381]i32} =
            loop {ys_14096 : *[m_13381]i32} = {replicate_transformed_row_14721}
            for i_14095:i64 < upper_bound_14091 do {
              "kernels.fut:103:72-77"
              let {y_14097 : bool} =
                slt64(i_14095, m_13381)
              "kernels.fut:103:72-77"
              let {index_certs_14098 : unit} =
                assert(y_14097, {"Index [", i_14095 : i64, "] out of bounds for array of shape [", m_13381 : i64, "]."})
              "kernels.fut:103:72-77"
              let {*_rhs_14099 : i32} =
                #{index_certs_14098}
                ys_14096[i_14095]
              "kernels.fut:103:70-77"
              let {+_lhs_14100 : i32} =
                mul32(3i32, *_rhs_14099)
              "kernels.fut:103:85-88"
              let {+_rhs_14101 : i64} =
                add64(1i64, i_14095)
              "kernels.fut:103:80-89"
              let {x_14102 : bool} =
                sle64(0i64, +_rhs_14101)
              "kernels.fut:103:80-89"
              let {y_14103 : bool} =
                slt64(+_rhs_14101, m_13381)
              "kernels.fut:103:80-89"
              let {bounds_check_14104 : bool} =
                logand(x_14102, y_14103)
              "kernels.fut:103:80-89"
              let {index_certs_14105 : unit} =
                assert(bounds_check_14104, {"Index [", +_rhs_14101 : i64, "] out of bounds for array of shape [", m_13381 : i64, "]."})
              "kernels.fut:103:80-89"
              let {+_rhs_14106 : i32} =
                #{index_certs_14105}
                ys_14096[+_rhs_14101]
              "kernels.fut:103:78-89"
              let {tmp_14107 : i32} =
                add32(+_lhs_14100, +_rhs_14106)
              "kernels.fut:103:50-89"
              let {loopres_14108 : [m_13381]i32} =
                #{index_certs_14105}
                ys_14096 with [+_rhs_14101] = tmp_14107
              in {loopres_14108}
            }
          in {lifted_lambda_res_14094})
  in {defunc_0_map_res_pretr_14622}
}

#[noinline]
fun
  add_slowly_5111 (m_12460 : i64,
                   a_12461 : i64,
                   b_12462 : i64,
                   c_12463 : i64,
                   d_12464 : i64)
  : {i64,
     i64} = {
  "kernels.fut:82:62-67"
  let {d<{(*) 4 m}>_12465 : i64} =
    mul64(4i64, m_12460)
  "kernels.fut:82:89-116"
  let {bounds_invalid_upwards_14089 : bool} =
    slt64(m_12460, 0i64)
  "kernels.fut:82:89-116"
  let {valid_14090 : bool} =
    neg_bool bounds_invalid_upwards_14089
  "kernels.fut:82:89-116"
  let {range_valid_c_14091 : unit} =
    assert(valid_14090, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_12460 : i64, " is invalid."})
  "kernels.fut:82:89-116"
  let {defunc_0_map_res_14092 : [m_12460]i64} =
    #{range_valid_c_14091}
    iota64(m_12460, 0i64, 1i64)
  "kernels.fut:82:89-116"
  let {defunc_0_map_res_14093 : [m_12460]i64} =
    replicate([m_12460], 1i64)
  "kernels.fut:82:14-117"
  let {bounds_invalid_upwards_14024 : bool} =
    slt64(d<{(*) 4 m}>_12465, 0i64)
  "kernels.fut:82:14-117"
  let {valid_14025 : bool} =
    neg_bool bounds_invalid_upwards_14024
  "kernels.fut:82:14-117"
  let {range_valid_c_14026 : unit} =
    assert(valid_14025, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 4 m}>_12465 : i64, " is invalid."})
  "kernels.fut:82:14-117"
  let {defunc_0_map_res_14029 : [d<{(*) 4 m}>_12465]i64} =
    #{range_valid_c_14026}
    replicate([d<{(*) 4 m}>_12465], 0i64)
  "kernels.fut:82:14-117"
  let {defunc_0_map_res_14028 : [d<{(*) 4 m}>_12465]i64} =
    #{range_valid_c_14026}
    replicate([d<{(*) 4 m}>_12465], 0i64)
  "kernels.fut:82:14-117"
  let {defunc_0_hist_res_14621 : [d<{(*) 4 m}>_12465]i64,
       defunc_0_hist_res_14622 : [d<{(*) 4 m}>_12465]i64} =
    #{range_valid_c_14026}
    hist(m_12460,
    {defunc_0_map_res_14092, defunc_0_map_res_14093},
    {[d<{(*) 4 m}>_12465], 1i64, {defunc_0_map_res_14028, defunc_0_map_res_14029},
    {0i64, 0i64},
    \ {eta_p_14033 : i64,
       eta_p_14034 : i64,
       eta_p_14035 : i64,
       eta_p_14036 : i64}
      : {i64,
         i64} ->
      "kernels.fut:82:41-44"
      let {tmp_14037 : i64} =
        #{range_valid_c_14026}
        add64(eta_p_14033, eta_p_14035)
      "kernels.fut:82:48-51"
      let {tmp_14038 : i64} =
        #{range_valid_c_14026}
        add64(eta_p_14034, eta_p_14036)
      in {tmp_14037, tmp_14038}},
    \ {img_p_14504 : i64,
       img_p_14505 : i64}
      : {i64,
         i64,
         i64} ->
      "kernels.fut:82:81-86"
      let {lifted_lambda_res_14507 : i64} =
        smod64(img_p_14504, 2i64)
      in {lifted_lambda_res_14507, img_p_14504, img_p_14505})
  "kernels.fut:83:9-12"
  let {+_lhs_12502 : i64} =
    add64(a_12461, c_12463)
  "kernels.fut:83:15-22"
  let {y_12506 : bool} =
    slt64(2i64, d<{(*) 4 m}>_12465)
  "kernels.fut:83:15-22"
  let {index_certs_12508 : unit} =
    assert(y_12506, {"Index [", 2i64 : i64, "] out of bounds for array of shape [", d<{(*) 4 m}>_12465 : i64, "]."})
  "kernels.fut:83:15-22"
  let {add_slowly_res_12509 : i64} =
    #{index_certs_12508}
    defunc_0_hist_res_14621[2i64]
  "kernels.fut:83:13-24"
  let {tmp_12513 : i64} =
    add64(+_lhs_12502, add_slowly_res_12509)
  "kernels.fut:83:28-31"
  let {+_lhs_12515 : i64} =
    add64(b_12462, d_12464)
  "kernels.fut:83:34-41"
  let {y_12519 : bool} =
    slt64(3i64, d<{(*) 4 m}>_12465)
  "kernels.fut:83:34-41"
  let {index_certs_12521 : unit} =
    assert(y_12519, {"Index [", 3i64 : i64, "] out of bounds for array of shape [", d<{(*) 4 m}>_12465 : i64, "]."})
  "kernels.fut:83:34-41"
  let {add_slowly_res_12523 : i64} =
    #{index_certs_12521}
    defunc_0_hist_res_14622[3i64]
  "kernels.fut:83:32-43"
  let {tmp_12526 : i64} =
    add64(+_lhs_12515, add_slowly_res_12523)
  in {tmp_12513, tmp_12526}
}

entry("branches",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_branches (n_9915 : i64,
                  nameless_9916 : i64)
  : {*[n_9915]i32} = {
  "kernels.fut:9:12-20"
  let {xs_14159 : [n_9915]i32} =
    apply vector_4669(n_9915)
    : {[n_9915]i32#([], [0])}
  "kernels.fut:10:6-90"
  let {iota_res_14163 : [n_9915]i64} =
    iota64(n_9915, 0i64, 1i64)
  "kernels.fut:10:6-90"
  let {defunc_0_map_res_14632 : [n_9915]i32} =
    map(n_9915,
        {iota_res_14163},
        \ {eta_p_14165 : i64}
          : {i32} ->
          "kernels.fut:10:27-32"
          let {x_14166 : bool} =
            sle64(0i64, eta_p_14165)
          "kernels.fut:10:27-32"
          let {y_14167 : bool} =
            slt64(eta_p_14165, n_9915)
          "kernels.fut:10:27-32"
          let {bounds_check_14168 : bool} =
            logand(x_14166, y_14167)
          "kernels.fut:10:27-32"
          let {index_certs_14169 : unit} =
            assert(bounds_check_14168, {"Index [", eta_p_14165 : i64, "] out of bounds for array of shape [", n_9915 : i64, "]."})
          "kernels.fut:10:27-32"
          let {>_lhs_14170 : i32} =
            #{index_certs_14169}
            xs_14159[eta_p_14165]
          "kernels.fut:10:24-90"
          let {cond_14171 : bool} =
            slt32(0i32, >_lhs_14170)
          "kernels.fut:10:42-45"
          let {cond_t_res_14172 : bool} =
            slt64(0i64, eta_p_14165)
          "kernels.fut:10:6-90"
          let {x_14173 : bool} =
            logand(cond_14171, cond_t_res_14172)
          "kernels.fut:10:24-90"
          let {lifted_lambda_res_14174 : i32} =
            if x_14173
            then {
              "kernels.fut:10:56-63"
              let {zero_14621 : bool} =
                #{index_certs_14169}
                eq_i32(>_lhs_14170, 0i32)
              "kernels.fut:10:56-63"
              let {nonzero_14622 : bool} =
                neg_bool zero_14621
              "kernels.fut:10:56-63"
              let {nonzero_cert_14623 : unit} =
                assert(nonzero_14622, {"division by zero"})
              "kernels.fut:10:56-63"
              let {+_lhs_14624 : i32} =
                #{index_certs_14169, nonzero_cert_14623}
                sdiv32(1000i32, >_lhs_14170)
              "kernels.fut:10:71-74"
              let {+_rhs_14625 : i64} =
                sub64(eta_p_14165, 1i64)
              "kernels.fut:10:66-75"
              let {x_14626 : bool} =
                sle64(0i64, +_rhs_14625)
              "kernels.fut:10:66-75"
              let {y_14627 : bool} =
                slt64(+_rhs_14625, n_9915)
              "kernels.fut:10:66-75"
              let {bounds_check_14628 : bool} =
                logand(x_14626, y_14627)
              "kernels.fut:10:66-75"
              let {index_certs_14629 : unit} =
                assert(bounds_check_14628, {"Index [", +_rhs_14625 : i64, "] out of bounds for array of shape [", n_9915 : i64, "]."})
              "kernels.fut:10:66-75"
              let {+_rhs_14630 : i32} =
                #{index_certs_14629}
                xs_14159[+_rhs_14625]
              "kernels.fut:10:64-75"
              let {lifted_lambda_res_t_res_14631 : i32} =
                add32(+_lhs_14624, +_rhs_14630)
              in {lifted_lambda_res_t_res_14631}
            } else {
              "kernels.fut:10:87-90"
              let {lifted_lambda_res_f_res_14186 : i32} =
                #{index_certs_14169}
                mul32(3i32, >_lhs_14170)
              in {lifted_lambda_res_f_res_14186}
            }
            : {i32}
          in {lifted_lambda_res_14174})
  in {defunc_0_map_res_14632}
}

entry("windows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_windows (n_10492 : i64,
                 m_10493 : i64)
  : {*[n_10492]i32} = {
  "kernels.fut:32:20-25"
  let {d<{(+) n m}>_14159 : i64} =
    add64(n_10492, m_10493)
  "kernels.fut:32:12-25"
  let {xs_14160 : [d<{(+) n m}>_14159]i32} =
    apply vector_4669(d<{(+) n m}>_14159)
    : {[d<{(+) n m}>_14159]i32#([], [0])}
  "kernels.fut:33:6-69"
  let {bounds_invalid_upwards_14161 : bool} =
    slt64(n_10492, 0i64)
  "kernels.fut:33:6-69"
  let {valid_14162 : bool} =
    neg_bool bounds_invalid_upwards_14161
  "kernels.fut:33:6-69"
  let {range_valid_c_14163 : unit} =
    assert(valid_14162, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10492 : i64, " is invalid."})
  "kernels.fut:33:6-69"
  let {iota_res_14164 : [n_10492]i64} =
    #{range_valid_c_14163}
    iota64(n_10492, 0i64, 1i64)
  "kernels.fut:33:6-69"
  let {defunc_0_map_res_14621 : [n_10492]i32} =
    map(n_10492,
        {iota_res_14164},
        \ {eta_p_14166 : i64}
          : {i32} ->
          "kernels.fut:33:24-69"
          let {lifted_lambda_res_14167 : i32} =
            loop {sum_14169 : i32} = {0i32}
            for k_14168:i64 < m_10493 do {
              "kernels.fut:33:52-57"
              let {+_lhs_14170 : i32} =
                mul32(3i32, sum_14169)
              "kernels.fut:33:65-68"
              let {+_rhs_14171 : i64} =
                add64(eta_p_14166, k_14168)
              "kernels.fut:33:60-69"
              let {x_14172 : bool} =
                sle64(0i64, +_rhs_14171)
              "kernels.fut:33:60-69"
              let {y_14173 : bool} =
                slt64(+_rhs_14171, d<{(+) n m}>_14159)
              "kernels.fut:33:60-69"
              let {bounds_check_14174 : bool} =
                logand(x_14172, y_14173)
              "kernels.fut:33:60-69"
              let {index_certs_14175 : unit} =
                assert(bounds_check_14174, {"Index [", +_rhs_14171 : i64, "] out of bounds for array of shape [", d<{(+) n m}>_14159 : i64, "]."})
              "kernels.fut:33:60-69"
              let {+_rhs_14176 : i32} =
                #{index_certs_14175}
                xs_14160[+_rhs_14171]
              "kernels.fut:33:58-69"
              let {loopres_14177 : i32} =
                add32(+_lhs_14170, +_rhs_14176)
              in {loopres_14177}
            }
          in {lifted_lambda_res_14167})
  in {defunc_0_map_res_14621}
}

entry("overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_overrun (n_10568 : i64,
                 m_10569 : i64)
  : {*[n_10568]i32} = {
  "kernels.fut:35:44-52"
  let {xs_14159 : [n_10568]i32} =
    apply vector_4669(n_10568)
    : {[n_10568]i32#([], [0])}
  "kernels.fut:35:56-87"
  let {iota_res_14163 : [n_10568]i64} =
    iota64(n_10568, 0i64, 1i64)
  "kernels.fut:35:56-87"
  let {defunc_0_map_res_14621 : [n_10568]i32} =
    map(n_10568,
        {iota_res_14163},
        \ {eta_p_14165 : i64}
          : {i32} ->
          "kernels.fut:35:79-82"
          let {+_lhs_14166 : i64} =
            add64(m_10569, eta_p_14165)
          "kernels.fut:35:74-83"
          let {x_14167 : bool} =
            sle64(0i64, +_lhs_14166)
          "kernels.fut:35:74-83"
          let {y_14168 : bool} =
            slt64(+_lhs_14166, n_10568)
          "kernels.fut:35:74-83"
          let {bounds_check_14169 : bool} =
            logand(x_14167, y_14168)
          "kernels.fut:35:74-83"
          let {index_certs_14170 : unit} =
            assert(bounds_check_14169, {"Index [", +_lhs_14166 : i64, "] out of bounds for array of shape [", n_10568 : i64, "]."})
          "kernels.fut:35:74-83"
          let {+_lhs_14171 : i32} =
            #{index_certs_14170}
            xs_14159[+_lhs_14166]
          "kernels.fut:35:84-87"
          let {lifted_lambda_res_14172 : i32} =
            add32(1i32, +_lhs_14171)
          in {lifted_lambda_res_14172})
  in {defunc_0_map_res_14621}
}

entry("collatz",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_collatz (n_9986 : i64,
                 nameless_9987 : i64)
  : {*[n_9986]i32} = {
  "kernels.fut:13:3-14:79"
  let {bounds_invalid_upwards_14215 : bool} =
    slt64(n_9986, 0i64)
  "kernels.fut:13:3-14:79"
  let {valid_14216 : bool} =
    neg_bool bounds_invalid_upwards_14215
  "kernels.fut:13:3-14:79"
  let {range_valid_c_14217 : unit} =
    assert(valid_14216, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9986 : i64, " is invalid."})
  "kernels.fut:13:3-14:79"
  let {iota_res_14218 : [n_9986]i64} =
    #{range_valid_c_14217}
    iota64(n_9986, 0i64, 1i64)
  "kernels.fut:13:3-14:79"
  let {defunc_0_map_res_14622 : [n_9986]i32} =
    map(n_9986,
        {iota_res_14218},
        \ {eta_p_14220 : i64}
          : {i32} ->
          "kernels.fut:13:41-50"
          let {i64_res_14221 : i32} =
            sext i64 eta_p_14220 to i32
          "kernels.fut:13:51-54"
          let {tmp_14222 : i32} =
            add32(1i32, i64_res_14221)
          "kernels.fut:13:22-14:76"
          let {loop_cond_14223 : bool} =
            slt32(1i32, tmp_14222)
          "kernels.fut:13:22-14:76"
          let {lifted_lambda_res_14224 : bool,
               lifted_lambda_res_14225 : i32,
               lifted_lambda_res_14226 : i32} =
            loop {loop_while_14227 : bool,
                  x_14228 : i32,
                  steps_14229 : i32} = {loop_cond_14223, tmp_14222, 0i32}
            while loop_while_14227 do {
              "kernels.fut:14:30-33"
              let {==_lhs_14230 : i32} =
                smod32(x_14228, 2i32)
              "kernels.fut:14:25-64"
              let {cond_14231 : bool} =
                eq_i32(==_lhs_14230, 0i32)
              "kernels.fut:14:25-64"
              let {tmp_14232 : i32} =
                if cond_14231
                then {
                  "kernels.fut:14:46-49"
                  let {tmp_t_res_14621 : i32} =
                    sdiv32(x_14228, 2i32)
                  in {tmp_t_res_14621}
                } else {
                  "kernels.fut:14:57-60"
                  let {+_lhs_14234 : i32} =
                    mul32(3i32, x_14228)
                  "kernels.fut:14:61-64"
                  let {tmp_f_res_14235 : i32} =
                    add32(1i32, +_lhs_14234)
                  in {tmp_f_res_14235}
                }
                : {i32}
              "kernels.fut:14:72-75"
              let {tmp_14236 : i32} =
                add32(1i32, steps_14229)
              "kernels.fut:13:70-73"
              let {loop_cond_14237 : bool} =
                slt32(1i32, tmp_14232)
              in {loop_cond_14237, tmp_14232, tmp_14236}
            }
          in {lifted_lambda_res_14226})
  in {defunc_0_map_res_14622}
}

entry("clamped",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_clamped (n_10186 : i64,
                 nameless_10187 : i64)
  : {*[n_10186]i32} = {
  "kernels.fut:22:12-20"
  let {xs_14215 : [n_10186]i32} =
    apply vector_4669(n_10186)
    : {[n_10186]i32#([], [0])}
  "kernels.fut:23:6-79"
  let {iota_res_14219 : [n_10186]i64} =
    iota64(n_10186, 0i64, 1i64)
  "kernels.fut:23:66-69"
  let {min_arg0_14220 : i64} =
    sub64(n_10186, 1i64)
  "kernels.fut:23:6-79"
  let {defunc_0_map_res_14621 : [n_10186]i32} =
    map(n_10186,
        {iota_res_14219},
        \ {eta_p_14222 : i64}
          : {i32} ->
          "kernels.fut:23:40-43"
          let {max_arg1_14223 : i64} =
            sub64(eta_p_14222, 2i64)
          "kernels.fut:23:27-43"
          let {max_res_14224 : i64} =
            smax64(0i64, max_arg1_14223)
          "kernels.fut:23:24-45"
          let {x_14225 : bool} =
            sle64(0i64, max_res_14224)
          "kernels.fut:23:24-45"
          let {y_14226 : bool} =
            slt64(max_res_14224, n_10186)
          "kernels.fut:23:24-45"
          let {bounds_check_14227 : bool} =
            logand(x_14225, y_14226)
          "kernels.fut:23:24-45"
          let {index_certs_14228 : unit} =
            assert(bounds_check_14227, {"Index [", max_res_14224 : i64, "] out of bounds for array of shape [", n_10186 : i64, "]."})
          "kernels.fut:23:24-45"
          let {+_lhs_14229 : i32} =
            #{index_certs_14228}
            xs_14215[max_res_14224]
          "kernels.fut:23:74-77"
          let {min_arg1_14230 : i64} =
            add64(1i64, eta_p_14222)
          "kernels.fut:23:55-77"
          let {min_res_14231 : i64} =
            smin64(min_arg0_14220, min_arg1_14230)
          "kernels.fut:23:52-79"
          let {x_14232 : bool} =
            sle64(0i64, min_res_14231)
          "kernels.fut:23:52-79"
          let {y_14233 : bool} =
            slt64(min_res_14231, n_10186)
          "kernels.fut:23:52-79"
          let {bounds_check_14234 : bool} =
            logand(x_14232, y_14233)
          "kernels.fut:23:52-79"
          let {index_certs_14235 : unit} =
            assert(bounds_check_14234, {"Index [", min_res_14231 : i64, "] out of bounds for array of shape [", n_10186 : i64, "]."})
          "kernels.fut:23:52-79"
          let {*_rhs_14236 : i32} =
            #{index_certs_14235}
            xs_14215[min_res_14231]
          "kernels.fut:23:50-79"
          let {+_rhs_14237 : i32} =
            mul32(2i32, *_rhs_14236)
          "kernels.fut:23:46-79"
          let {lifted_lambda_res_14238 : i32} =
            add32(+_lhs_14229, +_rhs_14237)
          in {lifted_lambda_res_14238})
  in {defunc_0_map_res_14621}
}

entry("positives",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_positives (n_11032 : i64,
                   nameless_11033 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:40:51-59"
  let {filter_arg1_14215 : [n_11032]i32} =
    apply vector_4669(n_11032)
    : {[n_11032]i32#([], [0])}
  "kernels.fut:40:37-59"
  let {defunc_0_scan_res_14623 : [n_11032]i64,
       defunc_0_map_res_14624 : [n_11032]i64} =
    scanomap(n_11032,
             {filter_arg1_14215},
             \ {eta_p_14512 : i32}
               : {i64,
                  i64} ->
               "kernels.fut:40:44-49"
               let {lifted_lambda_res_14513 : bool} =
                 slt32(0i32, eta_p_14512)
               "kernels.fut:40:37-59"
               let {defunc_0_f_res_14514 : i64} =
                 btoi bool lifted_lambda_res_14513 to i64
               in {defunc_0_f_res_14514, defunc_0_f_res_14514},
             {\ {eta_p_14222 : i64,
                 eta_p_14223 : i64}
               : {i64} ->
               "kernels.fut:40:37-59"
               let {defunc_0_op_res_14224 : i64} =
                 add64(eta_p_14222, eta_p_14223)
               in {defunc_0_op_res_14224},
             {0i64}})
  "kernels.fut:40:37-59"
  let {cond_14225 : bool} =
    eq_i64(n_11032, 0i64)
  "kernels.fut:40:37-59"
  let {x_14226 : bool} =
    neg_bool cond_14225
  "kernels.fut:40:37-59"
  let {tmp_14227 : i64} =
    sub64(n_11032, 1i64)
  "kernels.fut:40:37-59"
  let {x_14228 : bool} =
    sle64(0i64, tmp_14227)
  "kernels.fut:40:37-59"
  let {y_14229 : bool} =
    slt64(tmp_14227, n_11032)
  "kernels.fut:40:37-59"
  let {bounds_check_14230 : bool} =
    logand(x_14228, y_14229)
  "kernels.fut:40:37-59"
  let {protect_assert_disj_14231 : bool} =
    logor(cond_14225, bounds_check_14230)
  "kernels.fut:40:37-59"
  let {index_certs_14232 : unit} =
    assert(protect_assert_disj_14231, {"Index [", tmp_14227 : i64, "] out of bounds for array of shape [", n_11032 : i64, "]."})
  "kernels.fut:40:37-59"
  let {m_f_res_14233 : i64} =
    #{index_certs_14232}
    if <fallback> x_14226
    then {
      "kernels.fut:40:37-59"
      let {x_14621 : i64} =
        defunc_0_scan_res_14623[tmp_14227]
      in {x_14621}
    } else {0i64}
    : {i64}
  "kernels.fut:40:37-59"
  let {m_14235 : i64} =
    if cond_14225
    then {0i64} else {m_f_res_14233}
    : {i64}
  "kernels.fut:40:37-59"
  let {scatter_arg_14242 : [m_14235]i32} =
    scratch(i32, m_14235)
  "kernels.fut:40:37-59"
  let {scatter_res_14625 : [m_14235]i32} =
    scatter(n_11032,
            {defunc_0_map_res_14624, defunc_0_scan_res_14623, filter_arg1_14215},
            ([m_14235], 1, scatter_arg_14242),
            \ {eta_p_14504 : i64,
               eta_p_14505 : i64,
               write_value_14506 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:40:37-59"
              let {cond_14507 : bool} =
                eq_i64(eta_p_14504, 1i64)
              "kernels.fut:40:37-59"
              let {lifted_lambda_res_14508 : i64} =
                if cond_14507
                then {
                  "kernels.fut:40:37-59"
                  let {lifted_lambda_res_t_res_14622 : i64} =
                    sub64(eta_p_14505, 1i64)
                  in {lifted_lambda_res_t_res_14622}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_14508, write_value_14506})
  in {m_14235, scatter_res_14625}
}

entry("squares",
      {n: i64,
       _: i64},
      {*[]f32})
  entry_squares (n_12001 : i64,
                 nameless_12002 : i64)
  : {*[n_12001]f32} = {
  "kernels.fut:68:66-110"
  let {bounds_invalid_upwards_14215 : bool} =
    slt64(n_12001, 0i64)
  "kernels.fut:68:66-110"
  let {valid_14216 : bool} =
    neg_bool bounds_invalid_upwards_14215
  "kernels.fut:68:66-110"
  let {range_valid_c_14217 : unit} =
    assert(valid_14216, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12001 : i64, " is invalid."})
  "kernels.fut:68:66-110"
  let {iota_res_14218 : [n_12001]i64} =
    #{range_valid_c_14217}
    iota64(n_12001, 0i64, 1i64)
  "kernels.fut:68:66-110"
  let {defunc_0_map_res_14621 : [n_12001]f32} =
    map(n_12001,
        {iota_res_14218},
        \ {eta_p_14220 : i64}
          : {f32} ->
          "kernels.fut:68:99-102"
          let {i64_arg0_14221 : i64} =
            add64(1i64, eta_p_14220)
          "kernels.fut:68:88-102"
          let {i64_res_14222 : f32} =
            sitofp i64 i64_arg0_14221 to f32
          "kernels.fut:68:104-110"
          let {+_rhs_14223 : f32} =
            fdiv32(i64_res_14222, 8192.0f32)
          "kernels.fut:68:86-110"
          let {lifted_lambda_res_14224 : f32} =
            fadd32(1.0f32, +_rhs_14223)
          in {lifted_lambda_res_14224})
  "kernels.fut:68:58-111"
  let {opaque_res_14225 : [n_12001]f32} =
    opaque(defunc_0_map_res_14621)
  "kernels.fut:68:35-112"
  let {defunc_0_map_res_14622 : [n_12001]f32} =
    map(n_12001,
        {opaque_res_14225},
        \ {eta_p_14227 : f32}
          : {f32} ->
          "kernels.fut:68:48-51"
          let {-_lhs_14228 : f32} =
            fmul32(eta_p_14227, eta_p_14227)
          "kernels.fut:68:52-55"
          let {lifted_lambda_res_14229 : f32} =
            fsub32(-_lhs_14228, 1.0f32)
          in {lifted_lambda_res_14229})
  in {defunc_0_map_res_14622}
}

entry("narrow_indices",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_indices (n_12123 : i64,
                        m_12124 : i64)
  : {*[n_12123]i32} = {
  "kernels.fut:71:20-25"
  let {d<{(+) n 3}>_14215 : i64} =
    add64(3i64, n_12123)
  "kernels.fut:71:12-25"
  let {xs_14216 : [d<{(+) n 3}>_14215]i32} =
    apply vector_4669(d<{(+) n 3}>_14215)
    : {[d<{(+) n 3}>_14215]i32#([], [0])}
  "kernels.fut:72:6-122"
  let {bounds_invalid_upwards_14217 : bool} =
    slt64(n_12123, 0i64)
  "kernels.fut:72:6-122"
  let {valid_14218 : bool} =
    neg_bool bounds_invalid_upwards_14217
  "kernels.fut:72:6-122"
  let {range_valid_c_14219 : unit} =
    assert(valid_14218, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12123 : i64, " is invalid."})
  "kernels.fut:72:6-122"
  let {iota_res_14220 : [n_12123]i64} =
    #{range_valid_c_14219}
    iota64(n_12123, 0i64, 1i64)
  "kernels.fut:72:45-54"
  let {i64_res_14221 : i32} =
    sext i64 m_12124 to i32
  "kernels.fut:72:6-122"
  let {defunc_0_map_res_14621 : [n_12123]i32} =
    map(n_12123,
        {iota_res_14220},
        \ {eta_p_14223 : i64}
          : {i32} ->
          "kernels.fut:72:33-42"
          let {i64_res_14224 : i32} =
            sext i64 eta_p_14223 to i32
          "kernels.fut:72:43-54"
          let {at_14225 : i32} =
            add32(i64_res_14221, i64_res_14224)
          "kernels.fut:72:87-90"
          let {max_arg1_14227 : i32} =
            sub32(i64_res_14224, 1i32)
          "kernels.fut:72:61-90"
          let {max_res_14228 : i32} =
            smax32(0i32, max_arg1_14227)
          "kernels.fut:72:58-92"
          let {+_lhs_14229 : i64} =
            sext i32 max_res_14228 to i64
          "kernels.fut:72:58-92"
          let {x_14230 : bool} =
            sle64(0i64, +_lhs_14229)
          "kernels.fut:72:58-92"
          let {y_14231 : bool} =
            slt64(+_lhs_14229, d<{(+) n 3}>_14215)
          "kernels.fut:72:58-92"
          let {bounds_check_14232 : bool} =
            logand(x_14230, y_14231)
          "kernels.fut:72:58-92"
          let {index_certs_14233 : unit} =
            assert(bounds_check_14232, {"Index [", +_lhs_14229 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_14215 : i64, "]."})
          "kernels.fut:72:58-92"
          let {+_lhs_14234 : i32} =
            #{index_certs_14233}
            xs_14216[+_lhs_14229]
          "kernels.fut:72:113-116"
          let {+_rhs_14235 : i32} =
            add32(3i32, i64_res_14224)
          "kernels.fut:72:95-117"
          let {+_rhs_14236 : i64} =
            sext i32 +_rhs_14235 to i64
          "kernels.fut:72:95-117"
          let {x_14237 : bool} =
            sle64(0i64, +_rhs_14236)
          "kernels.fut:72:95-117"
          let {y_14238 : bool} =
            slt64(+_rhs_14236, d<{(+) n 3}>_14215)
          "kernels.fut:72:95-117"
          let {bounds_check_14239 : bool} =
            logand(x_14237, y_14238)
          "kernels.fut:72:95-117"
          let {index_certs_14240 : unit} =
            assert(bounds_check_14239, {"Index [", +_rhs_14236 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_14215 : i64, "]."})
          "kernels.fut:72:95-117"
          let {+_rhs_14241 : i32} =
            #{index_certs_14240}
            xs_14216[+_rhs_14236]
          "kernels.fut:72:93-117"
          let {+_lhs_14242 : i32} =
            add32(+_lhs_14234, +_rhs_14241)
          "kernels.fut:72:118-122"
          let {lifted_lambda_res_14243 : i32} =
            add32(at_14225, +_lhs_14242)
          in {lifted_lambda_res_14243})
  in {defunc_0_map_res_14621}
}

entry("narrow_overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_overrun (n_12200 : i64,
                        m_12201 : i64)
  : {*[n_12200]i32} = {
  "kernels.fut:74:51-59"
  let {xs_14215 : [n_12200]i32} =
    apply vector_4669(n_12200)
    : {[n_12200]i32#([], [0])}
  "kernels.fut:74:63-100"
  let {iota_res_14219 : [n_12200]i64} =
    iota64(n_12200, 0i64, 1i64)
  "kernels.fut:74:63-100"
  let {defunc_0_map_res_14621 : [n_12200]i32} =
    map(n_12200,
        {iota_res_14219},
        \ {eta_p_14221 : i64}
          : {i32} ->
          "kernels.fut:74:95-98"
          let {i64_arg0_14222 : i64} =
            add64(m_12201, eta_p_14221)
          "kernels.fut:74:84-98"
          let {i64_res_14223 : i32} =
            sext i64 i64_arg0_14222 to i32
          "kernels.fut:74:81-100"
          let {tmp_14224 : i64} =
            sext i32 i64_res_14223 to i64
          "kernels.fut:74:81-100"
          let {x_14225 : bool} =
            sle64(0i64, tmp_14224)
          "kernels.fut:74:81-100"
          let {y_14226 : bool} =
            slt64(tmp_14224, n_12200)
          "kernels.fut:74:81-100"
          let {bounds_check_14227 : bool} =
            logand(x_14225, y_14226)
          "kernels.fut:74:81-100"
          let {index_certs_14228 : unit} =
            assert(bounds_check_14227, {"Index [", tmp_14224 : i64, "] out of bounds for array of shape [", n_12200 : i64, "]."})
          "kernels.fut:74:81-100"
          let {lifted_lambda_res_14229 : i32} =
            #{index_certs_14228}
            xs_14215[tmp_14224]
          in {lifted_lambda_res_14229})
  in {defunc_0_map_res_14621}
}

entry("inner_map",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_inner_map (n_13801 : i64,
                   m_13802 : i64)
  : {*[n_13801]i32} = {
  "kernels.fut:112:107-117"
  let {map_arg1_14215 : [n_13801][m_13802]i32} =
    apply matrix_4676(n_13801, m_13802)
    : {[n_13801][m_13802]i32#([], [0])}
  "kernels.fut:112:86-91"
  let {y_14222 : bool} =
    slt64(0i64, m_13802)
  "kernels.fut:112:86-91"
  let {index_certs_14223 : unit} =
    assert(y_14222, {"Index [", 0i64 : i64, "] out of bounds for array of shape [", m_13802 : i64, "]."})
  "kernels.fut:112:94-103"
  let {i64_res_14225 : i32} =
    sext i64 m_13802 to i32
  "kernels.fut:112:92-103"
  let {zero_14226 : bool} =
    eq_i32(i64_res_14225, 0i32)
  "kernels.fut:112:92-103"
  let {nonzero_14227 : bool} =
    neg_bool zero_14226
  "kernels.fut:112:92-103"
  let {nonzero_cert_14228 : unit} =
    assert(nonzero_14227, {"division by zero"})
  "kernels.fut:112:37-117"
  let {defunc_0_map_res_14622 : [n_13801]i32} =
    map(n_13801,
        {map_arg1_14215},
        \ {eta_p_14217 : [m_13802]i32}
          : {i32} ->
          "kernels.fut:112:66-78"
          let {defunc_0_map_res_14621 : [m_13802]i32} =
            map(m_13802,
                {eta_p_14217},
                \ {eta_p_14219 : i32}
                  : {i32} ->
                  "kernels.fut:112:70-75"
                  let {lifted_lambda_res_14220 : i32} =
                    mul32(3i32, eta_p_14219)
                  in {lifted_lambda_res_14220})
          "kernels.fut:112:58-78"
          let {opaque_res_14221 : [m_13802]i32} =
            opaque(defunc_0_map_res_14621)
          "kernels.fut:112:86-91"
          let {%_lhs_14224 : i32} =
            #{index_certs_14223}
            eta_p_14217[0i64]
          "kernels.fut:112:92-103"
          let {tmp_14229 : i32} =
            #{nonzero_cert_14228}
            smod32(%_lhs_14224, i64_res_14225)
          "kernels.fut:112:83-104"
          let {tmp_14230 : i64} =
            sext i32 tmp_14229 to i64
          "kernels.fut:112:83-104"
          let {x_14231 : bool} =
            sle64(0i64, tmp_14230)
          "kernels.fut:112:83-104"
          let {y_14232 : bool} =
            slt64(tmp_14230, m_13802)
          "kernels.fut:112:83-104"
          let {bounds_check_14233 : bool} =
            logand(x_14231, y_14232)
          "kernels.fut:112:83-104"
          let {index_certs_14234 : unit} =
            assert(bounds_check_14233, {"Index [", tmp_14230 : i64, "] out of bounds for array of shape [", m_13802 : i64, "]."})
          "kernels.fut:112:83-104"
          let {lifted_lambda_res_14235 : i32} =
            #{index_certs_14234}
            opaque_res_14221[tmp_14230]
          in {lifted_lambda_res_14235})
  in {defunc_0_map_res_14622}
}

entry("own_tables",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_tables (n_10393 : i64,
                    m_10394 : i64)
  : {*[n_10393]i32} = {
  "kernels.fut:29:8-16"
  let {map_arg1_14249 : [n_10393]i32} =
    apply vector_4669(n_10393)
    : {[n_10393]i32#([], [0])}
  "kernels.fut:28:39-44"
  let {d<{(+) m 1}>_14252 : i64} =
    add64(1i64, m_10394)
  "kernels.fut:28:14-113"
  let {x_14274 : bool} =
    sle64(0i64, m_10394)
  "kernels.fut:28:14-113"
  let {y_14275 : bool} =
    slt64(m_10394, d<{(+) m 1}>_14252)
  "kernels.fut:28:14-113"
  let {bounds_check_14276 : bool} =
    logand(x_14274, y_14275)
  "kernels.fut:28:14-113"
  let {index_certs_14277 : unit} =
    assert(bounds_check_14276, {"Index [", m_10394 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14252 : i64, "]."})
  "kernels.fut:28:3-29:16"
  let {defunc_0_map_res_14621 : [n_10393]i32} =
    map(n_10393,
        {map_arg1_14249},
        \ {eta_p_14251 : i32}
          : {i32} ->
          "kernels.fut:28:28-47"
          let {defunc_0_map_res_14253 : [d<{(+) m 1}>_14252]i32} =
            replicate([d<{(+) m 1}>_14252], eta_p_14251)
          "kernels.fut:28:15-109"
          let {tmp_14254 : [d<{(+) m 1}>_14252]i32} =
            loop {table_14256 : *[d<{(+) m 1}>_14252]i32} = {defunc_0_map_res_14253}
            for i_14255:i64 < m_10394 do {
              "kernels.fut:28:86-94"
              let {y_14257 : bool} =
                slt64(i_14255, d<{(+) m 1}>_14252)
              "kernels.fut:28:86-94"
              let {index_certs_14258 : unit} =
                assert(y_14257, {"Index [", i_14255 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14252 : i64, "]."})
              "kernels.fut:28:86-94"
              let {*_rhs_14259 : i32} =
                #{index_certs_14258}
                table_14256[i_14255]
              "kernels.fut:28:84-94"
              let {+_lhs_14260 : i32} =
                mul32(3i32, *_rhs_14259)
              "kernels.fut:28:105-108"
              let {+_rhs_14261 : i64} =
                sdiv64(i_14255, 2i64)
              "kernels.fut:28:97-109"
              let {x_14262 : bool} =
                sle64(0i64, +_rhs_14261)
              "kernels.fut:28:97-109"
              let {y_14263 : bool} =
                slt64(+_rhs_14261, d<{(+) m 1}>_14252)
              "kernels.fut:28:97-109"
              let {bounds_check_14264 : bool} =
                logand(x_14262, y_14263)
              "kernels.fut:28:97-109"
              let {index_certs_14265 : unit} =
                assert(bounds_check_14264, {"Index [", +_rhs_14261 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14252 : i64, "]."})
              "kernels.fut:28:97-109"
              let {+_rhs_14266 : i32} =
                #{index_certs_14265}
                table_14256[+_rhs_14261]
              "kernels.fut:28:95-109"
              let {tmp_14267 : i32} =
                add32(+_lhs_14260, +_rhs_14266)
              "kernels.fut:28:75-78"
              let {tmp_14268 : i64} =
                add64(1i64, i_14255)
              "kernels.fut:28:61-109"
              let {x_14269 : bool} =
                sle64(0i64, tmp_14268)
              "kernels.fut:28:61-109"
              let {y_14270 : bool} =
                slt64(tmp_14268, d<{(+) m 1}>_14252)
              "kernels.fut:28:61-109"
              let {bounds_check_14271 : bool} =
                logand(x_14269, y_14270)
              "kernels.fut:28:61-109"
              let {index_certs_14272 : unit} =
                assert(bounds_check_14271, {"Index [", tmp_14268 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14252 : i64, "]."})
              "kernels.fut:28:61-109"
              let {loopres_14273 : [d<{(+) m 1}>_14252]i32} =
                #{index_certs_14272}
                table_14256 with [tmp_14268] = tmp_14267
              in {loopres_14273}
            }
          "kernels.fut:28:14-113"
          let {lifted_lambda_res_14278 : i32} =
            #{index_certs_14277}
            tmp_14254[m_10394]
          in {lifted_lambda_res_14278})
  in {defunc_0_map_res_14621}
}

fun
  matrix_4676 (n_10692 : i64,
               m_10693 : i64)
  : {[n_10692][m_10693]i32#([], [0])} = {
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_14284 : bool} =
    slt64(n_10692, 0i64)
  "kernels.fut:6:52-95"
  let {valid_14285 : bool} =
    neg_bool bounds_invalid_upwards_14284
  "kernels.fut:6:52-95"
  let {range_valid_c_14286 : unit} =
    assert(valid_14285, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10692 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_14287 : [n_10692]i64} =
    #{range_valid_c_14286}
    iota64(n_10692, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_14288 : bool} =
    slt64(m_10693, 0i64)
  "kernels.fut:6:52-95"
  let {valid_14289 : bool} =
    neg_bool bounds_invalid_upwards_14288
  "kernels.fut:6:52-95"
  let {range_valid_c_14290 : unit} =
    assert(valid_14289, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_10693 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_14291 : [m_10693]i64} =
    #{range_valid_c_14290}
    iota64(m_10693, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_14622 : [n_10692][m_10693]i32} =
    map(n_10692,
        {iota_res_14287},
        \ {eta_p_14293 : i64}
          : {[m_10693]i32} ->
          "kernels.fut:6:87-90"
          let {+_lhs_14294 : i64} =
            mul64(31i64, eta_p_14293)
          "kernels.fut:6:52-95"
          let {defunc_0_map_res_14621 : [m_10693]i32} =
            map(m_10693,
                {iota_res_14291},
                \ {eta_p_14296 : i64}
                  : {i32} ->
                  "kernels.fut:6:91-94"
                  let {noise_arg0_14297 : i64} =
                    add64(+_lhs_14294, eta_p_14296)
                  "kernels.fut:6:77-94"
                  let {lifted_lambda_res_14298 : i32} =
                    apply noise_4659(noise_arg0_14297)
                    : {i32}
                  in {lifted_lambda_res_14298})
          in {defunc_0_map_res_14621})
  "kernels.fut:6:44-96"
  let {opaque_res_13902 : [n_10692][m_10693]i32} =
    opaque(defunc_0_map_res_pretr_pretr_14622)
  in {opaque_res_13902}
}

entry("empty_bins",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_empty_bins (n_13031 : i64,
                    m_13032 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:91:11-19"
  let {opaque_res_14320 : i64} =
    opaque(0i64)
  "kernels.fut:92:93-126"
  let {bounds_invalid_upwards_14321 : bool} =
    slt64(m_13032, 0i64)
  "kernels.fut:92:93-126"
  let {valid_14322 : bool} =
    neg_bool bounds_invalid_upwards_14321
  "kernels.fut:92:93-126"
  let {range_valid_c_14323 : unit} =
    assert(valid_14322, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_13032 : i64, " is invalid."})
  "kernels.fut:92:93-126"
  let {iota_res_14324 : [m_13032]i64} =
    #{range_valid_c_14323}
    iota64(m_13032, 0i64, 1i64)
  let {defunc_0_map_res_pretr_14336 : [n_13031][opaque_res_14320]i32} =
    replicate([n_13031][opaque_res_14320], 0i32)
  "kernels.fut:92:68-81"
  let {defunc_0_map_res_14335 : [opaque_res_14320]i32} =
    replicate([opaque_res_14320], 0i32)
  "kernels.fut:92:7-127"
  let {defunc_0_reduce_by_index_res_14621 : [n_13031][opaque_res_14320]i32} =
    hist(m_13032,
    {iota_res_14324},
    {[n_13031], 1i64, {defunc_0_map_res_pretr_14336},
    {defunc_0_map_res_14335},
    \ {eta_p_14338 : [opaque_res_14320]i32,
       eta_p_14339 : [opaque_res_14320]i32}
      : {[opaque_res_14320]i32} ->
      "kernels.fut:92:7-127"
      let {defunc_0_map_res_14340 : [opaque_res_14320]i32} =
        map(opaque_res_14320,
            {eta_p_14338, eta_p_14339},
            \ {eta_p_14341 : i32,
               eta_p_14342 : i32}
              : {i32} ->
              "kernels.fut:92:62-65"
              let {defunc_0_f_res_14343 : i32} =
                add32(eta_p_14341, eta_p_14342)
              in {defunc_0_f_res_14343})
      in {defunc_0_map_res_14340}},
    \ {eta_p_14504 : i64}
      : {i64,
         [opaque_res_14320]i32} ->
      "kernels.fut:92:121-126"
      let {defunc_0_f_res_14506 : i32} =
        apply noise_4659(eta_p_14504)
        : {i32}
      "kernels.fut:92:105-114"
      let {defunc_0_map_res_14507 : [opaque_res_14320]i32} =
        replicate([opaque_res_14320], defunc_0_f_res_14506)
      in {eta_p_14504, defunc_0_map_res_14507})
  "kernels.fut:92:6-132"
  let {y_14346 : bool} =
    slt64(m_13032, n_13031)
  "kernels.fut:92:6-132"
  let {index_certs_14347 : unit} =
    assert(y_14346, {"Index [", m_13032 : i64, "] out of bounds for array of shape [", n_13031 : i64, "]."})
  "kernels.fut:92:6-132"
  let {empty_bins_res_14348 : [opaque_res_14320]i32} =
    #{index_certs_14347}
    defunc_0_reduce_by_index_res_14621[m_13032, 0i64 :+ opaque_res_14320 * 1i64]
  in {opaque_res_14320, empty_bins_res_14348}
}

entry("mixed_rows",
      {n: i64,
       m: i64},
      {[][]i64,
       [][]i16})
  entry_mixed_rows (n_13731 : i64,
                    m_13732 : i64)
  : {[n_13731][m_13732]i64#([], [0, 1]),
     [n_13731][m_13732]i16#([], [0, 1])} = {
  "kernels.fut:106:51-61"
  let {map_arg1_14425 : [n_13731][m_13732]i32} =
    apply matrix_4676(n_13731, m_13732)
    : {[n_13731][m_13732]i32#([], [0])}
  "kernels.fut:106:33-102"
  let {defunc_0_map_res_pretr_14625 : [n_13731][m_13732]i64,
       defunc_0_map_res_pretr_14626 : [n_13731][m_13732]i8} =
    map(n_13731,
        {map_arg1_14425},
        \ {eta_p_14504 : [m_13732]i32}
          : {[m_13732]i64,
             [m_13732]i8} ->
          "kernels.fut:106:33-102"
          let {defunc_0_f_res_14621 : [m_13732]i64,
               defunc_0_f_res_14622 : [m_13732]i8} =
            map(m_13732,
                {eta_p_14504},
                \ {eta_p_14514 : i32}
                  : {i64,
                     i8} ->
                  "kernels.fut:106:42-48"
                  let {i32_res_14516 : i8} =
                    sext i32 eta_p_14514 to i8
                  "kernels.fut:106:82-89"
                  let {i32_res_14518 : i64} =
                    sext i32 eta_p_14514 to i64
                  in {i32_res_14518, i32_res_14516})
          in {defunc_0_f_res_14621, defunc_0_f_res_14622})
  "kernels.fut:106:25-62"
  let {opaque_res_14431 : [n_13731][m_13732]i8} =
    opaque(defunc_0_map_res_pretr_14626)
  "kernels.fut:106:65-103"
  let {opaque_res_14437 : [n_13731][m_13732]i64} =
    opaque(defunc_0_map_res_pretr_14625)
  "kernels.fut:108:14-114"
  let {upper_bound_14456 : i64} =
    sub64(m_13732, 1i64)
  "kernels.fut:107:18-110:34"
  let {defunc_0_map_res_pretr_pretr_14627 : [n_13731][m_13732]i16,
       defunc_0_map_res_pretr_pretr_14628 : [n_13731][m_13732]i64} =
    map(n_13731,
        {opaque_res_14431, opaque_res_14437},
        \ {eta_p_14446 : [m_13732]i8,
           eta_p_14447 : [m_13732]i64}
          : {[m_13732]i16,
             [m_13732]i64} ->
          "kernels.fut:108:24-57"
          let {defunc_0_map_res_14623 : [m_13732]i64} =
            map(m_13732,
                {eta_p_14446, eta_p_14447},
                \ {eta_p_14452 : i8,
                   eta_p_14453 : i64}
                  : {i64} ->
                  "kernels.fut:108:38-46"
                  let {i8_res_14454 : i64} =
                    sext i8 eta_p_14452 to i64
                  "kernels.fut:108:47-50"
                  let {lifted_lambda_res_14455 : i64} =
                    mul64(eta_p_14453, i8_res_14454)
                  in {lifted_lambda_res_14455})
          "kernels.fut:108:14-114"
          let {zs_14457 : [m_13732]i64} =
            loop {zs_14459 : *[m_13732]i64} = {defunc_0_map_res_14623}
            for i_14458:i64 < upper_bound_14456 do {
              "kernels.fut:108:93-98"
              let {y_14460 : bool} =
                slt64(i_14458, m_13732)
              "kernels.fut:108:93-98"
              let {index_certs_14461 : unit} =
                assert(y_14460, {"Index [", i_14458 : i64, "] out of bounds for array of shape [", m_13732 : i64, "]."})
              "kernels.fut:108:93-98"
              let {*_lhs_14462 : i64} =
                #{index_certs_14461}
                zs_14459[i_14458]
              "kernels.fut:108:106-109"
              let {*_rhs_14463 : i64} =
                add64(1i64, i_14458)
              "kernels.fut:108:101-110"
              let {x_14464 : bool} =
                sle64(0i64, *_rhs_14463)
              "kernels.fut:108:101-110"
              let {y_14465 : bool} =
                slt64(*_rhs_14463, m_13732)
              "kernels.fut:108:101-110"
              let {bounds_check_14466 : bool} =
                logand(x_14464, y_14465)
              "kernels.fut:108:101-110"
              let {index_certs_14467 : unit} =
                assert(bounds_check_14466, {"Index [", *_rhs_14463 : i64, "] out of bounds for array of shape [", m_13732 : i64, "]."})
              "kernels.fut:108:101-110"
              let {*_rhs_14468 : i64} =
                #{index_certs_14467}
                zs_14459[*_rhs_14463]
              "kernels.fut:108:99-110"
              let {+_lhs_14469 : i64} =
                mul64(*_lhs_14462, *_rhs_14468)
              "kernels.fut:108:111-114"
              let {tmp_14470 : i64} =
                add64(1i64, +_lhs_14469)
              "kernels.fut:108:75-114"
              let {loopres_14471 : [m_13732]i64} =
                #{index_certs_14467}
                zs_14459 with [*_rhs_14463] = tmp_14470
              in {loopres_14471}
            }
          "kernels.fut:109:13-27"
          let {defunc_0_map_res_14624 : [m_13732]i16} =
            map(m_13732,
                {zs_14457},
                \ {eta_p_14473 : i64}
                  : {i16} ->
                  "kernels.fut:109:17-24"
                  let {i64_res_14474 : i16} =
                    sext i64 eta_p_14473 to i16
                  in {i64_res_14474})
          in {defunc_0_map_res_14624, zs_14457})
  in {defunc_0_map_res_pretr_pretr_14628, defunc_0_map_res_pretr_pretr_14627}
}

entry("steps",
      {n: i64,
       m: i64},
      {i32})
  entry_steps (n_11820 : i64,
               m_11821 : i64)
  : {i32} = {
  "kernels.fut:61:22-30"
  let {sum_arg0_14089 : [n_11820]i32} =
    apply vector_4669(n_11820)
    : {[n_11820]i32#([], [0])}
  "kernels.fut:61:61-72"
  let {iota_res_14090 : [n_11820]i64} =
    iota64(n_11820, 0i64, 1i64)
  "kernels.fut:61:12-73"
  let {sum_arg0_14091 : [n_11820]i32} =
    loop {xs_14093 : [n_11820]i32} = {sum_arg0_14089}
    for _step_14092:i64 < m_11821 do {
      "kernels.fut:61:48-72"
      let {defunc_0_map_res_14621 : [n_11820]i32} =
        map(n_11820,
            {iota_res_14090, xs_14093},
            \ {eta_p_14504 : i64,
               eta_p_14505 : i32}
              : {i32} ->
              "kernels.fut:61:61-72"
              let {%_lhs_14506 : i64} =
                add64(1i64, eta_p_14504)
              "kernels.fut:61:61-72"
              let {tmp_14507 : i64} =
                smod64(%_lhs_14506, n_11820)
              "kernels.fut:61:61-72"
              let {lifted_lambda_res_14508 : i32} =
                xs_14093[tmp_14507]
              "kernels.fut:61:53-56"
              let {defunc_0_f_res_14510 : i32} =
                add32(eta_p_14505, lifted_lambda_res_14508)
              in {defunc_0_f_res_14510})
      in {defunc_0_map_res_14621}
    }
  "kernels.fut:61:3-73"
  let {defunc_res_14622 : i32} =
    redomap(n_11820,
            {sum_arg0_14091},
            \ {x_14492 : i32}
              : {i32} ->
              {x_14492},
            {\ {eta_p_14493 : i32,
                eta_p_14494 : i32}
              : {i32} ->
              "kernels.fut:61:3-73"
              let {+_res_14495 : i32} =
                add32(eta_p_14493, eta_p_14494)
              in {+_res_14495},
            {0i32}})
  in {defunc_res_14622}
}

entry("updates",
      {n: i64,
       m: i64},
      {i32})
  entry_updates (n_11885 : i64,
                 m_11886 : i64)
  : {i32} = {
  "kernels.fut:64:22-38"
  let {bounds_invalid_upwards_14089 : bool} =
    slt64(n_11885, 0i64)
  "kernels.fut:64:22-38"
  let {valid_14090 : bool} =
    neg_bool bounds_invalid_upwards_14089
  "kernels.fut:64:22-38"
  let {range_valid_c_14091 : unit} =
    assert(valid_14090, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11885 : i64, " is invalid."})
  "kernels.fut:64:22-38"
  let {iota_res_14092 : [n_11885]i64} =
    #{range_valid_c_14091}
    iota64(n_11885, 0i64, 1i64)
  "kernels.fut:64:22-38"
  let {defunc_0_map_res_14621 : [n_11885]i32} =
    map(n_11885,
        {iota_res_14092},
        \ {eta_p_14094 : i64}
          : {i32} ->
          "kernels.fut:64:33-38"
          let {defunc_0_f_res_14095 : i32} =
            apply noise_4659(eta_p_14094)
            : {i32}
          in {defunc_0_f_res_14095})
  let {loop_nonempty_14096 : bool} =
    slt64(0i64, m_11886)
  "kernels.fut:64:81-84"
  let {zero_14097 : bool} =
    eq_i64(n_11885, 0i64)
  "kernels.fut:64:81-84"
  let {nonzero_14098 : bool} =
    neg_bool zero_14097
  let {loop_not_taken_14099 : bool} =
    neg_bool loop_nonempty_14096
  let {protect_assert_disj_14100 : bool} =
    logor(nonzero_14098, loop_not_taken_14099)
  "kernels.fut:64:81-84"
  let {nonzero_cert_14101 : unit} =
    assert(protect_assert_disj_14100, {"division by zero"})
  "kernels.fut:64:12-89"
  let {sum_arg0_14102 : [n_11885]i32} =
    loop {xs_14104 : *[n_11885]i32} = {defunc_0_map_res_14621}
    for i_14103:i64 < m_11886 do {
      "kernels.fut:64:76-79"
      let {%_lhs_14105 : i64} =
        add64(1i64, i_14103)
      "kernels.fut:64:81-84"
      let {+_lhs_14106 : i64} =
        #{nonzero_cert_14101}
        smod64(%_lhs_14105, n_11885)
      "kernels.fut:64:70-85"
      let {x_14107 : bool} =
        sle64(0i64, +_lhs_14106)
      "kernels.fut:64:70-85"
      let {y_14108 : bool} =
        slt64(+_lhs_14106, n_11885)
      "kernels.fut:64:70-85"
      let {bounds_check_14109 : bool} =
        logand(x_14107, y_14108)
      "kernels.fut:64:70-85"
      let {index_certs_14110 : unit} =
        assert(bounds_check_14109, {"Index [", +_lhs_14106 : i64, "] out of bounds for array of shape [", n_11885 : i64, "]."})
      "kernels.fut:64:70-85"
      let {+_lhs_14111 : i32} =
        #{index_certs_14110}
        xs_14104[+_lhs_14106]
      "kernels.fut:64:86-89"
      let {tmp_14112 : i32} =
        add32(1i32, +_lhs_14111)
      "kernels.fut:64:63-66"
      let {tmp_14113 : i64} =
        #{nonzero_cert_14101}
        smod64(i_14103, n_11885)
      "kernels.fut:64:52-89"
      let {x_14114 : bool} =
        sle64(0i64, tmp_14113)
      "kernels.fut:64:52-89"
      let {y_14115 : bool} =
        slt64(tmp_14113, n_11885)
      "kernels.fut:64:52-89"
      let {bounds_check_14116 : bool} =
        logand(x_14114, y_14115)
      "kernels.fut:64:52-89"
      let {index_certs_14117 : unit} =
        assert(bounds_check_14116, {"Index [", tmp_14113 : i64, "] out of bounds for array of shape [", n_11885 : i64, "]."})
      "kernels.fut:64:52-89"
      let {loopres_14118 : [n_11885]i32} =
        #{index_certs_14117}
        xs_14104 with [tmp_14113] = tmp_14112
      in {loopres_14118}
    }
  "kernels.fut:64:3-89"
  let {defunc_res_14622 : i32} =
    redomap(n_11885,
            {sum_arg0_14102},
            \ {x_14492 : i32}
              : {i32} ->
              {x_14492},
            {\ {eta_p_14493 : i32,
                eta_p_14494 : i32}
              : {i32} ->
              "kernels.fut:64:3-89"
              let {+_res_14495 : i32} =
                add32(eta_p_14493, eta_p_14494)
              in {+_res_14495},
            {0i32}})
  in {defunc_res_14622}
}

entry("lookups",
      {n: i64,
       _: i64},
      {i32})
  entry_lookups (n_12778 : i64,
                 nameless_12779 : i64)
  : {i32} = {
  "kernels.fut:88:44-52"
  let {xs_14159 : [4i64]i32} =
    apply vector_4669(4i64)
    : {[4i64]i32#([], [0])}
  "kernels.fut:88:65-102"
  let {bounds_invalid_upwards_14160 : bool} =
    slt64(n_12778, 0i64)
  "kernels.fut:88:65-102"
  let {valid_14161 : bool} =
    neg_bool bounds_invalid_upwards_14160
  "kernels.fut:88:65-102"
  let {range_valid_c_14162 : unit} =
    assert(valid_14161, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12778 : i64, " is invalid."})
  "kernels.fut:88:65-102"
  let {iota_res_14163 : [n_12778]i64} =
    #{range_valid_c_14162}
    iota64(n_12778, 0i64, 1i64)
  "kernels.fut:88:56-103"
  let {defunc_res_14621 : i32} =
    redomap(n_12778,
            {iota_res_14163},
            \ {eta_p_14504 : i64}
              : {i32} ->
              "kernels.fut:88:98-101"
              let {tmp_14505 : i64} =
                and64(3i64, eta_p_14504)
              "kernels.fut:88:93-102"
              let {lifted_lambda_res_14506 : i32} =
                xs_14159[tmp_14505]
              in {lifted_lambda_res_14506},
            {\ {eta_p_14493 : i32,
                eta_p_14494 : i32}
              : {i32} ->
              "kernels.fut:88:56-103"
              let {+_res_14495 : i32} =
                add32(eta_p_14493, eta_p_14494)
              in {+_res_14495},
            {0i32}})
  in {defunc_res_14621}
}

entry("gathered_sum",
      {n: i64,
       m: i64},
      {f32})
  entry_gathered_sum (n_13151 : i64,
                      m_13152 : i64)
  : {f32} = {
  "kernels.fut:95:44-49"
  let {d<{(+) m 1}>_14159 : i64} =
    add64(1i64, m_13152)
  "kernels.fut:95:36-49"
  let {map_arg1_14160 : [d<{(+) m 1}>_14159]i32} =
    apply vector_4669(d<{(+) m 1}>_14159)
    : {[d<{(+) m 1}>_14159]i32#([], [0])}
  "kernels.fut:95:23-50"
  let {defunc_0_map_res_14621 : [d<{(+) m 1}>_14159]f32} =
    map(d<{(+) m 1}>_14159,
        {map_arg1_14160},
        \ {eta_p_14162 : i32}
          : {f32} ->
          "kernels.fut:95:27-34"
          let {i32_res_14163 : f32} =
            sitofp i32 eta_p_14162 to f32
          in {i32_res_14163})
  "kernels.fut:95:15-51"
  let {opaque_res_14164 : [d<{(+) m 1}>_14159]f32} =
    opaque(defunc_0_map_res_14621)
  "kernels.fut:96:60-93"
  let {bounds_invalid_upwards_14165 : bool} =
    slt64(n_13151, 0i64)
  "kernels.fut:96:60-93"
  let {valid_14166 : bool} =
    neg_bool bounds_invalid_upwards_14165
  "kernels.fut:96:60-93"
  let {range_valid_c_14167 : unit} =
    assert(valid_14166, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_13151 : i64, " is invalid."})
  "kernels.fut:96:60-93"
  let {iota_res_14168 : [n_13151]i64} =
    #{range_valid_c_14167}
    iota64(n_13151, 0i64, 1i64)
  "kernels.fut:96:84-92"
  let {zero_14170 : bool} =
    eq_i64(d<{(+) m 1}>_14159, 0i64)
  "kernels.fut:96:84-92"
  let {nonzero_14171 : bool} =
    neg_bool zero_14170
  "kernels.fut:96:84-92"
  let {nonzero_cert_14172 : unit} =
    assert(nonzero_14171, {"division by zero"})
  "kernels.fut:96:60-93"
  let {defunc_0_map_res_14622 : [n_13151]i64} =
    map(n_13151,
        {iota_res_14168},
        \ {eta_p_14174 : i64}
          : {i64} ->
          "kernels.fut:96:80-83"
          let {%_lhs_14175 : i64} =
            mul64(7i64, eta_p_14174)
          "kernels.fut:96:84-92"
          let {lifted_lambda_res_14176 : i64} =
            #{nonzero_cert_14172}
            smod64(%_lhs_14175, d<{(+) m 1}>_14159)
          in {lifted_lambda_res_14176})
  "kernels.fut:96:52-94"
  let {opaque_res_14177 : [n_13151]i64} =
    opaque(defunc_0_map_res_14622)
  "kernels.fut:96:6-96"
  let {defunc_res_14623 : f32} =
    redomap(n_13151,
            {opaque_res_14177},
            \ {eta_p_14504 : i64}
              : {f32} ->
              "kernels.fut:96:36-44"
              let {x_14505 : bool} =
                sle64(0i64, eta_p_14504)
              "kernels.fut:96:36-44"
              let {y_14506 : bool} =
                slt64(eta_p_14504, d<{(+) m 1}>_14159)
              "kernels.fut:96:36-44"
              let {bounds_check_14507 : bool} =
                logand(x_14505, y_14506)
              "kernels.fut:96:36-44"
              let {index_certs_14508 : unit} =
                assert(bounds_check_14507, {"Index [", eta_p_14504 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14159 : i64, "]."})
              "kernels.fut:96:36-44"
              let {/_lhs_14509 : f32} =
                #{index_certs_14508}
                opaque_res_14164[eta_p_14504]
              "kernels.fut:96:45-48"
              let {ceil_arg0_14510 : f32} =
                fdiv32(/_lhs_14509, 3.0f32)
              "kernels.fut:96:26-48"
              let {ceil_res_14511 : f32} =
                apply ceil32(ceil_arg0_14510)
                : {f32}
              in {ceil_res_14511},
            {\ {eta_p_14493 : f32,
                eta_p_14494 : f32}
              : {f32} ->
              "kernels.fut:96:6-96"
              let {+_res_14495 : f32} =
                fadd32(eta_p_14493, eta_p_14494)
              in {+_res_14495},
            {0.0f32}})
  in {defunc_res_14623}
}

entry("masked_counts",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32,
       i32})
  entry_masked_counts (n_13295 : i64,
                       nameless_13296 : i64)
  : {i64,
     i64,
     *[?0]i32,
     *[?1]i32,
     i32} = {
  "kernels.fut:100:18-34"
  let {defunc_0_map_res_14159 : [n_13295]i32} =
    replicate([n_13295], 1i32)
  "kernels.fut:100:13-34->kernels.fut:99:85-93"
  let {map_arg1_14161 : [n_13295]i32} =
    apply vector_4669(n_13295)
    : {[n_13295]i32#([], [0])}
  "kernels.fut:100:73-88"
  let {defunc_0_map_res_14205 : [65536i64]i32} =
    replicate([65536i64], 0i32)
  "kernels.fut:100:43-55"
  let {defunc_0_map_res_14188 : [64i64]i32} =
    replicate([64i64], 0i32)
  "kernels.fut:100:13-34"
  let {defunc_0_map_res_14170 : [256i64]i32} =
    replicate([256i64], 0i32)
  "kernels.fut:100:13-88"
  let {defunc_res_14621 : [65536i64]i32,
       defunc_res_14622 : [64i64]i32,
       defunc_res_14623 : [256i64]i32} =
    hist(n_13295,
    {map_arg1_14161, map_arg1_14161, map_arg1_14161, defunc_0_map_res_14159},
    {[65536i64], 1i64, {defunc_0_map_res_14205},
    {0i32},
    \ {eta_p_14207 : i32,
       eta_p_14208 : i32}
      : {i32} ->
      "kernels.fut:100:73-88->kernels.fut:99:25-28"
      let {defunc_0_op_res_14209 : i32} =
        add32(eta_p_14207, eta_p_14208)
      in {defunc_0_op_res_14209},
    [64i64], 1i64, {defunc_0_map_res_14188},
    {0i32},
    \ {eta_p_14190 : i32,
       eta_p_14191 : i32}
      : {i32} ->
      "kernels.fut:100:43-55->kernels.fut:99:25-28"
      let {defunc_0_op_res_14192 : i32} =
        add32(eta_p_14190, eta_p_14191)
      in {defunc_0_op_res_14192},
    [256i64], 1i64, {defunc_0_map_res_14170},
    {0i32},
    \ {eta_p_14172 : i32,
       eta_p_14173 : i32}
      : {i32} ->
      "kernels.fut:100:13-34->kernels.fut:99:25-28"
      let {defunc_0_op_res_14174 : i32} =
        add32(eta_p_14172, eta_p_14173)
      in {defunc_0_op_res_14174}},
    \ {eta_p_14534 : i32,
       eta_p_14535 : i32,
       eta_p_14536 : i32,
       img_p_14537 : i32}
      : {i64,
         i64,
         i64,
         i32,
         i32,
         i32} ->
      "kernels.fut:100:13-34->kernels.fut:99:69-80"
      let {i32_arg0_14538 : i32} =
        and32(255i32, eta_p_14536)
      "kernels.fut:100:13-34->kernels.fut:99:58-80"
      let {i32_res_14539 : i64} =
        sext i32 i32_arg0_14538 to i64
      "kernels.fut:100:43-55->kernels.fut:99:69-80"
      let {i32_arg0_14542 : i32} =
        and32(63i32, eta_p_14535)
      "kernels.fut:100:43-55->kernels.fut:99:58-80"
      let {i32_res_14543 : i64} =
        sext i32 i32_arg0_14542 to i64
      "kernels.fut:100:73-88->kernels.fut:99:69-80"
      let {i32_arg0_14546 : i32} =
        and32(65535i32, eta_p_14534)
      "kernels.fut:100:73-88->kernels.fut:99:58-80"
      let {i32_res_14547 : i64} =
        sext i32 i32_arg0_14546 to i64
      in {i32_res_14547, i32_res_14543, i32_res_14539, eta_p_14534, eta_p_14535, img_p_14537})
  "kernels.fut:100:58-89"
  let {defunc_res_14624 : i32} =
    redomap(65536i64,
            {defunc_res_14621},
            \ {x_14492 : i32}
              : {i32} ->
              {x_14492},
            {\ {eta_p_14493 : i32,
                eta_p_14494 : i32}
              : {i32} ->
              "kernels.fut:100:58-89"
              let {+_res_14495 : i32} =
                add32(eta_p_14493, eta_p_14494)
              in {+_res_14495},
            {0i32}})
  in {256i64, 64i64, defunc_res_14623, defunc_res_14622, defunc_res_14624}
}

entry("nested",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_nested (n_11937 : i64,
                m_11938 : i64)
  : {*[n_11937]i32} = {
  "kernels.fut:66:90-98"
  let {map_arg1_14215 : [n_11937]i32} =
    apply vector_4669(n_11937)
    : {[n_11937]i32#([], [0])}
  "kernels.fut:66:79-85"
  let {bounds_invalid_upwards_14218 : bool} =
    slt64(m_11938, 0i64)
  "kernels.fut:66:79-85"
  let {valid_14219 : bool} =
    neg_bool bounds_invalid_upwards_14218
  "kernels.fut:66:79-85"
  let {range_valid_c_14220 : unit} =
    assert(valid_14219, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11938 : i64, " is invalid."})
  "kernels.fut:66:79-85"
  let {iota_res_14221 : [m_11938]i64} =
    #{range_valid_c_14220}
    iota64(m_11938, 0i64, 1i64)
  "kernels.fut:66:34-98"
  let {defunc_0_map_res_14622 : [n_11937]i32} =
    map(n_11937,
        {map_arg1_14215},
        \ {eta_p_14217 : i32}
          : {i32} ->
          "kernels.fut:66:45-86"
          let {defunc_res_14621 : i32} =
            redomap(m_11938,
                    {iota_res_14221},
                    \ {eta_p_14504 : i64}
                      : {i32} ->
                      "kernels.fut:66:69-76"
                      let {*_rhs_14505 : i32} =
                        apply noise_4659(eta_p_14504)
                        : {i32}
                      "kernels.fut:66:67-76"
                      let {lifted_lambda_res_14506 : i32} =
                        mul32(eta_p_14217, *_rhs_14505)
                      in {lifted_lambda_res_14506},
                    {\ {eta_p_14493 : i32,
                        eta_p_14494 : i32}
                      : {i32} ->
                      "kernels.fut:66:45-86"
                      let {+_res_14495 : i32} =
                        add32(eta_p_14493, eta_p_14494)
                      in {+_res_14495},
                    {0i32}})
          in {defunc_res_14621})
  in {defunc_0_map_res_14622}
}

entry("harmonic",
      {n: i64,
       _: i64},
      {f32,
       *[]f32})
  entry_harmonic (n_11733 : i64,
                  nameless_11734 : i64)
  : {f32,
     *[n_11733]f32} = {
  "kernels.fut:57:23-78"
  let {bounds_invalid_upwards_14249 : bool} =
    slt64(n_11733, 0i64)
  "kernels.fut:57:23-78"
  let {valid_14250 : bool} =
    neg_bool bounds_invalid_upwards_14249
  "kernels.fut:57:23-78"
  let {range_valid_c_14251 : unit} =
    assert(valid_14250, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11733 : i64, " is invalid."})
  "kernels.fut:57:23-78"
  let {iota_res_14252 : [n_11733]i64} =
    #{range_valid_c_14251}
    iota64(n_11733, 0i64, 1i64)
  "kernels.fut:57:23-78"
  let {defunc_0_map_res_14621 : [n_11733]f32} =
    map(n_11733,
        {iota_res_14252},
        \ {eta_p_14254 : i64}
          : {f32} ->
          "kernels.fut:57:50-59"
          let {i64_res_14255 : f32} =
            sitofp i64 eta_p_14254 to f32
          "kernels.fut:57:41-59"
          let {sin_res_14256 : f32} =
            apply sin32(i64_res_14255)
            : {f32}
          "kernels.fut:57:74-77"
          let {i64_arg0_14257 : i64} =
            add64(1i64, eta_p_14254)
          "kernels.fut:57:63-77"
          let {i64_res_14258 : f32} =
            sitofp i64 i64_arg0_14257 to f32
          "kernels.fut:57:61-78"
          let {lifted_lambda_res_14259 : f32} =
            fdiv32(sin_res_14256, i64_res_14258)
          in {lifted_lambda_res_14259})
  "kernels.fut:57:15-79"
  let {opaque_res_14260 : [n_11733]f32} =
    opaque(defunc_0_map_res_14621)
  "kernels.fut:58:7-38"
  let {defunc_0_scan_res_14622 : [n_11733]f32,
       defunc_res_14623 : f32} =
    screma(n_11733,
           {opaque_res_14260},
           \ {x_14504 : f32}
             : {f32,
                f32} ->
             {x_14504, x_14504},
           {\ {eta_p_14264 : f32,
               eta_p_14265 : f32}
             : {f32} ->
             "kernels.fut:58:27-30"
             let {defunc_0_op_res_14266 : f32} =
               fadd32(eta_p_14264, eta_p_14265)
             in {defunc_0_op_res_14266},
           {0.0f32}},
           {\ {eta_p_14493 : f32,
               eta_p_14494 : f32}
             : {f32} ->
             "kernels.fut:58:7-20"
             let {+_res_14495 : f32} =
               fadd32(eta_p_14493, eta_p_14494)
             in {+_res_14495},
           {0.0f32}})
  in {defunc_res_14623, defunc_0_scan_res_14622}
}

entry("nested_locks",
      {n: i64,
       m: i64},
      {[]i64,
       []i64})
  entry_nested_locks (n_12729 : i64,
                      m_12730 : i64)
  : {i64,
     [?0]i64#([], [1, 2]),
     [?0]i64#([], [1, 2])} = {
  "kernels.fut:86:38-43"
  let {d<{(*) 4 n}>_14283 : i64} =
    mul64(4i64, n_12729)
  "kernels.fut:86:65-89"
  let {bounds_invalid_upwards_14284 : bool} =
    slt64(n_12729, 0i64)
  "kernels.fut:86:65-89"
  let {valid_14285 : bool} =
    neg_bool bounds_invalid_upwards_14284
  "kernels.fut:86:65-89"
  let {range_valid_c_14286 : unit} =
    assert(valid_14285, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12729 : i64, " is invalid."})
  "kernels.fut:86:65-89"
  let {defunc_0_map_res_14287 : [n_12729]i64} =
    #{range_valid_c_14286}
    iota64(n_12729, 0i64, 1i64)
  "kernels.fut:86:65-89"
  let {defunc_0_map_res_14288 : [n_12729]i64} =
    replicate([n_12729], 1i64)
  "kernels.fut:86:10-90"
  let {bounds_invalid_upwards_14292 : bool} =
    slt64(d<{(*) 4 n}>_14283, 0i64)
  "kernels.fut:86:10-90"
  let {valid_14293 : bool} =
    neg_bool bounds_invalid_upwards_14292
  "kernels.fut:86:10-90"
  let {range_valid_c_14294 : unit} =
    assert(valid_14293, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 4 n}>_14283 : i64, " is invalid."})
  "kernels.fut:86:10-90"
  let {defunc_0_map_res_14296 : [d<{(*) 4 n}>_14283]i64} =
    #{range_valid_c_14294}
    replicate([d<{(*) 4 n}>_14283], 0i64)
  "kernels.fut:86:10-90"
  let {defunc_0_map_res_14295 : [d<{(*) 4 n}>_14283]i64} =
    #{range_valid_c_14294}
    replicate([d<{(*) 4 n}>_14283], 0i64)
  "kernels.fut:86:10-90"
  let {defunc_0_hist_res_14621 : [d<{(*) 4 n}>_14283]i64,
       defunc_0_hist_res_14622 : [d<{(*) 4 n}>_14283]i64} =
    #{range_valid_c_14294}
    hist(n_12729,
    {defunc_0_map_res_14287, defunc_0_map_res_14288},
    {[d<{(*) 4 n}>_14283], 1i64, {defunc_0_map_res_14295, defunc_0_map_res_14296},
    {0i64, 0i64},
    \ {eta_p_14299 : i64,
       eta_p_14300 : i64,
       eta_p_14301 : i64,
       eta_p_14302 : i64}
      : {i64,
         i64} ->
      "kernels.fut:86:16-26"
      let {defunc_0_op_res_14303 : i64,
           defunc_0_op_res_14304 : i64} =
        #{range_valid_c_14294}
        apply add_slowly_5111(m_12730, eta_p_14299, eta_p_14300, eta_p_14301, eta_p_14302)
        : {i64, i64}
      in {defunc_0_op_res_14303, defunc_0_op_res_14304}},
    \ {eta_p_14504 : i64,
       img_p_14505 : i64}
      : {i64,
         i64,
         i64} ->
      "kernels.fut:86:57-62"
      let {lifted_lambda_res_14507 : i64} =
        smod64(eta_p_14504, 2i64)
      in {lifted_lambda_res_14507, eta_p_14504, img_p_14505})
  in {d<{(*) 4 n}>_14283, defunc_0_hist_res_14621, defunc_0_hist_res_14622}
}

entry("gradient",
      {n: i64,
       m: i64},
      {*[]f64})
  entry_gradient (n_11508 : i64,
                  m_11509 : i64)
  : {*[m_11509]f64} = {
  "kernels.fut:49:33-43"
  let {map_arg1_14425 : [n_11508][m_11509]i32} =
    apply matrix_4676(n_11508, m_11509)
    : {[n_11508][m_11509]i32#([], [0])}
  "kernels.fut:49:14-43"
  let {defunc_0_map_res_pretr_14718 : [n_11508][m_11509]f64} =
    map(n_11508,
        {map_arg1_14425},
        \ {eta_p_14427 : [m_11509]i32}
          : {[m_11509]f64} ->
          "kernels.fut:49:14-43"
          let {defunc_0_f_res_14714 : [m_11509]f64} =
            map(m_11509,
                {eta_p_14427},
                \ {eta_p_14429 : i32}
                  : {f64} ->
                  "kernels.fut:49:23-30"
                  let {i32_res_14430 : f64} =
                    sitofp i32 eta_p_14429 to f64
                  in {i32_res_14430})
          in {defunc_0_f_res_14714})
  "kernels.fut:50:100-108"
  let {map_arg1_14431 : [m_11509]i32} =
    apply vector_4669(m_11509)
    : {[m_11509]i32#([], [0])}
  "kernels.fut:50:87-108"
  let {defunc_0_map_res_14719 : [m_11509]f64} =
    map(m_11509,
        {map_arg1_14431},
        \ {eta_p_14433 : i32}
          : {f64} ->
          "kernels.fut:50:91-98"
          let {i32_res_14434 : f64} =
            sitofp i32 eta_p_14433 to f64
          in {i32_res_14434})
  "kernels.fut:50:71-82"
  let {opaque_res_14441 : [n_11508][m_11509]f64} =
    opaque(defunc_0_map_res_pretr_14718)
  let {zeroes__14571 : [m_11509]f64} =
    #[sequential]
    replicate([m_11509], 0.0f64)
  let {tab_iota_14599 : [m_11509]i64} =
    iota64(m_11509, 0i64, 1i64)
  let {withhacc_res_14614 : [m_11509]f64} =
    with_acc({([m_11509], {zeroes__14571},
              (\ {idx_14575 : i64,
                  x_14572 : f64,
                  y_14573 : f64}
                : {f64} ->
                let {binlam_res_14574 : f64} =
                  fadd64(x_14572, y_14573)
                in {binlam_res_14574},
              {0.0f64}))},
    \ {acc_cert_p_14576 : unit,
       acc_p_14577 : acc(acc_cert_p_14576, [m_11509], {f64})}
      : {acc(acc_cert_p_14576, [m_11509], {f64})} ->
      let {map_adjs_14717 : acc(acc_cert_p_14576, [m_11509], {f64})} =
        map(n_11508,
            {opaque_res_14441, acc_p_14577},
            \ {as_transformed_row_14560 : [m_11509]f64,
               free_adj_p_14578 : acc(acc_cert_p_14576, [m_11509], {f64})}
              : {acc(acc_cert_p_14576, [m_11509], {f64})} ->
              let {defunc_res_14715 : f64} =
                redomap(m_11509,
                        {as_transformed_row_14560, defunc_0_map_res_14719},
                        \ {eta_p_14673 : f64,
                           eta_p_14674 : f64}
                          : {f64} ->
                          "kernels.fut:50:53-56"
                          let {defunc_0_f_res_14675 : f64} =
                            fmul64(eta_p_14673, eta_p_14674)
                          in {defunc_0_f_res_14675},
                        {\ {eta_p_14565 : f64,
                            eta_p_14566 : f64}
                          : {f64} ->
                          "kernels.fut:50:39-62"
                          let {+_res_14567 : f64} =
                            fadd64(eta_p_14565, eta_p_14566)
                          in {+_res_14567},
                        {0.0f64}})
              let {binop_y_14582 : f64} =
                fmul64(2.0f64, defunc_res_14715)
              let {tab_14716 : acc(acc_cert_p_14576, [m_11509], {f64})} =
                map(m_11509,
                    {as_transformed_row_14560, tab_iota_14599, free_adj_p_14578},
                    \ {eta_p_14666 : f64,
                       i_14667 : i64,
                       free_adj_p_p_14668 : acc(acc_cert_p_14576, [m_11509], {f64})}
                      : {acc(acc_cert_p_14576, [m_11509], {f64})} ->
                      let {binop_y_adj_14669 : f64} =
                        fmul64(binop_y_14582, eta_p_14666)
                      let {acc_14671 : acc(acc_cert_p_14576, [m_11509], {f64})} =
                        update_acc_unsafe(free_adj_p_p_14668, {i_14667}, {binop_y_adj_14669})
                      in {acc_14671})
              in {tab_14716})
      in {map_adjs_14717})
  in {withhacc_res_14614}
}
