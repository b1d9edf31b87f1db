//! Turns updates that pile up on one element of an accumulator into a redomap and one update, which can be tiled.
//!
//! Reverse-mode differentiation of a matrix product makes such nests.

use super::{Tiler, plan::PRIVATE, point::Point};
use crate::{analysis::*, ir::*, passes::rewrite::*};

/// An update that is a result of the kernel, and whose indices do not depend on the dimension `along`.
struct Sum {
    update: Stm,
    along: usize,
    operator: Operator,
}

impl Tiler<'_> {
    /// The kernel without the sums that can be tiled, then a kernel for each of these.
    pub(super) fn split_sums(&mut self, b: &mut Builder, mut stm: Stm) -> Vec<Stm> {
        let Exp::SegOp(op) = &mut stm.exp else { return vec![stm] };
        let has_sums = matches!(op.kind, SegKind::Map) && stm.pattern.iter().any(|&name| b.names.ty(name).is_acc());
        if !has_sums || op.space.dims.len() < 2 {
            return vec![stm];
        }
        let mut variance = Variance::of_space(&op.space);
        variance.add(op.space.flat, PRIVATE);
        for stm in &op.body.stms {
            variance.record(stm, b.names, if is_cheap(stm, b.names) { Sources::NONE } else { PRIVATE });
        }
        let mut kernels = Vec::new();
        for at in (0..stm.pattern.len()).rev() {
            let Some(sum) = self.sum(op, op.body.results[at], &variance, b.names) else { continue };
            let kernel = sum_kernel(b, op, &sum, &variance);
            if self.plan(b, &kernel).is_ok() {
                self.report.count("accumulation as a redomap");
                op.body.stms.retain(|stm| stm.pattern != sum.update.pattern);
                op.body.result_certs.clear();
                op.body.results.remove(at);
                op.placements.remove(at);
                let (pattern, exp) = (vec![stm.pattern.remove(at)], Exp::SegOp(Box::new(kernel)));
                kernels.push(Stm { pattern, exp, aux: stm.aux.clone() });
            }
        }
        kernels
            .iter()
            .for_each(|sum| self.report.remark(&self.function, sum, "updates of one element are summed first"));
        // The new kernels repeat all the cheap statements, assertions included.
        if !stm.pattern.is_empty() || !op.body.stms.iter().all(|stm| is_cheap(stm, b.names)) {
            kernels.insert(0, stm);
        }
        kernels
    }

    fn sum(&self, op: &SegOp, result: Operand, variance: &Variance, names: &Names) -> Option<Sum> {
        let update = op.body.stms.iter().find(|stm| operands(&stm.pattern) == [result])?;
        let Exp::UpdateAcc { acc, indices, .. } = &update.exp else { return None };
        let Type::Acc(acc_type) = names.ty(*acc) else { return None };
        let mut operator = self.accumulators.operator(acc_type)?.clone();
        let index_params: Vec<Name> = operator.lambda.params.drain(..indices.len()).collect();
        let uses_indices = operator.lambda.free_names(names).iter().any(|name| index_params.contains(name));
        if uses_indices || update.free_names(names).iter().any(|&name| variance.of(name).meets(PRIVATE)) {
            return None;
        }
        let place: Sources = indices.iter().map(|&index| variance.of(index)).collect();
        let along = (0..op.space.dims.len()).rfind(|&dim| !place.meets(Sources::one(dim)))?;
        Some(Sum { update: update.clone(), along, operator: Operator { commutative: true, ..operator } })
    }
}

fn sum_kernel(b: &mut Builder, op: &SegOp, sum: &Sum, variance: &Variance) -> SegOp {
    let Exp::UpdateAcc { acc, indices, values, checked } = &sum.update.exp else { return op.clone() };
    let independent_of = |sources: Sources| {
        op.body.stms.iter().filter(move |stm| stm.pattern.first().is_some_and(|&x| !variance.of(x).meets(sources)))
    };
    let mut dims = op.space.dims.clone();
    let (summed, width) = dims.remove(sum.along);
    let space = b.space(&dims.iter().map(|&(_, size)| size).collect::<Vec<_>>());
    let mut point = Point::default();
    dims.iter().zip(&space.dims).for_each(|(old, new)| point.set(old.0, new.0));
    let body = b.body(|b| {
        let operator = point.operator(b, &sum.operator);
        let totals = reduce_range(b, width, vec![operator], |b, step| {
            let mut point = point.clone();
            point.set(summed, step);
            point.run(b, independent_of(PRIVATE));
            point.get_all(values)
        });
        let has_terms = b.binary(OpKind::SLt, 0, width);
        let update = |b: &mut Builder| {
            point.run(b, independent_of(PRIVATE | Sources::one(sum.along)));
            vec![b.update_acc(*acc, point.get_all(indices), operands(&totals), *checked).into()]
        };
        operands(&b.if_else(has_terms, update, |_| vec![(*acc).into()]))
    });
    // The grid was for the old space.
    let level =
        if let Level::Thread(..) = op.level { Level::Thread(Virtualisation::None, None) } else { op.level.clone() };
    SegOp::new(level, space, body, SegKind::Map)
}
