//! Parses the loop form. A variable may have any name. Whether the module makes sense is for the verifier to say.

use std::fmt::Display;

use rustc_hash::FxHashMap;

use super::tokens::{Parsed, Tokens};
use crate::{
    ir::{Prim, PrimOp, Text},
    loops::*,
};

const ELEMENTS: [Element; 6] = [Element::I8, Element::I16, Element::I32, Element::I64, Element::F32, Element::F64];

#[rustfmt::skip]
const TYPES: [Ty; 14] = {
    use {Space::*, Ty::*};
    [Bool, I32, I64, F32, F64, Ptr(Global), Ptr(Private), Ptr(Constant), VI32, VI64, VF32, VF64, M32, M64]
};

/// Those whose name has no second part.
#[rustfmt::skip]
const PLAIN_OPERATIONS: &[Op] = {
    use Op::*;
    &[
        Add, Sub, Mul, Neg, Abs, Min, Max, UMin, UMax, SDiv, SRem, UDiv, URem, SMulHi, UMulHi, Shl, LShr, AShr, Clz, Ctz,
        Popc, And, Or, Xor, Not, Div, Sqrt, Rsqrt, Floor, Ceil, Trunc, Round, Fma, MulAdd, Eq, Ne, Lt, Le, ULt, ULe,
        Select, Resize, ZeroExtend, IntToFloat, FloatToInt, Bitcast, HalfToFloat, FloatToHalf, Splat, LaneNumbers,
        FirstLane, SplatLast, UpperHalf, Even, Odd, Any, Likely, FloorDiv, FloorMod, ZipLower, ZipUpper, Count,
        Compress,
    ]
};

/// The error names a line.
pub fn parse(text: &str) -> Result<Module, String> {
    let mut parser = Parser { tokens: Tokens::new(text), vars: FxHashMap::default(), var_count: 0 };
    let mut module = Module::default();
    while parser.tokens.eat("message") {
        parser.tokens.expect(&MessageId(module.messages.len() as u32).to_string())?;
        module.messages.push(parser.message()?);
    }
    while parser.tokens.eat(&Op::Table(module.tables.len() as u32).to_string()) {
        module.tables.push(Table { element: parser.element()?, values: parser.list("[", "]", Parser::integer)? });
    }
    while !parser.tokens.peek().is_empty() {
        parser.tokens.expect("function")?;
        parser.tokens.expect(&FunctionId(module.functions.len() as u32).to_string())?;
        module.functions.push(parser.function()?);
    }
    Ok(module)
}

fn spelled<T: Display>(candidates: impl IntoIterator<Item = T>, word: &str) -> Option<T> {
    candidates.into_iter().find(|candidate| candidate.to_string() == word)
}

fn operation(word: &str) -> Option<Op> {
    match word.split_once('.') {
        Some(("halve", lanes)) => lanes.parse().ok().map(Op::Halve),
        Some(("slide", lanes)) => lanes.parse().ok().map(Op::Slide),
        Some(("blend", lanes)) => lanes.parse().ok().map(Op::Blend),
        Some(("permute", numbers)) => {
            let (first, step) = numbers.split_once('.')?;
            Some(Op::Permute { first: first.parse().ok()?, step: step.parse().ok()? })
        }
        Some(("packed", _)) => spelled(Op::packed(), word),
        Some(("table", number)) => number.parse().ok().map(Op::Table),
        Some(_) => spelled(PrimOp::all().iter().map(|op| Op::Math(op.kind)), word),
        None => spelled(PLAIN_OPERATIONS.iter().copied(), word),
    }
}

