types {

}



fun
  noise_4659 (i_8854 : i64)
  : {i32} = {
  "scans.fut:4:40-52"
  let {+_lhs_8855 : i64} =
    mul64(2654435761i64, i_8854)
  "scans.fut:4:53-60"
  let {%_lhs_8857 : i64} =
    add64(12345i64, +_lhs_8855)
  "scans.fut:4:62-67"
  let {i64_arg0_8862 : i64} =
    smod64(%_lhs_8857, 101i64)
  "scans.fut:4:28-67"
  let {i64_res_12276 : i32} =
    sext i64 i64_arg0_8862 to i32
  "scans.fut:4:69-73"
  let {noise_res_8866 : i32} =
    sub32(i64_res_12276, 50i32)
  in {noise_res_8866}
}

fun
  vector_4669 (n_8894 : i64)
  : {[n_8894]i32#([], [0])} = {
  "scans.fut:5:40-56"
  let {bounds_invalid_upwards_12384 : bool} =
    slt64(n_8894, 0i64)
  "scans.fut:5:40-56"
  let {valid_12385 : bool} =
    neg_bool bounds_invalid_upwards_12384
  "scans.fut:5:40-56"
  let {range_valid_c_12386 : unit} =
    assert(valid_12385, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8894 : i64, " is invalid."})
  "scans.fut:5:40-56"
  let {iota_res_12387 : [n_8894]i64} =
    #{range_valid_c_12386}
    iota64(n_8894, 0i64, 1i64)
  "scans.fut:5:40-56"
  let {defunc_0_map_res_12909 : [n_8894]i32} =
    map(n_8894,
        {iota_res_12387},
        \ {eta_p_12389 : i64}
          : {i32} ->
          "scans.fut:5:51-56"
          let {defunc_0_f_res_12390 : i32} =
            apply noise_4659(eta_p_12389)
            : {i32}
          in {defunc_0_f_res_12390})
  "scans.fut:5:32-56"
  let {opaque_res_12278 : [n_8894]i32} =
    opaque(defunc_0_map_res_12909)
  in {opaque_res_12278}
}

