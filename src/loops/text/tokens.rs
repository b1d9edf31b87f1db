//! Reads the text of the loop form word by word.

use std::str::FromStr;

const PUNCTUATION: &str = "(){}[],:=";

pub type Parsed<T> = Result<T, String>;

pub struct Tokens<'t> {
    text: &'t str,
    /// What is left of it, from the next token on.
    rest: &'t str,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Tokens { text, rest: text };
        tokens.skip(0);
        tokens
    }

    /// Also skips the space and comments that follow.
    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
        while self.rest.starts_with("//") {
            self.rest = self.rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
        }
    }

    /// A mark of punctuation, or a run of anything else but space. It is empty at the end.
    pub fn peek(&self) -> &'t str {
        match self.rest.find(|c: char| c.is_whitespace() || PUNCTUATION.contains(c)) {
            Some(0) => &self.rest[..1],
            end => &self.rest[..end.unwrap_or(self.rest.len())],
        }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.eat_with(|next| (next == token).then_some(())).is_some()
    }

    /// Takes the next token if `read` makes something of it.
    pub fn eat_with<T>(&mut self, read: impl FnOnce(&'t str) -> Option<T>) -> Option<T> {
        let token = self.peek();
        read(token).inspect(|_| self.skip(token.len()))
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.expected(&format!("`{token}`")) }
    }

    pub fn expect_with<T>(&mut self, what: &str, read: impl FnOnce(&'t str) -> Option<T>) -> Parsed<T> {
        self.eat_with(read).map_or_else(|| self.expected(what), Ok)
    }

    /// One that follows `prefix` in the same token.
    pub fn number<T: FromStr>(&mut self, prefix: &str) -> Parsed<T> {
        self.expect_with(&format!("`{prefix}N`"), |token| token.strip_prefix(prefix)?.parse().ok())
    }

    pub fn string(&mut self) -> Parsed<String> {
        let (mut text, mut characters) = (String::new(), self.rest.char_indices());
        if let Some((_, '"')) = characters.next() {
            while let Some((position, character)) = characters.next() {
                match character {
                    '"' => {
                        self.skip(position + 1);
                        return Ok(text);
                    }
                    '\\' => text.extend(characters.next().map(|(_, it)| if it == 'n' { '\n' } else { it })),
                    _ => text.push(character),
                }
            }
        }
        self.expected("a string")
    }

    pub fn expected<T>(&self, what: &str) -> Parsed<T> {
        self.error(&format!("expected {what}, found `{}`", self.peek()))
    }

    pub fn error<T>(&self, message: &str) -> Parsed<T> {
        let line = 1 + self.text[..self.text.len() - self.rest.len()].matches('\n').count();
        Err(format!("line {line}: {message}"))
    }
}
