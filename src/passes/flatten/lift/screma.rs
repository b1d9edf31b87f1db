//! Reductions and scans.
//!
//! If the width and the operators are uniform, these are a `segred` or a `segscan` with the nest's dimensions outermost.
//! Otherwise all segments go through one flat scan in which each value is tagged with its segment, so the operator knows
//! both where to start afresh and whose free variables to read. A reduction then takes each segment's last prefix.

use super::{
    super::{
        Flattener, Nest,
        arithmetic::Arithmetic,
        kernel::{Kernel, Thread},
        rewrite::operators_of,
    },
    versions::Candidates,
};
use crate::ir::*;

impl<'a> Flattener<'a> {
    /// Lifts a screma or a histogram: as it is if one kernel can run it, and otherwise as simpler ones.
    pub fn lift_combining(&mut self, nest: Nest, stm: &Stm, soac: &Soac) -> Vec<Name> {
        let names = &*self.b.names;
        let post = soac.screma().and_then(|screma| screma.post.as_ref());
        let lambdas = || [&soac.lambda].into_iter().chain(post);
        let is_nested = lambdas().any(|lambda| self.survey.has_parallelism(&lambda.body, names));
        let fits_kernel = !self.survey.recurses(stm)
            && lambdas().flat_map(|lambda| &lambda.body.results).all(|&result| self.is_regular(result));
        let is_vectorised =
            operators_of(soac).into_iter().any(|operator| self.vectorised(&operator.lambda, 0).is_some());

        if !fits_kernel || is_vectorised && !stm.aux.has_attr("sequential_inner") {
            let body = self.split(soac).or_else(|| self.devectorise(soac));
            let body = body.or_else(|| self.hist_as_updates(soac).filter(|_| !self.survey.recurses(stm)));
            let body = body.unwrap_or_else(|| self.soac_as_loop(soac, &stm.pattern));
            return self.lift_packed(nest, body);
        }
        let outer = |f: &mut Self| match &soac.kind {
            SoacKind::Screma(screma) => f.screma_kernel(nest, soac, screma),
            _ => f.hist_kernel(nest, soac),
        };
        let flat = |f: &mut Self| match f.split(soac) {
            Some(body) => f.lift_packed(nest, body),
            None => outer(f),
        };
        if !is_nested {
            self.remark(stm, "a SegOp combines its elements in parallel");
            return outer(self);
        }
        let versions = self.combining_versions(stm);
        let types = self.packed_types(nest, &stm.pattern);
        let inner = self.elements(nest, &[soac.width]);
        self.emit_versions(
            stm,
            &versions,
            Candidates { nest: inner, types: &types, outer: &outer, block: None, flat: &flat },
        )
    }

    fn screma_kernel(&mut self, nest: Nest, soac: &Soac, screma: &Screma) -> Vec<Name> {
        let is_uniform = operators_of(soac).into_iter().all(|operator| self.is_uniform_operator(operator));
        if !is_uniform || !self.is_uniform(soac.width) {
            return self.tagged_scan(nest, soac, screma);
        }
        let is_mixed = !screma.reductions.is_empty() && (!screma.scans.is_empty() || screma.post.is_some());
        if (is_mixed || operators_of(soac).is_empty())
            && let Some(body) = self.split(soac)
        {
            return self.lift_outer(nest, body);
        }
        let inner = self.elements(nest, &[soac.width]);
        let operators = operators_of(soac).into_iter().map(|operator| self.uniform_operator(operator)).collect();
        if screma.scans.is_empty() {
            let kernel = self.inside(inner, soac, |f| f.kernel(inner, |thread| thread.run_body(&soac.lambda.body)));
            return self.launch(kernel, SegKind::Red(operators));
        }
        let kernel = self.scan_input(inner, soac, |_, results| results);
        let post =
            screma.post.as_ref().map(|post| self.scan_output(inner, &kernel, |thread, args| thread.apply(post, args)));
        self.launch(kernel, SegKind::Scan(operators, post))
    }

    pub fn is_uniform_operator(&self, operator: &Operator) -> bool {
        let free = operands(&operator.lambda.free_names(self.b.names));
        free.iter().chain(&operator.neutral).all(|&operand| self.is_uniform(operand))
    }

    pub fn uniform_operator(&mut self, operator: &Operator) -> Operator {
        let free = operator.lambda.free_names(self.b.names);
        let substitution = free.into_iter().map(|name| (name, self.uniform(name.into()))).collect();
        let neutral = operator.neutral.iter().map(|&neutral| self.uniform(neutral)).collect();
        Operator::new(operator.lambda.copied(self.b.names, substitution), neutral, operator.commutative)
    }

    /// The body of a `segscan`, which hands on all the accumulators that the lambda does. `finish` adjusts its results.
    fn scan_input(
        &mut self,
        inner: Nest,
        soac: &Soac,
        finish: impl FnOnce(&mut Thread<'_, 'a>, Vec<Operand>) -> Vec<Operand>,
    ) -> Kernel {
        self.inside(inner, soac, |f| {
            let body = &soac.lambda.body;
            let tokens: Vec<Name> = body.results.iter().filter_map(|result| f.token_of(result.var()?)).collect();
            f.kernel(inner, |thread| {
                let results = thread.run_body(body);
                for token in tokens {
                    thread.accumulator(token);
                }
                finish(thread, results)
            })
        })
    }

