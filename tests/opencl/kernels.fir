types {

}



fun
  best_4695 (k_9484 : i32,
             i_9485 : i64,
             l_9486 : i32,
             j_9487 : i64)
  : {i32,
     i64} = {
  "kernels.fut:13:46-99"
  let {cond_9488 : bool} =
    slt32(l_9486, k_9484)
  "kernels.fut:13:59-74"
  let {cond_9490 : bool} =
    eq_i32(k_9484, l_9486)
  "kernels.fut:13:71-74"
  let {cond_f_res_t_res_9492 : bool} =
    slt64(i_9485, j_9487)
  let {x_11078 : bool} =
    logand(cond_9490, cond_f_res_t_res_9492)
  let {x_11076 : bool} =
    neg_bool cond_9488
  let {y_11077 : bool} =
    logand(x_11076, x_11078)
  let {cond_9489 : bool} =
    logor(cond_9488, y_11077)
  let {best_res_9493 : i32} =
    if cond_9489
    then {k_9484} else {l_9486}
    : {i32}
  let {best_res_9494 : i64} =
    if cond_9489
    then {i_9485} else {j_9487}
    : {i64}
  in {best_res_9493, best_res_9494}
}

fun
  noise_4659 (i_8352 : i64)
  : {i32} = {
  "kernels.fut:5:40-46"
  let {+_lhs_8353 : i64} =
    mul64(7919i64, i_8352)
  "kernels.fut:5:47-51"
  let {%_lhs_8355 : i64} =
    add64(13i64, +_lhs_8353)
  "kernels.fut:5:53-59"
  let {i64_arg0_8360 : i64} =
    smod64(%_lhs_8355, 1009i64)
  "kernels.fut:5:28-59"
  let {i64_res_11085 : i32} =
    sext i64 i64_arg0_8360 to i32
  in {i64_res_11085}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_transposed (n_9036 : i64,
                    m_9037 : i64)
  : {*[m_9037][n_9036]i32} = {
  "kernels.fut:29:41-49"
  let {transpose_arg0_11133 : [n_9036][m_9037]i32} =
    apply grid_4670(n_9036, m_9037)
    : {*[n_9036][m_9037]i32}
  "kernels.fut:29:30-49"
  let {transpose_res_11134 : [m_9037][n_9036]i32} =
    rearrange(transpose_arg0_11133, (1, 0))
  "kernels.fut:29:24-50"
  let {smaller_replicate_11135 : [m_9037][n_9036]i32} =
    copy(transpose_res_11134)
  in {smaller_replicate_11135}
}

fun
  keys_4811 (n_9066 : i64,
             m_9067 : i64)
  : {*[n_9066]i64} = {
  "kernels.fut:31:61-67"
  let {bounds_invalid_upwards_11085 : bool} =
    slt64(n_9066, 0i64)
  "kernels.fut:31:61-67"
  let {valid_11086 : bool} =
    neg_bool bounds_invalid_upwards_11085
  "kernels.fut:31:61-67"
  let {range_valid_c_11087 : unit} =
    assert(valid_11086, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9066 : i64, " is invalid."})
  "kernels.fut:31:54-57"
  let {%_rhs_11191 : i64} =
    add64(1i64, m_9067)
  "kernels.fut:31:49-57"
  let {zero_11192 : bool} =
    eq_i64(%_rhs_11191, 0i64)
  "kernels.fut:31:49-57"
  let {nonzero_11193 : bool} =
    neg_bool zero_11192
  "kernels.fut:31:49-57"
  let {nonzero_cert_11194 : unit} =
    assert(nonzero_11193, {"division by zero"})
  let {segmap_tblock_size_11608 : i64} =
    get_size(segmap_tblock_size_11597, thread_block_size)
  let {segmap_usable_groups_11609 : i64} =
    sdiv_up64(n_9066, segmap_tblock_size_11608)
  "kernels.fut:31:16-67"
  let {defunc_0_map_res_11610 : [n_9066]i64} =
    segmap(thread; ; grid=segmap_usable_groups_11609; blocksize=segmap_tblock_size_11608)
    (gtid_11611 < n_9066) (~phys_tid_11612) : {i64} {
      "kernels.fut:31:36-43"
      let {i32_arg0_11614 : i32} =
        #{range_valid_c_11087}
        apply noise_4659(gtid_11611)
        : {i32}
      "kernels.fut:31:27-43"
      let {i32_res_11615 : i64} =
        sext i32 i32_arg0_11614 to i64
      "kernels.fut:31:45-48"
      let {%_lhs_11616 : i64} =
        #{range_valid_c_11087}
        mul64(gtid_11611, i32_res_11615)
      "kernels.fut:31:49-57"
      let {lifted_lambda_res_11617 : i64} =
        #{nonzero_cert_11194}
        smod64(%_lhs_11616, %_rhs_11191)
      return {returns lifted_lambda_res_11617}
    }
  in {defunc_0_map_res_11610}
}

entry("counts",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_counts (n_9176 : i64,
                m_9177 : i64)
  : {*[m_9177]i32} = {
  "kernels.fut:32:56-62"
  let {bounds_invalid_upwards_11236 : bool} =
    slt64(n_9176, 0i64)
  "kernels.fut:32:56-62"
  let {valid_11237 : bool} =
    neg_bool bounds_invalid_upwards_11236
  "kernels.fut:32:56-62"
  let {range_valid_c_11238 : unit} =
    assert(valid_11237, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9176 : i64, " is invalid."})
  "kernels.fut:32:20-63"
  let {bounds_invalid_upwards_11244 : bool} =
    slt64(m_9177, 0i64)
  "kernels.fut:32:20-63"
  let {valid_11245 : bool} =
    neg_bool bounds_invalid_upwards_11244
  "kernels.fut:32:20-63"
  let {range_valid_c_11246 : unit} =
    assert(valid_11245, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9177 : i64, " is invalid."})
  "kernels.fut:32:20-63"
  let {defunc_0_map_res_11247 : [m_9177]i32} =
    #{range_valid_c_11246}
    replicate([m_9177], 0i32)
  "kernels.fut:32:34-42"
  let {hist_arg3_11243 : [n_9176]i64} =
    apply keys_4811(n_9176, m_9177)
    : {*[n_9176]i64}
  let {seghist_tblock_size_11620 : i64} =
    get_size(seghist_tblock_size_11619, thread_block_size)
  let {num_tblocks_11622 : i64} =
    calc_num_tblocks(n_9176, seghist_num_tblocks_11621, seghist_tblock_size_11620)
  let {defunc_0_hist_res_11516 : [m_9177]i32} =
    #{range_valid_c_11246}
    seghist(thread; ; grid=num_tblocks_11622; blocksize=seghist_tblock_size_11620)
    (gtid_11626 < n_9176) (~phys_tid_11627)
    : {i64, i32} {
      let {bucket_p_11629 : i64} =
        hist_arg3_11243[gtid_11626]
      "kernels.fut:32:49-54"
      let {defunc_0_f_res_11630 : i32} =
        #{range_valid_c_11238}
        apply noise_4659(gtid_11626)
        : {i32}
      return {returns bucket_p_11629,
              returns defunc_0_f_res_11630}
    }
    ([m_9177], 1i64,
    {defunc_0_map_res_11247},
    {0i32},
    ,
    \ {eta_p_11631 : i32,
       eta_p_11632 : i32}
      : {i32} ->
      "kernels.fut:32:25-28"
      let {defunc_0_op_res_11633 : i32} =
        #{range_valid_c_11246}
        add32(eta_p_11631, eta_p_11632)
      in {defunc_0_op_res_11633})
  in {defunc_0_hist_res_11516}
}

entry("float_counts",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_float_counts (n_9293 : i64,
                      m_9294 : i64)
  : {*[m_9294]f32} = {
  "kernels.fut:33:86-92"
  let {bounds_invalid_upwards_11236 : bool} =
    slt64(n_9293, 0i64)
  "kernels.fut:33:86-92"
  let {valid_11237 : bool} =
    neg_bool bounds_invalid_upwards_11236
  "kernels.fut:33:86-92"
  let {range_valid_c_11238 : unit} =
    assert(valid_11237, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9293 : i64, " is invalid."})
  "kernels.fut:33:26-93"
  let {bounds_invalid_upwards_11246 : bool} =
    slt64(m_9294, 0i64)
  "kernels.fut:33:26-93"
  let {valid_11247 : bool} =
    neg_bool bounds_invalid_upwards_11246
  "kernels.fut:33:26-93"
  let {range_valid_c_11248 : unit} =
    assert(valid_11247, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9294 : i64, " is invalid."})
  "kernels.fut:33:26-93"
  let {defunc_0_map_res_11249 : [m_9294]f32} =
    #{range_valid_c_11248}
    replicate([m_9294], 0.0f32)
  "kernels.fut:33:40-48"
  let {hist_arg3_11245 : [n_9293]i64} =
    apply keys_4811(n_9293, m_9294)
    : {*[n_9293]i64}
  let {seghist_tblock_size_11636 : i64} =
    get_size(seghist_tblock_size_11635, thread_block_size)
  let {num_tblocks_11638 : i64} =
    calc_num_tblocks(n_9293, seghist_num_tblocks_11637, seghist_tblock_size_11636)
  let {defunc_0_hist_res_11518 : [m_9294]f32} =
    #{range_valid_c_11248}
    seghist(thread; ; grid=num_tblocks_11638; blocksize=seghist_tblock_size_11636)
    (gtid_11642 < n_9293) (~phys_tid_11643)
    : {i64, f32} {
      let {bucket_p_11645 : i64} =
        hist_arg3_11245[gtid_11642]
      "kernels.fut:33:71-78"
      let {%_lhs_11646 : i32} =
        #{range_valid_c_11238}
        apply noise_4659(gtid_11642)
        : {i32}
      "kernels.fut:33:79-82"
      let {i32_arg0_11647 : i32} =
        smod32(%_lhs_11646, 8i32)
      "kernels.fut:33:62-82"
      let {i32_res_11648 : f32} =
        sitofp i32 i32_arg0_11647 to f32
      return {returns bucket_p_11645,
              returns i32_res_11648}
    }
    ([m_9294], 1i64,
    {defunc_0_map_res_11249},
    {0.0f32},
    ,
    \ {eta_p_11649 : f32,
       eta_p_11650 : f32}
      : {f32} ->
      "kernels.fut:33:31-34"
      let {defunc_0_op_res_11651 : f32} =
        #{range_valid_c_11248}
        fadd32(eta_p_11649, eta_p_11650)
      in {defunc_0_op_res_11651})
  in {defunc_0_hist_res_11518}
}

