//! Showing what the passes make of a program.

use rustc_hash::FxHashMap;

use crate::{
    api::{Error, Options, Program, engine, error::listed},
    ir::{self, Representation},
    jit,
    lower::{
        self,
        gpu::{Gpu, Limits},
    },
    optimise::{self, Optimiser},
    passes::{self, Pass, Remark},
    stack::with_deep_stack,
    value::Failure,
};

pub fn representation(program: &Program) -> &'static str {
    match program.representation {
        Representation::Sequential => "sequential",
        Representation::Soacs => "SOACS",
        Representation::Mc => "MC",
        Representation::Gpu => "GPU",
    }
}

pub fn pass_names() -> impl Iterator<Item = &'static str> {
    Pass::ALL.iter().map(|pass| pass.name)
}

/// Of the passes on the loop form.
pub fn loop_pass_names() -> impl Iterator<Item = &'static str> {
    optimise::PIPELINE.iter().map(|pass| pass.name)
}

/// All that a program can be printed after.
pub fn stage_names() -> impl Iterator<Item = &'static str> {
    pass_names().chain([optimise::LOWER]).chain(loop_pass_names())
}

/// `options` with the program's own target, if they have none.
pub fn targeted(program: &Program, mut options: Options) -> Options {
    options.tweaks.target.get_or_insert(program.own_target());
    options
}

/// Refuses the parameters that a run would refuse.
fn check_tuning(program: &Program, options: &Options) -> Result<(), Error> {
    if options.tuning.values.is_empty() {
        return Ok(());
    }
    program.tuning_parameters(&targeted(program, options.clone())).map(drop)
}

/// The text of the program after the `named` passes, or else after the pipeline of the target, if there is one.
/// With `stop_after`, it is the text after the first run of that pass, which may be one on the loop form.
pub fn optimised(
    program: &Program,
    options: &Options,
    named: &[String],
    stop_after: Option<&str>,
) -> Result<String, Error> {
    let target = engine::target(options);
    let config = engine::pass_config(program, target.unwrap_or(program.own_target()), options)?;
    check_tuning(program, options)?;
    let mut pipeline: Vec<Pass> = match (named, target, stop_after) {
        ([], None, None) => Vec::new(),
        ([], ..) => passes::pipeline(&config, program.representation),
        _ => named.iter().filter_map(|name| Pass::named(name)).collect(),
    };
    let settings = engine::jit_settings(options, Default::default(), engine::Accesses::inspected(options));
    let mut optimiser = settings.optimiser().map_err(Error::from_failure)?;
    if config.target == passes::Target::Gpu {
        optimiser.passes.clear();
    }
    let on_loops = stop_after.and_then(|last| optimiser.up_to(last));
    if let (Some(last), None) = (stop_after, &on_loops) {
        let position = pipeline.iter().position(|pass| pass.name == last).ok_or_else(|| {
            let names = listed(pipeline.iter().map(|pass| pass.name).chain(optimiser.stages()));
            Error::usage(format!("the pass `{last}` does not run on this program; these do: {names}"))
        })?;
        pipeline.truncate(position + 1);
    }
    let mut optimised = ir::Program::clone(&program.ir);
    for pass in pipeline {
        pass.run(&mut optimised, &config);
    }
    match on_loops {
        Some(optimiser) => {
            with_deep_stack(optimised.extent(), || loop_form(&optimised, config.target, &settings, &optimiser))
                .map_err(Error::from_failure)
        }
        None => Ok(optimised.to_string()),
    }
}

/// As it is compiled when the sizes of its loops are unknown.
fn loop_form(
    program: &ir::Program,
    target: passes::Target,
    settings: &jit::Settings,
    optimiser: &Optimiser,
) -> Result<String, Failure> {
    let mut module = match target {
        passes::Target::Mc => jit::lower_for_cores(program, settings, optimiser.machine)?.module,
        passes::Target::Gpu => {
            let target = &Gpu::new(Limits::TYPICAL_GPU);
            let lowering = lower::Settings { target, tuning: &settings.tuning, checked: settings.checked };
            lower::lower(program, &lowering).map_err(Failure::Backend)?.module
        }
    };
    let optimised =
        module.functions.iter().map(|function| Ok(optimiser.run(&module, function, &Default::default())?.function));
    module.functions = optimised.collect::<Result<_, Failure>>()?;
    Ok(module.to_string())
}

/// What each pass did to each SegOp, and where it did nothing, why.
pub fn explain(program: &Program, options: &Options) -> Result<String, Error> {
    let config = engine::pass_config(program, engine::target(options).unwrap_or(program.own_target()), options)?;
    check_tuning(program, options)?;
    let mut optimised = ir::Program::clone(&program.ir);
    let mut report = passes::run(&mut optimised, &config);
    if config.target == passes::Target::Mc {
        let settings = engine::jit_settings(options, Default::default(), engine::Accesses::inspected(options));
        let kernels = jit::explain(&optimised, &settings).map_err(Error::from_failure)?;
        report.remarks.extend(kernels.into_iter().flat_map(|jit::Explanation { origin, kind, location, remarks }| {
            remarks.into_iter().map(move |text| Remark {
                pass: "vectorise",
                function: origin.function.clone(),
                subject: origin.subject,
                location: location.clone(),
                text: format!("{kind}, {text}"),
            })
        }));
    }
    Ok(describe(&report.remarks, &optimised.names))
}

/// One paragraph for each statement, in the order in which they are first mentioned.
fn describe(remarks: &[Remark], names: &ir::Names) -> String {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut positions = FxHashMap::default();
    for Remark { pass, function, subject, location, text } in remarks {
        let position = *positions.entry((function, subject)).or_insert_with(|| {
            let place = location.as_deref().and_then(|places| places.rsplit("->").next()).unwrap_or("(no location)");
            let subject = subject.map_or("a statement".to_owned(), |name| format!("`{}`", names.spelling(name)));
            let function = if function.is_empty() { "the constants" } else { function };
            paragraphs.push(format!("{place}: {subject} in {function}\n"));
            paragraphs.len() - 1
        });
        paragraphs[position] += &format!("  {pass}: {text}\n");
    }
    if paragraphs.is_empty() { "There is no parallel work to explain.\n".to_owned() } else { paragraphs.join("\n") }
}
