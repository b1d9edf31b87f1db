//! The limits on a program, each far above what Futhark's compiler makes.

use super::Program;
use crate::stack::Extent;
pub use crate::stack::with_stack;

/// The longest IR text, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 30;

/// How deep bodies may nest inside each other, and attributes and opaque types likewise.
pub const MAX_NESTING: usize = 500;

/// The most dimensions that an array or a SegOp may have.
pub const MAX_RANK: usize = 32;

impl Program {
    /// Each case of a `match` counts as a level, as it becomes one.
    pub fn extent(&self) -> Extent {
        let roots = self.functions.iter().map(|function| &function.body.stms).chain([&self.constants]);
        let (mut extent, mut waiting) = (Extent::default(), roots.map(|stms| (stms, 0)).collect::<Vec<_>>());
        while let Some((stms, nesting)) = waiting.pop() {
            extent = Extent { nesting: extent.nesting.max(nesting), statements: extent.statements + stms.len() };
            for stm in stms {
                waiting.extend(stm.exp.bodies().into_iter().map(|body| &body.stms).zip(nesting + 1..));
            }
        }
        extent
    }
}