entry("narrow_counts",
      {n: i64,
       m: i64},
      {[]i8,
       []f16})
  entry_narrow_counts (n_9474 : i64,
                       m_9475 : i64)
  : {[m_9475]i8#([], [0, 1]),
     [m_9475]f16#([], [0, 1])} = {
  "kernels.fut:36:59-65"
  let {bounds_invalid_upwards_11236 : bool} =
    slt64(n_9474, 0i64)
  "kernels.fut:36:59-65"
  let {valid_11237 : bool} =
    neg_bool bounds_invalid_upwards_11236
  "kernels.fut:36:59-65"
  let {range_valid_c_11238 : unit} =
    assert(valid_11237, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9474 : i64, " is invalid."})
  "kernels.fut:35:10-36:66"
  let {bounds_invalid_upwards_11247 : bool} =
    slt64(m_9475, 0i64)
  "kernels.fut:35:10-36:66"
  let {valid_11248 : bool} =
    neg_bool bounds_invalid_upwards_11247
  "kernels.fut:35:10-36:66"
  let {range_valid_c_11249 : unit} =
    assert(valid_11248, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9475 : i64, " is invalid."})
  "kernels.fut:35:10-36:66"
  let {defunc_0_map_res_11251 : [m_9475]f16} =
    #{range_valid_c_11249}
    replicate([m_9475], 0.0f16)
  "kernels.fut:35:10-36:66"
  let {defunc_0_map_res_11250 : [m_9475]i8} =
    #{range_valid_c_11249}
    replicate([m_9475], 0i8)
  "kernels.fut:35:66-74"
  let {hist_arg3_11246 : [n_9474]i64} =
    apply keys_4811(n_9474, m_9475)
    : {*[n_9474]i64}
  let {seghist_tblock_size_11654 : i64} =
    get_size(seghist_tblock_size_11653, thread_block_size)
  let {num_tblocks_11656 : i64} =
    calc_num_tblocks(n_9474, seghist_num_tblocks_11655, seghist_tblock_size_11654)
  let {defunc_0_hist_res_11520 : [m_9475]i8,
       defunc_0_hist_res_11521 : [m_9475]f16} =
    #{range_valid_c_11249}
    seghist(thread; ; grid=num_tblocks_11656; blocksize=seghist_tblock_size_11654)
    (gtid_11660 < n_9474) (~phys_tid_11661)
    : {i64, i8, f16} {
      let {bucket_p_11663 : i64} =
        hist_arg3_11246[gtid_11660]
      "kernels.fut:36:28-36"
      let {i64_res_11664 : i8} =
        #{range_valid_c_11238}
        sext i64 gtid_11660 to i8
      "kernels.fut:36:47-54"
      let {i32_arg0_11665 : i32} =
        #{range_valid_c_11238}
        apply noise_4659(gtid_11660)
        : {i32}
      "kernels.fut:36:38-54"
      let {i32_res_11666 : f16} =
        sitofp i32 i32_arg0_11665 to f16
      return {returns bucket_p_11663,
              returns i64_res_11664,
              returns i32_res_11666}
    }
    ([m_9475], 1i64,
    {defunc_0_map_res_11250, defunc_0_map_res_11251},
    {0i8, 0.0f16},
    ,
    \ {eta_p_11667 : i8,
       eta_p_11668 : f16,
       eta_p_11669 : i8,
       eta_p_11670 : f16}
      : {i8,
         f16} ->
      "kernels.fut:35:37-40"
      let {tmp_11671 : i8} =
        #{range_valid_c_11249}
        add8(eta_p_11667, eta_p_11669)
      "kernels.fut:35:42-53"
      let {max_res_11672 : f16} =
        #{range_valid_c_11249}
        fmax16(eta_p_11668, eta_p_11670)
      in {tmp_11671, max_res_11672})
  in {defunc_0_hist_res_11520, defunc_0_hist_res_11521}
}

entry("winners",
      {n: i64,
       m: i64},
      {[]i32,
       []i64})
  entry_winners (n_9649 : i64,
                 m_9650 : i64)
  : {[m_9650]i32#([], [0, 1]),
     [m_9650]i64#([], [0, 1])} = {
  "kernels.fut:37:87-93"
  let {bounds_invalid_upwards_11236 : bool} =
    slt64(n_9649, 0i64)
  "kernels.fut:37:87-93"
  let {valid_11237 : bool} =
    neg_bool bounds_invalid_upwards_11236
  "kernels.fut:37:87-93"
  let {range_valid_c_11238 : unit} =
    assert(valid_11237, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9649 : i64, " is invalid."})
  "kernels.fut:37:28-94"
  let {bounds_invalid_upwards_11244 : bool} =
    slt64(m_9650, 0i64)
  "kernels.fut:37:28-94"
  let {valid_11245 : bool} =
    neg_bool bounds_invalid_upwards_11244
  "kernels.fut:37:28-94"
  let {range_valid_c_11246 : unit} =
    assert(valid_11245, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9650 : i64, " is invalid."})
  "kernels.fut:37:28-94"
  let {defunc_0_map_res_11248 : [m_9650]i64} =
    #{range_valid_c_11246}
    replicate([m_9650], -1i64)
  "kernels.fut:37:28-94"
  let {defunc_0_map_res_11247 : [m_9650]i32} =
    #{range_valid_c_11246}
    replicate([m_9650], -1i32)
  "kernels.fut:37:50-58"
  let {hist_arg3_11243 : [n_9649]i64} =
    apply keys_4811(n_9649, m_9650)
    : {*[n_9649]i64}
  let {seghist_tblock_size_11675 : i64} =
    get_size(seghist_tblock_size_11674, thread_block_size)
  let {num_tblocks_11677 : i64} =
    calc_num_tblocks(n_9649, seghist_num_tblocks_11676, seghist_tblock_size_11675)
  let {defunc_0_hist_res_11517 : [m_9650]i32,
       defunc_0_hist_res_11518 : [m_9650]i64} =
    #{range_valid_c_11246}
    seghist(thread; ; grid=num_tblocks_11677; blocksize=seghist_tblock_size_11675)
    (gtid_11681 < n_9649) (~phys_tid_11682)
    : {i64, i32, i64} {
      let {bucket_p_11684 : i64} =
        hist_arg3_11243[gtid_11681]
      "kernels.fut:37:73-80"
      let {tmp_11685 : i32} =
        #{range_valid_c_11238}
        apply noise_4659(gtid_11681)
        : {i32}
      return {returns bucket_p_11684,
              returns tmp_11685,
              returns gtid_11681}
    }
    ([m_9650], 1i64,
    {defunc_0_map_res_11247, defunc_0_map_res_11248},
    {-1i32, -1i64},
    ,
    \ {eta_p_11686 : i32,
       eta_p_11687 : i64,
       eta_p_11688 : i32,
       eta_p_11689 : i64}
      : {i32,
         i64} ->
      "kernels.fut:37:33-37"
      let {defunc_0_op_res_11690 : i32,
           defunc_0_op_res_11691 : i64} =
        #{range_valid_c_11246}
        apply best_4695(eta_p_11686, eta_p_11687, eta_p_11688, eta_p_11689)
        : {i32, i64}
      in {defunc_0_op_res_11690, defunc_0_op_res_11691})
  in {defunc_0_hist_res_11517, defunc_0_hist_res_11518}
}

entry("many_winners",
      {n: i64,
       m: i64},
      {*[]i64,
       *[]i32})
  entry_many_winners (n_9820 : i64,
                      m_9821 : i64)
  : {*[m_9821]i64,
     *[m_9821]i32} = {
  "kernels.fut:41:25-45"
  let {defunc_0_map_res_11236 : [m_9821]i32} =
    replicate([m_9821], -1i32)
  "kernels.fut:41:25-45"
  let {defunc_0_map_res_11237 : [m_9821]i64} =
    replicate([m_9821], -1i64)
  "kernels.fut:41:47-63"
  let {defunc_0_map_res_11238 : [m_9821]i32} =
    replicate([m_9821], 0i32)
  "kernels.fut:44:67-73"
  let {bounds_invalid_upwards_11239 : bool} =
    slt64(n_9820, 0i64)
  "kernels.fut:44:67-73"
  let {valid_11240 : bool} =
    neg_bool bounds_invalid_upwards_11239
  "kernels.fut:44:67-73"
  let {range_valid_c_11241 : unit} =
    assert(valid_11240, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9820 : i64, " is invalid."})
  "kernels.fut:43:113-116"
  let {zero_11243 : bool} =
    eq_i64(m_9821, 0i64)
  "kernels.fut:43:113-116"
  let {nonzero_11244 : bool} =
    neg_bool zero_11243
  let {segmap_tblock_size_11718 : i64} =
    get_size(segmap_tblock_size_11695, thread_block_size)
  let {num_tblocks_11719 : i64} =
    calc_num_tblocks(n_9820, segmap_num_tblocks_11697, segmap_tblock_size_11718)
  "kernels.fut:44:18-73"
  let {map_arg1_11245 : [m_9821]i32,
       map_arg1_11246 : [m_9821]i64} =
    with_acc({([m_9821], {defunc_0_map_res_11236, defunc_0_map_res_11237},
              (\ {idx_11247 : i64,
                  eta_p_11248 : i32,
                  eta_p_11249 : i64,
                  eta_p_11250 : i32,
                  eta_p_11251 : i64}
                : {i32,
                   i64} ->
                "kernels.fut:44:46-50"
                let {lam_res_11252 : i32,
                     lam_res_11253 : i64} =
                  apply best_4695(eta_p_11248, eta_p_11249, eta_p_11250, eta_p_11251)
                  : {i32, i64}
                in {lam_res_11252, lam_res_11253},
              {-1i32, -1i64}))},
    \ {acc_cert_11254 : unit,
       acc_p_11255 : acc(acc_cert_11254, [m_9821], {i32, i64})}
      : {acc(acc_cert_11254, [m_9821], {i32, i64})} ->
      let {acc_res_11721 : acc(acc_cert_11254, [m_9821], {i32, i64})} =
        segmap(thread; virtualise; grid=num_tblocks_11719; blocksize=segmap_tblock_size_11718)
        (gtid_11722 < n_9820) (~phys_tid_11723) : {acc(acc_cert_11254, [m_9821], {i32, i64})} {
          "kernels.fut:43:55-136"
          let {upper_bound_11726 : i64} =
            #{range_valid_c_11241}
            smod64(gtid_11722, 7i64)
          let {loop_nonempty_11727 : bool} =
            slt64(0i64, upper_bound_11726)
          let {loop_not_taken_11728 : bool} =
            neg_bool loop_nonempty_11727
          let {protect_assert_disj_11729 : bool} =
            logor(nonzero_11244, loop_not_taken_11728)
          "kernels.fut:43:113-116"
          let {nonzero_cert_11730 : unit} =
            assert(protect_assert_disj_11729, {"division by zero"})
          "kernels.fut:43:55-136"
          let {lifted_enter_res_11731 : acc(acc_cert_11254, [m_9821], {i32, i64})} =
            loop {acc_11733 : *acc(acc_cert_11254, [m_9821], {i32, i64})} = {acc_p_11255}
            for j_11732:i64 < upper_bound_11726 do {
              "kernels.fut:43:128-131"
              let {noise_arg0_11734 : i64} =
                #{range_valid_c_11241}
                add64(gtid_11722, j_11732)
              "kernels.fut:43:119-131"
              let {acc_write_arg2_11735 : i32} =
                apply noise_4659(noise_arg0_11734)
                : {i32}
              "kernels.fut:43:109-112"
              let {%_lhs_11736 : i64} =
                #{range_valid_c_11241}
                mul64(gtid_11722, j_11732)
              "kernels.fut:43:113-116"
              let {acc_write_arg1_11737 : i64} =
                #{nonzero_cert_11730}
                smod64(%_lhs_11736, m_9821)
              "kernels.fut:43:81-136"
              let {loopres_11738 : acc(acc_cert_11254, [m_9821], {i32, i64})} =
                #{range_valid_c_11241}
                update_acc(acc_11733, {acc_write_arg1_11737}, {acc_write_arg2_11735, gtid_11722})
              in {loopres_11738}
            }
          return {returns lifted_enter_res_11731}
        }
      in {acc_res_11721})
  "kernels.fut:42:104-107"
  let {nonzero_cert_11272 : unit} =
    assert(nonzero_11244, {"division by zero"})
  let {segmap_tblock_size_11758 : i64} =
    get_size(segmap_tblock_size_11742, thread_block_size)
  let {num_tblocks_11759 : i64} =
    calc_num_tblocks(n_9820, segmap_num_tblocks_11744, segmap_tblock_size_11758)
  "kernels.fut:45:8-57"
  let {tmp_11273 : [m_9821]i32} =
    with_acc({([m_9821], {defunc_0_map_res_11238},
              (\ {idx_11274 : i64,
                  eta_p_11275 : i32,
                  eta_p_11276 : i32}
                : {i32} ->
                "kernels.fut:45:38-41"
                let {lam_res_11277 : i32} =
                  add32(eta_p_11275, eta_p_11276)
                in {lam_res_11277},
              {0i32}))},
    \ {acc_cert_11278 : unit,
       acc_p_11279 : acc(acc_cert_11278, [m_9821], {i32})}
      : {acc(acc_cert_11278, [m_9821], {i32})} ->
      let {acc_res_11761 : acc(acc_cert_11278, [m_9821], {i32})} =
        segmap(thread; virtualise; grid=num_tblocks_11759; blocksize=segmap_tblock_size_11758)
        (gtid_11762 < n_9820) (~phys_tid_11763) : {acc(acc_cert_11278, [m_9821], {i32})} {
          "kernels.fut:42:48-110"
          let {lifted_count_res_11766 : acc(acc_cert_11278, [m_9821], {i32})} =
            loop {acc_11768 : *acc(acc_cert_11278, [m_9821], {i32})} = {acc_p_11279}
            for j_11767:i64 < 3i64 do {
              "kernels.fut:42:99-102"
              let {%_lhs_11769 : i64} =
                #{range_valid_c_11241}
                add64(gtid_11762, j_11767)
              "kernels.fut:42:104-107"
              let {acc_write_arg1_11770 : i64} =
                #{nonzero_cert_11272}
                smod64(%_lhs_11769, m_9821)
              "kernels.fut:42:70-110"
              let {loopres_11771 : acc(acc_cert_11278, [m_9821], {i32})} =
                update_acc(acc_11768, {acc_write_arg1_11770}, {1i32})
              in {loopres_11771}
            }
          return {returns lifted_count_res_11766}
        }
      in {acc_res_11761})
  in {map_arg1_11246, tmp_11273}
}

