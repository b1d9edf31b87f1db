//! Operators that are truly associative, so that any grouping gives the same bits.

use super::*;

#[derive(Clone)]
pub(super) enum Monoid {
    /// A commutative primitive on each component.
    Primitives(Vec<PrimOp>),
    /// A commutative primitive on each element of a row of this size.
    Rows(PrimOp, Operand),
    /// The greatest value, with the least of its indices.
    ArgMax(Prim),
    /// Composition of the functions `x * a + b`.
    Affine(Prim),
    /// The last value that is not zero.
    Latest(Prim),
    /// A sum that starts anew at each flag.
    SegmentedSum(Prim),
}

impl Monoid {
    pub fn types(&self) -> Vec<Type> {
        let scalars = |prims: &[Prim]| prims.iter().copied().map(Type::Scalar).collect();
        match *self {
            Monoid::Primitives(ref ops) => ops.iter().map(|op| Type::Scalar(op.ty)).collect(),
            Monoid::Rows(op, size) => vec![Type::new(op.ty, [size])],
            Monoid::ArgMax(ty) => scalars(&[ty, Prim::I64]),
            Monoid::Affine(ty) => scalars(&[ty, ty]),
            Monoid::Latest(ty) => scalars(&[ty]),
            Monoid::SegmentedSum(ty) => scalars(&[Prim::Bool, ty]),
        }
    }

    pub fn commutes(&self) -> bool {
        matches!(self, Monoid::Primitives(_) | Monoid::Rows(..) | Monoid::ArgMax(_))
    }

    fn neutral(&self, b: &mut Builder<'_>) -> Vec<Operand> {
        match *self {
            Monoid::Primitives(ref ops) => ops.iter().map(|&op| neutral(op)).collect(),
            Monoid::Rows(op, size) => vec![b.replicate(&[size], neutral(op)).into()],
            Monoid::ArgMax(ty) => vec![neutral(PrimOp::new(OpKind::SMax, ty)), i64::MAX.into()],
            Monoid::Affine(ty) => vec![Scalar::int(ty, 1).into(), Scalar::zero(ty).into()],
            Monoid::Latest(_) | Monoid::SegmentedSum(_) => {
                self.types().iter().map(|ty| Scalar::zero(ty.prim()).into()).collect()
            }
        }
    }

    pub fn combine(&self, b: &mut Builder<'_>, left: &[Operand], right: &[Operand]) -> Vec<Operand> {
        use OpKind::*;
        let either = |b: &mut Builder<'_>, condition, x: &[Operand], y: &[Operand]| {
            operands(&b.if_else(condition, |_| x.to_vec(), |_| y.to_vec()))
        };
        match *self {
            Monoid::Primitives(ref ops) => {
                ops.iter().enumerate().map(|(i, &op)| b.prim(op, [left[i], right[i]])).collect()
            }
            Monoid::Rows(op, size) => {
                operands(&b.map(size, vec![array_name(left[0]), array_name(right[0])], |b, pair| {
                    vec![b.prim(op, operands(pair))]
                }))
            }
            Monoid::ArgMax(_) => {
                let (greater, equal) = (b.binary(SLt, right[0], left[0]), b.binary(Eq, left[0], right[0]));
                let earlier = b.binary(SLt, left[1], right[1]);
                let tie = b.binary(LogAnd, equal, earlier);
                let wins = b.binary(LogOr, greater, tie);
                either(b, wins, left, right)
            }
            Monoid::Affine(_) => {
                let scaled = b.binary(Mul, left[1], right[0]);
                vec![b.binary(Mul, left[0], right[0]), b.binary(Add, scaled, right[1])]
            }
            Monoid::Latest(ty) => {
                let absent = b.binary(Eq, right[0], Scalar::zero(ty));
                either(b, absent, left, right)
            }
            Monoid::SegmentedSum(_) => {
                let sum = b.if_else(right[0], |_| vec![right[1]], |b| vec![b.binary(Add, left[1], right[1])])[0];
                vec![b.binary(LogOr, left[0], right[0]), sum.into()]
            }
        }
    }

    /// The primitive that combines a component, if one does.
    fn primitive(&self, component: usize) -> Option<PrimOp> {
        match *self {
            Monoid::Primitives(ref ops) => Some(ops[component]),
            Monoid::Rows(op, _) => Some(op),
            Monoid::Affine(ty) if component == 0 => Some(PrimOp::new(OpKind::Mul, ty)),
            _ => None,
        }
    }
}

