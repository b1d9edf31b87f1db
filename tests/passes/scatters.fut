-- Programs for scatter.rs, which reads the text that these print:
--     futhark dev --standard scatters.fut > scatters.standard.fir
--     futhark dev --gpu scatters.fut > scatters.gpu.fir

def place 't (dest: *[]t) (is: []i64) (values: []t) = scatter dest is values

entry pairs (is: []i64) (xs: []i32) (ys: []i64) = unzip (place (replicate 4 (0, 0)) is (zip xs ys))

entry rows [m] (is: []i64) (xss: [][m]i32) (ys: []i64) =
  unzip (place (replicate 4 (replicate m 0, 0)) is (zip xss ys))

entry selected (xs: []i32) (ys: []i64) = unzip (filter (\(x, y) -> x > 2 && y != 4) (zip xs ys))

entry parted (xs: []i32) (ys: []i64) = unzip (partition (\(x, _) -> x % 3 == 0) (zip xs ys)).1

entry by_digit (xs: []i32) (ys: []i64) =
  let flags = map (\x -> (i64.bool (x & 3 == 0), i64.bool (x & 3 == 1), i64.bool (x & 3 > 1))) xs
  let ranks = scan (\(a, b, c) (d, e, f) -> (a + d, b + e, c + f)) (0, 0, 0) flags
  let (zeros, ones, _) = if null xs then (0, 0, 0) else last ranks
  let index (a, b, c) (p, q, r) = a * p + b * (zeros + q) + c * (zeros + ones + r) - 1
  in unzip (place (copy (zip xs ys)) (map2 index flags ranks) (zip xs ys))

-- Like a filter, but the points that are not selected write too.
entry unselected (xs: []i32) (ys: []i64) =
  let ranks = scan (+) 0 (map (\x -> i64.bool (x > 2)) xs)
  in unzip (place (copy (zip xs ys)) (map (\rank -> rank - 1) ranks) (zip xs ys))

-- Like a partition, but both parts start at zero.
entry overlapping (xs: []i32) (ys: []i64) =
  let ranks = scan (+) 0 (map (\x -> i64.bool (x > 2)) xs)
  let index i x rank = if x > 2 then rank - 1 else i - rank
  in unzip (place (copy (zip xs ys)) (map3 index (indices xs) xs ranks) (zip xs ys))

-- Like a filter, but into more room than it fills.
entry with_room [n] (xs: [n]i32) =
  let ranks = scan (+) 0 (map (\x -> i64.bool (x > 2)) xs)
  in place (#[scratch] replicate n 0) (map2 (\x rank -> if x > 2 then rank - 1 else -1) xs ranks) xs

-- A filter in each thread, or in each segment.
entry selected_in_rows [n] [m] (xss: [n][m]i32) = map (\xs -> i32.sum (opaque (filter (> 2) xs))) xss

-- Rows of a length of their own in each segment.
entry ragged (lengths: []i64) (is: []i64) =
  map (\m -> i64.sum (flatten (place (replicate 4 (replicate m 0)) is (map (\i -> tabulate m (+ i)) is)))) lengths

-- Counts the values that have parts of two writers.
entry mixed (n: i64) (k: i64) (rounds: i64) =
  loop count = 0
  for round < rounds do
    let values = tabulate n (\i -> (replicate 3 (i + round), i + round))
    let written = opaque (place (replicate k (replicate 3 0, 0)) (tabulate n (% k)) values)
    in count + i64.sum (map (\(row, x) -> i64.bool (row[0] != x || row[2] != x)) written)
