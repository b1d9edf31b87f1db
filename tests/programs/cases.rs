//! The cases that an IR file states in its comments, each as `-- run: ENTRY ARGUMENTS => OUTCOME`.
//!
//! Values are in Futhark's text format. The outcome is one of:
//!
//! - the results, which must match bit for bit. `checksum:N` stands for a long array of integers or booleans, where `N`
//!   is the wrapping sum of each element's bits times its row-major position, counted from one;
//! - `about` and the results, where floats may differ a little;
//! - `error: TEXT`, for a failure whose message holds the text;
//! - `invalid`, for an operation that the IR forbids, such as an access out of bounds.

use frun::{ErrorKind, Value, ValueReader};

use super::{
    Source, Subject,
    compare::{self, Floats},
};

pub(super) fn check(source: &Source, subject: &Subject) -> Vec<String> {
    let cases: Vec<_> = source.text.lines().filter_map(|line| line.strip_prefix("-- run: ")).collect();
    assert!(!cases.is_empty(), "{} has no cases", source.name);
    let faults = cases.iter().filter_map(|case| {
        let (call, outcome) = case.split_once(" => ").expect("a case has an outcome");
        run(subject, call, outcome).err().map(|fault| format!("{call}: {fault}"))
    });
    faults.collect()
}

fn run(subject: &Subject, call: &str, outcome: &str) -> Result<(), String> {
    if outcome == "invalid" && !subject.checked {
        return Ok(());
    }
    let (entry, arguments) = call.split_once(' ').unwrap_or((call, ""));
    let arguments = ValueReader::new(arguments.as_bytes()).arguments(subject.program.entry(entry).unwrap());
    let arguments = arguments.map_err(|error| error.to_string())?;
    match (subject.executable.call(entry, arguments), outcome.strip_prefix("error: ")) {
        (Err(error), Some(text)) if error.message().contains(text) => Ok(()),
        (Err(error), None) if outcome == "invalid" && error.kind() == ErrorKind::InvalidOperation => Ok(()),
        (Err(error), _) => Err(format!("expected {outcome}, but it failed: {error}")),
        (Ok(result), None) if outcome != "invalid" => match outcome.strip_prefix("about ") {
            Some(expected) => check_results(&result, expected, Floats::Close),
            None => check_results(&result, outcome, Floats::Exact),
        },
        (Ok(_), _) => Err(format!("expected {outcome}, but it succeeded")),
    }
}

fn check_results(result: &Value<'static>, expected: &str, floats: Floats) -> Result<(), String> {
    // Within a value, a space comes only after a comma.
    let expected = expected.replace(", ", ",");
    let (fields, expected) = (compare::fields(result), expected.split(' ').collect::<Vec<_>>());
    assert_eq!(fields.len(), expected.len(), "the number of results in {expected:?}");
    for (position, (field, text)) in fields.iter().zip(expected).enumerate() {
        let verdict = match text.strip_prefix("checksum:") {
            Some(sum) if sum.parse() == Ok(checksum(field)) => Ok(()),
            Some(sum) => Err(format!("the checksum is {}, not {sum}", checksum(field))),
            None => compare::same(field, &ValueReader::new(text.as_bytes()).read(field.ty()).unwrap(), floats),
        };
        verdict.map_err(|fault| format!("result {position}: {fault}"))?;
    }
    Ok(())
}

fn checksum(value: &Value<'_>) -> u64 {
    let terms = (1u64..).zip(compare::elements(value)).map(|(position, element)| position.wrapping_mul(element.bits()));
    terms.fold(0, u64::wrapping_add)
}
