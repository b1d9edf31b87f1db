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
  "batch_gemm.fut:7:14-23"
  let {rearrange_7469 : [n₃_6731][m₇_6734][k₆_6733]f64} =
    rearrange(bs_6736, (0, 2, 1))
  "batch_gemm.fut:7:14-23"
  let {defunc_0_map_res_pretr_pretr_7468 : [n₃_6731][n₅_6732][m₇_6734]f64} =
    map(n₃_6731,
        {as_6735, cs_6737, rearrange_7469},
        \ {eta_p_7410 : [n₅_6732][k₆_6733]f64,
           eta_p_7412 : [n₅_6732][m₇_6734]f64,
           bs_transformed_row_7453 : [m₇_6734][k₆_6733]f64}
          : {[n₅_6732][m₇_6734]f64} ->
          "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
          let {defunc_0_map_res_pretr_pretr_7467 : [n₅_6732][m₇_6734]f64} =
            map(n₅_6732,
                {eta_p_7410, eta_p_7412},
                \ {as_transformed_row_7423 : [k₆_6733]f64,
                   as_transformed_row_7424 : [m₇_6734]f64}
                  : {[m₇_6734]f64} ->
                  "batch_gemm.fut:7:19-23->batch_gemm.fut:4:42-5:99"
                  let {defunc_0_map_res_7466 : [m₇_6734]f64} =
                    map(m₇_6734,
                        {as_transformed_row_7424, bs_transformed_row_7453},
                        \ {eta_p_7426 : f64,
                           zip_copy_transformed_row_7427 : [k₆_6733]f64}
                          : {f64} ->
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                          let {defunc_res_7465 : f64} =
                            redomap(k₆_6733,
                                    {as_transformed_row_7423, zip_copy_transformed_row_7427},
                                    \ {eta_p_7455 : f64,
                                       eta_p_7456 : f64}
                                      : {f64} ->
                                      "batch_gemm.fut:7:19-23->batch_gemm.fut:5:55-58"
                                      let {defunc_0_f_res_7457 : f64} =
                                        fmul64(eta_p_7455, eta_p_7456)
                                      in {defunc_0_f_res_7457},
                                    {\ {eta_p_7434 : f64,
                                        eta_p_7435 : f64}
                                      : {f64} ->
                                      "batch_gemm.fut:7:19-23->batch_gemm.fut:5:41-66"
                                      let {+_res_7436 : f64} =
                                        fadd64(eta_p_7434, eta_p_7435)
                                      in {+_res_7436},
                                    {0.0f64}})
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:39-67"
                          let {-_lhs_7437 : f64} =
                            fmul64(1.5f64, defunc_res_7465)
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:74-79"
                          let {-_rhs_7438 : f64} =
                            fmul64(0.5f64, eta_p_7426)
                          "batch_gemm.fut:7:19-23->batch_gemm.fut:5:68-79"
                          let {lifted_lambda_res_7439 : f64} =
                            fsub64(-_lhs_7437, -_rhs_7438)
                          in {lifted_lambda_res_7439})
                  in {defunc_0_map_res_7466})
          in {defunc_0_map_res_pretr_pretr_7467})
  in {defunc_0_map_res_pretr_pretr_7468}
}
