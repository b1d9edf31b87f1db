-- A library with records, sums, arrays of both, and state that its clients only pass on.

type shape = #circle f32 | #polygon ([3]u8) bool | #dot
type point = {x: f32, y: f32}
type~ state = {points: []point, shape: shape, steps: i64}

entry start (n: i64) (shape: shape) : state =
  {points = tabulate n (\i -> {x = f32.i64 i, y = 0}), shape, steps = 0}

entry step (state: state) (dy: f32) : (state, f32) =
  let points = map (\(p: point) -> p with y = p.y + dy * p.x) state.points
  in ({points, shape = state.shape, steps = state.steps + 1}, f32.sum (map (.y) points))

entry dot : shape = #dot
entry shapes (n: i64) : []shape = tabulate n (\i -> if i % 2 == 0 then #dot else #circle (f32.i64 i))
entry spread (points: []point) : f32 = f32.maximum (map (.x) points) - f32.minimum (map (.x) points)
entry transposed' (rows: [][]i32) : [][]i32 = transpose rows
entry bump (xs: *[]i32) (i: i64) : *[]i32 = xs with [i] = xs[i] + 1
entry unnamed (r: {a: i32, b': f16}) (t: (bool, u64)) = (r.a, r.b', {c = t})
entry traced (x: i32) : i32 = #[trace(seen)] x
