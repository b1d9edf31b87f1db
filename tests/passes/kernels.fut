-- Programs for the tests of the passes, which read the text that this prints:
--     futhark dev --standard kernels.fut > kernels.standard.fir
--     futhark dev --mc kernels.fut > kernels.mc.fir
-- All arithmetic is exact, so results must match to the bit.

def dot [k] (xs: [k]i32) (ys: [k]i32) = i32.sum (map2 (*) xs ys)

def matmul [n] [k] [m] (a: [n][k]i32) (b: [k][m]i32) = map (\row -> map (dot row) (transpose b)) a

-- Composition of affine functions: associative, but not commutative.
def compose (a: i32, b: i32) (c, d) = (a * c, b * c + d)

entry product [n] [k] [m] (a: [n][k]i32) (b: [k][m]i32) = matmul a b

entry transposed [n] [k] [m] (a: [k][n]i32) (b: [m][k]i32) = map (\row -> map (dot row) b) (transpose a)

entry scaled [q] [n] [k] [m] (a: [q][n][k]i32) (b: [q][k][m]i32) (c: [q][n][m]i32) =
  map3 (\a b -> map2 (\row -> map2 (\col old -> 3 * dot row col - old) (transpose b)) a) a b c

entry ordered [n] [k] [m] (a: [n][k]i32) (a': [n][k]i32) (b: [m][k]i32) =
  map2 (\xs xs' -> map (\ys -> let (p, q) = reduce compose (1, 0) (zip (map2 (+) xs ys) xs') in p + q) b) a a'

-- No element is zero, so only a point outside the space could fail.
entry dividing [n] [k] [m] (a: [n][k]i32) (b: [m][k]i32) =
  map (\xs -> map (\ys -> i32.sum (map2 (\x y -> 1000 / x + 1000 / y) xs ys)) b) a

entry looked_up [n] [k] [m] [r] (picks: [n]i32) (a: [r][k]i32) (b: [m][k]i32) =
  map (\pick -> let row = a[pick] in map (dot row) b) picks

entry gradient [n] [k] [m] (a: [n][k]f32) (b: [m][k]f32) (seed: [n][m]f32) =
  vjp (\(a, b) -> map (\row -> map (\col -> f32.sum (map2 (*) row col)) b) a) (a, b) seed

entry masked [q] [n] [k] [m] (masks: [q][k]i32) (a: [n][k]i32) (b: [m][k]i32) =
  map (\mask -> map (\xs -> map (\ys -> i32.sum (map3 (\s x y -> if s > 3 then x * y else 0) mask xs ys)) b) a) masks

entry rows_only [n] [k] [m] (a: [n][k]i32) (ys: [m]i32) =
  map (\xs -> map (\y -> i32.sum (map (i32.max y) xs)) ys) a

entry pairs [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> (reduce compose (1, 0) (map (\y -> (x + y, y)) ys)).1) xs

entry matvec [n] [k] (a: [n][k]i32) (ys: [k]i32) = map (dot ys) a

entry iterated_pairs [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> x + loop z = x for i < 3 do i32.sum (map (\y -> y ^ z + i) ys)) xs

entry iterated_product [n] [k] [m] (a: [n][k]i32) (b: [m][k]i32) =
  map (\xs -> map (\ys -> loop z = 0 for _i < 2 do i32.sum (map2 (\x y -> x * y ^ z) xs ys)) b) a

entry private_array [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> loop zs = replicate 3 x for i < 3 do let z = zs[(i + 2) % 3] in zs with [i] = i32.sum (map (^ z) ys)) xs

entry two_products [q] [n] [k] (a: [q][n][k]i32) (b: [k][n]i32) =
  map (\a -> let c = opaque (matmul a b) in matmul c c) a

entry unrolled [n] [k] (xs: [n]i32) (ys: [k]i32) = map (\x -> #[unroll] i32.sum (map (^ x) ys)) xs

entry unshared [n] [k] [m] (xs: [n][m][k]i32) = map (map i32.sum) xs

entry uneven [n] [k] (xs: [n]i32) (ys: [k]i32) = map (\x -> loop z = 0 for _i < x do i32.sum (map (^ z) ys)) xs

entry mapping_out [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> let zs = map (^ x) ys in zs[x % i32.i64 k] + i32.sum zs) xs

entry sized_inside [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> let own = opaque (scan (+) 0 (replicate (i64.i32 x) x)) in i32.sum (map (\y -> y * own[y % x]) ys)) xs

entry until_large [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> loop z = x while z < 50 do z + 1 + i32.sum (map (^ z) ys)) xs

-- The redomap needs only one of the two loops before it.
entry preludes [n] [k] (xs: [n]i32) (ys: [k]i32) =
  map (\x -> let needed = loop z = x for _i < x do z * 3
             let later = loop z = x for _i < x do z * 5
             in later ^ i32.sum (map (^ needed) ys))
      xs

-- Layout.

def recur [k] (xs: [k]i32) (seed: i32) = loop z = seed for i < k do z * 3 + xs[i]

entry row_walks [n] [k] (a: [n][k]i32) = map (\xs -> recur xs 0) a

entry repeated_walks [n] [k] (a: [n][k]i32) (seeds: [n]i32) = loop seeds for _i < 3 do map2 recur a seeds

entry two_walks [n] [k] (a: [n][k]i32) = map2 recur a (opaque (map (\xs -> recur xs 0) a))

entry branched_walks [n] [k] (a: [n][k]i32) = if n > 2 then map (\xs -> recur xs 0) a else replicate n 7

entry column_walks [n] [k] [m] (a: [k][m]i32) (seeds: [n]i32) =
  map (\seed -> loop z = seed for j < m do recur a[:, j] z) seeds

entry column_sums [n] [k] [m] (a: [k][m]i32) (seeds: [n]i32) =
  map (\seed -> loop z = seed for j < m do i32.sum (map (^ z) a[:, j])) seeds

entry nearest [n] [k] [m] (points: [n][k]i32) (centres: [m][k]i32) =
  map (\point -> i32.minimum (map (dot point) centres)) points

-- Extraction.

entry row_histogram [n] [k] (bins: [n]i64) (rows: [n][k]i32) = hist (map2 (+)) (replicate k 0) 5 bins rows

entry scan_and_sum [n] (xs: [n]i32) = (scan (+) 0 xs, i32.product xs)

entry updated_rows [n] [k] (a: [n][k]i32) =
  map (\xs -> loop ys = copy xs for i < k - 1 do ys with [i + 1] = ys[i] + ys[i + 1]) a
