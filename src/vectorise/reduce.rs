//! Reductions and scans across the lanes, for any associative operator.
//!
//! A commutative reduction keeps a partial result in each lane. Any other keeps the lanes' partial results in order: the
//! gang's new values are put after them, and combining neighbours brings them back to one for each lane. A scan takes
//! a logarithmic number of shifts for each gang.

use super::{
    gang::{Active, Gang, Lanes, Parts},
    uniformity::Obstacle,
};
use crate::loops::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Commutative,
    Ordered,
    Scan,
}

/// A `Combine` whose running values are parameters of the vectorised loop.
pub struct OwnCombine<'l> {
    pub combine: &'l Combine,
    pub style: Style,
    /// Of those parameters.
    pub positions: Vec<usize>,
}

impl OwnCombine<'_> {
    /// Its own, of values for all of the loop's parameters.
    pub fn among(&self, values: &[Val]) -> Vec<Val> {
        self.positions.iter().map(|&position| values[position]).collect()
    }
}

/// For each of an operator's values, the registers of all lanes, with truth values as numbers.
pub type State = Vec<Parts>;

pub fn own_combines<'l>(looping: &'l Loop, uses: &[u32]) -> Result<Vec<OwnCombine<'l>>, Obstacle> {
    let position = |&value: &Val| looping.params.iter().position(|&param| value == param.into());
    let mut combines = Vec::new();
    for inst in &looping.body.insts {
        if let Inst::Combine(combine) = inst
            && let Some(positions) = combine.running.iter().map(position).collect::<Option<Vec<usize>>>()
        {
            // It would also be applied to neutral elements, and to groupings that the program never makes.
            if !combine.operator.is_pure() {
                return Err("its operator loops, may fail or uses memory");
            }
            let style = match combine.results.iter().any(|result| uses[result.index()] > 1) {
                true => Style::Scan,
                false if combine.commutative => Style::Commutative,
                false => Style::Ordered,
            };
            combines.push(OwnCombine { combine, style, positions });
        }
    }
    let combined: usize = combines.iter().map(|own| own.positions.len()).sum();
    if combined == looping.params.len() { Ok(combines) } else { Err("it carries a value that is not a reduction") }
}

impl Gang<'_, '_> {
    fn numbers_of(&mut self, lanes: &Lanes, ty: Ty) -> Parts {
        let parts = self.parts(lanes, ty.vector());
        self.as_numbers(&parts)
    }

    fn everywhere(&mut self, scalars: &[Val]) -> State {
        scalars.iter().map(|&value| self.numbers_of(&Lanes::Uniform(value), value.ty())).collect()
    }

    fn neutral(&mut self, own: &OwnCombine) -> State {
        self.everywhere(&self.outer.new.get_all(&own.combine.neutral))
    }

    /// `initial` is what the scalar loop would start from.
    pub fn first_state(&mut self, own: &OwnCombine, initial: &[Val]) -> State {
        if own.style == Style::Scan { self.everywhere(initial) } else { self.neutral(own) }
    }

    fn combined(&mut self, own: &OwnCombine, left: &State, right: &State) -> State {
        let operands = own.combine.params.iter().zip(left.iter().chain(right));
        let args = operands.map(|(param, parts)| self.numbers_as(param.ty, parts)).collect();
        let results = self.under(Active::All, |this| this.apply(own.combine, args));
        results.iter().zip(&own.combine.results).map(|(lanes, result)| self.numbers_of(lanes, result.ty)).collect()
    }

    /// Of the lanes of `first` followed by those of `second`, combines each even one with the next.
    fn neighbours_combined(&mut self, own: &OwnCombine, first: &State, second: &State) -> State {
        let [even, odd] = [Op::Even, Op::Odd].map(|pick| {
            let joined = first.iter().zip(second).map(|(first, second)| [&first[..], second].concat());
            joined.map(|parts| parts.chunks(2).map(|pair| self.builder().op(pick, pair)).collect()).collect()
        });
        self.combined(own, &even, &odd)
    }

    fn merged(&mut self, own: &OwnCombine, earlier: &State, later: &State) -> State {
        if own.style == Style::Commutative {
            self.combined(own, earlier, later)
        } else {
            self.neighbours_combined(own, earlier, later)
        }
    }

