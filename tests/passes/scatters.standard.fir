types {

}



entry("pairs",
      {is: []i64,
       xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_pairs (d₂_7921 : i64,
               is_7922 : [d₂_7921]i64,
               xs_7923 : [d₂_7921]i32,
               ys_7924 : [d₂_7921]i64)
  : {[4i64]i32#([1, 2, 3], [0, 1]),
     [4i64]i64#([1, 2, 3], [0, 1])} = {
  "scatters.fut:7:65-83"
  let {defunc_0_map_res_10201 : [4i64]i32} =
    replicate([4i64], 0i32)
  "scatters.fut:7:65-83"
  let {defunc_0_map_res_10202 : [4i64]i64} =
    replicate([4i64], 0i64)
  "scatters.fut:7:58-98->scatters.fut:5:55-77"
  let {scatter_res_10555 : [4i64]i32,
       scatter_res_10556 : [4i64]i64} =
    scatter(d₂_7921,
            {is_7922, xs_7923, ys_7924},
            ([4i64], 1, defunc_0_map_res_10201), ([4i64], 1, defunc_0_map_res_10202),
            \ {write_index_10205 : i64,
               write_value_10206 : i32,
               write_value_10207 : i64}
              : {i64,
                 i64,
                 i32,
                 i64} ->
              {write_index_10205, write_index_10205, write_value_10206, write_value_10207})
  in {scatter_res_10555, scatter_res_10556}
}

entry("rows",
      {is: []i64,
       xss: [][]i32,
       ys: []i64},
      {[][]i32,
       []i64})
  entry_rows (d₂_8066 : i64,
              m_8067 : i64,
              is_8068 : [d₂_8066]i64,
              xss_8069 : [d₂_8066][m_8067]i32,
              ys_8070 : [d₂_8066]i64)
  : {[4i64][m_8067]i32#([2, 3, 4], [0, 1]),
     [4i64]i64#([2, 3, 4], [0, 1])} = {
  "scatters.fut:10:17-47"
  let {defunc_0_map_res_10202 : [4i64]i64} =
    replicate([4i64], 0i64)
  let {defunc_0_map_res_pretr_10203 : [4i64][m_8067]i32} =
    replicate([4i64][m_8067], 0i32)
  "scatters.fut:10:10-63->scatters.fut:5:55-77"
  let {scatter_res_10555 : [4i64][m_8067]i32,
       scatter_res_10556 : [4i64]i64} =
    scatter(d₂_8066,
            {is_8068, xss_8069, ys_8070},
            ([4i64], 1, defunc_0_map_res_pretr_10203), ([4i64], 1, defunc_0_map_res_10202),
            \ {write_index_10206 : i64,
               write_value_10207 : [m_8067]i32,
               write_value_10208 : i64}
              : {i64,
                 i64,
                 [m_8067]i32,
                 i64} ->
              {write_index_10206, write_index_10206, write_value_10207, write_value_10208})
  in {scatter_res_10555, scatter_res_10556}
}

entry("parted",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_parted (d₁_8485 : i64,
                xs_8486 : [d₁_8485]i32,
                ys_8487 : [d₁_8485]i64)
  : {i64,
     [?0]i32#([1, 2], [1, 2]),
     [?0]i64#([1, 2], [1, 2])} = {
  "scatters.fut:14:47-91"
  let {offsets_10575 : [d₁_8485]i64,
       offsets_10576 : [d₁_8485]i64,
       increments_10577 : [d₁_8485]i64} =
    scanomap(d₁_8485,
             {xs_8486},
             \ {x_10558 : i32}
               : {i64,
                  i64,
                  i64} ->
               "scatters.fut:14:71-74"
               let {==_lhs_10559 : i32} =
                 smod32(x_10558, 3i32)
               "scatters.fut:14:75-79"
               let {lifted_lambda_res_10560 : bool} =
                 eq_i32(==_lhs_10559, 0i32)
               "scatters.fut:14:47-91"
               let {cond_neg_10561 : bool} =
                 neg_bool lifted_lambda_res_10560
               "scatters.fut:14:47-91"
               let {defunc_0_lifted_p'_res_10562 : i64} =
                 btoi bool cond_neg_10561 to i64
               "scatters.fut:14:47-91"
               let {is_i_10563 : bool} =
                 eq_i64(defunc_0_lifted_p'_res_10562, 0i64)
               "scatters.fut:14:47-91"
               let {part_res_10564 : i64} =
                 btoi bool is_i_10563 to i64
               "scatters.fut:14:47-91"
               let {part_res_10565 : i64,
                    part_res_10566 : i64} =
                 if is_i_10563
                 then {0i64, 0i64} else {
                   "scatters.fut:14:47-91"
                   let {is_i_10567 : bool} =
                     eq_i64(defunc_0_lifted_p'_res_10562, 1i64)
                   "scatters.fut:14:47-91"
                   let {part_res_10568 : i64} =
                     if is_i_10567
                     then {1i64} else {2i64}
                     : {i64}
                   "scatters.fut:14:47-91"
                   let {part_res_10569 : i64} =
                     btoi bool is_i_10567 to i64
                   in {part_res_10568, part_res_10569}
                 }
                 : {i64,
                    i64}
               in {part_res_10564, part_res_10566, part_res_10565},
             {\ {x_10219 : i64,
                 x_10220 : i64,
                 y_10221 : i64,
                 y_10222 : i64}
               : {i64,
                  i64} ->
               "scatters.fut:14:47-91"
               let {z_10223 : i64} =
                 add_nw64(x_10219, y_10221)
               "scatters.fut:14:47-91"
               let {z_10224 : i64} =
                 add_nw64(x_10220, y_10222)
               in {z_10223, z_10224},
             {0i64, 0i64}})
  "scatters.fut:14:47-91"
  let {last_index_10225 : i64} =
    sub_nw64(d₁_8485, 1i64)
  "scatters.fut:14:47-91"
  let {is_empty_10226 : bool} =
    eq_i64(d₁_8485, 0i64)
  "scatters.fut:14:47-91"
  let {x_10227 : bool} =
    neg_bool is_empty_10226
  "scatters.fut:14:47-91"
  let {last_offset_10228 : i64} =
    if <fallback> x_10227
    then {
      "scatters.fut:14:47-91"
      let {x_10574 : i64} =
        offsets_10575[last_index_10225]
      in {x_10574}
    } else {0i64}
    : {i64}
  "scatters.fut:14:47-91"
  let {partition_size_10230 : i64} =
    if is_empty_10226
    then {0i64} else {last_offset_10228}
    : {i64}
  "scatters.fut:14:47-91"
  let {partition_dest_10231 : [d₁_8485]i32} =
    scratch(i32, d₁_8485)
  "scatters.fut:14:47-91"
  let {partition_dest_10232 : [d₁_8485]i64} =
    scratch(i64, d₁_8485)
  "scatters.fut:14:47-91"
  let {y_10233 : i64} =
    add_nw64(-1i64, partition_size_10230)
  "scatters.fut:14:47-91"
  let {partition_res_10578 : [d₁_8485]i32,
       partition_res_10579 : [d₁_8485]i64} =
    scatter(d₁_8485,
            {increments_10577, offsets_10575, offsets_10576, xs_8486, ys_8487},
            ([d₁_8485], 1, partition_dest_10231), ([d₁_8485], 1, partition_dest_10232),
            \ {c_10236 : i64,
               offset_10237 : i64,
               offset_10238 : i64,
               v_10239 : i32,
               v_10240 : i64}
              : {i64,
                 i64,
                 i32,
                 i64} ->
              "scatters.fut:14:47-91"
              let {is_this_one_10241 : bool} =
                eq_i64(c_10236, 0i64)
              "scatters.fut:14:47-91"
              let {is_this_one_10242 : bool} =
                eq_i64(c_10236, 1i64)
              "scatters.fut:14:47-91"
              let {this_offset_10243 : i64} =
                add_nw64(y_10233, offset_10238)
              "scatters.fut:14:47-91"
              let {total_res_10244 : i64} =
                if is_this_one_10242
                then {this_offset_10243} else {-1i64}
                : {i64}
              "scatters.fut:14:47-91"
              let {this_offset_10245 : i64} =
                add_nw64(-1i64, offset_10237)
              "scatters.fut:14:47-91"
              let {total_res_10246 : i64} =
                if is_this_one_10241
                then {this_offset_10245} else {total_res_10244}
                : {i64}
              in {total_res_10246, total_res_10246, v_10239, v_10240})
  "scatters.fut:14:47-91"
  let {j_m_i_10247 : i64} =
    sub64(d₁_8485, partition_size_10230)
  "scatters.fut:14:47-91"
  let {empty_slice_10248 : bool} =
    eq_i64(j_m_i_10247, 0i64)
  "scatters.fut:14:47-91"
  let {m_10249 : i64} =
    sub64(j_m_i_10247, 1i64)
  "scatters.fut:14:47-91"
  let {i_p_m_t_s_10250 : i64} =
    add64(partition_size_10230, m_10249)
  "scatters.fut:14:47-91"
  let {zero_leq_i_p_m_t_s_10251 : bool} =
    sle64(0i64, i_p_m_t_s_10250)
  "scatters.fut:14:47-91"
  let {i_p_m_t_s_leq_w_10252 : bool} =
    slt64(i_p_m_t_s_10250, d₁_8485)
  "scatters.fut:14:47-91"
  let {i_lte_j_10253 : bool} =
    sle64(partition_size_10230, d₁_8485)
  "scatters.fut:14:47-91"
  let {y_10254 : bool} =
    logand(zero_leq_i_p_m_t_s_10251, i_p_m_t_s_leq_w_10252)
  "scatters.fut:14:47-91"
  let {forwards_ok_10255 : bool} =
    logand(i_lte_j_10253, y_10254)
  "scatters.fut:14:47-91"
  let {ok_or_empty_10256 : bool} =
    logor(empty_slice_10248, forwards_ok_10255)
  "scatters.fut:14:47-91"
  let {index_certs_10257 : unit} =
    assert(ok_or_empty_10256, {"Index [", partition_size_10230 : i64, ":", d₁_8485 : i64, "] out of bounds for array of shape [", d₁_8485 : i64, "]."})
  "scatters.fut:14:47-91"
  let {tmp_10258 : [j_m_i_10247]i32} =
    #{index_certs_10257}
    partition_res_10578[partition_size_10230 :+ j_m_i_10247 * 1i64]
  "scatters.fut:14:47-91"
  let {tmp_10259 : [j_m_i_10247]i64} =
    #{index_certs_10257}
    partition_res_10579[partition_size_10230 :+ j_m_i_10247 * 1i64]
  "scatters.fut:14:40-95"
  let {unzip_res_10260 : [j_m_i_10247]i32} =
    copy(tmp_10258)
  "scatters.fut:14:40-95"
  let {unzip_res_10261 : [j_m_i_10247]i64} =
    copy(tmp_10259)
  in {j_m_i_10247, unzip_res_10260, unzip_res_10261}
}

entry("unselected",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_unselected (d₁_8915 : i64,
                    xs_8916 : [d₁_8915]i32,
                    ys_8917 : [d₁_8915]i64)
  : {[d₁_8915]i32#([1, 2], [0, 1]),
     [d₁_8915]i64#([1, 2], [0, 1])} = {
  "scatters.fut:25:15-58"
  let {defunc_0_scan_res_10566 : [d₁_8915]i64} =
    scanomap(d₁_8915,
             {xs_8916},
             \ {eta_p_10562 : i32}
               : {i64} ->
               "scatters.fut:25:50-53"
               let {bool_arg0_10563 : bool} =
                 slt32(2i32, eta_p_10562)
               "scatters.fut:25:38-53"
               let {bool_res_10564 : i64} =
                 btoi bool bool_arg0_10563 to i64
               in {bool_res_10564},
             {\ {eta_p_10206 : i64,
                 eta_p_10207 : i64}
               : {i64} ->
               "scatters.fut:25:20-23"
               let {defunc_0_op_res_10208 : i64} =
                 add64(eta_p_10206, eta_p_10207)
               in {defunc_0_op_res_10208},
             {0i64}})
  let {smaller_replicate_10213 : [d₁_8915]i64} =
    copy(ys_8917)
  let {smaller_replicate_10212 : [d₁_8915]i32} =
    copy(xs_8916)
  "scatters.fut:26:13-80->scatters.fut:5:55-77"
  let {scatter_res_10567 : [d₁_8915]i32,
       scatter_res_10568 : [d₁_8915]i64} =
    scatter(d₁_8915,
            {defunc_0_scan_res_10566, xs_8916, ys_8917},
            ([d₁_8915], 1, smaller_replicate_10212), ([d₁_8915], 1, smaller_replicate_10213),
            \ {eta_p_10556 : i64,
               write_value_10557 : i32,
               write_value_10558 : i64}
              : {i64,
                 i64,
                 i32,
                 i64} ->
              "scatters.fut:26:58-61"
              let {lifted_lambda_res_10559 : i64} =
                sub64(eta_p_10556, 1i64)
              in {lifted_lambda_res_10559, lifted_lambda_res_10559, write_value_10557, write_value_10558})
  in {scatter_res_10567, scatter_res_10568}
}

entry("by_digit",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_by_digit (d₁_8829 : i64,
                  xs_8830 : [d₁_8829]i32,
                  ys_8831 : [d₁_8829]i64)
  : {[d₁_8829]i32#([1, 2], [0, 1]),
     [d₁_8829]i64#([1, 2], [0, 1])} = {
  "scatters.fut:17:15-18:83"
  let {defunc_0_scan_res_10587 : [d₁_8829]i64,
       defunc_0_scan_res_10588 : [d₁_8829]i64,
       defunc_0_scan_res_10589 : [d₁_8829]i64,
       defunc_0_map_res_10590 : [d₁_8829]i64,
       defunc_0_map_res_10591 : [d₁_8829]i64,
       defunc_0_map_res_10592 : [d₁_8829]i64} =
    scanomap(d₁_8829,
             {xs_8830},
             \ {eta_p_10576 : i32}
               : {i64,
                  i64,
                  i64,
                  i64,
                  i64,
                  i64} ->
               "scatters.fut:17:39-42"
               let {==_lhs_10577 : i32} =
                 and32(3i32, eta_p_10576)
               "scatters.fut:17:43-47"
               let {bool_arg0_10578 : bool} =
                 eq_i32(==_lhs_10577, 0i32)
               "scatters.fut:17:27-47"
               let {bool_res_10579 : i64} =
                 btoi bool bool_arg0_10578 to i64
               "scatters.fut:17:66-70"
               let {bool_arg0_10580 : bool} =
                 eq_i32(==_lhs_10577, 1i32)
               "scatters.fut:17:50-70"
               let {bool_res_10581 : i64} =
                 btoi bool bool_arg0_10580 to i64
               "scatters.fut:17:89-92"
               let {bool_arg0_10582 : bool} =
                 slt32(1i32, ==_lhs_10577)
               "scatters.fut:17:73-92"
               let {bool_res_10583 : i64} =
                 btoi bool bool_arg0_10582 to i64
               in {bool_res_10579, bool_res_10581, bool_res_10583, bool_res_10579, bool_res_10581, bool_res_10583},
             {\ {eta_p_10282 : i64,
                 eta_p_10283 : i64,
                 eta_p_10284 : i64,
                 eta_p_10285 : i64,
                 eta_p_10286 : i64,
                 eta_p_10287 : i64}
               : {i64,
                  i64,
                  i64} ->
               "scatters.fut:18:48-51"
               let {tmp_10288 : i64} =
                 add64(eta_p_10282, eta_p_10285)
               "scatters.fut:18:55-58"
               let {tmp_10289 : i64} =
                 add64(eta_p_10283, eta_p_10286)
               "scatters.fut:18:62-65"
               let {tmp_10290 : i64} =
                 add64(eta_p_10284, eta_p_10287)
               in {tmp_10288, tmp_10289, tmp_10290},
             {0i64, 0i64, 0i64}})
  "scatters.fut:19:26-67"
  let {null_res_10291 : bool} =
    eq_i64(d₁_8829, 0i64)
  let {by_digit_res_10292 : i64,
       by_digit_res_10293 : i64} =
    if null_res_10291
    then {0i64, 0i64} else {
      "scatters.fut:19:57-67"
      let {tmp_10294 : i64} =
        sub64(d₁_8829, 1i64)
      "scatters.fut:19:57-67"
      let {x_10295 : bool} =
        sle64(0i64, tmp_10294)
      "scatters.fut:19:57-67"
      let {y_10296 : bool} =
        slt64(tmp_10294, d₁_8829)
      "scatters.fut:19:57-67"
      let {bounds_check_10297 : bool} =
        logand(x_10295, y_10296)
      "scatters.fut:19:57-67"
      let {index_certs_10298 : unit} =
        assert(bounds_check_10297, {"Index [", tmp_10294 : i64, "] out of bounds for array of shape [", d₁_8829 : i64, "]."})
      "scatters.fut:19:57-67"
      let {last_res_10299 : i64} =
        #{index_certs_10298}
        defunc_0_scan_res_10587[tmp_10294]
      "scatters.fut:19:57-67"
      let {last_res_10300 : i64} =
        #{index_certs_10298}
        defunc_0_scan_res_10588[tmp_10294]
      in {last_res_10299, last_res_10300}
    }
    : {i64,
       i64}
  "scatters.fut:21:39-61->scatters.fut:20:72-78"
  let {+_lhs_10301 : i64} =
    add64(by_digit_res_10292, by_digit_res_10293)
  let {smaller_replicate_10318 : [d₁_8829]i64} =
    copy(ys_8831)
  let {smaller_replicate_10317 : [d₁_8829]i32} =
    copy(xs_8830)
  "scatters.fut:21:13-73->scatters.fut:5:55-77"
  let {scatter_res_10593 : [d₁_8829]i32,
       scatter_res_10594 : [d₁_8829]i64} =
    scatter(d₁_8829,
            {defunc_0_map_res_10590, defunc_0_map_res_10591, defunc_0_map_res_10592, defunc_0_scan_res_10587, defunc_0_scan_res_10588, defunc_0_scan_res_10589, xs_8830, ys_8831},
            ([d₁_8829], 1, smaller_replicate_10317), ([d₁_8829], 1, smaller_replicate_10318),
            \ {eta_p_10556 : i64,
               eta_p_10557 : i64,
               eta_p_10558 : i64,
               eta_p_10559 : i64,
               eta_p_10560 : i64,
               eta_p_10561 : i64,
               write_value_10562 : i32,
               write_value_10563 : i64}
              : {i64,
                 i64,
                 i32,
                 i64} ->
              "scatters.fut:21:39-61->scatters.fut:20:37-40"
              let {+_lhs_10564 : i64} =
                mul64(eta_p_10556, eta_p_10559)
              "scatters.fut:21:39-61->scatters.fut:20:54-57"
              let {*_rhs_10565 : i64} =
                add64(by_digit_res_10292, eta_p_10560)
              "scatters.fut:21:39-61->scatters.fut:20:45-57"
              let {+_rhs_10566 : i64} =
                mul64(eta_p_10557, *_rhs_10565)
              "scatters.fut:21:39-61->scatters.fut:20:41-57"
              let {+_lhs_10567 : i64} =
                add64(+_lhs_10564, +_rhs_10566)
              "scatters.fut:21:39-61->scatters.fut:20:79-82"
              let {*_rhs_10568 : i64} =
                add64(+_lhs_10301, eta_p_10561)
              "scatters.fut:21:39-61->scatters.fut:20:63-82"
              let {+_rhs_10569 : i64} =
                mul64(eta_p_10558, *_rhs_10568)
              "scatters.fut:21:39-61->scatters.fut:20:59-82"
              let {-_lhs_10570 : i64} =
                add64(+_lhs_10567, +_rhs_10569)
              "scatters.fut:21:39-61->scatters.fut:20:84-87"
              let {lifted_index_res_10571 : i64} =
                sub64(-_lhs_10570, 1i64)
              in {lifted_index_res_10571, lifted_index_res_10571, write_value_10562, write_value_10563})
  in {scatter_res_10593, scatter_res_10594}
}

entry("overlapping",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_overlapping (d₁_9115 : i64,
                     xs_9116 : [d₁_9115]i32,
                     ys_9117 : [d₁_9115]i64)
  : {[d₁_9115]i32#([1, 2], [0, 1]),
     [d₁_9115]i64#([1, 2], [0, 1])} = {
  "scatters.fut:30:15-58"
  let {defunc_0_scan_res_10573 : [d₁_9115]i64} =
    scanomap(d₁_9115,
             {xs_9116},
             \ {eta_p_10567 : i32}
               : {i64} ->
               "scatters.fut:30:50-53"
               let {bool_arg0_10568 : bool} =
                 slt32(2i32, eta_p_10567)
               "scatters.fut:30:38-53"
               let {bool_res_10569 : i64} =
                 btoi bool bool_arg0_10568 to i64
               in {bool_res_10569},
             {\ {eta_p_10271 : i64,
                 eta_p_10272 : i64}
               : {i64} ->
               "scatters.fut:30:20-23"
               let {defunc_0_op_res_10273 : i64} =
                 add64(eta_p_10271, eta_p_10272)
               in {defunc_0_op_res_10273},
             {0i64}})
  "scatters.fut:32:51-61"
  let {iota_res_10274 : [d₁_9115]i64} =
    iota64(d₁_9115, 0i64, 1i64)
  let {smaller_replicate_10284 : [d₁_9115]i64} =
    copy(ys_9117)
  let {smaller_replicate_10283 : [d₁_9115]i32} =
    copy(xs_9116)
  "scatters.fut:32:13-83->scatters.fut:5:55-77"
  let {scatter_res_10574 : [d₁_9115]i32,
       scatter_res_10575 : [d₁_9115]i64} =
    scatter(d₁_9115,
            {iota_res_10274, xs_9116, defunc_0_scan_res_10573, ys_9117},
            ([d₁_9115], 1, smaller_replicate_10283), ([d₁_9115], 1, smaller_replicate_10284),
            \ {eta_p_10556 : i64,
               eta_p_10557 : i32,
               eta_p_10558 : i64,
               write_value_10559 : i64}
              : {i64,
                 i64,
                 i32,
                 i64} ->
              "scatters.fut:32:39-71->scatters.fut:31:24-60"
              let {cond_10561 : bool} =
                slt32(2i32, eta_p_10557)
              "scatters.fut:32:39-71->scatters.fut:31:24-60"
              let {lifted_index_res_10562 : i64} =
                if cond_10561
                then {
                  "scatters.fut:32:39-71->scatters.fut:31:43-46"
                  let {lifted_index_res_t_res_10572 : i64} =
                    sub64(eta_p_10558, 1i64)
                  in {lifted_index_res_t_res_10572}
                } else {
                  "scatters.fut:32:39-71->scatters.fut:31:54-60"
                  let {lifted_index_res_f_res_10564 : i64} =
                    sub64(eta_p_10556, eta_p_10558)
                  in {lifted_index_res_f_res_10564}
                }
                : {i64}
              in {lifted_index_res_10562, lifted_index_res_10562, eta_p_10557, write_value_10559})
  in {scatter_res_10574, scatter_res_10575}
}

entry("with_room",
      {xs: []i32},
      {*[]i32})
  entry_with_room (n_9238 : i64,
                   xs_9239 : [n_9238]i32)
  : {*[n_9238]i32} = {
  "scatters.fut:36:15-58"
  let {defunc_0_scan_res_10570 : [n_9238]i64} =
    scanomap(n_9238,
             {xs_9239},
             \ {eta_p_10564 : i32}
               : {i64} ->
               "scatters.fut:36:50-53"
               let {bool_arg0_10565 : bool} =
                 slt32(2i32, eta_p_10564)
               "scatters.fut:36:38-53"
               let {bool_res_10566 : i64} =
                 btoi bool bool_arg0_10565 to i64
               in {bool_res_10566},
             {\ {eta_p_10270 : i64,
                 eta_p_10271 : i64}
               : {i64} ->
               "scatters.fut:36:20-23"
               let {defunc_0_op_res_10272 : i64} =
                 add64(eta_p_10270, eta_p_10271)
               in {defunc_0_op_res_10272},
             {0i64}})
  "scatters.fut:37:6-101"
  let {place_arg_10279 : [n_9238]i32} =
    scratch(i32, n_9238)
  "scatters.fut:37:6-101->scatters.fut:5:55-77"
  let {scatter_res_10571 : [n_9238]i32} =
    scatter(n_9238,
            {xs_9239, defunc_0_scan_res_10570},
            ([n_9238], 1, place_arg_10279),
            \ {eta_p_10556 : i32,
               eta_p_10557 : i64}
              : {i64,
                 i32} ->
              "scatters.fut:37:57-87"
              let {cond_10559 : bool} =
                slt32(2i32, eta_p_10556)
              "scatters.fut:37:57-87"
              let {lifted_lambda_res_10560 : i64} =
                if cond_10559
                then {
                  "scatters.fut:37:76-79"
                  let {lifted_lambda_res_t_res_10569 : i64} =
                    sub64(eta_p_10557, 1i64)
                  in {lifted_lambda_res_t_res_10569}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_10560, eta_p_10556})
  in {scatter_res_10571}
}

entry("selected",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_selected (d₁_8293 : i64,
                  xs_8294 : [d₁_8293]i32,
                  ys_8295 : [d₁_8293]i64)
  : {i64,
     [?0]i32#([1, 2], [1, 2]),
     [?0]i64#([1, 2], [1, 2])} = {
  "scatters.fut:12:49-95"
  let {defunc_0_scan_res_10577 : [d₁_8293]i64,
       defunc_0_map_res_10578 : [d₁_8293]i64} =
    scanomap(d₁_8293,
             {xs_8294, ys_8295},
             \ {eta_p_10565 : i32,
                eta_p_10566 : i64}
               : {i64,
                  i64} ->
               "scatters.fut:12:68-83"
               let {cond_10567 : bool} =
                 slt32(2i32, eta_p_10565)
               "scatters.fut:12:79-83"
               let {lifted_lambda_res_t_res_10568 : bool} =
                 eq_i64(eta_p_10566, 4i64)
               "scatters.fut:12:79-83"
               let {lifted_lambda_res_t_res_10569 : bool} =
                 neg_bool lifted_lambda_res_t_res_10568
               "scatters.fut:12:49-95"
               let {x_10570 : bool} =
                 logand(cond_10567, lifted_lambda_res_t_res_10569)
               "scatters.fut:12:49-95"
               let {defunc_0_f_res_10571 : i64} =
                 btoi bool x_10570 to i64
               in {defunc_0_f_res_10571, defunc_0_f_res_10571},
             {\ {eta_p_10339 : i64,
                 eta_p_10340 : i64}
               : {i64} ->
               "scatters.fut:12:49-95"
               let {defunc_0_op_res_10341 : i64} =
                 add64(eta_p_10339, eta_p_10340)
               in {defunc_0_op_res_10341},
             {0i64}})
  "scatters.fut:12:49-95"
  let {cond_10342 : bool} =
    eq_i64(d₁_8293, 0i64)
  "scatters.fut:12:49-95"
  let {x_10343 : bool} =
    neg_bool cond_10342
  "scatters.fut:12:49-95"
  let {tmp_10344 : i64} =
    sub64(d₁_8293, 1i64)
  "scatters.fut:12:49-95"
  let {x_10345 : bool} =
    sle64(0i64, tmp_10344)
  "scatters.fut:12:49-95"
  let {y_10346 : bool} =
    slt64(tmp_10344, d₁_8293)
  "scatters.fut:12:49-95"
  let {bounds_check_10347 : bool} =
    logand(x_10345, y_10346)
  "scatters.fut:12:49-95"
  let {protect_assert_disj_10348 : bool} =
    logor(cond_10342, bounds_check_10347)
  "scatters.fut:12:49-95"
  let {index_certs_10349 : unit} =
    assert(protect_assert_disj_10348, {"Index [", tmp_10344 : i64, "] out of bounds for array of shape [", d₁_8293 : i64, "]."})
  "scatters.fut:12:49-95"
  let {m_f_res_10350 : i64} =
    #{index_certs_10349}
    if <fallback> x_10343
    then {
      "scatters.fut:12:49-95"
      let {x_10575 : i64} =
        defunc_0_scan_res_10577[tmp_10344]
      in {x_10575}
    } else {0i64}
    : {i64}
  "scatters.fut:12:49-95"
  let {m_10352 : i64} =
    if cond_10342
    then {0i64} else {m_f_res_10350}
    : {i64}
  "scatters.fut:12:49-95"
  let {scatter_arg_10360 : [m_10352]i64} =
    scratch(i64, m_10352)
  "scatters.fut:12:49-95"
  let {scatter_arg_10359 : [m_10352]i32} =
    scratch(i32, m_10352)
  "scatters.fut:12:49-95"
  let {scatter_res_10579 : [m_10352]i32,
       scatter_res_10580 : [m_10352]i64} =
    scatter(d₁_8293,
            {defunc_0_map_res_10578, defunc_0_scan_res_10577, xs_8294, ys_8295},
            ([m_10352], 1, scatter_arg_10359), ([m_10352], 1, scatter_arg_10360),
            \ {eta_p_10556 : i64,
               eta_p_10557 : i64,
               write_value_10558 : i32,
               write_value_10559 : i64}
              : {i64,
                 i64,
                 i32,
                 i64} ->
              "scatters.fut:12:49-95"
              let {cond_10560 : bool} =
                eq_i64(eta_p_10556, 1i64)
              "scatters.fut:12:49-95"
              let {lifted_lambda_res_10561 : i64} =
                if cond_10560
                then {
                  "scatters.fut:12:49-95"
                  let {lifted_lambda_res_t_res_10576 : i64} =
                    sub64(eta_p_10557, 1i64)
                  in {lifted_lambda_res_t_res_10576}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_10561, lifted_lambda_res_10561, write_value_10558, write_value_10559})
  in {m_10352, scatter_res_10579, scatter_res_10580}
}

entry("selected_in_rows",
      {xss: [][]i32},
      {*[]i32})
  entry_selected_in_rows (n_9474 : i64,
                          m_9475 : i64,
                          xss_9476 : [n_9474][m_9475]i32)
  : {*[n_9474]i32} = {
  "scatters.fut:40:80-95"
  let {cond_10452 : bool} =
    eq_i64(m_9475, 0i64)
  "scatters.fut:40:80-95"
  let {x_10453 : bool} =
    neg_bool cond_10452
  "scatters.fut:40:80-95"
  let {tmp_10454 : i64} =
    sub64(m_9475, 1i64)
  "scatters.fut:40:80-95"
  let {x_10455 : bool} =
    sle64(0i64, tmp_10454)
  "scatters.fut:40:80-95"
  let {y_10456 : bool} =
    slt64(tmp_10454, m_9475)
  "scatters.fut:40:80-95"
  let {bounds_check_10457 : bool} =
    logand(x_10455, y_10456)
  "scatters.fut:40:80-95"
  let {protect_assert_disj_10458 : bool} =
    logor(cond_10452, bounds_check_10457)
  "scatters.fut:40:80-95"
  let {index_certs_10459 : unit} =
    assert(protect_assert_disj_10458, {"Index [", tmp_10454 : i64, "] out of bounds for array of shape [", m_9475 : i64, "]."})
  "scatters.fut:40:42-102"
  let {defunc_0_map_res_10582 : [n_9474]i32} =
    map(n_9474,
        {xss_9476},
        \ {eta_p_10461 : [m_9475]i32}
          : {i32} ->
          "scatters.fut:40:80-95"
          let {defunc_0_scan_res_10578 : [m_9475]i64,
               defunc_0_map_res_10579 : [m_9475]i64} =
            scanomap(m_9475,
                     {eta_p_10461},
                     \ {eta_p_10564 : i32}
                       : {i64,
                          i64} ->
                       "scatters.fut:40:87-92"
                       let {lifted_lambda_res_10565 : bool} =
                         slt32(2i32, eta_p_10564)
                       "scatters.fut:40:80-95"
                       let {defunc_0_f_res_10566 : i64} =
                         btoi bool lifted_lambda_res_10565 to i64
                       in {defunc_0_f_res_10566, defunc_0_f_res_10566},
                     {\ {eta_p_10468 : i64,
                         eta_p_10469 : i64}
                       : {i64} ->
                       "scatters.fut:40:80-95"
                       let {defunc_0_op_res_10470 : i64} =
                         add64(eta_p_10468, eta_p_10469)
                       in {defunc_0_op_res_10470},
                     {0i64}})
          "scatters.fut:40:80-95"
          let {m_f_res_10471 : i64} =
            #{index_certs_10459}
            if <fallback> x_10453
            then {
              "scatters.fut:40:80-95"
              let {x_10576 : i64} =
                defunc_0_scan_res_10578[tmp_10454]
              in {x_10576}
            } else {0i64}
            : {i64}
          "scatters.fut:40:80-95"
          let {m_10473 : i64} =
            if cond_10452
            then {0i64} else {m_f_res_10471}
            : {i64}
          "scatters.fut:40:80-95"
          let {scatter_arg_10480 : [m_10473]i32} =
            scratch(i32, m_10473)
          "scatters.fut:40:80-95"
          let {scatter_res_10580 : [m_10473]i32} =
            scatter(m_9475,
                    {defunc_0_map_res_10579, defunc_0_scan_res_10578, eta_p_10461},
                    ([m_10473], 1, scatter_arg_10480),
                    \ {eta_p_10556 : i64,
                       eta_p_10557 : i64,
                       write_value_10558 : i32}
                      : {i64,
                         i32} ->
                      "scatters.fut:40:80-95"
                      let {cond_10559 : bool} =
                        eq_i64(eta_p_10556, 1i64)
                      "scatters.fut:40:80-95"
                      let {lifted_lambda_res_10560 : i64} =
                        if cond_10559
                        then {
                          "scatters.fut:40:80-95"
                          let {lifted_lambda_res_t_res_10577 : i64} =
                            sub64(eta_p_10557, 1i64)
                          in {lifted_lambda_res_t_res_10577}
                        } else {-1i64}
                        : {i64}
                      in {lifted_lambda_res_10560, write_value_10558})
          "scatters.fut:40:72-95"
          let {opaque_res_10484 : [m_10473]i32} =
            opaque(scatter_res_10580)
          "scatters.fut:40:63-96"
          let {defunc_res_10581 : i32} =
            redomap(m_10473,
                    {opaque_res_10484},
                    \ {x_10486 : i32}
                      : {i32} ->
                      {x_10486},
                    {\ {eta_p_10487 : i32,
                        eta_p_10488 : i32}
                      : {i32} ->
                      "scatters.fut:40:63-96"
                      let {+_res_10489 : i32} =
                        add32(eta_p_10487, eta_p_10488)
                      in {+_res_10489},
                    {0i32}})
          in {defunc_res_10581})
  in {defunc_0_map_res_10582}
}

entry("mixed",
      {n: i64,
       k: i64,
       rounds: i64},
      {i64})
  entry_mixed (n_9991 : i64,
               k_9992 : i64,
               rounds_9993 : i64)
  : {i64} = {
  let {loop_nonempty_10543 : bool} =
    slt64(0i64, rounds_9993)
  "scatters.fut:50:18-72"
  let {bounds_invalid_upwards_10455 : bool} =
    slt64(n_9991, 0i64)
  "scatters.fut:50:18-72"
  let {valid_10456 : bool} =
    neg_bool bounds_invalid_upwards_10455
  let {loop_not_taken_10544 : bool} =
    neg_bool loop_nonempty_10543
  let {protect_assert_disj_10545 : bool} =
    logor(valid_10456, loop_not_taken_10544)
  "scatters.fut:50:18-72"
  let {range_valid_c_10457 : unit} =
    assert(protect_assert_disj_10545, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9991 : i64, " is invalid."})
  "scatters.fut:50:18-72"
  let {iota_res_10458 : [n_9991]i64} =
    #{range_valid_c_10457}
    iota64(n_9991, 0i64, 1i64)
  "scatters.fut:51:78-83"
  let {zero_10471 : bool} =
    eq_i64(k_9992, 0i64)
  "scatters.fut:51:78-83"
  let {nonzero_10472 : bool} =
    neg_bool zero_10471
  let {protect_assert_disj_10547 : bool} =
    logor(nonzero_10472, loop_not_taken_10544)
  "scatters.fut:51:78-83"
  let {nonzero_cert_10473 : unit} =
    assert(protect_assert_disj_10547, {"division by zero"})
  "scatters.fut:48:3-52:90"
  let {mixed_res_10452 : i64} =
    loop {count_10454 : i64} = {0i64}
    for round_10453:i64 < rounds_9993 do {
      let {defunc_0_map_res_pretr_10478 : [k_9992][3i64]i64} =
        replicate([k_9992][3i64], 0i64)
      "scatters.fut:51:34-64"
      let {defunc_0_map_res_10477 : [k_9992]i64} =
        replicate([k_9992], 0i64)
      "scatters.fut:51:27-91->scatters.fut:5:55-77"
      let {scatter_res_10586 : [k_9992][3i64]i64,
           scatter_res_10587 : [k_9992]i64} =
        scatter(n_9991,
                {iota_res_10458},
                ([k_9992], 1, defunc_0_map_res_pretr_10478), ([k_9992], 1, defunc_0_map_res_10477),
                \ {eta_p_10575 : i64}
                  : {i64,
                     i64,
                     [3i64]i64,
                     i64} ->
                  "scatters.fut:50:52-59"
                  let {replicate_arg1_10577 : i64} =
                    add64(round_10453, eta_p_10575)
                  "scatters.fut:50:37-59"
                  let {defunc_0_map_res_10578 : [3i64]i64} =
                    replicate([3i64], replicate_arg1_10577)
                  "scatters.fut:51:78-83"
                  let {lifted_lambda_res_10581 : i64} =
                    #{nonzero_cert_10473}
                    smod64(eta_p_10575, k_9992)
                  in {lifted_lambda_res_10581, lifted_lambda_res_10581, defunc_0_map_res_10578, replicate_arg1_10577})
      "scatters.fut:51:19-91"
      let {opaque_res_10484 : [k_9992][3i64]i64} =
        opaque(scatter_res_10586)
      "scatters.fut:51:19-91"
      let {opaque_res_10485 : [k_9992]i64} =
        opaque(scatter_res_10587)
      "scatters.fut:51:57-52:89"
      let {defunc_res_10588 : i64} =
        redomap(k_9992,
                {opaque_res_10485, opaque_res_10484},
                \ {eta_p_10556 : i64,
                   as_transformed_row_10557 : [3i64]i64}
                  : {i64} ->
                  "scatters.fut:52:53-59"
                  let {!=_lhs_10558 : i64} =
                    as_transformed_row_10557[0i64]
                  "scatters.fut:52:53-79"
                  let {cond_10559 : bool} =
                    eq_i64(!=_lhs_10558, eta_p_10556)
                  "scatters.fut:52:53-79"
                  let {cond_10560 : bool} =
                    neg_bool cond_10559
                  "scatters.fut:52:53-79"
                  let {bool_arg0_10561 : bool} =
                    if cond_10560
                    then {true} else {
                      "scatters.fut:52:68-74"
                      let {!=_lhs_10562 : i64} =
                        as_transformed_row_10557[2i64]
                      "scatters.fut:52:75-79"
                      let {bool_arg0_f_res_10563 : bool} =
                        eq_i64(!=_lhs_10562, eta_p_10556)
                      "scatters.fut:52:75-79"
                      let {bool_arg0_f_res_10564 : bool} =
                        neg_bool bool_arg0_f_res_10563
                      in {bool_arg0_f_res_10564}
                    }
                    : {bool}
                  "scatters.fut:52:43-79"
                  let {bool_res_10565 : i64} =
                    btoi bool bool_arg0_10561 to i64
                  in {bool_res_10565},
                {\ {eta_p_10552 : i64,
                    eta_p_10553 : i64}
                  : {i64} ->
                  "scatters.fut:52:16-89"
                  let {+_res_10554 : i64} =
                    add64(eta_p_10552, eta_p_10553)
                  in {+_res_10554},
                {0i64}})
      "scatters.fut:52:14-90"
      let {loopres_10498 : i64} =
        add64(count_10454, defunc_res_10588)
      in {loopres_10498}
    }
  in {mixed_res_10452}
}

entry("ragged",
      {lengths: []i64,
       is: []i64},
      {*[]i64})
  entry_ragged (d₀_9712 : i64,
                d₁_9713 : i64,
                lengths_9714 : [d₀_9712]i64,
                is_9715 : [d₁_9713]i64)
  : {*[d₀_9712]i64} = {
  "scatters.fut:44:3-115"
  let {defunc_0_map_res_10571 : [d₀_9712]i64} =
    map(d₀_9712,
        {lengths_9714},
        \ {eta_p_10526 : i64}
          : {i64} ->
          "scatters.fut:44:83-99"
          let {bounds_invalid_upwards_10527 : bool} =
            slt64(eta_p_10526, 0i64)
          "scatters.fut:44:83-99"
          let {valid_10528 : bool} =
            neg_bool bounds_invalid_upwards_10527
          "scatters.fut:44:83-99"
          let {range_valid_c_10529 : unit} =
            assert(valid_10528, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_10526 : i64, " is invalid."})
          "scatters.fut:44:83-99"
          let {iota_res_10530 : [eta_p_10526]i64} =
            #{range_valid_c_10529}
            iota64(eta_p_10526, 0i64, 1i64)
          "scatters.fut:44:3-115"
          let {defunc_0_map_res_pretr_10536 : [4i64][eta_p_10526]i64} =
            replicate([4i64][eta_p_10526], 0i64)
          "scatters.fut:44:32-103->scatters.fut:5:55-77"
          let {scatter_res_10568 : [4i64][eta_p_10526]i64} =
            scatter(d₁_9713,
                    {is_9715},
                    ([4i64], 1, defunc_0_map_res_pretr_10536),
                    \ {eta_p_10556 : i64}
                      : {i64,
                         [eta_p_10526]i64} ->
                      "scatters.fut:44:83-99"
                      let {defunc_0_map_res_10567 : [eta_p_10526]i64} =
                        map(eta_p_10526,
                            {iota_res_10530},
                            \ {eta_p_10559 : i64}
                              : {i64} ->
                              "scatters.fut:44:94-99"
                              let {lifted_lambda_res_10560 : i64} =
                                add64(eta_p_10556, eta_p_10559)
                              in {lifted_lambda_res_10560})
                      in {eta_p_10556, defunc_0_map_res_10567})
          "scatters.fut:44:23-104"
          let {flat_dim_10540 : i64} =
            mul_nw64(4i64, eta_p_10526)
          "scatters.fut:44:23-104"
          let {reshape_10570 : [flat_dim_10540]i64} =
            reshape(scatter_res_10568,
                    (0::2=>[flat_dim_10540];
                     [flat_dim_10540]))
          "scatters.fut:44:14-105"
          let {defunc_res_10569 : i64} =
            redomap(flat_dim_10540,
                    {reshape_10570},
                    \ {x_10551 : i64}
                      : {i64} ->
                      {x_10551},
                    {\ {eta_p_10552 : i64,
                        eta_p_10553 : i64}
                      : {i64} ->
                      "scatters.fut:44:14-105"
                      let {+_res_10554 : i64} =
                        add64(eta_p_10552, eta_p_10553)
                      in {+_res_10554},
                    {0i64}})
          in {defunc_res_10569})
  in {defunc_0_map_res_10571}
}
