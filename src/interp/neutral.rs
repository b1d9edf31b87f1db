//! Notices a neutral element that is not neutral. The back ends start from it as often as they like, and so then differ.

use super::{machine::Machine, value::Value};
use crate::ir::{Operator, Scalar};

impl<'p> Machine<'p> {
    /// If asked to, tries an operator on scalars with its neutral element on either side of `values`.
    #[inline(always)]
    pub fn check_neutral(&mut self, operator: &'p Operator, values: &[Value]) {
        if let Some(found) = self.false_neutral
            && found.get().is_none()
            && let Some(complaint) = self.complaint(operator, values)
        {
            let _ = found.set(complaint);
        }
    }

    #[inline(never)]
    fn complaint(&mut self, operator: &'p Operator, values: &[Value]) -> Option<String> {
        let scalars = |values: &[Value]| values.iter().map(|value| value.scalar().ok()).collect::<Option<Vec<_>>>();
        let (given, neutral) = (scalars(values)?, scalars(&self.values(&operator.neutral).ok()?)?);
        let is_same = |(a, b): (&Scalar, &Scalar)| {
            a == b || a.ty().is_float() && (a.as_f64() == b.as_f64() || a.as_f64().is_nan())
        };
        [[&neutral, &given], [&given, &neutral]].into_iter().find_map(|[left, right]| {
            let mut args: Vec<Value> = left.iter().chain(right).map(|&scalar| scalar.into()).collect();
            self.apply(&operator.lambda, &mut args).ok()?;
            let result = scalars(&args).filter(|result| !given.iter().zip(result).all(is_same))?;
            let show = |values: &[Scalar]| values.iter().map(|&it| self.names.show(it)).collect::<Vec<_>>().join(", ");
            let place = operator.lambda.body.stms.iter().find_map(|stm| stm.aux.location.as_deref());
            Some(format!(
                "the neutral element ({}) of the operator at {} is not neutral: ({}) and ({}) give ({})",
                show(&neutral),
                place.unwrap_or("an unknown place"),
                show(left),
                show(right),
                show(&result)
            ))
        })
    }
}
