//! Consumption, along each path through the program. What aliases what is told by [`Flow`].
//!
//! Every array and accumulator has a region. A view shares the region of its array, and the result of a match, a loop
//! or a call gets one whose *sources* are the regions that it may be. Consuming a region consumes its sources, and ends
//! everything that has one of those as a source. A region ends only once on a path through the program, which keeps the
//! work linear.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::*;

type RegionId = u32;

struct Region {
    /// The first name that it had.
    owner: Name,
    sources: SmallVec<[RegionId; 2]>,
    dependents: SmallVec<[RegionId; 2]>,
    /// How many repeated bodies are around its binder.
    depth: usize,
    /// The name whose consumption ended it.
    ended_by: Option<Name>,
    last_use: Time,
}

pub(super) type Time = usize;

pub(super) struct Ownership {
    region_of: Vec<Option<RegionId>>,
    regions: Vec<Region>,
    /// The regions that have ended, in order.
    ended: Vec<RegionId>,
    /// How many repeated bodies, and how many SegOps, are around the code being checked.
    pub depth: usize,
    pub seg_ops: usize,
    /// How many SegOps are around each name's binder.
    seg_ops_around: Vec<usize>,
    now: Time,
}

impl Ownership {
    pub fn new(names: &Names) -> Ownership {
        let region_of = vec![None; names.count()];
        let seg_ops_around = vec![0; names.count()];
        Ownership { region_of, regions: Vec::new(), ended: Vec::new(), depth: 0, seg_ops: 0, seg_ops_around, now: 0 }
    }

    fn region(&self, operand: Operand) -> Option<RegionId> {
        self.region_of[operand.var()?.index()]
    }

    fn at(&mut self, region: RegionId) -> &mut Region {
        &mut self.regions[region as usize]
    }

    /// Gives the name a region of its own, unless it has one.
    pub fn declare(&mut self, owner: Name) -> RegionId {
        self.seg_ops_around[owner.index()] = self.seg_ops;
        *self.region_of[owner.index()].get_or_insert_with(|| {
            let (sources, dependents) = Default::default();
            self.regions.push(Region { owner, sources, dependents, depth: self.depth, ended_by: None, last_use: 0 });
            self.regions.len() as RegionId - 1
        })
    }

    /// Notes that `name` may be `source`. A source that has ended, as another branch may cause, is now `name`'s alone.
    fn may_be(&mut self, name: Name, source: Name) {
        // One result of a call may be another, which is not bound yet.
        let source = self.region(source.into()).unwrap_or_else(|| self.declare(source));
        let region = self.declare(name);
        for source in self.ancestors(source, |region| region.ended_by.is_some()) {
            if self.at(source).ended_by.is_none() {
                self.at(region).sources.push(source);
                self.at(source).dependents.push(region);
            }
        }
    }

    /// `start`, and the sources of each region found for which `expand` holds.
    fn ancestors(&self, start: RegionId, expand: impl Fn(&Region) -> bool) -> Vec<RegionId> {
        let (mut found, mut seen, mut next) = (vec![start], FxHashSet::default(), 0);
        while let Some(region) = found.get(next).map(|&region| &self.regions[region as usize]) {
            if expand(region) {
                found.extend(region.sources.iter().filter(|&&source| source != start && seen.insert(source)));
            }
            next += 1;
        }
        found
    }

    /// The first names of all that the operand may be.
    pub fn origins(&self, operand: Operand) -> Vec<Name> {
        let regions = self.region(operand).map_or(Vec::new(), |region| self.ancestors(region, |_| true));
        regions.into_iter().map(|region| self.regions[region as usize].owner).collect()
    }

    pub fn has_ended(&self, name: Name) -> bool {
        self.region(name.into()).is_some_and(|region| self.regions[region as usize].ended_by.is_some())
    }

    /// A time that is after every use so far.
    pub fn tick(&mut self) -> Time {
        self.now += 1;
        self.now
    }

    /// Ends the regions and their dependents.
    fn end(&mut self, mut pending: Vec<RegionId>, cause: Name) {
        while let Some(region) = pending.pop() {
            if self.at(region).ended_by.is_none() {
                self.at(region).ended_by = Some(cause);
                self.ended.push(region);
                pending.extend(&self.at(region).dependents);
            }
        }
    }
}

