//! Makes one whole value win where a kernel scatters tuples or rows to the same index.
//!
//! Such a value takes several stores, which two threads can interleave. Unless the indices are proved distinct, the
//! points first elect a winner for each index: see [`elect`].

mod elect;
mod ranks;
mod split;
mod terms;

pub(super) use elect::with_elections;
pub use ranks::Group;
pub(super) use ranks::{groups, ranks};
use rustc_hash::{FxHashMap, FxHashSet};
pub(super) use terms::{Definitions, Sweep, is_sum, sole_update};

use super::{Config, Report, rewrite::*, simplify};
use crate::ir::*;

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    let (definitions, names) = (Definitions::of(program), &program.names);
    let mut survey = Survey {
        definitions,
        names,
        report,
        contested: FxHashMap::default(),
        split: Vec::new(),
        function: Text::default(),
    };
    survey.stms(&program.constants, &[]);
    for function in &program.functions {
        survey.function = function.name.clone();
        survey.stms(&function.body.stms, &[]);
    }
    let Survey { contested, split, .. } = survey;
    if !(contested.is_empty() && split.is_empty()) {
        for_each_function(program, |_, stms, names| {
            split::elect_all(stms, names, &split);
            elect::elect_all(stms, names, &contested);
        });
        simplify::run(program, config, report);
    }
}

/// The tokens of accumulators that are always updated together, and so hold the parts of one value.
type Tuple = Vec<Name>;

/// An `update_acc` in a kernel.
struct Site<'p> {
    token: Name,
    indices: &'p [Operand],
    values: &'p [Operand],
    body: &'p Body,
    /// The dimensions of the SegOps around it, from the kernel inwards.
    dims: Vec<(Name, Operand)>,
}

fn sites<'p>(kernel: &'p SegOp, names: &Names) -> Vec<Site<'p>> {
    fn search<'p>(body: &'p Body, dims: &[(Name, Operand)], names: &Names, found: &mut Vec<Site<'p>>) {
        for stm in &body.stms {
            match &stm.exp {
                Exp::UpdateAcc { acc, indices, values, .. } => {
                    found.push(Site { token: token_of(*acc, names), indices, values, body, dims: dims.to_vec() });
                }
                Exp::SegOp(op) => search_kernel(op, dims, names, found),
                Exp::Versions { nested, outer } => {
                    search_kernel(nested, dims, names, found);
                    search_kernel(outer, dims, names, found);
                }
                exp => exp.bodies().into_iter().for_each(|inner| search(inner, dims, names, found)),
            }
        }
    }
    fn search_kernel<'p>(op: &'p SegOp, dims: &[(Name, Operand)], names: &Names, found: &mut Vec<Site<'p>>) {
        op.parts(&mut |part| {
            if let Part::Body(body) = part {
                search(body, &[dims, &op.space.dims].concat(), names, found);
            }
        });
    }
    let mut found = Vec::new();
    search_kernel(kernel, &[], names, &mut found);
    found
}

fn token_of(acc: Name, names: &Names) -> Name {
    let Type::Acc(ty) = names.ty(acc) else { panic!("{} is no accumulator", names.spelling(acc)) };
    ty.token
}

/// An accumulator without an operator, opened by the code that runs the kernels at hand.
#[derive(Clone, Copy)]
struct Open<'p> {
    token: Name,
    input: &'p AccInput,
}

struct Survey<'p, 'r> {
    definitions: Definitions<'p>,
    names: &'p Names,
    report: &'r mut Report,
    /// By the first name that the kernel binds.
    contested: FxHashMap<Name, Vec<Tuple>>,
    split: Vec<split::SplitScatter>,
    function: Text,
}

