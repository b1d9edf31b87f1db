//! What a statement does besides binding its pattern, and what it costs.

use crate::ir::*;

/// Whether the expression itself, apart from its bodies, can fail or report. Such a one is never dropped.
pub fn is_effect(exp: &Exp) -> bool {
    matches!(exp, Exp::Assert(..) | Exp::Trace(..) | Exp::Apply(_))
}

pub fn has_effects(stm: &Stm) -> bool {
    stm.any(&mut |stm| is_effect(&stm.exp))
}

/// Whether running the statement twice would show: it may trace, or it updates an accumulator from outside.
pub fn must_run_once(stm: &Stm, names: &Names) -> bool {
    stm.any(&mut |stm| matches!(stm.exp, Exp::Trace(..) | Exp::Apply(_)))
        || stm.pattern.iter().any(|&name| names.ty(name).is_acc())
}

/// Whether the statement names an array that needs no memory of its own.
pub fn is_view(stm: &Stm, names: &Names) -> bool {
    match &stm.exp {
        Exp::Rearrange(..) | Exp::Reshape(_) | Exp::FlatIndex(..) | Exp::Iota { .. } => true,
        Exp::Index(..) | Exp::Operand(_) => names.ty(stm.pattern[0]).is_array(),
        Exp::Replicate(shape, value) => !shape.is_empty() && names.type_of(*value).is_scalar(),
        _ => false,
    }
}

/// Whether the statement gives one array, and has no body and no effect. It fails only if that array is used.
pub fn makes_or_views_array(stm: &Stm, names: &Names) -> bool {
    use Exp::*;
    let makes = matches!(stm.exp, ArrayLiteral(_) | Iota { .. } | Replicate(..) | Scratch | Concat(..) | Manifest(..));
    let views = matches!(stm.exp, Operand(_) | Opaque(_) | Index(..) | FlatIndex(..) | Rearrange(..) | Reshape(_));
    (makes || views) && names.ty(stm.pattern[0]).is_array()
}

/// Whether the statement takes constant time and may be repeated: scalar code, checks, reads and views.
pub fn is_cheap(stm: &Stm, names: &Names) -> bool {
    let gives_scalars = || stm.pattern.iter().all(|&name| names.ty(name).is_scalar());
    match &stm.exp {
        Exp::Prim(..) | Exp::Assert(..) | Exp::Index(..) | Exp::Operand(_) if gives_scalars() => true,
        Exp::Match(matching) => {
            gives_scalars() && matching.branches().flat_map(|branch| &branch.stms).all(|stm| is_cheap(stm, names))
        }
        _ => is_view(stm, names),
    }
}

/// Whether the body may be run again for its results, and costs less to run again than they do to store.
pub fn is_cheap_body(body: &Body, names: &Names) -> bool {
    const MOST_OPERATIONS: u64 = 60;
    repeatable_operations(body, names).is_some_and(|operations| operations <= MOST_OPERATIONS)
}

/// Whether a cheap body also costs less to run again than its results do to keep in a cache: it is short, and has no
/// gather, no division of integers and no maths function.
pub fn is_quick_body(body: &Body, names: &Names) -> bool {
    const MOST_OPERATIONS: u64 = 30;
    let mut loaded: Vec<Name> = Vec::new();
    let mut is_slow = |stm: &Stm| {
        let depends_on_load = stm.free_names(names).iter().any(|name| loaded.contains(name));
        if depends_on_load || matches!(stm.exp, Exp::Index(..)) && !is_view(stm, names) {
            loaded.extend(&stm.pattern);
        }
        match &stm.exp {
            Exp::Index(..) => depends_on_load,
            Exp::Prim(op, _) => {
                use OpKind::*;
                matches!(op.kind, SDiv | SMod | SQuot | SRem | UDiv | UMod)
                    || op.ty.is_float() && op.kind.notation() == Notation::Function
            }
            _ => false,
        }
    };
    repeatable_operations(body, names).is_some_and(|operations| operations <= MOST_OPERATIONS)
        && !body.any(&mut is_slow)
}

/// The number of simple operations in the body. `None` if it depends on the data, or if a second run could show: the body
/// traces, calls, or writes in place.
fn repeatable_operations(body: &Body, names: &Names) -> Option<u64> {
    const MATHS_FUNCTION: u64 = 15;
    let product = |sizes: &[Operand]| {
        sizes.iter().try_fold(1_u64, |product, size| product.checked_mul(size.int()?.max(0).unsigned_abs()))
    };
    body.stms.iter().try_fold(0_u64, |total, stm| {
        let repeats = match &stm.exp {
            Exp::Prim(op, _) if op.ty.is_float() && op.kind.notation() == Notation::Function => MATHS_FUNCTION,
            Exp::Prim(..) | Exp::Assert(..) | Exp::Index(..) | Exp::Operand(_) | Exp::Opaque(_) | Exp::Match(_) => 1,
            Exp::UserParam(..) | Exp::Size(_) => 1,
            _ if is_view(stm, names) => 1,
            Exp::ArrayLiteral(_) | Exp::Replicate(..) | Exp::Concat(..) | Exp::Manifest(..) => {
                product(names.ty(stm.pattern[0]).shape())?
            }
            Exp::Loop(looping) if let LoopForm::For { bound, .. } = looping.form => product(&[bound])?,
            Exp::Soac(soac) if soac.screma().is_some() => product(&[soac.width])?,
            _ => return None,
        };
        let mut bodies = stm.exp.bodies().into_iter();
        let once = bodies.try_fold(1_u64, |sum, body| sum.checked_add(repeatable_operations(body, names)?))?;
        total.checked_add(once.checked_mul(repeats)?)
    })
}

/// Whether the expression is one of those that only the MC and GPU representations have.
pub fn is_target_specific(exp: &Exp) -> bool {
    matches!(exp, Exp::SegOp(_) | Exp::Versions { .. } | Exp::Size(_) | Exp::Gpu(_))
}

/// The number of statements, at any depth.
pub fn code_size(stms: &[Stm]) -> usize {
    let mut size = 0;
    for_each_stm(stms, &mut |_| size += 1);
    size
}
