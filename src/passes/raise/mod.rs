//! Recovers the SOACs that Futhark's compiler has turned into SegOps and loops, so that they can be tiled and vectorised.
//!
//! The nested version of a `par`/`seq` pair has every operator intact, so MC goes back to SOACS from there, and is
//! extracted again. What is left as loops, in MC and in the GPU's kernels, is recognised by its form.

mod loops;

use rustc_hash::FxHashSet;

use super::{Config, Report, extract, rewrite::*, simplify};
use crate::{analysis::*, ir::*};

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    let is_mc = program.representation() == Representation::Mc;
    let mut raiser = Raiser { aliasing: is_mc.then(|| Aliasing::of(program)), report };
    for_each_function(program, |_, stms, names| raiser.host(stms, names));
    if is_mc {
        simplify::run(program, config, report);
        extract::run(program, config, report);
    }
}

struct Raiser<'a> {
    /// Only for MC, whose manifests are dropped.
    aliasing: Option<Aliasing>,
    report: &'a mut Report,
}

impl Raiser<'_> {
    fn host(&mut self, stms: &mut Vec<Stm>, names: &mut Names) {
        replace_each(stms, names, |b, mut stm| {
            match &mut stm.exp {
                Exp::SegOp(op) if matches!(op.level, Level::Thread(..)) => {
                    loops::raise(&mut op.body.stms, b.names, self.report);
                }
                Exp::SegOp(op) | Exp::Versions { outer: op, .. } => {
                    // One that holds SOACs has been through these passes already.
                    if op.level == Level::Multicore && !op.body.any(&mut |stm| matches!(stm.exp, Exp::Soac(_))) {
                        return self.multicore(b, stm);
                    }
                }
                Exp::Manifest(array, _) if self.is_mere_hint(stm.pattern[0], *array) => {
                    stm.exp = Exp::Operand((*array).into());
                }
                exp => exp.bodies_mut().into_iter().for_each(|body| self.host(&mut body.stms, b.names)),
            }
            b.push(stm);
        });
    }

    fn is_mere_hint(&self, manifest: Name, array: Name) -> bool {
        self.aliasing.as_ref().is_some_and(|aliasing| aliasing.is_shareable(manifest) && !aliasing.is_consumed(array))
    }

    fn multicore(&mut self, b: &mut Builder, mut stm: Stm) {
        let mut copy = vec![stm.clone()];
        read_before_branching(&mut copy, b.names, &mut Vec::new());
        if lift_all(&mut copy, b.names) {
            self.report.count("SegOp as a SOAC");
            for soac in &mut copy {
                for body in soac.exp.bodies_mut() {
                    loops::raise(&mut body.stms, b.names, self.report);
                }
            }
            return b.stms.append(&mut copy);
        }
        if let Exp::SegOp(op) | Exp::Versions { outer: op, .. } = &mut stm.exp {
            loops::raise(&mut op.body.stms, b.names, self.report);
        }
        b.push(stm);
    }
}

/// Futhark sinks the read of a SOAC's input into the one branch that uses it, where tiling would not find it. This
/// brings back those that are evidently in bounds. `dims` are those of the SegOps around the statements.
fn read_before_branching(stms: &mut Vec<Stm>, names: &mut Names, dims: &mut Vec<(Name, Operand)>) {
    replace_each(stms, names, |b, mut stm| {
        let outer_dims = dims.len();
        if let Exp::SegOp(op) | Exp::Versions { nested: op, .. } = &stm.exp {
            dims.extend(&op.space.dims);
        }
        stm.exp.bodies_mut().into_iter().for_each(|body| read_before_branching(&mut body.stms, b.names, dims));
        dims.truncate(outer_dims);
        if let Exp::Match(matching) = &mut stm.exp {
            for branch in matching.branches_mut() {
                let inside: FxHashSet<Name> = branch.stms.iter().flat_map(|stm| stm.pattern.clone()).collect();
                let is_safe = |stm: &mut Stm| {
                    let Exp::Index(array, slice) = &stm.exp else { return false };
                    let mut indices = slice.iter().zip(b.names.ty(*array).shape());
                    let fits = |(index, &size): (&DimIndex, &Operand)| space_index(*index, size, dims).is_some();
                    stm.aux.certs.is_empty() && !inside.contains(array) && indices.all(fits)
                };
                let reads: Vec<Stm> = branch.stms.extract_if(.., is_safe).collect();
                b.stms.extend(reads);
            }
        }
        b.push(stm);
    });
}

