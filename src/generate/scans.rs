//! Scans with their consumers, partitions, and maps over the elements of flattened rows.

use super::{monoids::Monoid, *};

impl Generator<'_, '_> {
    /// A scan whose results only one map takes.
    pub(super) fn consumed_scan(&mut self) {
        let (width, inputs) = self.soac_inputs();
        let monoid = self.monoid(width);
        let mut rows = self.scan(&monoid, (width, inputs), |g, _| {
            g.statements(1);
            g.monoid_values(&monoid)
        });
        rows.push(self.b.iota(width));
        let results = self.map(width, rows, |g, row| {
            let (prefix, prim) = (g.summary_or_scalar(row[0]), g.prim());
            let prefix = g.convert(prefix, prim);
            vec![g.mix(prefix, &[])]
        });
        self.pool.offer_fresh(&results);
    }

    fn summary_or_scalar(&mut self, value: Name) -> Operand {
        if self.ty(value).is_array() { self.element(value) } else { value.into() }
    }

    /// Sorts the points into two or four classes, counts some, and scatters each class up or down, or drops it.
    pub(super) fn partition(&mut self) {
        let width = if self.choose.chance(50) { self.exact_size(60..=200) } else { self.width() };
        let (element, classes) = (self.prim(), self.choose.pick(&[2, 4]));
        let (counted, values) = (classes - self.choose.between(0, 1), self.array_of(&Type::new(element, [width])));
        let sums = Monoid::Primitives(vec![PrimOp::new(OpKind::Add, Prim::I64); counted as usize]);
        let index = self.b.iota(width);
        let scanned = self.scan(&sums, (width, vec![values, index]), |g, row| {
            let number = g.convert(row[0].into(), Prim::I64);
            let number = g.mix(number, &[row[1]]);
            let class = g.b.binary(OpKind::And, number, classes - 1);
            let flag = |own: i64| {
                let is_own = g.b.binary(OpKind::Eq, class, own);
                g.convert(is_own, Prim::I64)
            };
            (0..counted).map(flag).chain([class]).collect()
        });
        let mut totals: Vec<Operand> =
            scanned[..counted as usize].iter().map(|&it| self.last_or_zero(it, width)).collect();
        totals.push(totals.iter().fold(width, |left, &total| self.b.binary(OpKind::Sub, left, total)));
        let size = if self.choose.chance(75) { width } else { self.width() };
        let mut destination = self.b.replicate(&[size], Scalar::zero(element).into());
        if self.choose.chance(15) {
            let last = self.b.binary(OpKind::Sub, size, 1);
            destination =
                self.b.slice(destination, vec![DimIndex::Slice { start: last, count: size, stride: (-1).into() }]);
        }
        let input = AccInput { index_space: [size][..].into(), arrays: vec![destination], operator: None };
        let results = self.with_acc(input, |g, acc| {
            let index = g.b.iota(width);
            g.map(width, [vec![acc, values, index], scanned].concat(), |g, row| {
                let (class, mut ranks) = (row[row.len() - 1], operands(&row[3..row.len() - 1]));
                let points = g.b.binary(OpKind::Add, row[2], 1);
                ranks.push(ranks.iter().fold(points, |left, &rank| g.b.binary(OpKind::Sub, left, rank)));
                let (mut before, mut target) = (Operand::from(0), Operand::from(-1));
                for (own, (&rank, &total)) in (0..classes).zip(ranks.iter().zip(&totals)) {
                    let (after, ahead) = (g.b.binary(OpKind::Add, before, total), g.b.binary(OpKind::Sub, before, 1));
                    let place = match g.choose.below(6) {
                        0 => continue,
                        1 => g.b.binary(OpKind::Sub, after, rank),
                        _ => g.b.binary(OpKind::Add, ahead, rank),
                    };
                    let is_own = g.b.binary(OpKind::Eq, class, own);
                    (before, target) = (after, g.b.if_else(is_own, |_| vec![place], |_| vec![target])[0].into());
                }
                let value = if g.choose.chance(50) { row[1].into() } else { g.mix(row[1].into(), &[row[2]]) };
                vec![g.b.update_acc(row[0], vec![target], vec![value], true).into()]
            })[0]
        });
        self.pool.offer_fresh(&results);
    }

