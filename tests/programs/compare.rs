//! Compares results.

use frun::{
    Value,
    ir::{Prim, Scalar},
    value::DatumReader,
};

#[derive(Clone, Copy)]
pub(super) enum Floats {
    /// The same bits, or both NaN.
    Exact,
    /// As close as regrouped sums, fused multiply-add and vector maths leave them.
    Close,
}

/// The fields of a tuple, or else the value itself.
pub(super) fn fields(value: &Value<'static>) -> Vec<Value<'static>> {
    match value.ty().fields() {
        Some(names) => names.flat_map(|(name, _)| fields(&value.field(name).unwrap())).collect(),
        None => vec![value.clone()],
    }
}

pub(super) fn elements(value: &Value<'_>) -> Vec<Scalar> {
    let mut bytes = Vec::new();
    value.write_binary(&mut bytes).unwrap();
    DatumReader::new(&bytes[..]).read(value.ty().element().unwrap(), value.ty().rank()).unwrap().scalars().collect()
}

/// Neither is a tuple.
pub(super) fn same(found: &Value<'_>, expected: &Value<'_>, floats: Floats) -> Result<(), String> {
    if found.shape() != expected.shape() {
        return Err(format!("the shape is {:?}, not {:?}", found.shape(), expected.shape()));
    }
    let pairs = elements(found).into_iter().zip(elements(expected));
    let Some((position, (x, y))) = pairs.enumerate().find(|&(_, (x, y))| !agree(x, y, floats)) else { return Ok(()) };
    let show = |x: Scalar| if x.ty().is_float() { format!("{:?}", x.as_f64()) } else { x.as_i64().to_string() };
    Err(format!("element {position} is {}, not {}", show(x), show(y)))
}

fn agree(found: Scalar, expected: Scalar, floats: Floats) -> bool {
    if found == expected || !expected.ty().is_float() {
        return found == expected;
    }
    let (x, y) = (found.as_f64(), expected.as_f64());
    let tolerance = if expected.ty() == Prim::F64 { 1e-11 } else { 1e-4 };
    let close = y.is_finite() && (x - y).abs() <= tolerance * y.abs().max(1.0);
    (x.is_nan() && y.is_nan()) || (matches!(floats, Floats::Close) && close)
}
