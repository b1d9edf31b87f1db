//! The version with one work-group for each iteration of a map.
//!
//! The map's body is flattened as if the work-group were the host. That is kept only if everything turns out regular,
//! with sizes that the real host knows, since it must size the group and its memory before the launch.

use rustc_hash::FxHashSet;

use super::{
    super::{Flattener, Nest, arithmetic::Arithmetic, kernel::Kernel, survey::viewed_array},
    versions::Hints,
};
use crate::ir::*;

pub struct BlockKernel {
    kernel: Kernel,
    /// The shapes of the SegOps inside.
    spaces: Vec<Shape>,
    /// The arrays that the group makes.
    arrays: Vec<Type>,
}

impl Flattener<'_> {
    pub fn block_kernel(&mut self, nest: Nest, body: &Body) -> Option<BlockKernel> {
        if !body.results.iter().all(|&result| self.is_regular(result)) {
            return None;
        }
        let mut kernel = self.kernel(nest, |thread| thread.run_body(body));
        let level = std::mem::replace(&mut self.level, Level::InBlock(Virtualisation::Virtual));
        let hints = std::mem::replace(&mut self.versioning.hints, Hints::ONLY_FLAT);
        self.host_body(&mut kernel.body);
        (self.level, self.versioning.hints) = (level, hints);

        let (mut spaces, mut arrays) = (Vec::new(), Vec::new());
        let suits = self.measure(&kernel.body, &mut spaces, &mut arrays);
        let mut known: FxHashSet<Name> = kernel.body.free_names(self.b.names).into_iter().collect();
        known.retain(|&name| !kernel.point().contains(&name.into()));
        let mut sizes = spaces.iter().flatten().chain(arrays.iter().flat_map(Type::shape));
        let is_sized = sizes.all(|size| size.var().is_none_or(|name| known.contains(&name)));
        (suits && is_sized && !spaces.is_empty()).then_some(BlockKernel { kernel, spaces, arrays })
    }

    /// False if the body has a statement that a whole group cannot run in step.
    fn measure(&self, body: &Body, spaces: &mut Vec<Shape>, arrays: &mut Vec<Type>) -> bool {
        let names = &*self.b.names;
        body.stms.iter().all(|stm| {
            let is_in_place = matches!(stm.exp, Exp::Update { .. } | Exp::FlatUpdate { .. } | Exp::WithAcc(_));
            if !is_in_place && viewed_array(stm, names).is_none() {
                arrays.extend(stm.pattern.iter().map(|&name| names.ty(name).clone()).filter(Type::is_array));
            }
            match &stm.exp {
                Exp::SegOp(op) => {
                    spaces.push(op.space.shape());
                    true
                }
                Exp::UpdateAcc { .. } => false,
                Exp::Apply(apply) => {
                    self.survey.source(&apply.function).is_some() && !self.survey.is_parallel(stm, names)
                }
                Exp::WithAcc(with_acc) => self.measure(&with_acc.lambda.body, spaces, arrays),
                Exp::Loop(looping) => {
                    let types = looping.params.iter().map(|param| names.ty(param.name).clone());
                    arrays.extend(types.filter(Type::is_array));
                    self.measure(&looping.body, spaces, arrays)
                }
                exp => exp.bodies().into_iter().all(|body| self.measure(body, spaces, arrays)),
            }
        })
    }

    pub fn block_width(&mut self, block: &BlockKernel) -> Operand {
        let mut seen = FxHashSet::default();
        block.spaces.iter().filter(|&space| seen.insert(space)).fold(1.into(), |widest, space| {
            let width = self.b.product(space);
            self.b.binary(OpKind::SMax, widest, width)
        })
    }

    fn device_limit(&mut self, class: SizeClass) -> Operand {
        self.b.bind("limit", Type::I64, Exp::Size(SizeOp::Max(class))).into()
    }

    /// How many threads a group can use, and whether the device has that many and the memory too.
    pub fn block_demands(&mut self, block: &BlockKernel) -> (Operand, Operand) {
        let width = self.block_width(block);
        let mut shapes: Vec<(&[Operand], i64)> = Vec::new();
        for ty in &block.arrays {
            // As much again is left for what reductions and scans need.
            let bytes = 2 * ty.prim().bytes() as i64;
            match shapes.iter_mut().find(|(shape, _)| *shape == ty.shape()) {
                Some((_, sum)) => *sum += bytes,
                None => shapes.push((ty.shape(), bytes)),
            }
        }
        let bytes = shapes.into_iter().fold(0.into(), |sum, (shape, bytes)| {
            let size = self.b.product(&[shape, &[bytes.into()]].concat());
            self.b.add(sum, size)
        });
        let (threads, memory) = (self.device_limit(SizeClass::ThreadBlock), self.device_limit(SizeClass::SharedMemory));
        let (has_threads, has_memory) =
            (self.b.binary(OpKind::SLe, width, threads), self.b.binary(OpKind::SLe, bytes, memory));
        (width, self.b.binary(OpKind::LogAnd, has_threads, has_memory))
    }

    pub fn launch_block(&mut self, nest: Nest, block: BlockKernel) -> Vec<Name> {
        self.report.count("work-group version");
        let (width, threads) = (self.block_width(&block), self.device_limit(SizeClass::ThreadBlock));
        let grid = Grid { blocks: self.segment_count(nest), block_size: self.b.binary(OpKind::SMin, width, threads) };
        let level = std::mem::replace(&mut self.level, Level::Block(Virtualisation::None, Some(grid)));
        let results = self.launch(block.kernel, SegKind::Map);
        self.level = level;
        results
    }
}
