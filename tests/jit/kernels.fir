types {

}



fun
  noise_4659 (i_10057 : i64)
  : {i32} = {
  "kernels.fut:4:40-52"
  let {+_lhs_10058 : i64} =
    mul64(2654435761i64, i_10057)
  "kernels.fut:4:53-60"
  let {%_lhs_10060 : i64} =
    add64(12345i64, +_lhs_10058)
  "kernels.fut:4:62-67"
  let {i64_arg0_10065 : i64} =
    smod64(%_lhs_10060, 101i64)
  "kernels.fut:4:28-67"
  let {i64_res_14454 : i32} =
    sext i64 i64_arg0_10065 to i32
  "kernels.fut:4:69-73"
  let {noise_res_10069 : i32} =
    sub32(i64_res_14454, 50i32)
  in {noise_res_10069}
}

entry("first_descent",
      {n: i64,
       _: i64},
      {i64})
  entry_first_descent (n_14437 : i64,
                       nameless_14438 : i64)
  : {i64} = {
  "kernels.fut:120:12-20"
  let {xs_14455 : [n_14437]i32} =
    apply vector_4669(n_14437)
    : {[n_14437]i32#([], [0])}
  "kernels.fut:121:6-82"
  let {cond_14456 : bool} =
    slt64(1i64, n_14437)
  "kernels.fut:121:6-82"
  let {loop_cond_14457 : bool} =
    if cond_14456
    then {
      "kernels.fut:121:37-42"
      let {y_15178 : bool} =
        slt64(0i64, n_14437)
      "kernels.fut:121:37-42"
      let {index_certs_15179 : unit} =
        assert(y_15178, {"Index [", 0i64 : i64, "] out of bounds for array of shape [", n_14437 : i64, "]."})
      "kernels.fut:121:37-42"
      let {%_lhs_15180 : i32} =
        #{index_certs_15179}
        xs_14455[0i64]
      "kernels.fut:121:43-46"
      let {!=_lhs_15181 : i32} =
        smod32(%_lhs_15180, 7i32)
      "kernels.fut:121:37-72"
      let {cond_15182 : bool} =
        eq_i32(!=_lhs_15181, 0i32)
      "kernels.fut:121:37-72"
      let {cond_15183 : bool} =
        neg_bool cond_15182
      "kernels.fut:121:37-72"
      let {loop_cond_t_res_15184 : bool} =
        if cond_15183
        then {true} else {
          "kernels.fut:121:63-72"
          let {index_certs_15185 : unit} =
            assert(cond_14456, {"Index [", 1i64 : i64, "] out of bounds for array of shape [", n_14437 : i64, "]."})
          "kernels.fut:121:63-72"
          let {<_rhs_15186 : i32} =
            #{index_certs_15185}
            xs_14455[1i64]
          "kernels.fut:121:61-72"
          let {loop_cond_t_res_f_res_15187 : bool} =
            slt32(%_lhs_15180, <_rhs_15186)
          in {loop_cond_t_res_f_res_15187}
        }
        : {bool}
      in {loop_cond_t_res_15184}
    } else {false}
    : {bool}
  "kernels.fut:121:6-82"
  let {first_descent_res_14472 : bool,
       first_descent_res_14473 : i64} =
    loop {loop_while_14474 : bool,
          i_14475 : i64} = {loop_cond_14457, 0i64}
    while loop_while_14474 do {
      "kernels.fut:121:79-82"
      let {loopres_14476 : i64} =
        add64(1i64, i_14475)
      let {<_lhs_14477 : i64} =
        add64(2i64, i_14475)
      "kernels.fut:121:23-73"
      let {cond_14478 : bool} =
        slt64(<_lhs_14477, n_14437)
      "kernels.fut:121:23-73"
      let {loop_cond_14479 : bool} =
        if cond_14478
        then {
          "kernels.fut:121:37-42"
          let {x_15188 : bool} =
            sle64(0i64, loopres_14476)
          "kernels.fut:121:37-42"
          let {y_15189 : bool} =
            slt64(loopres_14476, n_14437)
          "kernels.fut:121:37-42"
          let {bounds_check_15190 : bool} =
            logand(x_15188, y_15189)
          "kernels.fut:121:37-42"
          let {index_certs_15191 : unit} =
            assert(bounds_check_15190, {"Index [", loopres_14476 : i64, "] out of bounds for array of shape [", n_14437 : i64, "]."})
          "kernels.fut:121:37-42"
          let {%_lhs_15192 : i32} =
            #{index_certs_15191}
            xs_14455[loopres_14476]
          "kernels.fut:121:43-46"
          let {!=_lhs_15193 : i32} =
            smod32(%_lhs_15192, 7i32)
          "kernels.fut:121:37-72"
          let {cond_15194 : bool} =
            eq_i32(!=_lhs_15193, 0i32)
          "kernels.fut:121:37-72"
          let {cond_15195 : bool} =
            neg_bool cond_15194
          "kernels.fut:121:37-72"
          let {loop_cond_t_res_15196 : bool} =
            if cond_15195
            then {true} else {
              "kernels.fut:121:63-72"
              let {x_15197 : bool} =
                sle64(0i64, <_lhs_14477)
              "kernels.fut:121:63-72"
              let {bounds_check_15198 : bool} =
                logand(cond_14478, x_15197)
              "kernels.fut:121:63-72"
              let {index_certs_15199 : unit} =
                assert(bounds_check_15198, {"Index [", <_lhs_14477 : i64, "] out of bounds for array of shape [", n_14437 : i64, "]."})
              "kernels.fut:121:63-72"
              let {<_rhs_15200 : i32} =
                #{index_certs_15199}
                xs_14455[<_lhs_14477]
              "kernels.fut:121:61-72"
              let {loop_cond_t_res_f_res_15201 : bool} =
                slt32(%_lhs_15192, <_rhs_15200)
              in {loop_cond_t_res_f_res_15201}
            }
            : {bool}
          in {loop_cond_t_res_15196}
        } else {false}
        : {bool}
      in {loop_cond_14479, loopres_14476}
    }
  in {first_descent_res_14473}
}

entry("affine_maps",
      {n: i64,
       _: i64},
      {i32,
       i32})
  entry_affine_maps (n_10342 : i64,
                     nameless_10343 : i64)
  : {i32,
     i32} = {
  "kernels.fut:17:81-89"
  let {map_arg1_14574 : [n_10342]i32} =
    apply vector_4669(n_10342)
    : {[n_10342]i32#([], [0])}
  "kernels.fut:17:3-90"
  let {defunc_0_reduce_res_15178 : i32,
       defunc_0_reduce_res_15179 : i32} =
    redomap(n_10342,
            {map_arg1_14574},
            \ {eta_p_15061 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:71-74"
              let {tmp_15063 : i32} =
                or32(1i32, eta_p_15061)
              in {tmp_15063, eta_p_15061},
            {\ {eta_p_14583 : i32,
                eta_p_14584 : i32,
                eta_p_14585 : i32,
                eta_p_14586 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:32-35"
              let {tmp_14587 : i32} =
                mul32(eta_p_14583, eta_p_14585)
              "kernels.fut:17:39-42"
              let {+_lhs_14588 : i32} =
                mul32(eta_p_14584, eta_p_14585)
              "kernels.fut:17:43-46"
              let {tmp_14589 : i32} =
                add32(eta_p_14586, +_lhs_14588)
              in {tmp_14587, tmp_14589},
            {1i32, 0i32}})
  in {defunc_0_reduce_res_15178, defunc_0_reduce_res_15179}
}

entry("running_maximum",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_running_maximum (n_10379 : i64,
                         nameless_10380 : i64)
  : {*[n_10379]i32} = {
  "kernels.fut:19:68-76"
  let {scan_arg2_14574 : [n_10379]i32} =
    apply vector_4669(n_10379)
    : {[n_10379]i32#([], [0])}
  "kernels.fut:19:43-76"
  let {defunc_0_scan_res_15178 : [n_10379]i32} =
    scanomap(n_10379,
             {scan_arg2_14574},
             \ {x_14576 : i32}
               : {i32} ->
               {x_14576},
             {\ {eta_p_14577 : i32,
                 eta_p_14578 : i32}
               : {i32} ->
               "kernels.fut:19:48-55"
               let {max_res_14579 : i32} =
                 smax32(eta_p_14577, eta_p_14578)
               in {max_res_14579},
             {-2147483648i32}})
  in {defunc_0_scan_res_15178}
}

entry("prefixes_kept",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32})
  entry_prefixes_kept (n_11523 : i64,
                       nameless_11524 : i64)
  : {*[n_11523]i32,
     *[n_11523]i32} = {
  "kernels.fut:45:26-34"
  let {scan_arg2_14574 : [n_11523]i32} =
    apply vector_4669(n_11523)
    : {[n_11523]i32#([], [0])}
  "kernels.fut:45:14-34"
  let {defunc_0_scan_res_15178 : [n_11523]i32} =
    scanomap(n_11523,
             {scan_arg2_14574},
             \ {x_14576 : i32}
               : {i32} ->
               {x_14576},
             {\ {eta_p_14577 : i32,
                 eta_p_14578 : i32}
               : {i32} ->
               "kernels.fut:45:19-22"
               let {defunc_0_op_res_14579 : i32} =
                 add32(eta_p_14577, eta_p_14578)
               in {defunc_0_op_res_14579},
             {0i32}})
  "kernels.fut:46:24-35"
  let {opaque_res_14580 : [n_11523]i32} =
    opaque(defunc_0_scan_res_15178)
  "kernels.fut:46:13-35"
  let {defunc_0_map_res_15179 : [n_11523]i32} =
    map(n_11523,
        {opaque_res_14580},
        \ {eta_p_14582 : i32}
          : {i32} ->
          "kernels.fut:46:17-22"
          let {lifted_lambda_res_14583 : i32} =
            mul32(2i32, eta_p_14582)
          in {lifted_lambda_res_14583})
  in {defunc_0_scan_res_15178, defunc_0_map_res_15179}
}

entry("orbits",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_orbits (n_12560 : i64,
                m_12561 : i64)
  : {*[n_12560][3i64]i32} = {
  "kernels.fut:77:86-96"
  let {map_arg1_14574 : [n_12560][3i64]i32} =
    apply matrix_4676(n_12560, 3i64)
    : {[n_12560][3i64]i32#([], [0])}
  "kernels.fut:77:3-96"
  let {defunc_0_map_res_pretr_15178 : [n_12560][3i64]i32} =
    map(n_12560,
        {map_arg1_14574},
        \ {as_transformed_row_14581 : [3i64]i32}
          : {[3i64]i32} ->
          "kernels.fut:77:18-83"
          let {lifted_lambda_res_14582 : [3i64]i32} =
            loop {v_14584 : [3i64]i32} = {as_transformed_row_14581}
            for _step_14583:i64 < m_12561 do {
              "kernels.fut:77:51-55"
              let {+_lhs_14585 : i32} =
                v_14584[1i64]
              "kernels.fut:77:56-59"
              let {tmp_14586 : i32} =
                add32(1i32, +_lhs_14585)
              "kernels.fut:77:61-65"
              let {*_lhs_14587 : i32} =
                v_14584[2i64]
              "kernels.fut:77:66-69"
              let {tmp_14588 : i32} =
                mul32(3i32, *_lhs_14587)
              "kernels.fut:77:71-75"
              let {-_lhs_14589 : i32} =
                v_14584[0i64]
              "kernels.fut:77:76-82"
              let {tmp_14591 : i32} =
                sub32(-_lhs_14589, +_lhs_14585)
              "kernels.fut:77:3-96"
              let {loopres_14592 : [3i64]i32} =
                [tmp_14586, tmp_14588, tmp_14591] : []i32
              in {loopres_14592}
            }
          in {lifted_lambda_res_14582})
  in {defunc_0_map_res_pretr_15178}
}

fun
  vector_4669 (n_10097 : i64)
  : {[n_10097]i32#([], [0])} = {
  "kernels.fut:5:40-56"
  let {bounds_invalid_upwards_14574 : bool} =
    slt64(n_10097, 0i64)
  "kernels.fut:5:40-56"
  let {valid_14575 : bool} =
    neg_bool bounds_invalid_upwards_14574
  "kernels.fut:5:40-56"
  let {range_valid_c_14576 : unit} =
    assert(valid_14575, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10097 : i64, " is invalid."})
  "kernels.fut:5:40-56"
  let {iota_res_14577 : [n_10097]i64} =
    #{range_valid_c_14576}
    iota64(n_10097, 0i64, 1i64)
  "kernels.fut:5:40-56"
  let {defunc_0_map_res_15178 : [n_10097]i32} =
    map(n_10097,
        {iota_res_14577},
        \ {eta_p_14579 : i64}
          : {i32} ->
          "kernels.fut:5:51-56"
          let {defunc_0_f_res_14580 : i32} =
            apply noise_4659(eta_p_14579)
            : {i32}
          in {defunc_0_f_res_14580})
  "kernels.fut:5:32-56"
  let {opaque_res_14456 : [n_10097]i32} =
    opaque(defunc_0_map_res_15178)
  in {opaque_res_14456}
}

entry("rotated",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_rotated (n_10576 : i64,
                 m_10577 : i64)
  : {*[n_10576]i32} = {
  "kernels.fut:25:44-52"
  let {xs_14645 : [n_10576]i32} =
    apply vector_4669(n_10576)
    : {[n_10576]i32#([], [0])}
  "kernels.fut:25:66-77"
  let {iota_res_14646 : [n_10576]i64} =
    iota64(n_10576, 0i64, 1i64)
  "kernels.fut:25:56-81"
  let {defunc_0_map_res_15178 : [n_10576]i32} =
    map(n_10576,
        {iota_res_14646, xs_14645},
        \ {eta_p_15061 : i64,
           eta_p_15062 : i32}
          : {i32} ->
          "kernels.fut:25:66-77"
          let {%_lhs_15063 : i64} =
            add64(m_10577, eta_p_15061)
          "kernels.fut:25:66-77"
          let {tmp_15064 : i64} =
            smod64(%_lhs_15063, n_10576)
          "kernels.fut:25:66-77"
          let {lifted_lambda_res_15065 : i32} =
            xs_14645[tmp_15064]
          "kernels.fut:25:61-64"
          let {defunc_0_f_res_15067 : i32} =
            sub32(lifted_lambda_res_15065, eta_p_15062)
          in {defunc_0_f_res_15067})
  in {defunc_0_map_res_15178}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32,
       *[][]i64,
       *[][]i8})
  entry_transposed (n_11104 : i64,
                    m_11105 : i64)
  : {*[m_11105][n_11104]i32,
     *[m_11105][n_11104]i64,
     *[m_11105][n_11104]i8} = {
  "kernels.fut:38:15-25"
  let {transpose_arg0_14645 : [n_11104][m_11105]i32} =
    apply matrix_4676(n_11104, m_11105)
    : {[n_11104][m_11105]i32#([], [0])}
  "kernels.fut:38:4-25"
  let {transpose_res_14646 : [m_11105][n_11104]i32} =
    rearrange(transpose_arg0_14645, (1, 0))
  "kernels.fut:38:66-76"
  let {map_arg1_14647 : [n_11104][m_11105]i32} =
    apply matrix_4676(n_11104, m_11105)
    : {[n_11104][m_11105]i32#([], [0])}
  "kernels.fut:38:47-128"
  let {defunc_0_map_res_pretr_15180 : [n_11104][m_11105]i8,
       defunc_0_map_res_pretr_15181 : [n_11104][m_11105]i64} =
    map(n_11104,
        {map_arg1_14647},
        \ {eta_p_15061 : [m_11105]i32}
          : {[m_11105]i8,
             [m_11105]i64} ->
          "kernels.fut:38:47-128"
          let {defunc_0_f_res_15178 : [m_11105]i8,
               defunc_0_f_res_15179 : [m_11105]i64} =
            map(m_11105,
                {eta_p_15061},
                \ {eta_p_15071 : i32}
                  : {i8,
                     i64} ->
                  "kernels.fut:38:56-63"
                  let {i32_res_15073 : i64} =
                    sext i32 eta_p_15071 to i64
                  "kernels.fut:38:109-115"
                  let {i32_res_15075 : i8} =
                    sext i32 eta_p_15071 to i8
                  in {i32_res_15075, i32_res_15073})
          in {defunc_0_f_res_15178, defunc_0_f_res_15179})
  "kernels.fut:38:39-77"
  let {opaque_res_14653 : [n_11104][m_11105]i64} =
    opaque(defunc_0_map_res_pretr_15181)
  "kernels.fut:38:28-78"
  let {transpose_res_14654 : [m_11105][n_11104]i64} =
    rearrange(opaque_res_14653, (1, 0))
  "kernels.fut:38:92-129"
  let {opaque_res_14660 : [n_11104][m_11105]i8} =
    opaque(defunc_0_map_res_pretr_15180)
  "kernels.fut:38:81-130"
  let {transpose_res_14661 : [m_11105][n_11104]i8} =
    rearrange(opaque_res_14660, (1, 0))
  in {transpose_res_14646, transpose_res_14654, transpose_res_14661}
}

entry("both_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32})
  entry_both_kinds (n_11470 : i64,
                    nameless_11471 : i64)
  : {i64,
     i64,
     [?0]i32#([], [2, 3]),
     [?1]i32#([], [2, 3])} = {
  "kernels.fut:42:55-63"
  let {partition_arg1_14645 : [n_11470]i32} =
    apply vector_4669(n_11470)
    : {[n_11470]i32#([], [0])}
  "kernels.fut:42:38-63"
  let {offsets_15179 : [n_11470]i64,
       offsets_15180 : [n_11470]i64,
       increments_15181 : [n_11470]i64} =
    scanomap(n_11470,
             {partition_arg1_14645},
             \ {x_15063 : i32}
               : {i64,
                  i64,
                  i64} ->
               "kernels.fut:42:48-53"
               let {lifted_lambda_res_15064 : bool} =
                 slt32(0i32, x_15063)
               "kernels.fut:42:38-63"
               let {cond_neg_15065 : bool} =
                 neg_bool lifted_lambda_res_15064
               "kernels.fut:42:38-63"
               let {defunc_0_lifted_p'_res_15066 : i64} =
                 btoi bool cond_neg_15065 to i64
               "kernels.fut:42:38-63"
               let {is_i_15067 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_15066, 0i64)
               "kernels.fut:42:38-63"
               let {part_res_15068 : i64} =
                 btoi bool is_i_15067 to i64
               "kernels.fut:42:38-63"
               let {part_res_15069 : i64,
                    part_res_15070 : i64} =
                 if is_i_15067
                 then {0i64, 0i64} else {
                   "kernels.fut:42:38-63"
                   let {is_i_15071 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_15066, 1i64)
                   "kernels.fut:42:38-63"
                   let {part_res_15072 : i64} =
                     if is_i_15071
                     then {1i64} else {2i64}
                     : {i64}
                   "kernels.fut:42:38-63"
                   let {part_res_15073 : i64} =
                     btoi bool is_i_15071 to i64
                   in {part_res_15072, part_res_15073}
                 }
                 : {i64,
                    i64}
               in {part_res_15068, part_res_15070, part_res_15069},
             {\ {x_14664 : i64,
                 x_14665 : i64,
                 y_14666 : i64,
                 y_14667 : i64}
               : {i64,
                  i64} ->
               "kernels.fut:42:38-63"
               let {z_14668 : i64} =
                 add_nw64(x_14664, y_14666)
               "kernels.fut:42:38-63"
               let {z_14669 : i64} =
                 add_nw64(x_14665, y_14667)
               in {z_14668, z_14669},
             {0i64, 0i64}})
  "kernels.fut:42:38-63"
  let {last_index_14670 : i64} =
    sub_nw64(n_11470, 1i64)
  "kernels.fut:42:38-63"
  let {is_empty_14671 : bool} =
    eq_i64(n_11470, 0i64)
  "kernels.fut:42:38-63"
  let {x_14672 : bool} =
    neg_bool is_empty_14671
  "kernels.fut:42:38-63"
  let {last_offset_14673 : i64} =
    if <fallback> x_14672
    then {
      "kernels.fut:42:38-63"
      let {x_15178 : i64} =
        offsets_15179[last_index_14670]
      in {x_15178}
    } else {0i64}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_size_14675 : i64} =
    if is_empty_14671
    then {0i64} else {last_offset_14673}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_dest_14676 : [n_11470]i32} =
    scratch(i32, n_11470)
  "kernels.fut:42:38-63"
  let {y_14677 : i64} =
    add_nw64(-1i64, partition_size_14675)
  "kernels.fut:42:38-63"
  let {partition_res_15182 : [n_11470]i32} =
    scatter(n_11470,
            {increments_15181, offsets_15179, offsets_15180, partition_arg1_14645},
            ([n_11470], 1, partition_dest_14676),
            \ {c_14679 : i64,
               offset_14680 : i64,
               offset_14681 : i64,
               v_14682 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:42:38-63"
              let {is_this_one_14683 : bool} =
                eq_i64(c_14679, 0i64)
              "kernels.fut:42:38-63"
              let {is_this_one_14684 : bool} =
                eq_i64(c_14679, 1i64)
              "kernels.fut:42:38-63"
              let {this_offset_14685 : i64} =
                add_nw64(y_14677, offset_14681)
              "kernels.fut:42:38-63"
              let {total_res_14686 : i64} =
                if is_this_one_14684
                then {this_offset_14685} else {-1i64}
                : {i64}
              "kernels.fut:42:38-63"
              let {this_offset_14687 : i64} =
                add_nw64(-1i64, offset_14680)
              "kernels.fut:42:38-63"
              let {total_res_14688 : i64} =
                if is_this_one_14683
                then {this_offset_14687} else {total_res_14686}
                : {i64}
              in {total_res_14688, v_14682})
  "kernels.fut:42:38-63"
  let {eq_x_z_14689 : bool} =
    eq_i64(0i64, last_offset_14673)
  "kernels.fut:42:38-63"
  let {p_and_eq_x_y_14690 : bool} =
    logand(x_14672, eq_x_z_14689)
  "kernels.fut:42:38-63"
  let {empty_slice_14691 : bool} =
    logor(is_empty_14671, p_and_eq_x_y_14690)
  "kernels.fut:42:38-63"
  let {m_14692 : i64} =
    sub64(partition_size_14675, 1i64)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_14693 : bool} =
    sle64(0i64, m_14692)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_14694 : bool} =
    slt64(m_14692, n_11470)
  "kernels.fut:42:38-63"
  let {i_lte_j_14695 : bool} =
    sle64(0i64, partition_size_14675)
  "kernels.fut:42:38-63"
  let {y_14696 : bool} =
    logand(zero_leq_i_p_m_t_s_14693, i_p_m_t_s_leq_w_14694)
  "kernels.fut:42:38-63"
  let {forwards_ok_14697 : bool} =
    logand(i_lte_j_14695, y_14696)
  "kernels.fut:42:38-63"
  let {ok_or_empty_14698 : bool} =
    logor(empty_slice_14691, forwards_ok_14697)
  "kernels.fut:42:38-63"
  let {index_certs_14699 : unit} =
    assert(ok_or_empty_14698, {"Index [", 0i64 : i64, ":", partition_size_14675 : i64, "] out of bounds for array of shape [", n_11470 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_14700 : [partition_size_14675]i32} =
    #{index_certs_14699}
    partition_res_15182[0i64 :+ partition_size_14675 * 1i64]
  "kernels.fut:42:38-63"
  let {j_m_i_14701 : i64} =
    sub64(n_11470, partition_size_14675)
  "kernels.fut:42:38-63"
  let {empty_slice_14702 : bool} =
    eq_i64(j_m_i_14701, 0i64)
  "kernels.fut:42:38-63"
  let {m_14703 : i64} =
    sub64(j_m_i_14701, 1i64)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_14704 : i64} =
    add64(partition_size_14675, m_14703)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_14705 : bool} =
    sle64(0i64, i_p_m_t_s_14704)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_14706 : bool} =
    slt64(i_p_m_t_s_14704, n_11470)
  "kernels.fut:42:38-63"
  let {i_lte_j_14707 : bool} =
    sle64(partition_size_14675, n_11470)
  "kernels.fut:42:38-63"
  let {y_14708 : bool} =
    logand(zero_leq_i_p_m_t_s_14705, i_p_m_t_s_leq_w_14706)
  "kernels.fut:42:38-63"
  let {forwards_ok_14709 : bool} =
    logand(i_lte_j_14707, y_14708)
  "kernels.fut:42:38-63"
  let {ok_or_empty_14710 : bool} =
    logor(empty_slice_14702, forwards_ok_14709)
  "kernels.fut:42:38-63"
  let {index_certs_14711 : unit} =
    assert(ok_or_empty_14710, {"Index [", partition_size_14675 : i64, ":", n_11470 : i64, "] out of bounds for array of shape [", n_11470 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_14712 : [j_m_i_14701]i32} =
    #{index_certs_14711}
    partition_res_15182[partition_size_14675 :+ j_m_i_14701 * 1i64]
  in {partition_size_14675, j_m_i_14701, tmp_14700, tmp_14712}
}

entry("small_bins",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_small_bins (n_11896 : i64,
                    nameless_11897 : i64)
  : {*[8i64]i32} = {
  "kernels.fut:53:12-20"
  let {xs_14645 : [n_11896]i32} =
    apply vector_4669(n_11896)
    : {[n_11896]i32#([], [0])}
  "kernels.fut:54:6-52"
  let {defunc_0_map_res_14650 : [8i64]i32} =
    replicate([8i64], 0i32)
  "kernels.fut:54:6-52"
  let {defunc_0_hist_res_15178 : [8i64]i32} =
    hist(n_11896,
    {xs_14645},
    {[8i64], 1i64, {defunc_0_map_res_14650},
    {0i32},
    \ {eta_p_14652 : i32,
       eta_p_14653 : i32}
      : {i32} ->
      "kernels.fut:54:11-14"
      let {defunc_0_op_res_14654 : i32} =
        add32(eta_p_14652, eta_p_14653)
      in {defunc_0_op_res_14654}},
    \ {eta_p_15061 : i32}
      : {i64,
         i32} ->
      "kernels.fut:54:31-40"
      let {i32_res_15063 : i64} =
        sext i32 eta_p_15061 to i64
      "kernels.fut:54:41-44"
      let {lifted_lambda_res_15064 : i64} =
        smod64(i32_res_15063, 9i64)
      in {lifted_lambda_res_15064, eta_p_15061})
  in {defunc_0_hist_res_15178}
}

entry("row_recurrences",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_row_recurrences (n_13936 : i64,
                         m_13937 : i64)
  : {*[n_13936][m_13937]i32} = {
  "kernels.fut:108:92-102"
  let {map_arg1_14645 : [n_13936][m_13937]i32} =
    apply matrix_4676(n_13936, m_13937)
    : {[n_13936][m_13937]i32#([], [0])}
  "kernels.fut:108:15-89"
  let {upper_bound_14647 : i64} =
    sub64(m_13937, 1i64)
  let {replicate_transformed_15277 : [n_13936][m_13937]i32} =
    copy(map_arg1_14645)
  "kernels.fut:108:3-102"
  let {defunc_0_map_res_pretr_15179 : [n_13936][m_13937]i32} =
    map(n_13936,
        {replicate_transformed_15277},
        \ {replicate_transformed_row_15278 : [m_13937]i32}
          : {[m_13937]i32} ->
          "kernels.fut:108:15-89"
          let {lifted_lambda_res_14650 : [m_13937]i32} =
            loop {ys_14652 : *[m_13937]i32} = {replicate_transformed_row_15278}
            for i_14651:i64 < upper_bound_14647 do {
              "kernels.fut:108:72-77"
              let {y_14653 : bool} =
                slt64(i_14651, m_13937)
              "kernels.fut:108:72-77"
              let {index_certs_14654 : unit} =
                assert(y_14653, {"Index [", i_14651 : i64, "] out of bounds for array of shape [", m_13937 : i64, "]."})
              "kernels.fut:108:72-77"
              let {*_rhs_14655 : i32} =
                #{index_certs_14654}
                ys_14652[i_14651]
              "kernels.fut:108:70-77"
              let {+_lhs_14656 : i32} =
                mul32(3i32, *_rhs_14655)
              "kernels.fut:108:85-88"
              let {+_rhs_14657 : i64} =
                add64(1i64, i_14651)
              "kernels.fut:108:80-89"
              let {x_14658 : bool} =
                sle64(0i64, +_rhs_14657)
              "kernels.fut:108:80-89"
              let {y_14659 : bool} =
                slt64(+_rhs_14657, m_13937)
              "kernels.fut:108:80-89"
              let {bounds_check_14660 : bool} =
                logand(x_14658, y_14659)
              "kernels.fut:108:80-89"
              let {index_certs_14661 : unit} =
                assert(bounds_check_14660, {"Index [", +_rhs_14657 : i64, "] out of bounds for array of shape [", m_13937 : i64, "]."})
              "kernels.fut:108:80-89"
              let {+_rhs_14662 : i32} =
                #{index_certs_14661}
                ys_14652[+_rhs_14657]
              "kernels.fut:108:78-89"
              let {tmp_14663 : i32} =
                add32(+_lhs_14656, +_rhs_14662)
              "kernels.fut:108:50-89"
              let {loopres_14664 : [m_13937]i32} =
                #{index_certs_14661}
                ys_14652 with [+_rhs_14657] = tmp_14663
              in {loopres_14664}
            }
          in {lifted_lambda_res_14650})
  in {defunc_0_map_res_pretr_15179}
}

#[noinline]
fun
  add_slowly_5111 (m_12737 : i64,
                   a_12738 : i64,
                   b_12739 : i64,
                   c_12740 : i64,
                   d_12741 : i64)
  : {i64,
     i64} = {
  "kernels.fut:82:62-67"
  let {d<{(*) 4 m}>_12742 : i64} =
    mul64(4i64, m_12737)
  "kernels.fut:82:89-116"
  let {bounds_invalid_upwards_14645 : bool} =
    slt64(m_12737, 0i64)
  "kernels.fut:82:89-116"
  let {valid_14646 : bool} =
    neg_bool bounds_invalid_upwards_14645
  "kernels.fut:82:89-116"
  let {range_valid_c_14647 : unit} =
    assert(valid_14646, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_12737 : i64, " is invalid."})
  "kernels.fut:82:89-116"
  let {defunc_0_map_res_14648 : [m_12737]i64} =
    #{range_valid_c_14647}
    iota64(m_12737, 0i64, 1i64)
  "kernels.fut:82:89-116"
  let {defunc_0_map_res_14649 : [m_12737]i64} =
    replicate([m_12737], 1i64)
  "kernels.fut:82:14-117"
  let {bounds_invalid_upwards_14580 : bool} =
    slt64(d<{(*) 4 m}>_12742, 0i64)
  "kernels.fut:82:14-117"
  let {valid_14581 : bool} =
    neg_bool bounds_invalid_upwards_14580
  "kernels.fut:82:14-117"
  let {range_valid_c_14582 : unit} =
    assert(valid_14581, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 4 m}>_12742 : i64, " is invalid."})
  "kernels.fut:82:14-117"
  let {defunc_0_map_res_14585 : [d<{(*) 4 m}>_12742]i64} =
    #{range_valid_c_14582}
    replicate([d<{(*) 4 m}>_12742], 0i64)
  "kernels.fut:82:14-117"
  let {defunc_0_map_res_14584 : [d<{(*) 4 m}>_12742]i64} =
    #{range_valid_c_14582}
    replicate([d<{(*) 4 m}>_12742], 0i64)
  "kernels.fut:82:14-117"
  let {defunc_0_hist_res_15178 : [d<{(*) 4 m}>_12742]i64,
       defunc_0_hist_res_15179 : [d<{(*) 4 m}>_12742]i64} =
    #{range_valid_c_14582}
    hist(m_12737,
    {defunc_0_map_res_14648, defunc_0_map_res_14649},
    {[d<{(*) 4 m}>_12742], 1i64, {defunc_0_map_res_14584, defunc_0_map_res_14585},
    {0i64, 0i64},
    \ {eta_p_14589 : i64,
       eta_p_14590 : i64,
       eta_p_14591 : i64,
       eta_p_14592 : i64}
      : {i64,
         i64} ->
      "kernels.fut:82:41-44"
      let {tmp_14593 : i64} =
        #{range_valid_c_14582}
        add64(eta_p_14589, eta_p_14591)
      "kernels.fut:82:48-51"
      let {tmp_14594 : i64} =
        #{range_valid_c_14582}
        add64(eta_p_14590, eta_p_14592)
      in {tmp_14593, tmp_14594}},
    \ {img_p_15061 : i64,
       img_p_15062 : i64}
      : {i64,
         i64,
         i64} ->
      "kernels.fut:82:81-86"
      let {lifted_lambda_res_15064 : i64} =
        smod64(img_p_15061, 2i64)
      in {lifted_lambda_res_15064, img_p_15061, img_p_15062})
  "kernels.fut:83:9-12"
  let {+_lhs_12779 : i64} =
    add64(a_12738, c_12740)
  "kernels.fut:83:15-22"
  let {y_12783 : bool} =
    slt64(2i64, d<{(*) 4 m}>_12742)
  "kernels.fut:83:15-22"
  let {index_certs_12785 : unit} =
    assert(y_12783, {"Index [", 2i64 : i64, "] out of bounds for array of shape [", d<{(*) 4 m}>_12742 : i64, "]."})
  "kernels.fut:83:15-22"
  let {add_slowly_res_12786 : i64} =
    #{index_certs_12785}
    defunc_0_hist_res_15178[2i64]
  "kernels.fut:83:13-24"
  let {tmp_12790 : i64} =
    add64(+_lhs_12779, add_slowly_res_12786)
  "kernels.fut:83:28-31"
  let {+_lhs_12792 : i64} =
    add64(b_12739, d_12741)
  "kernels.fut:83:34-41"
  let {y_12796 : bool} =
    slt64(3i64, d<{(*) 4 m}>_12742)
  "kernels.fut:83:34-41"
  let {index_certs_12798 : unit} =
    assert(y_12796, {"Index [", 3i64 : i64, "] out of bounds for array of shape [", d<{(*) 4 m}>_12742 : i64, "]."})
  "kernels.fut:83:34-41"
  let {add_slowly_res_12800 : i64} =
    #{index_certs_12798}
    defunc_0_hist_res_15179[3i64]
  "kernels.fut:83:32-43"
  let {tmp_12803 : i64} =
    add64(+_lhs_12792, add_slowly_res_12800)
  in {tmp_12790, tmp_12803}
}

entry("branches",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_branches (n_10192 : i64,
                  nameless_10193 : i64)
  : {*[n_10192]i32} = {
  "kernels.fut:9:12-20"
  let {xs_14715 : [n_10192]i32} =
    apply vector_4669(n_10192)
    : {[n_10192]i32#([], [0])}
  "kernels.fut:10:6-90"
  let {iota_res_14719 : [n_10192]i64} =
    iota64(n_10192, 0i64, 1i64)
  "kernels.fut:10:6-90"
  let {defunc_0_map_res_15189 : [n_10192]i32} =
    map(n_10192,
        {iota_res_14719},
        \ {eta_p_14721 : i64}
          : {i32} ->
          "kernels.fut:10:27-32"
          let {x_14722 : bool} =
            sle64(0i64, eta_p_14721)
          "kernels.fut:10:27-32"
          let {y_14723 : bool} =
            slt64(eta_p_14721, n_10192)
          "kernels.fut:10:27-32"
          let {bounds_check_14724 : bool} =
            logand(x_14722, y_14723)
          "kernels.fut:10:27-32"
          let {index_certs_14725 : unit} =
            assert(bounds_check_14724, {"Index [", eta_p_14721 : i64, "] out of bounds for array of shape [", n_10192 : i64, "]."})
          "kernels.fut:10:27-32"
          let {>_lhs_14726 : i32} =
            #{index_certs_14725}
            xs_14715[eta_p_14721]
          "kernels.fut:10:24-90"
          let {cond_14727 : bool} =
            slt32(0i32, >_lhs_14726)
          "kernels.fut:10:42-45"
          let {cond_t_res_14728 : bool} =
            slt64(0i64, eta_p_14721)
          "kernels.fut:10:6-90"
          let {x_14729 : bool} =
            logand(cond_14727, cond_t_res_14728)
          "kernels.fut:10:24-90"
          let {lifted_lambda_res_14730 : i32} =
            if x_14729
            then {
              "kernels.fut:10:56-63"
              let {zero_15178 : bool} =
                #{index_certs_14725}
                eq_i32(>_lhs_14726, 0i32)
              "kernels.fut:10:56-63"
              let {nonzero_15179 : bool} =
                neg_bool zero_15178
              "kernels.fut:10:56-63"
              let {nonzero_cert_15180 : unit} =
                assert(nonzero_15179, {"division by zero"})
              "kernels.fut:10:56-63"
              let {+_lhs_15181 : i32} =
                #{index_certs_14725, nonzero_cert_15180}
                sdiv32(1000i32, >_lhs_14726)
              "kernels.fut:10:71-74"
              let {+_rhs_15182 : i64} =
                sub64(eta_p_14721, 1i64)
              "kernels.fut:10:66-75"
              let {x_15183 : bool} =
                sle64(0i64, +_rhs_15182)
              "kernels.fut:10:66-75"
              let {y_15184 : bool} =
                slt64(+_rhs_15182, n_10192)
              "kernels.fut:10:66-75"
              let {bounds_check_15185 : bool} =
                logand(x_15183, y_15184)
              "kernels.fut:10:66-75"
              let {index_certs_15186 : unit} =
                assert(bounds_check_15185, {"Index [", +_rhs_15182 : i64, "] out of bounds for array of shape [", n_10192 : i64, "]."})
              "kernels.fut:10:66-75"
              let {+_rhs_15187 : i32} =
                #{index_certs_15186}
                xs_14715[+_rhs_15182]
              "kernels.fut:10:64-75"
              let {lifted_lambda_res_t_res_15188 : i32} =
                add32(+_lhs_15181, +_rhs_15187)
              in {lifted_lambda_res_t_res_15188}
            } else {
              "kernels.fut:10:87-90"
              let {lifted_lambda_res_f_res_14742 : i32} =
                #{index_certs_14725}
                mul32(3i32, >_lhs_14726)
              in {lifted_lambda_res_f_res_14742}
            }
            : {i32}
          in {lifted_lambda_res_14730})
  in {defunc_0_map_res_15189}
}

entry("windows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_windows (n_10769 : i64,
                 m_10770 : i64)
  : {*[n_10769]i32} = {
  "kernels.fut:32:20-25"
  let {d<{(+) n m}>_14715 : i64} =
    add64(n_10769, m_10770)
  "kernels.fut:32:12-25"
  let {xs_14716 : [d<{(+) n m}>_14715]i32} =
    apply vector_4669(d<{(+) n m}>_14715)
    : {[d<{(+) n m}>_14715]i32#([], [0])}
  "kernels.fut:33:6-69"
  let {bounds_invalid_upwards_14717 : bool} =
    slt64(n_10769, 0i64)
  "kernels.fut:33:6-69"
  let {valid_14718 : bool} =
    neg_bool bounds_invalid_upwards_14717
  "kernels.fut:33:6-69"
  let {range_valid_c_14719 : unit} =
    assert(valid_14718, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10769 : i64, " is invalid."})
  "kernels.fut:33:6-69"
  let {iota_res_14720 : [n_10769]i64} =
    #{range_valid_c_14719}
    iota64(n_10769, 0i64, 1i64)
  "kernels.fut:33:6-69"
  let {defunc_0_map_res_15178 : [n_10769]i32} =
    map(n_10769,
        {iota_res_14720},
        \ {eta_p_14722 : i64}
          : {i32} ->
          "kernels.fut:33:24-69"
          let {lifted_lambda_res_14723 : i32} =
            loop {sum_14725 : i32} = {0i32}
            for k_14724:i64 < m_10770 do {
              "kernels.fut:33:52-57"
              let {+_lhs_14726 : i32} =
                mul32(3i32, sum_14725)
              "kernels.fut:33:65-68"
              let {+_rhs_14727 : i64} =
                add64(eta_p_14722, k_14724)
              "kernels.fut:33:60-69"
              let {x_14728 : bool} =
                sle64(0i64, +_rhs_14727)
              "kernels.fut:33:60-69"
              let {y_14729 : bool} =
                slt64(+_rhs_14727, d<{(+) n m}>_14715)
              "kernels.fut:33:60-69"
              let {bounds_check_14730 : bool} =
                logand(x_14728, y_14729)
              "kernels.fut:33:60-69"
              let {index_certs_14731 : unit} =
                assert(bounds_check_14730, {"Index [", +_rhs_14727 : i64, "] out of bounds for array of shape [", d<{(+) n m}>_14715 : i64, "]."})
              "kernels.fut:33:60-69"
              let {+_rhs_14732 : i32} =
                #{index_certs_14731}
                xs_14716[+_rhs_14727]
              "kernels.fut:33:58-69"
              let {loopres_14733 : i32} =
                add32(+_lhs_14726, +_rhs_14732)
              in {loopres_14733}
            }
          in {lifted_lambda_res_14723})
  in {defunc_0_map_res_15178}
}

entry("overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_overrun (n_10845 : i64,
                 m_10846 : i64)
  : {*[n_10845]i32} = {
  "kernels.fut:35:44-52"
  let {xs_14715 : [n_10845]i32} =
    apply vector_4669(n_10845)
    : {[n_10845]i32#([], [0])}
  "kernels.fut:35:56-87"
  let {iota_res_14719 : [n_10845]i64} =
    iota64(n_10845, 0i64, 1i64)
  "kernels.fut:35:56-87"
  let {defunc_0_map_res_15178 : [n_10845]i32} =
    map(n_10845,
        {iota_res_14719},
        \ {eta_p_14721 : i64}
          : {i32} ->
          "kernels.fut:35:79-82"
          let {+_lhs_14722 : i64} =
            add64(m_10846, eta_p_14721)
          "kernels.fut:35:74-83"
          let {x_14723 : bool} =
            sle64(0i64, +_lhs_14722)
          "kernels.fut:35:74-83"
          let {y_14724 : bool} =
            slt64(+_lhs_14722, n_10845)
          "kernels.fut:35:74-83"
          let {bounds_check_14725 : bool} =
            logand(x_14723, y_14724)
          "kernels.fut:35:74-83"
          let {index_certs_14726 : unit} =
            assert(bounds_check_14725, {"Index [", +_lhs_14722 : i64, "] out of bounds for array of shape [", n_10845 : i64, "]."})
          "kernels.fut:35:74-83"
          let {+_lhs_14727 : i32} =
            #{index_certs_14726}
            xs_14715[+_lhs_14722]
          "kernels.fut:35:84-87"
          let {lifted_lambda_res_14728 : i32} =
            add32(1i32, +_lhs_14727)
          in {lifted_lambda_res_14728})
  in {defunc_0_map_res_15178}
}

entry("collatz",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_collatz (n_10263 : i64,
                 nameless_10264 : i64)
  : {*[n_10263]i32} = {
  "kernels.fut:13:3-14:79"
  let {bounds_invalid_upwards_14771 : bool} =
    slt64(n_10263, 0i64)
  "kernels.fut:13:3-14:79"
  let {valid_14772 : bool} =
    neg_bool bounds_invalid_upwards_14771
  "kernels.fut:13:3-14:79"
  let {range_valid_c_14773 : unit} =
    assert(valid_14772, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10263 : i64, " is invalid."})
  "kernels.fut:13:3-14:79"
  let {iota_res_14774 : [n_10263]i64} =
    #{range_valid_c_14773}
    iota64(n_10263, 0i64, 1i64)
  "kernels.fut:13:3-14:79"
  let {defunc_0_map_res_15179 : [n_10263]i32} =
    map(n_10263,
        {iota_res_14774},
        \ {eta_p_14776 : i64}
          : {i32} ->
          "kernels.fut:13:41-50"
          let {i64_res_14777 : i32} =
            sext i64 eta_p_14776 to i32
          "kernels.fut:13:51-54"
          let {tmp_14778 : i32} =
            add32(1i32, i64_res_14777)
          "kernels.fut:13:22-14:76"
          let {loop_cond_14779 : bool} =
            slt32(1i32, tmp_14778)
          "kernels.fut:13:22-14:76"
          let {lifted_lambda_res_14780 : bool,
               lifted_lambda_res_14781 : i32,
               lifted_lambda_res_14782 : i32} =
            loop {loop_while_14783 : bool,
                  x_14784 : i32,
                  steps_14785 : i32} = {loop_cond_14779, tmp_14778, 0i32}
            while loop_while_14783 do {
              "kernels.fut:14:30-33"
              let {==_lhs_14786 : i32} =
                smod32(x_14784, 2i32)
              "kernels.fut:14:25-64"
              let {cond_14787 : bool} =
                eq_i32(==_lhs_14786, 0i32)
              "kernels.fut:14:25-64"
              let {tmp_14788 : i32} =
                if cond_14787
                then {
                  "kernels.fut:14:46-49"
                  let {tmp_t_res_15178 : i32} =
                    sdiv32(x_14784, 2i32)
                  in {tmp_t_res_15178}
                } else {
                  "kernels.fut:14:57-60"
                  let {+_lhs_14790 : i32} =
                    mul32(3i32, x_14784)
                  "kernels.fut:14:61-64"
                  let {tmp_f_res_14791 : i32} =
                    add32(1i32, +_lhs_14790)
                  in {tmp_f_res_14791}
                }
                : {i32}
              "kernels.fut:14:72-75"
              let {tmp_14792 : i32} =
                add32(1i32, steps_14785)
              "kernels.fut:13:70-73"
              let {loop_cond_14793 : bool} =
                slt32(1i32, tmp_14788)
              in {loop_cond_14793, tmp_14788, tmp_14792}
            }
          in {lifted_lambda_res_14782})
  in {defunc_0_map_res_15179}
}

entry("clamped",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_clamped (n_10463 : i64,
                 nameless_10464 : i64)
  : {*[n_10463]i32} = {
  "kernels.fut:22:12-20"
  let {xs_14771 : [n_10463]i32} =
    apply vector_4669(n_10463)
    : {[n_10463]i32#([], [0])}
  "kernels.fut:23:6-79"
  let {iota_res_14775 : [n_10463]i64} =
    iota64(n_10463, 0i64, 1i64)
  "kernels.fut:23:66-69"
  let {min_arg0_14776 : i64} =
    sub64(n_10463, 1i64)
  "kernels.fut:23:6-79"
  let {defunc_0_map_res_15178 : [n_10463]i32} =
    map(n_10463,
        {iota_res_14775},
        \ {eta_p_14778 : i64}
          : {i32} ->
          "kernels.fut:23:40-43"
          let {max_arg1_14779 : i64} =
            sub64(eta_p_14778, 2i64)
          "kernels.fut:23:27-43"
          let {max_res_14780 : i64} =
            smax64(0i64, max_arg1_14779)
          "kernels.fut:23:24-45"
          let {x_14781 : bool} =
            sle64(0i64, max_res_14780)
          "kernels.fut:23:24-45"
          let {y_14782 : bool} =
            slt64(max_res_14780, n_10463)
          "kernels.fut:23:24-45"
          let {bounds_check_14783 : bool} =
            logand(x_14781, y_14782)
          "kernels.fut:23:24-45"
          let {index_certs_14784 : unit} =
            assert(bounds_check_14783, {"Index [", max_res_14780 : i64, "] out of bounds for array of shape [", n_10463 : i64, "]."})
          "kernels.fut:23:24-45"
          let {+_lhs_14785 : i32} =
            #{index_certs_14784}
            xs_14771[max_res_14780]
          "kernels.fut:23:74-77"
          let {min_arg1_14786 : i64} =
            add64(1i64, eta_p_14778)
          "kernels.fut:23:55-77"
          let {min_res_14787 : i64} =
            smin64(min_arg0_14776, min_arg1_14786)
          "kernels.fut:23:52-79"
          let {x_14788 : bool} =
            sle64(0i64, min_res_14787)
          "kernels.fut:23:52-79"
          let {y_14789 : bool} =
            slt64(min_res_14787, n_10463)
          "kernels.fut:23:52-79"
          let {bounds_check_14790 : bool} =
            logand(x_14788, y_14789)
          "kernels.fut:23:52-79"
          let {index_certs_14791 : unit} =
            assert(bounds_check_14790, {"Index [", min_res_14787 : i64, "] out of bounds for array of shape [", n_10463 : i64, "]."})
          "kernels.fut:23:52-79"
          let {*_rhs_14792 : i32} =
            #{index_certs_14791}
            xs_14771[min_res_14787]
          "kernels.fut:23:50-79"
          let {+_rhs_14793 : i32} =
            mul32(2i32, *_rhs_14792)
          "kernels.fut:23:46-79"
          let {lifted_lambda_res_14794 : i32} =
            add32(+_lhs_14785, +_rhs_14793)
          in {lifted_lambda_res_14794})
  in {defunc_0_map_res_15178}
}

entry("positives",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_positives (n_11309 : i64,
                   nameless_11310 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:40:51-59"
  let {filter_arg1_14771 : [n_11309]i32} =
    apply vector_4669(n_11309)
    : {[n_11309]i32#([], [0])}
  "kernels.fut:40:37-59"
  let {defunc_0_scan_res_15180 : [n_11309]i64,
       defunc_0_map_res_15181 : [n_11309]i64} =
    scanomap(n_11309,
             {filter_arg1_14771},
             \ {eta_p_15069 : i32}
               : {i64,
                  i64} ->
               "kernels.fut:40:44-49"
               let {lifted_lambda_res_15070 : bool} =
                 slt32(0i32, eta_p_15069)
               "kernels.fut:40:37-59"
               let {defunc_0_f_res_15071 : i64} =
                 btoi bool lifted_lambda_res_15070 to i64
               in {defunc_0_f_res_15071, defunc_0_f_res_15071},
             {\ {eta_p_14778 : i64,
                 eta_p_14779 : i64}
               : {i64} ->
               "kernels.fut:40:37-59"
               let {defunc_0_op_res_14780 : i64} =
                 add64(eta_p_14778, eta_p_14779)
               in {defunc_0_op_res_14780},
             {0i64}})
  "kernels.fut:40:37-59"
  let {cond_14781 : bool} =
    eq_i64(n_11309, 0i64)
  "kernels.fut:40:37-59"
  let {x_14782 : bool} =
    neg_bool cond_14781
  "kernels.fut:40:37-59"
  let {tmp_14783 : i64} =
    sub64(n_11309, 1i64)
  "kernels.fut:40:37-59"
  let {x_14784 : bool} =
    sle64(0i64, tmp_14783)
  "kernels.fut:40:37-59"
  let {y_14785 : bool} =
    slt64(tmp_14783, n_11309)
  "kernels.fut:40:37-59"
  let {bounds_check_14786 : bool} =
    logand(x_14784, y_14785)
  "kernels.fut:40:37-59"
  let {protect_assert_disj_14787 : bool} =
    logor(cond_14781, bounds_check_14786)
  "kernels.fut:40:37-59"
  let {index_certs_14788 : unit} =
    assert(protect_assert_disj_14787, {"Index [", tmp_14783 : i64, "] out of bounds for array of shape [", n_11309 : i64, "]."})
  "kernels.fut:40:37-59"
  let {m_f_res_14789 : i64} =
    #{index_certs_14788}
    if <fallback> x_14782
    then {
      "kernels.fut:40:37-59"
      let {x_15178 : i64} =
        defunc_0_scan_res_15180[tmp_14783]
      in {x_15178}
    } else {0i64}
    : {i64}
  "kernels.fut:40:37-59"
  let {m_14791 : i64} =
    if cond_14781
    then {0i64} else {m_f_res_14789}
    : {i64}
  "kernels.fut:40:37-59"
  let {scatter_arg_14798 : [m_14791]i32} =
    scratch(i32, m_14791)
  "kernels.fut:40:37-59"
  let {scatter_res_15182 : [m_14791]i32} =
    scatter(n_11309,
            {defunc_0_map_res_15181, defunc_0_scan_res_15180, filter_arg1_14771},
            ([m_14791], 1, scatter_arg_14798),
            \ {eta_p_15061 : i64,
               eta_p_15062 : i64,
               write_value_15063 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:40:37-59"
              let {cond_15064 : bool} =
                eq_i64(eta_p_15061, 1i64)
              "kernels.fut:40:37-59"
              let {lifted_lambda_res_15065 : i64} =
                if cond_15064
                then {
                  "kernels.fut:40:37-59"
                  let {lifted_lambda_res_t_res_15179 : i64} =
                    sub64(eta_p_15062, 1i64)
                  in {lifted_lambda_res_t_res_15179}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_15065, write_value_15063})
  in {m_14791, scatter_res_15182}
}

entry("squares",
      {n: i64,
       _: i64},
      {*[]f32})
  entry_squares (n_12278 : i64,
                 nameless_12279 : i64)
  : {*[n_12278]f32} = {
  "kernels.fut:68:66-110"
  let {bounds_invalid_upwards_14771 : bool} =
    slt64(n_12278, 0i64)
  "kernels.fut:68:66-110"
  let {valid_14772 : bool} =
    neg_bool bounds_invalid_upwards_14771
  "kernels.fut:68:66-110"
  let {range_valid_c_14773 : unit} =
    assert(valid_14772, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12278 : i64, " is invalid."})
  "kernels.fut:68:66-110"
  let {iota_res_14774 : [n_12278]i64} =
    #{range_valid_c_14773}
    iota64(n_12278, 0i64, 1i64)
  "kernels.fut:68:66-110"
  let {defunc_0_map_res_15178 : [n_12278]f32} =
    map(n_12278,
        {iota_res_14774},
        \ {eta_p_14776 : i64}
          : {f32} ->
          "kernels.fut:68:99-102"
          let {i64_arg0_14777 : i64} =
            add64(1i64, eta_p_14776)
          "kernels.fut:68:88-102"
          let {i64_res_14778 : f32} =
            sitofp i64 i64_arg0_14777 to f32
          "kernels.fut:68:104-110"
          let {+_rhs_14779 : f32} =
            fdiv32(i64_res_14778, 8192.0f32)
          "kernels.fut:68:86-110"
          let {lifted_lambda_res_14780 : f32} =
            fadd32(1.0f32, +_rhs_14779)
          in {lifted_lambda_res_14780})
  "kernels.fut:68:58-111"
  let {opaque_res_14781 : [n_12278]f32} =
    opaque(defunc_0_map_res_15178)
  "kernels.fut:68:35-112"
  let {defunc_0_map_res_15179 : [n_12278]f32} =
    map(n_12278,
        {opaque_res_14781},
        \ {eta_p_14783 : f32}
          : {f32} ->
          "kernels.fut:68:48-51"
          let {-_lhs_14784 : f32} =
            fmul32(eta_p_14783, eta_p_14783)
          "kernels.fut:68:52-55"
          let {lifted_lambda_res_14785 : f32} =
            fsub32(-_lhs_14784, 1.0f32)
          in {lifted_lambda_res_14785})
  in {defunc_0_map_res_15179}
}

entry("narrow_indices",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_indices (n_12400 : i64,
                        m_12401 : i64)
  : {*[n_12400]i32} = {
  "kernels.fut:71:20-25"
  let {d<{(+) n 3}>_14771 : i64} =
    add64(3i64, n_12400)
  "kernels.fut:71:12-25"
  let {xs_14772 : [d<{(+) n 3}>_14771]i32} =
    apply vector_4669(d<{(+) n 3}>_14771)
    : {[d<{(+) n 3}>_14771]i32#([], [0])}
  "kernels.fut:72:6-122"
  let {bounds_invalid_upwards_14773 : bool} =
    slt64(n_12400, 0i64)
  "kernels.fut:72:6-122"
  let {valid_14774 : bool} =
    neg_bool bounds_invalid_upwards_14773
  "kernels.fut:72:6-122"
  let {range_valid_c_14775 : unit} =
    assert(valid_14774, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12400 : i64, " is invalid."})
  "kernels.fut:72:6-122"
  let {iota_res_14776 : [n_12400]i64} =
    #{range_valid_c_14775}
    iota64(n_12400, 0i64, 1i64)
  "kernels.fut:72:45-54"
  let {i64_res_14777 : i32} =
    sext i64 m_12401 to i32
  "kernels.fut:72:6-122"
  let {defunc_0_map_res_15178 : [n_12400]i32} =
    map(n_12400,
        {iota_res_14776},
        \ {eta_p_14779 : i64}
          : {i32} ->
          "kernels.fut:72:33-42"
          let {i64_res_14780 : i32} =
            sext i64 eta_p_14779 to i32
          "kernels.fut:72:43-54"
          let {at_14781 : i32} =
            add32(i64_res_14777, i64_res_14780)
          "kernels.fut:72:87-90"
          let {max_arg1_14783 : i32} =
            sub32(i64_res_14780, 1i32)
          "kernels.fut:72:61-90"
          let {max_res_14784 : i32} =
            smax32(0i32, max_arg1_14783)
          "kernels.fut:72:58-92"
          let {+_lhs_14785 : i64} =
            sext i32 max_res_14784 to i64
          "kernels.fut:72:58-92"
          let {x_14786 : bool} =
            sle64(0i64, +_lhs_14785)
          "kernels.fut:72:58-92"
          let {y_14787 : bool} =
            slt64(+_lhs_14785, d<{(+) n 3}>_14771)
          "kernels.fut:72:58-92"
          let {bounds_check_14788 : bool} =
            logand(x_14786, y_14787)
          "kernels.fut:72:58-92"
          let {index_certs_14789 : unit} =
            assert(bounds_check_14788, {"Index [", +_lhs_14785 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_14771 : i64, "]."})
          "kernels.fut:72:58-92"
          let {+_lhs_14790 : i32} =
            #{index_certs_14789}
            xs_14772[+_lhs_14785]
          "kernels.fut:72:113-116"
          let {+_rhs_14791 : i32} =
            add32(3i32, i64_res_14780)
          "kernels.fut:72:95-117"
          let {+_rhs_14792 : i64} =
            sext i32 +_rhs_14791 to i64
          "kernels.fut:72:95-117"
          let {x_14793 : bool} =
            sle64(0i64, +_rhs_14792)
          "kernels.fut:72:95-117"
          let {y_14794 : bool} =
            slt64(+_rhs_14792, d<{(+) n 3}>_14771)
          "kernels.fut:72:95-117"
          let {bounds_check_14795 : bool} =
            logand(x_14793, y_14794)
          "kernels.fut:72:95-117"
          let {index_certs_14796 : unit} =
            assert(bounds_check_14795, {"Index [", +_rhs_14792 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_14771 : i64, "]."})
          "kernels.fut:72:95-117"
          let {+_rhs_14797 : i32} =
            #{index_certs_14796}
            xs_14772[+_rhs_14792]
          "kernels.fut:72:93-117"
          let {+_lhs_14798 : i32} =
            add32(+_lhs_14790, +_rhs_14797)
          "kernels.fut:72:118-122"
          let {lifted_lambda_res_14799 : i32} =
            add32(at_14781, +_lhs_14798)
          in {lifted_lambda_res_14799})
  in {defunc_0_map_res_15178}
}

entry("narrow_overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_overrun (n_12477 : i64,
                        m_12478 : i64)
  : {*[n_12477]i32} = {
  "kernels.fut:74:51-59"
  let {xs_14771 : [n_12477]i32} =
    apply vector_4669(n_12477)
    : {[n_12477]i32#([], [0])}
  "kernels.fut:74:63-100"
  let {iota_res_14775 : [n_12477]i64} =
    iota64(n_12477, 0i64, 1i64)
  "kernels.fut:74:63-100"
  let {defunc_0_map_res_15178 : [n_12477]i32} =
    map(n_12477,
        {iota_res_14775},
        \ {eta_p_14777 : i64}
          : {i32} ->
          "kernels.fut:74:95-98"
          let {i64_arg0_14778 : i64} =
            add64(m_12478, eta_p_14777)
          "kernels.fut:74:84-98"
          let {i64_res_14779 : i32} =
            sext i64 i64_arg0_14778 to i32
          "kernels.fut:74:81-100"
          let {tmp_14780 : i64} =
            sext i32 i64_res_14779 to i64
          "kernels.fut:74:81-100"
          let {x_14781 : bool} =
            sle64(0i64, tmp_14780)
          "kernels.fut:74:81-100"
          let {y_14782 : bool} =
            slt64(tmp_14780, n_12477)
          "kernels.fut:74:81-100"
          let {bounds_check_14783 : bool} =
            logand(x_14781, y_14782)
          "kernels.fut:74:81-100"
          let {index_certs_14784 : unit} =
            assert(bounds_check_14783, {"Index [", tmp_14780 : i64, "] out of bounds for array of shape [", n_12477 : i64, "]."})
          "kernels.fut:74:81-100"
          let {lifted_lambda_res_14785 : i32} =
            #{index_certs_14784}
            xs_14771[tmp_14780]
          in {lifted_lambda_res_14785})
  in {defunc_0_map_res_15178}
}

entry("inner_map",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_inner_map (n_14357 : i64,
                   m_14358 : i64)
  : {*[n_14357]i32} = {
  "kernels.fut:117:107-117"
  let {map_arg1_14771 : [n_14357][m_14358]i32} =
    apply matrix_4676(n_14357, m_14358)
    : {[n_14357][m_14358]i32#([], [0])}
  "kernels.fut:117:86-91"
  let {y_14778 : bool} =
    slt64(0i64, m_14358)
  "kernels.fut:117:86-91"
  let {index_certs_14779 : unit} =
    assert(y_14778, {"Index [", 0i64 : i64, "] out of bounds for array of shape [", m_14358 : i64, "]."})
  "kernels.fut:117:94-103"
  let {i64_res_14781 : i32} =
    sext i64 m_14358 to i32
  "kernels.fut:117:92-103"
  let {zero_14782 : bool} =
    eq_i32(i64_res_14781, 0i32)
  "kernels.fut:117:92-103"
  let {nonzero_14783 : bool} =
    neg_bool zero_14782
  "kernels.fut:117:92-103"
  let {nonzero_cert_14784 : unit} =
    assert(nonzero_14783, {"division by zero"})
  "kernels.fut:117:37-117"
  let {defunc_0_map_res_15179 : [n_14357]i32} =
    map(n_14357,
        {map_arg1_14771},
        \ {eta_p_14773 : [m_14358]i32}
          : {i32} ->
          "kernels.fut:117:66-78"
          let {defunc_0_map_res_15178 : [m_14358]i32} =
            map(m_14358,
                {eta_p_14773},
                \ {eta_p_14775 : i32}
                  : {i32} ->
                  "kernels.fut:117:70-75"
                  let {lifted_lambda_res_14776 : i32} =
                    mul32(3i32, eta_p_14775)
                  in {lifted_lambda_res_14776})
          "kernels.fut:117:58-78"
          let {opaque_res_14777 : [m_14358]i32} =
            opaque(defunc_0_map_res_15178)
          "kernels.fut:117:86-91"
          let {%_lhs_14780 : i32} =
            #{index_certs_14779}
            eta_p_14773[0i64]
          "kernels.fut:117:92-103"
          let {tmp_14785 : i32} =
            #{nonzero_cert_14784}
            smod32(%_lhs_14780, i64_res_14781)
          "kernels.fut:117:83-104"
          let {tmp_14786 : i64} =
            sext i32 tmp_14785 to i64
          "kernels.fut:117:83-104"
          let {x_14787 : bool} =
            sle64(0i64, tmp_14786)
          "kernels.fut:117:83-104"
          let {y_14788 : bool} =
            slt64(tmp_14786, m_14358)
          "kernels.fut:117:83-104"
          let {bounds_check_14789 : bool} =
            logand(x_14787, y_14788)
          "kernels.fut:117:83-104"
          let {index_certs_14790 : unit} =
            assert(bounds_check_14789, {"Index [", tmp_14786 : i64, "] out of bounds for array of shape [", m_14358 : i64, "]."})
          "kernels.fut:117:83-104"
          let {lifted_lambda_res_14791 : i32} =
            #{index_certs_14790}
            opaque_res_14777[tmp_14786]
          in {lifted_lambda_res_14791})
  in {defunc_0_map_res_15179}
}

entry("own_tables",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_tables (n_10670 : i64,
                    m_10671 : i64)
  : {*[n_10670]i32} = {
  "kernels.fut:29:8-16"
  let {map_arg1_14805 : [n_10670]i32} =
    apply vector_4669(n_10670)
    : {[n_10670]i32#([], [0])}
  "kernels.fut:28:39-44"
  let {d<{(+) m 1}>_14808 : i64} =
    add64(1i64, m_10671)
  "kernels.fut:28:14-113"
  let {x_14830 : bool} =
    sle64(0i64, m_10671)
  "kernels.fut:28:14-113"
  let {y_14831 : bool} =
    slt64(m_10671, d<{(+) m 1}>_14808)
  "kernels.fut:28:14-113"
  let {bounds_check_14832 : bool} =
    logand(x_14830, y_14831)
  "kernels.fut:28:14-113"
  let {index_certs_14833 : unit} =
    assert(bounds_check_14832, {"Index [", m_10671 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14808 : i64, "]."})
  "kernels.fut:28:3-29:16"
  let {defunc_0_map_res_15178 : [n_10670]i32} =
    map(n_10670,
        {map_arg1_14805},
        \ {eta_p_14807 : i32}
          : {i32} ->
          "kernels.fut:28:28-47"
          let {defunc_0_map_res_14809 : [d<{(+) m 1}>_14808]i32} =
            replicate([d<{(+) m 1}>_14808], eta_p_14807)
          "kernels.fut:28:15-109"
          let {tmp_14810 : [d<{(+) m 1}>_14808]i32} =
            loop {table_14812 : *[d<{(+) m 1}>_14808]i32} = {defunc_0_map_res_14809}
            for i_14811:i64 < m_10671 do {
              "kernels.fut:28:86-94"
              let {y_14813 : bool} =
                slt64(i_14811, d<{(+) m 1}>_14808)
              "kernels.fut:28:86-94"
              let {index_certs_14814 : unit} =
                assert(y_14813, {"Index [", i_14811 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14808 : i64, "]."})
              "kernels.fut:28:86-94"
              let {*_rhs_14815 : i32} =
                #{index_certs_14814}
                table_14812[i_14811]
              "kernels.fut:28:84-94"
              let {+_lhs_14816 : i32} =
                mul32(3i32, *_rhs_14815)
              "kernels.fut:28:105-108"
              let {+_rhs_14817 : i64} =
                sdiv64(i_14811, 2i64)
              "kernels.fut:28:97-109"
              let {x_14818 : bool} =
                sle64(0i64, +_rhs_14817)
              "kernels.fut:28:97-109"
              let {y_14819 : bool} =
                slt64(+_rhs_14817, d<{(+) m 1}>_14808)
              "kernels.fut:28:97-109"
              let {bounds_check_14820 : bool} =
                logand(x_14818, y_14819)
              "kernels.fut:28:97-109"
              let {index_certs_14821 : unit} =
                assert(bounds_check_14820, {"Index [", +_rhs_14817 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14808 : i64, "]."})
              "kernels.fut:28:97-109"
              let {+_rhs_14822 : i32} =
                #{index_certs_14821}
                table_14812[+_rhs_14817]
              "kernels.fut:28:95-109"
              let {tmp_14823 : i32} =
                add32(+_lhs_14816, +_rhs_14822)
              "kernels.fut:28:75-78"
              let {tmp_14824 : i64} =
                add64(1i64, i_14811)
              "kernels.fut:28:61-109"
              let {x_14825 : bool} =
                sle64(0i64, tmp_14824)
              "kernels.fut:28:61-109"
              let {y_14826 : bool} =
                slt64(tmp_14824, d<{(+) m 1}>_14808)
              "kernels.fut:28:61-109"
              let {bounds_check_14827 : bool} =
                logand(x_14825, y_14826)
              "kernels.fut:28:61-109"
              let {index_certs_14828 : unit} =
                assert(bounds_check_14827, {"Index [", tmp_14824 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14808 : i64, "]."})
              "kernels.fut:28:61-109"
              let {loopres_14829 : [d<{(+) m 1}>_14808]i32} =
                #{index_certs_14828}
                table_14812 with [tmp_14824] = tmp_14823
              in {loopres_14829}
            }
          "kernels.fut:28:14-113"
          let {lifted_lambda_res_14834 : i32} =
            #{index_certs_14833}
            tmp_14810[m_10671]
          in {lifted_lambda_res_14834})
  in {defunc_0_map_res_15178}
}

fun
  matrix_4676 (n_10969 : i64,
               m_10970 : i64)
  : {[n_10969][m_10970]i32#([], [0])} = {
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_14840 : bool} =
    slt64(n_10969, 0i64)
  "kernels.fut:6:52-95"
  let {valid_14841 : bool} =
    neg_bool bounds_invalid_upwards_14840
  "kernels.fut:6:52-95"
  let {range_valid_c_14842 : unit} =
    assert(valid_14841, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10969 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_14843 : [n_10969]i64} =
    #{range_valid_c_14842}
    iota64(n_10969, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_14844 : bool} =
    slt64(m_10970, 0i64)
  "kernels.fut:6:52-95"
  let {valid_14845 : bool} =
    neg_bool bounds_invalid_upwards_14844
  "kernels.fut:6:52-95"
  let {range_valid_c_14846 : unit} =
    assert(valid_14845, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_10970 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_14847 : [m_10970]i64} =
    #{range_valid_c_14846}
    iota64(m_10970, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_15179 : [n_10969][m_10970]i32} =
    map(n_10969,
        {iota_res_14843},
        \ {eta_p_14849 : i64}
          : {[m_10970]i32} ->
          "kernels.fut:6:87-90"
          let {+_lhs_14850 : i64} =
            mul64(31i64, eta_p_14849)
          "kernels.fut:6:52-95"
          let {defunc_0_map_res_15178 : [m_10970]i32} =
            map(m_10970,
                {iota_res_14847},
                \ {eta_p_14852 : i64}
                  : {i32} ->
                  "kernels.fut:6:91-94"
                  let {noise_arg0_14853 : i64} =
                    add64(+_lhs_14850, eta_p_14852)
                  "kernels.fut:6:77-94"
                  let {lifted_lambda_res_14854 : i32} =
                    apply noise_4659(noise_arg0_14853)
                    : {i32}
                  in {lifted_lambda_res_14854})
          in {defunc_0_map_res_15178})
  "kernels.fut:6:44-96"
  let {opaque_res_14458 : [n_10969][m_10970]i32} =
    opaque(defunc_0_map_res_pretr_pretr_15179)
  in {opaque_res_14458}
}

entry("empty_bins",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_empty_bins (n_13308 : i64,
                    m_13309 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:91:11-19"
  let {opaque_res_14876 : i64} =
    opaque(0i64)
  "kernels.fut:92:93-126"
  let {bounds_invalid_upwards_14877 : bool} =
    slt64(m_13309, 0i64)
  "kernels.fut:92:93-126"
  let {valid_14878 : bool} =
    neg_bool bounds_invalid_upwards_14877
  "kernels.fut:92:93-126"
  let {range_valid_c_14879 : unit} =
    assert(valid_14878, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_13309 : i64, " is invalid."})
  "kernels.fut:92:93-126"
  let {iota_res_14880 : [m_13309]i64} =
    #{range_valid_c_14879}
    iota64(m_13309, 0i64, 1i64)
  let {defunc_0_map_res_pretr_14892 : [n_13308][opaque_res_14876]i32} =
    replicate([n_13308][opaque_res_14876], 0i32)
  "kernels.fut:92:68-81"
  let {defunc_0_map_res_14891 : [opaque_res_14876]i32} =
    replicate([opaque_res_14876], 0i32)
  "kernels.fut:92:7-127"
  let {defunc_0_reduce_by_index_res_15178 : [n_13308][opaque_res_14876]i32} =
    hist(m_13309,
    {iota_res_14880},
    {[n_13308], 1i64, {defunc_0_map_res_pretr_14892},
    {defunc_0_map_res_14891},
    \ {eta_p_14894 : [opaque_res_14876]i32,
       eta_p_14895 : [opaque_res_14876]i32}
      : {[opaque_res_14876]i32} ->
      "kernels.fut:92:7-127"
      let {defunc_0_map_res_14896 : [opaque_res_14876]i32} =
        map(opaque_res_14876,
            {eta_p_14894, eta_p_14895},
            \ {eta_p_14897 : i32,
               eta_p_14898 : i32}
              : {i32} ->
              "kernels.fut:92:62-65"
              let {defunc_0_f_res_14899 : i32} =
                add32(eta_p_14897, eta_p_14898)
              in {defunc_0_f_res_14899})
      in {defunc_0_map_res_14896}},
    \ {eta_p_15061 : i64}
      : {i64,
         [opaque_res_14876]i32} ->
      "kernels.fut:92:121-126"
      let {defunc_0_f_res_15063 : i32} =
        apply noise_4659(eta_p_15061)
        : {i32}
      "kernels.fut:92:105-114"
      let {defunc_0_map_res_15064 : [opaque_res_14876]i32} =
        replicate([opaque_res_14876], defunc_0_f_res_15063)
      in {eta_p_15061, defunc_0_map_res_15064})
  "kernels.fut:92:6-132"
  let {y_14902 : bool} =
    slt64(m_13309, n_13308)
  "kernels.fut:92:6-132"
  let {index_certs_14903 : unit} =
    assert(y_14902, {"Index [", m_13309 : i64, "] out of bounds for array of shape [", n_13308 : i64, "]."})
  "kernels.fut:92:6-132"
  let {empty_bins_res_14904 : [opaque_res_14876]i32} =
    #{index_certs_14903}
    defunc_0_reduce_by_index_res_15178[m_13309, 0i64 :+ opaque_res_14876 * 1i64]
  in {opaque_res_14876, empty_bins_res_14904}
}

entry("mixed_rows",
      {n: i64,
       m: i64},
      {[][]i64,
       [][]i16})
  entry_mixed_rows (n_14287 : i64,
                    m_14288 : i64)
  : {[n_14287][m_14288]i64#([], [0, 1]),
     [n_14287][m_14288]i16#([], [0, 1])} = {
  "kernels.fut:111:51-61"
  let {map_arg1_14981 : [n_14287][m_14288]i32} =
    apply matrix_4676(n_14287, m_14288)
    : {[n_14287][m_14288]i32#([], [0])}
  "kernels.fut:111:33-102"
  let {defunc_0_map_res_pretr_15182 : [n_14287][m_14288]i64,
       defunc_0_map_res_pretr_15183 : [n_14287][m_14288]i8} =
    map(n_14287,
        {map_arg1_14981},
        \ {eta_p_15061 : [m_14288]i32}
          : {[m_14288]i64,
             [m_14288]i8} ->
          "kernels.fut:111:33-102"
          let {defunc_0_f_res_15178 : [m_14288]i64,
               defunc_0_f_res_15179 : [m_14288]i8} =
            map(m_14288,
                {eta_p_15061},
                \ {eta_p_15071 : i32}
                  : {i64,
                     i8} ->
                  "kernels.fut:111:42-48"
                  let {i32_res_15073 : i8} =
                    sext i32 eta_p_15071 to i8
                  "kernels.fut:111:82-89"
                  let {i32_res_15075 : i64} =
                    sext i32 eta_p_15071 to i64
                  in {i32_res_15075, i32_res_15073})
          in {defunc_0_f_res_15178, defunc_0_f_res_15179})
  "kernels.fut:111:25-62"
  let {opaque_res_14987 : [n_14287][m_14288]i8} =
    opaque(defunc_0_map_res_pretr_15183)
  "kernels.fut:111:65-103"
  let {opaque_res_14993 : [n_14287][m_14288]i64} =
    opaque(defunc_0_map_res_pretr_15182)
  "kernels.fut:113:14-114"
  let {upper_bound_15012 : i64} =
    sub64(m_14288, 1i64)
  "kernels.fut:112:18-115:34"
  let {defunc_0_map_res_pretr_pretr_15184 : [n_14287][m_14288]i16,
       defunc_0_map_res_pretr_pretr_15185 : [n_14287][m_14288]i64} =
    map(n_14287,
        {opaque_res_14987, opaque_res_14993},
        \ {eta_p_15002 : [m_14288]i8,
           eta_p_15003 : [m_14288]i64}
          : {[m_14288]i16,
             [m_14288]i64} ->
          "kernels.fut:113:24-57"
          let {defunc_0_map_res_15180 : [m_14288]i64} =
            map(m_14288,
                {eta_p_15002, eta_p_15003},
                \ {eta_p_15008 : i8,
                   eta_p_15009 : i64}
                  : {i64} ->
                  "kernels.fut:113:38-46"
                  let {i8_res_15010 : i64} =
                    sext i8 eta_p_15008 to i64
                  "kernels.fut:113:47-50"
                  let {lifted_lambda_res_15011 : i64} =
                    mul64(eta_p_15009, i8_res_15010)
                  in {lifted_lambda_res_15011})
          "kernels.fut:113:14-114"
          let {zs_15013 : [m_14288]i64} =
            loop {zs_15015 : *[m_14288]i64} = {defunc_0_map_res_15180}
            for i_15014:i64 < upper_bound_15012 do {
              "kernels.fut:113:93-98"
              let {y_15016 : bool} =
                slt64(i_15014, m_14288)
              "kernels.fut:113:93-98"
              let {index_certs_15017 : unit} =
                assert(y_15016, {"Index [", i_15014 : i64, "] out of bounds for array of shape [", m_14288 : i64, "]."})
              "kernels.fut:113:93-98"
              let {*_lhs_15018 : i64} =
                #{index_certs_15017}
                zs_15015[i_15014]
              "kernels.fut:113:106-109"
              let {*_rhs_15019 : i64} =
                add64(1i64, i_15014)
              "kernels.fut:113:101-110"
              let {x_15020 : bool} =
                sle64(0i64, *_rhs_15019)
              "kernels.fut:113:101-110"
              let {y_15021 : bool} =
                slt64(*_rhs_15019, m_14288)
              "kernels.fut:113:101-110"
              let {bounds_check_15022 : bool} =
                logand(x_15020, y_15021)
              "kernels.fut:113:101-110"
              let {index_certs_15023 : unit} =
                assert(bounds_check_15022, {"Index [", *_rhs_15019 : i64, "] out of bounds for array of shape [", m_14288 : i64, "]."})
              "kernels.fut:113:101-110"
              let {*_rhs_15024 : i64} =
                #{index_certs_15023}
                zs_15015[*_rhs_15019]
              "kernels.fut:113:99-110"
              let {+_lhs_15025 : i64} =
                mul64(*_lhs_15018, *_rhs_15024)
              "kernels.fut:113:111-114"
              let {tmp_15026 : i64} =
                add64(1i64, +_lhs_15025)
              "kernels.fut:113:75-114"
              let {loopres_15027 : [m_14288]i64} =
                #{index_certs_15023}
                zs_15015 with [*_rhs_15019] = tmp_15026
              in {loopres_15027}
            }
          "kernels.fut:114:13-27"
          let {defunc_0_map_res_15181 : [m_14288]i16} =
            map(m_14288,
                {zs_15013},
                \ {eta_p_15029 : i64}
                  : {i16} ->
                  "kernels.fut:114:17-24"
                  let {i64_res_15030 : i16} =
                    sext i64 eta_p_15029 to i16
                  in {i64_res_15030})
          in {defunc_0_map_res_15181, zs_15013})
  in {defunc_0_map_res_pretr_pretr_15185, defunc_0_map_res_pretr_pretr_15184}
}

entry("steps",
      {n: i64,
       m: i64},
      {i32})
  entry_steps (n_12097 : i64,
               m_12098 : i64)
  : {i32} = {
  "kernels.fut:61:22-30"
  let {sum_arg0_14645 : [n_12097]i32} =
    apply vector_4669(n_12097)
    : {[n_12097]i32#([], [0])}
  "kernels.fut:61:61-72"
  let {iota_res_14646 : [n_12097]i64} =
    iota64(n_12097, 0i64, 1i64)
  "kernels.fut:61:12-73"
  let {sum_arg0_14647 : [n_12097]i32} =
    loop {xs_14649 : [n_12097]i32} = {sum_arg0_14645}
    for _step_14648:i64 < m_12098 do {
      "kernels.fut:61:48-72"
      let {defunc_0_map_res_15178 : [n_12097]i32} =
        map(n_12097,
            {iota_res_14646, xs_14649},
            \ {eta_p_15061 : i64,
               eta_p_15062 : i32}
              : {i32} ->
              "kernels.fut:61:61-72"
              let {%_lhs_15063 : i64} =
                add64(1i64, eta_p_15061)
              "kernels.fut:61:61-72"
              let {tmp_15064 : i64} =
                smod64(%_lhs_15063, n_12097)
              "kernels.fut:61:61-72"
              let {lifted_lambda_res_15065 : i32} =
                xs_14649[tmp_15064]
              "kernels.fut:61:53-56"
              let {defunc_0_f_res_15067 : i32} =
                add32(eta_p_15062, lifted_lambda_res_15065)
              in {defunc_0_f_res_15067})
      in {defunc_0_map_res_15178}
    }
  "kernels.fut:61:3-73"
  let {defunc_res_15179 : i32} =
    redomap(n_12097,
            {sum_arg0_14647},
            \ {x_15049 : i32}
              : {i32} ->
              {x_15049},
            {\ {eta_p_15050 : i32,
                eta_p_15051 : i32}
              : {i32} ->
              "kernels.fut:61:3-73"
              let {+_res_15052 : i32} =
                add32(eta_p_15050, eta_p_15051)
              in {+_res_15052},
            {0i32}})
  in {defunc_res_15179}
}

entry("updates",
      {n: i64,
       m: i64},
      {i32})
  entry_updates (n_12162 : i64,
                 m_12163 : i64)
  : {i32} = {
  "kernels.fut:64:22-38"
  let {bounds_invalid_upwards_14645 : bool} =
    slt64(n_12162, 0i64)
  "kernels.fut:64:22-38"
  let {valid_14646 : bool} =
    neg_bool bounds_invalid_upwards_14645
  "kernels.fut:64:22-38"
  let {range_valid_c_14647 : unit} =
    assert(valid_14646, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12162 : i64, " is invalid."})
  "kernels.fut:64:22-38"
  let {iota_res_14648 : [n_12162]i64} =
    #{range_valid_c_14647}
    iota64(n_12162, 0i64, 1i64)
  "kernels.fut:64:22-38"
  let {defunc_0_map_res_15178 : [n_12162]i32} =
    map(n_12162,
        {iota_res_14648},
        \ {eta_p_14650 : i64}
          : {i32} ->
          "kernels.fut:64:33-38"
          let {defunc_0_f_res_14651 : i32} =
            apply noise_4659(eta_p_14650)
            : {i32}
          in {defunc_0_f_res_14651})
  let {loop_nonempty_14652 : bool} =
    slt64(0i64, m_12163)
  "kernels.fut:64:81-84"
  let {zero_14653 : bool} =
    eq_i64(n_12162, 0i64)
  "kernels.fut:64:81-84"
  let {nonzero_14654 : bool} =
    neg_bool zero_14653
  let {loop_not_taken_14655 : bool} =
    neg_bool loop_nonempty_14652
  let {protect_assert_disj_14656 : bool} =
    logor(nonzero_14654, loop_not_taken_14655)
  "kernels.fut:64:81-84"
  let {nonzero_cert_14657 : unit} =
    assert(protect_assert_disj_14656, {"division by zero"})
  "kernels.fut:64:12-89"
  let {sum_arg0_14658 : [n_12162]i32} =
    loop {xs_14660 : *[n_12162]i32} = {defunc_0_map_res_15178}
    for i_14659:i64 < m_12163 do {
      "kernels.fut:64:76-79"
      let {%_lhs_14661 : i64} =
        add64(1i64, i_14659)
      "kernels.fut:64:81-84"
      let {+_lhs_14662 : i64} =
        #{nonzero_cert_14657}
        smod64(%_lhs_14661, n_12162)
      "kernels.fut:64:70-85"
      let {x_14663 : bool} =
        sle64(0i64, +_lhs_14662)
      "kernels.fut:64:70-85"
      let {y_14664 : bool} =
        slt64(+_lhs_14662, n_12162)
      "kernels.fut:64:70-85"
      let {bounds_check_14665 : bool} =
        logand(x_14663, y_14664)
      "kernels.fut:64:70-85"
      let {index_certs_14666 : unit} =
        assert(bounds_check_14665, {"Index [", +_lhs_14662 : i64, "] out of bounds for array of shape [", n_12162 : i64, "]."})
      "kernels.fut:64:70-85"
      let {+_lhs_14667 : i32} =
        #{index_certs_14666}
        xs_14660[+_lhs_14662]
      "kernels.fut:64:86-89"
      let {tmp_14668 : i32} =
        add32(1i32, +_lhs_14667)
      "kernels.fut:64:63-66"
      let {tmp_14669 : i64} =
        #{nonzero_cert_14657}
        smod64(i_14659, n_12162)
      "kernels.fut:64:52-89"
      let {x_14670 : bool} =
        sle64(0i64, tmp_14669)
      "kernels.fut:64:52-89"
      let {y_14671 : bool} =
        slt64(tmp_14669, n_12162)
      "kernels.fut:64:52-89"
      let {bounds_check_14672 : bool} =
        logand(x_14670, y_14671)
      "kernels.fut:64:52-89"
      let {index_certs_14673 : unit} =
        assert(bounds_check_14672, {"Index [", tmp_14669 : i64, "] out of bounds for array of shape [", n_12162 : i64, "]."})
      "kernels.fut:64:52-89"
      let {loopres_14674 : [n_12162]i32} =
        #{index_certs_14673}
        xs_14660 with [tmp_14669] = tmp_14668
      in {loopres_14674}
    }
  "kernels.fut:64:3-89"
  let {defunc_res_15179 : i32} =
    redomap(n_12162,
            {sum_arg0_14658},
            \ {x_15049 : i32}
              : {i32} ->
              {x_15049},
            {\ {eta_p_15050 : i32,
                eta_p_15051 : i32}
              : {i32} ->
              "kernels.fut:64:3-89"
              let {+_res_15052 : i32} =
                add32(eta_p_15050, eta_p_15051)
              in {+_res_15052},
            {0i32}})
  in {defunc_res_15179}
}

entry("lookups",
      {n: i64,
       _: i64},
      {i32})
  entry_lookups (n_13055 : i64,
                 nameless_13056 : i64)
  : {i32} = {
  "kernels.fut:88:44-52"
  let {xs_14715 : [4i64]i32} =
    apply vector_4669(4i64)
    : {[4i64]i32#([], [0])}
  "kernels.fut:88:65-102"
  let {bounds_invalid_upwards_14716 : bool} =
    slt64(n_13055, 0i64)
  "kernels.fut:88:65-102"
  let {valid_14717 : bool} =
    neg_bool bounds_invalid_upwards_14716
  "kernels.fut:88:65-102"
  let {range_valid_c_14718 : unit} =
    assert(valid_14717, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_13055 : i64, " is invalid."})
  "kernels.fut:88:65-102"
  let {iota_res_14719 : [n_13055]i64} =
    #{range_valid_c_14718}
    iota64(n_13055, 0i64, 1i64)
  "kernels.fut:88:56-103"
  let {defunc_res_15178 : i32} =
    redomap(n_13055,
            {iota_res_14719},
            \ {eta_p_15061 : i64}
              : {i32} ->
              "kernels.fut:88:98-101"
              let {tmp_15062 : i64} =
                and64(3i64, eta_p_15061)
              "kernels.fut:88:93-102"
              let {lifted_lambda_res_15063 : i32} =
                xs_14715[tmp_15062]
              in {lifted_lambda_res_15063},
            {\ {eta_p_15050 : i32,
                eta_p_15051 : i32}
              : {i32} ->
              "kernels.fut:88:56-103"
              let {+_res_15052 : i32} =
                add32(eta_p_15050, eta_p_15051)
              in {+_res_15052},
            {0i32}})
  in {defunc_res_15178}
}

entry("gathered_sum",
      {n: i64,
       m: i64},
      {f32})
  entry_gathered_sum (n_13428 : i64,
                      m_13429 : i64)
  : {f32} = {
  "kernels.fut:95:44-49"
  let {d<{(+) m 1}>_14715 : i64} =
    add64(1i64, m_13429)
  "kernels.fut:95:36-49"
  let {map_arg1_14716 : [d<{(+) m 1}>_14715]i32} =
    apply vector_4669(d<{(+) m 1}>_14715)
    : {[d<{(+) m 1}>_14715]i32#([], [0])}
  "kernels.fut:95:23-50"
  let {defunc_0_map_res_15178 : [d<{(+) m 1}>_14715]f32} =
    map(d<{(+) m 1}>_14715,
        {map_arg1_14716},
        \ {eta_p_14718 : i32}
          : {f32} ->
          "kernels.fut:95:27-34"
          let {i32_res_14719 : f32} =
            sitofp i32 eta_p_14718 to f32
          in {i32_res_14719})
  "kernels.fut:95:15-51"
  let {opaque_res_14720 : [d<{(+) m 1}>_14715]f32} =
    opaque(defunc_0_map_res_15178)
  "kernels.fut:96:60-93"
  let {bounds_invalid_upwards_14721 : bool} =
    slt64(n_13428, 0i64)
  "kernels.fut:96:60-93"
  let {valid_14722 : bool} =
    neg_bool bounds_invalid_upwards_14721
  "kernels.fut:96:60-93"
  let {range_valid_c_14723 : unit} =
    assert(valid_14722, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_13428 : i64, " is invalid."})
  "kernels.fut:96:60-93"
  let {iota_res_14724 : [n_13428]i64} =
    #{range_valid_c_14723}
    iota64(n_13428, 0i64, 1i64)
  "kernels.fut:96:84-92"
  let {zero_14726 : bool} =
    eq_i64(d<{(+) m 1}>_14715, 0i64)
  "kernels.fut:96:84-92"
  let {nonzero_14727 : bool} =
    neg_bool zero_14726
  "kernels.fut:96:84-92"
  let {nonzero_cert_14728 : unit} =
    assert(nonzero_14727, {"division by zero"})
  "kernels.fut:96:60-93"
  let {defunc_0_map_res_15179 : [n_13428]i64} =
    map(n_13428,
        {iota_res_14724},
        \ {eta_p_14730 : i64}
          : {i64} ->
          "kernels.fut:96:80-83"
          let {%_lhs_14731 : i64} =
            mul64(7i64, eta_p_14730)
          "kernels.fut:96:84-92"
          let {lifted_lambda_res_14732 : i64} =
            #{nonzero_cert_14728}
            smod64(%_lhs_14731, d<{(+) m 1}>_14715)
          in {lifted_lambda_res_14732})
  "kernels.fut:96:52-94"
  let {opaque_res_14733 : [n_13428]i64} =
    opaque(defunc_0_map_res_15179)
  "kernels.fut:96:6-96"
  let {defunc_res_15180 : f32} =
    redomap(n_13428,
            {opaque_res_14733},
            \ {eta_p_15061 : i64}
              : {f32} ->
              "kernels.fut:96:36-44"
              let {x_15062 : bool} =
                sle64(0i64, eta_p_15061)
              "kernels.fut:96:36-44"
              let {y_15063 : bool} =
                slt64(eta_p_15061, d<{(+) m 1}>_14715)
              "kernels.fut:96:36-44"
              let {bounds_check_15064 : bool} =
                logand(x_15062, y_15063)
              "kernels.fut:96:36-44"
              let {index_certs_15065 : unit} =
                assert(bounds_check_15064, {"Index [", eta_p_15061 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_14715 : i64, "]."})
              "kernels.fut:96:36-44"
              let {/_lhs_15066 : f32} =
                #{index_certs_15065}
                opaque_res_14720[eta_p_15061]
              "kernels.fut:96:45-48"
              let {ceil_arg0_15067 : f32} =
                fdiv32(/_lhs_15066, 3.0f32)
              "kernels.fut:96:26-48"
              let {ceil_res_15068 : f32} =
                apply ceil32(ceil_arg0_15067)
                : {f32}
              in {ceil_res_15068},
            {\ {eta_p_15050 : f32,
                eta_p_15051 : f32}
              : {f32} ->
              "kernels.fut:96:6-96"
              let {+_res_15052 : f32} =
                fadd32(eta_p_15050, eta_p_15051)
              in {+_res_15052},
            {0.0f32}})
  in {defunc_res_15180}
}

entry("masked_counts",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32,
       i32})
  entry_masked_counts (n_13851 : i64,
                       nameless_13852 : i64)
  : {i64,
     i64,
     *[?0]i32,
     *[?1]i32,
     i32} = {
  "kernels.fut:105:18-34"
  let {defunc_0_map_res_14715 : [n_13851]i32} =
    replicate([n_13851], 1i32)
  "kernels.fut:105:13-34->kernels.fut:104:85-93"
  let {map_arg1_14717 : [n_13851]i32} =
    apply vector_4669(n_13851)
    : {[n_13851]i32#([], [0])}
  "kernels.fut:105:73-88"
  let {defunc_0_map_res_14761 : [65536i64]i32} =
    replicate([65536i64], 0i32)
  "kernels.fut:105:43-55"
  let {defunc_0_map_res_14744 : [64i64]i32} =
    replicate([64i64], 0i32)
  "kernels.fut:105:13-34"
  let {defunc_0_map_res_14726 : [256i64]i32} =
    replicate([256i64], 0i32)
  "kernels.fut:105:13-88"
  let {defunc_res_15178 : [65536i64]i32,
       defunc_res_15179 : [64i64]i32,
       defunc_res_15180 : [256i64]i32} =
    hist(n_13851,
    {map_arg1_14717, map_arg1_14717, map_arg1_14717, defunc_0_map_res_14715},
    {[65536i64], 1i64, {defunc_0_map_res_14761},
    {0i32},
    \ {eta_p_14763 : i32,
       eta_p_14764 : i32}
      : {i32} ->
      "kernels.fut:105:73-88->kernels.fut:104:25-28"
      let {defunc_0_op_res_14765 : i32} =
        add32(eta_p_14763, eta_p_14764)
      in {defunc_0_op_res_14765},
    [64i64], 1i64, {defunc_0_map_res_14744},
    {0i32},
    \ {eta_p_14746 : i32,
       eta_p_14747 : i32}
      : {i32} ->
      "kernels.fut:105:43-55->kernels.fut:104:25-28"
      let {defunc_0_op_res_14748 : i32} =
        add32(eta_p_14746, eta_p_14747)
      in {defunc_0_op_res_14748},
    [256i64], 1i64, {defunc_0_map_res_14726},
    {0i32},
    \ {eta_p_14728 : i32,
       eta_p_14729 : i32}
      : {i32} ->
      "kernels.fut:105:13-34->kernels.fut:104:25-28"
      let {defunc_0_op_res_14730 : i32} =
        add32(eta_p_14728, eta_p_14729)
      in {defunc_0_op_res_14730}},
    \ {eta_p_15091 : i32,
       eta_p_15092 : i32,
       eta_p_15093 : i32,
       img_p_15094 : i32}
      : {i64,
         i64,
         i64,
         i32,
         i32,
         i32} ->
      "kernels.fut:105:13-34->kernels.fut:104:69-80"
      let {i32_arg0_15095 : i32} =
        and32(255i32, eta_p_15093)
      "kernels.fut:105:13-34->kernels.fut:104:58-80"
      let {i32_res_15096 : i64} =
        sext i32 i32_arg0_15095 to i64
      "kernels.fut:105:43-55->kernels.fut:104:69-80"
      let {i32_arg0_15099 : i32} =
        and32(63i32, eta_p_15092)
      "kernels.fut:105:43-55->kernels.fut:104:58-80"
      let {i32_res_15100 : i64} =
        sext i32 i32_arg0_15099 to i64
      "kernels.fut:105:73-88->kernels.fut:104:69-80"
      let {i32_arg0_15103 : i32} =
        and32(65535i32, eta_p_15091)
      "kernels.fut:105:73-88->kernels.fut:104:58-80"
      let {i32_res_15104 : i64} =
        sext i32 i32_arg0_15103 to i64
      in {i32_res_15104, i32_res_15100, i32_res_15096, eta_p_15091, eta_p_15092, img_p_15094})
  "kernels.fut:105:58-89"
  let {defunc_res_15181 : i32} =
    redomap(65536i64,
            {defunc_res_15178},
            \ {x_15049 : i32}
              : {i32} ->
              {x_15049},
            {\ {eta_p_15050 : i32,
                eta_p_15051 : i32}
              : {i32} ->
              "kernels.fut:105:58-89"
              let {+_res_15052 : i32} =
                add32(eta_p_15050, eta_p_15051)
              in {+_res_15052},
            {0i32}})
  in {256i64, 64i64, defunc_res_15180, defunc_res_15179, defunc_res_15181}
}

entry("nested",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_nested (n_12214 : i64,
                m_12215 : i64)
  : {*[n_12214]i32} = {
  "kernels.fut:66:90-98"
  let {map_arg1_14771 : [n_12214]i32} =
    apply vector_4669(n_12214)
    : {[n_12214]i32#([], [0])}
  "kernels.fut:66:79-85"
  let {bounds_invalid_upwards_14774 : bool} =
    slt64(m_12215, 0i64)
  "kernels.fut:66:79-85"
  let {valid_14775 : bool} =
    neg_bool bounds_invalid_upwards_14774
  "kernels.fut:66:79-85"
  let {range_valid_c_14776 : unit} =
    assert(valid_14775, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_12215 : i64, " is invalid."})
  "kernels.fut:66:79-85"
  let {iota_res_14777 : [m_12215]i64} =
    #{range_valid_c_14776}
    iota64(m_12215, 0i64, 1i64)
  "kernels.fut:66:34-98"
  let {defunc_0_map_res_15179 : [n_12214]i32} =
    map(n_12214,
        {map_arg1_14771},
        \ {eta_p_14773 : i32}
          : {i32} ->
          "kernels.fut:66:45-86"
          let {defunc_res_15178 : i32} =
            redomap(m_12215,
                    {iota_res_14777},
                    \ {eta_p_15061 : i64}
                      : {i32} ->
                      "kernels.fut:66:69-76"
                      let {*_rhs_15062 : i32} =
                        apply noise_4659(eta_p_15061)
                        : {i32}
                      "kernels.fut:66:67-76"
                      let {lifted_lambda_res_15063 : i32} =
                        mul32(eta_p_14773, *_rhs_15062)
                      in {lifted_lambda_res_15063},
                    {\ {eta_p_15050 : i32,
                        eta_p_15051 : i32}
                      : {i32} ->
                      "kernels.fut:66:45-86"
                      let {+_res_15052 : i32} =
                        add32(eta_p_15050, eta_p_15051)
                      in {+_res_15052},
                    {0i32}})
          in {defunc_res_15178})
  in {defunc_0_map_res_15179}
}

entry("harmonic",
      {n: i64,
       _: i64},
      {f32,
       *[]f32})
  entry_harmonic (n_12010 : i64,
                  nameless_12011 : i64)
  : {f32,
     *[n_12010]f32} = {
  "kernels.fut:57:23-78"
  let {bounds_invalid_upwards_14805 : bool} =
    slt64(n_12010, 0i64)
  "kernels.fut:57:23-78"
  let {valid_14806 : bool} =
    neg_bool bounds_invalid_upwards_14805
  "kernels.fut:57:23-78"
  let {range_valid_c_14807 : unit} =
    assert(valid_14806, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12010 : i64, " is invalid."})
  "kernels.fut:57:23-78"
  let {iota_res_14808 : [n_12010]i64} =
    #{range_valid_c_14807}
    iota64(n_12010, 0i64, 1i64)
  "kernels.fut:57:23-78"
  let {defunc_0_map_res_15178 : [n_12010]f32} =
    map(n_12010,
        {iota_res_14808},
        \ {eta_p_14810 : i64}
          : {f32} ->
          "kernels.fut:57:50-59"
          let {i64_res_14811 : f32} =
            sitofp i64 eta_p_14810 to f32
          "kernels.fut:57:41-59"
          let {sin_res_14812 : f32} =
            apply sin32(i64_res_14811)
            : {f32}
          "kernels.fut:57:74-77"
          let {i64_arg0_14813 : i64} =
            add64(1i64, eta_p_14810)
          "kernels.fut:57:63-77"
          let {i64_res_14814 : f32} =
            sitofp i64 i64_arg0_14813 to f32
          "kernels.fut:57:61-78"
          let {lifted_lambda_res_14815 : f32} =
            fdiv32(sin_res_14812, i64_res_14814)
          in {lifted_lambda_res_14815})
  "kernels.fut:57:15-79"
  let {opaque_res_14816 : [n_12010]f32} =
    opaque(defunc_0_map_res_15178)
  "kernels.fut:58:7-38"
  let {defunc_0_scan_res_15179 : [n_12010]f32,
       defunc_res_15180 : f32} =
    screma(n_12010,
           {opaque_res_14816},
           \ {x_15061 : f32}
             : {f32,
                f32} ->
             {x_15061, x_15061},
           {\ {eta_p_14820 : f32,
               eta_p_14821 : f32}
             : {f32} ->
             "kernels.fut:58:27-30"
             let {defunc_0_op_res_14822 : f32} =
               fadd32(eta_p_14820, eta_p_14821)
             in {defunc_0_op_res_14822},
           {0.0f32}},
           {\ {eta_p_15050 : f32,
               eta_p_15051 : f32}
             : {f32} ->
             "kernels.fut:58:7-20"
             let {+_res_15052 : f32} =
               fadd32(eta_p_15050, eta_p_15051)
             in {+_res_15052},
           {0.0f32}})
  in {defunc_res_15180, defunc_0_scan_res_15179}
}

entry("nested_locks",
      {n: i64,
       m: i64},
      {[]i64,
       []i64})
  entry_nested_locks (n_13006 : i64,
                      m_13007 : i64)
  : {i64,
     [?0]i64#([], [1, 2]),
     [?0]i64#([], [1, 2])} = {
  "kernels.fut:86:38-43"
  let {d<{(*) 4 n}>_14839 : i64} =
    mul64(4i64, n_13006)
  "kernels.fut:86:65-89"
  let {bounds_invalid_upwards_14840 : bool} =
    slt64(n_13006, 0i64)
  "kernels.fut:86:65-89"
  let {valid_14841 : bool} =
    neg_bool bounds_invalid_upwards_14840
  "kernels.fut:86:65-89"
  let {range_valid_c_14842 : unit} =
    assert(valid_14841, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_13006 : i64, " is invalid."})
  "kernels.fut:86:65-89"
  let {defunc_0_map_res_14843 : [n_13006]i64} =
    #{range_valid_c_14842}
    iota64(n_13006, 0i64, 1i64)
  "kernels.fut:86:65-89"
  let {defunc_0_map_res_14844 : [n_13006]i64} =
    replicate([n_13006], 1i64)
  "kernels.fut:86:10-90"
  let {bounds_invalid_upwards_14848 : bool} =
    slt64(d<{(*) 4 n}>_14839, 0i64)
  "kernels.fut:86:10-90"
  let {valid_14849 : bool} =
    neg_bool bounds_invalid_upwards_14848
  "kernels.fut:86:10-90"
  let {range_valid_c_14850 : unit} =
    assert(valid_14849, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 4 n}>_14839 : i64, " is invalid."})
  "kernels.fut:86:10-90"
  let {defunc_0_map_res_14852 : [d<{(*) 4 n}>_14839]i64} =
    #{range_valid_c_14850}
    replicate([d<{(*) 4 n}>_14839], 0i64)
  "kernels.fut:86:10-90"
  let {defunc_0_map_res_14851 : [d<{(*) 4 n}>_14839]i64} =
    #{range_valid_c_14850}
    replicate([d<{(*) 4 n}>_14839], 0i64)
  "kernels.fut:86:10-90"
  let {defunc_0_hist_res_15178 : [d<{(*) 4 n}>_14839]i64,
       defunc_0_hist_res_15179 : [d<{(*) 4 n}>_14839]i64} =
    #{range_valid_c_14850}
    hist(n_13006,
    {defunc_0_map_res_14843, defunc_0_map_res_14844},
    {[d<{(*) 4 n}>_14839], 1i64, {defunc_0_map_res_14851, defunc_0_map_res_14852},
    {0i64, 0i64},
    \ {eta_p_14855 : i64,
       eta_p_14856 : i64,
       eta_p_14857 : i64,
       eta_p_14858 : i64}
      : {i64,
         i64} ->
      "kernels.fut:86:16-26"
      let {defunc_0_op_res_14859 : i64,
           defunc_0_op_res_14860 : i64} =
        #{range_valid_c_14850}
        apply add_slowly_5111(m_13007, eta_p_14855, eta_p_14856, eta_p_14857, eta_p_14858)
        : {i64, i64}
      in {defunc_0_op_res_14859, defunc_0_op_res_14860}},
    \ {eta_p_15061 : i64,
       img_p_15062 : i64}
      : {i64,
         i64,
         i64} ->
      "kernels.fut:86:57-62"
      let {lifted_lambda_res_15064 : i64} =
        smod64(eta_p_15061, 2i64)
      in {lifted_lambda_res_15064, eta_p_15061, img_p_15062})
  in {d<{(*) 4 n}>_14839, defunc_0_hist_res_15178, defunc_0_hist_res_15179}
}

entry("ragged_sums",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_ragged_sums (n_13707 : i64,
                     m_13708 : i64)
  : {*[n_13707]i32} = {
  "kernels.fut:99:24-34"
  let {opaque_arg0_14925 : [901i64]i32} =
    apply vector_4669(901i64)
    : {[901i64]i32#([], [0])}
  "kernels.fut:99:16-34"
  let {opaque_res_14926 : [901i64]i32} =
    opaque(opaque_arg0_14925)
  "kernels.fut:100:23-55"
  let {iota_res_14931 : [1000i64]i64} =
    iota64(1000i64, 0i64, 1i64)
  "kernels.fut:100:23-55"
  let {defunc_0_map_res_15179 : [1000i64]i64} =
    map(1000i64,
        {iota_res_14931},
        \ {eta_p_14933 : i64}
          : {i64} ->
          "kernels.fut:100:46-49"
          let {%_lhs_14934 : i64} =
            mul64(7i64, eta_p_14933)
          "kernels.fut:100:50-55"
          let {lifted_lambda_res_14935 : i64} =
            smod64(%_lhs_14934, 900i64)
          in {lifted_lambda_res_14935})
  "kernels.fut:100:15-56"
  let {opaque_res_14936 : [1000i64]i64} =
    opaque(defunc_0_map_res_15179)
  "kernels.fut:101:6-96"
  let {bounds_invalid_upwards_14940 : bool} =
    slt64(n_13707, 0i64)
  "kernels.fut:101:6-96"
  let {valid_14941 : bool} =
    neg_bool bounds_invalid_upwards_14940
  "kernels.fut:101:6-96"
  let {range_valid_c_14942 : unit} =
    assert(valid_14941, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_13707 : i64, " is invalid."})
  "kernels.fut:101:6-96"
  let {iota_res_14943 : [n_13707]i64} =
    #{range_valid_c_14942}
    iota64(n_13707, 0i64, 1i64)
  "kernels.fut:101:6-96"
  let {defunc_0_map_res_15180 : [n_13707]i32} =
    map(n_13707,
        {iota_res_14943},
        \ {eta_p_14945 : i64}
          : {i32} ->
          "kernels.fut:101:50-54"
          let {%_lhs_14946 : i64} =
            add64(20i64, eta_p_14945)
          "kernels.fut:101:56-60"
          let {tabulate_arg0_14947 : i64} =
            smod64(%_lhs_14946, 37i64)
          "kernels.fut:101:35-94"
          let {bounds_invalid_upwards_14948 : bool} =
            slt64(tabulate_arg0_14947, 0i64)
          "kernels.fut:101:35-94"
          let {valid_14949 : bool} =
            neg_bool bounds_invalid_upwards_14948
          "kernels.fut:101:35-94"
          let {range_valid_c_14950 : unit} =
            assert(valid_14949, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", tabulate_arg0_14947 : i64, " is invalid."})
          "kernels.fut:101:35-94"
          let {iota_res_14951 : [tabulate_arg0_14947]i64} =
            #{range_valid_c_14950}
            iota64(tabulate_arg0_14947, 0i64, 1i64)
          "kernels.fut:101:85-88"
          let {+_lhs_14952 : i64} =
            add64(m_13708, eta_p_14945)
          "kernels.fut:101:26-95"
          let {defunc_res_15178 : i32} =
            redomap(tabulate_arg0_14947,
                    {iota_res_14951},
                    \ {eta_p_15061 : i64}
                      : {i32} ->
                      "kernels.fut:101:89-92"
                      let {tmp_15062 : i64} =
                        add64(+_lhs_14952, eta_p_15061)
                      "kernels.fut:101:75-93"
                      let {x_15063 : bool} =
                        sle64(0i64, tmp_15062)
                      "kernels.fut:101:75-93"
                      let {y_15064 : bool} =
                        slt64(tmp_15062, 1000i64)
                      "kernels.fut:101:75-93"
                      let {bounds_check_15065 : bool} =
                        logand(x_15063, y_15064)
                      "kernels.fut:101:75-93"
                      let {index_certs_15066 : unit} =
                        assert(bounds_check_15065, {"Index [", tmp_15062 : i64, "] out of bounds for array of shape [", 1000i64 : i64, "]."})
                      "kernels.fut:101:75-93"
                      let {tmp_15067 : i64} =
                        #{index_certs_15066}
                        opaque_res_14936[tmp_15062]
                      "kernels.fut:101:69-94"
                      let {x_15068 : bool} =
                        sle64(0i64, tmp_15067)
                      "kernels.fut:101:69-94"
                      let {y_15069 : bool} =
                        slt64(tmp_15067, 900i64)
                      "kernels.fut:101:69-94"
                      let {bounds_check_15070 : bool} =
                        logand(x_15068, y_15069)
                      "kernels.fut:101:69-94"
                      let {index_certs_15071 : unit} =
                        assert(bounds_check_15070, {"Index [", tmp_15067 : i64, "] out of bounds for array of shape [", 900i64 : i64, "]."})
                      let {index_primexp_15072 : i64} =
                        #{index_certs_15071}
                        add_nw64(1i64, tmp_15067)
                      let {lifted_lambda_res_15073 : i32} =
                        #{index_certs_15071}
                        opaque_res_14926[index_primexp_15072]
                      in {lifted_lambda_res_15073},
                    {\ {eta_p_15050 : i32,
                        eta_p_15051 : i32}
                      : {i32} ->
                      "kernels.fut:101:26-95"
                      let {+_res_15052 : i32} =
                        add32(eta_p_15050, eta_p_15051)
                      in {+_res_15052},
                    {0i32}})
          in {defunc_res_15178})
  in {defunc_0_map_res_15180}
}

entry("gradient",
      {n: i64,
       m: i64},
      {*[]f64})
  entry_gradient (n_11785 : i64,
                  m_11786 : i64)
  : {*[m_11786]f64} = {
  "kernels.fut:49:33-43"
  let {map_arg1_14981 : [n_11785][m_11786]i32} =
    apply matrix_4676(n_11785, m_11786)
    : {[n_11785][m_11786]i32#([], [0])}
  "kernels.fut:49:14-43"
  let {defunc_0_map_res_pretr_15275 : [n_11785][m_11786]f64} =
    map(n_11785,
        {map_arg1_14981},
        \ {eta_p_14983 : [m_11786]i32}
          : {[m_11786]f64} ->
          "kernels.fut:49:14-43"
          let {defunc_0_f_res_15271 : [m_11786]f64} =
            map(m_11786,
                {eta_p_14983},
                \ {eta_p_14985 : i32}
                  : {f64} ->
                  "kernels.fut:49:23-30"
                  let {i32_res_14986 : f64} =
                    sitofp i32 eta_p_14985 to f64
                  in {i32_res_14986})
          in {defunc_0_f_res_15271})
  "kernels.fut:50:100-108"
  let {map_arg1_14987 : [m_11786]i32} =
    apply vector_4669(m_11786)
    : {[m_11786]i32#([], [0])}
  "kernels.fut:50:87-108"
  let {defunc_0_map_res_15276 : [m_11786]f64} =
    map(m_11786,
        {map_arg1_14987},
        \ {eta_p_14989 : i32}
          : {f64} ->
          "kernels.fut:50:91-98"
          let {i32_res_14990 : f64} =
            sitofp i32 eta_p_14989 to f64
          in {i32_res_14990})
  "kernels.fut:50:71-82"
  let {opaque_res_14997 : [n_11785][m_11786]f64} =
    opaque(defunc_0_map_res_pretr_15275)
  let {zeroes__15128 : [m_11786]f64} =
    #[sequential]
    replicate([m_11786], 0.0f64)
  let {tab_iota_15156 : [m_11786]i64} =
    iota64(m_11786, 0i64, 1i64)
  let {withhacc_res_15171 : [m_11786]f64} =
    with_acc({([m_11786], {zeroes__15128},
              (\ {idx_15132 : i64,
                  x_15129 : f64,
                  y_15130 : f64}
                : {f64} ->
                let {binlam_res_15131 : f64} =
                  fadd64(x_15129, y_15130)
                in {binlam_res_15131},
              {0.0f64}))},
    \ {acc_cert_p_15133 : unit,
       acc_p_15134 : acc(acc_cert_p_15133, [m_11786], {f64})}
      : {acc(acc_cert_p_15133, [m_11786], {f64})} ->
      let {map_adjs_15274 : acc(acc_cert_p_15133, [m_11786], {f64})} =
        map(n_11785,
            {opaque_res_14997, acc_p_15134},
            \ {as_transformed_row_15117 : [m_11786]f64,
               free_adj_p_15135 : acc(acc_cert_p_15133, [m_11786], {f64})}
              : {acc(acc_cert_p_15133, [m_11786], {f64})} ->
              let {defunc_res_15272 : f64} =
                redomap(m_11786,
                        {as_transformed_row_15117, defunc_0_map_res_15276},
                        \ {eta_p_15230 : f64,
                           eta_p_15231 : f64}
                          : {f64} ->
                          "kernels.fut:50:53-56"
                          let {defunc_0_f_res_15232 : f64} =
                            fmul64(eta_p_15230, eta_p_15231)
                          in {defunc_0_f_res_15232},
                        {\ {eta_p_15122 : f64,
                            eta_p_15123 : f64}
                          : {f64} ->
                          "kernels.fut:50:39-62"
                          let {+_res_15124 : f64} =
                            fadd64(eta_p_15122, eta_p_15123)
                          in {+_res_15124},
                        {0.0f64}})
              let {binop_y_15139 : f64} =
                fmul64(2.0f64, defunc_res_15272)
              let {tab_15273 : acc(acc_cert_p_15133, [m_11786], {f64})} =
                map(m_11786,
                    {as_transformed_row_15117, tab_iota_15156, free_adj_p_15135},
                    \ {eta_p_15223 : f64,
                       i_15224 : i64,
                       free_adj_p_p_15225 : acc(acc_cert_p_15133, [m_11786], {f64})}
                      : {acc(acc_cert_p_15133, [m_11786], {f64})} ->
                      let {binop_y_adj_15226 : f64} =
                        fmul64(binop_y_15139, eta_p_15223)
                      let {acc_15228 : acc(acc_cert_p_15133, [m_11786], {f64})} =
                        update_acc_unsafe(free_adj_p_p_15225, {i_15224}, {binop_y_adj_15226})
                      in {acc_15228})
              in {tab_15273})
      in {map_adjs_15274})
  in {withhacc_res_15171}
}
