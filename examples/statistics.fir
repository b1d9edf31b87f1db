types {

}



entry("main",
      {samples: []f64},
      {f64,
       f64})
  entry_main (d₀_5483 : i64,
              samples_5484 : [d₀_5483]f64)
  : {f64,
     f64} = {
  "statistics.fut:9:39-42"
  let {centre_5509 : bool} =
    slt64(0i64, d₀_5483)
  "statistics.fut:9:16-58"
  let {assert_c_5510 : unit} =
    assert(centre_5509, {"Assertion is false: (length samples > 0)"})
  "statistics.fut:9:16-58->statistics.fut:6:30-40"
  let {defunc_res_5542 : f64} =
    #{assert_c_5510}
    redomap(d₀_5483,
            {samples_5484},
            \ {x_5522 : f64}
              : {f64} ->
              {x_5522},
            {\ {eta_p_5523 : f64,
                eta_p_5524 : f64}
              : {f64} ->
              "statistics.fut:9:16-58->statistics.fut:6:30-40"
              let {+_res_5525 : f64} =
                fadd64(eta_p_5523, eta_p_5524)
              in {+_res_5525},
            {0.0f64}})
  "statistics.fut:9:16-58->statistics.fut:6:43-61"
  let {i64_res_5526 : f64} =
    #{assert_c_5510}
    sitofp i64 d₀_5483 to f64
  "statistics.fut:9:16-58->statistics.fut:6:41-62"
  let {mean_res_5527 : f64} =
    fdiv64(defunc_res_5542, i64_res_5526)
  "statistics.fut:10:18-71->statistics.fut:6:30-40"
  let {defunc_res_5543 : f64} =
    redomap(d₀_5483,
            {samples_5484},
            \ {eta_p_5538 : f64}
              : {f64} ->
              "statistics.fut:10:38-46"
              let {*_lhs_5539 : f64} =
                fsub64(eta_p_5538, mean_res_5527)
              "statistics.fut:10:48-61"
              let {lifted_lambda_res_5540 : f64} =
                fmul64(*_lhs_5539, *_lhs_5539)
              in {lifted_lambda_res_5540},
            {\ {eta_p_5532 : f64,
                eta_p_5533 : f64}
              : {f64} ->
              "statistics.fut:10:18-71->statistics.fut:6:30-40"
              let {+_res_5534 : f64} =
                fadd64(eta_p_5532, eta_p_5533)
              in {+_res_5534},
            {0.0f64}})
  "statistics.fut:10:18-71->statistics.fut:6:41-62"
  let {mean_res_5536 : f64} =
    fdiv64(defunc_res_5543, i64_res_5526)
  "statistics.fut:11:15-32"
  let {sqrt_res_5518 : f64} =
    apply sqrt64(mean_res_5536)
    : {f64}
  in {mean_res_5527, sqrt_res_5518}
}
