-- A small dense convolution: short inner loops over a sliding window.
-- dataset: -g [2048][2048]f32 -g [5][5]f32

entry main [n] [m] [k] (image: [n][m]f32) (weights: [k][k]f32) : [][]f32 =
  tabulate_2d (n - k + 1) (m - k + 1) (\i j ->
    f32.sum (tabulate k (\y -> f32.sum (tabulate k (\x -> weights[y, x] * image[i + y, j + x])))))
