//! Testing the back ends that compile.

use std::sync::{Arc, LazyLock};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{outcome::Reference, *};
use crate::{
    generate::ENTRY_FUNCTION,
    ir::Program,
    jit,
    passes::{self, Config, Target},
    value::{Array, Datum, Storage},
};

const THREAD_COUNTS: [usize; 3] = [1, 2, 5];

static POOLS: LazyLock<[Arc<ThreadPool>; 3]> = LazyLock::new(|| {
    THREAD_COUNTS
        .map(|count| Arc::new(ThreadPoolBuilder::new().num_threads(count).build().expect("threads can be made")))
});

/// The settings of a back end.
#[derive(Clone, Debug)]
pub(super) struct Machine {
    pool: usize,
    checked: bool,
    /// Cuts even small SegOps into chunks, and vectorises whatever can be.
    stress: bool,
}

impl Machine {
    pub fn new(choose: &mut Choices<'_>, damaged: bool) -> Machine {
        Machine {
            pool: choose.below(THREAD_COUNTS.len()),
            checked: damaged || choose.chance(35),
            stress: !choose.chance(25),
        }
    }

    pub fn flags(&self) -> String {
        let switches = [(self.checked, " --checked"), (self.stress, " --stress")];
        let switches: String = switches.into_iter().filter_map(|(on, flag)| on.then_some(flag)).collect();
        format!("--strict-float --num-threads={}{switches}", THREAD_COUNTS[self.pool])
    }

    pub fn test(
        &self,
        mut program: Program,
        config: &Config,
        reference: &Reference<'_>,
        reached: &mut Reached,
    ) -> Result<(), Fault> {
        for pass in passes::pipeline(config, program.representation()) {
            stages::run(pass, &mut program, config, reached)?;
        }
        if config.target == Target::Gpu {
            return reference.interpreted("interpreter", &program, &config.tuning);
        }
        let settings = jit::Settings {
            pool: Some(POOLS[self.pool].clone()),
            tuning: config.tuning.clone(),
            checked: self.checked,
            strict_float: true,
            vector_bits: Some(8 * config.vector_bytes as u32),
            stress: self.stress,
            ..jit::Settings::default()
        };
        let compiled = guarded("mc", || jit::Compiled::new(&program, &settings))?;
        let call = |args: Vec<Datum<'_>>, controls: &_| {
            compiled.as_ref().map_err(Clone::clone)?.call(ENTRY_FUNCTION, args, controls)
        };
        reference.compare("mc", call)?;
        // The second call finds used blocks and computed constants, and must leave alone what it only borrows.
        let mut changed = None;
        reference.compare("mc", |args, controls| {
            let before: Vec<Datum<'_>> = args.iter().map(Datum::copied).collect::<Result<_, _>>()?;
            let outcome = call(args.iter().map(borrowed).collect(), controls);
            changed = outcome::difference(&before, &args);
            outcome
        })?;
        changed.map_or(Ok(()), |how| {
            Err(Symptom::WrongResult.of("mc", format!("it writes to a borrowed argument: {how}")))
        })
    }
}

fn borrowed<'a>(datum: &'a Datum<'_>) -> Datum<'a> {
    match datum {
        Datum::Scalar(value) => Datum::Scalar(*value),
        Datum::Array(array) => Datum::Array(Array {
            storage: Storage::Borrowed(array.bytes()),
            element: array.element,
            shape: array.shape.clone(),
        }),
    }
}
