//! What is known before any code is emitted: which statements and functions have parallelism, and which must be run by
//! the host because they recurse.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{analysis::Aliasing, ir::*, passes::Flatten};

/// An array of at most this many elements, known in advance, is not worth a kernel of its own.
const SMALL: i64 = 16;

pub struct Survey<'a> {
    pub mode: Flatten,
    functions: &'a [Function],
    sources: FxHashMap<Text, &'a Function>,
    /// Each of these three sets includes the callers of its members.
    recursive: FxHashSet<Text>,
    parallel: FxHashSet<Text>,
    with_soacs: FxHashSet<Text>,
}

impl<'a> Survey<'a> {
    pub fn new(functions: &'a [Function], names: &Names, mode: Flatten) -> Self {
        let sources = functions.iter().map(|function| (function.name.clone(), function)).collect();
        let empty = FxHashSet::default;
        let mut survey =
            Survey { mode, functions, sources, recursive: empty(), parallel: empty(), with_soacs: empty() };
        let calls = |stm: &Stm, set: &FxHashSet<Text>| callee(stm).is_some_and(|name| set.contains(name));

        // What is left when functions are peeled off, leaves first, reaches a cycle.
        survey.recursive = functions.iter().map(|function| function.name.clone()).collect();
        until_stable(functions, |function| {
            let is_leaf = !function.body.any(&mut |stm| calls(stm, &survey.recursive));
            is_leaf && survey.recursive.remove(&function.name)
        });
        until_stable(functions, |function| {
            let found = function.body.any(&mut |stm| matches!(stm.exp, Exp::Soac(_)) || calls(stm, &survey.with_soacs));
            found && survey.with_soacs.insert(function.name.clone())
        });
        until_stable(functions, |function| {
            survey.has_parallelism(&function.body, names) && survey.parallel.insert(function.name.clone())
        });
        survey
    }

    pub fn source(&self, name: &str) -> Option<&'a Function> {
        self.sources.get(name).copied()
    }

    /// Whether the function's host version holds SegOps, so that a kernel needs a copy of its own.
    pub fn has_soacs(&self, function: &str) -> bool {
        self.with_soacs.contains(function)
    }

    /// The arrays from outside that the statements may consume.
    pub fn consumed_by(&self, stms: &[&Stm], names: &Names) -> Vec<Name> {
        let aliasing = Aliasing::within_calling(stms, names, self.functions);
        let mut seen: FxHashSet<Name> = stms.iter().flat_map(|stm| stm.pattern.iter().copied()).collect();
        let used = stms.iter().flat_map(|stm| stm.free_names(names));
        used.filter(|&name| aliasing.is_consumed(name) && seen.insert(name)).collect()
    }

    /// Whether a kernel cannot run the statement.
    pub fn recurses(&self, stm: &Stm) -> bool {
        !self.recursive.is_empty() && stm.any(&mut |stm| callee(stm).is_some_and(|name| self.recursive.contains(name)))
    }

    pub fn body_recurses(&self, body: &Body) -> bool {
        body.stms.iter().any(|stm| self.recurses(stm))
    }

    /// Whether the statement should be lifted rather than run by one thread for each segment.
    pub fn is_parallel(&self, stm: &Stm, names: &Names) -> bool {
        self.recurses(stm) || self.offers_parallelism(stm, names, true)
    }

    pub fn has_parallelism(&self, body: &Body, names: &Names) -> bool {
        body.stms.iter().any(|stm| self.is_parallel(stm, names))
    }

    /// `bulk` says whether operations on whole arrays count, as well as SOACs.
    fn offers_parallelism(&self, stm: &Stm, names: &Names, bulk: bool) -> bool {
        let inside = |bulk| {
            let mut stms = stm.exp.bodies().into_iter().flat_map(|body| &body.stms);
            with_stack(|| stms.any(|stm| self.offers_parallelism(stm, names, bulk)))
        };
        let everything = self.mode == Flatten::Full;
        match &stm.exp {
            _ if stm.aux.has_attr("sequential") => false,
            Exp::Soac(soac) => everything || !is_small(&[soac.width]) || inside(bulk),
            Exp::Apply(apply) => self.parallel.contains(&apply.function),
            // A launch for each iteration costs more than a parallel copy gains.
            Exp::Loop(_) => inside(bulk && everything),
            Exp::Match(_) | Exp::WithAcc(_) => inside(bulk),
            _ => bulk && written_shape(stm, names).is_some_and(|shape| !is_small(&shape)),
        }
    }
}

fn until_stable(functions: &[Function], mut changes: impl FnMut(&Function) -> bool) {
    while functions.iter().chain(functions.iter().rev()).filter(|function| changes(function)).count() > 0 {}
}

pub fn callee(stm: &Stm) -> Option<&Text> {
    match &stm.exp {
        Exp::Apply(apply) => Some(&apply.function),
        _ => None,
    }
}

/// The shape of what an operation on arrays writes.
fn written_shape(stm: &Stm, names: &Names) -> Option<Shape> {
    let shape = |name: Name| Some(names.ty(name).shape().into());
    match &stm.exp {
        Exp::Iota { .. } | Exp::Replicate(..) | Exp::Concat(..) | Exp::Manifest(..) => shape(stm.pattern[0]),
        Exp::ArrayLiteral(_) if names.ty(stm.pattern[0]).rank() > 1 => shape(stm.pattern[0]),
        Exp::Update { value: Operand::Var(value), .. } | Exp::FlatUpdate { value, .. } => shape(*value),
        _ => None,
    }
}

pub fn is_small(shape: &[Operand]) -> bool {
    shape.iter().try_fold(1i64, |count, size| count.checked_mul(size.int()?)).is_some_and(|count| count <= SMALL)
}

/// Whether the statement makes an array out of scalars by a rule, so that any element can be had without the array.
pub fn is_generator(stm: &Stm, names: &Names) -> bool {
    match &stm.exp {
        Exp::Iota { .. } | Exp::Scratch => true,
        Exp::Replicate(shape, value) => !shape.is_empty() && names.type_of(*value).is_scalar(),
        _ => false,
    }
}

/// The array that the statement gives another view of.
pub fn viewed_array(stm: &Stm, names: &Names) -> Option<Name> {
    let array = match &stm.exp {
        Exp::Operand(array) | Exp::Opaque(array) => array.var()?,
        Exp::Index(array, _) | Exp::FlatIndex(array, _) | Exp::Rearrange(array, _) | Exp::Reshape(array) => *array,
        _ => return None,
    };
    names.ty(stm.pattern[0]).is_array().then_some(array)
}
