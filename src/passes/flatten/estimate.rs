//! What one iteration of a SOAC costs, as far as the host knows its sizes before it runs.

use rustc_hash::FxHashSet;

use super::{
    Flattener,
    survey::{is_generator, viewed_array},
};
use crate::ir::*;

/// Selecting the segments of a branch or of a round takes a scan and a scatter, and delivering their results another.
const LAUNCHES_TO_SELECT: usize = 4;

/// No estimate is larger, so that it converts to an integer.
const LARGEST: f64 = 1e18;

/// Emits host arithmetic. It is in floats, which do not wrap around.
struct Estimate<'f, 'a> {
    f: &'f mut Flattener<'a>,
    /// The names from outside the SOAC that are the same in all segments.
    known: FxHashSet<Name>,
}

impl Flattener<'_> {
    /// How many kernels the flat version launches for a million operations of one iteration, if that can be told. A loop
    /// with parallelism inside repeats both, and so counts once.
    pub fn launch_rate(&mut self, lambda: &Lambda) -> Option<Operand> {
        self.rate(&lambda.body, lambda.free_names(self.b.names), &[])
    }

    /// The same for one iteration of a loop on the host. A thread that ran it would also copy the arrays that it carries.
    pub fn launch_rate_of_loop(&mut self, stm: &Stm, looping: &Loop) -> Option<Operand> {
        let carried: Vec<Name> = looping.params.iter().map(|param| param.name).collect();
        self.rate(&looping.body, stm.free_names(self.b.names), &carried)
    }

    fn rate(&mut self, body: &Body, free: Vec<Name>, copied: &[Name]) -> Option<Operand> {
        let (stms, rate) = self.collect(|f| {
            let mut estimate = Estimate::new(f, free);
            let (mut operations, launches) = (estimate.operations(body)?, estimate.launches(body));
            for &array in copied {
                let elements = estimate.elements(array)?;
                operations = estimate.add(Some(operations), elements)?;
            }
            let operations = estimate.f.b.binary(OpKind::FMax, operations, float(1.0));
            let rate = estimate.f.b.binary(OpKind::FDiv, float(launches as f64 * 1e6), operations);
            Some(estimate.integer(rate))
        });
        rate.inspect(|_| self.b.stms.extend(stms))
    }

    /// The bytes that the flat version keeps for `segments` iterations, besides their results. Arrays whose sizes are not
    /// known are left out, and if no others are left there is no estimate.
    pub fn scratch_bytes(&mut self, lambda: &Lambda, segments: Operand) -> Option<Operand> {
        let free = lambda.free_names(self.b.names);
        let mut estimate = Estimate::new(self, free);
        let bytes = estimate.scratch(&lambda.body, &lambda.body.results)?;
        let segments = estimate.count(segments);
        let bytes = estimate.f.b.binary(OpKind::FMul, bytes, segments);
        Some(estimate.integer(bytes))
    }
}

impl<'f, 'a> Estimate<'f, 'a> {
    fn new(f: &'f mut Flattener<'a>, free: Vec<Name>) -> Self {
        let known = free.into_iter().filter(|&name| f.is_uniform(name.into())).collect();
        Estimate { f, known }
    }

    fn operations(&mut self, body: &Body) -> Option<Operand> {
        let (mut total, mut scalar_operations) = (None, 0.0);
        for stm in &body.stms {
            let operations = match &stm.exp {
                Exp::Apply(_) => return None,
                _ if !stm.exp.bodies().is_empty() => {
                    let parts = stm.exp.bodies().into_iter().map(|body| with_stack(|| self.operations(body)));
                    let once =
                        parts.collect::<Option<Vec<_>>>()?.into_iter().fold(None, |sum, it| self.add(sum, it))?;
                    match &stm.exp {
                        Exp::Soac(soac) => self.times(once, &[soac.width])?,
                        Exp::Loop(_) if self.f.survey.is_parallel(stm, self.f.b.names) => once,
                        Exp::Loop(looping) => match looping.form {
                            LoopForm::For { bound, .. } => self.times(once, &[bound])?,
                            LoopForm::While(_) => return None,
                        },
                        _ => once,
                    }
                }
                Exp::Update { value: Operand::Var(array), .. } | Exp::FlatUpdate { value: array, .. } => {
                    self.elements(*array)?
                }
                _ if self.makes_array(stm) => self.elements(stm.pattern[0])?,
                _ => {
                    scalar_operations += 1.0;
                    continue;
                }
            };
            total = self.add(total, operations);
        }
        self.add(total, float(scalar_operations))
    }

