types {

}



fun
  best_4695 (k_9483 : i32,
             i_9484 : i64,
             l_9485 : i32,
             j_9486 : i64)
  : {i32,
     i64} = {
  "kernels.fut:13:46-99"
  let {cond_9487 : bool} =
    slt32(l_9485, k_9483)
  "kernels.fut:13:59-74"
  let {cond_9489 : bool} =
    eq_i32(k_9483, l_9485)
  "kernels.fut:13:71-74"
  let {cond_f_res_t_res_9491 : bool} =
    slt64(i_9484, j_9486)
  let {x_11077 : bool} =
    logand(cond_9489, cond_f_res_t_res_9491)
  let {x_11075 : bool} =
    neg_bool cond_9487
  let {y_11076 : bool} =
    logand(x_11075, x_11077)
  let {cond_9488 : bool} =
    logor(cond_9487, y_11076)
  let {best_res_9492 : i32} =
    if cond_9488
    then {k_9483} else {l_9485}
    : {i32}
  let {best_res_9493 : i64} =
    if cond_9488
    then {i_9484} else {j_9486}
    : {i64}
  in {best_res_9492, best_res_9493}
}

fun
  noise_4659 (i_8351 : i64)
  : {i32} = {
  "kernels.fut:5:40-46"
  let {+_lhs_8352 : i64} =
    mul64(7919i64, i_8351)
  "kernels.fut:5:47-51"
  let {%_lhs_8354 : i64} =
    add64(13i64, +_lhs_8352)
  "kernels.fut:5:53-59"
  let {i64_arg0_8359 : i64} =
    smod64(%_lhs_8354, 1009i64)
  "kernels.fut:5:28-59"
  let {i64_res_11084 : i32} =
    sext i64 i64_arg0_8359 to i32
  in {i64_res_11084}
}

entry("transposed",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_transposed (n_9035 : i64,
                    m_9036 : i64)
  : {*[m_9036][n_9035]i32} = {
  "kernels.fut:29:41-49"
  let {transpose_arg0_11132 : [n_9035][m_9036]i32} =
    apply grid_4670(n_9035, m_9036)
    : {*[n_9035][m_9036]i32}
  "kernels.fut:29:30-49"
  let {transpose_res_11133 : [m_9036][n_9035]i32} =
    rearrange(transpose_arg0_11132, (1, 0))
  "kernels.fut:29:24-50"
  let {smaller_replicate_11134 : [m_9036][n_9035]i32} =
    copy(transpose_res_11133)
  in {smaller_replicate_11134}
}

fun
  keys_4811 (n_9065 : i64,
             m_9066 : i64)
  : {*[n_9065]i64} = {
  "kernels.fut:31:61-67"
  let {bounds_invalid_upwards_11084 : bool} =
    slt64(n_9065, 0i64)
  "kernels.fut:31:61-67"
  let {valid_11085 : bool} =
    neg_bool bounds_invalid_upwards_11084
  "kernels.fut:31:61-67"
  let {range_valid_c_11086 : unit} =
    assert(valid_11085, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9065 : i64, " is invalid."})
  "kernels.fut:31:54-57"
  let {%_rhs_11190 : i64} =
    add64(1i64, m_9066)
  "kernels.fut:31:49-57"
  let {zero_11191 : bool} =
    eq_i64(%_rhs_11190, 0i64)
  "kernels.fut:31:49-57"
  let {nonzero_11192 : bool} =
    neg_bool zero_11191
  "kernels.fut:31:49-57"
  let {nonzero_cert_11193 : unit} =
    assert(nonzero_11192, {"division by zero"})
  let {segmap_tblock_size_11607 : i64} =
    get_size(segmap_tblock_size_11596, thread_block_size)
  let {segmap_usable_groups_11608 : i64} =
    sdiv_up64(n_9065, segmap_tblock_size_11607)
  "kernels.fut:31:16-67"
  let {defunc_0_map_res_11609 : [n_9065]i64} =
    segmap(thread; ; grid=segmap_usable_groups_11608; blocksize=segmap_tblock_size_11607)
    (gtid_11610 < n_9065) (~phys_tid_11611) : {i64} {
      "kernels.fut:31:36-43"
      let {i32_arg0_11613 : i32} =
        #{range_valid_c_11086}
        apply noise_4659(gtid_11610)
        : {i32}
      "kernels.fut:31:27-43"
      let {i32_res_11614 : i64} =
        sext i32 i32_arg0_11613 to i64
      "kernels.fut:31:45-48"
      let {%_lhs_11615 : i64} =
        #{range_valid_c_11086}
        mul64(gtid_11610, i32_res_11614)
      "kernels.fut:31:49-57"
      let {lifted_lambda_res_11616 : i64} =
        #{nonzero_cert_11193}
        smod64(%_lhs_11615, %_rhs_11190)
      return {returns lifted_lambda_res_11616}
    }
  in {defunc_0_map_res_11609}
}

entry("counts",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_counts (n_9175 : i64,
                m_9176 : i64)
  : {*[m_9176]i32} = {
  "kernels.fut:32:56-62"
  let {bounds_invalid_upwards_11235 : bool} =
    slt64(n_9175, 0i64)
  "kernels.fut:32:56-62"
  let {valid_11236 : bool} =
    neg_bool bounds_invalid_upwards_11235
  "kernels.fut:32:56-62"
  let {range_valid_c_11237 : unit} =
    assert(valid_11236, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9175 : i64, " is invalid."})
  "kernels.fut:32:20-63"
  let {bounds_invalid_upwards_11243 : bool} =
    slt64(m_9176, 0i64)
  "kernels.fut:32:20-63"
  let {valid_11244 : bool} =
    neg_bool bounds_invalid_upwards_11243
  "kernels.fut:32:20-63"
  let {range_valid_c_11245 : unit} =
    assert(valid_11244, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9176 : i64, " is invalid."})
  "kernels.fut:32:20-63"
  let {defunc_0_map_res_11246 : [m_9176]i32} =
    #{range_valid_c_11245}
    replicate([m_9176], 0i32)
  "kernels.fut:32:34-42"
  let {hist_arg3_11242 : [n_9175]i64} =
    apply keys_4811(n_9175, m_9176)
    : {*[n_9175]i64}
  let {seghist_tblock_size_11619 : i64} =
    get_size(seghist_tblock_size_11618, thread_block_size)
  let {num_tblocks_11621 : i64} =
    calc_num_tblocks(n_9175, seghist_num_tblocks_11620, seghist_tblock_size_11619)
  let {defunc_0_hist_res_11515 : [m_9176]i32} =
    #{range_valid_c_11245}
    seghist(thread; ; grid=num_tblocks_11621; blocksize=seghist_tblock_size_11619)
    (gtid_11625 < n_9175) (~phys_tid_11626)
    : {i64, i32} {
      let {bucket_p_11628 : i64} =
        hist_arg3_11242[gtid_11625]
      "kernels.fut:32:49-54"
      let {defunc_0_f_res_11629 : i32} =
        #{range_valid_c_11237}
        apply noise_4659(gtid_11625)
        : {i32}
      return {returns bucket_p_11628,
              returns defunc_0_f_res_11629}
    }
    ([m_9176], 1i64,
    {defunc_0_map_res_11246},
    {0i32},
    ,
    \ {eta_p_11630 : i32,
       eta_p_11631 : i32}
      : {i32} ->
      "kernels.fut:32:25-28"
      let {defunc_0_op_res_11632 : i32} =
        #{range_valid_c_11245}
        add32(eta_p_11630, eta_p_11631)
      in {defunc_0_op_res_11632})
  in {defunc_0_hist_res_11515}
}

entry("float_counts",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_float_counts (n_9292 : i64,
                      m_9293 : i64)
  : {*[m_9293]f32} = {
  "kernels.fut:33:86-92"
  let {bounds_invalid_upwards_11235 : bool} =
    slt64(n_9292, 0i64)
  "kernels.fut:33:86-92"
  let {valid_11236 : bool} =
    neg_bool bounds_invalid_upwards_11235
  "kernels.fut:33:86-92"
  let {range_valid_c_11237 : unit} =
    assert(valid_11236, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9292 : i64, " is invalid."})
  "kernels.fut:33:26-93"
  let {bounds_invalid_upwards_11245 : bool} =
    slt64(m_9293, 0i64)
  "kernels.fut:33:26-93"
  let {valid_11246 : bool} =
    neg_bool bounds_invalid_upwards_11245
  "kernels.fut:33:26-93"
  let {range_valid_c_11247 : unit} =
    assert(valid_11246, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9293 : i64, " is invalid."})
  "kernels.fut:33:26-93"
  let {defunc_0_map_res_11248 : [m_9293]f32} =
    #{range_valid_c_11247}
    replicate([m_9293], 0.0f32)
  "kernels.fut:33:40-48"
  let {hist_arg3_11244 : [n_9292]i64} =
    apply keys_4811(n_9292, m_9293)
    : {*[n_9292]i64}
  let {seghist_tblock_size_11635 : i64} =
    get_size(seghist_tblock_size_11634, thread_block_size)
  let {num_tblocks_11637 : i64} =
    calc_num_tblocks(n_9292, seghist_num_tblocks_11636, seghist_tblock_size_11635)
  let {defunc_0_hist_res_11517 : [m_9293]f32} =
    #{range_valid_c_11247}
    seghist(thread; ; grid=num_tblocks_11637; blocksize=seghist_tblock_size_11635)
    (gtid_11641 < n_9292) (~phys_tid_11642)
    : {i64, f32} {
      let {bucket_p_11644 : i64} =
        hist_arg3_11244[gtid_11641]
      "kernels.fut:33:71-78"
      let {%_lhs_11645 : i32} =
        #{range_valid_c_11237}
        apply noise_4659(gtid_11641)
        : {i32}
      "kernels.fut:33:79-82"
      let {i32_arg0_11646 : i32} =
        smod32(%_lhs_11645, 8i32)
      "kernels.fut:33:62-82"
      let {i32_res_11647 : f32} =
        sitofp i32 i32_arg0_11646 to f32
      return {returns bucket_p_11644,
              returns i32_res_11647}
    }
    ([m_9293], 1i64,
    {defunc_0_map_res_11248},
    {0.0f32},
    ,
    \ {eta_p_11648 : f32,
       eta_p_11649 : f32}
      : {f32} ->
      "kernels.fut:33:31-34"
      let {defunc_0_op_res_11650 : f32} =
        #{range_valid_c_11247}
        fadd32(eta_p_11648, eta_p_11649)
      in {defunc_0_op_res_11650})
  in {defunc_0_hist_res_11517}
}

