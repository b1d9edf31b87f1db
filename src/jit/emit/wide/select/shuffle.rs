//! Operations across lanes.

use iced_x86::Code::{self, *};

use super::{
    Selector,
    opcodes::*,
    operands::{by_width, retyped},
};
use crate::{
    jit::{
        emit::{
            compress::word_shuffles,
            wide::program::{Arg, Instr, Size},
        },
        routine::Address,
    },
    loops::{Element, Op, Ty, Val},
};

impl Selector<'_> {
    pub(super) fn across_lanes(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
        // Shuffles are all done on 32-bit words.
        let (words, lane_words) = (self.isa.machine.vector_bytes() / 4, by_width(ty, [1, 2]));
        Some(match (op, args) {
            (Op::Splat, &[x]) => self.splat(ty, x),
            (Op::LaneNumbers, []) => {
                self.load_table(ty, |word| if word % lane_words == 0 { word / lane_words } else { 0 })
            }
            (Op::FirstLane, &[x]) if ty.is_float() => retyped(x, ty),
            (Op::FirstLane, &[x]) => self.move_to_general(ty, x),
            (Op::SplatLast, &[x]) => self.permute(x, |word| words - lane_words + word % lane_words),
            (Op::UpperHalf, &[x]) if self.size(ty) == Size::Mask => {
                self.on_registers(VEX_Kshiftrw_kr_kr_imm8, ty, &[x], Some(8))
            }
            (Op::UpperHalf, &[x]) => self.halve(x, words / 2),
            (Op::Halve(kept), &[x]) => self.halve(x, usize::from(kept) * lane_words),
            (Op::Even | Op::Odd, &[x, y]) => self.every_other(ty, usize::from(op == Op::Odd), x, y),
            (Op::ZipLower | Op::ZipUpper, &[x, y]) => self.zip(ty, op == Op::ZipUpper, x, y),
            (Op::Blend(second), &[x, y]) => {
                let is_second = |word: usize| usize::from(second >> (word / lane_words) & 1);
                if self.isa.avx512 {
                    return Some(self.permute_two(ty, x, y, |word| word + is_second(word) * words));
                }
                let bits = (0..words).map(|word| is_second(word) << word).sum::<usize>();
                self.on_registers(VEX_Vpblendd_ymm_ymm_ymmm256_imm8, ty, &[x, y], Some(bits as u8))
            }
            (Op::Permute { first, step }, &[x]) => self.permute(x, |word| {
                ((usize::from(first) + word / lane_words * usize::from(step)) * lane_words + word % lane_words) % words
            }),
            (Op::Slide(count), &[x, y]) => self.slide(x, y, (words - usize::from(count) * lane_words) as u8),
            _ => return None,
        })
    }

    /// A bit for each lane. Writing a 32-bit register clears the upper half of the 64-bit one.
    fn mask_bits(&mut self, mask: Val) -> Val {
        let codes = if self.isa.avx512 {
            [VEX_Kmovw_r32_kr, VEX_Kmovb_r32_kr]
        } else {
            [VEX_Vmovmskps_r32_ymm, VEX_Vmovmskpd_r32_ymm]
        };
        let lanes = self.read(mask);
        self.make(by_width(mask.ty(), codes), Ty::I64, Size::Dword, &[lanes])
    }

    pub(super) fn count_lanes(&mut self, mask: Val) -> Val {
        let bits = self.mask_bits(mask);
        self.unary(Op::Popc, bits)
    }

    pub(super) fn compress(&mut self, mask: Val, x: Val) -> Val {
        let ty = x.ty();
        if self.isa.avx512 {
            let code = by_width(ty, [EVEX_Vpcompressd_zmmm512_k1z_zmm, EVEX_Vpcompressq_zmmm512_k1z_zmm]);
            let instr =
                Instr { mask: Some(self.mask_operand(mask)), zeroing: true, ..Instr::new(code, &[self.read(x)]) };
            return self.define(ty, self.size(ty), None, instr);
        }
        let (base, index) = (Val::Const(Ty::PTR, word_shuffles(ty.is_wide())), Some(self.mask_bits(mask)));
        // Each shuffle takes eight bytes.
        let shuffle = Arg::Memory(self.address(Address { base, index, displacement: 0, element: Element::I64 }));
        let positions = self.make(self.code(EXTEND_I8, Ty::VI32), Ty::VI32, self.isa.full(), &[shuffle]);
        self.on_registers(self.code(PERMUTE, Ty::VI32), ty, &[positions, x], None)
    }

    /// An instruction on whole registers, and perhaps an immediate.
    pub(super) fn on_registers(&mut self, code: Code, ty: Ty, values: &[Val], last: Option<u8>) -> Val {
        let args: Vec<Arg> = values.iter().map(|&value| self.read(value)).chain(last.map(Arg::byte)).collect();
        self.make(code, ty, self.size(ty), &args)
    }

    fn load_table(&mut self, ty: Ty, word: impl Fn(usize) -> usize) -> Val {
        let table = self.table(word);
        self.make(self.code(LOAD, ty), ty, self.isa.full(), &[table])
    }

    fn splat(&mut self, ty: Ty, x: Val) -> Val {
        if let Val::Const(_, bits) = x {
            return Val::Const(ty, bits);
        }
        if ty.is_mask() {
            let all_or_none = self.unary(Op::Neg, retyped(x, Ty::I32));
            return match self.isa.avx512 {
                true => self.on_registers(VEX_Kmovw_kr_r32, ty, &[all_or_none], None),
                false => retyped(self.splat(Ty::VI32, all_or_none), ty),
            };
        }
        let (opcode, scalar) = match self.still_in_memory(x) {
            Some(address) => (BROADCAST_LOAD, Arg::Memory(self.address(address))),
            None if ty.is_float() => (BROADCAST, self.read(x)),
            None if self.isa.avx512 => (BROADCAST_INT, self.read(x)),
            None => {
                let moved = self.move_to_vector(ty, x);
                (BROADCAST, self.read_as(moved, Size::Xmm))
            }
        };
        self.make(self.code(opcode, ty), ty, self.isa.full(), &[scalar])
    }

    /// `source` gives each word's position in `x`.
    pub(super) fn permute(&mut self, x: Val, source: impl Fn(usize) -> usize) -> Val {
        let positions = self.load_table(Ty::VI32, source);
        self.on_registers(self.code(PERMUTE, Ty::VI32), x.ty(), &[positions, x], None)
    }

    /// `source` gives each word's position in `x` followed by `y`. Needs AVX-512.
    pub(super) fn permute_two(&mut self, ty: Ty, x: Val, y: Val, source: impl Fn(usize) -> usize) -> Val {
        let positions = self.load_table(ty, source);
        let args = [self.read(x), self.read(y)];
        self.update(EVEX_Vpermi2d_zmm_k1z_zmm_zmmm512b32, positions, &args)
    }

    /// Every other lane of `x` and `y`, from the `first`, where the lanes are those of `ty`.
    pub(super) fn every_other(&mut self, ty: Ty, first: usize, x: Val, y: Val) -> Val {
        let size = by_width(ty, [1, 2]);
        let source = |word: usize| (2 * (word / size) + first) * size + word % size;
        if self.isa.avx512 {
            return self.permute_two(ty, x, y, source);
        }
        // `vshufps` works within halves, which leaves the two middle quarters swapped.
        let pair = (source(0) | source(1) << 2) as u8;
        let picked = self.on_registers(VEX_Vshufps_ymm_ymm_ymmm256_imm8, ty, &[x, y], Some(pair | pair << 4));
        self.on_registers(VEX_Vpermq_ymm_ymmm256_imm8, ty, &[picked], Some(0b11_01_10_00))
    }

    fn zip(&mut self, ty: Ty, is_upper: bool, x: Val, y: Val) -> Val {
        if self.isa.avx512 {
            let (size, first) = (by_width(ty, [1, 2]), if is_upper { 8 } else { 0 });
            let source = |word: usize| first + word / size / 2 * size + word % size + word / size % 2 * 16;
            return self.permute_two(ty, x, y, source);
        }
        // These work within halves, so each has one half of each result.
        let unpack = by_width(
            ty,
            [
                [VEX_Vpunpckldq_ymm_ymm_ymmm256, VEX_Vpunpckhdq_ymm_ymm_ymmm256],
                [VEX_Vpunpcklqdq_ymm_ymm_ymmm256, VEX_Vpunpckhqdq_ymm_ymm_ymmm256],
            ],
        );
        let quarters = unpack.map(|code| self.on_registers(code, ty, &[x, y], None));
        self.on_registers(VEX_Vperm2i128_ymm_ymm_ymmm256_imm8, ty, &quarters, Some(if is_upper { 0x31 } else { 0x20 }))
    }

    /// The second group of so many words. Shuffles within 128 bits are the quickest, by far on some CPUs.
    fn halve(&mut self, x: Val, words: usize) -> Val {
        let ty = x.ty();
        let (opcode, from, to, choice) = match words {
            1 | 2 => {
                let opcode = if ty.is_float() { SHUFFLE_FOUR_FLOATS } else { SHUFFLE_FOUR };
                (opcode, Size::Xmm, Size::Xmm, if words == 1 { 0b11_11_01_01 } else { 0b11_10_11_10 })
            }
            4 => (EXTRACT_FOUR, Size::Ymm, Size::Xmm, 1),
            _ => (EXTRACT_HALF, self.isa.full(), self.isa.half(), 1),
        };
        let args = [self.read_as(x, from), Arg::byte(choice)];
        self.make(self.code(opcode, ty), ty, to, &args)
    }

    /// A vector of the words of `x` followed by `y`, from the one at `start`.
    fn slide(&mut self, x: Val, y: Val, start: u8) -> Val {
        let ty = x.ty();
        if self.isa.avx512 {
            return self.on_registers(EVEX_Valignd_zmm_k1z_zmm_zmmm512b32_imm8, ty, &[y, x], Some(start));
        }
        let middle = self.on_registers(VEX_Vperm2i128_ymm_ymm_ymmm256_imm8, ty, &[x, y], Some(0x21));
        let pair = if start < 4 { [middle, x] } else { [y, middle] };
        match start % 4 {
            0 => middle,
            words => self.on_registers(VEX_Vpalignr_ymm_ymm_ymmm256_imm8, ty, &pair, Some(4 * words)),
        }
    }

    /// The lower halves of two vectors.
    pub(super) fn concatenate(&mut self, [low, high]: [Val; 2]) -> Val {
        let args = [self.read(low), self.read_as(high, self.isa.half()), Arg::byte(1)];
        self.make(self.code(INSERT_HALF, low.ty()), low.ty(), self.isa.full(), &args)
    }

    /// The low `bytes` of each 32-bit lane, packed at the start of a register.
    pub(super) fn pack(&mut self, x: Val, bytes: usize) -> Val {
        if self.isa.avx512 {
            let (code, size) = Self::truncation(bytes);
            let x = self.read(x);
            return self.make(code, Ty::VI32, size, &[x]);
        }
        let source = |byte: usize| ((byte / bytes * 4 + byte % bytes) % 16) as u8;
        let pattern =
            self.table(|word| u32::from_le_bytes([0, 1, 2, 3].map(|byte| source(word % 4 * 4 + byte))) as usize);
        let args = [self.read(x), pattern];
        let halves = self.make(VEX_Vpshufb_ymm_ymm_ymmm256, Ty::VI32, Size::Ymm, &args);
        self.permute(halves, |word| (word / bytes * 4 + word % bytes) % 8)
    }

    /// AVX-512's instruction for the same, which may also store, and the size of its result.
    pub(super) fn truncation(bytes: usize) -> (Code, Size) {
        if bytes == 1 { (EVEX_Vpmovdb_xmmm128_k1z_zmm, Size::Xmm) } else { (EVEX_Vpmovdw_ymmm256_k1z_zmm, Size::Ymm) }
    }
}
