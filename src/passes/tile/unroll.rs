//! Register tiling for a CPU, as unroll-and-jam.
//!
//! A `map` over a few vectors' worth of columns gets the lanes. Inside it, one redomap has an accumulator for each of
//! several rows, so that `simplify` can merge the rows' common loads. Rows beyond the edge repeat the last one inside.

use std::fmt;

use super::{
    plan::{Form, Plan, STEP, Stream},
    point::*,
    spine::{Core, Spine},
};
use crate::{
    analysis::*,
    ir::{
        OpKind::{Add, Mul, SDiv, SDivUp, SLt, SMax, SMin, Sub},
        *,
    },
    machine::Machine,
    passes::rewrite::*,
    vectorise::forecast::direct_lanes,
};

/// Of a stream, so that it fits the nearest cache even if they have 64 bits.
const PANEL_ELEMENTS: i64 = Machine::L1_BYTES as i64 / 8;

/// Where the code that is tiled runs.
#[derive(Clone, Copy)]
pub enum Site {
    Host,
    /// In one thread, so without SegOps.
    Kernel,
}

impl Site {
    fn map(
        self,
        b: &mut Builder,
        shape: &[Operand],
        build: impl FnOnce(&mut Builder, &[Operand]) -> Vec<Operand>,
    ) -> Vec<Name> {
        match self {
            Site::Host => b.segmap(Level::Multicore, shape, |b, position| build(b, position)),
            Site::Kernel => tabulate_nest(b, shape, build),
        }
    }
}

pub struct RegisterTile {
    /// For each tiled dimension but the innermost.
    rows: Vec<usize>,
    pub columns: usize,
    /// What a row of the widest accumulator takes.
    registers: usize,
}

impl RegisterTile {
    pub fn new(plan: &Plan, rows: usize, columns: usize, registers: usize) -> RegisterTile {
        let rows = if plan.form == Form::Register3 { vec![rows.isqrt(), rows / rows.isqrt()] } else { vec![rows] };
        RegisterTile { rows, columns, registers }
    }
}

impl fmt::Display for RegisterTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|rows| write!(f, "{rows} x "))?;
        write!(f, "{}", self.columns)
    }
}

/// A stream that varies with the columns, stored so that each tile reads one run of memory.
struct Packed {
    element: Name,
    /// Indexed by `batch_dims`, the tile of columns, the step, and the column within the tile.
    array: Name,
    batch_dims: Vec<usize>,
}

/// The plan's results must all be accumulators.
pub fn unroll(b: &mut Builder, plan: &Plan, tile: &RegisterTile, site: Site) -> Vec<Name> {
    let (batch, tiled) = plan.space.dims.split_at(plan.batch_rank());
    let (&(column, column_count), rows) = (&tiled[tiled.len() - 1], &tiled[..tiled.len() - 1]);
    let streams: Vec<&Stream> = plan.streams.iter().filter(|stream| pays_to_pack(plan, stream)).collect();
    let columns = if streams.is_empty() { panel_columns(b, plan, tile) } else { (tile.columns as i64).into() };
    let column_tiles = b.binary(SDivUp, column_count, columns);
    let packed: Vec<Packed> =
        streams.into_iter().map(|stream| pack(b, plan, stream, (column_tiles, columns), site)).collect();

    // The rows go fastest, so that the columns' operands stay in the cache.
    let mut shape: Vec<Operand> = batch.iter().map(|&(_, size)| size).chain([column_tiles]).collect();
    shape.extend(rows.iter().zip(&tile.rows).map(|(&(_, size), &count)| b.binary(SDivUp, size, count as i64)));
    site.map(b, &shape, |b, position| {
        let mut shared = Point::default();
        batch.iter().zip(position).for_each(|(&(index, _), &at)| shared.set(index, at));
        let (column_tile, row_tiles) = (position[batch.len()], &position[batch.len() + 1..]);
        let (first_column, count) = tile_range(b, column_tile, columns, column_count);
        let (mut points, guards) = row_points(b, &shared, rows, &tile.rows, row_tiles);
        let accs = tabulate(b, count, |b, lane| {
            let at = b.binary(Add, first_column, lane);
            points.iter_mut().for_each(|point| point.set(column, at));
            let load_packed = |b: &mut Builder, step: Operand| {
                let load = |packed: &Packed| {
                    let batch = packed.batch_dims.iter().map(|&dim| position[dim]);
                    (packed.element, b.index(packed.array, &batch.chain([column_tile, step, lane]).collect::<Vec<_>>()))
                };
                packed.iter().map(load).collect()
            };
            jam(b, &plan.spine, &mut points, &load_packed);
            let mut results = guarded_postludes(b, &plan.spine.after, &guards, |b, number, accs| {
                let mut point = points[number].clone();
                accs.iter().for_each(|&(original, latest)| point.set(original, latest));
                point.finish(b, &plan.spine.after)
            });
            operands(&results.pop().expect("a tile has a point"))
        });
        direct_lanes(&mut b.stms.last_mut().expect("the map has just been built").aux, tile.registers);
        operands(&accs)
    })
}

/// The columns of as many tiles as have their operands in the nearest cache together. Going along all of them reads
/// and writes whole rows of a small matrix, which a prefetcher can follow.
fn panel_columns(b: &mut Builder, plan: &Plan, tile: &RegisterTile) -> Operand {
    let (columns, width) = (tile.columns as i64, plan.spine.fold().width);
    if !is_width_known_outside(plan) {
        return columns.into();
    }
    let steps = b.binary(SMax, width, 1);
    let fitting = b.binary(SDiv, PANEL_ELEMENTS / columns, steps);
    let tiles = b.binary(SMax, fitting, 1);
    b.binary(Mul, tiles, columns)
}

