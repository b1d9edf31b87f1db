//! The device's own memory objects, which go back to a pool when they are dropped.

use std::{ptr, sync::Arc};

use opencl3::{
    memory::{self, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, ClMem},
    types::cl_mem,
};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::device::{Device, failed};
use crate::value::Failure;

/// Idle pieces are freed once they take this much more than those in use.
const SPARE_BYTES: usize = 256 << 20;

#[derive(Default)]
pub struct Pool(Mutex<Stock>);

impl Pool {
    pub fn clear(&self) {
        let stock = &mut *self.0.lock();
        (stock.idle, stock.idle_bytes) = Default::default();
    }
}

#[derive(Default)]
struct Stock {
    /// By capacity.
    idle: FxHashMap<usize, Vec<memory::Buffer<u8>>>,
    idle_bytes: usize,
    used_bytes: usize,
}

/// Its capacity is a multiple of the widest atomic, and at most the device's `piece_bytes`.
pub struct Piece {
    /// Taken only by `drop`.
    memory: Option<memory::Buffer<u8>>,
    capacity: usize,
    device: Arc<Device>,
}

impl Piece {
    /// With unspecified contents.
    pub fn new(device: &Arc<Device>, bytes: usize) -> Result<Piece, Failure> {
        let (capacity, stock) = (capacity_for(device, bytes), &mut *device.pool.0.lock());
        let Some(memory) = stock.idle.get_mut(&capacity).and_then(Vec::pop) else {
            return stock.create(device, capacity, None);
        };
        stock.idle_bytes -= capacity;
        Ok(stock.lend(device, memory, capacity))
    }

    /// Unlike a write, this does not wait for the queue.
    pub fn holding(device: &Arc<Device>, contents: &[u8]) -> Result<Piece, Failure> {
        let mut padded = contents.to_vec();
        padded.resize(capacity_for(device, contents.len()), 0);
        let stock = &mut *device.pool.0.lock();
        // Such pieces are never taken from the pool, so each replaces an idle one, or they would pile up there.
        stock.idle_bytes -= stock.idle.get_mut(&padded.len()).and_then(Vec::pop).map_or(0, |_| padded.len());
        stock.create(device, padded.len(), Some(&padded))
    }

    pub fn handle(&self) -> cl_mem {
        self.memory.as_ref().map_or(ptr::null_mut(), ClMem::get)
    }
}

/// Eight capacities to each power of two, so that arrays of about one size share pieces.
fn capacity_for(device: &Device, bytes: usize) -> usize {
    bytes.max(256).next_multiple_of(1 << (bytes.max(256).ilog2() - 3)).min(device.piece_bytes)
}

impl Stock {
    fn create(&mut self, device: &Arc<Device>, capacity: usize, contents: Option<&[u8]>) -> Result<Piece, Failure> {
        let (name, total, needed) = (&device.name, device.memory_bytes, self.used_bytes + capacity);
        if needed > total {
            return Err(Failure::DeviceMemory(format!(
                "the arrays need {needed} bytes at once, and `{name}` has {total}"
            )));
        }
        // The driver and the display have a share of a GPU's memory too.
        let room = (total / 4 * 3).saturating_sub(needed);
        if self.idle_bytes > (self.used_bytes + SPARE_BYTES).min(room) {
            (self.idle, self.idle_bytes) = Default::default();
        }
        let (flags, source) = contents.map_or((0, ptr::null()), |bytes| (CL_MEM_COPY_HOST_PTR, bytes.as_ptr()));
        // SAFETY: the source has `capacity` bytes, and is only read, before this returns.
        let memory = unsafe {
            memory::Buffer::create(&device.context, CL_MEM_READ_WRITE | flags, capacity, source.cast_mut().cast())
        };
        Ok(self.lend(device, memory.map_err(failed(&format!("allocate {capacity} bytes")))?, capacity))
    }

    fn lend(&mut self, device: &Arc<Device>, memory: memory::Buffer<u8>, capacity: usize) -> Piece {
        self.used_bytes += capacity;
        Piece { memory: Some(memory), capacity, device: device.clone() }
    }
}

impl Drop for Piece {
    fn drop(&mut self) {
        let mut stock = self.device.pool.0.lock();
        stock.idle.entry(self.capacity).or_default().extend(self.memory.take());
        stock.used_bytes -= self.capacity;
        stock.idle_bytes += self.capacity;
    }
}
