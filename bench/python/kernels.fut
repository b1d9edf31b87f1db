entry successor (x: i32) : i32 = x + 1

entry scale (k: f64) (xs: []f64) : []f64 = map (* k) xs

entry distances [d] (points: [][d]f32) : [][]f32 =
  map (\a -> map (\b -> f32.sqrt (f32.sum (map2 (\x y -> (x - y) * (x - y)) a b))) points) points

entry diffuse [n] [m] (steps: i32) (grid: [n][m]f32) : [n][m]f32 =
  loop grid for _step < steps do
    tabulate_2d n m (\i j ->
                       if i == 0 || j == 0 || i == n - 1 || j == m - 1
                       then grid[i, j]
                       else 0.25 * (grid[i - 1, j] + grid[i + 1, j] + grid[i, j - 1] + grid[i, j + 1]))

entry density (width: f64) (samples: []f64) (places: []f64) : []f64 =
  map (\place -> f64.sum (map (\sample -> let z = (place - sample) / width in f64.exp (-0.5 * z * z)) samples)) places
