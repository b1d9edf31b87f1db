//! An entry point, as a Python callable.

use std::sync::Arc;

use frun::{EntryPoint, ErrorKind};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{arguments::Arguments, errors::OrRaise, interrupt::interruptibly, model::Model, results};

// Its `__dict__` gets the name, signature and documentation.
#[pyclass(frozen, dict, module = "frun")]
pub struct Entry {
    model: Arc<Model>,
    position: usize,
}

impl Entry {
    pub fn new(model: Arc<Model>, position: usize) -> Entry {
        Entry { model, position }
    }

    fn point(&self) -> &EntryPoint {
        &self.model.program.entries()[self.position]
    }

    /// One object for each parameter.
    fn bind<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (point, parameters) = (self.point(), self.point().parameters());
        let refuse = |problem: String| PyTypeError::new_err(format!("{}() {problem}; it is `{point}`", point.name()));
        if args.len() == parameters.len() && keywords.is_none() {
            return Ok(args.clone());
        } else if args.len() > parameters.len() {
            return Err(refuse(format!("takes {} arguments, but got {}", parameters.len(), args.len())));
        }
        let mut bound: Vec<_> = args.iter().map(Some).collect();
        bound.resize(parameters.len(), None);
        for (name, value) in keywords.into_iter().flatten() {
            let name: &str = name.extract()?;
            // Python's signature has `lambda_` for `lambda`, and `x_` for `x'`.
            let spelled =
                |parameter: &str| name.strip_suffix('_') == Some(parameter) || parameter.replace('\'', "_") == name;
            let find = |test: &dyn Fn(&str) -> bool| parameters.iter().position(|parameter| test(parameter.name()));
            let position = find(&|parameter| parameter == name).or_else(|| find(&spelled));
            let position = position.ok_or_else(|| refuse(format!("has no parameter `{name}`")))?;
            if bound[position].replace(value).is_some() {
                return Err(refuse(format!("got two values for `{name}`")));
            }
        }
        match bound.iter().position(Option::is_none) {
            Some(position) => Err(refuse(format!("got no value for `{}`", parameters[position].name()))),
            None => PyTuple::new(args.py(), bound),
        }
    }
}

#[pymethods]
impl Entry {
    #[pyo3(signature = (*args, **keywords))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, point, objects) = (args.py(), self.point(), self.bind(args, keywords)?);
        // A call changes nothing, so one whose interrupt was handled without an exception can start again.
        loop {
            let (executable, arguments) = (self.model.executable(py)?, Arguments::new(point.name()));
            let mut values = Vec::with_capacity(objects.len());
            for (object, parameter) in objects.iter().zip(point.parameters()) {
                values.push(arguments.convert(&object, parameter)?);
            }
            let outcome = interruptibly(py, point, |interrupt| match interrupt {
                Some(interrupt) => executable.call_cancellable(point.name(), values, interrupt),
                None => executable.call(point.name(), values),
            })?;
            match outcome {
                None => {}
                Some(Err(error)) if error.kind() == ErrorKind::InvalidValue => {
                    return Err(arguments.sizes_disagree(&error, &objects, point.parameters()));
                }
                Some(outcome) => return results::convert(py, outcome.or_raise(py)?, &self.model.origin),
            }
        }
    }

    /// The name, the documentation, each parameter's name and type, and the result's type.
    fn _describe(&self) -> (&str, Option<&str>, Vec<(&str, String)>, String) {
        let point = self.point();
        let starred = |unique, ty| format!("{}{ty}", if unique { "*" } else { "" });
        let parameters = point.parameters().iter().map(|one| (one.name(), starred(one.is_consumed(), one.ty())));
        (point.name(), point.doc(), parameters.collect(), starred(point.result_is_fresh(), point.result()))
    }

    // This makes `inspect` and `help` take it for a routine.
    fn __get__<'py>(
        this: Bound<'py, Self>,
        _instance: &Bound<'py, PyAny>,
        _owner: Option<&Bound<'py, PyAny>>,
    ) -> Bound<'py, Self> {
        this
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.getattr("_recipe")
    }

    fn __repr__(&self) -> String {
        format!("<frun entry {}>", self.point())
    }
}
