//! SegOps and the GPU's other constructs.

use super::{legacy::Write, *};

/// A SegOp whose results in the older dialect's `array with (…)` form are still to be turned into accumulators.
pub(super) struct WrittenSegOp {
    pub op: SegOp,
    pub writes: Vec<Write>,
}

impl Parser<'_> {
    pub(super) fn versions(&mut self, pattern: Vec<Name>, aux: Aux) -> Parsed<Stm> {
        let version = |p: &mut Self| {
            let (start, keyword) = (p.input.offset(), p.input.word());
            p.seg_op(&keyword, start)
        };
        let nested = self.enclosed("{", "}", version)?;
        self.input.expect_word("seq")?;
        let outer = self.enclosed("{", "}", version)?;
        self.seg_stm(pattern, aux, Some(nested), outer)
    }

    pub(super) fn seg_op(&mut self, keyword: &str, start: u32) -> Parsed<WrittenSegOp> {
        if !matches!(keyword, "segmap" | "segred" | "segscan" | "seghist") {
            return Err(self.input.expected_at(start, "a SegOp"));
        }
        let level = self.enclosed("(", ")", Self::level)?;
        let outer = std::mem::replace(&mut self.in_block, matches!(level, Level::Block(..)));
        self.scoped(|p| {
            let space = p.space()?;
            let annotation = p.annotation(&[])?;
            let (mut placements, mut writes) = (Vec::new(), Vec::new());
            let body =
                p.enclosed("{", "}", |p| p.body_with("return", |p| p.kernel_result(&mut placements, &mut writes)))?;
            let types = p.names.kernel_results(&body, &placements);
            p.agree(&annotation, "the body", &types)?;
            let kind = match keyword {
                "segmap" => SegKind::Map,
                "segred" => SegKind::Red(p.list("(", ")", Self::seg_operator)?),
                "seghist" => SegKind::Hist(p.list("(", ")", |p| p.histogram(true))?),
                _ => {
                    let operators = p.list("(", ")", Self::seg_operator)?;
                    let has_post = p.input.at("\\") || p.input.at_word("nilFn");
                    SegKind::Scan(operators, if has_post { p.post_lambda(&types)? } else { None })
                }
            };
            p.in_block = outer;
            Ok(WrittenSegOp { op: SegOp { level, space, body, placements, kind }, writes })
        })
    }

    fn level(&mut self) -> Parsed<Level> {
        let start = self.input.offset();
        match self.input.word().as_ref() {
            "" => Ok(Level::Multicore),
            "thread" => Ok(match (self.virtualisation()?, self.grid()?) {
                // Futhark's 2D tiling writes `thread` where it means `inblock`.
                (how, None) if self.in_block => Level::InBlock(how),
                (how, grid) => Level::Thread(how, grid),
            }),
            "block" => Ok(Level::Block(self.virtualisation()?, self.grid()?)),
            "inblock" => Ok(Level::InBlock(self.virtualisation()?)),
            _ => Err(self.input.expected_at(start, "`thread`, `block`, `inblock` or `)`")),
        }
    }

    fn virtualisation(&mut self) -> Parsed<Virtualisation> {
        self.input.expect(";")?;
        if self.input.eat_word("full") {
            return self.positions("[", "]").map(Virtualisation::Full);
        }
        Ok(if self.input.eat_word("virtualise") { Virtualisation::Virtual } else { Virtualisation::None })
    }

    fn grid(&mut self) -> Parsed<Option<Grid>> {
        self.input.expect(";")?;
        if !self.input.at("grid=") {
            return Ok(None);
        }
        let blocks = self.enclosed("grid=", ";", Self::operand)?;
        self.input.expect("blocksize=")?;
        Ok(Some(Grid { blocks, block_size: self.operand()? }))
    }

    /// Brings the indices into scope.
    fn space(&mut self) -> Parsed<Space> {
        let group = self.names.count();
        let mut bindings = Vec::new();
        let dims = self.list("(", ")", |p| {
            let mark = p.scope.mark();
            let index = p.binder(Type::I64, group)?;
            bindings.push(p.scope.suspend(mark));
            p.within_rank_limit(bindings.len())?;
            p.input.expect("<")?;
            Ok((index, p.operand()?))
        })?;
        bindings.into_iter().for_each(|binding| self.scope.resume(binding));
        let flat = self.enclosed("(~", ")", |p| p.binder(Type::I64, group))?;
        Ok(Space { dims, flat })
    }

    fn kernel_result(&mut self, placements: &mut Vec<Placement>, writes: &mut Vec<Write>) -> Parsed<Operand> {
        let placement = if self.input.eat_word("returns") {
            let marks = [("(manifest)", Placement::Manifest), ("(private)", Placement::Private)];
            marks
                .into_iter()
                .find(|(mark, _)| self.input.eat(mark))
                .map_or(Placement::Plain, |(_, placement)| placement)
        } else if self.input.eat_word("tile") {
            Placement::Tile(self.list("(", ")", |p| Ok(TileDim { size: p.tiled_size()?, tile: p.operand()? }))?)
        } else if self.input.eat_word("blkreg_tile") {
            Placement::RegisterTile(self.list("(", ")", |p| {
                let (size, block) = (p.tiled_size()?, p.enclosed("(", "*", Self::operand)?);
                Ok(RegisterTileDim { size, block, registers: p.enclosed("", ")", Self::operand)? })
            })?)
        } else {
            let write = self.write(placements.len())?;
            let array = write.array;
            writes.push(write);
            placements.push(Placement::Plain);
            return Ok(array.into());
        };
        placements.push(placement);
        self.operand()
    }

    fn tiled_size(&mut self) -> Parsed<Operand> {
        self.enclosed("", "/", Self::operand)
    }

    /// `{neutral}, shape, lambda`
    fn seg_operator(&mut self) -> Parsed<Operator> {
        let (neutral, shape) = (self.operand_list()?, self.then(Self::shape)?);
        self.input.expect(",")?;
        let commutative = self.input.eat_word("commutative");
        Ok(Operator { lambda: self.lambda()?, neutral, commutative, shape })
    }

    pub(super) fn gpu(&mut self) -> Parsed<Exp> {
        let annotation = self.annotation(&[])?;
        let body = self.enclosed("{", "}", Self::body)?;
        self.agree_with_results(&annotation, &body)?;
        Ok(Exp::Gpu(body))
    }

    pub(super) fn size_op(&mut self, keyword: &str) -> Parsed<Exp> {
        let parameter = |p: &mut Self| p.identifier("the name of a parameter");
        let op = self.enclosed("(", ")", |p| match keyword {
            "get_size_max" => Ok(Exp::Size(SizeOp::Max(p.size_class()?))),
            "calc_num_tblocks" => {
                let (width, limit, block_size) = (p.operand()?, p.then(parameter)?, p.then(Self::operand)?);
                Ok(Exp::Size(SizeOp::BlockCount { width, limit, block_size }))
            }
            _ => {
                let name = p.enclosed("", ",", parameter)?;
                if keyword == "get_size" && p.input.eat_word("bespoke") {
                    p.bespoke(name)
                } else {
                    Ok(Exp::Size(SizeOp::Get(name, p.size_class()?)))
                }
            }
        })?;
        match op {
            Exp::Size(SizeOp::Get(name, class)) if keyword == "cmp_size" => {
                self.input.expect("<=")?;
                Ok(Exp::Size(SizeOp::AtMost(name, class, self.operand()?)))
            }
            op => Ok(op),
        }
    }

    fn size_class(&mut self) -> Parsed<SizeClass> {
        let start = self.input.offset();
        Ok(match self.input.word().as_ref() {
            "thread_block_size" => SizeClass::ThreadBlock,
            "grid_size" | "num_thread_blocks" => SizeClass::Grid,
            "tile_size" => SizeClass::Tile,
            "reg_tile_size" => SizeClass::RegisterTile,
            "shared_memory" => SizeClass::SharedMemory,
            "registers" => SizeClass::Registers,
            "cache" => SizeClass::Cache,
            "threshold" => {
                let default = self
                    .enclosed("(", ",", |p| if p.input.eat_word("def") { Ok(None) } else { p.integer().map(Some) })?;
                let mut path = Vec::new();
                while !self.input.eat(")") {
                    let taken = !self.input.eat("!");
                    path.push((self.identifier("the name of a threshold")?, taken));
                }
                SizeClass::Threshold { default, path }
            }
            _ => return Err(self.input.expected_at(start, "a class of size")),
        })
    }

    /// One with no type after it.
    pub(super) fn integer(&mut self) -> Parsed<i64> {
        let start = self.input.offset();
        self.input.word().parse().map_err(|_| self.input.expected_at(start, "a number"))
    }
}
