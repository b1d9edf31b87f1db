//! The shapes of loop that applications are made of, and that the passes on the loop form look for.

use super::{monoids::Monoid, *};
use crate::ir::{Exp, OpKind::*};

impl<'g, 'd> Generator<'g, 'd> {
    pub(super) fn kernel(&mut self) {
        let kinds: [Production<'g, 'd>; 10] = [
            Self::grid_with_edges,
            Self::grid_with_edges,
            Self::interleaved_rows,
            Self::small_state,
            Self::narrow_arithmetic,
            Self::repeated_division,
            Self::position_of_greatest,
            Self::chain_with_noise,
            Self::walks,
            Self::sum_of_rows,
        ];
        self.choose.pick(&kinds)(self);
    }

    fn long_size(&mut self) -> Operand {
        let most = self.sizes.room(&[]).min(150);
        self.exact_size(most / 4..=most)
    }

    /// A constant, or a size that a kernel may be specialised for.
    fn short_size(&mut self) -> Operand {
        if self.choose.chance(70) { self.choose.pick(&[2, 3, 3, 4, 5, 8, 16]).into() } else { self.exact_size(1..=6) }
    }

    fn map_indices(&mut self, width: Operand, build: impl FnOnce(&mut Self, Operand) -> Vec<Operand>) -> Vec<Name> {
        let indices = self.b.iota(width);
        self.map(width, vec![indices], |g, index| build(g, index[0].into()))
    }

    /// A nest, or one map whose index is divided, that treats some rows and columns apart.
    fn grid_with_edges(&mut self) {
        let columns = self.exact_size(1..=self.sizes.room(&[]).min(50));
        let rows = self.exact_size(1..=self.sizes.room(&[columns]).min(5));
        let grid = Type::new(self.prim(), [rows, columns]);
        let grid = self.array_of(&grid);
        let results = if self.choose.chance(50) {
            self.map_indices(rows, |g, row| {
                operands(&g.map_indices(columns, |g, column| g.cell(grid, [(row, rows), (column, columns)])))
            })
        } else {
            let cells = self.b.binary(Mul, rows, columns);
            self.sizes.declare(cells, self.sizes.most(rows) * self.sizes.most(columns));
            let (ty, kinds) = (self.index_prim(), self.choose.pick(&[[SDiv, SMod], [SQuot, SRem], [UDiv, UMod]]));
            self.map_indices(cells, |g, flat| {
                let (flat, divisor) = (g.convert(flat, ty), g.convert(columns, ty));
                let [row, column] = kinds.map(|kind| {
                    let part = g.b.binary(kind, flat, divisor);
                    g.convert(part, Prim::I64)
                });
                g.offer_index(array_name(row), rows);
                g.offer_index(array_name(column), columns);
                g.cell(grid, [(row, rows), (column, columns)])
            })
        };
        self.pool.offer_fresh(&results);
    }

    fn index_prim(&mut self) -> Prim {
        self.choose.pick(&[Prim::I64, Prim::I32])
    }

    fn cell(&mut self, grid: Name, point: [(Operand, Operand); 2]) -> Vec<Operand> {
        let mut is_edge = self.edge(point[1]);
        for _ in 0..self.choose.below(3) {
            let dimension = self.choose.pick(&point);
            let other = self.edge(dimension);
            is_edge = self.b.binary(self.choose.pick(&[LogOr, LogOr, LogAnd]), is_edge, other);
        }
        let ty = self.ty(grid).peeled(2);
        let [then, otherwise] = [(); 2].map(|()| {
            self.body(|g| {
                let (first, second) = (g.element(grid), g.element(grid));
                vec![g.mix(first, second.var().as_slice())]
            })
        });
        vec![self.b.bind("cell", ty, Exp::Match(Box::new(Match::if_else(is_edge, then, otherwise)))).into()]
    }

