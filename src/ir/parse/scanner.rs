//! Splits the text into words, punctuation and quoted text, as the parser asks for them.
//!
//! Operators' characters are legal in names (`+_lhs_3`, `<|_rhs_4`), so what is a token depends on what is expected.
//! The position is always at the start of a token: blanks and comments are skipped after each.

use std::{borrow::Cow, str::FromStr};

use super::{Parsed, fault, literals};
use crate::ir::Diagnostic;

/// How many characters of an unexpected word a message quotes.
const QUOTED_CHARS: usize = 60;

pub(super) struct Scanner<'t> {
    text: &'t str,
    position: usize,
}

impl<'t> Scanner<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut scanner = Scanner { text, position: 0 };
        // What `frun test` leaves in place of an executable has two lines for the shell first.
        let after_launcher = text.strip_prefix("#!/bin/sh\n").and_then(|rest| Some(rest.split_once('\n')?.1));
        scanner.advance(text.len() - after_launcher.unwrap_or(text.trim_start_matches('\u{feff}')).len());
        scanner
    }

    /// Goes on at the next line that starts a function, or else at the end.
    pub fn skip_to_function(&mut self, after: u32) {
        let mut lines =
            self.text.match_indices('\n').map(|(end, _)| end + 1).skip_while(|&start| start <= after as usize);
        let found = lines.find(|&start| ["fun ", "entry("].iter().any(|word| self.text[start..].starts_with(word)));
        self.position = found.unwrap_or(self.text.len());
    }

    pub fn offset(&self) -> u32 {
        self.position as u32
    }

    pub fn at_end(&self) -> bool {
        self.position == self.text.len()
    }

    fn rest(&self) -> &'t [u8] {
        &self.text.as_bytes()[self.position..]
    }

    fn advance(&mut self, length: usize) {
        let bytes = self.text.as_bytes();
        let mut position = self.position + length;
        loop {
            match bytes[position..] {
                [b' ' | b'\n' | b'\r' | b'\t', ..] => position += 1,
                [b'-', b'-', ..] => position += bytes[position..].iter().take_while(|&&byte| byte != b'\n').count(),
                _ => break,
            }
        }
        self.position = position;
    }

    fn take(&mut self, length: usize) -> &'t str {
        let taken = &self.text[self.position..][..length];
        self.advance(length);
        taken
    }

    pub fn at(&self, punctuation: &str) -> bool {
        self.rest().starts_with(punctuation.as_bytes())
    }

    pub fn eat(&mut self, punctuation: &str) -> bool {
        let found = self.at(punctuation);
        if found {
            self.advance(punctuation.len());
        }
        found
    }

    pub fn expect(&mut self, punctuation: &str) -> Parsed<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(&format!("`{punctuation}`"))) }
    }

    pub fn at_word(&self, word: &str) -> bool {
        self.at(word) && !continues_word(&self.rest()[word.len()..])
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.at_word(word) && self.eat(word)
    }

    pub fn expect_word(&mut self, word: &str) -> Parsed<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// A keyword, a name or a number; empty if there is none.
    pub fn word(&mut self) -> Cow<'t, str> {
        let (length, embeds_source) = word_length(self.rest());
        let word = self.take(length);
        if embeds_source { unbroken(word) } else { word.into() }
    }

    pub fn natural<T: FromStr>(&mut self) -> Parsed<T> {
        let start = self.offset();
        match self.rest().iter().take_while(|byte| byte.is_ascii_digit()).count() {
            0 => Err(self.expected("a number")),
            length => self.take(length).parse().map_err(|_| fault(start, "this number is too large")),
        }
    }

    /// A string with Haskell's escapes.
    pub fn string(&mut self) -> Parsed<String> {
        let start = self.offset();
        let content = self.quoted(string_length)?;
        literals::unescape(content).ok_or_else(|| fault(start, "this string has an invalid escape"))
    }

    /// The name of an entry point or of a source-level type. It has no escapes, but a size in it may hold a string.
    pub fn label(&mut self) -> Parsed<Cow<'t, str>> {
        let length = |bytes: &[u8]| {
            let (mut index, mut brackets) = (1, 0_usize);
            loop {
                match bytes.get(index)? {
                    b'"' if brackets == 0 => return Some(index + 1),
                    b'"' => index += string_length(&bytes[index..])? - 1,
                    b'[' => brackets += 1,
                    b']' => brackets = brackets.saturating_sub(1),
                    _ => {}
                }
                index += 1;
            }
        };
        self.quoted(length).map(unbroken)
    }

    /// A source location. It has no escapes, so it ends at the quote that a `let` follows.
    pub fn location(&mut self) -> Parsed<&'t str> {
        self.quoted(|bytes| {
            let ends_here =
                |&end: &usize| bytes[end - 1] == b'"' && bytes[end..].trim_ascii_start().starts_with(b"let");
            (2..=bytes.len()).find(ends_here)
        })
    }

    /// What is between the quotes, given a measure of the whole.
    fn quoted(&mut self, length: impl FnOnce(&[u8]) -> Option<usize>) -> Parsed<&'t str> {
        if !self.at("\"") {
            return Err(self.expected("quoted text"));
        }
        let length = length(self.rest()).ok_or_else(|| fault(self.offset(), "this quoted text does not end"))?;
        Ok(&self.take(length)[1..length - 1])
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        self.expected_at(self.offset(), what)
    }

    pub fn expected_at(&self, offset: u32, what: &str) -> Diagnostic {
        let rest = &self.text[offset as usize..];
        let token: String = match word_length(rest.as_bytes()).0 {
            0 => rest.chars().take(1).collect(),
            length => rest[..length].chars().take(QUOTED_CHARS).collect(),
        };
        let found = if token.is_empty() { "the end of the text".to_owned() } else { format!("`{token}`") };
        fault(offset, format!("expected {what}, found {found}"))
    }
}

fn continues_word(bytes: &[u8]) -> bool {
    match bytes {
        [b'a'..=b'z' | b'0'..=b'9' | b'_' | b'A'..=b'Z' | 0x80.., ..] => true,
        [b'#', b'(' | b'[' | b'{', ..] | [] => false,
        [byte, ..] => b"'+-*/%=!<>|&^.?#".contains(byte),
    }
}

/// The length of the word at the start, and whether it embeds source text, as `d<{(+) n 1}>_5` does.
fn word_length(bytes: &[u8]) -> (usize, bool) {
    let (mut length, mut embeds_source) = (0, false);
    while continues_word(&bytes[length..]) {
        if bytes[length] == b'<' && bytes.get(length + 1) == Some(&b'{') {
            let Some(embedded) = embedded_length(&bytes[length..]) else { break };
            length += embedded;
            embeds_source = true;
        } else {
            length += 1;
        }
    }
    (length, embeds_source)
}

fn embedded_length(bytes: &[u8]) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        (length, depth) = match bytes[length..] {
            [] => return None,
            [b'"', ..] => (length + string_length(&bytes[length..])?, depth),
            [b'<', b'{', ..] => (length + 2, depth + 1),
            [b'}', b'>', ..] => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}

/// The length of the string at the start, with its quotes.
fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut index = 1;
    loop {
        match bytes.get(index)? {
            b'"' => return Some(index + 1),
            b'\\' => index += 2,
            _ => index += 1,
        }
    }
}

/// Joins the lines of embedded source text, since Futhark indents them differently at each mention.
fn unbroken(text: &str) -> Cow<'_, str> {
    if !text.contains('\n') {
        return text.into();
    }
    text.split('\n').map(str::trim_ascii).collect::<Vec<_>>().join(" ").into()
}
