//! A screma or a `hist` as a loop: where an attribute asks for that, or no SegOp can run its operator.

use super::{
    super::{Flattener, arithmetic::Arithmetic},
    histogram_shares, operators_of, take,
};
use crate::ir::*;

impl Flattener<'_> {
    /// The parallelism in the SOAC's lambdas is kept.
    pub fn soac_as_loop(&mut self, soac: &Soac, pattern: &[Name]) -> Body {
        let (stms, results) = self.collect(|f| match &soac.kind {
            SoacKind::Screma(screma) => f.screma_as_loop(soac, screma, pattern),
            SoacKind::Hist(histograms) => f.hist_as_loop(soac, histograms),
            SoacKind::Stream { .. } | SoacKind::FlatMap => Vec::new(),
        });
        Body::new(stms, results)
    }

    /// Inlines the lambda, giving it copies of the arrays that it consumes.
    fn inline_on_copies(&mut self, lambda: &Lambda, args: &[Operand]) -> Vec<Operand> {
        let consumed = self.survey.consumed_by(&lambda.body.stms.iter().collect::<Vec<_>>(), self.b.names);
        let args = lambda.params.iter().zip(args).map(|(param, &arg)| match arg {
            Operand::Var(array) if consumed.contains(param) => self.b.copy(array).into(),
            _ => arg,
        });
        let args: Vec<Operand> = args.collect();
        self.b.inline(lambda, &args)
    }

    /// A loop over the SOAC's width, which consumes the values of `initial` from `unique_from` on.
    fn loop_over(
        &mut self,
        width: Operand,
        initial: Vec<Operand>,
        unique_from: usize,
        build: impl FnOnce(&mut Self, Operand, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let types = self.b.types_of(&initial);
        let (index, carried) = (self.b.names.fresh("i", Type::I64), self.b.fresh_all("carried", types.clone()));
        let (stms, results) = self.collect(|f| build(f, index.into(), &carried));
        let params =
            (0..types.len()).map(|i| Param::new(carried[i], i >= unique_from && !types[i].is_scalar())).collect();
        let looping =
            Loop { params, initial, form: LoopForm::For { index, bound: width }, body: Body::new(stms, results) };
        self.b.bind_all("looped", types, Exp::Loop(Box::new(looping)))
    }

    fn screma_as_loop(&mut self, soac: &Soac, screma: &Screma, pattern: &[Name]) -> Vec<Operand> {
        let operators = operators_of(soac);
        let mut initial: Vec<Operand> = operators.iter().flat_map(|operator| operator.neutral.clone()).collect();
        let (scanned, combined) = (total_arity(&screma.scans), initial.len());
        let used = [soac.inputs.clone(), soac.lambda.free_names(self.b.names)].concat();
        for ty in self.b.types_of(&operands(&pattern[combined - scanned..])) {
            let acc = used.iter().copied().find(|&name| ty.is_acc() && *self.b.names.ty(name) == ty);
            initial.push(acc.unwrap_or_else(|| self.b.uninitialised(ty)).into());
        }
        let outputs_before = initial[combined..].to_vec();
        let looped = self.loop_over(soac.width, initial, combined, |f, index, carried| {
            let (running, outputs) = carried.split_at(combined);
            let accs = outputs_before.iter().zip(outputs).filter(|(_, output)| f.b.names.ty(**output).is_acc());
            let accs: Substitution = accs.filter_map(|(before, &now)| Some((before.var()?, now.into()))).collect();
            let lambda = soac.lambda.copied(f.b.names, accs.clone());
            let rows = soac
                .inputs
                .iter()
                .map(|input| accs.get(input).copied().unwrap_or_else(|| f.b.index(*input, &[index]).into()));
            let rows: Vec<Operand> = rows.collect();
            let results = f.inline_on_copies(&lambda, &rows);
            let (mut running, mut values) = (&operands(running)[..], &results[..]);
            let mut next = Vec::new();
            for operator in &operators {
                let args = [take(&mut running, operator.arity()), take(&mut values, operator.arity())].concat();
                let results = f.inline_on_copies(&operator.lambda, &args);
                next.extend(results.into_iter().map(|result| unaliased(&mut f.b, result)));
            }
            let mut rows = [&next[..scanned], values].concat();
            if let Some(post) = &screma.post {
                rows = f.inline_on_copies(post, &rows);
            }
            for (&output, row) in outputs.iter().zip(rows) {
                next.push(if f.b.names.ty(output).is_acc() { row } else { f.b.update(output, &[index], row).into() });
            }
            next
        });
        let reduced = looped[scanned..combined].iter().map(|&result| unaliased(&mut self.b, result.into()));
        reduced.chain(operands(&looped[combined..])).collect()
    }

    fn hist_as_loop(&mut self, soac: &Soac, histograms: &[Histogram]) -> Vec<Operand> {
        let initial = histograms.iter().flat_map(|histogram| operands(&histogram.destinations)).collect();
        let looped = self.loop_over(soac.width, initial, 0, |f, index, mut carried| {
            let rows: Vec<Operand> = soac.inputs.iter().map(|&input| f.b.index(input, &[index]).into()).collect();
            let results = f.inline_on_copies(&soac.lambda, &rows);
            let mut next = Vec::new();
            for (histogram, (bin, values)) in histograms.iter().zip(histogram_shares(histograms, &results)) {
                let arrays = take(&mut carried, values.len());
                let inside = f.b.in_bounds(bin, &histogram.bins);
                let (stms, updated) = f.collect(|f| {
                    let old: Vec<Operand> = arrays.iter().map(|&array| f.b.index(array, bin).into()).collect();
                    let new = f.inline_on_copies(&histogram.operator.lambda, &[&old, values].concat());
                    let new: Vec<Operand> = new.into_iter().map(|x| unaliased(&mut f.b, x)).collect();
                    arrays.iter().zip(new).map(|(&array, value)| f.b.update(array, bin, value).into()).collect()
                });
                let update_if_inside =
                    Match::if_else(inside, Body::new(stms, updated), Body::new(vec![], operands(arrays)));
                let types = f.b.types_of(&operands(arrays));
                next.extend(operands(&f.b.bind_all("histogram", types, Exp::Match(Box::new(update_if_inside)))));
            }
            next
        });
        operands(&looped)
    }
}

fn unaliased(b: &mut Builder, value: Operand) -> Operand {
    value.var().filter(|&name| b.names.ty(name).is_array()).map_or(value, |array| b.copy(array).into())
}
