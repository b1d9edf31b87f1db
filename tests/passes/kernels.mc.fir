types {

}



entry("row_walks",
      {a: [][]i32},
      {*[]i32})
  entry_row_walks (n_11969 : i64,
                   k_11970 : i64,
                   a_11971 : [n_11969][k_11970]i32)
  : {*[n_11969]i32} = {
  let {defunc_0_map_res_13555 : [n_11969]i32} =
    segmap()
    (gtid_13632 < n_11969) (~flat_tid_13631) : {i32} {
      "kernels.fut:66:54-64->kernels.fut:64:42-82"
      let {recur_res_12791 : i32} =
        loop {z_12793 : i32} = {0i32}
        for i_12792:i64 < k_11970 do {
          "kernels.fut:66:54-64->kernels.fut:64:71-74"
          let {+_lhs_12794 : i32} =
            mul32(3i32, z_12793)
          let {+_rhs_12795 : i32} =
            a_11971[gtid_13632, i_12792]
          "kernels.fut:66:54-64->kernels.fut:64:75-82"
          let {loopres_12796 : i32} =
            add32(+_lhs_12794, +_rhs_12795)
          in {loopres_12796}
        }
      return {returns recur_res_12791}
    }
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
  let {defunc_0_map_res_13555 : [n_12210]i32} =
    segmap()
    (gtid_13634 < n_12210) (~flat_tid_13633) : {i32} {
      let {eta_p_12798 : i32} =
        seeds_12212[gtid_13634]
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
      return {returns lifted_lambda_res_12799}
    }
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
  let {defunc_0_scan_res_13555 : [n_12537]i32,
       to_red_13635 : [n_12537]i32} =
    segscan()
    (gtid_13638 < n_12537) (~flat_tid_13637)
    : {i32, i32} {
      let {x_13415 : i32} =
        xs_12538[gtid_13638]
      return {returns x_13415,
              returns x_13415}
    }
    ({0i32},
    ,
    \ {eta_p_12790 : i32,
       eta_p_12791 : i32}
      : {i32} ->
      "kernels.fut:82:45-48"
      let {defunc_0_op_res_12792 : i32} =
        add32(eta_p_12790, eta_p_12791)
      in {defunc_0_op_res_12792})
  let {defunc_res_13556 : i32} =
    segred()
    (gtid_13640 < n_12537) (~flat_tid_13639)
    : {i32} {
      let {x_13636 : i32} =
        to_red_13635[gtid_13640]
      return {returns x_13636}
    }
    ({1i32},
    ,
    commutative \ {eta_p_12795 : i32,
                   eta_p_12796 : i32}
      : {i32} ->
      "kernels.fut:82:55-69"
      let {*_res_12797 : i32} =
        mul32(eta_p_12795, eta_p_12796)
      in {*_res_12797})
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
  let {defunc_0_map_res_pretr_13556 : [n_12618][k_12619]i32} =
    segmap()
    (gtid_13642 < n_12618) (~flat_tid_13641) : {[k_12619]i32} {
      let {replicate_transformed_row_13630 : [k_12619]i32} =
        replicate_transformed_13629[gtid_13642, 0i64 :+ k_12619 * 1i64]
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
      return {returns lifted_lambda_res_12793}
    }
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
      let {defunc_0_map_res_13555 : [n_12032]i32} =
        segmap()
        (gtid_13644 < n_12032) (~flat_tid_13643) : {i32} {
          let {eta_p_12820 : i32} =
            seeds_12817[gtid_13644]
          "kernels.fut:68:93-98->kernels.fut:64:42-82"
          let {recur_res_12821 : i32} =
            loop {z_12823 : i32} = {eta_p_12820}
            for i_12822:i64 < k_12033 do {
              "kernels.fut:68:93-98->kernels.fut:64:71-74"
              let {+_lhs_12824 : i32} =
                mul32(3i32, z_12823)
              let {+_rhs_12825 : i32} =
                a_12034[gtid_13644, i_12822]
              "kernels.fut:68:93-98->kernels.fut:64:75-82"
              let {loopres_12826 : i32} =
                add32(+_lhs_12824, +_rhs_12825)
              in {loopres_12826}
            }
          return {returns recur_res_12821}
        }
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
  let {defunc_0_map_res_13555 : [n_12121]i32} =
    segmap()
    (gtid_13646 < n_12121) (~flat_tid_13645) : {i32} {
      "kernels.fut:70:76-86->kernels.fut:64:42-82"
      let {recur_res_12816 : i32} =
        loop {z_12818 : i32} = {0i32}
        for i_12817:i64 < k_12122 do {
          "kernels.fut:70:76-86->kernels.fut:64:71-74"
          let {+_lhs_12819 : i32} =
            mul32(3i32, z_12818)
          let {+_rhs_12820 : i32} =
            a_12123[gtid_13646, i_12817]
          "kernels.fut:70:76-86->kernels.fut:64:75-82"
          let {loopres_12821 : i32} =
            add32(+_lhs_12819, +_rhs_12820)
          in {loopres_12821}
        }
      return {returns recur_res_12816}
    }
  "kernels.fut:70:56-89"
  let {opaque_res_12822 : [n_12121]i32} =
    opaque(defunc_0_map_res_13555)
  let {defunc_0_map_res_13556 : [n_12121]i32} =
    segmap()
    (gtid_13648 < n_12121) (~flat_tid_13647) : {i32} {
      let {eta_p_12825 : i32} =
        opaque_res_12822[gtid_13648]
      "kernels.fut:70:47-52->kernels.fut:64:42-82"
      let {recur_res_12826 : i32} =
        loop {z_12828 : i32} = {eta_p_12825}
        for i_12827:i64 < k_12122 do {
          "kernels.fut:70:47-52->kernels.fut:64:71-74"
          let {+_lhs_12829 : i32} =
            mul32(3i32, z_12828)
          let {+_rhs_12830 : i32} =
            a_12123[gtid_13648, i_12827]
          "kernels.fut:70:47-52->kernels.fut:64:75-82"
          let {loopres_12831 : i32} =
            add32(+_lhs_12829, +_rhs_12830)
          in {loopres_12831}
        }
      return {returns recur_res_12826}
    }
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
  let {defunc_0_map_res_pretr_12819 : [5i64][k_12475]i32} =
    replicate([5i64][k_12475], 0i32)
  let {defunc_0_hist_res_13555 : [5i64][k_12475]i32} =
    seghist()
    (gtid_13650 < n_12474) (~flat_tid_13649)
    : {i64, [k_12475]i32} {
      let {bucket_p_12827 : i64} =
        bins_12476[gtid_13650]
      let {img_p_12828 : [k_12475]i32} =
        rows_12477[gtid_13650, 0i64 :+ k_12475 * 1i64]
      return {returns bucket_p_12827,
              returns img_p_12828}
    }
    ([5i64], 1i64,
    {defunc_0_map_res_pretr_12819},
    {0i32},
    [k_12475],
    \ {eta_p_12824 : i32,
       eta_p_12825 : i32}
      : {i32} ->
      "kernels.fut:80:75-78"
      let {defunc_0_f_res_12826 : i32} =
        add32(eta_p_12824, eta_p_12825)
      in {defunc_0_f_res_12826})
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
  let {defunc_0_map_res_13557 : [n_11159]i32} =
    par {
      segmap()
      (gtid_13659 < n_11159) (~flat_tid_13658) : {i32} {
        let {eta_p_13660 : i32} =
          xs_11161[gtid_13659]
        let {defunc_0_reduce_res_13661 : i32,
             defunc_0_reduce_res_13662 : i32} =
          segred()
          (gtid_13664 < k_11160) (~flat_tid_13663)
          : {i32, i32} {
            let {eta_p_13665 : i32} =
              ys_11162[gtid_13664]
            "kernels.fut:40:52-55"
            let {tmp_13666 : i32} =
              add32(eta_p_13660, eta_p_13665)
            return {returns tmp_13666,
                    returns eta_p_13665}
          }
          ({1i32, 0i32},
          ,
          \ {eta_p_13667 : i32,
             eta_p_13668 : i32,
             eta_p_13669 : i32,
             eta_p_13670 : i32}
            : {i32,
               i32} ->
            "kernels.fut:40:22-29->kernels.fut:11:42-45"
            let {tmp_13671 : i32} =
              mul32(eta_p_13667, eta_p_13669)
            "kernels.fut:40:22-29->kernels.fut:11:49-52"
            let {+_lhs_13672 : i32} =
              mul32(eta_p_13668, eta_p_13669)
            "kernels.fut:40:22-29->kernels.fut:11:53-56"
            let {tmp_13673 : i32} =
              add32(eta_p_13670, +_lhs_13672)
            in {tmp_13671, tmp_13673})
        return {returns defunc_0_reduce_res_13662}
      }
    }
    seq {
      segmap()
      (gtid_13653 < n_11159) (~flat_tid_13652) : {i32} {
        let {eta_p_12841 : i32} =
          xs_11161[gtid_13653]
        "kernels.fut:40:15-63"
        let {defunc_0_reduce_res_13556 : i32} =
          loop {redout_14785 : i32} = {0i32}
          for i_14786:i64 < k_11160 do {
            let {eta_p_13415 : i32} =
              ys_11162[i_14786]
            "kernels.fut:40:52-55"
            let {tmp_13417 : i32} =
              add32(eta_p_12841, eta_p_13415)
            "kernels.fut:40:22-29->kernels.fut:11:49-52"
            let {+_lhs_12854 : i32} =
              mul32(tmp_13417, redout_14785)
            "kernels.fut:40:22-29->kernels.fut:11:53-56"
            let {tmp_12855 : i32} =
              add32(+_lhs_12854, eta_p_13415)
            in {tmp_12855}
          }
        return {returns defunc_0_reduce_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_pretr_13558 : [n_10039][m_10041]i32} =
    par {
      segmap()
      (gtid_13704 < n_10039) (~flat_tid_13703) : {[m_10041]i32} {
        let {defunc_0_map_res_13707 : [m_10041]i32} =
          par {
            segmap()
            (gtid_13709 < m_10041) (~flat_tid_13708) : {i32} {
              let {defunc_0_reduce_res_13711 : i32,
                   defunc_0_reduce_res_13712 : i32} =
                segred()
                (gtid_13714 < k_10040) (~flat_tid_13713)
                : {i32, i32} {
                  let {eta_p_13715 : i32} =
                    a_10042[gtid_13704, gtid_13714]
                  let {eta_p_13716 : i32} =
                    b_10044[gtid_13709, gtid_13714]
                  let {x_13717 : i32} =
                    a'_10043[gtid_13704, gtid_13714]
                  "kernels.fut:21:78-81"
                  let {defunc_0_f_res_13718 : i32} =
                    add32(eta_p_13715, eta_p_13716)
                  return {returns defunc_0_f_res_13718,
                          returns x_13717}
                }
                ({1i32, 0i32},
                ,
                \ {eta_p_13719 : i32,
                   eta_p_13720 : i32,
                   eta_p_13721 : i32,
                   eta_p_13722 : i32}
                  : {i32,
                     i32} ->
                  "kernels.fut:21:52-59->kernels.fut:11:42-45"
                  let {tmp_13723 : i32} =
                    mul32(eta_p_13719, eta_p_13721)
                  "kernels.fut:21:52-59->kernels.fut:11:49-52"
                  let {+_lhs_13724 : i32} =
                    mul32(eta_p_13720, eta_p_13721)
                  "kernels.fut:21:52-59->kernels.fut:11:53-56"
                  let {tmp_13725 : i32} =
                    add32(eta_p_13722, +_lhs_13724)
                  in {tmp_13723, tmp_13725})
              "kernels.fut:21:99-102"
              let {lifted_lambda_res_13726 : i32} =
                add32(defunc_0_reduce_res_13711, defunc_0_reduce_res_13712)
              return {returns lifted_lambda_res_13726}
            }
          }
          seq {
            segmap()
            (gtid_13728 < m_10041) (~flat_tid_13727) : {i32} {
              "kernels.fut:21:45-92"
              let {defunc_0_reduce_res_13730 : i32,
                   defunc_0_reduce_res_13731 : i32} =
                loop {redout_14784 : i32,
                      redout_14785 : i32} = {1i32, 0i32}
                for i_14786:i64 < k_10040 do {
                  let {eta_p_13732 : i32} =
                    a_10042[gtid_13704, i_14786]
                  let {eta_p_13733 : i32} =
                    b_10044[gtid_13728, i_14786]
                  let {x_13734 : i32} =
                    a'_10043[gtid_13704, i_14786]
                  "kernels.fut:21:78-81"
                  let {defunc_0_f_res_13735 : i32} =
                    add32(eta_p_13732, eta_p_13733)
                  "kernels.fut:21:52-59->kernels.fut:11:42-45"
                  let {tmp_13740 : i32} =
                    mul32(defunc_0_f_res_13735, redout_14784)
                  "kernels.fut:21:52-59->kernels.fut:11:49-52"
                  let {+_lhs_13741 : i32} =
                    mul32(defunc_0_f_res_13735, redout_14785)
                  "kernels.fut:21:52-59->kernels.fut:11:53-56"
                  let {tmp_13742 : i32} =
                    add32(x_13734, +_lhs_13741)
                  in {tmp_13740, tmp_13742}
                }
              "kernels.fut:21:99-102"
              let {lifted_lambda_res_13743 : i32} =
                add32(defunc_0_reduce_res_13730, defunc_0_reduce_res_13731)
              return {returns lifted_lambda_res_13743}
            }
          }
        return {returns defunc_0_map_res_13707}
      }
    }
    seq {
      segmap()
      (gtid_13675 < n_10039) (~flat_tid_13674) : {[m_10041]i32} {
        "kernels.fut:20:66-21:105"
        let {result_14787 : [m_10041]i32} =
          scratch(i32, m_10041)
        "kernels.fut:20:66-21:105"
        let {defunc_0_map_res_13557 : [m_10041]i32} =
          loop {mapout_14788 : *[m_10041]i32} = {result_14787}
          for i_14789:i64 < m_10041 do {
            "kernels.fut:21:45-92"
            let {defunc_0_reduce_res_13555 : i32,
                 defunc_0_reduce_res_13556 : i32} =
              loop {redout_14791 : i32,
                    redout_14792 : i32} = {1i32, 0i32}
              for i_14793:i64 < k_10040 do {
                let {eta_p_13415 : i32} =
                  a_10042[gtid_13675, i_14793]
                let {eta_p_13416 : i32} =
                  b_10044[i_14789, i_14793]
                let {x_13417 : i32} =
                  a'_10043[gtid_13675, i_14793]
                "kernels.fut:21:78-81"
                let {defunc_0_f_res_13418 : i32} =
                  add32(eta_p_13415, eta_p_13416)
                "kernels.fut:21:52-59->kernels.fut:11:42-45"
                let {tmp_13079 : i32} =
                  mul32(defunc_0_f_res_13418, redout_14791)
                "kernels.fut:21:52-59->kernels.fut:11:49-52"
                let {+_lhs_13080 : i32} =
                  mul32(defunc_0_f_res_13418, redout_14792)
                "kernels.fut:21:52-59->kernels.fut:11:53-56"
                let {tmp_13081 : i32} =
                  add32(+_lhs_13080, x_13417)
                in {tmp_13079, tmp_13081}
              }
            "kernels.fut:21:99-102"
            let {lifted_lambda_res_13082 : i32} =
              add32(defunc_0_reduce_res_13555, defunc_0_reduce_res_13556)
            let {lw_dest_14790 : [m_10041]i32} =
              mapout_14788 with [i_14789] = lifted_lambda_res_13082
            in {lw_dest_14790}
          }
        return {returns defunc_0_map_res_13557}
      }
    }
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
      let {map_adjs_13627 : [n_10618][k_10619]f32,
           map_adjs_13628 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
        par {
          segmap()
          (gtid_13775 < n_10618) (~flat_tid_13774) : {[k_10619]f32, acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} {
            let {zeroes__13779 : [k_10619]f32} =
              #[sequential]
              replicate([k_10619], 0.0f32)
            let {withhacc_res_13780 : [k_10619]f32,
                 withhacc_res_13781 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
              with_acc({([k_10619], {zeroes__13779},
                        (\ {idx_13782 : i64,
                            x_13783 : f32,
                            y_13784 : f32}
                          : {f32} ->
                          let {binlam_res_13785 : f32} =
                            fadd32(x_13783, y_13784)
                          in {binlam_res_13785},
                        {0.0f32}))},
              \ {acc_cert_p_13786 : unit,
                 acc_p_13787 : acc(acc_cert_p_13786, [k_10619], {f32})}
                : {acc(acc_cert_p_13786, [k_10619], {f32}),
                   acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} ->
                let {tab_13788 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32}),
                     map_adjs_13789 : acc(acc_cert_p_13786, [k_10619], {f32})} =
                  par {
                    segmap()
                    (gtid_13791 < m_10620) (~flat_tid_13790) : {acc(acc_cert_p_13466, [m_10620][k_10619], {f32}), acc(acc_cert_p_13786, [k_10619], {f32})} {
                      let {map_adj_p_13792 : f32} =
                        seed_10623[gtid_13775, gtid_13791]
                      let {tab_13797 : acc(acc_cert_p_13786, [k_10619], {f32}),
                           tab_13798 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                        segmap()
                        (gtid_13800 < k_10619) (~flat_tid_13799) : {acc(acc_cert_p_13786, [k_10619], {f32}), acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} {
                          let {eta_p_13803 : f32} =
                            a_10621[gtid_13775, gtid_13800]
                          let {eta_p_13804 : f32} =
                            b_10622[gtid_13791, gtid_13800]
                          let {binop_x_adj_13806 : f32} =
                            fmul32(map_adj_p_13792, eta_p_13804)
                          let {binop_y_adj_13807 : f32} =
                            fmul32(map_adj_p_13792, eta_p_13803)
                          let {acc_13808 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                            update_acc_unsafe(acc_p_13467, {gtid_13791, gtid_13800}, {binop_y_adj_13807})
                          let {acc_13809 : acc(acc_cert_p_13786, [k_10619], {f32})} =
                            update_acc_unsafe(acc_p_13787, {gtid_13800}, {binop_x_adj_13806})
                          return {returns acc_13809,
                                  returns acc_13808}
                        }
                      return {returns tab_13798,
                              returns tab_13797}
                    }
                  }
                  seq {
                    segmap()
                    (gtid_13811 < m_10620) (~flat_tid_13810) : {acc(acc_cert_p_13466, [m_10620][k_10619], {f32}), acc(acc_cert_p_13786, [k_10619], {f32})} {
                      let {map_adj_p_13812 : f32} =
                        seed_10623[gtid_13775, gtid_13811]
                      let {tab_13817 : acc(acc_cert_p_13786, [k_10619], {f32}),
                           tab_13818 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                        loop {mapout_14784 : *acc(acc_cert_p_13786, [k_10619], {f32}),
                              mapout_14785 : *acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} = {acc_p_13787, acc_p_13467}
                        for i_14786:i64 < k_10619 do {
                          let {eta_p_13821 : f32} =
                            a_10621[gtid_13775, i_14786]
                          let {eta_p_13822 : f32} =
                            b_10622[gtid_13811, i_14786]
                          let {binop_x_adj_13824 : f32} =
                            fmul32(map_adj_p_13812, eta_p_13822)
                          let {binop_y_adj_13825 : f32} =
                            fmul32(map_adj_p_13812, eta_p_13821)
                          let {acc_13826 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                            update_acc_unsafe(mapout_14785, {gtid_13811, i_14786}, {binop_y_adj_13825})
                          let {acc_13827 : acc(acc_cert_p_13786, [k_10619], {f32})} =
                            update_acc_unsafe(mapout_14784, {i_14786}, {binop_x_adj_13824})
                          in {acc_13827, acc_13826}
                        }
                      return {returns tab_13818,
                              returns tab_13817}
                    }
                  }
                in {map_adjs_13789, tab_13788})
            return {returns withhacc_res_13780,
                    returns withhacc_res_13781}
          }
        }
        seq {
          segmap()
          (gtid_13745 < n_10618) (~flat_tid_13744) : {[k_10619]f32, acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} {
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
                  loop {mapout_14787 : *acc(acc_cert_p_13466, [m_10620][k_10619], {f32}),
                        mapout_14788 : *acc(acc_cert_p_13485, [k_10619], {f32})} = {acc_p_13467, acc_p_13486}
                  for i_14789:i64 < m_10620 do {
                    let {map_adj_p_13557 : f32} =
                      seed_10623[gtid_13745, i_14789]
                    let {tab_13623 : acc(acc_cert_p_13485, [k_10619], {f32}),
                         tab_13624 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                      loop {mapout_14790 : *acc(acc_cert_p_13485, [k_10619], {f32}),
                            mapout_14791 : *acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} = {mapout_14788, mapout_14787}
                      for i_14792:i64 < k_10619 do {
                        let {eta_p_13595 : f32} =
                          a_10621[gtid_13745, i_14792]
                        let {eta_p_13596 : f32} =
                          b_10622[i_14789, i_14792]
                        let {binop_x_adj_13599 : f32} =
                          fmul32(map_adj_p_13557, eta_p_13596)
                        let {binop_y_adj_13600 : f32} =
                          fmul32(map_adj_p_13557, eta_p_13595)
                        let {acc_13603 : acc(acc_cert_p_13466, [m_10620][k_10619], {f32})} =
                          update_acc_unsafe(mapout_14791, {i_14789, i_14792}, {binop_y_adj_13600})
                        let {acc_13606 : acc(acc_cert_p_13485, [k_10619], {f32})} =
                          update_acc_unsafe(mapout_14790, {i_14792}, {binop_x_adj_13599})
                        in {acc_13606, acc_13603}
                      }
                    in {tab_13624, tab_13623}
                  }
                in {map_adjs_13626, tab_13625})
            return {returns withhacc_res_13525,
                    returns withhacc_res_13527}
          }
        }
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
  let {defunc_0_map_res_pretr_13557 : [n_11862][m_11864]i32} =
    par {
      segmap()
      (gtid_13849 < n_11862) (~flat_tid_13848) : {[m_11864]i32} {
        let {defunc_0_f_res_13851 : [m_11864]i32} =
          par {
            segmap()
            (gtid_13853 < m_11864) (~flat_tid_13852) : {i32} {
              let {defunc_res_13855 : i32} =
                segred()
                (gtid_13857 < k_11863) (~flat_tid_13856)
                : {i32} {
                  let {x_13858 : i32} =
                    xs_11865[gtid_13849, gtid_13853, gtid_13857]
                  return {returns x_13858}
                }
                ({0i32},
                ,
                commutative \ {eta_p_13859 : i32,
                               eta_p_13860 : i32}
                  : {i32} ->
                  "kernels.fut:58:58-65"
                  let {+_res_13861 : i32} =
                    add32(eta_p_13859, eta_p_13860)
                  in {+_res_13861})
              return {returns defunc_res_13855}
            }
          }
          seq {
            segmap()
            (gtid_13863 < m_11864) (~flat_tid_13862) : {i32} {
              "kernels.fut:58:58-65"
              let {defunc_res_13865 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_11863 do {
                  let {x_13866 : i32} =
                    xs_11865[gtid_13849, gtid_13863, i_14785]
                  "kernels.fut:58:58-65"
                  let {+_res_13869 : i32} =
                    add32(x_13866, redout_14784)
                  in {+_res_13869}
                }
              return {returns defunc_res_13865}
            }
          }
        return {returns defunc_0_f_res_13851}
      }
    }
    seq {
      segmap()
      (gtid_13829 < n_11862) (~flat_tid_13828) : {[m_11864]i32} {
        "kernels.fut:58:37-69"
        let {result_14786 : [m_11864]i32} =
          scratch(i32, m_11864)
        "kernels.fut:58:37-69"
        let {defunc_0_f_res_13556 : [m_11864]i32} =
          loop {mapout_14787 : *[m_11864]i32} = {result_14786}
          for i_14788:i64 < m_11864 do {
            "kernels.fut:58:58-65"
            let {defunc_res_13555 : i32} =
              loop {redout_14790 : i32} = {0i32}
              for i_14791:i64 < k_11863 do {
                let {x_13403 : i32} =
                  xs_11865[gtid_13829, i_14788, i_14791]
                "kernels.fut:58:58-65"
                let {+_res_13406 : i32} =
                  add32(x_13403, redout_14790)
                in {+_res_13406}
              }
            let {lw_dest_14789 : [m_11864]i32} =
              mapout_14787 with [i_14788] = defunc_res_13555
            in {lw_dest_14789}
          }
        return {returns defunc_0_f_res_13556}
      }
    }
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
  let {defunc_0_map_res_13556 : [n_11269]i32} =
    par {
      segmap()
      (gtid_13877 < n_11269) (~flat_tid_13876) : {i32} {
        let {eta_p_13878 : i32} =
          xs_11271[gtid_13877]
        "kernels.fut:45:18-76"
        let {+_rhs_13879 : i32} =
          loop {z_13881 : i32} = {eta_p_13878}
          for i_13880:i32 < 3i32 do {
            "kernels.fut:45:68-71"
            let {^_rhs_13882 : i32} =
              add32(i_13880, z_13881)
            let {defunc_res_13883 : i32} =
              segred()
              (gtid_13885 < k_11270) (~flat_tid_13884)
              : {i32} {
                let {eta_p_13886 : i32} =
                  ys_11272[gtid_13885]
                "kernels.fut:45:64-71"
                let {lifted_lambda_res_13887 : i32} =
                  xor32(^_rhs_13882, eta_p_13886)
                return {returns lifted_lambda_res_13887}
              }
              ({0i32},
              ,
              commutative \ {eta_p_13888 : i32,
                             eta_p_13889 : i32}
                : {i32} ->
                "kernels.fut:45:42-75"
                let {+_res_13890 : i32} =
                  add32(eta_p_13888, eta_p_13889)
                in {+_res_13890})
            in {defunc_res_13883}
          }
        "kernels.fut:45:16-76"
        let {lifted_lambda_res_13891 : i32} =
          add32(eta_p_13878, +_rhs_13879)
        return {returns lifted_lambda_res_13891}
      }
    }
    seq {
      segmap()
      (gtid_13871 < n_11269) (~flat_tid_13870) : {i32} {
        let {eta_p_12841 : i32} =
          xs_11271[gtid_13871]
        "kernels.fut:45:18-76"
        let {+_rhs_12842 : i32} =
          loop {z_12844 : i32} = {eta_p_12841}
          for i_12843:i32 < 3i32 do {
            "kernels.fut:45:68-71"
            let {^_rhs_12845 : i32} =
              add32(i_12843, z_12844)
            "kernels.fut:45:42-75"
            let {defunc_res_13555 : i32} =
              loop {redout_14784 : i32} = {0i32}
              for i_14785:i64 < k_11270 do {
                let {eta_p_13415 : i32} =
                  ys_11272[i_14785]
                "kernels.fut:45:64-71"
                let {lifted_lambda_res_13416 : i32} =
                  xor32(^_rhs_12845, eta_p_13415)
                "kernels.fut:45:42-75"
                let {+_res_13406 : i32} =
                  add32(lifted_lambda_res_13416, redout_14784)
                in {+_res_13406}
              }
            in {defunc_res_13555}
          }
        "kernels.fut:45:16-76"
        let {lifted_lambda_res_12850 : i32} =
          add32(eta_p_12841, +_rhs_12842)
        return {returns lifted_lambda_res_12850}
      }
    }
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
  let {defunc_0_map_res_13556 : [n_11807]i32} =
    par {
      segmap()
      (gtid_13899 < n_11807) (~flat_tid_13898) : {i32} {
        let {eta_p_13900 : i32} =
          xs_11809[gtid_13899]
        let {defunc_res_13901 : i32} =
          segred()
          (gtid_13903 < k_11808) (~flat_tid_13902)
          : {i32} {
            let {eta_p_13904 : i32} =
              ys_11810[gtid_13903]
            "kernels.fut:56:86-91"
            let {lifted_lambda_res_13905 : i32} =
              xor32(eta_p_13900, eta_p_13904)
            return {returns lifted_lambda_res_13905}
          }
          ({0i32},
          ,
          commutative \ {eta_p_13906 : i32,
                         eta_p_13907 : i32}
            : {i32} ->
            "kernels.fut:56:73-94"
            let {+_res_13908 : i32} =
              add32(eta_p_13906, eta_p_13907)
            in {+_res_13908})
        return {returns defunc_res_13901}
      }
    }
    seq {
      segmap()
      (gtid_13893 < n_11807) (~flat_tid_13892) : {i32} {
        let {eta_p_12841 : i32} =
          xs_11809[gtid_13893]
        "kernels.fut:56:73-94"
        let {defunc_res_13555 : i32} =
          #[unroll]
          loop {redout_14784 : i32} = {0i32}
          for i_14785:i64 < k_11808 do {
            let {eta_p_13415 : i32} =
              ys_11810[i_14785]
            "kernels.fut:56:86-91"
            let {lifted_lambda_res_13416 : i32} =
              xor32(eta_p_12841, eta_p_13415)
            "kernels.fut:56:73-94"
            let {+_res_13406 : i32} =
              add32(lifted_lambda_res_13416, redout_14784)
            in {+_res_13406}
          }
        return {returns defunc_res_13555}
      }
    }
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
  let {defunc_0_map_res_13556 : [n_11923]i32} =
    par {
      segmap()
      (gtid_13916 < n_11923) (~flat_tid_13915) : {i32} {
        let {eta_p_13917 : i32} =
          xs_11925[gtid_13916]
        "kernels.fut:60:61-108"
        let {lifted_lambda_res_13918 : i32} =
          loop {z_13920 : i32} = {0i32}
          for _i_13919:i32 < eta_p_13917 do {
            let {defunc_res_13921 : i32} =
              segred()
              (gtid_13923 < k_11924) (~flat_tid_13922)
              : {i32} {
                let {eta_p_13924 : i32} =
                  ys_11926[gtid_13923]
                "kernels.fut:60:99-104"
                let {lifted_lambda_res_13925 : i32} =
                  xor32(z_13920, eta_p_13924)
                return {returns lifted_lambda_res_13925}
              }
              ({0i32},
              ,
              commutative \ {eta_p_13926 : i32,
                             eta_p_13927 : i32}
                : {i32} ->
                "kernels.fut:60:86-107"
                let {+_res_13928 : i32} =
                  add32(eta_p_13926, eta_p_13927)
                in {+_res_13928})
            in {defunc_res_13921}
          }
        return {returns lifted_lambda_res_13918}
      }
    }
    seq {
      segmap()
      (gtid_13910 < n_11923) (~flat_tid_13909) : {i32} {
        let {eta_p_12841 : i32} =
          xs_11925[gtid_13910]
        "kernels.fut:60:61-108"
        let {lifted_lambda_res_12842 : i32} =
          loop {z_12844 : i32} = {0i32}
          for _i_12843:i32 < eta_p_12841 do {
            "kernels.fut:60:86-107"
            let {defunc_res_13555 : i32} =
              loop {redout_14784 : i32} = {0i32}
              for i_14785:i64 < k_11924 do {
                let {eta_p_13415 : i32} =
                  ys_11926[i_14785]
                "kernels.fut:60:99-104"
                let {lifted_lambda_res_13416 : i32} =
                  xor32(z_12844, eta_p_13415)
                "kernels.fut:60:86-107"
                let {+_res_13406 : i32} =
                  add32(lifted_lambda_res_13416, redout_14784)
                in {+_res_13406}
              }
            in {defunc_res_13555}
          }
        return {returns lifted_lambda_res_12842}
      }
    }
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
  let {defunc_0_map_res_13556 : [n_11194]i32} =
    par {
      segmap()
      (gtid_13936 < n_11194) (~flat_tid_13935) : {i32} {
        let {defunc_res_13938 : i32} =
          segred()
          (gtid_13940 < k_11195) (~flat_tid_13939)
          : {i32} {
            let {eta_p_13941 : i32} =
              ys_11197[gtid_13940]
            let {eta_p_13942 : i32} =
              a_11196[gtid_13936, gtid_13940]
            "kernels.fut:42:57-60->kernels.fut:6:55-58"
            let {defunc_0_f_res_13943 : i32} =
              mul32(eta_p_13941, eta_p_13942)
            return {returns defunc_0_f_res_13943}
          }
          ({0i32},
          ,
          commutative \ {eta_p_13944 : i32,
                         eta_p_13945 : i32}
            : {i32} ->
            "kernels.fut:42:57-60->kernels.fut:6:41-64"
            let {+_res_13946 : i32} =
              add32(eta_p_13944, eta_p_13945)
            in {+_res_13946})
        return {returns defunc_res_13938}
      }
    }
    seq {
      segmap()
      (gtid_13930 < n_11194) (~flat_tid_13929) : {i32} {
        "kernels.fut:42:57-60->kernels.fut:6:41-64"
        let {defunc_res_13555 : i32} =
          loop {redout_14784 : i32} = {0i32}
          for i_14785:i64 < k_11195 do {
            let {eta_p_13415 : i32} =
              ys_11197[i_14785]
            let {eta_p_13416 : i32} =
              a_11196[gtid_13930, i_14785]
            "kernels.fut:42:57-60->kernels.fut:6:55-58"
            let {defunc_0_f_res_13417 : i32} =
              mul32(eta_p_13415, eta_p_13416)
            "kernels.fut:42:57-60->kernels.fut:6:41-64"
            let {+_res_13406 : i32} =
              add32(defunc_0_f_res_13417, redout_14784)
            in {+_res_13406}
          }
        return {returns defunc_res_13555}
      }
    }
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
  let {defunc_0_map_res_pretr_13556 : [n_11560][3i64]i32} =
    par {
      segmap()
      (gtid_13954 < n_11560) (~flat_tid_13953) : {[3i64]i32} {
        let {eta_p_13955 : i32} =
          xs_11562[gtid_13954]
        "kernels.fut:51:24-37"
        let {defunc_0_map_res_13956 : [3i64]i32} =
          replicate([3i64], eta_p_13955)
        "kernels.fut:51:14-114"
        let {lifted_lambda_res_13957 : [3i64]i32} =
          loop {zs_13959 : *[3i64]i32} = {defunc_0_map_res_13956}
          for i_13958:i32 < 3i32 do {
            "kernels.fut:51:65-68"
            let {%_lhs_13960 : i32} =
              add32(2i32, i_13958)
            "kernels.fut:51:70-73"
            let {z_13961 : i32} =
              smod32(%_lhs_13960, 3i32)
            "kernels.fut:51:59-74"
            let {z_13962 : i64} =
              sext i32 z_13961 to i64
            "kernels.fut:51:59-74"
            let {x_13963 : bool} =
              sle64(0i64, z_13962)
            "kernels.fut:51:59-74"
            let {y_13964 : bool} =
              slt64(z_13962, 3i64)
            "kernels.fut:51:59-74"
            let {bounds_check_13965 : bool} =
              logand(x_13963, y_13964)
            "kernels.fut:51:59-74"
            let {index_certs_13966 : unit} =
              assert(bounds_check_13965, {"Index [", z_13962 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
            "kernels.fut:51:59-74"
            let {z_13967 : i32} =
              #{index_certs_13966}
              zs_13959[z_13962]
            let {defunc_res_13968 : i32} =
              segred()
              (gtid_13970 < k_11561) (~flat_tid_13969)
              : {i32} {
                let {eta_p_13971 : i32} =
                  ys_11563[gtid_13970]
                "kernels.fut:51:105-110"
                let {lifted_lambda_res_13972 : i32} =
                  xor32(z_13967, eta_p_13971)
                return {returns lifted_lambda_res_13972}
              }
              ({0i32},
              ,
              commutative \ {eta_p_13973 : i32,
                             eta_p_13974 : i32}
                : {i32} ->
                "kernels.fut:51:92-113"
                let {+_res_13975 : i32} =
                  add32(eta_p_13973, eta_p_13974)
                in {+_res_13975})
            "kernels.fut:51:78-114"
            let {i_13976 : i64} =
              sext i32 i_13958 to i64
            "kernels.fut:51:78-114"
            let {x_13977 : bool} =
              sle64(0i64, i_13976)
            "kernels.fut:51:78-114"
            let {y_13978 : bool} =
              slt64(i_13976, 3i64)
            "kernels.fut:51:78-114"
            let {bounds_check_13979 : bool} =
              logand(x_13977, y_13978)
            "kernels.fut:51:78-114"
            let {index_certs_13980 : unit} =
              assert(bounds_check_13979, {"Index [", i_13976 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
            "kernels.fut:51:78-114"
            let {loopres_13981 : [3i64]i32} =
              #{index_certs_13980}
              zs_13959 with [i_13976] = defunc_res_13968
            in {loopres_13981}
          }
        return {returns lifted_lambda_res_13957}
      }
    }
    seq {
      segmap()
      (gtid_13948 < n_11560) (~flat_tid_13947) : {[3i64]i32} {
        let {eta_p_12875 : i32} =
          xs_11562[gtid_13948]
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
              loop {redout_14784 : i32} = {0i32}
              for i_14785:i64 < k_11561 do {
                let {eta_p_13415 : i32} =
                  ys_11563[i_14785]
                "kernels.fut:51:105-110"
                let {lifted_lambda_res_13416 : i32} =
                  xor32(z_12887, eta_p_13415)
                "kernels.fut:51:92-113"
                let {+_res_13406 : i32} =
                  add32(lifted_lambda_res_13416, redout_14784)
                in {+_res_13406}
              }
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
        return {returns lifted_lambda_res_12877}
      }
    }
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
  let {defunc_0_map_res_pretr_13557 : [n_11055][m_11057]i32} =
    par {
      segmap()
      (gtid_14004 < n_11055) (~flat_tid_14003) : {[m_11057]i32} {
        let {defunc_0_map_res_14006 : [m_11057]i32} =
          par {
            segmap()
            (gtid_14008 < m_11057) (~flat_tid_14007) : {i32} {
              let {eta_p_14009 : i32} =
                ys_11059[gtid_14008]
              let {defunc_res_14010 : i32} =
                segred()
                (gtid_14012 < k_11056) (~flat_tid_14011)
                : {i32} {
                  let {eta_p_14013 : i32} =
                    a_11058[gtid_14004, gtid_14012]
                  "kernels.fut:37:40-47"
                  let {max_res_14014 : i32} =
                    smax32(eta_p_14009, eta_p_14013)
                  return {returns max_res_14014}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14015 : i32,
                               eta_p_14016 : i32}
                  : {i32} ->
                  "kernels.fut:37:26-53"
                  let {+_res_14017 : i32} =
                    add32(eta_p_14015, eta_p_14016)
                  in {+_res_14017})
              return {returns defunc_res_14010}
            }
          }
          seq {
            segmap()
            (gtid_14019 < m_11057) (~flat_tid_14018) : {i32} {
              let {eta_p_14020 : i32} =
                ys_11059[gtid_14019]
              "kernels.fut:37:26-53"
              let {defunc_res_14021 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_11056 do {
                  let {eta_p_14022 : i32} =
                    a_11058[gtid_14004, i_14785]
                  "kernels.fut:37:40-47"
                  let {max_res_14023 : i32} =
                    smax32(eta_p_14020, eta_p_14022)
                  "kernels.fut:37:26-53"
                  let {+_res_14026 : i32} =
                    add32(max_res_14023, redout_14784)
                  in {+_res_14026}
                }
              return {returns defunc_res_14021}
            }
          }
        return {returns defunc_0_map_res_14006}
      }
    }
    seq {
      segmap()
      (gtid_13983 < n_11055) (~flat_tid_13982) : {[m_11057]i32} {
        "kernels.fut:37:15-58"
        let {result_14786 : [m_11057]i32} =
          scratch(i32, m_11057)
        "kernels.fut:37:15-58"
        let {defunc_0_map_res_13556 : [m_11057]i32} =
          loop {mapout_14787 : *[m_11057]i32} = {result_14786}
          for i_14788:i64 < m_11057 do {
            let {eta_p_12935 : i32} =
              ys_11059[i_14788]
            "kernels.fut:37:26-53"
            let {defunc_res_13555 : i32} =
              loop {redout_14790 : i32} = {0i32}
              for i_14791:i64 < k_11056 do {
                let {eta_p_13415 : i32} =
                  a_11058[gtid_13983, i_14791]
                "kernels.fut:37:40-47"
                let {max_res_13416 : i32} =
                  smax32(eta_p_12935, eta_p_13415)
                "kernels.fut:37:26-53"
                let {+_res_13406 : i32} =
                  add32(max_res_13416, redout_14790)
                in {+_res_13406}
              }
            let {lw_dest_14789 : [m_11057]i32} =
              mapout_14787 with [i_14788] = defunc_res_13555
            in {lw_dest_14789}
          }
        return {returns defunc_0_map_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_13557 : [n_9033][m_9035]i32} =
    par {
      segmap()
      (gtid_14050 < n_9033) (~flat_tid_14049) : {[m_9035]i32} {
        let {defunc_0_map_res_14052 : [m_9035]i32} =
          par {
            segmap()
            (gtid_14054 < m_9035) (~flat_tid_14053) : {i32} {
              let {defunc_res_14056 : i32} =
                segred()
                (gtid_14058 < k_9034) (~flat_tid_14057)
                : {i32} {
                  let {eta_p_14059 : i32} =
                    a_9036[gtid_14058, gtid_14050]
                  let {eta_p_14060 : i32} =
                    b_9037[gtid_14054, gtid_14058]
                  "kernels.fut:15:80-83->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14061 : i32} =
                    mul32(eta_p_14059, eta_p_14060)
                  return {returns defunc_0_f_res_14061}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14062 : i32,
                               eta_p_14063 : i32}
                  : {i32} ->
                  "kernels.fut:15:80-83->kernels.fut:6:41-64"
                  let {+_res_14064 : i32} =
                    add32(eta_p_14062, eta_p_14063)
                  in {+_res_14064})
              return {returns defunc_res_14056}
            }
          }
          seq {
            segmap()
            (gtid_14066 < m_9035) (~flat_tid_14065) : {i32} {
              "kernels.fut:15:80-83->kernels.fut:6:41-64"
              let {defunc_res_14068 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_9034 do {
                  let {eta_p_14069 : i32} =
                    a_9036[i_14785, gtid_14050]
                  let {eta_p_14070 : i32} =
                    b_9037[gtid_14066, i_14785]
                  "kernels.fut:15:80-83->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14071 : i32} =
                    mul32(eta_p_14069, eta_p_14070)
                  "kernels.fut:15:80-83->kernels.fut:6:41-64"
                  let {+_res_14074 : i32} =
                    add32(defunc_0_f_res_14071, redout_14784)
                  in {+_res_14074}
                }
              return {returns defunc_res_14068}
            }
          }
        return {returns defunc_0_map_res_14052}
      }
    }
    seq {
      segmap()
      (gtid_14028 < n_9033) (~flat_tid_14027) : {[m_9035]i32} {
        "kernels.fut:15:53-90"
        let {result_14786 : [m_9035]i32} =
          scratch(i32, m_9035)
        "kernels.fut:15:53-90"
        let {defunc_0_map_res_13556 : [m_9035]i32} =
          loop {mapout_14787 : *[m_9035]i32} = {result_14786}
          for i_14788:i64 < m_9035 do {
            "kernels.fut:15:80-83->kernels.fut:6:41-64"
            let {defunc_res_13555 : i32} =
              loop {redout_14790 : i32} = {0i32}
              for i_14791:i64 < k_9034 do {
                let {eta_p_13415 : i32} =
                  a_9036[i_14791, gtid_14028]
                let {eta_p_13416 : i32} =
                  b_9037[i_14788, i_14791]
                "kernels.fut:15:80-83->kernels.fut:6:55-58"
                let {defunc_0_f_res_13417 : i32} =
                  mul32(eta_p_13415, eta_p_13416)
                "kernels.fut:15:80-83->kernels.fut:6:41-64"
                let {+_res_13406 : i32} =
                  add32(defunc_0_f_res_13417, redout_14790)
                in {+_res_13406}
              }
            let {lw_dest_14789 : [m_9035]i32} =
              mapout_14787 with [i_14788] = defunc_res_13555
            in {lw_dest_14789}
          }
        return {returns defunc_0_map_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_13557 : [n_10309][m_10312]i32} =
    par {
      segmap()
      (gtid_14098 < n_10309) (~flat_tid_14097) : {[m_10312]i32} {
        let {eta_p_14099 : i32} =
          picks_10313[gtid_14098]
        "kernels.fut:28:27-34"
        let {pick_14100 : i64} =
          sext i32 eta_p_14099 to i64
        "kernels.fut:28:27-34"
        let {x_14101 : bool} =
          sle64(0i64, pick_14100)
        "kernels.fut:28:27-34"
        let {y_14102 : bool} =
          slt64(pick_14100, r_10311)
        "kernels.fut:28:27-34"
        let {bounds_check_14103 : bool} =
          logand(x_14101, y_14102)
        "kernels.fut:28:27-34"
        let {index_certs_14104 : unit} =
          assert(bounds_check_14103, {"Index [", pick_14100 : i64, "] out of bounds for array of shape [", r_10311 : i64, "]."})
        let {defunc_0_map_res_14106 : [m_10312]i32} =
          par {
            segmap()
            (gtid_14108 < m_10312) (~flat_tid_14107) : {i32} {
              let {defunc_res_14110 : i32} =
                segred()
                (gtid_14112 < k_10310) (~flat_tid_14111)
                : {i32} {
                  let {eta_p_14113 : i32} =
                    #{index_certs_14104}
                    a_10314[pick_14100, gtid_14112]
                  let {eta_p_14114 : i32} =
                    b_10315[gtid_14108, gtid_14112]
                  "kernels.fut:28:43-46->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14115 : i32} =
                    mul32(eta_p_14113, eta_p_14114)
                  return {returns defunc_0_f_res_14115}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14116 : i32,
                               eta_p_14117 : i32}
                  : {i32} ->
                  "kernels.fut:28:43-46->kernels.fut:6:41-64"
                  let {+_res_14118 : i32} =
                    add32(eta_p_14116, eta_p_14117)
                  in {+_res_14118})
              return {returns defunc_res_14110}
            }
          }
          seq {
            segmap()
            (gtid_14120 < m_10312) (~flat_tid_14119) : {i32} {
              "kernels.fut:28:43-46->kernels.fut:6:41-64"
              let {defunc_res_14122 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_10310 do {
                  let {eta_p_14123 : i32} =
                    #{index_certs_14104}
                    a_10314[pick_14100, i_14785]
                  let {eta_p_14124 : i32} =
                    b_10315[gtid_14120, i_14785]
                  "kernels.fut:28:43-46->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14125 : i32} =
                    mul32(eta_p_14123, eta_p_14124)
                  "kernels.fut:28:43-46->kernels.fut:6:41-64"
                  let {+_res_14128 : i32} =
                    add32(defunc_0_f_res_14125, redout_14784)
                  in {+_res_14128}
                }
              return {returns defunc_res_14122}
            }
          }
        return {returns defunc_0_map_res_14106}
      }
    }
    seq {
      segmap()
      (gtid_14076 < n_10309) (~flat_tid_14075) : {[m_10312]i32} {
        let {eta_p_12970 : i32} =
          picks_10313[gtid_14076]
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
        "kernels.fut:27:69-28:60->kernels.fut:27:57-28:53"
        let {result_14786 : [m_10312]i32} =
          scratch(i32, m_10312)
        "kernels.fut:27:69-28:60->kernels.fut:27:57-28:53"
        let {defunc_0_map_res_13556 : [m_10312]i32} =
          loop {mapout_14787 : *[m_10312]i32} = {result_14786}
          for i_14788:i64 < m_10312 do {
            "kernels.fut:28:43-46->kernels.fut:6:41-64"
            let {defunc_res_13555 : i32} =
              loop {redout_14790 : i32} = {0i32}
              for i_14791:i64 < k_10310 do {
                let {eta_p_13415 : i32} =
                  #{index_certs_12975}
                  a_10314[pick_12971, i_14791]
                let {eta_p_13416 : i32} =
                  b_10315[i_14788, i_14791]
                "kernels.fut:28:43-46->kernels.fut:6:55-58"
                let {defunc_0_f_res_13417 : i32} =
                  mul32(eta_p_13415, eta_p_13416)
                "kernels.fut:28:43-46->kernels.fut:6:41-64"
                let {+_res_13406 : i32} =
                  add32(defunc_0_f_res_13417, redout_14790)
                in {+_res_13406}
              }
            let {lw_dest_14789 : [m_10312]i32} =
              mapout_14787 with [i_14788] = defunc_res_13555
            in {lw_dest_14789}
          }
        return {returns defunc_0_map_res_13556}
      }
    }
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
  let {defunc_0_map_res_13557 : [n_12315]i32} =
    par {
      segmap()
      (gtid_14155 < n_12315) (~flat_tid_14154) : {i32} {
        let {defunc_0_reduce_res_14157 : i32} =
          par {
            segred()
            (gtid_14159 < m_12317) (~flat_tid_14158)
            : {i32} {
              let {defunc_res_14161 : i32} =
                segred()
                (gtid_14163 < k_12316) (~flat_tid_14162)
                : {i32} {
                  let {eta_p_14164 : i32} =
                    points_12318[gtid_14155, gtid_14163]
                  let {eta_p_14165 : i32} =
                    centres_12319[gtid_14159, gtid_14163]
                  "kernels.fut:76:36-39->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14166 : i32} =
                    mul32(eta_p_14164, eta_p_14165)
                  return {returns defunc_0_f_res_14166}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14167 : i32,
                               eta_p_14168 : i32}
                  : {i32} ->
                  "kernels.fut:76:36-39->kernels.fut:6:41-64"
                  let {+_res_14169 : i32} =
                    add32(eta_p_14167, eta_p_14168)
                  in {+_res_14169})
              return {returns defunc_res_14161}
            }
            ({2147483647i32},
            ,
            commutative \ {eta_p_14170 : i32,
                           eta_p_14171 : i32}
              : {i32} ->
              "kernels.fut:76:18-54"
              let {min_res_14172 : i32} =
                smin32(eta_p_14170, eta_p_14171)
              in {min_res_14172})
          }
          seq {
            segred()
            (gtid_14174 < m_12317) (~flat_tid_14173)
            : {i32} {
              "kernels.fut:76:36-39->kernels.fut:6:41-64"
              let {defunc_res_14176 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_12316 do {
                  let {eta_p_14177 : i32} =
                    points_12318[gtid_14155, i_14785]
                  let {eta_p_14178 : i32} =
                    centres_12319[gtid_14174, i_14785]
                  "kernels.fut:76:36-39->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14179 : i32} =
                    mul32(eta_p_14177, eta_p_14178)
                  "kernels.fut:76:36-39->kernels.fut:6:41-64"
                  let {+_res_14182 : i32} =
                    add32(defunc_0_f_res_14179, redout_14784)
                  in {+_res_14182}
                }
              return {returns defunc_res_14176}
            }
            ({2147483647i32},
            ,
            commutative \ {eta_p_14183 : i32,
                           eta_p_14184 : i32}
              : {i32} ->
              "kernels.fut:76:18-54"
              let {min_res_14185 : i32} =
                smin32(eta_p_14183, eta_p_14184)
              in {min_res_14185})
          }
        return {returns defunc_0_reduce_res_14157}
      }
    }
    seq {
      segmap()
      (gtid_14130 < n_12315) (~flat_tid_14129) : {i32} {
        "kernels.fut:75:61-76:54"
        let {defunc_0_reduce_res_13556 : i32} =
          loop {redout_14786 : i32} = {2147483647i32}
          for i_14787:i64 < m_12317 do {
            "kernels.fut:76:36-39->kernels.fut:6:41-64"
            let {defunc_res_13555 : i32} =
              loop {redout_14788 : i32} = {0i32}
              for i_14789:i64 < k_12316 do {
                let {eta_p_13427 : i32} =
                  points_12318[gtid_14130, i_14789]
                let {eta_p_13428 : i32} =
                  centres_12319[i_14787, i_14789]
                "kernels.fut:76:36-39->kernels.fut:6:55-58"
                let {defunc_0_f_res_13429 : i32} =
                  mul32(eta_p_13427, eta_p_13428)
                "kernels.fut:76:36-39->kernels.fut:6:41-64"
                let {+_res_13424 : i32} =
                  add32(defunc_0_f_res_13429, redout_14788)
                in {+_res_13424}
              }
            "kernels.fut:76:18-54"
            let {min_res_12981 : i32} =
              smin32(defunc_res_13555, redout_14786)
            in {min_res_12981}
          }
        return {returns defunc_0_reduce_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_13557 : [n_8942][m_8944]i32} =
    par {
      segmap()
      (gtid_14209 < n_8942) (~flat_tid_14208) : {[m_8944]i32} {
        let {defunc_0_map_res_14211 : [m_8944]i32} =
          par {
            segmap()
            (gtid_14213 < m_8944) (~flat_tid_14212) : {i32} {
              let {defunc_res_14215 : i32} =
                segred()
                (gtid_14217 < k_8943) (~flat_tid_14216)
                : {i32} {
                  let {eta_p_14218 : i32} =
                    a_8945[gtid_14209, gtid_14217]
                  let {eta_p_14219 : i32} =
                    b_8946[gtid_14217, gtid_14213]
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14220 : i32} =
                    mul32(eta_p_14218, eta_p_14219)
                  return {returns defunc_0_f_res_14220}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14221 : i32,
                               eta_p_14222 : i32}
                  : {i32} ->
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {+_res_14223 : i32} =
                    add32(eta_p_14221, eta_p_14222)
                  in {+_res_14223})
              return {returns defunc_res_14215}
            }
          }
          seq {
            segmap()
            (gtid_14225 < m_8944) (~flat_tid_14224) : {i32} {
              "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
              let {defunc_res_14227 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_8943 do {
                  let {eta_p_14228 : i32} =
                    a_8945[gtid_14209, i_14785]
                  let {eta_p_14229 : i32} =
                    b_8946[i_14785, gtid_14225]
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                  let {defunc_0_f_res_14230 : i32} =
                    mul32(eta_p_14228, eta_p_14229)
                  "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {+_res_14233 : i32} =
                    add32(defunc_0_f_res_14230, redout_14784)
                  in {+_res_14233}
                }
              return {returns defunc_res_14227}
            }
          }
        return {returns defunc_0_map_res_14211}
      }
    }
    seq {
      segmap()
      (gtid_14187 < n_8942) (~flat_tid_14186) : {[m_8944]i32} {
        "kernels.fut:13:59-69->kernels.fut:8:44-95"
        let {result_14786 : [m_8944]i32} =
          scratch(i32, m_8944)
        "kernels.fut:13:59-69->kernels.fut:8:44-95"
        let {defunc_0_map_res_13556 : [m_8944]i32} =
          loop {mapout_14787 : *[m_8944]i32} = {result_14786}
          for i_14788:i64 < m_8944 do {
            "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
            let {defunc_res_13555 : i32} =
              loop {redout_14790 : i32} = {0i32}
              for i_14791:i64 < k_8943 do {
                let {eta_p_13415 : i32} =
                  a_8945[gtid_14187, i_14791]
                let {eta_p_13416 : i32} =
                  b_8946[i_14791, i_14788]
                "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:55-58"
                let {defunc_0_f_res_13417 : i32} =
                  mul32(eta_p_13415, eta_p_13416)
                "kernels.fut:13:59-69->kernels.fut:8:74-77->kernels.fut:6:41-64"
                let {+_res_13406 : i32} =
                  add32(defunc_0_f_res_13417, redout_14790)
                in {+_res_13406}
              }
            let {lw_dest_14789 : [m_8944]i32} =
              mapout_14787 with [i_14788] = defunc_res_13555
            in {lw_dest_14789}
          }
        return {returns defunc_0_map_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_13557 : [n_10194][m_10196]i32} =
    par {
      segmap()
      (gtid_14265 < n_10194) (~flat_tid_14264) : {[m_10196]i32} {
        let {defunc_0_map_res_14267 : [m_10196]i32} =
          par {
            segmap()
            (gtid_14269 < m_10196) (~flat_tid_14268) : {i32} {
              let {defunc_res_14271 : i32} =
                segred()
                (gtid_14273 < k_10195) (~flat_tid_14272)
                : {i32} {
                  let {eta_p_14274 : i32} =
                    a_10197[gtid_14265, gtid_14273]
                  let {eta_p_14275 : i32} =
                    b_10198[gtid_14269, gtid_14273]
                  "kernels.fut:25:55-58"
                  let {zero_14276 : bool} =
                    eq_i32(eta_p_14274, 0i32)
                  "kernels.fut:25:55-58"
                  let {nonzero_14277 : bool} =
                    neg_bool zero_14276
                  "kernels.fut:25:55-58"
                  let {nonzero_cert_14278 : unit} =
                    assert(nonzero_14277, {"division by zero"})
                  "kernels.fut:25:55-58"
                  let {+_lhs_14279 : i32} =
                    #{nonzero_cert_14278}
                    sdiv32(1000i32, eta_p_14274)
                  "kernels.fut:25:66-69"
                  let {zero_14280 : bool} =
                    eq_i32(eta_p_14275, 0i32)
                  "kernels.fut:25:66-69"
                  let {nonzero_14281 : bool} =
                    neg_bool zero_14280
                  "kernels.fut:25:66-69"
                  let {nonzero_cert_14282 : unit} =
                    assert(nonzero_14281, {"division by zero"})
                  "kernels.fut:25:66-69"
                  let {+_rhs_14283 : i32} =
                    #{nonzero_cert_14282}
                    sdiv32(1000i32, eta_p_14275)
                  "kernels.fut:25:59-69"
                  let {lifted_lambda_res_14284 : i32} =
                    add32(+_lhs_14279, +_rhs_14283)
                  return {returns lifted_lambda_res_14284}
                }
                ({0i32},
                ,
                commutative \ {eta_p_14285 : i32,
                               eta_p_14286 : i32}
                  : {i32} ->
                  "kernels.fut:25:27-76"
                  let {+_res_14287 : i32} =
                    add32(eta_p_14285, eta_p_14286)
                  in {+_res_14287})
              return {returns defunc_res_14271}
            }
          }
          seq {
            segmap()
            (gtid_14289 < m_10196) (~flat_tid_14288) : {i32} {
              "kernels.fut:25:27-76"
              let {defunc_res_14291 : i32} =
                loop {redout_14784 : i32} = {0i32}
                for i_14785:i64 < k_10195 do {
                  let {eta_p_14292 : i32} =
                    a_10197[gtid_14265, i_14785]
                  let {eta_p_14293 : i32} =
                    b_10198[gtid_14289, i_14785]
                  "kernels.fut:25:55-58"
                  let {zero_14294 : bool} =
                    eq_i32(eta_p_14292, 0i32)
                  "kernels.fut:25:55-58"
                  let {nonzero_14295 : bool} =
                    neg_bool zero_14294
                  "kernels.fut:25:55-58"
                  let {nonzero_cert_14296 : unit} =
                    assert(nonzero_14295, {"division by zero"})
                  "kernels.fut:25:55-58"
                  let {+_lhs_14297 : i32} =
                    #{nonzero_cert_14296}
                    sdiv32(1000i32, eta_p_14292)
                  "kernels.fut:25:66-69"
                  let {zero_14298 : bool} =
                    eq_i32(eta_p_14293, 0i32)
                  "kernels.fut:25:66-69"
                  let {nonzero_14299 : bool} =
                    neg_bool zero_14298
                  "kernels.fut:25:66-69"
                  let {nonzero_cert_14300 : unit} =
                    assert(nonzero_14299, {"division by zero"})
                  "kernels.fut:25:66-69"
                  let {+_rhs_14301 : i32} =
                    #{nonzero_cert_14300}
                    sdiv32(1000i32, eta_p_14293)
                  "kernels.fut:25:59-69"
                  let {lifted_lambda_res_14302 : i32} =
                    add32(+_lhs_14297, +_rhs_14301)
                  "kernels.fut:25:27-76"
                  let {+_res_14305 : i32} =
                    add32(lifted_lambda_res_14302, redout_14784)
                  in {+_res_14305}
                }
              return {returns defunc_res_14291}
            }
          }
        return {returns defunc_0_map_res_14267}
      }
    }
    seq {
      segmap()
      (gtid_14235 < n_10194) (~flat_tid_14234) : {[m_10196]i32} {
        "kernels.fut:24:51-25:80"
        let {result_14786 : [m_10196]i32} =
          scratch(i32, m_10196)
        "kernels.fut:24:51-25:80"
        let {defunc_0_map_res_13556 : [m_10196]i32} =
          loop {mapout_14787 : *[m_10196]i32} = {result_14786}
          for i_14788:i64 < m_10196 do {
            "kernels.fut:25:27-76"
            let {defunc_res_13555 : i32} =
              loop {redout_14790 : i32} = {0i32}
              for i_14791:i64 < k_10195 do {
                let {eta_p_13415 : i32} =
                  a_10197[gtid_14235, i_14791]
                let {eta_p_13416 : i32} =
                  b_10198[i_14788, i_14791]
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
                "kernels.fut:25:27-76"
                let {+_res_13406 : i32} =
                  add32(lifted_lambda_res_13425, redout_14790)
                in {+_res_13406}
              }
            let {lw_dest_14789 : [m_10196]i32} =
              mapout_14787 with [i_14788] = defunc_res_13555
            in {lw_dest_14789}
          }
        return {returns defunc_0_map_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_13557 : [n_11423][m_11425]i32} =
    par {
      segmap()
      (gtid_14333 < n_11423) (~flat_tid_14332) : {[m_11425]i32} {
        let {defunc_0_map_res_14335 : [m_11425]i32} =
          par {
            segmap()
            (gtid_14337 < m_11425) (~flat_tid_14336) : {i32} {
              "kernels.fut:48:27-92"
              let {lifted_lambda_res_14339 : i32} =
                loop {z_14341 : i32} = {0i32}
                for _i_14340:i32 < 2i32 do {
                  let {defunc_res_14342 : i32} =
                    segred()
                    (gtid_14344 < k_11424) (~flat_tid_14343)
                    : {i32} {
                      let {eta_p_14345 : i32} =
                        a_11426[gtid_14333, gtid_14344]
                      let {eta_p_14346 : i32} =
                        b_11427[gtid_14337, gtid_14344]
                      "kernels.fut:48:77-80"
                      let {^_lhs_14347 : i32} =
                        mul32(eta_p_14345, eta_p_14346)
                      "kernels.fut:48:81-84"
                      let {lifted_lambda_res_14348 : i32} =
                        xor32(z_14341, ^_lhs_14347)
                      return {returns lifted_lambda_res_14348}
                    }
                    ({0i32},
                    ,
                    commutative \ {eta_p_14349 : i32,
                                   eta_p_14350 : i32}
                      : {i32} ->
                      "kernels.fut:48:52-91"
                      let {+_res_14351 : i32} =
                        add32(eta_p_14349, eta_p_14350)
                      in {+_res_14351})
                  in {defunc_res_14342}
                }
              return {returns lifted_lambda_res_14339}
            }
          }
          seq {
            segmap()
            (gtid_14353 < m_11425) (~flat_tid_14352) : {i32} {
              "kernels.fut:48:27-92"
              let {lifted_lambda_res_14355 : i32} =
                loop {z_14357 : i32} = {0i32}
                for _i_14356:i32 < 2i32 do {
                  "kernels.fut:48:52-91"
                  let {defunc_res_14358 : i32} =
                    loop {redout_14784 : i32} = {0i32}
                    for i_14785:i64 < k_11424 do {
                      let {eta_p_14359 : i32} =
                        a_11426[gtid_14333, i_14785]
                      let {eta_p_14360 : i32} =
                        b_11427[gtid_14353, i_14785]
                      "kernels.fut:48:77-80"
                      let {^_lhs_14361 : i32} =
                        mul32(eta_p_14359, eta_p_14360)
                      "kernels.fut:48:81-84"
                      let {lifted_lambda_res_14362 : i32} =
                        xor32(z_14357, ^_lhs_14361)
                      "kernels.fut:48:52-91"
                      let {+_res_14365 : i32} =
                        add32(lifted_lambda_res_14362, redout_14784)
                      in {+_res_14365}
                    }
                  in {defunc_res_14358}
                }
              return {returns lifted_lambda_res_14355}
            }
          }
        return {returns defunc_0_map_res_14335}
      }
    }
    seq {
      segmap()
      (gtid_14307 < n_11423) (~flat_tid_14306) : {[m_11425]i32} {
        "kernels.fut:47:59-48:95"
        let {result_14786 : [m_11425]i32} =
          scratch(i32, m_11425)
        "kernels.fut:47:59-48:95"
        let {defunc_0_map_res_13556 : [m_11425]i32} =
          loop {mapout_14787 : *[m_11425]i32} = {result_14786}
          for i_14788:i64 < m_11425 do {
            "kernels.fut:48:27-92"
            let {lifted_lambda_res_13022 : i32} =
              loop {z_13024 : i32} = {0i32}
              for _i_13023:i32 < 2i32 do {
                "kernels.fut:48:52-91"
                let {defunc_res_13555 : i32} =
                  loop {redout_14790 : i32} = {0i32}
                  for i_14791:i64 < k_11424 do {
                    let {eta_p_13415 : i32} =
                      a_11426[gtid_14307, i_14791]
                    let {eta_p_13416 : i32} =
                      b_11427[i_14788, i_14791]
                    "kernels.fut:48:77-80"
                    let {^_lhs_13417 : i32} =
                      mul32(eta_p_13415, eta_p_13416)
                    "kernels.fut:48:81-84"
                    let {lifted_lambda_res_13418 : i32} =
                      xor32(z_13024, ^_lhs_13417)
                    "kernels.fut:48:52-91"
                    let {+_res_13406 : i32} =
                      add32(lifted_lambda_res_13418, redout_14790)
                    in {+_res_13406}
                  }
                in {defunc_res_13555}
              }
            let {lw_dest_14789 : [m_11425]i32} =
              mapout_14787 with [i_14788] = lifted_lambda_res_13022
            in {lw_dest_14789}
          }
        return {returns defunc_0_map_res_13556}
      }
    }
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
  let {defunc_0_map_res_pretr_13559 : [q_10947][n_10949][m_10950]i32} =
    par {
      segmap()
      (gtid_14428 < q_10947) (~flat_tid_14427) : {[n_10949][m_10950]i32} {
        let {defunc_0_map_res_pretr_14430 : [n_10949][m_10950]i32} =
          par {
            segmap()
            (gtid_14432 < n_10949) (~flat_tid_14431) : {[m_10950]i32} {
              let {defunc_0_map_res_14434 : [m_10950]i32} =
                par {
                  segmap()
                  (gtid_14436 < m_10950) (~flat_tid_14435) : {i32} {
                    let {defunc_res_14438 : i32} =
                      segred()
                      (gtid_14440 < k_10948) (~flat_tid_14439)
                      : {i32} {
                        let {eta_p_14441 : i32} =
                          masks_10951[gtid_14428, gtid_14440]
                        "kernels.fut:34:66-92"
                        let {cond_14444 : bool} =
                          slt32(3i32, eta_p_14441)
                        "kernels.fut:34:66-92"
                        let {lifted_lambda_res_14445 : i32} =
                          if cond_14444
                          then {
                            let {eta_p_14442 : i32} =
                              a_10952[gtid_14432, gtid_14440]
                            let {eta_p_14443 : i32} =
                              b_10953[gtid_14436, gtid_14440]
                            "kernels.fut:34:82-85"
                            let {lifted_lambda_res_t_res_14446 : i32} =
                              mul32(eta_p_14442, eta_p_14443)
                            in {lifted_lambda_res_t_res_14446}
                          } else {0i32}
                          : {i32}
                        return {returns lifted_lambda_res_14445}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_14447 : i32,
                                     eta_p_14448 : i32}
                        : {i32} ->
                        "kernels.fut:34:41-104"
                        let {+_res_14449 : i32} =
                          add32(eta_p_14447, eta_p_14448)
                        in {+_res_14449})
                    return {returns defunc_res_14438}
                  }
                }
                seq {
                  segmap()
                  (gtid_14451 < m_10950) (~flat_tid_14450) : {i32} {
                    "kernels.fut:34:41-104"
                    let {defunc_res_14453 : i32} =
                      loop {redout_14784 : i32} = {0i32}
                      for i_14785:i64 < k_10948 do {
                        let {eta_p_14454 : i32} =
                          masks_10951[gtid_14428, i_14785]
                        "kernels.fut:34:66-92"
                        let {cond_14457 : bool} =
                          slt32(3i32, eta_p_14454)
                        "kernels.fut:34:66-92"
                        let {lifted_lambda_res_14458 : i32} =
                          if cond_14457
                          then {
                            let {eta_p_14455 : i32} =
                              a_10952[gtid_14432, i_14785]
                            let {eta_p_14456 : i32} =
                              b_10953[gtid_14451, i_14785]
                            "kernels.fut:34:82-85"
                            let {lifted_lambda_res_t_res_14459 : i32} =
                              mul32(eta_p_14455, eta_p_14456)
                            in {lifted_lambda_res_t_res_14459}
                          } else {0i32}
                          : {i32}
                        "kernels.fut:34:41-104"
                        let {+_res_14462 : i32} =
                          add32(lifted_lambda_res_14458, redout_14784)
                        in {+_res_14462}
                      }
                    return {returns defunc_res_14453}
                  }
                }
              return {returns defunc_0_map_res_14434}
            }
          }
          seq {
            segmap()
            (gtid_14464 < n_10949) (~flat_tid_14463) : {[m_10950]i32} {
              "kernels.fut:33:72-34:108"
              let {result_14786 : [m_10950]i32} =
                scratch(i32, m_10950)
              "kernels.fut:33:72-34:108"
              let {defunc_0_map_res_14466 : [m_10950]i32} =
                loop {mapout_14787 : *[m_10950]i32} = {result_14786}
                for i_14788:i64 < m_10950 do {
                  "kernels.fut:34:41-104"
                  let {defunc_res_14468 : i32} =
                    loop {redout_14790 : i32} = {0i32}
                    for i_14791:i64 < k_10948 do {
                      let {eta_p_14469 : i32} =
                        masks_10951[gtid_14428, i_14791]
                      "kernels.fut:34:66-92"
                      let {cond_14472 : bool} =
                        slt32(3i32, eta_p_14469)
                      "kernels.fut:34:66-92"
                      let {lifted_lambda_res_14473 : i32} =
                        if cond_14472
                        then {
                          let {eta_p_14470 : i32} =
                            a_10952[gtid_14464, i_14791]
                          let {eta_p_14471 : i32} =
                            b_10953[i_14788, i_14791]
                          "kernels.fut:34:82-85"
                          let {lifted_lambda_res_t_res_14474 : i32} =
                            mul32(eta_p_14470, eta_p_14471)
                          in {lifted_lambda_res_t_res_14474}
                        } else {0i32}
                        : {i32}
                      "kernels.fut:34:41-104"
                      let {+_res_14477 : i32} =
                        add32(lifted_lambda_res_14473, redout_14790)
                      in {+_res_14477}
                    }
                  let {lw_dest_14789 : [m_10950]i32} =
                    mapout_14787 with [i_14788] = defunc_res_14468
                  in {lw_dest_14789}
                }
              return {returns defunc_0_map_res_14466}
            }
          }
        return {returns defunc_0_map_res_pretr_14430}
      }
    }
    seq {
      segmap()
      (gtid_14367 < q_10947) (~flat_tid_14366) : {[n_10949][m_10950]i32} {
        "kernels.fut:33:69-34:111"
        let {result_14792 : [n_10949][m_10950]i32} =
          scratch(i32, n_10949, m_10950)
        "kernels.fut:33:69-34:111"
        let {defunc_0_map_res_pretr_13558 : [n_10949][m_10950]i32} =
          loop {mapout_14793 : *[n_10949][m_10950]i32} = {result_14792}
          for i_14794:i64 < n_10949 do {
            "kernels.fut:33:72-34:108"
            let {result_14796 : [m_10950]i32} =
              scratch(i32, m_10950)
            "kernels.fut:33:72-34:108"
            let {defunc_0_map_res_13557 : [m_10950]i32} =
              loop {mapout_14797 : *[m_10950]i32} = {result_14796}
              for i_14798:i64 < m_10950 do {
                "kernels.fut:34:41-104"
                let {defunc_res_13556 : i32} =
                  loop {redout_14800 : i32} = {0i32}
                  for i_14801:i64 < k_10948 do {
                    let {eta_p_13415 : i32} =
                      masks_10951[gtid_14367, i_14801]
                    "kernels.fut:34:66-92"
                    let {cond_13418 : bool} =
                      slt32(3i32, eta_p_13415)
                    "kernels.fut:34:66-92"
                    let {lifted_lambda_res_13419 : i32} =
                      if cond_13418
                      then {
                        let {eta_p_13416 : i32} =
                          a_10952[i_14794, i_14801]
                        let {eta_p_13417 : i32} =
                          b_10953[i_14798, i_14801]
                        "kernels.fut:34:82-85"
                        let {lifted_lambda_res_t_res_13555 : i32} =
                          mul32(eta_p_13416, eta_p_13417)
                        in {lifted_lambda_res_t_res_13555}
                      } else {0i32}
                      : {i32}
                    "kernels.fut:34:41-104"
                    let {+_res_13406 : i32} =
                      add32(lifted_lambda_res_13419, redout_14800)
                    in {+_res_13406}
                  }
                let {lw_dest_14799 : [m_10950]i32} =
                  mapout_14797 with [i_14798] = defunc_res_13556
                in {lw_dest_14799}
              }
            let {lw_dest_14795 : [n_10949][m_10950]i32} =
              mapout_14793 with [i_14794, 0i64 :+ m_10950 * 1i64] = defunc_0_map_res_13557
            in {lw_dest_14795}
          }
        return {returns defunc_0_map_res_pretr_13558}
      }
    }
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
  let {b_coalesced_14829 : [k_11750][n_11749]i32} =
    manifest(b_11752, (1, 0))
  let {b_coalesced_14828 : [k_11750][n_11749]i32} =
    b_coalesced_14829
  let {b_coalesced_14827 : [k_11750][n_11749]i32} =
    b_coalesced_14829
  let {b_coalesced_14826 : [k_11750][n_11749]i32} =
    b_coalesced_14829
  let {defunc_0_map_res_pretr_13561 : [q_11748][n_11749][n_11749]i32} =
    par {
      segmap()
      (gtid_14579 < q_11748) (~flat_tid_14578) : {[n_11749][n_11749]i32} {
        let {defunc_0_map_res_pretr_14581 : [n_11749][n_11749]i32} =
          par {
            segmap()
            (gtid_14583 < n_11749) (~flat_tid_14582) : {[n_11749]i32} {
              let {defunc_0_map_res_14585 : [n_11749]i32} =
                par {
                  segmap()
                  (gtid_14587 < n_11749) (~flat_tid_14586) : {i32} {
                    let {defunc_res_14589 : i32} =
                      segred()
                      (gtid_14591 < k_11750) (~flat_tid_14590)
                      : {i32} {
                        let {eta_p_14592 : i32} =
                          a_11751[gtid_14579, gtid_14583, gtid_14591]
                        let {eta_p_14593 : i32} =
                          b_coalesced_14829[gtid_14591, gtid_14587]
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_14594 : i32} =
                          mul32(eta_p_14592, eta_p_14593)
                        return {returns defunc_0_f_res_14594}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_14595 : i32,
                                     eta_p_14596 : i32}
                        : {i32} ->
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_14597 : i32} =
                          add32(eta_p_14595, eta_p_14596)
                        in {+_res_14597})
                    return {returns defunc_res_14589}
                  }
                }
                seq {
                  segmap()
                  (gtid_14599 < n_11749) (~flat_tid_14598) : {i32} {
                    "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {defunc_res_14601 : i32} =
                      loop {redout_14784 : i32} = {0i32}
                      for i_14785:i64 < k_11750 do {
                        let {eta_p_14602 : i32} =
                          a_11751[gtid_14579, gtid_14583, i_14785]
                        let {eta_p_14603 : i32} =
                          b_coalesced_14829[i_14785, gtid_14599]
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_14604 : i32} =
                          mul32(eta_p_14602, eta_p_14603)
                        "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_14607 : i32} =
                          add32(defunc_0_f_res_14604, redout_14784)
                        in {+_res_14607}
                      }
                    return {returns defunc_res_14601}
                  }
                }
              return {returns defunc_0_map_res_14585}
            }
          }
          seq {
            segmap()
            (gtid_14609 < n_11749) (~flat_tid_14608) : {[n_11749]i32} {
              "kernels.fut:54:30-40->kernels.fut:8:44-95"
              let {result_14786 : [n_11749]i32} =
                scratch(i32, n_11749)
              "kernels.fut:54:30-40->kernels.fut:8:44-95"
              let {defunc_0_map_res_14611 : [n_11749]i32} =
                loop {mapout_14787 : *[n_11749]i32} = {result_14786}
                for i_14788:i64 < n_11749 do {
                  "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {defunc_res_14613 : i32} =
                    loop {redout_14790 : i32} = {0i32}
                    for i_14791:i64 < k_11750 do {
                      let {eta_p_14614 : i32} =
                        a_11751[gtid_14579, gtid_14609, i_14791]
                      let {eta_p_14615 : i32} =
                        b_coalesced_14829[i_14791, i_14788]
                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                      let {defunc_0_f_res_14616 : i32} =
                        mul32(eta_p_14614, eta_p_14615)
                      "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                      let {+_res_14619 : i32} =
                        add32(defunc_0_f_res_14616, redout_14790)
                      in {+_res_14619}
                    }
                  let {lw_dest_14789 : [n_11749]i32} =
                    mapout_14787 with [i_14788] = defunc_res_14613
                  in {lw_dest_14789}
                }
              return {returns defunc_0_map_res_14611}
            }
          }
        "kernels.fut:54:22-40"
        let {opaque_res_14620 : [n_11749][n_11749]i32} =
          opaque(defunc_0_map_res_pretr_14581)
        let {defunc_0_map_res_pretr_14622 : [n_11749][n_11749]i32} =
          par {
            segmap()
            (gtid_14624 < n_11749) (~flat_tid_14623) : {[n_11749]i32} {
              let {defunc_0_map_res_14626 : [n_11749]i32} =
                par {
                  segmap()
                  (gtid_14628 < n_11749) (~flat_tid_14627) : {i32} {
                    let {defunc_res_14630 : i32} =
                      segred()
                      (gtid_14632 < n_11749) (~flat_tid_14631)
                      : {i32} {
                        let {eta_p_14633 : i32} =
                          opaque_res_14620[gtid_14624, gtid_14632]
                        let {eta_p_14634 : i32} =
                          opaque_res_14620[gtid_14632, gtid_14628]
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_14635 : i32} =
                          mul32(eta_p_14633, eta_p_14634)
                        return {returns defunc_0_f_res_14635}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_14636 : i32,
                                     eta_p_14637 : i32}
                        : {i32} ->
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_14638 : i32} =
                          add32(eta_p_14636, eta_p_14637)
                        in {+_res_14638})
                    return {returns defunc_res_14630}
                  }
                }
                seq {
                  segmap()
                  (gtid_14640 < n_11749) (~flat_tid_14639) : {i32} {
                    "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {defunc_res_14642 : i32} =
                      loop {redout_14792 : i32} = {0i32}
                      for i_14793:i64 < n_11749 do {
                        let {eta_p_14643 : i32} =
                          opaque_res_14620[gtid_14624, i_14793]
                        let {eta_p_14644 : i32} =
                          opaque_res_14620[i_14793, gtid_14640]
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                        let {defunc_0_f_res_14645 : i32} =
                          mul32(eta_p_14643, eta_p_14644)
                        "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                        let {+_res_14648 : i32} =
                          add32(defunc_0_f_res_14645, redout_14792)
                        in {+_res_14648}
                      }
                    return {returns defunc_res_14642}
                  }
                }
              return {returns defunc_0_map_res_14626}
            }
          }
          seq {
            segmap()
            (gtid_14650 < n_11749) (~flat_tid_14649) : {[n_11749]i32} {
              "kernels.fut:54:45-55->kernels.fut:8:44-95"
              let {result_14794 : [n_11749]i32} =
                scratch(i32, n_11749)
              "kernels.fut:54:45-55->kernels.fut:8:44-95"
              let {defunc_0_map_res_14652 : [n_11749]i32} =
                loop {mapout_14795 : *[n_11749]i32} = {result_14794}
                for i_14796:i64 < n_11749 do {
                  "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                  let {defunc_res_14654 : i32} =
                    loop {redout_14798 : i32} = {0i32}
                    for i_14799:i64 < n_11749 do {
                      let {eta_p_14655 : i32} =
                        opaque_res_14620[gtid_14650, i_14799]
                      let {eta_p_14656 : i32} =
                        opaque_res_14620[i_14799, i_14796]
                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                      let {defunc_0_f_res_14657 : i32} =
                        mul32(eta_p_14655, eta_p_14656)
                      "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                      let {+_res_14660 : i32} =
                        add32(defunc_0_f_res_14657, redout_14798)
                      in {+_res_14660}
                    }
                  let {lw_dest_14797 : [n_11749]i32} =
                    mapout_14795 with [i_14796] = defunc_res_14654
                  in {lw_dest_14797}
                }
              return {returns defunc_0_map_res_14652}
            }
          }
        return {returns defunc_0_map_res_pretr_14622}
      }
    }
    seq {
      segmap()
      (gtid_14479 < q_11748) (~flat_tid_14478) : {[n_11749][n_11749]i32} {
        "kernels.fut:54:30-40->kernels.fut:8:44-99"
        let {result_14800 : [n_11749][n_11749]i32} =
          scratch(i32, n_11749, n_11749)
        "kernels.fut:54:30-40->kernels.fut:8:44-99"
        let {defunc_0_map_res_pretr_13559 : [n_11749][n_11749]i32} =
          loop {mapout_14801 : *[n_11749][n_11749]i32} = {result_14800}
          for i_14802:i64 < n_11749 do {
            "kernels.fut:54:30-40->kernels.fut:8:44-95"
            let {result_14804 : [n_11749]i32} =
              scratch(i32, n_11749)
            "kernels.fut:54:30-40->kernels.fut:8:44-95"
            let {defunc_0_map_res_13556 : [n_11749]i32} =
              loop {mapout_14805 : *[n_11749]i32} = {result_14804}
              for i_14806:i64 < n_11749 do {
                "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                let {defunc_res_13555 : i32} =
                  loop {redout_14808 : i32} = {0i32}
                  for i_14809:i64 < k_11750 do {
                    let {eta_p_13415 : i32} =
                      a_11751[gtid_14479, i_14802, i_14809]
                    let {eta_p_13416 : i32} =
                      b_coalesced_14829[i_14809, i_14806]
                    "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:55-58"
                    let {defunc_0_f_res_13417 : i32} =
                      mul32(eta_p_13415, eta_p_13416)
                    "kernels.fut:54:30-40->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {+_res_13406 : i32} =
                      add32(defunc_0_f_res_13417, redout_14808)
                    in {+_res_13406}
                  }
                let {lw_dest_14807 : [n_11749]i32} =
                  mapout_14805 with [i_14806] = defunc_res_13555
                in {lw_dest_14807}
              }
            let {lw_dest_14803 : [n_11749][n_11749]i32} =
              mapout_14801 with [i_14802, 0i64 :+ n_11749 * 1i64] = defunc_0_map_res_13556
            in {lw_dest_14803}
          }
        "kernels.fut:54:22-40"
        let {opaque_res_13155 : [n_11749][n_11749]i32} =
          opaque(defunc_0_map_res_pretr_13559)
        "kernels.fut:54:45-55->kernels.fut:8:44-99"
        let {result_14810 : [n_11749][n_11749]i32} =
          scratch(i32, n_11749, n_11749)
        "kernels.fut:54:45-55->kernels.fut:8:44-99"
        let {defunc_0_map_res_pretr_13560 : [n_11749][n_11749]i32} =
          loop {mapout_14811 : *[n_11749][n_11749]i32} = {result_14810}
          for i_14812:i64 < n_11749 do {
            "kernels.fut:54:45-55->kernels.fut:8:44-95"
            let {result_14814 : [n_11749]i32} =
              scratch(i32, n_11749)
            "kernels.fut:54:45-55->kernels.fut:8:44-95"
            let {defunc_0_map_res_13558 : [n_11749]i32} =
              loop {mapout_14815 : *[n_11749]i32} = {result_14814}
              for i_14816:i64 < n_11749 do {
                "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                let {defunc_res_13557 : i32} =
                  loop {redout_14818 : i32} = {0i32}
                  for i_14819:i64 < n_11749 do {
                    let {eta_p_13423 : i32} =
                      opaque_res_13155[i_14812, i_14819]
                    let {eta_p_13424 : i32} =
                      opaque_res_13155[i_14819, i_14816]
                    "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:55-58"
                    let {defunc_0_f_res_13425 : i32} =
                      mul32(eta_p_13423, eta_p_13424)
                    "kernels.fut:54:45-55->kernels.fut:8:74-77->kernels.fut:6:41-64"
                    let {+_res_13413 : i32} =
                      add32(defunc_0_f_res_13425, redout_14818)
                    in {+_res_13413}
                  }
                let {lw_dest_14817 : [n_11749]i32} =
                  mapout_14815 with [i_14816] = defunc_res_13557
                in {lw_dest_14817}
              }
            let {lw_dest_14813 : [n_11749][n_11749]i32} =
              mapout_14811 with [i_14812, 0i64 :+ n_11749 * 1i64] = defunc_0_map_res_13558
            in {lw_dest_14813}
          }
        return {returns defunc_0_map_res_pretr_13560}
      }
    }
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
  let {defunc_0_map_res_pretr_pretr_13558 : [q_9742][n_9743][m_9745]i32} =
    par {
      segmap()
      (gtid_14724 < q_9742) (~flat_tid_14723) : {[n_9743][m_9745]i32} {
        let {defunc_0_map_res_pretr_pretr_14728 : [n_9743][m_9745]i32} =
          par {
            segmap()
            (gtid_14730 < n_9743) (~flat_tid_14729) : {[m_9745]i32} {
              let {defunc_0_map_res_14733 : [m_9745]i32} =
                par {
                  segmap()
                  (gtid_14735 < m_9745) (~flat_tid_14734) : {i32} {
                    let {eta_p_14736 : i32} =
                      c_9748[gtid_14724, gtid_14730, gtid_14735]
                    let {defunc_res_14738 : i32} =
                      segred()
                      (gtid_14740 < k_9744) (~flat_tid_14739)
                      : {i32} {
                        let {eta_p_14741 : i32} =
                          a_9746[gtid_14724, gtid_14730, gtid_14740]
                        let {eta_p_14742 : i32} =
                          b_9747[gtid_14724, gtid_14740, gtid_14735]
                        "kernels.fut:18:53-64->kernels.fut:6:55-58"
                        let {defunc_0_f_res_14743 : i32} =
                          mul32(eta_p_14741, eta_p_14742)
                        return {returns defunc_0_f_res_14743}
                      }
                      ({0i32},
                      ,
                      commutative \ {eta_p_14744 : i32,
                                     eta_p_14745 : i32}
                        : {i32} ->
                        "kernels.fut:18:53-64->kernels.fut:6:41-64"
                        let {+_res_14746 : i32} =
                          add32(eta_p_14744, eta_p_14745)
                        in {+_res_14746})
                    "kernels.fut:18:51-64"
                    let {-_lhs_14747 : i32} =
                      mul32(3i32, defunc_res_14738)
                    "kernels.fut:18:65-70"
                    let {lifted_lambda_res_14748 : i32} =
                      sub32(-_lhs_14747, eta_p_14736)
                    return {returns lifted_lambda_res_14748}
                  }
                }
                seq {
                  segmap()
                  (gtid_14750 < m_9745) (~flat_tid_14749) : {i32} {
                    let {eta_p_14751 : i32} =
                      c_9748[gtid_14724, gtid_14730, gtid_14750]
                    "kernels.fut:18:53-64->kernels.fut:6:41-64"
                    let {defunc_res_14753 : i32} =
                      loop {redout_14784 : i32} = {0i32}
                      for i_14785:i64 < k_9744 do {
                        let {eta_p_14754 : i32} =
                          a_9746[gtid_14724, gtid_14730, i_14785]
                        let {eta_p_14755 : i32} =
                          b_9747[gtid_14724, i_14785, gtid_14750]
                        "kernels.fut:18:53-64->kernels.fut:6:55-58"
                        let {defunc_0_f_res_14756 : i32} =
                          mul32(eta_p_14754, eta_p_14755)
                        "kernels.fut:18:53-64->kernels.fut:6:41-64"
                        let {+_res_14759 : i32} =
                          add32(defunc_0_f_res_14756, redout_14784)
                        in {+_res_14759}
                      }
                    "kernels.fut:18:51-64"
                    let {-_lhs_14760 : i32} =
                      mul32(3i32, defunc_res_14753)
                    "kernels.fut:18:65-70"
                    let {lifted_lambda_res_14761 : i32} =
                      sub32(-_lhs_14760, eta_p_14751)
                    return {returns lifted_lambda_res_14761}
                  }
                }
              return {returns defunc_0_map_res_14733}
            }
          }
          seq {
            segmap()
            (gtid_14763 < n_9743) (~flat_tid_14762) : {[m_9745]i32} {
              "kernels.fut:17:38-18:95"
              let {result_14786 : [m_9745]i32} =
                scratch(i32, m_9745)
              "kernels.fut:17:38-18:95"
              let {defunc_0_map_res_14766 : [m_9745]i32} =
                loop {mapout_14787 : *[m_9745]i32} = {result_14786}
                for i_14788:i64 < m_9745 do {
                  let {eta_p_14767 : i32} =
                    c_9748[gtid_14724, gtid_14763, i_14788]
                  "kernels.fut:18:53-64->kernels.fut:6:41-64"
                  let {defunc_res_14769 : i32} =
                    loop {redout_14790 : i32} = {0i32}
                    for i_14791:i64 < k_9744 do {
                      let {eta_p_14770 : i32} =
                        a_9746[gtid_14724, gtid_14763, i_14791]
                      let {eta_p_14771 : i32} =
                        b_9747[gtid_14724, i_14791, i_14788]
                      "kernels.fut:18:53-64->kernels.fut:6:55-58"
                      let {defunc_0_f_res_14772 : i32} =
                        mul32(eta_p_14770, eta_p_14771)
                      "kernels.fut:18:53-64->kernels.fut:6:41-64"
                      let {+_res_14775 : i32} =
                        add32(defunc_0_f_res_14772, redout_14790)
                      in {+_res_14775}
                    }
                  "kernels.fut:18:51-64"
                  let {-_lhs_14776 : i32} =
                    mul32(3i32, defunc_res_14769)
                  "kernels.fut:18:65-70"
                  let {lifted_lambda_res_14777 : i32} =
                    sub32(-_lhs_14776, eta_p_14767)
                  let {lw_dest_14789 : [m_9745]i32} =
                    mapout_14787 with [i_14788] = lifted_lambda_res_14777
                  in {lw_dest_14789}
                }
              return {returns defunc_0_map_res_14766}
            }
          }
        return {returns defunc_0_map_res_pretr_pretr_14728}
      }
    }
    seq {
      segmap()
      (gtid_14662 < q_9742) (~flat_tid_14661) : {[n_9743][m_9745]i32} {
        "kernels.fut:17:38-18:95"
        let {result_14792 : [n_9743][m_9745]i32} =
          scratch(i32, n_9743, m_9745)
        "kernels.fut:17:38-18:95"
        let {defunc_0_map_res_pretr_pretr_13557 : [n_9743][m_9745]i32} =
          loop {mapout_14793 : *[n_9743][m_9745]i32} = {result_14792}
          for i_14794:i64 < n_9743 do {
            "kernels.fut:17:38-18:95"
            let {result_14796 : [m_9745]i32} =
              scratch(i32, m_9745)
            "kernels.fut:17:38-18:95"
            let {defunc_0_map_res_13556 : [m_9745]i32} =
              loop {mapout_14797 : *[m_9745]i32} = {result_14796}
              for i_14798:i64 < m_9745 do {
                let {eta_p_13391 : i32} =
                  c_9748[gtid_14662, i_14794, i_14798]
                "kernels.fut:18:53-64->kernels.fut:6:41-64"
                let {defunc_res_13555 : i32} =
                  loop {redout_14800 : i32} = {0i32}
                  for i_14801:i64 < k_9744 do {
                    let {eta_p_13415 : i32} =
                      a_9746[gtid_14662, i_14794, i_14801]
                    let {eta_p_13416 : i32} =
                      b_9747[gtid_14662, i_14801, i_14798]
                    "kernels.fut:18:53-64->kernels.fut:6:55-58"
                    let {defunc_0_f_res_13417 : i32} =
                      mul32(eta_p_13415, eta_p_13416)
                    "kernels.fut:18:53-64->kernels.fut:6:41-64"
                    let {+_res_13406 : i32} =
                      add32(defunc_0_f_res_13417, redout_14800)
                    in {+_res_13406}
                  }
                "kernels.fut:18:51-64"
                let {-_lhs_13398 : i32} =
                  mul32(3i32, defunc_res_13555)
                "kernels.fut:18:65-70"
                let {lifted_lambda_res_13399 : i32} =
                  sub32(-_lhs_13398, eta_p_13391)
                let {lw_dest_14799 : [m_9745]i32} =
                  mapout_14797 with [i_14798] = lifted_lambda_res_13399
                in {lw_dest_14799}
              }
            let {lw_dest_14795 : [n_9743][m_9745]i32} =
              mapout_14793 with [i_14794, 0i64 :+ m_9745 * 1i64] = defunc_0_map_res_13556
            in {lw_dest_14795}
          }
        return {returns defunc_0_map_res_pretr_pretr_13557}
      }
    }
  in {defunc_0_map_res_pretr_pretr_13558}
}