fn constant(word: &str, ty: Option<Ty>) -> Option<Val> {
    Some(match (word, ty) {
        ("null", None) => Val::NULL,
        ("true" | "false", _) => Val::Const(ty.unwrap_or(Ty::Bool), (word == "true").into()),
        (_, Some(ty)) if word.starts_with("0x") => Val::Const(ty, u64::from_str_radix(&word[2..], 16).ok()? as i64),
        (_, Some(ty)) if ty.lane() == Ty::F32 => Val::float(ty, word.parse::<f32>().ok()?.into()),
        (_, Some(ty)) if ty.lane() == Ty::F64 => Val::float(ty, word.parse().ok()?),
        _ => Val::Const(ty.unwrap_or(Ty::I64), word.parse().ok()?),
    })
}

struct Parser<'t> {
    tokens: Tokens<'t>,
    vars: FxHashMap<&'t str, Var>,
    var_count: usize,
}

/// The small parts.
impl Parser<'_> {
    fn separated<T>(&mut self, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.tokens.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn list<T>(&mut self, open: &str, close: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.tokens.expect(open)?;
        let items = if self.tokens.peek() == close { Vec::new() } else { self.separated(item)? };
        self.tokens.expect(close).map(|()| items)
    }

    fn after<T>(&mut self, token: &str, item: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.tokens.expect(token).and_then(|()| item(self))
    }

    fn optional<T>(&mut self, keyword: &str, item: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.tokens.eat(keyword).then(|| item(self)).transpose()
    }

    fn integer<T: std::str::FromStr>(&mut self) -> Parsed<T> {
        self.tokens.number("")
    }

    fn text(&mut self) -> Parsed<Text> {
        self.tokens.string().map(Text::from)
    }

    fn ty(&mut self) -> Parsed<Ty> {
        self.tokens.expect_with("a type", |word| spelled(TYPES, word))
    }

    fn element(&mut self) -> Parsed<Element> {
        self.tokens.expect_with("an element type", |word| spelled(ELEMENTS, word))
    }

    fn function_id(&mut self) -> Parsed<FunctionId> {
        self.tokens.number("@").map(FunctionId)
    }

    fn message_id(&mut self) -> Parsed<MessageId> {
        self.tokens.number("#").map(MessageId)
    }

    fn binder(&mut self) -> Parsed<Var> {
        let name = self.tokens.expect_with("a variable", |word| word.strip_prefix('%'))?;
        let var = Var { id: self.var_count as u32, ty: self.after(":", Self::ty)? };
        self.var_count += 1;
        self.vars.insert(name, var);
        Ok(var)
    }

    fn value(&mut self) -> Parsed<Val> {
        if self.tokens.peek().starts_with('%') {
            return self
                .tokens
                .expect_with("a known variable", |word| self.vars.get(&word[1..]).map(|&var| var.into()));
        }
        let word = self.tokens.expect_with("a value", Some)?;
        let ty = self.optional(":", Self::ty)?;
        constant(word, ty).map_or_else(|| self.tokens.error(&format!("`{word}` is no value")), Ok)
    }

    fn arguments(&mut self) -> Parsed<Vec<Val>> {
        self.list("(", ")", Self::value)
    }

    fn place(&mut self) -> Parsed<Place> {
        let (element, memory, index) = (self.element()?, self.value()?, self.after("[", Self::value)?);
        self.tokens.expect("]").map(|()| Place { memory, index, element })
    }

    fn mask(&mut self) -> Parsed<Option<Val>> {
        self.optional("mask", Self::value)
    }

    fn exactly<const N: usize>(&self, vars: &[Var]) -> Parsed<[Var; N]> {
        vars.try_into().or_else(|_| self.tokens.error(&format!("expected {N} variables, found {}", vars.len())))
    }
}

