//! A program for one device, whose entry points take and give arrays.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{
    Settings,
    block::{Block, Resident},
    device::Device,
    host,
    kernel::{Compiler, Dialect, Kernel, prepare},
    session::{Handles, Session},
};
use crate::{
    cache::Cache,
    ir::{Program, Scalar, Text},
    jit::{self, Runner, register_of},
    loops::{FunctionId, Message, Op, Table, Ty},
    lower::{self, Entry, Lowered, Slot, gpu::Gpu},
    optimise::{FUSE_PRODUCTS, Invalid, LOWER},
    value::{Array, Controls, Datum, Failure, Storage, Thresholds, byte_count},
};

/// Under `--stress`, so that small programs have bundles.
const FEW_ARGUMENTS: usize = 24;

pub struct Compiled {
    pub(super) compiler: Compiler,
    /// By the ids that host code launches them by.
    pub(super) kernels: BTreeMap<FunctionId, Kernel>,
    pub(super) messages: Vec<Message>,
    /// Of any message.
    pub(super) most_values: usize,
    pub thresholds: Thresholds,
    /// The handle of each of the module's tables, among `table_blocks`, from which every call starts.
    pub(super) tables: Vec<u64>,
    table_blocks: Handles,
    runner: Runner,
    entries: FxHashMap<Text, Entry>,
    constants_function: FunctionId,
    /// The constants' registers and the blocks that they name, once a call has computed them.
    constants: Mutex<Option<(Vec<u64>, Handles)>>,
}

impl Compiled {
    /// `program` is checked, and in the GPU representation or sequential.
    pub fn new(program: &Program, host_settings: &jit::Settings, settings: &Settings) -> Result<Compiled, Failure> {
        let device = Device::open(settings)?;
        let limits = settings.narrow.map_or(device.limits, |narrow| narrow(device.limits));
        let target = if host_settings.stress { Gpu::stressed(limits) } else { Gpu::new(limits) };
        let lowering =
            lower::Settings { target: &target, tuning: &host_settings.tuning, checked: host_settings.checked };
        let Lowered { mut module, constants, entries } = lower::lower(program, &lowering).map_err(Failure::Backend)?;
        host::leave_on_device(&mut module, &|op, ty| match (op, ty) {
            (Op::Math(_) | Op::Rsqrt, _) | (_, Ty::Ptr(_)) => false,
            (_, Ty::F64) => limits.has_doubles,
            (_, Ty::F32) => !device.flushes_subnormals && (device.divides_exactly || !op.is_slow()),
            _ => true,
        });
        let optimiser = host_settings.optimiser()?;
        if optimiser.verifies {
            module.verify(&optimiser.machine).map_err(|fault| Invalid { pass: LOWER, fault })?;
        }
        let fuses = optimiser.stages().any(|name| name == FUSE_PRODUCTS);
        let mut table_blocks = Handles::default();
        let table = |table: &Table| {
            let (bytes, Device { name, piece_bytes, .. }) = (table.bytes(), &*device);
            if bytes.len() > *piece_bytes {
                let what = format!("an array literal needs {} bytes, and `{name}` allows {piece_bytes}", bytes.len());
                return Err(Failure::DeviceMemory(what));
            }
            Ok(table_blocks.insert(Block::holding(&device, &bytes)?))
        };
        Ok(Compiled {
            tables: module.tables.iter().map(table).collect::<Result<_, _>>()?,
            table_blocks,
            kernels: host::separate(&mut module, |kernel| prepare(kernel, fuses, &limits)),
            most_values: module.messages.iter().map(|message| message.parts.len()).max().unwrap_or(0),
            messages: module.messages.clone(),
            compiler: Compiler {
                dialect: Dialect {
                    is_cpu: limits.is_cpu,
                    is_pocl: device.is_pocl,
                    has_extended_atomics: device.has_extended_atomics,
                    has_sub_groups: limits.has_sub_groups,
                    strict_float: host_settings.strict_float,
                    widens_floats: host_settings.strict_float && device.flushes_subnormals && limits.has_doubles,
                },
                most_arguments: if host_settings.stress { FEW_ARGUMENTS } else { device.most_arguments },
                builders: match (host_settings.stress, device.is_pocl) {
                    _ if !device.is_thread_safe => 1,
                    (true, _) => 2,
                    // It compiles under one lock.
                    (_, true) => 1,
                    _ => std::thread::available_parallelism().map_or(1, usize::from),
                },
                most_threads: limits.most_threads.into(),
                device,
                limits,
                cache: settings.cache_file.clone().map_or_else(|| Cache::named("kernels"), Cache::File),
                build_options: settings.build_options.join(" "),
            },
            thresholds: Thresholds::new(target.thresholds.take()),
            runner: Runner::new(module, host_settings)?,
            entries,
            constants_function: constants,
            constants: None.into(),
        })
    }

    pub fn clear_caches(&self) {
        self.compiler.device.pool.clear();
    }

