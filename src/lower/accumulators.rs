//! `with_acc` and `update_acc`, and updates of memory that threads share.

use super::{Lowerer, Value, View};
use crate::{
    ir::{Exp, Name, Operand, Operator, SegOp, Type, WithAcc},
    loops::*,
};

#[derive(Clone)]
pub struct Accumulator<'a> {
    pub arrays: Vec<View>,
    pub index_space: Vec<Val>,
    pub operator: Option<&'a Operator>,
    /// Only one thread at a time reaches an element from kernels of at most this depth.
    pub exclusive_depth: usize,
}

/// `values` to be combined into `places`.
#[derive(Clone)]
pub struct AccUpdate<'a> {
    pub operator: &'a Operator,
    /// What the operator's lambda takes before the values.
    pub indices: Vec<Val>,
    pub places: Vec<View>,
    pub values: Vec<Value>,
}

impl<'a> Lowerer<'a> {
    pub(super) fn with_acc(&mut self, WithAcc { inputs, lambda }: &'a WithAcc) -> Vec<Value> {
        let (tokens, accs) = lambda.params.split_at(inputs.len());
        let mut results = Vec::new();
        for (input, &token) in inputs.iter().zip(tokens) {
            let arrays: Vec<View> = input.arrays.iter().map(|&array| self.stored(self.view(array))).collect();
            results.extend(arrays.iter().cloned().map(Value::Array));
            let (index_space, operator) = (self.scalars(&input.index_space), input.operator.as_ref());
            self.accumulators
                .insert(token, Accumulator { arrays, index_space, operator, exclusive_depth: self.kernel_depth });
            self.bind_scalar(token, false.into());
        }
        self.bind(accs, vec![Value::Acc; accs.len()]);
        results.extend(self.body(&lambda.body).into_iter().skip(inputs.len()));
        tokens.iter().for_each(|token| _ = self.accumulators.remove(token));
        results
    }

    fn token_of(&self, acc: Name) -> Name {
        let Type::Acc(ty) = self.names.ty(acc) else { panic!("{} is no accumulator", self.names.spelling(acc)) };
        ty.token
    }

    pub(super) fn update_acc(
        &mut self,
        acc: Name,
        indices: &[Operand],
        values: &[Operand],
        skips_outside: bool,
    ) -> Value {
        let accumulator = self.accumulators[&self.token_of(acc)].clone();
        let (indices, values) = (self.scalars(indices), self.values_of(values));
        let is_inside = self.all_below(&indices, &accumulator.index_space);
        if self.settings.checked && !skips_outside {
            let template =
                format!("Index {0} out of bounds for accumulator of shape {0}.", "[{}]".repeat(indices.len()));
            self.require(is_inside, &template, &[&indices[..], &accumulator.index_space].concat());
        }
        let condition = if skips_outside { self.b.unary(Op::Likely, is_inside) } else { true.into() };
        self.when(condition, |this| {
            let places: Vec<View> = accumulator.arrays.iter().map(|array| array.at(&mut this.b, &indices)).collect();
            let Some(operator) = accumulator.operator else {
                return places.iter().zip(&values).for_each(|(place, value)| this.write(place, value));
            };
            let is_shared = this.kernel_depth > accumulator.exclusive_depth;
            let update = this.block(Nesting::Branch, |this| {
                this.update_if_shared(AccUpdate { operator, indices, places, values }, is_shared.into());
                Vec::new()
            });
            this.b.push(Inst::Serial(update));
        });
        Value::Acc
    }

    pub(super) fn update_if_shared(&mut self, update: AccUpdate<'a>, is_shared: Val) {
        let shared = |this: &mut Self| {
            this.settings.target.shared_update(this, update.clone());
            Vec::new()
        };
        self.if_else(is_shared, shared, |this| {
            this.combine_at(update.operator, &update.indices, &update.places, &update.values);
            Vec::new()
        });
    }

    /// With an atomic instruction if one scalar is updated by code that can safely run again, else under a lock.
    pub(super) fn update_atomically(&mut self, update: AccUpdate<'a>) {
        if update.places.len() == 1 && self.is_repeatable(update.operator) {
            return self.update_component_atomically(&update, 0);
        }
        let AccUpdate { operator, indices, places, values } = update;
        let key = places.first().map_or(0.into(), |place| place.offset);
        let body = self.block(Nesting::Branch, |this| {
            this.combine_at(operator, &indices, &places, &values);
            Vec::new()
        });
        self.b.push(Inst::Locked { key, body });
    }

    /// Whether the operator only computes with scalars, so that an atomic update may run it again.
    pub(super) fn is_repeatable(&self, operator: &Operator) -> bool {
        let is_plain = |exp: &Exp| matches!(exp, Exp::Prim(..) | Exp::Operand(_) | Exp::Match(_));
        operator.neutral.iter().all(|&neutral| self.names.type_of(neutral).is_scalar())
            && !operator.lambda.body.any(&mut |stm| !is_plain(&stm.exp))
    }

    /// Updates one of the places, whose result of a repeatable operator depends on none of the others.
    pub(super) fn update_component_atomically(&mut self, update: &AccUpdate<'a>, component: usize) {
        let array = &update.places[component];
        self.nest(&array.shape(), &mut |this, within| {
            let at = array.at(&mut this.b, within).place();
            let read = |(place, value): (&View, &Value)| {
                View::of(place.prim, value).at(&mut this.b, within).read(&mut this.b, false)
            };
            let new: Vec<Val> = update.places.iter().zip(&update.values).map(read).collect();
            this.b.open(Nesting::Branch);
            let (old, mut current) = (this.b.var(at.element.ty()), new.clone());
            current[component] = this.b.loaded(new[component].ty(), old.into());
            let args = update.indices.iter().chain(&current).chain(&new).map(|&arg| Value::Scalar(arg)).collect();
            let result = this.apply(&update.operator.lambda, args, &[])[component].scalar();
            let result = this.b.stored(result);
            let update = this.b.close(vec![result]);
            this.b.push(Inst::Atomic { at, old, update });
        });
    }

    /// Runs `lower`, which lowers `op` to one kernel, with no atomics for the accumulators that each point of its space
    /// updates at indices of its own.
    pub(super) fn with_disjoint_updates<T>(&mut self, op: &SegOp, lower: impl FnOnce(&mut Self) -> T) -> T {
        let mut positions: Vec<(Name, Vec<Option<usize>>)> = Vec::new();
        let mut has_call = false;
        crate::ir::for_each_stm(&op.body.stms, &mut |stm| match &stm.exp {
            Exp::UpdateAcc { acc, indices, .. } => {
                let position = |&(index, _): &(Name, Operand)| indices.iter().position(|&used| used == index.into());
                positions.push((self.token_of(*acc), op.space.dims.iter().map(position).collect()));
            }
            Exp::Apply(_) => has_call = true,
            _ => {}
        });
        let is_disjoint = |token: &Name| {
            let mut own = positions.iter().filter(|(updated, _)| updated == token).map(|(_, positions)| positions);
            own.next().is_some_and(|first| first.iter().all(Option::is_some) && own.all(|other| other == first))
        };
        let (before, depth) = (self.accumulators.clone(), self.kernel_depth);
        for (token, accumulator) in &mut self.accumulators {
            if !has_call && accumulator.exclusive_depth == depth && is_disjoint(token) {
                accumulator.exclusive_depth += 1;
            }
        }
        let result = lower(self);
        self.accumulators = before;
        result
    }
}
