//! Lambdas, operators and second-order array combinators.

use super::*;

impl<'p> Checker<'p> {
    /// Binds the parameters, which must have these types, and checks the body.
    pub(super) fn lambda_body(&mut self, lambda: &'p Lambda, params: &[Type]) -> Checked<Vec<Type>> {
        self.same_types("the parameters of the lambda", &self.types_of(&lambda.params), params)?;
        self.bind(&lambda.params)?;
        self.body(&lambda.body)
    }

    /// A lambda that runs many times, with results of the same shapes each time.
    pub(super) fn lambda(&mut self, lambda: &'p Lambda, params: &[Type]) -> Checked<Vec<Type>> {
        let results = self.repeated(|c| c.lambda_body(lambda, params))?;
        self.regular(&results)?;
        Ok(results)
    }

    /// Gives the types that it combines, its shape included. Its lambda first takes so many `indices`.
    pub(super) fn operator(&mut self, operator: &'p Operator, indices: usize) -> Checked<Vec<Type>> {
        self.sizes("a size", &operator.shape)?;
        let types = operator.neutral.iter().map(|&neutral| self.data(neutral)).collect::<Checked<Vec<_>>>()?;
        let params = [&vec![Type::I64; indices][..], &types, &types].concat();
        let results = self.sequentially(|c| c.lambda(&operator.lambda, &params))?;
        self.same_types("the results of the operator", &results, &types)?;
        Ok(all_nested_in(&types, &operator.shape))
    }

    /// One that is not a SegOp's.
    pub(super) fn plain_operator(&mut self, operator: &'p Operator, indices: usize) -> Checked<Vec<Type>> {
        require!(self, operator.shape.is_empty(), "only a SegOp's operator can have a shape");
        self.operator(operator, indices)
    }

