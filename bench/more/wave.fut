-- A seven-point stencil in three dimensions, with its border in a branch.
-- dataset: -g [128][128][128]f64

def step [n] (u: [n][n][n]f64) : [n][n][n]f64 =
  tabulate_3d n n n (\i j k ->
    if i == 0 || j == 0 || k == 0 || i == n - 1 || j == n - 1 || k == n - 1 then u[i, j, k]
    else (u[i - 1, j, k] + u[i + 1, j, k] + u[i, j - 1, k] + u[i, j + 1, k] + u[i, j, k - 1] + u[i, j, k + 1]) / 6)

entry main [n] (u: [n][n][n]f64) : [n][n][n]f64 = iterate 10 step u
