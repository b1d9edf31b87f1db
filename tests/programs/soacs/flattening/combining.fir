-- Reductions, scans, histograms and scatters inside maps. Each function is what Futhark makes of the `#[unsafe]` source above it.

-- (ns: []i64) = map (\n -> (reduce (\(a, p) (b, q) -> (a * q + b, p * q)) (0, 1) (map (\i -> (i + 1, 10i64)) (iota n))).0) ns
-- run: in_order [0, 4, 0, 0, 1, 3, 0] => [0, 1234, 0, 0, 1, 123, 0]
entry("in_order", {ns: []i64}, *[]i64)
  entry_in_order (d_1 : i64, ns_2 : [d_1]i64) : {*[d_1]i64} = {
  let {map_res_3 : [d_1]i64} = map(d_1, {ns_2},
      \ {x_4 : i64} : {i64} ->
        let {iota_res_5 : [x_4]i64} = iota64(x_4, 0i64, 1i64)
        let {map_res_6 : [x_4]i64} = replicate([x_4], 10i64)
        let {reduce_res_7 : i64, reduce_res_8 : i64} = redomap(x_4, {iota_res_5, map_res_6},
            \ {x_9 : i64, x_10 : i64} : {i64, i64} ->
              let {tmp_11 : i64} = add64(1i64, x_9)
              in {tmp_11, x_10},
            {\ {x_12 : i64, x_13 : i64, x_14 : i64, x_15 : i64} : {i64, i64} ->
              let {lhs_16 : i64} = mul64(x_12, x_15)
              let {tmp_17 : i64} = add64(x_14, lhs_16)
              let {tmp_18 : i64} = mul64(x_13, x_15)
              in {tmp_17, tmp_18},
            {0i64, 1i64}},
            nilFn)
        in {reduce_res_7},
      \ {x_19 : i64} : {i64} -> {x_19})
  in {map_res_3}
}

-- (ms: []i64) = map (\m -> reduce (\a b -> (a + b) % m) 0 (iota (2 * m + 3) |> map (% m))) ms
-- run: own_operator [5, 1, 7, 2] => [3, 0, 3, 1]
entry("own_operator", {ms: []i64}, *[]i64)
  entry_own_operator (d_20 : i64, ms_21 : [d_20]i64) : {*[d_20]i64} = {
  let {map_res_22 : [d_20]i64} = map(d_20, {ms_21},
      \ {x_23 : i64} : {i64} ->
        let {arg_24 : i64} = mul64(2i64, x_23)
        let {size_25 : i64} = add64(3i64, arg_24)
        let {iota_res_26 : [size_25]i64} = iota64(size_25, 0i64, 1i64)
        let {reduce_res_27 : i64} = redomap(size_25, {iota_res_26},
            \ {x_9 : i64} : {i64} ->
              let {res_10 : i64} = smod64(x_9, x_23)
              in {res_10},
            {\ {x_28 : i64, x_29 : i64} : {i64} ->
              let {lhs_30 : i64} = add64(x_28, x_29)
              let {res_31 : i64} = smod64(lhs_30, x_23)
              in {res_31},
            {0i64}},
            nilFn)
        in {reduce_res_27},
      \ {x_32 : i64} : {i64} -> {x_32})
  in {map_res_22}
}

-- (iss: [][]i64) = map (\is -> hist (+) 0 3 is is) iss
-- run: regular_hist [[2, 2, 1, 5], [0, -1, 1, 1]] => [[0, 1, 4], [0, 2, 0]]
entry("regular_hist", {iss: [][]i64}, *[][]i64)
  entry_regular_hist (d_33 : i64, d_34 : i64, iss_35 : [d_33][d_34]i64) : {*[d_33][3i64]i64} = {
  let {map_res_pretr_9 : [d_33][3i64]i64} = map(d_33, {iss_35},
      \ {x_24 : [d_34]i64} : {[3i64]i64} ->
        let {map_res_25 : [3i64]i64} = replicate([3i64], 0i64)
        let {hist_res_36 : [3i64]i64} = hist(d_34, {x_24, x_24},
            {[3i64], 1i64, {map_res_25}, {0i64},
            \ {x_37 : i64, x_38 : i64} : {i64} ->
              let {op_res_39 : i64} = add64(x_37, x_38)
              in {op_res_39}},
            \ {bucket_p_40 : i64, img_p_41 : i64} : {i64, i64} ->
              {bucket_p_40, img_p_41})
        in {hist_res_36},
      \ {x_42 : [3i64]i64} : {[3i64]i64} -> {x_42})
  in {map_res_pretr_9}
}

