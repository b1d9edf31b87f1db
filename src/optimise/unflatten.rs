//! Makes a nest of a loop over the elements of short rows, which finds its row and column by dividing its index.
//!
//! The division goes, and what the row alone decides is loaded and checked once for each row. Long rows are left to the
//! vectoriser, which splits a loop into runs of one quotient.

use rustc_hash::FxHashSet;

use super::Context;
use crate::{
    loops::{analysis::Estimates, *},
    vectorise::{self, Policy},
};

/// The loads for each row, times its length, that repay starting a loop.
const REPAYING_LOADS: f64 = 12.0;
const SHORTEST_ROW: i64 = 4;

pub fn unflatten(function: Function, context: &mut Context<'_>) -> Function {
    if !function.body.any(&mut |inst| matches!(inst, Inst::Op { op, .. } if op.divides())) {
        return function;
    }
    let (new, estimates) = (Rebuilt::of(&function), context.estimates(&function));
    let mut unflattener = Unflattener { new, estimates, policy: context.policy, has_changed: false };
    let rebuilt = unflattener.function(&function);
    if unflattener.has_changed { rebuilt } else { function }
}

/// A loop that divides its index, or the low 32 bits of that, by an invariant.
struct Flat<'l> {
    looping: &'l Loop,
    index: Var,
    range: Range,
    /// The dividend and the divisor.
    operands: [Val; 2],
    /// The variables that differ within a row.
    varying: FxHashSet<Var>,
}

fn gives_quotient(op: Op) -> bool {
    matches!(op, Op::FloorDiv | Op::SDiv | Op::UDiv)
}

impl<'l> Flat<'l> {
    fn of(looping: &'l Loop) -> Option<Flat<'l>> {
        let Form::For { index, range, order: Order::PARALLEL } = looping.form else { return None };
        let insts = &looping.body.insts;
        let is_index = |value: Val| {
            let narrows = |inst: &Inst| matches!(inst, Inst::Op { dst, op: Op::Resize, args } if value == (*dst).into() && args[0] == index.into());
            value == index.into() || insts.iter().any(narrows)
        };
        let is_invariant = |value: Val| {
            value.var().is_none_or(|var| var != index && !insts.iter().any(|inst| inst.results().contains(&var)))
        };
        (looping.params.is_empty() && looping.is_innermost()).then_some(())?;
        let operands = insts.iter().find_map(|inst| match inst {
            Inst::Op { op, args, .. } if gives_quotient(*op) && is_index(args[0]) && is_invariant(args[1]) => {
                Some([args[0], args[1]])
            }
            _ => None,
        })?;
        let mut flat = Flat { looping, index, range, operands, varying: FxHashSet::from_iter([index]) };
        for inst in insts {
            if !flat.division(inst).is_some_and(|(_, op)| gives_quotient(op)) && !flat.is_for_row(inst) {
                flat.varying.extend(inst.results());
            }
        }
        Some(flat)
    }

    fn division(&self, inst: &Inst) -> Option<(Var, Op)> {
        match inst {
            Inst::Op { dst, op, args } if op.divides() && args[..] == self.operands => Some((*dst, *op)),
            _ => None,
        }
    }

    /// Whether the instruction does the same throughout a row.
    fn is_for_row(&self, inst: &Inst) -> bool {
        matches!(inst, Inst::Op { .. } | Inst::Check { .. } | Inst::Load { stable: true, .. })
            && !inst.free_vars().iter().any(|var| self.varying.contains(var))
    }

    /// The instructions that may run before the row's first iteration, and the others. No effect overtakes another.
    fn split(&self) -> (Vec<&'l Inst>, Vec<&'l Inst>) {
        let (mut left_behind, mut follows_effect) = (FxHashSet::default(), false);
        self.looping.body.insts.iter().filter(|inst| self.division(inst).is_none()).partition(|inst| {
            let is_pure = matches!(inst, Inst::Op { .. });
            let moves = self.is_for_row(inst)
                && (is_pure || !follows_effect)
                && !inst.free_vars().iter().any(|var| left_behind.contains(var));
            if !moves {
                left_behind.extend(inst.results());
                follows_effect |= !is_pure && !matches!(inst, Inst::Load { .. });
            }
            moves
        })
    }
}

struct Unflattener<'p> {
    new: Rebuilt,
    estimates: Estimates,
    policy: &'p dyn Policy,
    has_changed: bool,
}

