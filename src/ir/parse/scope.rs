//! Resolves spellings to names.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::*;

/// Leaves room for all the names that passes could make.
const MAX_TAG: u64 = 1 << 62;

/// A name as the text writes it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Spelling<'t> {
    stem: Cow<'t, str>,
    tag: u64,
}

impl<'t> Spelling<'t> {
    /// `None` unless the word ends in `_` and a number.
    pub fn of(word: &Cow<'t, str>) -> Option<Self> {
        let digits = word.bytes().rev().take_while(u8::is_ascii_digit).count();
        let (before, tag) = word.split_at(word.len() - digits);
        let length = before.strip_suffix('_')?.len();
        let stem = match word {
            Cow::Borrowed(word) => word[..length].into(),
            Cow::Owned(word) => word[..length].to_owned().into(),
        };
        Some(Spelling { stem, tag: tag.parse().ok().filter(|&tag| tag < MAX_TAG)? })
    }
}

#[derive(Default)]
pub(super) struct Scope<'t> {
    slot_of: FxHashMap<Spelling<'t>, usize>,
    slots: Vec<Slot>,
    /// For each binding in force, its slot and what it hides.
    trail: Vec<(usize, Option<Name>)>,
    /// The number of the function being read; zero for the constants.
    function: usize,
}

struct Slot {
    meaning: Option<Name>,
    /// The last binder with this spelling.
    last: Name,
    /// The last function that bound this spelling, or zero if the constants did.
    function: usize,
}

/// Bindings that are not in force yet.
pub(super) struct Suspended(Vec<(usize, Option<Name>)>);

impl Scope<'_> {
    pub fn start_function(&mut self) {
        self.function += 1;
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Ends the bindings made since `mark`.
    pub fn suspend(&mut self, mark: usize) -> Suspended {
        let slots = &mut self.slots;
        let end = |(slot, hidden): (usize, _)| (slot, std::mem::replace(&mut slots[slot].meaning, hidden));
        Suspended(self.trail.drain(mark..).rev().map(end).collect())
    }

    pub fn resume(&mut self, Suspended(bindings): Suspended) {
        bindings.into_iter().rev().for_each(|(slot, meaning)| self.set(slot, meaning));
    }

    fn set(&mut self, slot: usize, meaning: Option<Name>) {
        self.trail.push((slot, std::mem::replace(&mut self.slots[slot].meaning, meaning)));
    }
}

/// An operand that may mention a binder which comes later in the same list.
pub(super) enum Unresolved<'t> {
    Name(Spelling<'t>, u32),
    Const(Scalar),
}

impl<'t> Parser<'t> {
    /// What `inner` binds goes out of scope after it.
    pub(super) fn scoped<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let mark = self.scope.mark();
        let result = inner(self);
        self.scope.suspend(mark);
        result
    }

    /// Reads a binder and brings it into scope. `group` is the number of names made before its list began.
    pub(super) fn binder(&mut self, ty: Type, group: usize) -> Parsed<Name> {
        let (spelling, start) = self.spelling()?;
        let stem = self.intern(&spelling.stem);
        let name = self.names.declare(stem, spelling.tag, ty);
        let Scope { slot_of, slots, function, .. } = &mut self.scope;
        let index = *slot_of.entry(spelling).or_insert(slots.len());
        match slots.get_mut(index) {
            None => slots.push(Slot { meaning: None, last: name, function: *function }),
            Some(slot) if slot.last.index() >= group => {
                return Err(fault(start, format!("`{}` is bound twice in one list", self.names.spelling(name))));
            }
            Some(slot) if slot.function == 0 || slot.function == *function => {
                slot.last = name;
                self.untagged.push(name);
            }
            Some(slot) => (slot.last, slot.function) = (name, *function),
        }
        self.scope.set(index, Some(name));
        Ok(name)
    }

    /// A name that is not in the text.
    pub(super) fn fresh(&mut self, stem: &str, ty: Type) -> Name {
        let stem = self.intern(stem);
        let name = self.names.declare(stem, 0, ty);
        self.untagged.push(name);
        name
    }

    pub(super) fn spelling(&mut self) -> Parsed<(Spelling<'t>, u32)> {
        let start = self.input.offset();
        let spelling = Spelling::of(&self.input.word());
        Ok((spelling.ok_or_else(|| self.input.expected_at(start, "a name such as `x_1`"))?, start))
    }

    fn meaning(&self, spelling: &Spelling<'t>) -> Option<Name> {
        self.scope.slots[*self.scope.slot_of.get(spelling)?].meaning
    }

    pub(super) fn lookup(&self, spelling: &Spelling<'t>, start: u32) -> Parsed<Name> {
        self.meaning(spelling).map_or_else(|| self.stand_in(spelling, start), Ok)
    }

    #[cold]
    fn stand_in(&self, Spelling { stem, tag }: &Spelling<'t>, start: u32) -> Parsed<Name> {
        let in_scope = self.scope.slot_of.iter().filter_map(|(spelling, &slot)| {
            Some((format!("{}_{}", spelling.stem, spelling.tag), self.scope.slots[slot].meaning?))
        });
        let mut in_scope: Vec<_> = in_scope.collect();
        in_scope.sort_by_key(|(_, name)| std::cmp::Reverse(name.index()));
        let written = format!("{stem}_{tag}");
        let Some((near, name)) = nearest(&written, in_scope) else {
            return Err(fault(start, format!("`{written}` is not in scope")));
        };
        self.pass_over(fault(start, format!("`{written}` is not in scope; did you mean `{near}`?"))).map(|()| name)
    }

    pub(super) fn name(&mut self) -> Parsed<Name> {
        let (spelling, start) = self.spelling()?;
        self.lookup(&spelling, start)
    }

    pub(super) fn unresolved(&mut self) -> Parsed<Unresolved<'t>> {
        if self.input.eat("()") {
            return Ok(Unresolved::Const(Scalar::UNIT));
        }
        let start = self.input.offset();
        let word = self.input.word();
        Self::operand_in(&word, start).unwrap_or_else(|| Err(self.input.expected_at(start, "a name or a constant")))
    }

    /// `None` if the word is neither a name nor a constant.
    pub(super) fn operand_in(word: &Cow<'t, str>, start: u32) -> Option<Parsed<Unresolved<'t>>> {
        match Spelling::of(word) {
            Some(spelling) => Some(Ok(Unresolved::Name(spelling, start))),
            None => Some(literals::constant(word)?.map(Unresolved::Const).map_err(|message| fault(start, message))),
        }
    }

    pub(super) fn resolve(&self, operand: &Unresolved<'t>) -> Parsed<Operand> {
        match operand {
            Unresolved::Name(spelling, start) => self.lookup(spelling, *start).map(Operand::Var),
            Unresolved::Const(value) => Ok(Operand::Const(*value)),
        }
    }

    pub(super) fn operand(&mut self) -> Parsed<Operand> {
        let operand = self.unresolved()?;
        self.resolve(&operand)
    }

    /// An argument of a call. A `*` before it marks it as consumed, unless the `*` is part of its name.
    pub(super) fn argument(&mut self) -> Parsed<Operand> {
        self.input.eat_word("*");
        let mut argument = self.unresolved()?;
        if let Unresolved::Name(spelling, _) = &mut argument
            && self.meaning(spelling).is_none()
            && let Some(stem) = spelling.stem.strip_prefix('*')
        {
            spelling.stem = stem.to_owned().into();
        }
        self.resolve(&argument)
    }
}
