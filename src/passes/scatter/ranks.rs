//! Proves that the indices of a filter, a partition or a step of a radix sort are distinct, and that they leave no gap.
//!
//! The points are sorted into *classes* by the values of a few small expressions, such as a predicate or a digit. Let
//! `N[d]` be the number of points of class `d`, and `R[d]` the number of those up to and including the point at hand.
//! The point's index plus one is `Σ R`, the width is `Σ N`, and a prefix sum or total of a value that the class decides
//! is a combination of the `R` or of the `N`. So in each class the scattered index is linear in them.
//!
//! Say that it is `Σ(d in B) N[d] + Σ(d in G) R[d] - 1` in all the classes of a group `G`. The second sum takes each of
//! the values from 1 to `Σ(d in G) N[d]` at exactly one point of the group, so the group writes each index of the
//! interval from `Σ(B) N` up to `Σ(B ∪ G) N` once. If each group's `B ∪ G` is within the next one's `B`, the intervals
//! are disjoint; if it is that `B`, and the first `B` is empty, they leave no gap.

use rustc_hash::FxHashMap;

use super::terms::{Definitions, Sweep, Term, TermId, Terms};
use crate::{ir::*, passes::simplify::fold_constants};

/// A set of classes has a bit for each.
type Classes = u64;

/// What is known of the indices that the points of a kernel write, all of which are distinct.
pub struct Ranks {
    /// Whether they are all the numbers below the size that was asked about.
    pub fill: bool,
}

/// `index` is computed at each point of `kernel`. A negative one is not written.
pub fn ranks(definitions: &Definitions, names: &Names, kernel: Sweep, index: Operand, size: Operand) -> Option<Ranks> {
    let mut terms = Terms::new(definitions, names, kernel, false);
    let (index, size_term) = (terms.of(index), terms.of(size));
    let (mut cases, intervals) = classified(&terms, index).next()?;
    let end = intervals.iter().try_fold(0, |end, interval| (interval.before == end).then_some(end | interval.own));
    let reaches_size = end.is_some_and(|end| {
        let expected = Linear::of(cases.count, |_| 0, |class| (end >> class & 1) as i64, 0);
        (0..cases.count).all(|class| cases.linear(size_term, class).as_ref() == Some(&expected))
    });
    // All that assumes a point. Without one, the array must be empty.
    let mut empty = Terms::new(definitions, names, kernel, true);
    let size_if_empty = empty.of(size);
    Some(Ranks { fill: reaches_size && empty.constant(size_if_empty).is_some_and(|size| size.bits() == 0) })
}

/// Taking `p && q` whole keeps the classes few, but hides that it excludes `!p`.
fn classified<'t>(terms: &'t Terms<'t, 't>, index: TermId) -> impl Iterator<Item = (Cases<'t>, Vec<Interval>)> {
    [Grain::Coarse, Grain::Fine].into_iter().filter_map(move |grain| {
        let mut cases = Cases::new(terms, index, grain)?;
        let intervals = cases.intervals(index)?;
        Some((cases, intervals))
    })
}

/// The points that have one *key*: `k + 1` where flag `k` is one, and zero where none is. They write consecutive indices.
pub struct Group {
    pub key: usize,
    /// The keys of the points whose number is the least of those indices.
    pub before: Vec<usize>,
    /// Whether later points write lower indices.
    pub descends: bool,
}

