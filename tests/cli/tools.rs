//! The commands that run nothing.

use super::{file_with, frun};

#[test]
fn check_reports_every_invalid_file() {
    frun("check SAMPLER examples/ripples.fir", "").prints("");
    let ((_first, first), (_second, second)) = (file_with("fun"), file_with("\nentry("));
    let ran = frun(&format!("check {first} SAMPLER {second}"), "");
    ran.fails(2, &format!("{first}:1:4: "));
    ran.fails(2, &format!("{second}:2:7: "));
}

#[test]
fn opt_prints_the_stage_that_is_asked_for() {
    let is_extracted = |flags: &str| {
        let ran = frun(&format!("opt examples/statistics.fir {flags}"), "");
        assert!(ran.stdout.contains("entry_main"), "{ran:?}");
        ran.stdout.contains("segred")
    };
    assert_eq!(["--target mc", "--passes simplify,extract", "--dump-after extract"].map(is_extracted), [true; 3]);
    assert_eq!(["", "--dump-after simplify", "--target mc --disable-pass extract"].map(is_extracted), [false; 3]);
}

const DOCUMENTED: &str = r#"entry("scale", {xs: *[]u8}, i64, "Says \"how wide\".")
  entry_scale (n_1 : i64, xs_2 : *[n_1]i8) : {i64} = {
  let {size_3 : i64} = user_param(width, n_1)
  in {size_3}
}"#;

#[test]
fn info_describes_a_program_to_people_and_to_tools() {
    let (_program, path) = file_with(DOCUMENTED);
    frun(&format!("info {path}"), "").prints(
        "Representation: sequential\nEntry points:\n  scale (xs: *[]u8) : i64\n      Says \"how wide\".\n\
         Tuning parameters:\n  width (user)\n",
    );
    let json: String = frun(&format!("info {path} --json"), "").stdout.lines().map(str::trim).collect();
    let expected = [
        r#"{"entry_points": [{"doc": "Says \"how wide\".","name": "scale","#,
        r#""parameters": [{"consumed": true,"name": "xs","type": "[]u8"}],"result": "i64"}],"#,
        r#""representation": "sequential","tuning_parameters": [{"class": "user","name": "width"}]}"#,
    ];
    assert_eq!(json, expected.concat());
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(frun(&format!("completions {shell}"), "").stdout.contains("verify-passes"), "{shell}");
    }
}
