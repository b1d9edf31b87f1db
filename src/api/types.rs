//! The types of entry points, and how the IR's headers resolve to them.
//!
//! A value of any type is a list of parts, each a scalar or an array of the IR. A record has the parts of its fields in
//! order, and `()` has one `unit`.

use std::{fmt, ops::Range, sync::Arc};

use rustc_hash::FxHashMap;

use super::{Error, ErrorKind};
use crate::{
    ir::{self, EntryType, MAX_NESTING, OpaqueForm, Prim, Text, ValueType},
    value::{ElementType, ranked},
};

const UNIT: ValueType = ValueType { rank: 0, element: Prim::Unit, unsigned: false };

/// The type of a [`Value`](crate::Value): a scalar, an array of scalars, a record or tuple, or an opaque type such as a
/// sum. It displays as Futhark writes it, without sizes.
///
/// ```
/// # let program = frun::Program::load("examples/ripples.fir")?;
/// let pond = program.entry("still")?.result();
/// let (name, height) = pond.fields().unwrap().next().unwrap();
///
/// assert_eq!(format!("{pond}.{name}: {height}"), "pond.height: [][]f32");
/// assert_eq!((height.element(), height.rank()), (Some(frun::ElementType::F32), 2));
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Type(pub(super) Kind);

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Plain { element: ElementType, rank: usize },
    Named(Arc<Named>),
}

#[derive(Debug)]
pub(super) struct Named {
    pub name: Text,
    pub form: Form,
    part_count: usize,
}

#[derive(Debug)]
pub(super) enum Form {
    /// `()`, which callers see as the tuple of nothing.
    Unit,
    Record(Vec<(Text, Type)>),
    RecordArray {
        rank: usize,
        element: Type,
        fields: Vec<(Text, Type)>,
    },
    Array {
        rank: usize,
        element: Type,
        parts: Vec<ValueType>,
    },
    Sum {
        parts: Vec<ValueType>,
        variants: Vec<Variant>,
    },
    Abstract(Vec<ValueType>),
}

#[derive(Debug)]
pub(super) struct Variant {
    pub name: Text,
    /// Each value of the payload, with the positions of the sum's parts that hold it.
    pub payload: Vec<(Type, Vec<usize>)>,
}

/// The sorts of [`Type`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// It has an [`element`](Type::element).
    Scalar,
    /// It has an [`item`](Type::item), of any other kind.
    Array,
    /// A record or a tuple, which has [`fields`](Type::fields).
    Record,
    /// It has [`variants`](Type::variants).
    Sum,
    /// An abstract type, whose values only the program can make or read.
    Opaque,
}

impl Type {
    /// Which sort of type this is.
    pub fn kind(&self) -> TypeKind {
        match self.form() {
            _ if self.rank() > 0 => TypeKind::Array,
            None => TypeKind::Scalar,
            Some(Form::Record(_) | Form::Unit) => TypeKind::Record,
            Some(Form::Sum { .. }) => TypeKind::Sum,
            Some(_) => TypeKind::Opaque,
        }
    }

    /// The type of what a full index picks from an array, which may also be a record, a sum or opaque.
    pub fn item(&self) -> Option<Type> {
        match (&self.0, self.form()) {
            (&Kind::Plain { element, rank: 1.. }, _) => Some(Type::plain(element, 0)),
            (_, Some(Form::RecordArray { element, .. } | Form::Array { element, .. })) => Some(element.clone()),
            _ => None,
        }
    }

    /// The name of each variant and the types of its payload, if this is a sum.
    pub fn variants(&self) -> Option<impl ExactSizeIterator<Item = (&str, impl ExactSizeIterator<Item = &Type>)>> {
        let Some(Form::Sum { variants, .. }) = self.form() else { return None };
        Some(variants.iter().map(|variant| (&*variant.name, variant.payload.iter().map(|(ty, _)| ty))))
    }

    /// Whether this has the [`fields`](Type::fields) `0`, `1` and so on, or is `()`.
    pub fn is_tuple(&self) -> bool {
        self.fields().is_some_and(|fields| fields.enumerate().all(|(number, (name, _))| name.parse() == Ok(number)))
    }