/// The groups that write at `index`, if each of the `flags` that `scan` sums is zero or one, and no two are one at once.
pub fn groups<'p>(
    definitions: &Definitions<'p>,
    names: &'p Names,
    (kernel, index): (Sweep<'p>, Operand),
    (scan, flags): (Sweep<'p>, &[Operand]),
) -> Option<Vec<Group>> {
    let mut terms = Terms::new(definitions, names, kernel, false);
    terms.enter(scan).then_some(())?;
    let (index, flags) = (terms.of(index), flags.iter().map(|&flag| terms.of(flag)).collect::<Vec<TermId>>());
    classified(&terms, index).find_map(|(mut cases, intervals)| {
        let mut by_key = vec![Classes::MAX >> (Classes::BITS as usize - cases.count)];
        for &flag in &flags {
            let classes = set(&cases.weights(flag)?, 1).filter(|classes| classes & !by_key[0] == 0)?;
            by_key[0] &= !classes;
            by_key.push(classes);
        }
        let group = |&Interval { before, own, descends }: &Interval| {
            let earlier: Vec<usize> = (0..by_key.len()).filter(|&key| by_key[key] & before != 0).collect();
            let is_whole = earlier.iter().map(|&key| by_key[key]).sum::<Classes>() == before;
            let key = by_key.iter().position(|&classes| classes == own)?;
            is_whole.then_some(Group { key, before: earlier, descends })
        };
        intervals.iter().map(group).collect()
    })
}

/// The classes whose coefficient is `member`, if the others' is zero.
fn set(coefficients: &[i64], member: i64) -> Option<Classes> {
    let bit = |(class, &it): (usize, &i64)| (it == member || it == 0).then_some(Classes::from(it != 0) << class);
    coefficients.iter().enumerate().map(bit).sum()
}

#[derive(Clone, Copy, PartialEq)]
enum Grain {
    Coarse,
    Fine,
}

/// The points of the classes `own` come, in some order, right after as many places as the classes `before` have points.
#[derive(Clone, Copy, PartialEq)]
struct Interval {
    before: Classes,
    own: Classes,
    descends: bool,
}

/// The coefficients of each `R`, then of each `N`, then a constant. They wrap as `i64` does.
#[derive(Clone, PartialEq)]
struct Linear(Vec<i64>);

impl Linear {
    fn of(classes: usize, ranks: impl Fn(usize) -> i64, counts: impl Fn(usize) -> i64, constant: i64) -> Linear {
        Linear((0..classes).map(ranks).chain((0..classes).map(counts)).chain([constant]).collect())
    }

    fn constant(&self) -> Option<i64> {
        let (&constant, coefficients) = self.0.split_last()?;
        coefficients.iter().all(|&coefficient| coefficient == 0).then_some(constant)
    }

    fn zip(&self, other: &Linear, combine: fn(i64, i64) -> i64) -> Linear {
        Linear(self.0.iter().zip(&other.0).map(|(&x, &y)| combine(x, y)).collect())
    }

    fn times(&self, factor: i64) -> Linear {
        Linear(self.0.iter().map(|coefficient| coefficient.wrapping_mul(factor)).collect())
    }

    /// `Σ(B) N + Σ(G) R - 1` fills an interval upwards, and `Σ(B ∪ G) N - Σ(G) R` fills the same one downwards.
    fn interval(&self) -> Option<Interval> {
        let (&constant, coefficients) = self.0.split_last()?;
        let (ranks, counts) = coefficients.split_at(coefficients.len() / 2);
        let counted = set(counts, 1)?;
        match constant {
            -1 => set(ranks, 1).filter(|own| own & counted == 0).map(|own| Interval {
                before: counted,
                own,
                descends: false,
            }),
            0 => set(ranks, -1).filter(|own| own & !counted == 0).map(|own| Interval {
                before: counted & !own,
                own,
                descends: true,
            }),
            _ => None,
        }
    }
}

/// Evaluates terms in each class.
struct Cases<'t> {
    terms: &'t Terms<'t, 't>,
    grain: Grain,
    /// The expressions that decide the class, each with its number of values and the product of those before it.
    keys: FxHashMap<TermId, (usize, usize)>,
    count: usize,
    is_decided: FxHashMap<TermId, bool>,
    constants: FxHashMap<(TermId, usize), Option<Scalar>>,
    linears: FxHashMap<(TermId, usize), Option<Linear>>,
}

impl<'t> Cases<'t> {
    fn new(terms: &'t Terms<'t, 't>, index: TermId, grain: Grain) -> Option<Self> {
        let (keys, is_decided, constants, linears) = Default::default();
        let mut cases = Cases { terms, grain, keys, count: 1, is_decided, constants, linears };
        cases.find_keys(index, &mut Vec::new())?;
        Some(cases)
    }

    fn operands(&self, id: TermId) -> Vec<TermId> {
        match *self.terms.get(id) {
            Term::Prim(_, ref args) => args.to_vec(),
            Term::If(condition, then, otherwise) => vec![condition, then, otherwise],
            Term::Prefix(term) | Term::Total(term) => vec![term],
            _ => Vec::new(),
        }
    }

