//! `seghist`: a task that has whole rows updates their bins itself. The pieces of a row fill copies of its bins, or if
//! those are many, logs.

use super::{
    Cost,
    shared::{Batch, Copies, Destination, Entries, Prospect, Sharing, with_logs, work},
    tasks::{Piece, Tasks, part},
};
use crate::{
    analysis::code_size,
    ir::{Histogram, SegOp},
    loops::*,
    lower::{Lowerer, Value, View, operators::by_operator, scalar::divide_up},
    machine::Machine,
};

/// So many columns are computed at a time where their bins are prefetched.
const BUFFERED_COLUMNS: i64 = 512;

/// In statements. With a body this short, the CPU overlaps the misses of many updates by itself.
const SHORT_BODY: usize = 4;

struct Hist<'a> {
    op: &'a SegOp,
    histograms: &'a [Histogram],
    /// Their indices begin with those of a row.
    destinations: Vec<Destination<'a>>,
}

pub fn seghist<'a>(
    lowerer: &mut Lowerer<'a>,
    op: &'a SegOp,
    histograms: &'a [Histogram],
    sharing: &Sharing,
    machine: &Machine,
) -> Vec<Value> {
    let (arrays, cost) = (lowerer.histogram_destinations(histograms), Cost::of(lowerer, op));
    let shape = lowerer.scalars(&op.space.shape());
    let tasks = sharing.tasks(lowerer, &shape, &cost);
    let parts = by_operator(histograms.iter().map(|histogram| &histogram.operator), &arrays);
    let destinations = histograms.iter().zip(parts).map(|(histogram, (operator, arrays))| Destination {
        arrays: arrays.to_vec(),
        index_space: [tasks.outer.clone(), lowerer.scalars(&histogram.bins)].concat(),
        operator,
        takes_indices: false,
    });
    let hist = Hist { op, histograms, destinations: destinations.collect() };

    let (prospect, is_cut) = (hist.prospect(lowerer, machine, &tasks, &cost), tasks.is_cut(lowerer));
    let is_logged = lowerer.b.conjunction(&[(is_cut, true), (prospect.wants_copies, false)]);
    let through_logs = |lowerer: &mut Lowerer<'a>| {
        hist.fill_logs(lowerer, machine, tasks.clone());
        Vec::new()
    };
    lowerer.if_else(is_logged, through_logs, |lowerer| {
        let tasks = tasks.clone().with_pieces_for(&mut lowerer.b, prospect.copies);
        let is_cut = tasks.is_cut(lowerer);
        let through_copies = |lowerer: &mut Lowerer<'a>| {
            lowerer.scoped(|lowerer| hist.fill_copies(lowerer, machine, &tasks));
            Vec::new()
        };
        lowerer.if_else(is_cut, through_copies, |lowerer| {
            tasks.run_filled(lowerer, "seghist", |lowerer, piece| {
                let rows: Vec<View> = arrays.iter().map(|array| array.at(&mut lowerer.b, &piece.outer)).collect();
                hist.fill(lowerer, piece, &rows);
            });
            Vec::new()
        })
    });
    arrays.into_iter().map(Value::Array).collect()
}

impl<'a> Hist<'a> {
    /// A task copies the bins of one row.
    fn prospect(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, tasks: &Tasks, cost: &Cost) -> Prospect {
        let ([points, work], mut updated) = (work(lowerer, self.op, cost), Val::float(Ty::F64, 0.0));
        for destination in &self.destinations {
            let row = destination.row_elements(lowerer);
            let elements = lowerer.b.mul(points, row);
            updated = lowerer.b.add(updated, elements);
        }
        let arrays = self.destinations.iter().flat_map(|destination| &destination.arrays);
        let arrays: Vec<_> = arrays.map(|it| (it.prim.bytes(), it.shape().split_off(tasks.outer.len()))).collect();
        Prospect::of(lowerer, machine, &arrays, [updated, work])
    }

    /// Gives `update` what the body gives in one column.
    fn at_column(
        &self,
        lowerer: &mut Lowerer<'a>,
        piece: &Piece,
        column: Val,
        update: impl FnOnce(&mut Lowerer<'a>, &[Value]),
    ) {
        lowerer.scoped(|lowerer| {
            piece.enter(lowerer, &self.op.space, column);
            let results = lowerer.body(&self.op.body);
            update(lowerer, &results);
        });
    }

    fn fill(&self, lowerer: &mut Lowerer<'a>, piece: &Piece, bins: &[View]) {
        lowerer.for_each(piece.columns, Order::PARALLEL, |lowerer, column| {
            self.at_column(lowerer, piece, column, |lowerer, results| {
                lowerer.update_histograms(self.histograms, bins, results)
            });
        });
    }

    fn fill_copies(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, tasks: &Tasks) {
        let copies = Copies::new(lowerer, self.destinations.clone(), tasks.pieces);
        let run = |lowerer: &mut Lowerer<'a>, prefetches: bool| {
            let kind = if prefetches { "seghist_private_prefetching" } else { "seghist_private" };
            tasks.run_sequentially(lowerer, kind, |lowerer, piece| match copies.cleared(lowerer, &piece.slot()) {
                own if prefetches => self.fill_prefetching(lowerer, piece, own),
                own => self.fill(lowerer, piece, &own.concat()),
            });
            Vec::new()
        };
        let prefetches = self.gains_by_prefetching(lowerer, machine, tasks);
        lowerer.if_else(prefetches, |lowerer| run(lowerer, true), |lowerer| run(lowerer, false));
        copies.merge(lowerer);
    }

