-- An entry point for each kind of kernel. Each makes its own data from two sizes.
--
--     futhark dev --gpu kernels.fut > kernels.fir

def noise (i: i64) : i32 = i32.i64 ((i * 7919 + 13) % 1009)
def grid (n: i64) (m: i64) = opaque (tabulate_2d n m (\i j -> noise (i * m + j)))

-- Composes the functions x -> a * x + b, which do not commute.
def compose (a: i32, b: i32) (c: i32, d: i32) = (a * c, b * c + d)
def affine (x: i32) = (2 * x + 1, x)

-- The largest key with the least position: too wide for an atomic.
def best (k: i32, i: i64) (l: i32, j: i64) = if k > l || (k == l && i < j) then (k, i) else (l, j)

entry sums n m = #[incremental_flattening(only_inner)] map i32.sum (grid n m)

entry compositions n m =
  unzip (#[incremental_flattening(only_inner)] map (\row -> reduce compose (1, 0) (map affine row)) (grid n m))

entry prefixes n m =
  #[incremental_flattening(only_inner)] map (\row -> map (.1) (scan compose (1, 0) (map affine row))) (grid n m)

-- Permutations of m things, composed: an operator on whole arrays.
def shifts n m = map (\i -> map (\j -> (j * (m - 1) + i64.i32 (noise i)) % m) (iota m)) (iota n)
def after [m] (p: [m]i64) (q: [m]i64) = #[sequential] map (\i -> q[i]) p
entry permutation n m = reduce after (iota m) (shifts n m)
entry permutations n m = scan after (iota m) (shifts n m)

entry transposed n m = copy (transpose (grid n m))

def keys n m = map (\i -> i64.i32 (noise i) * i % (m + 1)) (iota n)
entry counts n m = hist (+) 0 m (keys n m) (map noise (iota n))
entry float_counts n m = hist (+) 0 m (keys n m) (map (\i -> f32.i32 (noise i % 8)) (iota n))
entry narrow_counts n m =
  unzip (hist (\(a, b) (c, d) -> (a + c, f16.max b d)) (0, 0) m (keys n m)
              (map (\i -> (i8.i64 i, f16.i32 (noise i))) (iota n)))
entry winners n m = unzip (hist best (-1, -1) m (keys n m) (map (\i -> (noise i, i)) (iota n)))

-- Accumulators with more updates than points: wide ones, and atomic ones.
entry many_winners n m =
  let (wide, narrow) = (replicate m (-1, -1), replicate m 0i32)
  let count (acc: *intrinsics.acc ([]i32)) i = loop acc for j < 3 do intrinsics.acc_write acc ((i + j) % m) 1
  let enter (acc: *intrinsics.acc ([](i32, i64))) i = loop acc for j < i % 7 do intrinsics.acc_write acc (i * j % m) (noise (i + j), i)
  in ( map (.1) (intrinsics.hist_stream wide best (-1, -1) enter (iota n))
     , intrinsics.hist_stream narrow (+) 0 count (iota n) )

-- Each thread makes arrays of sizes of its own, which grow, and adds what it finds to a histogram in place.
def growing (size: i64) (i: i64) =
  let xs = loop xs = [noise i] while length xs < size + i % 5 do xs ++ #[sequential] map (+ 1) xs
  in xs[length xs / 3] + xs[length xs - 1]
entry own_arrays n m =
  intrinsics.hist_stream (replicate 3 0) (+) 0 (\(acc: *intrinsics.acc ([]i32)) i -> intrinsics.acc_write acc (i % 3) (growing m i)) (iota n)

entry block_rounds n m =
  #[incremental_flattening(only_intra)]
  map (\row -> loop row for _i < 3 do scan (+) 0 (map2 (-) (reverse row) (rotate 1 row))) (grid n m)

entry block_compositions n m =
  unzip (#[incremental_flattening(only_intra)]
         map (\row -> reduce compose (1, 0) (map affine (reverse (scan (+) 0 row)))) (grid n m))

entry block_histograms n m =
  #[incremental_flattening(only_intra)]
  map (\row ->
         let bins = map (\x -> i64.i32 x % 5) (scan (+) 0 row)
         in map2 (\count (_, i) -> count + i) (hist (+) 0 5 bins bins) (hist best (-1, -1) 5 bins (zip row (iota m))))
      (grid n m)

-- An index that is out of bounds for one thread of one block, between two scans, once n is over 2.
entry block_failure n m =
  #[incremental_flattening(only_intra)]
  map2 (\i row ->
          let sums = scan (+) 0 row
          in scan (+) 0 (map (\j -> sums[if i == 2 && j == m / 2 then m else m - 1 - j]) (iota m)))
       (iota n)
       (grid n m)

entry product n m =
  let (a, b) = (grid n m, grid m n)
  in #[incremental_flattening(no_intra)] map (\row -> map (\column -> i32.sum (map2 (*) row column)) (transpose b)) a

-- The kernels after the one that fails would read what it never wrote.
entry early_failure n (m: i64) =
  loop xs = iota n for step < m do map (\i -> xs[xs[i] + i64.bool (step == 3 && i == n - 1)]) (iota n)
