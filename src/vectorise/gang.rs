//! The values of a gang, and its pure operations.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Vectoriser, checks::Test, cost::is_supported, plan::Plan, uniformity::Shape};
use crate::loops::*;

/// The registers that hold one value for every lane, lowest lanes first. A 64-bit value takes twice as many.
pub type Parts = SmallVec<[Val; 4]>;

#[derive(Clone)]
pub enum Lanes {
    Uniform(Val),
    Affine {
        first: Val,
        stride: Val,
    },
    Varying(Parts),
    /// A conjunction that is computed where it is used, since a check can usually do with its first and last lanes.
    AllOf(Vec<Test>),
}

/// Which lanes are running.
#[derive(Clone)]
pub enum Active {
    All,
    /// So many of the first, which the mask says too. The others belong to no iteration.
    First(Val, Parts),
    Masked(Parts),
}

impl Active {
    pub fn mask(&self) -> Option<&Parts> {
        match self {
            Active::All => None,
            Active::First(_, mask) | Active::Masked(mask) => Some(mask),
        }
    }
}

pub struct Gang<'v, 'm> {
    /// Holds the uniform values, and rewrites what is scalar.
    pub outer: &'v mut Vectoriser<'m>,
    pub plan: &'v Plan,
    /// How many registers a 32-bit value takes.
    pub vectors: usize,
    pub active: Active,
    /// For loads and stores that go to a tile instead, the first of their consecutive places there.
    pub redirected: FxHashMap<*const Inst, Place>,
    spread: FxHashMap<Var, Lanes>,
}

impl Build for Gang<'_, '_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.outer.new.b
    }
}

impl<'v, 'm> Gang<'v, 'm> {
    pub fn new(outer: &'v mut Vectoriser<'m>, plan: &'v Plan, vectors: usize) -> Self {
        let (redirected, spread) = Default::default();
        Gang { outer, plan, vectors, active: Active::All, redirected, spread }
    }

    pub fn lane_count(&self) -> i64 {
        (self.vectors * self.outer.planner.lanes()) as i64
    }

    /// In one register of a type.
    pub fn lanes_per_part(&self, ty: Ty) -> i64 {
        (self.outer.planner.lanes() >> usize::from(ty.is_wide())) as i64
    }

    pub fn part_count(&self, ty: Ty) -> usize {
        self.vectors << usize::from(ty.is_wide())
    }

    pub fn is_scalar(&self, value: impl Into<Val>) -> bool {
        self.plan.uniformity.is_scalar(value)
    }

    pub fn get(&self, value: Val) -> Lanes {
        let spread = value.var().filter(|&var| !self.is_scalar(var)).and_then(|var| self.spread.get(&var));
        spread.cloned().unwrap_or_else(|| Lanes::Uniform(self.outer.new.get(value)))
    }

    pub fn set(&mut self, var: Var, lanes: Lanes) {
        match lanes {
            Lanes::Uniform(value) if self.is_scalar(var) => self.outer.new.set(var, value),
            _ => _ = self.spread.insert(var, lanes),
        }
    }

    /// The type of the registers in which a variable of this type passes through branches and loops.
    pub fn carrier(&self, ty: Ty) -> Ty {
        if ty == Ty::Bool && self.plan.wide_masks { Ty::M64 } else { ty.vector() }
    }

