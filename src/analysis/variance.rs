//! What each value depends on, through data or control.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use rustc_hash::FxHashMap;

use crate::ir::*;

/// A set of the things that a client tracks, such as the dimensions of a space. The client numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sources(u64);

impl Sources {
    pub const NONE: Sources = Sources(0);
    /// Sources are numbered below this.
    pub const LIMIT: usize = 64;

    pub const fn one(number: usize) -> Sources {
        Sources(1 << number)
    }

    #[cfg(feature = "opencl")]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Sources) -> bool {
        self.0 & other.0 != 0
    }

    #[cfg(feature = "opencl")]
    pub fn without(self, other: Sources) -> Sources {
        Sources(self.0 & !other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl BitOr for Sources {
    type Output = Sources;
    fn bitor(self, other: Sources) -> Sources {
        Sources(self.0 | other.0)
    }
}

impl BitOrAssign for Sources {
    fn bitor_assign(&mut self, other: Sources) {
        self.0 |= other.0;
    }
}

impl BitAnd for Sources {
    type Output = Sources;
    fn bitand(self, other: Sources) -> Sources {
        Sources(self.0 & other.0)
    }
}

impl FromIterator<Sources> for Sources {
    fn from_iter<I: IntoIterator<Item = Sources>>(sets: I) -> Sources {
        sets.into_iter().fold(Sources::NONE, Sources::bitor)
    }
}

/// The sources of each name. A name that it has not been told about has none.
///
/// All results of a statement depend on all that it mentions, in lambdas, loops, branches, types and certificates, so
/// no fixed point is needed.
#[derive(Clone, Default)]
pub struct Variance {
    sources: FxHashMap<Name, Sources>,
}

impl Variance {
    /// Each index of the space depends on the source that has its dimension's number.
    pub fn of_space(space: &Space) -> Variance {
        let mut variance = Variance::default();
        for (dim, &(index, _)) in space.dims.iter().enumerate() {
            variance.add(index, Sources::one(dim));
            variance.add(space.flat, Sources::one(dim));
        }
        variance
    }

    pub fn add(&mut self, name: Name, sources: Sources) {
        *self.sources.entry(name).or_default() |= sources;
    }

    pub fn of(&self, operand: impl Into<Operand>) -> Sources {
        operand.into().var().and_then(|name| self.sources.get(&name).copied()).unwrap_or_default()
    }

    /// Whether the name has been added or recorded, even with no sources.
    pub fn knows(&self, name: Name) -> bool {
        self.sources.contains_key(&name)
    }

    /// Records the statement's results, which also depend on `extra`, and gives their sources.
    pub fn record(&mut self, stm: &Stm, names: &Names, extra: Sources) -> Sources {
        let mut sources = extra;
        stm.mentions(names, &mut |mention| {
            if let Mention::Uses(name) = mention {
                sources |= self.of(name);
            }
        });
        stm.pattern.iter().for_each(|&name| self.add(name, sources));
        sources
    }
}
