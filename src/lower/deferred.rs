//! Arrays that fail only if they are used, since Futhark hoists them out of the branches and loops that guard them.
//!
//! A view costs nothing to make, so its checks just wait for its uses. An array that takes memory is made only if its
//! [`Demand`] holds, and otherwise gets an empty block, which no code that is reached will touch. If the demand is
//! exact, the checks are made on the spot. If not, the array is made only if they pass, and they wait for its uses.

use rustc_hash::FxHashSet;

use super::{Lowerer, Value, View, body::Position, scalar, usage::Usage};
use crate::{
    analysis::{Condition, Demand, Evaluation, Laziness, makes_or_views_array},
    ir::{self, Exp, Name, Names, OpKind, Operand, PrimOp, Scalar, Soac, SoacKind, Stm},
    loops::*,
};

/// An array whose use cannot be foreseen is not made if it has so many bytes, and fails where it is used.
const TOO_MANY_BYTES: i64 = 1 << 40;

pub struct LazyArrays<'a> {
    pub names: &'a Names,
    pub usage: &'a Usage,
}

impl Laziness for LazyArrays<'_> {
    fn tracks(&self, name: Name) -> bool {
        self.names.ty(name).is_array()
    }

    fn evaluation(&self, stm: &Stm, _: bool) -> Evaluation {
        if makes_or_views_array(stm, self.names) { Evaluation::Lazy } else { Evaluation::Strict }
    }

    /// A scalar is read, and a row that the lambda updates is copied, before the lambda starts.
    fn is_lazy_row(&self, param: Name) -> bool {
        self.tracks(param) && !self.usage.is_written(param)
    }

    /// Without points, such an array has no elements, and making it cannot go wrong.
    fn disregards(&self, stm: &Stm, condition: Condition) -> bool {
        matches!(stm.exp, Exp::Iota { .. } | Exp::Scratch | Exp::Replicate(..) | Exp::Manifest(..))
            && matches!(condition, Condition::HasPoints(size) if self.names.ty(stm.pattern[0]).shape() == [size.into()])
    }
}

impl<'a> Lowerer<'a> {
    /// Makes the checks that have waited for a use of the array.
    pub(super) fn check_array(&mut self, name: Name) {
        self.check_array_if(name, true.into());
    }

    /// The same for a branch's result, which is used only if that of the match, `receiver`, is.
    pub(super) fn check_branch_result(&mut self, name: Name, receiver: Name) {
        if self.deferred_checks.contains_key(&name) {
            let is_needed = self.is_needed(receiver);
            self.check_array_if(name, is_needed);
        }
    }

    fn check_array_if(&mut self, name: Name, is_needed: Val) {
        let checks = self.deferred_checks.get(&name).cloned().unwrap_or_default();
        self.check_if(checks, is_needed);
    }

    fn check_if(&mut self, checks: Vec<Inst>, is_needed: Val) {
        let is_needless = self.b.unary(Op::Not, is_needed);
        for mut check in checks {
            let condition = condition_of(&mut check);
            *condition = self.b.binary(Op::Or, *condition, is_needless);
            if *condition != true.into() {
                self.b.push(check);
            }
        }
    }

    pub(super) fn defer(&mut self, name: Name, checks: Vec<Inst>) {
        match checks.is_empty() {
            true => self.deferred_checks.remove(&name),
            false => self.deferred_checks.insert(name, checks),
        };
    }

    /// A SOAC's parameter takes over the checks of its input, unless binding it is a use.
    pub(super) fn check_inputs(&mut self, soac: &Soac) {
        if matches!(soac.kind, SoacKind::Stream { .. }) {
            return;
        }
        let is_empty = self.b.binary(Op::Eq, self.scalar(soac.width), 0);
        let has_points = self.b.unary(Op::Not, is_empty);
        for (&input, &param) in soac.inputs.iter().zip(&soac.lambda.params) {
            if (LazyArrays { names: self.names, usage: self.usage }).is_lazy_row(param) {
                self.defer(param, self.deferred_checks.get(&input).cloned().unwrap_or_default());
            } else {
                self.check_array_if(input, has_points);
            }
        }
    }

    fn check_operands(&mut self, exp: &Exp) {
        let mut operands = Vec::new();
        exp.parts(&mut |part| {
            if let ir::Part::Name(&name) | ir::Part::Operand(&Operand::Var(name)) = part {
                operands.push(name);
            }
        });
        if let Exp::Soac(soac) = exp
            && !matches!(soac.kind, SoacKind::Stream { .. })
        {
            // The inputs come right after the width, and are left to `check_inputs`.
            let first = usize::from(soac.width.var().is_some());
            operands.drain(first..first + soac.inputs.len());
        }
        operands.into_iter().for_each(|name| self.check_array(name));
    }

