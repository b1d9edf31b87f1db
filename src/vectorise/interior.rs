//! Finds the interior of a loop: the iterations in which its bounds checks pass, its clamped indices are not clamped and
//! its rotated ones do not wrap. There the body needs none of them, and such accesses are contiguous.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::loops::*;

/// Limits and offsets of a size below this cannot overflow when a few are added. With others, the interior is empty.
const MODEST: i64 = 1 << 58;
const MAX_OFFSET_TERMS: usize = 8;

pub struct Interior {
    /// The loop as it is in the interior.
    pub looping: Loop,
    /// If not, only checks bound the interior, so the loop is all interior unless it fails.
    pub has_borders: bool,
    /// The `I64`s that are widened from an evenly spaced `I32` which does not wrap there, and so are evenly spaced too.
    pub widened: Vec<Var>,
    bounds: Vec<Bound>,
}

/// What is added to the loop's index to give a value: values from outside the loop, each subtracted if marked.
type Offset = Vec<(Val, bool)>;

/// `index + offset` is at least, or else below, `limit + adjustment`.
#[derive(PartialEq)]
struct Bound {
    offset: Offset,
    is_lower: bool,
    limit: Val,
    adjustment: i64,
}

impl Interior {
    pub fn of(looping: &Loop, index: Var) -> Option<Interior> {
        if looping.body.any(&mut |inst| matches!(inst, Inst::Loop(_))) {
            return None;
        }
        let mut finder = Finder::default();
        finder.offsets.insert(index, Vec::new());
        finder.inside.extend(looping.params.iter().chain([&index]));
        looping.body.insts.iter().for_each(|inst| inst.for_each_definition(&mut |var| _ = finder.inside.insert(var)));
        finder.find_purposes(&looping.body);
        let mut body = Block { insts: Vec::new(), yields: looping.body.yields.clone() };
        finder.simplify(looping.body.insts.clone(), &mut body.insts);
        body.yields.iter_mut().for_each(|value| finder.substitute(value));
        (!finder.bounds.is_empty()).then(|| Interior {
            looping: Loop { body, ..looping.clone() },
            has_borders: finder.has_borders,
            widened: finder.widened,
            bounds: finder.bounds,
        })
    }

    /// The part of `range` that is interior. If none is, it is an empty part of it.
    pub fn within(&self, new: &mut Rebuilt, range: Range) -> Range {
        let (mut start, mut end, mut used) = (range.start, range.end, vec![range.end]);
        for Bound { offset, is_lower, limit, adjustment } in &self.bounds {
            let mut edge = wide(new, *limit);
            used.push(edge);
            for &(term, is_subtracted) in offset {
                let term = wide(new, term);
                used.push(term);
                edge = new.b.binary(if is_subtracted { Op::Add } else { Op::Sub }, edge, term);
            }
            edge = new.b.add(edge, *adjustment);
            (start, end) = if *is_lower {
                (new.b.binary(Op::Max, start, edge), end)
            } else {
                (start, new.b.binary(Op::Min, end, edge))
            };
        }
        let b = &mut new.b;
        let sizes = used.into_iter().map(|value| b.add(value, MODEST)).collect();
        let (is_modest, start) = (are_small(b, sizes), b.binary(Op::Min, start, range.end));
        let end = b.binary(Op::Max, start, end);
        Range::new(start, b.select(is_modest, end, start))
    }

    /// Holds only if `range` does not run backwards and is all interior. It costs a third as much as `within`, which
    /// counts where loops are short. Offsets may wrap, as they do in the loop: what is near a modest limit at one end of
    /// a short range is modest all along it.
    pub fn covers(&self, new: &mut Rebuilt, range: Range) -> Val {
        let mut distances = vec![new.b.sub(range.end, range.start)];
        for Bound { offset, is_lower, limit, adjustment } in &self.bounds {
            let mut reached = if *is_lower { range.start } else { range.end };
            for &(term, is_subtracted) in offset {
                let term = wide(new, term);
                reached = new.b.binary(if is_subtracted { Op::Sub } else { Op::Add }, reached, term);
            }
            let (limit, b) = (wide(new, *limit), &mut new.b);
            let edge = b.add(limit, *adjustment);
            distances
                .extend([b.add(limit, MODEST), if *is_lower { b.sub(reached, edge) } else { b.sub(edge, reached) }]);
        }
        are_small(&mut new.b, distances)
    }
}

