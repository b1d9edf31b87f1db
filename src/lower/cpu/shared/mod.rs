//! Accumulators and histograms whose elements several tasks may update.
//!
//! No method has an atomic instruction or a lock, and each combines the values of an element in an order that depends
//! only on sizes. So floats get the same bits on every run, with any number of threads.

mod copies;
mod estimate;
mod log;

pub use copies::Copies;
pub use log::{Batch, Entries, Log, with_logs};

use super::{Cost, either, tasks::Tasks};
use crate::{
    ir::{Exp, Name, Operator, Part, SegKind, SegOp, Type, for_each_stm},
    loops::*,
    lower::{Lowerer, Value, View, accumulators::Accumulator},
    machine::Machine,
};
use estimate::Updates;

/// In simple operations: clearing and merging one element of a copy, and what a log adds to updating one.
const COPY_COST: f64 = 6.0;
const LOG_COST: f64 = 24.0;

/// The part of the work that may be spent on further copies, which only even out the load.
const BALANCING_SHARE: f64 = 1.0 / 16.0;

/// What a point is taken to cost at most, which also covers an unknown cost.
const MAX_POINT_COST: f64 = 1e6;

/// Many kernels inside a kernel may run at once, so the copies of each may take only this part of the memory.
const NESTED_SHARE: i64 = 8;

/// Arrays whose elements an operator combines values into.
#[derive(Clone)]
pub struct Destination<'a> {
    pub arrays: Vec<View>,
    pub index_space: Vec<Val>,
    pub operator: &'a Operator,
    /// Whether the operator's lambda takes the indices before the values.
    pub takes_indices: bool,
}

impl<'a> Destination<'a> {
    fn of(lowerer: &Lowerer<'a>, tokens: &[Name]) -> Vec<Destination<'a>> {
        let destination = |token| {
            let Accumulator { arrays, index_space, operator, .. } = lowerer.accumulators[token].clone();
            let operator = operator.expect("only an accumulator with an operator is contended");
            Destination { arrays, index_space, operator, takes_indices: true }
        };
        tokens.iter().map(destination).collect()
    }

    fn prefetch(&self, b: &mut Builder, indices: &[Val]) {
        for array in &self.arrays {
            let place = array.at(b, indices).place();
            b.push(Inst::Prefetch(place));
        }
    }

    fn combine(&self, lowerer: &mut Lowerer<'a>, indices: &[Val], values: &[View]) {
        let places: Vec<View> = self.arrays.iter().map(|array| array.at(&mut lowerer.b, indices)).collect();
        let values: Vec<Value> = values.iter().map(|value| lowerer.fetch_current(value.clone())).collect();
        lowerer.combine_at(self.operator, if self.takes_indices { indices } else { &[] }, &places, &values);
    }

    /// The shape of what one index has in each array.
    fn rows(&self) -> impl Iterator<Item = (&View, Vec<Val>)> {
        self.arrays.iter().map(|array| (array, array.shape().split_off(self.index_space.len())))
    }

    /// How many elements one update touches, as an `F64`. Even an empty row is visited, so it counts as one.
    pub fn row_elements(&self, lowerer: &mut Lowerer<'_>) -> Val {
        self.rows().fold(float(0.0), |sum, (_, row)| {
            let elements = visited(lowerer, &row);
            lowerer.b.add(sum, elements)
        })
    }
}

fn float(value: f64) -> Val {
    Val::float(Ty::F64, value)
}

/// The product of the sizes as an `F64`, with one for zero.
fn visited(lowerer: &mut Lowerer<'_>, shape: &[Val]) -> Val {
    shape.iter().fold(float(1.0), |product, &size| {
        let size = lowerer.b.binary(Op::Max, size, 1);
        let size = lowerer.b.convert(Op::IntToFloat, size, Ty::F64);
        lowerer.b.mul(product, size)
    })
}

/// An `F64` as an `I64` from `least` to `most`, which are positive.
fn clamped(b: &mut Builder, value: Val, least: i64, most: i64) -> Val {
    let value = b.binary(Op::Max, value, float(least as f64));
    let value = b.binary(Op::Min, value, float(most as f64));
    b.convert(Op::FloatToInt, value, Ty::I64)
}

/// What copies of some destinations would cost, against a log.
pub struct Prospect {
    pub wants_copies: Val,
    /// The most tasks that may have a copy.
    pub copies: Val,
}

impl Prospect {
    /// The `F64`s are for the whole SegOp: how many elements it updates, and its simple operations.
    pub fn of(
        lowerer: &mut Lowerer<'_>,
        machine: &Machine,
        arrays: &[(usize, Vec<Val>)],
        [updated, work]: [Val; 2],
    ) -> Prospect {
        let (mut elements, mut bytes) = (float(0.0), float(0.0));
        for (element_bytes, shape) in arrays {
            let count = visited(lowerer, shape);
            let size = lowerer.b.mul(count, float(*element_bytes as f64));
            (elements, bytes) = (lowerer.b.add(elements, count), lowerer.b.add(bytes, size));
        }
        let room =
            float((machine.costs.copied_bytes / if lowerer.kernel_depth == 0 { 1 } else { NESTED_SHARE }) as f64);
        let b = &mut lowerer.b;
        let (one_copy, spare) = (b.mul(elements, float(COPY_COST)), b.mul(work, float(BALANCING_SHARE)));
        let (fewest_copies, logging) = (b.mul(one_copy, float(machine.cores as f64)), b.mul(updated, float(LOG_COST)));
        let allowance = b.add(logging, spare);
        let (is_cheap, fits) = (b.binary(Op::Le, fewest_copies, allowance), b.binary(Op::Le, bytes, room));
        let (affordable, fitting) = (b.binary(Op::Div, spare, one_copy), b.binary(Op::Div, room, bytes));
        let copies = b.binary(Op::Min, affordable, fitting);
        Prospect { wants_copies: b.and(is_cheap, fits), copies: clamped(b, copies, machine.cores, i32::MAX.into()) }
    }
}

/// The number of points, and the simple operations of all, as `F64`s.
pub fn work(lowerer: &mut Lowerer<'_>, op: &SegOp, cost: &Cost) -> [Val; 2] {
    let points = lowerer.element_count(&lowerer.scalars(&op.space.shape()));
    let b = &mut lowerer.b;
    let (points, cost) =
        (b.convert(Op::IntToFloat, points, Ty::F64), b.binary(Op::Min, cost.per_point, float(MAX_POINT_COST)));
    [points, b.mul(points, cost)]
}

/// How the tasks of one SegOp update the accumulators of the code around it. Every kernel that runs the SegOp's bodies
/// must be launched by the [`tasks`](Sharing::tasks) that this gives.
#[derive(Clone, Default)]
pub enum Sharing {
    /// No two tasks update the same element.
    #[default]
    Apart,
    /// There is one task. SegOps inside it may have more.
    Alone,
    /// Each of at most so many tasks has a copy of the accumulators of these tokens.
    Copied(Vec<Name>, Val),
    /// Each task has a log for them, and at most so many points.
    Logged(Vec<Name>, Batch, Val),
}

impl Sharing {
    pub fn tasks(&self, lowerer: &mut Lowerer<'_>, shape: &[Val], cost: &Cost) -> Tasks {
        let tasks = match *self {
            Sharing::Apart => Tasks::new(lowerer, shape, cost),
            Sharing::Alone => Tasks::one(lowerer, shape),
            Sharing::Copied(_, copies) => Tasks::at_most(lowerer, shape, cost, copies),
            Sharing::Logged(_, _, points) => Tasks::new(lowerer, shape, cost).shortened(&mut lowerer.b, points),
        };
        tasks.sharing(self.clone())
    }

