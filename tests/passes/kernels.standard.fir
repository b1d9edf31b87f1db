types {

}



entry("row_walks",
      {a: [][]i32},
      {*[]i32})
  entry_row_walks (n_11969 : i64,
                   k_11970 : i64,
                   a_11971 : [n_11969][k_11970]i32)
  : {*[n_11969]i32} = {
  "kernels.fut:66:33-67"
  let {defunc_0_map_res_13555 : [n_11969]i32} =
    map(n_11969,
        {a_11971},
        \ {eta_p_12790 : [k_11970]i32}
          : {i32} ->
          "kernels.fut:66:54-64->kernels.fut:64:42-82"
          let {recur_res_12791 : i32} =
            loop {z_12793 : i32} = {0i32}
            for i_12792:i64 < k_11970 do {
              "kernels.fut:66:54-64->kernels.fut:64:71-74"
              let {+_lhs_12794 : i32} =
                mul32(3i32, z_12793)
              "kernels.fut:66:54-64->kernels.fut:64:77-82"
              let {+_rhs_12795 : i32} =
                eta_p_12790[i_12792]
              "kernels.fut:66:54-64->kernels.fut:64:75-82"
              let {loopres_12796 : i32} =
                add32(+_lhs_12794, +_rhs_12795)
              in {loopres_12796}
            }
          in {recur_res_12791})
  in {defunc_0_map_res_13555}
}

entry("column_walks",
      {a: [][]i32,
       seeds: []i32},
      {*[]i32})
  entry_column_walks (k_12208 : i64,
                      m_12209 : i64,
                      n_12210 : i64,
                      a_12211 : [k_12208][m_12209]i32,
                      seeds_12212 : [n_12210]i32)
  : {*[n_12210]i32} = {
  "kernels.fut:73:50-57"
  let {empty_slice_12791 : bool} =
    eq_i64(k_12208, 0i64)
  "kernels.fut:73:50-57"
  let {m_12792 : i64} =
    sub64(k_12208, 1i64)
  "kernels.fut:73:50-57"
  let {zero_leq_i_p_m_t_s_12793 : bool} =
    sle64(0i64, m_12792)
  "kernels.fut:73:50-57"
  let {i_p_m_t_s_leq_w_12794 : bool} =
    slt64(m_12792, k_12208)
  "kernels.fut:73:50-57"
  let {y_12795 : bool} =
    logand(zero_leq_i_p_m_t_s_12793, i_p_m_t_s_leq_w_12794)
  "kernels.fut:73:50-57"
  let {ok_or_empty_12796 : bool} =
    logor(empty_slice_12791, y_12795)
  "kernels.fut:73:3-66"
  let {defunc_0_map_res_13555 : [n_12210]i32} =
    map(n_12210,
        {seeds_12212},
        \ {eta_p_12798 : i32}
          : {i32} ->
          "kernels.fut:73:17-59"
          let {lifted_lambda_res_12799 : i32} =
            loop {z_12801 : i32} = {eta_p_12798}
            for j_12800:i64 < m_12209 do {
              "kernels.fut:73:50-57"
              let {index_certs_12802 : unit} =
                assert(ok_or_empty_12796, {"Index [", 0i64 : i64, ":, ", j_12800 : i64, "] out of bounds for array of shape [", k_12208 : i64, "][", m_12209 : i64, "]."})
              "kernels.fut:73:44-59->kernels.fut:64:42-82"
              let {recur_res_12803 : i32} =
                loop {z_12805 : i32} = {z_12801}
                for i_12804:i64 < k_12208 do {
                  "kernels.fut:73:44-59->kernels.fut:64:71-74"
                  let {+_lhs_12806 : i32} =
                    mul32(3i32, z_12805)
                  let {+_rhs_12807 : i32} =
                    #{index_certs_12802}
                    a_12211[i_12804, j_12800]
                  "kernels.fut:73:44-59->kernels.fut:64:75-82"
                  let {loopres_12808 : i32} =
                    add32(+_lhs_12806, +_rhs_12807)
                  in {loopres_12808}
                }
              in {recur_res_12803}
            }
          in {lifted_lambda_res_12799})
  in {defunc_0_map_res_13555}
}

entry("scan_and_sum",
      {xs: []i32},
      {*[]i32,
       i32})
  entry_scan_and_sum (n_12537 : i64,
                      xs_12538 : [n_12537]i32)
  : {*[n_12537]i32,
     i32} = {
  "kernels.fut:82:40-69"
  let {defunc_0_scan_res_13555 : [n_12537]i32,
       defunc_res_13556 : i32} =
    screma(n_12537,
           {xs_12538},
           \ {x_13415 : i32}
             : {i32,
                i32} ->
             {x_13415, x_13415},
           {\ {eta_p_12790 : i32,
               eta_p_12791 : i32}
             : {i32} ->
             "kernels.fut:82:45-48"
             let {defunc_0_op_res_12792 : i32} =
               add32(eta_p_12790, eta_p_12791)
             in {defunc_0_op_res_12792},
           {0i32}},
           {\ {eta_p_12795 : i32,
               eta_p_12796 : i32}
             : {i32} ->
             "kernels.fut:82:55-69"
             let {*_res_12797 : i32} =
               mul32(eta_p_12795, eta_p_12796)
             in {*_res_12797},
           {1i32}})
  in {defunc_0_scan_res_13555, defunc_res_13556}
}

entry("updated_rows",
      {a: [][]i32},
      {*[][]i32})
  entry_updated_rows (n_12618 : i64,
                      k_12619 : i64,
                      a_12620 : [n_12618][k_12619]i32)
  : {*[n_12618][k_12619]i32} = {
  "kernels.fut:85:15-85"
  let {upper_bound_12790 : i64} =
    sub64(k_12619, 1i64)
  let {replicate_transformed_13629 : [n_12618][k_12619]i32} =
    copy(a_12620)
  "kernels.fut:84:36-85:88"
  let {defunc_0_map_res_pretr_13556 : [n_12618][k_12619]i32} =
    map(n_12618,
        {replicate_transformed_13629},
        \ {replicate_transformed_row_13630 : [k_12619]i32}
          : {[k_12619]i32} ->
          "kernels.fut:85:15-85"
          let {lifted_lambda_res_12793 : [k_12619]i32} =
            loop {ys_12795 : *[k_12619]i32} = {replicate_transformed_row_13630}
            for i_12794:i64 < upper_bound_12790 do {
              "kernels.fut:85:68-73"
              let {y_12796 : bool} =
                slt64(i_12794, k_12619)
              "kernels.fut:85:68-73"
              let {index_certs_12797 : unit} =
                assert(y_12796, {"Index [", i_12794 : i64, "] out of bounds for array of shape [", k_12619 : i64, "]."})
              "kernels.fut:85:68-73"
              let {+_lhs_12798 : i32} =
                #{index_certs_12797}
                ys_12795[i_12794]
              "kernels.fut:85:81-84"
              let {+_rhs_12799 : i64} =
                add64(1i64, i_12794)
              "kernels.fut:85:76-85"
              let {x_12800 : bool} =
                sle64(0i64, +_rhs_12799)
              "kernels.fut:85:76-85"
              let {y_12801 : bool} =
                slt64(+_rhs_12799, k_12619)
              "kernels.fut:85:76-85"
              let {bounds_check_12802 : bool} =
                logand(x_12800, y_12801)
              "kernels.fut:85:76-85"
              let {index_certs_12803 : unit} =
                assert(bounds_check_12802, {"Index [", +_rhs_12799 : i64, "] out of bounds for array of shape [", k_12619 : i64, "]."})
              "kernels.fut:85:76-85"
              let {+_rhs_12804 : i32} =
                #{index_certs_12803}
                ys_12795[+_rhs_12799]
              "kernels.fut:85:74-85"
              let {tmp_12805 : i32} =
                add32(+_lhs_12798, +_rhs_12804)
              "kernels.fut:85:50-85"
              let {loopres_12806 : [k_12619]i32} =
                #{index_certs_12803}
                ys_12795 with [+_rhs_12799] = tmp_12805
              in {loopres_12806}
            }
          in {lifted_lambda_res_12793})
  in {defunc_0_map_res_pretr_13556}
}

