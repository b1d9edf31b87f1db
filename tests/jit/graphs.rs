//! Padded rows, rows that are looked up, and flags.

use frun::loops::{Element, Inst};

use super::*;

fn kernel(entry: &str) -> Kernel {
    static ALL: LazyLock<Program> = LazyLock::new(|| ir::parse(include_str!("graphs.fir")).unwrap());
    kernel_of(&ALL, entry)
}

fn mentions(entry: &str, sizes: [i64; 2], words: &str) -> bool {
    kernel(entry).compiled(sizes, Settings::default()).iter().any(|line| line.contains(words))
}

#[test]
fn a_map_that_branches_on_a_remainder_runs_in_rows() {
    for entry in ["padded", "records"] {
        assert!(mentions(entry, [300, 21], "segmap_in_rows"), "{entry}");
        kernel(entry).assert_same(&[[0, 7], [3, 0], [1, 1], [1, 700], [65, 6], [300, 21]]);
    }
}

#[test]
fn rows_that_are_partial_or_short_or_only_indexed_stay_flat() {
    for (entry, sizes) in [("padded_unevenly", [300, 21]), ("padded", [300, 3]), ("only_indexed", [300, 21])] {
        assert!(!mentions(entry, sizes, "segmap_in_rows"), "{entry}");
        kernel(entry).assert_same(&[sizes]);
    }
}

#[test]
fn rows_that_are_looked_up_are_prefetched() {
    assert!(mentions("looked_up", [2000, 300], "prefetched"));
    assert!(!mentions("in_order", [2000, 300], "prefetched"));
    kernel("looked_up").assert_same(&[[0, 3], [9, 0], [17, 300], [300, 300]]);
}

#[test]
fn prefetching_loads_nothing_that_a_check_forbids() {
    assert!(kernel("looked_up_too_far").interpreted([300, 300]).is_err());
    kernel("looked_up_too_far").assert_same(&[[300, 300]]);
}

#[test]
fn a_flag_is_stored_only_if_it_is_not_raised() {
    let (program, settings) = (kernel("flags").optimised, Settings::default());
    let lowered = frun::jit::lower_for_cores(&program, &settings, Config::default().machine).unwrap();
    let scatter = lowered.module.functions.iter().rfind(|function| function.name.starts_with("segmap")).unwrap();
    let reads_flag = |inst: &Inst| matches!(inst, Inst::Load { from, .. } if from.element == Element::I8);
    assert!(scatter.body.any(&mut |inst| reads_flag(inst)));
    kernel("flags").assert_same(&[[0, 50], [700, 0], [700, 1], [700, 101]]);
}
