//! Conversions from and to `ndarray`'s arrays.

use ndarray::{Array, ArrayView, ArrayViewD, Dimension};

use super::{Element, Error, Value};

/// Borrows the elements if they lie in row-major order, and otherwise copies them.
///
/// ```
/// use frun::Value;
/// use ndarray::{ArrayViewD, array};
///
/// let matrix = array![[1f32, 2.0, 3.0], [4.0, 5.0, 6.0]];
/// let value = Value::try_from(matrix.view())?;
/// let view = ArrayViewD::<f32>::try_from(&value)?;
///
/// assert_eq!(view, matrix.view().into_dyn());
/// assert_eq!(view.as_ptr(), matrix.as_ptr());
/// assert_eq!(Value::try_from(matrix.t())?.as_slice::<f32>()?, [1.0, 4.0, 2.0, 5.0, 3.0, 6.0]);
/// # Ok::<(), frun::Error>(())
/// ```
impl<'a, T: Element, D: Dimension> TryFrom<ArrayView<'a, T, D>> for Value<'a> {
    type Error = Error;

    fn try_from(view: ArrayView<'a, T, D>) -> Result<Self, Error> {
        match view.to_slice() {
            Some(elements) => Value::from_slice(elements, view.shape()),
            None => Value::from_vec(view.iter().copied().collect(), view.shape()),
        }
    }
}

/// Takes over the elements if they lie in row-major order, and otherwise copies them.
///
/// ```
/// let mut matrix = ndarray::array![[1, 2], [3, 4], [5, 6]];
/// matrix.slice_collapse(ndarray::s![1..2, ..]);
///
/// assert_eq!(frun::Value::try_from(matrix)?.to_string(), "[[3i32, 4i32]]");
/// # Ok::<(), frun::Error>(())
/// ```
impl<T: Element, D: Dimension> TryFrom<Array<T, D>> for Value<'_> {
    type Error = Error;

    fn try_from(array: Array<T, D>) -> Result<Self, Error> {
        let (shape, count) = (array.shape().to_vec(), array.len());
        if !array.is_standard_layout() {
            return Value::from_vec(array.iter().copied().collect(), &shape);
        }
        let (mut elements, start) = array.into_raw_vec_and_offset();
        elements.drain(..start.unwrap_or(0));
        elements.truncate(count);
        Value::from_vec(elements, &shape)
    }
}

/// Borrows the elements. It fails unless the value is an array of `T`.
impl<'v, T: Element> TryFrom<&'v Value<'_>> for ArrayViewD<'v, T> {
    type Error = Error;

    fn try_from(value: &'v Value<'_>) -> Result<Self, Error> {
        ArrayViewD::from_shape(value.shape(), value.as_slice()?).map_err(Error::invalid_value)
    }
}
