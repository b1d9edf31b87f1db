//! What is wrong with a program's text, and where.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::TextOffset;

/// The most that are reported for one text, by the parser and again by the checker.
pub const MAX_FAULTS: usize = 20;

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

    /// Moves from the start of a statement, or of a body's results, to the operand there that the message quotes first.
    pub fn narrowed(mut self, text: &str) -> Diagnostic {
        let quoted = self.message.split('`').skip(1).step_by(2).find(|&quoted| quoted != "*");
        let (Some(start), Some(quoted)) = (self.offset, quoted) else { return self };
        let rest = text.get(start as usize..).unwrap_or_default();
        let ends = ["let {", "in {", "\n}"].map(|next| rest.match_indices(next).find(|&(at, _)| at > 0));
        let own = &rest[..ends.into_iter().flatten().map(|(at, _)| at).min().unwrap_or(rest.len())];
        let is_in_word = |letter: char| letter.is_alphanumeric() || "_'.".contains(letter);
        let is_whole = |&(at, _): &(usize, _)| {
            !own[..at].ends_with(is_in_word) && !own[at + quoted.len()..].starts_with(is_in_word)
        };
        if let Some((at, _)) = own.match_indices(quoted).find(is_whole) {
            self.offset = Some(start + at as u32);
        }
        self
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

/// The first of the names that `word` is likeliest to be a slip for, if any is likely.
pub fn nearest<T>(word: &str, names: impl IntoIterator<Item = (String, T)>) -> Option<(String, T)> {
    const LONGEST: usize = 100;
    let comparable = names.into_iter().filter(|(name, _)| name.len().max(word.len()) <= LONGEST);
    let measured = comparable.map(|(name, meaning)| (strsim::osa_distance(word, &name), (name, meaning)));
    measured
        .filter(|&(distance, _)| distance <= (word.len() / 3).max(1))
        .min_by_key(|&(distance, _)| distance)
        .map(|it| it.1)
}

/// A file's control characters must not reach the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
