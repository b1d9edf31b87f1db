//! The syntax tree: one for all three representations.
//!
//! The tree holds nothing that can be derived. Types are in [`Names`], so the result types that the text writes after
//! a lambda, a match, a call or a SegOp are those of the results or of the pattern, and an existential size `?2` is the
//! third name of the pattern.

use smallvec::SmallVec;

use super::{Entry, Name, Names, OpaqueType, Operand, Prim, PrimOp, Scalar, SegOp, Shape, SizeOp, Soac, Text};

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub names: Names,
    pub types: Vec<OpaqueType>,
    /// Run once, before any function; their names are in scope in all functions.
    pub constants: Vec<Stm>,
    pub functions: Vec<Function>,
    /// Whether the text had a list of results for an entry point, which decides the form of Futhark's C API.
    pub lists_results: bool,
}

impl Program {
    /// Drops the functions that neither an entry point nor a constant reaches.
    pub fn retain_called_functions(&mut self) {
        let positions: rustc_hash::FxHashMap<&str, usize> =
            self.functions.iter().enumerate().map(|(position, function)| (&*function.name, position)).collect();
        let mut is_kept: Vec<bool> = self.functions.iter().map(|function| function.entry.is_some()).collect();
        let mut pending: Vec<&[Stm]> = self.entries().map(|(_, function)| &function.body.stms[..]).collect();
        pending.push(&self.constants);
        while let Some(stms) = pending.pop() {
            super::for_each_stm(stms, &mut |stm| {
                if let Exp::Apply(apply) = &stm.exp
                    && !std::mem::replace(&mut is_kept[positions[&*apply.function]], true)
                {
                    pending.push(&self.functions[positions[&*apply.function]].body.stms);
                }
            });
        }
        let mut is_kept = is_kept.into_iter();
        self.functions.retain(|_| is_kept.next() == Some(true));
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| &*function.name == name)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Entry, &Function)> {
        self.functions.iter().filter_map(|function| Some((function.entry.as_ref()?, function)))
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: Text,
    pub attrs: Vec<Attr>,
    pub entry: Option<Entry>,
    pub params: Vec<Param>,
    pub returns: Vec<Return>,
    pub body: Body,
    pub offset: TextOffset,
}

/// A parameter of a function or a loop.
#[derive(Clone, Debug)]
pub struct Param {
    pub name: Name,
    /// Written `*`: the argument is consumed.
    pub unique: bool,
    pub attrs: Vec<Attr>,
}

impl Param {
    pub fn new(name: Name, unique: bool) -> Param {
        Param { name, unique, attrs: Vec::new() }
    }
}

/// A result of a function.
#[derive(Clone, Debug)]
pub struct Return {
    /// Never printed. It carries the result's type, whose sizes are parameters, constants or other results' names.
    pub name: Name,
    pub unique: bool,
    /// The positions of the parameters, and of the results, that this one may share memory with.
    pub param_aliases: Vec<usize>,
    pub result_aliases: Vec<usize>,
}

/// `#[name]`, `#[3]` or `#[name(arguments)]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Attr {
    Name(Text),
    Int(i64),
    Call(Text, Vec<Attr>),
}

/// A byte offset in the IR text, for errors. What a pass made has none.
pub type TextOffset = Option<u32>;

#[derive(Clone, Debug, Default)]
pub struct Body {
    pub stms: Vec<Stm>,
    pub results: Vec<Operand>,
    /// Certificates on results, each with its result's position. They mean nothing at run time.
    pub result_certs: Vec<(usize, Name)>,
    pub results_offset: TextOffset,
}

