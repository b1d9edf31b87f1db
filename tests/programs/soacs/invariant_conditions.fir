-- `while` loops whose condition is bound outside them, so that they run never or until they fail.

-- run: scalar 3 false => 3
-- run: scalar 3 true => error: reached 5
entry("scalar", {x: i32, go: bool}, i32)
entry_scalar (x_1 : i32, go_2 : bool) : {i32} = {
  let {last_3 : i32} = loop {y_4 : i32} = {x_1} while go_2 do {
    let {small_5 : bool} = slt32(y_4, 5i32)
    let {cert_6 : unit} = assert(small_5, {"reached ", y_4 : i32})
    let {next_7 : i32} = #{cert_6} add32(y_4, 1i32)
    in {next_7}
  }
  in {last_3}
}

-- The inner loop's condition is a parameter of the outer one.
-- run: nested [1, 2] => [1, 2]
entry("nested", {xs: []i32}, []i32)
entry_nested (n_1 : i64, xs_2 : [n_1]i32) : {i64, [?0]i32} = {
  let {flag_3 : bool, m_4 : i64, ys_5 : [m_4]i32} =
    loop {go_6 : bool, k_7 : i64, zs_8 : [k_7]i32} = {false, n_1, xs_2} for i_9:i64 < n_1 do {
      let {l_10 : i64, ws_11 : [l_10]i32} = loop {j_12 : i64, vs_13 : [j_12]i32} = {k_7, zs_8} while go_6 do {
        let {twice_14 : i64} = add64(j_12, j_12)
        let {both_15 : [twice_14]i32} = concat@0(twice_14, vs_13, vs_13)
        in {twice_14, both_15}
      }
      let {never_16 : bool} = slt64(i_9, 0i64)
      in {never_16, l_10, ws_11}
    }
  in {m_4, ys_5}
}

-- Each iteration of a map has a condition of its own, and the loop holds a map.
-- run: rows [[1, 2], [3, 4]] [false, false] => [[1, 2], [3, 4]]
-- run: rows [[1, 2], [3, 4]] [false, true] => error: reached 5
entry("rows", {xss: [][]i32, gos: []bool}, [][]i32)
entry_rows (n_1 : i64, m_2 : i64, xss_3 : [n_1][m_2]i32, gos_4 : [n_1]bool) : {[n_1][m_2]i32} = {
  let {yss_5 : [n_1][m_2]i32} = map(n_1, {xss_3, gos_4}, \ {xs_6 : [m_2]i32, go_7 : bool} : {[m_2]i32} ->
    let {ys_8 : [m_2]i32} = loop {zs_9 : [m_2]i32} = {xs_6} while go_7 do {
      let {next_10 : [m_2]i32} = map(m_2, {zs_9}, \ {z_11 : i32} : {i32} ->
        let {small_12 : bool} = slt32(z_11, 5i32)
        let {cert_13 : unit} = assert(small_12, {"reached ", z_11 : i32})
        let {w_14 : i32} = #{cert_13} add32(z_11, 1i32)
        in {w_14})
      in {next_10}
    }
    in {ys_8})
  in {yss_5}
}
