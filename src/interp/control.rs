//! Matches, loops and calls.

use super::{Result, invalid, machine::Machine, value::Value};
use crate::{
    ir::{Apply, Function, Loop, LoopForm, Match, OpKind, Operand, Param, PrimOp, Scalar},
    value::{Failure, MAX_CALL_DEPTH},
};

impl<'p> Machine<'p> {
    pub fn branch(&mut self, branches: &'p Match) -> Result<Vec<Value>> {
        let mut chosen = &branches.default;
        for case in &branches.cases {
            if self.fits(&branches.scrutinees, &case.pattern)? {
                chosen = &case.body;
                break;
            }
        }
        self.block(chosen)
    }

    fn fits(&self, scrutinees: &[Operand], pattern: &[Option<Scalar>]) -> Result<bool> {
        for (&scrutinee, wanted) in scrutinees.iter().zip(pattern) {
            let Some(wanted) = *wanted else { continue };
            if !super::evaluate(PrimOp::new(OpKind::Eq, wanted.ty()), &[self.scalar(scrutinee)?, wanted]).as_bool() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn repeat(&mut self, repetition: &'p Loop) -> Result<Vec<Value>> {
        let Loop { params, initial, form, body } = repetition;
        let mut values = self.arguments(params, initial)?;
        let mut count = 0;
        while self.goes_on(repetition, &values, count)? {
            self.scoped(|machine| {
                if let LoopForm::For { index, bound } = *form {
                    machine.bind_scalar(index, Scalar::int(machine.names.prim_of(bound), count));
                }
                machine.bind_all(params, |param| param.name, &mut values)?;
                machine.body(body, &mut values)
            })?;
            count += 1;
        }
        Ok(values)
    }

    fn goes_on(&self, repetition: &Loop, values: &[Value], count: i64) -> Result<bool> {
        match repetition.form {
            LoopForm::For { bound, .. } => Ok(count < self.int(bound)?),
            LoopForm::While(condition) => {
                let param = repetition.params.iter().zip(values).find(|(param, _)| param.name == condition);
                Ok(param.map_or_else(|| self.scalar(condition.into()), |(_, value)| value.scalar())?.as_bool())
            }
        }
    }

    /// Consumes the arrays that go to unique parameters. Binding the others then finds any alias of those.
    fn arguments(&mut self, params: &[Param], operands: &[Operand]) -> Result<Vec<Value>> {
        let mut values = self.values(operands)?;
        for ((param, operand), value) in params.iter().zip(operands).zip(&mut values) {
            if let (true, Operand::Var(name), Value::Array(array)) = (param.unique, operand, value) {
                *array = self.consume(*name)?;
            }
        }
        Ok(values)
    }

    pub fn function_named(&self, name: &str) -> Result<&'p Function> {
        self.program.function(name).map_or_else(|| invalid(format!("there is no function named {name}")), Ok)
    }

    pub fn apply_function(&mut self, call: &Apply) -> Result<Vec<Value>> {
        let function = self.function_named(&call.function)?;
        let args = self.arguments(&function.params, &call.args)?;
        self.call(function, args)
    }

    pub fn call(&mut self, function: &'p Function, mut values: Vec<Value>) -> Result<Vec<Value>> {
        if self.calls.len() > MAX_CALL_DEPTH {
            return Err(Failure::TooDeep.into());
        }
        self.calls.push(&function.name);
        let outcome = self.scoped(|machine| {
            machine.bind_all(&function.params, |param| param.name, &mut values)?;
            machine.body(&function.body, &mut values)?;
            machine.bind_all(&function.returns, |result| result.name, &mut values.clone())
        });
        self.calls.pop();
        outcome.and(Ok(values))
    }
}
