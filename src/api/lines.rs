//! Locations in the IR text, for the statements that have none in the Futhark source.

use crate::ir::{self, Stm, Text};

/// The name of a text, and where its lines end.
pub(super) struct Lines {
    name: String,
    ends: Vec<u32>,
}

impl Lines {
    pub fn of(text: &str, name: &str) -> Lines {
        Lines { name: name.to_owned(), ends: text.match_indices('\n').map(|(offset, _)| offset as u32).collect() }
    }

    /// Gives each statement a location: its own, else that of the nearest statement around it, else its line.
    pub fn locate(&self, program: &mut ir::Program) {
        self.locate_each(&mut program.constants, None);
        for function in &mut program.functions {
            self.locate_each(&mut function.body.stms, None);
        }
    }

    fn locate_each(&self, stms: &mut [Stm], enclosing: Option<&Text>) {
        for Stm { exp, aux, .. } in stms {
            let in_source = aux.location.take().or_else(|| enclosing.cloned());
            for body in exp.bodies_mut() {
                ir::with_stack(|| self.locate_each(&mut body.stms, in_source.as_ref()));
            }
            aux.location = in_source.or_else(|| aux.offset.map(|offset| self.line_at(offset)));
        }
    }

    fn line_at(&self, offset: u32) -> Text {
        format!("{}:{}", self.name, self.ends.partition_point(|&end| end < offset) + 1).into()
    }
}
