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
  let {bs_coalesced_7614 : [n₃_6731][k₆_6733][m₇_6734]f64} =
    manifest(bs_6736, (0, 2, 1))
  let {bs_coalesced_7613 : [n₃_6731][k₆_6733][m₇_6734]f64} =
    bs_coalesced_7614
  let {bs_coalesced_7612 : [n₃_6731][k₆_6733][m₇_6734]f64} =
    bs_coalesced_7614
  let {bs_coalesced_7611 : [n₃_6731][k₆_6733][m₇_6734]f64} =
    bs_coalesced_7614
  let {defunc_0_map_res_pretr_pretr_7468 : [n₃_6731][n₅_6732][m₇_6734]f64} =
    par {
      segmap()
      (gtid_7536 < n₃_6731) (~flat_tid_7535) : {[n₅_6732][m₇_6734]f64} {
        let {defunc_0_map_res_pretr_pretr_7540 : [n₅_6732][m₇_6734]f64} =
          par {
            segmap()
            (gtid_7542 < n₅_6732) (~flat_tid_7541) : {[m₇_6734]f64} {
              let {defunc_0_map_res_7545 : [m₇_6734]f64} =
                par {
                  segmap()
                  (gtid_7547 < m₇_6734) (~flat_tid_7546) : {f64} {
                    let {eta_p_7548 : f64} =
                      cs_6737[gtid_7536, gtid_7542, gtid_7547]
                    let {defunc_res_7550 : f64} =
                      segred()
                      (gtid_7552 < k₆_6733) (~flat_tid_7551)
                      : {f64} {
                        let {eta_p_7553 : f64} =
                          as_6735[gtid_7536, gtid_7542, gtid_7552]
                        let {eta_p_7554 : f64} =
                          bs_coalesced_7614[gtid_7536, gtid_7552, gtid_7547]
                        "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                        let {defunc_0_f_res_7555 : f64} =
                          fmul64(eta_p_7553, eta_p_7554)
                        return {returns defunc_0_f_res_7555}
                      }
                      ({0.0f64},
                      ,
                      commutative \ {eta_p_7556 : f64,
                                     eta_p_7557 : f64}
                        : {f64} ->
                        "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                        let {+_res_7558 : f64} =
                          fadd64(eta_p_7556, eta_p_7557)
                        in {+_res_7558})
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
                    let {-_lhs_7559 : f64} =
                      fmul64(1.5f64, defunc_res_7550)
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
                    let {-_rhs_7560 : f64} =
                      fmul64(0.5f64, eta_p_7548)
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
                    let {lifted_lambda_res_7561 : f64} =
                      fsub64(-_lhs_7559, -_rhs_7560)
                    return {returns lifted_lambda_res_7561}
                  }
                }
                seq {
                  segmap()
                  (gtid_7563 < m₇_6734) (~flat_tid_7562) : {f64} {
                    let {eta_p_7564 : f64} =
                      cs_6737[gtid_7536, gtid_7542, gtid_7563]
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                    let {defunc_res_7566 : f64} =
                      loop {redout_7593 : f64} = {0.0f64}
                      for i_7594:i64 < k₆_6733 do {
                        let {eta_p_7567 : f64} =
                          as_6735[gtid_7536, gtid_7542, i_7594]
                        let {eta_p_7568 : f64} =
                          bs_coalesced_7614[gtid_7536, i_7594, gtid_7563]
                        "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                        let {defunc_0_f_res_7569 : f64} =
                          fmul64(eta_p_7567, eta_p_7568)
                        "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                        let {+_res_7572 : f64} =
                          fadd64(defunc_0_f_res_7569, redout_7593)
                        in {+_res_7572}
                      }
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
                    let {-_lhs_7573 : f64} =
                      fmul64(1.5f64, defunc_res_7566)
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
                    let {-_rhs_7574 : f64} =
                      fmul64(0.5f64, eta_p_7564)
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
                    let {lifted_lambda_res_7575 : f64} =
                      fsub64(-_lhs_7573, -_rhs_7574)
                    return {returns lifted_lambda_res_7575}
                  }
                }
              return {returns defunc_0_map_res_7545}
            }
          }
          seq {
            segmap()
            (gtid_7577 < n₅_6732) (~flat_tid_7576) : {[m₇_6734]f64} {
              "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
              let {result_7595 : [m₇_6734]f64} =
                scratch(f64, m₇_6734)
              "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
              let {defunc_0_map_res_7580 : [m₇_6734]f64} =
                loop {mapout_7596 : *[m₇_6734]f64} = {result_7595}
                for i_7597:i64 < m₇_6734 do {
                  let {eta_p_7581 : f64} =
                    cs_6737[gtid_7536, gtid_7577, i_7597]
                  "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                  let {defunc_res_7583 : f64} =
                    loop {redout_7599 : f64} = {0.0f64}
                    for i_7600:i64 < k₆_6733 do {
                      let {eta_p_7584 : f64} =
                        as_6735[gtid_7536, gtid_7577, i_7600]
                      let {eta_p_7585 : f64} =
                        bs_coalesced_7614[gtid_7536, i_7600, i_7597]
                      "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                      let {defunc_0_f_res_7586 : f64} =
                        fmul64(eta_p_7584, eta_p_7585)
                      "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                      let {+_res_7589 : f64} =
                        fadd64(defunc_0_f_res_7586, redout_7599)
                      in {+_res_7589}
                    }
                  "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
                  let {-_lhs_7590 : f64} =
                    fmul64(1.5f64, defunc_res_7583)
                  "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
                  let {-_rhs_7591 : f64} =
                    fmul64(0.5f64, eta_p_7581)
                  "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
                  let {lifted_lambda_res_7592 : f64} =
                    fsub64(-_lhs_7590, -_rhs_7591)
                  let {lw_dest_7598 : [m₇_6734]f64} =
                    mapout_7596 with [i_7597] = lifted_lambda_res_7592
                  in {lw_dest_7598}
                }
              return {returns defunc_0_map_res_7580}
            }
          }
        return {returns defunc_0_map_res_pretr_pretr_7540}
      }
    }
    seq {
      segmap()
      (gtid_7471 < n₃_6731) (~flat_tid_7470) : {[n₅_6732][m₇_6734]f64} {
        "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
        let {result_7601 : [n₅_6732][m₇_6734]f64} =
          scratch(f64, n₅_6732, m₇_6734)
        "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
        let {defunc_0_map_res_pretr_pretr_7467 : [n₅_6732][m₇_6734]f64} =
          loop {mapout_7602 : *[n₅_6732][m₇_6734]f64} = {result_7601}
          for i_7603:i64 < n₅_6732 do {
            "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
            let {result_7605 : [m₇_6734]f64} =
              scratch(f64, m₇_6734)
            "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
            let {defunc_0_map_res_7466 : [m₇_6734]f64} =
              loop {mapout_7606 : *[m₇_6734]f64} = {result_7605}
              for i_7607:i64 < m₇_6734 do {
                let {eta_p_7426 : f64} =
                  cs_6737[gtid_7471, i_7603, i_7607]
                "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                let {defunc_res_7465 : f64} =
                  loop {redout_7609 : f64} = {0.0f64}
                  for i_7610:i64 < k₆_6733 do {
                    let {eta_p_7455 : f64} =
                      as_6735[gtid_7471, i_7603, i_7610]
                    let {eta_p_7456 : f64} =
                      bs_coalesced_7614[gtid_7471, i_7610, i_7607]
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                    let {defunc_0_f_res_7457 : f64} =
                      fmul64(eta_p_7455, eta_p_7456)
                    "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                    let {+_res_7436 : f64} =
                      fadd64(defunc_0_f_res_7457, redout_7609)
                    in {+_res_7436}
                  }
                "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
                let {-_lhs_7437 : f64} =
                  fmul64(1.5f64, defunc_res_7465)
                "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
                let {-_rhs_7438 : f64} =
                  fmul64(0.5f64, eta_p_7426)
                "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
                let {lifted_lambda_res_7439 : f64} =
                  fsub64(-_lhs_7437, -_rhs_7438)
                let {lw_dest_7608 : [m₇_6734]f64} =
                  mapout_7606 with [i_7607] = lifted_lambda_res_7439
                in {lw_dest_7608}
              }
            let {lw_dest_7604 : [n₅_6732][m₇_6734]f64} =
              mapout_7602 with [i_7603, 0i64 :+ m₇_6734 * 1i64] = defunc_0_map_res_7466
            in {lw_dest_7604}
          }
        return {returns defunc_0_map_res_pretr_pretr_7467}
      }
    }
  in {defunc_0_map_res_pretr_pretr_7468}
}
