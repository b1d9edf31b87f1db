-- Copies that were hoisted out of a guard, and whose sizes are wild in the segments where the guard fails.

-- run: in_a_branch [2, 1099511627776, -1, 4] => [10, -1, -1, 15]
-- run: in_a_branch [2, 137438953471] => [10, -1]
entry("in_a_branch", {counts: []i64}, []i64)
entry_in_a_branch (n_1 : i64, counts_2 : [n_1]i64) : {[n_1]i64} = {
  let {sums_3 : [n_1]i64} = map(n_1, {counts_2}, \ {count_4 : i64} : {i64} ->
    let {indices_5 : [count_4]i64} = iota64(count_4, 0i64, 1i64)
    let {own_6 : [count_4]i64} = copy(indices_5)
    let {fits_7 : bool} = ule64(count_4, 4i64)
    let {sum_8 : i64} = if fits_7 then {
      let {marked_9 : [count_4]i64} = own_6 with [0i64] = 9i64
      let {total_10 : i64} = redomap(count_4, {marked_9}, \ {x_11 : i64} : {i64} -> {x_11},
        {\ {a_12 : i64, b_13 : i64} : {i64} -> let {c_14 : i64} = add64(a_12, b_13) in {c_14}, {0i64}}, nilFn)
      in {total_10}
    } else {-1i64} : {i64}
    in {sum_8}, \ {y_20 : i64} : {i64} -> {y_20})
  in {sums_3}
}

-- run: rows_in_a_loop [2, 1099511627776, 3] [1, 0, 2] [5, 6] => [12, 0, 36]
entry("rows_in_a_loop", {counts: []i64, trips: []i64, row: []i64}, []i64)
entry_rows_in_a_loop (n_1 : i64, m_2 : i64, counts_3 : [n_1]i64, trips_4 : [n_1]i64, row_5 : [m_2]i64) : {[n_1]i64} = {
  let {sums_6 : [n_1]i64} = map(n_1, {counts_3, trips_4}, \ {count_7 : i64, times_8 : i64} : {i64} ->
    let {rows_9 : [count_7][m_2]i64} = replicate([count_7], row_5)
    let {sum_10 : i64} = loop {so_far_11 : i64} = {0i64} for i_12:i64 < times_8 do {
      let {total_13 : i64} = redomap(count_7, {rows_9}, \ {xs_14 : [m_2]i64} : {i64} -> let {x_15 : i64} = xs_14[1i64] in {x_15},
        {\ {a_16 : i64, b_17 : i64} : {i64} -> let {c_18 : i64} = add64(a_16, b_17) in {c_18}, {0i64}}, nilFn)
      let {next_19 : i64} = add64(so_far_11, total_13)
      in {next_19}
    }
    in {sum_10}, \ {y_20 : i64} : {i64} -> {y_20})
  in {sums_6}
}

-- All points agree on the size and on the guard.
-- run: in_a_loop [[1, 2], [3, 4]] 137438953471 0 => [0, 0]
-- run: in_a_loop [[1, 2], [3, 4]] 2 2 => [6, 14]
entry("in_a_loop", {rows: [][]i64, count: i64, trips: i64}, []i64)
entry_in_a_loop (n_1 : i64, m_2 : i64, rows_3 : [n_1][m_2]i64, count_4 : i64, trips_5 : i64) : {[n_1]i64} = {
  let {sums_6 : [n_1]i64} = map(n_1, {rows_3}, \ {row_7 : [m_2]i64} : {i64} ->
    let {sized_8 : [count_4]i64} = reshape(row_7, (0::1=>[count_4]; [count_4]))
    let {own_9 : [count_4]i64} = copy(sized_8)
    let {sum_10 : i64} = loop {so_far_11 : i64} = {0i64} for i_12:i64 < trips_5 do {
      let {total_14 : i64} = redomap(count_4, {own_9}, \ {y_15 : i64} : {i64} -> {y_15},
        {\ {a_16 : i64, b_17 : i64} : {i64} -> let {c_18 : i64} = add64(a_16, b_17) in {c_18}, {0i64}}, nilFn)
      let {next_19 : i64} = add64(so_far_11, total_14)
      in {next_19}
    }
    in {sum_10}, \ {z_20 : i64} : {i64} -> {z_20})
  in {sums_6}
}

