//! The functions that flat code has in common. Each is emitted once, so a device builds its kernels once.

use super::arithmetic::Arithmetic;
use crate::ir::*;

/// The comments give parameters and results. A `*` marks what is consumed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Helper {
    /// `(n, sizes[n]) -> (total, offsets[n])`. A negative size counts as zero, and is left for an assertion to report.
    Offsets,
    /// `(n, total, offsets[n]) -> owners[total]`
    Owners,
    /// `(n, keys[n], key) -> (k, positions[k])`
    Select(Prim),
    /// `(n, k, numbers[n], positions[k]) -> numbers[k]`
    Gather,
    /// `(n, k, m, *all[n][m], positions[k], rows[k][m]) -> all[n][m]`
    ScatterRows(Prim),
    /// `(n, k, *all[n], positions[k], offsets[k], base) -> all[n]`
    ScatterOffsets,
    /// `(capacity, used, k, *pool[capacity], data[k]) -> (capacity, pool[capacity])`. The pool at least doubles when it
    /// is full, so appending costs time in proportion to the data.
    Append(Prim),
}

const THREADS: Level = Level::Thread(Virtualisation::Virtual, None);

/// A helper under construction.
struct Definition<'b, 'a> {
    b: &'b mut Builder<'a>,
    params: Vec<Param>,
}

impl Helper {
    pub fn name(self) -> String {
        match self {
            Helper::Offsets => "flat_offsets".to_owned(),
            Helper::Owners => "flat_owners".to_owned(),
            Helper::Select(prim) => format!("flat_select_{prim}"),
            Helper::Gather => "flat_gather".to_owned(),
            Helper::ScatterRows(prim) => format!("flat_scatter_{prim}"),
            Helper::ScatterOffsets => "flat_scatter_offsets".to_owned(),
            Helper::Append(prim) => format!("flat_append_{prim}"),
        }
    }

    pub fn define(self, name: Text, names: &mut Names) -> Function {
        let mut b = Builder::new(names);
        let mut definition = Definition { b: &mut b, params: Vec::new() };
        let results = match self {
            Helper::Offsets => definition.offsets(),
            Helper::Owners => definition.owners(),
            Helper::Select(prim) => definition.select(prim),
            Helper::Gather => definition.gather(),
            Helper::ScatterRows(prim) => definition.scatter_rows(prim),
            Helper::ScatterOffsets => definition.scatter_offsets(),
            Helper::Append(prim) => definition.append(prim),
        };
        let params = definition.params;
        let returns = b.fresh_pattern(&results, Substitution::default());
        fresh_results_function(name, params, &returns, Body::new(b.stms, operands(&results)), b.names)
    }
}

/// A function whose results alias nothing.
pub fn fresh_results_function(name: Text, params: Vec<Param>, returns: &[Name], body: Body, names: &Names) -> Function {
    let fresh = |&name: &Name| Return {
        name,
        unique: names.ty(name).is_array(),
        param_aliases: vec![],
        result_aliases: vec![],
    };
    let returns = returns.iter().map(fresh).collect();
    Function { name, attrs: Vec::new(), entry: None, params, returns, body, offset: None }
}

impl Definition<'_, '_> {
    fn param(&mut self, stem: &str, ty: Type, unique: bool) -> Name {
        let name = self.b.names.fresh(stem, ty);
        self.params.push(Param::new(name, unique));
        name
    }

    fn sizes<const N: usize>(&mut self, stems: [&str; N]) -> [Operand; N] {
        stems.map(|stem| self.param(stem, Type::I64, false).into())
    }

    fn numbers(&mut self, stem: &str, count: Operand) -> Name {
        self.param(stem, Type::new(Prim::I64, [count]), false)
    }

    /// An inclusive scan of what `element` gives. `post` takes each prefix and its last element.
    fn scan(
        &mut self,
        width: Operand,
        kind: OpKind,
        element: impl FnOnce(&mut Builder, Operand) -> Operand,
        post: Option<Lambda>,
    ) -> Vec<Name> {
        let space = self.b.space(&[width]);
        let body = self.b.body(|b| vec![element(b, space.dims[0].0.into()); 1 + usize::from(post.is_some())]);
        let combine = self.b.lambda([Type::I64; 2], |b, x| vec![b.binary(kind, x[0], x[1])]);
        let types = vec![Type::new(Prim::I64, [width]); post.as_ref().map_or(1, |post| post.body.results.len())];
        let kind = SegKind::Scan(vec![Operator::new(combine, vec![0.into()], false)], post);
        self.b.bind_all("scanned", types, Exp::SegOp(Box::new(SegOp::new(THREADS, space, body, kind))))
    }

    fn last_or_zero(&mut self, array: Name) -> Name {
        let count = self.b.shape_of(array)[0];
        let (any, last) = (self.b.binary(OpKind::SLt, 0, count), self.b.binary(OpKind::Sub, count, 1));
        self.b.if_else(any, |b| vec![b.index(array, &[last]).into()], |_| vec![0.into()])[0]
    }

    /// `update` gives the indices and the value for a point of the space. One out of bounds is dropped.
    fn scatter(
        &mut self,
        array: Name,
        space: &[Operand],
        update: impl FnOnce(&mut Builder, &[Operand]) -> (Vec<Operand>, Operand),
    ) -> Name {
        self.b.with_acc(&[(array, space.len())], |b, accs| {
            operands(&b.segmap(THREADS, space, |b, point| {
                let (indices, value) = update(b, point);
                vec![b.update_acc(accs[0], indices, vec![value], true).into()]
            }))
        })[0]
    }

