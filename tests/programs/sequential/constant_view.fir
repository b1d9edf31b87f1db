-- A constant that is a view, whose checks belong to the code that computes the constants.

let {length_1 : i64} = opaque(5i64)
let {numbers_2 : [length_1]i64} = iota64(length_1, 0i64, 2i64)
let {stored_3 : [length_1]i64} = copy(numbers_2)
let {rest_4 : i64} = sub64(length_1, 1i64)
let {tail_5 : [rest_4]i64} = stored_3[1i64 :+ rest_4 * 1i64]

-- run: main 3 => 8
-- run: main 4 => invalid
entry("main", {i: i64}, i64)
entry_main (i_6 : i64) : {i64} = {
  let {x_7 : i64} = tail_5[i_6]
  in {x_7}
}
