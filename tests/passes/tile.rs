use frun::ir::{Level, Placement};

use frun::machine::{Machine, VectorUnit};

use super::*;

/// Around the sizes of the tiles below: 2, 4 and 8.
const CUBES: [[i64; 3]; 9] =
    [[0, 2, 3], [2, 0, 3], [2, 3, 0], [1, 1, 1], [3, 1, 4], [4, 2, 5], [7, 3, 9], [8, 4, 8], [9, 5, 7]];

/// Tiles with sizes that small inputs exceed. The interpreter's GPU has small ones already.
fn tiled(program: Program, target: Target) -> Optimised {
    let mut config = config(target);
    for name in passes::run(&mut program.clone(), &config).parameters.into_keys() {
        match name.rsplit_once(".tile_0_") {
            Some((_, "depth")) => config.tuning.values.insert(name, 2),
            Some((_, "columns" | "rows")) => config.tuning.values.insert(name, 4),
            _ => None,
        };
    }
    Optimised::new(program, &config)
}

fn has_placement(exp: &Exp, test: fn(&Placement) -> bool) -> bool {
    matches!(exp, Exp::SegOp(op) if op.placements.iter().any(test))
}

/// `sizes` arranges a cube's rows, steps and columns as the entry point's sizes.
fn check(entry: &str, form: &str, sizes: fn([i64; 3]) -> Vec<i64>) {
    for target in [Target::Mc, Target::Gpu] {
        let tiled = tiled(kernel(entry), target);
        assert_eq!(tiled.fired(form), 1, "{entry} for {target:?}: {:?}", tiled.report.remarks);
        assert_eq!(
            tiled.fired("tiling inside a loop"),
            usize::from(entry.contains("iterated") || entry == "private_array")
        );
        let has_registers = form.contains("register");
        let placed = |exp: &Exp| match has_registers {
            true => has_placement(exp, |placement| matches!(placement, Placement::RegisterTile(_))),
            false => has_placement(exp, |placement| matches!(placement, Placement::Tile(_))),
        };
        match target {
            Target::Gpu => assert_eq!(tiled.count(placed), 1),
            Target::Mc => assert_eq!(tiled.program.to_string().contains("#[vectorise("), has_registers),
        }
        CUBES.into_iter().for_each(|cube| tiled.assert_same(&sizes(cube)));
    }
}

macro_rules! forms {
    ($($entry:ident: $form:literal, $sizes:expr;)*) => {$(
        #[test]
        fn $entry() {
            check(stringify!($entry), $form, $sizes);
        }
    )*};
}

forms! {
    masked: "3D register tiling", |[n, k, m]| vec![if n == 3 { 17 } else { (n + k) % 4 }, n.min(5), k.min(3), m];
    product: "block and register tiling", Vec::from;
    transposed: "block and register tiling", Vec::from;
    scaled: "block and register tiling", |[n, k, m]| vec![(n + 2) % 3, n, k, m];
    ordered: "block and register tiling", Vec::from;
    dividing: "block and register tiling", Vec::from;
    iterated_product: "block and register tiling", Vec::from;
    rows_only: "2D block tiling", Vec::from;
    pairs: "1D block tiling", |[n, k, _]| vec![n, k];
    matvec: "1D block tiling", |[n, k, _]| vec![n, k];
    iterated_pairs: "1D block tiling", |[n, k, _]| vec![n, k];
    preludes: "1D block tiling", |[n, k, _]| vec![n, k];
    private_array: "1D block tiling", |[n, k, _]| vec![n, k];
}

#[test]
fn a_check_at_the_outer_level_does_not_prevent_tiling_and_is_kept() {
    for target in [Target::Mc, Target::Gpu] {
        let tiled = tiled(kernel("looked_up"), target);
        assert_eq!(tiled.fired("block and register tiling"), 1);
        // The picks go up to 6, and the third size is the number of rows to pick from.
        CUBES.into_iter().for_each(|[n, k, m]| tiled.assert_same(&[n, k, 7, m]));
        [0, 5].into_iter().for_each(|m| tiled.assert_both_fail(&[9, 2, 1, m], "out of bounds"));
    }
}

