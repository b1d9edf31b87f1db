-- Counts the letters that follow a space. Only a letter looks back.
-- dataset: --u8-bounds=28:122 -g [40000000]u8
def main [n] (text: [n]u8) : i64 =
  let is_space i = text[i] <= ' '
  in i64.sum (tabulate n (\i -> i64.bool (!(is_space i) && (i == 0 || is_space (i - 1)))))
