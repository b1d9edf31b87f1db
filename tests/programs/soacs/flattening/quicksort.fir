-- Recursion through a `flatmap`: each level sorts all its parts at once.

-- run: main [5, 3, 9, 3, 0, -4, 12, 5, 7, 1] => [-4, 0, 1, 3, 3, 5, 5, 7, 9, 12]
-- run: main [2, 2, 2] => [2, 2, 2]
-- run: main empty([0]i64) => empty([0]i64)
entry("main", {xs: []i64}, []i64)
entry_main (n_1 : i64, xs_2 : [n_1]i64) : {[n_1]i64#([1], [0])} = {
  let {sorted_3 : [n_1]i64} = apply sort(n_1, xs_2) : {[n_1]i64#([1], [0])}
  in {sorted_3}
}

fun sort (n_1 : i64, xs_2 : [n_1]i64) : {[n_1]i64#([1], [0])} = {
  let {trivial_3 : bool} = sle64(n_1, 1i64)
  let {sorted_4 : [n_1]i64} = if trivial_3 then {xs_2} else {
    let {pivot_5 : i64} = xs_2[0i64]
    let {signs_6 : [3i64]i64} = iota64(3i64, -1i64, 1i64)
    let {total_7 : i64, lengths_8 : [3i64]i64, flags_9 : [total_7]bool, offsets_10 : [3i64]i64, all_11 : [total_7]i64} =
      flatmap(3i64, {signs_6}, \ {sign_12 : i64} : {i64, [?0]i64} ->
      let {k_13 : i64, part_14 : [k_13]i64} = apply part(n_1, xs_2, pivot_5, sign_12) : {i64, *[?0]i64}
      let {is_equal_15 : bool} = eq_i64(sign_12, 0i64)
      let {ordered_16 : [k_13]i64} = if is_equal_15 then {part_14} else {
        let {recursed_17 : [k_13]i64} = apply sort(k_13, part_14) : {[k_13]i64#([1], [0])}
        in {recursed_17}
      } : {[k_13]i64}
      in {k_13, ordered_16})
    let {joined_18 : [n_1]i64} = reshape(all_11, (0::1=>[n_1]; [n_1]))
    in {joined_18}
  } : {[n_1]i64}
  in {sorted_4}
}

-- The elements whose difference from the pivot has this sign.
fun part (n_1 : i64, xs_2 : [n_1]i64, pivot_3 : i64, sign_4 : i64) : {i64, *[?0]i64} = {
  let {k_5 : i64, lengths_6 : [n_1]i64, flags_7 : [k_5]bool, offsets_8 : [n_1]i64, kept_9 : [k_5]i64} =
    flatmap(n_1, {xs_2}, \ {x_10 : i64} : {i64, [?0]i64} ->
    let {difference_11 : i64} = sub64(x_10, pivot_3)
    let {own_sign_12 : i64} = ssignum64 difference_11
    let {keep_13 : bool} = eq_i64(own_sign_12, sign_4)
    let {count_14 : i64} = btoi bool keep_13 to i64
    let {copies_15 : [count_14]i64} = replicate([count_14], x_10)
    in {count_14, copies_15})
  in {k_5, kept_9}
}
