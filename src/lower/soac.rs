//! SOACs, as loops of the current thread.

use super::{Lowerer, Value, View, ownership::filled, view::Cut};
use crate::{
    ir::{Lambda, Name, Operator, Screma, Soac, SoacKind, Stm, total_arity},
    loops::*,
    vectorise::forecast::directed_vectors,
};

impl<'a> Lowerer<'a> {
    pub(super) fn soac(&mut self, stm: &'a Stm, soac: &'a Soac) -> Vec<Value> {
        let range = Range::below(self.scalar(soac.width));
        self.check_inputs(soac);
        match &soac.kind {
            SoacKind::Screma(screma) => self.screma(stm, soac, screma),
            SoacKind::FlatMap => self.flat_map(&stm.pattern, soac),
            SoacKind::Stream { initial } => {
                let inputs = soac.inputs.iter().map(|&input| self.value(input));
                let args =
                    [Value::Scalar(range.end)].into_iter().chain(self.values_of(initial)).chain(inputs).collect();
                self.bind(&soac.lambda.params, args);
                self.body(&soac.lambda.body)
            }
            SoacKind::Hist(histograms) => {
                let destinations = self.histogram_destinations(histograms);
                self.for_each(range, Order::PARALLEL, |this, index| {
                    this.scoped(|this| {
                        let results = this.apply_to_rows(soac, index, &[]);
                        this.update_histograms(histograms, &destinations, &results);
                    });
                });
                destinations.into_iter().map(Value::Array).collect()
            }
        }
    }

    fn apply_to_rows(&mut self, soac: &'a Soac, index: Val, destinations: &[Option<View>]) -> Vec<Value> {
        let row = |&input: &Name| match self.value(input) {
            Value::Array(view) => {
                let row = view.at(&mut self.b, &[index]);
                self.fetch(row)
            }
            acc => acc,
        };
        let rows = soac.inputs.iter().map(row).collect();
        self.apply(&soac.lambda, rows, destinations)
    }

    /// Each array at these indices.
    pub(super) fn rows_of(&mut self, arrays: &[Option<View>], indices: &[Val]) -> Vec<Option<View>> {
        arrays.iter().map(|array| array.as_ref().map(|array| array.at(&mut self.b, indices))).collect()
    }

    /// Writes the rows of a scan's results, which `post` makes of the prefixes and the mapped values.
    pub(super) fn finish_rows(&mut self, post: Option<&'a Lambda>, values: Vec<Value>, rows: &[Option<View>]) {
        match post {
            Some(post) => _ = self.apply(post, values, rows),
            None => _ = self.placing(&[], rows, |_| values),
        }
    }

    fn screma(&mut self, stm: &'a Stm, soac: &'a Soac, Screma { scans, reductions, post }: &'a Screma) -> Vec<Value> {
        let (scanned, reduced) = (total_arity(scans), total_arity(reductions));
        let arrays = self.allocate_results(&stm.pattern[reduced..]);
        let operators: Vec<&Operator> = scans.iter().chain(reductions).collect();
        let (range, order) =
            (Range::below(self.scalar(soac.width)), Order::Parallel { vectors: directed_vectors(&stm.aux) });
        let last = self.fold(range, order, &operators, self.neutral(&operators), &mut |this, index, step| {
            let rows = this.rows_of(&arrays, &[index]);
            let mut destinations = vec![None; scanned + reduced];
            if post.is_none() {
                destinations.extend_from_slice(&rows[scanned..]);
            }
            let mut values = this.apply_to_rows(soac, index, &destinations);
            let mapped = values.split_off(scanned + reduced);
            let prefixes = step(this, &values).into_iter().take(scanned);
            // Without a post-lambda, the mapped values are in their rows already.
            let unwritten = mapped.into_iter().filter(|_| post.is_some());
            this.finish_rows(post.as_ref(), prefixes.chain(unwritten).collect(), &rows);
        });
        last.into_iter().skip(scanned).chain(filled(arrays)).collect()
    }

    /// Runs the lambda twice: for the lengths, and then, with room made, for the elements.
    fn flat_map(&mut self, pattern: &[Name], soac: &'a Soac) -> Vec<Value> {
        let range = Range::below(self.scalar(soac.width));
        let (lengths, offsets) = (self.allocate_for(pattern[1]), self.allocate_for(pattern[3]));
        let total = self.for_loop(range, Order::Sequential, vec![0.into()], |this, index, so_far| {
            let length = this.scoped(|this| this.apply_to_rows(soac, index, &[])[0].scalar());
            this.require_sizes(&[length]);
            lengths.at(&mut this.b, &[index]).write(&mut this.b, length);
            offsets.at(&mut this.b, &[index]).write(&mut this.b, so_far[0]);
            let sum = this.b.add(so_far[0], length);
            vec![this.b.binary(Op::UMin, sum, i64::MAX)]
        })[0];
        self.bind_scalar(pattern[0], total);

        let (flags, arrays) = (self.allocate_for(pattern[2]), self.allocate_results(&pattern[4..]));
        self.copy(&flags, &self.view(false).repeated(&[total]));
        self.for_each(range, Order::Sequential, |this, index| {
            let [length, offset] =
                [&lengths, &offsets].map(|array| array.at(&mut this.b, &[index]).read(&mut this.b, false));
            let is_filled = this.b.binary(Op::Lt, 0, length);
            this.when(is_filled, |this| flags.at(&mut this.b, &[offset]).write(&mut this.b, true.into()));
            let mut destinations = vec![None];
            for (&name, array) in pattern[4..].iter().zip(&arrays) {
                let is_concatenated = this.names.ty(name).shape().first() == Some(&pattern[0].into());
                let cut = if is_concatenated { Cut::span(offset, length) } else { Cut::At(index) };
                destinations.push(array.as_ref().map(|array| array.slice(&mut this.b, &[cut])));
            }
            // What is unspecified may have gone another way this time, so nothing is written before the length is known.
            this.scoped(|this| {
                let values = this.apply_to_rows(soac, index, &[]);
                let again = values[0].scalar();
                let agrees = this.b.binary(Op::Eq, again, length);
                this.require(agrees, "a flatmap gave a segment the length {} and then {}", &[length, again]);
                this.placing(&[], &destinations, |_| values);
            });
        });
        [Value::Scalar(total)]
            .into_iter()
            .chain([lengths, flags, offsets].map(Value::Array))
            .chain(filled(arrays))
            .collect()
    }
}
