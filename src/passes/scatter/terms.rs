//! What a point of a one-dimensional kernel computes, as an expression that looks through the kernels before it.
//!
//! Equal expressions get the same number, so a flag is recognised whether a kernel reads it or computes it again.

use rustc_hash::FxHashMap;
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

#[derive(Clone, Copy)]
enum Binder<'p> {
    Point,
    Row(Name),
    /// This parameter of a post-lambda.
    Scanned(Sweep<'p>, usize),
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
    /// What the kernels that have been entered bind. A kernel around this one never is, even if it is as wide.
    binders: FxHashMap<Name, Binder<'p>>,
    depth: usize,
}

/// A SOAC or a SegOp along one dimension.
#[derive(Clone, Copy)]
pub struct Sweep<'p> {
    pub width: Operand,
    /// A SegOp has an index. A SOAC has parameters for the rows of its inputs.
    index: Option<Name>,
    params: &'p [Name],
    inputs: &'p [Name],
    /// Returns values for the scans, for the reductions, and to be mapped.
    pub body: &'p Body,
    scans: &'p [Operator],
    reductions: &'p [Operator],
    pub post: Option<&'p Lambda>,
}

impl<'p> Sweep<'p> {
    pub fn of(exp: &'p Exp) -> Option<Self> {
        let soac = match exp {
            Exp::Soac(soac) => soac,
            Exp::SegOp(op) => return Sweep::of_seg_op(op),
            Exp::Versions { outer, .. } if matches!(outer.kind, SegKind::Scan(_, None)) => {
                return Sweep::of_seg_op(outer);
            }
            _ => return None,
        };
        let (Screma { scans, reductions, post }, Lambda { params, body }) = (soac.screma()?, &soac.lambda);
        let (width, inputs, post) = (soac.width, &soac.inputs[..], post.as_ref());
        Some(Sweep { width, index: None, params, inputs, body, scans, reductions, post })
    }

    /// Outer dimensions of size one do not count.
    pub fn of_seg_op(op: &'p SegOp) -> Option<Self> {
        let (&dim, outer) = op.space.dims.split_last()?;
        let is_plain = op.placements.iter().all(|placement| *placement == Placement::Plain);
        let sweep = Sweep::along(op, dim);
        let sweep = match &op.kind {
            SegKind::Map => sweep,
            SegKind::Red(reductions) => Sweep { reductions, ..sweep },
            SegKind::Scan(scans, post) => Sweep { scans, post: post.as_ref(), ..sweep },
            SegKind::Hist(_) => return None,
        };
        (is_plain && outer.iter().all(|(_, size)| size.int() == Some(1))).then_some(sweep)
    }

    /// The body of a `segmap`, seen along one of its dimensions.
    pub fn along(op: &'p SegOp, (index, width): (Name, Operand)) -> Self {
        let body = &op.body;
        Sweep { width, index: Some(index), params: &[], inputs: &[], body, scans: &[], reductions: &[], post: None }
    }
}

