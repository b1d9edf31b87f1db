-- The game of life on truth values, with a test for each edge.
-- dataset: -g [1000][1000]bool
def step [h] [w] (board: [h][w]bool) : [h][w]bool =
  let at y x = if y >= 0 && y < h && x >= 0 && x < w then i8.bool board[y, x] else 0
  let cell y x =
    let around =
      at (y - 1) (x - 1) + at (y - 1) x + at (y - 1) (x + 1) + at y (x - 1) + at y (x + 1)
      + at (y + 1) (x - 1) + at (y + 1) x + at (y + 1) (x + 1)
    in around == 3 || (around == 2 && board[y, x])
  in tabulate_2d h w cell

def main [h] [w] (board: [h][w]bool) : [h][w]bool = iterate 30 step board
