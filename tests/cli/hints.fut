-- Programs that `frun profile` and `--verify-passes` have something to say about. After a change:
--   futhark dev --standard hints.fut > hints.fir

entry squares (n: i64) = tabulate n (\i -> i * i)

entry ragged (n: i64) =
  tabulate n (\i -> (loop xs = iota (i + 1) for _j < 2 do let x = xs[i / 2] in xs with [xs[0] % (i + 1)] = x)[i])

entry pairs (n: i64) =
  unzip (scatter (replicate n (0, 0)) (opaque (tabulate n (\i -> i * i % n))) (zip (iota n) (iota n)))

entry serial (n: i64) = loop x = 1i64 for i < n do x * x + i

entry gradient (xs: []f64) (is: []i64) = vjp (\ws -> f64.sum (map (\i -> f64.sin ws[i]) is) * f64.product ws) xs 1

entry unneutral (n: i64) = reduce (+) 1 (opaque (iota n))
