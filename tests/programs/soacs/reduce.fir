-- Reductions.

-- run: two_operators 0 => 0 -1 empty([0]i64)
-- run: two_operators 4 => 14 3 [0, 1, 4, 9]
-- run: two_operators 10007 => 333983755091 10006 checksum:2506840311485532
entry("two_operators", {n: i64}, {i64, i64, []i64})
entry_two_operators (n_1 : i64) : {i64, i64, [n_1]i64} = {
  let {is_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {sum_3 : i64, most_4 : i64, squares_5 : [n_1]i64} = redomap(n_1, {is_2}, \ {i_6 : i64} : {i64, i64, i64} ->
    let {square_7 : i64} = mul64(i_6, i_6)
    in {square_7, i_6, square_7},
    {commutative \ {u_8 : i64, v_9 : i64} : {i64} ->
       let {w_10 : i64} = add64(u_8, v_9)
       in {w_10}, {0i64},
     commutative \ {u_11 : i64, v_12 : i64} : {i64} ->
        let {w_13 : i64} = smax64(u_11, v_12)
        in {w_13}, {-1i64}})
  in {sum_3, most_4, squares_5}
}

-- Composes the functions x -> a * x + b, which do not commute.
-- run: compose 0 => 1 0
-- run: compose 3 => 105 43
-- run: compose 10007 => -9146704331072259279 8925474379175249543
entry("compose", {n: i64}, {i64, i64})
entry_compose (n_1 : i64) : {i64, i64} = {
  let {scales_2 : [n_1]i64} = iota64(n_1, 3i64, 2i64)
  let {shifts_3 : [n_1]i64} = iota64(n_1, 1i64, 0i64)
  let {scale_4 : i64, shift_5 : i64} =
    redomap(n_1, {scales_2, shifts_3}, \ {a_6 : i64, b_7 : i64} : {i64, i64} -> {a_6, b_7},
    {\ {a1_8 : i64, b1_9 : i64, a2_10 : i64, b2_11 : i64} : {i64, i64} ->
       let {a3_12 : i64} = mul64(a1_8, a2_10)
       let {scaled_13 : i64} = mul64(b1_9, a2_10)
       let {b3_14 : i64} = add64(scaled_13, b2_11)
       in {a3_12, b3_14}, {1i64, 0i64}})
  in {scale_4, shift_5}
}

-- run: column_sums 3 2 => [6, 9]
-- run: column_sums 0 2 => [0, 0]
-- run: column_sums 1009 5 => [2542680, 2543689, 2544698, 2545707, 2546716]
entry("column_sums", {n: i64, m: i64}, []i64)
entry_column_sums (n_1 : i64, m_2 : i64) : {[m_2]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {zeros_6 : [m_2]i64} = replicate([m_2], 0i64)
  let {sums_7 : [m_2]i64} = redomap(n_1, {grid_5}, \ {same_8 : [m_2]i64} : {[m_2]i64} -> {same_8},
    {commutative \ {us_9 : [m_2]i64, vs_10 : [m_2]i64} : {[m_2]i64} ->
       let {ws_11 : [m_2]i64} = map(m_2, {us_9, vs_10}, \ {u_12 : i64, v_13 : i64} : {i64} ->
         let {w_14 : i64} = add64(u_12, v_13)
         in {w_14})
       in {ws_11}, {zeros_6}})
  in {sums_7}
}

-- The operator updates its first operand in place, which must not change the neutral element.
-- run: consuming_operator 2003 2 => [4010006, 4005] [0, 0]
-- run: consuming_operator 0 2 => [0, 0] [0, 0]
entry("consuming_operator", {n: i64, m: i64}, {[]i64, []i64})
entry_consuming_operator (n_1 : i64, m_2 : i64) : {[m_2]i64, [m_2]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {zeros_6 : [m_2]i64} = replicate([m_2], 0i64)
  let {result_7 : [m_2]i64} = redomap(n_1, {grid_5}, \ {same_8 : [m_2]i64} : {[m_2]i64} -> {same_8},
    {\ {as_9 : [m_2]i64, bs_10 : [m_2]i64} : {[m_2]i64} ->
       let {a0_11 : i64} = as_9[0i64]
       let {b0_12 : i64} = bs_10[0i64]
       let {a1_13 : i64} = as_9[1i64]
       let {b1_14 : i64} = bs_10[1i64]
       let {sum_15 : i64} = add64(a0_11, b0_12)
       let {most_16 : i64} = smax64(a1_13, b1_14)
       let {half_17 : [m_2]i64} = as_9 with [0i64] = sum_15
       let {both_18 : [m_2]i64} = half_17 with [1i64] = most_16
       in {both_18}, {zeros_6}})
  in {result_7, zeros_6}
}

-- run: per_row 2 2 => [3, 35] [1, 17]
-- run: per_row 2 0 => [1, 1] [0, 0]
-- run: per_row 301 13 => checksum:8668562042907230363 checksum:13557653058308368264
-- run: per_row 2 2003 => [4035880897565509839, 3357904992592136117] [-7205431588072020889, -7544419540558707750]
entry("per_row", {n: i64, m: i64}, {[]i64, []i64})
entry_per_row (n_1 : i64, m_2 : i64) : {[n_1]i64, [n_1]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {scales_6 : [n_1]i64, shifts_7 : [n_1]i64} = map(n_1, {grid_5}, \ {row_8 : [m_2]i64} : {i64, i64} ->
    let {scale_9 : i64, shift_10 : i64} = redomap(m_2, {row_8}, \ {x_11 : i64} : {i64, i64} ->
      let {even_12 : i64} = add64(x_11, x_11)
      let {odd_13 : i64} = add64(even_12, 1i64)
      in {odd_13, x_11},
      {\ {a1_14 : i64, b1_15 : i64, a2_16 : i64, b2_17 : i64} : {i64, i64} ->
         let {a3_18 : i64} = mul64(a1_14, a2_16)
         let {scaled_19 : i64} = mul64(b1_15, a2_16)
         let {b3_20 : i64} = add64(scaled_19, b2_17)
         in {a3_18, b3_20}, {1i64, 0i64}})
    in {scale_9, shift_10})
  in {scales_6, shifts_7}
}

-- Small integers, so that the sums are exact in any order.
-- run: product [[1, 2], [3, 4], [5, 6]] [[1, 0, 2], [0, 1, 3]] => [[1, 2, 8], [3, 4, 18], [5, 6, 28]]
-- run: product empty([1][0]f32) empty([0][2]f32) => [[0, 0]]
entry("product", {a: [][]f32, b: [][]f32}, [][]f32)
entry_product (n_1 : i64, k_2 : i64, m_3 : i64, a_4 : [n_1][k_2]f32, b_5 : [k_2][m_3]f32) : {[n_1][m_3]f32} = {
  let {columns_6 : [m_3][k_2]f32} = rearrange(b_5, (1, 0))
  let {c_7 : [n_1][m_3]f32} = map(n_1, {a_4}, \ {row_8 : [k_2]f32} : {[m_3]f32} ->
    let {dots_9 : [m_3]f32} = map(m_3, {columns_6}, \ {column_10 : [k_2]f32} : {f32} ->
      let {dot_11 : f32} = redomap(k_2, {row_8, column_10}, \ {u_12 : f32, v_13 : f32} : {f32} ->
        let {w_14 : f32} = fmul32(u_12, v_13)
        in {w_14},
        {commutative \ {u_15 : f32, v_16 : f32} : {f32} ->
           let {w_17 : f32} = fadd32(u_15, v_16)
           in {w_17}, {0.0f32}})
      in {dot_11})
    in {dots_9})
  in {c_7}
}
