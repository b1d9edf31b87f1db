//! Python's numbers as Futhark's scalars, and back.

use frun::{ElementType, Value, f16};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyFloat, PyInt},
};

/// Evaluates `$body` with `$T` as the Rust type of the element type.
macro_rules! with_element {
    ($element:expr, $T:ident => $body:expr) => {
        with_element!(@each $element, $T, $body, I8 i8, I16 i16, I32 i32, I64 i64, U8 u8, U16 u16, U32 u32, U64 u64,
            F16 frun::f16, F32 f32, F64 f64, Bool bool)
    };
    (@each $element:expr, $T:ident, $body:expr, $($name:ident $ty:ty),*) => {
        match $element {
            $(frun::ElementType::$name => { type $T = $ty; $body })*
            other => unreachable!("the package is built with its frun, which has no {other}"),
        }
    };
}
pub(crate) use with_element;

/// A Python `bool`, `int` or `float`.
#[derive(Clone, Copy)]
pub enum Number {
    Integer(i128),
    Float(f64),
    /// An integer beyond 128 bits, which no float equals.
    Huge,
}

impl Number {
    pub fn of(object: &Bound<'_, PyAny>) -> Option<Number> {
        if let Ok(float) = object.cast::<PyFloat>() {
            return Some(Number::Float(float.value()));
        }
        let integer = object.cast::<PyInt>().ok()?;
        let wide = || integer.extract().map(Number::Integer);
        let float = || integer.extract::<f64>().ok().filter(|float| object.eq(float).unwrap_or(false));
        let number = integer.extract::<i64>().map(|small| Number::Integer(small.into())).or_else(|_| wide());
        Some(number.ok().or_else(|| float().map(Number::Float)).unwrap_or(Number::Huge))
    }

    fn whole(self) -> Option<i128> {
        match self {
            Number::Integer(integer) => Some(integer),
            // The cast saturates, to what no element type holds.
            Number::Float(float) => (float.fract() == 0.0).then_some(float as i128),
            Number::Huge => None,
        }
    }

    /// A float is rounded, as a literal in a program would be, but must stay finite. An integer must stay exact.
    fn rounded<T: Copy + Into<f64>>(self, round: impl Fn(f64) -> T) -> Option<T> {
        match self {
            Number::Float(float) => Some(round(float)).filter(|&near| near.into().is_finite() || !float.is_finite()),
            Number::Integer(integer) => Some(round(integer as f64))
                .filter(|&near| integer != i128::MAX && near.into().is_finite() && near.into() as i128 == integer),
            Number::Huge => None,
        }
    }
}

pub trait Scalar: frun::Element + numpy::Element {
    /// `None` if that would lose data.
    fn from_number(number: Number) -> Option<Self>;
}

macro_rules! scalars {
    ($($ty:ty),* : $number:ident => $body:expr) => {$(
        impl Scalar for $ty {
            fn from_number($number: Number) -> Option<Self> {
                $body
            }
        }
    )*};
}

scalars!(i8, i16, i32, i64, u8, u16, u32, u64: number => number.whole()?.try_into().ok());
scalars!(f16: number => number.rounded(f16::from_f64));
scalars!(f32: number => number.rounded(|float| float as f32));
scalars!(f64: number => number.rounded(|float| float));
scalars!(bool: number => number.whole().filter(|whole| (0..=1).contains(whole)).map(|whole| whole == 1));

/// `value` is a scalar of the type `element`.
pub fn to_python<'py>(py: Python<'py>, value: &Value<'_>, element: ElementType) -> PyResult<Bound<'py, PyAny>> {
    fn read<T: frun::Element>(value: &Value<'_>) -> T {
        value.scalar().expect("the type has been looked at")
    }
    match element {
        ElementType::I8 => read::<i8>(value).into_bound_py_any(py),
        ElementType::I16 => read::<i16>(value).into_bound_py_any(py),
        ElementType::I32 => read::<i32>(value).into_bound_py_any(py),
        ElementType::I64 => read::<i64>(value).into_bound_py_any(py),
        ElementType::U8 => read::<u8>(value).into_bound_py_any(py),
        ElementType::U16 => read::<u16>(value).into_bound_py_any(py),
        ElementType::U32 => read::<u32>(value).into_bound_py_any(py),
        ElementType::U64 => read::<u64>(value).into_bound_py_any(py),
        ElementType::F16 => read::<f16>(value).to_f64().into_bound_py_any(py),
        ElementType::F32 => read::<f32>(value).into_bound_py_any(py),
        ElementType::F64 => read::<f64>(value).into_bound_py_any(py),
        _ => read::<bool>(value).into_bound_py_any(py),
    }
}
