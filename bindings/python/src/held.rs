//! Values that Python holds as they are.

use std::{mem::ManuallyDrop, sync::Arc};

use frun::{Program, Value, ValueReader};
use numpy::PyArrayDescr;
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    prelude::*,
    types::{PyBytes, PyString, PyTuple},
};

use crate::{arrays, errors::OrRaise, model::Origin, results};

/// A value that may lie on a device.
pub struct Held {
    value: ManuallyDrop<Value<'static>>,
    origin: Arc<Origin>,
}

impl Held {
    pub fn new(value: Value<'static>, origin: &Arc<Origin>) -> Held {
        Held { value: ManuallyDrop::new(value), origin: origin.clone() }
    }

    pub fn get(&self, py: Python<'_>) -> PyResult<&Value<'static>> {
        self.origin.check_usable(py).map(|()| &*self.value)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if self.origin.is_usable() {
            // SAFETY: nothing uses it after this.
            unsafe { ManuallyDrop::drop(&mut self.value) }
        }
    }
}

/// An array of scalars on a device, inside a `DeviceArray`.
#[pyclass(frozen, module = "frun._native")]
pub struct Resident(pub Held);

impl Resident {
    fn element(&self) -> frun::ElementType {
        self.0.value.ty().element().expect("it is an array of scalars")
    }
}

#[pymethods]
impl Resident {
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.value.shape())
    }

    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDescr> {
        arrays::dtype(py, self.element())
    }

    fn view<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        arrays::viewing(py, self.0.get(py)?.clone(), self.element())
    }
}

/// A value of an abstract type, or an array of such values or of sums. Pass it to an entry point, or index the array.
#[pyclass(frozen, module = "frun")]
pub struct Opaque(pub Held);

impl Opaque {
    fn array_shape(&self) -> PyResult<Vec<usize>> {
        let no_array = || PyTypeError::new_err(format!("a value of type {} is no array", self.r#type()));
        Some(self.0.value.shape()).filter(|shape| !shape.is_empty()).ok_or_else(no_array)
    }
}

#[pymethods]
impl Opaque {
    /// The name of its Futhark type.
    #[getter]
    fn r#type(&self) -> String {
        self.0.value.ty().to_string()
    }

    /// Empty unless it is an array.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.value.shape())
    }

    fn __len__(&self) -> PyResult<usize> {
        Ok(self.array_shape()?[0])
    }

    fn __bool__(&self) -> bool {
        self.0.value.shape().first() != Some(&0)
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, shape) = (index.py(), self.array_shape()?);
        let indices: Vec<isize> =
            if index.is_instance_of::<PyTuple>() { index.extract()? } else { vec![index.extract()?] };
        if indices.len() != shape.len() {
            return Err(PyTypeError::new_err(format!(
                "a value of type {} takes {} indices",
                self.r#type(),
                shape.len()
            )));
        }
        let within = |(&index, &size): (&isize, &usize)| {
            (if index < 0 { size } else { 0 }).checked_add_signed(index).filter(|&index| index < size)
        };
        let outside =
            || PyIndexError::new_err(format!("the index {indices:?} is out of bounds for the shape {shape:?}"));
        let indices = indices.iter().zip(&shape).map(within).collect::<Option<Vec<_>>>().ok_or_else(outside)?;
        results::convert(py, self.0.get(py)?.index(&indices).or_raise(py)?, &self.0.origin)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let mut stored = Vec::new();
        self.0.get(py)?.store(&mut stored)?;
        let arguments = (&self.0.origin.declarations, self.r#type(), PyBytes::new(py, &stored));
        (py.import("frun._native")?.getattr("restore_opaque")?, arguments).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        match &self.0.value.shape()[..] {
            [] => format!("<opaque {}>", self.r#type()),
            shape => format!("<opaque {} of shape {shape:?}>", self.r#type()),
        }
    }
}

/// Pickles name this function.
#[pyfunction]
pub fn restore_opaque(declarations: Bound<'_, PyString>, name: &str, stored: &[u8]) -> PyResult<Opaque> {
    let (py, mut reader) = (declarations.py(), ValueReader::new(stored));
    let ty = Program::parse(declarations.to_str()?).and_then(|program| program.type_named(name)).or_raise(py)?;
    let value = reader.restore(&ty).and_then(|value| reader.finish().map(|()| value)).or_raise(py)?;
    Ok(Opaque(Held::new(value, &Arc::new(Origin { declarations: declarations.unbind(), is_device: false }))))
}
