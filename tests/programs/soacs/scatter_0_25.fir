-- Forms that only Futhark 0.25 prints.

-- run: twice [0, 0, 0, 0, 0] [0, 4] => [7, 8, 0, 0, 7]
entry("twice", {dest: *[]i32, is: []i64}, []i32)
entry_twice (k_1 : i64, n_2 : i64, dest_3 : *[k_1]i32, is_4 : [n_2]i64) : {[k_1]i32} = {
  let {result_5 : [k_1]i32} = scatter(n_2, {is_4}, ([k_1], 2, dest_3), \ {i_6 : i64} : {i64, i64, i32, i32} ->
    let {next_7 : i64} = add64(i_6, 1i64)
    in {i_6, next_7, 7i32, 8i32})
  in {result_5}
}

-- The scans' results come before the reductions'.
-- run: scan_first [1, 2, 3] => [1, 3, 6] 3
entry("scan_first", {xs: []i64}, {[]i64, i64})
entry_scan_first (n_1 : i64, xs_2 : [n_1]i64) : {[n_1]i64, i64} = {
  let {sums_3 : [n_1]i64, most_4 : i64} = screma(n_1, {xs_2}, \ {x_5 : i64} : {i64, i64} -> {x_5, x_5},
    {\ {u_6 : i64, v_7 : i64} : {i64} ->
       let {w_8 : i64} = add64(u_6, v_7)
       in {w_8}, {0i64}},
    {\ {u_9 : i64, v_10 : i64} : {i64} ->
       let {w_11 : i64} = smax64(u_9, v_10)
       in {w_11}, {0i64}})
  in {sums_3, most_4}
}
