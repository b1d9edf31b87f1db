types {

}



entry("main",
      {points: [][]i32},
      {[][]i32})
  entry_main (n_6672 : i64,
              d_6673 : i64,
              points_6674 : [n_6672][d_6673]i32)
  : {[32i64][d_6673]i32#([2], [0])} = {
  "kmeans.fut:10:21-34"
  let {i_p_m_t_s_leq_w_7048 : bool} =
    slt64(31i64, n_6672)
  "kmeans.fut:10:21-34"
  let {index_certs_7049 : unit} =
    assert(i_p_m_t_s_leq_w_7048, {"Index [", 0i64 : i64, ":", 32i64 : i64, "] out of bounds for array of shape [", n_6672 : i64, "]."})
  "kmeans.fut:10:21-34"
  let {take_res_7050 : [32i64][d_6673]i32} =
    #{index_certs_7049}
    points_6674[0i64 :+ 32i64 * 1i64, 0i64 :+ d_6673 * 1i64]
  let {seghist_tblock_size_7199 : i64} =
    get_size(seghist_tblock_size_7198, thread_block_size)
  let {num_tblocks_7201 : i64} =
    calc_num_tblocks(n_6672, seghist_num_tblocks_7200, seghist_tblock_size_7199)
  let {segmap_tblock_size_7292 : i64} =
    get_size(segmap_tblock_size_7281, thread_block_size)
  let {segmap_usable_groups_7293 : i64} =
    sdiv_up_safe64(32i64, segmap_tblock_size_7292)
  let {nest_size_7308 : i64} =
    mul_nw64(32i64, d_6673)
  let {segmap_tblock_size_7309 : i64} =
    get_size(segmap_tblock_size_7256, thread_block_size)
  let {segmap_usable_groups_7310 : i64} =
    sdiv_up_safe64(nest_size_7308, segmap_tblock_size_7309)
  let {points_coalesced_7328 : [n_6672][d_6673]i32} =
    manifest(points_6674, (1, 0))
  "kmeans.fut:10:6-16:71"
  let {main_res_7053 : [32i64][d_6673]i32} =
    loop {centres_7055 : [32i64][d_6673]i32} = {take_res_7050}
    for _round_7054:i32 < 4i32 do {
      "kmeans.fut:15:21-58"
      let {defunc_0_map_res_7101 : [32i64]i32} =
        replicate([32i64], 0i32)
      let {defunc_0_map_res_pretr_7091 : [32i64][d_6673]i32} =
        replicate([32i64][d_6673], 0i32)
      let {defunc_0_hist_res_7194 : [32i64]i32,
           defunc_0_hist_res_7195 : [32i64][d_6673]i32} =
        seghist(thread; ; grid=num_tblocks_7201; blocksize=seghist_tblock_size_7199)
        (gtid_7206 < n_6672) (~phys_tid_7207)
        : {i64, i64, i32, [d_6673]i32} {
          let {as_transformed_row_7208 : [d_6673]i32} =
            points_coalesced_7328[gtid_7206, 0i64 :+ d_6673 * 1i64]
          "kmeans.fut:8:33-12:101"
          let {defunc_0_reduce_comm_res_7210 : i32,
               defunc_0_reduce_comm_res_7211 : i64} =
            loop {redout_7321 : i32,
                  redout_7322 : i64} = {2147483647i32, 32i64}
            for i_7323:i64 < 32i64 do {
              "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
              let {defunc_res_7214 : i32} =
                loop {redout_7324 : i32} = {0i32}
                for i_7325:i64 < d_6673 do {
                  let {eta_p_7215 : i32} =
                    points_coalesced_7328[gtid_7206, i_7325]
                  let {eta_p_7216 : i32} =
                    centres_7055[i_7323, i_7325]
                  "kmeans.fut:12:72-80->kmeans.fut:4:76-79"
                  let {*_lhs_7217 : i32} =
                    sub32(eta_p_7215, eta_p_7216)
                  "kmeans.fut:12:72-80->kmeans.fut:4:81-89"
                  let {lifted_lambda_res_7218 : i32} =
                    mul32(*_lhs_7217, *_lhs_7217)
                  "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                  let {+_res_7221 : i32} =
                    add32(lifted_lambda_res_7218, redout_7324)
                  in {+_res_7221}
                }
              "kmeans.fut:12:37-43->kmeans.fut:6:38-91"
              let {cond_7226 : bool} =
                slt32(redout_7321, defunc_res_7214)
              "kmeans.fut:12:37-43->kmeans.fut:6:51-66"
              let {cond_7227 : bool} =
                eq_i32(redout_7321, defunc_res_7214)
              "kmeans.fut:12:37-43->kmeans.fut:6:63-66"
              let {cond_f_res_t_res_7228 : bool} =
                slt64(redout_7322, i_7323)
              "kmeans.fut:12:37-43"
              let {x_7229 : bool} =
                logand(cond_7227, cond_f_res_t_res_7228)
              "kmeans.fut:12:37-43"
              let {x_7230 : bool} =
                neg_bool cond_7226
              "kmeans.fut:12:37-43"
              let {y_7231 : bool} =
                logand(x_7229, x_7230)
              "kmeans.fut:12:37-43"
              let {cond_7232 : bool} =
                logor(cond_7226, y_7231)
              "kmeans.fut:12:37-43"
              let {closer_res_7233 : i32} =
                if cond_7232
                then {redout_7321} else {defunc_res_7214}
                : {i32}
              "kmeans.fut:12:37-43"
              let {closer_res_7234 : i64} =
                if cond_7232
                then {redout_7322} else {i_7323}
                : {i64}
              in {closer_res_7233, closer_res_7234}
            }
          return {returns defunc_0_reduce_comm_res_7211,
                  returns defunc_0_reduce_comm_res_7211,
                  returns 1i32,
                  returns as_transformed_row_7208}
        }
        ([32i64], 1i64,
        {defunc_0_map_res_7101},
        {0i32},
        ,
        \ {eta_p_7235 : i32,
           eta_p_7236 : i32}
          : {i32} ->
          "kmeans.fut:15:26-29"
          let {defunc_0_op_res_7237 : i32} =
            add32(eta_p_7235, eta_p_7236)
          in {defunc_0_op_res_7237},
        [32i64], 1i64,
        {defunc_0_map_res_pretr_7091},
        {0i32},
        [d_6673],
        \ {eta_p_7238 : i32,
           eta_p_7239 : i32}
          : {i32} ->
          "kmeans.fut:14:30-33"
          let {defunc_0_f_res_7240 : i32} =
            add32(eta_p_7238, eta_p_7239)
          in {defunc_0_f_res_7240})
      "kmeans.fut:14:46-16:71"
      let {max_res_r_7294 : [32i64]i32,
           nonzero_cert_r_7295 : [32i64]unit} =
        segmap(thread; ; grid=segmap_usable_groups_7293; blocksize=segmap_tblock_size_7292)
        (gtid_7296 < 32i64) (~phys_tid_7297) : {i32, unit} {
          let {eta_p_7298 : i32} =
            defunc_0_hist_res_7194[gtid_7296]
          "kmeans.fut:16:38-53"
          let {max_res_7299 : i32} =
            smax32(1i32, eta_p_7298)
          "kmeans.fut:16:35-54"
          let {zero_7300 : bool} =
            eq_i32(max_res_7299, 0i32)
          "kmeans.fut:16:35-54"
          let {nonzero_7301 : bool} =
            neg_bool zero_7300
          "kmeans.fut:16:35-54"
          let {nonzero_cert_7302 : unit} =
            assert(nonzero_7301, {"division by zero"})
          return {returns max_res_7299,
                  returns nonzero_cert_7302}
        }
      "kmeans.fut:14:46-16:71"
      let {defunc_0_map_res_pretr_pretr_7311 : [32i64][d_6673]i32} =
        segmap(thread; ; grid=segmap_usable_groups_7310; blocksize=segmap_tblock_size_7309)
        (gtid_7312 < 32i64, gtid_7313 < d_6673) (~phys_tid_7314) : {i32} {
          let {max_res_7315 : i32} =
            max_res_r_7294[gtid_7312]
          let {nonzero_cert_7316 : unit} =
            nonzero_cert_r_7295[gtid_7312]
          let {eta_p_7317 : i32} =
            defunc_0_hist_res_7195[gtid_7312, gtid_7313]
          "kmeans.fut:16:35-54"
          let {lifted_lambda_res_7318 : i32} =
            #{nonzero_cert_7316}
            sdiv32(eta_p_7317, max_res_7315)
          return {returns lifted_lambda_res_7318}
        }
      in {defunc_0_map_res_pretr_pretr_7311}
    }
  in {main_res_7053}
}
