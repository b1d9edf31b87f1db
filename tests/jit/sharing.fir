types {

}



entry("histogram_rounded",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_histogram_rounded (n_8772 : i64,
                           m_8773 : i64)
  : {*[m_8773]f32} = {
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {bounds_invalid_upwards_11854 : bool} =
    slt64(n_8772, 0i64)
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {valid_11855 : bool} =
    neg_bool bounds_invalid_upwards_11854
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {range_valid_c_11856 : unit} =
    assert(valid_11855, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8772 : i64, " is invalid."})
  "sharing.fut:48:31-49->sharing.fut:20:61-73"
  let {iota_res_11857 : [n_8772]i64} =
    #{range_valid_c_11856}
    iota64(n_8772, 0i64, 1i64)
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {bounds_invalid_upwards_11864 : bool} =
    slt64(m_8773, 0i64)
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {valid_11865 : bool} =
    neg_bool bounds_invalid_upwards_11864
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {range_valid_c_11866 : unit} =
    assert(valid_11865, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8773 : i64, " is invalid."})
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {defunc_0_map_res_11867 : [m_8773]f32} =
    #{range_valid_c_11866}
    replicate([m_8773], 0.0f32)
  "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_8773)
  "sharing.fut:48:31-49->sharing.fut:20:23-73"
  let {defunc_0_hist_res_12523 : [m_8773]f32} =
    #{range_valid_c_11866}
    hist(n_8772,
    {iota_res_11857},
    {[m_8773], 1i64, {defunc_0_map_res_11867},
    {0.0f32},
    \ {eta_p_11869 : f32,
       eta_p_11870 : f32}
      : {f32} ->
      "sharing.fut:48:31-49->sharing.fut:20:28-31"
      let {defunc_0_op_res_11871 : f32} =
        #{range_valid_c_11866}
        fadd32(eta_p_11869, eta_p_11870)
      in {defunc_0_op_res_11871}},
    \ {eta_p_12315 : i64}
      : {i64,
         f32} ->
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:45-51"
      let {-_lhs_12317 : i64} =
        smod64(eta_p_12315, 1009i64)
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:52-57"
      let {|_lhs_12318 : i64} =
        sub64(-_lhs_12317, 500i64)
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:58-61"
      let {i64_arg0_12319 : i64} =
        or64(1i64, |_lhs_12318)
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:34-61"
      let {i64_res_12320 : f32} =
        sitofp i64 i64_arg0_12319 to f32
      "sharing.fut:48:31-49->sharing.fut:20:61-73->sharing.fut:48:41-45->sharing.fut:15:32-62"
      let {term_res_12321 : f32} =
        fdiv32(1000.0f32, i64_res_12320)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:38-50"
      let {+_lhs_12323 : i64} =
        mul64(2654435761i64, eta_p_12315)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:51-58"
      let {%_lhs_12324 : i64} =
        add64(12345i64, +_lhs_12323)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:60-65"
      let {*_lhs_12325 : i64} =
        smod64(%_lhs_12324, 211i64)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:66-75"
      let {/_lhs_12326 : i64} =
        mul64(*_rhs_12293, *_lhs_12325)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:77-82"
      let {-_lhs_12327 : i64} =
        sdiv64(/_lhs_12326, 200i64)
      "sharing.fut:48:31-49->sharing.fut:20:52-55->sharing.fut:12:83-86"
      let {key_res_12328 : i64} =
        sub64(-_lhs_12327, 3i64)
      in {key_res_12328, term_res_12321})
  in {defunc_0_hist_res_12523}
}

