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
  let {replicate_transformed_5662 : [m_5520][n_5519]f32} =
    copy(rearrange_5660)
  let {defunc_0_map_res_pretr_5659 : [m_5520][n_5519]f32} =
    segmap()
    (gtid_5665 < m_5520) (~flat_tid_5664) : {[n_5519]f32} {
      let {replicate_transformed_row_5663 : [n_5519]f32} =
        replicate_transformed_5662[gtid_5665, 0i64 :+ n_5519 * 1i64]
      "column_filter.fut:9:69-75->column_filter.fut:5:3-7:48"
      let {smooth_res_5641 : [n_5519]f32} =
        #{range_valid_c_5638}
        loop {ys_5643 : *[n_5519]f32} = {replicate_transformed_row_5663}
        for i_5642:i64 < distance_5636 do {
          "column_filter.fut:9:69-75"
          let {index_primexp_5644 : i64} =
            add64(1i64, i_5642)
          "column_filter.fut:9:69-75->column_filter.fut:7:25-34"
          let {y_5645 : bool} =
            #{range_valid_c_5638}
            slt64(i_5642, n_5519)
          "column_filter.fut:9:69-75->column_filter.fut:7:25-34"
          let {index_certs_5646 : unit} =
            #{range_valid_c_5638}
            assert(y_5645, {"Index [", i_5642 : i64, "] out of bounds for array of shape [", n_5519 : i64, "]."})
          "column_filter.fut:9:69-75->column_filter.fut:7:25-34"
          let {*_rhs_5647 : f32} =
            #{range_valid_c_5638, index_certs_5646}
            ys_5643[i_5642]
          "column_filter.fut:9:69-75->column_filter.fut:7:23-34"
          let {+_lhs_5648 : f32} =
            fmul32(0.9f32, *_rhs_5647)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {x_5649 : bool} =
            #{range_valid_c_5638}
            sle64(0i64, index_primexp_5644)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {y_5650 : bool} =
            #{range_valid_c_5638}
            slt64(index_primexp_5644, n_5519)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {bounds_check_5651 : bool} =
            logand(x_5649, y_5650)
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {index_certs_5652 : unit} =
            #{range_valid_c_5638}
            assert(bounds_check_5651, {"Index [", index_primexp_5644 : i64, "] out of bounds for array of shape [", n_5519 : i64, "]."})
          "column_filter.fut:9:69-75->column_filter.fut:7:43-48"
          let {*_rhs_5653 : f32} =
            #{range_valid_c_5638, index_certs_5652}
            ys_5643[index_primexp_5644]
          "column_filter.fut:9:69-75->column_filter.fut:7:41-48"
          let {+_rhs_5654 : f32} =
            fmul32(0.1f32, *_rhs_5653)
          "column_filter.fut:9:69-75->column_filter.fut:7:35-48"
          let {tmp_5655 : f32} =
            fadd32(+_lhs_5648, +_rhs_5654)
          "column_filter.fut:9:69-75->column_filter.fut:7:5-48"
          let {loopres_5656 : [n_5519]f32} =
            #{range_valid_c_5638, index_certs_5652}
            ys_5643 with [index_primexp_5644] = tmp_5655
          in {loopres_5656}
        }
      return {returns smooth_res_5641}
    }
  "column_filter.fut:9:54-94"
  let {transpose_res_5657 : [n_5519][m_5520]f32} =
    rearrange(defunc_0_map_res_pretr_5659, (1, 0))
  in {transpose_res_5657}
}
