-- The programs of the JIT's tests. Each makes its data from two sizes. After a change:
--   futhark dev --standard kernels.fut > kernels.fir

def noise (i: i64) : i32 = i32.i64 ((i * 2654435761 + 12345) % 101) - 50
def vector (n: i64) : [n]i32 = opaque (tabulate n noise)
def matrix (n: i64) (m: i64) : [n][m]i32 = opaque (tabulate_2d n m (\i j -> noise (31 * i + j)))

entry branches (n: i64) (_: i64) =
  let xs = vector n
  in tabulate n (\i -> if xs[i] > 0 && i > 0 then 1000 / xs[i] + xs[i - 1] else xs[i] * 3)

entry collatz (n: i64) (_: i64) =
  tabulate n (\i -> (loop (x, steps) = (i32.i64 i + 1, 0i32) while x > 1 do
                       (if x % 2 == 0 then x / 2 else 3 * x + 1, steps + 1)).1)

entry affine_maps (n: i64) (_: i64) =
  reduce (\(a, b) (c, d) -> (a * c, b * c + d)) (1, 0) (map (\x -> (x | 1, x)) (vector n))

entry running_maximum (n: i64) (_: i64) = scan i32.max i32.lowest (vector n)

entry clamped (n: i64) (_: i64) =
  let xs = vector n
  in tabulate n (\i -> xs[i64.max 0 (i - 2)] + 2 * xs[i64.min (n - 1) (i + 1)])

entry rotated (n: i64) (m: i64) = let xs = vector n in map2 (-) (rotate m xs) xs

entry own_tables (n: i64) (m: i64) =
  map (\x -> (loop table = replicate (m + 1) x for i < m do table with [i + 1] = 3 * table[i] + table[i / 2])[m])
      (vector n)

entry windows (n: i64) (m: i64) =
  let xs = vector (n + m)
  in tabulate n (\i -> loop sum = 0 for k < m do 3 * sum + xs[i + k])

entry overrun (n: i64) (m: i64) = let xs = vector n in tabulate n (\i -> xs[i + m] + 1)

entry transposed (n: i64) (m: i64) =
  (transpose (matrix n m), transpose (opaque (map (map i64.i32) (matrix n m))), transpose (opaque (map (map i8.i32) (matrix n m))))

entry positives (n: i64) (_: i64) = filter (> 0) (vector n)

entry both_kinds (n: i64) (_: i64) = partition (> 0) (vector n)

entry prefixes_kept (n: i64) (_: i64) =
  let sums = scan (+) 0 (vector n)
  in (sums, map (* 2) (opaque sums))

entry gradient (n: i64) (m: i64) =
  let rows = map (map f64.i32) (matrix n m)
  in vjp (\w -> f64.sum (map (\row -> f64.sum (map2 (*) row w) ** 2) (opaque rows))) (map f64.i32 (vector m)) 1

entry small_bins (n: i64) (_: i64) =
  let xs = vector n
  in hist (+) 0 8 (map (\x -> i64.i32 x % 9) xs) xs

entry harmonic (n: i64) (_: i64) =
  let terms = opaque (tabulate n (\i -> f32.sin (f32.i64 i) / f32.i64 (i + 1)))
  in (f32.sum terms, scan (+) 0 terms)

entry steps (n: i64) (m: i64) =
  i32.sum (loop xs = vector n for _step < m do map2 (+) xs (rotate 1 xs))

entry updates (n: i64) (m: i64) =
  i32.sum (loop xs = tabulate n noise for i < m do xs with [i % n] = xs[(i + 1) % n] + 1)

entry nested (n: i64) (m: i64) = map (\x -> i32.sum (map (\i -> x * noise i) (iota m))) (vector n)

entry squares (n: i64) (_: i64) = map (\x -> x * x - 1) (opaque (tabulate n (\i -> 1 + f32.i64 (i + 1) / 8192)))

entry narrow_indices (n: i64) (m: i64) =
  let xs = vector (n + 3)
  in tabulate n (\i -> let at = i32.i64 i + i32.i64 m in xs[i32.max 0 (at - i32.i64 m - 1)] + xs[at - i32.i64 m + 3] + at)

entry narrow_overrun (n: i64) (m: i64) = let xs = vector n in tabulate n (\i -> xs[i32.i64 (i + m)])

entry orbits (n: i64) (m: i64) =
  map (\start -> loop v = start for _step < m do [v[1] + 1, v[2] * 3, v[0] - v[1]]) (matrix n 3)

-- A histogram with many bins, whose operator makes another.
#[noinline]
def add_slowly (m: i64) (a: i64, b: i64) (c, d) =
  let sums = hist (\(a, b) (c, d) -> (a + c, b + d)) (0, 0) (4 * m) (tabulate m (% 2)) (tabulate m (\i -> (i, 1i64)))
  in (a + c + sums[2].0, b + d + sums[3].1)

entry nested_locks (n: i64) (m: i64) =
  unzip (hist (add_slowly m) (0, 0) (4 * n) (tabulate n (% 2)) (tabulate n (\i -> (i, 1))))

entry lookups (n: i64) (_: i64) = let xs = vector 4 in i32.sum (tabulate n (\i -> #[unsafe] xs[i & 3]))

entry empty_bins (n: i64) (m: i64) =
  let z = opaque 0
  in (reduce_by_index (replicate n (replicate z 0i32)) (map2 (+)) (replicate z 0) (iota m) (tabulate m (replicate z <-< noise)))[m]

entry gathered_sum (n: i64) (m: i64) =
  let table = opaque (map f32.i32 (vector (m + 1)))
  in f32.sum (map (\i -> f32.ceil (table[i] / 3)) (opaque (tabulate n (\i -> i * 7 % (m + 1)))))

entry ragged_sums (n: i64) (m: i64) =
  let table = (opaque (vector 901))[1:]
  let picks = opaque (tabulate 1000 (\i -> i * 7 % 900))
  in tabulate n (\row -> i32.sum (tabulate ((row + 20) % 37) (\k -> table[picks[row + m + k]])))

entry masked_counts (n: i64) (_: i64) =
  let count bins = hist (+) 0 (i64.i32 bins) (map (\x -> i64.i32 (x & (bins - 1))) (vector n))
  in (count 256 (replicate n 1i32), count 64 (vector n), i32.sum (count 65536 (vector n)))

entry row_recurrences (n: i64) (m: i64) =
  map (\xs -> loop ys = copy xs for i < m - 1 do ys with [i + 1] = 3 * ys[i] + ys[i + 1]) (matrix n m)

entry mixed_rows (n: i64) (m: i64) =
  let (bytes, words) = (opaque (map (map i8.i32) (matrix n m)), opaque (map (map i64.i32) (matrix n m)))
  let step (xs: [m]i8) ys =
    let zs = loop zs = map2 (\x y -> i64.i8 x * y) xs ys for i < m - 1 do zs with [i + 1] = zs[i] * zs[i + 1] + 1
    in (zs, map i16.i64 zs)
  in unzip (map2 step bytes words)

entry inner_map (n: i64) (m: i64) = map (\xs -> let ys = opaque (map (* 3) xs) in ys[xs[0] % i32.i64 m]) (matrix n m)

entry first_descent (n: i64) (_: i64) =
  let xs = vector n
  in loop i = 0 while i + 1 < n && (xs[i] % 7 != 0 || xs[i] < xs[i + 1]) do i + 1
