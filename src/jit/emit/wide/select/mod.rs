//! Instruction selection.
//!
//! It walks the routine backwards and skips each pure step whose result no later instruction has asked for. So folding
//! a step into its user takes nothing but not asking for its register.
//!
//! Every method that emits gives a [`Val`], which may be a new variable, so a long expansion is written in terms of
//! other operations. A step's own variable becomes another name for what its expansion gives.

mod compare;
mod convert;
mod float;
mod gather;
mod integer_lanes;
mod memory;
#[rustfmt::skip]
mod opcodes;
mod operands;
mod scalar;
mod shuffle;

use regalloc2::{Operand, PReg, VReg};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{
    Isa,
    facts::{self, Facts},
    place::RAX,
    program::{self, Action, Block, GENERAL, Node, Program},
};
use crate::{
    jit::{
        emit::library,
        routine::{Exit, Routine, Step},
    },
    loops::{Op, Ty, Val, Var},
};

struct Selector<'a> {
    isa: Isa,
    routine: &'a Routine,
    facts: Facts<'a>,
    block: usize,
    epoch: u32,
    /// The current block's nodes: the steps backwards, but the step being selected forwards.
    nodes: Vec<Node>,
    /// For each variable, new ones included, whether a later instruction has asked for its register.
    is_wanted: Vec<bool>,
    renamed: Vec<Option<VReg>>,
    pool: Vec<u8>,
    pool_offsets: FxHashMap<SmallVec<[u8; 8]>, i32>,
    error: Option<String>,
}

pub fn select(isa: Isa, routine: &Routine) -> Result<Program, String> {
    let mut selector = Selector {
        isa,
        routine,
        facts: Facts::new(routine),
        block: 0,
        epoch: 0,
        nodes: Vec::new(),
        is_wanted: vec![false; routine.var_count],
        renamed: vec![None; routine.var_count],
        pool: Vec::new(),
        pool_offsets: FxHashMap::default(),
        error: None,
    };
    let reachable: Vec<usize> = (0..routine.blocks.len()).filter(|&block| selector.facts.reachable[block]).collect();
    let mut selected: Vec<Selected> = reachable.into_iter().rev().map(|block| selector.select_block(block)).collect();
    selected.sort_by_key(|it| (it.block != 0 && routine.blocks[it.block].cold, it.block));
    selector.error.take().map_or_else(|| Ok(selector.finish(selected)), Err)
}

struct Selected {
    block: usize,
    nodes: Vec<Node>,
    args: Vec<VReg>,
}

