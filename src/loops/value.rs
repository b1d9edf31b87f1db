//! Types, values and pure operations of the loop form.

use smallvec::SmallVec;

use crate::ir::OpKind;

/// What a register holds. Narrow integers and `f16` live in an `I32`, sign-extended.
///
/// Only the vectoriser makes vectors and masks. Each fills one machine register, so one with 64-bit lanes has half the
/// lanes of one with 32-bit lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ty {
    Bool,
    I32,
    I64,
    F32,
    F64,
    /// On a CPU, an address, which integer operations may also take.
    Ptr(Space),
    VI32,
    VI64,
    VF32,
    VF64,
    /// A truth value for each 32-bit lane.
    M32,
    M64,
}

/// Which memory a pointer is into. Only a GPU tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Space {
    Global,
    Private,
    Constant,
}

impl Ty {
    pub const PTR: Ty = Ty::Ptr(Space::Global);

    pub fn is_vector(self) -> bool {
        self >= Ty::VI32
    }

    pub fn is_mask(self) -> bool {
        matches!(self, Ty::M32 | Ty::M64)
    }

    pub fn is_pointer(self) -> bool {
        matches!(self, Ty::Ptr(_))
    }

    pub fn is_float(self) -> bool {
        matches!(self.lane(), Ty::F32 | Ty::F64)
    }

    /// Whether it, or each of its lanes, takes 64 bits.
    pub fn is_wide(self) -> bool {
        matches!(self, Ty::I64 | Ty::F64 | Ty::Ptr(_) | Ty::VI64 | Ty::VF64 | Ty::M64)
    }

    /// The type of one lane. A scalar is its own lane.
    pub fn lane(self) -> Ty {
        match self {
            Ty::VI32 => Ty::I32,
            Ty::VI64 => Ty::I64,
            Ty::VF32 => Ty::F32,
            Ty::VF64 => Ty::F64,
            Ty::M32 | Ty::M64 => Ty::Bool,
            scalar => scalar,
        }
    }

    /// The vector of this scalar; for `Bool`, `M32`.
    pub fn vector(self) -> Ty {
        match self {
            Ty::Bool => Ty::M32,
            Ty::I32 => Ty::VI32,
            Ty::I64 | Ty::Ptr(_) => Ty::VI64,
            Ty::F32 => Ty::VF32,
            Ty::F64 => Ty::VF64,
            vector => vector,
        }
    }

    /// What comparing two of these gives.
    pub fn truth(self) -> Ty {
        match (self.is_vector(), self.is_wide()) {
            (false, _) => Ty::Bool,
            (true, false) => Ty::M32,
            (true, true) => Ty::M64,
        }
    }
}

/// What memory holds. A load sign-extends a narrow element and a store truncates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Element {
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
}

impl Element {
    pub fn bytes(self) -> i64 {
        match self {
            Element::I8 => 1,
            Element::I16 => 2,
            Element::I32 | Element::F32 => 4,
            Element::I64 | Element::F64 => 8,
        }
    }

    pub fn ty(self) -> Ty {
        match self {
            Element::I8 | Element::I16 | Element::I32 => Ty::I32,
            Element::I64 => Ty::I64,
            Element::F32 => Ty::F32,
            Element::F64 => Ty::F64,
        }
    }

    /// The element that holds a number or pointer of this type, or of its lanes, unchanged.
    pub fn holding(ty: Ty) -> Element {
        match ty.lane() {
            Ty::F32 => Element::F32,
            Ty::F64 => Element::F64,
            lane if lane.is_wide() => Element::I64,
            _ => Element::I32,
        }
    }
}

/// Assigned once. Ids are dense within a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var {
    pub id: u32,
    pub ty: Ty,
}

