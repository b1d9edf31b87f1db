-- For `frun literate` and `frun script`.

entry square (n: i64) : [][]f32 = tabulate_2d n n (\i j -> f32.i64 (i * j) / f32.i64 (n * n))

-- > :img square 16i64

entry half (x: i32) = 42 / x

-- The second dataset must be timed although the first fails.
-- ==
-- entry: half
-- input { 0 }
-- input { 2 }