entry("early_failure",
      {n: i64,
       m: i32},
      {*[]i64})
  entry_early_failure (n_11072 : i64,
                       m_11073 : i32)
  : {*[n_11072]i64} = {
  "kernels.fut:84:13-19"
  let {bounds_invalid_upwards_11236 : bool} =
    slt64(n_11072, 0i64)
  "kernels.fut:84:13-19"
  let {valid_11237 : bool} =
    neg_bool bounds_invalid_upwards_11236
  "kernels.fut:84:13-19"
  let {range_valid_c_11238 : unit} =
    assert(valid_11237, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11072 : i64, " is invalid."})
  "kernels.fut:84:13-19"
  let {iota_res_11239 : [n_11072]i64} =
    #{range_valid_c_11238}
    iota64(n_11072, 0i64, 1i64)
  "kernels.fut:84:88-91"
  let {==_rhs_11241 : i64} =
    sub64(n_11072, 1i64)
  let {segmap_tblock_size_11796 : i64} =
    get_size(segmap_tblock_size_11775, thread_block_size)
  let {segmap_usable_groups_11797 : i64} =
    sdiv_up_safe64(n_11072, segmap_tblock_size_11796)
  "kernels.fut:84:3-103"
  let {early_failure_res_11242 : [n_11072]i64} =
    loop {xs_11244 : [n_11072]i64} = {iota_res_11239}
    for step_11243:i32 < m_11073 do {
      "kernels.fut:84:68-91"
      let {cond_11245 : bool} =
        eq_i32(step_11243, 3i32)
      "kernels.fut:84:36-102"
      let {defunc_0_map_res_11798 : [n_11072]i64} =
        segmap(thread; ; grid=segmap_usable_groups_11797; blocksize=segmap_tblock_size_11796)
        (gtid_11799 < n_11072) (~phys_tid_11800) : {i64} {
          "kernels.fut:84:50-55"
          let {+_lhs_11806 : i64} =
            xs_11244[gtid_11799]
          "kernels.fut:84:83-91"
          let {bool_arg0_t_res_11807 : bool} =
            eq_i64(gtid_11799, ==_rhs_11241)
          "kernels.fut:84:36-102"
          let {x_11808 : bool} =
            logand(cond_11245, bool_arg0_t_res_11807)
          "kernels.fut:84:58-91"
          let {bool_res_11809 : i64} =
            btoi bool x_11808 to i64
          "kernels.fut:84:56-92"
          let {tmp_11810 : i64} =
            add64(+_lhs_11806, bool_res_11809)
          "kernels.fut:84:47-93"
          let {x_11811 : bool} =
            sle64(0i64, tmp_11810)
          "kernels.fut:84:47-93"
          let {y_11812 : bool} =
            slt64(tmp_11810, n_11072)
          "kernels.fut:84:47-93"
          let {bounds_check_11813 : bool} =
            logand(x_11811, y_11812)
          "kernels.fut:84:47-93"
          let {index_certs_11814 : unit} =
            assert(bounds_check_11813, {"Index [", tmp_11810 : i64, "] out of bounds for array of shape [", n_11072 : i64, "]."})
          "kernels.fut:84:47-93"
          let {lifted_lambda_res_11815 : i64} =
            #{index_certs_11814}
            xs_11244[tmp_11810]
          return {returns lifted_lambda_res_11815}
        }
      in {defunc_0_map_res_11798}
    }
  in {early_failure_res_11242}
}

entry("compositions",
      {n: i64,
       m: i64},
      {[]i32,
       []i32})
  entry_compositions (n_8698 : i64,
                      m_8699 : i64)
  : {[n_8698]i32#([], [0, 1]),
     [n_8698]i32#([], [0, 1])} = {
  "kernels.fut:18:102-110"
  let {map_arg1_11327 : [n_8698][m_8699]i32} =
    #[incremental_flattening(only_inner)]
    apply grid_4670(n_8698, m_8699)
    : {*[n_8698][m_8699]i32}
  let {nest_size_11841 : i64} =
    mul_nw64(n_8698, m_8699)
  let {segred_tblock_size_11842 : i64} =
    get_size(segred_tblock_size_11819, thread_block_size)
  let {num_tblocks_11843 : i64} =
    calc_num_tblocks(nest_size_11841, segred_num_tblocks_11821, segred_tblock_size_11842)
  let {defunc_0_map_res_11845 : [n_8698]i32,
       defunc_0_map_res_11846 : [n_8698]i32} =
    segred(thread; ; grid=num_tblocks_11843; blocksize=segred_tblock_size_11842)
    (gtid_11847 < n_8698, gtid_11848 < m_8699) (~phys_tid_11849)
    : {i32, i32} {
      let {eta_p_11851 : i32} =
        map_arg1_11327[gtid_11847, gtid_11848]
      "kernels.fut:18:88-94->kernels.fut:10:26-29"
      let {+_lhs_11852 : i32} =
        mul32(2i32, eta_p_11851)
      "kernels.fut:18:88-94->kernels.fut:10:30-33"
      let {tmp_11853 : i32} =
        add32(1i32, +_lhs_11852)
      return {returns tmp_11853,
              returns eta_p_11851}
    }
    ({1i32, 0i32},
    ,
    \ {eta_p_11854 : i32,
       eta_p_11855 : i32,
       eta_p_11856 : i32,
       eta_p_11857 : i32}
      : {i32,
         i32} ->
      "kernels.fut:18:68-75->kernels.fut:9:52-55"
      let {tmp_11858 : i32} =
        mul32(eta_p_11854, eta_p_11856)
      "kernels.fut:18:68-75->kernels.fut:9:59-62"
      let {+_lhs_11859 : i32} =
        mul32(eta_p_11855, eta_p_11856)
      "kernels.fut:18:68-75->kernels.fut:9:63-66"
      let {tmp_11860 : i32} =
        add32(eta_p_11857, +_lhs_11859)
      in {tmp_11858, tmp_11860})
  in {defunc_0_map_res_11845, defunc_0_map_res_11846}
}

