//! The inline maths functions, as a `map` runs them, against `libm` at `f64`.

use frun::{Element, Options, Program, Runtime, Value};

use super::samples::Random;

struct Function {
    /// The IR's expression of `x_1` and `y_2`, with `#` for the width.
    expression: &'static str,
    reference: fn(f64, f64) -> f64,
    /// The most ULP that it may be off, at `f32` and `f64`. At `f64` this includes the reference's own error.
    bounds: [f64; 2],
}

macro_rules! functions {
    ($($expression:literal $reference:expr, $bounds:expr;)*) => {
        [$(Function { expression: $expression, reference: $reference, bounds: $bounds }),*]
    };
}

const FUNCTIONS: &[Function] = &functions! {
    "apply exp#(x_1) : {f#}" |x, _| libm::exp(x), [1.5, 1.0];
    "apply sinh#(x_1) : {f#}" |x, _| libm::sinh(x), [2.5, 3.0];
    "apply cosh#(x_1) : {f#}" |x, _| libm::cosh(x), [2.0, 2.0];
    "apply tanh#(x_1) : {f#}" |x, _| libm::tanh(x), [3.0, 3.0];
    "apply log#(x_1) : {f#}" |x, _| libm::log(x), [1.5, 1.0];
    "apply log2_#(x_1) : {f#}" |x, _| libm::log2(x), [1.5, 1.0];
    "apply log10_#(x_1) : {f#}" |x, _| libm::log10(x), [1.5, 1.0];
    "apply log1p_#(x_1) : {f#}" |x, _| libm::log1p(x), [1.5, 1.0];
    "apply cbrt#(x_1) : {f#}" |x, _| libm::cbrt(x), [1.0, 1.0];
    "apply sin#(x_1) : {f#}" |x, _| libm::sin(x), [2.0, 2.0];
    "apply cos#(x_1) : {f#}" |x, _| libm::cos(x), [2.0, 2.0];
    "apply tan#(x_1) : {f#}" |x, _| libm::tan(x), [4.0, 4.0];
    "apply asin#(x_1) : {f#}" |x, _| libm::asin(x), [3.0, 3.0];
    "apply acos#(x_1) : {f#}" |x, _| libm::acos(x), [3.0, 3.0];
    "apply atan#(x_1) : {f#}" |x, _| libm::atan(x), [2.5, 2.0];
    "apply atan2_#(x_1, y_2) : {f#}" libm::atan2, [2.5, 2.0];
    "apply erf#(x_1) : {f#}" |x, _| libm::erf(x), [1.5, 2.0];
    "apply erfc#(x_1) : {f#}" |x, _| libm::erfc(x), [7.0, 8.0];
    "fpow#(x_1, y_2)" libm::pow, [1.0, 1.0];
    "fpow#(x_1, -1.0f#)" |x, _| libm::pow(x, -1.0), [0.5, 1.0];
    "fpow#(x_1, -0.5f#)" |x, _| libm::pow(x, -0.5), [1.5, 2.0];
    "fpow#(x_1, 0.0f#)" |x, _| libm::pow(x, 0.0), [0.0, 0.0];
    "fpow#(x_1, 0.5f#)" |x, _| libm::pow(x, 0.5), [0.5, 1.0];
    "fpow#(x_1, 1.5f#)" |x, _| libm::pow(x, 1.5), [1.5, 2.0];
    "fpow#(x_1, 3.0f#)" |x, _| libm::pow(x, 3.0), [1.5, 2.0];
};

pub trait Float: Element + Copy + Into<f64> {
    const BITS: usize;
    const SMALLEST: f64;
    const EPSILON: f64;
    fn nearest(x: f64) -> Self;
    fn any(bits: u64) -> Self;
}

impl Float for f32 {
    const BITS: usize = 32;
    const SMALLEST: f64 = f32::from_bits(1) as f64;
    const EPSILON: f64 = f32::EPSILON as f64;

    fn nearest(x: f64) -> f32 {
        x as f32
    }

    fn any(bits: u64) -> f32 {
        f32::from_bits(bits as u32)
    }
}

impl Float for f64 {
    const BITS: usize = 64;
    const SMALLEST: f64 = f64::from_bits(1);
    const EPSILON: f64 = f64::EPSILON;

    fn nearest(x: f64) -> f64 {
        x
    }

    fn any(bits: u64) -> f64 {
        f64::from_bits(bits)
    }
}

fn run<T: Float>(expression: &str, cases: &[[f64; 2]]) -> Vec<f64> {
    run_with::<T>(Options::new(), expression, cases)
}