entry("repeated_walks",
      {a: [][]i32,
       seeds: []i32},
      {[]i32})
  entry_repeated_walks (n_12032 : i64,
                        k_12033 : i64,
                        a_12034 : [n_12032][k_12033]i32,
                        seeds_12035 : [n_12032]i32)
  : {[n_12032]i32#([2, 3], [0])} = {
  "kernels.fut:68:63-106"
  let {repeated_walks_res_12815 : [n_12032]i32} =
    loop {seeds_12817 : [n_12032]i32} = {seeds_12035}
    for _i_12816:i32 < 3i32 do {
      "kernels.fut:68:38-106"
      let {defunc_0_map_res_13555 : [n_12032]i32} =
        map(n_12032,
            {a_12034, seeds_12817},
            \ {eta_p_12819 : [k_12033]i32,
               eta_p_12820 : i32}
              : {i32} ->
              "kernels.fut:68:93-98->kernels.fut:64:42-82"
              let {recur_res_12821 : i32} =
                loop {z_12823 : i32} = {eta_p_12820}
                for i_12822:i64 < k_12033 do {
                  "kernels.fut:68:93-98->kernels.fut:64:71-74"
                  let {+_lhs_12824 : i32} =
                    mul32(3i32, z_12823)
                  "kernels.fut:68:93-98->kernels.fut:64:77-82"
                  let {+_rhs_12825 : i32} =
                    eta_p_12819[i_12822]
                  "kernels.fut:68:93-98->kernels.fut:64:75-82"
                  let {loopres_12826 : i32} =
                    add32(+_lhs_12824, +_rhs_12825)
                  in {loopres_12826}
                }
              in {recur_res_12821})
      in {defunc_0_map_res_13555}
    }
  in {repeated_walks_res_12815}
}

entry("two_walks",
      {a: [][]i32},
      {*[]i32})
  entry_two_walks (n_12121 : i64,
                   k_12122 : i64,
                   a_12123 : [n_12121][k_12122]i32)
  : {*[n_12121]i32} = {
  "kernels.fut:70:33-89"
  let {defunc_0_map_res_13555 : [n_12121]i32} =
    map(n_12121,
        {a_12123},
        \ {eta_p_12815 : [k_12122]i32}
          : {i32} ->
          "kernels.fut:70:76-86->kernels.fut:64:42-82"
          let {recur_res_12816 : i32} =
            loop {z_12818 : i32} = {0i32}
            for i_12817:i64 < k_12122 do {
              "kernels.fut:70:76-86->kernels.fut:64:71-74"
              let {+_lhs_12819 : i32} =
                mul32(3i32, z_12818)
              "kernels.fut:70:76-86->kernels.fut:64:77-82"
              let {+_rhs_12820 : i32} =
                eta_p_12815[i_12817]
              "kernels.fut:70:76-86->kernels.fut:64:75-82"
              let {loopres_12821 : i32} =
                add32(+_lhs_12819, +_rhs_12820)
              in {loopres_12821}
            }
          in {recur_res_12816})
  "kernels.fut:70:56-89"
  let {opaque_res_12822 : [n_12121]i32} =
    opaque(defunc_0_map_res_13555)
  "kernels.fut:70:33-90"
  let {defunc_0_map_res_13556 : [n_12121]i32} =
    map(n_12121,
        {a_12123, opaque_res_12822},
        \ {eta_p_12824 : [k_12122]i32,
           eta_p_12825 : i32}
          : {i32} ->
          "kernels.fut:70:47-52->kernels.fut:64:42-82"
          let {recur_res_12826 : i32} =
            loop {z_12828 : i32} = {eta_p_12825}
            for i_12827:i64 < k_12122 do {
              "kernels.fut:70:47-52->kernels.fut:64:71-74"
              let {+_lhs_12829 : i32} =
                mul32(3i32, z_12828)
              "kernels.fut:70:47-52->kernels.fut:64:77-82"
              let {+_rhs_12830 : i32} =
                eta_p_12824[i_12827]
              "kernels.fut:70:47-52->kernels.fut:64:75-82"
              let {loopres_12831 : i32} =
                add32(+_lhs_12829, +_rhs_12830)
              in {loopres_12831}
            }
          in {recur_res_12826})
  in {defunc_0_map_res_13556}
}

entry("row_histogram",
      {bins: []i64,
       rows: [][]i32},
      {*[][]i32})
  entry_row_histogram (n_12474 : i64,
                       k_12475 : i64,
                       bins_12476 : [n_12474]i64,
                       rows_12477 : [n_12474][k_12475]i32)
  : {*[5i64][k_12475]i32} = {
  "kernels.fut:80:81-94"
  let {defunc_0_map_res_12815 : [k_12475]i32} =
    replicate([k_12475], 0i32)
  let {defunc_0_map_res_pretr_12819 : [5i64][k_12475]i32} =
    replicate([5i64][k_12475], 0i32)
  "kernels.fut:80:64-107"
  let {defunc_0_hist_res_13555 : [5i64][k_12475]i32} =
    hist(n_12474,
    {bins_12476, rows_12477},
    {[5i64], 1i64, {defunc_0_map_res_pretr_12819},
    {defunc_0_map_res_12815},
    \ {eta_p_12821 : [k_12475]i32,
       eta_p_12822 : [k_12475]i32}
      : {[k_12475]i32} ->
      "kernels.fut:80:64-107"
      let {defunc_0_map_res_12823 : [k_12475]i32} =
        map(k_12475,
            {eta_p_12821, eta_p_12822},
            \ {eta_p_12824 : i32,
               eta_p_12825 : i32}
              : {i32} ->
              "kernels.fut:80:75-78"
              let {defunc_0_f_res_12826 : i32} =
                add32(eta_p_12824, eta_p_12825)
              in {defunc_0_f_res_12826})
      in {defunc_0_map_res_12823}},
    \ {bucket_p_12827 : i64,
       img_p_12828 : [k_12475]i32}
      : {i64,
         [k_12475]i32} ->
      {bucket_p_12827, img_p_12828})
  in {defunc_0_hist_res_13555}
}

