//! SegOps for a GPU.
//!
//! A kernel is a function of a work-group's number. All threads of the group run its code alike, but for the loops of
//! [`Order::Threads`], whose iterations they share. Values pass between such loops only through memory. Nothing here
//! places a barrier or chooses a kind of memory: both follow from the finished kernel, which is right for a group of any
//! size. No group waits for another.
//!
//! So one routine serves a SegOp in host code and the same SegOp inside a block: see [`Gpu::each`] and `team`.

mod histogram;
mod log;
mod map;
mod reduce;
mod scan;
mod sizes;
mod team;
mod updates;

use std::cell::{Cell, RefCell};

pub use sizes::Limits;

use super::{
    AccUpdate, Lowerer, PointBody, Target, Value, View,
    scalar::{divide_up, unflatten},
};
use crate::{
    ir::{Body, Exp, Level, Name, SegKind, SegOp, Stm, Type},
    loops::*,
};

/// Who runs the code being made.
#[derive(Clone, Copy, PartialEq)]
enum Runner {
    Host,
    /// A work-group, with its number of threads.
    Group(Val),
    Thread,
}

pub struct Gpu {
    limits: Limits,
    runner: Cell<Runner>,
    /// The threads of a group, in the kernels of the SegOp being lowered.
    group_size: Cell<i64>,
    /// On a GPU, the columns that are worth a lane.
    columns_per_lane: i64,
    /// The entries of a log that are worth a counter.
    entries_per_stripe: i64,
    /// Set where a group's threads would make updates that nothing protects, so that one of them does all the work.
    is_serial: Cell<bool>,
    logs: RefCell<Vec<log::Log>>,
    /// The names and values of the thresholds that host code compares with, by their numbers.
    pub thresholds: RefCell<Vec<(String, i64)>>,
}

impl Target for Gpu {
    fn parallel<'a>(&self, lowerer: &mut Lowerer<'a>, stm: &'a Stm) -> Vec<Value> {
        match &stm.exp {
            Exp::Size(op) => self.size(lowerer, op, &stm.pattern),
            Exp::Gpu(body) => {
                with_outputs(lowerer, &stm.pattern, |lowerer, outputs| self.single(lowerer, body, outputs))
            }
            Exp::SegOp(op) if op.level != Level::Multicore => self.seg_op(lowerer, &stm.pattern, op),
            _ => lowerer.refuse("a construct of the MC representation", &stm.pattern),
        }
    }

    fn for_all<'a>(&self, lowerer: &mut Lowerer<'a>, shape: &[Val], body: PointBody<'_, 'a>) {
        self.each_point(lowerer, "copy", shape, |lowerer, point, _| body(lowerer, point));
    }

    fn transpose(&self, lowerer: &mut Lowerer<'_>, to: &View, from: &View, across: usize) {
        self.transposed_copy(lowerer, to, from, across);
    }

    fn shared_update<'a>(&self, lowerer: &mut Lowerer<'a>, update: AccUpdate<'a>) {
        self.update(lowerer, &update.indices, &update);
    }

    fn admits(&self, lowerer: &mut Lowerer<'_>, version: &Body) -> Val {
        self.fits_local_memory(lowerer, version)
    }

    fn is_device(&self) -> bool {
        true
    }

    fn is_in_group(&self) -> bool {
        matches!(self.runner.get(), Runner::Group(_))
    }
}

impl Gpu {
    pub fn new(limits: Limits) -> Gpu {
        let (runner, group_size) = (Runner::Host.into(), limits.group_size().into());
        let (is_serial, logs, thresholds) = Default::default();
        // Eight neighbouring columns still share their cache lines.
        Gpu { limits, runner, group_size, columns_per_lane: 8, entries_per_stripe: 1024, is_serial, logs, thresholds }
    }

    /// Makes small inputs reach the code for large ones.
    pub fn stressed(limits: Limits) -> Gpu {
        let group_size = limits.group_size().min(4).into();
        Gpu { group_size, columns_per_lane: 2, entries_per_stripe: 4, ..Gpu::new(limits) }
    }

