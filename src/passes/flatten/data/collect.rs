//! Collects results that subsets of a nest deliver one after another: the branches of a match, or the segments that
//! leave a loop.
//!
//! A regular result is scattered to its rows. An irregular one's sizes are results too; its data is appended to a
//! pool, and where it landed is scattered. It is packed only if something later needs that.
//!
//! A regular result may start as a value that the segments have already. Those that keep it then deliver nothing.

use super::{
    super::{Flattener, arithmetic::Arithmetic, helpers::Helper},
    Claim, Form, Nest, Stored, Value,
};
use crate::ir::*;

pub struct Collector {
    nest: Nest,
    pattern: Vec<Name>,
    forms: Vec<Form>,
    /// For each result, the value that it starts as.
    starts: Vec<Option<Operand>>,
    /// The arrays that are results' first states themselves, each with its place in the state.
    overwritten: Vec<(Name, usize)>,
    /// Unbound names with the types of the *state*: for a regular result its rows, and for an irregular one the pool's
    /// capacity, how much of it is used, the pool and the offsets.
    pub template: Vec<Name>,
}

impl Collector {
    /// Whether segments with these results have nothing to deliver.
    pub fn starts_with(&self, results: &[Operand]) -> bool {
        (0..results.len()).all(|at| self.is_settled(at, results[at]))
    }

    fn is_settled(&self, at: usize, result: Operand) -> bool {
        self.forms[at] == Form::Empty || self.starts[at] == Some(result)
    }
}

impl Flattener<'_> {
    /// A collector for a source pattern, and its first state. It may overwrite those of `starts` that are `spent`.
    pub fn collector(
        &mut self,
        nest: Nest,
        pattern: &[Name],
        mut starts: Vec<Option<Operand>>,
        mut spent: Vec<Name>,
    ) -> (Collector, Vec<Operand>) {
        let forms = self.forms(pattern, &vec![false; pattern.len()]);
        let count = self.segment_count(nest);
        let (mut template, mut state, mut overwritten) = (Vec::new(), Vec::new(), Vec::new());
        for ((&name, &form), start) in pattern.iter().zip(&forms).zip(&mut starts) {
            let ty = self.uniform_type(self.b.names.ty(name));
            start.take_if(|&mut start| form != Form::Regular || !self.is_regular(start));
            if form == Form::Regular {
                let row = self.b.product(ty.shape());
                template.push(self.b.names.fresh_like(name, Type::new(ty.prim(), [count, row])));
            } else if form == Form::Irregular {
                let (capacity, used) =
                    (self.b.names.fresh("capacity", Type::I64), self.b.names.fresh("used", Type::I64));
                let pool = self.b.names.fresh_like(name, Type::new(ty.prim(), [capacity.into()]));
                template.extend([capacity, used, pool, self.b.names.fresh("offsets", Type::new(Prim::I64, [count]))]);
            }
            let Some(start) = *start else {
                state.extend(self.b.blanks(&template[state.len()..]));
                continue;
            };
            let mut data = self.borrow(nest, &[start])[0];
            if let Some(array) = start.var().filter(|array| spent.contains(array)) {
                self.report.count("match in place");
                spent.retain(|&other| other != array);
                overwritten.push((array, state.len()));
            } else if self.is_stored_in(nest, start) {
                data = self.b.copy(data);
            }
            state.push(self.b.coerce(data, &self.b.shape_of(template[state.len()])).into());
        }
        (Collector { nest, pattern: pattern.to_vec(), forms, starts, overwritten, template }, state)
    }

    /// If `subset` has any segments, runs `produce` for them and delivers what it gives. `positions` has their numbers
    /// in the collector's nest. Gives the next state.
    pub fn deliver(
        &mut self,
        collector: &Collector,
        state: &[Operand],
        subset: Nest,
        positions: Name,
        produce: impl FnOnce(&mut Self) -> Vec<Operand>,
    ) -> Vec<Operand> {
        // The rows of the segments that have yet to deliver are as they were.
        for &(array, at) in &collector.overwritten {
            self.adopt(collector.nest, &[array], state[at].var().as_slice(), Claim::Fresh);
        }
        let next = self.b.fresh_pattern(&collector.template, Substitution::default());
        let then = self.scope(&next, |f| {
            let results = produce(f);
            f.write_results(collector, state, subset, positions, &results)
        });
        let count = self.segment_count(subset);
        self.guard(count, &next, then, |_| state.to_vec());
        operands(&next)
    }

    fn write_results(
        &mut self,
        collector: &Collector,
        mut state: &[Operand],
        subset: Nest,
        positions: Name,
        results: &[Operand],
    ) -> Vec<Operand> {
        let changed: Vec<usize> = (0..results.len()).filter(|&at| !collector.is_settled(at, results[at])).collect();
        let mut packed = self.borrow(subset, &changed.iter().map(|&at| results[at]).collect::<Vec<_>>()).into_iter();
        let (all, some) = (self.segment_count(collector.nest), self.segment_count(subset));
        let mut next = Vec::new();
        for (at, &form) in collector.forms.iter().enumerate().filter(|&(_, &form)| form != Form::Empty) {
            let Some(data) = changed.contains(&at).then(|| packed.next()).flatten() else {
                next.extend(state.split_off_first());
                continue;
            };
            let ty = self.b.names.type_of(results[at]);
            match (form, state) {
                (Form::Irregular, &[capacity, used, pool, offsets, ref rest @ ..]) => {
                    let layout = self.layout(subset, ty.shape());
                    let args = [capacity, used, layout.total, pool, data.into()];
                    let grown = self.call_helper(Helper::Append(ty.prim()), &args);
                    let args = [all, some, offsets, positions.into(), layout.offsets.into(), used];
                    let offsets = self.call_helper(Helper::ScatterOffsets, &args)[0];
                    next.extend([grown[0].into(), self.b.add(used, layout.total), grown[1].into(), offsets.into()]);
                    state = rest;
                }
                _ => {
                    let row = self.b.names.type_of(state[0]).shape()[1];
                    let args = [all, some, row, state[0], positions.into(), data.into()];
                    next.push(self.call_helper(Helper::ScatterRows(ty.prim()), &args)[0].into());
                    state = &state[1..];
                }
            }
        }
        next
    }

    /// Gives values to the collector's pattern, once every segment has delivered.
    pub fn finish_collecting(&mut self, collector: &Collector, state: &[Operand]) {
        let nest = collector.nest;
        let is_array = |&name: &Name| self.b.names.ty(name).is_array();
        let mut arrays = state.iter().filter_map(|part| part.var()).filter(is_array).collect::<Vec<_>>().into_iter();
        for (&name, &form) in collector.pattern.iter().zip(&collector.forms) {
            if form == Form::Empty {
                self.values.insert(name, Value::Uniform(Scalar::UNIT.into()));
            } else if let Some(data) = arrays.next() {
                if form == Form::Regular {
                    self.adopt(nest, &[name], &[data], Claim::Fresh);
                } else {
                    let stored = Stored { nest, data, offsets: arrays.next(), claim: Claim::Scattered };
                    self.values.insert(name, Value::Stored(stored));
                }
            }
        }
    }
}
