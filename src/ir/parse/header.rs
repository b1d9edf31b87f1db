//! The table of opaque types, and the headers of entry points.

use super::{legacy::OpaqueTypes, *};

pub(super) struct EntryHeader {
    name: Text,
    params: Vec<EntryParam>,
    /// Each with whether it is unique. Only the older dialect has any number but one.
    results: Vec<(bool, EntryType)>,
    doc: Option<Text>,
}

impl EntryHeader {
    pub fn into_entry(self, types: &mut OpaqueTypes) -> Entry {
        let EntryHeader { name, params, results, doc } = self;
        // A tuple is unique if all its arrays are.
        let is_scalar = |ty: &EntryType| matches!(ty, EntryType::Value(ValueType { rank: 0, .. }));
        let result_unique =
            results.iter().any(|&(unique, _)| unique) && results.iter().all(|(unique, ty)| *unique || is_scalar(ty));
        let result = types.tuple(results.into_iter().map(|(_, ty)| ty).collect());
        Entry { name, params, result, result_unique, doc }
    }
}

impl Parser<'_> {
    pub(super) fn entry_header(&mut self) -> Parsed<EntryHeader> {
        self.enclosed("(", ")", |p| {
            let name = p.label()?;
            let params = p.then(|p| p.list("{", "}", Self::entry_param))?;
            let result = |p: &mut Self| Ok((p.input.eat("*"), p.entry_type()?));
            let results = p.then(|p| {
                p.lists_results |= p.input.at("{");
                if p.input.at("{") { p.list("{", "}", result) } else { Ok(vec![result(p)?]) }
            })?;
            let doc = if p.input.eat(",") { Some(p.input.string()?.into()) } else { None };
            Ok(EntryHeader { name, params, results, doc })
        })
    }

    fn entry_param(&mut self) -> Parsed<EntryParam> {
        let name = self.identifier("the name of a parameter")?;
        self.input.expect(":")?;
        Ok(EntryParam { name, unique: self.input.eat("*"), ty: self.entry_type()? })
    }

    fn label(&mut self) -> Parsed<Text> {
        let label = self.input.label()?;
        Ok(self.intern(&label))
    }

    fn entry_type(&mut self) -> Parsed<EntryType> {
        if self.input.eat_word("opaque") {
            self.label().map(EntryType::Opaque)
        } else {
            self.value_type().map(EntryType::Value)
        }
    }

    fn value_type(&mut self) -> Parsed<ValueType> {
        let mut rank = 0;
        while self.input.eat("[]") {
            rank += 1;
            self.within_rank_limit(rank)?;
        }
        let unsigned =
            ["u8", "u16", "u32", "u64"].into_iter().zip(Prim::INTS).find(|(name, _)| self.input.eat_word(name));
        Ok(match unsigned {
            Some((_, element)) => ValueType { rank, element, unsigned: true },
            None => ValueType { rank, element: self.prim()?, unsigned: false },
        })
    }

    /// `{ item item … }`
    fn block<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.input.expect("{")?;
        self.until_brace(item)
    }

    fn until_brace<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.input.eat("}") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub(super) fn opaque_types(&mut self) -> Parsed<Vec<OpaqueType>> {
        if self.input.eat_word("types") { self.block(Self::opaque_type) } else { Ok(Vec::new()) }
    }

    fn opaque_type(&mut self) -> Parsed<OpaqueType> {
        self.input.expect_word("type")?;
        let name = self.label()?;
        self.input.expect("=")?;
        let start = self.input.offset();
        let form = match self.input.word().as_ref() {
            "record" => OpaqueForm::Record(self.block(Self::field)?),
            "record_array" => {
                let (rank, element) = self.array_header()?;
                OpaqueForm::RecordArray { rank, element, fields: self.block(Self::field)? }
            }
            "array" => {
                let (rank, element) = self.array_header()?;
                OpaqueForm::Array { rank, element, values: self.block(Self::value_type)? }
            }
            "sum" => {
                self.input.expect("{")?;
                let values = self.list("[", "]", Self::value_type)?;
                OpaqueForm::Sum { values, variants: self.until_brace(Self::variant)? }
            }
            "opaque" => OpaqueForm::Abstract(self.block(Self::value_type)?),
            _ => return Err(self.input.expected_at(start, "`record`, `record_array`, `array`, `sum` or `opaque`")),
        };
        let doc = if self.input.at("\"") { Some(self.input.string()?.into()) } else { None };
        Ok(OpaqueType { name, form, doc })
    }

    /// `2d "element"`
    fn array_header(&mut self) -> Parsed<(usize, Text)> {
        let rank = self.input.natural()?;
        self.within_rank_limit(rank)?;
        self.input.expect_word("d")?;
        Ok((rank, self.label()?))
    }

    fn field(&mut self) -> Parsed<(Text, EntryType)> {
        let name = self.identifier("the name of a field")?;
        self.input.expect(":")?;
        Ok((name, self.entry_type()?))
    }

    fn variant(&mut self) -> Parsed<Variant> {
        self.input.expect("#")?;
        let name = self.identifier("the name of a constructor")?;
        let mut payload = Vec::new();
        while self.input.at("(") {
            payload.push(self.enclosed("(", ")", |p| Ok((p.entry_type()?, p.then(|p| p.positions("[", "]"))?)))?);
        }
        Ok(Variant { name, payload })
    }
}
