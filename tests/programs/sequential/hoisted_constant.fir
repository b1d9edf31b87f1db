-- Among the constants too, an array that cannot be made fails only if it is used.

let {size_1 : i64} = opaque(-1i64)
let {trips_2 : i64} = opaque(0i64)
let {numbers_3 : [size_1]i64} = iota64(size_1, 0i64, 1i64)
let {stored_4 : [size_1]i64} = copy(numbers_3)
let {last_5 : i64} = loop {s_6 : i64} = {9i64} for i_7:i64 < trips_2 do {
  let {x_8 : i64} = stored_4[i_7]
  in {x_8}
}

-- run: main => 9
entry("main", {}, i64)
entry_main () : {i64} = {
  let {x_9 : i64} = add64(last_5, 0i64)
  in {x_9}
}
