types {

}



fun
  noise_4659 (i_8603 : i64)
  : {i32} = {
  "scans.fut:4:40-52"
  let {+_lhs_8604 : i64} =
    mul64(2654435761i64, i_8603)
  "scans.fut:4:53-60"
  let {%_lhs_8606 : i64} =
    add64(12345i64, +_lhs_8604)
  "scans.fut:4:62-67"
  let {i64_arg0_8611 : i64} =
    smod64(%_lhs_8606, 101i64)
  "scans.fut:4:28-67"
  let {i64_res_11798 : i32} =
    sext i64 i64_arg0_8611 to i32
  "scans.fut:4:69-73"
  let {noise_res_8615 : i32} =
    sub32(i64_res_11798, 50i32)
  in {noise_res_8615}
}

fun
  vector_4669 (n_8643 : i64)
  : {[n_8643]i32#([], [0])} = {
  "scans.fut:5:40-56"
  let {bounds_invalid_upwards_11906 : bool} =
    slt64(n_8643, 0i64)
  "scans.fut:5:40-56"
  let {valid_11907 : bool} =
    neg_bool bounds_invalid_upwards_11906
  "scans.fut:5:40-56"
  let {range_valid_c_11908 : unit} =
    assert(valid_11907, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8643 : i64, " is invalid."})
  "scans.fut:5:40-56"
  let {iota_res_11909 : [n_8643]i64} =
    #{range_valid_c_11908}
    iota64(n_8643, 0i64, 1i64)
  "scans.fut:5:40-56"
  let {defunc_0_map_res_12431 : [n_8643]i32} =
    map(n_8643,
        {iota_res_11909},
        \ {eta_p_11911 : i64}
          : {i32} ->
          "scans.fut:5:51-56"
          let {defunc_0_f_res_11912 : i32} =
            apply noise_4659(eta_p_11911)
            : {i32}
          in {defunc_0_f_res_11912})
  "scans.fut:5:32-56"
  let {opaque_res_11800 : [n_8643]i32} =
    opaque(defunc_0_map_res_12431)
  in {opaque_res_11800}
}

