//! Rules for statements with bodies: matches, loops, SOACs and SegOps.
//!
//! A rule that finds a result to be known only redirects its users. Removing it is left to `dead_code`.

use super::{Hoisting, Simplifier, add_certs};
use crate::ir::*;

impl Simplifier<'_> {
    pub(super) fn compound(&mut self, mut stm: Stm) {
        if let Some(body) = self.known_path(&mut stm.exp) {
            return self.splice(body, &stm);
        }
        match &mut stm.exp {
            Exp::Loop(looping) => self.invariant_parameters(&stm.pattern, looping),
            Exp::Soac(soac) => self.generated_inputs(soac),
            Exp::SegOp(op) => self.bounds.extend(op.space.dims.iter().copied()),
            Exp::Versions { nested, outer } => self.bounds.extend([&nested.space.dims[..], &outer.space.dims].concat()),
            _ => {}
        }
        self.enter(&mut stm.exp);
        self.untouched_accumulators(&mut stm);
        match &stm.exp {
            Exp::Match(matching) => self.common_results(&stm.pattern, matching),
            Exp::Soac(soac) => self.trivial_map_results(&mut stm.pattern, soac, &stm.aux.certs),
            Exp::SegOp(op) => self.copied_results(&stm.pattern, op),
            _ => {}
        }
        stm.pattern.iter().for_each(|&name| self.update_type(name));
        self.place(stm, self.scopes.len() - 1);
    }

    fn enter(&mut self, exp: &mut Exp) {
        let hoisting = if matches!(exp, Exp::Match(_) | Exp::Gpu(_)) { Hoisting::Stops } else { Hoisting::Passes };
        exp.parts_mut(&mut |part| match part {
            PartMut::Binder(&mut name) => {
                self.update_type(name);
                self.depths.insert(name, self.scopes.len());
            }
            PartMut::Body(body) => self.body(body, hoisting),
            PartMut::Operand(_) | PartMut::Name(_) => {}
        });
    }

    /// The code that a match on constants, or a loop of at most one iteration, comes to.
    fn known_path(&mut self, exp: &mut Exp) -> Option<Body> {
        match exp {
            Exp::Match(matching) => {
                let fits = |case: &Case, unknown: bool| {
                    let mut tests = case.pattern.iter().zip(&matching.scrutinees);
                    tests.all(|(wanted, actual)| match (wanted, actual.constant()) {
                        (None, _) => true,
                        (Some(wanted), Some(actual)) if !actual.ty().is_float() => *wanted == actual,
                        _ => unknown,
                    })
                };
                match matching.cases.iter().position(|case| fits(case, true)) {
                    Some(at) => fits(&matching.cases[at], false).then(|| std::mem::take(&mut matching.cases[at].body)),
                    None => Some(std::mem::take(&mut matching.default)),
                }
            }
            Exp::Loop(looping) => {
                let LoopForm::For { index, bound } = looping.form else { return None };
                if bound.int().filter(|&trips| trips <= 1)? < 1 {
                    return Some(Body::new(Vec::new(), looping.initial.clone()));
                }
                self.replace(index, Scalar::zero(self.names.prim_of(bound)).into(), &[]);
                looping.params.iter().zip(&looping.initial).for_each(|(param, &x)| self.replace(param.name, x, &[]));
                Some(std::mem::take(&mut looping.body))
            }
            _ => None,
        }
    }

    fn splice(&mut self, mut body: Body, stm: &Stm) {
        self.report.count("known control flow");
        body.stms.iter_mut().for_each(|inner| add_certs(&mut inner.aux, &stm.aux.certs));
        self.stms(body.stms);
        for (&name, result) in stm.pattern.iter().zip(body.results) {
            self.replace(name, self.operand(result), &stm.aux.certs);
        }
    }

    fn invariant_parameters(&mut self, pattern: &[Name], looping: &Loop) {
        if let LoopForm::For { index, bound } = looping.form {
            self.bounds.insert(index, bound);
        }
        for (at, param) in looping.params.iter().enumerate() {
            let (initial, next) = (looping.initial[at], self.operand(looping.body.results[at]));
            if self.names.ty(param.name).is_scalar() && (next == param.name.into() || next == initial) {
                self.report.count("invariant result");
                self.replace(param.name, initial, &[]);
                self.replace(pattern[at], initial, &[]);
            }
        }
    }

    fn common_results(&mut self, pattern: &[Name], matching: &Match) {
        for (at, &name) in pattern.iter().enumerate() {
            let value = match matching.as_if() {
                Some((condition, then, otherwise))
                    if then.results[at] == true.into() && otherwise.results[at] == false.into() =>
                {
                    condition
                }
                _ if matching.branches().all(|branch| branch.results[at] == matching.default.results[at]) => {
                    matching.default.results[at]
                }
                _ => continue,
            };
            if self.names.ty(name).is_scalar() {
                self.report.count("invariant result");
                self.replace(name, value, &[]);
            }
        }
    }

    /// Makes the row of a `replicate` inside the lambda. So too the row of a `copy` that the lambda consumes, which
    /// saves a pass over the whole array.
    fn generated_inputs(&mut self, soac: &mut Soac) {
        let mut rows = Vec::new();
        for (input, param) in soac.inputs.iter_mut().zip(&mut soac.lambda.params) {
            let Some((Exp::Replicate(shape, value), certs)) = self.definitions.get(input) else { continue };
            let is_wanted = self.names.ty(*param).is_scalar() || self.aliasing.is_consumed(*param);
            if !is_wanted || value.var().is_some_and(|source| self.aliasing.is_consumed(source)) {
                continue;
            }
            let source_row = self.names.fresh_like(*param, self.names.ty(*param).clone());
            let exp = match (shape.split_first(), *value) {
                (Some((_, inner)), value) => Exp::Replicate(inner.into(), value),
                (None, Operand::Var(source)) if self.names.ty(*param).is_array() => {
                    *input = source;
                    Exp::copy(source_row)
                }
                _ => continue,
            };
            self.report.count("input made row by row");
            let aux = Aux { certs: certs.clone(), ..Aux::default() };
            rows.push(Stm { pattern: vec![std::mem::replace(param, source_row)], exp, aux });
        }
        soac.lambda.body.stms.splice(0..0, rows);
    }

    /// An accumulator is used once, so one that only passes through must leave the statement here and now.
    fn untouched_accumulators(&mut self, stm: &mut Stm) {
        for at in (0..stm.pattern.len()).rev() {
            if self.names.ty(stm.pattern[at]).is_acc()
                && let Some(acc) = self.take_untouched(&mut stm.exp, stm.pattern.len() - at)
            {
                self.report.count("invariant result");
                self.replace(stm.pattern.remove(at), acc, &[]);
            }
        }
    }

    /// `from_end` is one for the last result.
    fn take_untouched(&self, exp: &mut Exp, from_end: usize) -> Option<Operand> {
        let at = |body: &Body| body.results.len() - from_end;
        let is_outside = |body: &Body| self.depth(body.results[at(body)]) < self.scopes.len();
        let is_untouched = |op: &SegOp| matches!(op.kind, SegKind::Map) && is_outside(&op.body);
        let take = |body: &mut Body| body.results.remove(at(body));
        let take_placed = |op: &mut SegOp| {
            op.placements.remove(at(&op.body));
            take(&mut op.body)
        };
        match exp {
            Exp::Soac(map) if map.is_map() => {
                let Lambda { params, body } = &mut map.lambda;
                let input = params.iter().position(|&param| body.results[at(body)] == param.into())?;
                params.remove(input);
                take(body);
                Some(map.inputs.remove(input).into())
            }
            Exp::WithAcc(with_acc) if is_outside(&with_acc.lambda.body) => Some(take(&mut with_acc.lambda.body)),
            Exp::SegOp(op) if is_untouched(op) => Some(take_placed(op)),
            Exp::Versions { nested, outer } if is_untouched(nested) && is_untouched(outer) => {
                take_placed(nested);
                Some(take_placed(outer))
            }
            _ => None,
        }
    }

    /// Results that are an input, or the same scalar everywhere.
    fn trivial_map_results(&mut self, pattern: &mut [Name], soac: &Soac, certs: &[Name]) {
        let Some(screma) = soac.screma().filter(|screma| screma.post.is_none()) else { return };
        let combined = total_arity(&screma.scans) + total_arity(&screma.reductions);
        for (name, &result) in pattern.iter_mut().zip(&soac.lambda.body.results).skip(combined) {
            if let Some(at) = soac.lambda.params.iter().position(|&param| result == param.into()) {
                self.share(*name, soac.inputs[at]);
            } else if self.names.type_of(result).is_scalar() && self.depth(result) < self.scopes.len() {
                self.report.count("invariant result");
                let unused = self.names.fresh_like(*name, self.names.ty(*name).clone());
                let aux = Aux { certs: certs.to_vec(), ..Aux::default() };
                let exp = Exp::Replicate([soac.width][..].into(), result);
                self.simple(Stm { pattern: vec![std::mem::replace(name, unused)], exp, aux });
            }
        }
    }

    /// Results of a `segmap` that repeat an array from outside.
    fn copied_results(&mut self, pattern: &[Name], op: &SegOp) {
        if !matches!((&op.kind, &op.level), (SegKind::Map, Level::Multicore | Level::Thread(..))) {
            return;
        }
        for stm in &op.body.stms {
            let Exp::Index(array, slice) = &stm.exp else { continue };
            let point = op.space.dims.iter().map(|&(index, _)| DimIndex::Fix(index.into()));
            let rest = self.names.ty(*array).shape().iter().skip(op.space.dims.len()).map(|&size| DimIndex::all(size));
            if self.depth((*array).into()) < self.scopes.len()
                && point.chain(rest).eq(slice.iter().copied())
                && let Some(at) = op.body.results.iter().position(|&result| result == stm.pattern[0].into())
                && op.placements[at] == Placement::Plain
            {
                self.share(pattern[at], *array);
            }
        }
    }

    /// Uses `original` in place of an equal array, if nothing needs them to be apart.
    fn share(&mut self, copy: Name, original: Name) {
        let is_same = self.names.ty(copy).is_array() && self.names.ty(copy) == self.names.ty(original);
        if is_same && self.aliasing.is_shareable(copy) && self.aliasing.is_shareable(original) {
            self.report.count("identity map");
            self.replace(copy, original.into(), &[]);
        }
    }
}
