use frun::ir::OpKind;

use super::*;

/// An entry point with the parameters `n_1`, `i_2` and `xs_3 : [n_1]i64`, after `functions`.
fn program(functions: &str, (header, result): (&str, &str), body: &str) -> Program {
    parse(&format!(
        r#"{functions}
        entry("main", {{i: i64, xs: []i64}}, {header}) entry_main (n_1 : i64, i_2 : i64, xs_3 : [n_1]i64) : {{{result}}} = {{
          {body}
        }}"#
    ))
}

const SCALAR: (&str, &str) = ("i64", "i64");
const FRESH_ARRAY: (&str, &str) = ("*[]i64", "*[n_1]i64");

fn simplified(program: Program) -> Optimised {
    let simplified = Optimised::by(program, &Config::default(), &["simplify"]);
    simplified.assert_same(&[6, 1]);
    simplified
}

fn size(optimised: &Optimised) -> usize {
    optimised.count(|_| true)
}

#[test]
fn constants_copies_and_common_subexpressions_go() {
    let body = "let {a_4 : i64} = mul64(6i64, 7i64)
        let {b_5 : i64} = a_4
        let {c_6 : i64} = add64(i_2, b_5)
        let {d_7 : i64} = add64(i_2, 42i64)
        let {e_8 : i64} = mul64(d_7, 1i64)
        let {same_9 : bool} = eq_i64(c_6, e_8)
        let {f_10 : i64} = if same_9 then {e_8} else {0i64} : {i64}
        in {f_10}";
    assert_eq!(size(&simplified(program("", SCALAR, body))), 1);
}

#[test]
fn views_and_generated_arrays_fold_into_an_index() {
    let body = "let {odd_4 : [3i64]i64} = xs_3[1i64 :+ 3i64 * 2i64]
        let {rows_5 : [2i64][3i64]i64} = replicate([2i64], odd_4)
        let {columns_6 : [3i64][2i64]i64} = rearrange(rows_5, (1, 0))
        let {down_7 : [n_1]i64} = iota64(n_1, 5i64, -3i64)
        let {at_8 : i64} = down_7[i_2]
        let {x_9 : i64} = columns_6[at_8, 0i64]
        in {x_9}";
    let simplified = simplified(program("", SCALAR, body));
    assert_eq!(simplified.count(|exp| !matches!(exp, Exp::Prim(..))), 1);
}

#[test]
fn an_unused_assertion_or_call_stays() {
    let check = r#"#[noinline] fun check (x_20 : i64) : {i64} = {
        let {ok_21 : bool} = slt64(x_20, 9i64)
        let {c_22 : unit} = assert(ok_21, {"from a call"})
        in {x_20} }"#;
    let body = r#"let {unused_4 : i64} = apply check(i_2) : {i64}
        let {ys_5 : [n_1]i64} = map(n_1, {xs_3}, \ {x_6 : i64} : {i64} ->
          let {ok_7 : bool} = slt64(0i64, i_2)
          let {c_8 : unit} = assert(ok_7, {"from a map"})
          in {x_6})
        in {0i64}"#;
    let simplified = simplified(program(check, SCALAR, body));
    simplified.assert_both_fail(&[3, 9], "from a call");
    simplified.assert_both_fail(&[3, 0], "from a map");
    // The assertion is invariant, but must not run if the map does not.
    simplified.assert_same(&[0, 0]);
}

#[test]
fn arithmetic_leaves_a_loop_but_a_read_does_not() {
    let body = "let {sum_4 : i64} = loop {s_5 : i64} = {0i64} for j_6:i64 < n_1 do {
          let {square_7 : i64} = mul64(i_2, i_2)
          let {x_8 : i64} = xs_3[square_7]
          let {next_9 : i64} = add64(s_5, x_8)
          in {next_9} }
        in {sum_4}";
    let simplified = simplified(program("", SCALAR, body));
    assert!(
        matches!(&simplified.entry().body.stms[..], [Stm { exp: Exp::Prim(op, _), .. }, _] if op.kind == OpKind::Mul)
    );
    simplified.assert_same(&[0, 5]);
}

#[test]
fn dead_results_and_parameters_go() {
    let body = r"let {ys_4 : [n_1]i64, zs_5 : [n_1]i64} = map(n_1, {xs_3}, \ {x_6 : i64} : {i64, i64} ->
          let {y_7 : i64} = add64(x_6, 1i64)
          let {z_8 : i64} = mul64(x_6, x_6)
          in {y_7, z_8})
        let {sum_9 : i64, idle_10 : i64} = loop {s_11 : i64, p_12 : i64} = {0i64, 2i64} for j_13:i64 < n_1 do {
          let {y_14 : i64} = ys_4[j_13]
          let {z_15 : i64} = zs_5[j_13]
          let {s_16 : i64} = add64(s_11, y_14)
          let {p_17 : i64} = mul64(p_12, z_15)
          in {s_16, p_17} }
        let {big_18 : bool} = slt64(i_2, sum_9)
        let {a_19 : i64, b_20 : i64} = if big_18 then {sum_9, idle_10} else {i_2, 0i64} : {i64, i64}
        in {a_19}";
    let simplified = simplified(program("", SCALAR, body));
    assert_eq!(simplified.count(|exp| matches!(exp, Exp::Prim(op, _) if op.kind == OpKind::Mul)), 0);
    assert!(simplified.entry().body.stms.iter().all(|stm| stm.pattern.len() == 1));
}

