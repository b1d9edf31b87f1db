//! The values that names stand for.

use std::fmt;

use super::{
    Result,
    array::{Array, View, byte_size},
    heap::{Buffer, zeroed},
    invalid,
};
use crate::{
    ir::{Prim, Scalar},
    value::{self, Datum},
};

#[derive(Clone)]
pub enum Value {
    Scalar(Scalar),
    /// Has at least one dimension.
    Array(Array),
    /// An accumulator or its token, by its position among the open accumulators.
    Acc(usize),
}

impl From<Scalar> for Value {
    fn from(scalar: Scalar) -> Value {
        Value::Scalar(scalar)
    }
}

impl From<i64> for Value {
    fn from(size: i64) -> Value {
        Value::Scalar(Scalar::int(Prim::I64, size))
    }
}

impl Value {
    pub fn element(&self) -> Prim {
        match self {
            Value::Scalar(scalar) => scalar.ty(),
            Value::Array(array) => array.element(),
            Value::Acc(_) => Prim::Unit,
        }
    }

    pub fn shape(&self) -> Vec<i64> {
        match self {
            Value::Array(array) => array.shape(),
            _ => Vec::new(),
        }
    }

    #[inline(always)]
    pub fn scalar(&self) -> Result<Scalar> {
        match self {
            Value::Scalar(scalar) => Ok(*scalar),
            Value::Array(_) => invalid("expected a scalar, but found an array"),
            Value::Acc(_) => Ok(Scalar::UNIT),
        }
    }

    pub fn array(&self) -> Result<&Array> {
        match self {
            Value::Array(array) => Ok(array),
            _ => invalid("expected an array"),
        }
    }

    /// A copy of the caller's value, which does not count towards the memory limit.
    pub fn import(datum: &Datum<'_>) -> Result<Value> {
        let array = match datum {
            Datum::Scalar(scalar) => return Ok(Value::Scalar(*scalar)),
            Datum::Array(array) => array,
        };
        let size = byte_size(array.element, &array.shape)?;
        if size != array.bytes().len() {
            return invalid(format!("an array of shape {:?} has {} bytes", array.shape, array.bytes().len()));
        }
        let mut bytes = zeroed(size)?;
        bytes.copy_from_slice(array.bytes());
        Ok(Value::Array(View::dense(Buffer::unmetered(array.element, bytes), &array.shape)))
    }

    pub fn export(&self) -> Result<Datum<'static>> {
        let Value::Array(array) = self else { return Ok(Datum::Scalar(self.scalar()?)) };
        array.need_elements()?;
        let (exported, ()) = value::Array::filled(array.element(), &array.shape(), |bytes| array.copy_to(bytes))?;
        Ok(Datum::Array(exported))
    }
}

/// Adds a clone. A scalar gets there without a copy on the stack, which would stall the CPU.
#[inline(always)]
pub fn push(values: &mut Vec<Value>, value: &Value) {
    match *value {
        Value::Scalar(scalar) => values.extend(std::iter::once_with(|| Value::Scalar(scalar))),
        _ => values.push(value.clone()),
    }
}

/// As a value appears in the message of an `assert` and in a trace.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Scalar(scalar) => match scalar.ty() {
                Prim::I8 | Prim::I16 | Prim::I32 | Prim::I64 => write!(f, "{}", scalar.as_i64()),
                Prim::F16 | Prim::F32 => write!(f, "{:?}", scalar.as_f64() as f32),
                Prim::F64 => write!(f, "{:?}", scalar.as_f64()),
                Prim::Bool => write!(f, "{}", scalar.as_bool()),
                Prim::Unit => f.write_str("()"),
            },
            Value::Array(array) => {
                f.write_str("[")?;
                for (number, row) in (0..array.size(0)).map(|number| array.get(&[number])).enumerate() {
                    let row = row.expect("only an array with elements is shown");
                    write!(f, "{}{row}", if number == 0 { "" } else { ", " })?;
                }
                f.write_str("]")
            }
            Value::Acc(_) => f.write_str("<accumulator>"),
        }
    }
}
