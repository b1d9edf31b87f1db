//! Writes a planned kernel as OpenCL C.
//!
//! The text holds nothing of the program's own: no name, message or location. So nothing that a user wrote can become
//! code, and kernels that do the same have the same text, and share an entry of the cache.

mod atomics;
mod expressions;
mod memory;
mod parameters;

use std::{collections::BTreeSet, fmt::Display};

use rustc_hash::FxHashMap;

use super::{
    barriers::{has_for_group, may_fail},
    plan::Plan,
};
use crate::loops::*;
use expressions::*;
use memory::step_of;
pub use parameters::RUNTIME_PARAMETERS;

/// The macro that keeps the preludes to OpenCL C 1.2.
pub const PORTABLE: &str = "PORTABLE";

/// What a kernel needs to have before it, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prelude {
    Doubles,
    WideAtomics,
    ExtendedAtomics,
    StrictFloat,
    Halves,
    Subnormals,
    Peek,
    FloatSums,
    SubGroups,
    Failure,
    Heap,
    Trace,
}

impl Prelude {
    pub fn has_vendor_code(&self) -> bool {
        matches!(self, Prelude::Peek | Prelude::FloatSums | Prelude::SubGroups)
    }
}

pub struct Source {
    pub preludes: BTreeSet<Prelude>,
    pub kernel: String,
}

pub fn preludes_text(preludes: &BTreeSet<Prelude>) -> String {
    let text = |prelude: &Prelude| match prelude {
        Prelude::Doubles => "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n",
        Prelude::WideAtomics => "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n",
        Prelude::ExtendedAtomics => "#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable\n",
        Prelude::Subnormals => include_str!("subnormals.cl"),
        Prelude::Peek => include_str!("peek.cl"),
        Prelude::FloatSums => include_str!("float_sums.cl"),
        Prelude::SubGroups => include_str!("sub_groups.cl"),
        Prelude::Trace => include_str!("trace.cl"),
        Prelude::StrictFloat => "#pragma OPENCL FP_CONTRACT OFF\n",
        Prelude::Halves => include_str!("half.cl"),
        Prelude::Failure => include_str!("failure.cl"),
        Prelude::Heap => include_str!("heap.cl"),
    };
    preludes.iter().map(|prelude| format!("{}\n", text(prelude))).collect()
}

/// The error is something that a kernel cannot do.
pub fn write(plan: &Plan, name: &str) -> Result<Source, String> {
    let wanted = [
        (plan.dialect.strict_float, Prelude::StrictFloat),
        (plan.may_fail, Prelude::Failure),
        (plan.uses_heap, Prelude::Heap),
        (plan.has_traces, Prelude::Trace),
    ];
    let mut writer = Writer {
        plan,
        preludes: wanted.into_iter().filter_map(|(is_wanted, prelude)| is_wanted.then_some(prelude)).collect(),
        text: String::new(),
        depth: 0,
        names: FxHashMap::default(),
        labels: 0,
        is_in_thread: false,
        group_may_fail: (plan.dialect.is_pocl && plan.has_barriers && plan.may_fail)
            || has_for_group(&plan.function.body, &|inst| matches!(inst, Inst::Barrier { may_have_failed: true, .. })),
        hoisted: (plan.dialect.is_pocl && plan.has_barriers && plan.may_fail).then(String::new),
        unsupported: None,
    };
    writer.kernel(name);
    writer.unsupported.map_or(Ok(Source { preludes: writer.preludes, kernel: writer.text }), Err)
}

struct Writer<'p> {
    plan: &'p Plan,
    preludes: BTreeSet<Prelude>,
    text: String,
    depth: usize,
    /// Numbered in the order in which they appear.
    names: FxHashMap<Var, String>,
    /// The shared loops so far; a thread that fails jumps to the end of the last.
    labels: usize,
    /// Inside a shared loop.
    is_in_thread: bool,
    /// Whether the group must learn of one thread's failure, because it has more to do.
    group_may_fail: bool,
    /// The declarations so far, if they all go to the top of the kernel: see [`Writer::declared`].
    hoisted: Option<String>,
    unsupported: Option<String>,
}