impl Var {
    pub fn index(self) -> usize {
        self.id as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Val {
    Var(Var),
    /// An integer sign-extended, a float's bits zero-extended, or a truth value as 0 or 1. A vector has it in every lane.
    Const(Ty, i64),
}

impl Val {
    pub const NULL: Val = Val::Const(Ty::PTR, 0);

    /// Wraps `value` to an integer type.
    pub fn int(ty: Ty, value: i64) -> Val {
        Val::Const(ty, if ty.is_wide() { value } else { (value as i32).into() })
    }

    /// Rounds `value` to a float type.
    pub fn float(ty: Ty, value: f64) -> Val {
        Val::Const(ty, if ty.is_wide() { value.to_bits() as i64 } else { (value as f32).to_bits().into() })
    }

    pub fn ty(self) -> Ty {
        match self {
            Val::Var(var) => var.ty,
            Val::Const(ty, _) => ty,
        }
    }

    pub fn var(self) -> Option<Var> {
        match self {
            Val::Var(var) => Some(var),
            Val::Const(..) => None,
        }
    }

    /// The value of a constant that is not a float.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Val::Const(ty, value) if !ty.is_float() => Some(value),
            _ => None,
        }
    }

    pub fn as_float(self) -> Option<f64> {
        match self {
            Val::Const(Ty::F32 | Ty::VF32, bits) => Some(f32::from_bits(bits as u32).into()),
            Val::Const(Ty::F64 | Ty::VF64, bits) => Some(f64::from_bits(bits as u64)),
            _ => None,
        }
    }
}

impl From<Var> for Val {
    fn from(var: Var) -> Val {
        Val::Var(var)
    }
}

impl From<i64> for Val {
    fn from(value: i64) -> Val {
        Val::Const(Ty::I64, value)
    }
}

impl From<bool> for Val {
    fn from(value: bool) -> Val {
        Val::Const(Ty::Bool, value.into())
    }
}

pub type Args = SmallVec<[Val; 3]>;