-- (ns: []i64) = map (\n -> let h = hist (+) 0 n (map (\i -> i % 5 - 1) (iota (2 * n))) (iota (2 * n)) in i64.sum (map2 (*) h (indices h))) ns
-- run: irregular_hist [2, 0, 3, 6] => [2, 0, 8, 70]
entry("irregular_hist", {ns: []i64}, *[]i64)
  entry_irregular_hist (d_43 : i64, ns_44 : [d_43]i64) : {*[d_43]i64} = {
  let {map_res_45 : [d_43]i64} = map(d_43, {ns_44},
      \ {x_23 : i64} : {i64} ->
        let {size_24 : i64} = mul64(2i64, x_23)
        let {iota_res_25 : [size_24]i64} = iota64(size_24, 0i64, 1i64)
        let {map_res_40 : [x_23]i64} = replicate([x_23], 0i64)
        let {hist_res_46 : [x_23]i64} = hist(size_24, {iota_res_25},
            {[x_23], 1i64, {map_res_40}, {0i64},
            \ {x_47 : i64, x_28 : i64} : {i64} ->
              let {op_res_29 : i64} = add64(x_47, x_28)
              in {op_res_29}},
            \ {x_22 : i64} : {i64, i64} ->
              let {lhs_8 : i64} = smod64(x_22, 5i64)
              let {res_3 : i64} = sub64(lhs_8, 1i64)
              in {res_3, x_22})
        let {zip_copy_48 : [x_23]i64} = iota64(x_23, 0i64, 1i64)
        let {defunc_res_49 : i64} = redomap(x_23, {hist_res_46, zip_copy_48},
            \ {x_9 : i64, x_10 : i64} : {i64} ->
              let {f_res_11 : i64} = mul64(x_9, x_10)
              in {f_res_11},
            {\ {x_50 : i64, x_51 : i64} : {i64} ->
              let {res_52 : i64} = add64(x_50, x_51)
              in {res_52},
            {0i64}},
            nilFn)
        in {defunc_res_49},
      \ {x_53 : i64} : {i64} -> {x_53})
  in {map_res_45}
}

