//! Builds statements, working out their types.

use super::*;

/// Collects the statements of a body. The methods that take a closure collect those of a nested body.
pub struct Builder<'a> {
    pub names: &'a mut Names,
    pub stms: Vec<Stm>,
    /// Given to each statement that is built.
    pub location: Option<Text>,
}

impl<'a> Builder<'a> {
    pub fn new(names: &'a mut Names) -> Self {
        Builder { names, stms: Vec::new(), location: None }
    }

    pub fn push(&mut self, stm: Stm) {
        self.stms.push(stm);
    }

    /// Binds names that exist already.
    pub fn define(&mut self, pattern: Vec<Name>, exp: Exp) {
        self.push(Stm { pattern, exp, aux: Aux { location: self.location.clone(), ..Aux::default() } });
    }

    pub fn bind(&mut self, stem: &str, ty: Type, exp: Exp) -> Name {
        self.bind_all(stem, [ty], exp)[0]
    }

    pub fn bind_all(&mut self, stem: &str, types: impl IntoIterator<Item = Type>, exp: Exp) -> Vec<Name> {
        let pattern = self.fresh_all(stem, types);
        self.define(pattern.clone(), exp);
        pattern
    }

    pub fn fresh_all(&mut self, stem: &str, types: impl IntoIterator<Item = Type>) -> Vec<Name> {
        types.into_iter().map(|ty| self.names.fresh(stem, ty)).collect()
    }

    pub fn types_of(&self, operands: &[Operand]) -> Vec<Type> {
        operands.iter().map(|&operand| self.names.type_of(operand)).collect()
    }

    /// The statements that `build` makes, kept apart from those so far.
    pub fn collect<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> (Vec<Stm>, T) {
        let outer = std::mem::take(&mut self.stms);
        let result = build(self);
        (std::mem::replace(&mut self.stms, outer), result)
    }

    pub fn body(&mut self, build: impl FnOnce(&mut Self) -> Vec<Operand>) -> Body {
        let (stms, results) = self.collect(build);
        Body::new(stms, results)
    }

