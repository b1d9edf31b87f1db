//! What the interpreter has beyond the results that `programs` covers: its checks, its controls and its tuning.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use frun::{
    interp::{self, Interpreter, Unspecified},
    ir::{self, Prim, PrimOp, Scalar, Tuning},
    value::{Controls, Datum, Failure, MAX_CALL_DEPTH},
};

/// The text is not type checked, so that it can break the rules.
fn interpreter(text: &str, tuning: Tuning) -> Interpreter {
    let program = ir::parse(text).unwrap_or_else(|diagnostic| panic!("{}", diagnostic.render("test", text)));
    Interpreter::new(Arc::new(program), tuning)
}

/// A function `main` from `n_0` to `r_0`, both of type `i64`.
fn main_with(stms: &str) -> String {
    format!("fun main (n_0 : i64) : {{i64}} = {{ {stms} in {{r_0}} }}")
}

fn argument(n: i64) -> Vec<Datum<'static>> {
    vec![Datum::Scalar(Scalar::int(Prim::I64, n))]
}

fn call(interpreter: &Interpreter, n: i64, controls: &Controls) -> Result<i64, Failure> {
    Ok(interpreter.call("main", argument(n), controls)?[0].scalars().next().unwrap().as_i64())
}

fn run(stms: &str, n: i64, controls: &Controls) -> Result<i64, Failure> {
    call(&interpreter(&main_with(stms), Tuning::default()), n, controls)
}

fn invalid(message: &str) -> Result<i64, Failure> {
    Err(Failure::Invalid { message: message.to_owned(), location: None })
}

fn traced() -> (Controls, Arc<Mutex<Vec<String>>>) {
    let lines = Arc::new(Mutex::new(Vec::new()));
    let sink = lines.clone();
    let trace = Arc::new(move |line: &str| sink.lock().unwrap().push(line.to_owned()));
    (Controls { trace: Some(trace), ..Controls::default() }, lines)
}

#[test]
fn an_update_kills_the_aliases_of_its_array() {
    let stms = "let {xs_1 : [n_0]i64} = iota64(n_0, 0i64, 1i64)
        let {alias_2 : [1i64]i64} = xs_1[0i64 :+ 1i64 * 1i64]
        let {ys_3 : [n_0]i64} = xs_1 with [1i64] = 7i64
        let {r_0 : i64} = alias_2[0i64]";
    assert_eq!(run(stms, 2, &Controls::default()), invalid("alias_2 is used after it was consumed"));
}

#[test]
fn a_unique_parameter_consumes_its_argument() {
    let stms = "let {xs_1 : [n_0]i64} = iota64(n_0, 0i64, 1i64)
        let {ys_2 : [n_0]i64} = loop {zs_3 : *[n_0]i64} = {xs_1} for i_4:i64 < 0i64 do { {zs_3} }
        let {r_0 : i64} = xs_1[0i64]";
    assert_eq!(run(stms, 2, &Controls::default()), invalid("xs_1 is used after it was consumed"));
}

#[test]
fn a_map_that_consumes_its_rows_consumes_its_input() {
    let stms = r"let {xss_1 : [n_0][1i64]i64} = replicate([n_0][1i64], 0i64)
        let {yss_2 : [n_0][1i64]i64} = map(n_0, {xss_1}, \ {xs_3 : [1i64]i64} : {[1i64]i64} ->
          let {ys_4 : [1i64]i64} = xs_3 with [0i64] = 7i64
          in {ys_4})
        let {r_0 : i64} = xss_1[0i64, 0i64]";
    assert_eq!(run(stms, 2, &Controls::default()), invalid("xss_1 is used after it was consumed"));
}

#[test]
fn a_binding_must_have_the_shape_of_its_type() {
    let stms = "let {xs_1 : [3i64]i64} = iota64(n_0, 5i64, 1i64) let {r_0 : i64} = xs_1[0i64]";
    assert_eq!(run(stms, 3, &Controls::default()), Ok(5));
    assert_eq!(run(stms, 2, &Controls::default()), invalid("xs_1 has type [3]i64, but its value has type [2]i64"));
}

#[test]
fn a_failure_has_the_location_of_its_statement() {
    let stms = r#"let {xs_1 : [2i64]i64} = iota64(2i64, 0i64, 1i64) "a.fut:1:2-3" let {r_0 : i64} = xs_1[n_0]"#;
    let message = "index [2] is out of bounds for shape [2]".to_owned();
    assert_eq!(
        run(stms, 2, &Controls::default()),
        Err(Failure::Invalid { message, location: Some("a.fut:1:2-3".into()) })
    );
}

