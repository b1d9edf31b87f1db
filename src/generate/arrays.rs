//! Making arrays, and views of them.

use super::*;

impl Generator<'_, '_> {
    /// It may be too large to go through.
    pub(super) fn any_array(&mut self) -> Name {
        let existing = self.choose.chance(80).then(|| self.existing(|_, _, ty| ty.is_array())).flatten();
        existing.unwrap_or_else(|| self.affordable_array())
    }

    pub(super) fn affordable_array(&mut self) -> Name {
        self.existing(|g, _, ty| ty.is_array() && g.sizes.affordable(ty.shape())).unwrap_or_else(|| {
            let ty = self.array_type();
            self.array_of(&ty)
        })
    }

    pub(super) fn array_of(&mut self, ty: &Type) -> Name {
        let existing = self.choose.chance(70).then(|| self.existing(|_, _, found| found == ty)).flatten();
        existing.unwrap_or_else(|| {
            self.laid_out(ty, |g, ty| {
                let input = g.choose.chance(75).then(|| g.input(ty, Contents::Mixed, false)).flatten();
                input.unwrap_or_else(|| g.computed(ty))
            })
        })
    }

    /// An array that `make` gives, or a transposed, reversed or strided view of one.
    pub(super) fn laid_out(&mut self, ty: &Type, make: impl FnOnce(&mut Self, &Type) -> Name) -> Name {
        let (shape, dim) = (ty.shape(), self.choose.below(ty.rank()));
        let mut slice: Vec<DimIndex> = shape.iter().map(|&size| DimIndex::all(size)).collect();
        let mut whole = Shape::from(shape);
        match self.choose.below(16) {
            10..=13 if ty.rank() > 1 => {
                let order = self.permutation(ty.rank());
                order.iter().zip(shape).for_each(|(&from, &size)| whole[from] = size);
                let array = make(self, &Type::new(ty.prim(), whole));
                return self.b.rearrange(array, order);
            }
            14 => slice[dim] = self.reversed(shape[dim]),
            15 => {
                let dim = self.choose.below(ty.rank() + 1);
                whole.insert(dim, 2.into());
                slice.insert(dim, DimIndex::Fix(1.into()));
            }
            _ => return make(self, ty),
        }
        let array = make(self, &Type::new(ty.prim(), whole));
        self.b.slice(array, slice)
    }

