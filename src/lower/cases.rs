//! The cases of a `match`, as nested `if`s.
//!
//! A few cases form a chain. Many form a balanced tree over the number of the case that fits, since much of the compiler
//! takes time in proportion to the depth of the code as well as to its size.

use std::ops::Range;

use super::{Lowerer, Value, View, scalar};
use crate::{
    ir::{self, Case, Match, MatchSort, Name},
    loops::{Build, Nesting, Op, Ty, Val},
};

/// The most cases that are tested one after the other.
const LONGEST_CHAIN: usize = 16;

/// A match, the names that it binds, and where its arrays are to be made.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a, 'b> {
    pub matching: &'a Match,
    pub pattern: &'b [Name],
    pub destinations: &'b [Option<View>],
}

impl<'a> Lowerer<'a> {
    pub(super) fn cases(&mut self, choice: Choice<'a, '_>) -> Vec<Value> {
        let cases = &choice.matching.cases;
        if cases.len() <= LONGEST_CHAIN {
            return self.chain(choice, cases);
        }
        let number = self.first_fitting(choice.matching, 0..cases.len());
        self.dispatch(choice, number, 0..cases.len() + 1)
    }

    fn chain(&mut self, choice: Choice<'a, '_>, cases: &'a [Case]) -> Vec<Value> {
        let Choice { matching, pattern, destinations } = choice;
        let [case, rest @ ..] = cases else { return self.branch_into(&matching.default, pattern, destinations) };
        let fits = self.fits(matching, case);
        let otherwise = |this: &mut Self| crate::stack::with_stack(|| this.chain(choice, rest));
        self.choose(fits, |this| this.branch_into(&case.body, pattern, destinations), otherwise)
    }

    fn fits(&mut self, matching: &'a Match, case: &'a Case) -> Val {
        let mut fits = match matching.sort {
            MatchSort::Equivalent => self.settings.target.admits(self, &case.body),
            _ => true.into(),
        };
        for (&scrutinee, expected) in matching.scrutinees.iter().zip(&case.pattern) {
            if let Some(expected) = *expected {
                let args = [self.scalar(scrutinee), scalar::constant(expected)];
                let is_equal = match expected == ir::Scalar::bool(true) {
                    true => args[0],
                    false => scalar::apply(&mut self.b, ir::PrimOp::new(ir::OpKind::Eq, expected.ty()), &args),
                };
                fits = self.b.and(fits, is_equal);
            }
        }
        fits
    }

    /// The number of the first of these cases that fits, or else that of the default, which comes after all cases.
    fn first_fitting(&mut self, matching: &'a Match, numbers: Range<usize>) -> Val {
        let default = case_number(matching.cases.len());
        if numbers.len() <= LONGEST_CHAIN {
            return numbers.rfold(default, |later, number| {
                let fits = self.fits(matching, &matching.cases[number]);
                self.b.select(fits, case_number(number), later)
            });
        }
        let middle = numbers.start.midpoint(numbers.end);
        let early = self.first_fitting(matching, numbers.start..middle);
        let is_missing = self.b.binary(Op::Eq, early, default);
        let late = self.block(Nesting::Branch, |this| vec![this.first_fitting(matching, middle..numbers.end)]);
        let found = self.block(Nesting::Branch, |_| vec![early]);
        self.b.join(is_missing, late, found)[0]
    }

    /// Runs the branch with this `number`, which is one of `numbers`.
    fn dispatch(&mut self, choice: Choice<'a, '_>, number: Val, numbers: Range<usize>) -> Vec<Value> {
        let Choice { matching, pattern, destinations } = choice;
        if numbers.len() == 1 {
            let body = matching.cases.get(numbers.start).map_or(&matching.default, |case| &case.body);
            return self.branch_into(body, pattern, destinations);
        }
        let middle = numbers.start.midpoint(numbers.end);
        let is_early = self.b.binary(Op::Lt, number, case_number(middle));
        let among = |numbers| move |this: &mut Self| this.dispatch(choice, number, numbers);
        self.choose(is_early, among(numbers.start..middle), among(middle..numbers.end))
    }
}

fn case_number(number: usize) -> Val {
    Val::int(Ty::I32, number as i64)
}
