//! Scalar code.

use super::*;

impl Generator<'_, '_> {
    pub(super) fn prim(&mut self) -> Prim {
        use Prim::*;
        self.choose.weighted(&[(8, I32), (6, I64), (5, F32), (3, F64), (2, I8), (2, Bool), (1, I16), (1, F16)])
    }

    pub(super) fn int_prim(&mut self) -> Prim {
        self.choose.weighted(&[(5, Prim::I32), (3, Prim::I64), (1, Prim::I8), (1, Prim::I16)])
    }

    pub(super) fn any_scalar(&mut self) -> Operand {
        let ty = self.prim();
        self.scalar_of(ty)
    }

    pub(super) fn scalar_of(&mut self, ty: Prim) -> Operand {
        match self.choose.weighted(&[(10, 0), (2, 1), (5, 2), (2, 3), (1, 4)]) {
            1 => self.choose.value(ty, Contents::Mixed).into(),
            2 if self.spend() => self.operation(ty),
            3 if self.spend() => {
                let array = self.any_array();
                let element = self.element(array);
                self.convert(element, ty)
            }
            4 => self.unknown(ty),
            _ => self.varying(ty),
        }
    }

    /// One that comes from an offered scalar, if there is any.
    pub(super) fn varying(&mut self, ty: Prim) -> Operand {
        let exact = self.choose.chance(50).then(|| self.existing(|_, _, found| *found == Type::Scalar(ty))).flatten();
        match exact.or_else(|| self.existing(|_, _, found| found.is_scalar())) {
            Some(name) => self.convert(name.into(), ty),
            None => self.unknown(ty),
        }
    }

    /// One that is the same everywhere, but that no pass can know.
    fn unknown(&mut self, ty: Prim) -> Operand {
        let input = self.input(&Type::Scalar(ty), Contents::Mixed, false);
        let hidden = |g: &mut Self| {
            g.b.bind("hidden", Type::Scalar(ty), Exp::Opaque(g.choose.value(ty, Contents::Mixed).into()))
        };
        input.unwrap_or_else(|| hidden(self)).into()
    }

    pub(super) fn convert(&mut self, value: Operand, to: Prim) -> Operand {
        let from = self.b.names.prim_of(value);
        let kind = match (from, to) {
            _ if from == to => return value,
            (_, Prim::Bool) => return self.test(value),
            (Prim::Bool, _) if to.is_int() => OpKind::BoolToInt,
            (Prim::Bool, _) => OpKind::BoolToFloat,
            _ if from.is_int() && to.is_int() => OpKind::SExt,
            _ if from.is_int() => OpKind::SiToFp,
            _ if to.is_int() => OpKind::FpToSi,
            _ => OpKind::FpConv,
        };
        self.b.prim(PrimOp::conversion(kind, from, to), [value])
    }

    /// A condition that holds for a fair share of values.
    fn test(&mut self, value: Operand) -> Operand {
        let ty = self.b.names.prim_of(value);
        if ty.is_float() {
            return self.b.binary(OpKind::FLt, Scalar::float(ty, 0.75), value);
        }
        if self.choose.chance(40) {
            return self.b.binary(OpKind::SLt, value, Scalar::int(ty, self.choose.between(1, 20)));
        }
        let bits = self.b.binary(OpKind::And, value, Scalar::int(ty, self.choose.pick(&[1, 2, 3, 16])));
        self.b.binary(OpKind::Eq, bits, Scalar::zero(ty))
    }

    /// Any primitive operation with this result, and most often a common one.
    fn operation(&mut self, result: Prim) -> Operand {
        use OpKind::*;
        let common = self.choose.chance(60);
        let is_common =
            |kind| matches!(kind, Add | Sub | Mul | Xor | SMax | SMin | FAdd | FSub | FMul | SLt | SLe | FLt | LogAnd);
        let fits = |op: &PrimOp| op.result == result && (!common || is_common(op.kind));
        let op = self.choose.pick(&self.maths.operations().filter(fits).collect::<Vec<_>>());
        let args: Vec<Operand> = op.operands().into_iter().map(|ty| self.scalar_of(ty)).collect();
        self.apply(op, args)
    }

    /// The sign and payload of a NaN are unspecified, so the operations that show them get none.
    pub(super) fn apply(&mut self, op: PrimOp, mut args: Vec<Operand>) -> Operand {
        if matches!(op.kind, OpKind::FpToBits | OpKind::CopySign)
            && let Some(last) = args.last_mut()
        {
            *last = self.without_nan(*last);
        }
        if self.maths == Maths::Fusible && matches!(op.kind, OpKind::FMul | OpKind::Mad) {
            for factor in &mut args[..2] {
                *factor = self.narrowed(*factor);
            }
        }
        self.b.prim(op, args)
    }

