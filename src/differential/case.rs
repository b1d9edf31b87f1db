//! A program with its input, and the settings that it is tested under.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{backends::Machine, outcome::Reference, *};
use crate::{
    generate::{self, ENTRY_FUNCTION, Generated, Maths, USER_PARAMETER},
    ir::{self, Exp, Program, SizeClass, SizeOp, Tuning},
    jit,
    machine::{Machine as Cpu, VectorUnit},
    passes::{self, Config, Flatten, Target},
};

#[derive(Clone, Debug)]
pub struct Case {
    pub generated: Generated,
    /// Whether the program may be invalid, so that only crashes count.
    pub(super) damaged: bool,
    /// Without the values of named parameters, whose names only the pipeline knows.
    pub(super) config: Config,
    /// Decides those values. With `None` they keep their defaults.
    tuning_seed: Option<u64>,
    /// `None` if the passes are tested, one at a time, and no back end.
    pub(super) machine: Option<Machine>,
}

impl Case {
    pub(super) fn new(property: Property, bytes: &[u8]) -> Case {
        let decisions = spread(bytes);
        let choose = &mut Choices::new(&decisions);
        // Building a kernel takes as long as dozens of cases on the CPU. A hash keeps such cases rare even for a
        // fuzzer, which would otherwise keep the byte that asks for one.
        let is_rare = FxBuildHasher.hash_one(bytes).is_multiple_of(199);
        let opencl =
            property == Property::Opencl || (property == Property::Primop && is_rare && backends::has_device());
        let maths = match (property, choose.below(10)) {
            (Property::Passes, _) => Maths::All,
            (Property::Primop, 8..) if !opencl => Maths::Approximate,
            (_, 6..) => Maths::Fusible,
            _ if opencl => Maths::Exact,
            _ => Maths::All,
        };
        let mut machine = Machine::new(opencl, maths, choose);
        machine.checked |= property == Property::Mutants;
        let on_gpu = opencl || (matches!(property, Property::Passes | Property::Mutants) && choose.chance(50));
        let target = if on_gpu { Target::Gpu } else { Target::Mc };
        let mut case = Case::under((property != Property::Passes).then_some(machine), target, choose, |choose| {
            let multicore = target == Target::Mc && choose.chance(20);
            let mut generated = match property {
                Property::Primop if opencl => generate::operations_in_kernels(choose, maths),
                Property::Primop => generate::operations(choose, maths),
                Property::Opencl if choose.chance(20) => generate::operations_in_kernels(choose, maths),
                _ => generate::program(choose, maths),
            };
            if multicore {
                generate::to_multicore(&mut generated.program);
            }
            generated
        });
        if property == Property::Mutants {
            case.damage(choose);
        }
        case
    }

