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
  let {scan_6677 : [n_6130]i64,
       res_6678 : [n_6130]i64} =
    segscan()
    (gtid_6686 < n_6130) (~flat_tid_6685)
    : {i64, i64} {
      let {eta_p_6649 : i64} =
        draws_6132[gtid_6686]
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
      return {returns lifted_lambda_res_6653,
              returns lifted_lambda_res_6653}
    }
    ({0i64},
    ,
    \ {eta_p_6623 : i64,
       eta_p_6624 : i64}
      : {i64} ->
      "sparse_matvec.fut:6:31-34"
      let {defunc_0_op_res_6625 : i64} =
        add64(eta_p_6623, eta_p_6624)
      in {defunc_0_op_res_6625})
  let {res_6679 : [n_6130]i64} =
    segmap()
    (gtid_6688 < n_6130) (~flat_tid_6687) : {i64} {
      let {eta_p_6643 : i64} =
        scan_6677[gtid_6688]
      let {eta_p_6644 : i64} =
        res_6678[gtid_6688]
      "sparse_matvec.fut:6:21-24"
      let {defunc_0_f_res_6647 : i64} =
        sub64(eta_p_6643, eta_p_6644)
      return {returns defunc_0_f_res_6647}
    }
  "sparse_matvec.fut:8:6-105"
  let {main_res_6513 : [n_6130]f32} =
    loop {x_6515 : [n_6130]f32} = {x_6135}
    for _round_6514:i32 < 4i32 do {
      let {defunc_0_map_res_6681 : [n_6130]f32} =
        par {
          segmap()
          (gtid_6696 < n_6130) (~flat_tid_6695) : {f32} {
            let {eta_p_6697 : i64} =
              res_6679[gtid_6696]
            let {eta_p_6698 : i64} =
              res_6678[gtid_6696]
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
            let {bounds_invalid_upwards_6699 : bool} =
              slt64(eta_p_6698, 0i64)
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
            let {valid_6700 : bool} =
              neg_bool bounds_invalid_upwards_6699
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
            let {range_valid_c_6701 : unit} =
              assert(valid_6700, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6698 : i64, " is invalid."})
            let {defunc_res_6703 : f32} =
              segred()
              (gtid_6705 < eta_p_6698) (~flat_tid_6704)
              : {f32} {
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:73-76"
                let {*_lhs_6707 : i64} =
                  #{range_valid_c_6701}
                  add64(eta_p_6697, gtid_6705)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                let {x_6708 : bool} =
                  sle64(0i64, *_lhs_6707)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                let {y_6709 : bool} =
                  slt64(*_lhs_6707, entries_6131)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                let {bounds_check_6710 : bool} =
                  logand(x_6708, y_6709)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                let {index_certs_6711 : unit} =
                  assert(bounds_check_6710, {"Index [", *_lhs_6707 : i64, "] out of bounds for array of shape [", entries_6131 : i64, "]."})
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                let {*_lhs_6712 : f32} =
                  #{index_certs_6711}
                  values_6134[*_lhs_6707]
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:82-100"
                let {*_rhs_6713 : i64} =
                  #{index_certs_6711}
                  columns_6133[*_lhs_6707]
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                let {x_6714 : bool} =
                  sle64(0i64, *_rhs_6713)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                let {y_6715 : bool} =
                  slt64(*_rhs_6713, n_6130)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                let {bounds_check_6716 : bool} =
                  logand(x_6714, y_6715)
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                let {index_certs_6717 : unit} =
                  assert(bounds_check_6716, {"Index [", *_rhs_6713 : i64, "] out of bounds for array of shape [", n_6130 : i64, "]."})
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                let {*_rhs_6718 : f32} =
                  #{index_certs_6717}
                  x_6515[*_rhs_6713]
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:78-101"
                let {lifted_lambda_res_6719 : f32} =
                  fmul32(*_lhs_6712, *_rhs_6718)
                return {returns lifted_lambda_res_6719}
              }
              ({0.0f32},
              ,
              commutative \ {eta_p_6720 : f32,
                             eta_p_6721 : f32}
                : {f32} ->
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
                let {+_res_6722 : f32} =
                  fadd32(eta_p_6720, eta_p_6721)
                in {+_res_6722})
            "sparse_matvec.fut:8:75-89"
            let {i64_res_6723 : f32} =
              sitofp i64 eta_p_6698 to f32
            "sparse_matvec.fut:8:73-89"
            let {lifted_lambda_res_6724 : f32} =
              fdiv32(defunc_res_6703, i64_res_6723)
            return {returns lifted_lambda_res_6724}
          }
        }
        seq {
          segmap()
          (gtid_6690 < n_6130) (~flat_tid_6689) : {f32} {
            let {eta_p_6519 : i64} =
              res_6679[gtid_6690]
            let {eta_p_6520 : i64} =
              res_6678[gtid_6690]
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
            let {bounds_invalid_upwards_6521 : bool} =
              slt64(eta_p_6520, 0i64)
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
            let {valid_6522 : bool} =
              neg_bool bounds_invalid_upwards_6521
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
            let {range_valid_c_6523 : unit} =
              assert(valid_6522, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6520 : i64, " is invalid."})
            "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
            let {defunc_res_6680 : f32} =
              loop {redout_6727 : f32} = {0.0f32}
              for i_6728:i64 < eta_p_6520 do {
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:73-76"
                let {*_lhs_6660 : i64} =
                  #{range_valid_c_6523}
                  add64(eta_p_6519, i_6728)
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
                "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
                let {+_res_6544 : f32} =
                  fadd32(lifted_lambda_res_6672, redout_6727)
                in {+_res_6544}
              }
            "sparse_matvec.fut:8:75-89"
            let {i64_res_6545 : f32} =
              sitofp i64 eta_p_6520 to f32
            "sparse_matvec.fut:8:73-89"
            let {lifted_lambda_res_6546 : f32} =
              fdiv32(defunc_res_6680, i64_res_6545)
            return {returns lifted_lambda_res_6546}
          }
        }
      in {defunc_0_map_res_6681}
    }
  in {main_res_6513}
}
