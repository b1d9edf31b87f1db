//! The entry point, its parameters and the values that they get.

use super::{choices::seeded_bytes, functions::function, *};
use crate::value::{Datum, scalar_bytes};

pub const ENTRY_FUNCTION: &str = "entry_main";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    /// A size with this value. The program is also valid with any smaller one.
    Size(i64),
    /// Floats of which any sum of products is exact: -3, -1, 1 and 3.
    Small,
    /// Mostly modest values, and some at the edges of their type.
    Mixed,
    /// Mostly values at the edges of their type.
    Edges,
}

pub(super) struct Input {
    param: Param,
    contents: Contents,
}

/// A program, and a recipe for the arguments of its entry point.
#[derive(Clone, Debug)]
pub struct Generated {
    pub program: Program,
    /// For each parameter, its contents and the seed that they are drawn with.
    pub inputs: Vec<(Contents, u64)>,
}

impl Generated {
    pub(super) fn new(mut program: Program, inputs: Vec<Input>, body: Body, seed: u64) -> Generated {
        let params = inputs.iter().map(|input| input.param.clone()).collect();
        program.functions.push(function(&mut program.names, ENTRY_FUNCTION.into(), params, body));
        let mut generated =
            Generated { program, inputs: inputs.iter().map(|input| input.contents).zip(seed..).collect() };
        generated.write_header();
        generated
    }

    pub fn entry(&self) -> &Function {
        self.program.function(ENTRY_FUNCTION).expect("there is an entry point")
    }

    pub fn entry_mut(&mut self) -> &mut Function {
        self.program
            .functions
            .iter_mut()
            .find(|function| &*function.name == ENTRY_FUNCTION)
            .expect("there is an entry point")
    }

    /// Makes the header describe the function as it now is, with every size as an ordinary value.
    pub fn write_header(&mut self) {
        let (names, function) = (&self.program.names, self.entry());
        let entry_type = |name| {
            let ty: &Type = names.ty(name);
            EntryType::Value(ValueType { rank: ty.rank(), element: ty.prim(), unsigned: false })
        };
        let param = |&Param { name, unique, .. }: &Param| EntryParam {
            name: names.show(name).into(),
            unique,
            ty: entry_type(name),
        };
        let params = function.params.iter().map(param).collect();
        let fields =
            function.returns.iter().zip(0..).map(|(result, i)| (i.to_string().into(), entry_type(result.name)));
        let fields: Vec<(Text, EntryType)> = fields.collect();
        let name: Text =
            format!("({})", fields.iter().map(|(_, ty)| ty.source_name()).collect::<Vec<_>>().join(", ")).into();
        self.program.types = vec![OpaqueType { name: name.clone(), form: OpaqueForm::Record(fields), doc: None }];
        let result = EntryType::Opaque(name);
        self.entry_mut().entry = Some(Entry { name: "main".into(), params, result, result_unique: false, doc: None });
    }

    /// New values, which share no memory with those of an earlier call.
    pub fn arguments(&self) -> Vec<Datum<'static>> {
        let params = || self.entry().params.iter().map(|param| param.name).zip(&self.inputs);
        let size = |&size: &Operand| match params().find(|&(name, _)| Operand::Var(name) == size) {
            Some((_, (Contents::Size(value), _))) => *value,
            _ => size.int().expect("the size of an input is an input or a constant"),
        };
        let value = |(name, &(contents, seed))| {
            let ty = self.program.names.ty(name);
            argument(ty.prim(), &Vec::from_iter(ty.shape().iter().map(size)), contents, seed)
        };
        params().map(value).collect()
    }
}

pub(super) fn argument(element: Prim, shape: &[i64], contents: Contents, seed: u64) -> Datum<'static> {
    let count = shape.iter().product::<i64>() as usize;
    let entropy = seeded_bytes(seed, 10 * count);
    let mut choose = Choices::new(&entropy);
    let bytes: Vec<u8> = (0..count).flat_map(|_| scalar_bytes(choose.value(element, contents))).collect();
    Datum::copied_from(element, shape, &bytes).expect("an input is small")
}

impl Choices<'_> {
    pub(super) fn value(&mut self, ty: Prim, contents: Contents) -> Scalar {
        match contents {
            Contents::Size(size) => Scalar::int(ty, size),
            Contents::Small => Scalar::float(ty, self.pick(&[1.0, -1.0, 3.0, -3.0])),
            Contents::Mixed if !self.chance(6) => self.modest_value(ty),
            Contents::Edges if self.chance(25) => self.modest_value(ty),
            _ if self.chance(25) => Scalar::from_bits(ty, self.between(i64::MIN, i64::MAX) as u64),
            _ => self.edge_value(ty),
        }
    }

    fn modest_value(&mut self, ty: Prim) -> Scalar {
        let reach = self.pick(&[3, 9, 120]);
        let value = self.between(0, 2 * reach);
        let value = if value > reach { reach - value } else { value };
        if ty.is_float() {
            Scalar::float(ty, value as f64 * self.pick(&[1.0, 0.5, 0.1]))
        } else {
            Scalar::int(ty, value)
        }
    }

    /// At or beside a power of two, which for a float may be any that it has; or an infinity or a NaN.
    fn edge_value(&mut self, ty: Prim) -> Scalar {
        let (beside, negative) = (self.between(-1, 1), self.chance(50));
        if !ty.is_float() {
            let last = ty.bits() - 1;
            let any = self.below(ty.bits() as usize) as u32;
            let value = (1_i64 << self.pick(&[last, 0, any, any])).wrapping_add(beside);
            return Scalar::int(ty, if negative { value.wrapping_neg() } else { value });
        }
        let power = 2_f64.powi(
            self.pick(&[-1074, -1022, -149, -126, -24, -14, -1, 0, 7, 8, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64]),
        );
        let magnitude = Scalar::float(ty, self.pick(&[power, power, power, 0.0, 2.5, f64::INFINITY, f64::NAN]));
        let sign = u64::from(negative) << (ty.bits() - 1);
        Scalar::from_bits(ty, magnitude.bits().saturating_add_signed(beside) | sign)
    }
}

impl Generator<'_, '_> {
    /// A new parameter of the entry point, if that is being made and can state the type.
    pub(super) fn input(&mut self, ty: &Type, contents: Contents, unique: bool) -> Option<Name> {
        if !ty.shape().iter().all(|size| size.var().is_none_or(|size| self.is_size_input(size))) {
            return None;
        }
        let inputs = self.inputs.as_mut()?;
        let name = self.b.names.fresh(if let Contents::Size(_) = contents { "n" } else { "input" }, ty.clone());
        inputs.push(Input { param: Param::new(name, unique), contents });
        Some(name)
    }

    pub(super) fn is_size_input(&self, name: Name) -> bool {
        self.inputs
            .iter()
            .flatten()
            .any(|input| input.param.name == name && matches!(input.contents, Contents::Size(_)))
    }
}
