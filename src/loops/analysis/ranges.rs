//! What is known of the integers at each point of a function: from operations, loops, branches and passed checks.
//!
//! Each has an interval, and some are related by *facts*: affine sums that are not negative. A sum is only taken apart
//! where the intervals show that its operations do not wrap, so facts hold of true integers and may be added up.

use rustc_hash::FxHashMap;

use super::{Affine, Expand, Interval, Term, as_inequality, conjuncts};
use crate::loops::*;

/// How far an interval is computed anew from the operands', which a branch or check may have narrowed since.
const REFRESH_DEPTH: usize = 2;
/// The steps that one proof may take.
const FUEL: usize = 64;

#[derive(Clone)]
struct Knowledge {
    /// Among the function's definitions.
    position: usize,
    definition: Option<(Op, Args)>,
    interval: Interval,
    /// Those in which this variable is the one defined last.
    facts: Vec<Affine>,
}

/// How to forget one thing at the end of a block.
enum Undo {
    Interval(Var, Interval),
    Fact(Var),
    Condition(Var),
}

pub struct Ranges {
    vars: Vec<Knowledge>,
    conditions: FxHashMap<Var, bool>,
    trail: Vec<Undo>,
    defined: usize,
}

fn is_integer(value: Val) -> bool {
    matches!(value.ty(), Ty::I32 | Ty::I64)
}

/// Learning.
impl Ranges {
    /// Calls `visit` with each instruction and what is known just before it. What is returned knows of each variable
    /// what was known at its definition, which holds wherever it is in scope.
    pub fn walk(function: &Function, visit: &mut dyn FnMut(&Ranges, &Inst)) -> Ranges {
        let unknown =
            Knowledge { position: 0, definition: None, interval: Interval::of_type(Ty::I64), facts: Vec::new() };
        let vars = vec![unknown; function.var_count];
        let mut ranges = Ranges { vars, conditions: FxHashMap::default(), trail: Vec::new(), defined: 0 };
        function.params.iter().for_each(|&param| ranges.define(param, None));
        ranges.block(&function.body, visit, |_| {});
        ranges
    }

    pub fn of(function: &Function) -> Ranges {
        Ranges::walk(function, &mut |_, _| {})
    }

    fn define(&mut self, var: Var, interval: Option<Interval>) {
        self.defined += 1;
        let knowledge = &mut self.vars[var.index()];
        (knowledge.position, knowledge.interval) = (self.defined, interval.unwrap_or(Interval::of_type(var.ty)));
    }

    /// Gives the intervals of what the block yields.
    fn block(
        &mut self,
        block: &Block,
        visit: &mut dyn FnMut(&Ranges, &Inst),
        on_entry: impl FnOnce(&mut Self),
    ) -> Vec<Interval> {
        let mark = self.trail.len();
        on_entry(self);
        for inst in &block.insts {
            visit(self, inst);
            crate::stack::with_stack(|| self.inst(inst, visit));
        }
        let yielded = block.yields.iter().map(|&value| self.interval(value)).collect();
        for undo in self.trail.drain(mark..).rev() {
            match undo {
                Undo::Interval(var, before) => self.vars[var.index()].interval = before,
                Undo::Fact(var) => _ = self.vars[var.index()].facts.pop(),
                Undo::Condition(var) => _ = self.conditions.remove(&var),
            }
        }
        yielded
    }

    fn inst(&mut self, inst: &Inst, visit: &mut dyn FnMut(&Ranges, &Inst)) {
        match *inst {
            Inst::Op { dst, op, ref args } => {
                self.vars[dst.index()].definition = Some((op, args.clone()));
                self.define(dst, self.computed(dst, REFRESH_DEPTH));
                if let (Op::URem | Op::FloorMod, &[_, divisor]) = (op, &args[..])
                    && is_integer(divisor)
                    && self.interval(divisor).least >= i128::from(op == Op::FloorMod)
                {
                    self.assume_order(dst.into(), 1, divisor);
                }
            }
            Inst::Load { dst, from, .. } => self.define(dst, Some(Interval::of_bytes(from.element.bytes()))),
            Inst::Check { condition, .. } => self.assume(condition, true),
            Inst::If { condition, ref then, ref otherwise, ref results } => {
                let [then, otherwise] = [(then, true), (otherwise, false)]
                    .map(|(block, holds)| self.block(block, visit, |this| this.assume(condition, holds)));
                for ((&result, first), second) in results.iter().zip(then).zip(otherwise) {
                    self.define(result, Some(first.hull(second)));
                }
            }
            Inst::Loop(ref looping) => {
                self.block(&looping.body, visit, |this| this.enter(looping));
                looping.results.iter().for_each(|&result| self.define(result, None));
            }
            _ => inst.pieces(&mut |piece| match piece {
                Piece::Param(&var) | Piece::Result(&var) => self.define(var, None),
                Piece::Block(block) => _ = self.block(block, visit, |_| {}),
                Piece::Use(_) => {}
            }),
        }
    }