    /// Like [`Lowerer::launch`]. Afterwards all updates have reached the accumulators.
    pub fn launch<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        count: Val,
        task: impl FnOnce(&mut Lowerer<'a>, Val),
    ) {
        let before = lowerer.accumulators.clone();
        match self {
            Sharing::Apart | Sharing::Alone => lowerer.launch(kind, count, task),
            Sharing::Copied(tokens, _) => lowerer.scoped(|lowerer| {
                let copies = Copies::new(lowerer, Destination::of(lowerer, tokens), count);
                lowerer.launch(&format!("{kind}_private"), count, |lowerer, number| {
                    for (&token, arrays) in tokens.iter().zip(copies.cleared(lowerer, &[number])) {
                        let (exclusive_depth, shared) = (lowerer.kernel_depth, before[&token].clone());
                        let own = Accumulator { arrays, exclusive_depth, is_divided: false, ..shared };
                        lowerer.accumulators.insert(token, own);
                    }
                    task(lowerer, number);
                });
                copies.merge(lowerer);
            }),
            Sharing::Logged(tokens, batch, _) => lowerer.launch(&format!("{kind}_logged"), count, |lowerer, number| {
                with_logs(lowerer, &Destination::of(lowerer, tokens), batch, |lowerer, logs| {
                    for (&token, log) in tokens.iter().zip(logs) {
                        lowerer.accumulators.insert(token, Accumulator { log: Some(log), ..before[&token].clone() });
                    }
                    task(lowerer, number);
                });
            }),
        }
        lowerer.accumulators = before;
    }
}

/// The accumulators that several points of a SegOp may update at one index, and the methods that suit them.
pub struct Contention {
    tokens: Vec<Name>,
    /// Whether there is too little work for two tasks.
    is_slight: Val,
    prospect: Prospect,
    /// `None` if only one task can do without copies.
    logging: Option<Logging>,
}

struct Logging {
    /// Whether a log holds a point's updates, for all that is known. If not, tasks would only wait for each other.
    has_room: Val,
    batch: Batch,
    points: Val,
}

impl Contention {
    pub fn of(lowerer: &mut Lowerer<'_>, op: &SegOp, machine: &Machine) -> Option<Contention> {
        let (tokens, is_nested) = contended(lowerer, op);
        if tokens.is_empty() {
            return None;
        }
        let (destinations, cost) = (Destination::of(lowerer, &tokens), Cost::of(lowerer, op));
        let weights: Vec<Val> = destinations.iter().map(|it| it.row_elements(lowerer)).collect();
        let (updates, [points, work]) = (Updates::of(lowerer, op, &tokens, &weights), work(lowerer, op, &cost));
        let arrays = destinations.iter().flat_map(|it| &it.arrays);
        let arrays: Vec<_> = arrays.map(|array| (array.prim.bytes(), array.shape())).collect();
        let updated = lowerer.b.mul(points, updates.elements);
        let mut prospect = Prospect::of(lowerer, machine, &arrays, [updated, work]);
        // Merging writes every element, of which other threads have some.
        if tokens.iter().any(|token| lowerer.accumulators[token].is_divided) {
            prospect.wants_copies = false.into();
        }
        // A log has one writer.
        let logging = (!is_nested).then(|| {
            let batch = Batch::of(lowerer, machine, &destinations).with_spare_room(&mut lowerer.b, updates.is_bounded);
            let b = &mut lowerer.b;
            let [usual, capacity] = [batch.usual, batch.capacity].map(|it| b.convert(Op::IntToFloat, it, Ty::F64));
            let likely = b.binary(Op::Max, updates.likely, float(1.0));
            let points = b.binary(Op::Div, usual, likely);
            let has_room = b.binary(Op::Le, updates.certain, capacity);
            Logging { has_room, batch, points: clamped(b, points, 1, i32::MAX.into()) }
        });
        let total = lowerer.b.add(work, updated);
        // A histogram cuts its space for its own bins.
        let is_slight = match op.kind {
            SegKind::Hist(_) => true.into(),
            _ => lowerer.b.binary(Op::Lt, total, float(2.0 * machine.costs.task)),
        };
        Some(Contention { tokens, is_slight, prospect, logging })
    }

