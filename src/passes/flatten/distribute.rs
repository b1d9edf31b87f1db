//! Distribution: a map over several statements becomes a map over each.
//!
//! Statements without parallelism wait in a *group*, which becomes one kernel when a parallel statement needs its
//! results. Views, and a little scalar arithmetic, are not stored but redone by each kernel that needs them.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Flattener, Nest, Value,
    data::Claim,
    survey::{is_generator, is_small, viewed_array},
};
use crate::{analysis::has_effects, ir::*};

/// The most scalar statements that a kernel redoes for one value.
const REDONE_LIMIT: usize = 24;

impl Flattener<'_> {
    /// Emits code that runs the body in every segment. Afterwards its results have values.
    pub fn distribute(&mut self, nest: Nest, body: &Body) {
        self.distribute_owning(nest, body, &[]);
    }

    /// The same, where nothing else refers to the data of the arrays in `owned`.
    pub fn distribute_owning(&mut self, nest: Nest, body: &Body, owned: &[Name]) {
        let free: Vec<Vec<Name>> = body.stms.iter().map(|stm| stm.free_names(self.b.names)).collect();
        let mut last_use: FxHashMap<Name, usize> = FxHashMap::default();
        for (position, names) in free.iter().enumerate() {
            last_use.extend(names.iter().map(|&name| (name, position)));
        }
        last_use.extend(body.results.iter().filter_map(|result| Some((result.var()?, usize::MAX))));
        let used_from = |position: usize, name: Name| last_use.get(&name).is_some_and(|&last| last >= position);
        let escaping = self.escaping(body, &free);

        let mut group: Vec<&Stm> = Vec::new();
        for (position, stm) in body.stms.iter().enumerate() {
            self.note_fill(stm);
            if let Some(value) = self.aliased_value(stm) {
                self.values.insert(stm.pattern[0], value);
            } else if self.suits_host(stm, &free[position], &group) {
                self.hoist(stm);
            } else if self.suits_group(stm, &group, &escaping) {
                self.values.extend(stm.pattern.iter().map(|&name| (name, Value::Pending)));
                group.push(stm);
            } else {
                self.run_group(nest, &std::mem::take(&mut group), &|name| used_from(position, name), &[]);
                if self.suits_host(stm, &free[position], &[]) {
                    self.hoist(stm);
                } else {
                    self.spent = self.spent_arrays(nest, body, position, owned);
                    with_stack(|| self.lift(nest, stm));
                }
            }
        }
        self.run_group(nest, &group, &|name| used_from(usize::MAX, name), &body.results);
    }

    /// The names that are needed, themselves or through an alias, after the run of sequential statements that binds
    /// them. `free` has the free names of each statement.
    fn escaping(&self, body: &Body, free: &[Vec<Name>]) -> FxHashSet<Name> {
        let names = &*self.b.names;
        let mut escaping: FxHashSet<Name> = body.results.iter().filter_map(|result| result.var()).collect();
        let mut used_in_run: Vec<Name> = Vec::new();
        for (stm, free) in body.stms.iter().zip(free).rev() {
            used_in_run.extend(free);
            if self.survey.is_parallel(stm, names) {
                escaping.extend(used_in_run.drain(..));
            } else if stm.pattern.iter().any(|name| names.ty(*name).is_array() && escaping.contains(name)) {
                escaping.extend(free);
            }
        }
        escaping
    }

    fn aliased_value(&self, stm: &Stm) -> Option<Value> {
        let Exp::Operand(operand) = stm.exp else { return None };
        let same_type = self.b.names.type_of(operand) == *self.b.names.ty(stm.pattern[0]);
        Some(self.value(operand)).filter(|value| same_type && !matches!(value, Value::Pending))
    }

    /// Whether the statement is the same in all segments, and the host is a good place to run it.
    fn suits_host(&self, stm: &Stm, free: &[Name], group: &[&Stm]) -> bool {
        let names = &*self.b.names;
        let is_total = matches!(stm.exp, Exp::Prim(..));
        let varies = |name: &Name| !(self.is_uniform((*name).into()) || is_total && stm.aux.certs.contains(name));
        // Of two assertions that fail, the first is the one to report.
        if free.iter().any(varies) || has_effects(stm) && group.iter().any(|stm| has_effects(stm)) {
            return false;
        }
        let is_scalar = |name: &Name| names.ty(*name).is_scalar();
        let mut is_sequential_work = |stm: &Stm| {
            matches!(stm.exp, Exp::Loop(_) | Exp::Apply(_) | Exp::Soac(_) | Exp::WithAcc(_) | Exp::Update { .. })
        };
        match stm.exp {
            Exp::Trace(..) => false,
            // Reading from the device makes the host wait, which pays only for what may be a size or a condition.
            Exp::Index(..) if is_scalar(&stm.pattern[0]) => !names.ty(stm.pattern[0]).prim().is_float(),
            _ if stm.any(&mut is_sequential_work) => {
                self.survey.is_parallel(stm, names) || free.iter().chain(&stm.pattern).all(is_scalar)
            }
            _ => true,
        }
    }

    /// Runs a statement once for all segments.
    fn hoist(&mut self, stm: &Stm) {
        let mut stm = stm.clone();
        stm.aux.certs.retain(|&cert| self.is_uniform(cert.into()));
        let free = stm.free_names(self.b.names);
        let mut substitution: Substitution = free.into_iter().map(|name| (name, self.uniform(name.into()))).collect();
        for name in self.survey.consumed_by(&[&stm], self.b.names) {
            if let Some(Operand::Var(array)) = substitution.get_mut(&name) {
                *array = self.b.copy(*array);
            }
        }
        let source = stm.pattern.clone();
        Renamer::copying(self.b.names, substitution).stm(&mut stm);
        self.values
            .extend(source.into_iter().zip(&stm.pattern).map(|(name, &host)| (name, Value::Uniform(host.into()))));
        self.host_stms(vec![stm]);
    }

    fn suits_group(&self, stm: &Stm, group: &[&Stm], escaping: &FxHashSet<Name>) -> bool {
        let names = &*self.b.names;
        let is_large = |&name: &Name| !is_small(names.ty(name).shape());
        if self.survey.recurses(stm) {
            return false;
        }
        if is_generator(stm, names) || self.is_kept_sequential(stm) {
            return true;
        }
        let made_by_group = |array: Name| group.iter().any(|stm| stm.pattern.contains(&array) && !self.is_view(stm));
        !self.survey.is_parallel(stm, names)
            && match stm.exp {
                // A thread would have to copy the whole array.
                Exp::Update { array, .. } | Exp::FlatUpdate { array, .. } => !is_large(&array) || made_by_group(array),
                Exp::Match(_) => !stm.pattern.iter().any(|name| is_large(name) && escaping.contains(name)),
                _ => true,
            }
    }

    fn is_kept_sequential(&self, stm: &Stm) -> bool {
        let is_irregular = |stm: &Stm| match &stm.exp {
            Exp::Soac(soac) => !self.is_uniform(soac.width),
            _ => stm.pattern.iter().any(|&name| !self.is_regular(name.into())),
        };
        stm.aux.has_attr("sequential") || self.versioning.hints.sequentialise_irregular && is_irregular(stm)
    }

    fn is_view(&self, stm: &Stm) -> bool {
        is_generator(stm, self.b.names) || viewed_array(stm, self.b.names).is_some()
    }

    /// Gives values to those of the group's names that are live, with a kernel if need be. `results` are about to be
    /// stored, so there is no point in putting them off.
    pub fn run_group(&mut self, nest: Nest, group: &[&Stm], is_live: &dyn Fn(Name) -> bool, results: &[Operand]) {
        let bound = || group.iter().flat_map(|stm| stm.pattern.iter().copied());
        self.values.extend(bound().map(|name| (name, Value::Pending)));
        let is_result = |name: Name| self.b.names.ty(name).is_scalar() && results.contains(&name.into());
        if !bound().any(is_result) && self.is_cheap(nest, group) {
            return group.iter().for_each(|stm| self.defer(nest, stm));
        }

        let mut needed: FxHashSet<Name> = bound().filter(|&name| is_live(name)).collect();
        let (mut outputs, mut views) = (Vec::new(), Vec::new());
        for &stm in group.iter().rev() {
            for name in stm.pattern.iter().filter(|name| needed.contains(name)).copied().collect::<Vec<_>>() {
                self.b.names.ty(name).for_each_name(&mut |size| needed.extend([size]));
            }
            if !self.is_view(stm) {
                outputs.extend(self.data_names(&stm.pattern).into_iter().rev().filter(|name| needed.contains(name)));
            } else if needed.contains(&stm.pattern[0]) {
                needed.extend(stm.free_names(self.b.names));
                views.push(stm);
            }
        }
        outputs.reverse();
        outputs.retain(|&name| *self.b.names.ty(name) != Type::UNIT);
        self.store_outputs(nest, group, outputs);
        views.into_iter().rev().for_each(|stm| self.defer(nest, stm));
        for name in bound().filter(|&name| *self.b.names.ty(name) == Type::UNIT) {
            self.values.insert(name, Value::Uniform(Scalar::UNIT.into()));
        }
    }

    /// An array whose size the group computes has no place to go until the group has run, so that runs twice.
    fn store_outputs(&mut self, nest: Nest, group: &[&Stm], outputs: Vec<Name>) {
        let is_pending = |&size: &Operand| matches!(self.value(size), Value::Pending);
        let (sized_late, sized): (Vec<Name>, _) =
            outputs.into_iter().partition(|&name| self.b.names.ty(name).shape().iter().any(is_pending));
        for (outputs, with_effects) in [(sized, true), (sized_late, false)] {
            let stored = self.sequential_kernel(nest, group, &operands(&outputs), with_effects);
            self.adopt(nest, &outputs, &stored, Claim::Fresh);
        }
    }

    /// Whether the whole group can be redone wherever it is needed.
    fn is_cheap(&self, nest: Nest, group: &[&Stm]) -> bool {
        let is_cheap = |stm: &&Stm| match &stm.exp {
            _ if self.is_view(stm) => true,
            Exp::Prim(op, _) => op.kind.notation() != Notation::Function,
            Exp::Index(array, _) => self.is_immutable_in(nest, *array),
            _ => false,
        };
        group.iter().all(is_cheap) && self.redone_count(group) <= REDONE_LIMIT
    }

    /// How many scalar statements these are, with the deferred ones that they rest on.
    fn redone_count(&self, group: &[&Stm]) -> usize {
        let (mut waiting, mut seen, mut count) = (group.to_vec(), FxHashSet::default(), 0);
        while let Some(stm) = waiting.pop() {
            count += usize::from(!self.is_view(stm));
            for name in stm.free_names(self.b.names).into_iter().filter(|&name| seen.insert(name)) {
                if let Some(Value::Deferred(_, stm)) = self.values.get(&name) {
                    waiting.push(stm);
                }
            }
        }
        count
    }

    /// Whether the statement is a view that may lie within its array in some segments only.
    fn may_reach_outside(&self, stm: &Stm) -> bool {
        let names = &*self.b.names;
        let is_part =
            |(dim, &size): (&DimIndex, &Operand)| !matches!(dim, DimIndex::Fix(_)) && *dim != DimIndex::all(size);
        match &stm.exp {
            Exp::Index(array, slice) => slice.iter().zip(names.ty(*array).shape()).any(is_part),
            Exp::Reshape(array) => ![*array, stm.pattern[0]].iter().all(|&name| self.is_regular(name.into())),
            _ => false,
        }
    }

    /// The statement's certificates are dropped: their assertions run in an earlier kernel than any copy of it.
    pub fn defer(&mut self, nest: Nest, stm: &Stm) {
        if stm.aux.certs.is_empty() && self.may_reach_outside(stm) {
            self.unproven_views.insert(stm.pattern[0]);
        }
        let mut deferred = Stm::new(stm.pattern.clone(), stm.exp.clone());
        deferred.aux.location.clone_from(&stm.aux.location);
        self.values.insert(stm.pattern[0], Value::Deferred(nest, Rc::new(deferred)));
    }
}
