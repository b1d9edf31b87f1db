-- Recursion and constants inside parallel code.

let {seeds_1 : [2i64]i64} = iota64(2i64, 0i64, 1i64)
let {bases_2 : [2i64]i64} = map(2i64, {seeds_1}, \ {seed_3 : i64} : {i64} ->
  let {base_4 : i64} = mul64(seed_3, 10i64)
  in {base_4})

fun fibonacci_900 (n_5 : i64) : {i64} = {
  let {small_6 : bool} = ult64(n_5, 2i64)
  let {result_7 : i64} = if small_6 then {
    let {base_8 : i64} = bases_2[n_5]
    in {base_8}
  } else {
    let {one_less_9 : i64} = sub64(n_5, 1i64)
    let {two_less_10 : i64} = sub64(n_5, 2i64)
    let {a_11 : i64} = apply fibonacci_900(one_less_9) : {i64}
    let {b_12 : i64} = apply fibonacci_900(two_less_10) : {i64}
    let {sum_13 : i64} = add64(a_11, b_12)
    in {sum_13}
  } : {i64}
  in {result_7}
}

-- run: main [0, 1, 2, 10, 15] => [0, 10, 10, 550, 6100]
-- run: main [3, -1, 4] => error: the recursion is too deep
entry("main", {xs: []i64}, []i64)
entry_main (n_5 : i64, xs_6 : [n_5]i64) : {[n_5]i64} = {
  let {ys_7 : [n_5]i64} = map(n_5, {xs_6}, \ {x_8 : i64} : {i64} ->
    let {y_9 : i64} = apply fibonacci_900(x_8) : {i64}
    in {y_9})
  in {ys_7}
}