#[test]
fn sums_into_an_accumulator_become_tiled_redomaps() {
    let flat = Config { flatten: Flatten::Full, ..config(Target::Gpu) };
    for config in [config(Target::Mc), config(Target::Gpu), flat] {
        let tiled = Optimised::new(kernel("gradient"), &config);
        assert!(tiled.fired("accumulation as a redomap") >= 1, "{:?}", tiled.report.remarks);
        assert!(tiled.fired("block and register tiling") >= 1);
        CUBES.into_iter().for_each(|cube| tiled.assert_same(&cube));
    }
}

#[test]
fn products_inside_one_thread_are_tiled_on_a_cpu() {
    let tiled = tiled(kernel("two_products"), Target::Mc);
    let Some(Exp::Versions { outer, .. }) = tiled.entry().body.stms.last().map(|stm| &stm.exp) else { panic!() };
    assert_eq!(
        outer
            .body
            .stms
            .iter()
            .filter(|stm| stm.any(&mut |stm| frun::vectorise::forecast::directed_vectors(&stm.aux).is_some()))
            .count(),
        2
    );
    [[2, 0, 2], [1, 1, 1], [2, 5, 3], [1, 9, 2]].into_iter().for_each(|sizes| tiled.assert_same(&sizes));
}

#[test]
fn what_is_not_tiled_is_explained() {
    let reasons = [
        ("unrolled", "marked `#[unroll]`"),
        ("unshared", "`xs` varies with both dimensions"),
        ("uneven", "the bound of a loop around it, varies between threads"),
        ("row_walks", "it holds no redomap"),
        ("mapping_out", "its redomap also maps out results"),
        ("sized_inside", "lives across the redomap and is sized inside the kernel"),
        ("until_large", "inside branches, lambdas or `while` loops"),
    ];
    for (entry, reason) in reasons {
        for target in [Target::Mc, Target::Gpu] {
            let optimised = Optimised::new(kernel(entry), &config(target));
            optimised.assert_remark(reason);
            assert!(!optimised.report.rewrites.keys().any(|rewrite| rewrite.contains("tiling")), "{entry}");
        }
    }
}

#[test]
fn what_the_redomap_does_not_need_moves_after_it() {
    let tiled = tiled(kernel("preludes"), Target::Gpu);
    let Some(Exp::SegOp(kernel)) = tiled.entry().body.stms.last().map(|stm| &stm.exp) else { panic!() };
    let multiplying_by = |factor| {
        let multiplies = |exp: &Exp| matches!(exp, Exp::Prim(op, args) if op.ty == Prim::I32 && args.iter().any(|arg| arg.int() == Some(factor)));
        let segments = kernel.body.stms.iter().enumerate();
        segments.filter(|(_, stm)| stm.any(&mut |stm| multiplies(&stm.exp))).map(|(at, _)| at).collect::<Vec<_>>()
    };
    let tiles = kernel.body.stms.iter().position(|stm| matches!(stm.exp, Exp::Loop(_))).unwrap();
    assert!(matches!(multiplying_by(3)[..], [at] if at < tiles), "{}", tiled.program);
    assert!(matches!(multiplying_by(5)[..], [at] if at > tiles), "{}", tiled.program);
}

#[test]
fn a_cpu_packs_the_columns_unless_they_are_a_batch_that_lies_right() {
    // One kernel has the tiles and one is the untiled version. A third is the packing.
    for (entry, kernels) in [("product", 3), ("transposed", 3), ("scaled", 2)] {
        let mut config = config(Target::Mc);
        config.tuning.values.insert(format!("{entry}.tile_0_vectors"), 1);
        let tiled = Optimised::new(kernel(entry), &config);
        assert_eq!(host_kernels(&tiled.entry().body.stms), kernels, "{}", tiled.program);
    }
}

fn host_kernels(stms: &[Stm]) -> usize {
    let within = |stm: &Stm| match &stm.exp {
        Exp::SegOp(_) | Exp::Versions { .. } => 1,
        exp => exp.bodies().into_iter().map(|body| host_kernels(&body.stms)).sum(),
    };
    stms.iter().map(within).sum()
}

