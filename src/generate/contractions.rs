//! Nests of maps around a reduction over arrays that the iterations share: what tiling looks for.

use super::{monoids::Monoid, *};

/// How many steps the reductions of one nest may take between them, as a multiple of what other code may.
const EXTRA_ROOM: i64 = 4;

/// An array, with whether each map of the nest takes a row of it.
type Distributed = (Name, Vec<bool>);

/// The part of a nest that is inside all its maps.
struct Core {
    monoid: Monoid,
    length: Operand,
    /// Whether it is a plain sum of products of floats.
    plain: bool,
}

impl Generator<'_, '_> {
    pub(super) fn contraction(&mut self) {
        let (tiled, batched) = (self.choose.weighted(&[(5, 2), (4, 1), (2, 3)]), self.choose.chance(20));
        let mut shape = self.nest_shape(tiled + usize::from(batched) + 1);
        let length = shape.remove(0);
        shape.reverse();
        let plain = self.choose.chance(30);
        let sum = PrimOp::new(OpKind::FAdd, self.choose.pick(&[Prim::F32, Prim::F64]));
        let monoid = match plain {
            true => Monoid::Primitives(vec![sum]),
            // Tiles cut a reduction into pieces, whose order only these can tell.
            false if self.choose.chance(45) => self.ordered_monoid(),
            false => self.monoid(length),
        };
        let core = Core { monoid, length, plain };
        let operands =
            self.variances(tiled, batched).into_iter().map(|varies| self.streamed(&core, &shape, varies)).collect();
        let results = match self.choose.below(10) {
            8 if core.monoid.commutes() => self.summed_into_accumulator(&core, &shape, operands),
            9 => self.written_to_accumulator(&core, &shape, operands),
            _ => self.nest(&shape, operands, &mut Vec::new(), &|g, rows, _| g.core(&core, rows)),
        };
        self.pool.offer_fresh(&results);
    }

    /// The sizes share the room, the first ones getting most.
    fn nest_shape(&mut self, rank: usize) -> Shape {
        let mut room = self.sizes.room(&[]) * if self.depth == 0 { EXTRA_ROOM } else { 1 };
        let size = |remaining: usize| {
            let share = (room as f64).powf(1.0 / remaining as f64) as i64;
            let most = self.choose.pick(&[share + 1, 3 * share]).min(room).max(2);
            let size = self.given_size(most);
            room /= self.sizes.most(size).max(1);
            size
        };
        (1..=rank).rev().map(size).collect()
    }

    /// For each streamed array, the maps that it varies with: mostly just one of the tiled ones.
    fn variances(&mut self, tiled: usize, batched: bool) -> Vec<Vec<bool>> {
        let mut variances: Vec<Vec<bool>> =
            (0..tiled).map(|own| (0..tiled).map(|dim| dim == own && tiled > 1).collect()).collect();
        if tiled == 1 || self.choose.chance(25) {
            variances.push((0..tiled).map(|_| self.choose.chance(50)).collect());
        }
        if batched {
            variances.iter_mut().for_each(|varies| varies.insert(0, self.choose.chance(75)));
        }
        variances
    }

    fn streamed(&mut self, core: &Core, shape: &[Operand], varies: Vec<bool>) -> Distributed {
        let outer = shape.iter().zip(&varies).filter(|(_, varies)| **varies).map(|(&size, _)| size);
        let element = if core.plain || self.choose.chance(70) { core.monoid.types()[0].prim() } else { self.prim() };
        let ty = Type::new(element, outer.chain([core.length]));
        let small = |g: &mut Self, ty: &Type| {
            g.input(ty, Contents::Small, false).unwrap_or_else(|| {
                let any = g.array_of(ty);
                array_name(g.admitted(&core.monoid, 0, any.into()))
            })
        };
        (if core.plain { self.laid_out(&ty, small) } else { self.array_of(&ty) }, varies)
    }

