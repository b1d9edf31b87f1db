//! The shape of what `flatten` emits. `programs` runs the same files and checks their results.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use frun::{
    Backend, Options, Runtime, ValueReader,
    ir::{self, Exp, Level, Program, SegKind, SegOp, SizeClass, SizeOp, Stm},
    passes::{Config, Flatten, Pass, Report, Target},
    tooling::{self, Tweaks},
};

struct Flattened {
    program: Program,
    report: Report,
}

fn source(file: &str) -> String {
    fs::read_to_string(format!("tests/programs/soacs/flattening/{file}.fir")).unwrap()
}

/// Flattens one entry point of a program, with what it calls.
fn flatten(text: &str, entry: &str, flatten: Flatten) -> Flattened {
    let mut program = ir::parse(text).unwrap();
    program.functions.retain(|function| function.entry.as_ref().is_none_or(|own| &*own.name == entry));
    let config = Config { target: Target::Gpu, flatten, ..Config::default() };
    let report = Pass::named("flatten").unwrap().run(&mut program, &config);
    assert_eq!(ir::check(&program).unwrap(), ir::Representation::Gpu);
    Flattened { program, report }
}

/// Flattens fully, and checks that all parallelism has become SegOps.
fn fully(file: &str, entry: &str) -> Flattened {
    let flattened = flatten(&source(file), entry, Flatten::Full);
    assert_eq!(flattened.count(is_soac), 0, "{}", flattened.program);
    let is_parallel = |stm: &Stm| {
        matches!(stm.exp, Exp::Iota { .. } | Exp::Replicate(..) | Exp::Concat(..) | Exp::Loop(_) | Exp::Apply(_))
    };
    for op in flattened.seg_ops() {
        assert!(!op.body.any(&mut |stm| is_parallel(stm)), "{}", flattened.program);
    }
    flattened
}

/// `rescan` or `product`, with an attribute on its outer map.
fn with_attribute(attribute: &str, entry: &str) -> Flattened {
    flatten(&source("versions").replace("= map(n_1", &format!("= #[{attribute}] map(n_1")), entry, Flatten::Auto)
}

fn is_soac(stm: &Stm) -> bool {
    matches!(stm.exp, Exp::Soac(_))
}

impl Flattened {
    fn count(&self, test: impl Fn(&Stm) -> bool) -> usize {
        let mut count = 0;
        self.program.for_each_stm(&mut |stm| count += usize::from(test(stm)));
        count
    }

    fn calls(&self, function: &str) -> usize {
        self.count(|stm| matches!(&stm.exp, Exp::Apply(apply) if &*apply.function == function))
    }

    fn rewrites(&self, name: &str) -> usize {
        self.report.rewrites.get(name).copied().unwrap_or(0)
    }

    fn seg_ops(&self) -> Vec<&SegOp> {
        let mut found = Vec::new();
        self.program.for_each_stm(&mut |stm| {
            if let Exp::SegOp(op) = &stm.exp {
                found.push(&**op);
            }
        });
        found
    }

    /// Each SegOp as its level, kind and number of dimensions, such as `thread red 2`.
    fn kernels(&self) -> Vec<String> {
        let describe = |op: &SegOp| {
            let level = match op.level {
                Level::Block(..) => "block",
                Level::InBlock(_) => "inblock",
                _ => "thread",
            };
            let kind = match op.kind {
                SegKind::Map => "map",
                SegKind::Red(_) => "red",
                SegKind::Scan(..) => "scan",
                SegKind::Hist(_) => "hist",
            };
            format!("{level} {kind} {}", op.space.dims.len())
        };
        self.seg_ops().into_iter().map(describe).collect()
    }

    fn has_kernel(&self, description: &str) -> bool {
        self.kernels().iter().any(|kernel| kernel == description)
    }

    fn thresholds(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.program.for_each_stm(&mut |stm| {
            if let Exp::Size(SizeOp::AtMost(name, SizeClass::Threshold { .. }, _)) = &stm.exp {
                names.push(name.to_string());
            }
        });
        names
    }