    /// How the device may change the program's results.
    pub fn warnings(&self) -> Vec<String> {
        let Compiler { device, dialect, limits, .. } = &self.compiler;
        let flushes = device.flushes_subnormals && !dialect.widens_floats;
        if !(flushes && self.kernels.values().any(|kernel| kernel.computes_with(Ty::F32))) {
            return Vec::new();
        }
        let remedy =
            if limits.has_doubles { "`--strict-float` keeps them, at some cost" } else { "`--backend=mc` keeps them" };
        vec![format!("The device `{}` flushes subnormal f32 values to zero; {remedy}.", device.name)]
    }

    /// The OpenCL C of all kernels.
    pub fn listing(&self) -> Result<String, Failure> {
        self.compiler.listing(self.kernels.values())
    }

    /// The same value on the device, so that calls need not copy it there.
    pub fn resident(&self, datum: &Datum<'_>) -> Result<Datum<'static>, Failure> {
        let Datum::Array(array) = datum else { return datum.copied() };
        let (block, bytes) = (Block::holding(&self.compiler.device, array.bytes())?, array.bytes().len());
        block.on_device(false)?;
        Ok(Datum::Array(Array {
            element: array.element,
            shape: array.shape.clone(),
            storage: Resident::storage(block, 0, bytes)?,
        }))
    }

    /// Whether the value is an array whose block is on the device and not on the host.
    #[cfg(feature = "unstable")]
    pub fn is_only_on_device(&self, datum: &Datum<'_>) -> bool {
        let Datum::Array(array) = datum else { return false };
        Resident::find(array, &self.compiler.device).is_some_and(|(block, _)| block.whereabouts() == (true, false))
    }

    /// `args` have the types and shapes of the function's parameters. The device is done when this returns.
    pub fn call(
        &self,
        function: &str,
        args: Vec<Datum<'_>>,
        controls: &Controls,
    ) -> Result<Vec<Datum<'static>>, Failure> {
        let entry =
            self.entries.get(function).ok_or_else(|| Failure::Backend(format!("{function} is no entry point")))?;
        let (constants, handles) = self.constants(controls)?;
        let (mut session, mut registers) = (Session::new(self, controls, handles), Vec::new());
        for (arg, &is_consumed) in args.into_iter().zip(&entry.consumes) {
            match arg {
                Datum::Scalar(value) => registers.push(register_of(value)),
                Datum::Array(array) => registers.extend(self.import(&mut session, array, is_consumed)?),
            }
        }
        registers.extend(entry.constants.iter().map(|&position| constants[position]));
        let (returned, handles) = self.run(session, entry.function, &registers)?;

        let result = |(Slot { prim, shape }, own): (&Slot, &[u64])| {
            let &[memory, offset, _] = own else { return Ok(Datum::Scalar(Scalar::from_bits(*prim, own[0]))) };
            let shape: smallvec::SmallVec<[i64; 4]> =
                shape.iter().map(|size| size.value(&registers, &returned)).collect();
            let (offset, bytes) =
                ((offset as usize).wrapping_mul(prim.bytes()), byte_count(*prim, &shape).unwrap_or(usize::MAX));
            let storage = Resident::storage(handles.get(memory)?.clone(), offset, bytes)?;
            Ok(Datum::Array(Array { element: *prim, shape, storage }))
        };
        entry.split_results(&returned).map(result).collect()
    }

    fn constants(&self, controls: &Controls) -> Result<(Vec<u64>, Handles), Failure> {
        match &mut *controls.lock(&self.constants)? {
            Some(known) => Ok(known.clone()),
            slot => Ok(slot
                .insert(self.run(
                    Session::new(self, controls, self.table_blocks.clone()),
                    self.constants_function,
                    &[],
                )?)
                .clone()),
        }
    }

    /// The registers of an array. One that is on the device stays there, and is copied only if it will be updated and
    /// somebody else can see it.
    fn import(&self, session: &mut Session<'_>, array: Array<'_>, is_consumed: bool) -> Result<[u64; 3], Failure> {
        let Some((block, offset)) = Resident::find(&array, &self.compiler.device) else {
            array.fetch()?;
            return Ok([session.handles.insert(Block::holding(&self.compiler.device, array.bytes())?), 0, 0]);
        };
        let bytes = byte_count(array.element, &array.shape).expect("the array is on the device");
        let width = array.element.bytes();
        let is_shared = matches!(&array.storage, Storage::Shared(memory) if Arc::strong_count(memory) > 1);
        drop(array);
        if is_consumed && (is_shared || Arc::strong_count(&block) > 1) {
            let copy = session.allocate(bytes as u64)?;
            session.handles.get(copy)?.copy_from(0, &block, offset, bytes)?;
            return Ok([copy, 0, 0]);
        }
        Ok([session.handles.insert(block), (offset / width) as u64, 0])
    }

    fn run(&self, session: Session<'_>, function: FunctionId, args: &[u64]) -> Result<(Vec<u64>, Handles), Failure> {
        let (controls, session) = (session.controls, Mutex::new(session));
        // SAFETY: the arguments are the function's, by the contract of `call`, and its pointers are only handles.
        let outcome = unsafe { jit::Call::new(&self.runner, controls, Some(&session)).run(function, args) };
        let mut session = session.into_inner();
        // An attempt is still open after a failure.
        session.end_attempt(true)?;
        // A kernel's failure came before any of the host's.
        session.status.settle()?;
        Ok((outcome?, session.handles))
    }
}
