//! One scalar in the text format.

use std::fmt;

use super::ElementType;
use crate::ir::{Prim, Scalar};

#[derive(Debug, PartialEq)]
pub enum LiteralError {
    Malformed,
    /// The literal says that it has this other type.
    OtherType(ElementType),
    OutOfRange,
}

/// Reads `word` as a value of the type `element`. A suffix is optional.
pub fn parse(word: &str, element: ElementType) -> Result<Scalar, LiteralError> {
    let has_separators = word.contains('_') && element != ElementType::Bool;
    let word = if has_separators { &word.replace('_', "") } else { word };
    let negative = word.starts_with('-');
    let (magnitude, stated) = split_type(word.strip_prefix(['-', '+']).unwrap_or(word));
    if let Some(stated) = stated.filter(|&stated| stated != element) {
        return Err(LiteralError::OtherType(stated));
    }
    match element.prim() {
        Prim::Bool => word.parse().map(Scalar::bool).map_err(|_| LiteralError::Malformed),
        prim if prim.is_float() => float(magnitude, negative, prim),
        _ => integer(magnitude, negative, element),
    }
}

/// Parts `12i32` or `f32.inf` into the number and the type that it states.
fn split_type(word: &str) -> (&str, Option<ElementType>) {
    if matches!(word, "true" | "false") {
        return (word, Some(ElementType::Bool));
    }
    if let Some((name, special @ ("nan" | "inf"))) = word.split_once('.')
        && let Some(element) = ElementType::named(name)
    {
        return (special, Some(element));
    }
    // `f` is a digit of a hexadecimal number until its exponent starts.
    let f_is_digit = hexadecimal(word).is_some_and(|digits| !digits.contains(['p', 'P']));
    let start = word.rfind(|letter| matches!(letter, 'i' | 'u') || (letter == 'f' && !f_is_digit));
    match start.and_then(|start| Some((start, ElementType::named(&word[start..])?))) {
        Some((start, element)) => (&word[..start], Some(element)),
        None => (word, None),
    }
}

fn hexadecimal(word: &str) -> Option<&str> {
    word.strip_prefix("0x").or_else(|| word.strip_prefix("0X"))
}

fn binary(word: &str) -> Option<&str> {
    word.strip_prefix("0b").or_else(|| word.strip_prefix("0B"))
}

fn natural(digits: &str, radix: u32) -> Result<u64, LiteralError> {
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(LiteralError::Malformed);
    }
    u64::from_str_radix(digits, radix).map_err(|_| LiteralError::OutOfRange)
}

fn integer(magnitude: &str, negative: bool, element: ElementType) -> Result<Scalar, LiteralError> {
    let magnitude = i128::from(match (hexadecimal(magnitude), binary(magnitude)) {
        (Some(digits), _) => natural(digits, 16)?,
        (_, Some(digits)) => natural(digits, 2)?,
        _ => natural(magnitude, 10)?,
    });
    let value = if negative { -magnitude } else { magnitude };
    let count = 1i128 << element.prim().bits();
    let range = if element.is_unsigned() { 0..count } else { -count / 2..count / 2 };
    if range.contains(&value) { Ok(Scalar::int(element.prim(), value as i64)) } else { Err(LiteralError::OutOfRange) }
}

fn float(magnitude: &str, negative: bool, prim: Prim) -> Result<Scalar, LiteralError> {
    let value = match (hexadecimal(magnitude), binary(magnitude)) {
        _ if magnitude.starts_with(['-', '+']) => None,
        (Some(digits), _) => hexadecimal_float(digits),
        (_, Some(digits)) => Some(natural(digits, 2)? as f64),
        // Going through `f64` would round twice.
        _ if prim == Prim::F32 => magnitude.parse::<f32>().ok().map(f64::from),
        _ => magnitude.parse().ok(),
    };
    let value = value.ok_or(LiteralError::Malformed)?;
    // As in Futhark, a number too large for the type rounds to infinity.
    Ok(Scalar::float(prim, if negative { -value } else { value }))
}

/// `1.8p3`, without its `0x`.
fn hexadecimal_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let mut exponent = exponent.parse::<i32>().ok()?.saturating_sub(4 * fraction.len() as i32);
    let mut mantissa = 0u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa >> 60 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // A digit that does not fit only decides a tie in the rounding.
            mantissa |= u64::from(digit != 0);
            exponent = exponent.saturating_add(4);
        }
    }
    Some(libm::scalbn(mantissa as f64, exponent))
}

/// Floats get the fewest digits that read back exactly, and always a point or an exponent.
pub fn display(scalar: Scalar, element: ElementType) -> impl fmt::Display {
    fmt::from_fn(move |f| match element.prim() {
        Prim::Bool => write!(f, "{}", scalar.as_bool()),
        prim if prim.is_float() => match scalar.as_f64() {
            value if value.is_nan() => write!(f, "{element}.nan"),
            f64::INFINITY => write!(f, "{element}.inf"),
            f64::NEG_INFINITY => write!(f, "-{element}.inf"),
            _ if prim == Prim::F16 => write!(f, "{:?}{element}", shortest_f16(scalar)),
            value if prim == Prim::F32 => write!(f, "{:?}{element}", value as f32),
            value => write!(f, "{value:?}{element}"),
        },
        _ if element.is_unsigned() => write!(f, "{}{element}", scalar.bits()),
        _ => write!(f, "{}{element}", scalar.as_i64()),
    })
}

/// The shortest decimal that rounds to this `f16`.
fn shortest_f16(scalar: Scalar) -> f64 {
    let value = scalar.as_f64();
    let mut rounded = (0..5).filter_map(|decimals| format!("{value:.decimals$e}").parse().ok());
    rounded.find(|&decimal| Scalar::float(Prim::F16, decimal) == scalar).unwrap_or(value)
}
