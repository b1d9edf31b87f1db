//! Launches a kernel, and runs it again with a larger heap for as long as its own arrays do not fit.

use std::{sync::Arc, time::Instant};

use opencl3::types::cl_mem;

use super::{
    block::Block,
    buffers::Buffer,
    device::failed,
    kernel::{Kernel, Split, Variant},
    session::Session,
    status::Outcome,
};
use crate::{
    loops::{Function, Ty, Var},
    value::Failure,
};

/// More groups than this go in several batches. It is within every device's limits, and the second keeps `heap.cl` on its fast path.
const BATCH_THREADS: u64 = 1 << 30;
const HEAP_BATCH_THREADS: u64 = 1 << 22;

/// The host waits after this many launches, so that the queue cannot grow without end.
const LONGEST_QUEUE: usize = 1024;

const HEAP_UNIT: usize = 16;
const FIRST_HEAP: usize = 16 << 20;
/// Beyond this, fewer groups run at once before the heap grows further.
const GENEROUS_HEAP: usize = 256 << 20;
const LARGEST_HEAP: usize = HEAP_UNIT << 31;

/// The contents of a block before a kernel updated it in place.
pub struct Backup {
    block: Arc<Block>,
    contents: Buffer,
}

impl Backup {
    pub fn restore(&self) -> Result<(), Failure> {
        self.block.on_device(true)?.copy_from(0, &self.contents, 0, self.block.bytes)
    }
}

enum Argument {
    Narrow(u32),
    Wide(u64),
    Memory(cl_mem),
    Local(usize),
}

/// All that is the same for each batch.
struct Launch {
    variant: Arc<Variant>,
    groups: u64,
    arguments: Vec<Argument>,
    /// Keeps the buffers among the arguments out of the pool.
    _buffers: Vec<Arc<Buffer>>,
}