    fn run(&self, options: Options, entry: &str, input: &str) -> String {
        let program = frun::Program::parse(&self.program.to_string()).unwrap();
        let executable = Runtime::new(options.backend(Backend::Interpreter)).unwrap().compile(&program).unwrap();
        let arguments = ValueReader::new(input.as_bytes()).arguments(program.entry(entry).unwrap()).unwrap();
        executable.call(entry, arguments).unwrap().to_string().replace("i64", "")
    }
}

#[test]
fn a_uniform_match_stays_one_match_on_the_host() {
    let flattened = fully("matches", "uniform");
    assert_eq!((flattened.rewrites("uniform match"), flattened.rewrites("variant match")), (1, 0));
    assert_eq!(flattened.calls("flat_select_bool"), 0);
    let condition = flattened.program.functions[0].params[1].name;
    let has_kernels = |body: &ir::Body| body.any(&mut |stm| matches!(stm.exp, Exp::SegOp(_)));
    let is_lifted_match = |stm: &Stm| matches!(&stm.exp, Exp::Match(m) if m.scrutinees == [condition.into()] && m.branches().all(has_kernels));
    assert_eq!(flattened.count(is_lifted_match), 1);
}

#[test]
fn a_variant_match_scatters_regular_results_and_keeps_its_branches_regular() {
    let flattened = fully("matches", "variant_regular");
    assert_eq!((flattened.calls("flat_select_bool"), flattened.calls("flat_scatter_i64")), (2, 2));
    assert!(flattened.has_kernel("thread scan 2") && flattened.has_kernel("thread map 2"));
    assert_eq!(flattened.calls("flat_offsets"), 0);
}

#[test]
fn a_branch_that_gives_its_array_back_selects_and_copies_nothing() {
    let flattened = fully("sparing", "rare");
    assert_eq!((flattened.rewrites("match in place"), flattened.rewrites("idle branch")), (1, 1));
    assert_eq!((flattened.calls("flat_select_bool"), flattened.calls("flat_scatter_i64")), (1, 1));
    let is_copy = |stm: &Stm| matches!(&stm.exp, Exp::Replicate(shape, _) if shape.is_empty());
    let copies_in_loop =
        |stm: &Stm| matches!(&stm.exp, Exp::Loop(looping) if looping.body.any(&mut |stm| is_copy(stm)));
    // One copy is made for each chunk, before the loop of steps.
    assert_eq!((flattened.count(is_copy), flattened.count(copies_in_loop)), (1, 1), "{}", flattened.program);
    assert_eq!(fully("sparing", "keeps_start").rewrites("match in place"), 1);
}

#[test]
fn an_array_that_is_read_after_a_match_is_not_overwritten() {
    let flattened = fully("sparing", "read_later");
    assert_eq!((flattened.rewrites("match in place"), flattened.rewrites("idle branch")), (0, 1));
}

#[test]
fn a_flat_version_holds_the_arrays_of_one_chunk_at_a_time() {
    let program = frun::Program::parse(&source("sparing")).unwrap();
    let run = |chunk_bytes: i64| {
        let tweaks = Tweaks { target: Some(Target::Gpu), flatten: Flatten::Full, ..Tweaks::default() };
        let options = Options::new().backend(Backend::Interpreter).parameter("scratch.flat_chunk_bytes", chunk_bytes);
        let executable = Runtime::new(tooling::tweaked(options, tweaks)).unwrap().compile(&program).unwrap();
        let keys: Vec<i64> = (0..10).collect();
        let result = executable.call("scratch", [1000i64.into(), keys[..].into()]).unwrap();
        (result.to_string().replace("i64", ""), executable.peak_memory())
    };
    let ((whole, all_rows), (chunked, three_rows)) = (run(1 << 30), run(24_000));
    assert_eq!((&*whole, &*chunked), ("[0, 2, 6, 12, 20, 30, 42, 56, 72, 90]", &*whole));
    assert!(all_rows >= 80_000 && (24_000..=50_000).contains(&three_rows), "{all_rows} {three_rows}");
}

