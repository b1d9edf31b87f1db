//! Names, operands and types.
//!
//! A [`Name`] is bound exactly once in a whole program, so its type is kept in one table, [`Names`], and nothing that
//! walks the tree needs a scope. Code that copies a binder must give it a new name: see `Renamer`.

use std::{fmt, sync::Arc};

use smallvec::SmallVec;

use super::{Prim, Scalar};

/// Shared text: the stem of a name, a function's name, a source location.
pub type Text = Arc<str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(u32);

impl Name {
    /// A dense index for side tables, below [`Names::count`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Var(Name),
    Const(Scalar),
}

impl Operand {
    pub fn var(self) -> Option<Name> {
        match self {
            Operand::Var(name) => Some(name),
            Operand::Const(_) => None,
        }
    }

    pub fn constant(self) -> Option<Scalar> {
        match self {
            Operand::Var(_) => None,
            Operand::Const(value) => Some(value),
        }
    }

    /// The value of a constant integer.
    pub fn int(self) -> Option<i64> {
        self.constant().filter(|value| value.ty().is_int()).map(Scalar::as_i64)
    }
}

impl From<Name> for Operand {
    fn from(name: Name) -> Operand {
        Operand::Var(name)
    }
}

impl From<Scalar> for Operand {
    fn from(value: Scalar) -> Operand {
        Operand::Const(value)
    }
}

impl From<i64> for Operand {
    fn from(value: i64) -> Operand {
        Operand::Const(Scalar::int(Prim::I64, value))
    }
}

impl From<bool> for Operand {
    fn from(value: bool) -> Operand {
        Operand::Const(Scalar::bool(value))
    }
}

/// Sizes of type `i64`, outermost first.
pub type Shape = SmallVec<[Operand; 2]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Scalar(Prim),
    /// The shape is never empty.
    Array(Prim, Shape),
    Acc(Box<AccType>),
}

/// The type of an accumulator. There are no arrays of accumulators: a map takes and gives the accumulator itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AccType {
    /// The parameter of the `with_acc` lambda that identifies the accumulator.
    pub token: Name,
    pub index_space: Shape,
    pub elements: Vec<Type>,
}

impl Type {
    pub const I64: Type = Type::Scalar(Prim::I64);
    pub const BOOL: Type = Type::Scalar(Prim::Bool);
    pub const UNIT: Type = Type::Scalar(Prim::Unit);

    /// An array, or a scalar if `shape` is empty.
    pub fn new(element: Prim, shape: impl IntoIterator<Item = Operand>) -> Type {
        let shape: Shape = shape.into_iter().collect();
        if shape.is_empty() { Type::Scalar(element) } else { Type::Array(element, shape) }
    }

    /// The type of a scalar or of an array's elements. An accumulator carries no data, like `unit`.
    pub fn prim(&self) -> Prim {
        match self {
            Type::Scalar(prim) | Type::Array(prim, _) => *prim,
            Type::Acc(_) => Prim::Unit,
        }
    }

    pub fn shape(&self) -> &[Operand] {
        match self {
            Type::Array(_, shape) => shape,
            _ => &[],
        }
    }

