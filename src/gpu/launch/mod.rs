//! Launches a kernel: chooses the variant that fits its arguments and the device, and puts it in the queue in batches.

mod arguments;
mod traces;
mod undo;
mod workspace;

use std::{
    sync::{Arc, atomic::Ordering},
    time::Instant,
};

pub use undo::Attempt;

use super::{
    buffers::Buffer,
    device::failed,
    kernel::{Kernel, Room, Shape, Variant},
    session::Session,
    status::Outcome,
};
use crate::{
    loops::{Function, FunctionId, Var},
    value::{Failure, Operation},
};
use arguments::{Argument, Arguments};

/// More threads than this go in several batches. It is within every device's limits.
const BATCH_THREADS: u64 = 1 << 30;

/// The host waits after this many launches, so that the queue cannot grow without end.
const LONGEST_QUEUE: usize = 1024;

struct Launch<'a> {
    variant: Arc<Variant>,
    room: Room,
    groups: u64,
    args: &'a [u64],
}

impl Session<'_> {
    pub fn launch(&mut self, id: FunctionId, groups: u64, threads: i64, args: &[u64]) -> Result<(), Failure> {
        if groups == 0 {
            return Ok(());
        }
        let kernel = &self.program.kernels[&id];
        let tables = kernel.tables.iter().map(|&table| self.program.tables[table as usize]);
        let args: Vec<u64> = args.iter().copied().chain(tables).collect();
        let choose = |session: &Self| session.choose(id, kernel, groups, threads, &args);
        let launch = choose(self)?;
        self.extend_attempt(&launch)?;
        let profile = match &self.controls.profile {
            Some(sink) => self.status.settle().map(|()| Some((sink, Instant::now())))?,
            None => None,
        };
        let threads = launch.variant.plan.shape.threads as u64;
        if launch.variant.plan.guesses {
            self.run_guessing(kernel, launch, choose)?;
        } else {
            self.run_with_room(&launch)?;
        }
        if profile.is_some() || self.status.queued >= LONGEST_QUEUE {
            self.status.settle()?;
        }
        if let Some((sink, began)) = profile {
            let (name, location) = (&*kernel.function.name, kernel.function.location.as_deref());
            let threads = groups.saturating_mul(threads) as usize;
            sink(Operation { name, location, duration: began.elapsed(), threads });
        }
        Ok(())
    }

    fn run_with_room(&mut self, launch: &Launch<'_>) -> Result<(), Failure> {
        if launch.variant.plan.uses_heap {
            self.run_with_heap(launch)
        } else {
            self.run(launch, u64::MAX, None).map(drop)
        }
    }

    /// Starts from the best shape, and gives up what does not fit. A kernel is right for a group of any size.
    fn choose<'a>(
        &self,
        id: FunctionId,
        kernel: &Kernel,
        groups: u64,
        threads: i64,
        args: &'a [u64],
    ) -> Result<Launch<'a>, Failure> {
        let compiler = &self.program.compiler;
        let mut shape = Shape {
            reports_traces: kernel.has_traces && self.controls.trace.is_some(),
            wide: kernel.wide_parameters(groups, args),
            ..compiler.usual_shape(threads)
        };
        self.fit_arguments(&mut shape, kernel, args)?;
        loop {
            let variant = kernel.variant(&shape, compiler.dialect);
            let room = variant.plan.room(args, kernel.guess.load(Ordering::Relaxed));
            let has_too_many = shape.bundled.is_some() && room.locals.len() > arguments::most_locals(compiler);
            if has_too_many || room.local_bytes() > compiler.limits.local_bytes as u64 {
                shape.avoids_local = true;
            } else if !self.admits_scratch(&room) {
                shape.avoids_scratch = true;
            } else {
                let upcoming = self.program.kernels.range(id..).map(|(_, kernel)| kernel);
                match compiler.build(&variant, upcoming, self.controls)? {
                    most if most < shape.threads => shape.threads = most,
                    _ => return Ok(Launch { variant, room, groups, args }),
                }
            }
        }
    }

    /// Runs all groups, at most `batch` at once. `heap` is a buffer and its bytes, which each batch has to itself. The
    /// host waits only if the kernel may run out of room, or for traces.
    fn run(&mut self, launch: &Launch<'_>, batch: u64, heap: Option<(&Buffer, usize)>) -> Result<Outcome, Failure> {
        let (plan, arguments, traces) = (&launch.variant.plan, self.bind(launch)?, self.trace_buffer(launch)?);
        let (mut first, mut batch) = (
            0,
            batch
                .min(launch.groups)
                .min(BATCH_THREADS / plan.shape.threads as u64)
                .min(self.scratch_batch(&launch.room)),
        );
        while first < launch.groups {
            let count = batch.min(launch.groups - first);
            match self.enqueue(
                launch,
                (first, count),
                batch,
                &arguments,
                [heap, traces.as_ref().map(|(it, n)| (it, *n))],
            ) {
                // Other processes may hold some of the device's memory.
                Err(Failure::DeviceMemory(_)) if batch > 1 && launch.room.scratch_bytes() > 0 => batch /= 2,
                outcome => first += outcome.map(|()| count)?,
            }
            if first < launch.groups {
                self.status.shorten_queue(LONGEST_QUEUE)?;
            }
        }
        arguments.copy_back()?;
        if heap.is_none() && !plan.guesses && traces.is_none() {
            return Ok(Outcome::Done);
        }
        let outcome = self.status.check();
        if let Some(traces) = traces.filter(|_| !matches!(outcome, Ok(Outcome::OutOfRoom(_)) | Err(Failure::Cancelled)))
        {
            self.collect_traces(traces)?;
        }
        outcome
    }

    /// One batch. The queue is in order, so the next takes the same scratch buffer from the pool.
    fn enqueue(
        &mut self,
        Launch { variant, room, .. }: &Launch<'_>,
        (first, count): (u64, u64),
        batch: u64,
        arguments: &Arguments,
        [heap, traces]: [Option<(&Buffer, usize)>; 2],
    ) -> Result<(), Failure> {
        let (device, scratch_bytes) = (&self.program.compiler.device, (batch * room.scratch_bytes()) as usize);
        let scratch = (scratch_bytes > 0).then(|| Buffer::new(device, scratch_bytes)).transpose()?;
        let mut leading: Vec<Argument> = self.status.buffer()?.handles().map(Argument::Memory).collect();
        leading.extend([Argument::Narrow(self.status.next_launch()), Argument::Wide(first)]);
        leading.extend(variant.plan.guesses.then_some(Argument::Wide(room.guess)));
        if heap.is_some() {
            self.status.empty_the_heap()?;
        }
        let heap = heap.map(|(buffer, bytes)| (buffer, bytes / workspace::HEAP_UNIT));
        for (buffer, capacity) in heap.into_iter().chain(traces) {
            leading.extend(buffer.handles().map(Argument::Memory).chain([Argument::Narrow(capacity as u32)]));
        }
        leading.extend(scratch.iter().flat_map(Buffer::handles).map(Argument::Memory));

        let built = variant.built.lock();
        let kernel = &built.as_ref().expect("a variant is built when it is chosen").kernel;
        for (position, argument) in (0..).zip(leading.iter().chain(&arguments.list)) {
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
        unsafe { device.enqueue(kernel, count as usize, variant.plan.shape.threads as usize) }?;
        self.status.note_launch(variant);
        Ok(())
    }
}

/// The kernel's parameters that are given a block, each with its handle.
fn pointers(kernel: &Function, args: &[u64]) -> impl Iterator<Item = (Var, u64)> {
    let pairs = kernel.params[1..].iter().copied().zip(args.iter().copied());
    pairs.filter(|&(param, arg)| param.ty.is_pointer() && arg != 0)
}
