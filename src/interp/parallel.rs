//! SOACs and SegOps, run one point after another in row-major order.
//!
//! A `screma` or `hist` is a SegOp whose space has one dimension, so all of them are one [`Sweep`].

use super::{
    Result,
    accumulators::{get_all, set_all},
    array::{Array, Cut, step, volume},
    invalid,
    machine::Machine,
    value::{Value, push},
};
use crate::ir::{
    Body, Histogram, Lambda, Name, Operator, Placement, Prim, Scalar, SegKind, SegOp, Soac, SoacKind, Type, total_arity,
};

/// What becomes of the values at each point. Scans, reductions and histograms work along the innermost dimension.
#[derive(Default)]
struct Sweep<'p> {
    scans: &'p [Operator],
    reductions: &'p [Operator],
    post: Option<&'p Lambda>,
    histograms: &'p [Histogram],
    /// One for each name of the pattern, or none if all are plain.
    placements: &'p [Placement],
}

/// Puts in an empty vector the values at a point, which has this row-major number.
type PointBody<'a, 'p> = &'a dyn Fn(&mut Machine<'p>, &[i64], i64, &mut Vec<Value>) -> Result<()>;

impl<'p> Machine<'p> {
    pub fn soac(&mut self, pattern: &[Name], soac: &'p Soac) -> Result<Vec<Value>> {
        let width = volume(&[self.int(soac.width)?])?;
        let inputs: Vec<_> = soac.inputs.iter().map(|&input| self.value(input.into())).collect::<Result<_>>()?;
        if let Some(input) = inputs.iter().find(|input| matches!(input, Value::Array(rows) if rows.size(0) != width)) {
            return invalid(format!("a SOAC of width {width} has an input of shape {:?}", input.shape()));
        }
        let apply_to_rows: PointBody<'_, 'p> = &|machine, point, _, rows| {
            for input in &inputs {
                match input {
                    Value::Array(array) => push(rows, &array.get(&point[..1])?),
                    _ => push(rows, input),
                }
            }
            machine.apply(&soac.lambda, rows)
        };
        let sweep = match &soac.kind {
            SoacKind::Screma(screma) => {
                let (scans, reductions) = (&screma.scans[..], &screma.reductions[..]);
                Sweep { scans, reductions, post: screma.post.as_ref(), ..Sweep::default() }
            }
            SoacKind::Hist(histograms) => Sweep { histograms, ..Sweep::default() },
            SoacKind::Stream { initial } => {
                let initial = self.values(initial)?;
                let mut one_chunk = [width.into()].into_iter().chain(initial).chain(inputs).collect();
                self.apply(&soac.lambda, &mut one_chunk)?;
                return self.heap.unalias(&mut one_chunk).and(Ok(one_chunk));
            }
            SoacKind::FlatMap => return self.scoped(|machine| machine.flat_map(pattern, width, apply_to_rows)),
        };
        self.sweep(pattern, &[width], &sweep, apply_to_rows)
    }

    pub fn seg_op(&mut self, pattern: &[Name], op: &'p SegOp) -> Result<Vec<Value>> {
        let sweep = match &op.kind {
            SegKind::Map => Sweep { placements: &op.placements, ..Sweep::default() },
            SegKind::Red(reductions) => Sweep { reductions, ..Sweep::default() },
            SegKind::Scan(scans, post) => Sweep { scans, post: post.as_ref(), ..Sweep::default() },
            SegKind::Hist(histograms) => Sweep { histograms, ..Sweep::default() },
        };
        self.sweep(pattern, &self.ints(&op.space.shape())?, &sweep, &|machine, point, number, values| {
            for (&(name, _), &index) in op.space.dims.iter().zip(point) {
                machine.bind_scalar(name, Scalar::int(Prim::I64, index));
            }
            machine.bind_scalar(op.space.flat, Scalar::int(Prim::I64, number));
            machine.body(&op.body, values)
        })
    }

    pub fn gpu_body(&mut self, body: &'p Body) -> Result<Vec<Value>> {
        self.block(body)?.into_iter().map(|result| self.replicate(&[1], result)).collect()
    }

    /// Runs independent iterations, each in a scope of its own.
    fn iterate(&mut self, count: i64, mut run: impl FnMut(&mut Self, i64) -> Result<()>) -> Result<()> {
        let mut doomed = Vec::new();
        for number in 0..count {
            let enclosing = self.heap.begin_iteration();
            if let Err(failure) = self.scoped(|machine| run(machine, number)) {
                self.note(|unspecified| unspecified.failure |= count > 1);
                return Err(failure);
            }
            self.heap.end_iteration(enclosing, &mut doomed);
        }
        for array in &doomed {
            self.heap.kill(array);
        }
        Ok(())
    }

