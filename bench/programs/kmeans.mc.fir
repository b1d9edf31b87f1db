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
        par {
          seghist()
          (gtid_7237 < n_6672) (~flat_tid_7236)
          : {i64, i64, i32, [d_6673]i32} {
            let {as_transformed_row_7238 : [d_6673]i32} =
              points_6674[gtid_7237, 0i64 :+ d_6673 * 1i64]
            let {defunc_0_reduce_comm_res_7240 : i32,
                 defunc_0_reduce_comm_res_7241 : i64} =
              par {
                segred()
                (gtid_7243 < 32i64) (~flat_tid_7242)
                : {i32, i64} {
                  let {defunc_res_7246 : i32} =
                    segred()
                    (gtid_7248 < d_6673) (~flat_tid_7247)
                    : {i32} {
                      let {eta_p_7249 : i32} =
                        points_6674[gtid_7237, gtid_7248]
                      let {eta_p_7250 : i32} =
                        centres_7055[gtid_7243, gtid_7248]
                      "kmeans.fut:12:72-80->kmeans.fut:4:76-79"
                      let {*_lhs_7251 : i32} =
                        sub32(eta_p_7249, eta_p_7250)
                      "kmeans.fut:12:72-80->kmeans.fut:4:81-89"
                      let {lifted_lambda_res_7252 : i32} =
                        mul32(*_lhs_7251, *_lhs_7251)
                      return {returns lifted_lambda_res_7252}
                    }
                    ({0i32},
                    ,
                    commutative \ {eta_p_7253 : i32,
                                   eta_p_7254 : i32}
                      : {i32} ->
                      "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                      let {+_res_7255 : i32} =
                        add32(eta_p_7253, eta_p_7254)
                      in {+_res_7255})
                  return {returns defunc_res_7246,
                          returns gtid_7243}
                }
                ({2147483647i32, 32i64},
                ,
                commutative \ {eta_p_7256 : i32,
                               eta_p_7257 : i64,
                               eta_p_7258 : i32,
                               eta_p_7259 : i64}
                  : {i32,
                     i64} ->
                  "kmeans.fut:12:37-43->kmeans.fut:6:38-91"
                  let {cond_7260 : bool} =
                    slt32(eta_p_7256, eta_p_7258)
                  "kmeans.fut:12:37-43->kmeans.fut:6:51-66"
                  let {cond_7261 : bool} =
                    eq_i32(eta_p_7256, eta_p_7258)
                  "kmeans.fut:12:37-43->kmeans.fut:6:63-66"
                  let {cond_f_res_t_res_7262 : bool} =
                    slt64(eta_p_7257, eta_p_7259)
                  "kmeans.fut:12:37-43"
                  let {x_7263 : bool} =
                    logand(cond_7261, cond_f_res_t_res_7262)
                  "kmeans.fut:12:37-43"
                  let {x_7264 : bool} =
                    neg_bool cond_7260
                  "kmeans.fut:12:37-43"
                  let {y_7265 : bool} =
                    logand(x_7263, x_7264)
                  "kmeans.fut:12:37-43"
                  let {cond_7266 : bool} =
                    logor(cond_7260, y_7265)
                  "kmeans.fut:12:37-43"
                  let {closer_res_7267 : i32} =
                    if cond_7266
                    then {eta_p_7256} else {eta_p_7258}
                    : {i32}
                  "kmeans.fut:12:37-43"
                  let {closer_res_7268 : i64} =
                    if cond_7266
                    then {eta_p_7257} else {eta_p_7259}
                    : {i64}
                  in {closer_res_7267, closer_res_7268})
              }
              seq {
                segred()
                (gtid_7270 < 32i64) (~flat_tid_7269)
                : {i32, i64} {
                  "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                  let {defunc_res_7273 : i32} =
                    loop {redout_7323 : i32} = {0i32}
                    for i_7324:i64 < d_6673 do {
                      let {eta_p_7274 : i32} =
                        points_6674[gtid_7237, i_7324]
                      let {eta_p_7275 : i32} =
                        centres_7055[gtid_7270, i_7324]
                      "kmeans.fut:12:72-80->kmeans.fut:4:76-79"
                      let {*_lhs_7276 : i32} =
                        sub32(eta_p_7274, eta_p_7275)
                      "kmeans.fut:12:72-80->kmeans.fut:4:81-89"
                      let {lifted_lambda_res_7277 : i32} =
                        mul32(*_lhs_7276, *_lhs_7276)
                      "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                      let {+_res_7280 : i32} =
                        add32(lifted_lambda_res_7277, redout_7323)
                      in {+_res_7280}
                    }
                  return {returns defunc_res_7273,
                          returns gtid_7270}
                }
                ({2147483647i32, 32i64},
                ,
                commutative \ {eta_p_7281 : i32,
                               eta_p_7282 : i64,
                               eta_p_7283 : i32,
                               eta_p_7284 : i64}
                  : {i32,
                     i64} ->
                  "kmeans.fut:12:37-43->kmeans.fut:6:38-91"
                  let {cond_7285 : bool} =
                    slt32(eta_p_7281, eta_p_7283)
                  "kmeans.fut:12:37-43->kmeans.fut:6:51-66"
                  let {cond_7286 : bool} =
                    eq_i32(eta_p_7281, eta_p_7283)
                  "kmeans.fut:12:37-43->kmeans.fut:6:63-66"
                  let {cond_f_res_t_res_7287 : bool} =
                    slt64(eta_p_7282, eta_p_7284)
                  "kmeans.fut:12:37-43"
                  let {x_7288 : bool} =
                    logand(cond_7286, cond_f_res_t_res_7287)
                  "kmeans.fut:12:37-43"
                  let {x_7289 : bool} =
                    neg_bool cond_7285
                  "kmeans.fut:12:37-43"
                  let {y_7290 : bool} =
                    logand(x_7288, x_7289)
                  "kmeans.fut:12:37-43"
                  let {cond_7291 : bool} =
                    logor(cond_7285, y_7290)
                  "kmeans.fut:12:37-43"
                  let {closer_res_7292 : i32} =
                    if cond_7291
                    then {eta_p_7281} else {eta_p_7283}
                    : {i32}
                  "kmeans.fut:12:37-43"
                  let {closer_res_7293 : i64} =
                    if cond_7291
                    then {eta_p_7282} else {eta_p_7284}
                    : {i64}
                  in {closer_res_7292, closer_res_7293})
              }
            return {returns defunc_0_reduce_comm_res_7241,
                    returns defunc_0_reduce_comm_res_7241,
                    returns 1i32,
                    returns as_transformed_row_7238}
          }
          ([32i64], 1i64,
          {defunc_0_map_res_7101},
          {0i32},
          ,
          \ {eta_p_7294 : i32,
             eta_p_7295 : i32}
            : {i32} ->
            "kmeans.fut:15:26-29"
            let {defunc_0_op_res_7296 : i32} =
              add32(eta_p_7294, eta_p_7295)
            in {defunc_0_op_res_7296},
          [32i64], 1i64,
          {defunc_0_map_res_pretr_7091},
          {0i32},
          [d_6673],
          \ {eta_p_7297 : i32,
             eta_p_7298 : i32}
            : {i32} ->
            "kmeans.fut:14:30-33"
            let {defunc_0_f_res_7299 : i32} =
              add32(eta_p_7297, eta_p_7298)
            in {defunc_0_f_res_7299})
        }
        seq {
          seghist()
          (gtid_7198 < n_6672) (~flat_tid_7197)
          : {i64, i64, i32, [d_6673]i32} {
            let {as_transformed_row_7149 : [d_6673]i32} =
              points_6674[gtid_7198, 0i64 :+ d_6673 * 1i64]
            "kmeans.fut:8:33-12:101"
            let {defunc_0_reduce_comm_res_7191 : i32,
                 defunc_0_reduce_comm_res_7192 : i64} =
              loop {redout_7325 : i32,
                    redout_7326 : i64} = {2147483647i32, 32i64}
              for i_7327:i64 < 32i64 do {
                "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                let {defunc_res_7190 : i32} =
                  loop {redout_7328 : i32} = {0i32}
                  for i_7329:i64 < d_6673 do {
                    let {eta_p_7157 : i32} =
                      points_6674[gtid_7198, i_7329]
                    let {eta_p_7158 : i32} =
                      centres_7055[i_7327, i_7329]
                    "kmeans.fut:12:72-80->kmeans.fut:4:76-79"
                    let {*_lhs_7159 : i32} =
                      sub32(eta_p_7157, eta_p_7158)
                    "kmeans.fut:12:72-80->kmeans.fut:4:81-89"
                    let {lifted_lambda_res_7160 : i32} =
                      mul32(*_lhs_7159, *_lhs_7159)
                    "kmeans.fut:12:72-80->kmeans.fut:4:50-95"
                    let {+_res_7163 : i32} =
                      add32(lifted_lambda_res_7160, redout_7328)
                    in {+_res_7163}
                  }
                "kmeans.fut:12:37-43->kmeans.fut:6:38-91"
                let {cond_7168 : bool} =
                  slt32(redout_7325, defunc_res_7190)
                "kmeans.fut:12:37-43->kmeans.fut:6:51-66"
                let {cond_7169 : bool} =
                  eq_i32(redout_7325, defunc_res_7190)
                "kmeans.fut:12:37-43->kmeans.fut:6:63-66"
                let {cond_f_res_t_res_7170 : bool} =
                  slt64(redout_7326, i_7327)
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
                  then {redout_7325} else {defunc_res_7190}
                  : {i32}
                "kmeans.fut:12:37-43"
                let {closer_res_7176 : i64} =
                  if cond_7174
                  then {redout_7326} else {i_7327}
                  : {i64}
                in {closer_res_7175, closer_res_7176}
              }
            return {returns defunc_0_reduce_comm_res_7192,
                    returns defunc_0_reduce_comm_res_7192,
                    returns 1i32,
                    returns as_transformed_row_7149}
          }
          ([32i64], 1i64,
          {defunc_0_map_res_7101},
          {0i32},
          ,
          \ {eta_p_7103 : i32,
             eta_p_7104 : i32}
            : {i32} ->
            "kmeans.fut:15:26-29"
            let {defunc_0_op_res_7105 : i32} =
              add32(eta_p_7103, eta_p_7104)
            in {defunc_0_op_res_7105},
          [32i64], 1i64,
          {defunc_0_map_res_pretr_7091},
          {0i32},
          [d_6673],
          \ {eta_p_7096 : i32,
             eta_p_7097 : i32}
            : {i32} ->
            "kmeans.fut:14:30-33"
            let {defunc_0_f_res_7098 : i32} =
              add32(eta_p_7096, eta_p_7097)
            in {defunc_0_f_res_7098})
        }
      let {defunc_0_map_res_pretr_pretr_7196 : [32i64][d_6673]i32} =
        par {
          segmap()
          (gtid_7307 < 32i64) (~flat_tid_7306) : {[d_6673]i32} {
            let {eta_p_7309 : i32} =
              defunc_0_hist_res_7194[gtid_7307]
            "kmeans.fut:16:38-53"
            let {max_res_7310 : i32} =
              smax32(1i32, eta_p_7309)
            "kmeans.fut:16:35-54"
            let {zero_7311 : bool} =
              eq_i32(max_res_7310, 0i32)
            "kmeans.fut:16:35-54"
            let {nonzero_7312 : bool} =
              neg_bool zero_7311
            "kmeans.fut:16:35-54"
            let {nonzero_cert_7313 : unit} =
              assert(nonzero_7312, {"division by zero"})
            let {defunc_0_map_res_7314 : [d_6673]i32} =
              segmap()
              (gtid_7316 < d_6673) (~flat_tid_7315) : {i32} {
                let {eta_p_7317 : i32} =
                  defunc_0_hist_res_7195[gtid_7307, gtid_7316]
                "kmeans.fut:16:35-54"
                let {lifted_lambda_res_7318 : i32} =
                  #{nonzero_cert_7313}
                  sdiv32(eta_p_7317, max_res_7310)
                return {returns lifted_lambda_res_7318}
              }
            return {returns defunc_0_map_res_7314}
          }
        }
        seq {
          segmap()
          (gtid_7301 < 32i64) (~flat_tid_7300) : {[d_6673]i32} {
            let {eta_p_7110 : i32} =
              defunc_0_hist_res_7194[gtid_7301]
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
            let {result_7330 : [d_6673]i32} =
              scratch(i32, d_6673)
            "kmeans.fut:16:31-58"
            let {defunc_0_map_res_7193 : [d_6673]i32} =
              loop {mapout_7331 : *[d_6673]i32} = {result_7330}
              for i_7332:i64 < d_6673 do {
                let {eta_p_7116 : i32} =
                  defunc_0_hist_res_7195[gtid_7301, i_7332]
                "kmeans.fut:16:35-54"
                let {lifted_lambda_res_7117 : i32} =
                  #{nonzero_cert_7114}
                  sdiv32(eta_p_7116, max_res_7111)
                let {lw_dest_7333 : [d_6673]i32} =
                  mapout_7331 with [i_7332] = lifted_lambda_res_7117
                in {lw_dest_7333}
              }
            return {returns defunc_0_map_res_7193}
          }
        }
      in {defunc_0_map_res_pretr_pretr_7196}
    }
  in {main_res_7053}
}
