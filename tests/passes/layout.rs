use super::*;

fn is_manifest(exp: &Exp) -> bool {
    matches!(exp, Exp::Manifest(..))
}

fn check(entry: &str, target: Target, manifests: usize) -> Optimised {
    let optimised = Optimised::new(kernel(entry), &config(target));
    assert_eq!(optimised.count(is_manifest), manifests, "{entry}: {:?}", optimised.report.remarks);
    [[0, 2, 3], [2, 0, 1], [1, 1, 1], [5, 3, 4]].into_iter().for_each(|sizes| optimised.assert_same(&sizes));
    optimised
}

#[test]
fn rows_that_threads_walk_are_transposed_for_a_gpu_only() {
    check("row_walks", Target::Gpu, 1).assert_remark("`a` is read from a copy with its dimensions in the order [1, 0]");
    check("row_walks", Target::Mc, 0);
}

#[test]
fn columns_that_are_walked_again_and_again_are_transposed_for_a_cpu_only() {
    check("column_walks", Target::Mc, 1);
    check("column_walks", Target::Gpu, 0);
}

#[test]
fn an_array_that_the_lanes_run_along_stays() {
    let untiled = Config { disabled: vec!["tile".into()], ..config(Target::Mc) };
    assert_eq!(Optimised::new(kernel("product"), &untiled).count(is_manifest), 0);
}

#[test]
fn a_copy_is_made_before_the_loop() {
    let optimised = check("repeated_walks", Target::Gpu, 1);
    assert!(optimised.entry().body.stms.iter().any(|stm| is_manifest(&stm.exp)));
}

#[test]
fn one_copy_serves_two_kernels() {
    let optimised = Optimised::by(kernel("two_walks"), &config(Target::Gpu), &["flatten", "layout"]);
    assert_eq!(optimised.count(|exp| matches!(exp, Exp::SegOp(_))), 2);
    assert_eq!(optimised.count(is_manifest), 1);
    optimised.assert_same(&[5, 3]);
}

#[test]
fn a_kernel_in_a_branch_gets_its_copy_in_that_branch() {
    let optimised = check("branched_walks", Target::Gpu, 1);
    assert!(!optimised.entry().body.stms.iter().any(|stm| is_manifest(&stm.exp)));
}

#[test]
fn one_copy_serves_both_versions_of_a_kernel() {
    let mut optimised = Optimised::by(kernel("column_sums"), &config(Target::Mc), &["extract", "layout"]);
    assert_eq!(optimised.count(is_manifest), 1, "{}", optimised.program);
    let stms = &optimised.entry().body.stms;
    let copy = stms.iter().find(|stm| is_manifest(&stm.exp)).unwrap().pattern[0];
    let Some(Exp::Versions { nested, outer }) = stms.last().map(|stm| &stm.exp) else { panic!() };
    for version in [nested, outer] {
        assert!(version.body.free_names(&optimised.program.names).contains(&copy), "{}", optimised.program);
    }
    for threshold in [0, i64::MAX] {
        optimised.tuning.default_threshold = Some(threshold);
        optimised.assert_same(&[5, 3, 4]);
    }
}

#[test]
fn an_array_that_lies_right_is_not_copied_again() {
    let once = check("row_walks", Target::Gpu, 1);
    assert_eq!(Optimised::by(once.program, &config(Target::Gpu), &["layout"]).fired("manifest"), 0);
}

#[test]
fn a_block_level_kernel_gets_its_copy_from_the_host() {
    let optimised = check("matvec", Target::Gpu, 1);
    assert_eq!(optimised.fired("1D block tiling"), 1);
    assert_eq!(optimised.count(|exp| matches!(exp, Exp::SegOp(op) if count_in(&op.body.stms, is_manifest) > 0)), 0);
}

#[test]
fn a_thread_copies_the_row_that_it_reads_again_and_again() {
    let optimised = check("nearest", Target::Mc, 0);
    optimised.assert_remark("each thread copies its row of `points`");
    assert_eq!(optimised.count(|exp| matches!(exp, Exp::Replicate(shape, _) if shape.is_empty())), 1);
    assert_eq!(check("matvec", Target::Mc, 0).fired("row copied"), 0);
}