impl Body {
    pub fn new(stms: Vec<Stm>, results: Vec<Operand>) -> Body {
        Body { stms, results, result_certs: Vec::new(), results_offset: None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Lambda {
    pub params: Vec<Name>,
    pub body: Body,
}

impl Lambda {
    /// Whether it just returns its parameters, as `nilFn` does.
    pub fn is_identity(&self) -> bool {
        self.body.stms.is_empty() && self.body.results.iter().copied().eq(self.params.iter().map(|&name| name.into()))
    }
}

#[derive(Clone, Debug)]
pub struct Stm {
    pub pattern: Vec<Name>,
    pub exp: Exp,
    pub aux: Aux,
}

impl Stm {
    pub fn new(pattern: Vec<Name>, exp: Exp) -> Stm {
        Stm { pattern, exp, aux: Aux::default() }
    }
}

/// What a statement carries besides its meaning.
#[derive(Clone, Debug, Default)]
pub struct Aux {
    /// Results of `assert`s that must run first.
    pub certs: Vec<Name>,
    pub attrs: Vec<Attr>,
    /// Places in the Futhark source, outermost first, joined by `->`.
    pub location: Option<Text>,
    pub offset: TextOffset,
    /// On a `scratch`: a pass has shown that its zeros are never seen. No text can say so, since it would show old memory.
    pub is_overwritten: bool,
}

impl Aux {
    /// Whether there is a `#[name]`.
    pub fn has_attr(&self, name: &str) -> bool {
        self.attrs.iter().any(|attr| matches!(attr, Attr::Name(text) if &**text == name))
    }
}

#[derive(Clone, Debug)]
pub enum Exp {
    Operand(Operand),
    /// The identity, which no pass may look through.
    Opaque(Operand),
    /// Like `Opaque`, and reports the value under a label.
    Trace(Text, Operand),
    Prim(PrimOp, SmallVec<[Operand; 3]>),
    /// Fails with the message unless the condition holds. No pass may drop it, even if its result is unused.
    Assert(Operand, Vec<MessagePart>),
    /// The tuning parameter of this name, or the operand if it is not set.
    UserParam(Text, Operand),

    ArrayLiteral(Vec<Operand>),
    /// The elements have the type of `start`.
    Iota {
        count: Operand,
        start: Operand,
        step: Operand,
    },
    /// A fresh array. With an empty shape it is `copy`.
    Replicate(Shape, Operand),
    /// A fresh array of the pattern's type, full of zeros.
    Scratch,
    /// Along a dimension; the pattern's type has the total size.
    Concat(usize, Vec<Name>),
    /// A fresh copy with the same shape and elements, stored with its dimensions in this order, outermost first.
    Manifest(Name, Vec<usize>),

    Index(Name, Vec<DimIndex>),
    FlatIndex(Name, FlatSlice),
    /// Dimension `i` of the result is dimension `permutation[i]` of the array.
    Rearrange(Name, Vec<usize>),
    /// The same elements, in row-major order, in the shape of the pattern's type.
    Reshape(Name),

    /// Consumes the array. If `checked` (`with?`), an update out of bounds does nothing.
    Update {
        array: Name,
        slice: Vec<DimIndex>,
        value: Operand,
        checked: bool,
    },
    FlatUpdate {
        array: Name,
        slice: FlatSlice,
        value: Name,
    },
    /// Consumes the accumulator. If `checked`, an update out of bounds does nothing.
    UpdateAcc {
        acc: Name,
        indices: Vec<Operand>,
        values: Vec<Operand>,
        checked: bool,
    },
    WithAcc(Box<WithAcc>),

    Match(Box<Match>),
    Loop(Box<Loop>),
    Apply(Box<Apply>),

    /// In SOACS, parallel. In MC and GPU, sequential.
    Soac(Box<Soac>),
    SegOp(Box<SegOp>),
    /// MC only: two versions of one computation. `nested` (`par`) has more SegOps inside, `outer` (`seq`) has none.
    Versions {
        nested: Box<SegOp>,
        outer: Box<SegOp>,
    },
    /// GPU only.
    Size(SizeOp),
    /// GPU only: runs on one device thread, and gives each result an outer dimension of size one.
    Gpu(Body),
}

#[derive(Clone, Debug)]
pub enum MessagePart {
    Text(Text),
    Value(Operand),
}

/// A slice has one of these for every dimension of the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DimIndex {
    Fix(Operand),
    Slice { start: Operand, count: Operand, stride: Operand },
}

impl DimIndex {
    /// All of a dimension of this size.
    pub fn all(size: Operand) -> DimIndex {
        DimIndex::Slice { start: 0.into(), count: size, stride: 1.into() }
    }

    /// The size that this index contributes to the result.
    pub fn count(self) -> Option<Operand> {
        match self {
            DimIndex::Fix(_) => None,
            DimIndex::Slice { count, .. } => Some(count),
        }
    }
}

/// A view of the outermost dimension as several, each a count and a stride.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FlatSlice {
    pub offset: Operand,
    pub dims: Vec<(Operand, Operand)>,
}

/// The lambda takes a token for each input, then an accumulator for each. It returns the accumulators, then any other
/// values. The pattern has the arrays of all inputs, then those other values.
#[derive(Clone, Debug)]
pub struct WithAcc {
    pub inputs: Vec<AccInput>,
    pub lambda: Lambda,
}

#[derive(Clone, Debug)]
pub struct AccInput {
    pub index_space: Shape,
    /// Consumed.
    pub arrays: Vec<Name>,
    /// An update overwrites if there is none. The lambda takes the indices, the old values and the new values.
    pub operator: Option<Operator>,
}

/// An associative function and its neutral element.
#[derive(Clone, Debug)]
pub struct Operator {
    pub lambda: Lambda,
    pub neutral: Vec<Operand>,
    /// As marked in the text: an unmarked operator may commute too.
    pub commutative: bool,
    /// In a SegOp only: the operator applies to each element of arrays of this shape.
    pub shape: Shape,
}

impl Operator {
    pub fn new(lambda: Lambda, neutral: Vec<Operand>, commutative: bool) -> Operator {
        Operator { lambda, neutral, commutative, shape: Shape::new() }
    }

