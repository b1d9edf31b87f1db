//! `seghist`: where the bins fit in local memory, each group fills histograms of its own and then adds them to the
//! destinations. Otherwise each point updates the destinations itself.

use super::{Gpu, Runner, clamp, enter, read_rows};
use crate::{
    ir::{Histogram, Operator, SegOp},
    loops::*,
    lower::{
        AccUpdate, Lowerer, Value, View,
        operators::by_operator,
        scalar::{divide_up, unflatten},
    },
};

/// Threads of a group that share one copy of a local histogram, if there is room for so many copies.
const THREADS_PER_COPY: i64 = 8;

/// The fewest columns that repay a group's own histograms.
const SHORTEST_PIECE: i64 = 2048;

struct Histograms<'h, 'a> {
    op: &'a SegOp,
    histograms: &'a [Histogram],
    destinations: &'h [View],
    outer: &'h [Val],
    columns: Val,
}

/// How groups share the rows.
#[derive(Clone, Copy)]
struct Sharing {
    pieces: Val,
    piece_length: Val,
    threads: i64,
    copies: Val,
}

impl Gpu {
    pub(super) fn seghist<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        op: &'a SegOp,
        histograms: &'a [Histogram],
        outputs: &[Option<View>],
    ) {
        let (shape, destinations) =
            (lowerer.scalars(&op.space.shape()), outputs.iter().flatten().cloned().collect::<Vec<_>>());
        let (outer, columns) = (&shape[..shape.len() - 1], shape[shape.len() - 1]);
        let all = Histograms { op, histograms, destinations: &destinations, outer, columns };
        let directly = |lowerer: &mut Lowerer<'a>| {
            self.each_point(lowerer, "seghist", &shape, |lowerer, point, number| {
                enter(lowerer, op, point, number);
                all.run_body(lowerer, &destinations, &point[..outer.len()], |lowerer, bin, update| {
                    self.update(lowerer, bin, update)
                });
            });
            Vec::new()
        };
        if self.runner.get() != Runner::Host || !all.operators().all(|operator| self.is_atomic(lowerer, operator)) {
            directly(lowerer);
            return;
        }
        let sharing = self.share_rows(lowerer, &all);
        let (fits, is_long) =
            (lowerer.b.binary(Op::Le, 1, sharing.copies), lowerer.b.binary(Op::Le, self.group_size.get(), columns));
        let pays = lowerer.b.and(fits, is_long);
        let locally = |lowerer: &mut Lowerer<'a>| {
            self.fill_locally(lowerer, &all, sharing);
            Vec::new()
        };
        lowerer.if_else(pays, locally, directly);
    }

    /// There are no copies if the bins do not fit, or outnumber the columns of a piece.
    fn share_rows(&self, lowerer: &mut Lowerer<'_>, all: &Histograms<'_, '_>) -> Sharing {
        let threads = if self.limits.is_cpu { 1 } else { self.group_size.get() };
        let points = lowerer.element_count(&[all.outer, &[all.columns]].concat());
        let fair_share = divide_up(&mut lowerer.b, points, self.limits.enough_groups().into());
        let piece_length = lowerer.b.binary(Op::Max, fair_share, SHORTEST_PIECE);
        let piece_length = clamp(&mut lowerer.b, piece_length, 1, all.columns);

        let (mut bytes, mut copies) = (Val::from(1), Val::from((threads / THREADS_PER_COPY).max(1)));
        for array in all.destinations {
            let own = lowerer
                .element_count(&[&array.shape()[all.outer.len()..], &[(array.prim.bytes() as i64).into()]].concat());
            let own = lowerer.b.binary(Op::Min, own, self.limits.local_bytes);
            bytes = lowerer.b.add(bytes, own);
        }
        for histogram in all.histograms {
            let bins = lowerer.element_count(&lowerer.scalars(&histogram.bins));
            let bins = lowerer.b.binary(Op::Max, bins, 1);
            let repaid = lowerer.b.binary(Op::UDiv, piece_length, bins);
            copies = lowerer.b.binary(Op::Min, copies, repaid);
        }
        // Half is left, so that two groups can be resident.
        let fitting = lowerer.b.binary(Op::UDiv, self.limits.local_bytes / 2, bytes);
        let (copies, pieces) =
            (lowerer.b.binary(Op::Min, copies, fitting), divide_up(&mut lowerer.b, all.columns, piece_length));
        Sharing { pieces, piece_length, threads, copies }
    }

    fn fill_locally<'a>(&self, lowerer: &mut Lowerer<'a>, all: &Histograms<'_, 'a>, sharing: Sharing) {
        let Sharing { pieces, piece_length, threads, copies } = sharing;
        let copies = if threads == 1 { 1.into() } else { copies };
        let groups = lowerer.element_count(&[all.outer, &[pieces]].concat());
        self.launch(lowerer, "seghist_local", (groups, threads.into()), |lowerer, group| {
            let b = &mut lowerer.b;
            let (row, piece) = (b.binary(Op::UDiv, group, pieces), b.binary(Op::URem, group, pieces));
            let (outer, first, row_start) =
                (unflatten(b, row, all.outer), b.mul(piece, piece_length), b.mul(row, all.columns));
            let left = b.sub(all.columns, first);
            let length = b.binary(Op::Min, piece_length, left);
            let local = all.allocate_copies(lowerer, copies);
            self.each(lowerer, "", length, |lowerer, offset| {
                let column = lowerer.b.add(first, offset);
                let number = lowerer.b.add(row_start, column);
                enter(lowerer, all.op, &[&outer[..], &[column]].concat(), number);
                // A narrow division is much cheaper.
                let [low, divisor] = [offset, copies].map(|value| lowerer.b.convert(Op::Resize, value, Ty::I32));
                let copy = lowerer.b.binary(Op::URem, low, divisor);
                let copy = lowerer.b.convert(Op::ZeroExtend, copy, Ty::I64);
                all.run_body(lowerer, &local, &[copy], |lowerer, bin, update| match threads {
                    1 => lowerer.combine_at(update.operator, &[], &update.places, &update.values),
                    _ => self.update(lowerer, bin, update),
                });
            });
            self.merge(lowerer, all, &local, &outer);
        });
    }

    /// Adds a group's copies to a row of the destinations.
    fn merge<'a>(&self, lowerer: &mut Lowerer<'a>, all: &Histograms<'_, 'a>, local: &[View], outer: &[Val]) {
        let parts = by_operator(all.operators(), all.destinations).zip(by_operator(all.operators(), local));
        for (histogram, ((operator, destinations), (_, local))) in all.histograms.iter().zip(parts) {
            let (copies, local) = (local[0].dims[0].size, local.iter().cloned().map(Some).collect::<Vec<_>>());
            self.each_point(lowerer, "", &lowerer.scalars(&histogram.bins), |lowerer, bin, _| {
                let first = read_rows(lowerer, &local, &[&[0.into()], bin].concat());
                let values = lowerer.fold(
                    Range::new(1.into(), copies),
                    Order::Sequential,
                    &[operator],
                    first,
                    &mut |lowerer, copy, combine| {
                        let values = read_rows(lowerer, &local, &[&[copy], bin].concat());
                        combine(lowerer, &values);
                    },
                );
                let bin = [outer, bin].concat();
                let places = destinations.iter().map(|array| array.at(&mut lowerer.b, &bin)).collect();
                self.update(lowerer, &bin, &AccUpdate { operator, indices: Vec::new(), places, values });
            });
        }
    }
}