impl<'p> Survey<'p, '_> {
    fn stms(&mut self, stms: &'p [Stm], open: &[Open<'p>]) {
        let split = split::find(stms, &self.definitions, self.names);
        for stm in stms {
            let obeys = split.iter().find(|split| split.members.iter().any(|name| stm.pattern.first() == Some(name)));
            if obeys.is_some_and(|split| split.members[0] == stm.pattern[0]) {
                self.report_election(stm);
            }
            let inside = match &stm.exp {
                Exp::WithAcc(_) if obeys.is_some() => open.to_vec(),
                Exp::WithAcc(with_acc) => {
                    let opened = with_acc.lambda.params.iter().zip(&with_acc.inputs);
                    let opened = opened.filter(|(_, input)| input.operator.is_none());
                    open.iter().copied().chain(opened.map(|(&token, input)| Open { token, input })).collect()
                }
                Exp::SegOp(op) | Exp::Versions { outer: op, .. } => {
                    self.kernel(stm, op, open);
                    Vec::new()
                }
                _ => open.to_vec(),
            };
            stm.exp.bodies().into_iter().for_each(|body| self.stms(&body.stms, &inside));
        }
        self.split.extend(split);
    }

    fn report_election(&mut self, stm: &Stm) {
        self.report.count("elected scatter");
        self.report.remark(&self.function, stm, "its indices may repeat, so a first pass elects one writer for each");
    }

    fn kernel(&mut self, stm: &'p Stm, op: &'p SegOp, open: &[Open<'p>]) {
        if open.is_empty() {
            return;
        }
        let (sites, mut inside) = (sites(op, self.names), FxHashSet::default());
        stm.mentions(self.names, &mut |mention| {
            if let Mention::Binds(name) = mention {
                inside.insert(name);
            }
        });
        let sites_of = |acc: Open<'p>| sites.iter().filter(move |site| site.token == acc.token);
        let places = |acc| sites_of(acc).map(|site| (std::ptr::from_ref(site.body), site.indices));
        let mut tuples: Vec<Vec<Open>> = Vec::new();
        for &acc in open.iter().filter(|&&acc| sites_of(acc).next().is_some()) {
            let is_partner =
                |other: Open<'p>| other.input.index_space == acc.input.index_space && places(other).eq(places(acc));
            match tuples.iter_mut().find(|tuple| is_partner(tuple[0])) {
                Some(tuple) => tuple.push(acc),
                None => tuples.push(vec![acc]),
            }
        }
        for tuple in tuples {
            let own: Vec<&Site> = sites_of(tuple[0]).collect();
            // Parts that every writer agrees on cannot be told apart.
            let varies = |value: &&Operand| own.len() > 1 || value.var().is_some_and(|name| inside.contains(&name));
            let values = tuple.iter().flat_map(|&acc| sites_of(acc).take(1)).flat_map(|site| site.values);
            let stores: usize = values.filter(varies).map(|&value| 1 + self.names.type_of(value).rank()).sum();
            if stores < 2 {
                continue;
            }
            if self.is_made_by_pass(&tuple) || self.are_distinct(op, &own, tuple[0].input, &inside) {
                self.report.count("distinct scatter");
                continue;
            }
            self.report_election(stm);
            self.contested.entry(stm.pattern[0]).or_default().push(tuple.iter().map(|acc| acc.token).collect());
        }
    }

    /// A pass leaves an array uninitialised for an accumulator only if it writes each element once.
    fn is_made_by_pass(&self, tuple: &[Open]) -> bool {
        let mut arrays = tuple.iter().flat_map(|acc| &acc.input.arrays);
        arrays.any(|&array| self.definitions.get(array).is_some_and(|(stm, _)| stm.aux.is_overwritten))
    }

    fn are_distinct(&self, op: &SegOp, sites: &[&Site], input: &AccInput, inside: &FxHashSet<Name>) -> bool {
        let tells_apart = |&(dim, size): &(Name, Operand)| {
            let is_common = |at: usize| sites.iter().all(|site| site.indices[at] == sites[0].indices[at]);
            let mut indices = sites[0].indices.iter().enumerate();
            size.int() == Some(1) || indices.any(|(at, &index)| is_common(at) && self.is_injective(index, dim, inside))
        };
        if sites.iter().flat_map(|site| &site.dims).all(tells_apart) {
            return true;
        }
        matches!((sites, &input.index_space[..]), ([site], &[size])
            if site.dims == op.space.dims && Sweep::of_seg_op(op).and_then(|sweep| ranks(&self.definitions, self.names, sweep, site.indices[0], size)).is_some())
    }

    /// Whether the value depends on nothing in the kernel but `dim`, and differs wherever that does.
    fn is_injective(&self, value: Operand, dim: Name, inside: &FxHashSet<Name>) -> bool {
        let Some(name) = value.var().filter(|name| inside.contains(name)) else { return false };
        let Some((Stm { exp: Exp::Prim(op, args), .. }, _)) = self.definitions.get(name) else { return name == dim };
        let is_fixed = |operand: Operand| operand.var().is_none_or(|name| !inside.contains(&name));
        let (varying, fixed) = match args[..] {
            [varying, fixed] | [fixed, varying] if is_fixed(fixed) => (varying, fixed),
            _ => return false,
        };
        let keeps_apart = match op.kind {
            OpKind::Add | OpKind::AddNoWrap | OpKind::Sub | OpKind::SubNoWrap | OpKind::Xor => true,
            // Modulo 2⁶⁴, only an odd factor has an inverse.
            OpKind::Mul | OpKind::MulNoWrap => fixed.int().is_some_and(|factor| factor % 2 != 0),
            _ => false,
        };
        keeps_apart && with_stack(|| self.is_injective(varying, dim, inside))
    }
}
