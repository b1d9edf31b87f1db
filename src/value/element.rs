//! The scalar types of the data formats: the IR's, with signedness.

use std::fmt;

use crate::ir::{Prim, ValueType};

/// The type of a scalar, or of the elements of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ElementType {
    /// `i8`
    I8,
    /// `i16`
    I16,
    /// `i32`
    I32,
    /// `i64`
    I64,
    /// `u8`
    U8,
    /// `u16`
    U16,
    /// `u32`
    U32,
    /// `u64`
    U64,
    /// `f16`
    F16,
    /// `f32`
    F32,
    /// `f64`
    F64,
    /// `bool`
    Bool,
}

impl ElementType {
    pub(crate) const ALL: [ElementType; 12] = {
        use ElementType::*;
        [I8, I16, I32, I64, U8, U16, U32, U64, F16, F32, F64, Bool]
    };

    /// The name that Futhark gives the type.
    pub fn name(self) -> &'static str {
        match self {
            ElementType::U8 => "u8",
            ElementType::U16 => "u16",
            ElementType::U32 => "u32",
            ElementType::U64 => "u64",
            _ => self.prim().name(),
        }
    }

    /// The size of one element in bytes.
    pub fn size(self) -> usize {
        self.prim().bytes()
    }

    pub(crate) fn named(name: &str) -> Option<ElementType> {
        Self::ALL.into_iter().find(|element| element.name() == name)
    }

    /// `unit` has no counterpart.
    pub(crate) fn of(ty: ValueType) -> Option<ElementType> {
        let unsigned = ty.unsigned && ty.element.is_int();
        Self::ALL.into_iter().find(|element| element.prim() == ty.element && element.is_unsigned() == unsigned)
    }

    pub(crate) fn prim(self) -> Prim {
        match self {
            ElementType::I8 | ElementType::U8 => Prim::I8,
            ElementType::I16 | ElementType::U16 => Prim::I16,
            ElementType::I32 | ElementType::U32 => Prim::I32,
            ElementType::I64 | ElementType::U64 => Prim::I64,
            ElementType::F16 => Prim::F16,
            ElementType::F32 => Prim::F32,
            ElementType::F64 => Prim::F64,
            ElementType::Bool => Prim::Bool,
        }
    }

    pub(crate) fn is_unsigned(self) -> bool {
        matches!(self, ElementType::U8 | ElementType::U16 | ElementType::U32 | ElementType::U64)
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// `[][]f32`, for rank 2.
pub fn ranked(element: ElementType, rank: usize) -> String {
    format!("{}{element}", "[]".repeat(rank))
}

/// `[2][3]f32`.
pub fn shaped(element: ElementType, shape: &[i64]) -> String {
    shape.iter().map(|size| format!("[{size}]")).chain([element.to_string()]).collect()
}
