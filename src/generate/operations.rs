//! Programs that apply primitive operations to values at the edges of their types.

use super::*;

/// Which primitive operations a program may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maths {
    All,
    /// Only those whose results IEEE 754 fixes, for a back end that has a maths library of its own.
    Exact,
    /// Only those that the default settings leave exact. Every product is exact, so to fuse it into a sum changes no bit.
    Fusible,
    /// Only those that the default settings may approximate. Their results must not be operands.
    Approximate,
}

impl Maths {
    pub(super) fn operations(self) -> impl Iterator<Item = PrimOp> {
        use OpKind::*;
        let is_exact = |op: &PrimOp| match op.kind {
            Sqrt | Round | Ceil | Floor | Trunc | NextAfter | Ldexp | CopySign | Lerp | Mad | Fma | IsNan | IsInf
            | Cond => true,
            kind => kind != FPow && !(op.ty.is_float() && kind.notation() == Notation::Function),
        };
        let is_allowed = move |op: &PrimOp| match self {
            Maths::All => true,
            Maths::Exact => is_exact(op),
            // The reciprocal of a root may be estimated, and `lerp` multiplies a difference, which is not narrow.
            Maths::Fusible => is_exact(op) && !matches!(op.kind, Sqrt | Lerp),
            Maths::Approximate => !is_exact(op),
        };
        PrimOp::all().iter().copied().filter(move |op| op.ty != Prim::Unit && is_allowed(op))
    }

    /// Whether a back end has the interpreter's results only with `--strict-float`.
    pub fn needs_strict_floats(self) -> bool {
        matches!(self, Maths::All | Maths::Exact)
    }

    /// By how many units in the last place a result may differ from the interpreter's.
    pub fn tolerance(self) -> u64 {
        // Twice the largest bound in `docs/emitters.md`, since the interpreter's functions have errors too.
        if self == Maths::Approximate { 16 } else { 0 }
    }
}

/// Each operation is applied in a map, which is vectorised, and in a loop whose steps depend on each other, which is
/// not. Some operands are uniform or constant, since those get code of their own.
///
/// Compiling a map costs more than an operation in it, so most hold several. The widest type in a map decides its
/// lanes, so in half of the maps all operations have the same type.
pub fn operations(choose: &mut Choices<'_>, maths: Maths) -> Generated {
    Generator::run(choose, maths, |g| {
        let mut ops: Vec<PrimOp> = maths.operations().collect();
        if g.choose.chance(50) {
            let ty = g.choose.pick(&ops).ty;
            ops.retain(|op| op.ty == ty);
        }
        let count = g.choose.pick(&[4, 1, 8, 2, 6, 12]);
        let chosen: Vec<PrimOp> = (0..count).map(|_| g.choose.pick(&ops)).collect();
        g.applications(&chosen)
    })
}

/// The same with each map as a thread-level `segmap`, so that the operations reach a device whatever the passes do.
pub fn operations_in_kernels(choose: &mut Choices<'_>, maths: Maths) -> Generated {
    use crate::ir::{Level, SegKind, SegOp, Space, Virtualisation};

    let mut generated = operations(choose, maths);
    let Program { names, functions, .. } = &mut generated.program;
    for stm in functions.iter_mut().flat_map(|function| &mut function.body.stms) {
        // Each map is over the indices.
        if let Exp::Soac(map) = &stm.exp {
            let space = Space { dims: vec![(map.lambda.params[0], map.width)], flat: names.fresh("flat", Type::I64) };
            let op =
                SegOp::new(Level::Thread(Virtualisation::Virtual, None), space, map.lambda.body.clone(), SegKind::Map);
            stm.exp = Exp::SegOp(Box::new(op));
        }
    }
    generated
}

impl Generator<'_, '_> {
    fn applications(&mut self, ops: &[PrimOp]) -> Vec<Operand> {
        let count = self.choose.between(30, 90);
        let size = self.edge_input(Type::I64, Contents::Size(count));
        self.sizes.declare(size, count);
        let sources_of = |op: &PrimOp| op.operands().into_iter().map(|ty| self.edge_operand(ty, size)).collect();
        let sources: Vec<Vec<Operand>> = ops.iter().map(sources_of).collect();
        let results_at = |g: &mut Generator<'_, '_>, index| -> Vec<Operand> {
            let result = |(&op, sources): (&PrimOp, &Vec<Operand>)| {
                let element = |&source: &Operand| {
                    if g.ty(source).is_array() { g.b.index(array_name(source), &[index]).into() } else { source }
                };
                let args = sources.iter().map(element).collect();
                g.apply(op, args)
            };
            ops.iter().zip(&sources).map(result).collect()
        };
        let indices = self.b.iota(size);
        let vectors = self.map(size, vec![indices], |g, index| results_at(g, index[0].into()));
        let zeros = ops.iter().map(|op| self.b.replicate(&[size], Scalar::zero(op.result).into()).into());
        let initial = [0.into()].into_iter().chain(zeros).collect();
        let scalars = self.counted_loop(size, initial, true, |g, _, carried| {
            let position = carried[0].into();
            let (results, next) = (results_at(g, position), g.b.binary(OpKind::Add, position, 1));
            let updated =
                carried[1..].iter().zip(results).map(|(&array, result)| g.b.update(array, &[position], result));
            [next].into_iter().chain(updated.map(Operand::Var)).collect()
        });
        operands(&[&vectors, &scalars[1..]].concat())
    }

    fn edge_input(&mut self, ty: Type, contents: Contents) -> Operand {
        self.input(&ty, contents, false).expect("this is the entry point").into()
    }

    fn edge_operand(&mut self, ty: Prim, size: Operand) -> Operand {
        match self.choose.below(8) {
            5 | 6 => self.choose.value(ty, Contents::Edges).into(),
            7 => self.edge_input(Type::Scalar(ty), Contents::Edges),
            _ => self.edge_input(Type::new(ty, [size]), Contents::Edges),
        }
    }
}
