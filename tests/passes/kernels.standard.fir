types {

}



entry("row_walks",
      {a: [][]i32},
      {*[]i32})
  entry_row_walks (n_12800 : i64,
                   k_12801 : i64,
                   a_12802 : [n_12800][k_12801]i32)
  : {*[n_12800]i32} = {
  "kernels.fut:82:33-67"
  let {defunc_0_map_res_14526 : [n_12800]i32} =
    map(n_12800,
        {a_12802},
        \ {eta_p_13761 : [k_12801]i32}
          : {i32} ->
          "kernels.fut:82:54-64->kernels.fut:80:42-82"
          let {recur_res_13762 : i32} =
            loop {z_13764 : i32} = {0i32}
            for i_13763:i64 < k_12801 do {
              "kernels.fut:82:54-64->kernels.fut:80:71-74"
              let {+_lhs_13765 : i32} =
                mul32(3i32, z_13764)
              "kernels.fut:82:54-64->kernels.fut:80:77-82"
              let {+_rhs_13766 : i32} =
                eta_p_13761[i_13763]
              "kernels.fut:82:54-64->kernels.fut:80:75-82"
              let {loopres_13767 : i32} =
                add32(+_lhs_13765, +_rhs_13766)
              in {loopres_13767}
            }
          in {recur_res_13762})
  in {defunc_0_map_res_14526}
}

entry("branched_walks",
      {a: [][]i32},
      {*[]i32})
  entry_branched_walks (n_12982 : i64,
                        k_12983 : i64,
                        a_12984 : [n_12982][k_12983]i32)
  : {*[n_12982]i32} = {
  "kernels.fut:88:47-105"
  let {cond_13760 : bool} =
    slt64(2i64, n_12982)
  "kernels.fut:88:47-105"
  let {branched_walks_res_13761 : [n_12982]i32} =
    if cond_13760
    then {
      "kernels.fut:88:38-86"
      let {defunc_0_map_res_14527 : [n_12982]i32} =
        map(n_12982,
            {a_12984},
            \ {eta_p_14528 : [k_12983]i32}
              : {i32} ->
              "kernels.fut:88:73-83->kernels.fut:80:42-82"
              let {recur_res_14529 : i32} =
                loop {z_14531 : i32} = {0i32}
                for i_14530:i64 < k_12983 do {
                  "kernels.fut:88:73-83->kernels.fut:80:71-74"
                  let {+_lhs_14532 : i32} =
                    mul32(3i32, z_14531)
                  "kernels.fut:88:73-83->kernels.fut:80:77-82"
                  let {+_rhs_14533 : i32} =
                    eta_p_14528[i_14530]
                  "kernels.fut:88:73-83->kernels.fut:80:75-82"
                  let {loopres_14534 : i32} =
                    add32(+_lhs_14532, +_rhs_14533)
                  in {loopres_14534}
                }
              in {recur_res_14529})
      in {defunc_0_map_res_14527}
    } else {
      "kernels.fut:88:92-105"
      let {defunc_0_map_res_13770 : [n_12982]i32} =
        replicate([n_12982], 7i32)
      in {defunc_0_map_res_13770}
    }
    : {[n_12982]i32}
  in {branched_walks_res_13761}
}

entry("column_walks",
      {a: [][]i32,
       seeds: []i32},
      {*[]i32})
  entry_column_walks (k_13069 : i64,
                      m_13070 : i64,
                      n_13071 : i64,
                      a_13072 : [k_13069][m_13070]i32,
                      seeds_13073 : [n_13071]i32)
  : {*[n_13071]i32} = {
  "kernels.fut:91:50-57"
  let {empty_slice_13762 : bool} =
    eq_i64(k_13069, 0i64)
  "kernels.fut:91:50-57"
  let {m_13763 : i64} =
    sub64(k_13069, 1i64)
  "kernels.fut:91:50-57"
  let {zero_leq_i_p_m_t_s_13764 : bool} =
    sle64(0i64, m_13763)
  "kernels.fut:91:50-57"
  let {i_p_m_t_s_leq_w_13765 : bool} =
    slt64(m_13763, k_13069)
  "kernels.fut:91:50-57"
  let {y_13766 : bool} =
    logand(zero_leq_i_p_m_t_s_13764, i_p_m_t_s_leq_w_13765)
  "kernels.fut:91:50-57"
  let {ok_or_empty_13767 : bool} =
    logor(empty_slice_13762, y_13766)
  "kernels.fut:91:3-66"
  let {defunc_0_map_res_14526 : [n_13071]i32} =
    map(n_13071,
        {seeds_13073},
        \ {eta_p_13769 : i32}
          : {i32} ->
          "kernels.fut:91:17-59"
          let {lifted_lambda_res_13770 : i32} =
            loop {z_13772 : i32} = {eta_p_13769}
            for j_13771:i64 < m_13070 do {
              "kernels.fut:91:50-57"
              let {index_certs_13773 : unit} =
                assert(ok_or_empty_13767, {"Index [", 0i64 : i64, ":, ", j_13771 : i64, "] out of bounds for array of shape [", k_13069 : i64, "][", m_13070 : i64, "]."})
              "kernels.fut:91:44-59->kernels.fut:80:42-82"
              let {recur_res_13774 : i32} =
                loop {z_13776 : i32} = {z_13772}
                for i_13775:i64 < k_13069 do {
                  "kernels.fut:91:44-59->kernels.fut:80:71-74"
                  let {+_lhs_13777 : i32} =
                    mul32(3i32, z_13776)
                  let {+_rhs_13778 : i32} =
                    #{index_certs_13773}
                    a_13072[i_13775, j_13771]
                  "kernels.fut:91:44-59->kernels.fut:80:75-82"
                  let {loopres_13779 : i32} =
                    add32(+_lhs_13777, +_rhs_13778)
                  in {loopres_13779}
                }
              in {recur_res_13774}
            }
          in {lifted_lambda_res_13770})
  in {defunc_0_map_res_14526}
}

entry("scan_and_sum",
      {xs: []i32},
      {*[]i32,
       i32})
  entry_scan_and_sum (n_13508 : i64,
                      xs_13509 : [n_13508]i32)
  : {*[n_13508]i32,
     i32} = {
  "kernels.fut:103:40-69"
  let {defunc_0_scan_res_14526 : [n_13508]i32,
       defunc_res_14527 : i32} =
    screma(n_13508,
           {xs_13509},
           \ {x_14386 : i32}
             : {i32,
                i32} ->
             {x_14386, x_14386},
           {\ {eta_p_13761 : i32,
               eta_p_13762 : i32}
             : {i32} ->
             "kernels.fut:103:45-48"
             let {defunc_0_op_res_13763 : i32} =
               add32(eta_p_13761, eta_p_13762)
             in {defunc_0_op_res_13763},
           {0i32}},
           {\ {eta_p_13766 : i32,
               eta_p_13767 : i32}
             : {i32} ->
             "kernels.fut:103:55-69"
             let {*_res_13768 : i32} =
               mul32(eta_p_13766, eta_p_13767)
             in {*_res_13768},
           {1i32}})
  in {defunc_0_scan_res_14526, defunc_res_14527}
}

entry("updated_rows",
      {a: [][]i32},
      {*[][]i32})
  entry_updated_rows (n_13589 : i64,
                      k_13590 : i64,
                      a_13591 : [n_13589][k_13590]i32)
  : {*[n_13589][k_13590]i32} = {
  "kernels.fut:106:15-85"
  let {upper_bound_13761 : i64} =
    sub64(k_13590, 1i64)
  let {replicate_transformed_14600 : [n_13589][k_13590]i32} =
    copy(a_13591)
  "kernels.fut:105:36-106:88"
  let {defunc_0_map_res_pretr_14527 : [n_13589][k_13590]i32} =
    map(n_13589,
        {replicate_transformed_14600},
        \ {replicate_transformed_row_14601 : [k_13590]i32}
          : {[k_13590]i32} ->
          "kernels.fut:106:15-85"
          let {lifted_lambda_res_13764 : [k_13590]i32} =
            loop {ys_13766 : *[k_13590]i32} = {replicate_transformed_row_14601}
            for i_13765:i64 < upper_bound_13761 do {
              "kernels.fut:106:68-73"
              let {y_13767 : bool} =
                slt64(i_13765, k_13590)
              "kernels.fut:106:68-73"
              let {index_certs_13768 : unit} =
                assert(y_13767, {"Index [", i_13765 : i64, "] out of bounds for array of shape [", k_13590 : i64, "]."})
              "kernels.fut:106:68-73"
              let {+_lhs_13769 : i32} =
                #{index_certs_13768}
                ys_13766[i_13765]
              "kernels.fut:106:81-84"
              let {+_rhs_13770 : i64} =
                add64(1i64, i_13765)
              "kernels.fut:106:76-85"
              let {x_13771 : bool} =
                sle64(0i64, +_rhs_13770)
              "kernels.fut:106:76-85"
              let {y_13772 : bool} =
                slt64(+_rhs_13770, k_13590)
              "kernels.fut:106:76-85"
              let {bounds_check_13773 : bool} =
                logand(x_13771, y_13772)
              "kernels.fut:106:76-85"
              let {index_certs_13774 : unit} =
                assert(bounds_check_13773, {"Index [", +_rhs_13770 : i64, "] out of bounds for array of shape [", k_13590 : i64, "]."})
              "kernels.fut:106:76-85"
              let {+_rhs_13775 : i32} =
                #{index_certs_13774}
                ys_13766[+_rhs_13770]
              "kernels.fut:106:74-85"
              let {tmp_13776 : i32} =
                add32(+_lhs_13769, +_rhs_13775)
              "kernels.fut:106:50-85"
              let {loopres_13777 : [k_13590]i32} =
                #{index_certs_13774}
                ys_13766 with [+_rhs_13770] = tmp_13776
              in {loopres_13777}
            }
          in {lifted_lambda_res_13764})
  in {defunc_0_map_res_pretr_14527}
}

