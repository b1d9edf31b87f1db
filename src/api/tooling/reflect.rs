//! What the server's clients can ask about types and entry points.

use std::collections::BTreeMap;

use crate::{
    api::{
        EntryPoint, Error, Parameter, Program, Type,
        types::{Form, Variant},
    },
    ir::MAX_RANK,
    value::ElementType,
};

/// The scalar types, and every type that the entry points mention or that is part of one, by name.
pub fn types(program: &Program) -> BTreeMap<String, Type> {
    let mut pending: Vec<Type> = ElementType::ALL.map(|element| Type::plain(element, 0)).into();
    for entry in program.entries() {
        pending.extend(entry.parameters().iter().map(Parameter::ty).chain([entry.result()]).cloned());
    }
    let mut types = BTreeMap::new();
    while let Some(ty) = pending.pop() {
        if types.insert(ty.to_string(), ty.clone()).is_none() {
            pending.extend(ty.field_ranges().map(|(_, field, _)| field.clone()));
            pending.extend(element_type(&ty));
            pending.extend(variants(&ty).into_iter().flatten().flat_map(|(_, payload)| payload));
        }
    }
    types
}

/// The type of a scalar or of an array of scalars, such as `[][]f32`.
pub fn plain_type(name: &str) -> Option<Type> {
    let element = name.trim_start_matches("[]");
    let rank = (name.len() - element.len()) / 2;
    Some(Type::plain(ElementType::named(element)?, rank)).filter(|_| rank <= MAX_RANK)
}

/// In the words of the server protocol.
pub fn kind(ty: &Type) -> &'static str {
    match ty.form() {
        _ if ty.rank() > 0 => "array",
        None => "primitive",
        Some(Form::Record(_) | Form::Unit) => "record",
        Some(Form::Sum { .. }) => "sum",
        Some(_) => "opaque",
    }
}

pub fn element_type(array: &Type) -> Result<Type, Error> {
    match (array.element(), array.form()) {
        (Some(element), _) if array.rank() > 0 => Ok(Type::plain(element, 0)),
        (_, Some(Form::RecordArray { element, .. } | Form::Array { element, .. })) => Ok(element.clone()),
        _ => Err(Error::invalid_value(format!("`{array}` is not an array type"))),
    }
}

/// The name of each variant of a sum, with the types of its payload.
pub fn variants(sum: &Type) -> Result<Vec<(String, Vec<Type>)>, Error> {
    let payload = |variant: &Variant| variant.payload.iter().map(|(ty, _)| ty.clone()).collect();
    Ok(variant_list(sum)?.iter().map(|variant| (variant.name.to_string(), payload(variant))).collect())
}

pub(super) fn variant_list(sum: &Type) -> Result<&[Variant], Error> {
    match sum.form() {
        Some(Form::Sum { variants, .. }) => Ok(variants),
        _ => Err(Error::invalid_value(format!("`{sum}` is not a sum type"))),
    }
}

/// Whether the result shares memory with no argument, which Futhark writes as `*`.
pub fn result_is_fresh(entry: &EntryPoint) -> bool {
    entry.result_is_fresh
}

/// Without their `#[` and `]`.
pub fn attributes(entry: &EntryPoint) -> Vec<String> {
    entry.attributes.iter().map(ToString::to_string).collect()
}