impl Parser<'_> {
    fn message(&mut self) -> Parsed<Message> {
        let (asserted, mut parts) = (self.tokens.eat("asserted"), Vec::new());
        loop {
            if self.tokens.peek().starts_with('"') {
                parts.push(MessagePart::Text(self.text()?));
            } else if let Some(prim) = self.tokens.eat_with(|word| spelled(Prim::ALL, word)) {
                parts.push(MessagePart::Value(prim));
            } else {
                return Ok(Message { parts, asserted, location: self.optional("at", Self::text)? });
            }
        }
    }

    fn function(&mut self) -> Parsed<Function> {
        (self.vars, self.var_count) = Default::default();
        let (name, params) = (self.text()?, self.list("(", ")", Self::binder)?);
        let (location, body) = (self.optional("at", Self::text)?, self.block()?);
        Ok(Function { name, location, is_kernel: false, params, body, var_count: self.var_count })
    }

    fn block(&mut self) -> Parsed<Block> {
        self.tokens.expect("{")?;
        let mut insts = Vec::new();
        while !matches!(self.tokens.peek(), "yield" | "}") {
            insts.push(crate::stack::with_stack(|| self.inst())?);
        }
        let yields = self.optional("yield", |parser| parser.separated(Self::value))?.unwrap_or_default();
        self.tokens.expect("}").map(|()| Block { insts, yields })
    }

    fn inst(&mut self) -> Parsed<Inst> {
        let mut results = Vec::new();
        if self.tokens.peek().starts_with('%') {
            results = self.separated(Self::binder)?;
            self.tokens.expect("=")?;
        }
        let keyword = self.tokens.expect_with("an instruction", |word| Some(word).filter(|word| !word.is_empty()))?;
        let count = results.len();
        let inst = self.named(keyword, results)?;
        if inst.results().len() == count { Ok(inst) } else { self.tokens.error(&format!("`{keyword}` has no result")) }
    }

    fn named(&mut self, keyword: &str, results: Vec<Var>) -> Parsed<Inst> {
        let only = |parser: &Self| parser.exactly(&results).map(|[dst]| dst);
        let next = |parser: &mut Self| parser.after(",", Self::value);
        Ok(match keyword {
            "load" => Inst::Load {
                dst: only(self)?,
                stable: self.tokens.eat("stable"),
                from: self.place()?,
                mask: self.mask()?,
            },
            "store" => Inst::Store { to: self.place()?, value: next(self)?, mask: self.mask()? },
            "gather" => Inst::Gather {
                dst: only(self)?,
                memory: self.value()?,
                indices: self.list("[", "]", Self::value)?.into(),
                mask: self.mask()?,
            },
            "if" => Inst::If {
                condition: self.value()?,
                then: self.block()?,
                otherwise: self.optional("else", Self::block)?.unwrap_or_default(),
                results,
            },
            "for" => self.for_form().and_then(|form| self.looping(form, results))?,
            "while" => self.looping(Form::While, results)?,
            "combine" => Inst::Combine(Box::new(Combine {
                commutative: self.tokens.eat("commutative"),
                running: self.arguments()?,
                values: self.after("with", Self::arguments)?,
                neutral: self.after("neutral", Self::arguments)?,
                params: self.lambda_params()?,
                operator: self.block()?,
                results,
            })),
            "serial" => Inst::Serial(self.block()?),
            "atomic" => {
                let (at, params) = (self.place()?, self.lambda_params()?);
                let [old] = self.exactly(&params)?;
                Inst::Atomic { at, old, update: self.block()? }
            }
            "turn" => Inst::Turn { key: self.value()?, passes: next(self)?, body: self.block()? },
            "prefetch" => Inst::Prefetch(self.place()?),
            "check" => Inst::Check {
                condition: self.value()?,
                message: self.after("else", Self::message_id)?,
                values: self.arguments()?,
            },
            "trace" => {
                Inst::Trace { last: self.tokens.eat("last"), message: self.message_id()?, values: self.arguments()? }
            }
            "alloc" => Inst::Alloc { memory: only(self)?, bytes: self.value()? },
            "retain" => Inst::Retain(self.value()?),
            "release" => Inst::Release(self.value()?),
            "slot" => Inst::Slot { memory: only(self)?, bytes: self.integer()? },
            "transpose" => Inst::Transpose {
                to: self.place()?,
                from: self.after(",", Self::place)?,
                strides: [next(self)?, next(self)?],
            },
            "filter" => Inst::Filter {
                to: self.place()?,
                from: self.after(",", Self::place)?,
                count: next(self)?,
                room: next(self)?,
                keys: self.after("where", Self::place)?,
                key: self.after("is", Self::integer)?,
            },
            "copy" => Inst::Copy { to: self.place()?, from: self.after(",", Self::place)?, count: next(self)? },
            "call" => Inst::Call { function: self.function_id()?, args: self.arguments()?, results },
            "launch" => Inst::Launch {
                kernel: self.function_id()?,
                args: self.arguments()?,
                count: self.after("tasks", Self::value)?,
            },
            "partition" => Inst::Partition(Box::new(Partition {
                results: self.exactly(&results)?,
                rows: self.value()?,
                columns: next(self)?,
                cost: next(self)?,
                most_tasks: next(self)?,
            })),
            "device" => Inst::Device { command: self.command()?, args: self.arguments()?, results },
            "fetchadd" => Inst::FetchAdd { dst: only(self)?, at: self.place()?, amount: next(self)? },
            "private" => Inst::Private {
                memory: self.value()?,
                parts: self.after(",", Self::integer)?,
                elements: self.after(",", Self::integer)?,
            },
            "barrier" => {
                Inst::Barrier { orders_global: self.tokens.eat("global"), may_have_failed: self.tokens.eat("failing") }
            }
            _ => match operation(keyword) {
                Some(op @ (Op::LaneNumbers | Op::Table(_))) => Inst::Op { dst: only(self)?, op, args: Args::new() },
                Some(op) => Inst::Op { dst: only(self)?, op, args: self.separated(Self::value)?.into() },
                None => return self.tokens.error(&format!("`{keyword}` is no instruction")),
            },
        })
    }

    fn lambda_params(&mut self) -> Parsed<Vec<Var>> {
        self.after("by", |parser| parser.list("(", ")", Self::binder))
    }

    fn for_form(&mut self) -> Parsed<Form> {
        let order = match self.tokens.eat_with(|word| Some(word).filter(|word| !word.starts_with('%'))) {
            None => Order::Sequential,
            Some("parallel") => Order::Parallel { vectors: self.optional("vectors", Self::integer)? },
            Some("scheduled") => Order::Scheduled,
            Some("threads") => Order::Threads { keeps_to_own: self.tokens.eat("own") },
            Some("neighbourly") => Order::Neighbourly,
            Some("brief") => Order::Brief,
            Some(word) => return self.tokens.error(&format!("`{word}` is no order")),
        };
        let (index, start, end) = (self.binder()?, self.after("from", Self::value)?, self.after("to", Self::value)?);
        let step = self.optional("step", Self::integer)?.unwrap_or(1);
        Ok(Form::For { index, range: Range { start, end, step }, order })
    }

    fn looping(&mut self, form: Form, results: Vec<Var>) -> Parsed<Inst> {
        let carried = |parser: &mut Self| Ok((parser.binder()?, parser.after("=", Self::value)?));
        let carried = self.optional("carrying", |parser| parser.separated(carried))?;
        let (params, initial) = carried.into_iter().flatten().unzip();
        Ok(Inst::Loop(Box::new(Loop { form, params, initial, body: self.block()?, results })))
    }

    fn command(&mut self) -> Parsed<Command> {
        use Command::*;
        let word = self.tokens.expect_with("a command", Some)?;
        match word {
            "launch" => self.function_id().map(Launch),
            "read" => self.element().map(Read),
            "write" => self.element().map(Write),
            "copy" => self.element().map(Copy),
            _ => spelled([BeginAttempt, EndAttempt, Compare, Allocate, Retain, Release], word)
                .map_or_else(|| self.tokens.error(&format!("`{word}` is no command")), Ok),
        }
    }
}
