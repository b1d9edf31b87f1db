//! The stream that values are read from: its words, and where they stand.

use std::io::{self, BufRead};

/// Longer than any number needs, and short enough that a file of something else is refused at once.
const MAX_WORD: usize = 4096;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What is wrong with the data, and where.
#[derive(Debug, thiserror::Error)]
pub enum DataError {
    #[error("line {}, column {}: {message}", .at.line, .at.column)]
    Text { at: Position, message: String },
    #[error("{0}")]
    Binary(String),
    #[error("the input ends before this value")]
    Missing,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

/// Reads no further than it must, so a value typed at a terminal is complete at the end of its line.
pub struct Source<R> {
    pub input: R,
    /// A terminal reports the end of its input once, and then waits for more.
    ended: bool,
    next: Position,
    /// The latest token, and where it starts. It is empty at the end of the input.
    token: Vec<u8>,
    start: Position,
}

impl<R: BufRead> Source<R> {
    pub fn new(input: R) -> Source<R> {
        let start = Position { line: 1, column: 1 };
        Source { input, ended: false, next: start, token: Vec::new(), start }
    }

    /// Moves to the next bracket, comma or word. The `b` that starts a binary value is a word.
    pub fn advance(&mut self) -> io::Result<()> {
        loop {
            self.token.clear();
            self.skip_while(|byte| byte.is_ascii_whitespace())?;
            self.start = self.next;
            self.take_token()?;
            if self.token == BYTE_ORDER_MARK {
                self.next.column = self.start.column;
                continue;
            }
            let Some(before_comment) = self.token.strip_suffix(b"--") else { return Ok(()) };
            self.token.truncate(before_comment.len());
            self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'))?;
            if !self.token.is_empty() {
                return Ok(());
            }
        }
    }

    fn take_token(&mut self) -> io::Result<()> {
        while let Some(byte) = self.peek()? {
            let in_word = !matches!(byte, 0..=b' ' | b'[' | b']' | b'(' | b')' | b',');
            if !in_word && !self.token.is_empty() {
                break;
            }
            self.token.push(byte);
            self.pass(byte);
            if !in_word || self.token.ends_with(b"--") || self.token == BYTE_ORDER_MARK || self.token.len() > MAX_WORD {
                break;
            }
        }
        Ok(())
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        let byte = if self.ended { None } else { self.input.fill_buf()?.first().copied() };
        self.ended = byte.is_none();
        Ok(byte)
    }

    fn pass(&mut self, byte: u8) {
        self.input.consume(1);
        match byte {
            b'\n' => self.next = Position { line: self.next.line + 1, column: 1 },
            _ => self.next.column += 1,
        }
    }

    fn skip_while(&mut self, skip: impl Fn(u8) -> bool) -> io::Result<()> {
        while let Some(byte) = self.peek()?.filter(|&byte| skip(byte)) {
            self.pass(byte);
        }
        Ok(())
    }

    pub fn token(&self) -> &[u8] {
        &self.token
    }

    /// The token, if it could be a number.
    pub fn word(&self) -> Option<&str> {
        str::from_utf8(&self.token).ok().filter(|word| word.len() <= MAX_WORD)
    }

    /// The token as an error shows it.
    pub fn quoted(&self) -> String {
        match self.token.len() {
            0 => "the end of the input".to_owned(),
            1..=40 => format!("`{}`", self.token.escape_ascii()),
            _ => format!("`{}...`", self.token[..40].escape_ascii()),
        }
    }

    pub fn error(&self, message: String) -> DataError {
        DataError::Text { at: self.start, message }
    }

    pub fn unexpected(&self, expected: &str) -> DataError {
        self.error(format!("expected {expected}, found {}", self.quoted()))
    }
}
