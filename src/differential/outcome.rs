//! Running a case, and comparing outcomes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::Duration,
};

use super::*;
use crate::{
    generate::{ENTRY_FUNCTION, Generated},
    interp::{Interpreter, Unspecified},
    ir::{Program, Scalar, Tuning},
    passes::Target,
    value::{Controls, Datum, Failure, TraceSink},
};

/// Damage and shrinking can make a program that never ends. Such a case is dropped.
const REFERENCE_PATIENCE: Duration = Duration::from_secs(2);
const DAMAGED_PATIENCE: Duration = Duration::from_millis(100);

/// Once the reference has ended, to take this long is to hang.
const PATIENCE: Duration = Duration::from_secs(60);
/// A call also builds its kernels, of which flattening can make hundreds.
const OPENCL_PATIENCE: Duration = Duration::from_secs(600);

const MEMORY_LIMIT: usize = 256 << 20;
const DAMAGED_MEMORY_LIMIT: usize = 4 << 20;

pub(super) type Outcome = Result<Vec<Datum<'static>>, Failure>;

/// What a case must do.
pub(super) struct Reference<'c> {
    generated: &'c Generated,
    /// `None` for a damaged program, which may do anything but crash.
    expected: Option<(Outcome, Unspecified)>,
    patience: Duration,
    /// In units in the last place.
    tolerance: u64,
    /// The lines that `trace` reports, sorted, since parallel iterations may report in any order.
    traces: Vec<String>,
    /// Flattening may report a line once for all segments.
    merges_traces: bool,
}

impl<'c> Reference<'c> {
    /// `None` if the program has no one right outcome.
    pub fn new(case: &'c Case, program: &Program) -> Result<Option<Self>, Fault> {
        let builds_kernels = case.machine.as_ref().is_some_and(|machine| machine.takes(Target::Gpu));
        let patience = if builds_kernels { OPENCL_PATIENCE } else { PATIENCE };
        let tolerance = case.machine.as_ref().map_or(0, |machine| machine.maths.tolerance());
        let merges_traces = case.config.target == Target::Gpu;
        let mut reference = Reference {
            generated: &case.generated,
            expected: None,
            patience,
            tolerance,
            traces: Vec::new(),
            merges_traces,
        };
        if case.damaged {
            return reference.interpreted("interpreter", program, &Tuning::default()).map(|()| Some(reference));
        }
        let interpreter = Interpreter::new(Arc::new(program.clone()), Tuning::default());
        let call = |controls: &Controls| {
            traced(controls, |controls| {
                interpreter.call_noting_unspecified(ENTRY_FUNCTION, case.generated.arguments(), controls)
            })
        };
        let ((outcome, unspecified), traces) =
            guarded("interpreter", || limited(REFERENCE_PATIENCE, MEMORY_LIMIT, call))?;
        reference.traces = traces;
        match &outcome {
            Err(Failure::Invalid { message, .. }) => return Err(Symptom::InvalidIr.of("generator", message)),
            Err(Failure::Cancelled | Failure::TooDeep | Failure::OutOfMemory { .. }) => return Ok(None),
            _ => reference.expected = Some((outcome, unspecified)),
        }
        let shows_winner = unspecified.contested_write && {
            let other = Interpreter::new(Arc::new(program.clone()), Tuning::default()).with_first_write_winning();
            reference
                .compare_with_traces("interpreter", |args, controls| other.call(ENTRY_FUNCTION, args, controls))
                .is_err()
        };
        Ok((!shows_winner).then_some(reference))
    }

    /// How the program ends, and what it does on the way.
    pub fn reached(&self) -> Reached {
        let Some((outcome, unspecified)) = &self.expected else { return Reached::from(["a damaged program"]) };
        let mut reached = Reached::from([if outcome.is_ok() { "a result" } else { "a failed assertion" }]);
        reached.extend((!self.traces.is_empty()).then_some("a trace"));
        reached.extend(unspecified.contested_write.then_some("a contested write"));
        reached
    }

    /// The `scratch` arrays that a pass takes to be overwritten hold no zeros, so that it cannot get away with reading one.
    pub fn interpreted(&self, culprit: &'static str, program: &Program, tuning: &Tuning) -> Result<(), Fault> {
        let interpreter = Interpreter::new(Arc::new(program.clone()), tuning.clone()).with_scratch_byte(0x55);
        self.compare_with_traces(culprit, |args, controls| interpreter.call(ENTRY_FUNCTION, args, controls))
    }

