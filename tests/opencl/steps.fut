-- Host code around kernels.
--
--     futhark dev --standard steps.fut > steps.fir

-- Only kernels need the sums.
entry centred (n: i64) (steps: i64) =
  loop xs = map (\i -> i * i) (iota n) for _step < steps do
    let (sum, most) = (i64.sum xs, i64.maximum xs)
    in map (\x -> (x + (sum >> 3) - most) & 1023) xs

-- The host needs each sum.
entry halved (n: i64) (limit: i64) =
  loop xs = iota n while i64.sum xs > limit do map (\i -> xs[i] / 2) (iota n)

-- The host changes single elements of a large array.
entry poked (n: i64) (steps: i64) =
  i64.sum (loop xs = iota n for step < steps do map (+ 1) (xs with [step] = 1000 * step))

-- Each array is too large for the buffers that the earlier ones leave idle.
entry growing (n: i64) (steps: i64) =
  loop total = 0 for step < steps do (opaque (map (+ total) (iota (n + step * n / 4))))[step]

-- The host makes a small array for each kernel.
entry weighted (n: i64) (steps: i64) =
  loop xs = iota n for step < steps do
    let weights = opaque [step, step + 1, 2 * step]
    in map (\x -> x + weights[x % 3]) xs

entry prefix (n: i64) (at: i64) = (opaque (scan (+) 0 (opaque (map (\i -> i * i) (iota n)))))[at]
