//! Programs that apply primitive operations to values at the edges of their types.

use super::*;

/// Which primitive operations a program may have.
#[derive(Clone, Copy, PartialEq)]
pub enum Maths {
    All,
    /// Only those whose results IEEE 754 fixes, for a back end that has a maths library of its own.
    Exact,
}

impl Maths {
    pub(super) fn operations(self) -> impl Iterator<Item = PrimOp> {
        use OpKind::*;
        let is_exact = |op: &PrimOp| match op.kind {
            Sqrt | Round | Ceil | Floor | Trunc | NextAfter | Ldexp | CopySign | Lerp | Mad | Fma | IsNan | IsInf
            | Cond => true,
            kind => kind != FPow && !(op.ty.is_float() && kind.notation() == Notation::Function),
        };
        PrimOp::all().iter().copied().filter(move |op| op.ty != Prim::Unit && (self == Maths::All || is_exact(op)))
    }
}

/// Each operation is applied in a map, which is vectorised, and in a loop whose steps depend on each other, which is
/// not. Some operands are uniform or constant, since those get code of their own.
pub fn operations(choose: &mut Choices<'_>, maths: Maths) -> Generated {
    Generator::run(choose, maths, |g| {
        let ops: Vec<PrimOp> = maths.operations().collect();
        (0..g.choose.between(1, 4)).flat_map(|_| g.choose.pick(&ops[..]).applications(g)).collect()
    })
}

/// The same with each map as a thread-level `segmap`, so that the operations reach a device whatever the passes do.
pub fn operations_in_kernels(choose: &mut Choices<'_>) -> Generated {
    use crate::ir::{Level, SegKind, SegOp, Space, Virtualisation};

    let mut generated = operations(choose, Maths::Exact);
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

impl PrimOp {
    fn applications(self, g: &mut Generator<'_, '_>) -> Vec<Operand> {
        let count = g.choose.between(30, 90);
        let size = g.edge_input(Type::I64, Contents::Size(count));
        g.sizes.declare(size, count);
        let sources: Vec<Operand> = self.operands().into_iter().map(|ty| g.edge_operand(ty, size)).collect();
        let at = |g: &mut Generator<'_, '_>, index| {
            let element = |&source: &Operand| {
                if g.ty(source).is_array() { g.b.index(array_name(source), &[index]).into() } else { source }
            };
            let args = sources.iter().map(element).collect();
            g.apply(self, args)
        };
        let indices = g.b.iota(size);
        let vector = g.map(size, vec![indices], |g, index| vec![at(g, index[0].into())])[0];
        let zeros = g.b.replicate(&[size], Scalar::zero(self.result).into());
        let scalar = g.counted_loop(size, vec![zeros.into(), 0.into()], true, |g, _, carried| {
            let (result, next) = (at(g, carried[1].into()), g.b.binary(OpKind::Add, carried[1], 1));
            vec![g.b.update(carried[0], &[carried[1].into()], result).into(), next]
        });
        vec![vector.into(), scalar[0].into()]
    }
}

impl Generator<'_, '_> {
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
