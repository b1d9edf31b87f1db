types {

}



entry("main",
      {a: [][]f32,
       b: [][]f32},
      {[][]f32})
  entry_main (n_5648 : i64,
              k_5649 : i64,
              m_5650 : i64,
              a_5651 : [n_5648][k_5649]f32,
              b_5652 : [k_5649][m_5650]f32)
  : {[n_5648][m_5650]f32#([3, 4], [0])} = {
  let {comparatee_5921 : i64} =
    mul_nw64(n_5648, m_5650)
  let {suff_outer_par_5922 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= comparatee_5921
  let {nest_size_5939 : i64} =
    mul_nw64(k_5649, comparatee_5921)
  let {segred_tblock_size_5940 : i64} =
    get_size(segred_tblock_size_5877, thread_block_size)
  let {num_tblocks_5941 : i64} =
    calc_num_tblocks(nest_size_5939, segred_num_tblocks_5879, segred_tblock_size_5940)
  let {Ty_5960 : i64} =
    get_size(Ty_5958, tile_size)
  let {Ry_5961 : i64} =
    get_size(Ry_5959, reg_tile_size)
  let {Tk_5962 : i64} =
    get_size(Tk_5957, tile_size)
  let {TxRx_5965 : i64} =
    mul_nw64(Ty_5960, Ry_5961)
  let {a_loc_sz_5968 : i64} =
    mul_nw64(Tk_5962, TxRx_5965)
  let {tblock_size_5974 : i64} =
    mul_nw64(Ty_5960, Ty_5960)
  let {loop_nonempty_6328 : bool} =
    slt64(0i64, Ry_5961)
  let {defunc_0_map_res_pretr_5923 : [n_5648][m_5650]f32} =
    if <equiv> suff_outer_par_5922
    then {
      let {tk_div_tx_5963 : i64} =
        sdiv_up64(Tk_5962, Ty_5960)
      let {gridDim_x_5971 : i64} =
        sdiv_up64(m_5650, TxRx_5965)
      let {gridDim_y_5972 : i64} =
        sdiv_up64(n_5648, TxRx_5965)
      let {grid_size_5973 : i64} =
        mul_nw64(gridDim_x_5971, gridDim_y_5972)
      let {full_tiles_6005 : i64} =
        squot64(k_5649, Tk_5962)
      let {kk_6163 : i64} =
        mul_nw64(Tk_5962, full_tiles_6005)
      "matmul.fut:4:44-5:73"
      let {defunc_0_map_res_pretr_5924 : [n_5648][m_5650]f32} =
        segmap(block; ; grid=grid_size_5973; blocksize=tblock_size_5974)
        (gid_y_5975 < gridDim_y_5972, gid_x_5976 < gridDim_x_5971) (~gid_flat_5977) : {f32} {
          let {iii_5978 : i64} =
            mul_nw64(TxRx_5965, gid_y_5975)
          let {jjj_5979 : i64} =
            mul_nw64(TxRx_5965, gid_x_5976)
          let {cssss_6002 : [Ty_5960][Ty_5960][Ry_5961][Ry_5961]f32} =
            segmap(inblock; full [])
            (ltid_y_5992 < Ty_5960, ltid_x_5991 < Ty_5960) (~ltid_flat_5993) : {[Ry_5961][Ry_5961]f32} {
              let {css_init_5994 : [Ry_5961][Ry_5961]f32} =
                scratch(f32, Ry_5961, Ry_5961)
              let {loop_5995 : [Ry_5961][Ry_5961]f32} =
                loop {merge_5997 : *[Ry_5961][Ry_5961]f32} = {css_init_5994}
                for i_5996:i64 < Ry_5961 do {
                  let {loop_5998 : [Ry_5961][Ry_5961]f32} =
                    loop {merge_6000 : *[Ry_5961][Ry_5961]f32} = {merge_5997}
                    for i_5999:i64 < Ry_5961 do {
                      let {css_6001 : [Ry_5961][Ry_5961]f32} =
                        merge_6000 with [i_5996, i_5999] = 0.0f32
                      in {css_6001}
                    }
                  in {loop_5998}
                }
              return {returns (private) loop_5995}
            }
          let {A_loc_6003 : [a_loc_sz_5968]f32} =
            scratch(f32, a_loc_sz_5968)
          let {B_loc_6004 : [a_loc_sz_5968]f32} =
            scratch(f32, a_loc_sz_5968)
          let {loop_6160 : [Ty_5960][Ty_5960][Ry_5961][Ry_5961]f32,
               loop_6161 : [a_loc_sz_5968]f32,
               loop_6162 : [a_loc_sz_5968]f32} =
            loop {merge_6007 : *[Ty_5960][Ty_5960][Ry_5961][Ry_5961]f32,
                  merge_6008 : *[a_loc_sz_5968]f32,
                  merge_6009 : *[a_loc_sz_5968]f32} = {cssss_6002, A_loc_6003, B_loc_6004}
            for i_6006:i64 < full_tiles_6005 do {
              let {kk_6010 : i64} =
                mul_nw64(Tk_5962, i_6006)
              let {as_transformed_row_glb2loc_6051 : [a_loc_sz_5968]f32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_6033 < Ry_5961, ltid_seq_6034 < tk_div_tx_5963, ltid_y_6031 < Ty_5960, ltid_x_6032 < Ty_5960) (~ltid_flat_6030) : {[a_loc_sz_5968]f32} {
                  let {binop_y_6035 : i64} =
                    mul_nw64(Ty_5960, ltid_seq_6034)
                  let {k_6036 : i64} =
                    add_nw64(ltid_x_6032, binop_y_6035)
                  let {binop_y_6037 : i64} =
                    mul_nw64(Ty_5960, ltid_seq_6033)
                  let {i_6038 : i64} =
                    add_nw64(ltid_y_6031, binop_y_6037)
                  let {gtid_6039 : i64} =
                    add_nw64(iii_5978, i_6038)
                  let {as_transformed_row_seqdim_idx_6040 : i64} =
                    add_nw64(kk_6010, k_6036)
                  let {cond_6041 : bool} =
                    slt64(gtid_6039, n_5648)
                  let {as_transformed_row_elem_6042 : f32} =
                    if cond_6041
                    then {
                      let {A_elem_6044 : f32} =
                        a_5651[gtid_6039, as_transformed_row_seqdim_idx_6040]
                      in {A_elem_6044}
                    } else {0.0f32}
                    : {f32}
                  let {cond_6046 : bool} =
                    slt64(k_6036, Tk_5962)
                  let {as_transformed_row_loc_ind_6047 : i64} =
                    if cond_6046
                    then {
                      let {binop_y_6048 : i64} =
                        mul_nw64(Tk_5962, i_6038)
                      let {x_6049 : i64} =
                        add_nw64(k_6036, binop_y_6048)
                      in {x_6049}
                    } else {-1i64}
                    : {i64}
                  return {merge_6008
                          with ([as_transformed_row_loc_ind_6047] = as_transformed_row_elem_6042)}
                }
              let {as_transformed_row_glb2loc_6092 : [a_loc_sz_5968]f32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_6074 < Ry_5961, ltid_seq_6075 < tk_div_tx_5963, ltid_y_6072 < Ty_5960, ltid_x_6073 < Ty_5960) (~ltid_flat_6071) : {[a_loc_sz_5968]f32} {
                  let {binop_y_6076 : i64} =
                    mul_nw64(Ty_5960, ltid_seq_6075)
                  let {k_6077 : i64} =
                    add_nw64(ltid_y_6072, binop_y_6076)
                  let {binop_y_6078 : i64} =
                    mul_nw64(Ty_5960, ltid_seq_6074)
                  let {i_6079 : i64} =
                    add_nw64(ltid_x_6073, binop_y_6078)
                  let {gtid_6080 : i64} =
                    add_nw64(jjj_5979, i_6079)
                  let {as_transformed_row_seqdim_idx_6081 : i64} =
                    add_nw64(kk_6010, k_6077)
                  let {cond_6082 : bool} =
                    slt64(gtid_6080, m_5650)
                  let {as_transformed_row_elem_6083 : f32} =
                    if cond_6082
                    then {
                      let {A_elem_6085 : f32} =
                        b_5652[as_transformed_row_seqdim_idx_6081, gtid_6080]
                      in {A_elem_6085}
                    } else {0.0f32}
                    : {f32}
                  let {cond_6087 : bool} =
                    slt64(k_6077, Tk_5962)
                  let {as_transformed_row_loc_ind_6088 : i64} =
                    if cond_6087
                    then {
                      let {binop_y_6089 : i64} =
                        mul_nw64(TxRx_5965, k_6077)
                      let {x_6090 : i64} =
                        add_nw64(i_6079, binop_y_6089)
                      in {x_6090}
                    } else {-1i64}
                    : {i64}
                  return {merge_6009
                          with ([as_transformed_row_loc_ind_6088] = as_transformed_row_elem_6083)}
                }
              let {redomap_res_6159 : [Ty_5960][Ty_5960][Ry_5961][Ry_5961]f32} =
                segmap(inblock; full [])
                (ltid_y_6127 < Ty_5960, ltid_x_6126 < Ty_5960) (~ltid_flat_6128) : {[Ry_5961][Ry_5961]f32} {
                  let {css_init_6129 : [Ry_5961][Ry_5961]f32} =
                    merge_6007[ltid_y_6127, ltid_x_6126, 0i64 :+ Ry_5961 * 1i64, 0i64 :+ Ry_5961 * 1i64]
                  let {binop_x_6141 : i64} =
                    mul_nw64(Ry_5961, ltid_y_6127)
                  let {binop_y_6146 : i64} =
                    mul_nw64(Ry_5961, ltid_x_6126)
                  let {loop_6130 : [Ry_5961][Ry_5961]f32} =
                    loop {merge_6132 : *[Ry_5961][Ry_5961]f32} = {css_init_6129}
                    for i_6131:i64 < Tk_5962 do {
                      let {binop_y_6148 : i64} =
                        mul_nw64(TxRx_5965, i_6131)
                      let {loop_6134 : [Ry_5961][Ry_5961]f32} =
                        loop {merge_6136 : *[Ry_5961][Ry_5961]f32} = {merge_6132}
                        for i_6135:i64 < Ry_5961 do {
                          let {binop_x_6142 : i64} =
                            add_nw64(i_6135, binop_x_6141)
                          let {binop_y_6143 : i64} =
                            mul_nw64(Tk_5962, binop_x_6142)
                          let {as_transformed_row_loc_ind_64_6144 : i64} =
                            add_nw64(i_6131, binop_y_6143)
                          let {as_transformed_row_loc_elem_6145 : f32} =
                            if <fallback> loop_nonempty_6328
                            then {
                              let {x_6329 : f32} =
                                as_transformed_row_glb2loc_6051[as_transformed_row_loc_ind_64_6144]
                              in {x_6329}
                            } else {0.0f32}
                            : {f32}
                          let {loop_6137 : [Ry_5961][Ry_5961]f32} =
                            loop {merge_6139 : *[Ry_5961][Ry_5961]f32} = {merge_6136}
                            for i_6138:i64 < Ry_5961 do {
                              let {binop_x_6147 : i64} =
                                add_nw64(i_6138, binop_y_6146)
                              let {as_transformed_row_loc_ind_64_6149 : i64} =
                                add_nw64(binop_x_6147, binop_y_6148)
                              let {as_transformed_row_loc_elem_6150 : f32} =
                                as_transformed_row_glb2loc_6092[as_transformed_row_loc_ind_64_6149]
                              let {c_6151 : f32} =
                                merge_6139[i_6135, i_6138]
                              "matmul.fut:5:43-46"
                              let {defunc_0_f_res_6154 : f32} =
                                fmul32(as_transformed_row_loc_elem_6145, as_transformed_row_loc_elem_6150)
                              "matmul.fut:5:29-54"
                              let {+_res_6157 : f32} =
                                fadd32(c_6151, defunc_0_f_res_6154)
                              let {css_6158 : [Ry_5961][Ry_5961]f32} =
                                merge_6139 with [i_6135, i_6138] = +_res_6157
                              in {css_6158}
                            }
                          in {loop_6137}
                        }
                      in {loop_6134}
                    }
                  return {returns (private) loop_6130}
                }
              in {redomap_res_6159, as_transformed_row_glb2loc_6051, as_transformed_row_glb2loc_6092}
            }
          let {as_transformed_row_glb2loc_6208 : [a_loc_sz_5968]f32} =
            segmap(inblock; full [0, 1])
            (ltid_seq_6188 < Ry_5961, ltid_seq_6189 < tk_div_tx_5963, ltid_y_6186 < Ty_5960, ltid_x_6187 < Ty_5960) (~ltid_flat_6185) : {[a_loc_sz_5968]f32} {
              let {binop_y_6190 : i64} =
                mul_nw64(Ty_5960, ltid_seq_6189)
              let {k_6191 : i64} =
                add_nw64(ltid_x_6187, binop_y_6190)
              let {binop_y_6192 : i64} =
                mul_nw64(Ty_5960, ltid_seq_6188)
              let {i_6193 : i64} =
                add_nw64(ltid_y_6186, binop_y_6192)
              let {gtid_6194 : i64} =
                add_nw64(iii_5978, i_6193)
              let {as_transformed_row_seqdim_idx_6195 : i64} =
                add_nw64(kk_6163, k_6191)
              let {binop_x_6196 : bool} =
                slt64(gtid_6194, n_5648)
              let {binop_y_6197 : bool} =
                slt64(as_transformed_row_seqdim_idx_6195, k_5649)
              let {cond_6198 : bool} =
                logand(binop_x_6196, binop_y_6197)
              let {as_transformed_row_elem_6199 : f32} =
                if cond_6198
                then {
                  let {A_elem_6201 : f32} =
                    a_5651[gtid_6194, as_transformed_row_seqdim_idx_6195]
                  in {A_elem_6201}
                } else {0.0f32}
                : {f32}
              let {cond_6203 : bool} =
                slt64(k_6191, Tk_5962)
              let {as_transformed_row_loc_ind_6204 : i64} =
                if cond_6203
                then {
                  let {binop_y_6205 : i64} =
                    mul_nw64(Tk_5962, i_6193)
                  let {x_6206 : i64} =
                    add_nw64(k_6191, binop_y_6205)
                  in {x_6206}
                } else {-1i64}
                : {i64}
              return {loop_6161
                      with ([as_transformed_row_loc_ind_6204] = as_transformed_row_elem_6199)}
            }
          let {as_transformed_row_glb2loc_6253 : [a_loc_sz_5968]f32} =
            segmap(inblock; full [0, 1])
            (ltid_seq_6233 < Ry_5961, ltid_seq_6234 < tk_div_tx_5963, ltid_y_6231 < Ty_5960, ltid_x_6232 < Ty_5960) (~ltid_flat_6230) : {[a_loc_sz_5968]f32} {
              let {binop_y_6235 : i64} =
                mul_nw64(Ty_5960, ltid_seq_6234)
              let {k_6236 : i64} =
                add_nw64(ltid_y_6231, binop_y_6235)
              let {binop_y_6237 : i64} =
                mul_nw64(Ty_5960, ltid_seq_6233)
              let {i_6238 : i64} =
                add_nw64(ltid_x_6232, binop_y_6237)
              let {gtid_6239 : i64} =
                add_nw64(jjj_5979, i_6238)
              let {as_transformed_row_seqdim_idx_6240 : i64} =
                add_nw64(kk_6163, k_6236)
              let {binop_x_6241 : bool} =
                slt64(gtid_6239, m_5650)
              let {binop_y_6242 : bool} =
                slt64(as_transformed_row_seqdim_idx_6240, k_5649)
              let {cond_6243 : bool} =
                logand(binop_x_6241, binop_y_6242)
              let {as_transformed_row_elem_6244 : f32} =
                if cond_6243
                then {
                  let {A_elem_6246 : f32} =
                    b_5652[as_transformed_row_seqdim_idx_6240, gtid_6239]
                  in {A_elem_6246}
                } else {0.0f32}
                : {f32}
              let {cond_6248 : bool} =
                slt64(k_6236, Tk_5962)
              let {as_transformed_row_loc_ind_6249 : i64} =
                if cond_6248
                then {
                  let {binop_y_6250 : i64} =
                    mul_nw64(TxRx_5965, k_6236)
                  let {x_6251 : i64} =
                    add_nw64(i_6238, binop_y_6250)
                  in {x_6251}
                } else {-1i64}
                : {i64}
              return {loop_6162
                      with ([as_transformed_row_loc_ind_6249] = as_transformed_row_elem_6244)}
            }
          let {redomap_res_6324 : [Ty_5960][Ty_5960][Ry_5961][Ry_5961]f32} =
            segmap(inblock; full [])
            (ltid_y_6290 < Ty_5960, ltid_x_6289 < Ty_5960) (~ltid_flat_6291) : {[Ry_5961][Ry_5961]f32} {
              let {css_init_6292 : [Ry_5961][Ry_5961]f32} =
                loop_6160[ltid_y_6290, ltid_x_6289, 0i64 :+ Ry_5961 * 1i64, 0i64 :+ Ry_5961 * 1i64]
              let {loop_6293 : [Ry_5961][Ry_5961]f32} =
                loop {merge_6295 : *[Ry_5961][Ry_5961]f32} = {css_init_6292}
                for i_6294:i64 < Tk_5962 do {
                  let {cmpop_x_6296 : i64} =
                    add_nw64(kk_6163, i_6294)
                  let {cond_6297 : bool} =
                    slt64(cmpop_x_6296, k_5649)
                  let {foo_6298 : [Ry_5961][Ry_5961]f32} =
                    if cond_6297
                    then {
                      let {loop_nonempty_6325 : bool} =
                        slt64(0i64, Ry_5961)
                      let {binop_x_6306 : i64} =
                        mul_nw64(Ry_5961, ltid_y_6290)
                      let {binop_y_6311 : i64} =
                        mul_nw64(Ry_5961, ltid_x_6289)
                      let {binop_y_6313 : i64} =
                        mul_nw64(TxRx_5965, i_6294)
                      let {loop_6299 : [Ry_5961][Ry_5961]f32} =
                        loop {merge_6301 : *[Ry_5961][Ry_5961]f32} = {merge_6295}
                        for i_6300:i64 < Ry_5961 do {
                          let {binop_x_6307 : i64} =
                            add_nw64(i_6300, binop_x_6306)
                          let {binop_y_6308 : i64} =
                            mul_nw64(Tk_5962, binop_x_6307)
                          let {as_transformed_row_loc_ind_64_6309 : i64} =
                            add_nw64(i_6294, binop_y_6308)
                          let {as_transformed_row_loc_elem_6310 : f32} =
                            if <fallback> loop_nonempty_6325
                            then {
                              let {x_6326 : f32} =
                                as_transformed_row_glb2loc_6208[as_transformed_row_loc_ind_64_6309]
                              in {x_6326}
                            } else {0.0f32}
                            : {f32}
                          let {loop_6302 : [Ry_5961][Ry_5961]f32} =
                            loop {merge_6304 : *[Ry_5961][Ry_5961]f32} = {merge_6301}
                            for i_6303:i64 < Ry_5961 do {
                              let {binop_x_6312 : i64} =
                                add_nw64(i_6303, binop_y_6311)
                              let {as_transformed_row_loc_ind_64_6314 : i64} =
                                add_nw64(binop_x_6312, binop_y_6313)
                              let {as_transformed_row_loc_elem_6315 : f32} =
                                as_transformed_row_glb2loc_6253[as_transformed_row_loc_ind_64_6314]
                              let {c_6316 : f32} =
                                merge_6304[i_6300, i_6303]
                              "matmul.fut:5:43-46"
                              let {defunc_0_f_res_6319 : f32} =
                                fmul32(as_transformed_row_loc_elem_6310, as_transformed_row_loc_elem_6315)
                              "matmul.fut:5:29-54"
                              let {+_res_6322 : f32} =
                                fadd32(c_6316, defunc_0_f_res_6319)
                              let {css_6323 : [Ry_5961][Ry_5961]f32} =
                                merge_6304 with [i_6300, i_6303] = +_res_6322
                              in {css_6323}
                            }
                          in {loop_6302}
                        }
                      in {loop_6299}
                    } else {merge_6295}
                    : {[Ry_5961][Ry_5961]f32}
                  in {foo_6298}
                }
              return {returns (private) loop_6293}
            }
          return {blkreg_tile(n_5648 / (Ty_5960 * Ry_5961), m_5650 / (Ty_5960 * Ry_5961)) redomap_res_6324}
        }
      in {defunc_0_map_res_pretr_5924}
    } else {
      let {b_coalesced_6331 : [k_5649][m_5650]f32} =
        manifest(b_5652, (1, 0))
      let {defunc_0_map_res_pretr_5943 : [n_5648][m_5650]f32} =
        segred(thread; ; grid=num_tblocks_5941; blocksize=segred_tblock_size_5940)
        (gtid_5944 < n_5648, gtid_5945 < m_5650, gtid_5946 < k_5649) (~phys_tid_5947)
        : {f32} {
          let {eta_p_5950 : f32} =
            a_5651[gtid_5944, gtid_5946]
          let {eta_p_5951 : f32} =
            b_coalesced_6331[gtid_5946, gtid_5945]
          "matmul.fut:5:43-46"
          let {defunc_0_f_res_5952 : f32} =
            fmul32(eta_p_5950, eta_p_5951)
          return {returns defunc_0_f_res_5952}
        }
        ({0.0f32},
        ,
        commutative \ {eta_p_5953 : f32,
                       eta_p_5954 : f32}
          : {f32} ->
          "matmul.fut:5:29-54"
          let {+_res_5955 : f32} =
            fadd32(eta_p_5953, eta_p_5954)
          in {+_res_5955})
      in {defunc_0_map_res_pretr_5943}
    }
    : {[n_5648][m_5650]f32}
  in {defunc_0_map_res_pretr_5923}
}
