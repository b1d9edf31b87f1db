//! Index functions: which array a read really goes to, and which way memory runs there.

use rustc_hash::FxHashMap;

use super::{Sources, Variance};
use crate::ir::*;

/// How the arrays met so far were made from others.
#[derive(Default)]
pub struct Views {
    origins: FxHashMap<Name, Origin>,
}

enum Origin {
    Slice(Name, Vec<DimIndex>),
    Permuted(Name, Vec<usize>),
    /// A SOAC's parameter: the row of an input that this source selects.
    Row(Name, Sources),
    /// Stored with its dimensions in this order.
    Manifest(Vec<usize>),
    /// An `iota`, or a `replicate` of a scalar.
    Generated,
}

/// A read of one element.
#[derive(Clone, Debug)]
pub struct Access {
    pub array: Name,
    /// What the index in each dimension depends on.
    pub indices: Vec<Sources>,
}

impl Access {
    /// The read at these indices. A dimension that is sliced counts as read where the slice starts.
    pub fn of(array: Name, slice: &[DimIndex], variance: &Variance) -> Access {
        let sources = |&(DimIndex::Fix(start) | DimIndex::Slice { start, .. }): &DimIndex| variance.of(start);
        Access { array, indices: slice.iter().map(sources).collect() }
    }

    pub fn sources(&self) -> Sources {
        self.indices.iter().copied().collect()
    }
}

impl Views {
    pub fn of(program: &Program) -> Views {
        let mut views = Views::default();
        program.for_each_stm(&mut |stm| views.record(stm, &program.names));
        views
    }

    pub fn record(&mut self, stm: &Stm, names: &Names) {
        let Some(&name) = stm.pattern.first().filter(|&&name| names.ty(name).is_array()) else { return };
        let same_order = |array| Origin::Permuted(array, (0..names.ty(name).rank()).collect());
        let origin = match &stm.exp {
            Exp::Index(array, slice) => Origin::Slice(*array, slice.clone()),
            Exp::Rearrange(array, permutation) => Origin::Permuted(*array, permutation.clone()),
            Exp::Operand(Operand::Var(array)) => same_order(*array),
            // Nearly always a coercion of sizes.
            Exp::Reshape(array) if names.ty(*array).rank() == names.ty(name).rank() => same_order(*array),
            Exp::Manifest(_, order) => Origin::Manifest(order.clone()),
            Exp::Iota { .. } => Origin::Generated,
            Exp::Replicate(_, value) if names.type_of(*value).is_scalar() => Origin::Generated,
            _ => return,
        };
        self.origins.insert(name, origin);
    }

    pub fn record_row(&mut self, param: Name, input: Name, row: Sources) {
        self.origins.insert(param, Origin::Row(input, row));
    }

    /// Whether the array is an `iota` or a `replicate` of a scalar, or a view of one.
    pub fn is_generated(&self, array: Name, names: &Names) -> bool {
        let access = Access { array, indices: vec![Sources::NONE; names.ty(array).rank()] };
        self.in_memory(&access, &Variance::default()).is_none()
    }

    /// The same read, of the array that this one is a view of.
    pub fn underlying(&self, access: &Access, variance: &Variance) -> Option<Access> {
        Some(match self.origins.get(&access.array)? {
            Origin::Slice(array, slice) => {
                let mut inner = access.indices.iter().copied();
                let index = |index: &DimIndex| match *index {
                    DimIndex::Fix(index) => variance.of(index),
                    DimIndex::Slice { start, stride, .. } => {
                        inner.next().unwrap_or_default() | variance.of(start) | variance.of(stride)
                    }
                };
                Access { array: *array, indices: slice.iter().map(index).collect() }
            }
            Origin::Permuted(array, permutation) => {
                let mut indices = access.indices.clone();
                permutation.iter().zip(&access.indices).for_each(|(&dim, &sources)| indices[dim] = sources);
                Access { array: *array, indices }
            }
            Origin::Row(array, row) => Access { array: *array, indices: [&[*row], &access.indices[..]].concat() },
            Origin::Manifest(_) | Origin::Generated => return None,
        })
    }

    /// The same read, of an array that is no view.
    pub fn base(&self, access: &Access, variance: &Variance) -> Access {
        let mut access = access.clone();
        while let Some(underlying) = self.underlying(&access, variance) {
            access = underlying;
        }
        access
    }

    /// What the index in each dimension in memory depends on, slowest first. `None` if the read touches no memory.
    pub fn in_memory(&self, access: &Access, variance: &Variance) -> Option<Vec<Sources>> {
        let access = self.base(access, variance);
        match self.origins.get(&access.array) {
            Some(Origin::Generated) => None,
            Some(Origin::Manifest(order)) => Some(order.iter().map(|&dim| access.indices[dim]).collect()),
            _ => Some(access.indices),
        }
    }
}

/// Whether stepping `source` moves only along the fastest of these dimensions in memory.
pub fn runs_along(in_memory: &[Sources], source: Sources) -> bool {
    let Some((fastest, slower)) = in_memory.split_last() else { return false };
    fastest.meets(source) && !slower.iter().any(|index| index.meets(source))
}

/// The index, if it is that of one of a space's `dims` whose size is this one, and so is in bounds.
pub fn space_index(index: DimIndex, size: Operand, dims: &[(Name, Operand)]) -> Option<Operand> {
    match index {
        DimIndex::Fix(Operand::Var(index)) if dims.contains(&(index, size)) => Some(index.into()),
        _ => None,
    }
}
