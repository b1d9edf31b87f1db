//! The one error type of the API.

use std::{fmt, io, sync::Arc};

use crate::{stack::OutOfRoom, value::Failure};

/// What went wrong, for a caller that reacts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or a stream could not be read or written.
    Io,
    /// The text is not valid IR, or Futhark refuses the source.
    InvalidProgram,
    /// The request makes no sense for this program: an unknown entry point or tuning parameter, or a representation
    /// that the back end does not take.
    Usage,
    /// A value, or the data that it was read from, is malformed or has the wrong type or shape.
    InvalidValue,
    /// An `assert` of the program failed. Futhark checks indices, divisions and size coercions this way.
    Assertion,
    /// The program did something that the IR forbids, such as an access out of bounds that no `assert` guards.
    InvalidOperation,
    /// An allocation failed, or would have exceeded the memory limit.
    OutOfMemory,
    /// The program's calls nested too deeply.
    TooDeep,
    /// The call was cancelled.
    Cancelled,
    /// The back end or its device could not compile or run the program.
    Backend,
}

/// A failure, with a message for people. It displays as its message, followed by its source locations.
///
/// ```
/// # let program = frun::Program::load("examples/statistics.fir")?;
/// # let statistics = frun::Runtime::new(frun::Options::new())?.compile(&program)?;
/// let error = statistics.call("main", [Vec::<f64>::new().into()]).unwrap_err();
///
/// assert_eq!(error.kind(), frun::ErrorKind::Assertion);
/// assert_eq!(error.message(), "Assertion is false: (length samples > 0)");
/// assert_eq!(error.locations(), ["statistics.fut:9:16-58"]);
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    locations: Vec<String>,
    source: Option<Arc<io::Error>>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Error {
        Error { kind, message: message.to_string(), locations: Vec::new(), source: None }
    }

    /// `action` says what failed, such as "cannot read a.fir".
    pub(crate) fn io(action: impl fmt::Display, error: io::Error) -> Error {
        Error::new(ErrorKind::Io, format!("{action}: {error}")).caused_by(error)
    }

    pub(crate) fn caused_by(self, error: io::Error) -> Error {
        Error { source: Some(Arc::new(error)), ..self }
    }

    pub(crate) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Error {
        Error { message: reword(&self.message), ..self }
    }

    pub(crate) fn usage(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Usage, message)
    }

    pub(crate) fn invalid_value(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::InvalidValue, message)
    }

    pub(crate) fn context(mut self, context: impl fmt::Display) -> Error {
        self.message = format!("{context}: {}", self.message);
        self
    }

    pub(crate) fn out_of_room(refusal: OutOfRoom) -> Error {
        Error::from_failure(refusal.into())
    }

    /// Not a `From`, which would make `Failure` part of the API.
    pub(crate) fn from_failure(failure: Failure) -> Error {
        let (kind, location) = match &failure {
            Failure::Assertion { location, .. } => (ErrorKind::Assertion, location.as_deref()),
            Failure::Invalid { location, .. } => (ErrorKind::InvalidOperation, location.as_deref()),
            Failure::OutOfMemory { .. } | Failure::DeviceMemory(_) => (ErrorKind::OutOfMemory, None),
            Failure::TooDeep => (ErrorKind::TooDeep, None),
            Failure::Cancelled => (ErrorKind::Cancelled, None),
            Failure::Backend(_) => (ErrorKind::Backend, None),
        };
        let innermost_first = location.unwrap_or_default().rsplit("->").filter(|place| !place.is_empty());
        Error { locations: innermost_first.map(str::to_owned).collect(), ..Error::new(kind, &failure) }
    }

    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, without the source locations. Its wording may change between versions.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where in the Futhark source a run failed, innermost call first: `prog.fut:7:3-9`. Where the IR states no such
    /// place, it is the line of the IR: `prog.fir:12`.
    pub fn locations(&self) -> &[String] {
        &self.locations
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        for (depth, location) in self.locations.iter().enumerate() {
            let lead = if depth == 0 { "\n\nBacktrace:\n->" } else { "\n  " };
            write!(f, "{lead} #{depth}  {location}")?;
        }
        Ok(())
    }
}

/// The source is the [`io::Error`] behind a file or a command that failed.
impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.source.as_deref()?)
    }
}

/// "`a`, `b`", or "none", for a message that says what could have been meant.
pub(crate) fn listed(names: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let quoted: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    if quoted.is_empty() { "none".to_owned() } else { quoted.join(", ") }
}
