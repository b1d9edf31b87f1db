types {

}



entry("rows_twice",
      {n: i64,
       m: i64},
      {*[][]i64})
  entry_rows_twice (n_12250 : i64,
                    m_12251 : i64)
  : {*[2i64][m_12251]i64} = {
  "sharing.fut:68:30-31->sharing.fut:67:23-39"
  let {bounds_invalid_upwards_12446 : bool} =
    slt64(m_12251, 0i64)
  "sharing.fut:68:30-31->sharing.fut:67:23-39"
  let {valid_12447 : bool} =
    neg_bool bounds_invalid_upwards_12446
  "sharing.fut:68:30-31->sharing.fut:67:23-39"
  let {range_valid_c_12448 : unit} =
    assert(valid_12447, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_12251 : i64, " is invalid."})
  "sharing.fut:68:30-31->sharing.fut:67:23-39"
  let {iota_res_12449 : [m_12251]i64} =
    #{range_valid_c_12448}
    iota64(m_12251, 0i64, 1i64)
  "sharing.fut:68:37-38->sharing.fut:67:23-39"
  let {defunc_0_map_res_13099 : [m_12251]i64,
       defunc_0_map_res_13100 : [m_12251]i64} =
    map(m_12251,
        {iota_res_12449},
        \ {eta_p_12880 : i64}
          : {i64,
             i64} ->
          "sharing.fut:68:30-31->sharing.fut:67:34-39"
          let {lifted_lambda_res_12882 : i64} =
            add64(1i64, eta_p_12880)
          "sharing.fut:68:37-38->sharing.fut:67:34-39"
          let {lifted_lambda_res_12884 : i64} =
            add64(5i64, eta_p_12880)
          in {lifted_lambda_res_12884, lifted_lambda_res_12882})
  "sharing.fut:68:30-31->sharing.fut:67:15-39"
  let {opaque_res_12453 : [m_12251]i64} =
    opaque(defunc_0_map_res_13100)
  "sharing.fut:68:37-38->sharing.fut:67:15-39"
  let {opaque_res_12464 : [m_12251]i64} =
    opaque(defunc_0_map_res_13099)
  "sharing.fut:70:84-90"
  let {bounds_invalid_upwards_12468 : bool} =
    slt64(n_12250, 0i64)
  "sharing.fut:70:84-90"
  let {valid_12469 : bool} =
    neg_bool bounds_invalid_upwards_12468
  "sharing.fut:70:84-90"
  let {range_valid_c_12470 : unit} =
    assert(valid_12469, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_12250 : i64, " is invalid."})
  "sharing.fut:70:84-90"
  let {iota_res_12471 : [n_12250]i64} =
    #{range_valid_c_12470}
    iota64(n_12250, 0i64, 1i64)
  "sharing.fut:70:62-75"
  let {defunc_0_map_res_12472 : [m_12251]i64} =
    replicate([m_12251], 0i64)
  let {defunc_0_map_res_pretr_12473 : [2i64][m_12251]i64} =
    replicate([2i64][m_12251], 0i64)
  "sharing.fut:70:6-90->sharing.fut:9:3-41"
  let {tmp_12474 : [2i64][m_12251]i64} =
    with_acc({([2i64], {defunc_0_map_res_pretr_12473},
              (\ {idx_12475 : i64,
                  eta_p_12476 : [m_12251]i64,
                  eta_p_12477 : [m_12251]i64}
                : {[m_12251]i64} ->
                "sharing.fut:70:6-90->sharing.fut:9:31-33"
                let {defunc_0_map_res_12478 : [m_12251]i64} =
                  map(m_12251,
                      {eta_p_12476, eta_p_12477},
                      \ {eta_p_12479 : i64,
                         eta_p_12480 : i64}
                        : {i64} ->
                        "sharing.fut:70:6-90->sharing.fut:9:31-33->sharing.fut:70:56-59"
                        let {defunc_0_f_res_12481 : i64} =
                          add64(eta_p_12479, eta_p_12480)
                        in {defunc_0_f_res_12481})
                in {defunc_0_map_res_12478},
              {defunc_0_map_res_12472}))},
    \ {acc_cert_12482 : unit,
       acc_p_12483 : acc(acc_cert_12482, [2i64], {[m_12251]i64})}
      : {acc(acc_cert_12482, [2i64], {[m_12251]i64})} ->
      "sharing.fut:70:6-90"
      let {acc_res_13098 : acc(acc_cert_12482, [2i64], {[m_12251]i64})} =
        map(n_12250,
            {acc_p_12483, iota_res_12471},
            \ {eta_p_12485 : acc(acc_cert_12482, [2i64], {[m_12251]i64}),
               eta_p_12486 : i64}
              : {acc(acc_cert_12482, [2i64], {[m_12251]i64})} ->
              "sharing.fut:70:6-90->sharing.fut:9:37-38->sharing.fut:69:76-79"
              let {write_arg1_12487 : i64} =
                smod64(eta_p_12486, 2i64)
              "sharing.fut:70:6-90->sharing.fut:9:37-38->sharing.fut:69:48-71->sharing.fut:6:63-91"
              let {write_res_12488 : acc(acc_cert_12482, [2i64], {[m_12251]i64})} =
                update_acc(eta_p_12485, {write_arg1_12487}, {opaque_res_12453})
              "sharing.fut:70:6-90->sharing.fut:9:37-38->sharing.fut:69:41-87->sharing.fut:6:63-91"
              let {write_res_12489 : acc(acc_cert_12482, [2i64], {[m_12251]i64})} =
                update_acc(write_res_12488, {write_arg1_12487}, {opaque_res_12464})
              in {write_res_12489})
      in {acc_res_13098})
  in {tmp_12474}
}

entry("histogram_rounded",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_histogram_rounded (n_9049 : i64,
                           m_9050 : i64)
  : {*[m_9050]f32} = {
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {bounds_invalid_upwards_12414 : bool} =
    slt64(n_9049, 0i64)
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {valid_12415 : bool} =
    neg_bool bounds_invalid_upwards_12414
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {range_valid_c_12416 : unit} =
    assert(valid_12415, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9049 : i64, " is invalid."})
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {iota_res_12417 : [n_9049]i64} =
    #{range_valid_c_12416}
    iota64(n_9049, 0i64, 1i64)
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {bounds_invalid_upwards_12424 : bool} =
    slt64(m_9050, 0i64)
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {valid_12425 : bool} =
    neg_bool bounds_invalid_upwards_12424
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {range_valid_c_12426 : unit} =
    assert(valid_12425, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9050 : i64, " is invalid."})
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {defunc_0_map_res_12427 : [m_9050]f32} =
    #{range_valid_c_12426}
    replicate([m_9050], 0.0f32)
  "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_9050)
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {defunc_0_hist_res_13098 : [m_9050]f32} =
    #{range_valid_c_12426}
    hist(n_9049,
    {iota_res_12417},
    {[m_9050], 1i64, {defunc_0_map_res_12427},
    {0.0f32},
    \ {eta_p_12429 : f32,
       eta_p_12430 : f32}
      : {f32} ->
      "sharing.fut:48:31-49->sharing.fut:20:28-31"
      let {defunc_0_op_res_12431 : f32} =
        #{range_valid_c_12426}
        fadd32(eta_p_12429, eta_p_12430)
      in {defunc_0_op_res_12431}},
    \ {eta_p_12890 : i64}
      : {i64,
         f32} ->
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:45-51"
      let {-_lhs_12892 : i64} =
        smod64(eta_p_12890, 1009i64)
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:52-57"
      let {|_lhs_12893 : i64} =
        sub64(-_lhs_12892, 500i64)
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:58-61"
      let {i64_arg0_12894 : i64} =
        or64(1i64, |_lhs_12893)
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:34-61"
      let {i64_res_12895 : f32} =
        sitofp i64 i64_arg0_12894 to f32
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:32-62"
      let {term_res_12896 : f32} =
        fdiv32(1000.0f32, i64_res_12895)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:38-50"
      let {+_lhs_12898 : i64} =
        mul64(2654435761i64, eta_p_12890)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:51-58"
      let {%_lhs_12899 : i64} =
        add64(12345i64, +_lhs_12898)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:60-65"
      let {*_lhs_12900 : i64} =
        smod64(%_lhs_12899, 211i64)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:66-75"
      let {/_lhs_12901 : i64} =
        mul64(*_rhs_12868, *_lhs_12900)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:77-82"
      let {-_lhs_12902 : i64} =
        sdiv64(/_lhs_12901, 200i64)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:83-86"
      let {key_res_12903 : i64} =
        sub64(-_lhs_12902, 3i64)
      in {key_res_12903, term_res_12896})
  in {defunc_0_hist_res_13098}
}

