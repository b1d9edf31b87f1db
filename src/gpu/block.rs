//! The memory of an array, which is on the device, on the host or both, as its use requires.
//!
//! Each copy that exists is current, and a block with neither has never been written. Host code reaches single elements
//! on the device until that has cost about as much as moving the whole block, and then moves it. So a sequential loop over
//! an array runs at the host's speed, and reading one element between kernels moves nothing else.

use std::{
    any::Any,
    ops::Range,
    sync::{Arc, OnceLock},
};

use parking_lot::Mutex;

use super::{buffers::Buffer, device::Device};
use crate::{
    ir::Prim,
    value::{Array, Failure, Memory, Storage},
};

/// Moving this many bytes costs about as much as one command.
const BYTES_PER_COMMAND: usize = 32 << 10;

/// To copy more than this on the host costs more than to wait for the device.
const MOST_SENT_BYTES: usize = 1 << 20;

/// A read waits for the device, which costs about as much as this many writes, which do not.
const WRITES_PER_READ: usize = 16;

/// Makes a read from the device, and fails if a kernel before it has.
pub type Settle<'a> = &'a mut dyn FnMut(&mut dyn FnMut() -> Result<(), Failure>) -> Result<(), Failure>;

pub struct Block {
    pub bytes: usize,
    device: Arc<Device>,
    copies: Mutex<Copies>,
}

#[derive(Default)]
struct Copies {
    on_device: Option<Arc<Buffer>>,
    on_host: Option<Vec<u8>>,
    /// By host code, since a kernel last used the block.
    accesses: usize,
}

impl Block {
    pub fn new(device: &Arc<Device>, bytes: usize) -> Result<Arc<Block>, Failure> {
        let Device { name, memory_bytes, .. } = &**device;
        if bytes > *memory_bytes {
            return Err(Failure::DeviceMemory(format!(
                "an array needs {bytes} bytes, and `{name}` has {memory_bytes}"
            )));
        }
        Ok(Arc::new(Block { bytes, device: device.clone(), copies: Mutex::default() }))
    }

    pub fn holding(device: &Arc<Device>, contents: &[u8]) -> Result<Arc<Block>, Failure> {
        let block = Block::new(device, contents.len())?;
        if contents.len() <= BYTES_PER_COMMAND {
            block.copies.lock().on_host = Some(contents.to_vec());
        } else {
            block.on_device(true)?.write(contents)?;
        }
        Ok(block)
    }

    /// The buffer, for commands that are enqueued before the block is next used.
    pub fn on_device(&self, will_be_written: bool) -> Result<Arc<Buffer>, Failure> {
        let copies = &mut *self.copies.lock();
        let buffer = self.buffer(copies)?;
        if will_be_written {
            copies.on_host = None;
        }
        copies.accesses = 0;
        Ok(buffer)
    }

    fn buffer(&self, copies: &mut Copies) -> Result<Arc<Buffer>, Failure> {
        if let Some(buffer) = &copies.on_device {
            return Ok(buffer.clone());
        }
        let buffer = Buffer::new(&self.device, self.bytes)?;
        match &copies.on_host {
            Some(contents) if contents.len() <= MOST_SENT_BYTES => buffer.send(0, contents)?,
            Some(contents) => buffer.write(contents)?,
            None => {}
        }
        Ok(copies.on_device.insert(Arc::new(buffer)).clone())
    }

    fn on_host<'c>(&self, copies: &'c mut Copies, settle: Settle<'_>) -> Result<&'c mut Vec<u8>, Failure> {
        if copies.on_host.is_none() {
            let mut contents = Vec::new();
            if !crate::address_space::admits_array(self.bytes) || contents.try_reserve_exact(self.bytes).is_err() {
                return Err(Failure::OutOfMemory { bytes: Some(self.bytes as u64), limit: None });
            }
            contents.resize(self.bytes, 0);
            if let Some(buffer) = &copies.on_device {
                settle(&mut || buffer.read(0, &mut contents))?;
            }
            copies.on_host = Some(contents);
        }
        Ok(copies.on_host.get_or_insert_default())
    }

    /// Host code is trusted no further than this, so that a bad index cannot touch the host's memory.
    fn range(&self, offset: usize, length: usize) -> Result<Range<usize>, Failure> {
        let outside = || Failure::Invalid {
            message: "an access is outside its array; `--checked` tells where".to_owned(),
            location: None,
        };
        offset.checked_add(length).filter(|&end| end <= self.bytes).map(|end| offset..end).ok_or_else(outside)
    }

