-- Scans, alone and fused with what comes before and after.

-- run: compose 3 => [3, 15, 105] [1, 6, 43]
-- run: compose 0 => empty([0]i64) empty([0]i64)
-- run: compose 10007 => checksum:8355507926198130440 checksum:17156673288244009812
entry("compose", {n: i64}, {[]i64, []i64})
entry_compose (n_1 : i64) : {[n_1]i64, [n_1]i64} = {
  let {as_2 : [n_1]i64} = iota64(n_1, 3i64, 2i64)
  let {scales_3 : [n_1]i64, shifts_4 : [n_1]i64} = scanomap(n_1, {as_2}, \ {a_5 : i64} : {i64, i64} -> {a_5, 1i64},
    {\ {a1_6 : i64, b1_7 : i64, a2_8 : i64, b2_9 : i64} : {i64, i64} ->
       let {a3_10 : i64} = mul64(a1_6, a2_8)
       let {scaled_11 : i64} = mul64(b1_7, a2_8)
       let {b3_12 : i64} = add64(scaled_11, b2_9)
       in {a3_10, b3_12}, {1i64, 0i64}})
  in {scales_3, shifts_4}
}

-- run: per_row 2 3 => [[0, 1, 3], [3, 7, 12]]
-- run: per_row 301 13 => checksum:139799308831
-- run: per_row 2 2003 => checksum:20129644663130
entry("per_row", {n: i64, m: i64}, [][]i64)
entry_per_row (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {rows_6 : [n_1][m_2]i64} = map(n_1, {grid_5}, \ {row_7 : [m_2]i64} : {[m_2]i64} ->
    let {sums_8 : [m_2]i64} = scanomap(m_2, {row_7}, \ {same_9 : i64} : {i64} -> {same_9},
      {\ {u_10 : i64, v_11 : i64} : {i64} ->
         let {w_12 : i64} = add64(u_10, v_11)
         in {w_12}, {0i64}})
    in {sums_8})
  in {rows_6}
}

-- run: per_column 3 2 => [[0, 1], [2, 4], [6, 9]]
-- run: per_column 1009 3 => checksum:3502002914180
entry("per_column", {n: i64, m: i64}, [][]i64)
entry_per_column (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {zeros_6 : [m_2]i64} = replicate([m_2], 0i64)
  let {sums_7 : [n_1][m_2]i64} = scanomap(n_1, {grid_5}, \ {same_8 : [m_2]i64} : {[m_2]i64} -> {same_8},
    {\ {us_9 : [m_2]i64, vs_10 : [m_2]i64} : {[m_2]i64} ->
       let {ws_11 : [m_2]i64} = map(m_2, {us_9, vs_10}, \ {u_12 : i64, v_13 : i64} : {i64} ->
         let {w_14 : i64} = add64(u_12, v_13)
         in {w_14})
       in {ws_11}, {zeros_6}})
  in {sums_7}
}

-- A scan, a reduction and a map at once. The last lambda makes the prefixes exclusive.
-- run: all_at_once 4 => 4 [0, 1, 3, 6]
-- run: all_at_once 0 => 0 empty([0]i64)
-- run: all_at_once 10007 => 10007 checksum:1253587172652822
entry("all_at_once", {n: i64}, {i64, []i64})
entry_all_at_once (n_1 : i64) : {i64, [n_1]i64} = {
  let {xs_2 : [n_1]i64} = iota64(n_1, 1i64, 1i64)
  let {most_3 : i64, before_4 : [n_1]i64} = screma(n_1, {xs_2}, \ {x_5 : i64} : {i64, i64, i64} -> {x_5, x_5, x_5},
    {\ {u_6 : i64, v_7 : i64} : {i64} ->
       let {w_8 : i64} = add64(u_6, v_7)
       in {w_8}, {0i64}},
    {commutative \ {u_9 : i64, v_10 : i64} : {i64} ->
       let {w_11 : i64} = smax64(u_9, v_10)
       in {w_11}, {0i64}},
    \ {prefix_12 : i64, own_13 : i64} : {i64} ->
      let {exclusive_14 : i64} = sub64(prefix_12, own_13)
      in {exclusive_14})
  in {most_3, before_4}
}

-- The last lambda updates a prefix in place, which must not change the next one.
-- run: consuming_post 3 2 => [[-1, 1], [-1, 4], [-1, 9]] [0, 2, 6]
entry("consuming_post", {n: i64, m: i64}, {[][]i64, []i64})
entry_consuming_post (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64, [n_1]i64} = {
  let {size_3 : i64} = mul64(n_1, m_2)
  let {numbers_4 : [size_3]i64} = iota64(size_3, 0i64, 1i64)
  let {grid_5 : [n_1][m_2]i64} = reshape(numbers_4, (0::1=>[n_1][m_2]; [n_1][m_2]))
  let {zeros_6 : [m_2]i64} = replicate([m_2], 0i64)
  let {marked_7 : [n_1][m_2]i64, firsts_8 : [n_1]i64} =
    scanomap(n_1, {grid_5}, \ {same_9 : [m_2]i64} : {[m_2]i64} -> {same_9},
    {\ {us_10 : [m_2]i64, vs_11 : [m_2]i64} : {[m_2]i64} ->
       let {ws_12 : [m_2]i64} = map(m_2, {us_10, vs_11}, \ {u_13 : i64, v_14 : i64} : {i64} ->
         let {w_15 : i64} = add64(u_13, v_14)
         in {w_15})
       in {ws_12}, {zeros_6}},
    \ {prefix_16 : [m_2]i64} : {[m_2]i64, i64} ->
      let {first_17 : i64} = prefix_16[0i64]
      let {row_18 : [m_2]i64} = prefix_16 with [0i64] = -1i64
      in {row_18, first_17})
  in {marked_7, firsts_8}
}

-- A filter: the last lambda scatters the odd numbers to their places.
-- run: compact 7 => [1, 3, 5, -1, -1, -1, -1]
-- run: compact 10007 => checksum:83458380000
entry("compact", {n: i64}, []i64)
entry_compact (n_1 : i64) : {[n_1]i64} = {
  let {xs_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {blank_3 : [n_1]i64} = replicate([n_1], -1i64)
  let {kept_4 : [n_1]i64} =
    with_acc({([n_1], {blank_3})}, \ {token_5 : unit, start_6 : acc(token_5, [n_1], {i64})} : {acc(token_5, [n_1], {i64})} ->
    let {end_7 : acc(token_5, [n_1], {i64})} =
      screma(n_1, {xs_2, start_6}, \ {x_8 : i64, passed_9 : acc(token_5, [n_1], {i64})} : {i64, i64, acc(token_5, [n_1], {i64})} ->
      let {odd_10 : i64} = and64(x_8, 1i64)
      in {odd_10, x_8, passed_9},
      {\ {u_11 : i64, v_12 : i64} : {i64} ->
         let {w_13 : i64} = add64(u_11, v_12)
         in {w_13}, {0i64}},
      {},
      \ {count_14 : i64, y_15 : i64, out_16 : acc(token_5, [n_1], {i64})} : {acc(token_5, [n_1], {i64})} ->
        let {keep_17 : i64} = and64(y_15, 1i64)
        let {rank_18 : i64} = mul64(keep_17, count_14)
        let {place_19 : i64} = sub64(rank_18, 1i64)
        let {written_20 : acc(token_5, [n_1], {i64})} = update_acc(out_16, {place_19}, {y_15})
        in {written_20})
    in {end_7})
  in {kept_4}
}
