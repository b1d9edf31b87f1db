-- Operations on whole arrays inside maps. Each function is what Futhark makes of the `#[unsafe]` source above it.

-- (ns: []i64) = map (\n -> let xs = opaque (iota n ++ replicate 2 n ++ flatten [iota n, replicate n 7]) in i64.sum (map2 (*) xs (indices xs))) ns
-- run: joined [2, 0, 3] => [107, 0, 235]
entry("joined", {ns: []i64}, *[]i64)
  entry_joined (d_1 : i64, ns_2 : [d_1]i64) : {*[d_1]i64} = {
  let {map_res_3 : [d_1]i64} = map(d_1, {ns_2},
      \ {x_4 : i64} : {i64} ->
        let {iota_res_5 : [x_4]i64} = iota64(x_4, 0i64, 1i64)
        let {map_res_6 : [2i64]i64} = replicate([2i64], x_4)
        let {conc_tmp_7 : i64} = add_nw64(2i64, x_4)
        let {map_res_8 : [x_4]i64} = replicate([x_4], 7i64)
        let {flatten_arg_9 : [2i64][x_4]i64} = [iota_res_5, map_res_8] : [][x_4]i64
        let {flat_dim_10 : i64} = mul_nw64(2i64, x_4)
        let {flatten_res_11 : [flat_dim_10]i64} = reshape(flatten_arg_9, (0::2=>[flat_dim_10]; [flat_dim_10]))
        let {conc_tmp_12 : i64} = add_nw64(conc_tmp_7, flat_dim_10)
        let {res_13 : [conc_tmp_12]i64} = concat@0(conc_tmp_12, iota_res_5, map_res_6, flatten_res_11)
        let {opaque_res_14 : [conc_tmp_12]i64} = opaque(res_13)
        let {zip_copy_15 : [conc_tmp_12]i64} = iota64(conc_tmp_12, 0i64, 1i64)
        let {defunc_res_16 : i64} = redomap(conc_tmp_12, {opaque_res_14, zip_copy_15},
            \ {x_17 : i64, x_18 : i64} : {i64} ->
              let {f_res_19 : i64} = mul64(x_17, x_18)
              in {f_res_19},
            {\ {x_20 : i64, x_21 : i64} : {i64} ->
              let {res_22 : i64} = add64(x_20, x_21)
              in {res_22},
            {0i64}},
            nilFn)
        in {defunc_res_16},
      \ {x_23 : i64} : {i64} -> {x_23})
  in {map_res_3}
}

-- (ns: []i64) = map (\n -> let xs = opaque (replicate (2 * n) 1 with [1:2 * n:2] = iota n) in i64.sum (map2 (*) xs (indices xs))) ns
-- run: slice_update [2, 1, 4] => [5, 0, 46]
entry("slice_update", {ns: []i64}, *[]i64)
  entry_slice_update (d_24 : i64, ns_25 : [d_24]i64) : {*[d_24]i64} = {
  let {map_res_3 : [d_24]i64} = map(d_24, {ns_25},
      \ {x_4 : i64} : {i64} ->
        let {size_5 : i64} = mul64(2i64, x_4)
        let {iota_res_6 : [x_4]i64} = iota64(x_4, 0i64, 1i64)
        let {map_res_7 : [size_5]i64} = replicate([size_5], 1i64)
        let {opaque_arg0_8 : [size_5]i64} = map_res_7 with [1i64 :+ x_4 * 2i64] = iota_res_6
        let {opaque_res_9 : [size_5]i64} = opaque(opaque_arg0_8)
        let {zip_copy_10 : [size_5]i64} = iota64(size_5, 0i64, 1i64)
        let {defunc_res_16 : i64} = redomap(size_5, {opaque_res_9, zip_copy_10},
            \ {x_17 : i64, x_18 : i64} : {i64} ->
              let {f_res_19 : i64} = mul64(x_17, x_18)
              in {f_res_19},
            {\ {x_20 : i64, x_21 : i64} : {i64} ->
              let {res_22 : i64} = add64(x_20, x_21)
              in {res_22},
            {0i64}},
            nilFn)
        in {defunc_res_16},
      \ {x_26 : i64} : {i64} -> {x_26})
  in {map_res_3}
}

-- (ns: []i64) = map (\n -> let xs = opaque (flatten (transpose (opaque (tabulate_2d n (n + 1) (\i j -> i * 10 + j))))) in i64.sum (map2 (*) xs (indices xs))) ns
-- run: reshaped [2, 0, 3] => [113, 0, 884]
entry("reshaped", {ns: []i64}, *[]i64)
  entry_reshaped (d_27 : i64, ns_28 : [d_27]i64) : {*[d_27]i64} = {
  let {map_res_29 : [d_27]i64} = map(d_27, {ns_28},
      \ {x_30 : i64} : {i64} ->
        let {size_31 : i64} = add64(1i64, x_30)
        let {iota_res_32 : [x_30]i64} = iota64(x_30, 0i64, 1i64)
        let {iota_res_33 : [size_31]i64} = iota64(size_31, 0i64, 1i64)
        let {map_res_pretr_pretr_34 : [x_30][size_31]i64} = map(x_30, {iota_res_32},
            \ {x_35 : i64} : {[size_31]i64} ->
              let {lhs_36 : i64} = mul64(10i64, x_35)
              let {map_res_37 : [size_31]i64} = map(size_31, {iota_res_33},
                  \ {x_38 : i64} : {i64} ->
                    let {res_39 : i64} = add64(lhs_36, x_38)
                    in {res_39},
                  \ {x_40 : i64} : {i64} -> {x_40})
              in {map_res_37},
            \ {x_41 : [size_31]i64} : {[size_31]i64} -> {x_41})
        let {opaque_res_42 : [x_30][size_31]i64} = opaque(map_res_pretr_pretr_34)
        let {transpose_res_43 : [size_31][x_30]i64} = rearrange(opaque_res_42, (1, 0))
        let {flat_dim_44 : i64} = mul_nw64(x_30, size_31)
        let {flatten_res_45 : [flat_dim_44]i64} = reshape(transpose_res_43, (0::2=>[flat_dim_44]; [flat_dim_44]))
        let {opaque_res_46 : [flat_dim_44]i64} = opaque(flatten_res_45)
        let {zip_copy_47 : [flat_dim_44]i64} = iota64(flat_dim_44, 0i64, 1i64)
        let {defunc_res_48 : i64} = redomap(flat_dim_44, {opaque_res_46, zip_copy_47},
            \ {x_17 : i64, x_18 : i64} : {i64} ->
              let {f_res_19 : i64} = mul64(x_17, x_18)
              in {f_res_19},
            {\ {x_20 : i64, x_21 : i64} : {i64} ->
              let {res_22 : i64} = add64(x_20, x_21)
              in {res_22},
            {0i64}},
            nilFn)
        in {defunc_res_48},
      \ {x_49 : i64} : {i64} -> {x_49})
  in {map_res_29}
}