    /// The number of values that it combines.
    pub fn arity(&self) -> usize {
        self.neutral.len()
    }
}

/// The first case that fits the scrutinees runs. An `if` has one scrutinee and the one case `true`.
#[derive(Clone, Debug)]
pub struct Match {
    pub scrutinees: Vec<Operand>,
    pub cases: Vec<Case>,
    pub default: Body,
    pub sort: MatchSort,
}

impl Match {
    pub fn if_else(condition: Operand, then: Body, otherwise: Body) -> Match {
        let cases = vec![Case { pattern: vec![Some(Scalar::bool(true))], body: then }];
        Match { scrutinees: vec![condition], cases, default: otherwise, sort: MatchSort::Normal }
    }

    /// The condition and the two branches, if this is an `if`.
    pub fn as_if(&self) -> Option<(Operand, &Body, &Body)> {
        match (&self.scrutinees[..], &self.cases[..]) {
            ([condition], [case]) if case.pattern == [Some(Scalar::bool(true))] => {
                Some((*condition, &case.body, &self.default))
            }
            _ => None,
        }
    }

    /// The bodies of the cases, then the default.
    pub fn branches(&self) -> impl Iterator<Item = &Body> {
        self.cases.iter().map(|case| &case.body).chain([&self.default])
    }

    pub fn branches_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.cases.iter_mut().map(|case| &mut case.body).chain([&mut self.default])
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    /// `None` fits anything.
    pub pattern: Vec<Option<Scalar>>,
    pub body: Body,
}

/// A hint on why a match exists; all three run alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchSort {
    Normal,
    /// The default's values are placeholders that nothing reads.
    Fallback,
    /// All branches compute the same.
    Equivalent,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub params: Vec<Param>,
    pub initial: Vec<Operand>,
    pub form: LoopForm,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum LoopForm {
    /// The index has the type of the bound, which is compared as signed.
    For { index: Name, bound: Operand },
    /// Goes on while this parameter is true.
    While(Name),
}

/// A call of a function of the program. An argument is consumed if its parameter is unique.
#[derive(Clone, Debug)]
pub struct Apply {
    pub function: Text,
    pub args: Vec<Operand>,
}

impl Exp {
    pub fn prim(op: PrimOp, args: impl IntoIterator<Item = Operand>) -> Exp {
        Exp::Prim(op, args.into_iter().collect())
    }

    /// How a SOAC or a SegOp is written.
    pub fn parallel_keyword(&self) -> Option<&'static str> {
        match self {
            Exp::Soac(soac) => Some(soac.kind.keyword()),
            Exp::SegOp(op) | Exp::Versions { outer: op, .. } => Some(op.kind.keyword()),
            _ => None,
        }
    }

    pub fn copy(array: Name) -> Exp {
        Exp::Replicate(Shape::new(), array.into())
    }

    /// `0, 1, …` at `i64`.
    pub fn iota(count: Operand) -> Exp {
        Exp::Iota { count, start: Scalar::zero(Prim::I64).into(), step: 1.into() }
    }
}
