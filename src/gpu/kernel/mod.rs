//! From a kernel in the loop form to one that the device can run.
//!
//! Each kernel is a program of its own, planned and written when it is first launched with a given [`Shape`].

mod barriers;
mod compiler;
mod memory;
mod plan;
mod prepare;
mod ranges;
mod source;

use std::sync::{Arc, atomic::AtomicU64};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

pub use compiler::{Built, Compiler, Dialect};
pub use plan::{Plan, Room, Shape, Split};
pub use prepare::prepare;
pub use source::RUNTIME_PARAMETERS;

use crate::{
    loops::{Block, Function, Inst, Op, Ty, Var},
    stack::with_deep_stack,
};

const FIRST_GUESS: u64 = 1024;

pub struct Kernel {
    /// Its last parameters are the module's tables that it reads.
    pub function: Function,
    pub tables: Vec<u32>,
    /// How many places in it allocate.
    pub allocations: usize,
    pub has_traces: bool,
    /// The bytes that its arrays of unknown sizes have needed so far.
    pub guess: AtomicU64,
    /// The threads that the host code asks for, if that is a constant.
    usual_threads: Option<i64>,
    /// The parameters that have ever been given a number that is not small.
    wide: Mutex<Vec<Var>>,
    variants: Mutex<FxHashMap<Shape, Arc<Variant>>>,
}

pub struct Variant {
    pub plan: Plan,
    /// Locked from setting its arguments until it is in the queue.
    pub built: Mutex<Option<Built>>,
    /// The bytes of heap and the groups at once with which it last ran.
    pub heap_use: Mutex<Option<(usize, u64)>>,
}

impl Kernel {
    pub fn new(mut function: Function, usual_threads: Option<i64>) -> Kernel {
        let (mut tables, mut allocations) = (Vec::new(), 0);
        take_tables(&mut function.body, &mut function.params, &mut tables);
        function.body.for_each_inst(&mut |inst| allocations += usize::from(matches!(inst, Inst::Alloc { .. })));
        let has_traces = function.body.any(&mut |inst| matches!(inst, Inst::Trace { .. }));
        let (wide, variants) = Default::default();
        Kernel { function, tables, allocations, has_traces, guess: FIRST_GUESS.into(), usual_threads, wide, variants }
    }

    /// The parameters that are not small in this launch or were not in an earlier one, so that each causes one build.
    pub fn wide_parameters(&self, groups: u64, args: &[u64]) -> Vec<Var> {
        let (params, wide) = (&self.function.params, &mut *self.wide.lock());
        let are_large = [groups > ranges::SMALL_GROUP].into_iter().chain(args.iter().map(|&arg| arg >= ranges::SMALL));
        for (param, is_large) in params.iter().zip(are_large) {
            if is_large && param.ty == Ty::I64 && !wide.contains(param) {
                wide.push(*param);
            }
        }
        wide.clone()
    }

    pub fn variant(&self, shape: &Shape, dialect: Dialect) -> Arc<Variant> {
        let variants = &mut *self.variants.lock();
        if let Some(known) = variants.get(shape) {
            return known.clone();
        }
        let plan = with_deep_stack(self.function.extent(), || Plan::new(&self.function, shape.clone(), dialect));
        let variant = Arc::new(Variant { plan, built: None.into(), heap_use: None.into() });
        variants.entry(shape.clone()).or_insert(variant).clone()
    }

    pub fn computes_with(&self, ty: Ty) -> bool {
        self.function.body.any(&mut |inst| matches!(inst, Inst::Op { args, .. } if args.iter().any(|it| it.ty() == ty)))
    }
}

fn take_tables(block: &mut Block, params: &mut Vec<Var>, tables: &mut Vec<u32>) {
    block.insts.retain_mut(|inst| {
        inst.for_each_block_mut(|inner| crate::stack::with_stack(|| take_tables(inner, params, tables)));
        let Inst::Op { dst, op: Op::Table(table), .. } = *inst else { return true };
        params.push(dst);
        tables.push(table);
        false
    });
}
