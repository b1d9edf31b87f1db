//! Loop distribution: the part of a sequential loop that no earlier iteration affects becomes a parallel loop of its own.
//!
//! The two take turns on blocks of iterations, and the values that pass between them wait in small buffers. So the
//! random numbers of a Markov chain, or the distances of a search for the nearest, are computed in vectors although the
//! loop is not. The vectoriser prices the function both ways, since a loop further out may have the lanes already.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::loops::{analysis::Estimates, *};

const BLOCK: i64 = 64;
/// A value that takes less than this to compute is not worth its store and load.
const WORTH_BUFFERING: f64 = 10.0;

pub fn distribute(function: Function, context: &mut Context<'_>) -> Function {
    let mut splits = FxHashMap::default();
    find(&function.body, &context.estimates(&function), context, &mut splits);
    if splits.is_empty() {
        return function;
    }
    let distributed = Distribute { new: Rebuilt::of(&function), splits }.function(&function);
    let speedup = context.cost(&function) / context.cost(&distributed);
    if context.policy.restructures(speedup) { distributed } else { function }
}

/// A loop's body, taken apart. Instructions are known by their positions in it.
struct Split {
    /// Those that depend only on the index and on values from outside.
    independent: FxHashSet<usize>,
    /// What the others get from them through buffers.
    buffered: Vec<Var>,
}

/// Of the loops that can be split, takes the innermost. True if there is one.
fn find(block: &Block, estimates: &Estimates, context: &Context<'_>, splits: &mut FxHashMap<Var, Split>) -> bool {
    block.insts.iter().fold(false, |found, inst| {
        let mut has_inner = false;
        inst.for_each_block(|inner| has_inner |= crate::stack::with_stack(|| find(inner, estimates, context, splits)));
        if let (Inst::Loop(looping), false) = (inst, has_inner)
            && let Form::For { index, range: Range { step: 1, .. }, order: Order::Sequential } = looping.form
            && context.policy.is_long(estimates.trips(looping), BLOCK as f64)
            && let Some(split) = split(looping, context)
        {
            splits.insert(index, split);
            return true;
        }
        found || has_inner
    })
}

fn split(looping: &Loop, context: &Context<'_>) -> Option<Split> {
    let (mut dependent, mut costs) = (FxHashSet::from_iter(looping.params.clone()), FxHashMap::<Var, f64>::default());
    let (mut independent, mut wanted) = (FxHashSet::default(), Vec::new());
    // A load may rely on any check before it. One that is independent can guard it, and is still made in its turn.
    let mut may_load = true;
    for (position, inst) in looping.body.insts.iter().enumerate() {
        let operands = inst.free_vars();
        let is_free = !operands.iter().any(|operand| dependent.contains(operand));
        match own_cost(inst, may_load, context).filter(|_| is_free) {
            Some(own) => {
                let cost = own + operands.iter().filter_map(|operand| costs.get(operand)).sum::<f64>();
                costs.extend(inst.results().into_iter().map(|result| (result, cost.min(WORTH_BUFFERING))));
                independent.insert(position);
            }
            None => {
                match *inst {
                    Inst::Check { .. } if is_free => _ = independent.insert(position),
                    _ => may_load &= !inst.any(&mut |inner| matches!(inner, Inst::Check { .. } | Inst::Call { .. })),
                }
                dependent.extend(inst.results());
                wanted.extend(operands);
            }
        }
    }
    wanted.extend(looping.body.yields.iter().filter_map(|value| value.var()));
    wanted.retain(|var| !var.ty.is_pointer() && costs.get(var).is_some_and(|&cost| cost >= WORTH_BUFFERING));
    wanted.sort();
    wanted.dedup();
    (!wanted.is_empty()).then_some(Split { independent, buffered: wanted })
}

/// `None` if the instruction may not run ahead of its iteration.
fn own_cost(inst: &Inst, may_load: bool, context: &Context<'_>) -> Option<f64> {
    let (costs, mut total) = (&context.machine.costs, 0.0);
    let is_bound = inst.any(&mut |inner| {
        total += match inner {
            Inst::Op { op, .. } => costs.operation(*op),
            Inst::Load { stable: true, .. } if may_load => costs.load,
            Inst::If { .. } | Inst::Combine(_) => 0.0,
            Inst::Loop(looping) if looping.range().is_some() && may_load => WORTH_BUFFERING,
            _ => return true,
        };
        false
    });
    (!is_bound && !inst.results().iter().any(|result| result.ty.is_pointer())).then_some(total)
}