/// Turns every SegOp into a SOAC, or else gives false.
fn lift_all(stms: &mut Vec<Stm>, names: &mut Names) -> bool {
    let mut lifted = true;
    replace_each(stms, names, |b, mut stm| {
        if let Exp::Versions { nested, .. } = stm.exp {
            stm.exp = Exp::SegOp(nested);
        }
        stm.exp.bodies_mut().into_iter().for_each(|body| lifted &= lift_all(&mut body.stms, b.names));
        if let Exp::SegOp(op) = &mut stm.exp {
            match lift(b, op) {
                Some(soac) => stm.exp = Exp::Soac(Box::new(soac)),
                None => lifted = false,
            }
        }
        b.push(stm);
    });
    lifted
}

fn lift(b: &mut Builder, op: &mut SegOp) -> Option<Soac> {
    let [(index, width)] = op.space.dims[..] else { return None };
    if op.placements.iter().any(|placement| *placement != Placement::Plain)
        || !copy_consumed_slices(&mut op.body, b.names)
    {
        return None;
    }
    let mut body = std::mem::take(&mut op.body);
    body.stms.insert(0, Stm::new(vec![op.space.flat], Exp::Operand(index.into())));
    let mut unshaped_all = |operators: &[Operator]| operators.iter().map(|operator| unshaped(b, operator)).collect();
    let kind = match &op.kind {
        SegKind::Map => SoacKind::Screma(Screma::default()),
        SegKind::Red(operators) => {
            SoacKind::Screma(Screma { reductions: unshaped_all(operators), ..Screma::default() })
        }
        SegKind::Scan(operators, post) => {
            let scans = unshaped_all(operators);
            let post = post.clone().map(|post| closed_post_lambda(post, &mut body, &op.space, b.names));
            SoacKind::Screma(Screma { scans, reductions: Vec::new(), post })
        }
        SegKind::Hist(histograms) => {
            let lifted = |old: &Histogram| Histogram { operator: unshaped(b, &old.operator), ..old.clone() };
            SoacKind::Hist(histograms.iter().map(lifted).collect())
        }
    };
    let (inputs, lambda) = over_range(b, width, |b, value| run_with(b, body, index, value));
    Some(Soac { width, inputs, lambda, kind })
}

/// A SOAC's post-lambda sees neither an index nor accumulators from outside, so the body passes them to it.
fn closed_post_lambda(mut post: Lambda, body: &mut Body, space: &Space, names: &mut Names) -> Lambda {
    let mut substitution = Substitution::default();
    for name in post.free_names(names) {
        if name == space.flat || name == space.dims[0].0 || names.ty(name).is_acc() {
            let param = names.fresh_like(name, names.ty(name).clone());
            substitution.insert(name, param.into());
            body.results.push(name.into());
            post.params.push(param);
        }
    }
    Renamer::in_place(names, substitution).body(&mut post.body);
    post
}

/// The same operator on whole arrays.
fn unshaped(b: &mut Builder, operator: &Operator) -> Operator {
    let mut lambda = operator.lambda.clone();
    for &width in operator.shape.iter().rev() {
        let arrays: Vec<Type> = lambda.params.iter().map(|&param| b.names.ty(param).nested_in(&[width])).collect();
        lambda = b.lambda(arrays, |b, arrays| {
            operands(&b.map(width, arrays.to_vec(), |b, rows| b.inline(&lambda, &operands(rows))))
        });
    }
    let whole = |&value| if operator.shape.is_empty() { value } else { b.replicate(&operator.shape, value).into() };
    Operator::new(lambda, operator.neutral.iter().map(whole).collect(), operator.commutative)
}
