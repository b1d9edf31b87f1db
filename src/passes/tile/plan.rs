//! Finds the redomap of a kernel that gains most from tiling, and the form that suits it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::spine::{Fold, Spine};
use crate::{analysis::*, ir::*, passes::rewrite::copy_consumed_slices};

/// Sources besides the dimensions of the space: the position in the redomap,
pub const STEP: Sources = Sources::one(Sources::LIMIT - 1);
/// and work that only the thread itself can do, because it is costly or cannot be repeated.
pub const PRIVATE: Sources = Sources::one(Sources::LIMIT - 2);

/// Register tiling makes many copies of the kernel, so it is for those of at most this many statements.
const LARGEST_UNROLLED: usize = 400;

/// Weighing a redomap takes time in proportion to the kernel, so only this many are.
const MOST_CANDIDATES: usize = 8;

/// In order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Register3,
    BlockRegister,
    Block2,
    Block1,
}

impl Form {
    pub fn name(self) -> &'static str {
        match self {
            Form::Register3 => "3D register tiling",
            Form::BlockRegister => "block and register tiling",
            Form::Block2 => "2D block tiling",
            Form::Block1 => "1D block tiling",
        }
    }

    /// The number of inner dimensions that it tiles.
    pub fn rank(self) -> usize {
        match self {
            Form::Register3 => 3,
            Form::BlockRegister | Form::Block2 => 2,
            Form::Block1 => 1,
        }
    }

    pub fn has_registers(self) -> bool {
        self <= Form::BlockRegister
    }
}

/// An element that each step of the redomap reads from memory.
#[derive(Clone)]
pub struct Stream {
    pub element: Name,
    pub sources: Sources,
    /// See [`Views::in_memory`].
    pub in_memory: Vec<Sources>,
    /// The array's name, quoted.
    label: String,
}

#[derive(Clone)]
pub struct Plan {
    pub form: Form,
    pub space: Space,
    pub spine: Spine,
    pub streams: Vec<Stream>,
    pub variance: Variance,
    /// The cheap statements on the spine, by each name that they bind.
    pub definitions: FxHashMap<Name, Stm>,
}

impl Plan {
    /// The error says why the kernel cannot be tiled.
    pub fn new(b: &mut Builder, op: &SegOp, views: &Views) -> Result<Plan, String> {
        if !matches!(op.kind, SegKind::Map) {
            return Err("its threads combine their results, and only a segmap is tiled".into());
        }
        if op.placements.iter().any(|placement| *placement != Placement::Plain) {
            return Err("its results are tiles already".into());
        }
        if !op.body.any(&mut |stm| reductions(stm).is_some()) {
            return Err("it holds no redomap".into());
        }
        if op.body.free_names(b.names).contains(&op.space.flat) {
            return Err("it uses its flat index".into());
        }
        let mut op = op.clone();
        if !copy_consumed_slices(&mut op.body, b.names) {
            return Err("it consumes an array from outside".into());
        }
        let variance = Variance::of_space(&op.space);
        let mut search = Search { views, variance, definitions: FxHashMap::default(), candidates: Vec::new() };
        search.body(b, &op.body, &[], Sources::NONE);
        let mut reason = "its redomaps are inside branches, lambdas or `while` loops".to_owned();
        let mut candidates = std::mem::take(&mut search.candidates);
        candidates.sort_by_key(|candidate| candidate.is_err());
        let mut best: Option<Plan> = None;
        for candidate in candidates.into_iter().take(MOST_CANDIDATES).rev() {
            match candidate.and_then(|candidate| search.plan(&op, candidate, b.names)) {
                Ok(plan) if best.as_ref().is_none_or(|best| plan.form <= best.form) => best = Some(plan),
                Ok(_) => {}
                Err(why) => reason = why,
            }
        }
        best.ok_or(reason)
    }

    /// The number of dimensions outside the tiled ones.
    pub fn batch_rank(&self) -> usize {
        self.space.dims.len() - self.form.rank()
    }

    pub fn tiled_dims(&self) -> Sources {
        (self.batch_rank()..self.space.dims.len()).map(Sources::one).collect()
    }

    /// Whether all threads of a tile have the same value, and any can compute it.
    pub fn is_uniform(&self, name: Name) -> bool {
        !self.variance.of(name).meets(self.tiled_dims() | PRIVATE)
    }

