//! Removes the sign extensions and masks of narrow integers that change no bit that anything reads.
//!
//! Each `i8` and `i16` is sign-extended after every operation. A backward analysis finds the *demanded* bits of each
//! `I32`, and most uses turn out to read only the low ones.

use rustc_hash::FxHashMap;

use super::Context;
use crate::loops::*;

const ALL: u32 = u32::MAX;

pub fn simplify(function: Function, _: &mut Context<'_>) -> Function {
    if !function.body.any(&mut |inst| matches!(inst, Inst::Op { dst: Var { ty: Ty::I32, .. }, op: Op::AShr, .. })) {
        return function;
    }
    let mut demand = Demand { bits: vec![0; function.var_count], has_grown: true };
    function.body.yields.iter().for_each(|&value| demand.add(value, ALL));
    while std::mem::take(&mut demand.has_grown) {
        demand.block(&function.body);
    }
    let mut raised = FxHashMap::default();
    function.body.for_each_inst(&mut |inst| {
        if let Inst::Op { dst, op: Op::Shl, args } = inst {
            raised.insert(Val::from(*dst), (args[0], args[1]));
        }
    });
    Simplify { new: Rebuilt::of(&function), demanded: demand.bits, raised }.function(&function)
}

struct Demand {
    /// For a variable that is not an `I32`, they mean nothing.
    bits: Vec<u32>,
    has_grown: bool,
}

impl Demand {
    fn add(&mut self, value: Val, bits: u32) {
        if let Some(known) = value.var().map(|var| &mut self.bits[var.index()]) {
            self.has_grown |= bits & !*known != 0;
            *known |= bits;
        }
    }

    fn pass(&mut self, receivers: &[Var], sources: &[Val]) {
        receivers.iter().zip(sources).for_each(|(receiver, &source)| self.add(source, self.bits[receiver.index()]));
    }

    fn block(&mut self, block: &Block) {
        block.insts.iter().rev().for_each(|inst| crate::stack::with_stack(|| self.inst(inst)));
    }

    fn inst(&mut self, inst: &Inst) {
        match *inst {
            Inst::Op { dst: dst @ Var { ty: Ty::I32, .. }, op, ref args } => {
                let bits = of_operands(op, args, self.bits[dst.index()]);
                args.iter().for_each(|&arg| self.add(arg, bits));
            }
            Inst::Store { to, value, .. } => self.add(value, ALL >> (32 - 8 * to.element.bytes().min(4))),
            Inst::If { ref then, ref otherwise, ref results, .. } => {
                for block in [then, otherwise] {
                    self.pass(results, &block.yields);
                    self.block(block);
                }
            }
            Inst::Loop(ref looping) => {
                looping.range().into_iter().flat_map(|it| [it.start, it.end]).for_each(|limit| self.add(limit, ALL));
                self.pass(&looping.results, &values(&looping.params));
                self.pass(&looping.params, &looping.body.yields);
                self.block(&looping.body);
                self.pass(&looping.params, &looping.initial);
            }
            _ => inst.pieces(&mut |piece| match piece {
                Piece::Use(&value) => self.add(value, ALL),
                Piece::Block(block) => {
                    block.yields.iter().for_each(|&value| self.add(value, ALL));
                    self.block(block);
                }
                Piece::Param(_) | Piece::Result(_) => {}
            }),
        }
    }
}

/// The bits of its variable operands that an operation on `I32`s needs for these bits of its result.
fn of_operands(op: Op, args: &[Val], bits: u32) -> u32 {
    let constant = args.get(1).and_then(|second| second.as_int()).map(|second| second as u32);
    match (op, constant) {
        // Carries only go upwards.
        (Op::Add | Op::Sub | Op::Mul | Op::Neg, _) => ALL.checked_shr(bits.leading_zeros()).unwrap_or(0),
        (Op::And, Some(mask)) => bits & mask,
        (Op::And | Op::Or | Op::Xor | Op::Not | Op::Select, _) => bits,
        (Op::Shl, Some(count @ ..32)) => bits >> count,
        (Op::LShr, Some(count @ ..32)) => bits << count,
        (Op::AShr, Some(count @ ..32)) => bits << count | u32::from(bits.leading_zeros() < count) << 31,
        _ => ALL,
    }
}

struct Simplify {
    new: Rebuilt,
    demanded: Vec<u32>,
    /// The operands of each left shift.
    raised: FxHashMap<Val, (Val, Val)>,
}

impl Simplify {
    /// A value with the same demanded bits. An operand has those right, since the operation demands them of it.
    fn simpler(&mut self, op: Op, args: &[Val], demanded: u32) -> Option<Val> {
        match (op, args) {
            (Op::And, &[x, Val::Const(_, mask)]) if demanded & !(mask as u32) == 0 => Some(self.new.get(x)),
            (Op::AShr, &[x, Val::Const(_, count @ 1..32)]) if i64::from(demanded.leading_zeros()) >= count => {
                let (source, raised_by) = self.raised.get(&x).map_or((x, Some(0)), |&(it, by)| (it, by.as_int()));
                let (source, raised_by) =
                    raised_by.filter(|by| (0..=count).contains(by)).map_or((x, 0), |by| (source, by));
                Some(self.new.b.with_int(Op::LShr, self.new.get(source), count - raised_by))
            }
            _ => None,
        }
    }
}

impl Rewrite for Simplify {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        if let Inst::Op { dst: dst @ Var { ty: Ty::I32, .. }, op, args } = inst
            && let Some(value) = self.simpler(*op, args, self.demanded[dst.index()])
        {
            return self.new.set(*dst, value);
        }
        self.keep(inst);
    }
}
