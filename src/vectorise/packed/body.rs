//! Translates the body of a loop to operations on parts.
//!
//! A part holds the low bits of a value. That is enough for sums, products and bitwise operations. Comparisons, extrema
//! and right shifts need the whole value, so its interval must fit in a part. A truth value is all ones or all zeros.

use rustc_hash::FxHashMap;

use super::parts::{Extension, Part, choose, extremum};
use crate::{
    loops::{
        analysis::{Interval, Ranges},
        *,
    },
    vectorise::uniformity::{Shape, Uniformity},
};

/// What a parameter of the translated body stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// What the load with this result reads in consecutive iterations.
    Loaded { dst: Var, from: Place, stable: bool },
    /// One scalar in all parts, with an interval that it must first be found to lie in.
    Uniform(Val, Option<Interval>),
}

#[derive(Clone, Copy)]
pub struct Packed {
    pub bits: Val,
    /// Something cheaper that has the same low byte in each part.
    low_byte: Val,
    pub interval: Interval,
}

pub struct Translator<'a> {
    pub b: Builder,
    pub inputs: Vec<(Input, Var)>,
    /// Each store's place, and its contents for the phases so far.
    pub stores: Vec<(Place, Val)>,
    element: Element,
    part: Part,
    /// With bytes in 16-bit parts, the even elements go in phase 0 and the odd ones in phase 1.
    phase: i64,
    uniformity: &'a Uniformity,
    ranges: &'a Ranges,
    values: FxHashMap<Var, Packed>,
    operations: FxHashMap<Val, (Op, &'a [Val])>,
}

impl<'a> Translator<'a> {
    pub fn new(element: Element, part: Part, uniformity: &'a Uniformity, ranges: &'a Ranges) -> Self {
        let (b, inputs, stores, values, operations) = Default::default();
        Translator { b, inputs, stores, element, part, phase: 0, uniformity, ranges, values, operations }
    }

    pub fn phase(&mut self, phase: i64, body: &'a Block) -> Option<()> {
        self.phase = phase;
        self.block(body)
    }

    fn block(&mut self, block: &'a Block) -> Option<()> {
        crate::stack::with_stack(|| block.insts.iter().try_for_each(|inst| self.inst(inst)))
    }

