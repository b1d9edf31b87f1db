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
    value::{Controls, Datum, Failure},
};

/// Damage and shrinking can make a program that never ends. Such a case is dropped.
const REFERENCE_PATIENCE: Duration = Duration::from_secs(2);
const DAMAGED_PATIENCE: Duration = Duration::from_millis(100);

/// Once the reference has ended, to take this long is to hang.
const PATIENCE: Duration = Duration::from_secs(60);

const MEMORY_LIMIT: usize = 256 << 20;
const DAMAGED_MEMORY_LIMIT: usize = 4 << 20;

pub(super) type Outcome = Result<Vec<Datum<'static>>, Failure>;

/// What a case must do.
pub(super) struct Reference<'c> {
    generated: &'c Generated,
    /// `None` for a damaged program, which may do anything but crash.
    expected: Option<(Outcome, Unspecified)>,
}

impl<'c> Reference<'c> {
    /// `None` if the program has no one right outcome.
    pub fn new(case: &'c Case, program: &Program) -> Result<Option<Self>, Fault> {
        let mut reference = Reference { generated: &case.generated, expected: None };
        if case.damaged {
            return reference.interpreted("interpreter", program, &Tuning::default()).map(|()| Some(reference));
        }
        let interpreter = Interpreter::new(Arc::new(program.clone()), Tuning::default());
        let call = |controls: &Controls| {
            interpreter.call_noting_unspecified(ENTRY_FUNCTION, case.generated.arguments(), controls)
        };
        let (outcome, unspecified) = guarded("interpreter", || limited(REFERENCE_PATIENCE, MEMORY_LIMIT, call))?;
        match &outcome {
            Err(Failure::Invalid { message, .. }) => return Err(Symptom::InvalidIr.of("generator", message)),
            Err(Failure::Cancelled | Failure::TooDeep | Failure::OutOfMemory { .. }) => return Ok(None),
            _ if unspecified.contested_write => return Ok(None),
            _ => reference.expected = Some((outcome, unspecified)),
        }
        let reads_scratch =
            unspecified.scratch && reference.interpreted("interpreter", program, &Tuning::default()).is_err();
        Ok((!reads_scratch).then_some(reference))
    }

    pub fn ending(&self) -> &'static str {
        match self.expected {
            None => "a damaged program",
            Some((Ok(_), _)) => "a result",
            Some((Err(_), _)) => "a failed assertion",
        }
    }

    /// Its `scratch` arrays differ from the reference's, so that a pass cannot get away with reading one.
    pub fn interpreted(&self, culprit: &'static str, program: &Program, tuning: &Tuning) -> Result<(), Fault> {
        let interpreter = Interpreter::new(Arc::new(program.clone()), tuning.clone()).with_scratch_byte(0x55);
        self.compare(culprit, |args, controls| interpreter.call(ENTRY_FUNCTION, args, controls))
    }

    pub fn compare(
        &self,
        culprit: &'static str,
        call: impl FnOnce(Vec<Datum<'static>>, &Controls) -> Outcome,
    ) -> Result<(), Fault> {
        let (patience, memory) =
            if self.expected.is_some() { (PATIENCE, MEMORY_LIMIT) } else { (DAMAGED_PATIENCE, DAMAGED_MEMORY_LIMIT) };
        let found =
            guarded(culprit, || limited(patience, memory, |controls| call(self.generated.arguments(), controls)))?;
        let wrong_failure = |expected: &str, found: &str| {
            Err(Symptom::WrongFailure.of(culprit, format!("expected {expected}, found {found}")))
        };
        match (&self.expected, &found) {
            (_, Err(Failure::Backend(message))) => wrong_failure("it to run", message),
            (None, _) => Ok(()),
            (Some((Ok(expected), _)), Ok(found)) => {
                difference(expected, found).map_or(Ok(()), |how| Err(Symptom::WrongResult.of(culprit, how)))
            }
            (Some((Err(_), Unspecified { failure: true, .. })), Err(Failure::Assertion { .. })) => Ok(()),
            (Some((Err(expected), _)), Err(found)) if expected == found => Ok(()),
            (Some((expected, _)), found) => wrong_failure(&describe(expected), &describe(found)),
        }
    }
}

fn describe(outcome: &Outcome) -> String {
    outcome.as_ref().map_or_else(|failure| format!("{failure:?}"), |_| "a result".to_owned())
}

/// Floats agree in their bits, but for the sign and payload of a NaN.
pub(super) fn difference(expected: &[Datum<'_>], found: &[Datum<'_>]) -> Option<String> {
    if expected.len() != found.len() {
        return Some(format!("there are {} results, not {}", found.len(), expected.len()));
    }
    let is_nan = |value: Scalar| value.ty().is_float() && value.as_f64().is_nan();
    let show = |value: Scalar| crate::ir::Names::default().show(value);
    expected.iter().zip(found).enumerate().find_map(|(position, (expected, found))| {
        if expected.shape() != found.shape() {
            return Some(format!("result {position} has the shape {:?}, not {:?}", found.shape(), expected.shape()));
        }
        let mut pairs = expected.scalars().zip(found.scalars()).enumerate();
        let (index, (expected, found)) = pairs.find(|&(_, (x, y))| x != y && !(is_nan(x) && is_nan(y)))?;
        Some(format!("element {index} of result {position} is {}, not {}", show(found), show(expected)))
    })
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
