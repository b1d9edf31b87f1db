//! Prints the loop form. Variables are numbered as they appear, so equal functions have equal text.

use std::fmt::{self, Display, Formatter};

use rustc_hash::FxHashMap;

use super::names::{constant, quoted};
use crate::loops::*;

impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (number, Message { parts, location, asserted }) in self.messages.iter().enumerate() {
            write!(f, "message #{number}{}", if *asserted { " asserted" } else { "" })?;
            for part in parts {
                match part {
                    MessagePart::Text(text) => write!(f, " {}", quoted(text))?,
                    MessagePart::Value(prim) => write!(f, " {prim}")?,
                }
            }
            writeln!(f, "{}", at(location.as_deref()))?;
        }
        for (number, Table { element, values }) in self.tables.iter().enumerate() {
            writeln!(f, "table.{number} {element} [{}]", listed(values.iter().map(i64::to_string)))?;
        }
        for (number, function) in self.functions.iter().enumerate() {
            let is_first = number + self.messages.len() + self.tables.len() == 0;
            write!(f, "{}function @{number} {function}", if is_first { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut printer = Printer::default();
        let params = printer.binders(&self.params);
        printer.text = format!("{}({params}){}", quoted(&self.name), at(self.location.as_deref()));
        printer.block(&self.body);
        writeln!(f, "{}", printer.text)
    }
}

/// The first line of `inst`, which is in `function`, as the function's text has it.
pub fn head(function: &Function, inst: &Inst) -> String {
    let mut printer = Printer::default();
    printer.binders(&function.params);
    printer.block(&function.body);
    printer.text.clear();
    printer.inst(inst);
    printer.text.lines().next().unwrap_or_default().to_owned()
}

fn at(location: Option<&str>) -> String {
    location.map_or(String::new(), |location| format!(" at {}", quoted(location)))
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn word_if(holds: bool, word: &str) -> String {
    if holds { format!(" {word}") } else { String::new() }
}

#[derive(Default)]
struct Printer {
    text: String,
    depth: usize,
    numbers: FxHashMap<u32, usize>,
}

impl Printer {
    fn value(&mut self, value: impl Into<Val>) -> String {
        let next = self.numbers.len();
        match value.into() {
            Val::Var(var) => format!("%{}", self.numbers.entry(var.id).or_insert(next)),
            Val::Const(ty, bits) => constant(ty, bits),
        }
    }

    fn values(&mut self, values: &[Val]) -> String {
        listed(values.iter().map(|&value| self.value(value)))
    }

    fn binders(&mut self, vars: &[Var]) -> String {
        listed(vars.iter().map(|&var| format!("{}: {}", self.value(var), var.ty)))
    }

    fn place(&mut self, Place { memory, index, element }: Place) -> String {
        format!("{element} {}[{}]", self.value(memory), self.value(index))
    }

    fn mask(&mut self, mask: Option<Val>) -> String {
        mask.map_or(String::new(), |mask| format!(" mask {}", self.value(mask)))
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", self.depth));
    }

    fn block(&mut self, block: &Block) {
        self.text += " {";
        self.depth += 1;
        for inst in &block.insts {
            self.new_line();
            crate::stack::with_stack(|| self.inst(inst));
        }
        if !block.yields.is_empty() {
            self.new_line();
            let yields = self.values(&block.yields);
            self.text += &format!("yield {yields}");
        }
        self.depth -= 1;
        self.new_line();
        self.text.push('}');
    }

    fn inst(&mut self, inst: &Inst) {
        let results = self.binders(&inst.results());
        let rest = self.without_blocks(inst);
        self.text += &if results.is_empty() { rest } else { format!("{results} = {rest}") };
        match inst {
            Inst::If { then, otherwise, results, .. } => {
                self.block(then);
                if !(otherwise.insts.is_empty() && results.is_empty()) {
                    self.text += " else";
                    self.block(otherwise);
                }
            }
            _ => inst.for_each_block(|block| self.block(block)),
        }
    }

    fn without_blocks(&mut self, inst: &Inst) -> String {
        match *inst {
            Inst::Op { op, ref args, .. } => format!("{op}{}", word_if(!args.is_empty(), &self.values(args))),
            Inst::Load { from, mask, stable, .. } => {
                format!("load{} {}{}", word_if(stable, "stable"), self.place(from), self.mask(mask))
            }
            Inst::Store { to, value, mask } => {
                format!("store {}, {}{}", self.place(to), self.value(value), self.mask(mask))
            }
            Inst::Gather { memory, ref indices, mask, .. } => {
                format!("gather {}[{}]{}", self.value(memory), self.values(indices), self.mask(mask))
            }
            Inst::If { condition, .. } => format!("if {}", self.value(condition)),
            Inst::Loop(ref looping) => self.loop_head(looping),
            Inst::Combine(ref combine) => format!(
                "combine{} ({}) with ({}) neutral ({}) by ({})",
                word_if(combine.commutative, "commutative"),
                self.values(&combine.running),
                self.values(&combine.values),
                self.values(&combine.neutral),
                self.binders(&combine.params)
            ),
            Inst::Serial(_) => "serial".to_owned(),
            Inst::Atomic { at, old, .. } => format!("atomic {} by ({})", self.place(at), self.binders(&[old])),
            Inst::Turn { key, passes, .. } => format!("turn {}", self.values(&[key, passes])),
            Inst::Prefetch(place) => format!("prefetch {}", self.place(place)),
            Inst::Check { condition, message, ref values } => {
                format!("check {} else {message}({})", self.value(condition), self.values(values))
            }
            Inst::Trace { message, ref values, last } => {
                format!("trace{} {message}({})", word_if(last, "last"), self.values(values))
            }
            Inst::Alloc { bytes, .. } => format!("alloc {}", self.value(bytes)),
            Inst::Retain(owner) => format!("retain {}", self.value(owner)),
            Inst::Release(owner) => format!("release {}", self.value(owner)),
            Inst::Slot { bytes, .. } => format!("slot {bytes}"),
            Inst::Filter { to, from, keys, key, count, room } => {
                let [to, from, keys] = [to, from, keys].map(|place| self.place(place));
                format!("filter {to}, {from}, {} where {keys} is {key}", self.values(&[count, room]))
            }
            Inst::Transpose { to, from, ref strides } => {
                format!("transpose {}, {}, {}", self.place(to), self.place(from), self.values(strides))
            }
            Inst::Copy { to, from, count } => {
                format!("copy {}, {}, {}", self.place(to), self.place(from), self.value(count))
            }
            Inst::Call { function, ref args, .. } => format!("call {function}({})", self.values(args)),
            Inst::Launch { kernel, count, ref args } => {
                format!("launch {kernel}({}) tasks {}", self.values(args), self.value(count))
            }
            Inst::Partition(ref partition) => {
                let Partition { rows, columns, cost, most_tasks, .. } = **partition;
                format!("partition {}", self.values(&[rows, columns, cost, most_tasks]))
            }
            Inst::Device { command, ref args, .. } => format!("device {command}({})", self.values(args)),
            Inst::FetchAdd { at, amount, .. } => format!("fetchadd {}, {}", self.place(at), self.value(amount)),
            Inst::Private { memory, parts, elements } => format!("private {}, {parts}, {elements}", self.value(memory)),
            Inst::Barrier { orders_global, may_have_failed } => {
                format!("barrier{}{}", word_if(orders_global, "global"), word_if(may_have_failed, "failing"))
            }
        }
    }

    fn loop_head(&mut self, Loop { form, params, initial, .. }: &Loop) -> String {
        let form = match *form {
            Form::While => "while".to_owned(),
            Form::For { index, range: Range { start, end, step }, order } => {
                let order = match order {
                    Order::Sequential => "for".to_owned(),
                    Order::Parallel { vectors: None } => "for parallel".to_owned(),
                    Order::Parallel { vectors: Some(vectors) } => format!("for parallel vectors {vectors}"),
                    Order::Scheduled => "for scheduled".to_owned(),
                    Order::Threads { keeps_to_own } => format!("for threads{}", word_if(keeps_to_own, "own")),
                    Order::Neighbourly => "for neighbourly".to_owned(),
                    Order::Brief => "for brief".to_owned(),
                };
                let step = word_if(step != 1, &format!("step {step}"));
                format!("{order} {} from {} to {}{step}", self.binders(&[index]), self.value(start), self.value(end))
            }
        };
        let carried = |(&param, &value): (&Var, &Val)| format!("{} = {}", self.binders(&[param]), self.value(value));
        let carried = listed(params.iter().zip(initial).map(carried));
        if carried.is_empty() { form } else { format!("{form} carrying {carried}") }
    }
}
