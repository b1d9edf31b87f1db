//! The forms of Futhark 0.25.32 mean what they meant there.

use std::sync::Arc;

use frun::{
    interp::Interpreter,
    ir::{Body, EntryType, Exp, Lambda, OpaqueForm, Prim, Screma, SoacKind, Tuning, Type},
    value::{Controls, Datum},
};

use super::{accept, function_around, reject_statements};

const ARRAYS: &str =
    "let {is_1 : [3i64]i64} = [2i64, -1i64, 0i64] : []i64 let {to_2 : [3i64]i64} = replicate([3i64], 7i64)";

/// The values of a pattern that has a scalar `a_8` or an array `a_8`, and an array `b_9`.
fn run(a_type: &str, statement: &str) -> Vec<Vec<i64>> {
    let text = format!("fun f () : {{{a_type}, [3i64]i64}} = {{ {ARRAYS} {statement} in {{a_8, b_9}} }}");
    let results =
        Interpreter::new(Arc::new(accept(&text)), Tuning::default()).call("f", Vec::new(), &Controls::default());
    let values = |result: &Datum<'_>| match result {
        Datum::Scalar(value) => vec![value.as_i64()],
        Datum::Array(array) => {
            array.bytes().chunks(8).map(|bytes| i64::from_ne_bytes(bytes.try_into().unwrap())).collect()
        }
    };
    results.unwrap().iter().map(values).collect()
}

#[test]
fn scatter_takes_all_indices_and_then_all_values() {
    let scatter = r"let {also_3 : [3i64]i64} = copy(to_2)
        let {a_8 : [3i64]i64, b_9 : [3i64]i64} = scatter(3i64, {is_1}, ([3i64], 2, to_2), ([3i64], 1, also_3),
          \ {i_4 : i64} : {i64, i64, i64, i64, i64, i64} -> {1i64, 3i64, i_4, 10i64, 20i64, i_4})";
    assert_eq!(run("[3i64]i64", scatter), [[7, 10, 7], [0, 7, 2]]);
    reject_statements(
        "let {} = scatter(n_1, {}, ([n_1], 1, own_6), nilFn)",
        "must return the indices and then the values",
    );
}

#[test]
fn a_seg_op_writes_beside_its_other_results() {
    let segmap = "segmap() (t_3 < 3i64) (~flat_4) : {i64, [3i64]i64} {
        let {i_5 : i64} = is_1[t_3] return {returns i_5, to_2 with ([i_5] = t_3)} }";
    for exp in [segmap.to_owned(), format!("par {{{segmap}}} seq {{{segmap}}}")] {
        let statement = format!("let {{a_8 : [3i64]i64, b_9 : [3i64]i64}} = {exp}");
        assert_eq!(run("[3i64]i64", &statement), [[2, -1, 0], [2, 7, 0]]);
    }
}

#[test]
fn a_screma_binds_its_scans_first_unless_it_has_a_post_lambda() {
    let add = r"{\ {p_4 : i64, q_5 : i64} : {i64} -> let {s_6 : i64} = add64(p_4, q_5) in {s_6}, {0i64}}";
    let screma = format!(r"screma(3i64, {{is_1}}, \ {{i_3 : i64}} : {{i64, i64}} -> {{i_3, 5i64}}, {add}, {add}");
    let older = format!("let {{b_9 : [3i64]i64, a_8 : i64}} = {screma})");
    let newer = format!(r"let {{a_8 : i64, b_9 : [3i64]i64}} = {screma}, \ {{x_7 : i64}} : {{i64}} -> {{x_7}})");
    for statement in [older, newer] {
        assert_eq!(run("i64", &statement), [vec![15], vec![2, 1, 1]]);
    }
}

#[test]
fn only_an_identity_post_lambda_is_dropped() {
    for (result, is_map) in [("y_9", true), ("x_3", false)] {
        let map = format!(
            r"let {{r_8 : [n_1]i32}} = map(n_1, {{}}, \ {{}} : {{i32}} -> {{x_3}}, \ {{y_9 : i32}} : {{i32}} -> {{{result}}})"
        );
        let program = accept(&function_around(&map));
        assert!(matches!(&program.functions[0].body.stms[0].exp, Exp::Soac(soac) if soac.is_map() == is_map));
    }
}

#[test]
fn an_identity_post_lambda_that_a_pass_leaves_prints_like_none() {
    let map = r"let {r_8 : [n_1]i32} = map(n_1, {}, \ {} : {i32} -> {x_3})";
    let mut program = accept(&function_around(map));
    let (before, param) = (program.to_string(), program.names.fresh("y", Type::Scalar(Prim::I32)));
    let Exp::Soac(soac) = &mut program.functions[0].body.stms[0].exp else { unreachable!() };
    let post = Some(Lambda { params: vec![param], body: Body::new(Vec::new(), vec![param.into()]) });
    soac.kind = SoacKind::Screma(Screma { post, ..Screma::default() });
    assert_eq!(program.to_string(), before);
}

#[test]
fn several_results_or_none_become_one_opaque() {
    let program = accept(
        r#"entry("two", {}, {u8, f32}) f () : {i8, f32} = { {1i8, 1.0f32} } entry("none", {}, {}) g () : {unit} = { {()} }"#,
    );
    let results: Vec<&EntryType> = program.entries().map(|(entry, _)| &entry.result).collect();
    assert_eq!(results, [&EntryType::Opaque("(u8, f32)".into()), &EntryType::Opaque("()".into())]);
    assert!(matches!(&program.types[0].form, OpaqueForm::Record(fields) if &*fields[1].0 == "1"));
    assert!(matches!(&program.types[1].form, OpaqueForm::Abstract(values) if values[0].element == Prim::Unit));
}

#[test]
fn old_names_become_new_ones() {
    let statements = "let {k_8 : i64} = #[incremental_flattening(only_intra)] get_size(chunk_3, bespoke(chunk, 12))
        let {} = segmap(block; ; grid=n_1; blocksize=m_2) (i_9 < n_1) (~f_10) : {} {
          let {} = segmap(thread; full []; ) (j_11 < m_2) (~f_12) : {} { return {} } return {} }";
    let printed = accept(&function_around(statements)).to_string();
    for part in ["#[flattening(only_intra)]", "user_param(chunk_3, 12i64)", "segmap(inblock; full [])"] {
        assert!(printed.contains(part), "{part} is not in {printed}");
    }
}
