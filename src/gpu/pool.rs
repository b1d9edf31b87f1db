//! The device's own memory objects, which go back to a pool when they are dropped.

use std::{ptr, sync::Arc};

use opencl3::{
    memory::{self, CL_MEM_READ_WRITE, ClMem},
    types::cl_mem,
};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::device::Device;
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

    pub fn used_bytes(&self) -> usize {
        self.0.lock().used_bytes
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
    /// `None` only while it is made and dropped.
    memory: Option<memory::Buffer<u8>>,
    capacity: usize,
    device: Arc<Device>,
}

impl Piece {
    /// With unspecified contents.
    pub fn new(device: &Arc<Device>, bytes: usize) -> Result<Piece, Failure> {
        let capacity = capacity_for(device, bytes);
        let memory = device.pool.0.lock().lend(device, capacity)?;
        let mut piece = Piece { memory, capacity, device: device.clone() };
        if piece.memory.is_none() {
            // SAFETY: no memory of the host takes part.
            let create =
                || unsafe { memory::Buffer::create(&device.context, CL_MEM_READ_WRITE, capacity, ptr::null_mut()) };
            piece.memory =
                Some(device.submit(&format!("allocate {capacity} bytes"), || create().map_err(|error| error.0))?);
        }
        Ok(piece)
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
    /// Counts a piece as used, and gives an idle one if there is one.
    fn lend(&mut self, device: &Device, capacity: usize) -> Result<Option<memory::Buffer<u8>>, Failure> {
        let (name, total, needed) = (&device.name, device.memory_bytes, self.used_bytes + capacity);
        if needed > total {
            return Err(Failure::DeviceMemory(format!(
                "the arrays need {needed} bytes at once, and `{name}` has {total}"
            )));
        }
        let idle = self.idle.get_mut(&capacity).and_then(Vec::pop);
        // The driver and the display have a share of a GPU's memory too.
        let room = (total / 4 * 3).saturating_sub(needed);
        if idle.is_some() {
            self.idle_bytes -= capacity;
        } else if self.idle_bytes > (self.used_bytes + SPARE_BYTES).min(room) {
            (self.idle, self.idle_bytes) = Default::default();
        }
        self.used_bytes = needed;
        Ok(idle)
    }
}

impl Drop for Piece {
    fn drop(&mut self) {
        let mut stock = self.device.pool.0.lock();
        stock.used_bytes -= self.capacity;
        if let Some(memory) = self.memory.take() {
            stock.idle.entry(self.capacity).or_default().push(memory);
            stock.idle_bytes += self.capacity;
        }
    }
}