#[test]
fn wrong_arguments_are_refused() {
    let interpreter = interpreter(&main_with("let {r_0 : i64} = n_0"), Tuning::default());
    let failure = |function, args| interpreter.call(function, args, &Controls::default()).unwrap_err().to_string();
    assert_eq!(failure("main", vec![]), "expected 1 values, but found 0");
    assert_eq!(
        failure("main", vec![Datum::Scalar(Scalar::bool(true))]),
        "n_0 has type i64, but its value has type bool"
    );
    assert_eq!(failure("other", argument(0)), "there is no function named other");
}

#[test]
fn the_memory_limit_counts_only_arrays_that_exist_at_once() {
    let stms = "let {r_0 : i64} = loop {last_1 : i64} = {0i64} for i_2:i64 < 50i64 do {
          let {xs_3 : [n_0]i64} = replicate([n_0], i_2)
          let {x_4 : i64} = xs_3[0i64]
          in {x_4}
        }";
    let controls = Controls { memory_limit: Some(1000), ..Controls::default() };
    assert_eq!(run(stms, 125, &controls), Ok(49));
    assert_eq!(run(stms, 126, &controls), Err(Failure::OutOfMemory { bytes: Some(1008), limit: Some(1000) }));
}

#[test]
fn views_and_updates_take_no_memory() {
    let stms = "let {xs_1 : [100i64]i64} = iota64(100i64, 0i64, 1i64)
        let {rows_2 : [10i64][10i64]i64} = reshape(xs_1, (0::1=>[10i64][10i64]; [10i64][10i64]))
        let {columns_3 : [10i64][10i64]i64} = rearrange(rows_2, (1, 0))
        let {updated_4 : [10i64][10i64]i64} = columns_3 with [0i64, 0i64] = 7i64
        let {r_0 : i64} = updated_4[0i64, n_0]";
    assert_eq!(run(stms, 3, &Controls { memory_limit: Some(800), ..Controls::default() }), Ok(30));
}

#[test]
fn an_empty_array_may_have_huge_dimensions() {
    let stms = "let {xs_1 : [n_0][n_0][0i64]i64} = replicate([n_0][n_0][0i64], 1i64)
        let {ys_2 : [0i64][n_0][n_0]i64} = rearrange(xs_1, (2, 0, 1))
        let {zs_3 : [0i64][n_0][n_0]i64} = copy(ys_2)
        let {r_0 : i64} = n_0";
    assert_eq!(run(stms, i64::MAX, &Controls::default()), Ok(i64::MAX));
}

#[test]
fn an_endless_loop_can_be_cancelled() {
    let stms = r#"let {never_1 : bool, r_0 : i64} = loop {more_2 : bool, x_3 : i64} = {true, n_0} while more_2 do {
          let {y_4 : i64} = trace("running", x_3)
          in {true, y_4}
        }"#;
    let cancel = Arc::new(AtomicBool::new(false));
    let switch = cancel.clone();
    let trace = Arc::new(move |_: &str| switch.store(true, Ordering::Relaxed));
    let controls = Controls { cancel: Some(cancel), trace: Some(trace), ..Controls::default() };
    assert_eq!(run(stms, 0, &controls), Err(Failure::Cancelled));
}

#[test]
fn a_trace_shows_arrays_in_brackets() {
    let stms = r#"let {xs_1 : [2i64]f32} = [0.1f32, -2.0f32] : []f32
        let {xss_2 : [n_0][2i64]f32} = replicate([n_0], xs_1)
        let {same_3 : [n_0][2i64]f32} = trace("rows", xss_2)
        let {r_0 : i64} = trace("n", n_0)"#;
    let (controls, lines) = traced();
    assert_eq!(run(stms, 2, &controls), Ok(2));
    assert_eq!(*lines.lock().unwrap(), ["rows: [[0.1, -2.0], [0.1, -2.0]]", "n: 2"]);
}

