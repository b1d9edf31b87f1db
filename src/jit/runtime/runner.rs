//! A module whose functions are compiled when they are first run.
//!
//! A kernel is compiled for the rough sizes of its loops, which decide whether it is vectorised and along which loop. It
//! is right for any sizes, and the classes of sizes depend on nothing but the sizes, so results stay reproducible.

use std::sync::{Arc, OnceLock, atomic::Ordering::Relaxed};

use smallvec::SmallVec;

use super::{
    Worker,
    ahead::Ahead,
    contest::MOST_VERSIONS,
    forecast::Expected,
    heap::Pool,
    variants::{CodeCache, Emitted, SharedCode, Variant, Variants, Version},
};
use crate::{
    jit::{Compilation, Settings, emit, flow},
    loops::{
        Command, Function, FunctionId, Inst, Module, Table,
        analysis::{SizeClasses, SizeParams, SteadyParams},
    },
    optimise::{Optimised, Optimiser},
    sched::Team,
    stack::with_deep_stack,
    value::Failure,
    vectorise::Tactic,
};

/// Takes the thread's worker, the arguments, which the results overwrite, and for a kernel the task. It gives zero, or
/// else the call has failed.
type EntryFunction = unsafe extern "C" fn(*mut Worker<'_>, *mut u64, i64) -> i64;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub function: EntryFunction,
    pub frame_bytes: usize,
}

pub(super) type Entries = SmallVec<[Entry; MOST_VERSIONS]>;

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
    pub(super) code: CodeCache,
    /// The module's tables as memory, and their addresses.
    tables: (Vec<Vec<u64>>, Vec<usize>),
}

#[derive(Default)]
struct Unit {
    size_params: OnceLock<SizeParams>,
    takes_turns: OnceLock<bool>,
    shared_code: SharedCode,
}

/// What is to be compiled, and for which sizes.
#[derive(Clone, Copy)]
struct Key {
    id: FunctionId,
    is_kernel: bool,
    classes: SizeClasses,
}

impl Runner {
    pub fn new(module: Module, settings: &Settings) -> Result<Runner, Failure> {
        let optimiser = settings.optimiser()?;
        let tables: Vec<Vec<u64>> = module.tables.iter().map(aligned).collect();
        let addresses = tables.iter().map(|table| table.as_ptr() as usize).collect();
        Ok(Runner {
            units: module.functions.iter().map(|_| Unit::default()).collect(),
            code: CodeCache::new(module.functions.len()),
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

    #[cfg(feature = "unstable")]
    pub fn variant_count(&self) -> usize {
        self.code.current().count()
    }

    pub(super) fn function(&self, ahead: &Ahead<'_>, id: FunctionId) -> Result<Entry, Failure> {
        self.entry(ahead, Key { id, is_kernel: false, classes: SizeClasses::default() }).map(|(entries, _)| entries[0])
    }

    /// The kernel for these arguments, which follow the task's number.
    pub(super) fn kernel<'v>(
        &self,
        ahead: &'v Ahead<'_>,
        id: FunctionId,
        args: &[u64],
    ) -> Result<(Entries, &'v Variant), Failure> {
        self.entry(ahead, self.kernel_key(id, args))
    }

    /// Compiles it, unless another thread has begun to, or a size that it would be compiled for is not known.
    pub(super) fn prepare(&self, variants: &Variants, expected: &Expected) {
        let key = match *expected {
            Expected::Call(id) => Key { id, is_kernel: false, classes: SizeClasses::default() },
            Expected::Launch(id, ref args) if self.size_params(id).arguments().all(|at| args[at].is_some()) => {
                self.kernel_key(id, &args.iter().map(|arg| arg.unwrap_or(0)).collect::<Vec<_>>())
            }
            Expected::Launch(..) => return,
        };
        let variant = variants.of(key.id, key.classes);
        if !variant.is_begun.swap(true, Relaxed) {
            variant.versions.get_or_init(|| self.compile(key));
        }
    }

    fn kernel_key(&self, id: FunctionId, args: &[u64]) -> Key {
        Key { id, is_kernel: true, classes: self.settings.size_classes(self.size_params(id), args) }
    }

    fn size_params(&self, id: FunctionId) -> &SizeParams {
        let (size_params, kernel) = (&self.units[id.0 as usize].size_params, &self.module.functions[id.0 as usize]);
        size_params
            .get_or_init(|| with_deep_stack(kernel.extent(), || SizeParams::of(&self.module, id, &self.steady_params)))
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

    fn entry<'v>(&self, ahead: &'v Ahead<'_>, key: Key) -> Result<(Entries, &'v Variant), Failure> {
        let (variant, source) = (ahead.variants.of(key.id, key.classes), &self.module.functions[key.id.0 as usize]);
        let is_missing = || variant.versions.get().is_none();
        if is_missing() && variant.is_begun.swap(true, Relaxed) {
            // Another thread is at it, so this one has time for what comes later.
            while is_missing() && ahead.compile_next() {}
        }
        // If this unwinds for want of memory, a later call tries again.
        let versions = variant.versions.get_or_init(|| self.compile(key)).as_ref();
        let versions = versions.map_err(|why| Failure::Backend(format!("cannot compile {}: {why}", source.name)))?;
        variant.announced.get_or_init(|| versions.iter().for_each(|version| self.announce(source, version)));
        let entry = |version: &Version| {
            let code = &version.emitted.code;
            // SAFETY: `flow` gives every routine this signature.
            let function = unsafe { std::mem::transmute::<*const u8, EntryFunction>(code.entry()) };
            Entry { function, frame_bytes: code.frame_bytes() }
        };
        Ok((versions.iter().map(entry).collect(), variant))
    }

    fn announce(&self, Function { name, location, .. }: &Function, Version { emitted, remarks }: &Version) {
        let Emitted { code, listing } = &**emitted;
        if let Some(observer) = &self.settings.observer {
            observer(&Compilation {
                name,
                location,
                address: code.entry() as usize,
                size: code.size(),
                remarks,
                listing,
            });
        }
    }

    fn compile(&self, key: Key) -> Result<Vec<Version>, String> {
        with_deep_stack(self.module.functions[key.id.0 as usize].extent(), || {
            let (first, challengers) = self.version(key, &self.optimiser)?;
            let challenger = |tactic| Ok(self.version(key, &Optimiser { tactic, ..self.optimiser.clone() })?.0);
            [Ok(first)].into_iter().chain(challengers.into_iter().map(challenger)).collect()
        })
    }

    /// With its challengers.
    fn version(
        &self,
        Key { id, is_kernel, classes }: Key,
        optimiser: &Optimiser,
    ) -> Result<(Version, Vec<Tactic>), String> {
        let function = &self.module.functions[id.0 as usize];
        let sizes = if is_kernel { self.size_params(id).sizes(classes) } else { Default::default() };
        let Optimised { function: prepared, remarks, challengers } =
            optimiser.run(&self.module, function, &sizes).map_err(|invalid| invalid.to_string())?;
        let routine = flow::routine(&prepared, is_kernel, &self.tables.1, &self.commands);
        let emit = || emit::compile(&routine, &self.optimiser.machine, self.settings.listing);
        let emitted = self.units[id.0 as usize].shared_code.get_or_emit(&routine, emit)?;
        Ok((Version { emitted, remarks }, challengers))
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
