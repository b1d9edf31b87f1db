//! Loads from an index in each lane.

use iced_x86::{Code::*, Register::K0};
use regalloc2::Operand;
use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::opcodes::*;
use super::operands::{by_width, retyped};
use crate::jit::emit::wide::program::{Arg, Base, Instr, Memory, Node, Size};
use crate::jit::routine::Address;
use crate::lower::loops::{Element, Op, Ty, Val};

impl Selector<'_> {
    pub(super) fn gather(&mut self, ty: Ty, base: Val, indices: &[Val], mask: Option<Val>) -> Val {
        if self.isa.gathers_slowly {
            return self.gather_by_loads(ty, base, indices, mask);
        }
        let (full, half) = (self.isa.full(), self.isa.half());
        let every_lane = Val::Const(ty.truth(), 1);
        match (indices, self.narrow_indices(indices)) {
            (_, Some(narrow)) => {
                let sizes = [full, by_width(ty, [full, half])];
                self.gather_once(GATHER_BY_I32, ty, sizes, base, narrow, mask.unwrap_or(every_lane))
            }
            (&[low, high], _) => {
                let upper = mask.map(|mask| self.unary(Op::UpperHalf, mask));
                let halves = [(low, mask), (high, upper)].map(|(indices, mask)| {
                    self.gather_once(GATHER_BY_I64, ty, [half, full], base, indices, mask.unwrap_or(every_lane))
                });
                self.concatenate(halves)
            }
            _ => self.gather_once(GATHER_BY_I64, ty, [full, full], base, indices[0], mask.unwrap_or(every_lane)),
        }
    }

    /// For AVX2. An inactive lane reads from the stack.
    fn gather_by_loads(&mut self, ty: Ty, base: Val, indices: &[Val], mask: Option<Val>) -> Val {
        let element = by_width(ty, [Element::I32, Element::I64]);
        let mut indices: SmallVec<[Val; 2]> = indices.iter().map(|&part| self.in_register(part)).collect();
        if let Some(mask) = mask {
            let stack = self.stack_address(0);
            let distance = self.binary(Op::Sub, retyped(stack, Ty::I64), retyped(base, Ty::I64));
            let elements = self.with_int(Op::AShr, distance, element.bytes().ilog2().into());
            let dummies = self.op(Op::Splat, Ty::VI64, &[elements]);
            for (number, part) in indices.iter_mut().enumerate() {
                let half = if number == 0 { mask } else { self.unary(Op::UpperHalf, mask) };
                let active = if ty.is_wide() { mask } else { self.op(Op::Resize, Ty::M64, &[half]) };
                *part = self.blend(active, *part, dummies);
            }
        }
        let mut places: SmallVec<[Address; 8]> = SmallVec::new();
        for part in indices {
            for pair in [part, self.unary(Op::UpperHalf, part)] {
                let args = [self.read_as(pair, Size::Xmm), Arg::byte(1)];
                let first = self.move_to_general(Ty::I64, pair);
                let second = self.make(VEX_Vpextrq_rm64_xmm_imm8, Ty::I64, Size::Qword, &args);
                places.extend([first, second].map(|it| Address { base, index: Some(it), displacement: 0, element }));
            }
        }
        let (lower, upper) = places.split_at(places.len() / 2);
        let halves = [lower, upper].map(|places| self.load_lanes(ty, places));
        self.concatenate(halves)
    }

    /// Fills the lowest 128 bits.
    fn load_lanes(&mut self, ty: Ty, places: &[Address]) -> Val {
        let first = Arg::Memory(self.address(places[0]));
        let first = self.make(by_width(ty, [VEX_Vmovd_xmm_rm32, VEX_Vmovq_xmm_xmmm64]), ty, Size::Xmm, &[first]);
        let insert = by_width(ty, [VEX_Vpinsrd_xmm_xmm_rm32_imm8, VEX_Vpinsrq_xmm_xmm_rm64_imm8]);
        (1..).zip(&places[1..]).fold(first, |lanes, (lane, &place)| {
            let args = [self.read_as(lanes, Size::Xmm), Arg::Memory(self.address(place)), Arg::byte(lane)];
            self.make(insert, ty, Size::Xmm, &args)
        })
    }

    /// The 32-bit lanes that the indices were widened from.
    fn narrow_indices(&self, indices: &[Val]) -> Option<Val> {
        let operand_of = |op: Op, value: Val| match self.facts.definition(value)? {
            (found, &[operand]) if found == op => Some(operand),
            _ => None,
        };
        let narrow = operand_of(Op::Resize, indices[0])?;
        let is_upper_half =
            |&high: &Val| operand_of(Op::Resize, high).and_then(|it| operand_of(Op::UpperHalf, it)) == Some(narrow);
        indices.get(1).is_none_or(is_upper_half).then_some(narrow)
    }

    /// A gather wears its mask down and keeps the other lanes of its result, and neither may share a register with an input.
    fn gather_once(&mut self, opcode: &Opcode, ty: Ty, sizes: [Size; 2], base: Val, indices: Val, mask: Val) -> Val {
        let [size, index_size] = sizes;
        let (dst, pending) = (self.fresh(ty), self.fresh(mask.ty()));
        let [result, pending] = [dst, pending].map(|var| Operand::reg_temp(self.vreg(var)));
        let base = Base::Register(Operand::reg_use(self.register(base)));
        let index = Some((Operand::reg_use(self.register(indices)), index_size));
        let memory = Arg::Memory(Memory { index, scale: by_width(ty, [4, 8]), ..Memory::at(base, 0) });
        let mut gather = Instr::new(self.code(opcode, ty), &[Arg::Virtual(result, size), memory]);
        let copy = if self.isa.avx512 {
            gather.mask = Some(pending);
            VEX_Kmovw_kr_km16
        } else {
            gather.args.push(Arg::Virtual(pending, size));
            VEX_Vmovups_ymm_ymmm256
        };
        let pending = Arg::Virtual(pending, self.size(mask.ty()));
        let copy = match mask {
            Val::Const(_, 1) if self.isa.avx512 => {
                Instr::new(VEX_Kxnorw_kr_kr_kr, &[pending, Arg::Physical(K0), Arg::Physical(K0)])
            }
            _ => Instr::new(copy, &[pending, self.read(mask)]),
        };
        self.nodes.push(Node::run(&[], smallvec![copy, self.clear(result), gather]));
        dst.into()
    }
}
