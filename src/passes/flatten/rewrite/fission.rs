//! Undoes fusion: a screma or a `hist` becomes a map, one SOAC for each operator, and a map for the post-lambda.

use super::{super::Flattener, combine_rows, copy_operator, histogram_shares, operators_of, scan_or_reduce, take};
use crate::ir::*;

impl Flattener<'_> {
    /// `None` if the SOAC just combines its inputs with one operator.
    pub fn split(&mut self, soac: &Soac) -> Option<Body> {
        let operators = operators_of(soac);
        let combined: usize = operators.iter().map(|operator| operator.arity()).sum();
        let fresh_from = match soac.screma() {
            Some(Screma { post: None, .. }) => combined,
            _ => soac.lambda.body.results.len(),
        };
        let is_bare = soac.screma().is_none_or(|screma| screma.post.is_none() && soac.inputs.len() == combined);
        if operators.len() == 1 && soac.lambda.is_identity() && is_bare {
            return None;
        }
        Some(self.b.body(|b| {
            let arrays = map_part(b, soac, fresh_from);
            operands(&match &soac.kind {
                SoacKind::Screma(screma) => split_screma(b, soac.width, screma, &arrays),
                SoacKind::Hist(histograms) => split_hist(b, soac.width, histograms, &arrays),
                SoacKind::Stream { .. } | SoacKind::FlatMap => arrays,
            })
        }))
    }
}

/// An array for each result of the SOAC's lambda. Before `fresh_from`, an input that it passes on serves as it is.
fn map_part(b: &mut Builder, soac: &Soac, fresh_from: usize) -> Vec<Name> {
    let lambda = &soac.lambda;
    let passed_on = |(position, &result): (usize, &Operand)| {
        let input = soac.inputs[lambda.params.iter().position(|&param| result == param.into())?];
        (position < fresh_from && !b.names.ty(input).is_acc()).then_some(input)
    };
    let inputs: Vec<Option<Name>> = lambda.body.results.iter().enumerate().map(passed_on).collect();
    let mut mapped = Vec::new().into_iter();
    if inputs.contains(&None) || !lambda.body.stms.is_empty() {
        let computed = b.map(soac.width, soac.inputs.clone(), |b, rows| {
            let results = b.inline(lambda, &operands(rows));
            results.into_iter().zip(&inputs).filter(|(_, input)| input.is_none()).map(|(result, _)| result).collect()
        });
        mapped = computed.into_iter();
    }
    inputs.into_iter().filter_map(|input| input.or_else(|| mapped.next())).collect()
}

fn split_screma(b: &mut Builder, width: Operand, screma: &Screma, mut arrays: &[Name]) -> Vec<Name> {
    let mut apply_all = |operators: &[Operator], is_scan: bool| -> Vec<Name> {
        let apply = |operator: &Operator| {
            let operator = copy_operator(b, operator);
            scan_or_reduce(b, is_scan, width, take(&mut arrays, operator.arity()), operator)
        };
        operators.iter().flat_map(apply).collect()
    };
    let (scanned, reduced) = (apply_all(&screma.scans, true), apply_all(&screma.reductions, false));
    let mut rest = [&scanned, arrays].concat();
    if let Some(post) = &screma.post {
        rest = b.map(width, rest, |b, rows| b.inline(post, &operands(rows)));
    }
    [reduced, rest].concat()
}

fn split_hist(b: &mut Builder, width: Operand, histograms: &[Histogram], arrays: &[Name]) -> Vec<Name> {
    let apply = |(histogram, (indices, values)): (&Histogram, (&[Name], &[Name]))| {
        let types = b.types_of(&operands(&histogram.destinations));
        let histogram = Histogram { operator: copy_operator(b, &histogram.operator), ..histogram.clone() };
        combine_rows(b, width, &[indices, values].concat(), SoacKind::Hist(vec![histogram]), types)
    };
    histograms.iter().zip(histogram_shares(histograms, arrays)).flat_map(apply).collect()
}
