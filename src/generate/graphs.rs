//! The loops of graph searches: rows that are looked up by an index or padded to one length, and marks.

use super::*;

impl Generator<'_, '_> {
    /// A map over all columns of all rows, which finds its row and column by division, and branches on the column.
    pub(super) fn padded_rows(&mut self) {
        let columns = self.given_size(self.sizes.room(&[]).min(20));
        let rows = self.size(self.sizes.room(&[columns]) / 2);
        let (product, extra) = (self.b.binary(OpKind::Mul, rows, columns), i64::from(self.choose.chance(15)));
        let width = self.b.binary(OpKind::Add, product, extra);
        let width = self.sizes.declare(width, self.sizes.most(rows) * self.sizes.most(columns) + extra);
        let (ty, element) = (self.choose.pick(&[Prim::I64, Prim::I32]), [Type::Scalar(self.prim())]);
        let divisor = match columns.int() {
            Some(columns) => Scalar::int(ty, columns).into(),
            None => self.convert(columns, ty),
        };
        let span = divisor.int().map_or(divisor, |columns| Scalar::int(ty, columns * self.choose.between(1, 2)).into());
        let (quotient, remainder) = self.choose.pick(&[
            (OpKind::SDiv, OpKind::SMod),
            (OpKind::SQuot, OpKind::SRem),
            (OpKind::UDiv, OpKind::UMod),
        ]);
        let indices = vec![self.b.iota(width)];
        let results = self.map(width, indices, |g, index| {
            let index = g.convert(index[0].into(), ty);
            let (row, column) = (g.b.binary(quotient, index, span), g.b.binary(remainder, index, divisor));
            [row, column].into_iter().for_each(|value| g.pool.offer(value));
            let length = g.b.binary(OpKind::And, row, Scalar::int(ty, 7));
            let is_filled = g.b.binary(OpKind::SLt, column, length);
            let [then, otherwise] = [(); 2].map(|()| g.body(|g| g.results_of(&element)));
            let choice = Exp::Match(Box::new(Match::if_else(is_filled, then, otherwise)));
            vec![g.b.bind("padded", element[0].clone(), choice).into(), row, column]
        });
        self.pool.offer_fresh(&results);
    }

    /// A scatter of one value, to indices that repeat.
    pub(super) fn marks(&mut self) {
        let (width, element) = (self.width(), self.choose.pick(&[Prim::Bool, Prim::I8, Prim::I32, Prim::I64]));
        let size = if self.choose.chance(25) { 1.into() } else { self.size(self.sizes.room(&[]).min(12)) };
        let (keys, mark) = (self.array_of(&Type::new(Prim::I64, [width])), self.varying(element));
        let arrays = vec![self.b.replicate(&[size], Scalar::zero(element).into())];
        let results = self.with_acc(AccInput { index_space: [size][..].into(), arrays, operator: None }, |g, acc| {
            g.map(width, vec![keys, acc], |g, row| {
                let target = g.b.binary(OpKind::SRem, row[0], 13);
                vec![g.b.update_acc(row[1], vec![target], vec![mark], true).into()]
            })[0]
        });
        self.pool.offer_fresh(&results);
    }

    /// Each point goes along the row of a table that its key picks, if there is one.
    pub(super) fn looked_up_rows(&mut self) {
        let width = self.width();
        let (rows, columns) =
            (self.given_size(self.sizes.room(&[]).min(9)), self.size(self.sizes.room(&[width, 9.into()])));
        let (keys, links) =
            (self.array_of(&Type::new(Prim::I64, [width])), self.array_of(&Type::new(Prim::I64, [rows])));
        let table = self.array_of(&Type::new(Prim::I32, [rows, columns]));
        let results = self.map(width, vec![keys], |g, key| {
            let first = g.b.binary(OpKind::And, key[0], 7);
            let (exists, none) = (g.b.binary(OpKind::SLt, first, rows), Scalar::zero(Prim::I32).into());
            let digest = |b: &mut Builder<'_>| {
                let link = b.index(links, &[first]);
                let row = b.binary(OpKind::SMod, link, rows);
                // Rows of different lengths keep the lanes from this map.
                let length = b.binary(OpKind::SMin, columns, first);
                let part = b.slice(table, vec![DimIndex::Fix(row), DimIndex::all(length)]);
                let copy = b.copy(part);
                operands(&b.for_loop(length, vec![none], false, |b, column, so_far| {
                    let element = b.index(copy, &[column.into()]);
                    let scaled = b.binary(OpKind::Mul, so_far[0], Scalar::int(Prim::I32, 31));
                    vec![b.binary(OpKind::Add, scaled, element)]
                }))
            };
            operands(&g.b.if_else(exists, digest, |_| vec![none]))
        });
        self.pool.offer_fresh(&results);
    }
}
