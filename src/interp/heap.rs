//! The memory of arrays: how much there is, and who may still use it.
//!
//! A buffer has a version, and so has each view of it. Consuming a view moves the buffer on to a new version, which
//! only the consumer's view has. So an update happens in place, and every alias is known to be dead.
//!
//! The iterations of a parallel construct are independent. One that consumes an array from outside gets a copy of its
//! view, and the next finds the array as it was. Once the construct has ended, the array is dead.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{
    Result,
    array::{Array, View, byte_size},
    value::Value,
};
use crate::{ir::Prim, value::Failure};

pub struct Buffer {
    pub element: Prim,
    pub bytes: RefCell<Vec<u8>>,
    pub version: Cell<u64>,
    /// Why there are no elements, in the buffer of a faulty view.
    pub fault: Option<Box<Failure>>,
    /// The heap's clock when this was made.
    born: u64,
    /// The total that counts these bytes.
    meter: Option<Rc<Cell<usize>>>,
}

impl Buffer {
    pub fn unmetered(element: Prim, bytes: Vec<u8>) -> Buffer {
        Buffer { element, bytes: RefCell::new(bytes), version: Cell::new(0), fault: None, born: 0, meter: None }
    }

    pub fn faulty(element: Prim, fault: Box<Failure>) -> Buffer {
        let mut buffer = Buffer::unmetered(element, Vec::new());
        buffer.fault = Some(fault);
        buffer
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(meter) = &self.meter {
            meter.set(meter.get() - self.bytes.get_mut().len());
        }
    }
}

pub fn zeroed(size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if !crate::address_space::admits_array(size) || bytes.try_reserve_exact(size).is_err() {
        return Err(Failure::OutOfMemory { bytes: Some(size as u64), limit: None }.into());
    }
    bytes.resize(size, 0);
    Ok(bytes)
}

#[derive(Default)]
pub struct Heap {
    limit: Option<usize>,
    in_use: Rc<Cell<usize>>,
    peak: Cell<usize>,
    /// Counts the iterations of parallel constructs.
    clock: u64,
    /// The clock when the current iteration began.
    began: u64,
    /// What the running iterations have consumed from outside themselves.
    consumed_outside: Vec<Array>,
}

/// The state of the heap outside an iteration.
pub struct Enclosing {
    began: u64,
    consumed_outside: usize,
}

impl Heap {
    pub fn new(limit: Option<usize>) -> Heap {
        Heap { limit, ..Heap::default() }
    }

    pub fn peak(&self) -> usize {
        self.peak.get()
    }

    /// An array of zeros.
    pub fn allocate(&self, element: Prim, shape: &[i64]) -> Result<Array> {
        let size = byte_size(element, shape)?;
        if self.limit.is_some_and(|limit| size > limit - self.in_use.get()) {
            return Err(Failure::OutOfMemory { bytes: Some(size as u64), limit: self.limit }.into());
        }
        let mut buffer = Buffer::unmetered(element, zeroed(size)?);
        (buffer.born, buffer.meter) = (self.clock, Some(self.in_use.clone()));
        self.in_use.set(self.in_use.get() + size);
        self.peak.set(self.peak().max(self.in_use.get()));
        Ok(View::dense(buffer, shape))
    }

    pub fn copy(&self, array: &Array) -> Result<Array> {
        array.need_elements()?;
        let copy = self.allocate(array.element(), &array.shape())?;
        copy.assign(array)?;
        Ok(copy)
    }

    /// Replaces each array with a copy.
    #[inline(always)]
    pub fn unalias(&self, values: &mut [Value]) -> Result<()> {
        for value in values {
            if let Value::Array(array) = value {
                *array = self.copy(array)?;
            }
        }
        Ok(())
    }

    /// Ends the life of the array and its aliases, and gives the same elements to be updated.
    pub fn consume(&mut self, array: &Array) -> Result<Array> {
        if array.is_faulty() {
            return Ok(array.clone());
        }
        let from_outside = self.kill(array);
        if from_outside || array.may_repeat_elements() { self.copy(array) } else { Ok(array.revived()) }
    }

    /// Ends the life of the array and its aliases, and says whether it is from outside the current iteration.
    pub fn kill(&mut self, array: &Array) -> bool {
        let from_outside = array.buffer.born < self.began;
        if from_outside && array.is_live() {
            self.consumed_outside.push(array.clone());
        }
        array.buffer.version.set(array.version + 1);
        from_outside
    }

    pub fn begin_iteration(&mut self) -> Enclosing {
        self.clock += 1;
        let began = std::mem::replace(&mut self.began, self.clock);
        Enclosing { began, consumed_outside: self.consumed_outside.len() }
    }

    /// Revives what the iteration consumed from outside, and adds it to `doomed`, to be killed after the last one.
    #[inline(always)]
    pub fn end_iteration(&mut self, enclosing: Enclosing, doomed: &mut Vec<Array>) {
        self.began = enclosing.began;
        if self.consumed_outside.len() > enclosing.consumed_outside {
            self.revive(enclosing.consumed_outside, doomed);
        }
    }

    fn revive(&mut self, first: usize, doomed: &mut Vec<Array>) {
        for array in self.consumed_outside.drain(first..) {
            array.buffer.version.set(array.version);
            if !doomed.iter().any(|other| Rc::ptr_eq(&other.buffer, &array.buffer)) {
                doomed.push(array);
            }
        }
    }
}