fn is_width_known_outside(plan: &Plan) -> bool {
    !plan.is_in_loop() && plan.is_outside(plan.spine.fold().width)
}

/// A point for each row of the tile, and whether it lies inside the space.
fn row_points(
    b: &mut Builder,
    shared: &Point,
    dims: &[(Name, Operand)],
    counts: &[usize],
    tiles: &[Operand],
) -> (Vec<Point>, Vec<Operand>) {
    let row_point = |offsets: Vec<i64>| {
        let (mut point, mut tests) = (shared.clone(), Vec::new());
        for (at, &(index, size)) in dims.iter().enumerate() {
            let first = b.binary(Mul, tiles[at], counts[at] as i64);
            let mut row = b.binary(Add, first, offsets[at]);
            if offsets[at] > 0 {
                tests.push(b.binary(SLt, row, size));
                let last = b.binary(Sub, size, 1);
                row = b.binary(SMin, row, last);
            }
            point.set(index, row);
        }
        (point, b.all_of(tests))
    };
    offsets(counts.iter().copied()).into_iter().map(row_point).unzip()
}

/// Gives the elements of the packed streams at a step.
type LoadPacked<'a> = dyn Fn(&mut Builder, Operand) -> Vec<(Name, Name)> + 'a;

/// Runs the spine up to its postlude for all the points, with one copy of each of its loops and of its redomap.
fn jam(b: &mut Builder, spine: &Spine, points: &mut [Point], load_packed: &LoadPacked) {
    points.iter_mut().for_each(|point| point.run(b, &spine.before));
    let results = match &spine.core {
        Core::Fold(fold) => {
            let mut operators = Vec::new();
            for point in points.iter() {
                operators.extend(fold.operators.iter().map(|operator| point.operator(b, operator)));
            }
            reduce_range(b, points[0].get(fold.width), operators, |b, step| {
                let loaded = load_packed(b, step);
                let values = |mut point: Point| {
                    point.set(fold.index, step);
                    loaded.iter().for_each(|&(element, value)| point.set(element, value));
                    point.finish(b, &fold.body)
                };
                points.iter().cloned().flat_map(values).collect()
            })
        }
        Core::Loop { params, initial, index, bound, body } => {
            let initial: Vec<Operand> = points.iter().flat_map(|point| point.get_all(initial)).collect();
            let carried = b.fresh_all("carried", b.types_of(&initial));
            let iteration = b.names.fresh("i", b.names.type_of(*bound));
            let mut inner = points.to_vec();
            for (number, point) in inner.iter_mut().enumerate() {
                point.set(*index, iteration);
                point.set_all(params.iter().map(|param| param.name), &carried[number * params.len()..]);
            }
            let body = b.body(|b| {
                jam(b, body, &mut inner, load_packed);
                inner.into_iter().flat_map(|point| point.finish(b, &body.after)).collect()
            });
            let params = carried.iter().zip(params.iter().cycle()).map(|(&name, old)| Param::new(name, old.unique));
            let form = LoopForm::For { index: iteration, bound: points[0].get(*bound) };
            let types = b.types_of(&initial);
            b.bind_all("looped", types, Exp::Loop(Box::new(Loop { params: params.collect(), initial, form, body })))
        }
    };
    for (number, point) in points.iter_mut().enumerate() {
        point.set_all(spine.pattern.iter().copied(), &results[number * spine.pattern.len()..]);
    }
}

fn batch_dims(plan: &Plan, stream: &Stream) -> Vec<usize> {
    (0..plan.batch_rank()).filter(|&dim| stream.sources.meets(Sources::one(dim))).collect()
}

fn pays_to_pack(plan: &Plan, stream: &Stream) -> bool {
    let columns = Sources::one(plan.space.dims.len() - 1);
    // Overlapping windows would be stored once for each column.
    let is_window = stream.in_memory.iter().any(|index| index.meets(columns) && index.meets(STEP));
    // A batch is likely of small matrices, which fit the cache as they are.
    let is_fine_in_place = !batch_dims(plan, stream).is_empty() && runs_along(&stream.in_memory, columns);
    stream.sources.meets(columns) && is_width_known_outside(plan) && !is_window && !is_fine_in_place
}

fn pack(
    b: &mut Builder,
    plan: &Plan,
    stream: &Stream,
    (column_tiles, columns): (Operand, Operand),
    site: Site,
) -> Packed {
    let (dims, fold, batch_dims) = (&plan.space.dims, plan.spine.fold(), batch_dims(plan, stream));
    let shape: Vec<Operand> =
        batch_dims.iter().map(|&dim| dims[dim].1).chain([column_tiles, fold.width, columns]).collect();
    let array = site.map(b, &shape, |b, position| {
        let mut point = Point::default();
        batch_dims.iter().zip(position).for_each(|(&dim, &at)| point.set(dims[dim].0, at));
        let (tile, step, lane) = (position[shape.len() - 3], position[shape.len() - 2], position[shape.len() - 1]);
        let (column, column_count) = dims[dims.len() - 1];
        let first = b.binary(Mul, tile, columns);
        let at = b.binary(Add, first, lane);
        point.set(column, at);
        point.set(fold.index, step);
        // A guard, unlike a clamped index, leaves the reads evidently contiguous.
        let (is_inside, zero) = (b.binary(SLt, at, column_count), Scalar::zero(b.names.ty(stream.element).prim()));
        operands(&b.if_else(
            is_inside,
            |b| vec![point.recompute(b, stream.element, &plan.definitions)],
            |_| vec![zero.into()],
        ))
    })[0];
    Packed { element: stream.element, array, batch_dims }
}
