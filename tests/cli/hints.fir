types {

}



entry("serial",
      {n: i64},
      {i64})
  entry_serial (n_6076 : i64)
  : {i64} = {
  "hints.fut:12:25-61"
  let {serial_res_6292 : i64} =
    loop {x_6294 : i64} = {1i64}
    for i_6293:i64 < n_6076 do {
      "hints.fut:12:54-57"
      let {+_lhs_6295 : i64} =
        mul64(x_6294, x_6294)
      "hints.fut:12:58-61"
      let {loopres_6296 : i64} =
        add64(i_6293, +_lhs_6295)
      in {loopres_6296}
    }
  in {serial_res_6292}
}

entry("unneutral",
      {n: i64},
      {i64})
  entry_unneutral (n_6282 : i64)
  : {i64} = {
  "hints.fut:16:50-56"
  let {bounds_invalid_upwards_6362 : bool} =
    slt64(n_6282, 0i64)
  "hints.fut:16:50-56"
  let {valid_6363 : bool} =
    neg_bool bounds_invalid_upwards_6362
  "hints.fut:16:50-56"
  let {range_valid_c_6364 : unit} =
    assert(valid_6363, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6282 : i64, " is invalid."})
  "hints.fut:16:50-56"
  let {iota_res_6365 : [n_6282]i64} =
    #{range_valid_c_6364}
    iota64(n_6282, 0i64, 1i64)
  "hints.fut:16:42-56"
  let {opaque_res_6366 : [n_6282]i64} =
    opaque(iota_res_6365)
  "hints.fut:16:28-57"
  let {defunc_0_reduce_res_6719 : i64} =
    redomap(n_6282,
            {opaque_res_6366},
            \ {x_6368 : i64}
              : {i64} ->
              {x_6368},
            {\ {eta_p_6369 : i64,
                eta_p_6370 : i64}
              : {i64} ->
              "hints.fut:16:35-38"
              let {defunc_0_op_res_6371 : i64} =
                add64(eta_p_6369, eta_p_6370)
              in {defunc_0_op_res_6371},
            {1i64}})
  in {defunc_0_reduce_res_6719}
}

entry("squares",
      {n: i64},
      {*[]i64})
  entry_squares (n_5851 : i64)
  : {*[n_5851]i64} = {
  "hints.fut:4:26-49"
  let {bounds_invalid_upwards_6467 : bool} =
    slt64(n_5851, 0i64)
  "hints.fut:4:26-49"
  let {valid_6468 : bool} =
    neg_bool bounds_invalid_upwards_6467
  "hints.fut:4:26-49"
  let {range_valid_c_6469 : unit} =
    assert(valid_6468, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5851 : i64, " is invalid."})
  "hints.fut:4:26-49"
  let {iota_res_6470 : [n_5851]i64} =
    #{range_valid_c_6469}
    iota64(n_5851, 0i64, 1i64)
  "hints.fut:4:26-49"
  let {defunc_0_map_res_6719 : [n_5851]i64} =
    map(n_5851,
        {iota_res_6470},
        \ {eta_p_6472 : i64}
          : {i64} ->
          "hints.fut:4:46-49"
          let {lifted_lambda_res_6473 : i64} =
            mul64(eta_p_6472, eta_p_6472)
          in {lifted_lambda_res_6473})
  in {defunc_0_map_res_6719}
}

