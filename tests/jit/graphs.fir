types {

}



entry("padded",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_padded (n_6900 : i64,
                m_6901 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:13:20-37"
  let {padded_res_7945 : i64,
       padded_res_7946 : [padded_res_7945]i64} =
    apply padded_with_4678(0i64, n_6900, m_6901)
    : {i64, *[?0]i64}
  in {padded_res_7945, padded_res_7946}
}

entry("padded_unevenly",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_padded_unevenly (n_6912 : i64,
                         m_6913 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:14:29-46"
  let {padded_unevenly_res_7945 : i64,
       padded_unevenly_res_7946 : [padded_unevenly_res_7945]i64} =
    apply padded_with_4678(1i64, n_6912, m_6913)
    : {i64, *[?0]i64}
  in {padded_unevenly_res_7945, padded_unevenly_res_7946}
}

entry("flags",
      {n: i64,
       m: i64},
      {*[]bool,
       *[]i8})
  entry_flags (n_7724 : i64,
               m_7725 : i64)
  : {*[1i64]bool,
     *[1i64]i8} = {
  "graphs.fut:36:54-62"
  let {map_arg1_8060 : [n_7724]i64} =
    apply vector_4667(n_7724)
    : {[n_7724]i64#([], [0])}
  "graphs.fut:37:51-90"
  let {scatter_arg_8068 : [1i64]i8} =
    [5i8] : []i8
  "graphs.fut:37:7-48"
  let {scatter_arg_8065 : [1i64]bool} =
    [false] : []bool
  "graphs.fut:36:17-37:90"
  let {scatter_res_8206 : [1i64]i8,
       scatter_res_8207 : [1i64]bool} =
    scatter(n_7724,
            {map_arg1_8060},
            ([1i64], 1, scatter_arg_8068), ([1i64], 1, scatter_arg_8065),
            \ {eta_p_8201 : i64}
              : {i64,
                 i64,
                 i8,
                 bool} ->
              "graphs.fut:36:28-51"
              let {cond_8202 : bool} =
                slt64(eta_p_8201, m_7725)
              "graphs.fut:36:28-51"
              let {lifted_lambda_res_8203 : i64} =
                if cond_8202
                then {0i64} else {-1i64}
                : {i64}
              in {lifted_lambda_res_8203, lifted_lambda_res_8203, -3i8, true})
  in {scatter_res_8207, scatter_res_8206}
}

entry("marks",
      {n: i64,
       m: i64},
      {*[]i8})
  entry_marks (n_7741 : i64,
               m_7742 : i64)
  : {*[m_7742]i8} = {
  "graphs.fut:39:84-92"
  let {i64_res_8060 : i8} =
    sext i64 n_7741 to i8
  "graphs.fut:39:60-68"
  let {scatter_arg1_8061 : [n_7741]i64} =
    apply vector_4667(n_7741)
    : {[n_7741]i64#([], [0])}
  "graphs.fut:39:42-57"
  let {defunc_0_map_res_8062 : [m_7742]i8} =
    replicate([m_7742], 0i8)
  "graphs.fut:39:33-93"
  let {scatter_res_8197 : [m_7742]i8} =
    scatter(n_7741,
            {scatter_arg1_8061},
            ([m_7742], 1, defunc_0_map_res_8062),
            \ {write_index_8064 : i64}
              : {i64,
                 i8} ->
              {write_index_8064, i64_res_8060})
  in {scatter_res_8197}
}

entry("numbers",
      {n: i64,
       m: i64},
      {*[]i8})
  entry_numbers (n_7765 : i64,
                 m_7766 : i64)
  : {*[m_7766]i8} = {
  "graphs.fut:41:46-54"
  let {keys_8060 : [n_7765]i64} =
    apply vector_4667(n_7765)
    : {[n_7765]i64#([], [0])}
  "graphs.fut:41:67-82"
  let {defunc_0_map_res_8064 : [m_7766]i8} =
    replicate([m_7766], 0i8)
  "graphs.fut:41:58-105"
  let {scatter_res_8202 : [m_7766]i8} =
    scatter(n_7765,
            {keys_8060},
            ([m_7766], 1, defunc_0_map_res_8064),
            \ {eta_p_8198 : i64}
              : {i64,
                 i8} ->
              "graphs.fut:41:94-100"
              let {i64_res_8200 : i8} =
                sext i64 eta_p_8198 to i8
              in {eta_p_8198, i64_res_8200})
  in {scatter_res_8202}
}

fun
  vector_4667 (n_6689 : i64)
  : {[n_6689]i64#([], [0])} = {
  "graphs.fut:5:40-56"
  let {bounds_invalid_upwards_8060 : bool} =
    slt64(n_6689, 0i64)
  "graphs.fut:5:40-56"
  let {valid_8061 : bool} =
    neg_bool bounds_invalid_upwards_8060
  "graphs.fut:5:40-56"
  let {range_valid_c_8062 : unit} =
    assert(valid_8061, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_6689 : i64, " is invalid."})
  "graphs.fut:5:40-56"
  let {iota_res_8063 : [n_6689]i64} =
    #{range_valid_c_8062}
    iota64(n_6689, 0i64, 1i64)
  "graphs.fut:5:40-56"
  let {defunc_0_map_res_8197 : [n_6689]i64} =
    map(n_6689,
        {iota_res_8063},
        \ {eta_p_8065 : i64}
          : {i64} ->
          "graphs.fut:5:51-56->graphs.fut:4:31-43"
          let {+_lhs_8066 : i64} =
            mul64(2654435761i64, eta_p_8065)
          "graphs.fut:5:51-56->graphs.fut:4:44-51"
          let {%_lhs_8067 : i64} =
            add64(12345i64, +_lhs_8066)
          "graphs.fut:5:51-56->graphs.fut:4:53-58"
          let {noise_res_8068 : i64} =
            smod64(%_lhs_8067, 101i64)
          in {noise_res_8068})
  "graphs.fut:5:32-56"
  let {opaque_res_7946 : [n_6689]i64} =
    opaque(defunc_0_map_res_8197)
  in {opaque_res_7946}
}

entry("records",
      {n: i64,
       _: i64},
      {*[]i64})
  entry_records (n_7038 : i64,
                 nameless_7039 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:18:16-22"
  let {d<{(*) 10 n}>_8089 : i64} =
    mul64(10i64, n_7038)
  "graphs.fut:17:37-42"
  let {d<{(*) 2 n}>_8090 : i64} =
    mul64(2i64, n_7038)
  "graphs.fut:17:19-27"
  let {tmp_8091 : [n_7038]i64} =
    apply vector_4667(n_7038)
    : {[n_7038]i64#([], [0])}
  "graphs.fut:17:29-42"
  let {tmp_8092 : [d<{(*) 2 n}>_8090]i64} =
    apply vector_4667(d<{(*) 2 n}>_8090)
    : {[d<{(*) 2 n}>_8090]i64#([], [0])}
  "graphs.fut:18:6-108"
  let {bounds_invalid_upwards_8093 : bool} =
    slt64(d<{(*) 10 n}>_8089, 0i64)
  "graphs.fut:18:6-108"
  let {valid_8094 : bool} =
    neg_bool bounds_invalid_upwards_8093
  "graphs.fut:18:6-108"
  let {range_valid_c_8095 : unit} =
    assert(valid_8094, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 10 n}>_8089 : i64, " is invalid."})
  "graphs.fut:18:6-108"
  let {iota_res_8096 : [d<{(*) 10 n}>_8089]i64} =
    #{range_valid_c_8095}
    iota64(d<{(*) 10 n}>_8089, 0i64, 1i64)
  "graphs.fut:18:6-108"
  let {defunc_0_map_res_8210 : [d<{(*) 10 n}>_8089]i64} =
    map(d<{(*) 10 n}>_8089,
        {iota_res_8096},
        \ {eta_p_8098 : i64}
          : {i64} ->
          "graphs.fut:18:36-39"
          let {<_lhs_8099 : i64} =
            smod64(eta_p_8098, 5i64)
          "graphs.fut:18:31-108"
          let {cond_8100 : bool} =
            slt64(<_lhs_8099, 2i64)
          "graphs.fut:18:31-108"
          let {lifted_lambda_res_8101 : i64} =
            if cond_8100
            then {
              "graphs.fut:18:54-58"
              let {+_lhs_8197 : i64} =
                sdiv64(eta_p_8098, 10i64)
              "graphs.fut:18:49-59"
              let {x_8198 : bool} =
                sle64(0i64, +_lhs_8197)
              "graphs.fut:18:49-59"
              let {y_8199 : bool} =
                slt64(+_lhs_8197, n_7038)
              "graphs.fut:18:49-59"
              let {bounds_check_8200 : bool} =
                logand(x_8198, y_8199)
              "graphs.fut:18:49-59"
              let {index_certs_8201 : unit} =
                assert(bounds_check_8200, {"Index [", +_lhs_8197 : i64, "] out of bounds for array of shape [", n_7038 : i64, "]."})
              "graphs.fut:18:49-59"
              let {+_lhs_8202 : i64} =
                #{index_certs_8201}
                tmp_8091[+_lhs_8197]
              "graphs.fut:18:60-67"
              let {lifted_lambda_res_t_res_8203 : i64} =
                add64(<_lhs_8099, +_lhs_8202)
              in {lifted_lambda_res_t_res_8203}
            } else {
              "graphs.fut:18:73-108"
              let {cond_8109 : bool} =
                eq_i64(<_lhs_8099, 2i64)
              "graphs.fut:18:73-108"
              let {lifted_lambda_res_f_res_8110 : i64} =
                if cond_8109
                then {
                  "graphs.fut:18:97-100"
                  let {tmp_8204 : i64} =
                    sdiv64(eta_p_8098, 5i64)
                  "graphs.fut:18:92-101"
                  let {x_8205 : bool} =
                    sle64(0i64, tmp_8204)
                  "graphs.fut:18:92-101"
                  let {y_8206 : bool} =
                    slt64(tmp_8204, d<{(*) 2 n}>_8090)
                  "graphs.fut:18:92-101"
                  let {bounds_check_8207 : bool} =
                    logand(x_8205, y_8206)
                  "graphs.fut:18:92-101"
                  let {index_certs_8208 : unit} =
                    assert(bounds_check_8207, {"Index [", tmp_8204 : i64, "] out of bounds for array of shape [", d<{(*) 2 n}>_8090 : i64, "]."})
                  "graphs.fut:18:92-101"
                  let {lifted_lambda_res_f_res_t_res_8209 : i64} =
                    #{index_certs_8208}
                    tmp_8092[tmp_8204]
                  in {lifted_lambda_res_f_res_t_res_8209}
                } else {eta_p_8098}
                : {i64}
              in {lifted_lambda_res_f_res_8110}
            }
            : {i64}
          in {lifted_lambda_res_8101})
  in {d<{(*) 10 n}>_8089, defunc_0_map_res_8210}
}

entry("only_indexed",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_only_indexed (n_7146 : i64,
                      m_7147 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:21:52-57"
  let {d<{(*) n m}>_8089 : i64} =
    mul64(n_7146, m_7147)
  "graphs.fut:21:19-27"
  let {tmp_8090 : [n_7146]i64} =
    apply vector_4667(n_7146)
    : {[n_7146]i64#([], [0])}
  "graphs.fut:21:29-37"
  let {tmp_8091 : [m_7147]i64} =
    apply vector_4667(m_7147)
    : {[m_7147]i64#([], [0])}
  "graphs.fut:21:42-87"
  let {bounds_invalid_upwards_8092 : bool} =
    slt64(d<{(*) n m}>_8089, 0i64)
  "graphs.fut:21:42-87"
  let {valid_8093 : bool} =
    neg_bool bounds_invalid_upwards_8092
  "graphs.fut:21:42-87"
  let {range_valid_c_8094 : unit} =
    assert(valid_8093, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) n m}>_8089 : i64, " is invalid."})
  "graphs.fut:21:42-87"
  let {iota_res_8095 : [d<{(*) n m}>_8089]i64} =
    #{range_valid_c_8094}
    iota64(d<{(*) n m}>_8089, 0i64, 1i64)
  "graphs.fut:21:71-74"
  let {zero_8096 : bool} =
    eq_i64(m_7147, 0i64)
  "graphs.fut:21:71-74"
  let {nonzero_8097 : bool} =
    neg_bool zero_8096
  "graphs.fut:21:71-74"
  let {nonzero_cert_8098 : unit} =
    assert(nonzero_8097, {"division by zero"})
  "graphs.fut:21:42-87"
  let {defunc_0_map_res_8197 : [d<{(*) n m}>_8089]i64} =
    map(d<{(*) n m}>_8089,
        {iota_res_8095},
        \ {eta_p_8100 : i64}
          : {i64} ->
          "graphs.fut:21:71-74"
          let {*_lhs_8101 : i64} =
            #{nonzero_cert_8098}
            sdiv64(eta_p_8100, m_7147)
          "graphs.fut:21:66-75"
          let {x_8102 : bool} =
            sle64(0i64, *_lhs_8101)
          "graphs.fut:21:66-75"
          let {y_8103 : bool} =
            slt64(*_lhs_8101, n_7146)
          "graphs.fut:21:66-75"
          let {bounds_check_8104 : bool} =
            logand(x_8102, y_8103)
          "graphs.fut:21:66-75"
          let {index_certs_8105 : unit} =
            assert(bounds_check_8104, {"Index [", *_lhs_8101 : i64, "] out of bounds for array of shape [", n_7146 : i64, "]."})
          "graphs.fut:21:66-75"
          let {*_lhs_8106 : i64} =
            #{index_certs_8105}
            tmp_8090[*_lhs_8101]
          "graphs.fut:21:83-86"
          let {*_rhs_8107 : i64} =
            #{nonzero_cert_8098}
            smod64(eta_p_8100, m_7147)
          "graphs.fut:21:78-87"
          let {x_8108 : bool} =
            sle64(0i64, *_rhs_8107)
          "graphs.fut:21:78-87"
          let {y_8109 : bool} =
            slt64(*_rhs_8107, m_7147)
          "graphs.fut:21:78-87"
          let {bounds_check_8110 : bool} =
            logand(x_8108, y_8109)
          "graphs.fut:21:78-87"
          let {index_certs_8111 : unit} =
            assert(bounds_check_8110, {"Index [", *_rhs_8107 : i64, "] out of bounds for array of shape [", m_7147 : i64, "]."})
          "graphs.fut:21:78-87"
          let {*_rhs_8112 : i64} =
            #{index_certs_8111}
            tmp_8091[*_rhs_8107]
          "graphs.fut:21:76-87"
          let {lifted_lambda_res_8113 : i64} =
            mul64(*_lhs_8106, *_rhs_8112)
          in {lifted_lambda_res_8113})
  in {d<{(*) n m}>_8089, defunc_0_map_res_8197}
}

fun
  padded_with_4678 (extra_6839 : i64,
                    n_6840 : i64,
                    m_6841 : i64)
  : {i64,
     *[?0]i64} = {
  "graphs.fut:9:37-46"
  let {d<{(+) n extra}>_6848 : i64} =
    add64(extra_6839, n_6840)
  "graphs.fut:9:29-46"
  let {tmp_6851 : [d<{(+) n extra}>_6848]i64} =
    apply vector_4667(d<{(+) n extra}>_6848)
    : {[d<{(+) n extra}>_6848]i64#([], [0])}
  "graphs.fut:9:49-58"
  let {i64_res_7944 : i32} =
    sext i64 m_6841 to i32
  "graphs.fut:11:83-86"
  let {+_lhs_6857 : i64} =
    mul64(n_6840, m_6841)
  "graphs.fut:11:87-94"
  let {iota_arg0_6859 : i64} =
    add64(extra_6839, +_lhs_6857)
  "graphs.fut:11:75-94"
  let {bounds_invalid_upwards_7946 : bool} =
    slt64(iota_arg0_6859, 0i64)
  "graphs.fut:11:75-94"
  let {valid_7947 : bool} =
    neg_bool bounds_invalid_upwards_7946
  "graphs.fut:11:75-94"
  let {range_valid_c_7948 : unit} =
    assert(valid_7947, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", iota_arg0_6859 : i64, " is invalid."})
  "graphs.fut:11:41-49"
  let {iota_res_8096 : [iota_arg0_6859]i64} =
    #{range_valid_c_7948}
    iota64(iota_arg0_6859, 0i64, 1i64)
  "graphs.fut:11:41-49->graphs.fut:10:38-47"
  let {zero_8097 : bool} =
    eq_i32(i64_res_7944, 0i32)
  "graphs.fut:11:41-49->graphs.fut:10:38-47"
  let {nonzero_8098 : bool} =
    neg_bool zero_8097
  "graphs.fut:11:41-49->graphs.fut:10:38-47"
  let {nonzero_cert_8099 : unit} =
    assert(nonzero_8098, {"division by zero"})
  "graphs.fut:11:28-31"
  let {*_lhs_6881 : i64} =
    mul64(7i64, n_6840)
  "graphs.fut:11:32-35"
  let {replicate_arg0_6883 : i64} =
    mul64(m_6841, *_lhs_6881)
  "graphs.fut:11:15-38"
  let {defunc_0_map_res_8034 : [replicate_arg0_6883]i64} =
    replicate([replicate_arg0_6883], 0i64)
  "graphs.fut:11:6-95"
  let {scatter_res_8217 : [replicate_arg0_6883]i64} =
    scatter(iota_arg0_6859,
            {iota_res_8096},
            ([replicate_arg0_6883], 1, defunc_0_map_res_8034),
            \ {write_value_8198 : i64}
              : {i64,
                 i64} ->
              "graphs.fut:11:41-49->graphs.fut:10:28-37"
              let {i64_res_8200 : i32} =
                sext i64 write_value_8198 to i32
              "graphs.fut:11:41-49->graphs.fut:10:38-47"
              let {row_8201 : i32} =
                #{nonzero_cert_8099}
                sdiv32(i64_res_8200, i64_res_7944)
              "graphs.fut:11:41-49->graphs.fut:10:64-73"
              let {<_lhs_8202 : i32} =
                #{nonzero_cert_8099}
                smod32(i64_res_8200, i64_res_7944)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {row_8203 : i64} =
                sext i32 row_8201 to i64
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {x_8204 : bool} =
                sle64(0i64, row_8203)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {y_8205 : bool} =
                slt64(row_8203, d<{(+) n extra}>_6848)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {bounds_check_8206 : bool} =
                logand(x_8204, y_8205)
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {index_certs_8207 : unit} =
                assert(bounds_check_8206, {"Index [", row_8203 : i64, "] out of bounds for array of shape [", d<{(+) n extra}>_6848 : i64, "]."})
              "graphs.fut:11:41-49->graphs.fut:10:84-96"
              let {i64_arg0_8208 : i64} =
                #{index_certs_8207}
                tmp_6851[row_8203]
              "graphs.fut:11:41-49->graphs.fut:10:76-96"
              let {i64_res_8209 : i32} =
                sext i64 i64_arg0_8208 to i32
              "graphs.fut:11:41-49->graphs.fut:10:97-100"
              let {<_rhs_8210 : i32} =
                smod32(i64_res_8209, 9i32)
              "graphs.fut:11:41-49->graphs.fut:10:51-119"
              let {cond_8211 : bool} =
                slt32(<_lhs_8202, <_rhs_8210)
              "graphs.fut:11:41-49->graphs.fut:10:51-119"
              let {lifted_target_res_8212 : i64} =
                if cond_8211
                then {
                  "graphs.fut:11:41-49->graphs.fut:10:108-111"
                  let {lifted_target_res_t_res_8216 : i64} =
                    mul64(7i64, write_value_8198)
                  in {lifted_target_res_t_res_8216}
                } else {-1i64}
                : {i64}
              in {lifted_target_res_8212, write_value_8198})
  in {replicate_arg0_6883, scatter_res_8217}
}

entry("hashed",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_hashed (n_7940 : i64,
                m_7941 : i64)
  : {*[m_7941]f32} = {
  "graphs.fut:44:91-109"
  let {bounds_invalid_upwards_8161 : bool} =
    slt64(n_7940, 0i64)
  "graphs.fut:44:91-109"
  let {valid_8162 : bool} =
    neg_bool bounds_invalid_upwards_8161
  "graphs.fut:44:91-109"
  let {range_valid_c_8163 : unit} =
    assert(valid_8162, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7940 : i64, " is invalid."})
  "graphs.fut:44:91-109"
  let {iota_res_8164 : [n_7940]i64} =
    #{range_valid_c_8163}
    iota64(n_7940, 0i64, 1i64)
  "graphs.fut:44:3-109"
  let {bounds_invalid_upwards_8180 : bool} =
    slt64(m_7941, 0i64)
  "graphs.fut:44:3-109"
  let {valid_8181 : bool} =
    neg_bool bounds_invalid_upwards_8180
  "graphs.fut:44:3-109"
  let {range_valid_c_8182 : unit} =
    assert(valid_8181, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7941 : i64, " is invalid."})
  "graphs.fut:44:3-109"
  let {defunc_0_map_res_8183 : [m_7941]f32} =
    #{range_valid_c_8182}
    replicate([m_7941], 0.0f32)
  "graphs.fut:44:84-87"
  let {zero_8172 : bool} =
    eq_i64(m_7941, 0i64)
  "graphs.fut:44:84-87"
  let {nonzero_8173 : bool} =
    neg_bool zero_8172
  "graphs.fut:44:84-87"
  let {nonzero_cert_8174 : unit} =
    assert(nonzero_8173, {"division by zero"})
  "graphs.fut:44:3-109"
  let {defunc_0_hist_res_8213 : [m_7941]f32} =
    #{range_valid_c_8182}
    hist(n_7940,
    {iota_res_8164},
    {[m_7941], 1i64, {defunc_0_map_res_8183},
    {0.0f32},
    \ {eta_p_8185 : f32,
       eta_p_8186 : f32}
      : {f32} ->
      "graphs.fut:44:8-11"
      let {defunc_0_op_res_8187 : f32} =
        #{range_valid_c_8182}
        fadd32(eta_p_8185, eta_p_8186)
      in {defunc_0_op_res_8187}},
    \ {eta_p_8205 : i64}
      : {i64,
         f32} ->
      "graphs.fut:44:102-109"
      let {i64_res_8207 : f32} =
        sitofp i64 eta_p_8205 to f32
      "graphs.fut:44:55-75"
      let {>>_lhs_8209 : i64} =
        mul64(-7046029254386353131i64, eta_p_8205)
      "graphs.fut:44:77-82"
      let {u64_arg0_8210 : i64} =
        lshr64(>>_lhs_8209, 24i64)
      "graphs.fut:44:84-87"
      let {lifted_lambda_res_8211 : i64} =
        #{nonzero_cert_8174}
        smod64(u64_arg0_8210, m_7941)
      in {lifted_lambda_res_8211, i64_res_8207})
  in {defunc_0_hist_res_8213}
}

entry("in_order",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_in_order (n_7615 : i64,
                  m_7616 : i64)
  : {*[n_7615]i64} = {
  "graphs.fut:33:20-25"
  let {d<{(*) n m}>_8002 : i64} =
    mul64(n_7615, m_7616)
  "graphs.fut:33:12-25"
  let {xs_8003 : [d<{(*) n m}>_8002]i64} =
    apply vector_4667(d<{(*) n m}>_8002)
    : {[d<{(*) n m}>_8002]i64#([], [0])}
  "graphs.fut:33:20-55"
  let {binop_x_8006 : bool} =
    sle64(0i64, n_7615)
  "graphs.fut:33:20-55"
  let {binop_y_8007 : bool} =
    sle64(0i64, m_7616)
  "graphs.fut:33:20-55"
  let {binop_y_8008 : bool} =
    logand(binop_x_8006, binop_y_8007)
  "graphs.fut:33:20-55"
  let {dim_ok_cert_8010 : unit} =
    assert(binop_y_8008, {"Cannot unflatten array of shape [", d<{(*) n m}>_8002 : i64, "] to array of shape [", n_7615 : i64, "][", m_7616 : i64, "]"})
  "graphs.fut:33:20-55"
  let {reshape_8199 : [n_7615][m_7616]i64} =
    #{dim_ok_cert_8010}
    reshape(xs_8003,
            (0::1=>[n_7615][m_7616];
             [n_7615][m_7616]))
  "graphs.fut:33:24-55"
  let {defunc_0_map_res_8198 : [n_7615]i64} =
    map(n_7615,
        {reshape_8199},
        \ {eta_p_8013 : [m_7616]i64}
          : {i64} ->
          "graphs.fut:33:34-41"
          let {defunc_res_8197 : i64} =
            redomap(m_7616,
                    {eta_p_8013},
                    \ {x_8193 : i64}
                      : {i64} ->
                      {x_8193},
                    {\ {eta_p_8194 : i64,
                        eta_p_8195 : i64}
                      : {i64} ->
                      "graphs.fut:33:34-41"
                      let {+_res_8196 : i64} =
                        add64(eta_p_8194, eta_p_8195)
                      in {+_res_8196},
                    {0i64}})
          in {defunc_res_8197})
  in {defunc_0_map_res_8198}
}

entry("looked_up",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_looked_up (n_7367 : i64,
                   m_7368 : i64)
  : {*[n_7367]i64} = {
  "graphs.fut:25:114-120"
  let {d<{(*) 90 m}>_8119 : i64} =
    mul64(90i64, m_7368)
  "graphs.fut:25:31-39"
  let {tmp_8120 : [n_7367]i64} =
    apply vector_4667(n_7367)
    : {[n_7367]i64#([], [0])}
  "graphs.fut:25:49-102"
  let {iota_res_8124 : [101i64]i64} =
    iota64(101i64, 0i64, 1i64)
  "graphs.fut:25:49-102"
  let {defunc_0_map_res_8275 : [101i64]i64} =
    map(101i64,
        {iota_res_8124},
        \ {eta_p_8126 : i64}
          : {i64} ->
          "graphs.fut:25:69-102"
          let {cond_8127 : bool} =
            slt64(eta_p_8126, 90i64)
          "graphs.fut:25:69-102"
          let {lifted_lambda_res_8128 : i64} =
            if cond_8127
            then {
              "graphs.fut:25:86-89"
              let {lifted_lambda_res_t_res_8252 : i64} =
                mul64(m_7368, eta_p_8126)
              in {lifted_lambda_res_t_res_8252}
            } else {1099511627776i64}
            : {i64}
          in {lifted_lambda_res_8128})
  "graphs.fut:25:41-103"
  let {opaque_res_8130 : [101i64]i64} =
    opaque(defunc_0_map_res_8275)
  "graphs.fut:25:106-120"
  let {tmp_8131 : [d<{(*) 90 m}>_8119]i64} =
    apply vector_4667(d<{(*) 90 m}>_8119)
    : {[d<{(*) 90 m}>_8119]i64#([], [0])}
  "graphs.fut:26:6-102"
  let {defunc_0_map_res_8276 : [n_7367]i64} =
    map(n_7367,
        {tmp_8120},
        \ {eta_p_8136 : i64}
          : {i64} ->
          "graphs.fut:26:19-96"
          let {cond_8137 : bool} =
            slt64(eta_p_8136, 90i64)
          "graphs.fut:26:19-96"
          let {lifted_lambda_res_8138 : i64} =
            if cond_8137
            then {
              "graphs.fut:26:80-86"
              let {bounds_invalid_upwards_8254 : bool} =
                slt64(m_7368, 0i64)
              "graphs.fut:26:80-86"
              let {valid_8255 : bool} =
                neg_bool bounds_invalid_upwards_8254
              "graphs.fut:26:80-86"
              let {range_valid_c_8256 : unit} =
                assert(valid_8255, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7368 : i64, " is invalid."})
              "graphs.fut:26:80-86"
              let {iota_res_8257 : [m_7368]i64} =
                #{range_valid_c_8256}
                iota64(m_7368, 0i64, 1i64)
              "graphs.fut:26:61-72"
              let {x_8258 : bool} =
                sle64(0i64, eta_p_8136)
              "graphs.fut:26:61-72"
              let {y_8259 : bool} =
                slt64(eta_p_8136, 101i64)
              "graphs.fut:26:61-72"
              let {bounds_check_8260 : bool} =
                logand(x_8258, y_8259)
              "graphs.fut:26:61-72"
              let {index_certs_8261 : unit} =
                assert(bounds_check_8260, {"Index [", eta_p_8136 : i64, "] out of bounds for array of shape [", 101i64 : i64, "]."})
              "graphs.fut:26:61-72"
              let {+_lhs_8262 : i64} =
                #{index_certs_8261}
                opaque_res_8130[eta_p_8136]
              "graphs.fut:26:36-87"
              let {defunc_res_8263 : i64} =
                redomap(m_7368,
                        {iota_res_8257},
                        \ {eta_p_8264 : i64}
                          : {i64} ->
                          "graphs.fut:26:73-76"
                          let {tmp_8265 : i64} =
                            add64(+_lhs_8262, eta_p_8264)
                          "graphs.fut:26:56-77"
                          let {x_8266 : bool} =
                            sle64(0i64, tmp_8265)
                          "graphs.fut:26:56-77"
                          let {y_8267 : bool} =
                            slt64(tmp_8265, d<{(*) 90 m}>_8119)
                          "graphs.fut:26:56-77"
                          let {bounds_check_8268 : bool} =
                            logand(x_8266, y_8267)
                          "graphs.fut:26:56-77"
                          let {index_certs_8269 : unit} =
                            assert(bounds_check_8268, {"Index [", tmp_8265 : i64, "] out of bounds for array of shape [", d<{(*) 90 m}>_8119 : i64, "]."})
                          "graphs.fut:26:56-77"
                          let {lifted_lambda_res_8270 : i64} =
                            #{index_certs_8269}
                            tmp_8131[tmp_8265]
                          in {lifted_lambda_res_8270},
                        {\ {eta_p_8271 : i64,
                            eta_p_8272 : i64}
                          : {i64} ->
                          "graphs.fut:26:36-87"
                          let {+_res_8273 : i64} =
                            add64(eta_p_8271, eta_p_8272)
                          in {+_res_8273},
                        {0i64}})
              in {defunc_res_8263}
            } else {-1i64}
            : {i64}
          in {lifted_lambda_res_8138})
  in {defunc_0_map_res_8276}
}

entry("looked_up_too_far",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_looked_up_too_far (n_7574 : i64,
                           m_7575 : i64)
  : {*[n_7574]i64} = {
  "graphs.fut:29:117-124"
  let {d<{(+) m 101}>_8119 : i64} =
    add64(101i64, m_7575)
  "graphs.fut:29:31-86"
  let {bounds_invalid_upwards_8120 : bool} =
    slt64(n_7574, 0i64)
  "graphs.fut:29:31-86"
  let {valid_8121 : bool} =
    neg_bool bounds_invalid_upwards_8120
  "graphs.fut:29:31-86"
  let {range_valid_c_8122 : unit} =
    assert(valid_8121, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7574 : i64, " is invalid."})
  "graphs.fut:29:31-86"
  let {iota_res_8123 : [n_7574]i64} =
    #{range_valid_c_8122}
    iota64(n_7574, 0i64, 1i64)
  "graphs.fut:29:59-62"
  let {==_rhs_8124 : i64} =
    sub64(n_7574, 2i64)
  "graphs.fut:29:31-86"
  let {defunc_0_map_res_8208 : [n_7574]i64} =
    map(n_7574,
        {iota_res_8123},
        \ {eta_p_8126 : i64}
          : {i64} ->
          "graphs.fut:29:49-86"
          let {cond_8127 : bool} =
            eq_i64(eta_p_8126, ==_rhs_8124)
          "graphs.fut:29:49-86"
          let {lifted_lambda_res_8128 : i64} =
            if cond_8127
            then {1099511627776i64} else {
              "graphs.fut:29:83-86"
              let {lifted_lambda_res_f_res_8129 : i64} =
                smod64(eta_p_8126, 3i64)
              in {lifted_lambda_res_f_res_8129}
            }
            : {i64}
          in {lifted_lambda_res_8128})
  "graphs.fut:29:91-97"
  let {opaque_res_8130 : [n_7574]i64} =
    opaque(defunc_0_map_res_8208)
  "graphs.fut:29:99-107"
  let {tmp_8134 : [3i64]i64} =
    apply vector_4667(3i64)
    : {[3i64]i64#([], [0])}
  "graphs.fut:29:109-124"
  let {tmp_8135 : [d<{(+) m 101}>_8119]i64} =
    apply vector_4667(d<{(+) m 101}>_8119)
    : {[d<{(+) m 101}>_8119]i64#([], [0])}
  "graphs.fut:30:63-69"
  let {bounds_invalid_upwards_8138 : bool} =
    slt64(m_7575, 0i64)
  "graphs.fut:30:63-69"
  let {valid_8139 : bool} =
    neg_bool bounds_invalid_upwards_8138
  "graphs.fut:30:63-69"
  let {range_valid_c_8140 : unit} =
    assert(valid_8139, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7575 : i64, " is invalid."})
  "graphs.fut:30:63-69"
  let {iota_res_8141 : [m_7575]i64} =
    #{range_valid_c_8140}
    iota64(m_7575, 0i64, 1i64)
  "graphs.fut:30:6-77"
  let {defunc_0_map_res_8209 : [n_7574]i64} =
    map(n_7574,
        {opaque_res_8130},
        \ {eta_p_8137 : i64}
          : {i64} ->
          "graphs.fut:30:44-55"
          let {x_8142 : bool} =
            sle64(0i64, eta_p_8137)
          "graphs.fut:30:44-55"
          let {y_8143 : bool} =
            slt64(eta_p_8137, 3i64)
          "graphs.fut:30:44-55"
          let {bounds_check_8144 : bool} =
            logand(x_8142, y_8143)
          "graphs.fut:30:44-55"
          let {index_certs_8145 : unit} =
            assert(bounds_check_8144, {"Index [", eta_p_8137 : i64, "] out of bounds for array of shape [", 3i64 : i64, "]."})
          "graphs.fut:30:44-55"
          let {+_lhs_8146 : i64} =
            #{index_certs_8145}
            tmp_8134[eta_p_8137]
          "graphs.fut:30:19-70"
          let {defunc_res_8207 : i64} =
            redomap(m_7575,
                    {iota_res_8141},
                    \ {eta_p_8198 : i64}
                      : {i64} ->
                      "graphs.fut:30:56-59"
                      let {tmp_8199 : i64} =
                        add64(+_lhs_8146, eta_p_8198)
                      "graphs.fut:30:39-60"
                      let {x_8200 : bool} =
                        sle64(0i64, tmp_8199)
                      "graphs.fut:30:39-60"
                      let {y_8201 : bool} =
                        slt64(tmp_8199, d<{(+) m 101}>_8119)
                      "graphs.fut:30:39-60"
                      let {bounds_check_8202 : bool} =
                        logand(x_8200, y_8201)
                      "graphs.fut:30:39-60"
                      let {index_certs_8203 : unit} =
                        assert(bounds_check_8202, {"Index [", tmp_8199 : i64, "] out of bounds for array of shape [", d<{(+) m 101}>_8119 : i64, "]."})
                      "graphs.fut:30:39-60"
                      let {lifted_lambda_res_8204 : i64} =
                        #{index_certs_8203}
                        tmp_8135[tmp_8199]
                      in {lifted_lambda_res_8204},
                    {\ {eta_p_8194 : i64,
                        eta_p_8195 : i64}
                      : {i64} ->
                      "graphs.fut:30:19-70"
                      let {+_res_8196 : i64} =
                        add64(eta_p_8194, eta_p_8195)
                      in {+_res_8196},
                    {0i64}})
          in {defunc_res_8207})
  in {defunc_0_map_res_8209}
}
