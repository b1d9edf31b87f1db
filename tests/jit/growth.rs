//! Large programs and long-lived processes.

use std::{
    fmt::Write,
    sync::Arc,
    time::{Duration, Instant},
};

use frun::{
    ir::{self, Prim, Scalar},
    jit::{Compiled, MOST_VARIANTS, Settings, lower_for_cores},
    machine::Machine,
    sched::Threads,
    value::{Controls, Datum},
};

use super::{Kernel, arguments, contents, kernel_of};

/// An entry point of two sizes, `n_1` and `m_2`, whose statements make `result_3` of so many `i64`s as the first.
fn program(statements: &str) -> Kernel {
    let text = format!(
        "types {{}} entry(\"main\", {{n: i64, m: i64}}, {{*[]i64}}) entry_main (n_1 : i64, m_2 : i64) : {{*[n_1]i64}} = {{
           let {{indices_4 : [n_1]i64}} = iota64(n_1, 0i64, 1i64)
           {statements}
           in {{result_3}} }}"
    );
    kernel_of(&ir::parse(&text).unwrap(), "main")
}

/// `body` makes `y_6` of `x_5`.
fn tabulation(body: &str) -> Kernel {
    program(&format!(
        "let {{result_3 : [n_1]i64}} = map(n_1, {{indices_4}}, \\ {{x_5 : i64}} : {{i64}} -> {body} in {{y_6}})"
    ))
}

#[test]
fn a_match_of_many_cases_is_a_shallow_tree_in_which_the_first_case_that_fits_wins() {
    let mut body = "let {y_6 : i64} = match {x_5, m_2}".to_owned();
    for case in 0..200 {
        let (first, second) = (case * 7 % 150, ["_", "1i64", "2i64"][case % 3]);
        let name = format!("product_{}", 10 + case);
        write!(
            body,
            " case {{{first}i64, {second}}} -> {{ let {{{name} : i64}} = mul64(x_5, {case}i64) in {{{name}}} }}"
        )
        .unwrap();
    }
    let kernel = tabulation(&(body + " default -> {-1i64} : {i64}"));
    let lowered = lower_for_cores(&kernel.optimised, &Settings::default(), Machine::detect(None).unwrap()).unwrap();
    assert!(lowered.module.functions.iter().all(|function| function.extent().nesting <= 12));
    kernel.assert_same(&[[170, 1], [170, 2], [170, 3]]);
}

#[test]
fn a_long_chain_of_products_keeps_its_value() {
    let mut body = "let {link_10 : i64} = add64(x_5, m_2)".to_owned();
    for link in 10..310 {
        let operation = ["mul64", "add64", "xor64"][link % 3];
        write!(body, " let {{link_{} : i64}} = {operation}(link_{link}, link_{})", link + 1, 5 + link / 2).unwrap();
    }
    tabulation(&(body + " let {y_6 : i64} = add64(link_310, x_5)")).assert_same(&[[40, 3]]);
}

