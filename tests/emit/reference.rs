//! The maths functions at `f64`, from the platform's C library, which shares no code with the `libm` crate that frun calls.
//!
//! Rust's own runtime may supply `cbrt` and `fmod` from that crate, so those two are computed here.

macro_rules! c_functions {
    ($($name:ident($($arg:ident),*))*) => {
        unsafe extern "C" {
            $(pub safe fn $name($($arg: f64),*) -> f64;)*
        }
    };
}

c_functions! {
    exp(x) log(x) log2(x) log10(x) log1p(x) sin(x) cos(x) tan(x) asin(x) acos(x) atan(x) sinh(x) cosh(x) tanh(x)
    asinh(x) acosh(x) atanh(x) tgamma(x) erf(x) erfc(x) atan2(y, x) pow(x, y) hypot(x, y)
}

/// C's function also sets a global variable, so threads take turns.
pub fn lgamma(x: f64) -> f64 {
    static SIGN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    unsafe extern "C" {
        fn lgamma(x: f64) -> f64;
    }
    let _turn = SIGN.lock().unwrap();
    // SAFETY: the lock is held.
    unsafe { lgamma(x) }
}

/// A step of Newton's method makes up for the rounding of a third.
pub fn cbrt(x: f64) -> f64 {
    let root = pow(x.abs(), 1.0 / 3.0).copysign(x);
    if root.is_normal() { root - (root - x / (root * root)) / 3.0 } else { root }
}

/// Long division in base two, in which each subtraction is exact.
pub fn fmod(x: f64, y: f64) -> f64 {
    if !x.is_finite() || y.is_nan() || y == 0.0 {
        return f64::NAN;
    }
    let (mut rest, mut multiple) = (x.abs(), y.abs());
    while multiple * 2.0 <= rest {
        multiple *= 2.0;
    }
    while rest >= y.abs() {
        if rest >= multiple {
            rest -= multiple;
        }
        multiple /= 2.0;
    }
    rest.copysign(x)
}

pub fn ldexp(x: f64, exponent: i32) -> f64 {
    unsafe extern "C" {
        safe fn ldexp(x: f64, exponent: i32) -> f64;
    }
    ldexp(x, exponent)
}
