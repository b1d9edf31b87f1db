types {
  type "point" = record {
    x: f32
    y: f32
  }
  type "()" = opaque {
    unit
  }
  type "(u8, ())" = record {
    0: u8
    1: opaque "()"
  }
  type "(i32, (u8, ()))" = record {
    0: i32
    1: opaque "(u8, ())"
  }
  type "(u8, i32)" = record {
    0: u8
    1: i32
  }
  type "shape" = sum {
    [i8, f32, f32]
    #circle (f32, [1])
    #dot
    #rectangle (f32, [1]) (f32, [2])
  }
  type "[]point" = record_array 1d "point" {
    x: []f32
    y: []f32
  }
}

"sampler.fut:8:13-24"
let {opaque_res_6917 : i64} =
  opaque(2i64)
"sampler.fut:8:25-28"
let {width_res_6146 : i64} =
  add64(1i64, opaque_res_6917)

entry("successor",
      {x: i32},
      {i32})
  entry_successor (x_6192 : i32)
  : {i32} = {
  "sampler.fut:11:36-39"
  let {successor_res_6919 : i32} =
    add32(1i32, x_6192)
  in {successor_res_6919}
}

entry("narrow",
      {signed: i8,
       unsigned: u8},
      {i8,
       u8})
  entry_narrow (signed_6196 : i8,
                unsigned_6197 : i8)
  : {i8,
     i8} = {
  {signed_6196, unsigned_6197}
}

entry("pair",
      {xs: []i32},
      {i32})
  entry_pair (xs_6593 : [2i64]i32)
  : {i32} = {
  "sampler.fut:19:33-38"
  let {+_lhs_6919 : i32} =
    xs_6593[0i64]
  "sampler.fut:19:41-46"
  let {+_rhs_6920 : i32} =
    xs_6593[1i64]
  "sampler.fut:19:39-46"
  let {pair_res_6921 : i32} =
    add32(+_lhs_6919, +_rhs_6920)
  in {pair_res_6921}
}

entry("bump",
      {xs: *[]i32},
      {*[]i32})
  entry_bump (d₀_6618 : i64,
              xs_6619 : *[d₀_6618]i32)
  : {*[d₀_6618]i32} = {
  "sampler.fut:22:50-55"
  let {y_6920 : bool} =
    slt64(0i64, d₀_6618)
  "sampler.fut:22:50-55"
  let {index_certs_6921 : unit} =
    assert(y_6920, {"Index [", 0i64 : i64, "] out of bounds for array of shape [", d₀_6618 : i64, "]."})
  "sampler.fut:22:50-55"
  let {+_lhs_6922 : i32} =
    #{index_certs_6921}
    xs_6619[0i64]
  "sampler.fut:22:56-59"
  let {tmp_6923 : i32} =
    add32(1i32, +_lhs_6922)
  "sampler.fut:22:36-59"
  let {bump_res_6926 : [d₀_6618]i32} =
    #{index_certs_6921}
    xs_6619 with [0i64] = tmp_6923
  in {bump_res_6926}
}

entry("mirror",
      {p: opaque "point"},
      {opaque "point"})
  entry_mirror (x_6623 : f32,
                y_6624 : f32)
  : {f32,
     f32} = {
  {y_6624, x_6623}
}

entry("nested",
      {t: opaque "(i32, (u8, ()))"},
      {opaque "(u8, i32)",
       opaque "()",
       bool})
  entry_nested (0_6630 : i32,
                1_6631 : i8,
                1_6632 : unit)
  : {i8,
     i32,
     unit,
     bool} = {
  {1_6631, 0_6630, (), true}
}

entry("nothing",
      {_x: i32},
      {})
  entry_nothing (_x_6638 : i32)
  : {unit} = {
  {()}
}

entry("circle",
      {radius: f32},
      {opaque "shape"})
  entry_circle (radius_6641 : f32)
  : {i8,
     f32,
     f32} = {
  {0i8, radius_6641, 0.0f32}
}

