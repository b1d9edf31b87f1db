//! Expressions of Futhark source, as typed templates.

use std::{collections::BTreeSet, fmt};

use super::*;

/// What the name of every local variable starts with. A number follows, and no two binders have the same.
pub(super) const LOCAL: char = 'v';

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Size {
    /// A variable or a number.
    pub name: String,
    /// Its largest value in code that is reached.
    pub most: i64,
}

impl Size {
    pub fn constant(value: i64) -> Size {
        Size { name: value.to_string(), most: value }
    }

    pub fn is_local(&self) -> bool {
        self.name.starts_with(LOCAL)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ty {
    pub element: ElementType,
    pub shape: Vec<Size>,
}

impl Ty {
    pub fn scalar(element: ElementType) -> Ty {
        Ty { element, shape: Vec::new() }
    }

    pub fn is_scalar(&self) -> bool {
        self.shape.is_empty()
    }

    pub fn nested_in(&self, size: &Size) -> Ty {
        Ty { element: self.element, shape: [std::slice::from_ref(size), &self.shape].concat() }
    }

    /// The outer size of an array, and the type of its rows.
    pub fn split(&self) -> (Size, Ty) {
        (self.shape[0].clone(), Ty { element: self.element, shape: self.shape[1..].to_vec() })
    }

    /// A function of scalars as one of this type, by `map` or `map2`.
    pub fn lifted(&self, function: &str, map: &str) -> String {
        self.shape.iter().fold(format!("({function})"), |inner, _| format!("({map} {inner})"))
    }

    /// A value of this type that holds only `scalar`.
    pub fn filled(&self, scalar: &str) -> String {
        self.shape.iter().rev().fold(format!("({scalar})"), |row, size| format!("(replicate {size} {row})"))
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape.iter().try_for_each(|size| write!(f, "[{size}]"))?;
        write!(f, "{}", self.element)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub ty: Ty,
    /// Has a `$` for each part.
    template: String,
    parts: Vec<Term>,
}

impl Term {
    pub fn new(ty: &Ty, template: impl Into<String>, parts: impl IntoIterator<Item = Term>) -> Term {
        let term = Term { ty: ty.clone(), template: template.into(), parts: Vec::from_iter(parts) };
        assert_eq!(term.template.matches('$').count(), term.parts.len(), "the parts of `{}`", term.template);
        term
    }

    pub fn of(variable: &Variable) -> Term {
        Term::new(&variable.ty, &variable.name, [])
    }

    /// A variable or a constant, perhaps converted.
    pub fn is_leaf(&self) -> bool {
        self.parts.len() <= 1 && !self.template.contains('\n') && self.parts.iter().all(|part| part.parts.is_empty())
    }

    pub fn mentions(&self, name: &str) -> bool {
        words(&self.template).any(|word| word == name) || self.parts.iter().any(|part| part.mentions(name))
    }

    /// Each term that one replacement makes of this one, outer replacements first. A part becomes a constant, or one of
    /// its own parts; the whole may also become a part of another type.
    pub fn simplifications(&self) -> Vec<Term> {
        let outside = BTreeSet::new();
        let mut simpler: Vec<Term> = self.liftable(&outside).into_iter().cloned().collect();
        simpler.extend(self.with_simpler_parts(&outside));
        let length = self.to_string().len();
        simpler.retain(|term| term.to_string().len() < length);
        simpler
    }

    fn with_simpler_parts<'t>(&'t self, outside: &BTreeSet<&'t str>) -> Vec<Term> {
        let inside = outside.iter().copied().chain(locals(&self.template)).collect();
        let replaced = |position: usize, part: Term| {
            let mut term = self.clone();
            term.parts[position] = part;
            term
        };
        let (mut shallow, mut deep) = (Vec::new(), Vec::new());
        for (position, part) in self.parts.iter().enumerate() {
            let one = if part.ty.element == Bool { "true".to_owned() } else { format!("1{}", part.ty.element) };
            shallow.push(replaced(position, Term::new(&part.ty, part.ty.filled(&one), [])));
            let lifted = part.liftable(&inside).into_iter().filter(|inner| inner.ty == part.ty).take(3);
            shallow.extend(lifted.map(|inner| replaced(position, inner.clone())));
            deep.extend(part.with_simpler_parts(&inside).into_iter().map(|simpler| replaced(position, simpler)));
        }
        [shallow, deep].concat()
    }

    /// The parts, at any depth, that need no variable that is bound between here and them. `outside` has those in scope.
    fn liftable(&self, outside: &BTreeSet<&str>) -> Vec<&Term> {
        let bound: Vec<&str> = locals(&self.template).filter(|name| !outside.contains(name)).collect();
        let deeper = self.parts.iter().flat_map(|part| part.liftable(outside));
        let needs = |part: &Term, name| part.mentions(name) || part.ty.shape.iter().any(|size| size.name == name);
        self.parts.iter().chain(deeper).filter(|part| !bound.iter().any(|&name| needs(part, name))).collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

fn locals(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| word.strip_prefix(LOCAL).is_some_and(|number| number.parse::<usize>().is_ok()))
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.parts.iter();
        for piece in self.template.split('$') {
            f.write_str(piece)?;
            match parts.next() {
                Some(part) if part.template.chars().all(|c| c.is_ascii_alphanumeric()) => write!(f, "{part}")?,
                Some(part) => write!(f, "({})", part.to_string().replace('\n', "\n  "))?,
                None => {}
            }
        }
        Ok(())
    }
}