    /// The type of a scalar, or of the elements of an array of scalars. Other types have none.
    pub fn element(&self) -> Option<ElementType> {
        match self.0 {
            Kind::Plain { element, .. } => Some(element),
            Kind::Named(_) => None,
        }
    }

    /// The number of dimensions: zero for anything but an array.
    pub fn rank(&self) -> usize {
        match (&self.0, self.form()) {
            (Kind::Plain { rank, .. }, _) | (_, Some(Form::RecordArray { rank, .. } | Form::Array { rank, .. })) => {
                *rank
            }
            _ => 0,
        }
    }

    /// The names and types of the fields, if this is a record. A tuple is a record with the fields `0`, `1` and so on,
    /// and an array of records is a record of arrays.
    pub fn fields(&self) -> Option<impl ExactSizeIterator<Item = (&str, &Type)>> {
        Some(self.field_list()?.iter().map(|(name, ty)| (&**name, ty)))
    }

    pub(super) fn plain(element: ElementType, rank: usize) -> Type {
        Type(Kind::Plain { element, rank })
    }

    pub(super) fn named(name: Text, form: Form) -> Type {
        let part_count = match &form {
            Form::Record(fields) | Form::RecordArray { fields, .. } => {
                fields.iter().map(|(_, ty)| ty.part_count()).sum()
            }
            Form::Unit => 1,
            Form::Array { parts, .. } | Form::Sum { parts, .. } | Form::Abstract(parts) => parts.len(),
        };
        Type(Kind::Named(Arc::new(Named { name, form, part_count })))
    }

    pub(super) fn form(&self) -> Option<&Form> {
        match &self.0 {
            Kind::Plain { .. } => None,
            Kind::Named(named) => Some(&named.form),
        }
    }

    pub(super) fn field_list(&self) -> Option<&[(Text, Type)]> {
        match self.form()? {
            Form::Record(fields) | Form::RecordArray { fields, .. } => Some(fields),
            Form::Unit => Some(&[]),
            _ => None,
        }
    }

    /// Each field, with the positions of its parts.
    pub(super) fn field_ranges(&self) -> impl Iterator<Item = (&Text, &Type, Range<usize>)> {
        self.field_list().unwrap_or_default().iter().scan(0, |end, (name, ty)| {
            let start = std::mem::replace(end, *end + ty.part_count());
            Some((name, ty, start..*end))
        })
    }

    pub(super) fn part_count(&self) -> usize {
        match &self.0 {
            Kind::Plain { .. } => 1,
            Kind::Named(named) => named.part_count,
        }
    }

    pub(super) fn part_types(&self) -> Vec<ValueType> {
        self.parts("").into_iter().map(|(_, ty)| ty).collect()
    }

    /// The type of each part, and how a message names it within a value called `path`.
    pub(super) fn parts(&self, path: &str) -> Vec<(String, ValueType)> {
        let form = match &self.0 {
            &Kind::Plain { element, rank } => {
                let ty = ValueType { rank, element: element.prim(), unsigned: element.is_unsigned() };
                return vec![(path.to_owned(), ty)];
            }
            Kind::Named(named) => &named.form,
        };
        match form {
            Form::Unit => vec![(path.to_owned(), UNIT)],
            Form::Record(fields) | Form::RecordArray { fields, .. } => {
                fields.iter().flat_map(|(name, ty)| ty.parts(&format!("{path}.{name}"))).collect()
            }
            Form::Array { parts, .. } | Form::Sum { parts, .. } | Form::Abstract(parts) => {
                parts.iter().map(|&part| (path.to_owned(), part)).collect()
            }
        }
    }
}

/// Records are equal if their fields are, whatever they are called. Opaque types are equal if their names are.
impl PartialEq for Type {
    fn eq(&self, other: &Type) -> bool {
        match (&self.0, &other.0) {
            (Kind::Named(a), Kind::Named(b)) if Arc::ptr_eq(a, b) => true,
            (Kind::Named(a), Kind::Named(b)) => match (self.field_list(), other.field_list()) {
                (None, None) => a.name == b.name && self.part_types() == other.part_types(),
                (ours, theirs) => ours == theirs && a.part_count == b.part_count,
            },
            _ => (self.element(), self.rank()) == (other.element(), other.rank()),
        }
    }
}

