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

/// Whether the body is only a little scalar code, which costs less to run again than its results do to store.
pub fn is_cheap_body(body: &Body, names: &Names) -> bool {
    const MOST_STATEMENTS: usize = 40;
    code_size(&body.stms) <= MOST_STATEMENTS && body.stms.iter().all(|stm| is_cheap(stm, names))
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

/// Whether a SOAC is marked `#[vectorise(N)]`: it is the loop that gets the lanes, `N` vectors at a time.
pub fn has_lanes(aux: &Aux) -> bool {
    aux.attrs.iter().any(|attr| matches!(attr, Attr::Call(name, _) if &**name == "vectorise"))
}
