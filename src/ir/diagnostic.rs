//! What is wrong with a program's text, and where.

use super::TextOffset;

/// How many characters of the offending line are shown on each side of the fault.
const EXCERPT_REACH: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Diagnostic {
    pub message: String,
    pub offset: TextOffset,
}

impl Diagnostic {
    pub fn new(message: impl Into<String>, offset: TextOffset) -> Diagnostic {
        Diagnostic { message: message.into(), offset }
    }

    /// The line and the column in `text`, both counted from one.
    pub fn position(&self, text: &str) -> Option<(usize, usize)> {
        let (earlier_lines, before, _) = self.split(text)?;
        Some((earlier_lines + 1, before.chars().count() + 1))
    }

    /// `file:line:column: message`, then the offending line of `text` with a mark under the fault.
    pub fn render(&self, file_name: &str, text: &str) -> String {
        let message = printable(self.message.chars());
        let (Some((line, column)), Some((_, before, after))) = (self.position(text), self.split(text)) else {
            return format!("{file_name}: {message}");
        };
        let before = printable(before.chars().skip((column - 1).saturating_sub(EXCERPT_REACH)));
        let after = printable(after.chars().take(EXCERPT_REACH));
        let margin = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.chars().count());
        format!("{file_name}:{line}:{column}: {message}\n {line} | {before}{after}\n {margin} | {indent}^")
    }

    /// The number of lines before the fault's, and the parts of its line before and after it.
    fn split<'t>(&self, text: &'t str) -> Option<(usize, &'t str, &'t str)> {
        let (before, after) = text.split_at_checked(self.offset? as usize)?;
        let start_of_line = before.rsplit('\n').next()?.trim_start_matches('\u{feff}');
        Some((before.matches('\n').count(), start_of_line, after.lines().next().unwrap_or("")))
    }
}

/// A file's control characters must not reach the terminal.
fn printable(text: impl Iterator<Item = char>) -> String {
    text.map(|c| if c.is_control() { ' ' } else { c }).collect()
}
