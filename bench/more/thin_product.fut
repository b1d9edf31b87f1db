-- A product with too few columns for a register tile.
-- dataset: -g [300000][12]f64 -g [12][3]f64

entry main [n] [k] [m] (a: [n][k]f64) (b: [k][m]f64) : [n][m]f64 =
  map (\row -> map (\column -> f64.sum (map2 (*) row column)) (transpose b)) a
