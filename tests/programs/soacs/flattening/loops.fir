-- Loops inside maps. Each function is what Futhark makes of the `#[unsafe]` source above it.

-- (xss: [][]i64) = map (\xs -> loop ys = xs for i < xs[0] do map (+ i) (scan (+) 0 ys)) xss
-- run: variant_for [[2, 1, 1], [0, 5, 6], [3, 0, 0], [-1, 7, 7]] => [[3, 6, 10], [0, 5, 6], [6, 13, 23], [-1, 7, 7]]
entry("variant_for", {xss: [][]i64}, *[][]i64)
  entry_variant_for (d_1 : i64, d_2 : i64, xss_3 : [d_1][d_2]i64) : {*[d_1][d_2]i64} = {
  let {map_res_pretr_4 : [d_1][d_2]i64} = map(d_1, {xss_3},
      \ {x_5 : [d_2]i64} : {[d_2]i64} ->
        let {upper_bound_6 : i64} = x_5[0i64]
        let {res_7 : [d_2]i64} = loop {ys_8 : [d_2]i64} = {x_5}
          for i_9:i64 < upper_bound_6 do {
            let {inpacc_10 : i64, map_res_11 : [d_2]i64} = streamSeq(d_2, {ys_8},
                {0i64},
                \ {chunk_12 : i64, inpacc_13 : i64, inp_14 : [chunk_12]i64} : {i64, [chunk_12]i64} ->
                  let {scan_15 : [chunk_12]i64} = scanomap(chunk_12, {inp_14},
                      \ {x_16 : i64} : {i64} ->
                        {x_16},
                      {\ {x_17 : i64, x_18 : i64} : {i64} ->
                        let {op_res_19 : i64} = add64(x_17, x_18)
                        in {op_res_19},
                      {0i64}},
                      \ {x_20 : i64} : {i64} -> {x_20})
                  let {outszm1_21 : i64} = sub_nw64(chunk_12, 1i64)
                  let {empty_arr_22 : bool} = slt64(outszm1_21, 0i64)
                  let {lastel_23 : i64} = if empty_arr_22
                    then {0i64}
                    else {
                      let {x_24 : i64} = scan_15[outszm1_21]
                      in {x_24}
                    } : {i64}
                  let {res_25 : [chunk_12]i64} = map(chunk_12, {scan_15},
                      \ {x_26 : i64} : {i64} ->
                        let {op_res_27 : i64} = add64(inpacc_13, x_26)
                        let {res_28 : i64} = add64(i_9, op_res_27)
                        in {res_28},
                      \ {x_29 : i64} : {i64} -> {x_29})
                  let {op_res_30 : i64} = add64(inpacc_13, lastel_23)
                  in {op_res_30, res_25})
            in {map_res_11}
          }
        in {res_7},
      \ {x_31 : [d_2]i64} : {[d_2]i64} -> {x_31})
  in {map_res_pretr_4}
}

