//! What instruction selection needs to know of a routine's variables and blocks.

use crate::{
    jit::routine::{Exit, Routine, Step},
    loops::{Op, Val, Var},
};

#[derive(Clone, Copy, Default)]
pub struct Variable<'a> {
    /// `None` for a parameter.
    pub step: Option<&'a Step>,
    pub block: usize,
    /// Two steps have the same epoch if they are in one block and nothing between them writes memory.
    pub epoch: u32,
    pub uses: u32,
    /// How many of the uses are as an operand of `Min` or `Max`.
    pub extremum_uses: u32,
    /// And how many as the count of a shift.
    pub count_uses: u32,
}

pub struct Facts<'a> {
    pub variables: Vec<Variable<'a>>,
    pub reachable: Vec<bool>,
    /// For each block, the epoch of its exit.
    pub last_epoch: Vec<u32>,
    /// For each block, the header of the innermost loop that holds it, or else the entry.
    pub loop_header: Vec<usize>,
}

pub fn ends_epoch(step: &Step) -> bool {
    matches!(step, Step::Store { .. } | Step::CompareAndSwap { .. } | Step::Call { .. } | Step::LoadFlag { .. })
}

impl<'a> Facts<'a> {
    pub fn new(routine: &'a Routine) -> Facts<'a> {
        let mut facts = Facts {
            variables: vec![Variable::default(); routine.var_count],
            reachable: reachable(routine.blocks.len(), |block| routine.blocks[block].exit.successors()),
            last_epoch: Vec::new(),
            loop_header: loop_headers(routine),
        };
        let mut epoch = 0;
        for (number, block) in routine.blocks.iter().enumerate() {
            epoch += 1;
            for param in &block.params {
                facts.variables[param.index()].block = number;
            }
            for step in &block.steps {
                step.for_each_operand(&mut |value| {
                    facts.count_use(value, matches!(step, Step::Op { op: Op::Min | Op::Max, .. }))
                });
                if let Step::Op { op: Op::Shl | Op::LShr | Op::AShr, args, .. } = step
                    && let Some(count) = args[1].var()
                {
                    facts.variables[count.index()].count_uses += 1;
                }
                if let Some(dst) = step.dst() {
                    let variable = &mut facts.variables[dst.index()];
                    (variable.step, variable.block, variable.epoch) = (Some(step), number, epoch);
                }
                epoch += u32::from(ends_epoch(step));
            }
            block.exit.for_each_operand(&mut |value| facts.count_use(value, false));
            facts.last_epoch.push(epoch);
        }
        facts
    }

    fn count_use(&mut self, value: Val, in_extremum: bool) {
        if let Some(var) = value.var() {
            self.variables[var.index()].uses += 1;
            self.variables[var.index()].extremum_uses += u32::from(in_extremum);
        }
    }

    pub fn is_used(&self, var: Var) -> bool {
        self.variables[var.index()].uses > 0
    }

    /// `None` for a constant, and for a variable that selection made or gave another type.
    pub fn of(&self, value: Val) -> Option<&Variable<'a>> {
        let var = value.var()?;
        self.variables.get(var.index()).filter(|variable| variable.step.is_none_or(|step| step.dst() == Some(var)))
    }

    pub fn definition(&self, value: Val) -> Option<(Op, &'a [Val])> {
        match self.of(value)?.step? {
            Step::Op { op, args, .. } => Some((*op, args)),
            _ => None,
        }
    }

    /// Whether a parameter is a running minimum or maximum and nothing else. Then nobody can tell if a signalling NaN is
    /// made quiet on the way in, which saves doing so in every iteration.
    pub fn is_quieted_on_entry(&self, param: Var) -> bool {
        param.ty.is_float()
            && self.of(param.into()).is_some_and(|it| it.step.is_none() && it.uses > 0 && it.uses == it.extremum_uses)
    }

    /// Whether a vector is only ever a shift's count. Then it is taken modulo the width once, and not by each shift.
    pub fn is_reduced_when_made(&self, value: Val) -> bool {
        value.ty().is_vector()
            && self.of(value).is_some_and(|it| it.step.is_some() && it.uses > 0 && it.uses == it.count_uses)
    }

    /// Whether a float is known not to be a signalling NaN, looking through at most `depth` operations.
    pub fn is_quiet(&self, value: Val, depth: u32) -> bool {
        use Op::*;
        match (value, self.definition(value)) {
            (Val::Const(..), _) => value.as_float().is_some_and(|constant| !constant.is_nan()),
            (Val::Var(var), None) => self.is_quieted_on_entry(var),
            (_, Some((Add | Sub | Mul | Div | Sqrt | Rsqrt | Fma | MulAdd | Min | Max | IntToFloat | Resize, _))) => {
                true
            }
            (
                _,
                Some((
                    Neg | Abs | Select | Splat | FirstLane | SplatLast | UpperHalf | Halve(_) | Even | Odd | Slide(_),
                    args,
                )),
            ) => depth > 0 && args.iter().all(|&arg| !arg.ty().is_float() || self.is_quiet(arg, depth - 1)),
            _ => false,
        }
    }
}

/// Which of `count` blocks the first one leads to.
pub fn reachable<I: IntoIterator<Item = usize>>(count: usize, successors: impl Fn(usize) -> I) -> Vec<bool> {
    let mut reached = vec![false; count];
    let mut pending = vec![0];
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut reached[block], true) {
            pending.extend(successors(block));
        }
    }
    reached
}

/// A loop is the blocks from the target of a backward jump to that jump.
fn loop_headers(routine: &Routine) -> Vec<usize> {
    let mut headers = vec![0; routine.blocks.len()];
    for (latch, block) in routine.blocks.iter().enumerate() {
        if let Exit::Jump { to, .. } = block.exit
            && to <= latch
            && !block.cold
        {
            headers[to..=latch].iter_mut().for_each(|header| *header = to.max(*header));
        }
    }
    headers
}