entry("narrow_counts",
      {n: i64,
       m: i64},
      {[]i8,
       []f16})
  entry_narrow_counts (n_9473 : i64,
                       m_9474 : i64)
  : {[m_9474]i8#([], [0, 1]),
     [m_9474]f16#([], [0, 1])} = {
  "kernels.fut:36:59-65"
  let {bounds_invalid_upwards_11235 : bool} =
    slt64(n_9473, 0i64)
  "kernels.fut:36:59-65"
  let {valid_11236 : bool} =
    neg_bool bounds_invalid_upwards_11235
  "kernels.fut:36:59-65"
  let {range_valid_c_11237 : unit} =
    assert(valid_11236, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9473 : i64, " is invalid."})
  "kernels.fut:35:10-36:66"
  let {bounds_invalid_upwards_11246 : bool} =
    slt64(m_9474, 0i64)
  "kernels.fut:35:10-36:66"
  let {valid_11247 : bool} =
    neg_bool bounds_invalid_upwards_11246
  "kernels.fut:35:10-36:66"
  let {range_valid_c_11248 : unit} =
    assert(valid_11247, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9474 : i64, " is invalid."})
  "kernels.fut:35:10-36:66"
  let {defunc_0_map_res_11250 : [m_9474]f16} =
    #{range_valid_c_11248}
    replicate([m_9474], 0.0f16)
  "kernels.fut:35:10-36:66"
  let {defunc_0_map_res_11249 : [m_9474]i8} =
    #{range_valid_c_11248}
    replicate([m_9474], 0i8)
  "kernels.fut:35:66-74"
  let {hist_arg3_11245 : [n_9473]i64} =
    apply keys_4811(n_9473, m_9474)
    : {*[n_9473]i64}
  let {seghist_tblock_size_11653 : i64} =
    get_size(seghist_tblock_size_11652, thread_block_size)
  let {num_tblocks_11655 : i64} =
    calc_num_tblocks(n_9473, seghist_num_tblocks_11654, seghist_tblock_size_11653)
  let {defunc_0_hist_res_11519 : [m_9474]i8,
       defunc_0_hist_res_11520 : [m_9474]f16} =
    #{range_valid_c_11248}
    seghist(thread; ; grid=num_tblocks_11655; blocksize=seghist_tblock_size_11653)
    (gtid_11659 < n_9473) (~phys_tid_11660)
    : {i64, i8, f16} {
      let {bucket_p_11662 : i64} =
        hist_arg3_11245[gtid_11659]
      "kernels.fut:36:28-36"
      let {i64_res_11663 : i8} =
        #{range_valid_c_11237}
        sext i64 gtid_11659 to i8
      "kernels.fut:36:47-54"
      let {i32_arg0_11664 : i32} =
        #{range_valid_c_11237}
        apply noise_4659(gtid_11659)
        : {i32}
      "kernels.fut:36:38-54"
      let {i32_res_11665 : f16} =
        sitofp i32 i32_arg0_11664 to f16
      return {returns bucket_p_11662,
              returns i64_res_11663,
              returns i32_res_11665}
    }
    ([m_9474], 1i64,
    {defunc_0_map_res_11249, defunc_0_map_res_11250},
    {0i8, 0.0f16},
    ,
    \ {eta_p_11666 : i8,
       eta_p_11667 : f16,
       eta_p_11668 : i8,
       eta_p_11669 : f16}
      : {i8,
         f16} ->
      "kernels.fut:35:37-40"
      let {tmp_11670 : i8} =
        #{range_valid_c_11248}
        add8(eta_p_11666, eta_p_11668)
      "kernels.fut:35:42-53"
      let {max_res_11671 : f16} =
        #{range_valid_c_11248}
        fmax16(eta_p_11667, eta_p_11669)
      in {tmp_11670, max_res_11671})
  in {defunc_0_hist_res_11519, defunc_0_hist_res_11520}
}

entry("winners",
      {n: i64,
       m: i64},
      {[]i32,
       []i64})
  entry_winners (n_9648 : i64,
                 m_9649 : i64)
  : {[m_9649]i32#([], [0, 1]),
     [m_9649]i64#([], [0, 1])} = {
  "kernels.fut:37:87-93"
  let {bounds_invalid_upwards_11235 : bool} =
    slt64(n_9648, 0i64)
  "kernels.fut:37:87-93"
  let {valid_11236 : bool} =
    neg_bool bounds_invalid_upwards_11235
  "kernels.fut:37:87-93"
  let {range_valid_c_11237 : unit} =
    assert(valid_11236, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9648 : i64, " is invalid."})
  "kernels.fut:37:28-94"
  let {bounds_invalid_upwards_11243 : bool} =
    slt64(m_9649, 0i64)
  "kernels.fut:37:28-94"
  let {valid_11244 : bool} =
    neg_bool bounds_invalid_upwards_11243
  "kernels.fut:37:28-94"
  let {range_valid_c_11245 : unit} =
    assert(valid_11244, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_9649 : i64, " is invalid."})
  "kernels.fut:37:28-94"
  let {defunc_0_map_res_11247 : [m_9649]i64} =
    #{range_valid_c_11245}
    replicate([m_9649], -1i64)
  "kernels.fut:37:28-94"
  let {defunc_0_map_res_11246 : [m_9649]i32} =
    #{range_valid_c_11245}
    replicate([m_9649], -1i32)
  "kernels.fut:37:50-58"
  let {hist_arg3_11242 : [n_9648]i64} =
    apply keys_4811(n_9648, m_9649)
    : {*[n_9648]i64}
  let {seghist_tblock_size_11674 : i64} =
    get_size(seghist_tblock_size_11673, thread_block_size)
  let {num_tblocks_11676 : i64} =
    calc_num_tblocks(n_9648, seghist_num_tblocks_11675, seghist_tblock_size_11674)
  let {defunc_0_hist_res_11516 : [m_9649]i32,
       defunc_0_hist_res_11517 : [m_9649]i64} =
    #{range_valid_c_11245}
    seghist(thread; ; grid=num_tblocks_11676; blocksize=seghist_tblock_size_11674)
    (gtid_11680 < n_9648) (~phys_tid_11681)
    : {i64, i32, i64} {
      let {bucket_p_11683 : i64} =
        hist_arg3_11242[gtid_11680]
      "kernels.fut:37:73-80"
      let {tmp_11684 : i32} =
        #{range_valid_c_11237}
        apply noise_4659(gtid_11680)
        : {i32}
      return {returns bucket_p_11683,
              returns tmp_11684,
              returns gtid_11680}
    }
    ([m_9649], 1i64,
    {defunc_0_map_res_11246, defunc_0_map_res_11247},
    {-1i32, -1i64},
    ,
    \ {eta_p_11685 : i32,
       eta_p_11686 : i64,
       eta_p_11687 : i32,
       eta_p_11688 : i64}
      : {i32,
         i64} ->
      "kernels.fut:37:33-37"
      let {defunc_0_op_res_11689 : i32,
           defunc_0_op_res_11690 : i64} =
        #{range_valid_c_11245}
        apply best_4695(eta_p_11685, eta_p_11686, eta_p_11687, eta_p_11688)
        : {i32, i64}
      in {defunc_0_op_res_11689, defunc_0_op_res_11690})
  in {defunc_0_hist_res_11516, defunc_0_hist_res_11517}
}

entry("many_winners",
      {n: i64,
       m: i64},
      {*[]i64,
       *[]i32})
  entry_many_winners (n_9819 : i64,
                      m_9820 : i64)
  : {*[m_9820]i64,
     *[m_9820]i32} = {
  "kernels.fut:41:25-45"
  let {defunc_0_map_res_11235 : [m_9820]i32} =
    replicate([m_9820], -1i32)
  "kernels.fut:41:25-45"
  let {defunc_0_map_res_11236 : [m_9820]i64} =
    replicate([m_9820], -1i64)
  "kernels.fut:41:47-63"
  let {defunc_0_map_res_11237 : [m_9820]i32} =
    replicate([m_9820], 0i32)
  "kernels.fut:44:67-73"
  let {bounds_invalid_upwards_11238 : bool} =
    slt64(n_9819, 0i64)
  "kernels.fut:44:67-73"
  let {valid_11239 : bool} =
    neg_bool bounds_invalid_upwards_11238
  "kernels.fut:44:67-73"
  let {range_valid_c_11240 : unit} =
    assert(valid_11239, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9819 : i64, " is invalid."})
  "kernels.fut:43:113-116"
  let {zero_11242 : bool} =
    eq_i64(m_9820, 0i64)
  "kernels.fut:43:113-116"
  let {nonzero_11243 : bool} =
    neg_bool zero_11242
  let {segmap_tblock_size_11717 : i64} =
    get_size(segmap_tblock_size_11694, thread_block_size)
  let {num_tblocks_11718 : i64} =
    calc_num_tblocks(n_9819, segmap_num_tblocks_11696, segmap_tblock_size_11717)
  "kernels.fut:44:18-73"
  let {map_arg1_11244 : [m_9820]i32,
       map_arg1_11245 : [m_9820]i64} =
    with_acc({([m_9820], {defunc_0_map_res_11235, defunc_0_map_res_11236},
              (\ {idx_11246 : i64,
                  eta_p_11247 : i32,
                  eta_p_11248 : i64,
                  eta_p_11249 : i32,
                  eta_p_11250 : i64}
                : {i32,
                   i64} ->
                "kernels.fut:44:46-50"
                let {lam_res_11251 : i32,
                     lam_res_11252 : i64} =
                  apply best_4695(eta_p_11247, eta_p_11248, eta_p_11249, eta_p_11250)
                  : {i32, i64}
                in {lam_res_11251, lam_res_11252},
              {-1i32, -1i64}))},
    \ {acc_cert_11253 : unit,
       acc_p_11254 : acc(acc_cert_11253, [m_9820], {i32, i64})}
      : {acc(acc_cert_11253, [m_9820], {i32, i64})} ->
      let {acc_res_11720 : acc(acc_cert_11253, [m_9820], {i32, i64})} =
        segmap(thread; virtualise; grid=num_tblocks_11718; blocksize=segmap_tblock_size_11717)
        (gtid_11721 < n_9819) (~phys_tid_11722) : {acc(acc_cert_11253, [m_9820], {i32, i64})} {
          "kernels.fut:43:55-136"
          let {upper_bound_11725 : i64} =
            #{range_valid_c_11240}
            smod64(gtid_11721, 7i64)
          let {loop_nonempty_11726 : bool} =
            slt64(0i64, upper_bound_11725)
          let {loop_not_taken_11727 : bool} =
            neg_bool loop_nonempty_11726
          let {protect_assert_disj_11728 : bool} =
            logor(nonzero_11243, loop_not_taken_11727)
          "kernels.fut:43:113-116"
          let {nonzero_cert_11729 : unit} =
            assert(protect_assert_disj_11728, {"division by zero"})
          "kernels.fut:43:55-136"
          let {lifted_enter_res_11730 : acc(acc_cert_11253, [m_9820], {i32, i64})} =
            loop {acc_11732 : *acc(acc_cert_11253, [m_9820], {i32, i64})} = {acc_p_11254}
            for j_11731:i64 < upper_bound_11725 do {
              "kernels.fut:43:128-131"
              let {noise_arg0_11733 : i64} =
                #{range_valid_c_11240}
                add64(gtid_11721, j_11731)
              "kernels.fut:43:119-131"
              let {acc_write_arg2_11734 : i32} =
                apply noise_4659(noise_arg0_11733)
                : {i32}
              "kernels.fut:43:109-112"
              let {%_lhs_11735 : i64} =
                #{range_valid_c_11240}
                mul64(gtid_11721, j_11731)
              "kernels.fut:43:113-116"
              let {acc_write_arg1_11736 : i64} =
                #{nonzero_cert_11729}
                smod64(%_lhs_11735, m_9820)
              "kernels.fut:43:81-136"
              let {loopres_11737 : acc(acc_cert_11253, [m_9820], {i32, i64})} =
                #{range_valid_c_11240}
                update_acc(acc_11732, {acc_write_arg1_11736}, {acc_write_arg2_11734, gtid_11721})
              in {loopres_11737}
            }
          return {returns lifted_enter_res_11730}
        }
      in {acc_res_11720})
  "kernels.fut:42:104-107"
  let {nonzero_cert_11271 : unit} =
    assert(nonzero_11243, {"division by zero"})
  let {segmap_tblock_size_11757 : i64} =
    get_size(segmap_tblock_size_11741, thread_block_size)
  let {num_tblocks_11758 : i64} =
    calc_num_tblocks(n_9819, segmap_num_tblocks_11743, segmap_tblock_size_11757)
  "kernels.fut:45:8-57"
  let {tmp_11272 : [m_9820]i32} =
    with_acc({([m_9820], {defunc_0_map_res_11237},
              (\ {idx_11273 : i64,
                  eta_p_11274 : i32,
                  eta_p_11275 : i32}
                : {i32} ->
                "kernels.fut:45:38-41"
                let {lam_res_11276 : i32} =
                  add32(eta_p_11274, eta_p_11275)
                in {lam_res_11276},
              {0i32}))},
    \ {acc_cert_11277 : unit,
       acc_p_11278 : acc(acc_cert_11277, [m_9820], {i32})}
      : {acc(acc_cert_11277, [m_9820], {i32})} ->
      let {acc_res_11760 : acc(acc_cert_11277, [m_9820], {i32})} =
        segmap(thread; virtualise; grid=num_tblocks_11758; blocksize=segmap_tblock_size_11757)
        (gtid_11761 < n_9819) (~phys_tid_11762) : {acc(acc_cert_11277, [m_9820], {i32})} {
          "kernels.fut:42:48-110"
          let {lifted_count_res_11765 : acc(acc_cert_11277, [m_9820], {i32})} =
            loop {acc_11767 : *acc(acc_cert_11277, [m_9820], {i32})} = {acc_p_11278}
            for j_11766:i64 < 3i64 do {
              "kernels.fut:42:99-102"
              let {%_lhs_11768 : i64} =
                #{range_valid_c_11240}
                add64(gtid_11761, j_11766)
              "kernels.fut:42:104-107"
              let {acc_write_arg1_11769 : i64} =
                #{nonzero_cert_11271}
                smod64(%_lhs_11768, m_9820)
              "kernels.fut:42:70-110"
              let {loopres_11770 : acc(acc_cert_11277, [m_9820], {i32})} =
                update_acc(acc_11767, {acc_write_arg1_11769}, {1i32})
              in {loopres_11770}
            }
          return {returns lifted_count_res_11765}
        }
      in {acc_res_11760})
  in {map_arg1_11245, tmp_11272}
}

