//! Recognises filters, partitions and the steps of radix sorts: a scan that counts flags, and scatters by its prefixes.
//!
//! Such a scatter moves the points of each [`Group`] to consecutive places. If the prefixes serve for nothing else, and
//! otherwise only the last one is read, a CPU need not compute them. Nothing is rewritten here: `fuse` leaves these scans
//! alone, and lowering takes them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::scatter::{Definitions, Group, Sweep, groups, is_sum};
use crate::{analysis::*, ir::*};

/// So that a key fits in a byte, and a count of each in the registers.
const MOST_FLAGS: usize = 16;

/// Statements are known by the first name that they bind.
#[derive(Default)]
pub struct Partitions {
    /// For each scan, whether each of its arrays must be stored. None of its prefixes must.
    pub scans: FxHashMap<Name, Vec<bool>>,
    pub scatters: FxHashMap<Name, Distribution>,
}

/// A `segmap` that ends in updates of accumulators, all at one index.
pub struct Distribution {
    scan: Name,
    /// One of the scan's arrays of prefixes, which the kernel uses.
    pub prefixes: Name,
    pub flags: usize,
    pub groups: Vec<Group>,
    /// The position of the first update among the statements.
    pub first_update: usize,
    /// Whether anything before it may fail or report.
    pub has_effects: bool,
}

impl Partitions {
    pub fn of(program: &Program) -> Partitions {
        let mut has_scan = false;
        program.for_each_stm(&mut |stm| has_scan |= counting_scan(stm).is_some());
        if !has_scan {
            return Partitions::default();
        }
        let (names, mut needs) = (&program.names, FxHashMap::<Name, usize>::default());
        let mut count = |mention| {
            if let Mention::Uses(name) = mention {
                *needs.entry(name).or_default() += 1;
            }
        };
        program.constants.iter().for_each(|stm| stm.mentions(names, &mut count));
        program.functions.iter().for_each(|function| function.body.mentions(names, &mut count));
        let mut loops = FxHashMap::default();
        program.for_each_stm(&mut |outer| {
            if let Exp::Loop(looping) = &outer.exp {
                let kernels = |stm: &Stm| stm.pattern.first().copied().filter(|_| is_target_specific(&stm.exp));
                for_each_stm(&looping.body.stms, &mut |stm| loops.extend(kernels(stm).map(|name| (name, outer))));
            }
        });
        let mut survey = Survey {
            definitions: Definitions::of(program),
            accumulators: Accumulators::of(program),
            names,
            loops,
            needs,
        };
        let mut scatters = FxHashMap::default();
        program.for_each_stm(&mut |stm| {
            survey.discount_last_prefix(stm);
            scatters.extend(survey.distribution(stm).map(|distribution| (stm.pattern[0], distribution)));
        });

        let mut scans = FxHashMap::default();
        for Distribution { scan, flags, .. } in scatters.values() {
            let (stm, _) = survey.definitions.get(*scan).expect("the scan has been looked up before");
            let is_needed: Vec<bool> =
                stm.pattern.iter().map(|it| survey.needs.get(it).is_some_and(|&n| n > 0)).collect();
            // A constant reaches the functions as a plain array.
            let is_constant = program.constants.iter().any(|constant| std::ptr::eq(constant, stm));
            if !is_constant && !is_needed[..*flags].contains(&true) {
                scans.insert(*scan, is_needed);
            }
        }
        scatters.retain(|_, distribution| scans.contains_key(&distribution.scan));
        Partitions { scans, scatters }
    }
}

/// The kernel of a statement with one dimension, and its index and width.
pub(super) fn linear_kernel(stm: &Stm) -> Option<(&SegOp, Name, Operand)> {
    let Exp::SegOp(op) = &stm.exp else { return None };
    let (&[(index, width)], Level::Multicore) = (&op.space.dims[..], &op.level) else { return None };
    Some((op, index, width))
}

/// Whether the operators are a few sums of `i64`s, and do nothing else.
pub(super) fn only_count(operators: &[Operator]) -> bool {
    let only_adds = |operator: &Operator| !operator.lambda.body.any(&mut |stm| !matches!(stm.exp, Exp::Prim(..)));
    let flags = total_arity(operators);
    flags <= MOST_FLAGS && operators.iter().all(only_adds) && (0..flags).all(|at| is_sum(operators, at))
}

/// A scan that only counts, and the values that it adds up.
fn counting_scan(stm: &Stm) -> Option<(&SegOp, &[Operand])> {
    let is_linear_scan = |op: &SegOp| {
        matches!((&op.kind, &op.space.dims[..], &op.level), (SegKind::Scan(_, None), [_], Level::Multicore))
    };
    let op: &SegOp = match &stm.exp {
        Exp::SegOp(op) => op,
        Exp::Versions { nested, outer } if is_linear_scan(nested) && nested.space.shape() == outer.space.shape() => {
            outer
        }
        _ => return None,
    };
    let (SegKind::Scan(operators, _), true) = (&op.kind, is_linear_scan(op)) else { return None };
    only_count(operators).then(|| (op, &op.body.results[..total_arity(operators)]))
}

/// The array of `width` rows that the statement takes the one at `index` of.
fn row_at(stm: &Stm, (index, width): (Name, Operand), names: &Names) -> Option<Name> {
    let Exp::Index(array, slice) = &stm.exp else { return None };
    let (&rows, inner) = names.ty(*array).shape().split_first()?;
    let row = [DimIndex::Fix(index.into())].into_iter().chain(inner.iter().map(|&size| DimIndex::all(size)));
    (rows == width && row.eq(slice.iter().copied())).then_some(*array)
}

