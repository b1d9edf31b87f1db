//! The commands that only answer.

use std::fmt::Display;

use frun::{EntryPoint, Type, tooling};

use super::{Reply, Server, calls::outputs, misused};
use crate::report::Stop;

fn lines(items: impl IntoIterator<Item = impl Display>) -> Reply {
    Ok(items.into_iter().map(|item| item.to_string()).collect())
}

fn starred(unique: bool, ty: &Type) -> String {
    format!("{}{ty}", if unique { "*" } else { "" })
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
                lines(types.into_iter().map(|ty| starred(tooling::result_is_fresh(entry), ty)))
            }
            ["attributes", entry] => lines(tooling::attributes(self.program.entry(entry)?)),
            ["tuning_params", entry] => self.tuning_parameters(entry),
            ["tuning_param_class", name] => match tooling::tuning_parameters(&self.program, &self.options)?.get(name) {
                Some(parameter) => lines([&parameter.class]),
                None => Err(Stop::failure(format!("unknown tuning parameter `{name}`"))),
            },
            ["report"] => lines([self.monitor.report_json()]),

            ["types"] => lines(self.types.keys()),
            ["kind", ty] => lines([tooling::kind(&self.type_named(ty)?)]),
            ["rank", ty] => {
                let ty = self.type_named(ty)?;
                tooling::element_type(&ty)?;
                lines([ty.rank()])
            }
            ["elemtype", ty] => lines([tooling::element_type(&self.type_named(ty)?)?]),
            ["fields", name] => match self.type_named(name)?.fields() {
                Some(fields) => lines(fields.map(|(field, ty)| format!("{field} {ty}"))),
                None => Err(Stop::failure(format!("`{name}` is not a record type"))),
            },
            ["variants", ty] => {
                lines(tooling::variants(&self.type_named(ty)?)?.into_iter().flat_map(|(name, payload)| {
                    std::iter::once(name).chain(payload.into_iter().map(|ty| format!("- {ty}")))
                }))
            }

            ["type", variable] => lines([self.variables.get(variable)?.ty()]),
            ["shape", array] => {
                let array = self.variables.get(array)?;
                tooling::element_type(array.ty())?;
                lines([array.shape().iter().map(usize::to_string).collect::<Vec<_>>().join(" ")])
            }
            ["variant", sum] => lines([tooling::destruct(self.variables.get(sum)?)?.0]),
            _ => Err(misused(words)),
        }
    }

    /// All but those of other entry points.
    fn tuning_parameters(&self, entry: &str) -> Reply {
        self.program.entry(entry)?;
        let parameters = tooling::tuning_parameters(&self.program, &self.options)?;
        let relevant = |function: &str| function.strip_prefix("entry_").is_none_or(|owner| owner == entry);
        lines(parameters.iter().filter(|(_, parameter)| relevant(&parameter.function)).map(|(name, _)| name))
    }
}
