-- `seghist`.

-- Bin 3 does not exist, in any segment.
-- run: segmented 2 4 => [[100, 101, 102], [104, 105, 106]]
-- run: segmented 2 0 => [[100, 100, 100], [100, 100, 100]]
-- run: segmented 101 53 => checksum:2180002953
-- run: segmented 1 10007 => [[12515104, 12517606, 12520108]]
entry("segmented", {n: i64, m: i64}, [][]i64)
entry_segmented (n_1 : i64, m_2 : i64) : {[n_1][3i64]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {bins_5 : [n_1][3i64]i64} = replicate([n_1][3i64], 100i64)
  let {sums_6 : [n_1][3i64]i64} =
    seghist(thread; virtualise; grid=blocks_4; blocksize=block_size_3) (i_7 < n_1, j_8 < m_2) (~flat_9) : {i64, i64} {
    let {first_10 : i64} = mul64(i_7, m_2)
    let {x_11 : i64} = add64(first_10, j_8)
    let {bin_12 : i64} = smod64(x_11, 4i64)
    return {returns bin_12, returns x_11}
  } ([3i64], 1i64, {bins_5}, {0i64}, , \ {u_13 : i64, v_14 : i64} : {i64} ->
     let {w_15 : i64} = add64(u_13, v_14)
     in {w_15})
  in {sums_6}
}

-- The first operator has a shape. The second keeps a pair, the largest key and its number.
-- run: two_at_once 2003 => [[668334, 669002], [669002, 669670], [667667, 668334]] [2000, 2002, 2001] [840, 280, 560]
entry("two_at_once", {n: i64}, {[][]i64, []i64, []i64})
entry_two_at_once (n_1 : i64) : {[3i64][2i64]i64, [3i64]i64, [3i64]i64} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {zeros_4 : [3i64][2i64]i64} = replicate([3i64][2i64], 0i64)
  let {no_keys_5 : [3i64]i64} = replicate([3i64], -1i64)
  let {no_owners_6 : [3i64]i64} = replicate([3i64], -1i64)
  let {sums_7 : [3i64][2i64]i64, keys_8 : [3i64]i64, owners_9 : [3i64]i64} =
    seghist(thread; virtualise; grid=blocks_3; blocksize=block_size_2)
    (i_10 < n_1) (~flat_11) : {i64, i64, [2i64]i64, i64, i64} {
      let {bin_12 : i64} = smod64(i_10, 3i64)
      let {row_13 : [2i64]i64} = iota64(2i64, i_10, 1i64)
      let {spread_14 : i64} = mul64(i_10, 7919i64)
      let {key_15 : i64} = smod64(spread_14, n_1)
      return {returns bin_12, returns bin_12, returns row_13, returns key_15, returns i_10}
    } ([3i64], 1i64, {zeros_4}, {0i64}, [2i64], \ {u_16 : i64, v_17 : i64} : {i64} ->
       let {w_18 : i64} = add64(u_16, v_17)
       in {w_18},
       [3i64], 1i64, {no_keys_5, no_owners_6}, {-1i64, -1i64}, , \ {k1_19 : i64, o1_20 : i64, k2_21 : i64, o2_22 : i64} : {i64, i64} ->
          let {larger_23 : bool} = slt64(k1_19, k2_21)
          let {k3_24 : i64, o3_25 : i64} = if larger_23 then {k2_21, o2_22} else {k1_19, o1_20} : {i64, i64}
          in {k3_24, o3_25})
  in {sums_7, keys_8, owners_9}
}
