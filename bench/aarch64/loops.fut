-- Each entry point has a function of the same name in loops.c.

entry saxpy (xs: []f32) ys = map2 (\x y -> 0.3 * x + y) xs ys

entry dot (xs: []f32) ys = f32.sum (map2 (*) xs ys)

entry horner (xs: []f32) = map (\x -> (((0.11 * x + 0.23) * x + 0.37) * x + 0.41) * x + 0.53) xs

entry smooth [n] (xs: [n]f32) = tabulate (n - 2) (\i -> 0.3 * (xs[i] + xs[i + 1] + xs[i + 2]))

entry grey (pixels: [][3]f32) = map (\p -> 0.299 * p[0] + 0.587 * p[1] + 0.114 * p[2]) pixels

entry norms (points: [][2]f32) = map (\p -> p[0] * p[0] + p[1] * p[1]) points

entry least (xs: []f32) = f32.minimum xs

entry hash (xs: []u32) = map (\x -> let y = (x ^ (x >> 16)) * 0x45d9f3b in y ^ (y >> 16)) xs

entry matmul [n] [m] [p] (a: [n][m]f32) (b: [m][p]f32) =
  map (\row -> map (\column -> f32.sum (map2 (*) row column)) (transpose b)) a
