//! Futhark turns `(replicate n x)[start :+ count * stride]` into `(replicate count x)[0 :+ count * stride]`, which keeps
//! the stride and so reads past the end. It may then compose that slice with later ones.
//!
//! All elements along a replicated dimension are equal. So a range that takes as many as there are has the value of the
//! whole dimension if it is in bounds, and was meant to if it is not.

use rustc_hash::FxHashMap;

use crate::{ir::*, passes::rewrite::for_each_stm_mut};

pub fn repair(program: &mut Program) {
    let mut replicated: FxHashMap<Name, Shape> = FxHashMap::default();
    let bodies = program.functions.iter_mut().flat_map(|function| &mut function.body.stms);
    for stm in program.constants.iter_mut().chain(bodies) {
        for_each_stm_mut(stm, &mut |stm| match &mut stm.exp {
            Exp::Replicate(shape, _) => _ = replicated.insert(stm.pattern[0], shape.clone()),
            Exp::Index(array, slice) => {
                for (index, &size) in slice.iter_mut().zip(replicated.get(array).into_iter().flatten()) {
                    if index.count() == Some(size) && !is_only_shifted(*index) {
                        *index = DimIndex::all(size);
                    }
                }
            }
            _ => {}
        });
    }
}

/// Such a range is the program's own mistake: a faulty stride that composes to 1 was -1, and leaves no positive start.
fn is_only_shifted(index: DimIndex) -> bool {
    matches!(index, DimIndex::Slice { start, stride, .. } if stride.int() == Some(1) && start.int() > Some(0))
}