entry("irregular_rounded",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_irregular_rounded (n_10525 : i64,
                           m_10526 : i64)
  : {*[m_10526]f32} = {
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {bounds_invalid_upwards_11854 : bool} =
    slt64(n_10525, 0i64)
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {valid_11855 : bool} =
    neg_bool bounds_invalid_upwards_11854
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {range_valid_c_11856 : unit} =
    assert(valid_11855, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10525 : i64, " is invalid."})
  "sharing.fut:56:31-49->sharing.fut:35:51-57"
  let {iota_res_11857 : [n_10525]i64} =
    #{range_valid_c_11856}
    iota64(n_10525, 0i64, 1i64)
  "sharing.fut:56:31-49->sharing.fut:35:18-34"
  let {defunc_0_map_res_11858 : [m_10526]f32} =
    replicate([m_10526], 0.0f32)
  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_10526)
  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:3-41"
  let {tmp_11859 : [m_10526]f32} =
    with_acc({([m_10526], {defunc_0_map_res_11858},
              (\ {idx_11860 : i64,
                  eta_p_11861 : f32,
                  eta_p_11862 : f32}
                : {f32} ->
                "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:31-33->sharing.fut:35:36-39"
                let {defunc_0_op_res_11863 : f32} =
                  fadd32(eta_p_11861, eta_p_11862)
                in {defunc_0_op_res_11863},
              {0.0f32}))},
    \ {acc_cert_11864 : unit,
       acc_p_11865 : acc(acc_cert_11864, [m_10526], {f32})}
      : {acc(acc_cert_11864, [m_10526], {f32})} ->
      "sharing.fut:56:31-49->sharing.fut:35:6-57"
      let {acc_res_12524 : acc(acc_cert_11864, [m_10526], {f32})} =
        map(n_10525,
            {acc_p_11865, iota_res_11857},
            \ {eta_p_11867 : acc(acc_cert_11864, [m_10526], {f32}),
               eta_p_11868 : i64}
              : {acc(acc_cert_11864, [m_10526], {f32})} ->
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:28-34"
              let {==_lhs_11869 : i64} =
                smod64(eta_p_11868, 5000i64)
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {cond_11870 : bool} =
                eq_i64(==_lhs_11869, 4999i64)
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {upper_bound_11871 : i64} =
                if cond_11870
                then {
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:51-54"
                  let {upper_bound_t_res_12523 : i64} =
                    mul64(20i64, n_10525)
                  in {upper_bound_t_res_12523}
                } else {
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:62-65"
                  let {upper_bound_f_res_11873 : i64} =
                    smod64(eta_p_11868, 4i64)
                  in {upper_bound_f_res_11873}
                }
                : {i64}
              "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {defunc_0_f_res_11874 : acc(acc_cert_11864, [m_10526], {f32})} =
                loop {acc_11876 : *acc(acc_cert_11864, [m_10526], {f32})} = {eta_p_11867}
                for j_11875:i64 < upper_bound_11871 do {
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:102-105"
                  let {f_arg0_11877 : i64} =
                    sub64(eta_p_11868, j_11875)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:45-51"
                  let {-_lhs_12283 : i64} =
                    smod64(f_arg0_11877, 1009i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:52-57"
                  let {|_lhs_12284 : i64} =
                    sub64(-_lhs_12283, 500i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:58-61"
                  let {i64_arg0_12285 : i64} =
                    or64(1i64, |_lhs_12284)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:34-61"
                  let {i64_res_12286 : f32} =
                    sitofp i64 i64_arg0_12285 to f32
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:56:41-45->sharing.fut:15:32-62"
                  let {term_res_12287 : f32} =
                    fdiv32(1000.0f32, i64_res_12286)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:90-93"
                  let {key_arg1_11879 : i64} =
                    add64(eta_p_11868, j_11875)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:38-50"
                  let {+_lhs_12290 : i64} =
                    mul64(2654435761i64, key_arg1_11879)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:51-58"
                  let {%_lhs_12291 : i64} =
                    add64(12345i64, +_lhs_12290)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:60-65"
                  let {*_lhs_12292 : i64} =
                    smod64(%_lhs_12291, 211i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:66-75"
                  let {/_lhs_12294 : i64} =
                    mul64(*_lhs_12292, *_rhs_12293)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:77-82"
                  let {-_lhs_12295 : i64} =
                    sdiv64(/_lhs_12294, 200i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:83-86"
                  let {key_res_12296 : i64} =
                    sub64(-_lhs_12295, 3i64)
                  "sharing.fut:56:31-49->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:70-106->sharing.fut:6:63-91"
                  let {write_res_11881 : acc(acc_cert_11864, [m_10526], {f32})} =
                    update_acc(acc_11876, {key_res_12296}, {term_res_12287})
                  in {write_res_11881}
                }
              in {defunc_0_f_res_11874})
      in {acc_res_12524})
  in {tmp_11859}
}

entry("failing",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_failing (n_11693 : i64,
                 m_11694 : i64)
  : {*[m_11694]f32} = {
  "sharing.fut:63:71-86"
  let {bounds_invalid_upwards_11854 : bool} =
    slt64(n_11693, 0i64)
  "sharing.fut:63:71-86"
  let {valid_11855 : bool} =
    neg_bool bounds_invalid_upwards_11854
  "sharing.fut:63:71-86"
  let {range_valid_c_11856 : unit} =
    assert(valid_11855, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11693 : i64, " is invalid."})
  "sharing.fut:63:71-86"
  let {iota_res_11857 : [n_11693]i64} =
    #{range_valid_c_11856}
    iota64(n_11693, 0i64, 1i64)
  "sharing.fut:63:3-86"
  let {bounds_invalid_upwards_11872 : bool} =
    slt64(m_11694, 0i64)
  "sharing.fut:63:3-86"
  let {valid_11873 : bool} =
    neg_bool bounds_invalid_upwards_11872
  "sharing.fut:63:3-86"
  let {range_valid_c_11874 : unit} =
    assert(valid_11873, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_11694 : i64, " is invalid."})
  "sharing.fut:63:3-86"
  let {defunc_0_map_res_11875 : [m_11694]f32} =
    #{range_valid_c_11874}
    replicate([m_11694], 0.0f32)
  "sharing.fut:63:53-56"
  let {!=_rhs_11865 : i64} =
    sdiv64(n_11693, 2i64)
  "sharing.fut:63:3-86"
  let {defunc_0_hist_res_12523 : [m_11694]f32} =
    #{range_valid_c_11874}
    hist(n_11693,
    {iota_res_11857},
    {[m_11694], 1i64, {defunc_0_map_res_11875},
    {0.0f32},
    \ {eta_p_11877 : f32,
       eta_p_11878 : f32}
      : {f32} ->
      "sharing.fut:63:8-11"
      let {defunc_0_op_res_11879 : f32} =
        #{range_valid_c_11874}
        fadd32(eta_p_11877, eta_p_11878)
      in {defunc_0_op_res_11879}},
    \ {eta_p_12319 : i64}
      : {i64,
         f32} ->
      "sharing.fut:63:82-86->sharing.fut:15:45-51"
      let {-_lhs_12321 : i64} =
        smod64(eta_p_12319, 1009i64)
      "sharing.fut:63:82-86->sharing.fut:15:52-57"
      let {|_lhs_12322 : i64} =
        sub64(-_lhs_12321, 500i64)
      "sharing.fut:63:82-86->sharing.fut:15:58-61"
      let {i64_arg0_12323 : i64} =
        or64(1i64, |_lhs_12322)
      "sharing.fut:63:82-86->sharing.fut:15:34-61"
      let {i64_res_12324 : f32} =
        sitofp i64 i64_arg0_12323 to f32
      "sharing.fut:63:82-86->sharing.fut:15:32-62"
      let {term_res_12325 : f32} =
        fdiv32(1000.0f32, i64_res_12324)
      "sharing.fut:63:48-56"
      let {tmp_12327 : bool} =
        eq_i64(eta_p_12319, !=_rhs_11865)
      "sharing.fut:63:48-56"
      let {tmp_12328 : bool} =
        neg_bool tmp_12327
      "sharing.fut:63:38-67"
      let {assert_c_12329 : unit} =
        assert(tmp_12328, {"Assertion is false: (i != n / 2)"})
      "sharing.fut:63:38-67->sharing.fut:12:38-50"
      let {+_lhs_12330 : i64} =
        #{assert_c_12329}
        mul64(2654435761i64, eta_p_12319)
      "sharing.fut:63:38-67->sharing.fut:12:51-58"
      let {%_lhs_12331 : i64} =
        add64(12345i64, +_lhs_12330)
      "sharing.fut:63:38-67->sharing.fut:12:60-65"
      let {*_lhs_12332 : i64} =
        smod64(%_lhs_12331, 211i64)
      "sharing.fut:63:38-67->sharing.fut:12:71-75"
      let {*_rhs_12333 : i64} =
        #{assert_c_12329}
        add64(20i64, m_11694)
      "sharing.fut:63:38-67->sharing.fut:12:66-75"
      let {/_lhs_12334 : i64} =
        mul64(*_lhs_12332, *_rhs_12333)
      "sharing.fut:63:38-67->sharing.fut:12:77-82"
      let {-_lhs_12335 : i64} =
        sdiv64(/_lhs_12334, 200i64)
      "sharing.fut:63:38-67->sharing.fut:12:83-86"
      let {key_res_12336 : i64} =
        sub64(-_lhs_12335, 3i64)
      in {key_res_12336, term_res_12325})
  in {defunc_0_hist_res_12523}
}

entry("pairs_rounded",
      {n: i64,
       m: i64},
      {[]f32,
       []i64})
  entry_pairs_rounded (n_9229 : i64,
                       m_9230 : i64)
  : {[m_9230]f32#([], [0, 1]),
     [m_9230]i64#([], [0, 1])} = {
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {bounds_invalid_upwards_11886 : bool} =
    slt64(n_9229, 0i64)
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {valid_11887 : bool} =
    neg_bool bounds_invalid_upwards_11886
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {range_valid_c_11888 : unit} =
    assert(valid_11887, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9229 : i64, " is invalid."})
  "sharing.fut:50:27-41->sharing.fut:23:88-114"
  let {iota_res_11889 : [n_9229]i64} =
    #{range_valid_c_11888}
    iota64(n_9229, 0i64, 1i64)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {bounds_invalid_upwards_11898 : bool} =
    slt64(m_9230, 0i64)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {valid_11899 : bool} =
    neg_bool bounds_invalid_upwards_11898
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {range_valid_c_11900 : unit} =
    assert(valid_11899, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9230 : i64, " is invalid."})
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {defunc_0_map_res_11902 : [m_9230]i64} =
    #{range_valid_c_11900}
    replicate([m_9230], -1i64)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {defunc_0_map_res_11901 : [m_9230]f32} =
    #{range_valid_c_11900}
    replicate([m_9230], 0.0f32)
  "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_9230)
  "sharing.fut:50:27-41->sharing.fut:23:10-115"
  let {defunc_0_hist_res_12523 : [m_9230]f32,
       defunc_0_hist_res_12524 : [m_9230]i64} =
    #{range_valid_c_11900}
    hist(n_9229,
    {iota_res_11889},
    {[m_9230], 1i64, {defunc_0_map_res_11901, defunc_0_map_res_11902},
    {0.0f32, -1i64},
    \ {eta_p_11905 : f32,
       eta_p_11906 : i64,
       eta_p_11907 : f32,
       eta_p_11908 : i64}
      : {f32,
         i64} ->
      "sharing.fut:50:27-41->sharing.fut:23:37-40"
      let {tmp_11909 : f32} =
        #{range_valid_c_11900}
        fadd32(eta_p_11905, eta_p_11907)
      "sharing.fut:50:27-41->sharing.fut:23:42-53"
      let {max_res_11910 : i64} =
        #{range_valid_c_11900}
        smax64(eta_p_11906, eta_p_11908)
      in {tmp_11909, max_res_11910}},
    \ {eta_p_12316 : i64}
      : {i64,
         f32,
         i64} ->
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:45-51"
      let {-_lhs_12318 : i64} =
        smod64(eta_p_12316, 1009i64)
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:52-57"
      let {|_lhs_12319 : i64} =
        sub64(-_lhs_12318, 500i64)
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:58-61"
      let {i64_arg0_12320 : i64} =
        or64(1i64, |_lhs_12319)
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:34-61"
      let {i64_res_12321 : f32} =
        sitofp i64 i64_arg0_12320 to f32
      "sharing.fut:50:27-41->sharing.fut:23:107-110->sharing.fut:50:33-37->sharing.fut:15:32-62"
      let {term_res_12322 : f32} =
        fdiv32(1000.0f32, i64_res_12321)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:38-50"
      let {+_lhs_12325 : i64} =
        mul64(2654435761i64, eta_p_12316)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:51-58"
      let {%_lhs_12326 : i64} =
        add64(12345i64, +_lhs_12325)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:60-65"
      let {*_lhs_12327 : i64} =
        smod64(%_lhs_12326, 211i64)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:66-75"
      let {/_lhs_12328 : i64} =
        mul64(*_rhs_12293, *_lhs_12327)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:77-82"
      let {-_lhs_12329 : i64} =
        sdiv64(/_lhs_12328, 200i64)
      "sharing.fut:50:27-41->sharing.fut:23:79-82->sharing.fut:12:83-86"
      let {key_res_12330 : i64} =
        sub64(-_lhs_12329, 3i64)
      in {key_res_12330, term_res_12322, eta_p_12316})
  in {defunc_0_hist_res_12523, defunc_0_hist_res_12524}
}

