//! How each value of a loop's body differs between the lanes of a gang, and whether the body can run as one at all.

use rustc_hash::FxHashMap;

use crate::loops::{analysis::Pointers, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The same in all lanes.
    Uniform,
    /// An integer that grows evenly from lane to lane: by this constant, or by a uniform value.
    Affine(Option<i64>),
    Varying,
    /// A pointer to one block in which each lane has an array of its own, interleaved with the others.
    Private,
}

#[derive(Default)]
pub struct Uniformity {
    /// What is missing comes from outside the loop, and is uniform.
    shapes: FxHashMap<Var, Shape>,
    /// See `Interior::widened`.
    widened: Vec<Var>,
    /// Of the blocks that a private pointer may point to, if those all have one constant size.
    private_bytes: FxHashMap<Var, i64>,
    changed: bool,
}

/// Why a loop cannot be vectorised.
pub type Obstacle = &'static str;

const MIXED_POINTERS: Obstacle = "its iterations choose between arrays";

/// Lanes with up to this stride cannot wrap around to the same element.
const MAX_STRIDE: i64 = 1 << 40;

fn is_straight(block: &Block) -> bool {
    block.insts.iter().all(|inst| matches!(inst, Inst::Op { .. } | Inst::Load { .. } | Inst::Store { .. }))
}

impl Uniformity {
    /// For lanes that hold consecutive iterations.
    pub fn of(looping: &Loop, index: Var, pointers: &Pointers, widened: &[Var]) -> Result<Uniformity, Obstacle> {
        let shapes = FxHashMap::from_iter([(index, Shape::Affine(Some(1)))]);
        Uniformity { shapes, widened: widened.to_vec(), ..Uniformity::default() }.spread_over(looping, pointers)
    }

    /// For lanes that hold any iterations.
    pub fn unordered(looping: &Loop, index: Var, pointers: &Pointers) -> Result<Uniformity, Obstacle> {
        let shapes = FxHashMap::from_iter([(index, Shape::Varying)]);
        Uniformity { shapes, ..Uniformity::default() }.spread_over(looping, pointers)
    }

    fn spread_over(mut self, looping: &Loop, pointers: &Pointers) -> Result<Uniformity, Obstacle> {
        if looping.body.any(&mut |inst| matches!(inst, Inst::Launch { .. })) {
            return Err("it starts parallel work of its own");
        }
        looping.params.iter().for_each(|&param| self.set(param, Shape::Varying));
        self.block(&looping.body)?;
        let mut sizes = FxHashMap::default();
        looping.body.for_each_inst(&mut |inst| {
            if let Inst::Alloc { memory, bytes } = *inst {
                let size = sizes.entry(pointers.class(memory)).or_insert(bytes.as_int());
                *size = size.filter(|&size| bytes == size.into());
            }
        });
        let size_of = |pointer| Some((pointer, (*sizes.get(&pointers.class(pointer))?)?));
        self.private_bytes = self.private_pointers().filter_map(size_of).collect();
        Ok(self)
    }

    pub fn shape(&self, value: impl Into<Val>) -> Shape {
        value.into().var().and_then(|var| self.shapes.get(&var).copied()).unwrap_or(Shape::Uniform)
    }

    /// Whether it is one scalar for the whole gang.
    pub fn is_scalar(&self, value: impl Into<Val>) -> bool {
        matches!(self.shape(value), Shape::Uniform | Shape::Private)
    }

    /// Whether lanes leave the loop at different times.
    pub fn diverges(&self, looping: &Loop) -> bool {
        match looping.form {
            Form::For { range, .. } => !self.is_scalar(range.start) || !self.is_scalar(range.end),
            Form::While => !self.is_scalar(looping.params[0]),
        }
    }

    /// Whether each lane has the elements that a `Serial` block writes to itself, so that all can run it at once.
    pub fn lanes_never_meet(&self, body: &Block) -> bool {
        let shared_place = |inst: &Inst| match *inst {
            Inst::Store { to: place, .. } | Inst::Load { from: place, stable: false, .. } => {
                (self.shape(place.memory) != Shape::Private).then_some(place.index)
            }
            _ => None,
        };
        let mut indices = body.insts.iter().filter_map(shared_place);
        let is_spread = |index| matches!(self.shape(index), Shape::Affine(Some(1..=MAX_STRIDE)));
        is_straight(body) && indices.next().is_none_or(|first| is_spread(first) && indices.all(|index| index == first))
    }

    pub fn is_widened(&self, var: Var) -> bool {
        self.widened.contains(&var)
    }

    /// The elements of each lane's own array that a place is in, if that is a constant.
    pub fn private_length(&self, place: Place) -> Option<i64> {
        self.private_bytes.get(&place.memory.var()?).map(|bytes| bytes / place.element.bytes())
    }

    pub fn private_pointers(&self) -> impl Iterator<Item = Var> {
        self.shapes.iter().filter(|&(_, &shape)| shape == Shape::Private).map(|(&var, _)| var)
    }

    fn set(&mut self, var: Var, shape: Shape) {
        self.changed |= self.shapes.insert(var, shape) != Some(shape);
    }

    /// `var` gets one of `sources`, chosen in the same way for all lanes unless `diverges`.
    fn merge(&mut self, var: Var, sources: &[Val], diverges: bool) -> Result<(), Obstacle> {
        let shapes = || sources.iter().filter(|&&source| source != Val::NULL).map(|&source| self.shape(source));
        let shape = match var.ty.is_pointer() {
            true if diverges => return Err(MIXED_POINTERS),
            true if shapes().all(|shape| shape == Shape::Uniform) => Shape::Uniform,
            true if shapes().all(|shape| shape == Shape::Private) => Shape::Private,
            true => return Err(MIXED_POINTERS),
            false if !diverges && shapes().all(|shape| shape == Shape::Uniform) => Shape::Uniform,
            false => Shape::Varying,
        };
        self.set(var, shape);
        Ok(())
    }

