-- A segmented scan: an operator with a flag, which does not commute.
-- dataset: --i32-bounds=0:50 -g [20000000]i32

entry main (xs: []i32) : []i32 =
  let restart (f, x) (g, y) = (f || g, if g then y else x + y)
  in map (.1) (scan restart (false, 0) (zip (map (== 0) xs) xs))
