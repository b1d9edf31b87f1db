//! The buffer in which kernels record the first failure of a call. `failure.cl` has its other side.
//!
//! After a failure every later kernel returns at once, so the host need not look until it wants a value.

use std::sync::{Arc, atomic::AtomicBool};

use super::{buffers::Buffer, device::Device, kernel::Variant};
use crate::{loops::Message, value::Failure};

const FAILED_LAUNCH: usize = 2;
const FAILED_CHECK: usize = 3;
const HEAP_TOP: usize = 4;
const FAILED_VALUES: usize = 6;
const OUT_OF_ROOM: u32 = u32::MAX;

pub struct Status<'c> {
    device: &'c Arc<Device>,
    messages: &'c [Message],
    cancel: Option<&'c AtomicBool>,
    bytes: usize,
    /// Made at the first launch.
    buffer: Option<Buffer>,
    /// The launches that may have failed since the buffer was last read. Their number says which stop flag is current.
    unchecked: Vec<Arc<Variant>>,
    /// The launches since the host last waited.
    pub queued: usize,
}

/// What the launches since the last check came to, if none failed.
pub enum Outcome {
    Done,
    /// A request of so many bytes did not fit. The kernels after that one did nothing.
    OutOfRoom(u64),
}

impl<'c> Status<'c> {
    /// No message has more than `most_values` values.
    pub fn new(
        device: &'c Arc<Device>,
        messages: &'c [Message],
        most_values: usize,
        cancel: Option<&'c AtomicBool>,
    ) -> Self {
        let bytes = 4 * FAILED_VALUES + 8 * most_values.max(1);
        Status { device, messages, cancel, bytes, buffer: None, unchecked: Vec::new(), queued: 0 }
    }

    pub fn buffer(&mut self) -> Result<&Buffer, Failure> {
        let buffer = match self.buffer.take() {
            Some(buffer) => buffer,
            None => {
                Buffer::new(self.device, self.bytes).and_then(|new| new.fill(0, self.bytes, &[0; 4]).map(|()| new))?
            }
        };
        Ok(self.buffer.insert(buffer))
    }

    pub fn empty_the_heap(&mut self) -> Result<(), Failure> {
        self.buffer()?.fill(4 * HEAP_TOP, 4, &[0; 4])
    }

    /// The `launch` argument for the next kernel.
    pub fn next_launch(&self) -> u32 {
        self.unchecked.len() as u32
    }

    pub fn note_launch(&mut self, variant: &Arc<Variant>) {
        self.unchecked.extend(variant.plan.may_fail.then(|| variant.clone()));
        self.queued += 1;
    }

    /// Waits if so many launches are in the queue, and leaves their failures for later.
    pub fn shorten_queue(&mut self, longest: usize) -> Result<(), Failure> {
        if self.queued >= longest {
            self.queued = 0;
            self.device.wait(self.cancel)?;
        }
        Ok(())
    }

    /// Waits for the device.
    pub fn check(&mut self) -> Result<Outcome, Failure> {
        if self.cancel.is_some() || self.unchecked.is_empty() {
            self.shorten_queue(1)?;
        }
        self.check_along_with(|| {})
    }

    fn check_along_with(&mut self, other: impl FnOnce()) -> Result<Outcome, Failure> {
        let (launches, bytes) = (std::mem::take(&mut self.unchecked), self.bytes);
        self.queued = 0;
        if launches.is_empty() {
            other();
            return Ok(Outcome::Done);
        }
        let record = self.buffer()?.read_along_with(bytes, other)?;
        let record: Vec<u64> = record.as_chunks().0.iter().copied().map(u64::from_ne_bytes).collect();
        let (words, values): (&[u32], _) = (bytemuck::cast_slice(&record), &record[FAILED_VALUES / 2..]);
        let Some(failed) = words[FAILED_LAUNCH].checked_sub(1) else { return Ok(Outcome::Done) };
        self.buffer = None;
        if words[FAILED_CHECK] == OUT_OF_ROOM {
            return Ok(Outcome::OutOfRoom(values[0]));
        }
        let message =
            launches.get(failed as usize).and_then(|variant| variant.plan.messages.get(words[FAILED_CHECK] as usize));
        Err(match message {
            Some(message) => self.messages[message.0 as usize].failure(values),
            None => Failure::Backend("a kernel wrote outside its arrays; `--checked` tells where".to_owned()),
        })
    }

    /// The same where no kernel that may run out of room is pending, as none is between launches.
    pub fn settle(&mut self) -> Result<(), Failure> {
        self.check().map(drop)
    }

    /// The same for a read from the device, so that the two take one wait.
    pub fn settle_with(&mut self, read: &mut dyn FnMut() -> Result<(), Failure>) -> Result<(), Failure> {
        if self.cancel.is_some() {
            self.shorten_queue(1)?;
        }
        let mut outcome = Ok(());
        self.check_along_with(|| outcome = read())?;
        outcome
    }
}
