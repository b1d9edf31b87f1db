//! The commands that look at a program without running it.

use std::path::{Path, PathBuf};

use clap::{Args, builder::PossibleValuesParser};
use frun::{
    Options, Program,
    tooling::{self, Explanation, Problem},
};
use serde_json::json;

use crate::cli::{
    flags::CompileFlags,
    load,
    report::{MISUSE, Outcome, Stop, output},
};

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the errors as one JSON list
    #[arg(long)]
    json: bool,
}

impl Check {
    /// Reports every file that is invalid, not only the first.
    pub fn execute(&self) -> Outcome {
        let whole_file = |error: frun::Error| {
            vec![Problem { position: None, message: error.to_string(), rendered: error.to_string() }]
        };
        let problems =
            |file| tooling::problems(file).unwrap_or_else(whole_file).into_iter().map(move |problem| (file, problem));
        let found: Vec<(&Path, Problem)> = self.files.iter().flat_map(|file| problems(file.as_path())).collect();
        let described = |(file, Problem { position, message, .. }): &(&Path, Problem)| {
            let (line, column) = position.unzip();
            json!({ "file": file.display().to_string(), "line": line, "column": column, "message": message })
        };
        if self.json {
            output(|out| writeln!(out, "{:#}", serde_json::Value::from_iter(found.iter().map(described))))?;
        } else {
            found.iter().for_each(|(_, problem)| Stop::misuse(&problem.rendered).print());
        }
        if found.is_empty() { Ok(()) } else { Err(Stop::quiet(MISUSE)) }
    }
}

pub fn print_parameters(program: &Program, options: &Options) -> Outcome {
    let parameters = program.tuning_parameters(options)?;
    output(|out| parameters.iter().try_for_each(|(name, parameter)| writeln!(out, "{name} ({})", parameter.class)))
}

#[derive(Args)]
pub struct Opt {
    file: PathBuf,
    /// Run these passes, in this order, and no pipeline
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = PossibleValuesParser::new(tooling::pass_names()))]
    passes: Vec<String>,
    /// Print the program as it is after the first run of this pass; from `lower` on, in the loop form
    #[arg(long, value_name = "PASS", value_parser = PossibleValuesParser::new(tooling::stage_names()))]
    dump_after: Option<String>,
    #[command(flatten)]
    compile: CompileFlags,
}

impl Opt {
    pub fn execute(&self) -> Outcome {
        let (program, options) = (load(&self.file)?, self.compile.options()?);
        let text = tooling::optimised(&program, &options, &self.passes, self.dump_after.as_deref())?;
        output(|out| out.write_all(text.as_bytes()))
    }
}

#[derive(Args)]
pub struct Explain {
    file: PathBuf,
    /// Only this entry point, and what it calls
    #[arg(short, long, value_name = "NAME")]
    entry_point: Option<String>,
    #[command(flatten)]
    compile: CompileFlags,
}

impl Explain {
    pub fn execute(&self) -> Outcome {
        let explained = tooling::explain(&load(&self.file)?, &self.compile.options()?, self.entry_point.as_deref())?;
        let paragraph = |Explanation { construct, location, remarks }: &Explanation| {
            let caller = location.rsplit("->").skip(1).take(1).map(|caller| format!(", called from {caller}"));
            let lines = remarks.iter().map(|(pass, text)| format!("  {pass}: {text}\n"));
            format!(
                "{}{}\n{}",
                tooling::operation_name(construct, location),
                String::from_iter(caller),
                String::from_iter(lines)
            )
        };
        output(|out| match explained.is_empty() {
            true => writeln!(out, "There is no parallel work to explain."),
            false => write!(out, "{}", Vec::from_iter(explained.iter().map(paragraph)).join("\n")),
        })
    }
}