-- (ns: []i64) = map (\n -> i64.sum (flatten (opaque (scan (map2 (+)) (replicate n 0) (tabulate_2d (n + 1) n (+)))))) ns
-- run: vector_sums [2, 0, 3] => [14, 0, 60]
entry("vector_sums", {ns: []i64}, *[]i64)
  entry_vector_sums (d_54 : i64, ns_55 : [d_54]i64) : {*[d_54]i64} = {
  let {map_res_56 : [d_54]i64} = map(d_54, {ns_55},
      \ {x_57 : i64} : {i64} ->
        let {size_58 : i64} = add64(1i64, x_57)
        let {iota_res_59 : [size_58]i64} = iota64(size_58, 0i64, 1i64)
        let {iota_res_60 : [x_57]i64} = iota64(x_57, 0i64, 1i64)
        let {replicate_61 : [size_58][x_57]i64} = replicate([size_58], iota_res_60)
        let {rearrange_62 : [x_57][size_58]i64} = rearrange(replicate_61, (1, 0))
        let {scan_res_63 : [x_57][size_58]i64} = map(x_57, {rearrange_62},
            \ {x_rep_22 : [size_58]i64} : {[size_58]i64} ->
              let {map_res_64 : [size_58]i64} = scanomap(size_58, {x_rep_22, iota_res_59},
                  \ {x_65 : i64, x_wasfree_66 : i64} : {i64} ->
                    let {f_res_67 : i64} = add64(x_65, x_wasfree_66)
                    in {f_res_67},
                  {\ {x_45 : i64, x_68 : i64} : {i64} ->
                    let {f_res_69 : i64} = add64(x_45, x_68)
                    in {f_res_69},
                  {0i64}},
                  \ {x_70 : i64} : {i64} -> {x_70})
              in {map_res_64},
            \ {x_71 : [size_58]i64} : {[size_58]i64} -> {x_71})
        let {rearrange_72 : [size_58][x_57]i64} = rearrange(scan_res_63, (1, 0))
        let {opaque_res_73 : [size_58][x_57]i64} = opaque(rearrange_72)
        let {flat_dim_74 : i64} = mul_nw64(x_57, size_58)
        let {reshape_75 : [flat_dim_74]i64} = reshape(opaque_res_73, (0::2=>[flat_dim_74]; [flat_dim_74]))
        let {defunc_res_76 : i64} = redomap(flat_dim_74, {reshape_75},
            \ {x_77 : i64} : {i64} ->
              {x_77},
            {\ {x_50 : i64, x_51 : i64} : {i64} ->
              let {res_52 : i64} = add64(x_50, x_51)
              in {res_52},
            {0i64}},
            nilFn)
        in {defunc_res_76},
      \ {x_78 : i64} : {i64} -> {x_78})
  in {map_res_56}
}

-- (ns: []i64) = map (\n -> opaque (hist (map2 (+)) (replicate n 0) 2 (map (% 3) (iota 5)) (tabulate_2d 5 n (*))) |> map i64.sum) ns
-- run: row_hist [2, 0, 3] => [[3, 5], [0, 0], [9, 15]]
entry("row_hist", {ns: []i64}, *[][]i64)
  entry_row_hist (d_79 : i64, ns_80 : [d_79]i64) : {*[d_79][2i64]i64} = {
  let {iota_res_58 : [5i64]i64} = iota64(5i64, 0i64, 1i64)
  let {map_res_69 : [5i64]i64} = map(5i64, {iota_res_58},
      \ {x_81 : i64} : {i64} ->
        let {res_82 : i64} = smod64(x_81, 3i64)
        in {res_82},
      \ {x_83 : i64} : {i64} -> {x_83})
  let {map_res_pretr_84 : [d_79][2i64]i64} = map(d_79, {ns_80},
      \ {x_57 : i64} : {[2i64]i64} ->
        let {iota_res_59 : [x_57]i64} = iota64(x_57, 0i64, 1i64)
        let {map_res_pretr_85 : [2i64][x_57]i64} = replicate([2i64][x_57], 0i64)
        let {map_res_86 : [x_57]i64} = replicate([x_57], 0i64)
        let {hist_res_45 : [2i64][x_57]i64} = hist(5i64, {iota_res_58, map_res_69},
            {[2i64], 1i64, {map_res_pretr_85}, {map_res_86},
            \ {x_87 : [x_57]i64, x_88 : [x_57]i64} : {[x_57]i64} ->
              let {map_res_89 : [x_57]i64} = map(x_57, {x_87, x_88},
                  \ {x_90 : i64, x_73 : i64} : {i64} ->
                    let {f_res_74 : i64} = add64(x_90, x_73)
                    in {f_res_74},
                  \ {x_91 : i64} : {i64} -> {x_91})
              in {map_res_89}},
            \ {x_9 : i64, bucket_p_10 : i64} : {i64, [x_57]i64} ->
              let {map_res_46 : [x_57]i64} = map(x_57, {iota_res_59},
                  \ {x_92 : i64} : {i64} ->
                    let {f_res_27 : i64} = mul64(x_9, x_92)
                    in {f_res_27},
                  \ {x_93 : i64} : {i64} -> {x_93})
              in {bucket_p_10, map_res_46})
        let {opaque_res_94 : [2i64][x_57]i64} = opaque(hist_res_45)
        let {f_res_68 : [2i64]i64} = map(2i64, {opaque_res_94},
            \ {x_95 : [x_57]i64} : {i64} ->
              let {defunc_res_49 : i64} = redomap(x_57, {x_95},
                  \ {x_77 : i64} : {i64} ->
                    {x_77},
                  {\ {x_50 : i64, x_51 : i64} : {i64} ->
                    let {res_52 : i64} = add64(x_50, x_51)
                    in {res_52},
                  {0i64}},
                  nilFn)
              in {defunc_res_49},
            \ {x_96 : i64} : {i64} -> {x_96})
        in {f_res_68},
      \ {x_97 : [2i64]i64} : {[2i64]i64} -> {x_97})
  in {map_res_pretr_84}
}

