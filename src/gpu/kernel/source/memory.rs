//! Variables and allocations in OpenCL C.

use super::{Prelude, Writer, expressions::*};
use crate::{
    gpu::kernel::{
        memory::{Spacing, Storage},
        plan::Site,
    },
    loops::*,
};

impl<'p> Writer<'p> {
    pub(super) fn address_space(&self, pointer: Val) -> &'static str {
        match self.plan.classes.get(pointer).storage {
            Storage::Argument | Storage::Heap | Storage::Scratch | Storage::Guessed => "global",
            Storage::Local => "local",
            Storage::Private(_) | Storage::Part(_) => "private",
        }
    }

    fn pointee(&mut self, pointer: Var) -> &'static str {
        let element = self.plan.classes.get(pointer).element.unwrap_or(Element::I8);
        self.preludes.extend((element == Element::F64).then_some(Prelude::Doubles));
        element_type(element)
    }

    /// To be followed by a name.
    pub(super) fn type_of(&mut self, var: Var) -> String {
        match var.ty {
            Ty::Ptr(_) => format!("{} {} *", self.address_space(var.into()), self.pointee(var)),
            ty => format!("{} ", scalar_type(ty)),
        }
    }

    /// The length of a variable that is an array itself.
    fn array_length(&self, var: Var) -> Option<i64> {
        match self.plan.classes.get(var).storage {
            Storage::Private(length) | Storage::Part(length) => Some(length),
            _ => None,
        }
    }

    pub(super) fn has_step(&self, var: Var) -> bool {
        var.ty.is_pointer() && self.plan.classes.get(var).spacing == Spacing::Mixed
    }

    /// Defines the distance between the elements of a pointer that has a variable for it.
    pub(super) fn define_step(&mut self, pointer: Var, step: &str) {
        if self.has_step(pointer) {
            let name = self.value(pointer);
            self.define_name("uint ", &format!("{name}_step"), step);
        }
    }

    pub(super) fn declare(&mut self, var: Var, suffix: &str) {
        let name = self.value(var);
        let declaration = match self.array_length(var) {
            Some(length) => format!("{} {name}{suffix}[{length}];", self.pointee(var)),
            None => format!("{}{name}{suffix};", self.type_of(var)),
        };
        let step = self.has_step(var).then(|| format!("uint {name}{suffix}_step;"));
        for declaration in [declaration].into_iter().chain(step) {
            match &mut self.hoisted {
                Some(hoisted) => *hoisted += &format!("  {declaration}\n"),
                None => self.line(declaration),
            }
        }
    }

    fn assign(&mut self, like: Var, to: &str, from: &str) {
        self.line(match self.array_length(like) {
            Some(1) => format!("{to}[0] = {from}[0];"),
            Some(length) => format!("for (int k = 0; k < {length}; k++) {to}[k] = {from}[k];"),
            None if self.has_step(like) => format!("{to} = {from}, {to}_step = {};", step_of(from)),
            None => format!("{to} = {from};"),
        });
    }

    pub(super) fn assign_all(&mut self, vars: &[Var], values: &[Val]) {
        for (&var, &value) in vars.iter().zip(values).filter(|&(&var, &value)| value != var.into()) {
            let (to, from) = (self.value(var), self.value(value));
            self.assign(var, &to, &from);
        }
    }

    /// The same where the values may be some of the variables, or point into them.
    pub(super) fn assign_at_once(&mut self, vars: &[Var], values: &[Val]) {
        let is_hazard = |(&var, &value): (&Var, &Val)| {
            value != var.into()
                && value.var().is_some_and(|source| vars.contains(&source) || self.array_length(source).is_some())
        };
        if vars.len() == 1 || !vars.iter().zip(values).any(is_hazard) {
            return self.assign_all(vars, values);
        }
        let names: Vec<String> = vars.iter().map(|&var| self.value(var)).collect();
        for ((&var, name), &value) in vars.iter().zip(&names).zip(values) {
            let value = self.value(value);
            self.declare(var, "_next");
            self.assign(var, &format!("{name}_next"), &value);
        }
        vars.iter().zip(&names).for_each(|(&var, name)| self.assign(var, name, &format!("{name}_next")));
    }

    pub(super) fn declare_as(&mut self, vars: &[Var], values: &[Val]) {
        for (&var, &value) in vars.iter().zip(values) {
            if self.array_length(var).is_some() {
                self.declare(var, "");
                self.assign_all(&[var], &[value]);
            } else {
                let value = self.value(value);
                self.define(var, &value);
                self.define_step(var, &step_of(&value));
            }
        }
    }

    /// A pointer and an index into it. A variable always holds the first piece of its block, which tells whose further
    /// pieces an index leads to.
    pub(super) fn locate(&mut self, Place { memory, index, element }: Place) -> (String, String) {
        let (classes, split) = (&self.plan.classes, &self.plan.shape.split);
        let (name, index, length) = (self.value(memory), self.value(index), split.piece_bytes / element.bytes());
        let index = match classes.get(memory).spacing {
            Spacing::Dense => index,
            Spacing::Interleaved => format!("({index} * {})", self.plan.shape.threads),
            Spacing::Mixed => format!("({index} * {name}_step)"),
        };
        let mut choices = String::new();
        for &(param, _) in &split.params {
            if memory.var().is_some_and(|memory| classes.root(memory) == classes.root(param)) {
                let pieces = self.pieces(param);
                let is_param = if name == pieces[0] { String::new() } else { format!("{name} == {} && ", pieces[0]) };
                for (number, piece) in pieces.iter().enumerate().skip(1) {
                    choices += &format!("{is_param}{index} / {length} == {number} ? {piece} : ");
                }
            }
        }
        if choices.is_empty() { (name, index) } else { (format!("({choices}{name})"), format!("({index} % {length})")) }
    }

    pub(super) fn element(&mut self, place: Place) -> String {
        let (name, index) = self.locate(place);
        match self.plan.classes.get(place.memory).storage {
            Storage::Part(1) => format!("{name}[0]"),
            Storage::Part(length) => format!("{name}[{index} % {length}]"),
            _ => format!("{name}[{index}]"),
        }
    }

    /// The group's blocks are counted by its first thread, which must not reuse them for itself.
    pub(super) fn free_list(&self) -> &'static str {
        if self.is_in_thread { "free_list" } else { "group_free_list" }
    }

    pub(super) fn allocate(&mut self, memory: Var, bytes: Val) {
        if self.array_length(memory).is_some() {
            return self.declare(memory, "");
        }
        let (ty, name, bytes) = (self.type_of(memory), self.value(memory), self.value(bytes));
        let numbered = |sites: &'p [Site]| sites.iter().enumerate().find(|(_, site)| site.memory == memory);
        if let Some((number, site)) = numbered(&self.plan.locals) {
            return self.take_block(site, &format!("local_{number}"), &bytes);
        }
        if let Some((number, site)) = numbered(&self.plan.scratch) {
            let start = number.checked_sub(1).map_or(String::new(), |before| format!(" + scratch_end_{before}"));
            let part = format!("scratch + get_group_id(0) * scratch_end_{}{start}", self.plan.scratch.len() - 1);
            if self.plan.classes.get(memory).storage == Storage::Scratch {
                return self.take_block(site, &part, &bytes);
            }
            self.line(format_args!("if ({bytes} > guess) {{"));
            self.line(format_args!("if (fail(status, launch, OUT_OF_ROOM)) FAILED_VALUE(0) = {bytes};"));
            self.give_up();
            self.line("}");
            return self.take_block(site, &part, "guess");
        }
        let call = format!("allocate(status, launch, heap, heap_units, &{}, {bytes})", self.free_list());
        if self.is_in_thread {
            self.define_name("uint ", &format!("{name}_unit"), call);
            self.line(format_args!("if ({name}_unit == 0) {{"));
            self.give_up();
            self.line("}");
        } else {
            self.effect(format_args!("group_block = {call};"));
            self.barrier(true, false);
            self.define_name("uint ", &format!("{name}_unit"), "group_block");
            self.line(format_args!("if ({name}_unit == 0) return;"));
            self.barrier(false, false);
        }
        self.define(memory, format_args!("({ty})(heap + {name}_unit)"));
    }

    /// Points the site's variable to the first of its blocks that no loop holds. `words` is where they all begin.
    fn take_block(&mut self, &Site { memory, ref holders, is_per_thread }: &Site, words: &str, bytes: &str) {
        let (ty, name, space) = (self.type_of(memory), self.value(memory), self.address_space(memory.into()));
        let (threads, length) = (self.plan.shape.threads, format!("({bytes} / 8 + 1)"));
        let is_interleaved = is_per_thread && self.plan.classes.get(memory).spacing != Spacing::Dense;
        let first = match is_per_thread {
            true if is_interleaved => format!("({ty})({words}) + thread"),
            true => format!("({ty})({words} + thread * {length} * {})", holders.len() + 1),
            false => format!("({ty})({words})"),
        };
        let step = if is_interleaved { threads } else { 1 };
        self.define(memory, first);
        self.define_step(memory, &step.to_string());
        let taken: Vec<String> = holders.iter().map(|&holder| format!("{name} == {}", self.value(holder))).collect();
        for _ in &taken {
            let next = format!("({ty})(({space} char *){name} + {length} * {})", 8 * step);
            self.line(format_args!("if ({}) {name} = {next};", taken.join(" || ")));
        }
    }
}

/// The step that goes with a pointer's name, or with null.
pub fn step_of(pointer: &str) -> String {
    if pointer == "0" { "1".to_owned() } else { format!("{pointer}_step") }
}