    fn permutation(&mut self, rank: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..rank).collect();
        order.rotate_left(1);
        order.swap(0, self.choose.below(rank - 1));
        order
    }

    pub(super) fn reversed(&mut self, size: Operand) -> DimIndex {
        DimIndex::Slice { start: self.b.binary(OpKind::Sub, size, 1), count: size, stride: (-1).into() }
    }

    /// A new array that shares memory with nothing, and is not offered.
    pub(super) fn owned(&mut self, ty: &Type) -> Name {
        let input =
            (self.depth == 0 && self.choose.chance(40)).then(|| self.input(ty, Contents::Mixed, true)).flatten();
        input.unwrap_or_else(|| {
            if self.choose.chance(40) {
                return self.computed(ty);
            }
            let original = self.array_of(ty);
            self.b.copy(original)
        })
    }

    fn computed(&mut self, ty: &Type) -> Name {
        let (size, row) = (ty.shape()[0], ty.peeled(1));
        match (self.choose.below(8), size.int()) {
            (1..=4, _) if self.spend() => {
                let inputs = vec![self.b.iota(size)];
                self.map(size, inputs, |g, _| g.results_of(&[row]))[0]
            }
            (5, Some(count @ 0..=4)) => {
                let elements = (0..count).map(|_| self.value_of(&row)).collect();
                self.b.bind("literal", ty.clone(), Exp::ArrayLiteral(elements))
            }
            (1..=6, _) if row.is_scalar() && row.prim().is_int() => {
                let (start, step) = (self.scalar_of(row.prim()), self.scalar_of(row.prim()));
                self.b.bind("range", ty.clone(), Exp::Iota { count: size, start, step })
            }
            _ => {
                let value = self.value_of(&row);
                self.b.replicate(&[size], value)
            }
        }
    }

    pub(super) fn new_array(&mut self) {
        let array = if self.choose.chance(20) {
            let array = self.affordable_array();
            let order = self.permutation(self.ty(array).rank());
            self.b.bind("stored", self.ty(array), Exp::Manifest(array, order))
        } else {
            let ty = self.array_type();
            self.owned(&ty)
        };
        self.pool.offer_fresh(&[array]);
    }

    /// Stores a matrix the other way round. At the top it is large enough to be moved in blocks.
    pub(super) fn transposition(&mut self) {
        let mut side =
            || if self.depth == 0 { self.exact_size(16..=45) } else { self.size(self.sizes.room(&[]).isqrt()) };
        let shape = [side(), side()];
        let ty = Type::new(self.prim(), shape);
        let matrix = self.array_of(&ty);
        let transposed = self.b.rearrange(matrix, vec![1, 0]);
        let stored = self.b.copy(transposed);
        self.pool.offer_fresh(&[stored]);
    }

    pub(super) fn view(&mut self) {
        let array = self.any_array();
        let ty = self.ty(array);
        let view = match self.choose.below(8) {
            3 | 4 if ty.rank() > 1 => {
                let order = self.permutation(ty.rank());
                self.b.rearrange(array, order)
            }
            5 | 6 => self.reshaped(array),
            7 => {
                // Its elements overlap, so it cannot be updated.
                self.pool.pin(&[array.into()]);
                let (slice, part) = self.pairs(&ty, 1);
                self.b.bind("windows", part, Exp::FlatIndex(array, slice))
            }
            _ => {
                let slice = self.slice_of(ty.shape());
                self.b.slice(array, slice)
            }
        };
        self.pool.note_view(view, array);
        self.pool.offer(view);
    }

    /// Pairs of neighbouring rows, each `step` after the last, and the type that they have together.
    pub(super) fn pairs(&mut self, ty: &Type, step: i64) -> (FlatSlice, Type) {
        let size = ty.shape()[0];
        let spare = self.b.binary(OpKind::Add, size, step - 2);
        let count = self.b.binary(OpKind::SDiv, spare, step);
        let count = self.b.binary(OpKind::SMax, count, 0);
        self.sizes.declare(count, self.sizes.most(size));
        let slice = FlatSlice { offset: 0.into(), dims: vec![(count, step.into()), (2.into(), 1.into())] };
        (slice, ty.peeled(1).nested_in(&[count, 2.into()]))
    }

    /// Turns the two outer dimensions into one, or into each other's sizes.
    fn reshaped(&mut self, array: Name) -> Name {
        let mut shape = Shape::from(self.ty(array).shape());
        if shape.len() == 1 {
            shape.insert(self.choose.below(2), 1.into());
        } else if self.choose.chance(30) {
            shape.swap(0, 1);
        } else {
            return self.flattened(array);
        }
        self.b.reshape(array, &shape)
    }

    pub(super) fn flattened(&mut self, array: Name) -> Name {
        let mut shape = Shape::from(self.ty(array).shape());
        let (outer, inner) = (shape.remove(0), shape[0]);
        let product = self.b.binary(OpKind::MulNoWrap, outer, inner);
        shape[0] = self.sizes.declare(product, self.sizes.most(outer) * self.sizes.most(inner));
        self.b.reshape(array, &shape)
    }

    /// One that is in bounds.
    pub(super) fn slice_of(&mut self, shape: &[Operand]) -> Vec<DimIndex> {
        let index = |g: &mut Self, size| match g.choose.below(6) {
            1 => g.reversed(size),
            2 | 3 => g.part_of(size),
            4 | 5 if g.sizes.is_positive(size) => {
                let (index, safe) = g.index_below(size);
                DimIndex::Fix(if safe { index } else { g.b.binary(OpKind::SMod, index, size) })
            }
            _ => DimIndex::all(size),
        };
        shape.iter().map(|&size| index(self, size)).collect()
    }

    fn part_of(&mut self, size: Operand) -> DimIndex {
        let wanted = if self.choose.chance(50) { self.computed_size(5) } else { 1.into() };
        let (start, stride) = (self.b.binary(OpKind::SMin, wanted, size), self.choose.pick(&[1, 1, 2, 3]));
        let rest = self.b.binary(OpKind::Sub, size, start);
        let count = self.b.binary(OpKind::SDivUp, rest, stride);
        DimIndex::Slice { start, count: self.sizes.declare(count, self.sizes.most(size)), stride: stride.into() }
    }

    pub(super) fn concat(&mut self) {
        let first = self.affordable_array();
        let dim = self.choose.below(self.ty(first).rank());
        let joined = self.extended(first, dim);
        self.pool.offer_fresh(&[joined]);
    }

    /// The array and a short one, in either order.
    pub(super) fn extended(&mut self, array: Name, dim: usize) -> Name {
        let (ty, more) = (self.ty(array), self.size(3));
        let sized = |size| {
            Type::new(ty.prim(), ty.shape().iter().enumerate().map(|(at, &old)| if at == dim { size } else { old }))
        };
        let mut parts = vec![array, self.array_of(&sized(more))];
        parts.rotate_left(self.choose.below(2));
        let total = self.b.binary(OpKind::AddNoWrap, ty.shape()[dim], more);
        self.sizes.declare(total, self.sizes.most(ty.shape()[dim]) + self.sizes.most(more));
        self.b.bind("joined", sized(total), Exp::Concat(dim, parts))
    }
}
