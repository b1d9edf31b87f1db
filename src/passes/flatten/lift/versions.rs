//! Which versions of a nest to emit, and the thresholds that choose among them at run time.
//!
//! Only the flat version of a SOAC has versions inside it, so a nest of depth `d` is copied at most `2d + 1` times.

use super::{
    super::{
        Flattener, Nest, UNNAMED,
        survey::{is_generator, is_small},
    },
    block::BlockKernel,
};
use crate::{ir::*, passes::Flatten};

/// Below this many threads, a work-group is mostly idle.
const SMALLEST_BLOCK: i64 = 32;

/// Launches for a million operations. A launch takes about as long as a lone thread does for a thousand operations, so
/// from this rate on the outer version is done before the flat one has been launched.
pub const LAUNCH_BOUND: i64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// One thread for each iteration.
    Outer,
    /// One work-group for each iteration.
    Block,
    /// The body is distributed.
    Flat,
}

#[derive(Default)]
pub struct Versioning {
    pub hints: Hints,
    /// The thresholds that lead to the code being emitted, each with the way it went.
    path: Vec<(Text, bool)>,
    threshold_count: usize,
}

/// What the `#[flattening(…)]` attributes around the code ask for.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    no_outer: bool,
    no_block: bool,
    only_block: bool,
    pub sequentialise_irregular: bool,
}

impl Hints {
    pub const ONLY_FLAT: Hints =
        Hints { no_outer: true, no_block: true, only_block: false, sequentialise_irregular: false };

    pub fn add(&mut self, attrs: &[Attr]) {
        let has = |hint: &str| {
            attrs.iter().any(|attr| match attr {
                Attr::Call(name, args) if matches!(&**name, "flattening" | "incremental_flattening") => {
                    args.contains(&Attr::Name(hint.into()))
                }
                _ => false,
            })
        };
        self.no_outer |= has("no_outer") || has("only_inner");
        self.no_block |= has("no_intra") || has("only_inner");
        self.only_block |= has("only_intra");
        self.sequentialise_irregular |= has("sequentialise_nonuniform");
    }
}

/// Ways to emit one SOAC. Each gives its results packed.
pub struct Candidates<'c, 'a> {
    /// The nest of its iterations.
    pub nest: Nest,
    pub types: &'c [Type],
    pub outer: &'c dyn Fn(&mut Flattener<'a>) -> Vec<Name>,
    pub block: Option<BlockKernel>,
    pub flat: &'c dyn Fn(&mut Flattener<'a>) -> Vec<Name>,
}

impl<'a> Flattener<'a> {
    pub fn map_versions(&self, stm: &Stm, soac: &Soac) -> Vec<Version> {
        let (body, names, hints) = (&soac.lambda.body, &*self.b.names, self.versioning.hints);
        let parallel: Vec<&Stm> = body.stms.iter().filter(|stm| self.survey.is_parallel(stm, names)).collect();
        let free = soac.lambda.free_names(names);
        let is_fixed = |&size: &Operand| size.var().is_none_or(|name| free.contains(&name) && self.is_uniform(size));
        let is_auto = self.survey.mode == Flatten::Auto;
        let has_soac = || body.any(&mut |stm| matches!(stm.exp, Exp::Soac(_)));
        if self.survey.body_recurses(body) {
            return vec![Version::Flat];
        }
        if stm.aux.has_attr("sequential_inner") {
            return vec![Version::Outer];
        }
        if is_auto && hints.only_block && !hints.no_block && has_soac() {
            return vec![Version::Block];
        }
        if self.is_perfect_nest(body, &parallel, &is_fixed) {
            return vec![Version::Flat];
        }
        let copies_rows = body.results.iter().any(|&result| !is_small(names.type_of(result).shape()));
        if self.survey.mode == Flatten::Outer || parallel.is_empty() && !copies_rows {
            return vec![Version::Outer];
        }
        if !is_auto || parallel.iter().all(|stm| self.is_free_to_flatten(stm, &is_fixed)) {
            return vec![Version::Flat];
        }
        // A lone reduction or scan is served as well by a segmented SegOp, and maps alone have nothing to synchronise.
        let is_lone =
            matches!(parallel[..], [Stm { exp: Exp::Soac(soac), .. }] if !matches!(soac.kind, SoacKind::Stream { .. }));
        let mut has_steps = |stm: &Stm| match &stm.exp {
            Exp::Soac(soac) => !soac.is_map(),
            exp => matches!(exp, Exp::Loop(_)),
        };
        let gains_from_block = !is_lone && parallel.iter().any(|stm| stm.any(&mut has_steps));
        let offered = [
            (Version::Outer, !hints.no_outer),
            (Version::Block, !hints.no_block && gains_from_block),
            (Version::Flat, true),
        ];
        offered.into_iter().filter(|&(_, offered)| offered).map(|(version, _)| version).collect()
    }

