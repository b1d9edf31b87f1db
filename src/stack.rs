//! Stack for deep recursion, whatever the stack of the calling thread: when that runs low, a new segment is mapped.
//!
//! The compiler's walks cannot return a failure, so one that is refused a segment unwinds to [`unless_out_of_room`].

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::address_space::has_room_for;

/// With this much address space to spare, stacks are generous. Their pages cost nothing until they are used.
const PLENTY: usize = 512 << 20;
const GENEROUS_SEGMENT: usize = 64 << 20;

/// What a stage of the compiler is assumed to need when address space is short.
const STAGE_STACK: usize = 2 << 20;
const STACK_PER_LEVEL: usize = 128 << 10;
const STAGE_HEAP: usize = 4 << 20;
const HEAP_PER_STATEMENT: usize = 2 << 10;

/// The process cannot have this many more bytes.
#[derive(Debug)]
pub struct OutOfRoom(pub usize);

/// The size of what a stage of the compiler works on.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub nesting: usize,
    pub statements: usize,
}

/// Runs `work` with `margin` bytes of stack, on a new `segment` if need be.
#[inline]
pub fn with_fallible_stack<T>(margin: usize, segment: usize, work: impl FnOnce() -> T) -> Result<T, OutOfRoom> {
    if stacker::remaining_stack().is_some_and(|left| left >= margin) { Ok(work()) } else { on_segment(segment, work) }
}

/// `stacker` panics if it cannot map the segment.
fn on_segment<T>(bytes: usize, work: impl FnOnce() -> T) -> Result<T, OutOfRoom> {
    if has_room_for(bytes) { Ok(stacker::grow(bytes, work)) } else { Err(OutOfRoom(bytes)) }
}

/// Runs one level of a recursion over a tree.
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    with_fallible_stack(256 << 10, 4 << 20, level).unwrap_or_else(|refusal| refusal.unwind())
}

/// Runs a whole stage of the compiler, whose walks may recurse unguarded, if there is room for its stack and its heap.
pub fn with_deep_stack<T>(Extent { nesting, statements }: Extent, stage: impl FnOnce() -> T) -> T {
    let mut segment = GENEROUS_SEGMENT;
    if !has_room_for(PLENTY) {
        segment = segment.min(2 * (STAGE_STACK + nesting * STACK_PER_LEVEL));
        let needed = segment + STAGE_HEAP + statements * HEAP_PER_STATEMENT;
        if !has_room_for(needed) {
            OutOfRoom(needed).unwind();
        }
    }
    with_fallible_stack(segment / 2, segment, stage).unwrap_or_else(|refusal| refusal.unwind())
}

/// Runs `work` on a segment that later stages can share. A main thread's own stack is mapped as it grows, which kills
/// the process if the address space is used up by then.
pub fn on_mapped_stack<T>(work: impl FnOnce() -> T) -> Result<T, OutOfRoom> {
    on_segment(if has_room_for(PLENTY) { GENEROUS_SEGMENT } else { 4 * STAGE_STACK }, || unless_out_of_room(work))?
}

/// Lets panics pass.
pub fn unless_out_of_room<T>(work: impl FnOnce() -> T) -> Result<T, OutOfRoom> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|payload| *payload.downcast().unwrap_or_else(|panic| resume_unwind(panic)))
}

impl OutOfRoom {
    /// Unlike a panic, it prints nothing.
    #[cold]
    fn unwind(self) -> ! {
        resume_unwind(Box::new(self))
    }
}
