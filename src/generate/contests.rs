//! Scatters that write different values to one index, in programs whose results do not tell which value won.

use super::*;

impl Generator<'_, '_> {
    /// Iteration `i` writes a tuple of scalars and rows whose every element is `i`. Of each place, the program keeps
    /// only whether it was written, whether its elements are equal, and whether that iteration aimed there.
    pub(super) fn contested_scatter(&mut self) {
        let row_type = |g: &mut Self| {
            let element = g.choose.pick(&[Prim::I64, Prim::I32, Prim::I16]);
            Type::new(element, g.choose.chance(40).then(|| g.choose.pick(&[2, 3, 9]).into()))
        };
        let rows: Vec<Type> = (0..self.choose.between(1, 2)).map(|_| row_type(self)).collect();
        let (width, size) = (self.width(), self.size(self.sizes.room(&[9.into()])));
        let (style, keys) = (self.choose.below(7), self.array_of(&Type::new(Prim::I64, [width])));
        let aim = move |b: &mut Builder<'_>, index: Operand| match style {
            0 => b.binary(OpKind::SMod, index, size),
            1 => b.binary(OpKind::SDiv, index, 3),
            2 => b.binary(OpKind::And, index, 5),
            3 => b.binary(OpKind::SMin, index, 1),
            // The product wraps.
            4 => b.binary(OpKind::Mul, index, i64::MIN),
            _ => {
                let key = b.index(keys, &[index]);
                b.binary(OpKind::SMod, key, size)
            }
        };
        let unwritten =
            |row: &Type| self.b.replicate(row.nested_in(&[size]).shape(), Scalar::int(row.prim(), -1).into());
        let input =
            AccInput { index_space: [size][..].into(), arrays: rows.iter().map(unwritten).collect(), operator: None };
        let written = self.with_acc(input, |g, acc| {
            g.passing(width, acc, |g, index, acc| {
                let target = aim(&mut g.b, index);
                let value = |row: &Type| match g.convert(index, row.prim()) {
                    scalar if row.is_scalar() => scalar,
                    scalar => g.b.replicate(row.shape(), scalar).into(),
                };
                let values = rows.iter().map(value).collect();
                g.b.update_acc(acc, vec![target], values, true)
            })
        });
        let verdicts = self.map(size, written, |g, params| {
            let elements: Vec<Operand> = params.iter().flat_map(|&row| g.elements_as_i64(row)).collect();
            let (winner, is_unwritten) = (elements[0], g.b.binary(OpKind::SLt, elements[0], 0));
            let mixture = elements[1..].iter().fold(0.into(), |mixture: Operand, &element| {
                let difference = g.b.binary(OpKind::Xor, element, winner);
                g.b.binary(OpKind::Or, mixture, difference)
            });
            let place = g.b.if_else(is_unwritten, |_| vec![(-1).into()], |b| vec![aim(b, winner)]);
            vec![place[0].into(), mixture]
        });
        self.pool.offer_fresh(&verdicts);
    }

    /// Of a scalar, or of a row of a constant size.
    fn elements_as_i64(&mut self, row: Name) -> Vec<Operand> {
        let elements = match self.ty(row).shape().first().and_then(|size| size.int()) {
            Some(size) => (0..size).map(|position| self.b.index(row, &[position.into()])).collect(),
            None => vec![row],
        };
        elements.into_iter().map(|element| self.convert(element.into(), Prim::I64)).collect()
    }
}
