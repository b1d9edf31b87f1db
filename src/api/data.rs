//! Values in Futhark's text and binary data formats. A record is its fields, one after the other.

use std::{
    fmt,
    io::{self, BufRead, Write},
};

use super::{
    EntryPoint, Error, ErrorKind, Type, Value,
    types::{Form, Kind},
};
use crate::{
    ir::{Prim, ValueType},
    value::{DataError, Datum, DatumReader, ElementType, binary, text},
};

/// Reads values in Futhark's data formats. Text and binary values may follow each other in one stream.
///
/// ```
/// # let program = frun::Program::load("examples/statistics.fir")?;
/// let entry = program.entry("main")?;
/// let arguments = frun::ValueReader::new("[1, 2.5, 4f64] -- three samples".as_bytes()).arguments(entry)?;
///
/// assert_eq!(arguments[0].to_string(), "[1.0f64, 2.5f64, 4.0f64]");
/// # Ok::<(), frun::Error>(())
/// ```
pub struct ValueReader<R>(DatumReader<R>);

impl<R: BufRead> ValueReader<R> {
    /// A reader at the start of `input`.
    pub fn new(input: R) -> ValueReader<R> {
        ValueReader(DatumReader::new(input))
    }

    /// The next value, which must have the type `ty`. Opaque types have no data format.
    pub fn read(&mut self, ty: &Type) -> Result<Value<'static>, Error> {
        ty.check_data_format()?;
        self.read_at(ty, "")
    }

    /// One value for each parameter of `entry`, after which the input must end.
    pub fn arguments(mut self, entry: &EntryPoint) -> Result<Vec<Value<'static>>, Error> {
        let mut arguments = Vec::new();
        for parameter in entry.parameters() {
            parameter.ty().check_data_format().map_err(|error| error.context(parameter.describe()))?;
            arguments.push(self.read_at(parameter.ty(), parameter.name())?);
        }
        let excess = || format!("too many values for the entry point `{entry}`");
        self.finish().map_err(|error| error.context(excess()))?;
        Ok(arguments)
    }

    /// The next value of any type, an opaque one too, as [`Value::store`] writes it. Its parts may also be text.
    pub fn restore(&mut self, ty: &Type) -> Result<Value<'static>, Error> {
        let read_part = |part: ValueType| match ElementType::of(part) {
            Some(element) => self.0.read(element, part.rank).map_err(data_error),
            None => {
                let stored = self.0.read(ElementType::Bool, part.rank).map_err(data_error)?;
                let zeros = vec![0; stored.scalars().count()];
                Datum::copied_from(Prim::Unit, stored.shape(), &zeros).map_err(Error::from_failure)
            }
        };
        Value::assemble(ty, ty.part_types().into_iter().map(read_part).collect::<Result<_, _>>()?)
    }

    /// Fails unless only blanks and comments are left.
    pub fn finish(mut self) -> Result<(), Error> {
        self.0.finish().map_err(data_error)
    }

    /// `path` names the parameter and its field, if there is one.
    fn read_at(&mut self, ty: &Type, path: &str) -> Result<Value<'static>, Error> {
        let Kind::Plain { element, rank } = ty.0 else {
            let fields = ty.field_ranges().map(|(name, field, _)| self.read_at(field, &format!("{path}.{name}")));
            return Ok(Value::from_fields(ty.clone(), fields.collect::<Result<Vec<_>, _>>()?));
        };
        let datum = self.0.read(element, rank).map_err(|error| match path.split('.').next() {
            Some("") => data_error(error),
            _ => data_error(error).context(format!("cannot read the parameter `{path}` of type {ty}")),
        })?;
        Ok(Value { ty: ty.clone(), parts: vec![datum] })
    }
}

fn data_error(error: DataError) -> Error {
    match error {
        DataError::Io(error) => Error::new(ErrorKind::Io, &error).caused_by(error),
        _ => Error::invalid_value(error),
    }
}

impl Type {
    /// Fails unless the data formats can hold this type: a scalar, an array of scalars, or a record of such types.
    pub fn check_data_format(&self) -> Result<(), Error> {
        match self.form() {
            None | Some(Form::Unit) => Ok(()),
            Some(Form::Record(fields)) => fields.iter().try_for_each(|(_, ty)| ty.check_data_format()),
            Some(_) => Err(Error::usage(format!("the opaque type `{self}` has no text or binary format"))),
        }
    }
}

impl Value<'_> {
    /// Writes the value in the binary format. A record is written field by field; an opaque value is refused.
    pub fn write_binary(&self, mut output: impl Write) -> io::Result<()> {
        self.ty.check_data_format().map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        self.fetch().map_err(io::Error::other)?;
        self.plain_parts().try_for_each(|(datum, element)| binary::write(&mut output, datum, element))
    }

    /// Writes a value of any type, an opaque one too, for [`ValueReader::restore`] with the same program. The format is
    /// that of the server's `store`: the value's parts in the binary format, with `false` for a `unit`.
    pub fn store(&self, mut output: impl Write) -> io::Result<()> {
        self.fetch().map_err(io::Error::other)?;
        let mut parts = self.parts.iter().zip(self.ty.part_types());
        parts.try_for_each(|(part, ty)| {
            binary::write(&mut output, part, ElementType::of(ty).unwrap_or(ElementType::Bool))
        })
    }

    fn plain_parts(&self) -> impl Iterator<Item = (&Datum<'_>, ElementType)> {
        self.parts.iter().zip(self.ty.part_types()).filter_map(|(datum, ty)| Some((datum, ElementType::of(ty)?)))
    }
}

/// The text format, with one line for each field of a record. An opaque value shows only its type, and one
/// that its device cannot give back shows the error.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ty.check_data_format().is_err() {
            return write!(f, "#<opaque {}>", self.ty);
        }
        if let Err(error) = self.fetch() {
            return write!(f, "#<{error}>");
        }
        self.plain_parts().enumerate().try_for_each(|(line, (datum, element))| {
            write!(f, "{}{}", if line == 0 { "" } else { "\n" }, text::display(datum, element))
        })
    }
}