    fn seg_op<'a>(&self, lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a SegOp) -> Vec<Value> {
        // Flattening puts the width of an inner SOAC in the space, though without segments nothing vouches for it.
        let shape = lowerer.scalars(&op.space.shape());
        let segments = match (self.runner.get(), &op.kind) {
            (Runner::Host, SegKind::Red(_) | SegKind::Hist(_)) => &shape[..shape.len() - 1],
            _ => &[],
        };
        let segment_count = lowerer.element_count(segments);
        let has_segments = lowerer.b.binary(Op::Ne, segment_count, 0);
        lowerer.when(has_segments, |lowerer| lowerer.require_sizes(&shape));
        let wanted = match op.level {
            Level::Thread(_, Some(grid)) if !self.limits.is_cpu => lowerer.scalar(grid.block_size).as_int(),
            _ => None,
        };
        let size = wanted.map_or(self.group_size.get(), |size| size.clamp(1, self.limits.most_threads));
        let run = |lowerer: &mut Lowerer<'a>, outputs: &[Option<View>]| {
            lowerer.when(has_segments, |lowerer| {
                self.protecting_updates(lowerer, pattern, op, outputs, |lowerer| match &op.kind {
                    SegKind::Map => self.segmap(lowerer, op, outputs),
                    SegKind::Red(operators) => self.segred(lowerer, op, operators, outputs),
                    SegKind::Scan(operators, post) => self.segscan(lowerer, op, operators, post.as_ref(), outputs),
                    SegKind::Hist(histograms) => self.seghist(lowerer, op, histograms, outputs),
                })
            });
        };
        while_set(&self.group_size, size, || match &op.kind {
            SegKind::Hist(histograms) => {
                let destinations = lowerer.histogram_destinations(histograms);
                run(lowerer, &destinations.iter().cloned().map(Some).collect::<Vec<_>>());
                destinations.into_iter().map(Value::Array).collect()
            }
            _ => with_outputs(lowerer, pattern, run),
        })
    }

    /// From host code, runs `body` on each of `groups` work-groups, with the group's number.
    fn launch<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        (groups, threads): (Val, Val),
        body: impl FnOnce(&mut Lowerer<'a>, Val),
    ) {
        let (kernel, captured) = while_set(&self.runner, Runner::Group(threads), || lowerer.kernel(kind, body));
        let args = [groups, threads].into_iter().chain(captured).collect();
        lowerer.b.push(Inst::Device { command: Command::Launch(kernel), args, results: Vec::new() });
    }

    /// Runs `body` for each number below `count`: from host code in a kernel, in a group on its threads, and in a
    /// thread as a loop.
    fn each<'a>(&self, lowerer: &mut Lowerer<'a>, kind: &str, count: Val, body: impl FnOnce(&mut Lowerer<'a>, Val)) {
        if self.runner.get() != Runner::Host {
            return self.share(lowerer, count, false, body);
        }
        let threads = Val::from(self.group_size.get());
        let groups = divide_up(&mut lowerer.b, count, threads);
        self.launch(lowerer, kind, (groups, threads), |lowerer, group| {
            self.share(lowerer, threads, false, |lowerer, thread| {
                let first = lowerer.b.mul(group, threads);
                let number = lowerer.b.add(first, thread);
                let is_needed = lowerer.b.binary(Op::Lt, number, count);
                lowerer.when(is_needed, |lowerer| lowerer.scoped(|lowerer| body(lowerer, number)));
            });
        });
    }

    /// The same for each point of a space, with its indices and its row-major number.
    fn each_point<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        shape: &[Val],
        body: impl FnOnce(&mut Lowerer<'a>, &[Val], Val),
    ) {
        let count = lowerer.element_count(shape);
        self.each(lowerer, kind, count, |lowerer, number| {
            let point = unflatten(&mut lowerer.b, number, shape);
            body(lowerer, &point, number);
        });
    }

    /// In a kernel, runs `body` for each number below `count`, on as many threads as there are to do it.
    fn share<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        count: Val,
        keeps_to_own: bool,
        body: impl FnOnce(&mut Lowerer<'a>, Val),
    ) {
        if self.is_in_group() && !self.is_serial.get() {
            return self.threads(lowerer, count, keeps_to_own, body);
        }
        self.on_one_thread(lowerer, |lowerer| {
            lowerer.for_each(Range::below(count), Order::Sequential, |lowerer, number| {
                lowerer.scoped(|lowerer| body(lowerer, number));
            });
        });
    }

    /// In a kernel, runs `body` once.
    fn on_one_thread<'a>(&self, lowerer: &mut Lowerer<'a>, body: impl FnOnce(&mut Lowerer<'a>)) {
        if self.is_in_group() {
            self.threads(lowerer, 1.into(), false, |lowerer, _| body(lowerer))
        } else {
            body(lowerer)
        }
    }

    fn threads<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        count: Val,
        keeps_to_own: bool,
        body: impl FnOnce(&mut Lowerer<'a>, Val),
    ) {
        // As a kernel of its own, it only borrows the group's arrays.
        lowerer.b.open(Nesting::Kernel);
        let index = lowerer.b.var(Ty::I64);
        while_set(&self.runner, Runner::Thread, || lowerer.scoped(|lowerer| body(lowerer, index.into())));
        let form = Form::For { index, range: Range::below(count), order: Order::Threads { keeps_to_own } };
        let body = lowerer.b.close(Vec::new());
        let looping = Loop { form, params: Vec::new(), initial: Vec::new(), body, results: Vec::new() };
        lowerer.b.push(Inst::Loop(Box::new(looping)));
    }
}