#[test]
fn a_host_loop_of_tiny_operations_runs_many_steps_in_a_launch() {
    let program = frun::Program::parse(&flatten(&source("sparing"), "tiny_steps", Flatten::Auto).program.to_string());
    let (program, launches) = (program.unwrap(), Arc::new(AtomicUsize::new(0)));
    let counter = launches.clone();
    let options = Options::new().backend(Backend::Interpreter).on_operation(move |_| _ = counter.fetch_add(1, Relaxed));
    let executable = Runtime::new(options).unwrap().compile(&program).unwrap();
    let launches_for = |length: usize| {
        executable.call("tiny_steps", [10i32.into(), vec![0i64; length].into()]).unwrap();
        launches.swap(0, Relaxed)
    };
    assert_eq!((launches_for(16), launches_for(1000)), (1, 10));
}

#[test]
fn the_outer_version_runs_where_the_flat_one_would_only_launch() {
    let flattened = flatten(&source("sparing"), "scratch", Flatten::Auto);
    let text = flattened.program.to_string();
    let peak = |length: i64| {
        let options = Options::new().backend(Backend::Interpreter).parameter("scratch.suff_outer_par_0", 1000);
        let executable = Runtime::new(options).unwrap().compile(&frun::Program::parse(&text).unwrap()).unwrap();
        executable.call("scratch", [length.into(), [1i64; 20][..].into()]).unwrap();
        executable.peak_memory() as i64 / (8 * length)
    };
    // Only the flat version holds all twenty rows at once.
    assert!(peak(100) < 10 && peak(5000) >= 20, "{} {}", peak(100), peak(5000));
}

#[test]
fn a_variant_match_collects_irregular_results() {
    let flattened = fully("matches", "variant_irregular");
    assert_eq!(flattened.rewrites("variant match"), 1);
    for helper in ["flat_select_i32", "flat_append_i64", "flat_scatter_offsets"] {
        assert_eq!(flattened.calls(helper), 3, "{helper}");
    }
}

#[test]
fn a_match_with_no_parallelism_is_lifted_for_its_irregular_result() {
    assert_eq!(fully("matches", "irregular_views").calls("flat_append_i64"), 2);
}

#[test]
fn a_match_whose_arrays_only_one_thread_reads_stays_in_that_thread() {
    let flattened = flatten(&source("guards"), "choice", Flatten::Full);
    assert_eq!((flattened.rewrites("variant match"), flattened.count(is_soac)), (0, 0));
}

#[test]
fn accumulators_pass_from_one_guarded_branch_to_the_next() {
    let flattened = fully("guards", "accumulators");
    let names = &flattened.program.names;
    let mut guards = Vec::new();
    flattened.program.for_each_stm(&mut |stm| {
        if let Exp::Match(guard) = &stm.exp
            && matches!(stm.pattern[..], [acc] if names.ty(acc).is_acc())
            && guard.cases[0].body.stms.iter().any(|stm| matches!(&stm.exp, Exp::SegOp(op) if names.ty(stm.pattern[0]).is_acc() && op.space.dims.len() == 1))
        {
            guards.push((guard.default.results.clone(), stm.pattern[0]));
        }
    });
    let [(_, after_first), (before_second, _)] = &guards[..] else { panic!("{}", flattened.program) };
    assert_eq!(before_second, &[(*after_first).into()]);
}

#[test]
fn quicksort_recurses_on_the_host_with_all_parts_at_once() {
    let flattened = fully("quicksort", "main");
    let lifted = flattened.program.function("sort_lifted").unwrap();
    let recurses = |stm: &Stm| matches!(&stm.exp, Exp::Apply(apply) if &*apply.function == "sort_lifted");
    assert!(lifted.body.any(&mut |stm| recurses(stm)));
    assert!(!lifted.body.stms.iter().any(recurses), "the call is guarded");
    assert_eq!(flattened.count(|stm| matches!(stm.exp, Exp::Loop(_))), 0);
}

#[test]
fn recursion_stays_out_of_kernels_in_the_outer_version_too() {
    let flattened = flatten(&source("quicksort"), "main", Flatten::Outer);
    let sorts = |stm: &Stm| matches!(&stm.exp, Exp::Apply(apply) if apply.function.starts_with("sort"));
    assert!(flattened.seg_ops().iter().all(|op| !op.body.any(&mut |stm| sorts(stm))));
}

