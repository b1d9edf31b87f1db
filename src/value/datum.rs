//! The values that a function of the IR takes and returns.

use std::{any::Any, fmt, sync::Arc};

use smallvec::SmallVec;

use super::Failure;
use crate::ir::{Prim, Scalar};

#[derive(Clone, Debug)]
pub enum Datum<'a> {
    Scalar(Scalar),
    Array(Array<'a>),
}

/// Elements in row-major order and native byte order, aligned to their size. A `bool` is the byte 0 or 1.
#[derive(Clone, Debug)]
pub struct Array<'a> {
    pub element: Prim,
    /// Never empty, and no size is negative.
    pub shape: SmallVec<[i64; 4]>,
    pub storage: Storage<'a>,
}

impl Datum<'_> {
    pub fn fetch(&self) -> Result<(), Failure> {
        if let Datum::Array(array) = self { array.fetch() } else { Ok(()) }
    }
}

impl Array<'_> {
    /// Must come before the elements of an array that may be on a device are read.
    pub fn fetch(&self) -> Result<(), Failure> {
        if let Storage::Shared(memory) = &self.storage { memory.fetch() } else { Ok(()) }
    }

    pub fn bytes(&self) -> &[u8] {
        match &self.storage {
            Storage::Borrowed(bytes) => bytes,
            Storage::Shared(memory) => memory.bytes(),
        }
    }

    /// The elements, if nobody else can see them: only then may a call update them in place.
    pub fn exclusive_bytes(&mut self) -> Option<&mut [u8]> {
        match &mut self.storage {
            Storage::Borrowed(_) => None,
            Storage::Shared(memory) => Arc::get_mut(memory)?.bytes_mut(),
        }
    }
}

#[derive(Clone)]
pub enum Storage<'a> {
    Borrowed(&'a [u8]),
    Shared(Arc<dyn Memory>),
}

impl fmt::Debug for Storage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Storage::Borrowed(_)) { "Borrowed" } else { "Shared" })
    }
}

/// Owns exactly the elements of one array, so that a back end can hand over its memory without a copy.
pub trait Memory: Any + Send + Sync {
    /// Brings the elements to the host. After it has succeeded, `bytes` cannot panic.
    fn fetch(&self) -> Result<(), Failure> {
        Ok(())
    }

    fn bytes(&self) -> &[u8];
    /// `None` if the memory is another library's.
    fn bytes_mut(&mut self) -> Option<&mut [u8]>;
}

impl<T: bytemuck::Pod + Send + Sync> Memory for Vec<T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }

    fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        Some(bytemuck::cast_slice_mut(self))
    }
}