    /// The settings are chosen first, so that they keep their place in a fuzzer's bytes when the program changes.
    pub(super) fn under(
        machine: Option<Machine>,
        target: Target,
        choose: &mut Choices<'_>,
        generate: impl FnOnce(&mut Choices<'_>) -> Generated,
    ) -> Case {
        // A width that this CPU lacks becomes its widest.
        let cpu =
            Cpu::detect(Some(choose.pick(&[128, 256, 512]))).or_else(|_| Cpu::detect(None)).expect("there is a widest");
        let config = Config {
            target,
            flatten: choose.pick(&[Flatten::Auto, Flatten::Full, Flatten::Auto, Flatten::Outer]),
            tuning: Tuning {
                default_threshold: choose.pick(&[Some(0), None, Some(0), Some(8), Some(1 << 40)]),
                ..Tuning::default()
            },
            machine: cpu,
            ..Config::default()
        };
        let tuning_seed = choose.chance(70).then(|| choose.seed());
        Case { generated: generate(choose), damaged: false, config, tuning_seed, machine }
    }

    /// Some damage is done after the pipeline, so that it reaches SegOps and tiles.
    fn damage(&mut self, choose: &mut Choices<'_>) {
        self.damaged = true;
        let program = &mut self.generated.program;
        if choose.chance(30) {
            passes::run(program, &self.config);
        }
        for _ in 0..choose.between(1, 4) {
            let mut mutant = program.clone();
            if choose.chance(25) {
                let Ok(parsed) = ir::parse(&generate::mutate_text(&program.to_string(), choose)) else { continue };
                mutant = parsed;
            } else {
                generate::mutate_tree(&mut mutant, choose);
            }
            if ir::check(&mutant).is_ok() && signature(&mutant) == signature(program) {
                *program = mutant;
            }
        }
    }

    /// The settings of the passes, with a value for each parameter that they give `program`.
    pub(super) fn config(&self, program: &Program) -> Config {
        let mut config = self.config.clone();
        let (Some(seed), mut trial) = (self.tuning_seed, program.clone()) else { return config };
        // The real run will tell which pass panics.
        let Ok(report) = guarded("pipeline", || passes::run(&mut trial, &self.config)) else { return config };
        let mut set = |name: String, options: &[i64]| {
            // Numbers in names change while a case shrinks.
            let draw = FxBuildHasher.hash_one((seed, name.replace(|c: char| c.is_ascii_digit(), "")));
            config.tuning.values.insert(name, options[(draw >> 20) as usize % options.len()]);
        };
        report.parameters.into_keys().filter(|name| name != USER_PARAMETER).for_each(|name| {
            // A high threshold would leave the tiled version unused.
            let options: &[i64] = match &name {
                name if name.contains("_min_") => &[1, 1, 1, 1, 4],
                name if name.ends_with("_bytes") => &[1, 40, 200, 1 << 30],
                _ => &[1, 2, 2, 3, 4, 5, 8, 19],
            };
            set(name, options)
        });
        for function in &trial.functions {
            ir::for_each_stm(&function.body.stms, &mut |stm| {
                let (name, options): (_, &[i64]) = match &stm.exp {
                    Exp::Size(SizeOp::AtMost(name, ..)) if name.starts_with("suff_launch_rate") => (name, &[1 << 40]),
                    Exp::Size(SizeOp::AtMost(name, ..)) => (name, &[0, 0, 4, 30, 1 << 40]),
                    Exp::Size(SizeOp::Get(name, SizeClass::Tile | SizeClass::RegisterTile)) => (name, &[1, 2, 3, 4]),
                    Exp::Size(SizeOp::Get(name, _) | SizeOp::BlockCount { limit: name, .. }) => {
                        (name, &[1, 3, 4, 8, 32])
                    }
                    _ => return,
                };
                set(Tuning::full_name(&function.name, name), options);
            });
        }
        config
    }

    /// How the loop form is made: as for the back end, or without one, for any CPU.
    fn lowering(&self, config: &Config) -> (jit::Settings, Cpu) {
        if let Some(machine) = &self.machine {
            return (machine.settings(config), config.machine);
        }
        let bytes = seeded_bytes(self.tuning_seed.unwrap_or(0), 16);
        let choose = &mut Choices::new(&bytes);
        let (tuning, checked, stress) = (config.tuning.clone(), choose.chance(70), choose.chance(75));
        let vectors = choose.pick(&[VectorUnit::Sse, VectorUnit::Neon, VectorUnit::Avx2, VectorUnit::Avx512]);
        (jit::Settings { tuning, checked, stress, strict_float: true, ..jit::Settings::default() }, Cpu::with(vectors))
    }

    /// The passes on the IR that fire, and their rewrites. Nothing is run, so many cases are affordable.
    pub fn rewrites(&self) -> Result<Reached, Fault> {
        let (mut program, mut reached) = (self.generated.program.clone(), Reached::new());
        for pass in passes::pipeline(&self.config, program.representation()) {
            stages::run(pass, &mut program, &self.config, &mut reached)?;
        }
        Ok(reached)
    }

    pub fn test(&self) -> Result<Reached, Fault> {
        let program = stages::reread("generator", &self.generated.program)?;
        let Some(reference) = Reference::new(self, &program)? else { return Ok(Reached::from(["no conclusion"])) };
        let (config, mut reached) = (self.config(&program), reference.reached());
        let by_pass = |reached: &mut Reached| {
            let optimised = stages::test(program.clone(), &config, &reference, reached)?;
            loop_stages::test(&optimised, config.target, &self.lowering(&config), &reference, reached)
        };
        match &self.machine {
            None => by_pass(&mut reached)?,
            Some(machine) => {
                let by_machine = machine.test(program.clone(), &config, &reference, &mut reached);
                by_machine.or_else(|fault| by_pass(&mut reached).and(Err(fault)))?;
            }
        }
        Ok(reached)
    }
}

/// What the recipe for the arguments depends on.
fn signature(program: &Program) -> Option<Vec<String>> {
    let (names, entry) =
        (&program.names, program.function(ENTRY_FUNCTION).filter(|function| function.entry.is_some())?);
    let param = |param: &ir::Param| names.show(param.name) + &names.show_type(names.ty(param.name));
    Some(entry.params.iter().map(param).collect())
}
