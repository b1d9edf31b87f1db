-- Matches inside maps. Each function is what Futhark makes of the `#[unsafe]` source above it.

-- (xss: [][]i64) = map (\xs -> if xs[0] > 0 then scan (+) 0 xs else map (* xs[0]) xs) xss
-- run: variant_regular [[1, 2, 3], [-2, 5, 1], [4, 0, 1]] => [[1, 3, 6], [4, -10, -2], [4, 4, 5]]
-- run: variant_regular [[1, 2], [3, 4]] => [[1, 3], [3, 7]]
-- run: variant_regular [[-1, 2]] => [[1, -2]]
entry("variant_regular", {xss: [][]i64}, *[][]i64)
  entry_variant_regular (d_1 : i64, d_2 : i64, xss_3 : [d_1][d_2]i64) : {*[d_1][d_2]i64} = {
  let {map_res_pretr_4 : [d_1][d_2]i64} = map(d_1, {xss_3},
      \ {x_5 : [d_2]i64} : {[d_2]i64} ->
        let {lhs_6 : i64} = x_5[0i64]
        let {cond_7 : bool} = slt64(0i64, lhs_6)
        let {res_8 : [d_2]i64} = if cond_7
          then {
            let {scan_res_9 : [d_2]i64} = scanomap(d_2, {x_5},
                \ {x_10 : i64} : {i64} ->
                  {x_10},
                {\ {x_11 : i64, x_12 : i64} : {i64} ->
                  let {op_res_13 : i64} = add64(x_11, x_12)
                  in {op_res_13},
                {0i64}},
                \ {x_14 : i64} : {i64} -> {x_14})
            in {scan_res_9}
          }
          else {
            let {map_res_15 : [d_2]i64} = map(d_2, {x_5},
                \ {x_16 : i64} : {i64} ->
                  let {res_17 : i64} = mul64(lhs_6, x_16)
                  in {res_17},
                \ {x_18 : i64} : {i64} -> {x_18})
            in {map_res_15}
          } : {[d_2]i64}
        in {res_8},
      \ {x_19 : [d_2]i64} : {[d_2]i64} -> {x_19})
  in {map_res_pretr_4}
}

-- (xs: []i64) (ks: []i64) = map (\k -> i64.sum (opaque (if k % 2 == 0 then xs[:k] else xs[k:]))) ks
-- run: irregular_views [1, 2, 4, 8, 16] [2, 3, 0, 5, 4] => [3, 24, 0, 0, 15]
entry("irregular_views", {xs: []i64, ks: []i64}, *[]i64)
  entry_irregular_views (d_20 : i64, d_21 : i64, xs_22 : [d_20]i64, ks_23 : [d_21]i64) : {*[d_21]i64} = {
  let {map_res_10 : [d_21]i64} = map(d_21, {ks_23},
      \ {x_24 : i64} : {i64} ->
        let {lhs_25 : i64} = smod64(x_24, 2i64)
        let {cond_26 : bool} = eq_i64(lhs_25, 0i64)
        let {j_m_i_27 : i64} = sub64(d_20, x_24)
        let {opaque_arg0_28 : i64} = if cond_26
          then {x_24}
          else {j_m_i_27} : {i64}
        let {opaque_arg0_29 : [opaque_arg0_28]i64} = if cond_26
          then {
            let {branch_ctx_reshaped_30 : [opaque_arg0_28]i64} = xs_22[0i64 :+ opaque_arg0_28 * 1i64]
            in {branch_ctx_reshaped_30}
          }
          else {
            let {branch_ctx_reshaped_31 : [opaque_arg0_28]i64} = xs_22[x_24 :+ opaque_arg0_28 * 1i64]
            in {branch_ctx_reshaped_31}
          } : {[opaque_arg0_28]i64}
        let {opaque_res_32 : [opaque_arg0_28]i64} = opaque(opaque_arg0_29)
        let {defunc_res_9 : i64} = redomap(opaque_arg0_28, {opaque_res_32},
            \ {x_33 : i64} : {i64} ->
              {x_33},
            {\ {x_34 : i64, x_35 : i64} : {i64} ->
              let {res_36 : i64} = add64(x_34, x_35)
              in {res_36},
            {0i64}},
            nilFn)
        in {defunc_res_9},
      \ {x_37 : i64} : {i64} -> {x_37})
  in {map_res_10}
}

