//! A kernel's body, cut open along the way to one redomap.

use rustc_hash::FxHashSet;

use crate::{analysis::*, ir::*, passes::rewrite::apply_to_rows};

/// All threads of a tile reach `core` together. `before` has only what must precede it.
#[derive(Clone)]
pub struct Spine {
    pub before: Vec<Stm>,
    /// What `before` binds for later, apart from views, which are made again where they are needed.
    pub kept: Vec<Name>,
    /// The names that the core binds.
    pub pattern: Vec<Name>,
    pub core: Core,
    pub after: Body,
}

#[derive(Clone)]
pub enum Core {
    Fold(Fold),
    Loop { params: Vec<Param>, initial: Vec<Operand>, index: Name, bound: Operand, body: Box<Spine> },
}

/// A redomap whose lambda reads its inputs itself.
#[derive(Clone)]
pub struct Fold {
    pub width: Operand,
    pub index: Name,
    pub body: Body,
    pub operators: Vec<Operator>,
}

impl Fold {
    pub fn new(b: &mut Builder, soac: &Soac, reductions: &[Operator]) -> Fold {
        let index = b.names.fresh("step", Type::I64);
        let body = b.body(|b| apply_to_rows(b, soac, index, true));
        let marked = |operator: &Operator| Operator { commutative: commutes(operator), ..operator.clone() };
        Fold { width: soac.width, index, body, operators: reductions.iter().map(marked).collect() }
    }

    pub fn neutral(&self) -> Vec<Operand> {
        self.operators.iter().flat_map(|operator| operator.neutral.clone()).collect()
    }

    /// What a step uses from outside.
    pub fn free_names(&self, names: &Names) -> Vec<Name> {
        let mut free = self.body.free_names(names);
        free.retain(|&name| name != self.index);
        free.extend(self.operators.iter().flat_map(|operator| operator.lambda.free_names(names)));
        free.extend(self.neutral().iter().filter_map(|neutral| neutral.var()));
        free
    }
}

impl Spine {
    /// `path` has the positions of the loops around the redomap, then its own.
    pub fn new(body: &Body, path: &[usize], fold: Fold, names: &Names, aliasing: &Aliasing) -> Spine {
        let stm = &body.stms[path[0]];
        let core = match &stm.exp {
            Exp::Loop(looping) if let LoopForm::For { index, bound } = looping.form => {
                let body = Box::new(Spine::new(&looping.body, &path[1..], fold, names, aliasing));
                Core::Loop { params: looping.params.clone(), initial: looping.initial.clone(), index, bound, body }
            }
            _ => Core::Fold(fold),
        };
        let (before, mut later) = split_prelude(&body.stms[..path[0]], stm, names, aliasing);
        later.extend_from_slice(&body.stms[path[0] + 1..]);
        let after = Body::new(later, body.results.clone());
        let kept = kept_names(&before, [stm.free_names(names), after.free_names(names)].concat(), names);
        Spine { before, kept, pattern: stm.pattern.clone(), core, after }
    }

    /// This spine and those inside it.
    pub fn levels(&self) -> impl Iterator<Item = &Spine> {
        std::iter::successors(Some(self), |spine| match &spine.core {
            Core::Fold(_) => None,
            Core::Loop { body, .. } => Some(body),
        })
    }

    pub fn fold(&self) -> &Fold {
        match &self.core {
            Core::Fold(fold) => fold,
            Core::Loop { body, .. } => body.fold(),
        }
    }

    /// Everything that runs before the outermost postlude.
    pub fn leading_stms(&self) -> impl Iterator<Item = &Stm> {
        let postludes = self.levels().skip(1).flat_map(|spine| &spine.after.stms);
        self.levels().flat_map(|spine| &spine.before).chain(&self.fold().body.stms).chain(postludes)
    }

    /// The values that each thread holds while the others catch up.
    pub fn held_names(&self) -> Vec<Name> {
        self.levels().flat_map(|spine| spine.kept.iter().chain(&spine.pattern)).copied().collect()
    }

    /// A held array that may have been hoisted out of its guard. Holding it would be a use, and could fail.
    pub fn held_in_vain(&self, names: &Names) -> Option<Name> {
        self.levels().find_map(|spine| {
            let may_be_faulty = |&array: &Name| {
                let mut open = names.ty(array).shape().iter().filter(|size| size.var().is_some());
                match &spine.core {
                    Core::Fold(fold) => open.any(|&size| size != fold.width),
                    Core::Loop { initial, .. } => open.next().is_some() && !initial.contains(&array.into()),
                }
            };
            let made = spine.before.iter().filter(|stm| makes_or_views_array(stm, names)).map(|stm| stm.pattern[0]);
            made.filter(|array| spine.kept.contains(array)).find(may_be_faulty)
        })
    }
}

/// The statements that must precede `core`, and those that can follow it.
fn split_prelude(prelude: &[Stm], core: &Stm, names: &Names, aliasing: &Aliasing) -> (Vec<Stm>, Vec<Stm>) {
    let mut needed: FxHashSet<Name> = core.free_names(names).into_iter().collect();
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for stm in prelude.iter().rev() {
        let free = stm.free_names(names);
        let is_needed = stm.pattern.iter().any(|name| needed.contains(name));
        if is_needed || has_effects(stm) || free.iter().any(|&name| aliasing.is_consumed(name)) {
            needed.extend(free);
            before.push(stm.clone());
        } else {
            after.push(stm.clone());
        }
    }
    before.reverse();
    after.reverse();
    (before, after)
}

fn kept_names(before: &[Stm], used_later: Vec<Name>, names: &Names) -> Vec<Name> {
    let mut used: FxHashSet<Name> = used_later.into_iter().collect();
    let mut kept = Vec::new();
    for stm in before.iter().rev() {
        if !is_view(stm, names) {
            kept.extend(stm.pattern.iter().filter(|name| used.contains(name)));
        } else if used.contains(&stm.pattern[0]) {
            used.extend(stm.free_names(names));
        }
    }
    kept
}