entry("three_kinds",
      {n: i64,
       _: i64},
      {[]i32,
       []i32,
       []i32})
  entry_three_kinds (n_10316 : i64,
                     nameless_10317 : i64)
  : {i64,
     i64,
     i64,
     [?0]i32#([], [3, 4, 5]),
     [?1]i32#([], [3, 4, 5]),
     [?2]i32#([], [3, 4, 5])} = {
  "scans.fut:17:65-73"
  let {partition2_arg2_12499 : [n_10316]i32} =
    apply vector_4669(n_10316)
    : {[n_10316]i32#([], [0])}
  "scans.fut:17:39-73"
  let {offsets_12938 : [n_10316]i64,
       offsets_12939 : [n_10316]i64,
       offsets_12940 : [n_10316]i64,
       increments_12941 : [n_10316]i64} =
    scanomap(n_10316,
             {partition2_arg2_12499},
             \ {x_12913 : i32}
               : {i64,
                  i64,
                  i64,
                  i64} ->
               "scans.fut:17:50-56"
               let {lifted_lambda_res_12914 : bool} =
                 slt32(20i32, x_12913)
               "scans.fut:17:39-73"
               let {defunc_0_lifted_p'_res_12915 : i64} =
                 if lifted_lambda_res_12914
                 then {0i64} else {
                   "scans.fut:17:57-63"
                   let {lifted_lambda_res_12916 : bool} =
                     slt32(x_12913, -7i32)
                   "scans.fut:17:39-73"
                   let {defunc_0_lifted_p'_res_f_res_12917 : i64} =
                     if lifted_lambda_res_12916
                     then {1i64} else {2i64}
                     : {i64}
                   in {defunc_0_lifted_p'_res_f_res_12917}
                 }
                 : {i64}
               "scans.fut:17:39-73"
               let {is_i_12918 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_12915, 0i64)
               "scans.fut:17:39-73"
               let {part_res_12919 : i64} =
                 btoi bool is_i_12918 to i64
               "scans.fut:17:39-73"
               let {part_res_12920 : i64,
                    part_res_12921 : i64,
                    part_res_12922 : i64} =
                 if is_i_12918
                 then {0i64, 0i64, 0i64} else {
                   "scans.fut:17:39-73"
                   let {is_i_12923 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_12915, 1i64)
                   "scans.fut:17:39-73"
                   let {part_res_12924 : i64} =
                     btoi bool is_i_12923 to i64
                   "scans.fut:17:39-73"
                   let {part_res_12925 : i64,
                        part_res_12926 : i64} =
                     if is_i_12923
                     then {1i64, 0i64} else {
                       "scans.fut:17:39-73"
                       let {is_i_12927 : bool} =
                         eq_i64(defunc_0_lifted_p'_res_12915, 2i64)
                       "scans.fut:17:39-73"
                       let {part_res_12928 : i64} =
                         if is_i_12927
                         then {2i64} else {3i64}
                         : {i64}
                       "scans.fut:17:39-73"
                       let {part_res_12929 : i64} =
                         btoi bool is_i_12927 to i64
                       in {part_res_12928, part_res_12929}
                     }
                     : {i64,
                        i64}
                   in {part_res_12925, part_res_12924, part_res_12926}
                 }
                 : {i64,
                    i64,
                    i64}
               in {part_res_12919, part_res_12921, part_res_12922, part_res_12920},
             {\ {x_12527 : i64,
                 x_12528 : i64,
                 x_12529 : i64,
                 y_12530 : i64,
                 y_12531 : i64,
                 y_12532 : i64}
               : {i64,
                  i64,
                  i64} ->
               "scans.fut:17:39-73"
               let {z_12533 : i64} =
                 add_nw64(x_12527, y_12530)
               "scans.fut:17:39-73"
               let {z_12534 : i64} =
                 add_nw64(x_12528, y_12531)
               "scans.fut:17:39-73"
               let {z_12535 : i64} =
                 add_nw64(x_12529, y_12532)
               in {z_12533, z_12534, z_12535},
             {0i64, 0i64, 0i64}})
  "scans.fut:17:39-73"
  let {last_index_12536 : i64} =
    sub_nw64(n_10316, 1i64)
  "scans.fut:17:39-73"
  let {is_empty_12537 : bool} =
    eq_i64(n_10316, 0i64)
  "scans.fut:17:39-73"
  let {x_12538 : bool} =
    neg_bool is_empty_12537
  "scans.fut:17:39-73"
  let {last_offset_12539 : i64} =
    if <fallback> x_12538
    then {
      "scans.fut:17:39-73"
      let {x_12936 : i64} =
        offsets_12938[last_index_12536]
      in {x_12936}
    } else {0i64}
    : {i64}
  "scans.fut:17:39-73"
  let {last_offset_12541 : i64} =
    if <fallback> x_12538
    then {
      "scans.fut:17:39-73"
      let {x_12937 : i64} =
        offsets_12939[last_index_12536]
      in {x_12937}
    } else {0i64}
    : {i64}
  "scans.fut:17:39-73"
  let {partition_size_12543 : i64} =
    if is_empty_12537
    then {0i64} else {last_offset_12539}
    : {i64}
  "scans.fut:17:39-73"
  let {partition_size_12544 : i64} =
    if is_empty_12537
    then {0i64} else {last_offset_12541}
    : {i64}
  "scans.fut:17:39-73"
  let {partition_dest_12545 : [n_10316]i32} =
    scratch(i32, n_10316)
  "scans.fut:17:39-73"
  let {y_12546 : i64} =
    add_nw64(-1i64, partition_size_12544)
  "scans.fut:17:39-73"
  let {y_12547 : i64} =
    add_nw64(partition_size_12543, y_12546)
  "scans.fut:17:39-73"
  let {y_12548 : i64} =
    add_nw64(-1i64, partition_size_12543)
  "scans.fut:17:39-73"
  let {partition_res_12942 : [n_10316]i32} =
    scatter(n_10316,
            {increments_12941, offsets_12938, offsets_12939, offsets_12940, partition2_arg2_12499},
            ([n_10316], 1, partition_dest_12545),
            \ {c_12550 : i64,
               offset_12551 : i64,
               offset_12552 : i64,
               offset_12553 : i64,
               v_12554 : i32}
              : {i64,
                 i32} ->
              "scans.fut:17:39-73"
              let {is_this_one_12555 : bool} =
                eq_i64(c_12550, 0i64)
              "scans.fut:17:39-73"
              let {is_this_one_12556 : bool} =
                eq_i64(c_12550, 1i64)
              "scans.fut:17:39-73"
              let {is_this_one_12557 : bool} =
                eq_i64(c_12550, 2i64)
              "scans.fut:17:39-73"
              let {this_offset_12558 : i64} =
                add_nw64(y_12547, offset_12553)
              "scans.fut:17:39-73"
              let {total_res_12559 : i64} =
                if is_this_one_12557
                then {this_offset_12558} else {-1i64}
                : {i64}
              "scans.fut:17:39-73"
              let {this_offset_12560 : i64} =
                add_nw64(y_12548, offset_12552)
              "scans.fut:17:39-73"
              let {total_res_12561 : i64} =
                if is_this_one_12556
                then {this_offset_12560} else {total_res_12559}
                : {i64}
              "scans.fut:17:39-73"
              let {this_offset_12562 : i64} =
                add_nw64(-1i64, offset_12551)
              "scans.fut:17:39-73"
              let {total_res_12563 : i64} =
                if is_this_one_12555
                then {this_offset_12562} else {total_res_12561}
                : {i64}
              in {total_res_12563, v_12554})
  "scans.fut:17:39-73"
  let {arg_12564 : i64} =
    sub64(n_10316, partition_size_12543)
  "scans.fut:17:39-73"
  let {d<{(-) ((-) n is[0]) is[1]}>_12565 : i64} =
    sub64(arg_12564, partition_size_12544)
  "scans.fut:17:39-73"
  let {eq_x_z_12566 : bool} =
    eq_i64(0i64, last_offset_12539)
  "scans.fut:17:39-73"
  let {p_and_eq_x_y_12567 : bool} =
    logand(x_12538, eq_x_z_12566)
  "scans.fut:17:39-73"
  let {empty_slice_12568 : bool} =
    logor(is_empty_12537, p_and_eq_x_y_12567)
  "scans.fut:17:39-73"
  let {m_12569 : i64} =
    sub64(partition_size_12543, 1i64)
  "scans.fut:17:39-73"
  let {zero_leq_i_p_m_t_s_12570 : bool} =
    sle64(0i64, m_12569)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_leq_w_12571 : bool} =
    slt64(m_12569, n_10316)
  "scans.fut:17:39-73"
  let {i_lte_j_12572 : bool} =
    sle64(0i64, partition_size_12543)
  "scans.fut:17:39-73"
  let {y_12573 : bool} =
    logand(zero_leq_i_p_m_t_s_12570, i_p_m_t_s_leq_w_12571)
  "scans.fut:17:39-73"
  let {forwards_ok_12574 : bool} =
    logand(i_lte_j_12572, y_12573)
  "scans.fut:17:39-73"
  let {ok_or_empty_12575 : bool} =
    logor(empty_slice_12568, forwards_ok_12574)
  "scans.fut:17:39-73"
  let {index_certs_12576 : unit} =
    assert(ok_or_empty_12575, {"Index [", 0i64 : i64, ":", partition_size_12543 : i64, "] out of bounds for array of shape [", n_10316 : i64, "]."})
  "scans.fut:17:39-73"
  let {tmp_12577 : [partition_size_12543]i32} =
    #{index_certs_12576}
    partition_res_12942[0i64 :+ partition_size_12543 * 1i64]
  "scans.fut:17:39-73"
  let {tmp_12578 : i64} =
    add64(partition_size_12543, partition_size_12544)
  "scans.fut:17:39-73"
  let {eq_x_z_12579 : bool} =
    eq_i64(0i64, last_offset_12541)
  "scans.fut:17:39-73"
  let {p_and_eq_x_y_12580 : bool} =
    logand(x_12538, eq_x_z_12579)
  "scans.fut:17:39-73"
  let {empty_slice_12581 : bool} =
    logor(is_empty_12537, p_and_eq_x_y_12580)
  "scans.fut:17:39-73"
  let {m_12582 : i64} =
    sub64(partition_size_12544, 1i64)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_12583 : i64} =
    add64(partition_size_12543, m_12582)
  "scans.fut:17:39-73"
  let {zero_leq_i_p_m_t_s_12584 : bool} =
    sle64(0i64, i_p_m_t_s_12583)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_leq_w_12585 : bool} =
    slt64(i_p_m_t_s_12583, n_10316)
  "scans.fut:17:39-73"
  let {i_lte_j_12586 : bool} =
    sle64(partition_size_12543, tmp_12578)
  "scans.fut:17:39-73"
  let {y_12587 : bool} =
    logand(zero_leq_i_p_m_t_s_12584, i_p_m_t_s_leq_w_12585)
  "scans.fut:17:39-73"
  let {forwards_ok_12588 : bool} =
    logand(i_lte_j_12586, y_12587)
  "scans.fut:17:39-73"
  let {ok_or_empty_12589 : bool} =
    logor(empty_slice_12581, forwards_ok_12588)
  "scans.fut:17:39-73"
  let {index_certs_12590 : unit} =
    assert(ok_or_empty_12589, {"Index [", partition_size_12543 : i64, ":", tmp_12578 : i64, "] out of bounds for array of shape [", n_10316 : i64, "]."})
  "scans.fut:17:39-73"
  let {tmp_12591 : [partition_size_12544]i32} =
    #{index_certs_12590}
    partition_res_12942[partition_size_12543 :+ partition_size_12544 * 1i64]
  "scans.fut:17:39-73"
  let {j_m_i_12592 : i64} =
    sub64(n_10316, tmp_12578)
  "scans.fut:17:39-73"
  let {empty_slice_12593 : bool} =
    eq_i64(j_m_i_12592, 0i64)
  "scans.fut:17:39-73"
  let {m_12594 : i64} =
    sub64(j_m_i_12592, 1i64)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_12595 : i64} =
    add64(tmp_12578, m_12594)
  "scans.fut:17:39-73"
  let {zero_leq_i_p_m_t_s_12596 : bool} =
    sle64(0i64, i_p_m_t_s_12595)
  "scans.fut:17:39-73"
  let {i_p_m_t_s_leq_w_12597 : bool} =
    slt64(i_p_m_t_s_12595, n_10316)
  "scans.fut:17:39-73"
  let {zero_lte_i_12598 : bool} =
    sle64(0i64, tmp_12578)
  "scans.fut:17:39-73"
  let {i_lte_j_12599 : bool} =
    sle64(tmp_12578, n_10316)
  "scans.fut:17:39-73"
  let {y_12600 : bool} =
    logand(i_p_m_t_s_leq_w_12597, zero_lte_i_12598)
  "scans.fut:17:39-73"
  let {y_12601 : bool} =
    logand(zero_leq_i_p_m_t_s_12596, y_12600)
  "scans.fut:17:39-73"
  let {forwards_ok_12602 : bool} =
    logand(i_lte_j_12599, y_12601)
  "scans.fut:17:39-73"
  let {ok_or_empty_12603 : bool} =
    logor(empty_slice_12593, forwards_ok_12602)
  "scans.fut:17:39-73"
  let {index_certs_12604 : unit} =
    assert(ok_or_empty_12603, {"Index [", tmp_12578 : i64, ":", n_10316 : i64, "] out of bounds for array of shape [", n_10316 : i64, "]."})
  "scans.fut:17:39-73"
  let {dim_match_12605 : bool} =
    eq_i64(d<{(-) ((-) n is[0]) is[1]}>_12565, j_m_i_12592)
  "scans.fut:17:39-73"
  let {empty_or_match_cert_12606 : unit} =
    assert(dim_match_12605, {"Value of (desugared) shape [", j_m_i_12592 : i64, "] cannot match shape of type \"[", d<{(-) ((-) n is[0]) is[1]}>_12565 : i64, "]i32\"."})
  "scans.fut:17:39-73"
  let {tmp_12607 : [d<{(-) ((-) n is[0]) is[1]}>_12565]i32} =
    #{index_certs_12604, empty_or_match_cert_12606}
    partition_res_12942[tmp_12578 :+ d<{(-) ((-) n is[0]) is[1]}>_12565 * 1i64]
  in {partition_size_12543, partition_size_12544, d<{(-) ((-) n is[0]) is[1]}>_12565, tmp_12577, tmp_12591, tmp_12607}
}

entry("both_ends",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_both_ends (n_10556 : i64,
                   m_10557 : i64)
  : {i64,
     *[?0]i32} = {
  "scans.fut:20:12-20"
  let {xs_12610 : [n_10556]i32} =
    apply vector_4669(n_10556)
    : {[n_10556]i32#([], [0])}
  "scans.fut:21:15-23:93"
  let {defunc_0_scan_res_12928 : [n_10556]i64,
       defunc_0_map_res_12929 : [n_10556]i64} =
    scanomap(n_10556,
             {xs_12610},
             \ {eta_p_12922 : i32}
               : {i64,
                  i64} ->
               "scans.fut:21:38-41"
               let {bool_arg0_12923 : bool} =
                 slt32(0i32, eta_p_12922)
               "scans.fut:21:26-41"
               let {bool_res_12924 : i64} =
                 btoi bool bool_arg0_12923 to i64
               in {bool_res_12924, bool_res_12924},
             {\ {eta_p_12617 : i64,
                 eta_p_12618 : i64}
               : {i64} ->
               "scans.fut:23:82-85"
               let {defunc_0_op_res_12619 : i64} =
                 add64(eta_p_12617, eta_p_12618)
               in {defunc_0_op_res_12619},
             {0i64}})
  "scans.fut:23:62-68"
  let {iota_res_12620 : [n_10556]i64} =
    iota64(n_10556, 0i64, 1i64)
  "scans.fut:23:39-42"
  let {max_arg1_12631 : i64} =
    sub64(n_10556, m_10557)
  "scans.fut:23:26-42"
  let {max_res_12632 : i64} =
    smax64(0i64, max_arg1_12631)
  "scans.fut:23:15-47"
  let {defunc_0_map_res_12633 : [max_res_12632]i32} =
    replicate([max_res_12632], 99i32)
  "scans.fut:23:6-98"
  let {scatter_res_12930 : [max_res_12632]i32} =
    scatter(n_10556,
            {iota_res_12620, defunc_0_map_res_12929, defunc_0_scan_res_12928, xs_12610},
            ([max_res_12632], 1, defunc_0_map_res_12633),
            \ {eta_p_12910 : i64,
               eta_p_12911 : i64,
               eta_p_12912 : i64,
               write_value_12913 : i32}
              : {i64,
                 i32} ->
              "scans.fut:23:50-93->scans.fut:22:27-77"
              let {cond_12914 : bool} =
                eq_i64(eta_p_12911, 1i64)
              "scans.fut:23:50-93->scans.fut:22:27-77"
              let {lifted_place_res_12915 : i64} =
                if cond_12914
                then {
                  "scans.fut:23:50-93->scans.fut:22:50-53"
                  let {lifted_place_res_t_res_12927 : i64} =
                    sub64(eta_p_12912, 1i64)
                  in {lifted_place_res_t_res_12927}
                } else {
                  "scans.fut:23:50-93->scans.fut:22:61-64"
                  let {-_lhs_12917 : i64} =
                    sub64(n_10556, 1i64)
                  "scans.fut:23:50-93->scans.fut:22:70-76"
                  let {-_rhs_12918 : i64} =
                    sub64(eta_p_12910, eta_p_12912)
                  "scans.fut:23:50-93->scans.fut:22:65-76"
                  let {lifted_place_res_f_res_12919 : i64} =
                    sub64(-_lhs_12917, -_rhs_12918)
                  in {lifted_place_res_f_res_12919}
                }
                : {i64}
              in {lifted_place_res_12915, write_value_12913})
  in {max_res_12632, scatter_res_12930}
}

entry("sorted",
      {n: i64,
       _: i64},
      {*[]i32})
  entry_sorted (n_10753 : i64,
                nameless_10754 : i64)
  : {*[n_10753]i32} = {
  "scans.fut:26:27-35"
  let {map_arg1_12610 : [n_10753]i32} =
    apply vector_4669(n_10753)
    : {[n_10753]i32#([], [0])}
  "scans.fut:26:15-35"
  let {defunc_0_map_res_12938 : [n_10753]i32} =
    map(n_10753,
        {map_arg1_12610},
        \ {eta_p_12612 : i32}
          : {i32} ->
          "scans.fut:26:19-25"
          let {lifted_lambda_res_12613 : i32} =
            add32(50i32, eta_p_12612)
          in {lifted_lambda_res_12613})
  "scans.fut:29:17-52"
  let {cond_12614 : bool} =
    eq_i64(n_10753, 0i64)
  "scans.fut:29:43-52"
  let {tmp_12615 : i64} =
    sub64(n_10753, 1i64)
  "scans.fut:30:91-97"
  let {iota_res_12616 : [n_10753]i64} =
    iota64(n_10753, 0i64, 1i64)
  "scans.fut:29:43-52"
  let {x_12617 : bool} =
    sle64(0i64, tmp_12615)
  "scans.fut:29:43-52"
  let {y_12618 : bool} =
    slt64(tmp_12615, n_10753)
  "scans.fut:29:43-52"
  let {bounds_check_12619 : bool} =
    logand(x_12617, y_12618)
  let {protect_assert_disj_12620 : bool} =
    logor(cond_12614, bounds_check_12619)
  "scans.fut:29:43-52"
  let {index_certs_12621 : unit} =
    assert(protect_assert_disj_12620, {"Index [", tmp_12615 : i64, "] out of bounds for array of shape [", n_10753 : i64, "]."})
  "scans.fut:26:3-30:114"
  let {sorted_res_12622 : [n_10753]i32} =
    loop {keys_12624 : [n_10753]i32} = {defunc_0_map_res_12938}
    for bit_12623:i32 < 7i32 do {
      "scans.fut:27:16-28:31"
      let {defunc_0_scan_res_12935 : [n_10753]i64,
           defunc_0_map_res_12936 : [n_10753]i64} =
        scanomap(n_10753,
                 {keys_12624},
                 \ {eta_p_12921 : i32}
                   : {i64,
                      i64} ->
                   "scans.fut:27:42-48"
                   let {&_lhs_12922 : i32} =
                     ashr32(eta_p_12921, bit_12623)
                   "scans.fut:27:49-52"
                   let {i32_arg0_12923 : i32} =
                     and32(1i32, &_lhs_12922)
                   "scans.fut:27:29-52"
                   let {i32_res_12924 : i64} =
                     sext i32 i32_arg0_12923 to i64
                   in {i32_res_12924, i32_res_12924},
                 {\ {eta_p_12632 : i64,
                     eta_p_12633 : i64}
                   : {i64} ->
                   "scans.fut:28:21-24"
                   let {defunc_0_op_res_12634 : i64} =
                     add64(eta_p_12632, eta_p_12633)
                   in {defunc_0_op_res_12634},
                 {0i64}})
      "scans.fut:29:17-52"
      let {zeros_12635 : i64} =
        if cond_12614
        then {0i64} else {
          "scans.fut:29:43-52"
          let {last_res_12636 : i64} =
            #{index_certs_12621}
            defunc_0_scan_res_12935[tmp_12615]
          "scans.fut:29:41-52"
          let {zeros_f_res_12637 : i64} =
            sub64(n_10753, last_res_12636)
          in {zeros_f_res_12637}
        }
        : {i64}
      "scans.fut:30:17-26"
      let {smaller_replicate_12647 : [n_10753]i32} =
        copy(keys_12624)
      "scans.fut:30:8-114"
      let {scatter_res_12937 : [n_10753]i32} =
        scatter(n_10753,
                {iota_res_12616, defunc_0_map_res_12936, defunc_0_scan_res_12935, keys_12624},
                ([n_10753], 1, smaller_replicate_12647),
                \ {eta_p_12910 : i64,
                   eta_p_12911 : i64,
                   eta_p_12912 : i64,
                   write_value_12913 : i32}
                  : {i64,
                     i32} ->
                  "scans.fut:30:47-88"
                  let {cond_12914 : bool} =
                    eq_i64(eta_p_12911, 1i64)
                  "scans.fut:30:47-88"
                  let {lifted_lambda_res_12915 : i64} =
                    if cond_12914
                    then {
                      "scans.fut:30:70-73"
                      let {-_lhs_12933 : i64} =
                        add64(zeros_12635, eta_p_12912)
                      "scans.fut:30:74-77"
                      let {lifted_lambda_res_t_res_12934 : i64} =
                        sub64(-_lhs_12933, 1i64)
                      in {lifted_lambda_res_t_res_12934}
                    } else {
                      "scans.fut:30:85-88"
                      let {lifted_lambda_res_f_res_12918 : i64} =
                        sub64(eta_p_12910, eta_p_12912)
                      in {lifted_lambda_res_f_res_12918}
                    }
                    : {i64}
                  in {lifted_lambda_res_12915, write_value_12913})
      in {scatter_res_12937}
    }
  in {sorted_res_12622}
}

entry("ranks_kept",
      {n: i64,
       _: i64},
      {*[]i64})
  entry_ranks_kept (n_10908 : i64,
                    nameless_10909 : i64)
  : {*[n_10908]i64} = {
  "scans.fut:33:45-53"
  let {map_arg1_12610 : [n_10908]i32} =
    apply vector_4669(n_10908)
    : {[n_10908]i32#([], [0])}
  "scans.fut:33:15-34:30"
  let {defunc_0_scan_res_12934 : [n_10908]i64,
       defunc_0_map_res_12935 : [n_10908]i64} =
    scanomap(n_10908,
             {map_arg1_12610},
             \ {eta_p_12928 : i32}
               : {i64,
                  i64} ->
               "scans.fut:33:38-41"
               let {bool_arg0_12929 : bool} =
                 slt32(0i32, eta_p_12928)
               "scans.fut:33:26-41"
               let {bool_res_12930 : i64} =
                 btoi bool bool_arg0_12929 to i64
               in {bool_res_12930, bool_res_12930},
             {\ {eta_p_12617 : i64,
                 eta_p_12618 : i64}
               : {i64} ->
               "scans.fut:34:19-22"
               let {defunc_0_op_res_12619 : i64} =
                 add64(eta_p_12617, eta_p_12618)
               in {defunc_0_op_res_12619},
             {0i64}})
  "scans.fut:35:15-28"
  let {defunc_0_map_res_12629 : [n_10908]i64} =
    replicate([n_10908], 0i64)
  "scans.fut:35:6-108"
  let {scatter_res_12936 : [n_10908]i64} =
    scatter(n_10908,
            {defunc_0_scan_res_12934, defunc_0_map_res_12935},
            ([n_10908], 1, defunc_0_map_res_12629),
            \ {eta_p_12918 : i64,
               eta_p_12919 : i64}
              : {i64,
                 i64} ->
              "scans.fut:35:98-103"
              let {lifted_lambda_res_12921 : i64} =
                mul64(3i64, eta_p_12918)
              "scans.fut:35:48-79"
              let {cond_12923 : bool} =
                eq_i64(eta_p_12919, 1i64)
              "scans.fut:35:48-79"
              let {lifted_lambda_res_12924 : i64} =
                if cond_12923
                then {
                  "scans.fut:35:68-71"
                  let {lifted_lambda_res_t_res_12933 : i64} =
                    sub64(eta_p_12918, 1i64)
                  in {lifted_lambda_res_t_res_12933}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12924, lifted_lambda_res_12921})
  in {scatter_res_12936}
}

entry("segments",
      {n: i64,
       m: i64},
      {*[]i8})
  entry_segments (n_11074 : i64,
                  m_11075 : i64)
  : {*[n_11074]i8} = {
  "scans.fut:38:12-20"
  let {xs_12610 : [n_11074]i32} =
    apply vector_4669(n_11074)
    : {[n_11074]i32#([], [0])}
  "scans.fut:40:59-104"
  let {iota_res_12614 : [n_11074]i64} =
    iota64(n_11074, 0i64, 1i64)
  "scans.fut:40:99-102"
  let {zero_12615 : bool} =
    eq_i64(n_11074, 0i64)
  "scans.fut:40:99-102"
  let {nonzero_12616 : bool} =
    neg_bool zero_12615
  "scans.fut:40:99-102"
  let {nonzero_cert_12617 : unit} =
    assert(nonzero_12616, {"division by zero"})
  "scans.fut:40:6-106"
  let {inpacc_13111 : bool,
       inpacc_13112 : i32,
       defunc_0_map_res_13113 : [n_11074]i8} =
    streamSeq(n_11074,
              {iota_res_12614},
              {false, 0i32},
              \ {chunk_13020 : i64,
                 inpacc_13021 : bool,
                 inpacc_13022 : i32,
                 inp_13023 : [chunk_13020]i64}
                : {bool,
                   i32,
                   [chunk_13020]i8} ->
                let {scan_13108 : [chunk_13020]bool,
                     scan_13109 : [chunk_13020]i32} =
                  scanomap(chunk_13020,
                           {inp_13023},
                           \ {eta_p_13089 : i64}
                             : {bool,
                                i32} ->
                             "scans.fut:40:78-83"
                             let {x_13090 : bool} =
                               sle64(0i64, eta_p_13089)
                             "scans.fut:40:78-83"
                             let {y_13091 : bool} =
                               slt64(eta_p_13089, n_11074)
                             "scans.fut:40:78-83"
                             let {bounds_check_13092 : bool} =
                               logand(x_13090, y_13091)
                             "scans.fut:40:78-83"
                             let {index_certs_13093 : unit} =
                               assert(bounds_check_13092, {"Index [", eta_p_13089 : i64, "] out of bounds for array of shape [", n_11074 : i64, "]."})
                             "scans.fut:40:78-83"
                             let {>_lhs_13094 : i32} =
                               #{index_certs_13093}
                               xs_12610[eta_p_13089]
                             "scans.fut:40:84-88"
                             let {tmp_13095 : bool} =
                               slt32(40i32, >_lhs_13094)
                             "scans.fut:40:95-98"
                             let {%_lhs_13096 : i64} =
                               mul64(m_11075, eta_p_13089)
                             "scans.fut:40:99-102"
                             let {tmp_13097 : i64} =
                               #{nonzero_cert_12617}
                               smod64(%_lhs_13096, n_11074)
                             "scans.fut:40:90-103"
                             let {x_13098 : bool} =
                               sle64(0i64, tmp_13097)
                             "scans.fut:40:90-103"
                             let {y_13099 : bool} =
                               slt64(tmp_13097, n_11074)
                             "scans.fut:40:90-103"
                             let {bounds_check_13100 : bool} =
                               logand(x_13098, y_13099)
                             "scans.fut:40:90-103"
                             let {index_certs_13101 : unit} =
                               assert(bounds_check_13100, {"Index [", tmp_13097 : i64, "] out of bounds for array of shape [", n_11074 : i64, "]."})
                             "scans.fut:40:90-103"
                             let {tmp_13102 : i32} =
                               #{index_certs_13101}
                               xs_12610[tmp_13097]
                             in {tmp_13095, tmp_13102},
                           {\ {eta_p_13046 : bool,
                               eta_p_13047 : i32,
                               eta_p_13048 : bool,
                               eta_p_13049 : i32}
                             : {bool,
                                i32} ->
                             "scans.fut:40:37-105"
                             let {tmp_13050 : bool} =
                               logor(eta_p_13046, eta_p_13048)
                             "scans.fut:40:37-105->scans.fut:39:37-59"
                             let {tmp_13051 : i32} =
                               if eta_p_13048
                               then {eta_p_13049} else {
                                 "scans.fut:40:37-105->scans.fut:39:56-59"
                                 let {tmp_f_res_13052 : i32} =
                                   add32(eta_p_13047, eta_p_13049)
                                 in {tmp_f_res_13052}
                               }
                               : {i32}
                             in {tmp_13050, tmp_13051},
                           {false, 0i32}})
                let {outszm1_13053 : i64} =
                  sub_nw64(chunk_13020, 1i64)
                let {empty_arr_13054 : bool} =
                  slt64(outszm1_13053, 0i64)
                let {lastel_13055 : bool,
                     lastel_13056 : i32} =
                  if empty_arr_13054
                  then {false, 0i32} else {
                    let {x_13057 : bool} =
                      scan_13108[outszm1_13053]
                    let {x_13058 : i32} =
                      scan_13109[outszm1_13053]
                    in {x_13057, x_13058}
                  }
                  : {bool,
                     i32}
                let {res_13110 : [chunk_13020]i8} =
                  map(chunk_13020,
                      {scan_13108, scan_13109},
                      \ {eta_p_13081 : bool,
                         eta_p_13082 : i32}
                        : {i8} ->
                        "scans.fut:40:37-105->scans.fut:39:37-59"
                        let {tmp_13083 : i32} =
                          if eta_p_13081
                          then {eta_p_13082} else {
                            "scans.fut:40:37-105->scans.fut:39:56-59"
                            let {tmp_f_res_13084 : i32} =
                              add32(inpacc_13022, eta_p_13082)
                            in {tmp_f_res_13084}
                          }
                          : {i32}
                        "scans.fut:40:24-34"
                        let {i32_res_13086 : i8} =
                          sext i32 tmp_13083 to i8
                        in {i32_res_13086})
                "scans.fut:40:37-105"
                let {tmp_13072 : bool} =
                  logor(inpacc_13021, lastel_13055)
                "scans.fut:40:37-105->scans.fut:39:37-59"
                let {tmp_13073 : i32} =
                  if lastel_13055
                  then {lastel_13056} else {
                    "scans.fut:40:37-105->scans.fut:39:56-59"
                    let {tmp_f_res_13074 : i32} =
                      add32(inpacc_13022, lastel_13056)
                    in {tmp_f_res_13074}
                  }
                  : {i32}
                in {tmp_13072, tmp_13073, res_13110})
  in {defunc_0_map_res_13113}
}

entry("gathered_sums",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_gathered_sums (n_11177 : i64,
                       m_11178 : i64)
  : {*[n_11177]i32} = {
  "scans.fut:42:50-58"
  let {xs_12610 : [n_11177]i32} =
    apply vector_4669(n_11177)
    : {[n_11177]i32#([], [0])}
  "scans.fut:42:74-105"
  let {iota_res_12614 : [n_11177]i64} =
    iota64(n_11177, 0i64, 1i64)
  "scans.fut:42:101-104"
  let {zero_12615 : bool} =
    eq_i64(n_11177, 0i64)
  "scans.fut:42:101-104"
  let {nonzero_12616 : bool} =
    neg_bool zero_12615
  "scans.fut:42:101-104"
  let {nonzero_cert_12617 : unit} =
    assert(nonzero_12616, {"division by zero"})
  "scans.fut:42:62-106"
  let {defunc_0_scan_res_12919 : [n_11177]i32} =
    scanomap(n_11177,
             {iota_res_12614},
             \ {eta_p_12910 : i64}
               : {i32} ->
               "scans.fut:42:97-100"
               let {%_lhs_12911 : i64} =
                 mul64(m_11178, eta_p_12910)
               "scans.fut:42:101-104"
               let {tmp_12912 : i64} =
                 #{nonzero_cert_12617}
                 smod64(%_lhs_12911, n_11177)
               "scans.fut:42:92-105"
               let {x_12913 : bool} =
                 sle64(0i64, tmp_12912)
               "scans.fut:42:92-105"
               let {y_12914 : bool} =
                 slt64(tmp_12912, n_11177)
               "scans.fut:42:92-105"
               let {bounds_check_12915 : bool} =
                 logand(x_12913, y_12914)
               "scans.fut:42:92-105"
               let {index_certs_12916 : unit} =
                 assert(bounds_check_12915, {"Index [", tmp_12912 : i64, "] out of bounds for array of shape [", n_11177 : i64, "]."})
               "scans.fut:42:92-105"
               let {lifted_lambda_res_12917 : i32} =
                 #{index_certs_12916}
                 xs_12610[tmp_12912]
               in {lifted_lambda_res_12917},
             {\ {eta_p_12629 : i32,
                 eta_p_12630 : i32}
               : {i32} ->
               "scans.fut:42:67-70"
               let {defunc_0_op_res_12631 : i32} =
                 add32(eta_p_12629, eta_p_12630)
               in {defunc_0_op_res_12631},
             {0i32}})
  in {defunc_0_scan_res_12919}
}

entry("down_columns",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_down_columns (n_11504 : i64,
                      m_11505 : i64)
  : {*[n_11504][m_11505]i32} = {
  "scans.fut:46:73-83"
  let {scan_arg2_12610 : [n_11504][m_11505]i32} =
    apply matrix_4676(n_11504, m_11505)
    : {[n_11504][m_11505]i32#([], [0])}
  "scans.fut:46:57-70"
  let {defunc_0_map_res_12611 : [m_11505]i32} =
    replicate([m_11505], 0i32)
  "scans.fut:46:40-83"
  let {defunc_0_scan_res_12910 : [n_11504][m_11505]i32} =
    scanomap(n_11504,
             {scan_arg2_12610},
             \ {x_12613 : [m_11505]i32}
               : {[m_11505]i32} ->
               {x_12613},
             {\ {eta_p_12614 : [m_11505]i32,
                 eta_p_12615 : [m_11505]i32}
               : {[m_11505]i32} ->
               "scans.fut:46:40-83"
               let {defunc_0_map_res_12909 : [m_11505]i32} =
                 map(m_11505,
                     {eta_p_12614, eta_p_12615},
                     \ {eta_p_12617 : i32,
                        eta_p_12618 : i32}
                       : {i32} ->
                       "scans.fut:46:51-54"
                       let {defunc_0_f_res_12619 : i32} =
                         add32(eta_p_12617, eta_p_12618)
                       in {defunc_0_f_res_12619})
               in {defunc_0_map_res_12909},
             {defunc_0_map_res_12611}})
  in {defunc_0_scan_res_12910}
}

entry("column_sums",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_column_sums (n_12101 : i64,
                     m_12102 : i64)
  : {*[m_12102]i32} = {
  "scans.fut:59:74-84"
  let {reduce_arg2_12610 : [n_12101][m_12102]i32} =
    apply matrix_4676(n_12101, m_12102)
    : {[n_12101][m_12102]i32#([], [0])}
  "scans.fut:59:58-71"
  let {defunc_0_map_res_12611 : [m_12102]i32} =
    replicate([m_12102], 0i32)
  "scans.fut:59:39-84"
  let {defunc_0_reduce_res_12910 : [m_12102]i32} =
    redomap(n_12101,
            {reduce_arg2_12610},
            \ {x_12613 : [m_12102]i32}
              : {[m_12102]i32} ->
              {x_12613},
            {\ {eta_p_12614 : [m_12102]i32,
                eta_p_12615 : [m_12102]i32}
              : {[m_12102]i32} ->
              "scans.fut:59:39-84"
              let {defunc_0_map_res_12909 : [m_12102]i32} =
                map(m_12102,
                    {eta_p_12614, eta_p_12615},
                    \ {eta_p_12617 : i32,
                       eta_p_12618 : i32}
                      : {i32} ->
                      "scans.fut:59:52-55"
                      let {defunc_0_f_res_12619 : i32} =
                        add32(eta_p_12617, eta_p_12618)
                      in {defunc_0_f_res_12619})
              in {defunc_0_map_res_12909},
            {defunc_0_map_res_12611}})
  in {defunc_0_reduce_res_12910}
}

entry("sums_only",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_sums_only (n_12255 : i64,
                   m_12256 : i64)
  : {*[n_12255]i32} = {
  "scans.fut:62:12-20"
  let {xs_12610 : [n_12255]i32} =
    apply vector_4669(n_12255)
    : {[n_12255]i32#([], [0])}
  "scans.fut:64:36-81"
  let {iota_res_12614 : [n_12255]i64} =
    iota64(n_12255, 0i64, 1i64)
  "scans.fut:64:76-79"
  let {zero_12615 : bool} =
    eq_i64(n_12255, 0i64)
  "scans.fut:64:76-79"
  let {nonzero_12616 : bool} =
    neg_bool zero_12615
  "scans.fut:64:76-79"
  let {nonzero_cert_12617 : unit} =
    assert(nonzero_12616, {"division by zero"})
  "scans.fut:64:14-82"
  let {defunc_0_scan_res_12927 : [n_12255]bool,
       defunc_0_scan_res_12928 : [n_12255]i32} =
    scanomap(n_12255,
             {iota_res_12614},
             \ {eta_p_12911 : i64}
               : {bool,
                  i32} ->
               "scans.fut:64:55-60"
               let {x_12912 : bool} =
                 sle64(0i64, eta_p_12911)
               "scans.fut:64:55-60"
               let {y_12913 : bool} =
                 slt64(eta_p_12911, n_12255)
               "scans.fut:64:55-60"
               let {bounds_check_12914 : bool} =
                 logand(x_12912, y_12913)
               "scans.fut:64:55-60"
               let {index_certs_12915 : unit} =
                 assert(bounds_check_12914, {"Index [", eta_p_12911 : i64, "] out of bounds for array of shape [", n_12255 : i64, "]."})
               "scans.fut:64:55-60"
               let {>_lhs_12916 : i32} =
                 #{index_certs_12915}
                 xs_12610[eta_p_12911]
               "scans.fut:64:61-65"
               let {tmp_12917 : bool} =
                 slt32(40i32, >_lhs_12916)
               "scans.fut:64:72-75"
               let {%_lhs_12918 : i64} =
                 mul64(m_12256, eta_p_12911)
               "scans.fut:64:76-79"
               let {tmp_12919 : i64} =
                 #{nonzero_cert_12617}
                 smod64(%_lhs_12918, n_12255)
               "scans.fut:64:67-80"
               let {x_12920 : bool} =
                 sle64(0i64, tmp_12919)
               "scans.fut:64:67-80"
               let {y_12921 : bool} =
                 slt64(tmp_12919, n_12255)
               "scans.fut:64:67-80"
               let {bounds_check_12922 : bool} =
                 logand(x_12920, y_12921)
               "scans.fut:64:67-80"
               let {index_certs_12923 : unit} =
                 assert(bounds_check_12922, {"Index [", tmp_12919 : i64, "] out of bounds for array of shape [", n_12255 : i64, "]."})
               "scans.fut:64:67-80"
               let {tmp_12924 : i32} =
                 #{index_certs_12923}
                 xs_12610[tmp_12919]
               in {tmp_12917, tmp_12924},
             {\ {eta_p_12638 : bool,
                 eta_p_12639 : i32,
                 eta_p_12640 : bool,
                 eta_p_12641 : i32}
               : {bool,
                  i32} ->
               "scans.fut:64:14-82"
               let {tmp_12642 : bool} =
                 logor(eta_p_12638, eta_p_12640)
               "scans.fut:64:14-82->scans.fut:63:37-59"
               let {tmp_12643 : i32} =
                 if eta_p_12640
                 then {eta_p_12641} else {
                   "scans.fut:64:14-82->scans.fut:63:56-59"
                   let {tmp_f_res_12644 : i32} =
                     add32(eta_p_12639, eta_p_12641)
                   in {tmp_f_res_12644}
                 }
                 : {i32}
               in {tmp_12642, tmp_12643},
             {false, 0i32}})
  in {defunc_0_scan_res_12928}
}

entry("every_width",
      {n: i64,
       m: i64},
      {[]i8,
       []i16,
       []i32,
       []f64,
       []bool})
  entry_every_width (n_9796 : i64,
                     m_9797 : i64)
  : {i64,
     [?0]i8#([], [1, 2, 3, 4, 5]),
     [?0]i16#([], [1, 2, 3, 4, 5]),
     [?0]i32#([], [1, 2, 3, 4, 5]),
     [?0]f64#([], [1, 2, 3, 4, 5]),
     [?0]bool#([], [1, 2, 3, 4, 5])} = {
  "scans.fut:9:12-20"
  let {xs_12708 : [n_9796]i32} =
    apply vector_4669(n_9796)
    : {[n_9796]i32#([], [0])}
  "scans.fut:10:28-93"
  let {defunc_0_map_res_12965 : [n_9796]i8,
       defunc_0_map_res_12966 : [n_9796]i16,
       defunc_0_map_res_12967 : [n_9796]f64,
       defunc_0_map_res_12968 : [n_9796]bool} =
    map(n_9796,
        {xs_12708},
        \ {eta_p_12947 : i32}
          : {i8,
             i16,
             f64,
             bool} ->
          "scans.fut:10:85-90"
          let {lifted_lambda_res_12951 : bool} =
            slt32(9i32, eta_p_12947)
          "scans.fut:10:68-75"
          let {i32_res_12953 : f64} =
            sitofp i32 eta_p_12947 to f64
          "scans.fut:10:48-55"
          let {i32_res_12956 : i16} =
            sext i32 eta_p_12947 to i16
          "scans.fut:10:32-38"
          let {i32_res_12960 : i8} =
            sext i32 eta_p_12947 to i8
          in {i32_res_12960, i32_res_12956, i32_res_12953, lifted_lambda_res_12951})
  "scans.fut:10:14-94"
  let {opaque_res_12740 : [n_9796]i8} =
    opaque(defunc_0_map_res_12965)
  "scans.fut:10:14-94"
  let {opaque_res_12741 : [n_9796]i16} =
    opaque(defunc_0_map_res_12966)
  "scans.fut:10:14-94"
  let {opaque_res_12742 : [n_9796]i32} =
    opaque(xs_12708)
  "scans.fut:10:14-94"
  let {opaque_res_12743 : [n_9796]f64} =
    opaque(defunc_0_map_res_12967)
  "scans.fut:10:14-94"
  let {opaque_res_12744 : [n_9796]bool} =
    opaque(defunc_0_map_res_12968)
  "scans.fut:11:14-53"
  let {defunc_0_scan_res_12969 : [n_9796]i64,
       defunc_0_map_res_12970 : [n_9796]i64} =
    scanomap(n_9796,
             {opaque_res_12742},
             \ {eta_p_12922 : i32}
               : {i64,
                  i64} ->
               "scans.fut:11:30-43"
               let {i32_res_12923 : i64} =
                 sext i32 eta_p_12922 to i64
               "scans.fut:11:44-47"
               let {lifted_lambda_res_12924 : bool} =
                 slt64(m_9797, i32_res_12923)
               "scans.fut:11:14-53"
               let {defunc_0_f_res_12925 : i64} =
                 btoi bool lifted_lambda_res_12924 to i64
               in {defunc_0_f_res_12925, defunc_0_f_res_12925},
             {\ {eta_p_12752 : i64,
                 eta_p_12753 : i64}
               : {i64} ->
               "scans.fut:11:14-53"
               let {defunc_0_op_res_12754 : i64} =
                 add64(eta_p_12752, eta_p_12753)
               in {defunc_0_op_res_12754},
             {0i64}})
  "scans.fut:11:14-53"
  let {cond_12755 : bool} =
    eq_i64(n_9796, 0i64)
  "scans.fut:11:14-53"
  let {x_12756 : bool} =
    neg_bool cond_12755
  "scans.fut:11:14-53"
  let {tmp_12757 : i64} =
    sub64(n_9796, 1i64)
  "scans.fut:11:14-53"
  let {x_12758 : bool} =
    sle64(0i64, tmp_12757)
  "scans.fut:11:14-53"
  let {y_12759 : bool} =
    slt64(tmp_12757, n_9796)
  "scans.fut:11:14-53"
  let {bounds_check_12760 : bool} =
    logand(x_12758, y_12759)
  "scans.fut:11:14-53"
  let {protect_assert_disj_12761 : bool} =
    logor(cond_12755, bounds_check_12760)
  "scans.fut:11:14-53"
  let {index_certs_12762 : unit} =
    assert(protect_assert_disj_12761, {"Index [", tmp_12757 : i64, "] out of bounds for array of shape [", n_9796 : i64, "]."})
  "scans.fut:11:14-53"
  let {m_f_res_12763 : i64} =
    #{index_certs_12762}
    if <fallback> x_12756
    then {
      "scans.fut:11:14-53"
      let {x_12963 : i64} =
        defunc_0_scan_res_12969[tmp_12757]
      in {x_12963}
    } else {0i64}
    : {i64}
  "scans.fut:11:14-53"
  let {m_12765 : i64} =
    if cond_12755
    then {0i64} else {m_f_res_12763}
    : {i64}
  "scans.fut:11:14-53"
  let {scatter_arg_12776 : [m_12765]bool} =
    scratch(bool, m_12765)
  "scans.fut:11:14-53"
  let {scatter_arg_12775 : [m_12765]f64} =
    scratch(f64, m_12765)
  "scans.fut:11:14-53"
  let {scatter_arg_12774 : [m_12765]i32} =
    scratch(i32, m_12765)
  "scans.fut:11:14-53"
  let {scatter_arg_12773 : [m_12765]i16} =
    scratch(i16, m_12765)
  "scans.fut:11:14-53"
  let {scatter_arg_12772 : [m_12765]i8} =
    scratch(i8, m_12765)
  "scans.fut:11:14-53"
  let {scatter_res_12971 : [m_12765]i8,
       scatter_res_12972 : [m_12765]i16,
       scatter_res_12973 : [m_12765]i32,
       scatter_res_12974 : [m_12765]f64,
       scatter_res_12975 : [m_12765]bool} =
    scatter(n_9796,
            {defunc_0_map_res_12970, defunc_0_scan_res_12969, opaque_res_12740, opaque_res_12741, opaque_res_12742, opaque_res_12743, opaque_res_12744},
            ([m_12765], 1, scatter_arg_12772), ([m_12765], 1, scatter_arg_12773), ([m_12765], 1, scatter_arg_12774), ([m_12765], 1, scatter_arg_12775), ([m_12765], 1, scatter_arg_12776),
            \ {eta_p_12910 : i64,
               eta_p_12911 : i64,
               write_value_12912 : i8,
               write_value_12913 : i16,
               write_value_12914 : i32,
               write_value_12915 : f64,
               write_value_12916 : bool}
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
              let {cond_12917 : bool} =
                eq_i64(eta_p_12910, 1i64)
              "scans.fut:11:14-53"
              let {lifted_lambda_res_12918 : i64} =
                if cond_12917
                then {
                  "scans.fut:11:14-53"
                  let {lifted_lambda_res_t_res_12964 : i64} =
                    sub64(eta_p_12911, 1i64)
                  in {lifted_lambda_res_t_res_12964}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12918, lifted_lambda_res_12918, lifted_lambda_res_12918, lifted_lambda_res_12918, lifted_lambda_res_12918, write_value_12912, write_value_12913, write_value_12914, write_value_12915, write_value_12916})
  in {m_12765, scatter_res_12971, scatter_res_12972, scatter_res_12973, scatter_res_12974, scatter_res_12975}
}

entry("looked_up",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_looked_up (n_10044 : i64,
                   m_10045 : i64)
  : {i64,
     *[?0]i64} = {
  "scans.fut:14:12-20"
  let {xs_12708 : [n_10044]i32} =
    apply vector_4669(n_10044)
    : {[n_10044]i32#([], [0])}
  "scans.fut:15:56-62"
  let {iota_res_12712 : [n_10044]i64} =
    iota64(n_10044, 0i64, 1i64)
  "scans.fut:15:29-32"
  let {zero_12713 : bool} =
    eq_i64(n_10044, 0i64)
  "scans.fut:15:29-32"
  let {nonzero_12714 : bool} =
    neg_bool zero_12713
  "scans.fut:15:29-32"
  let {nonzero_cert_12715 : unit} =
    assert(nonzero_12714, {"division by zero"})
  "scans.fut:15:37-43"
  let {+_rhs_12716 : i64} =
    sdiv64(m_10045, 1000i64)
  "scans.fut:15:6-62"
  let {defunc_0_scan_res_12935 : [n_10044]i64,
       defunc_0_map_res_12936 : [n_10044]i64} =
    scanomap(n_10044,
             {iota_res_12712},
             \ {eta_p_12918 : i64}
               : {i64,
                  i64} ->
               "scans.fut:15:25-28"
               let {%_lhs_12919 : i64} =
                 mul64(m_10045, eta_p_12918)
               "scans.fut:15:29-32"
               let {+_lhs_12920 : i64} =
                 #{nonzero_cert_12715}
                 smod64(%_lhs_12919, n_10044)
               "scans.fut:15:33-43"
               let {%_lhs_12921 : i64} =
                 add64(+_rhs_12716, +_lhs_12920)
               "scans.fut:15:20-44"
               let {x_12922 : bool} =
                 sle64(0i64, %_lhs_12921)
               "scans.fut:15:20-44"
               let {y_12923 : bool} =
                 slt64(%_lhs_12921, n_10044)
               "scans.fut:15:20-44"
               let {bounds_check_12924 : bool} =
                 logand(x_12922, y_12923)
               "scans.fut:15:20-44"
               let {index_certs_12925 : unit} =
                 assert(bounds_check_12924, {"Index [", %_lhs_12921 : i64, "] out of bounds for array of shape [", n_10044 : i64, "]."})
               "scans.fut:15:20-44"
               let {%_lhs_12926 : i32} =
                 #{index_certs_12925}
                 xs_12708[%_lhs_12921]
               "scans.fut:15:45-48"
               let {==_lhs_12927 : i32} =
                 smod32(%_lhs_12926, 3i32)
               "scans.fut:15:49-53"
               let {lifted_lambda_res_12928 : bool} =
                 eq_i32(==_lhs_12927, 0i32)
               "scans.fut:15:6-62"
               let {defunc_0_f_res_12929 : i64} =
                 btoi bool lifted_lambda_res_12928 to i64
               in {defunc_0_f_res_12929, defunc_0_f_res_12929},
             {\ {eta_p_12732 : i64,
                 eta_p_12733 : i64}
               : {i64} ->
               "scans.fut:15:6-62"
               let {defunc_0_op_res_12734 : i64} =
                 add64(eta_p_12732, eta_p_12733)
               in {defunc_0_op_res_12734},
             {0i64}})
  "scans.fut:15:6-62"
  let {tmp_12735 : i64} =
    sub64(n_10044, 1i64)
  "scans.fut:15:6-62"
  let {x_12736 : bool} =
    sle64(0i64, tmp_12735)
  "scans.fut:15:6-62"
  let {y_12737 : bool} =
    slt64(tmp_12735, n_10044)
  "scans.fut:15:6-62"
  let {bounds_check_12738 : bool} =
    logand(x_12736, y_12737)
  "scans.fut:15:6-62"
  let {protect_assert_disj_12739 : bool} =
    logor(zero_12713, bounds_check_12738)
  "scans.fut:15:6-62"
  let {index_certs_12740 : unit} =
    assert(protect_assert_disj_12739, {"Index [", tmp_12735 : i64, "] out of bounds for array of shape [", n_10044 : i64, "]."})
  "scans.fut:15:6-62"
  let {m_f_res_12741 : i64} =
    #{index_certs_12740}
    if <fallback> nonzero_12714
    then {
      "scans.fut:15:6-62"
      let {x_12933 : i64} =
        defunc_0_scan_res_12935[tmp_12735]
      in {x_12933}
    } else {0i64}
    : {i64}
  "scans.fut:15:6-62"
  let {m_12743 : i64} =
    if zero_12713
    then {0i64} else {m_f_res_12741}
    : {i64}
  "scans.fut:15:6-62"
  let {scatter_arg_12750 : [m_12743]i64} =
    scratch(i64, m_12743)
  "scans.fut:15:6-62"
  let {scatter_res_12937 : [m_12743]i64} =
    scatter(n_10044,
            {defunc_0_map_res_12936, defunc_0_scan_res_12935, iota_res_12712},
            ([m_12743], 1, scatter_arg_12750),
            \ {eta_p_12910 : i64,
               eta_p_12911 : i64,
               write_value_12912 : i64}
              : {i64,
                 i64} ->
              "scans.fut:15:6-62"
              let {cond_12913 : bool} =
                eq_i64(eta_p_12910, 1i64)
              "scans.fut:15:6-62"
              let {lifted_lambda_res_12914 : i64} =
                if cond_12913
                then {
                  "scans.fut:15:6-62"
                  let {lifted_lambda_res_t_res_12934 : i64} =
                    sub64(eta_p_12911, 1i64)
                  in {lifted_lambda_res_t_res_12934}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12914, write_value_12912})
  in {m_12743, scatter_res_12937}
}

entry("flat_rows",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_flat_rows (n_11657 : i64,
                   m_11658 : i64)
  : {i64,
     *[?0]i32} = {
  "scans.fut:50:16-21"
  let {d<{(*) n m}>_12708 : i64} =
    mul64(n_11657, m_11658)
  "scans.fut:49:55-61"
  let {d<{(+) 50 m}>_12709 : i64} =
    add64(50i64, m_11658)
  "scans.fut:49:36-44"
  let {map_arg1_12710 : [n_11657]i32} =
    apply vector_4669(n_11657)
    : {[n_11657]i32#([], [0])}
  "scans.fut:49:23-44"
  let {defunc_0_map_res_12909 : [n_11657]i32} =
    map(n_11657,
        {map_arg1_12710},
        \ {eta_p_12712 : i32}
          : {i32} ->
          "scans.fut:49:27-34"
          let {abs_res_12713 : i32} =
            abs32 eta_p_12712
          in {abs_res_12713})
  "scans.fut:49:47-61"
  let {tmp_12714 : [d<{(+) 50 m}>_12709]i32} =
    apply vector_4669(d<{(+) 50 m}>_12709)
    : {[d<{(+) 50 m}>_12709]i32#([], [0])}
  "scans.fut:50:6-87"
  let {bounds_invalid_upwards_12715 : bool} =
    slt64(d<{(*) n m}>_12708, 0i64)
  "scans.fut:50:6-87"
  let {valid_12716 : bool} =
    neg_bool bounds_invalid_upwards_12715
  "scans.fut:50:6-87"
  let {range_valid_c_12717 : unit} =
    assert(valid_12716, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) n m}>_12708 : i64, " is invalid."})
  "scans.fut:50:6-87"
  let {iota_res_12718 : [d<{(*) n m}>_12708]i64} =
    #{range_valid_c_12717}
    iota64(d<{(*) n m}>_12708, 0i64, 1i64)
  "scans.fut:50:52-61"
  let {i64_res_12719 : i32} =
    sext i64 m_11658 to i32
  "scans.fut:50:50-61"
  let {zero_12720 : bool} =
    eq_i32(i64_res_12719, 0i32)
  "scans.fut:50:50-61"
  let {nonzero_12721 : bool} =
    neg_bool zero_12720
  "scans.fut:50:50-61"
  let {nonzero_cert_12722 : unit} =
    assert(nonzero_12721, {"division by zero"})
  "scans.fut:50:6-87"
  let {defunc_0_map_res_12910 : [d<{(*) n m}>_12708]i32} =
    map(d<{(*) n m}>_12708,
        {iota_res_12718},
        \ {eta_p_12724 : i64}
          : {i32} ->
          "scans.fut:50:40-49"
          let {i64_res_12725 : i32} =
            sext i64 eta_p_12724 to i32
          "scans.fut:50:50-61"
          let {+_lhs_12726 : i32} =
            #{nonzero_cert_12722}
            sdiv32(i64_res_12725, i64_res_12719)
          "scans.fut:50:33-62"
          let {+_lhs_12727 : i64} =
            sext i32 +_lhs_12726 to i64
          "scans.fut:50:33-62"
          let {x_12728 : bool} =
            sle64(0i64, +_lhs_12727)
          "scans.fut:50:33-62"
          let {y_12729 : bool} =
            slt64(+_lhs_12727, n_11657)
          "scans.fut:50:33-62"
          let {bounds_check_12730 : bool} =
            logand(x_12728, y_12729)
          "scans.fut:50:33-62"
          let {index_certs_12731 : unit} =
            assert(bounds_check_12730, {"Index [", +_lhs_12727 : i64, "] out of bounds for array of shape [", n_11657 : i64, "]."})
          "scans.fut:50:33-62"
          let {+_lhs_12732 : i32} =
            #{index_certs_12731}
            defunc_0_map_res_12909[+_lhs_12727]
          "scans.fut:50:75-86"
          let {+_rhs_12733 : i32} =
            #{nonzero_cert_12722}
            smod32(i64_res_12725, i64_res_12719)
          "scans.fut:50:63-86"
          let {tmp_12734 : i32} =
            add32(+_lhs_12732, +_rhs_12733)
          "scans.fut:50:30-87"
          let {tmp_12735 : i64} =
            sext i32 tmp_12734 to i64
          "scans.fut:50:30-87"
          let {x_12736 : bool} =
            sle64(0i64, tmp_12735)
          "scans.fut:50:30-87"
          let {y_12737 : bool} =
            slt64(tmp_12735, d<{(+) 50 m}>_12709)
          "scans.fut:50:30-87"
          let {bounds_check_12738 : bool} =
            logand(x_12736, y_12737)
          "scans.fut:50:30-87"
          let {index_certs_12739 : unit} =
            assert(bounds_check_12738, {"Index [", tmp_12735 : i64, "] out of bounds for array of shape [", d<{(+) 50 m}>_12709 : i64, "]."})
          "scans.fut:50:30-87"
          let {lifted_lambda_res_12740 : i32} =
            #{index_certs_12739}
            tmp_12714[tmp_12735]
          in {lifted_lambda_res_12740})
  in {d<{(*) n m}>_12708, defunc_0_map_res_12910}
}

entry("padded_rows",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_padded_rows (n_12027 : i64,
                     m_12028 : i64)
  : {i64,
     *[?0]i64} = {
  "scans.fut:57:68-73"
  let {d<{(*) n m}>_12708 : i64} =
    mul64(n_12027, m_12028)
  "scans.fut:55:17-25"
  let {lengths_12709 : [n_12027]i32} =
    apply vector_4669(n_12027)
    : {[n_12027]i32#([], [0])}
  "scans.fut:57:62-73"
  let {bounds_invalid_upwards_12710 : bool} =
    slt64(d<{(*) n m}>_12708, 0i64)
  "scans.fut:57:62-73"
  let {valid_12711 : bool} =
    neg_bool bounds_invalid_upwards_12710
  "scans.fut:57:62-73"
  let {range_valid_c_12712 : unit} =
    assert(valid_12711, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) n m}>_12708 : i64, " is invalid."})
  "scans.fut:57:62-73"
  let {iota_res_12713 : [d<{(*) n m}>_12708]i64} =
    #{range_valid_c_12712}
    iota64(d<{(*) n m}>_12708, 0i64, 1i64)
  "scans.fut:57:37-45->scans.fut:56:32-41"
  let {i64_res_12718 : i32} =
    sext i64 m_12028 to i32
  "scans.fut:57:37-45->scans.fut:56:30-41"
  let {zero_12719 : bool} =
    eq_i32(i64_res_12718, 0i32)
  "scans.fut:57:37-45->scans.fut:56:30-41"
  let {nonzero_12720 : bool} =
    neg_bool zero_12719
  "scans.fut:57:37-45->scans.fut:56:30-41"
  let {nonzero_cert_12721 : unit} =
    assert(nonzero_12720, {"division by zero"})
  "scans.fut:57:15-34"
  let {defunc_0_map_res_12738 : [d<{(*) n m}>_12708]i64} =
    replicate([d<{(*) n m}>_12708], 0i64)
  "scans.fut:57:6-74"
  let {scatter_res_12933 : [d<{(*) n m}>_12708]i64} =
    scatter(d<{(*) n m}>_12708,
            {iota_res_12713},
            ([d<{(*) n m}>_12708], 1, defunc_0_map_res_12738),
            \ {eta_p_12910 : i64}
              : {i64,
                 i64} ->
              "scans.fut:57:37-45->scans.fut:56:20-29"
              let {i64_res_12912 : i32} =
                sext i64 eta_p_12910 to i32
              "scans.fut:57:37-45->scans.fut:56:30-41"
              let {<_lhs_12913 : i32} =
                #{nonzero_cert_12721}
                smod32(i64_res_12912, i64_res_12718)
              "scans.fut:57:37-45->scans.fut:56:62-73"
              let {<_rhs_12914 : i32} =
                #{nonzero_cert_12721}
                sdiv32(i64_res_12912, i64_res_12718)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {<_rhs_12915 : i64} =
                sext i32 <_rhs_12914 to i64
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {x_12916 : bool} =
                sle64(0i64, <_rhs_12915)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {y_12917 : bool} =
                slt64(<_rhs_12915, n_12027)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {bounds_check_12918 : bool} =
                logand(x_12916, y_12917)
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {index_certs_12919 : unit} =
                assert(bounds_check_12918, {"Index [", <_rhs_12915 : i64, "] out of bounds for array of shape [", n_12027 : i64, "]."})
              "scans.fut:57:37-45->scans.fut:56:44-74"
              let {<_rhs_12920 : i32} =
                #{index_certs_12919}
                lengths_12709[<_rhs_12915]
              "scans.fut:57:37-45->scans.fut:56:17-101"
              let {cond_12921 : bool} =
                slt32(<_lhs_12913, <_rhs_12920)
              "scans.fut:57:37-45->scans.fut:56:17-101"
              let {lifted_place_res_12922 : i64} =
                if cond_12921
                then {
                  "scans.fut:57:37-45->scans.fut:56:82-85"
                  let {-_lhs_12930 : i64} =
                    mul64(n_12027, m_12028)
                  "scans.fut:57:37-45->scans.fut:56:86-89"
                  let {-_lhs_12931 : i64} =
                    sub64(-_lhs_12930, 1i64)
                  "scans.fut:57:37-45->scans.fut:56:90-93"
                  let {lifted_place_res_t_res_12932 : i64} =
                    sub64(-_lhs_12931, eta_p_12910)
                  in {lifted_place_res_t_res_12932}
                } else {-1i64}
                : {i64}
              in {lifted_place_res_12922, eta_p_12910})
  in {d<{(*) n m}>_12708, scatter_res_12933}
}

entry("along_rows",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_along_rows (n_11431 : i64,
                    m_11432 : i64)
  : {*[n_11431][m_11432]i32} = {
  "scans.fut:44:83-93"
  let {map_arg1_12807 : [n_11431][m_11432]i32} =
    apply matrix_4676(n_11431, m_11432)
    : {[n_11431][m_11432]i32#([], [0])}
  "scans.fut:44:38-93"
  let {defunc_0_map_res_pretr_12978 : [n_11431][m_11432]i32} =
    map(n_11431,
        {map_arg1_12807},
        \ {eta_p_12811 : [m_11432]i32}
          : {[m_11432]i32} ->
          "scans.fut:44:51-79"
          let {inpacc_12976 : i32,
               defunc_0_map_res_12977 : [m_11432]i32} =
            streamSeq(m_11432,
                      {eta_p_12811},
                      {0i32},
                      \ {chunk_12937 : i64,
                         inpacc_12938 : i32,
                         inp_12939 : [chunk_12937]i32}
                        : {i32,
                           [chunk_12937]i32} ->
                        let {scan_12974 : [chunk_12937]i32} =
                          scanomap(chunk_12937,
                                   {inp_12939},
                                   \ {x_12942 : i32}
                                     : {i32} ->
                                     {x_12942},
                                   {\ {eta_p_12943 : i32,
                                       eta_p_12944 : i32}
                                     : {i32} ->
                                     "scans.fut:44:70-73"
                                     let {defunc_0_op_res_12945 : i32} =
                                       add32(eta_p_12943, eta_p_12944)
                                     in {defunc_0_op_res_12945},
                                   {0i32}})
                        let {outszm1_12946 : i64} =
                          sub_nw64(chunk_12937, 1i64)
                        let {empty_arr_12947 : bool} =
                          slt64(outszm1_12946, 0i64)
                        let {lastel_12948 : i32} =
                          if empty_arr_12947
                          then {0i32} else {
                            let {x_12949 : i32} =
                              scan_12974[outszm1_12946]
                            in {x_12949}
                          }
                          : {i32}
                        let {res_12975 : [chunk_12937]i32} =
                          map(chunk_12937,
                              {scan_12974, inp_12939},
                              \ {eta_p_12963 : i32,
                                 eta_p_12964 : i32}
                                : {i32} ->
                                "scans.fut:44:70-73"
                                let {defunc_0_op_res_12965 : i32} =
                                  add32(inpacc_12938, eta_p_12963)
                                "scans.fut:44:56-59"
                                let {defunc_0_f_res_12967 : i32} =
                                  mul32(eta_p_12964, defunc_0_op_res_12965)
                                in {defunc_0_f_res_12967})
                        "scans.fut:44:70-73"
                        let {defunc_0_op_res_12956 : i32} =
                          add32(inpacc_12938, lastel_12948)
                        in {defunc_0_op_res_12956, res_12975})
          in {defunc_0_map_res_12977})
  in {defunc_0_map_res_pretr_12978}
}

fun
  matrix_4676 (n_11301 : i64,
               m_11302 : i64)
  : {[n_11301][m_11302]i32#([], [0])} = {
  "scans.fut:6:52-95"
  let {bounds_invalid_upwards_12835 : bool} =
    slt64(n_11301, 0i64)
  "scans.fut:6:52-95"
  let {valid_12836 : bool} =
    neg_bool bounds_invalid_upwards_12835
  "scans.fut:6:52-95"
  let {range_valid_c_12837 : unit} =
    assert(valid_12836, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11301 : i64, " is invalid."})
  "scans.fut:6:52-95"
  let {iota_res_12838 : [n_11301]i64} =
    #{range_valid_c_12837}
    iota64(n_11301, 0i64, 1i64)
  "scans.fut:6:52-95"
  let {bounds_invalid_upwards_12839 : bool} =
    slt64(m_11302, 0i64)
  "scans.fut:6:52-95"
  let {valid_12840 : bool} =
    neg_bool bounds_invalid_upwards_12839
  "scans.fut:6:52-95"
  let {range_valid_c_12841 : unit} =
    assert(valid_12840, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11302 : i64, " is invalid."})
  "scans.fut:6:52-95"
  let {iota_res_12842 : [m_11302]i64} =
    #{range_valid_c_12841}
    iota64(m_11302, 0i64, 1i64)
  "scans.fut:6:52-95"
  let {defunc_0_map_res_pretr_pretr_12910 : [n_11301][m_11302]i32} =
    map(n_11301,
        {iota_res_12838},
        \ {eta_p_12844 : i64}
          : {[m_11302]i32} ->
          "scans.fut:6:87-90"
          let {+_lhs_12845 : i64} =
            mul64(31i64, eta_p_12844)
          "scans.fut:6:52-95"
          let {defunc_0_map_res_12909 : [m_11302]i32} =
            map(m_11302,
                {iota_res_12842},
                \ {eta_p_12847 : i64}
                  : {i32} ->
                  "scans.fut:6:91-94"
                  let {noise_arg0_12848 : i64} =
                    add64(+_lhs_12845, eta_p_12847)
                  "scans.fut:6:77-94"
                  let {lifted_lambda_res_12849 : i32} =
                    apply noise_4659(noise_arg0_12848)
                    : {i32}
                  in {lifted_lambda_res_12849})
          in {defunc_0_map_res_12909})
  "scans.fut:6:44-96"
  let {opaque_res_12280 : [n_11301][m_11302]i32} =
    opaque(defunc_0_map_res_pretr_pretr_12910)
  in {opaque_res_12280}
}

entry("kept_rows",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_kept_rows (n_11915 : i64,
                   m_11916 : i64)
  : {i64,
     *[?0][m_11916]i32} = {
  "scans.fut:52:71-81"
  let {filter_arg1_12873 : [n_11915][m_11916]i32} =
    apply matrix_4676(n_11915, m_11916)
    : {[n_11915][m_11916]i32#([], [0])}
  "scans.fut:52:37-81"
  let {defunc_0_scan_res_12933 : [n_11915]i64,
       defunc_0_map_res_12934 : [n_11915]i64} =
    scanomap(n_11915,
             {filter_arg1_12873},
             \ {eta_p_12918 : [m_11916]i32}
               : {i64,
                  i64} ->
               "scans.fut:52:53-64"
               let {defunc_res_12930 : i32} =
                 redomap(m_11916,
                         {eta_p_12918},
                         \ {x_12920 : i32}
                           : {i32} ->
                           {x_12920},
                         {\ {eta_p_12921 : i32,
                             eta_p_12922 : i32}
                           : {i32} ->
                           "scans.fut:52:53-64"
                           let {+_res_12923 : i32} =
                             add32(eta_p_12921, eta_p_12922)
                           in {+_res_12923},
                         {0i32}})
               "scans.fut:52:65-68"
               let {lifted_lambda_res_12924 : bool} =
                 slt32(0i32, defunc_res_12930)
               "scans.fut:52:37-81"
               let {defunc_0_f_res_12925 : i64} =
                 btoi bool lifted_lambda_res_12924 to i64
               in {defunc_0_f_res_12925, defunc_0_f_res_12925},
             {\ {eta_p_12885 : i64,
                 eta_p_12886 : i64}
               : {i64} ->
               "scans.fut:52:37-81"
               let {defunc_0_op_res_12887 : i64} =
                 add64(eta_p_12885, eta_p_12886)
               in {defunc_0_op_res_12887},
             {0i64}})
  "scans.fut:52:37-81"
  let {cond_12888 : bool} =
    eq_i64(n_11915, 0i64)
  "scans.fut:52:37-81"
  let {x_12889 : bool} =
    neg_bool cond_12888
  "scans.fut:52:37-81"
  let {tmp_12890 : i64} =
    sub64(n_11915, 1i64)
  "scans.fut:52:37-81"
  let {x_12891 : bool} =
    sle64(0i64, tmp_12890)
  "scans.fut:52:37-81"
  let {y_12892 : bool} =
    slt64(tmp_12890, n_11915)
  "scans.fut:52:37-81"
  let {bounds_check_12893 : bool} =
    logand(x_12891, y_12892)
  "scans.fut:52:37-81"
  let {protect_assert_disj_12894 : bool} =
    logor(cond_12888, bounds_check_12893)
  "scans.fut:52:37-81"
  let {index_certs_12895 : unit} =
    assert(protect_assert_disj_12894, {"Index [", tmp_12890 : i64, "] out of bounds for array of shape [", n_11915 : i64, "]."})
  "scans.fut:52:37-81"
  let {m_f_res_12896 : i64} =
    #{index_certs_12895}
    if <fallback> x_12889
    then {
      "scans.fut:52:37-81"
      let {x_12931 : i64} =
        defunc_0_scan_res_12933[tmp_12890]
      in {x_12931}
    } else {0i64}
    : {i64}
  "scans.fut:52:37-81"
  let {m_12898 : i64} =
    if cond_12888
    then {0i64} else {m_f_res_12896}
    : {i64}
  "scans.fut:52:37-81"
  let {scatter_arg_12905 : [m_12898][m_11916]i32} =
    scratch(i32, m_12898, m_11916)
  "scans.fut:52:37-81"
  let {scatter_res_12935 : [m_12898][m_11916]i32} =
    scatter(n_11915,
            {defunc_0_map_res_12934, defunc_0_scan_res_12933, filter_arg1_12873},
            ([m_12898], 1, scatter_arg_12905),
            \ {eta_p_12910 : i64,
               eta_p_12911 : i64,
               write_value_12912 : [m_11916]i32}
              : {i64,
                 [m_11916]i32} ->
              "scans.fut:52:37-81"
              let {cond_12913 : bool} =
                eq_i64(eta_p_12910, 1i64)
              "scans.fut:52:37-81"
              let {lifted_lambda_res_12914 : i64} =
                if cond_12913
                then {
                  "scans.fut:52:37-81"
                  let {lifted_lambda_res_t_res_12932 : i64} =
                    sub64(eta_p_12911, 1i64)
                  in {lifted_lambda_res_t_res_12932}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_12914, write_value_12912})
  in {m_12898, scatter_res_12935}
}
