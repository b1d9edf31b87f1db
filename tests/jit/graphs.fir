types {

}



entry("padded",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_padded (n_6681 : i64,
                m_6682 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:13:20-37"
  let {padded_res_7511 : i64,
       padded_res_7512 : [padded_res_7511]i64} =
    apply padded_with_4678(0i64, n_6681, m_6682)
    : {i64, *[?0]i64}
  in {padded_res_7511, padded_res_7512}
}

entry("padded_unevenly",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_padded_unevenly (n_6693 : i64,
                         m_6694 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:14:29-46"
  let {padded_unevenly_res_7511 : i64,
       padded_unevenly_res_7512 : [padded_unevenly_res_7511]i64} =
    apply padded_with_4678(1i64, n_6693, m_6694)
    : {i64, *[?0]i64}
  in {padded_unevenly_res_7511, padded_unevenly_res_7512}
}

entry("flags",
      {n: i64,
       m: i64},
      {*[]bool,
       *[]i8})
  entry_flags (n_7505 : i64,
               m_7506 : i64)
  : {*[1i64]bool,
     *[1i64]i8} = {
  "graphs.fut:36:54-62"
  let {map_arg1_7626 : [n_7505]i64} =
    apply vector_4667(n_7505)
    : {[n_7505]i64#([], [0])}
  "graphs.fut:37:51-90"
  let {scatter_arg_7634 : [1i64]i8} =
    [5i8] : []i8
  "graphs.fut:37:7-48"
  let {scatter_arg_7631 : [1i64]bool} =
    [false] : []bool
  "graphs.fut:36:17-37:90"
  let {scatter_res_7741 : [1i64]i8,
       scatter_res_7742 : [1i64]bool} =
    scatter(n_7505,
            {map_arg1_7626},
            ([1i64], 1, scatter_arg_7634), ([1i64], 1, scatter_arg_7631),
            \ {eta_p_7736 : i64}
              : {i64,
                 i64,
                 i8,
                 bool} ->
              "graphs.fut:36:28-51"
              let {cond_7737 : bool} =
                slt64(eta_p_7736, m_7506)
              "graphs.fut:36:28-51"
              let {lifted_lambda_res_7738 : i64} =
                if cond_7737
                then {0i64} else {-1i64}
                : {i64}
              in {lifted_lambda_res_7738, lifted_lambda_res_7738, -3i8, true})
  in {scatter_res_7742, scatter_res_7741}
}

fun
  vector_4667 (n_6470 : i64)
  : {[n_6470]i64#([], [0])} = {
  "graphs.fut:5:40-56"
  let {bounds_invalid_upwards_7626 : bool} =
    slt64(n_6470, 0i64)
  "graphs.fut:5:40-56"
  let {valid_7627 : bool} =
    neg_bool bounds_invalid_upwards_7626
  "graphs.fut:5:40-56"
  let {range_valid_c_7628 : unit} =
    assert(valid_7627, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6470 : i64, " is invalid."})
  "graphs.fut:5:40-56"
  let {iota_res_7629 : [n_6470]i64} =
    #{range_valid_c_7628}
    iota64(n_6470, 0i64, 1i64)
  "graphs.fut:5:40-56"
  let {defunc_0_map_res_7732 : [n_6470]i64} =
    map(n_6470,
        {iota_res_7629},
        \ {eta_p_7631 : i64}
          : {i64} ->
          "graphs.fut:5:51-56->graphs.fut:4:31-43"
          let {+_lhs_7632 : i64} =
            mul64(2654435761i64, eta_p_7631)
          "graphs.fut:5:51-56->graphs.fut:4:44-51"
          let {%_lhs_7633 : i64} =
            add64(12345i64, +_lhs_7632)
          "graphs.fut:5:51-56->graphs.fut:4:53-58"
          let {noise_res_7634 : i64} =
            smod64(%_lhs_7633, 101i64)
          in {noise_res_7634})
  "graphs.fut:5:32-56"
  let {opaque_res_7512 : [n_6470]i64} =
    opaque(defunc_0_map_res_7732)
  in {opaque_res_7512}
}

entry("records",
      {n: i64,
       _: i64},
      {*[]i64})
  entry_records (n_6819 : i64,
                 nameless_6820 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:18:16-22"
  let {d<{(*) 10 n}>_7655 : i64} =
    mul64(10i64, n_6819)
  "graphs.fut:17:37-42"
  let {d<{(*) 2 n}>_7656 : i64} =
    mul64(2i64, n_6819)
  "graphs.fut:17:19-27"
  let {tmp_7657 : [n_6819]i64} =
    apply vector_4667(n_6819)
    : {[n_6819]i64#([], [0])}
  "graphs.fut:17:29-42"
  let {tmp_7658 : [d<{(*) 2 n}>_7656]i64} =
    apply vector_4667(d<{(*) 2 n}>_7656)
    : {[d<{(*) 2 n}>_7656]i64#([], [0])}
  "graphs.fut:18:6-108"
  let {bounds_invalid_upwards_7659 : bool} =
    slt64(d<{(*) 10 n}>_7655, 0i64)
  "graphs.fut:18:6-108"
  let {valid_7660 : bool} =
    neg_bool bounds_invalid_upwards_7659
  "graphs.fut:18:6-108"
  let {range_valid_c_7661 : unit} =
    assert(valid_7660, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 10 n}>_7655 : i64, " is invalid."})
  "graphs.fut:18:6-108"
  let {iota_res_7662 : [d<{(*) 10 n}>_7655]i64} =
    #{range_valid_c_7661}
    iota64(d<{(*) 10 n}>_7655, 0i64, 1i64)
  "graphs.fut:18:6-108"
  let {defunc_0_map_res_7745 : [d<{(*) 10 n}>_7655]i64} =
    map(d<{(*) 10 n}>_7655,
        {iota_res_7662},
        \ {eta_p_7664 : i64}
          : {i64} ->
          "graphs.fut:18:36-39"
          let {<_lhs_7665 : i64} =
            smod64(eta_p_7664, 5i64)
          "graphs.fut:18:31-108"
          let {cond_7666 : bool} =
            slt64(<_lhs_7665, 2i64)
          "graphs.fut:18:31-108"
          let {lifted_lambda_res_7667 : i64} =
            if cond_7666
            then {
              "graphs.fut:18:54-58"
              let {+_lhs_7732 : i64} =
                sdiv64(eta_p_7664, 10i64)
              "graphs.fut:18:49-59"
              let {x_7733 : bool} =
                sle64(0i64, +_lhs_7732)
              "graphs.fut:18:49-59"
              let {y_7734 : bool} =
                slt64(+_lhs_7732, n_6819)
              "graphs.fut:18:49-59"
              let {bounds_check_7735 : bool} =
                logand(x_7733, y_7734)
              "graphs.fut:18:49-59"
              let {index_certs_7736 : unit} =
                assert(bounds_check_7735, {"Index [", +_lhs_7732 : i64, "] out of bounds for array of shape [", n_6819 : i64, "]."})
              "graphs.fut:18:49-59"
              let {+_lhs_7737 : i64} =
                #{index_certs_7736}
                tmp_7657[+_lhs_7732]
              "graphs.fut:18:60-67"
              let {lifted_lambda_res_t_res_7738 : i64} =
                add64(<_lhs_7665, +_lhs_7737)
              in {lifted_lambda_res_t_res_7738}
            } else {
              "graphs.fut:18:73-108"
              let {cond_7675 : bool} =
                eq_i64(<_lhs_7665, 2i64)
              "graphs.fut:18:73-108"
              let {lifted_lambda_res_f_res_7676 : i64} =
                if cond_7675
                then {
                  "graphs.fut:18:97-100"
                  let {tmp_7739 : i64} =
                    sdiv64(eta_p_7664, 5i64)
                  "graphs.fut:18:92-101"
                  let {x_7740 : bool} =
                    sle64(0i64, tmp_7739)
                  "graphs.fut:18:92-101"
                  let {y_7741 : bool} =
                    slt64(tmp_7739, d<{(*) 2 n}>_7656)
                  "graphs.fut:18:92-101"
                  let {bounds_check_7742 : bool} =
                    logand(x_7740, y_7741)
                  "graphs.fut:18:92-101"
                  let {index_certs_7743 : unit} =
                    assert(bounds_check_7742, {"Index [", tmp_7739 : i64, "] out of bounds for array of shape [", d<{(*) 2 n}>_7656 : i64, "]."})
                  "graphs.fut:18:92-101"
                  let {lifted_lambda_res_f_res_t_res_7744 : i64} =
                    #{index_certs_7743}
                    tmp_7658[tmp_7739]
                  in {lifted_lambda_res_f_res_t_res_7744}
                } else {eta_p_7664}
                : {i64}
              in {lifted_lambda_res_f_res_7676}
            }
            : {i64}
          in {lifted_lambda_res_7667})
  in {d<{(*) 10 n}>_7655, defunc_0_map_res_7745}
}

entry("only_indexed",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_only_indexed (n_6927 : i64,
                      m_6928 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:21:52-57"
  let {d<{(*) n m}>_7655 : i64} =
    mul64(n_6927, m_6928)
  "graphs.fut:21:19-27"
  let {tmp_7656 : [n_6927]i64} =
    apply vector_4667(n_6927)
    : {[n_6927]i64#([], [0])}
  "graphs.fut:21:29-37"
  let {tmp_7657 : [m_6928]i64} =
    apply vector_4667(m_6928)
    : {[m_6928]i64#([], [0])}
  "graphs.fut:21:42-87"
  let {bounds_invalid_upwards_7658 : bool} =
    slt64(d<{(*) n m}>_7655, 0i64)
  "graphs.fut:21:42-87"
  let {valid_7659 : bool} =
    neg_bool bounds_invalid_upwards_7658
  "graphs.fut:21:42-87"
  let {range_valid_c_7660 : unit} =
    assert(valid_7659, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) n m}>_7655 : i64, " is invalid."})
  "graphs.fut:21:42-87"
  let {iota_res_7661 : [d<{(*) n m}>_7655]i64} =
    #{range_valid_c_7660}
    iota64(d<{(*) n m}>_7655, 0i64, 1i64)
  "graphs.fut:21:71-74"
  let {zero_7662 : bool} =
    eq_i64(m_6928, 0i64)
  "graphs.fut:21:71-74"
  let {nonzero_7663 : bool} =
    neg_bool zero_7662
  "graphs.fut:21:71-74"
  let {nonzero_cert_7664 : unit} =
    assert(nonzero_7663, {"division by zero"})
  "graphs.fut:21:42-87"
  let {defunc_0_map_res_7732 : [d<{(*) n m}>_7655]i64} =
    map(d<{(*) n m}>_7655,
        {iota_res_7661},
        \ {eta_p_7666 : i64}
          : {i64} ->
          "graphs.fut:21:71-74"
          let {*_lhs_7667 : i64} =
            #{nonzero_cert_7664}
            sdiv64(eta_p_7666, m_6928)
          "graphs.fut:21:66-75"
          let {x_7668 : bool} =
            sle64(0i64, *_lhs_7667)
          "graphs.fut:21:66-75"
          let {y_7669 : bool} =
            slt64(*_lhs_7667, n_6927)
          "graphs.fut:21:66-75"
          let {bounds_check_7670 : bool} =
            logand(x_7668, y_7669)
          "graphs.fut:21:66-75"
          let {index_certs_7671 : unit} =
            assert(bounds_check_7670, {"Index [", *_lhs_7667 : i64, "] out of bounds for array of shape [", n_6927 : i64, "]."})
          "graphs.fut:21:66-75"
          let {*_lhs_7672 : i64} =
            #{index_certs_7671}
            tmp_7656[*_lhs_7667]
          "graphs.fut:21:83-86"
          let {*_rhs_7673 : i64} =
            #{nonzero_cert_7664}
            smod64(eta_p_7666, m_6928)
          "graphs.fut:21:78-87"
          let {x_7674 : bool} =
            sle64(0i64, *_rhs_7673)
          "graphs.fut:21:78-87"
          let {y_7675 : bool} =
            slt64(*_rhs_7673, m_6928)
          "graphs.fut:21:78-87"
          let {bounds_check_7676 : bool} =
            logand(x_7674, y_7675)
          "graphs.fut:21:78-87"
          let {index_certs_7677 : unit} =
            assert(bounds_check_7676, {"Index [", *_rhs_7673 : i64, "] out of bounds for array of shape [", m_6928 : i64, "]."})
          "graphs.fut:21:78-87"
          let {*_rhs_7678 : i64} =
            #{index_certs_7677}
            tmp_7657[*_rhs_7673]
          "graphs.fut:21:76-87"
          let {lifted_lambda_res_7679 : i64} =
            mul64(*_lhs_7672, *_rhs_7678)
          in {lifted_lambda_res_7679})
  in {d<{(*) n m}>_7655, defunc_0_map_res_7732}
}

fun
  padded_with_4678 (extra_6620 : i64,
                    n_6621 : i64,
                    m_6622 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:9:37-46"
  let {d<{(+) n extra}>_6629 : i64} =
    add64(extra_6620, n_6621)
  "graphs.fut:9:29-46"
  let {tmp_6632 : [d<{(+) n extra}>_6629]i64} =
    apply vector_4667(d<{(+) n extra}>_6629)
    : {[d<{(+) n extra}>_6629]i64#([], [0])}
  "graphs.fut:9:49-58"
  let {i64_res_7510 : i32} =
    sext i64 m_6622 to i32
  "graphs.fut:11:83-86"
  let {+_lhs_6638 : i64} =
    mul64(n_6621, m_6622)
  "graphs.fut:11:87-94"
  let {iota_arg0_6640 : i64} =
    add64(extra_6620, +_lhs_6638)
  "graphs.fut:11:75-94"
  let {bounds_invalid_upwards_7512 : bool} =
    slt64(iota_arg0_6640, 0i64)
  "graphs.fut:11:75-94"
  let {valid_7513 : bool} =
    neg_bool bounds_invalid_upwards_7512
  "graphs.fut:11:75-94"
  let {range_valid_c_7514 : unit} =
    assert(valid_7513, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", iota_arg0_6640 : i64, " is invalid."})
  "graphs.fut:11:41-49"
  let {iota_res_7662 : [iota_arg0_6640]i64} =
    #{range_valid_c_7514}
    iota64(iota_arg0_6640, 0i64, 1i64)
  "graphs.fut:11:41-49->graphs.fut:10:38-47"
  let {zero_7663 : bool} =
    eq_i32(i64_res_7510, 0i32)
  "graphs.fut:11:41-49->graphs.fut:10:38-47"
  let {nonzero_7664 : bool} =
    neg_bool zero_7663
  "graphs.fut:11:41-49->graphs.fut:10:38-47"
  let {nonzero_cert_7665 : unit} =
    assert(nonzero_7664, {"division by zero"})
  "graphs.fut:11:28-31"
  let {*_lhs_6662 : i64} =
    mul64(7i64, n_6621)
  "graphs.fut:11:32-35"
  let {replicate_arg0_6664 : i64} =
    mul64(m_6622, *_lhs_6662)
  "graphs.fut:11:15-38"
  let {defunc_0_map_res_7600 : [replicate_arg0_6664]i64} =
    replicate([replicate_arg0_6664], 0i64)
  "graphs.fut:11:6-95"
  let {scatter_res_7752 : [replicate_arg0_6664]i64} =
    scatter(iota_arg0_6640,
            {iota_res_7662},
            ([replicate_arg0_6664], 1, defunc_0_map_res_7600),
            \ {write_value_7733 : i64}
              : {i64,
                 i64} ->
              "graphs.fut:11:41-49->graphs.fut:10:28-37"
              let {i64_res_7735 : i32} =
                sext i64 write_value_7733 to i32
              "graphs.fut:11:41-49->graphs.fut:10:38-47"
              let {row_7736 : i32} =
                #{nonzero_cert_7665}
                sdiv32(i64_res_7735, i64_res_7510)
              "graphs.fut:11:41-49->graphs.fut:10:64-73"
              let {<_lhs_7737 : i32} =
                #{nonzero_cert_7665}
                smod32(i64_res_7735, i64_res_7510)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {row_7738 : i64} =
                sext i32 row_7736 to i64
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {x_7739 : bool} =
                sle64(0i64, row_7738)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {y_7740 : bool} =
                slt64(row_7738, d<{(+) n extra}>_6629)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {bounds_check_7741 : bool} =
                logand(x_7739, y_7740)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {index_certs_7742 : unit} =
                assert(bounds_check_7741, {"Index [", row_7738 : i64, "] out of bounds for array of shape [", d<{(+) n extra}>_6629 : i64, "]."})
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {i64_arg0_7743 : i64} =
                #{index_certs_7742}
                tmp_6632[row_7738]
              "graphs.fut:11:41-49->graphs.fut:10:76-96"
              let {i64_res_7744 : i32} =
                sext i64 i64_arg0_7743 to i32
              "graphs.fut:11:41-49->graphs.fut:10:97-100"
              let {<_rhs_7745 : i32} =
                smod32(i64_res_7744, 9i32)
              "graphs.fut:11:41-49->graphs.fut:10:51-119"
              let {cond_7746 : bool} =
                slt32(<_lhs_7737, <_rhs_7745)
              "graphs.fut:11:41-49->graphs.fut:10:51-119"
              let {lifted_target_res_7747 : i64} =
                if cond_7746
                then {
                  "graphs.fut:11:41-49->graphs.fut:10:108-111"
                  let {lifted_target_res_t_res_7751 : i64} =
                    mul64(7i64, write_value_7733)
                  in {lifted_target_res_t_res_7751}
                } else {-1i64}
                : {i64}
              in {lifted_target_res_7747, write_value_7733})
  in {replicate_arg0_6664, scatter_res_7752}
}

entry("in_order",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_in_order (n_7396 : i64,
                  m_7397 : i64)
  : {*[n_7396]i64} = {
  "graphs.fut:33:20-25"
  let {d<{(*) n m}>_7568 : i64} =
    mul64(n_7396, m_7397)
  "graphs.fut:33:12-25"
  let {xs_7569 : [d<{(*) n m}>_7568]i64} =
    apply vector_4667(d<{(*) n m}>_7568)
    : {[d<{(*) n m}>_7568]i64#([], [0])}
  "graphs.fut:33:20-55"
  let {binop_x_7572 : bool} =
    sle64(0i64, n_7396)
  "graphs.fut:33:20-55"
  let {binop_y_7573 : bool} =
    sle64(0i64, m_7397)
  "graphs.fut:33:20-55"
  let {binop_y_7574 : bool} =
    logand(binop_x_7572, binop_y_7573)
  "graphs.fut:33:20-55"
  let {dim_ok_cert_7576 : unit} =
    assert(binop_y_7574, {"Cannot unflatten array of shape [", d<{(*) n m}>_7568 : i64, "] to array of shape [", n_7396 : i64, "][", m_7397 : i64, "]"})
  "graphs.fut:33:20-55"
  let {reshape_7734 : [n_7396][m_7397]i64} =
    #{dim_ok_cert_7576}
    reshape(xs_7569,
            (0::1=>[n_7396][m_7397];
             [n_7396][m_7397]))
  "graphs.fut:33:24-55"
  let {defunc_0_map_res_7733 : [n_7396]i64} =
    map(n_7396,
        {reshape_7734},
        \ {eta_p_7579 : [m_7397]i64}
          : {i64} ->
          "graphs.fut:33:34-41"
          let {defunc_res_7732 : i64} =
            redomap(m_7397,
                    {eta_p_7579},
                    \ {x_7728 : i64}
                      : {i64} ->
                      {x_7728},
                    {\ {eta_p_7729 : i64,
                        eta_p_7730 : i64}
                      : {i64} ->
                      "graphs.fut:33:34-41"
                      let {+_res_7731 : i64} =
                        add64(eta_p_7729, eta_p_7730)
                      in {+_res_7731},
                    {0i64}})
          in {defunc_res_7732})
  in {defunc_0_map_res_7733}
}

entry("looked_up",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_looked_up (n_7148 : i64,
                   m_7149 : i64)
  : {*[n_7148]i64} = {
  "graphs.fut:25:114-120"
  let {d<{(*) 90 m}>_7685 : i64} =
    mul64(90i64, m_7149)
  "graphs.fut:25:31-39"
  let {tmp_7686 : [n_7148]i64} =
    apply vector_4667(n_7148)
    : {[n_7148]i64#([], [0])}
  "graphs.fut:25:49-102"
  let {iota_res_7690 : [101i64]i64} =
    iota64(101i64, 0i64, 1i64)
  "graphs.fut:25:49-102"
  let {defunc_0_map_res_7810 : [101i64]i64} =
    map(101i64,
        {iota_res_7690},
        \ {eta_p_7692 : i64}
          : {i64} ->
          "graphs.fut:25:69-102"
          let {cond_7693 : bool} =
            slt64(eta_p_7692, 90i64)
          "graphs.fut:25:69-102"
          let {lifted_lambda_res_7694 : i64} =
            if cond_7693
            then {
              "graphs.fut:25:86-89"
              let {lifted_lambda_res_t_res_7787 : i64} =
                mul64(m_7149, eta_p_7692)
              in {lifted_lambda_res_t_res_7787}
            } else {1099511627776i64}
            : {i64}
          in {lifted_lambda_res_7694})
  "graphs.fut:25:41-103"
  let {opaque_res_7696 : [101i64]i64} =
    opaque(defunc_0_map_res_7810)
  "graphs.fut:25:106-120"
  let {tmp_7697 : [d<{(*) 90 m}>_7685]i64} =
    apply vector_4667(d<{(*) 90 m}>_7685)
    : {[d<{(*) 90 m}>_7685]i64#([], [0])}
  "graphs.fut:26:6-102"
  let {defunc_0_map_res_7811 : [n_7148]i64} =
    map(n_7148,
        {tmp_7686},
        \ {eta_p_7702 : i64}
          : {i64} ->
          "graphs.fut:26:19-96"
          let {cond_7703 : bool} =
            slt64(eta_p_7702, 90i64)
          "graphs.fut:26:19-96"
          let {lifted_lambda_res_7704 : i64} =
            if cond_7703
            then {
              "graphs.fut:26:80-86"
              let {bounds_invalid_upwards_7789 : bool} =
                slt64(m_7149, 0i64)
              "graphs.fut:26:80-86"
              let {valid_7790 : bool} =
                neg_bool bounds_invalid_upwards_7789
              "graphs.fut:26:80-86"
              let {range_valid_c_7791 : unit} =
                assert(valid_7790, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7149 : i64, " is invalid."})
              "graphs.fut:26:80-86"
              let {iota_res_7792 : [m_7149]i64} =
                #{range_valid_c_7791}
                iota64(m_7149, 0i64, 1i64)
              "graphs.fut:26:61-72"
              let {x_7793 : bool} =
                sle64(0i64, eta_p_7702)
              "graphs.fut:26:61-72"
              let {y_7794 : bool} =
                slt64(eta_p_7702, 101i64)
              "graphs.fut:26:61-72"
              let {bounds_check_7795 : bool} =
                logand(x_7793, y_7794)
              "graphs.fut:26:61-72"
              let {index_certs_7796 : unit} =
                assert(bounds_check_7795, {"Index [", eta_p_7702 : i64, "] out of bounds for array of shape [", 101i64 : i64, "]."})
              "graphs.fut:26:61-72"
              let {+_lhs_7797 : i64} =
                #{index_certs_7796}
                opaque_res_7696[eta_p_7702]
              "graphs.fut:26:36-87"
              let {defunc_res_7798 : i64} =
                redomap(m_7149,
                        {iota_res_7792},
                        \ {eta_p_7799 : i64}
                          : {i64} ->
                          "graphs.fut:26:73-76"
                          let {tmp_7800 : i64} =
                            add64(+_lhs_7797, eta_p_7799)
                          "graphs.fut:26:56-77"
                          let {x_7801 : bool} =
                            sle64(0i64, tmp_7800)
                          "graphs.fut:26:56-77"
                          let {y_7802 : bool} =
                            slt64(tmp_7800, d<{(*) 90 m}>_7685)
                          "graphs.fut:26:56-77"
                          let {bounds_check_7803 : bool} =
                            logand(x_7801, y_7802)
                          "graphs.fut:26:56-77"
                          let {index_certs_7804 : unit} =
                            assert(bounds_check_7803, {"Index [", tmp_7800 : i64, "] out of bounds for array of shape [", d<{(*) 90 m}>_7685 : i64, "]."})
                          "graphs.fut:26:56-77"
                          let {lifted_lambda_res_7805 : i64} =
                            #{index_certs_7804}
                            tmp_7697[tmp_7800]
                          in {lifted_lambda_res_7805},
                        {\ {eta_p_7806 : i64,
                            eta_p_7807 : i64}
                          : {i64} ->
                          "graphs.fut:26:36-87"
                          let {+_res_7808 : i64} =
                            add64(eta_p_7806, eta_p_7807)
                          in {+_res_7808},
                        {0i64}})
              in {defunc_res_7798}
            } else {-1i64}
            : {i64}
          in {lifted_lambda_res_7704})
  in {defunc_0_map_res_7811}
}

entry("looked_up_too_far",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_looked_up_too_far (n_7355 : i64,
                           m_7356 : i64)
  : {*[n_7355]i64} = {
  "graphs.fut:29:117-124"
  let {d<{(+) m 101}>_7685 : i64} =
    add64(101i64, m_7356)
  "graphs.fut:29:31-86"
  let {bounds_invalid_upwards_7686 : bool} =
    slt64(n_7355, 0i64)
  "graphs.fut:29:31-86"
  let {valid_7687 : bool} =
    neg_bool bounds_invalid_upwards_7686
  "graphs.fut:29:31-86"
  let {range_valid_c_7688 : unit} =
    assert(valid_7687, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7355 : i64, " is invalid."})
  "graphs.fut:29:31-86"
  let {iota_res_7689 : [n_7355]i64} =
    #{range_valid_c_7688}
    iota64(n_7355, 0i64, 1i64)
  "graphs.fut:29:59-62"
  let {==_rhs_7690 : i64} =
    sub64(n_7355, 2i64)
  "graphs.fut:29:31-86"
  let {defunc_0_map_res_7743 : [n_7355]i64} =
    map(n_7355,
        {iota_res_7689},
        \ {eta_p_7692 : i64}
          : {i64} ->
          "graphs.fut:29:49-86"
          let {cond_7693 : bool} =
            eq_i64(eta_p_7692, ==_rhs_7690)
          "graphs.fut:29:49-86"
          let {lifted_lambda_res_7694 : i64} =
            if cond_7693
            then {1099511627776i64} else {
              "graphs.fut:29:83-86"
              let {lifted_lambda_res_f_res_7695 : i64} =
                smod64(eta_p_7692, 3i64)
              in {lifted_lambda_res_f_res_7695}
            }
            : {i64}
          in {lifted_lambda_res_7694})
  "graphs.fut:29:91-97"
  let {opaque_res_7696 : [n_7355]i64} =
    opaque(defunc_0_map_res_7743)
  "graphs.fut:29:99-107"
  let {tmp_7700 : [3i64]i64} =
    apply vector_4667(3i64)
    : {[3i64]i64#([], [0])}
  "graphs.fut:29:109-124"
  let {tmp_7701 : [d<{(+) m 101}>_7685]i64} =
    apply vector_4667(d<{(+) m 101}>_7685)
    : {[d<{(+) m 101}>_7685]i64#([], [0])}
  "graphs.fut:30:63-69"
  let {bounds_invalid_upwards_7704 : bool} =
    slt64(m_7356, 0i64)
  "graphs.fut:30:63-69"
  let {valid_7705 : bool} =
    neg_bool bounds_invalid_upwards_7704
  "graphs.fut:30:63-69"
  let {range_valid_c_7706 : unit} =
    assert(valid_7705, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7356 : i64, " is invalid."})
  "graphs.fut:30:63-69"
  let {iota_res_7707 : [m_7356]i64} =
    #{range_valid_c_7706}
    iota64(m_7356, 0i64, 1i64)
  "graphs.fut:30:6-77"
  let {defunc_0_map_res_7744 : [n_7355]i64} =
    map(n_7355,
        {opaque_res_7696},
        \ {eta_p_7703 : i64}
          : {i64} ->
          "graphs.fut:30:44-55"
          let {x_7708 : bool} =
            sle64(0i64, eta_p_7703)
          "graphs.fut:30:44-55"
          let {y_7709 : bool} =
            slt64(eta_p_7703, 3i64)
          "graphs.fut:30:44-55"
          let {bounds_check_7710 : bool} =
            logand(x_7708, y_7709)
          "graphs.fut:30:44-55"
          let {index_certs_7711 : unit} =
            assert(bounds_check_7710, {"Index [", eta_p_7703 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
          "graphs.fut:30:44-55"
          let {+_lhs_7712 : i64} =
            #{index_certs_7711}
            tmp_7700[eta_p_7703]
          "graphs.fut:30:19-70"
          let {defunc_res_7742 : i64} =
            redomap(m_7356,
                    {iota_res_7707},
                    \ {eta_p_7733 : i64}
                      : {i64} ->
                      "graphs.fut:30:56-59"
                      let {tmp_7734 : i64} =
                        add64(+_lhs_7712, eta_p_7733)
                      "graphs.fut:30:39-60"
                      let {x_7735 : bool} =
                        sle64(0i64, tmp_7734)
                      "graphs.fut:30:39-60"
                      let {y_7736 : bool} =
                        slt64(tmp_7734, d<{(+) m 101}>_7685)
                      "graphs.fut:30:39-60"
                      let {bounds_check_7737 : bool} =
                        logand(x_7735, y_7736)
                      "graphs.fut:30:39-60"
                      let {index_certs_7738 : unit} =
                        assert(bounds_check_7737, {"Index [", tmp_7734 : i64, "] out of bounds for array of shape [", d<{(+) m 101}>_7685 : i64, "]."})
                      "graphs.fut:30:39-60"
                      let {lifted_lambda_res_7739 : i64} =
                        #{index_certs_7738}
                        tmp_7701[tmp_7734]
                      in {lifted_lambda_res_7739},
                    {\ {eta_p_7729 : i64,
                        eta_p_7730 : i64}
                      : {i64} ->
                      "graphs.fut:30:19-70"
                      let {+_res_7731 : i64} =
                        add64(eta_p_7729, eta_p_7730)
                      in {+_res_7731},
                    {0i64}})
          in {defunc_res_7742})
  in {defunc_0_map_res_7744}
}
