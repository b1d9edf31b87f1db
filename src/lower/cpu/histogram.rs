//! `seghist`: a task that has whole rows updates their bins itself. The pieces of a row fill copies of its bins, or if
//! those are many, logs.

use super::{
    Cost,
    shared::{Batch, Copies, Destination, Prospect, Sharing, with_logs, work},
    tasks::{Piece, Tasks},
};
use crate::{
    ir::{Histogram, SegOp},
    loops::*,
    lower::{Lowerer, Value, View, operators::by_operator},
    machine::Machine,
};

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
            lowerer.scoped(|lowerer| hist.fill_copies(lowerer, &tasks));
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

    /// Gives `update` each column of the piece, and what the body gives there.
    fn each_column(
        &self,
        lowerer: &mut Lowerer<'a>,
        piece: &Piece,
        update: impl FnOnce(&mut Lowerer<'a>, Val, &[Value]),
    ) {
        lowerer.for_each(piece.columns, Order::PARALLEL, |lowerer, column| {
            lowerer.scoped(|lowerer| {
                piece.enter(lowerer, &self.op.space, column);
                let results = lowerer.body(&self.op.body);
                update(lowerer, column, &results);
            });
        });
    }

    fn fill(&self, lowerer: &mut Lowerer<'a>, piece: &Piece, bins: &[View]) {
        self.each_column(lowerer, piece, |lowerer, _, results| {
            lowerer.update_histograms(self.histograms, bins, results)
        });
    }

    fn fill_copies(&self, lowerer: &mut Lowerer<'a>, tasks: &Tasks) {
        let copies = Copies::new(lowerer, self.destinations.clone(), tasks.pieces);
        tasks.run(lowerer, "seghist_private", |lowerer, piece| {
            let own = copies.cleared(lowerer, &piece.slot()).concat();
            self.fill(lowerer, piece, &own);
        });
        copies.merge(lowerer);
    }

    /// Each column has one entry in each log, so that writing them takes no branch and can be vectorised.
    fn fill_logs(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, tasks: Tasks) {
        let batch = Batch::of(lowerer, machine, &self.destinations);
        let tasks = tasks.shortened(&mut lowerer.b, batch.usual);
        let batch = batch.holding(tasks.columns_per_piece);
        // Rows are cut, so a task has just one piece.
        tasks.run_sequentially(lowerer, "seghist_logged", |lowerer, piece| {
            with_logs(lowerer, &self.destinations, &batch, |lowerer, logs| {
                self.each_column(lowerer, piece, |lowerer, column, results| {
                    let position = lowerer.b.sub(column, piece.columns.start);
                    let (mut bins, values) = results.split_at(self.histograms.iter().map(|it| it.bins.len()).sum());
                    let values = by_operator(self.histograms.iter().map(|histogram| &histogram.operator), values);
                    for ((log, histogram), (_, values)) in logs.iter().zip(self.histograms).zip(values) {
                        let bin = bins.split_off(..histogram.bins.len()).expect("each histogram has its indices");
                        let indices: Vec<Val> =
                            piece.outer.iter().copied().chain(bin.iter().map(Value::scalar)).collect();
                        log.write(lowerer, position, &indices, values);
                    }
                });
                let length = lowerer.b.sub(piece.columns.end, piece.columns.start);
                logs.iter().for_each(|log| log.set_length(lowerer, length));
            });
        });
    }
}
