//! The commands that make values: from files, and from other values.

use std::{
    fs::File,
    io::{BufReader, BufWriter, Write},
};

use frun::{Value, ValueReader};

use super::Server;
use crate::cli::report::{Outcome, Stop};

/// Sizes or indices.
fn integers(words: &[&str]) -> Outcome<Vec<usize>> {
    let parse = |word: &&str| word.parse().map_err(|_| Stop::failure(format!("`{word}` is not a size or an index")));
    words.iter().map(parse).collect()
}

impl Server<'_> {
    pub(super) fn restore(&mut self, file: &str, pairs: &[&str]) -> Outcome {
        let names: Vec<&str> = pairs.iter().copied().step_by(2).collect();
        let types =
            pairs.iter().skip(1).step_by(2).map(|ty| self.program.type_named(ty)).collect::<Result<Vec<_>, _>>()?;
        let input = File::open(file).map_err(|error| Stop::failure(format!("cannot read {file}: {error}")))?;
        let mut reader = ValueReader::new(BufReader::new(input));
        let values: Result<Vec<_>, _> = types.iter().map(|ty| reader.restore(ty)).collect();
        let values = values
            .and_then(|values| reader.finish().map(|()| values))
            .map_err(|error| Stop::failure(format!("{file}: {error}")))?;
        let resident = values.into_iter().map(|value| self.executable.resident(value));
        self.variables.define(&names, resident.collect::<Result<_, _>>()?)
    }

    pub(super) fn store(&self, file: &str, variables: &[&str]) -> Outcome {
        let values = self.variables.get_all(variables)?;
        let written = File::create(file).map(BufWriter::new).and_then(|mut output| {
            values.iter().try_for_each(|value| value.store(&mut output))?;
            output.flush()
        });
        written.map_err(|error| Stop::failure(format!("cannot write to {file}: {error}")))
    }

    pub(super) fn new_array(&mut self, new: &str, ty: &str, rest: &[&str]) -> Outcome {
        let ty = self.program.type_named(ty)?;
        let (shape, elements) = rest
            .split_at_checked(ty.rank())
            .ok_or_else(|| Stop::failure(format!("`{ty}` needs {} sizes", ty.rank())))?;
        let array = Value::array(&ty, &integers(shape)?, self.variables.get_all(elements)?)?;
        self.variables.define(&[new], vec![array])
    }

    pub(super) fn index(&mut self, new: &str, array: &str, indices: &[&str]) -> Outcome {
        let element = self.variables.get(array)?.index(&integers(indices)?)?;
        self.variables.define(&[new], vec![element])
    }

    pub(super) fn set(&mut self, array: &str, element: &str, indices: &[&str]) -> Outcome {
        let element = self.variables.get(element)?.clone();
        Ok(self.variables.get_mut(array)?.set(&integers(indices)?, element)?)
    }

    pub(super) fn new_record(&mut self, new: &str, ty: &str, fields: &[&str]) -> Outcome {
        let record = Value::record_of(&self.program.type_named(ty)?, self.variables.get_all(fields)?)?;
        self.variables.define(&[new], vec![record])
    }

    pub(super) fn project(&mut self, new: &str, record: &str, field: &str) -> Outcome {
        let field = self.variables.get(record)?.field(field)?;
        self.variables.define(&[new], vec![field])
    }

    pub(super) fn unzip(&mut self, array: &str, new: &[&str]) -> Outcome {
        let fields = self.variables.get(array)?.clone().into_fields()?;
        self.variables.define(new, fields)
    }

    pub(super) fn construct(&mut self, new: &str, ty: &str, variant: &str, payload: &[&str]) -> Outcome {
        let sum = Value::sum(&self.program.type_named(ty)?, variant, self.variables.get_all(payload)?)?;
        self.variables.define(&[new], vec![sum])
    }

    pub(super) fn destruct(&mut self, sum: &str, new: &[&str]) -> Outcome {
        let (_, payload) = self.variables.get(sum)?.variant()?;
        self.variables.define(new, payload)
    }
}
