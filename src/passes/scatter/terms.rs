//! What a point of a one-dimensional kernel computes, as an expression that looks through the kernels before it.
//!
//! Equal expressions get the same number, so a flag is recognised whether a kernel reads it or computes it again.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{ir::*, passes::simplify::fold_constants};

/// Deeper expressions are left opaque, which bounds the recursion.
const DEEPEST: usize = 100;

/// A constant width up to this is more likely to be some other number.
const SMALL_WIDTH: i64 = 8;

/// The statement that binds each name, and the name's position in its pattern.
pub struct Definitions<'p>(FxHashMap<Name, (&'p Stm, usize)>);

impl<'p> Definitions<'p> {
    pub fn of(program: &'p Program) -> Self {
        let mut definitions = FxHashMap::default();
        program.for_each_stm(&mut |stm| {
            definitions.extend(stm.pattern.iter().enumerate().map(|(position, &name)| (name, (stm, position))));
        });
        Definitions(definitions)
    }

    pub fn get(&self, name: Name) -> Option<(&'p Stm, usize)> {
        self.0.get(&name).copied()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TermId(usize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Term {
    Constant(Scalar),
    Opaque(Name),
    /// The index of the point.
    Point,
    /// The number of points.
    Width,
    Prim(PrimOp, SmallVec<[TermId; 3]>),
    If(TermId, TermId, TermId),
    Read(Name, Vec<TermId>),
    /// The sum of an `i64` over the points up to and including this one.
    Prefix(TermId),
    /// Its sum over all points.
    Total(TermId),
}

pub struct Terms<'d, 'p> {
    definitions: &'d Definitions<'p>,
    names: &'p Names,
    width: Operand,
    /// Whether the width is taken to be zero, or else to be positive.
    is_empty: bool,
    terms: Vec<(Term, Prim)>,
    ids: FxHashMap<Term, TermId>,
    values: FxHashMap<Name, TermId>,
    /// The indices that stand for the point. That of a kernel around this one does not, even if it is as wide.
    points: FxHashSet<Name>,
    /// For a parameter of a post-lambda, its scan and its position.
    prefixes: FxHashMap<Name, (&'p SegOp, usize)>,
    depth: usize,
}

/// The index and width of a space that has one dimension, but for outer ones of size one.
pub fn only_dimension(space: &Space) -> Option<(Name, Operand)> {
    let (&last, outer) = space.dims.split_last()?;
    outer.iter().all(|(_, size)| size.int() == Some(1)).then_some(last)
}

impl<'d, 'p> Terms<'d, 'p> {
    /// The points are those along this dimension of the kernel.
    pub fn new(
        definitions: &'d Definitions<'p>,
        names: &'p Names,
        kernel: &'p SegOp,
        (index, width): (Name, Operand),
        is_empty: bool,
    ) -> Self {
        let mut terms = Terms {
            definitions,
            names,
            width,
            is_empty,
            terms: Vec::new(),
            ids: FxHashMap::default(),
            values: FxHashMap::default(),
            points: FxHashSet::default(),
            prefixes: FxHashMap::default(),
            depth: 0,
        };
        terms.take_as_point(index);
        terms.enter(kernel);
        terms
    }

    /// `index` is that of a dimension with the same width.
    pub fn take_as_point(&mut self, index: Name) {
        self.points.insert(index);
    }

    pub fn get(&self, id: TermId) -> &Term {
        &self.terms[id.0].0
    }

    pub fn prim(&self, id: TermId) -> Prim {
        self.terms[id.0].1
    }

    pub fn constant(&self, id: TermId) -> Option<Scalar> {
        if let Term::Constant(value) = *self.get(id) { Some(value) } else { None }
    }

    fn intern(&mut self, term: Term, prim: Prim) -> TermId {
        let term = match term {
            Term::Width | Term::Total(_) if self.is_empty => Term::Constant(Scalar::zero(Prim::I64)),
            other => other,
        };
        *self.ids.entry(term.clone()).or_insert_with(|| {
            self.terms.push((term, prim));
            TermId(self.terms.len() - 1)
        })
    }

    fn number(&mut self, value: Scalar) -> TermId {
        self.intern(Term::Constant(value), value.ty())
    }

    /// Whether the kernel has the same points. If so, its names can be looked into.
    fn enter(&mut self, op: &'p SegOp) -> bool {
        let Some((index, _)) = only_dimension(&op.space).filter(|&(_, width)| width == self.width) else {
            return false;
        };
        self.points.insert(index);
        if let SegKind::Scan(_, Some(post)) = &op.kind {
            self.prefixes.extend(post.params.iter().enumerate().map(|(position, &param)| (param, (op, position))));
        }
        true
    }

    pub fn of(&mut self, operand: Operand) -> TermId {
        let name = match operand {
            _ if operand == self.width && operand.int().is_none_or(|width| width > SMALL_WIDTH) => {
                return self.intern(Term::Width, Prim::I64);
            }
            Operand::Const(value) => return self.number(value),
            Operand::Var(name) => name,
        };
        if let Some(&known) = self.values.get(&name) {
            return known;
        }
        let id = self.deeper(|terms| terms.look_into(name));
        let id = id.unwrap_or_else(|| self.intern(Term::Opaque(name), self.names.ty(name).prim()));
        self.values.insert(name, id);
        id
    }

    fn deeper(&mut self, find: impl FnOnce(&mut Self) -> Option<TermId>) -> Option<TermId> {
        if self.depth == DEEPEST {
            return None;
        }
        self.depth += 1;
        let found = find(self);
        self.depth -= 1;
        found
    }

    fn look_into(&mut self, name: Name) -> Option<TermId> {
        if self.points.contains(&name) {
            return Some(self.intern(Term::Point, Prim::I64));
        }
        if let Some(&(scan, position)) = self.prefixes.get(&name) {
            return self.scanned(scan, position);
        }
        let (stm, position) = self.definitions.get(name)?;
        match &stm.exp {
            Exp::Operand(operand) => Some(self.of(*operand)),
            Exp::Prim(op, args) => {
                let args = args.iter().map(|&arg| self.of(arg)).collect();
                Some(self.apply(*op, args))
            }
            Exp::Match(matching) => {
                self.choice(matching, &mut |terms, branch| Some(terms.of(branch.results[position])))
            }
            Exp::Index(array, slice) => {
                let index =
                    |index: &DimIndex| if let DimIndex::Fix(index) = *index { Some(self.of(index)) } else { None };
                let indices: Vec<TermId> = slice.iter().map(index).collect::<Option<_>>()?;
                Some(self.element(*array, &indices))
            }
            Exp::SegOp(op) => self.total(op, position),
            _ => None,
        }
    }

    fn apply(&mut self, op: PrimOp, args: SmallVec<[TermId; 3]>) -> TermId {
        let constants: Option<Vec<Scalar>> = args.iter().map(|&arg| self.constant(arg)).collect();
        if let Some(value) = constants.and_then(|constants| fold_constants(op, &constants)) {
            return self.number(value);
        }
        let is_zero = |id| self.constant(id).is_some_and(|value| value.bits() == 0);
        let is_width = |id| *self.get(id) == Term::Width;
        match (op.kind, &args[..]) {
            (OpKind::Cond, &[condition, then, otherwise]) => self.choose(condition, then, otherwise),
            (OpKind::Eq, &[x, y] | &[y, x]) if is_zero(x) && is_width(y) => self.number(Scalar::bool(false)),
            (OpKind::SLt, &[x, y]) if is_zero(x) && is_width(y) => self.number(Scalar::bool(true)),
            _ => self.intern(Term::Prim(op, args), op.result),
        }
    }

    fn choose(&mut self, condition: TermId, then: TermId, otherwise: TermId) -> TermId {
        match self.constant(condition) {
            Some(known) if known.as_bool() => then,
            Some(_) => otherwise,
            None => self.intern(Term::If(condition, then, otherwise), self.prim(then)),
        }
    }

    fn choice(
        &mut self,
        matching: &'p Match,
        result: &mut dyn FnMut(&mut Self, &'p Body) -> Option<TermId>,
    ) -> Option<TermId> {
        // A back end may take any branch of an `<equiv>`, and only the text says that they agree.
        if matching.sort == MatchSort::Equivalent {
            return None;
        }
        let [scrutinee] = matching.scrutinees[..] else { return None };
        let (scrutinee, mut chosen) = (self.of(scrutinee), result(self, &matching.default)?);
        for case in matching.cases.iter().rev() {
            let fits = match case.pattern[0]? {
                wanted if wanted == Scalar::bool(true) => scrutinee,
                wanted => {
                    let args = [scrutinee, self.number(wanted)];
                    self.apply(PrimOp::new(OpKind::Eq, wanted.ty()), args[..].into())
                }
            };
            let value = result(self, &case.body)?;
            chosen = self.choose(fits, value, chosen);
        }
        Some(chosen)
    }

    fn element(&mut self, array: Name, indices: &[TermId]) -> TermId {
        let found = self.deeper(|terms| terms.computed_element(array, indices));
        found.unwrap_or_else(|| self.intern(Term::Read(array, indices.to_vec()), self.names.ty(array).prim()))
    }

    fn computed_element(&mut self, array: Name, indices: &[TermId]) -> Option<TermId> {
        let (&[index], (stm, position)) = (indices, self.definitions.get(array)?) else { return None };
        let is_first = self.constant(index).is_some_and(|index| index.bits() == 0);
        match &stm.exp {
            // GPU text keeps a scalar on the device, in an array of one element.
            Exp::Gpu(body) => Some(self.of(body.results[position])),
            Exp::Replicate(shape, Operand::Var(source)) if shape.is_empty() => Some(self.element(*source, indices)),
            Exp::Replicate(_, value) => Some(self.of(*value)),
            Exp::Index(source, slice) if is_first && let [DimIndex::Slice { start, .. }] = slice[..] => {
                let start = self.of(start);
                Some(self.element(*source, &[start]))
            }
            Exp::Match(matching) if is_first => self
                .choice(matching, &mut |terms, branch| Some(terms.element(branch.results[position].var()?, indices))),
            Exp::SegOp(op) if op.space.dims.len() == 2 => self.total(op, position),
            Exp::SegOp(op) if op.space.dims.len() == 1 && self.enter(op) => {
                let is_own = *self.get(index) == Term::Point;
                match &op.kind {
                    SegKind::Map if is_own && op.placements[position] == Placement::Plain => {
                        Some(self.of(op.body.results[position]))
                    }
                    SegKind::Red(operators) if is_own && position >= total_arity(operators) => {
                        Some(self.of(op.body.results[position]))
                    }
                    SegKind::Scan(_, post) if is_own || self.is_last(index) => {
                        let own = match post {
                            Some(post) => self.of(post.body.results[position]),
                            None => self.scanned(op, position)?,
                        };
                        match *self.get(own) {
                            _ if is_own => Some(own),
                            Term::Prefix(term) => Some(self.intern(Term::Total(term), Prim::I64)),
                            _ => None,
                        }
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn is_last(&self, index: TermId) -> bool {
        let is = |id, value| self.constant(id).is_some_and(|constant| constant.as_i64() == value);
        match self.get(index) {
            Term::Constant(index) => self.width.int().map(|width| width.wrapping_sub(1)) == Some(index.as_i64()),
            Term::Prim(op, args) => match (op.kind, &args[..]) {
                (OpKind::Sub | OpKind::SubNoWrap, &[x, y]) => *self.get(x) == Term::Width && is(y, 1),
                (OpKind::Add | OpKind::AddNoWrap, &[x, y] | &[y, x]) if *self.get(x) == Term::Width => is(y, -1),
                _ => false,
            },
            _ => false,
        }
    }

    /// The prefix or the mapped value at this position of a scan.
    fn scanned(&mut self, scan: &'p SegOp, position: usize) -> Option<TermId> {
        let SegKind::Scan(operators, _) = &scan.kind else { return None };
        let value = self.of(scan.body.results[position]);
        if position >= total_arity(operators) {
            return Some(value);
        }
        is_sum(operators, position).then(|| self.intern(Term::Prefix(value), Prim::I64))
    }

    fn total(&mut self, op: &'p SegOp, position: usize) -> Option<TermId> {
        let SegKind::Red(operators) = &op.kind else { return None };
        if !(is_sum(operators, position) && self.enter(op)) {
            return None;
        }
        let value = self.of(op.body.results[position]);
        Some(self.intern(Term::Total(value), Prim::I64))
    }
}

/// Whether the operators add up the value at this position, as an `i64`, which no count can overflow.
fn is_sum(operators: &[Operator], position: usize) -> bool {
    let mut components = operators.iter().flat_map(|operator| (0..operator.arity()).map(move |at| (operator, at)));
    let Some((operator @ Operator { lambda, .. }, at)) = components.nth(position) else { return false };
    let own = [at, operator.arity() + at].map(|at| Operand::Var(lambda.params[at]));
    let adds = |stm: &Stm| {
        matches!(&stm.exp, Exp::Prim(op, args) if matches!(op.kind, OpKind::Add | OpKind::AddNoWrap)
            && lambda.body.results[at] == stm.pattern[0].into()
            && (args[..] == own || args[..] == [own[1], own[0]]))
    };
    operator.shape.is_empty() && operator.neutral[at] == 0.into() && lambda.body.stms.iter().any(adds)
}
