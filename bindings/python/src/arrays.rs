//! NumPy arrays and frun's, in the same memory.

use frun::{ElementType, Value};
use numpy::{
    PyArrayDescr, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods,
    npyffi::{self, NPY_ARRAY_WRITEABLE, NpyTypes, PY_ARRAY_API, npy_intp},
};
use pyo3::{prelude::*, sync::PyOnceLock};

use crate::{errors::OrRaise, scalars::with_element};

pub fn dtype(py: Python<'_>, element: ElementType) -> Bound<'_, PyArrayDescr> {
    with_element!(element, T => numpy::dtype::<T>(py))
}

/// The elements of a plain `ndarray`, if they are of this type and in row-major order.
///
/// # Safety
///
/// The array must stay alive for `'a`.
pub unsafe fn borrow<'a>(object: &Bound<'_, PyAny>, element: ElementType) -> Option<Value<'a>> {
    // A subclass may mean something else by its elements, as a masked array does.
    let array = object.cast_exact::<PyUntypedArray>().ok()?;
    if !array.is_c_contiguous() || !array.dtype().is_equiv_to(&dtype(object.py(), element)) {
        return None;
    }
    let bytes: &[u8] = match array.len() * element.size() {
        0 => &[],
        // SAFETY: a contiguous array has so many bytes there.
        length => unsafe {
            std::slice::from_raw_parts((*npyffi::_PyArray_GET_ITEM_DATA(array.as_array_ptr())).data.cast(), length)
        },
    };
    Value::from_bytes(element, bytes, array.shape()).ok()
}

/// An array that [`borrow`] takes, with the same values as `object`. Where there is none, it raises `TypeError`.
pub fn conformed<'py>(object: &Bound<'py, PyAny>, element: ElementType) -> PyResult<Bound<'py, PyAny>> {
    static CONFORM: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    CONFORM.import(object.py(), "frun._conform", "conform")?.call1((object, dtype(object.py(), element)))
}

/// The base of an array whose elements are frun's.
#[pyclass(frozen, module = "frun._native")]
struct Memory(#[expect(dead_code, reason = "it is only kept")] Value<'static>);

/// A writable array that takes over the elements of `value`, unless they are shared.
pub fn owning<'py>(py: Python<'py>, mut value: Value<'static>, element: ElementType) -> PyResult<Bound<'py, PyAny>> {
    let data =
        with_element!(element, T => value.as_mut_slice::<T>().map(|slice| slice.as_mut_ptr().cast())).or_raise(py)?;
    let shape = value.shape();
    // SAFETY: the elements stay where they are for as long as the value is only kept.
    unsafe { over(data, &shape, element, NPY_ARRAY_WRITEABLE, Bound::new(py, Memory(value))?.into_any()) }
}

/// A read-only array of the elements of `value`.
pub fn viewing<'py>(py: Python<'py>, value: Value<'static>, element: ElementType) -> PyResult<Bound<'py, PyAny>> {
    py.detach(|| value.fetch()).or_raise(py)?;
    let (data, shape) = (value.as_bytes().or_raise(py)?.as_ptr().cast_mut(), value.shape());
    // SAFETY: elements that a value shares never change or move. NumPy cannot make the array writable, since its base is
    // no writable buffer.
    unsafe { over(data, &shape, element, 0, Bound::new(py, Memory(value))?.into_any()) }
}

/// # Safety
///
/// `base` keeps the elements at `data` alive.
unsafe fn over<'py>(
    data: *mut u8,
    shape: &[usize],
    element: ElementType,
    flags: i32,
    base: Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, sizes) = (base.py(), shape.as_ptr().cast::<npy_intp>().cast_mut());
    let (dtype, nothing) = (dtype(py, element).into_dtype_ptr(), std::ptr::null_mut());
    // SAFETY: NumPy only reads the sizes, each of which fits an `i64`. It takes over the references to `dtype` and `base`.
    unsafe {
        let class = npyffi::get_type_object(py, NpyTypes::PyArray_Type);
        let array = PY_ARRAY_API.PyArray_NewFromDescr(
            py,
            class,
            dtype,
            shape.len() as i32,
            sizes,
            nothing,
            data.cast(),
            flags,
            nothing.cast(),
        );
        let array = Bound::from_owned_ptr_or_err(py, array)?;
        match PY_ARRAY_API.PyArray_SetBaseObject(py, array.as_ptr().cast(), base.into_ptr()) {
            0 => Ok(array),
            _ => Err(PyErr::fetch(py)),
        }
    }
}
