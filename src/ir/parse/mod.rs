//! Reads the text that Futhark 0.25.32 and 0.27.1 print, in one pass with no backtracking.
//!
//! - Every binder gets a new [`Name`], and every use is resolved to one that is in scope. Within a function and the
//!   constants no two binders keep the same spelling, so printing never captures.
//! - An annotation that the tree derives is compared with what it is derived from, and then dropped.
//! - The condition of a `while` loop is made one of its parameters, if it is not.
//! - A function that takes an accumulator is inlined.
//! - The older dialect's forms are turned into the newer's, mostly in `legacy`.
//!
//! Everything else is left to the checker.

mod accumulating_functions;
mod basic;
mod body;
mod control;
mod header;
mod legacy;
mod literals;
mod scanner;
mod scope;
mod seg_op;
mod soac;
mod types;

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use self::{accumulating_functions::AccumulatingFunctions, scanner::Scanner, scope::Scope};
use super::*;

type Parsed<T> = Result<T, Diagnostic>;

const SOURCE_NOT_IR: &str = "this is Futhark source, not IR: convert it with \
    `futhark dev --standard program.fut > program.fir`";

pub fn parse(text: &str) -> Result<Program, Diagnostic> {
    Parser::new(text, None).program()
}

/// Goes on after a fault: with a near name in place of one that is not in scope, or else at the next function. There is
/// no program if anything was skipped.
pub fn parse_all(text: &str) -> (Option<Program>, Vec<Diagnostic>) {
    let mut parser = Parser::new(text, Some(RefCell::default()));
    let outcome = parser.program();
    let mut faults = parser.faults.unwrap_or_default().into_inner();
    (outcome.map_err(|last| faults.push(last)).ok(), faults)
}

struct Parser<'t> {
    input: Scanner<'t>,
    scope: Scope<'t>,
    names: Names,
    /// Names that get a tag of their own at the end, when all the text's tags are known.
    untagged: Vec<Name>,
    texts: FxHashSet<Text>,
    accumulating: AccumulatingFunctions,
    depth: usize,
    /// Whether the nearest SegOp around is a `block`.
    in_block: bool,
    lists_results: bool,
    /// Those that have been passed over. `None` if the first one ends the parse.
    faults: Option<RefCell<Vec<Diagnostic>>>,
    length: usize,
}

impl<'t> Parser<'t> {
    fn new(text: &'t str, faults: Option<RefCell<Vec<Diagnostic>>>) -> Self {
        Parser {
            input: Scanner::new(text),
            scope: Scope::default(),
            names: Names::default(),
            untagged: Vec::new(),
            texts: FxHashSet::default(),
            accumulating: AccumulatingFunctions::default(),
            depth: 0,
            in_block: false,
            lists_results: false,
            faults,
            length: text.len(),
        }
    }

    /// Notes the fault if the parse may go on, and otherwise gives it back.
    fn pass_over(&self, fault: Diagnostic) -> Parsed<()> {
        let faults = self.faults.as_ref().map(RefCell::borrow_mut).filter(|faults| faults.len() + 1 < MAX_FAULTS);
        let Some(mut faults) = faults else { return Err(fault) };
        faults.push(fault);
        Ok(())
    }

    fn program(&mut self) -> Parsed<Program> {
        if self.length > MAX_TEXT_BYTES {
            return Err(Diagnostic::new(format!("the text is longer than the limit of {MAX_TEXT_BYTES} bytes"), None));
        }
        if self.input.at_end() {
            return Err(Diagnostic::new("there is no program: the text is empty", None));
        }
        if self.input.eat_word("name_source") {
            self.enclosed("{", "}", |p| p.input.natural::<u64>())?;
        }
        let mut types = legacy::OpaqueTypes::new(self.opaque_types()?);
        let constants = self.stms()?;
        let (mut functions, mut last_skipped) = (Vec::new(), None);
        while !self.input.at_end() {
            self.scope.start_function();
            let start = self.input.offset();
            match self.scoped(|p| p.function(&mut types)) {
                Ok(function) => functions.extend(self.unless_accumulating(function)),
                Err(fault) => {
                    self.pass_over(fault.clone())?;
                    self.input.skip_to_function(start);
                    (self.depth, self.in_block, last_skipped) = (0, false, Some(fault));
                }
            }
        }
        last_skipped.map_or(Ok(()), Err)?;
        self.untagged.iter().for_each(|&name| self.names.retag(name));
        let (names, lists_results) = (std::mem::take(&mut self.names), self.lists_results);
        Ok(Program { names, types: types.into_list(), constants, functions, lists_results })
    }

