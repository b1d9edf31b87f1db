-- Matches and loops.

-- run: classify 0 true => 10
-- run: classify 0 false => 20
-- run: classify 5 true => 30
-- run: classify 5 false => 40
entry("classify", {x: i32, flag: bool}, i64)
entry_classify (x_1 : i32, flag_2 : bool) : {i64} = {
  let {class_3 : i64} = match {x_1, flag_2}
    case {0i32, true} -> {10i64}
    case {0i32, _} -> {20i64}
    case {_, true} -> {30i64}
    default -> {40i64}
    : {i64}
  in {class_3}
}

-- run: irregular true => [0, 1, 2]
-- run: irregular false => [7]
entry("irregular", {long: bool}, []i64)
entry_irregular (long_1 : bool) : {i64, [?0]i64} = {
  let {n_2 : i64, xs_3 : [n_2]i64} =
    if long_1 then {
      let {three_4 : [3i64]i64} = iota64(3i64, 0i64, 1i64)
      in {3i64, three_4}
    } else {
      let {one_5 : [1i64]i64} = replicate([1i64], 7i64)
      in {1i64, one_5}
    } : {i64, [?0]i64}
  in {n_2, xs_3}
}

-- The parameters change all at once.
-- run: fibonacci 10 => 55
-- run: fibonacci 0 => 0
-- run: fibonacci -3 => 0
entry("fibonacci", {n: i8}, i64)
entry_fibonacci (n_1 : i8) : {i64} = {
  let {this_2 : i64, following_3 : i64} = loop {a_4 : i64, b_5 : i64} = {0i64, 1i64} for i_6:i8 < n_1 do {
    let {sum_7 : i64} = add64(a_4, b_5)
    in {b_5, sum_7}
  }
  in {this_2}
}

-- run: swap 3 => [7, 7] [0, 1]
-- run: swap 4 => [0, 1] [7, 7]
entry("swap", {n: i64}, {[]i64, []i64})
entry_swap (n_1 : i64) : {[2i64]i64, [2i64]i64} = {
  let {counted_2 : [2i64]i64} = iota64(2i64, 0i64, 1i64)
  let {sevens_3 : [2i64]i64} = replicate([2i64], 7i64)
  let {left_4 : [2i64]i64, right_5 : [2i64]i64} =
    loop {a_6 : *[2i64]i64, b_7 : *[2i64]i64} = {counted_2, sevens_3} for i_8:i64 < n_1 do {
    {b_7, a_6}
  }
  in {left_4, right_5}
}

-- run: grow 5 => [1, 2, 1, 2, 1, 2, 1, 2]
-- run: grow 2 => [1, 2]
entry("grow", {least: i64}, []i64)
entry_grow (least_1 : i64) : {i64, [?0]i64} = {
  let {seed_2 : [2i64]i64} = iota64(2i64, 1i64, 1i64)
  let {short_3 : bool} = slt64(2i64, least_1)
  let {size_4 : i64, done_5 : bool, grown_6 : [size_4]i64} =
    loop {n_7 : i64, more_8 : bool, xs_9 : [n_7]i64} = {2i64, short_3, seed_2} while more_8 do {
    let {twice_10 : i64} = add64(n_7, n_7)
    let {doubled_11 : [twice_10]i64} = concat@0(twice_10, xs_9, xs_9)
    let {again_12 : bool} = slt64(twice_10, least_1)
    in {twice_10, again_12, doubled_11}
  }
  in {size_4, grown_6}
}