    /// Splits off the first of a body's results, which go to operators that combine these types.
    pub(super) fn beyond<'r>(&self, results: &'r [Type], combined: &[Type]) -> Checked<&'r [Type]> {
        let (first, others) = results.split_at(combined.len().min(results.len()));
        self.same_types("the values for the operators", first, combined)?;
        Ok(others)
    }

    /// Gives the types of the results.
    pub(super) fn soac(&mut self, soac: &'p Soac, pattern: &[Name]) -> Checked<Vec<Type>> {
        self.sizes("the width", &[soac.width])?;
        let rows = soac.inputs.iter().map(|&input| self.row(input, soac.width)).collect::<Checked<Vec<_>>>()?;
        let initial = if let SoacKind::Stream { initial } = &soac.kind { &initial[..] } else { &[] };
        let running = self.operands(initial)?;
        let start = self.ownership.tick();
        let types = match &soac.kind {
            SoacKind::Screma(screma) => self.screma(soac, screma, &rows)?,
            SoacKind::Hist(histograms) => self.hist(soac, histograms, &rows)?,
            SoacKind::Stream { .. } => self.stream(soac, running, &rows)?,
            SoacKind::FlatMap => self.flat_map(soac, &rows, pattern)?,
        };
        // A stream's first parameter, the size of the chunk, comes from no argument.
        let arguments = [initial, &operands(&soac.inputs)].concat();
        let params = &soac.lambda.params[soac.lambda.params.len() - arguments.len()..];
        let (consumed, kept): (Vec<_>, Vec<_>) =
            params.iter().zip(arguments).partition(|&(&param, _)| self.ownership.has_ended(param));
        consumed.into_iter().try_for_each(|(_, argument)| self.consume_input(argument, start))?;
        kept.into_iter().try_for_each(|(_, argument)| self.operand(argument).map(drop))?;
        Ok(types)
    }

    fn row(&mut self, input: Name, width: Operand) -> Checked<Type> {
        let row = self.of_kind(input.into(), "an array or an accumulator", |ty| !ty.is_scalar())?.peeled(1);
        self.typed("an input", input.into(), &row.nested_in(&[width]))?;
        Ok(row)
    }

    fn plain_operators(&mut self, operators: &'p [Operator]) -> Checked<Vec<Type>> {
        let types = operators.iter().map(|operator| self.plain_operator(operator, 0));
        Ok(types.collect::<Checked<Vec<_>>>()?.concat())
    }

    fn screma(&mut self, soac: &'p Soac, screma: &'p Screma, rows: &[Type]) -> Checked<Vec<Type>> {
        let results = self.lambda(&soac.lambda, rows)?;
        let (scanned, reduced) = (self.plain_operators(&screma.scans)?, self.plain_operators(&screma.reductions)?);
        self.beyond(self.beyond(&results, &scanned)?, &reduced)?;
        let mut mapped = screma.post_arguments(&results);
        if let Some(post) = &screma.post {
            mapped = self.lambda(post, &mapped)?;
        }
        Ok([reduced, all_nested_in(&mapped, &[soac.width])].concat())
    }

    fn hist(&mut self, soac: &'p Soac, histograms: &'p [Histogram], rows: &[Type]) -> Checked<Vec<Type>> {
        let (expected, types) = self.histograms(histograms, &[], Self::plain_operator)?;
        let results = self.lambda(&soac.lambda, rows)?;
        self.same_types("the indices and values for the histograms", &results, &expected)?;
        Ok(types)
    }

    /// Consumes the destinations. Gives the types that each iteration must return, and those of the results.
    pub(super) fn histograms(
        &mut self,
        histograms: &'p [Histogram],
        segments: &[Operand],
        check_operator: fn(&mut Self, &'p Operator, usize) -> Checked<Vec<Type>>,
    ) -> Checked<(Vec<Type>, Vec<Type>)> {
        for &destination in histograms.iter().flat_map(|histogram| &histogram.destinations) {
            self.array(destination)?;
            self.consume(destination.into())?;
        }
        let (mut indices, mut values, mut results) = (Vec::new(), Vec::new(), Vec::new());
        for Histogram { bins, race_factor, destinations, operator } in histograms {
            require!(self, !bins.is_empty(), "a histogram needs a dimension");
            self.sizes("a size", bins)?;
            self.sizes("the race factor", &[*race_factor])?;
            let combined = check_operator(self, operator, 0)?;
            let expected = all_nested_in(&combined, &[segments, bins].concat());
            self.same_types("the destinations", &self.types_of(destinations), &expected)?;
            indices.extend(bins.iter().map(|_| Type::I64));
            values.extend(combined);
            results.extend(expected);
        }
        Ok(([indices, values].concat(), results))
    }

    fn stream(&mut self, soac: &'p Soac, running: Vec<Type>, rows: &[Type]) -> Checked<Vec<Type>> {
        let Some(&chunk) = soac.lambda.params.first() else {
            return Err(self.error("the lambda of a stream must take the size of the chunk".to_owned()));
        };
        let params = [&[Type::I64][..], &running, &all_nested_in(rows, &[chunk.into()])].concat();
        let results = self.repeated(|c| c.lambda_body(&soac.lambda, &params))?;
        let rows: Vec<Type> = results.iter().skip(running.len()).map(|chunk| chunk.peeled(1)).collect();
        let expected = [&running[..], &all_nested_in(&rows, &[chunk.into()])].concat();
        self.same_types("the results of the stream's lambda", &results, &expected)?;
        self.regular(&rows)?;
        Ok([running, all_nested_in(&rows, &[soac.width])].concat())
    }

    fn flat_map(&mut self, soac: &'p Soac, rows: &[Type], pattern: &[Name]) -> Checked<Vec<Type>> {
        let results = self.repeated(|c| c.lambda_body(&soac.lambda, rows))?;
        let complete = pattern.len() >= FLAT_MAP_METADATA && !results.is_empty();
        require!(
            self,
            complete,
            "a `flatmap` binds {FLAT_MAP_METADATA} names before its results, and its lambda returns a length"
        );
        require!(self, !rows.iter().chain(&results).any(Type::is_acc), "a `flatmap` cannot pass accumulators");
        let (total, length) = (pattern[0], soac.lambda.body.results[0]);
        let stated = self.names.flat_map_results(pattern);
        self.regular(&stated.iter().map(|ty| ty.peeled(1)).collect::<Vec<_>>())?;
        let expected = substituted(stated.clone(), [(total, length)].into_iter());
        self.same_types("the results of the lambda", &results, &expected)?;
        let (by_segment, by_element) = (|prim| Type::new(prim, [soac.width]), |prim| Type::new(prim, [total.into()]));
        let metadata = [Type::I64, by_segment(Prim::I64), by_element(Prim::Bool), by_segment(Prim::I64)];
        let concatenated = |ty: &Type| ty.shape().first() == Some(&total.into());
        let arrays =
            stated[1..].iter().map(|ty| if concatenated(ty) { ty.clone() } else { ty.nested_in(&[soac.width]) });
        Ok(metadata.into_iter().chain(arrays).collect())
    }
}