entry("irregular_rounded",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_irregular_rounded (n_10802 : i64,
                           m_10803 : i64)
  : {*[m_10803]f32} = {
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {bounds_invalid_upwards_12414 : bool} =
    slt64(n_10802, 0i64)
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {valid_12415 : bool} =
    neg_bool bounds_invalid_upwards_12414
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {range_valid_c_12416 : unit} =
    assert(valid_12415, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10802 : i64, " is invalid."})
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {iota_res_12417 : [n_10802]i64} =
    #{range_valid_c_12416}
    iota64(n_10802, 0i64, 1i64)
  "sharing.fut:56:31-49->sharing.fut:35:18-34"
  let {defunc_0_map_res_12418 : [m_10803]f32} =
    replicate([m_10803], 0.0f32)
  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_10803)
  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:3-41"
  let {tmp_12419 : [m_10803]f32} =
    with_acc({([m_10803], {defunc_0_map_res_12418},
              (\ {idx_12420 : i64,
                  eta_p_12421 : f32,
                  eta_p_12422 : f32}
                : {f32} ->
                "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:31-33->sharing.fut:35:36-39"
                let {defunc_0_op_res_12423 : f32} =
                  fadd32(eta_p_12421, eta_p_12422)
                in {defunc_0_op_res_12423},
              {0.0f32}))},
    \ {acc_cert_12424 : unit,
       acc_p_12425 : acc(acc_cert_12424, [m_10803], {f32})}
      : {acc(acc_cert_12424, [m_10803], {f32})} ->
      "sharing.fut:56:31-49->sharing.fut:35:6-57"
      let {acc_res_13099 : acc(acc_cert_12424, [m_10803], {f32})} =
        map(n_10802,
            {acc_p_12425, iota_res_12417},
            \ {eta_p_12427 : acc(acc_cert_12424, [m_10803], {f32}),
               eta_p_12428 : i64}
              : {acc(acc_cert_12424, [m_10803], {f32})} ->
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:28-34"
              let {==_lhs_12429 : i64} =
                smod64(eta_p_12428, 5000i64)
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {cond_12430 : bool} =
                eq_i64(==_lhs_12429, 4999i64)
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {upper_bound_12431 : i64} =
                if cond_12430
                then {
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:51-54"
                  let {upper_bound_t_res_13098 : i64} =
                    mul64(20i64, n_10802)
                  in {upper_bound_t_res_13098}
                } else {
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:62-65"
                  let {upper_bound_f_res_12433 : i64} =
                    smod64(eta_p_12428, 4i64)
                  in {upper_bound_f_res_12433}
                }
                : {i64}
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {defunc_0_f_res_12434 : acc(acc_cert_12424, [m_10803], {f32})} =
                loop {acc_12436 : *acc(acc_cert_12424, [m_10803], {f32})} = {eta_p_12427}
                for j_12435:i64 < upper_bound_12431 do {
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:102-105"
                  let {f_arg0_12437 : i64} =
                    sub64(eta_p_12428, j_12435)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:45-51"
                  let {-_lhs_12858 : i64} =
                    smod64(f_arg0_12437, 1009i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:52-57"
                  let {|_lhs_12859 : i64} =
                    sub64(-_lhs_12858, 500i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:58-61"
                  let {i64_arg0_12860 : i64} =
                    or64(1i64, |_lhs_12859)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:34-61"
                  let {i64_res_12861 : f32} =
                    sitofp i64 i64_arg0_12860 to f32
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:32-62"
                  let {term_res_12862 : f32} =
                    fdiv32(1000.0f32, i64_res_12861)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:90-93"
                  let {key_arg1_12439 : i64} =
                    add64(eta_p_12428, j_12435)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:38-50"
                  let {+_lhs_12865 : i64} =
                    mul64(2654435761i64, key_arg1_12439)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:51-58"
                  let {%_lhs_12866 : i64} =
                    add64(12345i64, +_lhs_12865)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:60-65"
                  let {*_lhs_12867 : i64} =
                    smod64(%_lhs_12866, 211i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:66-75"
                  let {/_lhs_12869 : i64} =
                    mul64(*_lhs_12867, *_rhs_12868)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:77-82"
                  let {-_lhs_12870 : i64} =
                    sdiv64(/_lhs_12869, 200i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:83-86"
                  let {key_res_12871 : i64} =
                    sub64(-_lhs_12870, 3i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:70-106->sharing.fut:6:63-91"
                  let {write_res_12441 : acc(acc_cert_12424, [m_10803], {f32})} =
                    update_acc(acc_12436, {key_res_12871}, {term_res_12862})
                  in {write_res_12441}
                }
              in {defunc_0_f_res_12434})
      in {acc_res_13099})
  in {tmp_12419}
}

entry("failing",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_failing (n_11970 : i64,
                 m_11971 : i64)
  : {*[m_11971]f32} = {
  "sharing.fut:63:71-86"
  let {bounds_invalid_upwards_12414 : bool} =
    slt64(n_11970, 0i64)
  "sharing.fut:63:71-86"
  let {valid_12415 : bool} =
    neg_bool bounds_invalid_upwards_12414
  "sharing.fut:63:71-86"
  let {range_valid_c_12416 : unit} =
    assert(valid_12415, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11970 : i64, " is invalid."})
  "sharing.fut:63:71-86"
  let {iota_res_12417 : [n_11970]i64} =
    #{range_valid_c_12416}
    iota64(n_11970, 0i64, 1i64)
  "sharing.fut:63:3-86"
  let {bounds_invalid_upwards_12432 : bool} =
    slt64(m_11971, 0i64)
  "sharing.fut:63:3-86"
  let {valid_12433 : bool} =
    neg_bool bounds_invalid_upwards_12432
  "sharing.fut:63:3-86"
  let {range_valid_c_12434 : unit} =
    assert(valid_12433, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11971 : i64, " is invalid."})
  "sharing.fut:63:3-86"
  let {defunc_0_map_res_12435 : [m_11971]f32} =
    #{range_valid_c_12434}
    replicate([m_11971], 0.0f32)
  "sharing.fut:63:53-56"
  let {!=_rhs_12425 : i64} =
    sdiv64(n_11970, 2i64)
  "sharing.fut:63:3-86"
  let {defunc_0_hist_res_13098 : [m_11971]f32} =
    #{range_valid_c_12434}
    hist(n_11970,
    {iota_res_12417},
    {[m_11971], 1i64, {defunc_0_map_res_12435},
    {0.0f32},
    \ {eta_p_12437 : f32,
       eta_p_12438 : f32}
      : {f32} ->
      "sharing.fut:63:8-11"
      let {defunc_0_op_res_12439 : f32} =
        #{range_valid_c_12434}
        fadd32(eta_p_12437, eta_p_12438)
      in {defunc_0_op_res_12439}},
    \ {eta_p_12894 : i64}
      : {i64,
         f32} ->
      "sharing.fut:63:82-86->sharing.fut:15:45-51"
      let {-_lhs_12896 : i64} =
        smod64(eta_p_12894, 1009i64)
      "sharing.fut:63:82-86->sharing.fut:15:52-57"
      let {|_lhs_12897 : i64} =
        sub64(-_lhs_12896, 500i64)
      "sharing.fut:63:82-86->sharing.fut:15:58-61"
      let {i64_arg0_12898 : i64} =
        or64(1i64, |_lhs_12897)
      "sharing.fut:63:82-86->sharing.fut:15:34-61"
      let {i64_res_12899 : f32} =
        sitofp i64 i64_arg0_12898 to f32
      "sharing.fut:63:82-86->sharing.fut:15:32-62"
      let {term_res_12900 : f32} =
        fdiv32(1000.0f32, i64_res_12899)
      "sharing.fut:63:48-56"
      let {tmp_12902 : bool} =
        eq_i64(eta_p_12894, !=_rhs_12425)
      "sharing.fut:63:48-56"
      let {tmp_12903 : bool} =
        neg_bool tmp_12902
      "sharing.fut:63:38-67"
      let {assert_c_12904 : unit} =
        assert(tmp_12903, {"Assertion is false: (i != n / 2)"})
      "sharing.fut:63:38-67->sharing.fut:12:38-50"
      let {+_lhs_12905 : i64} =
        #{assert_c_12904}
        mul64(2654435761i64, eta_p_12894)
      "sharing.fut:63:38-67->sharing.fut:12:51-58"
      let {%_lhs_12906 : i64} =
        add64(12345i64, +_lhs_12905)
      "sharing.fut:63:38-67->sharing.fut:12:60-65"
      let {*_lhs_12907 : i64} =
        smod64(%_lhs_12906, 211i64)
      "sharing.fut:63:38-67->sharing.fut:12:71-75"
      let {*_rhs_12908 : i64} =
        #{assert_c_12904}
        add64(20i64, m_11971)
      "sharing.fut:63:38-67->sharing.fut:12:66-75"
      let {/_lhs_12909 : i64} =
        mul64(*_lhs_12907, *_rhs_12908)
      "sharing.fut:63:38-67->sharing.fut:12:77-82"
      let {-_lhs_12910 : i64} =
        sdiv64(/_lhs_12909, 200i64)
      "sharing.fut:63:38-67->sharing.fut:12:83-86"
      let {key_res_12911 : i64} =
        sub64(-_lhs_12910, 3i64)
      in {key_res_12911, term_res_12900})
  in {defunc_0_hist_res_13098}
}

entry("pairs_rounded",
      {n: i64,
       m: i64},
      {[]f32,
       []i64})
  entry_pairs_rounded (n_9506 : i64,
                       m_9507 : i64)
  : {[m_9507]f32#([], [0, 1]),
     [m_9507]i64#([], [0, 1])} = {
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {bounds_invalid_upwards_12446 : bool} =
    slt64(n_9506, 0i64)
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {valid_12447 : bool} =
    neg_bool bounds_invalid_upwards_12446
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {range_valid_c_12448 : unit} =
    assert(valid_12447, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9506 : i64, " is invalid."})
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {iota_res_12449 : [n_9506]i64} =
    #{range_valid_c_12448}
    iota64(n_9506, 0i64, 1i64)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {bounds_invalid_upwards_12458 : bool} =
    slt64(m_9507, 0i64)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {valid_12459 : bool} =
    neg_bool bounds_invalid_upwards_12458
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {range_valid_c_12460 : unit} =
    assert(valid_12459, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9507 : i64, " is invalid."})
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {defunc_0_map_res_12462 : [m_9507]i64} =
    #{range_valid_c_12460}
    replicate([m_9507], -1i64)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {defunc_0_map_res_12461 : [m_9507]f32} =
    #{range_valid_c_12460}
    replicate([m_9507], 0.0f32)
  "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_9507)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {defunc_0_hist_res_13098 : [m_9507]f32,
       defunc_0_hist_res_13099 : [m_9507]i64} =
    #{range_valid_c_12460}
    hist(n_9506,
    {iota_res_12449},
    {[m_9507], 1i64, {defunc_0_map_res_12461, defunc_0_map_res_12462},
    {0.0f32, -1i64},
    \ {eta_p_12465 : f32,
       eta_p_12466 : i64,
       eta_p_12467 : f32,
       eta_p_12468 : i64}
      : {f32,
         i64} ->
      "sharing.fut:50:27-41->sharing.fut:23:37-40"
      let {tmp_12469 : f32} =
        #{range_valid_c_12460}
        fadd32(eta_p_12465, eta_p_12467)
      "sharing.fut:50:27-41->sharing.fut:23:42-53"
      let {max_res_12470 : i64} =
        #{range_valid_c_12460}
        smax64(eta_p_12466, eta_p_12468)
      in {tmp_12469, max_res_12470}},
    \ {eta_p_12891 : i64}
      : {i64,
         f32,
         i64} ->
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:45-51"
      let {-_lhs_12893 : i64} =
        smod64(eta_p_12891, 1009i64)
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:52-57"
      let {|_lhs_12894 : i64} =
        sub64(-_lhs_12893, 500i64)
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:58-61"
      let {i64_arg0_12895 : i64} =
        or64(1i64, |_lhs_12894)
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:34-61"
      let {i64_res_12896 : f32} =
        sitofp i64 i64_arg0_12895 to f32
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:32-62"
      let {term_res_12897 : f32} =
        fdiv32(1000.0f32, i64_res_12896)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:38-50"
      let {+_lhs_12900 : i64} =
        mul64(2654435761i64, eta_p_12891)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:51-58"
      let {%_lhs_12901 : i64} =
        add64(12345i64, +_lhs_12900)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:60-65"
      let {*_lhs_12902 : i64} =
        smod64(%_lhs_12901, 211i64)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:66-75"
      let {/_lhs_12903 : i64} =
        mul64(*_rhs_12868, *_lhs_12902)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:77-82"
      let {-_lhs_12904 : i64} =
        sdiv64(/_lhs_12903, 200i64)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:83-86"
      let {key_res_12905 : i64} =
        sub64(-_lhs_12904, 3i64)
      in {key_res_12905, term_res_12897, eta_p_12891})
  in {defunc_0_hist_res_13098, defunc_0_hist_res_13099}
}

