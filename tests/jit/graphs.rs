//! Padded rows, rows that are looked up, and flags.

use frun::{
    jit::lower_for_cores,
    loops::{Element, Function, Inst},
};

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

/// For each version of the last scatter, whether it loads bytes, as its destinations have.
fn looks_first(entry: &str) -> Vec<bool> {
    let lowered = lower_for_cores(&kernel(entry).optimised, &Settings::default(), Config::default().machine).unwrap();
    let has = |function: &Function, test: fn(&Inst) -> bool| function.body.any(&mut |inst| test(inst));
    let is_scatter = |function: &&Function| {
        function.name.starts_with("segmap")
            && has(function, |it| matches!(it, Inst::Store { to, .. } if to.element == Element::I8))
    };
    let loads_bytes = |inst: &Inst| matches!(inst, Inst::Load { from, .. } if from.element == Element::I8);
    lowered.module.functions.iter().filter(is_scatter).map(|function| has(function, loads_bytes)).collect()
}

#[test]
fn a_flag_is_stored_only_if_it_is_not_raised() {
    assert_eq!(looks_first("flags"), [true]);
    kernel("flags").assert_same(&[[0, 50], [700, 0], [700, 1], [700, 101]]);
}

#[test]
fn a_constant_is_scattered_in_that_way_too_if_the_elements_are_few() {
    assert_eq!(looks_first("marks"), [true, false]);
    assert_eq!(looks_first("numbers"), [false]);
    let last = |sizes| kernel("marks").compiled(sizes, Settings::default()).pop().unwrap();
    assert_ne!(last([3000, 90]).split(':').next(), last([700, 900]).split(':').next());
    kernel("marks").assert_same(&[[0, 5], [700, 0], [3000, 90], [700, 900]]);
}

#[test]
fn a_reciprocal_stays_outside_the_loop_that_takes_remainders() {
    let settings = Settings { listing: Listing::Assembly, stress: true, ..Settings::default() };
    let text = kernel("hashed").listing([5000, 1000], settings);
    let kernel = text.rfind("lzcnt").map(|at| &text[at..]);
    assert!(widths().count() == 1 || kernel.is_some_and(|rest| rest.contains("; loop")), "{text}");
}
