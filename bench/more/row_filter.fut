-- A sequential recurrence along each row: the lanes go across the grain.
-- dataset: -g [4000][2000]f32

entry main [n] [m] (signals: [n][m]f32) : [n][m]f32 =
  map (\xs -> loop ys = copy xs for i in 1..<m do ys with [i] = 0.9 * ys[i - 1] + 0.1 * ys[i]) signals
