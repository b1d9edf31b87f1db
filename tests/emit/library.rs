//! Every maths function over its whole domain, in the interpreter and as compiled code calls it, against a reference
//! that shares no code with either.

use std::f64::consts::PI;

use frun::{
    Backend, Options,
    interp::evaluate,
    ir::{OpKind, OpKind::*, Prim, PrimOp, Scalar},
};

use super::{maths, reference::*, samples::Random};

/// Of the arguments and their type.
type Reference = fn(f64, f64, Prim) -> f64;

/// Each with the most ULP that it may be off, at `f32` and `f64`. At `f64` that includes the reference's own error.
const FUNCTIONS: &[(OpKind, Reference, [f64; 2])] = &[
    (Sqrt, |x, _, _| pow(x, 0.5).copysign(x) + if x < 0.0 { f64::NAN } else { -0.0 }, [0.5, 1.0]),
    (Rsqrt, |x, _, _| pow(x, -0.5).copysign(x) + if x < 0.0 { f64::NAN } else { -0.0 }, [1.5, 2.0]),
    (Cbrt, |x, _, _| cbrt(x), [1.0, 2.0]),
    (Exp, |x, _, _| exp(x), [1.0, 2.0]),
    (Log, |x, _, _| log(x), [1.0, 2.0]),
    (Log2, |x, _, _| log2(x), [1.0, 2.0]),
    (Log10, |x, _, _| log10(x), [1.0, 3.0]),
    (Log1p, |x, _, _| log1p(x), [1.0, 2.0]),
    (Sin, |x, _, _| sin(x), [1.0, 2.0]),
    (Cos, |x, _, _| cos(x), [1.0, 2.0]),
    (Tan, |x, _, _| tan(x), [1.0, 2.0]),
    (Asin, |x, _, _| asin(x), [1.0, 2.0]),
    (Acos, |x, _, _| acos(x), [1.0, 2.0]),
    (Atan, |x, _, _| atan(x), [1.0, 2.0]),
    (Atan2, |x, y, _| atan2(x, y), [2.0, 2.0]),
    (SinPi, |x, _, ty| sin(radians(x, ty)), [1.0, 2.0]),
    (CosPi, |x, _, ty| cos(radians(x, ty)), [1.0, 2.0]),
    (TanPi, |x, _, ty| tan(radians(x, ty)), [1.0, 2.0]),
    (AsinPi, |x, _, _| asin(x) / PI, [3.0, 3.0]),
    (AcosPi, |x, _, _| acos(x) / PI, [3.0, 3.0]),
    (AtanPi, |x, _, _| atan(x) / PI, [3.0, 3.0]),
    (Atan2Pi, |x, y, _| atan2(x, y) / PI, [3.0, 3.0]),
    (Sinh, |x, _, _| sinh(x), [2.5, 3.0]),
    (Cosh, |x, _, _| cosh(x), [2.0, 3.0]),
    (Tanh, |x, _, _| tanh(x), [2.5, 3.0]),
    (Asinh, |x, _, _| asinh(x), [2.0, 3.0]),
    (Acosh, |x, _, _| acosh(x), [2.5, 3.0]),
    (Atanh, |x, _, _| atanh(x), [2.0, 3.0]),
    (Hypot, |x, y, _| hypot(x, y), [1.5, 2.0]),
    (Gamma, |x, _, _| tgamma(x), [1.0, 16.0]),
    (Lgamma, |x, _, _| lgamma(x), [4.0, 16.0]),
    (Erf, |x, _, _| erf(x), [1.0, 2.0]),
    (Erfc, |x, _, _| erfc(x), [4.0, 6.0]),
    (FPow, |x, y, _| pow(x, y), [1.0, 2.0]),
    (FMod, |x, y, _| fmod(x, y), [0.0, 0.0]),
    (Trunc, |x, _, _| whole_part(x), [0.0, 0.0]),
    (Floor, |x, _, _| if whole_part(x) > x { whole_part(x) - 1.0 } else { whole_part(x) }, [0.0, 0.0]),
    (Ceil, |x, _, _| if whole_part(x) < x { whole_part(x) + 1.0 } else { whole_part(x) }, [0.0, 0.0]),
    (Round, |x, _, _| if x.abs() < WHOLE { (x.abs() + WHOLE - WHOLE).copysign(x) } else { x }, [0.0, 0.0]),
    (CopySign, |x, y, _| if y.is_sign_negative() { -x.abs() } else { x.abs() }, [0.0, 0.0]),
];