impl<'d, 'p> Terms<'d, 'p> {
    pub fn new(definitions: &'d Definitions<'p>, names: &'p Names, kernel: Sweep<'p>, is_empty: bool) -> Self {
        let mut terms = Terms {
            definitions,
            names,
            width: kernel.width,
            is_empty,
            terms: Vec::new(),
            ids: FxHashMap::default(),
            values: FxHashMap::default(),
            binders: FxHashMap::default(),
            depth: 0,
        };
        terms.enter(kernel);
        terms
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
    pub fn enter(&mut self, sweep: Sweep<'p>) -> bool {
        if sweep.width != self.width {
            return false;
        }
        self.binders.extend(sweep.index.map(|index| (index, Binder::Point)));
        self.binders.extend(sweep.params.iter().zip(sweep.inputs).map(|(&param, &input)| (param, Binder::Row(input))));
        let post_params = sweep.post.iter().flat_map(|post| &post.params).enumerate();
        self.binders.extend(post_params.map(|(position, &param)| (param, Binder::Scanned(sweep, position))));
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
        let point = self.intern(Term::Point, Prim::I64);
        match self.binders.get(&name).copied() {
            Some(Binder::Point) => return Some(point),
            Some(Binder::Row(input)) => return Some(self.element(input, &[point])),
            Some(Binder::Scanned(sweep, position)) => return self.scanned(sweep, position),
            None => {}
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
            exp => self.total(Sweep::of(exp)?, position),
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
            Exp::ArrayLiteral(elements) if is_first => Some(self.of(*elements.first()?)),
            Exp::Index(source, slice) if is_first && let [DimIndex::Slice { start, .. }] = slice[..] => {
                let start = self.of(start);
                Some(self.element(*source, &[start]))
            }
            Exp::Match(matching) if is_first => self
                .choice(matching, &mut |terms, branch| Some(terms.element(branch.results[position].var()?, indices))),
            Exp::Iota { start, step, .. } if *start == 0.into() && *step == 1.into() => Some(index),
            Exp::SegOp(op) if op.space.dims.len() == 2 => self.total(Sweep::of_seg_op(op)?, position),
            Exp::WithAcc(with_acc) if is_first => self.written_last(with_acc, position),
            exp => {
                let sweep = Sweep::of(exp).filter(|&sweep| self.enter(sweep))?;
                let is_own = *self.get(index) == Term::Point;
                let position = position.checked_sub(total_arity(sweep.reductions))?;
                let own = match sweep.post {
                    _ if !is_own && !self.is_last(index) => return None,
                    Some(post) => self.of(post.body.results[position]),
                    None => self.scanned(sweep, position)?,
                };
                if is_own { Some(own) } else { self.at_last_point(own) }
            }
        }
    }

    fn at_last_point(&mut self, id: TermId) -> Option<TermId> {
        let Term::Prefix(term) = *self.get(id) else { return None };
        Some(self.intern(Term::Total(term), Prim::I64))
    }

    /// The first element of an accumulator's array, if only the last point writes it. Futhark 0.27.1 counts so.
    fn written_last(&mut self, with_acc: &'p WithAcc, position: usize) -> Option<TermId> {
        let is_simple = |input: &AccInput| input.arrays.len() == 1 && input.operator.is_none();
        let input = with_acc.inputs.get(position).filter(|_| with_acc.inputs.iter().all(is_simple))?;
        let (sweep, &[index], &[value]) = sole_update(with_acc, position, self.names)? else { return None };
        if !self.enter(sweep) {
            return None;
        }
        if self.is_empty {
            let first = self.number(Scalar::zero(Prim::I64));
            return Some(self.element(input.arrays[0], &[first]));
        }
        let (index, value) = (self.of(index), self.of(value));
        let Term::If(condition, then, otherwise) = *self.get(index) else { return None };
        let Term::Prim(PrimOp { kind: OpKind::Eq, .. }, args) = self.get(condition) else { return None };
        let is_last_point = |(x, y)| *self.get(x) == Term::Point && self.is_last(y);
        let is_written_last = [(args[0], args[1]), (args[1], args[0])].into_iter().any(is_last_point)
            && self.constant(then)?.as_i64() == 0
            && self.constant(otherwise)?.as_i64() < 0;
        self.at_last_point(value).filter(|_| is_written_last)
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
    fn scanned(&mut self, sweep: Sweep<'p>, position: usize) -> Option<TermId> {
        if position >= total_arity(sweep.scans) {
            return Some(self.of(sweep.body.results[position + total_arity(sweep.reductions)]));
        }
        let value = self.of(sweep.body.results[position]);
        is_sum(sweep.scans, position).then(|| self.intern(Term::Prefix(value), Prim::I64))
    }

    fn total(&mut self, sweep: Sweep<'p>, position: usize) -> Option<TermId> {
        if !(is_sum(sweep.reductions, position) && self.enter(sweep)) {
            return None;
        }
        let value = self.of(sweep.body.results[total_arity(sweep.scans) + position]);
        Some(self.intern(Term::Total(value), Prim::I64))
    }
}

/// The sweep, indices and values of the only update of this accumulator, if each point of a sweep makes it once.
pub fn sole_update<'p>(
    with_acc: &'p WithAcc,
    position: usize,
    names: &Names,
) -> Option<(Sweep<'p>, &'p [Operand], &'p [Operand])> {
    let is_update = |stm: &Stm| matches!(stm.exp, Exp::UpdateAcc { acc, .. } if super::token_of(acc, names) == with_acc.lambda.params[position]);
    let mut count = 0;
    for_each_stm(&with_acc.lambda.body.stms, &mut |stm| count += usize::from(is_update(stm)));
    with_acc.lambda.body.stms.iter().filter(|_| count == 1).find_map(|stm| {
        let sweep = Sweep::of(&stm.exp)?;
        let mut stms = sweep.body.stms.iter().chain(sweep.post.iter().flat_map(|post| &post.body.stms));
        let Exp::UpdateAcc { indices, values, .. } = &stms.find(|stm| is_update(stm))?.exp else { return None };
        Some((sweep, &indices[..], &values[..]))
    })
}

/// Whether the operators add up the value at this position, as an `i64`, which no count can overflow.
pub fn is_sum(operators: &[Operator], position: usize) -> bool {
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
