-- A function that a constant calls computes what a later constant does too. It must not come to read that one.

let {base_1 : i64} = opaque(6i64)
let {early_2 : i64} = apply square_100() : {i64}
let {late_3 : i64} = mul64(base_1, base_1)

#[noinline]
fun square_100 () : {i64} = {
  let {square_4 : i64} = mul64(base_1, base_1)
  in {square_4}
}

-- run: main => 72
entry("main", {}, i64)
entry_main () : {i64} = {
  let {sum_5 : i64} = add64(early_2, late_3)
  in {sum_5}
}
