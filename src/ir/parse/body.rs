//! Statements, bodies and lambdas.

use super::{types::Annotation, *};

impl Parser<'_> {
    /// They stay in scope.
    pub(super) fn stms(&mut self) -> Parsed<Vec<Stm>> {
        let mut stms = Vec::new();
        while self.input.at("\"") || self.input.at_word("let") {
            stms.push(self.stm()?);
        }
        Ok(stms)
    }

    fn stm(&mut self) -> Parsed<Stm> {
        let location = if self.input.at("\"") { Some(self.input.location()?) } else { None };
        let location = location.map(|location| self.intern(location));
        let start = self.input.offset();
        self.input.expect_word("let")?;
        if self.depth == 0 && !self.input.at("{") {
            return Err(fault(start, SOURCE_NOT_IR));
        }
        let mark = self.scope.mark();
        let pattern = self.binders()?;
        let bindings = self.scope.suspend(mark);
        self.input.expect("=")?;
        let aux = Aux { attrs: self.attrs()?, certs: self.certs()?, location, offset: Some(start), ..Aux::default() };
        let stm = self.right_side(pattern, aux)?;
        self.scope.resume(bindings);
        Ok(stm)
    }

    fn right_side(&mut self, mut pattern: Vec<Name>, aux: Aux) -> Parsed<Stm> {
        let start = self.input.offset();
        let word = self.input.word();
        let exp = match word.as_ref() {
            "if" => self.if_else(&pattern)?,
            "match" => self.matching(&pattern)?,
            "loop" => self.looping(&mut pattern)?,
            "apply" => self.apply(&pattern)?,
            "with_acc" => self.with_acc()?,
            "map" | "redomap" | "scanomap" | "screma" => return self.screma(&word, pattern, aux),
            "hist" => self.hist()?,
            "streamSeq" => self.stream()?,
            "flatmap" => self.flat_map(&pattern)?,
            "scatter" => return self.scatter(pattern, aux),
            "segmap" | "segred" | "segscan" | "seghist" => {
                let op = self.seg_op(&word, start)?;
                return self.seg_stm(pattern, aux, None, op);
            }
            "par" => return self.versions(pattern, aux),
            "gpu" => self.gpu()?,
            "get_size" | "get_size_max" | "cmp_size" | "calc_num_tblocks" => self.size_op(&word)?,
            _ => self.basic(&word, start, &pattern)?,
        };
        Ok(Stm { pattern, exp, aux })
    }

    pub(super) fn attrs(&mut self) -> Parsed<Vec<Attr>> {
        let mut attrs = Vec::new();
        while self.input.at("#[") {
            attrs.push(self.enclosed("#[", "]", Self::attr)?);
        }
        Ok(attrs)
    }

    fn attr(&mut self) -> Parsed<Attr> {
        let name = self.identifier("an attribute")?;
        if !self.input.at("(") {
            return Ok(name.parse().map_or(Attr::Name(name), Attr::Int));
        }
        let name = if &*name == "incremental_flattening" { self.intern("flattening") } else { name };
        Ok(Attr::Call(name, self.nested(|p| p.list("(", ")", Self::attr))?))
    }

    pub(super) fn certs(&mut self) -> Parsed<Vec<Name>> {
        if self.input.at("#{") { self.list("#{", "}", Self::name) } else { Ok(Vec::new()) }
    }

    /// Statements, `in` and results; or just results.
    pub(super) fn body(&mut self) -> Parsed<Body> {
        self.body_with("in", Self::operand)
    }

    /// `keyword` stands before the results, and may be left out if there are no statements.
    pub(super) fn body_with(
        &mut self,
        keyword: &str,
        result: impl FnMut(&mut Self) -> Parsed<Operand>,
    ) -> Parsed<Body> {
        self.nested(|p| {
            p.scoped(|p| {
                let stms = p.stms()?;
                if !(p.input.eat_word(keyword) || stms.is_empty() && p.input.at("{")) {
                    return Err(p.input.expected(&format!("`let` or `{keyword}`")));
                }
                p.input.expect("{")?;
                p.results(stms, result)
            })
        })
    }

    /// The results, from after their opening brace.
    fn results(&mut self, stms: Vec<Stm>, mut result: impl FnMut(&mut Self) -> Parsed<Operand>) -> Parsed<Body> {
        let (mut result_certs, mut position, results_offset) = (Vec::new(), 0, Some(self.input.offset()));
        let results = self.list("", "}", |p| {
            result_certs.extend(p.certs()?.into_iter().map(|cert| (position, cert)));
            position += 1;
            result(p)
        })?;
        Ok(Body { stms, results, result_certs, results_offset })
    }

    /// A body in braces, which it shares with its results if it has no statements.
    pub(super) fn branch(&mut self) -> Parsed<Body> {
        self.input.expect("{")?;
        if !["{", "\""].iter().any(|start| self.input.at(start))
            && !self.input.at_word("let")
            && !self.input.at_word("in")
        {
            return self.results(Vec::new(), Self::operand);
        }
        let body = self.body()?;
        self.input.expect("}")?;
        Ok(body)
    }

    pub(super) fn lambda(&mut self) -> Parsed<Lambda> {
        let (lambda, annotation) = self.annotated_lambda(&[])?;
        self.agree_with_results(&annotation, &lambda.body)?;
        Ok(lambda)
    }

    pub(super) fn annotated_lambda(&mut self, existentials: &[Name]) -> Parsed<(Lambda, Annotation)> {
        let offset = self.input.offset();
        if self.input.eat_word("nilFn") {
            return Ok((Lambda::default(), Annotation { types: Vec::new(), offset }));
        }
        if !self.input.eat("\\") {
            return Err(self.input.expected("a lambda"));
        }
        self.scoped(|p| {
            let params = p.binders()?;
            let annotation = p.annotation(existentials)?;
            p.input.expect("->")?;
            Ok((Lambda { params, body: p.body()? }, annotation))
        })
    }

    /// The lambda that follows the scans of a construct which gives it values of these types; `None` for the identity.
    pub(super) fn post_lambda(&mut self, given: &[Type]) -> Parsed<Option<Lambda>> {
        let post = self.lambda()?;
        Ok((!post.is_identity() || self.types_of(&post.body.results) != given).then_some(post))
    }
}
