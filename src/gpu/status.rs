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
const HEAP_IS_FULL: u32 = u32::MAX;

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
    HeapIsFull(u64),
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
    pub fn next_launch(&mut self, variant: &Arc<Variant>) -> u32 {
        let launch = self.unchecked.len() as u32;
        self.unchecked.extend(variant.plan.may_fail.then(|| variant.clone()));
        self.queued += 1;
        launch
    }

    /// Waits for the device.
    pub fn check(&mut self) -> Result<Outcome, Failure> {
        if std::mem::take(&mut self.queued) > 0 && (self.cancel.is_some() || self.unchecked.is_empty()) {
            self.device.wait(self.cancel)?;
        }
        let (launches, bytes) = (std::mem::take(&mut self.unchecked), self.bytes);
        if launches.is_empty() {
            return Ok(Outcome::Done);
        }
        let mut record = vec![0_u64; bytes / 8];
        self.buffer()?.read(0, bytemuck::cast_slice_mut(&mut record))?;
        let (words, values): (&[u32], _) = (bytemuck::cast_slice(&record), &record[FAILED_VALUES / 2..]);
        let Some(failed) = words[FAILED_LAUNCH].checked_sub(1) else { return Ok(Outcome::Done) };
        self.buffer = None;
        if words[FAILED_CHECK] == HEAP_IS_FULL {
            return Ok(Outcome::HeapIsFull(values[0]));
        }
        let message =
            launches.get(failed as usize).and_then(|variant| variant.plan.messages.get(words[FAILED_CHECK] as usize));
        Err(match message {
            Some(message) => self.messages[message.0 as usize].failure(values),
            None => Failure::Backend("a kernel wrote outside its arrays; `--checked` tells where".to_owned()),
        })
    }

    /// The same where no kernel with a heap is pending, as none is between launches.
    pub fn settle(&mut self) -> Result<(), Failure> {
        self.check().map(drop)
    }

    /// The same before a read from the device, which waits by itself.
    pub fn settle_for_read(&mut self) -> Result<(), Failure> {
        if self.cancel.is_none() && self.unchecked.is_empty() {
            self.queued = 0;
        }
        self.settle()
    }
}
