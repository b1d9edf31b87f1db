//! Arrays in memory that another library owns, and arrays as bytes, for callers that learn their types at run time.

use std::{marker::PhantomData, sync::Arc};

use super::{Element, Error, Value};
use crate::value::{Datum, ElementType, Memory, Storage};

struct Foreign<B, T>(B, PhantomData<T>);

impl<B: AsRef<[T]> + Send + Sync + 'static, T: Element> Memory for Foreign<B, T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.0.as_ref())
    }

    fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        None
    }
}

impl<'a> Value<'a> {
    /// An array whose elements stay in `buffer`, which is dropped with the last value that uses it. frun never writes there.
    ///
    /// ```
    /// let shared: std::sync::Arc<[f32]> = [1.0, 2.0, 3.0, 4.0].into();
    /// // SAFETY: an `Arc` always gives the same slice.
    /// let matrix = unsafe { frun::Value::from_buffer(shared.clone(), &[2, 2]) }?;
    ///
    /// assert_eq!(matrix.as_slice::<f32>()?.as_ptr(), shared.as_ptr());
    /// # Ok::<(), frun::Error>(())
    /// ```
    ///
    /// # Safety
    ///
    /// `buffer.as_ref()` must give the same elements each time, since compiled code relies on their number.
    pub unsafe fn from_buffer<T: Element>(
        buffer: impl AsRef<[T]> + Send + Sync + 'static,
        shape: &[usize],
    ) -> Result<Value<'static>, Error> {
        Value::shaped(T::TYPE, Storage::Shared(Arc::new(Foreign(buffer, PhantomData))), shape)
    }

    /// Like [`from_slice`](Value::from_slice), for elements in native byte order. It fails unless they are aligned to
    /// their size, and each `bool` is 0 or 1.
    pub fn from_bytes(element: ElementType, bytes: &'a [u8], shape: &[usize]) -> Result<Value<'a>, Error> {
        if !bytes.is_empty() && !bytes.as_ptr().addr().is_multiple_of(element.size()) {
            return Err(Error::invalid_value(format!("the elements are not aligned to {} bytes", element.size())));
        }
        if element == ElementType::Bool && bytes.iter().fold(0, |bits, byte| bits | byte) > 1 {
            return Err(Error::invalid_value("a `bool` is neither 0 nor 1"));
        }
        Value::shaped(element, Storage::Borrowed(bytes), shape)
    }

    /// The elements of an array of scalars, in row-major order and native byte order.
    pub fn as_bytes(&self) -> Result<&[u8], Error> {
        self.fetch()?;
        match (&self.parts[..], self.ty.element()) {
            ([Datum::Array(array)], Some(_)) => Ok(array.bytes()),
            _ => Err(self.no_array()),
        }
    }

    /// The elements of an array of scalars, to be changed. An array that is borrowed or has a clone is copied first. They
    /// stay at one address for as long as the value is neither cloned nor passed to a call, also if it is moved.
    pub fn as_mut_slice<T: Element>(&mut self) -> Result<&mut [T], Error> {
        self.as_slice::<T>()?;
        self.parts[0].make_exclusive().map_err(Error::from_failure)?;
        let Datum::Array(array) = &mut self.parts[0] else { unreachable!("it has been read as an array") };
        Ok(match array.exclusive_bytes().expect("it has been made exclusive") {
            [] => &mut [],
            // SAFETY: `as_slice` has seen that they are valid `T`s, a copy is aligned too, and a `T` has no padding.
            bytes => unsafe { std::slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), bytes.len() / size_of::<T>()) },
        })
    }

    fn no_array(&self) -> Error {
        Error::invalid_value(format!("expected an array of scalars, found a value of type {}", self.ty))
    }
}
