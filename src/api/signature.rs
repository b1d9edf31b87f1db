//! From the arguments of an entry point to those of its function, and from the function's results back.
//!
//! Compiled code trusts its arguments, so every size that the function's parameter types promise is checked here.

use rustc_hash::FxHashMap;

use super::{EntryPoint, Error, Parameter, Value};
use crate::{
    ir::{self, Name, Operand, Prim, Scalar, Text},
    value::{Array, Datum},
};

#[derive(Debug)]
pub(super) struct Signature {
    pub function: Text,
    /// How many size parameters come before the parts of the arguments.
    size_count: usize,
    /// How messages name each of the function's parameters.
    labels: Vec<String>,
    dimensions: Vec<Dimension>,
}

#[derive(Debug)]
struct Dimension {
    /// A position among the function's parameters.
    array: usize,
    axis: usize,
    size: Size,
}

#[derive(Clone, Copy, Debug)]
enum Size {
    /// This dimension gives the size parameter at this position its value.
    Defines(usize),
    /// The size of an earlier dimension: that of this array, along this axis.
    Like(usize, usize),
    /// The value of the argument at this position.
    Argument(usize),
    Fixed(i64),
    /// The value of one of the [`ConstantSizes`].
    Constant(usize),
}

/// The top-level constants that are sizes in the parameter types of entry points.
#[derive(Debug, Default)]
pub(super) struct ConstantSizes {
    names: Vec<Name>,
}

impl ConstantSizes {
    /// No function of Futhark's has a `/` but its built-in ones.
    fn getter(number: usize) -> String {
        format!("frun/constant_size{number}")
    }

    /// Only a back end knows the values, so the program gets a function that returns each. It is an entry point so that
    /// no pass removes it.
    pub fn add_getters(&self, program: &mut ir::Program) {
        for (number, &constant) in self.names.iter().enumerate() {
            let name: Text = Self::getter(number).into();
            let result = ir::EntryType::Value(ir::ValueType { rank: 0, element: Prim::I64, unsigned: false });
            let entry = ir::Entry { name: name.clone(), params: Vec::new(), result, result_unique: false, doc: None };
            let size = program.names.fresh("size", ir::Type::I64);
            program.functions.push(ir::Function {
                name,
                attrs: Vec::new(),
                entry: Some(entry),
                params: Vec::new(),
                returns: vec![ir::Return { name: size, unique: false, param_aliases: vec![], result_aliases: vec![] }],
                body: ir::Body::new(Vec::new(), vec![constant.into()]),
                offset: None,
            });
        }
    }
}

impl Signature {
    /// The checker has seen that the function fits its header.
    pub fn new(
        function: &ir::Function,
        names: &ir::Names,
        parameters: &[Parameter],
        constant_sizes: &mut ConstantSizes,
    ) -> Signature {
        let size_count = function.params.len() - parameters.iter().map(|one| one.ty().part_count()).sum::<usize>();
        let parts = parameters.iter().flat_map(|parameter| parameter.ty().parts(parameter.name()));
        let labels = std::iter::repeat_n(String::new(), size_count).chain(parts.map(|(label, _)| label)).collect();

        let meaning = |position| if position < size_count { Size::Defines(position) } else { Size::Argument(position) };
        let mut sizes: FxHashMap<Name, Size> =
            function.params.iter().enumerate().map(|(position, param)| (param.name, meaning(position))).collect();
        let mut dimensions = Vec::new();
        for (array, param) in function.params.iter().enumerate() {
            for (axis, &operand) in names.ty(param.name).shape().iter().enumerate() {
                let size = match operand {
                    Operand::Const(size) => Size::Fixed(size.as_i64()),
                    Operand::Var(name) => {
                        let later = sizes.entry(name).or_insert_with(|| {
                            constant_sizes.names.push(name);
                            Size::Constant(constant_sizes.names.len() - 1)
                        });
                        let defined = matches!(later, Size::Defines(_));
                        if defined { std::mem::replace(later, Size::Like(array, axis)) } else { *later }
                    }
                };
                dimensions.push(Dimension { array, axis, size });
            }
        }
        Signature { function: function.name.clone(), size_count, labels, dimensions }
    }