-- (ns: []i64) = map (\n -> i64.sum (#[sequential] loop xs = [n] for i < n do xs ++ [i])) ns
-- run: thread_made_size [3, 0, 5] => [6, 0, 15]
entry("thread_made_size", {ns: []i64}, *[]i64)
  entry_thread_made_size (d_32 : i64, ns_33 : [d_32]i64) : {*[d_32]i64} = {
  let {map_res_34 : [d_32]i64} = map(d_32, {ns_33},
      \ {x_35 : i64} : {i64} ->
        let {loop_init_36 : [1i64]i64} = replicate([1i64], x_35)
        let {sum_arg0_37 : i64, sum_arg0_38 : [sum_arg0_37]i64} = #[sequential]
          loop {loop_d_39 : i64, xs_40 : [loop_d_39]i64} = {1i64, loop_init_36}
          for i_41:i64 < x_35 do {
            let {++_arg_42 : [1i64]i64} = replicate([1i64], i_41)
            let {conc_tmp_43 : i64} = add_nw64(1i64, loop_d_39)
            let {res_44 : [conc_tmp_43]i64} = concat@0(conc_tmp_43, xs_40, ++_arg_42)
            in {conc_tmp_43, res_44}
          }
        let {defunc_res_45 : i64} = redomap(sum_arg0_37, {sum_arg0_38},
            \ {x_46 : i64} : {i64} ->
              {x_46},
            {\ {x_47 : i64, x_48 : i64} : {i64} ->
              let {res_49 : i64} = add64(x_47, x_48)
              in {res_49},
            {0i64}},
            nilFn)
        in {defunc_res_45},
      \ {x_50 : i64} : {i64} -> {x_50})
  in {map_res_34}
}

-- (k: i64) (ns: []i64) = map (\n -> i64.sum (loop xs = iota n for i < k do xs ++ map (+ i) xs)) ns
-- run: growing 2 [3, 0, 1] => [18, 0, 2]
-- run: growing 0 [3, 2] => [3, 1]
entry("growing", {k: i64, ns: []i64}, *[]i64)
  entry_growing (d_51 : i64, k_52 : i64, ns_53 : [d_51]i64) : {*[d_51]i64} = {
  let {map_res_54 : [d_51]i64} = map(d_51, {ns_53},
      \ {x_5 : i64} : {i64} ->
        let {iota_res_6 : [x_5]i64} = iota64(x_5, 0i64, 1i64)
        let {sum_arg0_7 : i64, sum_arg0_9 : [sum_arg0_7]i64} =
          loop {loop_d_55 : i64, xs_56 : [loop_d_55]i64} = {x_5, iota_res_6}
          for i_8:i64 < k_52 do {
            let {map_res_45 : [loop_d_55]i64} = map(loop_d_55, {xs_56},
                \ {x_57 : i64} : {i64} ->
                  let {res_58 : i64} = add64(i_8, x_57)
                  in {res_58},
                \ {x_59 : i64} : {i64} -> {x_59})
            let {conc_tmp_60 : i64} = add_nw64(loop_d_55, loop_d_55)
            let {res_61 : [conc_tmp_60]i64} = concat@0(conc_tmp_60, xs_56, map_res_45)
            in {conc_tmp_60, res_61}
          }
        let {defunc_res_34 : i64} = redomap(sum_arg0_7, {sum_arg0_9},
            \ {x_46 : i64} : {i64} ->
              {x_46},
            {\ {x_47 : i64, x_48 : i64} : {i64} ->
              let {res_49 : i64} = add64(x_47, x_48)
              in {res_49},
            {0i64}},
            nilFn)
        in {defunc_res_34},
      \ {x_62 : i64} : {i64} -> {x_62})
  in {map_res_54}
}

-- (ns: []i64) = map (\n -> i64.sum (loop xs = iota n while length xs > 2 do map (+ 1) xs[1::2])) ns
-- run: variant_while [20, 0, 3, 2, 9] => [28, 0, 2, 1, 14]
-- run: variant_while empty([0]i64) => empty([0]i64)
entry("variant_while", {ns: []i64}, *[]i64)
  entry_variant_while (d_63 : i64, ns_64 : [d_63]i64) : {*[d_63]i64} = {
  let {map_res_65 : [d_63]i64} = map(d_63, {ns_64},
      \ {x_66 : i64} : {i64} ->
        let {iota_res_5 : [x_66]i64} = iota64(x_66, 0i64, 1i64)
        let {loop_cond_6 : bool} = slt64(2i64, x_66)
        let {sum_arg0_7 : i64, sum_arg0_9 : bool, sum_arg0_8 : [sum_arg0_7]i64} =
          loop {loop_d_55 : i64, loop_while_56 : bool, xs_67 : [loop_d_55]i64} = {x_66, loop_cond_6, iota_res_5}
          while loop_while_56 do {
            let {n_57 : i64} = squot_safe64(loop_d_55, 2i64)
            let {index_34 : [n_57]i64} = xs_67[1i64 :+ n_57 * 2i64]
            let {map_res_45 : [n_57]i64} = map(n_57, {index_34},
                \ {x_61 : i64} : {i64} ->
                  let {res_68 : i64} = add64(1i64, x_61)
                  in {res_68},
                \ {x_69 : i64} : {i64} -> {x_69})
            let {loop_cond_70 : bool} = slt64(2i64, n_57)
            in {n_57, loop_cond_70, map_res_45}
          }
        let {defunc_res_54 : i64} = redomap(sum_arg0_7, {sum_arg0_8},
            \ {x_46 : i64} : {i64} ->
              {x_46},
            {\ {x_47 : i64, x_48 : i64} : {i64} ->
              let {res_49 : i64} = add64(x_47, x_48)
              in {res_49},
            {0i64}},
            nilFn)
        in {defunc_res_54},
      \ {x_71 : i64} : {i64} -> {x_71})
  in {map_res_65}
}

-- (k: i64) (ns: []i64) = map (\n -> i64.sum (loop xs = replicate n 1 for i < k do let s = i64.sum xs in xs with [i % n] = s)) ns
-- run: in_place 3 [2, 5, 1] => [8, 33, 1]
entry("in_place", {k: i64, ns: []i64}, *[]i64)
  entry_in_place (d_72 : i64, k_73 : i64, ns_74 : [d_72]i64) : {*[d_72]i64} = {
  let {map_res_54 : [d_72]i64} = map(d_72, {ns_74},
      \ {x_75 : i64} : {i64} ->
        let {map_res_76 : [x_75]i64} = replicate([x_75], 1i64)
        let {sum_arg0_77 : [x_75]i64} = loop {xs_78 : *[x_75]i64} = {map_res_76}
          for i_79:i64 < k_73 do {
            let {defunc_res_45 : i64} = redomap(x_75, {xs_78},
                \ {x_46 : i64} : {i64} ->
                  {x_46},
                {\ {x_47 : i64, x_48 : i64} : {i64} ->
                  let {res_49 : i64} = add64(x_47, x_48)
                  in {res_49},
                {0i64}},
                nilFn)
            let {tmp_80 : i64} = smod64(i_79, x_75)
            let {loopres_81 : [x_75]i64} = xs_78 with [tmp_80] = defunc_res_45
            in {loopres_81}
          }
        let {defunc_res_34 : i64} = redomap(x_75, {sum_arg0_77},
            \ {x_82 : i64} : {i64} ->
              {x_82},
            {\ {x_83 : i64, x_84 : i64} : {i64} ->
              let {res_85 : i64} = add64(x_83, x_84)
              in {res_85},
            {0i64}},
            nilFn)
        in {defunc_res_34},
      \ {x_86 : i64} : {i64} -> {x_86})
  in {map_res_54}
}
