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
  "matmul.fut:5:58-69"
  let {transpose_res_5821 : [m_5650][k_5649]f32} =
    rearrange(b_5652, (1, 0))
  "matmul.fut:4:44-5:73"
  let {defunc_0_map_res_pretr_5847 : [n_5648][m_5650]f32} =
    map(n_5648,
        {a_5651},
        \ {as_transformed_row_5820 : [k_5649]f32}
          : {[m_5650]f32} ->
          "matmul.fut:4:44-5:69"
          let {defunc_0_map_res_5846 : [m_5650]f32} =
            map(m_5650,
                {transpose_res_5821},
                \ {as_transformed_row_5823 : [k_5649]f32}
                  : {f32} ->
                  "matmul.fut:5:29-54"
                  let {defunc_res_5845 : f32} =
                    redomap(k_5649,
                            {as_transformed_row_5820, as_transformed_row_5823},
                            \ {eta_p_5838 : f32,
                               eta_p_5839 : f32}
                              : {f32} ->
                              "matmul.fut:5:43-46"
                              let {defunc_0_f_res_5840 : f32} =
                                fmul32(eta_p_5838, eta_p_5839)
                              in {defunc_0_f_res_5840},
                            {\ {eta_p_5830 : f32,
                                eta_p_5831 : f32}
                              : {f32} ->
                              "matmul.fut:5:29-54"
                              let {+_res_5832 : f32} =
                                fadd32(eta_p_5830, eta_p_5831)
                              in {+_res_5832},
                            {0.0f32}})
                  in {defunc_res_5845})
          in {defunc_0_map_res_5846})
  in {defunc_0_map_res_pretr_5847}
}
