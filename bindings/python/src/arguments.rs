//! From Python's values to frun's, led by the parameter's type.

use std::cell::RefCell;

use frun::{ElementType, Parameter, Type, TypeKind, Value};
use numpy::PyUntypedArray;
use pyo3::{
    exceptions::PyTypeError,
    intern,
    prelude::*,
    types::{PyList, PyString, PyTuple},
};

use crate::{
    arrays,
    errors::exception,
    held::{Opaque, Resident},
    results::{DEVICE_ARRAY, SUM},
    scalars::{Number, Scalar, with_element},
};

/// The arguments of one call.
pub struct Arguments<'e, 'py> {
    entry: &'e str,
    /// The arrays that values borrow. Another thread could take them out of their records during the call.
    lenders: RefCell<Vec<Bound<'py, PyAny>>>,
}

/// Why an object is no value of a type.
enum Refusal {
    /// With the reason, which may be empty, and no place yet.
    Because(String),
    At {
        path: String,
        problem: String,
    },
    Raised(PyErr),
}

type Converted<T> = Result<T, Refusal>;

fn refuse<T>(reason: impl ToString) -> Converted<T> {
    Err(Refusal::Because(reason.to_string()))
}

/// A `TypeError` from the helpers in Python gives the reason.
impl From<PyErr> for Refusal {
    fn from(error: PyErr) -> Refusal {
        Python::attach(|py| match error.is_instance_of::<PyTypeError>(py) {
            true => Refusal::Because(error.value(py).to_string()),
            false => Refusal::Raised(error),
        })
    }
}

impl From<frun::Error> for Refusal {
    fn from(error: frun::Error) -> Refusal {
        Python::attach(|py| exception(py, error)).into()
    }
}

fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import(intern!(py, "frun._conform"))?.getattr(name)
}

fn describe(object: &Bound<'_, PyAny>) -> PyResult<String> {
    helper(object.py(), "describe")?.call1((object,))?.extract()
}

fn is_sequence(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>()
}

impl<'e, 'py> Arguments<'e, 'py> {
    pub fn new(entry: &'e str) -> Self {
        Arguments { entry, lenders: RefCell::default() }
    }

