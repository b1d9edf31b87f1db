-- Waves on a pond, by the wave equation on a grid whose edges wrap around. ripples.rs and the C example drive it.

type~ pond = ?[n].{height: [n][n]f32, speed: [n][n]f32}

entry still (n: i64) : pond =
  let flat = replicate n (replicate n 0)
  in {height = flat, speed = copy flat}

-- `x` and `y` go from 0 to 1.
entry splash (pond: pond) (x: f32) (y: f32) : pond =
  let {height, speed} = pond
  let n = f32.i64 (length height)
  let dent i j = -f32.exp (-((f32.i64 i / n - y) ** 2 + (f32.i64 j / n - x) ** 2) * 2500)
  in {height = map2 (\i row -> map2 (\j h -> h + dent i j) (indices row) row) (indices height) height, speed}

def step [n] (height: [n][n]f32, speed: [n][n]f32) =
  let before i = if i == 0 then n - 1 else i - 1
  let after i = if i == n - 1 then 0 else i + 1
  let pull i j =
    height[before i, j] + height[after i, j] + height[i, before j] + height[i, after j] - 4 * height[i, j]
  let speed = tabulate_2d n n (\i j -> 0.998 * (speed[i, j] + 0.25 * pull i j))
  in (map2 (map2 (+)) height speed, speed)

entry advance (pond: pond) (steps: i32) : pond =
  let (height, speed) = iterate steps step (pond.height, pond.speed)
  in {height, speed}

-- Red, green and blue for each cell.
entry render (pond: pond) : [][][3]u8 =
  let channel h base gain = u8.f32 (f32.max 0 (f32.min 255 (base + gain * h)))
  in map (map (\h -> [channel h 30 900, channel h 110 800, channel h 170 500])) pond.height
