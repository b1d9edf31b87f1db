//! Arrays that are made ahead of their guards, as Futhark leaves them, and that are invalid unless the guard holds.

use super::*;

impl Generator<'_, '_> {
    pub(super) fn hoisted_array(&mut self) {
        let source = self.affordable_array();
        let size = self.ty(source).shape()[0];
        let count = self.wild_count();
        // The bound holds wherever the array is used.
        self.sizes.note_bound(array_name(count), self.sizes.most(size));
        let (is_natural, fits) = (self.b.binary(OpKind::SLe, 0, count), self.b.binary(OpKind::SLe, count, size));
        let mut is_valid = self.b.binary(OpKind::LogAnd, is_natural, fits);
        let mut array = match self.choose.below(5) {
            0 => self.b.iota(count),
            1 => {
                let value = self.value_of(&self.ty(source).peeled(1));
                self.b.replicate(&[count], value)
            }
            2 => {
                is_valid = self.b.binary(OpKind::Eq, count, size);
                self.b.reshape(source, self.ty(source).peeled(1).nested_in(&[count]).shape())
            }
            _ => {
                let start = if self.choose.chance(50) { self.b.binary(OpKind::Sub, size, count) } else { 0.into() };
                let slice = self.b.full_slice(source, [DimIndex::Slice { start, count, stride: 1.into() }]);
                self.b.slice(source, slice)
            }
        };
        match self.choose.below(5) {
            0 => array = self.b.copy(array),
            1 => {
                let reversed = self.reversed(count);
                array = self.b.slice(array, self.b.full_slice(array, [reversed]));
            }
            2 if self.sizes.room(&[size, 2.into()]) > 0 && self.ty(array).shape().len() == 1 => {
                let (twice, prim) = (self.b.binary(OpKind::Add, count, count), self.ty(array).prim());
                self.sizes.note_bound(array_name(twice), 2 * self.sizes.most(size));
                array = match self.choose.chance(70) {
                    true => self.b.bind("joined", Type::new(prim, [twice]), Exp::Concat(0, vec![array; 2])),
                    false => self.b.bind(
                        "pair",
                        Type::new(prim, [2.into(), count]),
                        Exp::ArrayLiteral(vec![array.into(); 2]),
                    ),
                };
            }
            _ => {}
        }
        let result = self.use_if(is_valid, array);
        self.pool.offer(result);
    }

    /// Often negative or huge. It is the same everywhere, or else differs between iterations.
    fn wild_count(&mut self) -> Operand {
        let value = self.choose.pick(&[-1, 2, 1 << 40, 0, 77_777, 1, i64::MIN, 5]);
        let given = self.input(&Type::I64, Contents::Size(value), false).map(Operand::Var);
        let given = given.unwrap_or_else(|| self.b.bind("hidden", Type::I64, Exp::Opaque(value.into())).into());
        // A name of its own is not a size that an input's type could mention.
        let offset = if self.choose.chance(40) { self.computed_size(3) } else { 0.into() };
        self.b.binary(OpKind::Sub, given, offset)
    }

    /// Reads the array in a branch, a loop or a map that is entered only if the condition holds.
    fn use_if(&mut self, condition: Operand, array: Name) -> Operand {
        let start = self.any_scalar();
        let read = |g: &mut Self, so_far: Operand| {
            g.statements(1);
            let leftovers = g.pool.leftovers();
            vec![g.mix(so_far, &[leftovers, vec![array]].concat())]
        };
        if self.choose.chance(40) {
            let choice = Match::if_else(condition, self.body(|g| read(g, start)), Body::new(Vec::new(), vec![start]));
            return self.b.bind("guarded", self.ty(start), Exp::Match(Box::new(choice))).into();
        }
        let times = self.convert(condition, Prim::I64);
        self.sizes.note_bound(array_name(times), 1);
        if self.choose.chance(65) {
            return self.counted_loop(times, vec![start], false, |g, _, carried| read(g, carried[0].into()))[0].into();
        }
        let indices = self.b.iota(times);
        let mapped = self.map(times, vec![indices], |g, _| read(g, start))[0];
        self.summary(mapped)
    }
}