#[test]
fn loops_move_to_the_host() {
    for (entry, kind) in
        [("growing", "uniform loop"), ("variant_for", "variant loop"), ("variant_while", "variant loop")]
    {
        let flattened = fully("loops", entry);
        assert_eq!(flattened.rewrites(kind), 1, "{entry}");
        let loops = flattened.count(|stm| matches!(stm.exp, Exp::Loop(_)));
        assert_eq!(loops - flattened.rewrites("chunked version"), 1, "{entry}");
    }
}

#[test]
fn operators_and_array_operations_leave_nothing_sequential() {
    for entry in ["own_operator", "in_order", "vector_sums", "irregular_hist", "row_hist", "row_scatter"] {
        fully("combining", entry);
    }
    for entry in ["reshaped", "joined", "slice_update"] {
        fully("arrays", entry);
    }
}

#[test]
fn regular_nests_become_one_seg_op() {
    assert_eq!(fully("versions", "product").kernels(), ["thread red 3"]);
    assert_eq!(fully("combining", "regular_hist").kernels(), ["thread hist 2"]);
}

#[test]
fn the_outer_version_of_a_nest_is_one_segmap_that_keeps_its_redomap() {
    let flattened = flatten(&source("versions"), "product", Flatten::Outer);
    assert_eq!(flattened.kernels(), ["thread map 2"]);
    assert!(flattened.seg_ops()[0].body.stms.iter().any(is_soac));
}

#[test]
fn thresholds_choose_among_versions_that_agree() {
    let flattened = flatten(&source("versions"), "rescan", Flatten::Auto);
    assert_eq!(flattened.kernels(), ["thread map 1", "block map 1", "inblock scan 1", "thread scan 2"]);
    assert_eq!(flattened.thresholds(), ["suff_launch_rate_0", "suff_outer_par_0", "suff_intra_par_1"]);
    for (outer, block) in [(0, 0), (1000, 0), (1000, 1000)] {
        let options = Options::new().parameter("rescan.suff_launch_rate_0", i64::MAX);
        let options = options.parameter("rescan.suff_outer_par_0", outer).parameter("rescan.suff_intra_par_1", block);
        assert_eq!(flattened.run(options, "rescan", "2 [[1, 1, 1], [0, 2, -1]]"), "[[1, 3, 6], [0, 2, 3]]");
    }
}

#[test]
fn attributes_choose_the_versions() {
    let expected: [(&str, &[&str]); 8] = [
        ("sequential", &["thread map 1"]),
        ("sequential_inner", &["thread map 1"]),
        ("sequential_outer", &["thread scan 1"]),
        ("flattening(only_inner)", &["thread scan 2"]),
        ("flattening(only_intra)", &["block map 1", "inblock scan 1"]),
        ("incremental_flattening(only_intra)", &["block map 1", "inblock scan 1"]),
        ("flattening(no_outer)", &["block map 1", "inblock scan 1", "thread scan 2"]),
        ("flattening(no_intra)", &["thread map 1", "thread scan 2"]),
    ];
    for (attribute, kernels) in expected {
        let flattened = with_attribute(attribute, "rescan");
        assert_eq!(flattened.kernels(), kernels, "{attribute}");
        let result = flattened.run(Options::new(), "rescan", "2 [[1, 1, 1], [0, 2, -1]]");
        assert_eq!(result, "[[1, 3, 6], [0, 2, 3]]", "{attribute}");
    }
    assert_eq!(with_attribute("sequential", "product").seg_ops()[0].space.shape(), [1.into()].into());
}

#[test]
fn irregular_parallelism_can_be_kept_sequential() {
    let text = source("combining").replace("= map(d_", "= #[flattening(sequentialise_nonuniform)] map(d_");
    let flattened = flatten(&text, "in_order", Flatten::Full);
    assert_eq!(flattened.kernels(), ["thread map 1"]);
    assert_eq!(flattened.run(Options::new(), "in_order", "[0, 4, 1]"), "[0, 1234, 1]");
}

