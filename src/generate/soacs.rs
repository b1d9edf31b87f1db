//! Maps, reductions, scans, histograms, streams and flat maps.

use super::{monoids::Monoid, *};

impl Generator<'_, '_> {
    /// A lambda for the rows of `inputs`, which are offered in it.
    fn row_lambda(
        &mut self,
        width: Operand,
        inputs: &[Name],
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Lambda {
        let counts = |input| self.b.stms.iter().any(|stm| stm.pattern == [input] && is_plain_iota(&stm.exp));
        let indices: Vec<bool> = inputs.iter().map(|&input| counts(input)).collect();
        let params: Vec<Name> = inputs.iter().map(|&input| self.b.names.fresh("x", self.ty(input).peeled(1))).collect();
        let body = self.repeated(width, |g| {
            for (&param, is_index) in params.iter().zip(indices) {
                if is_index {
                    g.offer_index(param, width);
                } else if !g.ty(param).is_acc() {
                    g.pool.offer(param);
                }
            }
            build(g, &params)
        });
        Lambda { params, body }
    }

    fn bind_soac(&mut self, types: Vec<Type>, soac: Soac) -> Vec<Name> {
        let results = self.b.bind_all("parallel", types, Exp::Soac(Box::new(soac)));
        if self.choose.chance(6) {
            let flattening = |how: &str| Attr::Call("flattening".into(), vec![Attr::Name(how.into())]);
            let plain =
                ["sequential", "sequential_inner", "sequential_outer", "unroll"].map(|name| Attr::Name(name.into()));
            let attr =
                self.choose.pick(&[&plain[..], &["only_intra", "only_inner", "no_outer"].map(flattening)].concat());
            self.last().aux.attrs.push(attr);
        }
        results
    }

    fn result_arrays(&self, width: Operand, results: &[Operand]) -> Vec<Type> {
        results.iter().map(|&result| self.ty(result).nested_in(&[width])).collect()
    }

    pub(super) fn map(
        &mut self,
        width: Operand,
        inputs: Vec<Name>,
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let lambda = self.row_lambda(width, &inputs, build);
        self.bind_soac(self.result_arrays(width, &lambda.body.results), Soac::map(width, inputs, lambda))
    }

    /// `build` gives the monoid's values for a row, and then any that are just mapped.
    pub(super) fn reduce(
        &mut self,
        monoid: &Monoid,
        (width, inputs): (Operand, Vec<Name>),
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let screma = Screma { reductions: vec![self.operator(monoid, 0)], ..Screma::default() };
        let lambda = self.row_lambda(width, &inputs, build);
        let mapped = self.result_arrays(width, &lambda.body.results[monoid.types().len()..]);
        self.bind_soac(
            [monoid.types(), mapped].concat(),
            Soac { width, inputs, lambda, kind: SoacKind::Screma(screma) },
        )
    }

    /// `build` gives the monoid's values for a row, and then any that are just mapped.
    pub(super) fn scan(
        &mut self,
        monoid: &Monoid,
        (width, inputs): (Operand, Vec<Name>),
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let kind = SoacKind::Screma(Screma { scans: vec![self.operator(monoid, 0)], ..Screma::default() });
        let lambda = self.row_lambda(width, &inputs, build);
        self.bind_soac(self.result_arrays(width, &lambda.body.results), Soac { width, inputs, lambda, kind })
    }

    /// A scalar that depends on the array: on all of it and on its order, if that is affordable.
    pub(super) fn summary(&mut self, mut array: Name) -> Operand {
        if !self.sizes.affordable(self.ty(array).shape()) || self.choose.chance(30) {
            return self.element(array);
        }
        while self.ty(array).rank() > 1 {
            array = self.flattened(array);
        }
        let width = self.ty(array).shape()[0];
        let hash = self.reduce(&Monoid::Affine(Prim::I32), (width, vec![array]), |g, row| {
            vec![Scalar::int(Prim::I32, 31).into(), g.convert(row[0].into(), Prim::I32)]
        });
        hash[1].into()
    }

    /// A width, and some arrays of that many rows.
    pub(super) fn soac_inputs(&mut self) -> (Operand, Vec<Name>) {
        let fits = |g: &Self, _, ty: &Type| ty.is_array() && g.sizes.affordable(&ty.shape()[..1]);
        let mut inputs = Vec::from_iter(self.choose.chance(75).then(|| self.existing(fits)).flatten());
        let width = inputs.first().map(|&input| self.ty(input).shape()[0]).unwrap_or_else(|| self.width());
        if self.choose.chance(50) {
            inputs.push(self.b.iota(width));
        }
        if inputs.is_empty() || self.choose.chance(40) {
            let more = self.choose.weighted(&[(6, 0), (4, 1), (1, 2)]);
            let ty = Type::new(self.prim(), self.shape_from(&[width], more));
            inputs.push(self.array_of(&ty));
        }
        (width, inputs)
    }

    pub(super) fn any_map(&mut self) {
        let (width, inputs) = self.soac_inputs();
        let outer = self.b.names.count();
        let results = self.map(width, inputs, |g, _| {
            if g.choose.chance(20) && g.spend() {
                g.any_map();
            } else {
                g.statement();
                g.statements(2);
            }
            g.loose_results(outer)
        });
        self.pool.offer_fresh(&results);
    }

    fn values_for(&mut self, monoids: &[Monoid]) -> Vec<Operand> {
        monoids.iter().flat_map(|monoid| self.monoid_values(monoid)).collect()
    }

    /// Scans and reductions, sometimes several, with mapped results, or with a post-lambda.
    pub(super) fn screma(&mut self) {
        let (width, inputs) = self.soac_inputs();
        let (scans, reductions) =
            self.choose.weighted(&[(8, (0, 1)), (6, (1, 0)), (1, (1, 1)), (1, (0, 2)), (1, (2, 0))]);
        let monoids: Vec<Monoid> = (0..scans + reductions).map(|_| self.monoid(width)).collect();
        let mut scans: Vec<Operator> = monoids.iter().map(|monoid| self.operator(monoid, 0)).collect();
        let reductions = scans.split_off(scans.len() - reductions);
        let outer = self.b.names.count();
        let lambda = self.row_lambda(width, &inputs, |g, _| {
            g.statements(2);
            let values = g.values_for(&monoids);
            [values, if g.choose.chance(20) { g.loose_results(outer) } else { Vec::new() }].concat()
        });
        let mut screma = Screma { scans, reductions, post: None };
        let mut rows = screma.post_arguments(&lambda.body.results);
        if !rows.is_empty() && self.choose.chance(25) {
            let params = self.b.fresh_all("x", self.b.types_of(&rows));
            let body = self.repeated(width, |g| {
                g.offer_all(&params);
                g.statements(1);
                g.loose_results(outer)
            });
            rows = body.results.clone();
            screma.post = Some(Lambda { params, body });
        }
        let totals = screma.reductions.iter().flat_map(|operator| self.b.types_of(&operator.neutral));
        let types = totals.chain(self.result_arrays(width, &rows)).collect();
        let results = self.bind_soac(types, Soac { width, inputs, lambda, kind: SoacKind::Screma(screma) });
        self.pool.offer_fresh(&results);
    }

    pub(super) fn hist(&mut self) {
        let (width, inputs) = self.soac_inputs();
        let results = self.histograms(width, inputs, |_, _| {});
        self.pool.offer_fresh(&results);
    }

    /// `start` makes the first statements of the body.
    pub(super) fn histograms(
        &mut self,
        width: Operand,
        inputs: Vec<Name>,
        start: impl FnOnce(&mut Self, &[Name]),
    ) -> Vec<Name> {
        let (mut histograms, mut monoids, mut types) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..self.choose.weighted(&[(5, 1), (1, 2)]) {
            let monoid = self.commutative_monoid(width);
            let bins = self.index_space(&monoid);
            let destinations = self.destinations(&monoid, &bins);
            types.extend(self.b.types_of(&operands(&destinations)));
            histograms.push(Histogram {
                bins,
                race_factor: 1.into(),
                destinations,
                operator: self.operator(&monoid, 0),
            });
            monoids.push(monoid);
        }
        let lambda = self.row_lambda(width, &inputs, |g, rows| {
            start(g, rows);
            g.statements(1);
            let bins: Vec<Operand> =
                histograms.iter().flat_map(|histogram| g.access(&histogram.bins).indices).collect();
            [bins, g.values_for(&monoids)].concat()
        });
        self.bind_soac(types, Soac { width, inputs, lambda, kind: SoacKind::Hist(histograms) })
    }

    /// The outer dimensions for arrays of the monoid's values.
    pub(super) fn index_space(&mut self, monoid: &Monoid) -> Shape {
        let (row, rank) = (monoid.types().remove(0), self.choose.weighted(&[(4, 1), (1, 2)]));
        self.shape_from(row.shape(), rank)[row.rank()..].into()
    }

    /// Reduces and maps each chunk. Nothing in it sees where the chunks end.
    pub(super) fn stream(&mut self) {
        let width = self.width();
        let (element, monoid) = (self.prim(), self.monoid(width));
        let (input, initial) = (self.array_of(&Type::new(element, [width])), self.operator(&monoid, 0).neutral);
        let chunk = self.b.names.fresh("chunk", Type::I64);
        let running = self.b.fresh_all("running", monoid.types());
        let rows = self.b.names.fresh("rows", Type::new(element, [chunk.into()]));
        let mapped = Type::Scalar(self.prim());
        self.sizes.note_bound(chunk, self.sizes.most(width));
        let body = self.body(|g| {
            let totals = g.reduce(&monoid, (chunk.into(), vec![rows]), |g, _| g.monoid_values(&monoid));
            let results = g.map(chunk.into(), vec![rows], |g, _| g.results_of(std::slice::from_ref(&mapped)));
            [monoid.combine(&mut g.b, &operands(&running), &operands(&totals)), operands(&results)].concat()
        });
        let lambda = Lambda { params: [vec![chunk], running, vec![rows]].concat(), body };
        let types = [monoid.types(), vec![mapped.nested_in(&[width])]].concat();
        let results =
            self.bind_soac(types, Soac { width, inputs: vec![input], lambda, kind: SoacKind::Stream { initial } });
        self.pool.offer_fresh(&results);
    }

    pub(super) fn flat_map(&mut self) {
        let (width, inputs) = self.soac_inputs();
        let (element, mapped) = (self.prim(), Type::Scalar(self.prim()));
        let lambda = self.row_lambda(width, &inputs, |g, _| {
            let length = g.size(g.sizes.room(&[]).min(9));
            [vec![length], g.results_of(&[Type::new(element, [length]), mapped.clone()])].concat()
        });
        let total = self.b.names.fresh("total", Type::I64);
        self.sizes.declare(total, self.sizes.most(width) * self.sizes.most(lambda.body.results[0]));
        let (by_segment, by_element) = (Type::new(Prim::I64, [width]), |prim| Type::new(prim, [total.into()]));
        let types =
            [by_segment.clone(), by_element(Prim::Bool), by_segment, by_element(element), mapped.nested_in(&[width])];
        let arrays = self.b.fresh_all("flat", types);
        self.pool.offer_fresh(&arrays);
        self.b.define(
            [vec![total], arrays].concat(),
            Exp::Soac(Box::new(Soac { width, inputs, lambda, kind: SoacKind::FlatMap })),
        );
    }
}

fn is_plain_iota(exp: &Exp) -> bool {
    matches!(*exp, Exp::Iota { start, step, .. } if start == 0.into() && step == 1.into())
}