    /// A scatter whose points give the index -1 from some point on.
    pub(super) fn padded_scatter(&mut self) {
        let (width, prim, element) = (self.width(), self.choose.pick(&[Prim::I32, Prim::I64]), self.prim());
        let limit = if self.choose.chance(70) { self.width() } else { self.varying(Prim::I64) };
        let (limit, arrays) =
            (self.convert(limit, prim), vec![self.b.replicate(&[width], Scalar::zero(element).into())]);
        let results = self.with_acc(AccInput { index_space: [width][..].into(), arrays, operator: None }, |g, acc| {
            g.passing(width, acc, |g, index, acc| {
                let column = g.convert(index, prim);
                let is_real = g.b.binary(OpKind::SLt, column, limit);
                let target = g.b.if_else(is_real, |_| vec![index], |_| vec![(-1).into()]);
                let value = g.convert(index, element);
                g.b.update_acc(acc, operands(&target), vec![value], true)
            })
        });
        self.pool.offer_fresh(&results);
    }

    /// A filter in one statement, whose last point also writes the count.
    pub(super) fn fused_filter(&mut self) {
        let (width, element) = (self.width(), self.prim());
        let (values, index) = (self.array_of(&Type::new(element, [width])), self.b.iota(width));
        let sum = self.operator(&Monoid::Primitives(vec![PrimOp::new(OpKind::Add, Prim::I64)]), 0);
        let (kept, count) =
            (self.b.replicate(&[width], Scalar::zero(element).into()), self.b.replicate(&[1.into()], 7.into()));
        let (last, zero) = (self.b.binary(OpKind::Sub, width, 1), Operand::from(Scalar::zero(element)));
        let results = self.b.with_acc(&[(kept, 1), (count, 1)], |b, accs| {
            let inputs = [&[values, index], accs].concat();
            let rows: Vec<Type> = inputs.iter().map(|&input| b.names.ty(input).peeled(1)).collect();
            let lambda = b.lambda(rows, |b, row| {
                let drops = b.binary(OpKind::Eq, row[0], zero);
                let flag = b.if_else(drops, |_| vec![0.into()], |_| vec![1.into()]);
                [vec![flag[0].into(), drops], operands(row)].concat()
            });
            let post = b.lambda(b.types_of(&lambda.body.results), |b, row| {
                let (position, is_last) = (b.binary(OpKind::Sub, row[0], 1), b.binary(OpKind::Eq, row[3], last));
                let target = b.if_else(row[1].into(), |_| vec![(-1).into()], |_| vec![position]);
                let counter = b.if_else(is_last, |_| vec![0.into()], |_| vec![(-1).into()]);
                let kept = b.update_acc(row[4], operands(&target), vec![row[2].into()], true);
                operands(&[kept, b.update_acc(row[5], operands(&counter), vec![row[0].into()], true)])
            });
            let kind = SoacKind::Screma(Screma { scans: vec![sum], reductions: Vec::new(), post: Some(post) });
            let (types, screma) = (b.types_of(&operands(accs)), Soac { width, inputs, lambda, kind });
            operands(&b.bind_all("filtered", types, Exp::Soac(Box::new(screma))))
        });
        self.pool.offer_fresh(&results);
    }

    /// A map that finds a row and a column by dividing its index, and looks the row up.
    pub(super) fn flattened_rows(&mut self) {
        let (width, rows, length) = (self.width(), self.exact_size(1..=40), self.width());
        let (prim, ty) = (self.choose.pick(&[Prim::I32, Prim::I64]), Type::new(self.prim(), [rows]));
        let (table, index) = (self.array_of(&ty), self.b.iota(width));
        let length = self.b.binary(OpKind::SMax, length, 1);
        let length = self.convert(length, prim);
        let results = self.map(width, vec![index], |g, point| {
            let (index, kinds) =
                (g.convert(point[0].into(), prim), [[OpKind::SDiv, OpKind::SMod], [OpKind::UDiv, OpKind::UMod]]);
            let [row, column] = g.choose.pick(&kinds).map(|kind| g.b.binary(kind, index, length));
            let (row, last) = (g.convert(row, Prim::I64), g.b.binary(OpKind::Sub, rows, 1));
            let row = g.b.binary(OpKind::UMin, row, last);
            let found = g.b.index(table, &[row]);
            vec![g.mix(found.into(), column.var().as_slice())]
        });
        self.pool.offer_fresh(&results);
    }
}