    /// For a first call, which also runs the constants. How far a failing program gets is unspecified.
    pub fn compare_with_traces(
        &self,
        culprit: &'static str,
        call: impl FnOnce(Vec<Datum<'static>>, &Controls) -> Outcome,
    ) -> Result<(), Fault> {
        let mut found = Vec::new();
        self.compare(culprit, |args, controls| {
            let outcome;
            (outcome, found) = traced(controls, |controls| call(args, controls));
            outcome
        })?;
        if !matches!(self.expected, Some((Ok(_), _))) {
            return Ok(());
        }
        let count = |lines: &[String], line: &String| {
            lines.partition_point(|other| other <= line) - lines.partition_point(|other| other < line)
        };
        for line in found.iter().chain(&self.traces) {
            let (found, expected) = (count(&found, line), count(&self.traces, line));
            if found != expected && !(self.merges_traces && (1..expected).contains(&found)) {
                return Err(
                    Symptom::WrongTrace.of(culprit, format!("`{line}` is reported {found} times, not {expected}"))
                );
            }
        }
        Ok(())
    }

    pub fn compare(
        &self,
        culprit: &'static str,
        call: impl FnOnce(Vec<Datum<'static>>, &Controls) -> Outcome,
    ) -> Result<(), Fault> {
        let (patience, memory) = if self.expected.is_some() {
            (self.patience, MEMORY_LIMIT)
        } else {
            (DAMAGED_PATIENCE, DAMAGED_MEMORY_LIMIT)
        };
        let found =
            guarded(culprit, || limited(patience, memory, |controls| call(self.generated.arguments(), controls)))?;
        let wrong_failure = |expected: &str, found: &str| {
            Err(Symptom::WrongFailure.of(culprit, format!("expected {expected}, found {found}")))
        };
        match (&self.expected, &found) {
            (_, Err(Failure::Backend(message))) => wrong_failure("it to run", message),
            (None, _) => Ok(()),
            (Some((Ok(expected), _)), Ok(found)) => difference(expected, found, self.tolerance)
                .map_or(Ok(()), |how| Err(Symptom::WrongResult.of(culprit, how))),
            (Some((Err(_), Unspecified { failure: true, .. })), Err(Failure::Assertion { .. })) => Ok(()),
            (Some((Err(expected), _)), Err(found)) if expected == found => Ok(()),
            (_, Err(Failure::Cancelled)) => {
                Err(Symptom::Hang.of(culprit, format!("there is no result after {patience:?}")))
            }
            (Some((expected, _)), found) => wrong_failure(&describe(expected), &describe(found)),
        }
    }
}

pub(super) fn interpret(case: &Case, tuning: Tuning, patience: Duration) -> Result<Outcome, Fault> {
    let interpreter = Interpreter::new(Arc::new(case.generated.program.clone()), tuning);
    let call = |controls: &Controls| interpreter.call(ENTRY_FUNCTION, case.generated.arguments(), controls);
    guarded("interpreter", || limited(patience, MEMORY_LIMIT, call))
}

fn describe(outcome: &Outcome) -> String {
    outcome.as_ref().map_or_else(|failure| format!("{failure:?}"), |_| "a result".to_owned())
}

/// Floats agree in their bits, but for the sign and payload of a NaN, and for `tolerance` units in the last place.
pub(super) fn difference(expected: &[Datum<'_>], found: &[Datum<'_>], tolerance: u64) -> Option<String> {
    if expected.len() != found.len() {
        return Some(format!("there are {} results, not {}", found.len(), expected.len()));
    }
    let is_nan = |value: Scalar| value.ty().is_float() && value.as_f64().is_nan();
    let agree = |x: Scalar, y: Scalar| match x.ty() == y.ty() && x.ty().is_float() {
        true if is_nan(x) || is_nan(y) => is_nan(x) && is_nan(y),
        true => x.bits().abs_diff(y.bits()) <= tolerance,
        false => x == y,
    };
    let show = |value: Scalar| crate::ir::Names::default().show(value);
    expected.iter().zip(found).enumerate().find_map(|(position, (expected, found))| {
        if expected.shape() != found.shape() {
            return Some(format!("result {position} has the shape {:?}, not {:?}", found.shape(), expected.shape()));
        }
        let mut pairs = expected.scalars().zip(found.scalars()).enumerate();
        let (index, (expected, found)) = pairs.find(|&(_, (x, y))| !agree(x, y))?;
        Some(format!("element {index} of result {position} is {}, not {}", show(found), show(expected)))
    })
}

/// Also gives the lines that the call reports, sorted.
fn traced<T>(controls: &Controls, call: impl FnOnce(&Controls) -> T) -> (T, Vec<String>) {
    let (sender, lines) = mpsc::channel();
    let trace: TraceSink = Arc::new(move |line| sender.send(line.to_owned()).expect("the receiver outlives the call"));
    let result = call(&Controls { trace: Some(trace), ..controls.clone() });
    let mut lines = Vec::from_iter(lines.try_iter());
    lines.sort_unstable();
    (result, lines)
}

/// Cancels the call once it has taken this long.
fn limited<T>(patience: Duration, memory: usize, call: impl FnOnce(&Controls) -> T) -> T {
    let cancel = Arc::new(AtomicBool::new(false));
    let controls = Controls { cancel: Some(cancel.clone()), memory_limit: Some(memory), ..Controls::default() };
    // Dropping the sender wakes the watchdog, also on a panic.
    let (_running, ended) = mpsc::channel::<()>();
    std::thread::spawn(move || {
        cancel.store(ended.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Timeout), Ordering::Relaxed)
    });
    call(&controls)
}