    fn block(&mut self, block: &Block) -> Result<(), Obstacle> {
        block.insts.iter().try_for_each(|inst| self.inst(inst))
    }

    fn inst(&mut self, inst: &Inst) -> Result<(), Obstacle> {
        match inst {
            Inst::Op { dst, op: Op::Select, args } => self.merge(*dst, &args[1..], !self.is_scalar(args[0]))?,
            Inst::Op { dst, args, .. } if self.widened.contains(dst) => self.set(*dst, self.shape(args[0])),
            Inst::Op { dst, op, args } => self.set(*dst, self.operation(*op, dst.ty, args)),
            Inst::Load { dst, from, .. } => {
                let is_uniform = self.shape(from.memory) == Shape::Uniform && self.is_scalar(from.index);
                self.set(*dst, if is_uniform { Shape::Uniform } else { Shape::Varying });
            }
            Inst::If { condition, then, otherwise, results } => {
                self.block(then)?;
                self.block(otherwise)?;
                for (position, &result) in results.iter().enumerate() {
                    self.merge(
                        result,
                        &[then.yields[position], otherwise.yields[position]],
                        !self.is_scalar(*condition),
                    )?;
                }
            }
            Inst::Loop(looping) => self.looping(looping)?,
            Inst::Combine(combine) => {
                combine.params.iter().chain(&combine.results).for_each(|&var| self.set(var, Shape::Varying));
                self.block(&combine.operator)?;
            }
            Inst::Alloc { memory, bytes } if self.is_scalar(*bytes) => self.set(*memory, Shape::Private),
            Inst::Alloc { .. } => return Err("its iterations make arrays of different sizes"),
            Inst::Store { .. } | Inst::Check { .. } | Inst::Retain(_) | Inst::Release(_) => {}
            Inst::Filter { .. } => return Err("it filters blocks in registers"),
            Inst::Transpose { .. } => return Err("it transposes blocks in registers"),
            Inst::Serial(body) if is_straight(body) => {
                self.block(body)?;
                if !self.lanes_never_meet(body) {
                    self.lane_by_lane(inst)?;
                }
            }
            _ => self.lane_by_lane(inst)?,
        }
        Ok(())
    }

    fn operation(&self, op: Op, ty: Ty, args: &[Val]) -> Shape {
        let stride = |arg: Val| match self.shape(arg) {
            Shape::Affine(stride) => stride,
            _ => Some(0),
        };
        let affine = |stride: Option<i64>| Shape::Affine(stride.and_then(|stride| Val::int(ty, stride).as_int()));
        match (op, args) {
            _ if args.iter().all(|&arg| self.is_scalar(arg)) => Shape::Uniform,
            _ if args.iter().any(|&arg| self.shape(arg) == Shape::Varying) => Shape::Varying,
            (Op::Add, &[x, y]) => affine(stride(x).zip(stride(y)).map(|(x, y)| x.wrapping_add(y))),
            (Op::Sub, &[x, y]) => affine(stride(x).zip(stride(y)).map(|(x, y)| x.wrapping_sub(y))),
            (Op::Mul, &[x, factor] | &[factor, x]) if self.is_scalar(factor) => {
                affine(stride(x).zip(factor.as_int()).map(|(x, y)| x.wrapping_mul(y)))
            }
            (Op::Resize, &[x]) if ty == Ty::I32 => affine(stride(x)),
            _ => Shape::Varying,
        }
    }

    fn looping(&mut self, looping: &Loop) -> Result<(), Obstacle> {
        if let Form::For { index, range, .. } = looping.form {
            self.set(index, self.shape(range.start));
        }
        let changed_before = self.changed;
        let mut has_changed = false;
        loop {
            self.changed = false;
            for (position, &param) in looping.params.iter().enumerate() {
                // A value that has no shape yet, on the first round, has no say.
                let next = Some(looping.body.yields[position])
                    .filter(|next| next.var().is_some_and(|var| self.shapes.contains_key(&var)));
                let sources: Args = [looping.initial[position]].into_iter().chain(next).collect();
                self.merge(param, &sources, self.diverges(looping))?;
            }
            self.block(&looping.body)?;
            if !self.changed {
                break;
            }
            has_changed = true;
        }
        self.changed = changed_before || has_changed;
        for (position, &result) in looping.results.iter().enumerate() {
            self.merge(result, &[looping.params[position].into(), looping.body.yields[position]], false)?;
        }
        Ok(())
    }

    /// A lane that runs alone can find its own elements in an interleaved block, but cannot pass the block on.
    fn lane_by_lane(&mut self, inst: &Inst) -> Result<(), Obstacle> {
        let is_private = |value: Val| self.shape(value) == Shape::Private;
        let mut uses = 0;
        inst.for_each_use(&mut |var| uses += usize::from(is_private(var.into())));
        inst.any(&mut |inner| {
            if let Inst::Load { from: place, .. } | Inst::Store { to: place, .. } = inner {
                uses -= usize::from(is_private(place.memory));
            }
            false
        });
        if uses > 0 || inst.results().iter().any(|result| result.ty.is_pointer()) {
            return Err("it passes arrays of its own to or from code that runs lane by lane");
        }
        inst.results().into_iter().for_each(|result| self.set(result, Shape::Varying));
        Ok(())
    }
}
