-- `seghist`.

-- Bin 3 does not exist, in any segment.
-- run: segmented 2 4 => [[100, 101, 102], [104, 105, 106]]
-- run: segmented 2 0 => [[100, 100, 100], [100, 100, 100]]
-- run: segmented 101 53 => checksum:2180002953
-- run: segmented 1 10007 => [[12515104, 12517606, 12520108]]
entry("segmented", {n: i64, m: i64}, [][]i64)
entry_segmented (n_1 : i64, m_2 : i64) : {[n_1][3i64]i64} = {
  let {bins_3 : [n_1][3i64]i64} = replicate([n_1][3i64], 100i64)
  let {sums_4 : [n_1][3i64]i64} = seghist() (i_5 < n_1, j_6 < m_2) (~flat_7) : {i64, i64} {
    let {first_8 : i64} = mul64(i_5, m_2)
    let {x_9 : i64} = add64(first_8, j_6)
    let {bin_10 : i64} = smod64(x_9, 4i64)
    return {returns bin_10, returns x_9}
  } ([3i64], 1i64, {bins_3}, {0i64}, , \ {u_11 : i64, v_12 : i64} : {i64} ->
     let {w_13 : i64} = add64(u_11, v_12)
     in {w_13})
  in {sums_4}
}

-- The first operator has a shape. The second keeps a pair, the largest key and its number.
-- run: two_at_once 2003 => [[668334, 669002], [669002, 669670], [667667, 668334]] [2000, 2002, 2001] [840, 280, 560]
entry("two_at_once", {n: i64}, {[][]i64, []i64, []i64})
entry_two_at_once (n_1 : i64) : {[3i64][2i64]i64, [3i64]i64, [3i64]i64} = {
  let {zeros_2 : [3i64][2i64]i64} = replicate([3i64][2i64], 0i64)
  let {no_keys_3 : [3i64]i64} = replicate([3i64], -1i64)
  let {no_owners_4 : [3i64]i64} = replicate([3i64], -1i64)
  let {sums_5 : [3i64][2i64]i64, keys_6 : [3i64]i64, owners_7 : [3i64]i64} =
    seghist() (i_8 < n_1) (~flat_9) : {i64, i64, [2i64]i64, i64, i64} {
      let {bin_10 : i64} = smod64(i_8, 3i64)
      let {row_11 : [2i64]i64} = iota64(2i64, i_8, 1i64)
      let {spread_12 : i64} = mul64(i_8, 7919i64)
      let {key_13 : i64} = smod64(spread_12, n_1)
      return {returns bin_10, returns bin_10, returns row_11, returns key_13, returns i_8}
    } ([3i64], 1i64, {zeros_2}, {0i64}, [2i64], \ {u_14 : i64, v_15 : i64} : {i64} ->
       let {w_16 : i64} = add64(u_14, v_15)
       in {w_16},
       [3i64], 1i64, {no_keys_3, no_owners_4}, {-1i64, -1i64}, , \ {k1_17 : i64, o1_18 : i64, k2_19 : i64, o2_20 : i64} : {i64, i64} ->
          let {larger_21 : bool} = slt64(k1_17, k2_19)
          let {k3_22 : i64, o3_23 : i64} = if larger_21 then {k2_19, o2_20} else {k1_17, o1_18} : {i64, i64}
          in {k3_22, o3_23})
  in {sums_5, keys_6, owners_7}
}
