//! Deals out the addresses of one region, in blocks whose sizes are powers of two. It never touches them.

use std::ops::Range;

pub struct Region {
    unused: Range<usize>,
    /// The starts of the freed blocks of each size, by its logarithm.
    freed: [Vec<usize>; usize::BITS as usize],
}

impl Region {
    /// That of the region's start, and so of each block.
    pub const ALIGNMENT: usize = 128;

    pub fn new(addresses: Range<usize>) -> Region {
        Region { unused: addresses, freed: std::array::from_fn(|_| Vec::new()) }
    }

    pub fn allocate(&mut self, bytes: usize) -> Option<Range<usize>> {
        let size = bytes.max(Region::ALIGNMENT).checked_next_power_of_two()?;
        let start = match self.freed[size.ilog2() as usize].pop() {
            Some(start) => start,
            None if size > self.unused.len() => return None,
            None => {
                self.unused.start += size;
                self.unused.start - size
            }
        };
        Some(start..start + size)
    }

    pub fn free(&mut self, block: Range<usize>) {
        self.freed[block.len().ilog2() as usize].push(block.start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_do_not_overlap_and_a_freed_one_is_used_again() {
        let mut region = Region::new(1024..2048);
        assert_eq!(
            [1, 300, 600, 129].map(|bytes| region.allocate(bytes)),
            [Some(1024..1152), Some(1152..1664), None, Some(1664..1920)]
        );
        assert_eq!(region.allocate(400), None);
        region.free(1152..1664);
        assert_eq!([400, 400].map(|bytes| region.allocate(bytes)), [Some(1152..1664), None]);
    }
}
