-- Many small dynamic programs, each with a row of its own.
-- dataset: --u8-bounds=0:3 -g [10000][64]u8 -g [64]u8

def distance [n] [m] (a: [n]u8) (b: [m]u8) : i32 =
  let row =
    loop row = tabulate (m + 1) i32.i64 for i < n do
      let (row, _) =
        loop (row, diagonal) = (row with [0] = i32.i64 i + 1, i32.i64 i) for j < m do
          let above = row[j + 1]
          let best = i32.min (i32.min above row[j] + 1) (diagonal + i32.bool (a[i] != b[j]))
          in (row with [j + 1] = best, above)
      in row
  in row[m]

entry main [k] [n] [m] (words: [k][n]u8) (target: [m]u8) : [k]i32 = map (\word -> distance word target) words
