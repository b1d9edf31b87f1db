types {

}



entry("main",
      {basis: [][]f32,
       series: [][]f32},
      {[][][]f32})
  entry_main (k_5953 : i64,
              n_5954 : i64,
              m_5955 : i64,
              basis_5956 : [k_5953][n_5954]f32,
              series_5957 : [m_5955][n_5954]f32)
  : {[m_5955][k_5953][k_5953]f32#([3, 4], [0])} = {
  let {defunc_0_map_res_pretr_6326 : [m_5955][k_5953][k_5953]f32} =
    par {
      segmap()
      (gtid_6392 < m_5955) (~flat_tid_6391) : {[k_5953][k_5953]f32} {
        let {defunc_0_map_res_pretr_6394 : [k_5953][k_5953]f32} =
          par {
            segmap()
            (gtid_6396 < k_5953) (~flat_tid_6395) : {[k_5953]f32} {
              let {defunc_0_map_res_6398 : [k_5953]f32} =
                par {
                  segmap()
                  (gtid_6400 < k_5953) (~flat_tid_6399) : {f32} {
                    let {defunc_res_6402 : f32} =
                      segred()
                      (gtid_6404 < n_5954) (~flat_tid_6403)
                      : {f32} {
                        let {eta_p_6405 : f32} =
                          basis_5956[gtid_6396, gtid_6404]
                        let {eta_p_6406 : f32} =
                          basis_5956[gtid_6400, gtid_6404]
                        let {eta_p_6407 : f32} =
                          series_5957[gtid_6392, gtid_6404]
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:35-38"
                        let {*_lhs_6408 : f32} =
                          fmul32(eta_p_6405, eta_p_6406)
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                        let {cond_6409 : bool} =
                          lt32(eta_p_6407, 0.2f32)
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                        let {*_rhs_6410 : f32} =
                          if cond_6409
                          then {0.0f32} else {1.0f32}
                          : {f32}
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:39-71"
                        let {lifted_lambda_res_6411 : f32} =
                          fmul32(*_lhs_6408, *_rhs_6410)
                        return {returns lifted_lambda_res_6411}
                      }
                      ({0.0f32},
                      ,
                      commutative \ {eta_p_6412 : f32,
                                     eta_p_6413 : f32}
                        : {f32} ->
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                        let {+_res_6414 : f32} =
                          fadd32(eta_p_6412, eta_p_6413)
                        in {+_res_6414})
                    return {returns defunc_res_6402}
                  }
                }
                seq {
                  segmap()
                  (gtid_6416 < k_5953) (~flat_tid_6415) : {f32} {
                    "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                    let {defunc_res_6418 : f32} =
                      loop {redout_6445 : f32} = {0.0f32}
                      for i_6446:i64 < n_5954 do {
                        let {eta_p_6419 : f32} =
                          basis_5956[gtid_6396, i_6446]
                        let {eta_p_6420 : f32} =
                          basis_5956[gtid_6416, i_6446]
                        let {eta_p_6421 : f32} =
                          series_5957[gtid_6392, i_6446]
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:35-38"
                        let {*_lhs_6422 : f32} =
                          fmul32(eta_p_6419, eta_p_6420)
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                        let {cond_6423 : bool} =
                          lt32(eta_p_6421, 0.2f32)
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                        let {*_rhs_6424 : f32} =
                          if cond_6423
                          then {0.0f32} else {1.0f32}
                          : {f32}
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:39-71"
                        let {lifted_lambda_res_6425 : f32} =
                          fmul32(*_lhs_6422, *_rhs_6424)
                        "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                        let {+_res_6428 : f32} =
                          fadd32(lifted_lambda_res_6425, redout_6445)
                        in {+_res_6428}
                      }
                    return {returns defunc_res_6418}
                  }
                }
              return {returns defunc_0_map_res_6398}
            }
          }
          seq {
            segmap()
            (gtid_6430 < k_5953) (~flat_tid_6429) : {[k_5953]f32} {
              "masked_gram.fut:7:36-8:75"
              let {result_6447 : [k_5953]f32} =
                scratch(f32, k_5953)
              "masked_gram.fut:7:36-8:75"
              let {defunc_0_map_res_6432 : [k_5953]f32} =
                loop {mapout_6448 : *[k_5953]f32} = {result_6447}
                for i_6449:i64 < k_5953 do {
                  "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                  let {defunc_res_6434 : f32} =
                    loop {redout_6451 : f32} = {0.0f32}
                    for i_6452:i64 < n_5954 do {
                      let {eta_p_6435 : f32} =
                        basis_5956[gtid_6430, i_6452]
                      let {eta_p_6436 : f32} =
                        basis_5956[i_6449, i_6452]
                      let {eta_p_6437 : f32} =
                        series_5957[gtid_6392, i_6452]
                      "masked_gram.fut:8:44-68->masked_gram.fut:5:35-38"
                      let {*_lhs_6438 : f32} =
                        fmul32(eta_p_6435, eta_p_6436)
                      "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                      let {cond_6439 : bool} =
                        lt32(eta_p_6437, 0.2f32)
                      "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                      let {*_rhs_6440 : f32} =
                        if cond_6439
                        then {0.0f32} else {1.0f32}
                        : {f32}
                      "masked_gram.fut:8:44-68->masked_gram.fut:5:39-71"
                      let {lifted_lambda_res_6441 : f32} =
                        fmul32(*_lhs_6438, *_rhs_6440)
                      "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                      let {+_res_6444 : f32} =
                        fadd32(lifted_lambda_res_6441, redout_6451)
                      in {+_res_6444}
                    }
                  let {lw_dest_6450 : [k_5953]f32} =
                    mapout_6448 with [i_6449] = defunc_res_6434
                  in {lw_dest_6450}
                }
              return {returns defunc_0_map_res_6432}
            }
          }
        return {returns defunc_0_map_res_pretr_6394}
      }
    }
    seq {
      segmap()
      (gtid_6328 < m_5955) (~flat_tid_6327) : {[k_5953][k_5953]f32} {
        "masked_gram.fut:7:33-8:82"
        let {result_6453 : [k_5953][k_5953]f32} =
          scratch(f32, k_5953, k_5953)
        "masked_gram.fut:7:33-8:82"
        let {defunc_0_map_res_pretr_6325 : [k_5953][k_5953]f32} =
          loop {mapout_6454 : *[k_5953][k_5953]f32} = {result_6453}
          for i_6455:i64 < k_5953 do {
            "masked_gram.fut:7:36-8:75"
            let {result_6457 : [k_5953]f32} =
              scratch(f32, k_5953)
            "masked_gram.fut:7:36-8:75"
            let {defunc_0_map_res_6324 : [k_5953]f32} =
              loop {mapout_6458 : *[k_5953]f32} = {result_6457}
              for i_6459:i64 < k_5953 do {
                "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                let {defunc_res_6323 : f32} =
                  loop {redout_6461 : f32} = {0.0f32}
                  for i_6462:i64 < n_5954 do {
                    let {eta_p_6309 : f32} =
                      basis_5956[i_6455, i_6462]
                    let {eta_p_6310 : f32} =
                      basis_5956[i_6459, i_6462]
                    let {eta_p_6311 : f32} =
                      series_5957[gtid_6328, i_6462]
                    "masked_gram.fut:8:44-68->masked_gram.fut:5:35-38"
                    let {*_lhs_6312 : f32} =
                      fmul32(eta_p_6309, eta_p_6310)
                    "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                    let {cond_6313 : bool} =
                      lt32(eta_p_6311, 0.2f32)
                    "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                    let {*_rhs_6314 : f32} =
                      if cond_6313
                      then {0.0f32} else {1.0f32}
                      : {f32}
                    "masked_gram.fut:8:44-68->masked_gram.fut:5:39-71"
                    let {lifted_lambda_res_6315 : f32} =
                      fmul32(*_lhs_6312, *_rhs_6314)
                    "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                    let {+_res_6301 : f32} =
                      fadd32(lifted_lambda_res_6315, redout_6461)
                    in {+_res_6301}
                  }
                let {lw_dest_6460 : [k_5953]f32} =
                  mapout_6458 with [i_6459] = defunc_res_6323
                in {lw_dest_6460}
              }
            let {lw_dest_6456 : [k_5953][k_5953]f32} =
              mapout_6454 with [i_6455, 0i64 :+ k_5953 * 1i64] = defunc_0_map_res_6324
            in {lw_dest_6456}
          }
        return {returns defunc_0_map_res_pretr_6325}
      }
    }
  in {defunc_0_map_res_pretr_6326}
}
