-- Nests whose flat versions must not do or hold more than they need to.

-- A row whose first element and step add up to a multiple of three is scanned, and the others stay as they are.
-- run: rare 3 [[1, 1, 1], [3, 0, 2], [2, 2, 2]] => [[1, 2, 3], [3, 3, 5], [2, 4, 6]]
-- run: rare 1 [[1, 1], [2, 2]] => [[1, 1], [2, 2]]
-- run: rare 4 [[0, 1], [3, 1]] => [[0, 1], [3, 7]]
entry("rare", {steps: i64, xss: [][]i64}, [][]i64)
entry_rare (m_1 : i64, n_2 : i64, steps_3 : i64, xss_4 : [m_1][n_2]i64) : {[m_1][n_2]i64} = {
  let {rows_5 : [m_1][n_2]i64} = map(m_1, {xss_4}, \ {xs_6 : [n_2]i64} : {[n_2]i64} ->
    let {row_7 : [n_2]i64} = loop {a_8 : [n_2]i64} = {xs_6} for i_9:i64 < steps_3 do {
      let {first_10 : i64} = a_8[0i64]
      let {sum_11 : i64} = add64(i_9, first_10)
      let {phase_12 : i64} = smod64(sum_11, 3i64)
      let {changes_13 : bool} = eq_i64(phase_12, 0i64)
      let {next_14 : [n_2]i64} = if changes_13 then {
        let {scanned_15 : [n_2]i64} = scanomap(n_2, {a_8}, \ {x_16 : i64} : {i64} -> {x_16},
          {\ {p_17 : i64, q_18 : i64} : {i64} -> let {r_19 : i64} = add64(p_17, q_18) in {r_19}, {0i64}})
        in {scanned_15}
      } else {a_8} : {[n_2]i64}
      in {next_14}
    }
    in {row_7})
  in {rows_5}
}

-- The loop's first value is read after it, and so must survive it.
-- run: keeps_start 3 2 [0, 1] => [[2, 2], [1, 1]]
entry("keeps_start", {steps: i64, n: i64, ks: []i64}, [][]i64)
entry_keeps_start (m_1 : i64, steps_2 : i64, n_3 : i64, ks_4 : [m_1]i64) : {[m_1][n_3]i64} = {
  let {rows_5 : [m_1][n_3]i64} = map(m_1, {ks_4}, \ {k_6 : i64} : {[n_3]i64} ->
    let {same_7 : [n_3]i64} = replicate([n_3], k_6)
    let {start_8 : [n_3]i64} = scanomap(n_3, {same_7}, \ {x_9 : i64} : {i64} -> {x_9},
      {\ {p_10 : i64, q_11 : i64} : {i64} -> let {r_12 : i64} = add64(p_10, q_11) in {r_12}, {0i64}})
    let {end_13 : [n_3]i64} = loop {a_14 : [n_3]i64} = {start_8} for i_15:i64 < steps_2 do {
      let {sum_16 : i64} = add64(i_15, k_6)
      let {phase_17 : i64} = smod64(sum_16, 2i64)
      let {changes_18 : bool} = eq_i64(phase_17, 0i64)
      let {next_19 : [n_3]i64} = if changes_18 then {
        let {more_20 : [n_3]i64} = map(n_3, {a_14}, \ {y_21 : i64} : {i64} -> let {z_22 : i64} = add64(y_21, 1i64) in {z_22})
        in {more_20}
      } else {a_14} : {[n_3]i64}
      in {next_19}
    }
    let {gain_23 : [n_3]i64} = map(n_3, {end_13, start_8}, \ {u_24 : i64, v_25 : i64} : {i64} ->
      let {w_26 : i64} = sub64(u_24, v_25) in {w_26})
    in {gain_23})
  in {rows_5}
}

-- A view of the array is read after the match, which therefore may not overwrite it.
-- run: read_later [[1, 2], [-1, 5]] => [[5, 5], [3, 3]]
entry("read_later", {xss: [][]i64}, [][]i64)
entry_read_later (m_1 : i64, n_2 : i64, xss_3 : [m_1][n_2]i64) : {[m_1][n_2]i64} = {
  let {last_4 : i64} = sub64(n_2, 1i64)
  let {rows_5 : [m_1][n_2]i64} = map(m_1, {xss_3}, \ {xs_6 : [n_2]i64} : {[n_2]i64} ->
    let {a_7 : [n_2]i64} = scanomap(n_2, {xs_6}, \ {x_8 : i64} : {i64} -> {x_8},
      {\ {p_9 : i64, q_10 : i64} : {i64} -> let {r_11 : i64} = add64(p_9, q_10) in {r_11}, {0i64}})
    let {reversed_12 : [n_2]i64} = a_7[last_4 :+ n_2 * -1i64]
    let {first_13 : i64} = xs_6[0i64]
    let {changes_14 : bool} = slt64(0i64, first_13)
    let {b_15 : [n_2]i64} = if changes_14 then {
      let {more_16 : [n_2]i64} = map(n_2, {a_7}, \ {y_17 : i64} : {i64} -> let {z_18 : i64} = add64(y_17, 1i64) in {z_18})
      in {more_16}
    } else {a_7} : {[n_2]i64}
    let {sums_19 : [n_2]i64} = map(n_2, {b_15, reversed_12}, \ {u_20 : i64, v_21 : i64} : {i64} ->
      let {w_22 : i64} = add64(u_20, v_21) in {w_22})
    in {sums_19})
  in {rows_5}
}

