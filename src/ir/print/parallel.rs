//! SOACs, SegOps and size operations.

use super::*;

impl Printer<'_> {
    pub(super) fn soac(&mut self, Soac { width, inputs, lambda, kind }: &Soac, pattern: &[Name]) {
        let keyword = kind.keyword();
        put!(self, "{keyword}({}, {}", self.names.show(*width), self.braced(inputs));
        self.indented(|p| {
            p.next();
            match kind {
                SoacKind::Screma(screma) => p.screma(keyword, lambda, screma),
                SoacKind::Hist(histograms) => {
                    put!(p, "{{");
                    p.stacked(histograms, |p, histogram| p.histogram(histogram, false));
                    put!(p, "}}");
                    p.next();
                    p.lambda(lambda);
                }
                SoacKind::Stream { initial } => {
                    put!(p, "{}", p.braced(initial));
                    p.next();
                    p.lambda(lambda);
                }
                SoacKind::FlatMap => {
                    let annotation = p.names.show_results(&p.names.flat_map_results(pattern), pattern, &[]);
                    p.annotated_lambda(lambda, &annotation);
                }
            }
        });
        put!(self, ")");
    }

    fn screma(&mut self, keyword: &str, lambda: &Lambda, screma: &Screma) {
        self.lambda(lambda);
        for (operators, markable) in [(&screma.scans, false), (&screma.reductions, true)] {
            if keyword == "screma" || !operators.is_empty() {
                self.next();
                put!(self, "{{");
                self.stacked(operators, |p, operator| p.operator(operator, markable));
                put!(self, "}}");
            }
        }
        self.next();
        self.post_lambda(&screma.post, &self.types_of(&screma.post_arguments(&lambda.body.results)));
    }

    /// Writes out the identity, on values of the `given` types.
    fn post_lambda(&mut self, post: &Option<Lambda>, given: &[Type]) {
        if let Some(post) = post.as_ref().filter(|post| !post.is_identity()) {
            return self.lambda(post);
        }
        if given.is_empty() {
            return put!(self, "nilFn");
        }
        let tags = self.next_tag..self.next_tag + given.len() as u64;
        self.next_tag = tags.end;
        let params = commas(tags.clone().zip(given).map(|(tag, ty)| format!("x_{tag} : {}", self.names.show_type(ty))));
        let results = commas(tags.map(|tag| format!("x_{tag}")));
        put!(self, "\\ {{{params}}} : {} -> {{{results}}}", self.names.show_types(given));
    }

    /// Futhark's syntax has a mark for commutativity only on reductions and in SegOps.
    pub(super) fn operator(&mut self, operator: &Operator, markable: bool) {
        put!(self, "{}", commutativity(markable && operator.commutative));
        self.lambda(&operator.lambda);
        self.next();
        put!(self, "{}", self.braced(&operator.neutral));
    }

    fn histogram(&mut self, Histogram { bins, race_factor, destinations, operator }: &Histogram, shaped: bool) {
        put!(self, "{}, {}, ", self.names.show_shape(bins), self.names.show(*race_factor));
        put!(self, "{}, {}", self.braced(destinations), self.braced(&operator.neutral));
        if shaped {
            put!(self, ", {}", self.names.show_shape(&operator.shape));
        }
        self.next();
        self.lambda(&operator.lambda);
    }

    pub(super) fn versions(&mut self, nested: &SegOp, outer: &SegOp) {
        for (keyword, op) in [("par", nested), (" seq", outer)] {
            put!(self, "{keyword} ");
            self.block(|p| {
                p.line();
                p.seg_op(op);
            });
        }
    }

    pub(super) fn seg_op(&mut self, SegOp { level, space, body, placements, kind }: &SegOp) {
        let names = self.names;
        let keyword = kind.keyword();
        put!(self, "{keyword}({})", self.level(level));
        self.line();
        let dims = space.dims.iter().map(|&(index, size)| format!("{} < {}", names.show(index), names.show(size)));
        let types = names.kernel_results(body, placements);
        put!(self, "({}) (~{}) : {} ", commas(dims), names.show(space.flat), names.show_types(&types));
        self.block(|p| {
            p.stms(&body.stms);
            p.line();
            put!(p, "return ");
            p.results(body, |p, position| p.placement(placements.get(position).unwrap_or(&Placement::Plain)));
        });
        match kind {
            SegKind::Map => {}
            SegKind::Red(operators) => self.parenthesised(operators, Self::seg_operator),
            SegKind::Hist(histograms) => self.parenthesised(histograms, |p, histogram| p.histogram(histogram, true)),
            SegKind::Scan(operators, post) => {
                self.parenthesised(operators, Self::seg_operator);
                self.line();
                self.post_lambda(post, &types);
            }
        }
    }

    fn parenthesised<T>(&mut self, items: &[T], item: impl FnMut(&mut Self, &T)) {
        self.line();
        put!(self, "(");
        self.indented(|p| p.stacked(items, item));
        put!(self, ")");
    }

    fn seg_operator(&mut self, Operator { lambda, neutral, commutative, shape }: &Operator) {
        put!(self, "{}, {}", self.braced(neutral), self.names.show_shape(shape));
        self.next();
        put!(self, "{}", commutativity(*commutative));
        self.lambda(lambda);
    }

    fn level(&self, level: &Level) -> String {
        let virtualisation = |virtualisation: &Virtualisation| match virtualisation {
            Virtualisation::None => String::new(),
            Virtualisation::Virtual => "virtualise".to_owned(),
            Virtualisation::Full(dims) => format!("full {dims:?}"),
        };
        let grid = |grid: &Option<Grid>| match *grid {
            None => String::new(),
            Some(grid) => {
                format!("grid={}; blocksize={}", self.names.show(grid.blocks), self.names.show(grid.block_size))
            }
        };
        match level {
            Level::Multicore => String::new(),
            Level::Thread(how, size) => format!("thread; {}; {}", virtualisation(how), grid(size)),
            Level::Block(how, size) => format!("block; {}; {}", virtualisation(how), grid(size)),
            Level::InBlock(how) => format!("inblock; {}", virtualisation(how)),
        }
    }

    fn placement(&self, placement: &Placement) -> String {
        let show = |operand| self.names.show(operand);
        match placement {
            Placement::Plain => "returns ".to_owned(),
            Placement::Manifest => "returns (manifest) ".to_owned(),
            Placement::Private => "returns (private) ".to_owned(),
            Placement::Tile(dims) => {
                format!("tile({}) ", commas(dims.iter().map(|dim| format!("{} / {}", show(dim.size), show(dim.tile)))))
            }
            Placement::RegisterTile(dims) => {
                let dim = |dim: &RegisterTileDim| {
                    format!("{} / ({} * {})", show(dim.size), show(dim.block), show(dim.registers))
                };
                format!("blkreg_tile({}) ", commas(dims.iter().map(dim)))
            }
        }
    }

    pub(super) fn size_op(&mut self, op: &SizeOp) {
        let names = self.names;
        match op {
            SizeOp::Get(name, class) => put!(self, "get_size({name}, {})", size_class(class)),
            SizeOp::Max(class) => put!(self, "get_size_max({})", size_class(class)),
            SizeOp::AtMost(name, class, x) => {
                put!(self, "cmp_size({name}, {}) <= {}", size_class(class), names.show(*x))
            }
            SizeOp::BlockCount { width, limit, block_size } => {
                put!(self, "calc_num_tblocks({}, {limit}, {})", names.show(*width), names.show(*block_size));
            }
        }
    }
}

fn commutativity(commutative: bool) -> &'static str {
    if commutative { "commutative " } else { "" }
}

fn size_class(class: &SizeClass) -> impl Display {
    fmt::from_fn(move |f| match class {
        SizeClass::ThreadBlock => f.write_str("thread_block_size"),
        SizeClass::Grid => f.write_str("grid_size"),
        SizeClass::Tile => f.write_str("tile_size"),
        SizeClass::RegisterTile => f.write_str("reg_tile_size"),
        SizeClass::SharedMemory => f.write_str("shared_memory"),
        SizeClass::Registers => f.write_str("registers"),
        SizeClass::Cache => f.write_str("cache"),
        SizeClass::Threshold { default, path } => {
            let steps = path.iter().map(|(name, taken)| format!("{}{name}", if *taken { "" } else { "!" }));
            let default = default.map_or("def".to_owned(), |default| default.to_string());
            write!(f, "threshold({default}, {})", steps.collect::<Vec<_>>().join(" "))
        }
    })
}
