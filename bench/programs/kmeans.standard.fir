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
  "kmeans.fut:14:36-49"
  let {defunc_0_map_res_7051 : [d_6673]i32} =
    replicate([d_6673], 0i32)
  "kmeans.fut:15:42-58"
  let {defunc_0_map_res_7052 : [n_6672]i32} =
    replicate([n_6672], 1i32)
  "kmeans.fut:12:62-100"
  let {zip_copy_7073 : [32i64]i64} =
    iota64(32i64, 0i64, 1i64)
  "kmeans.fut:10:6-16:71"
  let {main_res_7053 : [32i64][d_6673]i32} =
    loop {centres_7055 : [32i64][d_6673]i32} = {take_res_7050}
    for _round_7054:i32 < 4i32 do {
      "kmeans.fut:15:21-58"
      let {defunc_0_map_res_7101 : [32i64]i32} =
        replicate([32i64], 0i32)
      let {defunc_0_map_res_pretr_7091 : [32i64][d_6673]i32} =
        replicate([32i64][d_6673], 0i32)
      "kmeans.fut:8:33-15:58"
      let {defunc_0_hist_res_7194 : [32i64]i32,
           defunc_0_hist_res_7195 : [32i64][d_6673]i32} =
        hist(n_6672,
        {points_6674, defunc_0_map_res_7052},
        {[32i64], 1i64, {defunc_0_map_res_7101},
        {0i32},
        \ {eta_p_7103 : i32,
           eta_p_7104 : i32}
          : {i32} ->
          "kmeans.fut:15:26-29"
          let {defunc_0_op_res_7105 : i32} =
            add32(eta_p_7103, eta_p_7104)
          in {defunc_0_op_res_7105},
        [32i64], 1i64, {defunc_0_map_res_pretr_7091},
        {defunc_0_map_res_7051},
        \ {eta_p_7093 : [d_6673]i32,
           eta_p_7094 : [d_6673]i32}
          : {[d_6673]i32} ->
          "kmeans.fut:14:19-66"
          let {defunc_0_map_res_7095 : [d_6673]i32} =
            map(d_6673,
                {eta_p_7093, eta_p_7094},
                \ {eta_p_7096 : i32,
                   eta_p_7097 : i32}
                  : {i32} ->
                  "kmeans.fut:14:30-33"
                  let {defunc_0_f_res_7098 : i32} =
                    add32(eta_p_7096, eta_p_7097)
                  in {defunc_0_f_res_7098})
          in {defunc_0_map_res_7095}},
        \ {as_transformed_row_7149 : [d_6673]i32,
           img_p_7150 : i32}
          : {i64,
             i64,
             i32,
             [d_6673]i32} ->
          "kmeans.fut:8:33-12:101"
          let {defunc_0_reduce_comm_res_7191 : i32,
               defunc_0_reduce_comm_res_7192 : i64} =
            redomap(32i64,
                    {centres_7055, zip_copy_7073},
                    \ {as_transformed_row_7154 : [d_6673]i32,
                       x_7155 : i64}
                      : {i32,
                         i64} ->
                      "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                      let {defunc_res_7190 : i32} =
                        redomap(d_6673,
                                {as_transformed_row_7149, as_transformed_row_7154},
                                \ {eta_p_7157 : i32,
                                   eta_p_7158 : i32}
                                  : {i32} ->
                                  "kmeans.fut:12:72-80->kmeans.fut:4:76-79"
                                  let {*_lhs_7159 : i32} =
                                    sub32(eta_p_7157, eta_p_7158)
                                  "kmeans.fut:12:72-80->kmeans.fut:4:81-89"
                                  let {lifted_lambda_res_7160 : i32} =
                                    mul32(*_lhs_7159, *_lhs_7159)
                                  in {lifted_lambda_res_7160},
                                {\ {eta_p_7161 : i32,
                                    eta_p_7162 : i32}
                                  : {i32} ->
                                  "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                                  let {+_res_7163 : i32} =
                                    add32(eta_p_7161, eta_p_7162)
                                  in {+_res_7163},
                                {0i32}})
                      in {defunc_res_7190, x_7155},
                    {commutative \ {eta_p_7164 : i32,
                                    eta_p_7165 : i64,
                                    eta_p_7166 : i32,
                                    eta_p_7167 : i64}
                      : {i32,
                         i64} ->
                      "kmeans.fut:12:37-43->kmeans.fut:6:38-91"
                      let {cond_7168 : bool} =
                        slt32(eta_p_7164, eta_p_7166)
                      "kmeans.fut:12:37-43->kmeans.fut:6:51-66"
                      let {cond_7169 : bool} =
                        eq_i32(eta_p_7164, eta_p_7166)
                      "kmeans.fut:12:37-43->kmeans.fut:6:63-66"
                      let {cond_f_res_t_res_7170 : bool} =
                        slt64(eta_p_7165, eta_p_7167)
                      "kmeans.fut:12:37-43"
                      let {x_7171 : bool} =
                        logand(cond_7169, cond_f_res_t_res_7170)
                      "kmeans.fut:12:37-43"
                      let {x_7172 : bool} =
                        neg_bool cond_7168
                      "kmeans.fut:12:37-43"
                      let {y_7173 : bool} =
                        logand(x_7171, x_7172)
                      "kmeans.fut:12:37-43"
                      let {cond_7174 : bool} =
                        logor(cond_7168, y_7173)
                      "kmeans.fut:12:37-43"
                      let {closer_res_7175 : i32} =
                        if cond_7174
                        then {eta_p_7164} else {eta_p_7166}
                        : {i32}
                      "kmeans.fut:12:37-43"
                      let {closer_res_7176 : i64} =
                        if cond_7174
                        then {eta_p_7165} else {eta_p_7167}
                        : {i64}
                      in {closer_res_7175, closer_res_7176},
                    {2147483647i32, 32i64}})
          in {defunc_0_reduce_comm_res_7192, defunc_0_reduce_comm_res_7192, img_p_7150, as_transformed_row_7149})
      "kmeans.fut:14:46-16:71"
      let {defunc_0_map_res_pretr_pretr_7196 : [32i64][d_6673]i32} =
        map(32i64,
            {defunc_0_hist_res_7195, defunc_0_hist_res_7194},
            \ {eta_p_7109 : [d_6673]i32,
               eta_p_7110 : i32}
              : {[d_6673]i32} ->
              "kmeans.fut:16:38-53"
              let {max_res_7111 : i32} =
                smax32(1i32, eta_p_7110)
              "kmeans.fut:16:35-54"
              let {zero_7112 : bool} =
                eq_i32(max_res_7111, 0i32)
              "kmeans.fut:16:35-54"
              let {nonzero_7113 : bool} =
                neg_bool zero_7112
              "kmeans.fut:16:35-54"
              let {nonzero_cert_7114 : unit} =
                assert(nonzero_7113, {"division by zero"})
              "kmeans.fut:16:31-58"
              let {defunc_0_map_res_7193 : [d_6673]i32} =
                map(d_6673,
                    {eta_p_7109},
                    \ {eta_p_7116 : i32}
                      : {i32} ->
                      "kmeans.fut:16:35-54"
                      let {lifted_lambda_res_7117 : i32} =
                        #{nonzero_cert_7114}
                        sdiv32(eta_p_7116, max_res_7111)
                      in {lifted_lambda_res_7117})
              in {defunc_0_map_res_7193})
      in {defunc_0_map_res_pretr_pretr_7196}
    }
  in {main_res_7053}
}
