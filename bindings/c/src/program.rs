//! Programs, and the description of their entry points.

use std::{
    collections::BTreeMap,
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
    parameters: Vec<Vec<Parameter>>,
    /// By the name of the record type.
    fields: BTreeMap<String, Vec<Field>>,
    /// By the name of the sum type, each with its `payload_types`.
    variants: BTreeMap<String, Vec<(Variant, Vec<*const c_char>)>>,
    /// What the descriptions point to.
    _texts: Vec<CString>,
}

/// A function that can be called. Types are written as in Futhark, without sizes: `[][]f32`.
/// Later versions may add members at the end of this and the other descriptions.
#[repr(C)]
pub struct EntryPoint {
    pub name: *const c_char,
    /// Its documentation comment, or "".
    pub doc: *const c_char,
    pub result_type: *const c_char,
    pub parameter_count: usize,
}

#[repr(C)]
pub struct Parameter {
    pub name: *const c_char,
    pub type_name: *const c_char,
    /// Whether the entry point may update the argument in place.
    pub consumed: bool,
}

/// A field of a record or a tuple.
#[repr(C)]
pub struct Field {
    pub name: *const c_char,
    pub type_name: *const c_char,
}

/// A variant of a sum.
#[repr(C)]
pub struct Variant {
    /// Without its `#`.
    pub name: *const c_char,
    pub payload_types: *const *const c_char,
    pub payload_count: usize,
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
            });
            all_parameters.push(parameters);
        }
        let (mut fields, mut variants) = (BTreeMap::new(), BTreeMap::new());
        for (type_name, ty) in inner.types() {
            let field = |(name, ty): (&str, &frun::Type)| Field { name: keep(&name), type_name: keep(ty) };
            fields.insert(type_name.clone(), ty.fields().into_iter().flatten().map(field).collect());
            let described = ty.variants().into_iter().flatten().map(|(name, payload)| {
                let types: Vec<*const c_char> = payload.map(|ty| keep(ty)).collect();
                (Variant { name: keep(&name), payload_types: types.as_ptr(), payload_count: types.len() }, types)
            });
            variants.insert(type_name, described.collect());
        }
        Program { inner, entries, parameters: all_parameters, fields, variants, _texts: texts }
    }
}

/// Parses and checks what `futhark dev --standard`, `--mc` or `--gpu` prints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_parse(source: *const c_char, result: *mut *mut Program) -> Status {
    unsafe { create(result, || Ok(Program::describing(frun::Program::parse(text(source, "source")?)?))) }
}

/// Reads, parses and checks a file of IR, or has Futhark compile one whose name ends in `.fut`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_load(path: *const c_char, result: *mut *mut Program) -> Status {
    unsafe { create(result, || Ok(Program::describing(frun::Program::load(text(path, "path")?)?))) }
}

/// The entry point at `index`, or NULL past the last. It lives as long as the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_entry(program: *const Program, index: usize) -> *const EntryPoint {
    unsafe { program.as_ref() }.and_then(|program| program.entries.get(index)).map_or(ptr::null(), ptr::from_ref)
}

/// The parameter at `index` of the entry point at `entry`, or NULL past the last. It lives as long as the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_parameter(
    program: *const Program,
    entry: usize,
    index: usize,
) -> *const Parameter {
    let parameter = unsafe { program.as_ref() }.and_then(|program| program.parameters.get(entry)?.get(index));
    parameter.map_or(ptr::null(), ptr::from_ref)
}

/// The field at `index` of a record type that the entry points use. It is NULL past the last and for any other type,
/// and lives as long as the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_field(
    program: *const Program,
    type_name: *const c_char,
    index: usize,
) -> *const Field {
    let field = || unsafe { program.as_ref()?.fields.get(text(type_name, "type_name").ok()?)?.get(index) };
    field().map_or(ptr::null(), ptr::from_ref)
}

/// The variant at `index` of a sum type that the entry points use. It is NULL past the last and for any other type, and
/// lives as long as the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_variant(
    program: *const Program,
    type_name: *const c_char,
    index: usize,
) -> *const Variant {
    let variant = || unsafe { program.as_ref()?.variants.get(text(type_name, "type_name").ok()?)?.get(index) };
    variant().map_or(ptr::null(), |(variant, _)| variant)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_program_free(program: *mut Program) {
    unsafe { free(program) }
}