    fn sweep(
        &mut self,
        pattern: &[Name],
        shape: &[i64],
        sweep: &Sweep<'p>,
        body: PointBody<'_, 'p>,
    ) -> Result<Vec<Value>> {
        // A size is not looked at inside an empty dimension, where a nest of SOACs would not reach it.
        let count = volume(shape.split_inclusive(|&size| size == 0).next().unwrap_or(shape))?;
        let (segments, length) = shape.split_last().map_or((shape, 1), |(&length, segments)| (segments, length));
        let outputs = self.outputs(pattern, segments, sweep.histograms)?;
        let (scanned, reduced) = (total_arity(sweep.scans), total_arity(sweep.reductions));
        let (totals, rows) = outputs.split_at(reduced);
        let operators: Vec<&Operator> = sweep.scans.iter().chain(sweep.reductions).collect();
        let neutral = self.neutral_elements(&operators)?;
        let mut point = vec![0; shape.len()];
        if length == 0 && totals.iter().any(|total| total.len() > 0) {
            for _ in 0..volume(segments)? {
                set_all(totals, &point[..segments.len()], &neutral[scanned..])?;
                step(&mut point[..segments.len()], segments);
            }
        }

        let (mut running, mut values, mut args) = (Vec::new(), Vec::new(), Vec::new());
        self.iterate(count, |machine, number| {
            if number > 0 {
                step(&mut point, shape);
            }
            let (segment, column) = point.split_last().map_or((&point[..], 0), |(&column, segment)| (segment, column));
            body(machine, &point, number, &mut values)?;
            if !sweep.histograms.is_empty() {
                return machine.update_histograms(sweep.histograms, &outputs, segment, &mut values);
            }
            if !operators.is_empty() {
                if column == 0 {
                    running.clone_from(&neutral);
                }
                machine.advance(&operators, &mut running, &values, &mut args)?;
                if column == length - 1 {
                    set_all(totals, segment, &running[scanned..])?;
                }
            }
            let mut unused = scanned + reduced;
            if scanned > 0 || sweep.post.is_some() {
                values.splice(..std::mem::take(&mut unused), running[..scanned].iter().cloned());
            }
            if let Some(post) = sweep.post {
                // It may consume a prefix, which the next iteration needs.
                machine.heap.unalias(&mut values[..scanned])?;
                machine.apply(post, &mut values)?;
            }
            for (position, (output, value)) in rows.iter().zip(&values[unused..]).enumerate() {
                machine.place(sweep.placements.get(position).unwrap_or(&Placement::Plain), output, &point, value)?;
            }
            values.clear();
            Ok(())
        })?;

        let results = pattern.iter().zip(outputs).map(|(&name, output)| match self.names.ty(name) {
            Type::Acc(acc) => self.value(acc.token.into()),
            _ => output.into_value(),
        });
        results.collect()
    }

    /// The destinations of the histograms, or else a new array for each name of the pattern.
    fn outputs(&mut self, pattern: &[Name], segments: &[i64], histograms: &[Histogram]) -> Result<Vec<Array>> {
        if histograms.is_empty() {
            return pattern.iter().map(|&name| self.allocate(name)).collect();
        }
        let mut outputs = Vec::new();
        for histogram in histograms {
            let index_space = [segments, &self.ints(&histogram.bins)?].concat();
            outputs.extend(self.destinations(&histogram.destinations, &index_space)?);
        }
        Ok(outputs)
    }

    fn neutral_elements(&self, operators: &[&Operator]) -> Result<Vec<Value>> {
        let elements =
            operators.iter().flat_map(|operator| operator.neutral.iter().map(|&element| (&operator.shape, element)));
        elements.map(|(shape, element)| self.replicate(&self.ints(shape)?, self.value(element)?)).collect()
    }

