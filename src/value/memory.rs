//! Memory for arrays that are read or copied. It starts on a cache line, so that vector loads do not straddle two.

use std::sync::Arc;

use memmap2::MmapMut;

use super::{Array, Datum, Failure, Memory, Storage};
use crate::ir::{Prim, Scalar};

const ALIGNMENT: usize = 64;

/// From this size on an array gets its own mapping: pages cost nothing until they are written, and can be huge.
const MAPPED_FROM: usize = 2 << 20;

struct Padded {
    block: Vec<u8>,
    start: usize,
}

impl Memory for Padded {
    fn bytes(&self) -> &[u8] {
        &self.block[self.start..]
    }

    fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        Some(&mut self.block[self.start..])
    }
}

impl Memory for MmapMut {
    fn bytes(&self) -> &[u8] {
        self
    }

    fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        Some(self)
    }
}

fn zeroed(bytes: usize) -> Option<Arc<dyn Memory>> {
    if !crate::address_space::admits_array(bytes) {
        return None;
    }
    if bytes < MAPPED_FROM {
        let mut block = vec![0u8; bytes + ALIGNMENT];
        let start = block.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        block.truncate(start + bytes);
        return Some(Arc::new(Padded { block, start }));
    }
    let mapping = MmapMut::map_anon(bytes).ok()?;
    // Only a hint: ordinary pages work too.
    #[cfg(target_os = "linux")]
    let _ = mapping.advise(memmap2::Advice::HugePage);
    Some(Arc::new(mapping))
}

/// The size of an array, unless a dimension is negative or the product overflows.
pub fn byte_count(element: Prim, shape: &[i64]) -> Option<usize> {
    if shape.iter().any(|&size| size < 0) {
        return None;
    }
    if shape.contains(&0) {
        return Some(0);
    }
    shape.iter().try_fold(element.bytes(), |bytes, &size| bytes.checked_mul(usize::try_from(size).ok()?))
}

impl Array<'static> {
    /// An array of zeros that `fill` may then write.
    pub fn filled<T>(element: Prim, shape: &[i64], fill: impl FnOnce(&mut [u8]) -> T) -> Result<(Self, T), Failure> {
        let bytes = byte_count(element, shape);
        let refused = || Failure::OutOfMemory { bytes: bytes.map(|bytes| bytes as u64), limit: None };
        let mut memory = bytes.and_then(zeroed).ok_or_else(refused)?;
        let outcome = fill(Arc::get_mut(&mut memory).and_then(|memory| memory.bytes_mut()).expect("the memory is new"));
        Ok((Array { element, shape: shape.into(), storage: Storage::Shared(memory) }, outcome))
    }
}

impl Datum<'_> {
    /// A scalar if `shape` is empty. `bytes` are exactly the elements.
    pub fn copied_from(element: Prim, shape: &[i64], bytes: &[u8]) -> Result<Datum<'static>, Failure> {
        if shape.is_empty() {
            return Ok(Datum::Scalar(scalar_from_bytes(element, bytes)));
        }
        Ok(Datum::Array(Array::filled(element, shape, |memory| memory.copy_from_slice(bytes))?.0))
    }

    /// A copy that shares nothing, so that a call may update it in place.
    pub fn copied(&self) -> Result<Datum<'static>, Failure> {
        self.fetch()?;
        match self {
            Datum::Scalar(scalar) => Ok(Datum::Scalar(*scalar)),
            Datum::Array(array) => Datum::copied_from(array.element, &array.shape, array.bytes()),
        }
    }

    /// Copies an array unless it has [`Array::exclusive_bytes`].
    pub fn make_exclusive(&mut self) -> Result<(), Failure> {
        self.fetch()?;
        if let Datum::Array(array) = self
            && array.exclusive_bytes().is_none()
        {
            *self = self.copied()?;
        }
        Ok(())
    }

    /// Copies only what is borrowed.
    pub fn into_owned(self) -> Result<Datum<'static>, Failure> {
        match self {
            Datum::Array(Array { element, shape, storage: Storage::Shared(memory) }) => {
                Ok(Datum::Array(Array { element, shape, storage: Storage::Shared(memory) }))
            }
            _ => self.copied(),
        }
    }

    pub fn element(&self) -> Prim {
        match self {
            Datum::Scalar(scalar) => scalar.ty(),
            Datum::Array(array) => array.element,
        }
    }

    /// Empty for a scalar.
    pub fn shape(&self) -> &[i64] {
        match self {
            Datum::Scalar(_) => &[],
            Datum::Array(array) => &array.shape,
        }
    }

    /// The scalar, or the elements in row-major order.
    pub fn scalars(&self) -> impl Iterator<Item = Scalar> {
        let (scalar, element, bytes) = match self {
            Datum::Scalar(scalar) => (Some(*scalar), scalar.ty(), &[][..]),
            Datum::Array(array) => (None, array.element, array.bytes()),
        };
        scalar.into_iter().chain(bytes.chunks_exact(element.bytes()).map(move |one| scalar_from_bytes(element, one)))
    }
}

pub fn scalar_from_bytes(element: Prim, bytes: &[u8]) -> Scalar {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    Scalar::from_bits(element, u64::from_le_bytes(word))
}

pub fn scalar_bytes(scalar: Scalar) -> impl Iterator<Item = u8> {
    scalar.bits().to_le_bytes().into_iter().take(scalar.ty().bytes())
}
