-- What a real device needs done with care. Each entry point makes its own data from two sizes.
--
--     futhark dev --gpu devices.fut > devices.fir

def noise (i: i64) : i32 = i32.i64 ((i * 7919 + 13) % 1009)
def grid (n: i64) (m: i64) = opaque (tabulate_2d n m (\i j -> noise (i * m + j)))
def stir [m] (xs: [m]i32) = #[sequential] map2 (\x y -> 3 * x + y) xs (rotate 1 xs)

-- Each thread makes arrays whose size the host knows: from nothing, and from an argument.
entry known_sizes n m =
  #[sequential_inner]
  map (\i -> (loop xs = #[sequential] tabulate m (\j -> noise (i + j)) for _step < i % 4 do stir xs)[i % m]) (iota n)
entry from_argument n m =
  let start = opaque (tabulate m noise)
  in #[sequential_inner] map (\i -> (stir (opaque (if i % 3 == 0 then start else stir start)))[i % m]) (iota n)

-- One thread's array is far larger than the others'.
entry one_large n m =
  #[sequential_inner]
  map (\i -> last (loop xs = [noise i] while length xs < (if i == n / 2 then m else 3) do xs ++ #[sequential] map (+ 1) xs))
      (iota n)

def bins n m = map (\i -> i64.i32 (noise i) % m) (iota n)
def large n = map (\i -> (i64.i32 (noise (3 * i)) - 500) * 0x1234_5678_9abc) (iota n)
entry extremes n m =
  ( hist i64.max i64.lowest m (bins n m) (large n)
  , hist u64.min u64.highest m (bins n m) (map u64.i64 (large n))
  , hist (^) 0 m (bins n m) (large n)
  , hist f32.max f32.lowest m (bins n m) (map f32.i64 (large n))
  )
entry float_sums n m =
  ( hist (+) 0 m (bins n m) (map (\i -> f32.i32 (noise i % 8)) (iota n))
  , hist (+) 0 m (bins n m) (map (\i -> f64.i32 (noise i)) (iota n))
  )

entry costly_prefixes n m =
  #[incremental_flattening(only_inner)]
  map (\row -> scan (+) 0 (map (\x -> loop x for _i < x % 5 do x / 2 + 7) row)) (grid n m)

-- The sizes are in the kernel, and the first is too large for 32 bits.
entry quotients (n: i64) (m: i64) = tabulate 5 (\i -> i64.u64 (u64.i64 (n + i) / u64.i64 m) + i * n)

entry traced n (m: i64) =
  #[sequential_inner] map (\i -> (#[trace(row)] #[sequential] tabulate m (\j -> f32.i64 (i * j) / 2))[m - 1]) (iota n)

-- Every value is a multiple of the smallest subnormal, which is made from its bits.
entry subnormals n (m: i64) =
  let xs = opaque (tabulate n (\i -> f32.from_bits (u32.i64 (i * m))))
  in ( map (\x -> if x > 0 then f32.to_bits (f32.fma x 1.5 (x / 3) + f32.max x (f32.sqrt x * 1e-22)) else 7) xs
     , map f32.to_bits (hist (+) 0 2 (map (% 2) (iota n)) xs)
     )
