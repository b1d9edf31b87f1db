//! Rewrites SOACS in the style of `futhark dev --mc`: maps and reductions become SegOps, each with a `seq` version in
//! which those inside it are loops. It shares nothing with `extract`, whose output is far tidier.

use crate::ir::*;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Parallel,
    Sequential,
}

pub fn to_multicore(program: &mut Program) {
    let mut b = Builder::new(&mut program.names);
    program.functions.iter_mut().for_each(|function| rewrite(&mut b, &mut function.body, Style::Parallel));
}

fn rewrite(b: &mut Builder<'_>, body: &mut Body, style: Style) {
    let stms = std::mem::take(&mut body.stms);
    (body.stms, ()) = b.collect(|b| stms.into_iter().for_each(|stm| statement(b, stm, style)));
}

fn statement(b: &mut Builder<'_>, mut stm: Stm, style: Style) {
    match &stm.exp {
        Exp::Soac(soac) => {
            if let Some(screma) = soac.screma().filter(|screma| screma.scans.is_empty() && screma.post.is_none()) {
                let redomap = Redomap { soac, reductions: &screma.reductions };
                stm.exp =
                    if style == Style::Parallel { redomap.as_seg_ops(b) } else { redomap.as_loop(b, &stm.pattern) };
            }
        }
        Exp::Match(_) | Exp::Loop(_) => stm.exp.bodies_mut().into_iter().for_each(|body| rewrite(b, body, style)),
        Exp::WithAcc(_) => stm.exp.bodies_mut().pop().into_iter().for_each(|body| rewrite(b, body, style)),
        _ => {}
    }
    b.push(stm);
}

struct Redomap<'a> {
    soac: &'a Soac,
    reductions: &'a [Operator],
}

impl Redomap<'_> {
    /// The lambda's results for one row. A loop may not consume a row of an outer array, so it gets copies.
    fn row(&self, b: &mut Builder<'_>, inputs: &[Name], index: Name, style: Style) -> Body {
        let updates =
            self.soac.lambda.body.any(&mut |stm| matches!(stm.exp, Exp::Update { .. } | Exp::FlatUpdate { .. }));
        let mut body = b.body(|b| {
            let row = |&input: &Name| match b.index(input, &[index.into()]) {
                row if updates && style == Style::Sequential && b.names.ty(row).is_array() => b.copy(row),
                row => row,
            };
            let rows: Vec<Name> = inputs.iter().map(row).collect();
            b.inline(&self.soac.lambda, &operands(&rows))
        });
        rewrite(b, &mut body, style);
        body
    }

    fn as_seg_ops(&self, b: &mut Builder<'_>) -> Exp {
        let [nested, outer] = [Style::Parallel, Style::Sequential].map(|style| {
            let space = b.space(&[self.soac.width]);
            let body = self.row(b, &self.soac.inputs, space.dims[0].0, style);
            let copy = |operator: &Operator| Operator {
                lambda: operator.lambda.copied(b.names, Substitution::default()),
                ..operator.clone()
            };
            let kind = if self.reductions.is_empty() {
                SegKind::Map
            } else {
                SegKind::Red(self.reductions.iter().map(copy).collect())
            };
            Box::new(SegOp::new(Level::Multicore, space, body, kind))
        });
        if nested.body.any(&mut |stm| stm.exp.representation() == Representation::Mc) {
            Exp::Versions { nested, outer }
        } else {
            Exp::SegOp(outer)
        }
    }

    /// The loop carries the reductions' totals, and then the arrays or accumulators that are being filled.
    fn as_loop(&self, b: &mut Builder<'_>, pattern: &[Name]) -> Exp {
        let (types, reduced) = (b.types_of(&operands(pattern)), total_arity(self.reductions));
        let (index, carried) = (b.names.fresh("i", Type::I64), b.fresh_all("carried", types.clone()));
        let mut inputs = self.soac.inputs.clone();
        let mut initial: Vec<Operand> = self.reductions.iter().flat_map(|operator| operator.neutral.clone()).collect();
        for (ty, &param) in types.iter().zip(&carried).skip(reduced) {
            let acc = inputs.iter_mut().find(|input| ty.is_acc() && b.names.ty(**input) == ty);
            initial.push(acc.map_or_else(|| b.scratch(ty.clone()), |acc| std::mem::replace(acc, param)).into());
        }
        let body = b.body(|b| {
            let Body { stms, results: mut values, .. } = self.row(b, &inputs, index, Style::Sequential);
            b.stms.extend(stms);
            let mut results = Vec::new();
            for Operator { lambda, neutral, .. } in self.reductions {
                let totals = operands(&carried[results.len()..][..neutral.len()]);
                results.extend(b.inline(lambda, &[totals, values.drain(..neutral.len()).collect()].concat()));
            }
            for (&filled, value) in carried[reduced..].iter().zip(values) {
                results.push(if b.names.ty(filled).is_acc() {
                    value
                } else {
                    b.update(filled, &[index.into()], value).into()
                });
            }
            results
        });
        let params =
            carried.iter().enumerate().map(|(position, &name)| Param::new(name, position >= reduced)).collect();
        Exp::Loop(Box::new(Loop { params, initial, form: LoopForm::For { index, bound: self.soac.width }, body }))
    }
}
