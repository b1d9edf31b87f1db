//! Generic walks over the tree, so that only code that cares about a construct has to name it.

use rustc_hash::FxHashSet;

use super::*;

/// Defines the shallow walk once for shared references and once for mutable ones.
macro_rules! define_walk {
    ($(#[$doc:meta])* $module:ident, $Part:ident, $parts:ident, $iter:ident, $($mutability:tt)?) => {
        $(#[$doc])*
        pub enum $Part<'a> {
            /// A use where a constant may stand.
            Operand(&'a $($mutability)? Operand),
            /// A use where only a name may stand.
            Name(&'a $($mutability)? Name),
            /// A name that the expression binds for its bodies. It comes before them.
            Binder(&'a $($mutability)? Name),
            Body(&'a $($mutability)? Body),
        }

        mod $module {
            use super::*;

            pub(super) struct Walk<'a, 'f>(pub &'f mut dyn FnMut($Part<'a>));

            impl Exp {
                /// Calls `visit` with each direct part of the expression.
                pub fn $parts<'a>(&'a $($mutability)? self, visit: &mut dyn FnMut($Part<'a>)) {
                    Walk(visit).exp(self);
                }
            }

            impl<'a> Walk<'a, '_> {
                fn operands(&mut self, operands: impl IntoIterator<Item = &'a $($mutability)? Operand>) {
                    operands.into_iter().for_each(|operand| self.0($Part::Operand(operand)));
                }

                fn names(&mut self, names: impl IntoIterator<Item = &'a $($mutability)? Name>) {
                    names.into_iter().for_each(|name| self.0($Part::Name(name)));
                }

                fn lambda(&mut self, Lambda { params, body }: &'a $($mutability)? Lambda) {
                    params.$iter().for_each(|name| self.0($Part::Binder(name)));
                    self.0($Part::Body(body));
                }

                fn operators(&mut self, operators: impl IntoIterator<Item = &'a $($mutability)? Operator>) {
                    for Operator { lambda, neutral, shape, .. } in operators {
                        self.operands(neutral);
                        self.operands(shape);
                        self.lambda(lambda);
                    }
                }

                fn histograms(&mut self, histograms: &'a $($mutability)? [Histogram]) {
                    for Histogram { bins, race_factor, destinations, operator } in histograms {
                        self.operands(bins);
                        self.operands([race_factor]);
                        self.names(destinations);
                        self.operators([operator]);
                    }
                }

                fn slice(&mut self, array: &'a $($mutability)? Name, slice: &'a $($mutability)? [DimIndex]) {
                    self.names([array]);
                    for index in slice {
                        match index {
                            DimIndex::Fix(index) => self.operands([index]),
                            DimIndex::Slice { start, count, stride } => self.operands([start, count, stride]),
                        }
                    }
                }

                fn flat_slice(&mut self, array: &'a $($mutability)? Name, slice: &'a $($mutability)? FlatSlice) {
                    let FlatSlice { offset, dims } = slice;
                    self.names([array]);
                    self.operands([offset]);
                    dims.$iter().for_each(|(count, stride)| self.operands([count, stride]));
                }

                fn soac(&mut self, Soac { width, inputs, lambda, kind }: &'a $($mutability)? Soac) {
                    self.operands([width]);
                    self.names(inputs);
                    self.lambda(lambda);
                    match kind {
                        SoacKind::Screma(Screma { scans, reductions, post }) => {
                            self.operators(scans);
                            self.operators(reductions);
                            post.$iter().for_each(|post| self.lambda(post));
                        }
                        SoacKind::Hist(histograms) => self.histograms(histograms),
                        SoacKind::Stream { initial } => self.operands(initial),
                        SoacKind::FlatMap => {}
                    }
                }

                pub fn seg_op(&mut self, SegOp { level, space, body, placements, kind }: &'a $($mutability)? SegOp) {
                    if let Level::Thread(_, Some(grid)) | Level::Block(_, Some(grid)) = level {
                        let Grid { blocks, block_size } = grid;
                        self.operands([blocks, block_size]);
                    }
                    let Space { dims, flat } = space;
                    for (index, size) in dims {
                        self.operands([size]);
                        self.0($Part::Binder(index));
                    }
                    self.0($Part::Binder(flat));
                    self.0($Part::Body(body));
                    for placement in placements {
                        match placement {
                            Placement::Plain | Placement::Manifest | Placement::Private => {}
                            Placement::Tile(dims) => {
                                dims.$iter().for_each(|TileDim { size, tile }| self.operands([size, tile]));
                            }
                            Placement::RegisterTile(dims) => {
                                for RegisterTileDim { size, block, registers } in dims {
                                    self.operands([size, block, registers]);
                                }
                            }
                        }
                    }
                    match kind {
                        SegKind::Map => {}
                        SegKind::Red(operators) => self.operators(operators),
                        SegKind::Scan(operators, post) => {
                            self.operators(operators);
                            post.$iter().for_each(|post| self.lambda(post));
                        }
                        SegKind::Hist(histograms) => self.histograms(histograms),
                    }
                }

                fn exp(&mut self, exp: &'a $($mutability)? Exp) {
                    match exp {
                        Exp::Operand(x) | Exp::Opaque(x) | Exp::Trace(_, x) | Exp::UserParam(_, x) => self.operands([x]),
                        Exp::Prim(_, args) => self.operands(args),
                        Exp::Assert(condition, message) => {
                            self.operands([condition]);
                            for part in message {
                                if let MessagePart::Value(value) = part {
                                    self.operands([value]);
                                }
                            }
                        }
                        Exp::ArrayLiteral(elements) => self.operands(elements),
                        Exp::Iota { count, start, step } => self.operands([count, start, step]),
                        Exp::Replicate(shape, value) => {
                            self.operands(shape);
                            self.operands([value]);
                        }
                        Exp::Scratch | Exp::Size(SizeOp::Get(..) | SizeOp::Max(_)) => {}
                        Exp::Concat(_, arrays) => self.names(arrays),
                        Exp::Manifest(array, _) | Exp::Rearrange(array, _) | Exp::Reshape(array) => self.names([array]),
                        Exp::Index(array, slice) => self.slice(array, slice),
                        Exp::FlatIndex(array, slice) => self.flat_slice(array, slice),
                        Exp::Update { array, slice, value, .. } => {
                            self.slice(array, slice);
                            self.operands([value]);
                        }
                        Exp::FlatUpdate { array, slice, value } => {
                            self.flat_slice(array, slice);
                            self.names([value]);
                        }
                        Exp::UpdateAcc { acc, indices, values, .. } => {
                            self.names([acc]);
                            self.operands(indices);
                            self.operands(values);
                        }
                        Exp::WithAcc(with_acc) => {
                            let WithAcc { inputs, lambda } = &$($mutability)? **with_acc;
                            for AccInput { index_space, arrays, operator } in inputs {
                                self.operands(index_space);
                                self.names(arrays);
                                self.operators(operator);
                            }
                            self.lambda(lambda);
                        }
                        Exp::Match(matching) => {
                            let Match { scrutinees, cases, default, .. } = &$($mutability)? **matching;
                            self.operands(scrutinees);
                            cases.$iter().for_each(|Case { body, .. }| self.0($Part::Body(body)));
                            self.0($Part::Body(default));
                        }
                        Exp::Loop(looping) => {
                            let Loop { params, initial, form, body } = &$($mutability)? **looping;
                            self.operands(initial);
                            params.$iter().for_each(|Param { name, .. }| self.0($Part::Binder(name)));
                            match form {
                                LoopForm::For { index, bound } => {
                                    self.operands([bound]);
                                    self.0($Part::Binder(index));
                                }
                                LoopForm::While(condition) => self.names([condition]),
                            }
                            self.0($Part::Body(body));
                        }
                        Exp::Apply(apply) => self.operands(&$($mutability)? apply.args),
                        Exp::Soac(soac) => self.soac(soac),
                        Exp::SegOp(op) => self.seg_op(op),
                        Exp::Versions { nested, outer } => {
                            self.seg_op(nested);
                            self.seg_op(outer);
                        }
                        Exp::Size(SizeOp::AtMost(_, _, x)) => self.operands([x]),
                        Exp::Size(SizeOp::BlockCount { width, block_size, .. }) => self.operands([width, block_size]),
                        Exp::Gpu(body) => self.0($Part::Body(body)),
                    }
                }
            }
        }
    };
}

define_walk!(
    /// A direct part of an expression.
    shared, Part, parts, iter,
);
define_walk!(
    /// A direct part of an expression, to be changed.
    mutable, PartMut, parts_mut, iter_mut, mut
);

impl SegOp {
    pub fn parts<'a>(&'a self, visit: &mut dyn FnMut(Part<'a>)) {
        shared::Walk(visit).seg_op(self);
    }
}

impl Exp {
    /// The bodies directly inside, those of lambdas included.
    pub fn bodies(&self) -> Vec<&Body> {
        let mut bodies = Vec::new();
        self.parts(&mut |part| {
            if let Part::Body(body) = part {
                bodies.push(body);
            }
        });
        bodies
    }

    pub fn bodies_mut(&mut self) -> Vec<&mut Body> {
        let mut bodies = Vec::new();
        self.parts_mut(&mut |part| {
            if let PartMut::Body(body) = part {
                bodies.push(body);
            }
        });
        bodies
    }
}

/// An appearance of a name.
#[derive(Clone, Copy)]
pub enum Mention {
    Binds(Name),
    Uses(Name),
}

fn mention_binder(name: Name, names: &Names, visit: &mut dyn FnMut(Mention)) {
    visit(Mention::Binds(name));
    names.ty(name).for_each_name(&mut |size| visit(Mention::Uses(size)));
}

impl Stm {
    /// Whether `test` holds for this statement or for one inside it, at any depth.
    pub fn any(&self, test: &mut dyn FnMut(&Stm) -> bool) -> bool {
        test(self) || self.exp.bodies().iter().any(|body| body.any(test))
    }

    /// Calls `visit` with every name in the statement, at any depth: also in certificates and in binders' types.
    pub fn mentions(&self, names: &Names, visit: &mut dyn FnMut(Mention)) {
        self.aux.certs.iter().for_each(|&cert| visit(Mention::Uses(cert)));
        self.exp.parts(&mut |part| match part {
            Part::Operand(Operand::Const(_)) => {}
            Part::Operand(Operand::Var(name)) | Part::Name(name) => visit(Mention::Uses(*name)),
            Part::Binder(name) => mention_binder(*name, names, visit),
            Part::Body(body) => body.mentions(names, visit),
        });
        self.pattern.iter().for_each(|&name| mention_binder(name, names, visit));
    }

    /// The names that the statement uses and does not bind, in order of first use.
    pub fn free_names(&self, names: &Names) -> Vec<Name> {
        free_names(|visit| self.mentions(names, visit))
    }
}

impl Body {
    pub fn any(&self, test: &mut dyn FnMut(&Stm) -> bool) -> bool {
        self.stms.iter().any(|stm| stm.any(test))
    }

    pub fn mentions(&self, names: &Names, visit: &mut dyn FnMut(Mention)) {
        self.stms.iter().for_each(|stm| stm.mentions(names, visit));
        self.results.iter().filter_map(|result| result.var()).for_each(|name| visit(Mention::Uses(name)));
        self.result_certs.iter().for_each(|&(_, cert)| visit(Mention::Uses(cert)));
    }

    pub fn free_names(&self, names: &Names) -> Vec<Name> {
        free_names(|visit| self.mentions(names, visit))
    }
}

impl Lambda {
    pub fn mentions(&self, names: &Names, visit: &mut dyn FnMut(Mention)) {
        self.params.iter().for_each(|&param| mention_binder(param, names, visit));
        self.body.mentions(names, visit);
    }

    pub fn free_names(&self, names: &Names) -> Vec<Name> {
        free_names(|visit| self.mentions(names, visit))
    }
}

fn free_names(mentions: impl FnOnce(&mut dyn FnMut(Mention))) -> Vec<Name> {
    let (mut bound, mut seen, mut used) = (FxHashSet::default(), FxHashSet::default(), Vec::new());
    mentions(&mut |mention| match mention {
        Mention::Binds(name) => drop(bound.insert(name)),
        Mention::Uses(name) => used.extend(seen.insert(name).then_some(name)),
    });
    used.retain(|name| !bound.contains(name));
    used
}

/// Calls `visit` with each statement, at any depth, outer ones first.
pub fn for_each_stm<'a>(stms: &'a [Stm], visit: &mut dyn FnMut(&'a Stm)) {
    for stm in stms {
        visit(stm);
        stm.exp.bodies().into_iter().for_each(|body| for_each_stm(&body.stms, visit));
    }
}

impl Program {
    pub fn for_each_stm<'a>(&'a self, visit: &mut dyn FnMut(&'a Stm)) {
        for_each_stm(&self.constants, visit);
        self.functions.iter().for_each(|function| for_each_stm(&function.body.stms, visit));
    }
}
