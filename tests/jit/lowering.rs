use super::*;

fn within(bytes: usize) -> Controls {
    Controls { memory_limit: Some(bytes), ..Controls::default() }
}

#[test]
fn a_time_loop_holds_two_arrays() {
    let (steps, array) = (kernel("steps"), 4 << 20);
    assert!(steps.run([1 << 20, 30], &Settings::default(), &within(2 * array + 4096)).is_ok());
    let refused = steps.run([1 << 20, 30], &Settings::default(), &within(2 * array - 1));
    assert!(matches!(refused, Err(Failure::OutOfMemory { .. })), "{refused:?}");
    steps.assert_same(&around_vectors(3));
}

#[test]
fn updates_happen_in_place() {
    assert!(kernel("updates").run([1 << 20, 1000], &Settings::default(), &within((4 << 20) + 4096)).is_ok());
    kernel("updates").assert_same(&[[1, 5], [17, 40]]);
}

#[test]
fn a_filter_stores_no_prefixes() {
    for entry in ["positives", "both_kinds"] {
        let filter = kernel(entry);
        assert_eq!(filter.report.rewrites.get("scan fusion"), Some(&1));
        // The prefixes alone would take twice the input.
        assert!(filter.run([1 << 20, 0], &Settings::default(), &within(3 * (4 << 20))).is_ok());
        filter.assert_same(&around_vectors(0));
    }
}

#[test]
fn a_scan_with_other_uses_is_not_fused() {
    assert_eq!(kernel("prefixes_kept").report.rewrites.get("scan fusion"), None);
    kernel("prefixes_kept").assert_same(&around_vectors(0));
}

#[test]
fn transposes_go_through_registers() {
    kernel("transposed").assert_remark([100, 100], "transpose", "in registers");
    kernel("transposed").assert_same(&[[0, 3], [3, 0], [1, 1], [16, 16], [15, 33], [65, 130]]);
}

#[test]
fn each_task_sums_into_its_own_copy_of_a_small_accumulator() {
    // Atomic updates are never worth vectorising, and plain ones are.
    let vectorised = |rows| {
        kernel("gradient").compiled([rows, 300], Settings::default()).last().unwrap().matches("vectorised at").count()
    };
    assert!(vectorised(3000) > vectorised(16));
    kernel("gradient").assert_same(&[[0, 3], [3, 0], [20, 17], [900, 5]]);
}

#[test]
fn the_nested_version_runs_only_if_the_outer_one_is_narrow() {
    let has_reduction =
        |sizes| kernel("nested").compiled(sizes, Settings::default()).iter().any(|line| line.starts_with("segred"));
    assert!(has_reduction([2, 1_000_000]));
    assert!(!has_reduction([2, 10]) && !has_reduction([5000, 100]));
    kernel("nested").assert_same(&[[0, 5], [1, 300], [2, 0], [70, 70]]);
}

#[test]
fn the_number_of_threads_changes_no_bit() {
    let on = |threads| {
        let pool = Some(Arc::new(rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()));
        kernel("harmonic").run([300_007, 0], &Settings { pool, ..Settings::default() }, &Controls::default()).unwrap()
    };
    let alone = on(1);
    assert!([2, 3, 7].into_iter().all(|threads| on(threads) == alone));
}