fn wide(new: &mut Rebuilt, value: Val) -> Val {
    new.b.convert(Op::Resize, new.get(value), Ty::I64)
}

/// Whether all are at least zero and below twice `MODEST`. Outer values come first, so that their part moves out.
fn are_small(b: &mut Builder, mut values: Vec<Val>) -> Val {
    values.sort_by_key(|&value| (b.depth(value), value));
    values.dedup();
    let bits = values.into_iter().fold(0.into(), |bits: Val, value| b.binary(Op::Or, bits, value));
    b.binary(Op::ULt, bits, 2 * MODEST)
}

#[derive(Default)]
struct Finder {
    inside: FxHashSet<Var>,
    /// The truth values that nearly always hold, or nearly never.
    expected: FxHashMap<Var, bool>,
    indices: FxHashSet<Var>,
    offsets: FxHashMap<Var, Offset>,
    replaced: FxHashMap<Var, Val>,
    has_borders: bool,
    widened: Vec<Var>,
    bounds: Vec<Bound>,
}

impl Finder {
    /// Marks what is expected, and what goes into indices, backwards from where that shows.
    fn find_purposes(&mut self, block: &Block) {
        let vars = |args: &[Val]| args.iter().filter_map(|arg| arg.var()).collect::<Vec<Var>>();
        for inst in block.insts.iter().rev() {
            inst.for_each_block(|inner| self.find_purposes(inner));
            match inst {
                Inst::Check { condition, .. } => self.expected.extend(condition.var().map(|var| (var, true))),
                Inst::Load { from: place, .. } | Inst::Store { to: place, .. } => {
                    self.indices.extend(place.index.var())
                }
                Inst::Op { dst, op, args } => {
                    let operands = match (op, self.expected.get(dst)) {
                        (Op::Likely, _) | (Op::And, Some(true)) | (Op::Not, Some(false)) => Some(true),
                        (Op::Or, Some(false)) | (Op::Not, Some(true)) => Some(false),
                        _ => None,
                    };
                    operands
                        .into_iter()
                        .for_each(|holds| self.expected.extend(vars(args).into_iter().map(|var| (var, holds))));
                    if self.indices.contains(dst) {
                        self.indices.extend(vars(args));
                    }
                }
                _ => {}
            }
        }
    }

    fn substitute(&self, value: &mut Val) {
        *value = value.var().and_then(|var| self.replaced.get(&var).copied()).unwrap_or(*value);
    }

    fn substitute_in(&self, inst: &mut Inst) {
        inst.pieces_mut(&mut |piece| match piece {
            PieceMut::Use(value) => self.substitute(value),
            PieceMut::Block(block) => {
                block.insts.iter_mut().for_each(|inner| self.substitute_in(inner));
                block.yields.iter_mut().for_each(|value| self.substitute(value));
            }
            PieceMut::Param(_) | PieceMut::Result(_) => {}
        });
    }

    /// Only what every iteration runs has a say: a check under a branch may well not hold where the branch is not taken.
    fn simplify(&mut self, insts: Vec<Inst>, kept: &mut Vec<Inst>) {
        for mut inst in insts {
            self.substitute_in(&mut inst);
            match inst {
                Inst::Op { dst, op, ref args } => match self.operation(dst, op, args) {
                    Some(value) => {
                        self.has_borders |= matches!(op, Op::Min | Op::Max);
                        self.replaced.insert(dst, value);
                    }
                    None => kept.push(inst),
                },
                Inst::If { condition: Val::Const(_, holds), then, otherwise, results } => {
                    let taken = if holds != 0 { then } else { otherwise };
                    self.simplify(taken.insts, kept);
                    for (result, mut value) in results.into_iter().zip(taken.yields) {
                        self.substitute(&mut value);
                        self.replaced.insert(result, value);
                    }
                }
                Inst::Check { condition: Val::Const(_, 1), .. } => {}
                _ => kept.push(inst),
            }
        }
    }

