//! Histograms: a `seghist` where all is regular, and otherwise updates of an accumulator, which lift in any nest.

use super::super::{Flattener, Nest, arithmetic::Arithmetic, rewrite::histogram_shares};
use crate::ir::*;

impl Flattener<'_> {
    /// For a `hist` whose lambda a thread can run.
    pub fn hist_kernel(&mut self, nest: Nest, soac: &Soac) -> Vec<Name> {
        let SoacKind::Hist(histograms) = &soac.kind else { return Vec::new() };
        let is_regular = |histogram: &Histogram| {
            self.is_uniform_operator(&histogram.operator)
                && histogram.destinations.iter().all(|&destination| self.is_regular(destination.into()))
                && self.uniform_shape(&histogram.bins).is_some()
        };
        if !(self.is_uniform(soac.width) && histograms.iter().all(is_regular))
            && let Some(body) = self.hist_as_updates(soac)
        {
            return self.lift_outer(nest, body);
        }
        let histograms = histograms.iter().map(|histogram| self.segmented_histogram(nest, histogram)).collect();
        let inner = self.elements(nest, &[soac.width]);
        let kernel = self.inside(inner, soac, |f| f.kernel(inner, |thread| thread.run_body(&soac.lambda.body)));
        self.launch(kernel, SegKind::Hist(histograms))
    }

    fn segmented_histogram(&mut self, nest: Nest, histogram: &Histogram) -> Histogram {
        let packed = self.own(nest, &operands(&histogram.destinations));
        let types = self.packed_types(nest, &histogram.destinations);
        Histogram {
            bins: histogram.bins.iter().map(|&size| self.uniform(size)).collect(),
            race_factor: self.uniform_shape(&[histogram.race_factor]).map_or(1.into(), |factor| factor[0]),
            destinations: packed.into_iter().zip(types).map(|(array, ty)| self.b.coerce(array, ty.shape())).collect(),
            operator: self.uniform_operator(&histogram.operator),
        }
    }

    /// A `with_acc` around a map, if the SOAC is a `hist`.
    pub fn hist_as_updates(&mut self, soac: &Soac) -> Option<Body> {
        let SoacKind::Hist(histograms) = &soac.kind else { return None };
        let b = &mut self.b;
        let tokens = b.fresh_all("token", histograms.iter().map(|_| Type::UNIT));
        let (mut inputs, mut accs, mut types) = (Vec::new(), Vec::new(), Vec::new());
        for (Histogram { bins, destinations, operator, .. }, &token) in histograms.iter().zip(&tokens) {
            let array_types = b.types_of(&operands(destinations));
            let elements = array_types.iter().map(|ty| ty.peeled(bins.len())).collect();
            accs.push(
                b.names.fresh("acc", Type::Acc(Box::new(AccType { token, index_space: bins.clone(), elements }))),
            );
            let mut lambda = operator.lambda.copied(b.names, Substitution::default());
            lambda.params.splice(..0, b.fresh_all("bin", bins.iter().map(|_| Type::I64)));
            let operator = Some(Operator::new(lambda, operator.neutral.clone(), true));
            inputs.push(AccInput { index_space: bins.clone(), arrays: destinations.clone(), operator });
            types.extend(array_types);
        }
        let body = b.body(|b| {
            operands(&b.map(soac.width, [&accs[..], &soac.inputs].concat(), |b, params| {
                let (accs, rows) = params.split_at(histograms.len());
                let results = b.inline(&soac.lambda, &operands(rows));
                let updates = accs.iter().zip(histogram_shares(histograms, &results));
                updates
                    .map(|(&acc, (indices, values))| b.update_acc(acc, indices.to_vec(), values.to_vec(), true).into())
                    .collect()
            }))
        });
        let with_acc = WithAcc { inputs, lambda: Lambda { params: [tokens, accs].concat(), body } };
        Some(b.body(|b| operands(&b.bind_all("histogram", types, Exp::WithAcc(Box::new(with_acc))))))
    }
}
