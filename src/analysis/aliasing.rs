//! Which arrays may be overwritten, and which may share memory: the [`Flow`]s of a program, summed up.
//!
//! Arrays that may share memory form a class, and what holds for one member is taken to hold for all, wherever in the
//! program it happens. That is coarser than the checker, takes near-linear time, and errs on the safe side. Lowering asks
//! the finer question of where an array's memory may come from, so the flows are also kept with their direction.
//!
//! A SOAC's parameter is not in the class of its input, so that it tells what the lambda itself does.

use std::cell::RefCell;

use ena::unify::{InPlaceUnificationTable, NoError, UnifyKey, UnifyValue};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::*;

#[derive(Default)]
pub struct Aliasing {
    members: FxHashMap<Name, Member>,
    /// A look-up shortens the table's paths.
    classes: RefCell<InPlaceUnificationTable<Member>>,
    /// The arrays whose memory each array may be, without an update in between.
    sources: FxHashMap<Name, Vec<Name>>,
    /// The arrays that an update or a callee is given to write to.
    destinations: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Member(u32);

#[derive(Clone, Copy, Debug, Default)]
struct Class {
    consumed: bool,
    /// A function returns it, and has declared what it may share memory with.
    returned: bool,
}

impl UnifyKey for Member {
    type Value = Class;

    fn index(&self) -> u32 {
        self.0
    }

    fn from_index(index: u32) -> Member {
        Member(index)
    }

    fn tag() -> &'static str {
        "Member"
    }
}

impl UnifyValue for Class {
    type Error = NoError;

    fn unify_values(first: &Class, second: &Class) -> Result<Class, NoError> {
        Ok(Class { consumed: first.consumed || second.consumed, returned: first.returned || second.returned })
    }
}

impl Aliasing {
    pub fn of(program: &Program) -> Aliasing {
        let bodies = || program.functions.iter().map(|function| &function.body);
        let stms = program.constants.iter().chain(bodies().flat_map(|body| &body.stms));
        let mut aliasing = Aliasing::scan(stms, &program.names, &program.functions);
        for result in bodies().flat_map(|body| &body.results).filter_map(|result| result.var()) {
            if program.names.ty(result).is_array() {
                aliasing.mark(result, Class { returned: true, ..Class::default() });
            }
        }
        aliasing
    }

    /// What these statements alone do. A call is taken to consume its arguments.
    pub fn within(stms: &[Stm], names: &Names) -> Aliasing {
        Aliasing::scan(stms, names, &[])
    }

    /// The same, where calls do what these functions declare.
    pub fn within_calling(stms: &[&Stm], names: &Names, functions: &[Function]) -> Aliasing {
        Aliasing::scan(stms.iter().copied(), names, functions)
    }

    /// Whether the array's memory may be overwritten. If not, a read of it may move to any later point.
    pub fn is_consumed(&self, array: Name) -> bool {
        self.class(array).consumed
    }

    pub fn may_share(&self, array: Name, other: Name) -> bool {
        let members = self.members.get(&array).zip(self.members.get(&other));
        array == other || members.is_some_and(|(&x, &y)| self.classes.borrow_mut().unioned(x, y))
    }

    /// Whether the array may take the place of, or be replaced by, an equal one for which this holds too.
    pub fn is_shareable(&self, array: Name) -> bool {
        let class = self.class(array);
        !class.consumed && !class.returned
    }

    /// The arrays that are updated in place, themselves or under a later name.
    pub fn written(&self) -> FxHashSet<Name> {
        self.with_sources(self.destinations.iter().copied())
    }

    /// These arrays, and all whose memory they may be.
    pub fn with_sources(&self, arrays: impl IntoIterator<Item = Name>) -> FxHashSet<Name> {
        let mut pending: Vec<Name> = arrays.into_iter().collect();
        let mut found: FxHashSet<Name> = pending.iter().copied().collect();
        while let Some(array) = pending.pop() {
            pending.extend(self.sources.get(&array).into_iter().flatten().filter(|&&source| found.insert(source)));
        }
        found
    }

    /// Takes note of a view that was made after the analysis.
    pub fn add_view(&mut self, view: Name, base: Name) {
        self.sources.entry(view).or_default().push(base);
        let (view, base) = (self.member(view), self.member(base));
        self.classes.get_mut().union(view, base);
    }

    fn scan<'s>(stms: impl IntoIterator<Item = &'s Stm>, names: &Names, functions: &[Function]) -> Aliasing {
        let functions: FxHashMap<&str, &Function> = functions.iter().map(|it| (&*it.name, it)).collect();
        let mut aliasing = Aliasing::default();
        stms.into_iter().for_each(|stm| aliasing.add_stm(stm, names, &functions));
        aliasing
    }

    /// Its bodies come first, so that it is known by then what a lambda consumes.
    fn add_stm(&mut self, stm: &Stm, names: &Names, functions: &FxHashMap<&str, &Function>) {
        for inner in stm.exp.bodies().into_iter().flat_map(|body| &body.stms) {
            with_stack(|| self.add_stm(inner, names, functions));
        }
        stm.flows(names, &|name| functions.get(name).copied(), &mut |flow| {
            if names.ty(flow.source()).is_array() {
                self.add_flow(flow);
            }
        });
    }

    fn add_flow(&mut self, flow: Flow) {
        match flow {
            Flow::View { from, to } | Flow::MayBe { from, to } | Flow::Undeclared { from, to } => {
                return self.add_view(to, from);
            }
            Flow::Lend { to, .. } if !self.is_consumed(to) => return,
            Flow::Lend { .. } => {}
            Flow::Move { from, to } => self.sources.entry(to).or_default().push(from),
            Flow::Update { from, .. } | Flow::Surrender(from) => self.destinations.push(from),
        }
        self.mark(flow.source(), Class { consumed: true, ..Class::default() });
    }

    fn member(&mut self, array: Name) -> Member {
        *self.members.entry(array).or_insert_with(|| self.classes.get_mut().new_key(Class::default()))
    }

    fn class(&self, array: Name) -> Class {
        self.members.get(&array).map_or(Class::default(), |&member| self.classes.borrow_mut().probe_value(member))
    }

    fn mark(&mut self, array: Name, facts: Class) {
        let member = self.member(array);
        self.classes.get_mut().union_value(member, facts);
    }
}

/// The arrays from outside the body that it may overwrite.
pub fn consumed_from_outside(body: &Body, names: &Names) -> Vec<Name> {
    let aliasing = Aliasing::within(&body.stms, names);
    body.free_names(names).into_iter().filter(|&name| aliasing.is_consumed(name)).collect()
}