entry("grid_rounded",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_grid_rounded (n_10255 : i64,
                      m_10256 : i64)
  : {*[m_10256][2i64]f32} = {
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {bounds_invalid_upwards_11886 : bool} =
    slt64(n_10255, 0i64)
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {valid_11887 : bool} =
    neg_bool bounds_invalid_upwards_11886
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {range_valid_c_11888 : unit} =
    assert(valid_11887, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10255 : i64, " is invalid."})
  "sharing.fut:54:26-39->sharing.fut:29:100-112"
  let {iota_res_11889 : [n_10255]i64} =
    #{range_valid_c_11888}
    iota64(n_10255, 0i64, 1i64)
  "sharing.fut:54:26-39"
  let {defunc_0_map_res_pretr_11902 : [m_10256][2i64]f32} =
    replicate([m_10256][2i64], 0.0f32)
  "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_10256)
  "sharing.fut:54:26-39->sharing.fut:29:3-112"
  let {defunc_0_reduce_by_index_2d_res_12523 : [m_10256][2i64]f32} =
    hist(n_10255,
    {iota_res_11889},
    {[m_10256][2i64], 1i64, {defunc_0_map_res_pretr_11902},
    {0.0f32},
    \ {eta_p_11904 : f32,
       eta_p_11905 : f32}
      : {f32} ->
      "sharing.fut:54:26-39->sharing.fut:29:55-58"
      let {defunc_0_f_res_11906 : f32} =
        fadd32(eta_p_11904, eta_p_11905)
      in {defunc_0_f_res_11906}},
    \ {eta_p_12318 : i64}
      : {i64,
         i64,
         f32} ->
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:45-51"
      let {-_lhs_12320 : i64} =
        smod64(eta_p_12318, 1009i64)
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:52-57"
      let {|_lhs_12321 : i64} =
        sub64(-_lhs_12320, 500i64)
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:58-61"
      let {i64_arg0_12322 : i64} =
        or64(1i64, |_lhs_12321)
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:34-61"
      let {i64_res_12323 : f32} =
        sitofp i64 i64_arg0_12322 to f32
      "sharing.fut:54:26-39->sharing.fut:29:100-112->sharing.fut:54:31-35->sharing.fut:15:32-62"
      let {term_res_12324 : f32} =
        fdiv32(1000.0f32, i64_res_12323)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:38-50"
      let {+_lhs_12326 : i64} =
        mul64(2654435761i64, eta_p_12318)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:51-58"
      let {%_lhs_12327 : i64} =
        add64(12345i64, +_lhs_12326)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:60-65"
      let {*_lhs_12328 : i64} =
        smod64(%_lhs_12327, 211i64)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:66-75"
      let {/_lhs_12329 : i64} =
        mul64(*_rhs_12293, *_lhs_12328)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:77-82"
      let {-_lhs_12330 : i64} =
        sdiv64(/_lhs_12329, 200i64)
      "sharing.fut:54:26-39->sharing.fut:29:81-88->sharing.fut:12:83-86"
      let {key_res_12331 : i64} =
        sub64(-_lhs_12330, 3i64)
      "sharing.fut:54:26-39->sharing.fut:29:92-95"
      let {tmp_12332 : i64} =
        smod64(eta_p_12318, 3i64)
      in {key_res_12331, tmp_12332, term_res_12324})
  in {defunc_0_reduce_by_index_2d_res_12523}
}