    /// As registers of the vector or mask type `ty`.
    pub fn parts(&mut self, lanes: &Lanes, ty: Ty) -> Parts {
        let (count, width) = (self.part_count(ty), self.lanes_per_part(ty));
        let b = self.builder();
        match *lanes {
            Lanes::Uniform(value) => smallvec::smallvec![b.convert(Op::Splat, value, ty); count],
            Lanes::Affine { first, stride } => {
                let [first, stride] = [first, stride].map(|scalar| b.convert(Op::Splat, scalar, ty));
                let part = |number| {
                    let numbers = b.typed(Op::LaneNumbers, ty, &[]);
                    let numbers = b.with_int(Op::Add, numbers, number as i64 * width);
                    let distances = b.mul(numbers, stride);
                    b.add(first, distances)
                };
                (0..count).map(part).collect()
            }
            Lanes::Varying(ref parts) => self.converted(Op::Resize, parts, ty),
            Lanes::AllOf(ref tests) => {
                let all = self.parts(&Lanes::Uniform(true.into()), ty);
                tests.iter().fold(all, |all, &test| {
                    let mask = self.mask_of_test(test, ty);
                    self.lanewise(Op::And, &[&all, &mask])
                })
            }
        }
    }

    pub fn parts_of(&mut self, value: Val) -> Parts {
        self.parts(&self.get(value), self.carrier(value.ty()))
    }

    pub fn converted(&mut self, op: Op, parts: &[Val], to: Ty) -> Parts {
        let b = self.builder();
        match (parts[0].ty().is_wide(), to.is_wide()) {
            (true, false) => parts.chunks(2).map(|pair| b.typed(op, to, pair)).collect(),
            (false, true) => {
                let halves: Parts = parts.iter().flat_map(|&part| [part, b.unary(Op::UpperHalf, part)]).collect();
                halves.into_iter().map(|half| b.convert(op, half, to)).collect()
            }
            _ => parts.iter().map(|&part| b.convert(op, part, to)).collect(),
        }
    }

    /// `op` on the first parts of all operands, on the second parts, and so on.
    pub fn lanewise(&mut self, op: Op, operands: &[&Parts]) -> Parts {
        let part = |number| self.builder().op(op, &operands.iter().map(|parts| parts[number]).collect::<Args>());
        (0..operands[0].len()).map(part).collect()
    }

    /// A mask as one for values of the vector type `ty`.
    pub fn mask_for(&mut self, mask: &Parts, ty: Ty) -> Parts {
        self.converted(Op::Resize, mask, ty.truth())
    }

    pub fn blend(&mut self, mask: &Parts, then: &Parts, otherwise: &Parts) -> Parts {
        let mask = self.mask_for(mask, then[0].ty());
        self.lanewise(Op::Select, &[&mask, then, otherwise])
    }

    /// Truth values as 0 and 1, which can be stored and shuffled. Other values are unchanged.
    pub fn as_numbers(&mut self, parts: &Parts) -> Parts {
        if !parts[0].ty().is_mask() {
            return parts.clone();
        }
        let [one, zero] = [1, 0].map(|number| self.parts(&Lanes::Uniform(Val::int(Ty::I32, number)), Ty::VI32));
        self.blend(parts, &one, &zero)
    }

    /// The inverse, for a variable of the scalar type `ty`.
    pub fn numbers_as(&mut self, ty: Ty, parts: &Parts) -> Lanes {
        // Few CPUs can compare lanes for inequality in one instruction.
        let value = |&part: &Val| if ty == Ty::Bool { self.builder().with_int(Op::Eq, part, 1) } else { part };
        Lanes::Varying(parts.iter().map(value).collect())
    }

    pub fn contents(&mut self, block: &Block) {
        crate::stack::with_stack(|| block.insts.iter().for_each(|inst| self.inst(inst)));
    }