entry("three_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32,
       []i32})
  entry_three_kinds (n_10065 : i64,
                     nameless_10066 : i64)
  : {i64,
     i64,
     i64,
     [?0]i32#([], [3, 4, 5]),
     [?1]i32#([], [3, 4, 5]),
     [?2]i32#([], [3, 4, 5])} = {
  "scans.fut:17:65-73"
  let {partition2_arg2_12021 : [n_10065]i32} =
    apply vector_4669(n_10065)
    : {[n_10065]i32#([], [0])}
  "scans.fut:17:39-73"
  let {offsets_12460 : [n_10065]i64,
       offsets_12461 : [n_10065]i64,
       offsets_12462 : [n_10065]i64,
       increments_12463 : [n_10065]i64} =
    scanomap(n_10065,
             {partition2_arg2_12021},
             \ {x_12435 : i32}
               : {i64,
                  i64,
                  i64,
                  i64} ->
               "scans.fut:17:50-56"
               let {lifted_lambda_res_12436 : bool} =
                 slt32(20i32, x_12435)
               "scans.fut:17:39-73"
               let {defunc_0_lifted_p'_res_12437 : i64} =
                 if lifted_lambda_res_12436
                 then {0i64} else {
                   "scans.fut:17:57-63"
                   let {lifted_lambda_res_12438 : bool} =
                     slt32(x_12435, -7i32)
                   "scans.fut:17:39-73"
                   let {defunc_0_lifted_p'_res_f_res_12439 : i64} =
                     if lifted_lambda_res_12438
                     then {1i64} else {2i64}
                     : {i64}
                   in {defunc_0_lifted_p'_res_f_res_12439}
                 }
                 : {i64}
               "scans.fut:17:39-73"
               let {is_i_12440 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_12437, 0i64)
               "scans.fut:17:39-73"
               let {part_res_12441 : i64} =
                 btoi bool is_i_12440 to i64
               "scans.fut:17:39-73"
               let {part_res_12442 : i64,
                    part_res_12443 : i64,
                    part_res_12444 : i64} =
                 if is_i_12440
                 then {0i64, 0i64, 0i64} else {
                   "scans.fut:17:39-73"
                   let {is_i_12445 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_12437, 1i64)
                   "scans.fut:17:39-73"
                   let {part_res_12446 : i64} =
                     btoi bool is_i_12445 to i64
                   "scans.fut:17:39-73"
                   let {part_res_12447 : i64,
                        part_res_12448 : i64} =
                     if is_i_12445
                     then {1i64, 0i64} else {
                       "scans.fut:17:39-73"
                       let {is_i_12449 : bool} =
                         eq_i64(defunc_0_lifted_p'_res_12437, 2i64)
                       "scans.fut:17:39-73"
                       let {part_res_12450 : i64} =
                         if is_i_12449
                         then {2i64} else {3i64}
                         : {i64}
                       "scans.fut:17:39-73"
                       let {part_res_12451 : i64} =
                         btoi bool is_i_12449 to i64
                       in {part_res_12450, part_res_12451}
                     }
                     : {i64,
                        i64}
                   in {part_res_12447, part_res_12446, part_res_12448}
                 }
                 : {i64,
                    i64,
                    i64}
               in {part_res_12441, part_res_12443, part_res_12444, part_res_12442},
             {\ {x_12049 : i64,
                 x_12050 : i64,
                 x_12051 : i64,
                 y_12052 : i64,
                 y_12053 : i64,
                 y_12054 : i64}
               : {i64,
                  i64,
                  i64} ->
               "scans.fut:17:39-73"
               let {z_12055 : i64} =
                 add_nw64(x_12049, y_12052)
               "scans.fut:17:39-73"
               let {z_12056 : i64} =
                 add_nw64(x_12050, y_12053)
               "scans.fut:17:39-73"
               let {z_12057 : i64} =
                 add_nw64(x_12051, y_12054)
               in {z_12055, z_12056, z_12057},
             {0i64, 0i64, 0i64}})
  "scans.fut:17:39-73"
  let {last_index_12058 : i64} =
    sub_nw64(n_10065, 1i64)
  "scans.fut:17:39-73"
  let {is_empty_12059 : bool} =
    eq_i64(n_10065, 0i64)
  "scans.fut:17:39-73"
  let {x_12060 : bool} =
    neg_bool is_empty_12059
  "scans.fut:17:39-73"
  let {last_offset_12061 : i64} =
    if <fallback> x_12060
    then {
      "scans.fut:17:39-73"
      let {x_12458 : i64} =
        offsets_12460[last_index_12058]
      in {x_12458}
    } else {0i64}
    : {i64}
  "scans.fut:17:39-73"
  let {last_offset_12063 : i64} =
    if <fallback> x_12060
    then {
      "scans.fut:17:39-73"
      let {x_12459 : i64} =
        offsets_12461[last_index_12058]
      in {x_12459}
    } else {0i64}
    : {i64}
  "scans.fut:17:39-73"
  let {partition_size_12065 : i64} =
    if is_empty_12059
    then {0i64} else {last_offset_12061}
    : {i64}
  "scans.fut:17:39-73"
  let {partition_size_12066 : i64} =
    if is_empty_12059
    then {0i64} else {last_offset_12063}
    : {i64}
  "scans.fut:17:39-73"
  let {partition_dest_12067 : [n_10065]i32} =
    scratch(i32, n_10065)
  "scans.fut:17:39-73"
  let {y_12068 : i64} =
    add_nw64(-1i64, partition_size_12066)
  "scans.fut:17:39-73"
  let {y_12069 : i64} =
    add_nw64(partition_size_12065, y_12068)
  "scans.fut:17:39-73"
  let {y_12070 : i64} =
    add_nw64(-1i64, partition_size_12065)
  "scans.fut:17:39-73"
  let {partition_res_12464 : [n_10065]i32} =
    scatter(n_10065,
            {increments_12463, offsets_12460, offsets_12461, offsets_12462, partition2_arg2_12021},
            ([n_10065], 1, partition_dest_12067),
            \ {c_12072 : i64,
               offset_12073 : i64,
               offset_12074 : i64,
               offset_12075 : i64,
               v_12076 : i32}
              : {i64,
                 i32} ->
              "scans.fut:17:39-73"
              let {is_this_one_12077 : bool} =
                eq_i64(c_12072, 0i64)
              "scans.fut:17:39-73"
              let {is_this_one_12078 : bool} =
                eq_i64(c_12072, 1i64)
              "scans.fut:17:39-73"
              let {is_this_one_12079 : bool} =
                eq_i64(c_12072, 2i64)
              "scans.fut:17:39-73"
              let {this_offset_12080 : i64} =
                add_nw64(y_12069, offset_12075)
              "scans.fut:17:39-73"
              let {total_res_12081 : i64} =
                if is_this_one_12079
                then {this_offset_12080} else {-1i64}
                : {i64}
              "scans.fut:17:39-73"
              let {this_offset_12082 : i64} =
                add_nw64(y_12070, offset_12074)
              "scans.fut:17:39-73"
              let {total_res_12083 : i64} =
                if is_this_one_12078
                then {this_offset_12082} else {total_res_12081}
                : {i64}
              "scans.fut:17:39-73"
              let {this_offset_12084 : i64} =
                add_nw64(-1i64, offset_12073)
              "scans.fut:17:39-73"
              let {total_res_12085 : i64} =
                if is_this_one_12077
                then {this_offset_12084} else {total_res_12083}
                : {i64}
              in {total_res_12085, v_12076})
  "scans.fut:17:39-73"
  let {arg_12086 : i64} =
    sub64(n_10065, partition_size_12065)
  "scans.fut:17:39-73"
  let {d<{(-) ((-) n is[0]) is[1]}>_12087 : i64} =
    sub64(arg_12086, partition_size_12066)
  "scans.fut:17:39-73"
  let {eq_x_z_12088 : bool} =
    eq_i64(0i64, last_offset_12061)
  "scans.fut:17:39-73"
  let {p_and_eq_x_y_12089 : bool} =
    logand(x_12060, eq_x_z_12088)
  "scans.fut:17:39-73"
  let {empty_slice_12090 : bool} =
    logor(is_empty_12059, p_and_eq_x_y_12089)
  "scans.fut:17:39-73"
  let {m_12091 : i64} =
    sub64(partition_size_12065, 1i64)
  "scans.fut:17:39-73"
  let {zero_leq_i_p_m_t_s_12092 : bool} =
    sle64(0i64, m_12091)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_leq_w_12093 : bool} =
    slt64(m_12091, n_10065)
  "scans.fut:17:39-73"
  let {i_lte_j_12094 : bool} =
    sle64(0i64, partition_size_12065)
  "scans.fut:17:39-73"
  let {y_12095 : bool} =
    logand(zero_leq_i_p_m_t_s_12092, i_p_m_t_s_leq_w_12093)
  "scans.fut:17:39-73"
  let {forwards_ok_12096 : bool} =
    logand(i_lte_j_12094, y_12095)
  "scans.fut:17:39-73"
  let {ok_or_empty_12097 : bool} =
    logor(empty_slice_12090, forwards_ok_12096)
  "scans.fut:17:39-73"
  let {index_certs_12098 : unit} =
    assert(ok_or_empty_12097, {"Index [", 0i64 : i64, ":", partition_size_12065 : i64, "] out of bounds for array of shape [", n_10065 : i64, "]."})
  "scans.fut:17:39-73"
  let {tmp_12099 : [partition_size_12065]i32} =
    #{index_certs_12098}
    partition_res_12464[0i64 :+ partition_size_12065 * 1i64]
  "scans.fut:17:39-73"
  let {tmp_12100 : i64} =
    add64(partition_size_12065, partition_size_12066)
  "scans.fut:17:39-73"
  let {eq_x_z_12101 : bool} =
    eq_i64(0i64, last_offset_12063)
  "scans.fut:17:39-73"
  let {p_and_eq_x_y_12102 : bool} =
    logand(x_12060, eq_x_z_12101)
  "scans.fut:17:39-73"
  let {empty_slice_12103 : bool} =
    logor(is_empty_12059, p_and_eq_x_y_12102)
  "scans.fut:17:39-73"
  let {m_12104 : i64} =
    sub64(partition_size_12066, 1i64)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_12105 : i64} =
    add64(partition_size_12065, m_12104)
  "scans.fut:17:39-73"
  let {zero_leq_i_p_m_t_s_12106 : bool} =
    sle64(0i64, i_p_m_t_s_12105)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_leq_w_12107 : bool} =
    slt64(i_p_m_t_s_12105, n_10065)
  "scans.fut:17:39-73"
  let {i_lte_j_12108 : bool} =
    sle64(partition_size_12065, tmp_12100)
  "scans.fut:17:39-73"
  let {y_12109 : bool} =
    logand(zero_leq_i_p_m_t_s_12106, i_p_m_t_s_leq_w_12107)
  "scans.fut:17:39-73"
  let {forwards_ok_12110 : bool} =
    logand(i_lte_j_12108, y_12109)
  "scans.fut:17:39-73"
  let {ok_or_empty_12111 : bool} =
    logor(empty_slice_12103, forwards_ok_12110)
  "scans.fut:17:39-73"
  let {index_certs_12112 : unit} =
    assert(ok_or_empty_12111, {"Index [", partition_size_12065 : i64, ":", tmp_12100 : i64, "] out of bounds for array of shape [", n_10065 : i64, "]."})
  "scans.fut:17:39-73"
  let {tmp_12113 : [partition_size_12066]i32} =
    #{index_certs_12112}
    partition_res_12464[partition_size_12065 :+ partition_size_12066 * 1i64]
  "scans.fut:17:39-73"
  let {j_m_i_12114 : i64} =
    sub64(n_10065, tmp_12100)
  "scans.fut:17:39-73"
  let {empty_slice_12115 : bool} =
    eq_i64(j_m_i_12114, 0i64)
  "scans.fut:17:39-73"
  let {m_12116 : i64} =
    sub64(j_m_i_12114, 1i64)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_12117 : i64} =
    add64(tmp_12100, m_12116)
  "scans.fut:17:39-73"
  let {zero_leq_i_p_m_t_s_12118 : bool} =
    sle64(0i64, i_p_m_t_s_12117)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_leq_w_12119 : bool} =
    slt64(i_p_m_t_s_12117, n_10065)
  "scans.fut:17:39-73"
  let {zero_lte_i_12120 : bool} =
    sle64(0i64, tmp_12100)
  "scans.fut:17:39-73"
  let {i_lte_j_12121 : bool} =
    sle64(tmp_12100, n_10065)
  "scans.fut:17:39-73"
  let {y_12122 : bool} =
    logand(i_p_m_t_s_leq_w_12119, zero_lte_i_12120)
  "scans.fut:17:39-73"
  let {y_12123 : bool} =
    logand(zero_leq_i_p_m_t_s_12118, y_12122)
  "scans.fut:17:39-73"
  let {forwards_ok_12124 : bool} =
    logand(i_lte_j_12121, y_12123)
  "scans.fut:17:39-73"
  let {ok_or_empty_12125 : bool} =
    logor(empty_slice_12115, forwards_ok_12124)
  "scans.fut:17:39-73"
  let {index_certs_12126 : unit} =
    assert(ok_or_empty_12125, {"Index [", tmp_12100 : i64, ":", n_10065 : i64, "] out of bounds for array of shape [", n_10065 : i64, "]."})
  "scans.fut:17:39-73"
  let {dim_match_12127 : bool} =
    eq_i64(d<{(-) ((-) n is[0]) is[1]}>_12087, j_m_i_12114)
  "scans.fut:17:39-73"
  let {empty_or_match_cert_12128 : unit} =
    assert(dim_match_12127, {"Value of (desugared) shape [", j_m_i_12114 : i64, "] cannot match shape of type \"[", d<{(-) ((-) n is[0]) is[1]}>_12087 : i64, "]i32\"."})
  "scans.fut:17:39-73"
  let {tmp_12129 : [d<{(-) ((-) n is[0]) is[1]}>_12087]i32} =
    #{index_certs_12126, empty_or_match_cert_12128}
    partition_res_12464[tmp_12100 :+ d<{(-) ((-) n is[0]) is[1]}>_12087 * 1i64]
  in {partition_size_12065, partition_size_12066, d<{(-) ((-) n is[0]) is[1]}>_12087, tmp_12099, tmp_12113, tmp_12129}
}

