//! The blocks of memory that arrays live in.
//!
//! Each thread of a call has a [`Heap`], which lists every block that it has out, so that a failure can free them all.
//! A released block is kept for reuse: a small one by its heap, and a large one by the [`Pool`] that all calls share,
//! which spares the next step or call the page faults of fresh memory.

use std::{
    alloc::{self, Layout},
    ptr::NonNull,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use parking_lot::Mutex;

use crate::value::{Failure, Memory};

/// A header takes this much too, so that data starts on a cache line.
const ALIGNMENT: usize = 64;

/// Where the number of references lies, from the start of a block's data. Generated code adds to it.
pub const COUNT_OFFSET: i32 = -(ALIGNMENT as i32);

const LARGE: usize = 1 << 17;

/// Each doubling of size has this many classes, so at most a quarter of a block is wasted.
const CLASS_BITS: u32 = 2;
const SMALL_CLASSES: usize = ((LARGE / ALIGNMENT).ilog2() as usize + 1) << CLASS_BITS;

/// The pool may grow by this much, and by an eighth, beyond the most that was ever in use.
const POOL_SLACK: usize = 16 << 20;

/// The system starts large blocks at the same place in a page, so a loop over many arrays would have them all compete for
/// one set of each cache. Each therefore starts this much further on than the last, within a period.
const COLOUR_STEP: usize = 89 * ALIGNMENT;
const COLOUR_PERIOD: usize = 64 << 10;

#[repr(C, align(64))]
struct Header {
    count: usize,
    capacity: usize,
    /// The bytes of its allocation that come before it.
    colour: usize,
    /// In its heap's list.
    position: usize,
    next_free: Option<NonNull<Header>>,
}

/// Owns a header and the data after it.
struct Block(NonNull<Header>);

// SAFETY: a block is plain memory with one owner.
unsafe impl Send for Block {}
// SAFETY: nothing is written through a shared reference.
unsafe impl Sync for Block {}

impl Block {
    fn layout(capacity: usize, colour: usize) -> Option<Layout> {
        Layout::from_size_align(capacity.checked_add(colour + ALIGNMENT)?, ALIGNMENT).ok()
    }

    /// `colour` is a multiple of the alignment.
    fn new(capacity: usize, colour: usize) -> Option<Block> {
        let layout = Block::layout(capacity, colour)?;
        if !crate::address_space::admits_array(layout.size()) {
            return None;
        }
        // SAFETY: the layout is not empty, and has room for the header after the colour.
        unsafe {
            let header = NonNull::new(alloc::alloc(layout))?.add(colour).cast::<Header>();
            #[cfg(target_os = "linux")]
            advise_huge_pages(header.as_ptr().cast(), capacity);
            header.write(Header { count: 0, capacity, colour, position: 0, next_free: None });
            Some(Block(header))
        }
    }

    fn header(&mut self) -> &mut Header {
        // SAFETY: the block owns it.
        unsafe { self.0.as_mut() }
    }

    fn capacity(&self) -> usize {
        // SAFETY: the block owns it.
        unsafe { self.0.as_ref() }.capacity
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let colour = self.header().colour;
        if let Some(layout) = Block::layout(self.capacity(), colour) {
            // SAFETY: it was allocated with this layout, so many bytes before the header.
            unsafe { alloc::dealloc(self.0.as_ptr().cast::<u8>().sub(colour), layout) }
        }
    }
}

/// Huge pages spare a large array most of its page faults and TLB misses. It is only a hint, so it may fail.
#[cfg(target_os = "linux")]
fn advise_huge_pages(start: *mut u8, length: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    if length >= 2 * HUGE_PAGE {
        let skipped = start.align_offset(HUGE_PAGE);
        // SAFETY: the range is inside an allocation, and the advice changes no contents.
        unsafe {
            libc::madvise(start.add(skipped).cast(), (length - skipped) / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE)
        };
    }
}

/// The size class of a small request, and the capacity of its blocks.
fn class_of(bytes: usize) -> (usize, usize) {
    let last_line = bytes.saturating_sub(1) / ALIGNMENT;
    let shift = (last_line | 1).ilog2().saturating_sub(CLASS_BITS);
    let step = last_line >> shift;
    (((shift as usize) << CLASS_BITS) + step, ((step + 1) << shift) * ALIGNMENT)
}

#[derive(Default)]
pub struct Pool(Mutex<PoolState>);

#[derive(Default)]
struct PoolState {
    /// Oldest first.
    free: Vec<Block>,
    free_bytes: usize,
    used_bytes: usize,
    peak_bytes: usize,
    colour: usize,
}

impl Pool {
    fn take(&self, bytes: usize) -> Option<Block> {
        let pool = &mut *self.0.lock();
        let fits = |block: &Block| (bytes..=bytes.saturating_add(bytes / 4)).contains(&block.capacity());
        let block = match pool.free.iter().rposition(fits) {
            Some(position) => {
                pool.free_bytes -= pool.free[position].capacity();
                pool.free.remove(position)
            }
            None => {
                let needed = pool.used_bytes.checked_add(bytes)?;
                let peak = pool.peak_bytes.max(needed);
                while pool.free_bytes > peak - needed + peak / 8 + POOL_SLACK {
                    pool.free_bytes -= pool.free.remove(0).capacity();
                }
                pool.colour = (pool.colour + COLOUR_STEP) % COLOUR_PERIOD;
                Block::new(bytes, pool.colour).or_else(|| {
                    // The blocks that are kept for reuse may be what takes the room.
                    (pool.free, pool.free_bytes) = (Vec::new(), 0);
                    Block::new(bytes, 0)
                })?
            }
        };
        pool.used_bytes += block.capacity();
        pool.peak_bytes = pool.peak_bytes.max(pool.used_bytes);
        Some(block)
    }

    pub fn clear(&self) {
        let pool = &mut *self.0.lock();
        (pool.free, pool.free_bytes, pool.peak_bytes) = (Vec::new(), 0, pool.used_bytes);
    }

    fn give_back(&self, block: Block) {
        if block.capacity() > LARGE {
            let mut pool = self.0.lock();
            pool.used_bytes -= block.capacity();
            pool.free_bytes += block.capacity();
            pool.free.push(block);
        }
    }
}

/// How much memory the threads of one call hold between them.
pub struct Budget {
    held: AtomicUsize,
    peak: AtomicUsize,
    limit: Option<usize>,
}

impl Budget {
    pub fn new(limit: Option<usize>) -> Budget {
        Budget { held: AtomicUsize::new(0), peak: AtomicUsize::new(0), limit }
    }

    pub fn peak(&self) -> usize {
        self.peak.load(Ordering::Relaxed)
    }

    fn has_room(&self, bytes: usize) -> bool {
        self.limit.is_none_or(|limit| self.held.load(Ordering::Relaxed).saturating_add(bytes) <= limit)
    }
}

pub struct Heap {
    pool: Arc<Pool>,
    blocks: Vec<Block>,
    /// For each small class, a list through `next_free` of blocks that are in `blocks` and unused.
    free: [Option<NonNull<Header>>; SMALL_CLASSES],
}

// SAFETY: the pointers are into blocks that the heap owns.
unsafe impl Send for Heap {}
// SAFETY: nothing can be done through a shared reference.
unsafe impl Sync for Heap {}

impl Heap {
    pub fn new(pool: Arc<Pool>) -> Heap {
        Heap { pool, blocks: Vec::new(), free: [None; SMALL_CLASSES] }
    }

    /// The data of a block with one reference. `i64::MAX` stands for a size that overflowed.
    pub fn allocate(&mut self, bytes: i64, budget: &Budget) -> Result<*mut u8, Failure> {
        let size = bytes as usize;
        let reused = (size <= LARGE).then(|| &mut self.free[class_of(size).0]).and_then(|list| {
            let header = (*list)?;
            // SAFETY: the list holds live headers of this heap.
            *list = unsafe { header.as_ref() }.next_free;
            Some(header)
        });
        let header = reused.map_or_else(|| self.acquire(bytes, budget), Ok)?.as_ptr();
        // SAFETY: the header is this heap's, and its data follows it.
        unsafe {
            (*header).count = 1;
            Ok(header.add(1).cast())
        }
    }

    fn acquire(&mut self, bytes: i64, budget: &Budget) -> Result<NonNull<Header>, Failure> {
        let size = bytes as usize;
        let refusal = |limit| Failure::OutOfMemory { bytes: (bytes < i64::MAX).then_some(size as u64), limit };
        if !budget.has_room(size) {
            return Err(refusal(budget.limit));
        }
        self.blocks.try_reserve(1).map_err(|_| refusal(None))?;
        let block = if size <= LARGE { Block::new(class_of(size).1, 0) } else { self.pool.take(size) };
        let mut block = block.ok_or_else(|| refusal(None))?;
        let held = budget.held.fetch_add(block.capacity(), Ordering::Relaxed) + block.capacity();
        budget.peak.fetch_max(held, Ordering::Relaxed);
        block.header().position = self.blocks.len();
        let header = block.0;
        self.blocks.push(block);
        Ok(header)
    }

    /// # Safety
    ///
    /// `data` is from `allocate` of this heap, and has a reference left.
    pub unsafe fn release(&mut self, data: *mut u8, budget: &Budget) {
        // SAFETY: by the contract, a live header precedes it.
        let mut pointer = unsafe { NonNull::new_unchecked(data.cast::<Header>().sub(1)) };
        // SAFETY: only this thread uses the header.
        let header = unsafe { pointer.as_mut() };
        header.count -= 1;
        if header.count > 0 {
            return;
        }
        if header.capacity <= LARGE {
            header.next_free = self.free[class_of(header.capacity).0].replace(pointer);
        } else {
            budget.held.fetch_sub(header.capacity, Ordering::Relaxed);
            let block = self.remove(header.position);
            self.pool.give_back(block);
        }
    }

    fn remove(&mut self, position: usize) -> Block {
        let block = self.blocks.swap_remove(position);
        if let Some(moved) = self.blocks.get_mut(position) {
            moved.header().position = position;
        }
        block
    }

    /// Hands over `length` bytes at `start`, in the block `owner`, unless something else refers to the block too.
    ///
    /// # Safety
    ///
    /// `owner` is from `allocate` of this heap, the caller has a reference to it, and the bytes lie within it.
    pub unsafe fn export(&mut self, owner: *mut u8, start: *mut u8, length: usize) -> Option<Arc<dyn Memory>> {
        // SAFETY: by the contract, a live header precedes it.
        let header = unsafe { &*owner.cast::<Header>().sub(1) };
        // A small part of a large block is better copied than left to pin it.
        if header.count > 1 || header.capacity > LARGE.max(2 * length) {
            return None;
        }
        let offset = start as usize - owner as usize + ALIGNMENT;
        Some(Arc::new(Exported { block: Some(self.remove(header.position)), offset, length, pool: self.pool.clone() }))
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        self.blocks.drain(..).for_each(|block| self.pool.give_back(block));
    }
}

/// An array that a call has returned.
struct Exported {
    /// `None` only while it is dropped.
    block: Option<Block>,
    /// From the header.
    offset: usize,
    length: usize,
    pool: Arc<Pool>,
}

impl Exported {
    fn slice(&self) -> *mut [u8] {
        let header = self.block.as_ref().map_or(NonNull::dangling(), |block| block.0);
        std::ptr::slice_from_raw_parts_mut(header.as_ptr().cast::<u8>().wrapping_add(self.offset), self.length)
    }
}

impl Memory for Exported {
    fn bytes(&self) -> &[u8] {
        // SAFETY: the bytes lie within the block, which this owns.
        unsafe { &*self.slice() }
    }

    fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        // SAFETY: as above.
        Some(unsafe { &mut *self.slice() })
    }
}

impl Drop for Exported {
    fn drop(&mut self) {
        self.block.take().into_iter().for_each(|block| self.pool.give_back(block));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_holds_its_requests_and_its_own_capacity() {
        for bytes in 0..=LARGE {
            let (class, capacity) = class_of(bytes);
            assert!(class < SMALL_CLASSES && capacity >= bytes && capacity <= bytes + bytes / 4 + ALIGNMENT);
            assert_eq!(class_of(capacity), (class, capacity));
        }
    }

    #[test]
    fn a_released_block_is_reused() {
        let (mut heap, budget) = (Heap::new(Arc::default()), Budget::new(None));
        for bytes in [100, 1 << 20] {
            let first = heap.allocate(bytes, &budget).unwrap();
            // SAFETY: it has just been allocated.
            unsafe { heap.release(first, &budget) };
            assert_eq!(heap.allocate(bytes, &budget).unwrap(), first);
        }
    }
}