entry("grid_rounded",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_grid_rounded (n_10532 : i64,
                      m_10533 : i64)
  : {*[m_10533][2i64]f32} = {
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {bounds_invalid_upwards_12446 : bool} =
    slt64(n_10532, 0i64)
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {valid_12447 : bool} =
    neg_bool bounds_invalid_upwards_12446
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {range_valid_c_12448 : unit} =
    assert(valid_12447, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10532 : i64, " is invalid."})
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {iota_res_12449 : [n_10532]i64} =
    #{range_valid_c_12448}
    iota64(n_10532, 0i64, 1i64)
  "sharing.fut:54:26-39"
  let {defunc_0_map_res_pretr_12462 : [m_10533][2i64]f32} =
    replicate([m_10533][2i64], 0.0f32)
  "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_10533)
  "sharing.fut:54:26-39->sharing.fut:29:3-112"
  let {defunc_0_reduce_by_index_2d_res_13098 : [m_10533][2i64]f32} =
    hist(n_10532,
    {iota_res_12449},
    {[m_10533][2i64], 1i64, {defunc_0_map_res_pretr_12462},
    {0.0f32},
    \ {eta_p_12464 : f32,
       eta_p_12465 : f32}
      : {f32} ->
      "sharing.fut:54:26-39->sharing.fut:29:55-58"
      let {defunc_0_f_res_12466 : f32} =
        fadd32(eta_p_12464, eta_p_12465)
      in {defunc_0_f_res_12466}},
    \ {eta_p_12893 : i64}
      : {i64,
         i64,
         f32} ->
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:45-51"
      let {-_lhs_12895 : i64} =
        smod64(eta_p_12893, 1009i64)
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:52-57"
      let {|_lhs_12896 : i64} =
        sub64(-_lhs_12895, 500i64)
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:58-61"
      let {i64_arg0_12897 : i64} =
        or64(1i64, |_lhs_12896)
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:34-61"
      let {i64_res_12898 : f32} =
        sitofp i64 i64_arg0_12897 to f32
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:32-62"
      let {term_res_12899 : f32} =
        fdiv32(1000.0f32, i64_res_12898)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:38-50"
      let {+_lhs_12901 : i64} =
        mul64(2654435761i64, eta_p_12893)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:51-58"
      let {%_lhs_12902 : i64} =
        add64(12345i64, +_lhs_12901)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:60-65"
      let {*_lhs_12903 : i64} =
        smod64(%_lhs_12902, 211i64)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:66-75"
      let {/_lhs_12904 : i64} =
        mul64(*_rhs_12868, *_lhs_12903)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:77-82"
      let {-_lhs_12905 : i64} =
        sdiv64(/_lhs_12904, 200i64)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:83-86"
      let {key_res_12906 : i64} =
        sub64(-_lhs_12905, 3i64)
      "sharing.fut:54:26-39->sharing.fut:29:92-95"
      let {tmp_12907 : i64} =
        smod64(eta_p_12893, 3i64)
      in {key_res_12906, tmp_12907, term_res_12899})
  in {defunc_0_reduce_by_index_2d_res_13098}
}

