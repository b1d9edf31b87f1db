//! Runs a spine on a block of threads in lockstep, one tile of the redomap at a time.
//!
//! The code between two tiles is a *segment*: an in-block `segmap` on a GPU, a `map` on a CPU. What a thread holds
//! from one segment to the next is in an array with an element for each thread. With register tiling a thread does
//! several points, and has such an array for each. A point beyond the edge then repeats the last one inside, so that the
//! inner loop has no guards; a thread with no point inside does nothing.

use rustc_hash::FxHashMap;

use super::{
    plan::{Plan, STEP, Stream},
    point::*,
    spine::{Core, Fold, Spine},
};
use crate::{
    analysis::*,
    ir::{
        OpKind::{Add, Mul, Or, SDivUp, SLt, SMin, Sub},
        *,
    },
    passes::{Target, rewrite::*},
};

/// How a block covers one tiled dimension.
#[derive(Clone, Copy)]
pub struct Division {
    pub threads: Operand,
    /// Neighbouring points that each thread does.
    pub registers: usize,
}

struct Axis {
    dim: usize,
    /// The original kernel's.
    index: Name,
    threads: Operand,
    registers: usize,
    /// The block's first point, and how many lie inside the space.
    start: Operand,
    count: Operand,
}

pub struct Block<'a> {
    plan: &'a Plan,
    target: Target,
    axes: Vec<Axis>,
    /// The steps of the redomap in one tile.
    depth: Operand,
    /// For each of a thread's points, its offset along each axis.
    registers: Vec<Vec<i64>>,
    uniform: Point,
    /// For each name, an array for each of a thread's points.
    held: FxHashMap<Name, Vec<Name>>,
}

/// A tile of a stream in local memory.
struct Staged {
    element: Name,
    array: Name,
    axis: Option<usize>,
    steps_are_inner: bool,
}

/// The number of blocks along each dimension of the space.
pub fn grid(b: &mut Builder, plan: &Plan, divisions: &[Division]) -> Vec<Operand> {
    let mut shape = plan.space.shape().to_vec();
    for (size, division) in shape[plan.batch_rank()..].iter_mut().zip(divisions) {
        let extent = b.binary(Mul, division.threads, division.registers as i64);
        *size = b.binary(SDivUp, *size, extent);
    }
    shape
}

