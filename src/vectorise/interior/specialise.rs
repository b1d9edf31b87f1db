//! A loop's body with what is known of its interior put in. Its variables keep their numbers, so all that the planner
//! knows of them still holds.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::loops::*;

pub fn specialised(body: &Block, known: &FxHashMap<Var, Val>, is_removed: &dyn Fn(&Inst) -> bool) -> Block {
    let mut body = without(body, is_removed);
    Specialiser { known: known.clone() }.block(&mut body);
    drop_unused(&mut body, &mut FxHashSet::default());
    body
}

fn without(block: &Block, is_removed: &dyn Fn(&Inst) -> bool) -> Block {
    let copied = |inst: &Inst| {
        let (mut copy, mut blocks) = (inst.clone(), Vec::new());
        inst.for_each_block(|inner| blocks.insert(0, crate::stack::with_stack(|| without(inner, is_removed))));
        copy.for_each_block_mut(|inner| *inner = blocks.pop().expect("a copy has the same blocks"));
        copy
    };
    let insts = block.insts.iter().filter(|inst| !is_removed(inst)).map(copied).collect();
    Block { insts, yields: block.yields.clone() }
}

struct Specialiser {
    known: FxHashMap<Var, Val>,
}

impl Specialiser {
    fn substitute(&self, value: &mut Val) {
        while let Some(&other) = value.var().and_then(|var| self.known.get(&var)) {
            *value = other;
        }
    }

    fn block(&mut self, block: &mut Block) {
        for mut inst in std::mem::take(&mut block.insts) {
            inst.pieces_mut(&mut |piece| match piece {
                PieceMut::Use(value) => self.substitute(value),
                PieceMut::Block(inner) => crate::stack::with_stack(|| self.block(inner)),
                PieceMut::Param(_) | PieceMut::Result(_) => {}
            });
            match inst {
                Inst::Op { dst, op, ref args } if let Some(value) = decided(op, dst.ty, args) => {
                    self.known.insert(dst, value);
                }
                Inst::If { condition: Val::Const(_, holds), then, otherwise, results } => {
                    let taken = if holds != 0 { then } else { otherwise };
                    block.insts.extend(taken.insts);
                    self.known.extend(results.into_iter().zip(taken.yields));
                }
                Inst::Check { condition: Val::Const(_, 1), .. } => {}
                _ => block.insts.push(inst),
            }
        }
        block.yields.iter_mut().for_each(|value| self.substitute(value));
    }
}

/// What an operation gives if one of its operands is a constant truth value that decides it.
pub fn decided(op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
    match (op, ty, args) {
        (Op::Select, _, &[Val::Const(_, holds), x, y]) => Some(if holds != 0 { x } else { y }),
        (Op::Likely | Op::Not, Ty::Bool, &[Val::Const(_, holds)]) => Some(((holds != 0) == (op == Op::Likely)).into()),
        (Op::And | Op::Or, Ty::Bool, &[constant @ Val::Const(..), other] | &[other, constant @ Val::Const(..)]) => {
            Some(if constant == (op == Op::And).into() { other } else { constant })
        }
        _ => None,
    }
}

/// Removes the operations that only the checks needed, which the planner would otherwise count.
fn drop_unused(block: &mut Block, used: &mut FxHashSet<Var>) {
    used.extend(block.yields.iter().filter_map(|value| value.var()));
    for mut inst in std::mem::take(&mut block.insts).into_iter().rev() {
        let is_pure = matches!(&inst, Inst::If { then, otherwise, .. } if then.is_pure() && otherwise.is_pure());
        if (is_pure || matches!(inst, Inst::Op { .. })) && !inst.results().iter().any(|result| used.contains(result)) {
            continue;
        }
        inst.pieces_mut(&mut |piece| match piece {
            PieceMut::Use(value) => used.extend(value.var()),
            PieceMut::Block(inner) => crate::stack::with_stack(|| drop_unused(inner, used)),
            PieceMut::Param(_) | PieceMut::Result(_) => {}
        });
        block.insts.push(inst);
    }
    block.insts.reverse();
}