entry("early_failure",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_early_failure (n_11071 : i64,
                       m_11072 : i64)
  : {*[n_11071]i64} = {
  "kernels.fut:84:13-19"
  let {bounds_invalid_upwards_11235 : bool} =
    slt64(n_11071, 0i64)
  "kernels.fut:84:13-19"
  let {valid_11236 : bool} =
    neg_bool bounds_invalid_upwards_11235
  "kernels.fut:84:13-19"
  let {range_valid_c_11237 : unit} =
    assert(valid_11236, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_11071 : i64, " is invalid."})
  "kernels.fut:84:13-19"
  let {iota_res_11238 : [n_11071]i64} =
    #{range_valid_c_11237}
    iota64(n_11071, 0i64, 1i64)
  "kernels.fut:84:88-91"
  let {==_rhs_11240 : i64} =
    sub64(n_11071, 1i64)
  let {segmap_tblock_size_11795 : i64} =
    get_size(segmap_tblock_size_11774, thread_block_size)
  let {segmap_usable_groups_11796 : i64} =
    sdiv_up_safe64(n_11071, segmap_tblock_size_11795)
  "kernels.fut:84:3-103"
  let {early_failure_res_11241 : [n_11071]i64} =
    loop {xs_11243 : [n_11071]i64} = {iota_res_11238}
    for step_11242:i64 < m_11072 do {
      "kernels.fut:84:68-91"
      let {cond_11244 : bool} =
        eq_i64(step_11242, 3i64)
      "kernels.fut:84:36-102"
      let {defunc_0_map_res_11797 : [n_11071]i64} =
        segmap(thread; ; grid=segmap_usable_groups_11796; blocksize=segmap_tblock_size_11795)
        (gtid_11798 < n_11071) (~phys_tid_11799) : {i64} {
          "kernels.fut:84:50-55"
          let {+_lhs_11805 : i64} =
            xs_11243[gtid_11798]
          "kernels.fut:84:83-91"
          let {bool_arg0_t_res_11806 : bool} =
            eq_i64(gtid_11798, ==_rhs_11240)
          "kernels.fut:84:36-102"
          let {x_11807 : bool} =
            logand(cond_11244, bool_arg0_t_res_11806)
          "kernels.fut:84:58-91"
          let {bool_res_11808 : i64} =
            btoi bool x_11807 to i64
          "kernels.fut:84:56-92"
          let {tmp_11809 : i64} =
            add64(+_lhs_11805, bool_res_11808)
          "kernels.fut:84:47-93"
          let {x_11810 : bool} =
            sle64(0i64, tmp_11809)
          "kernels.fut:84:47-93"
          let {y_11811 : bool} =
            slt64(tmp_11809, n_11071)
          "kernels.fut:84:47-93"
          let {bounds_check_11812 : bool} =
            logand(x_11810, y_11811)
          "kernels.fut:84:47-93"
          let {index_certs_11813 : unit} =
            assert(bounds_check_11812, {"Index [", tmp_11809 : i64, "] out of bounds for array of shape [", n_11071 : i64, "]."})
          "kernels.fut:84:47-93"
          let {lifted_lambda_res_11814 : i64} =
            #{index_certs_11813}
            xs_11243[tmp_11809]
          return {returns lifted_lambda_res_11814}
        }
      in {defunc_0_map_res_11797}
    }
  in {early_failure_res_11241}
}

entry("compositions",
      {n: i64,
       m: i64},
      {[]i32,
       []i32})
  entry_compositions (n_8697 : i64,
                      m_8698 : i64)
  : {[n_8697]i32#([], [0, 1]),
     [n_8697]i32#([], [0, 1])} = {
  "kernels.fut:18:102-110"
  let {map_arg1_11326 : [n_8697][m_8698]i32} =
    #[incremental_flattening(only_inner)]
    apply grid_4670(n_8697, m_8698)
    : {*[n_8697][m_8698]i32}
  let {nest_size_11840 : i64} =
    mul_nw64(n_8697, m_8698)
  let {segred_tblock_size_11841 : i64} =
    get_size(segred_tblock_size_11818, thread_block_size)
  let {num_tblocks_11842 : i64} =
    calc_num_tblocks(nest_size_11840, segred_num_tblocks_11820, segred_tblock_size_11841)
  let {defunc_0_map_res_11844 : [n_8697]i32,
       defunc_0_map_res_11845 : [n_8697]i32} =
    segred(thread; ; grid=num_tblocks_11842; blocksize=segred_tblock_size_11841)
    (gtid_11846 < n_8697, gtid_11847 < m_8698) (~phys_tid_11848)
    : {i32, i32} {
      let {eta_p_11850 : i32} =
        map_arg1_11326[gtid_11846, gtid_11847]
      "kernels.fut:18:88-94->kernels.fut:10:26-29"
      let {+_lhs_11851 : i32} =
        mul32(2i32, eta_p_11850)
      "kernels.fut:18:88-94->kernels.fut:10:30-33"
      let {tmp_11852 : i32} =
        add32(1i32, +_lhs_11851)
      return {returns tmp_11852,
              returns eta_p_11850}
    }
    ({1i32, 0i32},
    ,
    \ {eta_p_11853 : i32,
       eta_p_11854 : i32,
       eta_p_11855 : i32,
       eta_p_11856 : i32}
      : {i32,
         i32} ->
      "kernels.fut:18:68-75->kernels.fut:9:52-55"
      let {tmp_11857 : i32} =
        mul32(eta_p_11853, eta_p_11855)
      "kernels.fut:18:68-75->kernels.fut:9:59-62"
      let {+_lhs_11858 : i32} =
        mul32(eta_p_11854, eta_p_11855)
      "kernels.fut:18:68-75->kernels.fut:9:63-66"
      let {tmp_11859 : i32} =
        add32(eta_p_11856, +_lhs_11858)
      in {tmp_11857, tmp_11859})
  in {defunc_0_map_res_11844, defunc_0_map_res_11845}
}

