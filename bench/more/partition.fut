-- Filtering and partitioning, as the prelude does them.
-- dataset: -g [10000000]f32

entry main (xs: []f32) = let (low, high) = partition (< 0.3) xs in (low, filter (> 0.8) high)
