types {

}



entry("main",
      {keys: []i32},
      {*[]i32,
       *[]i32})
  entry_main (d₀_5752 : i64,
              keys_5753 : [d₀_5752]i32)
  : {*[256i64]i32,
     *[65536i64]i32} = {
  "histogram.fut:5:62-83"
  let {defunc_0_map_res_5848 : [d₀_5752]i32} =
    replicate([d₀_5752], 1i32)
  "histogram.fut:6:5-73"
  let {defunc_0_map_res_5864 : [65536i64]i32} =
    replicate([65536i64], 0i32)
  "histogram.fut:5:5-83"
  let {defunc_0_map_res_5853 : [256i64]i32} =
    replicate([256i64], 0i32)
  "histogram.fut:5:5-6:73"
  let {defunc_0_hist_res_5894 : [65536i64]i32,
       defunc_0_hist_res_5895 : [256i64]i32} =
    hist(d₀_5752,
    {keys_5753, keys_5753, defunc_0_map_res_5848},
    {[65536i64], 1i64, {defunc_0_map_res_5864},
    {0i32},
    \ {eta_p_5866 : i32,
       eta_p_5867 : i32}
      : {i32} ->
      "histogram.fut:6:10-17"
      let {max_res_5868 : i32} =
        smax32(eta_p_5866, eta_p_5867)
      in {max_res_5868},
    [256i64], 1i64, {defunc_0_map_res_5853},
    {0i32},
    \ {eta_p_5855 : i32,
       eta_p_5856 : i32}
      : {i32} ->
      "histogram.fut:5:10-13"
      let {defunc_0_op_res_5857 : i32} =
        add32(eta_p_5855, eta_p_5856)
      in {defunc_0_op_res_5857}},
    \ {eta_p_5884 : i32,
       eta_p_5885 : i32,
       img_p_5886 : i32}
      : {i64,
         i64,
         i32,
         i32} ->
      "histogram.fut:5:47-52"
      let {i32_arg0_5887 : i32} =
        and32(255i32, eta_p_5885)
      "histogram.fut:5:34-52"
      let {i32_res_5888 : i64} =
        sext i32 i32_arg0_5887 to i64
      "histogram.fut:6:53-60"
      let {i32_arg0_5891 : i32} =
        and32(65535i32, eta_p_5884)
      "histogram.fut:6:40-60"
      let {i32_res_5892 : i64} =
        sext i32 i32_arg0_5891 to i64
      in {i32_res_5892, i32_res_5888, eta_p_5884, img_p_5886})
  in {defunc_0_hist_res_5895, defunc_0_hist_res_5894}
}
