//! Locations in the IR text, for the statements that have none in the Futhark source.

use rustc_hash::FxHashMap;

use crate::ir::{self, Exp, Name, Stm, Text};

/// The name of a text, and where its lines end.
pub(super) struct Lines {
    name: String,
    ends: Vec<u32>,
}

impl Lines {
    pub fn of(text: &str, name: &str) -> Lines {
        Lines { name: name.to_owned(), ends: text.match_indices('\n').map(|(offset, _)| offset as u32).collect() }
    }

    /// Gives each statement a location: its own, else that of the nearest statement around it, else its line. A
    /// parallel operation or a loop that has none, as in a gradient, first takes one from inside it, from what made an input, or from the
    /// nearest statement before it.
    pub fn locate(&self, program: &mut ir::Program) {
        self.locate_each(&mut program.constants, None);
        for function in &mut program.functions {
            self.locate_each(&mut function.body.stms, None);
        }
    }

    fn locate_each(&self, stms: &mut [Stm], enclosing: Option<&Text>) {
        let mut origins: FxHashMap<Name, Text> = FxHashMap::default();
        let mut latest = None;
        for stm in stms {
            let nearby =
                match (&stm.aux.location, stm.exp.parallel_keyword().is_some() || matches!(stm.exp, Exp::Loop(_))) {
                    (None, true) if enclosing.is_none() => first_location(stm)
                        .or_else(|| inputs(stm).iter().find_map(|name| origins.get(name).cloned()))
                        .or(latest.clone()),
                    _ => None,
                };
            let Stm { pattern, exp, aux } = stm;
            let in_source = aux.location.take().or_else(|| enclosing.cloned());
            for body in exp.bodies_mut() {
                ir::with_stack(|| self.locate_each(&mut body.stms, in_source.as_ref()));
            }
            let in_source = in_source.or(nearby);
            latest = in_source.clone().or(latest);
            origins.extend(in_source.iter().flat_map(|place| pattern.iter().map(move |&name| (name, place.clone()))));
            aux.location = in_source.or_else(|| aux.offset.map(|offset| self.line_at(offset)));
        }
    }

    fn line_at(&self, offset: u32) -> Text {
        format!("{}:{}", self.name, self.ends.partition_point(|&end| end < offset) + 1).into()
    }
}

fn first_location(stm: &Stm) -> Option<Text> {
    let mut location = None;
    stm.any(&mut |inner| {
        location.clone_from(&inner.aux.location);
        location.is_some()
    });
    location
}

fn inputs(stm: &Stm) -> &[Name] {
    if let Exp::Soac(soac) = &stm.exp { &soac.inputs } else { &[] }
}