    pub fn read(&self, offset: usize, into: &mut [u8], settle: Settle<'_>) -> Result<(), Failure> {
        let (range, copies) = (self.range(offset, into.len())?, &mut *self.copies.lock());
        copies.accesses += 1;
        match &copies.on_device {
            Some(buffer) if copies.on_host.is_none() && copies.accesses * BYTES_PER_COMMAND < self.bytes => {
                settle(&mut || buffer.read(offset, into))
            }
            _ => self.on_host(copies, settle).map(|contents| into.copy_from_slice(&contents[range])),
        }
    }

    pub fn write_element(&self, offset: usize, element: &[u8], settle: Settle<'_>) -> Result<(), Failure> {
        let (range, copies) = (self.range(offset, element.len())?, &mut *self.copies.lock());
        copies.accesses += 1;
        let moving_costs = match (&copies.on_device, &copies.on_host) {
            (None, Some(_)) => 0,
            (Some(_), None) => self.bytes / BYTES_PER_COMMAND + WRITES_PER_READ,
            _ => self.bytes / BYTES_PER_COMMAND,
        };
        if copies.accesses > moving_costs {
            self.on_host(copies, settle)?;
            copies.on_device = None;
        } else {
            self.buffer(copies)?.fill(offset, element.len(), element)?;
        }
        copies.on_host.iter_mut().for_each(|contents| contents[range.clone()].copy_from_slice(element));
        Ok(())
    }

    /// Stays on the host if the source is there and the destination is not on the device.
    pub fn copy_from(&self, offset: usize, source: &Block, source_offset: usize, bytes: usize) -> Result<(), Failure> {
        if bytes == 0 || (std::ptr::eq(self, source) && offset == source_offset) {
            return Ok(());
        }
        let (to, from) = (self.range(offset, bytes)?, source.range(source_offset, bytes)?);
        let (is_on_device, is_on_host) = self.whereabouts();
        if !is_on_device && (is_on_host || self.bytes <= BYTES_PER_COMMAND) {
            let part = source.copies.lock().on_host.as_ref().map(|contents| contents[from].to_vec());
            if let Some(part) = part {
                self.on_host(&mut self.copies.lock(), &mut |read| read())?[to].copy_from_slice(&part);
                return Ok(());
            }
        }
        let source = source.on_device(false)?;
        self.on_device(true)?.copy_from(offset, &source, source_offset, bytes)
    }

    /// Whether it has a copy on the device, and one on the host.
    pub fn whereabouts(&self) -> (bool, bool) {
        let copies = self.copies.lock();
        (copies.on_device.is_some(), copies.on_host.is_some())
    }
}

/// An array that a caller holds. It stays in its block until its bytes are asked for.
pub struct Resident {
    /// `None` once the caller has changed the bytes.
    block: Option<Arc<Block>>,
    range: Range<usize>,
    fetched: OnceLock<Array<'static>>,
}

impl Resident {
    /// All commands that write the range have finished.
    pub fn storage(block: Arc<Block>, offset: usize, bytes: usize) -> Result<Storage<'static>, Failure> {
        let range = if bytes == 0 { 0..0 } else { block.range(offset, bytes)? };
        Ok(Storage::Shared(Arc::new(Resident { block: Some(block), range, fetched: OnceLock::new() })))
    }

    /// The block that `array` lies in and its offset there, if it is on this device.
    pub fn find(array: &Array<'_>, device: &Arc<Device>) -> Option<(Arc<Block>, usize)> {
        let Storage::Shared(memory) = &array.storage else { return None };
        let Resident { block, range, .. } = (&**memory as &dyn Any).downcast_ref()?;
        block.clone().filter(|block| Arc::ptr_eq(&block.device, device)).map(|block| (block, range.start))
    }
}

impl Memory for Resident {
    /// It fails on a lost device, or a host without memory for the array.
    fn fetch(&self) -> Result<(), Failure> {
        if let (None, Some(block)) = (self.fetched.get(), &self.block) {
            let read = |into: &mut [u8]| block.read(self.range.start, into, &mut |read| read());
            let (array, outcome) = Array::filled(Prim::I8, &[self.range.len() as i64], read)?;
            outcome?;
            self.fetched.get_or_init(|| array);
        }
        Ok(())
    }

    fn bytes(&self) -> &[u8] {
        self.fetch().expect("callers that can report a failure have fetched the array");
        self.fetched.get().expect("it has just been fetched").bytes()
    }

    fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        self.bytes();
        self.block = None;
        self.fetched.get_mut().and_then(Array::exclusive_bytes)
    }
}
