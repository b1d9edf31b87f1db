//! Arbitrary bytes, as IR and as data.

use super::*;
use crate::{
    ir,
    value::{DatumReader, ElementType, binary, text},
};

pub(super) fn test(bytes: &[u8]) -> Result<Reached, Fault> {
    let (mut reached, source) = (Reached::new(), String::from_utf8_lossy(bytes));
    let load = || ir::parse(&source).and_then(|program| ir::check(&program).map(|_| program));
    if let Ok(program) = guarded("parser", || load().map_err(|error| error.render("fuzz", &source)))? {
        stages::reread("printer", &program)?;
        reached.insert("a program");
    }
    let all_faults = || {
        ir::parse_all(&source).0.iter().flat_map(ir::check_all).map(|fault| fault.narrowed(&source)).collect::<Vec<_>>()
    };
    guarded("parser", all_faults)?;
    for element in ElementType::ALL {
        for rank in 0..4 {
            reached.extend(guarded("data", || data(bytes, element, rank))??.then_some("a value"));
        }
    }
    Ok(reached)
}

/// Whether the bytes start with such a value. It must then survive being written, in both formats.
fn data(bytes: &[u8], element: ElementType, rank: usize) -> Result<bool, Fault> {
    let read = |bytes| DatumReader::new(bytes).read(element, rank).map_err(|error| error.to_string());
    let Ok(value) = read(bytes) else { return Ok(false) };
    let mut as_binary = Vec::new();
    binary::write(&mut as_binary, &value, element).expect("a vector takes any bytes");
    let as_text = text::display(&value, element).to_string();
    for written in [&as_binary, as_text.as_bytes()] {
        let change =
            read(written).map_or_else(Some, |again| outcome::difference(std::slice::from_ref(&value), &[again], 0));
        change.map_or(Ok(()), |how| Err(Symptom::Unprintable.of("data", how)))?;
    }
    Ok(true)
}
