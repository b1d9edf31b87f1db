//! The table of opaque types, and the headers of entry points.

use super::*;

impl Display for ValueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&"[]".repeat(self.rank))?;
        if self.unsigned { write!(f, "u{}", self.element.bits()) } else { self.element.fmt(f) }
    }
}

impl EntryType {
    /// As Futhark source writes it.
    pub fn source_name(&self) -> String {
        match self {
            EntryType::Value(ty) => ty.to_string(),
            EntryType::Opaque(name) => name.to_string(),
        }
    }
}

fn entry_type(ty: &EntryType) -> String {
    match ty {
        EntryType::Value(ty) => ty.to_string(),
        EntryType::Opaque(name) => format!("opaque \"{name}\""),
    }
}

fn field((name, ty): &(Text, EntryType)) -> String {
    format!("{name}: {}", entry_type(ty))
}

fn variant(Variant { name, payload }: &Variant) -> String {
    let parts = payload.iter().map(|(ty, positions)| format!(" ({}, {positions:?})", entry_type(ty)));
    format!("#{name}{}", parts.collect::<String>())
}

impl Printer<'_> {
    pub(super) fn entry(&mut self, entry: &Entry) {
        let param =
            |EntryParam { name, unique, ty }: &EntryParam| format!("{name}: {}{}", star(*unique), entry_type(ty));
        put!(self, "entry(\"{}\", {{{}}}", entry.name, commas(entry.params.iter().map(param)));
        put!(self, ", {}{}", star(entry.result_unique), entry_type(&entry.result));
        entry.doc.iter().for_each(|doc| put!(self, ", {}", escaped(doc)));
        put!(self, ")");
    }

    pub(super) fn opaque_types(&mut self, types: &[OpaqueType]) {
        put!(self, "types ");
        self.block(|p| types.iter().for_each(|ty| p.opaque_type(ty)));
    }

    fn opaque_type(&mut self, OpaqueType { name, form, doc }: &OpaqueType) {
        let texts = |values: &[ValueType]| values.iter().map(ValueType::to_string).collect();
        let (head, lines): (String, Vec<String>) = match form {
            OpaqueForm::Record(fields) => ("record".into(), fields.iter().map(field).collect()),
            OpaqueForm::RecordArray { rank, element, fields } => {
                (format!("record_array {rank}d \"{element}\""), fields.iter().map(field).collect())
            }
            OpaqueForm::Array { rank, element, values } => (format!("array {rank}d \"{element}\""), texts(values)),
            OpaqueForm::Sum { values, variants } => (
                "sum".into(),
                [format!("[{}]", commas(values))].into_iter().chain(variants.iter().map(variant)).collect(),
            ),
            OpaqueForm::Abstract(values) => ("opaque".into(), texts(values)),
        };
        self.line();
        put!(self, "type \"{name}\" = {head} ");
        self.block(|p| {
            for line in lines {
                p.line();
                put!(p, "{line}");
            }
        });
        doc.iter().for_each(|doc| put!(self, " {}", escaped(doc)));
    }
}