/// A pure operation, which may run anywhere that its operands exist. On vectors it works lane by lane, and all its
/// operands are vectors, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    // On integers, which wrap, and on floats.
    Add,
    Sub,
    Mul,
    Neg,
    Abs,
    /// Signed on integers. On floats it ignores one NaN, and puts -0 below +0.
    Min,
    Max,

    // On integers.
    UMin,
    UMax,
    /// Rounds towards zero. The divisor of these four is never zero, nor -1 for the signed ones.
    SDiv,
    SRem,
    UDiv,
    URem,
    /// Signed, rounding down, and zero for a divisor of zero. Never on vectors, and an emitter never sees these two.
    FloorDiv,
    FloorMod,
    SMulHi,
    UMulHi,
    /// The count has the type of the value and is taken modulo its width.
    Shl,
    LShr,
    AShr,
    /// These three give the type of their operand, and its width for zero.
    Clz,
    Ctz,
    Popc,

    // On integers, truth values and masks.
    And,
    Or,
    Xor,
    Not,

    /// On each `I8` or `I16` that the lanes of two `VI32`s are made of.
    Packed(Element, PackedOp),

    // On floats.
    Div,
    Sqrt,
    /// `1 / sqrt(x)`, exactly or within 3 ULP.
    Rsqrt,
    Floor,
    Ceil,
    Trunc,
    /// Ties go to even.
    Round,
    /// `x * y + z`, rounded once.
    Fma,
    /// `x * y + z`, rounded once or twice, whichever is faster.
    MulAdd,
    /// A function of the maths library, as the IR defines it at the operands' type. Never on vectors.
    Math(OpKind),

    // Comparisons of numbers, signed on integers. Only `Ne` holds of a NaN.
    Eq,
    Ne,
    Lt,
    Le,
    ULt,
    ULe,
    /// A truth value and two values of any one type; on vectors, a mask of their width.
    Select,

    // Conversions, to the result's type. On vectors, one to wider lanes reads the lower half of its operand, and one to
    // narrower lanes takes two operands, lower lanes first.
    /// `I32` to `I64`, signed, and back; `F32` to `F64` and back; `M32` to `M64` and back.
    Resize,
    /// `I32` to `I64`.
    ZeroExtend,
    /// Signed.
    IntToFloat,
    /// Signed and truncating. Out of range it gives any value, and does not trap.
    FloatToInt,
    /// Between a float and the integer of its width, or an `I64` and a pointer.
    Bitcast,
    /// From the low 16 bits of an `I32` to `F32`.
    HalfToFloat,
    /// From `F32` to the low 16 bits of an `I32`, whose other bits are anything.
    FloatToHalf,

    // Across lanes.
    /// A scalar in every lane; a `Bool` gives either kind of mask.
    Splat,
    /// 0, 1, 2, … at an integer type, from no operands.
    LaneNumbers,
    /// The scalar in lane 0. Not on masks, nor are the other shuffles but `UpperHalf`.
    FirstLane,
    /// The last lane, in every lane.
    SplatLast,
    /// Moves the upper half of the 32-bit lanes down, leaving anything above.
    UpperHalf,
    /// Of the first lanes, twice so many, moves the upper half down, leaving anything above. It is a power of two.
    Halve(u8),
    /// The even lanes of the first operand, then those of the second.
    Even,
    Odd,
    /// The lower halves of two operands, lane by lane in turn. With `ZipUpper` it undoes `Even` and `Odd`.
    ZipLower,
    ZipUpper,
    /// The second operand in the lanes whose bits are set, and the first in the others.
    Blend(u16),
    /// Lane `n` gets lane `first + n * step`, modulo the number of lanes.
    Permute {
        first: u8,
        step: u8,
    },
    /// The last so many lanes of the first operand, then the first lanes of the second. Neither part is empty.
    Slide(u8),
    /// Whether any lane of a mask is true.
    Any,
    /// How many lanes of a mask are true, as an `I64`.
    Count,
    /// A mask and a vector of its width: the lanes in the mask, in order, and anything after them.
    Compress,

    /// The address of one of the module's tables, from no operands. An emitter never sees it.
    Table(u32),
    /// A `Bool` that is expected to be true, unchanged. An emitter never sees it.
    Likely,
}

/// These mean what the operations of the same names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PackedOp {
    Add,
    Sub,
    /// These two are not on `I8`s.
    Mul,
    UMulHi,
    Min,
    Max,
    UMin,
    UMax,
    /// Gives all ones or all zeros.
    Eq,
}

impl Op {
    /// Every `Packed` that there is.
    pub fn packed() -> impl Iterator<Item = Op> {
        use PackedOp::*;
        let at_both_widths = [Add, Sub, Min, Max, UMin, UMax, Eq].into_iter();
        let at_both_widths = at_both_widths.flat_map(|op| [Element::I8, Element::I16].map(|part| Op::Packed(part, op)));
        at_both_widths.chain([Mul, UMulHi].map(|op| Op::Packed(Element::I16, op)))
    }

    pub fn commutes(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | Min | Max | UMin | UMax | SMulHi | UMulHi | And | Or | Xor | Eq | Ne)
    }

    pub fn compares(self) -> bool {
        matches!(self, Op::Eq | Op::Ne | Op::Lt | Op::Le | Op::ULt | Op::ULe)
    }

    /// Whether it is a division of integers.
    pub fn divides(self) -> bool {
        matches!(self, Op::SDiv | Op::SRem | Op::UDiv | Op::URem | Op::FloorDiv | Op::FloorMod)
    }

    /// Whether it takes tens of cycles.
    pub fn is_slow(self) -> bool {
        use Op::*;
        self.divides() || matches!(self, Div | Sqrt | Rsqrt | Math(_))
    }

    pub fn converts(self) -> bool {
        use Op::*;
        matches!(self, Resize | ZeroExtend | IntToFloat | FloatToInt | Bitcast | HalfToFloat | FloatToHalf)
    }
}
