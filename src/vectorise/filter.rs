//! An `Inst::Filter` as loops: each vector is compressed and stored whole, and the next overwrites what was not kept.

use super::strip::whole_gangs;
use crate::loops::*;

pub struct Filter {
    pub to: Place,
    pub from: Place,
    pub keys: Place,
    pub key: u8,
    pub room: Val,
}

fn later(b: &mut Builder, place: Place, distance: impl Into<Val>) -> Place {
    Place { index: b.add(place.index, distance), ..place }
}

impl Filter {
    /// `lanes` is that of a vector of 32-bit values.
    pub fn build(&self, b: &mut Builder, lanes: i64, count: Val) {
        let gangs = whole_gangs(b, Range::below(count), lanes);
        let last_whole_store = b.sub(self.room, lanes);
        let written = b.for_loop(gangs, Order::Scheduled, vec![0.into()], |b, first, written| {
            let mask = self.is_kept(b, Ty::VI32, first);
            let has_room = b.binary(Op::Le, written[0], last_whole_store);
            let has_room = b.unary(Op::Likely, has_room);
            let near_the_end = |b: &mut Builder| {
                let (keeps_any, gang) = (b.unary(Op::Any, mask), Range::new(first, b.add(first, lanes)));
                b.if_else(keeps_any, |b| self.one_by_one(b, gang, written.clone()), |_| written.clone())
            };
            b.if_else(has_room, |b| vec![self.gang(b, lanes, mask, first, written[0])], near_the_end)
        });
        self.one_by_one(b, Range::new(gangs.end, count), written);
    }

    fn is_kept(&self, b: &mut Builder, ty: Ty, index: Val) -> Val {
        let place = later(b, self.keys, index);
        let keys = b.load_as(ty, place, None, false);
        b.with_int(Op::Eq, keys, self.key.into())
    }

    /// Stores to places below `written + lanes`, and gives the next `written`.
    fn gang(&self, b: &mut Builder, lanes: i64, mask: Val, first: Val, written: Val) -> Val {
        let ty = self.from.element.ty().vector();
        let parts = match ty.is_wide() {
            true => vec![(mask, 0), (b.unary(Op::UpperHalf, mask), lanes / 2)],
            false => vec![(mask, 0)],
        };
        parts.into_iter().fold(written, |written, (mask, skipped)| {
            let (mask, index) = (b.convert(Op::Resize, mask, ty.truth()), b.add(first, skipped));
            let (from, to) = (later(b, self.from, index), later(b, self.to, written));
            let values = b.load_as(ty, from, None, false);
            let kept = b.binary(Op::Compress, mask, values);
            b.store(to, kept);
            let count = b.unary(Op::Count, mask);
            b.add(written, count)
        })
    }

    fn one_by_one(&self, b: &mut Builder, range: Range, written: Vec<Val>) -> Vec<Val> {
        b.for_loop(range, Order::Brief, written, |b, index, written| {
            let has_room = b.binary(Op::Lt, written[0], self.room);
            b.when(has_room, |b| {
                let (from, to) = (later(b, self.from, index), later(b, self.to, written[0]));
                let value = b.load(from, false);
                b.store(to, value);
            });
            let is_kept = self.is_kept(b, Ty::I32, index);
            let step = b.select(is_kept, 1, 0);
            vec![b.add(written[0], step)]
        })
    }
}