/// Sums within sums. If `with_scan`, each is fused with a scan, so that no one SegOp can run it.
fn nested_sums(depth: usize, with_scan: bool) -> String {
    let mut body = "let {sum_0 : i64} = x_1".to_owned();
    for level in 1..=depth {
        let add = |x: &str| {
            format!(
                "{{\\ {{{x}a_{level} : i64, {x}b_{level} : i64}} : {{i64}} ->
                 let {{{x}c_{level} : i64}} = add64({x}a_{level}, {x}b_{level}) in {{{x}c_{level}}}, {{0i64}}}}"
            )
        };
        let (inner, scan, reduce) = (level - 1, add("s"), add("r"));
        body = if with_scan {
            format!(
                "let {{sum_{level} : i64, sums_{level} : [n_0]i64}} = screma(n_0, {{xs_0}},
                 \\ {{x_{level} : i64}} : {{i64, i64}} -> {body} in {{sum_{inner}, sum_{inner}}}, {scan}, {reduce},
                 \\ {{p_{level} : i64}} : {{i64}} -> {{p_{level}}})"
            )
        } else {
            format!(
                "let {{sum_{level} : i64}} = redomap(n_0, {{xs_0}},
                 \\ {{x_{level} : i64}} : {{i64}} -> {body} in {{sum_{inner}}}, {reduce}, nilFn)"
            )
        };
    }
    let header = r#"entry("main", {xs: []i64}, i64) entry_main (n_0 : i64, xs_0 : [n_0]i64) : {i64} ="#;
    format!("{header} {{ {body} in {{sum_{depth}}} }}")
}

#[test]
fn versions_grow_with_the_square_of_the_depth_at_most() {
    for with_scan in [false, true] {
        let size = |depth| flatten(&nested_sums(depth, with_scan), "main", Flatten::Auto).count(|_| true);
        assert!(size(10) <= 5 * size(5), "{} and {}", size(5), size(10));
    }
}

#[test]
fn a_nest_may_be_deeper_than_an_array_has_dimensions() {
    let flattened = flatten(&nested_sums(ir::MAX_RANK + 3, false), "main", Flatten::Full);
    assert_eq!(flattened.run(Options::new(), "main", "[7]"), "7");
    let flattened = flatten(&nested_sums(14, false), "main", Flatten::Full);
    assert_eq!(flattened.run(Options::new(), "main", "[1, 2]"), (3 << 13).to_string());
}

#[test]
fn code_that_runs_again_for_an_array_traces_only_the_first_time() {
    let text = r#"entry("main", {counts: []i64}, []i64)
    entry_main (n_1 : i64, counts_2 : [n_1]i64) : {[n_1]i64} = {
      let {sums_3 : [n_1]i64} = map(n_1, {counts_2}, \ {count_4 : i64} : {i64} ->
        let {none_6 : [0i64]i64} = scratch(i64, 0i64)
        let {size_7 : i64, grown_8 : [size_7]i64} = #[sequential] loop {k_9 : i64, so_far_10 : [k_9]i64} = {0i64, none_6} for i_11:i64 < count_4 do {
          let {seen_5 : i64} = trace("size", k_9)
          let {more_12 : i64} = add64(seen_5, 1i64)
          let {next_13 : [more_12]i64} = replicate([more_12], i_11)
          in {more_12, next_13}
        }
        let {sum_14 : i64} = redomap(size_7, {grown_8}, \ {x_15 : i64} : {i64} -> {x_15},
          {\ {a_16 : i64, b_17 : i64} : {i64} -> let {c_18 : i64} = add64(a_16, b_17) in {c_18}, {0i64}}, nilFn)
        in {sum_14}, \ {y_19 : i64} : {i64} -> {y_19})
      in {sums_3}
    }
"#;
    let flattened = flatten(text, "main", Flatten::Full);
    assert_eq!(flattened.count(|stm| matches!(&stm.exp, Exp::Loop(looping) if looping.params.len() == 2)), 2);
    assert_eq!(flattened.count(|stm| matches!(&stm.exp, Exp::Trace(..))), 1);
}
