//! The view from inside a kernel: reads source values for one segment, and runs source statements on them.

use rustc_hash::FxHashMap;

use super::super::{
    Flattener, Nest, Value,
    arithmetic::Arithmetic,
    data::{Link, Stored},
};
use crate::ir::*;

pub struct Thread<'f, 'a> {
    pub(super) f: &'f mut Flattener<'a>,
    nest: Nest,
    /// The thread's point in its nest and in those around it, as far as they have been needed.
    points: FxHashMap<Nest, Vec<Operand>>,
    numbers: FxHashMap<Nest, Operand>,
    /// The source names that the thread has read or computed.
    pub(super) locals: Substitution,
    /// By token, the latest names of the accumulators that it has touched.
    pub(super) accumulators: Vec<(Name, Name)>,
    /// Whether it copies an array for all segments, also for those that will not use it.
    pub is_copying: bool,
}

impl<'f, 'a> Thread<'f, 'a> {
    pub fn at(f: &'f mut Flattener<'a>, nest: Nest, point: Vec<Operand>) -> Self {
        let points = FxHashMap::from_iter([(Nest::HOST, Vec::new()), (nest, point)]);
        Thread {
            f,
            nest,
            points,
            numbers: FxHashMap::default(),
            locals: Substitution::default(),
            accumulators: Vec::new(),
            is_copying: false,
        }
    }

