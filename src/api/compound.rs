//! Building values of a given type from smaller ones, and taking them apart.
//!
//! An array of compound values has one part for each part of its element, with the array's dimensions in front.

use std::ops::Range;

use super::{
    Error, Type, Value,
    error::listed,
    signature::integer,
    types::{Form, Variant},
    value::Parts,
};
use crate::{
    ir::{Prim, Scalar, ValueType},
    value::{Array, Datum, byte_count, scalar_bytes},
};

impl<'a> Value<'a> {
    /// Checks what a value promises: parts of the right types, which agree on the dimensions of an array.
    pub(super) fn assemble(ty: &Type, parts: Parts<'a>) -> Result<Value<'a>, Error> {
        let expected = ty.part_types().into_iter().map(|part| (part.element, part.rank));
        let outer = |part| Datum::shape(part).get(..ty.rank());
        let fits = parts.iter().map(|part| (part.element(), part.shape().len())).eq(expected)
            && parts.iter().all(|part| outer(part).is_some() && outer(part) == outer(&parts[0]));
        if !fits {
            return Err(Error::invalid_value(format!(
                "the parts differ in shape, or do not make a value of type {ty}"
            )));
        }
        Ok(Value { ty: ty.clone(), parts })
    }

    /// A record or tuple of the type `ty`, or an array of those from one array for each field. `fields` are in the order
    /// of [`Type::fields`].
    pub fn record_of(ty: &Type, fields: impl IntoIterator<Item = Value<'a>>) -> Result<Value<'a>, Error> {
        let types = ty.fields().ok_or_else(|| Error::invalid_value(format!("`{ty}` is not a record type")))?;
        let record = Value::from_fields(ty.clone(), all_converted(fields, types.map(|(_, ty)| ty))?);
        if ty.rank() == 0 { Ok(record) } else { Value::assemble(ty, record.parts) }
    }

    /// The fields of a record or tuple, or the arrays of an array of those, in the order of [`Type::fields`].
    pub fn into_fields(self) -> Result<Vec<Value<'a>>, Error> {
        let types = self.ty.fields().ok_or_else(|| Error::invalid_value(format!("`{}` has no fields", self.ty)))?;
        let mut parts = self.parts.into_iter();
        Ok(types
            .map(|(_, ty)| Value { ty: ty.clone(), parts: parts.by_ref().take(ty.part_count()).collect() })
            .collect())
    }

    /// A value of the sum type `ty`. The name of the variant has no `#`.
    ///
    /// ```
    /// # use frun::Value;
    /// # let program = frun::Program::load("tests/api/sampler.fir")?;
    /// let shape = Value::sum(&program.type_named("shape")?, "rectangle", [2f32.into(), 3f32.into()])?;
    /// let (name, payload) = shape.variant()?;
    ///
    /// assert_eq!((name, payload[1].scalar::<f32>()?), ("rectangle", 3.0));
    /// # Ok::<(), frun::Error>(())
    /// ```
    pub fn sum(ty: &Type, variant: &str, payload: impl IntoIterator<Item = Value<'a>>) -> Result<Value<'a>, Error> {
        let variants = variants(ty)?;
        let number = variants.iter().position(|one| &*one.name == variant).ok_or_else(|| {
            let known = listed(variants.iter().map(|one| &one.name));
            Error::invalid_value(format!("`{ty}` has no variant `{variant}`; its variants: {known}"))
        })?;
        let blank = |part: ValueType| Datum::copied_from(part.element, &vec![0; part.rank], &[]);
        let mut parts: Parts<'a> =
            ty.part_types().into_iter().map(blank).collect::<Result<_, _>>().map_err(Error::from_failure)?;
        // The first part numbers the variant, unless there is only one.
        if let (Some(Datum::Scalar(tag)), 2..) = (parts.first_mut(), variants.len()) {
            *tag = Scalar::from_bits(tag.ty(), number as u64);
        }
        let slots = &variants[number].payload;
        for (value, (_, positions)) in all_converted(payload, slots.iter().map(|(ty, _)| ty))?.into_iter().zip(slots) {
            for (part, &position) in value.parts.into_iter().zip(positions) {
                if let Some(slot) = parts.get_mut(position) {
                    *slot = part;
                }
            }
        }
        Value::assemble(ty, parts)
    }

    /// The name of a sum's variant, and its payload.
    pub fn variant(&self) -> Result<(&str, Vec<Value<'a>>), Error> {
        let variants = variants(&self.ty)?;
        let number = if variants.len() == 1 { 0 } else { integer(&self.parts) as u8 };
        let unknown = || Error::invalid_value(format!("`{}` has no variant number {number}", self.ty));
        let variant = variants.get(usize::from(number)).ok_or_else(unknown)?;
        let payload = variant.payload.iter().map(|(ty, positions)| {
            Value::assemble(ty, positions.iter().filter_map(|&position| self.parts.get(position).cloned()).collect())
        });
        Ok((&variant.name, payload.collect::<Result<_, _>>()?))
    }

    /// An array of the type `ty`, with a copy of these elements in row-major order. They may be records, sums or opaque.
    pub fn array(
        ty: &Type,
        shape: &[usize],
        elements: impl IntoIterator<Item = Value<'a>>,
    ) -> Result<Value<'static>, Error> {
        let element = element_type(ty)?;
        let elements: Vec<_> = elements.into_iter().map(|one| one.converted(&element)).collect::<Result<_, _>>()?;
        let outer: Vec<i64> = shape.iter().map(|&size| size as i64).collect();
        if shape.len() != ty.rank() || byte_count(Prim::I8, &outer) != Some(elements.len()) {
            return Err(Error::invalid_value(format!("{} elements do not make the shape {shape:?}", elements.len())));
        }
        elements.iter().try_for_each(Value::fetch)?;
        let used: Vec<Vec<bool>> = elements.iter().map(Value::used_parts).collect::<Result<_, _>>()?;
        let stack = |(position, part): (usize, ValueType)| {
            let rows = || elements.iter().zip(&used).map(|(one, used)| used[position].then(|| &one.parts[position]));
            let row_shape = rows().flatten().next().map_or(vec![0; part.rank], |row| row.shape().to_vec());
            if rows().flatten().any(|row| row.shape() != row_shape) {
                return Err(Error::invalid_value("the elements differ in shape"));
            }
            let fill = |bytes: &mut [u8]| {
                let row_bytes = bytes.len().checked_div(elements.len()).unwrap_or(0).max(1);
                for (place, row) in bytes.chunks_exact_mut(row_bytes).zip(rows()) {
                    if let Some(row) = row {
                        write(place, row);
                    }
                }
            };
            let filled = Array::filled(part.element, &[&outer[..], &row_shape].concat(), fill);
            Ok(Datum::Array(filled.map_err(Error::from_failure)?.0))
        };
        Value::assemble(ty, element.part_types().into_iter().enumerate().map(stack).collect::<Result<_, _>>()?)
    }

    /// A copy of one element of an array of any type. It takes an index for each dimension.
    pub fn index(&self, indices: &[usize]) -> Result<Value<'static>, Error> {
        self.fetch()?;
        let (element, range) = (element_type(&self.ty)?, self.locate(indices)?);
        let row = |part: &Datum<'_>| match part {
            Datum::Array(part) => {
                Datum::copied_from(part.element, &part.shape[indices.len()..], &part.bytes()[range(part)])
            }
            Datum::Scalar(_) => part.copied(),
        };
        Value::assemble(&element, self.parts.iter().map(row).collect::<Result<_, _>>().map_err(Error::from_failure)?)
    }

    /// Replaces one element of an array of any type. An array that is borrowed or has a clone is copied first.
    pub fn set(&mut self, indices: &[usize], element: Value<'_>) -> Result<(), Error> {
        let old = self.index(indices)?;
        element.fetch()?;
        let (element, range) = (element.converted(old.ty())?, self.locate(indices)?);
        let used = element.used_parts()?;
        let rows = || element.parts.iter().zip(&used).map(|(row, &is_used)| is_used.then_some(row));
        if old.parts.iter().zip(rows()).any(|(old, new)| new.is_some_and(|new| new.shape() != old.shape())) {
            return Err(Error::invalid_value("the element differs in shape from those of the array"));
        }
        self.parts.iter_mut().try_for_each(Datum::make_exclusive).map_err(Error::from_failure)?;
        for (part, row) in self.parts.iter_mut().zip(rows()) {
            if let (Datum::Array(part), Some(row)) = (part, row) {
                let range = range(part);
                write(&mut part.exclusive_bytes().expect("it has been made exclusive")[range], row);
            }
        }
        Ok(())
    }

    /// Where the element at `indices` lies in the bytes of each part.
    fn locate(&self, indices: &[usize]) -> Result<impl Fn(&Array<'_>) -> Range<usize> + use<>, Error> {
        let shape = self.shape();
        if indices.len() != shape.len() || indices.iter().zip(&shape).any(|(index, size)| index >= size) {
            return Err(Error::invalid_value(format!(
                "the index {indices:?} is out of bounds for the shape {shape:?}"
            )));
        }
        // It can only wrap if the rows are empty.
        let flat = indices
            .iter()
            .zip(&shape)
            .fold(0usize, |flat, (&index, &size)| flat.wrapping_mul(size).wrapping_add(index));
        Ok(move |part: &Array<'_>| {
            let row_bytes = byte_count(part.element, &part.shape[shape.len()..]).unwrap_or(0);
            flat * row_bytes..flat * row_bytes + row_bytes
        })
    }

    /// For each part, whether it means anything. A sum has parts for all its variants, and those that its own variant
    /// does not use may have any contents and shape.
    pub(super) fn used_parts(&self) -> Result<Vec<bool>, Error> {
        let mut used = vec![false; self.parts.len()];
        self.mark_used(&self.ty, &(0..self.parts.len()).collect::<Vec<_>>(), &mut used)?;
        Ok(used)
    }

    /// The parts at `positions` hold a value of the type `ty`, or an array of such.
    fn mark_used(&self, ty: &Type, positions: &[usize], used: &mut [bool]) -> Result<(), Error> {
        match (ty.form(), positions.first()) {
            (Some(Form::Record(_) | Form::RecordArray { .. }), _) => {
                for (_, field, range) in ty.field_ranges() {
                    self.mark_used(field, positions.get(range).unwrap_or_default(), used)?;
                }
            }
            (Some(Form::Array { element, .. }), _) if element.part_count() == positions.len() => {
                self.mark_used(element, positions, used)?;
            }
            (Some(Form::Sum { variants, .. }), Some(&tags)) if variants.len() > 1 => {
                used[tags] = true;
                self.parts[tags].fetch().map_err(Error::from_failure)?;
                let mut occurs = [false; 256];
                self.parts[tags].scalars().for_each(|tag| occurs[usize::from(tag.bits() as u8)] = true);
                for (variant, _) in variants.iter().zip(occurs).filter(|&(_, occurs)| occurs) {
                    for (ty, within) in &variant.payload {
                        let inner: Vec<usize> = within.iter().filter_map(|&at| positions.get(at).copied()).collect();
                        self.mark_used(ty, &inner, used)?;
                    }
                }
            }
            _ => positions.iter().for_each(|&position| used[position] = true),
        }
        Ok(())
    }
}

