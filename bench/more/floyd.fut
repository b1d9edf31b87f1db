-- All shortest paths: a sequential loop around a cheap two-dimensional map.
-- dataset: --i32-bounds=1:100000 -g [512][512]i32

entry main [n] (d: [n][n]i32) : [n][n]i32 =
  loop d for k < n do tabulate_2d n n (\i j -> i32.min d[i, j] (d[i, k] + d[k, j]))
