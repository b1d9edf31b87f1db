//! Devices that offer less than this one.

use frun::{
    gpu::{Compiled, Limits, Settings},
    interp::Interpreter,
    ir::{self, Prim, Scalar},
    passes::{self, Config, Target},
    value::{Controls, Datum, Failure},
};

use super::*;

/// Adds each `i` below `n`, as a `TYPE`, to bin `i % 3`.
const HISTOGRAM: &str = r#"
entry("main", {n: i64}, []TYPE)
entry_main (n_1 : i64) : {[3i64]TYPE} = {
  let {all_2 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {bins_3 : [3i64]TYPE} = replicate([3i64], ZERO)
  let {sums_4 : [3i64]TYPE} =
    hist(n_1, {all_2},
         {[3i64], 1i64, {bins_3}, {ZERO},
          \ {x_5 : TYPE, y_6 : TYPE} : {TYPE} -> let {sum_7 : TYPE} = ADD(x_5, y_6) in {sum_7}},
         \ {i_8 : i64} : {i64, TYPE} ->
           let {bin_9 : i64} = smod64(i_8, 3i64)
           let {value_10 : TYPE} = CONVERT i64 i_8 to TYPE
           in {bin_9, value_10})
  in {sums_4}
}
"#;

fn histogram(element: Prim) -> ir::Program {
    let (zero, add, convert) =
        if element.is_float() { ("0.0f64", "fadd64", "sitofp") } else { ("0i64", "add64", "sext") };
    let text = HISTOGRAM.replace("TYPE", element.name()).replace("ZERO", zero).replace("ADD", add);
    let mut program = ir::parse(&text.replace("CONVERT", convert)).unwrap();
    passes::run(&mut program, &Config { target: Target::Gpu, ..Config::default() });
    program
}

fn compiled(program: &ir::Program, narrow: fn(Limits) -> Limits) -> Compiled {
    Compiled::new(program, &Default::default(), &Settings { narrow: Some(narrow), ..Settings::default() }).unwrap()
}

pub fn sizes(sizes: &[i64]) -> Vec<Datum<'static>> {
    sizes.iter().map(|&size| Datum::Scalar(Scalar::int(Prim::I64, size))).collect()
}

pub fn elements(results: Vec<Datum<'_>>) -> Vec<Scalar> {
    results.iter().flat_map(Datum::scalars).collect()
}

#[test]
fn without_f64_the_error_says_what_to_do() {
    if !is_available() {
        return;
    }
    let compiled = compiled(&histogram(Prim::F64), |limits| Limits { has_doubles: false, ..limits });
    let failure = compiled.call("entry_main", sizes(&[10]), &Controls::default()).unwrap_err();
    assert!(matches!(&failure, Failure::Backend(text) if text.contains("uses f64") && text.contains("--backend=mc")));
}

#[test]
fn without_64_bit_atomics_wide_updates_are_logged() {
    if !is_available() {
        return;
    }
    let compiled =
        compiled(&histogram(Prim::I64), |limits| Limits { has_64_bit_atomics: false, ..limits.of_a_small_gpu() });
    let listing = compiled.listing().unwrap();
    assert!(listing.contains("log_reduce") && !listing.contains("cl_khr_int64"), "{listing}");
    let sums = compiled.call("entry_main", sizes(&[900]), &Controls::default()).unwrap();
    assert_eq!(elements(sums), [134_550, 134_850, 135_150].map(|sum| Scalar::int(Prim::I64, sum)));
}

#[test]
fn small_groups_and_little_local_memory_change_no_result() {
    if !is_available() {
        return;
    }
    let program = ir::parse(&std::fs::read_to_string(KERNELS).unwrap()).unwrap();
    let compiled = compiled(&program, |limits| Limits { most_threads: 6, local_bytes: 40, is_cpu: false, ..limits });
    let interpreter = Interpreter::new(Arc::new(program), Default::default());
    for (function, n, m) in [("entry_compositions", 2, 130), ("entry_prefixes", 2, 2500), ("entry_block_rounds", 3, 37)]
    {
        let expected = interpreter.call(function, sizes(&[n, m]), &Controls::default()).unwrap();
        let found = compiled.call(function, sizes(&[n, m]), &Controls::default()).unwrap();
        assert_eq!(elements(found), elements(expected), "{function}");
    }
}

