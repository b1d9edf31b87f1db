//! A gang's checks. Most are of evenly spaced indices, for which two scalar comparisons do for all lanes.

use super::gang::{Gang, Lanes, Parts};
use crate::loops::*;

/// A gang's worth of such strides cannot wrap around more than once.
const SMALL_STRIDE: i64 = 1 << 32;

#[derive(Clone, Copy)]
pub enum Test {
    Uniform(Val),
    /// Whether `I64` indices that rise by a small constant are below a limit, read as unsigned.
    Below {
        first: Val,
        stride: i64,
        limit: Val,
    },
}

impl Test {
    /// The operation as a conjunction of tests, if it is one.
    pub fn of(op: Op, operands: &[Lanes]) -> Option<Vec<Test>> {
        let tests = |lanes: &Lanes| match lanes {
            Lanes::AllOf(tests) => Some(tests.clone()),
            &Lanes::Uniform(holds) if holds.ty() == Ty::Bool => Some(vec![Test::Uniform(holds)]),
            _ => None,
        };
        match (op, operands) {
            (
                Op::ULt,
                &[
                    Lanes::Affine { first, stride: Val::Const(Ty::I64, stride @ 0..SMALL_STRIDE) },
                    Lanes::Uniform(limit),
                ],
            ) => Some(vec![Test::Below { first, stride, limit }]),
            (Op::And, [x, y]) => Some([tests(x)?, tests(y)?].concat()).filter(|all| all.len() <= crate::ir::MAX_RANK),
            _ => None,
        }
    }
}

impl Gang<'_, '_> {
    pub fn mask_of_test(&mut self, test: Test, ty: Ty) -> Parts {
        let mask = match test {
            Test::Uniform(holds) => Lanes::Uniform(holds),
            Test::Below { first, stride, limit } => {
                let operands = [Lanes::Affine { first, stride: stride.into() }, Lanes::Uniform(limit)];
                let [indices, limits] = operands.map(|lanes| self.parts(&lanes, Ty::VI64));
                Lanes::Varying(self.lanewise(Op::ULt, &[&indices, &limits]))
            }
        };
        self.parts(&mask, ty)
    }

    pub fn unsigned_below(&mut self, x: &Parts, y: &Parts) -> Parts {
        if self.outer.planner.machine.compares_unsigned_lanes() {
            return self.lanewise(Op::ULt, &[x, y]);
        }
        // The emitter would flip the signs too, but those of a limit in every iteration.
        let sign = if x[0].ty().is_wide() { i64::MIN } else { i32::MIN.into() };
        let [x, y] = [x, y].map(|parts| parts.iter().map(|&it| self.builder().with_int(Op::Xor, it, sign)).collect());
        self.lanewise(Op::Lt, &[&x, &y])
    }

    /// The same in 32 bits, if the indices have been widened from those.
    pub fn narrow_indices_below(&mut self, indices: &Parts, limit: Val) -> Option<Parts> {
        let b = self.builder();
        let source = |op, value| b.definition(value).filter(|it| it.0 == op).map(|(_, args)| args[0]);
        let whole = |halves: &[Val]| {
            let lower = source(Op::Resize, halves[0]).filter(|lower| lower.ty() == Ty::VI32)?;
            (source(Op::UpperHalf, source(Op::Resize, *halves.get(1)?)?) == Some(lower)).then_some(lower)
        };
        let narrow: Parts = indices.chunks(2).map(whole).collect::<Option<_>>()?;
        // A limit that does not fit lies between the greatest `i32` and the least, when those are read as unsigned.
        let low = b.convert(Op::Resize, limit, Ty::I32);
        let widened = b.convert(Op::Resize, low, Ty::I64);
        let fits = b.binary(Op::Eq, widened, limit);
        let limit = Lanes::Uniform(b.select(fits, low, Val::int(Ty::I32, i32::MIN.into())));
        let limits = self.parts(&limit, Ty::VI32);
        Some(self.unsigned_below(&narrow, &limits))
    }

    /// Scalar conditions that together imply that the tests hold in every lane of the gang.
    fn sufficient(&mut self, tests: &[Test]) -> Vec<Val> {
        let (last_lane, b) = (self.lane_count() - 1, self.builder());
        let conditions = tests.iter().flat_map(|&test| match test {
            Test::Uniform(holds) => vec![holds],
            Test::Below { first, stride, limit } => {
                let last = b.add(first, stride * last_lane);
                vec![b.binary(Op::ULe, first, last), b.binary(Op::ULt, last, limit)]
            }
        });
        conditions.collect()
    }

    pub fn check(&mut self, inst: &Inst, condition: Val) {
        if inst.free_vars().into_iter().all(|var| self.is_scalar(var)) {
            return self.outer.keep(inst);
        }
        match self.get(condition) {
            Lanes::Uniform(holds) => self.unless(holds, |this| this.lane_by_lane(inst)),
            Lanes::AllOf(tests) => {
                let conditions = self.sufficient(&tests);
                let all = conditions.into_iter().fold(true.into(), |all, holds| self.builder().and(all, holds));
                self.unless(all, |this| this.check_lanes(inst, condition));
            }
            _ => self.check_lanes(inst, condition),
        }
    }

    fn check_lanes(&mut self, inst: &Inst, condition: Val) {
        let mut holds = self.mask_of(condition);
        // Resized first, so that the emitter can fold the negation into its test.
        if let Some(active) = self.active.mask() {
            holds = self.mask_for(&holds, active[0].ty());
        }
        let fails = self.lanewise(Op::Not, &[&holds]);
        let failing = self.active_where(&fails);
        let passes = self.none(&failing);
        self.unless(passes, |this| this.lane_by_lane(inst));
    }

    fn unless(&mut self, expected: Val, otherwise: impl FnOnce(&mut Self)) {
        let likely = self.builder().unary(Op::Likely, expected);
        let otherwise = |this: &mut Self| {
            otherwise(this);
            Vec::new()
        };
        self.if_else(likely, |_| Vec::new(), otherwise);
    }
}
