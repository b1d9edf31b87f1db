//! Loops. The loop moves to the host, around the lifted body.
//!
//! Where trip counts vary, each round first delivers the results of the segments that have finished and then runs the
//! body for the rest, so a round costs only as much as the segments that are still in it.

use super::super::{
    Flattener, Nest, Value,
    arithmetic::Arithmetic,
    data::{Carrier, Claim},
    helpers::Helper,
};
use crate::ir::*;

fn param_names(looping: &Loop) -> Vec<Name> {
    looping.params.iter().map(|param| param.name).collect()
}

impl Flattener<'_> {
    pub fn lift_loop(&mut self, nest: Nest, stm: &Stm, looping: &Loop) {
        let uniform = self.uniform_results(stm);
        let is_in_step = match looping.form {
            LoopForm::For { bound, .. } => self.is_uniform(bound),
            LoopForm::While(condition) => {
                looping.params.iter().zip(&uniform).any(|(p, &uniform)| p.name == condition && uniform)
            }
        };
        if is_in_step {
            self.uniform_loop(nest, stm, looping, &uniform);
        } else {
            self.variant_loop(nest, stm, looping);
        }
    }

    fn uniform_loop(&mut self, nest: Nest, stm: &Stm, looping: &Loop, uniform: &[bool]) {
        self.report.count("uniform loop");
        let names = param_names(looping);
        let forms = self.forms(&names, uniform);
        let updatable = self.updatable_params(stm, looping);
        let carrier = self.carrier(nest, &names, forms);
        let is_taken = |owner: usize| updatable.contains(&names[owner]) && !looping.params[owner].unique;
        let mut initial = self.load(&carrier, nest, &looping.initial, Self::own);
        self.copy_components(&carrier, &mut initial, |f, owner| {
            let value = f.value(looping.initial[owner]);
            is_taken(owner) && matches!(value, Value::Stored(it) if it.nest == nest && matches!(it.claim, Claim::Fresh | Claim::Shared))
        });
        let form = match looping.form {
            LoopForm::For { index, bound } => {
                LoopForm::For { index: self.uniform_index(index), bound: self.uniform(bound) }
            }
            LoopForm::While(condition) => LoopForm::While(self.uniform(condition.into()).var().unwrap_or(condition)),
        };
        let params = carrier.components.iter().zip(&carrier.owners).map(|(&component, &owner)| {
            let source = &looping.params[owner];
            Param::new(
                component,
                (source.unique || is_taken(owner))
                    && [component, source.name].iter().all(|&x| self.b.names.ty(x).is_array()),
            )
        });
        let results = self.host_loop(params.collect(), &initial, form, |f| {
            f.unload(&carrier, nest, &names, &carrier.components, Claim::Shared);
            f.distribute_owning(nest, &looping.body, &updatable);
            let mut next = f.load(&carrier, nest, &looping.body.results, Self::own);
            f.copy_components(&carrier, &mut next, |f, owner| {
                let value = f.value(looping.body.results[owner]);
                is_taken(owner) && matches!(value, Value::Stored(stored) if stored.claim == Claim::Shared)
            });
            next
        });
        self.unload(&carrier, nest, &stm.pattern, &results, Claim::Shared);
    }

    /// Copies the components whose values, given by position, may be visible elsewhere.
    fn copy_components(
        &mut self,
        carrier: &Carrier,
        components: &mut [Operand],
        is_shared: impl Fn(&Self, usize) -> bool,
    ) {
        for (component, &owner) in components.iter_mut().zip(&carrier.owners) {
            if let Some(array) = component.var().filter(|_| is_shared(self, owner)) {
                *component = self.b.copy(array).into();
            }
        }
    }

    /// All the segments that are in a round have the same index.
    fn uniform_index(&mut self, index: Name) -> Name {
        let host = self.b.names.fresh_like(index, self.b.names.ty(index).clone());
        self.values.insert(index, Value::Uniform(host.into()));
        host
    }

    fn variant_loop(&mut self, nest: Nest, stm: &Stm, looping: &Loop) {
        self.report.count("variant loop");
        let names = param_names(looping);
        let (any, count) = (self.b.names.fresh("any_left", Type::BOOL), self.b.names.fresh("left", Type::I64));
        let members = self.b.names.fresh("members", Type::new(Prim::I64, [count.into()]));
        let round = match looping.form {
            LoopForm::For { index, .. } => self.uniform_index(index),
            LoopForm::While(_) => self.b.names.fresh("round", Type::I64),
        };
        let round_type = self.b.names.ty(round).prim();
        let active = self.nests.subset(nest, count.into(), members);
        let forms = self.forms(&names, &vec![false; names.len()]);
        let carrier = self.carrier(active, &names, forms);
        let (collector, nothing_yet) = self.collector(nest, &stm.pattern, vec![None; names.len()], Vec::new());
        let collected = self.b.fresh_pattern(&collector.template, Substitution::default());

        let all = self.segment_count(nest);
        let control = vec![true.into(), Scalar::zero(round_type).into(), all, self.b.iota(all).into()];
        let initial = [control, self.load(&carrier, nest, &looping.initial, Self::own), nothing_yet].concat();
        let read_only = [&[any, round, count, members], &carrier.components[..]].concat();
        let mut params: Vec<Param> = read_only.iter().map(|&name| Param::new(name, false)).collect();
        params.extend(collected.iter().map(|&name| Param::new(name, self.b.names.ty(name).is_array())));

        let results = self.host_loop(params, &initial, LoopForm::While(any), |f| {
            f.unload(&carrier, active, &names, &carrier.components, Claim::Shared);
            let goes_on = f.goes_on(active, looping);
            let mut split = |key: bool| {
                let (count_with_key, positions) = f.select(active, goes_on, Scalar::bool(key));
                let originals =
                    f.call_helper(Helper::Gather, &[count.into(), count_with_key, members.into(), positions.into()]);
                (f.nests.subset(active, count_with_key, positions), originals[0])
            };
            let ((finished, finished_members), (going, going_members)) = (split(false), split(true));
            let collected =
                f.deliver(&collector, &operands(&collected), finished, finished_members, |_| operands(&names));
            let state = f.run_round(&carrier, count, going, &looping.body);
            let left = f.segment_count(going);
            let next_round = f.b.binary(OpKind::Add, round, Scalar::int(round_type, 1));
            [vec![f.b.binary(OpKind::SLt, 0, left), next_round, left, going_members.into()], state, collected].concat()
        });
        self.finish_collecting(&collector, &operands(&results[read_only.len()..]));
    }

    /// For each segment, whether it runs the body once more.
    fn goes_on(&mut self, active: Nest, looping: &Loop) -> Name {
        match looping.form {
            LoopForm::While(condition) => self.borrow(active, &[condition.into()])[0],
            LoopForm::For { index, bound } => self.segmap(active, |thread| {
                let (index, bound) = (thread.read(index.into()), thread.read(bound));
                vec![thread.b().binary(OpKind::SLt, index, bound)]
            })[0],
        }
    }

    /// The carrier's components, which have `count` segments, for the segments that go on.
    fn run_round(&mut self, carrier: &Carrier, count: Name, going: Nest, body: &Body) -> Vec<Operand> {
        let left = self.segment_count(going);
        let state = self.b.fresh_pattern(&carrier.components, Substitution::from_iter([(count, left)]));
        let then = self.scope(&state, |f| {
            f.distribute(going, body);
            f.load(carrier, going, &body.results, Self::own)
        });
        self.guard(left, &state, then, |f| f.b.blanks(&state));
        operands(&state)
    }
}
