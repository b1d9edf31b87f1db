-- A sum in tiles of the block size, whose partial tile starts where Futhark's one-dimensional tiling has it start.

-- run: main 100 => [4950]
-- run: main 300 => [44850]
-- run: main 2500 => [3123750]
entry("main", {width: i64}, []i64)
entry_main (width_1 : i64) : {[1i64]i64} = {
  let {xs_2 : [width_1]i64} = iota64(width_1, 0i64, 1i64)
  let {tile_3 : i64} = get_size(tile_0, thread_block_size)
  let {whole_4 : i64} = squot64(width_1, tile_3)
  let {residue_5 : i64} = srem64(width_1, tile_3)
  let {none_6 : bool} = eq_i64(residue_5, 0i64)
  let {covered_7 : i64} = mul_nw64(tile_3, whole_4)
  let {offset_8 : i64} = mul_nw64(whole_4, residue_5)
  let {rest_9 : [residue_5]i64} = xs_2[offset_8 :+ residue_5 * 1i64]
  let {sums_10 : [1i64]i64} = segmap(block; ; grid=1i64; blocksize=tile_3) (block_11 < 1i64) (~flat_12) : {i64} {
    let {front_13 : i64} = loop {sum_14 : i64} = {0i64} for i_15:i64 < covered_7 do {
      let {x_16 : i64} = xs_2[i_15]
      let {next_17 : i64} = add64(sum_14, x_16)
      in {next_17}
    }
    let {total_18 : i64} = if none_6 then {front_13} else {
      let {all_19 : i64} = loop {sum_20 : i64} = {front_13} for i_21:i64 < residue_5 do {
        let {x_22 : i64} = rest_9[i_21]
        let {next_23 : i64} = add64(sum_20, x_22)
        in {next_23}
      }
      in {all_19}
    } : {i64}
    return {returns total_18}
  }
  in {sums_10}
}
