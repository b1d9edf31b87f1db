//! The host's accumulators. One serves all segments, and passes from kernel to kernel.

use super::{
    super::{Flattener, UNNAMED, arithmetic::Arithmetic},
    Nest,
};
use crate::ir::*;

#[derive(Clone)]
pub struct Accumulator {
    pub token: Name,
    pub latest: Name,
    pub addressing: Addressing,
}

/// How the indices of an update in a segment become indices of the host's accumulator.
#[derive(Clone)]
pub enum Addressing {
    /// All segments update the same arrays.
    Direct,
    /// The segment's point goes before them.
    Regular(Nest),
    /// They number a row of the segment's part, whose `shape` is in source names.
    Irregular { nest: Nest, shape: Shape, offsets: Name },
}

/// Host arrays to make an accumulator of.
pub struct Target {
    pub input: AccInput,
    pub addressing: Addressing,
}

impl Accumulator {
    pub fn of_host(name: Name, names: &Names) -> Option<Accumulator> {
        match names.ty(name) {
            Type::Acc(acc) => Some(Accumulator { token: acc.token, latest: name, addressing: Addressing::Direct }),
            _ => None,
        }
    }
}

impl Flattener<'_> {
    /// The host's token for a source or host accumulator.
    pub fn token_of(&self, name: Name) -> Option<Name> {
        match self.b.names.ty(name) {
            Type::Acc(acc) => self.uniform(acc.token.into()).var(),
            _ => None,
        }
    }

    pub fn accumulator(&self, token: Name) -> &Accumulator {
        self.accumulators.iter().find(|acc| acc.token == token).expect("checked IR uses only accumulators in scope")
    }

    pub fn latest_accumulators(&self) -> Vec<Operand> {
        self.accumulators.iter().map(|acc| acc.latest.into()).collect()
    }

    /// Those of these host names that are accumulators become the latest.
    pub fn note_accumulators(&mut self, names: &[Name]) {
        for &name in names {
            let token = self.token_of(name);
            self.accumulators.iter_mut().filter(|acc| Some(acc.token) == token).for_each(|acc| acc.latest = name);
        }
    }

    /// Gives each accumulator in scope a new name, which the caller binds.
    pub fn renew_accumulators(&mut self) -> Vec<Name> {
        let renewed = self.b.fresh_all("acc", self.b.types_of(&self.latest_accumulators()));
        self.note_accumulators(&renewed);
        renewed
    }

    /// Makes packed arrays the target of updates that index each segment's `index_space`. Beyond those dimensions the
    /// arrays have the source types `elements`, which are regular.
    pub fn target(&mut self, nest: Nest, index_space: &[Operand], arrays: &[Name], elements: &[Type]) -> Target {
        let (index_space, addressing): (Shape, _) = match self.uniform_shape(index_space) {
            Some(dims) => (self.nests.shape(nest).into_iter().chain(dims).collect(), Addressing::Regular(nest)),
            None => {
                let layout = self.layout(nest, index_space);
                let addressing = Addressing::Irregular { nest, shape: index_space.into(), offsets: layout.offsets };
                (Shape::from_slice(&[layout.total]), addressing)
            }
        };
        let coerce = |(&array, element): (&Name, &Type)| {
            let ty = self.uniform_type(element).nested_in(&index_space);
            self.b.coerce(array, ty.shape())
        };
        let arrays = arrays.iter().zip(elements).map(coerce).collect();
        Target { input: AccInput { index_space, arrays, operator: None }, addressing }
    }

    /// Emits a `with_acc`. `build` gets the tokens, and gives other results, of the types `others`. This gives the
    /// targets' arrays and then those.
    pub fn with_targets(
        &mut self,
        targets: Vec<Target>,
        others: &[Type],
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Name>,
    ) -> Vec<Name> {
        if targets.is_empty() {
            return build(self, &[]);
        }
        let outer_count = self.accumulators.len();
        let tokens = self.b.fresh_all("token", targets.iter().map(|_| Type::UNIT));
        let (mut params, mut inputs, mut array_types) = (tokens.clone(), Vec::new(), Vec::new());
        for (Target { input, addressing }, &token) in targets.into_iter().zip(&tokens) {
            let types = self.b.types_of(&operands(&input.arrays));
            let elements = types.iter().map(|ty| ty.peeled(input.index_space.len())).collect();
            let ty = Type::Acc(Box::new(AccType { token, index_space: input.index_space.clone(), elements }));
            let latest = self.b.names.fresh("acc", ty);
            self.accumulators.push(Accumulator { token, latest, addressing });
            params.push(latest);
            inputs.push(input);
            array_types.extend(types);
        }
        let others = self.b.fresh_all(UNNAMED, others.iter().cloned());
        let mut body = self.scope(&others, |f| operands(&build(f, &tokens)));
        body.results.rotate_right(tokens.len());
        self.accumulators.truncate(outer_count);

        let pattern = [self.b.fresh_all("written", array_types), others].concat();
        self.define_scoped(&pattern, Exp::WithAcc(Box::new(WithAcc { inputs, lambda: Lambda { params, body } })));
        pattern
    }
}
