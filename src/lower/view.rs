//! Arrays as lowering sees them: strided views, which cost nothing until an element is read.

use smallvec::SmallVec;

use super::scalar;
use crate::{ir::Prim, loops::*};

/// What a name of the IR stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Scalar(Val),
    Array(View),
    /// Its type says which accumulator it is.
    Acc,
}

impl Value {
    pub fn scalar(&self) -> Val {
        match self {
            Value::Scalar(value) => *value,
            other => panic!("expected a scalar, but found {other:?}"),
        }
    }

    pub fn view(&self) -> Option<&View> {
        match self {
            Value::Array(view) => Some(view),
            _ => None,
        }
    }
}

/// What gives the element at a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// `owner` is the counted block that holds the memory, or null if the memory outlives the function.
    Memory {
        memory: Val,
        owner: Val,
    },
    /// `start + position * step`.
    Sequence {
        start: Val,
        step: Val,
    },
    Everywhere(Val),
    Table(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dim {
    pub size: Val,
    pub stride: Val,
}

/// The element at some indices has the position `offset + Σ index * stride`. With no dimensions it is one element.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub prim: Prim,
    pub source: Source,
    pub offset: Val,
    pub dims: SmallVec<[Dim; 3]>,
    /// So many of the innermost dimensions are known to be laid out row-major, without gaps.
    pub dense: usize,
}

/// What a slice takes of one dimension.
#[derive(Clone, Copy)]
pub enum Cut {
    At(Val),
    Span { start: Val, count: Val, stride: Val },
}

impl Cut {
    pub fn span(start: Val, count: Val) -> Cut {
        Cut::Span { start, count, stride: 1.into() }
    }
}

fn row_major(b: &mut Builder, shape: &[Val], innermost_stride: Val) -> SmallVec<[Dim; 3]> {
    let mut stride = innermost_stride;
    let dim = |&size| {
        let outer_stride = b.mul(stride, size);
        Dim { size, stride: std::mem::replace(&mut stride, outer_stride) }
    };
    let mut dims: SmallVec<[Dim; 3]> = shape.iter().rev().map(dim).collect();
    dims.reverse();
    dims
}

impl View {
    pub fn row_major(b: &mut Builder, prim: Prim, source: Source, offset: Val, shape: &[Val]) -> View {
        View { prim, source, offset, dims: row_major(b, shape, 1.into()), dense: shape.len() }
    }

    /// A whole block, with its dimensions stored in `order`, outermost first.
    pub fn in_order(b: &mut Builder, prim: Prim, source: Source, shape: &[Val], order: &[usize]) -> View {
        let stored_shape: Vec<Val> = order.iter().map(|&dim| shape[dim]).collect();
        let mut inverse = vec![0; order.len()];
        for (position, &dim) in order.iter().enumerate() {
            inverse[dim] = position;
        }
        View::row_major(b, prim, source, 0.into(), &stored_shape).rearranged(&inverse)
    }

    /// A scalar or an array, as a view.
    pub fn of(prim: Prim, value: &Value) -> View {
        match value {
            Value::Array(view) => view.clone(),
            scalar => {
                let source = Source::Everywhere(scalar.scalar());
                View { prim, source, offset: 0.into(), dims: SmallVec::new(), dense: 0 }
            }
        }
    }

    pub fn rank(&self) -> usize {
        self.dims.len()
    }

    pub fn shape(&self) -> Vec<Val> {
        self.dims.iter().map(|dim| dim.size).collect()
    }

