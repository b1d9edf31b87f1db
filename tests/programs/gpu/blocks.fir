-- Block-level SegOps.

-- Each block scans a row, reverses it through shared memory, and sums and counts it.
-- run: per_row 2 3 => [[3, 1, 0], [12, 7, 3]] [4, 22] [[1, 2], [1, 2]]
-- run: per_row 5 37 => checksum:35786215 [8436, 34447, 60458, 86469, 112480] [[19, 18], [18, 19], [19, 18], [18, 19], [19, 18]]
entry("per_row", {n: i64, m: i64}, {[][]i64, []i64, [][]i64})
entry_per_row (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64, [n_1]i64, [n_1][2i64]i64} = {
  let {rows_3 : [n_1][m_2]i64, sums_4 : [n_1]i64, parities_5 : [n_1][2i64]i64} =
    segmap(block; ; grid=n_1; blocksize=m_2) (i_6 < n_1) (~block_id_7) : {[m_2]i64, i64, [2i64]i64} {
      let {prefixes_8 : [m_2]i64} = segscan(inblock; ) (j_9 < m_2) (~flat_10) : {i64} {
        let {first_11 : i64} = mul64(i_6, m_2)
        let {x_12 : i64} = add64(first_11, j_9)
        return {returns x_12}
      } ({0i64}, , \ {u_13 : i64, v_14 : i64} : {i64} ->
         let {w_15 : i64} = add64(u_13, v_14)
         in {w_15})
      let {last_16 : i64} = sub64(m_2, 1i64)
      let {reversed_17 : [m_2]i64} = segmap(inblock; ) (j_18 < m_2) (~flat_19) : {i64} {
        let {opposite_20 : i64} = sub64(last_16, j_18)
        let {x_21 : i64} = prefixes_8[opposite_20]
        return {returns x_21}
      }
      let {sum_22 : i64} = segred(inblock; ) (j_23 < m_2) (~flat_24) : {i64} {
        let {x_25 : i64} = reversed_17[j_23]
        return {returns x_25}
      } ({0i64}, , commutative \ {u_26 : i64, v_27 : i64} : {i64} ->
         let {w_28 : i64} = add64(u_26, v_27)
         in {w_28})
      let {zeros_29 : [2i64]i64} = replicate([2i64], 0i64)
      let {counts_30 : [2i64]i64} = seghist(inblock; ) (j_31 < m_2) (~flat_32) : {i64, i64} {
        let {x_33 : i64} = reversed_17[j_31]
        let {parity_34 : i64} = and64(x_33, 1i64)
        return {returns parity_34, returns 1i64}
      } ([2i64], 1i64, {zeros_29}, {0i64}, , \ {u_35 : i64, v_36 : i64} : {i64} ->
         let {w_37 : i64} = add64(u_35, v_36)
         in {w_37})
      return {returns reversed_17, returns sum_22, returns counts_30}
    }
  in {rows_3, sums_4, parities_5}
}

-- run: tiles 3 5 => [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [10, 11, 12, 13, 14]]
-- run: tiles 37 19 => checksum:115809408
entry("tiles", {n: i64, m: i64}, [][]i64)
entry_tiles (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64} = {
  let {side_3 : i64} = get_size(side_0, tile_size)
  let {threads_4 : i64} = mul64(side_3, side_3)
  let {down_5 : i64} = sdiv_up64(n_1, side_3)
  let {across_6 : i64} = sdiv_up64(m_2, side_3)
  let {blocks_7 : i64} = mul64(down_5, across_6)
  let {numbers_8 : [n_1][m_2]i64} =
    segmap(block; full []; grid=blocks_7; blocksize=threads_4) (y_9 < down_5, z_10 < across_6) (~block_id_11) : {i64} {
    let {top_12 : i64} = mul64(y_9, side_3)
    let {left_13 : i64} = mul64(z_10, side_3)
    let {part_14 : [side_3][side_3]i64} = segmap(inblock; full []) (p_15 < side_3, q_16 < side_3) (~flat_17) : {i64} {
      let {i_18 : i64} = add64(top_12, p_15)
      let {j_19 : i64} = add64(left_13, q_16)
      let {first_20 : i64} = mul64(i_18, m_2)
      let {x_21 : i64} = add64(first_20, j_19)
      return {returns (private) x_21}
    }
    return {tile(n_1 / side_3, m_2 / side_3) part_14}
  }
  in {numbers_8}
}

-- Each thread fills 2 by 3 registers, then updates its own part of the block's array in place.
-- run: register_tiles 3 4 => [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
-- run: register_tiles 37 19 => checksum:115809408
entry("register_tiles", {n: i64, m: i64}, [][]i64)
entry_register_tiles (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64} = {
  let {down_3 : i64} = sdiv_up64(n_1, 4i64)
  let {across_4 : i64} = sdiv_up64(m_2, 6i64)
  let {blocks_5 : i64} = mul64(down_3, across_4)
  let {numbers_6 : [n_1][m_2]i64} =
    segmap(block; ; grid=blocks_5; blocksize=4i64) (y_7 < down_3, z_8 < across_4) (~block_id_9) : {i64} {
    let {zeros_10 : [2i64][2i64][2i64][3i64]i64} =
      segmap(inblock; full []) (p_11 < 2i64, q_12 < 2i64) (~flat_13) : {[2i64][3i64]i64} {
      let {blank_14 : [2i64][3i64]i64} = replicate([2i64][3i64], 0i64)
      return {returns (private) blank_14}
    }
    let {part_15 : [2i64][2i64][2i64][3i64]i64} =
      segmap(inblock; full []) (p_16 < 2i64, q_17 < 2i64) (~flat_18) : {[2i64][3i64]i64} {
      let {own_19 : [2i64][3i64]i64} = zeros_10[p_16, q_17, 0i64 :+ 2i64 * 1i64, 0i64 :+ 3i64 * 1i64]
      let {block_top_20 : i64} = mul64(y_7, 4i64)
      let {thread_top_21 : i64} = mul64(p_16, 2i64)
      let {top_22 : i64} = add64(block_top_20, thread_top_21)
      let {block_left_23 : i64} = mul64(z_8, 6i64)
      let {thread_left_24 : i64} = mul64(q_17, 3i64)
      let {j_25 : i64} = add64(block_left_23, thread_left_24)
      let {filled_26 : [2i64][3i64]i64} = loop {registers_27 : *[2i64][3i64]i64} = {own_19} for r_28:i64 < 2i64 do {
        let {i_29 : i64} = add64(top_22, r_28)
        let {first_30 : i64} = mul64(i_29, m_2)
        let {x_31 : i64} = add64(first_30, j_25)
        let {row_32 : [3i64]i64} = iota64(3i64, x_31, 1i64)
        let {next_33 : [2i64][3i64]i64} = registers_27 with [r_28, 0i64 :+ 3i64 * 1i64] = row_32
        in {next_33}
      }
      return {returns (private) filled_26}
    }
    return {blkreg_tile(n_1 / (2i64 * 2i64), m_2 / (2i64 * 3i64)) part_15}
  }
  in {numbers_6}
}
