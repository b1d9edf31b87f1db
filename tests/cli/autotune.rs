//! `frun autotune`. Which values win depends on the machine, so these tests ask only that they are valid.

use std::fs;

use super::{file_with, frun};

const SPARING: &str = "tests/programs/soacs/flattening/sparing.fir";

#[test]
fn it_writes_a_file_that_runs_take_and_keeps_the_lines_of_other_entry_points() {
    let (_tuning, tuning) = file_with("-- mine\nrare.suff_outer_par_0=7\nscratch.flat_chunk_bytes=-1\n");
    let ((_small, small), (_large, large)) = (file_with("4 [1, 2]"), file_with("50 [1, 2, 3]"));
    let flags = "-e scratch --backend=interp --target=gpu";
    let tuned = frun(&format!("autotune {SPARING} {small} {large} {flags} -o {tuning}"), "");
    assert!(tuned.status == Some(0) && tuned.stderr.contains("Tried 1 parameters"), "{tuned:?}");
    let text = fs::read_to_string(&tuning).unwrap();
    assert!(text.starts_with("-- mine\nrare.suff_outer_par_0=7\n") && !text.contains("=-1"), "{text}");
    assert_eq!(frun(&format!("{SPARING} {flags} --tuning {tuning}"), "4 [1, 2]").stdout, "[2i64, 6i64]\n");
}

#[test]
fn it_overwrites_nothing_but_a_tuning_file_and_names_a_bad_dataset() {
    let (_data, data) = file_with("4 [1, 2]");
    let refused = frun(&format!("autotune {SPARING} {data} -e scratch -o {data}"), "");
    assert!(refused.status == Some(2) && refused.stderr.contains("expected NAME=VALUE"), "{refused:?}");
    assert_eq!(fs::read_to_string(&data).unwrap(), "4 [1, 2]");
    let failed = frun(&format!("autotune {SPARING} {data} -e rare -o {data}.tuning"), "");
    assert!(failed.status != Some(0) && failed.stderr.contains(&data), "{failed:?}");
}

#[test]
fn on_a_device_it_tries_the_thresholds_and_the_server_sets_them_without_compiling() {
    if !crate::api::backends().iter().any(|&(_, name)| name == "opencl") {
        return;
    }
    let ((_tuning, tuning), (_data, data)) = (file_with(""), file_with("2 [[1, 2], [3, 4]]"));
    let tuned = frun(&format!("autotune {SPARING} {data} -e rare --backend=opencl -o {tuning}"), "");
    assert!(tuned.status == Some(0) && !tuned.stderr.contains("Tried 1 "), "{tuned:?}");

    let set = |name: &str| format!("set_tuning_param rare.{name}_0 1000000000\n");
    let script = [
        format!("restore {data} steps i64 xss [][]i64\n"),
        set("suff_outer_par"),
        set("suff_launch_rate"),
        "call rare rows steps xss\n".to_owned(),
    ];
    let served = frun(&format!("server {SPARING} --backend=opencl -L"), script.concat());
    let log = served.stdout + &served.stderr;
    assert!(log.contains("segscan") && log.matches("compile:").count() == 1, "{log}");
}
