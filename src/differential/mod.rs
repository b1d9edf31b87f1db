//! The properties that `cargo test` checks on fixed seeds and that the fuzz targets check on a fuzzer's bytes.
//!
//! The interpreter's outcome on the program as it was generated is the reference for everything else.

mod backends;
mod case;
mod loop_stages;
mod outcome;
mod reading;
mod save;
mod shrink;
mod source;
mod stages;

use std::{
    any::Any,
    collections::BTreeSet,
    hash::BuildHasher,
    panic::{AssertUnwindSafe, catch_unwind},
};

use rustc_hash::FxBuildHasher;

pub use self::{
    case::Case,
    save::{keep, save},
};
use crate::generate::{Choices, seeded_bytes};

/// About as many bytes as the largest case needs.
pub const SEED_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// Any bytes, as IR or as data, give a value or an error; what parses and checks prints and parses back.
    Parse,
    /// Each primitive operation agrees in the interpreter, in scalar code, in vector code and in a kernel.
    Primop,
    /// After each pass, on the IR and then on the loop form, the program checks, survives printing, and has the same
    /// outcome.
    Passes,
    /// The multicore back end has the interpreter's outcome.
    Backends,
    /// So has the OpenCL back end. It needs a device, and seconds for each case.
    Opencl,
    /// A damaged program is refused, or compiles and runs with its accesses checked, and never crashes.
    Mutants,
    /// On what Futhark's compiler makes of generated source, frun has the results of `futhark run`. It needs `futhark`,
    /// and seconds for each case.
    Source,
}

/// What a run reached: the passes that fired, the kinds of rewrite, and how the program ended.
pub type Reached = BTreeSet<&'static str>;

/// A broken property.
#[derive(Clone, Debug, thiserror::Error)]
#[error("`{culprit}` {}: {detail}", symptom.phrase())]
pub struct Fault {
    /// A pass, a back end or another part of frun.
    pub culprit: &'static str,
    pub symptom: Symptom,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Panic,
    InvalidIr,
    Unprintable,
    WrongResult,
    WrongFailure,
    WrongTrace,
    Hang,
    Refusal,
    Contradiction,
}

impl Fault {
    /// Such a one is worth a look, in case frun can repair it, but is no failure of frun's.
    pub fn is_of_futhark(&self) -> bool {
        self.culprit == source::FUTHARK
    }
}

impl Symptom {
    fn phrase(self) -> &'static str {
        match self {
            Symptom::Panic => "panics",
            Symptom::InvalidIr => "leaves an invalid program",
            Symptom::Unprintable => "leaves something that does not survive printing",
            Symptom::WrongResult => "changes a result",
            Symptom::WrongFailure => "changes how the program ends",
            Symptom::WrongTrace => "changes what is traced",
            Symptom::Hang => "does not end",
            Symptom::Refusal => "refuses a valid program",
            Symptom::Contradiction => "contradicts itself",
        }
    }

    fn of(self, culprit: &'static str, detail: impl Into<String>) -> Fault {
        Fault { culprit, symptom: self, detail: detail.into() }
    }
}

impl Property {
    pub const ALL: [Property; 7] = [
        Property::Parse,
        Property::Primop,
        Property::Passes,
        Property::Backends,
        Property::Opencl,
        Property::Mutants,
        Property::Source,
    ];

    /// That of its campaign and its fuzz target.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// `None` for `Parse`, whose bytes are the text itself, and for `Source`, whose bytes stand for many cases.
    pub fn case(self, bytes: &[u8]) -> Option<Case> {
        (!matches!(self, Property::Parse | Property::Source)).then(|| Case::new(self, bytes))
    }

    pub fn test(self, bytes: &[u8]) -> Result<Reached, Fault> {
        match guarded("generator", || self.case(bytes))? {
            Some(case) => case.test(),
            None if self == Property::Source => source::test(bytes),
            None => reading::test(bytes),
        }
    }
}

/// A fuzzer's inputs are short and full of runs, which would make small programs of few constructs. Here a byte still
/// decides one thing, but a run does not repeat a decision, and what the bytes do not reach is random.
fn spread(bytes: &[u8]) -> Vec<u8> {
    let mask = seeded_bytes(0, bytes.len());
    let rest = seeded_bytes(FxBuildHasher.hash_one(bytes), SEED_BYTES);
    bytes.iter().zip(mask).map(|(byte, mask)| byte ^ mask).chain(rest).collect()
}

/// Turns a panic into a fault.
fn guarded<T>(culprit: &'static str, action: impl FnOnce() -> T) -> Result<T, Fault> {
    let message = |payload: Box<dyn Any + Send>| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        text.unwrap_or_default().to_owned()
    };
    catch_unwind(AssertUnwindSafe(action)).map_err(|payload| Symptom::Panic.of(culprit, message(payload)))
}
