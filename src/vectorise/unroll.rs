//! Unrolls short scalar loops that store to computed places, as histograms and scatters do.
//!
//! A load may have to wait until the addresses of earlier stores are known, and those depend on the loads before them,
//! which chains the iterations. Reading the inputs of several iterations first breaks the chain.

use super::{Vectoriser, strip::whole_gangs};
use crate::loops::*;

const UNROLLING: i64 = 4;
const MAX_LENGTH: usize = 24;

/// How many copies of this code to run in a row. It divides every number of lanes.
pub fn unrolling(insts: &[Inst]) -> i64 {
    let (mut length, mut touches_memory) = (0, false);
    let is_heavy = insts.iter().any(|inst| {
        inst.any(&mut |inst| {
            length += 1;
            touches_memory |= matches!(inst, Inst::Load { .. } | Inst::Store { .. });
            !matches!(
                inst,
                Inst::Op { .. }
                    | Inst::Load { .. }
                    | Inst::Store { .. }
                    | Inst::If { .. }
                    | Inst::Serial(_)
                    | Inst::Check { .. }
            )
        })
    });
    if touches_memory && !is_heavy && length <= MAX_LENGTH { UNROLLING } else { 1 }
}

impl Vectoriser<'_> {
    pub fn unrolled_loop(&mut self, looping: &Loop, range: Range, initial: Vec<Val>) -> Vec<Val> {
        let (copies, insts) = (unrolling(&looping.body.insts), &looping.body.insts);
        let is_input = |inst: &&Inst| matches!(inst, Inst::Op { .. } | Inst::Load { stable: true, .. });
        // What is computed after the last load can wait, and take no register meanwhile.
        let loads = insts.iter().take_while(is_input).zip(1..).filter(|(inst, _)| matches!(inst, Inst::Load { .. }));
        let inputs = loads.last().map_or(0, |(_, count)| count);
        let (Form::For { index, .. }, true) = (looping.form, copies > 1 && looping.params.is_empty()) else {
            return self.for_with(looping, range, Order::Scheduled, initial);
        };
        let end = self.new.b.binary(Op::Max, range.start, range.end);
        let rounds = whole_gangs(&mut self.new.b, Range { end, ..range }, copies);
        self.for_each(rounds, Order::Scheduled, |this, first| {
            // The second time round, the builder finds those loads and operations already made.
            for count in [inputs, insts.len()] {
                for later in 0..copies {
                    let counter = this.new.b.add(first, later);
                    this.new.set(index, counter);
                    insts[..count].iter().for_each(|inst| this.inst(inst));
                }
            }
        });
        self.for_with(looping, Range::new(rounds.end, end), Order::Brief, initial)
    }
}
