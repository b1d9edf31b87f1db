-- The loops of graph searches. Each program makes its data from two sizes. After a change:
--   futhark dev --standard graphs.fut > graphs.fir

def noise (i: i64) : i64 = (i * 2654435761 + 12345) % 101
def vector (n: i64) : [n]i64 = opaque (tabulate n noise)

-- Rows padded to `m` columns, with `extra` points after the last.
def padded_with (extra: i64) (n: i64) (m: i64) =
  let (lengths, columns) = (vector (n + extra), i32.i64 m)
  let target i = let row = i32.i64 i / columns in if i32.i64 i % columns < i32.i64 lengths[row] % 9 then i * 7 else -1
  in scatter (replicate (7 * n * m) 0) (tabulate (n * m + extra) target) (iota (n * m + extra))

entry padded n m = padded_with 0 n m
entry padded_unevenly n m = padded_with 1 n m

entry records (n: i64) (_: i64) =
  let (xs, ys) = (vector n, vector (2 * n))
  in tabulate (10 * n) (\i -> if i % 5 < 2 then xs[i / 10] + i % 5 else if i % 5 == 2 then ys[i / 5] else i)

entry only_indexed (n: i64) (m: i64) =
  let (xs, ys) = (vector n, vector m) in tabulate (n * m) (\i -> xs[i / m] * ys[i % m])

-- Some keys have no row, and `starts` says nothing true of those.
entry looked_up (n: i64) (m: i64) =
  let (keys, starts, ends) = (vector n, opaque (tabulate 101 (\k -> if k < 90 then k * m else 1 << 40)), vector (90 * m))
  in map (\key -> if key < 90 then i64.sum (map (\j -> ends[starts[key] + j]) (iota m)) else -1) keys

entry looked_up_too_far (n: i64) (m: i64) =
  let (keys, starts, ends) = (tabulate n (\i -> if i == n - 2 then 1 << 40 else i % 3) |> opaque, vector 3, vector (m + 101))
  in map (\key -> i64.sum (map (\j -> ends[starts[key] + j]) (iota m))) keys

entry in_order (n: i64) (m: i64) =
  let xs = vector (n * m) in map i64.sum (unflatten xs)

entry flags (n: i64) (m: i64) =
  let indices = map (\x -> if x < m then 0 else -1) (vector n)
  in (scatter [false] indices (replicate n true), scatter [5i8] indices (replicate n (-3)))

entry marks (n: i64) (m: i64) = scatter (replicate m 0i8) (vector n) (replicate n (i8.i64 n))

entry numbers (n: i64) (m: i64) = let keys = vector n in scatter (replicate m 0i8) keys (map i8.i64 keys)

entry hashed (n: i64) (m: i64) =
  hist (+) 0 m (tabulate n (\i -> i64.u64 ((u64.i64 i * 0x9E3779B97F4A7C15) >> 24) % m)) (tabulate n f32.i64)
