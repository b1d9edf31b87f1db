//! Scatters of rows that Futhark 0.25.32 has taken apart for a GPU.
//!
//! It gives each element of a row a thread of its own, and the parts of a tuple a kernel for each shape of row. No one
//! thread then writes a whole value, so all those kernels obey one election, among the points of their first dimension.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Definitions, Sweep, elect::index_if_won, ranks, sites, terms::Terms};
use crate::{ir::*, passes::rewrite::*};

/// A `with_acc` around one kernel, which writes to each accumulator at the same `key` and then at its inner dimensions.
struct Piece<'p> {
    stm: &'p Stm,
    kernel: &'p SegOp,
    key: &'p [Operand],
    key_space: &'p [Operand],
    /// The statements of the kernel that compute the key.
    recipe: Vec<&'p Stm>,
}

impl<'p> Piece<'p> {
    fn of(stm: &'p Stm, names: &Names) -> Option<Piece<'p>> {
        let Exp::WithAcc(with_acc) = &stm.exp else { return None };
        let [Stm { exp: Exp::SegOp(kernel), .. }] = &with_acc.lambda.body.stms[..] else { return None };
        // The kernels of `flatten` state no grid, and keep values whole.
        let (Level::Thread(_, Some(_)), SegKind::Map) = (&kernel.level, &kernel.kind) else { return None };
        let (sites, inner) = (sites(kernel, names), kernel.space.dims.get(1..)?);
        let key =
            &sites.first()?.indices[..sites[0].indices.len().checked_sub(inner.len()).filter(|&rank| rank > 0)?];
        let key_space = with_acc.inputs.first()?.index_space.get(..key.len())?;
        let indices: Vec<Operand> = key.iter().copied().chain(inner.iter().map(|&(index, _)| index.into())).collect();
        let space: Shape = key_space.iter().copied().chain(inner.iter().map(|&(_, size)| size)).collect();
        let is_regular = sites.len() == with_acc.inputs.len()
            && with_acc.inputs.iter().all(|input| input.operator.is_none() && input.index_space == space)
            && sites.iter().all(|site| site.indices == indices && std::ptr::eq(site.body, &kernel.body))
            && sites.iter().zip(&with_acc.lambda.params).all(|(site, &token)| site.token == token);

        let mut needed: FxHashSet<Name> = key.iter().filter_map(|index| index.var()).collect();
        let mut recipe = Vec::new();
        for stm in kernel.body.stms.iter().rev() {
            if stm.pattern.iter().any(|name| needed.contains(name)) {
                needed.extend(stm.free_names(names));
                recipe.push(stm);
            }
        }
        recipe.reverse();
        let is_by_row = !needed.contains(&kernel.space.flat) && inner.iter().all(|(index, _)| !needed.contains(index));
        let only_reads = recipe.iter().all(|stm| crate::analysis::is_cheap(stm, names));
        (is_regular && is_by_row && only_reads).then_some(Piece { stm, kernel, key, key_space, recipe })
    }
}

/// One election, and the `with_acc`s that obey it, each by the first name that it binds.
pub struct SplitScatter {
    pub members: Vec<Name>,
    width: Operand,
    /// Gives the key of a point.
    key: Lambda,
    key_space: Shape,
}

/// The split scatters among these statements whose keys may repeat.
pub fn find<'p>(stms: &'p [Stm], definitions: &Definitions<'p>, names: &'p Names) -> Vec<SplitScatter> {
    let mut pieces: Vec<Piece> = stms.iter().filter_map(|stm| Piece::of(stm, names)).collect();
    let mut found = Vec::new();
    while !pieces.is_empty() {
        let first = pieces.remove(0);
        let dim @ (index, width) = first.kernel.space.dims[0];
        let sweep = Sweep::along(first.kernel, dim);
        let mut terms = Terms::new(definitions, names, sweep, false);
        let key: Vec<_> = first.key.iter().map(|&index| terms.of(index)).collect();
        let is_sibling = |other: &mut Piece<'p>| {
            other.key_space == first.key_space
                && terms.enter(Sweep::along(other.kernel, other.kernel.space.dims[0]))
                && other.key.iter().map(|&index| terms.of(index)).eq(key.iter().copied())
        };
        let siblings: Vec<Piece> = pieces.extract_if(.., is_sibling).collect();
        let all = || [&first].into_iter().chain(&siblings);
        let is_distinct = first.key.contains(&index.into())
            || matches!((first.key, first.key_space), (&[key], &[size])
                if ranks(definitions, names, sweep, key, size).is_some());
        if all().any(|piece| piece.kernel.space.dims.len() > 1) && !is_distinct {
            let body = Body::new(first.recipe.iter().copied().cloned().collect(), first.key.to_vec());
            let (members, key) =
                (all().map(|piece| piece.stm.pattern[0]).collect(), Lambda { params: vec![index], body });
            found.push(SplitScatter { members, width, key, key_space: first.key_space.into() });
        }
    }
    found
}

pub fn elect_all(stms: &mut Vec<Stm>, names: &mut Names, scatters: &[SplitScatter]) {
    let mut winners_of: FxHashMap<Name, Name> = FxHashMap::default();
    replace_each(stms, names, |b, mut stm| {
        stm.exp.bodies_mut().into_iter().for_each(|body| elect_all(&mut body.stms, b.names, scatters));
        if let Some(scatter) = scatters.iter().find(|scatter| stm.pattern.first() == Some(&scatter.members[0])) {
            let winners = scatter.election(b);
            winners_of.extend(scatter.members.iter().map(|&member| (member, winners)));
        }
        if let Some(&winners) = stm.pattern.first().and_then(|name| winners_of.get(name)) {
            obey(&mut stm, winners, b.names);
        }
        b.push(stm);
    });
}

impl SplitScatter {
    fn election(&self, b: &mut Builder) -> Name {
        let winners = b.uninitialised(Type::new(Prim::I64, self.key_space.iter().copied()));
        b.with_acc(&[(winners, self.key_space.len())], |b, accs| {
            operands(&b.segmap(Level::Thread(Virtualisation::Virtual, None), &[self.width], |b, point| {
                let key = b.inline(&self.key, point);
                vec![b.update_acc(accs[0], key, point.to_vec(), true).into()]
            }))
        })[0]
    }
}

fn obey(piece: &mut Stm, winners: Name, names: &mut Names) {
    let Exp::WithAcc(with_acc) = &mut piece.exp else { unreachable!("a piece is a `with_acc`") };
    let Exp::SegOp(kernel) = &mut with_acc.lambda.body.stms[0].exp else { unreachable!("a piece holds a kernel") };
    let (number, rank, mut outcome) = (kernel.space.dims[0].0.into(), names.ty(winners).rank(), None);
    replace_each(&mut kernel.body.stms, names, |b, mut stm| {
        if let Exp::UpdateAcc { indices, checked, .. } = &mut stm.exp {
            indices[0] = *outcome.get_or_insert_with(|| index_if_won(b, winners, &indices[..rank], *checked, number));
            *checked = true;
        }
        b.push(stm);
    });
}
