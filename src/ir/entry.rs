//! How entry points look from outside: the only place where signedness and source-level types appear.

use super::{Prim, Text};

/// The function's parameters are sizes, which this leaves out, then the values of `params`. Its results are
/// existential sizes, also left out, then the values of `result`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: Text,
    pub params: Vec<EntryParam>,
    pub result: EntryType,
    pub result_unique: bool,
    pub doc: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EntryParam {
    pub name: Text,
    pub unique: bool,
    pub ty: EntryType,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryType {
    Value(ValueType),
    /// The name of one of the program's [`OpaqueType`]s.
    Opaque(Text),
}

/// A scalar or an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueType {
    pub rank: usize,
    pub element: Prim,
    pub unsigned: bool,
}

/// A source-level type that is passed as several values.
#[derive(Clone, Debug, PartialEq)]
pub struct OpaqueType {
    pub name: Text,
    pub form: OpaqueForm,
    pub doc: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpaqueForm {
    /// A tuple is a record whose fields are numbered from zero.
    Record(Vec<(Text, EntryType)>),
    /// Each field is the array of that field of the element.
    RecordArray {
        rank: usize,
        element: Text,
        fields: Vec<(Text, EntryType)>,
    },
    Array {
        rank: usize,
        element: Text,
        values: Vec<ValueType>,
    },
    Sum {
        values: Vec<ValueType>,
        variants: Vec<Variant>,
    },
    Abstract(Vec<ValueType>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub name: Text,
    /// Each part of the payload, with the positions of the sum's values that hold it.
    pub payload: Vec<(EntryType, Vec<usize>)>,
}