-- (ns: []i64) = map (\n -> opaque (scatter (replicate 2 (replicate n 1)) (map (\i -> i - 1) (iota n)) (tabulate_2d n n (+))) |> map i64.sum) ns
-- run: row_scatter [2, 0, 4, 1] => [[3, 2], [0, 0], [10, 14], [1, 1]]
entry("row_scatter", {ns: []i64}, *[][]i64)
  entry_row_scatter (d_98 : i64, ns_99 : [d_98]i64) : {*[d_98][2i64]i64} = {
  let {map_res_pretr_100 : [d_98][2i64]i64} = map(d_98, {ns_99},
      \ {x_57 : i64} : {[2i64]i64} ->
        let {iota_res_58 : [x_57]i64} = iota64(x_57, 0i64, 1i64)
        let {map_res_pretr_82 : [2i64][x_57]i64} = replicate([2i64][x_57], 1i64)
        let {scatter_res_101 : [2i64][x_57]i64} = with_acc({([2i64], {map_res_pretr_82})},
            \ {token_102 : unit, acc_103 : acc(token_102, [2i64], {[x_57]i64})} : {acc(token_102, [2i64], {[x_57]i64})} ->
              let {written_104 : acc(token_102, [2i64], {[x_57]i64})} = map(x_57, {iota_res_58, acc_103},
                  \ {x_22 : i64, acc_105 : acc(token_102, [2i64], {[x_57]i64})} : {acc(token_102, [2i64], {[x_57]i64})} ->
                    let {map_res_66 : [x_57]i64} = map(x_57, {iota_res_58},
                        \ {x_3 : i64} : {i64} ->
                          let {f_res_106 : i64} = add64(x_22, x_3)
                          in {f_res_106},
                        \ {x_107 : i64} : {i64} -> {x_107})
                    let {res_108 : i64} = sub64(x_22, 1i64)
                    let {acc_109 : acc(token_102, [2i64], {[x_57]i64})} = update_acc(acc_105, {res_108}, {map_res_66})
                    in {acc_109},
                  \ {x_110 : acc(token_102, [2i64], {[x_57]i64})} : {acc(token_102, [2i64], {[x_57]i64})} -> {x_110})
              in {written_104})
        let {opaque_res_87 : [2i64][x_57]i64} = opaque(scatter_res_101)
        let {f_res_111 : [2i64]i64} = map(2i64, {opaque_res_87},
            \ {x_89 : [x_57]i64} : {i64} ->
              let {defunc_res_67 : i64} = redomap(x_57, {x_89},
                  \ {x_77 : i64} : {i64} ->
                    {x_77},
                  {\ {x_50 : i64, x_51 : i64} : {i64} ->
                    let {res_52 : i64} = add64(x_50, x_51)
                    in {res_52},
                  {0i64}},
                  nilFn)
              in {defunc_res_67},
            \ {x_112 : i64} : {i64} -> {x_112})
        in {f_res_111},
      \ {x_113 : [2i64]i64} : {[2i64]i64} -> {x_113})
  in {map_res_pretr_100}
}