/// From here on, every `f64` is a whole number.
const WHOLE: f64 = (1u64 << 52) as f64;

fn whole_part(x: f64) -> f64 {
    if x.abs() < WHOLE { (x as i64 as f64).copysign(x) } else { x }
}

/// The IR defines `sinpi` by the rounded product, as Futhark does.
fn radians(half_turns: f64, ty: Prim) -> f64 {
    if ty == Prim::F64 { half_turns * PI } else { (half_turns as f32 * PI as f32).into() }
}

/// Both signs of: the edges of the type and of the functions' domains with their neighbours, values of every exponent,
/// and values in the ranges where the functions change most.
fn arguments(ty: Prim) -> Vec<f64> {
    let mut random = Random(7);
    let count = std::env::var("FRUN_TEST_SEEDS").map_or(64, |count| count.parse().unwrap()) * 32;
    let edges = [0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 35.0, 89.0, 104.0, 171.0, 710.0, 745.0, f64::INFINITY];
    let edges = edges.map(|edge| Scalar::float(ty, edge).bits()).into_iter();
    let mut bits: Vec<u64> = edges.flat_map(|edge| edge.saturating_sub(2)..=edge + 2).collect();
    bits.extend((0..count).map(|_| random.bits()));
    let mut values: Vec<f64> = bits.into_iter().map(|bits| Scalar::from_bits(ty, bits).as_f64()).collect();
    for _ in 0..count {
        let (unit, scale) =
            (random.bits() as f64 / 2f64.powi(64), random.pick(&[1e-3, 1.0, 2.0, 8.0, 40.0, 200.0, 800.0]));
        values.push(match random.below(8) {
            0 => (unit * scale).round() / 2.0,
            1 => 1.0 + (unit - 0.5) * pow(2.0, -(random.below(50) as f64)),
            2 => unit * pow(2.0, random.below(64) as f64),
            _ => unit * scale,
        });
    }
    // A signalling NaN becomes a quiet one, and C leaves the results for it open.
    values
        .into_iter()
        .map(|x| if x.is_nan() { f64::NAN } else { Scalar::float(ty, x).as_f64() })
        .flat_map(|x| [x, -x])
        .collect()
}

/// Each argument with a random second one, and all pairs of the edges.
fn pairs(ty: Prim) -> Vec<[f64; 2]> {
    let (values, mut random) = (arguments(ty), Random(8));
    let edges = &values[..156];
    let of_edges = edges.iter().step_by(3).flat_map(|&x| edges.iter().step_by(3).map(move |&y| [x, y]));
    of_edges.chain(values.iter().map(|&x| [x, random.pick(&values)])).collect()
}

/// In ULP. A zero, an infinity or a NaN must be just that, unless the reference is only rounded to it.
fn error(found: f64, exact: f64, ty: Prim) -> f64 {
    let nearest = Scalar::float(ty, exact).as_f64();
    if found.to_bits() == nearest.to_bits() && !nearest.is_finite() || found.is_nan() && exact.is_nan() {
        return 0.0;
    }
    let (smallest, one) = (Scalar::from_bits(ty, 1).as_f64(), Scalar::float(ty, 1.0));
    let epsilon = Scalar::from_bits(ty, one.bits() + 1).as_f64() - 1.0;
    let binade = f64::from_bits(exact.to_bits() & f64::INFINITY.to_bits());
    let error = (found - exact).abs() / (binade * epsilon).max(smallest);
    if error.is_nan() || found.is_sign_negative() != exact.is_sign_negative() { f64::INFINITY } else { error }
}

