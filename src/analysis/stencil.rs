//! Finds the loops of stencil steps: maps over one range of rows, of which row `i` reads only rows near `i` of the arrays
//! that the loop makes. The first row counts as next to the last.

use rustc_hash::FxHashMap;

use crate::ir::*;

/// In rows, to either side.
const FURTHEST_REACH: i64 = 8;
/// With at most so many rows, and constants below `LARGEST_CONSTANT`, no index here wraps in 32 bits.
pub const MOST_STENCIL_ROWS: i64 = 1 << 30;
const LARGEST_CONSTANT: i64 = 1 << 16;
/// How many definitions are followed for one index.
const FUEL: usize = 300;

/// Stands for no bound. Sums of `FUEL` constants stay far from it.
const FAR: i64 = 1 << 40;

#[derive(Clone, Copy)]
pub struct Stencil {
    pub rows: Operand,
    pub reach: i64,
}

/// By the loop's index. Each statement of such a loop is a `segmap`, or scalar code that reads no array. Each of its
/// parameters gets a result of one of those maps.
pub fn stencils(program: &Program) -> FxHashMap<Name, Stencil> {
    let (mut definitions, mut counters, mut loops) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
    program.for_each_stm(&mut |stm| match &stm.exp {
        Exp::Prim(..) | Exp::Match(_) => definitions.extend(stm.pattern.iter().map(|&name| (name, stm))),
        Exp::Loop(looping) if let LoopForm::For { index, bound } = looping.form => {
            counters.extend(bound.int().map(|bound| (index, bound)));
            loops.push((index, &**looping));
        }
        _ => {}
    });
    let finder = Finder { names: &program.names, definitions, counters };
    loops.into_iter().filter_map(|(index, looping)| Some((index, finder.stencil(looping)?))).collect()
}

/// The map that a statement is, without any parallelism inside it.
pub fn stencil_stage(stm: &Stm) -> Option<&SegOp> {
    match &stm.exp {
        Exp::SegOp(op) | Exp::Versions { outer: op, .. } if matches!(op.kind, SegKind::Map) => Some(op),
        _ => None,
    }
}

struct Finder<'p> {
    names: &'p Names,
    definitions: FxHashMap<Name, &'p Stm>,
    /// The indices of loops with constant bounds, and those.
    counters: FxHashMap<Name, i64>,
}

/// The row that a point of a map lies in, and what the branches around tell of it.
#[derive(Clone, Copy)]
struct Row {
    index: Name,
    count: Operand,
    /// The greatest values of `index`, and of `count - index`.
    most_before: i64,
    most_from: i64,
}

/// An integer, as a base plus a distance in an interval.
#[derive(Clone, Copy)]
struct Offset {
    base: Base,
    least: i64,
    most: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Base {
    Zero,
    Count,
    Index,
}

impl Offset {
    fn at(base: Base, distance: i64) -> Offset {
        Offset { base, least: distance, most: distance }
    }

    fn relative_to_index(self, row: Row) -> Offset {
        let (least, most) = match self.base {
            Base::Zero => (self.least - row.most_before, self.most),
            Base::Count => (self.least + 1, self.most + row.most_from),
            Base::Index => (self.least, self.most),
        };
        Offset { base: Base::Index, least, most }
    }