    /// Whether the operand is in scope outside the kernel.
    pub fn is_outside(&self, operand: Operand) -> bool {
        operand.var().is_none_or(|name| !self.variance.knows(name))
    }

    /// The streams that several threads of a tile read. Each varies with at most one tiled dimension.
    pub fn shared_streams(&self) -> impl Iterator<Item = &Stream> {
        self.streams.iter().filter(|stream| self.varying(stream).count() < self.form.rank().min(2) as u32)
    }

    fn varying(&self, stream: &Stream) -> Sources {
        if stream.sources.meets(PRIVATE) { self.tiled_dims() } else { stream.sources & self.tiled_dims() }
    }

    pub fn is_in_loop(&self) -> bool {
        self.spine.levels().count() > 1
    }

    pub fn description(&self) -> String {
        let mut labels: Vec<&str> = self.shared_streams().map(|stream| &*stream.label).collect();
        labels.dedup();
        let place = if self.is_in_loop() { " inside a loop" } else { "" };
        format!("{}{place}, sharing {}", self.form.name(), labels.join(", "))
    }

    /// Why the streams do not suit the form.
    fn check_streams(&self) -> Result<(), String> {
        let shared = self.shared_streams().count();
        let covered: Sources = self.streams.iter().map(|stream| self.varying(stream)).collect();
        let fits = match self.form {
            Form::Register3 | Form::BlockRegister => shared == self.streams.len() && covered == self.tiled_dims(),
            Form::Block2 => shared == self.streams.len(),
            Form::Block1 => shared > 0,
        };
        if fits {
            Ok(())
        } else {
            Err(self.streams.iter().map(|s| self.why_unshared(s)).collect::<Vec<_>>().join(", and "))
        }
    }

    fn why_unshared(&self, Stream { label, sources, .. }: &Stream) -> String {
        let second_innermost = self.space.dims.len().checked_sub(2).map(Sources::one).unwrap_or_default();
        match () {
            _ if sources.meets(PRIVATE) => format!("{label} is private to each thread"),
            _ if sources.meets(second_innermost) => format!("{label} varies with both dimensions"),
            _ => format!("{label} varies with the inner dimension"),
        }
    }

    /// Whether a thread can do several points at once, repeating the last one at an edge.
    fn can_unroll(&self, op: &SegOp, names: &Names) -> bool {
        let fold = self.spine.fold();
        !self.spine.leading_stms().any(|stm| must_run_once(stm, names))
            && !self.spine.held_names().iter().any(|&name| names.ty(name).is_acc())
            && !fold.body.any(&mut |stm| matches!(stm.exp, Exp::Loop(_) | Exp::Soac(_)))
            && !op.body.results.iter().any(|&result| names.type_of(result).is_array())
            && code_size(&op.body.stms) <= LARGEST_UNROLLED
    }
}

fn reductions(stm: &Stm) -> Option<(&Soac, &Screma)> {
    let Exp::Soac(soac) = &stm.exp else { return None };
    soac.screma().filter(|screma| !screma.reductions.is_empty()).map(|screma| (&**soac, screma))
}

struct Candidate {
    path: Vec<usize>,
    fold: Fold,
    streams: Vec<Stream>,
    /// What the redomap's width, and the bounds of the loops around it, depend on.
    trip_counts: Sources,
}

struct Search<'a> {
    views: &'a Views,
    variance: Variance,
    definitions: FxHashMap<Name, Stm>,
    candidates: Vec<Result<Candidate, String>>,
}

