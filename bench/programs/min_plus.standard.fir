types {

}



entry("main",
      {d: [][]i32},
      {[][]i32})
  entry_main (n_5672 : i64,
              d_5673 : [n_5672][n_5672]i32)
  : {[n_5672][n_5672]i32#([1], [0])} = {
  "min_plus.fut:7:21-63"
  let {defunc_0_iterate_res_5896 : [n_5672][n_5672]i32} =
    loop {x_5898 : [n_5672][n_5672]i32} = {d_5673}
    for _i_5897:i32 < 4i32 do {
      "min_plus.fut:7:55-61->min_plus.fut:5:62-73"
      let {transpose_res_5899 : [n_5672][n_5672]i32} =
        rearrange(x_5898, (1, 0))
      "min_plus.fut:7:55-61->min_plus.fut:4:21-5:77"
      let {defunc_0_map_res_pretr_5926 : [n_5672][n_5672]i32} =
        map(n_5672,
            {x_5898},
            \ {as_transformed_row_5901 : [n_5672]i32}
              : {[n_5672]i32} ->
              "min_plus.fut:7:55-61->min_plus.fut:4:21-5:73"
              let {defunc_0_map_res_5925 : [n_5672]i32} =
                map(n_5672,
                    {transpose_res_5899},
                    \ {as_transformed_row_5903 : [n_5672]i32}
                      : {i32} ->
                      "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                      let {defunc_0_reduce_res_5924 : i32} =
                        redomap(n_5672,
                                {as_transformed_row_5901, as_transformed_row_5903},
                                \ {eta_p_5914 : i32,
                                   eta_p_5915 : i32}
                                  : {i32} ->
                                  "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
                                  let {defunc_0_f_res_5916 : i32} =
                                    add32(eta_p_5914, eta_p_5915)
                                  in {defunc_0_f_res_5916},
                                {\ {eta_p_5910 : i32,
                                    eta_p_5911 : i32}
                                  : {i32} ->
                                  "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                                  let {min_res_5912 : i32} =
                                    smin32(eta_p_5910, eta_p_5911)
                                  in {min_res_5912},
                                {2147483647i32}})
                      in {defunc_0_reduce_res_5924})
              in {defunc_0_map_res_5925})
      in {defunc_0_map_res_pretr_5926}
    }
  in {defunc_0_iterate_res_5896}
}