    /// Takes in the gang's values, and gives the next state. For a scan it also sets the `Combine`'s results.
    pub fn advance(&mut self, own: &OwnCombine, state: &State) -> State {
        let neutral = self.neutral(own);
        let mut values: State =
            own.combine.values.iter().map(|&value| self.numbers_of(&self.get(value), value.ty())).collect();
        if let Some(mask) = self.active.mask().cloned() {
            values = values.iter().zip(&neutral).map(|(parts, neutral)| self.blend(&mask, parts, neutral)).collect();
        }
        if own.style != Style::Scan {
            return self.merged(own, state, &values);
        }
        for distance in (0..self.lane_count().ilog2()).map(|power| 1 << power) {
            let before =
                values.iter().zip(&neutral).map(|(parts, neutral)| self.shifted(parts, distance, neutral[0])).collect();
            values = self.combined(own, &before, &values);
        }
        let prefixes = self.combined(own, state, &values);
        for (&result, parts) in own.combine.results.iter().zip(&prefixes) {
            let lanes = self.numbers_as(result.ty, parts);
            self.set(result, lanes);
        }
        // Not the last prefix, which would put a shuffle on the path from each gang to the next.
        let last = |parts: &Parts| smallvec::smallvec![self.builder().unary(Op::SplatLast, parts[parts.len() - 1]); parts.len()];
        let total = values.iter().map(last).collect();
        self.combined(own, state, &total)
    }

    /// Each value moved up by so many lanes, with `filler` below.
    fn shifted(&mut self, parts: &Parts, distance: i64, filler: Val) -> Parts {
        let width = self.lanes_per_part(filler.ty());
        let (whole, rest) = ((distance / width) as usize, (distance % width) as u8);
        let below = |number: usize, back| number.checked_sub(back).map_or(filler, |source| parts[source]);
        let part = |number| match rest {
            0 => below(number, whole),
            _ => self.builder().op(Op::Slide(rest), &[below(number, whole + 1), below(number, whole)]),
        };
        (0..parts.len()).map(part).collect()
    }

    /// For folding a gang of one vector in half. A value in two registers takes that step between them, and every later
    /// one within each.
    fn upper_lanes(&mut self, parts: &Parts, distance: i64) -> Parts {
        if distance == self.lanes_per_part(parts[0].ty()) {
            return parts.iter().rev().copied().collect();
        }
        parts.iter().map(|&part| self.builder().unary(Op::Halve(distance as u8), part)).collect()
    }

    /// The state of a gang with twice this one's vectors, as this one's.
    pub fn halved(&mut self, own: &OwnCombine, state: &State) -> State {
        let halves = state.iter().map(|parts| parts.split_at(parts.len() / 2));
        let (lower, upper): (State, State) = halves.map(|(lower, upper)| (lower.into(), upper.into())).unzip();
        if own.style == Style::Scan { lower } else { self.merged(own, &lower, &upper) }
    }

    /// What the scalar loop would end with, from the state of a gang of one vector.
    pub fn finish(&mut self, own: &OwnCombine, mut state: State, initial: &[Val]) -> Vec<Val> {
        for distance in (0..self.lane_count().ilog2()).rev().map(|power| 1 << power) {
            state = match own.style {
                Style::Scan => break,
                Style::Ordered => self.neighbours_combined(own, &state, &state),
                // One shuffle is cheaper than picking out the even lanes and the odd ones.
                Style::Commutative => {
                    let upper = state.iter().map(|parts| self.upper_lanes(parts, distance)).collect();
                    self.combined(own, &state, &upper)
                }
            };
        }
        let b = self.builder();
        let first = |(parts, result): (&Parts, &Var)| {
            let number = b.unary(Op::FirstLane, parts[0]);
            b.loaded(result.ty, number)
        };
        let totals: Vec<Val> = state.iter().zip(&own.combine.results).map(first).collect();
        let is_complete = own.style == Style::Scan || initial == self.outer.new.get_all(&own.combine.neutral);
        if is_complete { totals } else { self.outer.apply(own.combine, initial, &totals) }
    }
}
