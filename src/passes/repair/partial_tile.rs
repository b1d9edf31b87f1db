//! Futhark's one-dimensional tiling goes through `width` elements in `width / tile` whole tiles and then, unless
//! `width % tile` is zero, a partial one. An operand that it does not tile is read in the partial tile from
//! `(width / tile) * (width % tile)` on, where that tile starts at `(width / tile) * tile`.
//!
//! `tile` is the kernel's block size, which Futhark's source language cannot name. The faulty product is corrected if it
//! reaches the branch for the partial tile, and no result but through that branch.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{ir::*, passes::rewrite::for_each_stm_mut};

const AMBIGUOUS: &str = "this is the offset that Futhark's one-dimensional tiling gets wrong, and it cannot be corrected \
    because it has other uses: print the program with `futhark dev --standard` instead";

/// A product of the number of whole tiles and the size of the partial one.
struct Offset {
    name: Name,
    whole_tiles: Operand,
    residue: Operand,
    tile: Operand,
    place: TextOffset,
}

pub fn repair(body: &mut Body) -> Result<(), Diagnostic> {
    let definitions = Definitions::of(body);
    let mut corrected = FxHashMap::default();
    for offset in definitions.offsets() {
        let mut uses = Uses {
            definitions: &definitions,
            offset: &offset,
            dependent: FxHashSet::from_iter([offset.name]),
            reaches_partial_tile: false,
        };
        let has_other_uses = uses.follow(body, false);
        match (uses.reaches_partial_tile, has_other_uses) {
            (false, _) => {}
            (true, false) => _ = corrected.insert(offset.name, [offset.whole_tiles, offset.tile]),
            (true, true) => return Err(Diagnostic::new(AMBIGUOUS, offset.place)),
        }
    }
    for stm in body.stms.iter_mut().filter(|_| !corrected.is_empty()) {
        for_each_stm_mut(stm, &mut |stm| {
            if let Exp::Prim(_, args) = &mut stm.exp
                && let Some(factors) = corrected.get(&stm.pattern[0])
            {
                args.copy_from_slice(factors);
            }
        });
    }
    Ok(())
}

/// The statements that compute scalars, in order.
struct Definitions<'a> {
    stms: Vec<&'a Stm>,
    by_name: FxHashMap<Name, &'a Exp>,
}

impl<'a> Definitions<'a> {
    fn of(body: &'a Body) -> Self {
        let mut stms = Vec::new();
        for_each_stm(&body.stms, &mut |stm| stms.extend(matches!(stm.exp, Exp::Prim(..)).then_some(stm)));
        let by_name = stms.iter().map(|stm| (stm.pattern[0], &stm.exp)).collect();
        Definitions { stms, by_name }
    }

    /// The operands, if the value is the result of one of these binary operations.
    fn binary(&self, value: Operand, kinds: &[OpKind]) -> Option<[Operand; 2]> {
        match self.by_name.get(&value.var()?)? {
            Exp::Prim(op, args) if kinds.contains(&op.kind) => args[..].try_into().ok(),
            _ => None,
        }
    }

    fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.stms.iter().filter_map(|stm| {
            let name = stm.pattern[0];
            let [x, y] = self.binary(name.into(), &[OpKind::Mul, OpKind::MulNoWrap])?;
            [[x, y], [y, x]].into_iter().find_map(|[whole_tiles, residue]| {
                let division @ [_, tile] = self.binary(whole_tiles, &[OpKind::SQuot, OpKind::SQuotSafe])?;
                let is_residue = self.binary(residue, &[OpKind::SRem, OpKind::SRemSafe]) == Some(division);
                is_residue.then_some(Offset { name, whole_tiles, residue, tile, place: stm.aux.offset })
            })
        })
    }

    fn is_test_for_zero(&self, condition: Operand, value: Operand) -> bool {
        self.binary(condition, &[OpKind::Eq]).is_some_and(|pair| pair == [value, 0.into()] || pair == [0.into(), value])
    }
}

/// Follows an offset to all that depends on it, but not into the partial tile's branch.
struct Uses<'a> {
    definitions: &'a Definitions<'a>,
    offset: &'a Offset,
    dependent: FxHashSet<Name>,
    reaches_partial_tile: bool,
}

impl Uses<'_> {
    /// Whether a result of the body depends on the offset. `in_tile` says whether a block of the tile's size runs it.
    fn follow(&mut self, body: &Body, in_tile: bool) -> bool {
        for stm in &body.stms {
            if self.follow_exp(&stm.exp, in_tile) {
                self.dependent.extend(&stm.pattern);
            }
        }
        body.results.iter().filter_map(|result| result.var()).any(|name| self.dependent.contains(&name))
    }

    fn follow_exp(&mut self, exp: &Exp, in_tile: bool) -> bool {
        if let Exp::Match(matching) = exp
            && let Some((condition, no_residue, partial_tile)) = matching.as_if()
            && in_tile
            && self.definitions.is_test_for_zero(condition, self.offset.residue)
        {
            self.reaches_partial_tile |= self.follow(partial_tile, in_tile);
            return self.follow(no_residue, in_tile);
        }
        let in_tile = match exp {
            Exp::SegOp(op) => matches!(op.level, Level::Block(_, Some(grid)) if grid.block_size == self.offset.tile),
            _ => in_tile,
        };
        let mut depends = false;
        exp.parts(&mut |part| match part {
            Part::Operand(Operand::Var(name)) | Part::Name(name) => depends |= self.dependent.contains(name),
            Part::Body(body) => depends |= self.follow(body, in_tile),
            Part::Operand(Operand::Const(_)) | Part::Binder(_) => {}
        });
        depends
    }
}
