-- Assertions, and the operations that just pass a value on.

-- run: message true -3 1.5 => -3
-- run: message false -3 1.5 => error: got -3, 1.5 and false.
-- run: message false 0 1e-7 => error: got 0, 1e-7 and false.
entry("message", {ok: bool, x: i8, y: f32}, i8)
entry_message (ok_1 : bool, x_2 : i8, y_3 : f32) : {i8} = {
  "program.fut:3:1-9"
  let {cert_4 : unit} = assert(ok_1, {"got ", x_2 : i8, ", ", y_3 : f32, " and ", ok_1 : bool, "."})
  in {#{cert_4} x_2}
}

-- run: unused 0 => error: not positive
-- run: unused 1 => 1
entry("unused", {x: i64}, i64)
entry_unused (x_1 : i64) : {i64} = {
  let {positive_2 : bool} = slt64(0i64, x_1)
  let {cert_3 : unit} = assert(positive_2, {"not positive"})
  in {x_1}
}

-- An assertion in a loop that never runs does not fail.
-- run: in_loop 0 => 0
-- run: in_loop 3 => 3
-- run: in_loop 9 => error: step 3
entry("in_loop", {n: i64}, i64)
entry_in_loop (n_1 : i64) : {i64} = {
  let {steps_2 : i64} = loop {count_3 : i64} = {0i64} for i_4:i64 < n_1 do {
    let {early_5 : bool} = slt64(i_4, 3i64)
    let {cert_6 : unit} = assert(early_5, {"step ", i_4 : i64})
    let {next_7 : i64} = #{cert_6} add64(count_3, 1i64)
    in {next_7}
  }
  in {steps_2}
}

-- run: identities 4 => 4
entry("identities", {x: i64}, i64)
entry_identities (x_1 : i64) : {i64} = {
  let {same_2 : i64} = x_1
  let {hidden_3 : i64} = opaque(same_2)
  let {traced_4 : i64} = trace("x", hidden_3)
  let {tuned_5 : i64} = user_param(size, traced_4)
  in {tuned_5}
}
