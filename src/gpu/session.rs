//! The state of one call, and the commands that its host code gives.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{
    block::{Block, Settle},
    compiled::Compiled,
    launch::Attempt,
    status::Status,
};
use crate::{
    jit::DeviceRuntime,
    loops::{Command, Element},
    value::{Controls, Failure},
};

/// The blocks of a call. A handle is a position here, counted from one so that zero stays null.
#[derive(Clone, Default)]
pub struct Handles {
    /// Each with its references. Those that host code only borrows have one that is never released.
    blocks: Vec<Option<(Arc<Block>, usize)>>,
    vacant: Vec<usize>,
}

impl Handles {
    pub fn insert(&mut self, block: Arc<Block>) -> u64 {
        let position = self.vacant.pop().unwrap_or_else(|| {
            self.blocks.push(None);
            self.blocks.len() - 1
        });
        self.blocks[position] = Some((block, 1));
        position as u64 + 1
    }

    pub fn get(&self, handle: u64) -> Result<&Arc<Block>, Failure> {
        let entry = self.blocks.get((handle as usize).wrapping_sub(1)).and_then(Option::as_ref);
        entry
            .map(|(block, _)| block)
            .ok_or_else(|| Failure::Backend("host code used an array that it had freed".to_owned()))
    }

    /// Adds to the references, and gives the bytes that this frees.
    fn count(&mut self, handle: u64, change: isize) -> usize {
        let position = (handle as usize).wrapping_sub(1);
        let Some(slot) = self.blocks.get_mut(position) else { return 0 };
        let freed = slot.take_if(|(_, references)| {
            *references = references.saturating_add_signed(change);
            *references == 0
        });
        self.vacant.extend(freed.is_some().then_some(position));
        freed.map_or(0, |(block, _)| block.bytes)
    }
}

pub struct Session<'c> {
    pub program: &'c Compiled,
    pub controls: &'c Controls,
    pub handles: Handles,
    pub status: Status<'c>,
    pub attempt: Option<Attempt>,
    /// Of the blocks that this call has made and not freed.
    used_bytes: usize,
}

impl<'c> Session<'c> {
    pub fn new(program: &'c Compiled, controls: &'c Controls, handles: Handles) -> Self {
        let status =
            Status::new(&program.compiler.device, &program.messages, program.most_values, controls.cancel.as_deref());
        Session { program, controls, handles, status, attempt: None, used_bytes: 0 }
    }

    /// The bytes that the memory limit still allows.
    pub fn allowance(&self) -> usize {
        self.controls.memory_limit.map_or(usize::MAX, |limit| limit.saturating_sub(self.used_bytes))
    }

    /// The failure of a request that exceeds the allowance, or that overflowed.
    pub fn refusal(&self, bytes: u64) -> Failure {
        Failure::OutOfMemory { bytes: (bytes < i64::MAX as u64).then_some(bytes), limit: self.controls.memory_limit }
    }

    pub fn allocate(&mut self, bytes: u64) -> Result<u64, Failure> {
        if bytes >= i64::MAX as u64 || bytes as usize > self.allowance() {
            return Err(self.refusal(bytes));
        }
        let block = Block::new(&self.program.compiler.device, bytes as usize)?;
        self.used_bytes += block.bytes;
        self.controls.note_memory(self.used_bytes);
        Ok(self.handles.insert(block))
    }

    fn execute(&mut self, command: Command, args: &[u64], results: &mut [u64]) -> Result<(), Failure> {
        let bytes = |element: Element, count: u64| count.wrapping_mul(element.bytes() as u64) as usize;
        let settle: Settle<'_> = &mut |read| self.status.settle_with(read);
        match command {
            Command::Compare => {
                results[0] = self.program.thresholds.is_reached(args[0] as usize, args[2] as i64).into()
            }
            Command::Allocate => results[0] = self.allocate(args[0])?,
            Command::Retain => _ = self.handles.count(args[0], 1),
            Command::Release => self.used_bytes -= self.handles.count(args[0], -1),
            Command::Read(element) => {
                let (mut word, spare) = ([0; 8], 64 - 8 * element.bytes());
                self.handles.get(args[0])?.read(bytes(element, args[1]), &mut word[..bytes(element, 1)], settle)?;
                results[0] = (i64::from_le_bytes(word) << spare >> spare) as u64;
            }
            Command::Write(element) => {
                let value = &args[2].to_le_bytes()[..bytes(element, 1)];
                self.handles.get(args[0])?.write_element(bytes(element, args[1]), value, settle)?;
            }
            Command::Copy(element) => {
                let (to, from) = (self.handles.get(args[0])?, self.handles.get(args[2])?);
                to.copy_from(bytes(element, args[1]), from, bytes(element, args[3]), bytes(element, args[4]))?;
            }
            Command::Launch(kernel) => self.launch(kernel, args[0], args[1] as i64, &args[2..])?,
            Command::BeginAttempt => self.attempt = Some(Attempt::default()),
            Command::EndAttempt => self.end_attempt(args[0] != 0)?,
        }
        Ok(())
    }
}

impl DeviceRuntime for Mutex<Session<'_>> {
    fn execute(&self, command: Command, args: &[u64], results: &mut [u64]) -> Result<(), Failure> {
        self.lock().execute(command, args, results)
    }
}
