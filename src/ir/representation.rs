//! Which of Futhark's representations a program is in, told by its content.

use std::fmt;

use super::{Exp, Level, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Representation {
    /// No SOAC, SegOp or GPU construct: every back end takes it.
    Sequential,
    Soacs,
    /// It may hold SOACs too, which then run sequentially; so may `Gpu`.
    Mc,
    Gpu,
}

impl fmt::Display for Representation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Representation::Sequential => "sequential",
            Representation::Soacs => "SOACS",
            Representation::Mc => "MC",
            Representation::Gpu => "GPU",
        })
    }
}

impl Exp {
    /// The plainest representation that has this construct, whatever its bodies hold.
    pub fn representation(&self) -> Representation {
        match self {
            Exp::Soac(_) => Representation::Soacs,
            Exp::Versions { .. } => Representation::Mc,
            Exp::SegOp(op) if op.level == Level::Multicore => Representation::Mc,
            Exp::SegOp(_) | Exp::Size(_) | Exp::Gpu(_) => Representation::Gpu,
            _ => Representation::Sequential,
        }
    }
}

impl Program {
    pub fn representation(&self) -> Representation {
        let mut found = Representation::Sequential;
        self.for_each_stm(&mut |stm| found = found.max(stm.exp.representation()));
        found
    }
}