entry("both_ends",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_both_ends (n_10305 : i64,
                   m_10306 : i64)
  : {i64,
     *[?0]i32} = {
  "scans.fut:20:12-20"
  let {xs_12132 : [n_10305]i32} =
    apply vector_4669(n_10305)
    : {[n_10305]i32#([], [0])}
  "scans.fut:21:15-23:93"
  let {defunc_0_scan_res_12450 : [n_10305]i64,
       defunc_0_map_res_12451 : [n_10305]i64} =
    scanomap(n_10305,
             {xs_12132},
             \ {eta_p_12444 : i32}
               : {i64,
                  i64} ->
               "scans.fut:21:38-41"
               let {bool_arg0_12445 : bool} =
                 slt32(0i32, eta_p_12444)
               "scans.fut:21:26-41"
               let {bool_res_12446 : i64} =
                 btoi bool bool_arg0_12445 to i64
               in {bool_res_12446, bool_res_12446},
             {\ {eta_p_12139 : i64,
                 eta_p_12140 : i64}
               : {i64} ->
               "scans.fut:23:82-85"
               let {defunc_0_op_res_12141 : i64} =
                 add64(eta_p_12139, eta_p_12140)
               in {defunc_0_op_res_12141},
             {0i64}})
  "scans.fut:23:62-68"
  let {iota_res_12142 : [n_10305]i64} =
    iota64(n_10305, 0i64, 1i64)
  "scans.fut:23:39-42"
  let {max_arg1_12153 : i64} =
    sub64(n_10305, m_10306)
  "scans.fut:23:26-42"
  let {max_res_12154 : i64} =
    smax64(0i64, max_arg1_12153)
  "scans.fut:23:15-47"
  let {defunc_0_map_res_12155 : [max_res_12154]i32} =
    replicate([max_res_12154], 99i32)
  "scans.fut:23:6-98"
  let {scatter_res_12452 : [max_res_12154]i32} =
    scatter(n_10305,
            {iota_res_12142, defunc_0_map_res_12451, defunc_0_scan_res_12450, xs_12132},
            ([max_res_12154], 1, defunc_0_map_res_12155),
            \ {eta_p_12432 : i64,
               eta_p_12433 : i64,
               eta_p_12434 : i64,
               write_value_12435 : i32}
              : {i64,
                 i32} ->
              "scans.fut:23:50-93->scans.fut:22:27-77"
              let {cond_12436 : bool} =
                eq_i64(eta_p_12433, 1i64)
              "scans.fut:23:50-93->scans.fut:22:27-77"
              let {lifted_place_res_12437 : i64} =
                if cond_12436
                then {
                  "scans.fut:23:50-93->scans.fut:22:50-53"
                  let {lifted_place_res_t_res_12449 : i64} =
                    sub64(eta_p_12434, 1i64)
                  in {lifted_place_res_t_res_12449}
                } else {
                  "scans.fut:23:50-93->scans.fut:22:61-64"
                  let {-_lhs_12439 : i64} =
                    sub64(n_10305, 1i64)
                  "scans.fut:23:50-93->scans.fut:22:70-76"
                  let {-_rhs_12440 : i64} =
                    sub64(eta_p_12432, eta_p_12434)
                  "scans.fut:23:50-93->scans.fut:22:65-76"
                  let {lifted_place_res_f_res_12441 : i64} =
                    sub64(-_lhs_12439, -_rhs_12440)
                  in {lifted_place_res_f_res_12441}
                }
                : {i64}
              in {lifted_place_res_12437, write_value_12435})
  in {max_res_12154, scatter_res_12452}
}

entry("sorted",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_sorted (n_10502 : i64,
                nameless_10503 : i64)
  : {*[n_10502]i32} = {
  "scans.fut:26:27-35"
  let {map_arg1_12132 : [n_10502]i32} =
    apply vector_4669(n_10502)
    : {[n_10502]i32#([], [0])}
  "scans.fut:26:15-35"
  let {defunc_0_map_res_12460 : [n_10502]i32} =
    map(n_10502,
        {map_arg1_12132},
        \ {eta_p_12134 : i32}
          : {i32} ->
          "scans.fut:26:19-25"
          let {lifted_lambda_res_12135 : i32} =
            add32(50i32, eta_p_12134)
          in {lifted_lambda_res_12135})
  "scans.fut:29:17-52"
  let {cond_12136 : bool} =
    eq_i64(n_10502, 0i64)
  "scans.fut:29:43-52"
  let {tmp_12137 : i64} =
    sub64(n_10502, 1i64)
  "scans.fut:30:91-97"
  let {iota_res_12138 : [n_10502]i64} =
    iota64(n_10502, 0i64, 1i64)
  "scans.fut:29:43-52"
  let {x_12139 : bool} =
    sle64(0i64, tmp_12137)
  "scans.fut:29:43-52"
  let {y_12140 : bool} =
    slt64(tmp_12137, n_10502)
  "scans.fut:29:43-52"
  let {bounds_check_12141 : bool} =
    logand(x_12139, y_12140)
  let {protect_assert_disj_12142 : bool} =
    logor(cond_12136, bounds_check_12141)
  "scans.fut:29:43-52"
  let {index_certs_12143 : unit} =
    assert(protect_assert_disj_12142, {"Index [", tmp_12137 : i64, "] out of bounds for array of shape [", n_10502 : i64, "]."})
  "scans.fut:26:3-30:114"
  let {sorted_res_12144 : [n_10502]i32} =
    loop {keys_12146 : [n_10502]i32} = {defunc_0_map_res_12460}
    for bit_12145:i32 < 7i32 do {
      "scans.fut:27:16-28:31"
      let {defunc_0_scan_res_12457 : [n_10502]i64,
           defunc_0_map_res_12458 : [n_10502]i64} =
        scanomap(n_10502,
                 {keys_12146},
                 \ {eta_p_12443 : i32}
                   : {i64,
                      i64} ->
                   "scans.fut:27:42-48"
                   let {&_lhs_12444 : i32} =
                     ashr32(eta_p_12443, bit_12145)
                   "scans.fut:27:49-52"
                   let {i32_arg0_12445 : i32} =
                     and32(1i32, &_lhs_12444)
                   "scans.fut:27:29-52"
                   let {i32_res_12446 : i64} =
                     sext i32 i32_arg0_12445 to i64
                   in {i32_res_12446, i32_res_12446},
                 {\ {eta_p_12154 : i64,
                     eta_p_12155 : i64}
                   : {i64} ->
                   "scans.fut:28:21-24"
                   let {defunc_0_op_res_12156 : i64} =
                     add64(eta_p_12154, eta_p_12155)
                   in {defunc_0_op_res_12156},
                 {0i64}})
      "scans.fut:29:17-52"
      let {zeros_12157 : i64} =
        if cond_12136
        then {0i64} else {
          "scans.fut:29:43-52"
          let {last_res_12158 : i64} =
            #{index_certs_12143}
            defunc_0_scan_res_12457[tmp_12137]
          "scans.fut:29:41-52"
          let {zeros_f_res_12159 : i64} =
            sub64(n_10502, last_res_12158)
          in {zeros_f_res_12159}
        }
        : {i64}
      "scans.fut:30:17-26"
      let {smaller_replicate_12169 : [n_10502]i32} =
        copy(keys_12146)
      "scans.fut:30:8-114"
      let {scatter_res_12459 : [n_10502]i32} =
        scatter(n_10502,
                {iota_res_12138, defunc_0_map_res_12458, defunc_0_scan_res_12457, keys_12146},
                ([n_10502], 1, smaller_replicate_12169),
                \ {eta_p_12432 : i64,
                   eta_p_12433 : i64,
                   eta_p_12434 : i64,
                   write_value_12435 : i32}
                  : {i64,
                     i32} ->
                  "scans.fut:30:47-88"
                  let {cond_12436 : bool} =
                    eq_i64(eta_p_12433, 1i64)
                  "scans.fut:30:47-88"
                  let {lifted_lambda_res_12437 : i64} =
                    if cond_12436
                    then {
                      "scans.fut:30:70-73"
                      let {-_lhs_12455 : i64} =
                        add64(zeros_12157, eta_p_12434)
                      "scans.fut:30:74-77"
                      let {lifted_lambda_res_t_res_12456 : i64} =
                        sub64(-_lhs_12455, 1i64)
                      in {lifted_lambda_res_t_res_12456}
                    } else {
                      "scans.fut:30:85-88"
                      let {lifted_lambda_res_f_res_12440 : i64} =
                        sub64(eta_p_12432, eta_p_12434)
                      in {lifted_lambda_res_f_res_12440}
                    }
                    : {i64}
                  in {lifted_lambda_res_12437, write_value_12435})
      in {scatter_res_12459}
    }
  in {sorted_res_12144}
}

entry("ranks_kept",
      {n: i64,
       _: i64},
      {*[]i64})
  entry_ranks_kept (n_10657 : i64,
                    nameless_10658 : i64)
  : {*[n_10657]i64} = {
  "scans.fut:33:45-53"
  let {map_arg1_12132 : [n_10657]i32} =
    apply vector_4669(n_10657)
    : {[n_10657]i32#([], [0])}
  "scans.fut:33:15-34:30"
  let {defunc_0_scan_res_12456 : [n_10657]i64,
       defunc_0_map_res_12457 : [n_10657]i64} =
    scanomap(n_10657,
             {map_arg1_12132},
             \ {eta_p_12450 : i32}
               : {i64,
                  i64} ->
               "scans.fut:33:38-41"
               let {bool_arg0_12451 : bool} =
                 slt32(0i32, eta_p_12450)
               "scans.fut:33:26-41"
               let {bool_res_12452 : i64} =
                 btoi bool bool_arg0_12451 to i64
               in {bool_res_12452, bool_res_12452},
             {\ {eta_p_12139 : i64,
                 eta_p_12140 : i64}
               : {i64} ->
               "scans.fut:34:19-22"
               let {defunc_0_op_res_12141 : i64} =
                 add64(eta_p_12139, eta_p_12140)
               in {defunc_0_op_res_12141},
             {0i64}})
  "scans.fut:35:15-28"
  let {defunc_0_map_res_12151 : [n_10657]i64} =
    replicate([n_10657], 0i64)
  "scans.fut:35:6-108"
  let {scatter_res_12458 : [n_10657]i64} =
    scatter(n_10657,
            {defunc_0_scan_res_12456, defunc_0_map_res_12457},
            ([n_10657], 1, defunc_0_map_res_12151),
            \ {eta_p_12440 : i64,
               eta_p_12441 : i64}
              : {i64,
                 i64} ->
              "scans.fut:35:98-103"
              let {lifted_lambda_res_12443 : i64} =
                mul64(3i64, eta_p_12440)
              "scans.fut:35:48-79"
              let {cond_12445 : bool} =
                eq_i64(eta_p_12441, 1i64)
              "scans.fut:35:48-79"
              let {lifted_lambda_res_12446 : i64} =
                if cond_12445
                then {
                  "scans.fut:35:68-71"
                  let {lifted_lambda_res_t_res_12455 : i64} =
                    sub64(eta_p_12440, 1i64)
                  in {lifted_lambda_res_t_res_12455}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12446, lifted_lambda_res_12443})
  in {scatter_res_12458}
}

entry("segments",
      {n: i64,
       m: i64},
      {*[]i8})
  entry_segments (n_10823 : i64,
                  m_10824 : i64)
  : {*[n_10823]i8} = {
  "scans.fut:38:12-20"
  let {xs_12132 : [n_10823]i32} =
    apply vector_4669(n_10823)
    : {[n_10823]i32#([], [0])}
  "scans.fut:40:59-104"
  let {iota_res_12136 : [n_10823]i64} =
    iota64(n_10823, 0i64, 1i64)
  "scans.fut:40:99-102"
  let {zero_12137 : bool} =
    eq_i64(n_10823, 0i64)
  "scans.fut:40:99-102"
  let {nonzero_12138 : bool} =
    neg_bool zero_12137
  "scans.fut:40:99-102"
  let {nonzero_cert_12139 : unit} =
    assert(nonzero_12138, {"division by zero"})
  "scans.fut:40:6-106"
  let {inpacc_12633 : bool,
       inpacc_12634 : i32,
       defunc_0_map_res_12635 : [n_10823]i8} =
    streamSeq(n_10823,
              {iota_res_12136},
              {false, 0i32},
              \ {chunk_12542 : i64,
                 inpacc_12543 : bool,
                 inpacc_12544 : i32,
                 inp_12545 : [chunk_12542]i64}
                : {bool,
                   i32,
                   [chunk_12542]i8} ->
                let {scan_12630 : [chunk_12542]bool,
                     scan_12631 : [chunk_12542]i32} =
                  scanomap(chunk_12542,
                           {inp_12545},
                           \ {eta_p_12611 : i64}
                             : {bool,
                                i32} ->
                             "scans.fut:40:78-83"
                             let {x_12612 : bool} =
                               sle64(0i64, eta_p_12611)
                             "scans.fut:40:78-83"
                             let {y_12613 : bool} =
                               slt64(eta_p_12611, n_10823)
                             "scans.fut:40:78-83"
                             let {bounds_check_12614 : bool} =
                               logand(x_12612, y_12613)
                             "scans.fut:40:78-83"
                             let {index_certs_12615 : unit} =
                               assert(bounds_check_12614, {"Index [", eta_p_12611 : i64, "] out of bounds for array of shape [", n_10823 : i64, "]."})
                             "scans.fut:40:78-83"
                             let {>_lhs_12616 : i32} =
                               #{index_certs_12615}
                               xs_12132[eta_p_12611]
                             "scans.fut:40:84-88"
                             let {tmp_12617 : bool} =
                               slt32(40i32, >_lhs_12616)
                             "scans.fut:40:95-98"
                             let {%_lhs_12618 : i64} =
                               mul64(m_10824, eta_p_12611)
                             "scans.fut:40:99-102"
                             let {tmp_12619 : i64} =
                               #{nonzero_cert_12139}
                               smod64(%_lhs_12618, n_10823)
                             "scans.fut:40:90-103"
                             let {x_12620 : bool} =
                               sle64(0i64, tmp_12619)
                             "scans.fut:40:90-103"
                             let {y_12621 : bool} =
                               slt64(tmp_12619, n_10823)
                             "scans.fut:40:90-103"
                             let {bounds_check_12622 : bool} =
                               logand(x_12620, y_12621)
                             "scans.fut:40:90-103"
                             let {index_certs_12623 : unit} =
                               assert(bounds_check_12622, {"Index [", tmp_12619 : i64, "] out of bounds for array of shape [", n_10823 : i64, "]."})
                             "scans.fut:40:90-103"
                             let {tmp_12624 : i32} =
                               #{index_certs_12623}
                               xs_12132[tmp_12619]
                             in {tmp_12617, tmp_12624},
                           {\ {eta_p_12568 : bool,
                               eta_p_12569 : i32,
                               eta_p_12570 : bool,
                               eta_p_12571 : i32}
                             : {bool,
                                i32} ->
                             "scans.fut:40:37-105"
                             let {tmp_12572 : bool} =
                               logor(eta_p_12568, eta_p_12570)
                             "scans.fut:40:37-105->scans.fut:39:37-59"
                             let {tmp_12573 : i32} =
                               if eta_p_12570
                               then {eta_p_12571} else {
                                 "scans.fut:40:37-105->scans.fut:39:56-59"
                                 let {tmp_f_res_12574 : i32} =
                                   add32(eta_p_12569, eta_p_12571)
                                 in {tmp_f_res_12574}
                               }
                               : {i32}
                             in {tmp_12572, tmp_12573},
                           {false, 0i32}})
                let {outszm1_12575 : i64} =
                  sub_nw64(chunk_12542, 1i64)
                let {empty_arr_12576 : bool} =
                  slt64(outszm1_12575, 0i64)
                let {lastel_12577 : bool,
                     lastel_12578 : i32} =
                  if empty_arr_12576
                  then {false, 0i32} else {
                    let {x_12579 : bool} =
                      scan_12630[outszm1_12575]
                    let {x_12580 : i32} =
                      scan_12631[outszm1_12575]
                    in {x_12579, x_12580}
                  }
                  : {bool,
                     i32}
                let {res_12632 : [chunk_12542]i8} =
                  map(chunk_12542,
                      {scan_12630, scan_12631},
                      \ {eta_p_12603 : bool,
                         eta_p_12604 : i32}
                        : {i8} ->
                        "scans.fut:40:37-105->scans.fut:39:37-59"
                        let {tmp_12605 : i32} =
                          if eta_p_12603
                          then {eta_p_12604} else {
                            "scans.fut:40:37-105->scans.fut:39:56-59"
                            let {tmp_f_res_12606 : i32} =
                              add32(inpacc_12544, eta_p_12604)
                            in {tmp_f_res_12606}
                          }
                          : {i32}
                        "scans.fut:40:24-34"
                        let {i32_res_12608 : i8} =
                          sext i32 tmp_12605 to i8
                        in {i32_res_12608})
                "scans.fut:40:37-105"
                let {tmp_12594 : bool} =
                  logor(inpacc_12543, lastel_12577)
                "scans.fut:40:37-105->scans.fut:39:37-59"
                let {tmp_12595 : i32} =
                  if lastel_12577
                  then {lastel_12578} else {
                    "scans.fut:40:37-105->scans.fut:39:56-59"
                    let {tmp_f_res_12596 : i32} =
                      add32(inpacc_12544, lastel_12578)
                    in {tmp_f_res_12596}
                  }
                  : {i32}
                in {tmp_12594, tmp_12595, res_12632})
  in {defunc_0_map_res_12635}
}

entry("gathered_sums",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_gathered_sums (n_10926 : i64,
                       m_10927 : i64)
  : {*[n_10926]i32} = {
  "scans.fut:42:50-58"
  let {xs_12132 : [n_10926]i32} =
    apply vector_4669(n_10926)
    : {[n_10926]i32#([], [0])}
  "scans.fut:42:74-105"
  let {iota_res_12136 : [n_10926]i64} =
    iota64(n_10926, 0i64, 1i64)
  "scans.fut:42:101-104"
  let {zero_12137 : bool} =
    eq_i64(n_10926, 0i64)
  "scans.fut:42:101-104"
  let {nonzero_12138 : bool} =
    neg_bool zero_12137
  "scans.fut:42:101-104"
  let {nonzero_cert_12139 : unit} =
    assert(nonzero_12138, {"division by zero"})
  "scans.fut:42:62-106"
  let {defunc_0_scan_res_12441 : [n_10926]i32} =
    scanomap(n_10926,
             {iota_res_12136},
             \ {eta_p_12432 : i64}
               : {i32} ->
               "scans.fut:42:97-100"
               let {%_lhs_12433 : i64} =
                 mul64(m_10927, eta_p_12432)
               "scans.fut:42:101-104"
               let {tmp_12434 : i64} =
                 #{nonzero_cert_12139}
                 smod64(%_lhs_12433, n_10926)
               "scans.fut:42:92-105"
               let {x_12435 : bool} =
                 sle64(0i64, tmp_12434)
               "scans.fut:42:92-105"
               let {y_12436 : bool} =
                 slt64(tmp_12434, n_10926)
               "scans.fut:42:92-105"
               let {bounds_check_12437 : bool} =
                 logand(x_12435, y_12436)
               "scans.fut:42:92-105"
               let {index_certs_12438 : unit} =
                 assert(bounds_check_12437, {"Index [", tmp_12434 : i64, "] out of bounds for array of shape [", n_10926 : i64, "]."})
               "scans.fut:42:92-105"
               let {lifted_lambda_res_12439 : i32} =
                 #{index_certs_12438}
                 xs_12132[tmp_12434]
               in {lifted_lambda_res_12439},
             {\ {eta_p_12151 : i32,
                 eta_p_12152 : i32}
               : {i32} ->
               "scans.fut:42:67-70"
               let {defunc_0_op_res_12153 : i32} =
                 add32(eta_p_12151, eta_p_12152)
               in {defunc_0_op_res_12153},
             {0i32}})
  in {defunc_0_scan_res_12441}
}

entry("down_columns",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_down_columns (n_11253 : i64,
                      m_11254 : i64)
  : {*[n_11253][m_11254]i32} = {
  "scans.fut:46:73-83"
  let {scan_arg2_12132 : [n_11253][m_11254]i32} =
    apply matrix_4676(n_11253, m_11254)
    : {[n_11253][m_11254]i32#([], [0])}
  "scans.fut:46:57-70"
  let {defunc_0_map_res_12133 : [m_11254]i32} =
    replicate([m_11254], 0i32)
  "scans.fut:46:40-83"
  let {defunc_0_scan_res_12432 : [n_11253][m_11254]i32} =
    scanomap(n_11253,
             {scan_arg2_12132},
             \ {x_12135 : [m_11254]i32}
               : {[m_11254]i32} ->
               {x_12135},
             {\ {eta_p_12136 : [m_11254]i32,
                 eta_p_12137 : [m_11254]i32}
               : {[m_11254]i32} ->
               "scans.fut:46:40-83"
               let {defunc_0_map_res_12431 : [m_11254]i32} =
                 map(m_11254,
                     {eta_p_12136, eta_p_12137},
                     \ {eta_p_12139 : i32,
                        eta_p_12140 : i32}
                       : {i32} ->
                       "scans.fut:46:51-54"
                       let {defunc_0_f_res_12141 : i32} =
                         add32(eta_p_12139, eta_p_12140)
                       in {defunc_0_f_res_12141})
               in {defunc_0_map_res_12431},
             {defunc_0_map_res_12133}})
  in {defunc_0_scan_res_12432}
}

entry("every_width",
      {n: i64,
       m: i64},
      {[]i8,
       []i16,
       []i32,
       []f64,
       []bool})
  entry_every_width (n_9545 : i64,
                     m_9546 : i64)
  : {i64,
     [?0]i8#([], [1, 2, 3, 4, 5]),
     [?0]i16#([], [1, 2, 3, 4, 5]),
     [?0]i32#([], [1, 2, 3, 4, 5]),
     [?0]f64#([], [1, 2, 3, 4, 5]),
     [?0]bool#([], [1, 2, 3, 4, 5])} = {
  "scans.fut:9:12-20"
  let {xs_12230 : [n_9545]i32} =
    apply vector_4669(n_9545)
    : {[n_9545]i32#([], [0])}
  "scans.fut:10:28-93"
  let {defunc_0_map_res_12487 : [n_9545]i8,
       defunc_0_map_res_12488 : [n_9545]i16,
       defunc_0_map_res_12489 : [n_9545]f64,
       defunc_0_map_res_12490 : [n_9545]bool} =
    map(n_9545,
        {xs_12230},
        \ {eta_p_12469 : i32}
          : {i8,
             i16,
             f64,
             bool} ->
          "scans.fut:10:85-90"
          let {lifted_lambda_res_12473 : bool} =
            slt32(9i32, eta_p_12469)
          "scans.fut:10:68-75"
          let {i32_res_12475 : f64} =
            sitofp i32 eta_p_12469 to f64
          "scans.fut:10:48-55"
          let {i32_res_12478 : i16} =
            sext i32 eta_p_12469 to i16
          "scans.fut:10:32-38"
          let {i32_res_12482 : i8} =
            sext i32 eta_p_12469 to i8
          in {i32_res_12482, i32_res_12478, i32_res_12475, lifted_lambda_res_12473})
  "scans.fut:10:14-94"
  let {opaque_res_12262 : [n_9545]i8} =
    opaque(defunc_0_map_res_12487)
  "scans.fut:10:14-94"
  let {opaque_res_12263 : [n_9545]i16} =
    opaque(defunc_0_map_res_12488)
  "scans.fut:10:14-94"
  let {opaque_res_12264 : [n_9545]i32} =
    opaque(xs_12230)
  "scans.fut:10:14-94"
  let {opaque_res_12265 : [n_9545]f64} =
    opaque(defunc_0_map_res_12489)
  "scans.fut:10:14-94"
  let {opaque_res_12266 : [n_9545]bool} =
    opaque(defunc_0_map_res_12490)
  "scans.fut:11:14-53"
  let {defunc_0_scan_res_12491 : [n_9545]i64,
       defunc_0_map_res_12492 : [n_9545]i64} =
    scanomap(n_9545,
             {opaque_res_12264},
             \ {eta_p_12444 : i32}
               : {i64,
                  i64} ->
               "scans.fut:11:30-43"
               let {i32_res_12445 : i64} =
                 sext i32 eta_p_12444 to i64
               "scans.fut:11:44-47"
               let {lifted_lambda_res_12446 : bool} =
                 slt64(m_9546, i32_res_12445)
               "scans.fut:11:14-53"
               let {defunc_0_f_res_12447 : i64} =
                 btoi bool lifted_lambda_res_12446 to i64
               in {defunc_0_f_res_12447, defunc_0_f_res_12447},
             {\ {eta_p_12274 : i64,
                 eta_p_12275 : i64}
               : {i64} ->
               "scans.fut:11:14-53"
               let {defunc_0_op_res_12276 : i64} =
                 add64(eta_p_12274, eta_p_12275)
               in {defunc_0_op_res_12276},
             {0i64}})
  "scans.fut:11:14-53"
  let {cond_12277 : bool} =
    eq_i64(n_9545, 0i64)
  "scans.fut:11:14-53"
  let {x_12278 : bool} =
    neg_bool cond_12277
  "scans.fut:11:14-53"
  let {tmp_12279 : i64} =
    sub64(n_9545, 1i64)
  "scans.fut:11:14-53"
  let {x_12280 : bool} =
    sle64(0i64, tmp_12279)
  "scans.fut:11:14-53"
  let {y_12281 : bool} =
    slt64(tmp_12279, n_9545)
  "scans.fut:11:14-53"
  let {bounds_check_12282 : bool} =
    logand(x_12280, y_12281)
  "scans.fut:11:14-53"
  let {protect_assert_disj_12283 : bool} =
    logor(cond_12277, bounds_check_12282)
  "scans.fut:11:14-53"
  let {index_certs_12284 : unit} =
    assert(protect_assert_disj_12283, {"Index [", tmp_12279 : i64, "] out of bounds for array of shape [", n_9545 : i64, "]."})
  "scans.fut:11:14-53"
  let {m_f_res_12285 : i64} =
    #{index_certs_12284}
    if <fallback> x_12278
    then {
      "scans.fut:11:14-53"
      let {x_12485 : i64} =
        defunc_0_scan_res_12491[tmp_12279]
      in {x_12485}
    } else {0i64}
    : {i64}
  "scans.fut:11:14-53"
  let {m_12287 : i64} =
    if cond_12277
    then {0i64} else {m_f_res_12285}
    : {i64}
  "scans.fut:11:14-53"
  let {scatter_arg_12298 : [m_12287]bool} =
    scratch(bool, m_12287)
  "scans.fut:11:14-53"
  let {scatter_arg_12297 : [m_12287]f64} =
    scratch(f64, m_12287)
  "scans.fut:11:14-53"
  let {scatter_arg_12296 : [m_12287]i32} =
    scratch(i32, m_12287)
  "scans.fut:11:14-53"
  let {scatter_arg_12295 : [m_12287]i16} =
    scratch(i16, m_12287)
  "scans.fut:11:14-53"
  let {scatter_arg_12294 : [m_12287]i8} =
    scratch(i8, m_12287)
  "scans.fut:11:14-53"
  let {scatter_res_12493 : [m_12287]i8,
       scatter_res_12494 : [m_12287]i16,
       scatter_res_12495 : [m_12287]i32,
       scatter_res_12496 : [m_12287]f64,
       scatter_res_12497 : [m_12287]bool} =
    scatter(n_9545,
            {defunc_0_map_res_12492, defunc_0_scan_res_12491, opaque_res_12262, opaque_res_12263, opaque_res_12264, opaque_res_12265, opaque_res_12266},
            ([m_12287], 1, scatter_arg_12294), ([m_12287], 1, scatter_arg_12295), ([m_12287], 1, scatter_arg_12296), ([m_12287], 1, scatter_arg_12297), ([m_12287], 1, scatter_arg_12298),
            \ {eta_p_12432 : i64,
               eta_p_12433 : i64,
               write_value_12434 : i8,
               write_value_12435 : i16,
               write_value_12436 : i32,
               write_value_12437 : f64,
               write_value_12438 : bool}
              : {i64,
                 i64,
                 i64,
                 i64,
                 i64,
                 i8,
                 i16,
                 i32,
                 f64,
                 bool} ->
              "scans.fut:11:14-53"
              let {cond_12439 : bool} =
                eq_i64(eta_p_12432, 1i64)
              "scans.fut:11:14-53"
              let {lifted_lambda_res_12440 : i64} =
                if cond_12439
                then {
                  "scans.fut:11:14-53"
                  let {lifted_lambda_res_t_res_12486 : i64} =
                    sub64(eta_p_12433, 1i64)
                  in {lifted_lambda_res_t_res_12486}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12440, lifted_lambda_res_12440, lifted_lambda_res_12440, lifted_lambda_res_12440, lifted_lambda_res_12440, write_value_12434, write_value_12435, write_value_12436, write_value_12437, write_value_12438})
  in {m_12287, scatter_res_12493, scatter_res_12494, scatter_res_12495, scatter_res_12496, scatter_res_12497}
}

entry("looked_up",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_looked_up (n_9793 : i64,
                   m_9794 : i64)
  : {i64,
     *[?0]i64} = {
  "scans.fut:14:12-20"
  let {xs_12230 : [n_9793]i32} =
    apply vector_4669(n_9793)
    : {[n_9793]i32#([], [0])}
  "scans.fut:15:56-62"
  let {iota_res_12234 : [n_9793]i64} =
    iota64(n_9793, 0i64, 1i64)
  "scans.fut:15:29-32"
  let {zero_12235 : bool} =
    eq_i64(n_9793, 0i64)
  "scans.fut:15:29-32"
  let {nonzero_12236 : bool} =
    neg_bool zero_12235
  "scans.fut:15:29-32"
  let {nonzero_cert_12237 : unit} =
    assert(nonzero_12236, {"division by zero"})
  "scans.fut:15:37-43"
  let {+_rhs_12238 : i64} =
    sdiv64(m_9794, 1000i64)
  "scans.fut:15:6-62"
  let {defunc_0_scan_res_12457 : [n_9793]i64,
       defunc_0_map_res_12458 : [n_9793]i64} =
    scanomap(n_9793,
             {iota_res_12234},
             \ {eta_p_12440 : i64}
               : {i64,
                  i64} ->
               "scans.fut:15:25-28"
               let {%_lhs_12441 : i64} =
                 mul64(m_9794, eta_p_12440)
               "scans.fut:15:29-32"
               let {+_lhs_12442 : i64} =
                 #{nonzero_cert_12237}
                 smod64(%_lhs_12441, n_9793)
               "scans.fut:15:33-43"
               let {%_lhs_12443 : i64} =
                 add64(+_rhs_12238, +_lhs_12442)
               "scans.fut:15:20-44"
               let {x_12444 : bool} =
                 sle64(0i64, %_lhs_12443)
               "scans.fut:15:20-44"
               let {y_12445 : bool} =
                 slt64(%_lhs_12443, n_9793)
               "scans.fut:15:20-44"
               let {bounds_check_12446 : bool} =
                 logand(x_12444, y_12445)
               "scans.fut:15:20-44"
               let {index_certs_12447 : unit} =
                 assert(bounds_check_12446, {"Index [", %_lhs_12443 : i64, "] out of bounds for array of shape [", n_9793 : i64, "]."})
               "scans.fut:15:20-44"
               let {%_lhs_12448 : i32} =
                 #{index_certs_12447}
                 xs_12230[%_lhs_12443]
               "scans.fut:15:45-48"
               let {==_lhs_12449 : i32} =
                 smod32(%_lhs_12448, 3i32)
               "scans.fut:15:49-53"
               let {lifted_lambda_res_12450 : bool} =
                 eq_i32(==_lhs_12449, 0i32)
               "scans.fut:15:6-62"
               let {defunc_0_f_res_12451 : i64} =
                 btoi bool lifted_lambda_res_12450 to i64
               in {defunc_0_f_res_12451, defunc_0_f_res_12451},
             {\ {eta_p_12254 : i64,
                 eta_p_12255 : i64}
               : {i64} ->
               "scans.fut:15:6-62"
               let {defunc_0_op_res_12256 : i64} =
                 add64(eta_p_12254, eta_p_12255)
               in {defunc_0_op_res_12256},
             {0i64}})
  "scans.fut:15:6-62"
  let {tmp_12257 : i64} =
    sub64(n_9793, 1i64)
  "scans.fut:15:6-62"
  let {x_12258 : bool} =
    sle64(0i64, tmp_12257)
  "scans.fut:15:6-62"
  let {y_12259 : bool} =
    slt64(tmp_12257, n_9793)
  "scans.fut:15:6-62"
  let {bounds_check_12260 : bool} =
    logand(x_12258, y_12259)
  "scans.fut:15:6-62"
  let {protect_assert_disj_12261 : bool} =
    logor(zero_12235, bounds_check_12260)
  "scans.fut:15:6-62"
  let {index_certs_12262 : unit} =
    assert(protect_assert_disj_12261, {"Index [", tmp_12257 : i64, "] out of bounds for array of shape [", n_9793 : i64, "]."})
  "scans.fut:15:6-62"
  let {m_f_res_12263 : i64} =
    #{index_certs_12262}
    if <fallback> nonzero_12236
    then {
      "scans.fut:15:6-62"
      let {x_12455 : i64} =
        defunc_0_scan_res_12457[tmp_12257]
      in {x_12455}
    } else {0i64}
    : {i64}
  "scans.fut:15:6-62"
  let {m_12265 : i64} =
    if zero_12235
    then {0i64} else {m_f_res_12263}
    : {i64}
  "scans.fut:15:6-62"
  let {scatter_arg_12272 : [m_12265]i64} =
    scratch(i64, m_12265)
  "scans.fut:15:6-62"
  let {scatter_res_12459 : [m_12265]i64} =
    scatter(n_9793,
            {defunc_0_map_res_12458, defunc_0_scan_res_12457, iota_res_12234},
            ([m_12265], 1, scatter_arg_12272),
            \ {eta_p_12432 : i64,
               eta_p_12433 : i64,
               write_value_12434 : i64}
              : {i64,
                 i64} ->
              "scans.fut:15:6-62"
              let {cond_12435 : bool} =
                eq_i64(eta_p_12432, 1i64)
              "scans.fut:15:6-62"
              let {lifted_lambda_res_12436 : i64} =
                if cond_12435
                then {
                  "scans.fut:15:6-62"
                  let {lifted_lambda_res_t_res_12456 : i64} =
                    sub64(eta_p_12433, 1i64)
                  in {lifted_lambda_res_t_res_12456}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12436, write_value_12434})
  in {m_12265, scatter_res_12459}
}

entry("flat_rows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_flat_rows (n_11406 : i64,
                   m_11407 : i64)
  : {i64,
     *[?0]i32} = {
  "scans.fut:50:16-21"
  let {d<{(*) n m}>_12230 : i64} =
    mul64(n_11406, m_11407)
  "scans.fut:49:55-61"
  let {d<{(+) 50 m}>_12231 : i64} =
    add64(50i64, m_11407)
  "scans.fut:49:36-44"
  let {map_arg1_12232 : [n_11406]i32} =
    apply vector_4669(n_11406)
    : {[n_11406]i32#([], [0])}
  "scans.fut:49:23-44"
  let {defunc_0_map_res_12431 : [n_11406]i32} =
    map(n_11406,
        {map_arg1_12232},
        \ {eta_p_12234 : i32}
          : {i32} ->
          "scans.fut:49:27-34"
          let {abs_res_12235 : i32} =
            abs32 eta_p_12234
          in {abs_res_12235})
  "scans.fut:49:47-61"
  let {tmp_12236 : [d<{(+) 50 m}>_12231]i32} =
    apply vector_4669(d<{(+) 50 m}>_12231)
    : {[d<{(+) 50 m}>_12231]i32#([], [0])}
  "scans.fut:50:6-87"
  let {bounds_invalid_upwards_12237 : bool} =
    slt64(d<{(*) n m}>_12230, 0i64)
  "scans.fut:50:6-87"
  let {valid_12238 : bool} =
    neg_bool bounds_invalid_upwards_12237
  "scans.fut:50:6-87"
  let {range_valid_c_12239 : unit} =
    assert(valid_12238, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) n m}>_12230 : i64, " is invalid."})
  "scans.fut:50:6-87"
  let {iota_res_12240 : [d<{(*) n m}>_12230]i64} =
    #{range_valid_c_12239}
    iota64(d<{(*) n m}>_12230, 0i64, 1i64)
  "scans.fut:50:52-61"
  let {i64_res_12241 : i32} =
    sext i64 m_11407 to i32
  "scans.fut:50:50-61"
  let {zero_12242 : bool} =
    eq_i32(i64_res_12241, 0i32)
  "scans.fut:50:50-61"
  let {nonzero_12243 : bool} =
    neg_bool zero_12242
  "scans.fut:50:50-61"
  let {nonzero_cert_12244 : unit} =
    assert(nonzero_12243, {"division by zero"})
  "scans.fut:50:6-87"
  let {defunc_0_map_res_12432 : [d<{(*) n m}>_12230]i32} =
    map(d<{(*) n m}>_12230,
        {iota_res_12240},
        \ {eta_p_12246 : i64}
          : {i32} ->
          "scans.fut:50:40-49"
          let {i64_res_12247 : i32} =
            sext i64 eta_p_12246 to i32
          "scans.fut:50:50-61"
          let {+_lhs_12248 : i32} =
            #{nonzero_cert_12244}
            sdiv32(i64_res_12247, i64_res_12241)
          "scans.fut:50:33-62"
          let {+_lhs_12249 : i64} =
            sext i32 +_lhs_12248 to i64
          "scans.fut:50:33-62"
          let {x_12250 : bool} =
            sle64(0i64, +_lhs_12249)
          "scans.fut:50:33-62"
          let {y_12251 : bool} =
            slt64(+_lhs_12249, n_11406)
          "scans.fut:50:33-62"
          let {bounds_check_12252 : bool} =
            logand(x_12250, y_12251)
          "scans.fut:50:33-62"
          let {index_certs_12253 : unit} =
            assert(bounds_check_12252, {"Index [", +_lhs_12249 : i64, "] out of bounds for array of shape [", n_11406 : i64, "]."})
          "scans.fut:50:33-62"
          let {+_lhs_12254 : i32} =
            #{index_certs_12253}
            defunc_0_map_res_12431[+_lhs_12249]
          "scans.fut:50:75-86"
          let {+_rhs_12255 : i32} =
            #{nonzero_cert_12244}
            smod32(i64_res_12247, i64_res_12241)
          "scans.fut:50:63-86"
          let {tmp_12256 : i32} =
            add32(+_lhs_12254, +_rhs_12255)
          "scans.fut:50:30-87"
          let {tmp_12257 : i64} =
            sext i32 tmp_12256 to i64
          "scans.fut:50:30-87"
          let {x_12258 : bool} =
            sle64(0i64, tmp_12257)
          "scans.fut:50:30-87"
          let {y_12259 : bool} =
            slt64(tmp_12257, d<{(+) 50 m}>_12231)
          "scans.fut:50:30-87"
          let {bounds_check_12260 : bool} =
            logand(x_12258, y_12259)
          "scans.fut:50:30-87"
          let {index_certs_12261 : unit} =
            assert(bounds_check_12260, {"Index [", tmp_12257 : i64, "] out of bounds for array of shape [", d<{(+) 50 m}>_12231 : i64, "]."})
          "scans.fut:50:30-87"
          let {lifted_lambda_res_12262 : i32} =
            #{index_certs_12261}
            tmp_12236[tmp_12257]
          in {lifted_lambda_res_12262})
  in {d<{(*) n m}>_12230, defunc_0_map_res_12432}
}

entry("padded_rows",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_padded_rows (n_11776 : i64,
                     m_11777 : i64)
  : {i64,
     *[?0]i64} = {
  "scans.fut:57:68-73"
  let {d<{(*) n m}>_12230 : i64} =
    mul64(n_11776, m_11777)
  "scans.fut:55:17-25"
  let {lengths_12231 : [n_11776]i32} =
    apply vector_4669(n_11776)
    : {[n_11776]i32#([], [0])}
  "scans.fut:57:62-73"
  let {bounds_invalid_upwards_12232 : bool} =
    slt64(d<{(*) n m}>_12230, 0i64)
  "scans.fut:57:62-73"
  let {valid_12233 : bool} =
    neg_bool bounds_invalid_upwards_12232
  "scans.fut:57:62-73"
  let {range_valid_c_12234 : unit} =
    assert(valid_12233, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) n m}>_12230 : i64, " is invalid."})
  "scans.fut:57:62-73"
  let {iota_res_12235 : [d<{(*) n m}>_12230]i64} =
    #{range_valid_c_12234}
    iota64(d<{(*) n m}>_12230, 0i64, 1i64)
  "scans.fut:57:37-45->scans.fut:56:32-41"
  let {i64_res_12240 : i32} =
    sext i64 m_11777 to i32
  "scans.fut:57:37-45->scans.fut:56:30-41"
  let {zero_12241 : bool} =
    eq_i32(i64_res_12240, 0i32)
  "scans.fut:57:37-45->scans.fut:56:30-41"
  let {nonzero_12242 : bool} =
    neg_bool zero_12241
  "scans.fut:57:37-45->scans.fut:56:30-41"
  let {nonzero_cert_12243 : unit} =
    assert(nonzero_12242, {"division by zero"})
  "scans.fut:57:15-34"
  let {defunc_0_map_res_12260 : [d<{(*) n m}>_12230]i64} =
    replicate([d<{(*) n m}>_12230], 0i64)
  "scans.fut:57:6-74"
  let {scatter_res_12455 : [d<{(*) n m}>_12230]i64} =
    scatter(d<{(*) n m}>_12230,
            {iota_res_12235},
            ([d<{(*) n m}>_12230], 1, defunc_0_map_res_12260),
            \ {eta_p_12432 : i64}
              : {i64,
                 i64} ->
              "scans.fut:57:37-45->scans.fut:56:20-29"
              let {i64_res_12434 : i32} =
                sext i64 eta_p_12432 to i32
              "scans.fut:57:37-45->scans.fut:56:30-41"
              let {<_lhs_12435 : i32} =
                #{nonzero_cert_12243}
                smod32(i64_res_12434, i64_res_12240)
              "scans.fut:57:37-45->scans.fut:56:62-73"
              let {<_rhs_12436 : i32} =
                #{nonzero_cert_12243}
                sdiv32(i64_res_12434, i64_res_12240)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {<_rhs_12437 : i64} =
                sext i32 <_rhs_12436 to i64
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {x_12438 : bool} =
                sle64(0i64, <_rhs_12437)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {y_12439 : bool} =
                slt64(<_rhs_12437, n_11776)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {bounds_check_12440 : bool} =
                logand(x_12438, y_12439)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {index_certs_12441 : unit} =
                assert(bounds_check_12440, {"Index [", <_rhs_12437 : i64, "] out of bounds for array of shape [", n_11776 : i64, "]."})
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {<_rhs_12442 : i32} =
                #{index_certs_12441}
                lengths_12231[<_rhs_12437]
              "scans.fut:57:37-45->scans.fut:56:17-101"
              let {cond_12443 : bool} =
                slt32(<_lhs_12435, <_rhs_12442)
              "scans.fut:57:37-45->scans.fut:56:17-101"
              let {lifted_place_res_12444 : i64} =
                if cond_12443
                then {
                  "scans.fut:57:37-45->scans.fut:56:82-85"
                  let {-_lhs_12452 : i64} =
                    mul64(n_11776, m_11777)
                  "scans.fut:57:37-45->scans.fut:56:86-89"
                  let {-_lhs_12453 : i64} =
                    sub64(-_lhs_12452, 1i64)
                  "scans.fut:57:37-45->scans.fut:56:90-93"
                  let {lifted_place_res_t_res_12454 : i64} =
                    sub64(-_lhs_12453, eta_p_12432)
                  in {lifted_place_res_t_res_12454}
                } else {-1i64}
                : {i64}
              in {lifted_place_res_12444, eta_p_12432})
  in {d<{(*) n m}>_12230, scatter_res_12455}
}

entry("along_rows",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_along_rows (n_11180 : i64,
                    m_11181 : i64)
  : {*[n_11180][m_11181]i32} = {
  "scans.fut:44:83-93"
  let {map_arg1_12329 : [n_11180][m_11181]i32} =
    apply matrix_4676(n_11180, m_11181)
    : {[n_11180][m_11181]i32#([], [0])}
  "scans.fut:44:38-93"
  let {defunc_0_map_res_pretr_12500 : [n_11180][m_11181]i32} =
    map(n_11180,
        {map_arg1_12329},
        \ {eta_p_12333 : [m_11181]i32}
          : {[m_11181]i32} ->
          "scans.fut:44:51-79"
          let {inpacc_12498 : i32,
               defunc_0_map_res_12499 : [m_11181]i32} =
            streamSeq(m_11181,
                      {eta_p_12333},
                      {0i32},
                      \ {chunk_12459 : i64,
                         inpacc_12460 : i32,
                         inp_12461 : [chunk_12459]i32}
                        : {i32,
                           [chunk_12459]i32} ->
                        let {scan_12496 : [chunk_12459]i32} =
                          scanomap(chunk_12459,
                                   {inp_12461},
                                   \ {x_12464 : i32}
                                     : {i32} ->
                                     {x_12464},
                                   {\ {eta_p_12465 : i32,
                                       eta_p_12466 : i32}
                                     : {i32} ->
                                     "scans.fut:44:70-73"
                                     let {defunc_0_op_res_12467 : i32} =
                                       add32(eta_p_12465, eta_p_12466)
                                     in {defunc_0_op_res_12467},
                                   {0i32}})
                        let {outszm1_12468 : i64} =
                          sub_nw64(chunk_12459, 1i64)
                        let {empty_arr_12469 : bool} =
                          slt64(outszm1_12468, 0i64)
                        let {lastel_12470 : i32} =
                          if empty_arr_12469
                          then {0i32} else {
                            let {x_12471 : i32} =
                              scan_12496[outszm1_12468]
                            in {x_12471}
                          }
                          : {i32}
                        let {res_12497 : [chunk_12459]i32} =
                          map(chunk_12459,
                              {scan_12496, inp_12461},
                              \ {eta_p_12485 : i32,
                                 eta_p_12486 : i32}
                                : {i32} ->
                                "scans.fut:44:70-73"
                                let {defunc_0_op_res_12487 : i32} =
                                  add32(inpacc_12460, eta_p_12485)
                                "scans.fut:44:56-59"
                                let {defunc_0_f_res_12489 : i32} =
                                  mul32(eta_p_12486, defunc_0_op_res_12487)
                                in {defunc_0_f_res_12489})
                        "scans.fut:44:70-73"
                        let {defunc_0_op_res_12478 : i32} =
                          add32(inpacc_12460, lastel_12470)
                        in {defunc_0_op_res_12478, res_12497})
          in {defunc_0_map_res_12499})
  in {defunc_0_map_res_pretr_12500}
}

fun
  matrix_4676 (n_11050 : i64,
               m_11051 : i64)
  : {[n_11050][m_11051]i32#([], [0])} = {
  "scans.fut:6:52-95"
  let {bounds_invalid_upwards_12357 : bool} =
    slt64(n_11050, 0i64)
  "scans.fut:6:52-95"
  let {valid_12358 : bool} =
    neg_bool bounds_invalid_upwards_12357
  "scans.fut:6:52-95"
  let {range_valid_c_12359 : unit} =
    assert(valid_12358, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11050 : i64, " is invalid."})
  "scans.fut:6:52-95"
  let {iota_res_12360 : [n_11050]i64} =
    #{range_valid_c_12359}
    iota64(n_11050, 0i64, 1i64)
  "scans.fut:6:52-95"
  let {bounds_invalid_upwards_12361 : bool} =
    slt64(m_11051, 0i64)
  "scans.fut:6:52-95"
  let {valid_12362 : bool} =
    neg_bool bounds_invalid_upwards_12361
  "scans.fut:6:52-95"
  let {range_valid_c_12363 : unit} =
    assert(valid_12362, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11051 : i64, " is invalid."})
  "scans.fut:6:52-95"
  let {iota_res_12364 : [m_11051]i64} =
    #{range_valid_c_12363}
    iota64(m_11051, 0i64, 1i64)
  "scans.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_12432 : [n_11050][m_11051]i32} =
    map(n_11050,
        {iota_res_12360},
        \ {eta_p_12366 : i64}
          : {[m_11051]i32} ->
          "scans.fut:6:87-90"
          let {+_lhs_12367 : i64} =
            mul64(31i64, eta_p_12366)
          "scans.fut:6:52-95"
          let {defunc_0_map_res_12431 : [m_11051]i32} =
            map(m_11051,
                {iota_res_12364},
                \ {eta_p_12369 : i64}
                  : {i32} ->
                  "scans.fut:6:91-94"
                  let {noise_arg0_12370 : i64} =
                    add64(+_lhs_12367, eta_p_12369)
                  "scans.fut:6:77-94"
                  let {lifted_lambda_res_12371 : i32} =
                    apply noise_4659(noise_arg0_12370)
                    : {i32}
                  in {lifted_lambda_res_12371})
          in {defunc_0_map_res_12431})
  "scans.fut:6:44-96"
  let {opaque_res_11802 : [n_11050][m_11051]i32} =
    opaque(defunc_0_map_res_pretr_pretr_12432)
  in {opaque_res_11802}
}

entry("kept_rows",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_kept_rows (n_11664 : i64,
                   m_11665 : i64)
  : {i64,
     *[?0][m_11665]i32} = {
  "scans.fut:52:71-81"
  let {filter_arg1_12395 : [n_11664][m_11665]i32} =
    apply matrix_4676(n_11664, m_11665)
    : {[n_11664][m_11665]i32#([], [0])}
  "scans.fut:52:37-81"
  let {defunc_0_scan_res_12455 : [n_11664]i64,
       defunc_0_map_res_12456 : [n_11664]i64} =
    scanomap(n_11664,
             {filter_arg1_12395},
             \ {eta_p_12440 : [m_11665]i32}
               : {i64,
                  i64} ->
               "scans.fut:52:53-64"
               let {defunc_res_12452 : i32} =
                 redomap(m_11665,
                         {eta_p_12440},
                         \ {x_12442 : i32}
                           : {i32} ->
                           {x_12442},
                         {\ {eta_p_12443 : i32,
                             eta_p_12444 : i32}
                           : {i32} ->
                           "scans.fut:52:53-64"
                           let {+_res_12445 : i32} =
                             add32(eta_p_12443, eta_p_12444)
                           in {+_res_12445},
                         {0i32}})
               "scans.fut:52:65-68"
               let {lifted_lambda_res_12446 : bool} =
                 slt32(0i32, defunc_res_12452)
               "scans.fut:52:37-81"
               let {defunc_0_f_res_12447 : i64} =
                 btoi bool lifted_lambda_res_12446 to i64
               in {defunc_0_f_res_12447, defunc_0_f_res_12447},
             {\ {eta_p_12407 : i64,
                 eta_p_12408 : i64}
               : {i64} ->
               "scans.fut:52:37-81"
               let {defunc_0_op_res_12409 : i64} =
                 add64(eta_p_12407, eta_p_12408)
               in {defunc_0_op_res_12409},
             {0i64}})
  "scans.fut:52:37-81"
  let {cond_12410 : bool} =
    eq_i64(n_11664, 0i64)
  "scans.fut:52:37-81"
  let {x_12411 : bool} =
    neg_bool cond_12410
  "scans.fut:52:37-81"
  let {tmp_12412 : i64} =
    sub64(n_11664, 1i64)
  "scans.fut:52:37-81"
  let {x_12413 : bool} =
    sle64(0i64, tmp_12412)
  "scans.fut:52:37-81"
  let {y_12414 : bool} =
    slt64(tmp_12412, n_11664)
  "scans.fut:52:37-81"
  let {bounds_check_12415 : bool} =
    logand(x_12413, y_12414)
  "scans.fut:52:37-81"
  let {protect_assert_disj_12416 : bool} =
    logor(cond_12410, bounds_check_12415)
  "scans.fut:52:37-81"
  let {index_certs_12417 : unit} =
    assert(protect_assert_disj_12416, {"Index [", tmp_12412 : i64, "] out of bounds for array of shape [", n_11664 : i64, "]."})
  "scans.fut:52:37-81"
  let {m_f_res_12418 : i64} =
    #{index_certs_12417}
    if <fallback> x_12411
    then {
      "scans.fut:52:37-81"
      let {x_12453 : i64} =
        defunc_0_scan_res_12455[tmp_12412]
      in {x_12453}
    } else {0i64}
    : {i64}
  "scans.fut:52:37-81"
  let {m_12420 : i64} =
    if cond_12410
    then {0i64} else {m_f_res_12418}
    : {i64}
  "scans.fut:52:37-81"
  let {scatter_arg_12427 : [m_12420][m_11665]i32} =
    scratch(i32, m_12420, m_11665)
  "scans.fut:52:37-81"
  let {scatter_res_12457 : [m_12420][m_11665]i32} =
    scatter(n_11664,
            {defunc_0_map_res_12456, defunc_0_scan_res_12455, filter_arg1_12395},
            ([m_12420], 1, scatter_arg_12427),
            \ {eta_p_12432 : i64,
               eta_p_12433 : i64,
               write_value_12434 : [m_11665]i32}
              : {i64,
                 [m_11665]i32} ->
              "scans.fut:52:37-81"
              let {cond_12435 : bool} =
                eq_i64(eta_p_12432, 1i64)
              "scans.fut:52:37-81"
              let {lifted_lambda_res_12436 : i64} =
                if cond_12435
                then {
                  "scans.fut:52:37-81"
                  let {lifted_lambda_res_t_res_12454 : i64} =
                    sub64(eta_p_12433, 1i64)
                  in {lifted_lambda_res_t_res_12454}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12436, write_value_12434})
  in {m_12420, scatter_res_12457}
}
