//! Opaque types, and entry points' headers against their functions.

use rustc_hash::FxHashSet;

use super::*;

/// How many fields and values an opaque type may have, with those of the types in it. Types share their parts, so
/// without a limit a short text could describe a huge one.
const MAX_TYPE_PARTS: usize = 1 << 16;

/// What the IR knows of a value: its rank and element type.
type Layout = (usize, Prim);

pub(super) fn check_headers(program: &Program) -> Checked {
    let table = Table::new(&program.types).map_err(|message| Diagnostic::new(message, None))?;
    let mut seen = FxHashSet::default();
    for (entry, function) in program.entries() {
        let fault =
            |message: String| Diagnostic::new(format!("entry point `{}`: {message}", entry.name), function.offset);
        if !seen.insert(&entry.name) {
            return Err(fault("it is defined twice".to_owned()));
        }
        table.header(entry, function, &program.names).map_err(fault)?;
    }
    Ok(())
}

struct Table<'p>(FxHashMap<&'p str, &'p OpaqueForm>);

/// The values that carry a type.
#[derive(Default)]
struct Flattened {
    values: Vec<Layout>,
    parts: usize,
}

impl<'p> Table<'p> {
    fn new(types: &'p [OpaqueType]) -> Result<Self, String> {
        let mut table = Table(FxHashMap::default());
        if let Some(ty) = types.iter().find(|ty| table.0.insert(&ty.name, &ty.form).is_some()) {
            return Err(format!("the type \"{}\" is defined twice", ty.name));
        }
        for OpaqueType { name, form, .. } in types {
            table.definition(name, form).map_err(|message| format!("the type \"{name}\": {message}"))?;
        }
        Ok(table)
    }

    fn definition(&self, name: &Text, form: &OpaqueForm) -> Result<(), String> {
        self.layouts(&EntryType::Opaque(name.clone()))?;
        let OpaqueForm::Sum { values, variants } = form else { return Ok(()) };
        for Variant { name, payload } in variants {
            for (ty, positions) in payload {
                let held = positions.iter().map(|&position| values.get(position).map(layout));
                if held.collect::<Option<Vec<_>>>() != Some(self.layouts(ty)?) {
                    return Err(format!("the payload of `#{name}` does not fit the values at {positions:?}"));
                }
            }
        }
        Ok(())
    }

    fn layouts(&self, ty: &EntryType) -> Result<Vec<Layout>, String> {
        let mut flattened = Flattened::default();
        self.flatten(ty, 0, &mut flattened).map(|()| flattened.values)
    }

    fn flatten(&self, ty: &EntryType, depth: usize, into: &mut Flattened) -> Result<(), String> {
        into.parts += 1;
        if depth > MAX_NESTING || into.parts + into.values.len() > MAX_TYPE_PARTS {
            return Err(format!(
                "it holds itself, nests more than {MAX_NESTING} deep or has over {MAX_TYPE_PARTS} parts"
            ));
        }
        match ty {
            EntryType::Value(value) => into.values.push(layout(value)),
            EntryType::Opaque(name) => {
                match self.0.get(&**name).ok_or_else(|| format!("there is no type \"{name}\""))? {
                    OpaqueForm::Record(fields) | OpaqueForm::RecordArray { fields, .. } => {
                        with_stack(|| fields.iter().try_for_each(|(_, field)| self.flatten(field, depth + 1, into)))?;
                    }
                    OpaqueForm::Array { values, .. }
                    | OpaqueForm::Sum { values, .. }
                    | OpaqueForm::Abstract(values) => {
                        into.values.extend(values.iter().map(layout));
                    }
                }
            }
        }
        Ok(())
    }

    fn header(&self, entry: &Entry, function: &Function, names: &Names) -> Result<(), String> {
        let params = names_of(&function.params);
        let mut stated = Vec::new();
        for param in &entry.params {
            stated.extend(self.layouts(&param.ty)?);
            if stated.len() > params.len() {
                break;
            }
        }
        let (sizes, values) = sizes_and_values("parameters", &params, &stated, names)?;
        let mentioned: FxHashSet<&Operand> = values.iter().flat_map(|&value| names.ty(value).shape()).collect();
        if let Some(&size) = sizes.iter().find(|&&size| !mentioned.contains(&Operand::Var(size))) {
            return Err(format!("the header leaves out `{}`, which is not the size of a parameter", names.show(size)));
        }
        let results: Vec<Name> = function.returns.iter().map(|result| result.name).collect();
        sizes_and_values("results", &results, &self.layouts(&entry.result)?, names).map(drop)
    }
}

fn layout(value: &ValueType) -> Layout {
    (value.rank, value.element)
}

/// Splits a function's parameters or results into the sizes that the header leaves out and the values that it states.
fn sizes_and_values<'n>(
    what: &str,
    all: &'n [Name],
    stated: &[Layout],
    names: &Names,
) -> Result<(&'n [Name], &'n [Name]), String> {
    let (sizes, values) = all.split_at(all.len().saturating_sub(stated.len()));
    let layout_of = |&name: &Name| (names.ty(name).rank(), names.ty(name).prim());
    if sizes.iter().all(|&size| *names.ty(size) == Type::I64) && values.iter().map(layout_of).eq(stated.iter().copied())
    {
        return Ok((sizes, values));
    }
    let show = |layouts: &[Layout]| {
        layouts.iter().map(|(rank, element)| "[]".repeat(*rank) + element.name()).collect::<Vec<_>>().join(", ")
    };
    let actual: Vec<Layout> = all.iter().map(layout_of).collect();
    Err(format!(
        "the header's {what} are {{{}}} after any sizes, but the function's are {{{}}}",
        show(stated),
        show(&actual)
    ))
}
