//! Removes unused functions, statements, results, loop parameters and SOAC inputs.
//!
//! What needs what is a graph, whose roots are the functions' results and all that has an effect. Searching it finds
//! even values that only feed themselves around a loop.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    analysis::is_effect,
    ir::*,
    passes::{Report, rewrite::retain_flagged},
};

pub(super) fn run(program: &mut Program, report: &mut Report) {
    remove_uncalled_functions(program, report);
    let names = &program.names;
    let mut graph = Needs { names, root: names.count(), nodes: names.count() + 1, edges: Vec::new() };
    graph.stms(&program.constants, graph.root);
    for function in &program.functions {
        graph.stms(&function.body.stms, graph.root);
        graph.operands(graph.root, &function.body.results);
        let signature = function.params.iter().map(|param| param.name).chain(function.returns.iter().map(|r| r.name));
        signature.for_each(|name| graph.sizes(graph.root, name));
    }
    let mut sweep = Sweep { live: graph.reachable(), report };
    sweep.stms(&mut program.constants);
    program.functions.iter_mut().for_each(|function| sweep.stms(&mut function.body.stms));
}

fn remove_uncalled_functions(program: &mut Program, report: &mut Report) {
    let bodies: FxHashMap<&Text, &[Stm]> = program.functions.iter().map(|f| (&f.name, &f.body.stms[..])).collect();
    let mut called: FxHashSet<Text> = program.entries().map(|(_, function)| function.name.clone()).collect();
    if called.is_empty() {
        return;
    }
    let mut pending: Vec<&[Stm]> = called.iter().map(|name| bodies[name]).chain([&program.constants[..]]).collect();
    while let Some(stms) = pending.pop() {
        for_each_stm(stms, &mut |stm| {
            if let Exp::Apply(apply) = &stm.exp
                && called.insert(apply.function.clone())
            {
                pending.extend(bodies.get(&apply.function));
            }
        });
    }
    program.functions.iter().filter(|f| !called.contains(&f.name)).for_each(|_| report.count("dead function"));
    program.functions.retain(|function| called.contains(&function.name));
}

/// The position from which the pattern's names each stand for one result of the bodies, and can go with it.
fn first_removable(exp: &Exp) -> Option<usize> {
    match exp {
        Exp::Match(_) | Exp::Loop(_) | Exp::Gpu(_) => Some(0),
        Exp::Soac(soac) => {
            let screma = soac.screma().filter(|screma| screma.post.is_none())?;
            Some(total_arity(&screma.scans) + total_arity(&screma.reductions))
        }
        Exp::SegOp(op) | Exp::Versions { outer: op, .. } => match &op.kind {
            SegKind::Map => Some(0),
            SegKind::Red(operators) | SegKind::Scan(operators, None) => Some(total_arity(operators)),
            _ => None,
        },
        _ => None,
    }
}

/// The bodies that give the pattern's values, as opposed to those of operators.
fn main_bodies(exp: &Exp) -> Vec<&Body> {
    match exp {
        Exp::Soac(soac) => vec![&soac.lambda.body],
        Exp::SegOp(op) => vec![&op.body],
        Exp::Versions { nested, outer } => vec![&nested.body, &outer.body],
        _ => exp.bodies(),
    }
}

/// A node is a name, by its index, or the root, or a statement.
struct Needs<'a> {
    names: &'a Names,
    root: usize,
    nodes: usize,
    edges: Vec<(u32, u32)>,
}

