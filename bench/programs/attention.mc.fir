types {

}



entry("main",
      {queries: [][]f32,
       keys: [][]f32,
       values: [][]f32},
      {[][]f32})
  entry_main (n_5899 : i64,
              d_5900 : i64,
              queries_5901 : [n_5899][d_5900]f32,
              keys_5902 : [n_5899][d_5900]f32,
              values_5903 : [n_5899][d_5900]f32)
  : {[n_5899][d_5900]f32#([2, 3, 4], [0])} = {
  let {values_coalesced_6380 : [n_5899][d_5900]f32} =
    manifest(values_5903, (1, 0))
  let {values_coalesced_6379 : [n_5899][d_5900]f32} =
    values_coalesced_6380
  let {values_coalesced_6378 : [n_5899][d_5900]f32} =
    values_coalesced_6380
  let {defunc_0_map_res_pretr_6233 : [n_5899][d_5900]f32} =
    par {
      segmap()
      (gtid_6282 < n_5899) (~flat_tid_6281) : {[d_5900]f32} {
        let {defunc_0_reduce_res_6284 : f32,
             defunc_0_map_res_6285 : [n_5899]f32} =
          par {
            segred()
            (gtid_6287 < n_5899) (~flat_tid_6286)
            : {f32, f32} {
              let {defunc_res_6289 : f32} =
                segred()
                (gtid_6291 < d_5900) (~flat_tid_6290)
                : {f32} {
                  let {eta_p_6292 : f32} =
                    queries_5901[gtid_6282, gtid_6291]
                  let {eta_p_6293 : f32} =
                    keys_5902[gtid_6287, gtid_6291]
                  "attention.fut:13:42-45->attention.fut:4:61-64"
                  let {defunc_0_f_res_6294 : f32} =
                    fmul32(eta_p_6292, eta_p_6293)
                  return {returns defunc_0_f_res_6294}
                }
                ({0.0f32},
                ,
                commutative \ {eta_p_6295 : f32,
                               eta_p_6296 : f32}
                  : {f32} ->
                  "attention.fut:13:42-45->attention.fut:4:47-70"
                  let {+_res_6297 : f32} =
                    fadd32(eta_p_6295, eta_p_6296)
                  in {+_res_6297})
              return {returns defunc_res_6289,
                      returns defunc_res_6289}
            }
            ({-f32.inf},
            ,
            commutative \ {eta_p_6298 : f32,
                           eta_p_6299 : f32}
              : {f32} ->
              "attention.fut:13:28-57->attention.fut:7:13-27"
              let {max_res_6300 : f32} =
                fmax32(eta_p_6298, eta_p_6299)
              in {max_res_6300})
          }
          seq {
            segred()
            (gtid_6302 < n_5899) (~flat_tid_6301)
            : {f32, f32} {
              "attention.fut:13:42-45->attention.fut:4:47-70"
              let {defunc_res_6304 : f32} =
                loop {redout_6352 : f32} = {0.0f32}
                for i_6353:i64 < d_5900 do {
                  let {eta_p_6305 : f32} =
                    queries_5901[gtid_6282, i_6353]
                  let {eta_p_6306 : f32} =
                    keys_5902[gtid_6302, i_6353]
                  "attention.fut:13:42-45->attention.fut:4:61-64"
                  let {defunc_0_f_res_6307 : f32} =
                    fmul32(eta_p_6305, eta_p_6306)
                  "attention.fut:13:42-45->attention.fut:4:47-70"
                  let {+_res_6310 : f32} =
                    fadd32(defunc_0_f_res_6307, redout_6352)
                  in {+_res_6310}
                }
              return {returns defunc_res_6304,
                      returns defunc_res_6304}
            }
            ({-f32.inf},
            ,
            commutative \ {eta_p_6311 : f32,
                           eta_p_6312 : f32}
              : {f32} ->
              "attention.fut:13:28-57->attention.fut:7:13-27"
              let {max_res_6313 : f32} =
                fmax32(eta_p_6311, eta_p_6312)
              in {max_res_6313})
          }
        let {defunc_res_6314 : f32,
             defunc_0_map_res_6315 : [n_5899]f32} =
          segred()
          (gtid_6317 < n_5899) (~flat_tid_6316)
          : {f32, f32} {
            let {eta_p_6318 : f32} =
              defunc_0_map_res_6285[gtid_6317]
            "attention.fut:13:28-57->attention.fut:8:39-44"
            let {exp_arg0_6319 : f32} =
              fsub32(eta_p_6318, defunc_0_reduce_res_6284)
            "attention.fut:13:28-57->attention.fut:8:28-44"
            let {exp_res_6320 : f32} =
              apply exp32(exp_arg0_6319)
              : {f32}
            return {returns exp_res_6320,
                    returns exp_res_6320}
          }
          ({0.0f32},
          ,
          commutative \ {eta_p_6321 : f32,
                         eta_p_6322 : f32}
            : {f32} ->
            "attention.fut:13:28-57->attention.fut:9:15-30"
            let {+_res_6323 : f32} =
              fadd32(eta_p_6321, eta_p_6322)
            in {+_res_6323})
        let {defunc_0_map_res_6324 : [n_5899]f32} =
          segmap()
          (gtid_6326 < n_5899) (~flat_tid_6325) : {f32} {
            let {eta_p_6327 : f32} =
              defunc_0_map_res_6315[gtid_6326]
            "attention.fut:13:28-57->attention.fut:10:10-19"
            let {lifted_lambda_res_6328 : f32} =
              fdiv32(eta_p_6327, defunc_res_6314)
            return {returns lifted_lambda_res_6328}
          }
        let {defunc_0_map_res_6329 : [d_5900]f32} =
          par {
            segmap()
            (gtid_6331 < d_5900) (~flat_tid_6330) : {f32} {
              let {defunc_res_6333 : f32} =
                segred()
                (gtid_6335 < n_5899) (~flat_tid_6334)
                : {f32} {
                  let {eta_p_6336 : f32} =
                    defunc_0_map_res_6324[gtid_6335]
                  let {eta_p_6337 : f32} =
                    values_coalesced_6380[gtid_6335, gtid_6331]
                  "attention.fut:13:23-26->attention.fut:4:61-64"
                  let {defunc_0_f_res_6338 : f32} =
                    fmul32(eta_p_6336, eta_p_6337)
                  return {returns defunc_0_f_res_6338}
                }
                ({0.0f32},
                ,
                commutative \ {eta_p_6339 : f32,
                               eta_p_6340 : f32}
                  : {f32} ->
                  "attention.fut:13:23-26->attention.fut:4:47-70"
                  let {+_res_6341 : f32} =
                    fadd32(eta_p_6339, eta_p_6340)
                  in {+_res_6341})
              return {returns defunc_res_6333}
            }
          }
          seq {
            segmap()
            (gtid_6343 < d_5900) (~flat_tid_6342) : {f32} {
              "attention.fut:13:23-26->attention.fut:4:47-70"
              let {defunc_res_6345 : f32} =
                loop {redout_6354 : f32} = {0.0f32}
                for i_6355:i64 < n_5899 do {
                  let {eta_p_6346 : f32} =
                    defunc_0_map_res_6324[i_6355]
                  let {eta_p_6347 : f32} =
                    values_coalesced_6380[i_6355, gtid_6343]
                  "attention.fut:13:23-26->attention.fut:4:61-64"
                  let {defunc_0_f_res_6348 : f32} =
                    fmul32(eta_p_6346, eta_p_6347)
                  "attention.fut:13:23-26->attention.fut:4:47-70"
                  let {+_res_6351 : f32} =
                    fadd32(defunc_0_f_res_6348, redout_6354)
                  in {+_res_6351}
                }
              return {returns defunc_res_6345}
            }
          }
        return {returns defunc_0_map_res_6329}
      }
    }
    seq {
      segmap()
      (gtid_6235 < n_5899) (~flat_tid_6234) : {[d_5900]f32} {
        "attention.fut:13:28-57->attention.fut:7:13-27"
        let {result_6356 : [n_5899]f32} =
          scratch(f32, n_5899)
        "attention.fut:13:28-57->attention.fut:7:13-27"
        let {defunc_0_reduce_res_6227 : f32,
             defunc_0_map_res_6228 : [n_5899]f32} =
          loop {redout_6357 : f32,
                mapout_6358 : *[n_5899]f32} = {-f32.inf, result_6356}
          for i_6359:i64 < n_5899 do {
            "attention.fut:13:42-45->attention.fut:4:47-70"
            let {defunc_res_6225 : f32} =
              loop {redout_6361 : f32} = {0.0f32}
              for i_6362:i64 < d_5900 do {
                let {eta_p_6206 : f32} =
                  queries_5901[gtid_6235, i_6362]
                let {eta_p_6207 : f32} =
                  keys_5902[i_6359, i_6362]
                "attention.fut:13:42-45->attention.fut:4:61-64"
                let {defunc_0_f_res_6208 : f32} =
                  fmul32(eta_p_6206, eta_p_6207)
                "attention.fut:13:42-45->attention.fut:4:47-70"
                let {+_res_6203 : f32} =
                  fadd32(defunc_0_f_res_6208, redout_6361)
                in {+_res_6203}
              }
            "attention.fut:13:28-57->attention.fut:7:13-27"
            let {max_res_6147 : f32} =
              fmax32(defunc_res_6225, redout_6357)
            let {lw_dest_6360 : [n_5899]f32} =
              mapout_6358 with [i_6359] = defunc_res_6225
            in {max_res_6147, lw_dest_6360}
          }
        "attention.fut:13:28-57->attention.fut:8:17-9:30"
        let {result_6363 : [n_5899]f32} =
          scratch(f32, n_5899)
        "attention.fut:13:28-57->attention.fut:8:17-9:30"
        let {defunc_res_6229 : f32,
             defunc_0_map_res_6230 : [n_5899]f32} =
          loop {redout_6364 : f32,
                mapout_6365 : *[n_5899]f32} = {0.0f32, result_6363}
          for i_6366:i64 < n_5899 do {
            let {eta_p_6189 : f32} =
              defunc_0_map_res_6228[i_6366]
            "attention.fut:13:28-57->attention.fut:8:39-44"
            let {exp_arg0_6190 : f32} =
              fsub32(eta_p_6189, defunc_0_reduce_res_6227)
            "attention.fut:13:28-57->attention.fut:8:28-44"
            let {exp_res_6191 : f32} =
              apply exp32(exp_arg0_6190)
              : {f32}
            "attention.fut:13:28-57->attention.fut:9:15-30"
            let {+_res_6180 : f32} =
              fadd32(exp_res_6191, redout_6364)
            let {lw_dest_6367 : [n_5899]f32} =
              mapout_6365 with [i_6366] = exp_res_6191
            in {+_res_6180, lw_dest_6367}
          }
        "attention.fut:13:28-57->attention.fut:10:6-27"
        let {result_6368 : [n_5899]f32} =
          scratch(f32, n_5899)
        "attention.fut:13:28-57->attention.fut:10:6-27"
        let {defunc_0_map_res_6231 : [n_5899]f32} =
          loop {mapout_6369 : *[n_5899]f32} = {result_6368}
          for i_6370:i64 < n_5899 do {
            let {eta_p_6154 : f32} =
              defunc_0_map_res_6230[i_6370]
            "attention.fut:13:28-57->attention.fut:10:10-19"
            let {lifted_lambda_res_6155 : f32} =
              fdiv32(eta_p_6154, defunc_res_6229)
            let {lw_dest_6371 : [n_5899]f32} =
              mapout_6369 with [i_6370] = lifted_lambda_res_6155
            in {lw_dest_6371}
          }
        "attention.fut:12:52-13:88->attention.fut:12:49-13:78"
        let {result_6372 : [d_5900]f32} =
          scratch(f32, d_5900)
        "attention.fut:12:52-13:88->attention.fut:12:49-13:78"
        let {defunc_0_map_res_6232 : [d_5900]f32} =
          loop {mapout_6373 : *[d_5900]f32} = {result_6372}
          for i_6374:i64 < d_5900 do {
            "attention.fut:13:23-26->attention.fut:4:47-70"
            let {defunc_res_6226 : f32} =
              loop {redout_6376 : f32} = {0.0f32}
              for i_6377:i64 < n_5899 do {
                let {eta_p_6212 : f32} =
                  defunc_0_map_res_6231[i_6377]
                let {eta_p_6213 : f32} =
                  values_coalesced_6380[i_6377, i_6374]
                "attention.fut:13:23-26->attention.fut:4:61-64"
                let {defunc_0_f_res_6214 : f32} =
                  fmul32(eta_p_6212, eta_p_6213)
                "attention.fut:13:23-26->attention.fut:4:47-70"
                let {+_res_6187 : f32} =
                  fadd32(defunc_0_f_res_6214, redout_6376)
                in {+_res_6187}
              }
            let {lw_dest_6375 : [d_5900]f32} =
              mapout_6373 with [i_6374] = defunc_res_6226
            in {lw_dest_6375}
          }
        return {returns defunc_0_map_res_6232}
      }
    }
  in {defunc_0_map_res_pretr_6233}
}
