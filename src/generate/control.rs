//! Matches and loops.

use super::*;

impl Generator<'_, '_> {
    pub(super) fn offer_all(&mut self, values: &[Name]) {
        values.iter().for_each(|&value| self.pool.offer(value));
    }

    pub(super) fn offer_index(&mut self, index: Name, size: Operand) {
        self.sizes.visible.indices.push((index.into(), size));
        self.pool.offer(index);
    }

    /// Some have a result whose outer size differs between the branches.
    pub(super) fn matching(&mut self) {
        let (scrutinees, patterns) = self.cases();
        let types = self.some_types();
        let ragged = self.choose.chance(35).then(|| {
            let inner = if self.choose.chance(20) { vec![self.size(3)] } else { Vec::new() };
            Type::new(self.prim(), inner)
        });
        let mut longest = 0;
        let mut branch = |g: &mut Self| {
            g.body(|g| {
                g.statements(2);
                let mut results = Vec::new();
                if let Some(row) = &ragged {
                    let size = g.size(g.sizes.room(row.shape()));
                    longest = longest.max(g.sizes.most(size));
                    results = vec![size, g.array_of(&row.nested_in(&[size])).into()];
                    g.pool.pin(&results);
                }
                [results, g.results_of(&types)].concat()
            })
        };
        let cases = patterns.into_iter().map(|pattern| Case { pattern, body: branch(self) }).collect();
        let matching = Match { scrutinees, cases, default: branch(self), sort: MatchSort::Normal };
        let mut pattern = ragged.map_or(Vec::new(), |row| self.sized_pair(&row, longest).to_vec());
        pattern.extend(self.b.fresh_all("chosen", types));
        self.offer_all(&pattern);
        self.b.define(pattern, Exp::Match(Box::new(matching)));
    }

    /// New names for a size and for an array of so many rows.
    fn sized_pair(&mut self, row: &Type, most: i64) -> [Name; 2] {
        let size = self.b.names.fresh("size", Type::I64);
        self.sizes.declare(size, most);
        self.pool.mark_used(size);
        [size, self.b.names.fresh("ragged", row.nested_in(&[size.into()]))]
    }

    fn cases(&mut self) -> (Vec<Operand>, Vec<Vec<Option<Scalar>>>) {
        if !self.choose.chance(40) {
            return (vec![self.varying(Prim::Bool)], vec![vec![Some(Scalar::bool(true))]]);
        }
        let ty = self.int_prim();
        let value = self.varying(ty);
        // Lowering makes a tree of many cases.
        let (count, greatest) =
            if self.choose.chance(4) { (self.choose.between(17, 20), 31) } else { (self.choose.between(1, 3), 3) };
        let mut scrutinees = vec![self.b.binary(OpKind::And, value, Scalar::int(ty, greatest))];
        if self.choose.chance(30) {
            scrutinees.push(self.varying(Prim::Bool));
        }
        let types = self.b.types_of(&scrutinees);
        let mut value = |ty: &Type| {
            (!self.choose.chance(if count > 3 { 2 } else { 15 }))
                .then(|| Scalar::int(ty.prim(), self.choose.between(0, greatest)))
        };
        (scrutinees, (0..count).map(|_| types.iter().map(&mut value).collect()).collect())
    }

    /// `build` gets the index, which is offered, and the carried values, which are not.
    pub(super) fn counted_loop(
        &mut self,
        count: Operand,
        initial: Vec<Operand>,
        unique: bool,
        build: impl FnOnce(&mut Self, Operand, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let types = self.b.types_of(&initial);
        let carried = self.b.fresh_all("carried", types.clone());
        let ty = if self.choose.chance(15) { Prim::I32 } else { Prim::I64 };
        let (index, bound) = (self.b.names.fresh("i", Type::Scalar(ty)), self.convert(count, ty));
        self.pool.pin(&initial);
        let body = self.repeated(count, |g| {
            let wide = g.convert(index.into(), Prim::I64);
            g.offer_index(array_name(wide), count);
            build(g, wide, &carried)
        });
        let params =
            carried.iter().zip(&types).map(|(&name, ty)| Param::new(name, unique && !ty.is_scalar())).collect();
        self.b.bind_all(
            "looped",
            types,
            Exp::Loop(Box::new(Loop { params, initial, form: LoopForm::For { index, bound }, body })),
        )
    }

    /// With two arrays of a type, they may change places in each iteration.
    pub(super) fn for_loop(&mut self) {
        let mut types = self.some_types();
        if self.choose.chance(20) {
            types.push(types[0].clone());
        }
        let initial = types.iter().map(|ty| self.value_of(ty)).collect();
        let room = types.iter().map(|ty| self.sizes.room(ty.shape())).min().unwrap_or(2);
        let count = self.size(room.min(50));
        let results = self.counted_loop(count, initial, false, |g, _, carried| {
            g.offer_all(carried);
            g.statements(2);
            g.results_of(&types)
        });
        self.offer_all(&results);
    }

    /// It ends when its data says so, or else after a few steps.
    pub(super) fn while_loop(&mut self) {
        let types = self.some_types();
        let room = types.iter().map(|ty| self.sizes.room(ty.shape())).min().unwrap_or(2);
        let limit = self.size(room.min(12));
        let mut initial = vec![self.b.binary(OpKind::SLt, 0, limit), 0.into()];
        initial.extend(types.iter().map(|ty| self.value_of(ty)));
        self.pool.pin(&initial);
        let all_types = self.b.types_of(&initial);
        let carried = self.b.fresh_all("carried", all_types.clone());
        let body = self.repeated(limit, |g| {
            g.offer_index(carried[1], limit);
            g.offer_all(&carried[2..]);
            g.statements(2);
            let (results, step) = (g.results_of(&types), g.b.binary(OpKind::Add, carried[1], 1));
            let (allowed, one, other) =
                (g.b.binary(OpKind::SLt, step, limit), g.varying(Prim::Bool), g.varying(Prim::Bool));
            let wanted = g.b.binary(OpKind::LogOr, one, other);
            [vec![g.b.binary(OpKind::LogAnd, allowed, wanted), step], results].concat()
        });
        let params = carried.iter().map(|&name| Param::new(name, false)).collect();
        let looping = Loop { params, initial, form: LoopForm::While(carried[0]), body };
        let results = self.b.bind_all("looped", all_types, Exp::Loop(Box::new(looping)));
        self.offer_all(&results[1..]);
    }

    /// Its array gets longer in each iteration.
    pub(super) fn growing_loop(&mut self) {
        let (row, size, bound) = (Type::Scalar(self.prim()), self.size(4), self.size(3));
        let initial = vec![size, self.array_of(&row.nested_in(&[size])).into()];
        self.pool.pin(&initial);
        let (index, longest) = (self.b.names.fresh("i", Type::I64), 4 + 3 * 3);
        let mut params = Vec::new();
        let body = self.repeated(bound, |g| {
            let carried = g.sized_pair(&row, longest);
            params = carried.iter().map(|&name| Param::new(name, false)).collect();
            g.offer_index(index, bound);
            g.pool.offer(carried[1]);
            let longer = g.extended(carried[1], 0);
            vec![g.ty(longer).shape()[0], longer.into()]
        });
        let pattern = self.sized_pair(&row, longest);
        self.pool.offer(pattern[1]);
        self.b.define(
            pattern.to_vec(),
            Exp::Loop(Box::new(Loop { params, initial, form: LoopForm::For { index, bound }, body })),
        );
    }
}
