-- `segmap`.

-- run: table 2 3 => [[0, 1, 2], [3, 4, 5]] [[[0, 0], [0, 1], [0, 2]], [[1, 0], [1, 1], [1, 2]]]
-- run: table 0 3 => empty([0][3]i64) empty([0][3][2]i64)
-- run: table 131 67 => checksum:225380861552 checksum:9238205019
entry("table", {n: i64, m: i64}, {[][]i64, [][][]i64})
entry_table (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64, [n_1][m_2][2i64]i64} = {
  let {numbers_3 : [n_1][m_2]i64, points_4 : [n_1][m_2][2i64]i64} =
    segmap() (i_5 < n_1, j_6 < m_2) (~flat_7) : {i64, [2i64]i64} {
    let {first_8 : i64} = mul64(i_5, m_2)
    let {x_9 : i64} = add64(first_8, j_6)
    let {point_10 : [2i64]i64} = [i_5, j_6] : []i64
    return {returns x_9, returns point_10}
  }
  in {numbers_3, points_4}
}

-- run: contended 10007 3 => [16688340, 16691676, 16685005]
-- run: contended 0 2 => [0, 0]
entry("contended", {n: i64, k: i64}, []i64)
entry_contended (n_1 : i64, k_2 : i64) : {[k_2]i64} = {
  let {zeros_3 : [k_2]i64} = replicate([k_2], 0i64)
  let {sums_4 : [k_2]i64} = with_acc({([k_2], {zeros_3}, (\ {index_5 : i64, a_6 : i64, b_7 : i64} : {i64} ->
    let {c_8 : i64} = add64(a_6, b_7)
    in {c_8}, {0i64}))},
    \ {token_9 : unit, start_10 : acc(token_9, [k_2], {i64})} : {acc(token_9, [k_2], {i64})} ->
      let {end_11 : acc(token_9, [k_2], {i64})} = segmap() (i_12 < n_1) (~flat_13) : {acc(token_9, [k_2], {i64})} {
        let {bin_14 : i64} = smod64(i_12, k_2)
        let {added_15 : acc(token_9, [k_2], {i64})} = update_acc(start_10, {bin_14}, {i_12})
        return {returns added_15}
      }
      in {end_11})
  in {sums_4}
}

-- run: failing 10007 7777 => error: reached 7777
-- run: failing 3 3 => [0, 1, 2]
entry("failing", {n: i64, bad: i64}, []i64)
entry_failing (n_1 : i64, bad_2 : i64) : {[n_1]i64} = {
  let {xs_3 : [n_1]i64} = segmap() (i_4 < n_1) (~flat_5) : {i64} {
    let {hit_6 : bool} = eq_i64(i_4, bad_2)
    let {ok_7 : bool} = neg_bool hit_6
    let {cert_8 : unit} = assert(ok_7, {"reached ", i_4 : i64})
    return {#{cert_8} returns i_4}
  }
  in {xs_3}
}
