//! A thread's updates of accumulators, redirected to its segment's part of the host's.

use super::{
    super::{arithmetic::Arithmetic, data::Addressing, helpers::index_if},
    Thread,
};
use crate::ir::*;

/// The part of an accumulator that a thread's indices refer to.
enum Part {
    /// Below these outer indices.
    Below(Vec<Operand>),
    /// The rows from `start` on, seen in this shape.
    Rows { start: Operand, shape: Vec<Operand> },
}

impl Part {
    fn locate(&self, b: &mut Builder, indices: &[Operand], checked: bool) -> Vec<Operand> {
        match self {
            Part::Below(point) => [point, indices].concat(),
            Part::Rows { start, shape } => {
                let number = b.ravel(indices, shape);
                let row = b.add(*start, number);
                if !checked {
                    return vec![row];
                }
                // Out of bounds for the segment may be in bounds for a neighbour.
                let inside = b.in_bounds(indices, shape);
                vec![index_if(b, inside, row)]
            }
        }
    }
}

impl Thread<'_, '_> {
    /// The latest name of the accumulator, which the kernel now has to return.
    pub fn accumulator(&mut self, token: Name) -> Name {
        let touched = self.accumulators.iter().find(|&&(theirs, _)| theirs == token).map(|&(_, latest)| latest);
        touched.unwrap_or_else(|| {
            let latest = self.f.accumulator(token).latest;
            self.accumulators.push((token, latest));
            latest
        })
    }

    /// Those of these names that are accumulators become the latest.
    pub fn note_accumulators(&mut self, names: &[Name]) {
        for &name in names {
            if let Some(token) = self.f.token_of(name) {
                self.accumulator(token);
                self.accumulators.iter_mut().filter(|(theirs, _)| *theirs == token).for_each(|acc| acc.1 = name);
            }
        }
    }

    pub fn touched_accumulators(&self) -> Vec<Operand> {
        self.accumulators.iter().map(|&(_, latest)| latest.into()).collect()
    }

    pub fn update(&mut self, token: Name, indices: &[Operand], value: Operand, checked: bool) {
        let (acc, part) = (self.accumulator(token), self.part(token));
        let indices = part.locate(self.b(), indices, checked);
        let updated = self.b().update_acc(acc, indices, vec![value], checked);
        self.note_accumulators(&[updated]);
    }

    fn part(&mut self, token: Name) -> Part {
        match self.f.accumulator(token).addressing.clone() {
            Addressing::Direct => Part::Below(Vec::new()),
            Addressing::Regular(nest) => Part::Below(self.point(nest)),
            Addressing::Irregular { nest, shape, offsets } => {
                Part::Rows { start: self.lookup(offsets, nest), shape: self.read_all(&shape) }
            }
        }
    }

    /// Makes copies of source statements update the host's accumulator, or, without effects, update nothing.
    pub(super) fn redirect_updates(&mut self, stms: &mut Vec<Stm>, token: Name, with_effects: bool) {
        let (latest, part) = (self.accumulator(token), self.part(token));
        let b = self.b();
        retype_accumulators(stms, b.names.ty(latest).clone(), b.names);
        replace_updates(b, stms, token, &mut |b, update| match update {
            Exp::UpdateAcc { acc, .. } if !with_effects => Exp::Operand(acc.into()),
            Exp::UpdateAcc { acc, indices, values, checked } => {
                Exp::UpdateAcc { acc, indices: part.locate(b, &indices, checked), values, checked }
            }
            _ => unreachable!("it is an update"),
        });
    }
}

fn has_token(ty: &Type, token: Name) -> bool {
    matches!(ty, Type::Acc(acc) if acc.token == token)
}

/// Gives this type to every accumulator with its token that the statements bind.
pub fn retype_accumulators(stms: &[Stm], ty: Type, names: &mut Names) {
    let Type::Acc(acc) = &ty else { panic!("{ty:?} is not the type of an accumulator") };
    let mut bound = Vec::new();
    for stm in stms {
        stm.mentions(names, &mut |mention| match mention {
            Mention::Binds(name) if has_token(names.ty(name), acc.token) => bound.push(name),
            _ => {}
        });
    }
    bound.into_iter().for_each(|name| *names.ty_mut(name) = ty.clone());
}

/// Replaces each update of an accumulator, at any depth. What `replace` builds goes before it.
pub fn replace_updates(
    b: &mut Builder,
    stms: &mut Vec<Stm>,
    token: Name,
    replace: &mut dyn FnMut(&mut Builder, Exp) -> Exp,
) {
    let old = std::mem::take(stms);
    (*stms, ()) = b.collect(|b| {
        for mut stm in old {
            if matches!(stm.exp, Exp::UpdateAcc { .. }) && has_token(b.names.ty(stm.pattern[0]), token) {
                stm.exp = replace(b, stm.exp);
            } else {
                for body in stm.exp.bodies_mut() {
                    with_stack(|| replace_updates(b, &mut body.stms, token, replace));
                }
            }
            b.push(stm);
        }
    });
}
