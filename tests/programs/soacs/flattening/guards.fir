-- Code that no segment runs must have no effect.

-- Both branches update the accumulator, and the second asserts something that is the same in all segments.
-- run: accumulators true [3, 0, 2, 4] => [18, 1, 2, 0]
-- run: accumulators false [0, 2, 4] => [18, 0, 0, 0]
-- run: accumulators false [2, 3] => error: odd sizes are off
entry("accumulators", {odd_allowed: bool, ns: []i64}, []i64)
entry_accumulators (m_1 : i64, allowed_2 : bool, ns_3 : [m_1]i64) : {[4i64]i64} = {
  let {zeros_4 : [4i64]i64} = replicate([4i64], 0i64)
  let {sums_5 : [4i64]i64} = with_acc({([4i64], {zeros_4}, (\ {index_6 : i64, a_7 : i64, b_8 : i64} : {i64} ->
    let {c_9 : i64} = add64(a_7, b_8)
    in {c_9}, {0i64}))},
    \ {token_10 : unit, start_11 : acc(token_10, [4i64], {i64})} : {acc(token_10, [4i64], {i64})} ->
    let {end_12 : acc(token_10, [4i64], {i64})} =
      map(m_1, {start_11, ns_3}, \ {acc_13 : acc(token_10, [4i64], {i64}), n_14 : i64} : {acc(token_10, [4i64], {i64})} ->
      let {parity_15 : i64} = smod64(n_14, 2i64)
      let {even_16 : bool} = eq_i64(parity_15, 0i64)
      let {is_17 : [n_14]i64} = iota64(n_14, 0i64, 1i64)
      let {next_18 : acc(token_10, [4i64], {i64})} =
        if even_16 then {
          let {all_19 : acc(token_10, [4i64], {i64})} =
            map(n_14, {acc_13, is_17}, \ {acc_20 : acc(token_10, [4i64], {i64}), i_21 : i64} : {acc(token_10, [4i64], {i64})} ->
            let {one_22 : acc(token_10, [4i64], {i64})} = update_acc(acc_20, {0i64}, {3i64})
            in {one_22})
          in {all_19}
        } else {
          let {ok_23 : unit} = assert(allowed_2, {"odd sizes are off"})
          let {all_24 : acc(token_10, [4i64], {i64})} = #{ok_23}
            map(n_14, {acc_13, is_17}, \ {acc_25 : acc(token_10, [4i64], {i64}), i_26 : i64} : {acc(token_10, [4i64], {i64})} ->
            let {one_27 : acc(token_10, [4i64], {i64})} = update_acc(acc_25, {i_26}, {i_26})
            in {one_27})
          in {all_24}
        } : {acc(token_10, [4i64], {i64})}
      in {next_18})
    in {end_12})
  in {sums_5}
}

-- The assertion and the size are the same in all segments, but a map of no width has none.
-- run: empty_map -1 empty([0]i64) => empty([0]i64)
-- run: empty_map 3 [1, 2] => [3, 6]
-- run: empty_map -1 [1] => error: negative size
entry("empty_map", {k: i64, xs: []i64}, []i64)
entry_empty_map (m_1 : i64, k_2 : i64, xs_3 : [m_1]i64) : {[m_1]i64} = {
  let {sums_4 : [m_1]i64} = map(m_1, {xs_3}, \ {x_5 : i64} : {i64} ->
    let {valid_6 : bool} = sle64(0i64, k_2)
    let {ok_7 : unit} = assert(valid_6, {"negative size"})
    let {is_8 : [k_2]i64} = #{ok_7} iota64(k_2, 0i64, 1i64)
    let {sum_9 : i64} = redomap(k_2, {is_8}, \ {i_10 : i64} : {i64} ->
      let {term_11 : i64} = mul64(i_10, x_5)
      in {term_11},
      {\ {a_12 : i64, b_13 : i64} : {i64} ->
        let {c_14 : i64} = add64(a_12, b_13)
        in {c_14}, {0i64}}, nilFn)
    in {sum_9})
  in {sums_4}
}

-- Choosing between two arrays copies neither.
-- run: choice [10, 20] [30, 40] [3, 0, 2] => [9, 30, 31]
entry("choice", {a: []i64, b: []i64, ns: []i64}, []i64)
entry_choice (k_1 : i64, m_2 : i64, a_3 : [k_1]i64, b_4 : [k_1]i64, ns_5 : [m_2]i64) : {[m_2]i64} = {
  let {sums_6 : [m_2]i64} = map(m_2, {ns_5}, \ {n_7 : i64} : {i64} ->
    let {large_8 : bool} = slt64(2i64, n_7)
    let {chosen_9 : [k_1]i64} = if large_8 then {a_3} else {b_4} : {[k_1]i64}
    let {first_10 : i64} = chosen_9[0i64]
    let {is_11 : [n_7]i64} = iota64(n_7, 0i64, 1i64)
    let {sum_12 : i64} = redomap(n_7, {is_11}, \ {i_13 : i64} : {i64} -> {i_13},
      {\ {a_14 : i64, b_15 : i64} : {i64} ->
        let {c_16 : i64} = xor64(a_14, b_15)
        in {c_16}, {0i64}}, nilFn)
    let {result_17 : i64} = xor64(first_10, sum_12)
    in {result_17})
  in {sums_6}
}
