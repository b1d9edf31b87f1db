//! Flattening: from nested SOACs to flat SegOps. docs/flattening.md explains the design.
//!
//! Code inside a map runs once for each *segment* of a [`Nest`]. Such *source* code is only read: `values` says where
//! the host keeps each of its names for all segments at once, and what is emitted is *host* code with fresh names. A
//! name that is not in `values` is a host name.
//!
//! Invariants:
//! - Host code that is emitted for a nest runs only if the nest has a segment, unless it is a lone kernel. So what is
//!   the same for all segments can run once on the host, and a recursion ends when no segment recurses.
//! - Only an array that was made in the current nest is ever consumed. Anything else is copied first.
//! - An accumulator is known by its token, and `accumulators` has its latest host name.

mod arithmetic;
mod data;
mod distribute;
mod estimate;
mod functions;
mod helpers;
mod host;
mod kernel;
mod lift;
mod reuse;
mod rewrite;
mod survey;
mod tiny_loop;
mod uniformity;

use rustc_hash::{FxHashMap, FxHashSet};

use self::{
    data::{Accumulator, Nest, Nests, Value},
    functions::Functions,
    lift::Versioning,
    survey::Survey,
};
use super::{Config, Report};
use crate::ir::{Builder, Level, Name, Program, Representation, Scalar, Stm, Text, Tuning, Virtualisation};

/// The stem of an array until it becomes the value of a source name, whose stem it then takes.
const UNNAMED: &str = "flat";

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    if program.representation() != Representation::Soacs {
        return;
    }
    for _ in 0..rewrite::empty_unused_copies(program) {
        report.count("emptied copy");
    }
    let sources = std::mem::take(&mut program.functions);
    let survey = Survey::new(&sources, &program.names, config.flatten);
    let mut flattener = Flattener {
        b: Builder::new(&mut program.names),
        survey: &survey,
        tuning: &config.tuning,
        report,
        functions: Functions::default(),
        function: Text::default(),
        subject: None,
        level: Level::Thread(Virtualisation::Virtual, None),
        versioning: Versioning::default(),
        nests: Nests::default(),
        values: FxHashMap::default(),
        accumulators: Vec::new(),
        filled_with: FxHashMap::default(),
        spent: Vec::new(),
        tiny_loops: 0,
        unproven_views: FxHashSet::default(),
    };
    (program.constants, program.functions) = flattener.program(std::mem::take(&mut program.constants), &sources);
    for _ in 0..super::guard::guard_copies(program) {
        report.count("guarded copy");
    }
}

struct Flattener<'a> {
    b: Builder<'a>,
    survey: &'a Survey<'a>,
    tuning: &'a Tuning,
    report: &'a mut Report,
    functions: Functions,
    /// The function being emitted.
    function: Text,
    /// The pattern and location of the innermost statement of the text that is being lifted, for remarks.
    subject: Option<Stm>,
    /// The level of the SegOps being emitted. At `InBlock`, a work-group plays the host.
    level: Level,
    versioning: Versioning,
    nests: Nests,
    values: FxHashMap<Name, Value>,
    accumulators: Vec<Accumulator>,
    /// The arrays that are known to repeat one constant.
    filled_with: FxHashMap<Name, Scalar>,
    /// So far, which number their thresholds.
    tiny_loops: usize,
    /// The arrays that the match being lifted may overwrite.
    spent: Vec<Name>,
    /// The deferred slices and reshapes that may be invalid in segments that do not use them.
    unproven_views: FxHashSet<Name>,
}
