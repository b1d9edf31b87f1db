//! Inlines small functions, and the lambdas of streams.

use rustc_hash::FxHashMap;

use super::add_certs;
use crate::{
    analysis::{code_size, is_target_specific},
    ir::*,
    passes::{Report, rewrite::*},
};

/// In statements. A call keeps the loop around it from being vectorised, so this is generous.
const LARGEST_INLINED: usize = 256;

pub(super) fn run(program: &mut Program, report: &mut Report) {
    let mut inliner = Inliner { inlinable: FxHashMap::default(), report };
    for position in callees_first(&program.functions) {
        let function = &mut program.functions[position];
        inliner.stms(&mut function.body.stms, &mut program.names);
        if is_inlinable(function) {
            let params = function.params.iter().map(|param| param.name).collect();
            inliner.inlinable.insert(function.name.clone(), Lambda { params, body: function.body.clone() });
        }
    }
    inliner.stms(&mut program.constants, &mut program.names);
}

/// Positions of functions, in an order in which one sweep reaches the bottom of every chain of calls.
fn callees_first(functions: &[Function]) -> Vec<usize> {
    let positions: FxHashMap<&Text, usize> = functions.iter().map(|function| &function.name).zip(0..).collect();
    let (mut order, mut is_seen) = (Vec::new(), vec![false; functions.len()]);
    let mut pending: Vec<(usize, bool)> = (0..functions.len()).rev().map(|position| (position, false)).collect();
    while let Some((position, has_callees_done)) = pending.pop() {
        if has_callees_done {
            order.push(position);
        } else if !std::mem::replace(&mut is_seen[position], true) {
            pending.push((position, true));
            for_each_stm(&functions[position].body.stms, &mut |stm| {
                if let Exp::Apply(apply) = &stm.exp {
                    pending.extend(positions.get(&apply.function).map(|&callee| (callee, false)));
                }
            });
        }
    }
    order
}

/// A function that calls nothing is not recursive. One with SegOps stays, since it may not fit where it is called.
fn is_inlinable(function: &Function) -> bool {
    function.entry.is_none()
        && !function.attrs.contains(&Attr::Name("noinline".into()))
        && code_size(&function.body.stms) <= LARGEST_INLINED
        && !function.body.any(&mut |stm| matches!(stm.exp, Exp::Apply(_)) || is_target_specific(&stm.exp))
}

struct Inliner<'a> {
    inlinable: FxHashMap<Text, Lambda>,
    report: &'a mut Report,
}

impl Inliner<'_> {
    fn stms(&mut self, stms: &mut Vec<Stm>, names: &mut Names) {
        replace_each(stms, names, |b, mut stm| {
            stm.exp.bodies_mut().into_iter().for_each(|body| self.stms(&mut body.stms, b.names));
            let first = b.stms.len();
            match &stm.exp {
                Exp::Apply(apply) if stm.aux.attrs.is_empty() && self.inlinable.contains_key(&apply.function) => {
                    self.report.count("inlining");
                    let results = b.inline(&self.inlinable[&apply.function], &apply.args);
                    bind_each(b, &stm.pattern, &results);
                }
                Exp::Soac(soac) if let SoacKind::Stream { initial } = &soac.kind => {
                    self.report.count("stream as one chunk");
                    stream_as_one_chunk(b, &stm.pattern, soac, initial);
                }
                _ => return b.push(stm),
            }
            b.stms[first..].iter_mut().for_each(|inlined| add_certs(&mut inlined.aux, &stm.aux.certs));
        });
    }
}
