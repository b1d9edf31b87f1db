//! `frun info`: what a program offers, for people or for tools.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use frun::{EntryPoint, Parameter, Program, TuningParameter, tooling};
use serde_json::json;

use crate::cli::{
    flags::CompileFlags,
    load,
    report::{Outcome, output},
};

type TuningParameters = BTreeMap<String, TuningParameter>;

#[derive(Args)]
pub struct Info {
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    compile: CompileFlags,
}

impl Info {
    pub fn execute(&self) -> Outcome {
        let program = load(&self.file)?;
        let parameters = program.tuning_parameters(&tooling::targeted(&program, self.compile.options()?))?;
        output(|out| match self.json {
            true => writeln!(out, "{:#}", as_json(&program, &parameters)),
            false => write_text(out, &program, &parameters),
        })
    }
}

fn write_text(out: &mut dyn Write, program: &Program, parameters: &TuningParameters) -> io::Result<()> {
    let none_if = |empty| if empty { " none" } else { "" };
    writeln!(out, "Representation: {}", tooling::representation(program))?;
    writeln!(out, "Entry points:{}", none_if(program.entries().is_empty()))?;
    for entry in program.entries() {
        writeln!(out, "  {entry}")?;
        entry.doc().unwrap_or_default().trim().lines().try_for_each(|line| writeln!(out, "      {line}"))?;
    }
    writeln!(out, "Tuning parameters:{}", none_if(parameters.is_empty()))?;
    parameters.iter().try_for_each(|(name, parameter)| writeln!(out, "  {name} ({})", parameter.class))
}

fn as_json(program: &Program, parameters: &TuningParameters) -> serde_json::Value {
    let parameter =
        |one: &Parameter| json!({ "name": one.name(), "type": one.ty().to_string(), "consumed": one.is_consumed() });
    let entry = |entry: &EntryPoint| {
        json!({
            "name": entry.name(),
            "doc": entry.doc(),
            "parameters": entry.parameters().iter().map(parameter).collect::<Vec<_>>(),
            "result": entry.result().to_string(),
        })
    };
    let tuning = parameters.iter().map(|(name, parameter)| json!({ "name": name, "class": parameter.class }));
    json!({
        "representation": tooling::representation(program),
        "entry_points": program.entries().iter().map(entry).collect::<Vec<_>>(),
        "tuning_parameters": tuning.collect::<Vec<_>>(),
    })
}
