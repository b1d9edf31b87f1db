//! Turns the forms that only Futhark 0.25.32 has into those of 0.27.1.

use rustc_hash::FxHashMap;

use super::{seg_op::WrittenSegOp, *};

/// The program's opaque types, which grow by the tuples that entry points return.
pub(super) struct OpaqueTypes {
    list: Vec<OpaqueType>,
    positions: FxHashMap<Text, usize>,
}

impl OpaqueTypes {
    pub fn new(list: Vec<OpaqueType>) -> Self {
        let positions = list.iter().enumerate().map(|(position, ty)| (ty.name.clone(), position)).collect();
        OpaqueTypes { list, positions }
    }

    pub fn into_list(self) -> Vec<OpaqueType> {
        self.list
    }

    /// The one type of an entry point with these results. With none, its function still returns a `unit`.
    pub fn tuple(&mut self, mut results: Vec<EntryType>) -> EntryType {
        if results.len() == 1 {
            return results.remove(0);
        }
        let mut name = format!("({})", results.iter().map(EntryType::source_name).collect::<Vec<_>>().join(", "));
        let form = match results.len() {
            0 => OpaqueForm::Abstract(vec![ValueType { rank: 0, element: Prim::Unit, unsigned: false }]),
            _ => {
                OpaqueForm::Record(results.into_iter().enumerate().map(|(i, ty)| (i.to_string().into(), ty)).collect())
            }
        };
        while self.positions.get(&*name).is_some_and(|&position| self.list[position].form != form) {
            name.push('\'');
        }
        let name = Text::from(name);
        self.positions.entry(name.clone()).or_insert_with(|| {
            self.list.push(OpaqueType { name: name.clone(), form, doc: None });
            self.list.len() - 1
        });
        EntryType::Opaque(name)
    }
}

/// What one iteration of a `scatter` or a SegOp writes to one array, where the indices are in bounds.
pub(super) struct Write {
    /// Of the array in the pattern.
    position: usize,
    pub array: Name,
    index_space: Shape,
    updates: Vec<(Vec<Operand>, Operand)>,
}

