//! The values of constants and strings.

use crate::ir::{Prim, Scalar};

/// Haskell's names for the characters up to the space.
const CONTROL_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI", "DLE",
    "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US", "SP",
];

/// `None` if the word does not look like a constant, and an error if it does but is none.
pub(super) fn constant(word: &str) -> Option<Result<Scalar, String>> {
    if let Ok(value) = word.parse() {
        return Some(Ok(Scalar::bool(value)));
    }
    let magnitude = word.strip_prefix('-').unwrap_or(word);
    if !magnitude.starts_with(|c: char| c.is_ascii_digit()) {
        let (ty, special) = magnitude.split_once('.')?;
        let ty = Prim::FLOATS.into_iter().find(|float| float.name() == ty)?;
        let infinity = if magnitude == word { f64::INFINITY } else { f64::NEG_INFINITY };
        let value = [("inf", infinity), ("nan", f64::NAN)].into_iter().find(|&(name, _)| name == special)?.1;
        return Some(Ok(Scalar::float(ty, value)));
    }
    let mut numeric = Prim::INTS.into_iter().chain(Prim::FLOATS);
    Some(match numeric.find_map(|ty| Some((word.strip_suffix(ty.name())?, ty))) {
        Some((digits, ty)) => number(digits, ty).ok_or_else(|| format!("`{digits}` is not a value of type {ty}")),
        None => Err(format!("the number `{word}` needs a type after it, as in `1i64` or `1.0f32`")),
    })
}

fn number(digits: &str, ty: Prim) -> Option<Scalar> {
    match ty {
        // Through `f64` it would be rounded twice.
        Prim::F32 => Some(Scalar::float(ty, digits.parse::<f32>().ok()?.into())),
        Prim::F16 | Prim::F64 => Some(Scalar::float(ty, digits.parse().ok()?)),
        _ => {
            let signed_or_unsigned = -(1_i128 << (ty.bits() - 1))..1 << ty.bits();
            digits.parse().ok().filter(|value| signed_or_unsigned.contains(value)).map(|v| Scalar::int(ty, v as i64))
        }
    }
}

/// Undoes the escapes that Haskell's `show` writes.
pub(super) fn unescape(mut rest: &str) -> Option<String> {
    let mut text = String::with_capacity(rest.len());
    while let Some((plain, escaped)) = rest.split_once('\\') {
        text.push_str(plain);
        let (meaning, length) = escape(escaped)?;
        text.extend(meaning);
        rest = &escaped[length..];
    }
    Some(text + rest)
}

/// What the escape after a backslash stands for, and its length.
fn escape(text: &str) -> Option<(Option<char>, usize)> {
    let single = match text.bytes().next()? {
        b'&' => return Some((None, 1)),
        b'0'..=b'9' => {
            let length = text.bytes().take_while(u8::is_ascii_digit).count();
            let character = char::from_u32(text[..length].parse().ok()?).unwrap_or(char::REPLACEMENT_CHARACTER);
            return Some((Some(character), length));
        }
        b'A'..=b'Z' => {
            // `SOH` is listed before `SO`, so the longer wins.
            let mut named = CONTROL_NAMES.into_iter().zip('\0'..).chain([("DEL", '\x7f')]);
            return named.find(|(name, _)| text.starts_with(name)).map(|(name, c)| (Some(c), name.len()));
        }
        byte @ (b'"' | b'\'' | b'\\') => byte.into(),
        b'a' => '\x07',
        b'b' => '\x08',
        b't' => '\t',
        b'n' => '\n',
        b'v' => '\x0b',
        b'f' => '\x0c',
        b'r' => '\r',
        _ => return None,
    };
    Some((Some(single), 1))
}