entry("irregular_exact",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_irregular_exact (n_10671 : i64,
                         m_10672 : i64)
  : {*[m_10672]f32} = {
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {bounds_invalid_upwards_12446 : bool} =
    slt64(n_10671, 0i64)
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {valid_12447 : bool} =
    neg_bool bounds_invalid_upwards_12446
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {range_valid_c_12448 : unit} =
    assert(valid_12447, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10671 : i64, " is invalid."})
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {iota_res_12449 : [n_10671]i64} =
    #{range_valid_c_12448}
    iota64(n_10671, 0i64, 1i64)
  "sharing.fut:55:29-48->sharing.fut:35:18-34"
  let {defunc_0_map_res_12450 : [m_10672]f32} =
    replicate([m_10672], 0.0f32)
  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_10672)
  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:3-41"
  let {tmp_12451 : [m_10672]f32} =
    with_acc({([m_10672], {defunc_0_map_res_12450},
              (\ {idx_12452 : i64,
                  eta_p_12453 : f32,
                  eta_p_12454 : f32}
                : {f32} ->
                "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:31-33->sharing.fut:35:36-39"
                let {defunc_0_op_res_12455 : f32} =
                  fadd32(eta_p_12453, eta_p_12454)
                in {defunc_0_op_res_12455},
              {0.0f32}))},
    \ {acc_cert_12456 : unit,
       acc_p_12457 : acc(acc_cert_12456, [m_10672], {f32})}
      : {acc(acc_cert_12456, [m_10672], {f32})} ->
      "sharing.fut:55:29-48->sharing.fut:35:6-57"
      let {acc_res_13099 : acc(acc_cert_12456, [m_10672], {f32})} =
        map(n_10671,
            {acc_p_12457, iota_res_12449},
            \ {eta_p_12459 : acc(acc_cert_12456, [m_10672], {f32}),
               eta_p_12460 : i64}
              : {acc(acc_cert_12456, [m_10672], {f32})} ->
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:28-34"
              let {==_lhs_12461 : i64} =
                smod64(eta_p_12460, 5000i64)
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {cond_12462 : bool} =
                eq_i64(==_lhs_12461, 4999i64)
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {upper_bound_12463 : i64} =
                if cond_12462
                then {
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:51-54"
                  let {upper_bound_t_res_13098 : i64} =
                    mul64(20i64, n_10671)
                  in {upper_bound_t_res_13098}
                } else {
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:62-65"
                  let {upper_bound_f_res_12465 : i64} =
                    smod64(eta_p_12460, 4i64)
                  in {upper_bound_f_res_12465}
                }
                : {i64}
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {defunc_0_f_res_12466 : acc(acc_cert_12456, [m_10672], {f32})} =
                loop {acc_12468 : *acc(acc_cert_12456, [m_10672], {f32})} = {eta_p_12459}
                for j_12467:i64 < upper_bound_12463 do {
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:102-105"
                  let {f_arg0_12469 : i64} =
                    sub64(eta_p_12460, j_12467)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:55:39-44->sharing.fut:18:39-42"
                  let {i64_arg0_12470 : i64} =
                    smod64(f_arg0_12469, 7i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:55:39-44->sharing.fut:18:28-42"
                  let {i64_res_12471 : f32} =
                    sitofp i64 i64_arg0_12470 to f32
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:90-93"
                  let {key_arg1_12472 : i64} =
                    add64(eta_p_12460, j_12467)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:38-50"
                  let {+_lhs_12859 : i64} =
                    mul64(2654435761i64, key_arg1_12472)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:51-58"
                  let {%_lhs_12860 : i64} =
                    add64(12345i64, +_lhs_12859)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:60-65"
                  let {*_lhs_12861 : i64} =
                    smod64(%_lhs_12860, 211i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:66-75"
                  let {/_lhs_12863 : i64} =
                    mul64(*_lhs_12861, *_rhs_12862)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:77-82"
                  let {-_lhs_12864 : i64} =
                    sdiv64(/_lhs_12863, 200i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:83-86"
                  let {key_res_12865 : i64} =
                    sub64(-_lhs_12864, 3i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:70-106->sharing.fut:6:63-91"
                  let {write_res_12474 : acc(acc_cert_12456, [m_10672], {f32})} =
                    update_acc(acc_12468, {key_res_12865}, {i64_res_12471})
                  in {write_res_12474}
                }
              in {defunc_0_f_res_12466})
      in {acc_res_13099})
  in {tmp_12451}
}

entry("histogram_exact",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_histogram_exact (n_8879 : i64,
                         m_8880 : i64)
  : {*[m_8880]f32} = {
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {bounds_invalid_upwards_12492 : bool} =
    slt64(n_8879, 0i64)
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {valid_12493 : bool} =
    neg_bool bounds_invalid_upwards_12492
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {range_valid_c_12494 : unit} =
    assert(valid_12493, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8879 : i64, " is invalid."})
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {iota_res_12495 : [n_8879]i64} =
    #{range_valid_c_12494}
    iota64(n_8879, 0i64, 1i64)
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {bounds_invalid_upwards_12504 : bool} =
    slt64(m_8880, 0i64)
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {valid_12505 : bool} =
    neg_bool bounds_invalid_upwards_12504
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {range_valid_c_12506 : unit} =
    assert(valid_12505, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8880 : i64, " is invalid."})
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {defunc_0_map_res_12507 : [m_8880]f32} =
    #{range_valid_c_12506}
    replicate([m_8880], 0.0f32)
  "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_8880)
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {defunc_0_hist_res_13098 : [m_8880]f32} =
    #{range_valid_c_12506}
    hist(n_8879,
    {iota_res_12495},
    {[m_8880], 1i64, {defunc_0_map_res_12507},
    {0.0f32},
    \ {eta_p_12509 : f32,
       eta_p_12510 : f32}
      : {f32} ->
      "sharing.fut:47:29-48->sharing.fut:20:28-31"
      let {defunc_0_op_res_12511 : f32} =
        #{range_valid_c_12506}
        fadd32(eta_p_12509, eta_p_12510)
      in {defunc_0_op_res_12511}},
    \ {eta_p_12890 : i64}
      : {i64,
         f32} ->
      "sharing.fut:47:29-48->sharing.fut:20:61-73->sharing.fut:47:39-44->sharing.fut:18:39-42"
      let {i64_arg0_12892 : i64} =
        smod64(eta_p_12890, 7i64)
      "sharing.fut:47:29-48->sharing.fut:20:61-73->sharing.fut:47:39-44->sharing.fut:18:28-42"
      let {i64_res_12893 : f32} =
        sitofp i64 i64_arg0_12892 to f32
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:38-50"
      let {+_lhs_12895 : i64} =
        mul64(2654435761i64, eta_p_12890)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:51-58"
      let {%_lhs_12896 : i64} =
        add64(12345i64, +_lhs_12895)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:60-65"
      let {*_lhs_12897 : i64} =
        smod64(%_lhs_12896, 211i64)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:66-75"
      let {/_lhs_12898 : i64} =
        mul64(*_rhs_12862, *_lhs_12897)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:77-82"
      let {-_lhs_12899 : i64} =
        sdiv64(/_lhs_12898, 200i64)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:83-86"
      let {key_res_12900 : i64} =
        sub64(-_lhs_12899, 3i64)
      in {key_res_12900, i64_res_12893})
  in {defunc_0_hist_res_13098}
}

entry("grid_exact",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_grid_exact (n_10397 : i64,
                    m_10398 : i64)
  : {*[m_10398][2i64]f32} = {
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {bounds_invalid_upwards_12492 : bool} =
    slt64(n_10397, 0i64)
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {valid_12493 : bool} =
    neg_bool bounds_invalid_upwards_12492
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {range_valid_c_12494 : unit} =
    assert(valid_12493, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10397 : i64, " is invalid."})
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {iota_res_12495 : [n_10397]i64} =
    #{range_valid_c_12494}
    iota64(n_10397, 0i64, 1i64)
  "sharing.fut:53:24-38"
  let {defunc_0_map_res_pretr_12509 : [m_10398][2i64]f32} =
    replicate([m_10398][2i64], 0.0f32)
  "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_10398)
  "sharing.fut:53:24-38->sharing.fut:29:3-112"
  let {defunc_0_reduce_by_index_2d_res_13098 : [m_10398][2i64]f32} =
    hist(n_10397,
    {iota_res_12495},
    {[m_10398][2i64], 1i64, {defunc_0_map_res_pretr_12509},
    {0.0f32},
    \ {eta_p_12511 : f32,
       eta_p_12512 : f32}
      : {f32} ->
      "sharing.fut:53:24-38->sharing.fut:29:55-58"
      let {defunc_0_f_res_12513 : f32} =
        fadd32(eta_p_12511, eta_p_12512)
      in {defunc_0_f_res_12513}},
    \ {eta_p_12893 : i64}
      : {i64,
         i64,
         f32} ->
      "sharing.fut:53:24-38->sharing.fut:29:100-112->sharing.fut:53:29-34->sharing.fut:18:39-42"
      let {i64_arg0_12895 : i64} =
        smod64(eta_p_12893, 7i64)
      "sharing.fut:53:24-38->sharing.fut:29:100-112->sharing.fut:53:29-34->sharing.fut:18:28-42"
      let {i64_res_12896 : f32} =
        sitofp i64 i64_arg0_12895 to f32
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:38-50"
      let {+_lhs_12898 : i64} =
        mul64(2654435761i64, eta_p_12893)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:51-58"
      let {%_lhs_12899 : i64} =
        add64(12345i64, +_lhs_12898)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:60-65"
      let {*_lhs_12900 : i64} =
        smod64(%_lhs_12899, 211i64)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:66-75"
      let {/_lhs_12901 : i64} =
        mul64(*_rhs_12862, *_lhs_12900)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:77-82"
      let {-_lhs_12902 : i64} =
        sdiv64(/_lhs_12901, 200i64)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:83-86"
      let {key_res_12903 : i64} =
        sub64(-_lhs_12902, 3i64)
      "sharing.fut:53:24-38->sharing.fut:29:92-95"
      let {tmp_12904 : i64} =
        smod64(eta_p_12893, 3i64)
      in {key_res_12903, tmp_12904, i64_res_12896})
  in {defunc_0_reduce_by_index_2d_res_13098}
}

entry("pairs_exact",
      {n: i64,
       m: i64},
      {[]f32,
       []i64})
  entry_pairs_exact (n_9287 : i64,
                     m_9288 : i64)
  : {[m_9288]f32#([], [0, 1]),
     [m_9288]i64#([], [0, 1])} = {
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {bounds_invalid_upwards_12533 : bool} =
    slt64(n_9287, 0i64)
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {valid_12534 : bool} =
    neg_bool bounds_invalid_upwards_12533
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {range_valid_c_12535 : unit} =
    assert(valid_12534, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9287 : i64, " is invalid."})
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {iota_res_12536 : [n_9287]i64} =
    #{range_valid_c_12535}
    iota64(n_9287, 0i64, 1i64)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {bounds_invalid_upwards_12544 : bool} =
    slt64(m_9288, 0i64)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {valid_12545 : bool} =
    neg_bool bounds_invalid_upwards_12544
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {range_valid_c_12546 : unit} =
    assert(valid_12545, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9288 : i64, " is invalid."})
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {defunc_0_map_res_12548 : [m_9288]i64} =
    #{range_valid_c_12546}
    replicate([m_9288], -1i64)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {defunc_0_map_res_12547 : [m_9288]f32} =
    #{range_valid_c_12546}
    replicate([m_9288], 0.0f32)
  "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_9288)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {defunc_0_hist_res_13098 : [m_9288]f32,
       defunc_0_hist_res_13099 : [m_9288]i64} =
    #{range_valid_c_12546}
    hist(n_9287,
    {iota_res_12536},
    {[m_9288], 1i64, {defunc_0_map_res_12547, defunc_0_map_res_12548},
    {0.0f32, -1i64},
    \ {eta_p_12551 : f32,
       eta_p_12552 : i64,
       eta_p_12553 : f32,
       eta_p_12554 : i64}
      : {f32,
         i64} ->
      "sharing.fut:49:25-40->sharing.fut:23:37-40"
      let {tmp_12555 : f32} =
        #{range_valid_c_12546}
        fadd32(eta_p_12551, eta_p_12553)
      "sharing.fut:49:25-40->sharing.fut:23:42-53"
      let {max_res_12556 : i64} =
        #{range_valid_c_12546}
        smax64(eta_p_12552, eta_p_12554)
      in {tmp_12555, max_res_12556}},
    \ {eta_p_12891 : i64}
      : {i64,
         f32,
         i64} ->
      "sharing.fut:49:25-40->sharing.fut:23:107-110->sharing.fut:49:31-36->sharing.fut:18:39-42"
      let {i64_arg0_12893 : i64} =
        smod64(eta_p_12891, 7i64)
      "sharing.fut:49:25-40->sharing.fut:23:107-110->sharing.fut:49:31-36->sharing.fut:18:28-42"
      let {i64_res_12894 : f32} =
        sitofp i64 i64_arg0_12893 to f32
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:38-50"
      let {+_lhs_12897 : i64} =
        mul64(2654435761i64, eta_p_12891)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:51-58"
      let {%_lhs_12898 : i64} =
        add64(12345i64, +_lhs_12897)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:60-65"
      let {*_lhs_12899 : i64} =
        smod64(%_lhs_12898, 211i64)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:66-75"
      let {/_lhs_12900 : i64} =
        mul64(*_rhs_12862, *_lhs_12899)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:77-82"
      let {-_lhs_12901 : i64} =
        sdiv64(/_lhs_12900, 200i64)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:83-86"
      let {key_res_12902 : i64} =
        sub64(-_lhs_12901, 3i64)
      in {key_res_12902, i64_res_12894, eta_p_12891})
  in {defunc_0_hist_res_13098, defunc_0_hist_res_13099}
}

