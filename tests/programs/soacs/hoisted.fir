-- Arrays that are made ahead of the loop or branch that guards them fail only if they are used.

-- run: repeated [1, 2] 0 -1 => 0
-- run: repeated [1, 2] 0 1099511627776 => 0
-- run: repeated [1, 2] 2 3 => 18
-- run: repeated [1, 2] 1 -1 => invalid
entry("repeated", {xs: []i32, trips: i64, m: i64}, i32)
entry_repeated (n_1 : i64, xs_2 : [n_1]i32, trips_3 : i64, m_4 : i64) : {i32} = {
  let {rows_5 : [m_4][n_1]i32} = replicate([m_4], xs_2)
  let {count_6 : i64} = mul64(m_4, n_1)
  let {flat_7 : [count_6]i32} = reshape(rows_5, (0::2=>[count_6]; [count_6]))
  let {total_8 : i32} = loop {s_9 : i32} = {0i32} for i_10:i64 < trips_3 do {
    let {sum_11 : i32} = redomap(count_6, {flat_7}, \ {x_12 : i32} : {i32} -> {x_12},
      {\ {u_13 : i32, v_14 : i32} : {i32} -> let {w_15 : i32} = add32(u_13, v_14) in {w_15}, {0i32}}, nilFn)
    let {next_16 : i32} = add32(s_9, sum_11)
    in {next_16}
  }
  in {total_8}
}

-- Only the data tells whether the array is used.
-- run: by_data [false, false] -1 => [7, 7]
-- run: by_data [false, false] 1099511627776 => [7, 7]
-- run: by_data [false, true] 2 => [7, 1]
-- run: by_data [false, true] -1 => invalid
entry("by_data", {wanted: []bool, m: i64}, []i64)
entry_by_data (n_1 : i64, wanted_2 : [n_1]bool, m_3 : i64) : {[n_1]i64} = {
  let {half_4 : [m_3]i64} = iota64(m_3, 0i64, 1i64)
  let {size_5 : i64} = add64(m_3, m_3)
  let {both_6 : [size_5]i64} = concat@0(size_5, half_4, half_4)
  let {picked_7 : [n_1]i64} = map(n_1, {wanted_2}, \ {is_wanted_8 : bool} : {i64} ->
    let {x_9 : i64} = if is_wanted_8 then { let {y_10 : i64} = both_6[3i64] in {y_10} } else {7i64} : {i64}
    in {x_9})
  in {picked_7}
}

-- A coercion that needs a copy, and that is an input of a map whose lambda may not read it.
-- run: coerced [[[1, 2], [3, 4]], [[5, 6], [7, 8]]] 30 false => [1, 5]
-- run: coerced [[[1, 2], [3, 4]], [[5, 6], [7, 8]]] 4 true => [3, 7]
-- run: coerced [[[1, 2], [3, 4]], [[5, 6], [7, 8]]] 30 true => invalid
entry("coerced", {tables: [][][]i32, size: i64, wanted: bool}, []i32)
entry_coerced (n_1 : i64, p_2 : i64, q_3 : i64, tables_4 : [n_1][p_2][q_3]i32, size_5 : i64, wanted_6 : bool) : {[n_1]i32} = {
  let {turned_7 : [n_1][q_3][p_2]i32} = rearrange(tables_4, (0, 2, 1))
  let {flat_8 : [n_1][size_5]i32} = reshape(turned_7, (1::2=>[size_5]; [n_1][size_5]))
  let {picked_9 : [n_1]i32} = map(n_1, {turned_7, flat_8}, \ {table_10 : [q_3][p_2]i32, row_11 : [size_5]i32} : {i32} ->
    let {x_12 : i32} = if wanted_6 then { let {y_13 : i32} = row_11[1i64] in {y_13} }
      else { let {z_14 : i32} = table_10[0i64, 0i64] in {z_14} } : {i32}
    in {x_12})
  in {picked_9}
}

