-- Reverse-mode differentiation of a logistic loss: accumulators.
-- dataset: -g [20000][256]f32 --f32-bounds=-0.02:0.02 -g [256]f32 -g [20000]f32

def loss [n] [d] (xss: [n][d]f32) (ys: [n]f32) (w: [d]f32) : f32 =
  f32.sum (map2 (\xs y -> f32.log (1 + f32.exp (y * f32.sum (map2 (*) xs w)))) xss ys)

entry main [n] [d] (xss: [n][d]f32) (w: [d]f32) (ys: [n]f32) : [d]f32 = vjp (loss xss ys) w 1
