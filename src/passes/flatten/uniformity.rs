//! Which results of a loop or a match are the same in all segments, decided before its body is lifted.

use rustc_hash::FxHashMap;

use super::Flattener;
use crate::ir::*;

/// Knows, for each name bound inside the statement, whether it varies. A name that varies once varies for good.
struct Spread<'f, 'a> {
    flattener: &'f Flattener<'a>,
    inner: FxHashMap<Name, bool>,
}

impl Flattener<'_> {
    /// For each name of the statement's pattern.
    pub fn uniform_results(&self, stm: &Stm) -> Vec<bool> {
        let varies = self.variance_within(stm);
        stm.pattern.iter().map(|&name| !varies(name.into())).collect()
    }

    /// Whether an operand of the statement, or one inside it, may differ among the segments.
    pub fn variance_within(&self, stm: &Stm) -> impl Fn(Operand) -> bool {
        let mut spread = Spread { flattener: self, inner: FxHashMap::default() };
        spread.stm(stm);
        move |operand| spread.varies(operand)
    }
}

impl Spread<'_, '_> {
    fn varies(&self, operand: Operand) -> bool {
        let inner = operand.var().and_then(|name| self.inner.get(&name).copied());
        self.flattener.b.names.type_of(operand) != Type::UNIT
            && inner.unwrap_or_else(|| !self.flattener.is_uniform(operand))
    }

    /// Whether this changed anything.
    fn mark(&mut self, name: Name, varies: bool) -> bool {
        let known = self.inner.entry(name).or_default();
        varies && !std::mem::replace(known, true)
    }

    fn flow(&mut self, names: &[Name], values: &[Operand], control_varies: bool) -> bool {
        let mut changed = false;
        for (&name, &value) in names.iter().zip(values) {
            changed |= self.mark(name, control_varies || self.varies(value));
        }
        changed
    }

    fn body(&mut self, body: &Body) {
        with_stack(|| body.stms.iter().for_each(|stm| self.stm(stm)));
    }

    fn stm(&mut self, stm: &Stm) {
        match &stm.exp {
            Exp::Match(matching) => {
                let control_varies = matching.scrutinees.iter().any(|&scrutinee| self.varies(scrutinee));
                for branch in matching.branches() {
                    self.body(branch);
                    self.flow(&stm.pattern, &branch.results, control_varies);
                }
            }
            Exp::Loop(looping) => self.looping(&stm.pattern, looping),
            _ => {
                let varies = stm.free_names(self.flattener.b.names).into_iter().any(|name| self.varies(name.into()));
                for &name in &stm.pattern {
                    self.mark(name, varies);
                }
            }
        }
    }

    fn looping(&mut self, pattern: &[Name], looping: &Loop) {
        let params: Vec<Name> = looping.params.iter().map(|param| param.name).collect();
        let control = match looping.form {
            LoopForm::For { index, bound } => {
                self.mark(index, false);
                bound
            }
            LoopForm::While(condition) => condition.into(),
        };
        self.flow(&params, &looping.initial, false);
        self.body(&looping.body);
        while self.flow(&params, &looping.body.results, false) {
            self.body(&looping.body);
        }
        self.flow(pattern, &operands(&params), self.varies(control));
    }
}
