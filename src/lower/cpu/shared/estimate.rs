//! Estimates, in host code, how often one point of a SegOp updates some accumulators.

use rustc_hash::FxHashSet;

use super::{super::cost::bound_inside, float};
use crate::{
    ir::{self, Body, Exp, LoopForm, Name, Operand, Part, SegOp, Stm},
    loops::*,
    lower::Lowerer,
};

/// For a loop whose length depends on the data.
const GUESSED_TRIPS: f64 = 32.0;

/// The numbers are `F64`s.
#[derive(Clone, Copy)]
pub struct Updates {
    /// Those outside all branches and loops of unknown length.
    pub certain: Val,
    /// With every branch taken.
    pub likely: Val,
    /// The elements that those touch.
    pub elements: Val,
    /// Whether `likely` has no guess in it, and so is a limit.
    pub is_bounded: bool,
}

impl Updates {
    /// An update of the accumulator of each token touches so many `elements`.
    pub fn of(lowerer: &mut Lowerer<'_>, op: &SegOp, tokens: &[Name], elements: &[Val]) -> Updates {
        let mut bodies = Vec::new();
        op.parts(&mut |part| bodies.extend(if let Part::Body(body) = part { Some(body) } else { None }));
        let inner = bound_inside(op, lowerer.names);
        Estimator { lowerer, inner, tokens, elements }.bodies(&bodies).expect("the SegOp updates these accumulators")
    }
}

struct Estimator<'l, 'a> {
    lowerer: &'l mut Lowerer<'a>,
    inner: FxHashSet<Name>,
    tokens: &'l [Name],
    elements: &'l [Val],
}

impl Estimator<'_, '_> {
    /// `None` if they have no update.
    fn bodies(&mut self, bodies: &[&Body]) -> Option<Updates> {
        let stms = bodies.iter().flat_map(|body| &body.stms);
        let parts: Vec<Updates> = stms.filter_map(|stm| ir::with_stack(|| self.stm(stm))).collect();
        let b = &mut self.lowerer.b;
        parts.into_iter().reduce(|x, y| Updates {
            certain: b.add(x.certain, y.certain),
            likely: b.add(x.likely, y.likely),
            elements: b.add(x.elements, y.elements),
            is_bounded: x.is_bounded && y.is_bounded,
        })
    }

    fn stm(&mut self, stm: &Stm) -> Option<Updates> {
        let (once, repeats): (Updates, Vec<Option<Operand>>) = match &stm.exp {
            Exp::UpdateAcc { acc, .. } => {
                let position = self.tokens.iter().position(|&token| token == self.lowerer.token_of(*acc))?;
                let (one, elements) = (float(1.0), self.elements[position]);
                return Some(Updates { certain: one, likely: one, elements, is_bounded: true });
            }
            Exp::Match(_) => return Some(Updates { certain: float(0.0), ..self.bodies(&stm.exp.bodies())? }),
            Exp::Versions { outer, .. } => {
                (self.bodies(&[&outer.body]).or_else(|| self.bodies(&stm.exp.bodies()))?, sizes(outer))
            }
            exp => {
                let repeats = match exp {
                    Exp::Loop(looping) if let LoopForm::For { bound, .. } = looping.form => vec![Some(bound)],
                    Exp::Loop(_) => vec![None],
                    Exp::Soac(soac) if !matches!(soac.kind, ir::SoacKind::Stream { .. }) => vec![Some(soac.width)],
                    Exp::SegOp(op) => sizes(op),
                    _ => Vec::new(),
                };
                (self.bodies(&exp.bodies())?, repeats)
            }
        };
        Some(repeats.into_iter().fold(once, |updates, count| self.repeated(updates, count)))
    }

    fn repeated(&mut self, once: Updates, count: Option<Operand>) -> Updates {
        let known = count.filter(|count| count.var().is_none_or(|name| !self.inner.contains(&name))).map(|count| {
            let count = self.lowerer.scalar(count);
            let count = self.lowerer.b.with_int(Op::Max, count, 0);
            self.lowerer.b.convert(Op::IntToFloat, count, Ty::F64)
        });
        let (b, guess) = (&mut self.lowerer.b, known.unwrap_or(float(GUESSED_TRIPS)));
        Updates {
            certain: known.map_or(float(0.0), |count| b.mul(once.certain, count)),
            likely: b.mul(once.likely, guess),
            elements: b.mul(once.elements, guess),
            is_bounded: once.is_bounded && known.is_some(),
        }
    }
}

fn sizes(op: &SegOp) -> Vec<Option<Operand>> {
    op.space.shape().into_iter().map(Some).collect()
}