    /// Lowers the statement, with the checks of its operands and its own, or else leaves those to its uses.
    pub(super) fn checked_exp(&mut self, stm: &'a Stm, position: Position) -> Vec<Value> {
        stm.pattern.iter().for_each(|name| _ = self.deferred_checks.remove(name));
        if makes_or_views_array(stm, self.names) {
            let (name, start) = (stm.pattern[0], self.b.position());
            if self.only_views(stm) {
                self.check_operands(&stm.exp);
                let values = self.exp(stm, position);
                let checks = self.b.withdraw_checks(start);
                self.defer(name, checks);
                return values;
            }
            // An array with a place is part of a result that is being written.
            if let Some(demand) = self.demands.on(name).filter(|_| !self.placed.contains_key(&name))
                && !self.is_trivial(stm)
            {
                return vec![self.make_on_demand(stm, position, demand)];
            }
        }
        self.check_operands(&stm.exp);
        self.exp(stm, position)
    }

    fn only_views(&mut self, stm: &Stm) -> bool {
        let is_alias = matches!(stm.exp, Exp::Operand(_) | Exp::Opaque(_) | Exp::Rearrange(..));
        is_alias
            || matches!(stm.exp, Exp::Replicate(_, original) if self.is_borrowed(stm.pattern[0], original))
            || matches!(stm.exp, Exp::Index(..) | Exp::FlatIndex(..) | Exp::Reshape(_))
                && !self.copies_instead_of_viewing(stm)
    }

    /// Whether the array is a few scalars, which are not worth a branch.
    fn is_trivial(&mut self, stm: &Stm) -> bool {
        let (shape, mut takes_array) = (self.shape_of(stm.pattern[0]), false);
        stm.exp.parts(&mut |part| {
            if let ir::Part::Name(&name) | ir::Part::Operand(&Operand::Var(name)) = part {
                takes_array |= self.names.ty(name).is_array();
            }
        });
        let bytes = self.byte_count(self.names.ty(stm.pattern[0]).prim(), &shape);
        !takes_array && shape.iter().all(|size| size.as_int() >= Some(0)) && is_small(bytes)
    }

    fn make_on_demand(&mut self, stm: &'a Stm, position: Position, demand: &Demand) -> Value {
        let (name, start) = (stm.pattern[0], self.b.position());
        let (prim, shape, is_needed) = (self.names.ty(name).prim(), self.shape_of(name), self.is_needed(name));
        self.check_operands(&stm.exp);
        if self.is_generated(stm) {
            let value = self.exp(stm, position).remove(0);
            self.settle_checks(name, start, demand, is_needed);
            return value;
        }

        self.require_makeable(stm);
        if let Some(array) = self.joined.get(&name).cloned() {
            let is_made = self.settle_checks(name, start, demand, is_needed);
            self.when(is_made, |this| this.scoped(|this| this.fill(stm, position, &array)));
            return Value::Array(array);
        }
        let bytes = self.byte_count(prim, &shape);
        let is_modest = self.b.binary(Op::Lt, bytes, TOO_MANY_BYTES);
        // The lanes of a vector, and the threads of a group, must agree on a size even if not on a demand.
        let is_sized_by_demand = self.kernel_depth == 0 && !is_small(bytes);
        if !(is_sized_by_demand && demand.is_exact() || self.copies_memory(stm)) {
            self.require(is_modest, "out of memory: cannot make an array of {} bytes or more", &[bytes]);
        }
        let is_made = self.settle_checks(name, start, demand, is_needed);
        let has_memory = match is_sized_by_demand {
            true => is_made,
            false if !is_small(bytes) && self.varies_no_more(is_made, bytes) => self.b.and(is_modest, is_made),
            false => is_modest,
        };
        let bytes = self.b.select(has_memory, bytes, 0);
        let source = self.allocate_block(bytes);
        let array = match &stm.exp {
            Exp::Manifest(_, order) => View::in_order(&mut self.b, prim, source, &shape, order),
            _ => View::row_major(&mut self.b, prim, source, 0.into(), &shape),
        };
        let is_filled = self.b.and(is_made, has_memory);
        self.when(is_filled, |this| this.scoped(|this| this.fill(stm, position, &array)));
        Value::Array(array)
    }

    /// Whether the lanes or threads that agree on a size are likely to agree on a demand too.
    fn varies_no_more(&self, demand: Val, size: Val) -> bool {
        if !self.settings.target.is_device() {
            return self.b.depth(demand) <= self.b.depth(size);
        }
        let (mut waiting, mut seen) = (vec![demand], FxHashSet::default());
        while let Some(value) = waiting.pop() {
            if value.var().is_some() && !self.b.is_captured(value) && seen.insert(value) {
                let Some((_, args @ [_, ..])) = self.b.definition(value) else { return false };
                waiting.extend(args);
            }
        }
        true
    }

