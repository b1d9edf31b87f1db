//! Accesses are checked unless the user opts out, and a failed check says where it is.

use super::{file_with, frun, on_each_backend};

/// No `assert` guards the update in line 5, or the read in line 11.
const UNGUARDED: &str = r#"entry("update", {xs: *[]i64, i: i64}, []i64)
entry_update (n_1 : i64, xs_2 : *[n_1]i64, i_3 : i64) : {[n_1]i64} = {
  let {r_4 : [n_1]i64} = loop {a_5 : *[n_1]i64} = {xs_2} for j_6:i64 < n_1 do {
    let {k_7 : i64} = add64(i_3, j_6)
    let {b_8 : [n_1]i64} = a_5 with [k_7] = j_6
    in {b_8} }
  in {r_4} }
entry("gather", {xs: []i64}, []i64)
entry_gather (n_11 : i64, xs_12 : [n_11]i64) : {[n_11]i64} = {
  let {r_13 : [n_11]i64} = map(n_11, {xs_12}, \ {i_14 : i64} : {i64} ->
    let {x_15 : i64} = xs_12[i_14]
    in {x_15})
  in {r_13} }"#;

#[test]
fn a_failed_check_names_the_line_of_the_ir() {
    let (_file, path) = file_with(UNGUARDED);
    for line in on_each_backend(&path).chain([format!("{path} --unchecked --verify-passes")]) {
        for (entry, input, number) in [("update", "[0, 0] 1", 5), ("gather", "[0, 2]", 11)] {
            let ran = frun(&format!("{line} -e {entry}"), input);
            ran.fails(1, "out of bounds");
            ran.fails(1, &format!("-> #0  {path}:{number}\n"));
        }
    }
}

#[test]
fn a_location_in_the_source_is_preferred() {
    let (_file, path) = file_with(UNGUARDED.replace("let {r_4", "\"a.fut:3:1-9\" let {r_4"));
    for line in on_each_backend(&path) {
        frun(&format!("{line} -e update"), "[0, 0] 1").fails(1, "-> #0  a.fut:3:1-9\n");
    }
}

#[test]
fn the_last_of_checked_and_unchecked_wins() {
    let (_file, path) = file_with(UNGUARDED);
    // The read is one element past the end, within the padding of the argument's memory.
    let run = |flags| frun(&format!("{path} -e gather -n {flags}"), "[1]");
    for flags in ["--checked", "--unchecked --checked", "--checked --unchecked --checked"] {
        run(flags).fails(1, "out of bounds");
    }
    for flags in ["--unchecked", "--checked --unchecked", "--unchecked --unchecked"] {
        run(flags).prints("");
    }
}

#[test]
fn the_server_checks_accesses() {
    let ((_program, path), (_data, data)) = (file_with(UNGUARDED), file_with("[0, 2]"));
    let said = frun(&format!("server {path}"), format!("restore {data} xs []i64\ncall gather ys xs\n")).stdout;
    assert!(said.contains("%%% FAILURE") && said.contains(&format!("{path}:11\n")), "{said}");
}