impl<'a> Block<'a> {
    /// Builds all but the outermost postlude, for the block at `position` in the [`grid`].
    pub fn run(
        b: &mut Builder,
        plan: &'a Plan,
        target: Target,
        divisions: &[Division],
        depth: Operand,
        position: &[Operand],
    ) -> Block<'a> {
        let (mut uniform, mut axes) = (Point::default(), Vec::new());
        for (dim, (&(index, size), &number)) in plan.space.dims.iter().zip(position).enumerate() {
            let Some(&Division { threads, registers }) = dim.checked_sub(plan.batch_rank()).map(|at| &divisions[at])
            else {
                uniform.set(index, number);
                continue;
            };
            let extent = b.binary(Mul, threads, registers as i64);
            let (start, count) = tile_range(b, number, extent, size);
            // A CPU need not start the threads that have nothing to do.
            let threads = if target == Target::Mc { count } else { threads };
            axes.push(Axis { dim, index, threads, registers, start, count });
        }
        let registers = offsets(divisions.iter().map(|division| division.registers));
        let mut block = Block { plan, target, axes, depth, registers, uniform, held: FxHashMap::default() };
        block.up_to_postlude(b, &plan.spine);
        block
    }

    /// The kernel's results, with a dimension for each axis's threads.
    pub fn results(&self, b: &mut Builder) -> Vec<Name> {
        self.segment(b, &self.plan.spine.after)
    }

    /// The kernel's results, with a dimension for each axis's threads and then one for its registers.
    pub fn register_results(&self, b: &mut Builder) -> Vec<Name> {
        let after = &self.plan.spine.after;
        let shape: Vec<Operand> = self.axes.iter().map(|axis| (axis.registers as i64).into()).collect();
        self.each_thread(b, |b, thread| {
            let guards: Vec<Operand> = (0..self.registers.len()).map(|at| self.is_inside(b, thread, at)).collect();
            let results = guarded_postludes(b, after, &guards, |b, register, accs| {
                let mut point = self.point(b, thread, register, after);
                accs.iter().for_each(|&(original, latest)| point.set(original, latest));
                point.finish(b, after)
            });
            let gather = |(at, &last): (usize, &Name)| match *b.names.ty(last) {
                Type::Scalar(prim) => {
                    let elements = Exp::ArrayLiteral(results.iter().map(|point| point[at].into()).collect());
                    let flat = b.bind("registers", Type::new(prim, [(results.len() as i64).into()]), elements);
                    b.reshape(flat, &shape).into()
                }
                _ => last.into(),
            };
            results[results.len() - 1].iter().enumerate().map(gather).collect()
        })
    }

    fn up_to_postlude(&mut self, b: &mut Builder, spine: &Spine) {
        let is_uniform = |stm: &Stm| stm.pattern.first().is_some_and(|&name| self.plan.is_uniform(name));
        let (uniform, private): (Vec<Stm>, Vec<Stm>) = spine.before.iter().cloned().partition(is_uniform);
        self.uniform.run(b, &uniform);
        let kept: Vec<Name> = spine.kept.iter().copied().filter(|&name| !self.plan.is_uniform(name)).collect();
        if !kept.is_empty() || private.iter().any(has_effects) {
            let arrays = self.segment(b, &Body::new(private, operands(&kept)));
            self.hold(&kept, &arrays);
        }
        let arrays = match &spine.core {
            Core::Fold(fold) => self.fold(b, fold),
            Core::Loop { params, initial, index, bound, body } => {
                let initial = self.segment(b, &Body::new(Vec::new(), initial.clone()));
                b.for_loop(self.uniform.get(*bound), operands(&initial), true, |b, iteration, carried| {
                    self.uniform.set(*index, iteration);
                    self.hold(&params.iter().map(|param| param.name).collect::<Vec<_>>(), carried);
                    self.up_to_postlude(b, body);
                    operands(&self.segment(b, &body.after))
                })
            }
        };
        self.hold(&spine.pattern, &arrays);
    }

    /// `arrays` has those of all the names for a thread's first point, then for its second.
    fn hold(&mut self, names: &[Name], arrays: &[Name]) {
        for (at, &name) in names.iter().enumerate() {
            self.held.insert(name, arrays.iter().copied().skip(at).step_by(names.len()).collect());
        }
    }

    fn segment(&self, b: &mut Builder, body: &Body) -> Vec<Name> {
        let registers = 0..self.registers.len();
        self.each_thread(b, |b, thread| {
            let active = |b: &mut Builder| {
                registers.clone().flat_map(|register| self.point(b, thread, register, body).finish(b, body)).collect()
            };
            let current = |acc| self.held.get(&acc).map_or(acc, |held| held[0]).into();
            self.if_active(b, thread, active, |b| {
                registers.clone().flat_map(|_| idle_results(b, body, current)).collect()
            })
        })
    }

    fn each_thread(&self, b: &mut Builder, build: impl FnOnce(&mut Builder, &[Operand]) -> Vec<Operand>) -> Vec<Name> {
        let shape: Vec<Operand> = self.axes.iter().map(|axis| axis.threads).collect();
        match self.target {
            Target::Mc => tabulate_nest(b, &shape, build),
            Target::Gpu => in_block(b, &shape, Virtualisation::Full(Vec::new()), Placement::Private, build),
        }
    }

    fn if_active(
        &self,
        b: &mut Builder,
        thread: &[Operand],
        active: impl FnOnce(&mut Builder) -> Vec<Operand>,
        idle: impl FnOnce(&mut Builder) -> Vec<Operand>,
    ) -> Vec<Operand> {
        if self.target == Target::Mc {
            return active(b);
        }
        let is_active = self.is_inside(b, thread, 0);
        operands(&b.if_else(is_active, |b| active(b), |b| idle(b)))
    }

    /// Where along the axis, from the block's start, a point of the thread lies.
    fn offset(&self, b: &mut Builder, thread: &[Operand], register: usize, axis: usize) -> Operand {
        let first = b.binary(Mul, thread[axis], self.axes[axis].registers as i64);
        b.binary(Add, first, self.registers[register][axis])
    }

    fn clamped_offset(&self, b: &mut Builder, thread: &[Operand], register: usize, axis: usize) -> Operand {
        let offset = self.offset(b, thread, register, axis);
        if self.registers[register][axis] == 0 {
            return offset;
        }
        let last = b.binary(Sub, self.axes[axis].count, 1);
        b.binary(SMin, offset, last)
    }

    fn is_inside(&self, b: &mut Builder, thread: &[Operand], register: usize) -> Operand {
        let mut tests = Vec::new();
        for (at, axis) in self.axes.iter().enumerate() {
            let offset = self.offset(b, thread, register, at);
            tests.push(b.binary(SLt, offset, axis.count));
        }
        b.all_of(tests)
    }

    /// A point that is ready to run `body`. It has its own copy of each array from outside that the body consumes.
    fn point(&self, b: &mut Builder, thread: &[Operand], register: usize, body: &Body) -> Point {
        let mut point = self.point_with(b, thread, register, &body.free_names(b.names));
        for name in consumed_from_outside(body, b.names) {
            point.get(name).var().into_iter().for_each(|array| point.set(name, b.copy(array)));
        }
        point
    }

    fn point_with(&self, b: &mut Builder, thread: &[Operand], register: usize, needed: &[Name]) -> Point {
        let mut point = self.uniform.clone();
        for (at, axis) in self.axes.iter().enumerate() {
            let offset = self.clamped_offset(b, thread, register, at);
            point.set(axis.index, b.binary(Add, axis.start, offset));
        }
        let load = |b: &mut Builder, name| Some(b.index(self.held.get(&name)?[register], thread));
        needed.iter().for_each(|&name| _ = point.fetch(b, name, &self.plan.definitions, &load));
        point
    }

    fn fold(&self, b: &mut Builder, fold: &Fold) -> Vec<Name> {
        let neutral = self.segment(b, &Body::new(Vec::new(), fold.neutral()));
        let width = self.uniform.get(fold.width);
        let tiles = b.binary(SDivUp, width, self.depth);
        b.for_loop(tiles, operands(&neutral), true, |b, tile, carried| {
            let steps = tile_range(b, tile.into(), self.depth, width);
            let streams = self.plan.shared_streams().filter(|_| self.target == Target::Gpu);
            let staged: Vec<Staged> = streams.map(|stream| self.stage(b, fold, stream, steps)).collect();
            operands(&self.each_thread(b, |b, thread| {
                let so_far: Vec<Operand> = carried.iter().map(|&array| b.index(array, thread).into()).collect();
                let active = |b: &mut Builder| self.steps(b, fold, thread, &staged, steps, &so_far);
                self.if_active(b, thread, active, |_| so_far.clone())
            }))
        })
    }

    /// One thread's work on one tile.
    fn steps(
        &self,
        b: &mut Builder,
        fold: &Fold,
        thread: &[Operand],
        staged: &[Staged],
        (first, count): (Operand, Operand),
        so_far: &[Operand],
    ) -> Vec<Operand> {
        let free = fold.free_names(b.names);
        let points: Vec<Point> = (0..self.registers.len()).map(|at| self.point_with(b, thread, at, &free)).collect();
        let each_operator =
            points.iter().flat_map(|point| fold.operators.iter().map(move |operator| (point, operator)));
        let operators: Vec<Operator> = each_operator.map(|(point, operator)| point.operator(b, operator)).collect();
        let values = |b: &mut Builder, step: Operand| {
            let mut values = Vec::new();
            for (register, mut point) in points.iter().cloned().enumerate() {
                point.set(fold.index, b.binary(Add, first, step));
                for tile in staged {
                    let offset = tile.axis.map(|axis| self.clamped_offset(b, thread, register, axis));
                    point.set(tile.element, b.index(tile.array, &tile.arrange(step, offset)));
                }
                values.extend(point.finish(b, &fold.body));
            }
            values
        };
        match self.target {
            // A redomap, unlike a loop, can be vectorised.
            Target::Mc => {
                let partial = reduce_range(b, count, operators.clone(), values);
                combine(b, &operators, so_far, &operands(&partial))
            }
            Target::Gpu => {
                let run = |b: &mut Builder, count: Operand| {
                    operands(&b.for_loop(count, so_far.to_vec(), false, |b, step, so_far| {
                        let values = values(b, step.into());
                        combine(b, &operators, &operands(so_far), &values)
                    }))
                };
                // A whole tile has a constant number of steps, which the device's compiler can unroll.
                let is_partial = b.binary(SLt, count, self.depth);
                operands(&b.if_else(is_partial, |b| run(b, count), |b| run(b, self.depth)))
            }
        }
    }

    /// Loads a tile, with neighbouring threads going the way that the array lies in memory.
    fn stage(&self, b: &mut Builder, fold: &Fold, stream: &Stream, (first, count): (Operand, Operand)) -> Staged {
        let axis = self.axes.iter().position(|axis| stream.sources.meets(Sources::one(axis.dim)));
        let steps_are_inner = runs_along(&stream.in_memory, STEP);
        let mut tile = Staged { element: stream.element, array: stream.element, axis, steps_are_inner };
        // An odd row length spreads a column over the banks of local memory.
        let is_read_by_column = steps_are_inner && axis == Some(self.axes.len() - 1);
        let depth = if is_read_by_column { b.binary(Or, self.depth, 1) } else { self.depth };
        let axis = axis.map(|axis| &self.axes[axis]);
        let shape = tile.arrange(depth, axis.map(|axis| b.binary(Mul, axis.threads, axis.registers as i64)));
        tile.array = in_block(b, &shape, Virtualisation::Virtual, Placement::Manifest, |b, at| {
            let (step, offset) = if steps_are_inner { (at[at.len() - 1], at[0]) } else { (at[0], at[at.len() - 1]) };
            let mut point = self.uniform.clone();
            point.set(fold.index, b.binary(Add, first, step));
            let mut tests = vec![b.binary(SLt, step, count)];
            if let Some(axis) = axis {
                point.set(axis.index, b.binary(Add, axis.start, offset));
                tests.push(b.binary(SLt, offset, axis.count));
            }
            let (is_inside, zero) = (b.all_of(tests), Scalar::zero(b.names.ty(stream.element).prim()));
            let load = |b: &mut Builder| vec![point.recompute(b, stream.element, &self.plan.definitions)];
            operands(&b.if_else(is_inside, load, |_| vec![zero.into()]))
        })[0];
        tile
    }
}