entry("pairs",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_pairs (n_11159 : i64,
               k_11160 : i64,
               xs_11161 : [n_11159]i32,
               ys_11162 : [k_11160]i32)
  : {*[n_11159]i32} = {
  "kernels.fut:40:3-71"
  let {defunc_0_map_res_13557 : [n_11159]i32} =
    map(n_11159,
        {xs_11161},
        \ {eta_p_12841 : i32}
          : {i32} ->
          "kernels.fut:40:15-63"
          let {defunc_0_reduce_res_13555 : i32,
               defunc_0_reduce_res_13556 : i32} =
            redomap(k_11160,
                    {ys_11162},
                    \ {eta_p_13415 : i32}
                      : {i32,
                         i32} ->
                      "kernels.fut:40:52-55"
                      let {tmp_13417 : i32} =
                        add32(eta_p_12841, eta_p_13415)
                      in {tmp_13417, eta_p_13415},
                    {\ {eta_p_12849 : i32,
                        eta_p_12850 : i32,
                        eta_p_12851 : i32,
                        eta_p_12852 : i32}
                      : {i32,
                         i32} ->
                      "kernels.fut:40:22-29->kernels.fut:11:42-45"
                      let {tmp_12853 : i32} =
                        mul32(eta_p_12849, eta_p_12851)
                      "kernels.fut:40:22-29->kernels.fut:11:49-52"
                      let {+_lhs_12854 : i32} =
                        mul32(eta_p_12850, eta_p_12851)
                      "kernels.fut:40:22-29->kernels.fut:11:53-56"
                      let {tmp_12855 : i32} =
                        add32(eta_p_12852, +_lhs_12854)
                      in {tmp_12853, tmp_12855},
                    {1i32, 0i32}})
          in {defunc_0_reduce_res_13556})
  in {defunc_0_map_res_13557}
}

entry("ordered",
      {a: [][]i32,
       a': [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_ordered (n_10039 : i64,
                 k_10040 : i64,
                 m_10041 : i64,
                 a_10042 : [n_10039][k_10040]i32,
                 a'_10043 : [n_10039][k_10040]i32,
                 b_10044 : [m_10041][k_10040]i32)
  : {*[n_10039][m_10041]i32} = {
  "kernels.fut:20:63-21:111"
  let {defunc_0_map_res_pretr_pretr_13558 : [n_10039][m_10041]i32} =
    map(n_10039,
        {a_10042, a'_10043},
        \ {eta_p_13063 : [k_10040]i32,
           eta_p_13064 : [k_10040]i32}
          : {[m_10041]i32} ->
          "kernels.fut:20:66-21:105"
          let {defunc_0_map_res_13557 : [m_10041]i32} =
            map(m_10041,
                {b_10044},
                \ {as_transformed_row_13066 : [k_10040]i32}
                  : {i32} ->
                  "kernels.fut:21:45-92"
                  let {defunc_0_reduce_res_13555 : i32,
                       defunc_0_reduce_res_13556 : i32} =
                    redomap(k_10040,
                            {eta_p_13063, as_transformed_row_13066, eta_p_13064},
                            \ {eta_p_13415 : i32,
                               eta_p_13416 : i32,
                               x_13417 : i32}
                              : {i32,
                                 i32} ->
                              "kernels.fut:21:78-81"
                              let {defunc_0_f_res_13418 : i32} =
                                add32(eta_p_13415, eta_p_13416)
                              in {defunc_0_f_res_13418, x_13417},
                            {\ {eta_p_13075 : i32,
                                eta_p_13076 : i32,
                                eta_p_13077 : i32,
                                eta_p_13078 : i32}
                              : {i32,
                                 i32} ->
                              "kernels.fut:21:52-59->kernels.fut:11:42-45"
                              let {tmp_13079 : i32} =
                                mul32(eta_p_13075, eta_p_13077)
                              "kernels.fut:21:52-59->kernels.fut:11:49-52"
                              let {+_lhs_13080 : i32} =
                                mul32(eta_p_13076, eta_p_13077)
                              "kernels.fut:21:52-59->kernels.fut:11:53-56"
                              let {tmp_13081 : i32} =
                                add32(eta_p_13078, +_lhs_13080)
                              in {tmp_13079, tmp_13081},
                            {1i32, 0i32}})
                  "kernels.fut:21:99-102"
                  let {lifted_lambda_res_13082 : i32} =
                    add32(defunc_0_reduce_res_13555, defunc_0_reduce_res_13556)
                  in {lifted_lambda_res_13082})
          in {defunc_0_map_res_13557})
  in {defunc_0_map_res_pretr_pretr_13558}
}

entry("gradient",
      {a: [][]f32,
       b: [][]f32,
       seed: [][]f32},
      {[][]f32,
       [][]f32})
  entry_gradient (n_10618 : i64,
                  k_10619 : i64,
                  m_10620 : i64,
                  a_10621 : [n_10618][k_10619]f32,
                  b_10622 : [m_10620][k_10619]f32,
                  seed_10623 : [n_10618][m_10620]f32)
  : {[n_10618][k_10619]f32#([3, 4, 5], [0, 1]),
     [m_10620][k_10619]f32#([3, 4, 5], [0, 1])} = {
  let {zeroes__13460 : [m_10620][k_10619]f32} =
    #[sequential]
    replicate([m_10620][k_10619], 0.0f32)
  let {tab_iota_13499 : [k_10619]i64} =
    iota64(k_10619, 0i64, 1i64)
  let {tab_iota_13514 : [m_10620]i64} =
    iota64(m_10620, 0i64, 1i64)
  let {withhacc_res_13543 : [m_10620][k_10619]f32,
       withhacc_res_13546 : [n_10618][k_10619]f32} =
    with_acc({([m_10620][k_10619], {zeroes__13460},
              (\ {idx_13464 : i64,
                  idx_13465 : i64,
                  x_13461 : f32,
                  y_13462 : f32}
                : {f32} ->
                let {binlam_res_13463 : f32} =
                  fadd32(x_13461, y_13462)
                in {binlam_res_13463},
              {0.0f32}))},
    \ {acc_cert_p_13466 : unit,
       acc_p_13467 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})}
      : {acc(acc_cert_p_13466, [m_10620][k_10619], {f32}),
         [n_10618][k_10619]f32} ->
      "kernels.fut:30:36-31:77"
      let {map_adjs_13627 : [n_10618][k_10619]f32,
           map_adjs_13628 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
        map(n_10618,
            {a_10621, seed_10623, acc_p_13467},
            \ {as_transformed_row_13447 : [k_10619]f32,
               map_adj_p_13446 : [m_10620]f32,
               free_adj_p_13468 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})}
              : {[k_10619]f32,
                 acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} ->
              let {zeroes__13480 : [k_10619]f32} =
                #[sequential]
                replicate([k_10619], 0.0f32)
              let {withhacc_res_13525 : [k_10619]f32,
                   withhacc_res_13527 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                with_acc({([k_10619], {zeroes__13480},
                          (\ {idx_13484 : i64,
                              x_13481 : f32,
                              y_13482 : f32}
                            : {f32} ->
                            let {binlam_res_13483 : f32} =
                              fadd32(x_13481, y_13482)
                            in {binlam_res_13483},
                          {0.0f32}))},
                \ {acc_cert_p_13485 : unit,
                   acc_p_13486 : acc(acc_cert_p_13485, [k_10619], {f32})}
                  : {acc(acc_cert_p_13485, [k_10619], {f32}),
                     acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} ->
                  "kernels.fut:30:36-31:74"
                  let {tab_13625 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32}),
                       map_adjs_13626 : acc(acc_cert_p_13485, [k_10619], {f32})} =
                    map(m_10620,
                        {map_adj_p_13446, b_10622, acc_p_13486, tab_iota_13514, free_adj_p_13468},
                        \ {map_adj_p_13557 : f32,
                           as_transformed_row_13558 : [k_10619]f32,
                           free_adj_p_13559 : acc(acc_cert_p_13485, [k_10619], {f32}),
                           i_13560 : i64,
                           free_adj_p_p_13561 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})}
                          : {acc(acc_cert_p_13466, [m_10620][k_10619], {f32}),
                             acc(acc_cert_p_13485, [k_10619], {f32})} ->
                          let {tab_13623 : acc(acc_cert_p_13485, [k_10619], {f32}),
                               tab_13624 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                            map(k_10619,
                                {tab_iota_13499, free_adj_p_13559, as_transformed_row_13447, as_transformed_row_13558, free_adj_p_p_13561},
                                \ {i_13593 : i64,
                                   free_adj_p_p_13594 : acc(acc_cert_p_13485, [k_10619], {f32}),
                                   eta_p_13595 : f32,
                                   eta_p_13596 : f32,
                                   free_adj_p_p_p_13597 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})}
                                  : {acc(acc_cert_p_13485, [k_10619], {f32}),
                                     acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} ->
                                  let {binop_x_adj_13599 : f32} =
                                    fmul32(map_adj_p_13557, eta_p_13596)
                                  let {binop_y_adj_13600 : f32} =
                                    fmul32(map_adj_p_13557, eta_p_13595)
                                  let {acc_13603 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                                    update_acc_unsafe(free_adj_p_p_p_13597, {i_13560, i_13593}, {binop_y_adj_13600})
                                  let {acc_13606 : acc(acc_cert_p_13485, [k_10619], {f32})} =
                                    update_acc_unsafe(free_adj_p_p_13594, {i_13593}, {binop_x_adj_13599})
                                  in {acc_13606, acc_13603})
                          in {tab_13624, tab_13623})
                  in {map_adjs_13626, tab_13625})
              in {withhacc_res_13525, withhacc_res_13527})
      in {map_adjs_13628, map_adjs_13627})
  in {withhacc_res_13546, withhacc_res_13543}
}

