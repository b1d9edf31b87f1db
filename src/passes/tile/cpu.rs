//! Tiling for a CPU: chooses sizes from the machine, and keeps the untiled kernel for shapes that tiles would not help.
//!
//! Kernels are compiled when they first run, so a version that is not chosen costs little.

use super::{
    Tiler,
    block::{Block, Division, grid},
    plan::{Form, Plan},
    results::writing_results,
    unroll::{RegisterTile, Site, unroll},
};
use crate::{
    analysis::Sources,
    ir::{
        OpKind::{Mul, SLe, SLt},
        *,
    },
    machine::Machine,
    passes::Target,
};

/// The vectoriser has a lane for each this many bytes of a register, so a vector of wider values takes two.
const LANE_BYTES: usize = 4;
/// With fewer rows, loading the columns' operands would take longer than using them.
const FEWEST_ROWS: usize = 4;
/// Registers that hold operands and not accumulators.
const OPERAND_REGISTERS: usize = 8;
const CACHE_BLOCK_BYTES: usize = Machine::L2_BYTES / 2;

impl Tiler<'_> {
    pub(super) fn tile_for_cpu(&mut self, b: &mut Builder, plan: &Plan, stm: &Stm, site: Site) {
        let sizes = if plan.form.has_registers() {
            self.register_tiles(b, plan, stm, site)
        } else {
            self.cache_blocks(b, plan, stm)
        };
        self.announce(plan, stm, &sizes);
    }

    /// Like any threshold, it follows `--default-threshold`.
    fn threshold(&mut self, what: &str, default: usize) -> i64 {
        let default = self.config.tuning.default_threshold.map_or(default, |given| given.max(0) as usize);
        self.constant_parameter(what, default, i64::MAX as usize) as i64
    }

    /// Builds the versions of the kernel, and describes their sizes.
    fn register_tiles(&mut self, b: &mut Builder, plan: &Plan, stm: &Stm, site: Site) -> String {
        let lanes = self.config.machine.vector_bytes() / LANE_BYTES;
        let registers = |value| b.names.prim_of(value).bytes().div_ceil(LANE_BYTES);
        let registers: Vec<usize> = plan.spine.fold().neutral().into_iter().map(registers).collect();
        let (per_vector, widest) = (registers.iter().sum::<usize>(), registers.into_iter().fold(1, usize::max));
        let tile = |rows, vectors| RegisterTile::new(plan, rows, vectors * lanes, vectors * widest);
        // The vectors of results that fit, between rows and columns.
        let budget = ((self.config.machine.vector_registers() - OPERAND_REGISTERS) / per_vector).max(1);
        let vectors = self.constant_parameter("vectors", 1 << (budget / FEWEST_ROWS).clamp(1, 4).ilog2(), 8);
        let wide = tile(self.constant_parameter("rows", budget / vectors, 32), vectors);
        // One vector of columns leaves room for more rows, up to what the registers for their addresses allow.
        let most_rows = if plan.form == Form::Register3 { 16 } else { 8 };
        let narrow = tile(self.constant_parameter("narrow_rows", budget.min(most_rows), 32), 1);

        let (fewest_rows, fewest_columns) =
            (self.threshold("min_rows", FEWEST_ROWS), self.threshold("min_columns", (lanes / 2).max(4)));
        let mut least = vec![1; plan.batch_rank()];
        least.extend(std::iter::repeat_n(fewest_rows, plan.form.rank() - 1).chain([fewest_columns]));
        let tests = least.iter().zip(plan.space.shape()).map(|(&least, size)| b.binary(SLe, least, size)).collect();
        let pays = b.all_of(tests);
        let tiled =
            |b: &mut Builder, tile: &RegisterTile| writing_results(b, plan, stm, |b, plan| unroll(b, plan, tile, site));
        or_untiled(b, stm, pays, |b| {
            if vectors == 1 {
                return tiled(b, &wide);
            }
            let columns = plan.space.dims[plan.space.dims.len() - 1].1;
            let fills_wide = b.binary(SLt, (wide.columns / 2) as i64, columns);
            operands(&b.if_else(fills_wide, |b| tiled(b, &wide), |b| tiled(b, &narrow)))
        });
        if vectors == 1 {
            format!("tiles of {wide}")
        } else {
            format!("tiles of {wide}, or {narrow} if there are few columns")
        }
    }

    fn cache_blocks(&mut self, b: &mut Builder, plan: &Plan, stm: &Stm) -> String {
        let threads = match plan.form {
            Form::Block1 => vec![self.constant_parameter("columns", 256, 1 << 20)],
            _ => vec![self.constant_parameter("rows", 8, 1 << 10), self.constant_parameter("columns", 64, 1 << 10)],
        };
        let mut bytes_per_step = 0;
        for stream in plan.shared_streams() {
            let varying =
                (plan.batch_rank()..).zip(&threads).filter(|&(dim, _)| stream.sources.meets(Sources::one(dim)));
            bytes_per_step +=
                b.names.ty(stream.element).prim().bytes() * varying.map(|(_, count)| count).product::<usize>();
        }
        let depth = self.constant_parameter("depth", CACHE_BLOCK_BYTES / bytes_per_step, 1 << 40);
        // With fewer points than this, the blocks would be too few to keep the cores busy.
        let fewest_points = self.threshold("min_points", 16 * threads.iter().product::<usize>());
        let fewest_steps = self.threshold("min_steps", 2 * depth);

        let points = plan.space.shape().into_iter().fold(1.into(), |product, size| b.binary(Mul, product, size));
        let mut tests = vec![b.binary(SLe, fewest_points, points)];
        let width = plan.spine.fold().width;
        if plan.is_outside(width) {
            tests.push(b.binary(SLe, fewest_steps, width));
        }
        let pays = b.all_of(tests);
        let divisions: Vec<_> =
            threads.iter().map(|&n| Division { threads: (n as i64).into(), registers: 1 }).collect();
        or_untiled(b, stm, pays, |b| {
            writing_results(b, plan, stm, |b, plan| {
                let shape = grid(b, plan, &divisions);
                b.segmap(Level::Multicore, &shape, |b, position| {
                    operands(&Block::run(b, plan, Target::Mc, &divisions, (depth as i64).into(), position).results(b))
                })
            })
        });
        let threads: Vec<String> = threads.iter().map(usize::to_string).collect();
        format!(
            "blocks of {} points go over {depth} elements at a time, from {fewest_steps} elements up",
            threads.join(" x ")
        )
    }
}

/// Binds the statement's pattern, by `tiled` if that pays.
fn or_untiled(b: &mut Builder, stm: &Stm, pays: Operand, tiled: impl FnOnce(&mut Builder) -> Vec<Operand>) {
    let tiled = b.body(|b| tiled(b));
    let results = b.fresh_all("untiled", b.types_of(&operands(&stm.pattern)));
    let untiled = Body::new(vec![Stm { pattern: results.clone(), ..stm.clone() }], operands(&results));
    let choice = Match { sort: MatchSort::Equivalent, ..Match::if_else(pays, tiled, untiled) };
    b.push(Stm { pattern: stm.pattern.clone(), exp: Exp::Match(Box::new(choice)), aux: stm.aux.clone() });
}