fn while_set<T: Copy, R>(cell: &Cell<T>, value: T, run: impl FnOnce() -> R) -> R {
    let before = cell.replace(value);
    let result = run();
    cell.set(before);
    result
}

/// The values of `pattern`, once `fill` has written them. It gets `None` for an accumulator.
fn with_outputs<'a>(
    lowerer: &mut Lowerer<'a>,
    pattern: &[Name],
    fill: impl FnOnce(&mut Lowerer<'a>, &[Option<View>]),
) -> Vec<Value> {
    let output = |&name: &Name| (!matches!(lowerer.names.ty(name), Type::Acc(_))).then(|| lowerer.allocate_for(name));
    let outputs: Vec<Option<View>> = pattern.iter().map(output).collect();
    lowerer.scoped(|lowerer| fill(lowerer, &outputs));
    read_rows(lowerer, &outputs, &[])
}

/// What the arrays hold at these indices now.
fn read_rows(lowerer: &mut Lowerer<'_>, arrays: &[Option<View>], indices: &[Val]) -> Vec<Value> {
    let rows = lowerer.rows_of(arrays, indices).into_iter();
    rows.map(|row| row.map_or(Value::Acc, |row| lowerer.fetch_current(row))).collect()
}

fn write_rows(lowerer: &mut Lowerer<'_>, arrays: &[Option<View>], indices: &[Val], values: &[Value]) {
    for (row, value) in lowerer.rows_of(arrays, indices).iter().zip(values) {
        row.iter().for_each(|row| lowerer.write(row, value));
    }
}

/// Binds the names of the SegOp's space.
fn enter(lowerer: &mut Lowerer<'_>, op: &SegOp, point: &[Val], number: Val) {
    op.space.dims.iter().zip(point).for_each(|(&(name, _), &index)| lowerer.bind_scalar(name, index));
    lowerer.bind_scalar(op.space.flat, number);
}

fn clamp(b: &mut Builder, value: Val, least: impl Into<Val>, most: impl Into<Val>) -> Val {
    let capped = b.binary(Op::Min, value, most);
    b.binary(Op::Max, capped, least)
}
