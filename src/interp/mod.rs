//! The reference interpreter: the meaning of the IR, in all three representations.
//!
//! It is sequential, shares no evaluation code with the back ends or the passes, and checks what they take on trust:
//! every index against its bounds, every binding against its type, and every use of an array against its consumption.
//! It expects a program that `ir::check` accepts.

mod accumulators;
mod array;
mod array_ops;
mod control;
mod heap;
mod machine;
mod neutral;
mod parallel;
mod prim;
mod sizes;
mod value;

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use self::machine::Machine;
pub use self::prim::evaluate;
use crate::{
    ir::{Name, Program, Tuning},
    value::{Controls, Datum, Failure},
};

/// The box lets a result travel in registers, which much of the interpreter's speed depends on.
type Result<T, E = Box<Failure>> = std::result::Result<T, E>;

type Outcome = Result<Vec<Datum<'static>>, Failure>;

type Constants = Arc<[(Name, Constant)]>;

/// A constant between calls.
enum Constant {
    Sound(Datum<'static>),
    /// An array with this shape, which fails when it is used.
    Faulty(Vec<i64>, Box<Failure>),
}

pub struct Interpreter {
    program: Arc<Program>,
    tuning: Tuning,
    scratch_byte: u8,
    first_write_wins: bool,
    /// What is wrong with a neutral element, if that is looked for.
    false_neutral: Option<OnceLock<String>>,
    constants: Mutex<Option<Constants>>,
}

/// What a call did that another back end may do differently. The grouping of a reduction is not noted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unspecified {
    /// Different values were written to one index of an accumulator that has no operator.
    /// [`Interpreter::with_first_write_winning`] shows whether it matters which one stays.
    pub contested_write: bool,
    /// The failure is that of one iteration among several, and a later one might have failed too.
    pub failure: bool,
}

impl Interpreter {
    pub fn new(program: Arc<Program>, tuning: Tuning) -> Interpreter {
        Interpreter {
            program,
            tuning,
            scratch_byte: 0,
            first_write_wins: false,
            false_neutral: None,
            constants: Mutex::new(None),
        }
    }

    /// Fills with this byte the `scratch` arrays that a pass takes to be overwritten, which tests that they are.
    #[cfg(feature = "unstable")]
    pub fn with_scratch_byte(self, scratch_byte: u8) -> Interpreter {
        Interpreter { scratch_byte, ..self }
    }

    /// Keeps the first of the values that are written to one index of an accumulator, instead of the last.
    #[cfg(feature = "unstable")]
    pub fn with_first_write_winning(self) -> Interpreter {
        Interpreter { first_write_wins: true, ..self }
    }

    /// The arguments and results are those of the IR's function, sizes included.
    pub fn call(&self, function: &str, args: Vec<Datum<'_>>, controls: &Controls) -> Outcome {
        let mut machine = Machine::new(self, controls, None);
        let outcome = self.run(&mut machine, function, &args);
        controls.note_memory(machine.heap.peak());
        outcome.map_err(|failure| *failure)
    }

    pub fn checking_neutral_elements(self) -> Interpreter {
        Interpreter { false_neutral: Some(OnceLock::new()), ..self }
    }

    /// The first that a call has found, in words.
    pub fn false_neutral(&self) -> Option<&str> {
        self.false_neutral.as_ref()?.get().map(String::as_str)
    }

    /// Like [`call`](Self::call), and says how far a back end may differ. Only the first call runs the constants.
    pub fn call_noting_unspecified(
        &self,
        function: &str,
        args: Vec<Datum<'_>>,
        controls: &Controls,
    ) -> (Outcome, Unspecified) {
        let mut machine = Machine::new(self, controls, Some(Unspecified::default()));
        (self.run(&mut machine, function, &args).map_err(|failure| *failure), machine.unspecified.unwrap_or_default())
    }

    fn run<'p>(&'p self, machine: &mut Machine<'p>, function: &str, args: &[Datum<'_>]) -> Result<Vec<Datum<'static>>> {
        for (name, constant) in self.constants(machine)?.iter() {
            let value = match constant {
                Constant::Sound(datum) => value::Value::import(datum)?,
                Constant::Faulty(shape, fault) => {
                    let buffer = heap::Buffer::faulty(self.program.names.ty(*name).prim(), fault.clone());
                    value::Value::Array(array::View::dense(buffer, shape))
                }
            };
            machine.bind(*name, value);
        }
        let args = args.iter().map(value::Value::import).collect::<Result<_>>()?;
        machine.call(machine.function_named(function)?, args)?.iter().map(value::Value::export).collect()
    }

    fn constants<'p>(&'p self, machine: &mut Machine<'p>) -> Result<Constants> {
        if let Some(constants) = self.constants.lock().clone() {
            return Ok(constants);
        }
        // No lock is held meanwhile, so that a call never waits for one that it cannot cancel.
        let constants: Constants = machine.scoped(|machine| {
            self.program.constants.iter().try_for_each(|stm| machine.stm(stm))?;
            let names = self.program.constants.iter().flat_map(|stm| &stm.pattern);
            let unconsumed = names.filter_map(|&name| Some((name, machine.value(name.into()).ok()?)));
            let keep = |value: value::Value| match &value {
                value::Value::Array(array) if let Err(fault) = array.need_elements() => {
                    Ok(Constant::Faulty(array.shape(), fault))
                }
                _ => value.export().map(Constant::Sound),
            };
            unconsumed.map(|(name, value)| Ok((name, keep(value)?))).collect()
        })?;
        Ok(self.constants.lock().get_or_insert(constants).clone())
    }
}

/// The statement that is running adds its location.
#[inline(always)]
fn invalid<T>(message: impl Into<String>) -> Result<T> {
    Err(invalidity(message.into()))
}

#[cold]
fn invalidity(message: String) -> Box<Failure> {
    Failure::Invalid { message, location: None }.into()
}
