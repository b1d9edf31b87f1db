-- Histograms.

-- run: count [0, 2, 2, -1, 3, 2] [10, 20, 30] => [11, 20, 33]
-- run: count empty([0]i64) [10, 20, 30] => [10, 20, 30]
-- run: count [0] empty([0]i8) => empty([0]i8)
entry("count", {is: []i64, bins: *[]i8}, []i8)
entry_count (n_1 : i64, k_2 : i64, is_3 : [n_1]i64, bins_4 : *[k_2]i8) : {[k_2]i8} = {
  let {counts_5 : [k_2]i8} = hist(n_1, {is_3},
    {[k_2], 1i64, {bins_4}, {0i8}, \ {u_6 : i8, v_7 : i8} : {i8} ->
       let {w_8 : i8} = add8(u_6, v_7)
       in {w_8}},
    \ {i_9 : i64} : {i64, i8} -> {i_9, 1i8})
  in {counts_5}
}

-- The first has two dimensions. The second keeps a pair, the largest key and its number, which no atomic covers.
-- run: two_at_once 10007 => [[8341668, 8348340, 8345004], [8346672, 8343336, 8340001]] [10004, 10005, 10006] [3120, 2080, 1040]
entry("two_at_once", {n: i64}, {[][]i64, []i64, []i64})
entry_two_at_once (n_1 : i64) : {[2i64][3i64]i64, [3i64]i64, [3i64]i64} = {
  let {xs_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {zeros_3 : [2i64][3i64]i64} = replicate([2i64][3i64], 0i64)
  let {no_keys_4 : [3i64]i64} = replicate([3i64], -1i64)
  let {no_owners_5 : [3i64]i64} = replicate([3i64], -1i64)
  let {sums_6 : [2i64][3i64]i64, keys_7 : [3i64]i64, owners_8 : [3i64]i64} = hist(n_1, {xs_2},
    {[2i64][3i64], 1i64, {zeros_3}, {0i64}, \ {u_9 : i64, v_10 : i64} : {i64} ->
       let {w_11 : i64} = add64(u_9, v_10)
       in {w_11},
     [3i64], 1i64, {no_keys_4, no_owners_5}, {-1i64, -1i64}, \ {k1_12 : i64, o1_13 : i64, k2_14 : i64, o2_15 : i64} : {i64, i64} ->
        let {larger_16 : bool} = slt64(k1_12, k2_14)
        let {k3_17 : i64, o3_18 : i64} = if larger_16 then {k2_14, o2_15} else {k1_12, o1_13} : {i64, i64}
        in {k3_17, o3_18}},
    \ {x_19 : i64} : {i64, i64, i64, i64, i64, i64} ->
      let {i_20 : i64} = smod64(x_19, 2i64)
      let {j_21 : i64} = smod64(x_19, 3i64)
      let {spread_22 : i64} = mul64(x_19, 7919i64)
      let {key_23 : i64} = smod64(spread_22, n_1)
      in {i_20, j_21, j_21, x_19, key_23, x_19})
  in {sums_6, keys_7, owners_8}
}

-- run: rows 3 2 => [[4, 6], [2, 3]]
-- run: rows 1009 3 => [[763560, 764065, 764570], [762048, 762552, 763056]]
entry("rows", {n: i64, m: i64}, [][]i64)
entry_rows (n_1 : i64, m_2 : i64) : {[2i64][m_2]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {is_6 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {zero_7 : [m_2]i64} = replicate([m_2], 0i64)
  let {zeros_8 : [2i64][m_2]i64} = replicate([2i64][m_2], 0i64)
  let {sums_9 : [2i64][m_2]i64} = hist(n_1, {is_6, grid_5},
    {[2i64], 1i64, {zeros_8}, {zero_7}, \ {us_10 : [m_2]i64, vs_11 : [m_2]i64} : {[m_2]i64} ->
       let {ws_12 : [m_2]i64} = map(m_2, {us_10, vs_11}, \ {u_13 : i64, v_14 : i64} : {i64} ->
         let {w_15 : i64} = add64(u_13, v_14)
         in {w_15})
       in {ws_12}},
    \ {i_16 : i64, row_17 : [m_2]i64} : {i64, [m_2]i64} ->
      let {bin_18 : i64} = smod64(i_16, 2i64)
      in {bin_18, row_17})
  in {sums_9}
}

-- run: per_row 2 4 => [[3, 1, 2], [6, 11, 5]]
-- run: per_row 101 53 => checksum:2900799622
entry("per_row", {n: i64, m: i64}, [][]i64)
entry_per_row (n_1 : i64, m_2 : i64) : {[n_1][3i64]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {all_6 : [n_1][3i64]i64} = map(n_1, {grid_5}, \ {row_7 : [m_2]i64} : {[3i64]i64} ->
    let {zeros_8 : [3i64]i64} = replicate([3i64], 0i64)
    let {sums_9 : [3i64]i64} = hist(m_2, {row_7},
      {[3i64], 1i64, {zeros_8}, {0i64}, \ {u_10 : i64, v_11 : i64} : {i64} ->
         let {w_12 : i64} = add64(u_10, v_11)
         in {w_12}},
      \ {x_13 : i64} : {i64, i64} ->
        let {bin_14 : i64} = smod64(x_13, 3i64)
        in {bin_14, x_13})
    in {sums_9})
  in {all_6}
}