impl Staged {
    /// Puts something for the steps and something for the axis in the order of the tile's dimensions.
    fn arrange(&self, steps: Operand, axis: Option<Operand>) -> Vec<Operand> {
        let in_order = if self.steps_are_inner { [axis, Some(steps)] } else { [Some(steps), axis] };
        in_order.into_iter().flatten().collect()
    }
}

fn in_block(
    b: &mut Builder,
    shape: &[Operand],
    virtualisation: Virtualisation,
    placement: Placement,
    build: impl FnOnce(&mut Builder, &[Operand]) -> Vec<Operand>,
) -> Vec<Name> {
    let results = b.segmap(Level::InBlock(virtualisation), shape, |b, indices| build(b, indices));
    place_results(b, &placement);
    results
}

/// Sets the placement of the results of the SegOp that was just built.
pub fn place_results(b: &mut Builder, placement: &Placement) {
    if let Some(Stm { exp: Exp::SegOp(op), pattern, .. }) = b.stms.last_mut() {
        for (slot, &name) in op.placements.iter_mut().zip(pattern.iter()) {
            // As in Futhark's own text, `tile` is the one placement that an accumulator may have.
            if !b.names.ty(name).is_acc() || matches!(placement, Placement::Tile(_)) {
                slot.clone_from(placement);
            }
        }
    }
}
