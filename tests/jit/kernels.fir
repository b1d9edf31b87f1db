types {

}



fun
  noise_4659 (i_9064 : i64)
  : {i32} = {
  "kernels.fut:4:40-52"
  let {+_lhs_9065 : i64} =
    mul64(2654435761i64, i_9064)
  "kernels.fut:4:53-60"
  let {%_lhs_9067 : i64} =
    add64(12345i64, +_lhs_9065)
  "kernels.fut:4:62-67"
  let {i64_arg0_9072 : i64} =
    smod64(%_lhs_9067, 101i64)
  "kernels.fut:4:28-67"
  let {i64_res_12600 : i32} =
    sext i64 i64_arg0_9072 to i32
  "kernels.fut:4:69-73"
  let {noise_res_9076 : i32} =
    sub32(i64_res_12600, 50i32)
  in {noise_res_9076}
}

entry("affine_maps",
      {n: i64,
       _: i64},
      {i32,
       i32})
  entry_affine_maps (n_9349 : i64,
                     nameless_9350 : i64)
  : {i32,
     i32} = {
  "kernels.fut:17:81-89"
  let {map_arg1_12710 : [n_9349]i32} =
    apply vector_4669(n_9349)
    : {[n_9349]i32#([], [0])}
  "kernels.fut:17:3-90"
  let {defunc_0_reduce_res_13209 : i32,
       defunc_0_reduce_res_13210 : i32} =
    redomap(n_9349,
            {map_arg1_12710},
            \ {eta_p_13094 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:71-74"
              let {tmp_13096 : i32} =
                or32(1i32, eta_p_13094)
              in {tmp_13096, eta_p_13094},
            {\ {eta_p_12719 : i32,
                eta_p_12720 : i32,
                eta_p_12721 : i32,
                eta_p_12722 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:32-35"
              let {tmp_12723 : i32} =
                mul32(eta_p_12719, eta_p_12721)
              "kernels.fut:17:39-42"
              let {+_lhs_12724 : i32} =
                mul32(eta_p_12720, eta_p_12721)
              "kernels.fut:17:43-46"
              let {tmp_12725 : i32} =
                add32(eta_p_12722, +_lhs_12724)
              in {tmp_12723, tmp_12725},
            {1i32, 0i32}})
  in {defunc_0_reduce_res_13209, defunc_0_reduce_res_13210}
}

entry("running_maximum",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_running_maximum (n_9386 : i64,
                         nameless_9387 : i64)
  : {*[n_9386]i32} = {
  "kernels.fut:19:68-76"
  let {scan_arg2_12710 : [n_9386]i32} =
    apply vector_4669(n_9386)
    : {[n_9386]i32#([], [0])}
  "kernels.fut:19:43-76"
  let {defunc_0_scan_res_13209 : [n_9386]i32} =
    scanomap(n_9386,
             {scan_arg2_12710},
             \ {x_12712 : i32}
               : {i32} ->
               {x_12712},
             {\ {eta_p_12713 : i32,
                 eta_p_12714 : i32}
               : {i32} ->
               "kernels.fut:19:48-55"
               let {max_res_12715 : i32} =
                 smax32(eta_p_12713, eta_p_12714)
               in {max_res_12715},
             {-2147483648i32}})
  in {defunc_0_scan_res_13209}
}

entry("prefixes_kept",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32})
  entry_prefixes_kept (n_10530 : i64,
                       nameless_10531 : i64)
  : {*[n_10530]i32,
     *[n_10530]i32} = {
  "kernels.fut:45:26-34"
  let {scan_arg2_12710 : [n_10530]i32} =
    apply vector_4669(n_10530)
    : {[n_10530]i32#([], [0])}
  "kernels.fut:45:14-34"
  let {defunc_0_scan_res_13209 : [n_10530]i32} =
    scanomap(n_10530,
             {scan_arg2_12710},
             \ {x_12712 : i32}
               : {i32} ->
               {x_12712},
             {\ {eta_p_12713 : i32,
                 eta_p_12714 : i32}
               : {i32} ->
               "kernels.fut:45:19-22"
               let {defunc_0_op_res_12715 : i32} =
                 add32(eta_p_12713, eta_p_12714)
               in {defunc_0_op_res_12715},
             {0i32}})
  "kernels.fut:46:24-35"
  let {opaque_res_12716 : [n_10530]i32} =
    opaque(defunc_0_scan_res_13209)
  "kernels.fut:46:13-35"
  let {defunc_0_map_res_13210 : [n_10530]i32} =
    map(n_10530,
        {opaque_res_12716},
        \ {eta_p_12718 : i32}
          : {i32} ->
          "kernels.fut:46:17-22"
          let {lifted_lambda_res_12719 : i32} =
            mul32(2i32, eta_p_12718)
          in {lifted_lambda_res_12719})
  in {defunc_0_scan_res_13209, defunc_0_map_res_13210}
}

entry("orbits",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_orbits (n_11567 : i64,
                m_11568 : i64)
  : {*[n_11567][3i64]i32} = {
  "kernels.fut:77:86-96"
  let {map_arg1_12710 : [n_11567][3i64]i32} =
    apply matrix_4676(n_11567, 3i64)
    : {[n_11567][3i64]i32#([], [0])}
  "kernels.fut:77:3-96"
  let {defunc_0_map_res_pretr_13209 : [n_11567][3i64]i32} =
    map(n_11567,
        {map_arg1_12710},
        \ {as_transformed_row_12717 : [3i64]i32}
          : {[3i64]i32} ->
          "kernels.fut:77:18-83"
          let {lifted_lambda_res_12718 : [3i64]i32} =
            loop {v_12720 : [3i64]i32} = {as_transformed_row_12717}
            for _step_12719:i64 < m_11568 do {
              "kernels.fut:77:51-55"
              let {+_lhs_12721 : i32} =
                v_12720[1i64]
              "kernels.fut:77:56-59"
              let {tmp_12722 : i32} =
                add32(1i32, +_lhs_12721)
              "kernels.fut:77:61-65"
              let {*_lhs_12723 : i32} =
                v_12720[2i64]
              "kernels.fut:77:66-69"
              let {tmp_12724 : i32} =
                mul32(3i32, *_lhs_12723)
              "kernels.fut:77:71-75"
              let {-_lhs_12725 : i32} =
                v_12720[0i64]
              "kernels.fut:77:76-82"
              let {tmp_12727 : i32} =
                sub32(-_lhs_12725, +_lhs_12721)
              "kernels.fut:77:3-96"
              let {loopres_12728 : [3i64]i32} =
                [tmp_12722, tmp_12724, tmp_12727] : []i32
              in {loopres_12728}
            }
          in {lifted_lambda_res_12718})
  in {defunc_0_map_res_pretr_13209}
}

fun
  vector_4669 (n_9104 : i64)
  : {[n_9104]i32#([], [0])} = {
  "kernels.fut:5:40-56"
  let {bounds_invalid_upwards_12710 : bool} =
    slt64(n_9104, 0i64)
  "kernels.fut:5:40-56"
  let {valid_12711 : bool} =
    neg_bool bounds_invalid_upwards_12710
  "kernels.fut:5:40-56"
  let {range_valid_c_12712 : unit} =
    assert(valid_12711, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9104 : i64, " is invalid."})
  "kernels.fut:5:40-56"
  let {iota_res_12713 : [n_9104]i64} =
    #{range_valid_c_12712}
    iota64(n_9104, 0i64, 1i64)
  "kernels.fut:5:40-56"
  let {defunc_0_map_res_13209 : [n_9104]i32} =
    map(n_9104,
        {iota_res_12713},
        \ {eta_p_12715 : i64}
          : {i32} ->
          "kernels.fut:5:51-56"
          let {defunc_0_f_res_12716 : i32} =
            apply noise_4659(eta_p_12715)
            : {i32}
          in {defunc_0_f_res_12716})
  "kernels.fut:5:32-56"
  let {opaque_res_12602 : [n_9104]i32} =
    opaque(defunc_0_map_res_13209)
  in {opaque_res_12602}
}

entry("rotated",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_rotated (n_9583 : i64,
                 m_9584 : i64)
  : {*[n_9583]i32} = {
  "kernels.fut:25:44-52"
  let {xs_12781 : [n_9583]i32} =
    apply vector_4669(n_9583)
    : {[n_9583]i32#([], [0])}
  "kernels.fut:25:66-77"
  let {iota_res_12782 : [n_9583]i64} =
    iota64(n_9583, 0i64, 1i64)
  "kernels.fut:25:56-81"
  let {defunc_0_map_res_13209 : [n_9583]i32} =
    map(n_9583,
        {iota_res_12782, xs_12781},
        \ {eta_p_13094 : i64,
           eta_p_13095 : i32}
          : {i32} ->
          "kernels.fut:25:66-77"
          let {%_lhs_13096 : i64} =
            add64(m_9584, eta_p_13094)
          "kernels.fut:25:66-77"
          let {tmp_13097 : i64} =
            smod64(%_lhs_13096, n_9583)
          "kernels.fut:25:66-77"
          let {lifted_lambda_res_13098 : i32} =
            xs_12781[tmp_13097]
          "kernels.fut:25:61-64"
          let {defunc_0_f_res_13100 : i32} =
            sub32(lifted_lambda_res_13098, eta_p_13095)
          in {defunc_0_f_res_13100})
  in {defunc_0_map_res_13209}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32,
       *[][]i64,
       *[][]i8})
  entry_transposed (n_10111 : i64,
                    m_10112 : i64)
  : {*[m_10112][n_10111]i32,
     *[m_10112][n_10111]i64,
     *[m_10112][n_10111]i8} = {
  "kernels.fut:38:15-25"
  let {transpose_arg0_12781 : [n_10111][m_10112]i32} =
    apply matrix_4676(n_10111, m_10112)
    : {[n_10111][m_10112]i32#([], [0])}
  "kernels.fut:38:4-25"
  let {transpose_res_12782 : [m_10112][n_10111]i32} =
    rearrange(transpose_arg0_12781, (1, 0))
  "kernels.fut:38:66-76"
  let {map_arg1_12783 : [n_10111][m_10112]i32} =
    apply matrix_4676(n_10111, m_10112)
    : {[n_10111][m_10112]i32#([], [0])}
  "kernels.fut:38:47-128"
  let {defunc_0_map_res_pretr_13211 : [n_10111][m_10112]i8,
       defunc_0_map_res_pretr_13212 : [n_10111][m_10112]i64} =
    map(n_10111,
        {map_arg1_12783},
        \ {eta_p_13094 : [m_10112]i32}
          : {[m_10112]i8,
             [m_10112]i64} ->
          "kernels.fut:38:47-128"
          let {defunc_0_f_res_13209 : [m_10112]i8,
               defunc_0_f_res_13210 : [m_10112]i64} =
            map(m_10112,
                {eta_p_13094},
                \ {eta_p_13104 : i32}
                  : {i8,
                     i64} ->
                  "kernels.fut:38:56-63"
                  let {i32_res_13106 : i64} =
                    sext i32 eta_p_13104 to i64
                  "kernels.fut:38:109-115"
                  let {i32_res_13108 : i8} =
                    sext i32 eta_p_13104 to i8
                  in {i32_res_13108, i32_res_13106})
          in {defunc_0_f_res_13209, defunc_0_f_res_13210})
  "kernels.fut:38:39-77"
  let {opaque_res_12789 : [n_10111][m_10112]i64} =
    opaque(defunc_0_map_res_pretr_13212)
  "kernels.fut:38:28-78"
  let {transpose_res_12790 : [m_10112][n_10111]i64} =
    rearrange(opaque_res_12789, (1, 0))
  "kernels.fut:38:92-129"
  let {opaque_res_12796 : [n_10111][m_10112]i8} =
    opaque(defunc_0_map_res_pretr_13211)
  "kernels.fut:38:81-130"
  let {transpose_res_12797 : [m_10112][n_10111]i8} =
    rearrange(opaque_res_12796, (1, 0))
  in {transpose_res_12782, transpose_res_12790, transpose_res_12797}
}

entry("both_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32})
  entry_both_kinds (n_10477 : i64,
                    nameless_10478 : i64)
  : {i64,
     i64,
     [?0]i32#([], [2, 3]),
     [?1]i32#([], [2, 3])} = {
  "kernels.fut:42:55-63"
  let {partition_arg1_12781 : [n_10477]i32} =
    apply vector_4669(n_10477)
    : {[n_10477]i32#([], [0])}
  "kernels.fut:42:38-63"
  let {offsets_13210 : [n_10477]i64,
       offsets_13211 : [n_10477]i64,
       increments_13212 : [n_10477]i64} =
    scanomap(n_10477,
             {partition_arg1_12781},
             \ {x_13096 : i32}
               : {i64,
                  i64,
                  i64} ->
               "kernels.fut:42:48-53"
               let {lifted_lambda_res_13097 : bool} =
                 slt32(0i32, x_13096)
               "kernels.fut:42:38-63"
               let {cond_neg_13098 : bool} =
                 neg_bool lifted_lambda_res_13097
               "kernels.fut:42:38-63"
               let {defunc_0_lifted_p'_res_13099 : i64} =
                 btoi bool cond_neg_13098 to i64
               "kernels.fut:42:38-63"
               let {is_i_13100 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_13099, 0i64)
               "kernels.fut:42:38-63"
               let {part_res_13101 : i64} =
                 btoi bool is_i_13100 to i64
               "kernels.fut:42:38-63"
               let {part_res_13102 : i64,
                    part_res_13103 : i64} =
                 if is_i_13100
                 then {0i64, 0i64} else {
                   "kernels.fut:42:38-63"
                   let {is_i_13104 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_13099, 1i64)
                   "kernels.fut:42:38-63"
                   let {part_res_13105 : i64} =
                     if is_i_13104
                     then {1i64} else {2i64}
                     : {i64}
                   "kernels.fut:42:38-63"
                   let {part_res_13106 : i64} =
                     btoi bool is_i_13104 to i64
                   in {part_res_13105, part_res_13106}
                 }
                 : {i64,
                    i64}
               in {part_res_13101, part_res_13103, part_res_13102},
             {\ {x_12800 : i64,
                 x_12801 : i64,
                 y_12802 : i64,
                 y_12803 : i64}
               : {i64,
                  i64} ->
               "kernels.fut:42:38-63"
               let {z_12804 : i64} =
                 add_nw64(x_12800, y_12802)
               "kernels.fut:42:38-63"
               let {z_12805 : i64} =
                 add_nw64(x_12801, y_12803)
               in {z_12804, z_12805},
             {0i64, 0i64}})
  "kernels.fut:42:38-63"
  let {last_index_12806 : i64} =
    sub_nw64(n_10477, 1i64)
  "kernels.fut:42:38-63"
  let {is_empty_12807 : bool} =
    eq_i64(n_10477, 0i64)
  "kernels.fut:42:38-63"
  let {x_12808 : bool} =
    neg_bool is_empty_12807
  "kernels.fut:42:38-63"
  let {last_offset_12809 : i64} =
    if <fallback> x_12808
    then {
      "kernels.fut:42:38-63"
      let {x_13209 : i64} =
        offsets_13210[last_index_12806]
      in {x_13209}
    } else {0i64}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_size_12811 : i64} =
    if is_empty_12807
    then {0i64} else {last_offset_12809}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_dest_12812 : [n_10477]i32} =
    scratch(i32, n_10477)
  "kernels.fut:42:38-63"
  let {y_12813 : i64} =
    add_nw64(-1i64, partition_size_12811)
  "kernels.fut:42:38-63"
  let {partition_res_13213 : [n_10477]i32} =
    scatter(n_10477,
            {increments_13212, offsets_13210, offsets_13211, partition_arg1_12781},
            ([n_10477], 1, partition_dest_12812),
            \ {c_12815 : i64,
               offset_12816 : i64,
               offset_12817 : i64,
               v_12818 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:42:38-63"
              let {is_this_one_12819 : bool} =
                eq_i64(c_12815, 0i64)
              "kernels.fut:42:38-63"
              let {is_this_one_12820 : bool} =
                eq_i64(c_12815, 1i64)
              "kernels.fut:42:38-63"
              let {this_offset_12821 : i64} =
                add_nw64(y_12813, offset_12817)
              "kernels.fut:42:38-63"
              let {total_res_12822 : i64} =
                if is_this_one_12820
                then {this_offset_12821} else {-1i64}
                : {i64}
              "kernels.fut:42:38-63"
              let {this_offset_12823 : i64} =
                add_nw64(-1i64, offset_12816)
              "kernels.fut:42:38-63"
              let {total_res_12824 : i64} =
                if is_this_one_12819
                then {this_offset_12823} else {total_res_12822}
                : {i64}
              in {total_res_12824, v_12818})
  "kernels.fut:42:38-63"
  let {eq_x_z_12825 : bool} =
    eq_i64(0i64, last_offset_12809)
  "kernels.fut:42:38-63"
  let {p_and_eq_x_y_12826 : bool} =
    logand(x_12808, eq_x_z_12825)
  "kernels.fut:42:38-63"
  let {empty_slice_12827 : bool} =
    logor(is_empty_12807, p_and_eq_x_y_12826)
  "kernels.fut:42:38-63"
  let {m_12828 : i64} =
    sub64(partition_size_12811, 1i64)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_12829 : bool} =
    sle64(0i64, m_12828)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_12830 : bool} =
    slt64(m_12828, n_10477)
  "kernels.fut:42:38-63"
  let {i_lte_j_12831 : bool} =
    sle64(0i64, partition_size_12811)
  "kernels.fut:42:38-63"
  let {y_12832 : bool} =
    logand(zero_leq_i_p_m_t_s_12829, i_p_m_t_s_leq_w_12830)
  "kernels.fut:42:38-63"
  let {forwards_ok_12833 : bool} =
    logand(i_lte_j_12831, y_12832)
  "kernels.fut:42:38-63"
  let {ok_or_empty_12834 : bool} =
    logor(empty_slice_12827, forwards_ok_12833)
  "kernels.fut:42:38-63"
  let {index_certs_12835 : unit} =
    assert(ok_or_empty_12834, {"Index [", 0i64 : i64, ":", partition_size_12811 : i64, "] out of bounds for array of shape [", n_10477 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_12836 : [partition_size_12811]i32} =
    #{index_certs_12835}
    partition_res_13213[0i64 :+ partition_size_12811 * 1i64]
  "kernels.fut:42:38-63"
  let {j_m_i_12837 : i64} =
    sub64(n_10477, partition_size_12811)
  "kernels.fut:42:38-63"
  let {empty_slice_12838 : bool} =
    eq_i64(j_m_i_12837, 0i64)
  "kernels.fut:42:38-63"
  let {m_12839 : i64} =
    sub64(j_m_i_12837, 1i64)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_12840 : i64} =
    add64(partition_size_12811, m_12839)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_12841 : bool} =
    sle64(0i64, i_p_m_t_s_12840)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_12842 : bool} =
    slt64(i_p_m_t_s_12840, n_10477)
  "kernels.fut:42:38-63"
  let {i_lte_j_12843 : bool} =
    sle64(partition_size_12811, n_10477)
  "kernels.fut:42:38-63"
  let {y_12844 : bool} =
    logand(zero_leq_i_p_m_t_s_12841, i_p_m_t_s_leq_w_12842)
  "kernels.fut:42:38-63"
  let {forwards_ok_12845 : bool} =
    logand(i_lte_j_12843, y_12844)
  "kernels.fut:42:38-63"
  let {ok_or_empty_12846 : bool} =
    logor(empty_slice_12838, forwards_ok_12845)
  "kernels.fut:42:38-63"
  let {index_certs_12847 : unit} =
    assert(ok_or_empty_12846, {"Index [", partition_size_12811 : i64, ":", n_10477 : i64, "] out of bounds for array of shape [", n_10477 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_12848 : [j_m_i_12837]i32} =
    #{index_certs_12847}
    partition_res_13213[partition_size_12811 :+ j_m_i_12837 * 1i64]
  in {partition_size_12811, j_m_i_12837, tmp_12836, tmp_12848}
}

entry("small_bins",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_small_bins (n_10903 : i64,
                    nameless_10904 : i64)
  : {*[8i64]i32} = {
  "kernels.fut:53:12-20"
  let {xs_12781 : [n_10903]i32} =
    apply vector_4669(n_10903)
    : {[n_10903]i32#([], [0])}
  "kernels.fut:54:6-52"
  let {defunc_0_map_res_12786 : [8i64]i32} =
    replicate([8i64], 0i32)
  "kernels.fut:54:6-52"
  let {defunc_0_hist_res_13209 : [8i64]i32} =
    hist(n_10903,
    {xs_12781},
    {[8i64], 1i64, {defunc_0_map_res_12786},
    {0i32},
    \ {eta_p_12788 : i32,
       eta_p_12789 : i32}
      : {i32} ->
      "kernels.fut:54:11-14"
      let {defunc_0_op_res_12790 : i32} =
        add32(eta_p_12788, eta_p_12789)
      in {defunc_0_op_res_12790}},
    \ {eta_p_13094 : i32}
      : {i64,
         i32} ->
      "kernels.fut:54:31-40"
      let {i32_res_13096 : i64} =
        sext i32 eta_p_13094 to i64
      "kernels.fut:54:41-44"
      let {lifted_lambda_res_13097 : i64} =
        smod64(i32_res_13096, 9i64)
      in {lifted_lambda_res_13097, eta_p_13094})
  in {defunc_0_hist_res_13209}
}

#[noinline]
fun
  add_slowly_5111 (m_11744 : i64,
                   a_11745 : i64,
                   b_11746 : i64,
                   c_11747 : i64,
                   d_11748 : i64)
  : {i64,
     i64} = {
  "kernels.fut:82:62-67"
  let {d<{(*) 4 m}>_11749 : i64} =
    mul64(4i64, m_11744)
  "kernels.fut:82:89-116"
  let {bounds_invalid_upwards_12781 : bool} =
    slt64(m_11744, 0i64)
  "kernels.fut:82:89-116"
  let {valid_12782 : bool} =
    neg_bool bounds_invalid_upwards_12781
  "kernels.fut:82:89-116"
  let {range_valid_c_12783 : unit} =
    assert(valid_12782, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11744 : i64, " is invalid."})
  "kernels.fut:82:89-116"
  let {defunc_0_map_res_12784 : [m_11744]i64} =
    #{range_valid_c_12783}
    iota64(m_11744, 0i64, 1i64)
  "kernels.fut:82:89-116"
  let {defunc_0_map_res_12785 : [m_11744]i64} =
    replicate([m_11744], 1i64)
  "kernels.fut:82:14-117"
  let {bounds_invalid_upwards_12716 : bool} =
    slt64(d<{(*) 4 m}>_11749, 0i64)
  "kernels.fut:82:14-117"
  let {valid_12717 : bool} =
    neg_bool bounds_invalid_upwards_12716
  "kernels.fut:82:14-117"
  let {range_valid_c_12718 : unit} =
    assert(valid_12717, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 4 m}>_11749 : i64, " is invalid."})
  "kernels.fut:82:14-117"
  let {defunc_0_map_res_12721 : [d<{(*) 4 m}>_11749]i64} =
    #{range_valid_c_12718}
    replicate([d<{(*) 4 m}>_11749], 0i64)
  "kernels.fut:82:14-117"
  let {defunc_0_map_res_12720 : [d<{(*) 4 m}>_11749]i64} =
    #{range_valid_c_12718}
    replicate([d<{(*) 4 m}>_11749], 0i64)
  "kernels.fut:82:14-117"
  let {defunc_0_hist_res_13209 : [d<{(*) 4 m}>_11749]i64,
       defunc_0_hist_res_13210 : [d<{(*) 4 m}>_11749]i64} =
    #{range_valid_c_12718}
    hist(m_11744,
    {defunc_0_map_res_12784, defunc_0_map_res_12785},
    {[d<{(*) 4 m}>_11749], 1i64, {defunc_0_map_res_12720, defunc_0_map_res_12721},
    {0i64, 0i64},
    \ {eta_p_12725 : i64,
       eta_p_12726 : i64,
       eta_p_12727 : i64,
       eta_p_12728 : i64}
      : {i64,
         i64} ->
      "kernels.fut:82:41-44"
      let {tmp_12729 : i64} =
        #{range_valid_c_12718}
        add64(eta_p_12725, eta_p_12727)
      "kernels.fut:82:48-51"
      let {tmp_12730 : i64} =
        #{range_valid_c_12718}
        add64(eta_p_12726, eta_p_12728)
      in {tmp_12729, tmp_12730}},
    \ {img_p_13094 : i64,
       img_p_13095 : i64}
      : {i64,
         i64,
         i64} ->
      "kernels.fut:82:81-86"
      let {lifted_lambda_res_13097 : i64} =
        smod64(img_p_13094, 2i64)
      in {lifted_lambda_res_13097, img_p_13094, img_p_13095})
  "kernels.fut:83:9-12"
  let {+_lhs_11786 : i64} =
    add64(a_11745, c_11747)
  "kernels.fut:83:15-22"
  let {y_11790 : bool} =
    slt64(2i64, d<{(*) 4 m}>_11749)
  "kernels.fut:83:15-22"
  let {index_certs_11792 : unit} =
    assert(y_11790, {"Index [", 2i64 : i64, "] out of bounds for array of shape [", d<{(*) 4 m}>_11749 : i64, "]."})
  "kernels.fut:83:15-22"
  let {add_slowly_res_11793 : i64} =
    #{index_certs_11792}
    defunc_0_hist_res_13209[2i64]
  "kernels.fut:83:13-24"
  let {tmp_11797 : i64} =
    add64(+_lhs_11786, add_slowly_res_11793)
  "kernels.fut:83:28-31"
  let {+_lhs_11799 : i64} =
    add64(b_11746, d_11748)
  "kernels.fut:83:34-41"
  let {y_11803 : bool} =
    slt64(3i64, d<{(*) 4 m}>_11749)
  "kernels.fut:83:34-41"
  let {index_certs_11805 : unit} =
    assert(y_11803, {"Index [", 3i64 : i64, "] out of bounds for array of shape [", d<{(*) 4 m}>_11749 : i64, "]."})
  "kernels.fut:83:34-41"
  let {add_slowly_res_11807 : i64} =
    #{index_certs_11805}
    defunc_0_hist_res_13210[3i64]
  "kernels.fut:83:32-43"
  let {tmp_11810 : i64} =
    add64(+_lhs_11799, add_slowly_res_11807)
  in {tmp_11797, tmp_11810}
}

entry("branches",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_branches (n_9199 : i64,
                  nameless_9200 : i64)
  : {*[n_9199]i32} = {
  "kernels.fut:9:12-20"
  let {xs_12851 : [n_9199]i32} =
    apply vector_4669(n_9199)
    : {[n_9199]i32#([], [0])}
  "kernels.fut:10:6-90"
  let {iota_res_12855 : [n_9199]i64} =
    iota64(n_9199, 0i64, 1i64)
  "kernels.fut:10:6-90"
  let {defunc_0_map_res_13220 : [n_9199]i32} =
    map(n_9199,
        {iota_res_12855},
        \ {eta_p_12857 : i64}
          : {i32} ->
          "kernels.fut:10:27-32"
          let {x_12858 : bool} =
            sle64(0i64, eta_p_12857)
          "kernels.fut:10:27-32"
          let {y_12859 : bool} =
            slt64(eta_p_12857, n_9199)
          "kernels.fut:10:27-32"
          let {bounds_check_12860 : bool} =
            logand(x_12858, y_12859)
          "kernels.fut:10:27-32"
          let {index_certs_12861 : unit} =
            assert(bounds_check_12860, {"Index [", eta_p_12857 : i64, "] out of bounds for array of shape [", n_9199 : i64, "]."})
          "kernels.fut:10:27-32"
          let {>_lhs_12862 : i32} =
            #{index_certs_12861}
            xs_12851[eta_p_12857]
          "kernels.fut:10:24-90"
          let {cond_12863 : bool} =
            slt32(0i32, >_lhs_12862)
          "kernels.fut:10:42-45"
          let {cond_t_res_12864 : bool} =
            slt64(0i64, eta_p_12857)
          "kernels.fut:10:6-90"
          let {x_12865 : bool} =
            logand(cond_12863, cond_t_res_12864)
          "kernels.fut:10:24-90"
          let {lifted_lambda_res_12866 : i32} =
            if x_12865
            then {
              "kernels.fut:10:56-63"
              let {zero_13209 : bool} =
                #{index_certs_12861}
                eq_i32(>_lhs_12862, 0i32)
              "kernels.fut:10:56-63"
              let {nonzero_13210 : bool} =
                neg_bool zero_13209
              "kernels.fut:10:56-63"
              let {nonzero_cert_13211 : unit} =
                assert(nonzero_13210, {"division by zero"})
              "kernels.fut:10:56-63"
              let {+_lhs_13212 : i32} =
                #{index_certs_12861, nonzero_cert_13211}
                sdiv32(1000i32, >_lhs_12862)
              "kernels.fut:10:71-74"
              let {+_rhs_13213 : i64} =
                sub64(eta_p_12857, 1i64)
              "kernels.fut:10:66-75"
              let {x_13214 : bool} =
                sle64(0i64, +_rhs_13213)
              "kernels.fut:10:66-75"
              let {y_13215 : bool} =
                slt64(+_rhs_13213, n_9199)
              "kernels.fut:10:66-75"
              let {bounds_check_13216 : bool} =
                logand(x_13214, y_13215)
              "kernels.fut:10:66-75"
              let {index_certs_13217 : unit} =
                assert(bounds_check_13216, {"Index [", +_rhs_13213 : i64, "] out of bounds for array of shape [", n_9199 : i64, "]."})
              "kernels.fut:10:66-75"
              let {+_rhs_13218 : i32} =
                #{index_certs_13217}
                xs_12851[+_rhs_13213]
              "kernels.fut:10:64-75"
              let {lifted_lambda_res_t_res_13219 : i32} =
                add32(+_lhs_13212, +_rhs_13218)
              in {lifted_lambda_res_t_res_13219}
            } else {
              "kernels.fut:10:87-90"
              let {lifted_lambda_res_f_res_12878 : i32} =
                #{index_certs_12861}
                mul32(3i32, >_lhs_12862)
              in {lifted_lambda_res_f_res_12878}
            }
            : {i32}
          in {lifted_lambda_res_12866})
  in {defunc_0_map_res_13220}
}

entry("windows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_windows (n_9776 : i64,
                 m_9777 : i64)
  : {*[n_9776]i32} = {
  "kernels.fut:32:20-25"
  let {d<{(+) n m}>_12851 : i64} =
    add64(n_9776, m_9777)
  "kernels.fut:32:12-25"
  let {xs_12852 : [d<{(+) n m}>_12851]i32} =
    apply vector_4669(d<{(+) n m}>_12851)
    : {[d<{(+) n m}>_12851]i32#([], [0])}
  "kernels.fut:33:6-69"
  let {bounds_invalid_upwards_12853 : bool} =
    slt64(n_9776, 0i64)
  "kernels.fut:33:6-69"
  let {valid_12854 : bool} =
    neg_bool bounds_invalid_upwards_12853
  "kernels.fut:33:6-69"
  let {range_valid_c_12855 : unit} =
    assert(valid_12854, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9776 : i64, " is invalid."})
  "kernels.fut:33:6-69"
  let {iota_res_12856 : [n_9776]i64} =
    #{range_valid_c_12855}
    iota64(n_9776, 0i64, 1i64)
  "kernels.fut:33:6-69"
  let {defunc_0_map_res_13209 : [n_9776]i32} =
    map(n_9776,
        {iota_res_12856},
        \ {eta_p_12858 : i64}
          : {i32} ->
          "kernels.fut:33:24-69"
          let {lifted_lambda_res_12859 : i32} =
            loop {sum_12861 : i32} = {0i32}
            for k_12860:i64 < m_9777 do {
              "kernels.fut:33:52-57"
              let {+_lhs_12862 : i32} =
                mul32(3i32, sum_12861)
              "kernels.fut:33:65-68"
              let {+_rhs_12863 : i64} =
                add64(eta_p_12858, k_12860)
              "kernels.fut:33:60-69"
              let {x_12864 : bool} =
                sle64(0i64, +_rhs_12863)
              "kernels.fut:33:60-69"
              let {y_12865 : bool} =
                slt64(+_rhs_12863, d<{(+) n m}>_12851)
              "kernels.fut:33:60-69"
              let {bounds_check_12866 : bool} =
                logand(x_12864, y_12865)
              "kernels.fut:33:60-69"
              let {index_certs_12867 : unit} =
                assert(bounds_check_12866, {"Index [", +_rhs_12863 : i64, "] out of bounds for array of shape [", d<{(+) n m}>_12851 : i64, "]."})
              "kernels.fut:33:60-69"
              let {+_rhs_12868 : i32} =
                #{index_certs_12867}
                xs_12852[+_rhs_12863]
              "kernels.fut:33:58-69"
              let {loopres_12869 : i32} =
                add32(+_lhs_12862, +_rhs_12868)
              in {loopres_12869}
            }
          in {lifted_lambda_res_12859})
  in {defunc_0_map_res_13209}
}

entry("overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_overrun (n_9852 : i64,
                 m_9853 : i64)
  : {*[n_9852]i32} = {
  "kernels.fut:35:44-52"
  let {xs_12851 : [n_9852]i32} =
    apply vector_4669(n_9852)
    : {[n_9852]i32#([], [0])}
  "kernels.fut:35:56-87"
  let {iota_res_12855 : [n_9852]i64} =
    iota64(n_9852, 0i64, 1i64)
  "kernels.fut:35:56-87"
  let {defunc_0_map_res_13209 : [n_9852]i32} =
    map(n_9852,
        {iota_res_12855},
        \ {eta_p_12857 : i64}
          : {i32} ->
          "kernels.fut:35:79-82"
          let {+_lhs_12858 : i64} =
            add64(m_9853, eta_p_12857)
          "kernels.fut:35:74-83"
          let {x_12859 : bool} =
            sle64(0i64, +_lhs_12858)
          "kernels.fut:35:74-83"
          let {y_12860 : bool} =
            slt64(+_lhs_12858, n_9852)
          "kernels.fut:35:74-83"
          let {bounds_check_12861 : bool} =
            logand(x_12859, y_12860)
          "kernels.fut:35:74-83"
          let {index_certs_12862 : unit} =
            assert(bounds_check_12861, {"Index [", +_lhs_12858 : i64, "] out of bounds for array of shape [", n_9852 : i64, "]."})
          "kernels.fut:35:74-83"
          let {+_lhs_12863 : i32} =
            #{index_certs_12862}
            xs_12851[+_lhs_12858]
          "kernels.fut:35:84-87"
          let {lifted_lambda_res_12864 : i32} =
            add32(1i32, +_lhs_12863)
          in {lifted_lambda_res_12864})
  in {defunc_0_map_res_13209}
}

entry("collatz",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_collatz (n_9270 : i64,
                 nameless_9271 : i64)
  : {*[n_9270]i32} = {
  "kernels.fut:13:3-14:79"
  let {bounds_invalid_upwards_12907 : bool} =
    slt64(n_9270, 0i64)
  "kernels.fut:13:3-14:79"
  let {valid_12908 : bool} =
    neg_bool bounds_invalid_upwards_12907
  "kernels.fut:13:3-14:79"
  let {range_valid_c_12909 : unit} =
    assert(valid_12908, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9270 : i64, " is invalid."})
  "kernels.fut:13:3-14:79"
  let {iota_res_12910 : [n_9270]i64} =
    #{range_valid_c_12909}
    iota64(n_9270, 0i64, 1i64)
  "kernels.fut:13:3-14:79"
  let {defunc_0_map_res_13210 : [n_9270]i32} =
    map(n_9270,
        {iota_res_12910},
        \ {eta_p_12912 : i64}
          : {i32} ->
          "kernels.fut:13:41-50"
          let {i64_res_12913 : i32} =
            sext i64 eta_p_12912 to i32
          "kernels.fut:13:51-54"
          let {tmp_12914 : i32} =
            add32(1i32, i64_res_12913)
          "kernels.fut:13:22-14:76"
          let {loop_cond_12915 : bool} =
            slt32(1i32, tmp_12914)
          "kernels.fut:13:22-14:76"
          let {lifted_lambda_res_12916 : bool,
               lifted_lambda_res_12917 : i32,
               lifted_lambda_res_12918 : i32} =
            loop {loop_while_12919 : bool,
                  x_12920 : i32,
                  steps_12921 : i32} = {loop_cond_12915, tmp_12914, 0i32}
            while loop_while_12919 do {
              "kernels.fut:14:30-33"
              let {==_lhs_12922 : i32} =
                smod32(x_12920, 2i32)
              "kernels.fut:14:25-64"
              let {cond_12923 : bool} =
                eq_i32(==_lhs_12922, 0i32)
              "kernels.fut:14:25-64"
              let {tmp_12924 : i32} =
                if cond_12923
                then {
                  "kernels.fut:14:46-49"
                  let {tmp_t_res_13209 : i32} =
                    sdiv32(x_12920, 2i32)
                  in {tmp_t_res_13209}
                } else {
                  "kernels.fut:14:57-60"
                  let {+_lhs_12926 : i32} =
                    mul32(3i32, x_12920)
                  "kernels.fut:14:61-64"
                  let {tmp_f_res_12927 : i32} =
                    add32(1i32, +_lhs_12926)
                  in {tmp_f_res_12927}
                }
                : {i32}
              "kernels.fut:14:72-75"
              let {tmp_12928 : i32} =
                add32(1i32, steps_12921)
              "kernels.fut:13:70-73"
              let {loop_cond_12929 : bool} =
                slt32(1i32, tmp_12924)
              in {loop_cond_12929, tmp_12924, tmp_12928}
            }
          in {lifted_lambda_res_12918})
  in {defunc_0_map_res_13210}
}

entry("clamped",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_clamped (n_9470 : i64,
                 nameless_9471 : i64)
  : {*[n_9470]i32} = {
  "kernels.fut:22:12-20"
  let {xs_12907 : [n_9470]i32} =
    apply vector_4669(n_9470)
    : {[n_9470]i32#([], [0])}
  "kernels.fut:23:6-79"
  let {iota_res_12911 : [n_9470]i64} =
    iota64(n_9470, 0i64, 1i64)
  "kernels.fut:23:66-69"
  let {min_arg0_12912 : i64} =
    sub64(n_9470, 1i64)
  "kernels.fut:23:6-79"
  let {defunc_0_map_res_13209 : [n_9470]i32} =
    map(n_9470,
        {iota_res_12911},
        \ {eta_p_12914 : i64}
          : {i32} ->
          "kernels.fut:23:40-43"
          let {max_arg1_12915 : i64} =
            sub64(eta_p_12914, 2i64)
          "kernels.fut:23:27-43"
          let {max_res_12916 : i64} =
            smax64(0i64, max_arg1_12915)
          "kernels.fut:23:24-45"
          let {x_12917 : bool} =
            sle64(0i64, max_res_12916)
          "kernels.fut:23:24-45"
          let {y_12918 : bool} =
            slt64(max_res_12916, n_9470)
          "kernels.fut:23:24-45"
          let {bounds_check_12919 : bool} =
            logand(x_12917, y_12918)
          "kernels.fut:23:24-45"
          let {index_certs_12920 : unit} =
            assert(bounds_check_12919, {"Index [", max_res_12916 : i64, "] out of bounds for array of shape [", n_9470 : i64, "]."})
          "kernels.fut:23:24-45"
          let {+_lhs_12921 : i32} =
            #{index_certs_12920}
            xs_12907[max_res_12916]
          "kernels.fut:23:74-77"
          let {min_arg1_12922 : i64} =
            add64(1i64, eta_p_12914)
          "kernels.fut:23:55-77"
          let {min_res_12923 : i64} =
            smin64(min_arg0_12912, min_arg1_12922)
          "kernels.fut:23:52-79"
          let {x_12924 : bool} =
            sle64(0i64, min_res_12923)
          "kernels.fut:23:52-79"
          let {y_12925 : bool} =
            slt64(min_res_12923, n_9470)
          "kernels.fut:23:52-79"
          let {bounds_check_12926 : bool} =
            logand(x_12924, y_12925)
          "kernels.fut:23:52-79"
          let {index_certs_12927 : unit} =
            assert(bounds_check_12926, {"Index [", min_res_12923 : i64, "] out of bounds for array of shape [", n_9470 : i64, "]."})
          "kernels.fut:23:52-79"
          let {*_rhs_12928 : i32} =
            #{index_certs_12927}
            xs_12907[min_res_12923]
          "kernels.fut:23:50-79"
          let {+_rhs_12929 : i32} =
            mul32(2i32, *_rhs_12928)
          "kernels.fut:23:46-79"
          let {lifted_lambda_res_12930 : i32} =
            add32(+_lhs_12921, +_rhs_12929)
          in {lifted_lambda_res_12930})
  in {defunc_0_map_res_13209}
}

entry("positives",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_positives (n_10316 : i64,
                   nameless_10317 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:40:51-59"
  let {filter_arg1_12907 : [n_10316]i32} =
    apply vector_4669(n_10316)
    : {[n_10316]i32#([], [0])}
  "kernels.fut:40:37-59"
  let {defunc_0_scan_res_13211 : [n_10316]i64,
       defunc_0_map_res_13212 : [n_10316]i64} =
    scanomap(n_10316,
             {filter_arg1_12907},
             \ {eta_p_13102 : i32}
               : {i64,
                  i64} ->
               "kernels.fut:40:44-49"
               let {lifted_lambda_res_13103 : bool} =
                 slt32(0i32, eta_p_13102)
               "kernels.fut:40:37-59"
               let {defunc_0_f_res_13104 : i64} =
                 btoi bool lifted_lambda_res_13103 to i64
               in {defunc_0_f_res_13104, defunc_0_f_res_13104},
             {\ {eta_p_12914 : i64,
                 eta_p_12915 : i64}
               : {i64} ->
               "kernels.fut:40:37-59"
               let {defunc_0_op_res_12916 : i64} =
                 add64(eta_p_12914, eta_p_12915)
               in {defunc_0_op_res_12916},
             {0i64}})
  "kernels.fut:40:37-59"
  let {cond_12917 : bool} =
    eq_i64(n_10316, 0i64)
  "kernels.fut:40:37-59"
  let {x_12918 : bool} =
    neg_bool cond_12917
  "kernels.fut:40:37-59"
  let {tmp_12919 : i64} =
    sub64(n_10316, 1i64)
  "kernels.fut:40:37-59"
  let {x_12920 : bool} =
    sle64(0i64, tmp_12919)
  "kernels.fut:40:37-59"
  let {y_12921 : bool} =
    slt64(tmp_12919, n_10316)
  "kernels.fut:40:37-59"
  let {bounds_check_12922 : bool} =
    logand(x_12920, y_12921)
  "kernels.fut:40:37-59"
  let {protect_assert_disj_12923 : bool} =
    logor(cond_12917, bounds_check_12922)
  "kernels.fut:40:37-59"
  let {index_certs_12924 : unit} =
    assert(protect_assert_disj_12923, {"Index [", tmp_12919 : i64, "] out of bounds for array of shape [", n_10316 : i64, "]."})
  "kernels.fut:40:37-59"
  let {m_f_res_12925 : i64} =
    #{index_certs_12924}
    if <fallback> x_12918
    then {
      "kernels.fut:40:37-59"
      let {x_13209 : i64} =
        defunc_0_scan_res_13211[tmp_12919]
      in {x_13209}
    } else {0i64}
    : {i64}
  "kernels.fut:40:37-59"
  let {m_12927 : i64} =
    if cond_12917
    then {0i64} else {m_f_res_12925}
    : {i64}
  "kernels.fut:40:37-59"
  let {scatter_arg_12934 : [m_12927]i32} =
    scratch(i32, m_12927)
  "kernels.fut:40:37-59"
  let {scatter_res_13213 : [m_12927]i32} =
    scatter(n_10316,
            {defunc_0_map_res_13212, defunc_0_scan_res_13211, filter_arg1_12907},
            ([m_12927], 1, scatter_arg_12934),
            \ {eta_p_13094 : i64,
               eta_p_13095 : i64,
               write_value_13096 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:40:37-59"
              let {cond_13097 : bool} =
                eq_i64(eta_p_13094, 1i64)
              "kernels.fut:40:37-59"
              let {lifted_lambda_res_13098 : i64} =
                if cond_13097
                then {
                  "kernels.fut:40:37-59"
                  let {lifted_lambda_res_t_res_13210 : i64} =
                    sub64(eta_p_13095, 1i64)
                  in {lifted_lambda_res_t_res_13210}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_13098, write_value_13096})
  in {m_12927, scatter_res_13213}
}

entry("squares",
      {n: i64,
       _: i64},
      {*[]f32})
  entry_squares (n_11285 : i64,
                 nameless_11286 : i64)
  : {*[n_11285]f32} = {
  "kernels.fut:68:66-110"
  let {bounds_invalid_upwards_12907 : bool} =
    slt64(n_11285, 0i64)
  "kernels.fut:68:66-110"
  let {valid_12908 : bool} =
    neg_bool bounds_invalid_upwards_12907
  "kernels.fut:68:66-110"
  let {range_valid_c_12909 : unit} =
    assert(valid_12908, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11285 : i64, " is invalid."})
  "kernels.fut:68:66-110"
  let {iota_res_12910 : [n_11285]i64} =
    #{range_valid_c_12909}
    iota64(n_11285, 0i64, 1i64)
  "kernels.fut:68:66-110"
  let {defunc_0_map_res_13209 : [n_11285]f32} =
    map(n_11285,
        {iota_res_12910},
        \ {eta_p_12912 : i64}
          : {f32} ->
          "kernels.fut:68:99-102"
          let {i64_arg0_12913 : i64} =
            add64(1i64, eta_p_12912)
          "kernels.fut:68:88-102"
          let {i64_res_12914 : f32} =
            sitofp i64 i64_arg0_12913 to f32
          "kernels.fut:68:104-110"
          let {+_rhs_12915 : f32} =
            fdiv32(i64_res_12914, 8192.0f32)
          "kernels.fut:68:86-110"
          let {lifted_lambda_res_12916 : f32} =
            fadd32(1.0f32, +_rhs_12915)
          in {lifted_lambda_res_12916})
  "kernels.fut:68:58-111"
  let {opaque_res_12917 : [n_11285]f32} =
    opaque(defunc_0_map_res_13209)
  "kernels.fut:68:35-112"
  let {defunc_0_map_res_13210 : [n_11285]f32} =
    map(n_11285,
        {opaque_res_12917},
        \ {eta_p_12919 : f32}
          : {f32} ->
          "kernels.fut:68:48-51"
          let {-_lhs_12920 : f32} =
            fmul32(eta_p_12919, eta_p_12919)
          "kernels.fut:68:52-55"
          let {lifted_lambda_res_12921 : f32} =
            fsub32(-_lhs_12920, 1.0f32)
          in {lifted_lambda_res_12921})
  in {defunc_0_map_res_13210}
}

entry("narrow_indices",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_indices (n_11407 : i64,
                        m_11408 : i64)
  : {*[n_11407]i32} = {
  "kernels.fut:71:20-25"
  let {d<{(+) n 3}>_12907 : i64} =
    add64(3i64, n_11407)
  "kernels.fut:71:12-25"
  let {xs_12908 : [d<{(+) n 3}>_12907]i32} =
    apply vector_4669(d<{(+) n 3}>_12907)
    : {[d<{(+) n 3}>_12907]i32#([], [0])}
  "kernels.fut:72:6-122"
  let {bounds_invalid_upwards_12909 : bool} =
    slt64(n_11407, 0i64)
  "kernels.fut:72:6-122"
  let {valid_12910 : bool} =
    neg_bool bounds_invalid_upwards_12909
  "kernels.fut:72:6-122"
  let {range_valid_c_12911 : unit} =
    assert(valid_12910, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11407 : i64, " is invalid."})
  "kernels.fut:72:6-122"
  let {iota_res_12912 : [n_11407]i64} =
    #{range_valid_c_12911}
    iota64(n_11407, 0i64, 1i64)
  "kernels.fut:72:45-54"
  let {i64_res_12913 : i32} =
    sext i64 m_11408 to i32
  "kernels.fut:72:6-122"
  let {defunc_0_map_res_13209 : [n_11407]i32} =
    map(n_11407,
        {iota_res_12912},
        \ {eta_p_12915 : i64}
          : {i32} ->
          "kernels.fut:72:33-42"
          let {i64_res_12916 : i32} =
            sext i64 eta_p_12915 to i32
          "kernels.fut:72:43-54"
          let {at_12917 : i32} =
            add32(i64_res_12913, i64_res_12916)
          "kernels.fut:72:87-90"
          let {max_arg1_12919 : i32} =
            sub32(i64_res_12916, 1i32)
          "kernels.fut:72:61-90"
          let {max_res_12920 : i32} =
            smax32(0i32, max_arg1_12919)
          "kernels.fut:72:58-92"
          let {+_lhs_12921 : i64} =
            sext i32 max_res_12920 to i64
          "kernels.fut:72:58-92"
          let {x_12922 : bool} =
            sle64(0i64, +_lhs_12921)
          "kernels.fut:72:58-92"
          let {y_12923 : bool} =
            slt64(+_lhs_12921, d<{(+) n 3}>_12907)
          "kernels.fut:72:58-92"
          let {bounds_check_12924 : bool} =
            logand(x_12922, y_12923)
          "kernels.fut:72:58-92"
          let {index_certs_12925 : unit} =
            assert(bounds_check_12924, {"Index [", +_lhs_12921 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_12907 : i64, "]."})
          "kernels.fut:72:58-92"
          let {+_lhs_12926 : i32} =
            #{index_certs_12925}
            xs_12908[+_lhs_12921]
          "kernels.fut:72:113-116"
          let {+_rhs_12927 : i32} =
            add32(3i32, i64_res_12916)
          "kernels.fut:72:95-117"
          let {+_rhs_12928 : i64} =
            sext i32 +_rhs_12927 to i64
          "kernels.fut:72:95-117"
          let {x_12929 : bool} =
            sle64(0i64, +_rhs_12928)
          "kernels.fut:72:95-117"
          let {y_12930 : bool} =
            slt64(+_rhs_12928, d<{(+) n 3}>_12907)
          "kernels.fut:72:95-117"
          let {bounds_check_12931 : bool} =
            logand(x_12929, y_12930)
          "kernels.fut:72:95-117"
          let {index_certs_12932 : unit} =
            assert(bounds_check_12931, {"Index [", +_rhs_12928 : i64, "] out of bounds for array of shape [", d<{(+) n 3}>_12907 : i64, "]."})
          "kernels.fut:72:95-117"
          let {+_rhs_12933 : i32} =
            #{index_certs_12932}
            xs_12908[+_rhs_12928]
          "kernels.fut:72:93-117"
          let {+_lhs_12934 : i32} =
            add32(+_lhs_12926, +_rhs_12933)
          "kernels.fut:72:118-122"
          let {lifted_lambda_res_12935 : i32} =
            add32(at_12917, +_lhs_12934)
          in {lifted_lambda_res_12935})
  in {defunc_0_map_res_13209}
}

entry("narrow_overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_narrow_overrun (n_11484 : i64,
                        m_11485 : i64)
  : {*[n_11484]i32} = {
  "kernels.fut:74:51-59"
  let {xs_12907 : [n_11484]i32} =
    apply vector_4669(n_11484)
    : {[n_11484]i32#([], [0])}
  "kernels.fut:74:63-100"
  let {iota_res_12911 : [n_11484]i64} =
    iota64(n_11484, 0i64, 1i64)
  "kernels.fut:74:63-100"
  let {defunc_0_map_res_13209 : [n_11484]i32} =
    map(n_11484,
        {iota_res_12911},
        \ {eta_p_12913 : i64}
          : {i32} ->
          "kernels.fut:74:95-98"
          let {i64_arg0_12914 : i64} =
            add64(m_11485, eta_p_12913)
          "kernels.fut:74:84-98"
          let {i64_res_12915 : i32} =
            sext i64 i64_arg0_12914 to i32
          "kernels.fut:74:81-100"
          let {tmp_12916 : i64} =
            sext i32 i64_res_12915 to i64
          "kernels.fut:74:81-100"
          let {x_12917 : bool} =
            sle64(0i64, tmp_12916)
          "kernels.fut:74:81-100"
          let {y_12918 : bool} =
            slt64(tmp_12916, n_11484)
          "kernels.fut:74:81-100"
          let {bounds_check_12919 : bool} =
            logand(x_12917, y_12918)
          "kernels.fut:74:81-100"
          let {index_certs_12920 : unit} =
            assert(bounds_check_12919, {"Index [", tmp_12916 : i64, "] out of bounds for array of shape [", n_11484 : i64, "]."})
          "kernels.fut:74:81-100"
          let {lifted_lambda_res_12921 : i32} =
            #{index_certs_12920}
            xs_12907[tmp_12916]
          in {lifted_lambda_res_12921})
  in {defunc_0_map_res_13209}
}

entry("own_tables",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_tables (n_9677 : i64,
                    m_9678 : i64)
  : {*[n_9677]i32} = {
  "kernels.fut:29:8-16"
  let {map_arg1_12941 : [n_9677]i32} =
    apply vector_4669(n_9677)
    : {[n_9677]i32#([], [0])}
  "kernels.fut:28:39-44"
  let {d<{(+) m 1}>_12944 : i64} =
    add64(1i64, m_9678)
  "kernels.fut:28:14-113"
  let {x_12966 : bool} =
    sle64(0i64, m_9678)
  "kernels.fut:28:14-113"
  let {y_12967 : bool} =
    slt64(m_9678, d<{(+) m 1}>_12944)
  "kernels.fut:28:14-113"
  let {bounds_check_12968 : bool} =
    logand(x_12966, y_12967)
  "kernels.fut:28:14-113"
  let {index_certs_12969 : unit} =
    assert(bounds_check_12968, {"Index [", m_9678 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_12944 : i64, "]."})
  "kernels.fut:28:3-29:16"
  let {defunc_0_map_res_13209 : [n_9677]i32} =
    map(n_9677,
        {map_arg1_12941},
        \ {eta_p_12943 : i32}
          : {i32} ->
          "kernels.fut:28:28-47"
          let {defunc_0_map_res_12945 : [d<{(+) m 1}>_12944]i32} =
            replicate([d<{(+) m 1}>_12944], eta_p_12943)
          "kernels.fut:28:15-109"
          let {tmp_12946 : [d<{(+) m 1}>_12944]i32} =
            loop {table_12948 : *[d<{(+) m 1}>_12944]i32} = {defunc_0_map_res_12945}
            for i_12947:i64 < m_9678 do {
              "kernels.fut:28:86-94"
              let {y_12949 : bool} =
                slt64(i_12947, d<{(+) m 1}>_12944)
              "kernels.fut:28:86-94"
              let {index_certs_12950 : unit} =
                assert(y_12949, {"Index [", i_12947 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_12944 : i64, "]."})
              "kernels.fut:28:86-94"
              let {*_rhs_12951 : i32} =
                #{index_certs_12950}
                table_12948[i_12947]
              "kernels.fut:28:84-94"
              let {+_lhs_12952 : i32} =
                mul32(3i32, *_rhs_12951)
              "kernels.fut:28:105-108"
              let {+_rhs_12953 : i64} =
                sdiv64(i_12947, 2i64)
              "kernels.fut:28:97-109"
              let {x_12954 : bool} =
                sle64(0i64, +_rhs_12953)
              "kernels.fut:28:97-109"
              let {y_12955 : bool} =
                slt64(+_rhs_12953, d<{(+) m 1}>_12944)
              "kernels.fut:28:97-109"
              let {bounds_check_12956 : bool} =
                logand(x_12954, y_12955)
              "kernels.fut:28:97-109"
              let {index_certs_12957 : unit} =
                assert(bounds_check_12956, {"Index [", +_rhs_12953 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_12944 : i64, "]."})
              "kernels.fut:28:97-109"
              let {+_rhs_12958 : i32} =
                #{index_certs_12957}
                table_12948[+_rhs_12953]
              "kernels.fut:28:95-109"
              let {tmp_12959 : i32} =
                add32(+_lhs_12952, +_rhs_12958)
              "kernels.fut:28:75-78"
              let {tmp_12960 : i64} =
                add64(1i64, i_12947)
              "kernels.fut:28:61-109"
              let {x_12961 : bool} =
                sle64(0i64, tmp_12960)
              "kernels.fut:28:61-109"
              let {y_12962 : bool} =
                slt64(tmp_12960, d<{(+) m 1}>_12944)
              "kernels.fut:28:61-109"
              let {bounds_check_12963 : bool} =
                logand(x_12961, y_12962)
              "kernels.fut:28:61-109"
              let {index_certs_12964 : unit} =
                assert(bounds_check_12963, {"Index [", tmp_12960 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_12944 : i64, "]."})
              "kernels.fut:28:61-109"
              let {loopres_12965 : [d<{(+) m 1}>_12944]i32} =
                #{index_certs_12964}
                table_12948 with [tmp_12960] = tmp_12959
              in {loopres_12965}
            }
          "kernels.fut:28:14-113"
          let {lifted_lambda_res_12970 : i32} =
            #{index_certs_12969}
            tmp_12946[m_9678]
          in {lifted_lambda_res_12970})
  in {defunc_0_map_res_13209}
}

fun
  matrix_4676 (n_9976 : i64,
               m_9977 : i64)
  : {[n_9976][m_9977]i32#([], [0])} = {
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_12974 : bool} =
    slt64(n_9976, 0i64)
  "kernels.fut:6:52-95"
  let {valid_12975 : bool} =
    neg_bool bounds_invalid_upwards_12974
  "kernels.fut:6:52-95"
  let {range_valid_c_12976 : unit} =
    assert(valid_12975, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9976 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_12977 : [n_9976]i64} =
    #{range_valid_c_12976}
    iota64(n_9976, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_12978 : bool} =
    slt64(m_9977, 0i64)
  "kernels.fut:6:52-95"
  let {valid_12979 : bool} =
    neg_bool bounds_invalid_upwards_12978
  "kernels.fut:6:52-95"
  let {range_valid_c_12980 : unit} =
    assert(valid_12979, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9977 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_12981 : [m_9977]i64} =
    #{range_valid_c_12980}
    iota64(m_9977, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_13210 : [n_9976][m_9977]i32} =
    map(n_9976,
        {iota_res_12977},
        \ {eta_p_12983 : i64}
          : {[m_9977]i32} ->
          "kernels.fut:6:87-90"
          let {+_lhs_12984 : i64} =
            mul64(31i64, eta_p_12983)
          "kernels.fut:6:52-95"
          let {defunc_0_map_res_13209 : [m_9977]i32} =
            map(m_9977,
                {iota_res_12981},
                \ {eta_p_12986 : i64}
                  : {i32} ->
                  "kernels.fut:6:91-94"
                  let {noise_arg0_12987 : i64} =
                    add64(+_lhs_12984, eta_p_12986)
                  "kernels.fut:6:77-94"
                  let {lifted_lambda_res_12988 : i32} =
                    apply noise_4659(noise_arg0_12987)
                    : {i32}
                  in {lifted_lambda_res_12988})
          in {defunc_0_map_res_13209})
  "kernels.fut:6:44-96"
  let {opaque_res_12604 : [n_9976][m_9977]i32} =
    opaque(defunc_0_map_res_pretr_pretr_13210)
  in {opaque_res_12604}
}

entry("empty_bins",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_empty_bins (n_12315 : i64,
                    m_12316 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:91:11-19"
  let {opaque_res_13000 : i64} =
    opaque(0i64)
  "kernels.fut:92:93-126"
  let {bounds_invalid_upwards_13001 : bool} =
    slt64(m_12316, 0i64)
  "kernels.fut:92:93-126"
  let {valid_13002 : bool} =
    neg_bool bounds_invalid_upwards_13001
  "kernels.fut:92:93-126"
  let {range_valid_c_13003 : unit} =
    assert(valid_13002, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_12316 : i64, " is invalid."})
  "kernels.fut:92:93-126"
  let {iota_res_13004 : [m_12316]i64} =
    #{range_valid_c_13003}
    iota64(m_12316, 0i64, 1i64)
  let {defunc_0_map_res_pretr_13016 : [n_12315][opaque_res_13000]i32} =
    replicate([n_12315][opaque_res_13000], 0i32)
  "kernels.fut:92:68-81"
  let {defunc_0_map_res_13015 : [opaque_res_13000]i32} =
    replicate([opaque_res_13000], 0i32)
  "kernels.fut:92:7-127"
  let {defunc_0_reduce_by_index_res_13209 : [n_12315][opaque_res_13000]i32} =
    hist(m_12316,
    {iota_res_13004},
    {[n_12315], 1i64, {defunc_0_map_res_pretr_13016},
    {defunc_0_map_res_13015},
    \ {eta_p_13018 : [opaque_res_13000]i32,
       eta_p_13019 : [opaque_res_13000]i32}
      : {[opaque_res_13000]i32} ->
      "kernels.fut:92:7-127"
      let {defunc_0_map_res_13020 : [opaque_res_13000]i32} =
        map(opaque_res_13000,
            {eta_p_13018, eta_p_13019},
            \ {eta_p_13021 : i32,
               eta_p_13022 : i32}
              : {i32} ->
              "kernels.fut:92:62-65"
              let {defunc_0_f_res_13023 : i32} =
                add32(eta_p_13021, eta_p_13022)
              in {defunc_0_f_res_13023})
      in {defunc_0_map_res_13020}},
    \ {eta_p_13094 : i64}
      : {i64,
         [opaque_res_13000]i32} ->
      "kernels.fut:92:121-126"
      let {defunc_0_f_res_13096 : i32} =
        apply noise_4659(eta_p_13094)
        : {i32}
      "kernels.fut:92:105-114"
      let {defunc_0_map_res_13097 : [opaque_res_13000]i32} =
        replicate([opaque_res_13000], defunc_0_f_res_13096)
      in {eta_p_13094, defunc_0_map_res_13097})
  "kernels.fut:92:6-132"
  let {y_13026 : bool} =
    slt64(m_12316, n_12315)
  "kernels.fut:92:6-132"
  let {index_certs_13027 : unit} =
    assert(y_13026, {"Index [", m_12316 : i64, "] out of bounds for array of shape [", n_12315 : i64, "]."})
  "kernels.fut:92:6-132"
  let {empty_bins_res_13028 : [opaque_res_13000]i32} =
    #{index_certs_13027}
    defunc_0_reduce_by_index_res_13209[m_12316, 0i64 :+ opaque_res_13000 * 1i64]
  in {opaque_res_13000, empty_bins_res_13028}
}

entry("steps",
      {n: i64,
       m: i64},
      {i32})
  entry_steps (n_11104 : i64,
               m_11105 : i64)
  : {i32} = {
  "kernels.fut:61:22-30"
  let {sum_arg0_12781 : [n_11104]i32} =
    apply vector_4669(n_11104)
    : {[n_11104]i32#([], [0])}
  "kernels.fut:61:61-72"
  let {iota_res_12782 : [n_11104]i64} =
    iota64(n_11104, 0i64, 1i64)
  "kernels.fut:61:12-73"
  let {sum_arg0_12783 : [n_11104]i32} =
    loop {xs_12785 : [n_11104]i32} = {sum_arg0_12781}
    for _step_12784:i64 < m_11105 do {
      "kernels.fut:61:48-72"
      let {defunc_0_map_res_13209 : [n_11104]i32} =
        map(n_11104,
            {iota_res_12782, xs_12785},
            \ {eta_p_13094 : i64,
               eta_p_13095 : i32}
              : {i32} ->
              "kernels.fut:61:61-72"
              let {%_lhs_13096 : i64} =
                add64(1i64, eta_p_13094)
              "kernels.fut:61:61-72"
              let {tmp_13097 : i64} =
                smod64(%_lhs_13096, n_11104)
              "kernels.fut:61:61-72"
              let {lifted_lambda_res_13098 : i32} =
                xs_12785[tmp_13097]
              "kernels.fut:61:53-56"
              let {defunc_0_f_res_13100 : i32} =
                add32(eta_p_13095, lifted_lambda_res_13098)
              in {defunc_0_f_res_13100})
      in {defunc_0_map_res_13209}
    }
  "kernels.fut:61:3-73"
  let {defunc_res_13210 : i32} =
    redomap(n_11104,
            {sum_arg0_12783},
            \ {x_13082 : i32}
              : {i32} ->
              {x_13082},
            {\ {eta_p_13083 : i32,
                eta_p_13084 : i32}
              : {i32} ->
              "kernels.fut:61:3-73"
              let {+_res_13085 : i32} =
                add32(eta_p_13083, eta_p_13084)
              in {+_res_13085},
            {0i32}})
  in {defunc_res_13210}
}

entry("updates",
      {n: i64,
       m: i64},
      {i32})
  entry_updates (n_11169 : i64,
                 m_11170 : i64)
  : {i32} = {
  "kernels.fut:64:22-38"
  let {bounds_invalid_upwards_12781 : bool} =
    slt64(n_11169, 0i64)
  "kernels.fut:64:22-38"
  let {valid_12782 : bool} =
    neg_bool bounds_invalid_upwards_12781
  "kernels.fut:64:22-38"
  let {range_valid_c_12783 : unit} =
    assert(valid_12782, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11169 : i64, " is invalid."})
  "kernels.fut:64:22-38"
  let {iota_res_12784 : [n_11169]i64} =
    #{range_valid_c_12783}
    iota64(n_11169, 0i64, 1i64)
  "kernels.fut:64:22-38"
  let {defunc_0_map_res_13209 : [n_11169]i32} =
    map(n_11169,
        {iota_res_12784},
        \ {eta_p_12786 : i64}
          : {i32} ->
          "kernels.fut:64:33-38"
          let {defunc_0_f_res_12787 : i32} =
            apply noise_4659(eta_p_12786)
            : {i32}
          in {defunc_0_f_res_12787})
  let {loop_nonempty_12788 : bool} =
    slt64(0i64, m_11170)
  "kernels.fut:64:81-84"
  let {zero_12789 : bool} =
    eq_i64(n_11169, 0i64)
  "kernels.fut:64:81-84"
  let {nonzero_12790 : bool} =
    neg_bool zero_12789
  let {loop_not_taken_12791 : bool} =
    neg_bool loop_nonempty_12788
  let {protect_assert_disj_12792 : bool} =
    logor(nonzero_12790, loop_not_taken_12791)
  "kernels.fut:64:81-84"
  let {nonzero_cert_12793 : unit} =
    assert(protect_assert_disj_12792, {"division by zero"})
  "kernels.fut:64:12-89"
  let {sum_arg0_12794 : [n_11169]i32} =
    loop {xs_12796 : *[n_11169]i32} = {defunc_0_map_res_13209}
    for i_12795:i64 < m_11170 do {
      "kernels.fut:64:76-79"
      let {%_lhs_12797 : i64} =
        add64(1i64, i_12795)
      "kernels.fut:64:81-84"
      let {+_lhs_12798 : i64} =
        #{nonzero_cert_12793}
        smod64(%_lhs_12797, n_11169)
      "kernels.fut:64:70-85"
      let {x_12799 : bool} =
        sle64(0i64, +_lhs_12798)
      "kernels.fut:64:70-85"
      let {y_12800 : bool} =
        slt64(+_lhs_12798, n_11169)
      "kernels.fut:64:70-85"
      let {bounds_check_12801 : bool} =
        logand(x_12799, y_12800)
      "kernels.fut:64:70-85"
      let {index_certs_12802 : unit} =
        assert(bounds_check_12801, {"Index [", +_lhs_12798 : i64, "] out of bounds for array of shape [", n_11169 : i64, "]."})
      "kernels.fut:64:70-85"
      let {+_lhs_12803 : i32} =
        #{index_certs_12802}
        xs_12796[+_lhs_12798]
      "kernels.fut:64:86-89"
      let {tmp_12804 : i32} =
        add32(1i32, +_lhs_12803)
      "kernels.fut:64:63-66"
      let {tmp_12805 : i64} =
        #{nonzero_cert_12793}
        smod64(i_12795, n_11169)
      "kernels.fut:64:52-89"
      let {x_12806 : bool} =
        sle64(0i64, tmp_12805)
      "kernels.fut:64:52-89"
      let {y_12807 : bool} =
        slt64(tmp_12805, n_11169)
      "kernels.fut:64:52-89"
      let {bounds_check_12808 : bool} =
        logand(x_12806, y_12807)
      "kernels.fut:64:52-89"
      let {index_certs_12809 : unit} =
        assert(bounds_check_12808, {"Index [", tmp_12805 : i64, "] out of bounds for array of shape [", n_11169 : i64, "]."})
      "kernels.fut:64:52-89"
      let {loopres_12810 : [n_11169]i32} =
        #{index_certs_12809}
        xs_12796 with [tmp_12805] = tmp_12804
      in {loopres_12810}
    }
  "kernels.fut:64:3-89"
  let {defunc_res_13210 : i32} =
    redomap(n_11169,
            {sum_arg0_12794},
            \ {x_13082 : i32}
              : {i32} ->
              {x_13082},
            {\ {eta_p_13083 : i32,
                eta_p_13084 : i32}
              : {i32} ->
              "kernels.fut:64:3-89"
              let {+_res_13085 : i32} =
                add32(eta_p_13083, eta_p_13084)
              in {+_res_13085},
            {0i32}})
  in {defunc_res_13210}
}

entry("lookups",
      {n: i64,
       _: i64},
      {i32})
  entry_lookups (n_12062 : i64,
                 nameless_12063 : i64)
  : {i32} = {
  "kernels.fut:88:44-52"
  let {xs_12851 : [4i64]i32} =
    apply vector_4669(4i64)
    : {[4i64]i32#([], [0])}
  "kernels.fut:88:65-102"
  let {bounds_invalid_upwards_12852 : bool} =
    slt64(n_12062, 0i64)
  "kernels.fut:88:65-102"
  let {valid_12853 : bool} =
    neg_bool bounds_invalid_upwards_12852
  "kernels.fut:88:65-102"
  let {range_valid_c_12854 : unit} =
    assert(valid_12853, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12062 : i64, " is invalid."})
  "kernels.fut:88:65-102"
  let {iota_res_12855 : [n_12062]i64} =
    #{range_valid_c_12854}
    iota64(n_12062, 0i64, 1i64)
  "kernels.fut:88:56-103"
  let {defunc_res_13209 : i32} =
    redomap(n_12062,
            {iota_res_12855},
            \ {eta_p_13094 : i64}
              : {i32} ->
              "kernels.fut:88:98-101"
              let {tmp_13095 : i64} =
                and64(3i64, eta_p_13094)
              "kernels.fut:88:93-102"
              let {lifted_lambda_res_13096 : i32} =
                xs_12851[tmp_13095]
              in {lifted_lambda_res_13096},
            {\ {eta_p_13083 : i32,
                eta_p_13084 : i32}
              : {i32} ->
              "kernels.fut:88:56-103"
              let {+_res_13085 : i32} =
                add32(eta_p_13083, eta_p_13084)
              in {+_res_13085},
            {0i32}})
  in {defunc_res_13209}
}

entry("gathered_sum",
      {n: i64,
       m: i64},
      {f32})
  entry_gathered_sum (n_12435 : i64,
                      m_12436 : i64)
  : {f32} = {
  "kernels.fut:95:44-49"
  let {d<{(+) m 1}>_12851 : i64} =
    add64(1i64, m_12436)
  "kernels.fut:95:36-49"
  let {map_arg1_12852 : [d<{(+) m 1}>_12851]i32} =
    apply vector_4669(d<{(+) m 1}>_12851)
    : {[d<{(+) m 1}>_12851]i32#([], [0])}
  "kernels.fut:95:23-50"
  let {defunc_0_map_res_13209 : [d<{(+) m 1}>_12851]f32} =
    map(d<{(+) m 1}>_12851,
        {map_arg1_12852},
        \ {eta_p_12854 : i32}
          : {f32} ->
          "kernels.fut:95:27-34"
          let {i32_res_12855 : f32} =
            sitofp i32 eta_p_12854 to f32
          in {i32_res_12855})
  "kernels.fut:95:15-51"
  let {opaque_res_12856 : [d<{(+) m 1}>_12851]f32} =
    opaque(defunc_0_map_res_13209)
  "kernels.fut:96:60-93"
  let {bounds_invalid_upwards_12857 : bool} =
    slt64(n_12435, 0i64)
  "kernels.fut:96:60-93"
  let {valid_12858 : bool} =
    neg_bool bounds_invalid_upwards_12857
  "kernels.fut:96:60-93"
  let {range_valid_c_12859 : unit} =
    assert(valid_12858, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12435 : i64, " is invalid."})
  "kernels.fut:96:60-93"
  let {iota_res_12860 : [n_12435]i64} =
    #{range_valid_c_12859}
    iota64(n_12435, 0i64, 1i64)
  "kernels.fut:96:84-92"
  let {zero_12862 : bool} =
    eq_i64(d<{(+) m 1}>_12851, 0i64)
  "kernels.fut:96:84-92"
  let {nonzero_12863 : bool} =
    neg_bool zero_12862
  "kernels.fut:96:84-92"
  let {nonzero_cert_12864 : unit} =
    assert(nonzero_12863, {"division by zero"})
  "kernels.fut:96:60-93"
  let {defunc_0_map_res_13210 : [n_12435]i64} =
    map(n_12435,
        {iota_res_12860},
        \ {eta_p_12866 : i64}
          : {i64} ->
          "kernels.fut:96:80-83"
          let {%_lhs_12867 : i64} =
            mul64(7i64, eta_p_12866)
          "kernels.fut:96:84-92"
          let {lifted_lambda_res_12868 : i64} =
            #{nonzero_cert_12864}
            smod64(%_lhs_12867, d<{(+) m 1}>_12851)
          in {lifted_lambda_res_12868})
  "kernels.fut:96:52-94"
  let {opaque_res_12869 : [n_12435]i64} =
    opaque(defunc_0_map_res_13210)
  "kernels.fut:96:6-96"
  let {defunc_res_13211 : f32} =
    redomap(n_12435,
            {opaque_res_12869},
            \ {eta_p_13094 : i64}
              : {f32} ->
              "kernels.fut:96:36-44"
              let {x_13095 : bool} =
                sle64(0i64, eta_p_13094)
              "kernels.fut:96:36-44"
              let {y_13096 : bool} =
                slt64(eta_p_13094, d<{(+) m 1}>_12851)
              "kernels.fut:96:36-44"
              let {bounds_check_13097 : bool} =
                logand(x_13095, y_13096)
              "kernels.fut:96:36-44"
              let {index_certs_13098 : unit} =
                assert(bounds_check_13097, {"Index [", eta_p_13094 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_12851 : i64, "]."})
              "kernels.fut:96:36-44"
              let {/_lhs_13099 : f32} =
                #{index_certs_13098}
                opaque_res_12856[eta_p_13094]
              "kernels.fut:96:45-48"
              let {ceil_arg0_13100 : f32} =
                fdiv32(/_lhs_13099, 3.0f32)
              "kernels.fut:96:26-48"
              let {ceil_res_13101 : f32} =
                apply ceil32(ceil_arg0_13100)
                : {f32}
              in {ceil_res_13101},
            {\ {eta_p_13083 : f32,
                eta_p_13084 : f32}
              : {f32} ->
              "kernels.fut:96:6-96"
              let {+_res_13085 : f32} =
                fadd32(eta_p_13083, eta_p_13084)
              in {+_res_13085},
            {0.0f32}})
  in {defunc_res_13211}
}

entry("masked_counts",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32,
       i32})
  entry_masked_counts (n_12579 : i64,
                       nameless_12580 : i64)
  : {i64,
     i64,
     *[?0]i32,
     *[?1]i32,
     i32} = {
  "kernels.fut:100:18-34"
  let {defunc_0_map_res_12851 : [n_12579]i32} =
    replicate([n_12579], 1i32)
  "kernels.fut:100:13-34->kernels.fut:99:85-93"
  let {map_arg1_12853 : [n_12579]i32} =
    apply vector_4669(n_12579)
    : {[n_12579]i32#([], [0])}
  "kernels.fut:100:73-88"
  let {defunc_0_map_res_12897 : [65536i64]i32} =
    replicate([65536i64], 0i32)
  "kernels.fut:100:43-55"
  let {defunc_0_map_res_12880 : [64i64]i32} =
    replicate([64i64], 0i32)
  "kernels.fut:100:13-34"
  let {defunc_0_map_res_12862 : [256i64]i32} =
    replicate([256i64], 0i32)
  "kernels.fut:100:13-88"
  let {defunc_res_13209 : [65536i64]i32,
       defunc_res_13210 : [64i64]i32,
       defunc_res_13211 : [256i64]i32} =
    hist(n_12579,
    {map_arg1_12853, map_arg1_12853, map_arg1_12853, defunc_0_map_res_12851},
    {[65536i64], 1i64, {defunc_0_map_res_12897},
    {0i32},
    \ {eta_p_12899 : i32,
       eta_p_12900 : i32}
      : {i32} ->
      "kernels.fut:100:73-88->kernels.fut:99:25-28"
      let {defunc_0_op_res_12901 : i32} =
        add32(eta_p_12899, eta_p_12900)
      in {defunc_0_op_res_12901},
    [64i64], 1i64, {defunc_0_map_res_12880},
    {0i32},
    \ {eta_p_12882 : i32,
       eta_p_12883 : i32}
      : {i32} ->
      "kernels.fut:100:43-55->kernels.fut:99:25-28"
      let {defunc_0_op_res_12884 : i32} =
        add32(eta_p_12882, eta_p_12883)
      in {defunc_0_op_res_12884},
    [256i64], 1i64, {defunc_0_map_res_12862},
    {0i32},
    \ {eta_p_12864 : i32,
       eta_p_12865 : i32}
      : {i32} ->
      "kernels.fut:100:13-34->kernels.fut:99:25-28"
      let {defunc_0_op_res_12866 : i32} =
        add32(eta_p_12864, eta_p_12865)
      in {defunc_0_op_res_12866}},
    \ {eta_p_13124 : i32,
       eta_p_13125 : i32,
       eta_p_13126 : i32,
       img_p_13127 : i32}
      : {i64,
         i64,
         i64,
         i32,
         i32,
         i32} ->
      "kernels.fut:100:13-34->kernels.fut:99:69-80"
      let {i32_arg0_13128 : i32} =
        and32(255i32, eta_p_13126)
      "kernels.fut:100:13-34->kernels.fut:99:58-80"
      let {i32_res_13129 : i64} =
        sext i32 i32_arg0_13128 to i64
      "kernels.fut:100:43-55->kernels.fut:99:69-80"
      let {i32_arg0_13132 : i32} =
        and32(63i32, eta_p_13125)
      "kernels.fut:100:43-55->kernels.fut:99:58-80"
      let {i32_res_13133 : i64} =
        sext i32 i32_arg0_13132 to i64
      "kernels.fut:100:73-88->kernels.fut:99:69-80"
      let {i32_arg0_13136 : i32} =
        and32(65535i32, eta_p_13124)
      "kernels.fut:100:73-88->kernels.fut:99:58-80"
      let {i32_res_13137 : i64} =
        sext i32 i32_arg0_13136 to i64
      in {i32_res_13137, i32_res_13133, i32_res_13129, eta_p_13124, eta_p_13125, img_p_13127})
  "kernels.fut:100:58-89"
  let {defunc_res_13212 : i32} =
    redomap(65536i64,
            {defunc_res_13209},
            \ {x_13082 : i32}
              : {i32} ->
              {x_13082},
            {\ {eta_p_13083 : i32,
                eta_p_13084 : i32}
              : {i32} ->
              "kernels.fut:100:58-89"
              let {+_res_13085 : i32} =
                add32(eta_p_13083, eta_p_13084)
              in {+_res_13085},
            {0i32}})
  in {256i64, 64i64, defunc_res_13211, defunc_res_13210, defunc_res_13212}
}

entry("nested",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_nested (n_11221 : i64,
                m_11222 : i64)
  : {*[n_11221]i32} = {
  "kernels.fut:66:90-98"
  let {map_arg1_12907 : [n_11221]i32} =
    apply vector_4669(n_11221)
    : {[n_11221]i32#([], [0])}
  "kernels.fut:66:79-85"
  let {bounds_invalid_upwards_12910 : bool} =
    slt64(m_11222, 0i64)
  "kernels.fut:66:79-85"
  let {valid_12911 : bool} =
    neg_bool bounds_invalid_upwards_12910
  "kernels.fut:66:79-85"
  let {range_valid_c_12912 : unit} =
    assert(valid_12911, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11222 : i64, " is invalid."})
  "kernels.fut:66:79-85"
  let {iota_res_12913 : [m_11222]i64} =
    #{range_valid_c_12912}
    iota64(m_11222, 0i64, 1i64)
  "kernels.fut:66:34-98"
  let {defunc_0_map_res_13210 : [n_11221]i32} =
    map(n_11221,
        {map_arg1_12907},
        \ {eta_p_12909 : i32}
          : {i32} ->
          "kernels.fut:66:45-86"
          let {defunc_res_13209 : i32} =
            redomap(m_11222,
                    {iota_res_12913},
                    \ {eta_p_13094 : i64}
                      : {i32} ->
                      "kernels.fut:66:69-76"
                      let {*_rhs_13095 : i32} =
                        apply noise_4659(eta_p_13094)
                        : {i32}
                      "kernels.fut:66:67-76"
                      let {lifted_lambda_res_13096 : i32} =
                        mul32(eta_p_12909, *_rhs_13095)
                      in {lifted_lambda_res_13096},
                    {\ {eta_p_13083 : i32,
                        eta_p_13084 : i32}
                      : {i32} ->
                      "kernels.fut:66:45-86"
                      let {+_res_13085 : i32} =
                        add32(eta_p_13083, eta_p_13084)
                      in {+_res_13085},
                    {0i32}})
          in {defunc_res_13209})
  in {defunc_0_map_res_13210}
}

entry("harmonic",
      {n: i64,
       _: i64},
      {f32,
       *[]f32})
  entry_harmonic (n_11017 : i64,
                  nameless_11018 : i64)
  : {f32,
     *[n_11017]f32} = {
  "kernels.fut:57:23-78"
  let {bounds_invalid_upwards_12941 : bool} =
    slt64(n_11017, 0i64)
  "kernels.fut:57:23-78"
  let {valid_12942 : bool} =
    neg_bool bounds_invalid_upwards_12941
  "kernels.fut:57:23-78"
  let {range_valid_c_12943 : unit} =
    assert(valid_12942, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11017 : i64, " is invalid."})
  "kernels.fut:57:23-78"
  let {iota_res_12944 : [n_11017]i64} =
    #{range_valid_c_12943}
    iota64(n_11017, 0i64, 1i64)
  "kernels.fut:57:23-78"
  let {defunc_0_map_res_13209 : [n_11017]f32} =
    map(n_11017,
        {iota_res_12944},
        \ {eta_p_12946 : i64}
          : {f32} ->
          "kernels.fut:57:50-59"
          let {i64_res_12947 : f32} =
            sitofp i64 eta_p_12946 to f32
          "kernels.fut:57:41-59"
          let {sin_res_12948 : f32} =
            apply sin32(i64_res_12947)
            : {f32}
          "kernels.fut:57:74-77"
          let {i64_arg0_12949 : i64} =
            add64(1i64, eta_p_12946)
          "kernels.fut:57:63-77"
          let {i64_res_12950 : f32} =
            sitofp i64 i64_arg0_12949 to f32
          "kernels.fut:57:61-78"
          let {lifted_lambda_res_12951 : f32} =
            fdiv32(sin_res_12948, i64_res_12950)
          in {lifted_lambda_res_12951})
  "kernels.fut:57:15-79"
  let {opaque_res_12952 : [n_11017]f32} =
    opaque(defunc_0_map_res_13209)
  "kernels.fut:58:7-38"
  let {defunc_0_scan_res_13210 : [n_11017]f32,
       defunc_res_13211 : f32} =
    screma(n_11017,
           {opaque_res_12952},
           \ {x_13094 : f32}
             : {f32,
                f32} ->
             {x_13094, x_13094},
           {\ {eta_p_12956 : f32,
               eta_p_12957 : f32}
             : {f32} ->
             "kernels.fut:58:27-30"
             let {defunc_0_op_res_12958 : f32} =
               fadd32(eta_p_12956, eta_p_12957)
             in {defunc_0_op_res_12958},
           {0.0f32}},
           {\ {eta_p_13083 : f32,
               eta_p_13084 : f32}
             : {f32} ->
             "kernels.fut:58:7-20"
             let {+_res_13085 : f32} =
               fadd32(eta_p_13083, eta_p_13084)
             in {+_res_13085},
           {0.0f32}})
  in {defunc_res_13211, defunc_0_scan_res_13210}
}

entry("nested_locks",
      {n: i64,
       m: i64},
      {[]i64,
       []i64})
  entry_nested_locks (n_12013 : i64,
                      m_12014 : i64)
  : {i64,
     [?0]i64#([], [1, 2]),
     [?0]i64#([], [1, 2])} = {
  "kernels.fut:86:38-43"
  let {d<{(*) 4 n}>_12973 : i64} =
    mul64(4i64, n_12013)
  "kernels.fut:86:65-89"
  let {bounds_invalid_upwards_12974 : bool} =
    slt64(n_12013, 0i64)
  "kernels.fut:86:65-89"
  let {valid_12975 : bool} =
    neg_bool bounds_invalid_upwards_12974
  "kernels.fut:86:65-89"
  let {range_valid_c_12976 : unit} =
    assert(valid_12975, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12013 : i64, " is invalid."})
  "kernels.fut:86:65-89"
  let {defunc_0_map_res_12977 : [n_12013]i64} =
    #{range_valid_c_12976}
    iota64(n_12013, 0i64, 1i64)
  "kernels.fut:86:65-89"
  let {defunc_0_map_res_12978 : [n_12013]i64} =
    replicate([n_12013], 1i64)
  "kernels.fut:86:10-90"
  let {bounds_invalid_upwards_12982 : bool} =
    slt64(d<{(*) 4 n}>_12973, 0i64)
  "kernels.fut:86:10-90"
  let {valid_12983 : bool} =
    neg_bool bounds_invalid_upwards_12982
  "kernels.fut:86:10-90"
  let {range_valid_c_12984 : unit} =
    assert(valid_12983, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 4 n}>_12973 : i64, " is invalid."})
  "kernels.fut:86:10-90"
  let {defunc_0_map_res_12986 : [d<{(*) 4 n}>_12973]i64} =
    #{range_valid_c_12984}
    replicate([d<{(*) 4 n}>_12973], 0i64)
  "kernels.fut:86:10-90"
  let {defunc_0_map_res_12985 : [d<{(*) 4 n}>_12973]i64} =
    #{range_valid_c_12984}
    replicate([d<{(*) 4 n}>_12973], 0i64)
  "kernels.fut:86:10-90"
  let {defunc_0_hist_res_13209 : [d<{(*) 4 n}>_12973]i64,
       defunc_0_hist_res_13210 : [d<{(*) 4 n}>_12973]i64} =
    #{range_valid_c_12984}
    hist(n_12013,
    {defunc_0_map_res_12977, defunc_0_map_res_12978},
    {[d<{(*) 4 n}>_12973], 1i64, {defunc_0_map_res_12985, defunc_0_map_res_12986},
    {0i64, 0i64},
    \ {eta_p_12989 : i64,
       eta_p_12990 : i64,
       eta_p_12991 : i64,
       eta_p_12992 : i64}
      : {i64,
         i64} ->
      "kernels.fut:86:16-26"
      let {defunc_0_op_res_12993 : i64,
           defunc_0_op_res_12994 : i64} =
        #{range_valid_c_12984}
        apply add_slowly_5111(m_12014, eta_p_12989, eta_p_12990, eta_p_12991, eta_p_12992)
        : {i64, i64}
      in {defunc_0_op_res_12993, defunc_0_op_res_12994}},
    \ {eta_p_13094 : i64,
       img_p_13095 : i64}
      : {i64,
         i64,
         i64} ->
      "kernels.fut:86:57-62"
      let {lifted_lambda_res_13097 : i64} =
        smod64(eta_p_13094, 2i64)
      in {lifted_lambda_res_13097, eta_p_13094, img_p_13095})
  in {d<{(*) 4 n}>_12973, defunc_0_hist_res_13209, defunc_0_hist_res_13210}
}

entry("gradient",
      {n: i64,
       m: i64},
      {*[]f64})
  entry_gradient (n_10792 : i64,
                  m_10793 : i64)
  : {*[m_10793]f64} = {
  "kernels.fut:49:33-43"
  let {map_arg1_13053 : [n_10792][m_10793]i32} =
    apply matrix_4676(n_10792, m_10793)
    : {[n_10792][m_10793]i32#([], [0])}
  "kernels.fut:49:14-43"
  let {defunc_0_map_res_pretr_13306 : [n_10792][m_10793]f64} =
    map(n_10792,
        {map_arg1_13053},
        \ {eta_p_13055 : [m_10793]i32}
          : {[m_10793]f64} ->
          "kernels.fut:49:14-43"
          let {defunc_0_f_res_13302 : [m_10793]f64} =
            map(m_10793,
                {eta_p_13055},
                \ {eta_p_13057 : i32}
                  : {f64} ->
                  "kernels.fut:49:23-30"
                  let {i32_res_13058 : f64} =
                    sitofp i32 eta_p_13057 to f64
                  in {i32_res_13058})
          in {defunc_0_f_res_13302})
  "kernels.fut:50:100-108"
  let {map_arg1_13059 : [m_10793]i32} =
    apply vector_4669(m_10793)
    : {[m_10793]i32#([], [0])}
  "kernels.fut:50:87-108"
  let {defunc_0_map_res_13307 : [m_10793]f64} =
    map(m_10793,
        {map_arg1_13059},
        \ {eta_p_13061 : i32}
          : {f64} ->
          "kernels.fut:50:91-98"
          let {i32_res_13062 : f64} =
            sitofp i32 eta_p_13061 to f64
          in {i32_res_13062})
  "kernels.fut:50:71-82"
  let {opaque_res_13069 : [n_10792][m_10793]f64} =
    opaque(defunc_0_map_res_pretr_13306)
  let {zeroes__13159 : [m_10793]f64} =
    #[sequential]
    replicate([m_10793], 0.0f64)
  let {tab_iota_13187 : [m_10793]i64} =
    iota64(m_10793, 0i64, 1i64)
  let {withhacc_res_13202 : [m_10793]f64} =
    with_acc({([m_10793], {zeroes__13159},
              (\ {idx_13163 : i64,
                  x_13160 : f64,
                  y_13161 : f64}
                : {f64} ->
                let {binlam_res_13162 : f64} =
                  fadd64(x_13160, y_13161)
                in {binlam_res_13162},
              {0.0f64}))},
    \ {acc_cert_p_13164 : unit,
       acc_p_13165 : acc(acc_cert_p_13164, [m_10793], {f64})}
      : {acc(acc_cert_p_13164, [m_10793], {f64})} ->
      let {map_adjs_13305 : acc(acc_cert_p_13164, [m_10793], {f64})} =
        map(n_10792,
            {opaque_res_13069, acc_p_13165},
            \ {as_transformed_row_13148 : [m_10793]f64,
               free_adj_p_13166 : acc(acc_cert_p_13164, [m_10793], {f64})}
              : {acc(acc_cert_p_13164, [m_10793], {f64})} ->
              let {defunc_res_13303 : f64} =
                redomap(m_10793,
                        {as_transformed_row_13148, defunc_0_map_res_13307},
                        \ {eta_p_13261 : f64,
                           eta_p_13262 : f64}
                          : {f64} ->
                          "kernels.fut:50:53-56"
                          let {defunc_0_f_res_13263 : f64} =
                            fmul64(eta_p_13261, eta_p_13262)
                          in {defunc_0_f_res_13263},
                        {\ {eta_p_13153 : f64,
                            eta_p_13154 : f64}
                          : {f64} ->
                          "kernels.fut:50:39-62"
                          let {+_res_13155 : f64} =
                            fadd64(eta_p_13153, eta_p_13154)
                          in {+_res_13155},
                        {0.0f64}})
              let {binop_y_13170 : f64} =
                fmul64(2.0f64, defunc_res_13303)
              let {tab_13304 : acc(acc_cert_p_13164, [m_10793], {f64})} =
                map(m_10793,
                    {as_transformed_row_13148, tab_iota_13187, free_adj_p_13166},
                    \ {eta_p_13254 : f64,
                       i_13255 : i64,
                       free_adj_p_p_13256 : acc(acc_cert_p_13164, [m_10793], {f64})}
                      : {acc(acc_cert_p_13164, [m_10793], {f64})} ->
                      let {binop_y_adj_13257 : f64} =
                        fmul64(binop_y_13170, eta_p_13254)
                      let {acc_13259 : acc(acc_cert_p_13164, [m_10793], {f64})} =
                        update_acc_unsafe(free_adj_p_p_13256, {i_13255}, {binop_y_adj_13257})
                      in {acc_13259})
              in {tab_13304})
      in {map_adjs_13305})
  in {withhacc_res_13202}
}
