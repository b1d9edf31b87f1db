//! Expressions that have no bodies.

use std::borrow::Cow;

use super::{types::Annotation, *};

impl<'t> Parser<'t> {
    /// `word` is the first word, which is empty if the expression starts with punctuation.
    #[expect(clippy::ptr_arg, reason = "a name keeps the borrow of the text")]
    pub(super) fn basic(&mut self, word: &Cow<'t, str>, start: u32, pattern: &[Name]) -> Parsed<Exp> {
        if let Some(operand) = Self::operand_in(word, start) {
            return match self.resolve(&operand?)? {
                Operand::Var(name) => self.after_name(name),
                constant => Ok(Exp::Operand(constant)),
            };
        }
        match word.as_ref() {
            "" if self.input.at("[") => self.array_literal(pattern),
            "" if self.input.eat("()") => Ok(Exp::Operand(Scalar::UNIT.into())),
            "concat" => self.concat(pattern),
            _ => match PrimOp::named(word) {
                Some(op) => self.prim_op(op, start),
                None if self.input.eat("(") => {
                    let exp = self.call_like(word, start, pattern)?;
                    self.input.expect(")")?;
                    Ok(exp)
                }
                None => Err(self.input.expected_at(start, "an expression")),
            },
        }
    }

    /// What stands between the parentheses of `keyword(…)`.
    fn call_like(&mut self, keyword: &str, start: u32, pattern: &[Name]) -> Parsed<Exp> {
        Ok(match keyword {
            "opaque" => Exp::Opaque(self.operand()?),
            "trace" => Exp::Trace(self.input.string()?.into(), self.then(Self::operand)?),
            "assert" => Exp::Assert(self.operand()?, self.then(|p| p.list("{", "}", Self::message_part))?),
            "user_param" => Exp::UserParam(self.identifier("the name of a parameter")?, self.then(Self::operand)?),
            "iota8" | "iota16" | "iota32" | "iota64" => {
                let (count, first, step) = (self.operand()?, self.then(Self::operand)?, self.then(Self::operand)?);
                let element = self.names.prim_of(first);
                if element.name()[1..] != keyword["iota".len()..] {
                    return Err(fault(start, format!("`{keyword}` cannot start from a value of type {element}")));
                }
                Exp::Iota { count, start: first, step }
            }
            "copy" => self.replicated(Shape::new())?,
            "replicate" => {
                let shape = self.shape()?;
                self.then(|p| p.replicated(shape))?
            }
            "scratch" => self.scratch(pattern)?,
            "manifest" => Exp::Manifest(self.name()?, self.then(|p| p.positions("(", ")"))?),
            "rearrange" => Exp::Rearrange(self.name()?, self.then(|p| p.positions("(", ")"))?),
            "reshape" | "coerce" => self.reshape(pattern)?,
            "update_acc" | "update_acc_unsafe" => Exp::UpdateAcc {
                acc: self.name()?,
                indices: self.then(Self::operand_list)?,
                values: self.then(Self::operand_list)?,
                checked: keyword == "update_acc",
            },
            "jvp" | "vjp" => {
                let message = format!("`{keyword}` has not been expanded: print the IR with `futhark dev --standard`");
                return Err(fault(start, message));
            }
            _ => return Err(self.input.expected_at(start, "an expression")),
        })
    }

    fn prim_op(&mut self, op: PrimOp, start: u32) -> Parsed<Exp> {
        match op.kind.notation() {
            Notation::Binary => Ok(Exp::prim(op, self.list("(", ")", Self::operand)?)),
            Notation::Unary => Ok(Exp::prim(op, [self.operand()?])),
            Notation::Conversion => {
                let (from, value) = (self.prim()?, self.operand()?);
                self.input.expect_word("to")?;
                Ok(Exp::prim(PrimOp::conversion(op.kind, from, self.prim()?), [value]))
            }
            Notation::Function => Err(fault(start, format!("`{op}` is a function: call it with `apply`"))),
        }
    }

    fn message_part(&mut self) -> Parsed<MessagePart> {
        if self.input.at("\"") {
            return Ok(MessagePart::Text(self.input.string()?.into()));
        }
        let value = self.operand()?;
        self.input.expect(":")?;
        let annotation = Annotation { offset: self.input.offset(), types: vec![self.ty()?] };
        self.agree(&annotation, "the value", &[self.names.type_of(value)])?;
        Ok(MessagePart::Value(value))
    }

    fn array_literal(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        let elements = self.list("[", "]", Self::operand)?;
        self.input.expect(":")?;
        let offset = self.input.offset();
        self.input.expect("[]")?;
        let ty = self.ty()?.nested_in(&[(elements.len() as i64).into()]);
        self.agree_with_pattern(&Annotation { types: vec![ty], offset }, pattern)?;
        Ok(Exp::ArrayLiteral(elements))
    }

    /// An accumulator stands for any array of itself.
    fn replicated(&mut self, shape: Shape) -> Parsed<Exp> {
        let value = self.operand()?;
        Ok(if self.names.type_of(value).is_acc() { Exp::Operand(value) } else { Exp::Replicate(shape, value) })
    }