entry("prefixes",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_prefixes (n_8819 : i64,
                  m_8820 : i64)
  : {*[n_8819][m_8820]i32} = {
  "kernels.fut:21:104-112"
  let {map_arg1_11326 : [n_8819][m_8820]i32} =
    #[incremental_flattening(only_inner)]
    apply grid_4670(n_8819, m_8820)
    : {*[n_8819][m_8820]i32}
  let {nest_size_11886 : i64} =
    mul_nw64(n_8819, m_8820)
  let {segscan_tblock_size_11887 : i64} =
    get_size(segscan_tblock_size_11864, thread_block_size)
  let {num_tblocks_11888 : i64} =
    calc_num_tblocks(nest_size_11886, segscan_num_tblocks_11866, segscan_tblock_size_11887)
  let {defunc_0_scan_res_11890 : [n_8819][m_8820]i32,
       defunc_0_map_res_pretr_11891 : [n_8819][m_8820]i32} =
    segscan(thread; ; grid=num_tblocks_11888; blocksize=segscan_tblock_size_11887)
    (gtid_11892 < n_8819, gtid_11893 < m_8820) (~phys_tid_11894)
    : {i32, i32} {
      let {eta_p_11896 : i32} =
        map_arg1_11326[gtid_11892, gtid_11893]
      "kernels.fut:21:89-95->kernels.fut:10:26-29"
      let {+_lhs_11897 : i32} =
        mul32(2i32, eta_p_11896)
      "kernels.fut:21:89-95->kernels.fut:10:30-33"
      let {tmp_11898 : i32} =
        add32(1i32, +_lhs_11897)
      return {returns tmp_11898,
              returns eta_p_11896}
    }
    ({1i32, 0i32},
    ,
    \ {eta_p_11899 : i32,
       eta_p_11900 : i32,
       eta_p_11901 : i32,
       eta_p_11902 : i32}
      : {i32,
         i32} ->
      "kernels.fut:21:69-76->kernels.fut:9:52-55"
      let {tmp_11903 : i32} =
        mul32(eta_p_11899, eta_p_11901)
      "kernels.fut:21:69-76->kernels.fut:9:59-62"
      let {+_lhs_11904 : i32} =
        mul32(eta_p_11900, eta_p_11901)
      "kernels.fut:21:69-76->kernels.fut:9:63-66"
      let {tmp_11905 : i32} =
        add32(eta_p_11902, +_lhs_11904)
      in {tmp_11903, tmp_11905})
  in {defunc_0_map_res_pretr_11891}
}

entry("permutation",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_permutation (n_8973 : i64,
                     m_8974 : i64)
  : {*[m_8974]i64} = {
  "kernels.fut:26:48-58"
  let {reduce_arg2_11326 : [n_8973][m_8974]i64} =
    apply shifts_4756(n_8973, m_8974)
    : {*[n_8973][m_8974]i64}
  "kernels.fut:26:39-45"
  let {iota_res_11330 : [m_8974]i64} =
    iota64(m_8974, 0i64, 1i64)
  let {segred_tblock_size_11909 : i64} =
    get_size(segred_tblock_size_11908, thread_block_size)
  let {num_tblocks_11911 : i64} =
    calc_num_tblocks(n_8973, segred_num_tblocks_11910, segred_tblock_size_11909)
  let {reduce_arg2_coalesced_12906 : [n_8973][m_8974]i64} =
    manifest(reduce_arg2_11326, (1, 0))
  let {defunc_0_reduce_res_11913 : [1i64][m_8974]i64} =
    segred(thread; ; grid=num_tblocks_11911; blocksize=segred_tblock_size_11909)
    (dummy_11914 < 1i64, gtid_11915 < n_8973) (~phys_tid_11916)
    : {[m_8974]i64} {
      let {x_11332 : [m_8974]i64} =
        reduce_arg2_coalesced_12906[gtid_11915, 0i64 :+ m_8974 * 1i64]
      return {returns x_11332}
    }
    ({iota_res_11330},
    ,
    \ {eta_p_11333 : [m_8974]i64,
       eta_p_11334 : [m_8974]i64}
      : {[m_8974]i64} ->
      "kernels.fut:26:32-37->kernels.fut:25:55-73"
      let {result_12901 : [m_8974]i64} =
        #[sequential]
        scratch(i64, m_8974)
      "kernels.fut:26:32-37->kernels.fut:25:55-73"
      let {defunc_0_map_res_11510 : [m_8974]i64} =
        #[sequential]
        loop {mapout_12902 : *[m_8974]i64} = {result_12901}
        for i_12903:i64 < m_8974 do {
          let {eta_p_11336 : i64} =
            eta_p_11333[i_12903]
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {x_11337 : bool} =
            sle64(0i64, eta_p_11336)
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {y_11338 : bool} =
            slt64(eta_p_11336, m_8974)
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {bounds_check_11339 : bool} =
            logand(x_11337, y_11338)
          "kernels.fut:26:32-37->kernels.fut:25:66-70"
          let {index_certs_11340 : unit} =
            assert(bounds_check_11339, {"Index [", eta_p_11336 : i64, "] out of bounds for array of shape [", m_8974 : i64, "]."})
          let {lifted_lambda_res_slice_12905 : [1i64]i64} =
            eta_p_11334[eta_p_11336 :+ 1i64 * 1i64]
          let {lw_dest_12904 : [m_8974]i64} =
            #{index_certs_11340}
            mapout_12902 with [i_12903 :+ 1i64 * 1i64] = lifted_lambda_res_slice_12905
          in {lw_dest_12904}
        }
      in {defunc_0_map_res_11510})
  let {defunc_0_reduce_res_11511 : [m_8974]i64} =
    defunc_0_reduce_res_11913[0i64, 0i64 :+ m_8974 * 1i64]
  in {defunc_0_reduce_res_11511}
}

entry("permutations",
      {n: i64,
       m: i64},
      {*[][]i64})
  entry_permutations (n_9011 : i64,
                      m_9012 : i64)
  : {*[n_9011][m_9012]i64} = {
  "kernels.fut:27:47-57"
  let {scan_arg2_11326 : [n_9011][m_9012]i64} =
    apply shifts_4756(n_9011, m_9012)
    : {*[n_9011][m_9012]i64}
  "kernels.fut:27:38-44"
  let {iota_res_11330 : [m_9012]i64} =
    iota64(m_9012, 0i64, 1i64)
  let {segscan_tblock_size_11920 : i64} =
    get_size(segscan_tblock_size_11919, thread_block_size)
  let {num_tblocks_11922 : i64} =
    calc_num_tblocks(n_9011, segscan_num_tblocks_11921, segscan_tblock_size_11920)
  let {scan_arg2_coalesced_12906 : [n_9011][m_9012]i64} =
    manifest(scan_arg2_11326, (1, 0))
  let {defunc_0_scan_res_11511 : [n_9011][m_9012]i64} =
    segscan(thread; ; grid=num_tblocks_11922; blocksize=segscan_tblock_size_11920)
    (gtid_11924 < n_9011) (~phys_tid_11925)
    : {[m_9012]i64} {
      let {x_11332 : [m_9012]i64} =
        scan_arg2_coalesced_12906[gtid_11924, 0i64 :+ m_9012 * 1i64]
      return {returns x_11332}
    }
    ({iota_res_11330},
    ,
    \ {eta_p_11333 : [m_9012]i64,
       eta_p_11334 : [m_9012]i64}
      : {[m_9012]i64} ->
      "kernels.fut:27:31-36->kernels.fut:25:55-73"
      let {result_12901 : [m_9012]i64} =
        #[sequential]
        scratch(i64, m_9012)
      "kernels.fut:27:31-36->kernels.fut:25:55-73"
      let {defunc_0_map_res_11510 : [m_9012]i64} =
        #[sequential]
        loop {mapout_12902 : *[m_9012]i64} = {result_12901}
        for i_12903:i64 < m_9012 do {
          let {eta_p_11336 : i64} =
            eta_p_11333[i_12903]
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {x_11337 : bool} =
            sle64(0i64, eta_p_11336)
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {y_11338 : bool} =
            slt64(eta_p_11336, m_9012)
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {bounds_check_11339 : bool} =
            logand(x_11337, y_11338)
          "kernels.fut:27:31-36->kernels.fut:25:66-70"
          let {index_certs_11340 : unit} =
            assert(bounds_check_11339, {"Index [", eta_p_11336 : i64, "] out of bounds for array of shape [", m_9012 : i64, "]."})
          let {lifted_lambda_res_slice_12905 : [1i64]i64} =
            eta_p_11334[eta_p_11336 :+ 1i64 * 1i64]
          let {lw_dest_12904 : [m_9012]i64} =
            #{index_certs_11340}
            mapout_12902 with [i_12903 :+ 1i64 * 1i64] = lifted_lambda_res_slice_12905
          in {lw_dest_12904}
        }
      in {defunc_0_map_res_11510})
  in {defunc_0_scan_res_11511}
}

entry("own_arrays",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_own_arrays (n_9961 : i64,
                    m_9962 : i64)
  : {*[3i64]i32} = {
  "kernels.fut:52:135-141"
  let {bounds_invalid_upwards_11326 : bool} =
    slt64(n_9961, 0i64)
  "kernels.fut:52:135-141"
  let {valid_11327 : bool} =
    neg_bool bounds_invalid_upwards_11326
  "kernels.fut:52:135-141"
  let {range_valid_c_11328 : unit} =
    assert(valid_11327, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_9961 : i64, " is invalid."})
  "kernels.fut:52:27-40"
  let {defunc_0_map_res_11330 : [3i64]i32} =
    replicate([3i64], 0i32)
  let {segmap_tblock_size_11984 : i64} =
    get_size(segmap_tblock_size_11976, thread_block_size)
  let {segmap_usable_groups_11985 : i64} =
    sdiv_up64(n_9961, segmap_tblock_size_11984)
  let {xs_r_11986 : [n_9961]i32} =
    segmap(thread; ; grid=segmap_usable_groups_11985; blocksize=segmap_tblock_size_11984)
    (gtid_11987 < n_9961) (~phys_tid_11988) : {i32} {
      "kernels.fut:52:120-131->kernels.fut:49:23-30"
      let {xs_11990 : i32} =
        #{range_valid_c_11328}
        apply noise_4659(gtid_11987)
        : {i32}
      return {returns xs_11990}
    }
  "kernels.fut:52:120-131"
  let {xs_r_tr_rep_11992 : [1i64][n_9961]i32} =
    replicate([1i64], xs_r_11986)
  "kernels.fut:52:120-131"
  let {loop_init_r_11993 : [n_9961][1i64]i32} =
    rearrange(xs_r_tr_rep_11992, (1, 0))
  let {segmap_tblock_size_11995 : i64} =
    get_size(segmap_tblock_size_11930, thread_block_size)
  let {num_tblocks_11996 : i64} =
    calc_num_tblocks(n_9961, segmap_num_tblocks_11932, segmap_tblock_size_11995)
  "kernels.fut:52:3-141"
  let {own_arrays_res_11331 : [3i64]i32} =
    with_acc({([3i64], {defunc_0_map_res_11330},
              (\ {idx_11332 : i64,
                  eta_p_11333 : i32,
                  eta_p_11334 : i32}
                : {i32} ->
                "kernels.fut:52:42-45"
                let {lam_res_11335 : i32} =
                  add32(eta_p_11333, eta_p_11334)
                in {lam_res_11335},
              {0i32}))},
    \ {acc_cert_11336 : unit,
       acc_p_11337 : acc(acc_cert_11336, [3i64], {i32})}
      : {acc(acc_cert_11336, [3i64], {i32})} ->
      let {hist_dest_12890 : [3i64]i32} =
        replicate([3i64], 0i32)
      let {hist_dest_upd_12896 : [3i64]i32} =
        seghist(thread; virtualise; grid=num_tblocks_11996; blocksize=segmap_tblock_size_11995)
        (gtid_12894 < n_9961) (~phys_tid_12000)
        : {i64, i32} {
          let {loop_init_12003 : [1i64]i32} =
            loop_init_r_11993[gtid_12894, 0i64 :+ 1i64 * 1i64]
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {+_rhs_12004 : i64} =
            #{range_valid_c_11328}
            smod64(gtid_12894, 5i64)
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {<_rhs_12005 : i64} =
            add64(m_9962, +_rhs_12004)
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {loop_cond_12006 : bool} =
            slt64(1i64, <_rhs_12005)
          "kernels.fut:52:120-131->kernels.fut:49:12-98"
          let {xs_12007 : i64,
               xs_12008 : bool,
               xs_12009 : [xs_12007]i32} =
            loop {loop_d₀_12010 : i64,
                  loop_while_12011 : bool,
                  xs_12012 : [loop_d₀_12010]i32} = {1i64, loop_cond_12006, loop_init_12003}
            while loop_while_12011 do {
              "kernels.fut:52:120-131->kernels.fut:49:86-98"
              let {result_12901 : [loop_d₀_12010]i32} =
                #[sequential]
                scratch(i32, loop_d₀_12010)
              "kernels.fut:52:120-131->kernels.fut:49:86-98"
              let {defunc_0_map_res_12013 : [loop_d₀_12010]i32} =
                #[sequential]
                loop {mapout_12902 : *[loop_d₀_12010]i32} = {result_12901}
                for i_12903:i64 < loop_d₀_12010 do {
                  let {eta_p_12014 : i32} =
                    xs_12012[i_12903]
                  "kernels.fut:52:120-131->kernels.fut:49:90-95"
                  let {lifted_lambda_res_12015 : i32} =
                    add32(1i32, eta_p_12014)
                  let {lw_dest_12904 : [loop_d₀_12010]i32} =
                    mapout_12902 with [i_12903] = lifted_lambda_res_12015
                  in {lw_dest_12904}
                }
              "kernels.fut:52:120-131->kernels.fut:49:66-98"
              let {conc_tmp_12016 : i64} =
                add_nw64(loop_d₀_12010, loop_d₀_12010)
              "kernels.fut:52:120-131->kernels.fut:49:66-98"
              let {++_res_12017 : [conc_tmp_12016]i32} =
                concat@0(conc_tmp_12016, xs_12012, defunc_0_map_res_12013)
              "kernels.fut:52:120-131->kernels.fut:49:48-62"
              let {loop_cond_12018 : bool} =
                slt64(conc_tmp_12016, <_rhs_12005)
              in {conc_tmp_12016, loop_cond_12018, ++_res_12017}
            }
          "kernels.fut:52:120-131->kernels.fut:50:19-22"
          let {+_lhs_12019 : i64} =
            sdiv64(xs_12007, 3i64)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {x_12020 : bool} =
            sle64(0i64, +_lhs_12019)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {y_12021 : bool} =
            slt64(+_lhs_12019, xs_12007)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {bounds_check_12022 : bool} =
            logand(x_12020, y_12021)
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {index_certs_12023 : unit} =
            assert(bounds_check_12022, {"Index [", +_lhs_12019 : i64, "] out of bounds for array of shape [", xs_12007 : i64, "]."})
          "kernels.fut:52:120-131->kernels.fut:50:6-23"
          let {+_lhs_12024 : i32} =
            #{index_certs_12023}
            xs_12009[+_lhs_12019]
          "kernels.fut:52:120-131->kernels.fut:50:39-42"
          let {+_rhs_12025 : i64} =
            sub64(xs_12007, 1i64)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {x_12026 : bool} =
            sle64(0i64, +_rhs_12025)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {y_12027 : bool} =
            slt64(+_rhs_12025, xs_12007)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {bounds_check_12028 : bool} =
            logand(x_12026, y_12027)
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {index_certs_12029 : unit} =
            assert(bounds_check_12028, {"Index [", +_rhs_12025 : i64, "] out of bounds for array of shape [", xs_12007 : i64, "]."})
          "kernels.fut:52:120-131->kernels.fut:50:26-43"
          let {+_rhs_12030 : i32} =
            #{index_certs_12029}
            xs_12009[+_rhs_12025]
          "kernels.fut:52:120-131->kernels.fut:50:24-43"
          let {growing_res_12031 : i32} =
            add32(+_lhs_12024, +_rhs_12030)
          "kernels.fut:52:114-117"
          let {acc_write_arg1_12032 : i64} =
            #{range_valid_c_11328}
            smod64(gtid_12894, 3i64)
          return {returns acc_write_arg1_12032,
                  returns growing_res_12031}
        }
        ([3i64], 1i64,
        {hist_dest_12890},
        {0i32},
        ,
        \ {eta_p_12891 : i32,
           eta_p_12892 : i32}
          : {i32} ->
          "kernels.fut:52:42-45"
          let {lam_res_12893 : i32} =
            add32(eta_p_12891, eta_p_12892)
          in {lam_res_12893})
      let {acc_res_11998 : acc(acc_cert_11336, [3i64], {i32})} =
        segmap(thread; virtualise; grid=num_tblocks_11996; blocksize=segmap_tblock_size_11995)
        (gtid_12898 < 3i64) (~phys_tid_12897) : {acc(acc_cert_11336, [3i64], {i32})} {
          let {hist_dest_upd_elem_12899 : i32} =
            hist_dest_upd_12896[gtid_12898]
          let {acc_p_upd_12900 : acc(acc_cert_11336, [3i64], {i32})} =
            update_acc(acc_p_11337, {gtid_12898}, {hist_dest_upd_elem_12899})
          return {returns acc_p_upd_12900}
        }
      in {acc_res_11998})
  in {own_arrays_res_11331}
}

entry("block_compositions",
      {n: i64,
       m: i64},
      {[]i32,
       []i32})
  entry_block_compositions (n_10262 : i64,
                            m_10263 : i64)
  : {[n_10262]i32#([], [0, 1]),
     [n_10262]i32#([], [0, 1])} = {
  "kernels.fut:60:87-95"
  let {map_arg1_11326 : [n_10262][m_10263]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10262, m_10263)
    : {*[n_10262][m_10263]i32}
  "kernels.fut:60:58-81"
  let {w_minus_1_11335 : i64} =
    sub64(m_10263, 1i64)
  "kernels.fut:60:10-95"
  let {defunc_0_map_res_12043 : [n_10262]i32,
       defunc_0_map_res_12044 : [n_10262]i32} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10262; blocksize=m_10263)
    (gtid_12045 < n_10262) (~phys_tblock_id_12046) : {i32, i32} {
      let {defunc_0_scan_res_12049 : [m_10263]i32} =
        segscan(inblock; )
        (gtid_12050 < m_10263) (~phys_tid_12051)
        : {i32} {
          let {x_12052 : i32} =
            map_arg1_11326[gtid_12045, gtid_12050]
          return {returns x_12052}
        }
        ({0i32},
        ,
        \ {eta_p_12053 : i32,
           eta_p_12054 : i32}
          : {i32} ->
          "kernels.fut:60:72-75"
          let {defunc_0_op_res_12055 : i32} =
            add32(eta_p_12053, eta_p_12054)
          in {defunc_0_op_res_12055})
      let {defunc_0_reduce_res_12057 : i32,
           defunc_0_reduce_res_12058 : i32} =
        segred(inblock; )
        (gtid_12059 < m_10263) (~phys_tid_12060)
        : {i32, i32} {
          let {index_primexp_12510 : i64} =
            sub_nw64(w_minus_1_11335, gtid_12059)
          let {eta_p_12061 : i32} =
            defunc_0_scan_res_12049[index_primexp_12510]
          "kernels.fut:60:50-56->kernels.fut:10:26-29"
          let {+_lhs_12062 : i32} =
            mul32(2i32, eta_p_12061)
          "kernels.fut:60:50-56->kernels.fut:10:30-33"
          let {tmp_12063 : i32} =
            add32(1i32, +_lhs_12062)
          return {returns tmp_12063,
                  returns eta_p_12061}
        }
        ({1i32, 0i32},
        ,
        \ {eta_p_12064 : i32,
           eta_p_12065 : i32,
           eta_p_12066 : i32,
           eta_p_12067 : i32}
          : {i32,
             i32} ->
          "kernels.fut:60:30-37->kernels.fut:9:52-55"
          let {tmp_12068 : i32} =
            mul32(eta_p_12064, eta_p_12066)
          "kernels.fut:60:30-37->kernels.fut:9:59-62"
          let {+_lhs_12069 : i32} =
            mul32(eta_p_12065, eta_p_12066)
          "kernels.fut:60:30-37->kernels.fut:9:63-66"
          let {tmp_12070 : i32} =
            add32(eta_p_12067, +_lhs_12069)
          in {tmp_12068, tmp_12070})
      return {returns defunc_0_reduce_res_12057,
              returns defunc_0_reduce_res_12058}
    }
  in {defunc_0_map_res_12043, defunc_0_map_res_12044}
}

fun
  shifts_4756 (n_8889 : i64,
               m_8890 : i64)
  : {*[n_8889][m_8890]i64} = {
  "kernels.fut:24:90-96"
  let {bounds_invalid_upwards_11084 : bool} =
    slt64(n_8889, 0i64)
  "kernels.fut:24:90-96"
  let {valid_11085 : bool} =
    neg_bool bounds_invalid_upwards_11084
  "kernels.fut:24:90-96"
  let {range_valid_c_11086 : unit} =
    assert(valid_11085, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8889 : i64, " is invalid."})
  "kernels.fut:24:80-86"
  let {bounds_invalid_upwards_11332 : bool} =
    slt64(m_8890, 0i64)
  "kernels.fut:24:80-86"
  let {valid_11333 : bool} =
    neg_bool bounds_invalid_upwards_11332
  "kernels.fut:24:80-86"
  let {range_valid_c_11334 : unit} =
    assert(valid_11333, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8890 : i64, " is invalid."})
  "kernels.fut:24:48-51"
  let {*_rhs_11336 : i64} =
    sub64(m_8890, 1i64)
  "kernels.fut:24:74-77"
  let {zero_11339 : bool} =
    eq_i64(m_8890, 0i64)
  "kernels.fut:24:74-77"
  let {nonzero_11340 : bool} =
    neg_bool zero_11339
  "kernels.fut:24:74-77"
  let {nonzero_cert_11341 : unit} =
    assert(nonzero_11340, {"division by zero"})
  let {segmap_tblock_size_12121 : i64} =
    get_size(segmap_tblock_size_12112, thread_block_size)
  let {segmap_usable_groups_12122 : i64} =
    sdiv_up64(n_8889, segmap_tblock_size_12121)
  "kernels.fut:24:18-96"
  let {i32_res_r_12123 : [n_8889]i64} =
    segmap(thread; ; grid=segmap_usable_groups_12122; blocksize=segmap_tblock_size_12121)
    (gtid_12124 < n_8889) (~phys_tid_12125) : {i64} {
      "kernels.fut:24:64-71"
      let {i32_arg0_12127 : i32} =
        #{range_valid_c_11086}
        apply noise_4659(gtid_12124)
        : {i32}
      "kernels.fut:24:55-71"
      let {i32_res_12128 : i64} =
        sext i32 i32_arg0_12127 to i64
      return {returns i32_res_12128}
    }
  let {nest_size_12134 : i64} =
    mul_nw64(n_8889, m_8890)
  let {segmap_tblock_size_12135 : i64} =
    get_size(segmap_tblock_size_12085, thread_block_size)
  let {segmap_usable_groups_12136 : i64} =
    sdiv_up64(nest_size_12134, segmap_tblock_size_12135)
  "kernels.fut:24:18-96"
  let {defunc_0_map_res_pretr_12137 : [n_8889][m_8890]i64} =
    segmap(thread; ; grid=segmap_usable_groups_12136; blocksize=segmap_tblock_size_12135)
    (gtid_12138 < n_8889, gtid_12139 < m_8890) (~phys_tid_12140) : {i64} {
      let {i32_res_12141 : i64} =
        i32_res_r_12123[gtid_12138]
      "kernels.fut:24:43-51"
      let {+_lhs_12143 : i64} =
        #{range_valid_c_11334}
        mul64(*_rhs_11336, gtid_12139)
      "kernels.fut:24:53-72"
      let {%_lhs_12144 : i64} =
        add64(i32_res_12141, +_lhs_12143)
      "kernels.fut:24:74-77"
      let {lifted_lambda_res_12145 : i64} =
        #{nonzero_cert_11341}
        smod64(%_lhs_12144, m_8890)
      return {returns lifted_lambda_res_12145}
    }
  in {defunc_0_map_res_pretr_12137}
}