entry("irregular_exact",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_irregular_exact (n_10394 : i64,
                         m_10395 : i64)
  : {*[m_10395]f32} = {
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {bounds_invalid_upwards_11886 : bool} =
    slt64(n_10394, 0i64)
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {valid_11887 : bool} =
    neg_bool bounds_invalid_upwards_11886
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {range_valid_c_11888 : unit} =
    assert(valid_11887, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10394 : i64, " is invalid."})
  "sharing.fut:55:29-48->sharing.fut:35:51-57"
  let {iota_res_11889 : [n_10394]i64} =
    #{range_valid_c_11888}
    iota64(n_10394, 0i64, 1i64)
  "sharing.fut:55:29-48->sharing.fut:35:18-34"
  let {defunc_0_map_res_11890 : [m_10395]f32} =
    replicate([m_10395], 0.0f32)
  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_10395)
  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:3-41"
  let {tmp_11891 : [m_10395]f32} =
    with_acc({([m_10395], {defunc_0_map_res_11890},
              (\ {idx_11892 : i64,
                  eta_p_11893 : f32,
                  eta_p_11894 : f32}
                : {f32} ->
                "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:31-33->sharing.fut:35:36-39"
                let {defunc_0_op_res_11895 : f32} =
                  fadd32(eta_p_11893, eta_p_11894)
                in {defunc_0_op_res_11895},
              {0.0f32}))},
    \ {acc_cert_11896 : unit,
       acc_p_11897 : acc(acc_cert_11896, [m_10395], {f32})}
      : {acc(acc_cert_11896, [m_10395], {f32})} ->
      "sharing.fut:55:29-48->sharing.fut:35:6-57"
      let {acc_res_12524 : acc(acc_cert_11896, [m_10395], {f32})} =
        map(n_10394,
            {acc_p_11897, iota_res_11889},
            \ {eta_p_11899 : acc(acc_cert_11896, [m_10395], {f32}),
               eta_p_11900 : i64}
              : {acc(acc_cert_11896, [m_10395], {f32})} ->
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:28-34"
              let {==_lhs_11901 : i64} =
                smod64(eta_p_11900, 5000i64)
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {cond_11902 : bool} =
                eq_i64(==_lhs_11901, 4999i64)
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {upper_bound_11903 : i64} =
                if cond_11902
                then {
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:51-54"
                  let {upper_bound_t_res_12523 : i64} =
                    mul64(20i64, n_10394)
                  in {upper_bound_t_res_12523}
                } else {
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:62-65"
                  let {upper_bound_f_res_11905 : i64} =
                    smod64(eta_p_11900, 4i64)
                  in {upper_bound_f_res_11905}
                }
                : {i64}
              "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:5-107"
              let {defunc_0_f_res_11906 : acc(acc_cert_11896, [m_10395], {f32})} =
                loop {acc_11908 : *acc(acc_cert_11896, [m_10395], {f32})} = {eta_p_11899}
                for j_11907:i64 < upper_bound_11903 do {
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:102-105"
                  let {f_arg0_11909 : i64} =
                    sub64(eta_p_11900, j_11907)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:55:39-44->sharing.fut:18:39-42"
                  let {i64_arg0_11910 : i64} =
                    smod64(f_arg0_11909, 7i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:97-105->sharing.fut:55:39-44->sharing.fut:18:28-42"
                  let {i64_res_11911 : f32} =
                    sitofp i64 i64_arg0_11910 to f32
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:90-93"
                  let {key_arg1_11912 : i64} =
                    add64(eta_p_11900, j_11907)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:38-50"
                  let {+_lhs_12284 : i64} =
                    mul64(2654435761i64, key_arg1_11912)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:51-58"
                  let {%_lhs_12285 : i64} =
                    add64(12345i64, +_lhs_12284)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:60-65"
                  let {*_lhs_12286 : i64} =
                    smod64(%_lhs_12285, 211i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:66-75"
                  let {/_lhs_12288 : i64} =
                    mul64(*_lhs_12286, *_rhs_12287)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:77-82"
                  let {-_lhs_12289 : i64} =
                    sdiv64(/_lhs_12288, 200i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:81-93->sharing.fut:12:83-86"
                  let {key_res_12290 : i64} =
                    sub64(-_lhs_12289, 3i64)
                  "sharing.fut:55:29-48->sharing.fut:35:6-57->sharing.fut:9:37-38->sharing.fut:34:70-106->sharing.fut:6:63-91"
                  let {write_res_11914 : acc(acc_cert_11896, [m_10395], {f32})} =
                    update_acc(acc_11908, {key_res_12290}, {i64_res_11911})
                  in {write_res_11914}
                }
              in {defunc_0_f_res_11906})
      in {acc_res_12524})
  in {tmp_11891}
}

entry("histogram_exact",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_histogram_exact (n_8602 : i64,
                         m_8603 : i64)
  : {*[m_8603]f32} = {
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {bounds_invalid_upwards_11917 : bool} =
    slt64(n_8602, 0i64)
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {valid_11918 : bool} =
    neg_bool bounds_invalid_upwards_11917
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {range_valid_c_11919 : unit} =
    assert(valid_11918, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8602 : i64, " is invalid."})
  "sharing.fut:47:29-48->sharing.fut:20:61-73"
  let {iota_res_11920 : [n_8602]i64} =
    #{range_valid_c_11919}
    iota64(n_8602, 0i64, 1i64)
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {bounds_invalid_upwards_11929 : bool} =
    slt64(m_8603, 0i64)
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {valid_11930 : bool} =
    neg_bool bounds_invalid_upwards_11929
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {range_valid_c_11931 : unit} =
    assert(valid_11930, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8603 : i64, " is invalid."})
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {defunc_0_map_res_11932 : [m_8603]f32} =
    #{range_valid_c_11931}
    replicate([m_8603], 0.0f32)
  "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_8603)
  "sharing.fut:47:29-48->sharing.fut:20:23-73"
  let {defunc_0_hist_res_12523 : [m_8603]f32} =
    #{range_valid_c_11931}
    hist(n_8602,
    {iota_res_11920},
    {[m_8603], 1i64, {defunc_0_map_res_11932},
    {0.0f32},
    \ {eta_p_11934 : f32,
       eta_p_11935 : f32}
      : {f32} ->
      "sharing.fut:47:29-48->sharing.fut:20:28-31"
      let {defunc_0_op_res_11936 : f32} =
        #{range_valid_c_11931}
        fadd32(eta_p_11934, eta_p_11935)
      in {defunc_0_op_res_11936}},
    \ {eta_p_12315 : i64}
      : {i64,
         f32} ->
      "sharing.fut:47:29-48->sharing.fut:20:61-73->sharing.fut:47:39-44->sharing.fut:18:39-42"
      let {i64_arg0_12317 : i64} =
        smod64(eta_p_12315, 7i64)
      "sharing.fut:47:29-48->sharing.fut:20:61-73->sharing.fut:47:39-44->sharing.fut:18:28-42"
      let {i64_res_12318 : f32} =
        sitofp i64 i64_arg0_12317 to f32
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:38-50"
      let {+_lhs_12320 : i64} =
        mul64(2654435761i64, eta_p_12315)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:51-58"
      let {%_lhs_12321 : i64} =
        add64(12345i64, +_lhs_12320)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:60-65"
      let {*_lhs_12322 : i64} =
        smod64(%_lhs_12321, 211i64)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:66-75"
      let {/_lhs_12323 : i64} =
        mul64(*_rhs_12287, *_lhs_12322)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:77-82"
      let {-_lhs_12324 : i64} =
        sdiv64(/_lhs_12323, 200i64)
      "sharing.fut:47:29-48->sharing.fut:20:52-55->sharing.fut:12:83-86"
      let {key_res_12325 : i64} =
        sub64(-_lhs_12324, 3i64)
      in {key_res_12325, i64_res_12318})
  in {defunc_0_hist_res_12523}
}

entry("grid_exact",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_grid_exact (n_10120 : i64,
                    m_10121 : i64)
  : {*[m_10121][2i64]f32} = {
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {bounds_invalid_upwards_11917 : bool} =
    slt64(n_10120, 0i64)
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {valid_11918 : bool} =
    neg_bool bounds_invalid_upwards_11917
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {range_valid_c_11919 : unit} =
    assert(valid_11918, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10120 : i64, " is invalid."})
  "sharing.fut:53:24-38->sharing.fut:29:100-112"
  let {iota_res_11920 : [n_10120]i64} =
    #{range_valid_c_11919}
    iota64(n_10120, 0i64, 1i64)
  "sharing.fut:53:24-38"
  let {defunc_0_map_res_pretr_11934 : [m_10121][2i64]f32} =
    replicate([m_10121][2i64], 0.0f32)
  "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_10121)
  "sharing.fut:53:24-38->sharing.fut:29:3-112"
  let {defunc_0_reduce_by_index_2d_res_12523 : [m_10121][2i64]f32} =
    hist(n_10120,
    {iota_res_11920},
    {[m_10121][2i64], 1i64, {defunc_0_map_res_pretr_11934},
    {0.0f32},
    \ {eta_p_11936 : f32,
       eta_p_11937 : f32}
      : {f32} ->
      "sharing.fut:53:24-38->sharing.fut:29:55-58"
      let {defunc_0_f_res_11938 : f32} =
        fadd32(eta_p_11936, eta_p_11937)
      in {defunc_0_f_res_11938}},
    \ {eta_p_12318 : i64}
      : {i64,
         i64,
         f32} ->
      "sharing.fut:53:24-38->sharing.fut:29:100-112->sharing.fut:53:29-34->sharing.fut:18:39-42"
      let {i64_arg0_12320 : i64} =
        smod64(eta_p_12318, 7i64)
      "sharing.fut:53:24-38->sharing.fut:29:100-112->sharing.fut:53:29-34->sharing.fut:18:28-42"
      let {i64_res_12321 : f32} =
        sitofp i64 i64_arg0_12320 to f32
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:38-50"
      let {+_lhs_12323 : i64} =
        mul64(2654435761i64, eta_p_12318)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:51-58"
      let {%_lhs_12324 : i64} =
        add64(12345i64, +_lhs_12323)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:60-65"
      let {*_lhs_12325 : i64} =
        smod64(%_lhs_12324, 211i64)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:66-75"
      let {/_lhs_12326 : i64} =
        mul64(*_rhs_12287, *_lhs_12325)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:77-82"
      let {-_lhs_12327 : i64} =
        sdiv64(/_lhs_12326, 200i64)
      "sharing.fut:53:24-38->sharing.fut:29:81-88->sharing.fut:12:83-86"
      let {key_res_12328 : i64} =
        sub64(-_lhs_12327, 3i64)
      "sharing.fut:53:24-38->sharing.fut:29:92-95"
      let {tmp_12329 : i64} =
        smod64(eta_p_12318, 3i64)
      in {key_res_12328, tmp_12329, i64_res_12321})
  in {defunc_0_reduce_by_index_2d_res_12523}
}

entry("pairs_exact",
      {n: i64,
       m: i64},
      {[]f32,
       []i64})
  entry_pairs_exact (n_9010 : i64,
                     m_9011 : i64)
  : {[m_9011]f32#([], [0, 1]),
     [m_9011]i64#([], [0, 1])} = {
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {bounds_invalid_upwards_11958 : bool} =
    slt64(n_9010, 0i64)
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {valid_11959 : bool} =
    neg_bool bounds_invalid_upwards_11958
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {range_valid_c_11960 : unit} =
    assert(valid_11959, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9010 : i64, " is invalid."})
  "sharing.fut:49:25-40->sharing.fut:23:88-114"
  let {iota_res_11961 : [n_9010]i64} =
    #{range_valid_c_11960}
    iota64(n_9010, 0i64, 1i64)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {bounds_invalid_upwards_11969 : bool} =
    slt64(m_9011, 0i64)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {valid_11970 : bool} =
    neg_bool bounds_invalid_upwards_11969
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {range_valid_c_11971 : unit} =
    assert(valid_11970, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9011 : i64, " is invalid."})
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {defunc_0_map_res_11973 : [m_9011]i64} =
    #{range_valid_c_11971}
    replicate([m_9011], -1i64)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {defunc_0_map_res_11972 : [m_9011]f32} =
    #{range_valid_c_11971}
    replicate([m_9011], 0.0f32)
  "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_9011)
  "sharing.fut:49:25-40->sharing.fut:23:10-115"
  let {defunc_0_hist_res_12523 : [m_9011]f32,
       defunc_0_hist_res_12524 : [m_9011]i64} =
    #{range_valid_c_11971}
    hist(n_9010,
    {iota_res_11961},
    {[m_9011], 1i64, {defunc_0_map_res_11972, defunc_0_map_res_11973},
    {0.0f32, -1i64},
    \ {eta_p_11976 : f32,
       eta_p_11977 : i64,
       eta_p_11978 : f32,
       eta_p_11979 : i64}
      : {f32,
         i64} ->
      "sharing.fut:49:25-40->sharing.fut:23:37-40"
      let {tmp_11980 : f32} =
        #{range_valid_c_11971}
        fadd32(eta_p_11976, eta_p_11978)
      "sharing.fut:49:25-40->sharing.fut:23:42-53"
      let {max_res_11981 : i64} =
        #{range_valid_c_11971}
        smax64(eta_p_11977, eta_p_11979)
      in {tmp_11980, max_res_11981}},
    \ {eta_p_12316 : i64}
      : {i64,
         f32,
         i64} ->
      "sharing.fut:49:25-40->sharing.fut:23:107-110->sharing.fut:49:31-36->sharing.fut:18:39-42"
      let {i64_arg0_12318 : i64} =
        smod64(eta_p_12316, 7i64)
      "sharing.fut:49:25-40->sharing.fut:23:107-110->sharing.fut:49:31-36->sharing.fut:18:28-42"
      let {i64_res_12319 : f32} =
        sitofp i64 i64_arg0_12318 to f32
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:38-50"
      let {+_lhs_12322 : i64} =
        mul64(2654435761i64, eta_p_12316)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:51-58"
      let {%_lhs_12323 : i64} =
        add64(12345i64, +_lhs_12322)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:60-65"
      let {*_lhs_12324 : i64} =
        smod64(%_lhs_12323, 211i64)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:66-75"
      let {/_lhs_12325 : i64} =
        mul64(*_rhs_12287, *_lhs_12324)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:77-82"
      let {-_lhs_12326 : i64} =
        sdiv64(/_lhs_12325, 200i64)
      "sharing.fut:49:25-40->sharing.fut:23:79-82->sharing.fut:12:83-86"
      let {key_res_12327 : i64} =
        sub64(-_lhs_12326, 3i64)
      in {key_res_12327, i64_res_12319, eta_p_12316})
  in {defunc_0_hist_res_12523, defunc_0_hist_res_12524}
}