    fn enter(&mut self, looping: &Loop) {
        looping.params.iter().for_each(|&param| self.define(param, None));
        if let Form::For { index, range: Range { start, end, .. }, .. } = looping.form {
            self.define(index, Some(Interval::new(self.interval(start).least, self.interval(end).most - 1)));
            self.assume_order(start, 0, index.into());
            self.assume_order(index.into(), 1, end);
        }
    }

    fn assume(&mut self, condition: Val, holds: bool) {
        for (part, holds) in self.conjuncts(condition, holds) {
            let Some(var) = part.var().filter(|var| !self.conditions.contains_key(var)) else { continue };
            self.conditions.insert(var, holds);
            self.trail.push(Undo::Condition(var));
            let Some((op, x, y)) = self.comparison(part) else { continue };
            let (low, gap, high) = as_inequality(op, holds, x, y);
            match (op, holds) {
                (Op::Lt | Op::Le, _) => self.assume_order(low, gap, high),
                // What is below a natural number when both are read as unsigned is natural too.
                (Op::ULt | Op::ULe, _) if self.interval(high).least >= 0 => {
                    self.assume_order(Val::int(x.ty(), 0), 0, low);
                    self.assume_order(low, gap, high);
                }
                (Op::Eq, true) | (Op::Ne, false) => {
                    self.assume_order(x, 0, y);
                    self.assume_order(y, 0, x);
                }
                _ => {}
            }
        }
    }

    /// Learns that `low + gap <= high`.
    fn assume_order(&mut self, low: Val, gap: i64, high: Val) {
        let (below, above) = (self.interval(low), self.interval(high));
        self.narrow(low, Interval::new(below.least, above.most - i128::from(gap)));
        self.narrow(high, Interval::new(below.least + i128::from(gap), above.most));
        if let Some(fact) = self.slack(low, gap, high)
            && let Some(last) = self.last_term(&fact)
        {
            self.vars[last.value.index()].facts.push(fact);
            self.trail.push(Undo::Fact(last.value));
        }
        // A maximum that exceeds one of its operands is the other.
        if let Some((Op::Max, &[other, floor])) = self.definition(high)
            && self.is_ordered(floor, 1 - gap, low)
        {
            crate::stack::with_stack(|| self.assume_order(low, gap, other));
        }
    }

    fn narrow(&mut self, value: Val, limits: Interval) {
        let Some(var) = value.var() else { return };
        let interval = &mut self.vars[var.index()].interval;
        self.trail.push(Undo::Interval(var, *interval));
        *interval = interval.intersection(limits);
        if let (Ty::I64, Some((Op::Resize, &[source]))) = (var.ty, self.definition(value)) {
            self.narrow(source, limits);
        }
    }
}

/// Asking.
impl Ranges {
    pub fn interval(&self, value: Val) -> Interval {
        self.refreshed(value, REFRESH_DEPTH)
    }

    /// Of the true sum, which may be beyond 64 bits.
    pub fn interval_of_sum(&self, sum: &Affine) -> Interval {
        sum.terms.iter().fold(Interval::new(sum.constant, sum.constant), |total, term| {
            let scale = term.scale.map_or(Interval::new(1, 1), |scale| self.interval(scale.into()));
            total.plus(self.interval(term.value.into()).times(scale).times(Interval::new(term.factor, term.factor)))
        })
    }

    /// See [`conjuncts`].
    pub fn conjuncts(&self, condition: Val, holds: bool) -> Vec<(Val, bool)> {
        conjuncts(condition, holds, |var| self.vars[var.index()].definition.clone())
    }

    /// Whether `condition` is sure to be `holds`.
    pub fn proves(&self, condition: Val, holds: bool) -> bool {
        self.proves_within(condition, holds, 3)
    }

    fn proves_within(&self, condition: Val, holds: bool, depth: usize) -> bool {
        self.conjuncts(condition, holds).into_iter().all(|(part, holds)| match (part, self.definition(part)) {
            (Val::Const(_, known), _) => (known != 0) == holds,
            (Val::Var(var), _) if self.conditions.get(&var) == Some(&holds) => true,
            (_, Some((op @ (Op::And | Op::Or), args))) if depth > 0 && holds == (op == Op::Or) => {
                args.iter().any(|&arg| self.proves_within(arg, holds, depth - 1))
            }
            _ => self.comparison(part).is_some_and(|(op, x, y)| self.proves_comparison(op, holds, x, y)),
        })
    }

