//! Decides whether a tree is a program. Everything after it trusts what it accepts:
//!
//! - Each name is bound once, and used only in its scope, also by types.
//! - Every construct has operands and results of the right number, element type and rank. Sizes that must be equal are
//!   the same name or the same constant; only `reshape` may claim more than that. Values are not looked at, so an
//!   index, a size or the total of a `reshape` or `concat` can still be wrong at run time.
//! - Nothing is used after it, or what it may share memory with, is consumed.
//! - An accumulator has the type that its `with_acc` gave it, and leaves neither that nor its function.
//! - The program is in one representation, and each SegOp is at a level that may stand where it does.
//! - No constant calls a function that uses it or a later one.
//! - An entry point's header describes its function.

mod basic;
mod constants;
mod control;
mod entry;
mod function;
mod levels;
mod ownership;
mod scope;
mod seg_op;
mod soac;

use rustc_hash::FxHashMap;

use self::{levels::Levels, ownership::Ownership, scope::Scope};
use super::*;

type Checked<T = ()> = Result<T, Diagnostic>;

pub fn check(program: &Program) -> Result<Representation, Diagnostic> {
    Checker::new(program, None)?.program()
}

/// Goes on after a faulty statement or function, taking its names to have the types that they state.
pub fn check_all(program: &Program) -> Vec<Diagnostic> {
    let mut checker = match Checker::new(program, Some(Vec::new())) {
        Ok(checker) => checker,
        Err(fault) => return vec![fault],
    };
    let last = checker.program().err();
    checker.faults.into_iter().flatten().chain(last).collect()
}

struct Checker<'p> {
    program: &'p Program,
    names: &'p Names,
    /// The position of each function.
    functions: FxHashMap<&'p str, usize>,
    scope: Scope,
    ownership: Ownership,
    levels: Levels<'p>,
    place: Place<'p>,
    depth: usize,
    /// Those that have been passed over. `None` if the first one ends the check.
    faults: Option<Vec<Diagnostic>>,
}

/// What is being checked.
#[derive(Clone, Copy, Default)]
struct Place<'p> {
    function: Option<&'p Function>,
    stm: Option<&'p Stm>,
    /// Of the results of a body, while those are checked.
    results: TextOffset,
}

impl Place<'_> {
    /// What a pass made has no offset, so then the message says where it is.
    fn error(self, names: &Names, message: String) -> Diagnostic {
        let offset = self.stm.map_or(self.function.and_then(|function| function.offset), |stm| stm.aux.offset);
        if offset.is_some() {
            return Diagnostic::new(message, self.results.or(offset));
        }
        let function = self.function.map_or("the constants".to_owned(), |function| format!("`{}`", function.name));
        let binder = self.stm.and_then(|stm| stm.pattern.first());
        let binder = binder.map_or(String::new(), |&name| format!(", where `{}` is bound", names.show(name)));
        Diagnostic::new(format!("{message} (in {function}{binder})"), None)
    }
}

/// Returns an error, at the place that is being checked, unless the condition holds.
macro_rules! require {
    ($checker:expr, $condition:expr, $($message:tt)*) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($checker.error(format!($($message)*)));
        }
    }};
}
use require;

impl<'p> Checker<'p> {
    fn new(program: &'p Program, faults: Option<Vec<Diagnostic>>) -> Checked<Self> {
        Ok(Checker {
            program,
            names: &program.names,
            functions: function::table(program)?,
            scope: Scope::new(&program.names),
            ownership: Ownership::new(&program.names),
            levels: Levels::default(),
            place: Place::default(),
            depth: 0,
            faults,
        })
    }

    fn program(&mut self) -> Checked<Representation> {
        let program = self.program;
        self.stms(&program.constants)?;
        for function in &program.functions {
            self.is_sound(|c| c.function(function))?;
        }
        // These rely on the rest.
        if self.faults.as_ref().is_none_or(Vec::is_empty) {
            self.constants_in_order()?;
            entry::check_headers(program)?;
            self.calls_from_kernels()?;
        }
        Ok(self.levels.representation())
    }

    /// Whether `part` has no fault. If the check may go on after one, it is noted, and all that `part` began is ended.
    fn is_sound(&mut self, part: impl FnOnce(&mut Self) -> Checked) -> Checked<bool> {
        let Some(before) = self.faults.as_ref().map(Vec::len) else { return part(self).map(|()| true) };
        let (place, depth, scope, runner) = (self.place, self.depth, self.scope.mark(), self.levels.runner);
        let nesting = (self.ownership.depth, self.ownership.seg_ops);
        let (outcome, faults) = (part(self), self.faults.get_or_insert_default());
        match outcome {
            Ok(()) => Ok(faults.len() == before),
            Err(fault) if faults.len() + 1 >= MAX_FAULTS => Err(fault),
            Err(fault) => {
                faults.push(fault);
                self.scope.end(scope);
                (self.place, self.depth, self.levels.runner) = (place, depth, runner);
                (self.ownership.depth, self.ownership.seg_ops) = nesting;
                Ok(false)
            }
        }
    }

