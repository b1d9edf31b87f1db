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
  "tests/passes/scatters.fut:7:65-83"
  let {defunc_0_map_res_10201 : [4i64]i32} =
    replicate([4i64], 0i32)
  "tests/passes/scatters.fut:7:65-83"
  let {defunc_0_map_res_10202 : [4i64]i64} =
    replicate([4i64], 0i64)
  let {segmap_tblock_size_10599 : i64} =
    get_size(segmap_tblock_size_10598, thread_block_size)
  let {num_tblocks_10601 : i64} =
    calc_num_tblocks(d₂_7921, segmap_num_tblocks_10600, segmap_tblock_size_10599)
  let {scatter_res_10555 : [4i64]i32,
       scatter_res_10556 : [4i64]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10601; blocksize=segmap_tblock_size_10599)
    (write_i_10595 < d₂_7921) (~phys_tid_10596) : {[4i64]i32, [4i64]i64} {
      let {write_index_10205 : i64} =
        is_7922[write_i_10595]
      let {write_value_10206 : i32} =
        xs_7923[write_i_10595]
      let {write_value_10207 : i64} =
        ys_7924[write_i_10595]
      return {defunc_0_map_res_10201
              with ([write_index_10205] = write_value_10206),
              defunc_0_map_res_10202
              with ([write_index_10205] = write_value_10207)}
    }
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
  "tests/passes/scatters.fut:10:17-47"
  let {defunc_0_map_res_10202 : [4i64]i64} =
    replicate([4i64], 0i64)
  let {defunc_0_map_res_pretr_10203 : [4i64][m_8067]i32} =
    replicate([4i64][m_8067], 0i32)
  let {nest_size_10617 : i64} =
    mul_nw64(d₂_8066, m_8067)
  let {segmap_tblock_size_10619 : i64} =
    get_size(segmap_tblock_size_10618, thread_block_size)
  let {num_tblocks_10621 : i64} =
    calc_num_tblocks(nest_size_10617, segmap_num_tblocks_10620, segmap_tblock_size_10619)
  let {scatter_res_10555 : [4i64][m_8067]i32} =
    segmap(thread; virtualise; grid=num_tblocks_10621; blocksize=segmap_tblock_size_10619)
    (write_i_10611 < d₂_8066, val_i_10612 < m_8067) (~phys_tid_10615) : {[4i64][m_8067]i32} {
      let {scatter_tmp_elem_10613 : i32} =
        xss_8069[write_i_10611, val_i_10612]
      let {scatter_tmp_i_10614 : i64} =
        is_8068[write_i_10611]
      return {defunc_0_map_res_pretr_10203
              with ([scatter_tmp_i_10614, val_i_10612] = scatter_tmp_elem_10613)}
    }
  let {segmap_tblock_size_10629 : i64} =
    get_size(segmap_tblock_size_10628, thread_block_size)
  let {num_tblocks_10631 : i64} =
    calc_num_tblocks(d₂_8066, segmap_num_tblocks_10630, segmap_tblock_size_10629)
  let {scatter_res_10556 : [4i64]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10631; blocksize=segmap_tblock_size_10629)
    (write_i_10623 < d₂_8066) (~phys_tid_10626) : {[4i64]i64} {
      let {scatter_tmp_elem_10624 : i64} =
        ys_8070[write_i_10623]
      let {scatter_tmp_i_10625 : i64} =
        is_8068[write_i_10623]
      return {defunc_0_map_res_10202
              with ([scatter_tmp_i_10625] = scatter_tmp_elem_10624)}
    }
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
  let {segscan_tblock_size_10635 : i64} =
    get_size(segscan_tblock_size_10634, thread_block_size)
  let {num_tblocks_10637 : i64} =
    calc_num_tblocks(d₁_8485, segscan_num_tblocks_10636, segscan_tblock_size_10635)
  let {offsets_10575 : [d₁_8485]i64,
       offsets_10576 : [d₁_8485]i64,
       increments_10577 : [d₁_8485]i64} =
    segscan(thread; ; grid=num_tblocks_10637; blocksize=segscan_tblock_size_10635)
    (gtid_10639 < d₁_8485) (~phys_tid_10640)
    : {i64, i64, i64} {
      let {x_10558 : i32} =
        xs_8486[gtid_10639]
      "tests/passes/scatters.fut:14:71-74"
      let {==_lhs_10559 : i32} =
        smod32(x_10558, 3i32)
      "tests/passes/scatters.fut:14:75-79"
      let {lifted_lambda_res_10560 : bool} =
        eq_i32(==_lhs_10559, 0i32)
      "tests/passes/scatters.fut:14:47-91"
      let {cond_neg_10561 : bool} =
        neg_bool lifted_lambda_res_10560
      "tests/passes/scatters.fut:14:47-91"
      let {defunc_0_lifted_p'_res_10562 : i64} =
        btoi bool cond_neg_10561 to i64
      "tests/passes/scatters.fut:14:47-91"
      let {is_i_10563 : bool} =
        eq_i64(defunc_0_lifted_p'_res_10562, 0i64)
      "tests/passes/scatters.fut:14:47-91"
      let {part_res_10564 : i64} =
        btoi bool is_i_10563 to i64
      "tests/passes/scatters.fut:14:47-91"
      let {part_res_10565 : i64,
           part_res_10566 : i64} =
        if is_i_10563
        then {0i64, 0i64} else {
          "tests/passes/scatters.fut:14:47-91"
          let {is_i_10567 : bool} =
            eq_i64(defunc_0_lifted_p'_res_10562, 1i64)
          "tests/passes/scatters.fut:14:47-91"
          let {part_res_10568 : i64} =
            if is_i_10567
            then {1i64} else {2i64}
            : {i64}
          "tests/passes/scatters.fut:14:47-91"
          let {part_res_10569 : i64} =
            btoi bool is_i_10567 to i64
          in {part_res_10568, part_res_10569}
        }
        : {i64,
           i64}
      return {returns part_res_10564,
              returns part_res_10566,
              returns part_res_10565}
    }
    ({0i64, 0i64},
    ,
    \ {x_10219 : i64,
       x_10220 : i64,
       y_10221 : i64,
       y_10222 : i64}
      : {i64,
         i64} ->
      "tests/passes/scatters.fut:14:47-91"
      let {z_10223 : i64} =
        add_nw64(x_10219, y_10221)
      "tests/passes/scatters.fut:14:47-91"
      let {z_10224 : i64} =
        add_nw64(x_10220, y_10222)
      in {z_10223, z_10224})
  "tests/passes/scatters.fut:14:47-91"
  let {last_index_10225 : i64} =
    sub_nw64(d₁_8485, 1i64)
  "tests/passes/scatters.fut:14:47-91"
  let {is_empty_10226 : bool} =
    eq_i64(d₁_8485, 0i64)
  "tests/passes/scatters.fut:14:47-91"
  let {x_10227 : bool} =
    neg_bool is_empty_10226
  "tests/passes/scatters.fut:14:47-91"
  let {last_offset_10228 : i64} =
    if <fallback> x_10227
    then {
      "tests/passes/scatters.fut:14:47-91"
      let {x_10574 : i64} =
        offsets_10575[last_index_10225]
      in {x_10574}
    } else {0i64}
    : {i64}
  "tests/passes/scatters.fut:14:47-91"
  let {partition_size_10230 : i64} =
    if is_empty_10226
    then {0i64} else {last_offset_10228}
    : {i64}
  "tests/passes/scatters.fut:14:47-91"
  let {partition_dest_10231 : [d₁_8485]i32} =
    scratch(i32, d₁_8485)
  "tests/passes/scatters.fut:14:47-91"
  let {partition_dest_10232 : [d₁_8485]i64} =
    scratch(i64, d₁_8485)
  "tests/passes/scatters.fut:14:47-91"
  let {y_10233 : i64} =
    add_nw64(-1i64, partition_size_10230)
  let {segmap_tblock_size_10645 : i64} =
    get_size(segmap_tblock_size_10644, thread_block_size)
  let {num_tblocks_10647 : i64} =
    calc_num_tblocks(d₁_8485, segmap_num_tblocks_10646, segmap_tblock_size_10645)
  let {partition_res_10578 : [d₁_8485]i32,
       partition_res_10579 : [d₁_8485]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10647; blocksize=segmap_tblock_size_10645)
    (write_i_10641 < d₁_8485) (~phys_tid_10642) : {[d₁_8485]i32, [d₁_8485]i64} {
      let {c_10236 : i64} =
        increments_10577[write_i_10641]
      let {offset_10237 : i64} =
        offsets_10575[write_i_10641]
      let {offset_10238 : i64} =
        offsets_10576[write_i_10641]
      let {v_10239 : i32} =
        xs_8486[write_i_10641]
      let {v_10240 : i64} =
        ys_8487[write_i_10641]
      "tests/passes/scatters.fut:14:47-91"
      let {is_this_one_10241 : bool} =
        eq_i64(c_10236, 0i64)
      "tests/passes/scatters.fut:14:47-91"
      let {is_this_one_10242 : bool} =
        eq_i64(c_10236, 1i64)
      "tests/passes/scatters.fut:14:47-91"
      let {this_offset_10243 : i64} =
        add_nw64(y_10233, offset_10238)
      "tests/passes/scatters.fut:14:47-91"
      let {total_res_10244 : i64} =
        if is_this_one_10242
        then {this_offset_10243} else {-1i64}
        : {i64}
      "tests/passes/scatters.fut:14:47-91"
      let {this_offset_10245 : i64} =
        add_nw64(-1i64, offset_10237)
      "tests/passes/scatters.fut:14:47-91"
      let {total_res_10246 : i64} =
        if is_this_one_10241
        then {this_offset_10245} else {total_res_10244}
        : {i64}
      return {partition_dest_10231
              with ([total_res_10246] = v_10239),
              partition_dest_10232
              with ([total_res_10246] = v_10240)}
    }
  "tests/passes/scatters.fut:14:47-91"
  let {j_m_i_10247 : i64} =
    sub64(d₁_8485, partition_size_10230)
  "tests/passes/scatters.fut:14:47-91"
  let {empty_slice_10248 : bool} =
    eq_i64(j_m_i_10247, 0i64)
  "tests/passes/scatters.fut:14:47-91"
  let {m_10249 : i64} =
    sub64(j_m_i_10247, 1i64)
  "tests/passes/scatters.fut:14:47-91"
  let {i_p_m_t_s_10250 : i64} =
    add64(partition_size_10230, m_10249)
  "tests/passes/scatters.fut:14:47-91"
  let {zero_leq_i_p_m_t_s_10251 : bool} =
    sle64(0i64, i_p_m_t_s_10250)
  "tests/passes/scatters.fut:14:47-91"
  let {i_p_m_t_s_leq_w_10252 : bool} =
    slt64(i_p_m_t_s_10250, d₁_8485)
  "tests/passes/scatters.fut:14:47-91"
  let {i_lte_j_10253 : bool} =
    sle64(partition_size_10230, d₁_8485)
  "tests/passes/scatters.fut:14:47-91"
  let {y_10254 : bool} =
    logand(zero_leq_i_p_m_t_s_10251, i_p_m_t_s_leq_w_10252)
  "tests/passes/scatters.fut:14:47-91"
  let {forwards_ok_10255 : bool} =
    logand(i_lte_j_10253, y_10254)
  "tests/passes/scatters.fut:14:47-91"
  let {ok_or_empty_10256 : bool} =
    logor(empty_slice_10248, forwards_ok_10255)
  "tests/passes/scatters.fut:14:47-91"
  let {index_certs_10257 : unit} =
    assert(ok_or_empty_10256, {"Index [", partition_size_10230 : i64, ":", d₁_8485 : i64, "] out of bounds for array of shape [", d₁_8485 : i64, "]."})
  "tests/passes/scatters.fut:14:47-91"
  let {tmp_10258 : [j_m_i_10247]i32} =
    #{index_certs_10257}
    partition_res_10578[partition_size_10230 :+ j_m_i_10247 * 1i64]
  "tests/passes/scatters.fut:14:47-91"
  let {tmp_10259 : [j_m_i_10247]i64} =
    #{index_certs_10257}
    partition_res_10579[partition_size_10230 :+ j_m_i_10247 * 1i64]
  "tests/passes/scatters.fut:14:40-95"
  let {unzip_res_10260 : [j_m_i_10247]i32} =
    copy(tmp_10258)
  "tests/passes/scatters.fut:14:40-95"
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
  let {segscan_tblock_size_10651 : i64} =
    get_size(segscan_tblock_size_10650, thread_block_size)
  let {num_tblocks_10653 : i64} =
    calc_num_tblocks(d₁_8915, segscan_num_tblocks_10652, segscan_tblock_size_10651)
  let {defunc_0_scan_res_10566 : [d₁_8915]i64} =
    segscan(thread; ; grid=num_tblocks_10653; blocksize=segscan_tblock_size_10651)
    (gtid_10655 < d₁_8915) (~phys_tid_10656)
    : {i64} {
      let {eta_p_10562 : i32} =
        xs_8916[gtid_10655]
      "tests/passes/scatters.fut:25:50-53"
      let {bool_arg0_10563 : bool} =
        slt32(2i32, eta_p_10562)
      "tests/passes/scatters.fut:25:38-53"
      let {bool_res_10564 : i64} =
        btoi bool bool_arg0_10563 to i64
      return {returns bool_res_10564}
    }
    ({0i64},
    ,
    \ {eta_p_10206 : i64,
       eta_p_10207 : i64}
      : {i64} ->
      "tests/passes/scatters.fut:25:20-23"
      let {defunc_0_op_res_10208 : i64} =
        add64(eta_p_10206, eta_p_10207)
      in {defunc_0_op_res_10208})
  let {smaller_replicate_10213 : [d₁_8915]i64} =
    copy(ys_8917)
  let {smaller_replicate_10212 : [d₁_8915]i32} =
    copy(xs_8916)
  let {segmap_tblock_size_10661 : i64} =
    get_size(segmap_tblock_size_10660, thread_block_size)
  let {num_tblocks_10663 : i64} =
    calc_num_tblocks(d₁_8915, segmap_num_tblocks_10662, segmap_tblock_size_10661)
  let {scatter_res_10567 : [d₁_8915]i32,
       scatter_res_10568 : [d₁_8915]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10663; blocksize=segmap_tblock_size_10661)
    (write_i_10657 < d₁_8915) (~phys_tid_10658) : {[d₁_8915]i32, [d₁_8915]i64} {
      let {eta_p_10556 : i64} =
        defunc_0_scan_res_10566[write_i_10657]
      let {write_value_10557 : i32} =
        xs_8916[write_i_10657]
      let {write_value_10558 : i64} =
        ys_8917[write_i_10657]
      "tests/passes/scatters.fut:26:58-61"
      let {lifted_lambda_res_10559 : i64} =
        sub64(eta_p_10556, 1i64)
      return {smaller_replicate_10212
              with ([lifted_lambda_res_10559] = write_value_10557),
              smaller_replicate_10213
              with ([lifted_lambda_res_10559] = write_value_10558)}
    }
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
  let {segscan_tblock_size_10667 : i64} =
    get_size(segscan_tblock_size_10666, thread_block_size)
  let {num_tblocks_10669 : i64} =
    calc_num_tblocks(d₁_8829, segscan_num_tblocks_10668, segscan_tblock_size_10667)
  let {defunc_0_scan_res_10587 : [d₁_8829]i64,
       defunc_0_scan_res_10588 : [d₁_8829]i64,
       defunc_0_scan_res_10589 : [d₁_8829]i64,
       defunc_0_map_res_10590 : [d₁_8829]i64,
       defunc_0_map_res_10591 : [d₁_8829]i64,
       defunc_0_map_res_10592 : [d₁_8829]i64} =
    segscan(thread; ; grid=num_tblocks_10669; blocksize=segscan_tblock_size_10667)
    (gtid_10671 < d₁_8829) (~phys_tid_10672)
    : {i64, i64, i64, i64, i64, i64} {
      let {eta_p_10576 : i32} =
        xs_8830[gtid_10671]
      "tests/passes/scatters.fut:17:39-42"
      let {==_lhs_10577 : i32} =
        and32(3i32, eta_p_10576)
      "tests/passes/scatters.fut:17:43-47"
      let {bool_arg0_10578 : bool} =
        eq_i32(==_lhs_10577, 0i32)
      "tests/passes/scatters.fut:17:27-47"
      let {bool_res_10579 : i64} =
        btoi bool bool_arg0_10578 to i64
      "tests/passes/scatters.fut:17:66-70"
      let {bool_arg0_10580 : bool} =
        eq_i32(==_lhs_10577, 1i32)
      "tests/passes/scatters.fut:17:50-70"
      let {bool_res_10581 : i64} =
        btoi bool bool_arg0_10580 to i64
      "tests/passes/scatters.fut:17:89-92"
      let {bool_arg0_10582 : bool} =
        slt32(1i32, ==_lhs_10577)
      "tests/passes/scatters.fut:17:73-92"
      let {bool_res_10583 : i64} =
        btoi bool bool_arg0_10582 to i64
      return {returns bool_res_10579,
              returns bool_res_10581,
              returns bool_res_10583,
              returns bool_res_10579,
              returns bool_res_10581,
              returns bool_res_10583}
    }
    ({0i64, 0i64, 0i64},
    ,
    \ {eta_p_10282 : i64,
       eta_p_10283 : i64,
       eta_p_10284 : i64,
       eta_p_10285 : i64,
       eta_p_10286 : i64,
       eta_p_10287 : i64}
      : {i64,
         i64,
         i64} ->
      "tests/passes/scatters.fut:18:48-51"
      let {tmp_10288 : i64} =
        add64(eta_p_10282, eta_p_10285)
      "tests/passes/scatters.fut:18:55-58"
      let {tmp_10289 : i64} =
        add64(eta_p_10283, eta_p_10286)
      "tests/passes/scatters.fut:18:62-65"
      let {tmp_10290 : i64} =
        add64(eta_p_10284, eta_p_10287)
      in {tmp_10288, tmp_10289, tmp_10290})
  "tests/passes/scatters.fut:19:26-67"
  let {null_res_10291 : bool} =
    eq_i64(d₁_8829, 0i64)
  let {by_digit_res_dev_11160 : [1i64]i64,
       by_digit_res_dev_11162 : [1i64]i64} =
    if null_res_10291
    then {
      let {const_dev_11159 : [1i64]i64} =
        replicate([1i64], 0i64)
      in {const_dev_11159, const_dev_11159}
    } else {
      "tests/passes/scatters.fut:19:57-67"
      let {tmp_10294 : i64} =
        sub64(d₁_8829, 1i64)
      "tests/passes/scatters.fut:19:57-67"
      let {x_10295 : bool} =
        sle64(0i64, tmp_10294)
      "tests/passes/scatters.fut:19:57-67"
      let {y_10296 : bool} =
        slt64(tmp_10294, d₁_8829)
      "tests/passes/scatters.fut:19:57-67"
      let {bounds_check_10297 : bool} =
        logand(x_10295, y_10296)
      "tests/passes/scatters.fut:19:57-67"
      let {index_certs_10298 : unit} =
        assert(bounds_check_10297, {"Index [", tmp_10294 : i64, "] out of bounds for array of shape [", d₁_8829 : i64, "]."})
      let {last_res_dev_11156 : [1i64]i64,
           last_res_dev_11158 : [1i64]i64} =
        gpu : {i64, i64} {
          "tests/passes/scatters.fut:19:57-67"
          let {last_res_11155 : i64} =
            #{index_certs_10298}
            defunc_0_scan_res_10587[tmp_10294]
          "tests/passes/scatters.fut:19:57-67"
          let {last_res_11157 : i64} =
            #{index_certs_10298}
            defunc_0_scan_res_10588[tmp_10294]
          in {last_res_11155, last_res_11157}
        }
      in {last_res_dev_11156, last_res_dev_11158}
    }
    : {[1i64]i64,
       [1i64]i64}
  let {smaller_replicate_10318 : [d₁_8829]i64} =
    copy(ys_8831)
  let {smaller_replicate_10317 : [d₁_8829]i32} =
    copy(xs_8830)
  let {segmap_tblock_size_10677 : i64} =
    get_size(segmap_tblock_size_10676, thread_block_size)
  let {num_tblocks_10679 : i64} =
    calc_num_tblocks(d₁_8829, segmap_num_tblocks_10678, segmap_tblock_size_10677)
  let {+_lhs_dev_11166 : [1i64]i64} =
    gpu : {i64} {
      let {by_digit_res_11163 : i64} =
        by_digit_res_dev_11160[0i64]
      let {by_digit_res_11164 : i64} =
        by_digit_res_dev_11162[0i64]
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:72-78"
      let {+_lhs_11165 : i64} =
        add64(by_digit_res_11163, by_digit_res_11164)
      in {+_lhs_11165}
    }
  let {scatter_res_10593 : [d₁_8829]i32,
       scatter_res_10594 : [d₁_8829]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10679; blocksize=segmap_tblock_size_10677)
    (write_i_10673 < d₁_8829) (~phys_tid_10674) : {[d₁_8829]i32, [d₁_8829]i64} {
      let {by_digit_res_11167 : i64} =
        by_digit_res_dev_11160[0i64]
      let {+_lhs_11168 : i64} =
        +_lhs_dev_11166[0i64]
      let {eta_p_10556 : i64} =
        defunc_0_map_res_10590[write_i_10673]
      let {eta_p_10557 : i64} =
        defunc_0_map_res_10591[write_i_10673]
      let {eta_p_10558 : i64} =
        defunc_0_map_res_10592[write_i_10673]
      let {eta_p_10559 : i64} =
        defunc_0_scan_res_10587[write_i_10673]
      let {eta_p_10560 : i64} =
        defunc_0_scan_res_10588[write_i_10673]
      let {eta_p_10561 : i64} =
        defunc_0_scan_res_10589[write_i_10673]
      let {write_value_10562 : i32} =
        xs_8830[write_i_10673]
      let {write_value_10563 : i64} =
        ys_8831[write_i_10673]
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:37-40"
      let {+_lhs_10564 : i64} =
        mul64(eta_p_10556, eta_p_10559)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:54-57"
      let {*_rhs_10565 : i64} =
        add64(eta_p_10560, by_digit_res_11167)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:45-57"
      let {+_rhs_10566 : i64} =
        mul64(eta_p_10557, *_rhs_10565)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:41-57"
      let {+_lhs_10567 : i64} =
        add64(+_lhs_10564, +_rhs_10566)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:79-82"
      let {*_rhs_10568 : i64} =
        add64(eta_p_10561, +_lhs_11168)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:63-82"
      let {+_rhs_10569 : i64} =
        mul64(eta_p_10558, *_rhs_10568)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:59-82"
      let {-_lhs_10570 : i64} =
        add64(+_lhs_10567, +_rhs_10569)
      "tests/passes/scatters.fut:21:39-61->tests/passes/scatters.fut:20:84-87"
      let {lifted_index_res_10571 : i64} =
        sub64(-_lhs_10570, 1i64)
      return {smaller_replicate_10317
              with ([lifted_index_res_10571] = write_value_10562),
              smaller_replicate_10318
              with ([lifted_index_res_10571] = write_value_10563)}
    }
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
  let {segscan_tblock_size_10683 : i64} =
    get_size(segscan_tblock_size_10682, thread_block_size)
  let {num_tblocks_10685 : i64} =
    calc_num_tblocks(d₁_9115, segscan_num_tblocks_10684, segscan_tblock_size_10683)
  let {defunc_0_scan_res_10573 : [d₁_9115]i64} =
    segscan(thread; ; grid=num_tblocks_10685; blocksize=segscan_tblock_size_10683)
    (gtid_10687 < d₁_9115) (~phys_tid_10688)
    : {i64} {
      let {eta_p_10567 : i32} =
        xs_9116[gtid_10687]
      "tests/passes/scatters.fut:30:50-53"
      let {bool_arg0_10568 : bool} =
        slt32(2i32, eta_p_10567)
      "tests/passes/scatters.fut:30:38-53"
      let {bool_res_10569 : i64} =
        btoi bool bool_arg0_10568 to i64
      return {returns bool_res_10569}
    }
    ({0i64},
    ,
    \ {eta_p_10271 : i64,
       eta_p_10272 : i64}
      : {i64} ->
      "tests/passes/scatters.fut:30:20-23"
      let {defunc_0_op_res_10273 : i64} =
        add64(eta_p_10271, eta_p_10272)
      in {defunc_0_op_res_10273})
  let {smaller_replicate_10284 : [d₁_9115]i64} =
    copy(ys_9117)
  let {smaller_replicate_10283 : [d₁_9115]i32} =
    copy(xs_9116)
  let {segmap_tblock_size_10693 : i64} =
    get_size(segmap_tblock_size_10692, thread_block_size)
  let {num_tblocks_10695 : i64} =
    calc_num_tblocks(d₁_9115, segmap_num_tblocks_10694, segmap_tblock_size_10693)
  let {scatter_res_10574 : [d₁_9115]i32,
       scatter_res_10575 : [d₁_9115]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10695; blocksize=segmap_tblock_size_10693)
    (write_i_10689 < d₁_9115) (~phys_tid_10690) : {[d₁_9115]i32, [d₁_9115]i64} {
      let {eta_p_10557 : i32} =
        xs_9116[write_i_10689]
      let {eta_p_10558 : i64} =
        defunc_0_scan_res_10573[write_i_10689]
      let {write_value_10559 : i64} =
        ys_9117[write_i_10689]
      "tests/passes/scatters.fut:32:39-71->tests/passes/scatters.fut:31:24-60"
      let {cond_10561 : bool} =
        slt32(2i32, eta_p_10557)
      "tests/passes/scatters.fut:32:39-71->tests/passes/scatters.fut:31:24-60"
      let {lifted_index_res_10562 : i64} =
        if cond_10561
        then {
          "tests/passes/scatters.fut:32:39-71->tests/passes/scatters.fut:31:43-46"
          let {lifted_index_res_t_res_10572 : i64} =
            sub64(eta_p_10558, 1i64)
          in {lifted_index_res_t_res_10572}
        } else {
          "tests/passes/scatters.fut:32:39-71->tests/passes/scatters.fut:31:54-60"
          let {lifted_index_res_f_res_10564 : i64} =
            sub64(write_i_10689, eta_p_10558)
          in {lifted_index_res_f_res_10564}
        }
        : {i64}
      return {smaller_replicate_10283
              with ([lifted_index_res_10562] = eta_p_10557),
              smaller_replicate_10284
              with ([lifted_index_res_10562] = write_value_10559)}
    }
  in {scatter_res_10574, scatter_res_10575}
}

entry("with_room",
      {xs: []i32},
      {*[]i32})
  entry_with_room (n_9238 : i64,
                   xs_9239 : [n_9238]i32)
  : {*[n_9238]i32} = {
  let {segscan_tblock_size_10699 : i64} =
    get_size(segscan_tblock_size_10698, thread_block_size)
  let {num_tblocks_10701 : i64} =
    calc_num_tblocks(n_9238, segscan_num_tblocks_10700, segscan_tblock_size_10699)
  let {defunc_0_scan_res_10570 : [n_9238]i64} =
    segscan(thread; ; grid=num_tblocks_10701; blocksize=segscan_tblock_size_10699)
    (gtid_10703 < n_9238) (~phys_tid_10704)
    : {i64} {
      let {eta_p_10564 : i32} =
        xs_9239[gtid_10703]
      "tests/passes/scatters.fut:36:50-53"
      let {bool_arg0_10565 : bool} =
        slt32(2i32, eta_p_10564)
      "tests/passes/scatters.fut:36:38-53"
      let {bool_res_10566 : i64} =
        btoi bool bool_arg0_10565 to i64
      return {returns bool_res_10566}
    }
    ({0i64},
    ,
    \ {eta_p_10270 : i64,
       eta_p_10271 : i64}
      : {i64} ->
      "tests/passes/scatters.fut:36:20-23"
      let {defunc_0_op_res_10272 : i64} =
        add64(eta_p_10270, eta_p_10271)
      in {defunc_0_op_res_10272})
  "tests/passes/scatters.fut:37:6-101"
  let {place_arg_10279 : [n_9238]i32} =
    scratch(i32, n_9238)
  let {segmap_tblock_size_10709 : i64} =
    get_size(segmap_tblock_size_10708, thread_block_size)
  let {num_tblocks_10711 : i64} =
    calc_num_tblocks(n_9238, segmap_num_tblocks_10710, segmap_tblock_size_10709)
  let {scatter_res_10571 : [n_9238]i32} =
    segmap(thread; virtualise; grid=num_tblocks_10711; blocksize=segmap_tblock_size_10709)
    (write_i_10705 < n_9238) (~phys_tid_10706) : {[n_9238]i32} {
      let {eta_p_10556 : i32} =
        xs_9239[write_i_10705]
      "tests/passes/scatters.fut:37:57-87"
      let {cond_10559 : bool} =
        slt32(2i32, eta_p_10556)
      "tests/passes/scatters.fut:37:57-87"
      let {lifted_lambda_res_10560 : i64} =
        if cond_10559
        then {
          let {eta_p_10557 : i64} =
            defunc_0_scan_res_10570[write_i_10705]
          "tests/passes/scatters.fut:37:76-79"
          let {lifted_lambda_res_t_res_10569 : i64} =
            sub64(eta_p_10557, 1i64)
          in {lifted_lambda_res_t_res_10569}
        } else {-1i64}
        : {i64}
      return {place_arg_10279
              with ([lifted_lambda_res_10560] = eta_p_10556)}
    }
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
  let {segscan_tblock_size_10715 : i64} =
    get_size(segscan_tblock_size_10714, thread_block_size)
  let {num_tblocks_10717 : i64} =
    calc_num_tblocks(d₁_8293, segscan_num_tblocks_10716, segscan_tblock_size_10715)
  let {defunc_0_scan_res_10577 : [d₁_8293]i64,
       defunc_0_map_res_10578 : [d₁_8293]i64} =
    segscan(thread; ; grid=num_tblocks_10717; blocksize=segscan_tblock_size_10715)
    (gtid_10719 < d₁_8293) (~phys_tid_10720)
    : {i64, i64} {
      let {eta_p_10565 : i32} =
        xs_8294[gtid_10719]
      let {eta_p_10566 : i64} =
        ys_8295[gtid_10719]
      "tests/passes/scatters.fut:12:68-83"
      let {cond_10567 : bool} =
        slt32(2i32, eta_p_10565)
      "tests/passes/scatters.fut:12:79-83"
      let {lifted_lambda_res_t_res_10568 : bool} =
        eq_i64(eta_p_10566, 4i64)
      "tests/passes/scatters.fut:12:79-83"
      let {lifted_lambda_res_t_res_10569 : bool} =
        neg_bool lifted_lambda_res_t_res_10568
      "tests/passes/scatters.fut:12:49-95"
      let {x_10570 : bool} =
        logand(cond_10567, lifted_lambda_res_t_res_10569)
      "tests/passes/scatters.fut:12:49-95"
      let {defunc_0_f_res_10571 : i64} =
        btoi bool x_10570 to i64
      return {returns defunc_0_f_res_10571,
              returns defunc_0_f_res_10571}
    }
    ({0i64},
    ,
    \ {eta_p_10339 : i64,
       eta_p_10340 : i64}
      : {i64} ->
      "tests/passes/scatters.fut:12:49-95"
      let {defunc_0_op_res_10341 : i64} =
        add64(eta_p_10339, eta_p_10340)
      in {defunc_0_op_res_10341})
  "tests/passes/scatters.fut:12:49-95"
  let {cond_10342 : bool} =
    eq_i64(d₁_8293, 0i64)
  "tests/passes/scatters.fut:12:49-95"
  let {x_10343 : bool} =
    neg_bool cond_10342
  "tests/passes/scatters.fut:12:49-95"
  let {tmp_10344 : i64} =
    sub64(d₁_8293, 1i64)
  "tests/passes/scatters.fut:12:49-95"
  let {x_10345 : bool} =
    sle64(0i64, tmp_10344)
  "tests/passes/scatters.fut:12:49-95"
  let {y_10346 : bool} =
    slt64(tmp_10344, d₁_8293)
  "tests/passes/scatters.fut:12:49-95"
  let {bounds_check_10347 : bool} =
    logand(x_10345, y_10346)
  "tests/passes/scatters.fut:12:49-95"
  let {protect_assert_disj_10348 : bool} =
    logor(cond_10342, bounds_check_10347)
  "tests/passes/scatters.fut:12:49-95"
  let {index_certs_10349 : unit} =
    assert(protect_assert_disj_10348, {"Index [", tmp_10344 : i64, "] out of bounds for array of shape [", d₁_8293 : i64, "]."})
  "tests/passes/scatters.fut:12:49-95"
  let {m_f_res_10350 : i64} =
    #{index_certs_10349}
    if <fallback> x_10343
    then {
      "tests/passes/scatters.fut:12:49-95"
      let {x_10575 : i64} =
        defunc_0_scan_res_10577[tmp_10344]
      in {x_10575}
    } else {0i64}
    : {i64}
  "tests/passes/scatters.fut:12:49-95"
  let {m_10352 : i64} =
    if cond_10342
    then {0i64} else {m_f_res_10350}
    : {i64}
  "tests/passes/scatters.fut:12:49-95"
  let {scatter_arg_10360 : [m_10352]i64} =
    scratch(i64, m_10352)
  "tests/passes/scatters.fut:12:49-95"
  let {scatter_arg_10359 : [m_10352]i32} =
    scratch(i32, m_10352)
  let {segmap_tblock_size_10725 : i64} =
    get_size(segmap_tblock_size_10724, thread_block_size)
  let {num_tblocks_10727 : i64} =
    calc_num_tblocks(d₁_8293, segmap_num_tblocks_10726, segmap_tblock_size_10725)
  let {scatter_res_10579 : [m_10352]i32,
       scatter_res_10580 : [m_10352]i64} =
    segmap(thread; virtualise; grid=num_tblocks_10727; blocksize=segmap_tblock_size_10725)
    (write_i_10721 < d₁_8293) (~phys_tid_10722) : {[m_10352]i32, [m_10352]i64} {
      let {eta_p_10556 : i64} =
        defunc_0_map_res_10578[write_i_10721]
      let {write_value_10558 : i32} =
        xs_8294[write_i_10721]
      let {write_value_10559 : i64} =
        ys_8295[write_i_10721]
      "tests/passes/scatters.fut:12:49-95"
      let {cond_10560 : bool} =
        eq_i64(eta_p_10556, 1i64)
      "tests/passes/scatters.fut:12:49-95"
      let {lifted_lambda_res_10561 : i64} =
        if cond_10560
        then {
          let {eta_p_10557 : i64} =
            defunc_0_scan_res_10577[write_i_10721]
          "tests/passes/scatters.fut:12:49-95"
          let {lifted_lambda_res_t_res_10576 : i64} =
            sub64(eta_p_10557, 1i64)
          in {lifted_lambda_res_t_res_10576}
        } else {-1i64}
        : {i64}
      return {scatter_arg_10359
              with ([lifted_lambda_res_10561] = write_value_10558),
              scatter_arg_10360
              with ([lifted_lambda_res_10561] = write_value_10559)}
    }
  in {m_10352, scatter_res_10579, scatter_res_10580}
}

entry("selected_in_rows",
      {xss: [][]i32},
      {*[]i32})
  entry_selected_in_rows (n_9474 : i64,
                          m_9475 : i64,
                          xss_9476 : [n_9474][m_9475]i32)
  : {*[n_9474]i32} = {
  "tests/passes/scatters.fut:40:80-95"
  let {cond_10452 : bool} =
    eq_i64(m_9475, 0i64)
  "tests/passes/scatters.fut:40:80-95"
  let {x_10453 : bool} =
    neg_bool cond_10452
  "tests/passes/scatters.fut:40:80-95"
  let {tmp_10454 : i64} =
    sub64(m_9475, 1i64)
  "tests/passes/scatters.fut:40:80-95"
  let {x_10455 : bool} =
    sle64(0i64, tmp_10454)
  "tests/passes/scatters.fut:40:80-95"
  let {y_10456 : bool} =
    slt64(tmp_10454, m_9475)
  "tests/passes/scatters.fut:40:80-95"
  let {bounds_check_10457 : bool} =
    logand(x_10455, y_10456)
  "tests/passes/scatters.fut:40:80-95"
  let {protect_assert_disj_10458 : bool} =
    logor(cond_10452, bounds_check_10457)
  "tests/passes/scatters.fut:40:80-95"
  let {index_certs_10459 : unit} =
    assert(protect_assert_disj_10458, {"Index [", tmp_10454 : i64, "] out of bounds for array of shape [", m_9475 : i64, "]."})
  let {suff_outer_par_10739 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= n_9474
  let {nest_size_10863 : i64} =
    mul_nw64(n_9474, m_9475)
  let {segscan_tblock_size_10864 : i64} =
    get_size(segscan_tblock_size_10845, thread_block_size)
  let {num_tblocks_10865 : i64} =
    calc_num_tblocks(nest_size_10863, segscan_num_tblocks_10847, segscan_tblock_size_10864)
  let {segmap_tblock_size_10880 : i64} =
    get_size(segmap_tblock_size_10817, thread_block_size)
  let {segmap_tblock_size_10775 : i64} =
    get_size(segmap_tblock_size_10743, thread_block_size)
  let {defunc_0_map_res_10582 : [n_9474]i32} =
    if <equiv> suff_outer_par_10739
    then {
      let {segmap_usable_groups_10776 : i64} =
        sdiv_up64(n_9474, segmap_tblock_size_10775)
      "tests/passes/scatters.fut:40:42-102"
      let {xss_coalesced_11169 : [n_9474][m_9475]i32} =
        manifest(xss_9476, (1, 0))
      "tests/passes/scatters.fut:40:42-102"
      let {defunc_0_map_res_10777 : [n_9474]i32} =
        segmap(thread; ; grid=segmap_usable_groups_10776; blocksize=segmap_tblock_size_10775)
        (gtid_10778 < n_9474) (~phys_tid_10779) : {i32} {
          "tests/passes/scatters.fut:40:80-95"
          let {result_11118 : [m_9475]i64} =
            scratch(i64, m_9475)
          "tests/passes/scatters.fut:40:80-95"
          let {result_11119 : [m_9475]i64} =
            scratch(i64, m_9475)
          "tests/passes/scatters.fut:40:80-95"
          let {discard_11126 : i64,
               defunc_0_scan_res_10781 : [m_9475]i64,
               defunc_0_map_res_10782 : [m_9475]i64} =
            loop {scanacc_11120 : i64,
                  scanout_11121 : *[m_9475]i64,
                  mapout_11122 : *[m_9475]i64} = {0i64, result_11118, result_11119}
            for i_11123:i64 < m_9475 do {
              let {eta_p_10783 : i32} =
                xss_coalesced_11169[gtid_10778, i_11123]
              "tests/passes/scatters.fut:40:87-92"
              let {lifted_lambda_res_10784 : bool} =
                slt32(2i32, eta_p_10783)
              "tests/passes/scatters.fut:40:80-95"
              let {defunc_0_f_res_10785 : i64} =
                btoi bool lifted_lambda_res_10784 to i64
              "tests/passes/scatters.fut:40:80-95"
              let {defunc_0_op_res_10788 : i64} =
                add64(defunc_0_f_res_10785, scanacc_11120)
              let {lw_dest_11124 : [m_9475]i64} =
                scanout_11121 with [i_11123] = defunc_0_op_res_10788
              let {lw_dest_11125 : [m_9475]i64} =
                mapout_11122 with [i_11123] = defunc_0_f_res_10785
              in {defunc_0_op_res_10788, lw_dest_11124, lw_dest_11125}
            }
          "tests/passes/scatters.fut:40:80-95"
          let {m_f_res_10789 : i64} =
            #{index_certs_10459}
            if <fallback> x_10453
            then {
              "tests/passes/scatters.fut:40:80-95"
              let {x_10790 : i64} =
                defunc_0_scan_res_10781[tmp_10454]
              in {x_10790}
            } else {0i64}
            : {i64}
          "tests/passes/scatters.fut:40:80-95"
          let {m_10791 : i64} =
            if cond_10452
            then {0i64} else {m_f_res_10789}
            : {i64}
          "tests/passes/scatters.fut:40:80-95"
          let {scatter_arg_10792 : [m_10791]i32} =
            scratch(i32, m_10791)
          "tests/passes/scatters.fut:40:80-95"
          let {scatter_res_10793 : [m_10791]i32} =
            loop {write_out_11128 : *[m_10791]i32} = {scatter_arg_10792}
            for write_iter_11127:i64 < m_9475 do {
              let {write_iv_11129 : i64} =
                defunc_0_map_res_10782[write_iter_11127]
              "tests/passes/scatters.fut:40:80-95"
              let {cond_10797 : bool} =
                eq_i64(write_iv_11129, 1i64)
              "tests/passes/scatters.fut:40:80-95"
              let {lifted_lambda_res_10798 : i64} =
                if cond_10797
                then {
                  let {write_iv_11130 : i64} =
                    defunc_0_scan_res_10781[write_iter_11127]
                  "tests/passes/scatters.fut:40:80-95"
                  let {lifted_lambda_res_t_res_10799 : i64} =
                    sub64(write_iv_11130, 1i64)
                  in {lifted_lambda_res_t_res_10799}
                } else {-1i64}
                : {i64}
              let {write_iv_slice_11143 : [1i64]i32} =
                xss_coalesced_11169[gtid_10778, write_iter_11127 :+ 1i64 * 1i64]
              let {write_out_11132 : [m_10791]i32} =
                write_out_11128 with? [lifted_lambda_res_10798 :+ 1i64 * 1i64] = write_iv_slice_11143
              in {write_out_11132}
            }
          "tests/passes/scatters.fut:40:72-95"
          let {opaque_res_10800 : [m_10791]i32} =
            opaque(scatter_res_10793)
          "tests/passes/scatters.fut:40:63-96"
          let {defunc_res_10801 : i32} =
            loop {redout_11133 : i32} = {0i32}
            for i_11134:i64 < m_10791 do {
              let {x_10802 : i32} =
                opaque_res_10800[i_11134]
              "tests/passes/scatters.fut:40:63-96"
              let {+_res_10805 : i32} =
                add32(x_10802, redout_11133)
              in {+_res_10805}
            }
          return {returns defunc_res_10801}
        }
      in {defunc_0_map_res_10777}
    } else {
      let {defunc_0_scan_res_r_10867 : [n_9474][m_9475]i64,
           defunc_0_map_res_r_10868 : [n_9474][m_9475]i64} =
        segscan(thread; ; grid=num_tblocks_10865; blocksize=segscan_tblock_size_10864)
        (gtid_10869 < n_9474, gtid_10870 < m_9475) (~phys_tid_10871)
        : {i64, i64} {
          let {eta_p_10873 : i32} =
            xss_9476[gtid_10869, gtid_10870]
          "tests/passes/scatters.fut:40:87-92"
          let {lifted_lambda_res_10874 : bool} =
            slt32(2i32, eta_p_10873)
          "tests/passes/scatters.fut:40:80-95"
          let {defunc_0_f_res_10875 : i64} =
            btoi bool lifted_lambda_res_10874 to i64
          return {returns defunc_0_f_res_10875,
                  returns defunc_0_f_res_10875}
        }
        ({0i64},
        ,
        \ {eta_p_10876 : i64,
           eta_p_10877 : i64}
          : {i64} ->
          "tests/passes/scatters.fut:40:80-95"
          let {defunc_0_op_res_10878 : i64} =
            add64(eta_p_10876, eta_p_10877)
          in {defunc_0_op_res_10878})
      let {segmap_usable_groups_10881 : i64} =
        sdiv_up64(n_9474, segmap_tblock_size_10880)
      "tests/passes/scatters.fut:40:42-102"
      let {defunc_0_map_res_10882 : [n_9474]i32} =
        segmap(thread; ; grid=segmap_usable_groups_10881; blocksize=segmap_tblock_size_10880)
        (gtid_10883 < n_9474) (~phys_tid_10884) : {i32} {
          "tests/passes/scatters.fut:40:80-95"
          let {m_f_res_10888 : i64} =
            #{index_certs_10459}
            if <fallback> x_10453
            then {
              let {x_10889 : i64} =
                defunc_0_scan_res_r_10867[gtid_10883, tmp_10454]
              in {x_10889}
            } else {0i64}
            : {i64}
          "tests/passes/scatters.fut:40:80-95"
          let {m_10890 : i64} =
            if cond_10452
            then {0i64} else {m_f_res_10888}
            : {i64}
          "tests/passes/scatters.fut:40:80-95"
          let {scatter_arg_10891 : [m_10890]i32} =
            scratch(i32, m_10890)
          "tests/passes/scatters.fut:40:80-95"
          let {scatter_res_10892 : [m_10890]i32} =
            loop {write_out_11136 : *[m_10890]i32} = {scatter_arg_10891}
            for write_iter_11135:i64 < m_9475 do {
              let {write_iv_11137 : i64} =
                defunc_0_map_res_r_10868[gtid_10883, write_iter_11135]
              "tests/passes/scatters.fut:40:80-95"
              let {cond_10896 : bool} =
                eq_i64(write_iv_11137, 1i64)
              "tests/passes/scatters.fut:40:80-95"
              let {lifted_lambda_res_10897 : i64} =
                if cond_10896
                then {
                  let {write_iv_11138 : i64} =
                    defunc_0_scan_res_r_10867[gtid_10883, write_iter_11135]
                  "tests/passes/scatters.fut:40:80-95"
                  let {lifted_lambda_res_t_res_10898 : i64} =
                    sub64(write_iv_11138, 1i64)
                  in {lifted_lambda_res_t_res_10898}
                } else {-1i64}
                : {i64}
              let {write_iv_slice_11144 : [1i64]i32} =
                xss_9476[gtid_10883, write_iter_11135 :+ 1i64 * 1i64]
              let {write_out_11140 : [m_10890]i32} =
                write_out_11136 with? [lifted_lambda_res_10897 :+ 1i64 * 1i64] = write_iv_slice_11144
              in {write_out_11140}
            }
          "tests/passes/scatters.fut:40:72-95"
          let {opaque_res_10899 : [m_10890]i32} =
            opaque(scatter_res_10892)
          "tests/passes/scatters.fut:40:63-96"
          let {defunc_res_10900 : i32} =
            loop {redout_11141 : i32} = {0i32}
            for i_11142:i64 < m_10890 do {
              let {x_10901 : i32} =
                opaque_res_10899[i_11142]
              "tests/passes/scatters.fut:40:63-96"
              let {+_res_10904 : i32} =
                add32(x_10901, redout_11141)
              in {+_res_10904}
            }
          return {returns defunc_res_10900}
        }
      in {defunc_0_map_res_10882}
    }
    : {[n_9474]i32}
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
  "tests/passes/scatters.fut:50:18-72"
  let {bounds_invalid_upwards_10455 : bool} =
    slt64(n_9991, 0i64)
  "tests/passes/scatters.fut:50:18-72"
  let {valid_10456 : bool} =
    neg_bool bounds_invalid_upwards_10455
  let {loop_not_taken_10544 : bool} =
    neg_bool loop_nonempty_10543
  let {protect_assert_disj_10545 : bool} =
    logor(valid_10456, loop_not_taken_10544)
  "tests/passes/scatters.fut:50:18-72"
  let {range_valid_c_10457 : unit} =
    assert(protect_assert_disj_10545, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9991 : i64, " is invalid."})
  "tests/passes/scatters.fut:51:78-83"
  let {zero_10471 : bool} =
    eq_i64(k_9992, 0i64)
  "tests/passes/scatters.fut:51:78-83"
  let {nonzero_10472 : bool} =
    neg_bool zero_10471
  let {protect_assert_disj_10547 : bool} =
    logor(nonzero_10472, loop_not_taken_10544)
  "tests/passes/scatters.fut:51:78-83"
  let {nonzero_cert_10473 : unit} =
    assert(protect_assert_disj_10547, {"division by zero"})
  let {nest_size_10958 : i64} =
    mul_nw64(3i64, n_9991)
  let {segmap_tblock_size_10960 : i64} =
    get_size(segmap_tblock_size_10959, thread_block_size)
  let {num_tblocks_10962 : i64} =
    calc_num_tblocks(nest_size_10958, segmap_num_tblocks_10961, segmap_tblock_size_10960)
  let {segmap_tblock_size_10970 : i64} =
    get_size(segmap_tblock_size_10969, thread_block_size)
  let {num_tblocks_10972 : i64} =
    calc_num_tblocks(n_9991, segmap_num_tblocks_10971, segmap_tblock_size_10970)
  let {segred_tblock_size_10976 : i64} =
    get_size(segred_tblock_size_10975, thread_block_size)
  let {num_tblocks_10978 : i64} =
    calc_num_tblocks(k_9992, segred_num_tblocks_10977, segred_tblock_size_10976)
  let {const_dev_11156 : [1i64]i64} =
    replicate([1i64], 0i64)
  "tests/passes/scatters.fut:48:3-52:90"
  let {mixed_res_dev_11155 : [1i64]i64} =
    loop {count_11157 : [1i64]i64} = {const_dev_11156}
    for round_10453:i64 < rounds_9993 do {
      let {defunc_0_map_res_pretr_10478 : [k_9992][3i64]i64} =
        replicate([k_9992][3i64], 0i64)
      "tests/passes/scatters.fut:51:34-64"
      let {defunc_0_map_res_10477 : [k_9992]i64} =
        replicate([k_9992], 0i64)
      let {scatter_res_10586 : [k_9992][3i64]i64} =
        segmap(thread; virtualise; grid=num_tblocks_10962; blocksize=segmap_tblock_size_10960)
        (write_i_10952 < n_9991, val_i_10953 < 3i64) (~phys_tid_10956) : {[k_9992][3i64]i64} {
          let {index_primexp_11117 : i64} =
            add64(round_10453, write_i_10952)
          let {index_primexp_11114 : i64} =
            #{range_valid_c_10457, nonzero_cert_10473}
            smod64(write_i_10952, k_9992)
          return {defunc_0_map_res_pretr_10478
                  with ([index_primexp_11114, val_i_10953] = index_primexp_11117)}
        }
      let {scatter_res_10587 : [k_9992]i64} =
        segmap(thread; virtualise; grid=num_tblocks_10972; blocksize=segmap_tblock_size_10970)
        (write_i_10964 < n_9991) (~phys_tid_10967) : {[k_9992]i64} {
          let {index_primexp_11111 : i64} =
            add64(round_10453, write_i_10964)
          let {index_primexp_11108 : i64} =
            #{range_valid_c_10457, nonzero_cert_10473}
            smod64(write_i_10964, k_9992)
          return {defunc_0_map_res_10477
                  with ([index_primexp_11108] = index_primexp_11111)}
        }
      "tests/passes/scatters.fut:51:19-91"
      let {opaque_res_10484 : [k_9992][3i64]i64} =
        opaque(scatter_res_10586)
      "tests/passes/scatters.fut:51:19-91"
      let {opaque_res_10485 : [k_9992]i64} =
        opaque(scatter_res_10587)
      let {defunc_res_10980 : [1i64]i64} =
        segred(thread; ; grid=num_tblocks_10978; blocksize=segred_tblock_size_10976)
        (dummy_10981 < 1i64, gtid_10982 < k_9992) (~phys_tid_10983)
        : {i64} {
          let {eta_p_10556 : i64} =
            opaque_res_10485[gtid_10982]
          let {!=_lhs_10558 : i64} =
            opaque_res_10484[gtid_10982, 0i64]
          "tests/passes/scatters.fut:52:53-79"
          let {cond_10559 : bool} =
            eq_i64(!=_lhs_10558, eta_p_10556)
          "tests/passes/scatters.fut:52:53-79"
          let {cond_10560 : bool} =
            neg_bool cond_10559
          "tests/passes/scatters.fut:52:53-79"
          let {bool_arg0_10561 : bool} =
            if cond_10560
            then {true} else {
              let {!=_lhs_10562 : i64} =
                opaque_res_10484[gtid_10982, 2i64]
              "tests/passes/scatters.fut:52:75-79"
              let {bool_arg0_f_res_10563 : bool} =
                eq_i64(!=_lhs_10562, eta_p_10556)
              "tests/passes/scatters.fut:52:75-79"
              let {bool_arg0_f_res_10564 : bool} =
                neg_bool bool_arg0_f_res_10563
              in {bool_arg0_f_res_10564}
            }
            : {bool}
          "tests/passes/scatters.fut:52:43-79"
          let {bool_res_10565 : i64} =
            btoi bool bool_arg0_10561 to i64
          return {returns bool_res_10565}
        }
        ({0i64},
        ,
        commutative \ {eta_p_10552 : i64,
                       eta_p_10553 : i64}
          : {i64} ->
          "tests/passes/scatters.fut:52:16-89"
          let {+_res_10554 : i64} =
            add64(eta_p_10552, eta_p_10553)
          in {+_res_10554})
      let {loopres_dev_11163 : [1i64]i64} =
        gpu : {i64} {
          let {defunc_res_11158 : i64} =
            defunc_res_10980[0i64]
          let {count_11160 : i64} =
            count_11157[0i64]
          "tests/passes/scatters.fut:52:14-90"
          let {loopres_11162 : i64} =
            add64(defunc_res_11158, count_11160)
          in {loopres_11162}
        }
      in {loopres_dev_11163}
    }
  let {mixed_res_10452 : i64} =
    mixed_res_dev_11155[0i64]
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
  let {suff_outer_par_10992 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= d₀_9712
  let {segmap_tblock_size_11077 : i64} =
    get_size(segmap_tblock_size_11053, thread_block_size)
  let {segmap_tblock_size_11020 : i64} =
    get_size(segmap_tblock_size_10996, thread_block_size)
  let {defunc_0_map_res_10571 : [d₀_9712]i64} =
    if <equiv> suff_outer_par_10992
    then {
      let {segmap_usable_groups_11021 : i64} =
        sdiv_up64(d₀_9712, segmap_tblock_size_11020)
      "tests/passes/scatters.fut:44:3-115"
      let {defunc_0_map_res_11022 : [d₀_9712]i64} =
        segmap(thread; ; grid=segmap_usable_groups_11021; blocksize=segmap_tblock_size_11020)
        (gtid_11023 < d₀_9712) (~phys_tid_11024) : {i64} {
          let {eta_p_11025 : i64} =
            lengths_9714[gtid_11023]
          "tests/passes/scatters.fut:44:83-99"
          let {bounds_invalid_upwards_11026 : bool} =
            slt64(eta_p_11025, 0i64)
          "tests/passes/scatters.fut:44:83-99"
          let {valid_11027 : bool} =
            neg_bool bounds_invalid_upwards_11026
          "tests/passes/scatters.fut:44:83-99"
          let {range_valid_c_11028 : unit} =
            assert(valid_11027, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_11025 : i64, " is invalid."})
          "tests/passes/scatters.fut:44:3-115"
          let {defunc_0_map_res_pretr_11030 : [4i64][eta_p_11025]i64} =
            replicate([4i64][eta_p_11025], 0i64)
          "tests/passes/scatters.fut:44:32-103->tests/passes/scatters.fut:5:55-77"
          let {scatter_res_11031 : [4i64][eta_p_11025]i64} =
            loop {write_out_11119 : *[4i64][eta_p_11025]i64} = {defunc_0_map_res_pretr_11030}
            for write_iter_11118:i64 < d₁_9713 do {
              let {write_iv_11120 : i64} =
                is_9715[write_iter_11118]
              "tests/passes/scatters.fut:44:83-99"
              let {result_11122 : [eta_p_11025]i64} =
                scratch(i64, eta_p_11025)
              "tests/passes/scatters.fut:44:83-99"
              let {defunc_0_map_res_11033 : [eta_p_11025]i64} =
                loop {mapout_11123 : *[eta_p_11025]i64} = {result_11122}
                for i_11124:i64 < eta_p_11025 do {
                  "tests/passes/scatters.fut:44:94-99"
                  let {lifted_lambda_res_11035 : i64} =
                    #{range_valid_c_11028}
                    add64(write_iv_11120, i_11124)
                  let {lw_dest_11125 : [eta_p_11025]i64} =
                    mapout_11123 with [i_11124] = lifted_lambda_res_11035
                  in {lw_dest_11125}
                }
              let {write_out_11121 : [4i64][eta_p_11025]i64} =
                write_out_11119 with? [write_iv_11120, 0i64 :+ eta_p_11025 * 1i64] = defunc_0_map_res_11033
              in {write_out_11121}
            }
          "tests/passes/scatters.fut:44:23-104"
          let {flat_dim_11036 : i64} =
            mul_nw64(4i64, eta_p_11025)
          "tests/passes/scatters.fut:44:14-105"
          let {defunc_res_11038 : i64} =
            loop {redout_11126 : i64} = {0i64}
            for i_11127:i64 < flat_dim_11036 do {
              let {new_index_11143 : i64} =
                squot64(i_11127, eta_p_11025)
              let {binop_y_11145 : i64} =
                mul_nw64(eta_p_11025, new_index_11143)
              let {new_index_11146 : i64} =
                sub_nw64(i_11127, binop_y_11145)
              let {x_11039 : i64} =
                scatter_res_11031[new_index_11143, new_index_11146]
              "tests/passes/scatters.fut:44:14-105"
              let {+_res_11042 : i64} =
                add64(x_11039, redout_11126)
              in {+_res_11042}
            }
          return {returns defunc_res_11038}
        }
      in {defunc_0_map_res_11022}
    } else {
      let {segmap_usable_groups_11078 : i64} =
        sdiv_up64(d₀_9712, segmap_tblock_size_11077)
      "tests/passes/scatters.fut:44:3-115"
      let {defunc_0_map_res_11079 : [d₀_9712]i64} =
        segmap(thread; ; grid=segmap_usable_groups_11078; blocksize=segmap_tblock_size_11077)
        (gtid_11080 < d₀_9712) (~phys_tid_11081) : {i64} {
          let {eta_p_11082 : i64} =
            lengths_9714[gtid_11080]
          "tests/passes/scatters.fut:44:83-99"
          let {bounds_invalid_upwards_11083 : bool} =
            slt64(eta_p_11082, 0i64)
          "tests/passes/scatters.fut:44:83-99"
          let {valid_11084 : bool} =
            neg_bool bounds_invalid_upwards_11083
          "tests/passes/scatters.fut:44:83-99"
          let {range_valid_c_11085 : unit} =
            assert(valid_11084, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_11082 : i64, " is invalid."})
          "tests/passes/scatters.fut:44:3-115"
          let {defunc_0_map_res_pretr_11087 : [4i64][eta_p_11082]i64} =
            replicate([4i64][eta_p_11082], 0i64)
          "tests/passes/scatters.fut:44:32-103->tests/passes/scatters.fut:5:55-77"
          let {scatter_res_11088 : [4i64][eta_p_11082]i64} =
            loop {write_out_11129 : *[4i64][eta_p_11082]i64} = {defunc_0_map_res_pretr_11087}
            for write_iter_11128:i64 < d₁_9713 do {
              let {write_iv_11130 : i64} =
                is_9715[write_iter_11128]
              "tests/passes/scatters.fut:44:83-99"
              let {result_11132 : [eta_p_11082]i64} =
                scratch(i64, eta_p_11082)
              "tests/passes/scatters.fut:44:83-99"
              let {defunc_0_map_res_11090 : [eta_p_11082]i64} =
                loop {mapout_11133 : *[eta_p_11082]i64} = {result_11132}
                for i_11134:i64 < eta_p_11082 do {
                  "tests/passes/scatters.fut:44:94-99"
                  let {lifted_lambda_res_11092 : i64} =
                    #{range_valid_c_11085}
                    add64(write_iv_11130, i_11134)
                  let {lw_dest_11135 : [eta_p_11082]i64} =
                    mapout_11133 with [i_11134] = lifted_lambda_res_11092
                  in {lw_dest_11135}
                }
              let {write_out_11131 : [4i64][eta_p_11082]i64} =
                write_out_11129 with? [write_iv_11130, 0i64 :+ eta_p_11082 * 1i64] = defunc_0_map_res_11090
              in {write_out_11131}
            }
          "tests/passes/scatters.fut:44:23-104"
          let {flat_dim_11093 : i64} =
            mul_nw64(4i64, eta_p_11082)
          "tests/passes/scatters.fut:44:14-105"
          let {defunc_res_11095 : i64} =
            loop {redout_11136 : i64} = {0i64}
            for i_11137:i64 < flat_dim_11093 do {
              let {new_index_11149 : i64} =
                squot64(i_11137, eta_p_11082)
              let {binop_y_11151 : i64} =
                mul_nw64(eta_p_11082, new_index_11149)
              let {new_index_11152 : i64} =
                sub_nw64(i_11137, binop_y_11151)
              let {x_11096 : i64} =
                scatter_res_11088[new_index_11149, new_index_11152]
              "tests/passes/scatters.fut:44:14-105"
              let {+_res_11099 : i64} =
                add64(x_11096, redout_11136)
              in {+_res_11099}
            }
          return {returns defunc_res_11095}
        }
      in {defunc_0_map_res_11079}
    }
    : {[d₀_9712]i64}
  in {defunc_0_map_res_10571}
}
