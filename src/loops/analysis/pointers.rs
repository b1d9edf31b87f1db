//! Which memory an access may touch.
//!
//! Pointers that can meet, in a branch, a loop or an offset, form a *class*. Two accesses can only touch the same block
//! if their pointers are in one class, or if both classes are *shared*: they hold blocks that other code can name too.
//!
//! Two parameters may be one block, but then what is written through either is not touched through the other, since the
//! IR lets nothing that aliases a consumed array be used. So they count as apart, unless one has gone to other code.

use ena::unify::{InPlaceUnificationTable, UnifyKey};
use rustc_hash::FxHashSet;

use crate::loops::*;

pub struct Pointers {
    /// For each variable, the number of its class.
    classes: Vec<u32>,
    shared: FxHashSet<usize>,
    /// The classes that are shared only as parameters.
    parameters: FxHashSet<usize>,
    /// The pointers that are used for more than accesses and releases.
    passed_on: FxHashSet<Var>,
}

impl Pointers {
    pub fn of(function: &Function) -> Pointers {
        let shared = function.body.yields.clone();
        let mut flows = Flows { table: InPlaceUnificationTable::new(), shared, passed_on: FxHashSet::default() };
        let keys: Vec<Key> = (0..function.var_count).map(|_| flows.table.new_key(())).collect();
        function.body.for_each_inst(&mut |inst| flows.inst(inst));
        let classes = keys.into_iter().map(|key| flows.table.find(key).0).collect();
        let mut pointers = Pointers {
            classes,
            shared: FxHashSet::default(),
            parameters: FxHashSet::default(),
            passed_on: flows.passed_on,
        };
        for var in flows.shared.into_iter().filter_map(Val::var).filter(|var| var.ty.is_pointer()) {
            pointers.passed_on.insert(var);
            pointers.shared.insert(pointers.class(var));
        }
        let params = function.params.iter().filter(|param| param.ty.is_pointer());
        pointers.parameters = params.map(|&param| pointers.class(param)).collect();
        pointers.parameters.retain(|class| !pointers.shared.contains(class));
        pointers.shared.extend(&pointers.parameters);
        pointers
    }

    /// The same number for all pointers of a class.
    pub fn class(&self, pointer: Var) -> usize {
        self.classes[pointer.index()] as usize
    }

    pub fn may_overlap(&self, first: Val, second: Val) -> bool {
        let (Val::Var(first), Val::Var(second)) = (first, second) else { return true };
        let [first, second] = [first, second].map(|pointer| self.class(pointer));
        let both_in = |classes: &FxHashSet<usize>| classes.contains(&first) && classes.contains(&second);
        first == second || both_in(&self.shared) && !both_in(&self.parameters)
    }

    pub fn is_shared(&self, pointer: Var) -> bool {
        self.shared.contains(&self.class(pointer))
    }

    /// Whether a new block is only ever accessed and released through this pointer to it.
    pub fn is_confined(&self, block: Var) -> bool {
        !self.passed_on.contains(&block)
    }
}

/// A variable's id.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Key(u32);

impl UnifyKey for Key {
    type Value = ();

    fn index(&self) -> u32 {
        self.0
    }

    fn from_index(index: u32) -> Key {
        Key(index)
    }

    fn tag() -> &'static str {
        "pointer"
    }
}

struct Flows {
    table: InPlaceUnificationTable<Key>,
    /// The values that come from or go to other code, pointers or not.
    shared: Vec<Val>,
    passed_on: FxHashSet<Var>,
}

impl Flows {
    fn inst(&mut self, inst: &Inst) {
        match inst {
            Inst::Op { dst, op: Op::Select | Op::Add, args } if dst.ty.is_pointer() => self.flow(&[*dst; 3], args),
            Inst::If { then, otherwise, results, .. } => {
                self.flow(results, &then.yields);
                self.flow(results, &otherwise.yields);
            }
            Inst::Loop(looping) => {
                for sources in [&looping.initial, &looping.body.yields, &values(&looping.results)] {
                    self.flow(&looping.params, sources);
                }
            }
            Inst::Retain(owner) => self.passed_on.extend(owner.var()),
            Inst::Load { dst, .. } => self.shared.push((*dst).into()),
            Inst::Store { value, .. } => self.shared.push(*value),
            Inst::Atomic { .. } | Inst::Transpose { .. } | Inst::Filter { .. } | Inst::Copy { .. } => {
                inst.for_each_use(&mut |var| _ = self.passed_on.insert(var))
            }
            Inst::Alloc { .. } | Inst::Slot { .. } | Inst::Gather { .. } | Inst::Prefetch(_) | Inst::Release(_) => {}
            _ => inst.pieces(&mut |piece| match piece {
                Piece::Use(&value) => self.shared.push(value),
                Piece::Param(&var) | Piece::Result(&var) => self.shared.push(var.into()),
                Piece::Block(block) => self.shared.extend(&block.yields),
            }),
        }
    }

    fn flow(&mut self, receivers: &[Var], sources: &[Val]) {
        for (&receiver, source) in receivers.iter().zip(sources) {
            if let Some(source) = source.var().filter(|source| source.ty.is_pointer()) {
                self.passed_on.insert(source);
                self.table.union(Key(receiver.id), Key(source.id));
            }
        }
    }
}
