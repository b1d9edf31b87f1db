//! Runs an innermost loop over bytes or 16-bit integers with several elements in each 32-bit lane.
//!
//! The packed loop goes before the gangs, and leaves them whatever it cannot take. Its last vector overlaps the one
//! before, so that is usually nothing.

mod accesses;
mod body;
mod fold;
mod parts;

use self::{
    accesses::Accesses,
    body::{Input, Translator},
    fold::Fold,
    parts::Part,
};
use super::{
    Vectoriser,
    interior::holds,
    reduce::{OwnCombine, Style, own_combines},
    strip::whole_gangs,
    uniformity::{Shape, Uniformity},
};
use crate::{
    loops::{
        analysis::{Pointers, Ranges},
        *,
    },
    machine::Machine,
};

/// Translating a longer body could take longer than it saves.
const LONGEST_BODY: usize = 400;

pub struct Packing {
    accesses: Accesses,
    part: Part,
    inputs: Vec<Input>,
    stores: Vec<Place>,
    /// One for each of the loop's `Combine`s.
    folds: Vec<Fold>,
    /// From the inputs to what is stored, and then to the values of all folds for each phase.
    body: Function,
}

impl Packing {
    /// With the narrowest parts that will do.
    pub fn of(
        looping: &Loop,
        combines: &[OwnCombine<'_>],
        uniformity: &Uniformity,
        pointers: &Pointers,
        ranges: &Ranges,
    ) -> Option<Packing> {
        let combine_count = looping.body.insts.iter().filter(|inst| matches!(inst, Inst::Combine(_))).count();
        let are_reductions = combine_count == combines.len() && combines.iter().all(|own| own.style != Style::Scan);
        let mut length = 0;
        let mut is_too_long = |_: &Inst| {
            length += 1;
            length > LONGEST_BODY
        };
        if !are_reductions || looping.body.any(&mut is_too_long) {
            return None;
        }
        let accesses = Accesses::of(looping, uniformity, pointers)?;
        let translated = |part: Part| {
            let mut translator = Translator::new(accesses.element, part, uniformity, ranges);
            let (mut folds, mut folded) = (Vec::new(), Vec::new());
            for phase in 0..part.0.bytes() / accesses.element.bytes() {
                translator.phase(phase, &looping.body)?;
                folds.clear();
                for OwnCombine { combine, .. } in combines {
                    let value = translator.get(combine.values[0])?;
                    folds.push(Fold::of(combine, part, value.interval)?);
                    folded.push(value.bits);
                }
            }
            Some((part, translator, folds, folded))
        };
        let wide_enough =
            [Element::I8, Element::I16].into_iter().filter(|part| part.bytes() >= accesses.element.bytes());
        let (part, translator, folds, folded) = wide_enough.map(Part).find_map(translated)?;
        let (inputs, params) = translator.inputs.into_iter().unzip();
        let (stores, stored): (_, Vec<Val>) = translator.stores.into_iter().unzip();
        let body = translator.b.finish(Default::default(), params, [stored, folded].concat());
        Some(Packing { accesses, part, inputs, stores, folds, body })
    }

    pub fn part_bits(&self) -> i64 {
        self.part.bits()
    }

    /// Whether it never leaves more than a vector's worth to the gangs.
    pub fn is_sure(&self) -> bool {
        self.accesses.assumed.is_empty() && !self.inputs.iter().any(|input| matches!(input, Input::Uniform(_, Some(_))))
    }

    fn phases(&self) -> usize {
        (self.part.0.bytes() / self.accesses.element.bytes()) as usize
    }

    /// The iterations in one vector.
    pub fn width(&self, machine: &Machine) -> i64 {
        machine.vector_bytes() as i64 / self.accesses.element.bytes()
    }

    /// Of a loop that fills at least one vector.
    pub fn cost(&self, machine: &Machine, trips: f64) -> f64 {
        let costs = &machine.costs;
        let loads = self.inputs.iter().filter(|input| matches!(input, Input::Loaded { .. })).count();
        let folding: usize = self.folds.iter().map(|fold| fold.instructions()).sum();
        let instructions = loads + self.body.body.insts.len() + self.stores.len() + self.phases() * folding;
        let per_vector = costs.loop_iteration + costs.vector_operation * instructions as f64;
        let halvings = self.folds.len() as f64 * (self.width(machine) as f64).log2();
        costs.loop_entry + halvings * costs.halving + (trips / self.width(machine) as f64).ceil() * per_vector
    }

    /// Runs the start of `range`. Gives the rest, and what the loop carries by then.
    pub fn run(
        &self,
        outer: &mut Vectoriser<'_>,
        (looping, uniformity): (&Loop, &Uniformity),
        range: Range,
        initial: Vec<Val>,
    ) -> (Range, Vec<Val>) {
        let ([before, after], width) = (self.accesses.margins, self.width(outer.planner.machine));
        let b = outer.builder();
        let (length, inside) =
            (b.sub(range.end, range.start), Range::new(b.add(range.start, before), b.sub(range.end, after)));
        let is_long = b.binary(Op::Le, before + width + after, length);
        let untouched = [&[range.start], &initial[..]].concat();
        let packed = |outer: &mut Vectoriser<'_>| {
            let carried = outer.for_with(looping, Range::new(range.start, inside.start), Order::Brief, initial.clone());
            if let Form::For { index, .. } = looping.form {
                outer.new.set(index, inside.start);
            }
            scalars(outer, &looping.body, uniformity, true);
            let may_pack = self.assumptions_hold(&mut outer.new);
            let skipped = [&[inside.start], &carried[..]].concat();
            outer.if_else(may_pack, |outer| self.vectors(outer, looping, inside, carried), |_| skipped)
        };
        let state = outer.if_else(is_long, packed, |_| untouched);
        (Range::new(state[0], range.end), state[1..].to_vec())
    }

