//! Accumulators, and the operators that they share with reductions, scans and histograms.

use rustc_hash::FxHashSet;

use super::{
    Result,
    array::{Array, step, volume},
    invalid,
    machine::Machine,
    value::Value,
};
use crate::ir::{Name, Operand, Operator, WithAcc};

pub struct Accumulator<'p> {
    arrays: Vec<Array>,
    operator: Option<&'p Operator>,
    /// The indices overwritten so far. Kept only to note what is unspecified.
    written: FxHashSet<Vec<i64>>,
}

impl<'p> Machine<'p> {
    pub fn with_acc(&mut self, with_acc: &'p WithAcc) -> Result<Vec<Value>> {
        let first = self.accumulators.len();
        for input in &with_acc.inputs {
            let arrays = self.destinations(&input.arrays, &self.ints(&input.index_space)?)?;
            let operator = input.operator.as_ref();
            self.accumulators.push(Accumulator { arrays, operator, written: FxHashSet::default() });
        }
        let handles = (first..self.accumulators.len()).map(Value::Acc);
        let mut results = handles.clone().chain(handles).collect();
        self.apply(&with_acc.lambda, &mut results)?;
        let arrays = self.accumulators.drain(first..).flat_map(|accumulator| accumulator.arrays).map(Value::Array);
        Ok(arrays.chain(results.into_iter().skip(with_acc.inputs.len())).collect())
    }

    /// Consumes arrays whose outer dimensions must be `index_space`.
    pub fn destinations(&mut self, names: &[Name], index_space: &[i64]) -> Result<Vec<Array>> {
        let arrays: Vec<_> = names.iter().map(|&name| self.consume(name)).collect::<Result<_>>()?;
        match arrays.iter().map(|array| array.shape()).find(|shape| !shape.starts_with(index_space)) {
            Some(shape) => invalid(format!("a destination of shape {shape:?} has the index space {index_space:?}")),
            None => Ok(arrays),
        }
    }

    pub fn update_acc(&mut self, acc: Name, indices: &[Operand], values: &[Operand], checked: bool) -> Result<Value> {
        let (indices, values) = (self.ints(indices)?, self.values(values)?);
        let handle = match self.value(acc.into())? {
            Value::Acc(handle) if handle < self.accumulators.len() => handle,
            _ => return Err(self.misuse(acc, "is not an open accumulator")),
        };
        let Accumulator { arrays, operator, .. } = &self.accumulators[handle];
        let (arrays, operator) = (arrays.clone(), *operator);
        if checked && !arrays.iter().all(|array| array.contains(&indices)) {
            return Ok(Value::Acc(handle));
        }
        let old = get_all(&arrays, &indices)?;
        let new = match operator {
            Some(operator) => {
                let mut args = indices.iter().map(|&index| index.into()).chain(old).chain(values).collect();
                self.combine(operator, &mut args).and(Ok(args))?
            }
            None => {
                let tracks_writes = self.unspecified.is_some() || self.first_write_wins;
                if tracks_writes && !self.accumulators[handle].written.insert(indices.clone()) {
                    if self.first_write_wins {
                        return Ok(Value::Acc(handle));
                    }
                    let differs = old.iter().zip(&values).any(|(old, new)| old.to_string() != new.to_string());
                    self.note(|unspecified| unspecified.contested_write |= differs);
                }
                values
            }
        };
        set_all(&arrays, &indices, &new)?;
        Ok(Value::Acc(handle))
    }

    /// [`Machine::apply`] for each element of an operator's shape. It gets copies, so it may consume its parameters.
    #[inline(always)]
    pub fn combine(&mut self, operator: &'p Operator, args: &mut Vec<Value>) -> Result<()> {
        self.heap.unalias(args)?;
        if operator.shape.is_empty() { self.apply(&operator.lambda, args) } else { self.combine_arrays(operator, args) }
    }

    fn combine_arrays(&mut self, operator: &'p Operator, args: &mut Vec<Value>) -> Result<()> {
        let shape = self.ints(&operator.shape)?;
        let arrays: Vec<_> = args.iter().map(|arg| arg.array().cloned()).collect::<Result<_>>()?;
        if let Some(found) = arrays.iter().map(|array| array.shape()).find(|found| !found.starts_with(&shape)) {
            return invalid(format!("an operator of shape {shape:?} is given an array of shape {found:?}"));
        }
        let mut point = vec![0; shape.len()];
        for _ in 0..volume(&shape)? {
            let mut elements = get_all(&arrays, &point)?;
            self.heap.unalias(&mut elements)?;
            self.apply(&operator.lambda, &mut elements)?;
            set_all(&arrays, &point, &elements)?;
            step(&mut point, &shape);
        }
        args.truncate(operator.arity());
        Ok(())
    }
}

pub fn get_all(arrays: &[Array], indices: &[i64]) -> Result<Vec<Value>> {
    let mut values = Vec::with_capacity(arrays.len());
    for array in arrays {
        values.push(array.get(indices)?);
    }
    Ok(values)
}

pub fn set_all(arrays: &[Array], indices: &[i64], values: &[Value]) -> Result<()> {
    arrays.iter().zip(values).try_for_each(|(array, value)| array.set(indices, value))
}