entry("repeated_walks",
      {a: [][]i32,
       seeds: []i32},
      {[]i32})
  entry_repeated_walks (n_12863 : i64,
                        k_12864 : i64,
                        a_12865 : [n_12863][k_12864]i32,
                        seeds_12866 : [n_12863]i32)
  : {[n_12863]i32#([2, 3], [0])} = {
  "kernels.fut:84:63-106"
  let {repeated_walks_res_13786 : [n_12863]i32} =
    loop {seeds_13788 : [n_12863]i32} = {seeds_12866}
    for _i_13787:i32 < 3i32 do {
      "kernels.fut:84:38-106"
      let {defunc_0_map_res_14526 : [n_12863]i32} =
        map(n_12863,
            {a_12865, seeds_13788},
            \ {eta_p_13790 : [k_12864]i32,
               eta_p_13791 : i32}
              : {i32} ->
              "kernels.fut:84:93-98->kernels.fut:80:42-82"
              let {recur_res_13792 : i32} =
                loop {z_13794 : i32} = {eta_p_13791}
                for i_13793:i64 < k_12864 do {
                  "kernels.fut:84:93-98->kernels.fut:80:71-74"
                  let {+_lhs_13795 : i32} =
                    mul32(3i32, z_13794)
                  "kernels.fut:84:93-98->kernels.fut:80:77-82"
                  let {+_rhs_13796 : i32} =
                    eta_p_13790[i_13793]
                  "kernels.fut:84:93-98->kernels.fut:80:75-82"
                  let {loopres_13797 : i32} =
                    add32(+_lhs_13795, +_rhs_13796)
                  in {loopres_13797}
                }
              in {recur_res_13792})
      in {defunc_0_map_res_14526}
    }
  in {repeated_walks_res_13786}
}

entry("two_walks",
      {a: [][]i32},
      {*[]i32})
  entry_two_walks (n_12949 : i64,
                   k_12950 : i64,
                   a_12951 : [n_12949][k_12950]i32)
  : {*[n_12949]i32} = {
  "kernels.fut:86:33-89"
  let {defunc_0_map_res_14526 : [n_12949]i32} =
    map(n_12949,
        {a_12951},
        \ {eta_p_13786 : [k_12950]i32}
          : {i32} ->
          "kernels.fut:86:76-86->kernels.fut:80:42-82"
          let {recur_res_13787 : i32} =
            loop {z_13789 : i32} = {0i32}
            for i_13788:i64 < k_12950 do {
              "kernels.fut:86:76-86->kernels.fut:80:71-74"
              let {+_lhs_13790 : i32} =
                mul32(3i32, z_13789)
              "kernels.fut:86:76-86->kernels.fut:80:77-82"
              let {+_rhs_13791 : i32} =
                eta_p_13786[i_13788]
              "kernels.fut:86:76-86->kernels.fut:80:75-82"
              let {loopres_13792 : i32} =
                add32(+_lhs_13790, +_rhs_13791)
              in {loopres_13792}
            }
          in {recur_res_13787})
  "kernels.fut:86:56-89"
  let {opaque_res_13793 : [n_12949]i32} =
    opaque(defunc_0_map_res_14526)
  "kernels.fut:86:33-90"
  let {defunc_0_map_res_14527 : [n_12949]i32} =
    map(n_12949,
        {a_12951, opaque_res_13793},
        \ {eta_p_13795 : [k_12950]i32,
           eta_p_13796 : i32}
          : {i32} ->
          "kernels.fut:86:47-52->kernels.fut:80:42-82"
          let {recur_res_13797 : i32} =
            loop {z_13799 : i32} = {eta_p_13796}
            for i_13798:i64 < k_12950 do {
              "kernels.fut:86:47-52->kernels.fut:80:71-74"
              let {+_lhs_13800 : i32} =
                mul32(3i32, z_13799)
              "kernels.fut:86:47-52->kernels.fut:80:77-82"
              let {+_rhs_13801 : i32} =
                eta_p_13795[i_13798]
              "kernels.fut:86:47-52->kernels.fut:80:75-82"
              let {loopres_13802 : i32} =
                add32(+_lhs_13800, +_rhs_13801)
              in {loopres_13802}
            }
          in {recur_res_13797})
  in {defunc_0_map_res_14527}
}

entry("row_histogram",
      {bins: []i64,
       rows: [][]i32},
      {*[][]i32})
  entry_row_histogram (n_13445 : i64,
                       k_13446 : i64,
                       bins_13447 : [n_13445]i64,
                       rows_13448 : [n_13445][k_13446]i32)
  : {*[5i64][k_13446]i32} = {
  "kernels.fut:101:81-94"
  let {defunc_0_map_res_13786 : [k_13446]i32} =
    replicate([k_13446], 0i32)
  let {defunc_0_map_res_pretr_13790 : [5i64][k_13446]i32} =
    replicate([5i64][k_13446], 0i32)
  "kernels.fut:101:64-107"
  let {defunc_0_hist_res_14526 : [5i64][k_13446]i32} =
    hist(n_13445,
    {bins_13447, rows_13448},
    {[5i64], 1i64, {defunc_0_map_res_pretr_13790},
    {defunc_0_map_res_13786},
    \ {eta_p_13792 : [k_13446]i32,
       eta_p_13793 : [k_13446]i32}
      : {[k_13446]i32} ->
      "kernels.fut:101:64-107"
      let {defunc_0_map_res_13794 : [k_13446]i32} =
        map(k_13446,
            {eta_p_13792, eta_p_13793},
            \ {eta_p_13795 : i32,
               eta_p_13796 : i32}
              : {i32} ->
              "kernels.fut:101:75-78"
              let {defunc_0_f_res_13797 : i32} =
                add32(eta_p_13795, eta_p_13796)
              in {defunc_0_f_res_13797})
      in {defunc_0_map_res_13794}},
    \ {bucket_p_13798 : i64,
       img_p_13799 : [k_13446]i32}
      : {i64,
         [k_13446]i32} ->
      {bucket_p_13798, img_p_13799})
  in {defunc_0_hist_res_14526}
}

