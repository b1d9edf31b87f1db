//! The tuning parameters that a program has.

use std::collections::BTreeMap;

use super::{Error, Options, error::listed};
use crate::{
    ir::{self, Exp, SizeClass, SizeOp, Stm, Tuning},
    passes::Report,
};

/// A number that [`Options::parameter`](crate::Options::parameter) can set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TuningParameter {
    /// In Futhark's words, such as `tile_size` or `threshold(32, !main.suff_outer_par_0)`.
    pub class: String,
    /// The name of the function that uses it, which is empty for the constants.
    pub function: String,
}

/// By full name.
pub(super) type TuningParameters = BTreeMap<String, TuningParameter>;

pub(super) fn collect(program: &ir::Program, parameters: &mut TuningParameters) {
    let functions = program.functions.iter().map(|function| (&*function.name, &function.body.stms));
    for (function, stms) in [("", &program.constants)].into_iter().chain(functions) {
        ir::for_each_stm(stms, &mut |stm| {
            if let Some((name, class)) = mentioned(stm, function) {
                parameters.insert(name, TuningParameter { class, function: function.to_owned() });
            }
        });
    }
}

/// The parameters whose values the passes built into the program.
pub(super) fn collect_from_passes(report: &Report, parameters: &mut TuningParameters) {
    for (name, value) in &report.parameters {
        let function = name.split_once('.').map(|(entry, _)| format!("entry_{entry}")).unwrap_or_default();
        parameters.entry(name.clone()).or_insert(TuningParameter { class: format!("compile_time({value})"), function });
    }
}

fn mentioned(stm: &Stm, function: &str) -> Option<(String, String)> {
    let (name, class) = match &stm.exp {
        Exp::UserParam(name, _) => return Some((name.to_string(), "user".to_owned())),
        Exp::Size(SizeOp::Get(name, class) | SizeOp::AtMost(name, class, _)) => (name, class),
        Exp::Size(SizeOp::BlockCount { limit, .. }) => (limit, &SizeClass::Grid),
        _ => return None,
    };
    Some((Tuning::full_name(function, name), class_name(class, function)))
}

fn class_name(class: &SizeClass, function: &str) -> String {
    match class {
        SizeClass::ThreadBlock => "thread_block_size".to_owned(),
        SizeClass::Grid => "grid_size".to_owned(),
        SizeClass::Tile => "tile_size".to_owned(),
        SizeClass::RegisterTile => "reg_tile_size".to_owned(),
        SizeClass::SharedMemory => "shared_memory".to_owned(),
        SizeClass::Registers => "registers".to_owned(),
        SizeClass::Cache => "cache".to_owned(),
        SizeClass::Threshold { default, path } => {
            let default = default.map_or("def".to_owned(), |value| value.to_string());
            let step = |(name, taken): &(ir::Text, bool)| {
                format!("{}{}", if *taken { "" } else { "!" }, Tuning::full_name(function, name))
            };
            format!("threshold({default}, {})", path.iter().map(step).collect::<Vec<_>>().join(" "))
        }
    }
}

/// Fails if `options` insist on a parameter that is not among `known`.
pub(super) fn check(options: &Options, known: &TuningParameters) -> Result<(), Error> {
    match options
        .tuning
        .values
        .keys()
        .find(|&name| !known.contains_key(name) && !options.optional_parameters.contains(name))
    {
        None => Ok(()),
        Some(name) => Err(Error::usage(format!(
            "unknown tuning parameter `{name}`; the program's parameters on this back end: {}",
            listed(known.keys())
        ))),
    }
}