    pub fn inst(&mut self, inst: &Inst) {
        match inst {
            Inst::Op { dst, .. } | Inst::Load { dst, .. } if self.is_scalar(*dst) => self.outer.inst(inst),
            Inst::Op { dst, op, args } => match self.operation(*dst, *op, args) {
                Some(lanes) => self.set(*dst, lanes),
                None => self.lane_by_lane(inst),
            },
            Inst::Load { dst, from, stable, .. } => self.load(inst, *dst, *from, *stable),
            Inst::Store { to, value, .. } => self.store(inst, *to, *value),
            Inst::If { condition, then, otherwise, results } => self.branch(*condition, [then, otherwise], results),
            Inst::Loop(looping) => self.looping(looping),
            Inst::Combine(combine) => {
                let args = combine.running.iter().chain(&combine.values).map(|&value| self.get(value)).collect();
                let results = self.apply(combine, args);
                combine.results.iter().zip(results).for_each(|(&result, lanes)| self.set(result, lanes));
            }
            Inst::Check { condition, .. } => self.check(inst, *condition),
            Inst::Alloc { memory, bytes } => self.allocate(*memory, *bytes),
            Inst::Retain(_) | Inst::Release(_) => self.outer.keep(inst),
            Inst::Serial(body) if self.plan.uniformity.lanes_never_meet(body) => self.contents(body),
            _ => self.lane_by_lane(inst),
        }
    }

    pub fn apply(&mut self, combine: &Combine, args: Vec<Lanes>) -> Vec<Lanes> {
        combine.params.iter().zip(args).for_each(|(&param, lanes)| self.set(param, lanes));
        self.contents(&combine.operator);
        combine.operator.yields.iter().map(|&value| self.get(value)).collect()
    }

    /// `None` if the machine has no vector form of it.
    fn operation(&mut self, dst: Var, op: Op, args: &[Val]) -> Option<Lanes> {
        let operands: SmallVec<[Lanes; 3]> = args.iter().map(|&arg| self.get(arg)).collect();
        if let Shape::Affine(_) = self.plan.uniformity.shape(dst) {
            return self.affine(op, dst.ty, &operands);
        }
        if let Some(tests) = Test::of(op, &operands) {
            return Some(Lanes::AllOf(tests));
        }
        if let (Op::ULt, [Lanes::Varying(indices), Lanes::Uniform(limit)]) = (op, &operands[..])
            && let Some(mask) = self.narrow_indices_below(indices, *limit)
        {
            return Some(Lanes::Varying(mask));
        }
        if !is_supported(self.outer.planner.machine, op, dst.ty, args[0].ty()) {
            return None;
        }
        // Masks take the width of the values that they choose between, or else the narrowest among themselves.
        let widths = operands
            .iter()
            .filter_map(|lanes| if let Lanes::Varying(parts) = lanes { Some(parts[0].ty()) } else { None });
        let mask = if dst.ty == Ty::Bool { widths.min().unwrap_or(Ty::M32) } else { dst.ty.vector().truth() };
        let ty_of = |arg: &Val| if arg.ty() == Ty::Bool { mask } else { arg.ty().vector() };
        let parts: SmallVec<[Parts; 3]> =
            args.iter().zip(&operands).map(|(arg, lanes)| self.parts(lanes, ty_of(arg))).collect();
        Some(Lanes::Varying(match op {
            Op::Likely => parts[0].clone(),
            _ if op.converts() => self.converted(op, &parts[0], dst.ty.vector()),
            Op::ULt => self.unsigned_below(&parts[0], &parts[1]),
            _ => self.lanewise(op, &parts.iter().collect::<SmallVec<[&Parts; 3]>>()),
        }))
    }

    /// One of the operations that `Uniformity` finds to give evenly spaced values.
    pub fn affine(&mut self, op: Op, ty: Ty, operands: &[Lanes]) -> Option<Lanes> {
        let (mut firsts, mut strides) = (Args::new(), Args::new());
        for operand in operands {
            let (first, stride) = match *operand {
                Lanes::Affine { first, stride } => (first, stride),
                Lanes::Uniform(factor) if op == Op::Mul => (factor, factor),
                Lanes::Uniform(term) => (term, Val::int(ty, 0)),
                Lanes::Varying(_) | Lanes::AllOf(_) => return None,
            };
            firsts.push(first);
            strides.push(stride);
        }
        Some(Lanes::Affine {
            first: self.builder().typed(op, ty, &firsts),
            stride: self.builder().typed(op, ty, &strides),
        })
    }
}
