//! Inlines small functions, and the lambdas of streams.

use rustc_hash::FxHashMap;

use super::add_certs;
use crate::{
    analysis::{code_size, is_target_specific},
    ir::*,
    passes::{Report, rewrite::*},
};

/// In statements. A call keeps the loop around it from being vectorised, so this is generous.
const LARGEST_INLINED: usize = 128;

pub(super) fn run(program: &mut Program, report: &mut Report) {
    let mut inliner = Inliner { inlinable: FxHashMap::default(), report };
    // Futhark prints a function before its callers, so one sweep reaches the bottom of a chain of calls.
    for function in &mut program.functions {
        inliner.stms(&mut function.body.stms, &mut program.names);
        if is_inlinable(function) {
            let params = function.params.iter().map(|param| param.name).collect();
            inliner.inlinable.insert(function.name.clone(), Lambda { params, body: function.body.clone() });
        }
    }
    inliner.stms(&mut program.constants, &mut program.names);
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
