//! Expressions that have no bodies, and one result.

use super::*;

impl Checker<'_> {
    pub(super) fn basic(&mut self, exp: &Exp, pattern: &[Name]) -> Checked {
        let &[result] = pattern else {
            return Err(
                self.error(format!("the pattern has {} names, but the expression has one result", pattern.len()))
            );
        };
        let ty = self.basic_type(exp, self.names.ty(result))?;
        self.pattern_has(pattern, std::slice::from_ref(&ty))
    }

    /// `stated` is the pattern's type, which some expressions take their sizes from.
    fn basic_type(&mut self, exp: &Exp, stated: &Type) -> Checked<Type> {
        match exp {
            Exp::Operand(x) | Exp::Opaque(x) => self.operand(*x),
            Exp::Trace(_, x) => self.data(*x),
            Exp::Prim(op, args) => self.prim_op(*op, args),
            Exp::Assert(condition, message) => self.assert(*condition, message),
            Exp::UserParam(_, default) => self.sizes("a parameter's default", &[*default]).map(|()| Type::I64),
            Exp::ArrayLiteral(elements) => self.array_literal(elements, stated),
            Exp::Iota { count, start, step } => {
                self.sizes("a size", &[*count])?;
                let element = self.integer(*start)?;
                self.typed("the step", *step, &element)?;
                Ok(element.nested_in(&[*count]))
            }
            Exp::Replicate(shape, value) => {
                self.sizes("a size", shape)?;
                Ok(self.data(*value)?.nested_in(shape))
            }
            Exp::Scratch => self.stated_array("scratch", stated.prim(), stated),
            Exp::Concat(dim, arrays) => self.concat(*dim, arrays, stated),
            Exp::Manifest(array, order) => self.permuted(*array, order).and_then(|_| self.array(*array)),
            Exp::Rearrange(array, order) => self.permuted(*array, order),
            Exp::Reshape(array) => self.array(*array).and_then(|ty| self.stated_array("reshape", ty.prim(), stated)),
            Exp::Index(array, slice) => self.slice(*array, slice),
            Exp::FlatIndex(array, slice) => self.flat_slice(*array, slice),
            Exp::Update { array, slice, value, .. } => {
                self.slice(*array, slice).and_then(|part| self.update(*array, &part, *value))
            }
            Exp::FlatUpdate { array, slice, value } => {
                self.flat_slice(*array, slice).and_then(|part| self.update(*array, &part, (*value).into()))
            }
            Exp::UpdateAcc { acc, indices, values, .. } => self.update_acc(*acc, indices, values),
            Exp::Size(op) => self.size_op(op),
            Exp::WithAcc(_) | Exp::Match(_) | Exp::Loop(_) | Exp::Apply(_) => unreachable!("`exp` checks these"),
            Exp::Soac(_) | Exp::SegOp(_) | Exp::Versions { .. } | Exp::Gpu(_) => unreachable!("`exp` checks these"),
        }
    }

    fn prim_op(&mut self, op: PrimOp, args: &[Operand]) -> Checked<Type> {
        require!(self, op.is_valid(), "there is no `{op}` from {} to {}", op.ty, op.result);
        let expected = op.operands();
        require!(self, args.len() == expected.len(), "`{op}` takes {} operands, not {}", expected.len(), args.len());
        args.iter().zip(expected).try_for_each(|(&arg, ty)| self.scalar("the operand", arg, ty))?;
        Ok(Type::Scalar(op.result))
    }

    fn assert(&mut self, condition: Operand, message: &[MessagePart]) -> Checked<Type> {
        self.scalar("the condition", condition, Prim::Bool)?;
        for part in message {
            if let MessagePart::Value(value) = part {
                self.any_scalar(*value)?;
            }
        }
        Ok(Type::UNIT)
    }

    fn array_literal(&mut self, elements: &[Operand], stated: &Type) -> Checked<Type> {
        let element = self.stated_array("[…]", stated.prim(), stated)?.peeled(1);
        elements.iter().try_for_each(|&value| self.typed("an element", value, &element))?;
        Ok(element.nested_in(&[(elements.len() as i64).into()]))
    }

    fn stated_array(&mut self, construct: &str, element: Prim, stated: &Type) -> Checked<Type> {
        require!(self, stated.is_array(), "`{construct}` gives an array, not {}", self.names.show_type(stated));
        Ok(Type::new(element, stated.shape().iter().copied()))
    }

    fn concat(&mut self, dim: usize, arrays: &[Name], stated: &Type) -> Checked<Type> {
        require!(self, dim < stated.rank(), "{} has no dimension {dim}", self.names.show_type(stated));
        require!(self, !arrays.is_empty(), "`concat` needs an array");
        for &array in arrays {
            let mut shape = Shape::from(stated.shape());
            shape[dim] = self.array(array)?.shape().get(dim).copied().unwrap_or(shape[dim]);
            self.typed("a part", array.into(), &Type::new(stated.prim(), shape))?;
        }
        Ok(stated.clone())
    }

    fn permuted(&mut self, array: Name, order: &[usize]) -> Checked<Type> {
        let ty = self.array(array)?;
        let permutes = order.len() == ty.rank() && (0..ty.rank()).all(|dim| order.contains(&dim));
        require!(
            self,
            permutes,
            "{order:?} is not a permutation of the {} dimensions of `{}`",
            ty.rank(),
            self.names.show(array)
        );
        Ok(Type::new(ty.prim(), order.iter().map(|&dim| ty.shape()[dim])))
    }

    fn slice(&mut self, array: Name, slice: &[DimIndex]) -> Checked<Type> {
        let ty = self.array(array)?;
        let (rank, given) = (ty.rank(), slice.len());
        require!(self, rank == given, "`{}` has {rank} dimensions, but the slice has {given}", self.names.show(array));
        for index in slice {
            match *index {
                DimIndex::Fix(index) => self.sizes("an index", &[index])?,
                DimIndex::Slice { start, count, stride } => self.sizes("an index", &[start, count, stride])?,
            }
        }
        Ok(Type::new(ty.prim(), slice.iter().filter_map(|index| index.count())))
    }

    fn flat_slice(&mut self, array: Name, FlatSlice { offset, dims }: &FlatSlice) -> Checked<Type> {
        let ty = self.array(array)?;
        require!(self, !dims.is_empty(), "a flat slice needs a dimension");
        self.sizes("an index", &[*offset])?;
        dims.iter().try_for_each(|&(count, stride)| self.sizes("an index", &[count, stride]))?;
        Ok(ty.peeled(1).nested_in(&dims.iter().map(|&(count, _)| count).collect::<Shape>()))
    }

    /// The array is consumed first, so the value cannot be a view of it.
    fn update(&mut self, array: Name, part: &Type, value: Operand) -> Checked<Type> {
        self.consume(array.into())?;
        self.typed("the new value", value, part)?;
        Ok(self.names.ty(array).clone())
    }

    fn update_acc(&mut self, acc: Name, indices: &[Operand], values: &[Operand]) -> Checked<Type> {
        let ty = self.of_kind(acc.into(), "an accumulator", Type::is_acc)?;
        if let Type::Acc(expected) = &ty {
            let (indices, values) = (self.operands(indices)?, self.operands(values)?);
            self.same_types("the indices", &indices, &vec![Type::I64; expected.index_space.len()])?;
            self.same_types("the values", &values, &expected.elements)?;
        }
        self.consume(acc.into())?;
        Ok(ty)
    }

    fn size_op(&mut self, op: &SizeOp) -> Checked<Type> {
        match *op {
            SizeOp::Get(..) | SizeOp::Max(_) => Ok(Type::I64),
            SizeOp::AtMost(_, _, size) => self.sizes("a size", &[size]).map(|()| Type::BOOL),
            SizeOp::BlockCount { width, block_size, .. } => {
                self.sizes("a size", &[width, block_size]).map(|()| Type::I64)
            }
        }
    }
}