entry("pairs",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_pairs (n_11653 : i64,
               k_11654 : i64,
               xs_11655 : [n_11653]i32,
               ys_11656 : [k_11654]i32)
  : {*[n_11653]i32} = {
  "kernels.fut:40:3-71"
  let {defunc_0_map_res_14528 : [n_11653]i32} =
    map(n_11653,
        {xs_11655},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:40:15-63"
          let {defunc_0_reduce_res_14526 : i32,
               defunc_0_reduce_res_14527 : i32} =
            redomap(k_11654,
                    {ys_11656},
                    \ {eta_p_14386 : i32}
                      : {i32,
                         i32} ->
                      "kernels.fut:40:52-55"
                      let {tmp_14388 : i32} =
                        add32(eta_p_13812, eta_p_14386)
                      in {tmp_14388, eta_p_14386},
                    {\ {eta_p_13820 : i32,
                        eta_p_13821 : i32,
                        eta_p_13822 : i32,
                        eta_p_13823 : i32}
                      : {i32,
                         i32} ->
                      "kernels.fut:40:22-29->kernels.fut:11:42-45"
                      let {tmp_13824 : i32} =
                        mul32(eta_p_13820, eta_p_13822)
                      "kernels.fut:40:22-29->kernels.fut:11:49-52"
                      let {+_lhs_13825 : i32} =
                        mul32(eta_p_13821, eta_p_13822)
                      "kernels.fut:40:22-29->kernels.fut:11:53-56"
                      let {tmp_13826 : i32} =
                        add32(eta_p_13823, +_lhs_13825)
                      in {tmp_13824, tmp_13826},
                    {1i32, 0i32}})
          in {defunc_0_reduce_res_14527})
  in {defunc_0_map_res_14528}
}

entry("ordered",
      {a: [][]i32,
       a': [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_ordered (n_10533 : i64,
                 k_10534 : i64,
                 m_10535 : i64,
                 a_10536 : [n_10533][k_10534]i32,
                 a'_10537 : [n_10533][k_10534]i32,
                 b_10538 : [m_10535][k_10534]i32)
  : {*[n_10533][m_10535]i32} = {
  "kernels.fut:20:63-21:111"
  let {defunc_0_map_res_pretr_pretr_14529 : [n_10533][m_10535]i32} =
    map(n_10533,
        {a_10536, a'_10537},
        \ {eta_p_14034 : [k_10534]i32,
           eta_p_14035 : [k_10534]i32}
          : {[m_10535]i32} ->
          "kernels.fut:20:66-21:105"
          let {defunc_0_map_res_14528 : [m_10535]i32} =
            map(m_10535,
                {b_10538},
                \ {as_transformed_row_14037 : [k_10534]i32}
                  : {i32} ->
                  "kernels.fut:21:45-92"
                  let {defunc_0_reduce_res_14526 : i32,
                       defunc_0_reduce_res_14527 : i32} =
                    redomap(k_10534,
                            {eta_p_14034, as_transformed_row_14037, eta_p_14035},
                            \ {eta_p_14386 : i32,
                               eta_p_14387 : i32,
                               x_14388 : i32}
                              : {i32,
                                 i32} ->
                              "kernels.fut:21:78-81"
                              let {defunc_0_f_res_14389 : i32} =
                                add32(eta_p_14386, eta_p_14387)
                              in {defunc_0_f_res_14389, x_14388},
                            {\ {eta_p_14046 : i32,
                                eta_p_14047 : i32,
                                eta_p_14048 : i32,
                                eta_p_14049 : i32}
                              : {i32,
                                 i32} ->
                              "kernels.fut:21:52-59->kernels.fut:11:42-45"
                              let {tmp_14050 : i32} =
                                mul32(eta_p_14046, eta_p_14048)
                              "kernels.fut:21:52-59->kernels.fut:11:49-52"
                              let {+_lhs_14051 : i32} =
                                mul32(eta_p_14047, eta_p_14048)
                              "kernels.fut:21:52-59->kernels.fut:11:53-56"
                              let {tmp_14052 : i32} =
                                add32(eta_p_14049, +_lhs_14051)
                              in {tmp_14050, tmp_14052},
                            {1i32, 0i32}})
                  "kernels.fut:21:99-102"
                  let {lifted_lambda_res_14053 : i32} =
                    add32(defunc_0_reduce_res_14526, defunc_0_reduce_res_14527)
                  in {lifted_lambda_res_14053})
          in {defunc_0_map_res_14528})
  in {defunc_0_map_res_pretr_pretr_14529}
}

entry("gradient",
      {a: [][]f32,
       b: [][]f32,
       seed: [][]f32},
      {[][]f32,
       [][]f32})
  entry_gradient (n_11112 : i64,
                  k_11113 : i64,
                  m_11114 : i64,
                  a_11115 : [n_11112][k_11113]f32,
                  b_11116 : [m_11114][k_11113]f32,
                  seed_11117 : [n_11112][m_11114]f32)
  : {[n_11112][k_11113]f32#([3, 4, 5], [0, 1]),
     [m_11114][k_11113]f32#([3, 4, 5], [0, 1])} = {
  let {zeroes__14431 : [m_11114][k_11113]f32} =
    #[sequential]
    replicate([m_11114][k_11113], 0.0f32)
  let {tab_iota_14470 : [k_11113]i64} =
    iota64(k_11113, 0i64, 1i64)
  let {tab_iota_14485 : [m_11114]i64} =
    iota64(m_11114, 0i64, 1i64)
  let {withhacc_res_14514 : [m_11114][k_11113]f32,
       withhacc_res_14517 : [n_11112][k_11113]f32} =
    with_acc({([m_11114][k_11113], {zeroes__14431},
              (\ {idx_14435 : i64,
                  idx_14436 : i64,
                  x_14432 : f32,
                  y_14433 : f32}
                : {f32} ->
                let {binlam_res_14434 : f32} =
                  fadd32(x_14432, y_14433)
                in {binlam_res_14434},
              {0.0f32}))},
    \ {acc_cert_p_14437 : unit,
       acc_p_14438 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})}
      : {acc(acc_cert_p_14437, [m_11114][k_11113], {f32}),
         [n_11112][k_11113]f32} ->
      "kernels.fut:30:36-31:77"
      let {map_adjs_14598 : [n_11112][k_11113]f32,
           map_adjs_14599 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
        map(n_11112,
            {a_11115, seed_11117, acc_p_14438},
            \ {as_transformed_row_14418 : [k_11113]f32,
               map_adj_p_14417 : [m_11114]f32,
               free_adj_p_14439 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})}
              : {[k_11113]f32,
                 acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} ->
              let {zeroes__14451 : [k_11113]f32} =
                #[sequential]
                replicate([k_11113], 0.0f32)
              let {withhacc_res_14496 : [k_11113]f32,
                   withhacc_res_14498 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                with_acc({([k_11113], {zeroes__14451},
                          (\ {idx_14455 : i64,
                              x_14452 : f32,
                              y_14453 : f32}
                            : {f32} ->
                            let {binlam_res_14454 : f32} =
                              fadd32(x_14452, y_14453)
                            in {binlam_res_14454},
                          {0.0f32}))},
                \ {acc_cert_p_14456 : unit,
                   acc_p_14457 : acc(acc_cert_p_14456, [k_11113], {f32})}
                  : {acc(acc_cert_p_14456, [k_11113], {f32}),
                     acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} ->
                  "kernels.fut:30:36-31:74"
                  let {tab_14596 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32}),
                       map_adjs_14597 : acc(acc_cert_p_14456, [k_11113], {f32})} =
                    map(m_11114,
                        {map_adj_p_14417, b_11116, acc_p_14457, tab_iota_14485, free_adj_p_14439},
                        \ {map_adj_p_14528 : f32,
                           as_transformed_row_14529 : [k_11113]f32,
                           free_adj_p_14530 : acc(acc_cert_p_14456, [k_11113], {f32}),
                           i_14531 : i64,
                           free_adj_p_p_14532 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})}
                          : {acc(acc_cert_p_14437, [m_11114][k_11113], {f32}),
                             acc(acc_cert_p_14456, [k_11113], {f32})} ->
                          let {tab_14594 : acc(acc_cert_p_14456, [k_11113], {f32}),
                               tab_14595 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                            map(k_11113,
                                {tab_iota_14470, free_adj_p_14530, as_transformed_row_14418, as_transformed_row_14529, free_adj_p_p_14532},
                                \ {i_14564 : i64,
                                   free_adj_p_p_14565 : acc(acc_cert_p_14456, [k_11113], {f32}),
                                   eta_p_14566 : f32,
                                   eta_p_14567 : f32,
                                   free_adj_p_p_p_14568 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})}
                                  : {acc(acc_cert_p_14456, [k_11113], {f32}),
                                     acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} ->
                                  let {binop_x_adj_14570 : f32} =
                                    fmul32(map_adj_p_14528, eta_p_14567)
                                  let {binop_y_adj_14571 : f32} =
                                    fmul32(map_adj_p_14528, eta_p_14566)
                                  let {acc_14574 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                                    update_acc_unsafe(free_adj_p_p_p_14568, {i_14531, i_14564}, {binop_y_adj_14571})
                                  let {acc_14577 : acc(acc_cert_p_14456, [k_11113], {f32})} =
                                    update_acc_unsafe(free_adj_p_p_14565, {i_14564}, {binop_x_adj_14570})
                                  in {acc_14577, acc_14574})
                          in {tab_14595, tab_14594})
                  in {map_adjs_14597, tab_14596})
              in {withhacc_res_14496, withhacc_res_14498})
      in {map_adjs_14599, map_adjs_14598})
  in {withhacc_res_14517, withhacc_res_14514}
}

