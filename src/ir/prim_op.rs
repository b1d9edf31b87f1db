//! The primitive operations, described once for the parser, printer, checker and fuzzer.
//!
//! Every operation is total. Where C leaves a result undefined, the comments in the table define it.
//! The sign and payload of a NaN that an operation produces are unspecified.

use std::{fmt, sync::LazyLock};

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::Prim;

/// How an operation is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `add32(x, y)`
    Binary,
    /// `abs32 x`
    Unary,
    /// `sext i32 x to i64`
    Conversion,
    /// `apply sqrt32(x) : {f32}`
    Function,
}

/// A set of types at which an operation exists.
#[derive(Clone, Copy)]
enum Family {
    Int,
    Float,
    Bool,
    Any,
}

impl Family {
    fn members(self) -> &'static [Prim] {
        match self {
            Family::Int => &Prim::INTS,
            Family::Float => &Prim::FLOATS,
            Family::Bool => &[Prim::Bool],
            Family::Any => &Prim::ALL,
        }
    }
}

/// Operands and result, in terms of the operation's type `T`.
#[derive(Clone, Copy)]
enum Signature {
    /// So many `T`s to a `T`.
    Closed(usize),
    /// So many `T`s to a `bool`.
    Predicate(usize),
    /// A `T` to an `i32`.
    Count,
    /// A `T` and an `i32` to a `T`.
    Scale,
    /// A `bool` and two `T`s to a `T`.
    Choice,
    /// A `T` to any type of a family.
    To(Family),
    /// A `T` to the type of a family that has its width.
    Reinterpret(Family),
}

struct Row {
    /// `#` stands for the width in bits and `@` for the name of the type.
    pattern: &'static str,
    notation: Notation,
    family: Family,
    signature: Signature,
}

