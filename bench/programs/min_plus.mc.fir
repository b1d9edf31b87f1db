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
      let {x_coalesced_5985 : [n_5672][n_5672]i32} =
        manifest(x_5898, (1, 0))
      let {x_coalesced_5984 : [n_5672][n_5672]i32} =
        x_coalesced_5985
      let {x_coalesced_5983 : [n_5672][n_5672]i32} =
        x_coalesced_5985
      let {defunc_0_map_res_pretr_5926 : [n_5672][n_5672]i32} =
        par {
          segmap()
          (gtid_5950 < n_5672) (~flat_tid_5949) : {[n_5672]i32} {
            let {defunc_0_map_res_5952 : [n_5672]i32} =
              par {
                segmap()
                (gtid_5954 < n_5672) (~flat_tid_5953) : {i32} {
                  let {defunc_0_reduce_res_5956 : i32} =
                    segred()
                    (gtid_5958 < n_5672) (~flat_tid_5957)
                    : {i32} {
                      let {eta_p_5959 : i32} =
                        x_5898[gtid_5950, gtid_5958]
                      let {eta_p_5960 : i32} =
                        x_coalesced_5985[gtid_5958, gtid_5954]
                      "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
                      let {defunc_0_f_res_5961 : i32} =
                        add32(eta_p_5959, eta_p_5960)
                      return {returns defunc_0_f_res_5961}
                    }
                    ({2147483647i32},
                    ,
                    commutative \ {eta_p_5962 : i32,
                                   eta_p_5963 : i32}
                      : {i32} ->
                      "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                      let {min_res_5964 : i32} =
                        smin32(eta_p_5962, eta_p_5963)
                      in {min_res_5964})
                  return {returns defunc_0_reduce_res_5956}
                }
              }
              seq {
                segmap()
                (gtid_5966 < n_5672) (~flat_tid_5965) : {i32} {
                  "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                  let {defunc_0_reduce_res_5968 : i32} =
                    loop {redout_5975 : i32} = {2147483647i32}
                    for i_5976:i64 < n_5672 do {
                      let {eta_p_5969 : i32} =
                        x_5898[gtid_5950, i_5976]
                      let {eta_p_5970 : i32} =
                        x_coalesced_5985[i_5976, gtid_5966]
                      "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
                      let {defunc_0_f_res_5971 : i32} =
                        add32(eta_p_5969, eta_p_5970)
                      "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                      let {min_res_5974 : i32} =
                        smin32(defunc_0_f_res_5971, redout_5975)
                      in {min_res_5974}
                    }
                  return {returns defunc_0_reduce_res_5968}
                }
              }
            return {returns defunc_0_map_res_5952}
          }
        }
        seq {
          segmap()
          (gtid_5928 < n_5672) (~flat_tid_5927) : {[n_5672]i32} {
            "min_plus.fut:7:55-61->min_plus.fut:4:21-5:73"
            let {result_5977 : [n_5672]i32} =
              scratch(i32, n_5672)
            "min_plus.fut:7:55-61->min_plus.fut:4:21-5:73"
            let {defunc_0_map_res_5925 : [n_5672]i32} =
              loop {mapout_5978 : *[n_5672]i32} = {result_5977}
              for i_5979:i64 < n_5672 do {
                "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                let {defunc_0_reduce_res_5924 : i32} =
                  loop {redout_5981 : i32} = {2147483647i32}
                  for i_5982:i64 < n_5672 do {
                    let {eta_p_5914 : i32} =
                      x_5898[gtid_5928, i_5982]
                    let {eta_p_5915 : i32} =
                      x_coalesced_5985[i_5982, i_5979]
                    "min_plus.fut:7:55-61->min_plus.fut:5:47-50"
                    let {defunc_0_f_res_5916 : i32} =
                      add32(eta_p_5914, eta_p_5915)
                    "min_plus.fut:7:55-61->min_plus.fut:5:29-58"
                    let {min_res_5912 : i32} =
                      smin32(defunc_0_f_res_5916, redout_5981)
                    in {min_res_5912}
                  }
                let {lw_dest_5980 : [n_5672]i32} =
                  mapout_5978 with [i_5979] = defunc_0_reduce_res_5924
                in {lw_dest_5980}
              }
            return {returns defunc_0_map_res_5925}
          }
        }
      in {defunc_0_map_res_pretr_5926}
    }
  in {defunc_0_iterate_res_5896}
}
