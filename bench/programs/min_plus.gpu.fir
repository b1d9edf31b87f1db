types {

}



entry("main",
      {d: [][]i32},
      {[][]i32})
  entry_main (n_5672 : i64,
              d_5673 : [n_5672][n_5672]i32)
  : {[n_5672][n_5672]i32#([1], [0])} = {
  let {comparatee_6000 : i64} =
    mul_nw64(n_5672, n_5672)
  let {suff_outer_par_6001 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= comparatee_6000
  let {nest_size_6018 : i64} =
    mul_nw64(n_5672, comparatee_6000)
  let {segred_tblock_size_6019 : i64} =
    get_size(segred_tblock_size_5956, thread_block_size)
  let {num_tblocks_6020 : i64} =
    calc_num_tblocks(nest_size_6018, segred_num_tblocks_5958, segred_tblock_size_6019)
  let {Ty_6040 : i64} =
    get_size(Ty_6038, tile_size)
  let {Ry_6041 : i64} =
    get_size(Ry_6039, reg_tile_size)
  let {Tk_6042 : i64} =
    get_size(Tk_6037, tile_size)
  let {TxRx_6045 : i64} =
    mul_nw64(Ty_6040, Ry_6041)
  let {a_loc_sz_6048 : i64} =
    mul_nw64(Tk_6042, TxRx_6045)
  let {tblock_size_6054 : i64} =
    mul_nw64(Ty_6040, Ty_6040)
  let {loop_nonempty_6408 : bool} =
    slt64(0i64, Ry_6041)
  let {tk_div_tx_6043 : i64} =
    sdiv_up_safe64(Tk_6042, Ty_6040)
  let {gridDim_x_6051 : i64} =
    sdiv_up_safe64(n_5672, TxRx_6045)
  let {grid_size_6053 : i64} =
    mul_nw64(gridDim_x_6051, gridDim_x_6051)
  let {full_tiles_6085 : i64} =
    squot_safe64(n_5672, Tk_6042)
  let {kk_6243 : i64} =
    mul_nw64(Tk_6042, full_tiles_6085)
  "min_plus.fut:7:21-63"
  let {defunc_0_iterate_res_5896 : [n_5672][n_5672]i32} =
    loop {x_5898 : [n_5672][n_5672]i32} = {d_5673}
    for _i_5897:i32 < 4i32 do {
      let {defunc_0_map_res_pretr_6002 : [n_5672][n_5672]i32} =
        if <equiv> suff_outer_par_6001
        then {
          "min_plus.fut:7:55-61->min_plus.fut:4:21-5:77"
          let {defunc_0_map_res_pretr_6003 : [n_5672][n_5672]i32} =
            segmap(block; ; grid=grid_size_6053; blocksize=tblock_size_6054)
            (gid_y_6055 < gridDim_x_6051, gid_x_6056 < gridDim_x_6051) (~gid_flat_6057) : {i32} {
              let {iii_6058 : i64} =
                mul_nw64(TxRx_6045, gid_y_6055)
              let {jjj_6059 : i64} =
                mul_nw64(TxRx_6045, gid_x_6056)
              let {cssss_6082 : [Ty_6040][Ty_6040][Ry_6041][Ry_6041]i32} =
                segmap(inblock; full [])
                (ltid_y_6072 < Ty_6040, ltid_x_6071 < Ty_6040) (~ltid_flat_6073) : {[Ry_6041][Ry_6041]i32} {
                  let {css_init_6074 : [Ry_6041][Ry_6041]i32} =
                    scratch(i32, Ry_6041, Ry_6041)
                  let {loop_6075 : [Ry_6041][Ry_6041]i32} =
                    loop {merge_6077 : *[Ry_6041][Ry_6041]i32} = {css_init_6074}
                    for i_6076:i64 < Ry_6041 do {
                      let {loop_6078 : [Ry_6041][Ry_6041]i32} =
                        loop {merge_6080 : *[Ry_6041][Ry_6041]i32} = {merge_6077}
                        for i_6079:i64 < Ry_6041 do {
                          let {css_6081 : [Ry_6041][Ry_6041]i32} =
                            merge_6080 with [i_6076, i_6079] = 2147483647i32
                          in {css_6081}
                        }
                      in {loop_6078}
                    }
                  return {returns (private) loop_6075}
                }
              let {A_loc_6083 : [a_loc_sz_6048]i32} =
                scratch(i32, a_loc_sz_6048)
              let {B_loc_6084 : [a_loc_sz_6048]i32} =
                scratch(i32, a_loc_sz_6048)
              let {loop_6240 : [Ty_6040][Ty_6040][Ry_6041][Ry_6041]i32,
                   loop_6241 : [a_loc_sz_6048]i32,
                   loop_6242 : [a_loc_sz_6048]i32} =
                loop {merge_6087 : *[Ty_6040][Ty_6040][Ry_6041][Ry_6041]i32,
                      merge_6088 : *[a_loc_sz_6048]i32,
                      merge_6089 : *[a_loc_sz_6048]i32} = {cssss_6082, A_loc_6083, B_loc_6084}
                for i_6086:i64 < full_tiles_6085 do {
                  let {kk_6090 : i64} =
                    mul_nw64(Tk_6042, i_6086)
                  let {as_transformed_row_glb2loc_6131 : [a_loc_sz_6048]i32} =
                    segmap(inblock; full [0, 1])
                    (ltid_seq_6113 < Ry_6041, ltid_seq_6114 < tk_div_tx_6043, ltid_y_6111 < Ty_6040, ltid_x_6112 < Ty_6040) (~ltid_flat_6110) : {[a_loc_sz_6048]i32} {
                      let {binop_y_6115 : i64} =
                        mul_nw64(Ty_6040, ltid_seq_6114)
                      let {k_6116 : i64} =
                        add_nw64(ltid_x_6112, binop_y_6115)
                      let {binop_y_6117 : i64} =
                        mul_nw64(Ty_6040, ltid_seq_6113)
                      let {i_6118 : i64} =
                        add_nw64(ltid_y_6111, binop_y_6117)
                      let {gtid_6119 : i64} =
                        add_nw64(iii_6058, i_6118)
                      let {as_transformed_row_seqdim_idx_6120 : i64} =
                        add_nw64(kk_6090, k_6116)
                      let {cond_6121 : bool} =
                        slt64(gtid_6119, n_5672)
                      let {as_transformed_row_elem_6122 : i32} =
                        if cond_6121
                        then {
                          let {A_elem_6124 : i32} =
                            x_5898[gtid_6119, as_transformed_row_seqdim_idx_6120]
                          in {A_elem_6124}
                        } else {0i32}
                        : {i32}
                      let {cond_6126 : bool} =
                        slt64(k_6116, Tk_6042)
                      let {as_transformed_row_loc_ind_6127 : i64} =
                        if cond_6126
                        then {
                          let {binop_y_6128 : i64} =
                            mul_nw64(Tk_6042, i_6118)
                          let {x_6129 : i64} =
                            add_nw64(k_6116, binop_y_6128)
                          in {x_6129}
                        } else {-1i64}
                        : {i64}
                      return {merge_6088
                              with ([as_transformed_row_loc_ind_6127] = as_transformed_row_elem_6122)}
                    }
                  let {as_transformed_row_glb2loc_6172 : [a_loc_sz_6048]i32} =
                    segmap(inblock; full [0, 1])
                    (ltid_seq_6154 < Ry_6041, ltid_seq_6155 < tk_div_tx_6043, ltid_y_6152 < Ty_6040, ltid_x_6153 < Ty_6040) (~ltid_flat_6151) : {[a_loc_sz_6048]i32} {
                      let {binop_y_6156 : i64} =
                        mul_nw64(Ty_6040, ltid_seq_6155)
                      let {k_6157 : i64} =
                        add_nw64(ltid_y_6152, binop_y_6156)
                      let {binop_y_6158 : i64} =
                        mul_nw64(Ty_6040, ltid_seq_6154)
                      let {i_6159 : i64} =
                        add_nw64(ltid_x_6153, binop_y_6158)
                      let {gtid_6160 : i64} =
                        add_nw64(jjj_6059, i_6159)
                      let {as_transformed_row_seqdim_idx_6161 : i64} =
                        add_nw64(kk_6090, k_6157)
                      let {cond_6162 : bool} =
                        slt64(gtid_6160, n_5672)
                      let {as_transformed_row_elem_6163 : i32} =
                        if cond_6162
                        then {
                          let {A_elem_6165 : i32} =
                            x_5898[as_transformed_row_seqdim_idx_6161, gtid_6160]
                          in {A_elem_6165}
                        } else {0i32}
                        : {i32}
                      let {cond_6167 : bool} =
                        slt64(k_6157, Tk_6042)
                      let {as_transformed_row_loc_ind_6168 : i64} =
                        if cond_6167
                        then {
                          let {binop_y_6169 : i64} =
                            mul_nw64(TxRx_6045, k_6157)
                          let {x_6170 : i64} =
                            add_nw64(i_6159, binop_y_6169)
                          in {x_6170}
                        } else {-1i64}
                        : {i64}
                      return {merge_6089
                              with ([as_transformed_row_loc_ind_6168] = as_transformed_row_elem_6163)}
                    }
                  let {redomap_res_6239 : [Ty_6040][Ty_6040][Ry_6041][Ry_6041]i32} =
                    segmap(inblock; full [])
                    (ltid_y_6207 < Ty_6040, ltid_x_6206 < Ty_6040) (~ltid_flat_6208) : {[Ry_6041][Ry_6041]i32} {
                      let {css_init_6209 : [Ry_6041][Ry_6041]i32} =
                        merge_6087[ltid_y_6207, ltid_x_6206, 0i64 :+ Ry_6041 * 1i64, 0i64 :+ Ry_6041 * 1i64]
                      let {binop_x_6221 : i64} =
                        mul_nw64(Ry_6041, ltid_y_6207)
                      let {binop_y_6226 : i64} =
                        mul_nw64(Ry_6041, ltid_x_6206)
                      let {loop_6210 : [Ry_6041][Ry_6041]i32} =
                        loop {merge_6212 : *[Ry_6041][Ry_6041]i32} = {css_init_6209}
                        for i_6211:i64 < Tk_6042 do {
                          let {binop_y_6228 : i64} =
                            mul_nw64(TxRx_6045, i_6211)
                          let {loop_6214 : [Ry_6041][Ry_6041]i32} =
                            loop {merge_6216 : *[Ry_6041][Ry_6041]i32} = {merge_6212}
                            for i_6215:i64 < Ry_6041 do {
                              let {binop_x_6222 : i64} =
                                add_nw64(i_6215, binop_x_6221)
                              let {binop_y_6223 : i64} =
                                mul_nw64(Tk_6042, binop_x_6222)
                              let {as_transformed_row_loc_ind_64_6224 : i64} =
                                add_nw64(i_6211, binop_y_6223)
                              let {as_transformed_row_loc_elem_6225 : i32} =
                                if <fallback> loop_nonempty_6408
                                then {
                                  let {x_6409 : i32} =
                                    as_transformed_row_glb2loc_6131[as_transformed_row_loc_ind_64_6224]
                                  in {x_6409}
                                } else {0i32}
                                : {i32}
                              let {loop_6217 : [Ry_6041][Ry_6041]i32} =
                                loop {merge_6219 : *[Ry_6041][Ry_6041]i32} = {merge_6216}
                                for i_6218:i64 < Ry_6041 do {
                                  let {binop_x_6227 : i64} =
                                    add_nw64(i_6218, binop_y_6226)
                                  let {as_transformed_row_loc_ind_64_6229 : i64} =
                                    add_nw64(binop_x_6227, binop_y_6228)
                                  let {as_transformed_row_loc_elem_6230 : i32} =
                                    as_transformed_row_glb2loc_6172[as_transformed_row_loc_ind_64_6229]
                                  let {c_6231 : i32} =
                                    merge_6219[i_6215, i_6218]
                                  "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
                                  let {defunc_0_f_res_6234 : i32} =
                                    add32(as_transformed_row_loc_elem_6225, as_transformed_row_loc_elem_6230)
                                  "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                                  let {min_res_6237 : i32} =
                                    smin32(c_6231, defunc_0_f_res_6234)
                                  let {css_6238 : [Ry_6041][Ry_6041]i32} =
                                    merge_6219 with [i_6215, i_6218] = min_res_6237
                                  in {css_6238}
                                }
                              in {loop_6217}
                            }
                          in {loop_6214}
                        }
                      return {returns (private) loop_6210}
                    }
                  in {redomap_res_6239, as_transformed_row_glb2loc_6131, as_transformed_row_glb2loc_6172}
                }
              let {as_transformed_row_glb2loc_6288 : [a_loc_sz_6048]i32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_6268 < Ry_6041, ltid_seq_6269 < tk_div_tx_6043, ltid_y_6266 < Ty_6040, ltid_x_6267 < Ty_6040) (~ltid_flat_6265) : {[a_loc_sz_6048]i32} {
                  let {binop_y_6270 : i64} =
                    mul_nw64(Ty_6040, ltid_seq_6269)
                  let {k_6271 : i64} =
                    add_nw64(ltid_x_6267, binop_y_6270)
                  let {binop_y_6272 : i64} =
                    mul_nw64(Ty_6040, ltid_seq_6268)
                  let {i_6273 : i64} =
                    add_nw64(ltid_y_6266, binop_y_6272)
                  let {gtid_6274 : i64} =
                    add_nw64(iii_6058, i_6273)
                  let {as_transformed_row_seqdim_idx_6275 : i64} =
                    add_nw64(kk_6243, k_6271)
                  let {binop_x_6276 : bool} =
                    slt64(gtid_6274, n_5672)
                  let {binop_y_6277 : bool} =
                    slt64(as_transformed_row_seqdim_idx_6275, n_5672)
                  let {cond_6278 : bool} =
                    logand(binop_x_6276, binop_y_6277)
                  let {as_transformed_row_elem_6279 : i32} =
                    if cond_6278
                    then {
                      let {A_elem_6281 : i32} =
                        x_5898[gtid_6274, as_transformed_row_seqdim_idx_6275]
                      in {A_elem_6281}
                    } else {0i32}
                    : {i32}
                  let {cond_6283 : bool} =
                    slt64(k_6271, Tk_6042)
                  let {as_transformed_row_loc_ind_6284 : i64} =
                    if cond_6283
                    then {
                      let {binop_y_6285 : i64} =
                        mul_nw64(Tk_6042, i_6273)
                      let {x_6286 : i64} =
                        add_nw64(k_6271, binop_y_6285)
                      in {x_6286}
                    } else {-1i64}
                    : {i64}
                  return {loop_6241
                          with ([as_transformed_row_loc_ind_6284] = as_transformed_row_elem_6279)}
                }
              let {as_transformed_row_glb2loc_6333 : [a_loc_sz_6048]i32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_6313 < Ry_6041, ltid_seq_6314 < tk_div_tx_6043, ltid_y_6311 < Ty_6040, ltid_x_6312 < Ty_6040) (~ltid_flat_6310) : {[a_loc_sz_6048]i32} {
                  let {binop_y_6315 : i64} =
                    mul_nw64(Ty_6040, ltid_seq_6314)
                  let {k_6316 : i64} =
                    add_nw64(ltid_y_6311, binop_y_6315)
                  let {binop_y_6317 : i64} =
                    mul_nw64(Ty_6040, ltid_seq_6313)
                  let {i_6318 : i64} =
                    add_nw64(ltid_x_6312, binop_y_6317)
                  let {gtid_6319 : i64} =
                    add_nw64(jjj_6059, i_6318)
                  let {as_transformed_row_seqdim_idx_6320 : i64} =
                    add_nw64(kk_6243, k_6316)
                  let {binop_x_6321 : bool} =
                    slt64(gtid_6319, n_5672)
                  let {binop_y_6322 : bool} =
                    slt64(as_transformed_row_seqdim_idx_6320, n_5672)
                  let {cond_6323 : bool} =
                    logand(binop_x_6321, binop_y_6322)
                  let {as_transformed_row_elem_6324 : i32} =
                    if cond_6323
                    then {
                      let {A_elem_6326 : i32} =
                        x_5898[as_transformed_row_seqdim_idx_6320, gtid_6319]
                      in {A_elem_6326}
                    } else {0i32}
                    : {i32}
                  let {cond_6328 : bool} =
                    slt64(k_6316, Tk_6042)
                  let {as_transformed_row_loc_ind_6329 : i64} =
                    if cond_6328
                    then {
                      let {binop_y_6330 : i64} =
                        mul_nw64(TxRx_6045, k_6316)
                      let {x_6331 : i64} =
                        add_nw64(i_6318, binop_y_6330)
                      in {x_6331}
                    } else {-1i64}
                    : {i64}
                  return {loop_6242
                          with ([as_transformed_row_loc_ind_6329] = as_transformed_row_elem_6324)}
                }
              let {redomap_res_6404 : [Ty_6040][Ty_6040][Ry_6041][Ry_6041]i32} =
                segmap(inblock; full [])
                (ltid_y_6370 < Ty_6040, ltid_x_6369 < Ty_6040) (~ltid_flat_6371) : {[Ry_6041][Ry_6041]i32} {
                  let {css_init_6372 : [Ry_6041][Ry_6041]i32} =
                    loop_6240[ltid_y_6370, ltid_x_6369, 0i64 :+ Ry_6041 * 1i64, 0i64 :+ Ry_6041 * 1i64]
                  let {loop_6373 : [Ry_6041][Ry_6041]i32} =
                    loop {merge_6375 : *[Ry_6041][Ry_6041]i32} = {css_init_6372}
                    for i_6374:i64 < Tk_6042 do {
                      let {cmpop_x_6376 : i64} =
                        add_nw64(kk_6243, i_6374)
                      let {cond_6377 : bool} =
                        slt64(cmpop_x_6376, n_5672)
                      let {foo_6378 : [Ry_6041][Ry_6041]i32} =
                        if cond_6377
                        then {
                          let {loop_nonempty_6405 : bool} =
                            slt64(0i64, Ry_6041)
                          let {binop_x_6386 : i64} =
                            mul_nw64(Ry_6041, ltid_y_6370)
                          let {binop_y_6391 : i64} =
                            mul_nw64(Ry_6041, ltid_x_6369)
                          let {binop_y_6393 : i64} =
                            mul_nw64(TxRx_6045, i_6374)
                          let {loop_6379 : [Ry_6041][Ry_6041]i32} =
                            loop {merge_6381 : *[Ry_6041][Ry_6041]i32} = {merge_6375}
                            for i_6380:i64 < Ry_6041 do {
                              let {binop_x_6387 : i64} =
                                add_nw64(i_6380, binop_x_6386)
                              let {binop_y_6388 : i64} =
                                mul_nw64(Tk_6042, binop_x_6387)
                              let {as_transformed_row_loc_ind_64_6389 : i64} =
                                add_nw64(i_6374, binop_y_6388)
                              let {as_transformed_row_loc_elem_6390 : i32} =
                                if <fallback> loop_nonempty_6405
                                then {
                                  let {x_6406 : i32} =
                                    as_transformed_row_glb2loc_6288[as_transformed_row_loc_ind_64_6389]
                                  in {x_6406}
                                } else {0i32}
                                : {i32}
                              let {loop_6382 : [Ry_6041][Ry_6041]i32} =
                                loop {merge_6384 : *[Ry_6041][Ry_6041]i32} = {merge_6381}
                                for i_6383:i64 < Ry_6041 do {
                                  let {binop_x_6392 : i64} =
                                    add_nw64(i_6383, binop_y_6391)
                                  let {as_transformed_row_loc_ind_64_6394 : i64} =
                                    add_nw64(binop_x_6392, binop_y_6393)
                                  let {as_transformed_row_loc_elem_6395 : i32} =
                                    as_transformed_row_glb2loc_6333[as_transformed_row_loc_ind_64_6394]
                                  let {c_6396 : i32} =
                                    merge_6384[i_6380, i_6383]
                                  "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
                                  let {defunc_0_f_res_6399 : i32} =
                                    add32(as_transformed_row_loc_elem_6390, as_transformed_row_loc_elem_6395)
                                  "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                                  let {min_res_6402 : i32} =
                                    smin32(c_6396, defunc_0_f_res_6399)
                                  let {css_6403 : [Ry_6041][Ry_6041]i32} =
                                    merge_6384 with [i_6380, i_6383] = min_res_6402
                                  in {css_6403}
                                }
                              in {loop_6382}
                            }
                          in {loop_6379}
                        } else {merge_6375}
                        : {[Ry_6041][Ry_6041]i32}
                      in {foo_6378}
                    }
                  return {returns (private) loop_6373}
                }
              return {blkreg_tile(n_5672 / (Ty_6040 * Ry_6041), n_5672 / (Ty_6040 * Ry_6041)) redomap_res_6404}
            }
          in {defunc_0_map_res_pretr_6003}
        } else {
          let {x_coalesced_6413 : [n_5672][n_5672]i32} =
            manifest(x_5898, (1, 0))
          let {defunc_0_map_res_pretr_6022 : [n_5672][n_5672]i32} =
            segred(thread; ; grid=num_tblocks_6020; blocksize=segred_tblock_size_6019)
            (gtid_6023 < n_5672, gtid_6024 < n_5672, gtid_6025 < n_5672) (~phys_tid_6026)
            : {i32} {
              let {eta_p_6029 : i32} =
                x_5898[gtid_6023, gtid_6025]
              let {eta_p_6030 : i32} =
                x_coalesced_6413[gtid_6025, gtid_6024]
              "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
              let {defunc_0_f_res_6031 : i32} =
                add32(eta_p_6029, eta_p_6030)
              return {returns defunc_0_f_res_6031}
            }
            ({2147483647i32},
            ,
            commutative \ {eta_p_6032 : i32,
                           eta_p_6033 : i32}
              : {i32} ->
              "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
              let {min_res_6034 : i32} =
                smin32(eta_p_6032, eta_p_6033)
              in {min_res_6034})
          in {defunc_0_map_res_pretr_6022}
        }
        : {[n_5672][n_5672]i32}
      in {defunc_0_map_res_pretr_6002}
    }
  in {defunc_0_iterate_res_5896}
}