impl Needs<'_> {
    fn edge(&mut self, from: usize, to: usize) {
        self.edges.push((from as u32, to as u32));
    }

    fn operands(&mut self, from: usize, operands: &[Operand]) {
        operands.iter().filter_map(|operand| operand.var()).for_each(|name| self.edge(from, name.index()));
    }

    fn sizes(&mut self, from: usize, name: Name) {
        self.names.ty(name).for_each_name(&mut |size| self.edge(from, size.index()));
    }

    fn stms(&mut self, stms: &[Stm], enclosing: usize) {
        for stm in stms {
            let node = self.nodes;
            self.nodes += 1;
            self.edge(node, enclosing);
            if is_effect(&stm.exp) {
                self.edge(self.root, node);
            }
            stm.aux.certs.iter().for_each(|cert| self.edge(node, cert.index()));
            self.pattern(stm, node);
            self.parts(stm, node);
        }
    }

    fn pattern(&mut self, stm: &Stm, node: usize) {
        let first_removable = first_removable(&stm.exp).unwrap_or(stm.pattern.len());
        for (at, &name) in stm.pattern.iter().enumerate() {
            self.edge(name.index(), node);
            self.sizes(name.index(), name);
            let is_manifest = matches!(&stm.exp, Exp::SegOp(op) if op.placements.get(at) == Some(&Placement::Manifest));
            if at < first_removable || is_manifest || self.names.ty(name).is_acc() {
                self.edge(node, name.index());
            }
        }
    }

    fn parts(&mut self, stm: &Stm, node: usize) {
        let by_position = if first_removable(&stm.exp).is_some() { main_bodies(&stm.exp) } else { Vec::new() };
        let optional = self.parameters(stm, node);
        stm.exp.parts(&mut |part| match part {
            Part::Operand(operand) if !optional.initial.as_ptr_range().contains(&std::ptr::from_ref(operand)) => {
                self.operands(node, &[*operand]);
            }
            Part::Name(name) if !optional.inputs.as_ptr_range().contains(&std::ptr::from_ref(name)) => {
                self.edge(node, name.index());
            }
            Part::Operand(_) | Part::Name(_) => {}
            Part::Binder(&name) => self.sizes(if optional.is_empty() { node } else { name.index() }, name),
            Part::Body(body) => {
                self.stms(&body.stms, node);
                if by_position.iter().any(|&main| std::ptr::eq(main, body)) {
                    stm.pattern.iter().zip(&body.results).for_each(|(name, &x)| self.operands(name.index(), &[x]));
                } else {
                    self.operands(node, &body.results);
                }
            }
        });
    }

    /// Ties each argument that can be removed to its parameter.
    fn parameters<'s>(&mut self, stm: &'s Stm, node: usize) -> Arguments<'s> {
        match &stm.exp {
            Exp::Loop(looping) => {
                for ((param, name), &initial) in looping.params.iter().zip(&stm.pattern).zip(&looping.initial) {
                    self.edge(name.index(), param.name.index());
                    self.edge(param.name.index(), name.index());
                    self.operands(name.index(), &[initial]);
                }
                Arguments { initial: &looping.initial, inputs: &[] }
            }
            Exp::Soac(soac) if !matches!(soac.kind, SoacKind::Stream { .. }) => {
                soac.lambda.params.iter().zip(&soac.inputs).for_each(|(x, input)| self.edge(x.index(), input.index()));
                stm.exp.parts(&mut |part| match part {
                    Part::Binder(name) if !soac.lambda.params.contains(name) => self.edge(node, name.index()),
                    _ => {}
                });
                Arguments { initial: &[], inputs: &soac.inputs }
            }
            Exp::Soac(soac) => {
                soac.lambda.params.iter().for_each(|param| self.edge(node, param.index()));
                Arguments::default()
            }
            _ => Arguments::default(),
        }
    }

    fn reachable(mut self) -> Vec<bool> {
        self.edges.sort_unstable();
        let mut live = vec![false; self.nodes];
        let mut pending = vec![self.root as u32];
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut live[node as usize], true) {
                let first = self.edges.partition_point(|&(from, _)| from < node);
                pending.extend(self.edges[first..].iter().take_while(|&&(from, _)| from == node).map(|&(_, to)| to));
            }
        }
        live
    }
}

/// The arguments of a statement that are needed only if their parameters are.
#[derive(Default)]
struct Arguments<'a> {
    initial: &'a [Operand],
    inputs: &'a [Name],
}

impl Arguments<'_> {
    fn is_empty(&self) -> bool {
        self.initial.is_empty() && self.inputs.is_empty()
    }
}

struct Sweep<'a> {
    live: Vec<bool>,
    report: &'a mut Report,
}

impl Sweep<'_> {
    fn flags(&self, names: &[Name]) -> Vec<bool> {
        names.iter().map(|name| self.live[name.index()]).collect()
    }

    fn stms(&mut self, stms: &mut Vec<Stm>) {
        stms.retain_mut(|stm| {
            let mut is_live = is_effect(&stm.exp) || stm.pattern.iter().any(|name| self.live[name.index()]);
            for body in stm.exp.bodies_mut() {
                self.stms(&mut body.stms);
                is_live |= !body.stms.is_empty();
            }
            if is_live {
                self.trim(stm)
            } else {
                self.report.count("dead code")
            }
            is_live
        });
    }

    fn trim(&mut self, stm: &mut Stm) {
        if let Exp::Soac(soac) = &mut stm.exp
            && !matches!(soac.kind, SoacKind::Stream { .. })
        {
            let used = self.flags(&soac.lambda.params);
            retain_flagged(&mut soac.inputs, &used);
            retain_flagged(&mut soac.lambda.params, &used);
        }
        if stm.pattern.iter().all(|name| self.live[name.index()]) {
            return;
        }
        self.report.count("dead result");
        let used = self.flags(&stm.pattern);
        let trim_seg_op = |op: &mut SegOp| {
            retain_flagged(&mut op.body.results, &used);
            retain_flagged(&mut op.placements, &used);
        };
        match &mut stm.exp {
            Exp::Loop(looping) => {
                retain_flagged(&mut looping.params, &used);
                retain_flagged(&mut looping.initial, &used);
                retain_flagged(&mut looping.body.results, &used);
            }
            Exp::Soac(soac) => retain_flagged(&mut soac.lambda.body.results, &used),
            Exp::SegOp(op) => trim_seg_op(op),
            Exp::Versions { nested, outer } => [nested, outer].into_iter().for_each(|op| trim_seg_op(op)),
            exp => exp.bodies_mut().into_iter().for_each(|body| retain_flagged(&mut body.results, &used)),
        }
        retain_flagged(&mut stm.pattern, &used);
    }
}
