//! Accesses with a small constant stride, such as those to the channels of pixels or to short rows, by shuffles.
//!
//! The accesses of one block that differ only in a constant below the stride form a *group*. Its loads become loads of
//! the whole span that the lanes cover, which are then taken apart; its stores, if they leave no gap, the reverse.

use rustc_hash::FxHashMap;

use super::{
    gang::{Active, Gang, Lanes, Parts},
    uniformity::{Shape, Uniformity},
};
use crate::loops::{
    analysis::{Affine, Nest, Pointers, SHORT_LENGTH},
    *,
};

/// A group is worth it if it uses at least one in so many of the words that it loads.
const SPARSEST: i64 = 4;

#[derive(Clone, Copy)]
struct Member {
    inst: *const Inst,
    place: Place,
    /// What is loaded or stored.
    value: Val,
    /// From the group's lowest element.
    offset: i64,
}

pub struct Group {
    /// In the order of the program. The first load makes all, and the last store.
    members: Vec<Member>,
    /// In elements. A stride of -1 is a reversal.
    stride: i64,
    is_store: bool,
    stable: bool,
}

impl Group {
    fn element(&self) -> Element {
        self.members[0].place.element
    }

    /// The elements from the lowest to the highest.
    fn width(&self) -> i64 {
        1 + self.members.iter().map(|member| member.offset).max().unwrap_or(0)
    }

    /// How many narrow elements are moved together as one 32-bit word.
    fn per_word(&self) -> i64 {
        let count = (4 / self.element().bytes()).max(1);
        if self.stride % count == 0 && self.width() % count == 0 { count } else { 1 }
    }

    fn pays(&self) -> bool {
        let count = self.members.len() as i64;
        match self.is_store {
            true => count == self.stride.abs() && (0..count).all(|at| self.members.iter().any(|it| it.offset == at)),
            // Narrow elements have no gather.
            false => self.stride / self.per_word() <= SPARSEST * count * (4 / self.element().bytes()).clamp(1, 2),
        }
    }

    /// The instructions on each register that fall to one member.
    pub fn instructions(&self) -> f64 {
        let (words, count) = ((self.stride.abs() / self.per_word()) as f64, self.members.len() as f64);
        let shuffles = words * count.min(words.log2().ceil().max(1.0));
        (words + 2.0 * shuffles) / count + if self.per_word() > 1 { 2.0 } else { 0.0 }
    }

    /// Whether its accesses would otherwise run lane by lane.
    pub fn has_no_gather(&self) -> bool {
        self.is_store || self.element().bytes() < 4
    }
}

#[derive(Default)]
pub struct Groups {
    pub all: Vec<Group>,
    positions: FxHashMap<*const Inst, usize>,
}

/// Accesses that may become groups: their indices differ in constants, which the offsets are for now.
struct Candidates {
    form: Affine,
    group: Group,
}

impl Groups {
    pub fn of(looping: &Loop, uniformity: &Uniformity, pointers: &Pointers) -> Groups {
        let mut finder = Finder { nest: Nest::of(looping), uniformity, pointers, groups: Groups::default() };
        finder.block(&looping.body);
        finder.groups
    }

    pub fn holding(&self, access: &Inst) -> Option<&Group> {
        self.positions.get(&std::ptr::from_ref(access)).map(|&position| &self.all[position])
    }

    /// Cuts the candidates into windows of one stride.
    fn close(&mut self, Candidates { group: mut rest, .. }: Candidates) {
        while let Some(lowest) = rest.members.iter().map(|member| member.offset).min() {
            let window = rest.members.extract_if(.., |member| member.offset - lowest < rest.stride.abs());
            let members = window.map(|member| Member { offset: member.offset - lowest, ..member }).collect();
            let group = Group { members, ..rest };
            if group.pays() {
                self.positions.extend(group.members.iter().map(|member| (member.inst, self.all.len())));
                self.all.push(group);
            }
        }
    }
}

