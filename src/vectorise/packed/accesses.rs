//! Whether a loop's instructions allow packing, which runs both ways of each branch, all loads and then all stores.

use crate::{
    loops::{
        analysis::{Nest, Pointers},
        *,
    },
    vectorise::uniformity::{Shape, Uniformity},
};

/// A load in a branch may be so far from one that each iteration makes.
const FARTHEST_NEIGHBOUR: i128 = 8;

pub struct Accesses {
    /// Of all that differ between iterations. They are contiguous.
    pub element: Element,
    /// The iterations at the start and at the end in which a load that is taken out of its branch might be out of bounds.
    pub margins: [i64; 2],
    /// Whether running an iteration twice stores the same.
    pub may_repeat: bool,
}

impl Accesses {
    pub fn of(looping: &Loop, uniformity: &Uniformity, pointers: &Pointers) -> Option<Accesses> {
        let (mut loads, mut stores, mut guarded) = (Vec::new(), Vec::<Place>::new(), Vec::new());
        for inst in &looping.body.insts {
            match *inst {
                Inst::Load { from, stable: false, .. }
                    if stores.iter().any(|store| pointers.may_overlap(store.memory, from.memory)) =>
                {
                    return None;
                }
                Inst::Load { dst, from, stable, .. } if !uniformity.is_scalar(dst) => loads.push((from, stable)),
                Inst::Store { to, .. } if !stores.contains(&to) => stores.push(to),
                Inst::Check { condition, ref values, .. }
                    if uniformity.is_scalar(condition)
                        && values.iter().all(|&it| uniformity.shape(it) != Shape::Varying) => {}
                Inst::Op { .. } | Inst::Load { .. } | Inst::Combine(_) => {}
                Inst::If { .. } => {
                    let mut is_unfit = |inner: &Inst| match *inner {
                        Inst::Load { from, stable: true, .. } => {
                            guarded.push(from);
                            false
                        }
                        Inst::If { ref results, .. } => results.iter().any(|&result| uniformity.is_scalar(result)),
                        _ => !matches!(inner, Inst::Op { .. }),
                    };
                    if inst.any(&mut is_unfit) {
                        return None;
                    }
                }
                _ => return None,
            }
        }
        let places = || loads.iter().map(|(place, _)| place).chain(&stores).chain(&guarded);
        let element = places().next()?.element;
        let is_contiguous = |place: &Place| {
            (uniformity.shape(place.memory), uniformity.shape(place.index)) == (Shape::Uniform, Shape::Affine(Some(1)))
        };
        if element.bytes() > 2 || !places().all(|place| place.element == element && is_contiguous(place)) {
            return None;
        }
        let (nest, mut margins) = (Nest::of(looping), [0, 0]);
        for place in &guarded {
            let distance =
                loads.iter().filter_map(|(sure, _)| distance(&nest, sure, place)).min_by_key(|it| it.abs())?;
            margins = [margins[0].max(-distance), margins[1].max(distance)];
        }
        let is_overwritten = |&(load, stable): &(Place, bool)| {
            !stable && stores.iter().any(|store| pointers.may_overlap(store.memory, load.memory))
        };
        Some(Accesses { element, margins, may_repeat: !loads.iter().any(is_overwritten) })
    }
}

fn distance(nest: &Nest<'_>, from: &Place, to: &Place) -> Option<i64> {
    let (start, end) = (nest.affine(from.index)?, nest.affine(to.index)?);
    let difference = end.plus(-1, &start)?;
    let is_exact = from.memory == to.memory && start.widenings.is_empty() && end.widenings.is_empty();
    (is_exact && difference.terms.is_empty() && difference.constant.abs() <= FARTHEST_NEIGHBOUR)
        .then_some(difference.constant as i64)
}
