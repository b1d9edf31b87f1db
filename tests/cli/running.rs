//! Runs that succeed.

use std::fs;

use super::{file_with, frun, on_each_backend};

#[test]
fn results_are_printed_field_by_field() {
    for line in on_each_backend("SAMPLER") {
        frun(&line, "[1, 2]").prints("3i32\n");
        frun(&format!("{line} -e narrow"), "-1 255").prints("-1i8\n255u8\n");
        frun(&format!("{line} --entry-point=nested"), "1 2").prints("2u8\n1i32\ntrue\n");
    }
    frun("SAMPLER --backend=interp -e mirror", "1 2").prints("2.0f32\n1.0f32\n");
    frun("SAMPLER --backend=interp -e nothing", "1").prints("");
}

#[test]
fn output_can_be_binary_or_nothing() {
    frun("SAMPLER --backend=interp -e narrow -b", "1 2").prints("b\x02\0  i8\x01b\x02\0  u8\x02");
    frun("SAMPLER --backend=interp -e circle -n", "1").prints("");
}

#[test]
fn each_of_several_runs_gets_the_original_input_and_a_time() {
    let (_times, path) = file_with("");
    for line in on_each_backend(&format!("SAMPLER -e bump -r 3 -t {path} --num-threads 3")) {
        frun(&line, "[1, 5]").prints("[2i32, 5i32]\n");
        let times = fs::read_to_string(&path).unwrap();
        assert_eq!(times.lines().filter(|line| line.parse::<u64>().is_ok()).count(), 3, "{times}");
    }
}

#[test]
fn a_warm_up_precedes_timed_runs_only() {
    let runs =
        |flags| frun(&format!("SAMPLER --backend=interp -e traced {flags}"), "7").stderr.matches("seen: 7\n").count();
    assert_eq!([runs(""), runs("-r 2"), runs("-t /dev/null")], [1, 3, 2]);
}

#[test]
fn files_from_other_systems_give_the_same_result() {
    let clean = fs::read_to_string("examples/statistics.fir").unwrap();
    let (_program, path) =
        file_with(format!("\u{feff}{}", clean.trim_end().replace("  ", "\t").replace('\n', " \r\n")));
    frun(&format!("{path} --backend=interp"), "\u{feff}-- two\r\n[1,\t3] \r\n").prints("2.0f64\n1.0f64\n");
}

const TUNABLE: &str = r#"entry("main", {}, i64)
  entry_main () : {i64} = {
  let {size_1 : i64} = user_param(width, 4i64)
  in {size_1}
}"#;

#[test]
fn tuning_parameters_are_listed_and_set() {
    let ((_program, program), (_tuning, tuning)) =
        (file_with(TUNABLE), file_with("\u{feff}-- tuned\r\nwidth = 5\r\n\r\n"));
    for line in on_each_backend(&program) {
        assert!(frun(&format!("{line} --print-params"), "").stdout.contains("width (user)\n"));
        frun(&line, "").prints("4i64\n");
        frun(&format!("{line} --tuning {tuning}"), "").prints("5i64\n");
        frun(&format!("{line} --param width=6 --tuning {tuning}"), "").prints("6i64\n");
    }
}

#[test]
fn a_tuning_file_for_another_back_end_stops_nothing() {
    let ((_program, program), (_tuning, tuning)) =
        (file_with(TUNABLE), file_with("main.suff_intra_par_0=20000\nwidth=5"));
    for line in on_each_backend(&format!("{program} --tuning {tuning} --default-tile-size 8 --build-option -w")) {
        let ran = frun(&line, "");
        ran.prints("5i64\n");
        assert!(ran.stderr.contains("no counterpart on this back end: main.suff_intra_par_0."), "{ran:?}");
    }
}

#[test]
fn logs_and_profiles_name_the_work_and_its_source() {
    for line in on_each_backend("SAMPLER") {
        for flag in ["-L", "-D"] {
            let logged = frun(&format!("{line} {flag}"), "[1, 2]");
            logged.prints("3i32\n");
            for phase in ["load: ", "compile: ", "read: ", "at sampler.fut:10:", "call main: ", "print: "] {
                assert!(logged.stderr.contains(phase), "{logged:?}");
            }
        }
        let profiled = frun(&format!("{line} -P -r 5"), "[1, 2]");
        let count = |words| profiled.stderr.lines().find(|row| row.contains(words))?.split_whitespace().nth(1);
        assert_eq!((count("call main"), count("sampler.fut:10:")), (Some("5"), Some("5")), "{profiled:?}");
    }
}

#[test]
fn verified_passes_are_listed() {
    let verified = frun("SAMPLER --backend=interp -e rows --verify-passes", "[[1, 2], [3, 4]]");
    verified.prints("[3.0f64, 7.0f64]\n");
    assert!(verified.stderr.starts_with("No pass changes the result: simplify, scratch"), "{verified:?}");
    frun("SAMPLER --backend=interp -e at --verify-passes", "[1] 1").fails(1, "Error: Index [1] out of bounds");
}

#[test]
fn data_is_read_as_futhark_reads_it() {
    frun("SAMPLER --backend=interp", "[0x10, 0b11, 1_000, -1i32, -- four\n]").prints("1018i32\n");
    frun("SAMPLER --backend=interp", "[]").prints("0i32\n");
    frun("SAMPLER --backend=interp -e mirror", "0x1.8p3 25e-1").prints("2.5f32\n12.0f32\n");
}