entry("prefixes",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_prefixes (n_8820 : i64,
                  m_8821 : i64)
  : {*[n_8820][m_8821]i32} = {
  "kernels.fut:21:104-112"
  let {map_arg1_11327 : [n_8820][m_8821]i32} =
    #[incremental_flattening(only_inner)]
    apply grid_4670(n_8820, m_8821)
    : {*[n_8820][m_8821]i32}
  let {nest_size_11887 : i64} =
    mul_nw64(n_8820, m_8821)
  let {segscan_tblock_size_11888 : i64} =
    get_size(segscan_tblock_size_11865, thread_block_size)
  let {num_tblocks_11889 : i64} =
    calc_num_tblocks(nest_size_11887, segscan_num_tblocks_11867, segscan_tblock_size_11888)
  let {defunc_0_scan_res_11891 : [n_8820][m_8821]i32,
       defunc_0_map_res_pretr_11892 : [n_8820][m_8821]i32} =
    segscan(thread; ; grid=num_tblocks_11889; blocksize=segscan_tblock_size_11888)
    (gtid_11893 < n_8820, gtid_11894 < m_8821) (~phys_tid_11895)
    : {i32, i32} {
      let {eta_p_11897 : i32} =
        map_arg1_11327[gtid_11893, gtid_11894]
      "kernels.fut:21:89-95->kernels.fut:10:26-29"
      let {+_lhs_11898 : i32} =
        mul32(2i32, eta_p_11897)
      "kernels.fut:21:89-95->kernels.fut:10:30-33"
      let {tmp_11899 : i32} =
        add32(1i32, +_lhs_11898)
      return {returns tmp_11899,
              returns eta_p_11897}
    }
    ({1i32, 0i32},
    ,
    \ {eta_p_11900 : i32,
       eta_p_11901 : i32,
       eta_p_11902 : i32,
       eta_p_11903 : i32}
      : {i32,
         i32} ->
      "kernels.fut:21:69-76->kernels.fut:9:52-55"
      let {tmp_11904 : i32} =
        mul32(eta_p_11900, eta_p_11902)
      "kernels.fut:21:69-76->kernels.fut:9:59-62"
      let {+_lhs_11905 : i32} =
        mul32(eta_p_11901, eta_p_11902)
      "kernels.fut:21:69-76->kernels.fut:9:63-66"
      let {tmp_11906 : i32} =
        add32(eta_p_11903, +_lhs_11905)
      in {tmp_11904, tmp_11906})
  in {defunc_0_map_res_pretr_11892}
}

entry("permutation",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_permutation (n_8974 : i64,
                     m_8975 : i64)
  : {*[m_8975]i64} = {
  "kernels.fut:26:48-58"
  let {reduce_arg2_11327 : [n_8974][m_8975]i64} =
    apply shifts_4756(n_8974, m_8975)
    : {*[n_8974][m_8975]i64}
  "kernels.fut:26:39-45"
  let {iota_res_11331 : [m_8975]i64} =
    iota64(m_8975, 0i64, 1i64)
  let {segred_tblock_size_11910 : i64} =
    get_size(segred_tblock_size_11909, thread_block_size)
  let {num_tblocks_11912 : i64} =
    calc_num_tblocks(n_8974, segred_num_tblocks_11911, segred_tblock_size_11910)
  let {reduce_arg2_coalesced_12907 : [n_8974][m_8975]i64} =
    manifest(reduce_arg2_11327, (1, 0))
  let {defunc_0_reduce_res_11914 : [1i64][m_8975]i64} =
    segred(thread; ; grid=num_tblocks_11912; blocksize=segred_tblock_size_11910)
    (dummy_11915 < 1i64, gtid_11916 < n_8974) (~phys_tid_11917)
    : {[m_8975]i64} {
      let {x_11333 : [m_8975]i64} =
        reduce_arg2_coalesced_12907[gtid_11916, 0i64 :+ m_8975 * 1i64]
      return {returns x_11333}
    }
    ({iota_res_11331},
    ,
    \ {eta_p_11334 : [m_8975]i64,
       eta_p_11335 : [m_8975]i64}
      : {[m_8975]i64} ->
      "kernels.fut:26:32-37->kernels.fut:25:55-73"
      let {result_12902 : [m_8975]i64} =
        #[sequential]
        scratch(i64, m_8975)
      "kernels.fut:26:32-37->kernels.fut:25:55-73"
      let {defunc_0_map_res_11511 : [m_8975]i64} =
        #[sequential]
        loop {mapout_12903 : *[m_8975]i64} = {result_12902}
        for i_12904:i64 < m_8975 do {
          let {eta_p_11337 : i64} =
            eta_p_11334[i_12904]
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {x_11338 : bool} =
            sle64(0i64, eta_p_11337)
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {y_11339 : bool} =
            slt64(eta_p_11337, m_8975)
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {bounds_check_11340 : bool} =
            logand(x_11338, y_11339)
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {index_certs_11341 : unit} =
            assert(bounds_check_11340, {"Index [", eta_p_11337 : i64, "] out of bounds for array of shape [", m_8975 : i64, "]."})
          let {lifted_lambda_res_slice_12906 : [1i64]i64} =
            eta_p_11335[eta_p_11337 :+ 1i64 * 1i64]
          let {lw_dest_12905 : [m_8975]i64} =
            #{index_certs_11341}
            mapout_12903 with [i_12904 :+ 1i64 * 1i64] = lifted_lambda_res_slice_12906
          in {lw_dest_12905}
        }
      in {defunc_0_map_res_11511})
  let {defunc_0_reduce_res_11512 : [m_8975]i64} =
    defunc_0_reduce_res_11914[0i64, 0i64 :+ m_8975 * 1i64]
  in {defunc_0_reduce_res_11512}
}

entry("permutations",
      {n: i64,
       m: i64},
      {*[][]i64})
  entry_permutations (n_9012 : i64,
                      m_9013 : i64)
  : {*[n_9012][m_9013]i64} = {
  "kernels.fut:27:47-57"
  let {scan_arg2_11327 : [n_9012][m_9013]i64} =
    apply shifts_4756(n_9012, m_9013)
    : {*[n_9012][m_9013]i64}
  "kernels.fut:27:38-44"
  let {iota_res_11331 : [m_9013]i64} =
    iota64(m_9013, 0i64, 1i64)
  let {segscan_tblock_size_11921 : i64} =
    get_size(segscan_tblock_size_11920, thread_block_size)
  let {num_tblocks_11923 : i64} =
    calc_num_tblocks(n_9012, segscan_num_tblocks_11922, segscan_tblock_size_11921)
  let {scan_arg2_coalesced_12907 : [n_9012][m_9013]i64} =
    manifest(scan_arg2_11327, (1, 0))
  let {defunc_0_scan_res_11512 : [n_9012][m_9013]i64} =
    segscan(thread; ; grid=num_tblocks_11923; blocksize=segscan_tblock_size_11921)
    (gtid_11925 < n_9012) (~phys_tid_11926)
    : {[m_9013]i64} {
      let {x_11333 : [m_9013]i64} =
        scan_arg2_coalesced_12907[gtid_11925, 0i64 :+ m_9013 * 1i64]
      return {returns x_11333}
    }
    ({iota_res_11331},
    ,
    \ {eta_p_11334 : [m_9013]i64,
       eta_p_11335 : [m_9013]i64}
      : {[m_9013]i64} ->
      "kernels.fut:27:31-36->kernels.fut:25:55-73"
      let {result_12902 : [m_9013]i64} =
        #[sequential]
        scratch(i64, m_9013)
      "kernels.fut:27:31-36->kernels.fut:25:55-73"
      let {defunc_0_map_res_11511 : [m_9013]i64} =
        #[sequential]
        loop {mapout_12903 : *[m_9013]i64} = {result_12902}
        for i_12904:i64 < m_9013 do {
          let {eta_p_11337 : i64} =
            eta_p_11334[i_12904]
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {x_11338 : bool} =
            sle64(0i64, eta_p_11337)
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {y_11339 : bool} =
            slt64(eta_p_11337, m_9013)
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {bounds_check_11340 : bool} =
            logand(x_11338, y_11339)
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {index_certs_11341 : unit} =
            assert(bounds_check_11340, {"Index [", eta_p_11337 : i64, "] out of bounds for array of shape [", m_9013 : i64, "]."})
          let {lifted_lambda_res_slice_12906 : [1i64]i64} =
            eta_p_11335[eta_p_11337 :+ 1i64 * 1i64]
          let {lw_dest_12905 : [m_9013]i64} =
            #{index_certs_11341}
            mapout_12903 with [i_12904 :+ 1i64 * 1i64] = lifted_lambda_res_slice_12906
          in {lw_dest_12905}
        }
      in {defunc_0_map_res_11511})
  in {defunc_0_scan_res_11512}
}

entry("own_arrays",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_arrays (n_9962 : i64,
                    m_9963 : i64)
  : {*[3i64]i32} = {
  "kernels.fut:52:135-141"
  let {bounds_invalid_upwards_11327 : bool} =
    slt64(n_9962, 0i64)
  "kernels.fut:52:135-141"
  let {valid_11328 : bool} =
    neg_bool bounds_invalid_upwards_11327
  "kernels.fut:52:135-141"
  let {range_valid_c_11329 : unit} =
    assert(valid_11328, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9962 : i64, " is invalid."})
  "kernels.fut:52:27-40"
  let {defunc_0_map_res_11331 : [3i64]i32} =
    replicate([3i64], 0i32)
  let {segmap_tblock_size_11985 : i64} =
    get_size(segmap_tblock_size_11977, thread_block_size)
  let {segmap_usable_groups_11986 : i64} =
    sdiv_up64(n_9962, segmap_tblock_size_11985)
  let {xs_r_11987 : [n_9962]i32} =
    segmap(thread; ; grid=segmap_usable_groups_11986; blocksize=segmap_tblock_size_11985)
    (gtid_11988 < n_9962) (~phys_tid_11989) : {i32} {
      "kernels.fut:52:120-131->kernels.fut:49:23-30"
      let {xs_11991 : i32} =
        #{range_valid_c_11329}
        apply noise_4659(gtid_11988)
        : {i32}
      return {returns xs_11991}
    }
  "kernels.fut:52:120-131"
  let {xs_r_tr_rep_11993 : [1i64][n_9962]i32} =
    replicate([1i64], xs_r_11987)
  "kernels.fut:52:120-131"
  let {loop_init_r_11994 : [n_9962][1i64]i32} =
    rearrange(xs_r_tr_rep_11993, (1, 0))
  let {segmap_tblock_size_11996 : i64} =
    get_size(segmap_tblock_size_11931, thread_block_size)
  let {num_tblocks_11997 : i64} =
    calc_num_tblocks(n_9962, segmap_num_tblocks_11933, segmap_tblock_size_11996)
  "kernels.fut:52:3-141"
  let {own_arrays_res_11332 : [3i64]i32} =
    with_acc({([3i64], {defunc_0_map_res_11331},
              (\ {idx_11333 : i64,
                  eta_p_11334 : i32,
                  eta_p_11335 : i32}
                : {i32} ->
                "kernels.fut:52:42-45"
                let {lam_res_11336 : i32} =
                  add32(eta_p_11334, eta_p_11335)
                in {lam_res_11336},
              {0i32}))},
    \ {acc_cert_11337 : unit,
       acc_p_11338 : acc(acc_cert_11337, [3i64], {i32})}
      : {acc(acc_cert_11337, [3i64], {i32})} ->
      let {hist_dest_12891 : [3i64]i32} =
        replicate([3i64], 0i32)
      let {hist_dest_upd_12897 : [3i64]i32} =
        seghist(thread; virtualise; grid=num_tblocks_11997; blocksize=segmap_tblock_size_11996)
        (gtid_12895 < n_9962) (~phys_tid_12001)
        : {i64, i32} {
          let {loop_init_12004 : [1i64]i32} =
            loop_init_r_11994[gtid_12895, 0i64 :+ 1i64 * 1i64]
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {+_rhs_12005 : i64} =
            #{range_valid_c_11329}
            smod64(gtid_12895, 5i64)
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {<_rhs_12006 : i64} =
            add64(m_9963, +_rhs_12005)
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {loop_cond_12007 : bool} =
            slt64(1i64, <_rhs_12006)
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {xs_12008 : i64,
               xs_12009 : bool,
               xs_12010 : [xs_12008]i32} =
            loop {loop_d₀_12011 : i64,
                  loop_while_12012 : bool,
                  xs_12013 : [loop_d₀_12011]i32} = {1i64, loop_cond_12007, loop_init_12004}
            while loop_while_12012 do {
              "kernels.fut:52:120-131->kernels.fut:49:86-98"
              let {result_12902 : [loop_d₀_12011]i32} =
                #[sequential]
                scratch(i32, loop_d₀_12011)
              "kernels.fut:52:120-131->kernels.fut:49:86-98"
              let {defunc_0_map_res_12014 : [loop_d₀_12011]i32} =
                #[sequential]
                loop {mapout_12903 : *[loop_d₀_12011]i32} = {result_12902}
                for i_12904:i64 < loop_d₀_12011 do {
                  let {eta_p_12015 : i32} =
                    xs_12013[i_12904]
                  "kernels.fut:52:120-131->kernels.fut:49:90-95"
                  let {lifted_lambda_res_12016 : i32} =
                    add32(1i32, eta_p_12015)
                  let {lw_dest_12905 : [loop_d₀_12011]i32} =
                    mapout_12903 with [i_12904] = lifted_lambda_res_12016
                  in {lw_dest_12905}
                }
              "kernels.fut:52:120-131->kernels.fut:49:66-98"
              let {conc_tmp_12017 : i64} =
                add_nw64(loop_d₀_12011, loop_d₀_12011)
              "kernels.fut:52:120-131->kernels.fut:49:66-98"
              let {++_res_12018 : [conc_tmp_12017]i32} =
                concat@0(conc_tmp_12017, xs_12013, defunc_0_map_res_12014)
              "kernels.fut:52:120-131->kernels.fut:49:48-62"
              let {loop_cond_12019 : bool} =
                slt64(conc_tmp_12017, <_rhs_12006)
              in {conc_tmp_12017, loop_cond_12019, ++_res_12018}
            }
          "kernels.fut:52:120-131->kernels.fut:50:19-22"
          let {+_lhs_12020 : i64} =
            sdiv64(xs_12008, 3i64)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {x_12021 : bool} =
            sle64(0i64, +_lhs_12020)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {y_12022 : bool} =
            slt64(+_lhs_12020, xs_12008)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {bounds_check_12023 : bool} =
            logand(x_12021, y_12022)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {index_certs_12024 : unit} =
            assert(bounds_check_12023, {"Index [", +_lhs_12020 : i64, "] out of bounds for array of shape [", xs_12008 : i64, "]."})
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {+_lhs_12025 : i32} =
            #{index_certs_12024}
            xs_12010[+_lhs_12020]
          "kernels.fut:52:120-131->kernels.fut:50:39-42"
          let {+_rhs_12026 : i64} =
            sub64(xs_12008, 1i64)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {x_12027 : bool} =
            sle64(0i64, +_rhs_12026)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {y_12028 : bool} =
            slt64(+_rhs_12026, xs_12008)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {bounds_check_12029 : bool} =
            logand(x_12027, y_12028)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {index_certs_12030 : unit} =
            assert(bounds_check_12029, {"Index [", +_rhs_12026 : i64, "] out of bounds for array of shape [", xs_12008 : i64, "]."})
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {+_rhs_12031 : i32} =
            #{index_certs_12030}
            xs_12010[+_rhs_12026]
          "kernels.fut:52:120-131->kernels.fut:50:24-43"
          let {growing_res_12032 : i32} =
            add32(+_lhs_12025, +_rhs_12031)
          "kernels.fut:52:114-117"
          let {acc_write_arg1_12033 : i64} =
            #{range_valid_c_11329}
            smod64(gtid_12895, 3i64)
          return {returns acc_write_arg1_12033,
                  returns growing_res_12032}
        }
        ([3i64], 1i64,
        {hist_dest_12891},
        {0i32},
        ,
        \ {eta_p_12892 : i32,
           eta_p_12893 : i32}
          : {i32} ->
          "kernels.fut:52:42-45"
          let {lam_res_12894 : i32} =
            add32(eta_p_12892, eta_p_12893)
          in {lam_res_12894})
      let {acc_res_11999 : acc(acc_cert_11337, [3i64], {i32})} =
        segmap(thread; virtualise; grid=num_tblocks_11997; blocksize=segmap_tblock_size_11996)
        (gtid_12899 < 3i64) (~phys_tid_12898) : {acc(acc_cert_11337, [3i64], {i32})} {
          let {hist_dest_upd_elem_12900 : i32} =
            hist_dest_upd_12897[gtid_12899]
          let {acc_p_upd_12901 : acc(acc_cert_11337, [3i64], {i32})} =
            update_acc(acc_p_11338, {gtid_12899}, {hist_dest_upd_elem_12900})
          return {returns acc_p_upd_12901}
        }
      in {acc_res_11999})
  in {own_arrays_res_11332}
}

entry("block_compositions",
      {n: i64,
       m: i64},
      {[]i32,
       []i32})
  entry_block_compositions (n_10263 : i64,
                            m_10264 : i64)
  : {[n_10263]i32#([], [0, 1]),
     [n_10263]i32#([], [0, 1])} = {
  "kernels.fut:60:87-95"
  let {map_arg1_11327 : [n_10263][m_10264]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10263, m_10264)
    : {*[n_10263][m_10264]i32}
  "kernels.fut:60:58-81"
  let {w_minus_1_11336 : i64} =
    sub64(m_10264, 1i64)
  "kernels.fut:60:10-95"
  let {defunc_0_map_res_12044 : [n_10263]i32,
       defunc_0_map_res_12045 : [n_10263]i32} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10263; blocksize=m_10264)
    (gtid_12046 < n_10263) (~phys_tblock_id_12047) : {i32, i32} {
      let {defunc_0_scan_res_12050 : [m_10264]i32} =
        segscan(inblock; )
        (gtid_12051 < m_10264) (~phys_tid_12052)
        : {i32} {
          let {x_12053 : i32} =
            map_arg1_11327[gtid_12046, gtid_12051]
          return {returns x_12053}
        }
        ({0i32},
        ,
        \ {eta_p_12054 : i32,
           eta_p_12055 : i32}
          : {i32} ->
          "kernels.fut:60:72-75"
          let {defunc_0_op_res_12056 : i32} =
            add32(eta_p_12054, eta_p_12055)
          in {defunc_0_op_res_12056})
      let {defunc_0_reduce_res_12058 : i32,
           defunc_0_reduce_res_12059 : i32} =
        segred(inblock; )
        (gtid_12060 < m_10264) (~phys_tid_12061)
        : {i32, i32} {
          let {index_primexp_12511 : i64} =
            sub_nw64(w_minus_1_11336, gtid_12060)
          let {eta_p_12062 : i32} =
            defunc_0_scan_res_12050[index_primexp_12511]
          "kernels.fut:60:50-56->kernels.fut:10:26-29"
          let {+_lhs_12063 : i32} =
            mul32(2i32, eta_p_12062)
          "kernels.fut:60:50-56->kernels.fut:10:30-33"
          let {tmp_12064 : i32} =
            add32(1i32, +_lhs_12063)
          return {returns tmp_12064,
                  returns eta_p_12062}
        }
        ({1i32, 0i32},
        ,
        \ {eta_p_12065 : i32,
           eta_p_12066 : i32,
           eta_p_12067 : i32,
           eta_p_12068 : i32}
          : {i32,
             i32} ->
          "kernels.fut:60:30-37->kernels.fut:9:52-55"
          let {tmp_12069 : i32} =
            mul32(eta_p_12065, eta_p_12067)
          "kernels.fut:60:30-37->kernels.fut:9:59-62"
          let {+_lhs_12070 : i32} =
            mul32(eta_p_12066, eta_p_12067)
          "kernels.fut:60:30-37->kernels.fut:9:63-66"
          let {tmp_12071 : i32} =
            add32(eta_p_12068, +_lhs_12070)
          in {tmp_12069, tmp_12071})
      return {returns defunc_0_reduce_res_12058,
              returns defunc_0_reduce_res_12059}
    }
  in {defunc_0_map_res_12044, defunc_0_map_res_12045}
}

fun
  shifts_4756 (n_8890 : i64,
               m_8891 : i64)
  : {*[n_8890][m_8891]i64} = {
  "kernels.fut:24:90-96"
  let {bounds_invalid_upwards_11085 : bool} =
    slt64(n_8890, 0i64)
  "kernels.fut:24:90-96"
  let {valid_11086 : bool} =
    neg_bool bounds_invalid_upwards_11085
  "kernels.fut:24:90-96"
  let {range_valid_c_11087 : unit} =
    assert(valid_11086, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8890 : i64, " is invalid."})
  "kernels.fut:24:80-86"
  let {bounds_invalid_upwards_11333 : bool} =
    slt64(m_8891, 0i64)
  "kernels.fut:24:80-86"
  let {valid_11334 : bool} =
    neg_bool bounds_invalid_upwards_11333
  "kernels.fut:24:80-86"
  let {range_valid_c_11335 : unit} =
    assert(valid_11334, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8891 : i64, " is invalid."})
  "kernels.fut:24:48-51"
  let {*_rhs_11337 : i64} =
    sub64(m_8891, 1i64)
  "kernels.fut:24:74-77"
  let {zero_11340 : bool} =
    eq_i64(m_8891, 0i64)
  "kernels.fut:24:74-77"
  let {nonzero_11341 : bool} =
    neg_bool zero_11340
  "kernels.fut:24:74-77"
  let {nonzero_cert_11342 : unit} =
    assert(nonzero_11341, {"division by zero"})
  let {segmap_tblock_size_12122 : i64} =
    get_size(segmap_tblock_size_12113, thread_block_size)
  let {segmap_usable_groups_12123 : i64} =
    sdiv_up64(n_8890, segmap_tblock_size_12122)
  "kernels.fut:24:18-96"
  let {i32_res_r_12124 : [n_8890]i64} =
    segmap(thread; ; grid=segmap_usable_groups_12123; blocksize=segmap_tblock_size_12122)
    (gtid_12125 < n_8890) (~phys_tid_12126) : {i64} {
      "kernels.fut:24:64-71"
      let {i32_arg0_12128 : i32} =
        #{range_valid_c_11087}
        apply noise_4659(gtid_12125)
        : {i32}
      "kernels.fut:24:55-71"
      let {i32_res_12129 : i64} =
        sext i32 i32_arg0_12128 to i64
      return {returns i32_res_12129}
    }
  let {nest_size_12135 : i64} =
    mul_nw64(n_8890, m_8891)
  let {segmap_tblock_size_12136 : i64} =
    get_size(segmap_tblock_size_12086, thread_block_size)
  let {segmap_usable_groups_12137 : i64} =
    sdiv_up64(nest_size_12135, segmap_tblock_size_12136)
  "kernels.fut:24:18-96"
  let {defunc_0_map_res_pretr_12138 : [n_8890][m_8891]i64} =
    segmap(thread; ; grid=segmap_usable_groups_12137; blocksize=segmap_tblock_size_12136)
    (gtid_12139 < n_8890, gtid_12140 < m_8891) (~phys_tid_12141) : {i64} {
      let {i32_res_12142 : i64} =
        i32_res_r_12124[gtid_12139]
      "kernels.fut:24:43-51"
      let {+_lhs_12144 : i64} =
        #{range_valid_c_11335}
        mul64(*_rhs_11337, gtid_12140)
      "kernels.fut:24:53-72"
      let {%_lhs_12145 : i64} =
        add64(i32_res_12142, +_lhs_12144)
      "kernels.fut:24:74-77"
      let {lifted_lambda_res_12146 : i64} =
        #{nonzero_cert_11342}
        smod64(%_lhs_12145, m_8891)
      return {returns lifted_lambda_res_12146}
    }
  in {defunc_0_map_res_pretr_12138}
}