    fn merged(self, other: Offset, row: Row, least: fn(i64, i64) -> i64, most: fn(i64, i64) -> i64) -> Offset {
        let [x, y] = [self, other].map(|it| if self.base == other.base { it } else { it.relative_to_index(row) });
        Offset { base: x.base, least: least(x.least, y.least), most: most(x.most, y.most) }
    }
}

impl Finder<'_> {
    fn stencil(&self, Loop { params, body, .. }: &Loop) -> Option<Stencil> {
        let (rows, mut made) = (*self.names.ty(params.first()?.name).shape().first()?, Vec::new());
        let mut changing: Vec<Name> = params.iter().map(|param| param.name).collect();
        let mut reach = 0;
        for stm in &body.stms {
            let Some(op) = stencil_stage(stm) else {
                matches!(stm.exp, Exp::Prim(..) | Exp::Assert(..)).then_some(())?;
                continue;
            };
            let (&(index, count), free) = (op.space.dims.first()?, op.body.free_names(self.names));
            let is_steady =
                |size: &Operand| !body.stms.iter().any(|it| it.pattern.iter().any(|&it| *size == it.into()));
            let is_plain = |&name: &Name| self.names.ty(name).shape().iter().all(is_steady);
            // Steps overlap, so one must not show, or run for ever, where an earlier one fails.
            let is_unbounded = |stm: &Stm| match &stm.exp {
                Exp::Loop(looping) => !matches!(looping.form, LoopForm::For { bound, .. } if bound.int().is_some()),
                exp => matches!(exp, Exp::Trace(..) | Exp::Apply(_)),
            };
            let has_accumulator = free.iter().chain(&stm.pattern).any(|&name| self.names.ty(name).is_acc());
            if count != rows
                || has_accumulator
                || !stm.pattern.iter().all(is_plain)
                || op.body.any(&mut |it| is_unbounded(it))
            {
                return None;
            }
            let row = Row { index, count, most_before: FAR, most_from: FAR };
            reach = reach.max(self.reach(&op.body, &changing, row)?);
            changing.extend(&stm.pattern);
            made.extend(operands(&stm.pattern));
        }
        let takes_own = |result: &Operand| Some(made.swap_remove(made.iter().position(|it| it == result)?));
        body.results.iter().map(takes_own).all(|it| it.is_some()).then_some(Stencil { rows, reach })
    }

    fn reach(&self, body: &Body, changing: &[Name], row: Row) -> Option<i64> {
        let is_changing = |operand: &Operand| operand.var().is_some_and(|name| changing.contains(&name));
        let mut reach = (!body.results.iter().any(is_changing)).then_some(0)?;
        for stm in &body.stms {
            let mut whole_uses = 0;
            stm.exp.parts(&mut |part| match part {
                Part::Name(name) => whole_uses += usize::from(changing.contains(name)),
                Part::Operand(operand) => whole_uses += usize::from(is_changing(operand)),
                Part::Body(_) | Part::Binder(_) => {}
            });
            let inner: Vec<(&Body, Row)> = match &stm.exp {
                Exp::Index(_, slice) if whole_uses > 0 => {
                    let &DimIndex::Fix(index) = slice.first()? else { return None };
                    let offset =
                        self.offset(self.unrotated(index, row), row, &mut FUEL.clone())?.relative_to_index(row);
                    reach = Some(reach.max(-offset.least).max(offset.most)).filter(|&it| it <= FURTHEST_REACH)?;
                    continue;
                }
                _ if whole_uses > 0 => return None,
                Exp::Match(matching) => self.branches(matching, row, &mut FUEL.clone()),
                exp => exp.bodies().into_iter().map(|body| (body, row)).collect(),
            };
            for (body, row) in inner {
                reach = reach.max(with_stack(|| self.reach(body, changing, row))?);
            }
        }
        Some(reach)
    }

    fn unrotated(&self, index: Operand, row: Row) -> Operand {
        match index.var().and_then(|name| self.definitions.get(&name)).map(|stm| &stm.exp) {
            Some(Exp::Prim(PrimOp { kind: OpKind::SMod, .. }, args)) if args[1] == row.count => args[0],
            _ => index,
        }
    }

