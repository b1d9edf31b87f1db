//! The evaluator's memory: blocks at addresses far apart, none of which is used twice, so that any stray access shows.

use super::{POISON, broken};
use crate::{loops::Element, value::Failure};

/// An address has the block's number above these bits, and the offset in them.
const OFFSET_BITS: u32 = 32;

#[derive(Clone)]
struct Allocation {
    bytes: Vec<u8>,
    references: usize,
}

#[derive(Clone, Default)]
pub struct Memory {
    /// `None` once freed.
    blocks: Vec<Option<Allocation>>,
    used_bytes: usize,
}

impl Memory {
    /// A block with one reference.
    pub fn holding(&mut self, bytes: Vec<u8>) -> i64 {
        self.used_bytes += bytes.len();
        self.blocks.push(Some(Allocation { bytes, references: 1 }));
        (self.blocks.len() as i64) << OFFSET_BITS
    }

    pub fn allocate(&mut self, bytes: i64, limit: Option<usize>) -> Result<i64, Failure> {
        let length = usize::try_from(bytes).map_err(|_| broken("a block has a negative size"))?;
        if length >> OFFSET_BITS != 0 || limit.is_some_and(|limit| self.used_bytes + length > limit) {
            return Err(Failure::OutOfMemory { bytes: (bytes < i64::MAX).then_some(length as u64), limit });
        }
        Ok(self.holding(vec![POISON as u8; length]))
    }

    fn entry(&mut self, address: i64) -> Option<&mut Option<Allocation>> {
        self.blocks.get_mut(((address >> OFFSET_BITS) as usize).checked_sub(1)?)
    }

    /// Adds to the references of the block that starts at `owner`, unless that is null.
    pub fn count(&mut self, owner: i64, change: isize) -> Result<(), Failure> {
        if owner == 0 {
            return Ok(());
        }
        let entry = self.entry(owner).filter(|entry| entry.is_some() && owner.trailing_zeros() >= OFFSET_BITS);
        let freed = entry.ok_or_else(|| broken("a reference to no block is counted"))?.take_if(|block| {
            block.references = block.references.saturating_add_signed(change);
            block.references == 0
        });
        self.used_bytes -= freed.map_or(0, |block| block.bytes.len());
        Ok(())
    }

    pub fn bytes(&mut self, address: i64, length: usize) -> Result<&mut [u8], Failure> {
        if length == 0 {
            return Ok(&mut []);
        }
        let block = self.entry(address).ok_or_else(|| broken("an access is to no block"))?;
        let block = block.as_mut().ok_or_else(|| broken("an access is to a block that is freed"))?;
        let rest = block.bytes.get_mut(address as u32 as usize..);
        rest.and_then(|rest| rest.get_mut(..length)).ok_or_else(|| broken("an access is outside its block"))
    }

    pub fn read(&mut self, address: i64, element: Element) -> Result<i64, Failure> {
        let (mut word, length) = ([0; 8], element.bytes() as usize);
        word[..length].copy_from_slice(self.bytes(address, length)?);
        let spare = if element == Element::F32 { 0 } else { 64 - 8 * length };
        Ok(i64::from_le_bytes(word) << spare >> spare)
    }

    pub fn write(&mut self, address: i64, element: Element, value: i64) -> Result<(), Failure> {
        let length = element.bytes() as usize;
        self.bytes(address, length).map(|bytes| bytes.copy_from_slice(&value.to_le_bytes()[..length]))
    }

    pub fn copy(&mut self, to: i64, from: i64, length: usize) -> Result<(), Failure> {
        let source = self.bytes(from, length)?.to_vec();
        self.bytes(to, length).map(|bytes| bytes.copy_from_slice(&source))
    }

    /// Gives the blocks that are still there the contents that they had in `earlier`.
    pub fn restore(&mut self, earlier: Memory) {
        for pair in self.blocks.iter_mut().zip(earlier.blocks) {
            if let (Some(block), Some(before)) = pair {
                block.bytes = before.bytes;
            }
        }
    }
}
