//! The commands that only answer.

use std::fmt::Display;

use frun::{EntryPoint, TuningParameter, Type, TypeKind};

use super::{Reply, Server, calls::outputs, misused};
use crate::cli::report::{Outcome, Stop};

fn lines(items: impl IntoIterator<Item = impl Display>) -> Reply {
    Ok(items.into_iter().map(|item| item.to_string()).collect())
}

fn starred(unique: bool, ty: &Type) -> String {
    format!("{}{ty}", if unique { "*" } else { "" })
}

/// All do but those of other entry points.
pub fn belongs_to(parameter: &TuningParameter, entry: &str) -> bool {
    parameter.function.strip_prefix("entry_").is_none_or(|owner| owner == entry)
}

fn item_type(array: &Type) -> Outcome<Type> {
    array.item().ok_or_else(|| Stop::failure(format!("`{array}` is not an array type")))
}

impl Server<'_> {
    pub(super) fn query(&self, words: &[&str]) -> Reply {
        match *words {
            ["entry_points"] => lines(self.program.entries().iter().map(EntryPoint::name)),
            ["inputs", entry] => {
                lines(self.program.entry(entry)?.parameters().iter().map(|one| starred(one.is_consumed(), one.ty())))
            }
            [command @ ("output" | "outputs"), entry] => {
                let entry = self.program.entry(entry)?;
                let types = if command == "output" { vec![entry.result()] } else { outputs(entry) };
                lines(types.into_iter().map(|ty| starred(entry.result_is_fresh(), ty)))
            }
            ["attributes", entry] => lines(self.program.entry(entry)?.attributes()),
            ["tuning_params", entry] => self.tuning_parameters(entry),
            ["tuning_param_class", name] => match self.program.tuning_parameters(&self.options)?.get(name) {
                Some(parameter) => lines([&parameter.class]),
                None => Err(Stop::failure(format!("unknown tuning parameter `{name}`"))),
            },
            ["report"] => {
                lines([self.monitor.report_json(self.flags.backend.memory_space(), self.executable.peak_memory())])
            }

            ["types"] => lines(self.program.types().keys()),
            ["kind", ty] => lines([match self.program.type_named(ty)?.kind() {
                TypeKind::Scalar => "primitive",
                TypeKind::Array => "array",
                TypeKind::Record => "record",
                TypeKind::Sum => "sum",
                TypeKind::Opaque => "opaque",
            }]),
            ["rank", ty] => {
                let ty = self.program.type_named(ty)?;
                item_type(&ty)?;
                lines([ty.rank()])
            }
            ["elemtype", ty] => lines([item_type(&self.program.type_named(ty)?)?]),
            ["fields", name] => match self.program.type_named(name)?.fields() {
                Some(fields) => lines(fields.map(|(field, ty)| format!("{field} {ty}"))),
                None => Err(Stop::failure(format!("`{name}` is not a record type"))),
            },
            ["variants", name] => match self.program.type_named(name)?.variants() {
                Some(variants) => lines(variants.flat_map(|(name, payload)| {
                    std::iter::once(name.to_owned()).chain(payload.map(|ty| format!("- {ty}")))
                })),
                None => Err(Stop::failure(format!("`{name}` is not a sum type"))),
            },

            ["type", variable] => lines([self.variables.get(variable)?.ty()]),
            ["shape", array] => {
                let array = self.variables.get(array)?;
                item_type(array.ty())?;
                lines(array.shape())
            }
            ["variant", sum] => lines([self.variables.get(sum)?.variant()?.0]),
            _ => Err(misused(words)),
        }
    }

    fn tuning_parameters(&self, entry: &str) -> Reply {
        self.program.entry(entry)?;
        let parameters = self.program.tuning_parameters(&self.options)?;
        lines(parameters.iter().filter(|(_, parameter)| belongs_to(parameter, entry)).map(|(name, _)| name))
    }
}
