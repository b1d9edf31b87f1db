//! Futhark's text data format.

use std::{fmt, io::BufRead};

use super::{
    DataError, Datum, ElementType,
    literal::{self, LiteralError},
    ranked, scalar_bytes, shaped,
    source::Source,
};
use crate::ir::Scalar;

/// Reads the value that starts at the current token, and stops at its last token.
pub fn read(source: &mut Source<impl BufRead>, element: ElementType, rank: usize) -> Result<Datum<'static>, DataError> {
    let (shape, bytes) = match (source.token(), rank) {
        (b"[" | b"empty", 0) => return Err(source.error(format!("expected one {element}, found an array"))),
        (_, 0) => return scalar(source, element).map(Datum::Scalar),
        (b"empty", _) => (empty_shape(source, element, rank)?, Vec::new()),
        (b"[", _) => {
            let mut rows = Rows { source, element, sizes: vec![None; rank], bytes: Vec::new() };
            rows.read(0)?;
            (rows.sizes.iter().map(|size| size.unwrap_or(0)).collect(), rows.bytes)
        }
        _ => return Err(source.unexpected(&format!("an array of type {}", ranked(element, rank)))),
    };
    Datum::copied_from(element.prim(), &shape, &bytes).map_err(|failure| source.error(failure.to_string()))
}

fn scalar(source: &Source<impl BufRead>, element: ElementType) -> Result<Scalar, DataError> {
    let parsed = source.word().ok_or(LiteralError::Malformed).and_then(|word| literal::parse(word, element));
    parsed.map_err(|error| match error {
        LiteralError::Malformed => source.unexpected(&format!("a value of type {element}")),
        LiteralError::OtherType(other) => {
            source.error(format!("expected a value of type {element}, but {} has type {other}", source.quoted()))
        }
        LiteralError::OutOfRange => source.error(format!("{} is out of range for {element}", source.quoted())),
    })
}

fn expect(source: &mut Source<impl BufRead>, token: &str) -> Result<(), DataError> {
    source.advance()?;
    if source.token() == token.as_bytes() { Ok(()) } else { Err(source.unexpected(&format!("`{token}`"))) }
}

/// The rest of `empty([0][3]i32)`.
fn empty_shape(source: &mut Source<impl BufRead>, element: ElementType, rank: usize) -> Result<Vec<i64>, DataError> {
    expect(source, "(")?;
    source.advance()?;
    let mut shape = Vec::new();
    while source.token() == b"[" {
        source.advance()?;
        let size = source.word().and_then(|word| literal::parse(word, ElementType::I64).ok()).map(Scalar::as_i64);
        shape.push(size.filter(|&size| size >= 0).ok_or_else(|| source.unexpected("a size"))?);
        expect(source, "]")?;
        source.advance()?;
    }
    let stated = source.word().and_then(ElementType::named).ok_or_else(|| source.unexpected("an element type"))?;
    let found = shaped(stated, &shape);
    if (stated, shape.len()) != (element, rank) {
        return Err(source.error(format!("expected an array of type {}, found {found}", ranked(element, rank))));
    }
    if !shape.contains(&0) {
        return Err(source.error(format!("an array of type {found} is not empty")));
    }
    expect(source, ")")?;
    Ok(shape)
}

struct Rows<'s, R> {
    source: &'s mut Source<R>,
    element: ElementType,
    /// The length of the first row at each depth.
    sizes: Vec<Option<i64>>,
    bytes: Vec<u8>,
}

impl<R: BufRead> Rows<'_, R> {
    /// Reads from a `[` to its `]`.
    fn read(&mut self, depth: usize) -> Result<(), DataError> {
        let mut length = 0;
        self.source.advance()?;
        while self.source.token() != b"]" {
            self.item(depth + 1)?;
            length += 1;
            self.source.advance()?;
            match self.source.token() {
                b"," => self.source.advance()?,
                b"]" => {}
                _ => return Err(self.source.unexpected("`,` or `]`")),
            }
        }
        match *self.sizes[depth].get_or_insert(length) {
            first if first == length => Ok(()),
            first => {
                Err(self.source.error(format!("the array is ragged: this row has length {length}, the first {first}")))
            }
        }
    }

    fn item(&mut self, depth: usize) -> Result<(), DataError> {
        let rank = self.sizes.len();
        let found = match (self.source.token(), depth < rank) {
            (b"[", true) => return self.read(depth),
            (b"[", false) => "more".to_owned(),
            (b"" | b",", true) => return Err(self.source.unexpected("`[`")),
            (_, true) => format!("only {depth} at {}", self.source.quoted()),
            (_, false) => {
                self.bytes.extend(scalar_bytes(scalar(self.source, self.element)?));
                return Ok(());
            }
        };
        let expected = ranked(self.element, rank);
        Err(self.source.error(format!("expected an array of type {expected}, of rank {rank}, but it has {found}")))
    }
}

pub fn display(datum: &Datum<'_>, element: ElementType) -> impl fmt::Display {
    fmt::from_fn(move |f| match datum.shape() {
        shape if shape.contains(&0) => write!(f, "empty({})", shaped(element, shape)),
        shape => write_rows(f, shape, element, &mut datum.scalars()),
    })
}

fn write_rows(
    f: &mut fmt::Formatter<'_>,
    shape: &[i64],
    element: ElementType,
    scalars: &mut impl Iterator<Item = Scalar>,
) -> fmt::Result {
    let Some((&length, row_shape)) = shape.split_first() else {
        return scalars.next().map_or(Ok(()), |scalar| write!(f, "{}", literal::display(scalar, element)));
    };
    for row in 0..length {
        f.write_str(if row == 0 { "[" } else { ", " })?;
        write_rows(f, row_shape, element, scalars)?;
    }
    f.write_str("]")
}
