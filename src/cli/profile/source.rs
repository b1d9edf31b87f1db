//! Quotes the Futhark source that a location names.

use std::{fs, path::Path};

const MOST_LINES: usize = 6;
const MOST_COLUMNS: usize = 160;

/// Each line with its number. A relative file is looked for in the current folder, and then beside the `program`.
pub fn quoted(location: &str, program: &Path) -> Option<Vec<(usize, String)>> {
    // It ends in `LINE:COLUMN-COLUMN` or `LINE:COLUMN-LINE:COLUMN`.
    let (stem, span) = location.rsplit("->").next()?.rsplit_once(".fut:")?;
    let (start, end) = span.split_once('-').unwrap_or((span, ""));
    let first: usize = start.split(':').next()?.parse().ok()?;
    let last: usize = end.split_once(':').map_or(Some(first), |(line, _)| line.parse().ok())?;
    let file = format!("{stem}.fut");
    let path = [Path::new(&file).to_owned(), program.parent()?.join(&file)].into_iter().find(|path| path.is_file())?;
    let text = fs::read_to_string(path).ok()?;
    let lines =
        (1..).zip(text.lines()).skip_while(|&(number, _)| number < first).take_while(|&(number, _)| number <= last);
    let printable = |line: &str| line.replace(char::is_control, " ").chars().take(MOST_COLUMNS).collect();
    Some(lines.take(MOST_LINES).map(|(number, line)| (number, printable(line))).collect())
}
