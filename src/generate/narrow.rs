//! Maps and reductions over bytes and 16-bit integers, most of which can run in packed lanes.

use super::{monoids::Monoid, *};
use crate::ir::OpKind::*;

impl Generator<'_, '_> {
    pub(super) fn narrow_kernel(&mut self) {
        let (element, width) = (self.choose.pick(&[Prim::I8, Prim::I8, Prim::I16]), self.exact_size(12..=200));
        let array = |g: &mut Self| {
            let ty = Type::new(element, [width]);
            g.input(&ty, Contents::Mixed, false).unwrap_or_else(|| g.array_of(&ty))
        };
        let inputs = vec![self.b.iota(width), array(self), array(self)];
        let (near, shared, flag) = (inputs[1], self.scalar_of(element), self.scalar_of(Prim::Bool));
        let computed = if self.choose.chance(50) { element } else { self.choose.pick(&[Prim::I32, Prim::I64]) };
        let value = |g: &mut Self, row: &[Name], ty: Prim| {
            let mut leaves = vec![row[1].into(), row[2].into(), shared];
            if g.choose.chance(20) {
                leaves.push(g.guarded_neighbour(near, row, width, flag));
            }
            let leaves: Vec<Operand> = leaves.into_iter().map(|leaf| g.extended_to(leaf, computed)).collect();
            let value = g.narrow_expression(&leaves, 3);
            g.extended_to(value, ty)
        };
        let results = if self.choose.chance(50) {
            self.map(width, inputs, |g, row| vec![value(g, row, element)])
        } else {
            let op = match self.choose.pick(&[element, element, Prim::I16, Prim::I32, Prim::I64, Prim::Bool]) {
                Prim::Bool => PrimOp::new(self.choose.pick(&[LogAnd, LogOr]), Prim::Bool),
                ty => PrimOp::new(self.choose.pick(&[Add, Add, Add, SMin, SMax, UMin, UMax, And, Or, Xor]), ty),
            };
            self.reduce(&Monoid::Primitives(vec![op]), (width, inputs), |g, row| {
                let mapped = g.choose.chance(25).then(|| value(g, row, element));
                [value(g, row, op.ty)].into_iter().chain(mapped).collect()
            })
        };
        self.offer_all(&results);
    }

    /// An element near the row's own, which is read only if that is odd, or only if `flag` holds.
    fn guarded_neighbour(&mut self, array: Name, row: &[Name], width: Operand, flag: Operand) -> Operand {
        let (ty, distance) = (self.ty(array).prim(), self.choose.pick(&[-2, -1, 1, 3]));
        let (index, bit) = (self.b.binary(Add, row[0], distance), self.b.binary(And, row[1], Scalar::int(ty, 1)));
        let exists = self.b.binary(ULt, index, width);
        let is_read = if self.choose.chance(60) { self.b.binary(Eq, bit, Scalar::int(ty, 1)) } else { flag };
        let other = |_: &mut Builder<'_>| vec![row[2].into()];
        let if_wanted =
            |b: &mut Builder<'_>| operands(&b.if_else(is_read, |b| vec![b.index(array, &[index]).into()], other));
        self.b.if_else(exists, if_wanted, other)[0].into()
    }

    fn extended_to(&mut self, value: Operand, to: Prim) -> Operand {
        let from = self.b.names.prim_of(value);
        match from != to && to.is_int() && self.choose.chance(60) {
            true => self.b.prim(PrimOp::conversion(ZExt, from, to), [value]),
            false => self.convert(value, to),
        }
    }

    fn narrow_expression(&mut self, leaves: &[Operand], depth: usize) -> Operand {
        let ty = self.b.names.prim_of(leaves[0]);
        if depth == 0 || self.choose.chance(25) {
            let constant = Scalar::int(ty, self.choose.pick(&[0, 1, 3, 100, 127, 128, 255, 256, -1, -128, 0x7fff]));
            return if self.choose.chance(15) { constant.into() } else { self.choose.pick(leaves) };
        }
        let [x, y] = [1, 2].map(|less| self.narrow_expression(leaves, depth.saturating_sub(less)));
        match self.choose.below(9) {
            0 => {
                let count = Scalar::int(ty, self.choose.between(0, i64::from(ty.bits()) - 1));
                self.b.binary(self.choose.pick(&[Shl, LShr, AShr]), x, count)
            }
            1 => self.b.prim(PrimOp::new(self.choose.pick(&[Neg, Abs, Complement]), ty), [x]),
            2 => {
                let difference = self.b.binary(Sub, x, y);
                self.b.prim(PrimOp::new(Abs, ty), [difference])
            }
            3 => {
                let holds = self.b.binary(self.choose.pick(&[Eq, SLt, SLe, ULt, ULe]), x, y);
                let [then, otherwise] = [0, 1].map(|depth| self.narrow_expression(leaves, depth));
                self.b.if_else(holds, |_| vec![then], |_| vec![otherwise])[0].into()
            }
            4 => self.b.binary(
                self.choose.pick(&[UDiv, SDiv, UMod]),
                x,
                Scalar::int(ty, self.choose.pick(&[3, 7, 9, 10, 100])),
            ),
            _ => self.b.binary(self.choose.pick(&[Add, Sub, Mul, And, Or, Xor, SMin, SMax, UMin, UMax]), x, y),
        }
    }
}