impl Search<'_> {
    fn record(&mut self, stm: &Stm, names: &Names) {
        let is_cheap = is_cheap(stm, names);
        self.variance.record(stm, names, if is_cheap { Sources::NONE } else { PRIVATE });
        if is_cheap {
            self.definitions.extend(stm.pattern.iter().map(|&name| (name, stm.clone())));
        }
    }

    fn body(&mut self, b: &mut Builder, body: &Body, outer_path: &[usize], trip_counts: Sources) {
        for (position, stm) in body.stms.iter().enumerate() {
            self.record(stm, b.names);
            let path = || [outer_path, &[position]].concat();
            if let Some((soac, screma)) = reductions(stm) {
                let candidate = self.fold(b, stm, soac, screma).map(|(fold, streams)| Candidate {
                    path: path(),
                    fold,
                    streams,
                    trip_counts: trip_counts | self.variance.of(soac.width),
                });
                self.candidates.push(candidate);
            } else if let Exp::Loop(looping) = &stm.exp
                && let LoopForm::For { index, bound } = looping.form
            {
                self.variance.add(index, Sources::NONE);
                looping.params.iter().for_each(|param| self.variance.add(param.name, PRIVATE));
                self.body(b, &looping.body, &path(), trip_counts | self.variance.of(bound));
            }
        }
    }

    fn fold(
        &mut self,
        b: &mut Builder,
        stm: &Stm,
        soac: &Soac,
        screma: &Screma,
    ) -> Result<(Fold, Vec<Stream>), String> {
        if stm.aux.has_attr("unroll") {
            return Err("its redomap is marked `#[unroll]`".into());
        } else if !screma.scans.is_empty() || stm.pattern.len() > total_arity(&screma.reductions) {
            return Err("its redomap also maps out results".into());
        } else if stm.pattern.iter().any(|&name| !b.names.ty(name).is_scalar()) {
            return Err("its redomap combines arrays".into());
        }
        let fold = Fold::new(b, soac, &screma.reductions);
        self.variance.add(fold.index, STEP);
        fold.body.stms.iter().for_each(|stm| self.record(stm, b.names));
        let streams: Vec<Stream> = fold.body.stms.iter().filter_map(|stm| self.stream(stm, b.names)).collect();
        if streams.is_empty() {
            Err("its redomap reads no array of scalars from memory".into())
        } else {
            Ok((fold, streams))
        }
    }

    fn stream(&self, stm: &Stm, names: &Names) -> Option<Stream> {
        let Exp::Index(array, slice) = &stm.exp else { return None };
        let (element, sources) = (stm.pattern[0], self.variance.of(stm.pattern[0]));
        if !names.ty(element).is_scalar() || !sources.meets(STEP) {
            return None;
        }
        let access = Access::of(*array, slice, &self.variance);
        let in_memory = self.views.in_memory(&access, &self.variance)?;
        let label = format!("`{}`", names.stem(self.views.base(&access, &self.variance).array));
        Some(Stream { element, sources, in_memory, label })
    }

    fn plan(&self, op: &SegOp, candidate: Candidate, names: &Names) -> Result<Plan, String> {
        let Candidate { path, fold, streams, trip_counts } = candidate;
        let spine = Spine::new(&op.body, &path, fold, names, &Aliasing::within(&op.body.stms, names));
        check_held_sizes(op, &spine, names)?;
        if let Some(array) = spine.held_in_vain(names) {
            return Err(format!("`{}` lives across the redomap, and may have any size if unused", names.stem(array)));
        }
        let (variance, definitions) = (self.variance.clone(), self.definitions.clone());
        let mut plan = Plan { form: Form::Block1, space: op.space.clone(), spine, streams, variance, definitions };
        let mut outcome = Err("it has no dimensions".to_owned());
        for form in [Form::Register3, Form::BlockRegister, Form::Block2, Form::Block1] {
            plan.form = form;
            if form.rank() > op.space.dims.len() || form.has_registers() && !plan.can_unroll(op, names) {
                continue;
            }
            outcome = match trip_counts.meets(plan.tiled_dims() | PRIVATE) {
                true => {
                    Err("the width of its redomap, or the bound of a loop around it, varies between threads".into())
                }
                false => plan.check_streams(),
            };
            if outcome.is_ok() {
                break;
            }
        }
        outcome.map(|()| plan)
    }
}

/// Room for what the threads hold must be known before the kernel starts.
fn check_held_sizes(op: &SegOp, spine: &Spine, names: &Names) -> Result<(), String> {
    let mut inside: FxHashSet<Name> = op.space.dims.iter().map(|&(index, _)| index).collect();
    op.body.mentions(names, &mut |mention| {
        if let Mention::Binds(name) = mention {
            inside.insert(name);
        }
    });
    let is_sized_inside =
        |name: &Name| names.ty(*name).shape().iter().filter_map(|x| x.var()).any(|x| inside.contains(&x));
    match spine.held_names().into_iter().find(is_sized_inside) {
        Some(array) => Err(format!("`{}` lives across the redomap and is sized inside the kernel", names.stem(array))),
        None => Ok(()),
    }
}
