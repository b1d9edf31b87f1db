//! Status codes, and the error that each thread had last.

use std::{
    cell::RefCell,
    ffi::{CString, c_char},
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
};

use frun::ErrorKind;

use crate::pointers::c_string;

/// How a function ended. Later versions may add codes.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum Status {
    Ok = 0,
    /// A file could not be read.
    Io = 1,
    /// The text is not valid IR.
    InvalidProgram = 2,
    /// A pointer is NULL, a name or number is unknown, or the back end does not take the program's representation.
    Usage = 3,
    /// A value has the wrong type or shape.
    InvalidValue = 4,
    /// An `assert` of the program failed.
    Assertion = 5,
    /// The program did something that the IR forbids, such as an unguarded access out of bounds.
    InvalidOperation = 6,
    OutOfMemory = 7,
    /// The program's calls nested too deeply.
    TooDeep = 8,
    Cancelled = 9,
    /// The back end or its device could not compile or run the program.
    Backend = 10,
    /// A bug in frun.
    Internal = 11,
}

pub struct Fault {
    status: Status,
    message: CString,
    locations: Vec<CString>,
}

impl Fault {
    pub fn new(status: Status, message: &str) -> Fault {
        Fault { status, message: c_string(message), locations: Vec::new() }
    }
}

impl From<frun::Error> for Fault {
    fn from(error: frun::Error) -> Fault {
        let status = match error.kind() {
            ErrorKind::Io => Status::Io,
            ErrorKind::InvalidProgram => Status::InvalidProgram,
            ErrorKind::Usage => Status::Usage,
            ErrorKind::InvalidValue => Status::InvalidValue,
            ErrorKind::Assertion => Status::Assertion,
            ErrorKind::InvalidOperation => Status::InvalidOperation,
            ErrorKind::OutOfMemory => Status::OutOfMemory,
            ErrorKind::TooDeep => Status::TooDeep,
            ErrorKind::Cancelled => Status::Cancelled,
            ErrorKind::Backend => Status::Backend,
            _ => Status::Internal,
        };
        Fault { locations: error.locations().iter().map(c_string).collect(), ..Fault::new(status, error.message()) }
    }
}

thread_local! {
    static LAST: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

/// Runs `work`, so that neither its error nor a panic gets further than a status.
pub fn guarded(work: impl FnOnce() -> Result<(), Fault>) -> Status {
    let fault = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => return Status::Ok,
        Ok(Err(fault)) => fault,
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Fault::new(Status::Internal, &format!("a bug in frun: {}", cause.unwrap_or("it panicked")))
        }
    };
    let status = fault.status;
    // A thread that is ending has nowhere to keep the message.
    let _ = LAST.try_with(|last| last.replace(Some(fault)));
    status
}

fn from_last(text: impl FnOnce(&Fault) -> Option<&CString>) -> Option<*const c_char> {
    LAST.try_with(|last| Some(text(last.borrow().as_ref()?)?.as_ptr())).ok()?
}

/// The cause of this thread's last failure, or "". It is valid until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn frun_error_message() -> *const c_char {
    from_last(|fault| Some(&fault.message)).unwrap_or(c"".as_ptr())
}

/// Where in the Futhark source this thread's last failure happened, from the innermost call at depth 0. It is NULL past
/// the outermost, and valid until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn frun_error_location(depth: usize) -> *const c_char {
    from_last(|fault| fault.locations.get(depth)).unwrap_or(ptr::null())
}