impl<'a> Histograms<'_, 'a> {
    fn operators(&self) -> impl Iterator<Item = &'a Operator> + use<'a> {
        self.histograms.iter().map(|histogram| &histogram.operator)
    }

    /// So many copies of one row of each destination, filled with the neutral elements.
    fn allocate_copies(&self, lowerer: &mut Lowerer<'a>, copies: Val) -> Vec<View> {
        let neutral = lowerer.neutral(&self.operators().collect::<Vec<_>>());
        let allocate = |(array, neutral): (&View, Value)| {
            let local = lowerer.allocate(array.prim, &[&[copies], &array.shape()[self.outer.len()..]].concat());
            let neutral = View::of(array.prim, &neutral);
            lowerer.copy(&local, &neutral.repeated(&local.shape()[..local.rank() - neutral.rank()]));
            local
        };
        self.destinations.iter().zip(neutral).map(allocate).collect()
    }

    /// Runs the body, and gives `update` each bin that exists, with `row` before it, and its place in `arrays`.
    fn run_body(
        &self,
        lowerer: &mut Lowerer<'a>,
        arrays: &[View],
        row: &[Val],
        update: impl Fn(&mut Lowerer<'a>, &[Val], &AccUpdate<'a>),
    ) {
        let results = lowerer.body(&self.op.body);
        lowerer.for_each_bin(self.histograms, arrays, row, &results, |lowerer, bin, one| update(lowerer, bin, &one));
    }
}
