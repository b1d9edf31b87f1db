-- Programs for the memory plan, tiny loops and time tiles. After a change: futhark dev --standard plans.fut > plans.fir

def grid n m = tabulate_2d n m (\i j -> i32.i64 (i * 31 + j * j))

def total [n] (xs: [n]i32) = i32.sum (map2 (\x i -> x * i32.i64 (i + 1)) xs (iota n))

entry knock_out (n: i64) (steps: i64) =
  loop xs = tabulate n (\i -> (i * 37) % 101) for _step < steps do
    let (_, at) = reduce_comm (\(x, i) (y, j) -> if x > y || x == y && i < j then (x, i) else (y, j))
                              (-1, n) (zip (copy xs) (iota n))
    in if at < n then xs with [at] = 0 else xs

entry snapshot (n: i64) (at: i64) =
  let xs = scan (+) 0 (iota n)
  let before = copy xs
  let xs[at] = -1
  in map2 (-) before (reverse xs)

entry joined (n: i64) (m: i64) = scan (+) 0 (iota n) ++ [7] ++ scan (^) 0 (iota m)

entry row_replaced (n: i64) (at: i64) =
  let rows = opaque (grid 3 n)
  let first = if n > 0 then rows[0, 0] else 0
  in rows with [at] = scan (+) 0 (map (\i -> first + i32.i64 i) (iota n))

entry row_from_itself (n: i64) (at: i64) =
  let rows = opaque (grid 3 n)
  in rows with [at] = map (+ 1) (reverse (copy rows[at]))

entry small_steps (n: i64) (steps: i64) =
  loop (xs, sum) = (iota n, 0) for j < steps do
    let counts = hist (+) 0 n (map (% n) xs) xs
    in (scan (+) 0 (map (^ (sum + j)) counts), i64.sum xs)

entry clamped (n: i64) (steps: i64) =
  let last = loop xs = grid n 3 for t < steps do
               tabulate_2d n 3 (\i j -> xs[i64.max 0 (i - 2), j] + 3 * xs[i64.min (n - 1) (i + 1), 2 - j] + i32.i64 t)
  in total (flatten last)

entry staggered (n: i64) (steps: i64) =
  let (es, hs) = loop (es, hs) = (tabulate n i32.i64, replicate n 1) for _step < steps do
                   let es = tabulate n (\i -> es[i] + 3 * hs[(i - 1) % n])
                   in (es, tabulate n (\i -> hs[i] ^ es[if i == n - 1 then i else i + 1]))
  in (total es, total hs)

entry mirrored (n: i64) (steps: i64) =
  total (loop xs = tabulate n i32.i64 for _step < steps do tabulate n (\i -> xs[i] + 3 * xs[n - 1 - i]))

entry adaptive (n: i64) (limit: i64) =
  tabulate n (\i -> (loop (xs: [3]i64, ys: [3]i64) = ([i, 1, 2], [3, i, 5]) while xs[0] + ys[0] < 40 * limit do
                       if xs[0] % 3 == 0 then (map (+ 1) ys, xs) else (map (+ 7) xs, map (+ ys[0]) (reverse ys))).1)

entry blocks (n: i64) (side: i64) =
  let xs = opaque (tabulate n i32.i64)
  in tabulate n (\i -> let within = i % (side * side) in xs[i - within + within / side] + xs[i - within % side])
