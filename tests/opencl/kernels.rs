//! Each kind of kernel gives what the interpreter gives, at sizes that need several work-groups and are no multiple of one.

use frun::{Backend, Options};

use super::*;

/// Also asserts that kernels of these kinds ran, when work is divided as on a GPU.
fn agrees(entry: &str, options: Options, sizes: &[(i64, i64)], kinds: &[&str]) {
    agrees_on(kernels(), entry, options, sizes, kinds);
}

fn devices() -> Program {
    Program::load(DEVICES).unwrap()
}

fn agrees_on(program: &Program, entry: &str, options: Options, sizes: &[(i64, i64)], kinds: &[&str]) {
    if !is_available() {
        return;
    }
    let reference = compile(program, options.clone().backend(Backend::Interpreter));
    let watched = Watched::new(program, as_gpu(options.clone()));
    // Oclgrind calls itself a GPU, so there this would only repeat the other.
    let native =
        (!tooling::devices().unwrap().contains("Oclgrind")).then(|| compile(program, options.backend(Backend::OpenCl)));
    for &sizes in sizes {
        let expected = shown(with_sizes(&reference, entry, sizes));
        for (executable, how) in
            native.iter().map(|native| (native, "natively")).chain([(&watched.executable, "as on a GPU")])
        {
            let found = shown(with_sizes(executable, entry, sizes));
            assert!(found == expected, "{entry} {sizes:?} {how} gives\n{found:.400}\nand not\n{expected:.400}");
        }
    }
    kinds.iter().for_each(|kind| assert!(watched.has_launched(kind), "no {kind} in {:?}", watched.launched));
}

/// None, empty ones, short ones, several to a group, one that is long, and several that are.
const ROWS: &[(i64, i64)] = &[(0, 5), (3, 0), (300, 3), (23, 100), (1, 4500), (2, 2100)];

#[test]
fn reductions_that_commute() {
    agrees("sums", Options::new(), ROWS, &["segmap", "segred", "segred_pieces"]);
}

#[test]
fn reductions_that_do_not_commute() {
    agrees("compositions", Options::new(), ROWS, &["segred", "segred_pieces"]);
}

#[test]
fn scans() {
    agrees("prefixes", Options::new(), ROWS, &["segscan_totals", "segscan_pieces", "segscan"]);
}

#[test]
fn scans_of_a_costly_body() {
    agrees_on(&devices(), "costly_prefixes", Options::new(), ROWS, &["segscan_totals", "segscan"]);
}

#[test]
fn operators_on_arrays() {
    agrees("permutation", Options::new(), &[(0, 3), (2100, 3)], &["segred_pieces"]);
    agrees("permutations", Options::new(), &[(2100, 3)], &["segscan_pieces"]);
}

#[test]
fn transpositions() {
    agrees("transposed", Options::new(), &[(70, 37), (300, 2), (0, 9)], &["transpose", "copy"]);
}

#[test]
fn histograms_in_local_and_global_memory() {
    for entry in ["counts", "float_counts", "narrow_counts"] {
        agrees(entry, Options::new(), &[(2500, 7), (600, 901), (0, 2)], &["seghist_local", "seghist"]);
    }
}

#[test]
fn histograms_by_the_devices_own_atomics() {
    for entry in ["extremes", "float_sums"] {
        agrees_on(&devices(), entry, Options::new(), &[(2500, 7), (300, 901)], &["seghist_local", "seghist"]);
    }
}

#[test]
fn histograms_too_wide_for_an_atomic() {
    agrees("winners", Options::new(), &[(1300, 1), (600, 50), (0, 2), (3100, 700)], &["log_sort", "log_reduce"]);
}

#[test]
fn accumulators_that_outgrow_their_log() {
    agrees("many_winners", Options::new(), &[(300, 11)], &["log_reduce"]);
}

#[test]
fn arrays_made_inside_a_kernel() {
    agrees("own_arrays", Options::new(), &[(300, 6)], &["segmap"]);
}

#[test]
fn arrays_whose_sizes_the_host_knows() {
    for entry in ["known_sizes", "from_argument"] {
        agrees_on(&devices(), entry, Options::new(), &[(300, 6), (1, 1), (0, 3)], &["segmap"]);
    }
}

#[test]
fn arrays_that_outgrow_the_guess_and_then_the_scratch() {
    agrees_on(&devices(), "one_large", Options::new(), &[(300, 3), (300, 1000)], &["segmap"]);
    agrees_on(&devices(), "one_large", Options::new().memory_limit(1 << 20), &[(300, 4000)], &["segmap"]);
}

#[test]
fn a_parameter_may_stop_being_small() {
    let sizes = [(1000, 7), ((1 << 30) - 1, 3), (1 << 30, 3), (1 << 40, 7), (-9, 1 << 33), (1000, 7)];
    agrees_on(&devices(), "quotients", Options::new(), &sizes, &["segmap"]);
}

#[test]
fn threads_trace_whole_lines() {
    if !is_available() {
        return;
    }
    let [expected, found] = [Options::new().backend(Backend::Interpreter), as_gpu(Options::new())].map(|options| {
        let lines = Arc::new(Mutex::new(Vec::new()));
        let sink = lines.clone();
        let options = options.on_trace(move |line| sink.lock().unwrap().push(line.to_owned()));
        with_sizes(&compile(&devices(), options), "traced", (300, 3)).unwrap();
        lines.lock().unwrap().clone()
    });
    assert!(expected.contains(&"row: [0.0, 1.5, 3.0]".to_owned()) && found == expected, "{found:?}");
}

