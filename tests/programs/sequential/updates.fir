-- In-place updates.

-- run: element [1, 2, 3] 1 => [1, 9, 3] [1, 2, 3]
-- run: element [1, 2, 3] 3 => invalid
entry("element", {xs: *[]i32, i: i64}, {[]i32, []i32})
entry_element (n_1 : i64, xs_2 : *[n_1]i32, i_3 : i64) : {[n_1]i32, [n_1]i32} = {
  let {before_4 : [n_1]i32} = copy(xs_2)
  let {after_5 : [n_1]i32} = xs_2 with [i_3] = 9i32
  in {after_5, before_4}
}

-- run: guarded [1, 2, 3] 2 => [1, 2, 9]
-- run: guarded [1, 2, 3] 3 => [1, 2, 3]
-- run: guarded [1, 2, 3] -1 => [1, 2, 3]
entry("guarded", {xs: *[]i32, i: i64}, []i32)
entry_guarded (n_1 : i64, xs_2 : *[n_1]i32, i_3 : i64) : {[n_1]i32} = {
  let {after_4 : [n_1]i32} = xs_2 with? [i_3] = 9i32
  in {after_4}
}

-- run: column [[1, 2], [3, 4], [5, 6]] [7, 8] => [[1, 8], [3, 4], [5, 7]]
entry("column", {xs: *[][]i32, values: []i32}, [][]i32)
entry_column (xs_1 : *[3i64][2i64]i32, values_2 : [2i64]i32) : {[3i64][2i64]i32} = {
  let {after_3 : [3i64][2i64]i32} = xs_1 with [2i64 :+ 2i64 * -2i64, 1i64] = values_2
  in {after_3}
}

-- run: through_view [[1, 2, 3], [4, 5, 6]] => [[1, 4], [2, 5], [9, 6]]
entry("through_view", {xs: *[][]i32}, [][]i32)
entry_through_view (xs_1 : *[2i64][3i64]i32) : {[3i64][2i64]i32} = {
  let {turned_2 : [3i64][2i64]i32} = rearrange(xs_1, (1, 0))
  let {after_3 : [3i64][2i64]i32} = turned_2 with [2i64, 0i64] = 9i32
  in {after_3}
}

-- run: flat [[1, 2], [3, 4]] => [0, 1, 3, 0, 2, 4, 0]
entry("flat", {values: [][]i32}, []i32)
entry_flat (values_1 : [2i64][2i64]i32) : {[7i64]i32} = {
  let {zeros_2 : [7i64]i32} = replicate([7i64], 0i32)
  let {after_3 : [7i64]i32} = zeros_2 with [1i64; 2i64 : 1i64, 2i64 : 3i64] = values_1
  in {after_3}
}

-- Would move 20 GB if each update copied the array.
-- run: running_sum 50000 => checksum:781260416354162500
entry("running_sum", {n: i64}, []i64)
entry_running_sum (n_1 : i64) : {[n_1]i64} = {
  let {start_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {steps_3 : i64} = sub64(n_1, 1i64)
  let {sums_4 : [n_1]i64} = loop {xs_5 : *[n_1]i64} = {start_2} for i_6:i64 < steps_3 do {
    let {j_7 : i64} = add64(i_6, 1i64)
    let {previous_8 : i64} = xs_5[i_6]
    let {sum_9 : i64} = add64(previous_8, j_7)
    let {next_10 : [n_1]i64} = xs_5 with [j_7] = sum_9
    in {next_10}
  }
  in {sums_4}
}
