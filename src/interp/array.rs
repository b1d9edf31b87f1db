//! Arrays as strided views of a buffer.
//!
//! Every element of a view lies in its buffer. An empty view has no elements, so its offset and strides mean nothing,
//! and arithmetic on them may wrap.
//!
//! Futhark hoists arrays out of the branches and loops that guard them, so one that cannot be made or viewed is no error.
//! It is *faulty*: it has the shape asked for and no elements, and fails when they are needed.

use std::rc::Rc;

use smallvec::SmallVec;

use super::{Result, heap::Buffer, invalid, invalidity, value::Value};
use crate::{
    ir::{Prim, Scalar},
    value::Failure,
};

/// One pointer, so that a [`Value`] is cheap to move.
pub type Array = Rc<View>;

pub struct View {
    pub buffer: Rc<Buffer>,
    pub version: u64,
    offset: i64,
    dims: Dims,
}

type Dims = SmallVec<[Dim; 3]>;

#[derive(Clone, Copy)]
struct Dim {
    size: i64,
    stride: i64,
}

/// What a slice takes of one dimension.
#[derive(Clone, Copy)]
pub enum Cut {
    At(i64),
    Range { start: i64, count: i64, stride: i64 },
}

/// The shape that a slice has.
fn counts(cuts: &[Cut]) -> Vec<i64> {
    cuts.iter().filter_map(|cut| if let Cut::Range { count, .. } = cut { Some(*count) } else { None }).collect()
}

/// The number of points in a space of this shape.
pub fn volume(shape: &[i64]) -> Result<i64> {
    if let Some(size) = shape.iter().find(|&&size| size < 0) {
        return invalid(format!("the size {size} is negative"));
    }
    let product = shape.iter().try_fold(1i64, |product, &size| product.checked_mul(size));
    product.or(shape.contains(&0).then_some(0)).ok_or_else(overflow)
}

/// Moves a point to the next in row-major order.
pub fn step(point: &mut [i64], shape: &[i64]) {
    if let ([outer @ .., index], [outer_shape @ .., size]) = (point, shape) {
        *index += 1;
        if index == size {
            *index = 0;
            step(outer, outer_shape);
        }
    }
}

pub fn byte_size(element: Prim, shape: &[i64]) -> Result<usize> {
    (volume(shape)? as usize).checked_mul(element.bytes()).ok_or_else(overflow)
}

fn overflow() -> Box<Failure> {
    Failure::OutOfMemory { bytes: None, limit: None }.into()
}

fn row_major(shape: &[i64]) -> Dims {
    let stride = |dim: usize| shape[dim + 1..].iter().fold(1i64, |product, &size| product.wrapping_mul(size));
    shape.iter().enumerate().map(|(dim, &size)| Dim { size, stride: stride(dim) }).collect()
}

/// Whether `start + i * stride + …` is below `size` and not negative, for every `i` below its count.
fn spans_within(size: i64, start: i64, steps: &[(i64, i64)]) -> bool {
    let (mut lowest, mut highest) = (i128::from(start), i128::from(start));
    for &(count, stride) in steps {
        let reach = (i128::from(count) - 1) * i128::from(stride);
        (lowest, highest) = (lowest.saturating_add(reach.min(0)), highest.saturating_add(reach.max(0)));
    }
    steps.iter().all(|&(count, _)| count >= 0)
        && (steps.iter().any(|&(count, _)| count == 0) || (lowest >= 0 && highest < i128::from(size)))
}

impl View {
    pub fn dense(buffer: Buffer, shape: &[i64]) -> Array {
        Rc::new(View { version: buffer.version.get(), buffer: Rc::new(buffer), offset: 0, dims: row_major(shape) })
    }

    fn view(&self, offset: i64, dims: Dims) -> Array {
        Rc::new(View { buffer: self.buffer.clone(), version: self.version, offset, dims })
    }

    #[inline(never)]
    fn row(&self, offset: i64, dims: &[Dim]) -> Array {
        self.view(offset, Dims::from_slice(dims))
    }

    /// A faulty view. If this one is faulty already, the first fault stays.
    pub fn faulty(&self, shape: &[i64], fault: String) -> Array {
        View::dense(
            Buffer::faulty(self.element(), self.buffer.fault.clone().unwrap_or_else(|| invalidity(fault))),
            shape,
        )
    }

    pub fn is_faulty(&self) -> bool {
        self.buffer.fault.is_some()
    }

    pub fn need_elements(&self) -> Result<()> {
        self.buffer.fault.as_ref().map_or(Ok(()), |fault| Err(fault.clone()))
    }

    pub fn is_live(&self) -> bool {
        self.version == self.buffer.version.get()
    }

    pub fn revived(&self) -> Array {
        Rc::new(View {
            buffer: self.buffer.clone(),
            version: self.buffer.version.get(),
            dims: self.dims.clone(),
            ..*self
        })
    }

    pub fn element(&self) -> Prim {
        self.buffer.element
    }

