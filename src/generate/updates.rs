//! In-place updates: alone, and in branches, loops and maps.

use super::{indexing::Access, *};

impl Generator<'_, '_> {
    pub(super) fn update(&mut self) {
        let array = self.take_array();
        let updated = self.updated(array);
        self.pool.offer_fresh(&[updated]);
    }

    /// Consumes an array that is not offered.
    fn updated(&mut self, array: Name) -> Name {
        let ty = self.ty(array);
        let exp = match self.choose.below(8) {
            5 | 6 if self.sizes.affordable(ty.shape()) => {
                let slice = self.slice_of(ty.shape());
                let value = self.value_of(&Type::new(ty.prim(), slice.iter().filter_map(|index| index.count())));
                Exp::Update { array, slice, value, checked: false }
            }
            7 if self.sizes.affordable(ty.shape()) => {
                let (slice, part) = self.pairs(&ty, 3);
                Exp::FlatUpdate { array, slice, value: self.array_of(&part) }
            }
            _ => {
                let (old, Access { indices, guard }) = (self.element(array), self.access(ty.shape()));
                let new = self.scalar_of(ty.prim());
                let value = self.mix(new, old.var().as_slice());
                Exp::Update {
                    array,
                    slice: indices.into_iter().map(DimIndex::Fix).collect(),
                    value,
                    checked: guard.is_some(),
                }
            }
        };
        self.b.bind("updated", ty, exp)
    }

    /// One branch updates the array; the other does too, or keeps it, or drops it for a new one.
    pub(super) fn conditional_update(&mut self) {
        let array = self.take_array();
        let (ty, condition) = (self.ty(array), self.varying(Prim::Bool));
        let then = self.body(|g| vec![g.updated(array).into()]);
        let otherwise = self.body(|g| match g.choose.below(3) {
            1 => vec![g.updated(array).into()],
            2 if g.sizes.affordable(ty.shape()) => vec![g.owned(&ty).into()],
            _ => vec![array.into()],
        });
        let chosen = self.b.bind("chosen", ty, Exp::Match(Box::new(Match::if_else(condition, then, otherwise))));
        self.pool.offer_fresh(&[chosen]);
    }

    pub(super) fn updating_loop(&mut self) {
        let result = if self.choose.chance(35) { self.filled_scratch() } else { self.updated_in_steps() };
        self.pool.offer_fresh(&[result]);
    }

    fn updated_in_steps(&mut self) -> Name {
        let array = self.take_array();
        let outer = self.ty(array).shape()[0];
        let count = if self.sizes.affordable(&[outer]) && self.choose.chance(60) { outer } else { self.width() };
        self.counted_loop(count, vec![array.into()], true, |g, _, carried| {
            g.statements(1);
            let once = g.updated(carried[0]);
            vec![if g.choose.chance(20) { g.updated(once) } else { once }.into()]
        })[0]
    }

    pub(super) fn fully_filled_scratch(&mut self) {
        let filled = self.filled_scratch();
        self.pool.offer_fresh(&[filled]);
    }

    fn filled_scratch(&mut self) -> Name {
        let ty = self.array_type();
        let blank = self.b.scratch(ty.clone());
        self.counted_loop(ty.shape()[0], vec![blank.into()], true, |g, index, carried| {
            g.statements(2);
            let row = g.results_of(&[ty.peeled(1)])[0];
            vec![g.b.update(carried[0], &[index], row).into()]
        })[0]
    }

    /// Some of its zeros stay, or are read before they are overwritten. Most of these look as if they filled it.
    pub(super) fn partly_filled_scratch(&mut self) {
        let ty = self.array_type();
        let (blank, size, style) = (self.b.scratch(ty.clone()), ty.shape()[0], self.choose.below(9));
        let result = match style {
            0 => blank,
            1 => self.updated(blank),
            2 => self.scattered_into(blank)[0],
            _ => {
                let count = if style == 3 { self.b.binary(OpKind::SDiv, size, 2) } else { size };
                if let Some(count) = count.var() {
                    self.sizes.note_bound(count, self.sizes.most(size));
                }
                self.counted_loop(count, vec![blank.into()], true, |g, index, carried| {
                    let mut indices = vec![if style == 4 { g.b.binary(OpKind::SDiv, index, 2) } else { index }];
                    if style == 5 {
                        let early = g.element(carried[0]);
                        g.pool.offer(early);
                    }
                    // The diagonal, as far as there is one.
                    indices.extend((style == 6 && ty.rank() > 1).then_some(index));
                    let value = g.results_of(&[ty.peeled(indices.len())])[0];
                    let slice = g.b.full_slice(carried[0], indices.iter().copied().map(DimIndex::Fix));
                    let update = Exp::Update { array: carried[0], slice, value, checked: indices.len() > 1 };
                    let then = |b: &mut Builder<'_>| vec![b.bind("updated", ty.clone(), update).into()];
                    if style <= 6 {
                        return then(&mut g.b);
                    }
                    let is_wanted = g.varying(Prim::Bool);
                    operands(&g.b.if_else(is_wanted, then, |_| operands(carried)))
                })[0]
            }
        };
        self.pool.offer_fresh(&[result]);
    }

    /// A recurrence along each row of a matrix, which is mostly large enough for tiles of rows.
    pub(super) fn row_recurrence(&mut self) {
        let shape = [self.exact_size(4..=70), self.exact_size(15..=36)];
        let ty = Type::new(self.prim(), shape);
        let matrix = self.array_of(&ty);
        let results = self.map(shape[0], vec![matrix], |g, rows| {
            let own = g.b.copy(rows[0]);
            operands(&g.counted_loop(shape[1], vec![own.into()], true, |g, index, carried| {
                let before = g.b.binary(OpKind::Sub, index, 1);
                let before = g.b.binary(OpKind::SMax, before, 0);
                let [old, earlier] = [index, before].map(|at| g.b.index(carried[0], &[at]));
                let value = g.mix(old.into(), &[earlier]);
                vec![g.b.update(carried[0], &[index], value).into()]
            }))
        });
        self.pool.offer_fresh(&results);
    }

    /// A map whose lambda consumes its row.
    pub(super) fn updating_map(&mut self) {
        let ty = Type::new(self.prim(), self.shape_from(&[], 2));
        let (array, width) = (self.owned(&ty), ty.shape()[0]);
        let (row, index) = (self.b.names.fresh("row", ty.peeled(1)), self.b.names.fresh("i", Type::I64));
        let inputs = vec![array, self.b.iota(width)];
        let body = self.repeated(width, |g| {
            g.offer_index(index, width);
            vec![g.updated(row).into()]
        });
        let map = Soac::map(width, inputs, Lambda { params: vec![row, index], body });
        let result = self.b.bind("rows", ty, Exp::Soac(Box::new(map)));
        self.pool.offer_fresh(&[result]);
    }
}