    /// The lambda that a `segscan` applies to its prefixes and mapped values.
    fn scan_output(
        &mut self,
        inner: Nest,
        kernel: &Kernel,
        build: impl FnOnce(&mut Thread<'_, 'a>, &[Operand]) -> Vec<Operand>,
    ) -> Lambda {
        let params = self.b.fresh_all("x", self.b.types_of(&kernel.body.results));
        let args = operands(&self.data_names(&params));
        let mut thread = Thread::at(self, inner, kernel.point());
        let body = thread.body(|thread| {
            thread.note_accumulators(&params);
            [build(thread, &args), thread.touched_accumulators()].concat()
        });
        Lambda { params, body }
    }

    fn tagged_scan(&mut self, nest: Nest, soac: &Soac, screma: &Screma) -> Vec<Name> {
        self.report.count("irregular scan or reduction");
        let operators = operators_of(soac);
        let neutral: Vec<Operand> = operators.iter().flat_map(|operator| operator.neutral.iter().copied()).collect();
        let (scanned, combined) = (total_arity(&screma.scans), neutral.len());
        let inner = self.ragged(nest, &[soac.width]);
        let kernel = self.scan_input(inner, soac, |thread, results| {
            let (values, mapped) = results.split_at(combined);
            let index = thread.indices(inner)[0];
            let is_first = thread.b().binary(OpKind::Eq, index, 0);
            let from_neutral = |thread: &mut Thread| {
                let neutral = thread.read_all(&neutral);
                combine(thread, &operators, &neutral, values)
            };
            let values = thread.choose(is_first, from_neutral, |_| values.to_vec());
            [&[thread.number(nest)], &values[..], mapped].concat()
        });
        let operator = self.tagged_operator(nest, &operators, &kernel.body.results[..=combined]);
        let post = self.scan_output(inner, &kernel, |thread, args| {
            let (values, mapped) = args[1..].split_at(combined);
            let post_args = [&values[..scanned], mapped].concat();
            let results = screma.post.as_ref().map_or(post_args.clone(), |post| thread.apply(post, &post_args));
            [&values[scanned..], &results].concat()
        });
        let mut results = self.launch(kernel, SegKind::Scan(vec![operator], Some(post)));
        if combined > scanned {
            let reduced = self.last_prefixes(nest, soac.width, &results[..combined - scanned], &neutral[scanned..]);
            results.splice(..reduced.len(), reduced);
        }
        results
    }

    /// Combines values of one segment, and otherwise keeps those of the later. The neutral element has the tag -1.
    fn tagged_operator(&mut self, nest: Nest, operators: &[&Operator], example: &[Operand]) -> Operator {
        let types = self.b.types_of(example);
        let (left, right) = (self.b.fresh_all("x", types.clone()), self.b.fresh_all("y", types));
        let mut neutral = vec![(-1).into()];
        for &name in &left[1..] {
            let ty = self.b.names.ty(name).clone();
            let zero = Scalar::zero(ty.prim()).into();
            neutral.push(if ty.is_array() { self.b.replicate(ty.shape(), zero).into() } else { zero });
        }
        let (xs, ys) = (operands(&left[1..]), operands(&right[1..]));
        let (stms, results) = self.collect(|f| {
            let is_neutral = f.b.binary(OpKind::SLt, right[0], 0);
            let is_same = f.b.binary(OpKind::Eq, left[0], right[0]);
            let tag = f.b.binary(OpKind::SMax, left[0], right[0]);
            let point = f.b.unravel(tag, &f.nests.shape(nest));
            let values = Thread::at(f, nest, point).choose(
                is_neutral,
                |_| xs.clone(),
                |thread| thread.choose(is_same, |thread| combine(thread, operators, &xs, &ys), |_| ys.clone()),
            );
            [vec![tag], values].concat()
        });
        Operator::new(Lambda { params: [left, right].concat(), body: Body::new(stms, results) }, neutral, false)
    }

    fn last_prefixes(&mut self, nest: Nest, width: Operand, prefixes: &[Name], neutral: &[Operand]) -> Vec<Name> {
        let offsets = self.layout(nest, &[width]).offsets;
        self.segmap(nest, |thread| {
            let width = thread.read(width);
            let has_elements = thread.b().binary(OpKind::SLt, 0, width);
            let last = |thread: &mut Thread| {
                let start = thread.lookup(offsets, nest);
                let b = thread.b();
                let end = b.add(start, width);
                let last = b.binary(OpKind::Sub, end, 1);
                prefixes.iter().map(|&array| b.index(array, &[last]).into()).collect()
            };
            thread.choose(has_elements, last, |thread| thread.read_all(neutral))
        })
    }
}

/// Applies each operator to its share of both sides.
fn combine(thread: &mut Thread, operators: &[&Operator], left: &[Operand], right: &[Operand]) -> Vec<Operand> {
    let mut results = Vec::new();
    for operator in operators {
        let share = results.len()..results.len() + operator.arity();
        results.extend(thread.apply(&operator.lambda, &[&left[share.clone()], &right[share]].concat()));
    }
    results
}
