-- An insertion sort of each row: branches that depend on the data, in code that stays scalar.
-- dataset: -g [50000][32]i32

def sort [m] (xs: [m]i32) : [m]i32 =
  loop ys = copy xs for i in 1..<m do
    let y = ys[i]
    let (ys, j) = loop (ys, j) = (ys, i) while j > 0 && ys[j - 1] > y do (ys with [j] = ys[j - 1], j - 1)
    in ys with [j] = y

entry main [n] [m] (rows: [n][m]i32) : [n][m]i32 = map sort rows