    /// Combines the first of `values` into `running`. `args` is empty, before and after.
    fn advance(
        &mut self,
        operators: &[&'p Operator],
        running: &mut [Value],
        values: &[Value],
        args: &mut Vec<Value>,
    ) -> Result<()> {
        let mut first = 0;
        for operator in operators {
            let own = first..first + operator.arity();
            first = own.end;
            self.check_neutral(operator, &values[own.clone()]);
            running[own.clone()].iter().for_each(|value| push(args, value));
            values[own.clone()].iter().for_each(|value| push(args, value));
            self.combine(operator, args)?;
            for (slot, value) in running[own].iter_mut().zip(&*args) {
                match (slot, value) {
                    (Value::Scalar(old), &Value::Scalar(new)) => *old = new,
                    (slot, value) => *slot = value.clone(),
                }
            }
            args.clear();
        }
        Ok(())
    }

    /// Takes `indices`, which has those of all the bins and then the values.
    fn update_histograms(
        &mut self,
        histograms: &'p [Histogram],
        mut destinations: &[Array],
        segment: &[i64],
        indices: &mut Vec<Value>,
    ) -> Result<()> {
        let mut values = indices.split_off(histograms.iter().map(|histogram| histogram.bins.len()).sum());
        for Histogram { bins, operator, .. } in histograms {
            let mut bin = segment.to_vec();
            for index in indices.drain(..bins.len()) {
                bin.push(index.scalar()?.as_i64());
            }
            self.check_neutral(operator, &values[..operator.arity()]);
            let new = values.drain(..operator.arity());
            let arrays;
            (arrays, destinations) = destinations.split_at(operator.arity());
            if arrays.iter().all(|array| array.contains(&bin)) {
                let mut args = get_all(arrays, &bin)?.into_iter().chain(new).collect();
                self.combine(operator, &mut args)?;
                set_all(arrays, &bin, &args)?;
            }
        }
        Ok(())
    }

    fn place(&self, placement: &Placement, output: &Array, point: &[i64], value: &Value) -> Result<()> {
        let block = match (placement, value) {
            (_, Value::Acc(_)) => return Ok(()),
            (Placement::Plain | Placement::Manifest | Placement::Private, _) => return output.set(point, value),
            (Placement::Tile(dims), _) => {
                let tile: Vec<_> = dims.iter().map(|dim| dim.tile).collect();
                self.expect_tile(value, &self.ints(&tile)?)?.clone()
            }
            (Placement::RegisterTile(dims), _) => {
                let sizes = dims.iter().map(|dim| dim.block).chain(dims.iter().map(|dim| dim.registers));
                let (sizes, rank) = (self.ints(&sizes.collect::<Vec<_>>())?, dims.len());
                let tile = self.expect_tile(value, &sizes)?;
                // Each dimension of the block goes just outside its registers, and then the two are one.
                let paired = (0..rank).flat_map(|dim| [dim, rank + dim]).chain(2 * rank..tile.rank());
                let merged = (0..rank).map(|dim| sizes[dim].saturating_mul(sizes[rank + dim]));
                let merged: Vec<_> = merged.chain(tile.shape().split_off(2 * rank)).collect();
                self.reshape(&tile.rearranged(&paired.collect::<Vec<_>>()), &merged)?
            }
        };
        let (mut to, mut from) = (Vec::new(), Vec::new());
        for ((&index, tile), size) in point.iter().zip(block.shape()).zip(output.shape()) {
            let start = index.saturating_mul(tile);
            let count = (size - start).clamp(0, tile);
            to.push(Cut::Range { start, count, stride: 1 });
            from.push(Cut::Range { start: 0, count, stride: 1 });
        }
        output.slice(&to).assign(&block.slice(&from))
    }

    fn expect_tile<'v>(&self, value: &'v Value, shape: &[i64]) -> Result<&'v Array> {
        if !value.shape().starts_with(shape) {
            return invalid(format!("a tile of shape {shape:?} is given a value of shape {:?}", value.shape()));
        }
        value.array()?.need_elements().and(value.array())
    }

    fn flat_map(&mut self, pattern: &[Name], width: i64, body: PointBody<'_, 'p>) -> Result<Vec<Value>> {
        let &[total_name, lengths, flags, offsets, ref rest @ ..] = pattern else {
            return invalid("a flatmap has at least four results");
        };
        let mut iterations = Vec::new();
        self.iterate(width, |machine, number| {
            let mut values = Vec::new();
            body(machine, &[number], number, &mut values)?;
            machine.heap.unalias(&mut values)?;
            iterations.push(values);
            Ok(())
        })?;

        let (lengths, offsets) = (self.allocate(lengths)?, self.allocate(offsets)?);
        let (mut total, mut starts) = (0i64, Vec::new());
        for (number, values) in (0..).zip(&iterations) {
            let length = volume(&[values[0].scalar()?.as_i64()])?;
            lengths.set(&[number], &length.into())?;
            offsets.set(&[number], &total.into())?;
            starts.extend((length > 0).then_some(total));
            total = total.saturating_add(length);
        }
        self.bind(total_name, total.into());
        let flags = self.allocate(flags)?;
        starts.iter().try_for_each(|&start| flags.set(&[start], &Scalar::bool(true).into()))?;

        let mut results = vec![total.into(), Value::Array(lengths), Value::Array(flags), Value::Array(offsets)];
        for (position, &name) in (1..).zip(rest) {
            results.push(self.flat_map_result(name, total_name, position, &iterations)?);
        }
        Ok(results)
    }

    /// Concatenates or maps the values at one position of each iteration's.
    fn flat_map_result(&self, name: Name, total: Name, position: usize, iterations: &[Vec<Value>]) -> Result<Value> {
        if let Type::Acc(acc) = self.names.ty(name) {
            return self.value(acc.token.into());
        }
        if self.names.ty(name).shape().first() != Some(&total.into()) {
            let output = self.allocate(name)?;
            (0..).zip(iterations).try_for_each(|(number, values)| output.set(&[number], &values[position]))?;
            return output.into_value();
        }
        let parts = iterations.iter().map(|values| match (values[0].scalar()?.as_i64(), values[position].array()?) {
            (length, part) if part.size(0) == length => Ok(part.clone()),
            (length, part) => invalid(format!("a segment of length {length} has shape {:?}", part.shape())),
        });
        self.concat(name, 0, &parts.collect::<Result<Vec<_>>>()?)?.into_value()
    }
}
