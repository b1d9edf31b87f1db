//! The values of a loop nest as affine functions of its indices.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Affine, Expand};
use crate::loops::*;

pub struct Nest<'l> {
    /// The loop's own index and range, and those of the loops inside it whose limits come from outside. All go in steps
    /// of one, so together they span a box.
    pub indices: FxHashMap<Var, Range>,
    /// Variables that are to be read as other values, which their user knows them to equal.
    pub replaced: FxHashMap<Var, Val>,
    inside: FxHashSet<Var>,
    operations: FxHashMap<Var, (Op, &'l [Val])>,
}

impl<'l> Nest<'l> {
    pub fn of(looping: &'l Loop) -> Nest<'l> {
        let (indices, replaced, inside, operations) = Default::default();
        let mut nest = Nest { indices, replaced, inside, operations };
        nest.inside.extend(&looping.params);
        looping.body.insts.iter().for_each(|inst| inst.for_each_definition(&mut |var| _ = nest.inside.insert(var)));
        nest.add_index(looping);
        looping.body.for_each_inst(&mut |inst| match inst {
            Inst::Op { dst, op, args } => _ = nest.operations.insert(*dst, (*op, args)),
            Inst::Loop(inner) => nest.add_index(inner),
            _ => {}
        });
        nest
    }

    fn add_index(&mut self, looping: &Loop) {
        if let Form::For { index, range, .. } = looping.form {
            self.inside.insert(index);
            if range.step == 1 && self.is_invariant(range.start) && self.is_invariant(range.end) {
                self.indices.insert(index, range);
            }
        }
    }

    pub fn resolve(&self, mut value: Val) -> Val {
        while let Some(&other) = value.var().and_then(|var| self.replaced.get(&var)) {
            value = other;
        }
        value
    }

    /// Whether it is a constant or comes from outside the nest.
    pub fn is_invariant(&self, value: Val) -> bool {
        value.var().is_none_or(|var| !self.inside.contains(&var))
    }

    /// For a variable that its user computes before the nest.
    pub fn make_invariant(&mut self, var: Var) {
        self.inside.remove(&var);
        self.operations.remove(&var);
    }

    /// The operation of the nest that computes `value`, if one does.
    pub fn definition(&self, value: Val) -> Option<(Op, Args)> {
        let &(op, args) = self.operations.get(&value.var()?)?;
        Some((op, args.iter().map(|&arg| self.resolve(arg)).collect()))
    }

    /// An integer in terms of `indices` and of invariants. Its scales are invariants.
    pub fn affine(&self, value: Val) -> Option<Affine> {
        let form = matches!(value.ty(), Ty::I32 | Ty::I64).then(|| Affine::of(self.resolve(value), self))?;
        let is_known = |var: Var| self.indices.contains_key(&var) || self.is_invariant(var.into());
        form.terms.iter().all(|term| is_known(term.value)).then_some(form)
    }
}

impl Expand for Nest<'_> {
    fn expansion(&self, var: Var) -> Option<(Op, Args)> {
        self.definition(var.into())
    }

    fn is_scale(&self, var: Var) -> bool {
        self.is_invariant(var.into())
    }
}
