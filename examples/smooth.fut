entry main [n] (xs: [n]f32) = tabulate (n - 1) (\i -> 0.5 * xs[i] + xs[i + 1])