    pub fn lambda(
        &mut self,
        types: impl IntoIterator<Item = Type>,
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Lambda {
        let params = self.fresh_all("x", types);
        let body = self.body(|b| build(b, &params));
        Lambda { params, body }
    }

    /// Adds a copy of the lambda's statements, applied to `args`, and gives its results.
    pub fn inline(&mut self, lambda: &Lambda, args: &[Operand]) -> Vec<Operand> {
        let substitution = lambda.params.iter().copied().zip(args.iter().copied()).collect();
        let body = lambda.body.copied(self.names, substitution);
        self.stms.extend(body.stms);
        body.results
    }

    pub fn prim(&mut self, op: PrimOp, args: impl IntoIterator<Item = Operand>) -> Operand {
        self.bind("t", Type::Scalar(op.result), Exp::prim(op, args)).into()
    }

    /// A binary operation at the type of its operands.
    pub fn binary(&mut self, kind: OpKind, x: impl Into<Operand>, y: impl Into<Operand>) -> Operand {
        let x = x.into();
        self.prim(PrimOp::new(kind, self.names.prim_of(x)), [x, y.into()])
    }

    /// Whether all the conditions hold.
    pub fn all_of(&mut self, conditions: Vec<Operand>) -> Operand {
        conditions.into_iter().reduce(|x, y| self.binary(OpKind::LogAnd, x, y)).unwrap_or(true.into())
    }

    pub fn slice(&mut self, array: Name, slice: Vec<DimIndex>) -> Name {
        let ty = Type::new(self.names.ty(array).prim(), slice.iter().filter_map(|index| index.count()));
        self.bind("element", ty, Exp::Index(array, slice))
    }

    /// The slice that starts with `outer` and takes all of the other dimensions.
    pub fn full_slice(&self, array: Name, outer: impl IntoIterator<Item = DimIndex>) -> Vec<DimIndex> {
        let mut slice: Vec<DimIndex> = outer.into_iter().collect();
        slice.extend(self.names.ty(array).shape().iter().skip(slice.len()).map(|&size| DimIndex::all(size)));
        slice
    }

    /// Fixes the outer dimensions. An accumulator is its own row.
    pub fn index(&mut self, array: Name, indices: &[Operand]) -> Name {
        if indices.is_empty() || self.names.ty(array).is_acc() {
            return array;
        }
        let slice = self.full_slice(array, indices.iter().map(|&index| DimIndex::Fix(index)));
        self.slice(array, slice)
    }

    pub fn update(&mut self, array: Name, indices: &[Operand], value: Operand) -> Name {
        let slice = self.full_slice(array, indices.iter().map(|&index| DimIndex::Fix(index)));
        self.bind("updated", self.names.ty(array).clone(), Exp::Update { array, slice, value, checked: false })
    }

    pub fn iota(&mut self, count: Operand) -> Name {
        self.bind("indices", Type::new(Prim::I64, [count]), Exp::iota(count))
    }

    pub fn replicate(&mut self, shape: &[Operand], value: Operand) -> Name {
        self.bind("replicated", self.names.type_of(value).nested_in(shape), Exp::Replicate(shape.into(), value))
    }

    pub fn copy(&mut self, array: Name) -> Name {
        self.bind("copied", self.names.ty(array).clone(), Exp::copy(array))
    }

    pub fn scratch(&mut self, ty: Type) -> Name {
        self.bind("zeros", ty, Exp::Scratch)
    }

    /// A `scratch` that is not cleared. No result may depend on an element that has not been written.
    pub fn uninitialised(&mut self, ty: Type) -> Name {
        let name = self.names.fresh("uninitialised", ty);
        let aux = Aux { location: self.location.clone(), is_overwritten: true, ..Aux::default() };
        self.push(Stm { pattern: vec![name], exp: Exp::Scratch, aux });
        name
    }

    pub fn rearrange(&mut self, array: Name, permutation: Vec<usize>) -> Name {
        let ty = self.names.ty(array);
        let ty = Type::new(ty.prim(), permutation.iter().map(|&dim| ty.shape()[dim]));
        self.bind("rearranged", ty, Exp::Rearrange(array, permutation))
    }

    pub fn reshape(&mut self, array: Name, shape: &[Operand]) -> Name {
        self.bind("reshaped", Type::new(self.names.ty(array).prim(), shape.iter().copied()), Exp::Reshape(array))
    }

    /// Both branches give values of the same types, with no sizes of their own making.
    pub fn if_else(
        &mut self,
        condition: Operand,
        then: impl FnOnce(&mut Self) -> Vec<Operand>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Operand>,
    ) -> Vec<Name> {
        let (then, otherwise) = (self.body(then), self.body(otherwise));
        let types = self.types_of(&then.results);
        self.bind_all("chosen", types, Exp::Match(Box::new(Match::if_else(condition, then, otherwise))))
    }

    /// A loop whose parameters keep their shapes. If `unique`, it consumes its initial arrays; it always consumes
    /// accumulators.
    pub fn for_loop(
        &mut self,
        bound: Operand,
        initial: Vec<Operand>,
        unique: bool,
        build: impl FnOnce(&mut Self, Name, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let types = self.types_of(&initial);
        let index = self.names.fresh("i", self.names.type_of(bound));
        let carried = self.fresh_all("carried", types.clone());
        let body = self.body(|b| build(b, index, &carried));
        let params =
            carried.iter().zip(&types).map(|(&name, ty)| Param::new(name, ty.is_acc() || unique && ty.is_array()));
        let looping = Loop { params: params.collect(), initial, form: LoopForm::For { index, bound }, body };
        self.bind_all("looped", types, Exp::Loop(Box::new(looping)))
    }

    pub fn map(
        &mut self,
        width: Operand,
        inputs: Vec<Name>,
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let rows: Vec<Type> = inputs.iter().map(|&input| self.names.ty(input).peeled(1)).collect();
        let lambda = self.lambda(rows, build);
        let types = self.types_of(&lambda.body.results);
        let map = Exp::Soac(Box::new(Soac::map(width, inputs, lambda)));
        self.bind_all("mapped", types.iter().map(|ty| ty.nested_in(&[width])), map)
    }

    pub fn space(&mut self, shape: &[Operand]) -> Space {
        let dims = shape.iter().map(|&size| (self.names.fresh("gtid", Type::I64), size)).collect();
        Space { dims, flat: self.names.fresh("flat", Type::I64) }
    }

    pub fn segmap(
        &mut self,
        level: Level,
        shape: &[Operand],
        build: impl FnOnce(&mut Self, &[Operand]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let space = self.space(shape);
        let indices: Vec<Operand> = space.dims.iter().map(|&(index, _)| index.into()).collect();
        let body = self.body(|b| build(b, &indices));
        let types = self.types_of(&body.results);
        let op = Exp::SegOp(Box::new(SegOp::new(level, space, body, SegKind::Map)));
        self.bind_all("mapped", types.iter().map(|ty| ty.nested_in(shape)), op)
    }

    /// Makes one overwriting accumulator of each array, indexed by its `rank` outer dimensions. `build` returns the
    /// accumulators and then any other values, and this returns the arrays and then those values.
    pub fn with_acc(
        &mut self,
        arrays: &[(Name, usize)],
        build: impl FnOnce(&mut Self, &[Name]) -> Vec<Operand>,
    ) -> Vec<Name> {
        let tokens = self.fresh_all("token", arrays.iter().map(|_| Type::UNIT));
        let (mut inputs, mut accs, mut types) = (Vec::new(), Vec::new(), Vec::new());
        for (&(array, rank), &token) in arrays.iter().zip(&tokens) {
            let ty = self.names.ty(array).clone();
            let index_space = Shape::from(&ty.shape()[..rank]);
            let acc = AccType { token, index_space: index_space.clone(), elements: vec![ty.peeled(rank)] };
            accs.push(self.names.fresh("acc", Type::Acc(Box::new(acc))));
            inputs.push(AccInput { index_space, arrays: vec![array], operator: None });
            types.push(ty);
        }
        let body = self.body(|b| build(b, &accs));
        types.extend(self.types_of(&body.results[arrays.len()..]));
        let lambda = Lambda { params: [tokens, accs].concat(), body };
        self.bind_all("written", types, Exp::WithAcc(Box::new(WithAcc { inputs, lambda })))
    }

    pub fn update_acc(&mut self, acc: Name, indices: Vec<Operand>, values: Vec<Operand>, checked: bool) -> Name {
        self.bind("acc", self.names.ty(acc).clone(), Exp::UpdateAcc { acc, indices, values, checked })
    }
}

/// The names as operands.
pub fn operands(names: &[Name]) -> Vec<Operand> {
    names.iter().map(|&name| name.into()).collect()
}