/// A map that adds a scalar of its own to each of so many arrays.
fn many_sums(count: usize) -> ir::Program {
    let list = |item: &dyn Fn(usize) -> String| (1000..1000 + count).map(item).collect::<Vec<_>>().join(", ");
    let text = format!(
        "entry(\"main\", {{{}, {}}}, {{{}}}) entry_main (n_1 : i64, {}, {}) : {{{}}} = {{
           let {{{}}} = map(n_1, {{{}}}, \\ {{{}}} : {{{}}} -> {} in {{{}}}) in {{{}}} }}",
        list(&|k| format!("xs{k}: []i64")),
        list(&|k| format!("y{k}: i64")),
        list(&|_| "[]i64".to_owned()),
        list(&|k| format!("xs_1{k} : [n_1]i64")),
        list(&|k| format!("y_2{k} : i64")),
        list(&|_| "[n_1]i64".to_owned()),
        list(&|k| format!("sums_3{k} : [n_1]i64")),
        list(&|k| format!("xs_1{k}")),
        list(&|k| format!("x_4{k} : i64")),
        list(&|_| "i64".to_owned()),
        list(&|k| format!("let {{sum_5{k} : i64}} = add64(x_4{k}, y_2{k})")).replace("), let", ") let"),
        list(&|k| format!("sum_5{k}")),
        list(&|k| format!("sums_3{k}")),
    );
    let mut program = ir::parse(&text).unwrap();
    passes::run(&mut program, &Config { target: Target::Gpu, ..Config::default() });
    program
}

/// OpenCL promises room for 128. With 40 arrays only the scalars are bundled.
#[test]
fn a_kernel_may_have_more_arguments_than_the_device_allows() {
    if !is_available() {
        return;
    }
    for count in [40, 100] {
        let array = |k: i64| Datum::copied_from(Prim::I64, &[2], &[k, -k].map(i64::to_le_bytes).concat()).unwrap();
        let scalars: Vec<i64> = (0..count).map(|k| 1000 * k).collect();
        let args = [sizes(&[2]), (0..count).map(array).collect(), sizes(&scalars)].concat();
        let compiled = compiled(&many_sums(count as usize), |limits| limits);
        let sums = compiled.call("entry_main", args, &Controls::default()).unwrap();
        let expected = (0..count).flat_map(|k| [1001 * k, 999 * k]).map(|sum| Scalar::int(Prim::I64, sum));
        assert_eq!(elements(sums), expected.collect::<Vec<_>>());
    }
}

/// Stress also gives tiny groups, so the totals of the scan are cut too, and the log has many stripes.
#[test]
fn kernels_are_built_together() {
    if !is_available() {
        return;
    }
    let most_at_once = Arc::new(Mutex::new(0));
    let (sink, tweaks) = (most_at_once.clone(), Tweaks { as_gpu: true, stress: true, ..Tweaks::default() });
    let options = Options::new().backend(Backend::OpenCl).cache_file("/dev/null").on_operation(move |operation| {
        let most = &mut *sink.lock().unwrap();
        *most = if operation.name.starts_with("build ") { operation.threads.max(*most) } else { *most };
    });
    let stressed = compile(kernels(), tooling::tweaked(options, tweaks));
    let reference = compile(kernels(), Options::new().backend(Backend::Interpreter));
    for (entry, sizes) in [("prefixes", (2, 2100)), ("many_winners", (300, 11))] {
        assert_eq!(shown(with_sizes(&stressed, entry, sizes)), shown(with_sizes(&reference, entry, sizes)));
    }
    assert_eq!(*most_at_once.lock().unwrap(), 2);
}

#[test]
fn the_totals_of_a_very_long_scan_are_cut_too() {
    if !is_available() {
        return;
    }
    let tweaks = Tweaks { as_gpu: true, stress: true, ..Tweaks::default() };
    let program = Program::load("tests/opencl/steps.fir").unwrap();
    let watched = Watched::new(&program, tooling::tweaked(Options::new().backend(Backend::OpenCl), tweaks));
    assert_eq!(shown(with_sizes(&watched.executable, "prefix", (1000, 777))), format!("{}i64", 777 * 778 * 1555 / 6));
    assert_eq!(watched.launched.lock().unwrap().iter().filter(|kind| *kind == "segscan_totals").count(), 2);
}

#[test]
fn lost_traces_are_announced() {
    if !is_available() {
        return;
    }
    let last = Arc::new(Mutex::new(String::new()));
    let sink = last.clone();
    let options = Options::new().backend(Backend::OpenCl).on_trace(move |line| *sink.lock().unwrap() = line.to_owned());
    with_sizes(&compile(&Program::load(DEVICES).unwrap(), options), "traced", (1000, 300)).unwrap();
    assert!(last.lock().unwrap().ends_with("its other lines are lost"), "{last:?}");
}

#[test]
fn products_are_fused_into_running_sums_only_for_a_gpu() {
    if !is_available() {
        return;
    }
    let program = ir::parse(include_str!("../../bench/programs/matmul.gpu.fir")).unwrap();
    let fuses = |narrow| {
        let listing = compiled(&program, narrow).listing().unwrap();
        listing.lines().any(|line| line.trim().starts_with("float") && line.contains(" * ") && line.contains(" + "))
    };
    assert!(fuses(Limits::of_a_small_gpu) && !fuses(|limits| Limits { is_cpu: true, ..limits }));
}
