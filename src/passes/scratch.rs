//! Finds the `scratch` arrays that are wholly overwritten before anything can read them, which need no clearing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Config, Report,
    rewrite::*,
    scatter::{Definitions, ranks, sole_update},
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
    let mut prefixes = FxHashMap::default();
    program.for_each_stm(&mut |stm| {
        if let Exp::Index(array, slice) = &stm.exp
            && let Some(&DimIndex::Slice { start, count, stride }) = slice.first()
            && (start.int(), stride.int()) == (Some(0), Some(1))
        {
            prefixes.insert(*array, count);
        }
    });
    let survey = Survey { definitions: Definitions::of(program), names, uses, prefixes };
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
    /// For an array whose first rows are sliced off, their number.
    prefixes: FxHashMap<Name, Operand>,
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
                let mut results = stm.pattern.iter();
                for (position, input) in with_acc.inputs.iter().enumerate() {
                    for (&array, &result) in input.arrays.iter().zip(&mut results) {
                        if is_own_scratch(array) && input.operator.is_none() && self.fills(with_acc, position, result) {
                            arrays.push(array);
                        }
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

    /// Whether the points of a kernel write, once each, all the indices of an accumulator that are read from `result`.
    fn fills(&self, with_acc: &WithAcc, position: usize, result: Name) -> bool {
        let (Some((sweep, &[index], _)), &[size]) =
            (sole_update(with_acc, position, self.names), &with_acc.inputs[position].index_space[..])
        else {
            return false;
        };
        let read = self.prefixes.get(&result).filter(|_| self.uses[&result] == 1);
        let mut ends = [size].into_iter().chain(read.copied());
        ends.any(|end| ranks(&self.definitions, self.names, sweep, index, end).is_some_and(|ranks| ranks.fill))
    }
}
