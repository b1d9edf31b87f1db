//! Transposes a block in registers.

use crate::loops::*;

/// `lanes` is that of a vector of 32-bit values. The places and strides are as in an `Inst::Transpose`, and `shape` has
/// the rows and columns of `to`, which are multiples of `lanes`.
pub fn block(
    b: &mut Builder,
    lanes: usize,
    [to, from]: [Place; 2],
    [to_stride, from_stride]: [Val; 2],
    shape: [i64; 2],
) {
    let ty = to.element.ty().vector();
    let side = (lanes >> usize::from(ty.is_wide())) as i64;
    let [down, across] = shape.map(|size| Range { step: side, ..Range::below(size.into()) });
    b.for_each(down, Order::Brief, |b, first_row| {
        b.for_each(across, Order::Brief, |b, first_column| {
            let sources = rows(b, from, from_stride, [first_column, first_row], side);
            let mut vectors: Vec<Val> = sources.into_iter().map(|place| b.load_as(ty, place, None, false)).collect();
            // Each round moves the lowest bit of an element's position to the top, until row and column have swapped.
            for _ in 0..side.ilog2() {
                let picks =
                    [Op::Even, Op::Odd].into_iter().flat_map(|pick| vectors.chunks(2).map(move |pair| (pick, pair)));
                vectors = picks.map(|(pick, pair)| b.op(pick, pair)).collect();
            }
            for (place, vector) in rows(b, to, to_stride, [first_row, first_column], side).into_iter().zip(vectors) {
                b.store(place, vector);
            }
        });
    });
}

fn rows(b: &mut Builder, origin: Place, stride: Val, [row, column]: [Val; 2], count: i64) -> Vec<Place> {
    let (skipped, start) = (b.mul(row, stride), b.add(origin.index, column));
    let mut index = b.add(start, skipped);
    let place = |_| {
        let next = b.add(index, stride);
        Place { index: std::mem::replace(&mut index, next), ..origin }
    };
    (0..count).map(place).collect()
}