-- Each iteration has a long array, of which it keeps one element.
-- run: scratch 4 [1, 2, 3, 4, 5] => [2, 6, 12, 4, 10]
entry("scratch", {n: i64, ks: []i64}, []i64)
entry_scratch (m_1 : i64, n_2 : i64, ks_3 : [m_1]i64) : {[m_1]i64} = {
  let {picked_4 : [m_1]i64} = map(m_1, {ks_3}, \ {k_5 : i64} : {i64} ->
    let {same_6 : [n_2]i64} = replicate([n_2], k_5)
    let {sums_7 : [n_2]i64} = scanomap(n_2, {same_6}, \ {x_8 : i64} : {i64} -> {x_8},
      {\ {p_9 : i64, q_10 : i64} : {i64} -> let {r_11 : i64} = add64(p_9, q_10) in {r_11}, {0i64}})
    let {at_12 : i64} = smod64(k_5, n_2)
    let {sum_13 : i64} = sums_7[at_12]
    in {sum_13})
  in {picked_4}
}

-- Only the segments whose length is right use their reshape.
-- run: some_reshapes [1, 2, 0] 2 => [0, 3, 0]
entry("some_reshapes", {lengths: []i64, k: i64}, []i64)
entry_some_reshapes (n_1 : i64, lengths_2 : [n_1]i64, k_3 : i64) : {[n_1]i64} = {
  let {sums_4 : [n_1]i64} = map(n_1, {lengths_2}, \ {length_5 : i64} : {i64} ->
    let {indices_6 : [length_5]i64} = iota64(length_5, 0i64, 1i64)
    let {row_7 : [length_5]i64} = scanomap(length_5, {indices_6}, \ {x_8 : i64} : {i64} -> {1i64},
      {\ {a_9 : i64, b_10 : i64} : {i64} -> let {c_11 : i64} = add64(a_9, b_10) in {c_11}, {0i64}})
    let {sized_12 : [k_3]i64} = coerce(row_7, [k_3])
    let {copied_13 : [k_3]i64} = copy(sized_12)
    let {fits_14 : bool} = eq_i64(k_3, length_5)
    let {trips_15 : i64} = btoi bool fits_14 to i64
    let {sum_16 : i64} = loop {s_17 : i64} = {0i64} for i_18:i64 < trips_15 do {
      let {total_19 : i64} = redomap(k_3, {copied_13}, \ {y_20 : i64} : {i64} -> {y_20},
        {\ {p_21 : i64, q_22 : i64} : {i64} -> let {r_23 : i64} = add64(p_21, q_22) in {r_23}, {0i64}})
      in {total_19}
    }
    in {sum_16})
  in {sums_4}
}

-- A long loop of tiny operations. Each step adds its number to the first element, and the second counts the steps.
-- run: tiny_steps 0 [0, 0] => [0, 0]
-- run: tiny_steps -3 [0, 7] => [0, 7]
-- run: tiny_steps 4097 [0, 0] => [8390656, 4097]
entry("tiny_steps", {steps: i32, start: []i64}, []i64)
entry_tiny_steps (n_1 : i64, steps_2 : i32, start_3 : [n_1]i64) : {[n_1]i64} = {
  let {indices_4 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {end_5 : [n_1]i64} = loop {a_6 : [n_1]i64} = {start_3} for i_7:i32 < steps_2 do {
    let {number_8 : i64} = sext i32 i_7 to i64
    let {next_9 : [n_1]i64} = map(n_1, {a_6, indices_4}, \ {x_10 : i64, j_11 : i64} : {i64} ->
      let {is_first_12 : bool} = eq_i64(j_11, 0i64)
      let {gain_13 : i64} = if is_first_12 then {number_8} else {1i64} : {i64}
      let {y_14 : i64} = add64(x_10, gain_13)
      in {y_14})
    in {next_9}
  }
  in {end_5}
}
