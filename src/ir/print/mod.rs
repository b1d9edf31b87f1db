//! Writes a program in the syntax of Futhark 0.27.1.
//!
//! The text of a checked program parses back to a program that prints the same. A program that does not check still
//! prints, so that a faulty pass can be looked at.

mod atoms;
mod exp;
mod header;
mod parallel;

use std::fmt::{self, Display, Write};

use rustc_hash::{FxHashMap, FxHashSet};

use self::atoms::{commas, escaped};
use super::*;

/// Appends formatted text to a printer.
macro_rules! put {
    ($printer:expr, $($format:tt)*) => {
        $printer.put(format_args!($($format)*))
    };
}
use put;

impl Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer {
            names: &self.names,
            functions: self.functions.iter().map(|function| (&*function.name, function)).collect(),
            out: String::new(),
            indent: 0,
            next_tag: first_unused_tag(self),
        };
        printer.opaque_types(&self.types);
        if !self.constants.is_empty() {
            printer.line();
            printer.stms(&self.constants);
        }
        self.functions.iter().for_each(|function| printer.function(function));
        writeln!(f, "name_source {{{}}}\n\n{}", printer.next_tag, printer.out)
    }
}

/// Counts only the names that are printed, so that it is the same once the text has been parsed back.
fn first_unused_tag(program: &Program) -> u64 {
    let mut limit = 0;
    let mut note = |name: Name| limit = limit.max(program.names.tag(name) + 1);
    program.functions.iter().flat_map(|function| &function.params).for_each(|param| note(param.name));
    program.for_each_stm(&mut |stm| {
        stm.pattern.iter().copied().for_each(&mut note);
        let unprinted = identity_params(&stm.exp);
        stm.exp.parts(&mut |part| {
            if let Part::Binder(&name) = part
                && !unprinted.contains(&name)
            {
                note(name);
            }
        });
    });
    limit
}

/// Those of post-lambdas that are the identity, which print as if they were `None`.
fn identity_params(exp: &Exp) -> FxHashSet<Name> {
    fn of_scan(op: &SegOp) -> Option<&Lambda> {
        if let SegKind::Scan(_, post) = &op.kind { post.as_ref() } else { None }
    }
    let posts = match exp {
        Exp::Soac(soac) => [soac.screma().and_then(|screma| screma.post.as_ref()), None],
        Exp::SegOp(op) => [of_scan(op), None],
        Exp::Versions { nested, outer } => [of_scan(nested), of_scan(outer)],
        _ => [None, None],
    };
    posts.into_iter().flatten().filter(|post| post.is_identity()).flat_map(|post| post.params.clone()).collect()
}

struct Printer<'p> {
    names: &'p Names,
    functions: FxHashMap<&'p str, &'p Function>,
    out: String,
    indent: usize,
    /// For the parameters of identity lambdas, which the text has and the tree does not.
    next_tag: u64,
}

impl<'p> Printer<'p> {
    fn put(&mut self, text: fmt::Arguments<'_>) {
        self.out.write_fmt(text).expect("writing to a string cannot fail");
    }

    fn line(&mut self) {
        self.out.push('\n');
        self.out.extend(std::iter::repeat_n("  ", self.indent));
    }

    fn indented(&mut self, inner: impl FnOnce(&mut Self)) {
        self.indent += 1;
        with_stack(|| inner(self));
        self.indent -= 1;
    }

    /// Braces around the lines that `inner` starts.
    fn block(&mut self, inner: impl FnOnce(&mut Self)) {
        put!(self, "{{");
        self.indented(inner);
        self.line();
        put!(self, "}}");
    }

    /// The items, with a comma and a new line between each two.
    fn stacked<T>(&mut self, items: impl IntoIterator<Item = T>, mut item: impl FnMut(&mut Self, T)) {
        for (position, each) in items.into_iter().enumerate() {
            if position > 0 {
                self.next();
            }
            item(self, each);
        }
    }

    /// A comma and a new line.
    fn next(&mut self) {
        put!(self, ",");
        self.line();
    }