-- run: joined [2, 1099511627776, -1, 4] => [31, -1, -1, 106]
entry("joined", {counts: []i64}, []i64)
entry_joined (n_1 : i64, counts_2 : [n_1]i64) : {[n_1]i64} = {
  let {marks_3 : [n_1]i64} = map(n_1, {counts_2}, \ {count_4 : i64} : {i64} ->
    let {indices_5 : [count_4]i64} = iota64(count_4, 0i64, 1i64)
    let {tens_6 : [count_4]i64} = iota64(count_4, 10i64, 10i64)
    let {twice_7 : i64} = add64(count_4, count_4)
    let {both_8 : [twice_7]i64} = concat@0(twice_7, indices_5, tens_6)
    let {fits_9 : bool} = ule64(count_4, 4i64)
    let {mark_10 : i64} = if fits_9 then {
      let {total_13 : i64} = redomap(twice_7, {both_8}, \ {x_14 : i64} : {i64} -> {x_14},
        {\ {a_15 : i64, b_16 : i64} : {i64} -> let {c_17 : i64} = add64(a_15, b_16) in {c_17}, {0i64}}, nilFn)
      in {total_13}
    } else {-1i64} : {i64}
    in {mark_10}, \ {y_20 : i64} : {i64} -> {y_20})
  in {marks_3}
}

-- run: listed [2, 1099511627776, -1, 4] => [31, -1, -1, 106]
entry("listed", {counts: []i64}, []i64)
entry_listed (n_1 : i64, counts_2 : [n_1]i64) : {[n_1]i64} = {
  let {marks_3 : [n_1]i64} = map(n_1, {counts_2}, \ {count_4 : i64} : {i64} ->
    let {indices_5 : [count_4]i64} = iota64(count_4, 0i64, 1i64)
    let {tens_6 : [count_4]i64} = iota64(count_4, 10i64, 10i64)
    let {twice_7 : i64} = add64(count_4, count_4)
    let {both_8 : [2i64][count_4]i64} = [indices_5, tens_6] : [][count_4]i64
    let {fits_9 : bool} = ule64(count_4, 4i64)
    let {mark_10 : i64} = if fits_9 then {
      let {flat_11 : [twice_7]i64} = reshape(both_8, (0::2=>[twice_7]; [twice_7]))
      let {total_13 : i64} = redomap(twice_7, {flat_11}, \ {x_14 : i64} : {i64} -> {x_14},
        {\ {a_15 : i64, b_16 : i64} : {i64} -> let {c_17 : i64} = add64(a_15, b_16) in {c_17}, {0i64}}, nilFn)
      in {total_13}
    } else {-1i64} : {i64}
    in {mark_10}, \ {y_20 : i64} : {i64} -> {y_20})
  in {marks_3}
}

-- Tiling would hold the copy for each point while the loop runs.
-- run: around_a_redomap [1, 2, 3, 4] [5, 6] 9223372036854775807 0 => [1, 2, 3, 4]
-- run: around_a_redomap [1, 2, 3, 4] [5, 6] 137438953471 0 => [1, 2, 3, 4]
-- run: around_a_redomap [1, 2, 3, 4] [5, 6] 3 1 => [13, 25, 37, 49]
entry("around_a_redomap", {xs: []i64, ys: []i64, count: i64, trips: i64}, []i64)
entry_around_a_redomap (n_1 : i64, m_2 : i64, xs_3 : [n_1]i64, ys_4 : [m_2]i64, count_5 : i64, trips_6 : i64) : {[n_1]i64} = {
  let {sums_7 : [n_1]i64} = map(n_1, {xs_3}, \ {x_8 : i64} : {i64} ->
    let {steps_9 : [count_5]i64} = iota64(count_5, 1i64, x_8)
    let {own_10 : [count_5]i64} = copy(steps_9)
    let {sum_11 : i64} = loop {so_far_12 : i64} = {x_8} for i_13:i64 < trips_6 do {
      let {total_14 : i64} = redomap(m_2, {ys_4}, \ {y_15 : i64} : {i64} -> let {product_16 : i64} = mul64(y_15, so_far_12) in {product_16},
        {\ {a_17 : i64, b_18 : i64} : {i64} -> let {c_19 : i64} = add64(a_17, b_18) in {c_19}, {0i64}}, nilFn)
      let {second_20 : i64} = own_10[1i64]
      let {next_21 : i64} = add64(total_14, second_20)
      in {next_21}
    }
    in {sum_11}, \ {z_22 : i64} : {i64} -> {z_22})
  in {sums_7}
}
