//! What AArch64 needs done otherwise than x86-64, since Cranelift runs without its optimiser.
//!
//! No instruction there takes a constant from memory, and no address has both an index and a displacement. So constants
//! are made before their loop, for which 32 registers leave room, and accesses share the sum of their base and index.
//! An innermost loop also gets copies of the values from outside it, so that the allocator spills around it and not in it.

use cranelift_codegen::{
    cursor::{Cursor, FuncCursor},
    ir::{
        ConstantData, InstBuilder, InstructionData, MemFlagsData, Value, ValueDef,
        condcodes::{CondCode, FloatCC, IntCC},
        types,
    },
};
use rustc_hash::FxHashMap;

use super::{Constant, Translator, clif_type};
use crate::{
    jit::routine::{Address, Exit, Routine},
    loops::{Op, Ty, Val, Var},
};

pub(super) struct Neon {
    /// For each block that is not cold, the one that leads into the innermost loop around it.
    preheaders: Vec<Option<usize>>,
    /// For each block, whether it leads into a loop that has another inside.
    leads_to_nest: Vec<bool>,
    /// Both by preheader.
    copies: FxHashMap<(usize, Value), Value>,
    constants: FxHashMap<(usize, Constant), Value>,
    /// By base, index and element size. They are defined in the block `pointers_reach`, or in one that dominates it.
    pointers: FxHashMap<(Val, Val, i64), Value>,
    pointers_reach: usize,
    block: usize,
}

impl Neon {
    pub fn new(routine: &Routine) -> Neon {
        let (preheaders, mut leads_to_nest) = (preheaders(routine), vec![false; routine.blocks.len()]);
        for outer in preheaders.iter().flatten().filter_map(|&preheader| preheaders[preheader]) {
            leads_to_nest[outer] = true;
        }
        let (copies, constants, pointers) = Default::default();
        Neon { preheaders, leads_to_nest, copies, constants, pointers, pointers_reach: 0, block: 0 }
    }

    pub fn start_block(&mut self, routine: &Routine, number: usize) {
        self.block = number;
        if !routine.blocks[number].cold {
            // The target of a branch has no other predecessor.
            let from = &routine.blocks[self.pointers_reach].exit;
            if !matches!(*from, Exit::Branch { then, otherwise, .. } if then == number || otherwise == number) {
                self.pointers = FxHashMap::default();
            }
            self.pointers_reach = number;
        }
    }
}

/// A loop is the blocks from the target of a jump back to that jump. It counts if one edge from outside enters it, at its
/// first block, since the source of that edge then dominates it all.
fn preheaders(routine: &Routine) -> Vec<Option<usize>> {
    let mut predecessors = vec![Vec::new(); routine.blocks.len()];
    for (from, block) in routine.blocks.iter().enumerate() {
        block.exit.successors().into_iter().for_each(|to| predecessors[to].push(from));
    }
    let mut preheaders = vec![None; routine.blocks.len()];
    // An inner loop starts later, and so has the last word.
    for (header, sources) in predecessors.iter().enumerate() {
        let Some(&latch) = sources.last().filter(|&&latch| latch >= header) else { continue };
        let body = header..=latch;
        let mut entries = predecessors[body.clone()].iter().flatten().filter(|&from| !body.contains(from));
        if sources[0] < header && entries.nth(1).is_none() {
            body.filter(|&block| !routine.blocks[block].cold).for_each(|block| preheaders[block] = Some(sources[0]));
        }
    }
    preheaders
}