entry("block_rounds",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_block_rounds (n_10142 : i64,
                      m_10143 : i64)
  : {*[n_10142][m_10143]i32} = {
  "kernels.fut:56:92-100"
  let {map_arg1_11375 : [n_10142][m_10143]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10142, m_10143)
    : {*[n_10142][m_10143]i32}
  "kernels.fut:56:61-72"
  let {w_minus_1_11381 : i64} =
    sub64(m_10143, 1i64)
  "kernels.fut:56:3-100"
  let {defunc_0_map_res_pretr_12154 : [n_10142][m_10143]i32} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10142; blocksize=m_10143)
    (gtid_12155 < n_10142) (~phys_tblock_id_12156) : {[m_10143]i32} {
      let {eta_p_12157 : [m_10143]i32} =
        map_arg1_11375[gtid_12155, 0i64 :+ m_10143 * 1i64]
      let {lifted_lambda_res_12159 : [m_10143]i32} =
        loop {row_12161 : [m_10143]i32} = {eta_p_12157}
        for _i_12160:i32 < 3i32 do {
          let {defunc_0_scan_res_12163 : [m_10143]i32} =
            segscan(inblock; )
            (gtid_12164 < m_10143) (~phys_tid_12165)
            : {i32} {
              let {index_primexp_12510 : i64} =
                sub_nw64(w_minus_1_11381, gtid_12164)
              let {eta_p_12167 : i32} =
                row_12161[index_primexp_12510]
              "kernels.fut:56:75-87"
              let {%_lhs_12168 : i64} =
                add64(1i64, gtid_12164)
              "kernels.fut:56:75-87"
              let {tmp_12169 : i64} =
                smod64(%_lhs_12168, m_10143)
              "kernels.fut:56:75-87"
              let {lifted_lambda_res_12170 : i32} =
                row_12161[tmp_12169]
              "kernels.fut:56:56-59"
              let {defunc_0_f_res_12171 : i32} =
                sub32(eta_p_12167, lifted_lambda_res_12170)
              return {returns defunc_0_f_res_12171}
            }
            ({0i32},
            ,
            \ {eta_p_12172 : i32,
               eta_p_12173 : i32}
              : {i32} ->
              "kernels.fut:56:44-47"
              let {defunc_0_op_res_12174 : i32} =
                add32(eta_p_12172, eta_p_12173)
              in {defunc_0_op_res_12174})
          in {defunc_0_scan_res_12163}
        }
      return {returns lifted_lambda_res_12159}
    }
  in {defunc_0_map_res_pretr_12154}
}