    pub fn rank(&self) -> usize {
        self.dims.len()
    }

    pub fn size(&self, dim: usize) -> i64 {
        self.dims[dim].size
    }

    pub fn shape(&self) -> Vec<i64> {
        self.dims.iter().map(|dim| dim.size).collect()
    }

    pub fn len(&self) -> usize {
        self.dims.iter().fold(1usize, |product, dim| product.saturating_mul(dim.size as usize))
    }

    /// Whether the elements are adjacent and in row-major order.
    fn is_dense(&self) -> bool {
        let next = |stride: i64, dim: &Dim| (dim.size == 1 || dim.stride == stride).then(|| stride * dim.size);
        self.len() == 0 || self.dims.iter().rev().try_fold(1, next).is_some()
    }

    /// False only if each index has an element of its own: each stride steps over all the smaller ones together.
    pub fn may_repeat_elements(&self) -> bool {
        if self.is_dense() {
            return false;
        }
        let mut dims: Vec<_> = self.dims.iter().filter(|dim| dim.size > 1).collect();
        dims.sort_by_key(|dim| dim.stride.abs());
        let next = |reach, dim: &Dim| (dim.stride.abs() > reach).then(|| reach + dim.stride.abs() * (dim.size - 1));
        dims.into_iter().try_fold(0, next).is_none()
    }

    /// The offset of the element or row at these outer indices, if they are in bounds.
    #[inline(always)]
    fn locate(&self, indices: &[i64]) -> Result<i64> {
        if indices.len() == self.rank() {
            self.need_elements()?;
        }
        let mut offset = self.offset;
        for (dim, &index) in indices.iter().enumerate() {
            match self.dims.get(dim) {
                Some(&Dim { size, stride }) if 0 <= index && index < size => {
                    offset = offset.wrapping_add(index.wrapping_mul(stride));
                }
                _ => return Err(self.out_of_bounds(indices)),
            }
        }
        Ok(offset)
    }

    #[cold]
    fn out_of_bounds(&self, indices: &[i64]) -> Box<Failure> {
        invalidity(format!("index {indices:?} is out of bounds for shape {:?}", self.shape()))
    }

    pub fn contains(&self, indices: &[i64]) -> bool {
        indices.iter().zip(&*self.dims).all(|(index, dim)| (0..dim.size).contains(index))
    }

    /// The array, or its one element if it has no dimensions.
    pub fn into_value(self: Array) -> Result<Value> {
        if self.rank() == 0 { self.get(&[]) } else { Ok(Value::Array(self)) }
    }

    /// The element or row at these outer indices.
    #[inline(always)]
    pub fn get(&self, indices: &[i64]) -> Result<Value> {
        let offset = self.locate(indices)?;
        Ok(match &self.dims[indices.len()..] {
            [] => Value::Scalar(self.read(offset)),
            rest => Value::Array(self.row(offset, rest)),
        })
    }

    /// Overwrites the element or row at these outer indices.
    pub fn set(&self, indices: &[i64], value: &Value) -> Result<()> {
        let offset = self.locate(indices)?;
        match (&self.dims[indices.len()..], value) {
            (rest, Value::Array(row)) => self.row(offset, rest).assign(row),
            ([], _) if value.element() == self.element() => {
                self.write(offset, value.scalar()?);
                Ok(())
            }
            _ => invalid(format!("cannot write {value} at {indices:?} in an array of shape {:?}", self.shape())),
        }
    }

    #[inline(always)]
    fn read(&self, offset: i64) -> Scalar {
        let (bytes, width) = (self.buffer.bytes.borrow(), self.element().bytes());
        let bits = match bytes[offset as usize * width..] {
            [a, b, c, d, e, f, g, h, ..] if width == 8 => u64::from_ne_bytes([a, b, c, d, e, f, g, h]),
            [a, b, c, d, ..] if width == 4 => u32::from_ne_bytes([a, b, c, d]).into(),
            [a, b, ..] if width == 2 => u16::from_ne_bytes([a, b]).into(),
            ref rest => rest[0].into(),
        };
        Scalar::from_bits(self.element(), bits)
    }

    fn write(&self, offset: i64, value: Scalar) {
        let (mut bytes, width) = (self.buffer.bytes.borrow_mut(), self.element().bytes());
        store(&mut bytes[offset as usize * width..][..width], value);
    }

    /// The offsets of the elements, in row-major order.
    fn offsets(&self) -> impl Iterator<Item = i64> {
        let (mut indices, mut next) = (vec![0; self.rank()], self.offset);
        (0..self.len()).map(move |_| {
            let offset = next;
            for (index, dim) in indices.iter_mut().zip(&*self.dims).rev() {
                if *index + 1 < dim.size {
                    (*index, next) = (*index + 1, next + dim.stride);
                    break;
                }
                (*index, next) = (0, next - *index * dim.stride);
            }
            offset
        })
    }

