types {

}



fun
  noise_4659 (i_7676 : i64)
  : {i32} = {
  "kernels.fut:4:40-52"
  let {+_lhs_7677 : i64} =
    mul64(2654435761i64, i_7676)
  "kernels.fut:4:53-60"
  let {%_lhs_7679 : i64} =
    add64(12345i64, +_lhs_7677)
  "kernels.fut:4:62-67"
  let {i64_arg0_7684 : i64} =
    smod64(%_lhs_7679, 101i64)
  "kernels.fut:4:28-67"
  let {i64_res_9914 : i32} =
    sext i64 i64_arg0_7684 to i32
  "kernels.fut:4:69-73"
  let {noise_res_7688 : i32} =
    sub32(i64_res_9914, 50i32)
  in {noise_res_7688}
}

entry("affine_maps",
      {n: i64,
       _: i64},
      {i32,
       i32})
  entry_affine_maps (n_7961 : i64,
                     nameless_7962 : i64)
  : {i32,
     i32} = {
  "kernels.fut:17:81-89"
  let {map_arg1_10020 : [n_7961]i32} =
    apply vector_4669(n_7961)
    : {[n_7961]i32#([], [0])}
  "kernels.fut:17:3-90"
  let {defunc_0_reduce_res_10454 : i32,
       defunc_0_reduce_res_10455 : i32} =
    redomap(n_7961,
            {map_arg1_10020},
            \ {eta_p_10362 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:71-74"
              let {tmp_10364 : i32} =
                or32(1i32, eta_p_10362)
              in {tmp_10364, eta_p_10362},
            {\ {eta_p_10029 : i32,
                eta_p_10030 : i32,
                eta_p_10031 : i32,
                eta_p_10032 : i32}
              : {i32,
                 i32} ->
              "kernels.fut:17:32-35"
              let {tmp_10033 : i32} =
                mul32(eta_p_10029, eta_p_10031)
              "kernels.fut:17:39-42"
              let {+_lhs_10034 : i32} =
                mul32(eta_p_10030, eta_p_10031)
              "kernels.fut:17:43-46"
              let {tmp_10035 : i32} =
                add32(eta_p_10032, +_lhs_10034)
              in {tmp_10033, tmp_10035},
            {1i32, 0i32}})
  in {defunc_0_reduce_res_10454, defunc_0_reduce_res_10455}
}

entry("running_maximum",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_running_maximum (n_7998 : i64,
                         nameless_7999 : i64)
  : {*[n_7998]i32} = {
  "kernels.fut:19:68-76"
  let {scan_arg2_10020 : [n_7998]i32} =
    apply vector_4669(n_7998)
    : {[n_7998]i32#([], [0])}
  "kernels.fut:19:43-76"
  let {defunc_0_scan_res_10454 : [n_7998]i32} =
    scanomap(n_7998,
             {scan_arg2_10020},
             \ {x_10022 : i32}
               : {i32} ->
               {x_10022},
             {\ {eta_p_10023 : i32,
                 eta_p_10024 : i32}
               : {i32} ->
               "kernels.fut:19:48-55"
               let {max_res_10025 : i32} =
                 smax32(eta_p_10023, eta_p_10024)
               in {max_res_10025},
             {-2147483648i32}})
  in {defunc_0_scan_res_10454}
}

entry("prefixes_kept",
      {n: i64,
       _: i64},
      {*[]i32,
       *[]i32})
  entry_prefixes_kept (n_9142 : i64,
                       nameless_9143 : i64)
  : {*[n_9142]i32,
     *[n_9142]i32} = {
  "kernels.fut:45:26-34"
  let {scan_arg2_10020 : [n_9142]i32} =
    apply vector_4669(n_9142)
    : {[n_9142]i32#([], [0])}
  "kernels.fut:45:14-34"
  let {defunc_0_scan_res_10454 : [n_9142]i32} =
    scanomap(n_9142,
             {scan_arg2_10020},
             \ {x_10022 : i32}
               : {i32} ->
               {x_10022},
             {\ {eta_p_10023 : i32,
                 eta_p_10024 : i32}
               : {i32} ->
               "kernels.fut:45:19-22"
               let {defunc_0_op_res_10025 : i32} =
                 add32(eta_p_10023, eta_p_10024)
               in {defunc_0_op_res_10025},
             {0i32}})
  "kernels.fut:46:24-35"
  let {opaque_res_10026 : [n_9142]i32} =
    opaque(defunc_0_scan_res_10454)
  "kernels.fut:46:13-35"
  let {defunc_0_map_res_10455 : [n_9142]i32} =
    map(n_9142,
        {opaque_res_10026},
        \ {eta_p_10028 : i32}
          : {i32} ->
          "kernels.fut:46:17-22"
          let {lifted_lambda_res_10029 : i32} =
            mul32(2i32, eta_p_10028)
          in {lifted_lambda_res_10029})
  in {defunc_0_scan_res_10454, defunc_0_map_res_10455}
}

fun
  vector_4669 (n_7716 : i64)
  : {[n_7716]i32#([], [0])} = {
  "kernels.fut:5:40-56"
  let {bounds_invalid_upwards_10020 : bool} =
    slt64(n_7716, 0i64)
  "kernels.fut:5:40-56"
  let {valid_10021 : bool} =
    neg_bool bounds_invalid_upwards_10020
  "kernels.fut:5:40-56"
  let {range_valid_c_10022 : unit} =
    assert(valid_10021, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7716 : i64, " is invalid."})
  "kernels.fut:5:40-56"
  let {iota_res_10023 : [n_7716]i64} =
    #{range_valid_c_10022}
    iota64(n_7716, 0i64, 1i64)
  "kernels.fut:5:40-56"
  let {defunc_0_map_res_10454 : [n_7716]i32} =
    map(n_7716,
        {iota_res_10023},
        \ {eta_p_10025 : i64}
          : {i32} ->
          "kernels.fut:5:51-56"
          let {defunc_0_f_res_10026 : i32} =
            apply noise_4659(eta_p_10025)
            : {i32}
          in {defunc_0_f_res_10026})
  "kernels.fut:5:32-56"
  let {opaque_res_9916 : [n_7716]i32} =
    opaque(defunc_0_map_res_10454)
  in {opaque_res_9916}
}

entry("rotated",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_rotated (n_8195 : i64,
                 m_8196 : i64)
  : {*[n_8195]i32} = {
  "kernels.fut:25:44-52"
  let {xs_10091 : [n_8195]i32} =
    apply vector_4669(n_8195)
    : {[n_8195]i32#([], [0])}
  "kernels.fut:25:66-77"
  let {iota_res_10092 : [n_8195]i64} =
    iota64(n_8195, 0i64, 1i64)
  "kernels.fut:25:56-81"
  let {defunc_0_map_res_10454 : [n_8195]i32} =
    map(n_8195,
        {iota_res_10092, xs_10091},
        \ {eta_p_10362 : i64,
           eta_p_10363 : i32}
          : {i32} ->
          "kernels.fut:25:66-77"
          let {%_lhs_10364 : i64} =
            add64(m_8196, eta_p_10362)
          "kernels.fut:25:66-77"
          let {tmp_10365 : i64} =
            smod64(%_lhs_10364, n_8195)
          "kernels.fut:25:66-77"
          let {lifted_lambda_res_10366 : i32} =
            xs_10091[tmp_10365]
          "kernels.fut:25:61-64"
          let {defunc_0_f_res_10368 : i32} =
            sub32(lifted_lambda_res_10366, eta_p_10363)
          in {defunc_0_f_res_10368})
  in {defunc_0_map_res_10454}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32,
       *[][]i64,
       *[][]i8})
  entry_transposed (n_8723 : i64,
                    m_8724 : i64)
  : {*[m_8724][n_8723]i32,
     *[m_8724][n_8723]i64,
     *[m_8724][n_8723]i8} = {
  "kernels.fut:38:15-25"
  let {transpose_arg0_10091 : [n_8723][m_8724]i32} =
    apply matrix_4676(n_8723, m_8724)
    : {[n_8723][m_8724]i32#([], [0])}
  "kernels.fut:38:4-25"
  let {transpose_res_10092 : [m_8724][n_8723]i32} =
    rearrange(transpose_arg0_10091, (1, 0))
  "kernels.fut:38:66-76"
  let {map_arg1_10093 : [n_8723][m_8724]i32} =
    apply matrix_4676(n_8723, m_8724)
    : {[n_8723][m_8724]i32#([], [0])}
  "kernels.fut:38:47-128"
  let {defunc_0_map_res_pretr_10456 : [n_8723][m_8724]i8,
       defunc_0_map_res_pretr_10457 : [n_8723][m_8724]i64} =
    map(n_8723,
        {map_arg1_10093},
        \ {eta_p_10362 : [m_8724]i32}
          : {[m_8724]i8,
             [m_8724]i64} ->
          "kernels.fut:38:47-128"
          let {defunc_0_f_res_10454 : [m_8724]i8,
               defunc_0_f_res_10455 : [m_8724]i64} =
            map(m_8724,
                {eta_p_10362},
                \ {eta_p_10372 : i32}
                  : {i8,
                     i64} ->
                  "kernels.fut:38:56-63"
                  let {i32_res_10374 : i64} =
                    sext i32 eta_p_10372 to i64
                  "kernels.fut:38:109-115"
                  let {i32_res_10376 : i8} =
                    sext i32 eta_p_10372 to i8
                  in {i32_res_10376, i32_res_10374})
          in {defunc_0_f_res_10454, defunc_0_f_res_10455})
  "kernels.fut:38:39-77"
  let {opaque_res_10099 : [n_8723][m_8724]i64} =
    opaque(defunc_0_map_res_pretr_10457)
  "kernels.fut:38:28-78"
  let {transpose_res_10100 : [m_8724][n_8723]i64} =
    rearrange(opaque_res_10099, (1, 0))
  "kernels.fut:38:92-129"
  let {opaque_res_10106 : [n_8723][m_8724]i8} =
    opaque(defunc_0_map_res_pretr_10456)
  "kernels.fut:38:81-130"
  let {transpose_res_10107 : [m_8724][n_8723]i8} =
    rearrange(opaque_res_10106, (1, 0))
  in {transpose_res_10092, transpose_res_10100, transpose_res_10107}
}

entry("both_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32})
  entry_both_kinds (n_9089 : i64,
                    nameless_9090 : i64)
  : {i64,
     i64,
     [?0]i32#([], [2, 3]),
     [?1]i32#([], [2, 3])} = {
  "kernels.fut:42:55-63"
  let {partition_arg1_10091 : [n_9089]i32} =
    apply vector_4669(n_9089)
    : {[n_9089]i32#([], [0])}
  "kernels.fut:42:38-63"
  let {offsets_10455 : [n_9089]i64,
       offsets_10456 : [n_9089]i64,
       increments_10457 : [n_9089]i64} =
    scanomap(n_9089,
             {partition_arg1_10091},
             \ {x_10364 : i32}
               : {i64,
                  i64,
                  i64} ->
               "kernels.fut:42:48-53"
               let {lifted_lambda_res_10365 : bool} =
                 slt32(0i32, x_10364)
               "kernels.fut:42:38-63"
               let {cond_neg_10366 : bool} =
                 neg_bool lifted_lambda_res_10365
               "kernels.fut:42:38-63"
               let {defunc_0_lifted_p'_res_10367 : i64} =
                 btoi bool cond_neg_10366 to i64
               "kernels.fut:42:38-63"
               let {is_i_10368 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_10367, 0i64)
               "kernels.fut:42:38-63"
               let {part_res_10369 : i64} =
                 btoi bool is_i_10368 to i64
               "kernels.fut:42:38-63"
               let {part_res_10370 : i64,
                    part_res_10371 : i64} =
                 if is_i_10368
                 then {0i64, 0i64} else {
                   "kernels.fut:42:38-63"
                   let {is_i_10372 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_10367, 1i64)
                   "kernels.fut:42:38-63"
                   let {part_res_10373 : i64} =
                     if is_i_10372
                     then {1i64} else {2i64}
                     : {i64}
                   "kernels.fut:42:38-63"
                   let {part_res_10374 : i64} =
                     btoi bool is_i_10372 to i64
                   in {part_res_10373, part_res_10374}
                 }
                 : {i64,
                    i64}
               in {part_res_10369, part_res_10371, part_res_10370},
             {\ {x_10110 : i64,
                 x_10111 : i64,
                 y_10112 : i64,
                 y_10113 : i64}
               : {i64,
                  i64} ->
               "kernels.fut:42:38-63"
               let {z_10114 : i64} =
                 add_nw64(x_10110, y_10112)
               "kernels.fut:42:38-63"
               let {z_10115 : i64} =
                 add_nw64(x_10111, y_10113)
               in {z_10114, z_10115},
             {0i64, 0i64}})
  "kernels.fut:42:38-63"
  let {last_index_10116 : i64} =
    sub_nw64(n_9089, 1i64)
  "kernels.fut:42:38-63"
  let {is_empty_10117 : bool} =
    eq_i64(n_9089, 0i64)
  "kernels.fut:42:38-63"
  let {x_10118 : bool} =
    neg_bool is_empty_10117
  "kernels.fut:42:38-63"
  let {last_offset_10119 : i64} =
    if <fallback> x_10118
    then {
      "kernels.fut:42:38-63"
      let {x_10454 : i64} =
        offsets_10455[last_index_10116]
      in {x_10454}
    } else {0i64}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_size_10121 : i64} =
    if is_empty_10117
    then {0i64} else {last_offset_10119}
    : {i64}
  "kernels.fut:42:38-63"
  let {partition_dest_10122 : [n_9089]i32} =
    scratch(i32, n_9089)
  "kernels.fut:42:38-63"
  let {y_10123 : i64} =
    add_nw64(-1i64, partition_size_10121)
  "kernels.fut:42:38-63"
  let {partition_res_10458 : [n_9089]i32} =
    scatter(n_9089,
            {increments_10457, offsets_10455, offsets_10456, partition_arg1_10091},
            ([n_9089], 1, partition_dest_10122),
            \ {c_10125 : i64,
               offset_10126 : i64,
               offset_10127 : i64,
               v_10128 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:42:38-63"
              let {is_this_one_10129 : bool} =
                eq_i64(c_10125, 0i64)
              "kernels.fut:42:38-63"
              let {is_this_one_10130 : bool} =
                eq_i64(c_10125, 1i64)
              "kernels.fut:42:38-63"
              let {this_offset_10131 : i64} =
                add_nw64(y_10123, offset_10127)
              "kernels.fut:42:38-63"
              let {total_res_10132 : i64} =
                if is_this_one_10130
                then {this_offset_10131} else {-1i64}
                : {i64}
              "kernels.fut:42:38-63"
              let {this_offset_10133 : i64} =
                add_nw64(-1i64, offset_10126)
              "kernels.fut:42:38-63"
              let {total_res_10134 : i64} =
                if is_this_one_10129
                then {this_offset_10133} else {total_res_10132}
                : {i64}
              in {total_res_10134, v_10128})
  "kernels.fut:42:38-63"
  let {eq_x_z_10135 : bool} =
    eq_i64(0i64, last_offset_10119)
  "kernels.fut:42:38-63"
  let {p_and_eq_x_y_10136 : bool} =
    logand(x_10118, eq_x_z_10135)
  "kernels.fut:42:38-63"
  let {empty_slice_10137 : bool} =
    logor(is_empty_10117, p_and_eq_x_y_10136)
  "kernels.fut:42:38-63"
  let {m_10138 : i64} =
    sub64(partition_size_10121, 1i64)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_10139 : bool} =
    sle64(0i64, m_10138)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_10140 : bool} =
    slt64(m_10138, n_9089)
  "kernels.fut:42:38-63"
  let {i_lte_j_10141 : bool} =
    sle64(0i64, partition_size_10121)
  "kernels.fut:42:38-63"
  let {y_10142 : bool} =
    logand(zero_leq_i_p_m_t_s_10139, i_p_m_t_s_leq_w_10140)
  "kernels.fut:42:38-63"
  let {forwards_ok_10143 : bool} =
    logand(i_lte_j_10141, y_10142)
  "kernels.fut:42:38-63"
  let {ok_or_empty_10144 : bool} =
    logor(empty_slice_10137, forwards_ok_10143)
  "kernels.fut:42:38-63"
  let {index_certs_10145 : unit} =
    assert(ok_or_empty_10144, {"Index [", 0i64 : i64, ":", partition_size_10121 : i64, "] out of bounds for array of shape [", n_9089 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_10146 : [partition_size_10121]i32} =
    #{index_certs_10145}
    partition_res_10458[0i64 :+ partition_size_10121 * 1i64]
  "kernels.fut:42:38-63"
  let {j_m_i_10147 : i64} =
    sub64(n_9089, partition_size_10121)
  "kernels.fut:42:38-63"
  let {empty_slice_10148 : bool} =
    eq_i64(j_m_i_10147, 0i64)
  "kernels.fut:42:38-63"
  let {m_10149 : i64} =
    sub64(j_m_i_10147, 1i64)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_10150 : i64} =
    add64(partition_size_10121, m_10149)
  "kernels.fut:42:38-63"
  let {zero_leq_i_p_m_t_s_10151 : bool} =
    sle64(0i64, i_p_m_t_s_10150)
  "kernels.fut:42:38-63"
  let {i_p_m_t_s_leq_w_10152 : bool} =
    slt64(i_p_m_t_s_10150, n_9089)
  "kernels.fut:42:38-63"
  let {i_lte_j_10153 : bool} =
    sle64(partition_size_10121, n_9089)
  "kernels.fut:42:38-63"
  let {y_10154 : bool} =
    logand(zero_leq_i_p_m_t_s_10151, i_p_m_t_s_leq_w_10152)
  "kernels.fut:42:38-63"
  let {forwards_ok_10155 : bool} =
    logand(i_lte_j_10153, y_10154)
  "kernels.fut:42:38-63"
  let {ok_or_empty_10156 : bool} =
    logor(empty_slice_10148, forwards_ok_10155)
  "kernels.fut:42:38-63"
  let {index_certs_10157 : unit} =
    assert(ok_or_empty_10156, {"Index [", partition_size_10121 : i64, ":", n_9089 : i64, "] out of bounds for array of shape [", n_9089 : i64, "]."})
  "kernels.fut:42:38-63"
  let {tmp_10158 : [j_m_i_10147]i32} =
    #{index_certs_10157}
    partition_res_10458[partition_size_10121 :+ j_m_i_10147 * 1i64]
  in {partition_size_10121, j_m_i_10147, tmp_10146, tmp_10158}
}

entry("small_bins",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_small_bins (n_9515 : i64,
                    nameless_9516 : i64)
  : {*[8i64]i32} = {
  "kernels.fut:53:12-20"
  let {xs_10091 : [n_9515]i32} =
    apply vector_4669(n_9515)
    : {[n_9515]i32#([], [0])}
  "kernels.fut:54:6-52"
  let {defunc_0_map_res_10096 : [8i64]i32} =
    replicate([8i64], 0i32)
  "kernels.fut:54:6-52"
  let {defunc_0_hist_res_10454 : [8i64]i32} =
    hist(n_9515,
    {xs_10091},
    {[8i64], 1i64, {defunc_0_map_res_10096},
    {0i32},
    \ {eta_p_10098 : i32,
       eta_p_10099 : i32}
      : {i32} ->
      "kernels.fut:54:11-14"
      let {defunc_0_op_res_10100 : i32} =
        add32(eta_p_10098, eta_p_10099)
      in {defunc_0_op_res_10100}},
    \ {eta_p_10362 : i32}
      : {i64,
         i32} ->
      "kernels.fut:54:31-40"
      let {i32_res_10364 : i64} =
        sext i32 eta_p_10362 to i64
      "kernels.fut:54:41-44"
      let {lifted_lambda_res_10365 : i64} =
        smod64(i32_res_10364, 9i64)
      in {lifted_lambda_res_10365, eta_p_10362})
  in {defunc_0_hist_res_10454}
}

entry("branches",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_branches (n_7811 : i64,
                  nameless_7812 : i64)
  : {*[n_7811]i32} = {
  "kernels.fut:9:12-20"
  let {xs_10161 : [n_7811]i32} =
    apply vector_4669(n_7811)
    : {[n_7811]i32#([], [0])}
  "kernels.fut:10:6-90"
  let {iota_res_10165 : [n_7811]i64} =
    iota64(n_7811, 0i64, 1i64)
  "kernels.fut:10:6-90"
  let {defunc_0_map_res_10465 : [n_7811]i32} =
    map(n_7811,
        {iota_res_10165},
        \ {eta_p_10167 : i64}
          : {i32} ->
          "kernels.fut:10:27-32"
          let {x_10168 : bool} =
            sle64(0i64, eta_p_10167)
          "kernels.fut:10:27-32"
          let {y_10169 : bool} =
            slt64(eta_p_10167, n_7811)
          "kernels.fut:10:27-32"
          let {bounds_check_10170 : bool} =
            logand(x_10168, y_10169)
          "kernels.fut:10:27-32"
          let {index_certs_10171 : unit} =
            assert(bounds_check_10170, {"Index [", eta_p_10167 : i64, "] out of bounds for array of shape [", n_7811 : i64, "]."})
          "kernels.fut:10:27-32"
          let {>_lhs_10172 : i32} =
            #{index_certs_10171}
            xs_10161[eta_p_10167]
          "kernels.fut:10:24-90"
          let {cond_10173 : bool} =
            slt32(0i32, >_lhs_10172)
          "kernels.fut:10:42-45"
          let {cond_t_res_10174 : bool} =
            slt64(0i64, eta_p_10167)
          "kernels.fut:10:6-90"
          let {x_10175 : bool} =
            logand(cond_10173, cond_t_res_10174)
          "kernels.fut:10:24-90"
          let {lifted_lambda_res_10176 : i32} =
            if x_10175
            then {
              "kernels.fut:10:56-63"
              let {zero_10454 : bool} =
                #{index_certs_10171}
                eq_i32(>_lhs_10172, 0i32)
              "kernels.fut:10:56-63"
              let {nonzero_10455 : bool} =
                neg_bool zero_10454
              "kernels.fut:10:56-63"
              let {nonzero_cert_10456 : unit} =
                assert(nonzero_10455, {"division by zero"})
              "kernels.fut:10:56-63"
              let {+_lhs_10457 : i32} =
                #{index_certs_10171, nonzero_cert_10456}
                sdiv32(1000i32, >_lhs_10172)
              "kernels.fut:10:71-74"
              let {+_rhs_10458 : i64} =
                sub64(eta_p_10167, 1i64)
              "kernels.fut:10:66-75"
              let {x_10459 : bool} =
                sle64(0i64, +_rhs_10458)
              "kernels.fut:10:66-75"
              let {y_10460 : bool} =
                slt64(+_rhs_10458, n_7811)
              "kernels.fut:10:66-75"
              let {bounds_check_10461 : bool} =
                logand(x_10459, y_10460)
              "kernels.fut:10:66-75"
              let {index_certs_10462 : unit} =
                assert(bounds_check_10461, {"Index [", +_rhs_10458 : i64, "] out of bounds for array of shape [", n_7811 : i64, "]."})
              "kernels.fut:10:66-75"
              let {+_rhs_10463 : i32} =
                #{index_certs_10462}
                xs_10161[+_rhs_10458]
              "kernels.fut:10:64-75"
              let {lifted_lambda_res_t_res_10464 : i32} =
                add32(+_lhs_10457, +_rhs_10463)
              in {lifted_lambda_res_t_res_10464}
            } else {
              "kernels.fut:10:87-90"
              let {lifted_lambda_res_f_res_10188 : i32} =
                #{index_certs_10171}
                mul32(3i32, >_lhs_10172)
              in {lifted_lambda_res_f_res_10188}
            }
            : {i32}
          in {lifted_lambda_res_10176})
  in {defunc_0_map_res_10465}
}

entry("windows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_windows (n_8388 : i64,
                 m_8389 : i64)
  : {*[n_8388]i32} = {
  "kernels.fut:32:20-25"
  let {d<{(+) n m}>_10161 : i64} =
    add64(n_8388, m_8389)
  "kernels.fut:32:12-25"
  let {xs_10162 : [d<{(+) n m}>_10161]i32} =
    apply vector_4669(d<{(+) n m}>_10161)
    : {[d<{(+) n m}>_10161]i32#([], [0])}
  "kernels.fut:33:6-69"
  let {bounds_invalid_upwards_10163 : bool} =
    slt64(n_8388, 0i64)
  "kernels.fut:33:6-69"
  let {valid_10164 : bool} =
    neg_bool bounds_invalid_upwards_10163
  "kernels.fut:33:6-69"
  let {range_valid_c_10165 : unit} =
    assert(valid_10164, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8388 : i64, " is invalid."})
  "kernels.fut:33:6-69"
  let {iota_res_10166 : [n_8388]i64} =
    #{range_valid_c_10165}
    iota64(n_8388, 0i64, 1i64)
  "kernels.fut:33:6-69"
  let {defunc_0_map_res_10454 : [n_8388]i32} =
    map(n_8388,
        {iota_res_10166},
        \ {eta_p_10168 : i64}
          : {i32} ->
          "kernels.fut:33:24-69"
          let {lifted_lambda_res_10169 : i32} =
            loop {sum_10171 : i32} = {0i32}
            for k_10170:i64 < m_8389 do {
              "kernels.fut:33:52-57"
              let {+_lhs_10172 : i32} =
                mul32(3i32, sum_10171)
              "kernels.fut:33:65-68"
              let {+_rhs_10173 : i64} =
                add64(eta_p_10168, k_10170)
              "kernels.fut:33:60-69"
              let {x_10174 : bool} =
                sle64(0i64, +_rhs_10173)
              "kernels.fut:33:60-69"
              let {y_10175 : bool} =
                slt64(+_rhs_10173, d<{(+) n m}>_10161)
              "kernels.fut:33:60-69"
              let {bounds_check_10176 : bool} =
                logand(x_10174, y_10175)
              "kernels.fut:33:60-69"
              let {index_certs_10177 : unit} =
                assert(bounds_check_10176, {"Index [", +_rhs_10173 : i64, "] out of bounds for array of shape [", d<{(+) n m}>_10161 : i64, "]."})
              "kernels.fut:33:60-69"
              let {+_rhs_10178 : i32} =
                #{index_certs_10177}
                xs_10162[+_rhs_10173]
              "kernels.fut:33:58-69"
              let {loopres_10179 : i32} =
                add32(+_lhs_10172, +_rhs_10178)
              in {loopres_10179}
            }
          in {lifted_lambda_res_10169})
  in {defunc_0_map_res_10454}
}

entry("overrun",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_overrun (n_8464 : i64,
                 m_8465 : i64)
  : {*[n_8464]i32} = {
  "kernels.fut:35:44-52"
  let {xs_10161 : [n_8464]i32} =
    apply vector_4669(n_8464)
    : {[n_8464]i32#([], [0])}
  "kernels.fut:35:56-87"
  let {iota_res_10165 : [n_8464]i64} =
    iota64(n_8464, 0i64, 1i64)
  "kernels.fut:35:56-87"
  let {defunc_0_map_res_10454 : [n_8464]i32} =
    map(n_8464,
        {iota_res_10165},
        \ {eta_p_10167 : i64}
          : {i32} ->
          "kernels.fut:35:79-82"
          let {+_lhs_10168 : i64} =
            add64(m_8465, eta_p_10167)
          "kernels.fut:35:74-83"
          let {x_10169 : bool} =
            sle64(0i64, +_lhs_10168)
          "kernels.fut:35:74-83"
          let {y_10170 : bool} =
            slt64(+_lhs_10168, n_8464)
          "kernels.fut:35:74-83"
          let {bounds_check_10171 : bool} =
            logand(x_10169, y_10170)
          "kernels.fut:35:74-83"
          let {index_certs_10172 : unit} =
            assert(bounds_check_10171, {"Index [", +_lhs_10168 : i64, "] out of bounds for array of shape [", n_8464 : i64, "]."})
          "kernels.fut:35:74-83"
          let {+_lhs_10173 : i32} =
            #{index_certs_10172}
            xs_10161[+_lhs_10168]
          "kernels.fut:35:84-87"
          let {lifted_lambda_res_10174 : i32} =
            add32(1i32, +_lhs_10173)
          in {lifted_lambda_res_10174})
  in {defunc_0_map_res_10454}
}

entry("collatz",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_collatz (n_7882 : i64,
                 nameless_7883 : i64)
  : {*[n_7882]i32} = {
  "kernels.fut:13:3-14:79"
  let {bounds_invalid_upwards_10194 : bool} =
    slt64(n_7882, 0i64)
  "kernels.fut:13:3-14:79"
  let {valid_10195 : bool} =
    neg_bool bounds_invalid_upwards_10194
  "kernels.fut:13:3-14:79"
  let {range_valid_c_10196 : unit} =
    assert(valid_10195, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7882 : i64, " is invalid."})
  "kernels.fut:13:3-14:79"
  let {iota_res_10197 : [n_7882]i64} =
    #{range_valid_c_10196}
    iota64(n_7882, 0i64, 1i64)
  "kernels.fut:13:3-14:79"
  let {defunc_0_map_res_10455 : [n_7882]i32} =
    map(n_7882,
        {iota_res_10197},
        \ {eta_p_10199 : i64}
          : {i32} ->
          "kernels.fut:13:41-50"
          let {i64_res_10200 : i32} =
            sext i64 eta_p_10199 to i32
          "kernels.fut:13:51-54"
          let {tmp_10201 : i32} =
            add32(1i32, i64_res_10200)
          "kernels.fut:13:22-14:76"
          let {loop_cond_10202 : bool} =
            slt32(1i32, tmp_10201)
          "kernels.fut:13:22-14:76"
          let {lifted_lambda_res_10203 : bool,
               lifted_lambda_res_10204 : i32,
               lifted_lambda_res_10205 : i32} =
            loop {loop_while_10206 : bool,
                  x_10207 : i32,
                  steps_10208 : i32} = {loop_cond_10202, tmp_10201, 0i32}
            while loop_while_10206 do {
              "kernels.fut:14:30-33"
              let {==_lhs_10209 : i32} =
                smod32(x_10207, 2i32)
              "kernels.fut:14:25-64"
              let {cond_10210 : bool} =
                eq_i32(==_lhs_10209, 0i32)
              "kernels.fut:14:25-64"
              let {tmp_10211 : i32} =
                if cond_10210
                then {
                  "kernels.fut:14:46-49"
                  let {tmp_t_res_10454 : i32} =
                    sdiv32(x_10207, 2i32)
                  in {tmp_t_res_10454}
                } else {
                  "kernels.fut:14:57-60"
                  let {+_lhs_10213 : i32} =
                    mul32(3i32, x_10207)
                  "kernels.fut:14:61-64"
                  let {tmp_f_res_10214 : i32} =
                    add32(1i32, +_lhs_10213)
                  in {tmp_f_res_10214}
                }
                : {i32}
              "kernels.fut:14:72-75"
              let {tmp_10215 : i32} =
                add32(1i32, steps_10208)
              "kernels.fut:13:70-73"
              let {loop_cond_10216 : bool} =
                slt32(1i32, tmp_10211)
              in {loop_cond_10216, tmp_10211, tmp_10215}
            }
          in {lifted_lambda_res_10205})
  in {defunc_0_map_res_10455}
}

entry("clamped",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_clamped (n_8082 : i64,
                 nameless_8083 : i64)
  : {*[n_8082]i32} = {
  "kernels.fut:22:12-20"
  let {xs_10194 : [n_8082]i32} =
    apply vector_4669(n_8082)
    : {[n_8082]i32#([], [0])}
  "kernels.fut:23:6-79"
  let {iota_res_10198 : [n_8082]i64} =
    iota64(n_8082, 0i64, 1i64)
  "kernels.fut:23:66-69"
  let {min_arg0_10199 : i64} =
    sub64(n_8082, 1i64)
  "kernels.fut:23:6-79"
  let {defunc_0_map_res_10454 : [n_8082]i32} =
    map(n_8082,
        {iota_res_10198},
        \ {eta_p_10201 : i64}
          : {i32} ->
          "kernels.fut:23:40-43"
          let {max_arg1_10202 : i64} =
            sub64(eta_p_10201, 2i64)
          "kernels.fut:23:27-43"
          let {max_res_10203 : i64} =
            smax64(0i64, max_arg1_10202)
          "kernels.fut:23:24-45"
          let {x_10204 : bool} =
            sle64(0i64, max_res_10203)
          "kernels.fut:23:24-45"
          let {y_10205 : bool} =
            slt64(max_res_10203, n_8082)
          "kernels.fut:23:24-45"
          let {bounds_check_10206 : bool} =
            logand(x_10204, y_10205)
          "kernels.fut:23:24-45"
          let {index_certs_10207 : unit} =
            assert(bounds_check_10206, {"Index [", max_res_10203 : i64, "] out of bounds for array of shape [", n_8082 : i64, "]."})
          "kernels.fut:23:24-45"
          let {+_lhs_10208 : i32} =
            #{index_certs_10207}
            xs_10194[max_res_10203]
          "kernels.fut:23:74-77"
          let {min_arg1_10209 : i64} =
            add64(1i64, eta_p_10201)
          "kernels.fut:23:55-77"
          let {min_res_10210 : i64} =
            smin64(min_arg0_10199, min_arg1_10209)
          "kernels.fut:23:52-79"
          let {x_10211 : bool} =
            sle64(0i64, min_res_10210)
          "kernels.fut:23:52-79"
          let {y_10212 : bool} =
            slt64(min_res_10210, n_8082)
          "kernels.fut:23:52-79"
          let {bounds_check_10213 : bool} =
            logand(x_10211, y_10212)
          "kernels.fut:23:52-79"
          let {index_certs_10214 : unit} =
            assert(bounds_check_10213, {"Index [", min_res_10210 : i64, "] out of bounds for array of shape [", n_8082 : i64, "]."})
          "kernels.fut:23:52-79"
          let {*_rhs_10215 : i32} =
            #{index_certs_10214}
            xs_10194[min_res_10210]
          "kernels.fut:23:50-79"
          let {+_rhs_10216 : i32} =
            mul32(2i32, *_rhs_10215)
          "kernels.fut:23:46-79"
          let {lifted_lambda_res_10217 : i32} =
            add32(+_lhs_10208, +_rhs_10216)
          in {lifted_lambda_res_10217})
  in {defunc_0_map_res_10454}
}

entry("positives",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_positives (n_8928 : i64,
                   nameless_8929 : i64)
  : {i64,
     *[?0]i32} = {
  "kernels.fut:40:51-59"
  let {filter_arg1_10194 : [n_8928]i32} =
    apply vector_4669(n_8928)
    : {[n_8928]i32#([], [0])}
  "kernels.fut:40:37-59"
  let {defunc_0_scan_res_10456 : [n_8928]i64,
       defunc_0_map_res_10457 : [n_8928]i64} =
    scanomap(n_8928,
             {filter_arg1_10194},
             \ {eta_p_10370 : i32}
               : {i64,
                  i64} ->
               "kernels.fut:40:44-49"
               let {lifted_lambda_res_10371 : bool} =
                 slt32(0i32, eta_p_10370)
               "kernels.fut:40:37-59"
               let {defunc_0_f_res_10372 : i64} =
                 btoi bool lifted_lambda_res_10371 to i64
               in {defunc_0_f_res_10372, defunc_0_f_res_10372},
             {\ {eta_p_10201 : i64,
                 eta_p_10202 : i64}
               : {i64} ->
               "kernels.fut:40:37-59"
               let {defunc_0_op_res_10203 : i64} =
                 add64(eta_p_10201, eta_p_10202)
               in {defunc_0_op_res_10203},
             {0i64}})
  "kernels.fut:40:37-59"
  let {cond_10204 : bool} =
    eq_i64(n_8928, 0i64)
  "kernels.fut:40:37-59"
  let {x_10205 : bool} =
    neg_bool cond_10204
  "kernels.fut:40:37-59"
  let {tmp_10206 : i64} =
    sub64(n_8928, 1i64)
  "kernels.fut:40:37-59"
  let {x_10207 : bool} =
    sle64(0i64, tmp_10206)
  "kernels.fut:40:37-59"
  let {y_10208 : bool} =
    slt64(tmp_10206, n_8928)
  "kernels.fut:40:37-59"
  let {bounds_check_10209 : bool} =
    logand(x_10207, y_10208)
  "kernels.fut:40:37-59"
  let {protect_assert_disj_10210 : bool} =
    logor(cond_10204, bounds_check_10209)
  "kernels.fut:40:37-59"
  let {index_certs_10211 : unit} =
    assert(protect_assert_disj_10210, {"Index [", tmp_10206 : i64, "] out of bounds for array of shape [", n_8928 : i64, "]."})
  "kernels.fut:40:37-59"
  let {m_f_res_10212 : i64} =
    #{index_certs_10211}
    if <fallback> x_10205
    then {
      "kernels.fut:40:37-59"
      let {x_10454 : i64} =
        defunc_0_scan_res_10456[tmp_10206]
      in {x_10454}
    } else {0i64}
    : {i64}
  "kernels.fut:40:37-59"
  let {m_10214 : i64} =
    if cond_10204
    then {0i64} else {m_f_res_10212}
    : {i64}
  "kernels.fut:40:37-59"
  let {scatter_arg_10221 : [m_10214]i32} =
    scratch(i32, m_10214)
  "kernels.fut:40:37-59"
  let {scatter_res_10458 : [m_10214]i32} =
    scatter(n_8928,
            {defunc_0_map_res_10457, defunc_0_scan_res_10456, filter_arg1_10194},
            ([m_10214], 1, scatter_arg_10221),
            \ {eta_p_10362 : i64,
               eta_p_10363 : i64,
               write_value_10364 : i32}
              : {i64,
                 i32} ->
              "kernels.fut:40:37-59"
              let {cond_10365 : bool} =
                eq_i64(eta_p_10362, 1i64)
              "kernels.fut:40:37-59"
              let {lifted_lambda_res_10366 : i64} =
                if cond_10365
                then {
                  "kernels.fut:40:37-59"
                  let {lifted_lambda_res_t_res_10455 : i64} =
                    sub64(eta_p_10363, 1i64)
                  in {lifted_lambda_res_t_res_10455}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_10366, write_value_10364})
  in {m_10214, scatter_res_10458}
}

entry("squares",
      {n: i64,
       _: i64},
      {*[]f32})
  entry_squares (n_9897 : i64,
                 nameless_9898 : i64)
  : {*[n_9897]f32} = {
  "kernels.fut:68:66-110"
  let {bounds_invalid_upwards_10194 : bool} =
    slt64(n_9897, 0i64)
  "kernels.fut:68:66-110"
  let {valid_10195 : bool} =
    neg_bool bounds_invalid_upwards_10194
  "kernels.fut:68:66-110"
  let {range_valid_c_10196 : unit} =
    assert(valid_10195, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9897 : i64, " is invalid."})
  "kernels.fut:68:66-110"
  let {iota_res_10197 : [n_9897]i64} =
    #{range_valid_c_10196}
    iota64(n_9897, 0i64, 1i64)
  "kernels.fut:68:66-110"
  let {defunc_0_map_res_10454 : [n_9897]f32} =
    map(n_9897,
        {iota_res_10197},
        \ {eta_p_10199 : i64}
          : {f32} ->
          "kernels.fut:68:99-102"
          let {i64_arg0_10200 : i64} =
            add64(1i64, eta_p_10199)
          "kernels.fut:68:88-102"
          let {i64_res_10201 : f32} =
            sitofp i64 i64_arg0_10200 to f32
          "kernels.fut:68:104-110"
          let {+_rhs_10202 : f32} =
            fdiv32(i64_res_10201, 8192.0f32)
          "kernels.fut:68:86-110"
          let {lifted_lambda_res_10203 : f32} =
            fadd32(1.0f32, +_rhs_10202)
          in {lifted_lambda_res_10203})
  "kernels.fut:68:58-111"
  let {opaque_res_10204 : [n_9897]f32} =
    opaque(defunc_0_map_res_10454)
  "kernels.fut:68:35-112"
  let {defunc_0_map_res_10455 : [n_9897]f32} =
    map(n_9897,
        {opaque_res_10204},
        \ {eta_p_10206 : f32}
          : {f32} ->
          "kernels.fut:68:48-51"
          let {-_lhs_10207 : f32} =
            fmul32(eta_p_10206, eta_p_10206)
          "kernels.fut:68:52-55"
          let {lifted_lambda_res_10208 : f32} =
            fsub32(-_lhs_10207, 1.0f32)
          in {lifted_lambda_res_10208})
  in {defunc_0_map_res_10455}
}

entry("own_tables",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_tables (n_8289 : i64,
                    m_8290 : i64)
  : {*[n_8289]i32} = {
  "kernels.fut:29:8-16"
  let {map_arg1_10227 : [n_8289]i32} =
    apply vector_4669(n_8289)
    : {[n_8289]i32#([], [0])}
  "kernels.fut:28:39-44"
  let {d<{(+) m 1}>_10230 : i64} =
    add64(1i64, m_8290)
  "kernels.fut:28:14-113"
  let {x_10252 : bool} =
    sle64(0i64, m_8290)
  "kernels.fut:28:14-113"
  let {y_10253 : bool} =
    slt64(m_8290, d<{(+) m 1}>_10230)
  "kernels.fut:28:14-113"
  let {bounds_check_10254 : bool} =
    logand(x_10252, y_10253)
  "kernels.fut:28:14-113"
  let {index_certs_10255 : unit} =
    assert(bounds_check_10254, {"Index [", m_8290 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10230 : i64, "]."})
  "kernels.fut:28:3-29:16"
  let {defunc_0_map_res_10454 : [n_8289]i32} =
    map(n_8289,
        {map_arg1_10227},
        \ {eta_p_10229 : i32}
          : {i32} ->
          "kernels.fut:28:28-47"
          let {defunc_0_map_res_10231 : [d<{(+) m 1}>_10230]i32} =
            replicate([d<{(+) m 1}>_10230], eta_p_10229)
          "kernels.fut:28:15-109"
          let {tmp_10232 : [d<{(+) m 1}>_10230]i32} =
            loop {table_10234 : *[d<{(+) m 1}>_10230]i32} = {defunc_0_map_res_10231}
            for i_10233:i64 < m_8290 do {
              "kernels.fut:28:86-94"
              let {y_10235 : bool} =
                slt64(i_10233, d<{(+) m 1}>_10230)
              "kernels.fut:28:86-94"
              let {index_certs_10236 : unit} =
                assert(y_10235, {"Index [", i_10233 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10230 : i64, "]."})
              "kernels.fut:28:86-94"
              let {*_rhs_10237 : i32} =
                #{index_certs_10236}
                table_10234[i_10233]
              "kernels.fut:28:84-94"
              let {+_lhs_10238 : i32} =
                mul32(3i32, *_rhs_10237)
              "kernels.fut:28:105-108"
              let {+_rhs_10239 : i64} =
                sdiv64(i_10233, 2i64)
              "kernels.fut:28:97-109"
              let {x_10240 : bool} =
                sle64(0i64, +_rhs_10239)
              "kernels.fut:28:97-109"
              let {y_10241 : bool} =
                slt64(+_rhs_10239, d<{(+) m 1}>_10230)
              "kernels.fut:28:97-109"
              let {bounds_check_10242 : bool} =
                logand(x_10240, y_10241)
              "kernels.fut:28:97-109"
              let {index_certs_10243 : unit} =
                assert(bounds_check_10242, {"Index [", +_rhs_10239 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10230 : i64, "]."})
              "kernels.fut:28:97-109"
              let {+_rhs_10244 : i32} =
                #{index_certs_10243}
                table_10234[+_rhs_10239]
              "kernels.fut:28:95-109"
              let {tmp_10245 : i32} =
                add32(+_lhs_10238, +_rhs_10244)
              "kernels.fut:28:75-78"
              let {tmp_10246 : i64} =
                add64(1i64, i_10233)
              "kernels.fut:28:61-109"
              let {x_10247 : bool} =
                sle64(0i64, tmp_10246)
              "kernels.fut:28:61-109"
              let {y_10248 : bool} =
                slt64(tmp_10246, d<{(+) m 1}>_10230)
              "kernels.fut:28:61-109"
              let {bounds_check_10249 : bool} =
                logand(x_10247, y_10248)
              "kernels.fut:28:61-109"
              let {index_certs_10250 : unit} =
                assert(bounds_check_10249, {"Index [", tmp_10246 : i64, "] out of bounds for array of shape [", d<{(+) m 1}>_10230 : i64, "]."})
              "kernels.fut:28:61-109"
              let {loopres_10251 : [d<{(+) m 1}>_10230]i32} =
                #{index_certs_10250}
                table_10234 with [tmp_10246] = tmp_10245
              in {loopres_10251}
            }
          "kernels.fut:28:14-113"
          let {lifted_lambda_res_10256 : i32} =
            #{index_certs_10255}
            tmp_10232[m_8290]
          in {lifted_lambda_res_10256})
  in {defunc_0_map_res_10454}
}

entry("harmonic",
      {n: i64,
       _: i64},
      {f32,
       *[]f32})
  entry_harmonic (n_9629 : i64,
                  nameless_9630 : i64)
  : {f32,
     *[n_9629]f32} = {
  "kernels.fut:57:23-78"
  let {bounds_invalid_upwards_10227 : bool} =
    slt64(n_9629, 0i64)
  "kernels.fut:57:23-78"
  let {valid_10228 : bool} =
    neg_bool bounds_invalid_upwards_10227
  "kernels.fut:57:23-78"
  let {range_valid_c_10229 : unit} =
    assert(valid_10228, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9629 : i64, " is invalid."})
  "kernels.fut:57:23-78"
  let {iota_res_10230 : [n_9629]i64} =
    #{range_valid_c_10229}
    iota64(n_9629, 0i64, 1i64)
  "kernels.fut:57:23-78"
  let {defunc_0_map_res_10454 : [n_9629]f32} =
    map(n_9629,
        {iota_res_10230},
        \ {eta_p_10232 : i64}
          : {f32} ->
          "kernels.fut:57:50-59"
          let {i64_res_10233 : f32} =
            sitofp i64 eta_p_10232 to f32
          "kernels.fut:57:41-59"
          let {sin_res_10234 : f32} =
            apply sin32(i64_res_10233)
            : {f32}
          "kernels.fut:57:74-77"
          let {i64_arg0_10235 : i64} =
            add64(1i64, eta_p_10232)
          "kernels.fut:57:63-77"
          let {i64_res_10236 : f32} =
            sitofp i64 i64_arg0_10235 to f32
          "kernels.fut:57:61-78"
          let {lifted_lambda_res_10237 : f32} =
            fdiv32(sin_res_10234, i64_res_10236)
          in {lifted_lambda_res_10237})
  "kernels.fut:57:15-79"
  let {opaque_res_10238 : [n_9629]f32} =
    opaque(defunc_0_map_res_10454)
  "kernels.fut:58:7-38"
  let {defunc_0_scan_res_10455 : [n_9629]f32,
       defunc_res_10456 : f32} =
    screma(n_9629,
           {opaque_res_10238},
           \ {x_10362 : f32}
             : {f32,
                f32} ->
             {x_10362, x_10362},
           {\ {eta_p_10246 : f32,
               eta_p_10247 : f32}
             : {f32} ->
             "kernels.fut:58:27-30"
             let {defunc_0_op_res_10248 : f32} =
               fadd32(eta_p_10246, eta_p_10247)
             in {defunc_0_op_res_10248},
           {0.0f32}},
           {\ {eta_p_10241 : f32,
               eta_p_10242 : f32}
             : {f32} ->
             "kernels.fut:58:7-20"
             let {+_res_10243 : f32} =
               fadd32(eta_p_10241, eta_p_10242)
             in {+_res_10243},
           {0.0f32}})
  in {defunc_res_10456, defunc_0_scan_res_10455}
}

fun
  matrix_4676 (n_8588 : i64,
               m_8589 : i64)
  : {[n_8588][m_8589]i32#([], [0])} = {
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_10260 : bool} =
    slt64(n_8588, 0i64)
  "kernels.fut:6:52-95"
  let {valid_10261 : bool} =
    neg_bool bounds_invalid_upwards_10260
  "kernels.fut:6:52-95"
  let {range_valid_c_10262 : unit} =
    assert(valid_10261, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8588 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_10263 : [n_8588]i64} =
    #{range_valid_c_10262}
    iota64(n_8588, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {bounds_invalid_upwards_10264 : bool} =
    slt64(m_8589, 0i64)
  "kernels.fut:6:52-95"
  let {valid_10265 : bool} =
    neg_bool bounds_invalid_upwards_10264
  "kernels.fut:6:52-95"
  let {range_valid_c_10266 : unit} =
    assert(valid_10265, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8589 : i64, " is invalid."})
  "kernels.fut:6:52-95"
  let {iota_res_10267 : [m_8589]i64} =
    #{range_valid_c_10266}
    iota64(m_8589, 0i64, 1i64)
  "kernels.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_10455 : [n_8588][m_8589]i32} =
    map(n_8588,
        {iota_res_10263},
        \ {eta_p_10269 : i64}
          : {[m_8589]i32} ->
          "kernels.fut:6:87-90"
          let {+_lhs_10270 : i64} =
            mul64(31i64, eta_p_10269)
          "kernels.fut:6:52-95"
          let {defunc_0_map_res_10454 : [m_8589]i32} =
            map(m_8589,
                {iota_res_10267},
                \ {eta_p_10272 : i64}
                  : {i32} ->
                  "kernels.fut:6:91-94"
                  let {noise_arg0_10273 : i64} =
                    add64(+_lhs_10270, eta_p_10272)
                  "kernels.fut:6:77-94"
                  let {lifted_lambda_res_10274 : i32} =
                    apply noise_4659(noise_arg0_10273)
                    : {i32}
                  in {lifted_lambda_res_10274})
          in {defunc_0_map_res_10454})
  "kernels.fut:6:44-96"
  let {opaque_res_9918 : [n_8588][m_8589]i32} =
    opaque(defunc_0_map_res_pretr_pretr_10455)
  in {opaque_res_9918}
}

entry("steps",
      {n: i64,
       m: i64},
      {i32})
  entry_steps (n_9716 : i64,
               m_9717 : i64)
  : {i32} = {
  "kernels.fut:61:22-30"
  let {sum_arg0_10091 : [n_9716]i32} =
    apply vector_4669(n_9716)
    : {[n_9716]i32#([], [0])}
  "kernels.fut:61:61-72"
  let {iota_res_10092 : [n_9716]i64} =
    iota64(n_9716, 0i64, 1i64)
  "kernels.fut:61:12-73"
  let {sum_arg0_10093 : [n_9716]i32} =
    loop {xs_10095 : [n_9716]i32} = {sum_arg0_10091}
    for _step_10094:i64 < m_9717 do {
      "kernels.fut:61:48-72"
      let {defunc_0_map_res_10454 : [n_9716]i32} =
        map(n_9716,
            {iota_res_10092, xs_10095},
            \ {eta_p_10362 : i64,
               eta_p_10363 : i32}
              : {i32} ->
              "kernels.fut:61:61-72"
              let {%_lhs_10364 : i64} =
                add64(1i64, eta_p_10362)
              "kernels.fut:61:61-72"
              let {tmp_10365 : i64} =
                smod64(%_lhs_10364, n_9716)
              "kernels.fut:61:61-72"
              let {lifted_lambda_res_10366 : i32} =
                xs_10095[tmp_10365]
              "kernels.fut:61:53-56"
              let {defunc_0_f_res_10368 : i32} =
                add32(eta_p_10363, lifted_lambda_res_10366)
              in {defunc_0_f_res_10368})
      in {defunc_0_map_res_10454}
    }
  "kernels.fut:61:3-73"
  let {defunc_res_10455 : i32} =
    redomap(n_9716,
            {sum_arg0_10093},
            \ {x_10350 : i32}
              : {i32} ->
              {x_10350},
            {\ {eta_p_10351 : i32,
                eta_p_10352 : i32}
              : {i32} ->
              "kernels.fut:61:3-73"
              let {+_res_10353 : i32} =
                add32(eta_p_10351, eta_p_10352)
              in {+_res_10353},
            {0i32}})
  in {defunc_res_10455}
}

entry("updates",
      {n: i64,
       m: i64},
      {i32})
  entry_updates (n_9781 : i64,
                 m_9782 : i64)
  : {i32} = {
  "kernels.fut:64:22-38"
  let {bounds_invalid_upwards_10091 : bool} =
    slt64(n_9781, 0i64)
  "kernels.fut:64:22-38"
  let {valid_10092 : bool} =
    neg_bool bounds_invalid_upwards_10091
  "kernels.fut:64:22-38"
  let {range_valid_c_10093 : unit} =
    assert(valid_10092, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9781 : i64, " is invalid."})
  "kernels.fut:64:22-38"
  let {iota_res_10094 : [n_9781]i64} =
    #{range_valid_c_10093}
    iota64(n_9781, 0i64, 1i64)
  "kernels.fut:64:22-38"
  let {defunc_0_map_res_10454 : [n_9781]i32} =
    map(n_9781,
        {iota_res_10094},
        \ {eta_p_10096 : i64}
          : {i32} ->
          "kernels.fut:64:33-38"
          let {defunc_0_f_res_10097 : i32} =
            apply noise_4659(eta_p_10096)
            : {i32}
          in {defunc_0_f_res_10097})
  let {loop_nonempty_10098 : bool} =
    slt64(0i64, m_9782)
  "kernels.fut:64:81-84"
  let {zero_10099 : bool} =
    eq_i64(n_9781, 0i64)
  "kernels.fut:64:81-84"
  let {nonzero_10100 : bool} =
    neg_bool zero_10099
  let {loop_not_taken_10101 : bool} =
    neg_bool loop_nonempty_10098
  let {protect_assert_disj_10102 : bool} =
    logor(nonzero_10100, loop_not_taken_10101)
  "kernels.fut:64:81-84"
  let {nonzero_cert_10103 : unit} =
    assert(protect_assert_disj_10102, {"division by zero"})
  "kernels.fut:64:12-89"
  let {sum_arg0_10104 : [n_9781]i32} =
    loop {xs_10106 : *[n_9781]i32} = {defunc_0_map_res_10454}
    for i_10105:i64 < m_9782 do {
      "kernels.fut:64:76-79"
      let {%_lhs_10107 : i64} =
        add64(1i64, i_10105)
      "kernels.fut:64:81-84"
      let {+_lhs_10108 : i64} =
        #{nonzero_cert_10103}
        smod64(%_lhs_10107, n_9781)
      "kernels.fut:64:70-85"
      let {x_10109 : bool} =
        sle64(0i64, +_lhs_10108)
      "kernels.fut:64:70-85"
      let {y_10110 : bool} =
        slt64(+_lhs_10108, n_9781)
      "kernels.fut:64:70-85"
      let {bounds_check_10111 : bool} =
        logand(x_10109, y_10110)
      "kernels.fut:64:70-85"
      let {index_certs_10112 : unit} =
        assert(bounds_check_10111, {"Index [", +_lhs_10108 : i64, "] out of bounds for array of shape [", n_9781 : i64, "]."})
      "kernels.fut:64:70-85"
      let {+_lhs_10113 : i32} =
        #{index_certs_10112}
        xs_10106[+_lhs_10108]
      "kernels.fut:64:86-89"
      let {tmp_10114 : i32} =
        add32(1i32, +_lhs_10113)
      "kernels.fut:64:63-66"
      let {tmp_10115 : i64} =
        #{nonzero_cert_10103}
        smod64(i_10105, n_9781)
      "kernels.fut:64:52-89"
      let {x_10116 : bool} =
        sle64(0i64, tmp_10115)
      "kernels.fut:64:52-89"
      let {y_10117 : bool} =
        slt64(tmp_10115, n_9781)
      "kernels.fut:64:52-89"
      let {bounds_check_10118 : bool} =
        logand(x_10116, y_10117)
      "kernels.fut:64:52-89"
      let {index_certs_10119 : unit} =
        assert(bounds_check_10118, {"Index [", tmp_10115 : i64, "] out of bounds for array of shape [", n_9781 : i64, "]."})
      "kernels.fut:64:52-89"
      let {loopres_10120 : [n_9781]i32} =
        #{index_certs_10119}
        xs_10106 with [tmp_10115] = tmp_10114
      in {loopres_10120}
    }
  "kernels.fut:64:3-89"
  let {defunc_res_10455 : i32} =
    redomap(n_9781,
            {sum_arg0_10104},
            \ {x_10350 : i32}
              : {i32} ->
              {x_10350},
            {\ {eta_p_10351 : i32,
                eta_p_10352 : i32}
              : {i32} ->
              "kernels.fut:64:3-89"
              let {+_res_10353 : i32} =
                add32(eta_p_10351, eta_p_10352)
              in {+_res_10353},
            {0i32}})
  in {defunc_res_10455}
}

entry("nested",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_nested (n_9833 : i64,
                m_9834 : i64)
  : {*[n_9833]i32} = {
  "kernels.fut:66:90-98"
  let {map_arg1_10194 : [n_9833]i32} =
    apply vector_4669(n_9833)
    : {[n_9833]i32#([], [0])}
  "kernels.fut:66:79-85"
  let {bounds_invalid_upwards_10197 : bool} =
    slt64(m_9834, 0i64)
  "kernels.fut:66:79-85"
  let {valid_10198 : bool} =
    neg_bool bounds_invalid_upwards_10197
  "kernels.fut:66:79-85"
  let {range_valid_c_10199 : unit} =
    assert(valid_10198, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9834 : i64, " is invalid."})
  "kernels.fut:66:79-85"
  let {iota_res_10200 : [m_9834]i64} =
    #{range_valid_c_10199}
    iota64(m_9834, 0i64, 1i64)
  "kernels.fut:66:34-98"
  let {defunc_0_map_res_10455 : [n_9833]i32} =
    map(n_9833,
        {map_arg1_10194},
        \ {eta_p_10196 : i32}
          : {i32} ->
          "kernels.fut:66:45-86"
          let {defunc_res_10454 : i32} =
            redomap(m_9834,
                    {iota_res_10200},
                    \ {eta_p_10362 : i64}
                      : {i32} ->
                      "kernels.fut:66:69-76"
                      let {*_rhs_10363 : i32} =
                        apply noise_4659(eta_p_10362)
                        : {i32}
                      "kernels.fut:66:67-76"
                      let {lifted_lambda_res_10364 : i32} =
                        mul32(eta_p_10196, *_rhs_10363)
                      in {lifted_lambda_res_10364},
                    {\ {eta_p_10351 : i32,
                        eta_p_10352 : i32}
                      : {i32} ->
                      "kernels.fut:66:45-86"
                      let {+_res_10353 : i32} =
                        add32(eta_p_10351, eta_p_10352)
                      in {+_res_10353},
                    {0i32}})
          in {defunc_res_10454})
  in {defunc_0_map_res_10455}
}

entry("gradient",
      {n: i64,
       m: i64},
      {*[]f64})
  entry_gradient (n_9404 : i64,
                  m_9405 : i64)
  : {*[m_9405]f64} = {
  "kernels.fut:49:33-43"
  let {map_arg1_10321 : [n_9404][m_9405]i32} =
    apply matrix_4676(n_9404, m_9405)
    : {[n_9404][m_9405]i32#([], [0])}
  "kernels.fut:49:14-43"
  let {defunc_0_map_res_pretr_10551 : [n_9404][m_9405]f64} =
    map(n_9404,
        {map_arg1_10321},
        \ {eta_p_10323 : [m_9405]i32}
          : {[m_9405]f64} ->
          "kernels.fut:49:14-43"
          let {defunc_0_f_res_10547 : [m_9405]f64} =
            map(m_9405,
                {eta_p_10323},
                \ {eta_p_10325 : i32}
                  : {f64} ->
                  "kernels.fut:49:23-30"
                  let {i32_res_10326 : f64} =
                    sitofp i32 eta_p_10325 to f64
                  in {i32_res_10326})
          in {defunc_0_f_res_10547})
  "kernels.fut:50:100-108"
  let {map_arg1_10327 : [m_9405]i32} =
    apply vector_4669(m_9405)
    : {[m_9405]i32#([], [0])}
  "kernels.fut:50:87-108"
  let {defunc_0_map_res_10552 : [m_9405]f64} =
    map(m_9405,
        {map_arg1_10327},
        \ {eta_p_10329 : i32}
          : {f64} ->
          "kernels.fut:50:91-98"
          let {i32_res_10330 : f64} =
            sitofp i32 eta_p_10329 to f64
          in {i32_res_10330})
  "kernels.fut:50:71-82"
  let {opaque_res_10337 : [n_9404][m_9405]f64} =
    opaque(defunc_0_map_res_pretr_10551)
  let {zeroes__10404 : [m_9405]f64} =
    #[sequential]
    replicate([m_9405], 0.0f64)
  let {tab_iota_10432 : [m_9405]i64} =
    iota64(m_9405, 0i64, 1i64)
  let {withhacc_res_10447 : [m_9405]f64} =
    with_acc({([m_9405], {zeroes__10404},
              (\ {idx_10408 : i64,
                  x_10405 : f64,
                  y_10406 : f64}
                : {f64} ->
                let {binlam_res_10407 : f64} =
                  fadd64(x_10405, y_10406)
                in {binlam_res_10407},
              {0.0f64}))},
    \ {acc_cert_p_10409 : unit,
       acc_p_10410 : acc(acc_cert_p_10409, [m_9405], {f64})}
      : {acc(acc_cert_p_10409, [m_9405], {f64})} ->
      let {map_adjs_10550 : acc(acc_cert_p_10409, [m_9405], {f64})} =
        map(n_9404,
            {opaque_res_10337, acc_p_10410},
            \ {as_transformed_row_10393 : [m_9405]f64,
               free_adj_p_10411 : acc(acc_cert_p_10409, [m_9405], {f64})}
              : {acc(acc_cert_p_10409, [m_9405], {f64})} ->
              let {defunc_res_10548 : f64} =
                redomap(m_9405,
                        {as_transformed_row_10393, defunc_0_map_res_10552},
                        \ {eta_p_10506 : f64,
                           eta_p_10507 : f64}
                          : {f64} ->
                          "kernels.fut:50:53-56"
                          let {defunc_0_f_res_10508 : f64} =
                            fmul64(eta_p_10506, eta_p_10507)
                          in {defunc_0_f_res_10508},
                        {\ {eta_p_10398 : f64,
                            eta_p_10399 : f64}
                          : {f64} ->
                          "kernels.fut:50:39-62"
                          let {+_res_10400 : f64} =
                            fadd64(eta_p_10398, eta_p_10399)
                          in {+_res_10400},
                        {0.0f64}})
              let {binop_y_10415 : f64} =
                fmul64(2.0f64, defunc_res_10548)
              let {tab_10549 : acc(acc_cert_p_10409, [m_9405], {f64})} =
                map(m_9405,
                    {as_transformed_row_10393, tab_iota_10432, free_adj_p_10411},
                    \ {eta_p_10499 : f64,
                       i_10500 : i64,
                       free_adj_p_p_10501 : acc(acc_cert_p_10409, [m_9405], {f64})}
                      : {acc(acc_cert_p_10409, [m_9405], {f64})} ->
                      let {binop_y_adj_10502 : f64} =
                        fmul64(binop_y_10415, eta_p_10499)
                      let {acc_10504 : acc(acc_cert_p_10409, [m_9405], {f64})} =
                        update_acc_unsafe(free_adj_p_p_10501, {i_10500}, {binop_y_adj_10502})
                      in {acc_10504})
              in {tab_10549})
      in {map_adjs_10550})
  in {withhacc_res_10447}
}