entry("block_histograms",
      {n: i64,
       m: i64},
      {*[][]i64})
  entry_block_histograms (n_10633 : i64,
                          m_10634 : i64)
  : {*[n_10633][5i64]i64} = {
  "kernels.fut:67:8-16"
  let {map_arg1_11421 : [n_10633][m_10634]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10633, m_10634)
    : {*[n_10633][m_10634]i32}
  let {computed_tblock_size_12177 : i64} =
    smax64(5i64, m_10634)
  "kernels.fut:64:3-67:16"
  let {defunc_0_map_res_pretr_12200 : [n_10633][5i64]i64} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10633; blocksize=computed_tblock_size_12177)
    (gtid_12201 < n_10633) (~phys_tblock_id_12202) : {[5i64]i64} {
      let {scan_12208 : [m_10634]i32} =
        segscan(inblock; )
        (gtid_12209 < m_10634) (~phys_tid_12210)
        : {i32} {
          let {x_12211 : i32} =
            map_arg1_11421[gtid_12201, gtid_12209]
          return {returns x_12211}
        }
        ({0i32},
        ,
        \ {eta_p_12212 : i32,
           eta_p_12213 : i32}
          : {i32} ->
          "kernels.fut:65:53-56"
          let {defunc_0_op_res_12214 : i32} =
            add32(eta_p_12212, eta_p_12213)
          in {defunc_0_op_res_12214})
      let {res_12219 : [m_10634]i64} =
        segmap(inblock; )
        (gtid_12220 < m_10634) (~phys_tid_12221) : {i64} {
          let {eta_p_12222 : i32} =
            scan_12208[gtid_12220]
          "kernels.fut:65:32-41"
          let {i32_res_12224 : i64} =
            sext i32 eta_p_12222 to i64
          "kernels.fut:65:42-45"
          let {lifted_lambda_res_12225 : i64} =
            smod64(i32_res_12224, 5i64)
          return {returns lifted_lambda_res_12225}
        }
      "kernels.fut:66:73-116"
      let {defunc_0_map_res_12229 : [5i64]i32} =
        replicate([5i64], -1i32)
      "kernels.fut:66:73-116"
      let {defunc_0_map_res_12230 : [5i64]i64} =
        replicate([5i64], -1i64)
      "kernels.fut:66:48-70"
      let {defunc_0_map_res_12231 : [5i64]i64} =
        replicate([5i64], 0i64)
      let {defunc_0_hist_res_12232 : [5i64]i64,
           defunc_0_hist_res_12233 : [5i64]i32,
           defunc_0_hist_res_12234 : [5i64]i64} =
        seghist(inblock; )
        (gtid_12235 < m_10634) (~phys_tid_12236)
        : {i64, i64, i64, i32, i64} {
          let {bucket_p_12237 : i64} =
            res_12219[gtid_12235]
          let {img_p_12240 : i32} =
            map_arg1_11421[gtid_12201, gtid_12235]
          return {returns bucket_p_12237,
                  returns bucket_p_12237,
                  returns bucket_p_12237,
                  returns img_p_12240,
                  returns gtid_12235}
        }
        ([5i64], 1i64,
        {defunc_0_map_res_12231},
        {0i64},
        ,
        \ {eta_p_12242 : i64,
           eta_p_12243 : i64}
          : {i64} ->
          "kernels.fut:66:53-56"
          let {defunc_0_op_res_12244 : i64} =
            add64(eta_p_12242, eta_p_12243)
          in {defunc_0_op_res_12244},
        [5i64], 1i64,
        {defunc_0_map_res_12229, defunc_0_map_res_12230},
        {-1i32, -1i64},
        ,
        \ {eta_p_12245 : i32,
           eta_p_12246 : i64,
           eta_p_12247 : i32,
           eta_p_12248 : i64}
          : {i32,
             i64} ->
          "kernels.fut:66:78-82"
          let {defunc_0_op_res_12249 : i32,
               defunc_0_op_res_12250 : i64} =
            apply best_4695(eta_p_12245, eta_p_12246, eta_p_12247, eta_p_12248)
            : {i32, i64}
          in {defunc_0_op_res_12249, defunc_0_op_res_12250})
      "kernels.fut:66:13-117"
      let {defunc_0_map_res_12251 : [5i64]i64} =
        segmap(inblock; )
        (gtid_12252 < 5i64) (~phys_tid_12253) : {i64} {
          let {eta_p_12254 : i64} =
            defunc_0_hist_res_12232[gtid_12252]
          let {eta_p_12255 : i64} =
            defunc_0_hist_res_12234[gtid_12252]
          "kernels.fut:66:42-45"
          let {lifted_lambda_res_12256 : i64} =
            add64(eta_p_12254, eta_p_12255)
          return {returns lifted_lambda_res_12256}
        }
      return {returns defunc_0_map_res_12251}
    }
  in {defunc_0_map_res_pretr_12200}
}

entry("block_failure",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_block_failure (n_10857 : i64,
                       m_10858 : i64)
  : {*[n_10857][m_10858]i32} = {
  "kernels.fut:76:9-17"
  let {map2_arg2_11421 : [n_10857][m_10858]i32} =
    #[incremental_flattening(only_intra)]
    apply grid_4670(n_10857, m_10858)
    : {*[n_10857][m_10858]i32}
  "kernels.fut:74:62-65"
  let {==_rhs_11424 : i64} =
    sdiv64(m_10858, 2i64)
  "kernels.fut:72:3-76:17"
  let {defunc_0_map_res_pretr_pretr_12266 : [n_10857][m_10858]i32} =
    #[incremental_flattening(only_intra)]
    segmap(block; ; grid=n_10857; blocksize=m_10858)
    (gtid_12267 < n_10857) (~phys_tblock_id_12268) : {[m_10858]i32} {
      let {defunc_0_scan_res_12272 : [m_10858]i32} =
        segscan(inblock; )
        (gtid_12273 < m_10858) (~phys_tid_12274)
        : {i32} {
          let {x_12275 : i32} =
            map2_arg2_11421[gtid_12267, gtid_12273]
          return {returns x_12275}
        }
        ({0i32},
        ,
        \ {eta_p_12276 : i32,
           eta_p_12277 : i32}
          : {i32} ->
          "kernels.fut:73:27-30"
          let {defunc_0_op_res_12278 : i32} =
            add32(eta_p_12276, eta_p_12277)
          in {defunc_0_op_res_12278})
      "kernels.fut:74:42-87"
      let {cond_12279 : bool} =
        eq_i64(gtid_12267, 2i64)
      let {defunc_0_scan_res_12280 : [m_10858]i32} =
        segscan(inblock; )
        (gtid_12281 < m_10858) (~phys_tid_12282)
        : {i32} {
          "kernels.fut:74:57-65"
          let {cond_t_res_12284 : bool} =
            eq_i64(gtid_12281, ==_rhs_11424)
          "kernels.fut:74:26-97"
          let {x_12285 : bool} =
            logand(cond_12279, cond_t_res_12284)
          "kernels.fut:74:42-87"
          let {tmp_12286 : i64} =
            if x_12285
            then {m_10858} else {
              "kernels.fut:74:80-83"
              let {-_lhs_12287 : i64} =
                sub64(m_10858, 1i64)
              "kernels.fut:74:84-87"
              let {tmp_f_res_12288 : i64} =
                sub64(-_lhs_12287, gtid_12281)
              in {tmp_f_res_12288}
            }
            : {i64}
          "kernels.fut:74:37-88"
          let {x_12289 : bool} =
            sle64(0i64, tmp_12286)
          "kernels.fut:74:37-88"
          let {y_12290 : bool} =
            slt64(tmp_12286, m_10858)
          "kernels.fut:74:37-88"
          let {bounds_check_12291 : bool} =
            logand(x_12289, y_12290)
          "kernels.fut:74:37-88"
          let {index_certs_12292 : unit} =
            assert(bounds_check_12291, {"Index [", tmp_12286 : i64, "] out of bounds for array of shape [", m_10858 : i64, "]."})
          "kernels.fut:74:37-88"
          let {lifted_lambda_res_12293 : i32} =
            #{index_certs_12292}
            defunc_0_scan_res_12272[tmp_12286]
          return {returns lifted_lambda_res_12293}
        }
        ({0i32},
        ,
        \ {eta_p_12294 : i32,
           eta_p_12295 : i32}
          : {i32} ->
          "kernels.fut:74:19-22"
          let {defunc_0_op_res_12296 : i32} =
            add32(eta_p_12294, eta_p_12295)
          in {defunc_0_op_res_12296})
      return {returns defunc_0_scan_res_12280}
    }
  in {defunc_0_map_res_pretr_pretr_12266}
}

fun
  grid_4670 (n_8515 : i64,
             m_8516 : i64)
  : {*[n_8515][m_8516]i32} = {
  "kernels.fut:6:38-80"
  let {bounds_invalid_upwards_11422 : bool} =
    slt64(n_8515, 0i64)
  "kernels.fut:6:38-80"
  let {valid_11423 : bool} =
    neg_bool bounds_invalid_upwards_11422
  "kernels.fut:6:38-80"
  let {range_valid_c_11424 : unit} =
    assert(valid_11423, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8515 : i64, " is invalid."})
  "kernels.fut:6:38-80"
  let {bounds_invalid_upwards_11426 : bool} =
    slt64(m_8516, 0i64)
  "kernels.fut:6:38-80"
  let {valid_11427 : bool} =
    neg_bool bounds_invalid_upwards_11426
  "kernels.fut:6:38-80"
  let {range_valid_c_11428 : unit} =
    assert(valid_11427, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8516 : i64, " is invalid."})
  let {nest_size_12356 : i64} =
    mul_nw64(n_8515, m_8516)
  let {segmap_tblock_size_12357 : i64} =
    get_size(segmap_tblock_size_12311, thread_block_size)
  let {segmap_usable_groups_12358 : i64} =
    sdiv_up64(nest_size_12356, segmap_tblock_size_12357)
  "kernels.fut:6:38-80"
  let {defunc_0_map_res_pretr_pretr_12359 : [n_8515][m_8516]i32} =
    segmap(thread; ; grid=segmap_usable_groups_12358; blocksize=segmap_tblock_size_12357)
    (gtid_12360 < n_8515, gtid_12361 < m_8516) (~phys_tid_12362) : {i32} {
      let {index_primexp_12515 : i64} =
        mul64(m_8516, gtid_12360)
      "kernels.fut:6:76-79"
      let {noise_arg0_12365 : i64} =
        #{range_valid_c_11424, range_valid_c_11428}
        add64(gtid_12361, index_primexp_12515)
      "kernels.fut:6:63-79"
      let {lifted_lambda_res_12366 : i32} =
        apply noise_4659(noise_arg0_12365)
        : {i32}
      return {returns lifted_lambda_res_12366}
    }
  "kernels.fut:6:30-81"
  let {opaque_res_11090 : [n_8515][m_8516]i32} =
    opaque(defunc_0_map_res_pretr_pretr_12359)
  in {opaque_res_11090}
}

