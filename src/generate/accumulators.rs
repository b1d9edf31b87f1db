//! Accumulators: scatters whose writes never meet, and updates with a commutative operator.

use super::{indexing::Access, monoids::Monoid, *};

impl Generator<'_, '_> {
    /// One accumulator over all the arrays. `build` passes it on; the arrays are the result.
    pub(super) fn with_acc(&mut self, input: AccInput, build: impl FnOnce(&mut Self, Name) -> Name) -> Vec<Name> {
        self.with_acc_and_more(input, |g, acc| vec![build(g, acc)])
    }

    /// `build` gives the accumulator and then other values, which follow the arrays in the result.
    pub(super) fn with_acc_and_more(
        &mut self,
        input: AccInput,
        build: impl FnOnce(&mut Self, Name) -> Vec<Name>,
    ) -> Vec<Name> {
        let mut types = self.b.types_of(&operands(&input.arrays));
        let (token, index_space) = (self.b.names.fresh("token", Type::UNIT), input.index_space.clone());
        let elements = types.iter().map(|ty| ty.peeled(index_space.len())).collect();
        let acc = self.b.names.fresh("acc", Type::Acc(Box::new(AccType { token, index_space, elements })));
        let lambda = Lambda { params: vec![token, acc], body: self.framed(|g| operands(&build(g, acc))) };
        types.extend(self.b.types_of(&lambda.body.results[1..]));
        self.b.bind_all("written", types, Exp::WithAcc(Box::new(WithAcc { inputs: vec![input], lambda })))
    }

    pub(super) fn combining(&mut self, monoid: &Monoid, index_space: Shape) -> AccInput {
        let (arrays, operator) = (self.destinations(monoid, &index_space), self.operator(monoid, index_space.len()));
        AccInput { index_space, arrays, operator: Some(operator) }
    }

    /// Maps over `width` indices and the accumulator.
    pub(super) fn passing(
        &mut self,
        width: Operand,
        acc: Name,
        build: impl FnOnce(&mut Self, Operand, Name) -> Name,
    ) -> Name {
        let inputs = vec![self.b.iota(width), acc];
        self.map(width, inputs, |g, params| vec![build(g, params[0].into(), params[1]).into()])[0]
    }

    fn conditionally(&mut self, condition: Operand, acc: Name, build: impl FnOnce(&mut Self) -> Name) -> Name {
        let choice =
            Match::if_else(condition, self.body(|g| vec![build(g).into()]), Body::new(Vec::new(), vec![acc.into()]));
        self.b.bind("acc", self.ty(acc), Exp::Match(Box::new(choice)))
    }

    pub(super) fn scatter(&mut self) {
        let array = self.take_array();
        let results = self.scattered_into(array);
        self.pool.offer_fresh(&results);
    }

    pub(super) fn scattered_into(&mut self, array: Name) -> Vec<Name> {
        let ty = self.ty(array);
        let (size, row) = (ty.shape()[0], ty.peeled(1));
        let width = if self.sizes.affordable(ty.shape()) && self.choose.chance(60) {
            size
        } else {
            self.size(self.sizes.room(row.shape()))
        };
        let input = AccInput { index_space: [size][..].into(), arrays: vec![array], operator: None };
        self.with_acc(input, |g, acc| {
            g.passing(width, acc, |g, index, acc| {
                g.statements(1);
                let target = g.distinct_index(index, width);
                let values = g.results_of(&[row]);
                g.b.update_acc(acc, vec![target], values, true)
            })
        })
    }

