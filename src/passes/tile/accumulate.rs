//! Turns updates that pile up on one element of an accumulator into a redomap and one update, which can be tiled.
//!
//! Reverse-mode differentiation of a matrix product makes such nests. The update leaves its kernel, which goes on to do
//! whatever else it did, for a kernel of its own.

use super::{Tiler, plan::PRIVATE, point::Point};
use crate::{analysis::*, ir::*, passes::rewrite::*};

/// The way from a kernel's space, through maps, to its only update of an accumulator.
struct Nest<'a> {
    /// Those of the space, then one for each map.
    dims: Vec<(Name, Operand)>,
    /// What on the way can be repeated elsewhere.
    stms: Vec<Stm>,
    variance: Variance,
    acc_type: &'a Type,
}

struct Sum<'a> {
    indices: &'a [Operand],
    values: &'a [Operand],
    checked: bool,
    /// A dimension that the indices do not depend on.
    along: usize,
    operator: Operator,
}

impl Tiler<'_> {
    /// The kernel without the sums that can be tiled, then a kernel for each of these.
    pub(super) fn split_sums(&mut self, b: &mut Builder, mut stm: Stm) -> Vec<Stm> {
        let mut kernels = Vec::new();
        for at in 0..stm.pattern.len() {
            let (Exp::SegOp(op) | Exp::Versions { outer: op, .. }) = &stm.exp else { break };
            let acc_type = b.names.ty(stm.pattern[at]).clone();
            let Some((kernel, acc)) = self.sum_kernel(b, op, &acc_type) else { continue };
            let exp = Exp::SegOp(Box::new(kernel));
            let sum = Stm { pattern: vec![std::mem::replace(&mut stm.pattern[at], acc)], exp, aux: stm.aux.clone() };
            self.report.count("accumulation as a redomap");
            self.report.remark(&self.function, &sum, "the updates of each element are summed first");
            kernels.push(sum);
            for_each_stm_mut(&mut stm, &mut |stm| match stm.exp {
                Exp::UpdateAcc { acc, .. } if *b.names.ty(acc) == acc_type => stm.exp = Exp::Operand(acc.into()),
                _ => {}
            });
        }
        kernels.insert(0, stm);
        kernels
    }

    /// A kernel that can be tiled, and the accumulator that it takes.
    fn sum_kernel(&mut self, b: &mut Builder, op: &SegOp, acc_type: &Type) -> Option<(SegOp, Name)> {
        let Type::Acc(acc) = acc_type else { return None };
        let operator = self.accumulators.operator(acc)?.clone();
        let mut updates = 0;
        for_each_stm(&op.body.stms, &mut |stm| updates += usize::from(is_update(stm, acc_type, b.names)));
        if updates != 1 || !matches!(op.kind, SegKind::Map) || !consumed_from_outside(&op.body, b.names).is_empty() {
            return None;
        }
        let mut nest =
            Nest { dims: op.space.dims.clone(), stms: Vec::new(), variance: Variance::of_space(&op.space), acc_type };
        nest.variance.add(op.space.flat, PRIVATE);
        let update = nest.descend(b, &op.body)?;
        let sum = nest.sum(update, operator, b.names)?;
        let acc = b.names.fresh("acc", acc_type.clone());
        let kernel = nest.kernel(b, &sum, acc, op.level.clone());
        self.plan(b, &kernel).is_ok().then_some((kernel, acc))
    }
}

fn is_update(stm: &Stm, acc_type: &Type, names: &Names) -> bool {
    matches!(stm.exp, Exp::UpdateAcc { acc, .. } if names.ty(acc) == acc_type)
}

impl Nest<'_> {
    fn add(&mut self, stm: &Stm, names: &Names) {
        let extra = if is_cheap(stm, names) { Sources::NONE } else { PRIVATE };
        if !self.variance.record(stm, names, extra).meets(PRIVATE) {
            self.stms.push(stm.clone());
        }
    }

    fn descend<'b>(&mut self, b: &mut Builder, body: &'b Body) -> Option<&'b Exp> {
        let position = body.stms.iter().position(|stm| stm.any(&mut |stm| is_update(stm, self.acc_type, b.names)))?;
        body.stms[..position].iter().for_each(|stm| self.add(stm, b.names));
        match &body.stms[position].exp {
            update @ Exp::UpdateAcc { .. } => Some(update),
            Exp::WithAcc(with_acc) => self.descend(b, &with_acc.lambda.body),
            Exp::Soac(map) if map.is_map() && self.dims.len() < MAX_RANK => {
                if map.width.var().is_some_and(|width| self.variance.knows(width)) {
                    return None;
                }
                let index = b.names.fresh("gtid", Type::I64);
                self.variance.add(index, Sources::one(self.dims.len()));
                self.dims.push((index, map.width));
                for (&param, &input) in map.lambda.params.iter().zip(&map.inputs) {
                    if b.names.ty(input).is_array() {
                        let row = Exp::Index(input, b.full_slice(input, [DimIndex::Fix(index.into())]));
                        self.add(&Stm::new(vec![param], row), b.names);
                    }
                }
                self.descend(b, &map.lambda.body)
            }
            _ => None,
        }
    }

    fn sum<'u>(&self, update: &'u Exp, mut operator: Operator, names: &Names) -> Option<Sum<'u>> {
        let &Exp::UpdateAcc { ref indices, ref values, checked, .. } = update else { return None };
        let index_params: Vec<Name> = operator.lambda.params.drain(..indices.len()).collect();
        let uses_indices = operator.lambda.free_names(names).iter().any(|name| index_params.contains(name));
        if uses_indices
            || self.dims.len() < 2
            || indices.iter().chain(values).any(|&x| self.variance.of(x).meets(PRIVATE))
        {
            return None;
        }
        let place: Sources = indices.iter().map(|&index| self.variance.of(index)).collect();
        let along = (0..self.dims.len()).rfind(|&dim| !place.meets(Sources::one(dim)))?;
        Some(Sum { indices, values, checked, along, operator: Operator { commutative: true, ..operator } })
    }

    fn kernel(&self, b: &mut Builder, sum: &Sum, acc: Name, level: Level) -> SegOp {
        let mut dims = self.dims.clone();
        let (summed, width) = dims.remove(sum.along);
        let space = b.space(&dims.iter().map(|&(_, size)| size).collect::<Vec<_>>());
        let mut point = Point::default();
        dims.iter().zip(&space.dims).for_each(|(old, new)| point.set(old.0, new.0));
        let body = b.body(|b| {
            let operator = point.operator(b, &sum.operator);
            let totals = reduce_range(b, width, vec![operator], |b, step| {
                let mut point = point.clone();
                point.set(summed, step);
                point.run(b, &self.stms);
                point.get_all(sum.values)
            });
            let is_fixed =
                |stm: &&Stm| stm.pattern.iter().all(|&x| !self.variance.of(x).meets(Sources::one(sum.along)));
            let update = |b: &mut Builder| {
                point.run(b, self.stms.iter().filter(is_fixed));
                vec![b.update_acc(acc, point.get_all(sum.indices), operands(&totals), sum.checked).into()]
            };
            let has_terms = b.binary(OpKind::SLt, 0, width);
            operands(&b.if_else(has_terms, update, |_| vec![acc.into()]))
        });
        SegOp::new(level, space, body, SegKind::Map)
    }
}