entry("block_rounds",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_block_rounds (n_10143 : i64,
                      m_10144 : i64)
  : {*[n_10143][m_10144]i32} = {
  "kernels.fut:56:92-100"
  let {map_arg1_11376 : [n_10143][m_10144]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10143, m_10144)
    : {*[n_10143][m_10144]i32}
  "kernels.fut:56:61-72"
  let {w_minus_1_11382 : i64} =
    sub64(m_10144, 1i64)
  "kernels.fut:56:3-100"
  let {defunc_0_map_res_pretr_12155 : [n_10143][m_10144]i32} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10143; blocksize=m_10144)
    (gtid_12156 < n_10143) (~phys_tblock_id_12157) : {[m_10144]i32} {
      let {eta_p_12158 : [m_10144]i32} =
        map_arg1_11376[gtid_12156, 0i64 :+ m_10144 * 1i64]
      let {lifted_lambda_res_12160 : [m_10144]i32} =
        loop {row_12162 : [m_10144]i32} = {eta_p_12158}
        for _i_12161:i32 < 3i32 do {
          let {defunc_0_scan_res_12164 : [m_10144]i32} =
            segscan(inblock; )
            (gtid_12165 < m_10144) (~phys_tid_12166)
            : {i32} {
              let {index_primexp_12511 : i64} =
                sub_nw64(w_minus_1_11382, gtid_12165)
              let {eta_p_12168 : i32} =
                row_12162[index_primexp_12511]
              "kernels.fut:56:75-87"
              let {%_lhs_12169 : i64} =
                add64(1i64, gtid_12165)
              "kernels.fut:56:75-87"
              let {tmp_12170 : i64} =
                smod64(%_lhs_12169, m_10144)
              "kernels.fut:56:75-87"
              let {lifted_lambda_res_12171 : i32} =
                row_12162[tmp_12170]
              "kernels.fut:56:56-59"
              let {defunc_0_f_res_12172 : i32} =
                sub32(eta_p_12168, lifted_lambda_res_12171)
              return {returns defunc_0_f_res_12172}
            }
            ({0i32},
            ,
            \ {eta_p_12173 : i32,
               eta_p_12174 : i32}
              : {i32} ->
              "kernels.fut:56:44-47"
              let {defunc_0_op_res_12175 : i32} =
                add32(eta_p_12173, eta_p_12174)
              in {defunc_0_op_res_12175})
          in {defunc_0_scan_res_12164}
        }
      return {returns lifted_lambda_res_12160}
    }
  in {defunc_0_map_res_pretr_12155}
}