    /// Scans flags, may read the last prefix for a size, and scatters by the prefixes.
    pub(super) fn filter(&mut self) {
        let (width, element) = (self.width(), self.prim());
        let (values, count) = (self.array_of(&Type::new(element, [width])), PrimOp::new(OpKind::Add, Prim::I64));
        let scanned = self.scan(&Monoid::Primitives(vec![count]), (width, vec![values]), |g, row| {
            let keep = g.convert(row[0].into(), Prim::Bool);
            vec![g.convert(keep, Prim::I64), keep]
        });
        let size = if self.choose.chance(70) { self.last_or_zero(scanned[0], width) } else { width };
        let arrays = vec![self.b.replicate(&[size], Scalar::zero(element).into())];
        let results = self.with_acc(AccInput { index_space: [size][..].into(), arrays, operator: None }, |g, acc| {
            g.map(width, [scanned, vec![values, acc]].concat(), |g, row| {
                let position = g.b.binary(OpKind::Sub, row[0], 1);
                let target = g.b.if_else(row[1].into(), |_| vec![position], |_| vec![(-1).into()]);
                let values = g.results_of(&[Type::Scalar(element)]);
                vec![g.b.update_acc(row[3], operands(&target), values, true).into()]
            })[0]
        });
        self.pool.offer_fresh(&results);
    }

    /// Of counts that are at most their number.
    pub(super) fn last_or_zero(&mut self, counts: Name, width: Operand) -> Operand {
        let (is_empty, last) = (self.b.binary(OpKind::Eq, width, 0), self.b.binary(OpKind::Sub, width, 1));
        let total = self.b.if_else(is_empty, |_| vec![0.into()], |b| vec![b.index(counts, &[last]).into()])[0];
        self.sizes.declare(total, self.sizes.most(width))
    }

    /// One that differs for each `index`, or else is out of bounds.
    fn distinct_index(&mut self, index: Operand, width: Operand) -> Operand {
        let scaled = self.b.binary(OpKind::Mul, index, self.choose.pick(&[1, -1, 2]));
        let moved = self.b.binary(OpKind::Add, scaled, self.choose.between(-2, 12));
        let rotated = self.b.binary(OpKind::Add, index, 3);
        let options = [moved, self.b.binary(OpKind::SMod, rotated, width), self.b.binary(OpKind::Xor, index, 5)];
        let target = self.choose.pick(&options);
        if self.choose.chance(60) {
            return target;
        }
        let wanted = self.varying(Prim::Bool);
        self.b.if_else(wanted, |_| vec![target], |_| vec![(-1).into()])[0].into()
    }

    pub(super) fn accumulate(&mut self) {
        let width = self.width();
        let monoid = self.commutative_monoid(width);
        let index_space = self.index_space(&monoid);
        let input = self.combining(&monoid, index_space.clone());
        let results = self
            .with_acc(input, |g, acc| g.passing(width, acc, |g, _, acc| g.contributions(&monoid, &index_space, acc)));
        self.pool.offer_fresh(&results);
    }

    /// Updates of the accumulator, perhaps in further maps, loops and branches.
    fn contributions(&mut self, monoid: &Monoid, index_space: &[Operand], acc: Name) -> Name {
        self.statements(1);
        let count = self.size(self.sizes.room(monoid.types()[0].shape()).min(12));
        let more = |g: &mut Self, acc| g.contributions(monoid, index_space, acc);
        match if self.depth < 4 && self.spend() { self.choose.below(10) } else { 0 } {
            6 => self.passing(count, acc, |g, _, acc| more(g, acc)),
            7 => self.counted_loop(count, vec![acc.into()], true, |g, _, carried| vec![more(g, carried[0]).into()])[0],
            8 => {
                let condition = self.varying(Prim::Bool);
                self.conditionally(condition, acc, |g| more(g, acc))
            }
            9 => {
                let once = more(self, acc);
                more(self, once)
            }
            _ => {
                let (Access { indices, guard }, values) = (self.access(index_space), self.monoid_values(monoid));
                match guard {
                    Some(guard) if self.choose.chance(30) => {
                        self.conditionally(guard, acc, |g| g.b.update_acc(acc, indices, values, false))
                    }
                    _ => self.b.update_acc(acc, indices, values, guard.is_some()),
                }
            }
        }
    }
}
