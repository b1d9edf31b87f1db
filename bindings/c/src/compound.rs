//! Records, sums and arrays of the types that a program names, and storing values of any type.

use std::{
    ffi::{c_char, c_void},
    io::{self, Write},
};

use crate::{
    pointers::{array, create, exclusive, shared, text},
    program::Program,
    status::{Fault, Status, guarded},
    value::Value,
};

unsafe fn named(program: *const Program, type_name: *const c_char) -> Result<frun::Type, Fault> {
    unsafe { Ok(shared(program, "program")?.inner.type_named(text(type_name, "type_name")?)?) }
}

/// A record of one of the program's types, or an array of such from the arrays of its fields. `fields` are in the order
/// of `frun_program_field`, and share their elements with the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_record_of(
    program: *const Program,
    type_name: *const c_char,
    fields: *const *mut Value,
    count: usize,
    result: *mut *mut Value,
) -> Status {
    let record =
        || unsafe { Ok(frun::Value::record_of(&named(program, type_name)?, Value::cloned(fields, count, "fields")?)?) };
    unsafe { create(result, || record().map(Value::new)) }
}

/// A value of one of the program's sum types. The name of the variant has no `#`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_sum(
    program: *const Program,
    type_name: *const c_char,
    variant: *const c_char,
    payload: *const *mut Value,
    count: usize,
    result: *mut *mut Value,
) -> Status {
    let sum = || unsafe {
        let payload = Value::cloned(payload, count, "payload")?;
        Ok(Value::new(frun::Value::sum(&named(program, type_name)?, text(variant, "variant")?, payload)?))
    };
    unsafe { create(result, sum) }
}

/// The index of a sum's variant, for `frun_program_variant`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_variant(sum: *const Value, result: *mut usize) -> Status {
    guarded(|| {
        let (sum, result) = unsafe { (&shared(sum, "sum")?.inner, exclusive(result, "result")?) };
        let name = sum.variant()?.0;
        *result = sum.ty().variants().into_iter().flatten().take_while(|(other, _)| *other != name).count();
        Ok(())
    })
}

/// The value at `index` of a sum's payload, which shares its elements with the sum. It fails for another variant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_payload(
    sum: *const Value,
    variant: *const c_char,
    index: usize,
    result: *mut *mut Value,
) -> Status {
    let part = || {
        let ((name, payload), wanted) = unsafe { (shared(sum, "sum")?.inner.variant()?, text(variant, "variant")?) };
        let message =
            format!("the sum is `#{name}` with {} values, and has no value {index} of `#{wanted}`", payload.len());
        let part = payload.into_iter().nth(index).filter(|_| name == wanted);
        part.map(Value::new).ok_or_else(|| Fault::new(Status::InvalidValue, &message))
    };
    unsafe { create(result, part) }
}

/// An array of one of the program's types, with a copy of `elements`, which fill `shape` in row-major order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_array(
    program: *const Program,
    type_name: *const c_char,
    elements: *const *mut Value,
    shape: *const usize,
    rank: usize,
    result: *mut *mut Value,
) -> Status {
    let stack = || unsafe {
        let shape = array(shape, rank, "shape")?;
        let elements =
            Value::cloned(elements, shape.iter().fold(1, |count, &size| size.saturating_mul(count)), "elements")?;
        Ok(Value::new(frun::Value::array(&named(program, type_name)?, shape, elements)?))
    };
    unsafe { create(result, stack) }
}

/// A copy of one element of an array of any type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_index(
    value: *const Value,
    indices: *const usize,
    rank: usize,
    result: *mut *mut Value,
) -> Status {
    unsafe { create(result, || Ok(Value::new(shared(value, "value")?.inner.index(array(indices, rank, "indices")?)?))) }
}

/// Replaces one element of an array of any type. No other value changes, and the array's elements may move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_set(
    value: *mut Value,
    indices: *const usize,
    rank: usize,
    element: *const Value,
) -> Status {
    guarded(|| unsafe {
        let element = shared(element, "element")?.inner.clone();
        Ok(exclusive(value, "value")?.inner.set(array(indices, rank, "indices")?, element)?)
    })
}

/// Fills a buffer as far as it goes, and counts all.
struct Counting<'a>(&'a mut [u8], usize);

impl Write for Counting<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1 += bytes.len();
        self.0.write(bytes).map(|_| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes up to `capacity` bytes of a value of any type to `buffer`, which may be NULL if that is zero, and sets `length`
/// to the bytes that the whole takes. The format is that of the server's `store`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_store(
    value: *const Value,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> Status {
    guarded(|| unsafe {
        let buffer = match array(buffer.cast::<u8>(), capacity, "buffer")? {
            [] => &mut [],
            _ => std::slice::from_raw_parts_mut(buffer.cast(), capacity),
        };
        let (mut counting, value) = (Counting(buffer, 0), &shared(value, "value")?.inner);
        value.store(&mut counting).map_err(|error| Fault::new(Status::Backend, &error.to_string()))?;
        *exclusive(length, "length")? = counting.1;
        Ok(())
    })
}

/// Reads what `frun_value_store` wrote of a value of this type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_restore(
    program: *const Program,
    type_name: *const c_char,
    bytes: *const c_void,
    length: usize,
    result: *mut *mut Value,
) -> Status {
    let restore = || unsafe {
        let mut reader = frun::ValueReader::new(array(bytes.cast::<u8>(), length, "bytes")?);
        let value = reader.restore(&named(program, type_name)?)?;
        Ok(reader.finish().map(|()| Value::new(value))?)
    };
    unsafe { create(result, restore) }
}
