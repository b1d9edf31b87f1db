types {

}



fun
  normal_cdf_4659 (x_5558 : f32)
  : {f32} = {
  "black_scholes.fut:4:55-67"
  let {erf_arg0_5559 : f32} =
    fmul32(0.70710677f32, x_5558)
  "black_scholes.fut:4:44-67"
  let {erf_res_5691 : f32} =
    apply erf32(erf_arg0_5559)
    : {f32}
  "black_scholes.fut:4:42-68"
  let {*_rhs_5563 : f32} =
    fadd32(1.0f32, erf_res_5691)
  "black_scholes.fut:4:37-68"
  let {normal_cdf_res_5565 : f32} =
    fmul32(0.5f32, *_rhs_5563)
  in {normal_cdf_res_5565}
}

entry("main",
      {as: []f32,
       bs: []f32,
       cs: []f32},
      {*[]f32})
  entry_main (n₃_5676 : i64,
              as_5677 : [n₃_5676]f32,
              bs_5678 : [n₃_5676]f32,
              cs_5679 : [n₃_5676]f32)
  : {*[n₃_5676]f32} = {
  let {defunc_0_map_res_5828 : [n₃_5676]f32} =
    segmap()
    (gtid_5830 < n₃_5676) (~flat_tid_5829) : {f32} {
      let {eta_p_5809 : f32} =
        as_5677[gtid_5830]
      let {eta_p_5810 : f32} =
        bs_5678[gtid_5830]
      let {eta_p_5811 : f32} =
        cs_5679[gtid_5830]
      "black_scholes.fut:12:19-29->black_scholes.fut:8:29-43"
      let {sqrt_res_5812 : f32} =
        apply sqrt32(eta_p_5811)
        : {f32}
      "black_scholes.fut:12:19-29->black_scholes.fut:8:27-43"
      let {spread_5813 : f32} =
        fmul32(0.3f32, sqrt_res_5812)
      "black_scholes.fut:12:19-29->black_scholes.fut:9:26-34"
      let {log_arg0_5814 : f32} =
        fdiv32(eta_p_5809, eta_p_5810)
      "black_scholes.fut:12:19-29->black_scholes.fut:9:12-34"
      let {log_res_5815 : f32} =
        apply log32(log_arg0_5814)
        : {f32}
      "black_scholes.fut:12:19-29->black_scholes.fut:9:77-84"
      let {+_rhs_5816 : f32} =
        fmul32(6.5e-2f32, eta_p_5811)
      "black_scholes.fut:12:19-29->black_scholes.fut:9:36-84"
      let {/_lhs_5817 : f32} =
        fadd32(log_res_5815, +_rhs_5816)
      "black_scholes.fut:12:19-29->black_scholes.fut:9:86-94"
      let {d_5818 : f32} =
        fdiv32(/_lhs_5817, spread_5813)
      "black_scholes.fut:12:19-29->black_scholes.fut:10:13-25"
      let {*_rhs_5819 : f32} =
        apply normal_cdf_4659(d_5818)
        : {f32}
      "black_scholes.fut:12:19-29->black_scholes.fut:10:11-25"
      let {-_lhs_5820 : f32} =
        fmul32(eta_p_5809, *_rhs_5819)
      "black_scholes.fut:12:19-29->black_scholes.fut:10:52-59"
      let {exp_arg0_5821 : f32} =
        fmul32(-2.0e-2f32, eta_p_5811)
      "black_scholes.fut:12:19-29->black_scholes.fut:10:37-59"
      let {exp_res_5822 : f32} =
        apply exp32(exp_arg0_5821)
        : {f32}
      "black_scholes.fut:12:19-29->black_scholes.fut:10:35-60"
      let {*_lhs_5823 : f32} =
        fmul32(eta_p_5810, exp_res_5822)
      "black_scholes.fut:12:19-29->black_scholes.fut:10:77-85"
      let {normal_cdf_arg0_5824 : f32} =
        fsub32(d_5818, spread_5813)
      "black_scholes.fut:12:19-29->black_scholes.fut:10:63-85"
      let {*_rhs_5825 : f32} =
        apply normal_cdf_4659(normal_cdf_arg0_5824)
        : {f32}
      "black_scholes.fut:12:19-29->black_scholes.fut:10:61-86"
      let {-_rhs_5826 : f32} =
        fmul32(*_lhs_5823, *_rhs_5825)
      "black_scholes.fut:12:19-29->black_scholes.fut:10:26-86"
      let {call_price_res_5827 : f32} =
        fsub32(-_lhs_5820, -_rhs_5826)
      return {returns call_price_res_5827}
    }
  in {defunc_0_map_res_5828}
}