#[test]
fn a_tiled_gpu_kernel_is_left_alone() {
    let once = Optimised::new(kernel("product"), &config(Target::Gpu));
    let twice = Optimised::new(once.program, &config(Target::Gpu));
    twice.assert_remark("block-level already");
    assert_eq!(twice.count(|exp| matches!(exp, Exp::SegOp(op) if matches!(op.level, Level::Block(..)))), 1);
    twice.assert_same(&[9, 5, 7]);
}

#[test]
fn register_tiles_follow_the_machine_and_the_parameters() {
    let wide = Config { machine: Machine::with(VectorUnit::Avx512), ..config(Target::Mc) };
    let tiled = Optimised::new(kernel("product"), &wide);
    tiled.assert_remark("tiles of 6 x 64, or 8 x 16");
    [[7, 2, 16], [7, 2, 33], [5, 1, 65]].into_iter().for_each(|sizes| tiled.assert_same(&sizes));
    // Two results share the registers.
    Optimised::new(kernel("ordered"), &wide).assert_remark("tiles of 6 x 32");

    let mut set = wide;
    set.tuning.values.extend([("product.tile_0_rows".to_owned(), 5), ("product.tile_0_vectors".to_owned(), 1)]);
    Optimised::new(kernel("product"), &set).assert_remark("tiles of 5 x 16");
}

#[test]
fn small_shapes_take_the_untiled_version() {
    let tiled = Optimised::new(kernel("product"), &Config::default());
    assert_eq!(tiled.count(|exp| matches!(exp, Exp::Versions { .. })), 1);
    CUBES.into_iter().for_each(|cube| tiled.assert_same(&cube));
}

#[test]
fn gpu_tiles_that_exceed_local_memory_are_cut() {
    let mut config = config(Target::Gpu);
    config.tuning.values.insert("pairs.tile_0_depth".to_owned(), 1 << 40);
    // Uncut, the tile could not be allocated.
    Optimised::new(kernel("pairs"), &config).assert_same(&[1, 3]);
}

#[test]
fn columns_that_are_not_packed_are_taken_in_panels_that_fit_the_cache() {
    let in_tiles_of_eight = |entry: &str| {
        let mut config = config(Target::Mc);
        config.tuning.values.insert(format!("{entry}.tile_0_vectors"), 2);
        Optimised::new(kernel(entry), &config)
    };
    let (batch, packed) = (in_tiles_of_eight("scaled"), in_tiles_of_eight("product"));
    let has_panels = |tiled: &Optimised| tiled.program.to_string().contains("sdiv64(512i64, ");
    assert!(has_panels(&batch) && !has_panels(&packed), "{}", batch.program);
    // Panels of three tiles, of two and of one, with a partial one at the end.
    [170, 256, 513].into_iter().for_each(|steps| batch.assert_same(&[1, 2, steps, 27]));
}

#[test]
fn wide_accumulators_get_half_the_columns_in_the_same_registers() {
    let wide = Config { machine: Machine::with(VectorUnit::Avx512), ..config(Target::Mc) };
    let tiled = Optimised::new(parse(include_str!("../../bench/programs/batch_gemm.standard.fir")), &wide);
    tiled.assert_remark("tiles of 6 x 32");
    assert!(tiled.program.to_string().contains("#[vectorise(4)]"));
}

#[test]
fn arrays_that_gpu_threads_give_bypass_local_memory() {
    let tiled = tiled(kernel("private_array"), Target::Gpu);
    let holds_arrays = |stm: &&Stm| stm.pattern.iter().any(|&name| tiled.program.names.ty(name).rank() > 1);
    let Exp::WithAcc(with_acc) = &tiled.entry().body.stms.last().unwrap().exp else { panic!("{}", tiled.program) };
    let Exp::SegOp(kernel) = &with_acc.lambda.body.stms.last().unwrap().exp else { panic!("{}", tiled.program) };
    assert!(kernel.body.stms.last().filter(holds_arrays).is_none());
}