    /// Gives the shapes that the function expects to the arrays that are `unused`, since their sum has another variant.
    fn pad(
        &self,
        data: &mut [Datum<'_>],
        unused: &[bool],
        constant: impl Fn(usize) -> Result<i64, Error>,
    ) -> Result<(), Error> {
        let first_mention = |dimension: &Dimension| match dimension.size {
            Size::Like(array, axis) => (array, axis),
            _ => (dimension.array, dimension.axis),
        };
        let (padded, given): (Vec<_>, Vec<_>) = self.dimensions.iter().partition(|dimension| unused[dimension.array]);
        let known: FxHashMap<_, _> =
            given.iter().map(|&one| (first_mention(one), data[one.array].shape()[one.axis])).collect();
        for dimensions in padded.chunk_by(|a, b| a.array == b.array) {
            let size = |&dimension: &&Dimension| match dimension.size {
                Size::Defines(_) | Size::Like(..) => {
                    let (array, axis) = first_mention(dimension);
                    Ok(known.get(&(array, axis)).copied().unwrap_or(data[array].shape()[axis]))
                }
                Size::Argument(position) => Ok(integer(&data[position..])),
                Size::Fixed(size) => Ok(size),
                Size::Constant(number) => constant(number),
            };
            let shape = dimensions.iter().map(size).collect::<Result<Vec<_>, _>>()?;
            let part = &mut data[dimensions[0].array];
            if part.shape() != shape && shape.iter().all(|&size| size >= 0) {
                *part = Datum::Array(Array::filled(part.element(), &shape, |_| ()).map_err(Error::from_failure)?.0);
            }
        }
        Ok(())
    }

    fn bind_sizes(&self, data: &mut [Datum<'_>], constant: impl Fn(usize) -> Result<i64, Error>) -> Result<(), Error> {
        for &Dimension { array, axis, size } in &self.dimensions {
            let found = data[array].shape()[axis];
            let expected = match size {
                Size::Defines(position) => {
                    data[position] = Datum::Scalar(Scalar::int(Prim::I64, found));
                    continue;
                }
                Size::Like(array, axis) => data[array].shape()[axis],
                Size::Argument(position) => integer(&data[position..]),
                Size::Fixed(size) => size,
                Size::Constant(number) => constant(number)?,
            };
            if found != expected {
                let reason = match size {
                    Size::Like(array, axis) => format!("like dimension {} of `{}`", axis + 1, self.labels[array]),
                    Size::Argument(position) => format!("the value of `{}`", self.labels[position]),
                    _ => "as its type says".to_owned(),
                };
                return Err(Error::invalid_value(format!(
                    "the parameter `{}` has an invalid size: dimension {} is {found}, but must be {expected}, {reason}",
                    self.labels[array],
                    axis + 1
                )));
            }
        }
        Ok(())
    }
}

/// The value of the `i64` that `data` starts with.
pub(super) fn integer(data: &[Datum<'_>]) -> i64 {
    data.iter().flat_map(Datum::scalars).next().map_or(0, Scalar::as_i64)
}

impl EntryPoint {
    /// The arguments of the function. `call` runs a function without parameters, for the [`ConstantSizes`].
    pub(super) fn bind<'a>(
        &self,
        arguments: impl IntoIterator<Item = Value<'a>>,
        call: impl Fn(&str) -> Result<Vec<Datum<'static>>, Error>,
    ) -> Result<Vec<Datum<'a>>, Error> {
        let mut data = Vec::with_capacity(self.signature.labels.len());
        data.resize(self.signature.size_count, Datum::Scalar(Scalar::zero(Prim::I64)));
        let mut count = 0;
        for argument in arguments {
            if let Some(parameter) = self.parameters().get(count) {
                let argument = argument.converted(parameter.ty()).map_err(|error| error.context(parameter.describe()));
                data.extend(argument?.parts);
            }
            count += 1;
        }
        if count != self.parameters().len() {
            let excess = if count < self.parameters().len() { "few" } else { "many" };
            return Err(Error::invalid_value(format!("too {excess} values for the entry point `{self}`: got {count}")));
        }
        let constant = |number| Ok(integer(&call(&ConstantSizes::getter(number))?));
        if let Err(error) = self.signature.bind_sizes(&mut data, constant) {
            let unused = self.unused_parts(&data)?;
            if !unused.contains(&true) {
                return Err(error);
            }
            self.signature.pad(&mut data, &unused, constant)?;
            self.signature.bind_sizes(&mut data, constant)?;
        }
        Ok(data)
    }

    fn unused_parts(&self, data: &[Datum<'_>]) -> Result<Vec<bool>, Error> {
        let mut unused = vec![false; self.signature.size_count];
        for ty in self.parameters().iter().map(Parameter::ty) {
            let argument = Value { ty: ty.clone(), parts: data[unused.len()..][..ty.part_count()].into() };
            unused.extend(argument.used_parts()?.into_iter().map(|is_used| !is_used));
        }
        Ok(unused)
    }

    /// The entry point's result among those of its function, where existential sizes come first.
    pub(super) fn result_from(&self, mut results: Vec<Datum<'static>>) -> Value<'static> {
        results.drain(..results.len() - self.result().part_count());
        Value { ty: self.result().clone(), parts: results }
    }
}
