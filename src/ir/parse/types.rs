//! Types, lists of typed binders, and the annotations that must agree with what the tree derives.

use smallvec::SmallVec;

use super::{
    scope::{Spelling, Unresolved},
    *,
};

const HAS_MEMORY: &str = "this IR has memory annotations, which frun does not read: print it with `futhark dev --gpu` \
    in place of `--gpu-mem`, `--mc` in place of `--mc-mem`, or `--standard` in place of `--seq-mem`";

/// A type whose names are not resolved yet, since they may be bound later in the same list.
pub(super) struct WrittenType<'t> {
    pub unique: bool,
    shape: WrittenShape<'t>,
    element: WrittenElement<'t>,
}

type WrittenShape<'t> = SmallVec<[WrittenSize<'t>; 2]>;

enum WrittenSize<'t> {
    Known(Unresolved<'t>),
    /// `?2`, with its offset.
    Existential(usize, u32),
}

enum WrittenElement<'t> {
    Prim(Prim),
    Acc(Box<(Spelling<'t>, u32, WrittenShape<'t>, Vec<WrittenType<'t>>)>),
}

/// The types that the text states for some results.
pub(super) struct Annotation {
    pub types: Vec<Type>,
    pub offset: u32,
}

impl<'t> Parser<'t> {
    pub(super) fn prim(&mut self) -> Parsed<Prim> {
        let start = self.input.offset();
        let word = self.input.word();
        match Prim::ALL.into_iter().find(|prim| prim.name() == word) {
            Some(prim) if !self.input.at("@") => Ok(prim),
            None if word != "mem" => Err(self.input.expected_at(start, "a type")),
            _ => Err(fault(start, HAS_MEMORY)),
        }
    }

    pub(super) fn within_rank_limit(&self, rank: usize) -> Parsed<()> {
        if rank > MAX_RANK {
            return Err(fault(self.input.offset(), format!("there are more dimensions than the limit of {MAX_RANK}")));
        }
        Ok(())
    }

    fn written_shape(&mut self) -> Parsed<WrittenShape<'t>> {
        let mut shape = WrittenShape::new();
        while self.input.eat("[") {
            self.within_rank_limit(shape.len() + 1)?;
            let start = self.input.offset();
            shape.push(match self.input.eat("?") {
                true => WrittenSize::Existential(self.input.natural()?, start),
                false => WrittenSize::Known(self.unresolved()?),
            });
            self.input.expect("]")?;
        }
        Ok(shape)
    }

    pub(super) fn written_type(&mut self) -> Parsed<WrittenType<'t>> {
        let unique = self.input.eat("*");
        let shape = self.written_shape()?;
        if !self.input.eat_word("acc") {
            return Ok(WrittenType { unique, shape, element: WrittenElement::Prim(self.prim()?) });
        }
        let acc = self.enclosed("(", ")", |p| {
            let (token, start) = p.spelling()?;
            let index_space = p.then(Self::written_shape)?;
            let elements = p.then(|p| p.nested(|p| p.list("{", "}", Self::written_type)))?;
            Ok((token, start, index_space, elements))
        })?;
        if !shape.is_empty() {
            return Err(fault(acc.1, "there are no arrays of accumulators"));
        }
        Ok(WrittenType { unique, shape, element: WrittenElement::Acc(Box::new(acc)) })
    }

    fn resolve_shape(&self, shape: &WrittenShape<'t>, existentials: &[Operand]) -> Parsed<Shape> {
        let resolve = |size: &WrittenSize<'t>| match *size {
            WrittenSize::Known(ref size) => self.resolve(size),
            WrittenSize::Existential(position, start) => (existentials.get(position).copied())
                .ok_or_else(|| fault(start, format!("there is no result for the size `?{position}` to refer to"))),
        };
        shape.iter().map(resolve).collect()
    }

    /// `existentials` are what `?0`, `?1` and so on stand for.
    pub(super) fn resolve_type(&self, ty: &WrittenType<'t>, existentials: &[Operand]) -> Parsed<Type> {
        match &ty.element {
            WrittenElement::Prim(prim) => Ok(Type::new(*prim, self.resolve_shape(&ty.shape, existentials)?)),
            WrittenElement::Acc(acc) => {
                let (token, start, index_space, elements) = &**acc;
                Ok(Type::Acc(Box::new(AccType {
                    token: self.lookup(token, *start)?,
                    index_space: self.resolve_shape(index_space, existentials)?,
                    elements: elements.iter().map(|ty| self.resolve_type(ty, existentials)).collect::<Parsed<_>>()?,
                })))
            }
        }
    }

    pub(super) fn shape(&mut self) -> Parsed<Shape> {
        let shape = self.written_shape()?;
        self.resolve_shape(&shape, &[])
    }

    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let ty = self.written_type()?;
        self.resolve_type(&ty, &[])
    }

    /// `name : type, …`, brought into scope. Each type may mention any of the names.
    pub(super) fn params(&mut self, open: &str, close: &str) -> Parsed<Vec<Param>> {
        let group = self.names.count();
        let mut types: SmallVec<[WrittenType<'t>; 2]> = SmallVec::new();
        let params = self.list(open, close, |p| {
            let attrs = p.attrs()?;
            let name = p.binder(Type::UNIT, group)?;
            p.input.expect(":")?;
            let ty = p.written_type()?;
            let unique = ty.unique;
            types.push(ty);
            Ok(Param { name, unique, attrs })
        })?;
        for (param, ty) in params.iter().zip(&types) {
            *self.names.ty_mut(param.name) = self.resolve_type(ty, &[])?;
        }
        Ok(params)
    }

    /// `{name : type, …}`, brought into scope.
    pub(super) fn binders(&mut self) -> Parsed<Vec<Name>> {
        Ok(self.params("{", "}")?.iter().map(|param| param.name).collect())
    }

    /// `: {type, …}`
    pub(super) fn annotation(&mut self, existentials: &[Name]) -> Parsed<Annotation> {
        self.input.expect(":")?;
        let (offset, existentials) = (self.input.offset(), operands(existentials));
        let types = self.list("{", "}", |p| {
            let ty = p.written_type()?;
            p.aliases()?;
            p.resolve_type(&ty, &existentials)
        })?;
        Ok(Annotation { types, offset })
    }

    /// Fails unless the annotation has the types that `source`, a phrase such as "the pattern", has.
    pub(super) fn agree(&self, annotation: &Annotation, source: &str, derived: &[Type]) -> Parsed<()> {
        if annotation.types == derived {
            return Ok(());
        }
        let (written, derived) = (self.names.show_types(&annotation.types), self.names.show_types(derived));
        Err(fault(annotation.offset, format!("the annotation says {written}, but {source} has {derived}")))
    }

    pub(super) fn agree_with_pattern(&self, annotation: &Annotation, pattern: &[Name]) -> Parsed<()> {
        self.agree(annotation, "the pattern", &self.types_of(&operands(pattern)))
    }

    pub(super) fn agree_with_results(&self, annotation: &Annotation, body: &Body) -> Parsed<()> {
        self.agree(annotation, "the body", &self.types_of(&body.results))
    }

    pub(super) fn types_of(&self, operands: &[Operand]) -> Vec<Type> {
        operands.iter().map(|&operand| self.names.type_of(operand)).collect()
    }
}
