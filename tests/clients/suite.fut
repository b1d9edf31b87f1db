-- What `frun test` and `frun bench` must cope with: several results, records, consumed and random inputs, failures,
-- scripts, and results that come from `futhark c`.

-- ==
-- entry: extremes
-- input { [3, -1, 4] } output { -1 4 }
-- notest random input { [1000]i32 }
-- nobench random input { [100]i32 } auto output
entry extremes (xs: []i32) = (i32.minimum xs, i32.maximum xs)

-- ==
-- entry: bump
-- input { [1u8, 255u8] } output { [2u8, 255u8] }
-- nobench input { empty([0]u8) } error: out of bounds
entry bump (xs: *[]u8) = xs with [0] = xs[0] + 1

type range = {from: i64, to: i64}

entry range (from: i64) (to: i64) : range = {from, to}

-- ==
-- entry: total
-- script input { range 2i64 5i64 } output { 9i64 }
entry total (r: range) = i64.sum (r.from..<r.to)
