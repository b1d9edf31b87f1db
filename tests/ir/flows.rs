//! The analyses that rest on how memory flows, and the rule for running a body twice.

use frun::{
    analysis::{Aliasing, is_cheap_body},
    ir::{Name, Program},
};

use super::{accept, function_around};

fn named(program: &Program, spelling: &str) -> Name {
    program.names.since(0).find(|&name| program.names.show(name) == spelling).unwrap()
}

#[test]
fn a_write_reaches_back_to_its_sources_and_consumption_to_the_whole_class() {
    let program = accept(&function_around(
        "let {row_8 : [m_2]i32} = grid_7[0i64, 0i64 :+ m_2 * 1i64]
         let {other_9 : [m_2]i32} = grid_7[1i64, 0i64 :+ m_2 * 1i64]
         let {copied_10 : [m_2]i32} = copy(other_9)
         let {updated_11 : [m_2]i32} = row_8 with [0i64] = x_3
         let {same_12 : [n_1]i32} = loop {kept_13 : *[n_1]i32} = {own_6} for i_14:i64 < n_1 do { {kept_13} }",
    ));
    let aliasing = Aliasing::of(&program);
    let arrays = ["grid_7", "row_8", "other_9", "copied_10", "updated_11", "own_6"].map(|it| named(&program, it));
    assert_eq!(arrays.map(|array| aliasing.is_consumed(array)), [true, true, true, false, false, true]);
    assert_eq!(arrays.map(|array| aliasing.written().contains(&array)), [true, true, false, false, false, false]);
}

#[test]
fn a_cheap_body_is_small_and_has_no_effects() {
    let is_cheap = |statements: &str| {
        let program = accept(&function_around(statements));
        is_cheap_body(&program.functions[0].body, &program.names)
    };
    let looping = |bound: &str, inside: &str| {
        format!("let {{}} = loop {{}} = {{}} for i_8:i64 < {bound} do {{ {inside} in {{}} }}")
    };
    let (read, power) = ("let {y_9 : i32} = xs_5[0i64]", "let {y_9 : f32} = apply exp32(1.0f32) : {f32}");
    assert!(is_cheap(&read.repeat(60)) && !is_cheap(&read.repeat(61)));
    assert!(is_cheap(&power.repeat(4)) && !is_cheap(&power.repeat(5)));
    assert!(is_cheap(&looping("8i64", read)) && !is_cheap(&looping("80i64", read)) && !is_cheap(&looping("n_1", read)));
    assert!(!is_cheap(&looping("1i64", r#"let {y_9 : i32} = trace("x", x_3)"#)));
    assert!(!is_cheap("let {y_9 : [n_1]i32} = own_6 with [0i64] = x_3"));
}