    fn assumptions_hold(&self, new: &mut Rebuilt) -> Val {
        let passes = holds(new, &self.accesses.assumed);
        self.inputs.iter().fold(passes, |all, &input| {
            let Input::Uniform(value, Some(assumed)) = input else { return all };
            let above_least = new.b.with_int(Op::Sub, new.get(value), assumed.least as i64);
            let is_within = new.b.with_int(Op::ULe, above_least, (assumed.most - assumed.least) as i64);
            new.b.and(all, is_within)
        })
    }

    /// Gives the first iteration that has not run, and then what the loop carries.
    fn vectors(&self, outer: &mut Vectoriser<'_>, looping: &Loop, range: Range, mut carried: Vec<Val>) -> Vec<Val> {
        let (machine, element_bytes) = (outer.planner.machine, self.accesses.element.bytes());
        let (width, lanes) = (self.width(machine), machine.lanes(Ty::VI32) as i64);
        let b = outer.builder();
        let length = b.sub(range.end, range.start);
        let filled = whole_gangs(b, Range::below(length), width).end;
        let words = Range { step: lanes, ..Range::below(b.with_int(Op::LShr, filled, (width / lanes).ilog2().into())) };
        let neutral = self.folds.iter().map(|fold| fold.neutral()).collect();
        let mut states = outer.for_loop(words, Order::Scheduled, neutral, |outer, word, states| {
            self.vector(&mut outer.new, [0.into(), word], None, states)
        });
        let done = if self.accesses.may_repeat { length } else { filled };
        let has_rest = outer.builder().binary(Op::Lt, filled, done);
        let overlapping = |outer: &mut Vectoriser<'_>| {
            let b = outer.builder();
            let first = b.sub(length, width);
            let (skipped_bytes, repeated) = (b.mul(first, element_bytes), b.sub(filled, first));
            self.vector(&mut outer.new, [skipped_bytes, 0.into()], Some(repeated), states.clone())
        };
        states = outer.if_else(has_rest, overlapping, |_| states.clone());
        let combines = own_combines(looping, &outer.planner.uses).expect("the planner has accepted them");
        for ((own, fold), state) in combines.iter().zip(&self.folds).zip(states) {
            let total = fold.total(outer.builder(), state, machine.lanes(state.ty()), done);
            carried[own.positions[0]] = outer.apply(own.combine, &own.among(&carried), &[total])[0];
        }
        [vec![outer.builder().add(range.start, done)], carried].concat()
    }

    /// Runs the iterations so many bytes and words past the first, of which the first `repeated` have run before.
    fn vector(
        &self,
        new: &mut Rebuilt,
        [bytes, word]: [Val; 2],
        repeated: Option<Val>,
        mut states: Vec<Val>,
    ) -> Vec<Val> {
        let words_at = |new: &mut Rebuilt, place: Place| {
            let (first, b) = (new.place(place), &mut new.b);
            let skipped = b.add_multiple(bytes, first.element.bytes(), first.index);
            Place { memory: b.add(first.memory, skipped), index: word, element: Element::I32 }
        };
        let mut body = Rebuilt::of(&self.body);
        for (&param, &input) in self.body.params.iter().zip(&self.inputs) {
            let value = match input {
                Input::Loaded { dst, from, stable } => {
                    let (words, exists) = (words_at(new, from), holds(new, &self.accesses.guards[&dst]));
                    let load = |b: &mut Builder| vec![b.load_as(Ty::VI32, words, None, stable)];
                    new.b.if_else(exists, load, |_| vec![self.part.constant(0)])[0]
                }
                Input::Uniform(scalar, _) => {
                    let scalar = new.get(scalar);
                    self.part.splat(&mut new.b, scalar)
                }
            };
            body.set(param, value);
        }
        // The body has variables of its own, but is built into the same function.
        std::mem::swap(&mut body.b, &mut new.b);
        let results = body.contents(&self.body.body);
        std::mem::swap(&mut body.b, &mut new.b);
        let (stored, folded) = results.split_at(self.stores.len());
        for (&place, &value) in self.stores.iter().zip(stored) {
            let to = words_at(new, place);
            new.b.push(Inst::Store { to, value, mask: None });
        }
        for (number, &values) in folded.iter().enumerate() {
            let (phase, position) = (number / states.len(), number % states.len());
            let fresh =
                repeated.map_or(self.part.constant(-1), |count| self.mask_from(&mut new.b, count, phase as i64));
            states[position] = self.folds[position].advance(&mut new.b, states[position], values, fresh);
        }
        states
    }

    /// The parts of a phase that hold a vector's elements from `first` on.
    fn mask_from(&self, b: &mut Builder, first: Val, phase: i64) -> Val {
        let (part, phases) = (self.part, self.phases() as i64);
        let lanes = b.typed(Op::LaneNumbers, Ty::VI32, &[]);
        let starts = b.mul(lanes, part.constant(part.per_lane() * phases));
        let within = (0..part.per_lane()).map(|number| (number * phases + phase) << (number * part.bits())).sum();
        let (positions, first) = (b.with_int(Op::Add, starts, within), part.splat(b, first));
        let later = part.apply(b, PackedOp::UMax, positions, first);
        part.apply(b, PackedOp::Eq, later, positions)
    }
}

/// Runs what is uniform, and computes what is evenly spaced for the iteration that the loop's index has been set to.
fn scalars(outer: &mut Vectoriser<'_>, block: &Block, uniformity: &Uniformity, is_outermost: bool) {
    for inst in &block.insts {
        match *inst {
            Inst::Op { dst, .. } | Inst::Load { dst, .. } if uniformity.shape(dst) != Shape::Varying => {
                outer.inst(inst)
            }
            Inst::Check { .. } if is_outermost => outer.inst(inst),
            Inst::If { .. } => {
                inst.for_each_block(|inner| crate::stack::with_stack(|| scalars(outer, inner, uniformity, false)))
            }
            _ => {}
        }
    }
}
