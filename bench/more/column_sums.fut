-- Reductions down the columns, written both ways, and a transposition.
-- dataset: -g [4096][4096]f32

entry main [n] [m] (a: [n][m]f32) =
  (map f32.sum (transpose a), reduce (map2 f32.max) (replicate m 0) a, copy (transpose a))