#[test]
fn an_identity_map_goes_unless_its_result_is_overwritten() {
    let map = r"let {ys_4 : [n_1]i64} = map(n_1, {xs_3}, \ {x_5 : i64} : {i64} -> {x_5})";
    assert_eq!(size(&simplified(program("", SCALAR, &format!("{map} let {{y_6 : i64}} = ys_4[i_2] in {{y_6}}")))), 1);
    let updated = format!("{map} let {{zs_6 : [n_1]i64}} = ys_4 with [i_2] = 0i64 in {{zs_6}}");
    assert_eq!(size(&simplified(program("", FRESH_ARRAY, &updated))), 2);
    assert_eq!(size(&simplified(program("", FRESH_ARRAY, &format!("{map} in {{ys_4}}")))), 1);
}

#[test]
fn arrays_that_are_overwritten_are_neither_merged_nor_read_late() {
    let body = "let {a_4 : [n_1]i64} = copy(xs_3)
        let {b_5 : [n_1]i64} = copy(xs_3)
        let {twice_6 : [2i64][n_1]i64} = replicate([2i64], a_4)
        let {c_7 : [n_1]i64} = a_4 with [i_2] = 100i64
        let {x_8 : i64} = twice_6[0i64, i_2]
        let {y_9 : i64} = b_5[i_2]
        let {z_10 : i64} = c_7[i_2]
        let {s_11 : i64} = add64(x_8, y_9)
        let {t_12 : i64} = add64(s_11, z_10)
        in {t_12}";
    assert_eq!(size(&simplified(program("", SCALAR, body))), 9);
}

#[test]
fn nor_are_those_in_a_post_lambda() {
    let body = r"let {ys_4 : [n_1]i64} = map(n_1, {xs_3}, \ {x_5 : i64} : {i64} -> {x_5}, \ {y_6 : i64} : {i64} ->
          let {a_7 : [n_1]i64} = replicate([n_1], y_6)
          let {b_8 : [n_1]i64} = replicate([n_1], y_6)
          let {c_9 : [n_1]i64} = a_7 with [i_2] = 100i64
          let {d_10 : [n_1]i64} = b_8 with [0i64] = 7i64
          let {p_11 : i64} = c_9[0i64]
          let {q_12 : i64} = d_10[i_2]
          let {r_13 : i64} = add64(p_11, q_12)
          in {r_13})
        in {ys_4}";
    let simplified = simplified(program("", FRESH_ARRAY, body));
    assert_eq!(simplified.count(|exp| matches!(exp, Exp::Replicate(..))), 2);
}

#[test]
fn small_functions_are_inlined_and_then_dropped() {
    let functions = "fun double (x_20 : i64) : {i64} = { let {y_21 : i64} = add64(x_20, x_20) in {y_21} }
        fun count (x_22 : i64) : {i64} = {
          let {done_23 : bool} = sle64(x_22, 0i64)
          let {r_24 : i64} = if done_23 then {1i64} else {
            let {less_25 : i64} = sub64(x_22, 1i64)
            let {rest_26 : i64} = apply count(less_25) : {i64}
            let {more_27 : i64} = apply double(rest_26) : {i64}
            in {more_27} } : {i64}
          in {r_24} }";
    let simplified = simplified(program(functions, SCALAR, "let {r_4 : i64} = apply count(n_1) : {i64} in {r_4}"));
    assert!(simplified.program.function("double").is_none() && simplified.program.function("count").is_some());
}

#[test]
fn a_stream_runs_as_one_chunk_and_still_gives_a_fresh_array() {
    let body = r"let {seen_4 : i64, ys_5 : [n_1]i64} = streamSeq(n_1, {xs_3}, {0i64},
          \ {c_6 : i64, before_7 : i64, chunk_8 : [c_6]i64} : {i64, [c_6]i64} ->
            let {after_9 : i64} = add64(before_7, c_6)
            in {after_9, chunk_8})
        let {zs_10 : [n_1]i64} = ys_5 with [i_2] = seen_4
        in {zs_10}";
    assert_eq!(simplified(program("", FRESH_ARRAY, body)).count(|exp| matches!(exp, Exp::Soac(_))), 0);
}

#[test]
fn a_user_parameter_becomes_its_value_or_its_default() {
    let body = "let {p_4 : i64} = user_param(width, 12i64) in {p_4}";
    assert_eq!(simplified(program("", SCALAR, body)).entry().body.results, [12.into()]);
    let mut config = Config::default();
    config.tuning.values.insert("width".into(), 5);
    let set = Optimised::by(program("", SCALAR, body), &config, &["simplify"]);
    assert_eq!(set.entry().body.results, [5.into()]);
    set.assert_same(&[1, 0]);
}
