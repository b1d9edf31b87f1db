//! Buffers on the device.
//!
//! Many devices allow only a quarter of their memory in one memory object, so a larger buffer is made of several
//! *pieces*. All but the last have the device's `piece_bytes`.

use std::{mem::ManuallyDrop, ops::Range, ptr, sync::Arc};

use opencl3::{
    command_queue::{enqueue_copy_buffer, enqueue_fill_buffer, enqueue_read_buffer, enqueue_write_buffer},
    event::Event,
    types::{CL_BLOCKING, CL_NON_BLOCKING, cl_event, cl_int, cl_mem},
};
use smallvec::SmallVec;

use super::{
    device::{Device, failed},
    pool::Piece,
};
use crate::value::Failure;

/// Every command checks its range against the capacity.
pub struct Buffer {
    pieces: SmallVec<[Piece; 1]>,
    device: Arc<Device>,
}

/// The part of a command that falls on one piece.
struct Span {
    piece: cl_mem,
    offset: usize,
    /// Counted from the command's first byte.
    part: Range<usize>,
}

impl Device {
    pub fn pieces_for(&self, bytes: usize) -> usize {
        bytes.div_ceil(self.piece_bytes).max(1)
    }
}

impl Buffer {
    /// With unspecified contents.
    pub fn new(device: &Arc<Device>, bytes: usize) -> Result<Buffer, Failure> {
        let piece = |number: usize| Piece::new(device, device.piece_bytes.min(bytes - number * device.piece_bytes));
        let pieces = (0..device.pieces_for(bytes)).map(piece).collect::<Result<_, _>>()?;
        Ok(Buffer { pieces, device: device.clone() })
    }

    /// One for each piece.
    pub fn handles(&self) -> impl Iterator<Item = cl_mem> {
        self.pieces.iter().map(Piece::handle)
    }

    /// None is empty, since OpenCL refuses a command of no bytes. The last piece takes all that is left.
    fn spans(&self, offset: usize, bytes: usize) -> impl Iterator<Item = Span> {
        let (piece_bytes, end) = (self.device.piece_bytes, offset + bytes);
        self.handles().enumerate().filter_map(move |(number, piece)| {
            let first = number * piece_bytes;
            let limit = if number + 1 == self.pieces.len() { end } else { first + piece_bytes };
            let (from, to) = (offset.max(first), end.min(limit));
            (from < to).then(|| Span { piece, offset: from - first, part: from - offset..to - offset })
        })
    }

    /// Waits for all earlier commands.
    pub fn read(&self, offset: usize, into: &mut [u8]) -> Result<(), Failure> {
        self.spans(offset, into.len()).try_for_each(|Span { piece, offset, part }| {
            let (queue, size, start) = (self.device.queue.get(), part.len(), into[part].as_mut_ptr().cast());
            // SAFETY: the read is over when this returns.
            self.submit("read a buffer", || unsafe {
                enqueue_read_buffer(queue, piece, CL_BLOCKING, offset, size, start, 0, ptr::null())
            })
        })
    }

    /// The first bytes, of one piece at most. They are read in the wait of `other`, if that has one.
    pub fn read_along_with(&self, bytes: usize, other: impl FnOnce()) -> Result<Vec<u8>, Failure> {
        // It is leaked unless the read is known to be over.
        let mut contents = ManuallyDrop::new(vec![0; bytes]);
        let (queue, piece, start) = (self.device.queue.get(), self.pieces[0].handle(), contents.as_mut_ptr().cast());
        // SAFETY: the vector has so many bytes, and nothing touches it until the read is over.
        let read = || unsafe { enqueue_read_buffer(queue, piece, CL_NON_BLOCKING, 0, bytes, start, 0, ptr::null()) };
        let event = Event::new(self.device.submit("read a buffer", read)?);
        other();
        event.wait().map_err(failed("read a buffer"))?;
        Ok(ManuallyDrop::into_inner(contents))
    }

    /// Waits for all earlier commands.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.spans(0, bytes.len()).try_for_each(|Span { piece, offset, part }| {
            let (queue, size, start) = (self.device.queue.get(), part.len(), bytes[part].as_ptr().cast());
            // SAFETY: the bytes have been read when this returns.
            self.submit("write a buffer", || unsafe {
                enqueue_write_buffer(queue, piece, CL_BLOCKING, offset, size, start, 0, ptr::null())
            })
        })
    }

    /// Writes without waiting, at the price of a copy.
    pub fn send(&self, offset: usize, bytes: &[u8]) -> Result<(), Failure> {
        let queue = self.device.queue.get();
        self.spans(offset, bytes.len()).try_for_each(|Span { piece, offset, part }| {
            // SAFETY: the copy lasts until the command is over.
            self.device.submit_reading(&bytes[part], |copy| unsafe {
                enqueue_write_buffer(
                    queue,
                    piece,
                    CL_NON_BLOCKING,
                    offset,
                    copy.len(),
                    copy.as_ptr().cast(),
                    0,
                    ptr::null(),
                )
            })
        })
    }

    /// Repeats an element over so many bytes. OpenCL promises to copy the element at once, but not all drivers do.
    pub fn fill(&self, offset: usize, bytes: usize, element: &[u8]) -> Result<(), Failure> {
        let queue = self.device.queue.get();
        self.spans(offset, bytes).try_for_each(|Span { piece, offset, part }| {
            // SAFETY: the copy lasts until the command is over.
            self.device.submit_reading(element, |copy| unsafe {
                enqueue_fill_buffer(queue, piece, copy.as_ptr().cast(), copy.len(), offset, part.len(), 0, ptr::null())
            })
        })
    }

    pub fn copy_from(&self, offset: usize, source: &Buffer, source_offset: usize, bytes: usize) -> Result<(), Failure> {
        let queue = self.device.queue.get();
        for to in self.spans(offset, bytes) {
            for from in source.spans(source_offset + to.part.start, to.part.len()) {
                let (at, size) = (to.offset + from.part.start, from.part.len());
                // SAFETY: no memory of the host takes part.
                self.submit("copy a buffer", || unsafe {
                    enqueue_copy_buffer(queue, from.piece, to.piece, from.offset, at, size, 0, ptr::null())
                })?;
            }
        }
        Ok(())
    }

    fn submit(&self, what: &str, command: impl Fn() -> Result<cl_event, cl_int>) -> Result<(), Failure> {
        self.device.submit(what, command).map(|event| drop(Event::new(event)))
    }
}
