-- Failures inside parallel code. A run after one that failed must work.

-- run: in_map 10007 7777 => error: reached 7777
-- run: in_map 10007 0 => error: reached 0
-- run: in_map 3 3 => [0, 1, 2]
entry("in_map", {n: i64, bad: i64}, []i64)
entry_in_map (n_1 : i64, bad_2 : i64) : {[n_1]i64} = {
  let {is_3 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {xs_4 : [n_1]i64} = map(n_1, {is_3}, \ {i_5 : i64} : {i64} ->
    let {hit_6 : bool} = eq_i64(i_5, bad_2)
    let {ok_7 : bool} = neg_bool hit_6
    let {cert_8 : unit} = assert(ok_7, {"reached ", i_5 : i64})
    in {#{cert_8} i_5})
  in {xs_4}
}

-- run: everywhere 10007 => error: always
-- run: everywhere 0 => empty([0]i64)
entry("everywhere", {n: i64}, []i64)
entry_everywhere (n_1 : i64) : {[n_1]i64} = {
  let {is_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {xs_3 : [n_1]i64} = map(n_1, {is_2}, \ {i_4 : i64} : {i64} ->
    let {cert_5 : unit} = assert(false, {"always"})
    in {#{cert_5} i_4})
  in {xs_3}
}

-- run: in_operator 10007 10006 => error: reached 10006
-- run: in_operator 10007 10007 => 10006
entry("in_operator", {n: i64, bad: i64}, i64)
entry_in_operator (n_1 : i64, bad_2 : i64) : {i64} = {
  let {is_3 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {most_4 : i64} = redomap(n_1, {is_3}, \ {same_5 : i64} : {i64} -> {same_5},
    {commutative \ {a_6 : i64, b_7 : i64} : {i64} ->
       let {larger_8 : i64} = smax64(a_6, b_7)
       let {hit_9 : bool} = eq_i64(larger_8, bad_2)
       let {ok_10 : bool} = neg_bool hit_9
       let {cert_11 : unit} = assert(ok_10, {"reached ", larger_8 : i64})
       in {#{cert_11} larger_8}, {0i64}})
  in {most_4}
}

-- run: out_of_bounds [1, 2] [0, 1, 1, 0, 1, 2, 0, 1, 1] => invalid
-- run: out_of_bounds [1, 2] [1, 0] => [2, 1]
entry("out_of_bounds", {xs: []i32, is: []i64}, []i32)
entry_out_of_bounds (m_1 : i64, n_2 : i64, xs_3 : [m_1]i32, is_4 : [n_2]i64) : {[n_2]i32} = {
  let {found_5 : [n_2]i32} = map(n_2, {is_4}, \ {i_6 : i64} : {i32} ->
    let {x_7 : i32} = xs_3[i_6]
    in {x_7})
  in {found_5}
}
