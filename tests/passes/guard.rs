use super::*;

#[test]
fn only_what_may_go_unused_gets_a_branch() {
    let guarded = |text: &str, entry: &str| passes::guard_hoisted(&mut only(&parse(text), entry));
    let text = include_str!("../programs/mc/hoisted.fir");
    assert_eq!(["product", "gathered", "infinite"].map(|entry| guarded(text, entry)), [1, 1, 0]);
    assert_eq!(passes::guard_hoisted(&mut mc_kernel("product")), 0);
}