    /// Rounds a float to the next smaller type, which has under half the digits and under half the range of exponents.
    /// The product of two such is exact. That of two `f16` is not, but is rounded before it is added.
    fn narrowed(&mut self, value: Operand) -> Operand {
        let ty = self.b.names.prim_of(value);
        let narrow = self.convert(value, if ty == Prim::F64 { Prim::F32 } else { Prim::F16 });
        self.convert(narrow, ty)
    }

    /// A sum or difference of which one term or both are products that nothing else uses.
    pub(super) fn product_in_sum(&mut self) {
        let ty = self.choose.pick(&[Prim::F32, Prim::F64]);
        let terms = self.choose.pick(&[[true, false], [false, true], [true, true]]).map(|is_product| {
            let first = self.varying(ty);
            if !is_product {
                return first;
            }
            let factors = vec![first, self.scalar_of(ty)];
            self.apply(PrimOp::new(OpKind::FMul, ty), factors)
        });
        let sum = self.b.binary(self.choose.pick(&[OpKind::FSub, OpKind::FAdd]), terms[0], terms[1]);
        self.pool.offer(sum);
    }

    pub(super) fn without_nan(&mut self, value: Operand) -> Operand {
        let ty = self.b.names.prim_of(value);
        let is_nan = self.b.prim(PrimOp::new(OpKind::IsNan, ty), [value]);
        self.b.if_else(is_nan, |_| vec![Scalar::zero(ty).into()], |_| vec![value])[0].into()
    }

    /// A value of the type of `start` that depends on all the others too.
    pub(super) fn mix(&mut self, start: Operand, others: &[Name]) -> Operand {
        let ty = self.b.names.prim_of(start);
        others.iter().fold(start, |mixed, &other| {
            let other = if self.ty(other).is_array() { self.summary(other) } else { other.into() };
            let other = self.convert(other, ty);
            let kind = match ty {
                Prim::Bool => OpKind::Eq,
                _ if ty.is_float() => OpKind::FSub,
                _ => self.choose.pick(&[OpKind::Add, OpKind::Sub, OpKind::Xor]),
            };
            self.b.binary(kind, mixed, other)
        })
    }

    pub(super) fn arithmetic(&mut self) {
        let ty = self.prim();
        let value = self.operation(ty);
        let exp = match self.choose.below(24) {
            21 => Exp::Opaque(value),
            22 => Exp::Trace("traced".into(), value),
            23 if ty == Prim::I64 => Exp::UserParam(USER_PARAMETER.into(), value),
            _ => return self.pool.offer(value),
        };
        self.pool.offer(self.b.bind("same", Type::Scalar(ty), exp));
    }

    /// One that always holds, unless the program may fail.
    pub(super) fn assertion(&mut self) {
        let value = self.varying(Prim::I64);
        let modulus = self.choose.pick(&[97, 7, 2]);
        let residue = self.b.binary(OpKind::UMod, value, modulus);
        let holds = self.b.binary(OpKind::SLt, residue, modulus - i64::from(self.may_fail));
        let shown = self.any_scalar();
        self.assert(holds, shown);
    }

    /// One that is the same everywhere and may well be false, in a branch that then nobody takes.
    pub(super) fn guarded_assertion(&mut self) {
        let (holds, wish, ty) = (self.unknown(Prim::Bool), self.varying(Prim::Bool), self.prim());
        let is_taken = self.b.binary(OpKind::LogAnd, wish, holds);
        let then = self.body(|g| {
            g.assert(holds, holds);
            g.statements(2);
            vec![g.scalar_of(ty)]
        });
        let otherwise = self.body(|g| vec![g.scalar_of(ty)]);
        let choice = Exp::Match(Box::new(Match::if_else(is_taken, then, otherwise)));
        self.pool.offer(self.b.bind("guarded", Type::Scalar(ty), choice));
    }

    pub(super) fn assert(&mut self, condition: Operand, shown: Operand) -> Name {
        let number = self.b.names.count();
        let message = vec![MessagePart::Text(format!("Check {number} fails at ").into()), MessagePart::Value(shown)];
        let cert = self.b.bind("cert", Type::UNIT, Exp::Assert(condition, message));
        self.last().aux.location = Some(format!("generated.fut:{number}:1-2").into());
        cert
    }
}
