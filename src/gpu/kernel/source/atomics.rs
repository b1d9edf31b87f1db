//! Atomic updates in OpenCL C: by the device's own instruction where there is one, and else by exchanges.

use super::{Prelude, Writer, expressions::*};
use crate::loops::*;

impl Writer<'_> {
    pub(super) fn atomic(&mut self, at: Place, old: Var, update: &Block) {
        self.preludes.extend(old.ty.is_wide().then_some(Prelude::WideAtomics));
        let (space, (memory, index)) = (self.address_space(at.memory), self.locate(at));
        let (simple, dialect) = (simple_update(old, update), self.plan.dialect);
        let is_whole_word = matches!(at.element, Element::I32 | Element::I64);
        match simple.map(|(op, operand)| (op, operand, builtin(op))) {
            Some((op, operand, Some((function, is_signed))))
                if is_whole_word && (op == Op::Add || !old.ty.is_wide() || dialect.has_extended_atomics) =>
            {
                self.preludes.extend((op != Op::Add && old.ty.is_wide()).then_some(Prelude::ExtendedAtomics));
                let ty = if is_signed { signed_type(old.ty) } else { bits_type(old.ty) };
                let (prefix, operand) = (prefix(old.ty), self.value(operand));
                self.line(format_args!(
                    "{prefix}_{function}((volatile {space} {ty} *){memory} + {index}, ({ty}){operand});"
                ));
            }
            Some((Op::Add, operand, _)) if old.ty.is_float() && !dialect.widens_floats => {
                self.float_sum(&format!("{memory} + {index}"), space, operand)
            }
            _ => self.compare_and_exchange(at, (space, &memory, &index), old, update),
        }
    }

    /// An element narrower than any atomic is exchanged with the word around it. An update that would change nothing,
    /// as most of a minimum's, only reads.
    fn compare_and_exchange(
        &mut self,
        at: Place,
        (space, memory, index): (&str, &str, &str),
        old: Var,
        update: &Block,
    ) {
        self.preludes.insert(Prelude::Peek);
        let (word, width, prefix) = (bits_type(old.ty), at.element.bytes(), prefix(old.ty));
        let (per_word, mask) = ((4 / width).max(1), u64::MAX >> (64 - 8 * width));
        self.line("{");
        self.line(format_args!(
            "volatile {space} {word} *word = (volatile {space} {word} *){memory} + {index} / {per_word};"
        ));
        self.line(format_args!("{word} shift = {index} % {per_word} * {};", 8 * width));
        self.line(format_args!("{word} expected, seen = PEEK({prefix}_add, word);"));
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
        self.line(format_args!("if (wanted != expected) seen = {prefix}_cmpxchg(word, expected, wanted);"));
        self.line("} while (seen != expected);");
        self.line("}");
    }

    /// An instruction that adds `f32`s may flush subnormals, which is harmless if the operand `x` is at least 2^-101 in
    /// size. A subnormal in memory is below 2^-126, so less than half the gap between `x` and a neighbour. And a sum
    /// that cancels has terms of at least 2^-102, so it is a multiple of 2^-125.
    ///
    /// Otherwise this takes the sum out, leaving a negative zero, and puts it back larger. What others left there
    /// meanwhile comes out in exchange and is added next. Unlike with compare-and-exchange, no work is ever in vain.
    fn float_sum(&mut self, address: &str, space: &str, operand: Val) {
        self.preludes.insert(Prelude::FloatSums);
        let (word, float, x) = (bits_type(operand.ty()), scalar_type(operand.ty()), self.value(operand));
        let (prefix, least) = (prefix(operand.ty()), if operand.ty().is_wide() { "0" } else { "0x1p-101f" });
        self.line(format_args!("#ifdef ADD_{space}_{float}"));
        self.line(format_args!("if (fabs({x}) >= {least}) ADD_{space}_{float}({address}, {x}); else"));
        self.line("#endif");
        self.line("{");
        self.line(format_args!("volatile {space} {word} *word = (volatile {space} {word} *){address};"));
        self.line(format_args!("{word} nothing = as_{word}(-({float})0), owed = as_{word}({x});"));
        self.line("while (owed != nothing) {");
        self.line(format_args!("{float} sum = as_{float}({prefix}_xchg(word, nothing)) + as_{float}(owed);"));
        self.line(format_args!("owed = {prefix}_xchg(word, as_{word}(sum));"));
        self.line("}");
        self.line("}");
    }
}

fn prefix(ty: Ty) -> &'static str {
    if ty.is_wide() { "atom" } else { "atomic" }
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

/// The name of the atomic function on integers, and whether it takes signed ones.
fn builtin(op: Op) -> Option<(&'static str, bool)> {
    Some(match op {
        Op::Add => ("add", false),
        Op::And => ("and", false),
        Op::Or => ("or", false),
        Op::Xor => ("xor", false),
        Op::Min | Op::UMin => ("min", op == Op::Min),
        Op::Max | Op::UMax => ("max", op == Op::Max),
        _ => return None,
    })
}