struct Finder<'a> {
    nest: Nest<'a>,
    uniformity: &'a Uniformity,
    pointers: &'a Pointers,
    groups: Groups,
}

impl Finder<'_> {
    fn block(&mut self, block: &Block) {
        let mut open: Vec<Candidates> = Vec::new();
        for inst in &block.insts {
            let (place, value, is_store, stable) = match *inst {
                Inst::Op { .. } | Inst::Alloc { .. } => continue,
                Inst::Load { dst, from, stable, .. } => (from, dst.into(), false, stable),
                Inst::Store { to, value, .. } => (to, value, true, false),
                // A load may not move before a check, and nothing past an effect.
                _ => {
                    let is_harmless =
                        matches!(inst, Inst::If { then, otherwise, .. } if then.is_pure() && otherwise.is_pure());
                    let stays =
                        |it: &Candidates| is_harmless || it.group.is_store && matches!(inst, Inst::Check { .. });
                    open.extract_if(.., |it| !stays(it)).for_each(|closed| self.groups.close(closed));
                    if !matches!(inst, Inst::Serial(_)) {
                        inst.for_each_block(|inner| crate::stack::with_stack(|| self.block(inner)));
                    }
                    continue;
                }
            };
            let strided = self.strided(place);
            let offset = |other: &Candidates| {
                let (stride, form) = strided.as_ref()?;
                let (Group { members, .. }, distance) = (&other.group, form.plus(-1, &other.form)?);
                let is_alike = (members[0].place.memory, members[0].place.element) == (place.memory, place.element)
                    && (other.group.stride, other.group.is_store, other.group.stable) == (*stride, is_store, stable);
                i32::try_from(distance.constant).ok().filter(|_| is_alike && distance.terms.is_empty()).map(i64::from)
            };
            let conflicts = |other: &mut Candidates| {
                let is_ordered = is_store && !other.group.stable || other.group.is_store && !stable;
                let overlaps = self.pointers.may_overlap(other.group.members[0].place.memory, place.memory);
                let is_repeated = |offset| is_store && other.group.members.iter().any(|it| it.offset == offset);
                is_ordered && overlaps && offset(other).is_none_or(is_repeated)
            };
            open.extract_if(.., conflicts).collect::<Vec<_>>().into_iter().for_each(|closed| self.groups.close(closed));
            let member = |offset| Member { inst, place, value, offset };
            if let Some((offset, known)) = open.iter_mut().find_map(|other| Some((offset(other)?, other))) {
                known.group.members.push(member(offset));
            } else if let Some((stride, form)) = strided {
                open.push(Candidates { form, group: Group { members: vec![member(0)], stride, is_store, stable } });
            }
        }
        open.into_iter().for_each(|closed| self.groups.close(closed));
    }

    fn strided(&self, place: Place) -> Option<(i64, Affine)> {
        let shapes = (self.uniformity.shape(place.memory), self.uniformity.shape(place.index));
        let (Shape::Uniform, Shape::Affine(Some(stride @ (-1 | 2..=SHORT_LENGTH)))) = shapes else { return None };
        let form = Affine::of(place.index, &self.nest);
        // Sums that differ by a constant may not do so once they have wrapped.
        let is_exact = form.widenings.iter().all(|&widening| self.uniformity.is_widened(widening));
        Some((stride, if is_exact { form } else { Affine::of(place.index, &Opaque) }))
    }
}

struct Opaque;

impl analysis::Expand for Opaque {
    fn expansion(&self, _: Var) -> Option<(Op, Args)> {
        None
    }
}

impl Gang<'_, '_> {
    /// Does the part of a load or store in its group, if it has one and all lanes are active.
    pub fn strided_access(&mut self, inst: &Inst) -> bool {
        let (Some(group), Active::All) = (self.plan.groups.holding(inst), &self.active) else { return false };
        if group.members.iter().any(|member| self.redirected.contains_key(&member.inst)) {
            return false;
        }
        let leader = group.members[if group.is_store { group.members.len() - 1 } else { 0 }];
        if std::ptr::eq(leader.inst, inst) {
            let Lanes::Affine { first, .. } = self.get(leader.place.index) else { unreachable!("it has a stride") };
            let (memory, index) = (self.outer.new.get(leader.place.memory), self.builder().sub(first, leader.offset));
            let lowest = Place { memory, index, ..leader.place };
            if group.is_store { self.store_group(group, lowest) } else { self.load_group(group, lowest) }
        }
        true
    }