fn neutral(op: PrimOp) -> Operand {
    use OpKind::*;
    let lowest = i64::MIN >> (64 - op.ty.bits());
    Operand::Const(match op.kind {
        Mul | LogAnd => Scalar::int(op.ty, 1),
        And | UMin => Scalar::int(op.ty, -1),
        SMax => Scalar::int(op.ty, lowest),
        SMin => Scalar::int(op.ty, !lowest),
        FMin => Scalar::float(op.ty, f64::INFINITY),
        FMax => Scalar::float(op.ty, f64::NEG_INFINITY),
        _ => Scalar::zero(op.ty),
    })
}

impl Generator<'_, '_> {
    fn commutative_primitive(&mut self) -> PrimOp {
        use OpKind::*;
        let ty = self.prim();
        let kinds: &[OpKind] = match ty {
            Prim::Bool => &[LogOr, LogAnd],
            // A sum would soon be too large to be exact.
            Prim::F16 => &[FMin, FMax],
            Prim::F32 | Prim::F64 => &[FAdd, FAdd, FAdd, FMin, FMax],
            _ => &[Add, Add, Add, Add, Mul, SMin, SMax, UMin, UMax, And, Or, Xor],
        };
        PrimOp::new(self.choose.pick(kinds), ty)
    }

    /// `width` is the number of values that it will combine.
    pub(super) fn commutative_monoid(&mut self, width: Operand) -> Monoid {
        match self.choose.below(10) {
            7 => Monoid::Primitives(vec![self.commutative_primitive(), self.commutative_primitive()]),
            8 => Monoid::ArgMax(self.int_prim()),
            9 => Monoid::Rows(self.commutative_primitive(), self.size(self.sizes.room(&[width]).min(20))),
            _ => Monoid::Primitives(vec![self.commutative_primitive()]),
        }
    }

    pub(super) fn monoid(&mut self, width: Operand) -> Monoid {
        if self.choose.chance(33) { self.ordered_monoid() } else { self.commutative_monoid(width) }
    }

    /// One that does not commute.
    pub(super) fn ordered_monoid(&mut self) -> Monoid {
        let ty = self.int_prim();
        self.choose.pick(&[Monoid::Affine, Monoid::Affine, Monoid::Latest, Monoid::SegmentedSum])(ty)
    }

    /// Its lambda first takes so many `indices`, as an accumulator's does.
    pub(super) fn operator(&mut self, monoid: &Monoid, indices: usize) -> Operator {
        let (types, neutral) = (monoid.types(), monoid.neutral(&mut self.b));
        let lambda = self.b.lambda([vec![Type::I64; indices], types.clone(), types.clone()].concat(), |b, params| {
            let (left, right) = params[indices..].split_at(types.len());
            monoid.combine(b, &operands(left), &operands(right))
        });
        Operator::new(lambda, neutral, monoid.commutes() && self.choose.chance(50))
    }

    /// Values for the monoid, for the end of a body.
    pub(super) fn monoid_values(&mut self, monoid: &Monoid) -> Vec<Operand> {
        let values = self.results_of(&monoid.types());
        values.into_iter().enumerate().map(|(component, value)| self.admitted(monoid, component, value)).collect()
    }

    /// Changes a scalar or an array into values on which the monoid is exact, and does not soon forget its operands.
    pub(super) fn admitted(&mut self, monoid: &Monoid, component: usize, value: Operand) -> Operand {
        let Some(op) = monoid.primitive(component).filter(|op| op.kind == OpKind::Mul || op.ty.is_float()) else {
            return value;
        };
        if let Some(&size) = self.ty(value).shape().first() {
            return self
                .map(size, vec![array_name(value)], |g, row| vec![g.admitted(monoid, component, row[0].into())])[0]
                .into();
        }
        match op.kind {
            OpKind::Mul => self.b.binary(OpKind::Or, value, Scalar::int(op.ty, 1)),
            OpKind::FAdd => {
                let whole = self.convert(value, Prim::I32);
                let even = self.b.binary(OpKind::And, whole, Scalar::int(Prim::I32, 6));
                let odd = self.b.binary(OpKind::Sub, even, Scalar::int(Prim::I32, 3));
                self.convert(odd, op.ty)
            }
            _ => self.without_nan(value),
        }
    }

    /// New arrays of the monoid's values, to be consumed.
    pub(super) fn destinations(&mut self, monoid: &Monoid, shape: &[Operand]) -> Vec<Name> {
        let destination = |(component, ty): (usize, &Type)| {
            let array = self.owned(&ty.nested_in(shape));
            array_name(self.admitted(monoid, component, array.into()))
        };
        monoid.types().iter().enumerate().map(destination).collect()
    }
}
