//! The primitive types and their values.

use std::fmt;

use half::f16;

/// A primitive type. Integers have no sign: operations say how they read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Prim {
    I8,
    I16,
    I32,
    I64,
    F16,
    F32,
    F64,
    Bool,
    Unit,
}

impl Prim {
    pub const INTS: [Prim; 4] = [Prim::I8, Prim::I16, Prim::I32, Prim::I64];
    pub const FLOATS: [Prim; 3] = [Prim::F16, Prim::F32, Prim::F64];
    pub const ALL: [Prim; 9] = {
        use Prim::*;
        [I8, I16, I32, I64, F16, F32, F64, Bool, Unit]
    };

    pub fn is_int(self) -> bool {
        Self::INTS.contains(&self)
    }

    pub fn is_float(self) -> bool {
        Self::FLOATS.contains(&self)
    }

    /// The size of an array element. A `unit` takes a byte, which is always zero.
    pub fn bytes(self) -> usize {
        match self {
            Prim::I8 | Prim::Bool | Prim::Unit => 1,
            Prim::I16 | Prim::F16 => 2,
            Prim::I32 | Prim::F32 => 4,
            Prim::I64 | Prim::F64 => 8,
        }
    }

    pub fn bits(self) -> u32 {
        8 * self.bytes() as u32
    }

    pub fn name(self) -> &'static str {
        match self {
            Prim::I8 => "i8",
            Prim::I16 => "i16",
            Prim::I32 => "i32",
            Prim::I64 => "i64",
            Prim::F16 => "f16",
            Prim::F32 => "f32",
            Prim::F64 => "f64",
            Prim::Bool => "bool",
            Prim::Unit => "unit",
        }
    }
}

impl fmt::Display for Prim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A value of a primitive type. Equality is that of the bits, so a NaN equals itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scalar {
    ty: Prim,
    bits: u64,
}

impl Scalar {
    pub const UNIT: Scalar = Scalar { ty: Prim::Unit, bits: 0 };

    /// Keeps as many of the low bits as the type has.
    pub fn from_bits(ty: Prim, bits: u64) -> Scalar {
        let bits = match ty {
            Prim::Unit => 0,
            Prim::Bool => bits & 1,
            _ => bits & (u64::MAX >> (64 - ty.bits())),
        };
        Scalar { ty, bits }
    }

    /// Zero, `false` or `()`.
    pub fn zero(ty: Prim) -> Scalar {
        Scalar { ty, bits: 0 }
    }

    /// Wraps `value` to the integer type `ty`.
    pub fn int(ty: Prim, value: i64) -> Scalar {
        Scalar::from_bits(ty, value as u64)
    }

    /// Rounds `value` to the float type `ty`.
    #[inline]
    pub fn float(ty: Prim, value: f64) -> Scalar {
        let bits = match ty {
            Prim::F16 => nearest_f16(value).to_bits().into(),
            Prim::F32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        };
        Scalar { ty, bits }
    }

    pub fn bool(value: bool) -> Scalar {
        Scalar { ty: Prim::Bool, bits: value.into() }
    }

    pub fn ty(self) -> Prim {
        self.ty
    }

    /// The bits, zero-extended: also the value of an integer read as unsigned.
    pub fn bits(self) -> u64 {
        self.bits
    }

    /// The value of an integer read as signed.
    pub fn as_i64(self) -> i64 {
        let spare = 64 - self.ty.bits();
        (self.bits << spare) as i64 >> spare
    }

    /// The exact value of a float.
    #[inline(always)]
    pub fn as_f64(self) -> f64 {
        match self.ty {
            Prim::F16 => widened_f16(self.bits as u16),
            Prim::F32 => f32::from_bits(self.bits as u32).into(),
            _ => f64::from_bits(self.bits),
        }
    }

    pub fn as_bool(self) -> bool {
        self.bits != 0
    }
}

/// Rounds once. `f16::from_f64` rounds twice, or drops low bits, depending on the CPU; rounding to odd on the way
/// through `f32` keeps the information that the second rounding needs.
#[inline(never)]
fn nearest_f16(value: f64) -> f16 {
    let single = value as f32;
    if !single.is_finite() || f64::from(single) == value {
        return f16::from_f32(single);
    }
    let truncated = single.to_bits() - u32::from(f64::from(single).abs() > value.abs());
    f16::from_f32(f32::from_bits(truncated | 1))
}

#[inline(never)]
fn widened_f16(bits: u16) -> f64 {
    f16::from_bits(bits).to_f64()
}
