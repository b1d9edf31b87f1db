//! Folds views and generated arrays into the operations that read them.

use super::{Simplifier, add_certs};
use crate::ir::*;

/// Whether a rule may look through this statement.
pub(super) fn is_transparent(stm: &Stm, names: &Names) -> bool {
    /// Longer literals are tables, which are not worth a second copy.
    const LONGEST_LITERAL: usize = 32;
    match &stm.exp {
        Exp::Index(..) => names.ty(stm.pattern[0]).is_array(),
        Exp::ArrayLiteral(elements) => elements.len() <= LONGEST_LITERAL,
        exp => matches!(exp, Exp::Rearrange(..) | Exp::Reshape(_) | Exp::Iota { .. } | Exp::Replicate(..)),
    }
}

impl Simplifier<'_> {
    pub(super) fn simpler_array_operation(&mut self, stm: &mut Stm) -> Option<Exp> {
        let name = *stm.pattern.first()?;
        let (array, simpler) = match &stm.exp {
            Exp::Replicate(shape, value) if shape.is_empty() && self.names.type_of(*value).is_scalar() => {
                return Some(Exp::Operand(*value));
            }
            Exp::Replicate(shape, Operand::Var(view)) if shape.is_empty() => (*view, self.copy_from_original(*view)?),
            Exp::Index(array, slice) => (*array, self.simpler_index(name, *array, slice, &stm.aux.certs)?),
            Exp::Rearrange(array, permutation) => match self.definition(*array) {
                _ if permutation.is_sorted() => (*array, Exp::Operand((*array).into())),
                Some(Exp::Rearrange(base, first)) => {
                    (*array, Exp::Rearrange(*base, permutation.iter().map(|&dim| first[dim]).collect()))
                }
                _ => return None,
            },
            Exp::Reshape(array) => match self.definition(*array) {
                _ if self.names.ty(*array) == self.names.ty(name) => (*array, Exp::Operand((*array).into())),
                Some(Exp::Reshape(base)) => (*array, Exp::Reshape(*base)),
                _ => return None,
            },
            _ => return None,
        };
        add_certs(&mut stm.aux, self.definitions.get(&array).into_iter().flat_map(|(_, certs)| certs));
        Some(simpler)
    }

    fn simpler_index(&mut self, name: Name, array: Name, slice: &[DimIndex], certs: &[Name]) -> Option<Exp> {
        if slice.iter().copied().eq(self.names.ty(array).shape().iter().map(|&size| DimIndex::all(size))) {
            return Some(Exp::Operand(array.into()));
        }
        let (definition, own_certs) = self.definitions.get(&array)?.clone();
        match (definition, slice) {
            (Exp::Index(base, first), _) => Some(Exp::Index(base, self.compose(&first, slice))),
            (Exp::Rearrange(base, permutation), _) => {
                Some(self.index_before_rearranging(base, &permutation, slice, &[certs, &own_certs].concat()))
            }
            (Exp::Reshape(base), _) if self.names.ty(name).is_scalar() => {
                is_coercion(self.names.ty(base), self.names.ty(array)).then(|| Exp::Index(base, slice.to_vec()))
            }
            (Exp::Iota { start, step, .. }, &[DimIndex::Fix(index)]) => {
                let ty = self.names.prim_of(start);
                let conversion = Exp::prim(PrimOp::conversion(OpKind::SExt, Prim::I64, ty), [index]);
                let index = self.emit(Type::Scalar(ty), conversion, &[]);
                Some(Exp::Operand(self.affine(start, index, step)))
            }
            (Exp::Replicate(_, value), _) if self.names.type_of(value).is_scalar() => {
                Some(Exp::Replicate(self.names.ty(name).shape().into(), value))
            }
            (Exp::Replicate(shape, Operand::Var(row)), _) if !shape.is_empty() => {
                let (outer, inner) = slice.split_at(shape.len());
                let may_read = match self.names.ty(name) {
                    Type::Scalar(_) => !self.aliasing.is_consumed(row),
                    _ => self.aliasing.is_shareable(row) && self.aliasing.is_shareable(name),
                };
                (may_read && outer.iter().all(|index| index.count().is_none())).then(|| Exp::Index(row, inner.to_vec()))
            }
            (Exp::ArrayLiteral(elements), &[DimIndex::Fix(index)]) => {
                elements.get(usize::try_from(index.int()?).ok()?).copied().map(Exp::Operand)
            }
            _ => None,
        }
    }

    /// A copy of a slice of a copy can be made from the original, which may leave the first copy unused.
    fn copy_from_original(&mut self, view: Name) -> Option<Exp> {
        let (Exp::Index(copy, slice), certs) = self.definitions.get(&view)?.clone() else { return None };
        let &Exp::Replicate(ref shape, Operand::Var(original)) = self.definition(copy)? else { return None };
        if !shape.is_empty() || self.aliasing.is_consumed(original) {
            return None;
        }
        let view = self.emit(self.names.ty(view).clone(), Exp::Index(original, slice), &certs).var()?;
        self.aliasing.add_view(view, original);
        Some(Exp::copy(view))
    }

    /// The slice that `first` and then `second` take.
    fn compose(&mut self, first: &[DimIndex], second: &[DimIndex]) -> Vec<DimIndex> {
        let mut second = second.iter().copied();
        let mut composed = |outer: DimIndex| {
            let DimIndex::Slice { start: offset, stride: step, .. } = outer else { return outer };
            match second.next().expect("a slice has an entry for each dimension") {
                DimIndex::Fix(index) => DimIndex::Fix(self.affine(offset, index, step)),
                DimIndex::Slice { start, count, stride } => DimIndex::Slice {
                    start: self.affine(offset, start, step),
                    count,
                    stride: self.affine(0.into(), stride, step),
                },
            }
        };
        first.iter().map(|&outer| composed(outer)).collect()
    }

    /// `offset + index * step`
    fn affine(&mut self, offset: Operand, index: Operand, step: Operand) -> Operand {
        let ty = self.names.prim_of(offset);
        let scaled = self.emit(Type::Scalar(ty), Exp::prim(PrimOp::new(OpKind::Mul, ty), [index, step]), &[]);
        self.emit(Type::Scalar(ty), Exp::prim(PrimOp::new(OpKind::Add, ty), [offset, scaled]), &[])
    }

    fn index_before_rearranging(
        &mut self,
        base: Name,
        permutation: &[usize],
        slice: &[DimIndex],
        certs: &[Name],
    ) -> Exp {
        let mut base_slice = slice.to_vec();
        permutation.iter().zip(slice).for_each(|(&dim, &index)| base_slice[dim] = index);
        let kept: Vec<usize> = permutation.iter().copied().filter(|&dim| base_slice[dim].count().is_some()).collect();
        if kept.is_sorted() {
            return Exp::Index(base, base_slice);
        }
        let ty = Type::new(self.names.ty(base).prim(), base_slice.iter().filter_map(|index| index.count()));
        let sliced = self.emit(ty, Exp::Index(base, base_slice), certs).var().expect("a slice is no constant");
        self.aliasing.add_view(sliced, base);
        Exp::Rearrange(sliced, kept.iter().map(|dim| kept.iter().filter(|&other| other < dim).count()).collect())
    }
}

/// Whether a reshape of a nonempty array keeps every element's indices: all sizes but one are evidently equal.
fn is_coercion(from: &Type, to: &Type) -> bool {
    from.rank() == to.rank() && from.shape().iter().zip(to.shape()).filter(|(from, to)| from != to).count() <= 1
}