/// The array from outside a kernel of one dimension that has, in each point's row, what `value` is there.
pub fn source_of(op: &SegOp, value: Operand, names: &Names) -> Option<Name> {
    let definition = |name: Name| op.body.stms.iter().find(|stm| stm.pattern.contains(&name));
    row_at(definition(value.var()?)?, op.space.dims[0], names).filter(|&array| definition(array).is_none())
}

/// The number that the expression takes one from.
pub(super) fn predecessor_of(exp: &Exp) -> Option<Operand> {
    let Exp::Prim(op, args) = exp else { return None };
    match (op.kind, &args[..]) {
        (OpKind::Sub | OpKind::SubNoWrap, &[size, one]) if one.int() == Some(1) => Some(size),
        (OpKind::Add | OpKind::AddNoWrap, &[size, less] | &[less, size]) if less.int() == Some(-1) => Some(size),
        _ => None,
    }
}

struct Survey<'p> {
    definitions: Definitions<'p>,
    accumulators: Accumulators,
    names: &'p Names,
    /// The innermost loop around each kernel.
    loops: FxHashMap<Name, &'p Stm>,
    /// For each array, the uses that need its elements if its scan is one of the partitions.
    needs: FxHashMap<Name, usize>,
}

impl<'p> Survey<'p> {
    /// The counting scan that gives these prefixes.
    fn scan_of(&self, prefixes: Name) -> Option<(&'p Stm, &'p SegOp, &'p [Operand])> {
        let (stm, position) = self.definitions.get(prefixes)?;
        let (op, flags) = counting_scan(stm)?;
        let updates = stm.pattern.iter().any(|&name| self.names.ty(name).is_acc());
        (position < flags.len() && !updates).then_some((stm, op, flags))
    }

    fn discount(&mut self, array: Name) {
        *self.needs.get_mut(&array).expect("each use has been counted") -= 1;
    }

    fn is_last(&self, index: Operand, width: Operand) -> bool {
        match index {
            Operand::Var(name) => {
                self.definitions.get(name).and_then(|(stm, _)| predecessor_of(&stm.exp)) == Some(width)
            }
            Operand::Const(index) => width.int().map(|width| width.wrapping_sub(1)) == Some(index.as_i64()),
        }
    }

    fn discount_last_prefix(&mut self, stm: &Stm) {
        if let Exp::Index(array, slice) = &stm.exp
            && let &[DimIndex::Fix(index)] = &slice[..]
            && let Some((_, op, _)) = self.scan_of(*array)
            && self.is_last(index, op.space.dims[0].1)
        {
            self.discount(*array);
        }
    }

    /// The index and the values of an update that only writes scalars or rows of an input, and that skips an index outside
    /// the array.
    fn plain_write(&self, op: &SegOp, stm: &'p Stm) -> Option<(Operand, &'p [Operand])> {
        let Exp::UpdateAcc { acc, indices, values, checked: true } = &stm.exp else { return None };
        let (Type::Acc(ty), &[index]) = (self.names.ty(*acc), &indices[..]) else { return None };
        let is_plain =
            |&value: &Operand| self.names.type_of(value).is_scalar() || source_of(op, value, self.names).is_some();
        (values.iter().all(is_plain) && self.accumulators.operator(ty).is_none()).then_some((index, values))
    }

    fn distribution(&mut self, stm: &'p Stm) -> Option<Distribution> {
        let (op @ SegOp { kind: SegKind::Map, .. }, point, width) = linear_kernel(stm)? else { return None };
        let is_acc = |&name: &Name| self.names.ty(name).is_acc();
        let first_update = op.body.stms.iter().position(|stm| stm.pattern.iter().any(is_acc))?;
        let (computing, updating) = op.body.stms.split_at(first_update);
        let writes: Vec<_> = updating.iter().map(|stm| self.plain_write(op, stm)).collect::<Option<_>>()?;
        let index = writes[0].0;
        if !stm.pattern.iter().all(is_acc) || writes.iter().any(|&(other, _)| other != index) {
            return None;
        }
        let mut own_reads = computing.iter().filter_map(|stm| row_at(stm, (point, width), self.names));
        let (prefixes, (scan, scan_op, flags)) = own_reads.find_map(|array| Some((array, self.scan_of(array)?)))?;
        // A loop may be lowered in a way of its own, which must then take both or neither.
        let [own_loop, its_loop] =
            [stm, scan].map(|it| self.loops.get(it.pattern.first()?).copied().map(std::ptr::from_ref));
        (own_loop == its_loop).then_some(())?;
        let (kernel, counting) = (Sweep::of_seg_op(op)?, Sweep::of_seg_op(scan_op)?);
        let groups = groups(&self.definitions, self.names, (kernel, index), (counting, flags))?;

        // What only the index needs may be computed from any values, if that can neither fail nor go on for ever.
        let mut live: FxHashSet<Name> =
            writes.iter().flat_map(|(_, values)| *values).filter_map(|it| it.var()).collect();
        let mut has_effects = false;
        for stm in computing.iter().rev() {
            let own_read = row_at(stm, (point, width), self.names);
            let is_harmless = own_read.is_some()
                || !stm.any(&mut |stm| !matches!(stm.exp, Exp::Prim(..) | Exp::Operand(_) | Exp::Match(_)));
            has_effects |= !is_harmless;
            if !is_harmless || stm.pattern.iter().any(|name| live.contains(name)) {
                live.extend(stm.free_names(self.names));
            } else if let Some(array) = own_read.filter(|array| scan.pattern.contains(array)) {
                self.discount(array);
            }
        }
        Some(Distribution { scan: scan.pattern[0], prefixes, flags: flags.len(), groups, first_update, has_effects })
    }
}