    pub fn b(&mut self) -> &mut Builder<'a> {
        &mut self.f.b
    }

    /// The point of the thread's segment in its own nest, or in one around it.
    pub fn point(&mut self, nest: Nest) -> Vec<Operand> {
        let mut child = self.nest;
        while !self.points.contains_key(&nest) {
            let parent = self.f.nests.parent(child);
            if !self.points.contains_key(&parent) {
                self.find_parent(child, parent);
            }
            assert!(child != Nest::HOST, "a thread reads only values of the nests around it");
            child = parent;
        }
        self.points[&nest].clone()
    }

    fn find_parent(&mut self, child: Nest, parent: Nest) {
        let (point, shape) = (self.points[&child].clone(), self.f.nests.shape(parent));
        let point = match self.f.nests.link(child) {
            Link::Product => point[..shape.len()].to_vec(),
            Link::Ragged { owners: numbers, .. } | Link::Subset { members: numbers } => {
                let number = self.b().index(numbers, &point).into();
                self.numbers.insert(parent, number);
                self.b().unravel(number, &shape)
            }
        };
        self.points.insert(parent, point);
    }

    /// The row-major number of that point.
    pub fn number(&mut self, nest: Nest) -> Operand {
        let (point, shape) = (self.point(nest), self.f.nests.shape(nest));
        *self.numbers.entry(nest).or_insert_with(|| self.f.b.ravel(&point, &shape))
    }

    /// The thread's element of a flat host array that has one for each segment of `nest`.
    pub fn lookup(&mut self, array: Name, nest: Nest) -> Operand {
        let number = self.number(nest);
        self.b().index(array, &[number]).into()
    }

    /// The indices that `nest` adds to its parent's.
    pub fn indices(&mut self, nest: Nest) -> Vec<Operand> {
        let (point, parent) = (self.point(nest), self.f.nests.parent(nest));
        match self.f.nests.link(nest) {
            Link::Product => point[self.f.nests.shape(parent).len()..].to_vec(),
            Link::Subset { .. } => Vec::new(),
            Link::Ragged { shape, offsets, .. } => {
                let start = self.lookup(offsets, parent);
                let number = self.b().binary(OpKind::Sub, point[0], start);
                let shape = self.read_all(&shape);
                self.b().unravel(number, &shape)
            }
        }
    }

    pub fn read_all(&mut self, operands: &[Operand]) -> Vec<Operand> {
        operands.iter().map(|&operand| self.read(operand)).collect()
    }

    pub fn read(&mut self, operand: Operand) -> Operand {
        let Operand::Var(name) = operand else { return operand };
        if let Some(token) = self.f.token_of(name) {
            return self.accumulator(token).into();
        }
        if let Some(&local) = self.locals.get(&name) {
            return local;
        }
        let local = match self.f.value(operand) {
            Value::Uniform(host) => host,
            Value::Index(nest) => self.indices(nest)[0],
            Value::Stored(stored) => self.read_stored(name, stored).into(),
            Value::Deferred(_, stm) => {
                with_stack(|| self.run_stm(&stm, true));
                self.locals[&stm.pattern[0]]
            }
            Value::Pending => unreachable!("a group runs before anything reads its results"),
        };
        self.locals.insert(name, local);
        local
    }

    fn read_stored(&mut self, name: Name, Stored { nest, data, offsets, .. }: Stored) -> Name {
        let shape = self.read_all(&self.f.b.shape_of(name));
        let part = match offsets {
            None => {
                let point = self.point(nest);
                self.b().index(data, &point)
            }
            Some(offsets) => {
                let (start, count) = (self.lookup(offsets, nest), self.b().product(&shape));
                self.b().slice(data, vec![DimIndex::Slice { start, count, stride: 1.into() }])
            }
        };
        self.b().coerce(part, &shape)
    }

    /// Runs source statements. What they consume from outside is copied, since a kernel consumes nothing.
    pub fn run(&mut self, stms: &[&Stm], with_effects: bool) {
        for name in self.f.survey.consumed_by(stms, self.f.b.names) {
            if let Operand::Var(array) = self.read(name.into()) {
                let copy = self.b().copy(array);
                self.locals.insert(name, copy.into());
            }
        }
        stms.iter().for_each(|stm| self.run_stm(stm, with_effects));
    }

    /// Runs a source body, and gives those of its results that are not accumulators.
    pub fn run_body(&mut self, body: &Body) -> Vec<Operand> {
        self.run(&body.stms.iter().collect::<Vec<_>>(), true);
        self.read_all(&self.f.data_operands(&body.results))
    }

    /// `args` are for the parameters that are not accumulators.
    pub fn apply(&mut self, lambda: &Lambda, args: &[Operand]) -> Vec<Operand> {
        self.locals.extend(self.f.data_names(&lambda.params).into_iter().zip(args.iter().copied()));
        self.run_body(&lambda.body)
    }

    fn run_stm(&mut self, stm: &Stm, with_effects: bool) {
        if let Exp::Index(array, slice) = &stm.exp
            && !self.locals.contains_key(array)
            && self.f.b.names.ty(stm.pattern[0]).is_scalar()
        {
            let location = stm.aux.location.clone().or_else(|| self.b().location.clone());
            let enclosing = std::mem::replace(&mut self.b().location, location);
            self.run_index(stm, *array, slice);
            self.b().location = enclosing;
            return;
        }
        let free = stm.free_names(self.f.b.names);
        for &name in &free {
            let local = self.read(name.into());
            self.locals.insert(name, local);
        }
        let mut copy = stm.clone();
        let mut renamer = Renamer::copying(self.f.b.names, std::mem::take(&mut self.locals));
        renamer.stm(&mut copy);
        self.locals = renamer.substitution;
        let (pattern, mut stms) = (copy.pattern.clone(), vec![copy]);
        for token in free.into_iter().filter_map(|name| self.f.token_of(name)).collect::<Vec<_>>() {
            self.redirect_updates(&mut stms, token, with_effects);
        }
        if !with_effects {
            remove_traces(&mut stms);
        }
        self.b().stms.extend(stms);
        self.note_accumulators(&pattern);
    }

    /// Reads one element without making the array that it is part of.
    fn run_index(&mut self, stm: &Stm, array: Name, slice: &[DimIndex]) {
        let certs = self.read_all(&operands(&stm.aux.certs));
        let indices = self.slice_indices(slice, &[]);
        let element = self.element(array.into(), &indices);
        if let Some(last) = self.b().stms.last_mut().filter(|last| operands(&last.pattern) == [element]) {
            last.aux.certs.extend(certs.into_iter().filter_map(Operand::var));
        }
        self.locals.insert(stm.pattern[0], element);
    }

    /// A body of its own, outside which nothing that it reads is remembered. It touches no accumulator.
    pub fn body(&mut self, build: impl FnOnce(&mut Self) -> Vec<Operand>) -> Body {
        let known = (self.points.clone(), self.numbers.clone(), self.locals.clone());
        let outer = std::mem::take(&mut self.b().stms);
        let results = build(self);
        (self.points, self.numbers, self.locals) = known;
        Body::new(std::mem::replace(&mut self.b().stms, outer), results)
    }

    pub fn choose(
        &mut self,
        condition: Operand,
        then: impl FnOnce(&mut Self) -> Vec<Operand>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Operand>,
    ) -> Vec<Operand> {
        let (then, otherwise) = (self.body(then), self.body(otherwise));
        let types = self.b().types_of(&then.results);
        operands(&self.b().bind_all("chosen", types, Exp::Match(Box::new(Match::if_else(condition, then, otherwise)))))
    }
}

fn remove_traces(stms: &mut [Stm]) {
    for stm in stms {
        if let Exp::Trace(_, value) = stm.exp {
            stm.exp = Exp::Operand(value);
        }
        stm.exp.bodies_mut().into_iter().for_each(|body| with_stack(|| remove_traces(&mut body.stms)));
    }
}
