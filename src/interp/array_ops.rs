//! The basic operations that make, view and update arrays.

use smallvec::SmallVec;

use super::{
    Result,
    array::{Array, Cut, View, volume},
    heap::Buffer,
    invalid,
    machine::Machine,
    value::Value,
};
use crate::{
    ir::{Aux, DimIndex, Exp, FlatSlice, Name, Operand, Part, Scalar},
    value::Failure,
};

impl Machine<'_> {
    /// An array that cannot be made is faulty, like a view that does not fit.
    pub fn array_op(&mut self, result: Name, exp: &Exp, aux: &Aux) -> Result<Value> {
        let makes = matches!(
            exp,
            Exp::ArrayLiteral(_)
                | Exp::Iota { .. }
                | Exp::Replicate(..)
                | Exp::Scratch
                | Exp::Concat(..)
                | Exp::Manifest(..)
                | Exp::Reshape(_)
        );
        let ty = self.names.ty(result);
        match self.strict_array_op(result, exp, aux) {
            Err(mut fault)
                if makes
                    && ty.is_array()
                    && matches!(*fault, Failure::Invalid { .. } | Failure::OutOfMemory { .. }) =>
            {
                // A use after consumption is no fault of the new array's, and does not wait.
                let mut operands = Vec::new();
                exp.parts(&mut |part| {
                    if let Part::Name(&name) | Part::Operand(&Operand::Var(name)) = part {
                        operands.push(name.into());
                    }
                });
                self.values(&operands)?;
                if let Failure::Invalid { location: location @ None, .. } = &mut *fault {
                    location.clone_from(&aux.location);
                }
                Ok(Value::Array(View::dense(Buffer::faulty(ty.prim(), fault), &self.ints(ty.shape())?)))
            }
            outcome => outcome,
        }
    }

    /// `result` is the name that the statement binds, whose type some operations need.
    fn strict_array_op(&mut self, result: Name, exp: &Exp, aux: &Aux) -> Result<Value> {
        let array = match exp {
            Exp::ArrayLiteral(rows) => self.literal(result, rows)?,
            Exp::Iota { count, start, step } => self.iota(self.int(*count)?, self.scalar(*start)?, self.int(*step)?)?,
            Exp::Replicate(shape, row) => return self.replicate(&self.ints(shape)?, self.value(*row)?),
            Exp::Scratch => self.scratch(result, aux.is_overwritten)?,
            Exp::Concat(dim, parts) => {
                let parts: Vec<_> = parts.iter().map(|&part| self.array(part).cloned()).collect::<Result<_>>()?;
                self.concat(result, *dim, &parts)?
            }
            Exp::Manifest(array, _) => self.heap.copy(self.array(*array)?)?,
            Exp::Index(array, slice) => match self.point(slice)? {
                Some(point) => return self.array(*array)?.get(&point),
                None => self.array(*array)?.slice(&self.cuts(slice)?),
            },
            Exp::FlatIndex(array, slice) => self.flat_slice(self.array(*array)?, slice)?,
            Exp::Rearrange(array, permutation) => self.array(*array)?.rearranged(permutation),
            Exp::Reshape(array) => self.reshape(self.array(*array)?, &self.ints(self.names.ty(result).shape())?)?,
            Exp::Update { array, slice, value, checked } => self.update(*array, slice, *value, *checked)?,
            Exp::FlatUpdate { array, slice, value } => {
                let array = self.consume(*array)?;
                self.flat_slice(&array, slice)?.assign(self.array(*value)?)?;
                array
            }
            _ => unreachable!("`bind_basic` has run every other kind of expression"),
        };
        array.into_value()
    }

    fn update(&mut self, array: Name, slice: &[DimIndex], value: Operand, checked: bool) -> Result<Array> {
        // In this order, a value that is an alias of the array is found to be consumed.
        let (array, value) = (self.consume(array)?, self.value(value)?);
        if !checked || array.admits(&self.cuts(slice)?) {
            match self.point(slice)? {
                Some(point) => array.set(&point, &value)?,
                None => array.slice(&self.cuts(slice)?).set(&[], &value)?,
            }
        }
        Ok(array)
    }

    fn literal(&self, result: Name, rows: &[Operand]) -> Result<Array> {
        let array = self.allocate(result)?;
        if array.size(0) != rows.len() as i64 {
            return invalid(format!("a literal of size {} has {} rows", array.size(0), rows.len()));
        }
        (0..).zip(rows).try_for_each(|(index, &row)| array.set(&[index], &self.value(row)?))?;
        Ok(array)
    }

    fn iota(&self, count: i64, start: Scalar, step: i64) -> Result<Array> {
        let array = self.heap.allocate(start.ty(), &[count])?;
        for index in 0..count {
            self.poll()?;
            array.set(
                &[index],
                &Scalar::int(start.ty(), start.as_i64().wrapping_add(index.wrapping_mul(step))).into(),
            )?;
        }
        Ok(array)
    }

    pub fn replicate(&self, outer: &[i64], row: Value) -> Result<Value> {
        match row {
            Value::Array(row) => self.heap.copy(&row.repeated(outer)).map(Value::Array),
            Value::Scalar(element) if !outer.is_empty() => {
                let array = self.heap.allocate(element.ty(), outer)?;
                array.fill(element);
                Ok(Value::Array(array))
            }
            _ => Ok(row),
        }
    }

    fn scratch(&self, result: Name, is_overwritten: bool) -> Result<Array> {
        let array = self.allocate(result)?;
        if is_overwritten {
            array.fill(Scalar::from_bits(array.element(), u64::from_ne_bytes([self.scratch_byte; 8])));
        }
        Ok(array)
    }

    pub fn concat(&self, result: Name, dim: usize, parts: &[Array]) -> Result<Array> {
        let array = self.allocate(result)?;
        let total: i128 = parts.iter().map(|part| i128::from(part.size(dim))).sum();
        if total != array.size(dim).into() {
            return invalid(format!("the parts of a concatenation of size {} add up to {total}", array.size(dim)));
        }
        let mut cuts: Vec<_> =
            (0..=dim).map(|dim| Cut::Range { start: 0, count: array.size(dim), stride: 1 }).collect();
        let mut start = 0;
        for part in parts {
            cuts[dim] = Cut::Range { start, count: part.size(dim), stride: 1 };
            array.slice(&cuts).assign(part)?;
            start += part.size(dim);
        }
        Ok(array)
    }

    /// The indices, if the slice takes one element.
    fn point(&self, slice: &[DimIndex]) -> Result<Option<SmallVec<[i64; 4]>>> {
        let mut point = SmallVec::new();
        for index in slice {
            let DimIndex::Fix(index) = *index else { return Ok(None) };
            point.push(self.int(index)?);
        }
        Ok(Some(point))
    }

    fn cuts(&self, slice: &[DimIndex]) -> Result<Vec<Cut>> {
        let mut cuts = Vec::with_capacity(slice.len());
        for index in slice {
            cuts.push(match *index {
                DimIndex::Fix(index) => Cut::At(self.int(index)?),
                DimIndex::Slice { start, count, stride } => {
                    Cut::Range { start: self.int(start)?, count: self.int(count)?, stride: self.int(stride)? }
                }
            });
        }
        Ok(cuts)
    }

    fn flat_slice(&self, array: &Array, slice: &FlatSlice) -> Result<Array> {
        let steps = slice.dims.iter().map(|&(count, stride)| Ok((self.int(count)?, self.int(stride)?)));
        Ok(array.flat_slice(self.int(slice.offset)?, &steps.collect::<Result<Vec<_>>>()?))
    }

    pub fn reshape(&self, array: &Array, shape: &[i64]) -> Result<Array> {
        if volume(shape).is_err() || volume(shape) != volume(&array.shape()) {
            return Ok(array.faulty(shape, format!("cannot reshape {:?} to {shape:?}", array.shape())));
        }
        array.reshaped(shape).map_or_else(|| self.reshape(&self.heap.copy(array)?, shape), Ok)
    }
}
