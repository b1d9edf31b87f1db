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
        let Exp::Replicate(shape, Operand::Var(array)) = &stm.exp else { return None };
        let is_uncertain = |name| self.demands.on(name).is_some_and(|demand| !demand.always_holds());
        let (name, is_copy) = (stm.pattern[0], shape.is_empty());
        let rows = b.names.ty(name).shape().first()?.var().filter(|rows| self.varying.contains(rows))?;
        if !b.names.ty(*array).is_array() || !is_uncertain(name) || is_copy && !is_uncertain(*array) {
            return None;
        }
        let is_needed = test(b, &self.demands, self.demands.on(name)?, name);
        let count = b.if_else(is_needed, |_| vec![rows.into()], |_| vec![0.into()])[0].into();
        Some(match is_copy {
            true => {
                let needed = b.slice(*array, b.full_slice(*array, [DimIndex::all(count)]));
                b.copy(needed)
            }
            false => b.replicate(&[&[count], &shape[1..]].concat(), (*array).into()),
        })
    }
}