    fn scratch(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        let (offset, element) = (self.input.offset(), self.prim()?);
        let mut shape = Shape::new();
        while self.input.eat(",") {
            shape.push(self.operand()?);
        }
        let exp = if shape.is_empty() { Exp::Operand(Scalar::zero(element).into()) } else { Exp::Scratch };
        self.agree_with_pattern(&Annotation { types: vec![Type::new(element, shape)], offset }, pattern)?;
        Ok(exp)
    }

    fn concat(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        self.input.expect("@")?;
        let dim = self.input.natural()?;
        self.input.expect("(")?;
        let (offset, total) = (self.input.offset(), self.operand()?);
        let arrays = self.list(",", ")", Self::name)?;
        if let [result] = pattern
            && let Some(&size) = self.names.ty(*result).shape().get(dim)
            && size != total
        {
            let (total, size) = (self.names.show(total), self.names.show(size));
            return Err(fault(offset, format!("the total size is given as {total}, but the pattern has {size}")));
        }
        Ok(Exp::Concat(dim, arrays))
    }

    /// `array, (splice, …; shape)`, or `array, shape`.
    fn reshape(&mut self, pattern: &[Name]) -> Parsed<Exp> {
        let array = self.name()?;
        self.input.expect(",")?;
        let (offset, element) = (self.input.offset(), self.names.ty(array).prim());
        let shape = if self.input.eat("(") {
            let mut spliced = Shape::from(self.names.ty(array).shape());
            self.list("", ";", |p| p.splice(&mut spliced))?;
            let shape = self.shape()?;
            self.input.expect(")")?;
            if spliced != shape {
                let [spliced, shape] = [spliced, shape].map(|shape| self.names.show_type(&Type::new(element, shape)));
                return Err(fault(offset, format!("the splices give {spliced}, not {shape}")));
            }
            shape
        } else {
            self.shape()?
        };
        self.agree_with_pattern(&Annotation { types: vec![Type::new(element, shape)], offset }, pattern)?;
        Ok(Exp::Reshape(array))
    }

    /// `first::count=>shape`: replaces some dimensions of `shape`.
    fn splice(&mut self, shape: &mut Shape) -> Parsed<()> {
        let (offset, first) = (self.input.offset(), self.input.natural::<usize>()?);
        self.input.expect("::")?;
        let end = first.saturating_add(self.input.natural()?);
        self.input.expect("=>")?;
        if end > shape.len() {
            return Err(fault(offset, format!("the splice reaches past the {} dimensions of the array", shape.len())));
        }
        *shape = [&shape[..first], &self.shape()?, &shape[end..]].concat().into();
        self.within_rank_limit(shape.len())
    }

    /// A name alone, or indexed, or updated.
    fn after_name(&mut self, array: Name) -> Parsed<Exp> {
        if self.input.at("[") {
            return Ok(match self.any_slice()? {
                AnySlice::Dims(slice) => Exp::Index(array, slice),
                AnySlice::Flat(slice) => Exp::FlatIndex(array, slice),
            });
        }
        let (start, checked) = (self.input.offset(), self.input.eat_word("with?"));
        if !checked && !self.input.eat_word("with") {
            return Ok(Exp::Operand(array.into()));
        }
        let slice = self.any_slice()?;
        self.input.expect("=")?;
        match slice {
            AnySlice::Dims(slice) => Ok(Exp::Update { array, slice, value: self.operand()?, checked }),
            AnySlice::Flat(_) if checked => Err(fault(start, "`with?` cannot take a flat slice")),
            AnySlice::Flat(slice) => Ok(Exp::FlatUpdate { array, slice, value: self.name()? }),
        }
    }

    fn any_slice(&mut self) -> Parsed<AnySlice> {
        self.input.expect("[")?;
        if self.input.eat("]") {
            return Ok(AnySlice::Dims(Vec::new()));
        }
        let first = self.operand()?;
        if self.input.eat(";") {
            let dims = self.list("", "]", |p| {
                let count = p.operand()?;
                p.input.expect(":")?;
                Ok((count, p.operand()?))
            })?;
            return Ok(AnySlice::Flat(FlatSlice { offset: first, dims }));
        }
        let mut slice = vec![self.dim_index_from(first)?];
        while self.input.eat(",") {
            slice.push(self.dim_index()?);
        }
        self.input.expect("]")?;
        Ok(AnySlice::Dims(slice))
    }

    pub(super) fn dim_index(&mut self) -> Parsed<DimIndex> {
        let start = self.operand()?;
        self.dim_index_from(start)
    }

    fn dim_index_from(&mut self, start: Operand) -> Parsed<DimIndex> {
        if !self.input.eat(":+") {
            return Ok(DimIndex::Fix(start));
        }
        let count = self.operand()?;
        self.input.expect("*")?;
        Ok(DimIndex::Slice { start, count, stride: self.operand()? })
    }
}

enum AnySlice {
    Dims(Vec<DimIndex>),
    Flat(FlatSlice),
}
