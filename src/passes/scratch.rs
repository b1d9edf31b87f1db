//! Finds the `scratch` arrays that are wholly overwritten before anything can read them, which need no clearing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Config, Report,
    rewrite::*,
    scatter::{Definitions, only_dimension, ranks, sites},
};
use crate::ir::*;

pub fn run(program: &mut Program, _: &Config, report: &mut Report) {
    let (mut uses, names) = (FxHashMap::<Name, usize>::default(), &program.names);
    let mut count = |mention| {
        if let Mention::Uses(name) = mention {
            *uses.entry(name).or_default() += 1;
        }
    };
    program.constants.iter().for_each(|stm| stm.mentions(names, &mut count));
    program.functions.iter().for_each(|function| function.body.mentions(names, &mut count));
    let survey = Survey { definitions: Definitions::of(program), names, uses };
    let mut overwritten = FxHashSet::default();
    program.for_each_stm(&mut |stm| overwritten.extend(survey.overwritten_by(stm)));

    for_each_function(program, |_, stms, _| {
        for stm in stms {
            for_each_stm_mut(stm, &mut |stm| {
                if matches!(stm.exp, Exp::Scratch) && !stm.aux.is_overwritten && overwritten.contains(&stm.pattern[0]) {
                    stm.aux.is_overwritten = true;
                    report.count("scratch left uncleared");
                }
            });
        }
    });
}

struct Survey<'p> {
    definitions: Definitions<'p>,
    names: &'p Names,
    uses: FxHashMap<Name, usize>,
}

impl Survey<'_> {
    /// The `scratch` arrays that only this statement uses, and that it fills without reading.
    fn overwritten_by(&self, stm: &Stm) -> Vec<Name> {
        let is_own_scratch = |array: Name| {
            self.uses[&array] == 1
                && self.definitions.get(array).is_some_and(|(stm, _)| matches!(stm.exp, Exp::Scratch))
        };
        let mut arrays = Vec::new();
        match &stm.exp {
            Exp::Loop(looping) => {
                for (position, initial) in looping.initial.iter().enumerate() {
                    arrays.extend(initial.var().filter(|&it| is_own_scratch(it) && self.fills_rows(looping, position)));
                }
            }
            Exp::WithAcc(with_acc) => {
                for (input, &token) in with_acc.inputs.iter().zip(&with_acc.lambda.params) {
                    let own: Vec<Name> = input.arrays.iter().copied().filter(|&array| is_own_scratch(array)).collect();
                    let fills = |stm: &Stm| self.fills_accumulator(stm, token, &input.index_space);
                    if !own.is_empty() && input.operator.is_none() && with_acc.lambda.body.stms.iter().any(fills) {
                        arrays.extend(own);
                    }
                }
            }
            _ => {}
        }
        arrays
    }

    /// Whether all that the loop does with this parameter is to write row `i` in iteration `i`, for every row.
    fn fills_rows(&self, looping: &Loop, position: usize) -> bool {
        let (LoopForm::For { index, bound }, param) = (&looping.form, looping.params[position].name) else {
            return false;
        };
        let Some(result) = looping.body.results[position].var() else { return false };
        let Some((Stm { exp: Exp::Update { array, slice, .. }, .. }, _)) = self.definitions.get(result) else {
            return false;
        };
        let Some((rows, inner)) = self.names.ty(param).shape().split_first() else { return false };
        let row = [DimIndex::Fix((*index).into())].into_iter().chain(inner.iter().map(|&size| DimIndex::all(size)));
        *array == param && rows == bound && row.eq(slice.iter().copied()) && self.uses[&param] + self.uses[&result] == 2
    }

    /// Whether the statement is a kernel whose points write, between them, every index of the accumulator.
    fn fills_accumulator(&self, stm: &Stm, token: Name, index_space: &[Operand]) -> bool {
        match &stm.exp {
            Exp::SegOp(op) => self.kernel_fills(op, token, index_space),
            Exp::Versions { nested, outer } => {
                [nested, outer].iter().all(|op| self.kernel_fills(op, token, index_space))
            }
            _ => false,
        }
    }

    fn kernel_fills(&self, op: &SegOp, token: Name, index_space: &[Operand]) -> bool {
        let always_runs = |body: &Body| {
            std::ptr::eq(body, &op.body)
                || matches!(&op.kind, SegKind::Scan(_, Some(post)) if std::ptr::eq(body, &post.body))
        };
        sites(op, self.names).iter().filter(|site| site.token == token && always_runs(site.body)).any(|site| {
            let point = site.indices.iter().copied().zip(index_space.iter().copied());
            point.eq(op.space.dims.iter().map(|&(index, size)| (index.into(), size)))
                || matches!((site.indices, index_space), (&[index], &[size])
                    if only_dimension(&op.space).and_then(|dim| ranks(&self.definitions, self.names, op, dim, index, size)).is_some_and(|ranks| ranks.fill))
        })
    }
}