impl Parser<'_> {
    /// `bespoke(kind, default)`: a size that means nothing to the back end is a plain tuning parameter.
    pub(super) fn bespoke(&mut self, name: Text) -> Parsed<Exp> {
        self.enclosed("(", ",", |p| p.identifier("the name of a size"))?;
        Ok(Exp::UserParam(name, self.enclosed("", ")", Self::integer)?.into()))
    }

    /// `scatter(width, {inputs}, (index space, count, array), …, lambda)` becomes a map over accumulators.
    pub(super) fn scatter(&mut self, pattern: Vec<Name>, aux: Aux) -> Parsed<Stm> {
        let (width, mut inputs) = self.soac_start()?;
        let mut destinations: Vec<(Shape, usize, Name)> = Vec::new();
        while self.input.at("(") {
            let destination = |p: &mut Self| Ok((p.shape()?, p.then(|p| p.input.natural())?, p.then(Self::name)?));
            destinations.push(self.enclosed("(", ")", destination)?);
            self.input.expect(",")?;
        }
        let start = self.input.offset();
        let mut lambda = self.enclosed("", ")", Self::lambda)?;
        let writes = scatter_writes(destinations, &lambda.body.results)
            .ok_or_else(|| fault(start, "the lambda must return the indices and then the values of all the writes"))?;
        self.with_accumulators(pattern, aux, &writes, |p, accs| {
            let params: Vec<Name> = accs.iter().map(|&acc| p.fresh("acc", p.names.ty(acc).clone())).collect();
            let results = writes.iter().zip(&params).map(|(write, &acc)| p.perform(write, acc, &mut lambda.body.stms));
            let results = results.collect();
            let lambda =
                Lambda { params: [lambda.params, params].concat(), body: Body::new(lambda.body.stms, results) };
            inputs.extend(accs);
            Exp::Soac(Box::new(Soac::map(width, inputs, lambda)))
        })
    }

    /// `array with ([indices] = value, …)`, a result of a SegOp.
    pub(super) fn write(&mut self, position: usize) -> Parsed<Write> {
        let (start, array) = (self.input.offset(), self.name()?);
        self.input.expect_word("with")?;
        let shape = Shape::from(self.names.ty(array).shape());
        let updates = self.list("(", ")", |p| {
            let slice = p.list("[", "]", Self::dim_index)?;
            p.input.expect("=")?;
            let fixed = |index: &DimIndex| if let DimIndex::Fix(index) = *index { Some(index) } else { None };
            let indices: Vec<Operand> = slice.iter().map_while(fixed).collect();
            let whole_rows = shape.iter().skip(indices.len()).map(|&size| DimIndex::all(size));
            if slice.len() != shape.len() || !slice[indices.len()..].iter().copied().eq(whole_rows) {
                return Err(fault(start, "a SegOp can write only to elements or to whole rows of an array"));
            }
            Ok((indices, p.operand()?))
        })?;
        let rank = updates.first().map_or(shape.len(), |(indices, _)| indices.len());
        Ok(Write { position, array, index_space: shape[..rank].into(), updates })
    }

    /// The statement for one SegOp, or for two versions of one, inside a `with_acc` if they write to arrays.
    pub(super) fn seg_stm(
        &mut self,
        pattern: Vec<Name>,
        aux: Aux,
        nested: Option<WrittenSegOp>,
        outer: WrittenSegOp,
    ) -> Parsed<Stm> {
        let WrittenSegOp { op: outer, writes } = outer;
        let (nested, nested_writes) = nested.map(|nested| (nested.op, nested.writes)).unzip();
        let target = |write: &Write| (write.position, write.array);
        if nested_writes.as_ref().is_some_and(|others| !others.iter().map(target).eq(writes.iter().map(target))) {
            return Err(Diagnostic::new("the two versions write to different arrays", aux.offset));
        }
        let exp = |p: &mut Self, accs: &[Name]| {
            let outer = p.writing(outer, &writes, accs);
            match nested.zip(nested_writes) {
                Some((nested, writes)) => Exp::Versions { nested: p.writing(nested, &writes, accs), outer },
                None => Exp::SegOp(outer),
            }
        };
        if writes.is_empty() {
            return Ok(Stm { pattern, exp: exp(self, &[]), aux });
        }
        self.with_accumulators(pattern, aux, &writes, exp)
    }

    fn writing(&mut self, mut op: SegOp, writes: &[Write], accs: &[Name]) -> Box<SegOp> {
        for (write, &acc) in writes.iter().zip(accs) {
            op.body.results[write.position] = self.perform(write, acc, &mut op.body.stms);
        }
        Box::new(op)
    }

    fn perform(&mut self, write: &Write, mut acc: Name, stms: &mut Vec<Stm>) -> Operand {
        for (indices, value) in &write.updates {
            let update = Exp::UpdateAcc { acc, indices: indices.clone(), values: vec![*value], checked: true };
            acc = self.fresh("acc", self.names.ty(acc).clone());
            stms.push(Stm::new(vec![acc], update));
        }
        acc.into()
    }

    /// Wraps a `with_acc` around what `inner` builds, which gives an accumulator wherever the pattern has a written array.
    fn with_accumulators(
        &mut self,
        pattern: Vec<Name>,
        aux: Aux,
        writes: &[Write],
        inner: impl FnOnce(&mut Self, &[Name]) -> Exp,
    ) -> Parsed<Stm> {
        let mut types = self.types_of(&operands(&pattern));
        let (mut inputs, mut tokens, mut accs) = (Vec::new(), Vec::new(), Vec::new());
        for Write { position, array, index_space, .. } in writes {
            let token = self.fresh("token", Type::UNIT);
            let elements = vec![self.names.ty(*array).peeled(index_space.len())];
            let ty = Type::Acc(Box::new(AccType { token, index_space: index_space.clone(), elements }));
            let missing = || Diagnostic::new("the pattern has fewer names than there are results", aux.offset);
            *types.get_mut(*position).ok_or_else(missing)? = ty.clone();
            inputs.push(AccInput { index_space: index_space.clone(), arrays: vec![*array], operator: None });
            tokens.push(token);
            accs.push(self.fresh("acc", ty));
        }
        let inner_pattern: Vec<Name> = types.into_iter().map(|ty| self.fresh("written", ty)).collect();
        let mut order: Vec<usize> = (0..pattern.len()).collect();
        order.sort_by_key(|position| writes.binary_search_by_key(position, |write| write.position).is_err());
        let results = order.iter().map(|&position| inner_pattern[position].into()).collect();
        let inner_aux = Aux { certs: Vec::new(), ..aux.clone() };
        let body = Body::new(vec![Stm { pattern: inner_pattern, exp: inner(self, &accs), aux: inner_aux }], results);
        let exp = Exp::WithAcc(Box::new(WithAcc { inputs, lambda: Lambda { params: [tokens, accs].concat(), body } }));
        let pattern = order.iter().map(|&position| pattern[position]).collect();
        Ok(Stm { pattern, exp, aux: Aux { attrs: Vec::new(), ..aux } })
    }
}

/// Deals the results of a scatter's lambda out to its destinations; `None` if their number is wrong.
fn scatter_writes(destinations: Vec<(Shape, usize, Name)>, results: &[Operand]) -> Option<Vec<Write>> {
    let value_count = destinations.iter().try_fold(0_usize, |sum, (_, count, _)| sum.checked_add(*count))?;
    let (mut indices, mut values) = results.split_at(results.len().checked_sub(value_count)?);
    let mut writes = Vec::new();
    for (position, (index_space, count, array)) in destinations.into_iter().enumerate() {
        let values = values.split_off(..count)?;
        let updates = values.iter().map(|&value| Some((indices.split_off(..index_space.len())?.to_vec(), value)));
        writes.push(Write { position, array, updates: updates.collect::<Option<_>>()?, index_space });
    }
    indices.is_empty().then_some(writes)
}
