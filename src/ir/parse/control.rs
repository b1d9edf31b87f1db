//! Matches, loops, calls and `with_acc`.

use super::*;

impl Parser<'_> {
    fn match_sort(&mut self) -> MatchSort {
        if self.input.eat_word("<fallback>") {
            MatchSort::Fallback
        } else if self.input.eat_word("<equiv>") {
            MatchSort::Equivalent
        } else {
            MatchSort::Normal
        }
    }

    /// The types after a match or a call.
    fn result_types(&mut self, pattern: &[Name]) -> Parsed<()> {
        let annotation = self.annotation(pattern)?;
        self.agree_with_pattern(&annotation, pattern)
    }

    pub(super) fn if_else(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        let (sort, condition) = (self.match_sort(), self.operand()?);
        self.input.expect_word("then")?;
        let then = self.branch()?;
        self.input.expect_word("else")?;
        let otherwise = self.branch()?;
        self.result_types(pattern)?;
        Ok(Exp::Match(Box::new(Match { sort, ..Match::if_else(condition, then, otherwise) })))
    }

    pub(super) fn matching(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        let (sort, scrutinees) = (self.match_sort(), self.operand_list()?);
        let mut cases = Vec::new();
        while self.input.eat_word("case") {
            let pattern = self.list("{", "}", Self::case_value)?;
            self.input.expect("->")?;
            cases.push(Case { pattern, body: self.branch()? });
        }
        self.input.expect_word("default")?;
        self.input.expect("->")?;
        let default = self.branch()?;
        self.result_types(pattern)?;
        Ok(Exp::Match(Box::new(Match { scrutinees, cases, default, sort })))
    }

    fn case_value(&mut self) -> Parsed<Option<Scalar>> {
        let start = self.input.offset();
        if self.input.eat_word("_") {
            return Ok(None);
        }
        self.operand()?.constant().map(Some).ok_or_else(|| self.input.expected_at(start, "a constant or `_`"))
    }

    pub(super) fn looping(&mut self, pattern: &mut Vec<Name>) -> Parsed<Exp> {
        let mark = self.scope.mark();
        let params = self.params("{", "}")?;
        let bindings = self.scope.suspend(mark);
        self.input.expect("=")?;
        let initial = self.operand_list()?;
        self.scoped(|p| {
            let form = if p.input.eat_word("while") {
                p.scope.resume(bindings);
                LoopForm::While(p.name()?)
            } else {
                let form = p.for_header()?;
                p.scope.resume(bindings);
                form
            };
            p.input.expect_word("do")?;
            let body = p.enclosed("{", "}", Self::body)?;
            let mut looping = Loop { params, initial, form, body };
            p.carry_condition(&mut looping, pattern);
            Ok(Exp::Loop(Box::new(looping)))
        })
    }

    /// Futhark hoists a `while` condition that never changes out of the loop's parameters. This makes it one again.
    fn carry_condition(&mut self, looping: &mut Loop, pattern: &mut Vec<Name>) {
        if let LoopForm::While(condition) = looping.form
            && *self.names.ty(condition) == Type::BOOL
            && looping.params.iter().all(|param| param.name != condition)
            // Otherwise the checker reports the text's mistake, in the text's terms.
            && [pattern.len(), looping.initial.len(), looping.body.results.len()] == [looping.params.len(); 3]
        {
            let carried = self.fresh("more", Type::BOOL);
            looping.params.push(Param::new(carried, false));
            looping.initial.push(condition.into());
            looping.body.results.push(carried.into());
            looping.form = LoopForm::While(carried);
            pattern.push(self.fresh("more", Type::BOOL));
        }
    }

    /// `for index:type < bound`; brings the index into scope.
    fn for_header(&mut self) -> Parsed<LoopForm> {
        if !self.input.eat_word("for") {
            return Err(self.input.expected("`for` or `while`"));
        }
        let mark = self.scope.mark();
        let index = self.binder(Type::UNIT, self.names.count())?;
        let binding = self.scope.suspend(mark);
        self.input.expect(":")?;
        *self.names.ty_mut(index) = Type::Scalar(self.prim()?);
        self.input.expect("<")?;
        let bound = self.operand()?;
        self.scope.resume(binding);
        Ok(LoopForm::For { index, bound })
    }

    pub(super) fn apply(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        self.input.eat_word("<unsafe>");
        let (start, function) = (self.input.offset(), self.identifier("the name of a function")?);
        let args = self.list("(", ")", Self::argument)?;
        self.result_types(pattern)?;
        match PrimOp::built_in(&function) {
            Some(op) => Ok(Exp::prim(op, args)),
            None => self.call(Apply { function, args }, start),
        }
    }

    pub(super) fn with_acc(&mut self) -> Parsed<Exp> {
        self.enclosed("(", ")", |p| {
            let inputs = p.list("{", "}", |p| p.enclosed("(", ")", Self::acc_input))?;
            Ok(Exp::WithAcc(Box::new(WithAcc { inputs, lambda: p.then(Self::lambda)? })))
        })
    }

    fn acc_input(&mut self) -> Parsed<AccInput> {
        let (index_space, arrays) = (self.shape()?, self.then(Self::name_list)?);
        let operator = if self.input.eat(",") { Some(self.enclosed("(", ")", Self::operator)?) } else { None };
        Ok(AccInput { index_space, arrays, operator })
    }
}
