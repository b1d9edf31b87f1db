//! Values.

use std::{
    ffi::{CString, c_char, c_void},
    ptr,
    sync::OnceLock,
};

use frun::{Element, f16};

use crate::{
    pointers::{array, c_string, create, exclusive, free, shared, text},
    status::{Fault, Status, guarded},
};

/// The type of a scalar, or of the elements of an array. An `f16` is its 16 bits, and a `bool` is C's.
#[repr(C)]
pub enum ElementType {
    I8 = 0,
    I16 = 1,
    I32 = 2,
    I64 = 3,
    U8 = 4,
    U16 = 5,
    U32 = 6,
    U64 = 7,
    F16 = 8,
    F32 = 9,
    F64 = 10,
    Bool = 11,
}

/// Calls `$function::<T>` with the Rust type that the number `$element` stands for.
macro_rules! with_element {
    ($element:expr, $function:ident $arguments:tt) => {
        with_element!($element, $function $arguments, I8 i8, I16 i16, I32 i32, I64 i64, U8 u8, U16 u16, U32 u32, U64 u64,
            F16 f16, F32 f32, F64 f64, Bool bool)
    };
    ($element:expr, $function:ident $arguments:tt, $($variant:ident $ty:ty),*) => {
        match $element {
            $(number if number == ElementType::$variant as u32 => $function::<$ty> $arguments,)*
            number => Err(Fault::new(Status::Usage, &format!("there is no element type number {number}"))),
        }
    };
}

/// A scalar, an array, a record or an opaque value.
pub struct Value {
    /// It may borrow the caller's memory, which the caller keeps alive.
    pub(crate) inner: frun::Value<'static>,
    // What the accessors hand out pointers to.
    type_name: OnceLock<CString>,
    shape: OnceLock<Vec<usize>>,
    scalar: OnceLock<u64>,
}

impl Value {
    pub(crate) fn new(inner: frun::Value<'static>) -> Value {
        Value { inner, type_name: OnceLock::new(), shape: OnceLock::new(), scalar: OnceLock::new() }
    }

    pub(crate) unsafe fn cloned(
        values: *const *mut Value,
        count: usize,
        what: &str,
    ) -> Result<Vec<frun::Value<'static>>, Fault> {
        unsafe { array(values, count, what)?.iter().map(|&value| Ok(shared(value, what)?.inner.clone())).collect() }
    }
}

unsafe fn borrowed<T: Element>(data: *const c_void, shape: &[usize]) -> Result<frun::Value<'static>, Fault> {
    let count = shape.iter().fold(1, |count: usize, &size| count.saturating_mul(size));
    Ok(frun::Value::from_slice(unsafe { array(data.cast::<T>(), count, "data") }?, shape)?)
}

fn data_of<T: Element>(value: &Value) -> Result<*const c_void, Fault> {
    if value.inner.ty().rank() > 0 {
        return Ok(value.inner.as_slice::<T>()?.as_ptr().cast());
    }
    let mut word = 0u64;
    // SAFETY: no element is larger than the word, or more strictly aligned.
    unsafe { ptr::from_mut(&mut word).cast::<T>().write(value.inner.scalar()?) };
    Ok(ptr::from_ref(value.scalar.get_or_init(|| word)).cast())
}

/// An array that borrows `data`, which is in row-major order. `data` must stay unchanged until this value, each
/// record that holds it and each field taken from such a record are freed. `element` is a `FrunElementType`.
/// Rank 0 gives a scalar, which borrows nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_borrow(
    element: u32,
    data: *const c_void,
    shape: *const usize,
    rank: usize,
    result: *mut *mut Value,
) -> Status {
    unsafe { create(result, || with_element!(element, borrowed(data, array(shape, rank, "shape")?)).map(Value::new)) }
}

/// Like `frun_value_borrow`, but copies `data`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_copy(
    element: u32,
    data: *const c_void,
    shape: *const usize,
    rank: usize,
    result: *mut *mut Value,
) -> Status {
    let borrow = || unsafe { with_element!(element, borrowed(data, array(shape, rank, "shape")?)) };
    unsafe { create(result, || Ok(Value::new(borrow()?.into_owned()?))) }
}

/// A record that shares the elements of `fields`. A tuple's fields are named "0", "1" and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_record(
    names: *const *const c_char,
    fields: *const *mut Value,
    count: usize,
    result: *mut *mut Value,
) -> Status {
    let record = || unsafe {
        let names = array(names, count, "names")?.iter().map(|&name| text(name, "names"));
        let fields = names.collect::<Result<Vec<_>, _>>()?.into_iter().zip(Value::cloned(fields, count, "fields")?);
        Ok(Value::new(frun::Value::record(fields)?))
    };
    unsafe { create(result, record) }
}

/// A field of a record, which shares its elements with the record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_field(
    record: *const Value,
    name: *const c_char,
    result: *mut *mut Value,
) -> Status {
    unsafe { create(result, || Ok(Value::new(shared(record, "record")?.inner.field(text(name, "name")?)?))) }
}

/// Moves the contents of `value` to a new handle, to be given to a call. `value` is left as `()`, and must still be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_take(value: *mut Value, result: *mut *mut Value) -> Status {
    let nothing = || Value::new(frun::Value::tuple([]));
    unsafe { create(result, || Ok(std::mem::replace(exclusive(value, "value")?, nothing()))) }
}

/// The type as Futhark writes it, or NULL for NULL. It lives as long as the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_type(value: *const Value) -> *const c_char {
    let name = |value: &Value| value.type_name.get_or_init(|| c_string(value.inner.ty())).as_ptr();
    unsafe { value.as_ref() }.map_or(ptr::null(), name)
}

/// The number of dimensions: zero for anything but an array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_rank(value: *const Value) -> usize {
    unsafe { value.as_ref() }.map_or(0, |value| value.inner.ty().rank())
}

/// The size of each dimension, outermost first, or NULL for NULL. It lives as long as the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_shape(value: *const Value) -> *const usize {
    unsafe { value.as_ref() }.map_or(ptr::null(), |value| value.shape.get_or_init(|| value.inner.shape()).as_ptr())
}

/// Points `result` at a scalar, or at the elements of an array in row-major order. They live as long as the value.
/// It fails unless they have the type `element`, a `FrunElementType`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_data(value: *const Value, element: u32, result: *mut *const c_void) -> Status {
    guarded(|| {
        let result = unsafe { exclusive(result, "result") }?;
        *result = ptr::null();
        *result = with_element!(element, data_of(unsafe { shared(value, "value") }?))?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_value_free(value: *mut Value) {
    unsafe { free(value) }
}