entry("rows_rounded",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_rows_rounded (n_10209 : i64,
                      m_10210 : i64)
  : {*[m_10210][3i64]f32} = {
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {bounds_invalid_upwards_12615 : bool} =
    slt64(n_10209, 0i64)
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {valid_12616 : bool} =
    neg_bool bounds_invalid_upwards_12615
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {range_valid_c_12617 : unit} =
    assert(valid_12616, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10209 : i64, " is invalid."})
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {iota_res_12618 : [n_10209]i64} =
    #{range_valid_c_12617}
    iota64(n_10209, 0i64, 1i64)
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {iota_res_12622 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  let {defunc_0_map_res_pretr_12637 : [m_10210][3i64]f32} =
    replicate([m_10210][3i64], 0.0f32)
  "sharing.fut:52:26-39->sharing.fut:26:20-33"
  let {defunc_0_map_res_12633 : [3i64]f32} =
    replicate([3i64], 0.0f32)
  "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_10210)
  "sharing.fut:52:26-39->sharing.fut:26:3-94"
  let {defunc_0_hist_res_13099 : [m_10210][3i64]f32} =
    hist(n_10209,
    {iota_res_12618},
    {[m_10210], 1i64, {defunc_0_map_res_pretr_12637},
    {defunc_0_map_res_12633},
    \ {eta_p_12643 : [3i64]f32,
       eta_p_12644 : [3i64]f32}
      : {[3i64]f32} ->
      "sharing.fut:52:26-39->sharing.fut:26:3-94"
      let {defunc_0_map_res_12647 : [3i64]f32} =
        map(3i64,
            {eta_p_12643, eta_p_12644},
            \ {eta_p_12648 : f32,
               eta_p_12649 : f32}
              : {f32} ->
              "sharing.fut:52:26-39->sharing.fut:26:14-17"
              let {defunc_0_f_res_12650 : f32} =
                fadd32(eta_p_12648, eta_p_12649)
              in {defunc_0_f_res_12650})
      in {defunc_0_map_res_12647}},
    \ {eta_p_12890 : i64}
      : {i64,
         [3i64]f32} ->
      "sharing.fut:52:26-39->sharing.fut:26:59-93"
      let {defunc_0_map_res_13098 : [3i64]f32} =
        map(3i64,
            {iota_res_12622},
            \ {eta_p_12893 : i64}
              : {f32} ->
              "sharing.fut:52:26-39->sharing.fut:26:89-92"
              let {f_arg0_12894 : i64} =
                add64(eta_p_12890, eta_p_12893)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:45-51"
              let {-_lhs_12895 : i64} =
                smod64(f_arg0_12894, 1009i64)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:52-57"
              let {|_lhs_12896 : i64} =
                sub64(-_lhs_12895, 500i64)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:58-61"
              let {i64_arg0_12897 : i64} =
                or64(1i64, |_lhs_12896)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:34-61"
              let {i64_res_12898 : f32} =
                sitofp i64 i64_arg0_12897 to f32
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:32-62"
              let {term_res_12899 : f32} =
                fdiv32(1000.0f32, i64_res_12898)
              in {term_res_12899})
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:38-50"
      let {+_lhs_12901 : i64} =
        mul64(2654435761i64, eta_p_12890)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:51-58"
      let {%_lhs_12902 : i64} =
        add64(12345i64, +_lhs_12901)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:60-65"
      let {*_lhs_12903 : i64} =
        smod64(%_lhs_12902, 211i64)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:66-75"
      let {/_lhs_12904 : i64} =
        mul64(*_rhs_12868, *_lhs_12903)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:77-82"
      let {-_lhs_12905 : i64} =
        sdiv64(/_lhs_12904, 200i64)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:83-86"
      let {key_res_12906 : i64} =
        sub64(-_lhs_12905, 3i64)
      in {key_res_12906, defunc_0_map_res_13098})
  in {defunc_0_hist_res_13099}
}

entry("gradient_exact",
      {n: i64,
       m: i64},
      {*[]f32,
       f32})
  entry_gradient_exact (n_11031 : i64,
                        m_11032 : i64)
  : {*[m_11032]f32,
     f32} = {
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {bounds_invalid_upwards_12615 : bool} =
    slt64(n_11031, 0i64)
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {valid_12616 : bool} =
    neg_bool bounds_invalid_upwards_12615
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {range_valid_c_12617 : unit} =
    assert(valid_12616, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11031 : i64, " is invalid."})
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {iota_res_12618 : [n_11031]i64} =
    #{range_valid_c_12617}
    iota64(n_11031, 0i64, 1i64)
  let {zeroes__12941 : [m_11032]f32} =
    #[sequential]
    replicate([m_11032], 0.0f32)
  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_11032)
  "sharing.fut:57:28-46->sharing.fut:39:75-78"
  let {zero_12630 : bool} =
    eq_i64(m_11032, 0i64)
  "sharing.fut:57:28-46->sharing.fut:39:75-78"
  let {nonzero_12631 : bool} =
    neg_bool zero_12630
  "sharing.fut:57:28-46->sharing.fut:39:75-78"
  let {nonzero_cert_12632 : unit} =
    assert(nonzero_12631, {"division by zero"})
  let {withhacc_res_13005 : [m_11032]f32,
       eta_p_contrib_sum_12999 : f32} =
    with_acc({([m_11032], {zeroes__12941},
              (\ {idx_12945 : i64,
                  x_12942 : f32,
                  y_12943 : f32}
                : {f32} ->
                let {binlam_res_12944 : f32} =
                  fadd32(x_12942, y_12943)
                in {binlam_res_12944},
              {0.0f32}))},
    \ {acc_cert_p_13143 : unit,
       acc_p_13144 : acc(acc_cert_p_13143, [m_11032], {f32})}
      : {acc(acc_cert_p_13143, [m_11032], {f32}),
         f32} ->
      "sharing.fut:57:28-46->sharing.fut:39:47-40:47->sharing.fut:39:38-91"
      let {eta_p_contrib_sum_13195 : f32,
           map_adjs_13196 : acc(acc_cert_p_13143, [m_11032], {f32})} =
        redomap(n_11031,
                {iota_res_12618, acc_p_13144},
                \ {eta_p_13172 : i64,
                   free_adj_p_13173 : acc(acc_cert_p_13143, [m_11032], {f32})}
                  : {f32,
                     acc(acc_cert_p_13143, [m_11032], {f32})} ->
                  "sharing.fut:57:28-46->sharing.fut:40:35-47->sharing.fut:57:37-42->sharing.fut:18:39-42"
                  let {i64_arg0_13174 : i64} =
                    smod64(eta_p_13172, 7i64)
                  "sharing.fut:57:28-46->sharing.fut:40:35-47->sharing.fut:57:37-42->sharing.fut:18:28-42"
                  let {i64_res_13175 : f32} =
                    sitofp i64 i64_arg0_13174 to f32
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:38-50"
                  let {+_lhs_13176 : i64} =
                    mul64(2654435761i64, eta_p_13172)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:51-58"
                  let {%_lhs_13177 : i64} =
                    add64(12345i64, +_lhs_13176)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:60-65"
                  let {*_lhs_13178 : i64} =
                    smod64(%_lhs_13177, 211i64)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:66-75"
                  let {/_lhs_13179 : i64} =
                    mul64(*_rhs_12862, *_lhs_13178)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:77-82"
                  let {-_lhs_13180 : i64} =
                    sdiv64(/_lhs_13179, 200i64)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:83-86"
                  let {key_res_13181 : i64} =
                    sub64(-_lhs_13180, 3i64)
                  "sharing.fut:57:28-46->sharing.fut:39:75-78"
                  let {*_rhs_13182 : i64} =
                    #{nonzero_cert_12632}
                    smod64(key_res_13181, m_11032)
                  "sharing.fut:57:28-46->sharing.fut:39:87-90"
                  let {+_rhs_13183 : i64} =
                    #{nonzero_cert_12632}
                    smod64(eta_p_13172, m_11032)
                  let {acc_13184 : acc(acc_cert_p_13143, [m_11032], {f32})} =
                    update_acc_unsafe(free_adj_p_13173, {+_rhs_13183}, {i64_res_13175})
                  let {binop_y_adj_13185 : f32} =
                    fmul32(2.0f32, i64_res_13175)
                  let {acc_13186 : acc(acc_cert_p_13143, [m_11032], {f32})} =
                    update_acc_unsafe(acc_13184, {*_rhs_13182}, {binop_y_adj_13185})
                  in {i64_res_13175, acc_13186},
                {commutative \ {x_13167 : f32,
                                y_13168 : f32}
                  : {f32} ->
                  let {binlam_res_13169 : f32} =
                    fadd32(x_13167, y_13168)
                  in {binlam_res_13169},
                {0.0f32}})
      in {map_adjs_13196, eta_p_contrib_sum_13195})
  in {withhacc_res_13005, eta_p_contrib_sum_12999}
}

