-- Sobel's filter on a grey image, written in 32 bits of which it needs 12.
-- dataset: -g [2000][3000]u8
def main [h] [w] (image: [h][w]u8) : [][]u8 =
  let strength y x =
    let at i j = i32.u8 image[y + i, x + j]
    let across = at 0 0 + 2 * at 1 0 + at 2 0 - at 0 2 - 2 * at 1 2 - at 2 2
    let down = at 0 0 + 2 * at 0 1 + at 0 2 - at 2 0 - 2 * at 2 1 - at 2 2
    in u8.i32 (i32.min 255 (i32.abs across + i32.abs down))
  in tabulate_2d (h - 2) (w - 2) strength
