//! Applying the operators of reductions, scans and histograms.
//!
//! Running scalars live in registers. Running arrays live in memory of their own and are updated in place, so a
//! reduction of arrays allocates once.

use super::{Lowerer, Value, View};
use crate::{
    ir::{Histogram, Operator},
    loops::*,
};

/// Runs at one index. It takes the index and a function that combines the operators' values for that index into the
/// running ones, and that gives those.
pub type FoldBody<'b, 'a> = &'b mut dyn FnMut(&mut Lowerer<'a>, Val, FoldStep<'_, 'a>);
pub type FoldStep<'b, 'a> = &'b mut dyn FnMut(&mut Lowerer<'a>, &[Value]) -> Vec<Value>;

/// Cuts `items` into consecutive runs, one for each operator.
pub fn by_operator<'o, 'i, T>(
    operators: impl IntoIterator<Item = &'o Operator>,
    mut items: &'i [T],
) -> impl Iterator<Item = (&'o Operator, &'i [T])> {
    operators
        .into_iter()
        .map(move |operator| (operator, items.split_off(..operator.arity()).expect("each operator has its values")))
}

impl<'a> Lowerer<'a> {
    /// The neutral elements, in the shapes of the values that the operators combine.
    pub(super) fn neutral(&self, operators: &[&Operator]) -> Vec<Value> {
        let mut values = Vec::new();
        for operator in operators {
            for &neutral in &operator.neutral {
                let view = self.view(neutral).repeated(&self.scalars(&operator.shape));
                values.push(if view.rank() == 0 { self.value(neutral) } else { Value::Array(view) });
            }
        }
        values
    }

