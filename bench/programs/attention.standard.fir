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
  "attention.fut:13:62-78"
  let {transpose_res_6135 : [d_5900][n_5899]f32} =
    rearrange(values_5903, (1, 0))
  "attention.fut:12:52-13:88"
  let {defunc_0_map_res_pretr_6233 : [n_5899][d_5900]f32} =
    map(n_5899,
        {queries_5901},
        \ {as_transformed_row_6134 : [d_5900]f32}
          : {[d_5900]f32} ->
          "attention.fut:13:28-57->attention.fut:7:13-27"
          let {defunc_0_reduce_res_6227 : f32,
               defunc_0_map_res_6228 : [n_5899]f32} =
            redomap(n_5899,
                    {keys_5902},
                    \ {as_transformed_row_6194 : [d_5900]f32}
                      : {f32,
                         f32} ->
                      "attention.fut:13:42-45->attention.fut:4:47-70"
                      let {defunc_res_6225 : f32} =
                        redomap(d_5900,
                                {as_transformed_row_6134, as_transformed_row_6194},
                                \ {eta_p_6206 : f32,
                                   eta_p_6207 : f32}
                                  : {f32} ->
                                  "attention.fut:13:42-45->attention.fut:4:61-64"
                                  let {defunc_0_f_res_6208 : f32} =
                                    fmul32(eta_p_6206, eta_p_6207)
                                  in {defunc_0_f_res_6208},
                                {\ {eta_p_6201 : f32,
                                    eta_p_6202 : f32}
                                  : {f32} ->
                                  "attention.fut:13:42-45->attention.fut:4:47-70"
                                  let {+_res_6203 : f32} =
                                    fadd32(eta_p_6201, eta_p_6202)
                                  in {+_res_6203},
                                {0.0f32}})
                      in {defunc_res_6225, defunc_res_6225},
                    {\ {eta_p_6145 : f32,
                        eta_p_6146 : f32}
                      : {f32} ->
                      "attention.fut:13:28-57->attention.fut:7:13-27"
                      let {max_res_6147 : f32} =
                        fmax32(eta_p_6145, eta_p_6146)
                      in {max_res_6147},
                    {-f32.inf}})
          "attention.fut:13:28-57->attention.fut:8:17-9:30"
          let {defunc_res_6229 : f32,
               defunc_0_map_res_6230 : [n_5899]f32} =
            redomap(n_5899,
                    {defunc_0_map_res_6228},
                    \ {eta_p_6189 : f32}
                      : {f32,
                         f32} ->
                      "attention.fut:13:28-57->attention.fut:8:39-44"
                      let {exp_arg0_6190 : f32} =
                        fsub32(eta_p_6189, defunc_0_reduce_res_6227)
                      "attention.fut:13:28-57->attention.fut:8:28-44"
                      let {exp_res_6191 : f32} =
                        apply exp32(exp_arg0_6190)
                        : {f32}
                      in {exp_res_6191, exp_res_6191},
                    {\ {eta_p_6178 : f32,
                        eta_p_6179 : f32}
                      : {f32} ->
                      "attention.fut:13:28-57->attention.fut:9:15-30"
                      let {+_res_6180 : f32} =
                        fadd32(eta_p_6178, eta_p_6179)
                      in {+_res_6180},
                    {0.0f32}})
          "attention.fut:13:28-57->attention.fut:10:6-27"
          let {defunc_0_map_res_6231 : [n_5899]f32} =
            map(n_5899,
                {defunc_0_map_res_6230},
                \ {eta_p_6154 : f32}
                  : {f32} ->
                  "attention.fut:13:28-57->attention.fut:10:10-19"
                  let {lifted_lambda_res_6155 : f32} =
                    fdiv32(eta_p_6154, defunc_res_6229)
                  in {lifted_lambda_res_6155})
          "attention.fut:12:52-13:88->attention.fut:12:49-13:78"
          let {defunc_0_map_res_6232 : [d_5900]f32} =
            map(d_5900,
                {transpose_res_6135},
                \ {as_transformed_row_6157 : [n_5899]f32}
                  : {f32} ->
                  "attention.fut:13:23-26->attention.fut:4:47-70"
                  let {defunc_res_6226 : f32} =
                    redomap(n_5899,
                            {defunc_0_map_res_6231, as_transformed_row_6157},
                            \ {eta_p_6212 : f32,
                               eta_p_6213 : f32}
                              : {f32} ->
                              "attention.fut:13:23-26->attention.fut:4:61-64"
                              let {defunc_0_f_res_6214 : f32} =
                                fmul32(eta_p_6212, eta_p_6213)
                              in {defunc_0_f_res_6214},
                            {\ {eta_p_6185 : f32,
                                eta_p_6186 : f32}
                              : {f32} ->
                              "attention.fut:13:23-26->attention.fut:4:47-70"
                              let {+_res_6187 : f32} =
                                fadd32(eta_p_6185, eta_p_6186)
                              in {+_res_6187},
                            {0.0f32}})
                  in {defunc_res_6226})
          in {defunc_0_map_res_6232})
  in {defunc_0_map_res_pretr_6233}
}