    fn proves_comparison(&self, op: Op, holds: bool, x: Val, y: Val) -> bool {
        let (low, gap, high) = as_inequality(op, holds, x, y);
        match op {
            Op::Lt | Op::Le => self.is_ordered(low, gap, high),
            Op::ULt | Op::ULe => self.is_ordered(Val::int(x.ty(), 0), 0, low) && self.is_ordered(low, gap, high),
            _ if holds == (op == Op::Eq) => self.is_ordered(x, 0, y) && self.is_ordered(y, 0, x),
            _ => self.is_ordered(x, 1, y) || self.is_ordered(y, 1, x),
        }
    }

    /// Whether it is sure that `low + gap <= high`.
    pub fn is_ordered(&self, low: Val, gap: i64, high: Val) -> bool {
        self.interval(low).most + i128::from(gap) <= self.interval(high).least
            || self.slack(low, gap, high).is_some_and(|slack| self.is_natural(&slack, &mut FUEL.clone()))
    }

    /// `high - low - gap`
    fn slack(&self, low: Val, gap: i64, high: Val) -> Option<Affine> {
        let mut slack = Affine::of(high, self).plus(-1, &Affine::of(low, self))?;
        slack.constant -= i128::from(gap);
        Some(slack)
    }

    /// Replaces the variable that was defined last by something that cannot make the sum larger, until the intervals of
    /// those that are left show that it is not negative.
    fn is_natural(&self, sum: &Affine, fuel: &mut usize) -> bool {
        if self.interval_of_sum(sum).least >= 0 {
            return true;
        }
        let (Some(last @ Term { value, factor, .. }), 1..) = (self.last_term(sum), *fuel) else { return false };
        *fuel -= 1;
        let mut shows = |smaller: Option<Affine>| *fuel > 0 && smaller.is_some_and(|it| self.is_natural(&it, fuel));
        let mut rest = sum.clone();
        rest.terms.retain(|term| *term != last);

        // A positive multiple of a fact is taken off.
        let by_fact = |fact: &Affine| {
            let own = fact.stride(value)?;
            (factor % own == 0 && factor / own > 0).then(|| sum.plus(-(factor / own), fact))?
        };
        if self.vars[value.index()].facts.iter().rev().take(FUEL).any(|fact| shows(by_fact(fact))) {
            return true;
        }
        // A choice is one of its operands. A minimum is at most each of them, and a maximum at least.
        let as_operand = |&operand: &Val| shows(rest.plus(factor, &Affine::of(operand, self)));
        let is_shown = match (self.definition(value.into()), factor > 0) {
            (Some((Op::Min, args)), false) | (Some((Op::Max, args)), true) => args.iter().any(as_operand),
            (Some((Op::Min | Op::Max | Op::Select, args)), _) => args[args.len() - 2..].iter().all(as_operand),
            _ => false,
        };
        let Interval { least, most } = self.interval(value.into());
        let extreme = Affine { constant: if factor > 0 { least } else { most }, ..Affine::default() };
        is_shown || shows(rest.plus(factor, &extreme))
    }

    fn last_term(&self, sum: &Affine) -> Option<Term> {
        sum.terms.iter().copied().max_by_key(|term| self.vars[term.value.index()].position)
    }

    fn definition(&self, value: Val) -> Option<(Op, &[Val])> {
        self.vars[value.var()?.index()].definition.as_ref().map(|(op, args)| (*op, &args[..]))
    }

    fn comparison(&self, condition: Val) -> Option<(Op, Val, Val)> {
        let (op, &[x, y]) = self.definition(condition)? else { return None };
        (op.compares() && is_integer(x) && is_integer(y)).then_some((op, x, y))
    }

    fn refreshed(&self, value: Val, depth: usize) -> Interval {
        match value {
            Val::Const(_, constant) => Interval::new(constant, constant),
            Val::Var(var) => {
                let known = self.vars[var.index()].interval;
                self.computed(var, depth).map_or(known, |computed| known.intersection(computed))
            }
        }
    }

    /// From the operands of the variable's operation. `None` if that may wrap.
    fn computed(&self, var: Var, depth: usize) -> Option<Interval> {
        let (op, args) = self.definition(var.into()).filter(|_| is_integer(var.into()) && depth > 0)?;
        let last_two = [*args.get(args.len().saturating_sub(2))?, *args.last()?];
        let [x, y] = last_two.map(|arg| is_integer(arg).then(|| self.refreshed(arg, depth - 1)));
        Interval::of_operation(op, var.ty, x?, y?)
    }
}

impl Expand for Ranges {
    fn expansion(&self, var: Var) -> Option<(Op, Args)> {
        self.computed(var, REFRESH_DEPTH).and_then(|_| self.vars[var.index()].definition.clone())
    }
}
