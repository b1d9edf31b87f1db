types {

}



entry("main",
      {xs: []i32},
      {i32})
  entry_main (d₀_5593 : i64,
              xs_5594 : [d₀_5593]i32)
  : {i32} = {
  "max_segment.fut:12:4-80"
  let {defunc_0_reduce_res_5719 : i32,
       defunc_0_reduce_res_5720 : i32,
       defunc_0_reduce_res_5721 : i32,
       defunc_0_reduce_res_5722 : i32} =
    redomap(d₀_5593,
            {xs_5594},
            \ {eta_p_5713 : i32}
              : {i32,
                 i32,
                 i32,
                 i32} ->
              "max_segment.fut:12:49-60"
              let {max_res_5715 : i32} =
                smax32(0i32, eta_p_5713)
              in {max_res_5715, max_res_5715, max_res_5715, eta_p_5713},
            {\ {eta_p_5696 : i32,
                eta_p_5697 : i32,
                eta_p_5698 : i32,
                eta_p_5699 : i32,
                eta_p_5700 : i32,
                eta_p_5701 : i32,
                eta_p_5702 : i32,
                eta_p_5703 : i32}
              : {i32,
                 i32,
                 i32,
                 i32} ->
              "max_segment.fut:12:11-15->max_segment.fut:5:42-51"
              let {max_arg1_5704 : i32} =
                add32(eta_p_5698, eta_p_5701)
              "max_segment.fut:12:11-15->max_segment.fut:5:14-32"
              let {max_res_5705 : i32} =
                smax32(eta_p_5696, eta_p_5700)
              "max_segment.fut:12:11-15->max_segment.fut:5:5-51"
              let {max_res_5706 : i32} =
                smax32(max_arg1_5704, max_res_5705)
              "max_segment.fut:12:11-15->max_segment.fut:6:27-36"
              let {max_arg1_5707 : i32} =
                add32(eta_p_5699, eta_p_5701)
              "max_segment.fut:12:11-15->max_segment.fut:6:5-36"
              let {max_res_5708 : i32} =
                smax32(eta_p_5697, max_arg1_5707)
              "max_segment.fut:12:11-15->max_segment.fut:7:29-37"
              let {max_arg1_5709 : i32} =
                add32(eta_p_5698, eta_p_5703)
              "max_segment.fut:12:11-15->max_segment.fut:7:5-37"
              let {max_res_5710 : i32} =
                smax32(eta_p_5702, max_arg1_5709)
              "max_segment.fut:12:11-15->max_segment.fut:8:11-19"
              let {tmp_5711 : i32} =
                add32(eta_p_5699, eta_p_5703)
              in {max_res_5706, max_res_5708, max_res_5710, tmp_5711},
            {0i32, 0i32, 0i32, 0i32}})
  in {defunc_0_reduce_res_5719}
}