entry("area",
      {s: opaque "shape"},
      {f32})
  entry_area (s_6656 : i8,
              s_6657 : f32,
              s_6658 : f32)
  : {f32} = {
  "sampler.fut:29:3-32:17"
  let {area_res_6921 : f32} =
    match  {s_6656}
    case {0i8} -> {
      "sampler.fut:30:23-26"
      let {*_lhs_7065 : f32} =
        fmul32(3.0f32, s_6657)
      "sampler.fut:30:27-30"
      let {case_res_7066 : f32} =
        fmul32(s_6657, *_lhs_7065)
      in {case_res_7066}
    }
    case {2i8} -> {
      "sampler.fut:31:28-31"
      let {case_res_7067 : f32} =
        fmul32(s_6657, s_6658)
      in {case_res_7067}
    }
    default -> {0.0f32}
    : {f32}
  in {area_res_6921}
}

entry("unguarded",
      {xs: []i32,
       i: i64},
      {i32})
  entry_unguarded (d₀_6780 : i64,
                   xs_6781 : [d₀_6780]i32,
                   i_6782 : i64)
  : {i32} = {
  "sampler.fut:37:56-61"
  let {unguarded_res_6921 : i32} =
    xs_6781[i_6782]
  in {unguarded_res_6921}
}

entry("forever",
      {seed: i64},
      {i64})
  entry_forever (seed_6904 : i64)
  : {i64} = {
  "sampler.fut:40:49-52"
  let {tmp_6919 : i64} =
    or64(1i64, seed_6904)
  "sampler.fut:40:35-74"
  let {loop_cond_6920 : bool} =
    eq_i64(tmp_6919, 0i64)
  "sampler.fut:40:35-74"
  let {loop_cond_6921 : bool} =
    neg_bool loop_cond_6920
  "sampler.fut:40:35-74"
  let {forever_res_6922 : bool,
       forever_res_6923 : i64} =
    loop {loop_while_6924 : bool,
          x_6925 : i64} = {loop_cond_6921, tmp_6919}
    while loop_while_6924 do {
      "sampler.fut:40:71-74"
      let {loopres_6926 : i64} =
        mul64(3i64, x_6925)
      "sampler.fut:40:61-65"
      let {loop_cond_6927 : bool} =
        eq_i64(loopres_6926, 0i64)
      "sampler.fut:40:61-65"
      let {loop_cond_6928 : bool} =
        neg_bool loop_cond_6927
      in {loop_cond_6928, loopres_6926}
    }
  in {forever_res_6923}
}

entry("traced",
      {x: i32},
      {i32})
  entry_traced (x_6908 : i32)
  : {i32} = {
  let {traced_res_6919 : i32} =
    trace("seen", x_6908)
  in {traced_res_6919}
}

entry("at",
      {xs: []i32,
       i: i64},
      {i32})
  entry_at (d₀_6769 : i64,
            xs_6770 : [d₀_6769]i32,
            i_6771 : i64)
  : {i32} = {
  "sampler.fut:36:39-48->sampler.fut:7:33-38"
  let {x_6942 : bool} =
    sle64(0i64, i_6771)
  "sampler.fut:36:39-48->sampler.fut:7:33-38"
  let {y_6943 : bool} =
    slt64(i_6771, d₀_6769)
  "sampler.fut:36:39-48->sampler.fut:7:33-38"
  let {bounds_check_6944 : bool} =
    logand(x_6942, y_6943)
  "sampler.fut:36:39-48->sampler.fut:7:33-38"
  let {index_certs_6945 : unit} =
    assert(bounds_check_6944, {"Index [", i_6771 : i64, "] out of bounds for array of shape [", d₀_6769 : i64, "]."})
  "sampler.fut:36:39-48->sampler.fut:7:33-38"
  let {pick_res_6946 : i32} =
    #{index_certs_6945}
    xs_6770[i_6771]
  in {pick_res_6946}
}

entry("negate",
      {flags: []bool},
      {[]bool})
  entry_negate (d₀_6474 : i64,
                flags_6475 : [d₀_6474]bool)
  : {[d₀_6474]bool#([1], [0])} = {
  "sampler.fut:15:41-54"
  let {defunc_0_map_res_7065 : [d₀_6474]bool} =
    map(d₀_6474,
        {flags_6475},
        \ {eta_p_6961 : bool}
          : {bool} ->
          "sampler.fut:15:45-48"
          let {not_res_6962 : bool} =
            neg_bool eta_p_6961
          in {not_res_6962})
  in {defunc_0_map_res_7065}
}

