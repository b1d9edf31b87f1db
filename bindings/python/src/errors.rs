//! From frun's errors to Python's exceptions.

use std::{error::Error as _, io};

use frun::ErrorKind;
use pyo3::{
    exceptions::{PyOSError, PyTypeError},
    prelude::*,
};

pub fn exception(py: Python<'_>, error: frun::Error) -> PyErr {
    let system = error.source().and_then(|source| source.downcast_ref::<io::Error>()).and_then(io::Error::raw_os_error);
    let kind = match (error.kind(), system) {
        (ErrorKind::InvalidValue, _) => return PyTypeError::new_err(error.to_string()),
        // Python picks the subclass, such as `FileNotFoundError`.
        (ErrorKind::Io, Some(number)) => return PyOSError::new_err((number, error.to_string())),
        (ErrorKind::Io, None) => "io",
        (ErrorKind::InvalidProgram, _) => "invalid_program",
        (ErrorKind::Usage, _) => "usage",
        (ErrorKind::Assertion, _) => "assertion",
        (ErrorKind::InvalidOperation, _) => "invalid_operation",
        (ErrorKind::OutOfMemory, _) => "out_of_memory",
        (ErrorKind::TooDeep, _) => "too_deep",
        _ => "backend",
    };
    frun_error(py, &error.to_string(), kind, error.locations())
}

pub fn frun_error(py: Python<'_>, message: &str, kind: &str, locations: &[String]) -> PyErr {
    let made = py.import("frun._error").and_then(|module| module.call_method1("Error", (message, kind, locations)));
    made.map_or_else(|failure| failure, PyErr::from_value)
}

pub trait OrRaise<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, frun::Error> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T> {
        self.map_err(|error| exception(py, error))
    }
}
