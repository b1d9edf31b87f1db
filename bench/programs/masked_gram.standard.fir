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
  "masked_gram.fut:7:33-8:90"
  let {defunc_0_map_res_pretr_6326 : [m_5955][k_5953][k_5953]f32} =
    map(m_5955,
        {series_5957},
        \ {as_transformed_row_6284 : [n_5954]f32}
          : {[k_5953][k_5953]f32} ->
          "masked_gram.fut:7:33-8:82"
          let {defunc_0_map_res_pretr_6325 : [k_5953][k_5953]f32} =
            map(k_5953,
                {basis_5956},
                \ {as_transformed_row_6286 : [n_5954]f32}
                  : {[k_5953]f32} ->
                  "masked_gram.fut:7:36-8:75"
                  let {defunc_0_map_res_6324 : [k_5953]f32} =
                    map(k_5953,
                        {basis_5956},
                        \ {as_transformed_row_6288 : [n_5954]f32}
                          : {f32} ->
                          "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                          let {defunc_res_6323 : f32} =
                            redomap(n_5954,
                                    {as_transformed_row_6286, as_transformed_row_6288, as_transformed_row_6284},
                                    \ {eta_p_6309 : f32,
                                       eta_p_6310 : f32,
                                       eta_p_6311 : f32}
                                      : {f32} ->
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
                                      in {lifted_lambda_res_6315},
                                    {\ {eta_p_6299 : f32,
                                        eta_p_6300 : f32}
                                      : {f32} ->
                                      "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                                      let {+_res_6301 : f32} =
                                        fadd32(eta_p_6299, eta_p_6300)
                                      in {+_res_6301},
                                    {0.0f32}})
                          in {defunc_res_6323})
                  in {defunc_0_map_res_6324})
          in {defunc_0_map_res_pretr_6325})
  in {defunc_0_map_res_pretr_6326}
}