entry("rows_rounded",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_rows_rounded (n_9932 : i64,
                      m_9933 : i64)
  : {*[m_9933][3i64]f32} = {
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {bounds_invalid_upwards_12040 : bool} =
    slt64(n_9932, 0i64)
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {valid_12041 : bool} =
    neg_bool bounds_invalid_upwards_12040
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {range_valid_c_12042 : unit} =
    assert(valid_12041, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9932 : i64, " is invalid."})
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {iota_res_12043 : [n_9932]i64} =
    #{range_valid_c_12042}
    iota64(n_9932, 0i64, 1i64)
  "sharing.fut:52:26-39->sharing.fut:26:59-93"
  let {iota_res_12047 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  let {defunc_0_map_res_pretr_12062 : [m_9933][3i64]f32} =
    replicate([m_9933][3i64], 0.0f32)
  "sharing.fut:52:26-39->sharing.fut:26:20-33"
  let {defunc_0_map_res_12058 : [3i64]f32} =
    replicate([3i64], 0.0f32)
  "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_9933)
  "sharing.fut:52:26-39->sharing.fut:26:3-94"
  let {defunc_0_hist_res_12524 : [m_9933][3i64]f32} =
    hist(n_9932,
    {iota_res_12043},
    {[m_9933], 1i64, {defunc_0_map_res_pretr_12062},
    {defunc_0_map_res_12058},
    \ {eta_p_12068 : [3i64]f32,
       eta_p_12069 : [3i64]f32}
      : {[3i64]f32} ->
      "sharing.fut:52:26-39->sharing.fut:26:3-94"
      let {defunc_0_map_res_12072 : [3i64]f32} =
        map(3i64,
            {eta_p_12068, eta_p_12069},
            \ {eta_p_12073 : f32,
               eta_p_12074 : f32}
              : {f32} ->
              "sharing.fut:52:26-39->sharing.fut:26:14-17"
              let {defunc_0_f_res_12075 : f32} =
                fadd32(eta_p_12073, eta_p_12074)
              in {defunc_0_f_res_12075})
      in {defunc_0_map_res_12072}},
    \ {eta_p_12315 : i64}
      : {i64,
         [3i64]f32} ->
      "sharing.fut:52:26-39->sharing.fut:26:59-93"
      let {defunc_0_map_res_12523 : [3i64]f32} =
        map(3i64,
            {iota_res_12047},
            \ {eta_p_12318 : i64}
              : {f32} ->
              "sharing.fut:52:26-39->sharing.fut:26:89-92"
              let {f_arg0_12319 : i64} =
                add64(eta_p_12315, eta_p_12318)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:45-51"
              let {-_lhs_12320 : i64} =
                smod64(f_arg0_12319, 1009i64)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:52-57"
              let {|_lhs_12321 : i64} =
                sub64(-_lhs_12320, 500i64)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:58-61"
              let {i64_arg0_12322 : i64} =
                or64(1i64, |_lhs_12321)
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:34-61"
              let {i64_res_12323 : f32} =
                sitofp i64 i64_arg0_12322 to f32
              "sharing.fut:52:26-39->sharing.fut:26:84-92->sharing.fut:52:31-35->sharing.fut:15:32-62"
              let {term_res_12324 : f32} =
                fdiv32(1000.0f32, i64_res_12323)
              in {term_res_12324})
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:38-50"
      let {+_lhs_12326 : i64} =
        mul64(2654435761i64, eta_p_12315)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:51-58"
      let {%_lhs_12327 : i64} =
        add64(12345i64, +_lhs_12326)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:60-65"
      let {*_lhs_12328 : i64} =
        smod64(%_lhs_12327, 211i64)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:66-75"
      let {/_lhs_12329 : i64} =
        mul64(*_rhs_12293, *_lhs_12328)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:77-82"
      let {-_lhs_12330 : i64} =
        sdiv64(/_lhs_12329, 200i64)
      "sharing.fut:52:26-39->sharing.fut:26:50-53->sharing.fut:12:83-86"
      let {key_res_12331 : i64} =
        sub64(-_lhs_12330, 3i64)
      in {key_res_12331, defunc_0_map_res_12523})
  in {defunc_0_hist_res_12524}
}

entry("gradient_exact",
      {n: i64,
       m: i64},
      {*[]f32,
       f32})
  entry_gradient_exact (n_10754 : i64,
                        m_10755 : i64)
  : {*[m_10755]f32,
     f32} = {
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {bounds_invalid_upwards_12040 : bool} =
    slt64(n_10754, 0i64)
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {valid_12041 : bool} =
    neg_bool bounds_invalid_upwards_12040
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {range_valid_c_12042 : unit} =
    assert(valid_12041, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10754 : i64, " is invalid."})
  "sharing.fut:57:28-46->sharing.fut:40:35-47"
  let {iota_res_12043 : [n_10754]i64} =
    #{range_valid_c_12042}
    iota64(n_10754, 0i64, 1i64)
  let {zeroes__12366 : [m_10755]f32} =
    #[sequential]
    replicate([m_10755], 0.0f32)
  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_10755)
  "sharing.fut:57:28-46->sharing.fut:39:75-78"
  let {zero_12055 : bool} =
    eq_i64(m_10755, 0i64)
  "sharing.fut:57:28-46->sharing.fut:39:75-78"
  let {nonzero_12056 : bool} =
    neg_bool zero_12055
  "sharing.fut:57:28-46->sharing.fut:39:75-78"
  let {nonzero_cert_12057 : unit} =
    assert(nonzero_12056, {"division by zero"})
  let {withhacc_res_12430 : [m_10755]f32,
       eta_p_contrib_sum_12424 : f32} =
    with_acc({([m_10755], {zeroes__12366},
              (\ {idx_12370 : i64,
                  x_12367 : f32,
                  y_12368 : f32}
                : {f32} ->
                let {binlam_res_12369 : f32} =
                  fadd32(x_12367, y_12368)
                in {binlam_res_12369},
              {0.0f32}))},
    \ {acc_cert_p_12568 : unit,
       acc_p_12569 : acc(acc_cert_p_12568, [m_10755], {f32})}
      : {acc(acc_cert_p_12568, [m_10755], {f32}),
         f32} ->
      "sharing.fut:57:28-46->sharing.fut:39:47-40:47->sharing.fut:39:38-91"
      let {eta_p_contrib_sum_12620 : f32,
           map_adjs_12621 : acc(acc_cert_p_12568, [m_10755], {f32})} =
        redomap(n_10754,
                {iota_res_12043, acc_p_12569},
                \ {eta_p_12597 : i64,
                   free_adj_p_12598 : acc(acc_cert_p_12568, [m_10755], {f32})}
                  : {f32,
                     acc(acc_cert_p_12568, [m_10755], {f32})} ->
                  "sharing.fut:57:28-46->sharing.fut:40:35-47->sharing.fut:57:37-42->sharing.fut:18:39-42"
                  let {i64_arg0_12599 : i64} =
                    smod64(eta_p_12597, 7i64)
                  "sharing.fut:57:28-46->sharing.fut:40:35-47->sharing.fut:57:37-42->sharing.fut:18:28-42"
                  let {i64_res_12600 : f32} =
                    sitofp i64 i64_arg0_12599 to f32
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:38-50"
                  let {+_lhs_12601 : i64} =
                    mul64(2654435761i64, eta_p_12597)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:51-58"
                  let {%_lhs_12602 : i64} =
                    add64(12345i64, +_lhs_12601)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:60-65"
                  let {*_lhs_12603 : i64} =
                    smod64(%_lhs_12602, 211i64)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:66-75"
                  let {/_lhs_12604 : i64} =
                    mul64(*_rhs_12287, *_lhs_12603)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:77-82"
                  let {-_lhs_12605 : i64} =
                    sdiv64(/_lhs_12604, 200i64)
                  "sharing.fut:57:28-46->sharing.fut:39:67-74->sharing.fut:12:83-86"
                  let {key_res_12606 : i64} =
                    sub64(-_lhs_12605, 3i64)
                  "sharing.fut:57:28-46->sharing.fut:39:75-78"
                  let {*_rhs_12607 : i64} =
                    #{nonzero_cert_12057}
                    smod64(key_res_12606, m_10755)
                  "sharing.fut:57:28-46->sharing.fut:39:87-90"
                  let {+_rhs_12608 : i64} =
                    #{nonzero_cert_12057}
                    smod64(eta_p_12597, m_10755)
                  let {acc_12609 : acc(acc_cert_p_12568, [m_10755], {f32})} =
                    update_acc_unsafe(free_adj_p_12598, {+_rhs_12608}, {i64_res_12600})
                  let {binop_y_adj_12610 : f32} =
                    fmul32(2.0f32, i64_res_12600)
                  let {acc_12611 : acc(acc_cert_p_12568, [m_10755], {f32})} =
                    update_acc_unsafe(acc_12609, {*_rhs_12607}, {binop_y_adj_12610})
                  in {i64_res_12600, acc_12611},
                {commutative \ {x_12592 : f32,
                                y_12593 : f32}
                  : {f32} ->
                  let {binlam_res_12594 : f32} =
                    fadd32(x_12592, y_12593)
                  in {binlam_res_12594},
                {0.0f32}})
      in {map_adjs_12621, eta_p_contrib_sum_12620})
  in {withhacc_res_12430, eta_p_contrib_sum_12424}
}

