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
  "histogram.fut:6:5-73"
  let {defunc_0_map_res_5864 : [65536i64]i32} =
    replicate([65536i64], 0i32)
  "histogram.fut:5:5-83"
  let {defunc_0_map_res_5853 : [256i64]i32} =
    replicate([256i64], 0i32)
  let {seghist_tblock_size_5898 : i64} =
    get_size(seghist_tblock_size_5897, thread_block_size)
  let {num_tblocks_5900 : i64} =
    calc_num_tblocks(d₀_5752, seghist_num_tblocks_5899, seghist_tblock_size_5898)
  let {defunc_0_hist_res_5894 : [65536i64]i32,
       defunc_0_hist_res_5895 : [256i64]i32} =
    seghist(thread; ; grid=num_tblocks_5900; blocksize=seghist_tblock_size_5898)
    (gtid_5904 < d₀_5752) (~phys_tid_5905)
    : {i64, i64, i32, i32} {
      let {eta_p_5906 : i32} =
        keys_5753[gtid_5904]
      "histogram.fut:5:47-52"
      let {i32_arg0_5909 : i32} =
        and32(255i32, eta_p_5906)
      "histogram.fut:5:34-52"
      let {i32_res_5910 : i64} =
        sext i32 i32_arg0_5909 to i64
      "histogram.fut:6:53-60"
      let {i32_arg0_5911 : i32} =
        and32(65535i32, eta_p_5906)
      "histogram.fut:6:40-60"
      let {i32_res_5912 : i64} =
        sext i32 i32_arg0_5911 to i64
      return {returns i32_res_5912,
              returns i32_res_5910,
              returns eta_p_5906,
              returns 1i32}
    }
    ([65536i64], 1i64,
    {defunc_0_map_res_5864},
    {0i32},
    ,
    \ {eta_p_5913 : i32,
       eta_p_5914 : i32}
      : {i32} ->
      "histogram.fut:6:10-17"
      let {max_res_5915 : i32} =
        smax32(eta_p_5913, eta_p_5914)
      in {max_res_5915},
    [256i64], 1i64,
    {defunc_0_map_res_5853},
    {0i32},
    ,
    \ {eta_p_5916 : i32,
       eta_p_5917 : i32}
      : {i32} ->
      "histogram.fut:5:10-13"
      let {defunc_0_op_res_5918 : i32} =
        add32(eta_p_5916, eta_p_5917)
      in {defunc_0_op_res_5918})
  in {defunc_0_hist_res_5895, defunc_0_hist_res_5894}
}
