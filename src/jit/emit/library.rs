//! The functions that emitted code calls for an operation that has no instruction.

use half::f16;
use libm::Libm;

use crate::{ir::OpKind, loops::Ty};

/// The address of an `extern "C"` wrapper of a `libm` function at the float type `$t`.
macro_rules! wrapper {
    ($t:ty, $name:ident($($arg:ident: $ty:ty),*)) => {{
        extern "C" fn call($($arg: $ty),*) -> $t {
            Libm::<$t>::$name($($arg),*)
        }
        call as *const () as usize
    }};
}

/// The function for `Op::Math(kind)` at `ty`.
pub fn math(kind: OpKind, ty: Ty) -> Result<usize, String> {
    macro_rules! at {
        ($t:ty) => {
            at!($t; Cbrt cbrt, Exp exp, Log log, Log2 log2, Log10 log10, Log1p log1p, Sin sin, Cos cos, Tan tan,
                Asin asin, Acos acos, Atan atan, Sinh sinh, Cosh cosh, Tanh tanh, Asinh asinh, Acosh acosh, Atanh atanh,
                Gamma tgamma, Lgamma lgamma, Erf erf, Erfc erfc;
                FMod fmod, FPow pow, Atan2 atan2, Hypot hypot, NextAfter nextafter)
        };
        ($t:ty; $($unary:ident $f:ident),*; $($binary:ident $g:ident),*) => {
            match kind {
                $(OpKind::$unary => wrapper!($t, $f(x: $t)),)*
                $(OpKind::$binary => wrapper!($t, $g(x: $t, y: $t)),)*
                OpKind::Ldexp => wrapper!($t, ldexp(x: $t, exponent: i32)),
                _ => return Err(format!("the maths library has no {kind:?}")),
            }
        };
    }
    Ok(if ty.is_wide() { at!(f64) } else { at!(f32) })
}

/// What Cranelift calls, by C's names, on a CPU without rounding or fused multiply-add.
pub fn missing_instruction(name: &str) -> Option<*const u8> {
    let address = match name {
        "ceilf" => wrapper!(f32, ceil(x: f32)),
        "ceil" => wrapper!(f64, ceil(x: f64)),
        "floorf" => wrapper!(f32, floor(x: f32)),
        "floor" => wrapper!(f64, floor(x: f64)),
        "truncf" => wrapper!(f32, trunc(x: f32)),
        "trunc" => wrapper!(f64, trunc(x: f64)),
        "nearbyintf" => wrapper!(f32, rint(x: f32)),
        "nearbyint" => wrapper!(f64, rint(x: f64)),
        "fmaf" => wrapper!(f32, fma(x: f32, y: f32, z: f32)),
        "fma" => wrapper!(f64, fma(x: f64, y: f64, z: f64)),
        _ => return None,
    };
    Some(address as *const u8)
}

pub extern "C" fn half_to_float(bits: i32) -> f32 {
    f16::from_bits(bits as u16).to_f32()
}

pub extern "C" fn float_to_half(x: f32) -> i32 {
    f16::from_f32(x).to_bits().into()
}