    fn function(&mut self, function: &Function) {
        let names = self.names;
        self.out.push_str("\n\n");
        function.attrs.iter().for_each(|attr| put!(self, "#[{attr}]\n"));
        match &function.entry {
            Some(entry) => self.entry(entry),
            None => put!(self, "fun"),
        }
        put!(self, "\n  {} ({})", function.name, self.params(&function.params));
        let results: Vec<Name> = function.returns.iter().map(|result| result.name).collect();
        let types: Vec<Type> = results.iter().map(|&result| names.ty(result).clone()).collect();
        put!(self, "\n  : {} = ", names.show_results(&types, &results, &function.returns));
        self.block(|p| p.body(&function.body));
    }

    fn params(&self, params: &[Param]) -> String {
        let param = |Param { name, unique, attrs }: &Param| {
            let attrs: String = attrs.iter().map(|attr| format!("#[{attr}] ")).collect();
            format!(
                "{attrs}{} : {}{}",
                self.names.show(*name),
                star(*unique),
                self.names.show_type(self.names.ty(*name))
            )
        };
        commas(params.iter().map(param))
    }

    fn binders(&self, binders: &[Name]) -> String {
        let names = self.names;
        commas(binders.iter().map(|&name| format!("{} : {}", names.show(name), names.show_type(names.ty(name)))))
    }

    /// `{a, b}`
    fn braced<T: Into<Operand> + Copy>(&self, operands: &[T]) -> String {
        format!("{{{}}}", self.listed(operands))
    }

    fn listed<T: Into<Operand> + Copy>(&self, operands: &[T]) -> String {
        commas(operands.iter().map(|&operand| self.names.show(operand)))
    }

    fn types_of<T: Into<Operand> + Copy>(&self, operands: &[T]) -> Vec<Type> {
        operands.iter().map(|&operand| self.names.type_of(operand.into())).collect()
    }

    fn stms(&mut self, stms: &[Stm]) {
        for Stm { pattern, exp, aux } in stms {
            if let Some(location) = &aux.location {
                self.line();
                put!(self, "\"{location}\"");
            }
            self.line();
            put!(self, "let {{{}}} =", self.binders(pattern));
            self.indented(|p| {
                for attr in &aux.attrs {
                    p.line();
                    put!(p, "#[{attr}]");
                }
                if !aux.certs.is_empty() {
                    p.line();
                    put!(p, "#{}", p.braced(&aux.certs));
                }
                p.line();
                p.exp(exp, pattern);
            });
        }
    }

    /// `{a, #{cert} b}`, with whatever `prefix` gives for a position before that result.
    fn results(&mut self, body: &Body, prefix: impl Fn(&Self, usize) -> String) {
        let mut certs = vec![Vec::new(); body.results.len()];
        for &(position, cert) in &body.result_certs {
            certs.get_mut(position).into_iter().for_each(|certs| certs.push(cert));
        }
        let result = |(position, (&result, certs)): (usize, (&Operand, &Vec<Name>))| {
            let certs = if certs.is_empty() { String::new() } else { format!("#{} ", self.braced(certs)) };
            format!("{certs}{}{}", prefix(self, position), self.names.show(result))
        };
        let results = commas(body.results.iter().zip(&certs).enumerate().map(result));
        put!(self, "{{{results}}}");
    }

    /// Starts on a new line.
    fn body(&mut self, body: &Body) {
        self.stms(&body.stms);
        self.line();
        if !body.stms.is_empty() {
            put!(self, "in ");
        }
        self.results(body, |_, _| String::new());
    }

    fn lambda(&mut self, lambda: &Lambda) {
        self.annotated_lambda(lambda, &self.names.show_types(&self.types_of(&lambda.body.results)));
    }

    fn annotated_lambda(&mut self, lambda: &Lambda, annotation: &str) {
        if lambda.params.is_empty() && lambda.is_identity() && annotation == "{}" {
            return put!(self, "nilFn");
        }
        put!(self, "\\ {{{}}} : {annotation} ->", self.binders(&lambda.params));
        self.indented(|p| p.body(&lambda.body));
    }
}

fn star(unique: bool) -> &'static str {
    if unique { "*" } else { "" }
}
