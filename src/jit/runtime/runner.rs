//! A module whose functions are compiled when they are first run.
//!
//! A kernel is compiled for the rough sizes of its loops, which decide whether it is vectorised and along which loop. It
//! is right for any sizes, and the classes of sizes depend on nothing but the sizes, so results stay reproducible.

use std::sync::{Arc, OnceLock, atomic::AtomicU32};

use smallvec::SmallVec;

use super::{Worker, contest::Contest, heap::Pool};
use crate::{
    jit::{
        Settings,
        emit::{self, Code},
        flow,
    },
    loops::{
        Command, FunctionId, Inst, Module, Table,
        analysis::{SizeClasses, SizeParams, SteadyParams},
    },
    optimise::{Optimised, Optimiser},
    sched::Team,
    stack::with_deep_stack,
    value::Failure,
};

/// Takes the thread's worker, the arguments, which the results overwrite, and for a kernel the task. It gives zero, or
/// else the call has failed.
type EntryFunction = unsafe extern "C" fn(*mut Worker<'_>, *mut u64, i64) -> i64;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub function: EntryFunction,
    pub frame_bytes: usize,
}

pub(super) type Entries = SmallVec<[Entry; 2]>;

pub struct Runner {
    pub(super) module: Module,
    pub(super) team: Team,
    pub(super) pool: Arc<Pool>,
    settings: Settings,
    pub(super) optimiser: Optimiser,
    /// Those that the module gives to a device, sorted.
    pub(super) commands: Vec<Command>,
    steady_params: SteadyParams,
    units: Vec<Unit>,
    /// The module's tables as memory, and their addresses.
    tables: (Vec<Vec<u64>>, Vec<usize>),
}

#[derive(Default)]
struct Unit {
    size_params: OnceLock<SizeParams>,
    takes_turns: OnceLock<bool>,
    variants: OnceLock<Box<Variant>>,
}

/// A function compiled for one set of size classes. The variants form a list that only grows.
pub(super) struct Variant {
    classes: SizeClasses,
    /// One version, or two that are timed against each other.
    code: OnceLock<Result<Vec<Code>, String>>,
    pub contest: Contest,
    /// The time that a task took when last measured, in nanoseconds; zero if it never was.
    pub task_nanos: AtomicU32,
    next: OnceLock<Box<Variant>>,
}

impl Runner {
    pub fn new(module: Module, settings: &Settings) -> Result<Runner, Failure> {
        let optimiser = settings.optimiser()?;
        let tables: Vec<Vec<u64>> = module.tables.iter().map(aligned).collect();
        let addresses = tables.iter().map(|table| table.as_ptr() as usize).collect();
        Ok(Runner {
            units: module.functions.iter().map(|_| Unit::default()).collect(),
            commands: commands(&module),
            steady_params: SteadyParams::of(&module),
            module,
            team: Team::new(settings.threads.clone()),
            pool: Arc::default(),
            settings: settings.clone(),
            optimiser,
            tables: (tables, addresses),
        })
    }

    pub fn clear_caches(&self) {
        self.pool.clear();
    }

    pub(super) fn function(&self, id: FunctionId) -> Result<Entry, Failure> {
        self.entry(id, false, SizeClasses::default()).map(|(entries, _)| entries[0])
    }

    /// The kernel for these arguments, which follow the task's number.
    pub(super) fn kernel(&self, id: FunctionId, args: &[u64]) -> Result<(Entries, &Variant), Failure> {
        let (size_params, kernel) = (&self.units[id.0 as usize].size_params, &self.module.functions[id.0 as usize]);
        let size_params = size_params
            .get_or_init(|| with_deep_stack(kernel.extent(), || SizeParams::of(&self.module, id, &self.steady_params)));
        self.entry(id, true, self.settings.size_classes(size_params, args))
    }