-- Inside a map, where flattening would store the array for all rows before the loop.
-- run: in_rows [1, 2] 0 -1 => [1, 2]
-- run: in_rows [1, 2] 0 1099511627776 => [1, 2]
-- run: in_rows [1, 2] 1 3 => [7, 14]
entry("in_rows", {xs: []i32, trips: i64, m: i64}, []i32)
entry_in_rows (n_1 : i64, xs_2 : [n_1]i32, trips_3 : i64, m_4 : i64) : {[n_1]i32} = {
  let {count_5 : i64} = mul64(m_4, 2i64)
  let {all_6 : [n_1]i32} = map(n_1, {xs_2}, \ {x_7 : i32} : {i32} ->
    let {pair_8 : [2i64]i32} = [x_7, x_7] : []i32
    let {rows_9 : [m_4][2i64]i32} = replicate([m_4], pair_8)
    let {flat_10 : [count_5]i32} = reshape(rows_9, (0::2=>[count_5]; [count_5]))
    let {total_11 : i32} = loop {s_12 : i32} = {x_7} for i_13:i64 < trips_3 do {
      let {sum_14 : i32} = redomap(count_5, {flat_10}, \ {y_15 : i32} : {i32} -> {y_15},
        {\ {u_16 : i32, v_17 : i32} : {i32} -> let {w_18 : i32} = add32(u_16, v_17) in {w_18}, {0i32}}, nilFn)
      let {next_19 : i32} = add32(s_12, sum_14)
      in {next_19}
    }
    in {total_11})
  in {all_6}
}

-- A branch may choose an array that nothing then reads.
-- run: chosen true -1 false => 5
-- run: chosen true 3 true => 2
-- run: chosen true -1 true => invalid
entry("chosen", {counts: bool, m: i64, wanted: bool}, i64)
entry_chosen (counts_1 : bool, m_2 : i64, wanted_3 : bool) : {i64} = {
  let {xs_4 : [m_2]i64} = if counts_1 then { let {a_5 : [m_2]i64} = iota64(m_2, 0i64, 1i64) in {a_5} }
    else { let {b_6 : [m_2]i64} = scratch(i64, m_2) in {b_6} } : {[m_2]i64}
  let {x_7 : i64} = if wanted_3 then { let {y_8 : i64} = xs_4[2i64] in {y_8} } else {5i64} : {i64}
  in {x_7}
}

-- A read that has left an empty map.
-- run: read [1, 2] 0 77 => empty([0]i32)
-- run: read [1, 2] 2 1 => [2, 2]
-- run: read [1, 2] 2 77 => invalid
entry("read", {xs: []i32, count: i64, i: i64}, []i32)
entry_read (n_1 : i64, xs_2 : [n_1]i32, count_3 : i64, i_4 : i64) : {[count_3]i32} = {
  let {x_5 : i32} = xs_2[i_4]
  let {is_6 : [count_3]i64} = iota64(count_3, 0i64, 1i64)
  let {ys_7 : [count_3]i32} = map(count_3, {is_6}, \ {j_8 : i64} : {i32} -> {x_5})
  in {ys_7}
}

-- run: empty_slice empty([3][0]i32) => empty([3][0]i32)
-- run: empty_slice [[1], [2]] => invalid
entry("empty_slice", {xs: [][]i32}, [][]i32)
entry_empty_slice (n_1 : i64, m_2 : i64, xs_3 : [n_1][m_2]i32) : {[n_1][m_2]i32} = {
  let {s_4 : [n_1][m_2]i32} = xs_3[0i64 :+ n_1 * -1i64, 0i64 :+ m_2 * 1i64]
  let {c_5 : [n_1][m_2]i32} = copy(s_4)
  in {c_5}
}

