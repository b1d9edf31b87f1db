//! Rewrites within SOACS, from what is hard to lift to what is easy. Each gives a body with fresh binders, whose
//! results stand for the pattern of the statement that it replaces.

mod fission;
mod sequential;
mod unused_copies;
mod vectorised;

pub use unused_copies::empty_unused_copies;

use crate::ir::*;

/// Those of the scans, then those of the reductions; or those of the histograms.
pub fn operators_of(soac: &Soac) -> Vec<&Operator> {
    match &soac.kind {
        SoacKind::Screma(screma) => screma.scans.iter().chain(&screma.reductions).collect(),
        SoacKind::Hist(histograms) => histograms.iter().map(|histogram| &histogram.operator).collect(),
        SoacKind::Stream { .. } | SoacKind::FlatMap => Vec::new(),
    }
}

/// Divides the results of a `hist`'s lambda into the indices and the values for each histogram.
pub fn histogram_shares<'r, T>(histograms: &[Histogram], results: &'r [T]) -> Vec<(&'r [T], &'r [T])> {
    let (mut indices, mut values) = results.split_at(histograms.iter().map(|histogram| histogram.bins.len()).sum());
    let share = |histogram: &Histogram| {
        (take(&mut indices, histogram.bins.len()), take(&mut values, histogram.operator.arity()))
    };
    histograms.iter().map(share).collect()
}

/// Removes the first `count` items.
fn take<'r, T>(items: &mut &'r [T], count: usize) -> &'r [T] {
    let (taken, rest) = items.split_at(count);
    *items = rest;
    taken
}

fn copy_operator(b: &mut Builder, operator: &Operator) -> Operator {
    Operator { lambda: operator.lambda.copied(b.names, Substitution::default()), ..operator.clone() }
}

/// A SOAC that applies no function to its inputs before it combines them.
fn combine_rows(b: &mut Builder, width: Operand, inputs: &[Name], kind: SoacKind, types: Vec<Type>) -> Vec<Name> {
    let rows: Vec<Type> = inputs.iter().map(|&input| b.names.ty(input).peeled(1)).collect();
    let lambda = b.lambda(rows, |_, rows| operands(rows));
    b.bind_all("combined", types, Exp::Soac(Box::new(Soac { width, inputs: inputs.to_vec(), lambda, kind })))
}

/// A scan or a reduction of arrays as they are.
fn scan_or_reduce(b: &mut Builder, is_scan: bool, width: Operand, inputs: &[Name], operator: Operator) -> Vec<Name> {
    let types = inputs.iter().map(|&input| b.names.ty(input).peeled(usize::from(!is_scan))).collect();
    let (scans, reductions) = if is_scan { (vec![operator], vec![]) } else { (vec![], vec![operator]) };
    combine_rows(b, width, inputs, SoacKind::Screma(Screma { scans, reductions, post: None }), types)
}
