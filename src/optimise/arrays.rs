//! Scalar replacement: a small array whose indices are all constants becomes one value for each element.
//!
//! Each pointer of a promoted class stands for its own copy of the elements, which branches and loops pass on. That is
//! right as long as no block is written while it has a second name: so a block that is passed on is written only
//! through the pointer that made it, in the loop that made it, and before it is passed on.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::loops::{analysis::Pointers, *};

/// More values than this would not stay in registers anyway.
const MOST_ELEMENTS: i64 = 32;

pub fn promote(function: Function, _: &mut Context<'_>) -> Function {
    if !function.body.any(&mut |inst| matches!(inst, Inst::Alloc { bytes: Val::Const(..), .. })) {
        return function;
    }
    // The offsets that loops carry beside such arrays become constants.
    let function = Rebuilt::of(&function).function(&function);
    let pointers = Pointers::of(&function);
    let mut survey = Survey { pointers: &pointers, classes: FxHashMap::default(), blocks: FxHashMap::default() };
    survey.block(&function.body, Depth::default());
    let arrays: FxHashMap<usize, Array> =
        survey.classes.into_iter().filter_map(|(class, evidence)| Some((class, evidence.array()?))).collect();
    if arrays.is_empty() {
        return function;
    }
    Promote { new: Rebuilt::of(&function), pointers: &pointers, arrays, contents: FxHashMap::default() }
        .function(&function)
}

#[derive(Clone, Copy)]
struct Array {
    element: Element,
    length: usize,
}

/// What is seen of a class of pointers.
#[derive(Default)]
struct Evidence {
    element: Option<Element>,
    bytes: Option<i64>,
    is_unfit: bool,
}

impl Evidence {
    fn array(&self) -> Option<Array> {
        let element = self.element.unwrap_or(Element::I64);
        let length = self.bytes.filter(|_| !self.is_unfit)? / element.bytes();
        (0..=MOST_ELEMENTS).contains(&length).then_some(Array { element, length: length as usize })
    }
}

/// How many blocks of each kind lie around an instruction.
#[derive(Clone, Copy, Default)]
struct Depth {
    loops: usize,
    /// Those that cannot carry a value from one run to the next: all but branches and sequential loops.
    closed: usize,
}

struct NewBlock {
    depth: Depth,
    is_passed_on: bool,
    is_written_in_loop: bool,
}

struct Survey<'p> {
    pointers: &'p Pointers,
    classes: FxHashMap<usize, Evidence>,
    blocks: FxHashMap<Var, NewBlock>,
}

impl Survey<'_> {
    fn about(&mut self, pointer: Var) -> &mut Evidence {
        let evidence = self.classes.entry(self.pointers.class(pointer)).or_default();
        evidence.is_unfit |= self.pointers.is_shared(pointer);
        evidence
    }

    fn block(&mut self, block: &Block, depth: Depth) {
        block.insts.iter().for_each(|inst| crate::stack::with_stack(|| self.inst(inst, depth)));
        block.yields.iter().for_each(|&value| self.pass_on(value, depth));
    }

    fn inst(&mut self, inst: &Inst, depth: Depth) {
        match *inst {
            Inst::Alloc { memory, bytes } => {
                self.blocks.insert(memory, NewBlock { depth, is_passed_on: false, is_written_in_loop: false });
                let evidence = self.about(memory);
                evidence.is_unfit |= bytes.var().is_some();
                evidence.bytes = evidence.bytes.max(bytes.as_int());
            }
            Inst::Load { dst, from, .. } => self.access(from, dst.ty),
            Inst::Store { to: to @ Place { memory: Val::Var(memory), .. }, value, .. } => {
                self.access(to, value.ty());
                let is_fit = self.blocks.get_mut(&memory).is_some_and(|block| {
                    block.is_written_in_loop |= depth.loops > block.depth.loops;
                    !block.is_passed_on && depth.closed == block.depth.closed
                });
                self.about(memory).is_unfit |= !is_fit;
            }
            Inst::Retain(_) | Inst::Release(_) => {}
            Inst::Op { op: Op::Select, ref args, .. } => args.iter().for_each(|&arg| self.pass_on(arg, depth)),
            Inst::If { .. } => inst.for_each_block(|inner| self.block(inner, depth)),
            Inst::Loop(ref looping) if !looping.is_parallel() => {
                looping.initial.iter().for_each(|&value| self.pass_on(value, depth));
                self.block(&looping.body, Depth { loops: depth.loops + 1, ..depth });
            }
            _ => inst.pieces(&mut |piece| match piece {
                Piece::Block(inner) => self.block(inner, Depth { loops: depth.loops + 1, closed: depth.closed + 1 }),
                Piece::Use(&Val::Var(var)) | Piece::Param(&var) | Piece::Result(&var) if var.ty.is_pointer() => {
                    self.about(var).is_unfit = true;
                }
                _ => {}
            }),
        }
    }

    fn access(&mut self, Place { memory, index, element }: Place, ty: Ty) {
        if let Some(memory) = memory.var() {
            let evidence = self.about(memory);
            evidence.is_unfit |= index.var().is_some() || ty != element.ty();
            evidence.is_unfit |= *evidence.element.get_or_insert(element) != element;
        }
    }

    fn pass_on(&mut self, value: Val, depth: Depth) {
        let Some((memory, block)) = value.var().and_then(|var| Some((var, self.blocks.get_mut(&var)?))) else { return };
        block.is_passed_on = true;
        // The next iteration would write it again.
        let is_written_later = block.is_written_in_loop && depth.loops > block.depth.loops;
        self.about(memory).is_unfit |= is_written_later;
    }
}

