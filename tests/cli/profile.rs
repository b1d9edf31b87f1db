//! `frun profile`, and the names that it shares with `frun explain`.

use std::fs;

use super::{Ran, command, frun, on_each_backend};

const HINTS: &str = "tests/cli/hints.fir";

#[test]
fn operations_are_named_as_in_explain_and_quoted() {
    let explained = frun("explain SAMPLER -e rows", "").stdout;
    let name = explained.lines().next().unwrap();
    assert!(name.contains(" at sampler.fut:13:") && !explained.contains("sampler.fut:10:"), "{explained}");
    for line in on_each_backend("profile SAMPLER -e rows --json") {
        let ran = frun(&line, "[[1, 2], [3, 4]]");
        assert!(ran.stdout.contains(" at sampler.fut:13:") && ran.stdout.contains("entry rows (matrix"), "{ran:?}");
        assert!(!line.ends_with("mc") || ran.stdout.contains(name), "{name} is not in {ran:?}");
    }
}

#[test]
fn a_slow_operation_gets_its_reason() {
    for (entry, size, hint) in [
        ("ragged", 2000, "hint: Its iterations make arrays of different sizes"),
        ("pairs", 200_000, "takes a second pass"),
        ("serial", 30_000_000, "hint: This is code outside any `map`"),
    ] {
        let ran = frun(&format!("profile {HINTS} -e {entry}"), size.to_string());
        assert!(ran.stdout.contains(hint), "{ran:?}");
    }
    let plain = frun(&format!("profile {HINTS} -e squares"), "1000000");
    assert!(plain.stdout.contains("vectorised at") && plain.stdout.contains("| entry squares"), "{plain:?}");
}

#[test]
fn the_timeline_has_the_call_and_its_operations() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace.json");
    let ran = Ran::from_command(command(&format!("profile {HINTS} -e squares --trace")).arg(&path), "100");
    let trace = fs::read_to_string(path).unwrap();
    assert!(trace.starts_with("{\"traceEvents\":[") && trace.matches("\"ph\":\"X\"").count() == 2, "{trace} {ran:?}");
    assert!(trace.contains("\"name\":\"squares\"") && trace.contains("\"name\":\"map at hints.fut:"), "{trace}");
}

#[test]
fn a_gradient_has_a_place_in_the_source() {
    let explained = frun(&format!("explain {HINTS} -e gradient"), "").stdout;
    let names: Vec<_> = explained.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    assert!(!names.is_empty() && names.iter().all(|name| name.contains(" at hints.fut:")), "{explained}");
}

#[test]
fn a_neutral_element_that_is_not_is_named() {
    let few = frun(&format!("{HINTS} -e unneutral --verify-passes --disable-pass=vectorise"), "0");
    few.prints("1i64\n");
    let many = frun(&format!("{HINTS} -e unneutral --verify-passes --stress"), "100");
    many.fails(1, "the neutral element (1i64) of the operator at hints.fut:");
    assert!(!many.stderr.contains("No pass changes") && many.stderr.contains("but the back end changes"), "{many:?}");
}
