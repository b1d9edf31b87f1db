//! Guesses at the lengths of loops and blocks, from constants and the typical values of parameters.

use rustc_hash::FxHashMap;

use super::size_classes::FIRST_WIDE_CLASS;
use crate::loops::*;

/// For a loop of which nothing is known.
const USUAL_TRIPS: i64 = 100;

#[derive(Default)]
pub struct Estimates {
    values: FxHashMap<Var, i64>,
    sums: FxHashMap<Var, [Val; 2]>,
}

impl Estimates {
    pub fn of(function: &Function, sizes: &[(usize, i64)]) -> Estimates {
        let values = sizes.iter().map(|&(position, size)| (function.params[position], size)).collect();
        let mut estimates = Estimates { values, ..Estimates::default() };
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Op { dst: dst @ Var { ty: Ty::I32 | Ty::I64, .. }, op, args } = inst {
                estimates.sums.extend((*op == Op::Add).then(|| (*dst, [args[0], args[1]])));
                let value = estimates.operation(*op, args);
                estimates.values.extend(value.map(|value| (*dst, value)));
            }
        });
        estimates
    }

    pub fn value(&self, value: Val) -> Option<i64> {
        value.var().map_or(value.as_int(), |var| self.values.get(&var).copied())
    }

    /// Whether the value is at most a few times its estimate, and that is small.
    pub fn is_surely_small(&self, value: Val) -> bool {
        self.value(value).is_some_and(|value| value < FIRST_WIDE_CLASS.1)
    }

    /// Typical values are too rough to subtract, except for zero.
    fn operation(&self, op: Op, args: &[Val]) -> Option<i64> {
        let (x, y) = (self.value(args.first().copied()?), self.value(args[args.len() - 1]));
        match op {
            Op::Resize => x,
            Op::Add => Some(x?.saturating_add(y?)).filter(|&sum| sum > 0),
            Op::Sub if y == Some(0) => x,
            Op::Mul if x == Some(0) || y == Some(0) => Some(0),
            Op::Mul => Some(x?.saturating_mul(y?)),
            Op::UDiv | Op::URem if x == Some(0) => x,
            Op::Min | Op::UMin => x.into_iter().chain(y).min().filter(|&least| least < i64::MAX / 2),
            Op::Max | Op::UMax => Some(x?.max(y?)),
            Op::Select if self.value(args[1]) == Some(i64::MAX) => y,
            Op::Select if y == Some(i64::MAX) => self.value(args[1]),
            _ => None,
        }
    }

    pub fn trips(&self, looping: &Loop) -> f64 {
        let known =
            looping.range().and_then(|Range { start, end, .. }| match end.var().and_then(|end| self.sums.get(&end)) {
                Some(&[first, length] | &[length, first]) if first == start => self.value(length),
                _ => Some(self.value(end)?.saturating_sub(start.as_int()?)),
            });
        known.unwrap_or(USUAL_TRIPS).max(1) as f64
    }
}