entry("gradient_rounded",
      {n: i64,
       m: i64},
      {*[]f32,
       f32})
  entry_gradient_rounded (n_10871 : i64,
                          m_10872 : i64)
  : {*[m_10872]f32,
     f32} = {
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {bounds_invalid_upwards_12040 : bool} =
    slt64(n_10871, 0i64)
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {valid_12041 : bool} =
    neg_bool bounds_invalid_upwards_12040
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {range_valid_c_12042 : unit} =
    assert(valid_12041, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_10871 : i64, " is invalid."})
  "sharing.fut:58:30-47->sharing.fut:40:35-47"
  let {iota_res_12043 : [n_10871]i64} =
    #{range_valid_c_12042}
    iota64(n_10871, 0i64, 1i64)
  let {zeroes__12366 : [m_10872]f32} =
    #[sequential]
    replicate([m_10872], 0.0f32)
  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_10872)
  "sharing.fut:58:30-47->sharing.fut:39:75-78"
  let {zero_12054 : bool} =
    eq_i64(m_10872, 0i64)
  "sharing.fut:58:30-47->sharing.fut:39:75-78"
  let {nonzero_12055 : bool} =
    neg_bool zero_12054
  "sharing.fut:58:30-47->sharing.fut:39:75-78"
  let {nonzero_cert_12056 : unit} =
    assert(nonzero_12055, {"division by zero"})
  let {withhacc_res_12430 : [m_10872]f32,
       eta_p_contrib_sum_12424 : f32} =
    with_acc({([m_10872], {zeroes__12366},
              (\ {idx_12370 : i64,
                  x_12367 : f32,
                  y_12368 : f32}
                : {f32} ->
                let {binlam_res_12369 : f32} =
                  fadd32(x_12367, y_12368)
                in {binlam_res_12369},
              {0.0f32}))},
    \ {acc_cert_p_12574 : unit,
       acc_p_12575 : acc(acc_cert_p_12574, [m_10872], {f32})}
      : {acc(acc_cert_p_12574, [m_10872], {f32}),
         f32} ->
      "sharing.fut:58:30-47->sharing.fut:39:47-40:47->sharing.fut:39:38-91"
      let {eta_p_contrib_sum_12632 : f32,
           map_adjs_12633 : acc(acc_cert_p_12574, [m_10872], {f32})} =
        redomap(n_10871,
                {iota_res_12043, acc_p_12575},
                \ {eta_p_12606 : i64,
                   free_adj_p_12607 : acc(acc_cert_p_12574, [m_10872], {f32})}
                  : {f32,
                     acc(acc_cert_p_12574, [m_10872], {f32})} ->
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:45-51"
                  let {-_lhs_12608 : i64} =
                    smod64(eta_p_12606, 1009i64)
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:52-57"
                  let {|_lhs_12609 : i64} =
                    sub64(-_lhs_12608, 500i64)
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:58-61"
                  let {i64_arg0_12610 : i64} =
                    or64(1i64, |_lhs_12609)
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:34-61"
                  let {i64_res_12611 : f32} =
                    sitofp i64 i64_arg0_12610 to f32
                  "sharing.fut:58:30-47->sharing.fut:40:35-47->sharing.fut:58:39-43->sharing.fut:15:32-62"
                  let {term_res_12612 : f32} =
                    fdiv32(1000.0f32, i64_res_12611)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:38-50"
                  let {+_lhs_12613 : i64} =
                    mul64(2654435761i64, eta_p_12606)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:51-58"
                  let {%_lhs_12614 : i64} =
                    add64(12345i64, +_lhs_12613)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:60-65"
                  let {*_lhs_12615 : i64} =
                    smod64(%_lhs_12614, 211i64)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:66-75"
                  let {/_lhs_12616 : i64} =
                    mul64(*_rhs_12293, *_lhs_12615)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:77-82"
                  let {-_lhs_12617 : i64} =
                    sdiv64(/_lhs_12616, 200i64)
                  "sharing.fut:58:30-47->sharing.fut:39:67-74->sharing.fut:12:83-86"
                  let {key_res_12618 : i64} =
                    sub64(-_lhs_12617, 3i64)
                  "sharing.fut:58:30-47->sharing.fut:39:75-78"
                  let {*_rhs_12619 : i64} =
                    #{nonzero_cert_12056}
                    smod64(key_res_12618, m_10872)
                  "sharing.fut:58:30-47->sharing.fut:39:87-90"
                  let {+_rhs_12620 : i64} =
                    #{nonzero_cert_12056}
                    smod64(eta_p_12606, m_10872)
                  let {acc_12621 : acc(acc_cert_p_12574, [m_10872], {f32})} =
                    update_acc_unsafe(free_adj_p_12607, {+_rhs_12620}, {term_res_12612})
                  let {binop_y_adj_12622 : f32} =
                    fmul32(2.0f32, term_res_12612)
                  let {acc_12623 : acc(acc_cert_p_12574, [m_10872], {f32})} =
                    update_acc_unsafe(acc_12621, {*_rhs_12619}, {binop_y_adj_12622})
                  in {term_res_12612, acc_12623},
                {commutative \ {x_12601 : f32,
                                y_12602 : f32}
                  : {f32} ->
                  let {binlam_res_12603 : f32} =
                    fadd32(x_12601, y_12602)
                  in {binlam_res_12603},
                {0.0f32}})
      in {map_adjs_12633, eta_p_contrib_sum_12632})
  in {withhacc_res_12430, eta_p_contrib_sum_12424}
}

