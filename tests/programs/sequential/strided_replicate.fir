-- Slices as Futhark leaves them when it shrinks a `replicate` to a slice's count, but keeps the stride.

-- run: rows 3 2 [1, 2, 3] => [[3, 2, 1], [3, 2, 1], [3, 2, 1]]
-- run: rows 2 -1 [1] => [[1], [1]]
entry("rows", {count: i64, stride: i64, xs: []i32}, [][]i32)
entry_rows (n_1 : i64, count_2 : i64, stride_3 : i64, xs_4 : [n_1]i32) : {[count_2][n_1]i32} = {
  let {last_5 : i64} = sub64(n_1, 1i64)
  let {rows_6 : [count_2][n_1]i32} = replicate([count_2], xs_4)
  let {slice_7 : [count_2][n_1]i32} = rows_6[0i64 :+ count_2 * stride_3, last_5 :+ n_1 * -1i64]
  in {slice_7}
}

-- run: grid 7 => [[7, 7], [7, 7], [7, 7]]
entry("grid", {x: i32}, [][]i32)
entry_grid (x_1 : i32) : {[3i64][2i64]i32} = {
  let {grid_2 : [3i64][2i64]i32} = replicate([3i64][2i64], x_1)
  let {slice_3 : [3i64][2i64]i32} = grid_2[4i64 :+ 3i64 * -2i64, 0i64 :+ 2i64 * 3i64]
  in {slice_3}
}

-- The row's own dimension is not replicated.
-- run: within_row [1, 2] => invalid
entry("within_row", {xs: []i32}, [][]i32)
entry_within_row (n_1 : i64, xs_2 : [n_1]i32) : {[2i64][n_1]i32} = {
  let {rows_3 : [2i64][n_1]i32} = replicate([2i64], xs_2)
  let {slice_4 : [2i64][n_1]i32} = rows_3[0i64 :+ 2i64 * 1i64, 0i64 :+ n_1 * 2i64]
  in {slice_4}
}