    /// For each register of a value, the first word that its lanes span.
    fn spans(&mut self, group: &Group, mut lowest: Place) -> Vec<Place> {
        let (ty, stride) = (lowest.element.ty(), group.stride / group.per_word());
        let (lanes, count, b) = (self.lanes_per_part(ty), self.part_count(ty) as i64, self.builder());
        if group.per_word() > 1 {
            let skipped = b.mul(lowest.index, lowest.element.bytes());
            lowest = Place { memory: b.add(lowest.memory, skipped), index: 0.into(), element: Element::I32 };
        }
        let start = |part: i64| part * lanes * stride + if stride < 0 { 1 - lanes } else { 0 };
        (0..count).map(|part| Place { index: b.add(lowest.index, start(part)), ..lowest }).collect()
    }

    fn load_group(&mut self, group: &Group, lowest: Place) {
        let (ty, per_word) = (lowest.element.ty().vector(), group.per_word());
        let (lanes, stride, width) = (self.lanes_per_part(ty), group.stride.abs() / per_word, group.width() / per_word);
        // Each of four lanes can have a vector of its own, from its first word on, as if the stride were four.
        let is_transposed = (stride, lanes) == (3, 4) && !self.outer.planner.machine.blends_lanes();
        let (count, spacing) = if is_transposed { (lanes, stride) } else { (stride, lanes) };
        let mut loaded = vec![Parts::new(); group.members.len()];
        for span in self.spans(group, lowest) {
            // Nothing beyond the last lane's highest element may be touched.
            let (end, b) = ((lanes - 1) * stride + width, self.builder());
            let mut vector = |start: i64| {
                let excess = (start + lanes - end).clamp(0, lanes);
                if excess == lanes {
                    return Val::Const(ty, 0);
                }
                let place = Place { index: b.add(span.index, start - excess), ..span };
                let vector = b.load_as(ty, place, None, group.stable);
                if excess == 0 { vector } else { b.op(Op::Slide((lanes - excess) as u8), &[vector, vector]) }
            };
            let vectors: Vec<Val> = (0..count).map(|number| vector(number * spacing)).collect();
            for (member, parts) in group.members.iter().zip(&mut loaded) {
                let word = match group.stride {
                    -1 => reversed(b, vectors[0], lanes),
                    _ => component(b, &vectors, member.offset / per_word, lanes),
                };
                parts.push(unpacked(b, word, member.offset % per_word, per_word));
            }
        }
        for (member, parts) in group.members.iter().zip(loaded) {
            self.set(member.value.var().expect("a load defines a variable"), Lanes::Varying(parts));
        }
    }

    fn store_group(&mut self, group: &Group, lowest: Place) {
        let (lanes, per_word) = (self.lanes_per_part(lowest.element.ty()), group.per_word() as usize);
        let mut members = group.members.clone();
        members.sort_by_key(|member| member.offset);
        let values: Vec<Parts> = members.iter().map(|member| self.parts_of(member.value)).collect();
        for (part, span) in self.spans(group, lowest).into_iter().enumerate() {
            let b = self.builder();
            let elements: Vec<Val> = values.iter().map(|parts| parts[part]).collect();
            let words: Vec<Val> = elements.chunks(per_word).map(|narrow| packed(b, narrow)).collect();
            let vectors =
                if group.stride < 0 { vec![reversed(b, words[0], lanes)] } else { interleaved(b, &words, lanes) };
            for (number, vector) in (0..).zip(vectors) {
                let place = Place { index: b.add(span.index, number * lanes), ..span };
                b.store(place, vector);
            }
        }
    }
}