    fn offsets(&mut self) -> Vec<Name> {
        let [n] = self.sizes(["n"]);
        let sizes = self.numbers("sizes", n);
        let end_and_start = self.b.lambda([Type::I64; 2], |b, x| vec![x[0].into(), b.binary(OpKind::Sub, x[0], x[1])]);
        let size = |b: &mut Builder, i| {
            let size = b.index(sizes, &[i]);
            b.binary(OpKind::SMax, size, 0)
        };
        let scanned = self.scan(n, OpKind::Add, size, Some(end_and_start));
        vec![self.last_or_zero(scanned[0]), scanned[1]]
    }

    /// Each segment that has elements flags its first with its number, and a scan spreads the numbers.
    fn owners(&mut self) -> Vec<Name> {
        let [n, total] = self.sizes(["n", "total"]);
        let offsets = self.numbers("offsets", n);
        let blank = self.b.replicate(&[total], 0.into());
        let flags = self.scatter(blank, &[n], |b, point| {
            let (start, next) = (b.index(offsets, point), b.binary(OpKind::Add, point[0], 1));
            let has_next = b.binary(OpKind::SLt, next, n);
            let end = b.if_else(has_next, |b| vec![b.index(offsets, &[next]).into()], |_| vec![total])[0];
            let has_elements = b.binary(OpKind::SLt, start, end);
            (vec![index_if(b, has_elements, start.into())], point[0])
        });
        self.scan(total, OpKind::SMax, |b, i| b.index(flags, &[i]).into(), None)
    }

    fn select(&mut self, prim: Prim) -> Vec<Name> {
        let [n] = self.sizes(["n"]);
        let (keys, key) =
            (self.param("keys", Type::new(prim, [n]), false), self.param("key", Type::Scalar(prim), false));
        let is_selected = |b: &mut Builder, i| {
            let own = b.index(keys, &[i]);
            b.binary(OpKind::Eq, own, key)
        };
        let one_if_selected = |b: &mut Builder, i| {
            let selected = is_selected(b, i);
            b.prim(PrimOp::conversion(OpKind::BoolToInt, Prim::Bool, Prim::I64), [selected])
        };
        let counts = self.scan(n, OpKind::Add, one_if_selected, None)[0];
        let count = self.last_or_zero(counts);
        let blank = self.b.uninitialised(Type::new(Prim::I64, [count.into()]));
        // An empty space launches nothing.
        let any = self.b.binary(OpKind::SLt, 0, count);
        let searched = self.b.prim(PrimOp::new(OpKind::Cond, Prim::I64), [any, n, 0.into()]);
        let positions = self.scatter(blank, &[searched], |b, point| {
            let (selected, so_far) = (is_selected(b, point[0]), b.index(counts, point));
            let rank = b.binary(OpKind::Sub, so_far, 1);
            (vec![index_if(b, selected, rank)], point[0])
        });
        vec![count, positions]
    }

    fn gather(&mut self) -> Vec<Name> {
        let [n, k] = self.sizes(["n", "k"]);
        let (numbers, positions) = (self.numbers("numbers", n), self.numbers("positions", k));
        self.b.segmap(THREADS, &[k], |b, point| {
            let position = b.index(positions, point);
            vec![b.index(numbers, &[position.into()]).into()]
        })
    }

    fn scatter_rows(&mut self, prim: Prim) -> Vec<Name> {
        let [n, k, m] = self.sizes(["n", "k", "m"]);
        let (all, positions) = (self.param("all", Type::new(prim, [n, m]), true), self.numbers("positions", k));
        let rows = self.param("rows", Type::new(prim, [k, m]), false);
        vec![self.scatter(all, &[k, m], |b, point| {
            (vec![b.index(positions, &point[..1]).into(), point[1]], b.index(rows, point).into())
        })]
    }

    fn scatter_offsets(&mut self) -> Vec<Name> {
        let [n, k] = self.sizes(["n", "k"]);
        let all = self.param("all", Type::new(Prim::I64, [n]), true);
        let (positions, offsets) = (self.numbers("positions", k), self.numbers("offsets", k));
        let [base] = self.sizes(["base"]);
        vec![self.scatter(all, &[k], |b, point| {
            let offset = b.index(offsets, point);
            (vec![b.index(positions, point).into()], b.add(base, offset.into()))
        })]
    }

    fn append(&mut self, prim: Prim) -> Vec<Name> {
        let [capacity, used, k] = self.sizes(["capacity", "used", "k"]);
        let pool = self.param("pool", Type::new(prim, [capacity]), true);
        let data = self.param("data", Type::new(prim, [k]), false);
        let b = &mut *self.b;
        let needed = b.add(used, k);
        let is_full = b.binary(OpKind::SLt, capacity, needed);
        let grow = b.body(|b| {
            let more = b.binary(OpKind::SMax, capacity, k);
            let (room, larger) = (b.uninitialised(Type::new(prim, [more])), b.add(capacity, more));
            vec![larger, b.bind("pool", Type::new(prim, [larger]), Exp::Concat(0, vec![pool, room])).into()]
        });
        let keep = Body::new(Vec::new(), vec![capacity, pool.into()]);
        let new_capacity = b.names.fresh("capacity", Type::I64);
        let ty = Type::new(prim, [new_capacity.into()]);
        let roomy = b.names.fresh("pool", ty.clone());
        b.define(vec![new_capacity, roomy], Exp::Match(Box::new(Match::if_else(is_full, grow, keep))));
        let slice = vec![DimIndex::Slice { start: used, count: k, stride: 1.into() }];
        vec![new_capacity, b.bind("pool", ty, Exp::Update { array: roomy, slice, value: data.into(), checked: false })]
    }
}

/// The index if the condition holds, and otherwise one that a checked update drops.
pub fn index_if(b: &mut Builder, condition: Operand, index: Operand) -> Operand {
    b.prim(PrimOp::new(OpKind::Cond, Prim::I64), [condition, index, (-1).into()])
}
