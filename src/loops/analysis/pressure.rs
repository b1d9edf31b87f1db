//! Register pressure.

use rustc_hash::FxHashSet;

use crate::loops::*;

/// The most registers that the block's values need at once, if a variable needs `weight` of them. Values from outside
/// count until their last use.
pub fn peak_pressure(block: &Block, weight: &dyn Fn(Var) -> u32) -> u32 {
    let mut live = FxHashSet::default();
    let mut pressure: u32 =
        block.yields.iter().filter_map(|it| it.var()).filter(|&var| live.insert(var)).map(weight).sum();
    let mut peak = pressure;
    for inst in block.insts.iter().rev() {
        pressure -= inst.results().into_iter().filter(|var| live.remove(var)).map(weight).sum::<u32>();
        pressure += inst.free_vars().into_iter().filter(|&var| live.insert(var)).map(weight).sum::<u32>();
        peak = peak.max(pressure);
    }
    peak
}
