//! Makes random Futhark source, so that frun meets the IR that Futhark's compiler really prints.
//!
//! A program never fails and has one right result. What keeps an operation valid or exact is always in the template of
//! its own [`Term`], never in a part, so any part may be replaced by another of its type.

mod arrays;
mod control;
mod entry;
mod folds;
mod scalars;
mod term;

pub use self::entry::{ALL_ENTRIES, SourceEntry, source_file};
use self::{
    entry::Input,
    term::{Size, Term, Ty},
};
use super::{Choices, Contents};
use crate::value::ElementType::{self, *};

/// About how often a term may be evaluated.
const POINTS: i64 = 2000;

#[derive(Clone, Debug)]
struct Variable {
    name: String,
    ty: Ty,
}

#[derive(Clone, Default)]
struct Scope {
    variables: Vec<Variable>,
    sizes: Vec<Size>,
    /// The indices of the loops and maps around, each with the size that it is below.
    indices: Vec<(String, Size)>,
}

struct Generator<'g, 'd> {
    choose: &'g mut Choices<'d>,
    /// Those of the whole file, which are added as they are wanted.
    inputs: Vec<Input>,
    scope: Scope,
    names: usize,
    /// How often the next term is evaluated at most.
    trips: i64,
    /// How many productions the next term may still take.
    fuel: usize,
}

type Production<'g, 'd> = fn(&mut Generator<'g, 'd>, &Ty) -> Term;

/// Entry points that share their inputs.
pub fn entries(choose: &mut Choices<'_>, count: usize) -> Vec<SourceEntry> {
    let mut g = Generator { choose, inputs: Vec::new(), scope: Scope::default(), names: 0, trips: 1, fuel: 0 };
    let large = g.choose.weighted(&[(6, (9, 40)), (2, (41, 140)), (1, (257, 300))]);
    for (low, high) in [large, (2, 12), (0, 4)] {
        let most = if g.choose.chance(6) { 0 } else { g.choose.between(low, high) };
        let name = g.input(&Ty::scalar(I64), Contents::Size(most));
        g.scope.sizes.push(Size { name, most });
    }
    let entry = |_| {
        g.fuel = g.choose.pick(&[4, 8, 14, 24]);
        let ty = g.any_type();
        let body = g.term(&ty);
        SourceEntry::new(body, &g.inputs, g.choose.seed())
    };
    (0..count).map(entry).collect()
}

impl<'g, 'd> Generator<'g, 'd> {
    fn term(&mut self, ty: &Ty) -> Term {
        if self.fuel == 0 {
            return self.leaf(ty);
        }
        self.fuel -= 1;
        let of_any_type: [(usize, Production<'g, 'd>); 10] = [
            (3, Self::binding),
            (4, Self::binding_of_new_size),
            (3, Self::branch),
            (7, Self::guard),
            (4, Self::for_loop),
            (3, Self::while_loop),
            (1, Self::call),
            (1, Self::opaque),
            (if ty.is_scalar() { 6 } else { 2 }, Self::index),
            (if ty.is_scalar() { 8 } else { 1 }, Self::reduce),
        ];
        let own: &[(usize, Production<'g, 'd>)] = match ty.is_scalar() {
            true => &[(10, Self::arithmetic), (2, Self::conversion), (2, Self::tuple_reduce), (3, Self::dot_product)],
            false => &[
                (18, Self::map),
                (8, Self::tabulate),
                (2, Self::replicate),
                (5, Self::scan),
                (9, Self::view),
                (6, Self::updating_loop),
                (3, Self::update),
                (3, Self::scatter),
                (3, Self::histogram),
            ],
        };
        self.choose.weighted(&[&of_any_type, own].concat())(self, ty)
    }

    /// A part that leaves some fuel for those after it.
    fn part(&mut self, ty: &Ty) -> Term {
        let kept = self.fuel - self.choose.below(self.fuel / 2 + 1);
        self.fuel -= kept;
        let term = self.term(ty);
        self.fuel += kept;
        term
    }

    /// A variable, an input or a constant, converted if need be.
    fn leaf(&mut self, ty: &Ty) -> Term {
        let fitting = self.scope.variables.iter().rev().filter(|variable| variable.ty.shape == ty.shape).take(4);
        let fitting: Vec<Variable> = fitting.cloned().collect();
        if !fitting.is_empty() && self.choose.chance(80) {
            let variable = self.choose.pick(&fitting);
            return self.converted(Term::of(&variable), ty.element);
        }
        if ty.is_scalar() && self.choose.chance(60) {
            return self.literal(ty.element);
        }
        if ty.shape.iter().all(|size| !size.is_local()) && self.choose.chance(85) {
            let contents = if is_float(ty.element) { Contents::Small } else { Contents::Mixed };
            return Term::new(ty, self.input(ty, contents), []);
        }
        if ty.is_scalar() { self.literal(ty.element) } else { self.tabulate(ty) }
    }

