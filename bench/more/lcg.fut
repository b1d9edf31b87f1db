-- Estimates of pi from a generator with a prime modulus: 64-bit remainders by a constant.
-- dataset: -g 100000i64 -g 200i32

def next (x: u32) : u32 = u32.u64 (u64.u32 x * 48271 % 2147483647)

entry main (n: i64) (rounds: i32) : i64 =
  let hits seed =
    (loop (state, hits) = (u32.i64 seed + 1, 0i64) for _round < rounds do
       let (a, b) = (next state, next (next state))
       let (x, y) = (i64.u32 (a >> 8), i64.u32 (b >> 8))
       in (b, hits + i64.bool (x * x + y * y < 1 << 46))).1
  in i64.sum (tabulate n hits)
