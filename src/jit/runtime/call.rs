//! One call of a function, and the threads that work on it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use crossbeam::queue::SegQueue;
use parking_lot::Mutex;
use rustc_hash::FxHashSet;

use super::{Heap, Runner, ahead::Ahead, heap::Budget, runner::Entry, variants::Variant};
use crate::{
    jit::emit::before_running_code,
    loops::{Command, FunctionId, TURN_KEYS},
    sched::{Claiming, Claims, Turns},
    stack::with_fallible_stack,
    value::{Controls, Failure, MAX_CALL_DEPTH, MAX_STACK_BYTES, Operation, catch_panic},
};

/// Work that is expected to take less than this is over before another thread could help.
const SHARING_NANOS: u64 = 8_000;

/// The stack for the runtime's functions under a routine's own frame.
const STACK_MARGIN: usize = 1 << 19;
const STACK_SEGMENT: usize = 1 << 23;

/// Carries out the commands that host code gives to a device.
pub trait DeviceRuntime: Sync {
    fn execute(&self, command: Command, args: &[u64], results: &mut [u64]) -> Result<(), Failure>;
}

/// Owns all memory that the call allocates, and frees it when dropped.
pub struct Call<'a> {
    shared: Shared<'a>,
    heap: Option<Heap>,
}

pub(super) struct Shared<'a> {
    pub runner: &'a Runner,
    ahead: Ahead<'a>,
    pub controls: &'a Controls,
    pub device: Option<&'a dyn DeviceRuntime>,
    pub budget: Budget,
    failed: AtomicBool,
    failure: Mutex<Option<Failure>>,
    /// Those of helpers that are between jobs.
    idle_heaps: SegQueue<Heap>,
}

/// The state of one thread. Generated code reads the first two fields, and stops if either is set.
#[repr(C)]
pub struct Worker<'a> {
    failed: &'a AtomicBool,
    cancelled: &'a AtomicBool,
    pub(super) shared: &'a Shared<'a>,
    pub(super) heap: Heap,
    /// Those of the innermost running task whose kernel takes turns, and that task's number.
    turns: Option<(Arc<Turns>, usize)>,
    /// While it waited for turns, since it last claimed a task.
    slept: Duration,
    pub(super) trace_line: String,
    depth: usize,
    /// Of the routines that have led to the current one, on this thread and on those that it helps.
    frame_bytes: usize,
    in_kernel: bool,
}

impl<'a> Call<'a> {
    pub fn new(runner: &'a Runner, controls: &'a Controls, device: Option<&'a dyn DeviceRuntime>) -> Call<'a> {
        let (budget, failed) = (Budget::new(controls.memory_limit), AtomicBool::new(false));
        let (ahead, idle_heaps) = (Ahead::new(runner), SegQueue::new());
        let shared = Shared { runner, ahead, controls, device, budget, failed, failure: None.into(), idle_heaps };
        Call { shared, heap: None }
    }

    /// Takes and gives one word for each register: an integer sign-extended, and a float as its bits.
    ///
    /// # Safety
    ///
    /// The arguments are what the function was lowered for, and their memory outlives the call.
    pub unsafe fn run(&mut self, function: FunctionId, args: &[u64]) -> Result<Vec<u64>, Failure> {
        let results = self.shared.runner.module.functions[function.0 as usize].body.yields.len();
        let mut frame = args.to_vec();
        frame.resize(args.len().max(results), 0);
        let mut call = || {
            let mut worker = Worker::new(&self.shared, self.heap.take());
            // SAFETY: the frame has the arguments, and room for the results.
            let succeeded = worker.guarded(false, |worker| unsafe { worker.call(function, frame.as_mut_ptr()) });
            self.heap = Some(worker.heap);
            succeeded
        };
        // A device's host code is not worth starting threads for.
        let succeeded =
            if self.shared.device.is_some() { call() } else { self.shared.ahead.during(function, args, call) };
        frame.truncate(results);
        self.shared.controls.note_memory(self.shared.budget.peak());
        let failure = self.shared.failure.lock().take().or((!succeeded).then_some(Failure::Cancelled));
        failure.map_or(Ok(frame), Err)
    }

    /// Memory that lasts as long as the call.
    pub fn allocate(&mut self, bytes: usize) -> Result<*mut u8, Failure> {
        self.heap
            .get_or_insert_with(|| Heap::new(self.shared.runner.pool.clone()))
            .allocate(bytes as i64, &self.shared.budget)
    }

    /// The memory that results lie in.
    pub fn into_heap(self) -> Heap {
        self.heap.unwrap_or_else(|| Heap::new(self.shared.runner.pool.clone()))
    }
}

impl Shared<'_> {
    /// Keeps the first failure, and makes every thread stop.
    pub fn fail(&self, failure: Failure) -> bool {
        self.failure.lock().get_or_insert(failure);
        self.failed.store(true, Ordering::Relaxed);
        false
    }