-- A whole reduction that has left an empty map.
-- run: reduced 0 1099511627776 => empty([0]i64)
-- run: reduced 0 -1 => empty([0]i64)
-- run: reduced 2 4 => [6, 7]
-- run: reduced 2 -1 => invalid
entry("reduced", {count: i64, m: i64}, []i64)
entry_reduced (count_1 : i64, m_2 : i64) : {[count_1]i64} = {
  let {js_3 : [m_2]i64} = iota64(m_2, 0i64, 1i64)
  let {sum_4 : i64} = redomap(m_2, {js_3}, \ {j_5 : i64} : {i64} -> {j_5},
    {\ {u_6 : i64, v_7 : i64} : {i64} -> let {w_8 : i64} = add64(u_6, v_7) in {w_8}, {0i64}}, nilFn)
  let {is_9 : [count_1]i64} = iota64(count_1, 0i64, 1i64)
  let {ys_10 : [count_1]i64} = map(count_1, {is_9}, \ {i_11 : i64} : {i64} ->
    let {y_12 : i64} = add64(i_11, sum_4)
    in {y_12})
  in {ys_10}
}

-- Only the segments whose slices are in bounds use them.
-- run: some_segments [0, 3, 1] 2 => [0, 3, 0]
entry("some_segments", {lengths: []i64, k: i64}, []i64)
entry_some_segments (n_1 : i64, lengths_2 : [n_1]i64, k_3 : i64) : {[n_1]i64} = {
  let {sums_4 : [n_1]i64} = map(n_1, {lengths_2}, \ {length_5 : i64} : {i64} ->
    let {indices_6 : [length_5]i64} = iota64(length_5, 0i64, 1i64)
    let {row_7 : [length_5]i64} = scanomap(length_5, {indices_6}, \ {x_8 : i64} : {i64} -> {1i64},
      {\ {a_9 : i64, b_10 : i64} : {i64} -> let {c_11 : i64} = add64(a_9, b_10) in {c_11}, {0i64}})
    let {part_12 : [k_3]i64} = row_7[0i64 :+ k_3 * 1i64]
    let {copied_13 : [k_3]i64} = copy(part_12)
    let {fits_14 : bool} = sle64(k_3, length_5)
    let {trips_15 : i64} = btoi bool fits_14 to i64
    let {sum_16 : i64} = loop {s_17 : i64} = {0i64} for i_18:i64 < trips_15 do {
      let {total_19 : i64} = redomap(k_3, {copied_13}, \ {y_20 : i64} : {i64} -> {y_20},
        {\ {p_21 : i64, q_22 : i64} : {i64} -> let {r_23 : i64} = add64(p_21, q_22) in {r_23}, {0i64}})
      in {total_19}
    }
    in {sum_16})
  in {sums_4}
}

-- The same without the copy, for sizes that no array can have.
-- run: some_views [0, 3, 1] -5 => [0, 0, 0]
-- run: some_views [0, 3, 1] 1099511627776 => [0, 0, 0]
-- run: some_views [0, 3, 1] 2 => [0, 3, 0]
entry("some_views", {lengths: []i64, k: i64}, []i64)
entry_some_views (n_1 : i64, lengths_2 : [n_1]i64, k_3 : i64) : {[n_1]i64} = {
  let {sums_4 : [n_1]i64} = map(n_1, {lengths_2}, \ {length_5 : i64} : {i64} ->
    let {indices_6 : [length_5]i64} = iota64(length_5, 0i64, 1i64)
    let {row_7 : [length_5]i64} = scanomap(length_5, {indices_6}, \ {x_8 : i64} : {i64} -> {1i64},
      {\ {a_9 : i64, b_10 : i64} : {i64} -> let {c_11 : i64} = add64(a_9, b_10) in {c_11}, {0i64}})
    let {part_12 : [k_3]i64} = row_7[0i64 :+ k_3 * 1i64]
    let {fits_14 : bool} = ule64(k_3, length_5)
    let {trips_15 : i64} = btoi bool fits_14 to i64
    let {sum_16 : i64} = loop {s_17 : i64} = {0i64} for i_18:i64 < trips_15 do {
      let {total_19 : i64} = redomap(k_3, {part_12}, \ {y_20 : i64} : {i64} -> {y_20},
        {\ {p_21 : i64, q_22 : i64} : {i64} -> let {r_23 : i64} = add64(p_21, q_22) in {r_23}, {0i64}})
      in {total_19}
    }
    in {sum_16})
  in {sums_4}
}