#[test]
fn segops_inside_a_block() {
    for entry in ["block_rounds", "block_compositions", "block_histograms"] {
        agrees(entry, Options::new().default_threshold(0), &[(3, 37)], &["segmap_block"]);
    }
}

#[test]
fn register_tiles() {
    agrees("product", Options::new().default_threshold(0), &[(67, 19)], &["segmap_block"]);
}

#[test]
fn a_failure_between_barriers() {
    agrees("block_failure", Options::new().default_threshold(0), &[(4, 37), (2, 37)], &["segmap_block"]);
}

#[test]
fn no_kernel_runs_after_a_failure() {
    agrees("early_failure", Options::new(), &[(300, 6), (300, 3)], &["segmap"]);
}

#[test]
fn a_blocks_arrays_go_to_global_memory_or_to_another_version_if_they_do_not_fit() {
    if !is_available() {
        return;
    }
    // Oclgrind has little local memory, and takes long over a large array.
    let large = if tooling::devices().unwrap().contains("Oclgrind") { 5_000 } else { 5_000_000 };
    for (entry, m, uses_blocks) in
        [("ends", 100, true), ("ends", large, true), ("versions", 100, true), ("versions", large, false)]
    {
        let watched = Watched::new(&Program::load(BLOCKS).unwrap(), as_gpu(Options::new()));
        let result = with_sizes(&watched.executable, entry, (2, m));
        assert_eq!(shown(result), format!("[{}i64, {}i64]", m - 1, m + 1));
        assert_eq!(watched.has_launched("segmap_block"), uses_blocks, "{entry} {m}");
    }
}

#[test]
fn threads_may_diverge_straight_after_a_barrier() {
    if !is_available() {
        return;
    }
    let program = Program::load(BLOCKS).unwrap();
    let [expected, found] = [Backend::Interpreter, Backend::OpenCl]
        .map(|backend| shown(with_sizes(&compile(&program, Options::new().backend(backend)), "two_passes", (3, 9))));
    assert!(expected.starts_with("[[") && found == expected, "{found} is not {expected}");
}

/// The threads need several times the first heap, so the kernel is undone at least once.
#[test]
fn a_kernel_that_outgrows_the_heap_counts_nothing_twice() {
    if !is_available() || tooling::devices().unwrap().contains("Oclgrind") {
        return;
    }
    let (n, m) = (400, 1 << 14);
    let noise = |i: i64| (i * 7919 + 13) % 1009;
    // An element of the doubled array is the first plus the number of bits in its index.
    let found = |i: i64| {
        let length = ((m + i % 5) as u64).next_power_of_two();
        2 * noise(i) + i64::from((length / 3).count_ones() + (length - 1).count_ones())
    };
    let expected: Vec<i32> = (0..3).map(|bin| (bin..n).step_by(3).map(found).sum::<i64>() as i32).collect();
    let executable = compile(kernels(), Options::new().backend(Backend::OpenCl));
    assert_eq!(shown(with_sizes(&executable, "own_arrays", (n, m))), Value::from(expected).to_string());
}

#[test]
fn a_threshold_is_set_by_futharks_name() {
    if !is_available() {
        return;
    }
    let program = Program::load("bench/programs/matmul.gpu.fir").unwrap();
    let is_tiled = |threshold| {
        let options = Options::new().default_threshold(1 << 30).parameter("main.suff_outer_par_0", threshold);
        let watched = Watched::new(&program, as_gpu(options));
        let matrix = || Value::from_vec(vec![2f32; 9], &[3, 3]).unwrap();
        let product = watched.executable.call("main", [matrix(), matrix()]).unwrap();
        assert_eq!(product.as_slice::<f32>().unwrap(), [12.0; 9]);
        watched.has_launched("segmap_block")
    };
    assert_eq!([9, 10].map(is_tiled), [true, false]);
}

/// PoCL's compiler took twice as long for each loop of barriers, and so never finished.
#[test]
fn a_block_may_have_many_scans() {
    let scan = |step: usize| {
        format!(
            "let {{row_{} : [n_2]i64}} = scanomap(n_2, {{row_{step}}}, \\ {{x_4 : i64}} : {{i64}} -> {{x_4}},
               {{\\ {{a_5 : i64, b_6 : i64}} : {{i64}} -> let {{c_7 : i64}} = add64(a_5, b_6) in {{c_7}}, {{0i64}}}})\n",
            step + 1
        )
    };
    let text = format!(
        r#"entry("main", {{rows: [][]i64}}, [][]i64)
        entry_main (m_1 : i64, n_2 : i64, rows_3 : [m_1][n_2]i64) : {{[m_1][n_2]i64}} = {{
          let {{all_8 : [m_1][n_2]i64}} = #[flattening(only_intra)]
            map(m_1, {{rows_3}}, \ {{row_10 : [n_2]i64}} : {{[n_2]i64}} -> {} in {{row_22}})
          in {{all_8}}
        }}"#,
        (10..22).map(scan).collect::<String>()
    );
    if is_available() {
        let program = Program::parse(&text).unwrap();
        let executable = Runtime::new(as_gpu(Options::new())).unwrap().compile(&program).unwrap();
        let arguments = frun::ValueReader::new(&b"[[1, 0, 0]]"[..]).arguments(program.entry("main").unwrap());
        assert_eq!(executable.call("main", arguments.unwrap()).unwrap().to_string(), "[[1i64, 12i64, 78i64]]");
    }
}
