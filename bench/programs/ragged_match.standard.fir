types {

}



entry("main",
      {sizes: []i64},
      {[]i64})
  entry_main (d₀_5982 : i64,
              sizes_5983 : [d₀_5982]i64)
  : {[d₀_5982]i64#([1], [0])} = {
  "ragged_match.fut:10:37-82"
  let {defunc_0_map_res_6506 : [d₀_5982]i64} =
    map(d₀_5982,
        {sizes_5983},
        \ {eta_p_6352 : i64}
          : {i64} ->
          "ragged_match.fut:10:65-73->ragged_match.fut:7:38-43"
          let {d<{(*) 2 n}>_6353 : i64} =
            mul64(2i64, eta_p_6352)
          "ragged_match.fut:10:65-73->ragged_match.fut:5:11-14"
          let {tmp_6354 : i64} =
            smod64(eta_p_6352, 3i64)
          "ragged_match.fut:10:37-82"
          let {match_val_6355 : bool} =
            eq_i64(tmp_6354, 0i64)
          "ragged_match.fut:10:37-82"
          let {match_val_6356 : bool} =
            eq_i64(tmp_6354, 1i64)
          "ragged_match.fut:10:37-82"
          let {x_6357 : bool} =
            logor(match_val_6355, match_val_6356)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {bounds_invalid_upwards_6358 : bool} =
            slt64(eta_p_6352, 0i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {valid_6359 : bool} =
            neg_bool bounds_invalid_upwards_6358
          "ragged_match.fut:10:37-82"
          let {protect_assert_disj_6360 : bool} =
            logor(x_6357, valid_6359)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {range_valid_c_6361 : unit} =
            assert(protect_assert_disj_6360, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6352 : i64, " is invalid."})
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {cond_6362 : bool} =
            eq_i64(eta_p_6352, 0i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {x_6363 : bool} =
            neg_bool cond_6362
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {tmp_6364 : i64} =
            sub64(eta_p_6352, 1i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {x_6365 : bool} =
            sle64(0i64, tmp_6364)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {y_6366 : bool} =
            slt64(tmp_6364, eta_p_6352)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {bounds_check_6367 : bool} =
            logand(x_6365, y_6366)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {protect_assert_disj_6368 : bool} =
            logor(cond_6362, bounds_check_6367)
          "ragged_match.fut:10:37-82"
          let {protect_assert_disj_6369 : bool} =
            logor(x_6357, protect_assert_disj_6368)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {index_certs_6370 : unit} =
            assert(protect_assert_disj_6369, {"Index [", tmp_6364 : i64, "] out of bounds for array of shape [", eta_p_6352 : i64, "]."})
          "ragged_match.fut:10:65-73->ragged_match.fut:5:3-8:47"
          let {series_res_6371 : i64,
               series_res_6372 : [series_res_6371]i64} =
            match  {tmp_6354}
            case {0i64} -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:6:25-31"
              let {range_valid_c_6483 : unit} =
                assert(valid_6359, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6352 : i64, " is invalid."})
              "ragged_match.fut:10:65-73->ragged_match.fut:6:25-31"
              let {iota_res_6484 : [eta_p_6352]i64} =
                #{range_valid_c_6483}
                iota64(eta_p_6352, 0i64, 1i64)
              "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
              let {defunc_0_scan_res_6485 : [eta_p_6352]i64} =
                scanomap(eta_p_6352,
                         {iota_res_6484},
                         \ {x_6486 : i64}
                           : {i64} ->
                           {x_6486},
                         {\ {eta_p_6487 : i64,
                             eta_p_6488 : i64}
                           : {i64} ->
                           "ragged_match.fut:10:65-73->ragged_match.fut:6:18-21"
                           let {defunc_0_op_res_6489 : i64} =
                             add64(eta_p_6487, eta_p_6488)
                           in {defunc_0_op_res_6489},
                         {0i64}})
              in {eta_p_6352, defunc_0_scan_res_6485}
            }
            case {1i64} -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {bounds_invalid_upwards_6492 : bool} =
                slt64(d<{(*) 2 n}>_6353, 0i64)
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {valid_6493 : bool} =
                neg_bool bounds_invalid_upwards_6492
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {range_valid_c_6494 : unit} =
                assert(valid_6493, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 2 n}>_6353 : i64, " is invalid."})
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {iota_res_6495 : [d<{(*) 2 n}>_6353]i64} =
                #{range_valid_c_6494}
                iota64(d<{(*) 2 n}>_6353, 0i64, 1i64)
              "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
              let {defunc_0_map_res_6496 : [d<{(*) 2 n}>_6353]i64} =
                map(d<{(*) 2 n}>_6353,
                    {iota_res_6495},
                    \ {eta_p_6497 : i64}
                      : {i64} ->
                      "ragged_match.fut:10:65-73->ragged_match.fut:7:26-29"
                      let {lifted_lambda_res_6498 : i64} =
                        mul64(eta_p_6497, eta_p_6497)
                      in {lifted_lambda_res_6498})
              in {d<{(*) 2 n}>_6353, defunc_0_map_res_6496}
            }
            default -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
              let {iota_res_6387 : [eta_p_6352]i64} =
                #{range_valid_c_6361}
                iota64(eta_p_6352, 0i64, 1i64)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {defunc_0_scan_res_6502 : [eta_p_6352]i64,
                   defunc_0_map_res_6503 : [eta_p_6352]i64} =
                scanomap(eta_p_6352,
                         {iota_res_6387},
                         \ {eta_p_6444 : i64}
                           : {i64,
                              i64} ->
                           "ragged_match.fut:10:65-73->ragged_match.fut:8:29-32"
                           let {==_lhs_6445 : i64} =
                             smod64(eta_p_6444, 2i64)
                           "ragged_match.fut:10:65-73->ragged_match.fut:8:33-37"
                           let {lifted_lambda_res_6446 : bool} =
                             eq_i64(==_lhs_6445, 0i64)
                           "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                           let {defunc_0_f_res_6447 : i64} =
                             btoi bool lifted_lambda_res_6446 to i64
                           in {defunc_0_f_res_6447, defunc_0_f_res_6447},
                         {\ {eta_p_6395 : i64,
                             eta_p_6396 : i64}
                           : {i64} ->
                           "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                           let {defunc_0_op_res_6397 : i64} =
                             add64(eta_p_6395, eta_p_6396)
                           in {defunc_0_op_res_6397},
                         {0i64}})
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {m_f_res_6398 : i64} =
                #{index_certs_6370}
                if <fallback> x_6363
                then {
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {x_6500 : i64} =
                    defunc_0_scan_res_6502[tmp_6364]
                  in {x_6500}
                } else {0i64}
                : {i64}
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {m_6400 : i64} =
                if cond_6362
                then {0i64} else {m_f_res_6398}
                : {i64}
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {scatter_arg_6407 : [m_6400]i64} =
                scratch(i64, m_6400)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {scatter_res_6504 : [m_6400]i64} =
                scatter(eta_p_6352,
                        {defunc_0_map_res_6503, defunc_0_scan_res_6502, iota_res_6387},
                        ([m_6400], 1, scatter_arg_6407),
                        \ {eta_p_6436 : i64,
                           eta_p_6437 : i64,
                           write_value_6438 : i64}
                          : {i64,
                             i64} ->
                          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                          let {cond_6439 : bool} =
                            eq_i64(eta_p_6436, 1i64)
                          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                          let {lifted_lambda_res_6440 : i64} =
                            if cond_6439
                            then {
                              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                              let {lifted_lambda_res_t_res_6501 : i64} =
                                sub64(eta_p_6437, 1i64)
                              in {lifted_lambda_res_t_res_6501}
                            } else {-1i64}
                            : {i64}
                          in {lifted_lambda_res_6440, write_value_6438})
              in {m_6400, scatter_res_6504}
            }
            : {i64,
               [?0]i64}
          "ragged_match.fut:10:57-73"
          let {opaque_res_6411 : [series_res_6371]i64} =
            opaque(series_res_6372)
          "ragged_match.fut:10:48-74"
          let {defunc_res_6505 : i64} =
            redomap(series_res_6371,
                    {opaque_res_6411},
                    \ {x_6413 : i64}
                      : {i64} ->
                      {x_6413},
                    {\ {eta_p_6414 : i64,
                        eta_p_6415 : i64}
                      : {i64} ->
                      "ragged_match.fut:10:48-74"
                      let {+_res_6416 : i64} =
                        add64(eta_p_6414, eta_p_6415)
                      in {+_res_6416},
                    {0i64}})
          in {defunc_res_6505})
  in {defunc_0_map_res_6506}
}
