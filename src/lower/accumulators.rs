//! `with_acc` and `update_acc`, and updates of memory that threads share.

use super::{Lowerer, Value, View, cpu::Log};
use crate::{
    ir::{Exp, Name, Operand, Operator, Part, SegOp, Stm, Type, WithAcc},
    loops::*,
};

#[derive(Clone)]
pub struct Accumulator<'a> {
    pub arrays: Vec<View>,
    pub index_space: Vec<Val>,
    pub operator: Option<&'a Operator>,
    /// Only one thread at a time reaches an element from kernels of at most this depth.
    pub exclusive_depth: usize,
    /// Whether that is because each thread keeps to its own elements, and not because there is one thread.
    pub is_divided: bool,
    /// Where the task being made for a CPU puts its updates, if other tasks make some too.
    pub log: Option<Log>,
    /// Whether the kernel being made overwrites an element only if that changes it.
    pub looks_first: bool,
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
            let exclusive_depth = self.kernel_depth;
            let accumulator = Accumulator {
                arrays,
                index_space,
                operator,
                exclusive_depth,
                is_divided: false,
                log: None,
                looks_first: false,
            };
            self.accumulators.insert(token, accumulator);
            self.bind_scalar(token, false.into());
        }
        self.bind(accs, vec![Value::Acc; accs.len()]);
        results.extend(self.body(&lambda.body).into_iter().skip(inputs.len()));
        tokens.iter().for_each(|token| _ = self.accumulators.remove(token));
        results
    }

    pub(super) fn token_of(&self, acc: Name) -> Name {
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
            // All lanes then agree on the place of a flag.
            let known = |(&index, &size): (&Val, &Val)| if size == 1.into() { 0.into() } else { index };
            let indices: Vec<Val> = indices.iter().zip(&accumulator.index_space).map(known).collect();
            let places: Vec<View> = accumulator.arrays.iter().map(|array| array.at(&mut this.b, &indices)).collect();
            let Some(operator) = accumulator.operator else {
                for (place, value) in places.iter().zip(&values) {
                    let differs =
                        if accumulator.looks_first { this.differs(place, value.scalar()) } else { true.into() };
                    this.when(differs, |this| this.write(place, value));
                }
                return;
            };
            let is_shared = this.kernel_depth > accumulator.exclusive_depth;
            let update = this.block(Nesting::Branch, |this| {
                if is_shared {
                    this.settings.target.shared_update(this, AccUpdate { operator, indices, places, values });
                } else {
                    this.combine_at(operator, &indices, &places, &values);
                }
                Vec::new()
            });
            this.b.push(Inst::Serial(update));
        });
        Value::Acc
    }

    fn differs(&mut self, place: &View, new: Val) -> Val {
        let old = place.read(&mut self.b, false);
        let [old, new] = [old, new].map(|value| self.b.stored(value));
        self.b.binary(Op::Ne, old, new)
    }

    /// Runs `lower`, which lowers `op` to one kernel, with plain updates of the accumulators that each point of its space
    /// updates at indices of its own.
    pub(super) fn with_disjoint_updates<T>(&mut self, op: &SegOp, lower: impl FnOnce(&mut Self) -> T) -> T {
        let mut positions: Vec<(Name, Vec<Option<usize>>)> = Vec::new();
        let mut has_call = false;
        let mut survey = |stm: &Stm| match &stm.exp {
            Exp::UpdateAcc { acc, indices, .. } => {
                let position = |&(index, _): &(Name, Operand)| indices.iter().position(|&used| used == index.into());
                positions.push((self.token_of(*acc), op.space.dims.iter().map(position).collect()));
            }
            Exp::Apply(_) => has_call = true,
            _ => {}
        };
        op.parts(&mut |part| {
            if let Part::Body(body) = part {
                crate::ir::for_each_stm(&body.stms, &mut survey);
            }
        });
        let is_disjoint = |token: &Name| {
            let mut own = positions.iter().filter(|(updated, _)| updated == token).map(|(_, positions)| positions);
            own.next().is_some_and(|first| first.iter().all(Option::is_some) && own.all(|other| other == first))
        };
        let (before, depth) = (self.accumulators.clone(), self.kernel_depth);
        for (token, accumulator) in &mut self.accumulators {
            if !has_call && accumulator.exclusive_depth == depth && is_disjoint(token) {
                (accumulator.exclusive_depth, accumulator.is_divided) = (depth + 1, true);
            }
        }
        let result = lower(self);
        self.accumulators = before;
        result
    }
}