    /// Writes the elements in row-major order.
    pub fn copy_to(&self, target: &mut [u8]) {
        let width = self.element().bytes();
        if !target.is_empty() && self.is_dense() {
            return target.copy_from_slice(&self.buffer.bytes.borrow()[self.offset as usize * width..][..target.len()]);
        }
        target.chunks_mut(width).zip(self.offsets()).for_each(|(slot, offset)| store(slot, self.read(offset)));
    }

    /// The array must be new, and zero.
    pub fn fill(&self, element: Scalar) {
        if element.bits() != 0 {
            self.buffer.bytes.borrow_mut().chunks_mut(self.element().bytes()).for_each(|slot| store(slot, element));
        }
    }

    /// Overwrites all elements.
    pub fn assign(&self, source: &View) -> Result<()> {
        self.need_elements().and(source.need_elements())?;
        let (shape, wanted) = (source.shape(), self.shape());
        if (source.element(), &shape) != (self.element(), &wanted) {
            return invalid(format!("cannot write {shape:?}{} over {wanted:?}{}", source.element(), self.element()));
        }
        if Rc::ptr_eq(&self.buffer, &source.buffer) {
            return invalid("the value written is an alias of its destination");
        }
        if self.len() > 0 && self.is_dense() {
            let width = self.element().bytes();
            source.copy_to(&mut self.buffer.bytes.borrow_mut()[self.offset as usize * width..][..self.len() * width]);
        } else {
            self.offsets().zip(source.offsets()).for_each(|(to, from)| self.write(to, source.read(from)));
        }
        Ok(())
    }

    /// Whether a slice is in bounds. One that takes nothing may start anywhere.
    pub fn admits(&self, cuts: &[Cut]) -> bool {
        let within = |(cut, dim): (&Cut, &Dim)| match *cut {
            Cut::At(index) => (0..dim.size).contains(&index),
            Cut::Range { start, count, stride } => spans_within(dim.size, start, &[(count, stride)]),
        };
        cuts.iter().zip(&*self.dims).all(within) || volume(&counts(cuts)) == Ok(0)
    }

    /// Dimensions that have no cut stay whole.
    pub fn slice(&self, cuts: &[Cut]) -> Array {
        let (mut offset, mut dims) = (self.offset, Dims::new());
        for (&cut, dim) in cuts.iter().zip(&*self.dims) {
            let (Cut::At(start) | Cut::Range { start, .. }) = cut;
            offset = offset.wrapping_add(start.wrapping_mul(dim.stride));
            if let Cut::Range { count, stride, .. } = cut {
                dims.push(Dim { size: count, stride: stride.wrapping_mul(dim.stride) });
            }
        }
        dims.extend(self.dims.iter().skip(cuts.len()).copied());
        let view = self.view(offset, dims);
        if self.admits(cuts) {
            return view;
        }
        let cuts = cuts.iter().map(|cut| match cut {
            Cut::At(index) => index.to_string(),
            Cut::Range { start, count, stride } => format!("{start} :+ {count} * {stride}"),
        });
        let cuts = cuts.collect::<Vec<_>>().join(", ");
        self.faulty(&view.shape(), format!("index [{cuts}] is out of bounds for shape {:?}", self.shape()))
    }

    /// Views the outermost dimension as several, each a count and a stride.
    pub fn flat_slice(&self, start: i64, steps: &[(i64, i64)]) -> Array {
        let outer = self.dims[0];
        let dims = steps.iter().map(|&(size, stride)| Dim { size, stride: stride.wrapping_mul(outer.stride) });
        let offset = self.offset.wrapping_add(start.wrapping_mul(outer.stride));
        let view = self.view(offset, dims.chain(self.dims[1..].iter().copied()).collect());
        if spans_within(outer.size, start, steps) {
            return view;
        }
        self.faulty(
            &view.shape(),
            format!("flat index [{start}; {steps:?}] is out of bounds for shape {:?}", self.shape()),
        )
    }

    pub fn rearranged(&self, permutation: &[usize]) -> Array {
        self.view(self.offset, permutation.iter().map(|&dim| self.dims[dim]).collect())
    }

    /// The array repeated along new outer dimensions.
    pub fn repeated(&self, outer: &[i64]) -> Array {
        let outer = outer.iter().map(|&size| Dim { size, stride: 0 });
        self.view(self.offset, outer.chain(self.dims.iter().copied()).collect())
    }

    /// A view with the same elements in a shape of the same volume, if one is evident.
    pub fn reshaped(self: &Array, shape: &[i64]) -> Option<Array> {
        if self.shape() == shape {
            return Some(self.clone());
        }
        (self.is_faulty() || self.is_dense()).then(|| self.view(self.offset, row_major(shape)))
    }
}

fn store(slot: &mut [u8], value: Scalar) {
    match slot.len() {
        8 => slot.copy_from_slice(&value.bits().to_ne_bytes()),
        4 => slot.copy_from_slice(&(value.bits() as u32).to_ne_bytes()),
        2 => slot.copy_from_slice(&(value.bits() as u16).to_ne_bytes()),
        _ => slot[0] = value.bits() as u8,
    }
}
