//! Array layout: gives a kernel a `manifest` of an array that it would otherwise read across the grain.
//!
//! Copies are made on the host, never inside a kernel, and as far outside loops as their array allows.

mod choose;
mod own_rows;
mod reads;

use rustc_hash::FxHashMap;

use self::{
    choose::{Copying, Verdict, verdict},
    reads::{Read, reads},
};
use super::{Config, Report, Target, rewrite::*};
use crate::{analysis::*, ir::*, vectorise::forecast::directed_vectors};

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    let mut views = Views::of(program);
    for_each_function(program, |function, stms, names| {
        let (scopes, depths) = (Vec::new(), FxHashMap::default());
        Layout { target: config.target, function, names, views: &mut views, report, scopes, depths }.stms(stms, false);
    });
}

struct Layout<'a> {
    target: Target,
    function: &'a Text,
    names: &'a mut Names,
    views: &'a mut Views,
    report: &'a mut Report,
    /// The host's bodies under construction, outermost first.
    scopes: Vec<Scope>,
    /// The position in `scopes` at which each name is bound.
    depths: FxHashMap<Name, usize>,
}

#[derive(Default)]
struct Scope {
    stms: Vec<Stm>,
    is_loop: bool,
    copies: FxHashMap<(Name, Vec<usize>), Name>,
}

impl Layout<'_> {
    fn stms(&mut self, stms: &mut Vec<Stm>, is_loop: bool) {
        let depth = self.scopes.len();
        self.scopes.push(Scope { is_loop, ..Scope::default() });
        for mut stm in std::mem::take(stms) {
            let is_loop = matches!(stm.exp, Exp::Loop(_) | Exp::Soac(_));
            if is_target_specific(&stm.exp) {
                self.kernel(&mut stm);
            } else {
                stm.exp.parts_mut(&mut |part| match part {
                    PartMut::Binder(&mut name) => _ = self.depths.insert(name, depth + 1),
                    PartMut::Body(body) => self.stms(&mut body.stms, is_loop),
                    PartMut::Operand(_) | PartMut::Name(_) => {}
                });
            }
            self.depths.extend(stm.pattern.iter().map(|&name| (name, depth)));
            self.scopes[depth].stms.push(stm);
        }
        *stms = self.scopes.pop().expect("the scope was pushed above").stms;
    }

    fn kernel(&mut self, stm: &mut Stm) {
        let (Exp::SegOp(op) | Exp::Versions { outer: op, .. }) = &mut stm.exp else { return };
        let mut notes = Vec::new();
        if self.target == Target::Mc
            && !op.body.any(&mut |stm| is_target_specific(&stm.exp) || directed_vectors(&stm.aux).is_some())
        {
            let reads = self.reads(op);
            for array in own_rows::copy_reread_rows(op, &reads, self.names) {
                self.report.count("row copied");
                notes.push(format!("each thread copies its row of `{}`", self.names.stem(array)));
            }
            for_each_stm(&op.body.stms, &mut |stm| self.views.record(stm, self.names));
        }
        notes.extend(self.reorder(op, true));
        if let Exp::Versions { nested, .. } = &mut stm.exp {
            // It seldom runs, so it only uses the copies that are there anyway.
            self.reorder(nested, false);
        }
        notes.dedup();
        let text = if notes.is_empty() { "its arrays stay as they lie".into() } else { notes.join("; ") };
        self.report.remark(self.function, stm, text);
    }

    /// All but those of arrays that the kernel updates in place.
    fn reads(&mut self, op: &SegOp) -> Vec<Read> {
        let consumed = consumed_from_outside(&op.body, self.names);
        reads(op, self.names, self.views).into_iter().filter(|read| !consumed.contains(&read.access.array)).collect()
    }

    /// Redirects reads to copies, and says what it did and did not do.
    fn reorder(&mut self, op: &mut SegOp, may_copy: bool) -> Vec<String> {
        let reads = self.reads(op);
        let judge = |read: &Read| verdict(read, self.target, self.home(read.access.array).1, self.names);
        let verdicts: Vec<Verdict> = reads.iter().map(judge).collect();
        let mut sites: FxHashMap<Name, Option<Name>> = FxHashMap::default();
        // A view that serves some read well as it is stays.
        sites.extend(
            reads.iter().zip(&verdicts).filter(|pair| *pair.1 == Verdict::Contiguous).map(|pair| (pair.0.site, None)),
        );
        let mut notes = Vec::new();
        for (read, verdict) in reads.iter().zip(verdicts) {
            let stem = self.names.stem(read.access.array).clone();
            match verdict {
                Verdict::Wants(order) if !sites.contains_key(&read.site) => {
                    notes.push(format!("`{stem}` is read from a copy with its dimensions in the order {order:?}"));
                    sites.insert(read.site, self.copy(read.access.array, order, may_copy));
                }
                Verdict::Stays(reason) => notes.push(format!("`{stem}` is read with a stride, but {reason}")),
                Verdict::Wants(_) | Verdict::Contiguous => {}
            }
        }
        if sites.values().any(Option::is_some) {
            let copy_for = |site: &Name| sites.get(site).copied().flatten();
            op.body.stms.iter_mut().for_each(|stm| for_each_stm_mut(stm, &mut |stm| redirect(stm, &copy_for)));
        }
        notes
    }

    /// The scope in which a copy of the array belongs.
    fn home(&self, array: Name) -> (usize, Copying) {
        let bound_at = self.depths.get(&array).copied().unwrap_or(0);
        match (bound_at + 1..self.scopes.len()).find(|&depth| self.scopes[depth].is_loop) {
            Some(outermost_loop) => (outermost_loop - 1, Copying::Hoisted),
            None if self.scopes.iter().any(|scope| scope.is_loop) => (self.scopes.len() - 1, Copying::EachIteration),
            None => (self.scopes.len() - 1, Copying::Once),
        }
    }

    fn copy(&mut self, array: Name, order: Vec<usize>, may_make: bool) -> Option<Name> {
        let key = (array, order);
        let known = self.scopes.iter().find_map(|scope| scope.copies.get(&key).copied());
        if known.is_some() || !may_make {
            return known;
        }
        self.report.count("manifest");
        let (depth, copy) = (self.home(array).0, self.names.fresh_like(array, self.names.ty(array).clone()));
        self.scopes[depth].stms.push(Stm::new(vec![copy], Exp::Manifest(array, key.1.clone())));
        self.scopes[depth].copies.insert(key, copy);
        Some(copy)
    }
}

/// Makes a site that the statement binds come from its copy.
fn redirect(stm: &mut Stm, copy_for: &dyn Fn(&Name) -> Option<Name>) {
    match &mut stm.exp {
        Exp::Soac(soac) => {
            for (input, param) in soac.inputs.iter_mut().zip(&soac.lambda.params) {
                *input = copy_for(param).unwrap_or(*input);
            }
        }
        Exp::Index(array, _)
        | Exp::Rearrange(array, _)
        | Exp::Reshape(array)
        | Exp::Operand(Operand::Var(array))
        | Exp::Replicate(_, Operand::Var(array)) => *array = copy_for(&stm.pattern[0]).unwrap_or(*array),
        _ => {}
    }
}
