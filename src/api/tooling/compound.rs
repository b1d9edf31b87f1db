//! Building values of a given type from smaller ones and taking them apart, for the server.
//!
//! An array of compound values has one part for each part of its element, with the array's dimensions in front.

use std::io::{self, BufRead, Write};

use super::reflect::{element_type, variant_list};
use crate::{
    api::{Error, Type, Value, ValueReader, data::data_error, error::listed, signature::integer, value::Parts},
    ir::{Prim, Scalar, ValueType},
    value::{Array, Datum, ElementType, binary, byte_count, scalar_bytes},
};

type Owned = Value<'static>;

/// Checks what a [`Value`] promises: parts of the right types, which agree on the dimensions of an array.
fn assemble(ty: &Type, parts: Parts<'static>) -> Result<Owned, Error> {
    let expected = ty.parts("").into_iter().map(|(_, part)| (part.element, part.rank));
    let outer = |part: &Datum<'_>| part.shape().get(..ty.rank()).map(<[i64]>::to_vec);
    let fits = parts.iter().map(|part| (part.element(), part.shape().len())).eq(expected)
        && parts.iter().all(|part| outer(part).is_some() && outer(part) == outer(&parts[0]));
    if !fits {
        return Err(Error::invalid_value(format!("the parts differ in shape, or do not make a value of type {ty}")));
    }
    Ok(Value { ty: ty.clone(), parts })
}

/// `values` at the types `expected`.
pub fn converted<'t>(
    values: Vec<Owned>,
    expected: impl ExactSizeIterator<Item = &'t Type>,
) -> Result<Vec<Owned>, Error> {
    if values.len() != expected.len() {
        return Err(Error::invalid_value(format!("expected {} values, got {}", expected.len(), values.len())));
    }
    values.into_iter().zip(expected).map(|(value, ty)| value.converted(ty)).collect()
}

/// A record, or an array of records from the arrays of its fields.
pub fn new_record(ty: &Type, fields: Vec<Owned>) -> Result<Owned, Error> {
    let types = ty.fields().ok_or_else(|| Error::invalid_value(format!("`{ty}` is not a record type")))?;
    assemble(ty, Value::from_fields(ty.clone(), converted(fields, types.map(|(_, ty)| ty))?).parts)
}

pub fn new_array(ty: &Type, shape: &[i64], elements: Vec<Owned>) -> Result<Owned, Error> {
    let element = element_type(ty)?;
    if byte_count(Prim::I8, shape) != Some(elements.len()) {
        return Err(Error::invalid_value(format!("{} elements do not make the shape {shape:?}", elements.len())));
    }
    let elements: Vec<Owned> = elements.into_iter().map(|one| one.converted(&element)).collect::<Result<_, _>>()?;
    let stack = |(position, (_, part)): (usize, (String, ValueType))| {
        let rows = || elements.iter().map(|one| &one.parts[position]);
        let row_shape = rows().next().map_or(vec![0; part.rank], |row| row.shape().to_vec());
        if rows().any(|row| row.shape() != row_shape) {
            return Err(Error::invalid_value("the elements differ in shape"));
        }
        let bytes: Vec<u8> = rows().flat_map(Datum::scalars).flat_map(scalar_bytes).collect();
        Datum::copied_from(part.element, &[shape, &row_shape].concat(), &bytes).map_err(Error::from_failure)
    };
    assemble(ty, element.parts("").into_iter().enumerate().map(stack).collect::<Result<_, _>>()?)
}

/// Where the element at `indices` lies in the bytes of each part.
fn locate(array: &Owned, indices: &[i64]) -> Result<impl Fn(&Array<'_>) -> std::ops::Range<usize> + use<>, Error> {
    let shape = array.shape();
    let inside = |(&index, &size): (&i64, &usize)| usize::try_from(index).is_ok_and(|index| index < size);
    if indices.len() != shape.len() || !indices.iter().zip(&shape).all(inside) {
        return Err(Error::invalid_value(format!("the index {indices:?} is out of bounds for the shape {shape:?}")));
    }
    let flat = indices.iter().zip(&shape).fold(0usize, |flat, (&index, &size)| {
        // It can only wrap if the rows are empty.
        flat.wrapping_mul(size).wrapping_add(index as usize)
    });
    Ok(move |part: &Array<'_>| {
        let row_bytes = byte_count(part.element, &part.shape[shape.len()..]).unwrap_or(0);
        flat * row_bytes..flat * row_bytes + row_bytes
    })
}

pub fn index(array: &Owned, indices: &[i64]) -> Result<Owned, Error> {
    array.fetch()?;
    let (element, range) = (element_type(array.ty())?, locate(array, indices)?);
    let row = |part: &Datum<'static>| match part {
        Datum::Array(part) => {
            Datum::copied_from(part.element, &part.shape[indices.len()..], &part.bytes()[range(part)])
        }
        Datum::Scalar(_) => Ok(part.clone()),
    };
    assemble(&element, array.parts.iter().map(row).collect::<Result<_, _>>().map_err(Error::from_failure)?)
}

