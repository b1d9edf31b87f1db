-- The game of life on a torus: bytes, truth values and rotations.
-- dataset: -g [1024][1024]bool

def step [n] [m] (board: [n][m]bool) : [n][m]bool =
  let at i j = i8.bool board[i % n, j % m]
  in tabulate_2d n m (\i j ->
    let around = at (i - 1) (j - 1) + at (i - 1) j + at (i - 1) (j + 1) + at i (j - 1) + at i (j + 1)
               + at (i + 1) (j - 1) + at (i + 1) j + at (i + 1) (j + 1)
    in around == 3 || (board[i, j] && around == 2))

entry main [n] [m] (board: [n][m]bool) : [n][m]bool = iterate 10 step board
