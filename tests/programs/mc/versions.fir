-- A `par`/`seq` pair, with few long rows and with many short ones.

-- run: row_sums 2 3 => [3, 12]
-- run: row_sums 1 10007 => [50065021]
-- run: row_sums 2003 2 => checksum:10716743038
entry("row_sums", {n: i64, m: i64}, []i64)
entry_row_sums (n_1 : i64, m_2 : i64) : {[n_1]i64} = {
  let {sums_3 : [n_1]i64} =
    par {
      segmap() (i_4 < n_1) (~flat_5) : {i64} {
        let {sum_6 : i64} = segred() (j_7 < m_2) (~inner_8) : {i64} {
          let {first_9 : i64} = mul64(i_4, m_2)
          let {x_10 : i64} = add64(first_9, j_7)
          return {returns x_10}
        } ({0i64}, , commutative \ {u_11 : i64, v_12 : i64} : {i64} ->
           let {w_13 : i64} = add64(u_11, v_12)
           in {w_13})
        return {returns sum_6}
      }
    } seq {
      segmap() (i_14 < n_1) (~flat_15) : {i64} {
        let {first_16 : i64} = mul64(i_14, m_2)
        let {row_17 : [m_2]i64} = iota64(m_2, first_16, 1i64)
        let {sum_18 : i64} = redomap(m_2, {row_17}, \ {same_19 : i64} : {i64} -> {same_19},
          {commutative \ {u_20 : i64, v_21 : i64} : {i64} ->
             let {w_22 : i64} = add64(u_20, v_21)
             in {w_22}, {0i64}})
        return {returns sum_18}
      }
    }
  in {sums_3}
}
