use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use frun::{
    loops::{Builder, Inst, Op, Ty, Val},
    lower,
};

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
        assert_eq!(filter.report.rewrites.get("partition"), Some(&1));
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
    kernel("gradient").assert_remark([3000, 300], "segmap_private", "vectorised at");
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
        let threads = frun::sched::Threads::own(threads);
        kernel("harmonic")
            .run([300_007, 0], &Settings { threads, ..Settings::default() }, &Controls::default())
            .unwrap()
    };
    let alone = on(1);
    assert!([2, 3, 7].into_iter().all(|threads| on(threads) == alone));
}

#[test]
fn an_operator_that_runs_in_its_turn_may_take_turns() {
    kernel("nested_locks").assert_same(&[[16, 9], [40, 70]]);
}

#[test]
fn a_loop_that_only_looks_things_up_can_be_cancelled() {
    let cancel = Arc::new(AtomicBool::new(false));
    let controls = Controls { cancel: Some(cancel.clone()), ..Controls::default() };
    let lookups = kernel("lookups");
    let compiled = Compiled::new(&lookups.optimised, &Settings::default()).unwrap();
    // This leaves nothing to compile, so the next call is in its loop when it is cancelled.
    compiled.call(&lookups.function, arguments([1 << 22, 0]), &controls).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(200));
        cancel.store(true, Ordering::Relaxed);
    });
    let outcome = compiled.call(&lookups.function, arguments([1 << 55, 0]), &controls);
    assert_eq!(outcome.unwrap_err(), Failure::Cancelled);
}

#[test]
fn countless_empty_bins_get_no_private_copies() {
    let outcome = kernel("empty_bins").run([1 << 61, 1_000_000], &Settings::default(), &Controls::default());
    assert_eq!(outcome.unwrap().last(), Some(&(vec![0], vec![])));
}

#[test]
fn large_arrays_of_an_iteration_are_not_multiplied_by_the_lanes() {
    // Each table takes 520 kB, and the size class that the kernel is compiled for suggests 4 kB.
    let threads = frun::sched::Threads::own(1);
    let settings = Settings { threads, stress: true, ..Settings::default() };
    kernel("own_tables").run([20, 131_072], &settings, &within(2_000_000)).unwrap();
}

/// With more values than registers, so that the code is reordered.
#[test]
fn a_thread_reads_its_slice_before_it_updates_it() {
    let reads: String = (0..40).map(|k| format!("let {{old{k}_1 : f32}} = column0_1[{k}i64]\n")).collect();
    let write = |k| {
        let (from, next) = (39 - k, k + 1);
        format!(
            "let {{new{k}_1 : f32}} = fadd32(old{from}_1, 1.0f32)
             let {{column{next}_1 : [40i64]f32}} = column{k}_1 with [{k}i64] = new{k}_1\n"
        )
    };
    let writes: String = (0..40).map(write).collect();
    let text = format!(
        r#"entry("main", {{n: i64, m: i64}}, [][]f32) entry_main (n_1 : i64, m_2 : i64) : {{[n_1][m_2]f32}} = {{
          let {{zeros_3 : [n_1][40i64][m_2]f32}} = replicate([n_1][40i64][m_2], 0.0f32)
          let {{result_4 : [n_1][m_2]f32}} = segmap() (i_5 < n_1, j_6 < m_2) (~flat_7) : {{f32}} {{
            let {{column0_1 : [40i64]f32}} = zeros_3[i_5, 0i64 :+ 40i64 * 1i64, j_6]
            {reads} {writes}
            let {{k_8 : i64}} = smod64(j_6, 40i64)
            let {{picked_9 : f32}} = column40_1[k_8]
            return {{returns picked_9}}
          }}
          in {{result_4}}
        }}"#
    );
    let program = ir::parse(&text).unwrap();
    ir::check(&program).unwrap();
    let compiled = Compiled::new(&program, &Settings::default()).unwrap();
    let results = contents(compiled.call("entry_main", arguments([2, 100]), &Controls::default()).unwrap());
    assert_eq!(results[0].1, [Scalar::float(Prim::F32, 1.0); 200]);
}

#[test]
fn the_arrays_of_a_deep_recursion_count_against_the_memory_limit() {
    let text = r#"
        fun down_1 (n_2 : i64) : {i64} = {
          let {is_done_3 : bool} = eq_i64(n_2, 0i64)
          let {result_4 : i64} = if is_done_3 then {0i64} else {
            let {table_5 : [1000i64]i64} = scratch(i64, 1000i64)
            let {k_6 : i64} = and64(n_2, 1i64)
            let {written_7 : [1000i64]i64} = table_5 with [k_6] = n_2
            let {next_8 : i64} = sub64(n_2, 1i64)
            let {rest_9 : i64} = apply down_1(next_8) : {i64}
            let {own_10 : i64} = written_7[k_6]
            let {sum_11 : i64} = add64(rest_9, own_10)
            in {sum_11}
          } : {i64}
          in {result_4}
        }
        entry("main", {n: i64, m: i64}, i64) entry_main (n_12 : i64, m_13 : i64) : {i64} = {
          let {sum_14 : i64} = apply down_1(n_12) : {i64}
          in {sum_14}
        }"#;
    let compiled = Compiled::new(&ir::parse(text).unwrap(), &Settings::default()).unwrap();
    let sum_to = |n| compiled.call("entry_main", arguments([n, 0]), &within(1 << 20)).map(contents);
    assert_eq!(sum_to(100).unwrap()[0].1, [Scalar::int(Prim::I64, 5050)]);
    assert!(matches!(sum_to(1000), Err(Failure::OutOfMemory { .. })));
}

#[test]
fn an_inner_map_stores_each_element_once() {
    let (inner_map, target) = (kernel("inner_map"), lower::cpu::Multicore::new(Machine::detect(None).unwrap()));
    let settings = lower::Settings { target: &target, tuning: &Tuning::default(), checked: false };
    let module = lower::lower(&inner_map.optimised, &settings).unwrap().module;
    let mut most = 0;
    for function in &module.functions {
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Loop(looping) = inst {
                most = most.max(looping.body.insts.iter().filter(|inst| matches!(inst, Inst::Store { .. })).count());
            }
        });
    }
    assert_eq!(most, 1);
    inner_map.assert_same(&around_vectors(5));
}

#[test]
fn a_short_circuit_condition_becomes_branches_and_no_value() {
    let settings = Settings { listing: Listing::Clif, vector_bits: Some(128), ..Settings::default() };
    let text = kernel("first_descent").listing([100, 0], settings);
    let from_the_loop = text.lines().skip_while(|line| !line.contains("atomic_load"));
    let mut headers = from_the_loop.filter(|line| line.starts_with("block")).peekable();
    assert!(headers.peek().is_some() && headers.all(|header| !header.contains("i8")), "{text}");
    kernel("first_descent").assert_same(&around_vectors(0));
}

#[test]
fn a_choice_of_true_is_one_disjunction() {
    let mut b = Builder::default();
    let [x, y] = [(); 2].map(|()| Val::from(b.var(Ty::Bool)));
    assert_eq!(b.select(x, true, y), b.binary(Op::Or, x, y));
    let not_x = b.unary(Op::Not, x);
    assert_eq!(b.select(x, y, true), b.binary(Op::Or, not_x, y));
}
