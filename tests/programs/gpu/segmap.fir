-- `segmap`.

-- run: table 2 3 => [[0, 1, 2], [3, 4, 5]] [[[0, 0], [0, 1], [0, 2]], [[1, 0], [1, 1], [1, 2]]]
-- run: table 0 3 => empty([0][3]i64) empty([0][3][2]i64)
-- run: table 131 67 => checksum:225380861552 checksum:9238205019
entry("table", {n: i64, m: i64}, {[][]i64, [][][]i64})
entry_table (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64, [n_1][m_2][2i64]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {numbers_5 : [n_1][m_2]i64, points_6 : [n_1][m_2][2i64]i64} =
    segmap(thread; virtualise; grid=blocks_4; blocksize=block_size_3)
    (i_7 < n_1, j_8 < m_2) (~flat_9) : {i64, [2i64]i64} {
    let {first_10 : i64} = mul64(i_7, m_2)
    let {x_11 : i64} = add64(first_10, j_8)
    let {point_12 : [2i64]i64} = [i_7, j_8] : []i64
    return {returns x_11, returns point_12}
  }
  in {numbers_5, points_6}
}

-- run: contended 10007 3 => [16688340, 16691676, 16685005]
-- run: contended 0 2 => [0, 0]
entry("contended", {n: i64, k: i64}, []i64)
entry_contended (n_1 : i64, k_2 : i64) : {[k_2]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {zeros_5 : [k_2]i64} = replicate([k_2], 0i64)
  let {sums_6 : [k_2]i64} = with_acc({([k_2], {zeros_5}, (\ {index_7 : i64, a_8 : i64, b_9 : i64} : {i64} ->
    let {c_10 : i64} = add64(a_8, b_9)
    in {c_10}, {0i64}))},
    \ {token_11 : unit, start_12 : acc(token_11, [k_2], {i64})} : {acc(token_11, [k_2], {i64})} ->
      let {end_13 : acc(token_11, [k_2], {i64})} =
        segmap(thread; virtualise; grid=blocks_4; blocksize=block_size_3)
        (i_14 < n_1) (~flat_15) : {acc(token_11, [k_2], {i64})} {
        let {bin_16 : i64} = smod64(i_14, k_2)
        let {added_17 : acc(token_11, [k_2], {i64})} = update_acc(start_12, {bin_16}, {i_14})
        return {returns added_17}
      }
      in {end_13})
  in {sums_6}
}

-- run: failing 10007 7777 => error: reached 7777
-- run: failing 3 3 => [0, 1, 2]
entry("failing", {n: i64, bad: i64}, []i64)
entry_failing (n_1 : i64, bad_2 : i64) : {[n_1]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {xs_5 : [n_1]i64} =
    segmap(thread; virtualise; grid=blocks_4; blocksize=block_size_3) (i_6 < n_1) (~flat_7) : {i64} {
    let {hit_8 : bool} = eq_i64(i_6, bad_2)
    let {ok_9 : bool} = neg_bool hit_8
    let {cert_10 : unit} = assert(ok_9, {"reached ", i_6 : i64})
    return {#{cert_10} returns i_6}
  }
  in {xs_5}
}