    /// For a reduction, scan or histogram whose lambdas have parallelism.
    pub fn combining_versions(&self, stm: &Stm) -> Vec<Version> {
        match self.survey.mode {
            _ if self.survey.recurses(stm) => vec![Version::Flat],
            _ if stm.aux.has_attr("sequential_inner") => vec![Version::Outer],
            Flatten::Outer => vec![Version::Outer],
            Flatten::Auto if !self.versioning.hints.no_outer => vec![Version::Outer, Version::Flat],
            Flatten::Auto | Flatten::Full => vec![Version::Flat],
        }
    }

    /// Whether the body is little more than another map, whose width is just one more outer dimension.
    fn is_perfect_nest(&self, body: &Body, parallel: &[&Stm], is_fixed: &dyn Fn(&Operand) -> bool) -> bool {
        let Some(last @ Stm { exp: Exp::Soac(soac), .. }) = body.stms.last() else { return false };
        let is_last = |stm: &&Stm| std::ptr::eq(*stm, last);
        soac.is_map()
            && is_fixed(&soac.width)
            && !(last.aux.has_attr("sequential") || last.aux.has_attr("sequential_outer"))
            && parallel.iter().all(|stm| is_last(stm) || is_generator(stm, self.b.names))
            && (parallel.iter().any(is_last) || body.stms.len() == 1)
    }

    /// Whether the statement flattens to one regular kernel that does no more work than a thread would.
    fn is_free_to_flatten(&self, stm: &Stm, is_fixed: &dyn Fn(&Operand) -> bool) -> bool {
        let names = &*self.b.names;
        stm.pattern.iter().all(|&name| names.ty(name).shape().iter().all(is_fixed))
            && match &stm.exp {
                Exp::Soac(soac) => {
                    soac.is_map() && is_fixed(&soac.width) && !self.survey.has_parallelism(&soac.lambda.body, names)
                }
                Exp::Apply(_) => false,
                exp => exp.bodies().is_empty(),
            }
    }

