//! Whether a loop's instructions allow packing, which runs both ways of each branch, all loads and then all stores.

use rustc_hash::FxHashMap;

use crate::{
    loops::{
        analysis::{Nest, Pointers},
        *,
    },
    vectorise::{
        interior::Guard,
        uniformity::{Shape, Uniformity},
    },
};

/// A load that only some iterations make may be so far from one that all make.
const FARTHEST_NEIGHBOUR: i128 = 8;

pub struct Accesses {
    /// Of all that differ between iterations. They are contiguous.
    pub element: Element,
    /// For each such load, by its result, the uniform conditions of the branches around it.
    pub guards: FxHashMap<Var, Guard>,
    /// The loop is packed only if this holds: the checks in its branches pass, and the loads that vouch for others are made.
    pub assumed: Guard,
    /// The iterations at the start and at the end in which a load that is taken out of its branch might be out of bounds.
    pub margins: [i64; 2],
    /// Whether running an iteration twice stores the same.
    pub may_repeat: bool,
}

struct Load {
    dst: Var,
    from: Place,
    stable: bool,
    guard: Guard,
    /// Whether all iterations make it where the guard holds.
    is_sure: bool,
}

struct Survey<'a> {
    uniformity: &'a Uniformity,
    pointers: &'a Pointers,
    loads: Vec<Load>,
    stores: Vec<Place>,
    assumed: Guard,
}

impl Accesses {
    pub fn of(looping: &Loop, uniformity: &Uniformity, pointers: &Pointers) -> Option<Accesses> {
        let mut survey = Survey { uniformity, pointers, loads: Vec::new(), stores: Vec::new(), assumed: Vec::new() };
        survey.block(&looping.body, &[], true)?;
        let element = survey.element()?;
        let (nest, mut margins) = (Nest::of(looping), [0, 0]);
        for load in survey.loads.iter().filter(|load| !load.is_sure) {
            let neighbours = survey.loads.iter().filter(|other| other.is_sure).filter_map(|sure| {
                let is_implied = load.guard.starts_with(&sure.guard);
                Some((if is_implied { &[] } else { &sure.guard[..] }, distance(&nest, &sure.from, &load.from)?))
            });
            let (guard, distance) = neighbours.min_by_key(|(guard, distance)| (guard.len(), distance.abs()))?;
            survey.assumed.extend(guard);
            margins = [margins[0].max(-distance), margins[1].max(distance)];
        }
        let may_repeat = survey.loads.iter().all(|load| load.stable || !survey.is_stored(load.from));
        let guards = survey.loads.into_iter().map(|load| (load.dst, load.guard)).collect();
        Some(Accesses { element, guards, assumed: survey.assumed, margins, may_repeat })
    }
}

impl Survey<'_> {
    fn block(&mut self, block: &Block, guard: &[(Val, bool)], is_sure: bool) -> Option<()> {
        let is_outermost = is_sure && guard.is_empty();
        for inst in &block.insts {
            match *inst {
                Inst::Op { .. } => {}
                Inst::Combine(_) if is_outermost => {}
                Inst::Check { condition, ref values, .. } if self.uniformity.is_scalar(condition) => {
                    values.iter().all(|&value| self.uniformity.shape(value) != Shape::Varying).then_some(())?;
                    self.assumed.extend((!is_outermost).then_some((condition, true)));
                }
                Inst::Load { from, stable: false, .. } if self.is_stored(from) => return None,
                Inst::Load { dst, .. } if self.uniformity.is_scalar(dst) && is_outermost && self.assumed.is_empty() => {
                }
                Inst::Load { dst, from, stable, .. } if self.fits(from) && (stable || is_sure) => {
                    self.loads.push(Load { dst, from, stable, guard: guard.to_vec(), is_sure });
                }
                Inst::Store { to, .. } if self.fits(to) && is_outermost && !self.stores.contains(&to) => {
                    self.stores.push(to);
                }
                Inst::If { condition, ref then, ref otherwise, ref results }
                    if !results.iter().any(|&result| self.uniformity.is_scalar(result)) =>
                {
                    let is_uniform = self.uniformity.is_scalar(condition);
                    for (block, holds) in [(then, true), (otherwise, false)] {
                        let guard = [guard, is_uniform.then_some((condition, holds)).as_slice()].concat();
                        crate::stack::with_stack(|| self.block(block, &guard, is_sure && is_uniform))?;
                    }
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// Of the accesses so far.
    fn element(&self) -> Option<Element> {
        self.loads.first().map(|load| &load.from).or(self.stores.first()).map(|place| place.element)
    }

    fn fits(&self, place: Place) -> bool {
        place.element.bytes() <= 2
            && self.element().is_none_or(|element| element == place.element)
            && self.uniformity.shape(place.memory) == Shape::Uniform
            && self.uniformity.shape(place.index) == Shape::Affine(Some(1))
    }

    fn is_stored(&self, place: Place) -> bool {
        self.stores.iter().any(|store| self.pointers.may_overlap(store.memory, place.memory))
    }
}

fn distance(nest: &Nest<'_>, from: &Place, to: &Place) -> Option<i64> {
    let (start, end) = (nest.affine(from.index)?, nest.affine(to.index)?);
    let difference = end.plus(-1, &start)?;
    let is_exact = from.memory == to.memory && start.widenings.is_empty() && end.widenings.is_empty();
    (is_exact && difference.terms.is_empty() && difference.constant.abs() <= FARTHEST_NEIGHBOUR)
        .then_some(difference.constant as i64)
}
