//! A program that has been parsed and checked.

use std::{borrow::Cow, collections::BTreeMap, fmt, fs::File, io::Read, path::Path, sync::Arc};

use rustc_hash::FxHashMap;

use super::{
    EntryPoint, Error, ErrorKind, Options, TuningParameter, Type, engine, error::listed, lines::Lines,
    signature::ConstantSizes, source, types::Resolver,
};
use crate::{
    ir::{self, MAX_RANK, MAX_TEXT_BYTES, Representation},
    stack::{Extent, unless_out_of_room, with_deep_stack},
    value::ElementType,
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
    declared_types: FxHashMap<ir::Text, Type>,
    pub constant_sizes: ConstantSizes,
}

/// IR, with what messages call it.
pub(super) struct Text<'t> {
    pub ir: Cow<'t, str>,
    pub name: String,
    /// What it was made from, if that is known.
    source: Cow<'t, str>,
}

impl<'t> Text<'t> {
    pub fn of_file(path: &Path) -> Result<Text<'t>, Error> {
        let name = path.display().to_string();
        let unreadable = |error| Error::io(format!("cannot read {name}"), error);
        let (file, mut bytes, limit) = (File::open(path).map_err(unreadable)?, Vec::new(), MAX_TEXT_BYTES as u64);
        // A pipe has no length until it has been read.
        if file.metadata().map_err(unreadable)?.len() > limit
            || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? > MAX_TEXT_BYTES
        {
            let message = format!("{name} is larger than the limit of {} MiB", limit >> 20);
            return Err(Error::new(ErrorKind::InvalidProgram, message));
        }
        let text = String::from_utf8(bytes)
            .map_err(|error| Error::new(ErrorKind::InvalidProgram, format!("{name} is not text in UTF-8: {error}")))?;
        match path.extension() {
            Some(extension) if extension == "fut" => Text::compiled(text.into(), Some(path)),
            _ => Ok(Text { ir: text.into(), name, source: "".into() }),
        }
    }

    fn compiled(source: Cow<'t, str>, file: Option<&Path>) -> Result<Text<'t>, Error> {
        let name = format!("the IR of {}", file.unwrap_or(Path::new(source::UNNAMED)).display());
        Ok(Text { ir: source::compile(&source, file)?.into(), name, source })
    }

    /// The parser and the checker guard each level of their recursion.
    pub fn extent(&self) -> Extent {
        Extent { nesting: 0, statements: self.ir.len() / BYTES_PER_STATEMENT }
    }
}

impl Program {
    /// Parses and checks `text`.
    pub fn parse(text: &str) -> Result<Program, Error> {
        Program::read(&Text { ir: text.into(), name: "<program>".to_owned(), source: "".into() })
    }

    /// Reads, parses and checks a file of IR. One whose name ends in `.fut` is [Futhark source](Program::from_source),
    /// with its imports relative to itself.
    pub fn load(path: impl AsRef<Path>) -> Result<Program, Error> {
        Program::read(&Text::of_file(path.as_ref())?)
    }

    /// Has `futhark`, which must be on the path, compile Futhark source. Imports are relative to the current folder.
    ///
    /// The IR is kept in the user's cache folder until the source, one of its imports or Futhark's version changes.
    pub fn from_source(text: &str) -> Result<Program, Error> {
        Program::read(&Text::compiled(text.into(), None)?)
    }

    pub(super) fn read(text: &Text<'_>) -> Result<Program, Error> {
        unless_out_of_room(|| with_deep_stack(text.extent(), || Program::checked(text))).map_err(Error::out_of_room)?
    }

    fn checked(Text { ir: text, name, source }: &Text<'_>) -> Result<Program, Error> {
        let invalid = |message: String| Error::new(ErrorKind::InvalidProgram, message.trim_end());
        let mut program = ir::parse(text).map_err(|diagnostic| invalid(diagnostic.render(name, text)))?;
        let representation =
            ir::check(&program).map_err(|diagnostic| invalid(diagnostic.narrowed(text).render(name, text)))?;
        let docs: FxHashMap<_, _> = source::documentation(source).into_iter().collect();
        for entry in program.functions.iter_mut().filter_map(|function| function.entry.as_mut()) {
            entry.doc = entry.doc.take().or_else(|| Some(docs.get(&*entry.name)?.as_str().into()));
        }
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

    /// The scalar types, and every type that the entry points mention or that is part of one, by name.
    pub fn types(&self) -> BTreeMap<String, Type> {
        let mut pending: Vec<Type> = ElementType::ALL.map(|element| Type::plain(element, 0)).into();
        for entry in self.entries() {
            pending.extend(entry.parameters().iter().map(|parameter| parameter.ty()).chain([entry.result()]).cloned());
        }
        let mut types = BTreeMap::new();
        while let Some(ty) = pending.pop() {
            if types.insert(ty.to_string(), ty.clone()).is_none() {
                pending.extend(ty.field_ranges().map(|(_, field, _)| field.clone()));
                pending.extend(ty.item());
                pending.extend(ty.variants().into_iter().flatten().flat_map(|(_, payload)| payload.cloned()));
            }
        }
        types
    }

    /// The type that displays as `name`: one of the program's, or a scalar or array of scalars such as `[][]f32`.
    pub fn type_named(&self, name: &str) -> Result<Type, Error> {
        let element = name.trim_start_matches("[]");
        let rank = (name.len() - element.len()) / 2;
        let plain = ElementType::named(element).filter(|_| rank <= MAX_RANK).map(|element| Type::plain(element, rank));
        let found =
            plain.or_else(|| self.interface.declared_types.get(name).cloned()).or_else(|| self.types().remove(name));
        found.ok_or_else(|| Error::usage(format!("unknown type `{name}`")))
    }

    /// IR text that declares the program's types and nothing else. Kept with a [stored](crate::Value::store) value, it
    /// lets [`parse`](Program::parse) and [`type_named`](Program::type_named) restore that without the program.
    pub fn declarations(&self) -> String {
        ir::Program { types: self.ir.types.clone(), ..ir::Program::default() }.to_string()
    }

    /// What [`Options::parameter`] can set on the back end of `options`, by name.
    pub fn tuning_parameters(&self, options: &Options) -> Result<BTreeMap<String, TuningParameter>, Error> {
        let prepare = || with_deep_stack(self.ir.extent(), || engine::prepare(self, options));
        Ok(unless_out_of_room(prepare).map_err(Error::out_of_room)??.1)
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
            let entry = EntryPoint::new(entry, program, &mut types, &mut interface.constant_sizes)?;
            interface.by_name.insert(entry.name().to_owned(), interface.entries.len());
            interface.entries.push(entry);
        }
        for declared in &program.types {
            interface.declared_types.insert(declared.name.clone(), types.named(&declared.name)?);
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
