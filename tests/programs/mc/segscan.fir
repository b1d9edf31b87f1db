-- `segscan`.

-- Composes the functions x -> a * x + b, which do not commute.
-- run: segmented 2 2 => [[1, 3], [5, 35]] [[0, 1], [2, 17]]
-- run: segmented 2 0 => empty([2][0]i64) empty([2][0]i64)
-- run: segmented 301 13 => checksum:12389263754939778479 checksum:15418003914320836177
-- run: segmented 2 2003 => checksum:11983397073845577321 checksum:5991698536918775650
entry("segmented", {n: i64, m: i64}, {[][]i64, [][]i64})
entry_segmented (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64, [n_1][m_2]i64} = {
  let {scales_3 : [n_1][m_2]i64, shifts_4 : [n_1][m_2]i64} = segscan() (i_5 < n_1, j_6 < m_2) (~flat_7) : {i64, i64} {
    let {first_8 : i64} = mul64(i_5, m_2)
    let {x_9 : i64} = add64(first_8, j_6)
    let {even_10 : i64} = add64(x_9, x_9)
    let {odd_11 : i64} = add64(even_10, 1i64)
    return {returns odd_11, returns x_9}
  } ({1i64, 0i64}, , \ {a1_12 : i64, b1_13 : i64, a2_14 : i64, b2_15 : i64} : {i64, i64} ->
     let {a3_16 : i64} = mul64(a1_12, a2_14)
     let {scaled_17 : i64} = mul64(b1_13, a2_14)
     let {b3_18 : i64} = add64(scaled_17, b2_15)
     in {a3_16, b3_18})
  in {scales_3, shifts_4}
}

-- The last lambda takes a prefix and a mapped value, and uses the index.
-- run: with_post 4 => [0, 1, 3, 6] [false, true, false, false]
-- run: with_post 10007 => checksum:1253587172652822 checksum:2
entry("with_post", {n: i64}, {[]i64, []bool})
entry_with_post (n_1 : i64) : {[n_1]i64, [n_1]bool} = {
  let {before_2 : [n_1]i64, second_3 : [n_1]bool} = segscan() (i_4 < n_1) (~flat_5) : {i64, i64} {
    let {x_6 : i64} = add64(i_4, 1i64)
    return {returns x_6, returns x_6}
  } ({0i64}, , \ {u_7 : i64, v_8 : i64} : {i64} ->
     let {w_9 : i64} = add64(u_7, v_8)
     in {w_9})
  \ {prefix_10 : i64, own_11 : i64} : {i64, bool} ->
    let {exclusive_12 : i64} = sub64(prefix_10, own_11)
    let {is_second_13 : bool} = eq_i64(i_4, 1i64)
    in {exclusive_12, is_second_13}
  in {before_2, second_3}
}

-- run: elementwise 3 => [[0, 1], [1, 3], [3, 6]]
-- run: elementwise 2003 => checksum:8054806826068
entry("elementwise", {n: i64}, [][]i64)
entry_elementwise (n_1 : i64) : {[n_1][2i64]i64} = {
  let {sums_2 : [n_1][2i64]i64} = segscan() (i_3 < n_1) (~flat_4) : {[2i64]i64} {
    let {row_5 : [2i64]i64} = iota64(2i64, i_3, 1i64)
    return {returns row_5}
  } ({0i64}, [2i64], \ {u_6 : i64, v_7 : i64} : {i64} ->
     let {w_8 : i64} = add64(u_6, v_7)
     in {w_8})
  in {sums_2}
}
