//! Scans, reductions and histograms whose bodies have effects, which show if a body runs twice or not at all.

use super::{monoids::Monoid, *};

impl Generator<'_, '_> {
    pub(super) fn fold_with_effect(&mut self) {
        let width = self.width();
        let results = match self.choose.below(3) {
            0 => self.accumulating_fold(width),
            1 => self.updating_fold(width),
            _ => {
                let inputs = vec![self.b.iota(width)];
                self.any_fold(width, inputs, |g, index| {
                    let traced = g.b.bind("traced", Type::I64, Exp::Trace("row".into(), index[0].into()));
                    g.pool.offer(traced);
                })
            }
        };
        self.pool.offer_fresh(&results);
    }

    /// Most bodies are short, since a back end is tempted to run only those again.
    fn monoid_values_after_effect(&mut self, monoid: &Monoid) -> Vec<Operand> {
        if self.choose.chance(30) {
            self.statement();
        }
        self.monoid_values(monoid)
    }

    fn any_fold(&mut self, width: Operand, inputs: Vec<Name>, effect: impl FnOnce(&mut Self, &[Name])) -> Vec<Name> {
        let (kind, monoid) = (self.choose.below(4), self.monoid(width));
        if kind == 3 {
            return self.histograms(width, inputs, effect);
        }
        let build = |g: &mut Self, rows: &[Name]| {
            effect(g, rows);
            g.monoid_values_after_effect(&monoid)
        };
        if kind == 2 {
            self.reduce(&monoid, (width, inputs), build)
        } else {
            self.scan(&monoid, (width, inputs), build)
        }
    }

    /// The body adds to an element of its row in place, and then reads the row.
    fn updating_fold(&mut self, width: Operand) -> Vec<Name> {
        let element = self.int_prim();
        let inputs = vec![self.owned(&Type::new(element, [width, 2.into()]))];
        self.any_fold(width, inputs, |g, rows| {
            g.pool.withdraw(rows[0]);
            let old = g.b.index(rows[0], &[0.into()]);
            let new = g.b.binary(OpKind::Add, old, Scalar::int(element, 1));
            let updated = g.b.update(rows[0], &[0.into()], new);
            let read = g.element(updated);
            g.pool.offer(read);
        })
    }

    /// The body also adds to an accumulator. A histogram has no result by which to pass one on.
    fn accumulating_fold(&mut self, width: Operand) -> Vec<Name> {
        let (sum, monoid) = (Monoid::Primitives(vec![PrimOp::new(OpKind::Add, self.int_prim())]), self.monoid(width));
        let index_space = self.index_space(&sum);
        let input = self.combining(&sum, index_space.clone());
        self.with_acc_and_more(input, |g, acc| {
            let build = |g: &mut Self, rows: &[Name]| {
                let (access, added) = (g.access(&index_space), g.monoid_values(&sum));
                let updated = g.b.update_acc(rows[1], access.indices, added, true);
                [g.monoid_values_after_effect(&monoid), vec![updated.into()]].concat()
            };
            let inputs = (width, vec![g.b.iota(width), acc]);
            let mut results =
                if g.choose.chance(65) { g.scan(&monoid, inputs, build) } else { g.reduce(&monoid, inputs, build) };
            results.rotate_right(1);
            results
        })
    }
}