    /// Shares tasks among threads. The calling thread's own worker runs those that it claims. If the threads cannot be
    /// started, no task runs, and the call fails.
    fn share(
        &self,
        worker: &mut Worker<'_>,
        count: usize,
        claiming: Claiming,
        run: &(dyn Fn(&mut Worker<'_>, Claims<'_>) + Sync),
    ) -> bool {
        let (depth, frame_bytes) = (worker.depth, worker.frame_bytes);
        let caller = Mutex::new(SameThread(worker));
        let outcome = self.runner.team.run(count, std::ptr::from_ref(self) as usize, claiming, &|claims| {
            if claims.is_caller() {
                return run(caller.lock().0, claims);
            }
            let heap = self.idle_heaps.pop();
            let mut helper = Worker { depth, frame_bytes, in_kernel: true, ..Worker::new(self, heap) };
            helper.guarded((), |helper| run(helper, claims));
            self.idle_heaps.push(helper.heap);
        });
        outcome.map_or_else(|why| self.fail(Failure::Backend(why)), |()| true)
    }
}

/// Carries the caller's worker through a closure that other threads share.
struct SameThread<'w, 'a>(&'w mut Worker<'a>);

// SAFETY: only the thread that made it takes the worker out.
unsafe impl Send for SameThread<'_, '_> {}