impl Checker<'_> {
    /// Notes what the pattern of a checked statement may share memory with.
    pub(super) fn share(&mut self, stm: &Stm) {
        let Checker { program, names, functions, ownership, .. } = self;
        let callee = |name: &str| functions.get(name).map(|&position| &program.functions[position]);
        stm.flows(names, &callee, &mut |flow| match flow {
            Flow::View { from, to } => ownership.region_of[to.index()] = ownership.region(from.into()),
            Flow::MayBe { from, to } => ownership.may_be(to, from),
            // As in Futhark, a caller is held only to what is declared.
            Flow::Undeclared { .. } => {}
            // These have been consumed, each at its point among the statement's uses.
            Flow::Update { .. } | Flow::Move { .. } | Flow::Lend { .. } | Flow::Surrender(_) => {}
        });
    }

    pub(super) fn observe(&mut self, name: Name) -> Checked {
        let Some(region) = self.ownership.region(name.into()) else { return Ok(()) };
        self.ownership.at(region).last_use = self.ownership.now;
        let show = |name| self.names.show(name);
        match self.ownership.at(region).ended_by {
            None => Ok(()),
            Some(cause) if cause == name => Err(self.error(format!("`{}` is used after it was consumed", show(name)))),
            Some(cause) => Err(self.error(format!(
                "`{}` is used after `{}`, with which it may share memory, was consumed",
                show(name),
                show(cause)
            ))),
        }
    }

    pub(super) fn consume(&mut self, operand: Operand) -> Checked {
        let (Some(name), Some(region)) = (operand.var(), self.ownership.region(operand)) else { return Ok(()) };
        self.observe(name)?;
        let whole =
            self.names.ty(name).is_array() && self.ownership.seg_ops_around[name.index()] < self.ownership.seg_ops;
        require!(
            self,
            !whole,
            "a SegOp can consume only slices of `{}`, which is bound outside it",
            self.names.show(name)
        );
        let consumed = self.ownership.ancestors(region, |_| true);
        for &region in &consumed {
            let Region { owner, depth, .. } = *self.ownership.at(region);
            let show = |name| self.names.show(name);
            let alias = || {
                if owner == name {
                    "it".to_owned()
                } else {
                    format!("it may share memory with `{}`, which", show(owner))
                }
            };
            require!(
                self,
                depth >= self.ownership.depth,
                "`{}` cannot be consumed: {} is a parameter without `*`, or is bound outside the function, loop or lambda",
                show(name),
                alias()
            );
        }
        self.ownership.end(consumed, name);
        Ok(())
    }

    /// Consumes an input of a SOAC whose lambda, which began at `start`, updates its rows.
    pub(super) fn consume_input(&mut self, input: Operand, start: Time) -> Checked {
        let Some(region) = self.ownership.region(input) else { return Ok(()) };
        let (last_use, mark) = (self.ownership.at(region).last_use, self.ownership.ended.len());
        self.consume(input)?;
        self.ownership.at(region).last_use = last_use;
        let read =
            self.ownership.ended[mark..].iter().any(|&ended| self.ownership.regions[ended as usize].last_use >= start);
        require!(self, !read, "the lambda both consumes the input `{}` and uses it whole", self.names.show(input));
        Ok(())
    }

    /// Checks a body that may run many times, so that it can consume only what it binds.
    pub(super) fn repeated<T>(&mut self, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.ownership.depth += 1;
        let result = self.scoped(inner)?;
        self.ownership.depth -= 1;
        Ok(result)
    }

    /// Checks the inside of a SegOp, whose points may consume accumulators and their own slices of arrays from outside.
    pub(super) fn in_parallel<T>(&mut self, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.ownership.seg_ops += 1;
        let result = self.scoped(inner)?;
        self.ownership.seg_ops -= 1;
        Ok(result)
    }

    /// Checks pieces of code of which only one runs. What any of them consumes is consumed afterwards.
    pub(super) fn alternatives<T>(
        &mut self,
        pieces: impl IntoIterator<Item = T>,
        mut check: impl FnMut(&mut Self, T) -> Checked,
    ) -> Checked {
        let (mark, mut ended) = (self.ownership.ended.len(), Vec::new());
        for piece in pieces {
            check(self, piece)?;
            let Ownership { regions, ended: log, .. } = &mut self.ownership;
            ended.extend(
                log.drain(mark..).filter_map(|region| Some((region, regions[region as usize].ended_by.take()?))),
            );
        }
        ended.into_iter().for_each(|(region, cause)| self.ownership.end(vec![region], cause));
        Ok(())
    }

    /// Consumes the values in the unique positions, none of which may share memory with another value.
    pub(super) fn hand_over(&mut self, values: &[Operand], unique: impl Fn(usize) -> bool) -> Checked {
        let positions = || values.iter().enumerate();
        positions().filter(|&(position, _)| unique(position)).try_for_each(|(_, &value)| self.consume(value))?;
        let kept = positions().filter(|&(position, _)| !unique(position));
        kept.filter_map(|(_, value)| value.var()).try_for_each(|name| self.observe(name))
    }

    /// Checks the body of a function or a loop, whose parameters are not bound yet. `rest` binds and checks the others.
    pub(super) fn with_params<T>(
        &mut self,
        params: &[Param],
        rest: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        // A parameter that must not be consumed counts as bound outside.
        for param in params.iter().filter(|param| !param.unique && !self.names.ty(param.name).is_scalar()) {
            self.ownership.declare(param.name);
        }
        self.repeated(|c| {
            c.bind(&names_of(params))?;
            rest(c)
        })
    }

    /// Like `hand_over`, for what a function or a loop's body gives back.
    pub(super) fn give_back(&mut self, results: &[Operand], unique: impl Fn(usize) -> bool) -> Checked {
        let explain = |error: Diagnostic| format!("a result marked `*` counts as consumed, and {}", error.message);
        self.hand_over(results, unique).map_err(|error| Diagnostic { offset: error.offset, message: explain(error) })
    }
}
