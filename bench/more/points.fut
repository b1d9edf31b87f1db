-- Rows of three coordinates: short inner dimensions, and an arg-min.
-- dataset: -g [4096][3]f64 -g [4096][3]f64

def distance [d] (p: [d]f64) (q: [d]f64) : f64 = f64.sum (map2 (\x y -> (x - y) * (x - y)) p q)

entry main [n] [m] [d] (ps: [n][d]f64) (qs: [m][d]f64) : [n]i64 =
  let nearer (a, i) (b, j) = if a < b || (a == b && i < j) then (a, i) else (b, j)
  in map (\p -> (reduce_comm nearer (f64.inf, m) (zip (map (distance p) qs) (iota m))).1) ps