    /// Whether the kernel, or a function that it calls itself, has an [`Inst::Turn`].
    pub(super) fn takes_turns(&self, kernel: FunctionId) -> bool {
        let any = |id: FunctionId, test: &dyn Fn(&Inst) -> bool| {
            let function = &self.module.functions[id.0 as usize];
            with_deep_stack(function.extent(), || function.body.any(&mut |inst| test(inst)))
        };
        let is_turn = |inst: &Inst| matches!(inst, Inst::Turn { .. });
        let leads_to_turn =
            |inst: &Inst| is_turn(inst) || matches!(*inst, Inst::Call { function, .. } if any(function, &is_turn));
        *self.units[kernel.0 as usize].takes_turns.get_or_init(|| any(kernel, &leads_to_turn))
    }

    fn entry(&self, id: FunctionId, is_kernel: bool, classes: SizeClasses) -> Result<(Entries, &Variant), Failure> {
        let new = || {
            Box::new(Variant {
                classes,
                code: OnceLock::new(),
                contest: Contest::default(),
                task_nanos: 0.into(),
                next: OnceLock::new(),
            })
        };
        let mut variant = self.units[id.0 as usize].variants.get_or_init(new);
        while variant.classes != classes {
            variant = variant.next.get_or_init(new);
        }
        let source = &self.module.functions[id.0 as usize];
        // If this unwinds for want of memory, a later call tries again.
        let compile = || with_deep_stack(source.extent(), || self.compile(id, is_kernel, classes));
        let code = variant.code.get_or_init(compile).as_ref();
        let code = code.map_err(|why| Failure::Backend(format!("cannot compile {}: {why}", source.name)))?;
        let entry = |code: &Code| {
            // SAFETY: `flow` gives every routine this signature.
            let function = unsafe { std::mem::transmute::<*const u8, EntryFunction>(code.entry()) };
            Entry { function, frame_bytes: code.frame_bytes() }
        };
        Ok((code.iter().map(entry).collect(), variant))
    }

    fn compile(&self, id: FunctionId, is_kernel: bool, classes: SizeClasses) -> Result<Vec<Code>, String> {
        let (first, is_contested) = self.version(id, is_kernel, classes, &self.optimiser)?;
        if !is_contested {
            return Ok(vec![first]);
        }
        Ok(vec![first, self.version(id, is_kernel, classes, &self.optimiser.challenger())?.0])
    }

    /// Also says whether it has a challenger.
    fn version(
        &self,
        id: FunctionId,
        is_kernel: bool,
        classes: SizeClasses,
        optimiser: &Optimiser,
    ) -> Result<(Code, bool), String> {
        let function = &self.module.functions[id.0 as usize];
        let sizes = self.units[id.0 as usize].size_params.get().map(|params| params.sizes(classes)).unwrap_or_default();
        let Optimised { function: prepared, remarks, is_contested } =
            optimiser.run(&self.module, function, &sizes).map_err(|invalid| invalid.to_string())?;
        let routine = flow::routine(&prepared, is_kernel, &self.tables.1, &self.commands);
        let (code, listing) = emit::compile(&routine, &self.optimiser.machine, self.settings.listing)?;
        if let Some(observer) = &self.settings.observer {
            let (name, location, address, size) =
                (&function.name, &function.location, code.entry() as usize, code.size());
            observer(&crate::jit::Compilation { name, location, address, size, remarks: &remarks, listing: &listing });
        }
        Ok((code, is_contested))
    }
}

fn commands(module: &Module) -> Vec<Command> {
    let mut commands = std::collections::BTreeSet::new();
    for function in &module.functions {
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Device { command, .. } = *inst {
                commands.insert(command);
            }
        });
    }
    commands.into_iter().collect()
}

fn aligned(table: &Table) -> Vec<u64> {
    let bytes = table.bytes();
    let mut words = vec![0_u64; bytes.len().div_ceil(8)];
    bytemuck::cast_slice_mut(&mut words)[..bytes.len()].copy_from_slice(&bytes);
    words
}
