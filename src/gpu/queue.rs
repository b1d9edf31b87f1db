//! Gives commands to a device's one in-order queue, and waits for them.

use std::{
    collections::VecDeque,
    ptr,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use opencl3::{
    error_codes::{
        CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY, CL_OUT_OF_RESOURCES, CL_SUCCESS,
        DLOPEN_FUNCTION_NOT_AVAILABLE,
    },
    event::{CL_COMPLETE, Event},
    kernel::Kernel,
    types::{cl_event, cl_int},
};
use parking_lot::Mutex;

use super::device::{Device, failed};
use crate::value::Failure;

/// With more than this still to be sent, the host waits before it adds to it.
const MOST_STAGED_BYTES: usize = 64 << 20;

/// The shortest sleep takes longer than a small kernel, so a wait begins without one.
const SPINNING: Duration = Duration::from_micros(500);

/// The host's bytes that commands in the queue may still read, oldest first.
#[derive(Default)]
pub struct Staged(Mutex<Pending>);

#[derive(Default)]
struct Pending {
    commands: VecDeque<(Event, Vec<u8>)>,
    bytes: usize,
}

impl Staged {
    /// Frees those whose commands are over, and gives the size of the rest.
    fn retire(&self) -> usize {
        let is_over = |event: &Event| event.command_execution_status().is_ok_and(|status| status.0 <= CL_COMPLETE);
        let pending = &mut *self.0.lock();
        while let Some((_, bytes)) = pending.commands.pop_front_if(|(event, _)| is_over(event)) {
            pending.bytes -= bytes.len();
        }
        pending.bytes
    }
}

impl Drop for Staged {
    /// What is left is behind a cancelled kernel, which may never end.
    fn drop(&mut self) {
        self.retire();
        std::mem::forget(std::mem::take(&mut self.0.get_mut().commands));
    }
}

impl Device {
    /// Some drivers find memory for a buffer only when a command first uses it. So any call that fails for want of
    /// memory is made again without the idle buffers, which the driver frees once the queue is done with them.
    pub fn submit<T>(&self, what: &str, call: impl Fn() -> Result<T, cl_int>) -> Result<T, Failure> {
        let retry = |error| match error {
            CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_OUT_OF_RESOURCES | CL_OUT_OF_HOST_MEMORY => {
                self.pool.clear();
                self.queue.finish().map_err(|_| error).and_then(|()| call())
            }
            _ => Err(error),
        };
        call().or_else(retry).map_err(failed(what))
    }

    /// Submits a command that reads a copy of `bytes`, which lasts until the command is over.
    pub fn submit_reading(
        &self,
        bytes: &[u8],
        command: impl Fn(&[u8]) -> Result<cl_event, cl_int>,
    ) -> Result<(), Failure> {
        if self.staged.retire() > MOST_STAGED_BYTES {
            self.wait(None)?;
        }
        let bytes = bytes.to_vec();
        let event = Event::new(self.submit("write a buffer", || command(&bytes))?);
        let pending = &mut *self.staged.0.lock();
        pending.bytes += bytes.len();
        pending.commands.push_back((event, bytes));
        Ok(())
    }

    /// # Safety
    ///
    /// The kernel's arguments are set, and with them it stays within its buffers.
    pub unsafe fn enqueue(&self, kernel: &Kernel, groups: usize, threads: usize) -> Result<(), Failure> {
        let (queue, kernel, all) = (self.queue.get(), kernel.get(), groups * threads);
        // The wrappers always ask for an event, which is a part of what a launch costs.
        self.submit("launch a kernel", || {
            let (no_offset, no_events, no_event) = (ptr::null(), ptr::null(), ptr::null_mut());
            let launch = |library: &cl3::OpenClRuntime| {
                library.clEnqueueNDRangeKernel(queue, kernel, 1, no_offset, &all, &threads, 0, no_events, no_event)
            };
            match cl3::load_library().as_ref().ok().and_then(launch) {
                Some(CL_SUCCESS) => Ok(()),
                error => Err(error.unwrap_or(DLOPEN_FUNCTION_NOT_AVAILABLE)),
            }
        })
    }

    /// Until the queue is empty. A kernel cannot be stopped, so after a cancellation it runs on unwatched.
    pub fn wait(&self, cancel: Option<&AtomicBool>) -> Result<(), Failure> {
        match cancel {
            Some(cancel) => self.poll(cancel)?,
            None => self.queue.finish().map_err(failed("finish its work"))?,
        }
        self.staged.retire();
        Ok(())
    }

    fn poll(&self, cancel: &AtomicBool) -> Result<(), Failure> {
        let failed = failed("finish its work");
        // SAFETY: it waits for no events.
        let marker: Event = unsafe { self.queue.enqueue_marker_with_wait_list(&[]) }.map_err(&failed)?;
        self.queue.flush().map_err(&failed)?;
        let began = Instant::now();
        while marker.command_execution_status().map_err(&failed)?.0 > CL_COMPLETE {
            match began.elapsed() {
                _ if cancel.load(Ordering::Relaxed) => return Err(Failure::Cancelled),
                waited if waited < SPINNING => std::thread::yield_now(),
                waited => std::thread::sleep((waited / 32).min(Duration::from_millis(10))),
            }
        }
        marker.wait().map_err(failed)
    }
}
