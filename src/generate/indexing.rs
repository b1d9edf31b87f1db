//! Reading arrays: contiguously, shifted, clamped, rotated, gathered, behind a condition or behind an assertion.

use super::*;

/// Indices into an array, and what must hold for them to be in bounds.
pub(super) struct Access {
    pub indices: Vec<Operand>,
    pub guard: Option<Operand>,
}

impl Generator<'_, '_> {
    pub(super) fn read(&mut self) {
        let array = self.any_array();
        let element = self.element(array);
        self.pool.offer(element);
    }

    /// Reads neighbours of the current point.
    pub(super) fn stencil(&mut self) {
        let around = &self.sizes.visible.indices;
        let shape: Shape = around[around.len().saturating_sub(2)..].iter().map(|&(_, size)| size).collect();
        if shape.is_empty() {
            return self.any_map();
        }
        let ty = Type::new(self.prim(), shape);
        let Some(array) = self.input(&ty, Contents::Mixed, false) else { return self.read() };
        for _ in 0..self.choose.between(2, 3) {
            let element = self.element(array);
            self.pool.offer(element);
        }
    }

    pub(super) fn element(&mut self, array: Name) -> Operand {
        let ty = self.ty(array);
        let Access { indices, guard } = self.access(ty.shape());
        match guard {
            Some(guard) if !(self.may_fail && self.choose.chance(30)) => {
                let otherwise = self.choose.value(ty.prim(), Contents::Mixed).into();
                self.b.if_else(guard, |b| vec![b.index(array, &indices).into()], |_| vec![otherwise])[0].into()
            }
            None if self.choose.chance(50) => self.b.index(array, &indices).into(),
            _ => {
                let checks: Vec<Operand> =
                    indices.iter().zip(ty.shape()).map(|(&index, &size)| self.in_bounds(index, size)).collect();
                let all = self.b.all_of(checks);
                let cert = self.assert(all, indices[0]);
                let element = self.b.index(array, &indices);
                self.last().aux.certs.push(cert);
                element.into()
            }
        }
    }

    pub(super) fn access(&mut self, shape: &[Operand]) -> Access {
        let (mut indices, mut guards) = (Vec::new(), Vec::new());
        for &size in shape {
            let (index, safe) = self.index_below(size);
            indices.push(index);
            guards.extend((!safe).then(|| self.in_bounds(index, size)));
        }
        Access { indices, guard: (!guards.is_empty()).then(|| self.b.all_of(guards)) }
    }

    fn in_bounds(&mut self, index: Operand, size: Operand) -> Operand {
        let (above, below) = (self.b.binary(OpKind::SLe, 0, index), self.b.binary(OpKind::SLt, index, size));
        self.b.binary(OpKind::LogAnd, above, below)
    }

    /// An index that is mostly in bounds, and whether it always is.
    pub(super) fn index_below(&mut self, size: Operand) -> (Operand, bool) {
        let around = self.sizes.visible.indices.iter().rev();
        let own: Vec<Operand> = around.clone().filter(|&&(_, below)| below == size).map(|&(index, _)| index).collect();
        let any: Vec<Operand> = around.map(|&(index, _)| index).collect();
        if !own.is_empty() && self.choose.chance(85) {
            let index = self.choose.pick(&own);
            return self.near(index, size);
        }
        if let Some(count @ 1..) = size.int()
            && self.choose.chance(40)
        {
            return (self.choose.between(0, count - 1).into(), true);
        }
        if !any.is_empty() && self.choose.chance(30) {
            let (index, scale) = (self.choose.pick(&any), self.choose.pick(&[1, 2, -1, 3]));
            let scaled = self.b.binary(OpKind::Mul, index, scale);
            return (self.b.binary(OpKind::Add, scaled, self.choose.between(-2, 9)), false);
        }
        let value = if self.choose.chance(20) { 0.into() } else { self.varying(Prim::I64) };
        let kind = self.choose.pick(&[OpKind::SMod, OpKind::UMod]);
        (self.b.binary(kind, value, size), self.sizes.is_positive(size))
    }

    /// `index` is below `size`.
    fn near(&mut self, index: Operand, size: Operand) -> (Operand, bool) {
        use OpKind::*;
        let style = self.choose.below(10);
        if style < 3 {
            return (index, true);
        }
        let distance =
            if self.choose.chance(15) { self.unknown_distance() } else { self.choose.pick(&[1, -1, 2, -3, 17]).into() };
        let kind = self.choose.pick(&[Add, AddNoWrap, Sub]);
        // Many programs compute their indices at `i32`.
        let ty = self.choose.pick(&[Prim::I64, Prim::I64, Prim::I64, Prim::I32]);
        let (narrow, distance) = (self.convert(index, ty), self.convert(distance, ty));
        let moved = self.b.binary(kind, narrow, distance);
        let (moved, last) = (self.convert(moved, Prim::I64), self.b.binary(Sub, size, 1));
        match style {
            3 => (self.b.binary(Sub, last, index), true),
            4 | 5 => {
                let above = self.b.binary(SMax, 0, moved);
                (self.b.binary(SMin, last, above), true)
            }
            6 => (self.b.binary(SMod, moved, size), true),
            7 => {
                let (step, edge) = (self.b.binary(Add, index, 1), self.b.binary(Eq, index, last));
                let wrapped = self.b.if_else(edge, |_| vec![0.into()], |_| vec![step])[0].into();
                let back = self.b.binary(Sub, index, 1);
                let ends = [
                    wrapped,
                    self.b.binary(SMin, step, last),
                    self.b.binary(SMax, back, 0),
                    self.b.binary(SDiv, index, 2),
                ];
                (self.choose.pick(&ends), true)
            }
            _ => (moved, false),
        }
    }

    fn unknown_distance(&mut self) -> Operand {
        self.input(&Type::I64, Contents::Mixed, false).map_or(5.into(), Operand::Var)
    }
}
