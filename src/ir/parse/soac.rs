//! Second-order array combinators.

use super::*;

impl Parser<'_> {
    /// `(width, {inputs},`
    pub(super) fn soac_start(&mut self) -> Parsed<(Operand, Vec<Name>)> {
        self.enclosed("(", ",", |p| Ok((p.operand()?, p.then(Self::name_list)?)))
    }

    /// `lambda, {neutral}`
    pub(super) fn operator(&mut self) -> Parsed<Operator> {
        let commutative = self.input.eat_word("commutative");
        Ok(Operator::new(self.lambda()?, self.then(Self::operand_list)?, commutative))
    }

    fn operators_if(&mut self, present: bool) -> Parsed<Vec<Operator>> {
        if present { self.then(|p| p.list("{", "}", Self::operator)) } else { Ok(Vec::new()) }
    }

    pub(super) fn screma(&mut self, keyword: &str, mut pattern: Vec<Name>, aux: Aux) -> Parsed<Stm> {
        let (width, inputs) = self.soac_start()?;
        let lambda = self.lambda()?;
        let scans = self.operators_if(matches!(keyword, "scanomap" | "screma"))?;
        let reductions = self.operators_if(matches!(keyword, "redomap" | "screma"))?;
        let (scanned, reduced) = (total_arity(&scans), total_arity(&reductions));
        let mut screma = Screma { scans, reductions, post: None };
        if self.input.eat(",") {
            screma.post = self.post_lambda(&self.types_of(&screma.post_arguments(&lambda.body.results)))?;
        } else if let Some(combined) = pattern.get_mut(..scanned + reduced) {
            // The older dialect, which has no post-lambda, binds the scans' results before the reductions'.
            combined.rotate_left(scanned);
        }
        self.input.expect(")")?;
        let kind = SoacKind::Screma(screma);
        Ok(Stm { pattern, exp: Exp::Soac(Box::new(Soac { width, inputs, lambda, kind })), aux })
    }

    /// The part after `soac_start`, once all but the lambda is read.
    fn soac_end(&mut self, (width, inputs): (Operand, Vec<Name>), kind: SoacKind) -> Parsed<Exp> {
        let lambda = self.enclosed(",", ")", Self::lambda)?;
        Ok(Exp::Soac(Box::new(Soac { width, inputs, lambda, kind })))
    }

    pub(super) fn hist(&mut self) -> Parsed<Exp> {
        let start = self.soac_start()?;
        let histograms = self.list("{", "}", |p| p.histogram(false))?;
        self.soac_end(start, SoacKind::Hist(histograms))
    }

    /// In a SegOp, the operator has a shape.
    pub(super) fn histogram(&mut self, shaped: bool) -> Parsed<Histogram> {
        let (bins, race_factor) = (self.shape()?, self.then(Self::operand)?);
        let (destinations, neutral) = (self.then(Self::name_list)?, self.then(Self::operand_list)?);
        let shape = if shaped { self.then(Self::shape)? } else { Shape::new() };
        let operator = Operator { lambda: self.then(Self::lambda)?, neutral, commutative: true, shape };
        Ok(Histogram { bins, race_factor, destinations, operator })
    }

    pub(super) fn stream(&mut self) -> Parsed<Exp> {
        let start = self.soac_start()?;
        let initial = self.operand_list()?;
        self.soac_end(start, SoacKind::Stream { initial })
    }

    /// In the lambda's annotation, `?0` is the length of a segment.
    pub(super) fn flat_map(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        let (width, inputs) = self.soac_start()?;
        let (lambda, annotation) = self.annotated_lambda(&pattern[..pattern.len().min(1)])?;
        self.input.expect(")")?;
        self.agree(&annotation, "the pattern", &self.names.flat_map_results(pattern))?;
        Ok(Exp::Soac(Box::new(Soac { width, inputs, lambda, kind: SoacKind::FlatMap })))
    }
}
