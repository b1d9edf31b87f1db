//! Estimates, in host code, what one point of a SegOp costs.

use rustc_hash::FxHashSet;

use crate::{
    ir::{self, Body, Exp, LoopForm, Mention, Name, Notation, Operand, Part, SegOp},
    loops::*,
    lower::{Carrying, Lowerer},
};

const LIBRARY_FUNCTION: f64 = 15.0;

pub struct Cost {
    /// An `F64` count of simple operations. It is infinite if it depends on the data.
    pub per_point: Val,
}

impl Cost {
    pub fn fixed(operations: f64) -> Cost {
        Cost { per_point: Val::float(Ty::F64, operations) }
    }

    pub fn of(lowerer: &mut Lowerer<'_>, op: &SegOp) -> Cost {
        let mut bodies = Vec::new();
        op.parts(&mut |part| bodies.extend(if let Part::Body(body) = part { Some(body) } else { None }));
        let mut estimator = Estimator { inner: bound_inside(op, lowerer.names), lowerer };
        estimator.bodies(&bodies).map_or(Cost::fixed(f64::INFINITY), |per_point| Cost { per_point })
    }

    /// The greatest cost of one operation in a loop of host code, or of copying one of its values. `None` if a size changes.
    pub fn of_largest_operation(lowerer: &mut Lowerer<'_>, carrying: &Carrying<'_>) -> Option<Val> {
        let ir::Loop { params, form, body, .. } = carrying.looping;
        let mut inner: FxHashSet<Name> = params.iter().map(|param| param.name).collect();
        if let LoopForm::For { index, .. } = form {
            inner.insert(*index);
        }
        body.mentions(lowerer.names, &mut |mention| {
            if let Mention::Binds(name) = mention {
                inner.insert(name);
            }
        });
        let (mut estimator, one) = (Estimator { lowerer, inner }, Val::float(Ty::F64, 1.0));
        let names = estimator.lowerer.names;
        let copies = carrying.params.iter().map(|&param| estimator.times(one, names.ty(param).shape()));
        let (mut costs, mut bodies) = (copies.collect::<Option<Vec<Val>>>()?, vec![body]);
        while let Some(body) = bodies.pop() {
            for stm in &body.stms {
                match stm.exp {
                    Exp::Loop(_) | Exp::Match(_) | Exp::WithAcc(_) => bodies.extend(stm.exp.bodies()),
                    _ => costs.push(estimator.stm(stm)?),
                }
            }
        }
        Some(costs.into_iter().fold(one, |most, cost| lowerer.b.binary(Op::Max, most, cost)))
    }
}

/// The names that have no value yet before `op` runs.
pub fn bound_inside(op: &SegOp, names: &ir::Names) -> FxHashSet<Name> {
    let mut inner = FxHashSet::default();
    op.parts(&mut |part| match part {
        Part::Binder(&name) => _ = inner.insert(name),
        Part::Body(body) => body.mentions(names, &mut |mention| {
            if let Mention::Binds(name) = mention {
                inner.insert(name);
            }
        }),
        _ => {}
    });
    inner
}

struct Estimator<'l, 'a> {
    lowerer: &'l mut Lowerer<'a>,
    /// The names that have no value yet.
    inner: FxHashSet<Name>,
}

impl Estimator<'_, '_> {
    /// `cost` for each point of a space.
    fn times(&mut self, cost: Val, sizes: &[Operand]) -> Option<Val> {
        sizes.iter().try_fold(cost, |cost, &size| {
            if size.var().is_some_and(|name| self.inner.contains(&name)) {
                return None;
            }
            let size = self.lowerer.scalar(size);
            let size = self.lowerer.b.with_int(Op::Max, size, 0);
            let size = self.lowerer.b.convert(Op::IntToFloat, size, Ty::F64);
            Some(self.lowerer.b.mul(cost, size))
        })
    }

    fn bodies(&mut self, bodies: &[&Body]) -> Option<Val> {
        let (mut fixed, mut varying) = (1.0, Vec::new());
        for body in bodies {
            let mut costs = body.stms.iter().map(|stm| self.stm(stm)).collect::<Option<Vec<Val>>>()?;
            // An array that is only viewed costs when it is returned.
            for result in body.results.iter().filter_map(|result| result.var()) {
                costs.extend(self.times(Val::float(Ty::F64, 1.0), self.lowerer.names.ty(result).shape()));
            }
            for cost in costs {
                cost.as_float().map_or_else(|| varying.push(cost), |cost| fixed += cost);
            }
        }
        Some(varying.into_iter().fold(Val::float(Ty::F64, fixed), |sum, cost| self.lowerer.b.add(sum, cost)))
    }

    fn stm(&mut self, stm: &ir::Stm) -> Option<Val> {
        let (names, one) = (self.lowerer.names, Val::float(Ty::F64, 1.0));
        let repeats: ir::Shape = match &stm.exp {
            Exp::Prim(op, _) if op.kind.notation() == Notation::Function => {
                return Some(Val::float(Ty::F64, LIBRARY_FUNCTION));
            }
            Exp::Replicate(..) | Exp::Concat(..) | Exp::Manifest(..) => {
                return self.times(one, names.ty(stm.pattern[0]).shape());
            }
            Exp::Update { value, .. } => return self.times(one, names.type_of(*value).shape()),
            Exp::Apply(_) => return None,
            Exp::Loop(looping) => match looping.form {
                LoopForm::For { bound, .. } => [bound][..].into(),
                LoopForm::While(_) => return None,
            },
            Exp::Soac(soac) if !matches!(soac.kind, ir::SoacKind::Stream { .. }) => [soac.width][..].into(),
            Exp::SegOp(op) => op.space.shape(),
            Exp::Versions { outer, .. } => {
                let once = self.bodies(&[&outer.body])?;
                return self.times(once, &outer.space.shape());
            }
            _ => ir::Shape::new(),
        };
        let once = self.bodies(&stm.exp.bodies())?;
        self.times(once, &repeats)
    }
}