entry("block_histograms",
      {n: i64,
       m: i64},
      {*[][]i64})
  entry_block_histograms (n_10634 : i64,
                          m_10635 : i64)
  : {*[n_10634][5i64]i64} = {
  "kernels.fut:67:8-16"
  let {map_arg1_11422 : [n_10634][m_10635]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10634, m_10635)
    : {*[n_10634][m_10635]i32}
  let {computed_tblock_size_12178 : i64} =
    smax64(5i64, m_10635)
  "kernels.fut:64:3-67:16"
  let {defunc_0_map_res_pretr_12201 : [n_10634][5i64]i64} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10634; blocksize=computed_tblock_size_12178)
    (gtid_12202 < n_10634) (~phys_tblock_id_12203) : {[5i64]i64} {
      let {scan_12209 : [m_10635]i32} =
        segscan(inblock; )
        (gtid_12210 < m_10635) (~phys_tid_12211)
        : {i32} {
          let {x_12212 : i32} =
            map_arg1_11422[gtid_12202, gtid_12210]
          return {returns x_12212}
        }
        ({0i32},
        ,
        \ {eta_p_12213 : i32,
           eta_p_12214 : i32}
          : {i32} ->
          "kernels.fut:65:53-56"
          let {defunc_0_op_res_12215 : i32} =
            add32(eta_p_12213, eta_p_12214)
          in {defunc_0_op_res_12215})
      let {res_12220 : [m_10635]i64} =
        segmap(inblock; )
        (gtid_12221 < m_10635) (~phys_tid_12222) : {i64} {
          let {eta_p_12223 : i32} =
            scan_12209[gtid_12221]
          "kernels.fut:65:32-41"
          let {i32_res_12225 : i64} =
            sext i32 eta_p_12223 to i64
          "kernels.fut:65:42-45"
          let {lifted_lambda_res_12226 : i64} =
            smod64(i32_res_12225, 5i64)
          return {returns lifted_lambda_res_12226}
        }
      "kernels.fut:66:73-116"
      let {defunc_0_map_res_12230 : [5i64]i32} =
        replicate([5i64], -1i32)
      "kernels.fut:66:73-116"
      let {defunc_0_map_res_12231 : [5i64]i64} =
        replicate([5i64], -1i64)
      "kernels.fut:66:48-70"
      let {defunc_0_map_res_12232 : [5i64]i64} =
        replicate([5i64], 0i64)
      let {defunc_0_hist_res_12233 : [5i64]i64,
           defunc_0_hist_res_12234 : [5i64]i32,
           defunc_0_hist_res_12235 : [5i64]i64} =
        seghist(inblock; )
        (gtid_12236 < m_10635) (~phys_tid_12237)
        : {i64, i64, i64, i32, i64} {
          let {bucket_p_12238 : i64} =
            res_12220[gtid_12236]
          let {img_p_12241 : i32} =
            map_arg1_11422[gtid_12202, gtid_12236]
          return {returns bucket_p_12238,
                  returns bucket_p_12238,
                  returns bucket_p_12238,
                  returns img_p_12241,
                  returns gtid_12236}
        }
        ([5i64], 1i64,
        {defunc_0_map_res_12232},
        {0i64},
        ,
        \ {eta_p_12243 : i64,
           eta_p_12244 : i64}
          : {i64} ->
          "kernels.fut:66:53-56"
          let {defunc_0_op_res_12245 : i64} =
            add64(eta_p_12243, eta_p_12244)
          in {defunc_0_op_res_12245},
        [5i64], 1i64,
        {defunc_0_map_res_12230, defunc_0_map_res_12231},
        {-1i32, -1i64},
        ,
        \ {eta_p_12246 : i32,
           eta_p_12247 : i64,
           eta_p_12248 : i32,
           eta_p_12249 : i64}
          : {i32,
             i64} ->
          "kernels.fut:66:78-82"
          let {defunc_0_op_res_12250 : i32,
               defunc_0_op_res_12251 : i64} =
            apply best_4695(eta_p_12246, eta_p_12247, eta_p_12248, eta_p_12249)
            : {i32, i64}
          in {defunc_0_op_res_12250, defunc_0_op_res_12251})
      "kernels.fut:66:13-117"
      let {defunc_0_map_res_12252 : [5i64]i64} =
        segmap(inblock; )
        (gtid_12253 < 5i64) (~phys_tid_12254) : {i64} {
          let {eta_p_12255 : i64} =
            defunc_0_hist_res_12233[gtid_12253]
          let {eta_p_12256 : i64} =
            defunc_0_hist_res_12235[gtid_12253]
          "kernels.fut:66:42-45"
          let {lifted_lambda_res_12257 : i64} =
            add64(eta_p_12255, eta_p_12256)
          return {returns lifted_lambda_res_12257}
        }
      return {returns defunc_0_map_res_12252}
    }
  in {defunc_0_map_res_pretr_12201}
}

entry("block_failure",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_block_failure (n_10858 : i64,
                       m_10859 : i64)
  : {*[n_10858][m_10859]i32} = {
  "kernels.fut:76:9-17"
  let {map2_arg2_11422 : [n_10858][m_10859]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10858, m_10859)
    : {*[n_10858][m_10859]i32}
  "kernels.fut:74:62-65"
  let {==_rhs_11425 : i64} =
    sdiv64(m_10859, 2i64)
  "kernels.fut:72:3-76:17"
  let {defunc_0_map_res_pretr_pretr_12267 : [n_10858][m_10859]i32} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10858; blocksize=m_10859)
    (gtid_12268 < n_10858) (~phys_tblock_id_12269) : {[m_10859]i32} {
      let {defunc_0_scan_res_12273 : [m_10859]i32} =
        segscan(inblock; )
        (gtid_12274 < m_10859) (~phys_tid_12275)
        : {i32} {
          let {x_12276 : i32} =
            map2_arg2_11422[gtid_12268, gtid_12274]
          return {returns x_12276}
        }
        ({0i32},
        ,
        \ {eta_p_12277 : i32,
           eta_p_12278 : i32}
          : {i32} ->
          "kernels.fut:73:27-30"
          let {defunc_0_op_res_12279 : i32} =
            add32(eta_p_12277, eta_p_12278)
          in {defunc_0_op_res_12279})
      "kernels.fut:74:42-87"
      let {cond_12280 : bool} =
        eq_i64(gtid_12268, 2i64)
      let {defunc_0_scan_res_12281 : [m_10859]i32} =
        segscan(inblock; )
        (gtid_12282 < m_10859) (~phys_tid_12283)
        : {i32} {
          "kernels.fut:74:57-65"
          let {cond_t_res_12285 : bool} =
            eq_i64(gtid_12282, ==_rhs_11425)
          "kernels.fut:74:26-97"
          let {x_12286 : bool} =
            logand(cond_12280, cond_t_res_12285)
          "kernels.fut:74:42-87"
          let {tmp_12287 : i64} =
            if x_12286
            then {m_10859} else {
              "kernels.fut:74:80-83"
              let {-_lhs_12288 : i64} =
                sub64(m_10859, 1i64)
              "kernels.fut:74:84-87"
              let {tmp_f_res_12289 : i64} =
                sub64(-_lhs_12288, gtid_12282)
              in {tmp_f_res_12289}
            }
            : {i64}
          "kernels.fut:74:37-88"
          let {x_12290 : bool} =
            sle64(0i64, tmp_12287)
          "kernels.fut:74:37-88"
          let {y_12291 : bool} =
            slt64(tmp_12287, m_10859)
          "kernels.fut:74:37-88"
          let {bounds_check_12292 : bool} =
            logand(x_12290, y_12291)
          "kernels.fut:74:37-88"
          let {index_certs_12293 : unit} =
            assert(bounds_check_12292, {"Index [", tmp_12287 : i64, "] out of bounds for array of shape [", m_10859 : i64, "]."})
          "kernels.fut:74:37-88"
          let {lifted_lambda_res_12294 : i32} =
            #{index_certs_12293}
            defunc_0_scan_res_12273[tmp_12287]
          return {returns lifted_lambda_res_12294}
        }
        ({0i32},
        ,
        \ {eta_p_12295 : i32,
           eta_p_12296 : i32}
          : {i32} ->
          "kernels.fut:74:19-22"
          let {defunc_0_op_res_12297 : i32} =
            add32(eta_p_12295, eta_p_12296)
          in {defunc_0_op_res_12297})
      return {returns defunc_0_scan_res_12281}
    }
  in {defunc_0_map_res_pretr_pretr_12267}
}

fun
  grid_4670 (n_8516 : i64,
             m_8517 : i64)
  : {*[n_8516][m_8517]i32} = {
  "kernels.fut:6:38-80"
  let {bounds_invalid_upwards_11423 : bool} =
    slt64(n_8516, 0i64)
  "kernels.fut:6:38-80"
  let {valid_11424 : bool} =
    neg_bool bounds_invalid_upwards_11423
  "kernels.fut:6:38-80"
  let {range_valid_c_11425 : unit} =
    assert(valid_11424, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8516 : i64, " is invalid."})
  "kernels.fut:6:38-80"
  let {bounds_invalid_upwards_11427 : bool} =
    slt64(m_8517, 0i64)
  "kernels.fut:6:38-80"
  let {valid_11428 : bool} =
    neg_bool bounds_invalid_upwards_11427
  "kernels.fut:6:38-80"
  let {range_valid_c_11429 : unit} =
    assert(valid_11428, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8517 : i64, " is invalid."})
  let {nest_size_12357 : i64} =
    mul_nw64(n_8516, m_8517)
  let {segmap_tblock_size_12358 : i64} =
    get_size(segmap_tblock_size_12312, thread_block_size)
  let {segmap_usable_groups_12359 : i64} =
    sdiv_up64(nest_size_12357, segmap_tblock_size_12358)
  "kernels.fut:6:38-80"
  let {defunc_0_map_res_pretr_pretr_12360 : [n_8516][m_8517]i32} =
    segmap(thread; ; grid=segmap_usable_groups_12359; blocksize=segmap_tblock_size_12358)
    (gtid_12361 < n_8516, gtid_12362 < m_8517) (~phys_tid_12363) : {i32} {
      let {index_primexp_12516 : i64} =
        mul64(m_8517, gtid_12361)
      "kernels.fut:6:76-79"
      let {noise_arg0_12366 : i64} =
        #{range_valid_c_11425, range_valid_c_11429}
        add64(gtid_12362, index_primexp_12516)
      "kernels.fut:6:63-79"
      let {lifted_lambda_res_12367 : i32} =
        apply noise_4659(noise_arg0_12366)
        : {i32}
      return {returns lifted_lambda_res_12367}
    }
  "kernels.fut:6:30-81"
  let {opaque_res_11091 : [n_8516][m_8517]i32} =
    opaque(defunc_0_map_res_pretr_pretr_12360)
  in {opaque_res_11091}
}

