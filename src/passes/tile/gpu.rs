//! Tiling for a GPU: a block-level `segmap` whose shared streams go through local memory.
//!
//! Threads and the depth of a tile are asked of the device at run time. Registers are unrolled, so their number is fixed here.

use super::{
    Tiler,
    block::{Block, Division, grid, place_results},
    plan::{Form, Plan},
    results::writing_results,
};
use crate::{
    analysis::Sources,
    ir::{
        OpKind::{Add, Mul, SMax, SMin, SQuot},
        *,
    },
    passes::{Target, rewrite::bind_each},
};

/// The accumulators that a thread may have, between all its points and results.
const REGISTER_BUDGET: usize = 16;

impl Tiler<'_> {
    pub(super) fn tile_for_gpu(&mut self, b: &mut Builder, plan: &Plan, stm: &Stm) {
        let class = if plan.form == Form::Block1 { SizeClass::ThreadBlock } else { SizeClass::Tile };
        let mut ask = |what: &str| {
            let size = SizeOp::Get(self.parameter_name(what).into(), class.clone());
            Operand::from(b.bind(what, Type::I64, Exp::Size(size)))
        };
        let (threads, depth) = (ask("threads"), ask("depth"));
        let divisions = self.gpu_divisions(plan, threads);
        let depth = fit_local_memory(b, plan, &divisions, depth);
        let build = |b: &mut Builder, plan: &Plan| kernel(b, plan, &divisions, depth, &stm.aux);
        // A tile of arrays would have to wait in local memory, which it may not fit.
        let gives_arrays = plan.spine.after.results.iter().any(|&result| b.names.type_of(result).is_array());
        let results = if gives_arrays { writing_results(b, plan, stm, build) } else { operands(&build(b, plan)) };
        bind_each(b, &stm.pattern, &results);

        let registers: Vec<String> = divisions.iter().map(|division| division.registers.to_string()).collect();
        let sizes = format!("sized by `{}` and `{}`", self.parameter_name("threads"), self.parameter_name("depth"));
        let points = format!(", with {} points a thread", registers.join(" x "));
        self.announce(plan, stm, &(sizes + if plan.form.has_registers() { &points } else { "" }));
    }

    fn gpu_divisions(&mut self, plan: &Plan, threads: Operand) -> Vec<Division> {
        let points = (REGISTER_BUDGET / plan.spine.fold().neutral().len()).max(1);
        let plain = Division { threads, registers: 1 };
        match plan.form {
            Form::Register3 => {
                vec![
                    Division { threads: 1.into(), registers: self.constant_parameter("registers", points, 64) },
                    plain,
                    plain,
                ]
            }
            Form::BlockRegister => {
                let side = self.config.tuning.default_size(&SizeClass::RegisterTile);
                let side = side.map_or(points.isqrt(), |side| side.max(1) as usize);
                vec![Division { threads, registers: self.constant_parameter("registers", side, 8) }; 2]
            }
            form => vec![plain; form.rank()],
        }
    }
}

/// The plan's results must be scalars or accumulators.
fn kernel(b: &mut Builder, plan: &Plan, divisions: &[Division], depth: Operand, aux: &Aux) -> Vec<Name> {
    let shape = grid(b, plan, divisions);
    let blocks = shape.iter().fold(1.into(), |product, &size| b.binary(Mul, product, size));
    let block_size = divisions.iter().fold(1.into(), |product, division| b.binary(Mul, product, division.threads));
    let batch = std::iter::repeat_n(Division { threads: 1.into(), registers: 1 }, plan.batch_rank());
    let (placement, tile_shape) = placement(plan, batch.chain(divisions.iter().copied()));
    let level = Level::Block(Virtualisation::None, Some(Grid { blocks, block_size }));
    let results = b.segmap(level, &shape, |b, position| {
        let block = Block::run(b, plan, Target::Gpu, divisions, depth, position);
        let tiles = if plan.form.has_registers() { block.register_results(b) } else { block.results(b) };
        let with_batch_dims = |tile| if b.names.ty(tile).is_acc() { tile } else { b.reshape(tile, &tile_shape) };
        tiles.into_iter().map(with_batch_dims).map(Operand::from).collect()
    });
    place_results(b, &placement);
    b.stms.last_mut().into_iter().for_each(|tiled| tiled.aux = aux.clone());
    for (&whole, &result) in results.iter().zip(&plan.spine.after.results) {
        *b.names.ty_mut(whole) = b.names.type_of(result).nested_in(&plan.space.shape());
    }
    results
}

/// Cuts the depth so that the tiles take at most half of local memory, which leaves room for what the threads hold.
fn fit_local_memory(b: &mut Builder, plan: &Plan, divisions: &[Division], depth: Operand) -> Operand {
    let mut bytes_per_step = 0.into();
    for stream in plan.shared_streams() {
        let mut bytes = Operand::from(2 * b.names.ty(stream.element).prim().bytes() as i64);
        for (dim, division) in (plan.batch_rank()..).zip(divisions) {
            if stream.sources.meets(Sources::one(dim)) {
                let extent = b.binary(Mul, division.threads, division.registers as i64);
                bytes = b.binary(Mul, bytes, extent);
            }
        }
        bytes_per_step = b.binary(Add, bytes_per_step, bytes);
    }
    let available = b.bind("local_memory", Type::I64, Exp::Size(SizeOp::Max(SizeClass::SharedMemory)));
    let fitting = b.binary(SQuot, available, bytes_per_step);
    let depth = b.binary(SMin, depth, fitting);
    b.binary(SMax, depth, 1)
}

/// Where a block's results go, and the shape that this asks of them.
fn placement(plan: &Plan, divisions: impl Iterator<Item = Division>) -> (Placement, Vec<Operand>) {
    let dims = plan.space.shape().into_iter().zip(divisions);
    if plan.form.has_registers() {
        let tile_dim = |(size, by): (Operand, Division)| RegisterTileDim {
            size,
            block: by.threads,
            registers: (by.registers as i64).into(),
        };
        let dims: Vec<RegisterTileDim> = dims.map(tile_dim).collect();
        let shape = dims.iter().map(|dim| dim.block).chain(dims.iter().map(|dim| dim.registers)).collect();
        (Placement::RegisterTile(dims), shape)
    } else {
        let dims: Vec<TileDim> = dims.map(|(size, by)| TileDim { size, tile: by.threads }).collect();
        let shape = dims.iter().map(|dim| dim.tile).collect();
        (Placement::Tile(dims), shape)
    }
}
