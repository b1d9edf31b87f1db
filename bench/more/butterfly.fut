-- A bitonic sort: indices made of bits, so most accesses are gathers.
-- dataset: -g [262144]i32

entry main [n] (xs: [n]i32) : [n]i32 =
  loop (xs: [n]i32) for stage < 18i64 do
    loop (xs: [n]i32) for back < stage + 1 do
      tabulate n (\(i: i64) ->
        let bit = 1 << (stage - back)
        let wants_low = (i & bit == 0) == (i & (2 << stage) == 0)
        in if wants_low then i32.min xs[i] xs[i ^ bit] else i32.max xs[i] xs[i ^ bit])
