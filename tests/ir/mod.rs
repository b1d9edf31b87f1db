//! The parser, the printer and the checker.

mod dialects;
mod flows;
mod rules;
mod syntax;

use frun::ir::{self, Program};

/// A function around `statements`, with parameters of many types to use.
fn function_around(statements: &str) -> String {
    format!(
        "fun f (n_1 : i64, m_2 : i64, x_3 : i32, b_4 : bool, xs_5 : [n_1]i32, own_6 : *[n_1]i32, \
         grid_7 : *[n_1][m_2]i32) : {{}} = {{\n{statements}\nin {{}} }}"
    )
}

fn load(text: &str) -> Result<Program, ir::Diagnostic> {
    let program = ir::parse(text)?;
    ir::check(&program).map(|_| program)
}

/// Also checks that the program survives printing.
#[track_caller]
fn accept(text: &str) -> Program {
    let program = load(text).unwrap_or_else(|error| panic!("{}", error.render("text", text)));
    let printed = program.to_string();
    let again = load(&printed).unwrap_or_else(|error| panic!("{}", error.render("printed", &printed)));
    assert_eq!(again.to_string(), printed);
    program
}

#[track_caller]
fn reject(text: &str, message: &str) {
    let error = load(text).map(drop).expect_err(text);
    assert!(error.message.contains(message), "{text}\ngave: {}\nnot: {message}", error.message);
}

#[track_caller]
fn reject_statements(statements: &str, message: &str) {
    reject(&function_around(statements), message);
}
