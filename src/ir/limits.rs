//! The limits on a program, each far above what Futhark's compiler makes.

/// The longest IR text, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 30;

/// How deep bodies may nest inside each other, and attributes and opaque types likewise.
pub const MAX_NESTING: usize = 500;

/// The most dimensions that an array or a SegOp may have.
pub const MAX_RANK: usize = 32;

/// Runs one level of a recursion over the tree, on a new stack if this one is nearly used up.
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, level)
}

/// Runs a whole stage of the compiler, whose walks may recurse through [`MAX_NESTING`] levels unguarded, whatever the
/// stack of the calling thread. Pages of the stack cost nothing until they are used.
pub fn with_deep_stack<T>(stage: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(32 << 20, 64 << 20, stage)
}