    fn inst(&mut self, inst: &'a Inst) -> Option<()> {
        match *inst {
            Inst::Op { dst, .. } | Inst::Load { dst, .. } if self.uniformity.shape(dst) != Shape::Varying => {}
            Inst::Op { dst, op, ref args } => {
                // One that has no translation may still be the first of an idiom.
                let value = self.operation(op, dst.ty, args);
                self.values.extend(value.map(|value| (dst, value)));
                self.operations.insert(dst.into(), (op, args));
            }
            Inst::Load { dst, from, stable, .. } => {
                let words = self.input(Input::Loaded { dst, from, stable });
                let own = self.b.with_int(Op::LShr, words, 8 * self.phase);
                let bits = self.part.field(&mut self.b, own, 0, 8 * self.element.bytes(), Extension::Signed);
                self.values
                    .insert(dst, Packed { bits, low_byte: own, interval: Interval::of_bytes(self.element.bytes()) });
            }
            Inst::Store { to, value, .. } => self.store(to, value)?,
            Inst::If { condition, ref then, ref otherwise, ref results } => {
                self.block(then)?;
                self.block(otherwise)?;
                for ((&result, &x), &y) in results.iter().zip(&then.yields).zip(&otherwise.yields) {
                    let value = self.operation(Op::Select, result.ty, &[condition, x, y])?;
                    self.values.insert(result, value);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn store(&mut self, to: Place, value: Val) -> Option<()> {
        let value = self.get(value)?;
        let is_whole = self.part.0 == self.element;
        let own = if is_whole { value.bits } else { self.b.and(value.low_byte, self.part.constant(0xff)) };
        let own = self.b.with_int(Op::Shl, own, 8 * self.phase);
        match self.stores.iter_mut().find(|(place, _)| *place == to) {
            Some((_, words)) => *words = self.b.binary(Op::Or, *words, own),
            None => self.stores.push((to, own)),
        }
        Some(())
    }

    fn input(&mut self, input: Input) -> Val {
        let known = self.inputs.iter().find(|(other, _)| *other == input).map(|&(_, var)| var);
        let var = known.unwrap_or_else(|| self.b.var(Ty::VI32));
        self.inputs.extend(known.is_none().then_some((input, var)));
        var.into()
    }

    pub fn get(&mut self, value: Val) -> Option<Packed> {
        let (bits, interval) = match value {
            Val::Var(var) if let Some(&known) = self.values.get(&var) => return Some(known),
            _ if !matches!(value.ty(), Ty::Bool | Ty::I32 | Ty::I64) || !self.uniformity.is_scalar(value) => {
                return None;
            }
            Val::Const(Ty::Bool, holds) => (self.part.constant(-holds), TRUTH),
            Val::Const(_, number) => (self.part.constant(number), Interval::new(number, number)),
            _ if value.ty() == Ty::Bool => (self.input(Input::Uniform(value, None)), TRUTH),
            _ => {
                // The loop form does not say that a parameter was an `i8` or an `i16`.
                let known = self.ranges.interval(value);
                let assumed = self.part.extension(known).is_none().then(|| Interval::of_bytes(self.element.bytes()));
                (self.input(Input::Uniform(value, assumed)), assumed.unwrap_or(known))
            }
        };
        Some(Packed { bits, low_byte: bits, interval })
    }

    fn operation(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Packed> {
        if !matches!(ty, Ty::Bool | Ty::I32 | Ty::I64) {
            return None;
        }
        if let Some(value) = self.idiom(op, ty, args) {
            return Some(value);
        }
        let operands: Vec<Packed> = args.iter().map(|&arg| self.get(arg)).collect::<Option<_>>()?;
        let (x, y) = (operands[operands.len().saturating_sub(2)], operands[operands.len() - 1]);
        let (part, b) = (self.part, &mut self.b);
        let both = || part.extension(x.interval.hull(y.interval));
        let count = args[args.len() - 1].as_int().filter(|count| (0..32).contains(count));
        let bits = match op {
            Op::Add => part.apply(b, PackedOp::Add, x.bits, y.bits),
            Op::Sub => part.apply(b, PackedOp::Sub, x.bits, y.bits),
            Op::Mul if part.0 == Element::I16 => part.apply(b, PackedOp::Mul, x.bits, y.bits),
            Op::UMulHi if ty == Ty::I32 => high_product(b, part, x, args[1], 0)?,
            Op::Neg => part.apply(b, PackedOp::Sub, part.constant(0), x.bits),
            Op::Abs if both()? == Extension::Signed => {
                let negated = part.apply(b, PackedOp::Sub, part.constant(0), x.bits);
                part.apply(b, PackedOp::UMin, x.bits, negated)
            }
            Op::And if args[1].as_int().is_some_and(|mask| (0..=0xff).contains(&mask)) && ty != Ty::Bool => {
                b.and(x.low_byte, y.bits)
            }
            Op::And | Op::Or | Op::Xor => b.binary(op, x.bits, y.bits),
            Op::Not => b.unary(op, x.bits),
            Op::Resize | Op::ZeroExtend | Op::Likely => x.bits,
            Op::Select => choose(b, operands[0].bits, x.bits, y.bits),
            Op::Min | Op::Max | Op::UMin | Op::UMax => part.apply(b, extremum(op, both()?)?, x.bits, y.bits),
            Op::Shl => part.shifted_left(b, x.bits, count?),
            // The zeros that a logical shift brings into a negative number must stay above the part.
            Op::AShr | Op::LShr if op == Op::AShr || count? <= 32 - part.bits() => match part.extension(x.interval)? {
                Extension::Unsigned if count? >= part.bits() => part.constant(0),
                extension => {
                    let first = count?.min(part.bits() - 1);
                    part.field(b, x.bits, first, part.bits() - first, extension)
                }
            },
            _ if op.compares() => compare(b, part, op, both()?, x.bits, y.bits),
            _ => return None,
        };
        let interval = if ty == Ty::Bool { TRUTH } else { interval_of(op, ty, x.interval, y.interval) };
        Some(Packed { bits, low_byte: bits, interval })
    }

    /// Pairs of operations whose result fits in a part, though what passes between them does not.
    fn idiom(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Packed> {
        let part = self.part;
        match (op, ty, *self.operations.get(args.first()?)?) {
            (Op::AShr, Ty::I32, (Op::Shl, &[source, Val::Const(_, raised @ 0..32)])) if 32 - raised <= part.bits() => {
                let count = args[1].as_int().filter(|count| (raised..32).contains(count))?;
                let (source, interval) =
                    (self.get(source)?, Interval::new(-1 << (31 - count), (1 << (31 - count)) - 1));
                let bits = part.field(&mut self.b, source.bits, count - raised, 32 - count, Extension::Signed);
                let low_byte = if count == raised && count <= 24 { source.low_byte } else { bits };
                Some(Packed { bits, low_byte, interval })
            }
            (Op::LShr, Ty::I32, (Op::UMulHi, &[dividend, reciprocal])) => {
                let (dividend, count) =
                    (self.get(dividend)?, args[1].as_int().filter(|count| (0..16).contains(count))?);
                let bits = high_product(&mut self.b, part, dividend, reciprocal, count)?;
                Some(Packed { bits, low_byte: bits, interval: Interval::new(0, dividend.interval.most >> count) })
            }
            (Op::Abs, _, (Op::Sub, &[x, y])) => {
                let (x, y) = (self.get(x)?, self.get(y)?);
                let both = x.interval.hull(y.interval);
                let [most, least] = [Op::Max, Op::Min].map(|op| extremum(op, part.extension(both)?));
                let [most, least] = [most?, least?].map(|op| part.apply(&mut self.b, op, x.bits, y.bits));
                let bits = part.apply(&mut self.b, PackedOp::Sub, most, least);
                Some(Packed { bits, low_byte: bits, interval: Interval::new(0, both.most - both.least) })
            }
            _ => None,
        }
    }
}

const TRUTH: Interval = Interval { least: -1, most: 0 };

fn compare(b: &mut Builder, part: Part, op: Op, extension: Extension, x: Val, y: Val) -> Val {
    let is_signed = matches!(op, Op::Lt | Op::Le) && extension == Extension::Signed;
    let least = if is_signed { PackedOp::Min } else { PackedOp::UMin };
    let (left, right) = match op {
        Op::Eq | Op::Ne => (x, y),
        Op::Le | Op::ULe => (part.apply(b, least, x, y), x),
        _ => (part.apply(b, least, x, y), y),
    };
    let equal = part.apply(b, PackedOp::Eq, left, right);
    if matches!(op, Op::Eq | Op::Le | Op::ULe) { equal } else { b.unary(Op::Not, equal) }
}

/// A division by a constant: the high half of a 32-bit product, shifted right. The upper half of the reciprocal must do.
fn high_product(b: &mut Builder, part: Part, x: Packed, reciprocal: Val, count: i64) -> Option<Val> {
    let reciprocal = u64::from(reciprocal.as_int()? as u32);
    let short = reciprocal.div_ceil(1 << 16);
    let is_exact = part.0 == Element::I16
        && part.extension(x.interval) == Some(Extension::Unsigned)
        && short < 1 << 16
        && (0..=x.interval.most as u64).all(|x| (x * short) >> (16 + count) == (x * reciprocal) >> (32 + count));
    is_exact.then(|| {
        let high = part.apply(b, PackedOp::UMulHi, x.bits, part.constant(short as i64));
        part.field(b, high, count, 16 - count, Extension::Unsigned)
    })
}

fn interval_of(op: Op, ty: Ty, x: Interval, y: Interval) -> Interval {
    let both = x.hull(y);
    let known = Interval::of_operation(op, ty, x, y).or_else(|| match op {
        Op::UMin | Op::UMax => Some(both),
        Op::And | Op::Or | Op::Xor | Op::Not => {
            [1, 2].map(Interval::of_bytes).into_iter().find(|&it| both.is_within(it))
        }
        _ => None,
    });
    known.unwrap_or(Interval::of_type(ty))
}