    /// `inside` gets what is left of each array, and the indices.
    fn nest(
        &mut self,
        shape: &[Operand],
        mut arrays: Vec<Distributed>,
        indices: &mut Vec<Operand>,
        inside: &impl Fn(&mut Self, &[Name], &[Operand]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let level = indices.len();
        let mut inputs = vec![self.b.iota(shape[level])];
        inputs.extend(arrays.iter().filter(|(_, varies)| varies[level]).map(|&(array, _)| array));
        self.map(shape[level], inputs, |g, params| {
            params.iter().for_each(|&param| g.pool.mark_used(param));
            indices.push(params[0].into());
            arrays
                .iter_mut()
                .filter(|(_, varies)| varies[level])
                .zip(&params[1..])
                .for_each(|((array, _), &row)| *array = row);
            if indices.len() == shape.len() {
                return inside(g, &arrays.iter().map(|&(array, _)| array).collect::<Vec<_>>(), indices);
            }
            if g.choose.chance(10) {
                g.arithmetic();
            }
            operands(&g.nest(shape, arrays, indices, inside))
        })
    }

    /// The reduction, perhaps in a loop, with scalar code before and after it.
    fn core(&mut self, core: &Core, rows: &[Name]) -> Vec<Operand> {
        self.scalar_code();
        let reduced = |g: &mut Self| {
            let totals = g.reduce(&core.monoid, (core.length, rows.to_vec()), |g, elements| g.term(core, elements));
            g.offer_all(&totals);
            totals
        };
        if self.choose.chance(15) {
            let (count, start) = (self.given_size(3), self.any_scalar());
            let looped = self.counted_loop(count, vec![start], false, |g, _, carried| {
                g.offer_all(carried);
                let totals = reduced(g);
                vec![g.mix(carried[0].into(), &totals)]
            });
            return operands(&looped);
        }
        let totals = reduced(self);
        if self.choose.chance(55) {
            return operands(&totals);
        }
        self.scalar_code();
        let ty = self.ty(totals[0]).prim();
        let (start, others) = (self.scalar_of(ty), self.pool.leftovers());
        vec![self.mix(start, &[totals, others].concat())]
    }

    fn scalar_code(&mut self) {
        match self.choose.below(10) {
            6 => self.arithmetic(),
            7 => self.stencil(),
            8 => self.assertion(),
            9 => self.statement(),
            _ => {}
        }
    }

    /// The monoid's values for one element of each streamed array.
    fn term(&mut self, core: &Core, elements: &[Name]) -> Vec<Operand> {
        if !core.plain {
            elements.iter().for_each(|&element| self.pool.offer(element));
            let mut values = self.monoid_values(&core.monoid);
            // Equal terms would give the same total in any order.
            if !core.monoid.commutes()
                && let Some(last) = values.last_mut()
            {
                *last = self.mix(*last, elements);
            }
            return values;
        }
        Vec::from_iter(
            operands(elements).into_iter().reduce(|product, next| self.b.binary(OpKind::FMul, product, next)),
        )
    }

    fn accumulating_nest(
        &mut self,
        input: AccInput,
        shape: &[Operand],
        mut arrays: Vec<Distributed>,
        values: &dyn Fn(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let (rank, checked) = (input.index_space.len(), self.choose.chance(50));
        self.with_acc(input, |g, acc| {
            arrays.insert(0, (acc, vec![true; shape.len()]));
            g.nest(shape, arrays, &mut Vec::new(), &|g, rows, indices| {
                let values = values(g, &rows[1..]);
                vec![g.b.update_acc(rows[0], indices[..rank].to_vec(), values, checked).into()]
            })[0]
        })
    }

    fn written_to_accumulator(&mut self, core: &Core, shape: &[Operand], arrays: Vec<Distributed>) -> Vec<Name> {
        let element = self.prim();
        let input = AccInput {
            index_space: shape.into(),
            arrays: vec![self.owned(&Type::new(element, shape.to_vec()))],
            operator: None,
        };
        self.accumulating_nest(input, shape, arrays, &|g, rows| {
            let results: Vec<Name> = g.core(core, rows).into_iter().filter_map(Operand::var).collect();
            vec![g.mix(Scalar::zero(element).into(), &results)]
        })
    }

    /// The reduction as one more map, as reverse-mode differentiation makes it.
    fn summed_into_accumulator(&mut self, core: &Core, shape: &[Operand], mut arrays: Vec<Distributed>) -> Vec<Name> {
        let input = self.combining(&core.monoid, shape.into());
        arrays.iter_mut().for_each(|(_, varies)| varies.push(true));
        self.accumulating_nest(input, &[shape, &[core.length]].concat(), arrays, &|g, elements| g.term(core, elements))
    }
}
