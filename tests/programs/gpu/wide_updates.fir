-- An accumulator whose operator no atomic instruction can apply.

-- Each point adds two things to a count of things and of their pairs, and one to a plain count. So there are more wide
-- updates than points, and a back end that makes room for them and tries again must not count the others twice.
-- run: pairs 1 => [2] [1] [1]
-- run: pairs 1001 => [2002] [2003001] [1001]
entry("pairs", {n: i64}, {[]i64, []i64, []i64})
entry_pairs (n_1 : i64) : {[1i64]i64, [1i64]i64, [1i64]i64} = {
  let {no_things_2 : [1i64]i64} = replicate([1i64], 0i64)
  let {no_pairs_3 : [1i64]i64} = replicate([1i64], 0i64)
  let {no_points_4 : [1i64]i64} = replicate([1i64], 0i64)
  let {things_5 : [1i64]i64, pairs_6 : [1i64]i64, points_7 : [1i64]i64} = with_acc(
    {([1i64], {no_things_2, no_pairs_3}, (\ {index_8 : i64, a_9 : i64, p_10 : i64, b_11 : i64, q_12 : i64} : {i64, i64} ->
       let {both_13 : i64} = add64(a_9, b_11)
       let {within_14 : i64} = add64(p_10, q_12)
       let {across_15 : i64} = mul64(a_9, b_11)
       let {all_16 : i64} = add64(within_14, across_15)
       in {both_13, all_16}, {0i64, 0i64})),
     ([1i64], {no_points_4}, (\ {index_17 : i64, a_18 : i64, b_19 : i64} : {i64} ->
       let {sum_20 : i64} = add64(a_18, b_19)
       in {sum_20}, {0i64}))},
    \ {wide_21 : unit, plain_22 : unit, w_23 : acc(wide_21, [1i64], {i64, i64}), c_24 : acc(plain_22, [1i64], {i64})}
      : {acc(wide_21, [1i64], {i64, i64}), acc(plain_22, [1i64], {i64})} ->
      let {w_25 : acc(wide_21, [1i64], {i64, i64}), c_26 : acc(plain_22, [1i64], {i64})} =
        segmap(thread; virtualise; grid=1i64; blocksize=64i64) (i_27 < n_1) (~flat_28)
        : {acc(wide_21, [1i64], {i64, i64}), acc(plain_22, [1i64], {i64})} {
          let {w_29 : acc(wide_21, [1i64], {i64, i64})} = update_acc(w_23, {0i64}, {1i64, 0i64})
          let {w_30 : acc(wide_21, [1i64], {i64, i64})} = update_acc(w_29, {0i64}, {1i64, 0i64})
          let {c_31 : acc(plain_22, [1i64], {i64})} = update_acc(c_24, {0i64}, {1i64})
          return {returns w_30, returns c_31}
        }
      in {w_25, c_26})
  in {things_5, pairs_6, points_7}
}
