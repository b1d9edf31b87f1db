//! What became of each operation of the source. An operation is known by its location, which all its kernels share.

use rustc_hash::FxHashMap;

use super::inspect::check_tuning;
use crate::{
    api::{Error, Options, Program, engine},
    jit, passes,
};

pub struct Explanation {
    /// The construct in the words of the source language, such as `reduce`.
    pub construct: &'static str,
    /// As the IR has it: the calls that lead there, outermost first, with `->` between them.
    pub location: String,
    /// Each with the name of its pass.
    pub remarks: Vec<(&'static str, String)>,
}

/// A construct, and how the names of its kernels and IR keywords begin. Of two at one location the earlier names both.
const CONSTRUCTS: [(&str, &[&str]); 9] = [
    ("filter or partition", &["classify", "distribute"]),
    ("hist", &["seghist", "hist"]),
    ("scan", &["segscan", "scanomap", "screma"]),
    ("reduce", &["segred", "redomap"]),
    ("map", &["segmap", "map", "par", "flatmap"]),
    ("loop", &["loop", "time_tile", "stream", "gpu"]),
    ("transpose", &["transpose"]),
    ("copy", &["copy"]),
    ("combining", &[""]),
];

fn rank(kernel: &str) -> usize {
    CONSTRUCTS.iter().position(|(_, starts)| starts.iter().any(|start| kernel.starts_with(start))).unwrap_or(0)
}

/// What a kernel of this name stands for.
pub fn construct_of(kernel: &str) -> &'static str {
    CONSTRUCTS[rank(kernel)].0
}

/// Such as `reduce at fit.fut:7:3-20`.
pub fn operation_name(construct: &str, location: &str) -> String {
    match location.rsplit("->").next() {
        None | Some("") => format!("{construct} at an unknown place"),
        Some(innermost) => format!("{construct} at {innermost}"),
    }
}

/// For one entry point and what it calls, or else for all, in the order in which the passes met them.
pub fn explain(program: &Program, options: &Options, entry: Option<&str>) -> Result<Vec<Explanation>, Error> {
    let config = engine::pass_config(program, engine::target(options).unwrap_or(program.own_target()), options)?;
    check_tuning(program, options)?;
    let mut optimised = program.runnable();
    if let Some(name) = entry {
        program.entry(name)?;
        for function in &mut optimised.functions {
            function.entry.take_if(|entry| *entry.name != *name);
        }
        optimised.retain_called_functions();
    }
    let report = passes::run(&mut optimised, &config);
    let of_passes = report.remarks.into_iter().map(|it| (it.location, rank(it.keyword), it.pass, vec![it.text]));
    let mut remarks: Vec<_> = of_passes.collect();
    if config.target == passes::Target::Mc {
        let settings = engine::jit_settings(options, Default::default(), engine::Accesses::inspected(options));
        let kernels = jit::explain(&optimised, &settings).map_err(Error::from_failure)?;
        remarks.extend(kernels.into_iter().map(|it| (it.location, rank(&it.kind), "vectorise", it.remarks)));
    }

    let mut ranks = FxHashMap::default();
    for (location, rank, ..) in &remarks {
        ranks.entry(location.clone()).and_modify(|least: &mut usize| *least = *rank.min(least)).or_insert(*rank);
    }
    let (mut explanations, mut positions) = (Vec::<Explanation>::new(), FxHashMap::default());
    for (location, own_rank, pass, texts) in remarks {
        let (construct, is_auxiliary) = (CONSTRUCTS[ranks[&location]].0, own_rank >= rank("transpose"));
        let position = *positions.entry(location.clone()).or_insert(explanations.len());
        if position == explanations.len() {
            let location = location.as_deref().unwrap_or_default().to_owned();
            explanations.push(Explanation { construct, location, remarks: Vec::new() });
        }
        // The kernels that only copy or combine for another are left out.
        for text in texts.into_iter().filter(|_| pass != "vectorise" || !is_auxiliary || own_rank == ranks[&location]) {
            if !explanations[position].remarks.iter().any(|(_, known)| *known == text) {
                explanations[position].remarks.push((pass, text));
            }
        }
    }
    explanations.retain(|explanation| !explanation.remarks.is_empty());
    Ok(explanations)
}
