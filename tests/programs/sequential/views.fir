-- Operations that view an array's elements in another arrangement.

-- run: element [[1, 2, 3], [4, 5, 6]] 1 2 => 6
-- run: element [[1, 2, 3], [4, 5, 6]] 0 3 => invalid
-- run: element [[1, 2, 3], [4, 5, 6]] -1 0 => invalid
entry("element", {xs: [][]i32, i: i64, j: i64}, i32)
entry_element (n_1 : i64, m_2 : i64, xs_3 : [n_1][m_2]i32, i_4 : i64, j_5 : i64) : {i32} = {
  let {x_6 : i32} = xs_3[i_4, j_5]
  in {x_6}
}

-- run: slice [0, 1, 2, 3, 4, 5] 1 3 2 => [1, 3, 5]
-- run: slice [0, 1, 2, 3, 4, 5] 5 3 -2 => [5, 3, 1]
-- run: slice [0, 1, 2, 3, 4, 5] 2 3 0 => [2, 2, 2]
-- run: slice [0, 1, 2, 3, 4, 5] 6 0 1 => empty([0]i32)
-- run: slice [0, 1, 2, 3, 4, 5] 2 3 2 => invalid
-- run: slice [0, 1, 2, 3, 4, 5] 1 3 -1 => invalid
entry("slice", {xs: []i32, start: i64, count: i64, stride: i64}, []i32)
entry_slice (n_1 : i64, xs_2 : [n_1]i32, start_3 : i64, count_4 : i64, stride_5 : i64) : {[count_4]i32} = {
  let {part_6 : [count_4]i32} = xs_2[start_3 :+ count_4 * stride_5]
  let {result_7 : [count_4]i32} = copy(part_6)
  in {result_7}
}

-- run: composed => [[23, 21], [11, 9]]
entry("composed", {}, [][]i64)
entry_composed () : {[2i64][2i64]i64} = {
  let {flat_1 : [24i64]i64} = iota64(24i64, 0i64, 1i64)
  let {cube_2 : [2i64][3i64][4i64]i64} = reshape(flat_1, (0::1=>[2i64][3i64][4i64]; [2i64][3i64][4i64]))
  let {turned_3 : [3i64][4i64][2i64]i64} = rearrange(cube_2, (1, 2, 0))
  let {part_4 : [2i64][2i64]i64} = turned_3[2i64, 3i64 :+ 2i64 * -2i64, 1i64 :+ 2i64 * -1i64]
  let {result_5 : [2i64][2i64]i64} = rearrange(part_4, (1, 0))
  in {result_5}
}

-- run: regroup [[1, 2, 3], [4, 5, 6]] 2 3 => [[1, 4, 2], [5, 3, 6]]
-- run: regroup [[1, 2, 3], [4, 5, 6]] 2 4 => invalid
entry("regroup", {xs: [][]i32, p: i64, q: i64}, [][]i32)
entry_regroup (n_1 : i64, m_2 : i64, xs_3 : [n_1][m_2]i32, p_4 : i64, q_5 : i64) : {[p_4][q_5]i32} = {
  let {turned_6 : [m_2][n_1]i32} = rearrange(xs_3, (1, 0))
  let {shaped_7 : [p_4][q_5]i32} = reshape(turned_6, (0::2=>[p_4][q_5]; [p_4][q_5]))
  let {result_8 : [p_4][q_5]i32} = copy(shaped_7)
  in {result_8}
}

-- The windows overlap, and an update of one must not show in another.
-- run: windows 1 => [[1, 9, 3], [2, 3, 4]]
-- run: windows 2 => invalid
entry("windows", {offset: i64}, [][]i64)
entry_windows (offset_1 : i64) : {[2i64][3i64]i64} = {
  let {xs_2 : [5i64]i64} = iota64(5i64, 0i64, 1i64)
  let {views_3 : [2i64][3i64]i64} = xs_2[offset_1; 2i64 : 1i64, 3i64 : 1i64]
  let {result_4 : [2i64][3i64]i64} = views_3 with [0i64, 1i64] = 9i64
  in {result_4}
}

-- Futhark hoists views out of the branches that guard them. One that does not fit is harmless until it is read.
-- run: hoisted [1, 2, 3] 2 false => 3
-- run: hoisted [1, 2, 3] 3 true => 4
-- run: hoisted [1, 2, 3] 9 false => 3
-- run: hoisted [1, 2, 3] -1 false => 3
-- run: hoisted [1, 2, 3] 9 true => invalid
entry("hoisted", {xs: []i32, m: i64, wanted: bool}, i32)
entry_hoisted (n_1 : i64, xs_2 : [n_1]i32, m_3 : i64, wanted_4 : bool) : {i32} = {
  let {front_5 : [m_3]i32} = xs_2[0i64 :+ m_3 * 1i64]
  let {coerced_6 : [m_3]i32} = reshape(xs_2, (0::1=>[m_3]; [m_3]))
  let {x_7 : i32} = if wanted_4 then {
    let {last_8 : i64} = sub64(m_3, 1i64)
    let {a_9 : i32} = front_5[last_8]
    let {b_10 : i32} = coerced_6[0i64]
    let {sum_11 : i32} = add32(a_9, b_10)
    in {sum_11}
  } else {3i32} : {i32}
  in {x_7}
}
