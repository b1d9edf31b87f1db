//! Futhark's tiling can take an array that each thread makes for itself for one that all share. Each thread then fills its
//! place in a tile from its own array, which differs from the others' or was never written. No offset corrects that, so the
//! version with that kernel is dropped.

use rustc_hash::FxHashSet;

use crate::ir::*;

const UNAVOIDABLE: &str = "Futhark's tiling fills this tile from arrays that differ between its threads, and the program has no \
    other version: print it with `futhark dev --standard` instead";

pub fn repair(stms: &mut [Stm]) -> Result<(), Diagnostic> {
    let mut private = FxHashSet::default();
    for_each_stm(stms, &mut |stm| {
        if let Exp::SegOp(op) = &stm.exp {
            let placed = stm.pattern.iter().zip(&op.placements);
            private.extend(placed.filter_map(|(&name, placement)| (*placement == Placement::Private).then_some(name)));
        }
    });
    if private.is_empty() { Ok(()) } else { drop_versions(stms, &private) }
}

fn drop_versions(stms: &mut [Stm], private: &FxHashSet<Name>) -> Result<(), Diagnostic> {
    for stm in stms {
        let repair = |body: &mut Body| with_stack(|| drop_versions(&mut body.stms, private));
        match &mut stm.exp {
            Exp::SegOp(op) if mixes_private_arrays(op, private) => {
                return Err(Diagnostic::new(UNAVOIDABLE, stm.aux.offset));
            }
            Exp::Match(versions) if versions.sort == MatchSort::Equivalent => {
                repair(&mut versions.default)?;
                versions.cases.retain_mut(|case| repair(&mut case.body).is_ok());
            }
            exp => exp.bodies_mut().into_iter().try_for_each(repair)?,
        }
    }
    Ok(())
}

/// Whether it makes a shared tile from elements of the array that is its thread's own.
fn mixes_private_arrays(op: &SegOp, private: &FxHashSet<Name>) -> bool {
    let is_own = |index: &DimIndex| op.space.dims.iter().any(|&(thread, _)| *index == DimIndex::Fix(thread.into()));
    let reads_own = |stm: &Stm| {
        matches!(&stm.exp, Exp::Index(array, slice) if private.contains(array)
            && slice.len() > op.space.dims.len()
            && slice[..op.space.dims.len()].iter().all(is_own)
            && matches!(slice[op.space.dims.len()], DimIndex::Fix(Operand::Var(_))))
    };
    matches!(op.level, Level::InBlock(_))
        && op.placements.contains(&Placement::Manifest)
        && op.body.any(&mut |stm| reads_own(stm))
}
