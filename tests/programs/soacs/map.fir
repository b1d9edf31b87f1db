-- Maps.

-- run: two_results [1, 2, 3] [0.5, 1.5, 2.5] => [false, true, false] [0.5, 3.0, 7.5]
-- run: two_results empty([0]i8) empty([0]f64) => empty([0]bool) empty([0]f64)
entry("two_results", {xs: []i8, ys: []f64}, {[]bool, []f64})
entry_two_results (n_1 : i64, xs_2 : [n_1]i8, ys_3 : [n_1]f64) : {[n_1]bool, [n_1]f64} = {
  let {twos_4 : [n_1]bool, products_5 : [n_1]f64} = map(n_1, {xs_2, ys_3}, \ {x_6 : i8, y_7 : f64} : {bool, f64} ->
    let {two_8 : bool} = eq_i8(x_6, 2i8)
    let {wide_9 : f64} = sitofp i8 x_6 to f64
    let {product_10 : f64} = fmul64(wide_9, y_7)
    in {two_8, product_10})
  in {twos_4, products_5}
}

-- run: table 2 3 => [[0, 1, 2], [1000, 1001, 1002]]
-- run: table 2 0 => empty([2][0]i64)
-- run: table 131 67 => checksum:3346145331947
-- run: table 2 2003 => checksum:15392404025
entry("table", {n: i64, m: i64}, [][]i64)
entry_table (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64} = {
  let {is_3 : [n_1]i64} = iota64(n_1, 0i64, 1000i64)
  let {js_4 : [m_2]i64} = iota64(m_2, 0i64, 1i64)
  let {rows_5 : [n_1][m_2]i64} = map(n_1, {is_3}, \ {i_6 : i64} : {[m_2]i64} ->
    let {row_7 : [m_2]i64} = map(m_2, {js_4}, \ {j_8 : i64} : {i64} ->
      let {x_9 : i64} = add64(i_6, j_8)
      in {x_9})
    in {row_7})
  in {rows_5}
}

-- run: consume_rows [[1, 2], [3, 4], [5, 6]] => [[2, 2], [4, 4], [6, 6]]
entry("consume_rows", {xss: *[][]i32}, [][]i32)
entry_consume_rows (n_1 : i64, xss_2 : *[n_1][2i64]i32) : {[n_1][2i64]i32} = {
  let {rows_3 : [n_1][2i64]i32} = map(n_1, {xss_2}, \ {xs_4 : [2i64]i32} : {[2i64]i32} ->
    let {second_5 : i32} = xs_4[1i64]
    let {row_6 : [2i64]i32} = xs_4 with [0i64] = second_5
    in {row_6})
  in {rows_3}
}

-- Neighbouring iterations take different branches, and different numbers of steps.
-- run: collatz 7 => [0, 1, 7, 2, 5, 8, 16]
-- run: collatz 203 => checksum:1011315
entry("collatz", {n: i64}, []i32)
entry_collatz (n_1 : i64) : {[n_1]i32} = {
  let {starts_2 : [n_1]i64} = iota64(n_1, 1i64, 1i64)
  let {counts_3 : [n_1]i32} = map(n_1, {starts_2}, \ {start_4 : i64} : {i32} ->
    let {large_5 : bool} = slt64(1i64, start_4)
    let {done_6 : bool, end_7 : i64, count_8 : i32} =
      loop {more_9 : bool, x_10 : i64, steps_11 : i32} = {large_5, start_4, 0i32} while more_9 do {
      let {low_12 : i64} = and64(x_10, 1i64)
      let {even_13 : bool} = eq_i64(low_12, 0i64)
      let {next_14 : i64} = if even_13 then {
        let {half_15 : i64} = sdiv64(x_10, 2i64)
        in {half_15}
      } else {
        let {triple_16 : i64} = mul64(x_10, 3i64)
        let {odd_17 : i64} = add64(triple_16, 1i64)
        in {odd_17}
      } : {i64}
      let {again_18 : bool} = slt64(1i64, next_14)
      let {stepped_19 : i32} = add32(steps_11, 1i32)
      in {again_18, next_14, stepped_19}
    }
    in {count_8})
  in {counts_3}
}

-- Each iteration makes and updates an array of a size of its own.
-- run: irregular 4 => [100, 101, 103, 106]
-- run: irregular 131 => checksum:37862275
entry("irregular", {n: i64}, []i64)
entry_irregular (n_1 : i64) : {[n_1]i64} = {
  let {sizes_2 : [n_1]i64} = iota64(n_1, 1i64, 1i64)
  let {sums_3 : [n_1]i64} = map(n_1, {sizes_2}, \ {size_4 : i64} : {i64} ->
    let {xs_5 : [size_4]i64} = iota64(size_4, 0i64, 1i64)
    let {ys_6 : [size_4]i64} = xs_5 with [0i64] = 100i64
    let {sum_7 : i64} = redomap(size_4, {ys_6}, \ {same_8 : i64} : {i64} -> {same_8},
      {commutative \ {u_9 : i64, v_10 : i64} : {i64} ->
         let {w_11 : i64} = add64(u_9, v_10)
         in {w_11}, {0i64}})
    in {sum_7})
  in {sums_3}
}

-- An iteration that takes the other branch must not read out of bounds.
-- run: guarded_gather [10, 20, 30] [2, 4000000000000, 0, 3, 1, 1, 9, 2, 0] => [30, -1, 10, -1, 20, 20, -1, 30, 10]
entry("guarded_gather", {xs: []i32, is: []i64}, []i32)
entry_guarded_gather (m_1 : i64, n_2 : i64, xs_3 : [m_1]i32, is_4 : [n_2]i64) : {[n_2]i32} = {
  let {found_5 : [n_2]i32} = map(n_2, {is_4}, \ {i_6 : i64} : {i32} ->
    let {inside_7 : bool} = ult64(i_6, m_1)
    let {x_8 : i32} = if inside_7 then {
      let {element_9 : i32} = xs_3[i_6]
      in {element_9}
    } else {-1i32} : {i32}
    in {x_8})
  in {found_5}
}
