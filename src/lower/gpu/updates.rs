//! Updates of accumulators and histograms that several threads may make at once.
//!
//! An operator that atomic instructions can apply, one array at a time, uses them. For any other, threads of different
//! groups write to a log, and within one group a single thread does the whole SegOp. Nothing takes a lock, since a GPU
//! does not promise that its holder will run.

use super::{Gpu, Runner, log::Sink, while_set};
use crate::{
    analysis::{Sources, Variance},
    ir::{Exp, Name, Operator, SegKind, SegOp, Type},
    loops::*,
    lower::{AccUpdate, Lowerer, Value, View, operators::by_operator},
};

impl Gpu {
    pub(super) fn is_atomic(&self, lowerer: &Lowerer<'_>, operator: &Operator) -> bool {
        let is_supported = |&neutral| self.limits.has_64_bit_atomics || lowerer.names.prim_of(neutral).bytes() < 8;
        lowerer.is_repeatable(operator)
            && operator.neutral.iter().all(is_supported)
            && is_componentwise(lowerer, operator)
    }

    /// `bin` has all indices of the updated element.
    pub(super) fn update<'a>(&self, lowerer: &mut Lowerer<'a>, bin: &[Val], update: &AccUpdate<'a>) {
        self.on_one_thread(lowerer, |lowerer| {
            let log = self.logs.borrow().iter().find(|log| log.is_for(update.operator)).cloned();
            match log {
                Some(log) => log.append(lowerer, bin, &update.values),
                None if self.is_atomic(lowerer, update.operator) => {
                    (0..update.places.len())
                        .for_each(|component| lowerer.update_component_atomically(update, component));
                }
                None => lowerer.combine_at(update.operator, &update.indices, &update.places, &update.values),
            }
        });
    }

    /// Runs `lower`, which lowers `op`, so that each of its updates is safe.
    pub(super) fn protecting_updates<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        pattern: &[Name],
        op: &'a SegOp,
        outputs: &[Option<View>],
        lower: impl FnOnce(&mut Lowerer<'a>),
    ) {
        lowerer.with_disjoint_updates(op, |lowerer| {
            let mut sinks = shared_sinks(lowerer, pattern, op, outputs);
            sinks.retain(|sink| {
                !self.is_atomic(lowerer, sink.operator)
                    && !self.logs.borrow().iter().any(|log| log.is_for(sink.operator))
            });
            match self.runner.get() {
                Runner::Host if sinks.is_empty() => lowerer.scoped(lower),
                Runner::Host => {
                    let points = lowerer.element_count(&lowerer.scalars(&op.space.shape()));
                    self.with_logs(lowerer, &sinks, points, lower);
                }
                _ => {
                    lowerer.kernel_depth += 1;
                    while_set(&self.is_serial, !sinks.is_empty(), || lowerer.scoped(lower));
                    lowerer.kernel_depth -= 1;
                }
            }
        });
    }
}

impl<'a> Lowerer<'a> {
    /// Whether the operator only computes with scalars, so that an atomic update may run it again.
    fn is_repeatable(&self, operator: &Operator) -> bool {
        let is_plain = |exp: &Exp| matches!(exp, Exp::Prim(..) | Exp::Operand(_) | Exp::Match(_));
        operator.neutral.iter().all(|&neutral| self.names.type_of(neutral).is_scalar())
            && !operator.lambda.body.any(&mut |stm| !is_plain(&stm.exp))
    }

    /// Updates one of the places, whose result of a repeatable operator depends on none of the others.
    fn update_component_atomically(&mut self, update: &AccUpdate<'a>, component: usize) {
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
}

/// The histograms of `op`, and the accumulators whose elements several of its points may reach.
fn shared_sinks<'a>(lowerer: &Lowerer<'a>, pattern: &[Name], op: &'a SegOp, outputs: &[Option<View>]) -> Vec<Sink<'a>> {
    let mut sinks: Vec<Sink<'a>> = Vec::new();
    if let SegKind::Hist(histograms) = &op.kind {
        let operators = histograms.iter().map(|histogram| &histogram.operator);
        for (histogram, (operator, arrays)) in histograms.iter().zip(by_operator(operators, outputs)) {
            let shape = op.space.shape();
            let index_space = lowerer.scalars(&[&shape[..shape.len() - 1], &histogram.bins].concat());
            sinks.push(Sink {
                operator,
                arrays: arrays.iter().flatten().cloned().collect(),
                index_space,
                takes_indices: false,
            });
        }
    }
    for &name in pattern {
        if let Type::Acc(acc) = lowerer.names.ty(name)
            && let Some(accumulator) = lowerer.accumulators.get(&acc.token)
            && let Some(operator) = accumulator.operator
            && accumulator.exclusive_depth <= lowerer.kernel_depth
        {
            let (arrays, index_space) = (accumulator.arrays.clone(), accumulator.index_space.clone());
            sinks.push(Sink { operator, arrays, index_space, takes_indices: true });
        }
    }
    sinks
}

/// Whether each result depends on no other result's parameters.
fn is_componentwise(lowerer: &Lowerer<'_>, Operator { lambda, neutral, .. }: &Operator) -> bool {
    if neutral.len() > Sources::LIMIT {
        return false;
    }
    let mut variance = Variance::default();
    for (position, &param) in lambda.params[lambda.params.len() - 2 * neutral.len()..].iter().enumerate() {
        variance.add(param, Sources::one(position % neutral.len()));
    }
    lambda.body.stms.iter().for_each(|stm| _ = variance.record(stm, lowerer.names, Sources::NONE));
    lambda
        .body
        .results
        .iter()
        .enumerate()
        .all(|(own, &result)| variance.of(result).without(Sources::one(own)).is_empty())
}