entry("gradient_rounded",
      {n: i64,
       m: i64},
      {*[]f32,
       f32})
  entry_gradient_rounded (n_11148 : i64,
                          m_11149 : i64)
  : {*[m_11149]f32,
     f32} = {
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {bounds_invalid_upwards_12615 : bool} =
    slt64(n_11148, 0i64)
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {valid_12616 : bool} =
    neg_bool bounds_invalid_upwards_12615
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {range_valid_c_12617 : unit} =
    assert(valid_12616, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11148 : i64, " is invalid."})
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {iota_res_12618 : [n_11148]i64} =
    #{range_valid_c_12617}
    iota64(n_11148, 0i64, 1i64)
  let {zeroes__12941 : [m_11149]f32} =
    #[sequential]
    replicate([m_11149], 0.0f32)
  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_11149)
  "sharing.fut:58:30-47->sharing.fut:39:75-78"
  let {zero_12629 : bool} =
    eq_i64(m_11149, 0i64)
  "sharing.fut:58:30-47->sharing.fut:39:75-78"
  let {nonzero_12630 : bool} =
    neg_bool zero_12629
  "sharing.fut:58:30-47->sharing.fut:39:75-78"
  let {nonzero_cert_12631 : unit} =
    assert(nonzero_12630, {"division by zero"})
  let {withhacc_res_13005 : [m_11149]f32,
       eta_p_contrib_sum_12999 : f32} =
    with_acc({([m_11149], {zeroes__12941},
              (\ {idx_12945 : i64,
                  x_12942 : f32,
                  y_12943 : f32}
                : {f32} ->
                let {binlam_res_12944 : f32} =
                  fadd32(x_12942, y_12943)
                in {binlam_res_12944},
              {0.0f32}))},
    \ {acc_cert_p_13149 : unit,
       acc_p_13150 : acc(acc_cert_p_13149, [m_11149], {f32})}
      : {acc(acc_cert_p_13149, [m_11149], {f32}),
         f32} ->
      "sharing.fut:58:30-47->sharing.fut:39:47-40:47->sharing.fut:39:38-91"
      let {eta_p_contrib_sum_13207 : f32,
           map_adjs_13208 : acc(acc_cert_p_13149, [m_11149], {f32})} =
        redomap(n_11148,
                {iota_res_12618, acc_p_13150},
                \ {eta_p_13181 : i64,
                   free_adj_p_13182 : acc(acc_cert_p_13149, [m_11149], {f32})}
                  : {f32,
                     acc(acc_cert_p_13149, [m_11149], {f32})} ->
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:45-51"
                  let {-_lhs_13183 : i64} =
                    smod64(eta_p_13181, 1009i64)
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:52-57"
                  let {|_lhs_13184 : i64} =
                    sub64(-_lhs_13183, 500i64)
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:58-61"
                  let {i64_arg0_13185 : i64} =
                    or64(1i64, |_lhs_13184)
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:34-61"
                  let {i64_res_13186 : f32} =
                    sitofp i64 i64_arg0_13185 to f32
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:32-62"
                  let {term_res_13187 : f32} =
                    fdiv32(1000.0f32, i64_res_13186)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:38-50"
                  let {+_lhs_13188 : i64} =
                    mul64(2654435761i64, eta_p_13181)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:51-58"
                  let {%_lhs_13189 : i64} =
                    add64(12345i64, +_lhs_13188)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:60-65"
                  let {*_lhs_13190 : i64} =
                    smod64(%_lhs_13189, 211i64)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:66-75"
                  let {/_lhs_13191 : i64} =
                    mul64(*_rhs_12868, *_lhs_13190)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:77-82"
                  let {-_lhs_13192 : i64} =
                    sdiv64(/_lhs_13191, 200i64)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:83-86"
                  let {key_res_13193 : i64} =
                    sub64(-_lhs_13192, 3i64)
                  "sharing.fut:58:30-47->sharing.fut:39:75-78"
                  let {*_rhs_13194 : i64} =
                    #{nonzero_cert_12631}
                    smod64(key_res_13193, m_11149)
                  "sharing.fut:58:30-47->sharing.fut:39:87-90"
                  let {+_rhs_13195 : i64} =
                    #{nonzero_cert_12631}
                    smod64(eta_p_13181, m_11149)
                  let {acc_13196 : acc(acc_cert_p_13149, [m_11149], {f32})} =
                    update_acc_unsafe(free_adj_p_13182, {+_rhs_13195}, {term_res_13187})
                  let {binop_y_adj_13197 : f32} =
                    fmul32(2.0f32, term_res_13187)
                  let {acc_13198 : acc(acc_cert_p_13149, [m_11149], {f32})} =
                    update_acc_unsafe(acc_13196, {*_rhs_13194}, {binop_y_adj_13197})
                  in {term_res_13187, acc_13198},
                {commutative \ {x_13176 : f32,
                                y_13177 : f32}
                  : {f32} ->
                  let {binlam_res_13178 : f32} =
                    fadd32(x_13176, y_13177)
                  in {binlam_res_13178},
                {0.0f32}})
      in {map_adjs_13208, eta_p_contrib_sum_13207})
  in {withhacc_res_13005, eta_p_contrib_sum_12999}
}