    /// Whether the bins are scalars, and those of a row overflow a core's own cache.
    fn gains_by_prefetching(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, tasks: &Tasks) -> Val {
        let has_rows = |it: &Destination<'_>| it.arrays.iter().any(|array| array.rank() > it.index_space.len());
        if code_size(&self.op.body.stms) <= SHORT_BODY || self.destinations.iter().any(has_rows) {
            return false.into();
        }
        // The sum cannot wrap, since the arrays exist and have a row.
        let bytes = self.destinations.iter().flat_map(|it| &it.arrays).fold(0.into(), |sum: Val, array| {
            let bytes = lowerer.byte_count(array.prim, &array.shape()[tasks.outer.len()..]);
            lowerer.b.add(sum, bytes)
        });
        lowerer.b.binary(Op::Lt, machine.costs.cache_shares[0].min(machine.costs.copied_bytes / 2), bytes)
    }

    fn fill_prefetching(&self, lowerer: &mut Lowerer<'a>, piece: &Piece, bins: Vec<Vec<View>>) {
        let own = self.destinations.iter().zip(bins).map(|(shared, arrays)| Destination {
            arrays,
            index_space: shared.index_space[piece.outer.len()..].to_vec(),
            ..shared.clone()
        });
        let own: Vec<Destination<'a>> = own.collect();
        let buffers: Vec<Entries> = own.iter().map(|it| Entries::new(lowerer, it, BUFFERED_COLUMNS.into())).collect();
        let length = lowerer.b.sub(piece.columns.end, piece.columns.start);
        let blocks = divide_up(&mut lowerer.b, length, BUFFERED_COLUMNS.into());
        lowerer.for_each(Range::below(blocks), Order::Sequential, |lowerer, block| {
            let within = part(&mut lowerer.b, block, BUFFERED_COLUMNS.into(), length);
            let (start, count) =
                (lowerer.b.add(piece.columns.start, within.start), lowerer.b.sub(within.end, within.start));
            self.record(lowerer, piece, (start, count), &[], &buffers);
            buffers.iter().zip(&own).for_each(|(buffer, destination)| buffer.apply(lowerer, destination));
        });
    }

    fn fill_logs(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, tasks: Tasks) {
        let batch = Batch::of(lowerer, machine, &self.destinations);
        let tasks = tasks.shortened(&mut lowerer.b, batch.usual);
        let batch = batch.holding(tasks.columns_per_piece);
        // Rows are cut, so a task has just one piece.
        tasks.run_sequentially(lowerer, "seghist_logged", |lowerer, piece| {
            with_logs(lowerer, &self.destinations, &batch, |lowerer, logs| {
                let entries: Vec<Entries> = logs.into_iter().map(|log| log.entries).collect();
                let count = lowerer.b.sub(piece.columns.end, piece.columns.start);
                self.record(lowerer, piece, (piece.columns.start, count), &piece.outer, &entries);
            });
        });
    }

    /// Writes the updates of some columns, with `row` before their bins. Each column has one entry for each histogram,
    /// so that this takes no branch and can be vectorised.
    fn record(
        &self,
        lowerer: &mut Lowerer<'a>,
        piece: &Piece,
        (start, count): (Val, Val),
        row: &[Val],
        all: &[Entries],
    ) {
        lowerer.for_each(Range::below(count), Order::PARALLEL, |lowerer, position| {
            let column = lowerer.b.add(start, position);
            self.at_column(lowerer, piece, column, |lowerer, results| {
                let (mut bins, values) = results.split_at(self.histograms.iter().map(|it| it.bins.len()).sum());
                let values = by_operator(self.histograms.iter().map(|histogram| &histogram.operator), values);
                for ((entries, histogram), (_, values)) in all.iter().zip(self.histograms).zip(values) {
                    let bin = bins.split_off(..histogram.bins.len()).expect("each histogram has its indices");
                    let indices: Vec<Val> = row.iter().copied().chain(bin.iter().map(Value::scalar)).collect();
                    entries.write(lowerer, position, &indices, values);
                }
            });
        });
        all.iter().for_each(|entries| entries.set_length(lowerer, count));
    }
}
