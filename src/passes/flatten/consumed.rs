//! Which arrays from outside some statements consume, by themselves or through an alias.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Flattener, survey::viewed_array};
use crate::ir::*;

#[derive(Default)]
struct Uses {
    aliases: FxHashMap<Name, Vec<Name>>,
    consumed: Vec<Name>,
}

impl Uses {
    fn alias(&mut self, names: impl IntoIterator<Item = Name>, origins: &[Operand]) {
        for (name, origin) in names.into_iter().zip(origins) {
            self.aliases.entry(name).or_default().extend(origin.var());
        }
    }

    fn consume(&mut self, params: &[Param], args: &[Operand]) {
        self.consumed
            .extend(params.iter().zip(args).filter(|(param, _)| param.unique).filter_map(|(_, arg)| arg.var()));
    }

    fn soac(&mut self, soac: &Soac) {
        let params = &soac.lambda.params;
        self.alias(params[params.len() - soac.inputs.len()..].iter().copied(), &operands(&soac.inputs));
        match &soac.kind {
            SoacKind::Stream { initial } => self.alias(params[1..].iter().copied(), initial),
            SoacKind::Hist(histograms) => self.consumed.extend(histograms.iter().flat_map(|hist| &hist.destinations)),
            SoacKind::Screma(_) | SoacKind::FlatMap => {}
        }
    }
}

impl Flattener<'_> {
    /// In order of first use. Accumulators are left out.
    pub fn consumed_by(&self, stms: &[&Stm]) -> Vec<Name> {
        let mut uses = Uses::default();
        for stm in stms {
            for_each_stm(std::slice::from_ref(stm), &mut |stm| self.note_uses(stm, &mut uses));
        }
        let mut consumed = FxHashSet::default();
        while let Some(name) = uses.consumed.pop() {
            if self.b.names.ty(name).is_array() && consumed.insert(name) {
                uses.consumed.extend(uses.aliases.get(&name).into_iter().flatten());
            }
        }
        if consumed.is_empty() {
            return Vec::new();
        }
        for name in stms.iter().flat_map(|stm| &stm.pattern) {
            consumed.remove(name);
        }
        stms.iter().flat_map(|stm| stm.free_names(self.b.names)).filter(|name| consumed.remove(name)).collect()
    }

    fn note_uses(&self, stm: &Stm, uses: &mut Uses) {
        let pattern = || stm.pattern.iter().copied();
        match &stm.exp {
            Exp::Update { array, .. } | Exp::FlatUpdate { array, .. } => uses.consumed.push(*array),
            Exp::Trace(_, value) => uses.alias(pattern(), &[*value]),
            Exp::Match(matching) => matching.branches().for_each(|branch| uses.alias(pattern(), &branch.results)),
            Exp::Loop(looping) => {
                let params: Vec<Name> = looping.params.iter().map(|param| param.name).collect();
                uses.consume(&looping.params, &looping.initial);
                uses.alias(pattern(), &operands(&params));
                uses.alias(params.iter().copied(), &looping.initial);
                uses.alias(params, &looping.body.results);
            }
            Exp::Apply(apply) => {
                let Some(callee) = self.survey.source(&apply.function) else { return };
                uses.consume(&callee.params, &apply.args);
                for (name, result) in pattern().zip(&callee.returns) {
                    let args: Vec<Operand> =
                        result.param_aliases.iter().filter_map(|&i| apply.args.get(i)).copied().collect();
                    uses.alias(std::iter::repeat(name), &args);
                }
            }
            Exp::WithAcc(with_acc) => {
                uses.consumed.extend(with_acc.inputs.iter().flat_map(|input| &input.arrays));
                let others = &with_acc.lambda.body.results[with_acc.inputs.len()..];
                uses.alias(pattern().skip(stm.pattern.len() - others.len()), others);
            }
            Exp::Soac(soac) => uses.soac(soac),
            _ => uses.alias(pattern(), &operands(viewed_array(stm, self.b.names).as_slice())),
        }
    }
}
