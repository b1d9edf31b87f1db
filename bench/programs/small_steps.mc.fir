types {

}



entry("main",
      {xs: []f64},
      {[]f64})
  entry_main (n_5657 : i64,
              xs_5658 : [n_5657]f64)
  : {[n_5657]f64#([1], [0])} = {
  let {i64_res_5728 : f64} =
    sitofp i64 n_5657 to f64
  "small_steps.fut:5:3-7:77"
  let {main_res_5730 : [n_5657]f64} =
    loop {xs_5732 : [n_5657]f64} = {xs_5658}
    for _step_5731:i32 < 10000i32 do {
      let {defunc_res_5764 : f64} =
        segred()
        (gtid_5767 < n_5657) (~flat_tid_5766)
        : {f64} {
          let {x_5734 : f64} =
            xs_5732[gtid_5767]
          return {returns x_5734}
        }
        ({0.0f64},
        ,
        commutative \ {eta_p_5735 : f64,
                       eta_p_5736 : f64}
          : {f64} ->
          "small_steps.fut:6:16-26"
          let {+_res_5737 : f64} =
            fadd64(eta_p_5735, eta_p_5736)
          in {+_res_5737})
      "small_steps.fut:6:27-38"
      let {mean_5738 : f64} =
        fdiv64(defunc_res_5764, i64_res_5728)
      let {defunc_0_map_res_5765 : [n_5657]f64} =
        segmap()
        (gtid_5769 < n_5657) (~flat_tid_5768) : {f64} {
          let {eta_p_5753 : f64} =
            xs_5732[gtid_5769]
          "small_steps.fut:7:65-76"
          let {%_lhs_5754 : i64} =
            add64(1i64, gtid_5769)
          "small_steps.fut:7:65-76"
          let {tmp_5755 : i64} =
            smod64(%_lhs_5754, n_5657)
          "small_steps.fut:7:65-76"
          let {lifted_lambda_res_5756 : f64} =
            xs_5732[tmp_5755]
          "small_steps.fut:7:31-34"
          let {+_lhs_5758 : f64} =
            fmul64(0.999f64, eta_p_5753)
          "small_steps.fut:7:52-58"
          let {*_rhs_5759 : f64} =
            fadd64(mean_5738, lifted_lambda_res_5756)
          "small_steps.fut:7:44-58"
          let {+_rhs_5760 : f64} =
            fmul64(5.0e-4f64, *_rhs_5759)
          "small_steps.fut:7:35-58"
          let {lifted_lambda_res_5761 : f64} =
            fadd64(+_lhs_5758, +_rhs_5760)
          return {returns lifted_lambda_res_5761}
        }
      in {defunc_0_map_res_5765}
    }
  in {main_res_5730}
}
