//! Loops of stencil steps, and arrays that may be made in their final places or not copied at all.

use super::*;
use crate::ir::{
    Exp,
    OpKind::{Add, Eq, SMax, SMin, SMod, Sub},
};

impl Generator<'_, '_> {
    /// Each step has one or two maps, which mostly read near rows of the arrays before them.
    pub(super) fn stencil_steps(&mut self) {
        let (rows, steps) = (self.exact_size(40..=130), self.exact_size(2..=7));
        let ty = Type::new(self.choose.pick(&[Prim::I64, Prim::I32]), [rows]);
        let initial = (0..self.choose.between(1, 2)).map(|_| self.array_of(&ty).into()).collect();
        let results = self.counted_loop(steps, initial, false, |g, step, carried| {
            let mut arrays = carried.to_vec();
            for _ in 0..carried.len() + g.choose.below(2) {
                let indices = g.b.iota(rows);
                let next = g.map(rows, vec![indices], |g, index| {
                    let read = |array: &Name| {
                        let row = g.near_row(index[0].into(), rows);
                        g.b.index(*array, &[row])
                    };
                    let read: Vec<Name> = arrays.iter().chain(arrays.last()).map(read).collect();
                    let start = g.convert(step, ty.prim());
                    vec![g.mix(start, &read)]
                });
                arrays.extend(next);
            }
            operands(&arrays[arrays.len() - carried.len()..])
        });
        self.offer_all(&results);
    }

    /// Each row goes through a loop of branches that mostly give it back as it is.
    pub(super) fn rarely_changing_rows(&mut self) {
        let (rows, steps) = (self.size(self.sizes.room(&[20.into()]).min(5)), self.size(4));
        let ty = Type::new(self.choose.pick(&[Prim::I64, Prim::I32]), [self.size(5)]);
        let indices = self.b.iota(rows);
        let results = self.map(rows, vec![indices], |g, row| {
            let initial = (0..g.choose.between(1, 2)).map(|_| g.array_of(&ty).into()).collect();
            operands(&g.counted_loop(steps, initial, false, |g, step, carried| {
                let mut arrays = carried.to_vec();
                for _ in 0..g.choose.between(1, 3) {
                    let (at, source) = (g.choose.below(arrays.len()), g.choose.pick(&arrays));
                    let phase = g.b.binary(Add, row[0], step);
                    let phase = g.b.binary(SMod, phase, g.choose.between(2, 3));
                    let changes = g.b.binary(Eq, phase, 0);
                    let changed = g.body(|g| {
                        let start = g.convert(step, ty.prim());
                        operands(&g.map(ty.shape()[0], vec![source], |g, element| vec![g.mix(start, element)]))
                    });
                    let kept = if g.choose.chance(80) { arrays[at] } else { source };
                    let matching = Match::if_else(changes, changed, Body::new(Vec::new(), vec![kept.into()]));
                    arrays[at] = g.b.bind("chosen", ty.clone(), Exp::Match(Box::new(matching)));
                }
                operands(&arrays)
            }))
        });
        self.offer_all(&results);
    }

    fn near_row(&mut self, index: Operand, rows: Operand) -> Operand {
        let (moved, last) =
            (self.b.binary(Add, index, self.choose.pick(&[-2, -1, -1, 1, 1])), self.b.binary(Sub, rows, 1));
        match self.choose.weighted(&[(4, 0), (4, 1), (4, 2), (4, 3), (1, 4)]) {
            0 => index,
            1 => self.b.binary(SMod, moved, rows),
            2 => {
                let raised = self.b.binary(SMax, moved, 0);
                self.b.binary(SMin, raised, last)
            }
            3 => {
                let (is_first, edge) = (self.b.binary(Eq, index, 0), self.choose.pick(&[0.into(), 1.into(), last]));
                self.b.if_else(is_first, |_| vec![edge], |b| vec![b.binary(Sub, index, 1)])[0].into()
            }
            _ => self.b.binary(Sub, last, index),
        }
    }

    /// A map's result goes into a concatenation or a row. The map may read a copy of that row, before or after the update.
    pub(super) fn placed_result(&mut self) {
        let (prim, width) = (self.prim(), self.size(self.sizes.room(&[3.into()])));
        let matrix = self.owned(&Type::new(prim, [3.into(), width]));
        let position = self.choose.between(0, 2).into();
        let row = self.b.index(matrix, &[position]);
        let copy = self.b.copy(row);
        let mapped = |g: &mut Self| {
            let source = if g.choose.chance(50) { copy } else { g.array_of(&Type::new(prim, [width])) };
            let indices = g.b.iota(width);
            g.map(width, vec![indices], |g, _| vec![g.element(source)])[0]
        };
        let new = mapped(self);
        let updated = self.b.update(matrix, &[position], new.into());
        let parts = vec![mapped(self), mapped(self)];
        let total = self.b.binary(OpKind::AddNoWrap, width, width);
        self.sizes.declare(total, 2 * self.sizes.most(width));
        let joined = self.b.bind("joined", Type::new(prim, [total]), Exp::Concat(0, parts));
        self.pool.offer_fresh(&[updated, joined]);
    }
}
