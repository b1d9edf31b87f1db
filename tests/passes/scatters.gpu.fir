types {

}



entry("pairs",
      {is: []i64,
       xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_pairs (d₂_7513 : i64,
               is_7514 : [d₂_7513]i64,
               xs_7515 : [d₂_7513]i32,
               ys_7516 : [d₂_7513]i64)
  : {[4i64]i32#([1, 2, 3], [0, 1]),
     [4i64]i64#([1, 2, 3], [0, 1])} = {
  "scatters.fut:7:65-83"
  let {defunc_0_map_res_9373 : [4i64]i32} =
    replicate([4i64], 0i32)
  "scatters.fut:7:65-83"
  let {defunc_0_map_res_9374 : [4i64]i64} =
    replicate([4i64], 0i64)
  let {segmap_tblock_size_9673 : i64} =
    get_size(segmap_tblock_size_9672, thread_block_size)
  let {num_tblocks_9675 : i64} =
    calc_num_tblocks(d₂_7513, segmap_num_tblocks_9674, segmap_tblock_size_9673)
  let {scatter_res_9629 : [4i64]i32,
       scatter_res_9630 : [4i64]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9675; blocksize=segmap_tblock_size_9673)
    (write_i_9669 < d₂_7513) (~phys_tid_9670) : {[4i64]i32, [4i64]i64} {
      let {write_index_9377 : i64} =
        is_7514[write_i_9669]
      let {write_value_9378 : i32} =
        xs_7515[write_i_9669]
      let {write_value_9379 : i64} =
        ys_7516[write_i_9669]
      return {defunc_0_map_res_9373
              with ([write_index_9377] = write_value_9378),
              defunc_0_map_res_9374
              with ([write_index_9377] = write_value_9379)}
    }
  in {scatter_res_9629, scatter_res_9630}
}

entry("rows",
      {is: []i64,
       xss: [][]i32,
       ys: []i64},
      {[][]i32,
       []i64})
  entry_rows (d₂_7658 : i64,
              m_7659 : i64,
              is_7660 : [d₂_7658]i64,
              xss_7661 : [d₂_7658][m_7659]i32,
              ys_7662 : [d₂_7658]i64)
  : {[4i64][m_7659]i32#([2, 3, 4], [0, 1]),
     [4i64]i64#([2, 3, 4], [0, 1])} = {
  "scatters.fut:10:17-47"
  let {defunc_0_map_res_9374 : [4i64]i64} =
    replicate([4i64], 0i64)
  let {defunc_0_map_res_pretr_9375 : [4i64][m_7659]i32} =
    replicate([4i64][m_7659], 0i32)
  let {nest_size_9691 : i64} =
    mul_nw64(d₂_7658, m_7659)
  let {segmap_tblock_size_9693 : i64} =
    get_size(segmap_tblock_size_9692, thread_block_size)
  let {num_tblocks_9695 : i64} =
    calc_num_tblocks(nest_size_9691, segmap_num_tblocks_9694, segmap_tblock_size_9693)
  let {scatter_res_9629 : [4i64][m_7659]i32} =
    segmap(thread; virtualise; grid=num_tblocks_9695; blocksize=segmap_tblock_size_9693)
    (write_i_9685 < d₂_7658, val_i_9686 < m_7659) (~phys_tid_9689) : {[4i64][m_7659]i32} {
      let {scatter_tmp_elem_9687 : i32} =
        xss_7661[write_i_9685, val_i_9686]
      let {scatter_tmp_i_9688 : i64} =
        is_7660[write_i_9685]
      return {defunc_0_map_res_pretr_9375
              with ([scatter_tmp_i_9688, val_i_9686] = scatter_tmp_elem_9687)}
    }
  let {segmap_tblock_size_9703 : i64} =
    get_size(segmap_tblock_size_9702, thread_block_size)
  let {num_tblocks_9705 : i64} =
    calc_num_tblocks(d₂_7658, segmap_num_tblocks_9704, segmap_tblock_size_9703)
  let {scatter_res_9630 : [4i64]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9705; blocksize=segmap_tblock_size_9703)
    (write_i_9697 < d₂_7658) (~phys_tid_9700) : {[4i64]i64} {
      let {scatter_tmp_elem_9698 : i64} =
        ys_7662[write_i_9697]
      let {scatter_tmp_i_9699 : i64} =
        is_7660[write_i_9697]
      return {defunc_0_map_res_9374
              with ([scatter_tmp_i_9699] = scatter_tmp_elem_9698)}
    }
  in {scatter_res_9629, scatter_res_9630}
}

entry("parted",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_parted (d₁_8077 : i64,
                xs_8078 : [d₁_8077]i32,
                ys_8079 : [d₁_8077]i64)
  : {i64,
     [?0]i32#([1, 2], [1, 2]),
     [?0]i64#([1, 2], [1, 2])} = {
  let {segscan_tblock_size_9709 : i64} =
    get_size(segscan_tblock_size_9708, thread_block_size)
  let {num_tblocks_9711 : i64} =
    calc_num_tblocks(d₁_8077, segscan_num_tblocks_9710, segscan_tblock_size_9709)
  let {offsets_9649 : [d₁_8077]i64,
       offsets_9650 : [d₁_8077]i64,
       increments_9651 : [d₁_8077]i64} =
    segscan(thread; ; grid=num_tblocks_9711; blocksize=segscan_tblock_size_9709)
    (gtid_9713 < d₁_8077) (~phys_tid_9714)
    : {i64, i64, i64} {
      let {x_9632 : i32} =
        xs_8078[gtid_9713]
      "scatters.fut:14:71-74"
      let {==_lhs_9633 : i32} =
        smod32(x_9632, 3i32)
      "scatters.fut:14:75-79"
      let {lifted_lambda_res_9634 : bool} =
        eq_i32(==_lhs_9633, 0i32)
      "scatters.fut:14:47-91"
      let {cond_neg_9635 : bool} =
        neg_bool lifted_lambda_res_9634
      "scatters.fut:14:47-91"
      let {defunc_0_lifted_p'_res_9636 : i64} =
        btoi bool cond_neg_9635 to i64
      "scatters.fut:14:47-91"
      let {is_i_9637 : bool} =
        eq_i64(defunc_0_lifted_p'_res_9636, 0i64)
      "scatters.fut:14:47-91"
      let {part_res_9638 : i64} =
        btoi bool is_i_9637 to i64
      "scatters.fut:14:47-91"
      let {part_res_9639 : i64,
           part_res_9640 : i64} =
        if is_i_9637
        then {0i64, 0i64} else {
          "scatters.fut:14:47-91"
          let {is_i_9641 : bool} =
            eq_i64(defunc_0_lifted_p'_res_9636, 1i64)
          "scatters.fut:14:47-91"
          let {part_res_9642 : i64} =
            if is_i_9641
            then {1i64} else {2i64}
            : {i64}
          "scatters.fut:14:47-91"
          let {part_res_9643 : i64} =
            btoi bool is_i_9641 to i64
          in {part_res_9642, part_res_9643}
        }
        : {i64,
           i64}
      return {returns part_res_9638,
              returns part_res_9640,
              returns part_res_9639}
    }
    ({0i64, 0i64},
    ,
    \ {x_9391 : i64,
       x_9392 : i64,
       y_9393 : i64,
       y_9394 : i64}
      : {i64,
         i64} ->
      "scatters.fut:14:47-91"
      let {z_9395 : i64} =
        add_nw64(x_9391, y_9393)
      "scatters.fut:14:47-91"
      let {z_9396 : i64} =
        add_nw64(x_9392, y_9394)
      in {z_9395, z_9396})
  "scatters.fut:14:47-91"
  let {last_index_9397 : i64} =
    sub_nw64(d₁_8077, 1i64)
  "scatters.fut:14:47-91"
  let {is_empty_9398 : bool} =
    eq_i64(d₁_8077, 0i64)
  "scatters.fut:14:47-91"
  let {x_9399 : bool} =
    neg_bool is_empty_9398
  "scatters.fut:14:47-91"
  let {last_offset_9400 : i64} =
    if <fallback> x_9399
    then {
      "scatters.fut:14:47-91"
      let {x_9648 : i64} =
        offsets_9649[last_index_9397]
      in {x_9648}
    } else {0i64}
    : {i64}
  "scatters.fut:14:47-91"
  let {partition_size_9402 : i64} =
    if is_empty_9398
    then {0i64} else {last_offset_9400}
    : {i64}
  "scatters.fut:14:47-91"
  let {partition_dest_9403 : [d₁_8077]i32} =
    scratch(i32, d₁_8077)
  "scatters.fut:14:47-91"
  let {partition_dest_9404 : [d₁_8077]i64} =
    scratch(i64, d₁_8077)
  "scatters.fut:14:47-91"
  let {y_9405 : i64} =
    add_nw64(-1i64, partition_size_9402)
  let {segmap_tblock_size_9719 : i64} =
    get_size(segmap_tblock_size_9718, thread_block_size)
  let {num_tblocks_9721 : i64} =
    calc_num_tblocks(d₁_8077, segmap_num_tblocks_9720, segmap_tblock_size_9719)
  let {partition_res_9652 : [d₁_8077]i32,
       partition_res_9653 : [d₁_8077]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9721; blocksize=segmap_tblock_size_9719)
    (write_i_9715 < d₁_8077) (~phys_tid_9716) : {[d₁_8077]i32, [d₁_8077]i64} {
      let {c_9408 : i64} =
        increments_9651[write_i_9715]
      let {offset_9409 : i64} =
        offsets_9649[write_i_9715]
      let {offset_9410 : i64} =
        offsets_9650[write_i_9715]
      let {v_9411 : i32} =
        xs_8078[write_i_9715]
      let {v_9412 : i64} =
        ys_8079[write_i_9715]
      "scatters.fut:14:47-91"
      let {is_this_one_9413 : bool} =
        eq_i64(c_9408, 0i64)
      "scatters.fut:14:47-91"
      let {is_this_one_9414 : bool} =
        eq_i64(c_9408, 1i64)
      "scatters.fut:14:47-91"
      let {this_offset_9415 : i64} =
        add_nw64(y_9405, offset_9410)
      "scatters.fut:14:47-91"
      let {total_res_9416 : i64} =
        if is_this_one_9414
        then {this_offset_9415} else {-1i64}
        : {i64}
      "scatters.fut:14:47-91"
      let {this_offset_9417 : i64} =
        add_nw64(-1i64, offset_9409)
      "scatters.fut:14:47-91"
      let {total_res_9418 : i64} =
        if is_this_one_9413
        then {this_offset_9417} else {total_res_9416}
        : {i64}
      return {partition_dest_9403
              with ([total_res_9418] = v_9411),
              partition_dest_9404
              with ([total_res_9418] = v_9412)}
    }
  "scatters.fut:14:47-91"
  let {j_m_i_9419 : i64} =
    sub64(d₁_8077, partition_size_9402)
  "scatters.fut:14:47-91"
  let {empty_slice_9420 : bool} =
    eq_i64(j_m_i_9419, 0i64)
  "scatters.fut:14:47-91"
  let {m_9421 : i64} =
    sub64(j_m_i_9419, 1i64)
  "scatters.fut:14:47-91"
  let {i_p_m_t_s_9422 : i64} =
    add64(partition_size_9402, m_9421)
  "scatters.fut:14:47-91"
  let {zero_leq_i_p_m_t_s_9423 : bool} =
    sle64(0i64, i_p_m_t_s_9422)
  "scatters.fut:14:47-91"
  let {i_p_m_t_s_leq_w_9424 : bool} =
    slt64(i_p_m_t_s_9422, d₁_8077)
  "scatters.fut:14:47-91"
  let {i_lte_j_9425 : bool} =
    sle64(partition_size_9402, d₁_8077)
  "scatters.fut:14:47-91"
  let {y_9426 : bool} =
    logand(zero_leq_i_p_m_t_s_9423, i_p_m_t_s_leq_w_9424)
  "scatters.fut:14:47-91"
  let {forwards_ok_9427 : bool} =
    logand(i_lte_j_9425, y_9426)
  "scatters.fut:14:47-91"
  let {ok_or_empty_9428 : bool} =
    logor(empty_slice_9420, forwards_ok_9427)
  "scatters.fut:14:47-91"
  let {index_certs_9429 : unit} =
    assert(ok_or_empty_9428, {"Index [", partition_size_9402 : i64, ":", d₁_8077 : i64, "] out of bounds for array of shape [", d₁_8077 : i64, "]."})
  "scatters.fut:14:47-91"
  let {tmp_9430 : [j_m_i_9419]i32} =
    #{index_certs_9429}
    partition_res_9652[partition_size_9402 :+ j_m_i_9419 * 1i64]
  "scatters.fut:14:47-91"
  let {tmp_9431 : [j_m_i_9419]i64} =
    #{index_certs_9429}
    partition_res_9653[partition_size_9402 :+ j_m_i_9419 * 1i64]
  "scatters.fut:14:40-95"
  let {unzip_res_9432 : [j_m_i_9419]i32} =
    copy(tmp_9430)
  "scatters.fut:14:40-95"
  let {unzip_res_9433 : [j_m_i_9419]i64} =
    copy(tmp_9431)
  in {j_m_i_9419, unzip_res_9432, unzip_res_9433}
}

entry("unselected",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_unselected (d₁_8507 : i64,
                    xs_8508 : [d₁_8507]i32,
                    ys_8509 : [d₁_8507]i64)
  : {[d₁_8507]i32#([1, 2], [0, 1]),
     [d₁_8507]i64#([1, 2], [0, 1])} = {
  let {segscan_tblock_size_9725 : i64} =
    get_size(segscan_tblock_size_9724, thread_block_size)
  let {num_tblocks_9727 : i64} =
    calc_num_tblocks(d₁_8507, segscan_num_tblocks_9726, segscan_tblock_size_9725)
  let {defunc_0_scan_res_9640 : [d₁_8507]i64} =
    segscan(thread; ; grid=num_tblocks_9727; blocksize=segscan_tblock_size_9725)
    (gtid_9729 < d₁_8507) (~phys_tid_9730)
    : {i64} {
      let {eta_p_9636 : i32} =
        xs_8508[gtid_9729]
      "scatters.fut:25:50-53"
      let {bool_arg0_9637 : bool} =
        slt32(2i32, eta_p_9636)
      "scatters.fut:25:38-53"
      let {bool_res_9638 : i64} =
        btoi bool bool_arg0_9637 to i64
      return {returns bool_res_9638}
    }
    ({0i64},
    ,
    \ {eta_p_9378 : i64,
       eta_p_9379 : i64}
      : {i64} ->
      "scatters.fut:25:20-23"
      let {defunc_0_op_res_9380 : i64} =
        add64(eta_p_9378, eta_p_9379)
      in {defunc_0_op_res_9380})
  let {smaller_replicate_9385 : [d₁_8507]i64} =
    copy(ys_8509)
  let {smaller_replicate_9384 : [d₁_8507]i32} =
    copy(xs_8508)
  let {segmap_tblock_size_9735 : i64} =
    get_size(segmap_tblock_size_9734, thread_block_size)
  let {num_tblocks_9737 : i64} =
    calc_num_tblocks(d₁_8507, segmap_num_tblocks_9736, segmap_tblock_size_9735)
  let {scatter_res_9641 : [d₁_8507]i32,
       scatter_res_9642 : [d₁_8507]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9737; blocksize=segmap_tblock_size_9735)
    (write_i_9731 < d₁_8507) (~phys_tid_9732) : {[d₁_8507]i32, [d₁_8507]i64} {
      let {eta_p_9630 : i64} =
        defunc_0_scan_res_9640[write_i_9731]
      let {write_value_9631 : i32} =
        xs_8508[write_i_9731]
      let {write_value_9632 : i64} =
        ys_8509[write_i_9731]
      "scatters.fut:26:58-61"
      let {lifted_lambda_res_9633 : i64} =
        sub64(eta_p_9630, 1i64)
      return {smaller_replicate_9384
              with ([lifted_lambda_res_9633] = write_value_9631),
              smaller_replicate_9385
              with ([lifted_lambda_res_9633] = write_value_9632)}
    }
  in {scatter_res_9641, scatter_res_9642}
}

entry("by_digit",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_by_digit (d₁_8421 : i64,
                  xs_8422 : [d₁_8421]i32,
                  ys_8423 : [d₁_8421]i64)
  : {[d₁_8421]i32#([1, 2], [0, 1]),
     [d₁_8421]i64#([1, 2], [0, 1])} = {
  let {segscan_tblock_size_9741 : i64} =
    get_size(segscan_tblock_size_9740, thread_block_size)
  let {num_tblocks_9743 : i64} =
    calc_num_tblocks(d₁_8421, segscan_num_tblocks_9742, segscan_tblock_size_9741)
  let {defunc_0_scan_res_9661 : [d₁_8421]i64,
       defunc_0_scan_res_9662 : [d₁_8421]i64,
       defunc_0_scan_res_9663 : [d₁_8421]i64,
       defunc_0_map_res_9664 : [d₁_8421]i64,
       defunc_0_map_res_9665 : [d₁_8421]i64,
       defunc_0_map_res_9666 : [d₁_8421]i64} =
    segscan(thread; ; grid=num_tblocks_9743; blocksize=segscan_tblock_size_9741)
    (gtid_9745 < d₁_8421) (~phys_tid_9746)
    : {i64, i64, i64, i64, i64, i64} {
      let {eta_p_9650 : i32} =
        xs_8422[gtid_9745]
      "scatters.fut:17:39-42"
      let {==_lhs_9651 : i32} =
        and32(3i32, eta_p_9650)
      "scatters.fut:17:43-47"
      let {bool_arg0_9652 : bool} =
        eq_i32(==_lhs_9651, 0i32)
      "scatters.fut:17:27-47"
      let {bool_res_9653 : i64} =
        btoi bool bool_arg0_9652 to i64
      "scatters.fut:17:66-70"
      let {bool_arg0_9654 : bool} =
        eq_i32(==_lhs_9651, 1i32)
      "scatters.fut:17:50-70"
      let {bool_res_9655 : i64} =
        btoi bool bool_arg0_9654 to i64
      "scatters.fut:17:89-92"
      let {bool_arg0_9656 : bool} =
        slt32(1i32, ==_lhs_9651)
      "scatters.fut:17:73-92"
      let {bool_res_9657 : i64} =
        btoi bool bool_arg0_9656 to i64
      return {returns bool_res_9653,
              returns bool_res_9655,
              returns bool_res_9657,
              returns bool_res_9653,
              returns bool_res_9655,
              returns bool_res_9657}
    }
    ({0i64, 0i64, 0i64},
    ,
    \ {eta_p_9454 : i64,
       eta_p_9455 : i64,
       eta_p_9456 : i64,
       eta_p_9457 : i64,
       eta_p_9458 : i64,
       eta_p_9459 : i64}
      : {i64,
         i64,
         i64} ->
      "scatters.fut:18:48-51"
      let {tmp_9460 : i64} =
        add64(eta_p_9454, eta_p_9457)
      "scatters.fut:18:55-58"
      let {tmp_9461 : i64} =
        add64(eta_p_9455, eta_p_9458)
      "scatters.fut:18:62-65"
      let {tmp_9462 : i64} =
        add64(eta_p_9456, eta_p_9459)
      in {tmp_9460, tmp_9461, tmp_9462})
  "scatters.fut:19:26-67"
  let {null_res_9463 : bool} =
    eq_i64(d₁_8421, 0i64)
  let {by_digit_res_dev_9903 : [1i64]i64,
       by_digit_res_dev_9905 : [1i64]i64} =
    if null_res_9463
    then {
      let {const_dev_9902 : [1i64]i64} =
        replicate([1i64], 0i64)
      in {const_dev_9902, const_dev_9902}
    } else {
      "scatters.fut:19:57-67"
      let {tmp_9466 : i64} =
        sub64(d₁_8421, 1i64)
      "scatters.fut:19:57-67"
      let {x_9467 : bool} =
        sle64(0i64, tmp_9466)
      "scatters.fut:19:57-67"
      let {y_9468 : bool} =
        slt64(tmp_9466, d₁_8421)
      "scatters.fut:19:57-67"
      let {bounds_check_9469 : bool} =
        logand(x_9467, y_9468)
      "scatters.fut:19:57-67"
      let {index_certs_9470 : unit} =
        assert(bounds_check_9469, {"Index [", tmp_9466 : i64, "] out of bounds for array of shape [", d₁_8421 : i64, "]."})
      let {last_res_dev_9899 : [1i64]i64,
           last_res_dev_9901 : [1i64]i64} =
        gpu : {i64, i64} {
          "scatters.fut:19:57-67"
          let {last_res_9898 : i64} =
            #{index_certs_9470}
            defunc_0_scan_res_9661[tmp_9466]
          "scatters.fut:19:57-67"
          let {last_res_9900 : i64} =
            #{index_certs_9470}
            defunc_0_scan_res_9662[tmp_9466]
          in {last_res_9898, last_res_9900}
        }
      in {last_res_dev_9899, last_res_dev_9901}
    }
    : {[1i64]i64,
       [1i64]i64}
  let {smaller_replicate_9490 : [d₁_8421]i64} =
    copy(ys_8423)
  let {smaller_replicate_9489 : [d₁_8421]i32} =
    copy(xs_8422)
  let {segmap_tblock_size_9751 : i64} =
    get_size(segmap_tblock_size_9750, thread_block_size)
  let {num_tblocks_9753 : i64} =
    calc_num_tblocks(d₁_8421, segmap_num_tblocks_9752, segmap_tblock_size_9751)
  let {+_lhs_dev_9909 : [1i64]i64} =
    gpu : {i64} {
      let {by_digit_res_9906 : i64} =
        by_digit_res_dev_9903[0i64]
      let {by_digit_res_9907 : i64} =
        by_digit_res_dev_9905[0i64]
      "scatters.fut:21:39-61->scatters.fut:20:72-78"
      let {+_lhs_9908 : i64} =
        add64(by_digit_res_9906, by_digit_res_9907)
      in {+_lhs_9908}
    }
  let {scatter_res_9667 : [d₁_8421]i32,
       scatter_res_9668 : [d₁_8421]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9753; blocksize=segmap_tblock_size_9751)
    (write_i_9747 < d₁_8421) (~phys_tid_9748) : {[d₁_8421]i32, [d₁_8421]i64} {
      let {by_digit_res_9910 : i64} =
        by_digit_res_dev_9903[0i64]
      let {+_lhs_9911 : i64} =
        +_lhs_dev_9909[0i64]
      let {eta_p_9630 : i64} =
        defunc_0_map_res_9664[write_i_9747]
      let {eta_p_9631 : i64} =
        defunc_0_map_res_9665[write_i_9747]
      let {eta_p_9632 : i64} =
        defunc_0_map_res_9666[write_i_9747]
      let {eta_p_9633 : i64} =
        defunc_0_scan_res_9661[write_i_9747]
      let {eta_p_9634 : i64} =
        defunc_0_scan_res_9662[write_i_9747]
      let {eta_p_9635 : i64} =
        defunc_0_scan_res_9663[write_i_9747]
      let {write_value_9636 : i32} =
        xs_8422[write_i_9747]
      let {write_value_9637 : i64} =
        ys_8423[write_i_9747]
      "scatters.fut:21:39-61->scatters.fut:20:37-40"
      let {+_lhs_9638 : i64} =
        mul64(eta_p_9630, eta_p_9633)
      "scatters.fut:21:39-61->scatters.fut:20:54-57"
      let {*_rhs_9639 : i64} =
        add64(eta_p_9634, by_digit_res_9910)
      "scatters.fut:21:39-61->scatters.fut:20:45-57"
      let {+_rhs_9640 : i64} =
        mul64(eta_p_9631, *_rhs_9639)
      "scatters.fut:21:39-61->scatters.fut:20:41-57"
      let {+_lhs_9641 : i64} =
        add64(+_lhs_9638, +_rhs_9640)
      "scatters.fut:21:39-61->scatters.fut:20:79-82"
      let {*_rhs_9642 : i64} =
        add64(eta_p_9635, +_lhs_9911)
      "scatters.fut:21:39-61->scatters.fut:20:63-82"
      let {+_rhs_9643 : i64} =
        mul64(eta_p_9632, *_rhs_9642)
      "scatters.fut:21:39-61->scatters.fut:20:59-82"
      let {-_lhs_9644 : i64} =
        add64(+_lhs_9641, +_rhs_9643)
      "scatters.fut:21:39-61->scatters.fut:20:84-87"
      let {lifted_index_res_9645 : i64} =
        sub64(-_lhs_9644, 1i64)
      return {smaller_replicate_9489
              with ([lifted_index_res_9645] = write_value_9636),
              smaller_replicate_9490
              with ([lifted_index_res_9645] = write_value_9637)}
    }
  in {scatter_res_9667, scatter_res_9668}
}

entry("overlapping",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_overlapping (d₁_8707 : i64,
                     xs_8708 : [d₁_8707]i32,
                     ys_8709 : [d₁_8707]i64)
  : {[d₁_8707]i32#([1, 2], [0, 1]),
     [d₁_8707]i64#([1, 2], [0, 1])} = {
  let {segscan_tblock_size_9757 : i64} =
    get_size(segscan_tblock_size_9756, thread_block_size)
  let {num_tblocks_9759 : i64} =
    calc_num_tblocks(d₁_8707, segscan_num_tblocks_9758, segscan_tblock_size_9757)
  let {defunc_0_scan_res_9647 : [d₁_8707]i64} =
    segscan(thread; ; grid=num_tblocks_9759; blocksize=segscan_tblock_size_9757)
    (gtid_9761 < d₁_8707) (~phys_tid_9762)
    : {i64} {
      let {eta_p_9641 : i32} =
        xs_8708[gtid_9761]
      "scatters.fut:30:50-53"
      let {bool_arg0_9642 : bool} =
        slt32(2i32, eta_p_9641)
      "scatters.fut:30:38-53"
      let {bool_res_9643 : i64} =
        btoi bool bool_arg0_9642 to i64
      return {returns bool_res_9643}
    }
    ({0i64},
    ,
    \ {eta_p_9443 : i64,
       eta_p_9444 : i64}
      : {i64} ->
      "scatters.fut:30:20-23"
      let {defunc_0_op_res_9445 : i64} =
        add64(eta_p_9443, eta_p_9444)
      in {defunc_0_op_res_9445})
  let {smaller_replicate_9456 : [d₁_8707]i64} =
    copy(ys_8709)
  let {smaller_replicate_9455 : [d₁_8707]i32} =
    copy(xs_8708)
  let {segmap_tblock_size_9767 : i64} =
    get_size(segmap_tblock_size_9766, thread_block_size)
  let {num_tblocks_9769 : i64} =
    calc_num_tblocks(d₁_8707, segmap_num_tblocks_9768, segmap_tblock_size_9767)
  let {scatter_res_9648 : [d₁_8707]i32,
       scatter_res_9649 : [d₁_8707]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9769; blocksize=segmap_tblock_size_9767)
    (write_i_9763 < d₁_8707) (~phys_tid_9764) : {[d₁_8707]i32, [d₁_8707]i64} {
      let {eta_p_9631 : i32} =
        xs_8708[write_i_9763]
      let {eta_p_9632 : i64} =
        defunc_0_scan_res_9647[write_i_9763]
      let {write_value_9633 : i64} =
        ys_8709[write_i_9763]
      "scatters.fut:32:39-71->scatters.fut:31:24-60"
      let {cond_9635 : bool} =
        slt32(2i32, eta_p_9631)
      "scatters.fut:32:39-71->scatters.fut:31:24-60"
      let {lifted_index_res_9636 : i64} =
        if cond_9635
        then {
          "scatters.fut:32:39-71->scatters.fut:31:43-46"
          let {lifted_index_res_t_res_9646 : i64} =
            sub64(eta_p_9632, 1i64)
          in {lifted_index_res_t_res_9646}
        } else {
          "scatters.fut:32:39-71->scatters.fut:31:54-60"
          let {lifted_index_res_f_res_9638 : i64} =
            sub64(write_i_9763, eta_p_9632)
          in {lifted_index_res_f_res_9638}
        }
        : {i64}
      return {smaller_replicate_9455
              with ([lifted_index_res_9636] = eta_p_9631),
              smaller_replicate_9456
              with ([lifted_index_res_9636] = write_value_9633)}
    }
  in {scatter_res_9648, scatter_res_9649}
}

entry("with_room",
      {xs: []i32},
      {*[]i32})
  entry_with_room (n_8830 : i64,
                   xs_8831 : [n_8830]i32)
  : {*[n_8830]i32} = {
  let {segscan_tblock_size_9773 : i64} =
    get_size(segscan_tblock_size_9772, thread_block_size)
  let {num_tblocks_9775 : i64} =
    calc_num_tblocks(n_8830, segscan_num_tblocks_9774, segscan_tblock_size_9773)
  let {defunc_0_scan_res_9644 : [n_8830]i64} =
    segscan(thread; ; grid=num_tblocks_9775; blocksize=segscan_tblock_size_9773)
    (gtid_9777 < n_8830) (~phys_tid_9778)
    : {i64} {
      let {eta_p_9638 : i32} =
        xs_8831[gtid_9777]
      "scatters.fut:36:50-53"
      let {bool_arg0_9639 : bool} =
        slt32(2i32, eta_p_9638)
      "scatters.fut:36:38-53"
      let {bool_res_9640 : i64} =
        btoi bool bool_arg0_9639 to i64
      return {returns bool_res_9640}
    }
    ({0i64},
    ,
    \ {eta_p_9442 : i64,
       eta_p_9443 : i64}
      : {i64} ->
      "scatters.fut:36:20-23"
      let {defunc_0_op_res_9444 : i64} =
        add64(eta_p_9442, eta_p_9443)
      in {defunc_0_op_res_9444})
  "scatters.fut:37:6-101"
  let {place_arg_9451 : [n_8830]i32} =
    scratch(i32, n_8830)
  let {segmap_tblock_size_9783 : i64} =
    get_size(segmap_tblock_size_9782, thread_block_size)
  let {num_tblocks_9785 : i64} =
    calc_num_tblocks(n_8830, segmap_num_tblocks_9784, segmap_tblock_size_9783)
  let {scatter_res_9645 : [n_8830]i32} =
    segmap(thread; virtualise; grid=num_tblocks_9785; blocksize=segmap_tblock_size_9783)
    (write_i_9779 < n_8830) (~phys_tid_9780) : {[n_8830]i32} {
      let {eta_p_9630 : i32} =
        xs_8831[write_i_9779]
      "scatters.fut:37:57-87"
      let {cond_9633 : bool} =
        slt32(2i32, eta_p_9630)
      "scatters.fut:37:57-87"
      let {lifted_lambda_res_9634 : i64} =
        if cond_9633
        then {
          let {eta_p_9631 : i64} =
            defunc_0_scan_res_9644[write_i_9779]
          "scatters.fut:37:76-79"
          let {lifted_lambda_res_t_res_9643 : i64} =
            sub64(eta_p_9631, 1i64)
          in {lifted_lambda_res_t_res_9643}
        } else {-1i64}
        : {i64}
      return {place_arg_9451
              with ([lifted_lambda_res_9634] = eta_p_9630)}
    }
  in {scatter_res_9645}
}

entry("selected",
      {xs: []i32,
       ys: []i64},
      {[]i32,
       []i64})
  entry_selected (d₁_7885 : i64,
                  xs_7886 : [d₁_7885]i32,
                  ys_7887 : [d₁_7885]i64)
  : {i64,
     [?0]i32#([1, 2], [1, 2]),
     [?0]i64#([1, 2], [1, 2])} = {
  let {segscan_tblock_size_9789 : i64} =
    get_size(segscan_tblock_size_9788, thread_block_size)
  let {num_tblocks_9791 : i64} =
    calc_num_tblocks(d₁_7885, segscan_num_tblocks_9790, segscan_tblock_size_9789)
  let {defunc_0_scan_res_9651 : [d₁_7885]i64,
       defunc_0_map_res_9652 : [d₁_7885]i64} =
    segscan(thread; ; grid=num_tblocks_9791; blocksize=segscan_tblock_size_9789)
    (gtid_9793 < d₁_7885) (~phys_tid_9794)
    : {i64, i64} {
      let {eta_p_9639 : i32} =
        xs_7886[gtid_9793]
      let {eta_p_9640 : i64} =
        ys_7887[gtid_9793]
      "scatters.fut:12:68-83"
      let {cond_9641 : bool} =
        slt32(2i32, eta_p_9639)
      "scatters.fut:12:79-83"
      let {lifted_lambda_res_t_res_9642 : bool} =
        eq_i64(eta_p_9640, 4i64)
      "scatters.fut:12:79-83"
      let {lifted_lambda_res_t_res_9643 : bool} =
        neg_bool lifted_lambda_res_t_res_9642
      "scatters.fut:12:49-95"
      let {x_9644 : bool} =
        logand(cond_9641, lifted_lambda_res_t_res_9643)
      "scatters.fut:12:49-95"
      let {defunc_0_f_res_9645 : i64} =
        btoi bool x_9644 to i64
      return {returns defunc_0_f_res_9645,
              returns defunc_0_f_res_9645}
    }
    ({0i64},
    ,
    \ {eta_p_9511 : i64,
       eta_p_9512 : i64}
      : {i64} ->
      "scatters.fut:12:49-95"
      let {defunc_0_op_res_9513 : i64} =
        add64(eta_p_9511, eta_p_9512)
      in {defunc_0_op_res_9513})
  "scatters.fut:12:49-95"
  let {cond_9514 : bool} =
    eq_i64(d₁_7885, 0i64)
  "scatters.fut:12:49-95"
  let {x_9515 : bool} =
    neg_bool cond_9514
  "scatters.fut:12:49-95"
  let {tmp_9516 : i64} =
    sub64(d₁_7885, 1i64)
  "scatters.fut:12:49-95"
  let {x_9517 : bool} =
    sle64(0i64, tmp_9516)
  "scatters.fut:12:49-95"
  let {y_9518 : bool} =
    slt64(tmp_9516, d₁_7885)
  "scatters.fut:12:49-95"
  let {bounds_check_9519 : bool} =
    logand(x_9517, y_9518)
  "scatters.fut:12:49-95"
  let {protect_assert_disj_9520 : bool} =
    logor(cond_9514, bounds_check_9519)
  "scatters.fut:12:49-95"
  let {index_certs_9521 : unit} =
    assert(protect_assert_disj_9520, {"Index [", tmp_9516 : i64, "] out of bounds for array of shape [", d₁_7885 : i64, "]."})
  "scatters.fut:12:49-95"
  let {m_f_res_9522 : i64} =
    #{index_certs_9521}
    if <fallback> x_9515
    then {
      "scatters.fut:12:49-95"
      let {x_9649 : i64} =
        defunc_0_scan_res_9651[tmp_9516]
      in {x_9649}
    } else {0i64}
    : {i64}
  "scatters.fut:12:49-95"
  let {m_9524 : i64} =
    if cond_9514
    then {0i64} else {m_f_res_9522}
    : {i64}
  "scatters.fut:12:49-95"
  let {scatter_arg_9532 : [m_9524]i64} =
    scratch(i64, m_9524)
  "scatters.fut:12:49-95"
  let {scatter_arg_9531 : [m_9524]i32} =
    scratch(i32, m_9524)
  let {segmap_tblock_size_9799 : i64} =
    get_size(segmap_tblock_size_9798, thread_block_size)
  let {num_tblocks_9801 : i64} =
    calc_num_tblocks(d₁_7885, segmap_num_tblocks_9800, segmap_tblock_size_9799)
  let {scatter_res_9653 : [m_9524]i32,
       scatter_res_9654 : [m_9524]i64} =
    segmap(thread; virtualise; grid=num_tblocks_9801; blocksize=segmap_tblock_size_9799)
    (write_i_9795 < d₁_7885) (~phys_tid_9796) : {[m_9524]i32, [m_9524]i64} {
      let {eta_p_9630 : i64} =
        defunc_0_map_res_9652[write_i_9795]
      let {write_value_9632 : i32} =
        xs_7886[write_i_9795]
      let {write_value_9633 : i64} =
        ys_7887[write_i_9795]
      "scatters.fut:12:49-95"
      let {cond_9634 : bool} =
        eq_i64(eta_p_9630, 1i64)
      "scatters.fut:12:49-95"
      let {lifted_lambda_res_9635 : i64} =
        if cond_9634
        then {
          let {eta_p_9631 : i64} =
            defunc_0_scan_res_9651[write_i_9795]
          "scatters.fut:12:49-95"
          let {lifted_lambda_res_t_res_9650 : i64} =
            sub64(eta_p_9631, 1i64)
          in {lifted_lambda_res_t_res_9650}
        } else {-1i64}
        : {i64}
      return {scatter_arg_9531
              with ([lifted_lambda_res_9635] = write_value_9632),
              scatter_arg_9532
              with ([lifted_lambda_res_9635] = write_value_9633)}
    }
  in {m_9524, scatter_res_9653, scatter_res_9654}
}

entry("mixed",
      {n: i64,
       k: i64,
       rounds: i64},
      {i64})
  entry_mixed (n_9163 : i64,
               k_9164 : i64,
               rounds_9165 : i64)
  : {i64} = {
  let {loop_nonempty_9624 : bool} =
    slt64(0i64, rounds_9165)
  "scatters.fut:43:18-72"
  let {bounds_invalid_upwards_9576 : bool} =
    slt64(n_9163, 0i64)
  "scatters.fut:43:18-72"
  let {valid_9577 : bool} =
    neg_bool bounds_invalid_upwards_9576
  let {loop_not_taken_9625 : bool} =
    neg_bool loop_nonempty_9624
  let {protect_assert_disj_9626 : bool} =
    logor(valid_9577, loop_not_taken_9625)
  "scatters.fut:43:18-72"
  let {range_valid_c_9578 : unit} =
    assert(protect_assert_disj_9626, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9163 : i64, " is invalid."})
  "scatters.fut:44:78-83"
  let {zero_9592 : bool} =
    eq_i64(k_9164, 0i64)
  "scatters.fut:44:78-83"
  let {nonzero_9593 : bool} =
    neg_bool zero_9592
  let {protect_assert_disj_9628 : bool} =
    logor(nonzero_9593, loop_not_taken_9625)
  "scatters.fut:44:78-83"
  let {nonzero_cert_9594 : unit} =
    assert(protect_assert_disj_9628, {"division by zero"})
  let {nest_size_9855 : i64} =
    mul_nw64(3i64, n_9163)
  let {segmap_tblock_size_9857 : i64} =
    get_size(segmap_tblock_size_9856, thread_block_size)
  let {num_tblocks_9859 : i64} =
    calc_num_tblocks(nest_size_9855, segmap_num_tblocks_9858, segmap_tblock_size_9857)
  let {segmap_tblock_size_9867 : i64} =
    get_size(segmap_tblock_size_9866, thread_block_size)
  let {num_tblocks_9869 : i64} =
    calc_num_tblocks(n_9163, segmap_num_tblocks_9868, segmap_tblock_size_9867)
  let {segred_tblock_size_9873 : i64} =
    get_size(segred_tblock_size_9872, thread_block_size)
  let {num_tblocks_9875 : i64} =
    calc_num_tblocks(k_9164, segred_num_tblocks_9874, segred_tblock_size_9873)
  let {const_dev_9899 : [1i64]i64} =
    replicate([1i64], 0i64)
  "scatters.fut:41:3-45:90"
  let {mixed_res_dev_9898 : [1i64]i64} =
    loop {count_9900 : [1i64]i64} = {const_dev_9899}
    for round_9574:i64 < rounds_9165 do {
      let {defunc_0_map_res_pretr_9599 : [k_9164][3i64]i64} =
        replicate([k_9164][3i64], 0i64)
      "scatters.fut:44:34-64"
      let {defunc_0_map_res_9598 : [k_9164]i64} =
        replicate([k_9164], 0i64)
      let {scatter_res_9660 : [k_9164][3i64]i64} =
        segmap(thread; virtualise; grid=num_tblocks_9859; blocksize=segmap_tblock_size_9857)
        (write_i_9849 < n_9163, val_i_9850 < 3i64) (~phys_tid_9853) : {[k_9164][3i64]i64} {
          let {index_primexp_9897 : i64} =
            add64(round_9574, write_i_9849)
          let {index_primexp_9894 : i64} =
            #{range_valid_c_9578, nonzero_cert_9594}
            smod64(write_i_9849, k_9164)
          return {defunc_0_map_res_pretr_9599
                  with ([index_primexp_9894, val_i_9850] = index_primexp_9897)}
        }
      let {scatter_res_9661 : [k_9164]i64} =
        segmap(thread; virtualise; grid=num_tblocks_9869; blocksize=segmap_tblock_size_9867)
        (write_i_9861 < n_9163) (~phys_tid_9864) : {[k_9164]i64} {
          let {index_primexp_9891 : i64} =
            add64(round_9574, write_i_9861)
          let {index_primexp_9888 : i64} =
            #{range_valid_c_9578, nonzero_cert_9594}
            smod64(write_i_9861, k_9164)
          return {defunc_0_map_res_9598
                  with ([index_primexp_9888] = index_primexp_9891)}
        }
      "scatters.fut:44:19-91"
      let {opaque_res_9605 : [k_9164][3i64]i64} =
        opaque(scatter_res_9660)
      "scatters.fut:44:19-91"
      let {opaque_res_9606 : [k_9164]i64} =
        opaque(scatter_res_9661)
      let {defunc_res_9877 : [1i64]i64} =
        segred(thread; ; grid=num_tblocks_9875; blocksize=segred_tblock_size_9873)
        (dummy_9878 < 1i64, gtid_9879 < k_9164) (~phys_tid_9880)
        : {i64} {
          let {eta_p_9630 : i64} =
            opaque_res_9606[gtid_9879]
          let {!=_lhs_9632 : i64} =
            opaque_res_9605[gtid_9879, 0i64]
          "scatters.fut:45:53-79"
          let {cond_9633 : bool} =
            eq_i64(!=_lhs_9632, eta_p_9630)
          "scatters.fut:45:53-79"
          let {cond_9634 : bool} =
            neg_bool cond_9633
          "scatters.fut:45:53-79"
          let {bool_arg0_9635 : bool} =
            if cond_9634
            then {true} else {
              let {!=_lhs_9636 : i64} =
                opaque_res_9605[gtid_9879, 2i64]
              "scatters.fut:45:75-79"
              let {bool_arg0_f_res_9637 : bool} =
                eq_i64(!=_lhs_9636, eta_p_9630)
              "scatters.fut:45:75-79"
              let {bool_arg0_f_res_9638 : bool} =
                neg_bool bool_arg0_f_res_9637
              in {bool_arg0_f_res_9638}
            }
            : {bool}
          "scatters.fut:45:43-79"
          let {bool_res_9639 : i64} =
            btoi bool bool_arg0_9635 to i64
          return {returns bool_res_9639}
        }
        ({0i64},
        ,
        commutative \ {eta_p_9620 : i64,
                       eta_p_9621 : i64}
          : {i64} ->
          "scatters.fut:45:16-89"
          let {+_res_9622 : i64} =
            add64(eta_p_9620, eta_p_9621)
          in {+_res_9622})
      let {loopres_dev_9906 : [1i64]i64} =
        gpu : {i64} {
          let {defunc_res_9901 : i64} =
            defunc_res_9877[0i64]
          let {count_9903 : i64} =
            count_9900[0i64]
          "scatters.fut:45:14-90"
          let {loopres_9905 : i64} =
            add64(defunc_res_9901, count_9903)
          in {loopres_9905}
        }
      in {loopres_dev_9906}
    }
  let {mixed_res_9573 : i64} =
    mixed_res_dev_9898[0i64]
  in {mixed_res_9573}
}
