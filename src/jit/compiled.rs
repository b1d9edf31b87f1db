//! The multicore back end: a program whose entry points take and give arrays.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Call, Runner, Settings, runtime::Heap};
use crate::{
    ir::{Prim, Program, Scalar, Text},
    loops::FunctionId,
    lower::{self, Entry, Lowered, Size, Slot, cpu::Multicore},
    machine::Machine,
    value::{Array, Controls, Datum, Failure, Storage},
};

pub struct Compiled {
    runner: Runner,
    entries: rustc_hash::FxHashMap<Text, Entry>,
    constants_function: FunctionId,
    /// Once a call has computed them.
    constants: Mutex<Option<Arc<Constants>>>,
}

/// Their registers, and the memory that those point into.
type Constants = (Vec<u64>, Heap);

pub fn lower_for_cores(program: &Program, settings: &Settings, machine: Machine) -> Result<Lowered, Failure> {
    let target = Multicore::new(machine);
    let lowering = lower::Settings { target: &target, tuning: &settings.tuning, checked: settings.checked };
    lower::lower(program, &lowering).map_err(Failure::Backend)
}

/// How the loops of one kernel would be vectorised if their sizes were unknown.
pub struct Explanation {
    /// Such as `segmap`.
    pub kind: String,
    pub location: Option<Text>,
    pub remarks: Vec<String>,
}

pub fn explain(program: &Program, settings: &Settings) -> Result<Vec<Explanation>, Failure> {
    let optimiser = settings.optimiser()?;
    let module = lower_for_cores(program, settings, optimiser.machine)?.module;
    let explained = module.functions.iter().filter(|function| function.is_kernel).map(|kernel| {
        let remarks = optimiser.run(&module, kernel, &Default::default())?.remarks;
        let kind = kernel.name.trim_end_matches(|letter: char| letter == '_' || letter.is_ascii_digit()).to_owned();
        Ok(Explanation { kind, location: kernel.location.clone(), remarks })
    });
    explained.collect()
}

impl Compiled {
    /// `program` is checked, and in the MC representation or sequential.
    pub fn new(program: &Program, settings: &Settings) -> Result<Compiled, Failure> {
        let Lowered { module, constants, entries } = lower_for_cores(program, settings, settings.optimiser()?.machine)?;
        let runner = Runner::new(module, settings)?;
        Ok(Compiled { runner, entries, constants_function: constants, constants: None.into() })
    }

    pub fn clear_caches(&self) {
        self.runner.clear_caches();
    }

    /// How many functions and variants of kernels have code.
    #[cfg(feature = "unstable")]
    pub fn variant_count(&self) -> usize {
        self.runner.variant_count()
    }

    fn constants(&self, controls: &Controls) -> Result<Arc<Constants>, Failure> {
        let mut constants = controls.lock(&self.constants)?;
        if let Some(known) = &*constants {
            return Ok(known.clone());
        }
        let mut call = Call::new(&self.runner, controls, None);
        // SAFETY: the function takes nothing.
        let registers = unsafe { call.run(self.constants_function, &[]) }?;
        Ok(constants.insert(Arc::new((registers, call.into_heap()))).clone())
    }

    /// `args` have the types and shapes of the function's parameters.
    pub fn call(
        &self,
        function: &str,
        mut args: Vec<Datum<'_>>,
        controls: &Controls,
    ) -> Result<Vec<Datum<'static>>, Failure> {
        let entry =
            self.entries.get(function).ok_or_else(|| Failure::Backend(format!("{function} is no entry point")))?;
        let constants = self.constants(controls)?;
        let mut call = Call::new(&self.runner, controls, None);
        let mut registers = Vec::with_capacity(3 * args.len() + entry.constants.len());
        for (arg, &is_consumed) in args.iter_mut().zip(&entry.consumes) {
            match arg {
                Datum::Scalar(value) => registers.push(register_of(*value)),
                Datum::Array(array) if is_consumed => registers.extend([writable(array, &mut call)? as u64, 0, 0]),
                Datum::Array(array) => registers.extend([array.bytes().as_ptr() as u64, 0, 0]),
            }
        }
        registers.extend(entry.constants.iter().map(|&position| constants.0[position]));
        // SAFETY: by this function's contract, which the API checks. `args` and `constants` outlive the call.
        let returned = unsafe { call.run(entry.function, &registers) }?;

        let mut heap = call.into_heap();
        let result = |(slot, own): (&Slot, &[u64])| {
            let &[memory, offset, owner] = own else { return Ok(Datum::Scalar(Scalar::from_bits(slot.prim, own[0]))) };
            let shape = slot.shape.iter().map(|size| size.value(&registers, &returned)).collect();
            let start = memory.wrapping_add(offset.wrapping_mul(slot.prim.bytes() as u64));
            // SAFETY: a function returns dense arrays of its result types, each with a reference to its owner.
            unsafe { export(slot.prim, shape, start as *mut u8, owner as *mut u8, &mut heap, &args) }
        };
        entry.split_results(&returned).map(result).collect()
    }
}

impl Size {
    pub fn value(self, args: &[u64], results: &[u64]) -> i64 {
        match self {
            Size::Known(size) => size,
            Size::Argument(register) => args[register] as i64,
            Size::Result(register) => results[register] as i64,
        }
    }
}

pub fn register_of(value: Scalar) -> u64 {
    let crate::loops::Val::Const(_, bits) = lower::scalar::constant(value) else { return 0 };
    bits as u64
}

/// The array's own memory if the caller has given it away, else a copy.
fn writable(array: &mut Array<'_>, call: &mut Call<'_>) -> Result<*mut u8, Failure> {
    if let Some(bytes) = array.exclusive_bytes() {
        return Ok(bytes.as_mut_ptr());
    }
    let (bytes, copy) = (array.bytes(), call.allocate(array.bytes().len())?);
    // SAFETY: the copy is fresh, and of this length.
    unsafe { copy.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    Ok(copy)
}

/// A result's memory is handed over if it is the call's own, shared if it is a whole argument, and else copied.
///
/// # Safety
///
/// The array lies at `start`, and `owner` is null or a reference to the block of `heap` that holds it.
unsafe fn export(
    element: Prim,
    shape: smallvec::SmallVec<[i64; 4]>,
    start: *mut u8,
    owner: *mut u8,
    heap: &mut Heap,
    args: &[Datum<'_>],
) -> Result<Datum<'static>, Failure> {
    let length = shape.iter().fold(element.bytes(), |bytes, &size| bytes.wrapping_mul(size as usize));
    // SAFETY: by the contract.
    let bytes: &[u8] = if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length) } };
    let as_argument = args.iter().find_map(|arg| match arg {
        Datum::Array(Array { storage: Storage::Shared(memory), .. }) if std::ptr::eq(memory.bytes(), bytes) => {
            Some(memory.clone())
        }
        _ => None,
    });
    // SAFETY: by the contract.
    let mut as_own =
        || (!owner.is_null() && length > 0).then(|| unsafe { heap.export(owner, start, length) }).flatten();
    match as_argument.or_else(&mut as_own) {
        Some(memory) => Ok(Datum::Array(Array { element, shape, storage: Storage::Shared(memory) })),
        None => Datum::copied_from(element, &shape, bytes),
    }
}
