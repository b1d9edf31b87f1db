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
  let {segred_tblock_size_5768 : i64} =
    get_size(segred_tblock_size_5767, thread_block_size)
  let {num_tblocks_5770 : i64} =
    calc_num_tblocks(n_5657, segred_num_tblocks_5769, segred_tblock_size_5768)
  let {segmap_tblock_size_5794 : i64} =
    get_size(segmap_tblock_size_5779, thread_block_size)
  let {segmap_usable_groups_5795 : i64} =
    sdiv_up_safe64(n_5657, segmap_tblock_size_5794)
  "small_steps.fut:5:3-7:77"
  let {main_res_5730 : [n_5657]f64} =
    loop {xs_5732 : [n_5657]f64} = {xs_5658}
    for _step_5731:i32 < 10000i32 do {
      let {defunc_res_5772 : [1i64]f64} =
        segred(thread; ; grid=num_tblocks_5770; blocksize=segred_tblock_size_5768)
        (dummy_5773 < 1i64, gtid_5774 < n_5657) (~phys_tid_5775)
        : {f64} {
          let {x_5734 : f64} =
            xs_5732[gtid_5774]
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
      let {mean_dev_5815 : [1i64]f64} =
        gpu : {f64} {
          let {defunc_res_5811 : f64} =
            defunc_res_5772[0i64]
          "small_steps.fut:6:27-38"
          let {mean_5814 : f64} =
            fdiv64(defunc_res_5811, i64_res_5728)
          in {mean_5814}
        }
      "small_steps.fut:7:8-76"
      let {defunc_0_map_res_5796 : [n_5657]f64} =
        segmap(thread; ; grid=segmap_usable_groups_5795; blocksize=segmap_tblock_size_5794)
        (gtid_5797 < n_5657) (~phys_tid_5798) : {f64} {
          let {mean_5816 : f64} =
            mean_dev_5815[0i64]
          let {eta_p_5800 : f64} =
            xs_5732[gtid_5797]
          "small_steps.fut:7:65-76"
          let {%_lhs_5801 : i64} =
            add64(1i64, gtid_5797)
          "small_steps.fut:7:65-76"
          let {tmp_5802 : i64} =
            smod64(%_lhs_5801, n_5657)
          "small_steps.fut:7:65-76"
          let {lifted_lambda_res_5803 : f64} =
            xs_5732[tmp_5802]
          "small_steps.fut:7:31-34"
          let {+_lhs_5804 : f64} =
            fmul64(0.999f64, eta_p_5800)
          "small_steps.fut:7:52-58"
          let {*_rhs_5805 : f64} =
            fadd64(lifted_lambda_res_5803, mean_5816)
          "small_steps.fut:7:44-58"
          let {+_rhs_5806 : f64} =
            fmul64(5.0e-4f64, *_rhs_5805)
          "small_steps.fut:7:35-58"
          let {lifted_lambda_res_5807 : f64} =
            fadd64(+_lhs_5804, +_rhs_5806)
          return {returns lifted_lambda_res_5807}
        }
      in {defunc_0_map_res_5796}
    }
  in {main_res_5730}
}