entry("unshared",
      {xs: [][][]i32},
      {*[][]i32})
  entry_unshared (n_11862 : i64,
                  k_11863 : i64,
                  m_11864 : i64,
                  xs_11865 : [n_11862][m_11864][k_11863]i32)
  : {*[n_11862][m_11864]i32} = {
  "kernels.fut:58:37-69"
  let {defunc_0_map_res_pretr_13557 : [n_11862][m_11864]i32} =
    map(n_11862,
        {xs_11865},
        \ {eta_p_12742 : [m_11864][k_11863]i32}
          : {[m_11864]i32} ->
          "kernels.fut:58:37-69"
          let {defunc_0_f_res_13556 : [m_11864]i32} =
            map(m_11864,
                {eta_p_12742},
                \ {eta_p_12744 : [k_11863]i32}
                  : {i32} ->
                  "kernels.fut:58:58-65"
                  let {defunc_res_13555 : i32} =
                    redomap(k_11863,
                            {eta_p_12744},
                            \ {x_13403 : i32}
                              : {i32} ->
                              {x_13403},
                            {\ {eta_p_13404 : i32,
                                eta_p_13405 : i32}
                              : {i32} ->
                              "kernels.fut:58:58-65"
                              let {+_res_13406 : i32} =
                                add32(eta_p_13404, eta_p_13405)
                              in {+_res_13406},
                            {0i32}})
                  in {defunc_res_13555})
          in {defunc_0_f_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("iterated_pairs",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_iterated_pairs (n_11269 : i64,
                        k_11270 : i64,
                        xs_11271 : [n_11269]i32,
                        ys_11272 : [k_11270]i32)
  : {*[n_11269]i32} = {
  "kernels.fut:45:3-80"
  let {defunc_0_map_res_13556 : [n_11269]i32} =
    map(n_11269,
        {xs_11271},
        \ {eta_p_12841 : i32}
          : {i32} ->
          "kernels.fut:45:18-76"
          let {+_rhs_12842 : i32} =
            loop {z_12844 : i32} = {eta_p_12841}
            for i_12843:i32 < 3i32 do {
              "kernels.fut:45:68-71"
              let {^_rhs_12845 : i32} =
                add32(i_12843, z_12844)
              "kernels.fut:45:42-75"
              let {defunc_res_13555 : i32} =
                redomap(k_11270,
                        {ys_11272},
                        \ {eta_p_13415 : i32}
                          : {i32} ->
                          "kernels.fut:45:64-71"
                          let {lifted_lambda_res_13416 : i32} =
                            xor32(^_rhs_12845, eta_p_13415)
                          in {lifted_lambda_res_13416},
                        {\ {eta_p_13404 : i32,
                            eta_p_13405 : i32}
                          : {i32} ->
                          "kernels.fut:45:42-75"
                          let {+_res_13406 : i32} =
                            add32(eta_p_13404, eta_p_13405)
                          in {+_res_13406},
                        {0i32}})
              in {defunc_res_13555}
            }
          "kernels.fut:45:16-76"
          let {lifted_lambda_res_12850 : i32} =
            add32(eta_p_12841, +_rhs_12842)
          in {lifted_lambda_res_12850})
  in {defunc_0_map_res_13556}
}

entry("unrolled",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_unrolled (n_11807 : i64,
                  k_11808 : i64,
                  xs_11809 : [n_11807]i32,
                  ys_11810 : [k_11808]i32)
  : {*[n_11807]i32} = {
  "kernels.fut:56:52-99"
  let {defunc_0_map_res_13556 : [n_11807]i32} =
    map(n_11807,
        {xs_11809},
        \ {eta_p_12841 : i32}
          : {i32} ->
          "kernels.fut:56:73-94"
          let {defunc_res_13555 : i32} =
            #[unroll]
            redomap(k_11808,
                    {ys_11810},
                    \ {eta_p_13415 : i32}
                      : {i32} ->
                      "kernels.fut:56:86-91"
                      let {lifted_lambda_res_13416 : i32} =
                        xor32(eta_p_12841, eta_p_13415)
                      in {lifted_lambda_res_13416},
                    {\ {eta_p_13404 : i32,
                        eta_p_13405 : i32}
                      : {i32} ->
                      "kernels.fut:56:73-94"
                      let {+_res_13406 : i32} =
                        add32(eta_p_13404, eta_p_13405)
                      in {+_res_13406},
                    {0i32}})
          in {defunc_res_13555})
  in {defunc_0_map_res_13556}
}

entry("uneven",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_uneven (n_11923 : i64,
                k_11924 : i64,
                xs_11925 : [n_11923]i32,
                ys_11926 : [k_11924]i32)
  : {*[n_11923]i32} = {
  "kernels.fut:60:50-112"
  let {defunc_0_map_res_13556 : [n_11923]i32} =
    map(n_11923,
        {xs_11925},
        \ {eta_p_12841 : i32}
          : {i32} ->
          "kernels.fut:60:61-108"
          let {lifted_lambda_res_12842 : i32} =
            loop {z_12844 : i32} = {0i32}
            for _i_12843:i32 < eta_p_12841 do {
              "kernels.fut:60:86-107"
              let {defunc_res_13555 : i32} =
                redomap(k_11924,
                        {ys_11926},
                        \ {eta_p_13415 : i32}
                          : {i32} ->
                          "kernels.fut:60:99-104"
                          let {lifted_lambda_res_13416 : i32} =
                            xor32(z_12844, eta_p_13415)
                          in {lifted_lambda_res_13416},
                        {\ {eta_p_13404 : i32,
                            eta_p_13405 : i32}
                          : {i32} ->
                          "kernels.fut:60:86-107"
                          let {+_res_13406 : i32} =
                            add32(eta_p_13404, eta_p_13405)
                          in {+_res_13406},
                        {0i32}})
              in {defunc_res_13555}
            }
          in {lifted_lambda_res_12842})
  in {defunc_0_map_res_13556}
}

entry("matvec",
      {a: [][]i32,
       ys: []i32},
      {*[]i32})
  entry_matvec (n_11194 : i64,
                k_11195 : i64,
                a_11196 : [n_11194][k_11195]i32,
                ys_11197 : [k_11195]i32)
  : {*[n_11194]i32} = {
  "kernels.fut:42:43-66"
  let {defunc_0_map_res_13556 : [n_11194]i32} =
    map(n_11194,
        {a_11196},
        \ {as_transformed_row_12876 : [k_11195]i32}
          : {i32} ->
          "kernels.fut:42:57-60->kernels.fut:6:41-64"
          let {defunc_res_13555 : i32} =
            redomap(k_11195,
                    {ys_11197, as_transformed_row_12876},
                    \ {eta_p_13415 : i32,
                       eta_p_13416 : i32}
                      : {i32} ->
                      "kernels.fut:42:57-60->kernels.fut:6:55-58"
                      let {defunc_0_f_res_13417 : i32} =
                        mul32(eta_p_13415, eta_p_13416)
                      in {defunc_0_f_res_13417},
                    {\ {eta_p_13404 : i32,
                        eta_p_13405 : i32}
                      : {i32} ->
                      "kernels.fut:42:57-60->kernels.fut:6:41-64"
                      let {+_res_13406 : i32} =
                        add32(eta_p_13404, eta_p_13405)
                      in {+_res_13406},
                    {0i32}})
          in {defunc_res_13555})
  in {defunc_0_map_res_13556}
}

entry("private_array",
      {xs: []i32,
       ys: []i32},
      {*[][]i32})
  entry_private_array (n_11560 : i64,
                       k_11561 : i64,
                       xs_11562 : [n_11560]i32,
                       ys_11563 : [k_11561]i32)
  : {*[n_11560][3i64]i32} = {
  "kernels.fut:51:3-118"
  let {defunc_0_map_res_pretr_13556 : [n_11560][3i64]i32} =
    map(n_11560,
        {xs_11562},
        \ {eta_p_12875 : i32}
          : {[3i64]i32} ->
          "kernels.fut:51:24-37"
          let {defunc_0_map_res_12876 : [3i64]i32} =
            replicate([3i64], eta_p_12875)
          "kernels.fut:51:14-114"
          let {lifted_lambda_res_12877 : [3i64]i32} =
            loop {zs_12879 : *[3i64]i32} = {defunc_0_map_res_12876}
            for i_12878:i32 < 3i32 do {
              "kernels.fut:51:65-68"
              let {%_lhs_12880 : i32} =
                add32(2i32, i_12878)
              "kernels.fut:51:70-73"
              let {z_12881 : i32} =
                smod32(%_lhs_12880, 3i32)
              "kernels.fut:51:59-74"
              let {z_12882 : i64} =
                sext i32 z_12881 to i64
              "kernels.fut:51:59-74"
              let {x_12883 : bool} =
                sle64(0i64, z_12882)
              "kernels.fut:51:59-74"
              let {y_12884 : bool} =
                slt64(z_12882, 3i64)
              "kernels.fut:51:59-74"
              let {bounds_check_12885 : bool} =
                logand(x_12883, y_12884)
              "kernels.fut:51:59-74"
              let {index_certs_12886 : unit} =
                assert(bounds_check_12885, {"Index [", z_12882 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
              "kernels.fut:51:59-74"
              let {z_12887 : i32} =
                #{index_certs_12886}
                zs_12879[z_12882]
              "kernels.fut:51:92-113"
              let {defunc_res_13555 : i32} =
                redomap(k_11561,
                        {ys_11563},
                        \ {eta_p_13415 : i32}
                          : {i32} ->
                          "kernels.fut:51:105-110"
                          let {lifted_lambda_res_13416 : i32} =
                            xor32(z_12887, eta_p_13415)
                          in {lifted_lambda_res_13416},
                        {\ {eta_p_13404 : i32,
                            eta_p_13405 : i32}
                          : {i32} ->
                          "kernels.fut:51:92-113"
                          let {+_res_13406 : i32} =
                            add32(eta_p_13404, eta_p_13405)
                          in {+_res_13406},
                        {0i32}})
              "kernels.fut:51:78-114"
              let {i_12892 : i64} =
                sext i32 i_12878 to i64
              "kernels.fut:51:78-114"
              let {x_12893 : bool} =
                sle64(0i64, i_12892)
              "kernels.fut:51:78-114"
              let {y_12894 : bool} =
                slt64(i_12892, 3i64)
              "kernels.fut:51:78-114"
              let {bounds_check_12895 : bool} =
                logand(x_12893, y_12894)
              "kernels.fut:51:78-114"
              let {index_certs_12896 : unit} =
                assert(bounds_check_12895, {"Index [", i_12892 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
              "kernels.fut:51:78-114"
              let {loopres_12897 : [3i64]i32} =
                #{index_certs_12896}
                zs_12879 with [i_12892] = defunc_res_13555
              in {loopres_12897}
            }
          in {lifted_lambda_res_12877})
  in {defunc_0_map_res_pretr_13556}
}

entry("rows_only",
      {a: [][]i32,
       ys: []i32},
      {*[][]i32})
  entry_rows_only (n_11055 : i64,
                   k_11056 : i64,
                   m_11057 : i64,
                   a_11058 : [n_11055][k_11056]i32,
                   ys_11059 : [m_11057]i32)
  : {*[n_11055][m_11057]i32} = {
  "kernels.fut:36:37-37:61"
  let {defunc_0_map_res_pretr_13557 : [n_11055][m_11057]i32} =
    map(n_11055,
        {a_11058},
        \ {eta_p_12933 : [k_11056]i32}
          : {[m_11057]i32} ->
          "kernels.fut:37:15-58"
          let {defunc_0_map_res_13556 : [m_11057]i32} =
            map(m_11057,
                {ys_11059},
                \ {eta_p_12935 : i32}
                  : {i32} ->
                  "kernels.fut:37:26-53"
                  let {defunc_res_13555 : i32} =
                    redomap(k_11056,
                            {eta_p_12933},
                            \ {eta_p_13415 : i32}
                              : {i32} ->
                              "kernels.fut:37:40-47"
                              let {max_res_13416 : i32} =
                                smax32(eta_p_12935, eta_p_13415)
                              in {max_res_13416},
                            {\ {eta_p_13404 : i32,
                                eta_p_13405 : i32}
                              : {i32} ->
                              "kernels.fut:37:26-53"
                              let {+_res_13406 : i32} =
                                add32(eta_p_13404, eta_p_13405)
                              in {+_res_13406},
                            {0i32}})
                  in {defunc_res_13555})
          in {defunc_0_map_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("transposed",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_transposed (n_9033 : i64,
                    k_9034 : i64,
                    m_9035 : i64,
                    a_9036 : [k_9034][n_9033]i32,
                    b_9037 : [m_9035][k_9034]i32)
  : {*[n_9033][m_9035]i32} = {
  "kernels.fut:15:93-104"
  let {rearrange_13558 : [n_9033][k_9034]i32} =
    rearrange(a_9036, (1, 0))
  "kernels.fut:15:50-104"
  let {defunc_0_map_res_pretr_13557 : [n_9033][m_9035]i32} =
    map(n_9033,
        {rearrange_13558},
        \ {as_transformed_row_12972 : [k_9034]i32}
          : {[m_9035]i32} ->
          "kernels.fut:15:53-90"
          let {defunc_0_map_res_13556 : [m_9035]i32} =
            map(m_9035,
                {b_9037},
                \ {as_transformed_row_12974 : [k_9034]i32}
                  : {i32} ->
                  "kernels.fut:15:80-83->kernels.fut:6:41-64"
                  let {defunc_res_13555 : i32} =
                    redomap(k_9034,
                            {as_transformed_row_12972, as_transformed_row_12974},
                            \ {eta_p_13415 : i32,
                               eta_p_13416 : i32}
                              : {i32} ->
                              "kernels.fut:15:80-83->kernels.fut:6:55-58"
                              let {defunc_0_f_res_13417 : i32} =
                                mul32(eta_p_13415, eta_p_13416)
                              in {defunc_0_f_res_13417},
                            {\ {eta_p_13404 : i32,
                                eta_p_13405 : i32}
                              : {i32} ->
                              "kernels.fut:15:80-83->kernels.fut:6:41-64"
                              let {+_res_13406 : i32} =
                                add32(eta_p_13404, eta_p_13405)
                              in {+_res_13406},
                            {0i32}})
                  in {defunc_res_13555})
          in {defunc_0_map_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("looked_up",
      {picks: []i32,
       a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_looked_up (n_10309 : i64,
                   k_10310 : i64,
                   r_10311 : i64,
                   m_10312 : i64,
                   picks_10313 : [n_10309]i32,
                   a_10314 : [r_10311][k_10310]i32,
                   b_10315 : [m_10312][k_10310]i32)
  : {*[n_10309][m_10312]i32} = {
  "kernels.fut:27:69-28:60"
  let {defunc_0_map_res_pretr_13557 : [n_10309][m_10312]i32} =
    map(n_10309,
        {picks_10313},
        \ {eta_p_12970 : i32}
          : {[m_10312]i32} ->
          "kernels.fut:28:27-34"
          let {pick_12971 : i64} =
            sext i32 eta_p_12970 to i64
          "kernels.fut:28:27-34"
          let {x_12972 : bool} =
            sle64(0i64, pick_12971)
          "kernels.fut:28:27-34"
          let {y_12973 : bool} =
            slt64(pick_12971, r_10311)
          "kernels.fut:28:27-34"
          let {bounds_check_12974 : bool} =
            logand(x_12972, y_12973)
          "kernels.fut:28:27-34"
          let {index_certs_12975 : unit} =
            assert(bounds_check_12974, {"Index [", pick_12971 : i64, "] out of bounds for array of shape [", r_10311 : i64, "]."})
          "kernels.fut:28:27-34"
          let {row_12976 : [k_10310]i32} =
            #{index_certs_12975}
            a_10314[pick_12971, 0i64 :+ k_10310 * 1i64]
          "kernels.fut:27:69-28:60->kernels.fut:27:57-28:53"
          let {defunc_0_map_res_13556 : [m_10312]i32} =
            map(m_10312,
                {b_10315},
                \ {as_transformed_row_12978 : [k_10310]i32}
                  : {i32} ->
                  "kernels.fut:28:43-46->kernels.fut:6:41-64"
                  let {defunc_res_13555 : i32} =
                    redomap(k_10310,
                            {row_12976, as_transformed_row_12978},
                            \ {eta_p_13415 : i32,
                               eta_p_13416 : i32}
                              : {i32} ->
                              "kernels.fut:28:43-46->kernels.fut:6:55-58"
                              let {defunc_0_f_res_13417 : i32} =
                                mul32(eta_p_13415, eta_p_13416)
                              in {defunc_0_f_res_13417},
                            {\ {eta_p_13404 : i32,
                                eta_p_13405 : i32}
                              : {i32} ->
                              "kernels.fut:28:43-46->kernels.fut:6:41-64"
                              let {+_res_13406 : i32} =
                                add32(eta_p_13404, eta_p_13405)
                              in {+_res_13406},
                            {0i32}})
                  in {defunc_res_13555})
          in {defunc_0_map_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("nearest",
      {points: [][]i32,
       centres: [][]i32},
      {*[]i32})
  entry_nearest (n_12315 : i64,
                 k_12316 : i64,
                 m_12317 : i64,
                 points_12318 : [n_12315][k_12316]i32,
                 centres_12319 : [m_12317][k_12316]i32)
  : {*[n_12315]i32} = {
  "kernels.fut:75:61-76:63"
  let {defunc_0_map_res_13557 : [n_12315]i32} =
    map(n_12315,
        {points_12318},
        \ {as_transformed_row_12969 : [k_12316]i32}
          : {i32} ->
          "kernels.fut:75:61-76:54"
          let {defunc_0_reduce_res_13556 : i32} =
            redomap(m_12317,
                    {centres_12319},
                    \ {as_transformed_row_13415 : [k_12316]i32}
                      : {i32} ->
                      "kernels.fut:76:36-39->kernels.fut:6:41-64"
                      let {defunc_res_13555 : i32} =
                        redomap(k_12316,
                                {as_transformed_row_12969, as_transformed_row_13415},
                                \ {eta_p_13427 : i32,
                                   eta_p_13428 : i32}
                                  : {i32} ->
                                  "kernels.fut:76:36-39->kernels.fut:6:55-58"
                                  let {defunc_0_f_res_13429 : i32} =
                                    mul32(eta_p_13427, eta_p_13428)
                                  in {defunc_0_f_res_13429},
                                {\ {eta_p_13422 : i32,
                                    eta_p_13423 : i32}
                                  : {i32} ->
                                  "kernels.fut:76:36-39->kernels.fut:6:41-64"
                                  let {+_res_13424 : i32} =
                                    add32(eta_p_13422, eta_p_13423)
                                  in {+_res_13424},
                                {0i32}})
                      in {defunc_res_13555},
                    {\ {eta_p_12979 : i32,
                        eta_p_12980 : i32}
                      : {i32} ->
                      "kernels.fut:76:18-54"
                      let {min_res_12981 : i32} =
                        smin32(eta_p_12979, eta_p_12980)
                      in {min_res_12981},
                    {2147483647i32}})
          in {defunc_0_reduce_res_13556})
  in {defunc_0_map_res_13557}
}

entry("product",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_product (n_8942 : i64,
                 k_8943 : i64,
                 m_8944 : i64,
                 a_8945 : [n_8942][k_8943]i32,
                 b_8946 : [k_8943][m_8944]i32)
  : {*[n_8942][m_8944]i32} = {
  "kernels.fut:13:59-69->kernels.fut:8:84-95"
  let {transpose_res_13020 : [m_8944][k_8943]i32} =
    rearrange(b_8946, (1, 0))
  "kernels.fut:13:59-69->kernels.fut:8:44-99"
  let {defunc_0_map_res_pretr_13557 : [n_8942][m_8944]i32} =
    map(n_8942,
        {a_8945},
        \ {as_transformed_row_13019 : [k_8943]i32}
          : {[m_8944]i32} ->
          "kernels.fut:13:59-69->kernels.fut:8:44-95"
          let {defunc_0_map_res_13556 : [m_8944]i32} =
            map(m_8944,
                {transpose_res_13020},
                \ {as_transformed_row_13022 : [k_8943]i32}
                  : {i32} ->
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {defunc_res_13555 : i32} =
                    redomap(k_8943,
                            {as_transformed_row_13019, as_transformed_row_13022},
                            \ {eta_p_13415 : i32,
                               eta_p_13416 : i32}
                              : {i32} ->
                              "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                              let {defunc_0_f_res_13417 : i32} =
                                mul32(eta_p_13415, eta_p_13416)
                              in {defunc_0_f_res_13417},
                            {\ {eta_p_13404 : i32,
                                eta_p_13405 : i32}
                              : {i32} ->
                              "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                              let {+_res_13406 : i32} =
                                add32(eta_p_13404, eta_p_13405)
                              in {+_res_13406},
                            {0i32}})
                  in {defunc_res_13555})
          in {defunc_0_map_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("dividing",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_dividing (n_10194 : i64,
                  k_10195 : i64,
                  m_10196 : i64,
                  a_10197 : [n_10194][k_10195]i32,
                  b_10198 : [m_10196][k_10195]i32)
  : {*[n_10194][m_10196]i32} = {
  "kernels.fut:24:48-25:83"
  let {defunc_0_map_res_pretr_13557 : [n_10194][m_10196]i32} =
    map(n_10194,
        {a_10197},
        \ {as_transformed_row_13019 : [k_10195]i32}
          : {[m_10196]i32} ->
          "kernels.fut:24:51-25:80"
          let {defunc_0_map_res_13556 : [m_10196]i32} =
            map(m_10196,
                {b_10198},
                \ {as_transformed_row_13021 : [k_10195]i32}
                  : {i32} ->
                  "kernels.fut:25:27-76"
                  let {defunc_res_13555 : i32} =
                    redomap(k_10195,
                            {as_transformed_row_13019, as_transformed_row_13021},
                            \ {eta_p_13415 : i32,
                               eta_p_13416 : i32}
                              : {i32} ->
                              "kernels.fut:25:55-58"
                              let {zero_13417 : bool} =
                                eq_i32(eta_p_13415, 0i32)
                              "kernels.fut:25:55-58"
                              let {nonzero_13418 : bool} =
                                neg_bool zero_13417
                              "kernels.fut:25:55-58"
                              let {nonzero_cert_13419 : unit} =
                                assert(nonzero_13418, {"division by zero"})
                              "kernels.fut:25:55-58"
                              let {+_lhs_13420 : i32} =
                                #{nonzero_cert_13419}
                                sdiv32(1000i32, eta_p_13415)
                              "kernels.fut:25:66-69"
                              let {zero_13421 : bool} =
                                eq_i32(eta_p_13416, 0i32)
                              "kernels.fut:25:66-69"
                              let {nonzero_13422 : bool} =
                                neg_bool zero_13421
                              "kernels.fut:25:66-69"
                              let {nonzero_cert_13423 : unit} =
                                assert(nonzero_13422, {"division by zero"})
                              "kernels.fut:25:66-69"
                              let {+_rhs_13424 : i32} =
                                #{nonzero_cert_13423}
                                sdiv32(1000i32, eta_p_13416)
                              "kernels.fut:25:59-69"
                              let {lifted_lambda_res_13425 : i32} =
                                add32(+_lhs_13420, +_rhs_13424)
                              in {lifted_lambda_res_13425},
                            {\ {eta_p_13404 : i32,
                                eta_p_13405 : i32}
                              : {i32} ->
                              "kernels.fut:25:27-76"
                              let {+_res_13406 : i32} =
                                add32(eta_p_13404, eta_p_13405)
                              in {+_res_13406},
                            {0i32}})
                  in {defunc_res_13555})
          in {defunc_0_map_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("iterated_product",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_iterated_product (n_11423 : i64,
                          k_11424 : i64,
                          m_11425 : i64,
                          a_11426 : [n_11423][k_11424]i32,
                          b_11427 : [m_11425][k_11424]i32)
  : {*[n_11423][m_11425]i32} = {
  "kernels.fut:47:56-48:98"
  let {defunc_0_map_res_pretr_13557 : [n_11423][m_11425]i32} =
    map(n_11423,
        {a_11426},
        \ {as_transformed_row_13019 : [k_11424]i32}
          : {[m_11425]i32} ->
          "kernels.fut:47:59-48:95"
          let {defunc_0_map_res_13556 : [m_11425]i32} =
            map(m_11425,
                {b_11427},
                \ {as_transformed_row_13021 : [k_11424]i32}
                  : {i32} ->
                  "kernels.fut:48:27-92"
                  let {lifted_lambda_res_13022 : i32} =
                    loop {z_13024 : i32} = {0i32}
                    for _i_13023:i32 < 2i32 do {
                      "kernels.fut:48:52-91"
                      let {defunc_res_13555 : i32} =
                        redomap(k_11424,
                                {as_transformed_row_13019, as_transformed_row_13021},
                                \ {eta_p_13415 : i32,
                                   eta_p_13416 : i32}
                                  : {i32} ->
                                  "kernels.fut:48:77-80"
                                  let {^_lhs_13417 : i32} =
                                    mul32(eta_p_13415, eta_p_13416)
                                  "kernels.fut:48:81-84"
                                  let {lifted_lambda_res_13418 : i32} =
                                    xor32(z_13024, ^_lhs_13417)
                                  in {lifted_lambda_res_13418},
                                {\ {eta_p_13404 : i32,
                                    eta_p_13405 : i32}
                                  : {i32} ->
                                  "kernels.fut:48:52-91"
                                  let {+_res_13406 : i32} =
                                    add32(eta_p_13404, eta_p_13405)
                                  in {+_res_13406},
                                {0i32}})
                      in {defunc_res_13555}
                    }
                  in {lifted_lambda_res_13022})
          in {defunc_0_map_res_13556})
  in {defunc_0_map_res_pretr_13557}
}

entry("masked",
      {masks: [][]i32,
       a: [][]i32,
       b: [][]i32},
      {*[][][]i32})
  entry_masked (q_10947 : i64,
                k_10948 : i64,
                n_10949 : i64,
                m_10950 : i64,
                masks_10951 : [q_10947][k_10948]i32,
                a_10952 : [n_10949][k_10948]i32,
                b_10953 : [m_10950][k_10948]i32)
  : {*[q_10947][n_10949][m_10950]i32} = {
  "kernels.fut:33:54-34:118"
  let {defunc_0_map_res_pretr_13559 : [q_10947][n_10949][m_10950]i32} =
    map(q_10947,
        {masks_10951},
        \ {as_transformed_row_13144 : [k_10948]i32}
          : {[n_10949][m_10950]i32} ->
          "kernels.fut:33:69-34:111"
          let {defunc_0_map_res_pretr_13558 : [n_10949][m_10950]i32} =
            map(n_10949,
                {a_10952},
                \ {as_transformed_row_13146 : [k_10948]i32}
                  : {[m_10950]i32} ->
                  "kernels.fut:33:72-34:108"
                  let {defunc_0_map_res_13557 : [m_10950]i32} =
                    map(m_10950,
                        {b_10953},
                        \ {as_transformed_row_13148 : [k_10948]i32}
                          : {i32} ->
                          "kernels.fut:34:41-104"
                          let {defunc_res_13556 : i32} =
                            redomap(k_10948,
                                    {as_transformed_row_13144, as_transformed_row_13146, as_transformed_row_13148},
                                    \ {eta_p_13415 : i32,
                                       eta_p_13416 : i32,
                                       eta_p_13417 : i32}
                                      : {i32} ->
                                      "kernels.fut:34:66-92"
                                      let {cond_13418 : bool} =
                                        slt32(3i32, eta_p_13415)
                                      "kernels.fut:34:66-92"
                                      let {lifted_lambda_res_13419 : i32} =
                                        if cond_13418
                                        then {
                                          "kernels.fut:34:82-85"
                                          let {lifted_lambda_res_t_res_13555 : i32} =
                                            mul32(eta_p_13416, eta_p_13417)
                                          in {lifted_lambda_res_t_res_13555}
                                        } else {0i32}
                                        : {i32}
                                      in {lifted_lambda_res_13419},
                                    {\ {eta_p_13404 : i32,
                                        eta_p_13405 : i32}
                                      : {i32} ->
                                      "kernels.fut:34:41-104"
                                      let {+_res_13406 : i32} =
                                        add32(eta_p_13404, eta_p_13405)
                                      in {+_res_13406},
                                    {0i32}})
                          in {defunc_res_13556})
                  in {defunc_0_map_res_13557})
          in {defunc_0_map_res_pretr_13558})
  in {defunc_0_map_res_pretr_13559}
}

entry("two_products",
      {a: [][][]i32,
       b: [][]i32},
      {*[][][]i32})
  entry_two_products (q_11748 : i64,
                      n_11749 : i64,
                      k_11750 : i64,
                      a_11751 : [q_11748][n_11749][k_11750]i32,
                      b_11752 : [k_11750][n_11749]i32)
  : {*[q_11748][n_11749][n_11749]i32} = {
  "kernels.fut:54:30-40->kernels.fut:8:84-95"
  let {transpose_res_13145 : [n_11749][k_11750]i32} =
    rearrange(b_11752, (1, 0))
  "kernels.fut:53:55-54:58"
  let {defunc_0_map_res_pretr_13561 : [q_11748][n_11749][n_11749]i32} =
    map(q_11748,
        {a_11751},
        \ {as_transformed_row_13144 : [n_11749][k_11750]i32}
          : {[n_11749][n_11749]i32} ->
          "kernels.fut:54:30-40->kernels.fut:8:44-99"
          let {defunc_0_map_res_pretr_13559 : [n_11749][n_11749]i32} =
            map(n_11749,
                {as_transformed_row_13144},
                \ {as_transformed_row_13147 : [k_11750]i32}
                  : {[n_11749]i32} ->
                  "kernels.fut:54:30-40->kernels.fut:8:44-95"
                  let {defunc_0_map_res_13556 : [n_11749]i32} =
                    map(n_11749,
                        {transpose_res_13145},
                        \ {as_transformed_row_13149 : [k_11750]i32}
                          : {i32} ->
                          "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                          let {defunc_res_13555 : i32} =
                            redomap(k_11750,
                                    {as_transformed_row_13147, as_transformed_row_13149},
                                    \ {eta_p_13415 : i32,
                                       eta_p_13416 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                                      let {defunc_0_f_res_13417 : i32} =
                                        mul32(eta_p_13415, eta_p_13416)
                                      in {defunc_0_f_res_13417},
                                    {\ {eta_p_13404 : i32,
                                        eta_p_13405 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                                      let {+_res_13406 : i32} =
                                        add32(eta_p_13404, eta_p_13405)
                                      in {+_res_13406},
                                    {0i32}})
                          in {defunc_res_13555})
                  in {defunc_0_map_res_13556})
          "kernels.fut:54:22-40"
          let {opaque_res_13155 : [n_11749][n_11749]i32} =
            opaque(defunc_0_map_res_pretr_13559)
          "kernels.fut:54:45-55->kernels.fut:8:84-95"
          let {transpose_res_13156 : [n_11749][n_11749]i32} =
            rearrange(opaque_res_13155, (1, 0))
          "kernels.fut:54:45-55->kernels.fut:8:44-99"
          let {defunc_0_map_res_pretr_13560 : [n_11749][n_11749]i32} =
            map(n_11749,
                {opaque_res_13155},
                \ {as_transformed_row_13158 : [n_11749]i32}
                  : {[n_11749]i32} ->
                  "kernels.fut:54:45-55->kernels.fut:8:44-95"
                  let {defunc_0_map_res_13558 : [n_11749]i32} =
                    map(n_11749,
                        {transpose_res_13156},
                        \ {as_transformed_row_13160 : [n_11749]i32}
                          : {i32} ->
                          "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                          let {defunc_res_13557 : i32} =
                            redomap(n_11749,
                                    {as_transformed_row_13158, as_transformed_row_13160},
                                    \ {eta_p_13423 : i32,
                                       eta_p_13424 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                                      let {defunc_0_f_res_13425 : i32} =
                                        mul32(eta_p_13423, eta_p_13424)
                                      in {defunc_0_f_res_13425},
                                    {\ {eta_p_13411 : i32,
                                        eta_p_13412 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                                      let {+_res_13413 : i32} =
                                        add32(eta_p_13411, eta_p_13412)
                                      in {+_res_13413},
                                    {0i32}})
                          in {defunc_res_13557})
                  in {defunc_0_map_res_13558})
          in {defunc_0_map_res_pretr_13560})
  in {defunc_0_map_res_pretr_13561}
}

entry("scaled",
      {a: [][][]i32,
       b: [][][]i32,
       c: [][][]i32},
      {*[][][]i32})
  entry_scaled (q_9742 : i64,
                n_9743 : i64,
                k_9744 : i64,
                m_9745 : i64,
                a_9746 : [q_9742][n_9743][k_9744]i32,
                b_9747 : [q_9742][k_9744][m_9745]i32,
                c_9748 : [q_9742][n_9743][m_9745]i32)
  : {*[q_9742][n_9743][m_9745]i32} = {
  "kernels.fut:17:38-18:95"
  let {rearrange_13559 : [q_9742][m_9745][k_9744]i32} =
    rearrange(b_9747, (0, 2, 1))
  "kernels.fut:17:38-18:95"
  let {defunc_0_map_res_pretr_pretr_13558 : [q_9742][n_9743][m_9745]i32} =
    map(q_9742,
        {a_9746, c_9748, rearrange_13559},
        \ {eta_p_13384 : [n_9743][k_9744]i32,
           eta_p_13385 : [n_9743][m_9745]i32,
           b_transformed_row_13386 : [m_9745][k_9744]i32}
          : {[n_9743][m_9745]i32} ->
          "kernels.fut:17:38-18:95"
          let {defunc_0_map_res_pretr_pretr_13557 : [n_9743][m_9745]i32} =
            map(n_9743,
                {eta_p_13384, eta_p_13385},
                \ {eta_p_13388 : [k_9744]i32,
                   eta_p_13389 : [m_9745]i32}
                  : {[m_9745]i32} ->
                  "kernels.fut:17:38-18:95"
                  let {defunc_0_map_res_13556 : [m_9745]i32} =
                    map(m_9745,
                        {eta_p_13389, b_transformed_row_13386},
                        \ {eta_p_13391 : i32,
                           as_transformed_row_13392 : [k_9744]i32}
                          : {i32} ->
                          "kernels.fut:18:53-64->kernels.fut:6:41-64"
                          let {defunc_res_13555 : i32} =
                            redomap(k_9744,
                                    {eta_p_13388, as_transformed_row_13392},
                                    \ {eta_p_13415 : i32,
                                       eta_p_13416 : i32}
                                      : {i32} ->
                                      "kernels.fut:18:53-64->kernels.fut:6:55-58"
                                      let {defunc_0_f_res_13417 : i32} =
                                        mul32(eta_p_13415, eta_p_13416)
                                      in {defunc_0_f_res_13417},
                                    {\ {eta_p_13404 : i32,
                                        eta_p_13405 : i32}
                                      : {i32} ->
                                      "kernels.fut:18:53-64->kernels.fut:6:41-64"
                                      let {+_res_13406 : i32} =
                                        add32(eta_p_13404, eta_p_13405)
                                      in {+_res_13406},
                                    {0i32}})
                          "kernels.fut:18:51-64"
                          let {-_lhs_13398 : i32} =
                            mul32(3i32, defunc_res_13555)
                          "kernels.fut:18:65-70"
                          let {lifted_lambda_res_13399 : i32} =
                            sub32(-_lhs_13398, eta_p_13391)
                          in {lifted_lambda_res_13399})
                  in {defunc_0_map_res_13556})
          in {defunc_0_map_res_pretr_pretr_13557})
  in {defunc_0_map_res_pretr_pretr_13558}
}
