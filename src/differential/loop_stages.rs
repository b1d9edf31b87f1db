//! Testing lowering, and then the passes on the loop form one at a time, in the evaluator.

use std::{collections::BTreeSet, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    outcome::{Outcome, Reference},
    *,
};
use crate::{
    generate::ENTRY_FUNCTION,
    ir::{Program, Scalar},
    jit,
    loops::{
        Function, FunctionId,
        analysis::{SizeClasses, SizeParams, SteadyParams},
        evaluate::{Code, Evaluator},
        text,
    },
    lower::{
        self, Lowered, Slot,
        gpu::{Gpu, Limits},
    },
    machine::Machine,
    optimise::{Invalid, LOWER, Optimiser},
    passes::Target,
    value::{Datum, Failure, byte_count},
};

/// `program` has been through the pipeline of `target`. Nothing is compiled, so any machine will do, and no device.
pub(super) fn test(
    program: &Program,
    target: Target,
    (settings, machine): &(jit::Settings, Machine),
    reference: &Reference<'_>,
    reached: &mut Reached,
) -> Result<(), Fault> {
    let mut optimiser = Optimiser { verifies: true, ..settings.optimiser_for(*machine) };
    let lowered = guarded(LOWER, || match target {
        Target::Mc => jit::lower_for_cores(program, settings, optimiser.machine).map_err(|why| why.to_string()),
        Target::Gpu => {
            optimiser.passes.clear();
            let target = &if settings.stress { Gpu::stressed } else { Gpu::new }(Limits::TYPICAL_GPU);
            lower::lower(program, &lower::Settings { target, tuning: &settings.tuning, checked: settings.checked })
        }
    })?;
    let lowered = lowered.map_err(|why| Symptom::WrongFailure.of(LOWER, why))?;
    let mut before = BTreeSet::new();
    for stage in optimiser.stages() {
        let optimiser = optimiser.up_to(stage).expect("it is one of the stages");
        let mut variants =
            Variants { lowered: &lowered, optimiser, settings, made: FxHashMap::default(), invalid: None };
        let comparison = reference.compare_with_traces(stage, |args, controls| {
            let machine = variants.optimiser.machine;
            let code: &mut Code<'_> = &mut |id, args| variants.get(id, args);
            call(Evaluator::new(&lowered.module, &machine, controls, code), &lowered, &args)
        });
        if let Some(Invalid { pass, fault }) = variants.invalid {
            return Err(Symptom::InvalidIr.of(pass, fault));
        }
        comparison?;
        let texts = variants.made.values().map(|function| reread(stage, function)).collect::<Result<_, _>>()?;
        reached.extend((texts != before).then_some(stage));
        before = texts;
    }
    Ok(())
}

/// The functions that a call reaches, each optimised for the sizes that the JIT would compile it for.
struct Variants<'a> {
    lowered: &'a Lowered,
    optimiser: Optimiser,
    settings: &'a jit::Settings,
    made: FxHashMap<(FunctionId, SizeClasses), Rc<Function>>,
    invalid: Option<Invalid>,
}

impl Variants<'_> {
    fn get(&mut self, id: FunctionId, kernel_args: Option<&[u64]>) -> Result<Rc<Function>, Failure> {
        let module = &self.lowered.module;
        let function = &module.functions[id.0 as usize];
        let (classes, sizes) = kernel_args.map_or(Default::default(), |args| {
            let params = SizeParams::of(module, id, &SteadyParams::of(module));
            let classes = self.settings.size_classes(&params, args);
            (classes, params.sizes(classes))
        });
        if let Some(known) = self.made.get(&(id, classes)) {
            return Ok(known.clone());
        }
        match self.optimiser.run(module, function, &sizes) {
            Ok(optimised) => Ok(self.made.entry((id, classes)).or_insert(optimised.function.into()).clone()),
            Err(invalid) => Err(Failure::Backend(self.invalid.insert(invalid).to_string())),
        }
    }
}

/// The function's text, which must parse and then print the same.
fn reread(culprit: &'static str, function: &Function) -> Result<String, Fault> {
    let printed = format!("function @0 {function}");
    match guarded("parser", || text::parse(&printed).map(|module| module.to_string()))? {
        Ok(again) if again == printed => Ok(printed),
        Ok(again) => Err(Symptom::Unprintable.of(culprit, format!("{printed}is read as\n{again}"))),
        Err(error) => Err(Symptom::Unprintable.of(culprit, format!("{error}, in\n{printed}"))),
    }
}

fn call(mut evaluator: Evaluator<'_>, lowered: &Lowered, args: &[Datum<'_>]) -> Outcome {
    let (entry, constants) = (&lowered.entries[ENTRY_FUNCTION], evaluator.call(lowered.constants, &[])?);
    let mut registers = Vec::new();
    for arg in args {
        match arg {
            Datum::Scalar(value) => registers.push(jit::register_of(*value)),
            Datum::Array(array) => registers.extend([evaluator.memory.holding(array.bytes().to_vec()) as u64, 0, 0]),
        }
    }
    registers.extend(entry.constants.iter().map(|&position| constants[position]));
    let returned = evaluator.call(entry.function, &registers)?;
    let result = |(&Slot { prim, ref shape }, own): (&Slot, &[u64])| {
        let &[memory, offset, _] = own else { return Ok(Datum::Scalar(Scalar::from_bits(prim, own[0]))) };
        let shape: Vec<i64> = shape.iter().map(|size| size.value(&registers, &returned)).collect();
        let start = memory.wrapping_add(offset.wrapping_mul(prim.bytes() as u64));
        let bytes = evaluator.memory.bytes(start as i64, byte_count(prim, &shape).unwrap_or(usize::MAX))?;
        Datum::copied_from(prim, &shape, bytes)
    };
    entry.split_results(&returned).map(result).collect()
}
