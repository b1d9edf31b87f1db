-- The programs of the tests of scans and partitions. Each makes its data from two sizes. After a change:
--   futhark dev --standard scans.fut > scans.fir

def noise (i: i64) : i32 = i32.i64 ((i * 2654435761 + 12345) % 101) - 50
def vector (n: i64) : [n]i32 = opaque (tabulate n noise)
def matrix (n: i64) (m: i64) : [n][m]i32 = opaque (tabulate_2d n m (\i j -> noise (31 * i + j)))

entry every_width (n: i64) (m: i64) =
  let xs = vector n
  let rows = opaque (zip5 (map i8.i32 xs) (map i16.i32 xs) xs (map f64.i32 xs) (map (> 9) xs))
  in unzip5 (filter (\row -> i64.i32 row.2 > m) rows)

entry looked_up (n: i64) (m: i64) =
  let xs = vector n
  in filter (\i -> xs[i * m % n + m / 1000] % 3 == 0) (iota n)

entry three_kinds (n: i64) (_: i64) = partition2 (> 20) (< -7) (vector n)

entry both_ends (n: i64) (m: i64) =
  let xs = vector n
  let flags = map (\x -> i64.bool (x > 0)) xs
  let place i flag seen = if flag == 1 then seen - 1 else n - 1 - (i - seen)
  in scatter (replicate (i64.max 0 (n - m)) 99) (map3 place (iota n) flags (scan (+) 0 flags)) xs

entry sorted (n: i64) (_: i64) =
  loop keys = map (+ 50) (vector n) for bit < 7 do
    let ones = map (\key -> i64.i32 (key >> bit & 1)) keys
    let seen = scan (+) 0 ones
    let zeros = if n == 0 then 0 else n - last seen
    in scatter (copy keys) (map3 (\i one k -> if one == 1 then zeros + k - 1 else i - k) (iota n) ones seen) keys

entry ranks_kept (n: i64) (_: i64) =
  let flags = map (\x -> i64.bool (x > 0)) (vector n)
  let seen = scan (+) 0 flags
  in scatter (replicate n 0) (map2 (\flag k -> if flag == 1 then k - 1 else -1) flags seen) (map (* 3) seen)

entry segments (n: i64) (m: i64) =
  let xs = vector n
  let join (f, x) (g, y) = (f || g, if g then y else x + y)
  in map (\(_, sum) -> i8.i32 sum) (scan join (false, 0) (tabulate n (\i -> (xs[i] > 40, xs[i * m % n]))))

entry gathered_sums (n: i64) (m: i64) = let xs = vector n in scan (+) 0 (tabulate n (\i -> xs[i * m % n]))

entry along_rows (n: i64) (m: i64) = map (\row -> map2 (*) row (scan (+) 0 row)) (matrix n m)

entry down_columns (n: i64) (m: i64) = scan (map2 (+)) (replicate m 0) (matrix n m)

entry flat_rows (n: i64) (m: i64) =
  let (starts, xs) = (map i32.abs (vector n), vector (50 + m))
  in tabulate (n * m) (\i -> xs[starts[i32.i64 i / i32.i64 m] + i32.i64 i % i32.i64 m])

entry kept_rows (n: i64) (m: i64) = filter (\row -> i32.sum row > 0) (matrix n m)

entry padded_rows (n: i64) (m: i64) =
  let lengths = vector n
  let place i = if i32.i64 i % i32.i64 m < lengths[i32.i64 i / i32.i64 m] then n * m - 1 - i else -1
  in scatter (replicate (n * m) 0) (tabulate (n * m) place) (iota (n * m))

entry column_sums (n: i64) (m: i64) = reduce (map2 (+)) (replicate m 0) (matrix n m)

entry sums_only (n: i64) (m: i64) =
  let xs = vector n
  let join (f, x) (g, y) = (f || g, if g then y else x + y)
  in (unzip (scan join (false, 0) (tabulate n (\i -> (xs[i] > 40, xs[i * m % n]))))).1