    fn edge(&mut self, (index, size): (Operand, Operand)) -> Operand {
        let (ty, margin) = (self.index_prim(), self.choose.between(0, 2));
        let limit = if self.choose.chance(50) { margin.into() } else { self.b.binary(Sub, size, margin) };
        let mut sides = [index, limit].map(|side| self.convert(side, ty));
        sides.rotate_left(self.choose.below(2));
        self.b.binary(self.choose.pick(&[Eq, SLt, SLe, ULt]), sides[0], sides[1])
    }

    /// Short rows, as of pixels or points, of which some elements are read and new ones are made.
    fn interleaved_rows(&mut self) {
        let (length, prim) = (self.short_size(), self.prim());
        let most = self.sizes.room(&[length]).min(70);
        let width = self.exact_size(most / 2..=most);
        let input = self.array_of(&Type::new(prim, [width, length]));
        let results = self.map(width, vec![input], |g, row| {
            if g.choose.chance(40) {
                return operands(&g.map_indices(length, |g, _| vec![g.element(row[0])]));
            }
            let elements = (0..g.choose.pick(&[2, 3, 4, 8])).map(|_| g.element(row[0])).collect();
            vec![g.literal(prim, elements).into()]
        });
        self.pool.offer_fresh(&results);
    }

    fn literal(&mut self, prim: Prim, elements: Vec<Operand>) -> Name {
        self.b.bind("literal", Type::new(prim, [(elements.len() as i64).into()]), Exp::ArrayLiteral(elements))
    }

    /// A loop in a map carries a small array, which it updates in place or replaces.
    fn small_state(&mut self) {
        let (width, prim, length) = (self.long_size(), self.prim(), self.choose.between(2, 4));
        let results = self.map_indices(width, |g, _| {
            let elements = (0..length).map(|_| g.varying(prim)).collect();
            let (initial, steps) = (g.literal(prim, elements), g.exact_size(0..=5));
            operands(&g.counted_loop(steps, vec![initial.into()], true, |g, step, state| {
                let mixed = |g: &mut Self| {
                    let position = g.choose.between(0, length - 1).into();
                    let old = g.b.index(state[0], &[position]);
                    g.mix(old.into(), step.var().as_slice())
                };
                if g.choose.chance(50) {
                    let elements = (0..length).map(|_| mixed(g)).collect();
                    return vec![g.literal(prim, elements).into()];
                }
                let (value, position) = (mixed(g), g.choose.between(0, length - 1).into());
                vec![g.b.update(state[0], &[position], value).into()]
            }))
        });
        self.pool.offer_fresh(&results);
    }

    /// A chain of operations on 8 or 16 bits.
    fn narrow_arithmetic(&mut self) {
        let (width, prim) = (self.long_size(), self.choose.pick(&[Prim::I8, Prim::I16]));
        let inputs = (0..2).map(|_| self.array_of(&Type::new(prim, [width]))).collect();
        let results = self.map(width, inputs, |g, elements| {
            let mut values = operands(elements);
            for _ in 0..g.choose.between(2, 7) {
                let kind = g.choose.pick(&[Add, Sub, Mul, And, Or, Xor, Shl, LShr, AShr, SMin, UMax]);
                let other = match matches!(kind, Shl | LShr | AShr) || g.choose.chance(25) {
                    true => Scalar::int(prim, g.choose.between(1, 7)).into(),
                    false => g.choose.pick(&values),
                };
                values.push(g.b.binary(kind, values[values.len() - 1], other));
            }
            let wider = g.choose.pick(&[prim, prim, Prim::I32, Prim::F32]);
            vec![g.convert(values[values.len() - 1], wider)]
        });
        self.pool.offer_fresh(&results);
    }

    /// By a divisor that is odd, and so not zero.
    fn repeated_division(&mut self) {
        let (width, prim) = (self.long_size(), self.int_prim());
        let divisor = self.scalar_of(prim);
        let odd = self.b.binary(Or, divisor, Scalar::int(prim, 1));
        let divisor = self.b.binary(Shl, odd, Scalar::int(prim, self.choose.pick(&[0, 0, 1, 5])));
        let near_power = (1 << self.choose.between(1, i64::from(prim.bits()).min(63) - 1)) + self.choose.pick(&[-1, 1]);
        let divisor = if self.choose.chance(40) { Scalar::int(prim, near_power).into() } else { divisor };
        let dividends = self.array_of(&Type::new(prim, [width]));
        let results = self.map(width, vec![dividends], |g, dividend| {
            vec![g.b.binary(g.choose.pick(&[SDiv, SMod, SQuot, SRem, UDiv, UMod, UMod]), dividend[0], divisor)]
        });
        self.pool.offer_fresh(&results);
    }