entry("sums",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_sums (n_8583 : i64,
              m_8584 : i64)
  : {*[n_8583]i32} = {
  "kernels.fut:15:69-77"
  let {map_arg1_11153 : [n_8583][m_8584]i32} =
    #[incremental_flattening(only_inner)]
    apply grid_4670(n_8583, m_8584)
    : {*[n_8583][m_8584]i32}
  let {nest_size_12388 : i64} =
    mul_nw64(n_8583, m_8584)
  let {segred_tblock_size_12389 : i64} =
    get_size(segred_tblock_size_12372, thread_block_size)
  let {num_tblocks_12390 : i64} =
    calc_num_tblocks(nest_size_12388, segred_num_tblocks_12374, segred_tblock_size_12389)
  let {defunc_0_map_res_12392 : [n_8583]i32} =
    segred(thread; ; grid=num_tblocks_12390; blocksize=segred_tblock_size_12389)
    (gtid_12393 < n_8583, gtid_12394 < m_8584) (~phys_tid_12395)
    : {i32} {
      let {x_12397 : i32} =
        map_arg1_11153[gtid_12393, gtid_12394]
      return {returns x_12397}
    }
    ({0i32},
    ,
    commutative \ {eta_p_12398 : i32,
                   eta_p_12399 : i32}
      : {i32} ->
      "kernels.fut:15:60-67"
      let {+_res_12400 : i32} =
        add32(eta_p_12398, eta_p_12399)
      in {+_res_12400})
  in {defunc_0_map_res_12392}
}

entry("product",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_product (n_11001 : i64,
                 m_11002 : i64)
  : {*[n_11001][n_11001]i32} = {
  "kernels.fut:79:17-25"
  let {tmp_11483 : [n_11001][m_11002]i32} =
    apply grid_4670(n_11001, m_11002)
    : {*[n_11001][m_11002]i32}
  "kernels.fut:79:27-35"
  let {tmp_11484 : [m_11002][n_11001]i32} =
    apply grid_4670(m_11002, n_11001)
    : {*[m_11002][n_11001]i32}
  let {comparatee_12474 : i64} =
    mul_nw64(n_11001, n_11001)
  let {suff_outer_par_12475 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= comparatee_12474
  let {nest_size_12492 : i64} =
    mul_nw64(m_11002, comparatee_12474)
  let {segred_tblock_size_12493 : i64} =
    get_size(segred_tblock_size_12430, thread_block_size)
  let {num_tblocks_12494 : i64} =
    calc_num_tblocks(nest_size_12492, segred_num_tblocks_12432, segred_tblock_size_12493)
  let {Ty_12520 : i64} =
    get_size(Ty_12518, tile_size)
  let {Ry_12521 : i64} =
    get_size(Ry_12519, reg_tile_size)
  let {Tk_12522 : i64} =
    get_size(Tk_12517, tile_size)
  let {TxRx_12525 : i64} =
    mul_nw64(Ty_12520, Ry_12521)
  let {a_loc_sz_12528 : i64} =
    mul_nw64(Tk_12522, TxRx_12525)
  let {tblock_size_12534 : i64} =
    mul_nw64(Ty_12520, Ty_12520)
  let {loop_nonempty_12888 : bool} =
    slt64(0i64, Ry_12521)
  let {defunc_0_map_res_pretr_12476 : [n_11001][n_11001]i32} =
    if <equiv> suff_outer_par_12475
    then {
      let {tk_div_tx_12523 : i64} =
        sdiv_up64(Tk_12522, Ty_12520)
      let {gridDim_x_12531 : i64} =
        sdiv_up64(n_11001, TxRx_12525)
      let {grid_size_12533 : i64} =
        mul_nw64(gridDim_x_12531, gridDim_x_12531)
      let {full_tiles_12565 : i64} =
        squot64(m_11002, Tk_12522)
      let {kk_12723 : i64} =
        mul_nw64(Tk_12522, full_tiles_12565)
      "kernels.fut:79:32-80:118"
      let {defunc_0_map_res_pretr_12477 : [n_11001][n_11001]i32} =
        #[incremental_flattening(no_intra)]
        segmap(block; ; grid=grid_size_12533; blocksize=tblock_size_12534)
        (gid_y_12535 < gridDim_x_12531, gid_x_12536 < gridDim_x_12531) (~gid_flat_12537) : {i32} {
          let {iii_12538 : i64} =
            mul_nw64(TxRx_12525, gid_y_12535)
          let {jjj_12539 : i64} =
            mul_nw64(TxRx_12525, gid_x_12536)
          let {cssss_12562 : [Ty_12520][Ty_12520][Ry_12521][Ry_12521]i32} =
            segmap(inblock; full [])
            (ltid_y_12552 < Ty_12520, ltid_x_12551 < Ty_12520) (~ltid_flat_12553) : {[Ry_12521][Ry_12521]i32} {
              let {css_init_12554 : [Ry_12521][Ry_12521]i32} =
                scratch(i32, Ry_12521, Ry_12521)
              let {loop_12555 : [Ry_12521][Ry_12521]i32} =
                loop {merge_12557 : *[Ry_12521][Ry_12521]i32} = {css_init_12554}
                for i_12556:i64 < Ry_12521 do {
                  let {loop_12558 : [Ry_12521][Ry_12521]i32} =
                    loop {merge_12560 : *[Ry_12521][Ry_12521]i32} = {merge_12557}
                    for i_12559:i64 < Ry_12521 do {
                      let {css_12561 : [Ry_12521][Ry_12521]i32} =
                        merge_12560 with [i_12556, i_12559] = 0i32
                      in {css_12561}
                    }
                  in {loop_12558}
                }
              return {returns (private) loop_12555}
            }
          let {A_loc_12563 : [a_loc_sz_12528]i32} =
            scratch(i32, a_loc_sz_12528)
          let {B_loc_12564 : [a_loc_sz_12528]i32} =
            scratch(i32, a_loc_sz_12528)
          let {loop_12720 : [Ty_12520][Ty_12520][Ry_12521][Ry_12521]i32,
               loop_12721 : [a_loc_sz_12528]i32,
               loop_12722 : [a_loc_sz_12528]i32} =
            loop {merge_12567 : *[Ty_12520][Ty_12520][Ry_12521][Ry_12521]i32,
                  merge_12568 : *[a_loc_sz_12528]i32,
                  merge_12569 : *[a_loc_sz_12528]i32} = {cssss_12562, A_loc_12563, B_loc_12564}
            for i_12566:i64 < full_tiles_12565 do {
              let {kk_12570 : i64} =
                mul_nw64(Tk_12522, i_12566)
              let {as_transformed_row_glb2loc_12611 : [a_loc_sz_12528]i32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_12593 < Ry_12521, ltid_seq_12594 < tk_div_tx_12523, ltid_y_12591 < Ty_12520, ltid_x_12592 < Ty_12520) (~ltid_flat_12590) : {[a_loc_sz_12528]i32} {
                  let {binop_y_12595 : i64} =
                    mul_nw64(Ty_12520, ltid_seq_12594)
                  let {k_12596 : i64} =
                    add_nw64(ltid_x_12592, binop_y_12595)
                  let {binop_y_12597 : i64} =
                    mul_nw64(Ty_12520, ltid_seq_12593)
                  let {i_12598 : i64} =
                    add_nw64(ltid_y_12591, binop_y_12597)
                  let {gtid_12599 : i64} =
                    add_nw64(iii_12538, i_12598)
                  let {as_transformed_row_seqdim_idx_12600 : i64} =
                    add_nw64(kk_12570, k_12596)
                  let {cond_12601 : bool} =
                    slt64(gtid_12599, n_11001)
                  let {as_transformed_row_elem_12602 : i32} =
                    if cond_12601
                    then {
                      let {A_elem_12604 : i32} =
                        tmp_11483[gtid_12599, as_transformed_row_seqdim_idx_12600]
                      in {A_elem_12604}
                    } else {0i32}
                    : {i32}
                  let {cond_12606 : bool} =
                    slt64(k_12596, Tk_12522)
                  let {as_transformed_row_loc_ind_12607 : i64} =
                    if cond_12606
                    then {
                      let {binop_y_12608 : i64} =
                        mul_nw64(Tk_12522, i_12598)
                      let {x_12609 : i64} =
                        add_nw64(k_12596, binop_y_12608)
                      in {x_12609}
                    } else {-1i64}
                    : {i64}
                  return {merge_12568
                          with ([as_transformed_row_loc_ind_12607] = as_transformed_row_elem_12602)}
                }
              let {as_transformed_row_glb2loc_12652 : [a_loc_sz_12528]i32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_12634 < Ry_12521, ltid_seq_12635 < tk_div_tx_12523, ltid_y_12632 < Ty_12520, ltid_x_12633 < Ty_12520) (~ltid_flat_12631) : {[a_loc_sz_12528]i32} {
                  let {binop_y_12636 : i64} =
                    mul_nw64(Ty_12520, ltid_seq_12635)
                  let {k_12637 : i64} =
                    add_nw64(ltid_y_12632, binop_y_12636)
                  let {binop_y_12638 : i64} =
                    mul_nw64(Ty_12520, ltid_seq_12634)
                  let {i_12639 : i64} =
                    add_nw64(ltid_x_12633, binop_y_12638)
                  let {gtid_12640 : i64} =
                    add_nw64(jjj_12539, i_12639)
                  let {as_transformed_row_seqdim_idx_12641 : i64} =
                    add_nw64(kk_12570, k_12637)
                  let {cond_12642 : bool} =
                    slt64(gtid_12640, n_11001)
                  let {as_transformed_row_elem_12643 : i32} =
                    if cond_12642
                    then {
                      let {A_elem_12645 : i32} =
                        tmp_11484[as_transformed_row_seqdim_idx_12641, gtid_12640]
                      in {A_elem_12645}
                    } else {0i32}
                    : {i32}
                  let {cond_12647 : bool} =
                    slt64(k_12637, Tk_12522)
                  let {as_transformed_row_loc_ind_12648 : i64} =
                    if cond_12647
                    then {
                      let {binop_y_12649 : i64} =
                        mul_nw64(TxRx_12525, k_12637)
                      let {x_12650 : i64} =
                        add_nw64(i_12639, binop_y_12649)
                      in {x_12650}
                    } else {-1i64}
                    : {i64}
                  return {merge_12569
                          with ([as_transformed_row_loc_ind_12648] = as_transformed_row_elem_12643)}
                }
              let {redomap_res_12719 : [Ty_12520][Ty_12520][Ry_12521][Ry_12521]i32} =
                segmap(inblock; full [])
                (ltid_y_12687 < Ty_12520, ltid_x_12686 < Ty_12520) (~ltid_flat_12688) : {[Ry_12521][Ry_12521]i32} {
                  let {css_init_12689 : [Ry_12521][Ry_12521]i32} =
                    merge_12567[ltid_y_12687, ltid_x_12686, 0i64 :+ Ry_12521 * 1i64, 0i64 :+ Ry_12521 * 1i64]
                  let {binop_x_12701 : i64} =
                    mul_nw64(Ry_12521, ltid_y_12687)
                  let {binop_y_12706 : i64} =
                    mul_nw64(Ry_12521, ltid_x_12686)
                  let {loop_12690 : [Ry_12521][Ry_12521]i32} =
                    loop {merge_12692 : *[Ry_12521][Ry_12521]i32} = {css_init_12689}
                    for i_12691:i64 < Tk_12522 do {
                      let {binop_y_12708 : i64} =
                        mul_nw64(TxRx_12525, i_12691)
                      let {loop_12694 : [Ry_12521][Ry_12521]i32} =
                        loop {merge_12696 : *[Ry_12521][Ry_12521]i32} = {merge_12692}
                        for i_12695:i64 < Ry_12521 do {
                          let {binop_x_12702 : i64} =
                            add_nw64(i_12695, binop_x_12701)
                          let {binop_y_12703 : i64} =
                            mul_nw64(Tk_12522, binop_x_12702)
                          let {as_transformed_row_loc_ind_64_12704 : i64} =
                            add_nw64(i_12691, binop_y_12703)
                          let {as_transformed_row_loc_elem_12705 : i32} =
                            if <fallback> loop_nonempty_12888
                            then {
                              let {x_12889 : i32} =
                                as_transformed_row_glb2loc_12611[as_transformed_row_loc_ind_64_12704]
                              in {x_12889}
                            } else {0i32}
                            : {i32}
                          let {loop_12697 : [Ry_12521][Ry_12521]i32} =
                            loop {merge_12699 : *[Ry_12521][Ry_12521]i32} = {merge_12696}
                            for i_12698:i64 < Ry_12521 do {
                              let {binop_x_12707 : i64} =
                                add_nw64(i_12698, binop_y_12706)
                              let {as_transformed_row_loc_ind_64_12709 : i64} =
                                add_nw64(binop_x_12707, binop_y_12708)
                              let {as_transformed_row_loc_elem_12710 : i32} =
                                as_transformed_row_glb2loc_12652[as_transformed_row_loc_ind_64_12709]
                              let {c_12711 : i32} =
                                merge_12699[i_12695, i_12698]
                              "kernels.fut:80:85-88"
                              let {defunc_0_f_res_12714 : i32} =
                                mul32(as_transformed_row_loc_elem_12705, as_transformed_row_loc_elem_12710)
                              "kernels.fut:80:71-99"
                              let {+_res_12717 : i32} =
                                add32(c_12711, defunc_0_f_res_12714)
                              let {css_12718 : [Ry_12521][Ry_12521]i32} =
                                merge_12699 with [i_12695, i_12698] = +_res_12717
                              in {css_12718}
                            }
                          in {loop_12697}
                        }
                      in {loop_12694}
                    }
                  return {returns (private) loop_12690}
                }
              in {redomap_res_12719, as_transformed_row_glb2loc_12611, as_transformed_row_glb2loc_12652}
            }
          let {as_transformed_row_glb2loc_12768 : [a_loc_sz_12528]i32} =
            segmap(inblock; full [0, 1])
            (ltid_seq_12748 < Ry_12521, ltid_seq_12749 < tk_div_tx_12523, ltid_y_12746 < Ty_12520, ltid_x_12747 < Ty_12520) (~ltid_flat_12745) : {[a_loc_sz_12528]i32} {
              let {binop_y_12750 : i64} =
                mul_nw64(Ty_12520, ltid_seq_12749)
              let {k_12751 : i64} =
                add_nw64(ltid_x_12747, binop_y_12750)
              let {binop_y_12752 : i64} =
                mul_nw64(Ty_12520, ltid_seq_12748)
              let {i_12753 : i64} =
                add_nw64(ltid_y_12746, binop_y_12752)
              let {gtid_12754 : i64} =
                add_nw64(iii_12538, i_12753)
              let {as_transformed_row_seqdim_idx_12755 : i64} =
                add_nw64(kk_12723, k_12751)
              let {binop_x_12756 : bool} =
                slt64(gtid_12754, n_11001)
              let {binop_y_12757 : bool} =
                slt64(as_transformed_row_seqdim_idx_12755, m_11002)
              let {cond_12758 : bool} =
                logand(binop_x_12756, binop_y_12757)
              let {as_transformed_row_elem_12759 : i32} =
                if cond_12758
                then {
                  let {A_elem_12761 : i32} =
                    tmp_11483[gtid_12754, as_transformed_row_seqdim_idx_12755]
                  in {A_elem_12761}
                } else {0i32}
                : {i32}
              let {cond_12763 : bool} =
                slt64(k_12751, Tk_12522)
              let {as_transformed_row_loc_ind_12764 : i64} =
                if cond_12763
                then {
                  let {binop_y_12765 : i64} =
                    mul_nw64(Tk_12522, i_12753)
                  let {x_12766 : i64} =
                    add_nw64(k_12751, binop_y_12765)
                  in {x_12766}
                } else {-1i64}
                : {i64}
              return {loop_12721
                      with ([as_transformed_row_loc_ind_12764] = as_transformed_row_elem_12759)}
            }
          let {as_transformed_row_glb2loc_12813 : [a_loc_sz_12528]i32} =
            segmap(inblock; full [0, 1])
            (ltid_seq_12793 < Ry_12521, ltid_seq_12794 < tk_div_tx_12523, ltid_y_12791 < Ty_12520, ltid_x_12792 < Ty_12520) (~ltid_flat_12790) : {[a_loc_sz_12528]i32} {
              let {binop_y_12795 : i64} =
                mul_nw64(Ty_12520, ltid_seq_12794)
              let {k_12796 : i64} =
                add_nw64(ltid_y_12791, binop_y_12795)
              let {binop_y_12797 : i64} =
                mul_nw64(Ty_12520, ltid_seq_12793)
              let {i_12798 : i64} =
                add_nw64(ltid_x_12792, binop_y_12797)
              let {gtid_12799 : i64} =
                add_nw64(jjj_12539, i_12798)
              let {as_transformed_row_seqdim_idx_12800 : i64} =
                add_nw64(kk_12723, k_12796)
              let {binop_x_12801 : bool} =
                slt64(gtid_12799, n_11001)
              let {binop_y_12802 : bool} =
                slt64(as_transformed_row_seqdim_idx_12800, m_11002)
              let {cond_12803 : bool} =
                logand(binop_x_12801, binop_y_12802)
              let {as_transformed_row_elem_12804 : i32} =
                if cond_12803
                then {
                  let {A_elem_12806 : i32} =
                    tmp_11484[as_transformed_row_seqdim_idx_12800, gtid_12799]
                  in {A_elem_12806}
                } else {0i32}
                : {i32}
              let {cond_12808 : bool} =
                slt64(k_12796, Tk_12522)
              let {as_transformed_row_loc_ind_12809 : i64} =
                if cond_12808
                then {
                  let {binop_y_12810 : i64} =
                    mul_nw64(TxRx_12525, k_12796)
                  let {x_12811 : i64} =
                    add_nw64(i_12798, binop_y_12810)
                  in {x_12811}
                } else {-1i64}
                : {i64}
              return {loop_12722
                      with ([as_transformed_row_loc_ind_12809] = as_transformed_row_elem_12804)}
            }
          let {redomap_res_12884 : [Ty_12520][Ty_12520][Ry_12521][Ry_12521]i32} =
            segmap(inblock; full [])
            (ltid_y_12850 < Ty_12520, ltid_x_12849 < Ty_12520) (~ltid_flat_12851) : {[Ry_12521][Ry_12521]i32} {
              let {css_init_12852 : [Ry_12521][Ry_12521]i32} =
                loop_12720[ltid_y_12850, ltid_x_12849, 0i64 :+ Ry_12521 * 1i64, 0i64 :+ Ry_12521 * 1i64]
              let {loop_12853 : [Ry_12521][Ry_12521]i32} =
                loop {merge_12855 : *[Ry_12521][Ry_12521]i32} = {css_init_12852}
                for i_12854:i64 < Tk_12522 do {
                  let {cmpop_x_12856 : i64} =
                    add_nw64(kk_12723, i_12854)
                  let {cond_12857 : bool} =
                    slt64(cmpop_x_12856, m_11002)
                  let {foo_12858 : [Ry_12521][Ry_12521]i32} =
                    if cond_12857
                    then {
                      let {loop_nonempty_12885 : bool} =
                        slt64(0i64, Ry_12521)
                      let {binop_x_12866 : i64} =
                        mul_nw64(Ry_12521, ltid_y_12850)
                      let {binop_y_12871 : i64} =
                        mul_nw64(Ry_12521, ltid_x_12849)
                      let {binop_y_12873 : i64} =
                        mul_nw64(TxRx_12525, i_12854)
                      let {loop_12859 : [Ry_12521][Ry_12521]i32} =
                        loop {merge_12861 : *[Ry_12521][Ry_12521]i32} = {merge_12855}
                        for i_12860:i64 < Ry_12521 do {
                          let {binop_x_12867 : i64} =
                            add_nw64(i_12860, binop_x_12866)
                          let {binop_y_12868 : i64} =
                            mul_nw64(Tk_12522, binop_x_12867)
                          let {as_transformed_row_loc_ind_64_12869 : i64} =
                            add_nw64(i_12854, binop_y_12868)
                          let {as_transformed_row_loc_elem_12870 : i32} =
                            if <fallback> loop_nonempty_12885
                            then {
                              let {x_12886 : i32} =
                                as_transformed_row_glb2loc_12768[as_transformed_row_loc_ind_64_12869]
                              in {x_12886}
                            } else {0i32}
                            : {i32}
                          let {loop_12862 : [Ry_12521][Ry_12521]i32} =
                            loop {merge_12864 : *[Ry_12521][Ry_12521]i32} = {merge_12861}
                            for i_12863:i64 < Ry_12521 do {
                              let {binop_x_12872 : i64} =
                                add_nw64(i_12863, binop_y_12871)
                              let {as_transformed_row_loc_ind_64_12874 : i64} =
                                add_nw64(binop_x_12872, binop_y_12873)
                              let {as_transformed_row_loc_elem_12875 : i32} =
                                as_transformed_row_glb2loc_12813[as_transformed_row_loc_ind_64_12874]
                              let {c_12876 : i32} =
                                merge_12864[i_12860, i_12863]
                              "kernels.fut:80:85-88"
                              let {defunc_0_f_res_12879 : i32} =
                                mul32(as_transformed_row_loc_elem_12870, as_transformed_row_loc_elem_12875)
                              "kernels.fut:80:71-99"
                              let {+_res_12882 : i32} =
                                add32(c_12876, defunc_0_f_res_12879)
                              let {css_12883 : [Ry_12521][Ry_12521]i32} =
                                merge_12864 with [i_12860, i_12863] = +_res_12882
                              in {css_12883}
                            }
                          in {loop_12862}
                        }
                      in {loop_12859}
                    } else {merge_12855}
                    : {[Ry_12521][Ry_12521]i32}
                  in {foo_12858}
                }
              return {returns (private) loop_12853}
            }
          return {blkreg_tile(n_11001 / (Ty_12520 * Ry_12521), n_11001 / (Ty_12520 * Ry_12521)) redomap_res_12884}
        }
      in {defunc_0_map_res_pretr_12477}
    } else {
      let {tmp_coalesced_12907 : [m_11002][n_11001]i32} =
        manifest(tmp_11484, (1, 0))
      let {defunc_0_map_res_pretr_12496 : [n_11001][n_11001]i32} =
        segred(thread; ; grid=num_tblocks_12494; blocksize=segred_tblock_size_12493)
        (gtid_12497 < n_11001, gtid_12498 < n_11001, gtid_12499 < m_11002) (~phys_tid_12500)
        : {i32} {
          let {eta_p_12503 : i32} =
            tmp_11483[gtid_12497, gtid_12499]
          let {eta_p_12504 : i32} =
            tmp_coalesced_12907[gtid_12499, gtid_12498]
          "kernels.fut:80:85-88"
          let {defunc_0_f_res_12505 : i32} =
            mul32(eta_p_12503, eta_p_12504)
          return {returns defunc_0_f_res_12505}
        }
        ({0i32},
        ,
        commutative \ {eta_p_12506 : i32,
                       eta_p_12507 : i32}
          : {i32} ->
          "kernels.fut:80:71-99"
          let {+_res_12508 : i32} =
            add32(eta_p_12506, eta_p_12507)
          in {+_res_12508})
      in {defunc_0_map_res_pretr_12496}
    }
    : {[n_11001][n_11001]i32}
  in {defunc_0_map_res_pretr_12476}
}