    /// The offset of `moving`, if it has one and `fixed` comes from outside the loop.
    fn offset_against(&self, moving: Val, fixed: Val) -> Option<Offset> {
        let is_fixed = fixed.var().is_none_or(|var| !self.inside.contains(&var));
        self.offsets.get(&moving.var()?).filter(|_| is_fixed).cloned()
    }

    /// Confines the interior to where `low + gap <= high`, if one of them moves with the index and the other is fixed.
    fn assume(&mut self, low: Val, gap: i64, high: Val) -> Option<()> {
        let bound = match self.offset_against(low, high) {
            Some(offset) => Bound { offset, is_lower: false, limit: high, adjustment: 1 - gap },
            None => Bound { offset: self.offset_against(high, low)?, is_lower: true, limit: low, adjustment: gap },
        };
        // An `I32` is only congruent to the sum, unless that is within its range.
        if low.ty() == Ty::I32 {
            self.confine_to_narrow(&bound.offset);
        }
        self.add(bound);
        Some(())
    }

    fn confine_to_narrow(&mut self, offset: &Offset) {
        for (is_lower, limit) in [(true, i32::MIN), (false, i32::MAX)] {
            self.add(Bound { offset: offset.clone(), is_lower, limit: i64::from(limit).into(), adjustment: 0 });
        }
    }

    fn add(&mut self, bound: Bound) {
        if !self.bounds.contains(&bound) {
            self.bounds.push(bound);
        }
    }

    /// What the operation gives in the interior, if that is known.
    fn operation(&mut self, dst: Var, op: Op, args: &[Val]) -> Option<Val> {
        let (x, y) = (*args.first()?, args[args.len() - 1]);
        let (moving, fixed) = if self.offset_against(x, y).is_some() { (x, y) } else { (y, x) };
        let gap = i64::from(op == Op::Lt);
        self.has_borders |= op == Op::Likely;
        match (op, self.expected.get(&dst).copied()) {
            (Op::Add | Op::Sub, _) if op == Op::Add || moving == x => {
                let offset = self.offset_against(moving, fixed).filter(|offset| offset.len() < MAX_OFFSET_TERMS)?;
                self.offsets.insert(dst, [offset, vec![(fixed, op == Op::Sub)]].concat());
                None
            }
            (Op::Resize, _) if self.indices.contains(&dst) || dst.ty == Ty::I32 => {
                let offset = self.offsets.get(&x.var()?)?.clone();
                if dst.ty == Ty::I64 {
                    self.confine_to_narrow(&offset);
                    self.widened.push(dst);
                }
                self.offsets.insert(dst, offset);
                None
            }
            (Op::Min, _) if self.indices.contains(&dst) => self.assume(moving, 0, fixed).map(|()| moving),
            (Op::Max, _) if self.indices.contains(&dst) => self.assume(fixed, 0, moving).map(|()| moving),
            (Op::Lt | Op::Le, Some(true)) => self.assume(x, gap, y).map(|()| true.into()),
            (Op::Lt | Op::Le, Some(false)) => self.assume(y, 1 - gap, x).map(|()| false.into()),
            (Op::ULt, Some(true)) if moving == x => {
                self.assume(x, 1, y).and_then(|()| self.assume(Val::int(x.ty(), 0), 0, x)).map(|()| true.into())
            }
            (Op::Likely, _) => x.as_int().map(|_| x),
            (Op::Not, _) if dst.ty == Ty::Bool => x.as_int().map(|holds| (holds == 0).into()),
            (Op::And | Op::Or, _) if dst.ty == Ty::Bool => {
                let neutral = Val::from(op == Op::And);
                if x == neutral { Some(y) } else { (y == neutral).then_some(x) }
            }
            (Op::Select, _) => x.as_int().map(|holds| if holds != 0 { args[1] } else { y }),
            _ => None,
        }
    }
}