    pub fn convert(&self, object: &Bound<'py, PyAny>, parameter: &Parameter) -> PyResult<Value<'_>> {
        self.part(object, parameter.ty(), || parameter.name().to_owned()).map_err(|refusal| match refusal {
            Refusal::At { path, problem } => {
                PyTypeError::new_err(format!("{}(): the parameter `{path}` {problem}", self.entry))
            }
            Refusal::Because(reason) => PyTypeError::new_err(reason),
            Refusal::Raised(error) => error,
        })
    }

    pub fn sizes_disagree(
        &self,
        error: &frun::Error,
        objects: &Bound<'py, PyTuple>,
        parameters: &[Parameter],
    ) -> PyErr {
        let arrays = objects.iter().zip(parameters).filter(|(_, parameter)| parameter.ty().rank() > 0);
        let given = arrays.filter_map(|(object, parameter)| {
            Some(format!("\n  {}: {} got {}", parameter.name(), parameter.ty(), describe(&object).ok()?))
        });
        PyTypeError::new_err(format!("{}(): {error}{}", self.entry, given.collect::<String>()))
    }

    /// `step` says where the object lies in the one around it.
    fn part(&self, object: &Bound<'py, PyAny>, ty: &Type, step: impl FnOnce() -> String) -> Converted<Value<'_>> {
        self.value(object, ty).map_err(|refusal| match refusal {
            Refusal::Because(reason) => describe(object).map_or_else(Refusal::Raised, |given| {
                let colon = if reason.is_empty() { "" } else { ": " };
                Refusal::At { path: step(), problem: format!("takes {ty}, but got {given}{colon}{reason}") }
            }),
            Refusal::At { path, problem } => Refusal::At { path: step() + &path, problem },
            raised => raised,
        })
    }

    fn value(&self, object: &Bound<'py, PyAny>, ty: &Type) -> Converted<Value<'_>> {
        if let Some(element) = ty.element() {
            return self.plain(object, element, ty.rank());
        }
        match (object.cast::<Opaque>(), ty.kind()) {
            (Ok(opaque), _) => opaque.get().0.get(object.py())?.clone().converted(ty).or_else(|_| refuse("")),
            (_, TypeKind::Array) => self.compound_array(object, ty),
            (_, TypeKind::Record) if ty.is_tuple() => self.tuple(object, ty),
            (_, TypeKind::Record) => self.record(object, ty),
            (_, TypeKind::Sum) => self.sum(object, ty),
            _ => refuse("only the program makes values of this type"),
        }
    }

    /// A scalar, or an array of them.
    fn plain(&self, object: &Bound<'py, PyAny>, element: ElementType, rank: usize) -> Converted<Value<'_>> {
        let value = if let Some(number) = Number::of(object) {
            with_element!(element, T => T::from_number(number).map(Value::from)).map_or_else(|| refuse(LOSS), Ok)?
        } else if let Some(value) = self.borrow(object, element) {
            value
        } else if is_sequence(object) && rank > 0 {
            with_element!(element, T => self.nested::<T>(object, rank))?
        } else if let Some(value) = resident(object)?.filter(|value| value.ty().element() == Some(element)) {
            value
        } else {
            let array = arrays::conformed(object, element)?;
            match self.borrow(&array, element) {
                Some(value) => value,
                // It is a list of Python's objects.
                None if is_sequence(&array) || Number::of(&array).is_some() => self.plain(&array, element, rank)?,
                None => refuse("")?,
            }
        };
        if value.ty().rank() == rank { Ok(value) } else { refuse("") }
    }

    fn borrow(&self, object: &Bound<'py, PyAny>, element: ElementType) -> Option<Value<'_>> {
        // SAFETY: the value borrows `self`, which keeps the array from here on.
        let value = unsafe { arrays::borrow(object, element) }?;
        self.lenders.borrow_mut().push(object.clone());
        Some(value)
    }

    /// Lists of numbers, of lists or of arrays. NumPy would first take them to one common type, which can lose data.
    fn nested<T: Scalar>(&self, object: &Bound<'py, PyAny>, rank: usize) -> Converted<Value<'_>> {
        let (mut elements, mut shape) = (Vec::<T>::new(), Shape(vec![None; rank]));
        self.gather(object, 0, &mut shape, &mut elements)?;
        Ok(Value::from_vec(elements, &shape.sizes())?)
    }

    fn gather<T: Scalar>(
        &self,
        rows: &Bound<'py, PyAny>,
        depth: usize,
        shape: &mut Shape,
        elements: &mut Vec<T>,
    ) -> Converted<()> {
        let (inner_rank, mut count) = (shape.0.len() - depth - 1, 0);
        for row in rows.try_iter()? {
            let row = row?;
            count += 1;
            if let (0, Some(number)) = (inner_rank, Number::of(&row)) {
                elements.push(T::from_number(number).map_or_else(|| refuse(format!("{LOSS} at {row}")), Ok)?);
            } else if is_sequence(&row) && inner_rank > 0 {
                self.gather(&row, depth + 1, shape, elements)?;
            } else {
                let value = self.plain(&row, T::TYPE, inner_rank).or_else(|refusal| match refusal {
                    Refusal::Because(reason) if reason.is_empty() => refuse(format!("it holds {}", describe(&row)?)),
                    other => Err(other),
                })?;
                (depth + 1..).zip(value.shape()).try_for_each(|(axis, size)| shape.meet(axis, size))?;
                match inner_rank {
                    0 => elements.push(value.scalar()?),
                    _ => elements.extend(value.as_slice::<T>()?),
                }
            }
        }
        shape.meet(depth, count)
    }

    fn tuple(&self, object: &Bound<'py, PyAny>, ty: &Type) -> Converted<Value<'_>> {
        let types = ty.fields().expect("it is a tuple");
        if !is_sequence(object) && !object.is_instance_of::<PyUntypedArray>() || object.len()? != types.len() {
            return refuse("");
        }
        let field = |(position, (_, ty))| self.part(&object.get_item(position)?, ty, || format!("[{position}]"));
        Ok(Value::record_of(ty, types.enumerate().map(field).collect::<Converted<Vec<_>>>()?)?)
    }

    /// A record, or an array of records that is given field by field.
    fn record(&self, object: &Bound<'py, PyAny>, ty: &Type) -> Converted<Value<'_>> {
        let types = || ty.fields().expect("it has fields");
        let names: Vec<&str> = types().map(|(name, _)| name).collect();
        let objects: Vec<Bound<'py, PyAny>> = helper(object.py(), "fields")?.call1((object, names))?.extract()?;
        let fields = types().zip(&objects).map(|((name, ty), field)| self.part(field, ty, || format!(".{name}")));
        Ok(Value::record_of(ty, fields.collect::<Converted<Vec<_>>>()?)?)
    }

    /// A variant without a payload may be given by its name.
    fn sum(&self, object: &Bound<'py, PyAny>, ty: &Type) -> Converted<Value<'_>> {
        let variants = || ty.variants().expect("it is a sum");
        let (name, payload): (String, Vec<Bound<'py, PyAny>>) = if object.is_instance_of::<PyString>() {
            (object.extract()?, Vec::new())
        } else if object.is_instance(SUM.get(object.py())?)? {
            (object.getattr("name")?.extract()?, object.getattr("payload")?.extract()?)
        } else {
            return refuse("a sum is given as frun.Sum(name, *payload)");
        };
        let name = name.trim_start_matches('#');
        let Some((_, types)) = variants().find(|(known, types)| *known == name && types.len() == payload.len()) else {
            let spelled =
                variants().map(|(name, types)| types.fold(format!("#{name}"), |text, ty| format!("{text} {ty}")));
            return refuse(format!("its variants are {}", spelled.collect::<Vec<_>>().join(" | ")));
        };
        let part = |(position, (ty, object))| self.part(object, ty, || format!(".payload[{position}]"));
        Ok(Value::sum(ty, name, types.zip(&payload).enumerate().map(part).collect::<Converted<Vec<_>>>()?)?)
    }

    /// A list or tuple always holds the elements. An array of records may also be anything that holds its fields.
    fn compound_array(&self, object: &Bound<'py, PyAny>, ty: &Type) -> Converted<Value<'_>> {
        let rows = helper(object.py(), "rows")?.call1((object,))?;
        if !is_sequence(&rows) {
            return if ty.fields().is_some() { self.record(object, ty) } else { refuse("") };
        }
        let (item, mut shape) = (ty.item().expect("it is an array"), Shape(vec![None; ty.rank()]));
        let mut level = vec![rows];
        for axis in 0..ty.rank() {
            let mut next = Vec::new();
            for rows in level {
                let (before, true) = (next.len(), is_sequence(&rows)) else { return refuse(IRREGULAR) };
                rows.try_iter()?.try_for_each(|row| row.map(|row| next.push(row)))?;
                shape.meet(axis, next.len() - before)?;
            }
            level = next;
        }
        let shape = shape.sizes();
        let element = |(flat, object)| self.part(object, &item, || subscripts(flat, &shape));
        Ok(Value::array(ty, &shape, level.iter().enumerate().map(element).collect::<Converted<Vec<_>>>()?)?)
    }
}

const LOSS: &str = "the conversion would lose data";
const IRREGULAR: &str = "its rows differ in shape";

/// The sizes that are known so far.
struct Shape(Vec<Option<usize>>);

impl Shape {
    fn meet(&mut self, axis: usize, size: usize) -> Converted<()> {
        if *self.0[axis].get_or_insert(size) == size { Ok(()) } else { refuse(IRREGULAR) }
    }

    /// Those inside an empty dimension are zero.
    fn sizes(&self) -> Vec<usize> {
        self.0.iter().map(|size| size.unwrap_or(0)).collect()
    }
}

fn subscripts(flat: usize, shape: &[usize]) -> String {
    let index = |axis: usize| flat / shape[axis + 1..].iter().product::<usize>() % shape[axis];
    (0..shape.len()).map(|axis| format!("[{}]", index(axis))).collect()
}

/// The value inside a `DeviceArray`.
fn resident(object: &Bound<'_, PyAny>) -> PyResult<Option<Value<'static>>> {
    let py = object.py();
    if !object.is_instance(DEVICE_ARRAY.get(py)?)? {
        return Ok(None);
    }
    Ok(Some(object.getattr(intern!(py, "_resident"))?.cast::<Resident>()?.get().0.get(py)?.clone()))
}