entry("rows_exact",
      {n: i64,
       m: i64},
      {*[][]f32})
  entry_rows_exact (n_9602 : i64,
                    m_9603 : i64)
  : {*[m_9603][3i64]f32} = {
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {bounds_invalid_upwards_12137 : bool} =
    slt64(n_9602, 0i64)
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {valid_12138 : bool} =
    neg_bool bounds_invalid_upwards_12137
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {range_valid_c_12139 : unit} =
    assert(valid_12138, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9602 : i64, " is invalid."})
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {iota_res_12140 : [n_9602]i64} =
    #{range_valid_c_12139}
    iota64(n_9602, 0i64, 1i64)
  "sharing.fut:51:24-38->sharing.fut:26:59-93"
  let {iota_res_12141 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  let {defunc_0_map_res_pretr_12156 : [m_9603][3i64]f32} =
    replicate([m_9603][3i64], 0.0f32)
  "sharing.fut:51:24-38->sharing.fut:26:20-33"
  let {defunc_0_map_res_12152 : [3i64]f32} =
    replicate([3i64], 0.0f32)
  "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_9603)
  "sharing.fut:51:24-38->sharing.fut:26:3-94"
  let {defunc_0_hist_res_12524 : [m_9603][3i64]f32} =
    hist(n_9602,
    {iota_res_12140},
    {[m_9603], 1i64, {defunc_0_map_res_pretr_12156},
    {defunc_0_map_res_12152},
    \ {eta_p_12158 : [3i64]f32,
       eta_p_12159 : [3i64]f32}
      : {[3i64]f32} ->
      "sharing.fut:51:24-38->sharing.fut:26:3-94"
      let {defunc_0_map_res_12160 : [3i64]f32} =
        map(3i64,
            {eta_p_12158, eta_p_12159},
            \ {eta_p_12161 : f32,
               eta_p_12162 : f32}
              : {f32} ->
              "sharing.fut:51:24-38->sharing.fut:26:14-17"
              let {defunc_0_f_res_12163 : f32} =
                fadd32(eta_p_12161, eta_p_12162)
              in {defunc_0_f_res_12163})
      in {defunc_0_map_res_12160}},
    \ {eta_p_12315 : i64}
      : {i64,
         [3i64]f32} ->
      "sharing.fut:51:24-38->sharing.fut:26:59-93"
      let {defunc_0_map_res_12523 : [3i64]f32} =
        map(3i64,
            {iota_res_12141},
            \ {eta_p_12318 : i64}
              : {f32} ->
              "sharing.fut:51:24-38->sharing.fut:26:89-92"
              let {f_arg0_12319 : i64} =
                add64(eta_p_12315, eta_p_12318)
              "sharing.fut:51:24-38->sharing.fut:26:84-92->sharing.fut:51:29-34->sharing.fut:18:39-42"
              let {i64_arg0_12320 : i64} =
                smod64(f_arg0_12319, 7i64)
              "sharing.fut:51:24-38->sharing.fut:26:84-92->sharing.fut:51:29-34->sharing.fut:18:28-42"
              let {i64_res_12321 : f32} =
                sitofp i64 i64_arg0_12320 to f32
              in {i64_res_12321})
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:38-50"
      let {+_lhs_12323 : i64} =
        mul64(2654435761i64, eta_p_12315)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:51-58"
      let {%_lhs_12324 : i64} =
        add64(12345i64, +_lhs_12323)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:60-65"
      let {*_lhs_12325 : i64} =
        smod64(%_lhs_12324, 211i64)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:66-75"
      let {/_lhs_12326 : i64} =
        mul64(*_rhs_12287, *_lhs_12325)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:77-82"
      let {-_lhs_12327 : i64} =
        sdiv64(/_lhs_12326, 200i64)
      "sharing.fut:51:24-38->sharing.fut:26:50-53->sharing.fut:12:83-86"
      let {key_res_12328 : i64} =
        sub64(-_lhs_12327, 3i64)
      in {key_res_12328, defunc_0_map_res_12523})
  in {defunc_0_hist_res_12524}
}

entry("nested_rounded",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_nested_rounded (n_11520 : i64,
                        m_11521 : i64)
  : {*[m_11521]f32} = {
  "sharing.fut:60:28-43->sharing.fut:44:35-45:40"
  let {defunc_0_vjp_arg_12176 : [3i64]f32} =
    [1.0f32, 2.0f32, 3.0f32] : []f32
  "sharing.fut:60:28-43->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
  let {iota_res_12177 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  "sharing.fut:60:28-43->sharing.fut:44:100-103"
  let {zero_12178 : bool} =
    eq_i64(m_11521, 0i64)
  "sharing.fut:60:28-43->sharing.fut:44:100-103"
  let {nonzero_12179 : bool} =
    neg_bool zero_12178
  "sharing.fut:60:28-43->sharing.fut:44:100-103"
  let {nonzero_cert_12180 : unit} =
    assert(nonzero_12179, {"division by zero"})
  "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:71-75"
  let {*_rhs_12293 : i64} =
    add64(20i64, m_11521)
  let {zeroes__12375 : [m_11521]f32} =
    #[sequential]
    replicate([m_11521], 0.0f32)
  let {withhacc_res_12502 : [m_11521]f32} =
    with_acc({([m_11521], {zeroes__12375},
              (\ {idx_12379 : i64,
                  x_12376 : f32,
                  y_12377 : f32}
                : {f32} ->
                let {binlam_res_12378 : f32} =
                  fadd32(x_12376, y_12377)
                in {binlam_res_12378},
              {0.0f32}))},
    \ {acc_cert_p_12380 : unit,
       acc_p_12381 : acc(acc_cert_p_12380, [m_11521], {f32})}
      : {acc(acc_cert_p_12380, [m_11521], {f32})} ->
      "sharing.fut:60:28-43->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
      let {map_adjs_12524 : acc(acc_cert_p_12380, [m_11521], {f32})} =
        map(3i64,
            {iota_res_12177, defunc_0_vjp_arg_12176, acc_p_12381},
            \ {eta_p_12341 : i64,
               map_adj_p_12340 : f32,
               free_adj_p_12382 : acc(acc_cert_p_12380, [m_11521], {f32})}
              : {acc(acc_cert_p_12380, [m_11521], {f32})} ->
              "sharing.fut:60:28-43->sharing.fut:44:63-68"
              let {d<{(+) n r}>_12342 : i64} =
                add64(n_11520, eta_p_12341)
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {bounds_invalid_upwards_12343 : bool} =
                slt64(d<{(+) n r}>_12342, 0i64)
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {valid_12344 : bool} =
                neg_bool bounds_invalid_upwards_12343
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {range_valid_c_12345 : unit} =
                assert(valid_12344, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(+) n r}>_12342 : i64, " is invalid."})
              "sharing.fut:60:28-43->sharing.fut:44:53-104"
              let {iota_res_12346 : [d<{(+) n r}>_12342]i64} =
                #{range_valid_c_12345}
                iota64(d<{(+) n r}>_12342, 0i64, 1i64)
              let {map_adjs_12523 : acc(acc_cert_p_12380, [m_11521], {f32})} =
                map(d<{(+) n r}>_12342,
                    {iota_res_12346, free_adj_p_12382},
                    \ {eta_p_12387 : i64,
                       free_adj_p_12410 : acc(acc_cert_p_12380, [m_11521], {f32})}
                      : {acc(acc_cert_p_12380, [m_11521], {f32})} ->
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:45-51"
                      let {-_lhs_12388 : i64} =
                        smod64(eta_p_12387, 1009i64)
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:52-57"
                      let {|_lhs_12389 : i64} =
                        sub64(-_lhs_12388, 500i64)
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:58-61"
                      let {i64_arg0_12390 : i64} =
                        or64(1i64, |_lhs_12389)
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:34-61"
                      let {i64_res_12391 : f32} =
                        sitofp i64 i64_arg0_12390 to f32
                      "sharing.fut:60:28-43->sharing.fut:44:77-80->sharing.fut:60:35-39->sharing.fut:15:32-62"
                      let {term_res_12392 : f32} =
                        fdiv32(1000.0f32, i64_res_12391)
                      "sharing.fut:60:28-43->sharing.fut:44:95-98"
                      let {key_arg1_12393 : i64} =
                        add64(eta_p_12341, eta_p_12387)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:38-50"
                      let {+_lhs_12394 : i64} =
                        mul64(2654435761i64, key_arg1_12393)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:51-58"
                      let {%_lhs_12395 : i64} =
                        add64(12345i64, +_lhs_12394)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:60-65"
                      let {*_lhs_12396 : i64} =
                        smod64(%_lhs_12395, 211i64)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:66-75"
                      let {/_lhs_12397 : i64} =
                        mul64(*_rhs_12293, *_lhs_12396)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:77-82"
                      let {-_lhs_12398 : i64} =
                        sdiv64(/_lhs_12397, 200i64)
                      "sharing.fut:60:28-43->sharing.fut:44:86-98->sharing.fut:12:83-86"
                      let {key_res_12399 : i64} =
                        sub64(-_lhs_12398, 3i64)
                      "sharing.fut:60:28-43->sharing.fut:44:100-103"
                      let {*_rhs_12400 : i64} =
                        #{nonzero_cert_12180}
                        smod64(key_res_12399, m_11521)
                      let {binop_y_adj_12412 : f32} =
                        fmul32(map_adj_p_12340, term_res_12392)
                      let {acc_12413 : acc(acc_cert_p_12380, [m_11521], {f32})} =
                        update_acc_unsafe(free_adj_p_12410, {*_rhs_12400}, {binop_y_adj_12412})
                      in {acc_12413})
              in {map_adjs_12523})
      in {map_adjs_12524})
  in {withhacc_res_12502}
}