    fn launches(&self, body: &Body) -> usize {
        let of_stm = |stm: &Stm| {
            let inside: usize = stm.exp.bodies().into_iter().map(|body| with_stack(|| self.launches(body))).sum();
            match &stm.exp {
                Exp::Match(matching) if !self.are_known(&matching.scrutinees) => inside + LAUNCHES_TO_SELECT,
                Exp::Loop(looping) if let LoopForm::While(_) = looping.form => inside + LAUNCHES_TO_SELECT,
                _ => inside.max(1),
            }
        };
        body.stms.iter().filter(|stm| self.f.survey.is_parallel(stm, self.f.b.names)).map(of_stm).sum()
    }

    /// The bytes of the arrays that the body's parallel statements make, apart from `results`.
    fn scratch(&mut self, body: &Body, results: &[Operand]) -> Option<Operand> {
        let mut total = None;
        for stm in &body.stms {
            if !self.f.survey.is_parallel(stm, self.f.b.names) {
                continue;
            }
            let makes_arrays = self.makes_array(stm) || matches!(stm.exp, Exp::Soac(_));
            for &name in stm.pattern.iter().filter(|&&name| makes_arrays && !results.contains(&name.into())) {
                let ty = self.f.b.names.ty(name).clone();
                if ty.is_array()
                    && !is_generator(stm, self.f.b.names)
                    && let Some(bytes) = self.times(float(ty.prim().bytes() as f64), ty.shape())
                {
                    total = self.add(total, bytes);
                }
            }
            // A SOAC inside has versions and chunks of its own.
            if !matches!(stm.exp, Exp::Soac(_)) {
                for inner in stm.exp.bodies() {
                    total = with_stack(|| self.scratch(inner, &[])).map_or(total, |bytes| self.add(total, bytes));
                }
            }
        }
        total
    }

    fn makes_array(&self, stm: &Stm) -> bool {
        let names = &*self.f.b.names;
        stm.exp.bodies().is_empty()
            && stm.pattern.first().is_some_and(|&name| names.ty(name).is_array())
            && viewed_array(stm, names).is_none()
            && !matches!(stm.exp, Exp::Update { .. } | Exp::FlatUpdate { .. })
    }

    fn are_known(&self, operands: &[Operand]) -> bool {
        operands.iter().all(|operand| operand.var().is_none_or(|name| self.known.contains(&name)))
    }

    fn elements(&mut self, array: Name) -> Option<Operand> {
        let shape: Shape = self.f.b.names.ty(array).shape().into();
        self.times(float(1.0), &shape)
    }

    /// `counts` are source operands.
    fn times(&mut self, amount: Operand, counts: &[Operand]) -> Option<Operand> {
        self.are_known(counts).then(|| {
            counts.iter().fold(amount, |product, &count| {
                let count = self.count(self.f.uniform(count));
                self.f.b.binary(OpKind::FMul, product, count)
            })
        })
    }

    /// A host integer as a float. One that is negative counts as huge, and so takes no short cut past its check.
    fn count(&mut self, count: Operand) -> Operand {
        let b = &mut self.f.b;
        b.prim(PrimOp::conversion(OpKind::UiToFp, b.names.prim_of(count), Prim::F64), [count])
    }

    fn add(&mut self, sum: Option<Operand>, term: Operand) -> Option<Operand> {
        Some(sum.map_or(term, |sum| self.f.b.binary(OpKind::FAdd, sum, term)))
    }

    fn integer(&mut self, amount: Operand) -> Operand {
        let amount = self.f.b.binary(OpKind::FMin, amount, float(LARGEST));
        self.f.b.prim(PrimOp::conversion(OpKind::FpToSi, Prim::F64, Prim::I64), [amount])
    }
}

fn float(value: f64) -> Operand {
    Scalar::from_bits(Prim::F64, value.to_bits()).into()
}