impl Eq for Type {}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Plain { element, rank } => f.write_str(&ranked(*element, *rank)),
            Kind::Named(named) => f.write_str(&named.name),
        }
    }
}

/// The order in which Futhark passes fields: a tuple's by number, a record's by name.
pub(super) fn field_order(name: &str) -> (Result<u64, ()>, &str) {
    (name.parse().map_err(drop), name)
}

/// Turns the types of entry headers into [`Type`]s, each named type once.
pub(super) struct Resolver<'p> {
    declared: FxHashMap<&'p str, &'p OpaqueForm>,
    resolved: FxHashMap<&'p str, (Type, usize)>,
    /// How many named types are being resolved, and the most that there were within the innermost.
    depth: usize,
    deepest: usize,
}

impl<'p> Resolver<'p> {
    pub fn new(program: &'p ir::Program) -> Resolver<'p> {
        let declared = program.types.iter().map(|ty| (&*ty.name, &ty.form)).collect();
        Resolver { declared, resolved: FxHashMap::default(), depth: 0, deepest: 0 }
    }

    pub fn resolve(&mut self, ty: &'p EntryType) -> Result<Type, Error> {
        match *ty {
            EntryType::Opaque(ref name) => self.named(name),
            EntryType::Value(value) => Ok(match ElementType::of(value) {
                Some(element) => Type::plain(element, value.rank),
                None => Type::named(format!("{}()", "[]".repeat(value.rank)).into(), abstract_form(&[value])),
            }),
        }
    }

    pub fn named(&mut self, name: &'p Text) -> Result<Type, Error> {
        let height = self.resolved.get(&**name).map_or(1, |&(_, height)| height);
        if self.depth + height > MAX_NESTING {
            return Err(invalid(format!("the type `{name}` nests deeper than the limit of {MAX_NESTING} levels")));
        }
        if !self.resolved.contains_key(&**name) {
            let declared = self.declared.get(&**name).ok_or_else(|| invalid(format!("there is no type `{name}`")))?;
            self.depth += 1;
            let deepest_outside = std::mem::replace(&mut self.deepest, self.depth);
            let form = self.form(declared)?;
            self.depth -= 1;
            self.resolved.insert(name, (Type::named(name.clone(), form), self.deepest - self.depth));
            self.deepest = deepest_outside;
        }
        let (ty, height) = self.resolved[&**name].clone();
        self.deepest = self.deepest.max(self.depth + height);
        Ok(ty)
    }

    fn form(&mut self, form: &'p OpaqueForm) -> Result<Form, Error> {
        Ok(match form {
            OpaqueForm::Record(fields) => Form::Record(self.fields(fields)?),
            OpaqueForm::RecordArray { rank, element, fields } => {
                Form::RecordArray { rank: *rank, element: self.named(element)?, fields: self.fields(fields)? }
            }
            OpaqueForm::Array { rank, element, values } => {
                Form::Array { rank: *rank, element: self.named(element)?, parts: values.clone() }
            }
            OpaqueForm::Sum { values, variants } => {
                let variants = variants.iter().map(|variant| self.variant(variant));
                Form::Sum { parts: values.clone(), variants: variants.collect::<Result<_, _>>()? }
            }
            OpaqueForm::Abstract(values) => abstract_form(values),
        })
    }

    fn fields(&mut self, fields: &'p [(Text, EntryType)]) -> Result<Vec<(Text, Type)>, Error> {
        fields.iter().map(|(name, ty)| Ok((name.clone(), self.resolve(ty)?))).collect()
    }

    fn variant(&mut self, variant: &'p ir::Variant) -> Result<Variant, Error> {
        let payload = variant.payload.iter().map(|(ty, positions)| Ok((self.resolve(ty)?, positions.clone())));
        Ok(Variant { name: variant.name.clone(), payload: payload.collect::<Result<_, Error>>()? })
    }
}

fn abstract_form(parts: &[ValueType]) -> Form {
    if parts == [UNIT] { Form::Unit } else { Form::Abstract(parts.to_vec()) }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidProgram, message)
}
