//! Finding the pass that changes the result of one call.

use std::sync::Arc;

use crate::{
    api::{EntryPoint, Error, ErrorKind, Options, Program, Value, engine},
    interp::{Interpreter, Unspecified},
    ir::{self, Scalar},
    passes,
    value::{Controls, Datum, ElementType, literal},
};

/// How far a float may move, as a share of the largest finite magnitude in its array, or of one if that is larger.
/// Passes may regroup sums, which changes their rounding. `futhark test` allows the same.
const FLOAT_TOLERANCE: f64 = 0.002;

const CONTESTED: &str = "\nThe program writes different values to one index of a scatter. Any of them may win, so this \
    may be no fault of frun's.";

type Outcome = Result<Value<'static>, Error>;

/// What the interpreter has found, for comparing a back end with it.
pub struct Verified {
    pub passes: Vec<&'static str>,
    /// What is wrong with a neutral element, if anything.
    pub false_neutral: Option<String>,
    expected: Value<'static>,
    excuse: String,
}

impl Verified {
    /// Fails if the back end's outcome differs from the interpreter's.
    pub fn compare(&self, found: &Outcome) -> Result<(), Error> {
        found.iter().try_for_each(Value::fetch)?;
        let fault = change(&Ok(self.expected.clone()), &conclusive(found.clone())?);
        let differs = |fault| format!("no pass changes the result, but the back end {fault}{}", self.excuse);
        fault.map_or(Ok(()), |fault| Err(Error::new(ErrorKind::Backend, differs(fault))))
    }
}

/// Interprets the call before the pipeline and after each of its passes, and fails with the first pass after which the
/// IR is invalid or the outcome differs. Otherwise it fails as the interpreter does.
pub fn verify_passes(
    program: &Program,
    options: &Options,
    entry: &str,
    arguments: &[Value<'_>],
) -> Result<Verified, Error> {
    let config = engine::pass_config(program, engine::target(options).unwrap_or(program.own_target()), options)?;
    let pipeline = passes::pipeline(&config, program.representation);
    let names: Vec<_> = pipeline.iter().map(|pass| pass.name).collect();
    let call = Call { entry: program.entry(entry)?, arguments, options };
    call.verify(program.runnable(), &names, |position, stage| drop(pipeline[position].run(stage, &config)))
}

struct Call<'a> {
    entry: &'a EntryPoint,
    arguments: &'a [Value<'a>],
    options: &'a Options,
}

impl Call<'_> {
    /// `run_pass` applies the pass at a position of `names`.
    fn verify(
        &self,
        mut stage: ir::Program,
        names: &[&'static str],
        run_pass: impl Fn(usize, &mut ir::Program),
    ) -> Result<Verified, Error> {
        let interpreter = self.interpreter(&stage).checking_neutral_elements();
        let (expected, unspecified) = self.interpret(&interpreter)?;
        let false_neutral = interpreter.false_neutral().map(str::to_owned);
        let excuse = match &false_neutral {
            Some(complaint) => format!("\nThat may be the program's fault: {complaint}."),
            None => (if unspecified.contested_write { CONTESTED } else { "" }).to_owned(),
        };
        // After an invalid operation the outcome is unspecified, so there is nothing to compare.
        if let Err(error) = &expected
            && error.kind() == ErrorKind::InvalidOperation
        {
            return Err(error.clone());
        }
        let mut text = stage.to_string();
        for (position, name) in names.iter().enumerate() {
            run_pass(position, &mut stage);
            let fault = match ir::check(&stage) {
                Err(diagnostic) => Some(format!("leaves invalid IR: {diagnostic}")),
                // Interpreting takes nearly all the time.
                Ok(_) if std::mem::replace(&mut text, stage.to_string()) == text => None,
                Ok(_) => change(&expected, &self.interpret(&self.interpreter(&stage))?.0),
            };
            if let Some(fault) = fault {
                let message = format!("the pass `{name}` (number {} of {}) {fault}{excuse}", position + 1, names.len());
                return Err(Error::new(ErrorKind::Backend, message));
            }
        }
        Ok(Verified { passes: names.to_vec(), false_neutral, expected: expected?, excuse })
    }

    fn interpreter(&self, stage: &ir::Program) -> Interpreter {
        Interpreter::new(Arc::new(stage.clone()), self.options.tuning.clone())
    }

    fn interpret(&self, interpreter: &Interpreter) -> Result<(Outcome, Unspecified), Error> {
        let controls = Controls { trace: None, profile: None, ..self.options.controls() };
        let call = |function: &str| interpreter.call(function, Vec::new(), &controls).map_err(Error::from_failure);
        let data = self.entry.bind(self.arguments.iter().cloned(), call)?;
        let (results, unspecified) =
            interpreter.call_noting_unspecified(&self.entry.signature.function, data, &controls);
        let outcome = results.map(|results| self.entry.result_from(results)).map_err(Error::from_failure);
        Ok((conclusive(outcome)?, unspecified))
    }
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
        // Which of several failures is reported is unspecified.
        (Err(_), Err(_)) => None,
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

#[cfg(test)]
mod tests {
    use super::*;

    /// What is reported when the second of three passes replaces `old` with `new` in the program's text.
    fn verdict(old: &str, new: &str, samples: &[f64]) -> String {
        let text = include_str!("../../../examples/statistics.fir");
        assert!(text.contains(old));
        let program = Program::parse(text).unwrap();
        let call =
            Call { entry: program.entry("main").unwrap(), arguments: &[samples.into()], options: &Options::new() };
        let run_pass = |position, stage: &mut ir::Program| {
            if position == 1 {
                *stage = ir::parse(&text.replace(old, new)).unwrap();
            }
        };
        let outcome = call.verify(program.runnable(), &["first", "second", "third"], run_pass);
        outcome.err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn the_guilty_pass_is_named() {
        assert_eq!(
            verdict("fdiv64", "fmul64", &[1.0, 3.0]),
            "the pass `second` (number 2 of 3) changes `result.0`: element 0 was 2.0f64 and is now 8.0f64"
        );
        assert!(verdict("slt64(0i64", "slt64(9i64", &[1.0]).contains("(number 2 of 3) makes the call fail"));
        assert!(verdict("slt64(0i64", "sle64(0i64", &[]).contains("(number 2 of 3) loses the failure"));
        assert!(verdict("{samples: []f64}", "{samples: []f32}", &[1.0]).contains("(number 2 of 3) leaves invalid IR"));
    }

    #[test]
    fn floats_may_move_within_the_tolerance() {
        assert_eq!(verdict("{0.0f64}", "{0.001f64}", &[1.0, 3.0]), "");
        assert!(verdict("{0.0f64}", "{0.01f64}", &[1.0, 3.0]).contains("changes `result.0`"));
    }
}
