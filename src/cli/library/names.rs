//! The C names that Futhark gives to types, fields and entry points. Each has only letters, digits and `_`.

use std::fmt::Write;

use frun::Type;

/// No type nests deeper, so a name that does is none of Futhark's.
const DEEPEST: usize = 500;

fn is_identifier(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// GHC's "z-encoding".
fn encoded(name: &str) -> String {
    const CODES: &str =
        "(ZL )ZR [ZM ]ZN :ZC ZZZ zzz &za |zb ^zc $zd =ze >zg #zh .zi <zl -zm !zn +zp 'zq \\zr /zs *zt %zv";
    let encode = |(position, letter): (usize, char)| match CODES.split(' ').find_map(|code| code.strip_prefix(letter)) {
        Some(code) => code.to_owned(),
        None if letter == '_' || letter.is_ascii_alphabetic() || letter.is_ascii_digit() && position > 0 => {
            letter.into()
        }
        None => {
            let number = format!("{:x}", u32::from(letter));
            format!("z{}{number}U", if number.starts_with(char::is_alphabetic) { "0" } else { "" })
        }
    };
    name.chars().enumerate().map(encode).collect()
}

pub fn entry(name: &str) -> String {
    format!("futhark_entry_{}", if is_identifier(name) { name.to_owned() } else { encoded(name) })
}

/// Of a field or a variant, which follows that of its type.
pub fn member(name: &str) -> String {
    if is_identifier(&format!("a{name}")) { name.to_owned() } else { encoded(name) }
}

/// What follows `futhark_` in the name of its struct: `f32_2d`, `opaque_point`, or `opaque_` and a hash.
pub fn of_type(ty: &Type) -> String {
    let name = ty.to_string();
    match (ty.element(), readable(&name, DEEPEST)) {
        (Some(element), _) => format!("{element}_{}d", ty.rank()),
        _ if name == "()" => "opaque_unit".to_owned(),
        (_, Some((readable, ""))) if is_identifier(&readable) => format!("opaque_{readable}"),
        _ => format!("opaque_{:x}", md5::compute(name)),
    }
}

/// `arr2d_tup2_i32_m_t` for a text that starts with `[][](i32, m.t)`, and the rest of the text.
fn readable(text: &str, depth: usize) -> Option<(String, &str)> {
    let (element, inner_depth) = (text.trim_start_matches("[]"), depth.checked_sub(1)?);
    if element.len() < text.len() {
        let (name, rest) = readable(element, inner_depth)?;
        return Some((format!("arr{}d_{name}", (text.len() - element.len()) / 2), rest));
    }
    if let Some(mut rest) = text.strip_prefix('(') {
        let mut fields = Vec::new();
        while !rest.starts_with(')') {
            let next = if fields.is_empty() { rest } else { rest.strip_prefix(',')?.trim_start() };
            let (field, after) = readable(next, inner_depth)?;
            fields.push(field);
            rest = after;
        }
        return Some((format!("tup{}_{}", fields.len(), fields.join("_")), &rest[1..]));
    }
    let (word, rest) = text.split_at(text.find(|letter| "[]{}(),".contains(letter)).unwrap_or(text.len()));
    let is_qualified_once = word.split('.').count() <= 2 && !word.split('.').any(str::is_empty);
    is_qualified_once.then(|| (word.replace('.', "_"), rest))
}

/// A C string with these bytes, whatever they are. A `?` could start a trigraph.
pub fn literal(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::from('"');
    for &byte in bytes.as_ref() {
        let _ = match byte {
            b'"' | b'\\' | b'?' => write!(text, "\\{}", char::from(byte)),
            b'\n' => write!(text, "\\n"),
            b' '..=b'~' => write!(text, "{}", char::from(byte)),
            _ => write!(text, "\\{byte:03o}"),
        };
    }
    text + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_text_stay_inert() {
        assert_eq!(
            [entry("size"), entry("size'"), entry("1 */;")],
            ["size", "sizzezq", "z31Uz20Uztzsz3bU"].map(|it| format!("futhark_entry_{it}"))
        );
        assert_eq!(literal("\"??/\n\u{1}1é"), r#""\"\?\?/\n\0011\303\251""#);
        assert_eq!(readable("[][](i32, m.t)", DEEPEST), Some(("arr2d_tup2_i32_m_t".to_owned(), "")));
        assert_eq!(readable(&"(".repeat(100_000), DEEPEST), None);
    }
}
