types {

}



entry("main",
      {queries: [][]f32,
       keys: [][]f32,
       values: [][]f32},
      {[][]f32})
  entry_main (n_5899 : i64,
              d_5900 : i64,
              queries_5901 : [n_5899][d_5900]f32,
              keys_5902 : [n_5899][d_5900]f32,
              values_5903 : [n_5899][d_5900]f32)
  : {[n_5899][d_5900]f32#([2, 3, 4], [0])} = {
  let {suff_outer_par_6266 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= n_5899
  let {one_intra_par_min_6260 : i64} =
    mul_nw64(n_5899, d_5900)
  let {intra_avail_par_6262 : i64} =
    smin64(n_5899, one_intra_par_min_6260)
  let {computed_tblock_size_6236 : i64} =
    smax64(n_5899, one_intra_par_min_6260)
  let {max_tblock_size_6354 : i64} =
    get_size_max(thread_block_size)
  let {fits_6355 : bool} =
    sle64(computed_tblock_size_6236, max_tblock_size_6354)
  let {suff_intra_par_6353 : bool} =
    cmp_size(suff_intra_par_1, threshold(32, !suff_outer_par_0)) <= intra_avail_par_6262
  let {intra_suff_and_fits_6356 : bool} =
    logand(suff_intra_par_6353, fits_6355)
  let {comparatee_6621 : i64} =
    mul_nw64(n_5899, n_5899)
  let {suff_outer_par_6622 : bool} =
    cmp_size(suff_outer_par_3, threshold(def, !suff_outer_par_0 !suff_intra_par_1)) <= comparatee_6621
  let {segred_tblock_size_6661 : i64} =
    get_size(segred_tblock_size_6536, thread_block_size)
  let {num_tblocks_6662 : i64} =
    calc_num_tblocks(comparatee_6621, segred_num_tblocks_6538, segred_tblock_size_6661)
  let {segred_tblock_size_6675 : i64} =
    get_size(segred_tblock_size_6512, thread_block_size)
  let {num_tblocks_6676 : i64} =
    calc_num_tblocks(comparatee_6621, segred_num_tblocks_6514, segred_tblock_size_6675)
  let {segmap_tblock_size_6697 : i64} =
    get_size(segmap_tblock_size_6487, thread_block_size)
  let {suff_outer_par_6713 : bool} =
    cmp_size(suff_outer_par_2, threshold(def, !suff_outer_par_0 !suff_intra_par_1)) <= one_intra_par_min_6260
  let {nest_size_6730 : i64} =
    mul_nw64(n_5899, one_intra_par_min_6260)
  let {segred_tblock_size_6731 : i64} =
    get_size(segred_tblock_size_6433, thread_block_size)
  let {num_tblocks_6732 : i64} =
    calc_num_tblocks(nest_size_6730, segred_num_tblocks_6435, segred_tblock_size_6731)
  let {segmap_tblock_size_6312 : i64} =
    get_size(segmap_tblock_size_6270, thread_block_size)
  let {num_tblocks_6313 : i64} =
    calc_num_tblocks(n_5899, segmap_num_tblocks_6272, segmap_tblock_size_6312)
  let {tile_size_7129 : i64} =
    get_size(tile_size_7128, tile_size)
  let {tblock_size_7130 : i64} =
    mul_nw64(tile_size_7129, tile_size_7129)
  let {tile_size_6753 : i64} =
    get_size(tile_size_6752, tile_size)
  let {tblock_size_6754 : i64} =
    mul_nw64(tile_size_6753, tile_size_6753)
  let {Ty_7505 : i64} =
    get_size(Ty_7503, tile_size)
  let {Ry_7506 : i64} =
    get_size(Ry_7504, reg_tile_size)
  let {Tk_7507 : i64} =
    get_size(Tk_7502, tile_size)
  let {TxRx_7510 : i64} =
    mul_nw64(Ty_7505, Ry_7506)
  let {a_loc_sz_7513 : i64} =
    mul_nw64(Tk_7507, TxRx_7510)
  let {tblock_size_7519 : i64} =
    mul_nw64(Ty_7505, Ty_7505)
  let {loop_nonempty_7873 : bool} =
    slt64(0i64, Ry_7506)
  let {defunc_0_map_res_pretr_6233 : [n_5899][d_5900]f32} =
    if <equiv> suff_outer_par_6266
    then {
      "attention.fut:12:52-13:88"
      let {queries_coalesced_7908 : [n_5899][d_5900]f32} =
        manifest(queries_5901, (1, 0))
      "attention.fut:12:52-13:88"
      let {values_coalesced_7909 : [n_5899][d_5900]f32} =
        manifest(values_5903, (1, 0))
      "attention.fut:12:52-13:88"
      let {defunc_0_map_res_pretr_6315 : [n_5899][d_5900]f32} =
        segmap(thread; virtualise; grid=num_tblocks_6313; blocksize=segmap_tblock_size_6312)
        (gtid_6316 < n_5899) (~phys_tid_6317) : {[d_5900]f32} {
          "attention.fut:13:28-57->attention.fut:7:13-27"
          let {result_7876 : [n_5899]f32} =
            scratch(f32, n_5899)
          "attention.fut:13:28-57->attention.fut:7:13-27"
          let {defunc_0_reduce_res_6319 : f32,
               defunc_0_map_res_6320 : [n_5899]f32} =
            loop {redout_7877 : f32,
                  mapout_7878 : *[n_5899]f32} = {-f32.inf, result_7876}
            for i_7879:i64 < n_5899 do {
              "attention.fut:13:42-45->attention.fut:4:47-70"
              let {defunc_res_6322 : f32} =
                loop {redout_7881 : f32} = {0.0f32}
                for i_7882:i64 < d_5900 do {
                  let {eta_p_6323 : f32} =
                    queries_coalesced_7908[gtid_6316, i_7882]
                  let {eta_p_6324 : f32} =
                    keys_5902[i_7879, i_7882]
                  "attention.fut:13:42-45->attention.fut:4:61-64"
                  let {defunc_0_f_res_6325 : f32} =
                    fmul32(eta_p_6323, eta_p_6324)
                  "attention.fut:13:42-45->attention.fut:4:47-70"
                  let {+_res_6328 : f32} =
                    fadd32(defunc_0_f_res_6325, redout_7881)
                  in {+_res_6328}
                }
              "attention.fut:13:28-57->attention.fut:7:13-27"
              let {max_res_6331 : f32} =
                fmax32(defunc_res_6322, redout_7877)
              let {lw_dest_7880 : [n_5899]f32} =
                mapout_7878 with [i_7879] = defunc_res_6322
              in {max_res_6331, lw_dest_7880}
            }
          "attention.fut:13:28-57->attention.fut:8:17-9:30"
          let {result_7883 : [n_5899]f32} =
            scratch(f32, n_5899)
          "attention.fut:13:28-57->attention.fut:8:17-9:30"
          let {defunc_res_6332 : f32,
               defunc_0_map_res_6333 : [n_5899]f32} =
            loop {redout_7884 : f32,
                  mapout_7885 : *[n_5899]f32} = {0.0f32, result_7883}
            for i_7886:i64 < n_5899 do {
              let {eta_p_6334 : f32} =
                defunc_0_map_res_6320[i_7886]
              "attention.fut:13:28-57->attention.fut:8:39-44"
              let {exp_arg0_6335 : f32} =
                fsub32(eta_p_6334, defunc_0_reduce_res_6319)
              "attention.fut:13:28-57->attention.fut:8:28-44"
              let {exp_res_6336 : f32} =
                apply exp32(exp_arg0_6335)
                : {f32}
              "attention.fut:13:28-57->attention.fut:9:15-30"
              let {+_res_6339 : f32} =
                fadd32(exp_res_6336, redout_7884)
              let {lw_dest_7887 : [n_5899]f32} =
                mapout_7885 with [i_7886] = exp_res_6336
              in {+_res_6339, lw_dest_7887}
            }
          "attention.fut:13:28-57->attention.fut:10:6-27"
          let {result_7888 : [n_5899]f32} =
            scratch(f32, n_5899)
          "attention.fut:13:28-57->attention.fut:10:6-27"
          let {defunc_0_map_res_6340 : [n_5899]f32} =
            loop {mapout_7889 : *[n_5899]f32} = {result_7888}
            for i_7890:i64 < n_5899 do {
              let {eta_p_6341 : f32} =
                defunc_0_map_res_6333[i_7890]
              "attention.fut:13:28-57->attention.fut:10:10-19"
              let {lifted_lambda_res_6342 : f32} =
                fdiv32(eta_p_6341, defunc_res_6332)
              let {lw_dest_7891 : [n_5899]f32} =
                mapout_7889 with [i_7890] = lifted_lambda_res_6342
              in {lw_dest_7891}
            }
          "attention.fut:12:52-13:88->attention.fut:12:49-13:78"
          let {result_7892 : [d_5900]f32} =
            scratch(f32, d_5900)
          "attention.fut:12:52-13:88->attention.fut:12:49-13:78"
          let {defunc_0_map_res_6343 : [d_5900]f32} =
            loop {mapout_7893 : *[d_5900]f32} = {result_7892}
            for i_7894:i64 < d_5900 do {
              "attention.fut:13:23-26->attention.fut:4:47-70"
              let {defunc_res_6345 : f32} =
                loop {redout_7896 : f32} = {0.0f32}
                for i_7897:i64 < n_5899 do {
                  let {eta_p_6346 : f32} =
                    defunc_0_map_res_6340[i_7897]
                  let {eta_p_6347 : f32} =
                    values_coalesced_7909[i_7897, i_7894]
                  "attention.fut:13:23-26->attention.fut:4:61-64"
                  let {defunc_0_f_res_6348 : f32} =
                    fmul32(eta_p_6346, eta_p_6347)
                  "attention.fut:13:23-26->attention.fut:4:47-70"
                  let {+_res_6351 : f32} =
                    fadd32(defunc_0_f_res_6348, redout_7896)
                  in {+_res_6351}
                }
              let {lw_dest_7895 : [d_5900]f32} =
                mapout_7893 with [i_7894] = defunc_res_6345
              in {lw_dest_7895}
            }
          return {returns defunc_0_map_res_6343}
        }
      in {defunc_0_map_res_pretr_6315}
    } else {
      let {defunc_0_map_res_pretr_6748 : [n_5899][d_5900]f32} =
        if <equiv> intra_suff_and_fits_6356
        then {
          "attention.fut:12:52-13:88"
          let {defunc_0_map_res_pretr_6357 : [n_5899][d_5900]f32} =
            segmap(block; ; grid=n_5899; blocksize=computed_tblock_size_6236)
            (gtid_6358 < n_5899) (~phys_tblock_id_6359) : {[d_5900]f32} {
              let {defunc_0_reduce_res_6362 : f32,
                   defunc_0_map_res_6363 : [n_5899]f32} =
                segred(inblock; )
                (gtid_6364 < n_5899) (~phys_tid_6365)
                : {f32, f32} {
                  "attention.fut:13:42-45->attention.fut:4:47-70"
                  let {defunc_res_6367 : f32} =
                    loop {redout_7898 : f32} = {0.0f32}
                    for i_7899:i64 < d_5900 do {
                      let {eta_p_6368 : f32} =
                        queries_5901[gtid_6358, i_7899]
                      let {eta_p_6369 : f32} =
                        keys_5902[gtid_6364, i_7899]
                      "attention.fut:13:42-45->attention.fut:4:61-64"
                      let {defunc_0_f_res_6370 : f32} =
                        fmul32(eta_p_6368, eta_p_6369)
                      "attention.fut:13:42-45->attention.fut:4:47-70"
                      let {+_res_6373 : f32} =
                        fadd32(defunc_0_f_res_6370, redout_7898)
                      in {+_res_6373}
                    }
                  return {returns defunc_res_6367,
                          returns defunc_res_6367}
                }
                ({-f32.inf},
                ,
                \ {eta_p_6374 : f32,
                   eta_p_6375 : f32}
                  : {f32} ->
                  "attention.fut:13:28-57->attention.fut:7:13-27"
                  let {max_res_6376 : f32} =
                    fmax32(eta_p_6374, eta_p_6375)
                  in {max_res_6376})
              let {defunc_res_6377 : f32,
                   defunc_0_map_res_6378 : [n_5899]f32} =
                segred(inblock; )
                (gtid_6379 < n_5899) (~phys_tid_6380)
                : {f32, f32} {
                  let {eta_p_6381 : f32} =
                    defunc_0_map_res_6363[gtid_6379]
                  "attention.fut:13:28-57->attention.fut:8:39-44"
                  let {exp_arg0_6382 : f32} =
                    fsub32(eta_p_6381, defunc_0_reduce_res_6362)
                  "attention.fut:13:28-57->attention.fut:8:28-44"
                  let {exp_res_6383 : f32} =
                    apply exp32(exp_arg0_6382)
                    : {f32}
                  return {returns exp_res_6383,
                          returns exp_res_6383}
                }
                ({0.0f32},
                ,
                \ {eta_p_6384 : f32,
                   eta_p_6385 : f32}
                  : {f32} ->
                  "attention.fut:13:28-57->attention.fut:9:15-30"
                  let {+_res_6386 : f32} =
                    fadd32(eta_p_6384, eta_p_6385)
                  in {+_res_6386})
              "attention.fut:13:28-57->attention.fut:10:6-27"
              let {defunc_0_map_res_6387 : [n_5899]f32} =
                segmap(inblock; )
                (gtid_6388 < n_5899) (~phys_tid_6389) : {f32} {
                  let {eta_p_6390 : f32} =
                    defunc_0_map_res_6378[gtid_6388]
                  "attention.fut:13:28-57->attention.fut:10:10-19"
                  let {lifted_lambda_res_6391 : f32} =
                    fdiv32(eta_p_6390, defunc_res_6377)
                  return {returns lifted_lambda_res_6391}
                }
              let {defunc_0_map_res_6392 : [d_5900]f32} =
                segred(inblock; )
                (gtid_6393 < d_5900, gtid_6394 < n_5899) (~phys_tid_6395)
                : {f32} {
                  let {eta_p_6397 : f32} =
                    defunc_0_map_res_6387[gtid_6394]
                  let {eta_p_6398 : f32} =
                    values_5903[gtid_6394, gtid_6393]
                  "attention.fut:13:23-26->attention.fut:4:61-64"
                  let {defunc_0_f_res_6399 : f32} =
                    fmul32(eta_p_6397, eta_p_6398)
                  return {returns defunc_0_f_res_6399}
                }
                ({0.0f32},
                ,
                commutative \ {eta_p_6400 : f32,
                               eta_p_6401 : f32}
                  : {f32} ->
                  "attention.fut:13:23-26->attention.fut:4:47-70"
                  let {+_res_6402 : f32} =
                    fadd32(eta_p_6400, eta_p_6401)
                  in {+_res_6402})
              return {returns defunc_0_map_res_6392}
            }
          in {defunc_0_map_res_pretr_6357}
        } else {
          let {defunc_0_reduce_res_map_acc_r_6623 : [n_5899][n_5899]f32,
               defunc_0_map_res_r_6624 : [n_5899][n_5899]f32} =
            if <equiv> suff_outer_par_6622
            then {
              let {num_tblocks_x_6755 : i64} =
                sdiv_up64(n_5899, tile_size_6753)
              let {num_tblocks_top_6757 : i64} =
                mul_nw64(num_tblocks_x_6755, num_tblocks_x_6755)
              let {num_whole_tiles_6789 : i64} =
                squot64(d_5900, tile_size_6753)
              let {residual_input_6956 : i64} =
                srem64(d_5900, tile_size_6753)
              let {cond_6957 : bool} =
                eq_i64(residual_input_6956, 0i64)
              let {binop_x_7054 : i64} =
                mul_nw64(tile_size_6753, num_whole_tiles_6789)
              "attention.fut:12:52-13:88"
              let {defunc_0_reduce_res_map_acc_r_6625 : [n_5899][n_5899]f32,
                   defunc_0_map_res_r_6626 : [n_5899][n_5899]f32} =
                segmap(block; full []; grid=num_tblocks_top_6757; blocksize=tblock_size_6754)
                (gid_x_6750 < num_tblocks_x_6755, gid_y_6751 < num_tblocks_x_6755) (~gid_flat_6758) : {f32, f32} {
                  let {mergeinit_6802 : [tile_size_6753][tile_size_6753]f32} =
                    segmap(inblock; )
                    (ltid_y_6796 < tile_size_6753, ltid_x_6795 < tile_size_6753) (~ltid_flat_6797) : {f32} {

                      return {returns (private) 0.0f32}
                    }
                  let {binop_x_6903 : i64} =
                    mul_nw64(gid_x_6750, tile_size_6753)
                  let {binop_x_6905 : i64} =
                    mul_nw64(gid_y_6751, tile_size_6753)
                  let {accs_6949 : [tile_size_6753][tile_size_6753]f32} =
                    loop {eta_p_merge_6803 : *[tile_size_6753][tile_size_6753]f32} = {mergeinit_6802}
                    for tile_id_6804:i64 < num_whole_tiles_6789 do {
                      let {binop_x_6899 : i64} =
                        mul_nw64(tile_size_6753, tile_id_6804)
                      let {full_tile_6894 : [tile_size_6753][tile_size_6753]f32,
                           full_tile_6895 : [tile_size_6753][tile_size_6753]f32} =
                        segmap(thread; full []; )
                        (ltid_y_6897 < tile_size_6753, ltid_x_6896 < tile_size_6753) (~ltid_flat_6898) : {f32, f32} {
                          let {i_6900 : i64} =
                            add_nw64(ltid_y_6897, binop_x_6899)
                          let {j_6902 : i64} =
                            add_nw64(ltid_x_6896, binop_x_6899)
                          let {gtid_6904 : i64} =
                            add_nw64(ltid_y_6897, binop_x_6903)
                          let {gtid_6906 : i64} =
                            add_nw64(ltid_x_6896, binop_x_6905)
                          let {binop_x_6911 : bool} =
                            slt64(j_6902, d_5900)
                          let {binop_y_6912 : bool} =
                            slt64(gtid_6904, n_5899)
                          let {cond_6913 : bool} =
                            logand(binop_x_6911, binop_y_6912)
                          let {pre2d_6914 : f32} =
                            if cond_6913
                            then {
                              let {x_6915 : f32} =
                                queries_5901[gtid_6904, j_6902]
                              in {x_6915}
                            } else {0.0f32}
                            : {f32}
                          let {binop_x_6917 : bool} =
                            slt64(i_6900, d_5900)
                          let {binop_y_6918 : bool} =
                            slt64(gtid_6906, n_5899)
                          let {cond_6919 : bool} =
                            logand(binop_x_6917, binop_y_6918)
                          let {pre2d_6920 : f32} =
                            if cond_6919
                            then {
                              let {x_6921 : f32} =
                                keys_5902[gtid_6906, i_6900]
                              in {x_6921}
                            } else {0.0f32}
                            : {f32}
                          return {returns (manifest) pre2d_6914,
                                  returns (manifest) pre2d_6920}
                        }
                      let {acc_6923 : [tile_size_6753][tile_size_6753]f32} =
                        segmap(inblock; full [])
                        (ltid_y_6925 < tile_size_6753, ltid_x_6924 < tile_size_6753) (~ltid_flat_6926) : {f32} {
                          let {gtid_6928 : i64} =
                            add_nw64(binop_x_6903, ltid_y_6925)
                          let {gtid_6930 : i64} =
                            add_nw64(binop_x_6905, ltid_x_6924)
                          let {acc_6935 : f32} =
                            eta_p_merge_6803[ltid_y_6925, ltid_x_6924]
                          let {binop_x_6938 : bool} =
                            slt64(gtid_6928, n_5899)
                          let {binop_y_6939 : bool} =
                            slt64(gtid_6930, n_5899)
                          let {cond_6940 : bool} =
                            logand(binop_x_6938, binop_y_6939)
                          let {acc_6941 : f32} =
                            if cond_6940
                            then {
                              let {x_6942 : f32} =
                                loop {redout_7900 : f32} = {acc_6935}
                                for i_7901:i64 < tile_size_6753 do {
                                  let {eta_p_6943 : f32} =
                                    full_tile_6894[ltid_y_6925, i_7901]
                                  let {eta_p_6944 : f32} =
                                    full_tile_6895[i_7901, ltid_x_6924]
                                  "attention.fut:13:42-45->attention.fut:4:61-64"
                                  let {defunc_0_f_res_6945 : f32} =
                                    fmul32(eta_p_6943, eta_p_6944)
                                  "attention.fut:13:42-45->attention.fut:4:47-70"
                                  let {+_res_6948 : f32} =
                                    fadd32(defunc_0_f_res_6945, redout_7900)
                                  in {+_res_6948}
                                }
                              in {x_6942}
                            } else {acc_6935}
                            : {f32}
                          return {returns (private) acc_6941}
                        }
                      in {acc_6923}
                    }
                  let {acc_after_residual_7106 : [tile_size_6753][tile_size_6753]f32} =
                    if cond_6957
                    then {accs_6949} else {
                      let {full_tile_7049 : [tile_size_6753][tile_size_6753]f32,
                           full_tile_7050 : [tile_size_6753][tile_size_6753]f32} =
                        segmap(thread; full []; )
                        (ltid_y_7052 < tile_size_6753, ltid_x_7051 < tile_size_6753) (~ltid_flat_7053) : {f32, f32} {
                          let {i_7055 : i64} =
                            add_nw64(ltid_y_7052, binop_x_7054)
                          let {j_7057 : i64} =
                            add_nw64(ltid_x_7051, binop_x_7054)
                          let {gtid_7059 : i64} =
                            add_nw64(binop_x_6903, ltid_y_7052)
                          let {gtid_7061 : i64} =
                            add_nw64(binop_x_6905, ltid_x_7051)
                          let {binop_x_7066 : bool} =
                            slt64(j_7057, d_5900)
                          let {binop_y_7067 : bool} =
                            slt64(gtid_7059, n_5899)
                          let {cond_7068 : bool} =
                            logand(binop_x_7066, binop_y_7067)
                          let {pre2d_7069 : f32} =
                            if cond_7068
                            then {
                              let {x_7070 : f32} =
                                queries_5901[gtid_7059, j_7057]
                              in {x_7070}
                            } else {0.0f32}
                            : {f32}
                          let {binop_x_7072 : bool} =
                            slt64(i_7055, d_5900)
                          let {binop_y_7073 : bool} =
                            slt64(gtid_7061, n_5899)
                          let {cond_7074 : bool} =
                            logand(binop_x_7072, binop_y_7073)
                          let {pre2d_7075 : f32} =
                            if cond_7074
                            then {
                              let {x_7076 : f32} =
                                keys_5902[gtid_7061, i_7055]
                              in {x_7076}
                            } else {0.0f32}
                            : {f32}
                          return {returns (manifest) pre2d_7069,
                                  returns (manifest) pre2d_7075}
                        }
                      let {acc_7080 : [tile_size_6753][tile_size_6753]f32} =
                        segmap(inblock; full [])
                        (ltid_y_7082 < tile_size_6753, ltid_x_7081 < tile_size_6753) (~ltid_flat_7083) : {f32} {
                          let {gtid_7085 : i64} =
                            add_nw64(binop_x_6903, ltid_y_7082)
                          let {gtid_7087 : i64} =
                            add_nw64(binop_x_6905, ltid_x_7081)
                          let {acc_7092 : f32} =
                            accs_6949[ltid_y_7082, ltid_x_7081]
                          let {binop_x_7095 : bool} =
                            slt64(gtid_7085, n_5899)
                          let {binop_y_7096 : bool} =
                            slt64(gtid_7087, n_5899)
                          let {cond_7097 : bool} =
                            logand(binop_x_7095, binop_y_7096)
                          let {acc_7098 : f32} =
                            if cond_7097
                            then {
                              let {x_7099 : f32} =
                                loop {redout_7902 : f32} = {acc_7092}
                                for i_7903:i64 < residual_input_6956 do {
                                  let {eta_p_7100 : f32} =
                                    full_tile_7049[ltid_y_7082, i_7903]
                                  let {eta_p_7101 : f32} =
                                    full_tile_7050[i_7903, ltid_x_7081]
                                  "attention.fut:13:42-45->attention.fut:4:61-64"
                                  let {defunc_0_f_res_7102 : f32} =
                                    fmul32(eta_p_7100, eta_p_7101)
                                  "attention.fut:13:42-45->attention.fut:4:47-70"
                                  let {+_res_7105 : f32} =
                                    fadd32(defunc_0_f_res_7102, redout_7902)
                                  in {+_res_7105}
                                }
                              in {x_7099}
                            } else {acc_7092}
                            : {f32}
                          return {returns (private) acc_7098}
                        }
                      in {acc_7080}
                    }
                    : {[tile_size_6753][tile_size_6753]f32}
                  let {thread_res_7124 : [tile_size_6753][tile_size_6753]f32,
                       thread_res_7125 : [tile_size_6753][tile_size_6753]f32} =
                    segmap(inblock; )
                    (ltid_y_7113 < tile_size_6753, ltid_x_7112 < tile_size_6753) (~ltid_flat_7114) : {f32, f32} {
                      let {defunc_res_7119 : f32} =
                        acc_after_residual_7106[ltid_y_7113, ltid_x_7112]
                      return {returns (private) defunc_res_7119,
                              returns (private) defunc_res_7119}
                    }
                  return {tile(n_5899 / tile_size_6753, n_5899 / tile_size_6753) thread_res_7124,
                          tile(n_5899 / tile_size_6753, n_5899 / tile_size_6753) thread_res_7125}
                }
              in {defunc_0_reduce_res_map_acc_r_6625, defunc_0_map_res_r_6626}
            } else {
              let {num_tblocks_x_7131 : i64} =
                sdiv_up64(n_5899, tile_size_7129)
              let {num_tblocks_top_7133 : i64} =
                mul_nw64(num_tblocks_x_7131, num_tblocks_x_7131)
              let {num_whole_tiles_7165 : i64} =
                squot64(d_5900, tile_size_7129)
              let {residual_input_7332 : i64} =
                srem64(d_5900, tile_size_7129)
              let {cond_7333 : bool} =
                eq_i64(residual_input_7332, 0i64)
              let {binop_x_7430 : i64} =
                mul_nw64(tile_size_7129, num_whole_tiles_7165)
              "attention.fut:12:52-13:88"
              let {defunc_0_reduce_res_map_acc_r_6643 : [n_5899][n_5899]f32,
                   defunc_0_map_res_r_6644 : [n_5899][n_5899]f32} =
                segmap(block; full []; grid=num_tblocks_top_7133; blocksize=tblock_size_7130)
                (gid_x_7126 < num_tblocks_x_7131, gid_y_7127 < num_tblocks_x_7131) (~gid_flat_7134) : {f32, f32} {
                  let {mergeinit_7178 : [tile_size_7129][tile_size_7129]f32} =
                    segmap(inblock; )
                    (ltid_y_7172 < tile_size_7129, ltid_x_7171 < tile_size_7129) (~ltid_flat_7173) : {f32} {

                      return {returns (private) 0.0f32}
                    }
                  let {binop_x_7279 : i64} =
                    mul_nw64(gid_x_7126, tile_size_7129)
                  let {binop_x_7281 : i64} =
                    mul_nw64(gid_y_7127, tile_size_7129)
                  let {accs_7325 : [tile_size_7129][tile_size_7129]f32} =
                    loop {eta_p_merge_7179 : *[tile_size_7129][tile_size_7129]f32} = {mergeinit_7178}
                    for tile_id_7180:i64 < num_whole_tiles_7165 do {
                      let {binop_x_7275 : i64} =
                        mul_nw64(tile_size_7129, tile_id_7180)
                      let {full_tile_7270 : [tile_size_7129][tile_size_7129]f32,
                           full_tile_7271 : [tile_size_7129][tile_size_7129]f32} =
                        segmap(thread; full []; )
                        (ltid_y_7273 < tile_size_7129, ltid_x_7272 < tile_size_7129) (~ltid_flat_7274) : {f32, f32} {
                          let {i_7276 : i64} =
                            add_nw64(ltid_y_7273, binop_x_7275)
                          let {j_7278 : i64} =
                            add_nw64(ltid_x_7272, binop_x_7275)
                          let {gtid_7280 : i64} =
                            add_nw64(ltid_y_7273, binop_x_7279)
                          let {gtid_7282 : i64} =
                            add_nw64(ltid_x_7272, binop_x_7281)
                          let {binop_x_7287 : bool} =
                            slt64(j_7278, d_5900)
                          let {binop_y_7288 : bool} =
                            slt64(gtid_7280, n_5899)
                          let {cond_7289 : bool} =
                            logand(binop_x_7287, binop_y_7288)
                          let {pre2d_7290 : f32} =
                            if cond_7289
                            then {
                              let {x_7291 : f32} =
                                queries_5901[gtid_7280, j_7278]
                              in {x_7291}
                            } else {0.0f32}
                            : {f32}
                          let {binop_x_7293 : bool} =
                            slt64(i_7276, d_5900)
                          let {binop_y_7294 : bool} =
                            slt64(gtid_7282, n_5899)
                          let {cond_7295 : bool} =
                            logand(binop_x_7293, binop_y_7294)
                          let {pre2d_7296 : f32} =
                            if cond_7295
                            then {
                              let {x_7297 : f32} =
                                keys_5902[gtid_7282, i_7276]
                              in {x_7297}
                            } else {0.0f32}
                            : {f32}
                          return {returns (manifest) pre2d_7290,
                                  returns (manifest) pre2d_7296}
                        }
                      let {acc_7299 : [tile_size_7129][tile_size_7129]f32} =
                        segmap(inblock; full [])
                        (ltid_y_7301 < tile_size_7129, ltid_x_7300 < tile_size_7129) (~ltid_flat_7302) : {f32} {
                          let {gtid_7304 : i64} =
                            add_nw64(binop_x_7279, ltid_y_7301)
                          let {gtid_7306 : i64} =
                            add_nw64(binop_x_7281, ltid_x_7300)
                          let {acc_7311 : f32} =
                            eta_p_merge_7179[ltid_y_7301, ltid_x_7300]
                          let {binop_x_7314 : bool} =
                            slt64(gtid_7304, n_5899)
                          let {binop_y_7315 : bool} =
                            slt64(gtid_7306, n_5899)
                          let {cond_7316 : bool} =
                            logand(binop_x_7314, binop_y_7315)
                          let {acc_7317 : f32} =
                            if cond_7316
                            then {
                              let {x_7318 : f32} =
                                loop {redout_7904 : f32} = {acc_7311}
                                for i_7905:i64 < tile_size_7129 do {
                                  let {eta_p_7319 : f32} =
                                    full_tile_7270[ltid_y_7301, i_7905]
                                  let {eta_p_7320 : f32} =
                                    full_tile_7271[i_7905, ltid_x_7300]
                                  "attention.fut:13:42-45->attention.fut:4:61-64"
                                  let {defunc_0_f_res_7321 : f32} =
                                    fmul32(eta_p_7319, eta_p_7320)
                                  "attention.fut:13:42-45->attention.fut:4:47-70"
                                  let {+_res_7324 : f32} =
                                    fadd32(defunc_0_f_res_7321, redout_7904)
                                  in {+_res_7324}
                                }
                              in {x_7318}
                            } else {acc_7311}
                            : {f32}
                          return {returns (private) acc_7317}
                        }
                      in {acc_7299}
                    }
                  let {acc_after_residual_7482 : [tile_size_7129][tile_size_7129]f32} =
                    if cond_7333
                    then {accs_7325} else {
                      let {full_tile_7425 : [tile_size_7129][tile_size_7129]f32,
                           full_tile_7426 : [tile_size_7129][tile_size_7129]f32} =
                        segmap(thread; full []; )
                        (ltid_y_7428 < tile_size_7129, ltid_x_7427 < tile_size_7129) (~ltid_flat_7429) : {f32, f32} {
                          let {i_7431 : i64} =
                            add_nw64(ltid_y_7428, binop_x_7430)
                          let {j_7433 : i64} =
                            add_nw64(ltid_x_7427, binop_x_7430)
                          let {gtid_7435 : i64} =
                            add_nw64(binop_x_7279, ltid_y_7428)
                          let {gtid_7437 : i64} =
                            add_nw64(binop_x_7281, ltid_x_7427)
                          let {binop_x_7442 : bool} =
                            slt64(j_7433, d_5900)
                          let {binop_y_7443 : bool} =
                            slt64(gtid_7435, n_5899)
                          let {cond_7444 : bool} =
                            logand(binop_x_7442, binop_y_7443)
                          let {pre2d_7445 : f32} =
                            if cond_7444
                            then {
                              let {x_7446 : f32} =
                                queries_5901[gtid_7435, j_7433]
                              in {x_7446}
                            } else {0.0f32}
                            : {f32}
                          let {binop_x_7448 : bool} =
                            slt64(i_7431, d_5900)
                          let {binop_y_7449 : bool} =
                            slt64(gtid_7437, n_5899)
                          let {cond_7450 : bool} =
                            logand(binop_x_7448, binop_y_7449)
                          let {pre2d_7451 : f32} =
                            if cond_7450
                            then {
                              let {x_7452 : f32} =
                                keys_5902[gtid_7437, i_7431]
                              in {x_7452}
                            } else {0.0f32}
                            : {f32}
                          return {returns (manifest) pre2d_7445,
                                  returns (manifest) pre2d_7451}
                        }
                      let {acc_7456 : [tile_size_7129][tile_size_7129]f32} =
                        segmap(inblock; full [])
                        (ltid_y_7458 < tile_size_7129, ltid_x_7457 < tile_size_7129) (~ltid_flat_7459) : {f32} {
                          let {gtid_7461 : i64} =
                            add_nw64(binop_x_7279, ltid_y_7458)
                          let {gtid_7463 : i64} =
                            add_nw64(binop_x_7281, ltid_x_7457)
                          let {acc_7468 : f32} =
                            accs_7325[ltid_y_7458, ltid_x_7457]
                          let {binop_x_7471 : bool} =
                            slt64(gtid_7461, n_5899)
                          let {binop_y_7472 : bool} =
                            slt64(gtid_7463, n_5899)
                          let {cond_7473 : bool} =
                            logand(binop_x_7471, binop_y_7472)
                          let {acc_7474 : f32} =
                            if cond_7473
                            then {
                              let {x_7475 : f32} =
                                loop {redout_7906 : f32} = {acc_7468}
                                for i_7907:i64 < residual_input_7332 do {
                                  let {eta_p_7476 : f32} =
                                    full_tile_7425[ltid_y_7458, i_7907]
                                  let {eta_p_7477 : f32} =
                                    full_tile_7426[i_7907, ltid_x_7457]
                                  "attention.fut:13:42-45->attention.fut:4:61-64"
                                  let {defunc_0_f_res_7478 : f32} =
                                    fmul32(eta_p_7476, eta_p_7477)
                                  "attention.fut:13:42-45->attention.fut:4:47-70"
                                  let {+_res_7481 : f32} =
                                    fadd32(defunc_0_f_res_7478, redout_7906)
                                  in {+_res_7481}
                                }
                              in {x_7475}
                            } else {acc_7468}
                            : {f32}
                          return {returns (private) acc_7474}
                        }
                      in {acc_7456}
                    }
                    : {[tile_size_7129][tile_size_7129]f32}
                  let {thread_res_7500 : [tile_size_7129][tile_size_7129]f32,
                       thread_res_7501 : [tile_size_7129][tile_size_7129]f32} =
                    segmap(inblock; )
                    (ltid_y_7489 < tile_size_7129, ltid_x_7488 < tile_size_7129) (~ltid_flat_7490) : {f32, f32} {
                      let {defunc_res_7495 : f32} =
                        acc_after_residual_7482[ltid_y_7489, ltid_x_7488]
                      return {returns (private) defunc_res_7495,
                              returns (private) defunc_res_7495}
                    }
                  return {tile(n_5899 / tile_size_7129, n_5899 / tile_size_7129) thread_res_7500,
                          tile(n_5899 / tile_size_7129, n_5899 / tile_size_7129) thread_res_7501}
                }
              in {defunc_0_reduce_res_map_acc_r_6643, defunc_0_map_res_r_6644}
            }
            : {[n_5899][n_5899]f32,
               [n_5899][n_5899]f32}
          let {defunc_0_reduce_res_r_6664 : [n_5899]f32} =
            segred(thread; ; grid=num_tblocks_6662; blocksize=segred_tblock_size_6661)
            (gtid_6665 < n_5899, gtid_6666 < n_5899) (~phys_tid_6667)
            : {f32} {
              let {x_6669 : f32} =
                defunc_0_reduce_res_map_acc_r_6623[gtid_6665, gtid_6666]
              return {returns x_6669}
            }
            ({-f32.inf},
            ,
            commutative \ {eta_p_6670 : f32,
                           eta_p_6671 : f32}
              : {f32} ->
              "attention.fut:13:28-57->attention.fut:7:13-27"
              let {max_res_6672 : f32} =
                fmax32(eta_p_6670, eta_p_6671)
              in {max_res_6672})
          let {defunc_res_r_6678 : [n_5899]f32,
               defunc_0_map_res_r_6679 : [n_5899][n_5899]f32} =
            segred(thread; ; grid=num_tblocks_6676; blocksize=segred_tblock_size_6675)
            (gtid_6680 < n_5899, gtid_6681 < n_5899) (~phys_tid_6682)
            : {f32, f32} {
              let {defunc_0_reduce_res_6683 : f32} =
                defunc_0_reduce_res_r_6664[gtid_6680]
              let {eta_p_6685 : f32} =
                defunc_0_map_res_r_6624[gtid_6680, gtid_6681]
              "attention.fut:13:28-57->attention.fut:8:39-44"
              let {exp_arg0_6686 : f32} =
                fsub32(eta_p_6685, defunc_0_reduce_res_6683)
              "attention.fut:13:28-57->attention.fut:8:28-44"
              let {exp_res_6687 : f32} =
                apply exp32(exp_arg0_6686)
                : {f32}
              return {returns exp_res_6687,
                      returns exp_res_6687}
            }
            ({0.0f32},
            ,
            commutative \ {eta_p_6688 : f32,
                           eta_p_6689 : f32}
              : {f32} ->
              "attention.fut:13:28-57->attention.fut:9:15-30"
              let {+_res_6690 : f32} =
                fadd32(eta_p_6688, eta_p_6689)
              in {+_res_6690})
          let {segmap_usable_groups_6698 : i64} =
            sdiv_up64(comparatee_6621, segmap_tblock_size_6697)
          "attention.fut:12:52-13:88"
          let {defunc_0_map_res_r_6699 : [n_5899][n_5899]f32} =
            segmap(thread; ; grid=segmap_usable_groups_6698; blocksize=segmap_tblock_size_6697)
            (gtid_6700 < n_5899, gtid_6701 < n_5899) (~phys_tid_6702) : {f32} {
              let {defunc_res_6703 : f32} =
                defunc_res_r_6678[gtid_6700]
              let {eta_p_6704 : f32} =
                defunc_0_map_res_r_6679[gtid_6700, gtid_6701]
              "attention.fut:13:28-57->attention.fut:10:10-19"
              let {lifted_lambda_res_6705 : f32} =
                fdiv32(eta_p_6704, defunc_res_6703)
              return {returns lifted_lambda_res_6705}
            }
          let {defunc_0_map_res_pretr_6714 : [n_5899][d_5900]f32} =
            if <equiv> suff_outer_par_6713
            then {
              let {tk_div_tx_7508 : i64} =
                sdiv_up64(Tk_7507, Ty_7505)
              let {gridDim_x_7516 : i64} =
                sdiv_up64(d_5900, TxRx_7510)
              let {gridDim_y_7517 : i64} =
                sdiv_up64(n_5899, TxRx_7510)
              let {grid_size_7518 : i64} =
                mul_nw64(gridDim_x_7516, gridDim_y_7517)
              let {full_tiles_7550 : i64} =
                squot64(n_5899, Tk_7507)
              let {kk_7708 : i64} =
                mul_nw64(Tk_7507, full_tiles_7550)
              "attention.fut:12:52-13:88"
              let {defunc_0_map_res_pretr_6715 : [n_5899][d_5900]f32} =
                segmap(block; ; grid=grid_size_7518; blocksize=tblock_size_7519)
                (gid_y_7520 < gridDim_y_7517, gid_x_7521 < gridDim_x_7516) (~gid_flat_7522) : {f32} {
                  let {iii_7523 : i64} =
                    mul_nw64(TxRx_7510, gid_y_7520)
                  let {jjj_7524 : i64} =
                    mul_nw64(TxRx_7510, gid_x_7521)
                  let {cssss_7547 : [Ty_7505][Ty_7505][Ry_7506][Ry_7506]f32} =
                    segmap(inblock; full [])
                    (ltid_y_7537 < Ty_7505, ltid_x_7536 < Ty_7505) (~ltid_flat_7538) : {[Ry_7506][Ry_7506]f32} {
                      let {css_init_7539 : [Ry_7506][Ry_7506]f32} =
                        scratch(f32, Ry_7506, Ry_7506)
                      let {loop_7540 : [Ry_7506][Ry_7506]f32} =
                        loop {merge_7542 : *[Ry_7506][Ry_7506]f32} = {css_init_7539}
                        for i_7541:i64 < Ry_7506 do {
                          let {loop_7543 : [Ry_7506][Ry_7506]f32} =
                            loop {merge_7545 : *[Ry_7506][Ry_7506]f32} = {merge_7542}
                            for i_7544:i64 < Ry_7506 do {
                              let {css_7546 : [Ry_7506][Ry_7506]f32} =
                                merge_7545 with [i_7541, i_7544] = 0.0f32
                              in {css_7546}
                            }
                          in {loop_7543}
                        }
                      return {returns (private) loop_7540}
                    }
                  let {A_loc_7548 : [a_loc_sz_7513]f32} =
                    scratch(f32, a_loc_sz_7513)
                  let {B_loc_7549 : [a_loc_sz_7513]f32} =
                    scratch(f32, a_loc_sz_7513)
                  let {loop_7705 : [Ty_7505][Ty_7505][Ry_7506][Ry_7506]f32,
                       loop_7706 : [a_loc_sz_7513]f32,
                       loop_7707 : [a_loc_sz_7513]f32} =
                    loop {merge_7552 : *[Ty_7505][Ty_7505][Ry_7506][Ry_7506]f32,
                          merge_7553 : *[a_loc_sz_7513]f32,
                          merge_7554 : *[a_loc_sz_7513]f32} = {cssss_7547, A_loc_7548, B_loc_7549}
                    for i_7551:i64 < full_tiles_7550 do {
                      let {kk_7555 : i64} =
                        mul_nw64(Tk_7507, i_7551)
                      let {defunc_0_map_res_glb2loc_7596 : [a_loc_sz_7513]f32} =
                        segmap(inblock; full [0, 1])
                        (ltid_seq_7578 < Ry_7506, ltid_seq_7579 < tk_div_tx_7508, ltid_y_7576 < Ty_7505, ltid_x_7577 < Ty_7505) (~ltid_flat_7575) : {[a_loc_sz_7513]f32} {
                          let {binop_y_7580 : i64} =
                            mul_nw64(Ty_7505, ltid_seq_7579)
                          let {k_7581 : i64} =
                            add_nw64(ltid_x_7577, binop_y_7580)
                          let {binop_y_7582 : i64} =
                            mul_nw64(Ty_7505, ltid_seq_7578)
                          let {i_7583 : i64} =
                            add_nw64(ltid_y_7576, binop_y_7582)
                          let {gtid_7584 : i64} =
                            add_nw64(iii_7523, i_7583)
                          let {defunc_0_map_res_seqdim_idx_7585 : i64} =
                            add_nw64(kk_7555, k_7581)
                          let {cond_7586 : bool} =
                            slt64(gtid_7584, n_5899)
                          let {defunc_0_map_res_elem_7587 : f32} =
                            if cond_7586
                            then {
                              let {A_elem_7589 : f32} =
                                defunc_0_map_res_r_6699[gtid_7584, defunc_0_map_res_seqdim_idx_7585]
                              in {A_elem_7589}
                            } else {0.0f32}
                            : {f32}
                          let {cond_7591 : bool} =
                            slt64(k_7581, Tk_7507)
                          let {defunc_0_map_res_loc_ind_7592 : i64} =
                            if cond_7591
                            then {
                              let {binop_y_7593 : i64} =
                                mul_nw64(Tk_7507, i_7583)
                              let {x_7594 : i64} =
                                add_nw64(k_7581, binop_y_7593)
                              in {x_7594}
                            } else {-1i64}
                            : {i64}
                          return {merge_7553
                                  with ([defunc_0_map_res_loc_ind_7592] = defunc_0_map_res_elem_7587)}
                        }
                      let {as_transformed_row_glb2loc_7637 : [a_loc_sz_7513]f32} =
                        segmap(inblock; full [0, 1])
                        (ltid_seq_7619 < Ry_7506, ltid_seq_7620 < tk_div_tx_7508, ltid_y_7617 < Ty_7505, ltid_x_7618 < Ty_7505) (~ltid_flat_7616) : {[a_loc_sz_7513]f32} {
                          let {binop_y_7621 : i64} =
                            mul_nw64(Ty_7505, ltid_seq_7620)
                          let {k_7622 : i64} =
                            add_nw64(ltid_y_7617, binop_y_7621)
                          let {binop_y_7623 : i64} =
                            mul_nw64(Ty_7505, ltid_seq_7619)
                          let {i_7624 : i64} =
                            add_nw64(ltid_x_7618, binop_y_7623)
                          let {gtid_7625 : i64} =
                            add_nw64(jjj_7524, i_7624)
                          let {as_transformed_row_seqdim_idx_7626 : i64} =
                            add_nw64(kk_7555, k_7622)
                          let {cond_7627 : bool} =
                            slt64(gtid_7625, d_5900)
                          let {as_transformed_row_elem_7628 : f32} =
                            if cond_7627
                            then {
                              let {A_elem_7630 : f32} =
                                values_5903[as_transformed_row_seqdim_idx_7626, gtid_7625]
                              in {A_elem_7630}
                            } else {0.0f32}
                            : {f32}
                          let {cond_7632 : bool} =
                            slt64(k_7622, Tk_7507)
                          let {as_transformed_row_loc_ind_7633 : i64} =
                            if cond_7632
                            then {
                              let {binop_y_7634 : i64} =
                                mul_nw64(TxRx_7510, k_7622)
                              let {x_7635 : i64} =
                                add_nw64(i_7624, binop_y_7634)
                              in {x_7635}
                            } else {-1i64}
                            : {i64}
                          return {merge_7554
                                  with ([as_transformed_row_loc_ind_7633] = as_transformed_row_elem_7628)}
                        }
                      let {redomap_res_7704 : [Ty_7505][Ty_7505][Ry_7506][Ry_7506]f32} =
                        segmap(inblock; full [])
                        (ltid_y_7672 < Ty_7505, ltid_x_7671 < Ty_7505) (~ltid_flat_7673) : {[Ry_7506][Ry_7506]f32} {
                          let {css_init_7674 : [Ry_7506][Ry_7506]f32} =
                            merge_7552[ltid_y_7672, ltid_x_7671, 0i64 :+ Ry_7506 * 1i64, 0i64 :+ Ry_7506 * 1i64]
                          let {binop_x_7686 : i64} =
                            mul_nw64(Ry_7506, ltid_y_7672)
                          let {binop_y_7691 : i64} =
                            mul_nw64(Ry_7506, ltid_x_7671)
                          let {loop_7675 : [Ry_7506][Ry_7506]f32} =
                            loop {merge_7677 : *[Ry_7506][Ry_7506]f32} = {css_init_7674}
                            for i_7676:i64 < Tk_7507 do {
                              let {binop_y_7693 : i64} =
                                mul_nw64(TxRx_7510, i_7676)
                              let {loop_7679 : [Ry_7506][Ry_7506]f32} =
                                loop {merge_7681 : *[Ry_7506][Ry_7506]f32} = {merge_7677}
                                for i_7680:i64 < Ry_7506 do {
                                  let {binop_x_7687 : i64} =
                                    add_nw64(i_7680, binop_x_7686)
                                  let {binop_y_7688 : i64} =
                                    mul_nw64(Tk_7507, binop_x_7687)
                                  let {defunc_0_map_res_loc_ind_64_7689 : i64} =
                                    add_nw64(i_7676, binop_y_7688)
                                  let {defunc_0_map_res_loc_elem_7690 : f32} =
                                    if <fallback> loop_nonempty_7873
                                    then {
                                      let {x_7874 : f32} =
                                        defunc_0_map_res_glb2loc_7596[defunc_0_map_res_loc_ind_64_7689]
                                      in {x_7874}
                                    } else {0.0f32}
                                    : {f32}
                                  let {loop_7682 : [Ry_7506][Ry_7506]f32} =
                                    loop {merge_7684 : *[Ry_7506][Ry_7506]f32} = {merge_7681}
                                    for i_7683:i64 < Ry_7506 do {
                                      let {binop_x_7692 : i64} =
                                        add_nw64(i_7683, binop_y_7691)
                                      let {as_transformed_row_loc_ind_64_7694 : i64} =
                                        add_nw64(binop_x_7692, binop_y_7693)
                                      let {as_transformed_row_loc_elem_7695 : f32} =
                                        as_transformed_row_glb2loc_7637[as_transformed_row_loc_ind_64_7694]
                                      let {c_7696 : f32} =
                                        merge_7684[i_7680, i_7683]
                                      "attention.fut:13:23-26->attention.fut:4:61-64"
                                      let {defunc_0_f_res_7699 : f32} =
                                        fmul32(defunc_0_map_res_loc_elem_7690, as_transformed_row_loc_elem_7695)
                                      "attention.fut:13:23-26->attention.fut:4:47-70"
                                      let {+_res_7702 : f32} =
                                        fadd32(c_7696, defunc_0_f_res_7699)
                                      let {css_7703 : [Ry_7506][Ry_7506]f32} =
                                        merge_7684 with [i_7680, i_7683] = +_res_7702
                                      in {css_7703}
                                    }
                                  in {loop_7682}
                                }
                              in {loop_7679}
                            }
                          return {returns (private) loop_7675}
                        }
                      in {redomap_res_7704, defunc_0_map_res_glb2loc_7596, as_transformed_row_glb2loc_7637}
                    }
                  let {defunc_0_map_res_glb2loc_7753 : [a_loc_sz_7513]f32} =
                    segmap(inblock; full [0, 1])
                    (ltid_seq_7733 < Ry_7506, ltid_seq_7734 < tk_div_tx_7508, ltid_y_7731 < Ty_7505, ltid_x_7732 < Ty_7505) (~ltid_flat_7730) : {[a_loc_sz_7513]f32} {
                      let {binop_y_7735 : i64} =
                        mul_nw64(Ty_7505, ltid_seq_7734)
                      let {k_7736 : i64} =
                        add_nw64(ltid_x_7732, binop_y_7735)
                      let {binop_y_7737 : i64} =
                        mul_nw64(Ty_7505, ltid_seq_7733)
                      let {i_7738 : i64} =
                        add_nw64(ltid_y_7731, binop_y_7737)
                      let {gtid_7739 : i64} =
                        add_nw64(iii_7523, i_7738)
                      let {defunc_0_map_res_seqdim_idx_7740 : i64} =
                        add_nw64(kk_7708, k_7736)
                      let {binop_x_7741 : bool} =
                        slt64(gtid_7739, n_5899)
                      let {binop_y_7742 : bool} =
                        slt64(defunc_0_map_res_seqdim_idx_7740, n_5899)
                      let {cond_7743 : bool} =
                        logand(binop_x_7741, binop_y_7742)
                      let {defunc_0_map_res_elem_7744 : f32} =
                        if cond_7743
                        then {
                          let {A_elem_7746 : f32} =
                            defunc_0_map_res_r_6699[gtid_7739, defunc_0_map_res_seqdim_idx_7740]
                          in {A_elem_7746}
                        } else {0.0f32}
                        : {f32}
                      let {cond_7748 : bool} =
                        slt64(k_7736, Tk_7507)
                      let {defunc_0_map_res_loc_ind_7749 : i64} =
                        if cond_7748
                        then {
                          let {binop_y_7750 : i64} =
                            mul_nw64(Tk_7507, i_7738)
                          let {x_7751 : i64} =
                            add_nw64(k_7736, binop_y_7750)
                          in {x_7751}
                        } else {-1i64}
                        : {i64}
                      return {loop_7706
                              with ([defunc_0_map_res_loc_ind_7749] = defunc_0_map_res_elem_7744)}
                    }
                  let {as_transformed_row_glb2loc_7798 : [a_loc_sz_7513]f32} =
                    segmap(inblock; full [0, 1])
                    (ltid_seq_7778 < Ry_7506, ltid_seq_7779 < tk_div_tx_7508, ltid_y_7776 < Ty_7505, ltid_x_7777 < Ty_7505) (~ltid_flat_7775) : {[a_loc_sz_7513]f32} {
                      let {binop_y_7780 : i64} =
                        mul_nw64(Ty_7505, ltid_seq_7779)
                      let {k_7781 : i64} =
                        add_nw64(ltid_y_7776, binop_y_7780)
                      let {binop_y_7782 : i64} =
                        mul_nw64(Ty_7505, ltid_seq_7778)
                      let {i_7783 : i64} =
                        add_nw64(ltid_x_7777, binop_y_7782)
                      let {gtid_7784 : i64} =
                        add_nw64(jjj_7524, i_7783)
                      let {as_transformed_row_seqdim_idx_7785 : i64} =
                        add_nw64(kk_7708, k_7781)
                      let {binop_x_7786 : bool} =
                        slt64(gtid_7784, d_5900)
                      let {binop_y_7787 : bool} =
                        slt64(as_transformed_row_seqdim_idx_7785, n_5899)
                      let {cond_7788 : bool} =
                        logand(binop_x_7786, binop_y_7787)
                      let {as_transformed_row_elem_7789 : f32} =
                        if cond_7788
                        then {
                          let {A_elem_7791 : f32} =
                            values_5903[as_transformed_row_seqdim_idx_7785, gtid_7784]
                          in {A_elem_7791}
                        } else {0.0f32}
                        : {f32}
                      let {cond_7793 : bool} =
                        slt64(k_7781, Tk_7507)
                      let {as_transformed_row_loc_ind_7794 : i64} =
                        if cond_7793
                        then {
                          let {binop_y_7795 : i64} =
                            mul_nw64(TxRx_7510, k_7781)
                          let {x_7796 : i64} =
                            add_nw64(i_7783, binop_y_7795)
                          in {x_7796}
                        } else {-1i64}
                        : {i64}
                      return {loop_7707
                              with ([as_transformed_row_loc_ind_7794] = as_transformed_row_elem_7789)}
                    }
                  let {redomap_res_7869 : [Ty_7505][Ty_7505][Ry_7506][Ry_7506]f32} =
                    segmap(inblock; full [])
                    (ltid_y_7835 < Ty_7505, ltid_x_7834 < Ty_7505) (~ltid_flat_7836) : {[Ry_7506][Ry_7506]f32} {
                      let {css_init_7837 : [Ry_7506][Ry_7506]f32} =
                        loop_7705[ltid_y_7835, ltid_x_7834, 0i64 :+ Ry_7506 * 1i64, 0i64 :+ Ry_7506 * 1i64]
                      let {loop_7838 : [Ry_7506][Ry_7506]f32} =
                        loop {merge_7840 : *[Ry_7506][Ry_7506]f32} = {css_init_7837}
                        for i_7839:i64 < Tk_7507 do {
                          let {cmpop_x_7841 : i64} =
                            add_nw64(kk_7708, i_7839)
                          let {cond_7842 : bool} =
                            slt64(cmpop_x_7841, n_5899)
                          let {foo_7843 : [Ry_7506][Ry_7506]f32} =
                            if cond_7842
                            then {
                              let {loop_nonempty_7870 : bool} =
                                slt64(0i64, Ry_7506)
                              let {binop_x_7851 : i64} =
                                mul_nw64(Ry_7506, ltid_y_7835)
                              let {binop_y_7856 : i64} =
                                mul_nw64(Ry_7506, ltid_x_7834)
                              let {binop_y_7858 : i64} =
                                mul_nw64(TxRx_7510, i_7839)
                              let {loop_7844 : [Ry_7506][Ry_7506]f32} =
                                loop {merge_7846 : *[Ry_7506][Ry_7506]f32} = {merge_7840}
                                for i_7845:i64 < Ry_7506 do {
                                  let {binop_x_7852 : i64} =
                                    add_nw64(i_7845, binop_x_7851)
                                  let {binop_y_7853 : i64} =
                                    mul_nw64(Tk_7507, binop_x_7852)
                                  let {defunc_0_map_res_loc_ind_64_7854 : i64} =
                                    add_nw64(i_7839, binop_y_7853)
                                  let {defunc_0_map_res_loc_elem_7855 : f32} =
                                    if <fallback> loop_nonempty_7870
                                    then {
                                      let {x_7871 : f32} =
                                        defunc_0_map_res_glb2loc_7753[defunc_0_map_res_loc_ind_64_7854]
                                      in {x_7871}
                                    } else {0.0f32}
                                    : {f32}
                                  let {loop_7847 : [Ry_7506][Ry_7506]f32} =
                                    loop {merge_7849 : *[Ry_7506][Ry_7506]f32} = {merge_7846}
                                    for i_7848:i64 < Ry_7506 do {
                                      let {binop_x_7857 : i64} =
                                        add_nw64(i_7848, binop_y_7856)
                                      let {as_transformed_row_loc_ind_64_7859 : i64} =
                                        add_nw64(binop_x_7857, binop_y_7858)
                                      let {as_transformed_row_loc_elem_7860 : f32} =
                                        as_transformed_row_glb2loc_7798[as_transformed_row_loc_ind_64_7859]
                                      let {c_7861 : f32} =
                                        merge_7849[i_7845, i_7848]
                                      "attention.fut:13:23-26->attention.fut:4:61-64"
                                      let {defunc_0_f_res_7864 : f32} =
                                        fmul32(defunc_0_map_res_loc_elem_7855, as_transformed_row_loc_elem_7860)
                                      "attention.fut:13:23-26->attention.fut:4:47-70"
                                      let {+_res_7867 : f32} =
                                        fadd32(c_7861, defunc_0_f_res_7864)
                                      let {css_7868 : [Ry_7506][Ry_7506]f32} =
                                        merge_7849 with [i_7845, i_7848] = +_res_7867
                                      in {css_7868}
                                    }
                                  in {loop_7847}
                                }
                              in {loop_7844}
                            } else {merge_7840}
                            : {[Ry_7506][Ry_7506]f32}
                          in {foo_7843}
                        }
                      return {returns (private) loop_7838}
                    }
                  return {blkreg_tile(n_5899 / (Ty_7505 * Ry_7506), d_5900 / (Ty_7505 * Ry_7506)) redomap_res_7869}
                }
              in {defunc_0_map_res_pretr_6715}
            } else {
              let {values_coalesced_7910 : [n_5899][d_5900]f32} =
                manifest(values_5903, (1, 0))
              let {defunc_0_map_res_pretr_6734 : [n_5899][d_5900]f32} =
                segred(thread; ; grid=num_tblocks_6732; blocksize=segred_tblock_size_6731)
                (gtid_6735 < n_5899, gtid_6736 < d_5900, gtid_6737 < n_5899) (~phys_tid_6738)
                : {f32} {
                  let {eta_p_6741 : f32} =
                    defunc_0_map_res_r_6699[gtid_6735, gtid_6737]
                  let {eta_p_6742 : f32} =
                    values_coalesced_7910[gtid_6737, gtid_6736]
                  "attention.fut:13:23-26->attention.fut:4:61-64"
                  let {defunc_0_f_res_6743 : f32} =
                    fmul32(eta_p_6741, eta_p_6742)
                  return {returns defunc_0_f_res_6743}
                }
                ({0.0f32},
                ,
                commutative \ {eta_p_6744 : f32,
                               eta_p_6745 : f32}
                  : {f32} ->
                  "attention.fut:13:23-26->attention.fut:4:47-70"
                  let {+_res_6746 : f32} =
                    fadd32(eta_p_6744, eta_p_6745)
                  in {+_res_6746})
              in {defunc_0_map_res_pretr_6734}
            }
            : {[n_5899][d_5900]f32}
          in {defunc_0_map_res_pretr_6714}
        }
        : {[n_5899][d_5900]f32}
      in {defunc_0_map_res_pretr_6748}
    }
    : {[n_5899][d_5900]f32}
  in {defunc_0_map_res_pretr_6233}
}
