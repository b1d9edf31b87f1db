types {

}



entry("main",
      {sizes: []i64},
      {[]i64})
  entry_main (d₀_5982 : i64,
              sizes_5983 : [d₀_5982]i64)
  : {[d₀_5982]i64#([1], [0])} = {
  let {defunc_0_map_res_6506 : [d₀_5982]i64} =
    par {
      segmap()
      (gtid_6522 < d₀_5982) (~flat_tid_6521) : {i64} {
        let {eta_p_6523 : i64} =
          sizes_5983[gtid_6522]
        "ragged_match.fut:10:65-73->ragged_match.fut:7:38-43"
        let {d<{(*) 2 n}>_6524 : i64} =
          mul64(2i64, eta_p_6523)
        "ragged_match.fut:10:65-73->ragged_match.fut:5:11-14"
        let {tmp_6525 : i64} =
          smod64(eta_p_6523, 3i64)
        "ragged_match.fut:10:37-82"
        let {match_val_6526 : bool} =
          eq_i64(tmp_6525, 0i64)
        "ragged_match.fut:10:37-82"
        let {match_val_6527 : bool} =
          eq_i64(tmp_6525, 1i64)
        "ragged_match.fut:10:37-82"
        let {x_6528 : bool} =
          logor(match_val_6526, match_val_6527)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
        let {bounds_invalid_upwards_6529 : bool} =
          slt64(eta_p_6523, 0i64)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
        let {valid_6530 : bool} =
          neg_bool bounds_invalid_upwards_6529
        "ragged_match.fut:10:37-82"
        let {protect_assert_disj_6531 : bool} =
          logor(x_6528, valid_6530)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
        let {range_valid_c_6532 : unit} =
          assert(protect_assert_disj_6531, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6523 : i64, " is invalid."})
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {cond_6533 : bool} =
          eq_i64(eta_p_6523, 0i64)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {x_6534 : bool} =
          neg_bool cond_6533
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {tmp_6535 : i64} =
          sub64(eta_p_6523, 1i64)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {x_6536 : bool} =
          sle64(0i64, tmp_6535)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {y_6537 : bool} =
          slt64(tmp_6535, eta_p_6523)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {bounds_check_6538 : bool} =
          logand(x_6536, y_6537)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {protect_assert_disj_6539 : bool} =
          logor(cond_6533, bounds_check_6538)
        "ragged_match.fut:10:37-82"
        let {protect_assert_disj_6540 : bool} =
          logor(x_6528, protect_assert_disj_6539)
        "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
        let {index_certs_6541 : unit} =
          assert(protect_assert_disj_6540, {"Index [", tmp_6535 : i64, "] out of bounds for array of shape [", eta_p_6523 : i64, "]."})
        "ragged_match.fut:10:65-73->ragged_match.fut:5:3-8:47"
        let {series_res_6542 : i64,
             series_res_6543 : [series_res_6542]i64} =
          match  {tmp_6525}
          case {0i64} -> {
            "ragged_match.fut:10:65-73->ragged_match.fut:6:25-31"
            let {range_valid_c_6544 : unit} =
              assert(valid_6530, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6523 : i64, " is invalid."})
            let {defunc_0_scan_res_6546 : [eta_p_6523]i64} =
              #{range_valid_c_6544}
              segscan()
              (gtid_6548 < eta_p_6523) (~flat_tid_6547)
              : {i64} {

                return {returns gtid_6548}
              }
              ({0i64},
              ,
              \ {eta_p_6550 : i64,
                 eta_p_6551 : i64}
                : {i64} ->
                "ragged_match.fut:10:65-73->ragged_match.fut:6:18-21"
                let {defunc_0_op_res_6552 : i64} =
                  add64(eta_p_6550, eta_p_6551)
                in {defunc_0_op_res_6552})
            in {eta_p_6523, defunc_0_scan_res_6546}
          }
          case {1i64} -> {
            "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
            let {bounds_invalid_upwards_6553 : bool} =
              slt64(d<{(*) 2 n}>_6524, 0i64)
            "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
            let {valid_6554 : bool} =
              neg_bool bounds_invalid_upwards_6553
            "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
            let {range_valid_c_6555 : unit} =
              assert(valid_6554, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 2 n}>_6524 : i64, " is invalid."})
            let {defunc_0_map_res_6557 : [d<{(*) 2 n}>_6524]i64} =
              segmap()
              (gtid_6559 < d<{(*) 2 n}>_6524) (~flat_tid_6558) : {i64} {
                "ragged_match.fut:10:65-73->ragged_match.fut:7:26-29"
                let {lifted_lambda_res_6561 : i64} =
                  #{range_valid_c_6555}
                  mul64(gtid_6559, gtid_6559)
                return {returns lifted_lambda_res_6561}
              }
            in {d<{(*) 2 n}>_6524, defunc_0_map_res_6557}
          }
          default -> {
            let {defunc_0_scan_res_6563 : [eta_p_6523]i64,
                 defunc_0_map_res_6564 : [eta_p_6523]i64} =
              segscan()
              (gtid_6566 < eta_p_6523) (~flat_tid_6565)
              : {i64, i64} {
                "ragged_match.fut:10:65-73->ragged_match.fut:8:29-32"
                let {==_lhs_6568 : i64} =
                  #{range_valid_c_6532}
                  smod64(gtid_6566, 2i64)
                "ragged_match.fut:10:65-73->ragged_match.fut:8:33-37"
                let {lifted_lambda_res_6569 : bool} =
                  eq_i64(==_lhs_6568, 0i64)
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {defunc_0_f_res_6570 : i64} =
                  btoi bool lifted_lambda_res_6569 to i64
                return {returns defunc_0_f_res_6570,
                        returns defunc_0_f_res_6570}
              }
              ({0i64},
              ,
              \ {eta_p_6571 : i64,
                 eta_p_6572 : i64}
                : {i64} ->
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {defunc_0_op_res_6573 : i64} =
                  add64(eta_p_6571, eta_p_6572)
                in {defunc_0_op_res_6573})
            "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
            let {m_f_res_6574 : i64} =
              #{index_certs_6541}
              if <fallback> x_6534
              then {
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {x_6575 : i64} =
                  defunc_0_scan_res_6563[tmp_6535]
                in {x_6575}
              } else {0i64}
              : {i64}
            "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
            let {m_6576 : i64} =
              if cond_6533
              then {0i64} else {m_f_res_6574}
              : {i64}
            "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
            let {scatter_arg_6577 : [m_6576]i64} =
              scratch(i64, m_6576)
            let {scatter_res_6578 : [m_6576]i64} =
              segmap()
              (gtid_6580 < eta_p_6523) (~flat_tid_6579) : {[m_6576]i64} {
                let {eta_p_6581 : i64} =
                  defunc_0_map_res_6564[gtid_6580]
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {cond_6584 : bool} =
                  eq_i64(eta_p_6581, 1i64)
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {lifted_lambda_res_6585 : i64} =
                  if cond_6584
                  then {
                    let {eta_p_6582 : i64} =
                      defunc_0_scan_res_6563[gtid_6580]
                    "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                    let {lifted_lambda_res_t_res_6586 : i64} =
                      #{range_valid_c_6532}
                      sub64(eta_p_6582, 1i64)
                    in {lifted_lambda_res_t_res_6586}
                  } else {-1i64}
                  : {i64}
                return {scatter_arg_6577
                        with ([lifted_lambda_res_6585] = gtid_6580)}
              }
            in {m_6576, scatter_res_6578}
          }
          : {i64,
             [?0]i64}
        "ragged_match.fut:10:57-73"
        let {opaque_res_6587 : [series_res_6542]i64} =
          opaque(series_res_6543)
        let {defunc_res_6588 : i64} =
          segred()
          (gtid_6590 < series_res_6542) (~flat_tid_6589)
          : {i64} {
            let {x_6591 : i64} =
              opaque_res_6587[gtid_6590]
            return {returns x_6591}
          }
          ({0i64},
          ,
          commutative \ {eta_p_6592 : i64,
                         eta_p_6593 : i64}
            : {i64} ->
            "ragged_match.fut:10:48-74"
            let {+_res_6594 : i64} =
              add64(eta_p_6592, eta_p_6593)
            in {+_res_6594})
        return {returns defunc_res_6588}
      }
    }
    seq {
      segmap()
      (gtid_6508 < d₀_5982) (~flat_tid_6507) : {i64} {
        let {eta_p_6352 : i64} =
          sizes_5983[gtid_6508]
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
            "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
            let {result_6603 : [eta_p_6352]i64} =
              scratch(i64, eta_p_6352)
            "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
            let {discard_6608 : i64,
                 defunc_0_scan_res_6485 : [eta_p_6352]i64} =
              loop {scanacc_6604 : i64,
                    scanout_6605 : *[eta_p_6352]i64} = {0i64, result_6603}
              for i_6606:i64 < eta_p_6352 do {
                "ragged_match.fut:10:65-73->ragged_match.fut:6:18-21"
                let {defunc_0_op_res_6489 : i64} =
                  #{range_valid_c_6483}
                  add64(scanacc_6604, i_6606)
                let {lw_dest_6607 : [eta_p_6352]i64} =
                  scanout_6605 with [i_6606] = defunc_0_op_res_6489
                in {defunc_0_op_res_6489, lw_dest_6607}
              }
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
            "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
            let {result_6609 : [d<{(*) 2 n}>_6353]i64} =
              scratch(i64, d<{(*) 2 n}>_6353)
            "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
            let {defunc_0_map_res_6496 : [d<{(*) 2 n}>_6353]i64} =
              loop {mapout_6610 : *[d<{(*) 2 n}>_6353]i64} = {result_6609}
              for i_6611:i64 < d<{(*) 2 n}>_6353 do {
                "ragged_match.fut:10:65-73->ragged_match.fut:7:26-29"
                let {lifted_lambda_res_6498 : i64} =
                  #{range_valid_c_6494}
                  mul64(i_6611, i_6611)
                let {lw_dest_6612 : [d<{(*) 2 n}>_6353]i64} =
                  mapout_6610 with [i_6611] = lifted_lambda_res_6498
                in {lw_dest_6612}
              }
            in {d<{(*) 2 n}>_6353, defunc_0_map_res_6496}
          }
          default -> {
            "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
            let {result_6613 : [eta_p_6352]i64} =
              scratch(i64, eta_p_6352)
            "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
            let {result_6614 : [eta_p_6352]i64} =
              scratch(i64, eta_p_6352)
            "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
            let {discard_6621 : i64,
                 defunc_0_scan_res_6502 : [eta_p_6352]i64,
                 defunc_0_map_res_6503 : [eta_p_6352]i64} =
              loop {scanacc_6615 : i64,
                    scanout_6616 : *[eta_p_6352]i64,
                    mapout_6617 : *[eta_p_6352]i64} = {0i64, result_6613, result_6614}
              for i_6618:i64 < eta_p_6352 do {
                "ragged_match.fut:10:65-73->ragged_match.fut:8:29-32"
                let {==_lhs_6445 : i64} =
                  #{range_valid_c_6361}
                  smod64(i_6618, 2i64)
                "ragged_match.fut:10:65-73->ragged_match.fut:8:33-37"
                let {lifted_lambda_res_6446 : bool} =
                  eq_i64(==_lhs_6445, 0i64)
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {defunc_0_f_res_6447 : i64} =
                  btoi bool lifted_lambda_res_6446 to i64
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {defunc_0_op_res_6397 : i64} =
                  add64(defunc_0_f_res_6447, scanacc_6615)
                let {lw_dest_6619 : [eta_p_6352]i64} =
                  scanout_6616 with [i_6618] = defunc_0_op_res_6397
                let {lw_dest_6620 : [eta_p_6352]i64} =
                  mapout_6617 with [i_6618] = defunc_0_f_res_6447
                in {defunc_0_op_res_6397, lw_dest_6619, lw_dest_6620}
              }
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
              loop {write_out_6623 : *[m_6400]i64} = {scatter_arg_6407}
              for write_iter_6622:i64 < eta_p_6352 do {
                let {write_iv_6624 : i64} =
                  defunc_0_map_res_6503[write_iter_6622]
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {cond_6439 : bool} =
                  eq_i64(write_iv_6624, 1i64)
                "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                let {lifted_lambda_res_6440 : i64} =
                  if cond_6439
                  then {
                    let {write_iv_6625 : i64} =
                      defunc_0_scan_res_6502[write_iter_6622]
                    "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                    let {lifted_lambda_res_t_res_6501 : i64} =
                      sub64(write_iv_6625, 1i64)
                    in {lifted_lambda_res_t_res_6501}
                  } else {-1i64}
                  : {i64}
                let {write_out_6627 : [m_6400]i64} =
                  #{range_valid_c_6361}
                  write_out_6623 with? [lifted_lambda_res_6440] = write_iter_6622
                in {write_out_6627}
              }
            in {m_6400, scatter_res_6504}
          }
          : {i64,
             [?0]i64}
        "ragged_match.fut:10:57-73"
        let {opaque_res_6411 : [series_res_6371]i64} =
          opaque(series_res_6372)
        "ragged_match.fut:10:48-74"
        let {defunc_res_6505 : i64} =
          loop {redout_6628 : i64} = {0i64}
          for i_6629:i64 < series_res_6371 do {
            let {x_6413 : i64} =
              opaque_res_6411[i_6629]
            "ragged_match.fut:10:48-74"
            let {+_res_6416 : i64} =
              add64(x_6413, redout_6628)
            in {+_res_6416}
          }
        return {returns defunc_res_6505}
      }
    }
  in {defunc_0_map_res_6506}
}