    /// Its values are below this, if they are few.
    fn range(&self, id: TermId) -> Option<usize> {
        let small = |id| self.terms.constant(id).map(Scalar::bits).filter(|&value| value <= 16);
        match self.terms.get(id) {
            _ if self.terms.prim(id) == Prim::Bool => Some(2),
            Term::Prim(op, args) => match op.kind {
                OpKind::And => small(args[0]).or(small(args[1])).map(|mask| mask as usize + 1),
                OpKind::SMod | OpKind::UMod => small(args[1]).filter(|&it| it > 0).map(|divisor| divisor as usize),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether its value follows from those of its operands, which follow from the class.
    fn is_derived(&mut self, id: TermId) -> bool {
        let is_truth = self.terms.prim(id) == Prim::Bool;
        let is_computed = match self.terms.get(id) {
            Term::Constant(_) => true,
            Term::Prim(op, _) if matches!(op.kind, OpKind::LogAnd | OpKind::LogOr) => self.grain == Grain::Fine,
            Term::If(..) => self.grain == Grain::Fine || !is_truth,
            Term::Prim(op, args) => fold_constants(*op, &vec![Scalar::from_bits(op.ty, 1); args.len()]).is_some(),
            _ => false,
        };
        is_computed && self.operands(id).into_iter().all(|operand| self.is_decided(operand))
    }

    fn is_decided(&mut self, id: TermId) -> bool {
        if let Some(&known) = self.is_decided.get(&id) {
            return known;
        }
        let is_decided = self.range(id).is_some() || self.is_derived(id);
        self.is_decided.insert(id, is_decided);
        is_decided
    }

    /// `None` if there would be too many classes.
    fn find_keys(&mut self, id: TermId, seen: &mut Vec<TermId>) -> Option<()> {
        if seen.contains(&id) {
            return Some(());
        }
        seen.push(id);
        match self.range(id) {
            Some(range) if !self.is_derived(id) => {
                self.keys.insert(id, (range, self.count));
                self.count *= range;
                (self.count <= Classes::BITS as usize).then_some(())
            }
            _ => self.operands(id).into_iter().try_for_each(|operand| self.find_keys(operand, seen)),
        }
    }

    fn constant(&mut self, id: TermId, class: usize) -> Option<Scalar> {
        if let Some(&(range, stride)) = self.keys.get(&id) {
            return Some(Scalar::from_bits(self.terms.prim(id), (class / stride % range) as u64));
        }
        if let Some(&known) = self.constants.get(&(id, class)) {
            return known;
        }
        let value = match *self.terms.get(id) {
            Term::Constant(value) => Some(value),
            Term::Prim(op, ref args) => {
                let args: Option<Vec<Scalar>> = args.iter().map(|&arg| self.constant(arg, class)).collect();
                args.and_then(|args| fold_constants(op, &args))
            }
            Term::If(..) => self.chosen(id, class).and_then(|chosen| self.constant(chosen, class)),
            _ => None,
        };
        self.constants.insert((id, class), value);
        value
    }

    fn chosen(&mut self, id: TermId, class: usize) -> Option<TermId> {
        let Term::If(condition, then, otherwise) = *self.terms.get(id) else { return None };
        Some(if self.constant(condition, class)?.as_bool() { then } else { otherwise })
    }

    fn linear(&mut self, id: TermId, class: usize) -> Option<Linear> {
        // A sum over the points is the same form in every class.
        let class = if matches!(self.terms.get(id), Term::Prefix(_) | Term::Total(_)) { 0 } else { class };
        if let Some(known) = self.linears.get(&(id, class)) {
            return known.clone();
        }
        let form = self.compute_linear(id, class);
        self.linears.insert((id, class), form.clone());
        form
    }

    /// The term's value in each class.
    fn weights(&mut self, id: TermId) -> Option<Vec<i64>> {
        (0..self.count).map(|class| Some(self.constant(id, class)?.as_i64())).collect()
    }

    fn compute_linear(&mut self, id: TermId, class: usize) -> Option<Linear> {
        let count = self.count;
        if let Some(value) = self.constant(id, class) {
            return Some(Linear::of(count, |_| 0, |_| 0, value.as_i64()));
        }
        Some(match *self.terms.get(id) {
            Term::Point => Linear::of(count, |_| 1, |_| 0, -1),
            Term::Width => Linear::of(count, |_| 0, |_| 1, 0),
            Term::Prefix(term) => self.weights(term).map(|weights| Linear::of(count, |at| weights[at], |_| 0, 0))?,
            Term::Total(term) => self.weights(term).map(|weights| Linear::of(count, |_| 0, |at| weights[at], 0))?,
            Term::If(..) => self.chosen(id, class).and_then(|chosen| self.linear(chosen, class))?,
            Term::Prim(op, ref args) if op.ty == Prim::I64 && args.len() == 2 => {
                let (x, y) = (self.linear(args[0], class)?, self.linear(args[1], class)?);
                match op.kind {
                    OpKind::Add | OpKind::AddNoWrap => x.zip(&y, i64::wrapping_add),
                    OpKind::Sub | OpKind::SubNoWrap => x.zip(&y, i64::wrapping_sub),
                    OpKind::Mul | OpKind::MulNoWrap => match x.constant() {
                        Some(factor) => y.times(factor),
                        None => x.times(y.constant()?),
                    },
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    /// The intervals that the groups write, in order, if they are disjoint.
    fn intervals(&mut self, index: TermId) -> Option<Vec<Interval>> {
        let forms: Vec<Linear> = (0..self.count).map(|class| self.linear(index, class)).collect::<Option<_>>()?;
        let mut intervals = Vec::new();
        for form in forms.iter().filter(|form| form.constant().is_none_or(|index| index >= 0)) {
            let interval = form.interval()?;
            let group: Classes = forms.iter().enumerate().map(|(class, it)| Classes::from(it == form) << class).sum();
            if interval.own != group {
                return None;
            }
            if !intervals.contains(&interval) {
                intervals.push(interval);
            }
        }
        intervals.sort_by_key(|interval| interval.before.count_ones());
        intervals.windows(2).all(|pair| (pair[0].before | pair[0].own) & !pair[1].before == 0).then_some(intervals)
    }
}
