//! Sequential expressions.

use super::*;

impl Printer<'_> {
    pub(super) fn exp(&mut self, exp: &Exp, pattern: &[Name]) {
        let names = self.names;
        let result = pattern.first().map_or(&Type::UNIT, |&result| names.ty(result));
        match exp {
            Exp::Operand(x) => put!(self, "{}", names.show(*x)),
            Exp::Opaque(x) => put!(self, "opaque({})", names.show(*x)),
            Exp::Trace(label, x) => put!(self, "trace({}, {})", escaped(label), names.show(*x)),
            Exp::Prim(op, args) => self.prim_op(*op, args),
            Exp::Assert(condition, message) => self.assert(*condition, message),
            Exp::UserParam(name, default) => put!(self, "user_param({name}, {})", names.show(*default)),
            Exp::ArrayLiteral(elements) => {
                put!(self, "[{}] : []{}", self.listed(elements), names.show_type(&result.peeled(1)));
            }
            Exp::Iota { count, start, step } => {
                put!(self, "iota{}({})", names.prim_of(*start).bits(), self.listed(&[*count, *start, *step]));
            }
            Exp::Replicate(shape, value) if shape.is_empty() => put!(self, "copy({})", names.show(*value)),
            Exp::Replicate(shape, value) => {
                put!(self, "replicate({}, {})", names.show_shape(shape), names.show(*value))
            }
            Exp::Scratch if result.is_scalar() => put!(self, "scratch({})", result.prim()),
            Exp::Scratch => put!(self, "scratch({}, {})", result.prim(), self.listed(result.shape())),
            Exp::Concat(dim, arrays) => {
                let total = result.shape().get(*dim).copied().unwrap_or(0.into());
                put!(self, "concat@{dim}({}, {})", names.show(total), self.listed(arrays));
            }
            Exp::Manifest(array, order) => put!(self, "manifest({}, ({}))", names.show(*array), commas(order)),
            Exp::Rearrange(array, order) => put!(self, "rearrange({}, ({}))", names.show(*array), commas(order)),
            Exp::Reshape(array) => {
                let (rank, shape) = (names.ty(*array).rank(), names.show_shape(result.shape()));
                put!(self, "reshape({}, (0::{rank}=>{shape}; {shape}))", names.show(*array));
            }
            Exp::Index(array, slice) => put!(self, "{}{}", names.show(*array), self.slice(slice)),
            Exp::FlatIndex(array, slice) => put!(self, "{}{}", names.show(*array), self.flat_slice(slice)),
            Exp::Update { array, slice, value, checked } => {
                let with = if *checked { "with?" } else { "with" };
                put!(self, "{} {with} {} = {}", names.show(*array), self.slice(slice), names.show(*value));
            }
            Exp::FlatUpdate { array, slice, value } => {
                put!(self, "{} with {} = {}", names.show(*array), self.flat_slice(slice), names.show(*value));
            }
            Exp::UpdateAcc { acc, indices, values, checked } => {
                let keyword = if *checked { "update_acc" } else { "update_acc_unsafe" };
                put!(self, "{keyword}({}, {}, {})", names.show(*acc), self.braced(indices), self.braced(values));
            }
            Exp::WithAcc(with_acc) => self.with_acc(with_acc),
            Exp::Match(matching) => self.matching(matching, pattern),
            Exp::Loop(looping) => self.looping(looping),
            Exp::Apply(apply) => self.apply(apply, pattern),
            Exp::Soac(soac) => self.soac(soac, pattern),
            Exp::SegOp(op) => self.seg_op(op),
            Exp::Versions { nested, outer } => self.versions(nested, outer),
            Exp::Size(op) => self.size_op(op),
            Exp::Gpu(body) => {
                put!(self, "gpu : {} ", names.show_types(&self.types_of(&body.results)));
                self.block(|p| p.body(body));
            }
        }
    }

    fn prim_op(&mut self, op: PrimOp, args: &[Operand]) {
        let args = self.listed(args);
        match op.kind.notation() {
            Notation::Binary => put!(self, "{op}({args})"),
            Notation::Unary => put!(self, "{op} {args}"),
            Notation::Conversion => put!(self, "{op} {} {args} to {}", op.ty, op.result),
            Notation::Function => put!(self, "apply {op}({args}) : {{{}}}", op.result),
        }
    }

    fn assert(&mut self, condition: Operand, message: &[MessagePart]) {
        let names = self.names;
        let part = |part: &MessagePart| match *part {
            MessagePart::Text(ref text) => escaped(text).to_string(),
            MessagePart::Value(value) => format!("{} : {}", names.show(value), names.show_type(&names.type_of(value))),
        };
        put!(self, "assert({}, {{{}}})", names.show(condition), commas(message.iter().map(part)));
    }

    fn slice(&self, slice: &[DimIndex]) -> String {
        let show = |operand| self.names.show(operand);
        let index = |index: &DimIndex| match *index {
            DimIndex::Fix(index) => show(index),
            DimIndex::Slice { start, count, stride } => {
                format!("{} :+ {} * {}", show(start), show(count), show(stride))
            }
        };
        format!("[{}]", commas(slice.iter().map(index)))
    }

    fn flat_slice(&self, FlatSlice { offset, dims }: &FlatSlice) -> String {
        let show = |operand| self.names.show(operand);
        let dims = dims.iter().map(|&(count, stride)| format!("{} : {}", show(count), show(stride)));
        format!("[{}; {}]", show(*offset), commas(dims))
    }

    fn with_acc(&mut self, WithAcc { inputs, lambda }: &WithAcc) {
        put!(self, "with_acc({{");
        self.indented(|p| {
            p.stacked(inputs, |p, AccInput { index_space, arrays, operator }| {
                put!(p, "({}, {}", p.names.show_shape(index_space), p.braced(arrays));
                if let Some(operator) = operator {
                    p.next();
                    put!(p, "(");
                    p.operator(operator, false);
                    put!(p, ")");
                }
                put!(p, ")");
            });
            put!(p, "}}");
            p.next();
            p.lambda(lambda);
        });
        put!(self, ")");
    }

    fn branch(&mut self, lead: &str, body: &Body) {
        self.line();
        put!(self, "{lead} ");
        if body.stms.is_empty() { self.results(body, |_, _| String::new()) } else { self.block(|p| p.body(body)) }
    }

    fn matching(&mut self, matching: &Match, pattern: &[Name]) {
        let sort = match matching.sort {
            MatchSort::Normal => "",
            MatchSort::Fallback => " <fallback>",
            MatchSort::Equivalent => " <equiv>",
        };
        if let Some((condition, then, otherwise)) = matching.as_if() {
            put!(self, "if{sort} {}", self.names.show(condition));
            self.branch("then", then);
            self.branch("else", otherwise);
        } else {
            put!(self, "match{sort} {}", self.braced(&matching.scrutinees));
            for Case { pattern, body } in &matching.cases {
                let values = pattern.iter().map(|value| value.map_or("_".to_owned(), |value| self.names.show(value)));
                self.branch(&format!("case {{{}}} ->", commas(values)), body);
            }
            self.branch("default ->", &matching.default);
        }
        self.line();
        put!(self, ": {}", self.names.show_results(&self.types_of(pattern), pattern, &[]));
    }

    fn looping(&mut self, Loop { params, initial, form, body }: &Loop) {
        let names = self.names;
        put!(self, "loop {{{}}} = {}", self.params(params), self.braced(initial));
        self.line();
        match *form {
            LoopForm::For { index, bound } => {
                put!(self, "for {}:{} < {} do ", names.show(index), names.ty(index).prim(), names.show(bound));
            }
            LoopForm::While(condition) => put!(self, "while {} do ", names.show(condition)),
        }
        self.block(|p| p.body(body));
    }

    fn apply(&mut self, Apply { function, args }: &Apply, pattern: &[Name]) {
        let callee = self.functions.get(&**function);
        let (params, returns) = callee.map_or((&[][..], &[][..]), |callee| (&callee.params, &callee.returns));
        let argument = |(position, &arg): (usize, &Operand)| {
            let consumed = params.get(position).is_some_and(|param| param.unique) && arg.var().is_some();
            // The blank keeps the mark from being read as a part of a name such as `*_lhs_1`.
            format!("{}{}", if consumed { "* " } else { "" }, self.names.show(arg))
        };
        let args = commas(args.iter().enumerate().map(argument));
        put!(self, "apply {function}({args}) : {}", self.names.show_results(&self.types_of(pattern), pattern, returns));
    }
}
