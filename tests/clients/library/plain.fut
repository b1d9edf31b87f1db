-- What futhark-bindgen can bind: it knows no sums.

type point = {x: f32, y: f32}

entry mirror (p: point) : point = {x = p.y, y = p.x}
entry sums (rows: [][]f64) : ([]f64, f64) = let sums = map f64.sum rows in (sums, f64.sum sums)
