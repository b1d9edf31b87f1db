//! Variables, allocations and atomic updates in OpenCL C.

use std::iter;

use super::{Plan, Prelude, Writer, expressions::*};
use crate::{gpu::kernel::memory::Storage, loops::*};

impl Writer<'_> {
    fn address_space(&self, pointer: Val) -> &'static str {
        match self.plan.classes.get(pointer).storage {
            Storage::Argument | Storage::Heap => "global",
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

    pub(super) fn declare(&mut self, var: Var, suffix: &str) {
        let name = self.value(var);
        let declaration = match self.array_length(var) {
            Some(length) => format!("{} {name}{suffix}[{length}];", self.pointee(var)),
            None => format!("{}{name}{suffix};", self.type_of(var)),
        };
        self.line(declaration);
    }

    fn assign(&mut self, like: Var, to: &str, from: &str) {
        self.line(match self.array_length(like) {
            Some(1) => format!("{to}[0] = {from}[0];"),
            Some(length) => format!("for (int k = 0; k < {length}; k++) {to}[k] = {from}[k];"),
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
                self.define(var, value);
            }
        }
    }

    /// The names of the kernel's parameters for one of the function's: its own, and one for each further piece.
    pub(super) fn pieces(&mut self, param: Var) -> Vec<String> {
        let count = self.plan.split.params.iter().find(|(split, _)| *split == param).map_or(1, |&(_, count)| count);
        let name = self.value(param);
        iter::once(name.clone()).chain((1..count).map(|number| format!("{name}_{number}"))).collect()
    }

    /// A pointer and an index into it. A variable always holds the first piece of its block, which tells whose further
    /// pieces an index leads to.
    pub(super) fn locate(&mut self, Place { memory, index, element }: Place) -> (String, String) {
        let Plan { classes, split, .. } = self.plan;
        let (name, index, length) = (self.value(memory), self.value(index), split.piece_bytes / element.bytes());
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
        if let Some((number, local)) = self.plan.locals.iter().enumerate().find(|(_, local)| local.memory == memory) {
            self.define(memory, format_args!("({ty})local_{number}"));
            let taken: Vec<String> =
                local.holders.iter().map(|&holder| format!("{name} == {}", self.value(holder))).collect();
            for _ in &taken {
                self.line(format_args!(
                    "if ({}) {name} = ({ty})((local ulong *){name} + {bytes} / 8 + 1);",
                    taken.join(" || ")
                ));
            }
            return;
        }
        let call = format!("allocate(status, launch, heap, heap_units, &{}, {bytes})", self.free_list());
        if self.is_in_thread {
            self.line(format_args!("uint {name}_unit = {call};"));
            self.line(format_args!("if ({name}_unit == 0) {{"));
            self.give_up();
            self.line("}");
        } else {
            self.effect(format_args!("group_block = {call};"));
            self.barrier(true, false);
            self.line(format_args!("uint {name}_unit = group_block;"));
            self.line(format_args!("if ({name}_unit == 0) return;"));
            self.barrier(false, false);
        }
        self.define(memory, format_args!("({ty})(heap + {name}_unit)"));
    }

    pub(super) fn atomic(&mut self, at: Place, old: Var, update: &Block) {
        self.preludes.extend(old.ty.is_wide().then_some(Prelude::WideAtomics));
        let (space, (memory, index)) = (self.address_space(at.memory), self.locate(at));
        if let Some((function, ty, operand)) = native_atomic(at.element, old, update) {
            let operand = self.value(operand);
            return self
                .line(format_args!("{function}((volatile {space} {ty} *){memory} + {index}, ({ty}){operand});"));
        }
        if let Some((Op::Add, operand)) = simple_update(old, update).filter(|_| old.ty.is_float()) {
            return self.float_sum(&format!("{memory} + {index}"), space, operand);
        }
        // An element narrower than any atomic is exchanged with the word around it. The first guess is zero, because a
        // plain read would race.
        let (word, width) = (bits_type(old.ty), at.element.bytes());
        let (per_word, mask) = ((4 / width).max(1), u64::MAX >> (64 - 8 * width));
        self.line("{");
        self.line(format_args!(
            "volatile {space} {word} *word = (volatile {space} {word} *){memory} + {index} / {per_word};"
        ));
        self.line(format_args!("{word} shift = {index} % {per_word} * {}, expected, seen = 0;", 8 * width));
        self.line("do {");
        self.line("expected = seen;");
        let cast = if old.ty.is_float() {
            format!("as_{}", scalar_type(old.ty))
        } else {
            format!("({})", element_type(at.element))
        };
        self.define(old, format_args!("{cast}(expected >> shift)"));
        self.insts(update);
        let (new, mask) = (self.value(update.yields[0]), format!("({word}){mask:#x}"));
        self.line(format_args!(
            "{word} wanted = expected & ~({mask} << shift) | (as_{word}({new}) & {mask}) << shift;"
        ));
        self.line(format_args!(
            "seen = {}_cmpxchg(word, expected, wanted);",
            if old.ty.is_wide() { "atom" } else { "atomic" }
        ));
        self.line("} while (seen != expected);");
        self.line("}");
    }

    /// Takes the sum out, leaving a negative zero, and puts it back larger. What others left there meanwhile comes out
    /// in exchange and is added next. Unlike with compare-and-exchange, no thread's work is ever in vain.
    fn float_sum(&mut self, address: &str, space: &str, operand: Val) {
        let (word, float, operand_text) = (bits_type(operand.ty()), scalar_type(operand.ty()), self.value(operand));
        let exchange = if operand.ty().is_wide() { "atom_xchg" } else { "atomic_xchg" };
        self.line("{");
        self.line(format_args!("volatile {space} {word} *word = (volatile {space} {word} *){address};"));
        self.line(format_args!("{word} nothing = as_{word}(-({float})0), owed = as_{word}({operand_text});"));
        self.line("while (owed != nothing) {");
        self.line(format_args!("{float} sum = as_{float}({exchange}(word, nothing)) + as_{float}(owed);"));
        self.line(format_args!("owed = {exchange}(word, as_{word}(sum));"));
        self.line("}");
        self.line("}");
    }
}

/// The operation and its other operand, if the update is just one.
fn simple_update(old: Var, update: &Block) -> Option<(Op, Val)> {
    let [Inst::Op { dst, op, args }] = &update.insts[..] else { return None };
    let operand = match args[..] {
        [x, y] if x == old.into() && y != x => y,
        [x, y] if y == old.into() && y != x => x,
        _ => return None,
    };
    (update.yields == [(*dst).into()]).then_some((*op, operand))
}

/// The built-in function that makes the update, the type that it takes, and its operand.
fn native_atomic(element: Element, old: Var, update: &Block) -> Option<(&'static str, &'static str, Val)> {
    let (op, operand) = simple_update(old, update)?;
    let (function, ty) = match (element, op) {
        (Element::I64, Op::Add) => ("atom_add", "ulong"),
        (Element::I32, Op::Add) => ("atomic_add", "uint"),
        (Element::I32, Op::And) => ("atomic_and", "uint"),
        (Element::I32, Op::Or) => ("atomic_or", "uint"),
        (Element::I32, Op::Xor) => ("atomic_xor", "uint"),
        (Element::I32, Op::Min) => ("atomic_min", "int"),
        (Element::I32, Op::Max) => ("atomic_max", "int"),
        (Element::I32, Op::UMin) => ("atomic_min", "uint"),
        (Element::I32, Op::UMax) => ("atomic_max", "uint"),
        _ => return None,
    };
    Some((function, ty, operand))
}