/// `place` has room for exactly `row`, which is on the host.
fn write(place: &mut [u8], row: &Datum<'_>) {
    match row {
        Datum::Array(row) => place.copy_from_slice(row.bytes()),
        Datum::Scalar(scalar) => place.iter_mut().zip(scalar_bytes(*scalar)).for_each(|(slot, byte)| *slot = byte),
    }
}

fn all_converted<'a, 't>(
    values: impl IntoIterator<Item = Value<'a>>,
    expected: impl ExactSizeIterator<Item = &'t Type>,
) -> Result<Vec<Value<'a>>, Error> {
    let values: Vec<_> = values.into_iter().collect();
    if values.len() != expected.len() {
        return Err(Error::invalid_value(format!("expected {} values, got {}", expected.len(), values.len())));
    }
    values.into_iter().zip(expected).map(|(value, ty)| value.converted(ty)).collect()
}

fn element_type(array: &Type) -> Result<Type, Error> {
    array.item().ok_or_else(|| Error::invalid_value(format!("`{array}` is not an array type")))
}

fn variants(sum: &Type) -> Result<&[Variant], Error> {
    match sum.form() {
        Some(Form::Sum { variants, .. }) => Ok(variants),
        _ => Err(Error::invalid_value(format!("`{sum}` is not a sum type"))),
    }
}
