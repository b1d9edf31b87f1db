//! The values that callers pass and get back.
//!
//! A value's parts always have the element types and ranks that its type gives them.

use smallvec::{SmallVec, smallvec};

use super::{
    Element, Error, Type,
    error::listed,
    types::{Form, field_order},
};
use crate::{
    ir::{MAX_RANK, Scalar, Text},
    value::{Array, Datum, ElementType, Storage, byte_count, scalar_bytes, scalar_from_bytes},
};

/// Not a `SmallVec`, which is invariant: a result must be able to stand beside a borrowed argument.
pub(super) type Parts<'a> = Vec<Datum<'a>>;

/// A scalar, an array, a record or an opaque value. It may borrow the caller's memory for `'a`.
///
/// A clone shares the elements. An entry point that consumes a parameter updates it in place only if the value owns its
/// elements and has no clone; otherwise it works on a copy.
///
/// ```
/// use frun::Value;
///
/// let pixels = [0u8, 64, 128, 192, 255, 32];
/// let image = Value::from_slice(&pixels, &[2, 3])?;
/// let layer = Value::record([("image", image), ("opacity", 0.5f32.into())])?;
///
/// assert_eq!(layer.ty().to_string(), "{image: [][]u8, opacity: f32}");
/// assert_eq!(layer.field("opacity")?.scalar::<f32>()?, 0.5);
/// assert_eq!(layer.field("image")?.shape(), [2, 3]);
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Value<'a> {
    pub(super) ty: Type,
    pub(super) parts: Parts<'a>,
}

impl<'a> Value<'a> {
    /// An array that borrows `elements`, which are in row-major order. It fails unless they fill `shape` exactly.
    pub fn from_slice<T: Element>(elements: &'a [T], shape: &[usize]) -> Result<Value<'a>, Error> {
        Value::shaped(T::TYPE, Storage::Borrowed(bytemuck::cast_slice(elements)), shape)
    }

    /// Like [`from_slice`](Value::from_slice), but the array takes over `elements`.
    pub fn from_vec<T: Element>(elements: Vec<T>, shape: &[usize]) -> Result<Value<'a>, Error> {
        Value::shaped(T::TYPE, Storage::Shared(T::into_memory(elements)), shape)
    }

