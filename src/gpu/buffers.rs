//! Buffers on the device, which go back to a pool when they are dropped.

use std::{ptr, sync::Arc};

use opencl3::{
    command_queue::{enqueue_copy_buffer, enqueue_fill_buffer, enqueue_read_buffer, enqueue_write_buffer},
    event::Event,
    memory::{self, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, ClMem},
    types::{CL_BLOCKING, cl_event, cl_int, cl_mem},
};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::device::{Device, failed};
use crate::value::Failure;

/// Idle buffers are freed once they take this much more than those in use.
const SPARE_BYTES: usize = 256 << 20;

#[derive(Default)]
pub struct Pool(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    /// By capacity.
    idle: FxHashMap<usize, Vec<memory::Buffer<u8>>>,
    idle_bytes: usize,
    used_bytes: usize,
}

/// Every command checks its range against the capacity, which is a multiple of the widest atomic.
pub struct Buffer {
    /// Taken only by `drop`.
    memory: Option<memory::Buffer<u8>>,
    capacity: usize,
    device: Arc<Device>,
}

impl Device {
    /// Eight capacities to each power of two, so that arrays of about one size share buffers.
    pub fn capacity_for(&self, bytes: usize) -> Result<usize, Failure> {
        let (largest, name) = (self.largest_buffer & !7, &self.name);
        if bytes > largest {
            return Err(Failure::DeviceMemory(format!(
                "an array needs {bytes} bytes, and `{name}` allows {largest} for one"
            )));
        }
        Ok(bytes.max(256).next_multiple_of(1 << (bytes.max(256).ilog2() - 3)).min(largest))
    }
}

impl Buffer {
    /// With unspecified contents.
    pub fn new(device: &Arc<Device>, bytes: usize) -> Result<Buffer, Failure> {
        Buffer::create(device, device.capacity_for(bytes)?, None)
    }

    /// Unlike a write, this does not wait for the queue.
    pub fn holding(device: &Arc<Device>, contents: &[u8]) -> Result<Buffer, Failure> {
        let mut padded = contents.to_vec();
        padded.resize(device.capacity_for(contents.len())?, 0);
        Buffer::create(device, padded.len(), Some(&padded))
    }

    fn create(device: &Arc<Device>, capacity: usize, contents: Option<&[u8]>) -> Result<Buffer, Failure> {
        let stock = &mut *device.pool.0.lock();
        let reused = stock.idle.get_mut(&capacity).and_then(Vec::pop).inspect(|_| stock.idle_bytes -= capacity);
        let memory = match reused.filter(|_| contents.is_none()) {
            Some(memory) => memory,
            None => {
                let (name, total, needed) = (&device.name, device.memory_bytes, stock.used_bytes + capacity);
                if needed > total {
                    return Err(Failure::DeviceMemory(format!(
                        "the arrays need {needed} bytes at once, and `{name}` has {total}"
                    )));
                }
                // The driver and the display have a share of a GPU's memory too.
                let room = (total / 4 * 3).saturating_sub(needed);
                if stock.idle_bytes > (stock.used_bytes + SPARE_BYTES).min(room) {
                    (stock.idle, stock.idle_bytes) = Default::default();
                }
                let (flags, source) = contents.map_or((0, ptr::null()), |bytes| (CL_MEM_COPY_HOST_PTR, bytes.as_ptr()));
                // SAFETY: the source has `capacity` bytes, and is only read, before this returns.
                let memory = unsafe {
                    memory::Buffer::create(
                        &device.context,
                        CL_MEM_READ_WRITE | flags,
                        capacity,
                        source.cast_mut().cast(),
                    )
                };
                memory.map_err(failed(&format!("allocate {capacity} bytes")))?
            }
        };
        stock.used_bytes += capacity;
        Ok(Buffer { memory: Some(memory), capacity, device: device.clone() })
    }

    pub fn handle(&self) -> cl_mem {
        self.memory.as_ref().map_or(ptr::null_mut(), ClMem::get)
    }

    /// Waits for all earlier commands.
    pub fn read(&self, offset: usize, into: &mut [u8]) -> Result<(), Failure> {
        let (queue, start) = (self.device.queue.get(), into.as_mut_ptr().cast());
        // SAFETY: the read is over when this returns.
        command(into.len(), "read a buffer", |size| unsafe {
            enqueue_read_buffer(queue, self.handle(), CL_BLOCKING, offset, size, start, 0, ptr::null())
        })
    }

    /// Waits for all earlier commands.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        // SAFETY: the bytes have been read when this returns.
        command(bytes.len(), "write a buffer", |size| unsafe {
            enqueue_write_buffer(
                self.device.queue.get(),
                self.handle(),
                CL_BLOCKING,
                0,
                size,
                bytes.as_ptr().cast(),
                0,
                ptr::null(),
            )
        })
    }

    /// Repeats an element over so many bytes.
    pub fn fill(&self, offset: usize, bytes: usize, element: &[u8]) -> Result<(), Failure> {
        // SAFETY: OpenCL copies the element before this returns.
        command(bytes, "write a buffer", |size| unsafe {
            enqueue_fill_buffer(
                self.device.queue.get(),
                self.handle(),
                element.as_ptr().cast(),
                element.len(),
                offset,
                size,
                0,
                ptr::null(),
            )
        })
    }

    pub fn copy_from(&self, offset: usize, source: &Buffer, source_offset: usize, bytes: usize) -> Result<(), Failure> {
        // SAFETY: no memory of the host takes part.
        command(bytes, "copy a buffer", |size| unsafe {
            enqueue_copy_buffer(
                self.device.queue.get(),
                source.handle(),
                self.handle(),
                source_offset,
                offset,
                size,
                0,
                ptr::null(),
            )
        })
    }
}

/// OpenCL refuses a command of no bytes.
fn command(bytes: usize, what: &str, enqueue: impl FnOnce(usize) -> Result<cl_event, cl_int>) -> Result<(), Failure> {
    if bytes == 0 { Ok(()) } else { enqueue(bytes).map(|event| drop(Event::new(event))).map_err(failed(what)) }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let mut stock = self.device.pool.0.lock();
        stock.idle.entry(self.capacity).or_default().extend(self.memory.take());
        stock.used_bytes -= self.capacity;
        stock.idle_bytes += self.capacity;
    }
}
