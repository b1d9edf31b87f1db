-- `scratch` reads as zeros, also in a block that held something else a moment ago.

-- run: after_others 300 => 0
entry("after_others", {n: i64}, i64)
entry_after_others (n_1 : i64) : {i64} = {
  let {seen_2 : i64} = loop {s_3 : i64} = {0i64} for i_4:i64 < 4i64 do {
    let {blank_5 : [n_1]i64} = scratch(i64, n_1)
    let {old_6 : i64} = blank_5[200i64]
    let {used_7 : [n_1]i64} = blank_5 with [200i64] = 777i64
    let {kept_8 : [n_1]i64} = opaque(used_7)
    let {new_9 : i64} = kept_8[i_4]
    let {both_10 : i64} = add64(old_6, new_9)
    let {next_11 : i64} = add64(s_3, both_10)
    in {next_11}
  }
  in {seen_2}
}

-- run: in_threads [3, 0, 2] => [[0, 0, 0, 9], [9, 0, 0, 0], [0, 0, 9, 0]]
entry("in_threads", {is: []i64}, [][]i32)
entry_in_threads (n_1 : i64, is_2 : [n_1]i64) : {[n_1][4i64]i32} = {
  let {rows_3 : [n_1][4i64]i32} = map(n_1, {is_2}, \ {i_4 : i64} : {[4i64]i32} ->
    let {blank_5 : [4i64]i32} = scratch(i32, 4i64)
    let {row_6 : [4i64]i32} = blank_5 with [i_4] = 9i32
    in {row_6})
  in {rows_3}
}

-- The length depends on what the lambda finds in a scratch array, and it may be run twice.
-- run: flat_twice 1000000 => [0]
entry("flat_twice", {n: i64}, []i64)
entry_flat_twice (n_1 : i64) : {i64, [?0]i64} = {
  let {is_2 : [1i64]i64} = iota64(1i64, 0i64, 1i64)
  let {total_3 : i64, lengths_4 : [1i64]i64, flags_5 : [total_3]bool, offsets_6 : [1i64]i64, all_7 : [total_3]i64} =
    #[sequential] flatmap(1i64, {is_2}, \ {i_8 : i64} : {i64, [?0]i64} ->
      let {size_9 : i64} = opaque(5000i64)
      let {blank_10 : [size_9]i64} = scratch(i64, size_9)
      let {old_11 : i64} = blank_10[4000i64]
      let {used_12 : [size_9]i64} = blank_10 with [4000i64] = 123456789i64
      let {kept_13 : [size_9]i64} = opaque(used_12)
      let {new_14 : i64} = kept_13[4000i64]
      let {is_seen_15 : bool} = eq_i64(old_11, new_14)
      let {length_16 : i64} = if is_seen_15 then {n_1} else {1i64} : {i64}
      let {part_17 : [length_16]i64} = iota64(length_16, 0i64, 1i64)
      in {length_16, part_17})
  in {total_3, all_7}
}
