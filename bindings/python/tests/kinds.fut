-- An entry point for each kind of value and of failure.

type counter = {total: i64, history: [2]i64}
type state [n] = {position: [n]f32, velocity: [n]f32, time: f32}
type point = {x: f32, y: f32}
type shape = #circle f32 | #rectangle f32 f32 | #dot
type samples [n] = #floats ([n]f32) | #counts ([n]i32) | #triple ([3]u8)

-- | Moves the state on.
-- It also gives the sum of the forces.
entry step [n] (state: state [n]) (xs: [n]f32) (dt: f32) : (state [n], f32) =
  ( { position = map2 (\p v -> p + dt * v) state.position state.velocity
    , velocity = map2 (\v x -> v + dt * x) state.velocity xs
    , time = state.time + dt
    }
  , f32.sum xs
  )

entry scale (k: f64) (xs: []f64) = map (* k) xs
entry same (xs: []f64) = (xs, xs)
entry matrix (rows: [][]i32) = rows
entry bytes (xs: []u8) = xs
entry singles (xs: []f32) = xs
entry longs (xs: []u64) = xs
entry negate (flags: []bool) = map not flags
entry scalars (a: i8) (b: u64) (c: f16) (d: f32) (e: bool) = (a, b, c, d, e)
entry bump (xs: *[]i32) : *[]i32 = xs with [0] = xs[0] + 1
entry dot [n] (xs: [n]f32) (ys: [n]f32) = f32.sum (map2 (*) xs ys)
entry awkward (lambda: i32) (x': i32) = 10 * lambda + x'
entry patterned (a: i32, b: i32) (_: i32) = a - b
entry nothing (_x: i32) = ()

entry grow (s: shape) : shape =
  match s
  case #dot -> #circle 1
  case #circle r -> #rectangle r (2 * r)
  case #rectangle _ _ -> #dot

entry grow_all (shapes: []shape) : []shape = map grow shapes

entry total [n] (s: samples [n]) : f32 =
  match s
  case #floats xs -> f32.sum xs
  case #counts ks -> f32.i32 (i32.sum ks)
  case #triple bs -> f32.u8 (u8.sum bs)

entry totals [m] [n] (all: [m](samples [n])) = map total all
entry counts (n: i64) : samples [n] = #counts (replicate n 2)
entry mirror (points: []point) : []point = map (\p -> {x = p.y, y = p.x}) points
entry swap (pairs: [](i32, i32)) = map (\(a, b) -> (b, a)) pairs

entry start : counter = {total = 0, history = [0, 0]}
entry add (c: counter) (n: i64) : counter = {total = c.total + n, history = [c.history[1], n]}
entry read (c: counter) = c.total + 100 * c.history[0]
entry many (n: i64) : []counter = tabulate n (add start)
entry read_all (cs: []counter) = map read cs

entry at (xs: []i32) (i: i64) = xs[i]
entry squares (n: i64) = tabulate n (\i -> i * i)
entry forever (n: i64) = i64.sum (tabulate n (\i -> loop x = 2 * i + 1 while x != 0 do x * 3))
entry spin (steps: i64) = loop x = 1u64 for _i < steps do x * x + 12345
entry busy (n: i64) = u64.sum (tabulate n (\i -> loop x = u64.i64 i for _j < 1000 do x * x + 1))
entry traced (x: i32) = #[trace(seen)] x