entry("nested_exact",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_nested_exact (n_11215 : i64,
                      m_11216 : i64)
  : {*[m_11216]f32} = {
  "sharing.fut:59:26-42->sharing.fut:44:35-45:40"
  let {defunc_0_vjp_arg_12250 : [3i64]f32} =
    [1.0f32, 2.0f32, 3.0f32] : []f32
  "sharing.fut:59:26-42->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
  let {iota_res_12253 : [3i64]i64} =
    iota64(3i64, 0i64, 1i64)
  "sharing.fut:59:26-42->sharing.fut:44:100-103"
  let {zero_12254 : bool} =
    eq_i64(m_11216, 0i64)
  "sharing.fut:59:26-42->sharing.fut:44:100-103"
  let {nonzero_12255 : bool} =
    neg_bool zero_12254
  "sharing.fut:59:26-42->sharing.fut:44:100-103"
  let {nonzero_cert_12256 : unit} =
    assert(nonzero_12255, {"division by zero"})
  "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:71-75"
  let {*_rhs_12287 : i64} =
    add64(20i64, m_11216)
  let {zeroes__12372 : [m_11216]f32} =
    #[sequential]
    replicate([m_11216], 0.0f32)
  let {withhacc_res_12486 : [m_11216]f32} =
    with_acc({([m_11216], {zeroes__12372},
              (\ {idx_12376 : i64,
                  x_12373 : f32,
                  y_12374 : f32}
                : {f32} ->
                let {binlam_res_12375 : f32} =
                  fadd32(x_12373, y_12374)
                in {binlam_res_12375},
              {0.0f32}))},
    \ {acc_cert_p_12377 : unit,
       acc_p_12378 : acc(acc_cert_p_12377, [m_11216], {f32})}
      : {acc(acc_cert_p_12377, [m_11216], {f32})} ->
      "sharing.fut:59:26-42->sharing.fut:44:35-45:40->sharing.fut:44:26-106"
      let {map_adjs_12524 : acc(acc_cert_p_12377, [m_11216], {f32})} =
        map(3i64,
            {iota_res_12253, defunc_0_vjp_arg_12250, acc_p_12378},
            \ {eta_p_12341 : i64,
               map_adj_p_12340 : f32,
               free_adj_p_12379 : acc(acc_cert_p_12377, [m_11216], {f32})}
              : {acc(acc_cert_p_12377, [m_11216], {f32})} ->
              "sharing.fut:59:26-42->sharing.fut:44:63-68"
              let {d<{(+) n r}>_12342 : i64} =
                add64(n_11215, eta_p_12341)
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {bounds_invalid_upwards_12343 : bool} =
                slt64(d<{(+) n r}>_12342, 0i64)
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {valid_12344 : bool} =
                neg_bool bounds_invalid_upwards_12343
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {range_valid_c_12345 : unit} =
                assert(valid_12344, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(+) n r}>_12342 : i64, " is invalid."})
              "sharing.fut:59:26-42->sharing.fut:44:53-104"
              let {iota_res_12346 : [d<{(+) n r}>_12342]i64} =
                #{range_valid_c_12345}
                iota64(d<{(+) n r}>_12342, 0i64, 1i64)
              let {map_adjs_12523 : acc(acc_cert_p_12377, [m_11216], {f32})} =
                map(d<{(+) n r}>_12342,
                    {iota_res_12346, free_adj_p_12379},
                    \ {eta_p_12384 : i64,
                       free_adj_p_12404 : acc(acc_cert_p_12377, [m_11216], {f32})}
                      : {acc(acc_cert_p_12377, [m_11216], {f32})} ->
                      "sharing.fut:59:26-42->sharing.fut:44:77-80->sharing.fut:59:33-38->sharing.fut:18:39-42"
                      let {i64_arg0_12385 : i64} =
                        smod64(eta_p_12384, 7i64)
                      "sharing.fut:59:26-42->sharing.fut:44:77-80->sharing.fut:59:33-38->sharing.fut:18:28-42"
                      let {i64_res_12386 : f32} =
                        sitofp i64 i64_arg0_12385 to f32
                      "sharing.fut:59:26-42->sharing.fut:44:95-98"
                      let {key_arg1_12387 : i64} =
                        add64(eta_p_12341, eta_p_12384)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:38-50"
                      let {+_lhs_12388 : i64} =
                        mul64(2654435761i64, key_arg1_12387)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:51-58"
                      let {%_lhs_12389 : i64} =
                        add64(12345i64, +_lhs_12388)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:60-65"
                      let {*_lhs_12390 : i64} =
                        smod64(%_lhs_12389, 211i64)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:66-75"
                      let {/_lhs_12391 : i64} =
                        mul64(*_rhs_12287, *_lhs_12390)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:77-82"
                      let {-_lhs_12392 : i64} =
                        sdiv64(/_lhs_12391, 200i64)
                      "sharing.fut:59:26-42->sharing.fut:44:86-98->sharing.fut:12:83-86"
                      let {key_res_12393 : i64} =
                        sub64(-_lhs_12392, 3i64)
                      "sharing.fut:59:26-42->sharing.fut:44:100-103"
                      let {*_rhs_12394 : i64} =
                        #{nonzero_cert_12256}
                        smod64(key_res_12393, m_11216)
                      let {binop_y_adj_12406 : f32} =
                        fmul32(map_adj_p_12340, i64_res_12386)
                      let {acc_12407 : acc(acc_cert_p_12377, [m_11216], {f32})} =
                        update_acc_unsafe(free_adj_p_12404, {*_rhs_12394}, {binop_y_adj_12406})
                      in {acc_12407})
              in {map_adjs_12523})
      in {map_adjs_12524})
  in {withhacc_res_12486}
}
