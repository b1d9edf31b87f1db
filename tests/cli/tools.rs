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

#[test]
fn explain_says_where_a_segop_is_and_how_it_was_tiled_vectorised_and_laid_out() {
    let explained = |line: &str| frun(&format!("explain {line}"), "").stdout;
    let product = explained("bench/programs/matmul.standard.fir");
    for words in ["matmul.fut:", "block and register tiling", "vectorised at"] {
        assert!(product.contains(words), "{words:?} is not in {product}");
    }
    let others = explained("tests/passes/kernels.standard.fir --target gpu --flatten outer");
    assert!(others.contains("`xs` varies with both dimensions") && others.contains("is read from a copy"), "{others}");
}

#[test]
fn results_are_unique_together_only_if_all_their_arrays_are() {
    for (results, shown) in [("*[]i8, []i8", ": ([]i8, []i8)\n"), ("*[]i8, *[]i8", ": *([]i8, []i8)\n")] {
        let (_program, path) = file_with(format!(
            r#"entry("main", {{}}, {{{results}}}) entry_main () : {{*[1i64]i8, *[1i64]i8}} = {{
              let {{a_1 : [1i64]i8}} = replicate([1i64], 0i8)
              let {{b_2 : [1i64]i8}} = replicate([1i64], 1i8)
              in {{a_1, b_2}}
            }}"#
        ));
        let ran = frun(&format!("info {path}"), "");
        assert!(ran.stdout.contains(shown), "{ran:?}");
    }
}

/// A stable load may be made again after its value has been checked, so no other thread may be able to change it.
#[test]
fn no_load_is_stable_in_a_kernel_that_updates_an_input() {
    let stable_loads = |row: &str| {
        let (_file, path) = file_with(format!(
            r#"entry("main", {{xss: *[][]i64, ys: []i64, pick: bool}}, [][]i64)
            entry_main (n_1 : i64, xss_2 : *[n_1][n_1]i64, ys_3 : [n_1]i64, pick_4 : bool) : {{[n_1][n_1]i64}} = {{
              let {{first_5 : [n_1]i64}} = xss_2[0i64, 0i64 :+ n_1 * 1i64]
              let {{is_6 : [n_1]i64}} = if pick_4 then {{first_5}} else {{ys_3}} : {{[n_1]i64}}
              let {{all_7 : [n_1][n_1]i64}} = segmap() (i_8 < n_1) (~flat_9) : {{[n_1]i64}} {{
                let {{j_10 : i64}} = is_6[i_8]
                let {{y_11 : i64}} = ys_3[j_10]
                let {{slice_12 : [n_1]i64}} = xss_2[i_8, 0i64 :+ n_1 * 1i64]
                let {{row_13 : [n_1]i64}} = {row}
                let {{updated_14 : [n_1]i64}} = row_13 with [0i64] = y_11
                return {{returns updated_14}}
              }}
              in {{all_7}}
            }}"#
        ));
        let ran = frun(&format!("opt {path} --target mc --disable-pass raise --dump-after lower"), "");
        assert!(ran.stdout.contains("segmap"), "{ran:?}");
        ran.stdout.matches("stable").count()
    };
    assert_eq!([stable_loads("copy(slice_12)"), stable_loads("slice_12")], [2, 0]);
}