fn check(ty: Prim, cases: &[[f64; 2]], run: impl Fn(PrimOp) -> Vec<f64>) {
    let mut failures = Vec::new();
    for &(kind, reference, [single, double]) in FUNCTIONS {
        let bound = match ty {
            Prim::F16 => single.min(0.501),
            Prim::F32 => single,
            _ => double,
        };
        let errors = run(PrimOp::new(kind, ty)).into_iter().zip(cases);
        let errors = errors.map(|(found, &[x, y])| {
            let exact = reference(x, y, ty);
            // Near its negative zeros, `lgamma` is a difference of terms of about this size, and has their error.
            let shift = if kind == Lgamma && x < -2.0 && exact.abs() < 8.0 { 16.0 } else { -0.0 };
            (error(found + shift, exact + shift, ty), x, y, found)
        });
        let worst = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{ty} {kind:?}: {worst:?}");
        if worst.0 > bound {
            failures.push((kind, worst));
        }
    }
    assert!(failures.is_empty(), "at {ty}, the error, x, y and result: {failures:?}");
}

fn interpreted(op: PrimOp, cases: &[[f64; 2]]) -> Vec<f64> {
    cases.iter().map(|case| evaluate(op, &case.map(|x| Scalar::float(op.ty, x))).as_f64()).collect()
}

#[test]
fn interpreted_at_every_f16() {
    let mut random = Random(9);
    let half = |bits| Some(Scalar::from_bits(Prim::F16, bits).as_f64()).filter(|x| !x.is_nan()).unwrap_or(f64::NAN);
    let cases: Vec<[f64; 2]> = (0..1 << 16).map(|bits| [half(bits), half(random.bits())]).collect();
    check(Prim::F16, &cases, |op| interpreted(op, &cases));
}

#[test]
fn interpreted_at_f32() {
    let cases = pairs(Prim::F32);
    check(Prim::F32, &cases, |op| interpreted(op, &cases));
}

#[test]
fn interpreted_at_f64() {
    let cases = pairs(Prim::F64);
    check(Prim::F64, &cases, |op| interpreted(op, &cases));
}

fn check_compiled<T: maths::Float>(ty: Prim) {
    let cases = pairs(ty);
    check(ty, &cases, |op| {
        let args = ["x_1", "x_1, y_2"][op.operands().len() - 1];
        let is_infix = matches!(op.kind, FPow | FMod);
        let expression = if is_infix { format!("{op}({args})") } else { format!("apply {op}({args}) : {{f#}}") };
        maths::run_with::<T>(Options::new().backend(Backend::Multicore).strict_float(true), &expression, &cases)
    });
}

#[test]
fn compiled_at_f32() {
    check_compiled::<f32>(Prim::F32);
}

#[test]
fn compiled_at_f64() {
    check_compiled::<f64>(Prim::F64);
}

#[test]
fn scaling_and_stepping_are_exact() {
    let mut random = Random(10);
    for ty in Prim::FLOATS {
        for [x, y] in pairs(ty) {
            let exponent = random.pick(&[i32::MIN, -2100, -1074, -150, -24, -1, 0, 1, 16, 128, 1024, 2100, i32::MAX]);
            let (from, towards) = (Scalar::float(ty, x), Scalar::float(ty, y));
            let scaled = evaluate(PrimOp::new(Ldexp, ty), &[from, Scalar::int(Prim::I32, exponent.into())]).as_f64();
            let expected = Scalar::float(ty, ldexp(x, exponent)).as_f64();
            assert_eq!(error(scaled, expected, ty), 0.0, "{ty} {x} * 2^{exponent}");

            let stepped = evaluate(PrimOp::new(NextAfter, ty), &[from, towards]).as_f64();
            let expected = match ty {
                _ if x.is_nan() || y.is_nan() => f64::NAN,
                _ if x == y => y,
                Prim::F64 => {
                    if x < y {
                        x.next_up()
                    } else {
                        x.next_down()
                    }
                }
                Prim::F32 => f64::from(if x < y { (x as f32).next_up() } else { (x as f32).next_down() }),
                _ => continue,
            };
            assert_eq!(error(stepped, expected, ty), 0.0, "{ty} from {x} towards {y}");
        }
    }
}
