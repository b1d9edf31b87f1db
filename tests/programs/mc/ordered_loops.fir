-- Loops in a kernel with the names that Futhark gives to those it makes of SOACs. They still run in order.

-- Each 1 is lost, unless some are added to each other first.
-- run: sum 2 1000 => [16777216.0, 16777216.0]
entry("sum", {m: i64, n: i64}, []f32)
entry_sum (m_1 : i64, n_2 : i64) : {[m_1]f32} = {
  let {ones_3 : [n_2]f32} = replicate([n_2], 1.0f32)
  let {terms_4 : [n_2]f32} = ones_3 with [0i64] = 16777216.0f32
  let {sums_5 : [m_1]f32} = segmap() (i_6 < m_1) (~flat_7) : {f32} {
    let {sum_8 : f32} = loop {redout_9 : f32} = {0.0f32} for j_10:i64 < n_2 do {
      let {term_11 : f32} = terms_4[j_10]
      let {next_12 : f32} = fadd32(redout_9, term_11)
      in {next_12}
    }
    return {returns sum_8}
  }
  in {sums_5}
}

-- run: least [f32.nan, 5, 1] [3, f32.nan, 2] => [2.0, 2.0, 1.0]
-- run: least [f32.nan, 5] [f32.nan, f32.nan] => [f32.nan, 5.0]
-- run: least [f32.nan, 5] empty([0]f32) => [f32.nan, 5.0]
entry("least", {starts: []f32, xs: []f32}, []f32)
entry_least (m_1 : i64, n_2 : i64, starts_3 : [m_1]f32, xs_4 : [n_2]f32) : {[m_1]f32} = {
  let {minima_5 : [m_1]f32} = segmap() (i_6 < m_1) (~flat_7) : {f32} {
    let {start_13 : f32} = starts_3[i_6]
    let {minimum_8 : f32} = loop {least_9 : f32} = {start_13} for j_10:i64 < n_2 do {
      let {x_11 : f32} = xs_4[j_10]
      let {next_12 : f32} = fmin32(least_9, x_11)
      in {next_12}
    }
    return {returns minimum_8}
  }
  in {minima_5}
}

-- The second check fails in an earlier iteration than the first.
-- run: failing 1 1000 => error: second at 1
entry("failing", {m: i64, n: i64}, []i64)
entry_failing (m_1 : i64, n_2 : i64) : {[m_1]i64} = {
  let {sums_3 : [m_1]i64} = segmap() (i_4 < m_1) (~flat_5) : {i64} {
    let {sum_6 : i64} = loop {redout_7 : i64} = {i_4} for j_8:i64 < n_2 do {
      let {below_two_9 : bool} = slt64(j_8, 2i64)
      let {first_10 : unit} = assert(below_two_9, {"first at ", j_8 : i64})
      let {below_one_11 : bool} = slt64(j_8, 1i64)
      let {second_12 : unit} = assert(below_one_11, {"second at ", j_8 : i64})
      let {next_13 : i64} = add64(redout_7, j_8)
      in {next_13}
    }
    return {returns sum_6}
  }
  in {sums_3}
}
