-- A loop with the parameter's name that Futhark gives to a reduction's, but which does not start from a neutral element.

-- run: main 3 200 => [19905, 20105, 20305]
-- run: main 2 -1 => [5, 5]
entry("main", {n: i64, k: i64}, []i64)
entry_main (n_1 : i64, k_2 : i64) : {[n_1]i64} = {
  let {sums_3 : [n_1]i64} = segmap() (i_4 < n_1) (~flat_5) : {i64} {
    let {sum_6 : i64} = loop {redout_7 : i64} = {5i64} for j_8:i64 < k_2 do {
      let {term_9 : i64} = add64(i_4, j_8)
      let {next_10 : i64} = add64(redout_7, term_9)
      in {next_10}
    }
    return {returns sum_6}
  }
  in {sums_3}
}
