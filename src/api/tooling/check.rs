//! All that is wrong with a program's text, and not only the first thing.

use std::path::Path;

use crate::{
    api::{Error, Program, program::Text},
    ir::{self, Diagnostic},
    stack::with_deep_stack,
};

pub struct Problem {
    /// The line and the column, from one.
    pub position: Option<(usize, usize)>,
    pub message: String,
    /// With the file's name, and an excerpt.
    pub rendered: String,
}

/// None if the file holds a program.
pub fn problems(path: &Path) -> Result<Vec<Problem>, Error> {
    let text = Text::of_file(path)?;
    let Err(first) = Program::read(&text) else { return Ok(Vec::new()) };
    let mut found = with_deep_stack(text.extent(), || {
        let (program, mut found) = ir::parse_all(&text.ir);
        let checked = program.iter().flat_map(ir::check_all);
        found.extend(checked.map(|diagnostic| diagnostic.narrowed(&text.ir)));
        found
    });
    // A stand-in for a misspelled name may be at fault once more.
    found.sort_by_key(|diagnostic| diagnostic.offset);
    found.dedup_by_key(|diagnostic| diagnostic.offset);
    let problem = |diagnostic: &Diagnostic| Problem {
        position: diagnostic.position(&text.ir),
        message: diagnostic.message.clone(),
        rendered: diagnostic.render(&text.name, &text.ir).trim_end().to_owned(),
    };
    if found.is_empty() { Err(first) } else { Ok(found.iter().map(problem).collect()) }
}
