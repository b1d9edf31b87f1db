-- The mean and the standard deviation of some samples.
-- ==
-- input { [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0] }
-- output { 5.0 2.0 }

def mean (xs: []f64) : f64 = f64.sum xs / f64.i64 (length xs)

entry main (samples: []f64) : (f64, f64) =
  let centre = assert (length samples > 0) (mean samples)
  let variance = mean (map (\x -> (x - centre) * (x - centre)) samples)
  in (centre, f64.sqrt variance)
