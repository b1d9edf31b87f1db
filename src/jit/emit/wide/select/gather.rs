//! Loads from an index in each lane.

use iced_x86::{Code::*, Register::K0};
use regalloc2::Operand;
use smallvec::{SmallVec, smallvec};

use super::{Selector, opcodes::*, operands::by_width};
use crate::{
    jit::{
        emit::wide::program::{Arg, Base, Instr, Memory, Node, Size},
        routine::Address,
    },
    loops::{Element, Op, Ty, Val},
};

/// Where one lane's index is: in memory, or in one of the two lowest lanes of a vector.
#[derive(Clone, Copy)]
enum Index {
    At(Address),
    First(Val),
    Second(Val),
}

impl Selector<'_> {
    pub(super) fn gather(&mut self, ty: Ty, base: Val, indices: &[Val], mask: Option<Val>) -> Val {
        // Under a mask, keeping the inactive lanes from faulting would cost what the loads save.
        if self.isa.machine.gathers_slowly && mask.is_none() {
            return self.gather_by_loads(ty, base, indices);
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

    /// For AVX2. Each index is used before the next is taken out, so that few general registers are needed.
    fn gather_by_loads(&mut self, ty: Ty, base: Val, indices: &[Val]) -> Val {
        let lanes: SmallVec<[Index; 8]> = indices.iter().flat_map(|&part| self.lanes_of(part)).collect();
        let (lower, upper) = lanes.split_at(lanes.len() / 2);
        let halves = [lower, upper].map(|lanes| self.load_half(ty, base, lanes));
        self.concatenate(halves)
    }

    fn lanes_of(&mut self, indices: Val) -> [Index; 4] {
        if let Some((first, false)) = self.folded_load(indices).filter(|(at, _)| at.displacement < i32::MAX - 32) {
            return [0, 8, 16, 24]
                .map(|bytes| Index::At(Address { displacement: first.displacement + bytes, ..first }));
        }
        let upper = self.unary(Op::UpperHalf, indices);
        [Index::First(indices), Index::Second(indices), Index::First(upper), Index::Second(upper)]
    }

    /// Fills the lowest 128 bits.
    fn load_half(&mut self, ty: Ty, base: Val, lanes: &[Index]) -> Val {
        let element = by_width(ty, [Element::I32, Element::I64]);
        let load = by_width(ty, [VEX_Vmovd_xmm_rm32, VEX_Vmovq_xmm_xmmm64]);
        let insert = by_width(ty, [VEX_Vpinsrd_xmm_xmm_rm32_imm8, VEX_Vpinsrq_xmm_xmm_rm64_imm8]);
        (0..).zip(lanes).fold(Val::Const(ty, 0), |loaded, (lane, &index)| {
            let index = match index {
                Index::At(place) => self.load(Ty::I64, place, None),
                Index::First(pair) => self.move_to_general(Ty::I64, pair),
                Index::Second(pair) => {
                    let args = [self.read_as(pair, Size::Xmm), Arg::byte(1)];
                    self.make(VEX_Vpextrq_rm64_xmm_imm8, Ty::I64, Size::Qword, &args)
                }
            };
            let place = Arg::Memory(self.address(Address { base, index: Some(index), displacement: 0, element }));
            if lane == 0 {
                return self.make(load, ty, Size::Xmm, &[place]);
            }
            let args = [self.read_as(loaded, Size::Xmm), place, Arg::byte(lane)];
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