    /// Where a work-group version is asked for and cannot be had, the flat one takes its place.
    pub fn emit_versions(&mut self, stm: &Stm, versions: &[Version], candidates: Candidates<'_, 'a>) -> Vec<Name> {
        let Candidates { nest, types, outer, block, flat } = candidates;
        if versions == [Version::Outer] {
            let is_nest = stm.exp.bodies().iter().any(|body| body.any(&mut |stm| matches!(stm.exp, Exp::Soac(_))));
            let cause = match self.survey.mode {
                _ if !is_nest => "",
                Flatten::Outer => ", as `--flatten=outer` asks",
                _ => ", since the SOACs inside are small or marked sequential",
            };
            self.remark(stm, &format!("one thread for each iteration{cause}"));
            return outer(self);
        }
        let has_outer = versions.contains(&Version::Outer);
        let is_launch_bound = has_outer.then(|| self.is_launch_bound(stm, block.as_ref())).flatten();
        let inner = |f: &mut Self| match block {
            Some(block) if versions == [Version::Block] => {
                f.remark(stm, "one work-group for each iteration, as its attribute asks");
                f.launch_block(nest, block)
            }
            Some(block) => {
                f.remark(stm, "one work-group for each iteration if that fits the device, and otherwise flat");
                let (width, fits) = f.block_demands(&block);
                let threshold = ("suff_intra_par", Some(SMALLEST_BLOCK));
                let and_fits = |b: &mut Builder, reached| b.binary(OpKind::LogAnd, reached, fits);
                f.by_threshold(threshold, width, and_fits, types, |f| f.launch_block(nest, block), flat)
            }
            None => {
                f.report.count("flat version");
                f.remark(stm, "the parallelism inside it is flattened");
                flat(f)
            }
        };
        if !has_outer {
            return inner(self);
        }
        self.remark(stm, "one thread for each iteration if there are enough of them");
        let count = self.segment_count(nest);
        let or_cheaper =
            |b: &mut Builder, reached| is_launch_bound.map_or(reached, |it| b.binary(OpKind::LogOr, reached, it));
        self.by_threshold(("suff_outer_par", None), count, or_cheaper, types, outer, inner)
    }

    /// Whether the flat version would spend its time on launches, and no work-group version can take its place.
    fn is_launch_bound(&mut self, stm: &Stm, block: Option<&BlockKernel>) -> Option<Operand> {
        let Exp::Soac(soac) = &stm.exp else { return None };
        let rate = self.launch_rate(&soac.lambda)?;
        let (_, reached) = self.compare(("suff_launch_rate", Some(LAUNCH_BOUND)), rate);
        let Some(block) = block else { return Some(reached) };
        let width = self.block_width(block);
        let is_narrow = self.b.binary(OpKind::SLt, width, SMALLEST_BLOCK);
        Some(self.b.binary(OpKind::LogAnd, reached, is_narrow))
    }

    /// The name of a threshold of the next choice, given by stem and default, and whether `amount` reaches it.
    fn compare(&mut self, (stem, default): (&str, Option<i64>), amount: Operand) -> (Text, Operand) {
        let name = Text::from(format!("{stem}_{}", self.versioning.threshold_count));
        let class = SizeClass::Threshold { default, path: self.versioning.path.clone() };
        (name.clone(), self.b.bind(stem, Type::BOOL, Exp::Size(SizeOp::AtMost(name, class, amount))).into())
    }

    /// Runs `enough` if `decide` says so, which is told whether `amount` reaches a new threshold.
    fn by_threshold(
        &mut self,
        threshold: (&str, Option<i64>),
        amount: Operand,
        decide: impl FnOnce(&mut Builder, Operand) -> Operand,
        types: &[Type],
        enough: impl FnOnce(&mut Self) -> Vec<Name>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Name>,
    ) -> Vec<Name> {
        self.report.count("threshold");
        let (name, reached) = self.compare(threshold, amount);
        self.versioning.threshold_count += 1;
        let condition = decide(&mut self.b, reached);

        let pattern = self.b.fresh_all(UNNAMED, types.iter().cloned());
        let then = self.on_path(&name, true, |f| f.scope(&pattern, |f| operands(&enough(f))));
        let otherwise = self.on_path(&name, false, |f| f.scope(&pattern, |f| operands(&otherwise(f))));
        let matching = Match { sort: MatchSort::Equivalent, ..Match::if_else(condition, then, otherwise) };
        self.define_scoped(&pattern, Exp::Match(Box::new(matching)));
        pattern
    }

    fn on_path(&mut self, threshold: &Text, reached: bool, build: impl FnOnce(&mut Self) -> Body) -> Body {
        self.versioning.path.push((threshold.clone(), reached));
        let body = build(self);
        self.versioning.path.pop();
        body
    }
}