struct Promote<'p> {
    new: Rebuilt,
    pointers: &'p Pointers,
    /// By their classes.
    arrays: FxHashMap<usize, Array>,
    /// The elements that each pointer of the old function stands for, at this point of the new one.
    contents: FxHashMap<Var, Vec<Val>>,
}

impl Promote<'_> {
    fn array(&self, pointer: impl Into<Val>) -> Option<Array> {
        let pointer = pointer.into().var().filter(|var| var.ty.is_pointer())?;
        self.arrays.get(&self.pointers.class(pointer)).copied()
    }

    /// The new values in which `sources` pass to `receivers`.
    fn pack(&self, receivers: &[Var], sources: &[Val]) -> Vec<Val> {
        let packed = receivers.iter().zip(sources).map(|(&receiver, &source)| match (self.array(receiver), source) {
            (None, _) => vec![self.new.get(source)],
            (Some(_), Val::Var(source)) => self.contents[&source].clone(),
            (Some(array), Val::Const(..)) => blank(array),
        });
        packed.flatten().collect()
    }

    fn unpack(&mut self, receivers: &[Var], packed: Vec<Val>) {
        let mut packed = packed.into_iter();
        for &receiver in receivers {
            match self.array(receiver) {
                Some(array) => _ = self.contents.insert(receiver, packed.by_ref().take(array.length).collect()),
                None => self.new.set(receiver, packed.next().expect("each receiver has a value")),
            }
        }
    }

    /// The promoted blocks from outside the instruction that it writes.
    fn written(&self, inst: &Inst) -> Vec<Var> {
        let (mut made, mut written) = (FxHashSet::default(), Vec::new());
        inst.any(&mut |inner| {
            match *inner {
                Inst::Alloc { memory, .. } => _ = made.insert(memory),
                Inst::Store { to: Place { memory: Val::Var(memory), .. }, .. } if made.insert(memory) => {
                    written.extend(self.array(memory).map(|_| memory));
                }
                _ => {}
            }
            false
        });
        written
    }

    /// Rewrites a block, and gives what it passes to `receivers`, the last of which are the blocks of `written`.
    fn passing(&mut self, block: &Block, receivers: &[Var], written: &[Var]) -> Vec<Val> {
        self.contents(block);
        self.pack(receivers, &[&block.yields[..], &values(written)].concat())
    }

    fn branch(&mut self, condition: Val, blocks: [&Block; 2], results: &[Var], written: &[Var]) {
        let (receivers, before) = ([results, written].concat(), self.pack(written, &values(written)));
        let [then, otherwise] = blocks.map(|block| {
            |this: &mut Self| {
                this.unpack(written, before.clone());
                this.passing(block, &receivers, written)
            }
        });
        let packed = self.if_else(self.new.get(condition), then, otherwise);
        self.unpack(&receivers, packed);
    }

    fn looping(&mut self, looping: &Loop, written: &[Var]) {
        let params = [&looping.params[..], written].concat();
        let initial = self.pack(&params, &[&looping.initial[..], &values(written)].concat());
        let iteration = |this: &mut Self, carried| {
            this.unpack(&params, carried);
            this.passing(&looping.body, &params, written)
        };
        let last = match looping.form {
            Form::While => self.while_loop(initial, iteration),
            Form::For { index, range, order } => {
                self.for_loop(self.new.range(range), order, initial, |this, at, carried| {
                    this.new.set(index, at);
                    iteration(this, carried)
                })
            }
        };
        self.unpack(&[&looping.results[..], written].concat(), last);
    }
}

fn blank(array: Array) -> Vec<Val> {
    vec![Val::Const(array.element.ty(), 0); array.length]
}

/// A constant index outside the array is in code that a check or a branch keeps from running.
fn position(place: Place, array: Array) -> Option<usize> {
    usize::try_from(place.index.as_int()?).ok().filter(|&position| position < array.length)
}

impl Rewrite for Promote<'_> {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        match *inst {
            Inst::Alloc { memory, .. } if let Some(array) = self.array(memory) => {
                self.contents.insert(memory, blank(array));
            }
            Inst::Retain(owner) | Inst::Release(owner) if self.array(owner).is_some() => {}
            Inst::Load { dst, from: from @ Place { memory: Val::Var(memory), .. }, .. }
                if let Some(array) = self.array(memory) =>
            {
                let value = position(from, array).map_or(Val::Const(dst.ty, 0), |at| self.contents[&memory][at]);
                self.new.set(dst, value);
            }
            Inst::Store { to: to @ Place { memory: Val::Var(memory), .. }, value, .. }
                if let Some(array) = self.array(memory) =>
            {
                let value = self.new.b.as_reloaded(self.new.get(value), array.element);
                if let (Some(at), Some(elements)) = (position(to, array), self.contents.get_mut(&memory)) {
                    elements[at] = value;
                }
            }
            Inst::Op { dst, op: Op::Select, ref args } if self.array(dst).is_some() => {
                let (condition, [then, otherwise]) =
                    (self.new.get(args[0]), [1, 2].map(|at| self.pack(&[dst], &[args[at]])));
                let chosen = then.into_iter().zip(otherwise).map(|(x, y)| self.new.b.select(condition, x, y)).collect();
                self.contents.insert(dst, chosen);
            }
            Inst::If { condition, ref then, ref otherwise, ref results } => {
                self.branch(condition, [then, otherwise], results, &self.written(inst));
            }
            Inst::Loop(ref looping) => self.looping(looping, &self.written(inst)),
            _ => self.keep(inst),
        }
    }
}
