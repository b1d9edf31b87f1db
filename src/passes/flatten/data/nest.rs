//! Nests: the sets of segments that lifted code runs for.
//!
//! Nests form a tree with the host at its root. A segment can find the segment of the parent nest that it belongs to,
//! so a value stays in the nest that made it, and kernels further in gather it as they read it.

use super::super::{Flattener, arithmetic::Arithmetic, helpers::Helper};
use crate::ir::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nest(usize);

impl Nest {
    /// One segment, and no dimensions.
    pub const HOST: Nest = Nest(0);
}

/// How the segments of a nest relate to its parent's.
#[derive(Clone)]
pub enum Link {
    /// The parent's dimensions, and then more.
    Product,
    /// One segment for each element of an array whose `shape`, in source names, differs among the parent's segments.
    /// `owners` has the parent segment of each, and `offsets` the first of each parent segment's.
    Ragged { shape: Shape, owners: Name, offsets: Name },
    /// The parent's segments whose numbers are in `members`.
    Subset { members: Name },
}

/// Where each segment's part of an irregular array starts, when the parts lie in order with no gaps.
#[derive(Clone, Copy)]
pub struct Layout {
    pub total: Operand,
    pub offsets: Name,
}

struct Node {
    parent: Nest,
    shape: Shape,
    link: Link,
}

/// A host value that later code in the same scope can use again.
enum Known {
    Layout(Nest, Shape, Layout),
    Owners { offsets: Name, owners: Name },
}

pub struct Nests {
    nodes: Vec<Node>,
    known: Vec<Known>,
}

impl Default for Nests {
    fn default() -> Nests {
        Nests { nodes: vec![Node { parent: Nest::HOST, shape: Shape::new(), link: Link::Product }], known: Vec::new() }
    }
}

impl Nests {
    fn add(&mut self, parent: Nest, shape: Shape, link: Link) -> Nest {
        self.nodes.push(Node { parent, shape, link });
        Nest(self.nodes.len() - 1)
    }

    pub fn product(&mut self, parent: Nest, dims: &[Operand]) -> Nest {
        self.add(parent, self.shape(parent).iter().chain(dims).copied().collect(), Link::Product)
    }

    pub fn subset(&mut self, parent: Nest, count: Operand, members: Name) -> Nest {
        self.add(parent, Shape::from_slice(&[count]), Link::Subset { members })
    }

    /// In host names.
    pub fn shape(&self, nest: Nest) -> Shape {
        self.nodes[nest.0].shape.clone()
    }

    pub fn parent(&self, nest: Nest) -> Nest {
        self.nodes[nest.0].parent
    }

    pub fn link(&self, nest: Nest) -> Link {
        self.nodes[nest.0].link.clone()
    }

    pub fn mark(&self) -> usize {
        self.known.len()
    }

    pub fn forget_since(&mut self, mark: usize) {
        self.known.truncate(mark);
    }
}

impl Flattener<'_> {
    pub fn segment_count(&mut self, nest: Nest) -> Operand {
        self.b.product(&self.nests.shape(nest))
    }

    /// The nest with a segment for each element of an array of this source shape in each of `parent`'s segments.
    pub fn elements(&mut self, parent: Nest, shape: &[Operand]) -> Nest {
        match self.uniform_shape(shape) {
            Some(dims) => self.nests.product(parent, &dims),
            None => self.ragged(parent, shape),
        }
    }

    /// Like [`elements`](Self::elements), but always in one dimension.
    pub fn ragged(&mut self, parent: Nest, shape: &[Operand]) -> Nest {
        let Layout { total, offsets } = self.layout(parent, shape);
        let known = self.nests.known.iter().find_map(|known| match *known {
            Known::Owners { offsets: theirs, owners } if theirs == offsets => Some(owners),
            _ => None,
        });
        let owners = known.unwrap_or_else(|| {
            let count = self.b.shape_of(offsets)[0];
            let owners = self.call_helper(Helper::Owners, &[count, total, offsets.into()])[0];
            self.nests.known.push(Known::Owners { offsets, owners });
            owners
        });
        self.nests.add(parent, Shape::from_slice(&[total]), Link::Ragged { shape: shape.into(), owners, offsets })
    }

    /// The layout of all arrays of this source shape.
    pub fn layout(&mut self, nest: Nest, shape: &[Operand]) -> Layout {
        let mut factors: Shape = shape.iter().map(|&size| self.uniform(size)).collect();
        factors.retain(|size| size.int() != Some(1));
        factors.sort_by_key(|size| size.var());
        let known = self.nests.known.iter().find_map(|known| match known {
            Known::Layout(theirs, their_factors, layout) if *theirs == nest && *their_factors == factors => {
                Some(*layout)
            }
            _ => None,
        });
        known.unwrap_or_else(|| {
            let layout = self.compute_layout(nest, &factors);
            self.nests.known.push(Known::Layout(nest, factors, layout));
            layout
        })
    }

    fn compute_layout(&mut self, nest: Nest, factors: &[Operand]) -> Layout {
        let count = self.segment_count(nest);
        if let Some(factors) = self.uniform_shape(factors) {
            let step = self.b.product(&factors);
            let offsets =
                self.b.bind("offsets", Type::new(Prim::I64, [count]), Exp::Iota { count, start: 0.into(), step });
            return Layout { total: self.b.mul(count, step), offsets };
        }
        let sizes = match factors {
            [size] => self.borrow(nest, &[*size])[0],
            _ => self.segmap(nest, |thread| {
                let factors = thread.read_all(factors);
                let factors: Vec<_> = factors.into_iter().map(|x| thread.b().binary(OpKind::SMax, x, 0)).collect();
                vec![thread.b().product(&factors)]
            })[0],
        };
        let scanned = self.call_helper(Helper::Offsets, &[count, sizes.into()]);
        Layout { total: scanned[0].into(), offsets: scanned[1] }
    }

    /// The segments whose element of `keys` is `key`: how many they are, and their numbers.
    pub fn select(&mut self, nest: Nest, keys: Name, key: Scalar) -> (Operand, Name) {
        let count = self.segment_count(nest);
        let selected = self.call_helper(Helper::Select(key.ty()), &[count, keys.into(), key.into()]);
        (selected[0].into(), selected[1])
    }
}