entry("sums",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_sums (n_8582 : i64,
              m_8583 : i64)
  : {*[n_8582]i32} = {
  "kernels.fut:15:69-77"
  let {map_arg1_11152 : [n_8582][m_8583]i32} =
    #[incremental_flattening(only_inner)]
    apply grid_4670(n_8582, m_8583)
    : {*[n_8582][m_8583]i32}
  let {nest_size_12387 : i64} =
    mul_nw64(n_8582, m_8583)
  let {segred_tblock_size_12388 : i64} =
    get_size(segred_tblock_size_12371, thread_block_size)
  let {num_tblocks_12389 : i64} =
    calc_num_tblocks(nest_size_12387, segred_num_tblocks_12373, segred_tblock_size_12388)
  let {defunc_0_map_res_12391 : [n_8582]i32} =
    segred(thread; ; grid=num_tblocks_12389; blocksize=segred_tblock_size_12388)
    (gtid_12392 < n_8582, gtid_12393 < m_8583) (~phys_tid_12394)
    : {i32} {
      let {x_12396 : i32} =
        map_arg1_11152[gtid_12392, gtid_12393]
      return {returns x_12396}
    }
    ({0i32},
    ,
    commutative \ {eta_p_12397 : i32,
                   eta_p_12398 : i32}
      : {i32} ->
      "kernels.fut:15:60-67"
      let {+_res_12399 : i32} =
        add32(eta_p_12397, eta_p_12398)
      in {+_res_12399})
  in {defunc_0_map_res_12391}
}

entry("product",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_product (n_11000 : i64,
                 m_11001 : i64)
  : {*[n_11000][n_11000]i32} = {
  "kernels.fut:79:17-25"
  let {tmp_11482 : [n_11000][m_11001]i32} =
    apply grid_4670(n_11000, m_11001)
    : {*[n_11000][m_11001]i32}
  "kernels.fut:79:27-35"
  let {tmp_11483 : [m_11001][n_11000]i32} =
    apply grid_4670(m_11001, n_11000)
    : {*[m_11001][n_11000]i32}
  let {comparatee_12473 : i64} =
    mul_nw64(n_11000, n_11000)
  let {suff_outer_par_12474 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= comparatee_12473
  let {nest_size_12491 : i64} =
    mul_nw64(m_11001, comparatee_12473)
  let {segred_tblock_size_12492 : i64} =
    get_size(segred_tblock_size_12429, thread_block_size)
  let {num_tblocks_12493 : i64} =
    calc_num_tblocks(nest_size_12491, segred_num_tblocks_12431, segred_tblock_size_12492)
  let {Ty_12519 : i64} =
    get_size(Ty_12517, tile_size)
  let {Ry_12520 : i64} =
    get_size(Ry_12518, reg_tile_size)
  let {Tk_12521 : i64} =
    get_size(Tk_12516, tile_size)
  let {TxRx_12524 : i64} =
    mul_nw64(Ty_12519, Ry_12520)
  let {a_loc_sz_12527 : i64} =
    mul_nw64(Tk_12521, TxRx_12524)
  let {tblock_size_12533 : i64} =
    mul_nw64(Ty_12519, Ty_12519)
  let {loop_nonempty_12887 : bool} =
    slt64(0i64, Ry_12520)
  let {defunc_0_map_res_pretr_12475 : [n_11000][n_11000]i32} =
    if <equiv> suff_outer_par_12474
    then {
      let {tk_div_tx_12522 : i64} =
        sdiv_up64(Tk_12521, Ty_12519)
      let {gridDim_x_12530 : i64} =
        sdiv_up64(n_11000, TxRx_12524)
      let {grid_size_12532 : i64} =
        mul_nw64(gridDim_x_12530, gridDim_x_12530)
      let {full_tiles_12564 : i64} =
        squot64(m_11001, Tk_12521)
      let {kk_12722 : i64} =
        mul_nw64(Tk_12521, full_tiles_12564)
      "kernels.fut:79:32-80:118"
      let {defunc_0_map_res_pretr_12476 : [n_11000][n_11000]i32} =
        #[incremental_flattening(no_intra)]
        segmap(block; ; grid=grid_size_12532; blocksize=tblock_size_12533)
        (gid_y_12534 < gridDim_x_12530, gid_x_12535 < gridDim_x_12530) (~gid_flat_12536) : {i32} {
          let {iii_12537 : i64} =
            mul_nw64(TxRx_12524, gid_y_12534)
          let {jjj_12538 : i64} =
            mul_nw64(TxRx_12524, gid_x_12535)
          let {cssss_12561 : [Ty_12519][Ty_12519][Ry_12520][Ry_12520]i32} =
            segmap(inblock; full [])
            (ltid_y_12551 < Ty_12519, ltid_x_12550 < Ty_12519) (~ltid_flat_12552) : {[Ry_12520][Ry_12520]i32} {
              let {css_init_12553 : [Ry_12520][Ry_12520]i32} =
                scratch(i32, Ry_12520, Ry_12520)
              let {loop_12554 : [Ry_12520][Ry_12520]i32} =
                loop {merge_12556 : *[Ry_12520][Ry_12520]i32} = {css_init_12553}
                for i_12555:i64 < Ry_12520 do {
                  let {loop_12557 : [Ry_12520][Ry_12520]i32} =
                    loop {merge_12559 : *[Ry_12520][Ry_12520]i32} = {merge_12556}
                    for i_12558:i64 < Ry_12520 do {
                      let {css_12560 : [Ry_12520][Ry_12520]i32} =
                        merge_12559 with [i_12555, i_12558] = 0i32
                      in {css_12560}
                    }
                  in {loop_12557}
                }
              return {returns (private) loop_12554}
            }
          let {A_loc_12562 : [a_loc_sz_12527]i32} =
            scratch(i32, a_loc_sz_12527)
          let {B_loc_12563 : [a_loc_sz_12527]i32} =
            scratch(i32, a_loc_sz_12527)
          let {loop_12719 : [Ty_12519][Ty_12519][Ry_12520][Ry_12520]i32,
               loop_12720 : [a_loc_sz_12527]i32,
               loop_12721 : [a_loc_sz_12527]i32} =
            loop {merge_12566 : *[Ty_12519][Ty_12519][Ry_12520][Ry_12520]i32,
                  merge_12567 : *[a_loc_sz_12527]i32,
                  merge_12568 : *[a_loc_sz_12527]i32} = {cssss_12561, A_loc_12562, B_loc_12563}
            for i_12565:i64 < full_tiles_12564 do {
              let {kk_12569 : i64} =
                mul_nw64(Tk_12521, i_12565)
              let {as_transformed_row_glb2loc_12610 : [a_loc_sz_12527]i32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_12592 < Ry_12520, ltid_seq_12593 < tk_div_tx_12522, ltid_y_12590 < Ty_12519, ltid_x_12591 < Ty_12519) (~ltid_flat_12589) : {[a_loc_sz_12527]i32} {
                  let {binop_y_12594 : i64} =
                    mul_nw64(Ty_12519, ltid_seq_12593)
                  let {k_12595 : i64} =
                    add_nw64(ltid_x_12591, binop_y_12594)
                  let {binop_y_12596 : i64} =
                    mul_nw64(Ty_12519, ltid_seq_12592)
                  let {i_12597 : i64} =
                    add_nw64(ltid_y_12590, binop_y_12596)
                  let {gtid_12598 : i64} =
                    add_nw64(iii_12537, i_12597)
                  let {as_transformed_row_seqdim_idx_12599 : i64} =
                    add_nw64(kk_12569, k_12595)
                  let {cond_12600 : bool} =
                    slt64(gtid_12598, n_11000)
                  let {as_transformed_row_elem_12601 : i32} =
                    if cond_12600
                    then {
                      let {A_elem_12603 : i32} =
                        tmp_11482[gtid_12598, as_transformed_row_seqdim_idx_12599]
                      in {A_elem_12603}
                    } else {0i32}
                    : {i32}
                  let {cond_12605 : bool} =
                    slt64(k_12595, Tk_12521)
                  let {as_transformed_row_loc_ind_12606 : i64} =
                    if cond_12605
                    then {
                      let {binop_y_12607 : i64} =
                        mul_nw64(Tk_12521, i_12597)
                      let {x_12608 : i64} =
                        add_nw64(k_12595, binop_y_12607)
                      in {x_12608}
                    } else {-1i64}
                    : {i64}
                  return {merge_12567
                          with ([as_transformed_row_loc_ind_12606] = as_transformed_row_elem_12601)}
                }
              let {as_transformed_row_glb2loc_12651 : [a_loc_sz_12527]i32} =
                segmap(inblock; full [0, 1])
                (ltid_seq_12633 < Ry_12520, ltid_seq_12634 < tk_div_tx_12522, ltid_y_12631 < Ty_12519, ltid_x_12632 < Ty_12519) (~ltid_flat_12630) : {[a_loc_sz_12527]i32} {
                  let {binop_y_12635 : i64} =
                    mul_nw64(Ty_12519, ltid_seq_12634)
                  let {k_12636 : i64} =
                    add_nw64(ltid_y_12631, binop_y_12635)
                  let {binop_y_12637 : i64} =
                    mul_nw64(Ty_12519, ltid_seq_12633)
                  let {i_12638 : i64} =
                    add_nw64(ltid_x_12632, binop_y_12637)
                  let {gtid_12639 : i64} =
                    add_nw64(jjj_12538, i_12638)
                  let {as_transformed_row_seqdim_idx_12640 : i64} =
                    add_nw64(kk_12569, k_12636)
                  let {cond_12641 : bool} =
                    slt64(gtid_12639, n_11000)
                  let {as_transformed_row_elem_12642 : i32} =
                    if cond_12641
                    then {
                      let {A_elem_12644 : i32} =
                        tmp_11483[as_transformed_row_seqdim_idx_12640, gtid_12639]
                      in {A_elem_12644}
                    } else {0i32}
                    : {i32}
                  let {cond_12646 : bool} =
                    slt64(k_12636, Tk_12521)
                  let {as_transformed_row_loc_ind_12647 : i64} =
                    if cond_12646
                    then {
                      let {binop_y_12648 : i64} =
                        mul_nw64(TxRx_12524, k_12636)
                      let {x_12649 : i64} =
                        add_nw64(i_12638, binop_y_12648)
                      in {x_12649}
                    } else {-1i64}
                    : {i64}
                  return {merge_12568
                          with ([as_transformed_row_loc_ind_12647] = as_transformed_row_elem_12642)}
                }
              let {redomap_res_12718 : [Ty_12519][Ty_12519][Ry_12520][Ry_12520]i32} =
                segmap(inblock; full [])
                (ltid_y_12686 < Ty_12519, ltid_x_12685 < Ty_12519) (~ltid_flat_12687) : {[Ry_12520][Ry_12520]i32} {
                  let {css_init_12688 : [Ry_12520][Ry_12520]i32} =
                    merge_12566[ltid_y_12686, ltid_x_12685, 0i64 :+ Ry_12520 * 1i64, 0i64 :+ Ry_12520 * 1i64]
                  let {binop_x_12700 : i64} =
                    mul_nw64(Ry_12520, ltid_y_12686)
                  let {binop_y_12705 : i64} =
                    mul_nw64(Ry_12520, ltid_x_12685)
                  let {loop_12689 : [Ry_12520][Ry_12520]i32} =
                    loop {merge_12691 : *[Ry_12520][Ry_12520]i32} = {css_init_12688}
                    for i_12690:i64 < Tk_12521 do {
                      let {binop_y_12707 : i64} =
                        mul_nw64(TxRx_12524, i_12690)
                      let {loop_12693 : [Ry_12520][Ry_12520]i32} =
                        loop {merge_12695 : *[Ry_12520][Ry_12520]i32} = {merge_12691}
                        for i_12694:i64 < Ry_12520 do {
                          let {binop_x_12701 : i64} =
                            add_nw64(i_12694, binop_x_12700)
                          let {binop_y_12702 : i64} =
                            mul_nw64(Tk_12521, binop_x_12701)
                          let {as_transformed_row_loc_ind_64_12703 : i64} =
                            add_nw64(i_12690, binop_y_12702)
                          let {as_transformed_row_loc_elem_12704 : i32} =
                            if <fallback> loop_nonempty_12887
                            then {
                              let {x_12888 : i32} =
                                as_transformed_row_glb2loc_12610[as_transformed_row_loc_ind_64_12703]
                              in {x_12888}
                            } else {0i32}
                            : {i32}
                          let {loop_12696 : [Ry_12520][Ry_12520]i32} =
                            loop {merge_12698 : *[Ry_12520][Ry_12520]i32} = {merge_12695}
                            for i_12697:i64 < Ry_12520 do {
                              let {binop_x_12706 : i64} =
                                add_nw64(i_12697, binop_y_12705)
                              let {as_transformed_row_loc_ind_64_12708 : i64} =
                                add_nw64(binop_x_12706, binop_y_12707)
                              let {as_transformed_row_loc_elem_12709 : i32} =
                                as_transformed_row_glb2loc_12651[as_transformed_row_loc_ind_64_12708]
                              let {c_12710 : i32} =
                                merge_12698[i_12694, i_12697]
                              "kernels.fut:80:85-88"
                              let {defunc_0_f_res_12713 : i32} =
                                mul32(as_transformed_row_loc_elem_12704, as_transformed_row_loc_elem_12709)
                              "kernels.fut:80:71-99"
                              let {+_res_12716 : i32} =
                                add32(c_12710, defunc_0_f_res_12713)
                              let {css_12717 : [Ry_12520][Ry_12520]i32} =
                                merge_12698 with [i_12694, i_12697] = +_res_12716
                              in {css_12717}
                            }
                          in {loop_12696}
                        }
                      in {loop_12693}
                    }
                  return {returns (private) loop_12689}
                }
              in {redomap_res_12718, as_transformed_row_glb2loc_12610, as_transformed_row_glb2loc_12651}
            }
          let {as_transformed_row_glb2loc_12767 : [a_loc_sz_12527]i32} =
            segmap(inblock; full [0, 1])
            (ltid_seq_12747 < Ry_12520, ltid_seq_12748 < tk_div_tx_12522, ltid_y_12745 < Ty_12519, ltid_x_12746 < Ty_12519) (~ltid_flat_12744) : {[a_loc_sz_12527]i32} {
              let {binop_y_12749 : i64} =
                mul_nw64(Ty_12519, ltid_seq_12748)
              let {k_12750 : i64} =
                add_nw64(ltid_x_12746, binop_y_12749)
              let {binop_y_12751 : i64} =
                mul_nw64(Ty_12519, ltid_seq_12747)
              let {i_12752 : i64} =
                add_nw64(ltid_y_12745, binop_y_12751)
              let {gtid_12753 : i64} =
                add_nw64(iii_12537, i_12752)
              let {as_transformed_row_seqdim_idx_12754 : i64} =
                add_nw64(kk_12722, k_12750)
              let {binop_x_12755 : bool} =
                slt64(gtid_12753, n_11000)
              let {binop_y_12756 : bool} =
                slt64(as_transformed_row_seqdim_idx_12754, m_11001)
              let {cond_12757 : bool} =
                logand(binop_x_12755, binop_y_12756)
              let {as_transformed_row_elem_12758 : i32} =
                if cond_12757
                then {
                  let {A_elem_12760 : i32} =
                    tmp_11482[gtid_12753, as_transformed_row_seqdim_idx_12754]
                  in {A_elem_12760}
                } else {0i32}
                : {i32}
              let {cond_12762 : bool} =
                slt64(k_12750, Tk_12521)
              let {as_transformed_row_loc_ind_12763 : i64} =
                if cond_12762
                then {
                  let {binop_y_12764 : i64} =
                    mul_nw64(Tk_12521, i_12752)
                  let {x_12765 : i64} =
                    add_nw64(k_12750, binop_y_12764)
                  in {x_12765}
                } else {-1i64}
                : {i64}
              return {loop_12720
                      with ([as_transformed_row_loc_ind_12763] = as_transformed_row_elem_12758)}
            }
          let {as_transformed_row_glb2loc_12812 : [a_loc_sz_12527]i32} =
            segmap(inblock; full [0, 1])
            (ltid_seq_12792 < Ry_12520, ltid_seq_12793 < tk_div_tx_12522, ltid_y_12790 < Ty_12519, ltid_x_12791 < Ty_12519) (~ltid_flat_12789) : {[a_loc_sz_12527]i32} {
              let {binop_y_12794 : i64} =
                mul_nw64(Ty_12519, ltid_seq_12793)
              let {k_12795 : i64} =
                add_nw64(ltid_y_12790, binop_y_12794)
              let {binop_y_12796 : i64} =
                mul_nw64(Ty_12519, ltid_seq_12792)
              let {i_12797 : i64} =
                add_nw64(ltid_x_12791, binop_y_12796)
              let {gtid_12798 : i64} =
                add_nw64(jjj_12538, i_12797)
              let {as_transformed_row_seqdim_idx_12799 : i64} =
                add_nw64(kk_12722, k_12795)
              let {binop_x_12800 : bool} =
                slt64(gtid_12798, n_11000)
              let {binop_y_12801 : bool} =
                slt64(as_transformed_row_seqdim_idx_12799, m_11001)
              let {cond_12802 : bool} =
                logand(binop_x_12800, binop_y_12801)
              let {as_transformed_row_elem_12803 : i32} =
                if cond_12802
                then {
                  let {A_elem_12805 : i32} =
                    tmp_11483[as_transformed_row_seqdim_idx_12799, gtid_12798]
                  in {A_elem_12805}
                } else {0i32}
                : {i32}
              let {cond_12807 : bool} =
                slt64(k_12795, Tk_12521)
              let {as_transformed_row_loc_ind_12808 : i64} =
                if cond_12807
                then {
                  let {binop_y_12809 : i64} =
                    mul_nw64(TxRx_12524, k_12795)
                  let {x_12810 : i64} =
                    add_nw64(i_12797, binop_y_12809)
                  in {x_12810}
                } else {-1i64}
                : {i64}
              return {loop_12721
                      with ([as_transformed_row_loc_ind_12808] = as_transformed_row_elem_12803)}
            }
          let {redomap_res_12883 : [Ty_12519][Ty_12519][Ry_12520][Ry_12520]i32} =
            segmap(inblock; full [])
            (ltid_y_12849 < Ty_12519, ltid_x_12848 < Ty_12519) (~ltid_flat_12850) : {[Ry_12520][Ry_12520]i32} {
              let {css_init_12851 : [Ry_12520][Ry_12520]i32} =
                loop_12719[ltid_y_12849, ltid_x_12848, 0i64 :+ Ry_12520 * 1i64, 0i64 :+ Ry_12520 * 1i64]
              let {loop_12852 : [Ry_12520][Ry_12520]i32} =
                loop {merge_12854 : *[Ry_12520][Ry_12520]i32} = {css_init_12851}
                for i_12853:i64 < Tk_12521 do {
                  let {cmpop_x_12855 : i64} =
                    add_nw64(kk_12722, i_12853)
                  let {cond_12856 : bool} =
                    slt64(cmpop_x_12855, m_11001)
                  let {foo_12857 : [Ry_12520][Ry_12520]i32} =
                    if cond_12856
                    then {
                      let {loop_nonempty_12884 : bool} =
                        slt64(0i64, Ry_12520)
                      let {binop_x_12865 : i64} =
                        mul_nw64(Ry_12520, ltid_y_12849)
                      let {binop_y_12870 : i64} =
                        mul_nw64(Ry_12520, ltid_x_12848)
                      let {binop_y_12872 : i64} =
                        mul_nw64(TxRx_12524, i_12853)
                      let {loop_12858 : [Ry_12520][Ry_12520]i32} =
                        loop {merge_12860 : *[Ry_12520][Ry_12520]i32} = {merge_12854}
                        for i_12859:i64 < Ry_12520 do {
                          let {binop_x_12866 : i64} =
                            add_nw64(i_12859, binop_x_12865)
                          let {binop_y_12867 : i64} =
                            mul_nw64(Tk_12521, binop_x_12866)
                          let {as_transformed_row_loc_ind_64_12868 : i64} =
                            add_nw64(i_12853, binop_y_12867)
                          let {as_transformed_row_loc_elem_12869 : i32} =
                            if <fallback> loop_nonempty_12884
                            then {
                              let {x_12885 : i32} =
                                as_transformed_row_glb2loc_12767[as_transformed_row_loc_ind_64_12868]
                              in {x_12885}
                            } else {0i32}
                            : {i32}
                          let {loop_12861 : [Ry_12520][Ry_12520]i32} =
                            loop {merge_12863 : *[Ry_12520][Ry_12520]i32} = {merge_12860}
                            for i_12862:i64 < Ry_12520 do {
                              let {binop_x_12871 : i64} =
                                add_nw64(i_12862, binop_y_12870)
                              let {as_transformed_row_loc_ind_64_12873 : i64} =
                                add_nw64(binop_x_12871, binop_y_12872)
                              let {as_transformed_row_loc_elem_12874 : i32} =
                                as_transformed_row_glb2loc_12812[as_transformed_row_loc_ind_64_12873]
                              let {c_12875 : i32} =
                                merge_12863[i_12859, i_12862]
                              "kernels.fut:80:85-88"
                              let {defunc_0_f_res_12878 : i32} =
                                mul32(as_transformed_row_loc_elem_12869, as_transformed_row_loc_elem_12874)
                              "kernels.fut:80:71-99"
                              let {+_res_12881 : i32} =
                                add32(c_12875, defunc_0_f_res_12878)
                              let {css_12882 : [Ry_12520][Ry_12520]i32} =
                                merge_12863 with [i_12859, i_12862] = +_res_12881
                              in {css_12882}
                            }
                          in {loop_12861}
                        }
                      in {loop_12858}
                    } else {merge_12854}
                    : {[Ry_12520][Ry_12520]i32}
                  in {foo_12857}
                }
              return {returns (private) loop_12852}
            }
          return {blkreg_tile(n_11000 / (Ty_12519 * Ry_12520), n_11000 / (Ty_12519 * Ry_12520)) redomap_res_12883}
        }
      in {defunc_0_map_res_pretr_12476}
    } else {
      let {tmp_coalesced_12906 : [m_11001][n_11000]i32} =
        manifest(tmp_11483, (1, 0))
      let {defunc_0_map_res_pretr_12495 : [n_11000][n_11000]i32} =
        segred(thread; ; grid=num_tblocks_12493; blocksize=segred_tblock_size_12492)
        (gtid_12496 < n_11000, gtid_12497 < n_11000, gtid_12498 < m_11001) (~phys_tid_12499)
        : {i32} {
          let {eta_p_12502 : i32} =
            tmp_11482[gtid_12496, gtid_12498]
          let {eta_p_12503 : i32} =
            tmp_coalesced_12906[gtid_12498, gtid_12497]
          "kernels.fut:80:85-88"
          let {defunc_0_f_res_12504 : i32} =
            mul32(eta_p_12502, eta_p_12503)
          return {returns defunc_0_f_res_12504}
        }
        ({0i32},
        ,
        commutative \ {eta_p_12505 : i32,
                       eta_p_12506 : i32}
          : {i32} ->
          "kernels.fut:80:71-99"
          let {+_res_12507 : i32} =
            add32(eta_p_12505, eta_p_12506)
          in {+_res_12507})
      in {defunc_0_map_res_pretr_12495}
    }
    : {[n_11000][n_11000]i32}
  in {defunc_0_map_res_pretr_12475}
}