    /// Combines the values of each index of `range` into `start`, in order, and gives the last. The body calls its step
    /// once, outside any branch or loop.
    pub(super) fn fold(
        &mut self,
        range: Range,
        order: Order,
        operators: &[&'a Operator],
        start: Vec<Value>,
        body: FoldBody<'_, 'a>,
    ) -> Vec<Value> {
        let own = |value| if let Value::Array(view) = &value { Value::Array(self.duplicate(view)) } else { value };
        let state: Vec<Value> = start.into_iter().map(own).collect();
        let order = if state.iter().any(|value| value.view().is_some()) { Order::Sequential } else { order };
        let scalars = |values: &[Value]| values.iter().filter(|it| it.view().is_none()).map(Value::scalar).collect();
        let with_scalars = |scalars: Vec<Val>| {
            let mut scalars = scalars.into_iter().map(Value::Scalar);
            let refresh = |value: &Value| match value {
                Value::Array(_) => value.clone(),
                _ => scalars.next().expect("the loop carries each running scalar"),
            };
            state.iter().map(refresh).collect::<Vec<Value>>()
        };
        let last = self.for_loop(range, order, scalars(&state), |this, index, carried| {
            let mut running = with_scalars(carried);
            this.scoped(|this| {
                body(this, index, &mut |this, values| {
                    let pairs = by_operator(operators.iter().copied(), &running)
                        .zip(by_operator(operators.iter().copied(), values));
                    running = pairs.flat_map(|((operator, old), (_, new))| this.combine(operator, old, new)).collect();
                    running.clone()
                });
            });
            scalars(&running)
        });
        with_scalars(last)
    }

    fn combine(&mut self, operator: &'a Operator, running: &[Value], values: &[Value]) -> Vec<Value> {
        if running.iter().all(|value| value.view().is_none()) {
            return self.combine_scalars(operator, running, values);
        }
        if !operator.shape.is_empty() {
            let places: Vec<View> = running.iter().filter_map(Value::view).cloned().collect();
            self.combine_at(operator, &[], &places, values);
            return running.to_vec();
        }
        let places: Vec<Option<View>> = running.iter().map(|value| value.view().cloned()).collect();
        let results = self.apply_over(operator, [running, values].concat(), &places);
        results.into_iter().zip(places).map(|(result, place)| place.map_or(result, Value::Array)).collect()
    }

    fn combine_scalars(&mut self, operator: &'a Operator, running: &[Value], new: &[Value]) -> Vec<Value> {
        let [running, new] = [running, new].map(|values| values.iter().map(Value::scalar).collect::<Vec<Val>>());
        self.b.open(Nesting::Branch);
        let params = self.b.vars_like(&[&running[..], &new].concat());
        let args = values(&params).into_iter().map(Value::Scalar).collect();
        let yields = self.scoped(|this| this.apply(&operator.lambda, args, &[]).iter().map(Value::scalar).collect());
        let block = self.b.close(yields);
        let results = self.b.vars_like(&running);
        let combined = values(&results).into_iter().map(Value::Scalar).collect();
        let (neutral, commutative) = (self.scalars(&operator.neutral), operator.commutative);
        let combine = Combine { params, operator: block, neutral, commutative, running, values: new, results };
        self.b.push(Inst::Combine(Box::new(combine)));
        combined
    }

    /// Applies the operator's lambda and writes its results over `places`, which its arguments may be.
    fn apply_over(&mut self, operator: &'a Operator, args: Vec<Value>, places: &[Option<View>]) -> Vec<Value> {
        let mut results = self.apply(&operator.lambda, args, &[]);
        for ((result, operand), place) in results.iter_mut().zip(&operator.lambda.body.results).zip(places) {
            // It may be a view of a place that is about to be written.
            let is_safe =
                operand.var().is_some_and(|name| self.usage.is_fresh(name)) || result.view() == place.as_ref();
            if let (Value::Array(view), false) = (&mut *result, is_safe) {
                *view = self.duplicate(view);
            }
        }
        for (result, place) in results.iter().zip(places) {
            place.iter().for_each(|place| self.write(place, result));
        }
        results
    }

    /// Combines `values` into `places`. The operator's lambda takes `indices` first.
    pub(super) fn combine_at(&mut self, operator: &'a Operator, indices: &[Val], places: &[View], values: &[Value]) {
        // An operator on rows reads the old ones as it does any array.
        self.outputs.extend(places.iter().map(View::memory));
        self.nest(&self.scalars(&operator.shape), &mut |this, within| {
            let here: Vec<View> = places.iter().map(|place| place.at(&mut this.b, within)).collect();
            let mut args: Vec<Value> = indices.iter().map(|&index| Value::Scalar(index)).collect();
            args.extend(here.iter().map(|place| this.fetch_current(place.clone())));
            for (value, place) in values.iter().zip(places) {
                let part = View::of(place.prim, value).at(&mut this.b, within);
                args.push(this.fetch_current(part));
            }
            this.apply_over(operator, args, &here.into_iter().map(Some).collect::<Vec<_>>());
        });
    }

    /// The stored destinations of all histograms.
    pub(super) fn histogram_destinations(&mut self, histograms: &[Histogram]) -> Vec<View> {
        let names = histograms.iter().flat_map(|histogram| &histogram.destinations);
        names.map(|&name| self.stored(self.view(name))).collect()
    }

    /// Takes what the body of a histogram gives, all indices and then all values, to the bins in `destinations`.
    pub(super) fn update_histograms(&mut self, histograms: &'a [Histogram], destinations: &[View], results: &[Value]) {
        let updates = self.block(Nesting::Branch, |this| {
            this.for_each_bin(histograms, destinations, &[], results, |this, _, update| {
                this.combine_at(update.operator, &[], &update.places, &update.values)
            });
            Vec::new()
        });
        self.b.push(Inst::Serial(updates));
    }

    /// Gives `update` each of those updates whose bin exists, and its indices in `destinations`, which begin with `row`.
    pub(super) fn for_each_bin(
        &mut self,
        histograms: &'a [Histogram],
        destinations: &[View],
        row: &[Val],
        results: &[Value],
        update: impl Fn(&mut Self, &[Val], super::AccUpdate<'a>),
    ) {
        let (mut indices, values) = results.split_at(histograms.iter().map(|histogram| histogram.bins.len()).sum());
        let operators = || histograms.iter().map(|histogram| &histogram.operator);
        let parts = histograms.iter().zip(by_operator(operators(), destinations)).zip(by_operator(operators(), values));
        for ((histogram, (operator, arrays)), (_, values)) in parts {
            let bin = indices.split_off(..histogram.bins.len()).expect("each histogram has its indices");
            let bin: Vec<Val> = bin.iter().map(Value::scalar).collect();
            let is_inside = self.all_below(&bin, &self.scalars(&histogram.bins));
            self.when(is_inside, |this| {
                let bin = [row, &bin].concat();
                let places = arrays.iter().map(|array| array.at(&mut this.b, &bin)).collect();
                update(this, &bin, super::AccUpdate { operator, indices: Vec::new(), places, values: values.to_vec() });
            });
        }
    }
}
