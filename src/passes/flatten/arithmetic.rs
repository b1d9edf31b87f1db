//! Index arithmetic, and the coercions that keep the emitted code well typed.

use crate::ir::*;

pub trait Arithmetic {
    fn add(&mut self, x: Operand, y: Operand) -> Operand;
    fn mul(&mut self, x: Operand, y: Operand) -> Operand;
    fn product(&mut self, factors: &[Operand]) -> Operand;
    /// The row-major number of a point of a shape.
    fn ravel(&mut self, point: &[Operand], shape: &[Operand]) -> Operand;
    /// The point of a shape that has this row-major number.
    fn unravel(&mut self, number: Operand, shape: &[Operand]) -> Vec<Operand>;
    fn in_bounds(&mut self, point: &[Operand], shape: &[Operand]) -> Operand;
    /// The array in this shape, which has as many elements.
    fn coerce(&mut self, array: Name, shape: &[Operand]) -> Name;
    /// The array in one dimension.
    fn flatten(&mut self, array: Name) -> Name;
    /// Coerces the operands to the types of the names that they are about to be bound to.
    fn fit(&mut self, operands: &[Operand], pattern: &[Name]) -> Vec<Operand>;
    /// Values for a pattern that nothing will read. Sizes are zero.
    fn blanks(&mut self, pattern: &[Name]) -> Vec<Operand>;
    /// Fresh names like the pattern's, whose types mention each other in the same way.
    fn fresh_pattern(&mut self, pattern: &[Name], substitution: Substitution) -> Vec<Name>;
    fn shape_of(&self, array: Name) -> Shape;
}

impl Arithmetic for Builder<'_> {
    fn add(&mut self, x: Operand, y: Operand) -> Operand {
        match (x.int(), y.int()) {
            (Some(0), _) => y,
            (_, Some(0)) => x,
            _ => self.binary(OpKind::Add, x, y),
        }
    }

    fn mul(&mut self, x: Operand, y: Operand) -> Operand {
        match (x.int(), y.int()) {
            (Some(1), _) | (_, Some(0)) => y,
            (_, Some(1)) | (Some(0), _) => x,
            _ => self.binary(OpKind::Mul, x, y),
        }
    }

    fn product(&mut self, factors: &[Operand]) -> Operand {
        factors.iter().fold(1.into(), |product, &factor| self.mul(product, factor))
    }

    fn ravel(&mut self, point: &[Operand], shape: &[Operand]) -> Operand {
        point.iter().zip(shape).fold(0.into(), |number, (&index, &size)| {
            let start = self.mul(number, size);
            self.add(start, index)
        })
    }

    fn unravel(&mut self, mut number: Operand, shape: &[Operand]) -> Vec<Operand> {
        let mut point = vec![number; shape.len()];
        for dim in (1..shape.len()).rev() {
            point[dim] = self.binary(OpKind::SRem, number, shape[dim]);
            number = self.binary(OpKind::SQuot, number, shape[dim]);
            point[0] = number;
        }
        point
    }

    fn in_bounds(&mut self, point: &[Operand], shape: &[Operand]) -> Operand {
        let inside: Vec<_> = point.iter().zip(shape).map(|(&i, &size)| self.binary(OpKind::ULt, i, size)).collect();
        self.all_of(inside)
    }

    fn coerce(&mut self, array: Name, shape: &[Operand]) -> Name {
        if self.names.ty(array).shape() == shape { array } else { self.reshape(array, shape) }
    }

    fn flatten(&mut self, array: Name) -> Name {
        let size = self.product(&self.shape_of(array));
        self.coerce(array, &[size])
    }

    fn fit(&mut self, operands: &[Operand], pattern: &[Name]) -> Vec<Operand> {
        let given = |size: Operand| pattern.iter().position(|&name| size == name.into()).map_or(size, |i| operands[i]);
        let fitted = operands.iter().zip(pattern).map(|(&operand, &name)| match operand {
            Operand::Var(array) if self.names.ty(name).is_array() => {
                let shape: Shape = self.shape_of(name).into_iter().map(given).collect();
                self.coerce(array, &shape).into()
            }
            _ => operand,
        });
        fitted.collect()
    }

    fn blanks(&mut self, pattern: &[Name]) -> Vec<Operand> {
        let blank = |&name: &Name| {
            let mut ty = self.names.ty(name).clone();
            ty.substitute(&|size| pattern.contains(&size).then_some(0.into()));
            if ty.is_array() { self.uninitialised(ty).into() } else { Scalar::zero(ty.prim()).into() }
        };
        pattern.iter().map(blank).collect()
    }

    fn fresh_pattern(&mut self, pattern: &[Name], substitution: Substitution) -> Vec<Name> {
        let mut fresh = pattern.to_vec();
        Renamer::copying(self.names, substitution).binders(&mut fresh);
        fresh
    }

    fn shape_of(&self, array: Name) -> Shape {
        self.names.ty(array).shape().into()
    }
}
