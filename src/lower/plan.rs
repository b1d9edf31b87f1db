//! The memory plan: which copies need not be made, and which arrays are made where they will live.
//!
//! A result of a map's body, or of a branch, finds its place as it is lowered: see `Lowerer::placing`. This plans the
//! places that a later statement of the same body gives.

use rustc_hash::{FxHashMap, FxHashSet};

use super::usage::Usage;
use crate::{analysis::Aliasing, ir::*};

/// How many statements apart an array and its last use may be, which keeps planning linear.
const WINDOW: usize = 100;

#[derive(Default)]
pub struct Plan {
    /// The copies that nothing writes, and whose originals stay as they are for as long as they are read.
    pub borrowed: FxHashSet<Name>,
    /// For a new array, the position in its body of the concatenation or update that takes it.
    pub takers: FxHashMap<Name, usize>,
}

impl Plan {
    pub fn of(program: &Program, usage: &Usage, aliasing: Aliasing) -> Plan {
        let mut bodies = vec![&program.constants[..]];
        bodies.extend(program.functions.iter().map(|function| &function.body.stms[..]));
        program.for_each_stm(&mut |stm| bodies.extend(stm.exp.bodies().into_iter().map(|body| &body.stms[..])));
        let mut planner = Planner { plan: Plan::default(), names: &program.names, usage, aliasing };
        bodies.iter().for_each(|stms| planner.borrow_copies(stms));
        bodies.iter().for_each(|stms| planner.place(stms));
        planner.plan
    }
}

struct Planner<'p> {
    plan: Plan,
    names: &'p Names,
    usage: &'p Usage,
    /// A borrowed copy is added as a view.
    aliasing: Aliasing,
}

impl Planner<'_> {
    fn copied(&self, stm: &Stm) -> Option<Name> {
        match &stm.exp {
            Exp::Replicate(shape, Operand::Var(array)) if shape.is_empty() && self.names.ty(*array).is_array() => {
                Some(*array)
            }
            _ => None,
        }
    }

    fn borrow_copies(&mut self, stms: &[Stm]) {
        for (position, stm) in stms.iter().enumerate() {
            if let Some(original) = self.copied(stm)
                && !self.usage.needs_memory(stm.pattern[0])
                && let Some(readers) = self.live_range(stm.pattern[0], &stms[position + 1..])
                && !readers.iter().any(|reader| self.may_overwrite(reader, original))
            {
                self.plan.borrowed.insert(stm.pattern[0]);
                self.aliasing.add_view(stm.pattern[0], original);
            }
        }
    }

    /// The statements up to the last that uses the array, or a view or copy of it. `None` if the body gives one of those.
    fn live_range<'s>(&self, array: Name, later: &'s [Stm]) -> Option<&'s [Stm]> {
        let (mut aliases, mut uses_left) = (vec![array], self.usage.uses(array));
        for (position, stm) in later.iter().enumerate().take(WINDOW) {
            let mut uses = 0;
            stm.mentions(self.names, &mut |mention| {
                uses += u32::from(matches!(mention, Mention::Uses(name) if aliases.contains(&name)));
            });
            // These give memory of their own, whatever they read.
            let is_made = is_parallel(&stm.exp) || matches!(stm.exp, Exp::Concat(..) | Exp::Update { .. });
            if uses > 0 && !is_made {
                let arrays = stm.pattern.iter().filter(|&&name| self.names.ty(name).is_array());
                uses_left += arrays.clone().map(|&name| self.usage.uses(name)).sum::<u32>();
                aliases.extend(arrays);
            }
            uses_left -= uses;
            if uses_left == 0 {
                return Some(&later[..=position]);
            }
        }
        None
    }

    fn may_overwrite(&self, stm: &Stm, array: Name) -> bool {
        self.aliasing.is_consumed(array)
            && stm.any(&mut |stm| {
                let mut consumes = false;
                stm.flows(self.names, &|_| None, &mut |flow| {
                    let is_alias = matches!(flow, Flow::View { .. } | Flow::MayBe { .. } | Flow::Undeclared { .. });
                    let is_read = matches!(flow, Flow::Lend { to, .. } if !self.aliasing.is_consumed(to));
                    consumes |= !is_alias && !is_read && self.aliasing.may_share(flow.source(), array);
                });
                consumes
            })
    }

    fn place(&mut self, stms: &[Stm]) {
        for (position, stm) in stms.iter().enumerate() {
            let earlier = &stms[position.saturating_sub(WINDOW)..position];
            match stm.exp {
                Exp::Concat(0, ref parts) => {
                    let roots: Vec<Name> = parts.iter().filter_map(|&it| Some(self.making(it, earlier)?.0)).collect();
                    self.plan.takers.extend(roots.into_iter().map(|root| (root, position)));
                }
                Exp::Update { array, value: Operand::Var(value), .. } => {
                    if let Some((root, making)) = self.making(value, earlier)
                        && !making.iter().any(|stm| self.touches(stm, array))
                    {
                        self.plan.takers.insert(root, position);
                    }
                }
                _ => {}
            }
        }
    }

    /// For an array with one use, the new array whose memory it has, and the statements from there on.
    fn making<'s>(&self, array: Name, earlier: &'s [Stm]) -> Option<(Name, &'s [Stm])> {
        let root = self.usage.root(array);
        let start = earlier.iter().rposition(|stm| stm.pattern.contains(&root))?;
        let is_stored = match earlier[start].exp {
            Exp::Scratch | Exp::Replicate(..) | Exp::Iota { .. } => root != array,
            ref exp => is_parallel(exp),
        };
        (is_stored && self.usage.is_fresh(array) && self.usage.uses(array) == 1).then_some((root, &earlier[start..]))
    }

    fn touches(&self, stm: &Stm, array: Name) -> bool {
        let mut touches = false;
        stm.mentions(self.names, &mut |(Mention::Uses(name) | Mention::Binds(name))| {
            touches |= self.aliasing.may_share(name, array);
        });
        touches
    }
}

fn is_parallel(exp: &Exp) -> bool {
    match exp {
        Exp::SegOp(_) | Exp::Versions { .. } => true,
        Exp::Soac(soac) => !matches!(soac.kind, SoacKind::Stream { .. }),
        _ => false,
    }
}
