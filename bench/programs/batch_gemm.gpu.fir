types {

}



entry("main",
      {as: [][][]f64,
       bs: [][][]f64,
       cs: [][][]f64},
      {*[][][]f64})
  entry_main (n₃_6731 : i64,
              n₅_6732 : i64,
              k₆_6733 : i64,
              m₇_6734 : i64,
              as_6735 : [n₃_6731][n₅_6732][k₆_6733]f64,
              bs_6736 : [n₃_6731][k₆_6733][m₇_6734]f64,
              cs_6737 : [n₃_6731][n₅_6732][m₇_6734]f64)
  : {*[n₃_6731][n₅_6732][m₇_6734]f64} = {
  let {y_7680 : i64} =
    mul_nw64(n₅_6732, m₇_6734)
  let {comparatee_7681 : i64} =
    mul_nw64(n₃_6731, y_7680)
  let {suff_outer_par_7682 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= comparatee_7681
  let {nest_size_7705 : i64} =
    mul_nw64(k₆_6733, comparatee_7681)
  let {segred_tblock_size_7706 : i64} =
    get_size(segred_tblock_size_7541, thread_block_size)
  let {num_tblocks_7707 : i64} =
    calc_num_tblocks(nest_size_7705, segred_num_tblocks_7543, segred_tblock_size_7706)
  let {segmap_tblock_size_7728 : i64} =
    get_size(segmap_tblock_size_7522, thread_block_size)
  let {Ty_7745 : i64} =
    get_size(Ty_7743, tile_size)
  let {Ry_7746 : i64} =
    get_size(Ry_7744, reg_tile_size)
  let {Tk_7747 : i64} =
    get_size(Tk_7742, tile_size)
  let {TxRx_7750 : i64} =
    mul_nw64(Ty_7745, Ry_7746)
  let {a_loc_sz_7753 : i64} =
    mul_nw64(Tk_7747, TxRx_7750)
  let {tblock_size_7760 : i64} =
    mul_nw64(Ty_7745, Ty_7745)
  let {loop_nonempty_8167 : bool} =
    slt64(0i64, Ry_7746)
  let {defunc_0_map_res_pretr_pretr_7683 : [n₃_6731][n₅_6732][m₇_6734]f64} =
    if <equiv> suff_outer_par_7682
    then {
      let {tk_div_tx_7748 : i64} =
        sdiv_up64(Tk_7747, Ty_7745)
      let {gridDim_x_7756 : i64} =
        sdiv_up64(m₇_6734, TxRx_7750)
      let {gridDim_y_7757 : i64} =
        sdiv_up64(n₅_6732, TxRx_7750)
      let {binop_y_7758 : i64} =
        mul_nw64(gridDim_x_7756, gridDim_y_7757)
      let {grid_size_7759 : i64} =
        mul_nw64(n₃_6731, binop_y_7758)
      let {full_tiles_7791 : i64} =
        squot64(k₆_6733, Tk_7747)
      let {kk_7949 : i64} =
        mul_nw64(Tk_7747, full_tiles_7791)
      "batch_gemm.fut:7:14-23"
      let {defunc_0_map_res_pretr_pretr_7684 : [n₃_6731][n₅_6732][m₇_6734]f64} =
        segmap(block; ; grid=grid_size_7759; blocksize=tblock_size_7760)
        (gtid_7685 < n₃_6731, gid_y_7761 < gridDim_y_7757, gid_x_7762 < gridDim_x_7756) (~gid_flat_7763) : {f64} {
          let {iii_7764 : i64} =
            mul_nw64(TxRx_7750, gid_y_7761)
          let {jjj_7765 : i64} =
            mul_nw64(TxRx_7750, gid_x_7762)
          let {cssss_7788 : [Ty_7745][Ty_7745][Ry_7746][Ry_7746]f64} =
            segmap(inblock; full [])
            (ltid_y_7778 < Ty_7745, ltid_x_7777 < Ty_7745) (~ltid_flat_7779) : {[Ry_7746][Ry_7746]f64} {
              let {css_init_7780 : [Ry_7746][Ry_7746]f64} =
                scratch(f64, Ry_7746, Ry_7746)
              let {loop_7781 : [Ry_7746][Ry_7746]f64} =
                loop {merge_7783 : *[Ry_7746][Ry_7746]f64} = {css_init_7780}
                for i_7782:i64 < Ry_7746 do {
                  let {loop_7784 : [Ry_7746][Ry_7746]f64} =
                    loop {merge_7786 : *[Ry_7746][Ry_7746]f64} = {merge_7783}
                    for i_7785:i64 < Ry_7746 do {
                      let {css_7787 : [Ry_7746][Ry_7746]f64} =
                        merge_7786 with [i_7782, i_7785] = 0.0f64
                      in {css_7787}
                    }
                  in {loop_7784}
                }
              return {returns (private) loop_7781}
            }
          let {A_loc_7789 : [a_loc_sz_7753]f64} =
            scratch(f64, a_loc_sz_7753)
          let {B_loc_7790 : [a_loc_sz_7753]f64} =
            scratch(f64, a_loc_sz_7753)
          let {loop_7946 : [Ty_7745][Ty_7745][Ry_7746][Ry_7746]f64,
               loop_7947 : [a_loc_sz_7753]f64,
               loop_7948 : [a_loc_sz_7753]f64} =
            loop {merge_7793 : *[Ty_7745][Ty_7745][Ry_7746][Ry_7746]f64,
                  merge_7794 : *[a_loc_sz_7753]f64,
                  merge_7795 : *[a_loc_sz_7753]f64} = {cssss_7788, A_loc_7789, B_loc_7790}
            for i_7792:i64 < full_tiles_7791 do {
              let {kk_7796 : i64} =
                mul_nw64(Tk_7747, i_7792)
              let {as_transformed_row_glb2loc_7837 : [a_loc_sz_7753]f64} =
                segmap(inblock; full [0, 1])
                (ltid_seq_7819 < Ry_7746, ltid_seq_7820 < tk_div_tx_7748, ltid_y_7817 < Ty_7745, ltid_x_7818 < Ty_7745) (~ltid_flat_7816) : {[a_loc_sz_7753]f64} {
                  let {binop_y_7821 : i64} =
                    mul_nw64(Ty_7745, ltid_seq_7820)
                  let {k_7822 : i64} =
                    add_nw64(ltid_x_7818, binop_y_7821)
                  let {binop_y_7823 : i64} =
                    mul_nw64(Ty_7745, ltid_seq_7819)
                  let {i_7824 : i64} =
                    add_nw64(ltid_y_7817, binop_y_7823)
                  let {gtid_7825 : i64} =
                    add_nw64(iii_7764, i_7824)
                  let {as_transformed_row_seqdim_idx_7826 : i64} =
                    add_nw64(kk_7796, k_7822)
                  let {cond_7827 : bool} =
                    slt64(gtid_7825, n₅_6732)
                  let {as_transformed_row_elem_7828 : f64} =
                    if cond_7827
                    then {
                      let {A_elem_7830 : f64} =
                        as_6735[gtid_7685, gtid_7825, as_transformed_row_seqdim_idx_7826]
                      in {A_elem_7830}
                    } else {0.0f64}
                    : {f64}
                  let {cond_7832 : bool} =
                    slt64(k_7822, Tk_7747)
                  let {as_transformed_row_loc_ind_7833 : i64} =
                    if cond_7832
                    then {
                      let {binop_y_7834 : i64} =
                        mul_nw64(Tk_7747, i_7824)
                      let {x_7835 : i64} =
                        add_nw64(k_7822, binop_y_7834)
                      in {x_7835}
                    } else {-1i64}
                    : {i64}
                  return {merge_7794
                          with ([as_transformed_row_loc_ind_7833] = as_transformed_row_elem_7828)}
                }
              let {zip_copy_transformed_row_glb2loc_7878 : [a_loc_sz_7753]f64} =
                segmap(inblock; full [0, 1])
                (ltid_seq_7860 < Ry_7746, ltid_seq_7861 < tk_div_tx_7748, ltid_y_7858 < Ty_7745, ltid_x_7859 < Ty_7745) (~ltid_flat_7857) : {[a_loc_sz_7753]f64} {
                  let {binop_y_7862 : i64} =
                    mul_nw64(Ty_7745, ltid_seq_7861)
                  let {k_7863 : i64} =
                    add_nw64(ltid_y_7858, binop_y_7862)
                  let {binop_y_7864 : i64} =
                    mul_nw64(Ty_7745, ltid_seq_7860)
                  let {i_7865 : i64} =
                    add_nw64(ltid_x_7859, binop_y_7864)
                  let {gtid_7866 : i64} =
                    add_nw64(jjj_7765, i_7865)
                  let {zip_copy_transformed_row_seqdim_idx_7867 : i64} =
                    add_nw64(kk_7796, k_7863)
                  let {cond_7868 : bool} =
                    slt64(gtid_7866, m₇_6734)
                  let {zip_copy_transformed_row_elem_7869 : f64} =
                    if cond_7868
                    then {
                      let {A_elem_7871 : f64} =
                        bs_6736[gtid_7685, zip_copy_transformed_row_seqdim_idx_7867, gtid_7866]
                      in {A_elem_7871}
                    } else {0.0f64}
                    : {f64}
                  let {cond_7873 : bool} =
                    slt64(k_7863, Tk_7747)
                  let {zip_copy_transformed_row_loc_ind_7874 : i64} =
                    if cond_7873
                    then {
                      let {binop_y_7875 : i64} =
                        mul_nw64(TxRx_7750, k_7863)
                      let {x_7876 : i64} =
                        add_nw64(i_7865, binop_y_7875)
                      in {x_7876}
                    } else {-1i64}
                    : {i64}
                  return {merge_7795
                          with ([zip_copy_transformed_row_loc_ind_7874] = zip_copy_transformed_row_elem_7869)}
                }
              let {redomap_res_7945 : [Ty_7745][Ty_7745][Ry_7746][Ry_7746]f64} =
                segmap(inblock; full [])
                (ltid_y_7913 < Ty_7745, ltid_x_7912 < Ty_7745) (~ltid_flat_7914) : {[Ry_7746][Ry_7746]f64} {
                  let {css_init_7915 : [Ry_7746][Ry_7746]f64} =
                    merge_7793[ltid_y_7913, ltid_x_7912, 0i64 :+ Ry_7746 * 1i64, 0i64 :+ Ry_7746 * 1i64]
                  let {binop_x_7927 : i64} =
                    mul_nw64(Ry_7746, ltid_y_7913)
                  let {binop_y_7932 : i64} =
                    mul_nw64(Ry_7746, ltid_x_7912)
                  let {loop_7916 : [Ry_7746][Ry_7746]f64} =
                    loop {merge_7918 : *[Ry_7746][Ry_7746]f64} = {css_init_7915}
                    for i_7917:i64 < Tk_7747 do {
                      let {binop_y_7934 : i64} =
                        mul_nw64(TxRx_7750, i_7917)
                      let {loop_7920 : [Ry_7746][Ry_7746]f64} =
                        loop {merge_7922 : *[Ry_7746][Ry_7746]f64} = {merge_7918}
                        for i_7921:i64 < Ry_7746 do {
                          let {binop_x_7928 : i64} =
                            add_nw64(i_7921, binop_x_7927)
                          let {binop_y_7929 : i64} =
                            mul_nw64(Tk_7747, binop_x_7928)
                          let {as_transformed_row_loc_ind_64_7930 : i64} =
                            add_nw64(i_7917, binop_y_7929)
                          let {as_transformed_row_loc_elem_7931 : f64} =
                            if <fallback> loop_nonempty_8167
                            then {
                              let {x_8168 : f64} =
                                as_transformed_row_glb2loc_7837[as_transformed_row_loc_ind_64_7930]
                              in {x_8168}
                            } else {0.0f64}
                            : {f64}
                          let {loop_7923 : [Ry_7746][Ry_7746]f64} =
                            loop {merge_7925 : *[Ry_7746][Ry_7746]f64} = {merge_7922}
                            for i_7924:i64 < Ry_7746 do {
                              let {binop_x_7933 : i64} =
                                add_nw64(i_7924, binop_y_7932)
                              let {zip_copy_transformed_row_loc_ind_64_7935 : i64} =
                                add_nw64(binop_x_7933, binop_y_7934)
                              let {zip_copy_transformed_row_loc_elem_7936 : f64} =
                                zip_copy_transformed_row_glb2loc_7878[zip_copy_transformed_row_loc_ind_64_7935]
                              let {c_7937 : f64} =
                                merge_7925[i_7921, i_7924]
                              "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                              let {defunc_0_f_res_7940 : f64} =
                                fmul64(as_transformed_row_loc_elem_7931, zip_copy_transformed_row_loc_elem_7936)
                              "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                              let {+_res_7943 : f64} =
                                fadd64(c_7937, defunc_0_f_res_7940)
                              let {css_7944 : [Ry_7746][Ry_7746]f64} =
                                merge_7925 with [i_7921, i_7924] = +_res_7943
                              in {css_7944}
                            }
                          in {loop_7923}
                        }
                      in {loop_7920}
                    }
                  return {returns (private) loop_7916}
                }
              in {redomap_res_7945, as_transformed_row_glb2loc_7837, zip_copy_transformed_row_glb2loc_7878}
            }
          let {as_transformed_row_glb2loc_7994 : [a_loc_sz_7753]f64} =
            segmap(inblock; full [0, 1])
            (ltid_seq_7974 < Ry_7746, ltid_seq_7975 < tk_div_tx_7748, ltid_y_7972 < Ty_7745, ltid_x_7973 < Ty_7745) (~ltid_flat_7971) : {[a_loc_sz_7753]f64} {
              let {binop_y_7976 : i64} =
                mul_nw64(Ty_7745, ltid_seq_7975)
              let {k_7977 : i64} =
                add_nw64(ltid_x_7973, binop_y_7976)
              let {binop_y_7978 : i64} =
                mul_nw64(Ty_7745, ltid_seq_7974)
              let {i_7979 : i64} =
                add_nw64(ltid_y_7972, binop_y_7978)
              let {gtid_7980 : i64} =
                add_nw64(iii_7764, i_7979)
              let {as_transformed_row_seqdim_idx_7981 : i64} =
                add_nw64(kk_7949, k_7977)
              let {binop_x_7982 : bool} =
                slt64(gtid_7980, n₅_6732)
              let {binop_y_7983 : bool} =
                slt64(as_transformed_row_seqdim_idx_7981, k₆_6733)
              let {cond_7984 : bool} =
                logand(binop_x_7982, binop_y_7983)
              let {as_transformed_row_elem_7985 : f64} =
                if cond_7984
                then {
                  let {A_elem_7987 : f64} =
                    as_6735[gtid_7685, gtid_7980, as_transformed_row_seqdim_idx_7981]
                  in {A_elem_7987}
                } else {0.0f64}
                : {f64}
              let {cond_7989 : bool} =
                slt64(k_7977, Tk_7747)
              let {as_transformed_row_loc_ind_7990 : i64} =
                if cond_7989
                then {
                  let {binop_y_7991 : i64} =
                    mul_nw64(Tk_7747, i_7979)
                  let {x_7992 : i64} =
                    add_nw64(k_7977, binop_y_7991)
                  in {x_7992}
                } else {-1i64}
                : {i64}
              return {loop_7947
                      with ([as_transformed_row_loc_ind_7990] = as_transformed_row_elem_7985)}
            }
          let {zip_copy_transformed_row_glb2loc_8039 : [a_loc_sz_7753]f64} =
            segmap(inblock; full [0, 1])
            (ltid_seq_8019 < Ry_7746, ltid_seq_8020 < tk_div_tx_7748, ltid_y_8017 < Ty_7745, ltid_x_8018 < Ty_7745) (~ltid_flat_8016) : {[a_loc_sz_7753]f64} {
              let {binop_y_8021 : i64} =
                mul_nw64(Ty_7745, ltid_seq_8020)
              let {k_8022 : i64} =
                add_nw64(ltid_y_8017, binop_y_8021)
              let {binop_y_8023 : i64} =
                mul_nw64(Ty_7745, ltid_seq_8019)
              let {i_8024 : i64} =
                add_nw64(ltid_x_8018, binop_y_8023)
              let {gtid_8025 : i64} =
                add_nw64(jjj_7765, i_8024)
              let {zip_copy_transformed_row_seqdim_idx_8026 : i64} =
                add_nw64(kk_7949, k_8022)
              let {binop_x_8027 : bool} =
                slt64(gtid_8025, m₇_6734)
              let {binop_y_8028 : bool} =
                slt64(zip_copy_transformed_row_seqdim_idx_8026, k₆_6733)
              let {cond_8029 : bool} =
                logand(binop_x_8027, binop_y_8028)
              let {zip_copy_transformed_row_elem_8030 : f64} =
                if cond_8029
                then {
                  let {A_elem_8032 : f64} =
                    bs_6736[gtid_7685, zip_copy_transformed_row_seqdim_idx_8026, gtid_8025]
                  in {A_elem_8032}
                } else {0.0f64}
                : {f64}
              let {cond_8034 : bool} =
                slt64(k_8022, Tk_7747)
              let {zip_copy_transformed_row_loc_ind_8035 : i64} =
                if cond_8034
                then {
                  let {binop_y_8036 : i64} =
                    mul_nw64(TxRx_7750, k_8022)
                  let {x_8037 : i64} =
                    add_nw64(i_8024, binop_y_8036)
                  in {x_8037}
                } else {-1i64}
                : {i64}
              return {loop_7948
                      with ([zip_copy_transformed_row_loc_ind_8035] = zip_copy_transformed_row_elem_8030)}
            }
          let {redomap_res_8110 : [Ty_7745][Ty_7745][Ry_7746][Ry_7746]f64} =
            segmap(inblock; full [])
            (ltid_y_8076 < Ty_7745, ltid_x_8075 < Ty_7745) (~ltid_flat_8077) : {[Ry_7746][Ry_7746]f64} {
              let {css_init_8078 : [Ry_7746][Ry_7746]f64} =
                loop_7946[ltid_y_8076, ltid_x_8075, 0i64 :+ Ry_7746 * 1i64, 0i64 :+ Ry_7746 * 1i64]
              let {loop_8079 : [Ry_7746][Ry_7746]f64} =
                loop {merge_8081 : *[Ry_7746][Ry_7746]f64} = {css_init_8078}
                for i_8080:i64 < Tk_7747 do {
                  let {cmpop_x_8082 : i64} =
                    add_nw64(kk_7949, i_8080)
                  let {cond_8083 : bool} =
                    slt64(cmpop_x_8082, k₆_6733)
                  let {foo_8084 : [Ry_7746][Ry_7746]f64} =
                    if cond_8083
                    then {
                      let {loop_nonempty_8164 : bool} =
                        slt64(0i64, Ry_7746)
                      let {binop_x_8092 : i64} =
                        mul_nw64(Ry_7746, ltid_y_8076)
                      let {binop_y_8097 : i64} =
                        mul_nw64(Ry_7746, ltid_x_8075)
                      let {binop_y_8099 : i64} =
                        mul_nw64(TxRx_7750, i_8080)
                      let {loop_8085 : [Ry_7746][Ry_7746]f64} =
                        loop {merge_8087 : *[Ry_7746][Ry_7746]f64} = {merge_8081}
                        for i_8086:i64 < Ry_7746 do {
                          let {binop_x_8093 : i64} =
                            add_nw64(i_8086, binop_x_8092)
                          let {binop_y_8094 : i64} =
                            mul_nw64(Tk_7747, binop_x_8093)
                          let {as_transformed_row_loc_ind_64_8095 : i64} =
                            add_nw64(i_8080, binop_y_8094)
                          let {as_transformed_row_loc_elem_8096 : f64} =
                            if <fallback> loop_nonempty_8164
                            then {
                              let {x_8165 : f64} =
                                as_transformed_row_glb2loc_7994[as_transformed_row_loc_ind_64_8095]
                              in {x_8165}
                            } else {0.0f64}
                            : {f64}
                          let {loop_8088 : [Ry_7746][Ry_7746]f64} =
                            loop {merge_8090 : *[Ry_7746][Ry_7746]f64} = {merge_8087}
                            for i_8089:i64 < Ry_7746 do {
                              let {binop_x_8098 : i64} =
                                add_nw64(i_8089, binop_y_8097)
                              let {zip_copy_transformed_row_loc_ind_64_8100 : i64} =
                                add_nw64(binop_x_8098, binop_y_8099)
                              let {zip_copy_transformed_row_loc_elem_8101 : f64} =
                                zip_copy_transformed_row_glb2loc_8039[zip_copy_transformed_row_loc_ind_64_8100]
                              let {c_8102 : f64} =
                                merge_8090[i_8086, i_8089]
                              "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                              let {defunc_0_f_res_8105 : f64} =
                                fmul64(as_transformed_row_loc_elem_8096, zip_copy_transformed_row_loc_elem_8101)
                              "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                              let {+_res_8108 : f64} =
                                fadd64(c_8102, defunc_0_f_res_8105)
                              let {css_8109 : [Ry_7746][Ry_7746]f64} =
                                merge_8090 with [i_8086, i_8089] = +_res_8108
                              in {css_8109}
                            }
                          in {loop_8088}
                        }
                      in {loop_8085}
                    } else {merge_8081}
                    : {[Ry_7746][Ry_7746]f64}
                  in {foo_8084}
                }
              return {returns (private) loop_8079}
            }
          let {rssss_8162 : [Ty_7745][Ty_7745][Ry_7746][Ry_7746]f64} =
            segmap(inblock; full [])
            (ltid_y_8134 < Ty_7745, ltid_x_8133 < Ty_7745) (~ltid_flat_8135) : {[Ry_7746][Ry_7746]f64} {
              let {rss_init_8136 : [Ry_7746][Ry_7746]f64} =
                scratch(f64, Ry_7746, Ry_7746)
              let {binop_y_8138 : i64} =
                mul_nw64(Ry_7746, ltid_y_8134)
              let {ii_8139 : i64} =
                add_nw64(iii_7764, binop_y_8138)
              let {binop_y_8140 : i64} =
                mul_nw64(Ry_7746, ltid_x_8133)
              let {jj_8141 : i64} =
                add_nw64(jjj_7765, binop_y_8140)
              let {loop_8142 : [Ry_7746][Ry_7746]f64} =
                loop {merge_8144 : *[Ry_7746][Ry_7746]f64} = {rss_init_8136}
                for i_8143:i64 < Ry_7746 do {
                  let {gtid_8150 : i64} =
                    add_nw64(ii_8139, i_8143)
                  let {binop_x_8152 : bool} =
                    slt64(gtid_8150, n₅_6732)
                  let {loop_8145 : [Ry_7746][Ry_7746]f64} =
                    loop {merge_8147 : *[Ry_7746][Ry_7746]f64} = {merge_8144}
                    for i_8146:i64 < Ry_7746 do {
                      let {gtid_8151 : i64} =
                        add_nw64(jj_8141, i_8146)
                      let {binop_y_8153 : bool} =
                        slt64(gtid_8151, m₇_6734)
                      let {cond_8154 : bool} =
                        logand(binop_x_8152, binop_y_8153)
                      let {res_elem_8155 : f64} =
                        if cond_8154
                        then {
                          let {redomap_elm_8148 : f64} =
                            redomap_res_8110[ltid_y_8134, ltid_x_8133, i_8143, i_8146]
                          let {eta_p_8156 : f64} =
                            cs_6737[gtid_7685, gtid_8150, gtid_8151]
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
                          let {-_lhs_8157 : f64} =
                            fmul64(1.5f64, redomap_elm_8148)
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
                          let {-_rhs_8158 : f64} =
                            fmul64(0.5f64, eta_p_8156)
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
                          let {lifted_lambda_res_8159 : f64} =
                            fsub64(-_lhs_8157, -_rhs_8158)
                          in {lifted_lambda_res_8159}
                        } else {0.0f64}
                        : {f64}
                      let {rss_8161 : [Ry_7746][Ry_7746]f64} =
                        merge_8147 with [i_8143, i_8146] = res_elem_8155
                      in {rss_8161}
                    }
                  in {loop_8145}
                }
              return {returns (private) loop_8142}
            }
          let {res_reshaped_8163 : [1i64][Ty_7745][Ty_7745][1i64][Ry_7746][Ry_7746]f64} =
            reshape(rssss_8162,
                    (0::2=>[1i64][Ty_7745][Ty_7745][1i64];
                     [1i64][Ty_7745][Ty_7745][1i64][Ry_7746][Ry_7746]))
          return {blkreg_tile(n₃_6731 / (1i64 * 1i64), n₅_6732 / (Ty_7745 * Ry_7746), m₇_6734 / (Ty_7745 * Ry_7746)) res_reshaped_8163}
        }
      in {defunc_0_map_res_pretr_pretr_7684}
    } else {
      let {bs_coalesced_8170 : [n₃_6731][k₆_6733][m₇_6734]f64} =
        manifest(bs_6736, (0, 2, 1))
      let {defunc_res_r_r_r_7709 : [n₃_6731][n₅_6732][m₇_6734]f64} =
        segred(thread; ; grid=num_tblocks_7707; blocksize=segred_tblock_size_7706)
        (gtid_7710 < n₃_6731, gtid_7711 < n₅_6732, gtid_7712 < m₇_6734, gtid_7713 < k₆_6733) (~phys_tid_7714)
        : {f64} {
          let {eta_p_7719 : f64} =
            as_6735[gtid_7710, gtid_7711, gtid_7713]
          let {eta_p_7720 : f64} =
            bs_coalesced_8170[gtid_7710, gtid_7713, gtid_7712]
          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
          let {defunc_0_f_res_7721 : f64} =
            fmul64(eta_p_7719, eta_p_7720)
          return {returns defunc_0_f_res_7721}
        }
        ({0.0f64},
        ,
        commutative \ {eta_p_7722 : f64,
                       eta_p_7723 : f64}
          : {f64} ->
          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
          let {+_res_7724 : f64} =
            fadd64(eta_p_7722, eta_p_7723)
          in {+_res_7724})
      let {segmap_usable_groups_7729 : i64} =
        sdiv_up64(comparatee_7681, segmap_tblock_size_7728)
      "batch_gemm.fut:7:14-23"
      let {defunc_0_map_res_pretr_pretr_7730 : [n₃_6731][n₅_6732][m₇_6734]f64} =
        segmap(thread; ; grid=segmap_usable_groups_7729; blocksize=segmap_tblock_size_7728)
        (gtid_7731 < n₃_6731, gtid_7732 < n₅_6732, gtid_7733 < m₇_6734) (~phys_tid_7734) : {f64} {
          let {eta_p_7735 : f64} =
            cs_6737[gtid_7731, gtid_7732, gtid_7733]
          let {defunc_res_7736 : f64} =
            defunc_res_r_r_r_7709[gtid_7731, gtid_7732, gtid_7733]
          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
          let {-_lhs_7737 : f64} =
            fmul64(1.5f64, defunc_res_7736)
          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
          let {-_rhs_7738 : f64} =
            fmul64(0.5f64, eta_p_7735)
          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
          let {lifted_lambda_res_7739 : f64} =
            fsub64(-_lhs_7737, -_rhs_7738)
          return {returns lifted_lambda_res_7739}
        }
      in {defunc_0_map_res_pretr_pretr_7730}
    }
    : {[n₃_6731][n₅_6732][m₇_6734]f64}
  in {defunc_0_map_res_pretr_pretr_7683}
}
