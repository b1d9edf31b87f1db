//! What is wrong with a program's text, and where.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::TextOffset;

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
        let message = printable(&self.message);
        let (Some((line, column)), Some((_, before, after))) = (self.position(text), self.split(text)) else {
            return format!("{file_name}: {message}");
        };
        let (before, after) = (printable(before), printable(after));
        let mark = AnnotationKind::Primary.span(before.len()..before.len());
        let snippet = Snippet::source(before + &after).line_start(line).annotation(mark);
        let excerpt = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        format!("{file_name}:{line}:{column}: {message}\n{excerpt}")
    }

    /// The number of lines before the fault's, and the parts of its line before and after it.
    fn split<'t>(&self, text: &'t str) -> Option<(usize, &'t str, &'t str)> {
        let (before, after) = text.split_at_checked(self.offset? as usize)?;
        let start_of_line = before.rsplit('\n').next()?.trim_start_matches('\u{feff}');
        Some((before.matches('\n').count(), start_of_line, after.lines().next().unwrap_or("")))
    }
}

/// A file's control characters must not reach the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
