use frun::ir::{SegKind, SoacKind};

use super::*;

/// Both versions of every SegOp must be right.
fn extracted(program: Program, sizes: &[&[i64]]) -> Optimised {
    let mut extracted = Optimised::by(program, &config(Target::Mc), &["extract"]);
    for threshold in [0, i64::MAX] {
        extracted.tuning.default_threshold = Some(threshold);
        sizes.iter().for_each(|sizes| extracted.assert_same(sizes));
    }
    assert!(!extracted.entry().body.stms.iter().any(|stm| matches!(stm.exp, Exp::Soac(_))));
    extracted
}

#[test]
fn a_nest_becomes_one_space_whose_outer_version_keeps_the_redomap() {
    let extracted = extracted(kernel("scaled"), &[&[2, 3, 4, 5], &[2, 0, 1, 1]]);
    let Some(Exp::Versions { nested, outer }) = extracted.entry().body.stms.last().map(|stm| &stm.exp) else {
        panic!()
    };
    assert_eq!(outer.space.dims.len(), 3);
    assert_eq!(count_in(&outer.body.stms, |exp| matches!(exp, Exp::Soac(_))), 1);
    let is_commutative_sum = |exp: &Exp| matches!(exp, Exp::SegOp(op) if matches!(&op.kind, SegKind::Red(operators) if operators[0].commutative));
    assert_eq!(count_in(&nested.body.stms, is_commutative_sum), 1);
}

#[test]
fn an_operator_that_does_not_commute_is_not_marked() {
    assert!(!extracted(kernel("pairs"), &[&[3, 4]]).program.to_string().contains("commutative"));
}

#[test]
fn a_mapped_operator_gets_a_shape() {
    let extracted = extracted(kernel("row_histogram"), &[&[9, 3], &[2, 0]]);
    let is_shaped = |exp: &Exp| matches!(exp, Exp::SegOp(op) if matches!(&op.kind, SegKind::Hist(all) if all[0].operator.shape.len() == 1));
    assert_eq!(extracted.count(is_shaped), 1);
}

#[test]
fn a_scan_fused_with_a_reduction_becomes_two_seg_ops() {
    let extracted = extracted(kernel("scan_and_sum"), &[&[0], &[7]]);
    let is_fused = |exp: &Exp| matches!(exp, Exp::Soac(soac) if soac.screma().is_some_and(|s| !s.scans.is_empty() && !s.reductions.is_empty()));
    assert_eq!(count_in(&extracted.original.functions[0].body.stms, is_fused), 1);
    assert_eq!(extracted.count(|exp| matches!(exp, Exp::SegOp(_))), 2);
}

#[test]
fn a_consumed_row_is_copied_and_the_whole_array_is_not() {
    let optimised = Optimised::new(kernel("updated_rows"), &config(Target::Mc));
    let is_copy = |exp: &Exp| matches!(exp, Exp::Replicate(..));
    assert_eq!(optimised.count(is_copy), 1);
    assert!(!optimised.entry().body.stms.iter().any(|stm| is_copy(&stm.exp)));
    optimised.assert_same(&[3, 4]);
}

#[test]
fn a_flatmap_runs_in_parallel() {
    let program = parse(
        r#"entry("main", {xs: []i64}, {[]i64, []bool, []i64, []i64, []i64})
        entry_main (n_1 : i64, xs_2 : [n_1]i64) : {i64, [n_1]i64, [?0]bool, [n_1]i64, [?0]i64, [n_1]i64} = {
          let {total_3 : i64, lengths_4 : [n_1]i64, flags_5 : [total_3]bool, offsets_6 : [n_1]i64,
               all_7 : [total_3]i64, each_8 : [n_1]i64} =
            flatmap(n_1, {xs_2}, \ {x_9 : i64} : {i64, [?0]i64, i64} ->
              let {length_10 : i64} = smod64(x_9, 3i64)
              let {some_11 : [length_10]i64} = iota64(length_10, x_9, 1i64)
              in {length_10, some_11, x_9})
          in {total_3, lengths_4, flags_5, offsets_6, all_7, each_8}
        }"#,
    );
    let extracted = extracted(program, &[&[0], &[1], &[12]]);
    assert_eq!(extracted.count(|exp| matches!(exp, Exp::Soac(soac) if matches!(soac.kind, SoacKind::FlatMap))), 0);
}

#[test]
fn a_deep_nest_grows_by_a_bounded_factor() {
    const DEPTH: usize = 40;
    let mut body = "in {1i64}".to_owned();
    for level in 1..=DEPTH {
        body = format!(
            r"let {{sum_{level} : i64}} = redomap(n_0, {{xs_0}}, \ {{x_{level} : i64}} : {{i64}} -> {body},
                {{\ {{a_{level} : i64, b_{level} : i64}} : {{i64}} ->
                  let {{c_{level} : i64}} = add64(a_{level}, b_{level}) in {{c_{level}}}, {{0i64}}}}) in {{sum_{level}}}"
        )
        .replace("-> in {1i64}", "-> {1i64}");
    }
    let text = format!(
        r#"entry("main", {{xs: []i64}}, i64) entry_main (n_0 : i64, xs_0 : [n_0]i64) : {{i64}} = {{ {body} }}"#
    );
    assert!(extracted(parse(&text), &[&[1]]).count(|_| true) < 10 * DEPTH);
}
