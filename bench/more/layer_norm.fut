-- Several passes over each row, with reductions between them.
-- dataset: -g [20000][768]f32 -g [768]f32

def normalise [d] (gains: [d]f32) (xs: [d]f32) : [d]f32 =
  let mean = f32.sum xs / f32.i64 d
  let spread = f32.sqrt (f32.sum (map (\x -> (x - mean) ** 2) xs) / f32.i64 d + 1e-5)
  in map2 (\gain x -> f32.tanh (gain * (x - mean) / spread)) gains xs

entry main [n] [d] (xss: [n][d]f32) (gains: [d]f32) : [n][d]f32 = map (normalise gains) xss