impl Selector<'_> {
    fn select_block(&mut self, number: usize) -> Selected {
        let block = &self.routine.blocks[number];
        (self.block, self.epoch) = (number, self.facts.last_epoch[number]);
        let args = self.exit(&block.exit);
        self.nodes.reverse();
        for step in block.steps.iter().rev() {
            let has_effect = facts::ends_epoch(step);
            self.epoch -= u32::from(has_effect);
            if has_effect || step.dst().is_none_or(|dst| self.is_wanted[dst.index()]) {
                let start = self.nodes.len();
                if let (Some(result), Some(dst)) = (self.step(step), step.dst()) {
                    let is_count = self.facts.is_reduced_when_made(dst.into());
                    let result = if is_count { self.reduce_count(result) } else { result };
                    self.renamed[dst.index()] = Some(self.register(result));
                }
                self.nodes[start..].reverse();
            }
        }
        if number == 0 {
            let registers = self.isa.machine.convention.arguments;
            let receive = |(&param, register)| Operand::reg_fixed_def(self.vreg(param), PReg::new(register, GENERAL));
            let params: Vec<Operand> = block.params.iter().zip(registers).map(receive).collect();
            self.nodes.push(Node::run(&params, smallvec![]));
        }
        self.nodes.reverse();
        Selected { block: number, nodes: std::mem::take(&mut self.nodes), args }
    }

    fn finish(self, selected: Vec<Selected>) -> Program {
        let mut positions = vec![0; self.routine.blocks.len()];
        for (position, it) in selected.iter().enumerate() {
            positions[it.block] = position;
        }
        let block = |Selected { block, mut nodes, args }: Selected| {
            for it in nodes.iter_mut().flat_map(|node| &mut node.constraints) {
                *it = Operand::new(self.original(it.vreg()), it.constraint(), it.kind(), it.pos());
            }
            let source = &self.routine.blocks[block];
            let params = source.params.iter().filter(|&&param| block != 0 && self.facts.is_used(param));
            let successors = source.exit.successors().into_iter().map(|to| regalloc2::Block::new(positions[to]));
            Block {
                nodes,
                params: params.map(|&param| self.vreg(param)).collect(),
                args: args.into_iter().map(|arg| self.original(arg)).collect(),
                successors: successors.collect(),
                predecessors: SmallVec::new(),
                cold: source.cold,
            }
        };
        let blocks = selected.into_iter().map(block).collect();
        Program::new(self.isa, blocks, self.is_wanted.len(), self.pool)
    }

    fn original(&self, mut register: VReg) -> VReg {
        while let Some(earlier) = self.renamed[register.vreg()] {
            register = earlier;
        }
        register
    }

    /// Gives the arguments of a jump.
    fn exit(&mut self, exit: &Exit) -> Vec<VReg> {
        let (mut operands, mut passed) = (SmallVec::new(), Vec::new());
        let exit = match *exit {
            Exit::Jump { to, ref args } => {
                for (&arg, &param) in args.iter().zip(&self.routine.blocks[to].params) {
                    if !self.facts.is_used(param) {
                        continue;
                    }
                    let arg =
                        if self.isa.avx512 && self.facts.is_quieted_on_entry(param) { self.quiet(arg) } else { arg };
                    passed.push(self.register(arg));
                }
                program::Exit::Jump
            }
            Exit::Branch { condition, .. } => program::Exit::Branch(self.test(condition)),
            Exit::Return(value) => {
                let value = if value.ty() == Ty::I32 { self.op(Op::Resize, Ty::I64, &[value]) } else { value };
                operands.push(Operand::reg_fixed_use(self.register(value), RAX));
                program::Exit::Return
            }
        };
        self.nodes.push(Node::new(operands, Action::Exit(exit)));
        passed
    }

    fn step(&mut self, step: &Step) -> Option<Val> {
        Some(match *step {
            Step::Op { dst, op, ref args } => self.op(op, dst.ty, args),
            Step::Load { dst, from, mask } => self.load(dst.ty, from, mask),
            Step::LoadFlag { address, .. } => self.load_flag(address),
            Step::Store { to, value, mask } => {
                self.store(to, value, mask);
                return None;
            }
            Step::Prefetch(at) => {
                self.prefetch(at);
                return None;
            }
            Step::Gather { dst, base, ref indices, mask } => self.gather(dst.ty, base, indices, mask),
            Step::CompareAndSwap { at, expected, new, .. } => self.compare_and_swap(at, expected, new),
            Step::StackAddress { offset, .. } => self.stack_address(offset),
            Step::Call { dst, function, ref args } => return self.call(function, args, dst.map(|dst| dst.ty)),
        })
    }

    fn op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Val {
        use Op::*;
        let result = match (op, args) {
            (Math(kind), _) => library::math(kind, ty).ok().and_then(|function| self.call(function, args, Some(ty))),
            (Select, &[condition, x, y]) => Some(self.choose(condition, x, y)),
            (Any, &[mask]) => Some(self.any(mask)),
            (Count, &[mask]) => Some(self.count_lanes(mask)),
            (Compress, &[mask, x]) => Some(self.compress(mask, x)),
            (_, &[x, y]) if op.compares() => Some(self.compare(op, x, y)),
            (
                Splat
                | LaneNumbers
                | FirstLane
                | SplatLast
                | UpperHalf
                | Halve(_)
                | Even
                | Odd
                | Slide(_)
                | ZipLower
                | ZipUpper
                | Blend(_)
                | Permute { .. },
                _,
            ) => self.across_lanes(op, ty, args),
            _ if op.converts() => self.convert(op, ty, args),
            _ if ty.is_mask() => self.mask_op(op, args),
            _ if ty.is_float() => self.float_op(op, ty, args),
            _ if ty.is_vector() => self.integer_lanes_op(op, ty, args),
            _ => self.scalar_op(op, ty, args),
        };
        result.unwrap_or_else(|| {
            self.error = Some(format!("the wide emitter cannot emit {op:?} of {args:?} as {ty:?}"));
            Val::Const(ty, 0)
        })
    }

    fn unary(&mut self, op: Op, x: Val) -> Val {
        self.op(op, x.ty(), &[x])
    }

    fn binary(&mut self, op: Op, x: Val, y: Val) -> Val {
        self.op(op, if op.compares() { x.ty().truth() } else { x.ty() }, &[x, y])
    }

    fn with_int(&mut self, op: Op, x: Val, constant: i64) -> Val {
        self.binary(op, x, Val::int(x.ty(), constant))
    }

    fn call(&mut self, function: usize, args: &[Val], result: Option<Ty>) -> Option<Val> {
        let mut operands: SmallVec<[Operand; 4]> =
            args.iter().map(|&arg| Operand::any_use(self.register(arg))).collect();
        let dst: Option<Var> = result.map(|ty| self.fresh(ty));
        operands.extend(dst.map(|dst| Operand::reg_def(self.vreg(dst))));
        let function = self.constant_bytes(&function.to_le_bytes());
        self.nodes.push(Node::new(operands, Action::Call { function }));
        dst.map(Val::from)
    }
}