impl Translator<'_> {
    /// `None` outside loops, and for other CPUs.
    pub(super) fn hoisted(&mut self, constant: &Constant) -> Option<Value> {
        let neon = self.neon.as_mut()?;
        let preheader = neon.preheaders[neon.block]?;
        let make = || constant.make(&mut FuncCursor::new(self.b.func).at_last_inst(self.blocks[preheader]));
        Some(*neon.constants.entry((preheader, constant.clone())).or_insert_with(make))
    }

    /// `None` unless the value comes into an innermost loop from outside. A truth value is better left to its comparison.
    pub(super) fn isolated(&mut self, var: Var) -> Option<Value> {
        let (neon, value) = (self.neon.as_mut()?, self.values[var.index()]);
        let preheader = neon.preheaders[neon.block].filter(|&it| !neon.leads_to_nest[it] && var.ty != Ty::Bool)?;
        let home = match self.b.func.dfg.value_def(value) {
            ValueDef::Param(block, _) => block,
            definition => self.b.func.layout.inst_block(definition.inst()?)?,
        };
        let copy = || FuncCursor::new(self.b.func).at_last_inst(self.blocks[preheader]).ins().bor(value, value);
        // Blocks are numbered in the routine's order.
        (home <= self.blocks[preheader]).then(|| *neon.copies.entry((preheader, value)).or_insert_with(copy))
    }

    /// Emits a branch back into a loop with the way out first; `None` for any other exit. Cranelift lays a branch's first
    /// target out after all that follows the second, and its allocator would take all that for a part of the loop.
    pub(super) fn close_loop(&mut self, routine: &Routine, exit: &Exit) -> Option<()> {
        let (latch, &Exit::Branch { condition, then, otherwise }) = (self.neon.as_ref()?.block, exit) else {
            return None;
        };
        matches!(routine.blocks[then].exit, Exit::Jump { to, .. } if to <= latch).then(|| {
            let goes_on = self.value(condition);
            let ends = match self.b.func.dfg.value_def(goes_on).inst().map(|inst| self.b.func.dfg.insts[inst]) {
                Some(InstructionData::IntCompare { cond, args: [x, y], .. }) => {
                    self.b.ins().icmp(cond.complement(), x, y)
                }
                _ => self.b.ins().icmp_imm_u(IntCC::Equal, goes_on, 0),
            };
            self.b.ins().brif(ends, self.blocks[otherwise], &[], self.blocks[then], &[]);
        })
    }

    /// `None` where one instruction can take the whole address.
    pub(super) fn shared_pointer(&mut self, address: Address, is_vector: bool) -> Option<Value> {
        let neon = self.neon.as_ref().filter(|neon| neon.block == neon.pointers_reach)?;
        let key = (address.base, address.index?, address.element.bytes());
        if let Some(&known) = neon.pointers.get(&key) {
            return Some(known);
        }
        if address.displacement == 0 && !is_vector {
            return None;
        }
        // The cast is no instruction, but keeps Cranelift from taking the sum apart again for each access.
        let sum = self.pointer(address);
        let pointer = self.b.ins().bitcast(types::I64, MemFlagsData::new(), sum);
        self.neon.as_mut()?.pointers.insert(key, pointer);
        Some(pointer)
    }

    /// The operations that have a shorter form here.
    pub(super) fn neon_op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Value> {
        self.neon.as_ref()?;
        let (lanes, operand) = (clif_type(ty).lane_count() as usize, args.first()?.ty());
        Some(match (op, args) {
            (Op::Min | Op::Max, &[x, y]) if ty.is_float() => self.extremum_of_numbers(op, x, y),
            (Op::Blend(second), &[x, y]) if lanes == 4 => {
                let mask = self.vector_constant(ty, |lane| -i64::from(second >> lane & 1));
                let [x, y] = [x, y].map(|side| self.value(side));
                self.b.ins().bitselect(mask, y, x)
            }
            // With a step of zero or one it is a broadcast or a rotation, which Cranelift has instructions for.
            (Op::Permute { first, step: step @ 2.. }, &[x]) if lanes == 4 => {
                let (x, source) = (self.value(x), |lane| (usize::from(first) + lane * usize::from(step)) % 4);
                let bytes = self.look_up_bytes(x, |byte| source(byte / 4) * 4 + byte % 4);
                self.cast(bytes, clif_type(ty))
            }
            (Op::IntToFloat, &[x]) if operand == Ty::VI64 => {
                let x = self.value(x);
                self.b.ins().fcvt_from_sint(types::F64X2, x)
            }
            (Op::FloatToInt, &[x]) if ty == Ty::VI64 => {
                let x = self.value(x);
                let x = if operand.is_wide() { x } else { self.b.ins().fvpromote_low(x) };
                self.b.ins().fcvt_to_sint_sat(types::I64X2, x)
            }
            (Op::Popc, &[x]) if ty == Ty::VI32 => {
                let x = self.value(x);
                let bytes = self.cast(x, types::I8X16);
                let counts = self.b.ins().popcnt(bytes);
                let halves = self.widening_pairs(counts);
                self.widening_pairs(halves)
            }
            _ => return None,
        })
    }

    /// A shuffle of two vectors takes two fixed registers and makes its own table, where this takes any.
    pub(super) fn look_up_bytes(&mut self, x: Value, source: impl Fn(usize) -> usize) -> Value {
        let table: ConstantData = (0..16).map(|byte| source(byte) as u8).collect();
        let (bytes, table) = (self.cast(x, types::I8X16), self.constant(Constant::Vector(types::I8X16, table)));
        self.b.ins().swizzle(bytes, table)
    }

    fn widening_pairs(&mut self, x: Value) -> Value {
        let (low, high) = (self.b.ins().uwiden_low(x), self.b.ins().uwiden_high(x));
        self.b.ins().iadd_pairwise(low, high)
    }

    /// `fmin` and `fmax` are one instruction each and order the zeros, but pass a NaN on. So a NaN is first replaced by
    /// the other operand.
    fn extremum_of_numbers(&mut self, op: Op, x: Val, y: Val) -> Value {
        let [x, y] = [(x, y), (y, x)].map(|(own, other)| {
            let value = self.value(own);
            if own.as_float().is_some_and(|constant| !constant.is_nan()) {
                return value;
            }
            let (is_number, other) = (self.b.ins().fcmp(FloatCC::Equal, value, value), self.value(other));
            match own.ty().is_vector() {
                true => self.blend(is_number, value, other),
                false => self.b.ins().select(is_number, value, other),
            }
        });
        if op == Op::Min { self.b.ins().fmin(x, y) } else { self.b.ins().fmax(x, y) }
    }
}
