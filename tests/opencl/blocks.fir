-- Each block numbers an array of m elements, and reads it from both ends.
entry("ends", {n: i64, m: i64}, []i64)
entry_ends (n_1 : i64, m_2 : i64) : {[n_1]i64} = {
  let {sums_3 : [n_1]i64} = segmap(block; ; grid=n_1; blocksize=64i64) (i_4 < n_1) (~block_id_5) : {i64} {
    let {numbers_6 : [m_2]i64} = segmap(inblock; virtualise) (j_7 < m_2) (~flat_8) : {i64} {
      let {x_9 : i64} = add64(i_4, j_7)
      let {hidden_10 : i64} = opaque(x_9)
      return {returns (manifest) hidden_10}
    }
    let {last_11 : i64} = sub64(m_2, 1i64)
    let {a_12 : i64} = numbers_6[0i64]
    let {b_13 : i64} = numbers_6[last_11]
    let {sum_14 : i64} = add64(a_12, b_13)
    return {returns sum_14}
  }
  in {sums_3}
}

-- The same as one of two versions.
entry("versions", {n: i64, m: i64}, []i64)
entry_versions (n_1 : i64, m_2 : i64) : {[n_1]i64} = {
  let {last_11 : i64} = sub64(m_2, 1i64)
  let {wide_15 : bool} = cmp_size(wide_0, threshold(1, )) <= m_2
  let {either_16 : [n_1]i64} = if <equiv> wide_15 then {
    let {sums_3 : [n_1]i64} = segmap(block; ; grid=n_1; blocksize=64i64) (i_4 < n_1) (~block_id_5) : {i64} {
      let {numbers_6 : [m_2]i64} = segmap(inblock; virtualise) (j_7 < m_2) (~flat_8) : {i64} {
        let {x_9 : i64} = add64(i_4, j_7)
        let {hidden_10 : i64} = opaque(x_9)
        return {returns (manifest) hidden_10}
      }
      let {a_12 : i64} = numbers_6[0i64]
      let {b_13 : i64} = numbers_6[last_11]
      let {sum_14 : i64} = add64(a_12, b_13)
      return {returns sum_14}
    }
    in {sums_3}
  } else {
    let {counted_17 : [n_1]i64} = iota64(n_1, last_11, 2i64)
    in {counted_17}
  } : {[n_1]i64}
  in {either_16}
}

-- Two independent passes of one length, so that the second's test of a thread's number is that of the first.
entry("two_passes", {n: i64, m: i64}, [][]i64)
entry_two_passes (n_1 : i64, m_2 : i64) : {[n_1][m_2]i64} = {
  let {rows_3 : [n_1][m_2]i64} = segmap(block; ; grid=n_1; blocksize=64i64) (i_4 < n_1) (~block_id_5) : {[m_2]i64} {
    let {up_6 : [m_2]i64} = segmap(inblock; virtualise) (j_7 < m_2) (~flat_8) : {i64} {
      let {x_9 : i64} = mul64(j_7, j_7)
      return {returns (manifest) x_9}
    }
    let {last_11 : i64} = sub64(m_2, 1i64)
    let {down_12 : [m_2]i64} = segmap(inblock; virtualise) (j_13 < m_2) (~flat_14) : {i64} {
      let {at_15 : i64} = sub64(last_11, j_13)
      let {y_16 : i64} = mul64(at_15, 7i64)
      let {x_39 : i64} = loop {s_40 : i64} = {y_16} for k_41:i64 < n_1 do {
        let {t_42 : i64} = mul64(s_40, s_40)
        let {u_43 : i64} = add64(t_42, i_4)
        in {u_43}
      }
      return {returns (manifest) x_39}
    }
    let {both_17 : [m_2]i64} = segmap(inblock; virtualise) (j_18 < m_2) (~flat_19) : {i64} {
      let {at_20 : i64} = sub64(last_11, j_18)
      let {y_21 : i64} = down_12[at_20]
      let {z_22 : i64} = up_6[j_18]
      let {sum_23 : i64} = add64(y_21, z_22)
      return {returns (manifest) sum_23}
    }
    return {returns both_17}
  }
  in {rows_3}
}

-- The message and the location are what would end a comment or a string in C.
entry("hostile_text", {n: i64, m: i64}, []i64)
entry_hostile_text (n_1 : i64, m_2 : i64) : {[n_1]i64} = {
  "a */ b.fut:1:1-2??/"
  let {same_3 : [n_1]i64} = segmap(thread; ; grid=n_1; blocksize=64i64) (i_4 < n_1) (~flat_5) : {i64} {
    let {fine_6 : bool} = slt64(i_4, m_2)
    let {checked_7 : unit} = assert(fine_6, {"\");\n#error %s ", i_4 : i64})
    return {returns i_4}
  }
  in {same_3}
}