entry("pairs",
      {n: i64},
      {[]i64,
       []i64})
  entry_pairs (n_6066 : i64)
  : {[n_6066]i64#([], [0, 1]),
     [n_6066]i64#([], [0, 1])} = {
  "hints.fut:10:94-100"
  let {bounds_invalid_upwards_6467 : bool} =
    slt64(n_6066, 0i64)
  "hints.fut:10:94-100"
  let {valid_6468 : bool} =
    neg_bool bounds_invalid_upwards_6467
  "hints.fut:10:94-100"
  let {range_valid_c_6469 : unit} =
    assert(valid_6468, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6066 : i64, " is invalid."})
  "hints.fut:10:80-100"
  let {zip_copy_6470 : [n_6066]i64} =
    iota64(n_6066, 0i64, 1i64)
  "hints.fut:10:72-75"
  let {zero_6475 : bool} =
    eq_i64(n_6066, 0i64)
  "hints.fut:10:72-75"
  let {nonzero_6476 : bool} =
    neg_bool zero_6475
  "hints.fut:10:72-75"
  let {nonzero_cert_6477 : unit} =
    assert(nonzero_6476, {"division by zero"})
  "hints.fut:10:48-75"
  let {defunc_0_map_res_6719 : [n_6066]i64} =
    map(n_6066,
        {zip_copy_6470},
        \ {eta_p_6479 : i64}
          : {i64} ->
          "hints.fut:10:68-71"
          let {%_lhs_6480 : i64} =
            mul64(eta_p_6479, eta_p_6479)
          "hints.fut:10:72-75"
          let {lifted_lambda_res_6481 : i64} =
            #{nonzero_cert_6477}
            smod64(%_lhs_6480, n_6066)
          in {lifted_lambda_res_6481})
  "hints.fut:10:40-76"
  let {opaque_res_6482 : [n_6066]i64} =
    opaque(defunc_0_map_res_6719)
  "hints.fut:10:19-37"
  let {defunc_0_map_res_6483 : [n_6066]i64} =
    replicate([n_6066], 0i64)
  "hints.fut:10:19-37"
  let {defunc_0_map_res_6484 : [n_6066]i64} =
    replicate([n_6066], 0i64)
  "hints.fut:10:10-101"
  let {scatter_res_6720 : [n_6066]i64,
       scatter_res_6721 : [n_6066]i64} =
    #{range_valid_c_6469}
    scatter(n_6066,
            {opaque_res_6482, zip_copy_6470, zip_copy_6470},
            ([n_6066], 1, defunc_0_map_res_6483), ([n_6066], 1, defunc_0_map_res_6484),
            \ {write_index_6487 : i64,
               write_value_6488 : i64,
               write_value_6489 : i64}
              : {i64,
                 i64,
                 i64,
                 i64} ->
              {write_index_6487, write_index_6487, write_value_6488, write_value_6489})
  in {scatter_res_6720, scatter_res_6721}
}

entry("ragged",
      {n: i64},
      {*[]i64})
  entry_ragged (n_5931 : i64)
  : {*[n_5931]i64} = {
  "hints.fut:7:3-113"
  let {bounds_invalid_upwards_6506 : bool} =
    slt64(n_5931, 0i64)
  "hints.fut:7:3-113"
  let {valid_6507 : bool} =
    neg_bool bounds_invalid_upwards_6506
  "hints.fut:7:3-113"
  let {range_valid_c_6508 : unit} =
    assert(valid_6507, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5931 : i64, " is invalid."})
  "hints.fut:7:3-113"
  let {iota_res_6509 : [n_5931]i64} =
    #{range_valid_c_6508}
    iota64(n_5931, 0i64, 1i64)
  "hints.fut:7:3-113"
  let {defunc_0_map_res_6719 : [n_5931]i64} =
    map(n_5931,
        {iota_res_6509},
        \ {eta_p_6511 : i64}
          : {i64} ->
          "hints.fut:7:38-43"
          let {d<{(+) i 1}>_6512 : i64} =
            add64(1i64, eta_p_6511)
          "hints.fut:7:32-43"
          let {bounds_invalid_upwards_6513 : bool} =
            slt64(d<{(+) i 1}>_6512, 0i64)
          "hints.fut:7:32-43"
          let {valid_6514 : bool} =
            neg_bool bounds_invalid_upwards_6513
          "hints.fut:7:32-43"
          let {range_valid_c_6515 : unit} =
            assert(valid_6514, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(+) i 1}>_6512 : i64, " is invalid."})
          "hints.fut:7:32-43"
          let {iota_res_6516 : [d<{(+) i 1}>_6512]i64} =
            #{range_valid_c_6515}
            iota64(d<{(+) i 1}>_6512, 0i64, 1i64)
          "hints.fut:7:72-75"
          let {x_6517 : i64} =
            sdiv64(eta_p_6511, 2i64)
          "hints.fut:7:67-76"
          let {x_6518 : bool} =
            sle64(0i64, x_6517)
          "hints.fut:7:67-76"
          let {y_6519 : bool} =
            slt64(x_6517, d<{(+) i 1}>_6512)
          "hints.fut:7:67-76"
          let {bounds_check_6520 : bool} =
            logand(x_6518, y_6519)
          "hints.fut:7:67-76"
          let {index_certs_6521 : unit} =
            assert(bounds_check_6520, {"Index [", x_6517 : i64, "] out of bounds for array of shape [", d<{(+) i 1}>_6512 : i64, "]."})
          "hints.fut:7:89-94"
          let {y_6522 : bool} =
            slt64(0i64, d<{(+) i 1}>_6512)
          "hints.fut:7:89-94"
          let {index_certs_6523 : unit} =
            assert(y_6522, {"Index [", 0i64 : i64, "] out of bounds for array of shape [", d<{(+) i 1}>_6512 : i64, "]."})
          "hints.fut:7:95-103"
          let {zero_6524 : bool} =
            eq_i64(d<{(+) i 1}>_6512, 0i64)
          "hints.fut:7:95-103"
          let {nonzero_6525 : bool} =
            neg_bool zero_6524
          "hints.fut:7:95-103"
          let {nonzero_cert_6526 : unit} =
            assert(nonzero_6525, {"division by zero"})
          "hints.fut:7:22-109"
          let {tmp_6527 : [d<{(+) i 1}>_6512]i64} =
            loop {xs_6529 : *[d<{(+) i 1}>_6512]i64} = {iota_res_6516}
            for _j_6528:i32 < 2i32 do {
              "hints.fut:7:67-76"
              let {x_6530 : i64} =
                #{index_certs_6521}
                xs_6529[x_6517]
              "hints.fut:7:89-94"
              let {%_lhs_6531 : i64} =
                #{index_certs_6523}
                xs_6529[0i64]
              "hints.fut:7:95-103"
              let {tmp_6532 : i64} =
                #{nonzero_cert_6526}
                smod64(%_lhs_6531, d<{(+) i 1}>_6512)
              "hints.fut:7:80-109"
              let {x_6533 : bool} =
                sle64(0i64, tmp_6532)
              "hints.fut:7:80-109"
              let {y_6534 : bool} =
                slt64(tmp_6532, d<{(+) i 1}>_6512)
              "hints.fut:7:80-109"
              let {bounds_check_6535 : bool} =
                logand(x_6533, y_6534)
              "hints.fut:7:80-109"
              let {index_certs_6536 : unit} =
                assert(bounds_check_6535, {"Index [", tmp_6532 : i64, "] out of bounds for array of shape [", d<{(+) i 1}>_6512 : i64, "]."})
              "hints.fut:7:80-109"
              let {loopres_6537 : [d<{(+) i 1}>_6512]i64} =
                #{index_certs_6536}
                xs_6529 with [tmp_6532] = x_6530
              in {loopres_6537}
            }
          "hints.fut:7:21-113"
          let {x_6538 : bool} =
            sle64(0i64, eta_p_6511)
          "hints.fut:7:21-113"
          let {y_6539 : bool} =
            slt64(eta_p_6511, d<{(+) i 1}>_6512)
          "hints.fut:7:21-113"
          let {bounds_check_6540 : bool} =
            logand(x_6538, y_6539)
          "hints.fut:7:21-113"
          let {index_certs_6541 : unit} =
            assert(bounds_check_6540, {"Index [", eta_p_6511 : i64, "] out of bounds for array of shape [", d<{(+) i 1}>_6512 : i64, "]."})
          "hints.fut:7:21-113"
          let {lifted_lambda_res_6542 : i64} =
            #{index_certs_6541}
            tmp_6527[eta_p_6511]
          in {lifted_lambda_res_6542})
  in {defunc_0_map_res_6719}
}

