//! Histograms and accumulators that several tasks update.

use frun::{loops::Inst, sched::Threads};

use super::*;

/// Each has an entry point whose sums are exact, and one whose sums depend on their order.
const KINDS: [&str; 7] = ["histogram", "pairs", "rows", "grid", "irregular", "gradient", "nested"];

const FEW_BINS: [i64; 2] = [60_000, 300];
const MANY_BINS: [i64; 2] = [60_000, 2_200_000];

fn kernel(entry: &str) -> Kernel {
    static ALL: LazyLock<Program> = LazyLock::new(|| ir::parse(include_str!("sharing.fir")).unwrap());
    kernel_of(&ALL, entry)
}

fn on_threads(count: usize) -> Settings {
    Settings { threads: Threads::own(count), ..Settings::default() }
}

#[test]
fn few_bins_are_copied_and_many_are_logged() {
    for kind in KINDS {
        let kernel = kernel(&format!("{kind}_exact"));
        let methods = |sizes| {
            let lines = kernel.compiled(sizes, Settings::default());
            ["_private", "_logged"].map(|method| lines.iter().any(|line| line.contains(method)))
        };
        assert_eq!(methods(FEW_BINS), [true, false], "{kind}");
        assert_eq!(methods(MANY_BINS), [false, true], "{kind}");
    }
}

#[test]
fn little_work_needs_neither() {
    for entry in ["histogram_exact", "gradient_exact"] {
        let lines = kernel(entry).compiled([50, 1000], Settings::default());
        assert!(!lines.iter().any(|line| line.contains("_private") || line.contains("_logged")), "{lines:#?}");
    }
}

#[test]
fn a_log_prefetches_its_bins() {
    kernel("histogram_exact").assert_instructions(MANY_BINS, &["prefetch"]);
}

#[test]
fn so_does_a_copy_that_overflows_the_cache() {
    let kernel = kernel("histogram_exact");
    let prefetches =
        |sizes| kernel.compiled(sizes, Settings::default()).iter().any(|line| line.contains("prefetching"));
    assert!(prefetches([200_000, 200_000]) && !prefetches(FEW_BINS));
    // Under stress a few bins overflow it.
    kernel.assert_same(&[[1500, 12]]);
}

#[test]
fn every_method_gives_the_sums_of_the_interpreter() {
    for kind in KINDS {
        kernel(&format!("{kind}_exact")).assert_same(&[[0, 5], [1, 1], [70, 4], [300, 17], [5000, 9000]]);
    }
}

#[test]
fn floats_get_the_same_bits_with_any_number_of_threads() {
    for kind in KINDS {
        let kernel = kernel(&format!("{kind}_rounded"));
        let compiled = [1, 2, 5].map(|threads| Compiled::new(&kernel.optimised, &on_threads(threads)).unwrap());
        for sizes in [FEW_BINS, [20_000, 600_000], MANY_BINS] {
            let run = |compiled: &Compiled| {
                let results = compiled.call(&kernel.function, arguments(sizes), &Controls::default()).unwrap();
                let bytes = |result: &Datum| match result {
                    Datum::Array(array) => array.bytes().to_vec(),
                    Datum::Scalar(scalar) => scalar.bits().to_le_bytes().to_vec(),
                };
                results.iter().map(bytes).collect::<Vec<_>>()
            };
            let first = run(&compiled[0]);
            assert!([1, 2, 1, 2].iter().all(|&at| run(&compiled[at]) == first), "{kind} at {sizes:?}");
        }
    }
}

#[test]
fn a_failure_ends_the_tasks_that_wait_for_their_turn() {
    let failure = kernel("failing").run(MANY_BINS, &on_threads(5), &Controls::default()).unwrap_err();
    assert!(failure.to_string().contains("i != "), "{failure}");
}

#[test]
fn an_update_of_a_row_sees_the_one_before() {
    let kernel = kernel("rows_twice");
    kernel.assert_same(&[[40, 2], [5000, 7]]);
    let lowered =
        frun::jit::lower_for_cores(&kernel.optimised, &Settings::default(), Config::default().machine).unwrap();
    for function in &lowered.module.functions {
        let writes =
            |memory| function.body.any(&mut |inst| matches!(inst, Inst::Store { to, .. } if to.memory == memory));
        let is_stale = |inst: &Inst| matches!(inst, Inst::Load { from, stable: true, .. } if writes(from.memory));
        assert!(!function.body.any(&mut |inst| is_stale(inst)), "{}", function.name);
    }
}