-- (wide: bool) (ns: []i64) = map (\n -> i64.sum (if wide then map (* 2) (iota (n + n)) else scan (+) 0 (iota n))) ns
-- run: uniform true [3, 0, 2] => [30, 0, 12]
-- run: uniform false [3, 0, 4] => [4, 0, 10]
-- run: uniform true empty([0]i64) => empty([0]i64)
entry("uniform", {wide: bool, ns: []i64}, *[]i64)
  entry_uniform (d_38 : i64, wide_39 : bool, ns_40 : [d_38]i64) : {*[d_38]i64} = {
  let {map_res_41 : [d_38]i64} = map(d_38, {ns_40},
      \ {x_5 : i64} : {i64} ->
        let {size_6 : i64} = add64(x_5, x_5)
        let {sum_arg0_7 : i64} = if wide_39
          then {size_6}
          else {x_5} : {i64}
        let {sum_arg0_8 : [sum_arg0_7]i64} = if wide_39
          then {
            let {iota_res_9 : [size_6]i64} = iota64(size_6, 0i64, 1i64)
            let {map_res_10 : [size_6]i64} = map(size_6, {iota_res_9},
                \ {x_11 : i64} : {i64} ->
                  let {res_12 : i64} = mul64(2i64, x_11)
                  in {res_12},
                \ {x_42 : i64} : {i64} -> {x_42})
            let {branch_ctx_reshaped_43 : [sum_arg0_7]i64} = reshape(map_res_10, (0::1=>[sum_arg0_7]; [sum_arg0_7]))
            in {branch_ctx_reshaped_43}
          }
          else {
            let {iota_res_44 : [x_5]i64} = iota64(x_5, 0i64, 1i64)
            let {scan_res_15 : [x_5]i64} = scanomap(x_5, {iota_res_44},
                \ {x_17 : i64} : {i64} ->
                  {x_17},
                {\ {x_45 : i64, x_46 : i64} : {i64} ->
                  let {op_res_47 : i64} = add64(x_45, x_46)
                  in {op_res_47},
                {0i64}},
                \ {x_48 : i64} : {i64} -> {x_48})
            let {branch_ctx_reshaped_49 : [sum_arg0_7]i64} = reshape(scan_res_15, (0::1=>[sum_arg0_7]; [sum_arg0_7]))
            in {branch_ctx_reshaped_49}
          } : {[sum_arg0_7]i64}
        let {defunc_res_4 : i64} = redomap(sum_arg0_7, {sum_arg0_8},
            \ {x_33 : i64} : {i64} ->
              {x_33},
            {\ {x_34 : i64, x_35 : i64} : {i64} ->
              let {res_36 : i64} = add64(x_34, x_35)
              in {res_36},
            {0i64}},
            nilFn)
        in {defunc_res_4},
      \ {x_50 : i64} : {i64} -> {x_50})
  in {map_res_41}
}

-- (ns: []i64) = map (\n -> let xs = (match n % 3 case 0 -> iota n case 1 -> map (* n) (iota (n + 1)) case _ -> replicate 2 n) in i64.sum (map2 (*) xs (indices xs))) ns
-- run: variant_irregular [3, 4, 5, 0, 7, 6] => [5, 120, 5, 0, 980, 55]
-- run: variant_irregular [4, 1] => [120, 1]
-- run: variant_irregular empty([0]i64) => empty([0]i64)
entry("variant_irregular", {ns: []i64}, *[]i64)
  entry_variant_irregular (d_51 : i64, ns_52 : [d_51]i64) : {*[d_51]i64} = {
  let {map_res_53 : [d_51]i64} = map(d_51, {ns_52},
      \ {x_54 : i64} : {i64} ->
        let {size_55 : i64} = add64(1i64, x_54)
        let {xs_56 : i64} = smod64(x_54, 3i64)
        let {xs_57 : i64} = match {xs_56}
          case {0i64} -> {x_54}
          case {1i64} -> {size_55}
          default -> {2i64} : {i64}
        let {xs_58 : [xs_57]i64} = match {xs_56}
          case {0i64} -> {
            let {branch_ctx_reshaped_59 : [xs_57]i64} = iota64(xs_57, 0i64, 1i64)
            in {branch_ctx_reshaped_59}
          }
          case {1i64} -> {
            let {iota_res_60 : [size_55]i64} = iota64(size_55, 0i64, 1i64)
            let {map_res_61 : [size_55]i64} = map(size_55, {iota_res_60},
                \ {x_62 : i64} : {i64} ->
                  let {res_63 : i64} = mul64(x_54, x_62)
                  in {res_63},
                \ {x_64 : i64} : {i64} -> {x_64})
            let {branch_ctx_reshaped_65 : [xs_57]i64} = reshape(map_res_61, (0::1=>[xs_57]; [xs_57]))
            in {branch_ctx_reshaped_65}
          }
          default -> {
            let {branch_ctx_reshaped_66 : [xs_57]i64} = replicate([xs_57], x_54)
            in {branch_ctx_reshaped_66}
          } : {[xs_57]i64}
        let {zip_copy_67 : [xs_57]i64} = iota64(xs_57, 0i64, 1i64)
        let {defunc_res_68 : i64} = redomap(xs_57, {xs_58, zip_copy_67},
            \ {x_9 : i64, x_10 : i64} : {i64} ->
              let {f_res_11 : i64} = mul64(x_9, x_10)
              in {f_res_11},
            {\ {x_34 : i64, x_35 : i64} : {i64} ->
              let {res_36 : i64} = add64(x_34, x_35)
              in {res_36},
            {0i64}},
            nilFn)
        in {defunc_res_68},
      \ {x_69 : i64} : {i64} -> {x_69})
  in {map_res_53}
}
