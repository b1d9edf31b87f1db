//! Entry points as callers see them.

use std::fmt;

use super::{
    Error, Type,
    signature::{ConstantSizes, Signature},
    types::Resolver,
};
use crate::ir::{self, Text};

/// A function of a program that can be called. It displays as its declaration, such as `main (xs: []f32) : f32`.
///
/// ```
/// # let program = frun::Program::load("examples/ripples.fir")?;
/// let advance = program.entry("advance")?;
/// let steps = &advance.parameters()[1];
///
/// assert_eq!((steps.name(), steps.ty().to_string(), steps.is_consumed()), ("steps", "i32".to_owned(), false));
/// assert_eq!(advance.result(), advance.parameters()[0].ty());
/// assert!(!advance.is_brief());
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Debug)]
pub struct EntryPoint {
    name: Text,
    doc: Option<Text>,
    parameters: Vec<Parameter>,
    result: Type,
    result_is_fresh: bool,
    is_brief: bool,
    attributes: Vec<ir::Attr>,
    pub(super) signature: Signature,
}

/// A parameter of an [`EntryPoint`].
#[derive(Debug)]
pub struct Parameter {
    name: Text,
    ty: Type,
    consumed: bool,
}

impl EntryPoint {
    pub(super) fn new<'p>(
        (entry, function): (&'p ir::Entry, &ir::Function),
        program: &ir::Program,
        types: &mut Resolver<'p>,
        constant_sizes: &mut ConstantSizes,
    ) -> Result<EntryPoint, Error> {
        let parameter = |param: &'p ir::EntryParam| {
            Ok(Parameter { name: param.name.clone(), ty: types.resolve(&param.ty)?, consumed: param.unique })
        };
        let parameters = entry.params.iter().map(parameter).collect::<Result<Vec<_>, Error>>()?;
        let result = types.resolve(&entry.result)?;
        Ok(EntryPoint {
            name: entry.name.clone(),
            doc: entry.doc.clone(),
            signature: Signature::new(function, &program.names, &parameters, constant_sizes),
            parameters,
            result,
            result_is_fresh: entry.result_unique,
            is_brief: !program
                .constants
                .iter()
                .chain(&function.body.stms)
                .any(|stm| stm.any(&mut |stm| may_take_long(stm))),
            attributes: function.attrs.clone(),
        })
    }

    /// The name by which it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its documentation comment, if the IR has one or the program was loaded from Futhark source.
    pub fn doc(&self) -> Option<&str> {
        self.doc.as_deref()
    }

    /// A call takes one value for each of these.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// The type of the result. Several results are one tuple.
    pub fn result(&self) -> &Type {
        &self.result
    }

    /// Whether the result shares memory with no argument, which Futhark writes as `*`.
    pub fn result_is_fresh(&self) -> bool {
        self.result_is_fresh
    }

    /// Whether it only does some arithmetic on scalars, so that a call ends at once and never needs cancelling.
    pub fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// Its attributes, each without its `#[` and `]`.
    pub fn attributes(&self) -> impl Iterator<Item = String> {
        self.attributes.iter().map(ToString::to_string)
    }
}

fn may_take_long(stm: &ir::Stm) -> bool {
    !matches!(stm.exp, ir::Exp::Operand(_) | ir::Exp::Prim(..) | ir::Exp::Assert(..) | ir::Exp::Match(_))
}

impl Parameter {
    /// Its name in the Futhark source.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The type of the values that it takes.
    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// Whether the entry point may update the argument in place, which Futhark writes as `*`.
    pub fn is_consumed(&self) -> bool {
        self.consumed
    }

    pub(super) fn describe(&self) -> String {
        format!("the parameter `{}`", self.name)
    }
}

impl fmt::Display for EntryPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let star = |unique| if unique { "*" } else { "" };
        f.write_str(&self.name)?;
        for Parameter { name, ty, consumed } in &self.parameters {
            write!(f, " ({name}: {}{ty})", star(*consumed))?;
        }
        write!(f, " : {}{}", star(self.result_is_fresh), self.result)
    }
}
