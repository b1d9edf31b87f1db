types {

}



entry("main",
      {signal: [][]f32},
      {[][]f32})
  entry_main (n_5519 : i64,
              m_5520 : i64,
              signal_5521 : [n_5519][m_5520]f32)
  : {[n_5519][m_5520]f32#([2], [0])} = {
  "column_filter.fut:9:69-75->column_filter.fut:5:3-7:48"
  let {bounds_invalid_upwards_5635 : bool} =
    slt64(n_5519, 1i64)
  "column_filter.fut:9:69-75->column_filter.fut:5:3-7:48"
  let {valid_5637 : bool} =
    neg_bool bounds_invalid_upwards_5635
  "column_filter.fut:9:69-75->column_filter.fut:5:3-7:48"
  let {range_valid_c_5638 : unit} =
    assert(valid_5637, {"Range ", 1i64 : i64, "..<", n_5519 : i64, " is invalid."})
  "column_filter.fut:9:69-75->column_filter.fut:5:3-7:48"
  let {distance_5636 : i64} =
    sub64(n_5519, 1i64)
  "column_filter.fut:9:77-93"
  let {rearrange_5660 : [m_5520][n_5519]f32} =
    rearrange(signal_5521, (1, 0))
  let {segmap_tblock_size_5692 : i64} =
    get_size(segmap_tblock_size_5667, thread_block_size)
  let {num_tblocks_5693 : i64} =
    calc_num_tblocks(m_5520, segmap_num_tblocks_5669, segmap_tblock_size_5692)
  "column_filter.fut:9:30-93"
  let {replicate_transformed_coalesced_5715 : [m_5520][n_5519]f32} =
    manifest(rearrange_5660, (1, 0))
  "column_filter.fut:9:30-93"
  let {defunc_0_map_res_pretr_5695 : [m_5520][n_5519]f32} =
    segmap(thread; virtualise; grid=num_tblocks_5693; blocksize=segmap_tblock_size_5692)
    (gtid_5696 < m_5520) (~phys_tid_5697) : {[n_5519]f32} {
      let {replicate_transformed_row_5698 : [n_5519]f32} =
        replicate_transformed_coalesced_5715[gtid_5696, 0i64 :+ n_5519 * 1i64]
      "column_filter.fut:9:69-75->column_filter.fut:5:3-7:48"
      let {smooth_res_5699 : [n_5519]f32} =
        #{range_valid_c_5638}
        loop {ys_5701 : *[n_5519]f32} = {replicate_transformed_row_5698}
        for i_5700:i64 < distance_5636 do {
          "column_filter.fut:9:69-75"
          let {index_primexp_5702 : i64} =
            add64(1i64, i_5700)
          "column_filter.fut:9:69-75->column_filter.fut:7:25-34"
          let {y_5703 : bool} =
            #{range_valid_c_5638}
            slt64(i_5700, n_5519)
          "column_filter.fut:9:69-75->column_filter.fut:7:25-34"
          let {index_certs_5704 : unit} =
            #{range_valid_c_5638}
            assert(y_5703, {"Index [", i_5700 : i64, "] out of bounds for array of shape [", n_5519 : i64, "]."})
          "column_filter.fut:9:69-75->column_filter.fut:7:25-34"
          let {*_rhs_5705 : f32} =
            #{range_valid_c_5638, index_certs_5704}
            ys_5701[i_5700]
          "column_filter.fut:9:69-75->column_filter.fut:7:23-34"
          let {+_lhs_5706 : f32} =
            fmul32(0.9f32, *_rhs_5705)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {x_5707 : bool} =
            #{range_valid_c_5638}
            sle64(0i64, index_primexp_5702)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {y_5708 : bool} =
            #{range_valid_c_5638}
            slt64(index_primexp_5702, n_5519)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {bounds_check_5709 : bool} =
            logand(x_5707, y_5708)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {index_certs_5710 : unit} =
            #{range_valid_c_5638}
            assert(bounds_check_5709, {"Index [", index_primexp_5702 : i64, "] out of bounds for array of shape [", n_5519 : i64, "]."})
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {*_rhs_5711 : f32} =
            #{range_valid_c_5638, index_certs_5710}
            ys_5701[index_primexp_5702]
          "column_filter.fut:9:69-75->column_filter.fut:7:41-48"
          let {+_rhs_5712 : f32} =
            fmul32(0.1f32, *_rhs_5711)
          "column_filter.fut:9:69-75->column_filter.fut:7:35-48"
          let {tmp_5713 : f32} =
            fadd32(+_lhs_5706, +_rhs_5712)
          "column_filter.fut:9:69-75->column_filter.fut:7:5-48"
          let {loopres_5714 : [n_5519]f32} =
            #{range_valid_c_5638, index_certs_5710}
            ys_5701 with [index_primexp_5702] = tmp_5713
          in {loopres_5714}
        }
      return {returns smooth_res_5699}
    }
  "column_filter.fut:9:54-94"
  let {transpose_res_5657 : [n_5519][m_5520]f32} =
    rearrange(defunc_0_map_res_pretr_5695, (1, 0))
  in {transpose_res_5657}
}
