types {

}



entry("row_walks",
      {a: [][]i32},
      {*[]i32})
  entry_row_walks (n_12800 : i64,
                   k_12801 : i64,
                   a_12802 : [n_12800][k_12801]i32)
  : {*[n_12800]i32} = {
  let {defunc_0_map_res_14526 : [n_12800]i32} =
    segmap()
    (gtid_14603 < n_12800) (~flat_tid_14602) : {i32} {
      "kernels.fut:82:54-64->kernels.fut:80:42-82"
      let {recur_res_13762 : i32} =
        loop {z_13764 : i32} = {0i32}
        for i_13763:i64 < k_12801 do {
          "kernels.fut:82:54-64->kernels.fut:80:71-74"
          let {+_lhs_13765 : i32} =
            mul32(3i32, z_13764)
          let {+_rhs_13766 : i32} =
            a_12802[gtid_14603, i_13763]
          "kernels.fut:82:54-64->kernels.fut:80:75-82"
          let {loopres_13767 : i32} =
            add32(+_lhs_13765, +_rhs_13766)
          in {loopres_13767}
        }
      return {returns recur_res_13762}
    }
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
      let {defunc_0_map_res_14527 : [n_12982]i32} =
        segmap()
        (gtid_14605 < n_12982) (~flat_tid_14604) : {i32} {
          "kernels.fut:88:73-83->kernels.fut:80:42-82"
          let {recur_res_14529 : i32} =
            loop {z_14531 : i32} = {0i32}
            for i_14530:i64 < k_12983 do {
              "kernels.fut:88:73-83->kernels.fut:80:71-74"
              let {+_lhs_14532 : i32} =
                mul32(3i32, z_14531)
              let {+_rhs_14533 : i32} =
                a_12984[gtid_14605, i_14530]
              "kernels.fut:88:73-83->kernels.fut:80:75-82"
              let {loopres_14534 : i32} =
                add32(+_lhs_14532, +_rhs_14533)
              in {loopres_14534}
            }
          return {returns recur_res_14529}
        }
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
  let {defunc_0_map_res_14526 : [n_13071]i32} =
    segmap()
    (gtid_14607 < n_13071) (~flat_tid_14606) : {i32} {
      let {eta_p_13769 : i32} =
        seeds_13073[gtid_14607]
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
      return {returns lifted_lambda_res_13770}
    }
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
  let {defunc_0_scan_res_14526 : [n_13508]i32,
       to_red_14608 : [n_13508]i32} =
    segscan()
    (gtid_14611 < n_13508) (~flat_tid_14610)
    : {i32, i32} {
      let {x_14386 : i32} =
        xs_13509[gtid_14611]
      return {returns x_14386,
              returns x_14386}
    }
    ({0i32},
    ,
    \ {eta_p_13761 : i32,
       eta_p_13762 : i32}
      : {i32} ->
      "kernels.fut:103:45-48"
      let {defunc_0_op_res_13763 : i32} =
        add32(eta_p_13761, eta_p_13762)
      in {defunc_0_op_res_13763})
  let {defunc_res_14527 : i32} =
    segred()
    (gtid_14613 < n_13508) (~flat_tid_14612)
    : {i32} {
      let {x_14609 : i32} =
        to_red_14608[gtid_14613]
      return {returns x_14609}
    }
    ({1i32},
    ,
    commutative \ {eta_p_13766 : i32,
                   eta_p_13767 : i32}
      : {i32} ->
      "kernels.fut:103:55-69"
      let {*_res_13768 : i32} =
        mul32(eta_p_13766, eta_p_13767)
      in {*_res_13768})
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
  let {defunc_0_map_res_pretr_14527 : [n_13589][k_13590]i32} =
    segmap()
    (gtid_14615 < n_13589) (~flat_tid_14614) : {[k_13590]i32} {
      let {replicate_transformed_row_14601 : [k_13590]i32} =
        replicate_transformed_14600[gtid_14615, 0i64 :+ k_13590 * 1i64]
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
      return {returns lifted_lambda_res_13764}
    }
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
      let {defunc_0_map_res_14526 : [n_12863]i32} =
        segmap()
        (gtid_14617 < n_12863) (~flat_tid_14616) : {i32} {
          let {eta_p_13791 : i32} =
            seeds_13788[gtid_14617]
          "kernels.fut:84:93-98->kernels.fut:80:42-82"
          let {recur_res_13792 : i32} =
            loop {z_13794 : i32} = {eta_p_13791}
            for i_13793:i64 < k_12864 do {
              "kernels.fut:84:93-98->kernels.fut:80:71-74"
              let {+_lhs_13795 : i32} =
                mul32(3i32, z_13794)
              let {+_rhs_13796 : i32} =
                a_12865[gtid_14617, i_13793]
              "kernels.fut:84:93-98->kernels.fut:80:75-82"
              let {loopres_13797 : i32} =
                add32(+_lhs_13795, +_rhs_13796)
              in {loopres_13797}
            }
          return {returns recur_res_13792}
        }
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
  let {defunc_0_map_res_14526 : [n_12949]i32} =
    segmap()
    (gtid_14619 < n_12949) (~flat_tid_14618) : {i32} {
      "kernels.fut:86:76-86->kernels.fut:80:42-82"
      let {recur_res_13787 : i32} =
        loop {z_13789 : i32} = {0i32}
        for i_13788:i64 < k_12950 do {
          "kernels.fut:86:76-86->kernels.fut:80:71-74"
          let {+_lhs_13790 : i32} =
            mul32(3i32, z_13789)
          let {+_rhs_13791 : i32} =
            a_12951[gtid_14619, i_13788]
          "kernels.fut:86:76-86->kernels.fut:80:75-82"
          let {loopres_13792 : i32} =
            add32(+_lhs_13790, +_rhs_13791)
          in {loopres_13792}
        }
      return {returns recur_res_13787}
    }
  "kernels.fut:86:56-89"
  let {opaque_res_13793 : [n_12949]i32} =
    opaque(defunc_0_map_res_14526)
  let {defunc_0_map_res_14527 : [n_12949]i32} =
    segmap()
    (gtid_14621 < n_12949) (~flat_tid_14620) : {i32} {
      let {eta_p_13796 : i32} =
        opaque_res_13793[gtid_14621]
      "kernels.fut:86:47-52->kernels.fut:80:42-82"
      let {recur_res_13797 : i32} =
        loop {z_13799 : i32} = {eta_p_13796}
        for i_13798:i64 < k_12950 do {
          "kernels.fut:86:47-52->kernels.fut:80:71-74"
          let {+_lhs_13800 : i32} =
            mul32(3i32, z_13799)
          let {+_rhs_13801 : i32} =
            a_12951[gtid_14621, i_13798]
          "kernels.fut:86:47-52->kernels.fut:80:75-82"
          let {loopres_13802 : i32} =
            add32(+_lhs_13800, +_rhs_13801)
          in {loopres_13802}
        }
      return {returns recur_res_13797}
    }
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
  let {defunc_0_map_res_pretr_13790 : [5i64][k_13446]i32} =
    replicate([5i64][k_13446], 0i32)
  let {defunc_0_hist_res_14526 : [5i64][k_13446]i32} =
    seghist()
    (gtid_14623 < n_13445) (~flat_tid_14622)
    : {i64, [k_13446]i32} {
      let {bucket_p_13798 : i64} =
        bins_13447[gtid_14623]
      let {img_p_13799 : [k_13446]i32} =
        rows_13448[gtid_14623, 0i64 :+ k_13446 * 1i64]
      return {returns bucket_p_13798,
              returns img_p_13799}
    }
    ([5i64], 1i64,
    {defunc_0_map_res_pretr_13790},
    {0i32},
    [k_13446],
    \ {eta_p_13795 : i32,
       eta_p_13796 : i32}
      : {i32} ->
      "kernels.fut:101:75-78"
      let {defunc_0_f_res_13797 : i32} =
        add32(eta_p_13795, eta_p_13796)
      in {defunc_0_f_res_13797})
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
  let {defunc_0_map_res_14528 : [n_11653]i32} =
    par {
      segmap()
      (gtid_14632 < n_11653) (~flat_tid_14631) : {i32} {
        let {eta_p_14633 : i32} =
          xs_11655[gtid_14632]
        let {defunc_0_reduce_res_14634 : i32,
             defunc_0_reduce_res_14635 : i32} =
          segred()
          (gtid_14637 < k_11654) (~flat_tid_14636)
          : {i32, i32} {
            let {eta_p_14638 : i32} =
              ys_11656[gtid_14637]
            "kernels.fut:40:52-55"
            let {tmp_14639 : i32} =
              add32(eta_p_14633, eta_p_14638)
            return {returns tmp_14639,
                    returns eta_p_14638}
          }
          ({1i32, 0i32},
          ,
          \ {eta_p_14640 : i32,
             eta_p_14641 : i32,
             eta_p_14642 : i32,
             eta_p_14643 : i32}
            : {i32,
               i32} ->
            "kernels.fut:40:22-29->kernels.fut:11:42-45"
            let {tmp_14644 : i32} =
              mul32(eta_p_14640, eta_p_14642)
            "kernels.fut:40:22-29->kernels.fut:11:49-52"
            let {+_lhs_14645 : i32} =
              mul32(eta_p_14641, eta_p_14642)
            "kernels.fut:40:22-29->kernels.fut:11:53-56"
            let {tmp_14646 : i32} =
              add32(eta_p_14643, +_lhs_14645)
            in {tmp_14644, tmp_14646})
        return {returns defunc_0_reduce_res_14635}
      }
    }
    seq {
      segmap()
      (gtid_14626 < n_11653) (~flat_tid_14625) : {i32} {
        let {eta_p_13812 : i32} =
          xs_11655[gtid_14626]
        "kernels.fut:40:15-63"
        let {defunc_0_reduce_res_14527 : i32} =
          loop {redout_15873 : i32} = {0i32}
          for i_15874:i64 < k_11654 do {
            let {eta_p_14386 : i32} =
              ys_11656[i_15874]
            "kernels.fut:40:52-55"
            let {tmp_14388 : i32} =
              add32(eta_p_13812, eta_p_14386)
            "kernels.fut:40:22-29->kernels.fut:11:49-52"
            let {+_lhs_13825 : i32} =
              mul32(tmp_14388, redout_15873)
            "kernels.fut:40:22-29->kernels.fut:11:53-56"
            let {tmp_13826 : i32} =
              add32(+_lhs_13825, eta_p_14386)
            in {tmp_13826}
          }
        return {returns defunc_0_reduce_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_pretr_14529 : [n_10533][m_10535]i32} =
    par {
      segmap()
      (gtid_14677 < n_10533) (~flat_tid_14676) : {[m_10535]i32} {
        let {defunc_0_map_res_14680 : [m_10535]i32} =
          par {
            segmap()
            (gtid_14682 < m_10535) (~flat_tid_14681) : {i32} {
              let {defunc_0_reduce_res_14684 : i32,
                   defunc_0_reduce_res_14685 : i32} =
                segred()
                (gtid_14687 < k_10534) (~flat_tid_14686)
                : {i32, i32} {
                  let {eta_p_14688 : i32} =
                    a_10536[gtid_14677, gtid_14687]
                  let {eta_p_14689 : i32} =
                    b_10538[gtid_14682, gtid_14687]
                  let {x_14690 : i32} =
                    a'_10537[gtid_14677, gtid_14687]
                  "kernels.fut:21:78-81"
                  let {defunc_0_f_res_14691 : i32} =
                    add32(eta_p_14688, eta_p_14689)
                  return {returns defunc_0_f_res_14691,
                          returns x_14690}
                }
                ({1i32, 0i32},
                ,
                \ {eta_p_14692 : i32,
                   eta_p_14693 : i32,
                   eta_p_14694 : i32,
                   eta_p_14695 : i32}
                  : {i32,
                     i32} ->
                  "kernels.fut:21:52-59->kernels.fut:11:42-45"
                  let {tmp_14696 : i32} =
                    mul32(eta_p_14692, eta_p_14694)
                  "kernels.fut:21:52-59->kernels.fut:11:49-52"
                  let {+_lhs_14697 : i32} =
                    mul32(eta_p_14693, eta_p_14694)
                  "kernels.fut:21:52-59->kernels.fut:11:53-56"
                  let {tmp_14698 : i32} =
                    add32(eta_p_14695, +_lhs_14697)
                  in {tmp_14696, tmp_14698})
              "kernels.fut:21:99-102"
              let {lifted_lambda_res_14699 : i32} =
                add32(defunc_0_reduce_res_14684, defunc_0_reduce_res_14685)
              return {returns lifted_lambda_res_14699}
            }
          }
          seq {
            segmap()
            (gtid_14701 < m_10535) (~flat_tid_14700) : {i32} {
              "kernels.fut:21:45-92"
              let {defunc_0_reduce_res_14703 : i32,
                   defunc_0_reduce_res_14704 : i32} =
                loop {redout_15872 : i32,
                      redout_15873 : i32} = {1i32, 0i32}
                for i_15874:i64 < k_10534 do {
                  let {eta_p_14705 : i32} =
                    a_10536[gtid_14677, i_15874]
                  let {eta_p_14706 : i32} =
                    b_10538[gtid_14701, i_15874]
                  let {x_14707 : i32} =
                    a'_10537[gtid_14677, i_15874]
                  "kernels.fut:21:78-81"
                  let {defunc_0_f_res_14708 : i32} =
                    add32(eta_p_14705, eta_p_14706)
                  "kernels.fut:21:52-59->kernels.fut:11:42-45"
                  let {tmp_14713 : i32} =
                    mul32(defunc_0_f_res_14708, redout_15872)
                  "kernels.fut:21:52-59->kernels.fut:11:49-52"
                  let {+_lhs_14714 : i32} =
                    mul32(defunc_0_f_res_14708, redout_15873)
                  "kernels.fut:21:52-59->kernels.fut:11:53-56"
                  let {tmp_14715 : i32} =
                    add32(x_14707, +_lhs_14714)
                  in {tmp_14713, tmp_14715}
                }
              "kernels.fut:21:99-102"
              let {lifted_lambda_res_14716 : i32} =
                add32(defunc_0_reduce_res_14703, defunc_0_reduce_res_14704)
              return {returns lifted_lambda_res_14716}
            }
          }
        return {returns defunc_0_map_res_14680}
      }
    }
    seq {
      segmap()
      (gtid_14648 < n_10533) (~flat_tid_14647) : {[m_10535]i32} {
        "kernels.fut:20:66-21:105"
        let {result_15875 : [m_10535]i32} =
          scratch(i32, m_10535)
        "kernels.fut:20:66-21:105"
        let {defunc_0_map_res_14528 : [m_10535]i32} =
          loop {mapout_15876 : *[m_10535]i32} = {result_15875}
          for i_15877:i64 < m_10535 do {
            "kernels.fut:21:45-92"
            let {defunc_0_reduce_res_14526 : i32,
                 defunc_0_reduce_res_14527 : i32} =
              loop {redout_15879 : i32,
                    redout_15880 : i32} = {1i32, 0i32}
              for i_15881:i64 < k_10534 do {
                let {eta_p_14386 : i32} =
                  a_10536[gtid_14648, i_15881]
                let {eta_p_14387 : i32} =
                  b_10538[i_15877, i_15881]
                let {x_14388 : i32} =
                  a'_10537[gtid_14648, i_15881]
                "kernels.fut:21:78-81"
                let {defunc_0_f_res_14389 : i32} =
                  add32(eta_p_14386, eta_p_14387)
                "kernels.fut:21:52-59->kernels.fut:11:42-45"
                let {tmp_14050 : i32} =
                  mul32(defunc_0_f_res_14389, redout_15879)
                "kernels.fut:21:52-59->kernels.fut:11:49-52"
                let {+_lhs_14051 : i32} =
                  mul32(defunc_0_f_res_14389, redout_15880)
                "kernels.fut:21:52-59->kernels.fut:11:53-56"
                let {tmp_14052 : i32} =
                  add32(+_lhs_14051, x_14388)
                in {tmp_14050, tmp_14052}
              }
            "kernels.fut:21:99-102"
            let {lifted_lambda_res_14053 : i32} =
              add32(defunc_0_reduce_res_14526, defunc_0_reduce_res_14527)
            let {lw_dest_15878 : [m_10535]i32} =
              mapout_15876 with [i_15877] = lifted_lambda_res_14053
            in {lw_dest_15878}
          }
        return {returns defunc_0_map_res_14528}
      }
    }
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
      let {map_adjs_14598 : [n_11112][k_11113]f32,
           map_adjs_14599 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
        par {
          segmap()
          (gtid_14748 < n_11112) (~flat_tid_14747) : {[k_11113]f32, acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} {
            let {zeroes__14752 : [k_11113]f32} =
              #[sequential]
              replicate([k_11113], 0.0f32)
            let {withhacc_res_14753 : [k_11113]f32,
                 withhacc_res_14754 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
              with_acc({([k_11113], {zeroes__14752},
                        (\ {idx_14755 : i64,
                            x_14756 : f32,
                            y_14757 : f32}
                          : {f32} ->
                          let {binlam_res_14758 : f32} =
                            fadd32(x_14756, y_14757)
                          in {binlam_res_14758},
                        {0.0f32}))},
              \ {acc_cert_p_14759 : unit,
                 acc_p_14760 : acc(acc_cert_p_14759, [k_11113], {f32})}
                : {acc(acc_cert_p_14759, [k_11113], {f32}),
                   acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} ->
                let {tab_14761 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32}),
                     map_adjs_14762 : acc(acc_cert_p_14759, [k_11113], {f32})} =
                  par {
                    segmap()
                    (gtid_14764 < m_11114) (~flat_tid_14763) : {acc(acc_cert_p_14437, [m_11114][k_11113], {f32}), acc(acc_cert_p_14759, [k_11113], {f32})} {
                      let {map_adj_p_14765 : f32} =
                        seed_11117[gtid_14748, gtid_14764]
                      let {tab_14770 : acc(acc_cert_p_14759, [k_11113], {f32}),
                           tab_14771 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                        segmap()
                        (gtid_14773 < k_11113) (~flat_tid_14772) : {acc(acc_cert_p_14759, [k_11113], {f32}), acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} {
                          let {eta_p_14776 : f32} =
                            a_11115[gtid_14748, gtid_14773]
                          let {eta_p_14777 : f32} =
                            b_11116[gtid_14764, gtid_14773]
                          let {binop_x_adj_14779 : f32} =
                            fmul32(map_adj_p_14765, eta_p_14777)
                          let {binop_y_adj_14780 : f32} =
                            fmul32(map_adj_p_14765, eta_p_14776)
                          let {acc_14781 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                            update_acc_unsafe(acc_p_14438, {gtid_14764, gtid_14773}, {binop_y_adj_14780})
                          let {acc_14782 : acc(acc_cert_p_14759, [k_11113], {f32})} =
                            update_acc_unsafe(acc_p_14760, {gtid_14773}, {binop_x_adj_14779})
                          return {returns acc_14782,
                                  returns acc_14781}
                        }
                      return {returns tab_14771,
                              returns tab_14770}
                    }
                  }
                  seq {
                    segmap()
                    (gtid_14784 < m_11114) (~flat_tid_14783) : {acc(acc_cert_p_14437, [m_11114][k_11113], {f32}), acc(acc_cert_p_14759, [k_11113], {f32})} {
                      let {map_adj_p_14785 : f32} =
                        seed_11117[gtid_14748, gtid_14784]
                      let {tab_14790 : acc(acc_cert_p_14759, [k_11113], {f32}),
                           tab_14791 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                        loop {mapout_15872 : *acc(acc_cert_p_14759, [k_11113], {f32}),
                              mapout_15873 : *acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} = {acc_p_14760, acc_p_14438}
                        for i_15874:i64 < k_11113 do {
                          let {eta_p_14794 : f32} =
                            a_11115[gtid_14748, i_15874]
                          let {eta_p_14795 : f32} =
                            b_11116[gtid_14784, i_15874]
                          let {binop_x_adj_14797 : f32} =
                            fmul32(map_adj_p_14785, eta_p_14795)
                          let {binop_y_adj_14798 : f32} =
                            fmul32(map_adj_p_14785, eta_p_14794)
                          let {acc_14799 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                            update_acc_unsafe(mapout_15873, {gtid_14784, i_15874}, {binop_y_adj_14798})
                          let {acc_14800 : acc(acc_cert_p_14759, [k_11113], {f32})} =
                            update_acc_unsafe(mapout_15872, {i_15874}, {binop_x_adj_14797})
                          in {acc_14800, acc_14799}
                        }
                      return {returns tab_14791,
                              returns tab_14790}
                    }
                  }
                in {map_adjs_14762, tab_14761})
            return {returns withhacc_res_14753,
                    returns withhacc_res_14754}
          }
        }
        seq {
          segmap()
          (gtid_14718 < n_11112) (~flat_tid_14717) : {[k_11113]f32, acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} {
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
                  loop {mapout_15875 : *acc(acc_cert_p_14437, [m_11114][k_11113], {f32}),
                        mapout_15876 : *acc(acc_cert_p_14456, [k_11113], {f32})} = {acc_p_14438, acc_p_14457}
                  for i_15877:i64 < m_11114 do {
                    let {map_adj_p_14528 : f32} =
                      seed_11117[gtid_14718, i_15877]
                    let {tab_14594 : acc(acc_cert_p_14456, [k_11113], {f32}),
                         tab_14595 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                      loop {mapout_15878 : *acc(acc_cert_p_14456, [k_11113], {f32}),
                            mapout_15879 : *acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} = {mapout_15876, mapout_15875}
                      for i_15880:i64 < k_11113 do {
                        let {eta_p_14566 : f32} =
                          a_11115[gtid_14718, i_15880]
                        let {eta_p_14567 : f32} =
                          b_11116[i_15877, i_15880]
                        let {binop_x_adj_14570 : f32} =
                          fmul32(map_adj_p_14528, eta_p_14567)
                        let {binop_y_adj_14571 : f32} =
                          fmul32(map_adj_p_14528, eta_p_14566)
                        let {acc_14574 : acc(acc_cert_p_14437, [m_11114][k_11113], {f32})} =
                          update_acc_unsafe(mapout_15879, {i_15877, i_15880}, {binop_y_adj_14571})
                        let {acc_14577 : acc(acc_cert_p_14456, [k_11113], {f32})} =
                          update_acc_unsafe(mapout_15878, {i_15880}, {binop_x_adj_14570})
                        in {acc_14577, acc_14574}
                      }
                    in {tab_14595, tab_14594}
                  }
                in {map_adjs_14597, tab_14596})
            return {returns withhacc_res_14496,
                    returns withhacc_res_14498}
          }
        }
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
  let {defunc_0_map_res_pretr_14528 : [n_12356][m_12358]i32} =
    par {
      segmap()
      (gtid_14822 < n_12356) (~flat_tid_14821) : {[m_12358]i32} {
        let {defunc_0_f_res_14824 : [m_12358]i32} =
          par {
            segmap()
            (gtid_14826 < m_12358) (~flat_tid_14825) : {i32} {
              let {defunc_res_14828 : i32} =
                segred()
                (gtid_14830 < k_12357) (~flat_tid_14829)
                : {i32} {
                  let {x_14831 : i32} =
                    xs_12359[gtid_14822, gtid_14826, gtid_14830]
                  return {returns x_14831}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14832 : i32,
                               eta_p_14833 : i32}
                  : {i32} ->
                  "kernels.fut:58:58-65"
                  let {+_res_14834 : i32} =
                    add32(eta_p_14832, eta_p_14833)
                  in {+_res_14834})
              return {returns defunc_res_14828}
            }
          }
          seq {
            segmap()
            (gtid_14836 < m_12358) (~flat_tid_14835) : {i32} {
              "kernels.fut:58:58-65"
              let {defunc_res_14838 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_12357 do {
                  let {x_14839 : i32} =
                    xs_12359[gtid_14822, gtid_14836, i_15873]
                  "kernels.fut:58:58-65"
                  let {+_res_14842 : i32} =
                    add32(x_14839, redout_15872)
                  in {+_res_14842}
                }
              return {returns defunc_res_14838}
            }
          }
        return {returns defunc_0_f_res_14824}
      }
    }
    seq {
      segmap()
      (gtid_14802 < n_12356) (~flat_tid_14801) : {[m_12358]i32} {
        "kernels.fut:58:37-69"
        let {result_15874 : [m_12358]i32} =
          scratch(i32, m_12358)
        "kernels.fut:58:37-69"
        let {defunc_0_f_res_14527 : [m_12358]i32} =
          loop {mapout_15875 : *[m_12358]i32} = {result_15874}
          for i_15876:i64 < m_12358 do {
            "kernels.fut:58:58-65"
            let {defunc_res_14526 : i32} =
              loop {redout_15878 : i32} = {0i32}
              for i_15879:i64 < k_12357 do {
                let {x_14374 : i32} =
                  xs_12359[gtid_14802, i_15876, i_15879]
                "kernels.fut:58:58-65"
                let {+_res_14377 : i32} =
                  add32(x_14374, redout_15878)
                in {+_res_14377}
              }
            let {lw_dest_15877 : [m_12358]i32} =
              mapout_15875 with [i_15876] = defunc_res_14526
            in {lw_dest_15877}
          }
        return {returns defunc_0_f_res_14527}
      }
    }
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
  let {defunc_0_map_res_14527 : [n_11763]i32} =
    par {
      segmap()
      (gtid_14850 < n_11763) (~flat_tid_14849) : {i32} {
        let {eta_p_14851 : i32} =
          xs_11765[gtid_14850]
        "kernels.fut:45:18-76"
        let {+_rhs_14852 : i32} =
          loop {z_14854 : i32} = {eta_p_14851}
          for i_14853:i32 < 3i32 do {
            "kernels.fut:45:68-71"
            let {^_rhs_14855 : i32} =
              add32(i_14853, z_14854)
            let {defunc_res_14856 : i32} =
              segred()
              (gtid_14858 < k_11764) (~flat_tid_14857)
              : {i32} {
                let {eta_p_14859 : i32} =
                  ys_11766[gtid_14858]
                "kernels.fut:45:64-71"
                let {lifted_lambda_res_14860 : i32} =
                  xor32(^_rhs_14855, eta_p_14859)
                return {returns lifted_lambda_res_14860}
              }
              ({0i32},
              ,
              commutative \ {eta_p_14861 : i32,
                             eta_p_14862 : i32}
                : {i32} ->
                "kernels.fut:45:42-75"
                let {+_res_14863 : i32} =
                  add32(eta_p_14861, eta_p_14862)
                in {+_res_14863})
            in {defunc_res_14856}
          }
        "kernels.fut:45:16-76"
        let {lifted_lambda_res_14864 : i32} =
          add32(eta_p_14851, +_rhs_14852)
        return {returns lifted_lambda_res_14864}
      }
    }
    seq {
      segmap()
      (gtid_14844 < n_11763) (~flat_tid_14843) : {i32} {
        let {eta_p_13812 : i32} =
          xs_11765[gtid_14844]
        "kernels.fut:45:18-76"
        let {+_rhs_13813 : i32} =
          loop {z_13815 : i32} = {eta_p_13812}
          for i_13814:i32 < 3i32 do {
            "kernels.fut:45:68-71"
            let {^_rhs_13816 : i32} =
              add32(i_13814, z_13815)
            "kernels.fut:45:42-75"
            let {defunc_res_14526 : i32} =
              loop {redout_15872 : i32} = {0i32}
              for i_15873:i64 < k_11764 do {
                let {eta_p_14386 : i32} =
                  ys_11766[i_15873]
                "kernels.fut:45:64-71"
                let {lifted_lambda_res_14387 : i32} =
                  xor32(^_rhs_13816, eta_p_14386)
                "kernels.fut:45:42-75"
                let {+_res_14377 : i32} =
                  add32(lifted_lambda_res_14387, redout_15872)
                in {+_res_14377}
              }
            in {defunc_res_14526}
          }
        "kernels.fut:45:16-76"
        let {lifted_lambda_res_13821 : i32} =
          add32(eta_p_13812, +_rhs_13813)
        return {returns lifted_lambda_res_13821}
      }
    }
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
  let {defunc_0_map_res_14527 : [n_12301]i32} =
    par {
      segmap()
      (gtid_14872 < n_12301) (~flat_tid_14871) : {i32} {
        let {eta_p_14873 : i32} =
          xs_12303[gtid_14872]
        let {defunc_res_14874 : i32} =
          segred()
          (gtid_14876 < k_12302) (~flat_tid_14875)
          : {i32} {
            let {eta_p_14877 : i32} =
              ys_12304[gtid_14876]
            "kernels.fut:56:86-91"
            let {lifted_lambda_res_14878 : i32} =
              xor32(eta_p_14873, eta_p_14877)
            return {returns lifted_lambda_res_14878}
          }
          ({0i32},
          ,
          commutative \ {eta_p_14879 : i32,
                         eta_p_14880 : i32}
            : {i32} ->
            "kernels.fut:56:73-94"
            let {+_res_14881 : i32} =
              add32(eta_p_14879, eta_p_14880)
            in {+_res_14881})
        return {returns defunc_res_14874}
      }
    }
    seq {
      segmap()
      (gtid_14866 < n_12301) (~flat_tid_14865) : {i32} {
        let {eta_p_13812 : i32} =
          xs_12303[gtid_14866]
        "kernels.fut:56:73-94"
        let {defunc_res_14526 : i32} =
          #[unroll]
          loop {redout_15872 : i32} = {0i32}
          for i_15873:i64 < k_12302 do {
            let {eta_p_14386 : i32} =
              ys_12304[i_15873]
            "kernels.fut:56:86-91"
            let {lifted_lambda_res_14387 : i32} =
              xor32(eta_p_13812, eta_p_14386)
            "kernels.fut:56:73-94"
            let {+_res_14377 : i32} =
              add32(lifted_lambda_res_14387, redout_15872)
            in {+_res_14377}
          }
        return {returns defunc_res_14526}
      }
    }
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
  let {defunc_0_map_res_14527 : [n_12417]i32} =
    par {
      segmap()
      (gtid_14889 < n_12417) (~flat_tid_14888) : {i32} {
        let {eta_p_14890 : i32} =
          xs_12419[gtid_14889]
        "kernels.fut:60:61-108"
        let {lifted_lambda_res_14891 : i32} =
          loop {z_14893 : i32} = {0i32}
          for _i_14892:i32 < eta_p_14890 do {
            let {defunc_res_14894 : i32} =
              segred()
              (gtid_14896 < k_12418) (~flat_tid_14895)
              : {i32} {
                let {eta_p_14897 : i32} =
                  ys_12420[gtid_14896]
                "kernels.fut:60:99-104"
                let {lifted_lambda_res_14898 : i32} =
                  xor32(z_14893, eta_p_14897)
                return {returns lifted_lambda_res_14898}
              }
              ({0i32},
              ,
              commutative \ {eta_p_14899 : i32,
                             eta_p_14900 : i32}
                : {i32} ->
                "kernels.fut:60:86-107"
                let {+_res_14901 : i32} =
                  add32(eta_p_14899, eta_p_14900)
                in {+_res_14901})
            in {defunc_res_14894}
          }
        return {returns lifted_lambda_res_14891}
      }
    }
    seq {
      segmap()
      (gtid_14883 < n_12417) (~flat_tid_14882) : {i32} {
        let {eta_p_13812 : i32} =
          xs_12419[gtid_14883]
        "kernels.fut:60:61-108"
        let {lifted_lambda_res_13813 : i32} =
          loop {z_13815 : i32} = {0i32}
          for _i_13814:i32 < eta_p_13812 do {
            "kernels.fut:60:86-107"
            let {defunc_res_14526 : i32} =
              loop {redout_15872 : i32} = {0i32}
              for i_15873:i64 < k_12418 do {
                let {eta_p_14386 : i32} =
                  ys_12420[i_15873]
                "kernels.fut:60:99-104"
                let {lifted_lambda_res_14387 : i32} =
                  xor32(z_13815, eta_p_14386)
                "kernels.fut:60:86-107"
                let {+_res_14377 : i32} =
                  add32(lifted_lambda_res_14387, redout_15872)
                in {+_res_14377}
              }
            in {defunc_res_14526}
          }
        return {returns lifted_lambda_res_13813}
      }
    }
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
  let {defunc_0_map_res_14528 : [n_12493]i32} =
    par {
      segmap()
      (gtid_14909 < n_12493) (~flat_tid_14908) : {i32} {
        let {eta_p_14910 : i32} =
          xs_12495[gtid_14909]
        let {defunc_res_14911 : i32,
             defunc_0_map_res_14912 : [k_12494]i32} =
          segred()
          (gtid_14914 < k_12494) (~flat_tid_14913)
          : {i32, i32} {
            let {eta_p_14915 : i32} =
              ys_12496[gtid_14914]
            "kernels.fut:63:27-32"
            let {lifted_lambda_res_14916 : i32} =
              xor32(eta_p_14910, eta_p_14915)
            return {returns lifted_lambda_res_14916,
                    returns lifted_lambda_res_14916}
          }
          ({0i32},
          ,
          commutative \ {eta_p_14917 : i32,
                         eta_p_14918 : i32}
            : {i32} ->
            "kernels.fut:63:59-69"
            let {+_res_14919 : i32} =
              add32(eta_p_14917, eta_p_14918)
            in {+_res_14919})
        "kernels.fut:63:44-55"
        let {+_lhs_14920 : i32} =
          #{nonzero_cert_13819}
          smod32(eta_p_14910, i64_res_13816)
        "kernels.fut:63:39-56"
        let {+_lhs_14921 : i64} =
          sext i32 +_lhs_14920 to i64
        "kernels.fut:63:39-56"
        let {x_14922 : bool} =
          sle64(0i64, +_lhs_14921)
        "kernels.fut:63:39-56"
        let {y_14923 : bool} =
          slt64(+_lhs_14921, k_12494)
        "kernels.fut:63:39-56"
        let {bounds_check_14924 : bool} =
          logand(x_14922, y_14923)
        "kernels.fut:63:39-56"
        let {index_certs_14925 : unit} =
          assert(bounds_check_14924, {"Index [", +_lhs_14921 : i64, "] out of bounds for array of shape [", k_12494 : i64, "]."})
        "kernels.fut:63:39-56"
        let {+_lhs_14926 : i32} =
          #{index_certs_14925}
          defunc_0_map_res_14912[+_lhs_14921]
        "kernels.fut:63:57-69"
        let {lifted_lambda_res_14927 : i32} =
          add32(defunc_res_14911, +_lhs_14926)
        return {returns lifted_lambda_res_14927}
      }
    }
    seq {
      segmap()
      (gtid_14903 < n_12493) (~flat_tid_14902) : {i32} {
        let {eta_p_13812 : i32} =
          xs_12495[gtid_14903]
        "kernels.fut:63:23-69"
        let {result_15872 : [k_12494]i32} =
          scratch(i32, k_12494)
        "kernels.fut:63:23-69"
        let {defunc_res_14526 : i32,
             defunc_0_map_res_14527 : [k_12494]i32} =
          loop {redout_15873 : i32,
                mapout_15874 : *[k_12494]i32} = {0i32, result_15872}
          for i_15875:i64 < k_12494 do {
            let {eta_p_14386 : i32} =
              ys_12496[i_15875]
            "kernels.fut:63:27-32"
            let {lifted_lambda_res_14387 : i32} =
              xor32(eta_p_13812, eta_p_14386)
            "kernels.fut:63:59-69"
            let {+_res_14377 : i32} =
              add32(lifted_lambda_res_14387, redout_15873)
            let {lw_dest_15876 : [k_12494]i32} =
              mapout_15874 with [i_15875] = lifted_lambda_res_14387
            in {+_res_14377, lw_dest_15876}
          }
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
        return {returns lifted_lambda_res_13828}
      }
    }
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
  let {defunc_0_map_res_14527 : [n_12684]i32} =
    segmap()
    (gtid_14929 < n_12684) (~flat_tid_14928) : {i32} {
      let {eta_p_13812 : i32} =
        xs_12686[gtid_14929]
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
            loop {redout_15872 : i32} = {0i32}
            for i_15873:i64 < k_12685 do {
              let {eta_p_14386 : i32} =
                ys_12687[i_15873]
              "kernels.fut:69:62-67"
              let {lifted_lambda_res_14387 : i32} =
                xor32(z_13817, eta_p_14386)
              "kernels.fut:69:49-70"
              let {+_res_14377 : i32} =
                add32(lifted_lambda_res_14387, redout_15872)
              in {+_res_14377}
            }
          "kernels.fut:69:47-71"
          let {loopres_13823 : i32} =
            add32(+_lhs_13818, defunc_res_14526)
          "kernels.fut:69:33-37"
          let {loop_cond_13824 : bool} =
            slt32(loopres_13823, 50i32)
          in {loop_cond_13824, loopres_13823}
        }
      return {returns lifted_lambda_res_13815}
    }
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
  let {defunc_0_map_res_14527 : [n_12754]i32} =
    par {
      segmap()
      (gtid_14937 < n_12754) (~flat_tid_14936) : {i32} {
        let {eta_p_14938 : i32} =
          xs_12756[gtid_14937]
        "kernels.fut:73:27-57"
        let {needed_14939 : i32} =
          loop {z_14941 : i32} = {eta_p_14938}
          for _i_14940:i32 < eta_p_14938 do {
            "kernels.fut:73:54-57"
            let {loopres_14942 : i32} =
              mul32(3i32, z_14941)
            in {loopres_14942}
          }
        "kernels.fut:74:26-56"
        let {later_14943 : i32} =
          loop {z_14945 : i32} = {eta_p_14938}
          for _i_14944:i32 < eta_p_14938 do {
            "kernels.fut:74:53-56"
            let {loopres_14946 : i32} =
              mul32(5i32, z_14945)
            in {loopres_14946}
          }
        let {defunc_res_14947 : i32} =
          segred()
          (gtid_14949 < k_12755) (~flat_tid_14948)
          : {i32} {
            let {eta_p_14950 : i32} =
              ys_12757[gtid_14949]
            "kernels.fut:75:38-48"
            let {lifted_lambda_res_14951 : i32} =
              xor32(needed_14939, eta_p_14950)
            return {returns lifted_lambda_res_14951}
          }
          ({0i32},
          ,
          commutative \ {eta_p_14952 : i32,
                         eta_p_14953 : i32}
            : {i32} ->
            "kernels.fut:75:25-51"
            let {+_res_14954 : i32} =
              add32(eta_p_14952, eta_p_14953)
            in {+_res_14954})
        "kernels.fut:75:23-52"
        let {lifted_lambda_res_14955 : i32} =
          xor32(later_14943, defunc_res_14947)
        return {returns lifted_lambda_res_14955}
      }
    }
    seq {
      segmap()
      (gtid_14931 < n_12754) (~flat_tid_14930) : {i32} {
        let {eta_p_13812 : i32} =
          xs_12756[gtid_14931]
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
          loop {redout_15872 : i32} = {0i32}
          for i_15873:i64 < k_12755 do {
            let {eta_p_14386 : i32} =
              ys_12757[i_15873]
            "kernels.fut:75:38-48"
            let {lifted_lambda_res_14387 : i32} =
              xor32(needed_13813, eta_p_14386)
            "kernels.fut:75:25-51"
            let {+_res_14377 : i32} =
              add32(lifted_lambda_res_14387, redout_15872)
            in {+_res_14377}
          }
        "kernels.fut:75:23-52"
        let {lifted_lambda_res_13825 : i32} =
          xor32(later_13817, defunc_res_14526)
        return {returns lifted_lambda_res_13825}
      }
    }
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
  let {defunc_0_map_res_14528 : [n_13181]i32} =
    par {
      segmap()
      (gtid_14963 < n_13181) (~flat_tid_14962) : {i32} {
        let {eta_p_14964 : i32} =
          seeds_13183[gtid_14963]
        "kernels.fut:94:17-71"
        let {lifted_lambda_res_14965 : i32} =
          loop {z_14967 : i32} = {eta_p_14964}
          for j_14966:i64 < m_13180 do {
            "kernels.fut:94:63-70"
            let {index_certs_14968 : unit} =
              assert(ok_or_empty_13819, {"Index [", 0i64 : i64, ":, ", j_14966 : i64, "] out of bounds for array of shape [", k_13179 : i64, "][", m_13180 : i64, "]."})
            let {defunc_res_14970 : i32} =
              segred()
              (gtid_14972 < k_13179) (~flat_tid_14971)
              : {i32} {
                let {eta_p_14973 : i32} =
                  #{index_certs_14968}
                  a_13182[gtid_14972, j_14966]
                "kernels.fut:94:57-62"
                let {lifted_lambda_res_14974 : i32} =
                  xor32(z_14967, eta_p_14973)
                return {returns lifted_lambda_res_14974}
              }
              ({0i32},
              ,
              commutative \ {eta_p_14975 : i32,
                             eta_p_14976 : i32}
                : {i32} ->
                "kernels.fut:94:44-70"
                let {+_res_14977 : i32} =
                  add32(eta_p_14975, eta_p_14976)
                in {+_res_14977})
            in {defunc_res_14970}
          }
        return {returns lifted_lambda_res_14965}
      }
    }
    seq {
      segmap()
      (gtid_14957 < n_13181) (~flat_tid_14956) : {i32} {
        let {eta_p_13813 : i32} =
          seeds_13183[gtid_14957]
        "kernels.fut:94:17-71"
        let {lifted_lambda_res_13820 : i32} =
          loop {z_13822 : i32} = {eta_p_13813}
          for j_13821:i64 < m_13180 do {
            "kernels.fut:94:63-70"
            let {index_certs_13823 : unit} =
              assert(ok_or_empty_13819, {"Index [", 0i64 : i64, ":, ", j_13821 : i64, "] out of bounds for array of shape [", k_13179 : i64, "][", m_13180 : i64, "]."})
            "kernels.fut:94:44-70"
            let {defunc_res_14526 : i32} =
              loop {redout_15872 : i32} = {0i32}
              for i_15873:i64 < k_13179 do {
                let {eta_p_14386 : i32} =
                  #{index_certs_13823}
                  a_13182[i_15873, j_13821]
                "kernels.fut:94:57-62"
                let {lifted_lambda_res_14387 : i32} =
                  xor32(z_13822, eta_p_14386)
                "kernels.fut:94:44-70"
                let {+_res_14377 : i32} =
                  add32(lifted_lambda_res_14387, redout_15872)
                in {+_res_14377}
              }
            in {defunc_res_14526}
          }
        return {returns lifted_lambda_res_13820}
      }
    }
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
  let {defunc_0_map_res_14527 : [n_11688]i32} =
    par {
      segmap()
      (gtid_14985 < n_11688) (~flat_tid_14984) : {i32} {
        let {defunc_res_14987 : i32} =
          segred()
          (gtid_14989 < k_11689) (~flat_tid_14988)
          : {i32} {
            let {eta_p_14990 : i32} =
              ys_11691[gtid_14989]
            let {eta_p_14991 : i32} =
              a_11690[gtid_14985, gtid_14989]
            "kernels.fut:42:57-60->kernels.fut:6:55-58"
            let {defunc_0_f_res_14992 : i32} =
              mul32(eta_p_14990, eta_p_14991)
            return {returns defunc_0_f_res_14992}
          }
          ({0i32},
          ,
          commutative \ {eta_p_14993 : i32,
                         eta_p_14994 : i32}
            : {i32} ->
            "kernels.fut:42:57-60->kernels.fut:6:41-64"
            let {+_res_14995 : i32} =
              add32(eta_p_14993, eta_p_14994)
            in {+_res_14995})
        return {returns defunc_res_14987}
      }
    }
    seq {
      segmap()
      (gtid_14979 < n_11688) (~flat_tid_14978) : {i32} {
        "kernels.fut:42:57-60->kernels.fut:6:41-64"
        let {defunc_res_14526 : i32} =
          loop {redout_15872 : i32} = {0i32}
          for i_15873:i64 < k_11689 do {
            let {eta_p_14386 : i32} =
              ys_11691[i_15873]
            let {eta_p_14387 : i32} =
              a_11690[gtid_14979, i_15873]
            "kernels.fut:42:57-60->kernels.fut:6:55-58"
            let {defunc_0_f_res_14388 : i32} =
              mul32(eta_p_14386, eta_p_14387)
            "kernels.fut:42:57-60->kernels.fut:6:41-64"
            let {+_res_14377 : i32} =
              add32(defunc_0_f_res_14388, redout_15872)
            in {+_res_14377}
          }
        return {returns defunc_res_14526}
      }
    }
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
  let {defunc_0_map_res_pretr_14527 : [n_12054][3i64]i32} =
    par {
      segmap()
      (gtid_15003 < n_12054) (~flat_tid_15002) : {[3i64]i32} {
        let {eta_p_15004 : i32} =
          xs_12056[gtid_15003]
        "kernels.fut:51:24-37"
        let {defunc_0_map_res_15005 : [3i64]i32} =
          replicate([3i64], eta_p_15004)
        "kernels.fut:51:14-114"
        let {lifted_lambda_res_15006 : [3i64]i32} =
          loop {zs_15008 : *[3i64]i32} = {defunc_0_map_res_15005}
          for i_15007:i32 < 3i32 do {
            "kernels.fut:51:65-68"
            let {%_lhs_15009 : i32} =
              add32(2i32, i_15007)
            "kernels.fut:51:70-73"
            let {z_15010 : i32} =
              smod32(%_lhs_15009, 3i32)
            "kernels.fut:51:59-74"
            let {z_15011 : i64} =
              sext i32 z_15010 to i64
            "kernels.fut:51:59-74"
            let {x_15012 : bool} =
              sle64(0i64, z_15011)
            "kernels.fut:51:59-74"
            let {y_15013 : bool} =
              slt64(z_15011, 3i64)
            "kernels.fut:51:59-74"
            let {bounds_check_15014 : bool} =
              logand(x_15012, y_15013)
            "kernels.fut:51:59-74"
            let {index_certs_15015 : unit} =
              assert(bounds_check_15014, {"Index [", z_15011 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
            "kernels.fut:51:59-74"
            let {z_15016 : i32} =
              #{index_certs_15015}
              zs_15008[z_15011]
            let {defunc_res_15017 : i32} =
              segred()
              (gtid_15019 < k_12055) (~flat_tid_15018)
              : {i32} {
                let {eta_p_15020 : i32} =
                  ys_12057[gtid_15019]
                "kernels.fut:51:105-110"
                let {lifted_lambda_res_15021 : i32} =
                  xor32(z_15016, eta_p_15020)
                return {returns lifted_lambda_res_15021}
              }
              ({0i32},
              ,
              commutative \ {eta_p_15022 : i32,
                             eta_p_15023 : i32}
                : {i32} ->
                "kernels.fut:51:92-113"
                let {+_res_15024 : i32} =
                  add32(eta_p_15022, eta_p_15023)
                in {+_res_15024})
            "kernels.fut:51:78-114"
            let {i_15025 : i64} =
              sext i32 i_15007 to i64
            "kernels.fut:51:78-114"
            let {x_15026 : bool} =
              sle64(0i64, i_15025)
            "kernels.fut:51:78-114"
            let {y_15027 : bool} =
              slt64(i_15025, 3i64)
            "kernels.fut:51:78-114"
            let {bounds_check_15028 : bool} =
              logand(x_15026, y_15027)
            "kernels.fut:51:78-114"
            let {index_certs_15029 : unit} =
              assert(bounds_check_15028, {"Index [", i_15025 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
            "kernels.fut:51:78-114"
            let {loopres_15030 : [3i64]i32} =
              #{index_certs_15029}
              zs_15008 with [i_15025] = defunc_res_15017
            in {loopres_15030}
          }
        return {returns lifted_lambda_res_15006}
      }
    }
    seq {
      segmap()
      (gtid_14997 < n_12054) (~flat_tid_14996) : {[3i64]i32} {
        let {eta_p_13846 : i32} =
          xs_12056[gtid_14997]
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
              loop {redout_15872 : i32} = {0i32}
              for i_15873:i64 < k_12055 do {
                let {eta_p_14386 : i32} =
                  ys_12057[i_15873]
                "kernels.fut:51:105-110"
                let {lifted_lambda_res_14387 : i32} =
                  xor32(z_13858, eta_p_14386)
                "kernels.fut:51:92-113"
                let {+_res_14377 : i32} =
                  add32(lifted_lambda_res_14387, redout_15872)
                in {+_res_14377}
              }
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
        return {returns lifted_lambda_res_13848}
      }
    }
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
  let {defunc_0_map_res_14529 : [n_12614]i32} =
    par {
      segmap()
      (gtid_15040 < n_12614) (~flat_tid_15039) : {i32} {
        let {eta_p_15041 : i32} =
          xs_12616[gtid_15040]
        "kernels.fut:66:55-64"
        let {i32_res_15042 : i64} =
          sext i32 eta_p_15041 to i64
        let {defunc_0_scan_res_15044 : [i32_res_15042]i32} =
          segscan()
          (gtid_15046 < i32_res_15042) (~flat_tid_15045)
          : {i32} {

            return {returns eta_p_15041}
          }
          ({0i32},
          ,
          \ {eta_p_15048 : i32,
             eta_p_15049 : i32}
            : {i32} ->
            "kernels.fut:66:37-40"
            let {defunc_0_op_res_15050 : i32} =
              add32(eta_p_15048, eta_p_15049)
            in {defunc_0_op_res_15050})
        "kernels.fut:66:24-68"
        let {opaque_res_15051 : [i32_res_15042]i32} =
          opaque(defunc_0_scan_res_15044)
        "kernels.fut:66:103-106"
        let {zero_15052 : bool} =
          eq_i32(eta_p_15041, 0i32)
        "kernels.fut:66:103-106"
        let {nonzero_15053 : bool} =
          neg_bool zero_15052
        "kernels.fut:66:103-106"
        let {nonzero_cert_15054 : unit} =
          assert(nonzero_15053, {"division by zero"})
        let {defunc_res_15055 : i32} =
          segred()
          (gtid_15057 < k_12615) (~flat_tid_15056)
          : {i32} {
            let {eta_p_15058 : i32} =
              ys_12617[gtid_15057]
            "kernels.fut:66:103-106"
            let {*_rhs_15059 : i32} =
              #{nonzero_cert_15054}
              smod32(eta_p_15058, eta_p_15041)
            "kernels.fut:66:97-107"
            let {*_rhs_15060 : i64} =
              sext i32 *_rhs_15059 to i64
            "kernels.fut:66:97-107"
            let {x_15061 : bool} =
              sle64(0i64, *_rhs_15060)
            "kernels.fut:66:97-107"
            let {y_15062 : bool} =
              slt64(*_rhs_15060, i32_res_15042)
            "kernels.fut:66:97-107"
            let {bounds_check_15063 : bool} =
              logand(x_15061, y_15062)
            "kernels.fut:66:97-107"
            let {index_certs_15064 : unit} =
              assert(bounds_check_15063, {"Index [", *_rhs_15060 : i64, "] out of bounds for array of shape [", i32_res_15042 : i64, "]."})
            "kernels.fut:66:97-107"
            let {*_rhs_15065 : i32} =
              #{index_certs_15064}
              opaque_res_15051[*_rhs_15060]
            "kernels.fut:66:95-107"
            let {lifted_lambda_res_15066 : i32} =
              mul32(eta_p_15058, *_rhs_15065)
            return {returns lifted_lambda_res_15066}
          }
          ({0i32},
          ,
          commutative \ {eta_p_15067 : i32,
                         eta_p_15068 : i32}
            : {i32} ->
            "kernels.fut:66:73-111"
            let {+_res_15069 : i32} =
              add32(eta_p_15067, eta_p_15068)
            in {+_res_15069})
        return {returns defunc_res_15055}
      }
    }
    seq {
      segmap()
      (gtid_15032 < n_12614) (~flat_tid_15031) : {i32} {
        let {eta_p_13844 : i32} =
          xs_12616[gtid_15032]
        "kernels.fut:66:55-64"
        let {i32_res_13845 : i64} =
          sext i32 eta_p_13844 to i64
        "kernels.fut:66:32-67"
        let {result_15872 : [i32_res_13845]i32} =
          scratch(i32, i32_res_13845)
        "kernels.fut:66:32-67"
        let {discard_15877 : i32,
             defunc_0_scan_res_14526 : [i32_res_13845]i32} =
          loop {scanacc_15873 : i32,
                scanout_15874 : *[i32_res_13845]i32} = {0i32, result_15872}
          for i_15875:i64 < i32_res_13845 do {
            "kernels.fut:66:37-40"
            let {defunc_0_op_res_13851 : i32} =
              add32(eta_p_13844, scanacc_15873)
            let {lw_dest_15876 : [i32_res_13845]i32} =
              scanout_15874 with [i_15875] = defunc_0_op_res_13851
            in {defunc_0_op_res_13851, lw_dest_15876}
          }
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
          loop {redout_15878 : i32} = {0i32}
          for i_15879:i64 < k_12615 do {
            let {eta_p_14386 : i32} =
              ys_12617[i_15879]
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
            "kernels.fut:66:73-111"
            let {+_res_14377 : i32} =
              add32(lifted_lambda_res_14394, redout_15878)
            in {+_res_14377}
          }
        return {returns defunc_res_14528}
      }
    }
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
  let {defunc_0_map_res_pretr_14528 : [n_11549][m_11551]i32} =
    par {
      segmap()
      (gtid_15092 < n_11549) (~flat_tid_15091) : {[m_11551]i32} {
        let {defunc_0_map_res_15094 : [m_11551]i32} =
          par {
            segmap()
            (gtid_15096 < m_11551) (~flat_tid_15095) : {i32} {
              let {eta_p_15097 : i32} =
                ys_11553[gtid_15096]
              let {defunc_res_15098 : i32} =
                segred()
                (gtid_15100 < k_11550) (~flat_tid_15099)
                : {i32} {
                  let {eta_p_15101 : i32} =
                    a_11552[gtid_15092, gtid_15100]
                  "kernels.fut:37:40-47"
                  let {max_res_15102 : i32} =
                    smax32(eta_p_15097, eta_p_15101)
                  return {returns max_res_15102}
                }
                ({0i32},
                ,
                commutative \ {eta_p_15103 : i32,
                               eta_p_15104 : i32}
                  : {i32} ->
                  "kernels.fut:37:26-53"
                  let {+_res_15105 : i32} =
                    add32(eta_p_15103, eta_p_15104)
                  in {+_res_15105})
              return {returns defunc_res_15098}
            }
          }
          seq {
            segmap()
            (gtid_15107 < m_11551) (~flat_tid_15106) : {i32} {
              let {eta_p_15108 : i32} =
                ys_11553[gtid_15107]
              "kernels.fut:37:26-53"
              let {defunc_res_15109 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_11550 do {
                  let {eta_p_15110 : i32} =
                    a_11552[gtid_15092, i_15873]
                  "kernels.fut:37:40-47"
                  let {max_res_15111 : i32} =
                    smax32(eta_p_15108, eta_p_15110)
                  "kernels.fut:37:26-53"
                  let {+_res_15114 : i32} =
                    add32(max_res_15111, redout_15872)
                  in {+_res_15114}
                }
              return {returns defunc_res_15109}
            }
          }
        return {returns defunc_0_map_res_15094}
      }
    }
    seq {
      segmap()
      (gtid_15071 < n_11549) (~flat_tid_15070) : {[m_11551]i32} {
        "kernels.fut:37:15-58"
        let {result_15874 : [m_11551]i32} =
          scratch(i32, m_11551)
        "kernels.fut:37:15-58"
        let {defunc_0_map_res_14527 : [m_11551]i32} =
          loop {mapout_15875 : *[m_11551]i32} = {result_15874}
          for i_15876:i64 < m_11551 do {
            let {eta_p_13906 : i32} =
              ys_11553[i_15876]
            "kernels.fut:37:26-53"
            let {defunc_res_14526 : i32} =
              loop {redout_15878 : i32} = {0i32}
              for i_15879:i64 < k_11550 do {
                let {eta_p_14386 : i32} =
                  a_11552[gtid_15071, i_15879]
                "kernels.fut:37:40-47"
                let {max_res_14387 : i32} =
                  smax32(eta_p_13906, eta_p_14386)
                "kernels.fut:37:26-53"
                let {+_res_14377 : i32} =
                  add32(max_res_14387, redout_15878)
                in {+_res_14377}
              }
            let {lw_dest_15877 : [m_11551]i32} =
              mapout_15875 with [i_15876] = defunc_res_14526
            in {lw_dest_15877}
          }
        return {returns defunc_0_map_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_14528 : [n_9527][m_9529]i32} =
    par {
      segmap()
      (gtid_15138 < n_9527) (~flat_tid_15137) : {[m_9529]i32} {
        let {defunc_0_map_res_15140 : [m_9529]i32} =
          par {
            segmap()
            (gtid_15142 < m_9529) (~flat_tid_15141) : {i32} {
              let {defunc_res_15144 : i32} =
                segred()
                (gtid_15146 < k_9528) (~flat_tid_15145)
                : {i32} {
                  let {eta_p_15147 : i32} =
                    a_9530[gtid_15146, gtid_15138]
                  let {eta_p_15148 : i32} =
                    b_9531[gtid_15142, gtid_15146]
                  "kernels.fut:15:80-83->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15149 : i32} =
                    mul32(eta_p_15147, eta_p_15148)
                  return {returns defunc_0_f_res_15149}
                }
                ({0i32},
                ,
                commutative \ {eta_p_15150 : i32,
                               eta_p_15151 : i32}
                  : {i32} ->
                  "kernels.fut:15:80-83->kernels.fut:6:41-64"
                  let {+_res_15152 : i32} =
                    add32(eta_p_15150, eta_p_15151)
                  in {+_res_15152})
              return {returns defunc_res_15144}
            }
          }
          seq {
            segmap()
            (gtid_15154 < m_9529) (~flat_tid_15153) : {i32} {
              "kernels.fut:15:80-83->kernels.fut:6:41-64"
              let {defunc_res_15156 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_9528 do {
                  let {eta_p_15157 : i32} =
                    a_9530[i_15873, gtid_15138]
                  let {eta_p_15158 : i32} =
                    b_9531[gtid_15154, i_15873]
                  "kernels.fut:15:80-83->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15159 : i32} =
                    mul32(eta_p_15157, eta_p_15158)
                  "kernels.fut:15:80-83->kernels.fut:6:41-64"
                  let {+_res_15162 : i32} =
                    add32(defunc_0_f_res_15159, redout_15872)
                  in {+_res_15162}
                }
              return {returns defunc_res_15156}
            }
          }
        return {returns defunc_0_map_res_15140}
      }
    }
    seq {
      segmap()
      (gtid_15116 < n_9527) (~flat_tid_15115) : {[m_9529]i32} {
        "kernels.fut:15:53-90"
        let {result_15874 : [m_9529]i32} =
          scratch(i32, m_9529)
        "kernels.fut:15:53-90"
        let {defunc_0_map_res_14527 : [m_9529]i32} =
          loop {mapout_15875 : *[m_9529]i32} = {result_15874}
          for i_15876:i64 < m_9529 do {
            "kernels.fut:15:80-83->kernels.fut:6:41-64"
            let {defunc_res_14526 : i32} =
              loop {redout_15878 : i32} = {0i32}
              for i_15879:i64 < k_9528 do {
                let {eta_p_14386 : i32} =
                  a_9530[i_15879, gtid_15116]
                let {eta_p_14387 : i32} =
                  b_9531[i_15876, i_15879]
                "kernels.fut:15:80-83->kernels.fut:6:55-58"
                let {defunc_0_f_res_14388 : i32} =
                  mul32(eta_p_14386, eta_p_14387)
                "kernels.fut:15:80-83->kernels.fut:6:41-64"
                let {+_res_14377 : i32} =
                  add32(defunc_0_f_res_14388, redout_15878)
                in {+_res_14377}
              }
            let {lw_dest_15877 : [m_9529]i32} =
              mapout_15875 with [i_15876] = defunc_res_14526
            in {lw_dest_15877}
          }
        return {returns defunc_0_map_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_14528 : [n_10803][m_10806]i32} =
    par {
      segmap()
      (gtid_15186 < n_10803) (~flat_tid_15185) : {[m_10806]i32} {
        let {eta_p_15187 : i32} =
          picks_10807[gtid_15186]
        "kernels.fut:28:27-34"
        let {pick_15188 : i64} =
          sext i32 eta_p_15187 to i64
        "kernels.fut:28:27-34"
        let {x_15189 : bool} =
          sle64(0i64, pick_15188)
        "kernels.fut:28:27-34"
        let {y_15190 : bool} =
          slt64(pick_15188, r_10805)
        "kernels.fut:28:27-34"
        let {bounds_check_15191 : bool} =
          logand(x_15189, y_15190)
        "kernels.fut:28:27-34"
        let {index_certs_15192 : unit} =
          assert(bounds_check_15191, {"Index [", pick_15188 : i64, "] out of bounds for array of shape [", r_10805 : i64, "]."})
        let {defunc_0_map_res_15194 : [m_10806]i32} =
          par {
            segmap()
            (gtid_15196 < m_10806) (~flat_tid_15195) : {i32} {
              let {defunc_res_15198 : i32} =
                segred()
                (gtid_15200 < k_10804) (~flat_tid_15199)
                : {i32} {
                  let {eta_p_15201 : i32} =
                    #{index_certs_15192}
                    a_10808[pick_15188, gtid_15200]
                  let {eta_p_15202 : i32} =
                    b_10809[gtid_15196, gtid_15200]
                  "kernels.fut:28:43-46->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15203 : i32} =
                    mul32(eta_p_15201, eta_p_15202)
                  return {returns defunc_0_f_res_15203}
                }
                ({0i32},
                ,
                commutative \ {eta_p_15204 : i32,
                               eta_p_15205 : i32}
                  : {i32} ->
                  "kernels.fut:28:43-46->kernels.fut:6:41-64"
                  let {+_res_15206 : i32} =
                    add32(eta_p_15204, eta_p_15205)
                  in {+_res_15206})
              return {returns defunc_res_15198}
            }
          }
          seq {
            segmap()
            (gtid_15208 < m_10806) (~flat_tid_15207) : {i32} {
              "kernels.fut:28:43-46->kernels.fut:6:41-64"
              let {defunc_res_15210 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_10804 do {
                  let {eta_p_15211 : i32} =
                    #{index_certs_15192}
                    a_10808[pick_15188, i_15873]
                  let {eta_p_15212 : i32} =
                    b_10809[gtid_15208, i_15873]
                  "kernels.fut:28:43-46->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15213 : i32} =
                    mul32(eta_p_15211, eta_p_15212)
                  "kernels.fut:28:43-46->kernels.fut:6:41-64"
                  let {+_res_15216 : i32} =
                    add32(defunc_0_f_res_15213, redout_15872)
                  in {+_res_15216}
                }
              return {returns defunc_res_15210}
            }
          }
        return {returns defunc_0_map_res_15194}
      }
    }
    seq {
      segmap()
      (gtid_15164 < n_10803) (~flat_tid_15163) : {[m_10806]i32} {
        let {eta_p_13941 : i32} =
          picks_10807[gtid_15164]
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
        "kernels.fut:27:69-28:60->kernels.fut:27:57-28:53"
        let {result_15874 : [m_10806]i32} =
          scratch(i32, m_10806)
        "kernels.fut:27:69-28:60->kernels.fut:27:57-28:53"
        let {defunc_0_map_res_14527 : [m_10806]i32} =
          loop {mapout_15875 : *[m_10806]i32} = {result_15874}
          for i_15876:i64 < m_10806 do {
            "kernels.fut:28:43-46->kernels.fut:6:41-64"
            let {defunc_res_14526 : i32} =
              loop {redout_15878 : i32} = {0i32}
              for i_15879:i64 < k_10804 do {
                let {eta_p_14386 : i32} =
                  #{index_certs_13946}
                  a_10808[pick_13942, i_15879]
                let {eta_p_14387 : i32} =
                  b_10809[i_15876, i_15879]
                "kernels.fut:28:43-46->kernels.fut:6:55-58"
                let {defunc_0_f_res_14388 : i32} =
                  mul32(eta_p_14386, eta_p_14387)
                "kernels.fut:28:43-46->kernels.fut:6:41-64"
                let {+_res_14377 : i32} =
                  add32(defunc_0_f_res_14388, redout_15878)
                in {+_res_14377}
              }
            let {lw_dest_15877 : [m_10806]i32} =
              mapout_15875 with [i_15876] = defunc_res_14526
            in {lw_dest_15877}
          }
        return {returns defunc_0_map_res_14527}
      }
    }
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
  let {defunc_0_map_res_14528 : [n_13286]i32} =
    par {
      segmap()
      (gtid_15243 < n_13286) (~flat_tid_15242) : {i32} {
        let {defunc_0_reduce_res_15245 : i32} =
          par {
            segred()
            (gtid_15247 < m_13288) (~flat_tid_15246)
            : {i32} {
              let {defunc_res_15249 : i32} =
                segred()
                (gtid_15251 < k_13287) (~flat_tid_15250)
                : {i32} {
                  let {eta_p_15252 : i32} =
                    points_13289[gtid_15243, gtid_15251]
                  let {eta_p_15253 : i32} =
                    centres_13290[gtid_15247, gtid_15251]
                  "kernels.fut:97:36-39->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15254 : i32} =
                    mul32(eta_p_15252, eta_p_15253)
                  return {returns defunc_0_f_res_15254}
                }
                ({0i32},
                ,
                commutative \ {eta_p_15255 : i32,
                               eta_p_15256 : i32}
                  : {i32} ->
                  "kernels.fut:97:36-39->kernels.fut:6:41-64"
                  let {+_res_15257 : i32} =
                    add32(eta_p_15255, eta_p_15256)
                  in {+_res_15257})
              return {returns defunc_res_15249}
            }
            ({2147483647i32},
            ,
            commutative \ {eta_p_15258 : i32,
                           eta_p_15259 : i32}
              : {i32} ->
              "kernels.fut:97:18-54"
              let {min_res_15260 : i32} =
                smin32(eta_p_15258, eta_p_15259)
              in {min_res_15260})
          }
          seq {
            segred()
            (gtid_15262 < m_13288) (~flat_tid_15261)
            : {i32} {
              "kernels.fut:97:36-39->kernels.fut:6:41-64"
              let {defunc_res_15264 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_13287 do {
                  let {eta_p_15265 : i32} =
                    points_13289[gtid_15243, i_15873]
                  let {eta_p_15266 : i32} =
                    centres_13290[gtid_15262, i_15873]
                  "kernels.fut:97:36-39->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15267 : i32} =
                    mul32(eta_p_15265, eta_p_15266)
                  "kernels.fut:97:36-39->kernels.fut:6:41-64"
                  let {+_res_15270 : i32} =
                    add32(defunc_0_f_res_15267, redout_15872)
                  in {+_res_15270}
                }
              return {returns defunc_res_15264}
            }
            ({2147483647i32},
            ,
            commutative \ {eta_p_15271 : i32,
                           eta_p_15272 : i32}
              : {i32} ->
              "kernels.fut:97:18-54"
              let {min_res_15273 : i32} =
                smin32(eta_p_15271, eta_p_15272)
              in {min_res_15273})
          }
        return {returns defunc_0_reduce_res_15245}
      }
    }
    seq {
      segmap()
      (gtid_15218 < n_13286) (~flat_tid_15217) : {i32} {
        "kernels.fut:96:61-97:54"
        let {defunc_0_reduce_res_14527 : i32} =
          loop {redout_15874 : i32} = {2147483647i32}
          for i_15875:i64 < m_13288 do {
            "kernels.fut:97:36-39->kernels.fut:6:41-64"
            let {defunc_res_14526 : i32} =
              loop {redout_15876 : i32} = {0i32}
              for i_15877:i64 < k_13287 do {
                let {eta_p_14398 : i32} =
                  points_13289[gtid_15218, i_15877]
                let {eta_p_14399 : i32} =
                  centres_13290[i_15875, i_15877]
                "kernels.fut:97:36-39->kernels.fut:6:55-58"
                let {defunc_0_f_res_14400 : i32} =
                  mul32(eta_p_14398, eta_p_14399)
                "kernels.fut:97:36-39->kernels.fut:6:41-64"
                let {+_res_14395 : i32} =
                  add32(defunc_0_f_res_14400, redout_15876)
                in {+_res_14395}
              }
            "kernels.fut:97:18-54"
            let {min_res_13952 : i32} =
              smin32(defunc_res_14526, redout_15874)
            in {min_res_13952}
          }
        return {returns defunc_0_reduce_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_14528 : [n_9436][m_9438]i32} =
    par {
      segmap()
      (gtid_15297 < n_9436) (~flat_tid_15296) : {[m_9438]i32} {
        let {defunc_0_map_res_15299 : [m_9438]i32} =
          par {
            segmap()
            (gtid_15301 < m_9438) (~flat_tid_15300) : {i32} {
              let {defunc_res_15303 : i32} =
                segred()
                (gtid_15305 < k_9437) (~flat_tid_15304)
                : {i32} {
                  let {eta_p_15306 : i32} =
                    a_9439[gtid_15297, gtid_15305]
                  let {eta_p_15307 : i32} =
                    b_9440[gtid_15305, gtid_15301]
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15308 : i32} =
                    mul32(eta_p_15306, eta_p_15307)
                  return {returns defunc_0_f_res_15308}
                }
                ({0i32},
                ,
                commutative \ {eta_p_15309 : i32,
                               eta_p_15310 : i32}
                  : {i32} ->
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {+_res_15311 : i32} =
                    add32(eta_p_15309, eta_p_15310)
                  in {+_res_15311})
              return {returns defunc_res_15303}
            }
          }
          seq {
            segmap()
            (gtid_15313 < m_9438) (~flat_tid_15312) : {i32} {
              "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
              let {defunc_res_15315 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_9437 do {
                  let {eta_p_15316 : i32} =
                    a_9439[gtid_15297, i_15873]
                  let {eta_p_15317 : i32} =
                    b_9440[i_15873, gtid_15313]
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                  let {defunc_0_f_res_15318 : i32} =
                    mul32(eta_p_15316, eta_p_15317)
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {+_res_15321 : i32} =
                    add32(defunc_0_f_res_15318, redout_15872)
                  in {+_res_15321}
                }
              return {returns defunc_res_15315}
            }
          }
        return {returns defunc_0_map_res_15299}
      }
    }
    seq {
      segmap()
      (gtid_15275 < n_9436) (~flat_tid_15274) : {[m_9438]i32} {
        "kernels.fut:13:59-69->kernels.fut:8:44-95"
        let {result_15874 : [m_9438]i32} =
          scratch(i32, m_9438)
        "kernels.fut:13:59-69->kernels.fut:8:44-95"
        let {defunc_0_map_res_14527 : [m_9438]i32} =
          loop {mapout_15875 : *[m_9438]i32} = {result_15874}
          for i_15876:i64 < m_9438 do {
            "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
            let {defunc_res_14526 : i32} =
              loop {redout_15878 : i32} = {0i32}
              for i_15879:i64 < k_9437 do {
                let {eta_p_14386 : i32} =
                  a_9439[gtid_15275, i_15879]
                let {eta_p_14387 : i32} =
                  b_9440[i_15879, i_15876]
                "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                let {defunc_0_f_res_14388 : i32} =
                  mul32(eta_p_14386, eta_p_14387)
                "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                let {+_res_14377 : i32} =
                  add32(defunc_0_f_res_14388, redout_15878)
                in {+_res_14377}
              }
            let {lw_dest_15877 : [m_9438]i32} =
              mapout_15875 with [i_15876] = defunc_res_14526
            in {lw_dest_15877}
          }
        return {returns defunc_0_map_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_14528 : [n_10688][m_10690]i32} =
    par {
      segmap()
      (gtid_15353 < n_10688) (~flat_tid_15352) : {[m_10690]i32} {
        let {defunc_0_map_res_15355 : [m_10690]i32} =
          par {
            segmap()
            (gtid_15357 < m_10690) (~flat_tid_15356) : {i32} {
              let {defunc_res_15359 : i32} =
                segred()
                (gtid_15361 < k_10689) (~flat_tid_15360)
                : {i32} {
                  let {eta_p_15362 : i32} =
                    a_10691[gtid_15353, gtid_15361]
                  let {eta_p_15363 : i32} =
                    b_10692[gtid_15357, gtid_15361]
                  "kernels.fut:25:55-58"
                  let {zero_15364 : bool} =
                    eq_i32(eta_p_15362, 0i32)
                  "kernels.fut:25:55-58"
                  let {nonzero_15365 : bool} =
                    neg_bool zero_15364
                  "kernels.fut:25:55-58"
                  let {nonzero_cert_15366 : unit} =
                    assert(nonzero_15365, {"division by zero"})
                  "kernels.fut:25:55-58"
                  let {+_lhs_15367 : i32} =
                    #{nonzero_cert_15366}
                    sdiv32(1000i32, eta_p_15362)
                  "kernels.fut:25:66-69"
                  let {zero_15368 : bool} =
                    eq_i32(eta_p_15363, 0i32)
                  "kernels.fut:25:66-69"
                  let {nonzero_15369 : bool} =
                    neg_bool zero_15368
                  "kernels.fut:25:66-69"
                  let {nonzero_cert_15370 : unit} =
                    assert(nonzero_15369, {"division by zero"})
                  "kernels.fut:25:66-69"
                  let {+_rhs_15371 : i32} =
                    #{nonzero_cert_15370}
                    sdiv32(1000i32, eta_p_15363)
                  "kernels.fut:25:59-69"
                  let {lifted_lambda_res_15372 : i32} =
                    add32(+_lhs_15367, +_rhs_15371)
                  return {returns lifted_lambda_res_15372}
                }
                ({0i32},
                ,
                commutative \ {eta_p_15373 : i32,
                               eta_p_15374 : i32}
                  : {i32} ->
                  "kernels.fut:25:27-76"
                  let {+_res_15375 : i32} =
                    add32(eta_p_15373, eta_p_15374)
                  in {+_res_15375})
              return {returns defunc_res_15359}
            }
          }
          seq {
            segmap()
            (gtid_15377 < m_10690) (~flat_tid_15376) : {i32} {
              "kernels.fut:25:27-76"
              let {defunc_res_15379 : i32} =
                loop {redout_15872 : i32} = {0i32}
                for i_15873:i64 < k_10689 do {
                  let {eta_p_15380 : i32} =
                    a_10691[gtid_15353, i_15873]
                  let {eta_p_15381 : i32} =
                    b_10692[gtid_15377, i_15873]
                  "kernels.fut:25:55-58"
                  let {zero_15382 : bool} =
                    eq_i32(eta_p_15380, 0i32)
                  "kernels.fut:25:55-58"
                  let {nonzero_15383 : bool} =
                    neg_bool zero_15382
                  "kernels.fut:25:55-58"
                  let {nonzero_cert_15384 : unit} =
                    assert(nonzero_15383, {"division by zero"})
                  "kernels.fut:25:55-58"
                  let {+_lhs_15385 : i32} =
                    #{nonzero_cert_15384}
                    sdiv32(1000i32, eta_p_15380)
                  "kernels.fut:25:66-69"
                  let {zero_15386 : bool} =
                    eq_i32(eta_p_15381, 0i32)
                  "kernels.fut:25:66-69"
                  let {nonzero_15387 : bool} =
                    neg_bool zero_15386
                  "kernels.fut:25:66-69"
                  let {nonzero_cert_15388 : unit} =
                    assert(nonzero_15387, {"division by zero"})
                  "kernels.fut:25:66-69"
                  let {+_rhs_15389 : i32} =
                    #{nonzero_cert_15388}
                    sdiv32(1000i32, eta_p_15381)
                  "kernels.fut:25:59-69"
                  let {lifted_lambda_res_15390 : i32} =
                    add32(+_lhs_15385, +_rhs_15389)
                  "kernels.fut:25:27-76"
                  let {+_res_15393 : i32} =
                    add32(lifted_lambda_res_15390, redout_15872)
                  in {+_res_15393}
                }
              return {returns defunc_res_15379}
            }
          }
        return {returns defunc_0_map_res_15355}
      }
    }
    seq {
      segmap()
      (gtid_15323 < n_10688) (~flat_tid_15322) : {[m_10690]i32} {
        "kernels.fut:24:51-25:80"
        let {result_15874 : [m_10690]i32} =
          scratch(i32, m_10690)
        "kernels.fut:24:51-25:80"
        let {defunc_0_map_res_14527 : [m_10690]i32} =
          loop {mapout_15875 : *[m_10690]i32} = {result_15874}
          for i_15876:i64 < m_10690 do {
            "kernels.fut:25:27-76"
            let {defunc_res_14526 : i32} =
              loop {redout_15878 : i32} = {0i32}
              for i_15879:i64 < k_10689 do {
                let {eta_p_14386 : i32} =
                  a_10691[gtid_15323, i_15879]
                let {eta_p_14387 : i32} =
                  b_10692[i_15876, i_15879]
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
                "kernels.fut:25:27-76"
                let {+_res_14377 : i32} =
                  add32(lifted_lambda_res_14396, redout_15878)
                in {+_res_14377}
              }
            let {lw_dest_15877 : [m_10690]i32} =
              mapout_15875 with [i_15876] = defunc_res_14526
            in {lw_dest_15877}
          }
        return {returns defunc_0_map_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_14528 : [n_11917][m_11919]i32} =
    par {
      segmap()
      (gtid_15421 < n_11917) (~flat_tid_15420) : {[m_11919]i32} {
        let {defunc_0_map_res_15423 : [m_11919]i32} =
          par {
            segmap()
            (gtid_15425 < m_11919) (~flat_tid_15424) : {i32} {
              "kernels.fut:48:27-92"
              let {lifted_lambda_res_15427 : i32} =
                loop {z_15429 : i32} = {0i32}
                for _i_15428:i32 < 2i32 do {
                  let {defunc_res_15430 : i32} =
                    segred()
                    (gtid_15432 < k_11918) (~flat_tid_15431)
                    : {i32} {
                      let {eta_p_15433 : i32} =
                        a_11920[gtid_15421, gtid_15432]
                      let {eta_p_15434 : i32} =
                        b_11921[gtid_15425, gtid_15432]
                      "kernels.fut:48:77-80"
                      let {^_lhs_15435 : i32} =
                        mul32(eta_p_15433, eta_p_15434)
                      "kernels.fut:48:81-84"
                      let {lifted_lambda_res_15436 : i32} =
                        xor32(z_15429, ^_lhs_15435)
                      return {returns lifted_lambda_res_15436}
                    }
                    ({0i32},
                    ,
                    commutative \ {eta_p_15437 : i32,
                                   eta_p_15438 : i32}
                      : {i32} ->
                      "kernels.fut:48:52-91"
                      let {+_res_15439 : i32} =
                        add32(eta_p_15437, eta_p_15438)
                      in {+_res_15439})
                  in {defunc_res_15430}
                }
              return {returns lifted_lambda_res_15427}
            }
          }
          seq {
            segmap()
            (gtid_15441 < m_11919) (~flat_tid_15440) : {i32} {
              "kernels.fut:48:27-92"
              let {lifted_lambda_res_15443 : i32} =
                loop {z_15445 : i32} = {0i32}
                for _i_15444:i32 < 2i32 do {
                  "kernels.fut:48:52-91"
                  let {defunc_res_15446 : i32} =
                    loop {redout_15872 : i32} = {0i32}
                    for i_15873:i64 < k_11918 do {
                      let {eta_p_15447 : i32} =
                        a_11920[gtid_15421, i_15873]
                      let {eta_p_15448 : i32} =
                        b_11921[gtid_15441, i_15873]
                      "kernels.fut:48:77-80"
                      let {^_lhs_15449 : i32} =
                        mul32(eta_p_15447, eta_p_15448)
                      "kernels.fut:48:81-84"
                      let {lifted_lambda_res_15450 : i32} =
                        xor32(z_15445, ^_lhs_15449)
                      "kernels.fut:48:52-91"
                      let {+_res_15453 : i32} =
                        add32(lifted_lambda_res_15450, redout_15872)
                      in {+_res_15453}
                    }
                  in {defunc_res_15446}
                }
              return {returns lifted_lambda_res_15443}
            }
          }
        return {returns defunc_0_map_res_15423}
      }
    }
    seq {
      segmap()
      (gtid_15395 < n_11917) (~flat_tid_15394) : {[m_11919]i32} {
        "kernels.fut:47:59-48:95"
        let {result_15874 : [m_11919]i32} =
          scratch(i32, m_11919)
        "kernels.fut:47:59-48:95"
        let {defunc_0_map_res_14527 : [m_11919]i32} =
          loop {mapout_15875 : *[m_11919]i32} = {result_15874}
          for i_15876:i64 < m_11919 do {
            "kernels.fut:48:27-92"
            let {lifted_lambda_res_13993 : i32} =
              loop {z_13995 : i32} = {0i32}
              for _i_13994:i32 < 2i32 do {
                "kernels.fut:48:52-91"
                let {defunc_res_14526 : i32} =
                  loop {redout_15878 : i32} = {0i32}
                  for i_15879:i64 < k_11918 do {
                    let {eta_p_14386 : i32} =
                      a_11920[gtid_15395, i_15879]
                    let {eta_p_14387 : i32} =
                      b_11921[i_15876, i_15879]
                    "kernels.fut:48:77-80"
                    let {^_lhs_14388 : i32} =
                      mul32(eta_p_14386, eta_p_14387)
                    "kernels.fut:48:81-84"
                    let {lifted_lambda_res_14389 : i32} =
                      xor32(z_13995, ^_lhs_14388)
                    "kernels.fut:48:52-91"
                    let {+_res_14377 : i32} =
                      add32(lifted_lambda_res_14389, redout_15878)
                    in {+_res_14377}
                  }
                in {defunc_res_14526}
              }
            let {lw_dest_15877 : [m_11919]i32} =
              mapout_15875 with [i_15876] = lifted_lambda_res_13993
            in {lw_dest_15877}
          }
        return {returns defunc_0_map_res_14527}
      }
    }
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
  let {defunc_0_map_res_pretr_14530 : [q_11441][n_11443][m_11444]i32} =
    par {
      segmap()
      (gtid_15516 < q_11441) (~flat_tid_15515) : {[n_11443][m_11444]i32} {
        let {defunc_0_map_res_pretr_15518 : [n_11443][m_11444]i32} =
          par {
            segmap()
            (gtid_15520 < n_11443) (~flat_tid_15519) : {[m_11444]i32} {
              let {defunc_0_map_res_15522 : [m_11444]i32} =
                par {
                  segmap()
                  (gtid_15524 < m_11444) (~flat_tid_15523) : {i32} {
                    let {defunc_res_15526 : i32} =
                      segred()
                      (gtid_15528 < k_11442) (~flat_tid_15527)
                      : {i32} {
                        let {eta_p_15529 : i32} =
                          masks_11445[gtid_15516, gtid_15528]
                        "kernels.fut:34:66-92"
                        let {cond_15532 : bool} =
                          slt32(3i32, eta_p_15529)
                        "kernels.fut:34:66-92"
                        let {lifted_lambda_res_15533 : i32} =
                          if cond_15532
                          then {
                            let {eta_p_15530 : i32} =
                              a_11446[gtid_15520, gtid_15528]
                            let {eta_p_15531 : i32} =
                              b_11447[gtid_15524, gtid_15528]
                            "kernels.fut:34:82-85"
                            let {lifted_lambda_res_t_res_15534 : i32} =
                              mul32(eta_p_15530, eta_p_15531)
                            in {lifted_lambda_res_t_res_15534}
                          } else {0i32}
                          : {i32}
                        return {returns lifted_lambda_res_15533}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_15535 : i32,
                                     eta_p_15536 : i32}
                        : {i32} ->
                        "kernels.fut:34:41-104"
                        let {+_res_15537 : i32} =
                          add32(eta_p_15535, eta_p_15536)
                        in {+_res_15537})
                    return {returns defunc_res_15526}
                  }
                }
                seq {
                  segmap()
                  (gtid_15539 < m_11444) (~flat_tid_15538) : {i32} {
                    "kernels.fut:34:41-104"
                    let {defunc_res_15541 : i32} =
                      loop {redout_15872 : i32} = {0i32}
                      for i_15873:i64 < k_11442 do {
                        let {eta_p_15542 : i32} =
                          masks_11445[gtid_15516, i_15873]
                        "kernels.fut:34:66-92"
                        let {cond_15545 : bool} =
                          slt32(3i32, eta_p_15542)
                        "kernels.fut:34:66-92"
                        let {lifted_lambda_res_15546 : i32} =
                          if cond_15545
                          then {
                            let {eta_p_15543 : i32} =
                              a_11446[gtid_15520, i_15873]
                            let {eta_p_15544 : i32} =
                              b_11447[gtid_15539, i_15873]
                            "kernels.fut:34:82-85"
                            let {lifted_lambda_res_t_res_15547 : i32} =
                              mul32(eta_p_15543, eta_p_15544)
                            in {lifted_lambda_res_t_res_15547}
                          } else {0i32}
                          : {i32}
                        "kernels.fut:34:41-104"
                        let {+_res_15550 : i32} =
                          add32(lifted_lambda_res_15546, redout_15872)
                        in {+_res_15550}
                      }
                    return {returns defunc_res_15541}
                  }
                }
              return {returns defunc_0_map_res_15522}
            }
          }
          seq {
            segmap()
            (gtid_15552 < n_11443) (~flat_tid_15551) : {[m_11444]i32} {
              "kernels.fut:33:72-34:108"
              let {result_15874 : [m_11444]i32} =
                scratch(i32, m_11444)
              "kernels.fut:33:72-34:108"
              let {defunc_0_map_res_15554 : [m_11444]i32} =
                loop {mapout_15875 : *[m_11444]i32} = {result_15874}
                for i_15876:i64 < m_11444 do {
                  "kernels.fut:34:41-104"
                  let {defunc_res_15556 : i32} =
                    loop {redout_15878 : i32} = {0i32}
                    for i_15879:i64 < k_11442 do {
                      let {eta_p_15557 : i32} =
                        masks_11445[gtid_15516, i_15879]
                      "kernels.fut:34:66-92"
                      let {cond_15560 : bool} =
                        slt32(3i32, eta_p_15557)
                      "kernels.fut:34:66-92"
                      let {lifted_lambda_res_15561 : i32} =
                        if cond_15560
                        then {
                          let {eta_p_15558 : i32} =
                            a_11446[gtid_15552, i_15879]
                          let {eta_p_15559 : i32} =
                            b_11447[i_15876, i_15879]
                          "kernels.fut:34:82-85"
                          let {lifted_lambda_res_t_res_15562 : i32} =
                            mul32(eta_p_15558, eta_p_15559)
                          in {lifted_lambda_res_t_res_15562}
                        } else {0i32}
                        : {i32}
                      "kernels.fut:34:41-104"
                      let {+_res_15565 : i32} =
                        add32(lifted_lambda_res_15561, redout_15878)
                      in {+_res_15565}
                    }
                  let {lw_dest_15877 : [m_11444]i32} =
                    mapout_15875 with [i_15876] = defunc_res_15556
                  in {lw_dest_15877}
                }
              return {returns defunc_0_map_res_15554}
            }
          }
        return {returns defunc_0_map_res_pretr_15518}
      }
    }
    seq {
      segmap()
      (gtid_15455 < q_11441) (~flat_tid_15454) : {[n_11443][m_11444]i32} {
        "kernels.fut:33:69-34:111"
        let {result_15880 : [n_11443][m_11444]i32} =
          scratch(i32, n_11443, m_11444)
        "kernels.fut:33:69-34:111"
        let {defunc_0_map_res_pretr_14529 : [n_11443][m_11444]i32} =
          loop {mapout_15881 : *[n_11443][m_11444]i32} = {result_15880}
          for i_15882:i64 < n_11443 do {
            "kernels.fut:33:72-34:108"
            let {result_15884 : [m_11444]i32} =
              scratch(i32, m_11444)
            "kernels.fut:33:72-34:108"
            let {defunc_0_map_res_14528 : [m_11444]i32} =
              loop {mapout_15885 : *[m_11444]i32} = {result_15884}
              for i_15886:i64 < m_11444 do {
                "kernels.fut:34:41-104"
                let {defunc_res_14527 : i32} =
                  loop {redout_15888 : i32} = {0i32}
                  for i_15889:i64 < k_11442 do {
                    let {eta_p_14386 : i32} =
                      masks_11445[gtid_15455, i_15889]
                    "kernels.fut:34:66-92"
                    let {cond_14389 : bool} =
                      slt32(3i32, eta_p_14386)
                    "kernels.fut:34:66-92"
                    let {lifted_lambda_res_14390 : i32} =
                      if cond_14389
                      then {
                        let {eta_p_14387 : i32} =
                          a_11446[i_15882, i_15889]
                        let {eta_p_14388 : i32} =
                          b_11447[i_15886, i_15889]
                        "kernels.fut:34:82-85"
                        let {lifted_lambda_res_t_res_14526 : i32} =
                          mul32(eta_p_14387, eta_p_14388)
                        in {lifted_lambda_res_t_res_14526}
                      } else {0i32}
                      : {i32}
                    "kernels.fut:34:41-104"
                    let {+_res_14377 : i32} =
                      add32(lifted_lambda_res_14390, redout_15888)
                    in {+_res_14377}
                  }
                let {lw_dest_15887 : [m_11444]i32} =
                  mapout_15885 with [i_15886] = defunc_res_14527
                in {lw_dest_15887}
              }
            let {lw_dest_15883 : [n_11443][m_11444]i32} =
              mapout_15881 with [i_15882, 0i64 :+ m_11444 * 1i64] = defunc_0_map_res_14528
            in {lw_dest_15883}
          }
        return {returns defunc_0_map_res_pretr_14529}
      }
    }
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
  let {b_coalesced_15917 : [k_12244][n_12243]i32} =
    manifest(b_12246, (1, 0))
  let {b_coalesced_15916 : [k_12244][n_12243]i32} =
    b_coalesced_15917
  let {b_coalesced_15915 : [k_12244][n_12243]i32} =
    b_coalesced_15917
  let {b_coalesced_15914 : [k_12244][n_12243]i32} =
    b_coalesced_15917
  let {defunc_0_map_res_pretr_14532 : [q_12242][n_12243][n_12243]i32} =
    par {
      segmap()
      (gtid_15667 < q_12242) (~flat_tid_15666) : {[n_12243][n_12243]i32} {
        let {defunc_0_map_res_pretr_15669 : [n_12243][n_12243]i32} =
          par {
            segmap()
            (gtid_15671 < n_12243) (~flat_tid_15670) : {[n_12243]i32} {
              let {defunc_0_map_res_15673 : [n_12243]i32} =
                par {
                  segmap()
                  (gtid_15675 < n_12243) (~flat_tid_15674) : {i32} {
                    let {defunc_res_15677 : i32} =
                      segred()
                      (gtid_15679 < k_12244) (~flat_tid_15678)
                      : {i32} {
                        let {eta_p_15680 : i32} =
                          a_12245[gtid_15667, gtid_15671, gtid_15679]
                        let {eta_p_15681 : i32} =
                          b_coalesced_15917[gtid_15679, gtid_15675]
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_15682 : i32} =
                          mul32(eta_p_15680, eta_p_15681)
                        return {returns defunc_0_f_res_15682}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_15683 : i32,
                                     eta_p_15684 : i32}
                        : {i32} ->
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_15685 : i32} =
                          add32(eta_p_15683, eta_p_15684)
                        in {+_res_15685})
                    return {returns defunc_res_15677}
                  }
                }
                seq {
                  segmap()
                  (gtid_15687 < n_12243) (~flat_tid_15686) : {i32} {
                    "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {defunc_res_15689 : i32} =
                      loop {redout_15872 : i32} = {0i32}
                      for i_15873:i64 < k_12244 do {
                        let {eta_p_15690 : i32} =
                          a_12245[gtid_15667, gtid_15671, i_15873]
                        let {eta_p_15691 : i32} =
                          b_coalesced_15917[i_15873, gtid_15687]
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_15692 : i32} =
                          mul32(eta_p_15690, eta_p_15691)
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_15695 : i32} =
                          add32(defunc_0_f_res_15692, redout_15872)
                        in {+_res_15695}
                      }
                    return {returns defunc_res_15689}
                  }
                }
              return {returns defunc_0_map_res_15673}
            }
          }
          seq {
            segmap()
            (gtid_15697 < n_12243) (~flat_tid_15696) : {[n_12243]i32} {
              "kernels.fut:54:30-40->kernels.fut:8:44-95"
              let {result_15874 : [n_12243]i32} =
                scratch(i32, n_12243)
              "kernels.fut:54:30-40->kernels.fut:8:44-95"
              let {defunc_0_map_res_15699 : [n_12243]i32} =
                loop {mapout_15875 : *[n_12243]i32} = {result_15874}
                for i_15876:i64 < n_12243 do {
                  "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {defunc_res_15701 : i32} =
                    loop {redout_15878 : i32} = {0i32}
                    for i_15879:i64 < k_12244 do {
                      let {eta_p_15702 : i32} =
                        a_12245[gtid_15667, gtid_15697, i_15879]
                      let {eta_p_15703 : i32} =
                        b_coalesced_15917[i_15879, i_15876]
                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                      let {defunc_0_f_res_15704 : i32} =
                        mul32(eta_p_15702, eta_p_15703)
                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                      let {+_res_15707 : i32} =
                        add32(defunc_0_f_res_15704, redout_15878)
                      in {+_res_15707}
                    }
                  let {lw_dest_15877 : [n_12243]i32} =
                    mapout_15875 with [i_15876] = defunc_res_15701
                  in {lw_dest_15877}
                }
              return {returns defunc_0_map_res_15699}
            }
          }
        "kernels.fut:54:22-40"
        let {opaque_res_15708 : [n_12243][n_12243]i32} =
          opaque(defunc_0_map_res_pretr_15669)
        let {defunc_0_map_res_pretr_15710 : [n_12243][n_12243]i32} =
          par {
            segmap()
            (gtid_15712 < n_12243) (~flat_tid_15711) : {[n_12243]i32} {
              let {defunc_0_map_res_15714 : [n_12243]i32} =
                par {
                  segmap()
                  (gtid_15716 < n_12243) (~flat_tid_15715) : {i32} {
                    let {defunc_res_15718 : i32} =
                      segred()
                      (gtid_15720 < n_12243) (~flat_tid_15719)
                      : {i32} {
                        let {eta_p_15721 : i32} =
                          opaque_res_15708[gtid_15712, gtid_15720]
                        let {eta_p_15722 : i32} =
                          opaque_res_15708[gtid_15720, gtid_15716]
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_15723 : i32} =
                          mul32(eta_p_15721, eta_p_15722)
                        return {returns defunc_0_f_res_15723}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_15724 : i32,
                                     eta_p_15725 : i32}
                        : {i32} ->
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_15726 : i32} =
                          add32(eta_p_15724, eta_p_15725)
                        in {+_res_15726})
                    return {returns defunc_res_15718}
                  }
                }
                seq {
                  segmap()
                  (gtid_15728 < n_12243) (~flat_tid_15727) : {i32} {
                    "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {defunc_res_15730 : i32} =
                      loop {redout_15880 : i32} = {0i32}
                      for i_15881:i64 < n_12243 do {
                        let {eta_p_15731 : i32} =
                          opaque_res_15708[gtid_15712, i_15881]
                        let {eta_p_15732 : i32} =
                          opaque_res_15708[i_15881, gtid_15728]
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_15733 : i32} =
                          mul32(eta_p_15731, eta_p_15732)
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_15736 : i32} =
                          add32(defunc_0_f_res_15733, redout_15880)
                        in {+_res_15736}
                      }
                    return {returns defunc_res_15730}
                  }
                }
              return {returns defunc_0_map_res_15714}
            }
          }
          seq {
            segmap()
            (gtid_15738 < n_12243) (~flat_tid_15737) : {[n_12243]i32} {
              "kernels.fut:54:45-55->kernels.fut:8:44-95"
              let {result_15882 : [n_12243]i32} =
                scratch(i32, n_12243)
              "kernels.fut:54:45-55->kernels.fut:8:44-95"
              let {defunc_0_map_res_15740 : [n_12243]i32} =
                loop {mapout_15883 : *[n_12243]i32} = {result_15882}
                for i_15884:i64 < n_12243 do {
                  "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {defunc_res_15742 : i32} =
                    loop {redout_15886 : i32} = {0i32}
                    for i_15887:i64 < n_12243 do {
                      let {eta_p_15743 : i32} =
                        opaque_res_15708[gtid_15738, i_15887]
                      let {eta_p_15744 : i32} =
                        opaque_res_15708[i_15887, i_15884]
                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                      let {defunc_0_f_res_15745 : i32} =
                        mul32(eta_p_15743, eta_p_15744)
                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                      let {+_res_15748 : i32} =
                        add32(defunc_0_f_res_15745, redout_15886)
                      in {+_res_15748}
                    }
                  let {lw_dest_15885 : [n_12243]i32} =
                    mapout_15883 with [i_15884] = defunc_res_15742
                  in {lw_dest_15885}
                }
              return {returns defunc_0_map_res_15740}
            }
          }
        return {returns defunc_0_map_res_pretr_15710}
      }
    }
    seq {
      segmap()
      (gtid_15567 < q_12242) (~flat_tid_15566) : {[n_12243][n_12243]i32} {
        "kernels.fut:54:30-40->kernels.fut:8:44-99"
        let {result_15888 : [n_12243][n_12243]i32} =
          scratch(i32, n_12243, n_12243)
        "kernels.fut:54:30-40->kernels.fut:8:44-99"
        let {defunc_0_map_res_pretr_14530 : [n_12243][n_12243]i32} =
          loop {mapout_15889 : *[n_12243][n_12243]i32} = {result_15888}
          for i_15890:i64 < n_12243 do {
            "kernels.fut:54:30-40->kernels.fut:8:44-95"
            let {result_15892 : [n_12243]i32} =
              scratch(i32, n_12243)
            "kernels.fut:54:30-40->kernels.fut:8:44-95"
            let {defunc_0_map_res_14527 : [n_12243]i32} =
              loop {mapout_15893 : *[n_12243]i32} = {result_15892}
              for i_15894:i64 < n_12243 do {
                "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                let {defunc_res_14526 : i32} =
                  loop {redout_15896 : i32} = {0i32}
                  for i_15897:i64 < k_12244 do {
                    let {eta_p_14386 : i32} =
                      a_12245[gtid_15567, i_15890, i_15897]
                    let {eta_p_14387 : i32} =
                      b_coalesced_15917[i_15897, i_15894]
                    "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                    let {defunc_0_f_res_14388 : i32} =
                      mul32(eta_p_14386, eta_p_14387)
                    "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {+_res_14377 : i32} =
                      add32(defunc_0_f_res_14388, redout_15896)
                    in {+_res_14377}
                  }
                let {lw_dest_15895 : [n_12243]i32} =
                  mapout_15893 with [i_15894] = defunc_res_14526
                in {lw_dest_15895}
              }
            let {lw_dest_15891 : [n_12243][n_12243]i32} =
              mapout_15889 with [i_15890, 0i64 :+ n_12243 * 1i64] = defunc_0_map_res_14527
            in {lw_dest_15891}
          }
        "kernels.fut:54:22-40"
        let {opaque_res_14126 : [n_12243][n_12243]i32} =
          opaque(defunc_0_map_res_pretr_14530)
        "kernels.fut:54:45-55->kernels.fut:8:44-99"
        let {result_15898 : [n_12243][n_12243]i32} =
          scratch(i32, n_12243, n_12243)
        "kernels.fut:54:45-55->kernels.fut:8:44-99"
        let {defunc_0_map_res_pretr_14531 : [n_12243][n_12243]i32} =
          loop {mapout_15899 : *[n_12243][n_12243]i32} = {result_15898}
          for i_15900:i64 < n_12243 do {
            "kernels.fut:54:45-55->kernels.fut:8:44-95"
            let {result_15902 : [n_12243]i32} =
              scratch(i32, n_12243)
            "kernels.fut:54:45-55->kernels.fut:8:44-95"
            let {defunc_0_map_res_14529 : [n_12243]i32} =
              loop {mapout_15903 : *[n_12243]i32} = {result_15902}
              for i_15904:i64 < n_12243 do {
                "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                let {defunc_res_14528 : i32} =
                  loop {redout_15906 : i32} = {0i32}
                  for i_15907:i64 < n_12243 do {
                    let {eta_p_14394 : i32} =
                      opaque_res_14126[i_15900, i_15907]
                    let {eta_p_14395 : i32} =
                      opaque_res_14126[i_15907, i_15904]
                    "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                    let {defunc_0_f_res_14396 : i32} =
                      mul32(eta_p_14394, eta_p_14395)
                    "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {+_res_14384 : i32} =
                      add32(defunc_0_f_res_14396, redout_15906)
                    in {+_res_14384}
                  }
                let {lw_dest_15905 : [n_12243]i32} =
                  mapout_15903 with [i_15904] = defunc_res_14528
                in {lw_dest_15905}
              }
            let {lw_dest_15901 : [n_12243][n_12243]i32} =
              mapout_15899 with [i_15900, 0i64 :+ n_12243 * 1i64] = defunc_0_map_res_14529
            in {lw_dest_15901}
          }
        return {returns defunc_0_map_res_pretr_14531}
      }
    }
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
  let {defunc_0_map_res_pretr_pretr_14529 : [q_10236][n_10237][m_10239]i32} =
    par {
      segmap()
      (gtid_15812 < q_10236) (~flat_tid_15811) : {[n_10237][m_10239]i32} {
        let {defunc_0_map_res_pretr_pretr_15816 : [n_10237][m_10239]i32} =
          par {
            segmap()
            (gtid_15818 < n_10237) (~flat_tid_15817) : {[m_10239]i32} {
              let {defunc_0_map_res_15821 : [m_10239]i32} =
                par {
                  segmap()
                  (gtid_15823 < m_10239) (~flat_tid_15822) : {i32} {
                    let {eta_p_15824 : i32} =
                      c_10242[gtid_15812, gtid_15818, gtid_15823]
                    let {defunc_res_15826 : i32} =
                      segred()
                      (gtid_15828 < k_10238) (~flat_tid_15827)
                      : {i32} {
                        let {eta_p_15829 : i32} =
                          a_10240[gtid_15812, gtid_15818, gtid_15828]
                        let {eta_p_15830 : i32} =
                          b_10241[gtid_15812, gtid_15828, gtid_15823]
                        "kernels.fut:18:53-64->kernels.fut:6:55-58"
                        let {defunc_0_f_res_15831 : i32} =
                          mul32(eta_p_15829, eta_p_15830)
                        return {returns defunc_0_f_res_15831}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_15832 : i32,
                                     eta_p_15833 : i32}
                        : {i32} ->
                        "kernels.fut:18:53-64->kernels.fut:6:41-64"
                        let {+_res_15834 : i32} =
                          add32(eta_p_15832, eta_p_15833)
                        in {+_res_15834})
                    "kernels.fut:18:51-64"
                    let {-_lhs_15835 : i32} =
                      mul32(3i32, defunc_res_15826)
                    "kernels.fut:18:65-70"
                    let {lifted_lambda_res_15836 : i32} =
                      sub32(-_lhs_15835, eta_p_15824)
                    return {returns lifted_lambda_res_15836}
                  }
                }
                seq {
                  segmap()
                  (gtid_15838 < m_10239) (~flat_tid_15837) : {i32} {
                    let {eta_p_15839 : i32} =
                      c_10242[gtid_15812, gtid_15818, gtid_15838]
                    "kernels.fut:18:53-64->kernels.fut:6:41-64"
                    let {defunc_res_15841 : i32} =
                      loop {redout_15872 : i32} = {0i32}
                      for i_15873:i64 < k_10238 do {
                        let {eta_p_15842 : i32} =
                          a_10240[gtid_15812, gtid_15818, i_15873]
                        let {eta_p_15843 : i32} =
                          b_10241[gtid_15812, i_15873, gtid_15838]
                        "kernels.fut:18:53-64->kernels.fut:6:55-58"
                        let {defunc_0_f_res_15844 : i32} =
                          mul32(eta_p_15842, eta_p_15843)
                        "kernels.fut:18:53-64->kernels.fut:6:41-64"
                        let {+_res_15847 : i32} =
                          add32(defunc_0_f_res_15844, redout_15872)
                        in {+_res_15847}
                      }
                    "kernels.fut:18:51-64"
                    let {-_lhs_15848 : i32} =
                      mul32(3i32, defunc_res_15841)
                    "kernels.fut:18:65-70"
                    let {lifted_lambda_res_15849 : i32} =
                      sub32(-_lhs_15848, eta_p_15839)
                    return {returns lifted_lambda_res_15849}
                  }
                }
              return {returns defunc_0_map_res_15821}
            }
          }
          seq {
            segmap()
            (gtid_15851 < n_10237) (~flat_tid_15850) : {[m_10239]i32} {
              "kernels.fut:17:38-18:95"
              let {result_15874 : [m_10239]i32} =
                scratch(i32, m_10239)
              "kernels.fut:17:38-18:95"
              let {defunc_0_map_res_15854 : [m_10239]i32} =
                loop {mapout_15875 : *[m_10239]i32} = {result_15874}
                for i_15876:i64 < m_10239 do {
                  let {eta_p_15855 : i32} =
                    c_10242[gtid_15812, gtid_15851, i_15876]
                  "kernels.fut:18:53-64->kernels.fut:6:41-64"
                  let {defunc_res_15857 : i32} =
                    loop {redout_15878 : i32} = {0i32}
                    for i_15879:i64 < k_10238 do {
                      let {eta_p_15858 : i32} =
                        a_10240[gtid_15812, gtid_15851, i_15879]
                      let {eta_p_15859 : i32} =
                        b_10241[gtid_15812, i_15879, i_15876]
                      "kernels.fut:18:53-64->kernels.fut:6:55-58"
                      let {defunc_0_f_res_15860 : i32} =
                        mul32(eta_p_15858, eta_p_15859)
                      "kernels.fut:18:53-64->kernels.fut:6:41-64"
                      let {+_res_15863 : i32} =
                        add32(defunc_0_f_res_15860, redout_15878)
                      in {+_res_15863}
                    }
                  "kernels.fut:18:51-64"
                  let {-_lhs_15864 : i32} =
                    mul32(3i32, defunc_res_15857)
                  "kernels.fut:18:65-70"
                  let {lifted_lambda_res_15865 : i32} =
                    sub32(-_lhs_15864, eta_p_15855)
                  let {lw_dest_15877 : [m_10239]i32} =
                    mapout_15875 with [i_15876] = lifted_lambda_res_15865
                  in {lw_dest_15877}
                }
              return {returns defunc_0_map_res_15854}
            }
          }
        return {returns defunc_0_map_res_pretr_pretr_15816}
      }
    }
    seq {
      segmap()
      (gtid_15750 < q_10236) (~flat_tid_15749) : {[n_10237][m_10239]i32} {
        "kernels.fut:17:38-18:95"
        let {result_15880 : [n_10237][m_10239]i32} =
          scratch(i32, n_10237, m_10239)
        "kernels.fut:17:38-18:95"
        let {defunc_0_map_res_pretr_pretr_14528 : [n_10237][m_10239]i32} =
          loop {mapout_15881 : *[n_10237][m_10239]i32} = {result_15880}
          for i_15882:i64 < n_10237 do {
            "kernels.fut:17:38-18:95"
            let {result_15884 : [m_10239]i32} =
              scratch(i32, m_10239)
            "kernels.fut:17:38-18:95"
            let {defunc_0_map_res_14527 : [m_10239]i32} =
              loop {mapout_15885 : *[m_10239]i32} = {result_15884}
              for i_15886:i64 < m_10239 do {
                let {eta_p_14362 : i32} =
                  c_10242[gtid_15750, i_15882, i_15886]
                "kernels.fut:18:53-64->kernels.fut:6:41-64"
                let {defunc_res_14526 : i32} =
                  loop {redout_15888 : i32} = {0i32}
                  for i_15889:i64 < k_10238 do {
                    let {eta_p_14386 : i32} =
                      a_10240[gtid_15750, i_15882, i_15889]
                    let {eta_p_14387 : i32} =
                      b_10241[gtid_15750, i_15889, i_15886]
                    "kernels.fut:18:53-64->kernels.fut:6:55-58"
                    let {defunc_0_f_res_14388 : i32} =
                      mul32(eta_p_14386, eta_p_14387)
                    "kernels.fut:18:53-64->kernels.fut:6:41-64"
                    let {+_res_14377 : i32} =
                      add32(defunc_0_f_res_14388, redout_15888)
                    in {+_res_14377}
                  }
                "kernels.fut:18:51-64"
                let {-_lhs_14369 : i32} =
                  mul32(3i32, defunc_res_14526)
                "kernels.fut:18:65-70"
                let {lifted_lambda_res_14370 : i32} =
                  sub32(-_lhs_14369, eta_p_14362)
                let {lw_dest_15887 : [m_10239]i32} =
                  mapout_15885 with [i_15886] = lifted_lambda_res_14370
                in {lw_dest_15887}
              }
            let {lw_dest_15883 : [n_10237][m_10239]i32} =
              mapout_15881 with [i_15882, 0i64 :+ m_10239 * 1i64] = defunc_0_map_res_14527
            in {lw_dest_15883}
          }
        return {returns defunc_0_map_res_pretr_pretr_14528}
      }
    }
  in {defunc_0_map_res_pretr_pretr_14529}
}
