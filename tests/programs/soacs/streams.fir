-- `streamSeq` and `flatmap`.

-- run: running_sum 4 => 10 [1, 3, 6, 10]
-- run: running_sum 0 => 0 empty([0]i64)
-- run: running_sum 1009 => 509545 checksum:129989515405
entry("running_sum", {n: i64}, {i64, []i64})
entry_running_sum (n_1 : i64) : {i64, [n_1]i64} = {
  let {xs_2 : [n_1]i64} = iota64(n_1, 1i64, 1i64)
  let {total_3 : i64, sums_4 : [n_1]i64} =
    streamSeq(n_1, {xs_2}, {0i64}, \ {size_5 : i64, carry_6 : i64, chunk_7 : [size_5]i64} : {i64, [size_5]i64} ->
    let {sum_8 : i64, shifted_9 : [size_5]i64} = screma(size_5, {chunk_7}, \ {x_10 : i64} : {i64, i64} -> {x_10, x_10},
      {\ {u_11 : i64, v_12 : i64} : {i64} ->
         let {w_13 : i64} = add64(u_11, v_12)
         in {w_13}, {0i64}},
      {commutative \ {u_14 : i64, v_15 : i64} : {i64} ->
         let {w_16 : i64} = add64(u_14, v_15)
         in {w_16}, {0i64}},
      \ {prefix_17 : i64} : {i64} ->
        let {carried_18 : i64} = add64(carry_6, prefix_17)
        in {carried_18})
    let {next_19 : i64} = add64(carry_6, sum_8)
    in {next_19, shifted_9})
  in {total_3, sums_4}
}

-- run: expand [2, 0, 3] => [2, 0, 3] [true, false, true, false, false] [0, 2, 2] [0, 1, 0, 1, 2] [-2, 0, -3]
-- run: expand [0] => [0] empty([0]bool) [0] empty([0]i64) [0]
-- run: expand empty([0]i64) => empty([0]i64) empty([0]bool) empty([0]i64) empty([0]i64) empty([0]i64)
entry("expand", {sizes: []i64}, {[]i64, []bool, []i64, []i64, []i64})
entry_expand (n_1 : i64, sizes_2 : [n_1]i64) : {i64, [n_1]i64, [?0]bool, [n_1]i64, [?0]i64, [n_1]i64} = {
  let {total_3 : i64, lengths_4 : [n_1]i64, flags_5 : [total_3]bool, offsets_6 : [n_1]i64,
       joined_7 : [total_3]i64, mapped_8 : [n_1]i64} =
    flatmap(n_1, {sizes_2}, \ {size_9 : i64} : {i64, [?0]i64, i64} ->
      let {part_10 : [size_9]i64} = iota64(size_9, 0i64, 1i64)
      let {negated_11 : i64} = neg_i64 size_9
      in {size_9, part_10, negated_11})
  in {total_3, lengths_4, flags_5, offsets_6, joined_7, mapped_8}
}

-- run: triangle 211 => checksum:20583340547
entry("triangle", {n: i64}, []i64)
entry_triangle (n_1 : i64) : {i64, [?0]i64} = {
  let {sizes_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {total_3 : i64, lengths_4 : [n_1]i64, flags_5 : [total_3]bool, offsets_6 : [n_1]i64, joined_7 : [total_3]i64} =
    flatmap(n_1, {sizes_2}, \ {size_8 : i64} : {i64, [?0]i64} ->
      let {part_9 : [size_8]i64} = iota64(size_8, 0i64, 1i64)
      in {size_8, part_9})
  in {total_3, joined_7}
}
