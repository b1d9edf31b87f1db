//! Which loops must look out for a cancellation or for another thread's failure, and which gain by prefetching.

use rustc_hash::FxHashSet;

use crate::loops::*;

/// A loop of at most so many constant iterations ends too soon to need stopping.
const BRIEF_LOOP: i64 = 8;

/// Powers of two. The second is for a loop around loops, which poll by themselves if they run for long.
const POLL_PERIOD: i64 = 1 << 10;
const OUTER_POLL_PERIOD: i64 = 1 << 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Polling {
    Never,
    /// Once in so many iterations, each of which is soon over or polls too.
    OnceIn(i64),
    Always,
}

impl Polling {
    /// An innermost loop over the elements of an array is bounded by memory, and is where polling would cost most.
    pub fn of(looping: &Loop) -> Polling {
        let is_slow = |inst: &Inst| {
            matches!(inst, Inst::Alloc { .. } | Inst::Copy { .. } | Inst::Turn { .. } | Inst::Device { .. })
        };
        let counts_by_one = looping.range().is_none_or(|range| range.step == 1);
        let is_quick = counts_by_one && !looping.body.any(&mut |inst| is_slow(inst));
        let may_not_poll = |inst: &Inst| match inst {
            Inst::Loop(inner) => {
                !(is_brief(inner) || is_innermost(inner) && Polling::of(inner) == Polling::OnceIn(POLL_PERIOD))
            }
            _ => matches!(inst, Inst::Call { .. } | Inst::Launch { .. }),
        };
        match is_innermost(looping) {
            _ if is_brief(looping) => Polling::Never,
            true if walks_through_memory(looping) => Polling::Never,
            true if is_quick => Polling::OnceIn(POLL_PERIOD),
            false if is_quick && !looping.body.any(&mut |inst| may_not_poll(inst)) => {
                Polling::OnceIn(OUTER_POLL_PERIOD)
            }
            _ => Polling::Always,
        }
    }

    pub fn period(self) -> Option<i64> {
        if let Polling::OnceIn(period) = self { Some(period) } else { None }
    }
}

/// Whether a vectorised or unrolled loop gathers or scatters, which hides its regular reads from the CPU's prefetcher.
pub fn gains_by_prefetching(looping: &Loop) -> bool {
    let is_scattered = |inst: &Inst| match inst {
        Inst::Store { value, .. } => !value.ty().is_vector(),
        _ => matches!(inst, Inst::Gather { .. }),
    };
    looping.range().is_some_and(|range| range.step > 1)
        && is_innermost(looping)
        && looping.body.any(&mut |inst| is_scattered(inst))
}

fn is_innermost(looping: &Loop) -> bool {
    !looping.body.any(&mut |inst| matches!(inst, Inst::Loop(inner) if !is_brief(inner)))
}

fn is_brief(looping: &Loop) -> bool {
    matches!(looping.form, Form::For { range, order, .. } if order == Order::Brief || range.trips().is_some_and(|trips| trips <= BRIEF_LOOP))
}

/// Whether some address moves on with the index. A loop over an `iota` may only look things up, and be endless.
fn walks_through_memory(Loop { form, body, .. }: &Loop) -> bool {
    let Form::For { index, order: Order::Scheduled, .. } = *form else { return false };
    let mut moving = FxHashSet::from_iter([Val::from(index)]);
    body.any(&mut |inst| match inst {
        Inst::Op { dst, op: Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::Resize | Op::Splat, args } => {
            moving.extend(args.iter().any(|arg| moving.contains(arg)).then_some(Val::from(*dst)));
            false
        }
        Inst::Load { from: place, .. } | Inst::Store { to: place, .. } => {
            moving.contains(&place.index) || moving.contains(&place.memory)
        }
        Inst::Gather { memory, indices, .. } => indices.iter().chain([memory]).any(|value| moving.contains(value)),
        _ => false,
    })
}
