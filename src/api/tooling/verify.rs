//! Finding the pass that changes the result of one call.

use std::sync::Arc;

use crate::{
    api::{
        Error, ErrorKind, Options, Program, Value, engine,
        signature::{ConstantSizes, integer},
    },
    interp::Interpreter,
    ir::{self, Scalar},
    passes,
    value::{Controls, Datum, ElementType, literal},
};

/// How far a float may move, as a share of the largest finite magnitude in its array, or of one if that is larger.
/// Passes may regroup sums, which changes their rounding. `futhark test` allows the same.
pub const FLOAT_TOLERANCE: f64 = 0.002;

type Outcome = Result<Value<'static>, Error>;

/// Interprets the call before the pipeline and after each of its passes, and fails with the first pass after which the
/// IR is invalid or the outcome differs. Otherwise it returns the names of the passes.
pub fn verify_passes(
    program: &Program,
    options: &Options,
    entry: &str,
    arguments: &[Value<'_>],
) -> Result<Vec<&'static str>, Error> {
    let entry = program.entry(entry)?;
    let target = engine::target(options).unwrap_or(program.own_target());
    let config = engine::pass_config(program, target, options)?;
    let controls = Controls { trace: None, ..options.controls.clone() };
    let interpret = |stage: &ir::Program| -> Outcome {
        let interpreter = Interpreter::new(Arc::new(stage.clone()), options.tuning.clone());
        let call = |function: &str, data| interpreter.call(function, data, &controls).map_err(Error::from_failure);
        let constant = |number| Ok(integer(&call(&ConstantSizes::getter(number), Vec::new())?));
        Ok(entry.result_from(call(&entry.signature.function, entry.bind(arguments.iter().cloned(), constant)?)?))
    };

    let mut stage = program.runnable();
    let expected = conclusive(interpret(&stage))?;
    let pipeline = passes::pipeline(&config, program.representation);
    for (position, pass) in pipeline.iter().enumerate() {
        pass.run(&mut stage, &config);
        let fault = match ir::check(&stage) {
            Err(diagnostic) => Some(format!("leaves invalid IR: {diagnostic}")),
            Ok(_) => change(&expected, &conclusive(interpret(&stage))?),
        };
        if let Some(fault) = fault {
            let message = format!("the pass `{}` (number {} of {}) {fault}", pass.name, position + 1, pipeline.len());
            return Err(Error::new(ErrorKind::Backend, message));
        }
    }
    Ok(pipeline.iter().map(|pass| pass.name).collect())
}

/// A failure that says nothing about the program's meaning ends the search.
fn conclusive(outcome: Outcome) -> Result<Outcome, Error> {
    match outcome {
        Err(error) if !matches!(error.kind(), ErrorKind::Assertion | ErrorKind::InvalidOperation) => Err(error),
        _ => Ok(outcome),
    }
}

fn change(expected: &Outcome, found: &Outcome) -> Option<String> {
    match (expected, found) {
        // Which of several failures is reported is unspecified, and so is what follows an invalid operation.
        (Err(_), Err(_)) => None,
        (Err(error), Ok(_)) if error.kind() == ErrorKind::InvalidOperation => None,
        (Err(error), Ok(_)) => Some(format!("loses the failure: {}", error.message())),
        (Ok(_), Err(error)) => Some(format!("makes the call fail: {error}")),
        (Ok(expected), Ok(found)) => {
            let mut parts = expected.ty.parts("result").into_iter().zip(expected.parts.iter().zip(&found.parts));
            parts.find_map(|((label, ty), (expected, found))| {
                Some(format!("changes `{label}`: {}", difference(expected, found, ElementType::of(ty)?)?))
            })
        }
    }
}

fn difference(expected: &Datum<'_>, found: &Datum<'_>, element: ElementType) -> Option<String> {
    if expected.shape() != found.shape() {
        return Some(format!("its shape was {:?} and is now {:?}", expected.shape(), found.shape()));
    }
    let is_float = element.prim().is_float();
    let magnitudes = expected.scalars().filter(|_| is_float).map(|scalar| scalar.as_f64().abs());
    let slack = FLOAT_TOLERANCE * magnitudes.filter(|magnitude| magnitude.is_finite()).fold(1.0, f64::max);
    let close = |a: f64, b: f64| (a - b).abs() <= slack || a.is_nan() && b.is_nan();
    let agree = |a: Scalar, b: Scalar| a == b || is_float && close(a.as_f64(), b.as_f64());
    let (index, (was, now)) = expected.scalars().zip(found.scalars()).enumerate().find(|(_, (a, b))| !agree(*a, *b))?;
    Some(format!(
        "element {index} was {} and is now {}",
        literal::display(was, element),
        literal::display(now, element)
    ))
}
