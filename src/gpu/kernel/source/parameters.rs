//! A kernel's parameters in OpenCL C. `launch` gives its arguments in the same order.

use std::iter;

use super::{Plan, Writer, expressions::*};
use crate::loops::*;

/// The most that come before those for local memory, with the bundle.
pub const RUNTIME_PARAMETERS: usize = 9;

impl Writer<'_> {
    pub(super) fn parameters(&mut self) -> Vec<String> {
        let plan @ Plan { function, shape, locals, scratch, .. } = self.plan;
        let runtime = [
            (true, "global uint *restrict status, uint launch, ulong first_group"),
            (plan.uses_heap, "global header *heap, uint heap_units"),
            (plan.guesses, "ulong guess"),
            (plan.has_traces, "global ulong *records, uint most_records"),
            (!scratch.is_empty(), "global ulong *scratch"),
        ];
        let mut params: Vec<String> = runtime.iter().filter(|(has, _)| *has).map(|(_, it)| it.to_string()).collect();
        params.extend((0..locals.len()).map(|number| format!("local ulong *local_{number}")));
        match shape.bundled {
            Some(_) => params.push("global ulong *bundle".to_owned()),
            None => params.extend((0..scratch.len()).map(|number| format!("ulong scratch_end_{number}"))),
        }
        for &param in function.params[1..].iter().filter(|&&param| !plan.is_bundled(param)) {
            let ty = if param.ty == Ty::Bool { "uint ".to_owned() } else { self.type_of(param) };
            // A compiler may move accesses through a `restrict` pointer past a barrier.
            let is_exchanged = plan.has_barriers && plan.classes.get(param).is_written;
            let qualifier = if param.ty.is_pointer() && !is_exchanged { "restrict " } else { "" };
            params.extend(self.pieces(param).iter().map(|name| format!("{ty}{qualifier}{name}")));
        }
        params
    }

    /// Defines the variables that come from the bundle.
    pub(super) fn unbundle(&mut self) {
        let plan @ Plan { function, shape, scratch, .. } = self.plan;
        for number in (0..scratch.len()).filter(|_| shape.bundled.is_some()) {
            self.line(format_args!("ulong scratch_end_{number} = bundle[{number}];"));
        }
        for (position, &param) in (scratch.len()..).zip(function.params[1..].iter().filter(|&&it| plan.is_bundled(it)))
        {
            let value = match param.ty {
                Ty::Ptr(_) => format!("({})(bundle + bundle[{position}])", self.type_of(param)),
                Ty::Bool => format!("(uint)bundle[{position}] != 0"),
                ty => format!("as_{}(({})bundle[{position}])", scalar_type(ty), bits_type(ty)),
            };
            self.define(param, value);
        }
    }

    /// The names of the kernel's parameters for one of the function's: its own, and one for each further piece.
    pub(super) fn pieces(&mut self, param: Var) -> Vec<String> {
        let count =
            self.plan.shape.split.params.iter().find(|(split, _)| *split == param).map_or(1, |&(_, count)| count);
        let name = self.value(param);
        iter::once(name.clone()).chain((1..count).map(|number| format!("{name}_{number}"))).collect()
    }
}
