//! Unrolls short loops of a constant length, so that their indices are constants and the loop around them is innermost.
//!
//! A short parallel loop may also be the best one to give lanes to. Then the vectoriser prices the function both ways.

use rustc_hash::FxHashSet;

use super::{Context, arrays, divisions};
use crate::loops::{analysis::SHORT_LENGTH, *};

/// The most instructions that one unrolled nest may have.
const BUDGET: i64 = 1000;
/// A sequential loop whose accesses gain nothing is only unrolled to this length.
const PLAIN_BUDGET: i64 = 64;

pub fn unroll(function: Function, context: &mut Context<'_>) -> Function {
    let varying = varying(&function);
    let [sequential, all] = [false, true].map(|takes_parallel| {
        let mut chosen = FxHashSet::default();
        choose(&function.body, &varying, takes_parallel, &mut chosen);
        chosen
    });
    let unrolled = |chosen: &FxHashSet<Var>| {
        (!chosen.is_empty())
            .then(|| Unroll { new: Rebuilt::of(&function), chosen, is_unrolling: false }.function(&function))
    };
    let Some(bold) = unrolled(&all) else { return function };
    if sequential == all {
        return bold;
    }
    let cautious = unrolled(&sequential).unwrap_or(function);
    let mut cost = |function: &Function| {
        let promoted = divisions::reduce(arrays::promote(function.clone(), context), context);
        context.cost(&promoted)
    };
    let speedup = cost(&cautious) / cost(&bold);
    if context.policy.restructures(speedup) { bold } else { cautious }
}

/// The values that differ between the iterations of a parallel loop, and the function's own blocks.
fn varying(function: &Function) -> FxHashSet<Val> {
    let mut varying = FxHashSet::default();
    function.body.for_each_inst(&mut |inst| match inst {
        Inst::Loop(looping) => {
            varying.extend(values(&looping.params));
            if let Form::For { index, order: Order::Parallel { .. }, .. } = looping.form {
                varying.insert(index.into());
            }
        }
        Inst::Op { args, .. } if !args.iter().any(|arg| varying.contains(arg)) => {}
        Inst::Load { from, .. } if !varying.contains(&from.index) && !varying.contains(&from.memory) => {}
        _ => varying.extend(values(&inst.results())),
    });
    varying
}

/// Such an access may become a register, a shuffle or a contiguous one once the index is a constant.
fn has_varying_access(looping: &Loop, varying: &FxHashSet<Val>) -> bool {
    looping.body.any(&mut |inst| {
        matches!(inst, Inst::Load { from: place, .. } | Inst::Store { to: place, .. }
            if varying.contains(&place.index) || varying.contains(&place.memory))
    })
}

/// Adds the indices of the loops to unroll, innermost first, and gives the length that the block then has.
fn choose(block: &Block, varying: &FxHashSet<Val>, takes_parallel: bool, chosen: &mut FxHashSet<Var>) -> i64 {
    let length = |inst: &Inst| {
        let mut inside = 0;
        inst.for_each_block(|inner| {
            inside += crate::stack::with_stack(|| choose(inner, varying, takes_parallel, chosen))
        });
        match inst {
            // Each would be a kernel's launch or a call of the runtime, beside which a loop costs nothing.
            Inst::Launch { .. } | Inst::Device { .. } | Inst::Call { .. } => BUDGET,
            Inst::Loop(looping) => match looping.form {
                Form::For { index, range, order }
                    if (order == Order::Sequential || takes_parallel && order == Order::PARALLEL)
                        && let Some(trips @ ..=SHORT_LENGTH) = range.trips()
                        && trips * inside
                            <= if looping.is_parallel() || has_varying_access(looping, varying) {
                                BUDGET
                            } else {
                                PLAIN_BUDGET
                            } =>
                {
                    chosen.insert(index);
                    trips * inside
                }
                _ => 1 + inside,
            },
            _ => 1 + inside,
        }
    };
    block.insts.iter().map(length).sum()
}

struct Unroll<'c> {
    new: Rebuilt,
    chosen: &'c FxHashSet<Var>,
    /// Whether the innermost loop around the instruction is being unrolled.
    is_unrolling: bool,
}

impl Rewrite for Unroll<'_> {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        match inst {
            Inst::Loop(looping) => {
                let was_unrolling = self.is_unrolling;
                match looping.form {
                    Form::For { index, range, .. } if self.chosen.contains(&index) => {
                        self.is_unrolling = true;
                        let mut carried = self.new.get_all(&looping.initial);
                        for trip in 0..range.trips().expect("its length is a constant") {
                            let counter = self.new.b.with_int(Op::Add, range.start, trip * range.step);
                            self.new.set(index, counter);
                            carried = self.iteration(looping, carried);
                        }
                        self.new.set_all(&looping.results, carried);
                    }
                    _ => {
                        self.is_unrolling = false;
                        self.keep(inst);
                    }
                }
                self.is_unrolling = was_unrolling;
            }
            Inst::Combine(combine) if self.is_unrolling => self.inline(combine),
            _ => self.keep(inst),
        }
    }
}