entry("gradient",
      {xs: []f64,
       is: []i64},
      {[]f64})
  entry_gradient (d₀_6249 : i64,
                  d₁_6250 : i64,
                  xs_6251 : [d₀_6249]f64,
                  is_6252 : [d₁_6250]i64)
  : {[d₀_6249]f64#([2, 3], [0])} = {
  let {defunc_res_6759 : f64} =
    redomap(d₁_6250,
            {is_6252},
            \ {eta_p_6737 : i64}
              : {f64} ->
              "hints.fut:14:82-87"
              let {x_6738 : bool} =
                sle64(0i64, eta_p_6737)
              "hints.fut:14:82-87"
              let {y_6739 : bool} =
                slt64(eta_p_6737, d₀_6249)
              "hints.fut:14:82-87"
              let {bounds_check_6740 : bool} =
                logand(x_6738, y_6739)
              "hints.fut:14:82-87"
              let {index_certs_6741 : unit} =
                assert(bounds_check_6740, {"Index [", eta_p_6737 : i64, "] out of bounds for array of shape [", d₀_6249 : i64, "]."})
              let {sin_arg0_6742 : f64} =
                #{index_certs_6741}
                xs_6251[eta_p_6737]
              "hints.fut:14:74-87"
              let {sin_res_6743 : f64} =
                apply sin64(sin_arg0_6742)
                : {f64}
              in {sin_res_6743},
            {\ {eta_p_6617 : f64,
                eta_p_6618 : f64}
              : {f64} ->
              "hints.fut:14:54-91"
              let {+_res_6619 : f64} =
                fadd64(eta_p_6617, eta_p_6618)
              in {+_res_6619},
            {0.0f64}})
  "hints.fut:14:95-109"
  let {zero_count_6760 : i64,
       non_zero_prod_6761 : f64} =
    redomap(d₀_6249,
            {xs_6251},
            \ {a_6729 : f64}
              : {i64,
                 f64} ->
              let {cond_6730 : bool} =
                eq_f64(a_6729, 0.0f64)
              let {map_res_6731 : f64} =
                if cond_6730
                then {1.0f64} else {a_6729}
                : {f64}
              let {map_res_6732 : i64} =
                btoi bool cond_6730 to i64
              in {map_res_6732, map_res_6731},
            {commutative \ {x_6654 : i64,
                            y_6655 : i64}
              : {i64} ->
              let {binlam_res_6656 : i64} =
                add_nw64(x_6654, y_6655)
              in {binlam_res_6656},
            {0i64},
            commutative \ {x_6651 : f64,
                           y_6652 : f64}
              : {f64} ->
              let {binlam_res_6653 : f64} =
                fmul64(x_6651, y_6652)
              in {binlam_res_6653},
            {1.0f64}})
  "hints.fut:14:95-109"
  let {cond_6661 : bool} =
    eq_i64(0i64, zero_count_6760)
  "hints.fut:14:95-109"
  let {defunc_res_6638 : f64} =
    if cond_6661
    then {non_zero_prod_6761} else {0.0f64}
    : {f64}
  let {cond_6669 : bool} =
    eq_i64(1i64, zero_count_6760)
  let {adjs_6762 : [d₀_6249]f64} =
    map(d₀_6249,
        {xs_6251},
        \ {a_6665 : f64}
          : {f64} ->
          let {adj_res_6676 : f64} =
            if cond_6661
            then {
              let {y_6752 : f64} =
                fdiv64(non_zero_prod_6761, a_6665)
              let {x_6753 : f64} =
                fmul64(y_6752, defunc_res_6759)
              in {x_6753}
            } else {
              let {x_6675 : f64} =
                if cond_6669
                then {
                  let {cond_6755 : bool} =
                    eq_f64(a_6665, 0.0f64)
                  let {x_6756 : f64} =
                    if cond_6755
                    then {
                      let {x_6757 : f64} =
                        fmul64(defunc_res_6759, non_zero_prod_6761)
                      in {x_6757}
                    } else {0.0f64}
                    : {f64}
                  in {x_6756}
                } else {0.0f64}
                : {f64}
              in {x_6675}
            }
            : {f64}
          in {adj_res_6676})
  let {withhacc_res_6712 : [d₀_6249]f64} =
    with_acc({([d₀_6249], {adjs_6762},
              (\ {idx_6691 : i64,
                  x_6688 : f64,
                  y_6689 : f64}
                : {f64} ->
                let {binlam_res_6690 : f64} =
                  fadd64(x_6688, y_6689)
                in {binlam_res_6690},
              {0.0f64}))},
    \ {acc_cert_p_6692 : unit,
       acc_p_6693 : acc(acc_cert_p_6692, [d₀_6249], {f64})}
      : {acc(acc_cert_p_6692, [d₀_6249], {f64})} ->
      let {map_adjs_6758 : acc(acc_cert_p_6692, [d₀_6249], {f64})} =
        map(d₁_6250,
            {is_6252, acc_p_6693},
            \ {eta_p_6680 : i64,
               free_adj_p_6694 : acc(acc_cert_p_6692, [d₀_6249], {f64})}
              : {acc(acc_cert_p_6692, [d₀_6249], {f64})} ->
              "hints.fut:14:82-87"
              let {x_6681 : bool} =
                sle64(0i64, eta_p_6680)
              "hints.fut:14:82-87"
              let {y_6682 : bool} =
                slt64(eta_p_6680, d₀_6249)
              "hints.fut:14:82-87"
              let {bounds_check_6683 : bool} =
                logand(x_6681, y_6682)
              "hints.fut:14:82-87"
              let {index_certs_6684 : unit} =
                assert(bounds_check_6683, {"Index [", eta_p_6680 : i64, "] out of bounds for array of shape [", d₀_6249 : i64, "]."})
              let {sin_arg0_6685 : f64} =
                #{index_certs_6684}
                xs_6251[eta_p_6680]
              let {binop_y_6695 : f64} =
                apply cos64(sin_arg0_6685)
                : {f64}
              let {contrib_6696 : f64} =
                fmul64(defunc_res_6638, binop_y_6695)
              let {acc_6697 : acc(acc_cert_p_6692, [d₀_6249], {f64})} =
                update_acc_unsafe(free_adj_p_6694, {eta_p_6680}, {contrib_6696})
              in {acc_6697})
      in {map_adjs_6758})
  in {withhacc_res_6712}
}