entry("heights",
      {points: opaque "[]point"},
      {[]f32})
  entry_heights (d₀_6753 : i64,
                 points_6754 : [d₀_6753]f32,
                 points_6755 : [d₀_6753]f32)
  : {[d₀_6753]f32#([], [0])} = {
  "sampler.fut:34:43-58"
  let {defunc_0_map_res_6961 : [d₀_6753]f32} =
    copy(points_6755)
  in {defunc_0_map_res_6961}
}

entry("squares_at",
      {n: i64,
       i: i64},
      {i64})
  entry_squares_at (n_6815 : i64,
                    i_6816 : i64)
  : {i64} = {
  "sampler.fut:38:72-78"
  let {bounds_invalid_upwards_6960 : bool} =
    slt64(n_6815, 0i64)
  "sampler.fut:38:72-78"
  let {valid_6961 : bool} =
    neg_bool bounds_invalid_upwards_6960
  "sampler.fut:38:72-78"
  let {range_valid_c_6962 : unit} =
    assert(valid_6961, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6815 : i64, " is invalid."})
  "sampler.fut:38:72-78"
  let {iota_res_6963 : [n_6815]i64} =
    #{range_valid_c_6962}
    iota64(n_6815, 0i64, 1i64)
  "sampler.fut:38:53-78"
  let {defunc_0_map_res_7065 : [n_6815]i64} =
    map(n_6815,
        {iota_res_6963},
        \ {eta_p_6965 : i64}
          : {i64} ->
          "sampler.fut:38:66-69"
          let {lifted_lambda_res_6966 : i64} =
            mul64(eta_p_6965, eta_p_6965)
          in {lifted_lambda_res_6966})
  "sampler.fut:38:45-79"
  let {opaque_res_6967 : [n_6815]i64} =
    opaque(defunc_0_map_res_7065)
  "sampler.fut:38:44-84"
  let {x_6968 : bool} =
    sle64(0i64, i_6816)
  "sampler.fut:38:44-84"
  let {y_6969 : bool} =
    slt64(i_6816, n_6815)
  "sampler.fut:38:44-84"
  let {bounds_check_6970 : bool} =
    logand(x_6968, y_6969)
  "sampler.fut:38:44-84"
  let {index_certs_6971 : unit} =
    assert(bounds_check_6970, {"Index [", i_6816 : i64, "] out of bounds for array of shape [", n_6815 : i64, "]."})
  "sampler.fut:38:44-84"
  let {squares_at_res_6972 : i64} =
    #{index_certs_6971}
    opaque_res_6967[i_6816]
  in {squares_at_res_6972}
}

entry("dot",
      {xs: []f32,
       ys: []f32},
      {f32})
  entry_dot (n_6567 : i64,
             xs_6568 : [n_6567]f32,
             ys_6569 : [n_6567]f32)
  : {f32} = {
  "sampler.fut:17:49-72"
  let {defunc_res_7070 : f32} =
    redomap(n_6567,
            {xs_6568, ys_6569},
            \ {eta_p_7066 : f32,
               eta_p_7067 : f32}
              : {f32} ->
              "sampler.fut:17:63-66"
              let {defunc_0_f_res_7068 : f32} =
                fmul32(eta_p_7066, eta_p_7067)
              in {defunc_0_f_res_7068},
            {\ {eta_p_6990 : f32,
                eta_p_6991 : f32}
              : {f32} ->
              "sampler.fut:17:49-72"
              let {+_res_6992 : f32} =
                fadd32(eta_p_6990, eta_p_6991)
              in {+_res_6992},
            {0.0f32}})
  in {defunc_res_7070}
}

entry("zeros",
      {rows: i64,
       columns: i64},
      {[][]i64})
  entry_zeros (rows_6887 : i64,
               columns_6888 : i64)
  : {[rows_6887][columns_6888]i64#([], [0])} = {
  let {defunc_0_map_res_pretr_6983 : [rows_6887][columns_6888]i64} =
    replicate([rows_6887][columns_6888], 0i64)
  in {defunc_0_map_res_pretr_6983}
}

