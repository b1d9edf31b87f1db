-- Futhark's tiling takes each thread's own array for a shared one. The version that does so must not run.

-- run: main [1, 2] => [2, 4]
entry("main", {xs: []i64}, []i64)
entry_main (n_1 : i64, xs_2 : [n_1]i64) : {[n_1]i64} = {
  let {tiled_3 : bool} = slt64(0i64, n_1)
  let {sums_4 : [n_1]i64} = if <equiv> tiled_3 then {
    let {blocks_5 : [n_1]i64} = segmap(block; ; grid=1i64; blocksize=2i64) (gid_6 < 1i64) (~flat_7) : {i64} {
      let {own_8 : [2i64][2i64]i64} = segmap(inblock; ) (ltid_9 < 2i64) (~flat_10) : {[2i64]i64} {
        let {x_11 : i64} = xs_2[ltid_9]
        let {row_12 : [2i64]i64} = replicate([2i64], x_11)
        return {returns (private) row_12}
      }
      let {tile_13 : [2i64]i64} = segmap(inblock; ) (ltid_14 < 2i64) (~flat_15) : {i64} {
        let {element_16 : i64} = own_8[ltid_14, ltid_14]
        return {returns (manifest) element_16}
      }
      let {totals_17 : [2i64]i64} = segmap(inblock; ) (ltid_18 < 2i64) (~flat_19) : {i64} {
        let {a_20 : i64} = tile_13[0i64]
        let {b_21 : i64} = tile_13[1i64]
        let {total_22 : i64} = add64(a_20, b_21)
        return {returns (private) total_22}
      }
      return {tile(n_1 / 2i64) totals_17}
    }
    in {blocks_5}
  } else {
    let {threads_23 : [n_1]i64} = segmap(thread; ; ) (gtid_24 < n_1) (~flat_25) : {i64} {
      let {x_26 : i64} = xs_2[gtid_24]
      let {total_27 : i64} = add64(x_26, x_26)
      return {returns total_27}
    }
    in {threads_23}
  } : {[n_1]i64}
  in {sums_4}
}
