//! The commands that make values: from files, and from other values.

use std::{
    fs::File,
    io::{BufReader, BufWriter, Write},
};

use frun::tooling;

use super::{Server, calls::fields_of, integer};
use crate::report::{Outcome, Stop};

fn integers(words: &[&str]) -> Outcome<Vec<i64>> {
    words.iter().map(|word| integer(word)).collect()
}

impl Server<'_> {
    pub(super) fn restore(&mut self, file: &str, pairs: &[&str]) -> Outcome {
        let names: Vec<&str> = pairs.iter().copied().step_by(2).collect();
        let types = pairs.iter().skip(1).step_by(2).map(|ty| self.type_named(ty)).collect::<Outcome<Vec<_>>>()?;
        let input = File::open(file).map_err(|error| Stop::failure(format!("cannot read {file}: {error}")))?;
        let values = tooling::restore(BufReader::new(input), &types);
        let values = values.map_err(|error| Stop::failure(format!("{file}: {error}")))?;
        let resident = values.into_iter().map(|value| tooling::resident(&self.executable, value));
        self.variables.define(&names, resident.collect::<Result<_, _>>()?)
    }

    pub(super) fn store(&self, file: &str, variables: &[&str]) -> Outcome {
        let values = self.variables.get_all(variables)?;
        let written = File::create(file).map(BufWriter::new).and_then(|mut output| {
            values.iter().try_for_each(|value| tooling::store(value, &mut output))?;
            output.flush()
        });
        written.map_err(|error| Stop::failure(format!("cannot write to {file}: {error}")))
    }

    pub(super) fn new_array(&mut self, new: &str, ty: &str, rest: &[&str]) -> Outcome {
        let ty = self.type_named(ty)?;
        let (shape, elements) = rest
            .split_at_checked(ty.rank())
            .ok_or_else(|| Stop::failure(format!("`{ty}` needs {} sizes", ty.rank())))?;
        let array = tooling::new_array(&ty, &integers(shape)?, self.variables.get_all(elements)?)?;
        self.variables.define(&[new], vec![array])
    }

    pub(super) fn index(&mut self, new: &str, array: &str, indices: &[&str]) -> Outcome {
        let element = tooling::index(self.variables.get(array)?, &integers(indices)?)?;
        self.variables.define(&[new], vec![element])
    }

    pub(super) fn set(&mut self, array: &str, element: &str, indices: &[&str]) -> Outcome {
        let element = self.variables.get(element)?.clone();
        Ok(tooling::set(self.variables.get_mut(array)?, &integers(indices)?, element)?)
    }

    pub(super) fn new_record(&mut self, new: &str, ty: &str, fields: &[&str]) -> Outcome {
        let record = tooling::new_record(&self.type_named(ty)?, self.variables.get_all(fields)?)?;
        self.variables.define(&[new], vec![record])
    }

    pub(super) fn project(&mut self, new: &str, record: &str, field: &str) -> Outcome {
        let field = self.variables.get(record)?.field(field)?;
        self.variables.define(&[new], vec![field])
    }

    pub(super) fn unzip(&mut self, array: &str, new: &[&str]) -> Outcome {
        let fields = fields_of(self.variables.get(array)?)?;
        self.variables.define(new, fields)
    }

    pub(super) fn construct(&mut self, new: &str, ty: &str, variant: &str, payload: &[&str]) -> Outcome {
        let sum = tooling::construct(&self.type_named(ty)?, variant, self.variables.get_all(payload)?)?;
        self.variables.define(&[new], vec![sum])
    }

    pub(super) fn destruct(&mut self, sum: &str, new: &[&str]) -> Outcome {
        let (_, payload) = tooling::destruct(self.variables.get(sum)?)?;
        self.variables.define(new, payload)
    }
}