    fn function(&mut self, types: &mut legacy::OpaqueTypes) -> Parsed<Function> {
        let attrs = self.attrs()?;
        let start = self.input.offset();
        let header = match self.input.word().as_ref() {
            "fun" => None,
            "entry" if self.input.at("(") => Some(self.entry_header()?),
            "def" | "entry" | "import" | "local" | "module" | "open" | "type" | "type^" => {
                return Err(fault(start, SOURCE_NOT_IR));
            }
            _ => return Err(self.input.expected_at(start, "`let`, `fun` or `entry`")),
        };
        let name = self.identifier("the name of a function")?;
        let params = self.params("(", ")")?;
        self.input.expect(":")?;
        let returns = self.returns()?;
        self.input.expect("=")?;
        let body = self.enclosed("{", "}", Self::body)?;
        let entry = header.map(|header| header.into_entry(types));
        Ok(Function { name, attrs, entry, params, returns, body, offset: Some(start) })
    }

    fn returns(&mut self) -> Parsed<Vec<Return>> {
        let written = self.list("{", "}", |p| Ok((p.written_type()?, p.aliases()?)))?;
        let stem = self.intern("result");
        let names: Vec<Name> = written.iter().map(|_| self.names.declare(stem.clone(), 0, Type::UNIT)).collect();
        let existentials = operands(&names);
        let mut returns = Vec::new();
        for (name, (ty, (param_aliases, result_aliases))) in names.into_iter().zip(written) {
            *self.names.ty_mut(name) = self.resolve_type(&ty, &existentials)?;
            returns.push(Return { name, unique: ty.unique, param_aliases, result_aliases });
        }
        Ok(returns)
    }

    fn aliases(&mut self) -> Parsed<(Vec<usize>, Vec<usize>)> {
        if !self.input.eat("#(") {
            return Ok(Default::default());
        }
        let params = self.positions("[", "]")?;
        let results = self.then(|p| p.positions("[", "]"))?;
        self.input.expect(")")?;
        Ok((params, results))
    }

    fn intern(&mut self, text: &str) -> Text {
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let text = Text::from(text);
            self.texts.insert(text.clone());
            text
        })
    }

    /// The name of a function, a tuning parameter, a field or the like.
    fn identifier(&mut self, what: &str) -> Parsed<Text> {
        let start = self.input.offset();
        match self.input.word() {
            word if word.is_empty() => Err(self.input.expected_at(start, what)),
            word => Ok(self.intern(&word)),
        }
    }

    /// One more level of anything that can hold itself.
    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            return Err(fault(
                self.input.offset(),
                format!("this nests deeper than the limit of {MAX_NESTING} levels"),
            ));
        }
        self.depth += 1;
        let result = with_stack(|| inner(self));
        self.depth -= 1;
        result
    }

    fn enclosed<T>(&mut self, open: &str, close: &str, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.input.expect(open)?;
        let result = inner(self)?;
        self.input.expect(close)?;
        Ok(result)
    }

    /// Any number of items, with commas between them.
    fn list<T>(&mut self, open: &str, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.input.expect(open)?;
        let mut items = Vec::new();
        while !self.input.eat(close) {
            if !items.is_empty() && !self.input.eat(",") {
                return Err(self.input.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A comma and an item.
    fn then<T>(&mut self, item: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.input.expect(",")?;
        item(self)
    }

    fn positions(&mut self, open: &str, close: &str) -> Parsed<Vec<usize>> {
        self.list(open, close, |p| p.input.natural())
    }

    fn operand_list(&mut self) -> Parsed<Vec<Operand>> {
        self.list("{", "}", Self::operand)
    }

    fn name_list(&mut self) -> Parsed<Vec<Name>> {
        self.list("{", "}", Self::name)
    }
}

fn fault(offset: u32, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(message, Some(offset))
}
