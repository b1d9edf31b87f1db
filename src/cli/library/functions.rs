//! The functions of Futhark's C API that belong to one program, and their descriptions in the manifest.
//!
//! Each has one statement, which calls a function of `common.c`.

use std::collections::BTreeSet;

use frun::{ElementType, EntryPoint, Type, TypeKind};
use serde_json::{Value as Json, json};

use super::names::{self, literal};
use crate::cli::{
    report::{Outcome, Stop},
    server::outputs,
};

pub struct Functions {
    /// Whether an entry point has a parameter for each of several results, as up to Futhark 0.25.
    spreads_results: bool,
    /// Futhark's raw arrays on a device are its own OpenCL buffers, which frun cannot share.
    has_raw_arrays: bool,
    pub declarations: String,
    pub definitions: String,
    names: BTreeSet<String>,
}

/// A parameter of a C function, and its `frun_slot`.
struct Slot {
    declaration: String,
    slot: String,
}

pub fn c_type(ty: &Type) -> String {
    match ty.element().filter(|_| ty.rank() == 0) {
        Some(element) => scalar_type(element),
        None => format!("struct futhark_{} *", names::of_type(ty)),
    }
}

/// With a blank for the name that follows.
fn scalar_type(element: ElementType) -> String {
    match element.name() {
        "f16" => "uint16_t ".to_owned(),
        "f32" => "float ".to_owned(),
        "f64" => "double ".to_owned(),
        "bool" => "bool ".to_owned(),
        integer => format!("{}int{}_t ", if integer.starts_with('u') { "u" } else { "" }, 8 * element.size()),
    }
}

fn constant(element: ElementType) -> String {
    format!("FRUN_{}", element.name().to_uppercase())
}

fn scalar(ty: &Type) -> Option<ElementType> {
    ty.element().filter(|_| ty.kind() == TypeKind::Scalar)
}

fn input(ty: &Type, name: &str, is_consumed: bool) -> Slot {
    let slot = match scalar(ty) {
        Some(element) => format!("{{{}, &{name}}}", constant(element)),
        None => format!("{{{}, {name}}}", if is_consumed { "FRUN_CONSUMED" } else { "FRUN_VALUE" }),
    };
    Slot { declaration: format!("const {}{name}", c_type(ty)), slot }
}

fn output(ty: &Type, name: &str) -> Slot {
    let kind = scalar(ty).map_or("FRUN_VALUE".to_owned(), constant);
    Slot { declaration: format!("{}*{name}", c_type(ty)), slot: format!("{{{kind}, {name}}}") }
}

fn numbered<'t>(
    types: impl IntoIterator<Item = &'t Type>,
    stem: &str,
    slot: impl Fn(&Type, &str) -> Slot,
) -> Vec<Slot> {
    types.into_iter().enumerate().map(|(number, ty)| slot(ty, &format!("{stem}{number}"))).collect()
}

/// To follow another parameter.
fn declared(slots: &[Slot]) -> String {
    slots.iter().map(|it| format!(", {}", it.declaration)).collect()
}

fn listed(slots: &[Slot]) -> String {
    format!(
        "(frun_slot[]){{{}{{FRUN_END, NULL}}}}",
        slots.iter().map(|it| format!("{}, ", it.slot)).collect::<String>()
    )
}

/// The parameters for one integer in each dimension, and the arguments that pass them on with their number.
fn per_dimension(stem: &str, rank: usize) -> (String, String) {
    let each = |pattern: &str| (0..rank).map(|axis| format!("{pattern}{stem}{axis}")).collect::<Vec<_>>().join(", ");
    (each("int64_t "), format!("(int64_t[]){{{}}}, {rank}", each("")))
}

impl Functions {
    pub fn new(spreads_results: bool, has_raw_arrays: bool) -> Functions {
        let (declarations, definitions, names) = Default::default();
        Functions { spreads_results, has_raw_arrays, declarations, definitions, names }
    }

    /// `parameters` follow the context. Gives the name.
    fn add(&mut self, result: &str, name: String, parameters: &str, call: &str) -> Outcome<String> {
        if !self.names.insert(name.clone()) {
            return Err(Stop::misuse(format!(
                "two functions would be called `{name}`; rename a type, field or entry point"
            )));
        }
        let head = format!("{result}{name}(struct futhark_context *ctx{parameters})");
        self.declarations += &format!("{head};\n");
        self.definitions += &format!("{head} {{\n  return {call};\n}}\n\n");
        Ok(name)
    }