    fn vector<T: Element>(length: usize, storage: Storage<'a>) -> Value<'a> {
        let array = Array { element: T::TYPE.prim(), shape: smallvec![length as i64], storage };
        Value { ty: Type::plain(T::TYPE, 1), parts: vec![Datum::Array(array)] }
    }

    /// A scalar if `shape` is empty.
    pub(super) fn shaped(element: ElementType, storage: Storage<'a>, shape: &[usize]) -> Result<Value<'a>, Error> {
        if shape.len() > MAX_RANK {
            return Err(Error::invalid_value(format!("the rank is {}, and the limit is {MAX_RANK}", shape.len())));
        }
        let array = Array { element: element.prim(), shape: shape.iter().map(|&size| size as i64).collect(), storage };
        if byte_count(array.element, &array.shape) != Some(array.bytes().len()) {
            let count = array.bytes().len() as f64 / element.size() as f64;
            return Err(Error::invalid_value(format!("{count} elements do not make the shape {shape:?}")));
        }
        let part = match shape {
            [] => Datum::Scalar(scalar_from_bytes(array.element, array.bytes())),
            _ => Datum::Array(array),
        };
        Ok(Value { ty: Type::plain(element, shape.len()), parts: vec![part] })
    }

    /// A record with these fields, in any order. It fails if a name is there twice.
    pub fn record<'n>(fields: impl IntoIterator<Item = (&'n str, Value<'a>)>) -> Result<Value<'a>, Error> {
        let mut fields: Vec<(Text, Value<'a>)> = fields.into_iter().map(|(name, value)| (name.into(), value)).collect();
        fields.sort_by(|(a, _), (b, _)| field_order(a).cmp(&field_order(b)));
        match fields.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(Error::invalid_value(format!("the field `{}` is given twice", pair[0].0))),
            None => Ok(Value::from_sorted_fields(fields)),
        }
    }

    /// The record with the fields `0`, `1` and so on.
    pub fn tuple(values: impl IntoIterator<Item = Value<'a>>) -> Value<'a> {
        let numbered = values.into_iter().enumerate().map(|(number, value)| (number.to_string().into(), value));
        Value::from_sorted_fields(numbered.collect())
    }

    fn from_sorted_fields(fields: Vec<(Text, Value<'a>)>) -> Value<'a> {
        let is_tuple = fields.iter().enumerate().all(|(number, (name, _))| name.parse() == Ok(number));
        let spelled = |(name, value): &(Text, Value<'_>)| match is_tuple {
            true => value.ty.to_string(),
            false => format!("{name}: {}", value.ty),
        };
        let inside = fields.iter().map(spelled).collect::<Vec<_>>().join(", ");
        let name = if is_tuple { format!("({inside})") } else { format!("{{{inside}}}") };
        let form = Form::Record(fields.iter().map(|(name, value)| (name.clone(), value.ty.clone())).collect());
        Value::from_fields(Type::named(name.into(), form), fields.into_iter().map(|(_, value)| value))
    }

    /// `fields` must have the types of the fields of `ty`.
    pub(super) fn from_fields(ty: Type, fields: impl IntoIterator<Item = Value<'a>>) -> Value<'a> {
        let mut parts: Parts<'a> = fields.into_iter().flat_map(|field| field.parts).collect();
        if matches!(ty.form(), Some(Form::Unit)) {
            parts.push(Datum::Scalar(Scalar::UNIT));
        }
        Value { ty, parts }
    }

    /// The same value at the type `expected`, whose records may be named or ordered otherwise.
    pub fn converted(self, expected: &Type) -> Result<Value<'a>, Error> {
        if self.ty == *expected {
            return Ok(self);
        }
        let mismatch = Error::invalid_value(format!("expected a value of type {expected}, found {}", self.ty));
        let (Some(wanted), Some(given)) = (expected.field_list(), self.ty.field_list()) else { return Err(mismatch) };
        if wanted.len() != given.len() {
            return Err(mismatch);
        }
        let fields = wanted.iter().map(|(name, ty)| self.field(name)?.converted(ty));
        Ok(Value::from_fields(expected.clone(), fields.collect::<Result<Vec<_>, _>>().map_err(|_| mismatch)?))
    }

    /// The type of the value.
    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// The size of each dimension, outermost first. It is empty for anything but an array.
    pub fn shape(&self) -> Vec<usize> {
        let sizes = self.parts.first().map_or(&[][..], Datum::shape);
        sizes.iter().take(self.ty.rank()).map(|&size| size as usize).collect()
    }

    /// The value of a scalar. It fails unless the value has the type `T`.
    pub fn scalar<T: Element>(&self) -> Result<T, Error> {
        match self.parts[..] {
            [Datum::Scalar(scalar)] if self.ty.element() == Some(T::TYPE) => {
                let bytes: SmallVec<[u8; 8]> = scalar_bytes(scalar).collect();
                Ok(bytemuck::checked::pod_read_unaligned(&bytes))
            }
            _ => Err(Error::invalid_value(format!("expected one {}, found a value of type {}", T::TYPE, self.ty))),
        }
    }

    /// The elements of an array, in row-major order. It fails unless they have the type `T`.
    pub fn as_slice<T: Element>(&self) -> Result<&[T], Error> {
        self.fetch()?;
        match &self.parts[..] {
            [Datum::Array(array)] if self.ty.element() == Some(T::TYPE) => match array.bytes() {
                [] => Ok(&[]),
                bytes => bytemuck::checked::try_cast_slice(bytes)
                    .map_err(|_| Error::invalid_value("the array has elements that the program never wrote")),
            },
            _ => Err(Error::invalid_value(format!(
                "expected an array of {}, found a value of type {}",
                T::TYPE,
                self.ty
            ))),
        }
    }

    /// Brings the elements to the host, if they are on a device. Whatever reads them does so too.
    pub fn fetch(&self) -> Result<(), Error> {
        self.parts.iter().try_for_each(Datum::fetch).map_err(Error::from_failure)
    }

    /// A field of a record, which shares its elements with the record. A tuple's fields are `"0"`, `"1"` and so on.
    pub fn field(&self, name: &str) -> Result<Value<'a>, Error> {
        let (_, ty, range) = self.ty.field_ranges().find(|(field, ..)| &***field == name).ok_or_else(|| {
            let fields = listed(self.ty.field_ranges().map(|(name, ..)| name));
            Error::invalid_value(format!("a value of type {} has no field `{name}`; its fields: {fields}", self.ty))
        })?;
        Ok(Value { ty: ty.clone(), parts: self.parts[range].into() })
    }

    /// The same value, free of borrows. Only borrowed elements are copied.
    pub fn into_owned(self) -> Result<Value<'static>, Error> {
        let parts = self.parts.into_iter().map(Datum::into_owned).collect::<Result<_, _>>();
        Ok(Value { ty: self.ty, parts: parts.map_err(Error::from_failure)? })
    }

    /// A copy that shares no elements, so that an entry point can update it in place.
    pub fn copied(&self) -> Result<Value<'static>, Error> {
        let parts = self.parts.iter().map(Datum::copied).collect::<Result<_, _>>();
        Ok(Value { ty: self.ty.clone(), parts: parts.map_err(Error::from_failure)? })
    }
}

impl<T: Element> From<T> for Value<'_> {
    fn from(scalar: T) -> Self {
        let scalar = scalar_from_bytes(T::TYPE.prim(), bytemuck::bytes_of(&scalar));
        Value { ty: Type::plain(T::TYPE, 0), parts: vec![Datum::Scalar(scalar)] }
    }
}

/// An array of rank one that borrows its elements.
impl<'a, T: Element> From<&'a [T]> for Value<'a> {
    fn from(elements: &'a [T]) -> Self {
        Value::vector::<T>(elements.len(), Storage::Borrowed(bytemuck::cast_slice(elements)))
    }
}

/// An array of rank one that owns its elements.
impl<T: Element> From<Vec<T>> for Value<'_> {
    fn from(elements: Vec<T>) -> Self {
        Value::vector::<T>(elements.len(), Storage::Shared(T::into_memory(elements)))
    }
}