entry("rows_exact",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_rows_exact (n_9879 : i64,
                    m_9880 : i64)
  : {*[m_9880][3i64]f32} = {
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {bounds_invalid_upwards_12712 : bool} =
    slt64(n_9879, 0i64)
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {valid_12713 : bool} =
    neg_bool bounds_invalid_upwards_12712
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {range_valid_c_12714 : unit} =
    assert(valid_12713, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9879 : i64, " is invalid."})
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {iota_res_12715 : [n_9879]i64} =
    #{range_valid_c_12714}
    iota64(n_9879, 0i64, 1i64)
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {iota_res_12716 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  let {defunc_0_map_res_pretr_12731 : [m_9880][3i64]f32} =
    replicate([m_9880][3i64], 0.0f32)
  "sharing.fut:51:24-38->sharing.fut:26:20-33"
  let {defunc_0_map_res_12727 : [3i64]f32} =
    replicate([3i64], 0.0f32)
  "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_9880)
  "sharing.fut:51:24-38->sharing.fut:26:3-94"
  let {defunc_0_hist_res_13099 : [m_9880][3i64]f32} =
    hist(n_9879,
    {iota_res_12715},
    {[m_9880], 1i64, {defunc_0_map_res_pretr_12731},
    {defunc_0_map_res_12727},
    \ {eta_p_12733 : [3i64]f32,
       eta_p_12734 : [3i64]f32}
      : {[3i64]f32} ->
      "sharing.fut:51:24-38->sharing.fut:26:3-94"
      let {defunc_0_map_res_12735 : [3i64]f32} =
        map(3i64,
            {eta_p_12733, eta_p_12734},
            \ {eta_p_12736 : f32,
               eta_p_12737 : f32}
              : {f32} ->
              "sharing.fut:51:24-38->sharing.fut:26:14-17"
              let {defunc_0_f_res_12738 : f32} =
                fadd32(eta_p_12736, eta_p_12737)
              in {defunc_0_f_res_12738})
      in {defunc_0_map_res_12735}},
    \ {eta_p_12890 : i64}
      : {i64,
         [3i64]f32} ->
      "sharing.fut:51:24-38->sharing.fut:26:59-93"
      let {defunc_0_map_res_13098 : [3i64]f32} =
        map(3i64,
            {iota_res_12716},
            \ {eta_p_12893 : i64}
              : {f32} ->
              "sharing.fut:51:24-38->sharing.fut:26:89-92"
              let {f_arg0_12894 : i64} =
                add64(eta_p_12890, eta_p_12893)
              "sharing.fut:51:24-38->sharing.fut:26:84-92->sharing.fut:51:29-34->sharing.fut:18:39-42"
              let {i64_arg0_12895 : i64} =
                smod64(f_arg0_12894, 7i64)
              "sharing.fut:51:24-38->sharing.fut:26:84-92->sharing.fut:51:29-34->sharing.fut:18:28-42"
              let {i64_res_12896 : f32} =
                sitofp i64 i64_arg0_12895 to f32
              in {i64_res_12896})
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:38-50"
      let {+_lhs_12898 : i64} =
        mul64(2654435761i64, eta_p_12890)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:51-58"
      let {%_lhs_12899 : i64} =
        add64(12345i64, +_lhs_12898)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:60-65"
      let {*_lhs_12900 : i64} =
        smod64(%_lhs_12899, 211i64)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:66-75"
      let {/_lhs_12901 : i64} =
        mul64(*_rhs_12862, *_lhs_12900)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:77-82"
      let {-_lhs_12902 : i64} =
        sdiv64(/_lhs_12901, 200i64)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:83-86"
      let {key_res_12903 : i64} =
        sub64(-_lhs_12902, 3i64)
      in {key_res_12903, defunc_0_map_res_13098})
  in {defunc_0_hist_res_13099}
}

entry("nested_rounded",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_nested_rounded (n_11797 : i64,
                        m_11798 : i64)
  : {*[m_11798]f32} = {
  "sharing.fut:60:28-43->sharing.fut:44:35-45:40"
  let {defunc_0_vjp_arg_12751 : [3i64]f32} =
    [1.0f32, 2.0f32, 3.0f32] : []f32
  "sharing.fut:60:28-43->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
  let {iota_res_12752 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  "sharing.fut:60:28-43->sharing.fut:44:100-103"
  let {zero_12753 : bool} =
    eq_i64(m_11798, 0i64)
  "sharing.fut:60:28-43->sharing.fut:44:100-103"
  let {nonzero_12754 : bool} =
    neg_bool zero_12753
  "sharing.fut:60:28-43->sharing.fut:44:100-103"
  let {nonzero_cert_12755 : unit} =
    assert(nonzero_12754, {"division by zero"})
  "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:71-75"
  let {*_rhs_12868 : i64} =
    add64(20i64, m_11798)
  let {zeroes__12950 : [m_11798]f32} =
    #[sequential]
    replicate([m_11798], 0.0f32)
  let {withhacc_res_13077 : [m_11798]f32} =
    with_acc({([m_11798], {zeroes__12950},
              (\ {idx_12954 : i64,
                  x_12951 : f32,
                  y_12952 : f32}
                : {f32} ->
                let {binlam_res_12953 : f32} =
                  fadd32(x_12951, y_12952)
                in {binlam_res_12953},
              {0.0f32}))},
    \ {acc_cert_p_12955 : unit,
       acc_p_12956 : acc(acc_cert_p_12955, [m_11798], {f32})}
      : {acc(acc_cert_p_12955, [m_11798], {f32})} ->
      "sharing.fut:60:28-43->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
      let {map_adjs_13099 : acc(acc_cert_p_12955, [m_11798], {f32})} =
        map(3i64,
            {iota_res_12752, defunc_0_vjp_arg_12751, acc_p_12956},
            \ {eta_p_12916 : i64,
               map_adj_p_12915 : f32,
               free_adj_p_12957 : acc(acc_cert_p_12955, [m_11798], {f32})}
              : {acc(acc_cert_p_12955, [m_11798], {f32})} ->
              "sharing.fut:60:28-43->sharing.fut:44:63-68"
              let {d<{(+) n r}>_12917 : i64} =
                add64(n_11797, eta_p_12916)
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {bounds_invalid_upwards_12918 : bool} =
                slt64(d<{(+) n r}>_12917, 0i64)
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {valid_12919 : bool} =
                neg_bool bounds_invalid_upwards_12918
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {range_valid_c_12920 : unit} =
                assert(valid_12919, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(+) n r}>_12917 : i64, " is invalid."})
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {iota_res_12921 : [d<{(+) n r}>_12917]i64} =
                #{range_valid_c_12920}
                iota64(d<{(+) n r}>_12917, 0i64, 1i64)
              let {map_adjs_13098 : acc(acc_cert_p_12955, [m_11798], {f32})} =
                map(d<{(+) n r}>_12917,
                    {iota_res_12921, free_adj_p_12957},
                    \ {eta_p_12962 : i64,
                       free_adj_p_12985 : acc(acc_cert_p_12955, [m_11798], {f32})}
                      : {acc(acc_cert_p_12955, [m_11798], {f32})} ->
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:45-51"
                      let {-_lhs_12963 : i64} =
                        smod64(eta_p_12962, 1009i64)
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:52-57"
                      let {|_lhs_12964 : i64} =
                        sub64(-_lhs_12963, 500i64)
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:58-61"
                      let {i64_arg0_12965 : i64} =
                        or64(1i64, |_lhs_12964)
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:34-61"
                      let {i64_res_12966 : f32} =
                        sitofp i64 i64_arg0_12965 to f32
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:32-62"
                      let {term_res_12967 : f32} =
                        fdiv32(1000.0f32, i64_res_12966)
                      "sharing.fut:60:28-43->sharing.fut:44:95-98"
                      let {key_arg1_12968 : i64} =
                        add64(eta_p_12916, eta_p_12962)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:38-50"
                      let {+_lhs_12969 : i64} =
                        mul64(2654435761i64, key_arg1_12968)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:51-58"
                      let {%_lhs_12970 : i64} =
                        add64(12345i64, +_lhs_12969)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:60-65"
                      let {*_lhs_12971 : i64} =
                        smod64(%_lhs_12970, 211i64)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:66-75"
                      let {/_lhs_12972 : i64} =
                        mul64(*_rhs_12868, *_lhs_12971)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:77-82"
                      let {-_lhs_12973 : i64} =
                        sdiv64(/_lhs_12972, 200i64)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:83-86"
                      let {key_res_12974 : i64} =
                        sub64(-_lhs_12973, 3i64)
                      "sharing.fut:60:28-43->sharing.fut:44:100-103"
                      let {*_rhs_12975 : i64} =
                        #{nonzero_cert_12755}
                        smod64(key_res_12974, m_11798)
                      let {binop_y_adj_12987 : f32} =
                        fmul32(map_adj_p_12915, term_res_12967)
                      let {acc_12988 : acc(acc_cert_p_12955, [m_11798], {f32})} =
                        update_acc_unsafe(free_adj_p_12985, {*_rhs_12975}, {binop_y_adj_12987})
                      in {acc_12988})
              in {map_adjs_13098})
      in {map_adjs_13099})
  in {withhacc_res_13077}
}

entry("nested_exact",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_nested_exact (n_11492 : i64,
                      m_11493 : i64)
  : {*[m_11493]f32} = {
  "sharing.fut:59:26-42->sharing.fut:44:35-45:40"
  let {defunc_0_vjp_arg_12825 : [3i64]f32} =
    [1.0f32, 2.0f32, 3.0f32] : []f32
  "sharing.fut:59:26-42->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
  let {iota_res_12828 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  "sharing.fut:59:26-42->sharing.fut:44:100-103"
  let {zero_12829 : bool} =
    eq_i64(m_11493, 0i64)
  "sharing.fut:59:26-42->sharing.fut:44:100-103"
  let {nonzero_12830 : bool} =
    neg_bool zero_12829
  "sharing.fut:59:26-42->sharing.fut:44:100-103"
  let {nonzero_cert_12831 : unit} =
    assert(nonzero_12830, {"division by zero"})
  "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:71-75"
  let {*_rhs_12862 : i64} =
    add64(20i64, m_11493)
  let {zeroes__12947 : [m_11493]f32} =
    #[sequential]
    replicate([m_11493], 0.0f32)
  let {withhacc_res_13061 : [m_11493]f32} =
    with_acc({([m_11493], {zeroes__12947},
              (\ {idx_12951 : i64,
                  x_12948 : f32,
                  y_12949 : f32}
                : {f32} ->
                let {binlam_res_12950 : f32} =
                  fadd32(x_12948, y_12949)
                in {binlam_res_12950},
              {0.0f32}))},
    \ {acc_cert_p_12952 : unit,
       acc_p_12953 : acc(acc_cert_p_12952, [m_11493], {f32})}
      : {acc(acc_cert_p_12952, [m_11493], {f32})} ->
      "sharing.fut:59:26-42->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
      let {map_adjs_13099 : acc(acc_cert_p_12952, [m_11493], {f32})} =
        map(3i64,
            {iota_res_12828, defunc_0_vjp_arg_12825, acc_p_12953},
            \ {eta_p_12916 : i64,
               map_adj_p_12915 : f32,
               free_adj_p_12954 : acc(acc_cert_p_12952, [m_11493], {f32})}
              : {acc(acc_cert_p_12952, [m_11493], {f32})} ->
              "sharing.fut:59:26-42->sharing.fut:44:63-68"
              let {d<{(+) n r}>_12917 : i64} =
                add64(n_11492, eta_p_12916)
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {bounds_invalid_upwards_12918 : bool} =
                slt64(d<{(+) n r}>_12917, 0i64)
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {valid_12919 : bool} =
                neg_bool bounds_invalid_upwards_12918
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {range_valid_c_12920 : unit} =
                assert(valid_12919, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(+) n r}>_12917 : i64, " is invalid."})
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {iota_res_12921 : [d<{(+) n r}>_12917]i64} =
                #{range_valid_c_12920}
                iota64(d<{(+) n r}>_12917, 0i64, 1i64)
              let {map_adjs_13098 : acc(acc_cert_p_12952, [m_11493], {f32})} =
                map(d<{(+) n r}>_12917,
                    {iota_res_12921, free_adj_p_12954},
                    \ {eta_p_12959 : i64,
                       free_adj_p_12979 : acc(acc_cert_p_12952, [m_11493], {f32})}
                      : {acc(acc_cert_p_12952, [m_11493], {f32})} ->
                      "sharing.fut:59:26-42->sharing.fut:44:77-80->sharing.fut:59:33-38->sharing.fut:18:39-42"
                      let {i64_arg0_12960 : i64} =
                        smod64(eta_p_12959, 7i64)
                      "sharing.fut:59:26-42->sharing.fut:44:77-80->sharing.fut:59:33-38->sharing.fut:18:28-42"
                      let {i64_res_12961 : f32} =
                        sitofp i64 i64_arg0_12960 to f32
                      "sharing.fut:59:26-42->sharing.fut:44:95-98"
                      let {key_arg1_12962 : i64} =
                        add64(eta_p_12916, eta_p_12959)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:38-50"
                      let {+_lhs_12963 : i64} =
                        mul64(2654435761i64, key_arg1_12962)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:51-58"
                      let {%_lhs_12964 : i64} =
                        add64(12345i64, +_lhs_12963)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:60-65"
                      let {*_lhs_12965 : i64} =
                        smod64(%_lhs_12964, 211i64)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:66-75"
                      let {/_lhs_12966 : i64} =
                        mul64(*_rhs_12862, *_lhs_12965)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:77-82"
                      let {-_lhs_12967 : i64} =
                        sdiv64(/_lhs_12966, 200i64)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:83-86"
                      let {key_res_12968 : i64} =
                        sub64(-_lhs_12967, 3i64)
                      "sharing.fut:59:26-42->sharing.fut:44:100-103"
                      let {*_rhs_12969 : i64} =
                        #{nonzero_cert_12831}
                        smod64(key_res_12968, m_11493)
                      let {binop_y_adj_12981 : f32} =
                        fmul32(map_adj_p_12915, i64_res_12961)
                      let {acc_12982 : acc(acc_cert_p_12952, [m_11493], {f32})} =
                        update_acc_unsafe(free_adj_p_12979, {*_rhs_12969}, {binop_y_adj_12981})
                      in {acc_12982})
              in {map_adjs_13098})
      in {map_adjs_13099})
  in {withhacc_res_13061}
}
