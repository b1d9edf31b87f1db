//! Showing what the passes make of a program.

use crate::{
    api::{Error, Options, Program, engine, error::listed},
    ir::{self, Representation},
    jit,
    optimise::{self, Optimiser},
    passes::{self, Pass},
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

/// Whether the text lists the results of an entry point, as up to Futhark 0.25. Later versions have one result.
pub fn lists_results(program: &Program) -> bool {
    program.ir.lists_results
}

/// The IR as the file has it, or as Futhark prints it.
pub fn load_with_text(path: &std::path::Path) -> Result<(Program, String), Error> {
    let text = crate::api::program::Text::of_file(path)?;
    Ok((Program::read(&text)?, text.ir.into_owned()))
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
pub(super) fn check_tuning(program: &Program, options: &Options) -> Result<(), Error> {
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
        #[cfg(not(feature = "opencl"))]
        passes::Target::Gpu => return Err(Failure::Backend("frun was built without its `opencl` feature".into())),
        #[cfg(feature = "opencl")]
        passes::Target::Gpu => {
            use crate::lower::{
                self,
                gpu::{Gpu, Limits},
            };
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