impl Writer<'_> {
    /// A closing brace at the start and an opening one at the end change the indentation.
    fn line(&mut self, line: impl Display) {
        let line = line.to_string();
        self.depth -= usize::from(line.starts_with('}'));
        self.text.extend(["  ".repeat(self.depth.min(40)).as_str(), &line, "\n"]);
        self.depth += usize::from(line.ends_with('{'));
    }

    fn value(&mut self, value: impl Into<Val>) -> String {
        let value = value.into();
        if value.ty() == Ty::F64 {
            self.preludes.insert(Prelude::Doubles);
        }
        let next = self.names.len();
        match value {
            Val::Const(ty, bits) => constant(ty, bits),
            Val::Var(var) => self.names.entry(var).or_insert_with(|| format!("v{next}")).clone(),
        }
    }

    fn define(&mut self, var: Var, expression: impl Display) {
        let (ty, name) = (self.type_of(var), self.value(var));
        self.define_name(&ty, &name, expression);
    }

    fn define_name(&mut self, ty: &str, name: &str, expression: impl Display) {
        let declared = self.declared(ty, name);
        self.line(format_args!("{declared} = {expression};"));
    }

    /// What stands for a new variable where it is first assigned.
    ///
    /// For a `goto` out of a variable's scope, Clang makes a switch with a path to the kernel's end that is never taken.
    /// PoCL 3 then takes the next barrier for conditional, and adds one of its own where threads have diverged.
    fn declared(&mut self, ty: &str, name: &str) -> String {
        let Some(hoisted) = &mut self.hoisted else { return format!("{ty}{name}") };
        *hoisted += &format!("  {ty}{name};\n");
        name.to_owned()
    }

    fn kernel(&mut self, name: &str) {
        let (function, threads, params) = (&self.plan.function, self.plan.shape.threads, self.parameters());
        self.line(format_args!("__attribute__((reqd_work_group_size({threads}, 1, 1)))"));
        self.line(format_args!("kernel void {name}(\n    {}) {{", params.join(",\n    ")));
        let top = self.text.len();
        if self.group_may_fail {
            self.line("local uint group_failed;");
        }
        if self.plan.uses_heap && self.plan.has_barriers {
            self.line("local uint group_block;");
        }
        self.line("if (status[launch & 1]) {");
        if self.plan.may_fail {
            self.line("if (get_global_id(0) == 0) status[~launch & 1] = 1;");
        }
        self.line("return;");
        self.line("}");
        self.line("ulong thread = get_local_id(0);");
        if self.plan.uses_heap {
            self.line("uint free_list = 0, group_free_list = 0;");
        }
        if self.group_may_fail {
            self.line("if (thread == 0) group_failed = 0;");
            self.meet("CLK_LOCAL_MEM_FENCE");
        }
        self.unbundle();
        function.params.iter().for_each(|&param| self.define_step(param, "1"));
        self.define(function.params[0], "first_group + get_group_id(0)");
        self.insts(&function.body);
        self.line("}");
        self.text.insert_str(top, &self.hoisted.take().unwrap_or_default());
    }

    fn insts(&mut self, block: &Block) {
        block.insts.iter().for_each(|inst| crate::stack::with_stack(|| self.inst(inst)));
    }

    fn inst(&mut self, inst: &Inst) {
        match inst {
            Inst::Op { dst, op, args } => self.operation(*dst, *op, args),
            Inst::Load { dst, from, .. } => {
                let element = self.element(*from);
                self.define(*dst, element);
            }
            Inst::Store { to, value, .. } => {
                let (element, value) = (self.element(*to), self.value(*value));
                self.effect(format_args!("{element} = {value};"));
            }
            Inst::If { condition, then, otherwise, results } => self.branch(*condition, then, otherwise, results),
            Inst::Loop(looping) => self.looping(looping),
            Inst::Atomic { at, old, update } => self.atomic(*at, *old, update),
            Inst::Check { condition, message, values } => self.check(*condition, *message, values),
            Inst::Trace { message, values, last } => {
                let (threads, message) = (self.plan.shape.threads, 2 * u64::from(message.0) + u64::from(*last));
                let thread = format!("(first_group + get_group_id(0)) * {threads} + thread");
                let value = values.first().map_or("0".to_owned(), |&value| self.word(value));
                self.effect(format_args!("trace(records, most_records, {thread}, {message}, {value});"));
            }
            Inst::Alloc { memory, bytes } => self.allocate(*memory, *bytes),
            Inst::Retain(owner) => {
                let owner = self.value(*owner);
                self.effect(format_args!("retain({owner});"));
            }
            Inst::Release(owner) => {
                let (list, owner) = (self.free_list(), self.value(*owner));
                self.effect(format_args!("release(heap, &{list}, {owner});"));
            }
            Inst::Barrier { orders_global, may_have_failed } => self.barrier(*orders_global, *may_have_failed),
            Inst::FetchAdd { dst, at, amount } => {
                let ((memory, index), amount) = (self.locate(*at), self.value(*amount));
                self.define(*dst, format_args!("atomic_add({memory} + {index}, {amount})"));
            }
            _ => self.unsupported = Some(format!("{inst:?}")),
        }
    }

    /// A statement that must run once, although the whole group may reach it.
    fn effect(&mut self, statement: impl Display) {
        self.line(format_args!("{}{statement}", if self.is_in_thread { "" } else { "if (thread == 0) " }));
    }

    fn operation(&mut self, dst: Var, op: Op, args: &[Val]) {
        let texts: Vec<String> = args.iter().map(|&arg| self.value(arg)).collect();
        if matches!(op, Op::HalfToFloat | Op::FloatToHalf) {
            self.preludes.insert(Prelude::Halves);
        }
        let from = args.first().map_or(dst.ty, |arg| arg.ty());
        let expression = if self.plan.narrow.contains(&dst) {
            // Signed arithmetic tells the compiler that nothing wraps.
            let cast = if op.divides() { "uint" } else { "int" };
            operation(op, Ty::I32, Ty::I32, &texts.iter().map(|text| format!("({cast}){text}")).collect::<Vec<_>>())
        } else if self.plan.dialect.widens_floats && may_flush(op, dst.ty, from) {
            self.preludes.extend([Prelude::Doubles, Prelude::Subnormals]);
            widened_operation(op, dst.ty, args, &texts)
        } else {
            operation(op, dst.ty, from, &texts)
        };
        let Some(expression) = expression else { return self.unsupported = Some(format!("{op:?}")) };
        self.define(dst, &expression);
        if let [condition, x, y] = &texts[..] {
            self.define_step(dst, &format!("{condition} ? {} : {}", step_of(x), step_of(y)));
        }
    }

    fn branch(&mut self, condition: Val, then: &Block, otherwise: &Block, results: &[Var]) {
        results.iter().for_each(|&result| self.declare(result, ""));
        let condition = self.value(condition);
        self.line(format_args!("if ({condition}) {{"));
        self.insts(then);
        self.assign_all(results, &then.yields);
        if !(otherwise.insts.is_empty() && results.is_empty()) {
            self.line("} else {");
            self.insts(otherwise);
            self.assign_all(results, &otherwise.yields);
        }
        self.line("}");
    }

    fn looping(&mut self, Loop { form, params, initial, body, results }: &Loop) {
        self.declare_as(params, initial);
        match *form {
            Form::For { index, range, order: Order::Threads { .. } } => {
                return self.shared_loop(index, range.end, body);
            }
            Form::For { index, range: Range { start, end, step }, .. } if self.plan.narrow.contains(&index) => {
                let start = self.value(start);
                self.narrow_loop(index, &start, end, step, body);
            }
            Form::For { index, range: Range { start, end, step }, .. } => {
                let (ty, signed) = (scalar_type(index.ty), signed_type(index.ty));
                let [index, start, end] = [index.into(), start, end].map(|value| self.value(value));
                let declared = self.declared(&format!("{ty} "), &index);
                let goes_on = format!("({signed}){index} < ({signed}){end}");
                self.open_loop([&format!("{declared} = {start}"), &goes_on, &format!("{index} += {step}")], body);
            }
            Form::While => {
                let condition = self.value(params[0]);
                self.open_loop(["", &condition, ""], body);
            }
        }
        self.insts(body);
        if let Form::For { order: Order::Neighbourly, .. } = form {
            self.preludes.insert(Prelude::SubGroups);
            self.line("MEET_NEIGHBOURS();");
        }
        self.assign_at_once(params, &body.yields);
        self.line("}");
        self.declare_as(results, &values(params));
    }

    /// Opens a loop that counts in 32 bits.
    fn narrow_loop(&mut self, index: Var, start: &str, end: Val, step: i64, body: &Block) {
        let (counter, end) = (format!("{}_narrow", self.value(index)), self.value(end));
        let declared = self.declared("int ", &counter);
        let goes_on = format!("{counter} < (int){end}");
        self.open_loop([&format!("{declared} = {start}"), &goes_on, &format!("{counter} += {step}")], body);
        self.define(index, counter);
    }

    /// PoCL 3 copies the rest of a kernel for each way around a barrier, so loops that might not be entered would take it
    /// exponential time. Theirs is therefore a test after a barrier that every path meets.
    fn open_loop(&mut self, [start, goes_on, step]: [&str; 3], body: &Block) {
        if self.plan.dialect.is_pocl && matches!(body.insts.first(), Some(Inst::Barrier { .. })) {
            self.line(format_args!("for ({start};; {step}) {{"));
            self.meet("CLK_LOCAL_MEM_FENCE");
            self.line(format_args!("if (!({goes_on})) break;"));
        } else if start.is_empty() {
            self.line(format_args!("while ({goes_on}) {{"));
        } else {
            self.line(format_args!("for ({start}; {goes_on}; {step}) {{"));
        }
    }

    fn shared_loop(&mut self, index: Var, count: Val, body: &Block) {
        self.labels += 1;
        // A check whose condition is known before a barrier would branch right after it, and its jump to the label makes
        // PoCL 3 abort on that. No compiler can move this load above the barrier.
        if self.plan.dialect.is_pocl && self.group_may_fail && body.any(&mut |inst| may_fail(inst, &self.plan.classes))
        {
            let label = self.labels;
            self.line(format_args!("if (group_failed) goto done_{label};"));
        }
        let (threads, name, end) = (self.plan.shape.threads, self.value(index), self.value(count));
        match count.as_int().filter(|&count| count <= threads) {
            Some(count) => {
                self.line(if count == threads { "{".to_owned() } else { format!("if (thread < {end}) {{") });
                self.define(index, "thread");
            }
            None if self.plan.narrow.contains(&index) => self.narrow_loop(index, "thread", count, threads, body),
            None => {
                let declared = self.declared("ulong ", &name);
                self.line(format_args!("for ({declared} = thread; {name} < {end}; {name} += {threads}) {{"));
            }
        }
        self.is_in_thread = true;
        self.insts(body);
        self.is_in_thread = false;
        self.line("}");
        if self.plan.has_barriers && self.plan.may_fail {
            let label = self.labels;
            self.line(format_args!("done_{label}:;"));
        }
    }

    fn barrier(&mut self, orders_global: bool, may_have_failed: bool) {
        self.meet(if orders_global { "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE" } else { "CLK_LOCAL_MEM_FENCE" });
        if may_have_failed {
            // All must have read the flag before any can set it again.
            self.line("if (group_failed) return;");
            self.meet("CLK_LOCAL_MEM_FENCE");
        }
    }

    /// Where a basic block is just one barrier and a branch, PoCL 3 takes the branch for the whole group's, and lets
    /// one thread decide for all. Two barriers prevent that, and it merges them later.
    fn meet(&mut self, fences: &str) {
        for _ in 0..=usize::from(self.plan.dialect.is_pocl) {
            self.line(format_args!("barrier({fences});"));
        }
    }

    fn check(&mut self, condition: Val, message: MessageId, values: &[Val]) {
        let (condition, check) = (self.value(condition), self.plan.messages.iter().position(|&known| known == message));
        self.line(format_args!("if (!{condition}) {{"));
        self.line(format_args!("if (fail(status, launch, {})) {{", check.expect("the plan lists each message")));
        for (position, &value) in values.iter().enumerate() {
            let word = self.word(value);
            self.line(format_args!("FAILED_VALUE({position}) = {word};"));
        }
        self.line("}");
        self.give_up();
        self.line("}");
    }

    /// As a register of the host would hold it.
    fn word(&mut self, value: Val) -> String {
        match (value.ty(), self.value(value)) {
            (Ty::I32, text) => format!("(int){text}"),
            (ty @ (Ty::F32 | Ty::F64), text) => format!("as_{}({text})", bits_type(ty)),
            (_, text) => text,
        }
    }

    /// After a failure. Outside a shared loop, all threads have failed alike.
    fn give_up(&mut self) {
        if self.is_in_thread && self.plan.has_barriers {
            let label = self.labels;
            if self.group_may_fail {
                self.line("atomic_xchg(&group_failed, 1u);");
            }
            self.line(format_args!("goto done_{label};"));
        } else {
            self.line("return;");
        }
    }
}