impl Session<'_> {
    pub fn launch(&mut self, kernel: &Kernel, groups: u64, threads: i64, args: &[u64]) -> Result<(), Failure> {
        if groups == 0 {
            return Ok(());
        }
        let split = self.split_arguments(kernel, args)?;
        // For up to two threads PoCL 3 copies the code for each, and can abort there on a return between barriers.
        let threads = if self.program.compiler.device.is_pocl { threads.max(3) } else { threads };
        let (variant, locals) = kernel.prepare(&self.program.compiler, threads, &split, args, self.controls)?;
        let launch = self.bind(variant, groups, &locals, args)?;
        let updated = self.updated_blocks(&launch.variant, args)?;
        if let Some(mut saved) = self.attempt.take() {
            let unsaved = updated.iter().filter(|block| !saved.iter().any(|backup| Arc::ptr_eq(&backup.block, block)));
            saved.extend(self.back_up(unsaved)?);
            self.attempt = Some(saved);
        }
        let profile = match &self.controls.profile {
            Some(sink) => self.status.settle().map(|()| Some((sink, Instant::now())))?,
            None => None,
        };
        if launch.variant.plan.uses_heap {
            self.run_with_heap(&launch, &self.back_up(updated.iter())?)?;
        } else {
            self.enqueue(&launch, BATCH_THREADS / launch.variant.plan.threads as u64, None)?;
        }
        if profile.is_some() || self.status.queued >= LONGEST_QUEUE {
            self.status.settle()?;
        }
        if let Some((sink, began)) = profile {
            let (name, location) = (&*kernel.function.name, kernel.function.location.as_deref());
            let threads = groups.saturating_mul(launch.variant.plan.threads as u64) as usize;
            sink(crate::value::Operation { name, location, duration: began.elapsed(), threads });
        }
        Ok(())
    }

    fn split_arguments(&self, kernel: &Kernel, args: &[u64]) -> Result<Split, Failure> {
        let device = &self.program.compiler.device;
        let mut split = Split { piece_bytes: device.piece_bytes as i64, params: Vec::new() };
        for (param, handle) in pointers(&kernel.function, args) {
            let pieces = device.pieces_for(self.handles.get(handle)?.bytes);
            split.params.extend((pieces > 1).then_some((param, pieces)));
        }
        Ok(split)
    }

    fn bind(&self, variant: Arc<Variant>, groups: u64, locals: &[u64], args: &[u64]) -> Result<Launch, Failure> {
        let mut arguments: Vec<Argument> = locals.iter().map(|&bytes| Argument::Local(bytes as usize)).collect();
        let mut buffers = Vec::new();
        for &(table, _) in &variant.plan.tables {
            let buffer = self.program.tables[table as usize].on_device(false)?;
            arguments.extend(buffers.push_mut(buffer).handles().map(Argument::Memory));
        }
        for (&param, &arg) in variant.plan.function.params[1..].iter().zip(args) {
            match param.ty {
                Ty::Ptr(_) if arg == 0 => arguments.push(Argument::Memory(std::ptr::null_mut())),
                Ty::Ptr(_) => {
                    let buffer = self.handles.get(arg)?.on_device(variant.plan.classes.get(param).is_written)?;
                    arguments.extend(buffers.push_mut(buffer).handles().map(Argument::Memory));
                }
                ty if ty.is_wide() => arguments.push(Argument::Wide(arg)),
                _ => arguments.push(Argument::Narrow(arg as u32)),
            }
        }
        Ok(Launch { variant, groups, arguments, _buffers: buffers })
    }

    /// Those that the kernel both reads and writes, so that it could not simply run again. None if it never has to.
    fn updated_blocks(&self, variant: &Variant, args: &[u64]) -> Result<Vec<Arc<Block>>, Failure> {
        if !variant.plan.uses_heap && self.attempt.is_none() {
            return Ok(Vec::new());
        }
        let uses: Vec<_> = pointers(&variant.plan.function, args)
            .map(|(param, handle)| (handle, variant.plan.classes.get(param)))
            .collect();
        let is_read = |handle: u64| uses.iter().any(|(other, class)| *other == handle && class.is_read);
        let updated = uses.iter().filter(|(handle, class)| class.is_written && is_read(*handle));
        updated.map(|&(handle, _)| self.handles.get(handle).cloned()).collect()
    }

    fn back_up<'b>(&self, blocks: impl Iterator<Item = &'b Arc<Block>>) -> Result<Vec<Backup>, Failure> {
        let back_up = |block: &Arc<Block>| {
            let contents = Buffer::new(&self.program.compiler.device, block.bytes)?;
            contents.copy_from(0, &*block.on_device(false)?, 0, block.bytes)?;
            Ok(Backup { block: block.clone(), contents })
        };
        blocks.map(back_up).collect()
    }

    fn run_with_heap(&mut self, launch: &Launch, backups: &[Backup]) -> Result<(), Failure> {
        let device = &self.program.compiler.device;
        let (possible, allowed) = (device.piece_bytes.min(LARGEST_HEAP), self.allowance());
        let ceiling = possible.min(allowed);
        let generous = GENEROUS_HEAP.min(device.memory_bytes / 8).min(ceiling);
        let first_guess = (FIRST_HEAP, HEAP_BATCH_THREADS / launch.variant.plan.threads as u64);
        let (mut bytes, mut batch) = launch.variant.heap_use.lock().unwrap_or(first_guess);
        loop {
            bytes = bytes.min(ceiling);
            self.enqueue(launch, batch, Some((&Buffer::new(device, bytes)?, bytes)))?;
            let Outcome::HeapIsFull(request) = self.status.check()? else { break };
            let needed = (request as usize).saturating_mul(2);
            if request as usize >= ceiling || (bytes == ceiling && batch.min(launch.groups) == 1) {
                return Err(match request < i64::MAX as u64 && possible < allowed {
                    true => Failure::DeviceMemory(format!(
                        "the arrays made inside a kernel need more than {possible} bytes"
                    )),
                    false => self.refusal(request),
                });
            } else if bytes < generous.max(needed).min(ceiling) || batch.min(launch.groups) == 1 {
                bytes = (4 * bytes).max(needed);
            } else {
                batch = batch.min(launch.groups).div_ceil(4);
            }
            backups.iter().try_for_each(Backup::restore)?;
        }
        *launch.variant.heap_use.lock() = Some((bytes.max(FIRST_HEAP), batch));
        Ok(())
    }

    /// `heap` is a buffer and its bytes, which each batch has to itself.
    fn enqueue(&mut self, launch: &Launch, batch: u64, heap: Option<(&Buffer, usize)>) -> Result<(), Failure> {
        let Launch { variant, groups, arguments, .. } = launch;
        let built = variant.built.lock();
        let Some(kernel) = built.as_ref().map(|built| &built.kernel) else { return Ok(()) };
        for first in (0..*groups).step_by(batch as usize) {
            let mut leading: Vec<Argument> = self.status.buffer()?.handles().map(Argument::Memory).collect();
            leading.extend([Argument::Narrow(self.status.next_launch(variant)), Argument::Wide(first)]);
            if let Some((buffer, bytes)) = heap {
                self.status.empty_the_heap()?;
                leading.extend(buffer.handles().map(Argument::Memory));
                leading.push(Argument::Narrow((bytes / HEAP_UNIT) as u32));
            }
            for (position, argument) in (0..).zip(leading.iter().chain(arguments)) {
                // SAFETY: the arguments are in the order, and of the types, in which the kernel's text has its parameters.
                let outcome = unsafe {
                    match argument {
                        Argument::Narrow(value) => kernel.set_arg(position, value),
                        Argument::Wide(value) => kernel.set_arg(position, value),
                        Argument::Memory(buffer) => kernel.set_arg(position, buffer),
                        Argument::Local(bytes) => kernel.set_arg_local_buffer(position, *bytes),
                    }
                };
                outcome.map_err(failed("pass an argument to a kernel"))?;
            }
            // SAFETY: the kernel checks its accesses, or whoever compiled it unchecked has vouched for them.
            unsafe {
                self.program.compiler.device.enqueue(
                    kernel,
                    batch.min(groups - first) as usize,
                    variant.plan.threads as usize,
                )
            }?;
        }
        Ok(())
    }
}

/// The kernel's parameters that are given a block, each with its handle.
fn pointers(kernel: &Function, args: &[u64]) -> impl Iterator<Item = (Var, u64)> {
    let pairs = kernel.params[1..].iter().copied().zip(args.iter().copied());
    pairs.filter(|&(param, arg)| param.ty.is_pointer() && arg != 0)
}
