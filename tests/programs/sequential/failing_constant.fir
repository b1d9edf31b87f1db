-- A constant that fails makes every call fail.

let {hidden_1 : bool} = opaque(false)
let {cert_2 : unit} = assert(hidden_1, {"the constant failed"})
let {answer_3 : i64} = #{cert_2} opaque(42i64)

-- run: main => error: the constant failed
-- run: main => error: the constant failed
entry("main", {}, i64)
entry_main () : {i64} = {
  {answer_3}
}
