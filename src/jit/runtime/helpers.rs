//! The functions that generated code calls.
//!
//! Each takes the thread's worker first. One that gives a status gives zero to go on. A frame is an array of words on
//! the caller's stack, and the code that `flow` makes upholds what each function asks of it.
//!
//! A panic cannot unwind through generated code, so each does its work under [`Worker::guarded`].

use smallvec::SmallVec;

use super::Worker;
use crate::{
    loops::FunctionId,
    sched::Partition,
    value::{Failure, catch_panic},
};

#[derive(Clone, Copy)]
pub enum Helper {
    /// `(bytes) -> memory`, which is null if the call has failed.
    Allocate,
    /// `(owner)`, which is not null.
    Release,
    /// `(to, from, bytes)`
    Copy,
    /// `(function, frame) -> status`
    Call,
    /// `(kernel, frame, tasks) -> status`
    Launch,
    /// `(frame)`, which has the rows, the columns, the cost and the most tasks, and gets the four results.
    Partition,
    /// `(command, frame, arguments, results) -> status`, with the command's position among the module's.
    Device,
    /// `(message, frame)`
    Fail,
    /// `(message, frame, last)`
    Trace,
    /// `(key) -> status`
    AwaitTurn,
    /// `(key)`
    PassTurn,
}

impl Helper {
    pub fn address(self) -> usize {
        (match self {
            Helper::Allocate => allocate as *const (),
            Helper::Release => release as *const (),
            Helper::Copy => copy as *const (),
            Helper::Call => call as *const (),
            Helper::Launch => launch as *const (),
            Helper::Partition => partition as *const (),
            Helper::Device => device as *const (),
            Helper::Fail => fail as *const (),
            Helper::Trace => trace as *const (),
            Helper::AwaitTurn => await_turn as *const (),
            Helper::PassTurn => pass_turn as *const (),
        }) as usize
    }
}

fn status(succeeded: bool) -> i64 {
    (!succeeded).into()
}

extern "C" fn allocate(worker: &mut Worker<'_>, bytes: i64) -> *mut u8 {
    worker.guarded(std::ptr::null_mut(), |worker| {
        worker.heap.allocate(bytes, &worker.shared.budget).unwrap_or_else(|failure| {
            worker.shared.fail(failure);
            std::ptr::null_mut()
        })
    })
}

unsafe extern "C" fn release(worker: &mut Worker<'_>, owner: *mut u8) {
    // SAFETY: lowering releases each reference once, on the thread that allocated the block.
    worker.guarded((), |worker| unsafe { worker.heap.release(owner, &worker.shared.budget) })
}

unsafe extern "C" fn copy(worker: &mut Worker<'_>, to: usize, from: usize, bytes: usize) {
    // SAFETY: lowering copies between distinct arrays of this size.
    worker.guarded((), |worker| unsafe { worker.copy(to, from, bytes) })
}

unsafe extern "C" fn call(worker: &mut Worker<'_>, function: u64, frame: *mut u64) -> i64 {
    // SAFETY: the frame has the arguments, and room for the results.
    status(worker.guarded(false, |worker| unsafe { worker.call(FunctionId(function as u32), frame) }))
}

unsafe extern "C" fn launch(worker: &mut Worker<'_>, kernel: u64, frame: *mut u64, tasks: usize) -> i64 {
    // SAFETY: the frame has the arguments.
    status(worker.guarded(false, |worker| unsafe { worker.launch(FunctionId(kernel as u32), tasks, frame) }))
}

extern "C" fn partition(worker: &mut Worker<'_>, frame: &mut [u64; 4]) {
    *frame = worker.guarded([0; 4], |worker| Partition::of_registers(*frame, &worker.shared.runner.optimiser.machine));
}

unsafe extern "C" fn device(
    worker: &mut Worker<'_>,
    command: usize,
    frame: *mut u64,
    args: usize,
    results: usize,
) -> i64 {
    // SAFETY: the frame has the arguments, and room for the results.
    let frame = unsafe { std::slice::from_raw_parts_mut(frame, args.max(results)) };
    status(worker.guarded(false, |worker| {
        let args = SmallVec::<[u64; 16]>::from_slice(&frame[..args]);
        let outcome = match worker.shared.device {
            Some(device) => device.execute(worker.shared.runner.commands[command], &args, &mut frame[..results]),
            None => Err(Failure::Backend("code for the CPU alone gave a command to a device".to_owned())),
        };
        outcome.map_or_else(|failure| worker.shared.fail(failure), |()| true)
    }))
}

unsafe extern "C" fn fail(worker: &mut Worker<'_>, message: usize, frame: *const u64) {
    worker.guarded((), |worker| {
        let message = &worker.shared.runner.module.messages[message];
        // SAFETY: the frame has the message's values.
        let values = unsafe { std::slice::from_raw_parts(frame, message.value_count()) };
        worker.shared.fail(message.failure(values));
    })
}

unsafe extern "C" fn trace(worker: &mut Worker<'_>, message: usize, frame: *const u64, last: u64) {
    worker.guarded((), |worker| {
        let Some(sink) = &worker.shared.controls.trace else { return };
        let message = &worker.shared.runner.module.messages[message];
        // SAFETY: the frame has the message's values.
        let values = unsafe { std::slice::from_raw_parts(frame, message.value_count()) };
        worker.trace_line += &message.render(values);
        if last != 0 {
            let line = std::mem::take(&mut worker.trace_line);
            if catch_panic(|| sink(&line)).is_err() {
                worker
                    .shared
                    .fail(Failure::Backend("the function that takes the lines of `trace` panicked".to_owned()));
            }
        }
    })
}

extern "C" fn await_turn(worker: &mut Worker<'_>, key: usize) -> i64 {
    status(worker.guarded(false, |worker| worker.await_turn(key)))
}

extern "C" fn pass_turn(worker: &mut Worker<'_>, key: usize) {
    worker.guarded((), |worker| worker.pass_turn(key));
}