#[test]
fn kernels_are_compiled_on_other_threads_before_they_run_and_only_those_that_will() {
    if Machine::detect(None).unwrap().cores == 1 {
        return eprintln!("left out: there is no second core");
    }
    let map = |name: &str, input: &str, number: usize| {
        let (x, y) = (format!("x_{number}1"), format!("y_{number}2"));
        format!(
            "let {{mapped_{number}3 : [n_1]i64}} =
               map(n_1, {{{input}}}, \\ {{{x} : i64}} : {{i64}} -> let {{{y} : i64}} = mul64({x}, {number}i64) in {{{y}}})
             let {{{name} : [n_1]i64}} = opaque(mapped_{number}3)"
        )
    };
    let kernel = program(&format!(
        "let {{traced_5 : i64}} = trace(\"start\", m_2) {}
         let {{is_small_7 : bool}} = slt64(traced_5, 5i64)
         let {{chosen_8 : [n_1]i64}} = if is_small_7 then {{ {} in {{a_9}} }} else {{ {} in {{b_10}} }} : {{[n_1]i64}}
         let {{result_3 : [n_1]i64}} = loop {{state_11 : [n_1]i64}} = {{chosen_8}}
           for i_12:i64 < m_2 do {{ {} in {{next_13}} }}",
        map("first_6", "indices_4", 2),
        map("a_9", "first_6", 3),
        map("b_10", "first_6", 4),
        map("next_13", "state_11", 5),
    ));
    let sizes = [5000, 3];
    let needed = kernel.compiled(sizes, Settings { threads: Threads::own(1), ..Settings::default() });
    // The constants, the entry point and three kernels.
    assert_eq!(needed.len(), 5, "{needed:?}");

    let settings = Settings { threads: Threads::own(2), ..Settings::default() };
    let compiled = Arc::new(Compiled::new(&kernel.optimised, &settings).unwrap());
    // The call stands still at its trace, before any kernel, until all are there.
    let (watched, count, began) = (compiled.clone(), needed.len(), Instant::now());
    let wait = move |_: &str| {
        while watched.variant_count() < count {
            assert!(began.elapsed() < Duration::from_secs(120), "only {} have been compiled", watched.variant_count());
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    let controls = Controls { trace: Some(Arc::new(wait)), ..Controls::default() };
    assert_eq!(compiled.call(&kernel.function, arguments(sizes), &controls).map(contents), kernel.interpreted(sizes));
    assert_eq!(compiled.variant_count(), count);
}

const DIVIDED_THRICE: &str =
    "types {} entry(\"main\", {a: i64, b: i64, c: i64}, {*[]i64}) entry_main (a_1 : i64, b_2 : i64, c_3 : i64)
      : {*[256i64]i64} = {
        let {indices_4 : [256i64]i64} = iota64(256i64, 0i64, 1i64)
        let {result_5 : [256i64]i64} = map(256i64, {indices_4}, \\ {x_6 : i64} : {i64} ->
          let {p_7 : i64} = udiv_safe64(x_6, a_1) let {q_8 : i64} = udiv_safe64(p_7, b_2)
          let {r_9 : i64} = udiv_safe64(q_8, c_3) in {r_9})
        in {result_5} }";

#[test]
fn variants_that_come_out_the_same_share_their_code() {
    let (kernel, addresses) =
        (kernel_of(&ir::parse(DIVIDED_THRICE).unwrap(), "main"), Arc::new(std::sync::Mutex::new(Vec::new())));
    let (mut settings, seen) = (Settings::default(), addresses.clone());
    settings.observer =
        Some(Arc::new(move |it| seen.lock().unwrap().extend(it.name.starts_with("segmap").then_some(it.address))));
    let compiled = Compiled::new(&kernel.optimised, &settings).unwrap();
    for divisor in [2, 5] {
        let args = [divisor, 1, 1].map(|divisor| Datum::Scalar(Scalar::int(Prim::I64, divisor))).into();
        let results = contents(compiled.call(&kernel.function, args, &Controls::default()).unwrap());
        assert_eq!(results[0].1[255].as_i64(), 255 / divisor);
    }
    let addresses = addresses.lock().unwrap();
    assert!(matches!(addresses[..], [first, second] if first == second), "{addresses:?}");
}

#[test]
fn a_process_keeps_a_bounded_number_of_variants() {
    let kernel = kernel_of(&ir::parse(DIVIDED_THRICE).unwrap(), "main");
    let mut settings = Settings::default();
    settings.disabled_passes.push("vectorise".to_owned());
    let (compiled, mut counts) = (Compiled::new(&kernel.optimised, &settings).unwrap(), Vec::new());
    // One of each class of sizes.
    let divisors = [1, 2, 5, 20, 100, 1000, 1 << 20];
    for number in (0..7 * 7 * 7).chain([0]) {
        let divisors = [number % 7, number / 7 % 7, number / 49].map(|class| divisors[class]);
        let args = divisors.map(|divisor| Datum::Scalar(Scalar::int(Prim::I64, divisor))).into();
        let results = contents(compiled.call(&kernel.function, args, &Controls::default()).unwrap());
        assert_eq!(results[0].1[255].as_i64(), 255 / divisors.iter().product::<i64>());
        counts.push(compiled.variant_count());
    }
    // The other two are the entry point and the constants.
    assert_eq!(counts.into_iter().max(), Some(MOST_VARIANTS + 2));
}
