//! Keeps a hoisted copy from taking memory in the segments that do not use it.
//!
//! Its size may be anything there, and the copies of all segments share one array. So those segments copy no rows, and
//! reshape that to the size which the text gives. Like the copy before, the reshape fails only if it is used.

use rustc_hash::FxHashSet;

use crate::{
    analysis::*,
    ir::*,
    passes::{guard::test, rewrite::*},
};

/// Gives the number of copies that it has changed.
pub fn empty_unused_copies(program: &mut Program) -> usize {
    let demands = Demands::of(program, &Arrays { names: &program.names });
    let mut emptier = Emptier { demands, varying: FxHashSet::default(), emptied: 0 };
    for_each_function(program, |_, stms, names| emptier.stms(stms, names, false));
    emptier.emptied
}

struct Arrays<'a> {
    names: &'a Names,
}

impl Laziness for Arrays<'_> {
    fn tracks(&self, name: Name) -> bool {
        self.names.ty(name).is_array()
    }

    fn evaluation(&self, stm: &Stm, _: bool) -> Evaluation {
        if makes_or_views_array(stm, self.names) { Evaluation::Lazy } else { Evaluation::Strict }
    }

    fn is_lazy_row(&self, _: Name) -> bool {
        false
    }

    fn disregards(&self, _: &Stm, _: Condition) -> bool {
        false
    }
}

struct Emptier {
    demands: Demands,
    /// The names that may differ between segments. A copy of any other size stays regular.
    varying: FxHashSet<Name>,
    emptied: usize,
}

impl Emptier {
    fn stms(&mut self, stms: &mut Vec<Stm>, names: &mut Names, is_nested: bool) {
        replace_each(stms, names, |b, mut stm| {
            let varies = is_nested && stm.free_names(b.names).iter().any(|name| self.varying.contains(name));
            let is_soac = matches!(stm.exp, Exp::Soac(_));
            if varies {
                self.varying.extend(&stm.pattern);
            }
            if varies || is_soac {
                stm.exp.parts(&mut |part| {
                    if let Part::Binder(&name) = part {
                        self.varying.insert(name);
                    }
                });
            }
            for body in stm.exp.bodies_mut() {
                with_stack(|| self.stms(&mut body.stms, b.names, is_nested || is_soac));
            }
            if let Some(fewer) = self.with_needed_rows(b, &stm) {
                stm.exp = Exp::Reshape(fewer);
                self.emptied += 1;
            }
            b.push(stm);
        });
    }

    fn with_needed_rows(&self, b: &mut Builder, stm: &Stm) -> Option<Name> {
        let name = *stm.pattern.first()?;
        let (ty, is_uncertain) =
            (b.names.ty(name).clone(), |name| self.demands.on(name).is_some_and(|it| !it.always_holds()));
        let is_array = |operand: &Operand| b.names.type_of(*operand).is_array();
        // A size can only be wild if it is the statement's own, or that of an array which may go unused too.
        let (may_be_wild, dim) = match &stm.exp {
            Exp::Replicate(shape, row @ Operand::Var(array)) if is_array(row) => {
                (!shape.is_empty() || is_uncertain(*array), 0)
            }
            Exp::Concat(_, parts) => (parts.iter().any(|&part| is_uncertain(part)), 0),
            Exp::ArrayLiteral(rows) if rows.iter().any(is_array) => {
                (rows.iter().filter_map(|row| row.var()).any(is_uncertain), 1)
            }
            _ => return None,
        };
        let varies = |size: &Operand| size.var().is_some_and(|size| self.varying.contains(&size));
        let deciding = if let Exp::Concat(joined, _) = stm.exp { &[0, joined][..] } else { &[dim] };
        if !may_be_wild || !is_uncertain(name) || !deciding.iter().any(|&dim| varies(&ty.shape()[dim])) {
            return None;
        }
        let is_needed = test(b, &self.demands, self.demands.on(name)?, name);
        let needed = |b: &mut Builder, size| b.if_else(is_needed, |_| vec![size], |_| vec![0.into()])[0].into();
        let mut shape = ty.shape().to_vec();
        let (whole, count) = (shape[dim], needed(b, shape[dim]));
        shape[dim] = count;
        let cut = |b: &mut Builder, array: Name| {
            let size = b.names.ty(array).shape()[0];
            let count = if size == whole { count } else { needed(b, size) };
            b.slice(array, b.full_slice(array, [DimIndex::all(count)]))
        };
        let exp = match &stm.exp {
            Exp::Concat(joined, parts) => Exp::Concat(*joined, parts.iter().map(|&part| cut(b, part)).collect()),
            Exp::ArrayLiteral(rows) => {
                Exp::ArrayLiteral(rows.iter().map(|row| Some(cut(b, row.var()?).into())).collect::<Option<_>>()?)
            }
            Exp::Replicate(outer, row) if outer.is_empty() => Exp::Replicate(outer.clone(), cut(b, row.var()?).into()),
            Exp::Replicate(outer, row) => Exp::Replicate(shape[..outer.len()].into(), *row),
            _ => return None,
        };
        Some(b.bind("needed", Type::new(ty.prim(), shape), exp))
    }
}