    /// Whether the SegOp would have one task.
    pub fn is_alone(&self, b: &mut Builder) -> Val {
        let is_logged = self.logging.as_ref().map_or(false.into(), |logging| logging.has_room);
        let has_no_method = b.conjunction(&[(self.prospect.wants_copies, false), (is_logged, false)]);
        b.binary(Op::Or, self.is_slight, has_no_method)
    }

    /// `lower` lowers the SegOp of `pattern`, once for each method that may be chosen.
    pub fn resolve<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        pattern: &[Name],
        lower: impl Fn(&mut Lowerer<'a>, &Sharing) -> Vec<Value>,
    ) -> Vec<Value> {
        let (tokens, is_alone) = (&self.tokens, self.is_alone(&mut lowerer.b));
        let copied = Sharing::Copied(tokens.clone(), self.prospect.copies);
        either(lowerer, pattern, is_alone, |lowerer, is_alone| match &self.logging {
            _ if is_alone => {
                let before = lowerer.accumulators.clone();
                for (_, accumulator) in lowerer.accumulators.iter_mut().filter(|(token, _)| tokens.contains(token)) {
                    accumulator.exclusive_depth += 1;
                }
                let values = lower(lowerer, &Sharing::Alone);
                lowerer.accumulators = before;
                values
            }
            None => lower(lowerer, &copied),
            Some(Logging { batch, points, .. }) => {
                let logged = Sharing::Logged(tokens.clone(), *batch, *points);
                either(lowerer, pattern, self.prospect.wants_copies, |lowerer, has_copies| {
                    lower(lowerer, if has_copies { &copied } else { &logged })
                })
            }
        })
    }
}

/// The tokens of the accumulators in which points of `op` may meet, and whether a SegOp inside it updates one.
fn contended(lowerer: &Lowerer<'_>, op: &SegOp) -> (Vec<Name>, bool) {
    let token_of = |exp: &Exp| {
        let Exp::UpdateAcc { acc, .. } = *exp else { return None };
        let Type::Acc(acc) = lowerer.names.ty(acc) else { return None };
        let accumulator = lowerer.accumulators.get(&acc.token)?;
        (accumulator.operator.is_some() && accumulator.exclusive_depth <= lowerer.kernel_depth).then_some(acc.token)
    };
    let (mut tokens, mut is_nested) = (Vec::new(), false);
    op.parts(&mut |part| {
        let Part::Body(body) = part else { return };
        for_each_stm(&body.stms, &mut |stm| {
            tokens.extend(token_of(&stm.exp).filter(|token| !tokens.contains(token)));
            is_nested |= matches!(stm.exp, Exp::SegOp(_) | Exp::Versions { .. })
                && stm.any(&mut |inner| token_of(&inner.exp).is_some());
        });
    });
    (tokens, is_nested)
}