    /// The positions may start near the end of 32 bits.
    fn position_of_greatest(&mut self) {
        let (width, prim) = (self.long_size(), self.int_prim());
        let inputs = vec![self.array_of(&Type::new(prim, [width])), self.b.iota(width)];
        let offset = self.choose.pick(&[0, 0, 7, -3, i64::from(i32::MAX) - 20]);
        let results = self.reduce(&Monoid::ArgMax(prim), (width, inputs), |g, row| {
            vec![row[0].into(), g.b.binary(Add, row[1], offset)]
        });
        self.offer_all(&results);
    }

    /// A recurrence, of whose step most depends only on the index.
    fn chain_with_noise(&mut self) {
        let (steps, prim) = (self.long_size(), self.index_prim());
        let table = self.array_of(&Type::new(prim, [steps]));
        let start = self.varying(prim);
        let results = self.counted_loop(steps, vec![start], false, |g, _, state| {
            let mut noise = g.element(table);
            for _ in 0..4 {
                let product = g.b.binary(Mul, noise, Scalar::int(prim, 0x2c1b_3c6d));
                let high = g.b.binary(LShr, product, Scalar::int(prim, 13));
                noise = g.b.binary(Xor, product, high);
            }
            g.statements(1);
            let scaled = g.b.binary(Mul, state[0], Scalar::int(prim, 31));
            vec![g.b.binary(Xor, scaled, noise)]
        });
        self.offer_all(&results);
    }

    /// Each iteration follows links to ever smaller positions, until it is at the first.
    fn walks(&mut self) {
        let nodes = self.exact_size(1..=12);
        let most = self.sizes.room(&[nodes]).min(70);
        let (width, links) = (self.exact_size(most / 2..=most), self.array_of(&Type::new(Prim::I64, [nodes])));
        let results = self.map_indices(width, |g, index| {
            let start = g.b.binary(UMod, index, nodes);
            let initial = vec![g.b.binary(SLt, 0, start), start, index];
            let types = g.b.types_of(&initial);
            let carried = g.b.fresh_all("carried", types.clone());
            let body = g.repeated(nodes, |g| {
                let link = g.b.index(links, &[carried[1].into()]);
                let (next, trail) = (g.b.binary(UMod, link, carried[1]), g.mix(carried[2].into(), &[link]));
                vec![g.b.binary(SLt, 0, next), next, trail]
            });
            let params = carried.iter().map(|&name| Param::new(name, false)).collect();
            let looping = Loop { params, initial, form: LoopForm::While(carried[0]), body };
            vec![g.b.bind_all("walked", types, Exp::Loop(Box::new(looping)))[2].into()]
        });
        self.pool.offer_fresh(&results);
    }

    /// Reduces short rows that each take a loop to compute.
    fn sum_of_rows(&mut self) {
        let (length, steps, prim) = (self.short_size(), self.exact_size(0..=4), self.int_prim());
        let most = self.sizes.room(&[length, steps]).min(90);
        let width = self.exact_size(most / 2..=most);
        let seeds = self.array_of(&Type::new(prim, [width]));
        let monoid = Monoid::Rows(PrimOp::new(self.choose.pick(&[Add, SMax, Xor]), prim), length);
        let results = self.reduce(&monoid, (width, vec![seeds]), |g, seed| {
            let last = g.counted_loop(steps, operands(seed), false, |g, step, state| {
                let square = g.b.binary(Mul, state[0], state[0]);
                vec![g.mix(square, step.var().as_slice())]
            });
            operands(&g.map_indices(length, |g, column| vec![g.mix(last[0].into(), column.var().as_slice())]))
        });
        self.pool.offer_fresh(&results);
    }
}
