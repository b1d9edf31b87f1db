//! Which of the IR's representations a program is in.

use super::{Exp, Level, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Representation {
    /// No parallel construct, so every back end takes it.
    Sequential,
    Soacs,
    Mc,
    Gpu,
}

impl Program {
    /// Told by content. MC and GPU programs may hold SOACs too.
    pub fn representation(&self) -> Representation {
        let mut found = Representation::Sequential;
        self.for_each_stm(&mut |stm| {
            found = found.max(match &stm.exp {
                Exp::Soac(_) => Representation::Soacs,
                Exp::Versions { .. } => Representation::Mc,
                Exp::SegOp(op) if op.level == Level::Multicore => Representation::Mc,
                Exp::SegOp(_) | Exp::Size(_) | Exp::Gpu(_) => Representation::Gpu,
                _ => Representation::Sequential,
            });
        });
        found
    }
}
