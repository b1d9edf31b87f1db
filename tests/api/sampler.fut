-- One entry point for each kind of parameter, result and failure. The tests of the API, the command line, the server
-- and the C interface share it. `futhark dev --standard sampler.fut > sampler.fir` makes their copy.

type point = {x: f32, y: f32}
type shape = #circle f32 | #rectangle f32 f32 | #dot

def pick (xs: []i32) (i: i64) = xs[i]
def width = opaque 2i64 + 1

entry main (xs: []i32) : i32 = i32.sum xs
entry successor (x: i32) : i32 = x + 1
entry narrow (signed: i8) (unsigned: u8) : (i8, u8) = (signed, unsigned)
entry rows (matrix: [][]f64) : []f64 = map f64.sum matrix
entry positive (xs: []i32) : []i32 = filter (> 0) xs
entry negate (flags: []bool) : []bool = map not flags

entry dot [n] (xs: [n]f32) (ys: [n]f32) : f32 = f32.sum (map2 (*) xs ys)
entry counted (n: i64) (xs: [n]i32) : i32 = i32.sum xs
entry pair (xs: [2]i32) : i32 = xs[0] + xs[1]
entry wide (xs: [width]i32) : i32 = i32.sum xs

entry bump (xs: *[]i32) : *[]i32 = xs with [0] = xs[0] + 1

entry mirror (p: point) : point = {x = p.y, y = p.x}
entry nested (t: (i32, (u8, ()))) : ((u8, i32), (), bool) = ((t.1.0, t.0), (), true)
entry nothing (_x: i32) : () = ()
entry circle (radius: f32) : shape = #circle radius
entry area (s: shape) : f32 =
  match s
  case #circle r -> 3 * r * r
  case #rectangle w h -> w * h
  case #dot -> 0
entry diagonal (n: i64) : []point = tabulate n (\i -> {x = f32.i64 i, y = 2 * f32.i64 i})
entry heights (points: []point) : []f32 = map (.y) points

entry at (xs: []i32) (i: i64) : i32 = pick xs i
entry unguarded (xs: []i32) (i: i64) : i32 = #[unsafe] xs[i]
entry squares_at (n: i64) (i: i64) : i64 = (opaque (map (\x -> x * x) (iota n)))[i]
entry zeros (rows: i64) (columns: i64) : [][]i64 = #[unsafe] replicate rows (replicate columns 0)
entry forever (seed: i64) : i64 = loop x = seed | 1 while x != 0 do x * 3
entry traced (x: i32) : i32 = #[trace(seen)] x
