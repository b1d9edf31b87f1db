-- Accumulators.

-- run: scatter [0, 0, 0, 0] [3, -1, 0, 4] [5, 6, 7, 8] => [7, 0, 0, 5]
-- run: scatter [1, 2] empty([0]i64) empty([0]i64) => [1, 2]
entry("scatter", {dest: *[]i64, is: []i64, xs: []i64}, []i64)
entry_scatter (k_1 : i64, n_2 : i64, dest_3 : *[k_1]i64, is_4 : [n_2]i64, xs_5 : [n_2]i64) : {[k_1]i64} = {
  let {result_6 : [k_1]i64} =
    with_acc({([k_1], {dest_3})}, \ {token_7 : unit, start_8 : acc(token_7, [k_1], {i64})} : {acc(token_7, [k_1], {i64})} ->
    let {end_9 : acc(token_7, [k_1], {i64})} =
      map(n_2, {start_8, is_4, xs_5}, \ {out_10 : acc(token_7, [k_1], {i64}), i_11 : i64, x_12 : i64} : {acc(token_7, [k_1], {i64})} ->
      let {written_13 : acc(token_7, [k_1], {i64})} = update_acc(out_10, {i_11}, {x_12})
      in {written_13})
    in {end_9})
  in {result_6}
}

-- All iterations update the same few elements.
-- run: contended 10007 1 => [50065021]
-- run: contended 10007 3 => [16688340, 16691676, 16685005]
entry("contended", {n: i64, k: i64}, []i64)
entry_contended (n_1 : i64, k_2 : i64) : {[k_2]i64} = {
  let {xs_3 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {zeros_4 : [k_2]i64} = replicate([k_2], 0i64)
  let {sums_5 : [k_2]i64} = with_acc({([k_2], {zeros_4}, (\ {index_6 : i64, a_7 : i64, b_8 : i64} : {i64} ->
    let {c_9 : i64} = add64(a_7, b_8)
    in {c_9}, {0i64}))},
    \ {token_10 : unit, start_11 : acc(token_10, [k_2], {i64})} : {acc(token_10, [k_2], {i64})} ->
      let {end_12 : acc(token_10, [k_2], {i64})} =
        map(n_1, {start_11, xs_3}, \ {out_13 : acc(token_10, [k_2], {i64}), x_14 : i64} : {acc(token_10, [k_2], {i64})} ->
        let {i_15 : i64} = smod64(x_14, k_2)
        let {added_16 : acc(token_10, [k_2], {i64})} = update_acc_unsafe(out_13, {i_15}, {x_14})
        in {added_16})
      in {end_12})
  in {sums_5}
}

-- Two arrays change together, under contention.
-- run: pairs 10007 => [10007.0] [-6858068363797410741]
entry("pairs", {n: i64}, {[]f32, []i64})
entry_pairs (n_1 : i64) : {[1i64]f32, [1i64]i64} = {
  let {xs_2 : [n_1]i64} = replicate([n_1], 3i64)
  let {zero_3 : [1i64]f32} = replicate([1i64], 0.0f32)
  let {one_4 : [1i64]i64} = replicate([1i64], 1i64)
  let {count_5 : [1i64]f32, power_6 : [1i64]i64} = with_acc(
    {([1i64], {zero_3, one_4}, (\ {index_7 : i64, a_8 : f32, p_9 : i64, b_10 : f32, q_11 : i64} : {f32, i64} ->
       let {sum_12 : f32} = fadd32(a_8, b_10)
       let {product_13 : i64} = mul64(p_9, q_11)
       in {sum_12, product_13}, {0.0f32, 1i64}))},
    \ {token_14 : unit, start_15 : acc(token_14, [1i64], {f32, i64})} : {acc(token_14, [1i64], {f32, i64})} ->
      let {end_16 : acc(token_14, [1i64], {f32, i64})} = map(n_1, {start_15, xs_2},
        \ {out_17 : acc(token_14, [1i64], {f32, i64}), x_18 : i64} : {acc(token_14, [1i64], {f32, i64})} ->
          let {added_19 : acc(token_14, [1i64], {f32, i64})} = update_acc(out_17, {0i64}, {1.0f32, x_18})
          in {added_19})
      in {end_16})
  in {count_5, power_6}
}

-- Two accumulators, one with two indices and one of rows, and a result besides.
-- run: several [7, 8] => [[0, 0], [5, 0]] [[7, 8], [0, 0]] 8
entry("several", {row: []i64}, {[][]i64, [][]i64, i64})
entry_several (row_1 : [2i64]i64) : {[2i64][2i64]i64, [2i64][2i64]i64, i64} = {
  let {first_2 : [2i64][2i64]i64} = replicate([2i64][2i64], 0i64)
  let {second_3 : [2i64][2i64]i64} = replicate([2i64][2i64], 0i64)
  let {cells_4 : [2i64][2i64]i64, rows_5 : [2i64][2i64]i64, extra_6 : i64} =
    with_acc({([2i64][2i64], {first_2}), ([2i64], {second_3})},
    \ {t_7 : unit, u_8 : unit, a_9 : acc(t_7, [2i64][2i64], {i64}), b_10 : acc(u_8, [2i64], {[2i64]i64})}
      : {acc(t_7, [2i64][2i64], {i64}), acc(u_8, [2i64], {[2i64]i64}), i64} ->
      let {with_cell_11 : acc(t_7, [2i64][2i64], {i64})} = update_acc(a_9, {1i64, 0i64}, {5i64})
      let {missed_12 : acc(t_7, [2i64][2i64], {i64})} = update_acc(with_cell_11, {0i64, 2i64}, {6i64})
      let {with_row_13 : acc(u_8, [2i64], {[2i64]i64})} = update_acc(b_10, {0i64}, {row_1})
      let {x_14 : i64} = row_1[1i64]
      in {missed_12, with_row_13, x_14})
  in {cells_4, rows_5, extra_6}
}

-- Iteration i adds one to each element below i, in a loop.
-- run: in_loop 4 => [3, 2, 1, 0]
-- run: in_loop 131 => checksum:374660
entry("in_loop", {n: i64}, []i64)
entry_in_loop (n_1 : i64) : {[n_1]i64} = {
  let {is_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {zeros_3 : [n_1]i64} = replicate([n_1], 0i64)
  let {counts_4 : [n_1]i64} = with_acc({([n_1], {zeros_3}, (\ {index_5 : i64, a_6 : i64, b_7 : i64} : {i64} ->
    let {c_8 : i64} = add64(a_6, b_7)
    in {c_8}, {0i64}))},
    \ {token_9 : unit, start_10 : acc(token_9, [n_1], {i64})} : {acc(token_9, [n_1], {i64})} ->
      let {end_11 : acc(token_9, [n_1], {i64})} =
        map(n_1, {start_10, is_2}, \ {out_12 : acc(token_9, [n_1], {i64}), i_13 : i64} : {acc(token_9, [n_1], {i64})} ->
        let {looped_14 : acc(token_9, [n_1], {i64})} =
          loop {current_15 : *acc(token_9, [n_1], {i64})} = {out_12} for j_16:i64 < i_13 do {
          let {added_17 : acc(token_9, [n_1], {i64})} = update_acc(current_15, {j_16}, {1i64})
          in {added_17}
        }
        in {looped_14})
      in {end_11})
  in {counts_4}
}