    fn input(&mut self, ty: &Ty, contents: Contents) -> String {
        let name = format!("p{}", self.inputs.len());
        self.inputs.push(Input { name: name.clone(), ty: ty.clone(), contents, seed: self.choose.seed() });
        name
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("{}{}", term::LOCAL, self.names)
    }

    fn variable(&mut self, ty: &Ty) -> Variable {
        Variable { name: self.name(), ty: ty.clone() }
    }

    /// A size that a template binds.
    fn new_size(&mut self, most: i64) -> Size {
        Size { name: self.name(), most }
    }

    /// What `build` adds to the scope is withdrawn afterwards.
    fn scoped(&mut self, variables: &[&Variable], build: impl FnOnce(&mut Self) -> Term) -> Term {
        let outer = (self.scope.clone(), self.trips);
        self.scope.variables.extend(variables.iter().copied().cloned());
        let term = build(self);
        (self.scope, self.trips) = outer;
        term
    }

    /// A body that runs up to `times` times.
    fn repeated(&mut self, times: &Size, variables: &[&Variable], build: impl FnOnce(&mut Self) -> Term) -> Term {
        self.scoped(variables, |g| {
            g.trips *= times.most.max(1);
            build(g)
        })
    }

    /// The same, with an index below `times`.
    fn counted(&mut self, times: &Size, index: &Variable, build: impl FnOnce(&mut Self) -> Term) -> Term {
        self.repeated(times, &[index], |g| {
            g.scope.indices.push((index.name.clone(), times.clone()));
            build(g)
        })
    }

    /// The largest size that a value of this type can still be nested in.
    fn room(&self, ty: &Ty) -> i64 {
        POINTS / self.trips / ty.shape.iter().map(|size| size.most.max(1)).product::<i64>()
    }

    fn size_around(&mut self, ty: &Ty) -> Size {
        let room = self.room(ty);
        let fitting: Vec<Size> = self.scope.sizes.iter().filter(|size| size.most <= room).cloned().collect();
        if fitting.is_empty() || self.choose.chance(12) {
            return Size::constant(self.choose.pick(&[2, 3, 1, 4, 0]).min(room.max(1)));
        }
        self.choose.pick(&fitting)
    }

    fn element(&mut self) -> ElementType {
        let small = [I8, U8, I16, U16, U32, U64, Bool, F64].map(|element| (1, element));
        self.choose.weighted(&[&[(5, I32), (3, I64), (3, F32)], &small[..]].concat())
    }

    fn any_type(&mut self) -> Ty {
        let mut ty = Ty::scalar(self.element());
        for _ in 0..self.choose.weighted(&[(5, 1), (3, 0), (4, 2), (1, 3)]) {
            ty = ty.nested_in(&self.size_around(&ty));
        }
        ty
    }

    /// A term that most often depends on `variable`, which it may mention in any case.
    fn using(&mut self, ty: &Ty, variable: &Variable) -> Term {
        let term = self.scoped(&[variable], |g| g.term(ty));
        if term.mentions(&variable.name) && (term.is_leaf() || self.choose.chance(80)) {
            return term;
        }
        let digest = self.digest(variable, ty.element);
        if ty.is_scalar() {
            return Term::new(ty, mixing(ty.element, "$", "$"), [term, digest]);
        }
        let (shared, each) = (self.name(), self.name());
        let mixed = ty.lifted(&format!("\\{each} -> {}", mixing(ty.element, &each, &shared)), "map");
        Term::new(ty, format!("let {shared} = $\nin {mixed} $"), [digest, term])
    }
}

fn is_float(element: ElementType) -> bool {
    element.prim().is_float()
}

/// Floats are whole numbers of at most this magnitude, so that sums of their products are exact in any order.
const FLOAT_LIMIT: i64 = 40;

/// Brings a float back within [`FLOAT_LIMIT`].
fn limited(element: ElementType, value: &str) -> String {
    match is_float(element) {
        true => format!("{element}.max (-{FLOAT_LIMIT}) ({element}.min {FLOAT_LIMIT} ({value}))"),
        false => value.to_owned(),
    }
}

/// An operation that forgets neither operand.
fn mixing(element: ElementType, x: &str, y: &str) -> String {
    if element == Bool { format!("{x} != {y}") } else { limited(element, &format!("{x} - {y}")) }
}
