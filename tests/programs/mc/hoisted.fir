-- SegOps that Futhark has hoisted out of a loop, with their assertions switched off, run only if they are used.

-- The loop has become a product, so the sum is used, but does not matter.
-- run: product [1, 2] 0 77 => 0.0 0
-- run: product [1, 2] 0 -1 => 0.0 0
-- run: product [1, 2] 3 2 => 9.0 9
-- run: product [1, 2] 3 77 => error: too many
entry("product", {xs: []i32, trips: i64, m: i64}, {f32, i32})
entry_product (n_1 : i64, xs_2 : [n_1]i32, trips_3 : i64, m_4 : i64) : {f32, i32} = {
  let {runs_5 : bool} = slt64(0i64, trips_3)
  let {is_skipped_6 : bool} = neg_bool runs_5
  let {fits_7 : bool} = ule64(m_4, n_1)
  let {is_fine_8 : bool} = logor(fits_7, is_skipped_6)
  let {cert_9 : unit} = assert(is_fine_8, {"too many"})
  let {sum_10 : i32} = segred() (i_11 < m_4) (~flat_12) : {i32} {
    let {x_13 : i32} = #{cert_9} xs_2[i_11]
    return {returns x_13}
  } ({0i32}, , commutative \ {u_14 : i32, v_15 : i32} : {i32} -> let {w_16 : i32} = add32(u_14, v_15) in {w_16})
  let {factor_17 : i32} = sext i64 trips_3 to i32
  let {total_18 : i32} = mul32(sum_10, factor_17)
  let {real_19 : f32} = sitofp i32 sum_10 to f32
  let {real_factor_20 : f32} = sitofp i64 trips_3 to f32
  let {real_total_21 : f32} = fmul32(real_19, real_factor_20)
  in {real_total_21, total_18}
}

-- The assertion is inside, and the result is an array of any size.
-- run: gathered [5, 6] 0 77 => 1
-- run: gathered [5, 6] 0 -1 => 1
-- run: gathered [5, 6] 0 1099511627776 => 1
-- run: gathered [5, 6] 2 2 => 30
-- run: gathered [5, 6] 2 3 => error: no such element
entry("gathered", {xs: []i32, trips: i64, m: i64}, i32)
entry_gathered (n_1 : i64, xs_2 : [n_1]i32, trips_3 : i64, m_4 : i64) : {i32} = {
  let {ys_5 : [m_4]i32} = segmap() (i_6 < m_4) (~flat_7) : {i32} {
    let {fits_8 : bool} = slt64(i_6, n_1)
    let {cert_9 : unit} = assert(fits_8, {"no such element"})
    let {x_10 : i32} = #{cert_9} xs_2[i_6]
    return {returns x_10}
  }
  let {product_11 : i32} = loop {s_12 : i32} = {1i32} for j_13:i64 < trips_3 do {
    let {y_14 : i32} = ys_5[j_13]
    let {next_15 : i32} = mul32(s_12, y_14)
    in {next_15}
  }
  in {product_11}
}

-- With no switched assertion, zero times infinity is not zero.
-- run: infinite [f32.inf] 0 => true
entry("infinite", {xs: []f32, count: i64}, bool)
entry_infinite (n_1 : i64, xs_2 : [n_1]f32, count_3 : i64) : {bool} = {
  let {sum_4 : f32} = segred() (i_5 < n_1) (~flat_6) : {f32} {
    let {x_7 : f32} = xs_2[i_5]
    return {returns x_7}
  } ({0.0f32}, , commutative \ {u_8 : f32, v_9 : f32} : {f32} -> let {w_10 : f32} = fadd32(u_8, v_9) in {w_10})
  let {factor_11 : f32} = sitofp i64 count_3 to f32
  let {product_12 : f32} = fmul32(sum_4, factor_11)
  let {is_nan_13 : bool} = apply isnan32(product_12) : {bool}
  in {is_nan_13}
}

-- Futhark reads the neutral element of `scan (map2 (+))` from a row.
-- run: columns [0] [[1], [2]] => [[1], [3]]
-- run: columns empty([0]i64) empty([2][0]i64) => empty([2][0]i64)
entry("columns", {neutral: []i64, rows: [][]i64}, [][]i64)
entry_columns (m_1 : i64, n_2 : i64, neutral_3 : [m_1]i64, rows_4 : [n_2][m_1]i64) : {[n_2][m_1]i64} = {
  let {zero_5 : i64} = neutral_3[0i64]
  let {sums_6 : [n_2][m_1]i64} = segscan() (i_7 < n_2) (~flat_8) : {[m_1]i64} {
      let {row_9 : [m_1]i64} = rows_4[i_7, 0i64 :+ m_1 * 1i64]
      return {returns row_9}
    }
    ({zero_5}, [m_1], \ {a_10 : i64, b_11 : i64} : {i64} -> let {c_12 : i64} = add64(a_10, b_11) in {c_12})
    \ {x_13 : [m_1]i64} : {[m_1]i64} -> {x_13}
  in {sums_6}
}
