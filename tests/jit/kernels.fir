types {

}



fun
  noise_4659 (i_7975 : i64)
  : {i32} = {
  "kernels.fut:4:40-52"
  let {+_lhs_7976 : i64} =
    mul64(2654435761i64, i_7975)
  "kernels.fut:4:53-60"
  let {%_lhs_7978 : i64} =
    add64(12345i64, +_lhs_7976)
  "kernels.fut:4:62-67"
  let {i64_arg0_7983 : i64} =
    smod64(%_lhs_7978, 101i64)
  "kernels.fut:4:28-67"
  let {i64_res_10495 : i32} =
    sext i64 i64_arg0_7983 to i32
  "kernels.fut:4:69-73"
  let {noise_res_7987 : i32} =
    sub32(i64_res_10495, 50i32)
  in {noise_res_7987}
}

entry("affine_maps",
      {n: i64,
       _: i64},
      {i32,
       i32})
  entry_affine_maps (n_8260 : i64,
                     nameless_8261 : i64)
  : {i32,
     i32} = {
  "kernels.fut:17:81-89"
  let {map_arg1_10601 : [n_8260]i32} =
    apply vector_4669(n_8260)
    : {[n_8260]i32#([], [0])}
  "kernels.fut:17:3-90"
  let {defunc_0_reduce_res_11036 : i32,
       defunc_0_reduce_res_11037 : i32} =
    redomap(n_8260,
            {map_arg1_10601},
            \ {eta_p_10944 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:71-74"
              let {tmp_10946 : i32} =
                or32(1i32, eta_p_10944)
              in {tmp_10946, eta_p_10944},
            {\ {eta_p_10610 : i32,
                eta_p_10611 : i32,
                eta_p_10612 : i32,
                eta_p_10613 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:32-35"
              let {tmp_10614 : i32} =
                mul32(eta_p_10610, eta_p_10612)
              "kernels.fut:17:39-42"
              let {+_lhs_10615 : i32} =
                mul32(eta_p_10611, eta_p_10612)
              "kernels.fut:17:43-46"
              let {tmp_10616 : i32} =
                add32(eta_p_10613, +_lhs_10615)
              in {tmp_10614, tmp_10616},
            {1i32, 0i32}})
  in {defunc_0_reduce_res_11036, defunc_0_reduce_res_11037}
}

entry("running_maximum",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_running_maximum (n_8297 : i64,
                         nameless_8298 : i64)
  : {*[n_8297]i32} = {
  "kernels.fut:19:68-76"
  let {scan_arg2_10601 : [n_8297]i32} =
    apply vector_4669(n_8297)
    : {[n_8297]i32#([], [0])}
  "kernels.fut:19:43-76"
  let {defunc_0_scan_res_11036 : [n_8297]i32} =
    scanomap(n_8297,
             {scan_arg2_10601},
             \ {x_10603 : i32}
               : {i32} ->
               {x_10603},
             {\ {eta_p_10604 : i32,
                 eta_p_10605 : i32}
               : {i32} ->
               "kernels.fut:19:48-55"
               let {max_res_10606 : i32} =
                 smax32(eta_p_10604, eta_p_10605)
               in {max_res_10606},
             {-2147483648i32}})
  in {defunc_0_scan_res_11036}
}

entry("prefixes_kept",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32})
  entry_prefixes_kept (n_9441 : i64,
                       nameless_9442 : i64)
  : {*[n_9441]i32,
     *[n_9441]i32} = {
  "kernels.fut:45:26-34"
  let {scan_arg2_10601 : [n_9441]i32} =
    apply vector_4669(n_9441)
    : {[n_9441]i32#([], [0])}
  "kernels.fut:45:14-34"
  let {defunc_0_scan_res_11036 : [n_9441]i32} =
    scanomap(n_9441,
             {scan_arg2_10601},
             \ {x_10603 : i32}
               : {i32} ->
               {x_10603},
             {\ {eta_p_10604 : i32,
                 eta_p_10605 : i32}
               : {i32} ->
               "kernels.fut:45:19-22"
               let {defunc_0_op_res_10606 : i32} =
                 add32(eta_p_10604, eta_p_10605)
               in {defunc_0_op_res_10606},
             {0i32}})
  "kernels.fut:46:24-35"
  let {opaque_res_10607 : [n_9441]i32} =
    opaque(defunc_0_scan_res_11036)
  "kernels.fut:46:13-35"
  let {defunc_0_map_res_11037 : [n_9441]i32} =
    map(n_9441,
        {opaque_res_10607},
        \ {eta_p_10609 : i32}
          : {i32} ->
          "kernels.fut:46:17-22"
          let {lifted_lambda_res_10610 : i32} =
            mul32(2i32, eta_p_10609)
          in {lifted_lambda_res_10610})
  in {defunc_0_scan_res_11036, defunc_0_map_res_11037}
}

entry("orbits",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_orbits (n_10478 : i64,
                m_10479 : i64)
  : {*[n_10478][3i64]i32} = {
  "kernels.fut:77:86-96"
  let {map_arg1_10601 : [n_10478][3i64]i32} =
    apply matrix_4676(n_10478, 3i64)
    : {[n_10478][3i64]i32#([], [0])}
  "kernels.fut:77:3-96"
  let {defunc_0_map_res_pretr_11036 : [n_10478][3i64]i32} =
    map(n_10478,
        {map_arg1_10601},
        \ {as_transformed_row_10608 : [3i64]i32}
          : {[3i64]i32} ->
          "kernels.fut:77:18-83"
          let {lifted_lambda_res_10609 : [3i64]i32} =
            loop {v_10611 : [3i64]i32} = {as_transformed_row_10608}
            for _step_10610:i64 < m_10479 do {
              "kernels.fut:77:51-55"
              let {+_lhs_10612 : i32} =
                v_10611[1i64]
              "kernels.fut:77:56-59"
              let {tmp_10613 : i32} =
                add32(1i32, +_lhs_10612)
              "kernels.fut:77:61-65"
              let {*_lhs_10614 : i32} =
                v_10611[2i64]
              "kernels.fut:77:66-69"
              let {tmp_10615 : i32} =
                mul32(3i32, *_lhs_10614)
              "kernels.fut:77:71-75"
              let {-_lhs_10616 : i32} =
                v_10611[0i64]
              "kernels.fut:77:76-82"
              let {tmp_10618 : i32} =
                sub32(-_lhs_10616, +_lhs_10612)
              "kernels.fut:77:3-96"
              let {loopres_10619 : [3i64]i32} =
                [tmp_10613, tmp_10615, tmp_10618] : []i32
              in {loopres_10619}
            }
          in {lifted_lambda_res_10609})
  in {defunc_0_map_res_pretr_11036}
}

fun
  vector_4669 (n_8015 : i64)
  : {[n_8015]i32#([], [0])} = {
  "kernels.fut:5:40-56"
  let {bounds_invalid_upwards_10601 : bool} =
    slt64(n_8015, 0i64)
  "kernels.fut:5:40-56"
  let {valid_10602 : bool} =
    neg_bool bounds_invalid_upwards_10601
  "kernels.fut:5:40-56"
  let {range_valid_c_10603 : unit} =
    assert(valid_10602, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8015 : i64, " is invalid."})
  "kernels.fut:5:40-56"
  let {iota_res_10604 : [n_8015]i64} =
    #{range_valid_c_10603}
    iota64(n_8015, 0i64, 1i64)
  "kernels.fut:5:40-56"
  let {defunc_0_map_res_11036 : [n_8015]i32} =
    map(n_8015,
        {iota_res_10604},
        \ {eta_p_10606 : i64}
          : {i32} ->
          "kernels.fut:5:51-56"
          let {defunc_0_f_res_10607 : i32} =
            apply noise_4659(eta_p_10606)
            : {i32}
          in {defunc_0_f_res_10607})
  "kernels.fut:5:32-56"
  let {opaque_res_10497 : [n_8015]i32} =
    opaque(defunc_0_map_res_11036)
  in {opaque_res_10497}
}

entry("rotated",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_rotated (n_8494 : i64,
                 m_8495 : i64)
  : {*[n_8494]i32} = {
  "kernels.fut:25:44-52"
  let {xs_10672 : [n_8494]i32} =
    apply vector_4669(n_8494)
    : {[n_8494]i32#([], [0])}
  "kernels.fut:25:66-77"
  let {iota_res_10673 : [n_8494]i64} =
    iota64(n_8494, 0i64, 1i64)
  "kernels.fut:25:56-81"
  let {defunc_0_map_res_11036 : [n_8494]i32} =
    map(n_8494,
        {iota_res_10673, xs_10672},
        \ {eta_p_10944 : i64,
           eta_p_10945 : i32}
          : {i32} ->
          "kernels.fut:25:66-77"
          let {%_lhs_10946 : i64} =
            add64(m_8495, eta_p_10944)
          "kernels.fut:25:66-77"
          let {tmp_10947 : i64} =
            smod64(%_lhs_10946, n_8494)
          "kernels.fut:25:66-77"
          let {lifted_lambda_res_10948 : i32} =
            xs_10672[tmp_10947]
          "kernels.fut:25:61-64"
          let {defunc_0_f_res_10950 : i32} =
            sub32(lifted_lambda_res_10948, eta_p_10945)
          in {defunc_0_f_res_10950})
  in {defunc_0_map_res_11036}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32,
       *[][]i64,
       *[][]i8})
  entry_transposed (n_9022 : i64,
                    m_9023 : i64)
  : {*[m_9023][n_9022]i32,
     *[m_9023][n_9022]i64,
     *[m_9023][n_9022]i8} = {
  "kernels.fut:38:15-25"
  let {transpose_arg0_10672 : [n_9022][m_9023]i32} =
    apply matrix_4676(n_9022, m_9023)
    : {[n_9022][m_9023]i32#([], [0])}
  "kernels.fut:38:4-25"
  let {transpose_res_10673 : [m_9023][n_9022]i32} =
    rearrange(transpose_arg0_10672, (1, 0))
  "kernels.fut:38:66-76"
  let {map_arg1_10674 : [n_9022][m_9023]i32} =
    apply matrix_4676(n_9022, m_9023)
    : {[n_9022][m_9023]i32#([], [0])}
  "kernels.fut:38:47-128"
  let {defunc_0_map_res_pretr_11038 : [n_9022][m_9023]i8,
       defunc_0_map_res_pretr_11039 : [n_9022][m_9023]i64} =
    map(n_9022,
        {map_arg1_10674},
        \ {eta_p_10944 : [m_9023]i32}
          : {[m_9023]i8,
             [m_9023]i64} ->
          "kernels.fut:38:47-128"
          let {defunc_0_f_res_11036 : [m_9023]i8,
               defunc_0_f_res_11037 : [m_9023]i64} =
            map(m_9023,
                {eta_p_10944},
                \ {eta_p_10954 : i32}
                  : {i8,
                     i64} ->
                  "kernels.fut:38:56-63"
                  let {i32_res_10956 : i64} =
                    sext i32 eta_p_10954 to i64
                  "kernels.fut:38:109-115"
                  let {i32_res_10958 : i8} =
                    sext i32 eta_p_10954 to i8
                  in {i32_res_10958, i32_res_10956})
          in {defunc_0_f_res_11036, defunc_0_f_res_11037})
  "kernels.fut:38:39-77"
  let {opaque_res_10680 : [n_9022][m_9023]i64} =
    opaque(defunc_0_map_res_pretr_11039)
  "kernels.fut:38:28-78"
  let {transpose_res_10681 : [m_9023][n_9022]i64} =
    rearrange(opaque_res_10680, (1, 0))
  "kernels.fut:38:92-129"
  let {opaque_res_10687 : [n_9022][m_9023]i8} =
    opaque(defunc_0_map_res_pretr_11038)
  "kernels.fut:38:81-130"
  let {transpose_res_10688 : [m_9023][n_9022]i8} =
    rearrange(opaque_res_10687, (1, 0))
  in {transpose_res_10673, transpose_res_10681, transpose_res_10688}
}

entry("both_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32})
  entry_both_kinds (n_9388 : i64,
                    nameless_9389 : i64)
  : {i64,
     i64,
     [?0]i32#([], [2, 3]),
     [?1]i32#([], [2, 3])} = {
  "kernels.fut:42:55-63"
  let {partition_arg1_10672 : [n_9388]i32} =
    apply vector_4669(n_9388)
    : {[n_9388]i32#([], [0])}
  "kernels.fut:42:38-63"
  let {offsets_11037 : [n_9388]i64,
       offsets_11038 : [n_9388]i64,
       increments_11039 : [n_9388]i64} =
    scanomap(n_9388,
             {partition_arg1_10672},
             \ {x_10946 : i32}
               : {i64,
                  i64,
                  i64} ->
               "kernels.fut:42:48-53"
               let {lifted_lambda_res_10947 : bool} =
                 slt32(0i32, x_10946)
               "kernels.fut:42:38-63"
               let {cond_neg_10948 : bool} =
                 neg_bool lifted_lambda_res_10947
               "kernels.fut:42:38-63"
               let {defunc_0_lifted_p'_res_10949 : i64} =
                 btoi bool cond_neg_10948 to i64
               "kernels.fut:42:38-63"
               let {is_i_10950 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_10949, 0i64)
               "kernels.fut:42:38-63"
               let {part_res_10951 : i64} =
                 btoi bool is_i_10950 to i64
               "kernels.fut:42:38-63"
               let {part_res_10952 : i64,
                    part_res_10953 : i64} =
                 if is_i_10950
                 then {0i64, 0i64} else {
                   "kernels.fut:42:38-63"
                   let {is_i_10954 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_10949, 1i64)
                   "kernels.fut:42:38-63"
                   let {part_res_10955 : i64} =
                     if is_i_10954
                     then {1i64} else {2i64}
                     : {i64}
                   "kernels.fut:42:38-63"
                   let {part_res_10956 : i64} =
                     btoi bool is_i_10954 to i64
                   in {part_res_10955, part_res_10956}
                 }
                 : {i64,
                    i64}
               in {part_res_10951, part_res_10953, part_res_10952},
             {\ {x_10691 : i64,
                 x_10692 : i64,
                 y_10693 : i64,
                 y_10694 : i64}
               : {i64,
                  i64} ->
               "kernels.fut:42:38-63"
               let {z_10695 : i64} =
                 add_nw64(x_10691, y_10693)
               "kernels.fut:42:38-63"
               let {z_10696 : i64} =
                 add_nw64(x_10692, y_10694)
               in {z_10695, z_10696},
             {0i64, 0i64}})
  "kernels.fut:42:38-63"
  let {last_index_10697 : i64} =
    sub_nw64(n_9388, 1i64)
  "kernels.fut:42:38-63"
  let {is_empty_10698 : bool} =
    eq_i64(n_9388, 0i64)
  "kernels.fut:42:38-63"
  let {x_10699 : bool} =
    neg_bool is_empty_10698
  "kernels.fut:42:38-63"
  let {last_offset_10700 : i64} =
    if <fallback> x_10699
    then {
      "kernels.fut:42:38-63"
      let {x_11036 : i64} =
        offsets_11037[last_index_10697]
      in {x_11036}
    } else {0i64}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_size_10702 : i64} =
    if is_empty_10698
    then {0i64} else {last_offset_10700}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_dest_10703 : [n_9388]i32} =
    scratch(i32, n_9388)
  "kernels.fut:42:38-63"
  let {y_10704 : i64} =
    add_nw64(-1i64, partition_size_10702)
  "kernels.fut:42:38-63"
  let {partition_res_11040 : [n_9388]i32} =
    scatter(n_9388,
            {increments_11039, offsets_11037, offsets_11038, partition_arg1_10672},
            ([n_9388], 1, partition_dest_10703),
            \ {c_10706 : i64,
               offset_10707 : i64,
               offset_10708 : i64,
               v_10709 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:42:38-63"
              let {is_this_one_10710 : bool} =
                eq_i64(c_10706, 0i64)
              "kernels.fut:42:38-63"
              let {is_this_one_10711 : bool} =
                eq_i64(c_10706, 1i64)
              "kernels.fut:42:38-63"
              let {this_offset_10712 : i64} =
                add_nw64(y_10704, offset_10708)
              "kernels.fut:42:38-63"
              let {total_res_10713 : i64} =
                if is_this_one_10711
                then {this_offset_10712} else {-1i64}
                : {i64}
              "kernels.fut:42:38-63"
              let {this_offset_10714 : i64} =
                add_nw64(-1i64, offset_10707)
              "kernels.fut:42:38-63"
              let {total_res_10715 : i64} =
                if is_this_one_10710
                then {this_offset_10714} else {total_res_10713}
                : {i64}
              in {total_res_10715, v_10709})
  "kernels.fut:42:38-63"
  let {eq_x_z_10716 : bool} =
    eq_i64(0i64, last_offset_10700)
  "kernels.fut:42:38-63"
  let {p_and_eq_x_y_10717 : bool} =
    logand(x_10699, eq_x_z_10716)
  "kernels.fut:42:38-63"
  let {empty_slice_10718 : bool} =
    logor(is_empty_10698, p_and_eq_x_y_10717)
  "kernels.fut:42:38-63"
  let {m_10719 : i64} =
    sub64(partition_size_10702, 1i64)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_10720 : bool} =
    sle64(0i64, m_10719)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_10721 : bool} =
    slt64(m_10719, n_9388)
  "kernels.fut:42:38-63"
  let {i_lte_j_10722 : bool} =
    sle64(0i64, partition_size_10702)
  "kernels.fut:42:38-63"
  let {y_10723 : bool} =
    logand(zero_leq_i_p_m_t_s_10720, i_p_m_t_s_leq_w_10721)
  "kernels.fut:42:38-63"
  let {forwards_ok_10724 : bool} =
    logand(i_lte_j_10722, y_10723)
  "kernels.fut:42:38-63"
  let {ok_or_empty_10725 : bool} =
    logor(empty_slice_10718, forwards_ok_10724)
  "kernels.fut:42:38-63"
  let {index_certs_10726 : unit} =
    assert(ok_or_empty_10725, {"Index [", 0i64 : i64, ":", partition_size_10702 : i64, "] out of bounds for array of shape [", n_9388 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_10727 : [partition_size_10702]i32} =
    #{index_certs_10726}
    partition_res_11040[0i64 :+ partition_size_10702 * 1i64]
  "kernels.fut:42:38-63"
  let {j_m_i_10728 : i64} =
    sub64(n_9388, partition_size_10702)
  "kernels.fut:42:38-63"
  let {empty_slice_10729 : bool} =
    eq_i64(j_m_i_10728, 0i64)
  "kernels.fut:42:38-63"
  let {m_10730 : i64} =
    sub64(j_m_i_10728, 1i64)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_10731 : i64} =
    add64(partition_size_10702, m_10730)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_10732 : bool} =
    sle64(0i64, i_p_m_t_s_10731)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_10733 : bool} =
    slt64(i_p_m_t_s_10731, n_9388)
  "kernels.fut:42:38-63"
  let {i_lte_j_10734 : bool} =
    sle64(partition_size_10702, n_9388)
  "kernels.fut:42:38-63"
  let {y_10735 : bool} =
    logand(zero_leq_i_p_m_t_s_10732, i_p_m_t_s_leq_w_10733)
  "kernels.fut:42:38-63"
  let {forwards_ok_10736 : bool} =
    logand(i_lte_j_10734, y_10735)
  "kernels.fut:42:38-63"
  let {ok_or_empty_10737 : bool} =
    logor(empty_slice_10729, forwards_ok_10736)
  "kernels.fut:42:38-63"
  let {index_certs_10738 : unit} =
    assert(ok_or_empty_10737, {"Index [", partition_size_10702 : i64, ":", n_9388 : i64, "] out of bounds for array of shape [", n_9388 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_10739 : [j_m_i_10728]i32} =
    #{index_certs_10738}
    partition_res_11040[partition_size_10702 :+ j_m_i_10728 * 1i64]
  in {partition_size_10702, j_m_i_10728, tmp_10727, tmp_10739}
}

entry("small_bins",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_small_bins (n_9814 : i64,
                    nameless_9815 : i64)
  : {*[8i64]i32} = {
  "kernels.fut:53:12-20"
  let {xs_10672 : [n_9814]i32} =
    apply vector_4669(n_9814)
    : {[n_9814]i32#([], [0])}
  "kernels.fut:54:6-52"
  let {defunc_0_map_res_10677 : [8i64]i32} =
    replicate([8i64], 0i32)
  "kernels.fut:54:6-52"
  let {defunc_0_hist_res_11036 : [8i64]i32} =
    hist(n_9814,
    {xs_10672},
    {[8i64], 1i64, {defunc_0_map_res_10677},
    {0i32},
    \ {eta_p_10679 : i32,
       eta_p_10680 : i32}
      : {i32} ->
      "kernels.fut:54:11-14"
      let {defunc_0_op_res_10681 : i32} =
        add32(eta_p_10679, eta_p_10680)
      in {defunc_0_op_res_10681}},
    \ {eta_p_10944 : i32}
      : {i64,
         i32} ->
      "kernels.fut:54:31-40"
      let {i32_res_10946 : i64} =
        sext i32 eta_p_10944 to i64
      "kernels.fut:54:41-44"
      let {lifted_lambda_res_10947 : i64} =
        smod64(i32_res_10946, 9i64)
      in {lifted_lambda_res_10947, eta_p_10944})
  in {defunc_0_hist_res_11036}
}

entry("branches",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_branches (n_8110 : i64,
                  nameless_8111 : i64)
  : {*[n_8110]i32} = {
  "kernels.fut:9:12-20"
  let {xs_10742 : [n_8110]i32} =
    apply vector_4669(n_8110)
    : {[n_8110]i32#([], [0])}
  "kernels.fut:10:6-90"
  let {iota_res_10746 : [n_8110]i64} =
    iota64(n_8110, 0i64, 1i64)
  "kernels.fut:10:6-90"
  let {defunc_0_map_res_11047 : [n_8110]i32} =
    map(n_8110,
        {iota_res_10746},
        \ {eta_p_10748 : i64}
          : {i32} ->
          "kernels.fut:10:27-32"
          let {x_10749 : bool} =
            sle64(0i64, eta_p_10748)
          "kernels.fut:10:27-32"
          let {y_10750 : bool} =
            slt64(eta_p_10748, n_8110)
          "kernels.fut:10:27-32"
          let {bounds_check_10751 : bool} =
            logand(x_10749, y_10750)
          "kernels.fut:10:27-32"
          let {index_certs_10752 : unit} =
            assert(bounds_check_10751, {"Index [", eta_p_10748 : i64, "] out of bounds for array of shape [", n_8110 : i64, "]."})
          "kernels.fut:10:27-32"
          let {>_lhs_10753 : i32} =
            #{index_certs_10752}
            xs_10742[eta_p_10748]
          "kernels.fut:10:24-90"
          let {cond_10754 : bool} =
            slt32(0i32, >_lhs_10753)
          "kernels.fut:10:42-45"
          let {cond_t_res_10755 : bool} =
            slt64(0i64, eta_p_10748)
          "kernels.fut:10:6-90"
          let {x_10756 : bool} =
            logand(cond_10754, cond_t_res_10755)
          "kernels.fut:10:24-90"
          let {lifted_lambda_res_10757 : i32} =
            if x_10756
            then {
              "kernels.fut:10:56-63"
              let {zero_11036 : bool} =
                #{index_certs_10752}
                eq_i32(>_lhs_10753, 0i32)
              "kernels.fut:10:56-63"
              let {nonzero_11037 : bool} =
                neg_bool zero_11036
              "kernels.fut:10:56-63"
              let {nonzero_cert_11038 : unit} =
                assert(nonzero_11037, {"division by zero"})
              "kernels.fut:10:56-63"
              let {+_lhs_11039 : i32} =
                #{index_certs_10752, nonzero_cert_11038}
                sdiv32(1000i32, >_lhs_10753)
              "kernels.fut:10:71-74"
              let {+_rhs_11040 : i64} =
                sub64(eta_p_10748, 1i64)
              "kernels.fut:10:66-75"
              let {x_11041 : bool} =
                sle64(0i64, +_rhs_11040)
              "kernels.fut:10:66-75"
              let {y_11042 : bool} =
                slt64(+_rhs_11040, n_8110)
              "kernels.fut:10:66-75"
              let {bounds_check_11043 : bool} =
                logand(x_11041, y_11042)
              "kernels.fut:10:66-75"
              let {index_certs_11044 : unit} =
                assert(bounds_check_11043, {"Index [", +_rhs_11040 : i64, "] out of bounds for array of shape [", n_8110 : i64, "]."})
              "kernels.fut:10:66-75"
              let {+_rhs_11045 : i32} =
                #{index_certs_11044}
                xs_10742[+_rhs_11040]
              "kernels.fut:10:64-75"
              let {lifted_lambda_res_t_res_11046 : i32} =
                add32(+_lhs_11039, +_rhs_11045)
              in {lifted_lambda_res_t_res_11046}
            } else {
              "kernels.fut:10:87-90"
              let {lifted_lambda_res_f_res_10769 : i32} =
                #{index_certs_10752}
                mul32(3i32, >_lhs_10753)
              in {lifted_lambda_res_f_res_10769}
            }
            : {i32}
          in {lifted_lambda_res_10757})
  in {defunc_0_map_res_11047}
}

entry("windows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_windows (n_8687 : i64,
                 m_8688 : i64)
  : {*[n_8687]i32} = {
  "kernels.fut:32:20-25"
  let {d<{(+) n m}>_10742 : i64} =
    add64(n_8687, m_8688)
  "kernels.fut:32:12-25"
  let {xs_10743 : [d<{(+) n m}>_10742]i32} =
    apply vector_4669(d<{(+) n m}>_10742)
    : {[d<{(+) n m}>_10742]i32#([], [0])}
  "kernels.fut:33:6-69"
  let {bounds_invalid_upwards_10744 : bool} =
    slt64(n_8687, 0i64)
  "kernels.fut:33:6-69"
  let {valid_10745 : bool} =
    neg_bool bounds_invalid_upwards_10744
  "kernels.fut:33:6-69"
  let {range_valid_c_10746 : unit} =
    assert(valid_10745, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8687 : i64, " is invalid."})
  "kernels.fut:33:6-69"
  let {iota_res_10747 : [n_8687]i64} =
    #{range_valid_c_10746}
    iota64(n_8687, 0i64, 1i64)
  "kernels.fut:33:6-69"
  let {defunc_0_map_res_11036 : [n_8687]i32} =
    map(n_8687,
        {iota_res_10747},
        \ {eta_p_10749 : i64}
          : {i32} ->
          "kernels.fut:33:24-69"
          let {lifted_lambda_res_10750 : i32} =
            loop {sum_10752 : i32} = {0i32}
            for k_10751:i64 < m_8688 do {
              "kernels.fut:33:52-57"
              let {+_lhs_10753 : i32} =
                mul32(3i32, sum_10752)
              "kernels.fut:33:65-68"
              let {+_rhs_10754 : i64} =
                add64(eta_p_10749, k_10751)
              "kernels.fut:33:60-69"
              let {x_10755 : bool} =
                sle64(0i64, +_rhs_10754)
              "kernels.fut:33:60-69"
              let {y_10756 : bool} =
                slt64(+_rhs_10754, d<{(+) n m}>_10742)
              "kernels.fut:33:60-69"
              let {bounds_check_10757 : bool} =
                logand(x_10755, y_10756)
              "kernels.fut:33:60-69"
              let {index_certs_10758 : unit} =
                assert(bounds_check_10757, {"Index [", +_rhs_10754 : i64, "] out of bounds for array of shape [", d<{(+) n m}>_10742 : i64, "]."})
              "kernels.fut:33:60-69"
              let {+_rhs_10759 : i32} =
                #{index_certs_10758}
                xs_10743[+_rhs_10754]
              "kernels.fut:33:58-69"
              let {loopres_10760 : i32} =
                add32(+_lhs_10753, +_rhs_10759)
              in {loopres_10760}
            }
          in {lifted_lambda_res_10750})
  in {defunc_0_map_res_11036}
}

entry("overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_overrun (n_8763 : i64,
                 m_8764 : i64)
  : {*[n_8763]i32} = {
  "kernels.fut:35:44-52"
  let {xs_10742 : [n_8763]i32} =
    apply vector_4669(n_8763)
    : {[n_8763]i32#([], [0])}
  "kernels.fut:35:56-87"
  let {iota_res_10746 : [n_8763]i64} =
    iota64(n_8763, 0i64, 1i64)
  "kernels.fut:35:56-87"
  let {defunc_0_map_res_11036 : [n_8763]i32} =
    map(n_8763,
        {iota_res_10746},
        \ {eta_p_10748 : i64}
          : {i32} ->
          "kernels.fut:35:79-82"
          let {+_lhs_10749 : i64} =
            add64(m_8764, eta_p_10748)
          "kernels.fut:35:74-83"
          let {x_10750 : bool} =
            sle64(0i64, +_lhs_10749)
          "kernels.fut:35:74-83"
          let {y_10751 : bool} =
            slt64(+_lhs_10749, n_8763)
          "kernels.fut:35:74-83"
          let {bounds_check_10752 : bool} =
            logand(x_10750, y_10751)
          "kernels.fut:35:74-83"
          let {index_certs_10753 : unit} =
            assert(bounds_check_10752, {"Index [", +_lhs_10749 : i64, "] out of bounds for array of shape [", n_8763 : i64, "]."})
          "kernels.fut:35:74-83"
          let {+_lhs_10754 : i32} =
            #{index_certs_10753}
            xs_10742[+_lhs_10749]
          "kernels.fut:35:84-87"
          let {lifted_lambda_res_10755 : i32} =
            add32(1i32, +_lhs_10754)
          in {lifted_lambda_res_10755})
  in {defunc_0_map_res_11036}
}

entry("collatz",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_collatz (n_8181 : i64,
                 nameless_8182 : i64)
  : {*[n_8181]i32} = {
  "kernels.fut:13:3-14:79"
  let {bounds_invalid_upwards_10775 : bool} =
    slt64(n_8181, 0i64)
  "kernels.fut:13:3-14:79"
  let {valid_10776 : bool} =
    neg_bool bounds_invalid_upwards_10775
  "kernels.fut:13:3-14:79"
  let {range_valid_c_10777 : unit} =
    assert(valid_10776, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8181 : i64, " is invalid."})
  "kernels.fut:13:3-14:79"
  let {iota_res_10778 : [n_8181]i64} =
    #{range_valid_c_10777}
    iota64(n_8181, 0i64, 1i64)
  "kernels.fut:13:3-14:79"
  let {defunc_0_map_res_11037 : [n_8181]i32} =
    map(n_8181,
        {iota_res_10778},
        \ {eta_p_10780 : i64}
          : {i32} ->
          "kernels.fut:13:41-50"
          let {i64_res_10781 : i32} =
            sext i64 eta_p_10780 to i32
          "kernels.fut:13:51-54"
          let {tmp_10782 : i32} =
            add32(1i32, i64_res_10781)
          "kernels.fut:13:22-14:76"
          let {loop_cond_10783 : bool} =
            slt32(1i32, tmp_10782)
          "kernels.fut:13:22-14:76"
          let {lifted_lambda_res_10784 : bool,
               lifted_lambda_res_10785 : i32,
               lifted_lambda_res_10786 : i32} =
            loop {loop_while_10787 : bool,
                  x_10788 : i32,
                  steps_10789 : i32} = {loop_cond_10783, tmp_10782, 0i32}
            while loop_while_10787 do {
              "kernels.fut:14:30-33"
              let {==_lhs_10790 : i32} =
                smod32(x_10788, 2i32)
              "kernels.fut:14:25-64"
              let {cond_10791 : bool} =
                eq_i32(==_lhs_10790, 0i32)
              "kernels.fut:14:25-64"
              let {tmp_10792 : i32} =
                if cond_10791
                then {
                  "kernels.fut:14:46-49"
                  let {tmp_t_res_11036 : i32} =
                    sdiv32(x_10788, 2i32)
                  in {tmp_t_res_11036}
                } else {
                  "kernels.fut:14:57-60"
                  let {+_lhs_10794 : i32} =
                    mul32(3i32, x_10788)
                  "kernels.fut:14:61-64"
                  let {tmp_f_res_10795 : i32} =
                    add32(1i32, +_lhs_10794)
                  in {tmp_f_res_10795}
                }
                : {i32}
              "kernels.fut:14:72-75"
              let {tmp_10796 : i32} =
                add32(1i32, steps_10789)
              "kernels.fut:13:70-73"
              let {loop_cond_10797 : bool} =
                slt32(1i32, tmp_10792)
              in {loop_cond_10797, tmp_10792, tmp_10796}
            }
          in {lifted_lambda_res_10786})
  in {defunc_0_map_res_11037}
}

entry("clamped",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_clamped (n_8381 : i64,
                 nameless_8382 : i64)
  : {*[n_8381]i32} = {
  "kernels.fut:22:12-20"
  let {xs_10775 : [n_8381]i32} =
    apply vector_4669(n_8381)
    : {[n_8381]i32#([], [0])}
  "kernels.fut:23:6-79"
  let {iota_res_10779 : [n_8381]i64} =
    iota64(n_8381, 0i64, 1i64)
  "kernels.fut:23:66-69"
  let {min_arg0_10780 : i64} =
    sub64(n_8381, 1i64)
  "kernels.fut:23:6-79"
  let {defunc_0_map_res_11036 : [n_8381]i32} =
    map(n_8381,
        {iota_res_10779},
        \ {eta_p_10782 : i64}
          : {i32} ->
          "kernels.fut:23:40-43"
          let {max_arg1_10783 : i64} =
            sub64(eta_p_10782, 2i64)
          "kernels.fut:23:27-43"
          let {max_res_10784 : i64} =
            smax64(0i64, max_arg1_10783)
          "kernels.fut:23:24-45"
          let {x_10785 : bool} =
            sle64(0i64, max_res_10784)
          "kernels.fut:23:24-45"
          let {y_10786 : bool} =
            slt64(max_res_10784, n_8381)
          "kernels.fut:23:24-45"
          let {bounds_check_10787 : bool} =
            logand(x_10785, y_10786)
          "kernels.fut:23:24-45"
          let {index_certs_10788 : unit} =
            assert(bounds_check_10787, {"Index [", max_res_10784 : i64, "] out of bounds for array of shape [", n_8381 : i64, "]."})
          "kernels.fut:23:24-45"
          let {+_lhs_10789 : i32} =
            #{index_certs_10788}
            xs_10775[max_res_10784]
          "kernels.fut:23:74-77"
          let {min_arg1_10790 : i64} =
            add64(1i64, eta_p_10782)
          "kernels.fut:23:55-77"
          let {min_res_10791 : i64} =
            smin64(min_arg0_10780, min_arg1_10790)
          "kernels.fut:23:52-79"
          let {x_10792 : bool} =
            sle64(0i64, min_res_10791)
          "kernels.fut:23:52-79"
          let {y_10793 : bool} =
            slt64(min_res_10791, n_8381)
          "kernels.fut:23:52-79"
          let {bounds_check_10794 : bool} =
            logand(x_10792, y_10793)
          "kernels.fut:23:52-79"
          let {index_certs_10795 : unit} =
            assert(bounds_check_10794, {"Index [", min_res_10791 : i64, "] out of bounds for array of shape [", n_8381 : i64, "]."})
          "kernels.fut:23:52-79"
          let {*_rhs_10796 : i32} =
            #{index_certs_10795}
            xs_10775[min_res_10791]
          "kernels.fut:23:50-79"
          let {+_rhs_10797 : i32} =
            mul32(2i32, *_rhs_10796)
          "kernels.fut:23:46-79"
          let {lifted_lambda_res_10798 : i32} =
            add32(+_lhs_10789, +_rhs_10797)
          in {lifted_lambda_res_10798})
  in {defunc_0_map_res_11036}
}

entry("positives",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_positives (n_9227 : i64,
                   nameless_9228 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:40:51-59"
  let {filter_arg1_10775 : [n_9227]i32} =
    apply vector_4669(n_9227)
    : {[n_9227]i32#([], [0])}
  "kernels.fut:40:37-59"
  let {defunc_0_scan_res_11038 : [n_9227]i64,
       defunc_0_map_res_11039 : [n_9227]i64} =
    scanomap(n_9227,
             {filter_arg1_10775},
             \ {eta_p_10952 : i32}
               : {i64,
                  i64} ->
               "kernels.fut:40:44-49"
               let {lifted_lambda_res_10953 : bool} =
                 slt32(0i32, eta_p_10952)
               "kernels.fut:40:37-59"
               let {defunc_0_f_res_10954 : i64} =
                 btoi bool lifted_lambda_res_10953 to i64
               in {defunc_0_f_res_10954, defunc_0_f_res_10954},
             {\ {eta_p_10782 : i64,
                 eta_p_10783 : i64}
               : {i64} ->
               "kernels.fut:40:37-59"
               let {defunc_0_op_res_10784 : i64} =
                 add64(eta_p_10782, eta_p_10783)
               in {defunc_0_op_res_10784},
             {0i64}})
  "kernels.fut:40:37-59"
  let {cond_10785 : bool} =
    eq_i64(n_9227, 0i64)
  "kernels.fut:40:37-59"
  let {x_10786 : bool} =
    neg_bool cond_10785
  "kernels.fut:40:37-59"
  let {tmp_10787 : i64} =
    sub64(n_9227, 1i64)
  "kernels.fut:40:37-59"
  let {x_10788 : bool} =
    sle64(0i64, tmp_10787)
  "kernels.fut:40:37-59"
  let {y_10789 : bool} =
    slt64(tmp_10787, n_9227)
  "kernels.fut:40:37-59"
  let {bounds_check_10790 : bool} =
    logand(x_10788, y_10789)
  "kernels.fut:40:37-59"
  let {protect_assert_disj_10791 : bool} =
    logor(cond_10785, bounds_check_10790)
  "kernels.fut:40:37-59"
  let {index_certs_10792 : unit} =
    assert(protect_assert_disj_10791, {"Index [", tmp_10787 : i64, "] out of bounds for array of shape [", n_9227 : i64, "]."})
  "kernels.fut:40:37-59"
  let {m_f_res_10793 : i64} =
    #{index_certs_10792}
    if <fallback> x_10786
    then {
      "kernels.fut:40:37-59"
      let {x_11036 : i64} =
        defunc_0_scan_res_11038[tmp_10787]
      in {x_11036}
    } else {0i64}
    : {i64}
  "kernels.fut:40:37-59"
  let {m_10795 : i64} =
    if cond_10785
    then {0i64} else {m_f_res_10793}
    : {i64}
  "kernels.fut:40:37-59"
  let {scatter_arg_10802 : [m_10795]i32} =
    scratch(i32, m_10795)
  "kernels.fut:40:37-59"
  let {scatter_res_11040 : [m_10795]i32} =
    scatter(n_9227,
            {defunc_0_map_res_11039, defunc_0_scan_res_11038, filter_arg1_10775},
            ([m_10795], 1, scatter_arg_10802),
            \ {eta_p_10944 : i64,
               eta_p_10945 : i64,
               write_value_10946 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:40:37-59"
              let {cond_10947 : bool} =
                eq_i64(eta_p_10944, 1i64)
              "kernels.fut:40:37-59"
              let {lifted_lambda_res_10948 : i64} =
                if cond_10947
                then {
                  "kernels.fut:40:37-59"
                  let {lifted_lambda_res_t_res_11037 : i64} =
                    sub64(eta_p_10945, 1i64)
                  in {lifted_lambda_res_t_res_11037}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_10948, write_value_10946})
  in {m_10795, scatter_res_11040}
}

entry("squares",
      {n: i64,
       _: i64},
      {*[]f32})
  entry_squares (n_10196 : i64,
                 nameless_10197 : i64)
  : {*[n_10196]f32} = {
  "kernels.fut:68:66-110"
  let {bounds_invalid_upwards_10775 : bool} =
    slt64(n_10196, 0i64)
  "kernels.fut:68:66-110"
  let {valid_10776 : bool} =
    neg_bool bounds_invalid_upwards_10775
  "kernels.fut:68:66-110"
  let {range_valid_c_10777 : unit} =
    assert(valid_10776, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10196 : i64, " is invalid."})
  "kernels.fut:68:66-110"
  let {iota_res_10778 : [n_10196]i64} =
    #{range_valid_c_10777}
    iota64(n_10196, 0i64, 1i64)
  "kernels.fut:68:66-110"
  let {defunc_0_map_res_11036 : [n_10196]f32} =
    map(n_10196,
        {iota_res_10778},
        \ {eta_p_10780 : i64}
          : {f32} ->
          "kernels.fut:68:99-102"
          let {i64_arg0_10781 : i64} =
            add64(1i64, eta_p_10780)
          "kernels.fut:68:88-102"
          let {i64_res_10782 : f32} =
            sitofp i64 i64_arg0_10781 to f32
          "kernels.fut:68:104-110"
          let {+_rhs_10783 : f32} =
            fdiv32(i64_res_10782, 8192.0f32)
          "kernels.fut:68:86-110"
          let {lifted_lambda_res_10784 : f32} =
            fadd32(1.0f32, +_rhs_10783)
          in {lifted_lambda_res_10784})
  "kernels.fut:68:58-111"
  let {opaque_res_10785 : [n_10196]f32} =
    opaque(defunc_0_map_res_11036)
  "kernels.fut:68:35-112"
  let {defunc_0_map_res_11037 : [n_10196]f32} =
    map(n_10196,
        {opaque_res_10785},
        \ {eta_p_10787 : f32}
          : {f32} ->
          "kernels.fut:68:48-51"
          let {-_lhs_10788 : f32} =
            fmul32(eta_p_10787, eta_p_10787)
          "kernels.fut:68:52-55"
          let {lifted_lambda_res_10789 : f32} =
            fsub32(-_lhs_10788, 1.0f32)
          in {lifted_lambda_res_10789})
  in {defunc_0_map_res_11037}
}

entry("narrow_indices",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_indices (n_10318 : i64,
                        m_10319 : i64)
  : {*[n_10318]i32} = {
  "kernels.fut:71:20-25"
  let {d<{(+) n 3}>_10775 : i64} =
    add64(3i64, n_10318)
  "kernels.fut:71:12-25"
  let {xs_10776 : [d<{(+) n 3}>_10775]i32} =
    apply vector_4669(d<{(+) n 3}>_10775)
    : {[d<{(+) n 3}>_10775]i32#([], [0])}
  "kernels.fut:72:6-122"
  let {bounds_invalid_upwards_10777 : bool} =
    slt64(n_10318, 0i64)
  "kernels.fut:72:6-122"
  let {valid_10778 : bool} =
    neg_bool bounds_invalid_upwards_10777
  "kernels.fut:72:6-122"
  let {range_valid_c_10779 : unit} =
    assert(valid_10778, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10318 : i64, " is invalid."})
  "kernels.fut:72:6-122"
  let {iota_res_10780 : [n_10318]i64} =
    #{range_valid_c_10779}
    iota64(n_10318, 0i64, 1i64)
  "kernels.fut:72:45-54"
  let {i64_res_10781 : i32} =
    sext i64 m_10319 to i32
  "kernels.fut:72:6-122"
  let {defunc_0_map_res_11036 : [n_10318]i32} =
    map(n_10318,
        {iota_res_10780},
        \ {eta_p_10783 : i64}
          : {i32} ->
          "kernels.fut:72:33-42"
          let {i64_res_10784 : i32} =
            sext i64 eta_p_10783 to i32
          "kernels.fut:72:43-54"
          let {at_10785 : i32} =
            add32(i64_res_10781, i64_res_10784)
          "kernels.fut:72:87-90"
          let {max_arg1_10787 : i32} =
            sub32(i64_res_10784, 1i32)
          "kernels.fut:72:61-90"
          let {max_res_10788 : i32} =
            smax32(0i32, max_arg1_10787)
          "kernels.fut:72:58-92"
          let {+_lhs_10789 : i64} =
            sext i32 max_res_10788 to i64
          "kernels.fut:72:58-92"
          let {x_10790 : bool} =
            sle64(0i64, +_lhs_10789)
          "kernels.fut:72:58-92"
          let {y_10791 : bool} =
            slt64(+_lhs_10789, d<{(+) n 3}>_10775)
          "kernels.fut:72:58-92"
          let {bounds_check_10792 : bool} =
            logand(x_10790, y_10791)
          "kernels.fut:72:58-92"
          let {index_certs_10793 : unit} =
            assert(bounds_check_10792, {"Index [", +_lhs_10789 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_10775 : i64, "]."})
          "kernels.fut:72:58-92"
          let {+_lhs_10794 : i32} =
            #{index_certs_10793}
            xs_10776[+_lhs_10789]
          "kernels.fut:72:113-116"
          let {+_rhs_10795 : i32} =
            add32(3i32, i64_res_10784)
          "kernels.fut:72:95-117"
          let {+_rhs_10796 : i64} =
            sext i32 +_rhs_10795 to i64
          "kernels.fut:72:95-117"
          let {x_10797 : bool} =
            sle64(0i64, +_rhs_10796)
          "kernels.fut:72:95-117"
          let {y_10798 : bool} =
            slt64(+_rhs_10796, d<{(+) n 3}>_10775)
          "kernels.fut:72:95-117"
          let {bounds_check_10799 : bool} =
            logand(x_10797, y_10798)
          "kernels.fut:72:95-117"
          let {index_certs_10800 : unit} =
            assert(bounds_check_10799, {"Index [", +_rhs_10796 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_10775 : i64, "]."})
          "kernels.fut:72:95-117"
          let {+_rhs_10801 : i32} =
            #{index_certs_10800}
            xs_10776[+_rhs_10796]
          "kernels.fut:72:93-117"
          let {+_lhs_10802 : i32} =
            add32(+_lhs_10794, +_rhs_10801)
          "kernels.fut:72:118-122"
          let {lifted_lambda_res_10803 : i32} =
            add32(at_10785, +_lhs_10802)
          in {lifted_lambda_res_10803})
  in {defunc_0_map_res_11036}
}

entry("narrow_overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_overrun (n_10395 : i64,
                        m_10396 : i64)
  : {*[n_10395]i32} = {
  "kernels.fut:74:51-59"
  let {xs_10775 : [n_10395]i32} =
    apply vector_4669(n_10395)
    : {[n_10395]i32#([], [0])}
  "kernels.fut:74:63-100"
  let {iota_res_10779 : [n_10395]i64} =
    iota64(n_10395, 0i64, 1i64)
  "kernels.fut:74:63-100"
  let {defunc_0_map_res_11036 : [n_10395]i32} =
    map(n_10395,
        {iota_res_10779},
        \ {eta_p_10781 : i64}
          : {i32} ->
          "kernels.fut:74:95-98"
          let {i64_arg0_10782 : i64} =
            add64(m_10396, eta_p_10781)
          "kernels.fut:74:84-98"
          let {i64_res_10783 : i32} =
            sext i64 i64_arg0_10782 to i32
          "kernels.fut:74:81-100"
          let {tmp_10784 : i64} =
            sext i32 i64_res_10783 to i64
          "kernels.fut:74:81-100"
          let {x_10785 : bool} =
            sle64(0i64, tmp_10784)
          "kernels.fut:74:81-100"
          let {y_10786 : bool} =
            slt64(tmp_10784, n_10395)
          "kernels.fut:74:81-100"
          let {bounds_check_10787 : bool} =
            logand(x_10785, y_10786)
          "kernels.fut:74:81-100"
          let {index_certs_10788 : unit} =
            assert(bounds_check_10787, {"Index [", tmp_10784 : i64, "] out of bounds for array of shape [", n_10395 : i64, "]."})
          "kernels.fut:74:81-100"
          let {lifted_lambda_res_10789 : i32} =
            #{index_certs_10788}
            xs_10775[tmp_10784]
          in {lifted_lambda_res_10789})
  in {defunc_0_map_res_11036}
}

entry("own_tables",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_tables (n_8588 : i64,
                    m_8589 : i64)
  : {*[n_8588]i32} = {
  "kernels.fut:29:8-16"
  let {map_arg1_10809 : [n_8588]i32} =
    apply vector_4669(n_8588)
    : {[n_8588]i32#([], [0])}
  "kernels.fut:28:39-44"
  let {d<{(+) m 1}>_10812 : i64} =
    add64(1i64, m_8589)
  "kernels.fut:28:14-113"
  let {x_10834 : bool} =
    sle64(0i64, m_8589)
  "kernels.fut:28:14-113"
  let {y_10835 : bool} =
    slt64(m_8589, d<{(+) m 1}>_10812)
  "kernels.fut:28:14-113"
  let {bounds_check_10836 : bool} =
    logand(x_10834, y_10835)
  "kernels.fut:28:14-113"
  let {index_certs_10837 : unit} =
    assert(bounds_check_10836, {"Index [", m_8589 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10812 : i64, "]."})
  "kernels.fut:28:3-29:16"
  let {defunc_0_map_res_11036 : [n_8588]i32} =
    map(n_8588,
        {map_arg1_10809},
        \ {eta_p_10811 : i32}
          : {i32} ->
          "kernels.fut:28:28-47"
          let {defunc_0_map_res_10813 : [d<{(+) m 1}>_10812]i32} =
            replicate([d<{(+) m 1}>_10812], eta_p_10811)
          "kernels.fut:28:15-109"
          let {tmp_10814 : [d<{(+) m 1}>_10812]i32} =
            loop {table_10816 : *[d<{(+) m 1}>_10812]i32} = {defunc_0_map_res_10813}
            for i_10815:i64 < m_8589 do {
              "kernels.fut:28:86-94"
              let {y_10817 : bool} =
                slt64(i_10815, d<{(+) m 1}>_10812)
              "kernels.fut:28:86-94"
              let {index_certs_10818 : unit} =
                assert(y_10817, {"Index [", i_10815 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10812 : i64, "]."})
              "kernels.fut:28:86-94"
              let {*_rhs_10819 : i32} =
                #{index_certs_10818}
                table_10816[i_10815]
              "kernels.fut:28:84-94"
              let {+_lhs_10820 : i32} =
                mul32(3i32, *_rhs_10819)
              "kernels.fut:28:105-108"
              let {+_rhs_10821 : i64} =
                sdiv64(i_10815, 2i64)
              "kernels.fut:28:97-109"
              let {x_10822 : bool} =
                sle64(0i64, +_rhs_10821)
              "kernels.fut:28:97-109"
              let {y_10823 : bool} =
                slt64(+_rhs_10821, d<{(+) m 1}>_10812)
              "kernels.fut:28:97-109"
              let {bounds_check_10824 : bool} =
                logand(x_10822, y_10823)
              "kernels.fut:28:97-109"
              let {index_certs_10825 : unit} =
                assert(bounds_check_10824, {"Index [", +_rhs_10821 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10812 : i64, "]."})
              "kernels.fut:28:97-109"
              let {+_rhs_10826 : i32} =
                #{index_certs_10825}
                table_10816[+_rhs_10821]
              "kernels.fut:28:95-109"
              let {tmp_10827 : i32} =
                add32(+_lhs_10820, +_rhs_10826)
              "kernels.fut:28:75-78"
              let {tmp_10828 : i64} =
                add64(1i64, i_10815)
              "kernels.fut:28:61-109"
              let {x_10829 : bool} =
                sle64(0i64, tmp_10828)
              "kernels.fut:28:61-109"
              let {y_10830 : bool} =
                slt64(tmp_10828, d<{(+) m 1}>_10812)
              "kernels.fut:28:61-109"
              let {bounds_check_10831 : bool} =
                logand(x_10829, y_10830)
              "kernels.fut:28:61-109"
              let {index_certs_10832 : unit} =
                assert(bounds_check_10831, {"Index [", tmp_10828 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10812 : i64, "]."})
              "kernels.fut:28:61-109"
              let {loopres_10833 : [d<{(+) m 1}>_10812]i32} =
                #{index_certs_10832}
                table_10816 with [tmp_10828] = tmp_10827
              in {loopres_10833}
            }
          "kernels.fut:28:14-113"
          let {lifted_lambda_res_10838 : i32} =
            #{index_certs_10837}
            tmp_10814[m_8589]
          in {lifted_lambda_res_10838})
  in {defunc_0_map_res_11036}
}

entry("harmonic",
      {n: i64,
       _: i64},
      {f32,
       *[]f32})
  entry_harmonic (n_9928 : i64,
                  nameless_9929 : i64)
  : {f32,
     *[n_9928]f32} = {
  "kernels.fut:57:23-78"
  let {bounds_invalid_upwards_10809 : bool} =
    slt64(n_9928, 0i64)
  "kernels.fut:57:23-78"
  let {valid_10810 : bool} =
    neg_bool bounds_invalid_upwards_10809
  "kernels.fut:57:23-78"
  let {range_valid_c_10811 : unit} =
    assert(valid_10810, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9928 : i64, " is invalid."})
  "kernels.fut:57:23-78"
  let {iota_res_10812 : [n_9928]i64} =
    #{range_valid_c_10811}
    iota64(n_9928, 0i64, 1i64)
  "kernels.fut:57:23-78"
  let {defunc_0_map_res_11036 : [n_9928]f32} =
    map(n_9928,
        {iota_res_10812},
        \ {eta_p_10814 : i64}
          : {f32} ->
          "kernels.fut:57:50-59"
          let {i64_res_10815 : f32} =
            sitofp i64 eta_p_10814 to f32
          "kernels.fut:57:41-59"
          let {sin_res_10816 : f32} =
            apply sin32(i64_res_10815)
            : {f32}
          "kernels.fut:57:74-77"
          let {i64_arg0_10817 : i64} =
            add64(1i64, eta_p_10814)
          "kernels.fut:57:63-77"
          let {i64_res_10818 : f32} =
            sitofp i64 i64_arg0_10817 to f32
          "kernels.fut:57:61-78"
          let {lifted_lambda_res_10819 : f32} =
            fdiv32(sin_res_10816, i64_res_10818)
          in {lifted_lambda_res_10819})
  "kernels.fut:57:15-79"
  let {opaque_res_10820 : [n_9928]f32} =
    opaque(defunc_0_map_res_11036)
  "kernels.fut:58:7-38"
  let {defunc_0_scan_res_11037 : [n_9928]f32,
       defunc_res_11038 : f32} =
    screma(n_9928,
           {opaque_res_10820},
           \ {x_10944 : f32}
             : {f32,
                f32} ->
             {x_10944, x_10944},
           {\ {eta_p_10828 : f32,
               eta_p_10829 : f32}
             : {f32} ->
             "kernels.fut:58:27-30"
             let {defunc_0_op_res_10830 : f32} =
               fadd32(eta_p_10828, eta_p_10829)
             in {defunc_0_op_res_10830},
           {0.0f32}},
           {\ {eta_p_10823 : f32,
               eta_p_10824 : f32}
             : {f32} ->
             "kernels.fut:58:7-20"
             let {+_res_10825 : f32} =
               fadd32(eta_p_10823, eta_p_10824)
             in {+_res_10825},
           {0.0f32}})
  in {defunc_res_11038, defunc_0_scan_res_11037}
}

fun
  matrix_4676 (n_8887 : i64,
               m_8888 : i64)
  : {[n_8887][m_8888]i32#([], [0])} = {
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_10842 : bool} =
    slt64(n_8887, 0i64)
  "kernels.fut:6:52-95"
  let {valid_10843 : bool} =
    neg_bool bounds_invalid_upwards_10842
  "kernels.fut:6:52-95"
  let {range_valid_c_10844 : unit} =
    assert(valid_10843, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8887 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_10845 : [n_8887]i64} =
    #{range_valid_c_10844}
    iota64(n_8887, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_10846 : bool} =
    slt64(m_8888, 0i64)
  "kernels.fut:6:52-95"
  let {valid_10847 : bool} =
    neg_bool bounds_invalid_upwards_10846
  "kernels.fut:6:52-95"
  let {range_valid_c_10848 : unit} =
    assert(valid_10847, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8888 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_10849 : [m_8888]i64} =
    #{range_valid_c_10848}
    iota64(m_8888, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_11037 : [n_8887][m_8888]i32} =
    map(n_8887,
        {iota_res_10845},
        \ {eta_p_10851 : i64}
          : {[m_8888]i32} ->
          "kernels.fut:6:87-90"
          let {+_lhs_10852 : i64} =
            mul64(31i64, eta_p_10851)
          "kernels.fut:6:52-95"
          let {defunc_0_map_res_11036 : [m_8888]i32} =
            map(m_8888,
                {iota_res_10849},
                \ {eta_p_10854 : i64}
                  : {i32} ->
                  "kernels.fut:6:91-94"
                  let {noise_arg0_10855 : i64} =
                    add64(+_lhs_10852, eta_p_10854)
                  "kernels.fut:6:77-94"
                  let {lifted_lambda_res_10856 : i32} =
                    apply noise_4659(noise_arg0_10855)
                    : {i32}
                  in {lifted_lambda_res_10856})
          in {defunc_0_map_res_11036})
  "kernels.fut:6:44-96"
  let {opaque_res_10499 : [n_8887][m_8888]i32} =
    opaque(defunc_0_map_res_pretr_pretr_11037)
  in {opaque_res_10499}
}

entry("steps",
      {n: i64,
       m: i64},
      {i32})
  entry_steps (n_10015 : i64,
               m_10016 : i64)
  : {i32} = {
  "kernels.fut:61:22-30"
  let {sum_arg0_10672 : [n_10015]i32} =
    apply vector_4669(n_10015)
    : {[n_10015]i32#([], [0])}
  "kernels.fut:61:61-72"
  let {iota_res_10673 : [n_10015]i64} =
    iota64(n_10015, 0i64, 1i64)
  "kernels.fut:61:12-73"
  let {sum_arg0_10674 : [n_10015]i32} =
    loop {xs_10676 : [n_10015]i32} = {sum_arg0_10672}
    for _step_10675:i64 < m_10016 do {
      "kernels.fut:61:48-72"
      let {defunc_0_map_res_11036 : [n_10015]i32} =
        map(n_10015,
            {iota_res_10673, xs_10676},
            \ {eta_p_10944 : i64,
               eta_p_10945 : i32}
              : {i32} ->
              "kernels.fut:61:61-72"
              let {%_lhs_10946 : i64} =
                add64(1i64, eta_p_10944)
              "kernels.fut:61:61-72"
              let {tmp_10947 : i64} =
                smod64(%_lhs_10946, n_10015)
              "kernels.fut:61:61-72"
              let {lifted_lambda_res_10948 : i32} =
                xs_10676[tmp_10947]
              "kernels.fut:61:53-56"
              let {defunc_0_f_res_10950 : i32} =
                add32(eta_p_10945, lifted_lambda_res_10948)
              in {defunc_0_f_res_10950})
      in {defunc_0_map_res_11036}
    }
  "kernels.fut:61:3-73"
  let {defunc_res_11037 : i32} =
    redomap(n_10015,
            {sum_arg0_10674},
            \ {x_10932 : i32}
              : {i32} ->
              {x_10932},
            {\ {eta_p_10933 : i32,
                eta_p_10934 : i32}
              : {i32} ->
              "kernels.fut:61:3-73"
              let {+_res_10935 : i32} =
                add32(eta_p_10933, eta_p_10934)
              in {+_res_10935},
            {0i32}})
  in {defunc_res_11037}
}

entry("updates",
      {n: i64,
       m: i64},
      {i32})
  entry_updates (n_10080 : i64,
                 m_10081 : i64)
  : {i32} = {
  "kernels.fut:64:22-38"
  let {bounds_invalid_upwards_10672 : bool} =
    slt64(n_10080, 0i64)
  "kernels.fut:64:22-38"
  let {valid_10673 : bool} =
    neg_bool bounds_invalid_upwards_10672
  "kernels.fut:64:22-38"
  let {range_valid_c_10674 : unit} =
    assert(valid_10673, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10080 : i64, " is invalid."})
  "kernels.fut:64:22-38"
  let {iota_res_10675 : [n_10080]i64} =
    #{range_valid_c_10674}
    iota64(n_10080, 0i64, 1i64)
  "kernels.fut:64:22-38"
  let {defunc_0_map_res_11036 : [n_10080]i32} =
    map(n_10080,
        {iota_res_10675},
        \ {eta_p_10677 : i64}
          : {i32} ->
          "kernels.fut:64:33-38"
          let {defunc_0_f_res_10678 : i32} =
            apply noise_4659(eta_p_10677)
            : {i32}
          in {defunc_0_f_res_10678})
  let {loop_nonempty_10679 : bool} =
    slt64(0i64, m_10081)
  "kernels.fut:64:81-84"
  let {zero_10680 : bool} =
    eq_i64(n_10080, 0i64)
  "kernels.fut:64:81-84"
  let {nonzero_10681 : bool} =
    neg_bool zero_10680
  let {loop_not_taken_10682 : bool} =
    neg_bool loop_nonempty_10679
  let {protect_assert_disj_10683 : bool} =
    logor(nonzero_10681, loop_not_taken_10682)
  "kernels.fut:64:81-84"
  let {nonzero_cert_10684 : unit} =
    assert(protect_assert_disj_10683, {"division by zero"})
  "kernels.fut:64:12-89"
  let {sum_arg0_10685 : [n_10080]i32} =
    loop {xs_10687 : *[n_10080]i32} = {defunc_0_map_res_11036}
    for i_10686:i64 < m_10081 do {
      "kernels.fut:64:76-79"
      let {%_lhs_10688 : i64} =
        add64(1i64, i_10686)
      "kernels.fut:64:81-84"
      let {+_lhs_10689 : i64} =
        #{nonzero_cert_10684}
        smod64(%_lhs_10688, n_10080)
      "kernels.fut:64:70-85"
      let {x_10690 : bool} =
        sle64(0i64, +_lhs_10689)
      "kernels.fut:64:70-85"
      let {y_10691 : bool} =
        slt64(+_lhs_10689, n_10080)
      "kernels.fut:64:70-85"
      let {bounds_check_10692 : bool} =
        logand(x_10690, y_10691)
      "kernels.fut:64:70-85"
      let {index_certs_10693 : unit} =
        assert(bounds_check_10692, {"Index [", +_lhs_10689 : i64, "] out of bounds for array of shape [", n_10080 : i64, "]."})
      "kernels.fut:64:70-85"
      let {+_lhs_10694 : i32} =
        #{index_certs_10693}
        xs_10687[+_lhs_10689]
      "kernels.fut:64:86-89"
      let {tmp_10695 : i32} =
        add32(1i32, +_lhs_10694)
      "kernels.fut:64:63-66"
      let {tmp_10696 : i64} =
        #{nonzero_cert_10684}
        smod64(i_10686, n_10080)
      "kernels.fut:64:52-89"
      let {x_10697 : bool} =
        sle64(0i64, tmp_10696)
      "kernels.fut:64:52-89"
      let {y_10698 : bool} =
        slt64(tmp_10696, n_10080)
      "kernels.fut:64:52-89"
      let {bounds_check_10699 : bool} =
        logand(x_10697, y_10698)
      "kernels.fut:64:52-89"
      let {index_certs_10700 : unit} =
        assert(bounds_check_10699, {"Index [", tmp_10696 : i64, "] out of bounds for array of shape [", n_10080 : i64, "]."})
      "kernels.fut:64:52-89"
      let {loopres_10701 : [n_10080]i32} =
        #{index_certs_10700}
        xs_10687 with [tmp_10696] = tmp_10695
      in {loopres_10701}
    }
  "kernels.fut:64:3-89"
  let {defunc_res_11037 : i32} =
    redomap(n_10080,
            {sum_arg0_10685},
            \ {x_10932 : i32}
              : {i32} ->
              {x_10932},
            {\ {eta_p_10933 : i32,
                eta_p_10934 : i32}
              : {i32} ->
              "kernels.fut:64:3-89"
              let {+_res_10935 : i32} =
                add32(eta_p_10933, eta_p_10934)
              in {+_res_10935},
            {0i32}})
  in {defunc_res_11037}
}

entry("nested",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_nested (n_10132 : i64,
                m_10133 : i64)
  : {*[n_10132]i32} = {
  "kernels.fut:66:90-98"
  let {map_arg1_10775 : [n_10132]i32} =
    apply vector_4669(n_10132)
    : {[n_10132]i32#([], [0])}
  "kernels.fut:66:79-85"
  let {bounds_invalid_upwards_10778 : bool} =
    slt64(m_10133, 0i64)
  "kernels.fut:66:79-85"
  let {valid_10779 : bool} =
    neg_bool bounds_invalid_upwards_10778
  "kernels.fut:66:79-85"
  let {range_valid_c_10780 : unit} =
    assert(valid_10779, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_10133 : i64, " is invalid."})
  "kernels.fut:66:79-85"
  let {iota_res_10781 : [m_10133]i64} =
    #{range_valid_c_10780}
    iota64(m_10133, 0i64, 1i64)
  "kernels.fut:66:34-98"
  let {defunc_0_map_res_11037 : [n_10132]i32} =
    map(n_10132,
        {map_arg1_10775},
        \ {eta_p_10777 : i32}
          : {i32} ->
          "kernels.fut:66:45-86"
          let {defunc_res_11036 : i32} =
            redomap(m_10133,
                    {iota_res_10781},
                    \ {eta_p_10944 : i64}
                      : {i32} ->
                      "kernels.fut:66:69-76"
                      let {*_rhs_10945 : i32} =
                        apply noise_4659(eta_p_10944)
                        : {i32}
                      "kernels.fut:66:67-76"
                      let {lifted_lambda_res_10946 : i32} =
                        mul32(eta_p_10777, *_rhs_10945)
                      in {lifted_lambda_res_10946},
                    {\ {eta_p_10933 : i32,
                        eta_p_10934 : i32}
                      : {i32} ->
                      "kernels.fut:66:45-86"
                      let {+_res_10935 : i32} =
                        add32(eta_p_10933, eta_p_10934)
                      in {+_res_10935},
                    {0i32}})
          in {defunc_res_11036})
  in {defunc_0_map_res_11037}
}

entry("gradient",
      {n: i64,
       m: i64},
      {*[]f64})
  entry_gradient (n_9703 : i64,
                  m_9704 : i64)
  : {*[m_9704]f64} = {
  "kernels.fut:49:33-43"
  let {map_arg1_10903 : [n_9703][m_9704]i32} =
    apply matrix_4676(n_9703, m_9704)
    : {[n_9703][m_9704]i32#([], [0])}
  "kernels.fut:49:14-43"
  let {defunc_0_map_res_pretr_11133 : [n_9703][m_9704]f64} =
    map(n_9703,
        {map_arg1_10903},
        \ {eta_p_10905 : [m_9704]i32}
          : {[m_9704]f64} ->
          "kernels.fut:49:14-43"
          let {defunc_0_f_res_11129 : [m_9704]f64} =
            map(m_9704,
                {eta_p_10905},
                \ {eta_p_10907 : i32}
                  : {f64} ->
                  "kernels.fut:49:23-30"
                  let {i32_res_10908 : f64} =
                    sitofp i32 eta_p_10907 to f64
                  in {i32_res_10908})
          in {defunc_0_f_res_11129})
  "kernels.fut:50:100-108"
  let {map_arg1_10909 : [m_9704]i32} =
    apply vector_4669(m_9704)
    : {[m_9704]i32#([], [0])}
  "kernels.fut:50:87-108"
  let {defunc_0_map_res_11134 : [m_9704]f64} =
    map(m_9704,
        {map_arg1_10909},
        \ {eta_p_10911 : i32}
          : {f64} ->
          "kernels.fut:50:91-98"
          let {i32_res_10912 : f64} =
            sitofp i32 eta_p_10911 to f64
          in {i32_res_10912})
  "kernels.fut:50:71-82"
  let {opaque_res_10919 : [n_9703][m_9704]f64} =
    opaque(defunc_0_map_res_pretr_11133)
  let {zeroes__10986 : [m_9704]f64} =
    #[sequential]
    replicate([m_9704], 0.0f64)
  let {tab_iota_11014 : [m_9704]i64} =
    iota64(m_9704, 0i64, 1i64)
  let {withhacc_res_11029 : [m_9704]f64} =
    with_acc({([m_9704], {zeroes__10986},
              (\ {idx_10990 : i64,
                  x_10987 : f64,
                  y_10988 : f64}
                : {f64} ->
                let {binlam_res_10989 : f64} =
                  fadd64(x_10987, y_10988)
                in {binlam_res_10989},
              {0.0f64}))},
    \ {acc_cert_p_10991 : unit,
       acc_p_10992 : acc(acc_cert_p_10991, [m_9704], {f64})}
      : {acc(acc_cert_p_10991, [m_9704], {f64})} ->
      let {map_adjs_11132 : acc(acc_cert_p_10991, [m_9704], {f64})} =
        map(n_9703,
            {opaque_res_10919, acc_p_10992},
            \ {as_transformed_row_10975 : [m_9704]f64,
               free_adj_p_10993 : acc(acc_cert_p_10991, [m_9704], {f64})}
              : {acc(acc_cert_p_10991, [m_9704], {f64})} ->
              let {defunc_res_11130 : f64} =
                redomap(m_9704,
                        {as_transformed_row_10975, defunc_0_map_res_11134},
                        \ {eta_p_11088 : f64,
                           eta_p_11089 : f64}
                          : {f64} ->
                          "kernels.fut:50:53-56"
                          let {defunc_0_f_res_11090 : f64} =
                            fmul64(eta_p_11088, eta_p_11089)
                          in {defunc_0_f_res_11090},
                        {\ {eta_p_10980 : f64,
                            eta_p_10981 : f64}
                          : {f64} ->
                          "kernels.fut:50:39-62"
                          let {+_res_10982 : f64} =
                            fadd64(eta_p_10980, eta_p_10981)
                          in {+_res_10982},
                        {0.0f64}})
              let {binop_y_10997 : f64} =
                fmul64(2.0f64, defunc_res_11130)
              let {tab_11131 : acc(acc_cert_p_10991, [m_9704], {f64})} =
                map(m_9704,
                    {as_transformed_row_10975, tab_iota_11014, free_adj_p_10993},
                    \ {eta_p_11081 : f64,
                       i_11082 : i64,
                       free_adj_p_p_11083 : acc(acc_cert_p_10991, [m_9704], {f64})}
                      : {acc(acc_cert_p_10991, [m_9704], {f64})} ->
                      let {binop_y_adj_11084 : f64} =
                        fmul64(binop_y_10997, eta_p_11081)
                      let {acc_11086 : acc(acc_cert_p_10991, [m_9704], {f64})} =
                        update_acc_unsafe(free_adj_p_p_11083, {i_11082}, {binop_y_adj_11084})
                      in {acc_11086})
              in {tab_11131})
      in {map_adjs_11132})
  in {withhacc_res_11029}
}
