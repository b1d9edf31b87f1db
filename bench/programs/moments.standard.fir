types {

}



entry("main",
      {xs: []f64},
      {f64,
       f64,
       f64})
  entry_main (d₀_5475 : i64,
              xs_5476 : [d₀_5475]f64)
  : {f64,
     f64,
     f64} = {
  "moments.fut:4:27-85"
  let {defunc_res_5550 : f64,
       defunc_res_5551 : f64,
       defunc_0_reduce_res_5552 : f64} =
    redomap(d₀_5475,
            {xs_5476},
            \ {x_5545 : f64}
              : {f64,
                 f64,
                 f64} ->
              "moments.fut:4:61-64"
              let {lifted_lambda_res_5548 : f64} =
                fmul64(x_5545, x_5545)
              in {x_5545, lifted_lambda_res_5548, x_5545},
            {\ {eta_p_5524 : f64,
                eta_p_5525 : f64}
              : {f64} ->
              "moments.fut:4:27-37"
              let {+_res_5526 : f64} =
                fadd64(eta_p_5524, eta_p_5525)
              in {+_res_5526},
            {0.0f64},
            \ {eta_p_5531 : f64,
               eta_p_5532 : f64}
              : {f64} ->
              "moments.fut:4:39-68"
              let {+_res_5533 : f64} =
                fadd64(eta_p_5531, eta_p_5532)
              in {+_res_5533},
            {0.0f64},
            \ {eta_p_5517 : f64,
               eta_p_5518 : f64}
              : {f64} ->
              "moments.fut:4:71-85"
              let {max_res_5519 : f64} =
                fmax64(eta_p_5517, eta_p_5518)
              in {max_res_5519},
            {-f64.inf}})
  in {defunc_res_5550, defunc_res_5551, defunc_0_reduce_res_5552}
}
