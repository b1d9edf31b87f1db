//! Programs, and the description of their entry points.

use std::{
    ffi::{CString, c_char},
    ptr,
};

use crate::{
    pointers::{c_string, create, free, text},
    status::Status,
};

/// A program that has been parsed and checked.
pub struct Program {
    pub(crate) inner: frun::Program,
    entries: Vec<EntryPoint>,
    /// What `entries` points to.
    _texts: Vec<CString>,
    _parameters: Vec<Vec<Parameter>>,
}

/// A function that can be called. Types are written as in Futhark, without sizes: `[][]f32`.
#[repr(C)]
pub struct EntryPoint {
    pub name: *const c_char,
    /// Its documentation comment, or "".
    pub doc: *const c_char,
    pub result_type: *const c_char,
    pub parameter_count: usize,
    pub parameters: *const Parameter,
}

#[repr(C)]
pub struct Parameter {
    pub name: *const c_char,
    pub type_name: *const c_char,
    /// Whether the entry point may update the argument in place.
    pub consumed: bool,
}

impl Program {
    fn describing(inner: frun::Program) -> Program {
        let (mut entries, mut texts, mut all_parameters) = (Vec::new(), Vec::new(), Vec::new());
        let mut keep = |text: &dyn ToString| {
            texts.push(c_string(text.to_string()));
            texts[texts.len() - 1].as_ptr()
        };
        for entry in inner.entries() {
            let parameter = |one: &frun::Parameter| Parameter {
                name: keep(&one.name()),
                type_name: keep(one.ty()),
                consumed: one.is_consumed(),
            };
            let parameters: Vec<Parameter> = entry.parameters().iter().map(parameter).collect();
            entries.push(EntryPoint {
                name: keep(&entry.name()),
                doc: keep(&entry.doc().unwrap_or_default()),
                result_type: keep(entry.result()),
                parameter_count: parameters.len(),
                parameters: parameters.as_ptr(),
            });
            all_parameters.push(parameters);
        }
        Program { inner, entries, _texts: texts, _parameters: all_parameters }
    }
}

/// Parses and checks what `futhark dev --standard`, `--mc` or `--gpu` prints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_parse(source: *const c_char, result: *mut *mut Program) -> Status {
    unsafe { create(result, || Ok(Program::describing(frun::Program::parse(text(source, "source")?)?))) }
}

/// Reads, parses and checks a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_load(path: *const c_char, result: *mut *mut Program) -> Status {
    unsafe { create(result, || Ok(Program::describing(frun::Program::load(text(path, "path")?)?))) }
}

/// The entry point at `index`, or NULL past the last. It lives as long as the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_entry(program: *const Program, index: usize) -> *const EntryPoint {
    unsafe { program.as_ref() }.and_then(|program| program.entries.get(index)).map_or(ptr::null(), ptr::from_ref)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_free(program: *mut Program) {
    unsafe { free(program) }
}
