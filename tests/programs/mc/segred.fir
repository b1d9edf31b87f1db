-- `segred`.

-- run: whole 4 => 6 3 [0, 1, 2, 3]
-- run: whole 0 => 0 -1 empty([0]i64)
-- run: whole 10007 => 50065021 10006 checksum:334033820112
entry("whole", {n: i64}, {i64, i64, []i64})
entry_whole (n_1 : i64) : {i64, i64, [n_1]i64} = {
  let {sum_2 : i64, most_3 : i64, is_4 : [n_1]i64} = segred() (i_5 < n_1) (~flat_6) : {i64, i64, i64} {
    return {returns i_5, returns i_5, returns i_5}
  } ({0i64}, , commutative \ {u_7 : i64, v_8 : i64} : {i64} ->
     let {w_9 : i64} = add64(u_7, v_8)
     in {w_9},
     {-1i64}, , commutative \ {u_10 : i64, v_11 : i64} : {i64} ->
        let {w_12 : i64} = smax64(u_10, v_11)
        in {w_12})
  in {sum_2, most_3, is_4}
}

-- Composes the functions x -> a * x + b, which do not commute.
-- run: segmented 2 2 => [3, 35] [1, 17]
-- run: segmented 2 0 => [1, 1] [0, 0]
-- run: segmented 301 13 => checksum:8668562042907230363 checksum:13557653058308368264
-- run: segmented 2 2003 => [4035880897565509839, 3357904992592136117] [-7205431588072020889, -7544419540558707750]
entry("segmented", {n: i64, m: i64}, {[]i64, []i64})
entry_segmented (n_1 : i64, m_2 : i64) : {[n_1]i64, [n_1]i64} = {
  let {scales_3 : [n_1]i64, shifts_4 : [n_1]i64} = segred() (i_5 < n_1, j_6 < m_2) (~flat_7) : {i64, i64} {
    let {first_8 : i64} = mul64(i_5, m_2)
    let {x_9 : i64} = add64(first_8, j_6)
    let {even_10 : i64} = add64(x_9, x_9)
    let {odd_11 : i64} = add64(even_10, 1i64)
    return {returns odd_11, returns x_9}
  } ({1i64, 0i64}, , \ {a1_12 : i64, b1_13 : i64, a2_14 : i64, b2_15 : i64} : {i64, i64} ->
     let {a3_16 : i64} = mul64(a1_12, a2_14)
     let {scaled_17 : i64} = mul64(b1_13, a2_14)
     let {b3_18 : i64} = add64(scaled_17, b2_15)
     in {a3_16, b3_18})
  in {scales_3, shifts_4}
}

-- The operator has a shape, so it applies to each element.
-- run: elementwise 2 3 => [[3, 6, 9], [12, 15, 18]]
-- run: elementwise 1 0 => [[0, 0, 0]]
-- run: elementwise 3 1009 => [[508536, 509545, 510554], [1526617, 1527626, 1528635], [2544698, 2545707, 2546716]]
entry("elementwise", {n: i64, m: i64}, [][]i64)
entry_elementwise (n_1 : i64, m_2 : i64) : {[n_1][3i64]i64} = {
  let {sums_3 : [n_1][3i64]i64} = segred() (i_4 < n_1, j_5 < m_2) (~flat_6) : {[3i64]i64} {
    let {first_7 : i64} = mul64(i_4, m_2)
    let {x_8 : i64} = add64(first_7, j_5)
    let {row_9 : [3i64]i64} = iota64(3i64, x_8, 1i64)
    return {returns row_9}
  } ({0i64}, [3i64], commutative \ {u_10 : i64, v_11 : i64} : {i64} ->
     let {w_12 : i64} = add64(u_10, v_11)
     in {w_12})
  in {sums_3}
}

-- The operator takes whole arrays: it composes permutations.
-- run: permutations 0 => [0, 1, 2]
-- run: permutations 2 => [2, 1, 0]
-- run: permutations 2003 => [0, 2, 1]
entry("permutations", {n: i64}, []i64)
entry_permutations (n_1 : i64) : {[3i64]i64} = {
  let {choices_2 : [6i64]i64} = [1i64, 0i64, 2i64, 1i64, 2i64, 0i64] : []i64
  let {identity_3 : [3i64]i64} = iota64(3i64, 0i64, 1i64)
  let {all_4 : [3i64]i64} = segred() (i_5 < n_1) (~flat_6) : {[3i64]i64} {
    let {ones_7 : i32} = apply popc64(i_5) : {i32}
    let {wide_8 : i64} = sext i32 ones_7 to i64
    let {parity_9 : i64} = and64(wide_8, 1i64)
    let {start_10 : i64} = mul64(parity_9, 3i64)
    let {chosen_11 : [3i64]i64} = choices_2[start_10 :+ 3i64 * 1i64]
    return {returns chosen_11}
  } ({identity_3}, , \ {p_12 : [3i64]i64, q_13 : [3i64]i64} : {[3i64]i64} ->
       let {blank_14 : [3i64]i64} = scratch(i64, 3i64)
       let {composed_15 : [3i64]i64} = loop {partial_16 : *[3i64]i64} = {blank_14} for k_17:i64 < 3i64 do {
         let {middle_18 : i64} = p_12[k_17]
         let {target_19 : i64} = q_13[middle_18]
         let {next_20 : [3i64]i64} = partial_16 with [k_17] = target_19
         in {next_20}
       }
       in {composed_15})
  in {all_4}
}
