-- Size operations, whose values depend on the device, and `gpu` bodies.

-- run: sensible 0 => true true
-- run: sensible 1000000 => true true
entry("sensible", {n: i64}, {bool, bool})
entry_sensible (n_1 : i64) : {bool, bool} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {largest_4 : i64} = get_size_max(thread_block_size)
  let {fits_5 : bool} = sle64(block_size_2, largest_4)
  let {some_6 : bool} = slt64(0i64, blocks_3)
  in {fits_5, some_6}
}

-- run: either 3 => [0, 2, 4]
-- run: either 40009 => checksum:42695473120480
entry("either", {n: i64}, []i64)
entry_either (n_1 : i64) : {[n_1]i64} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {wide_4 : bool} = cmp_size(wide_0, threshold(def, )) <= n_1
  let {evens_5 : [n_1]i64} = if <equiv> wide_4 then {
    let {doubled_6 : [n_1]i64} =
      segmap(thread; virtualise; grid=blocks_3; blocksize=block_size_2) (i_7 < n_1) (~flat_8) : {i64} {
      let {x_9 : i64} = add64(i_7, i_7)
      return {returns x_9}
    }
    in {doubled_6}
  } else {
    let {counted_10 : [n_1]i64} = iota64(n_1, 0i64, 2i64)
    in {counted_10}
  } : {[n_1]i64}
  in {evens_5}
}

-- run: on_device [4, 5] => [9] [[5, 9]]
entry("on_device", {xs: []i64}, {[]i64, [][]i64})
entry_on_device (xs_1 : [2i64]i64) : {[1i64]i64, [1i64][2i64]i64} = {
  let {sums_2 : [1i64]i64, pairs_3 : [1i64][2i64]i64} = gpu : {i64, [2i64]i64} {
    let {a_4 : i64} = xs_1[0i64]
    let {b_5 : i64} = xs_1[1i64]
    let {sum_6 : i64} = add64(a_4, b_5)
    let {pair_7 : [2i64]i64} = [b_5, sum_6] : []i64
    in {sum_6, pair_7}
  }
  in {sums_2, pairs_3}
}