    /// Makes or defers the checks that have been built since `start`, and gives whether the array is to be made.
    fn settle_checks(&mut self, name: Name, start: usize, demand: &Demand, is_needed: Val) -> Val {
        let mut checks = self.b.withdraw_checks(start);
        if demand.is_exact() {
            self.check_if(checks, is_needed);
            return is_needed;
        }
        let is_made = checks.iter_mut().fold(is_needed, |all, check| self.b.and(all, *condition_of(check)));
        self.defer(name, checks);
        is_made
    }

    /// Whether the new array is computed where it is read, and takes no memory.
    fn is_generated(&self, stm: &Stm) -> bool {
        !self.usage.needs_memory(stm.pattern[0])
            && match &stm.exp {
                Exp::Iota { .. } => true,
                Exp::Replicate(_, value) => !self.view(*value).is_stored(),
                Exp::ArrayLiteral(elements) => !elements.is_empty() && elements.iter().all(|it| it.var().is_none()),
                _ => false,
            }
    }

    /// Whether the new array has the elements of one that is in memory already, and so is no larger.
    fn copies_memory(&self, stm: &Stm) -> bool {
        match stm.exp {
            Exp::Replicate(ref outer, Operand::Var(array)) if outer.is_empty() => self.view(array).is_stored(),
            Exp::Manifest(array, _) => self.view(array).is_stored(),
            _ => false,
        }
    }

    /// The checks that making the array would make, before any memory is touched.
    fn require_makeable(&mut self, stm: &Stm) {
        let name = stm.pattern[0];
        match &stm.exp {
            Exp::Concat(dim, arrays) => self.require_concatenable(name, *dim, arrays),
            Exp::Reshape(array) => self.require_reshapeable(name, *array),
            Exp::Index(array, slice) => _ = self.index(*array, slice),
            Exp::FlatIndex(array, slice) => _ = self.flat_slice(&self.view(*array), slice),
            _ => {}
        }
        if !self.copies_memory(stm) {
            self.require_sizes(&self.shape_of(name));
        }
    }

    fn fill(&mut self, stm: &'a Stm, position: Position, array: &View) {
        match &stm.exp {
            Exp::Manifest(source, order) => self.copy(&array.rearranged(order), &self.view(*source).rearranged(order)),
            Exp::Reshape(source) => {
                let source = self.view(*source);
                let place = View::row_major(&mut self.b, array.prim, array.source, array.offset, &source.shape());
                self.copy(&place, &source);
            }
            _ => {
                self.placed.insert(stm.pattern[0], array.clone());
                let value = self.exp(stm, position).remove(0);
                self.placed.remove(&stm.pattern[0]);
                self.write(array, &value);
            }
        }
    }

    /// Whether the demand on the array holds.
    fn is_needed(&mut self, name: Name) -> Val {
        let Some(demand) = self.demands.on(name) else { return true.into() };
        let mut any = Val::from(false);
        for conditions in demand.alternatives() {
            let mut all = Val::from(true);
            for &condition in conditions {
                let holds = self.test(condition, name);
                all = self.b.and(all, holds);
            }
            any = self.b.binary(Op::Or, any, all);
        }
        any
    }

    fn test(&mut self, condition: Condition, name: Name) -> Val {
        let Some(subject) = condition.subject() else { return true.into() };
        let (value, prim) = (self.early(subject.into(), name), self.names.ty(subject).prim());
        let (kind, other, holds) = match condition {
            Condition::Equals(_, other) => (OpKind::Eq, other, true),
            Condition::Differs(_, other) => (OpKind::Eq, other, false),
            Condition::HasPoints(_) => (OpKind::Eq, Scalar::zero(prim), false),
            Condition::Positive(_) => (OpKind::SLt, Scalar::zero(prim), true),
            Condition::Unknown(_) => unreachable!("an unknown condition has no subject"),
        };
        let outcome = scalar::apply(&mut self.b, PrimOp::new(kind, prim), &[scalar::constant(other), value]);
        if holds { outcome } else { self.b.unary(Op::Not, outcome) }
    }

    /// The value, computed ahead of the statement of `name` if need be.
    fn early(&mut self, value: Operand, name: Name) -> Val {
        let Some((op, args)) = value.var().and_then(|value| self.demands.recipe(value, name)) else {
            return self.scalar(value);
        };
        let args: Vec<Val> = args.iter().map(|&arg| self.early(arg, name)).collect();
        scalar::apply(&mut self.b, op, &args)
    }
}

/// Whether a block of this size may go on the stack, which it can only if the size stays a constant.
fn is_small(bytes: Val) -> bool {
    bytes.as_int().is_some_and(|bytes| bytes <= 1 << 16)
}

fn condition_of(check: &mut Inst) -> &mut Val {
    match check {
        Inst::Check { condition, .. } => condition,
        _ => unreachable!("only checks are deferred"),
    }
}
