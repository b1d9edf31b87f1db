-- `segred`.

-- run: whole 4 => 6 3 [0, 1, 2, 3]
-- run: whole 0 => 0 -1 empty([0]i64)
-- run: whole 10007 => 50065021 10006 checksum:334033820112
entry("whole", {n: i64}, {i64, i64, []i64})
entry_whole (n_1 : i64) : {i64, i64, [n_1]i64} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {sum_4 : i64, most_5 : i64, is_6 : [n_1]i64} =
    segred(thread; virtualise; grid=blocks_3; blocksize=block_size_2) (i_7 < n_1) (~flat_8) : {i64, i64, i64} {
    return {returns i_7, returns i_7, returns i_7}
  } ({0i64}, , commutative \ {u_9 : i64, v_10 : i64} : {i64} ->
     let {w_11 : i64} = add64(u_9, v_10)
     in {w_11},
     {-1i64}, , commutative \ {u_12 : i64, v_13 : i64} : {i64} ->
        let {w_14 : i64} = smax64(u_12, v_13)
        in {w_14})
  in {sum_4, most_5, is_6}
}

-- Composes the functions x -> a * x + b, which do not commute.
-- run: segmented 2 2 => [3, 35] [1, 17]
-- run: segmented 2 0 => [1, 1] [0, 0]
-- run: segmented 301 13 => checksum:8668562042907230363 checksum:13557653058308368264
-- run: segmented 2 2003 => [4035880897565509839, 3357904992592136117] [-7205431588072020889, -7544419540558707750]
entry("segmented", {n: i64, m: i64}, {[]i64, []i64})
entry_segmented (n_1 : i64, m_2 : i64) : {[n_1]i64, [n_1]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {scales_5 : [n_1]i64, shifts_6 : [n_1]i64} =
    segred(thread; virtualise; grid=blocks_4; blocksize=block_size_3) (i_7 < n_1, j_8 < m_2) (~flat_9) : {i64, i64} {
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

-- The operator has a shape, so it applies to each element.
-- run: elementwise 2 3 => [[3, 6, 9], [12, 15, 18]]
-- run: elementwise 1 0 => [[0, 0, 0]]
-- run: elementwise 3 1009 => [[508536, 509545, 510554], [1526617, 1527626, 1528635], [2544698, 2545707, 2546716]]
entry("elementwise", {n: i64, m: i64}, [][]i64)
entry_elementwise (n_1 : i64, m_2 : i64) : {[n_1][3i64]i64} = {
  let {block_size_3 : i64} = get_size(size_0, thread_block_size)
  let {blocks_4 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_3)
  let {sums_5 : [n_1][3i64]i64} =
    segred(thread; virtualise; grid=blocks_4; blocksize=block_size_3) (i_6 < n_1, j_7 < m_2) (~flat_8) : {[3i64]i64} {
    let {first_9 : i64} = mul64(i_6, m_2)
    let {x_10 : i64} = add64(first_9, j_7)
    let {row_11 : [3i64]i64} = iota64(3i64, x_10, 1i64)
    return {returns row_11}
  } ({0i64}, [3i64], commutative \ {u_12 : i64, v_13 : i64} : {i64} ->
     let {w_14 : i64} = add64(u_12, v_13)
     in {w_14})
  in {sums_5}
}

-- The operator takes whole arrays: it composes permutations.
-- run: permutations 0 => [0, 1, 2]
-- run: permutations 2 => [2, 1, 0]
-- run: permutations 2003 => [0, 2, 1]
entry("permutations", {n: i64}, []i64)
entry_permutations (n_1 : i64) : {[3i64]i64} = {
  let {block_size_2 : i64} = get_size(size_0, thread_block_size)
  let {blocks_3 : i64} = calc_num_tblocks(n_1, blocks_0, block_size_2)
  let {choices_4 : [6i64]i64} = [1i64, 0i64, 2i64, 1i64, 2i64, 0i64] : []i64
  let {identity_5 : [3i64]i64} = iota64(3i64, 0i64, 1i64)
  let {all_6 : [3i64]i64} =
    segred(thread; virtualise; grid=blocks_3; blocksize=block_size_2) (i_7 < n_1) (~flat_8) : {[3i64]i64} {
    let {ones_9 : i32} = apply popc64(i_7) : {i32}
    let {wide_10 : i64} = sext i32 ones_9 to i64
    let {parity_11 : i64} = and64(wide_10, 1i64)
    let {start_12 : i64} = mul64(parity_11, 3i64)
    let {chosen_13 : [3i64]i64} = choices_4[start_12 :+ 3i64 * 1i64]
    return {returns chosen_13}
  } ({identity_5}, , \ {p_14 : [3i64]i64, q_15 : [3i64]i64} : {[3i64]i64} ->
       let {blank_16 : [3i64]i64} = scratch(i64, 3i64)
       let {composed_17 : [3i64]i64} = loop {partial_18 : *[3i64]i64} = {blank_16} for k_19:i64 < 3i64 do {
         let {middle_20 : i64} = p_14[k_19]
         let {target_21 : i64} = q_15[middle_20]
         let {next_22 : [3i64]i64} = partial_18 with [k_19] = target_21
         in {next_22}
       }
       in {composed_17})
  in {all_6}
}
