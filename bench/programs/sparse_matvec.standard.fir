types {

}



entry("main",
      {draws: []i64,
       columns: []i64,
       values: []f32,
       x: []f32},
      {[]f32})
  entry_main (n_6130 : i64,
              entries_6131 : i64,
              draws_6132 : [n_6130]i64,
              columns_6133 : [entries_6131]i64,
              values_6134 : [entries_6131]f32,
              x_6135 : [n_6130]f32)
  : {[n_6130]f32#([2, 3, 4, 5], [0])} = {
  "sparse_matvec.fut:5:17-6:53"
  let {inpacc_6682 : i64,
       defunc_0_map_res_6683 : [n_6130]i64,
       defunc_0_map_res_6684 : [n_6130]i64} =
    streamSeq(n_6130,
              {draws_6132},
              {0i64},
              \ {chunk_6610 : i64,
                 inpacc_6611 : i64,
                 inp_6612 : [chunk_6610]i64}
                : {i64,
                   [chunk_6610]i64,
                   [chunk_6610]i64} ->
                let {scan_6677 : [chunk_6610]i64,
                     res_6678 : [chunk_6610]i64} =
                  scanomap(chunk_6610,
                           {inp_6612},
                           \ {eta_p_6649 : i64}
                             : {i64,
                                i64} ->
                             "sparse_matvec.fut:5:36-42"
                             let {zero_6650 : bool} =
                               eq_i64(eta_p_6649, 0i64)
                             "sparse_matvec.fut:5:36-42"
                             let {nonzero_6651 : bool} =
                               neg_bool zero_6650
                             "sparse_matvec.fut:5:36-42"
                             let {nonzero_cert_6652 : unit} =
                               assert(nonzero_6651, {"division by zero"})
                             "sparse_matvec.fut:5:36-42"
                             let {lifted_lambda_res_6653 : i64} =
                               #{nonzero_cert_6652}
                               sdiv64(4000i64, eta_p_6649)
                             in {lifted_lambda_res_6653, lifted_lambda_res_6653},
                           {\ {eta_p_6623 : i64,
                               eta_p_6624 : i64}
                             : {i64} ->
                             "sparse_matvec.fut:6:31-34"
                             let {defunc_0_op_res_6625 : i64} =
                               add64(eta_p_6623, eta_p_6624)
                             in {defunc_0_op_res_6625},
                           {0i64}})
                let {outszm1_6626 : i64} =
                  sub_nw64(chunk_6610, 1i64)
                let {empty_arr_6627 : bool} =
                  slt64(outszm1_6626, 0i64)
                let {lastel_6628 : i64} =
                  if empty_arr_6627
                  then {0i64} else {
                    let {x_6629 : i64} =
                      scan_6677[outszm1_6626]
                    in {x_6629}
                  }
                  : {i64}
                let {res_6679 : [chunk_6610]i64} =
                  map(chunk_6610,
                      {scan_6677, res_6678},
                      \ {eta_p_6643 : i64,
                         eta_p_6644 : i64}
                        : {i64} ->
                        "sparse_matvec.fut:6:31-34"
                        let {defunc_0_op_res_6645 : i64} =
                          add64(inpacc_6611, eta_p_6643)
                        "sparse_matvec.fut:6:21-24"
                        let {defunc_0_f_res_6647 : i64} =
                          sub64(defunc_0_op_res_6645, eta_p_6644)
                        in {defunc_0_f_res_6647})
                "sparse_matvec.fut:6:31-34"
                let {defunc_0_op_res_6636 : i64} =
                  add64(inpacc_6611, lastel_6628)
                in {defunc_0_op_res_6636, res_6679, res_6678})
  "sparse_matvec.fut:8:6-105"
  let {main_res_6513 : [n_6130]f32} =
    loop {x_6515 : [n_6130]f32} = {x_6135}
    for _round_6514:i32 < 4i32 do {
      "sparse_matvec.fut:8:31-105"
      let {defunc_0_map_res_6681 : [n_6130]f32} =
        map(n_6130,
            {defunc_0_map_res_6683, defunc_0_map_res_6684},
            \ {eta_p_6519 : i64,
               eta_p_6520 : i64}
              : {f32} ->
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {bounds_invalid_upwards_6521 : bool} =
                slt64(eta_p_6520, 0i64)
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {valid_6522 : bool} =
                neg_bool bounds_invalid_upwards_6521
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {range_valid_c_6523 : unit} =
                assert(valid_6522, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6520 : i64, " is invalid."})
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {iota_res_6524 : [eta_p_6520]i64} =
                #{range_valid_c_6523}
                iota64(eta_p_6520, 0i64, 1i64)
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
              let {defunc_res_6680 : f32} =
                redomap(eta_p_6520,
                        {iota_res_6524},
                        \ {eta_p_6659 : i64}
                          : {f32} ->
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:73-76"
                          let {*_lhs_6660 : i64} =
                            add64(eta_p_6519, eta_p_6659)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                          let {x_6661 : bool} =
                            sle64(0i64, *_lhs_6660)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                          let {y_6662 : bool} =
                            slt64(*_lhs_6660, entries_6131)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                          let {bounds_check_6663 : bool} =
                            logand(x_6661, y_6662)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                          let {index_certs_6664 : unit} =
                            assert(bounds_check_6663, {"Index [", *_lhs_6660 : i64, "] out of bounds for array of shape [", entries_6131 : i64, "]."})
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                          let {*_lhs_6665 : f32} =
                            #{index_certs_6664}
                            values_6134[*_lhs_6660]
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:82-100"
                          let {*_rhs_6666 : i64} =
                            #{index_certs_6664}
                            columns_6133[*_lhs_6660]
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                          let {x_6667 : bool} =
                            sle64(0i64, *_rhs_6666)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                          let {y_6668 : bool} =
                            slt64(*_rhs_6666, n_6130)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                          let {bounds_check_6669 : bool} =
                            logand(x_6667, y_6668)
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                          let {index_certs_6670 : unit} =
                            assert(bounds_check_6669, {"Index [", *_rhs_6666 : i64, "] out of bounds for array of shape [", n_6130 : i64, "]."})
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                          let {*_rhs_6671 : f32} =
                            #{index_certs_6670}
                            x_6515[*_rhs_6666]
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:78-101"
                          let {lifted_lambda_res_6672 : f32} =
                            fmul32(*_lhs_6665, *_rhs_6671)
                          in {lifted_lambda_res_6672},
                        {\ {eta_p_6542 : f32,
                            eta_p_6543 : f32}
                          : {f32} ->
                          "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
                          let {+_res_6544 : f32} =
                            fadd32(eta_p_6542, eta_p_6543)
                          in {+_res_6544},
                        {0.0f32}})
              "sparse_matvec.fut:8:75-89"
              let {i64_res_6545 : f32} =
                sitofp i64 eta_p_6520 to f32
              "sparse_matvec.fut:8:73-89"
              let {lifted_lambda_res_6546 : f32} =
                fdiv32(defunc_res_6680, i64_res_6545)
              in {lifted_lambda_res_6546})
      in {defunc_0_map_res_6681}
    }
  in {main_res_6513}
}
