//! The commands that run the program, or change how it runs.

use frun::{EntryPoint, ErrorKind, Type};

use super::{Reply, Server, integer};
use crate::cli::{
    report::{Outcome, Stop},
    run::renewed,
    timeout,
};

/// The results as Futhark 0.25 counts them: one for each field of a tuple that has no name of its own.
pub fn outputs(entry: &EntryPoint) -> Vec<&Type> {
    match entry.result().fields() {
        Some(fields) if entry.result().to_string().starts_with('(') => fields.map(|(_, ty)| ty).collect(),
        _ => vec![entry.result()],
    }
}

impl Server<'_> {
    /// Clients of Futhark 0.27 name one result, and those of 0.25 one for each of the [`outputs`].
    pub(super) fn call(&mut self, entry: &str, variables: &[&str]) -> Reply {
        let entry = self.program.entry(entry)?;
        let result_count = variables.len().checked_sub(entry.parameters().len());
        let Some(result_count) = result_count.filter(|&count| count == 1 || count == outputs(entry).len()) else {
            let count = variables.len();
            return Err(Stop::failure(format!("`{entry}` needs its results and arguments, and got {count} variables")));
        };
        let (results, inputs) = variables.split_at(result_count);
        self.variables.check_unused(results)?;
        // A client should only free what a call has consumed, but `futhark bench` passes it again.
        let arguments = renewed(&self.executable, entry, &self.variables.get_all(inputs)?)?;

        self.overdue.reset();
        let call = || self.monitor.call(&self.executable, entry, arguments);
        let outcome = timeout::watched(self.flags.timeout, |_| self.overdue.cancel(), call)?;
        let (result, elapsed) = outcome.map_err(|error| match (error.kind(), self.flags.timeout) {
            (ErrorKind::Cancelled, Some(limit)) => timeout::expired(limit),
            _ => error.into(),
        })?;
        self.variables.define(results, if result_count == 1 { vec![result] } else { result.into_fields()? })?;
        Ok(vec![format!("runtime: {}", elapsed.as_micros())])
    }

    /// All but thresholds are built into the code, so the program is compiled anew.
    pub(super) fn set_tuning_parameter(&mut self, name: &str, value: &str) -> Outcome {
        let value = integer(value)?;
        let options = self.options.clone().parameter(name, value);
        if !frun::tooling::set_threshold(&self.executable, name, value) {
            self.executable =
                self.monitor.timed("compile", || self.flags.backend.compile(&self.program, options.clone()))?;
        }
        self.options = options;
        Ok(())
    }
}
