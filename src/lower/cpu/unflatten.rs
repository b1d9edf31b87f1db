//! A `segmap` over `i` that branches on `i % k` runs as rows of `k` columns, if `k` divides its width.
//!
//! Programs pad irregular rows to one length and map over them all, or pack records into one array, in this way. In rows,
//! nothing is divided, what depends on `i / k` is the same in all lanes, and the branches follow the column. A few columns
//! of a constant number are unrolled, which decides those branches.

use rustc_hash::FxHashMap;

use super::{Cost, Sharing, cost::bound_inside};
use crate::{
    analysis::code_size,
    ir::{Exp, Name, OpKind::*, Operand, Prim, SegOp, for_each_stm},
    loops::{analysis::SHORT_LENGTH, *},
    lower::Lowerer,
};

/// In statements, for all columns together.
const MOST_UNROLLED: usize = 4000;

/// Rows whose length is not a constant must have this many columns, or they would leave most lanes idle.
const FEWEST_COLUMNS: i64 = 6;

pub struct Unflattening {
    divisor: Operand,
    divisions: Vec<Division>,
}

/// Of the index, or of its low 32 bits, by a value from outside the kernel.
struct Division {
    result: Name,
    divisor: Operand,
    is_remainder: bool,
}

impl Unflattening {
    pub fn find(lowerer: &Lowerer<'_>, op: &SegOp) -> Option<Unflattening> {
        let &[(index, _)] = &op.space.dims[..] else { return None };
        let (inner, mut indices) = (bound_inside(op, lowerer.names), vec![Operand::from(index)]);
        // For what is computed from a remainder, that one's divisor.
        let mut from_remainder: FxHashMap<Name, Operand> = FxHashMap::default();
        let (mut divisions, mut divisor) = (Vec::new(), None);
        for_each_stm(&op.body.stms, &mut |stm| {
            let source = |operands: &[Operand]| operands.iter().find_map(|it| from_remainder.get(&it.var()?).copied());
            match &stm.exp {
                Exp::Match(matching) => divisor = divisor.or(source(&matching.scrutinees)),
                Exp::Prim(prim, args) => {
                    let (result, mut source) = (stm.pattern[0], source(args));
                    let is_remainder = matches!(prim.kind, SMod | SModSafe | SRem | SRemSafe | UMod | UModSafe);
                    let is_quotient = matches!(prim.kind, SDiv | SDivSafe | SQuot | SQuotSafe | UDiv | UDivSafe);
                    match args[..] {
                        [x] if indices.contains(&x)
                            && matches!((prim.kind, prim.result), (SExt | ZExt, Prim::I32 | Prim::I64)) =>
                        {
                            indices.push(result.into())
                        }
                        [x, divisor]
                            if (is_remainder || is_quotient)
                                && indices.contains(&x)
                                && divisor.var().is_none_or(|name| !inner.contains(&name)) =>
                        {
                            divisions.push(Division { result, divisor, is_remainder });
                            source = is_remainder.then_some(divisor);
                        }
                        _ => {}
                    }
                    from_remainder.extend(source.map(|source| (result, source)));
                }
                _ => {}
            }
        });
        // Lanes do well on a quotient and a remainder that only make up an index, or on a remainder alone.
        let unflattening = Unflattening { divisor: divisor?, divisions };
        let has_rows = unflattening.divisions.iter().any(|it| !it.is_remainder && unflattening.rows_in(it).is_some());
        has_rows.then_some(unflattening)
    }

    /// How many rows the divisor of `division` spans, if that is known.
    fn rows_in(&self, division: &Division) -> Option<i64> {
        match (division.divisor.int(), self.divisor.int()) {
            (Some(span @ 1..), Some(columns @ 1..)) => (span % columns == 0).then_some(span / columns),
            _ => (division.divisor == self.divisor).then_some(1),
        }
    }

    fn columns(&self, lowerer: &mut Lowerer<'_>) -> Val {
        let divisor = lowerer.scalar(self.divisor);
        lowerer.b.convert(Op::Resize, divisor, Ty::I64)
    }

    /// If so, `0 <= i < 2³¹` and `k > 0`, so all kinds of division agree, in either width.
    pub fn applies(&self, lowerer: &mut Lowerer<'_>, op: &SegOp) -> Val {
        let (width, columns) = (lowerer.scalar(op.space.dims[0].1), self.columns(lowerer));
        let b = &mut lowerer.b;
        let fewest = if columns.as_int().is_some() { 2 } else { FEWEST_COLUMNS };
        let (is_long, fits) = (b.binary(Op::Le, fewest, columns), b.binary(Op::ULe, width, i64::from(i32::MAX)));
        let positive = b.binary(Op::Max, columns, 1);
        let rest = b.binary(Op::URem, width, positive);
        let is_whole = b.binary(Op::Eq, rest, 0);
        b.conjunction(&[(is_long, true), (fits, true), (is_whole, true)])
    }

    /// Gives `point` each index of the space, with the names of the space and of the divisions bound.
    pub fn run<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        op: &'a SegOp,
        (sharing, cost): (&Sharing, &Cost),
        point: impl Fn(&mut Lowerer<'a>, Val),
    ) {
        let ((index, width), columns) = (op.space.dims[0], self.columns(lowerer));
        let rows = lowerer.b.binary(Op::UDiv, lowerer.scalar(width), columns);
        let is_plain = !op.body.any(&mut |stm| matches!(stm.exp, Exp::SegOp(_) | Exp::Versions { .. }));
        let unrolled = columns.as_int().filter(|&count| {
            is_plain && count <= SHORT_LENGTH && count as usize * code_size(&op.body.stms) <= MOST_UNROLLED
        });
        sharing.tasks(lowerer, &[rows, columns], cost).run_filled(lowerer, "segmap_in_rows", |lowerer, piece| {
            let (row, columns) = (piece.outer[0], self.columns(lowerer));
            let enter = |lowerer: &mut Lowerer<'a>, column: Val| {
                let first = lowerer.b.mul(row, columns);
                let flat = lowerer.b.add(first, column);
                lowerer.bind_scalar(index, flat);
                lowerer.bind_scalar(op.space.flat, flat);
                self.substitute(lowerer, row, column);
                point(lowerer, flat);
            };
            match unrolled.filter(|&count| piece.columns.trips() == Some(count)) {
                Some(count) => (0..count).for_each(|column| enter(lowerer, column.into())),
                None => lowerer.for_each(piece.columns, Order::PARALLEL, enter),
            }
        });
        self.divisions.iter().for_each(|division| _ = lowerer.substitutes.remove(&division.result));
    }

    fn substitute(&self, lowerer: &mut Lowerer<'_>, row: Val, column: Val) {
        for division in &self.divisions {
            let value = match self.rows_in(division) {
                Some(1) if division.is_remainder => column,
                Some(rows) if !division.is_remainder => division::unsigned_quotient(&mut lowerer.b, row, rows.into()),
                _ => continue,
            };
            let ty = lowerer.scalar(division.divisor).ty();
            let value = lowerer.b.convert(Op::Resize, value, ty);
            lowerer.substitutes.insert(division.result, value);
        }
    }
}