entry("rows",
      {matrix: [][]f64},
      {[]f64})
  entry_rows (d₀_6252 : i64,
              d₁_6253 : i64,
              matrix_6254 : [d₀_6252][d₁_6253]f64)
  : {[d₀_6252]f64#([2], [0])} = {
  "sampler.fut:13:40-58"
  let {defunc_0_map_res_7066 : [d₀_6252]f64} =
    map(d₀_6252,
        {matrix_6254},
        \ {eta_p_7030 : [d₁_6253]f64}
          : {f64} ->
          "sampler.fut:13:44-51"
          let {defunc_res_7065 : f64} =
            redomap(d₁_6253,
                    {eta_p_7030},
                    \ {x_7032 : f64}
                      : {f64} ->
                      {x_7032},
                    {\ {eta_p_7033 : f64,
                        eta_p_7034 : f64}
                      : {f64} ->
                      "sampler.fut:13:44-51"
                      let {+_res_7035 : f64} =
                        fadd64(eta_p_7033, eta_p_7034)
                      in {+_res_7035},
                    {0.0f64}})
          in {defunc_res_7065})
  in {defunc_0_map_res_7066}
}

entry("positive",
      {xs: []i32},
      {[]i32})
  entry_positive (d₀_6453 : i64,
                  xs_6454 : [d₀_6453]i32)
  : {i64,
     [?0]i32#([1], [1])} = {
  "sampler.fut:14:38-53"
  let {defunc_0_scan_res_7082 : [d₀_6453]i64,
       defunc_0_map_res_7083 : [d₀_6453]i64} =
    scanomap(d₀_6453,
             {xs_6454},
             \ {eta_p_7074 : i32}
               : {i64,
                  i64} ->
               "sampler.fut:14:45-50"
               let {lifted_lambda_res_7075 : bool} =
                 slt32(0i32, eta_p_7074)
               "sampler.fut:14:38-53"
               let {defunc_0_f_res_7076 : i64} =
                 btoi bool lifted_lambda_res_7075 to i64
               in {defunc_0_f_res_7076, defunc_0_f_res_7076},
             {\ {eta_p_7034 : i64,
                 eta_p_7035 : i64}
               : {i64} ->
               "sampler.fut:14:38-53"
               let {defunc_0_op_res_7036 : i64} =
                 add64(eta_p_7034, eta_p_7035)
               in {defunc_0_op_res_7036},
             {0i64}})
  "sampler.fut:14:38-53"
  let {cond_7037 : bool} =
    eq_i64(d₀_6453, 0i64)
  "sampler.fut:14:38-53"
  let {x_7038 : bool} =
    neg_bool cond_7037
  "sampler.fut:14:38-53"
  let {tmp_7039 : i64} =
    sub64(d₀_6453, 1i64)
  "sampler.fut:14:38-53"
  let {x_7040 : bool} =
    sle64(0i64, tmp_7039)
  "sampler.fut:14:38-53"
  let {y_7041 : bool} =
    slt64(tmp_7039, d₀_6453)
  "sampler.fut:14:38-53"
  let {bounds_check_7042 : bool} =
    logand(x_7040, y_7041)
  "sampler.fut:14:38-53"
  let {protect_assert_disj_7043 : bool} =
    logor(cond_7037, bounds_check_7042)
  "sampler.fut:14:38-53"
  let {index_certs_7044 : unit} =
    assert(protect_assert_disj_7043, {"Index [", tmp_7039 : i64, "] out of bounds for array of shape [", d₀_6453 : i64, "]."})
  "sampler.fut:14:38-53"
  let {m_f_res_7045 : i64} =
    #{index_certs_7044}
    if <fallback> x_7038
    then {
      "sampler.fut:14:38-53"
      let {x_7080 : i64} =
        defunc_0_scan_res_7082[tmp_7039]
      in {x_7080}
    } else {0i64}
    : {i64}
  "sampler.fut:14:38-53"
  let {m_7047 : i64} =
    if cond_7037
    then {0i64} else {m_f_res_7045}
    : {i64}
  "sampler.fut:14:38-53"
  let {scatter_arg_7054 : [m_7047]i32} =
    scratch(i32, m_7047)
  "sampler.fut:14:38-53"
  let {scatter_res_7084 : [m_7047]i32} =
    scatter(d₀_6453,
            {defunc_0_map_res_7083, defunc_0_scan_res_7082, xs_6454},
            ([m_7047], 1, scatter_arg_7054),
            \ {eta_p_7066 : i64,
               eta_p_7067 : i64,
               write_value_7068 : i32}
              : {i64,
                 i32} ->
              "sampler.fut:14:38-53"
              let {cond_7069 : bool} =
                eq_i64(eta_p_7066, 1i64)
              "sampler.fut:14:38-53"
              let {lifted_lambda_res_7070 : i64} =
                if cond_7069
                then {
                  "sampler.fut:14:38-53"
                  let {lifted_lambda_res_t_res_7081 : i64} =
                    sub64(eta_p_7067, 1i64)
                  in {lifted_lambda_res_t_res_7081}
                } else {-1i64}
                : {i64}
              in {lifted_lambda_res_7070, write_value_7068})
  in {m_7047, scatter_res_7084}
}