struct Distribute {
    new: Rebuilt,
    /// By the loops' indices.
    splits: FxHashMap<Var, Split>,
}

impl Distribute {
    fn looping(&mut self, looping: &Loop, index: Var, range: Range, split: &Split) -> Vec<Val> {
        let (Range { start, end, .. }, initial) = (self.new.range(range), self.new.get_all(&looping.initial));
        let b = &mut self.new.b;
        let [start, end] = [start, end].map(|limit| b.convert(Op::Resize, limit, Ty::I64));
        let end = b.binary(Op::Max, start, end);
        let length = b.sub(end, start);
        // No loop gets this far, and a block's step must not overflow.
        let length = b.binary(Op::UMin, length, i64::MAX - BLOCK);
        let buffer = |var: &Var| {
            let (memory, element) = (b.var(Ty::PTR), Element::holding(var.ty));
            b.push(Inst::Alloc { memory, bytes: (BLOCK * element.bytes()).into() });
            (*var, Place { memory: memory.into(), index: 0.into(), element })
        };
        let buffers: Vec<(Var, Place)> = split.buffered.iter().map(buffer).collect();
        let blocks = Range { step: BLOCK, ..Range::below(length) };
        let last = self.for_loop(blocks, Order::Sequential, initial, |this, skipped, carried| {
            let b = &mut this.new.b;
            let (first, left) = (b.add(start, skipped), b.sub(length, skipped));
            let block = Range::below(b.binary(Op::Min, left, BLOCK));
            let enter = |this: &mut Self, within: Val| {
                let counter = this.new.b.add(first, within);
                let counter = this.new.b.convert(Op::Resize, counter, index.ty);
                this.new.set(index, counter);
            };
            this.for_each(block, Order::PARALLEL, |this, within| {
                enter(this, within);
                this.fill(looping, split, &buffers, within);
            });
            this.for_loop(block, Order::Sequential, carried, |this, within, carried| {
                enter(this, within);
                this.new.set_all(&looping.params, carried);
                this.drain(looping, &buffers, within)
            })
        });
        buffers.iter().for_each(|(_, buffer)| self.new.b.push(Inst::Release(buffer.memory)));
        last
    }

    fn fill(&mut self, looping: &Loop, split: &Split, buffers: &[(Var, Place)], within: Val) {
        let mut passes = Val::from(true);
        for (_, inst) in looping.body.insts.iter().enumerate().filter(|(at, _)| split.independent.contains(at)) {
            match *inst {
                Inst::Check { condition, .. } => passes = self.new.b.and(passes, self.new.get(condition)),
                Inst::Op { .. } => self.keep(inst),
                _ => {
                    let (results, passes) = (inst.results(), self.new.b.unary(Op::Likely, passes));
                    let run = |this: &mut Self| {
                        this.keep(inst);
                        this.new.get_all(&values(&results))
                    };
                    let guarded =
                        self.if_else(passes, run, |_| results.iter().map(|it| Val::Const(it.ty, 0)).collect());
                    self.new.set_all(&results, guarded);
                }
            }
        }
        for &(var, buffer) in buffers {
            let value = self.new.b.stored(self.new.get(var.into()));
            self.new.b.store(Place { index: within, ..buffer }, value);
        }
    }

    /// The whole body, whose buffered values are replaced. What only they needed is pruned.
    fn drain(&mut self, looping: &Loop, buffers: &[(Var, Place)], within: Val) -> Vec<Val> {
        for inst in &looping.body.insts {
            self.keep(inst);
            for &(var, buffer) in buffers.iter().filter(|(var, _)| inst.results().contains(var)) {
                let stored = self.new.b.load(Place { index: within, ..buffer }, false);
                let value = self.new.b.loaded(var.ty, stored);
                self.new.set(var, value);
            }
        }
        self.new.get_all(&looping.body.yields)
    }
}

impl Rewrite for Distribute {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        if let Inst::Loop(looping) = inst
            && let Form::For { index, range, .. } = looping.form
            && let Some(split) = self.splits.remove(&index)
        {
            let last = self.looping(looping, index, range, &split);
            return self.new.set_all(&looping.results, last);
        }
        self.keep(inst);
    }
}
