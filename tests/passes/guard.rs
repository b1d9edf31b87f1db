use super::*;

#[test]
fn only_what_may_go_unused_gets_a_branch() {
    let guarded = |text: &str, entry: &str| passes::guard_hoisted(&mut only(&parse(text), entry));
    let text = include_str!("../programs/mc/hoisted.fir");
    assert_eq!(["product", "gathered", "infinite"].map(|entry| guarded(text, entry)), [1, 1, 0]);
    assert_eq!(passes::guard_hoisted(&mut mc_kernel("product")), 0);
}

#[test]
fn a_hoisted_copy_is_empty_in_the_segments_that_do_not_use_it() {
    let program = parse(include_str!("../programs/soacs/flattening/unused_copies.fir"));
    for entry in ["in_a_branch", "rows_in_a_loop", "joined", "listed"] {
        let flattened = Optimised::by(only(&program, entry), &config(Target::Gpu), &["flatten"]);
        assert_eq!(flattened.fired("emptied copy"), 1, "{entry}");
    }
}

#[test]
fn tiling_does_not_hold_a_hoisted_copy() {
    let program = parse(include_str!("../programs/soacs/flattening/unused_copies.fir"));
    for target in [Target::Mc, Target::Gpu] {
        let optimised = Optimised::new(only(&program, "around_a_redomap"), &config(target));
        optimised.assert_remark("may have any size if unused");
    }
}
