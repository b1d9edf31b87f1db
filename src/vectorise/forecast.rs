//! Which loop will get the lanes, for those who must know before there is a loop form.
//!
//! Layouts are chosen on the IR, and the planner then sees their costs. So a pass asks here where the lanes will go once
//! it has laid an array out for them, or directs them to a loop. These rules state what `plan` and `cost` come to, and
//! `tests/loops/forecast.rs` holds the two together.

use crate::ir::{Attr, Aux};

const DIRECTIVE: &str = "vectorise";
const MOST_VECTORS: i64 = 8;

/// Marks a SOAC `#[vectorise(N)]`: it is the loop that gets the lanes, with `N` vectors in flight.
pub fn direct_lanes(soac: &mut Aux, vectors: usize) {
    soac.attrs.push(Attr::Call(DIRECTIVE.into(), vec![Attr::Int(vectors as i64)]));
}

/// The vectors in flight, if the lanes are directed to this SOAC.
pub fn directed_vectors(soac: &Aux) -> Option<u8> {
    soac.attrs.iter().find_map(|attr| match attr {
        Attr::Call(name, args) if &**name == DIRECTIVE => match args[..] {
            [Attr::Int(vectors)] => Some(vectors.clamp(1, MOST_VECTORS) as u8),
            _ => None,
        },
        _ => None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Iteration {
    /// A dimension of a SegOp.
    Space,
    Soac,
    /// A SOAC to which the lanes are directed.
    Directed,
    /// A sequential loop, which never gets them.
    Loop,
}

/// How an access moves from one iteration of a loop to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    None,
    Contiguous,
    Strided,
}

/// Of the loops around a read, outermost first, the one along which its array should lie. `None` if the lanes will do
/// well as it is.
pub fn leading_loop(loops: &[(Iteration, Movement)]) -> Option<usize> {
    let moves = |&(_, movement): &(Iteration, Movement)| movement != Movement::None;
    if let Some(directed) = loops.iter().rposition(|&(iteration, _)| iteration == Iteration::Directed) {
        return moves(&loops[directed]).then_some(directed);
    }
    let innermost = loops.iter().rposition(moves)?;
    let around = loops[..innermost].iter().rfind(|&&(iteration, _)| iteration != Iteration::Loop);
    around.is_none_or(|&(_, movement)| movement != Movement::Contiguous).then_some(innermost)
}

/// Whether a read is a gather if the lanes go to neighbouring points of its SegOp. A point's own arrays are interleaved
/// with its neighbours', so a copy there is contiguous.
pub fn gathers_across_points(space: &[(Iteration, Movement)]) -> bool {
    matches!(space.last(), Some((_, Movement::Strided)))
}

/// Whether the lanes go across the rows that a SegOp's points make, and not along them. `maker` is what fills a row.
pub fn lanes_cross_rows(maker: Iteration) -> bool {
    maker == Iteration::Loop
}