#[test]
fn constants_are_computed_once() {
    let text = format!(r#"let {{c_1 : i64}} = trace("c", 5i64) {}"#, main_with("let {r_0 : i64} = add64(n_0, c_1)"));
    let (interpreter, (controls, lines)) = (interpreter(&text, Tuning::default()), traced());
    assert_eq!([1, 2].map(|n| call(&interpreter, n, &controls)), [Ok(6), Ok(7)]);
    assert_eq!(*lines.lock().unwrap(), ["c: 5"]);
}

#[test]
fn calls_nest_exactly_as_deep_as_the_limit() {
    let stms = "let {done_1 : bool} = eq_i64(n_0, 0i64)
        let {r_0 : i64} = if done_1 then {7i64} else {
          let {m_2 : i64} = sub64(n_0, 1i64)
          let {x_3 : i64} = apply main(m_2) : {i64}
          in {x_3}
        } : {i64}";
    assert_eq!(run(stms, MAX_CALL_DEPTH as i64, &Controls::default()), Ok(7));
    assert_eq!(run(stms, MAX_CALL_DEPTH as i64 + 1, &Controls::default()), Err(Failure::TooDeep));
}

#[test]
fn a_threshold_is_its_own_value_then_the_default_threshold_then_the_texts() {
    let text = main_with(
        "let {wide_1 : bool} = cmp_size(wide, threshold(32, )) <= n_0 let {r_0 : i64} = btoi bool wide_1 to i64",
    );
    for (own, default_threshold, threshold) in [(None, None, 32), (None, Some(5), 5), (Some(9), Some(5), 9)] {
        let values = own.map(|value| ("main.wide".to_owned(), value)).into_iter().collect();
        let interpreter = interpreter(&text, Tuning { values, default_threshold, default_sizes: Vec::new() });
        assert_eq!([threshold - 1, threshold].map(|n| call(&interpreter, n, &Controls::default())), [Ok(0), Ok(1)]);
    }
}

#[test]
fn parameters_set_sizes() {
    let text = main_with(
        "let {tile_1 : i64} = get_size(tile, tile_size)
        let {factor_2 : i64} = user_param(factor, n_0)
        let {r_0 : i64} = mul64(tile_1, factor_2)",
    );
    let tuned = |tile| {
        let values = [("main.tile".to_owned(), tile), ("factor".to_owned(), 5)].into();
        call(
            &interpreter(&text, Tuning { values, default_threshold: None, default_sizes: Vec::new() }),
            1,
            &Controls::default(),
        )
    };
    assert_eq!(tuned(7), Ok(35));
    assert_eq!(tuned(0), invalid("the parameter main.tile is 0, but must be positive"));
}

#[test]
fn what_is_unspecified_is_noted() {
    let text = main_with(
        r#"let {blank_1 : [1i64]i64} = scratch(i64, 1i64)
        let {written_2 : [1i64]i64} = with_acc({([1i64], {blank_1})},
          \ {t_3 : unit, acc_4 : acc(t_3, [1i64], {i64})} : {acc(t_3, [1i64], {i64})} ->
            let {end_5 : acc(t_3, [1i64], {i64})} = segmap() (i_6 < n_0) (~flat_7) : {acc(t_3, [1i64], {i64})} {
              let {early_8 : bool} = slt64(i_6, 2i64)
              let {cert_9 : unit} = assert(early_8, {"late"})
              let {next_10 : acc(t_3, [1i64], {i64})} = update_acc(acc_4, {0i64}, {i_6})
              return {returns next_10}
            }
            in {end_5})
        let {r_0 : i64} = written_2[0i64]"#,
    );
    let interpreter = interpreter(&text, Tuning::default()).with_scratch_byte(0xff);
    let noted = |n| interpreter.call_noting_unspecified("main", argument(n), &Controls::default()).1;
    assert_eq!(call(&interpreter, 0, &Controls::default()), Ok(0));
    assert_eq!(noted(1), Unspecified { contested_write: false, failure: false });
    assert_eq!(noted(2), Unspecified { contested_write: true, failure: false });
    assert_eq!(noted(3), Unspecified { contested_write: true, failure: true });
}

#[test]
fn every_operation_gives_its_result_type_at_extreme_values() {
    let extremes = |ty: Prim| {
        let sign = 1 << (ty.bits() - 1);
        [0, 1, sign - 1, sign, u64::MAX].map(|bits| Scalar::from_bits(ty, bits))
    };
    for &op in PrimOp::all() {
        for choice in 0..25 {
            let picks = op.operands().into_iter().zip([choice % 5, choice / 5, 2]);
            let args: Vec<_> = picks.map(|(ty, pick)| extremes(ty)[pick]).collect();
            assert_eq!(interp::evaluate(op, &args).ty(), op.result, "{op} of {args:?}");
        }
    }
}