impl Unflattener<'_> {
    fn pays(&self, flat: &Flat<'_>) -> bool {
        let (length, insts) = (self.estimates.value(flat.operands[1]), &flat.looping.body.insts);
        let loads = insts.iter().filter(|inst| matches!(inst, Inst::Load { .. }) && flat.is_for_row(inst)).count();
        let length = length.filter(|&length| length >= SHORTEST_ROW).unwrap_or(0) as f64;
        loads > 0 && length < vectorise::SHORTEST_SPLIT && self.policy.is_long(loads as f64 * length, REPAYING_LOADS)
    }

    /// For a range that is not empty, whose indices are natural in the division's type, and a positive `length`.
    fn nest(&mut self, flat: &Flat<'_>, Range { start, end, .. }: Range, length: Val) {
        let (b, ty, (for_row, for_element)) = (&mut self.new.b, flat.operands[0].ty(), flat.split());
        let last = b.sub(end, 1);
        let [first_row, last_row] = [start, last].map(|index| b.binary(Op::UDiv, index, length));
        let rows = Range::new(first_row, b.add(last_row, 1));
        let set_divisions = |this: &mut Self, are_quotients: bool, value: Val| {
            let value = this.new.b.convert(Op::Resize, value, ty);
            let divisions = flat.looping.body.insts.iter().filter_map(|inst| flat.division(inst));
            divisions
                .filter(|&(_, op)| gives_quotient(op) == are_quotients)
                .for_each(|(dst, _)| this.new.set(dst, value));
        };
        self.for_each(rows, Order::Sequential, |this, row| {
            let b = &mut this.new.b;
            let base = b.mul(row, length);
            let [skipped, left] = [start, end].map(|index| b.sub(index, base));
            let columns = Range::new(b.binary(Op::Max, skipped, 0), b.binary(Op::Min, left, length));
            // Said so, the estimate of the loop's length is that of a row.
            let count = b.sub(columns.end, columns.start);
            let count = b.binary(Op::Min, count, length);
            let columns = Range::new(columns.start, b.add(columns.start, count));
            set_divisions(this, true, row);
            for_row.iter().for_each(|inst| this.keep(inst));
            this.for_each(columns, Order::PARALLEL, |this, column| {
                let index = this.new.b.add(base, column);
                this.new.set(flat.index, index);
                set_divisions(this, false, column);
                for_element.iter().for_each(|inst| this.keep(inst));
            });
        });
    }
}

impl Rewrite for Unflattener<'_> {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        let Inst::Loop(looping) = inst else { return self.keep(inst) };
        let Some(flat) = Flat::of(looping).filter(|flat| self.pays(flat)) else { return self.keep(inst) };
        self.has_changed = true;
        let (range, divisor, b) = (self.new.range(flat.range), self.new.get(flat.operands[1]), &mut self.new.b);
        let length = b.convert(Op::Resize, divisor, Ty::I64);
        let most = if divisor.ty().is_wide() { i64::MAX } else { i32::MAX.into() };
        let conditions = [
            (Op::Le, 0.into(), range.start),
            (Op::Lt, range.start, range.end),
            (Op::Le, range.end, most.into()),
            (Op::Lt, 0.into(), length),
        ]
        .map(|(op, x, y): (Op, Val, Val)| (b.binary(op, x, y), true));
        let is_plain = b.conjunction(&conditions);
        // A division may be hoisted out of the branch that guards it.
        let length = b.with_int(Op::Max, length, 1);
        let nest = |this: &mut Self| {
            this.nest(&flat, range, length);
            Vec::new()
        };
        self.if_else(is_plain, nest, |this| this.for_with(looping, range, Order::Sequential, Vec::new()));
    }
}