    pub fn rank(&self) -> usize {
        self.shape().len()
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Type::Scalar(_))
    }

    pub fn is_array(&self) -> bool {
        matches!(self, Type::Array(..))
    }

    pub fn is_acc(&self) -> bool {
        matches!(self, Type::Acc(_))
    }

    /// This type inside more dimensions.
    pub fn nested_in(&self, outer: &[Operand]) -> Type {
        match self {
            Type::Acc(_) => self.clone(),
            _ => Type::new(self.prim(), outer.iter().chain(self.shape()).copied()),
        }
    }

    /// This type without its `count` outer dimensions.
    pub fn peeled(&self, count: usize) -> Type {
        match self {
            Type::Array(prim, shape) => Type::new(*prim, shape.iter().skip(count).copied()),
            _ => self.clone(),
        }
    }

    /// Calls `visit` with each name that the type mentions.
    pub fn for_each_name(&self, visit: &mut dyn FnMut(Name)) {
        match self {
            Type::Scalar(_) => {}
            Type::Array(_, shape) => shape.iter().filter_map(|size| size.var()).for_each(visit),
            Type::Acc(acc) => {
                visit(acc.token);
                acc.index_space.iter().filter_map(|size| size.var()).for_each(&mut *visit);
                acc.elements.iter().for_each(|element| element.for_each_name(visit));
            }
        }
    }

    /// Replaces the names for which `lookup` has an answer.
    pub fn substitute(&mut self, lookup: &dyn Fn(Name) -> Option<Operand>) {
        let replace = |size: &mut Operand| *size = size.var().and_then(lookup).unwrap_or(*size);
        match self {
            Type::Scalar(_) => {}
            Type::Array(_, shape) => shape.iter_mut().for_each(replace),
            Type::Acc(acc) => {
                acc.token = lookup(acc.token).and_then(Operand::var).unwrap_or(acc.token);
                acc.index_space.iter_mut().for_each(replace);
                acc.elements.iter_mut().for_each(|element| element.substitute(lookup));
            }
        }
    }
}

#[derive(Clone, Debug)]
struct Declaration {
    stem: Text,
    tag: u64,
    ty: Type,
}

/// The spelling and type of every name in a program. A name prints as `stem_tag`.
#[derive(Clone, Debug, Default)]
pub struct Names {
    declarations: Vec<Declaration>,
    next_tag: u64,
}

impl Names {
    /// A name with a tag that no other has.
    pub fn fresh(&mut self, stem: impl Into<Text>, ty: Type) -> Name {
        self.declare(stem.into(), self.next_tag, ty)
    }

    /// A new name with the stem of `original`.
    pub fn fresh_like(&mut self, original: Name, ty: Type) -> Name {
        self.fresh(self.stem(original).clone(), ty)
    }

    /// A name with the spelling that the text gave it.
    pub fn declare(&mut self, stem: Text, tag: u64, ty: Type) -> Name {
        self.reserve_tags(tag.saturating_add(1));
        self.declarations.push(Declaration { stem, tag, ty });
        Name(self.declarations.len() as u32 - 1)
    }

    /// Gives `name` a tag that no other has.
    pub fn retag(&mut self, name: Name) {
        self.declarations[name.index()].tag = self.next_tag;
        self.reserve_tags(self.next_tag.saturating_add(1));
    }

    /// Gives `name` the stem of `model`.
    pub fn restem(&mut self, name: Name, model: Name) {
        self.declarations[name.index()].stem = self.stem(model).clone();
    }

    /// Keeps fresh names from using a tag below `limit`.
    pub fn reserve_tags(&mut self, limit: u64) {
        self.next_tag = self.next_tag.max(limit);
    }

    pub fn count(&self) -> usize {
        self.declarations.len()
    }

    /// The names that were made after there were `count`.
    pub fn since(&self, count: usize) -> impl Iterator<Item = Name> + use<> {
        (count as u32..self.count() as u32).map(Name)
    }

    pub fn stem(&self, name: Name) -> &Text {
        &self.declarations[name.index()].stem
    }

    pub fn tag(&self, name: Name) -> u64 {
        self.declarations[name.index()].tag
    }

    pub fn ty(&self, name: Name) -> &Type {
        &self.declarations[name.index()].ty
    }

    pub fn ty_mut(&mut self, name: Name) -> &mut Type {
        &mut self.declarations[name.index()].ty
    }

    pub fn type_of(&self, operand: Operand) -> Type {
        match operand {
            Operand::Var(name) => self.ty(name).clone(),
            Operand::Const(value) => Type::Scalar(value.ty()),
        }
    }

    pub fn prim_of(&self, operand: Operand) -> Prim {
        match operand {
            Operand::Var(name) => self.ty(name).prim(),
            Operand::Const(value) => value.ty(),
        }
    }

    pub fn spelling(&self, name: Name) -> impl fmt::Display {
        let Declaration { stem, tag, .. } = &self.declarations[name.index()];
        fmt::from_fn(move |f| write!(f, "{stem}_{tag}"))
    }
}