/// Updates `array` in place, unless another value shares it.
pub fn set(array: &mut Owned, indices: &[i64], element: Owned) -> Result<(), Error> {
    let old = index(array, indices)?;
    element.fetch()?;
    let (element, range) = (element.converted(old.ty())?, locate(array, indices)?);
    if !old.parts.iter().map(Datum::shape).eq(element.parts.iter().map(Datum::shape)) {
        return Err(Error::invalid_value("the element differs in shape from those of the array"));
    }
    for (part, row) in array.parts.iter_mut().zip(&element.parts) {
        if let Datum::Array(array) = part
            && array.exclusive_bytes().is_none()
        {
            *part = part.copied().map_err(Error::from_failure)?;
        }
        if let Datum::Array(part) = part {
            let range = range(part);
            let slots = part.exclusive_bytes().into_iter().flat_map(|bytes| &mut bytes[range.clone()]);
            slots.zip(row.scalars().flat_map(scalar_bytes)).for_each(|(slot, byte)| *slot = byte);
        }
    }
    Ok(())
}

/// A sum's first part numbers its variant, unless there is only one.
pub fn construct(ty: &Type, variant: &str, payload: Vec<Owned>) -> Result<Owned, Error> {
    let variants = variant_list(ty)?;
    let number = variants.iter().position(|one| &*one.name == variant).ok_or_else(|| {
        let known = listed(variants.iter().map(|one| &one.name));
        Error::invalid_value(format!("`{ty}` has no variant `{variant}`; its variants: {known}"))
    })?;
    let blank = |(_, part): (String, ValueType)| Datum::copied_from(part.element, &vec![0; part.rank], &[]);
    let mut parts: Parts<'_> =
        ty.parts("").into_iter().map(blank).collect::<Result<_, _>>().map_err(Error::from_failure)?;
    if let (Some(Datum::Scalar(tag)), 2..) = (parts.first_mut(), variants.len()) {
        *tag = Scalar::from_bits(tag.ty(), number as u64);
    }
    let slots = &variants[number].payload;
    for (value, (_, positions)) in converted(payload, slots.iter().map(|(ty, _)| ty))?.into_iter().zip(slots) {
        for (part, &position) in value.parts.into_iter().zip(positions) {
            parts.get_mut(position).into_iter().for_each(|slot| *slot = part.clone());
        }
    }
    assemble(ty, parts)
}

/// The name of the variant, and its payload.
pub fn destruct(sum: &Owned) -> Result<(String, Vec<Owned>), Error> {
    let variants = variant_list(sum.ty())?;
    let number = if variants.len() == 1 { 0 } else { integer(&sum.parts) as u8 };
    let variant = variants.get(usize::from(number));
    let variant =
        variant.ok_or_else(|| Error::invalid_value(format!("`{}` has no variant number {number}", sum.ty)))?;
    let payload = variant.payload.iter().map(|(ty, positions)| {
        assemble(ty, positions.iter().filter_map(|&position| sum.parts.get(position).cloned()).collect())
    });
    Ok((variant.name.to_string(), payload.collect::<Result<_, _>>()?))
}

/// Writes any value, an opaque one too, as its parts in the binary format. A `unit` is stored as `false`.
pub fn store(value: &Owned, output: &mut impl Write) -> io::Result<()> {
    value.fetch().map_err(io::Error::other)?;
    let mut parts = value.parts.iter().zip(value.ty.parts(""));
    parts.try_for_each(|(part, (_, ty))| binary::write(output, part, ElementType::of(ty).unwrap_or(ElementType::Bool)))
}

/// Reads one value of each type, as [`store`] writes them or as text. Then the input must end.
pub fn restore(input: impl BufRead, types: &[Type]) -> Result<Vec<Owned>, Error> {
    let mut reader = ValueReader::new(input).0;
    let mut read_part = |(_, ty): (String, ValueType)| match ElementType::of(ty) {
        Some(element) => reader.read(element, ty.rank).map_err(data_error),
        None => {
            let stored = reader.read(ElementType::Bool, ty.rank).map_err(data_error)?;
            let zeros = vec![0; stored.scalars().count()];
            Datum::copied_from(Prim::Unit, stored.shape(), &zeros).map_err(Error::from_failure)
        }
    };
    let read = |ty: &Type| assemble(ty, ty.parts("").into_iter().map(&mut read_part).collect::<Result<_, _>>()?);
    let values = types.iter().map(read).collect::<Result<_, _>>()?;
    reader.finish().map_err(data_error)?;
    Ok(values)
}