    fn branches<'m>(&self, matching: &'m Match, row: Row, fuel: &mut usize) -> Vec<(&'m Body, Row)> {
        let (mut branches, mut otherwise) = (Vec::new(), row);
        for Case { pattern, body } in &matching.cases {
            let tests = matching.scrutinees.iter().zip(pattern).filter_map(|(&value, it)| Some((value, (*it)?)));
            let narrowed = tests.clone().fold(otherwise, |row, (value, expected)| match expected.ty() {
                Prim::Bool => self.assuming(value, expected == Scalar::bool(true), row, fuel),
                _ => self.assuming_equal(value, expected.into(), row, fuel),
            });
            branches.push((body, narrowed));
            if let [(condition, expected)] = tests.collect::<Vec<_>>()[..]
                && expected.ty() == Prim::Bool
            {
                otherwise = self.assuming(condition, expected != Scalar::bool(true), otherwise, fuel);
            }
        }
        branches.push((&matching.default, otherwise));
        branches
    }

    fn assuming(&self, condition: Operand, holds: bool, row: Row, fuel: &mut usize) -> Row {
        let definition = condition.var().and_then(|name| self.definitions.get(&name)).filter(|_| *fuel > 0);
        let Some(Stm { exp: Exp::Prim(op, args), .. }) = definition else { return row };
        *fuel -= 1;
        match (op.kind, holds) {
            (OpKind::LogAnd, true) | (OpKind::LogOr, false) => {
                args.iter().fold(row, |row, &arg| self.assuming(arg, holds, row, fuel))
            }
            (OpKind::Eq, true) => self.assuming_equal(args[0], args[1], row, fuel),
            (OpKind::SLt | OpKind::SLe, true) => self.assuming_at_most(args[0], args[1], row, fuel),
            (OpKind::SLt | OpKind::SLe, false) => self.assuming_at_most(args[1], args[0], row, fuel),
            _ => row,
        }
    }

    fn assuming_equal(&self, x: Operand, y: Operand, row: Row, fuel: &mut usize) -> Row {
        let row = self.assuming_at_most(x, y, row, fuel);
        self.assuming_at_most(y, x, row, fuel)
    }

    fn assuming_at_most(&self, low: Operand, high: Operand, row: Row, fuel: &mut usize) -> Row {
        let Some((low, high)) = self.offset(low, row, fuel).zip(self.offset(high, row, fuel)) else { return row };
        let slack = high.most - low.least;
        match (low.base, high.base) {
            (Base::Index, Base::Zero) => Row { most_before: row.most_before.min(slack), ..row },
            (Base::Count, Base::Index) => Row { most_from: row.most_from.min(slack), ..row },
            _ => row,
        }
    }

    fn offset(&self, value: Operand, row: Row, fuel: &mut usize) -> Option<Offset> {
        use OpKind::{Add, AddNoWrap, SExt, SMax, SMin, Sub, SubNoWrap};
        *fuel = fuel.checked_sub(1)?;
        matches!(self.names.prim_of(value), Prim::I32 | Prim::I64).then_some(())?;
        let small = |constant: i64| (constant.unsigned_abs() < LARGEST_CONSTANT as u64).then_some(constant);
        let name = match (value, row.count.int()) {
            (Operand::Const(value), Some(count @ 0..=MOST_STENCIL_ROWS)) if value.as_i64() > count / 2 => {
                return Some(Offset::at(Base::Count, small(value.as_i64() - count)?));
            }
            (Operand::Const(value), _) => return Some(Offset::at(Base::Zero, small(value.as_i64())?)),
            _ if value == row.count => return Some(Offset::at(Base::Count, 0)),
            _ if value == row.index.into() => return Some(Offset::at(Base::Index, 0)),
            (Operand::Var(name), _) => name,
        };
        if let Some(&bound) = self.counters.get(&name) {
            return Some(Offset { base: Base::Zero, least: 0, most: small(bound)?.max(1) - 1 });
        }
        let stm = self.definitions.get(&name)?;
        let (op, args) = match &stm.exp {
            Exp::Prim(op, args) => (op, args),
            Exp::Match(matching) => {
                let position = stm.pattern.iter().position(|&it| it == name)?;
                let branches = self.branches(matching, row, fuel).into_iter();
                let offsets = branches
                    .map(|(body, row)| Some(self.offset(body.results[position], row, fuel)?.relative_to_index(row)));
                return offsets.reduce(|x, y| Some(x?.merged(y?, row, i64::min, i64::max)))?;
            }
            _ => return None,
        };
        let args: Vec<Offset> = args.iter().map(|&arg| self.offset(arg, row, fuel)).collect::<Option<_>>()?;
        match (op.kind, &args[..]) {
            (SExt, &[x]) => Some(x),
            (
                Add | AddNoWrap,
                &[x, by @ Offset { base: Base::Zero, .. }] | &[by @ Offset { base: Base::Zero, .. }, x],
            ) => Some(Offset { least: x.least + by.least, most: x.most + by.most, ..x }),
            (Sub | SubNoWrap, &[x, by @ Offset { base: Base::Zero, .. }]) => {
                Some(Offset { least: x.least - by.most, most: x.most - by.least, ..x })
            }
            (SMin, &[x, y]) => Some(x.merged(y, row, i64::min, i64::min)),
            (SMax, &[x, y]) => Some(x.merged(y, row, i64::max, i64::max)),
            _ => None,
        }
    }
}
