//! From frun's values to Python's.

use std::sync::Arc;

use frun::{TypeKind, Value};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyTuple},
};

use crate::{
    arrays,
    errors::OrRaise,
    held::{Held, Opaque, Resident},
    model::Origin,
    scalars,
};

/// A class of `frun._values`.
pub struct Class(&'static str, PyOnceLock<Py<PyAny>>);

pub static DEVICE_ARRAY: Class = Class("DeviceArray", PyOnceLock::new());
pub static RECORD_ARRAY: Class = Class("RecordArray", PyOnceLock::new());
pub static SUM: Class = Class("Sum", PyOnceLock::new());
static RECORD: Class = Class("Record", PyOnceLock::new());

impl Class {
    pub fn get<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyAny>> {
        self.1.import(py, "frun._values", self.0)
    }
}

pub fn convert<'py>(py: Python<'py>, value: Value<'static>, origin: &Arc<Origin>) -> PyResult<Bound<'py, PyAny>> {
    let ty = value.ty().clone();
    let each = |values: Vec<Value<'static>>| {
        values.into_iter().map(|one| convert(py, one, origin)).collect::<PyResult<Vec<_>>>()
    };
    match (ty.kind(), ty.element(), ty.fields()) {
        (TypeKind::Scalar, Some(element), _) => scalars::to_python(py, &value, element),
        (_, Some(_), _) if origin.is_device => DEVICE_ARRAY.get(py)?.call1((Resident(Held::new(value, origin)),)),
        (_, Some(element), _) => arrays::owning(py, value, element),
        (TypeKind::Record, ..) if ty.is_tuple() => {
            PyTuple::new(py, each(value.into_fields().or_raise(py)?)?)?.into_bound_py_any(py)
        }
        (kind, _, Some(names)) => {
            let (shape, fields) = (value.shape(), PyDict::new(py));
            for ((name, _), field) in names.zip(each(value.into_fields().or_raise(py)?)?) {
                fields.set_item(name, field)?;
            }
            match kind {
                TypeKind::Record => RECORD.get(py)?.call((), Some(&fields)),
                _ => RECORD_ARRAY.get(py)?.call1((fields, PyTuple::new(py, shape)?)),
            }
        }
        (TypeKind::Sum, ..) => {
            let (name, payload) = value.variant().or_raise(py)?;
            let name = name.into_bound_py_any(py)?;
            // The payload then shares its arrays with nothing, and need not be copied.
            drop(value);
            SUM.get(py)?.call1(PyTuple::new(py, [vec![name], each(payload)?].concat())?)
        }
        _ => Opaque(Held::new(value, origin)).into_bound_py_any(py),
    }
}