    fn at_results<T>(&mut self, body: &Body, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.place.results = body.results_offset;
        let outcome = check(self)?;
        self.place.results = None;
        Ok(outcome)
    }

    fn error(&self, message: String) -> Diagnostic {
        self.place.error(self.names, message)
    }

    /// Their names stay in scope.
    fn stms(&mut self, stms: &'p [Stm]) -> Checked {
        let outer = self.place;
        for stm in stms {
            self.place.stm = Some(stm);
            let is_sound = self.is_sound(|c| {
                c.certs(stm.aux.certs.iter().copied())?;
                c.allow(&stm.exp)?;
                c.exp(&stm.exp, &stm.pattern)
            })?;
            if is_sound {
                self.share(stm);
            }
            self.bind(&stm.pattern)?;
        }
        self.place = outer;
        Ok(())
    }

    /// Checks the expression against the pattern, and consumes what it consumes.
    fn exp(&mut self, exp: &'p Exp, pattern: &[Name]) -> Checked {
        let types = match exp {
            Exp::Match(matching) => return self.matching(matching, pattern),
            Exp::Loop(looping) => return self.looping(looping, pattern),
            Exp::Apply(apply) => return self.apply(apply, pattern),
            Exp::WithAcc(with_acc) => return self.with_acc(with_acc, pattern),
            Exp::Soac(soac) => self.soac(soac, pattern)?,
            Exp::SegOp(op) => self.seg_op(op)?,
            Exp::Versions { nested, outer } => self.versions(nested, outer)?,
            Exp::Gpu(body) => self.gpu(body)?,
            _ => return self.basic(exp, pattern),
        };
        self.pattern_has(pattern, &types)
    }

    /// Gives the types of the results, which may mention names that the body binds.
    fn body(&mut self, body: &'p Body) -> Checked<Vec<Type>> {
        require!(self, self.depth < MAX_NESTING, "this nests deeper than the limit of {MAX_NESTING} levels");
        self.depth += 1;
        let types = self.scoped(|c| {
            with_stack(|| c.stms(&body.stms))?;
            let in_range = body.result_certs.iter().all(|&(position, _)| position < body.results.len());
            require!(c, in_range, "a certificate is on a result that does not exist");
            c.certs(body.result_certs.iter().map(|&(_, cert)| cert))?;
            c.at_results(body, |c| c.operands(&body.results))
        })?;
        self.depth -= 1;
        Ok(types)
    }

    /// A certificate only orders statements, so as in Futhark its type does not matter.
    fn certs(&mut self, certs: impl IntoIterator<Item = Name>) -> Checked {
        certs.into_iter().try_for_each(|cert| self.data(cert.into()).map(drop))
    }

    fn types_of(&self, names: &[Name]) -> Vec<Type> {
        names.iter().map(|&name| self.names.ty(name).clone()).collect()
    }

    /// `what` is a phrase such as "the neutral elements".
    fn same_types(&self, what: &str, found: &[Type], expected: &[Type]) -> Checked {
        let show = |types| self.names.show_types(types);
        require!(self, found == expected, "{what} must be {}, not {}", show(expected), show(found));
        Ok(())
    }

    /// Like `same_types`, for the types of `operands`, of which it names the first at fault.
    fn operands_have(&self, what: &str, operands: &[Operand], found: &[Type], expected: &[Type]) -> Checked {
        self.same_types(what, found, expected).map_err(|mut fault| {
            if let Some(position) = found.iter().zip(expected).position(|(found, expected)| found != expected) {
                fault.message += &format!(": `{}` does not fit", self.names.show(operands[position]));
            }
            fault
        })
    }

    fn pattern_has(&self, pattern: &[Name], types: &[Type]) -> Checked {
        if pattern.iter().map(|&name| self.names.ty(name)).eq(types) {
            return Ok(());
        }
        self.same_types("the pattern", &self.types_of(pattern), types)
    }

    /// The types of `binders`, once `values` take their places.
    fn instantiated(&self, binders: &[Name], values: &[Operand]) -> Vec<Type> {
        substituted(self.types_of(binders), binders.iter().copied().zip(values.iter().copied()))
    }
}

fn substituted(mut types: Vec<Type>, pairs: impl Iterator<Item = (Name, Operand)>) -> Vec<Type> {
    if !types.iter().all(Type::is_scalar) {
        let substitution: Substitution = pairs.collect();
        types.iter_mut().for_each(|ty| ty.substitute(&|name| substitution.get(&name).copied()));
    }
    types
}

fn all_nested_in(types: &[Type], outer: &[Operand]) -> Vec<Type> {
    types.iter().map(|ty| ty.nested_in(outer)).collect()
}

fn names_of(params: &[Param]) -> Vec<Name> {
    params.iter().map(|param| param.name).collect()
}