    pub fn is_dense(&self) -> bool {
        self.dense == self.rank()
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.source, Source::Memory { .. })
    }

    /// Null unless the view is stored.
    pub fn memory(&self) -> Val {
        if let Source::Memory { memory, .. } = self.source { memory } else { Val::NULL }
    }

    pub fn owner(&self) -> Val {
        if let Source::Memory { owner, .. } = self.source { owner } else { Val::NULL }
    }

    /// The first element of a stored view.
    pub fn place(&self) -> Place {
        assert!(self.is_stored(), "{self:?} is not in memory");
        Place { memory: self.memory(), index: self.offset, element: scalar::element(self.prim) }
    }

    /// Dimensions beyond `cuts` stay whole.
    /// The number that the indices of this dimension and the next are the quotient and remainder of, by the next one's
    /// size. That is how an index into a flattened array arrives.
    pub fn flat_index(&self, b: &mut Builder, cuts: &[Cut], dim: usize) -> Option<Val> {
        let &[Cut::At(quotient), Cut::At(rest), ..] = &cuts[dim..] else { return None };
        let size = self.dims[dim + 1].size;
        let (op @ (Op::Sub | Op::FloorMod), &[flat, second]) = b.definition(rest)? else { return None };
        // The builder gives the same variable for the same computation.
        let is_rest = second == if op == Op::Sub { b.mul(quotient, size) } else { size };
        let is_quotient = |b: &mut Builder| {
            quotient == b.binary(Op::FloorDiv, flat, size)
                || op == Op::Sub && quotient == division::truncated_quotient(b, flat, size)
        };
        (is_rest && is_quotient(b)).then_some(flat)
    }

    /// The same cuts, with one flat index for a quotient and a remainder where the rows lie end to end.
    fn rejoined(&self, b: &mut Builder, cuts: &[Cut]) -> SmallVec<[Cut; 3]> {
        let mut cuts = SmallVec::from_slice(cuts);
        for dim in (0..cuts.len()).rev() {
            if let Some(flat) = self.flat_index(b, &cuts, dim)
                && self.dims[dim].stride == b.mul(self.dims[dim + 1].size, self.dims[dim + 1].stride)
            {
                (cuts[dim], cuts[dim + 1]) = (Cut::At(0.into()), Cut::At(flat));
            }
        }
        cuts
    }

    pub fn slice(&self, b: &mut Builder, cuts: &[Cut]) -> View {
        let cuts = &self.rejoined(b, cuts)[..];
        let mut sliced = View { dims: SmallVec::new(), ..self.clone() };
        for (dim, &cut) in self.dims.iter().zip(cuts) {
            let (Cut::At(start) | Cut::Span { start, .. }) = cut;
            let skipped = b.mul(start, dim.stride);
            sliced.offset = b.add(sliced.offset, skipped);
            if let Cut::Span { count, stride, .. } = cut {
                sliced.dims.push(Dim { size: count, stride: b.mul(dim.stride, stride) });
            }
        }
        sliced.dims.extend_from_slice(&self.dims[cuts.len()..]);
        sliced.dense = self.dense_after(cuts);
        sliced
    }

    /// Whole dimensions stay dense, and so does one run of consecutive rows around them.
    fn dense_after(&self, cuts: &[Cut]) -> usize {
        for (inner, position) in (0..self.rank()).rev().take(self.dense).enumerate() {
            match cuts.get(position) {
                None => {}
                Some(&Cut::Span { count, stride: Val::Const(_, 1), .. }) if count == self.dims[position].size => {}
                Some(Cut::Span { stride: Val::Const(_, 1), .. }) => return inner + 1,
                Some(_) => return inner,
            }
        }
        self.dense
    }

    /// Fixes the outer dimensions.
    pub fn at(&self, b: &mut Builder, indices: &[Val]) -> View {
        self.slice(b, &indices.iter().map(|&index| Cut::At(index)).collect::<SmallVec<[Cut; 3]>>())
    }

    pub fn rearranged(&self, permutation: &[usize]) -> View {
        let unmoved = permutation.iter().enumerate().rev().take_while(|&(to, &from)| to == from).count();
        let dims = permutation.iter().map(|&from| self.dims[from]).collect();
        View { dims, dense: self.dense.min(unmoved), ..self.clone() }
    }

    /// The same array at every index of some new outer dimensions.
    pub fn repeated(&self, shape: &[Val]) -> View {
        let outer = shape.iter().map(|&size| Dim { size, stride: 0.into() });
        View { dims: outer.chain(self.dims.iter().copied()).collect(), ..self.clone() }
    }

    /// The outermost dimension seen as several, each a size and a stride in rows.
    pub fn split_rows(&self, b: &mut Builder, first: Val, dims: &[Dim]) -> View {
        let row = self.at(b, &[first]);
        let outer = dims.iter().map(|dim| Dim { size: dim.size, stride: b.mul(dim.stride, self.dims[0].stride) });
        View { dims: outer.chain(row.dims.iter().copied()).collect(), ..row }
    }

    /// `None` if strides cannot express it.
    pub fn reshaped(&self, b: &mut Builder, shape: &[Val]) -> Option<View> {
        if self.is_dense() || matches!(self.source, Source::Everywhere(_)) {
            return Some(View::row_major(b, self.prim, self.source, self.offset, shape));
        }
        // Dimensions that both shapes begin or end with keep their strides; those between must be evenly spaced.
        let same = |(dim, size): &(&Dim, &Val)| dim.size == **size;
        let before = self.dims.iter().zip(shape).take_while(same).count();
        let after = self.dims[before..].iter().rev().zip(shape[before..].iter().rev()).take_while(same).count();
        let (old, new) = (&self.dims[before..self.rank() - after], &shape[before..shape.len() - after]);
        let is_among_dense = self.rank() - before <= self.dense;
        if old.len() > 1 && !is_among_dense {
            return None;
        }
        let mut dims = SmallVec::from_slice(&self.dims[..before]);
        dims.extend(row_major(b, new, old.last().map_or(0.into(), |dim| dim.stride)));
        dims.extend_from_slice(&self.dims[self.rank() - after..]);
        let dense = if is_among_dense && !old.is_empty() { shape.len() - before } else { self.dense.min(after) };
        Some(View { dims, dense, ..self.clone() })
    }

    /// With its innermost `count` dimensions, which are dense or all have the stride zero, as one.
    pub fn merged(&self, b: &mut Builder, count: usize) -> View {
        let outer = self.rank() - count;
        let inner = Dim { size: b.product(&self.shape()[outer..]), stride: self.dims[self.rank() - 1].stride };
        let dims = self.dims[..outer].iter().copied().chain([inner]).collect();
        View { dims, dense: self.dense.saturating_sub(count - 1), ..self.clone() }
    }

    /// The element of a view without dimensions.
    pub fn read(&self, b: &mut Builder, stable: bool) -> Val {
        let load = |b: &mut Builder, memory, stable| {
            let stored = b.load(Place { memory, index: self.offset, element: scalar::element(self.prim) }, stable);
            b.loaded(scalar::register(self.prim), stored)
        };
        match self.source {
            _ if self.prim == Prim::Unit => false.into(),
            Source::Everywhere(value) => value,
            Source::Memory { memory, .. } => load(b, memory, stable),
            Source::Table(table) => {
                let memory = b.typed(Op::Table(table), Ty::Ptr(Space::Constant), &[]);
                load(b, memory, true)
            }
            Source::Sequence { start, step } => {
                let position = b.convert(Op::Resize, self.offset, start.ty());
                let distance = b.mul(position, step);
                let value = b.add(start, distance);
                scalar::wrap(b, self.prim, value)
            }
        }
    }

    /// Writes the element of a stored view without dimensions.
    pub fn write(&self, b: &mut Builder, value: Val) {
        let stored = b.stored(value);
        b.store(self.place(), stored);
    }
}