entry("unshared",
      {xs: [][][]i32},
      {*[][]i32})
  entry_unshared (n_12356 : i64,
                  k_12357 : i64,
                  m_12358 : i64,
                  xs_12359 : [n_12356][m_12358][k_12357]i32)
  : {*[n_12356][m_12358]i32} = {
  "kernels.fut:58:37-69"
  let {defunc_0_map_res_pretr_14528 : [n_12356][m_12358]i32} =
    map(n_12356,
        {xs_12359},
        \ {eta_p_13713 : [m_12358][k_12357]i32}
          : {[m_12358]i32} ->
          "kernels.fut:58:37-69"
          let {defunc_0_f_res_14527 : [m_12358]i32} =
            map(m_12358,
                {eta_p_13713},
                \ {eta_p_13715 : [k_12357]i32}
                  : {i32} ->
                  "kernels.fut:58:58-65"
                  let {defunc_res_14526 : i32} =
                    redomap(k_12357,
                            {eta_p_13715},
                            \ {x_14374 : i32}
                              : {i32} ->
                              {x_14374},
                            {\ {eta_p_14375 : i32,
                                eta_p_14376 : i32}
                              : {i32} ->
                              "kernels.fut:58:58-65"
                              let {+_res_14377 : i32} =
                                add32(eta_p_14375, eta_p_14376)
                              in {+_res_14377},
                            {0i32}})
                  in {defunc_res_14526})
          in {defunc_0_f_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("iterated_pairs",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_iterated_pairs (n_11763 : i64,
                        k_11764 : i64,
                        xs_11765 : [n_11763]i32,
                        ys_11766 : [k_11764]i32)
  : {*[n_11763]i32} = {
  "kernels.fut:45:3-80"
  let {defunc_0_map_res_14527 : [n_11763]i32} =
    map(n_11763,
        {xs_11765},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:45:18-76"
          let {+_rhs_13813 : i32} =
            loop {z_13815 : i32} = {eta_p_13812}
            for i_13814:i32 < 3i32 do {
              "kernels.fut:45:68-71"
              let {^_rhs_13816 : i32} =
                add32(i_13814, z_13815)
              "kernels.fut:45:42-75"
              let {defunc_res_14526 : i32} =
                redomap(k_11764,
                        {ys_11766},
                        \ {eta_p_14386 : i32}
                          : {i32} ->
                          "kernels.fut:45:64-71"
                          let {lifted_lambda_res_14387 : i32} =
                            xor32(^_rhs_13816, eta_p_14386)
                          in {lifted_lambda_res_14387},
                        {\ {eta_p_14375 : i32,
                            eta_p_14376 : i32}
                          : {i32} ->
                          "kernels.fut:45:42-75"
                          let {+_res_14377 : i32} =
                            add32(eta_p_14375, eta_p_14376)
                          in {+_res_14377},
                        {0i32}})
              in {defunc_res_14526}
            }
          "kernels.fut:45:16-76"
          let {lifted_lambda_res_13821 : i32} =
            add32(eta_p_13812, +_rhs_13813)
          in {lifted_lambda_res_13821})
  in {defunc_0_map_res_14527}
}

entry("unrolled",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_unrolled (n_12301 : i64,
                  k_12302 : i64,
                  xs_12303 : [n_12301]i32,
                  ys_12304 : [k_12302]i32)
  : {*[n_12301]i32} = {
  "kernels.fut:56:52-99"
  let {defunc_0_map_res_14527 : [n_12301]i32} =
    map(n_12301,
        {xs_12303},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:56:73-94"
          let {defunc_res_14526 : i32} =
            #[unroll]
            redomap(k_12302,
                    {ys_12304},
                    \ {eta_p_14386 : i32}
                      : {i32} ->
                      "kernels.fut:56:86-91"
                      let {lifted_lambda_res_14387 : i32} =
                        xor32(eta_p_13812, eta_p_14386)
                      in {lifted_lambda_res_14387},
                    {\ {eta_p_14375 : i32,
                        eta_p_14376 : i32}
                      : {i32} ->
                      "kernels.fut:56:73-94"
                      let {+_res_14377 : i32} =
                        add32(eta_p_14375, eta_p_14376)
                      in {+_res_14377},
                    {0i32}})
          in {defunc_res_14526})
  in {defunc_0_map_res_14527}
}

entry("uneven",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_uneven (n_12417 : i64,
                k_12418 : i64,
                xs_12419 : [n_12417]i32,
                ys_12420 : [k_12418]i32)
  : {*[n_12417]i32} = {
  "kernels.fut:60:50-112"
  let {defunc_0_map_res_14527 : [n_12417]i32} =
    map(n_12417,
        {xs_12419},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:60:61-108"
          let {lifted_lambda_res_13813 : i32} =
            loop {z_13815 : i32} = {0i32}
            for _i_13814:i32 < eta_p_13812 do {
              "kernels.fut:60:86-107"
              let {defunc_res_14526 : i32} =
                redomap(k_12418,
                        {ys_12420},
                        \ {eta_p_14386 : i32}
                          : {i32} ->
                          "kernels.fut:60:99-104"
                          let {lifted_lambda_res_14387 : i32} =
                            xor32(z_13815, eta_p_14386)
                          in {lifted_lambda_res_14387},
                        {\ {eta_p_14375 : i32,
                            eta_p_14376 : i32}
                          : {i32} ->
                          "kernels.fut:60:86-107"
                          let {+_res_14377 : i32} =
                            add32(eta_p_14375, eta_p_14376)
                          in {+_res_14377},
                        {0i32}})
              in {defunc_res_14526}
            }
          in {lifted_lambda_res_13813})
  in {defunc_0_map_res_14527}
}

entry("mapping_out",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_mapping_out (n_12493 : i64,
                     k_12494 : i64,
                     xs_12495 : [n_12493]i32,
                     ys_12496 : [k_12494]i32)
  : {*[n_12493]i32} = {
  "kernels.fut:63:46-55"
  let {i64_res_13816 : i32} =
    sext i64 k_12494 to i32
  "kernels.fut:63:44-55"
  let {zero_13817 : bool} =
    eq_i32(i64_res_13816, 0i32)
  "kernels.fut:63:44-55"
  let {nonzero_13818 : bool} =
    neg_bool zero_13817
  "kernels.fut:63:44-55"
  let {nonzero_cert_13819 : unit} =
    assert(nonzero_13818, {"division by zero"})
  "kernels.fut:63:3-73"
  let {defunc_0_map_res_14528 : [n_12493]i32} =
    map(n_12493,
        {xs_12495},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:63:23-69"
          let {defunc_res_14526 : i32,
               defunc_0_map_res_14527 : [k_12494]i32} =
            redomap(k_12494,
                    {ys_12496},
                    \ {eta_p_14386 : i32}
                      : {i32,
                         i32} ->
                      "kernels.fut:63:27-32"
                      let {lifted_lambda_res_14387 : i32} =
                        xor32(eta_p_13812, eta_p_14386)
                      in {lifted_lambda_res_14387, lifted_lambda_res_14387},
                    {\ {eta_p_14375 : i32,
                        eta_p_14376 : i32}
                      : {i32} ->
                      "kernels.fut:63:59-69"
                      let {+_res_14377 : i32} =
                        add32(eta_p_14375, eta_p_14376)
                      in {+_res_14377},
                    {0i32}})
          "kernels.fut:63:44-55"
          let {+_lhs_13820 : i32} =
            #{nonzero_cert_13819}
            smod32(eta_p_13812, i64_res_13816)
          "kernels.fut:63:39-56"
          let {+_lhs_13821 : i64} =
            sext i32 +_lhs_13820 to i64
          "kernels.fut:63:39-56"
          let {x_13822 : bool} =
            sle64(0i64, +_lhs_13821)
          "kernels.fut:63:39-56"
          let {y_13823 : bool} =
            slt64(+_lhs_13821, k_12494)
          "kernels.fut:63:39-56"
          let {bounds_check_13824 : bool} =
            logand(x_13822, y_13823)
          "kernels.fut:63:39-56"
          let {index_certs_13825 : unit} =
            assert(bounds_check_13824, {"Index [", +_lhs_13821 : i64, "] out of bounds for array of shape [", k_12494 : i64, "]."})
          "kernels.fut:63:39-56"
          let {+_lhs_13826 : i32} =
            #{index_certs_13825}
            defunc_0_map_res_14527[+_lhs_13821]
          "kernels.fut:63:57-69"
          let {lifted_lambda_res_13828 : i32} =
            add32(+_lhs_13826, defunc_res_14526)
          in {lifted_lambda_res_13828})
  in {defunc_0_map_res_14528}
}

entry("until_large",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_until_large (n_12684 : i64,
                     k_12685 : i64,
                     xs_12686 : [n_12684]i32,
                     ys_12687 : [k_12685]i32)
  : {*[n_12684]i32} = {
  "kernels.fut:69:3-75"
  let {defunc_0_map_res_14527 : [n_12684]i32} =
    map(n_12684,
        {xs_12686},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:69:14-71"
          let {loop_cond_13813 : bool} =
            slt32(eta_p_13812, 50i32)
          "kernels.fut:69:14-71"
          let {lifted_lambda_res_13814 : bool,
               lifted_lambda_res_13815 : i32} =
            loop {loop_while_13816 : bool,
                  z_13817 : i32} = {loop_cond_13813, eta_p_13812}
            while loop_while_13816 do {
              "kernels.fut:69:43-46"
              let {+_lhs_13818 : i32} =
                add32(1i32, z_13817)
              "kernels.fut:69:49-70"
              let {defunc_res_14526 : i32} =
                redomap(k_12685,
                        {ys_12687},
                        \ {eta_p_14386 : i32}
                          : {i32} ->
                          "kernels.fut:69:62-67"
                          let {lifted_lambda_res_14387 : i32} =
                            xor32(z_13817, eta_p_14386)
                          in {lifted_lambda_res_14387},
                        {\ {eta_p_14375 : i32,
                            eta_p_14376 : i32}
                          : {i32} ->
                          "kernels.fut:69:49-70"
                          let {+_res_14377 : i32} =
                            add32(eta_p_14375, eta_p_14376)
                          in {+_res_14377},
                        {0i32}})
              "kernels.fut:69:47-71"
              let {loopres_13823 : i32} =
                add32(+_lhs_13818, defunc_res_14526)
              "kernels.fut:69:33-37"
              let {loop_cond_13824 : bool} =
                slt32(loopres_13823, 50i32)
              in {loop_cond_13824, loopres_13823}
            }
          in {lifted_lambda_res_13815})
  in {defunc_0_map_res_14527}
}

entry("preludes",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_preludes (n_12754 : i64,
                  k_12755 : i64,
                  xs_12756 : [n_12754]i32,
                  ys_12757 : [k_12755]i32)
  : {*[n_12754]i32} = {
  "kernels.fut:73:3-76:9"
  let {defunc_0_map_res_14527 : [n_12754]i32} =
    map(n_12754,
        {xs_12756},
        \ {eta_p_13812 : i32}
          : {i32} ->
          "kernels.fut:73:27-57"
          let {needed_13813 : i32} =
            loop {z_13815 : i32} = {eta_p_13812}
            for _i_13814:i32 < eta_p_13812 do {
              "kernels.fut:73:54-57"
              let {loopres_13816 : i32} =
                mul32(3i32, z_13815)
              in {loopres_13816}
            }
          "kernels.fut:74:26-56"
          let {later_13817 : i32} =
            loop {z_13819 : i32} = {eta_p_13812}
            for _i_13818:i32 < eta_p_13812 do {
              "kernels.fut:74:53-56"
              let {loopres_13820 : i32} =
                mul32(5i32, z_13819)
              in {loopres_13820}
            }
          "kernels.fut:75:25-51"
          let {defunc_res_14526 : i32} =
            redomap(k_12755,
                    {ys_12757},
                    \ {eta_p_14386 : i32}
                      : {i32} ->
                      "kernels.fut:75:38-48"
                      let {lifted_lambda_res_14387 : i32} =
                        xor32(needed_13813, eta_p_14386)
                      in {lifted_lambda_res_14387},
                    {\ {eta_p_14375 : i32,
                        eta_p_14376 : i32}
                      : {i32} ->
                      "kernels.fut:75:25-51"
                      let {+_res_14377 : i32} =
                        add32(eta_p_14375, eta_p_14376)
                      in {+_res_14377},
                    {0i32}})
          "kernels.fut:75:23-52"
          let {lifted_lambda_res_13825 : i32} =
            xor32(later_13817, defunc_res_14526)
          in {lifted_lambda_res_13825})
  in {defunc_0_map_res_14527}
}

entry("column_sums",
      {a: [][]i32,
       seeds: []i32},
      {*[]i32})
  entry_column_sums (k_13179 : i64,
                     m_13180 : i64,
                     n_13181 : i64,
                     a_13182 : [k_13179][m_13180]i32,
                     seeds_13183 : [n_13181]i32)
  : {*[n_13181]i32} = {
  "kernels.fut:94:63-70"
  let {empty_slice_13814 : bool} =
    eq_i64(k_13179, 0i64)
  "kernels.fut:94:63-70"
  let {m_13815 : i64} =
    sub64(k_13179, 1i64)
  "kernels.fut:94:63-70"
  let {zero_leq_i_p_m_t_s_13816 : bool} =
    sle64(0i64, m_13815)
  "kernels.fut:94:63-70"
  let {i_p_m_t_s_leq_w_13817 : bool} =
    slt64(m_13815, k_13179)
  "kernels.fut:94:63-70"
  let {y_13818 : bool} =
    logand(zero_leq_i_p_m_t_s_13816, i_p_m_t_s_leq_w_13817)
  "kernels.fut:94:63-70"
  let {ok_or_empty_13819 : bool} =
    logor(empty_slice_13814, y_13818)
  "kernels.fut:94:3-78"
  let {defunc_0_map_res_14528 : [n_13181]i32} =
    map(n_13181,
        {seeds_13183},
        \ {eta_p_13813 : i32}
          : {i32} ->
          "kernels.fut:94:17-71"
          let {lifted_lambda_res_13820 : i32} =
            loop {z_13822 : i32} = {eta_p_13813}
            for j_13821:i64 < m_13180 do {
              "kernels.fut:94:63-70"
              let {index_certs_13823 : unit} =
                assert(ok_or_empty_13819, {"Index [", 0i64 : i64, ":, ", j_13821 : i64, "] out of bounds for array of shape [", k_13179 : i64, "][", m_13180 : i64, "]."})
              "kernels.fut:94:63-70"
              let {index_14527 : [k_13179]i32} =
                #{index_certs_13823}
                a_13182[0i64 :+ k_13179 * 1i64, j_13821]
              "kernels.fut:94:44-70"
              let {defunc_res_14526 : i32} =
                redomap(k_13179,
                        {index_14527},
                        \ {eta_p_14386 : i32}
                          : {i32} ->
                          "kernels.fut:94:57-62"
                          let {lifted_lambda_res_14387 : i32} =
                            xor32(z_13822, eta_p_14386)
                          in {lifted_lambda_res_14387},
                        {\ {eta_p_14375 : i32,
                            eta_p_14376 : i32}
                          : {i32} ->
                          "kernels.fut:94:44-70"
                          let {+_res_14377 : i32} =
                            add32(eta_p_14375, eta_p_14376)
                          in {+_res_14377},
                        {0i32}})
              in {defunc_res_14526}
            }
          in {lifted_lambda_res_13820})
  in {defunc_0_map_res_14528}
}

entry("matvec",
      {a: [][]i32,
       ys: []i32},
      {*[]i32})
  entry_matvec (n_11688 : i64,
                k_11689 : i64,
                a_11690 : [n_11688][k_11689]i32,
                ys_11691 : [k_11689]i32)
  : {*[n_11688]i32} = {
  "kernels.fut:42:43-66"
  let {defunc_0_map_res_14527 : [n_11688]i32} =
    map(n_11688,
        {a_11690},
        \ {as_transformed_row_13847 : [k_11689]i32}
          : {i32} ->
          "kernels.fut:42:57-60->kernels.fut:6:41-64"
          let {defunc_res_14526 : i32} =
            redomap(k_11689,
                    {ys_11691, as_transformed_row_13847},
                    \ {eta_p_14386 : i32,
                       eta_p_14387 : i32}
                      : {i32} ->
                      "kernels.fut:42:57-60->kernels.fut:6:55-58"
                      let {defunc_0_f_res_14388 : i32} =
                        mul32(eta_p_14386, eta_p_14387)
                      in {defunc_0_f_res_14388},
                    {\ {eta_p_14375 : i32,
                        eta_p_14376 : i32}
                      : {i32} ->
                      "kernels.fut:42:57-60->kernels.fut:6:41-64"
                      let {+_res_14377 : i32} =
                        add32(eta_p_14375, eta_p_14376)
                      in {+_res_14377},
                    {0i32}})
          in {defunc_res_14526})
  in {defunc_0_map_res_14527}
}

entry("private_array",
      {xs: []i32,
       ys: []i32},
      {*[][]i32})
  entry_private_array (n_12054 : i64,
                       k_12055 : i64,
                       xs_12056 : [n_12054]i32,
                       ys_12057 : [k_12055]i32)
  : {*[n_12054][3i64]i32} = {
  "kernels.fut:51:3-118"
  let {defunc_0_map_res_pretr_14527 : [n_12054][3i64]i32} =
    map(n_12054,
        {xs_12056},
        \ {eta_p_13846 : i32}
          : {[3i64]i32} ->
          "kernels.fut:51:24-37"
          let {defunc_0_map_res_13847 : [3i64]i32} =
            replicate([3i64], eta_p_13846)
          "kernels.fut:51:14-114"
          let {lifted_lambda_res_13848 : [3i64]i32} =
            loop {zs_13850 : *[3i64]i32} = {defunc_0_map_res_13847}
            for i_13849:i32 < 3i32 do {
              "kernels.fut:51:65-68"
              let {%_lhs_13851 : i32} =
                add32(2i32, i_13849)
              "kernels.fut:51:70-73"
              let {z_13852 : i32} =
                smod32(%_lhs_13851, 3i32)
              "kernels.fut:51:59-74"
              let {z_13853 : i64} =
                sext i32 z_13852 to i64
              "kernels.fut:51:59-74"
              let {x_13854 : bool} =
                sle64(0i64, z_13853)
              "kernels.fut:51:59-74"
              let {y_13855 : bool} =
                slt64(z_13853, 3i64)
              "kernels.fut:51:59-74"
              let {bounds_check_13856 : bool} =
                logand(x_13854, y_13855)
              "kernels.fut:51:59-74"
              let {index_certs_13857 : unit} =
                assert(bounds_check_13856, {"Index [", z_13853 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
              "kernels.fut:51:59-74"
              let {z_13858 : i32} =
                #{index_certs_13857}
                zs_13850[z_13853]
              "kernels.fut:51:92-113"
              let {defunc_res_14526 : i32} =
                redomap(k_12055,
                        {ys_12057},
                        \ {eta_p_14386 : i32}
                          : {i32} ->
                          "kernels.fut:51:105-110"
                          let {lifted_lambda_res_14387 : i32} =
                            xor32(z_13858, eta_p_14386)
                          in {lifted_lambda_res_14387},
                        {\ {eta_p_14375 : i32,
                            eta_p_14376 : i32}
                          : {i32} ->
                          "kernels.fut:51:92-113"
                          let {+_res_14377 : i32} =
                            add32(eta_p_14375, eta_p_14376)
                          in {+_res_14377},
                        {0i32}})
              "kernels.fut:51:78-114"
              let {i_13863 : i64} =
                sext i32 i_13849 to i64
              "kernels.fut:51:78-114"
              let {x_13864 : bool} =
                sle64(0i64, i_13863)
              "kernels.fut:51:78-114"
              let {y_13865 : bool} =
                slt64(i_13863, 3i64)
              "kernels.fut:51:78-114"
              let {bounds_check_13866 : bool} =
                logand(x_13864, y_13865)
              "kernels.fut:51:78-114"
              let {index_certs_13867 : unit} =
                assert(bounds_check_13866, {"Index [", i_13863 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
              "kernels.fut:51:78-114"
              let {loopres_13868 : [3i64]i32} =
                #{index_certs_13867}
                zs_13850 with [i_13863] = defunc_res_14526
              in {loopres_13868}
            }
          in {lifted_lambda_res_13848})
  in {defunc_0_map_res_pretr_14527}
}

entry("sized_inside",
      {xs: []i32,
       ys: []i32},
      {*[]i32})
  entry_sized_inside (n_12614 : i64,
                      k_12615 : i64,
                      xs_12616 : [n_12614]i32,
                      ys_12617 : [k_12615]i32)
  : {*[n_12614]i32} = {
  "kernels.fut:66:3-116"
  let {defunc_0_map_res_14529 : [n_12614]i32} =
    map(n_12614,
        {xs_12616},
        \ {eta_p_13844 : i32}
          : {i32} ->
          "kernels.fut:66:55-64"
          let {i32_res_13845 : i64} =
            sext i32 eta_p_13844 to i64
          "kernels.fut:66:44-67"
          let {replicate_14527 : [i32_res_13845]i32} =
            replicate([i32_res_13845], eta_p_13844)
          "kernels.fut:66:32-67"
          let {defunc_0_scan_res_14526 : [i32_res_13845]i32} =
            scanomap(i32_res_13845,
                     {replicate_14527},
                     \ {x_13848 : i32}
                       : {i32} ->
                       {x_13848},
                     {\ {eta_p_13849 : i32,
                         eta_p_13850 : i32}
                       : {i32} ->
                       "kernels.fut:66:37-40"
                       let {defunc_0_op_res_13851 : i32} =
                         add32(eta_p_13849, eta_p_13850)
                       in {defunc_0_op_res_13851},
                     {0i32}})
          "kernels.fut:66:24-68"
          let {opaque_res_13852 : [i32_res_13845]i32} =
            opaque(defunc_0_scan_res_14526)
          "kernels.fut:66:103-106"
          let {zero_13853 : bool} =
            eq_i32(eta_p_13844, 0i32)
          "kernels.fut:66:103-106"
          let {nonzero_13854 : bool} =
            neg_bool zero_13853
          "kernels.fut:66:103-106"
          let {nonzero_cert_13855 : unit} =
            assert(nonzero_13854, {"division by zero"})
          "kernels.fut:66:73-111"
          let {defunc_res_14528 : i32} =
            redomap(k_12615,
                    {ys_12617},
                    \ {eta_p_14386 : i32}
                      : {i32} ->
                      "kernels.fut:66:103-106"
                      let {*_rhs_14387 : i32} =
                        #{nonzero_cert_13855}
                        smod32(eta_p_14386, eta_p_13844)
                      "kernels.fut:66:97-107"
                      let {*_rhs_14388 : i64} =
                        sext i32 *_rhs_14387 to i64
                      "kernels.fut:66:97-107"
                      let {x_14389 : bool} =
                        sle64(0i64, *_rhs_14388)
                      "kernels.fut:66:97-107"
                      let {y_14390 : bool} =
                        slt64(*_rhs_14388, i32_res_13845)
                      "kernels.fut:66:97-107"
                      let {bounds_check_14391 : bool} =
                        logand(x_14389, y_14390)
                      "kernels.fut:66:97-107"
                      let {index_certs_14392 : unit} =
                        assert(bounds_check_14391, {"Index [", *_rhs_14388 : i64, "] out of bounds for array of shape [", i32_res_13845 : i64, "]."})
                      "kernels.fut:66:97-107"
                      let {*_rhs_14393 : i32} =
                        #{index_certs_14392}
                        opaque_res_13852[*_rhs_14388]
                      "kernels.fut:66:95-107"
                      let {lifted_lambda_res_14394 : i32} =
                        mul32(eta_p_14386, *_rhs_14393)
                      in {lifted_lambda_res_14394},
                    {\ {eta_p_14375 : i32,
                        eta_p_14376 : i32}
                      : {i32} ->
                      "kernels.fut:66:73-111"
                      let {+_res_14377 : i32} =
                        add32(eta_p_14375, eta_p_14376)
                      in {+_res_14377},
                    {0i32}})
          in {defunc_res_14528})
  in {defunc_0_map_res_14529}
}

entry("rows_only",
      {a: [][]i32,
       ys: []i32},
      {*[][]i32})
  entry_rows_only (n_11549 : i64,
                   k_11550 : i64,
                   m_11551 : i64,
                   a_11552 : [n_11549][k_11550]i32,
                   ys_11553 : [m_11551]i32)
  : {*[n_11549][m_11551]i32} = {
  "kernels.fut:36:37-37:61"
  let {defunc_0_map_res_pretr_14528 : [n_11549][m_11551]i32} =
    map(n_11549,
        {a_11552},
        \ {eta_p_13904 : [k_11550]i32}
          : {[m_11551]i32} ->
          "kernels.fut:37:15-58"
          let {defunc_0_map_res_14527 : [m_11551]i32} =
            map(m_11551,
                {ys_11553},
                \ {eta_p_13906 : i32}
                  : {i32} ->
                  "kernels.fut:37:26-53"
                  let {defunc_res_14526 : i32} =
                    redomap(k_11550,
                            {eta_p_13904},
                            \ {eta_p_14386 : i32}
                              : {i32} ->
                              "kernels.fut:37:40-47"
                              let {max_res_14387 : i32} =
                                smax32(eta_p_13906, eta_p_14386)
                              in {max_res_14387},
                            {\ {eta_p_14375 : i32,
                                eta_p_14376 : i32}
                              : {i32} ->
                              "kernels.fut:37:26-53"
                              let {+_res_14377 : i32} =
                                add32(eta_p_14375, eta_p_14376)
                              in {+_res_14377},
                            {0i32}})
                  in {defunc_res_14526})
          in {defunc_0_map_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("transposed",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_transposed (n_9527 : i64,
                    k_9528 : i64,
                    m_9529 : i64,
                    a_9530 : [k_9528][n_9527]i32,
                    b_9531 : [m_9529][k_9528]i32)
  : {*[n_9527][m_9529]i32} = {
  "kernels.fut:15:93-104"
  let {rearrange_14529 : [n_9527][k_9528]i32} =
    rearrange(a_9530, (1, 0))
  "kernels.fut:15:50-104"
  let {defunc_0_map_res_pretr_14528 : [n_9527][m_9529]i32} =
    map(n_9527,
        {rearrange_14529},
        \ {as_transformed_row_13943 : [k_9528]i32}
          : {[m_9529]i32} ->
          "kernels.fut:15:53-90"
          let {defunc_0_map_res_14527 : [m_9529]i32} =
            map(m_9529,
                {b_9531},
                \ {as_transformed_row_13945 : [k_9528]i32}
                  : {i32} ->
                  "kernels.fut:15:80-83->kernels.fut:6:41-64"
                  let {defunc_res_14526 : i32} =
                    redomap(k_9528,
                            {as_transformed_row_13943, as_transformed_row_13945},
                            \ {eta_p_14386 : i32,
                               eta_p_14387 : i32}
                              : {i32} ->
                              "kernels.fut:15:80-83->kernels.fut:6:55-58"
                              let {defunc_0_f_res_14388 : i32} =
                                mul32(eta_p_14386, eta_p_14387)
                              in {defunc_0_f_res_14388},
                            {\ {eta_p_14375 : i32,
                                eta_p_14376 : i32}
                              : {i32} ->
                              "kernels.fut:15:80-83->kernels.fut:6:41-64"
                              let {+_res_14377 : i32} =
                                add32(eta_p_14375, eta_p_14376)
                              in {+_res_14377},
                            {0i32}})
                  in {defunc_res_14526})
          in {defunc_0_map_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("looked_up",
      {picks: []i32,
       a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_looked_up (n_10803 : i64,
                   k_10804 : i64,
                   r_10805 : i64,
                   m_10806 : i64,
                   picks_10807 : [n_10803]i32,
                   a_10808 : [r_10805][k_10804]i32,
                   b_10809 : [m_10806][k_10804]i32)
  : {*[n_10803][m_10806]i32} = {
  "kernels.fut:27:69-28:60"
  let {defunc_0_map_res_pretr_14528 : [n_10803][m_10806]i32} =
    map(n_10803,
        {picks_10807},
        \ {eta_p_13941 : i32}
          : {[m_10806]i32} ->
          "kernels.fut:28:27-34"
          let {pick_13942 : i64} =
            sext i32 eta_p_13941 to i64
          "kernels.fut:28:27-34"
          let {x_13943 : bool} =
            sle64(0i64, pick_13942)
          "kernels.fut:28:27-34"
          let {y_13944 : bool} =
            slt64(pick_13942, r_10805)
          "kernels.fut:28:27-34"
          let {bounds_check_13945 : bool} =
            logand(x_13943, y_13944)
          "kernels.fut:28:27-34"
          let {index_certs_13946 : unit} =
            assert(bounds_check_13945, {"Index [", pick_13942 : i64, "] out of bounds for array of shape [", r_10805 : i64, "]."})
          "kernels.fut:28:27-34"
          let {row_13947 : [k_10804]i32} =
            #{index_certs_13946}
            a_10808[pick_13942, 0i64 :+ k_10804 * 1i64]
          "kernels.fut:27:69-28:60->kernels.fut:27:57-28:53"
          let {defunc_0_map_res_14527 : [m_10806]i32} =
            map(m_10806,
                {b_10809},
                \ {as_transformed_row_13949 : [k_10804]i32}
                  : {i32} ->
                  "kernels.fut:28:43-46->kernels.fut:6:41-64"
                  let {defunc_res_14526 : i32} =
                    redomap(k_10804,
                            {row_13947, as_transformed_row_13949},
                            \ {eta_p_14386 : i32,
                               eta_p_14387 : i32}
                              : {i32} ->
                              "kernels.fut:28:43-46->kernels.fut:6:55-58"
                              let {defunc_0_f_res_14388 : i32} =
                                mul32(eta_p_14386, eta_p_14387)
                              in {defunc_0_f_res_14388},
                            {\ {eta_p_14375 : i32,
                                eta_p_14376 : i32}
                              : {i32} ->
                              "kernels.fut:28:43-46->kernels.fut:6:41-64"
                              let {+_res_14377 : i32} =
                                add32(eta_p_14375, eta_p_14376)
                              in {+_res_14377},
                            {0i32}})
                  in {defunc_res_14526})
          in {defunc_0_map_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("nearest",
      {points: [][]i32,
       centres: [][]i32},
      {*[]i32})
  entry_nearest (n_13286 : i64,
                 k_13287 : i64,
                 m_13288 : i64,
                 points_13289 : [n_13286][k_13287]i32,
                 centres_13290 : [m_13288][k_13287]i32)
  : {*[n_13286]i32} = {
  "kernels.fut:96:61-97:63"
  let {defunc_0_map_res_14528 : [n_13286]i32} =
    map(n_13286,
        {points_13289},
        \ {as_transformed_row_13940 : [k_13287]i32}
          : {i32} ->
          "kernels.fut:96:61-97:54"
          let {defunc_0_reduce_res_14527 : i32} =
            redomap(m_13288,
                    {centres_13290},
                    \ {as_transformed_row_14386 : [k_13287]i32}
                      : {i32} ->
                      "kernels.fut:97:36-39->kernels.fut:6:41-64"
                      let {defunc_res_14526 : i32} =
                        redomap(k_13287,
                                {as_transformed_row_13940, as_transformed_row_14386},
                                \ {eta_p_14398 : i32,
                                   eta_p_14399 : i32}
                                  : {i32} ->
                                  "kernels.fut:97:36-39->kernels.fut:6:55-58"
                                  let {defunc_0_f_res_14400 : i32} =
                                    mul32(eta_p_14398, eta_p_14399)
                                  in {defunc_0_f_res_14400},
                                {\ {eta_p_14393 : i32,
                                    eta_p_14394 : i32}
                                  : {i32} ->
                                  "kernels.fut:97:36-39->kernels.fut:6:41-64"
                                  let {+_res_14395 : i32} =
                                    add32(eta_p_14393, eta_p_14394)
                                  in {+_res_14395},
                                {0i32}})
                      in {defunc_res_14526},
                    {\ {eta_p_13950 : i32,
                        eta_p_13951 : i32}
                      : {i32} ->
                      "kernels.fut:97:18-54"
                      let {min_res_13952 : i32} =
                        smin32(eta_p_13950, eta_p_13951)
                      in {min_res_13952},
                    {2147483647i32}})
          in {defunc_0_reduce_res_14527})
  in {defunc_0_map_res_14528}
}

entry("product",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_product (n_9436 : i64,
                 k_9437 : i64,
                 m_9438 : i64,
                 a_9439 : [n_9436][k_9437]i32,
                 b_9440 : [k_9437][m_9438]i32)
  : {*[n_9436][m_9438]i32} = {
  "kernels.fut:13:59-69->kernels.fut:8:84-95"
  let {transpose_res_13991 : [m_9438][k_9437]i32} =
    rearrange(b_9440, (1, 0))
  "kernels.fut:13:59-69->kernels.fut:8:44-99"
  let {defunc_0_map_res_pretr_14528 : [n_9436][m_9438]i32} =
    map(n_9436,
        {a_9439},
        \ {as_transformed_row_13990 : [k_9437]i32}
          : {[m_9438]i32} ->
          "kernels.fut:13:59-69->kernels.fut:8:44-95"
          let {defunc_0_map_res_14527 : [m_9438]i32} =
            map(m_9438,
                {transpose_res_13991},
                \ {as_transformed_row_13993 : [k_9437]i32}
                  : {i32} ->
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {defunc_res_14526 : i32} =
                    redomap(k_9437,
                            {as_transformed_row_13990, as_transformed_row_13993},
                            \ {eta_p_14386 : i32,
                               eta_p_14387 : i32}
                              : {i32} ->
                              "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                              let {defunc_0_f_res_14388 : i32} =
                                mul32(eta_p_14386, eta_p_14387)
                              in {defunc_0_f_res_14388},
                            {\ {eta_p_14375 : i32,
                                eta_p_14376 : i32}
                              : {i32} ->
                              "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                              let {+_res_14377 : i32} =
                                add32(eta_p_14375, eta_p_14376)
                              in {+_res_14377},
                            {0i32}})
                  in {defunc_res_14526})
          in {defunc_0_map_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("dividing",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_dividing (n_10688 : i64,
                  k_10689 : i64,
                  m_10690 : i64,
                  a_10691 : [n_10688][k_10689]i32,
                  b_10692 : [m_10690][k_10689]i32)
  : {*[n_10688][m_10690]i32} = {
  "kernels.fut:24:48-25:83"
  let {defunc_0_map_res_pretr_14528 : [n_10688][m_10690]i32} =
    map(n_10688,
        {a_10691},
        \ {as_transformed_row_13990 : [k_10689]i32}
          : {[m_10690]i32} ->
          "kernels.fut:24:51-25:80"
          let {defunc_0_map_res_14527 : [m_10690]i32} =
            map(m_10690,
                {b_10692},
                \ {as_transformed_row_13992 : [k_10689]i32}
                  : {i32} ->
                  "kernels.fut:25:27-76"
                  let {defunc_res_14526 : i32} =
                    redomap(k_10689,
                            {as_transformed_row_13990, as_transformed_row_13992},
                            \ {eta_p_14386 : i32,
                               eta_p_14387 : i32}
                              : {i32} ->
                              "kernels.fut:25:55-58"
                              let {zero_14388 : bool} =
                                eq_i32(eta_p_14386, 0i32)
                              "kernels.fut:25:55-58"
                              let {nonzero_14389 : bool} =
                                neg_bool zero_14388
                              "kernels.fut:25:55-58"
                              let {nonzero_cert_14390 : unit} =
                                assert(nonzero_14389, {"division by zero"})
                              "kernels.fut:25:55-58"
                              let {+_lhs_14391 : i32} =
                                #{nonzero_cert_14390}
                                sdiv32(1000i32, eta_p_14386)
                              "kernels.fut:25:66-69"
                              let {zero_14392 : bool} =
                                eq_i32(eta_p_14387, 0i32)
                              "kernels.fut:25:66-69"
                              let {nonzero_14393 : bool} =
                                neg_bool zero_14392
                              "kernels.fut:25:66-69"
                              let {nonzero_cert_14394 : unit} =
                                assert(nonzero_14393, {"division by zero"})
                              "kernels.fut:25:66-69"
                              let {+_rhs_14395 : i32} =
                                #{nonzero_cert_14394}
                                sdiv32(1000i32, eta_p_14387)
                              "kernels.fut:25:59-69"
                              let {lifted_lambda_res_14396 : i32} =
                                add32(+_lhs_14391, +_rhs_14395)
                              in {lifted_lambda_res_14396},
                            {\ {eta_p_14375 : i32,
                                eta_p_14376 : i32}
                              : {i32} ->
                              "kernels.fut:25:27-76"
                              let {+_res_14377 : i32} =
                                add32(eta_p_14375, eta_p_14376)
                              in {+_res_14377},
                            {0i32}})
                  in {defunc_res_14526})
          in {defunc_0_map_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("iterated_product",
      {a: [][]i32,
       b: [][]i32},
      {*[][]i32})
  entry_iterated_product (n_11917 : i64,
                          k_11918 : i64,
                          m_11919 : i64,
                          a_11920 : [n_11917][k_11918]i32,
                          b_11921 : [m_11919][k_11918]i32)
  : {*[n_11917][m_11919]i32} = {
  "kernels.fut:47:56-48:98"
  let {defunc_0_map_res_pretr_14528 : [n_11917][m_11919]i32} =
    map(n_11917,
        {a_11920},
        \ {as_transformed_row_13990 : [k_11918]i32}
          : {[m_11919]i32} ->
          "kernels.fut:47:59-48:95"
          let {defunc_0_map_res_14527 : [m_11919]i32} =
            map(m_11919,
                {b_11921},
                \ {as_transformed_row_13992 : [k_11918]i32}
                  : {i32} ->
                  "kernels.fut:48:27-92"
                  let {lifted_lambda_res_13993 : i32} =
                    loop {z_13995 : i32} = {0i32}
                    for _i_13994:i32 < 2i32 do {
                      "kernels.fut:48:52-91"
                      let {defunc_res_14526 : i32} =
                        redomap(k_11918,
                                {as_transformed_row_13990, as_transformed_row_13992},
                                \ {eta_p_14386 : i32,
                                   eta_p_14387 : i32}
                                  : {i32} ->
                                  "kernels.fut:48:77-80"
                                  let {^_lhs_14388 : i32} =
                                    mul32(eta_p_14386, eta_p_14387)
                                  "kernels.fut:48:81-84"
                                  let {lifted_lambda_res_14389 : i32} =
                                    xor32(z_13995, ^_lhs_14388)
                                  in {lifted_lambda_res_14389},
                                {\ {eta_p_14375 : i32,
                                    eta_p_14376 : i32}
                                  : {i32} ->
                                  "kernels.fut:48:52-91"
                                  let {+_res_14377 : i32} =
                                    add32(eta_p_14375, eta_p_14376)
                                  in {+_res_14377},
                                {0i32}})
                      in {defunc_res_14526}
                    }
                  in {lifted_lambda_res_13993})
          in {defunc_0_map_res_14527})
  in {defunc_0_map_res_pretr_14528}
}

entry("masked",
      {masks: [][]i32,
       a: [][]i32,
       b: [][]i32},
      {*[][][]i32})
  entry_masked (q_11441 : i64,
                k_11442 : i64,
                n_11443 : i64,
                m_11444 : i64,
                masks_11445 : [q_11441][k_11442]i32,
                a_11446 : [n_11443][k_11442]i32,
                b_11447 : [m_11444][k_11442]i32)
  : {*[q_11441][n_11443][m_11444]i32} = {
  "kernels.fut:33:54-34:118"
  let {defunc_0_map_res_pretr_14530 : [q_11441][n_11443][m_11444]i32} =
    map(q_11441,
        {masks_11445},
        \ {as_transformed_row_14115 : [k_11442]i32}
          : {[n_11443][m_11444]i32} ->
          "kernels.fut:33:69-34:111"
          let {defunc_0_map_res_pretr_14529 : [n_11443][m_11444]i32} =
            map(n_11443,
                {a_11446},
                \ {as_transformed_row_14117 : [k_11442]i32}
                  : {[m_11444]i32} ->
                  "kernels.fut:33:72-34:108"
                  let {defunc_0_map_res_14528 : [m_11444]i32} =
                    map(m_11444,
                        {b_11447},
                        \ {as_transformed_row_14119 : [k_11442]i32}
                          : {i32} ->
                          "kernels.fut:34:41-104"
                          let {defunc_res_14527 : i32} =
                            redomap(k_11442,
                                    {as_transformed_row_14115, as_transformed_row_14117, as_transformed_row_14119},
                                    \ {eta_p_14386 : i32,
                                       eta_p_14387 : i32,
                                       eta_p_14388 : i32}
                                      : {i32} ->
                                      "kernels.fut:34:66-92"
                                      let {cond_14389 : bool} =
                                        slt32(3i32, eta_p_14386)
                                      "kernels.fut:34:66-92"
                                      let {lifted_lambda_res_14390 : i32} =
                                        if cond_14389
                                        then {
                                          "kernels.fut:34:82-85"
                                          let {lifted_lambda_res_t_res_14526 : i32} =
                                            mul32(eta_p_14387, eta_p_14388)
                                          in {lifted_lambda_res_t_res_14526}
                                        } else {0i32}
                                        : {i32}
                                      in {lifted_lambda_res_14390},
                                    {\ {eta_p_14375 : i32,
                                        eta_p_14376 : i32}
                                      : {i32} ->
                                      "kernels.fut:34:41-104"
                                      let {+_res_14377 : i32} =
                                        add32(eta_p_14375, eta_p_14376)
                                      in {+_res_14377},
                                    {0i32}})
                          in {defunc_res_14527})
                  in {defunc_0_map_res_14528})
          in {defunc_0_map_res_pretr_14529})
  in {defunc_0_map_res_pretr_14530}
}

entry("two_products",
      {a: [][][]i32,
       b: [][]i32},
      {*[][][]i32})
  entry_two_products (q_12242 : i64,
                      n_12243 : i64,
                      k_12244 : i64,
                      a_12245 : [q_12242][n_12243][k_12244]i32,
                      b_12246 : [k_12244][n_12243]i32)
  : {*[q_12242][n_12243][n_12243]i32} = {
  "kernels.fut:54:30-40->kernels.fut:8:84-95"
  let {transpose_res_14116 : [n_12243][k_12244]i32} =
    rearrange(b_12246, (1, 0))
  "kernels.fut:53:55-54:58"
  let {defunc_0_map_res_pretr_14532 : [q_12242][n_12243][n_12243]i32} =
    map(q_12242,
        {a_12245},
        \ {as_transformed_row_14115 : [n_12243][k_12244]i32}
          : {[n_12243][n_12243]i32} ->
          "kernels.fut:54:30-40->kernels.fut:8:44-99"
          let {defunc_0_map_res_pretr_14530 : [n_12243][n_12243]i32} =
            map(n_12243,
                {as_transformed_row_14115},
                \ {as_transformed_row_14118 : [k_12244]i32}
                  : {[n_12243]i32} ->
                  "kernels.fut:54:30-40->kernels.fut:8:44-95"
                  let {defunc_0_map_res_14527 : [n_12243]i32} =
                    map(n_12243,
                        {transpose_res_14116},
                        \ {as_transformed_row_14120 : [k_12244]i32}
                          : {i32} ->
                          "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                          let {defunc_res_14526 : i32} =
                            redomap(k_12244,
                                    {as_transformed_row_14118, as_transformed_row_14120},
                                    \ {eta_p_14386 : i32,
                                       eta_p_14387 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                                      let {defunc_0_f_res_14388 : i32} =
                                        mul32(eta_p_14386, eta_p_14387)
                                      in {defunc_0_f_res_14388},
                                    {\ {eta_p_14375 : i32,
                                        eta_p_14376 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                                      let {+_res_14377 : i32} =
                                        add32(eta_p_14375, eta_p_14376)
                                      in {+_res_14377},
                                    {0i32}})
                          in {defunc_res_14526})
                  in {defunc_0_map_res_14527})
          "kernels.fut:54:22-40"
          let {opaque_res_14126 : [n_12243][n_12243]i32} =
            opaque(defunc_0_map_res_pretr_14530)
          "kernels.fut:54:45-55->kernels.fut:8:84-95"
          let {transpose_res_14127 : [n_12243][n_12243]i32} =
            rearrange(opaque_res_14126, (1, 0))
          "kernels.fut:54:45-55->kernels.fut:8:44-99"
          let {defunc_0_map_res_pretr_14531 : [n_12243][n_12243]i32} =
            map(n_12243,
                {opaque_res_14126},
                \ {as_transformed_row_14129 : [n_12243]i32}
                  : {[n_12243]i32} ->
                  "kernels.fut:54:45-55->kernels.fut:8:44-95"
                  let {defunc_0_map_res_14529 : [n_12243]i32} =
                    map(n_12243,
                        {transpose_res_14127},
                        \ {as_transformed_row_14131 : [n_12243]i32}
                          : {i32} ->
                          "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                          let {defunc_res_14528 : i32} =
                            redomap(n_12243,
                                    {as_transformed_row_14129, as_transformed_row_14131},
                                    \ {eta_p_14394 : i32,
                                       eta_p_14395 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                                      let {defunc_0_f_res_14396 : i32} =
                                        mul32(eta_p_14394, eta_p_14395)
                                      in {defunc_0_f_res_14396},
                                    {\ {eta_p_14382 : i32,
                                        eta_p_14383 : i32}
                                      : {i32} ->
                                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                                      let {+_res_14384 : i32} =
                                        add32(eta_p_14382, eta_p_14383)
                                      in {+_res_14384},
                                    {0i32}})
                          in {defunc_res_14528})
                  in {defunc_0_map_res_14529})
          in {defunc_0_map_res_pretr_14531})
  in {defunc_0_map_res_pretr_14532}
}

entry("scaled",
      {a: [][][]i32,
       b: [][][]i32,
       c: [][][]i32},
      {*[][][]i32})
  entry_scaled (q_10236 : i64,
                n_10237 : i64,
                k_10238 : i64,
                m_10239 : i64,
                a_10240 : [q_10236][n_10237][k_10238]i32,
                b_10241 : [q_10236][k_10238][m_10239]i32,
                c_10242 : [q_10236][n_10237][m_10239]i32)
  : {*[q_10236][n_10237][m_10239]i32} = {
  "kernels.fut:17:38-18:95"
  let {rearrange_14530 : [q_10236][m_10239][k_10238]i32} =
    rearrange(b_10241, (0, 2, 1))
  "kernels.fut:17:38-18:95"
  let {defunc_0_map_res_pretr_pretr_14529 : [q_10236][n_10237][m_10239]i32} =
    map(q_10236,
        {a_10240, c_10242, rearrange_14530},
        \ {eta_p_14355 : [n_10237][k_10238]i32,
           eta_p_14356 : [n_10237][m_10239]i32,
           b_transformed_row_14357 : [m_10239][k_10238]i32}
          : {[n_10237][m_10239]i32} ->
          "kernels.fut:17:38-18:95"
          let {defunc_0_map_res_pretr_pretr_14528 : [n_10237][m_10239]i32} =
            map(n_10237,
                {eta_p_14355, eta_p_14356},
                \ {eta_p_14359 : [k_10238]i32,
                   eta_p_14360 : [m_10239]i32}
                  : {[m_10239]i32} ->
                  "kernels.fut:17:38-18:95"
                  let {defunc_0_map_res_14527 : [m_10239]i32} =
                    map(m_10239,
                        {eta_p_14360, b_transformed_row_14357},
                        \ {eta_p_14362 : i32,
                           as_transformed_row_14363 : [k_10238]i32}
                          : {i32} ->
                          "kernels.fut:18:53-64->kernels.fut:6:41-64"
                          let {defunc_res_14526 : i32} =
                            redomap(k_10238,
                                    {eta_p_14359, as_transformed_row_14363},
                                    \ {eta_p_14386 : i32,
                                       eta_p_14387 : i32}
                                      : {i32} ->
                                      "kernels.fut:18:53-64->kernels.fut:6:55-58"
                                      let {defunc_0_f_res_14388 : i32} =
                                        mul32(eta_p_14386, eta_p_14387)
                                      in {defunc_0_f_res_14388},
                                    {\ {eta_p_14375 : i32,
                                        eta_p_14376 : i32}
                                      : {i32} ->
                                      "kernels.fut:18:53-64->kernels.fut:6:41-64"
                                      let {+_res_14377 : i32} =
                                        add32(eta_p_14375, eta_p_14376)
                                      in {+_res_14377},
                                    {0i32}})
                          "kernels.fut:18:51-64"
                          let {-_lhs_14369 : i32} =
                            mul32(3i32, defunc_res_14526)
                          "kernels.fut:18:65-70"
                          let {lifted_lambda_res_14370 : i32} =
                            sub32(-_lhs_14369, eta_p_14362)
                          in {lifted_lambda_res_14370})
                  in {defunc_0_map_res_14527})
          in {defunc_0_map_res_pretr_pretr_14528})
  in {defunc_0_map_res_pretr_pretr_14529}
}