/// One of the `count` narrow elements of a word, sign-extended.
fn unpacked(b: &mut Builder, word: Val, position: i64, count: i64) -> Val {
    if count == 1 {
        return word;
    }
    let raised = b.with_int(Op::Shl, word, 32 / count * (count - 1 - position));
    b.with_int(Op::AShr, raised, 32 / count * (count - 1))
}

/// Narrow elements side by side in one word, the first lowest.
fn packed(b: &mut Builder, elements: &[Val]) -> Val {
    let (bits, (&highest, lower)) = (32 / elements.len() as i64, elements.split_last().expect("a word has elements"));
    lower.iter().rev().fold(highest, |word, &element| {
        let (raised, low) = (b.with_int(Op::Shl, word, bits), b.with_int(Op::And, element, (1 << bits) - 1));
        b.binary(Op::Or, raised, low)
    })
}

fn reversed(b: &mut Builder, vector: Val, lanes: i64) -> Val {
    b.unary(Op::Permute { first: lanes as u8 - 1, step: lanes as u8 - 1 }, vector)
}

/// For each lane, the operand that `source` names.
fn blended(b: &mut Builder, vectors: &[Val], lanes: i64, source: impl Fn(i64) -> i64) -> Val {
    (0..).zip(vectors).fold(vectors[source(0) as usize], |blend, (number, &vector)| {
        let taken = (0..lanes).filter(|&lane| source(lane) == number).map(|lane| 1 << lane).sum::<u16>();
        if taken == 0 || number == source(0) { blend } else { b.op(Op::Blend(taken), &[blend, vector]) }
    })
}

/// The inverse of an odd number, modulo the lanes.
fn inverse(odd: i64, lanes: i64) -> i64 {
    (1..lanes).find(|inverse| inverse * odd % lanes == 1).expect("the lanes are a power of two")
}

/// Of the lanes of all `vectors` in a row, every one whose position is `number` modulo their count.
fn component(b: &mut Builder, vectors: &[Val], number: i64, lanes: i64) -> Val {
    let stride = vectors.len() as i64;
    if stride == 1 {
        return vectors[0];
    }
    if stride % 2 == 0 {
        let pick = if number % 2 == 0 { Op::Even } else { Op::Odd };
        let halves: Vec<Val> = vectors.chunks(2).map(|pair| b.op(pick, pair)).collect();
        return component(b, &halves, number / 2, lanes);
    }
    // With an odd stride, the wanted elements are in different lanes, whichever vectors they are in.
    let wanted_in = |lane: i64| (lane - number).rem_euclid(lanes) * inverse(stride, lanes) % lanes;
    let mixed = blended(b, vectors, lanes, |lane| (wanted_in(lane) * stride + number) / lanes);
    b.unary(Op::Permute { first: (number % lanes) as u8, step: (stride % lanes) as u8 }, mixed)
}

/// The vectors of which these are the components.
fn interleaved(b: &mut Builder, components: &[Val], lanes: i64) -> Vec<Val> {
    let stride = components.len() as i64;
    if stride == 1 {
        return components.to_vec();
    }
    if stride % 2 == 0 {
        let [even, odd] = [0, 1]
            .map(|first| interleaved(b, &components.iter().copied().skip(first).step_by(2).collect::<Vec<_>>(), lanes));
        let pairs = even.into_iter().zip(odd).flat_map(|(x, y)| [(Op::ZipLower, [x, y]), (Op::ZipUpper, [x, y])]);
        return pairs.map(|(zip, pair)| b.op(zip, &pair)).collect();
    }
    let step = inverse(stride, lanes);
    let placed = (0..).zip(components).map(|(number, &component): (i64, &Val)| {
        b.unary(Op::Permute { first: (-number * step).rem_euclid(lanes) as u8, step: step as u8 }, component)
    });
    let placed: Vec<Val> = placed.collect();
    (0..stride).map(|number| blended(b, &placed, lanes, |lane| (number * lanes + lane) % stride)).collect()
}