    pub fn results<'e>(&self, entry: &'e EntryPoint) -> Vec<&'e Type> {
        if self.spreads_results { outputs(entry) } else { vec![entry.result()] }
    }

    pub fn entry(&mut self, entry: &EntryPoint, tuning_parameters: Vec<&String>) -> Outcome<Json> {
        let results = self.results(entry);
        let spreads = results.first().is_none_or(|&first| !std::ptr::eq(first, entry.result()));
        let outs = numbered(results.iter().copied(), "out", output);
        let parameters = entry.parameters().iter().enumerate();
        let ins: Vec<_> =
            parameters.map(|(number, it)| input(it.ty(), &format!("in{number}"), it.is_consumed())).collect();
        let call =
            format!("frun_enter(ctx, {}, {spreads}, {}, {})", literal(entry.name()), listed(&outs), listed(&ins));
        let function = self.add("int ", names::entry(entry.name()), &(declared(&outs) + &declared(&ins)), &call)?;

        let inputs = entry.parameters().iter();
        let inputs =
            inputs.map(|it| json!({ "name": it.name(), "type": it.ty().to_string(), "unique": it.is_consumed() }));
        let result =
            |ty: &Type| json!({ "type": ty.to_string(), "unique": entry.result_is_fresh() && scalar(ty).is_none() });
        let mut described =
            json!({ "cfun": function, "inputs": Json::from_iter(inputs), "tuning_params": tuning_parameters });
        if self.spreads_results {
            described["outputs"] = results.into_iter().map(result).collect();
        } else {
            (described["output"], described["attributes"]) = (result(entry.result()), entry.attributes().collect());
            entry.doc().into_iter().for_each(|doc| described["doc"] = doc.into());
        }
        Ok(described)
    }

    /// `ty` is no scalar.
    pub fn of_type(&mut self, ty: &Type) -> Outcome<Json> {
        let (name, handle) = (names::of_type(ty), c_type(ty));
        let free =
            self.add("int ", format!("futhark_free_{name}"), &format!(", {handle}obj"), "frun_free(ctx, obj)")?;
        let mut described = match ty.element() {
            Some(element) => self.plain_array(ty, element)?,
            None => self.opaque(ty)?,
        };
        (described["ops"]["free"], described["ctype"]) = (free.into(), handle.into());
        Ok(described)
    }

    /// The functions that all arrays have, as `index` and `shape` of an object.
    fn any_array(&mut self, ty: &Type, item: &Type) -> Outcome<Json> {
        let (name, handle, out) = (names::of_type(ty), c_type(ty), output(item, "out"));
        let (indices, passed) = per_dimension("i", ty.rank());
        let (parameters, call) = (
            format!(", {}, {handle}arr, {indices}", out.declaration),
            format!("frun_index(ctx, arr, {passed}, (frun_slot){})", out.slot),
        );
        Ok(json!({
            "index": self.add("int ", format!("futhark_index_{name}"), &parameters, &call)?,
            "shape": self.add("const int64_t *", format!("futhark_shape_{name}"), &format!(", {handle}arr"), "frun_shape(ctx, arr)")?,
        }))
    }

    fn plain_array(&mut self, ty: &Type, element: ElementType) -> Outcome<Json> {
        let (name, handle, scalar, kind) = (names::of_type(ty), c_type(ty), scalar_type(element), constant(element));
        let (sizes, shape) = per_dimension("dim", ty.rank());
        let mut ops = self.any_array(ty, &ty.item().expect("it is an array"))?;
        let new = |copies| format!("frun_new(ctx, {kind}, data, {shape}, {copies})");
        ops["new"] = self
            .add(&handle, format!("futhark_new_{name}"), &format!(", const {scalar}*data, {sizes}"), &new(true))?
            .into();
        let (parameters, call) =
            (format!(", {handle}arr, {scalar}*data"), format!("frun_values(ctx, arr, {kind}, data)"));
        ops["values"] = self.add("int ", format!("futhark_values_{name}"), &parameters, &call)?.into();
        if self.has_raw_arrays {
            let (parameters, call) =
                (format!(", unsigned char *data, {sizes}"), format!("frun_elements(ctx, arr, {kind})"));
            ops["new_raw"] = self.add(&handle, format!("futhark_new_raw_{name}"), &parameters, &new(false))?.into();
            ops["values_raw"] = self
                .add("unsigned char *", format!("futhark_values_raw_{name}"), &format!(", {handle}arr"), &call)?
                .into();
        }
        Ok(json!({ "kind": "array", "elemtype": element.name(), "rank": ty.rank(), "ops": ops }))
    }

    fn opaque(&mut self, ty: &Type) -> Outcome<Json> {
        let (name, handle) = (names::of_type(ty), c_type(ty));
        let (parameters, call) = (
            format!(", const {handle}obj, void **p, size_t *n"),
            format!("frun_restore(ctx, {}, p)", literal(ty.to_string())),
        );
        let ops = json!({
            "store": self.add("int ", format!("futhark_store_{name}"), &parameters, "frun_store(ctx, obj, p, n)")?,
            "restore": self.add(&handle, format!("futhark_restore_{name}"), ", const void *p", &call)?,
        });
        let mut described = json!({ "kind": "opaque", "ops": ops });
        match (ty.kind(), ty.fields().map(|fields| fields.len())) {
            (TypeKind::Record, Some(0)) if self.spreads_results => {}
            (TypeKind::Record, _) => {
                described["record"] = json!({ "new": self.constructor(ty, "new")?, "fields": self.fields(ty)? })
            }
            (TypeKind::Sum, _) => described["sum"] = self.sum(ty)?,
            (TypeKind::Array, None) => described["opaque_array"] = self.opaque_array(ty)?,
            (TypeKind::Array, Some(_)) => {
                let mut array = self.opaque_array(ty)?;
                (array["zip"], array["fields"]) = (self.constructor(ty, "zip")?.into(), self.fields(ty)?);
                described["record_array"] = array;
            }
            _ => {}
        }
        Ok(described)
    }

    fn constructor(&mut self, ty: &Type, verb: &str) -> Outcome<String> {
        let fields = ty.fields().into_iter().flatten();
        let ins: Vec<_> = fields.map(|(name, ty)| input(ty, &format!("f_{}", names::member(name)), false)).collect();
        self.constructing(ty, format!("futhark_{verb}_{}", names::of_type(ty)), "NULL", &ins)
    }

    fn constructing(&mut self, ty: &Type, name: String, variant: &str, ins: &[Slot]) -> Outcome<String> {
        let out = output(ty, "out");
        let call = format!(
            "frun_construct(ctx, {}, {variant}, (frun_slot){}, {})",
            literal(ty.to_string()),
            out.slot,
            listed(ins)
        );
        self.add("int ", name, &format!(", {}{}", out.declaration, declared(ins)), &call)
    }

    fn fields(&mut self, record: &Type) -> Outcome<Json> {
        let describe = |(field, ty): (&str, &Type)| {
            let (name, out) =
                (format!("futhark_project_{}_{}", names::of_type(record), names::member(field)), output(ty, "out"));
            let parameters = format!(", {}, const {}obj", out.declaration, c_type(record));
            let call = format!("frun_project(ctx, obj, {}, (frun_slot){})", literal(field), out.slot);
            Ok(json!({ "name": field, "type": ty.to_string(), "project": self.add("int ", name, &parameters, &call)? }))
        };
        record.fields().into_iter().flatten().map(describe).collect()
    }

    fn sum(&mut self, ty: &Type) -> Outcome<Json> {
        let (name, handle, mut variants) = (names::of_type(ty), c_type(ty), Vec::new());
        for (variant, payload) in ty.variants().into_iter().flatten() {
            let (payload, suffix) = (Vec::from_iter(payload), format!("{name}_{}", names::member(variant)));
            let ins = numbered(payload.iter().copied(), "v", |ty, name| input(ty, name, false));
            let outs = numbered(payload.iter().copied(), "v", output);
            let call = format!("frun_destruct(ctx, obj, {}, {})", literal(variant), listed(&outs));
            variants.push(json!({
                "name": variant,
                "payload": Json::from_iter(payload.iter().map(ToString::to_string)),
                "construct": self.constructing(ty, format!("futhark_new_{suffix}"), &literal(variant), &ins)?,
                "destruct": self.add("int ", format!("futhark_destruct_{suffix}"), &format!("{}, const {handle}obj", declared(&outs)), &call)?,
            }));
        }
        let variant =
            self.add("int ", format!("futhark_variant_{name}"), &format!(", const {handle}v"), "frun_variant(ctx, v)")?;
        Ok(json!({ "variant": variant, "variants": variants }))
    }

    fn opaque_array(&mut self, ty: &Type) -> Outcome<Json> {
        let (name, item, out) = (names::of_type(ty), ty.item().expect("it is an array"), output(ty, "out"));
        let ((sizes, shape), (indices, passed)) = (per_dimension("dim", ty.rank()), per_dimension("i", ty.rank()));
        let mut described = self.any_array(ty, &item)?;
        (described["rank"], described["elemtype"]) = (ty.rank().into(), item.to_string().into());

        let parameters = format!(", {}, {}*elems, {sizes}", out.declaration, c_type(&item));
        let call =
            format!("frun_new_of_values(ctx, {}, (frun_slot){}, elems, {shape})", literal(ty.to_string()), out.slot);
        let new = self.add("int ", format!("futhark_new_{name}"), &parameters, &call)?;
        let parameters = format!(", {}arr, {}elem, {indices}", c_type(ty), c_type(&item));
        let set = self.add(
            "int ",
            format!("futhark_set_{name}"),
            &parameters,
            &format!("frun_set(ctx, arr, {passed}, elem)"),
        )?;
        // They came with Futhark 0.25.36, and the schema before it allows no other keys.
        if !self.spreads_results {
            (described["new"], described["set"]) = (new.into(), set.into());
        }
        Ok(described)
    }
}
