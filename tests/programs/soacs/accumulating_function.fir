-- A function that takes an accumulator, called twice for each index.

#[noinline]
fun write_100 (token_1 : unit, n_2 : i64, acc_3 : *acc(token_1, [n_2], {i32}), i_4 : i64, x_5 : i32)
  : {*acc(token_1, [n_2], {i32})} = {
  let {written_6 : acc(token_1, [n_2], {i32})} = update_acc(acc_3, {i_4}, {x_5})
  in {written_6}
}

-- run: main [0, 0, 0, 0, 0] [0, 4] => [1, 2, 0, 0, 1]
entry("main", {xs: *[]i32, is: []i64}, *[]i32)
entry_main (n_1 : i64, m_2 : i64, xs_3 : *[n_1]i32, is_4 : [m_2]i64) : {*[n_1]i32} = {
  let {ys_5 : [n_1]i32} = with_acc({([n_1], {xs_3})},
    \ {token_6 : unit, acc_7 : acc(token_6, [n_1], {i32})} : {acc(token_6, [n_1], {i32})} ->
      let {all_8 : acc(token_6, [n_1], {i32})} = map(m_2, {acc_7, is_4},
        \ {acc_9 : acc(token_6, [n_1], {i32}), i_10 : i64} : {acc(token_6, [n_1], {i32})} ->
          let {next_11 : i64} = add64(i_10, 1i64)
          let {written_12 : acc(token_6, [n_1], {i32})} =
            apply write_100(token_6, n_1, *acc_9, i_10, 1i32) : {*acc(token_6, [n_1], {i32})}
          let {written_13 : acc(token_6, [n_1], {i32})} =
            apply write_100(token_6, n_1, *written_12, next_11, 2i32) : {*acc(token_6, [n_1], {i32})}
          in {written_13})
      in {all_8})
  in {ys_5}
}
