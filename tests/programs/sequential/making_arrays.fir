-- Operations that make fresh arrays.

-- run: literal 5 => [[5, 1], [2, 5], [5, 1]]
entry("literal", {x: i64}, [][]i64)
entry_literal (x_1 : i64) : {[3i64][2i64]i64} = {
  let {first_2 : [2i64]i64} = [x_1, 1i64] : []i64
  let {second_3 : [2i64]i64} = [2i64, x_1] : []i64
  let {rows_4 : [3i64][2i64]i64} = [first_2, second_3, first_2] : [][2i64]i64
  in {rows_4}
}

-- run: count 4 => [120, 125, -126, -121]
-- run: count 0 => empty([0]i8)
-- run: count -1 => invalid
-- run: count 4611686018427387904 => error: out of memory
entry("count", {n: i64}, []i8)
entry_count (n_1 : i64) : {[n_1]i8} = {
  let {xs_2 : [n_1]i8} = iota8(n_1, 120i8, 5i8)
  in {xs_2}
}

-- run: repeat 2 1 [true, false] => [[[true, false]], [[true, false]]]
-- run: repeat 0 3 [true] => empty([0][3][1]bool)
-- run: repeat -1 -1 [true] => invalid
-- run: repeat 4294967296 4294967296 [true] => error: out of memory
entry("repeat", {n: i64, m: i64, row: []bool}, [][][]bool)
entry_repeat (k_1 : i64, n_2 : i64, m_3 : i64, row_4 : [k_1]bool) : {[n_2][m_3][k_1]bool} = {
  let {rows_5 : [n_2][m_3][k_1]bool} = replicate([n_2][m_3], row_4)
  in {rows_5}
}

-- run: join [[1, 2], [3, 4]] => [[1, 2], [3, 4], [1, 3], [2, 4]] [[1, 2, 1, 3], [3, 4, 2, 4]]
entry("join", {xs: [][]i16}, {[][]i16, [][]i16})
entry_join (xs_1 : [2i64][2i64]i16) : {[4i64][2i64]i16, [2i64][4i64]i16} = {
  let {turned_2 : [2i64][2i64]i16} = rearrange(xs_1, (1, 0))
  let {below_3 : [4i64][2i64]i16} = concat@0(4i64, xs_1, turned_2)
  let {beside_4 : [2i64][4i64]i16} = concat@1(4i64, xs_1, turned_2)
  in {below_3, beside_4}
}

-- The order in memory does not show.
-- run: stored [[1, 2, 3], [4, 5, 6]] => [[1, 2, 3], [4, 5, 6]] [1, 2, 3, 4, 5, 6]
entry("stored", {xs: [][]i32}, {[][]i32, []i32})
entry_stored (xs_1 : [2i64][3i64]i32) : {[2i64][3i64]i32, [6i64]i32} = {
  let {columns_2 : [2i64][3i64]i32} = manifest(xs_1, (1, 0))
  let {again_3 : [2i64][3i64]i32} = manifest(xs_1, (1, 0))
  let {flat_4 : [6i64]i32} = reshape(again_3, (0::2=>[6i64]; [6i64]))
  in {columns_2, flat_4}
}

-- run: squares 4 => [0, 1, 4, 9]
entry("squares", {n: i64}, []i64)
entry_squares (n_1 : i64) : {[n_1]i64} = {
  let {blank_2 : [n_1]i64} = scratch(i64, n_1)
  let {filled_3 : [n_1]i64} = loop {xs_4 : *[n_1]i64} = {blank_2} for i_5:i64 < n_1 do {
    let {square_6 : i64} = mul64(i_5, i_5)
    let {next_7 : [n_1]i64} = xs_4 with [i_5] = square_6
    in {next_7}
  }
  in {filled_3}
}
