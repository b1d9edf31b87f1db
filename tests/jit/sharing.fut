-- Histograms and accumulators of `m` elements that `n` points update. After a change:
--   futhark dev --standard sharing.fut > sharing.fir

type~ acc 't = intrinsics.acc t

def write 't (acc: *acc ([]t)) (i: i64) (v: t) : *acc ([]t) = intrinsics.acc_write acc i v

def accumulate [k] 'a 'b (dest: *[k]a) (op: a -> a -> a) (ne: a) (f: *acc ([k]a) -> b -> acc ([k]a)) (bs: []b) : *[k]a =
  intrinsics.hist_stream dest op ne f bs :> *[k]a

-- Most updates meet in a few elements all over the array, and some are out of bounds.
def key (m: i64) (i: i64) : i64 = (i * 2654435761 + 12345) % 211 * (m + 20) / 200 - 3

-- Sums of these depend on their order.
def term (i: i64) : f32 = 1000 / f32.i64 (i % 1009 - 500 | 1)

-- Sums of these do not.
def whole (i: i64) : f32 = f32.i64 (i % 7)

def histogram f n m = hist (+) 0f32 m (tabulate n (key m)) (tabulate n f)

def pairs (f: i64 -> f32) n m =
  unzip (hist (\(a, i) (b, j) -> (a + b, i64.max i j)) (0, -1) m (tabulate n (key m)) (tabulate n (\i -> (f i, i))))

def rows (f: i64 -> f32) n m =
  hist (map2 (+)) (replicate 3 0) m (tabulate n (key m)) (tabulate_2d n 3 (\i j -> f (i + j)))

def grid f n m =
  reduce_by_index_2d (replicate m (replicate 2 0f32)) (+) 0 (tabulate n (\i -> (key m i, i % 3))) (tabulate n f)

-- A few points make far more updates than a log holds.
def irregular f n m =
  let updates (acc: *acc ([]f32)) i =
    loop acc for j < (if i % 5000 == 4999 then 20 * n else i % 4) do write acc (key m (i + j)) (f (i - j))
  in accumulate (replicate m 0f32) (+) 0 updates (iota n)

-- The gradient has a reduction for `scale` beside the updates.
def gradient (f: i64 -> f32) n m =
  let loss (xs: []f32, scale: f32) = tabulate n (\i -> scale * xs[key m i % m] + xs[i % m])
  in vjp loss (replicate m 1, 2) (tabulate n f)

-- Three outer points, each with a parallel gather.
def nested (f: i64 -> f32) n m =
  let loss (xs: []f32) = tabulate 3 (\r -> f32.sum (tabulate (n + r) (\i -> f i * xs[key m (i + r) % m])))
  in vjp loss (replicate m 1) [1, 2, 3]

entry histogram_exact n m = histogram whole n m
entry histogram_rounded n m = histogram term n m
entry pairs_exact n m = pairs whole n m
entry pairs_rounded n m = pairs term n m
entry rows_exact n m = rows whole n m
entry rows_rounded n m = rows term n m
entry grid_exact n m = grid whole n m
entry grid_rounded n m = grid term n m
entry irregular_exact n m = irregular whole n m
entry irregular_rounded n m = irregular term n m
entry gradient_exact n m = gradient whole n m
entry gradient_rounded n m = gradient term n m
entry nested_exact n m = nested whole n m
entry nested_rounded n m = nested term n m

entry failing (n: i64) (m: i64) =
  hist (+) 0f32 m (tabulate n (\i -> assert (i != n / 2) (key m i))) (tabulate n term)

-- The second update of a row must see the first.
entry rows_twice n m =
  let row i = opaque (tabulate m (+ i))
  let (first, second) = (row 1, row 5)
  let twice (acc: *acc ([2][m]i64)) i = write (write acc (i % 2) first) (i % 2) second
  in accumulate (replicate 2 (replicate m 0i64)) (map2 (+)) (replicate m 0) twice (iota n)
