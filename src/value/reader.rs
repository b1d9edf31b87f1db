//! Reads a stream of values, each in the text or the binary format.

use std::io::BufRead;

use super::{DataError, Datum, ElementType, binary, source::Source, text};

pub struct DatumReader<R>(Source<R>);

impl<R: BufRead> DatumReader<R> {
    pub fn new(input: R) -> DatumReader<R> {
        DatumReader(Source::new(input))
    }

    /// The next value, which must have this element type and rank.
    pub fn read(&mut self, element: ElementType, rank: usize) -> Result<Datum<'static>, DataError> {
        self.0.advance()?;
        if self.0.token().is_empty() {
            Err(DataError::Missing)
        } else if self.at_binary()? {
            binary::read(&mut self.0.input, element, rank)
        } else {
            text::read(&mut self.0, element, rank)
        }
    }

    /// Fails unless only blanks and comments are left.
    pub fn finish(&mut self) -> Result<(), DataError> {
        self.0.advance()?;
        if self.0.token().is_empty() {
            Ok(())
        } else if self.at_binary()? {
            Err(DataError::Binary("expected the end of the input, found a binary value".to_owned()))
        } else {
            Err(self.0.unexpected("the end of the input"))
        }
    }

    fn at_binary(&mut self) -> Result<bool, DataError> {
        Ok(self.0.token() == b"b" && self.0.peek()?.is_none_or(binary::is_version))
    }
}
