//! The reads that a kernel makes of arrays from outside, each with the loops around it.

use crate::{
    analysis::*,
    ir::*,
    vectorise::forecast::{Iteration, Movement, directed_vectors},
};

/// The source of an index that comes from memory or from earlier iterations. Any other is a loop, by its depth.
pub const INDIRECT: Sources = Sources::one(Sources::LIMIT - 1);

#[derive(Clone, Copy)]
pub struct Around {
    pub source: Sources,
    pub iteration: Iteration,
    /// `None` for a `while` loop.
    pub extent: Option<Operand>,
}

pub struct Read {
    /// Of the array that the kernel names.
    pub access: Access,
    pub in_memory: Vec<Sources>,
    /// The element, view or parameter that is taken directly from that array.
    pub site: Name,
    /// Outermost first.
    pub loops: Vec<Around>,
    /// The position of the kernel's statement that makes the read.
    pub statement: usize,
}

impl Read {
    pub fn varies_with(&self, around: &Around) -> bool {
        self.access.sources().meets(around.source)
    }

    /// What the vectoriser's forecast needs to know of each loop around it.
    pub fn movements(&self) -> Vec<(Iteration, Movement)> {
        let movement = |around: &Around| match self.varies_with(around) {
            false => Movement::None,
            true if runs_along(&self.in_memory, around.source) => Movement::Contiguous,
            true => Movement::Strided,
        };
        self.loops.iter().map(|around| (around.iteration, movement(around))).collect()
    }

    /// Whether a loop comes back to the same element often enough to repay a copy.
    pub fn is_repeated_by(&self, around: &Around) -> bool {
        const FEWEST_REPEATS: i64 = 8;
        !self.varies_with(around) && around.extent.and_then(Operand::int).is_none_or(|trips| trips >= FEWEST_REPEATS)
    }
}

pub fn reads(op: &SegOp, names: &Names, views: &mut Views) -> Vec<Read> {
    let mut walk =
        Walk { names, views, variance: Variance::default(), loops: Vec::new(), statement: 0, reads: Vec::new() };
    walk.space(&op.space);
    for (position, stm) in op.body.stms.iter().enumerate() {
        walk.statement = position;
        walk.stm(stm);
    }
    walk.reads
}

struct Walk<'a> {
    names: &'a Names,
    views: &'a mut Views,
    /// Knows exactly the names that the kernel binds.
    variance: Variance,
    loops: Vec<Around>,
    statement: usize,
    reads: Vec<Read>,
}

impl Walk<'_> {
    fn enter(&mut self, iteration: Iteration, extent: Option<Operand>) -> Sources {
        let source = Sources::one(self.loops.len().min(Sources::LIMIT - 1));
        self.loops.push(Around { source, iteration, extent });
        source
    }

    fn space(&mut self, space: &Space) {
        for &(index, size) in &space.dims {
            let source = self.enter(Iteration::Space, Some(size));
            self.variance.add(index, source);
            self.variance.add(space.flat, source | INDIRECT);
        }
    }

    fn stm(&mut self, stm: &Stm) {
        let loads = |array| self.names.ty(stm.pattern[0]).is_scalar() && !self.views.is_generated(array, self.names);
        let is_indirect = matches!(stm.exp, Exp::Index(array, _) if loads(array)) || !is_cheap(stm, self.names);
        let sources = self.variance.record(stm, self.names, if is_indirect { INDIRECT } else { Sources::NONE });
        let depth = self.loops.len();
        // Parameters of loops and lambdas, unless more is known below.
        let mut binders = Vec::new();
        stm.exp.parts(&mut |part| binders.extend(if let Part::Binder(&name) = part { Some(name) } else { None }));
        match &stm.exp {
            Exp::Index(array, slice) if is_indirect => {
                self.read(Access::of(*array, slice, &self.variance), stm.pattern[0])
            }
            Exp::Replicate(_, Operand::Var(array)) if self.names.ty(*array).is_array() => {
                let shape = self.names.ty(*array).shape();
                let indices = shape.iter().map(|&size| self.enter(Iteration::Soac, Some(size))).collect();
                self.read(Access { array: *array, indices }, stm.pattern[0]);
            }
            Exp::Loop(looping) => match looping.form {
                LoopForm::For { index, bound } => {
                    let source = self.enter(Iteration::Loop, Some(bound));
                    self.variance.add(index, source);
                }
                LoopForm::While(_) => _ = self.enter(Iteration::Loop, None),
            },
            Exp::Soac(soac) => self.soac(soac, &stm.aux),
            Exp::SegOp(op) | Exp::Versions { outer: op, .. } => self.space(&op.space),
            _ => {}
        }
        let inner: Sources = self.loops[depth..].iter().map(|around| around.source).collect();
        binders.retain(|&name| !self.variance.knows(name));
        binders.into_iter().for_each(|name| self.variance.add(name, sources | inner));
        let bodies = if let Exp::Versions { outer, .. } = &stm.exp { vec![&outer.body] } else { stm.exp.bodies() };
        bodies.into_iter().flat_map(|body| &body.stms).for_each(|stm| self.stm(stm));
        self.loops.truncate(depth);
    }

    fn soac(&mut self, soac: &Soac, aux: &Aux) {
        let source = self.enter(
            if directed_vectors(aux).is_some() { Iteration::Directed } else { Iteration::Soac },
            Some(soac.width),
        );
        if matches!(soac.kind, SoacKind::Stream { .. }) {
            return;
        }
        for (&param, &input) in soac.lambda.params.iter().zip(&soac.inputs) {
            let mut sources = source | self.variance.of(input);
            if self.names.ty(param).is_array() {
                self.views.record_row(param, input, source);
            } else if self.names.ty(param).is_scalar() && !self.views.is_generated(input, self.names) {
                sources |= INDIRECT;
                self.read(Access { array: input, indices: vec![source] }, param);
            }
            self.variance.add(param, sources);
        }
    }

    fn read(&mut self, mut access: Access, mut site: Name) {
        while self.variance.knows(access.array) {
            let Some(underlying) = self.views.underlying(&access, &self.variance) else { return };
            site = std::mem::replace(&mut access, underlying).array;
        }
        if let Some(in_memory) = self.views.in_memory(&access, &self.variance) {
            self.reads.push(Read { access, in_memory, site, loops: self.loops.clone(), statement: self.statement });
        }
    }
}