macro_rules! operations {
    ($($(#[$doc:meta])* $kind:ident $pattern:literal $notation:ident $family:ident $signature:expr;)*) => {
        /// A primitive operation, apart from the types at which it is used.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum OpKind { $($(#[$doc])* $kind,)* }

        impl OpKind {
            const ALL: &[OpKind] = &[$(OpKind::$kind,)*];

            fn row(self) -> Row {
                use {Family::*, Signature::*};
                match self {
                    $(OpKind::$kind => Row {
                        pattern: $pattern,
                        notation: Notation::$notation,
                        family: $family,
                        signature: $signature,
                    },)*
                }
            }
        }
    };
}

operations! {
    Add "add#" Binary Int Closed(2);
    /// The `_nw` forms promise not to overflow, and wrap like the others if they do.
    AddNoWrap "add_nw#" Binary Int Closed(2);
    Sub "sub#" Binary Int Closed(2);
    SubNoWrap "sub_nw#" Binary Int Closed(2);
    Mul "mul#" Binary Int Closed(2);
    MulNoWrap "mul_nw#" Binary Int Closed(2);
    /// Every division and remainder by zero gives zero, so a `_safe` form equals its plain one.
    UDiv "udiv#" Binary Int Closed(2);
    UDivSafe "udiv_safe#" Binary Int Closed(2);
    /// `udiv(x + y - 1, y)`, with wrapping sums.
    UDivUp "udiv_up#" Binary Int Closed(2);
    UDivUpSafe "udiv_up_safe#" Binary Int Closed(2);
    UMod "umod#" Binary Int Closed(2);
    UModSafe "umod_safe#" Binary Int Closed(2);
    /// Rounds down. The lowest value divided by -1 wraps to itself.
    SDiv "sdiv#" Binary Int Closed(2);
    SDivSafe "sdiv_safe#" Binary Int Closed(2);
    /// `sdiv(x + y - 1, y)`, with wrapping sums.
    SDivUp "sdiv_up#" Binary Int Closed(2);
    SDivUpSafe "sdiv_up_safe#" Binary Int Closed(2);
    /// Has the sign of the divisor.
    SMod "smod#" Binary Int Closed(2);
    SModSafe "smod_safe#" Binary Int Closed(2);
    /// Rounds towards zero.
    SQuot "squot#" Binary Int Closed(2);
    SQuotSafe "squot_safe#" Binary Int Closed(2);
    /// Has the sign of the dividend.
    SRem "srem#" Binary Int Closed(2);
    SRemSafe "srem_safe#" Binary Int Closed(2);
    SMin "smin#" Binary Int Closed(2);
    UMin "umin#" Binary Int Closed(2);
    SMax "smax#" Binary Int Closed(2);
    UMax "umax#" Binary Int Closed(2);
    /// A shift counts modulo 64 at `i64` and modulo 32 at the other types.
    Shl "shl#" Binary Int Closed(2);
    LShr "lshr#" Binary Int Closed(2);
    AShr "ashr#" Binary Int Closed(2);
    And "and#" Binary Int Closed(2);
    Or "or#" Binary Int Closed(2);
    Xor "xor#" Binary Int Closed(2);
    /// Wraps, and reads the exponent as unsigned.
    Pow "pow#" Binary Int Closed(2);
    FAdd "fadd#" Binary Float Closed(2);
    FSub "fsub#" Binary Float Closed(2);
    FMul "fmul#" Binary Float Closed(2);
    FDiv "fdiv#" Binary Float Closed(2);
    /// C's `fmod`.
    FMod "fmod#" Binary Float Closed(2);
    /// Ignores one NaN, and puts -0 below +0.
    FMin "fmin#" Binary Float Closed(2);
    FMax "fmax#" Binary Float Closed(2);
    FPow "fpow#" Binary Float Closed(2);
    LogAnd "logand" Binary Bool Closed(2);
    LogOr "logor" Binary Bool Closed(2);

    Eq "eq_@" Binary Any Predicate(2);
    ULt "ult#" Binary Int Predicate(2);
    ULe "ule#" Binary Int Predicate(2);
    SLt "slt#" Binary Int Predicate(2);
    SLe "sle#" Binary Int Predicate(2);
    FLt "lt#" Binary Float Predicate(2);
    FLe "le#" Binary Float Predicate(2);
    BoolLt "llt" Binary Bool Predicate(2);
    BoolLe "lle" Binary Bool Predicate(2);

    /// At `bool`, logical negation.
    Neg "neg_@" Unary Any Closed(1);
    Complement "complement#" Unary Int Closed(1);
    Abs "abs#" Unary Int Closed(1);
    FAbs "fabs#" Unary Float Closed(1);
    SSignum "ssignum#" Unary Int Closed(1);
    USignum "usignum#" Unary Int Closed(1);
    /// -1, +0, 1 or NaN.
    FSignum "fsignum#" Unary Float Closed(1);

    ZExt "zext" Conversion Int To(Int);
    SExt "sext" Conversion Int To(Int);
    FpConv "fpconv" Conversion Float To(Float);
    /// Truncates, and gives zero for NaN and the infinities. It saturates to the range from the lowest `i64` to the
    /// highest `u64` (to the highest `i64` for a narrower result), then wraps.
    FpToUi "fptoui" Conversion Float To(Int);
    /// Truncates, and gives zero for NaN and the infinities. It saturates to the range of `i64` (of `i32` for a
    /// narrower result), then wraps.
    FpToSi "fptosi" Conversion Float To(Int);
    UiToFp "uitofp" Conversion Int To(Float);
    SiToFp "sitofp" Conversion Int To(Float);
    IntToBool "itob" Conversion Int To(Bool);
    BoolToInt "btoi" Conversion Bool To(Int);
    FloatToBool "ftob" Conversion Float To(Bool);
    BoolToFloat "btof" Conversion Bool To(Float);
    FpToBits "fptobits" Conversion Float Reinterpret(Int);
    BitsToFp "bitstofp" Conversion Int Reinterpret(Float);

    Sqrt "sqrt#" Function Float Closed(1);
    /// `1 / sqrt(x)`, rounded twice.
    Rsqrt "rsqrt#" Function Float Closed(1);
    Cbrt "cbrt#" Function Float Closed(1);
    Exp "exp#" Function Float Closed(1);
    Log "log#" Function Float Closed(1);
    Log2 "log2_#" Function Float Closed(1);
    Log10 "log10_#" Function Float Closed(1);
    Log1p "log1p_#" Function Float Closed(1);
    Sin "sin#" Function Float Closed(1);
    Cos "cos#" Function Float Closed(1);
    Tan "tan#" Function Float Closed(1);
    Asin "asin#" Function Float Closed(1);
    Acos "acos#" Function Float Closed(1);
    Atan "atan#" Function Float Closed(1);
    Atan2 "atan2_#" Function Float Closed(2);
    /// `sin(x * pi)`, with the product rounded; likewise `cospi` and `tanpi`.
    SinPi "sinpi#" Function Float Closed(1);
    CosPi "cospi#" Function Float Closed(1);
    TanPi "tanpi#" Function Float Closed(1);
    /// `asin(x) / pi`; likewise the other inverses.
    AsinPi "asinpi#" Function Float Closed(1);
    AcosPi "acospi#" Function Float Closed(1);
    AtanPi "atanpi#" Function Float Closed(1);
    Atan2Pi "atan2pi_#" Function Float Closed(2);
    Sinh "sinh#" Function Float Closed(1);
    Cosh "cosh#" Function Float Closed(1);
    Tanh "tanh#" Function Float Closed(1);
    Asinh "asinh#" Function Float Closed(1);
    Acosh "acosh#" Function Float Closed(1);
    Atanh "atanh#" Function Float Closed(1);
    Hypot "hypot#" Function Float Closed(2);
    Gamma "gamma#" Function Float Closed(1);
    Lgamma "lgamma#" Function Float Closed(1);
    Erf "erf#" Function Float Closed(1);
    Erfc "erfc#" Function Float Closed(1);
    /// Ties go to even.
    Round "round#" Function Float Closed(1);
    Ceil "ceil#" Function Float Closed(1);
    Floor "floor#" Function Float Closed(1);
    Trunc "trunc#" Function Float Closed(1);
    NextAfter "nextafter#" Function Float Closed(2);
    Ldexp "ldexp#" Function Float Scale;
    CopySign "copysign#" Function Float Closed(2);
    /// `x + (y - x) * t`, rounded three times.
    Lerp "lerp#" Function Float Closed(3);
    /// `x * y + z`, rounded twice.
    Mad "mad#" Function Float Closed(3);
    /// `x * y + z`, rounded once.
    Fma "fma#" Function Float Closed(3);
    IsNan "isnan#" Function Float Predicate(1);
    IsInf "isinf#" Function Float Predicate(1);
    Clz "clz#" Function Int Count;
    Ctz "ctz#" Function Int Count;
    Popc "popc#" Function Int Count;
    UMulHi "umul_hi#" Function Int Closed(2);
    SMulHi "smul_hi#" Function Int Closed(2);
    UMadHi "umad_hi#" Function Int Closed(3);
    SMadHi "smad_hi#" Function Int Closed(3);
    Cond "cond_@" Function Any Choice;
}

impl OpKind {
    pub fn notation(self) -> Notation {
        self.row().notation
    }

    /// Whether the two operands may change places.
    pub fn commutes(self) -> bool {
        use OpKind::*;
        matches!(self, Add | AddNoWrap | Mul | MulNoWrap | SMin | UMin | SMax | UMax | And | Or | Xor)
            || matches!(self, FAdd | FMul | FMin | FMax | LogAnd | LogOr | Eq | UMulHi | SMulHi)
    }
}

/// A primitive operation at particular types.
///
/// At `f16`, a function that is not exact is computed at `f32` and rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PrimOp {
    pub kind: OpKind,
    /// The type in the operation's name, or that a conversion starts from.
    pub ty: Prim,
    pub result: Prim,
}

impl PrimOp {
    /// Any operation but a conversion, whose result is a choice.
    pub fn new(kind: OpKind, ty: Prim) -> PrimOp {
        let result = match kind.row().signature {
            Signature::Predicate(_) => Prim::Bool,
            Signature::Count => Prim::I32,
            _ => ty,
        };
        PrimOp { kind, ty, result }
    }

    pub fn conversion(kind: OpKind, from: Prim, to: Prim) -> PrimOp {
        PrimOp { kind, ty: from, result: to }
    }

    /// Every operation at every type that it has.
    pub fn all() -> &'static [PrimOp] {
        static ALL: LazyLock<Vec<PrimOp>> = LazyLock::new(|| {
            let typed =
                OpKind::ALL.iter().flat_map(|&kind| kind.row().family.members().iter().map(move |&ty| (kind, ty)));
            typed.flat_map(|(kind, ty)| PrimOp::instances(kind, ty)).collect()
        });
        &ALL
    }

    fn instances(kind: OpKind, ty: Prim) -> SmallVec<[PrimOp; 4]> {
        let convert = |&to| PrimOp::conversion(kind, ty, to);
        match kind.row().signature {
            Signature::To(family) => family.members().iter().map(convert).collect(),
            Signature::Reinterpret(family) => {
                family.members().iter().filter(|to| to.bits() == ty.bits()).map(convert).collect()
            }
            _ => smallvec![PrimOp::new(kind, ty)],
        }
    }

    /// Whether the operation exists at these types.
    pub fn is_valid(self) -> bool {
        self.kind.row().family.members().contains(&self.ty) && PrimOp::instances(self.kind, self.ty).contains(&self)
    }

    /// The operation that prints as `name`. A conversion's name has no types, so only its `kind` says anything.
    pub fn named(name: &str) -> Option<PrimOp> {
        static BY_NAME: LazyLock<FxHashMap<String, PrimOp>> =
            LazyLock::new(|| PrimOp::all().iter().map(|op| (op.to_string(), *op)).collect());
        BY_NAME.get(name).copied()
    }

    /// The operation that `apply name(…)` stands for.
    pub fn built_in(name: &str) -> Option<PrimOp> {
        PrimOp::named(name).filter(|op| op.kind.notation() == Notation::Function)
    }

    pub fn operands(self) -> SmallVec<[Prim; 3]> {
        match self.kind.row().signature {
            Signature::Closed(count) | Signature::Predicate(count) => smallvec![self.ty; count],
            Signature::Count | Signature::To(_) | Signature::Reinterpret(_) => smallvec![self.ty],
            Signature::Scale => smallvec![self.ty, Prim::I32],
            Signature::Choice => smallvec![Prim::Bool, self.ty, self.ty],
        }
    }
}

impl fmt::Display for PrimOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pattern = self.kind.row().pattern;
        match (pattern.strip_suffix('#'), pattern.strip_suffix('@')) {
            (Some(stem), _) => write!(f, "{stem}{}", self.ty.bits()),
            (_, Some(stem)) => write!(f, "{stem}{}", self.ty),
            _ => f.write_str(pattern),
        }
    }
}
