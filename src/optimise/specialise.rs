//! Puts in the sizes that a variant of a kernel is compiled for exactly.

use super::Context;
use crate::loops::*;

pub fn specialise(function: Function, context: &mut Context<'_>) -> Function {
    if context.sizes.exact.is_empty() {
        return function;
    }
    let known = |&(position, size): &(usize, i64)| (function.params[position], size);
    Specialise { new: Rebuilt::of(&function), known: context.sizes.exact.iter().map(known).collect() }
        .function(&function)
}

struct Specialise {
    new: Rebuilt,
    /// Emptied by the first instruction, which comes after the parameters.
    known: Vec<(Var, i64)>,
}

impl Rewrite for Specialise {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        for (param, size) in self.known.drain(..) {
            self.new.set(param, Val::int(param.ty, size));
        }
        self.keep(inst);
    }
}
