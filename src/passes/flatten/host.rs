//! Host code: the walk that finds its SOACs, and the control flow that lifted code is wrapped in.
//!
//! Every accumulator in scope passes through each branch, loop and `with_acc` that is emitted here, so callers never
//! mention them.

use super::{Flattener, Nest, UNNAMED, arithmetic::Arithmetic, data::Accumulator};
use crate::ir::*;

impl Flattener<'_> {
    pub fn host_body(&mut self, body: &mut Body) {
        let stms = std::mem::take(&mut body.stms);
        body.stms = self.collect(|f| f.host_stms(stms)).0;
    }

    /// Emits statements whose names are all host names.
    pub fn host_stms(&mut self, stms: Vec<Stm>) {
        for mut stm in stms {
            self.note_fill(&stm);
            if self.emit_as_tiny_loop(&stm) {
                continue;
            }
            match &mut stm.exp {
                Exp::Soac(_) => {
                    with_stack(|| self.host_soac(&stm));
                    continue;
                }
                // Its operators are run by kernels.
                Exp::WithAcc(with_acc) => with_stack(|| self.host_body(&mut with_acc.lambda.body)),
                exp => exp.bodies_mut().into_iter().for_each(|body| with_stack(|| self.host_body(body))),
            }
            self.b.push(stm);
        }
    }

    fn host_soac(&mut self, stm: &Stm) {
        let free = stm.free_names(self.b.names);
        let used = free.into_iter().filter_map(|name| Accumulator::of_host(name, self.b.names)).collect();
        let outer = std::mem::replace(&mut self.accumulators, used);
        if stm.aux.has_attr("sequential") && !self.survey.recurses(stm) {
            self.remark(stm, "runs on one thread, as its attribute asks");
            self.run_on_one_thread(stm);
        } else {
            self.report.count("SOAC on the host");
            self.lift(Nest::HOST, stm);
        }
        for &name in &stm.pattern {
            if let Some(token) = self.token_of(name) {
                let latest = self.accumulator(token).latest;
                self.b.define(vec![name], Exp::Operand(latest.into()));
            }
        }
        self.accumulators = outer;
    }

    pub fn run_on_one_thread(&mut self, stm: &Stm) {
        let mut copy = stm.clone();
        Renamer::copying(self.b.names, Substitution::default()).stm(&mut copy);
        let nest = self.nests.product(Nest::HOST, &[1.into()]);
        self.run_group(nest, &[&copy], &|_| true, &[]);
        let results: Vec<Operand> =
            self.data_names(&copy.pattern).iter().map(|&name| self.in_first_segment(nest, name.into())).collect();
        let pattern = self.data_names(&stm.pattern);
        self.define_on_host(&pattern, &results);
    }

    /// Binds host names that exist already, sizes first.
    pub fn define_on_host(&mut self, pattern: &[Name], values: &[Operand]) {
        let mut bindings: Vec<_> = pattern.iter().zip(values).collect();
        bindings.sort_by_key(|(name, _)| self.b.names.ty(**name).is_array());
        for (&name, &value) in bindings {
            let value = self.b.fit(&[value], &[name])[0];
            self.b.define(vec![name], Exp::Operand(value));
        }
    }

    pub fn note_fill(&mut self, stm: &Stm) {
        if let Exp::Replicate(_, Operand::Const(value)) = stm.exp {
            self.filled_with.insert(stm.pattern[0], value);
        }
    }

    pub fn remark(&mut self, stm: &Stm, text: &str) {
        if !matches!(self.level, Level::InBlock(_)) {
            self.report.remark(&self.function, self.subject.as_ref().unwrap_or(stm), text);
        }
    }

    /// The statements that `build` emits, kept apart from those so far.
    pub fn collect<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> (Vec<Stm>, T) {
        let (outer, known) = (std::mem::take(&mut self.b.stms), self.nests.mark());
        let result = build(self);
        self.nests.forget_since(known);
        (std::mem::replace(&mut self.b.stms, outer), result)
    }

    /// A body that gives values for `pattern`, and then the accumulators in scope.
    pub fn scope(&mut self, pattern: &[Name], build: impl FnOnce(&mut Self) -> Vec<Operand>) -> Body {
        let before = self.accumulators.clone();
        let (stms, results) = self.collect(|f| {
            let results = build(f);
            [f.b.fit(&results, pattern), f.latest_accumulators()].concat()
        });
        self.accumulators = before;
        Body::new(stms, results)
    }

    /// Binds `pattern`, and then new names for the accumulators in scope.
    pub fn define_scoped(&mut self, pattern: &[Name], exp: Exp) {
        let pattern = [pattern, &self.renew_accumulators()].concat();
        self.b.define(pattern, exp);
    }

    /// `then` is a [`scope`](Self::scope) that runs only if `count` is positive.
    pub fn guard(
        &mut self,
        count: Operand,
        pattern: &[Name],
        then: Body,
        otherwise: impl FnOnce(&mut Self) -> Vec<Operand>,
    ) {
        let otherwise = self.scope(pattern, otherwise);
        let any = self.b.binary(OpKind::SLt, 0, count);
        self.define_scoped(pattern, Exp::Match(Box::new(Match::if_else(any, then, otherwise))));
    }

    /// Runs what `build` emits for the segments of `nest`, if there are any, and gives arrays of these types.
    pub fn if_inhabited(
        &mut self,
        nest: Nest,
        types: &[Type],
        build: impl FnOnce(&mut Self) -> Vec<Name>,
    ) -> Vec<Name> {
        let pattern = self.b.fresh_all(UNNAMED, types.iter().cloned());
        let body = self.scope(&pattern, |f| operands(&build(f)));
        let inhabited = self.nests.shape(nest).iter().all(|size| size.int().is_some_and(|size| size > 0));
        let mut work = body.stms.iter().filter(|stm| !matches!(stm.exp, Exp::Prim(..) | Exp::Reshape(_)));
        if inhabited || matches!((work.next(), work.next()), (Some(Stm { exp: Exp::SegOp(_), .. }), None)) {
            let mut results = self.splice(body);
            results.truncate(types.len());
            return results;
        }
        let count = self.segment_count(nest);
        self.guard(count, &pattern, body, |f| f.b.blanks(&pattern));
        pattern
    }

    /// Emits a scope whose results are all names where it stands.
    fn splice(&mut self, body: Body) -> Vec<Name> {
        self.b.stms.extend(body.stms);
        let results: Vec<Name> = body.results.iter().filter_map(|result| result.var()).collect();
        self.note_accumulators(&results);
        results
    }

    /// Emits a loop and gives its results. `body` gives the next values of the parameters.
    pub fn host_loop(
        &mut self,
        mut params: Vec<Param>,
        initial: &[Operand],
        form: LoopForm,
        body: impl FnOnce(&mut Self) -> Vec<Operand>,
    ) -> Vec<Name> {
        let names: Vec<Name> = params.iter().map(|param| param.name).collect();
        let initial = [self.b.fit(initial, &names), self.latest_accumulators()].concat();
        params.extend(self.renew_accumulators().into_iter().map(|name| Param::new(name, true)));
        let body = self.scope(&names, body);
        let pattern = self.b.fresh_pattern(&names, Substitution::default());
        self.define_scoped(&pattern, Exp::Loop(Box::new(Loop { params, initial, form, body })));
        pattern
    }
}
