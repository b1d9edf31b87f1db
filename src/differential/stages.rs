//! Testing a pipeline one pass at a time.

use super::{outcome::Reference, *};
use crate::{
    ir::{self, Program},
    passes::{self, Config, Pass},
};

/// Gives the program after the last.
pub(super) fn test(
    mut program: Program,
    config: &Config,
    reference: &Reference<'_>,
    reached: &mut Reached,
) -> Result<Program, Fault> {
    let mut text = program.to_string();
    for pass in passes::pipeline(config, program.representation()) {
        run(pass, &mut program, config, reached)?;
        let before = std::mem::replace(&mut text, program.to_string());
        // What is run is what was parsed back, so that anything lost in printing shows too.
        if text != before {
            reference.interpreted(pass.name, &reread(pass.name, &program)?, &config.tuning)?;
        }
    }
    Ok(program)
}

pub(super) fn run(pass: Pass, program: &mut Program, config: &Config, reached: &mut Reached) -> Result<(), Fault> {
    let report = guarded(pass.name, || pass.run(program, config))?;
    reached.extend(report.fired().then_some(pass.name));
    reached.extend(report.rewrites.keys());
    checked(pass.name, program)
}

fn checked(culprit: &'static str, program: &Program) -> Result<(), Fault> {
    guarded("checker", || ir::check(program))?.map(drop).map_err(|error| Symptom::InvalidIr.of(culprit, error.message))
}

/// The program as it is read from its text, which must then print the same.
pub(super) fn reread(culprit: &'static str, program: &Program) -> Result<Program, Fault> {
    checked(culprit, program)?;
    let text = guarded("printer", || program.to_string())?;
    let read = guarded("parser", || ir::parse(&text).and_then(|read| ir::check(&read).map(|_| read)))?;
    let read = read.map_err(|error| Symptom::Unprintable.of(culprit, error.render("the printed text", &text)))?;
    let again = read.to_string();
    if again == text {
        return Ok(read);
    }
    let change = text.lines().zip(again.lines()).find(|(first, second)| first != second);
    Err(Symptom::Unprintable.of(culprit, format!("it prints differently the second time: {change:?}")))
}
