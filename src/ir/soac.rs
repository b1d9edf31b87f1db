//! Second-order array combinators: the parallel constructs of the SOACS representation.
//!
//! An input is an array whose outer size is the width, or an accumulator. A lambda that consumes a parameter consumes
//! the input that it comes from.

use super::{Lambda, Name, Operand, Operator, Shape};

#[derive(Clone, Debug)]
pub struct Soac {
    pub width: Operand,
    pub inputs: Vec<Name>,
    /// Applied to each row of the inputs, or for a `Stream` to chunks of rows.
    pub lambda: Lambda,
    pub kind: SoacKind,
}

#[derive(Clone, Debug)]
pub enum SoacKind {
    Screma(Screma),
    /// The lambda returns the indices for all histograms, then the values for all.
    Hist(Vec<Histogram>),
    /// The lambda takes the chunk's size, the running values and the chunks. It returns the new running values, then
    /// chunks of the array results. Any division into chunks gives the same result.
    Stream {
        initial: Vec<Operand>,
    },
    /// The lambda returns a length, then arrays of that length, which are concatenated, or values of one shape, which
    /// are mapped. The pattern has the total length, the lengths, the flags that mark where each nonempty segment starts,
    /// the offsets, then those results; a concatenated one is told by its outer size being the total.
    FlatMap,
}

impl SoacKind {
    pub fn keyword(&self) -> &'static str {
        match self {
            SoacKind::Screma(screma) => match (
                screma.scans.is_empty(),
                screma.reductions.is_empty(),
                screma.post.as_ref().filter(|post| !post.is_identity()),
            ) {
                (true, true, None) => "map",
                (true, false, None) => "redomap",
                (false, true, None) => "scanomap",
                _ => "screma",
            },
            SoacKind::Hist(_) => "hist",
            SoacKind::Stream { .. } => "streamSeq",
            SoacKind::FlatMap => "flatmap",
        }
    }
}

/// `map`, `redomap`, `scanomap` and `screma`.
///
/// The SOAC's lambda returns values for the scans, for the reductions, and then values that are just mapped. The
/// pattern has the results of the reductions, then one array for each result of `post`.
#[derive(Clone, Debug, Default)]
pub struct Screma {
    pub scans: Vec<Operator>,
    pub reductions: Vec<Operator>,
    /// Takes the inclusive prefixes and the mapped values. `None` is the identity.
    pub post: Option<Lambda>,
}

impl Screma {
    pub fn is_map(&self) -> bool {
        self.scans.is_empty() && self.reductions.is_empty() && self.post.is_none()
    }

    /// Those of the lambda's results that `post` takes, or whose prefixes it takes: all but the reductions'.
    pub fn post_arguments<T: Clone>(&self, results: &[T]) -> Vec<T> {
        let scanned = total_arity(&self.scans);
        let mapped = results.iter().skip(scanned + total_arity(&self.reductions));
        results.iter().take(scanned).chain(mapped).cloned().collect()
    }
}

/// One destination of a `hist` or `seghist`. A value whose index is out of bounds is dropped.
#[derive(Clone, Debug)]
pub struct Histogram {
    pub bins: Shape,
    /// A hint on contention.
    pub race_factor: Operand,
    /// Consumed. In a segmented `seghist` they have the segments' dimensions outermost.
    pub destinations: Vec<Name>,
    /// Commutes, whatever it is marked.
    pub operator: Operator,
}

/// The number of values that these operators combine between them.
pub fn total_arity(operators: &[Operator]) -> usize {
    operators.iter().map(Operator::arity).sum()
}

impl Soac {
    pub fn map(width: Operand, inputs: Vec<Name>, lambda: Lambda) -> Soac {
        Soac { width, inputs, lambda, kind: SoacKind::Screma(Screma::default()) }
    }

    pub fn screma(&self) -> Option<&Screma> {
        match &self.kind {
            SoacKind::Screma(screma) => Some(screma),
            _ => None,
        }
    }

    pub fn is_map(&self) -> bool {
        self.screma().is_some_and(Screma::is_map)
    }
}
