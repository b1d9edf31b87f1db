//! A program that has been parsed and checked.

use std::{fmt, fs::File, io::Read, path::Path, sync::Arc};

use rustc_hash::FxHashMap;

use super::{EntryPoint, Error, ErrorKind, error::listed, lines::Lines, signature::ConstantSizes, types::Resolver};
use crate::{
    ir::{self, MAX_TEXT_BYTES, Representation},
    stack::{Extent, unless_out_of_room, with_deep_stack},
};

/// About what Futhark prints for a statement, with its location and indentation.
const BYTES_PER_STATEMENT: usize = 128;

/// A program in Futhark's IR, parsed and checked. A clone is cheap.
///
/// The text is what `futhark dev --standard`, `--mc` or `--gpu` prints.
///
/// ```
/// let program = frun::Program::load("examples/statistics.fir")?;
///
/// assert_eq!(program.entry("main")?.to_string(), "main (samples: []f64) : (f64, f64)");
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Clone)]
pub struct Program {
    pub(super) ir: Arc<ir::Program>,
    pub(super) representation: Representation,
    pub(super) interface: Arc<Interface>,
    lines: Arc<Lines>,
}

/// What calls need of a program, once it is compiled.
#[derive(Default)]
pub(super) struct Interface {
    pub entries: Vec<EntryPoint>,
    by_name: FxHashMap<String, usize>,
    pub constant_sizes: ConstantSizes,
}

impl Program {
    /// Parses and checks `text`.
    pub fn parse(text: &str) -> Result<Program, Error> {
        Program::parse_named(text, "<program>")
    }

    /// Reads, parses and checks a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Program, Error> {
        let name = path.as_ref().display().to_string();
        let unreadable = |error| Error::new(ErrorKind::Io, format!("cannot read {name}: {error}"));
        let (file, mut bytes, limit) = (File::open(path).map_err(unreadable)?, Vec::new(), MAX_TEXT_BYTES as u64);
        // A pipe has no length until it has been read.
        if file.metadata().map_err(unreadable)?.len() > limit
            || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? > MAX_TEXT_BYTES
        {
            let message = format!("{name} is larger than the limit of {} MiB", limit >> 20);
            return Err(Error::new(ErrorKind::InvalidProgram, message));
        }
        let text = str::from_utf8(&bytes)
            .map_err(|error| Error::new(ErrorKind::InvalidProgram, format!("{name} is not text in UTF-8: {error}")))?;
        Program::parse_named(text, &name)
    }

    pub(super) fn parse_named(text: &str, name: &str) -> Result<Program, Error> {
        // The parser and the checker guard each level of their recursion.
        let extent = Extent { nesting: 0, statements: text.len() / BYTES_PER_STATEMENT };
        unless_out_of_room(|| with_deep_stack(extent, || Program::read(text, name))).map_err(Error::out_of_room)?
    }

    fn read(text: &str, name: &str) -> Result<Program, Error> {
        let invalid = |message: String| Error::new(ErrorKind::InvalidProgram, message.trim_end());
        let mut program = ir::parse(text).map_err(|diagnostic| invalid(diagnostic.render(name, text)))?;
        let representation = ir::check(&program).map_err(|diagnostic| invalid(diagnostic.render(name, text)))?;
        crate::passes::repair(&mut program).map_err(|diagnostic| invalid(diagnostic.render(name, text)))?;
        crate::passes::guard_hoisted(&mut program);
        let interface = Interface::of(&program).map_err(|error| error.context(name))?;
        let lines = Arc::new(Lines::of(text, name));
        Ok(Program { ir: Arc::new(program), representation, interface: Arc::new(interface), lines })
    }

    /// The entry points, in the order of the text.
    pub fn entries(&self) -> &[EntryPoint] {
        &self.interface.entries
    }

    /// The entry point with this name. If there is none, the error lists those that there are.
    pub fn entry(&self, name: &str) -> Result<&EntryPoint, Error> {
        self.interface.entry(name)
    }

    /// The program as a back end gets it, before any pass.
    pub(super) fn runnable(&self) -> ir::Program {
        let mut program = ir::Program::clone(&self.ir);
        self.lines.locate(&mut program);
        self.interface.constant_sizes.add_getters(&mut program);
        program
    }
}

impl Interface {
    fn of(program: &ir::Program) -> Result<Interface, Error> {
        let (mut interface, mut types) = (Interface::default(), Resolver::new(program));
        for entry in program.entries() {
            let entry = EntryPoint::new(entry, &program.names, &mut types, &mut interface.constant_sizes)?;
            interface.by_name.insert(entry.name().to_owned(), interface.entries.len());
            interface.entries.push(entry);
        }
        Ok(interface)
    }

    pub fn entry(&self, name: &str) -> Result<&EntryPoint, Error> {
        self.by_name.get(name).map(|&position| &self.entries[position]).ok_or_else(|| {
            let known = listed(self.entries.iter().map(EntryPoint::name));
            Error::usage(format!("unknown entry point `{name}`; the program's entry points: {known}"))
        })
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.entries().iter().map(EntryPoint::to_string)).finish()
    }
}