pub fn run_with<T: Float>(options: Options, expression: &str, cases: &[[f64; 2]]) -> Vec<f64> {
    let text = r#"
        types {}
        entry("main", {xs: []f#, ys: []f#}, {[]f#})
        entry_main (n_4 : i64, xs_5 : [n_4]f#, ys_6 : [n_4]f#) : {[n_4]f#} = {
          let {zs_7 : [n_4]f#} =
            map(n_4, {xs_5, ys_6}, \ {x_1 : f#, y_2 : f#} : {f#} -> let {z_3 : f#} = EXPRESSION in {z_3})
          in {zs_7}
        }"#;
    let program = Program::parse(&text.replace("EXPRESSION", expression).replace('#', &T::BITS.to_string())).unwrap();
    let executable = Runtime::new(options).unwrap().compile(&program).unwrap();
    let column = |position: usize| cases.iter().map(|case| T::nearest(case[position])).collect();
    let args = [0, 1].map(|position| Value::from_vec(column(position), &[cases.len()]).unwrap());
    let results = executable.call("main", args).unwrap();
    results.as_slice::<T>().unwrap().iter().map(|&result| result.into()).collect()
}

fn cases<T: Float>(count: usize) -> Vec<[f64; 2]> {
    let special = [0.0, T::SMALLEST, 1e-40, 0.5, 1.0, 2.0, 3.0, 89.0, 710.0, 1e30, f64::INFINITY, f64::NAN];
    let special = [special, special.map(|x| -x)].concat();
    let mut cases: Vec<[f64; 2]> = special.iter().flat_map(|&x| special.iter().map(move |&y| [x, y])).collect();
    let mut random = Random(4);
    for _ in 0..count {
        let [u, v] = [(); 2].map(|()| random.bits() as i64 as f64 / 2f64.powi(63));
        let scale = random.pick(&[1e-3, 1.0, 1.0, 4.0, 30.0, 110.0, 750.0, 1e6, 1e12]);
        cases.push(match random.below(8) {
            0 => [(); 2].map(|()| T::any(random.bits()).into()),
            1 => [(u * scale).round() * std::f64::consts::FRAC_PI_2, (v * 20.0).round()],
            // Powers near the ends of the range, which magnify the logarithm's error most.
            2 => [1.0 + u / 2.0, v * T::SMALLEST.ln() / (1.0 + u / 2.0).ln()],
            _ => [u * scale, v * 4.0],
        });
    }
    cases.into_iter().map(|case| case.map(|x| T::nearest(x).into())).collect()
}

/// Zeros, infinities and NaN must be just that, unless the reference is only rounded to them.
fn error<T: Float>(found: f64, exact: f64) -> f64 {
    let nearest: f64 = T::nearest(exact).into();
    if found.to_bits() == nearest.to_bits() && !nearest.is_finite() || found.is_nan() && exact.is_nan() {
        return 0.0;
    }
    let binade = f64::from_bits(exact.to_bits() & f64::INFINITY.to_bits());
    let error = (found - exact).abs() / (binade * T::EPSILON).max(T::SMALLEST);
    if error.is_nan() || found.is_sign_negative() != exact.is_sign_negative() { f64::INFINITY } else { error }
}

fn check_bounds<T: Float>() {
    let cases = cases::<T>(std::env::var("FRUN_TEST_SEEDS").map_or(64, |count| count.parse().unwrap()) * 256);
    let mut failures = Vec::new();
    for Function { expression, reference, bounds } in FUNCTIONS {
        let errors = run::<T>(expression, &cases)
            .into_iter()
            .zip(&cases)
            .map(|(found, &[x, y])| (error::<T>(found, reference(x, y)), x, y, found));
        let worst = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("f{} {expression}: {worst:?}", T::BITS);
        if worst.0 > bounds[T::BITS / 64] {
            failures.push((expression, worst));
        }
    }
    assert!(failures.is_empty(), "error, x, y and result: {failures:?}");
}

#[test]
fn f32_functions_are_within_their_bounds() {
    check_bounds::<f32>();
}

#[test]
fn f64_functions_are_within_their_bounds() {
    check_bounds::<f64>();
}

fn check_exact_results<T: Float>() {
    let check = |expression: &str, table: Vec<([f64; 2], f64)>| {
        let (cases, expected): (Vec<_>, Vec<_>) = table.into_iter().unzip();
        assert_eq!(run::<T>(expression, &cases), expected, "{expression} at {} bits", T::BITS);
    };
    let powers = || {
        (2..100).flat_map(|base| (0..24).map(move |n| (f64::from(base), n))).filter(|(base, n)| base.powi(*n) < 1.6e7)
    };
    check("fpow#(x_1, y_2)", powers().map(|(base, n)| ([base, n.into()], base.powi(n))).collect());
    check("apply cbrt#(x_1) : {f#}", (-250..250).map(f64::from).map(|n| ([n * n * n, 0.0], n)).collect());
    check("apply log2_#(x_1) : {f#}", (-149..128).map(|n| ([2f64.powi(n), 0.0], n.into())).collect());
    check("apply log10_#(x_1) : {f#}", (0..11).map(|n| ([10f64.powi(n), 0.0], n.into())).collect());
    for name in ["exp", "cos", "cosh", "erfc"] {
        check(&format!("apply {name}#(x_1) : {{f#}}"), vec![([0.0; 2], 1.0)]);
    }
}

#[test]
fn whole_results_are_exact() {
    check_exact_results::<f32>();
    check_exact_results::<f64>();
}
