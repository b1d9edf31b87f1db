//! Futhark source, which the Futhark compiler turns into IR once.
//!
//! What a file imports is known only to the compiler, and asking is slow. So the cache has two entries: one lists the
//! imports of a text, and the other holds the IR under the text of every file on that list. A stale list can only miss.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::{Command, Stdio},
};

use super::{Error, ErrorKind};
use crate::cache::Cache;

/// What locations call a source that is no file.
pub(super) const UNNAMED: &str = "<source>";

/// The text of `futhark dev --standard` for the source `text`, which is that of `file` if there is one.
pub(super) fn compile(text: &str, file: Option<&Path>) -> Result<String, Error> {
    let compiler = Compiler { name: file.map_or(UNNAMED.to_owned(), |file| file.display().to_string()) };
    let cache = Cache::named("programs");
    // The IR's locations hold the path as it is given.
    let key = format!("{:?} {file:?} {text:?}", compiler.run(&["--version"], None)?);
    let load = |key: &str| String::from_utf8(cache.load(key)?).ok();
    if let Some(ir) = load(&key).and_then(|imports| load(&with_imports(&key, &imports)?)) {
        return Ok(ir);
    }

    let compile_file = |file: &Path, renamed: &dyn Fn(&str) -> String| {
        let run = |words| match compiler.run(words, Some(file)) {
            Ok(printed) => Ok(renamed(&printed)),
            Err(error) => Err(error.reworded(renamed)),
        };
        let imports: String =
            run(&["imports"])?.split_inclusive('\n').filter(|line| line.trim_end() != UNNAMED).collect();
        let before = with_imports(&key, &imports);
        let ir = run(&["dev", "--standard", "-w"])?;
        // Of a file that was saved meanwhile, it is not known which version the compiler saw.
        let is_unchanged = fs::read_to_string(file).is_ok_and(|now| now == text);
        if let Some(whole) = with_imports(&key, &imports).filter(|now| is_unchanged && Some(now) == before.as_ref()) {
            cache.store(&whole, ir.as_bytes());
            cache.store(&key, imports.as_bytes());
        }
        Ok(ir)
    };
    match file {
        Some(file) => compile_file(file, &str::to_owned),
        None => with_temporary_file(text, compile_file),
    }
}

/// `key`, with the name and text of each file that `imports` has a line for. `None` if one cannot be read.
fn with_imports(key: &str, imports: &str) -> Option<String> {
    let texts = imports.lines().map(|path| Some((path, fs::read_to_string(path).ok()?)));
    Some(format!("{key} {:?}", texts.collect::<Option<Vec<_>>>()?))
}

/// `work` also gets a function that replaces the file's path in a text.
fn with_temporary_file<T>(
    text: &str,
    work: impl FnOnce(&Path, &dyn Fn(&str) -> String) -> Result<T, Error>,
) -> Result<T, Error> {
    // Futhark looks for imports beside the file.
    let imports = text.lines().any(|line| line.split("--").next().is_some_and(|code| code.contains("import")));
    let folder = if imports { ".".into() } else { env::temp_dir() };
    let unwritable = |error| Error::io(format!("cannot write the source to a file in {}", folder.display()), error);
    let mut file = tempfile::Builder::new().prefix("frun-").suffix(".fut").tempfile_in(&folder).map_err(unwritable)?;
    file.write_all(text.as_bytes()).map_err(unwritable)?;
    let path = if imports { Path::new(file.path().file_name().expect("it is a file")) } else { file.path() };
    // A location in the IR is a string, in which each backslash of a path on Windows is doubled.
    let [plain, escaped] = ["\\", "\\\\"].map(|backslash| path.to_string_lossy().replace('\\', backslash));
    work(path, &|printed| printed.replace(&plain, UNNAMED).replace(&escaped, UNNAMED))
}

struct Compiler {
    /// Of the source.
    name: String,
}

impl Compiler {
    fn run(&self, words: &[&str], file: Option<&Path>) -> Result<String, Error> {
        let mut futhark = Command::new("futhark");
        futhark.args(words).stdin(Stdio::null());
        if let Some(file) = file {
            futhark.arg("--").arg(file);
        }
        let output = futhark.output().map_err(|error| self.missing(error))?;
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            let message = format!("`futhark` cannot compile {}:\n{}", self.name, complaint.trim_end());
            return Err(Error::new(ErrorKind::InvalidProgram, message));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn missing(&self, error: io::Error) -> Error {
        let reason = match error.kind() {
            io::ErrorKind::NotFound => "is not on the path".to_owned(),
            _ => format!("does not run: {error}"),
        };
        Error::usage(format!(
            "{} is Futhark source, and the Futhark compiler, `futhark`, {reason}. Install it from \
             https://futhark-lang.org, or make the IR where it is installed, with \
             `futhark dev --standard program.fut > program.fir`, and use that file",
            self.name
        ))
        .caused_by(error)
    }
}

/// The name and documentation comment of each declaration that may be an entry point. Futhark 0.25 prints none in the IR.
pub(super) fn documentation(text: &str) -> Vec<(&str, String)> {
    let (mut found, mut comment) = (Vec::new(), None::<Vec<&str>>);
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if let Some(first) = line.strip_prefix("-- |") {
            comment = Some(vec![first.trim_start()]);
        } else if let Some(more) = line.strip_prefix("--") {
            comment.iter_mut().for_each(|lines| lines.push(more.strip_prefix(' ').unwrap_or(more)));
        } else if !(line.starts_with("#[") && line.ends_with(']')) {
            let is_in_name = |letter: char| letter.is_alphanumeric() || "_'".contains(letter);
            let mut words = line.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty());
            match (comment.take(), words.next(), words.next()) {
                (Some(lines), Some("entry"), Some(name)) | (Some(lines), Some("def"), Some(name @ "main")) => {
                    found.push((name, lines.join("\n")));
                }
                _ => {}
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_documentation_comment_belongs_to_the_next_declaration() {
        let text = "-- | Hidden.\r\ndef step x = x\n-- Plain.\nentry a = 1\n-- | One,\n--   two.\n#[inline]\nentry b'(x) = x\n\
                    -- | Main.\n\ndef main = 0";
        assert_eq!(super::documentation(text), [("b'", "One,\n  two.".to_owned()), ("main", "Main.".to_owned())]);
    }
}