entry("diagonal",
      {n: i64},
      {opaque "[]point"})
  entry_diagonal (n_6728 : i64)
  : {[n_6728]f32#([], [0]),
     [n_6728]f32#([], [1])} = {
  "sampler.fut:33:37-89"
  let {bounds_invalid_upwards_7027 : bool} =
    slt64(n_6728, 0i64)
  "sampler.fut:33:37-89"
  let {valid_7028 : bool} =
    neg_bool bounds_invalid_upwards_7027
  "sampler.fut:33:37-89"
  let {range_valid_c_7029 : unit} =
    assert(valid_7028, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6728 : i64, " is invalid."})
  "sampler.fut:33:37-89"
  let {iota_res_7030 : [n_6728]i64} =
    #{range_valid_c_7029}
    iota64(n_6728, 0i64, 1i64)
  "sampler.fut:33:37-89"
  let {defunc_0_map_res_7065 : [n_6728]f32,
       defunc_0_map_res_7066 : [n_6728]f32} =
    map(n_6728,
        {iota_res_7030},
        \ {eta_p_7033 : i64}
          : {f32,
             f32} ->
          "sampler.fut:33:60-69"
          let {i64_res_7034 : f32} =
            sitofp i64 eta_p_7033 to f32
          "sampler.fut:33:77-88"
          let {tmp_7035 : f32} =
            fmul32(2.0f32, i64_res_7034)
          in {i64_res_7034, tmp_7035})
  in {defunc_0_map_res_7065, defunc_0_map_res_7066}
}

entry("main",
      {xs: []i32},
      {i32})
  entry_main (d₀_6187 : i64,
              xs_6188 : [d₀_6187]i32)
  : {i32} = {
  "sampler.fut:10:32-42"
  let {defunc_res_7065 : i32} =
    redomap(d₀_6187,
            {xs_6188},
            \ {x_7061 : i32}
              : {i32} ->
              {x_7061},
            {\ {eta_p_7062 : i32,
                eta_p_7063 : i32}
              : {i32} ->
              "sampler.fut:10:32-42"
              let {+_res_7064 : i32} =
                add32(eta_p_7062, eta_p_7063)
              in {+_res_7064},
            {0i32}})
  in {defunc_res_7065}
}

entry("counted",
      {n: i64,
       xs: []i32},
      {i32})
  entry_counted (n_6574 : i64,
                 xs_6575 : [n_6574]i32)
  : {i32} = {
  "sampler.fut:18:45-55"
  let {defunc_res_7065 : i32} =
    redomap(n_6574,
            {xs_6575},
            \ {x_7061 : i32}
              : {i32} ->
              {x_7061},
            {\ {eta_p_7062 : i32,
                eta_p_7063 : i32}
              : {i32} ->
              "sampler.fut:18:45-55"
              let {+_res_7064 : i32} =
                add32(eta_p_7062, eta_p_7063)
              in {+_res_7064},
            {0i32}})
  in {defunc_res_7065}
}

entry("wide",
      {xs: []i32},
      {i32})
  entry_wide (xs_6599 : [width_res_6146]i32)
  : {i32} = {
  "sampler.fut:20:37-47"
  let {defunc_res_7065 : i32} =
    redomap(width_res_6146,
            {xs_6599},
            \ {x_7061 : i32}
              : {i32} ->
              {x_7061},
            {\ {eta_p_7062 : i32,
                eta_p_7063 : i32}
              : {i32} ->
              "sampler.fut:20:37-47"
              let {+_res_7064 : i32} =
                add32(eta_p_7062, eta_p_7063)
              in {+_res_7064},
            {0i32}})
  in {defunc_res_7065}
}
