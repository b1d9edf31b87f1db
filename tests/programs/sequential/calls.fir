-- Functions, recursion and constants.

let {table_1 : [4i64]i64} = iota64(4i64, 10i64, 10i64)
let {last_2 : i64} = table_1[3i64]

fun depth_900 (n_3 : i64) : {i64} = {
  let {bottom_4 : bool} = eq_i64(n_3, 0i64)
  let {result_5 : i64} = if bottom_4 then {0i64} else {
    let {fewer_6 : i64} = sub64(n_3, 1i64)
    let {below_7 : i64} = apply depth_900(fewer_6) : {i64}
    let {mixed_8 : i64} = xor64(below_7, n_3)
    in {mixed_8}
  } : {i64}
  in {result_5}
}

-- run: recurse 6 => 7
-- run: recurse 20000 => 20000
-- run: recurse -1 => error: the recursion is too deep
entry("recurse", {n: i64}, i64)
entry_recurse (n_3 : i64) : {i64} = {
  let {result_4 : i64} = apply depth_900(n_3) : {i64}
  in {result_4}
}

-- Each level's array must outlive the call below it.
fun countdown_901 (n_3 : i64) : {i64, *[?0]i64} = {
  let {bottom_4 : bool} = eq_i64(n_3, 0i64)
  let {own_5 : [n_3]i64} = replicate([n_3], n_3)
  let {size_6 : i64, all_7 : [size_6]i64} = if bottom_4 then {n_3, own_5} else {
    let {fewer_8 : i64} = sub64(n_3, 1i64)
    let {m_9 : i64, rest_10 : [m_9]i64} = apply countdown_901(fewer_8) : {i64, *[?0]i64}
    let {total_11 : i64} = add64(n_3, m_9)
    let {joined_12 : [total_11]i64} = concat@0(total_11, own_5, rest_10)
    in {total_11, joined_12}
  } : {i64, [?0]i64}
  in {size_6, all_7}
}

-- run: countdown 3 => [3, 3, 3, 2, 2, 1]
entry("countdown", {n: i64}, []i64)
entry_countdown (n_3 : i64) : {i64, [?0]i64} = {
  let {size_4 : i64, all_5 : [size_4]i64} = apply countdown_901(n_3) : {i64, *[?0]i64}
  in {size_4, all_5}
}

fun mark_902 (n_3 : i64, xs_4 : *[n_3]i64, i_5 : i64) : {*[n_3]i64} = {
  let {marked_6 : [n_3]i64} = xs_4 with [i_5] = last_2
  in {marked_6}
}

-- The second run finds the constant as the first did.
-- run: constants 0 => [40, 20, 30, 40]
-- run: constants 1 => [10, 40, 30, 40]
entry("constants", {i: i64}, []i64)
entry_constants (i_3 : i64) : {[4i64]i64} = {
  let {own_4 : [4i64]i64} = copy(table_1)
  let {marked_5 : [4i64]i64} = #[noinline] apply mark_902(4i64, *own_4, i_3) : {*[4i64]i64}
  in {marked_5}
}