/// The functions that return a `bool` give false if the call has failed or is cancelled.
impl<'a> Worker<'a> {
    fn new(shared: &'a Shared<'a>, heap: Option<Heap>) -> Worker<'a> {
        Worker {
            failed: &shared.failed,
            cancelled: shared.controls.cancel.as_deref().unwrap_or(&shared.failed),
            shared,
            heap: heap.unwrap_or_else(|| Heap::new(shared.runner.pool.clone())),
            turns: None,
            slept: Duration::ZERO,
            trace_line: String::new(),
            depth: 0,
            frame_bytes: 0,
            in_kernel: false,
        }
    }

    /// Runs `work`. If that panics, the call fails and the outcome is `on_panic`.
    #[inline]
    pub(super) fn guarded<T>(&mut self, on_panic: T, work: impl FnOnce(&mut Self) -> T) -> T {
        catch_panic(|| work(self)).unwrap_or_else(|failure| {
            self.shared.fail(failure);
            on_panic
        })
    }

    fn may_go_on(&self) -> bool {
        !self.failed.load(Ordering::Relaxed) && !self.cancelled.load(Ordering::Relaxed)
    }

    unsafe fn enter(&mut self, entry: Entry, frame: *mut u64, task: usize) -> bool {
        before_running_code();
        // SAFETY: the callers' contracts say that the frame suits the routine.
        let run = |worker: &mut Self| unsafe { (entry.function)(worker, frame, task as i64) } == 0;
        let needed = entry.frame_bytes + STACK_MARGIN;
        self.frame_bytes += entry.frame_bytes;
        let succeeded = if self.frame_bytes > MAX_STACK_BYTES {
            self.shared.fail(Failure::TooDeep)
        } else {
            self.may_go_on()
                && with_fallible_stack(needed, STACK_SEGMENT.max(2 * needed), || run(self))
                    .unwrap_or_else(|refusal| self.shared.fail(refusal.into()))
        };
        self.frame_bytes -= entry.frame_bytes;
        if !succeeded {
            self.failed.store(true, Ordering::Relaxed);
        }
        succeeded
    }

    /// # Safety
    ///
    /// `frame` holds the function's arguments, and has room for its results.
    pub(super) unsafe fn call(&mut self, function: FunctionId, frame: *mut u64) -> bool {
        if self.depth > MAX_CALL_DEPTH {
            return self.shared.fail(Failure::TooDeep);
        }
        self.depth += 1;
        let succeeded = match self.shared.runner.function(&self.shared.ahead, function) {
            // SAFETY: by the contract.
            Ok(entry) => unsafe { self.enter(entry, frame, 0) },
            Err(failure) => self.shared.fail(failure),
        };
        self.depth -= 1;
        succeeded
    }

    /// # Safety
    ///
    /// `frame` holds the kernel's arguments.
    pub(super) unsafe fn launch(&mut self, kernel: FunctionId, count: usize, frame: *mut u64) -> bool {
        if count == 0 {
            return true;
        }
        let function = &self.shared.runner.module.functions[kernel.0 as usize];
        // SAFETY: by the contract.
        let args = unsafe { std::slice::from_raw_parts(frame, function.params.len() - 1) };
        let (entries, variant) = match self.shared.runner.kernel(&self.shared.ahead, kernel, args) {
            Ok(compiled) => compiled,
            Err(failure) => return self.shared.fail(failure),
        };
        let was_in_kernel = std::mem::replace(&mut self.in_kernel, true);
        let profile =
            self.shared.controls.profile.as_ref().filter(|_| !was_in_kernel).map(|sink| (sink, Instant::now()));
        let frame = frame as usize;
        let threads = Mutex::new(FxHashSet::default());
        let run = |worker: &mut Worker<'_>, task| {
            if profile.is_some() {
                threads.lock().insert(std::thread::current().id());
            }
            // SAFETY: by the contract. A kernel only reads its frame, so threads can share it.
            let mut run = |version: usize| unsafe { worker.enter(entries[version], frame as *mut u64, task) };
            if entries.len() == 1 { run(0) } else { variant.contest.run(entries.len(), run) }
        };
        if self.shared.runner.takes_turns(kernel) {
            let turns = Arc::new(Turns::new(TURN_KEYS));
            self.run_tasks(count, variant, Claiming::InOrder, &|worker, task| {
                let outer = worker.turns.replace((turns.clone(), task));
                let succeeded = run(worker, task);
                worker.turns = outer;
                succeeded
            });
        } else {
            self.run_tasks(count, variant, Claiming::FromBothEnds, &run);
        }
        if let Some((sink, began)) = profile {
            let (name, location) = (&*function.name, function.location.as_deref());
            sink(Operation { name, location, duration: began.elapsed(), threads: threads.lock().len() });
        }
        self.in_kernel = was_in_kernel;
        self.may_go_on()
    }

    fn turns(&self) -> (&Turns, usize) {
        let (turns, task) = self.turns.as_ref().expect("only a kernel, or a function that it calls, takes turns");
        (turns, *task)
    }

    pub(super) fn await_turn(&mut self, key: usize) -> bool {
        let (turns, task) = self.turns();
        let slept = turns.wait(key, task, || self.may_go_on());
        self.slept += slept.unwrap_or_default();
        slept.is_some()
    }

    pub(super) fn pass_turn(&self, key: usize) {
        let (turns, task) = self.turns();
        turns.pass(key, task);
    }

    /// Past times decide only who runs the tasks, which no result depends on. Tasks that were quick last time start on
    /// this thread alone, and the rest are shared once they turn out not to be.
    fn run_tasks(
        &mut self,
        count: usize,
        variant: &Variant,
        claiming: Claiming,
        task: &(dyn Fn(&mut Worker<'_>, usize) -> bool + Sync),
    ) {
        if count == 1 {
            (0..count).all(|number| task(self, number));
            return;
        }
        let (expected, began) = (u64::from(variant.task_nanos.load(Ordering::Relaxed)) * count as u64, Instant::now());
        let record = |done: usize| {
            let nanos = began.elapsed().as_nanos() / done.max(1) as u128;
            variant.task_nanos.store(nanos.clamp(1, u32::MAX.into()) as u32, Ordering::Relaxed);
        };
        let mut done = 0;
        if (1..SHARING_NANOS).contains(&expected) {
            while done < count && began.elapsed().as_nanos() < 4 * u128::from(SHARING_NANOS) {
                task(self, done);
                done += 1;
            }
        }
        if done == count {
            return record(done);
        }
        self.shared.share(self, count - done, claiming, &|worker, mut claims| {
            let mut own = 0;
            while claims.next().is_some_and(|number| task(worker, done + number)) {
                own += 1;
                claims.stand_back(std::mem::take(&mut worker.slept));
            }
            if claims.is_caller() {
                record(done + own);
            }
        });
    }

    /// # Safety
    ///
    /// Both ranges are valid, and do not overlap.
    pub(super) unsafe fn copy(&mut self, to: usize, from: usize, bytes: usize) {
        const PART: usize = 1 << 17;
        // SAFETY: by the contract.
        let copy = |start: usize, length| unsafe {
            std::ptr::copy((from + start) as *const u8, (to + start) as *mut u8, length)
        };
        match bytes {
            0 => {}
            _ if bytes <= 2 * PART => copy(0, bytes),
            _ => {
                let shared = self.shared.share(self, bytes.div_ceil(PART), Claiming::FromBothEnds, &|_, claims| {
                    claims.for_each(|part| copy(part * PART, PART.min(bytes - part * PART)));
                });
                // The code after a copy runs on until it next looks for a failure, and must not see stale memory.
                if !shared {
                    copy(0, bytes);
                }
            }
        }
    }
}
