-- Regular nests, which get several versions.

-- run: product [[1, 2], [3, 4], [5, 6]] [[1, 0], [2, -1]] => [[1, 0], [3, 2], [5, 4]]
entry("product", {a: [][]i64, bt: [][]i64}, [][]i64)
entry_product (n_1 : i64, k_2 : i64, m_3 : i64, a_4 : [n_1][k_2]i64, bt_5 : [m_3][k_2]i64) : {[n_1][m_3]i64} = {
  let {c_6 : [n_1][m_3]i64} = map(n_1, {a_4}, \ {row_7 : [k_2]i64} : {[m_3]i64} ->
    let {dots_8 : [m_3]i64} = map(m_3, {bt_5}, \ {column_9 : [k_2]i64} : {i64} ->
      let {dot_10 : i64} = redomap(k_2, {row_7, column_9}, \ {x_11 : i64, y_12 : i64} : {i64} ->
        let {term_13 : i64} = mul64(x_11, y_12)
        in {term_13},
        {\ {a_14 : i64, b_15 : i64} : {i64} ->
          let {c_16 : i64} = add64(a_14, b_15)
          in {c_16}, {0i64}}, nilFn)
      in {dot_10})
    in {dots_8})
  in {c_6}
}

-- Scans each row `k` times.
-- run: rescan 2 [[1, 1, 1], [0, 2, -1]] => [[1, 3, 6], [0, 2, 3]]
-- run: rescan 0 [[4, 5]] => [[4, 5]]
entry("rescan", {k: i64, xss: [][]i64}, [][]i64)
entry_rescan (n_1 : i64, m_2 : i64, k_3 : i64, xss_4 : [n_1][m_2]i64) : {[n_1][m_2]i64} = {
  let {rows_5 : [n_1][m_2]i64} = map(n_1, {xss_4}, \ {xs_6 : [m_2]i64} : {[m_2]i64} ->
    let {row_7 : [m_2]i64} = loop {ys_8 : [m_2]i64} = {xs_6} for i_9:i64 < k_3 do {
      let {sums_10 : [m_2]i64} = scanomap(m_2, {ys_8}, \ {y_11 : i64} : {i64} -> {y_11},
        {\ {a_12 : i64, b_13 : i64} : {i64} ->
          let {c_14 : i64} = add64(a_12, b_13)
          in {c_14}, {0i64}}, \ {sum_15 : i64} : {i64} -> {sum_15})
      in {sums_10}
    }
    in {row_7})
  in {rows_5}
}
