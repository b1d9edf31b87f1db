//! Entry points in Futhark source, their arguments, and the file that holds them.

use std::fmt::Write;

use super::*;
use crate::{generate::inputs::argument, value::text};

/// The function that gives the results of all entry points. It takes their arguments, one entry point after another.
pub const ALL_ENTRIES: &str = "all_entries";

#[derive(Clone, Debug)]
pub(super) struct Input {
    pub name: String,
    pub ty: Ty,
    pub contents: Contents,
    pub seed: u64,
}

/// An entry point with one result. Its sizes are ordinary parameters, so the IR's function has the same parameters.
#[derive(Clone, Debug)]
pub struct SourceEntry {
    body: Term,
    inputs: Vec<Input>,
    /// For the settings that it is tested under.
    pub seed: u64,
}

impl SourceEntry {
    /// Takes those of the inputs that it needs.
    pub(super) fn new(body: Term, inputs: &[Input], seed: u64) -> SourceEntry {
        let used = inputs.iter().filter(|input| body.mentions(&input.name));
        let sizes: Vec<&Size> = used.flat_map(|input| &input.ty.shape).collect();
        let is_needed = |name: &str| body.mentions(name) || sizes.iter().any(|size| size.name == name);
        // Futhark's interpreter cannot call a function without an argument.
        let needed = inputs.iter().enumerate().filter(|(position, input)| *position == 0 || is_needed(&input.name));
        let inputs = needed.map(|(_, input)| input.clone()).collect();
        SourceEntry { body, inputs, seed }
    }

    /// The name of the one at this position of a file.
    pub fn name(position: usize) -> String {
        format!("e{position}")
    }

    /// The type of the result's elements, and its rank. Floats become integers, which hides the signs of their zeros.
    pub fn result(&self) -> (ElementType, usize) {
        let Ty { element, shape } = &self.body.ty;
        (if is_float(*element) { I32 } else { *element }, shape.len())
    }

    /// As [`Generated::inputs`](crate::generate::Generated::inputs).
    pub fn recipe(&self) -> Vec<(Contents, u64)> {
        self.inputs.iter().map(|input| (input.contents, input.seed)).collect()
    }

    /// The shape of each input.
    pub fn shapes(&self) -> Vec<Vec<i64>> {
        let value = |size: &Size| match self.inputs.iter().find(|input| input.name == size.name) {
            Some(Input { contents: Contents::Size(value), .. }) => *value,
            _ => size.name.parse().expect("the size of an input is an input or a number"),
        };
        self.inputs.iter().map(|input| input.ty.shape.iter().map(value).collect()).collect()
    }

    /// In the text format.
    pub fn arguments(&self) -> String {
        let line = |(Input { ty, contents, seed, .. }, shape): (&Input, Vec<i64>)| {
            format!("{}\n", text::display(&argument(ty.element.prim(), &shape, *contents, *seed), ty.element))
        };
        self.inputs.iter().zip(self.shapes()).map(line).collect()
    }

    /// Entry points that are a little smaller, and just as valid.
    pub fn simplifications(&self) -> Vec<SourceEntry> {
        let bodies = self.body.simplifications().into_iter();
        let mut simpler: Vec<SourceEntry> =
            bodies.map(|body| SourceEntry::new(body, &self.inputs, self.seed)).collect();
        for (position, input) in self.inputs.iter().enumerate() {
            let Contents::Size(size @ 1..1000) = input.contents else { continue };
            for smaller in [size / 4, size / 2, size - 1] {
                let mut entry = self.clone();
                entry.inputs[position].contents = Contents::Size(smaller);
                simpler.push(entry);
            }
        }
        simpler
    }

    fn parameters(&self, suffix: &str) -> String {
        let parameter = |Input { name, ty, .. }: &Input| {
            let size = |size: &Size| {
                if size.name.parse::<i64>().is_ok() { format!("[{size}]") } else { format!("[{size}{suffix}]") }
            };
            format!(" ({name}{suffix}: {}{})", ty.shape.iter().map(size).collect::<String>(), ty.element)
        };
        self.inputs.iter().map(parameter).collect()
    }
}

pub fn source_file(entries: &[SourceEntry]) -> String {
    let (mut text, mut parameters, mut calls) = (String::new(), String::new(), Vec::new());
    for (position, entry) in entries.iter().enumerate() {
        let (name, ty) = (SourceEntry::name(position), &entry.body.ty);
        let result = match is_float(ty.element) {
            true => Term::new(ty, ty.lifted(&format!("i32.{}", ty.element), "map") + " $", [entry.body.clone()]),
            false => entry.body.clone(),
        };
        let body = result.to_string().replace('\n', "\n  ");
        writeln!(text, "entry {name}{} =\n  {body}\n", entry.parameters("")).expect("a string takes any text");
        parameters += &entry.parameters(&format!("_{name}"));
        calls.push(entry.inputs.iter().fold(name.clone(), |call, input| format!("{call} {}_{name}", input.name)));
    }
    format!("{text}def {ALL_ENTRIES}{parameters} =\n  ({})\n", calls.join(",\n   "))
}
