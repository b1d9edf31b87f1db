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
  let {defunc_res_5550 : f64,
       defunc_res_5551 : f64,
       defunc_0_reduce_res_5552 : f64} =
    segred()
    (gtid_5554 < d₀_5475) (~flat_tid_5553)
    : {f64, f64, f64} {
      let {x_5545 : f64} =
        xs_5476[gtid_5554]
      "moments.fut:4:61-64"
      let {lifted_lambda_res_5548 : f64} =
        fmul64(x_5545, x_5545)
      return {returns x_5545,
              returns lifted_lambda_res_5548,
              returns x_5545}
    }
    ({0.0f64},
    ,
    commutative \ {eta_p_5524 : f64,
                   eta_p_5525 : f64}
      : {f64} ->
      "moments.fut:4:27-37"
      let {+_res_5526 : f64} =
        fadd64(eta_p_5524, eta_p_5525)
      in {+_res_5526},
    {0.0f64},
    ,
    commutative \ {eta_p_5531 : f64,
                   eta_p_5532 : f64}
      : {f64} ->
      "moments.fut:4:39-68"
      let {+_res_5533 : f64} =
        fadd64(eta_p_5531, eta_p_5532)
      in {+_res_5533},
    {-f64.inf},
    ,
    commutative \ {eta_p_5517 : f64,
                   eta_p_5518 : f64}
      : {f64} ->
      "moments.fut:4:71-85"
      let {max_res_5519 : f64} =
        fmax64(eta_p_5517, eta_p_5518)
      in {max_res_5519})
  in {defunc_res_5550, defunc_res_5551, defunc_0_reduce_res_5552}
}
