-- `segscan`.

-- Composes the functions x -> a * x + b, which do not commute.
-- run: segmented 2 2 => [[1, 3], [5, 35]] [[0, 1], [2, 17]]
-- run: segmented 2 0 => empty([2][0]i64) empty([2][0]i64)
-- run: segmented 301 13 => checksum:12389263754939778479 checksum:15418003914320836177
-- run: segmented 2 2003 => checksum:11983397073845577321 checksum:5991698536918775650
entry("segmented", {n: i64, m: i64}, {[][]i64, [][]i64})
entry_segmented (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64, [n_1][m_2]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {scales_5 : [n_1][m_2]i64, shifts_6 : [n_1][m_2]i64} =
    segscan(thread; virtualise; grid=blocks_4; blocksize=block_size_3) (i_7 < n_1, j_8 < m_2) (~flat_9) : {i64, i64} {
    let {first_10 : i64} = mul64(i_7, m_2)
    let {x_11 : i64} = add64(first_10, j_8)
    let {even_12 : i64} = add64(x_11, x_11)
    let {odd_13 : i64} = add64(even_12, 1i64)
    return {returns odd_13, returns x_11}
  } ({1i64, 0i64}, , \ {a1_14 : i64, b1_15 : i64, a2_16 : i64, b2_17 : i64} : {i64, i64} ->
     let {a3_18 : i64} = mul64(a1_14, a2_16)
     let {scaled_19 : i64} = mul64(b1_15, a2_16)
     let {b3_20 : i64} = add64(scaled_19, b2_17)
     in {a3_18, b3_20})
  in {scales_5, shifts_6}
}

-- The last lambda takes a prefix and a mapped value, and uses the index.
-- run: with_post 4 => [0, 1, 3, 6] [false, true, false, false]
-- run: with_post 10007 => checksum:1253587172652822 checksum:2
entry("with_post", {n: i64}, {[]i64, []bool})
entry_with_post (n_1 : i64) : {[n_1]i64, [n_1]bool} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {before_4 : [n_1]i64, second_5 : [n_1]bool} =
    segscan(thread; virtualise; grid=blocks_3; blocksize=block_size_2) (i_6 < n_1) (~flat_7) : {i64, i64} {
    let {x_8 : i64} = add64(i_6, 1i64)
    return {returns x_8, returns x_8}
  } ({0i64}, , \ {u_9 : i64, v_10 : i64} : {i64} ->
     let {w_11 : i64} = add64(u_9, v_10)
     in {w_11})
  \ {prefix_12 : i64, own_13 : i64} : {i64, bool} ->
    let {exclusive_14 : i64} = sub64(prefix_12, own_13)
    let {is_second_15 : bool} = eq_i64(i_6, 1i64)
    in {exclusive_14, is_second_15}
  in {before_4, second_5}
}

-- run: elementwise 3 => [[0, 1], [1, 3], [3, 6]]
-- run: elementwise 2003 => checksum:8054806826068
entry("elementwise", {n: i64}, [][]i64)
entry_elementwise (n_1 : i64) : {[n_1][2i64]i64} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {sums_4 : [n_1][2i64]i64} =
    segscan(thread; virtualise; grid=blocks_3; blocksize=block_size_2) (i_5 < n_1) (~flat_6) : {[2i64]i64} {
    let {row_7 : [2i64]i64} = iota64(2i64, i_5, 1i64)
    return {returns row_7}
  } ({0i64}, [2i64], \ {u_8 : i64, v_9 : i64} : {i64} ->
     let {w_10 : i64} = add64(u_8, v_9)
     in {w_10})
  in {sums_4}
}
