//! From C's pointers to Rust's references and back. Each function here requires that its pointer be NULL or valid.

use std::{
    ffi::{CStr, CString, c_char},
    ptr, slice,
};

use crate::status::{Fault, Status, guarded};

fn null(what: &str) -> Fault {
    Fault::new(Status::Usage, &format!("`{what}` is NULL"))
}

pub unsafe fn shared<'a, T>(pointer: *const T, what: &str) -> Result<&'a T, Fault> {
    unsafe { pointer.as_ref() }.ok_or_else(|| null(what))
}

pub unsafe fn exclusive<'a, T>(pointer: *mut T, what: &str) -> Result<&'a mut T, Fault> {
    unsafe { pointer.as_mut() }.ok_or_else(|| null(what))
}

/// NULL stands for an empty array.
pub unsafe fn array<'a, T>(pointer: *const T, count: usize, what: &str) -> Result<&'a [T], Fault> {
    if count == 0 {
        Ok(&[])
    } else if pointer.is_null() {
        Err(null(what))
    } else if !pointer.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        Err(Fault::new(Status::InvalidValue, &format!("`{what}` is misaligned, or longer than memory")))
    } else {
        Ok(unsafe { slice::from_raw_parts(pointer, count) })
    }
}

pub unsafe fn text<'a>(pointer: *const c_char, what: &str) -> Result<&'a str, Fault> {
    if pointer.is_null() {
        return Err(null(what));
    }
    unsafe { CStr::from_ptr(pointer) }
        .to_str()
        .map_err(|_| Fault::new(Status::Usage, &format!("`{what}` is not UTF-8")))
}

pub fn c_string(text: impl ToString) -> CString {
    CString::new(text.to_string().replace('\0', "\\0")).unwrap_or_default()
}

pub fn handle<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// Stores in `result` a handle to what `make` gives, or NULL.
pub unsafe fn create<T>(result: *mut *mut T, make: impl FnOnce() -> Result<T, Fault>) -> Status {
    let mut made = ptr::null_mut();
    let status = guarded(|| {
        if result.is_null() {
            return Err(null("result"));
        }
        made = handle(make()?);
        Ok(())
    });
    if !result.is_null() {
        unsafe { result.write(made) };
    }
    status
}

pub unsafe fn take<T>(handle: *mut T, what: &str) -> Result<T, Fault> {
    if handle.is_null() { Err(null(what)) } else { Ok(*unsafe { Box::from_raw(handle) }) }
}

pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        guarded(|| unsafe { take(handle, "handle") }.map(drop));
    }
}
