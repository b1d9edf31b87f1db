types {

}



fun
  noise_4659 (i_7139 : i64)
  : {i32} = {
  "devices.fut:5:40-46"
  let {+_lhs_7140 : i64} =
    mul64(7919i64, i_7139)
  "devices.fut:5:47-51"
  let {%_lhs_7142 : i64} =
    add64(13i64, +_lhs_7140)
  "devices.fut:5:53-59"
  let {i64_arg0_7147 : i64} =
    smod64(%_lhs_7142, 1009i64)
  "devices.fut:5:28-59"
  let {i64_res_8881 : i32} =
    sext i64 i64_arg0_7147 to i32
  in {i64_res_8881}
}

fun
  large_4787 (n_7578 : i64)
  : {*[n_7578]i64} = {
  "devices.fut:24:79-85"
  let {bounds_invalid_upwards_8881 : bool} =
    slt64(n_7578, 0i64)
  "devices.fut:24:79-85"
  let {valid_8882 : bool} =
    neg_bool bounds_invalid_upwards_8881
  "devices.fut:24:79-85"
  let {range_valid_c_8883 : unit} =
    assert(valid_8882, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7578 : i64, " is invalid."})
  let {segmap_tblock_size_9358 : i64} =
    get_size(segmap_tblock_size_9346, thread_block_size)
  let {segmap_usable_groups_9359 : i64} =
    sdiv_up64(n_7578, segmap_tblock_size_9358)
  "devices.fut:24:15-85"
  let {defunc_0_map_res_9360 : [n_7578]i64} =
    segmap(thread; ; grid=segmap_usable_groups_9359; blocksize=segmap_tblock_size_9358)
    (gtid_9361 < n_7578) (~phys_tid_9362) : {i64} {
      "devices.fut:24:45-48"
      let {noise_arg0_9364 : i64} =
        #{range_valid_c_8883}
        mul64(3i64, gtid_9361)
      "devices.fut:24:36-48"
      let {i32_arg0_9365 : i32} =
        apply noise_4659(noise_arg0_9364)
        : {i32}
      "devices.fut:24:27-49"
      let {i32_res_9366 : i64} =
        sext i32 i32_arg0_9365 to i64
      "devices.fut:24:51-56"
      let {*_lhs_9367 : i64} =
        sub64(i32_res_9366, 500i64)
      "devices.fut:24:58-76"
      let {lifted_lambda_res_9368 : i64} =
        mul64(20015998343868i64, *_lhs_9367)
      return {returns lifted_lambda_res_9368}
    }
  in {defunc_0_map_res_9360}
}

fun
  bins_4777 (n_7607 : i64,
             m_7608 : i64)
  : {*[n_7607]i64} = {
  "devices.fut:23:51-57"
  let {bounds_invalid_upwards_8881 : bool} =
    slt64(n_7607, 0i64)
  "devices.fut:23:51-57"
  let {valid_8882 : bool} =
    neg_bool bounds_invalid_upwards_8881
  "devices.fut:23:51-57"
  let {range_valid_c_8883 : unit} =
    assert(valid_8882, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7607 : i64, " is invalid."})
  "devices.fut:23:45-48"
  let {zero_8975 : bool} =
    eq_i64(m_7608, 0i64)
  "devices.fut:23:45-48"
  let {nonzero_8976 : bool} =
    neg_bool zero_8975
  "devices.fut:23:45-48"
  let {nonzero_cert_8977 : unit} =
    assert(nonzero_8976, {"division by zero"})
  let {segmap_tblock_size_9382 : i64} =
    get_size(segmap_tblock_size_9372, thread_block_size)
  let {segmap_usable_groups_9383 : i64} =
    sdiv_up64(n_7607, segmap_tblock_size_9382)
  "devices.fut:23:16-57"
  let {defunc_0_map_res_9384 : [n_7607]i64} =
    segmap(thread; ; grid=segmap_usable_groups_9383; blocksize=segmap_tblock_size_9382)
    (gtid_9385 < n_7607) (~phys_tid_9386) : {i64} {
      "devices.fut:23:36-43"
      let {i32_arg0_9388 : i32} =
        #{range_valid_c_8883}
        apply noise_4659(gtid_9385)
        : {i32}
      "devices.fut:23:27-43"
      let {i32_res_9389 : i64} =
        sext i32 i32_arg0_9388 to i64
      "devices.fut:23:45-48"
      let {lifted_lambda_res_9390 : i64} =
        #{nonzero_cert_8977}
        smod64(i32_res_9389, m_7608)
      return {returns lifted_lambda_res_9390}
    }
  in {defunc_0_map_res_9384}
}

entry("extremes",
      {n: i64,
       m: i64},
      {*[]i64,
       *[]u64,
       *[]i64,
       *[]f32})
  entry_extremes (n_8022 : i64,
                  m_8023 : i64)
  : {*[m_8023]i64,
     *[m_8023]i64,
     *[m_8023]i64,
     *[m_8023]f32} = {
  "devices.fut:26:43-50"
  let {hist_arg4_9047 : [n_8022]i64} =
    apply large_4787(n_8022)
    : {*[n_8022]i64}
  "devices.fut:26:32-40"
  let {hist_arg3_9048 : [n_8022]i64} =
    apply bins_4777(n_8022, m_8023)
    : {*[n_8022]i64}
  "devices.fut:26:5-50"
  let {bounds_invalid_upwards_9049 : bool} =
    slt64(m_8023, 0i64)
  "devices.fut:26:5-50"
  let {valid_9050 : bool} =
    neg_bool bounds_invalid_upwards_9049
  "devices.fut:26:5-50"
  let {range_valid_c_9051 : unit} =
    assert(valid_9050, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8023 : i64, " is invalid."})
  "devices.fut:26:5-50"
  let {defunc_0_map_res_9052 : [m_8023]i64} =
    #{range_valid_c_9051}
    replicate([m_8023], -9223372036854775808i64)
  "devices.fut:29:5-64"
  let {defunc_0_map_res_9076 : [m_8023]f32} =
    replicate([m_8023], -f32.inf)
  "devices.fut:28:5-37"
  let {defunc_0_map_res_9066 : [m_8023]i64} =
    replicate([m_8023], 0i64)
  "devices.fut:27:5-65"
  let {defunc_0_map_res_9059 : [m_8023]i64} =
    replicate([m_8023], -1i64)
  let {seghist_tblock_size_9393 : i64} =
    get_size(seghist_tblock_size_9392, thread_block_size)
  let {num_tblocks_9395 : i64} =
    calc_num_tblocks(n_8022, seghist_num_tblocks_9394, seghist_tblock_size_9393)
  let {defunc_0_hist_res_9339 : [m_8023]f32,
       defunc_0_hist_res_9340 : [m_8023]i64,
       defunc_0_hist_res_9341 : [m_8023]i64,
       defunc_0_hist_res_9342 : [m_8023]i64} =
    #{range_valid_c_9051}
    seghist(thread; ; grid=num_tblocks_9395; blocksize=seghist_tblock_size_9393)
    (gtid_9399 < n_8022) (~phys_tid_9400)
    : {i64, i64, i64, i64, f32, i64, i64, i64} {
      let {eta_p_9401 : i64} =
        hist_arg4_9047[gtid_9399]
      let {bucket_p_9402 : i64} =
        hist_arg3_9048[gtid_9399]
      "devices.fut:29:47-54"
      let {i64_res_9409 : f32} =
        sitofp i64 eta_p_9401 to f32
      return {returns bucket_p_9402,
              returns bucket_p_9402,
              returns bucket_p_9402,
              returns bucket_p_9402,
              returns i64_res_9409,
              returns eta_p_9401,
              returns eta_p_9401,
              returns eta_p_9401}
    }
    ([m_8023], 1i64,
    {defunc_0_map_res_9076},
    {-f32.inf},
    ,
    \ {eta_p_9410 : f32,
       eta_p_9411 : f32}
      : {f32} ->
      "devices.fut:29:10-17"
      let {max_res_9412 : f32} =
        fmax32(eta_p_9410, eta_p_9411)
      in {max_res_9412},
    [m_8023], 1i64,
    {defunc_0_map_res_9066},
    {0i64},
    ,
    \ {eta_p_9413 : i64,
       eta_p_9414 : i64}
      : {i64} ->
      "devices.fut:28:10-13"
      let {defunc_0_op_res_9415 : i64} =
        xor64(eta_p_9413, eta_p_9414)
      in {defunc_0_op_res_9415},
    [m_8023], 1i64,
    {defunc_0_map_res_9059},
    {-1i64},
    ,
    \ {eta_p_9416 : i64,
       eta_p_9417 : i64}
      : {i64} ->
      "devices.fut:27:10-17"
      let {unsign_arg0_9418 : i64} =
        umin64(eta_p_9416, eta_p_9417)
      in {unsign_arg0_9418},
    [m_8023], 1i64,
    {defunc_0_map_res_9052},
    {-9223372036854775808i64},
    ,
    \ {eta_p_9419 : i64,
       eta_p_9420 : i64}
      : {i64} ->
      "devices.fut:26:10-17"
      let {max_res_9421 : i64} =
        #{range_valid_c_9051}
        smax64(eta_p_9419, eta_p_9420)
      in {max_res_9421})
  in {defunc_0_hist_res_9342, defunc_0_hist_res_9341, defunc_0_hist_res_9340, defunc_0_hist_res_9339}
}

entry("float_sums",
      {n: i64,
       m: i64},
      {*[]f32,
       *[]f64})
  entry_float_sums (n_8249 : i64,
                    m_8250 : i64)
  : {*[m_8250]f32,
     *[m_8250]f64} = {
  "devices.fut:32:65-71"
  let {bounds_invalid_upwards_9047 : bool} =
    slt64(n_8249, 0i64)
  "devices.fut:32:65-71"
  let {valid_9048 : bool} =
    neg_bool bounds_invalid_upwards_9047
  "devices.fut:32:65-71"
  let {range_valid_c_9049 : unit} =
    assert(valid_9048, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8249 : i64, " is invalid."})
  "devices.fut:33:5-68"
  let {defunc_0_map_res_9071 : [m_8250]f64} =
    replicate([m_8250], 0.0f64)
  "devices.fut:32:5-72"
  let {defunc_0_map_res_9060 : [m_8250]f32} =
    replicate([m_8250], 0.0f32)
  "devices.fut:32:19-27"
  let {hist_arg3_9056 : [n_8249]i64} =
    apply bins_4777(n_8249, m_8250)
    : {*[n_8249]i64}
  let {seghist_tblock_size_9424 : i64} =
    get_size(seghist_tblock_size_9423, thread_block_size)
  let {num_tblocks_9426 : i64} =
    calc_num_tblocks(n_8249, seghist_num_tblocks_9425, seghist_tblock_size_9424)
  let {defunc_0_hist_res_9333 : [m_8250]f64,
       defunc_0_hist_res_9334 : [m_8250]f32} =
    seghist(thread; ; grid=num_tblocks_9426; blocksize=seghist_tblock_size_9424)
    (gtid_9430 < n_8249) (~phys_tid_9431)
    : {i64, i64, f64, f32} {
      let {bucket_p_9433 : i64} =
        hist_arg3_9056[gtid_9430]
      "devices.fut:32:50-57"
      let {%_lhs_9436 : i32} =
        #{range_valid_c_9049}
        apply noise_4659(gtid_9430)
        : {i32}
      "devices.fut:32:58-61"
      let {i32_arg0_9437 : i32} =
        smod32(%_lhs_9436, 8i32)
      "devices.fut:32:41-61"
      let {i32_res_9438 : f32} =
        sitofp i32 i32_arg0_9437 to f32
      "devices.fut:33:41-57"
      let {i32_res_9440 : f64} =
        sitofp i32 %_lhs_9436 to f64
      return {returns bucket_p_9433,
              returns bucket_p_9433,
              returns i32_res_9440,
              returns i32_res_9438}
    }
    ([m_8250], 1i64,
    {defunc_0_map_res_9071},
    {0.0f64},
    ,
    \ {eta_p_9441 : f64,
       eta_p_9442 : f64}
      : {f64} ->
      "devices.fut:33:10-13"
      let {defunc_0_op_res_9443 : f64} =
        fadd64(eta_p_9441, eta_p_9442)
      in {defunc_0_op_res_9443},
    [m_8250], 1i64,
    {defunc_0_map_res_9060},
    {0.0f32},
    ,
    \ {eta_p_9444 : f32,
       eta_p_9445 : f32}
      : {f32} ->
      "devices.fut:32:10-13"
      let {defunc_0_op_res_9446 : f32} =
        fadd32(eta_p_9444, eta_p_9445)
      in {defunc_0_op_res_9446})
  in {defunc_0_hist_res_9334, defunc_0_hist_res_9333}
}

entry("one_large",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_one_large (n_7552 : i64,
                   m_7553 : i64)
  : {*[n_7552]i32} = {
  "devices.fut:21:8-14"
  let {bounds_invalid_upwards_9115 : bool} =
    slt64(n_7552, 0i64)
  "devices.fut:21:8-14"
  let {valid_9116 : bool} =
    neg_bool bounds_invalid_upwards_9115
  "devices.fut:21:8-14"
  let {range_valid_c_9117 : unit} =
    assert(valid_9116, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7552 : i64, " is invalid."})
  "devices.fut:20:20-123"
  let {==_rhs_9123 : i64} =
    sdiv64(n_7552, 2i64)
  let {segmap_tblock_size_9480 : i64} =
    get_size(segmap_tblock_size_9450, thread_block_size)
  let {segmap_usable_groups_9481 : i64} =
    sdiv_up64(n_7552, segmap_tblock_size_9480)
  "devices.fut:20:3-21:14"
  let {defunc_0_map_res_9482 : [n_7552]i32} =
    #[sequential_inner]
    segmap(thread; ; grid=segmap_usable_groups_9481; blocksize=segmap_tblock_size_9480)
    (gtid_9483 < n_7552) (~phys_tid_9484) : {i32} {
      "devices.fut:20:31-38"
      let {last_arg0_9486 : i32} =
        #{range_valid_c_9117}
        apply noise_4659(gtid_9483)
        : {i32}
      "devices.fut:20:3-21:14"
      let {loop_init_9487 : [1i64]i32} =
        replicate([1i64], last_arg0_9486)
      "devices.fut:20:20-123"
      let {cond_9488 : bool} =
        #{range_valid_c_9117}
        eq_i64(gtid_9483, ==_rhs_9123)
      "devices.fut:20:20-123"
      let {<_rhs_9489 : i64} =
        if cond_9488
        then {m_7553} else {3i64}
        : {i64}
      "devices.fut:20:20-123"
      let {loop_cond_9490 : bool} =
        slt64(1i64, <_rhs_9489)
      "devices.fut:20:20-123"
      let {last_arg0_9491 : i64,
           last_arg0_9492 : bool,
           last_arg0_9493 : [last_arg0_9491]i32} =
        loop {loop_d₈_9494 : i64,
              loop_while_9495 : bool,
              xs_9496 : [loop_d₈_9494]i32} = {1i64, loop_cond_9490, loop_init_9487}
        while loop_while_9495 do {
          "devices.fut:20:111-123"
          let {result_9927 : [loop_d₈_9494]i32} =
            #[sequential]
            scratch(i32, loop_d₈_9494)
          "devices.fut:20:111-123"
          let {defunc_0_map_res_9497 : [loop_d₈_9494]i32} =
            #[sequential]
            loop {mapout_9928 : *[loop_d₈_9494]i32} = {result_9927}
            for i_9929:i64 < loop_d₈_9494 do {
              let {eta_p_9498 : i32} =
                xs_9496[i_9929]
              "devices.fut:20:115-120"
              let {lifted_lambda_res_9499 : i32} =
                add32(1i32, eta_p_9498)
              let {lw_dest_9930 : [loop_d₈_9494]i32} =
                mapout_9928 with [i_9929] = lifted_lambda_res_9499
              in {lw_dest_9930}
            }
          "devices.fut:20:91-123"
          let {conc_tmp_9500 : i64} =
            add_nw64(loop_d₈_9494, loop_d₈_9494)
          "devices.fut:20:91-123"
          let {++_res_9501 : [conc_tmp_9500]i32} =
            concat@0(conc_tmp_9500, xs_9496, defunc_0_map_res_9497)
          "devices.fut:20:56-86"
          let {loop_cond_9502 : bool} =
            slt64(conc_tmp_9500, <_rhs_9489)
          in {conc_tmp_9500, loop_cond_9502, ++_res_9501}
        }
      "devices.fut:20:14-123"
      let {tmp_9503 : i64} =
        sub64(last_arg0_9491, 1i64)
      "devices.fut:20:14-123"
      let {x_9504 : bool} =
        sle64(0i64, tmp_9503)
      "devices.fut:20:14-123"
      let {y_9505 : bool} =
        slt64(tmp_9503, last_arg0_9491)
      "devices.fut:20:14-123"
      let {bounds_check_9506 : bool} =
        logand(x_9504, y_9505)
      "devices.fut:20:14-123"
      let {index_certs_9507 : unit} =
        assert(bounds_check_9506, {"Index [", tmp_9503 : i64, "] out of bounds for array of shape [", last_arg0_9491 : i64, "]."})
      "devices.fut:20:14-123"
      let {last_res_9508 : i32} =
        #{index_certs_9507}
        last_arg0_9493[tmp_9503]
      return {returns last_res_9508}
    }
  in {defunc_0_map_res_9482}
}

entry("quotients",
      {n: i64,
       m: i64},
      {*[]i64})
  entry_quotients (n_8568 : i64,
                   m_8569 : i64)
  : {*[5i64]i64} = {
  "devices.fut:41:80-91"
  let {zero_9151 : bool} =
    eq_i64(m_8569, 0i64)
  "devices.fut:41:80-91"
  let {nonzero_9152 : bool} =
    neg_bool zero_9151
  "devices.fut:41:80-91"
  let {nonzero_cert_9153 : unit} =
    assert(nonzero_9152, {"division by zero"})
  let {segmap_tblock_size_9523 : i64} =
    get_size(segmap_tblock_size_9512, thread_block_size)
  let {segmap_usable_groups_9524 : i64} =
    sdiv_up64(5i64, segmap_tblock_size_9523)
  "devices.fut:41:37-100"
  let {defunc_0_map_res_9525 : [5i64]i64} =
    segmap(thread; ; grid=segmap_usable_groups_9524; blocksize=segmap_tblock_size_9523)
    (gtid_9526 < 5i64) (~phys_tid_9527) : {i64} {
      "devices.fut:41:75-78"
      let {i64_arg0_9529 : i64} =
        add64(n_8568, gtid_9526)
      "devices.fut:41:80-91"
      let {u64_arg0_9530 : i64} =
        #{nonzero_cert_9153}
        udiv64(i64_arg0_9529, m_8569)
      "devices.fut:41:97-100"
      let {+_rhs_9531 : i64} =
        mul64(n_8568, gtid_9526)
      "devices.fut:41:93-100"
      let {lifted_lambda_res_9532 : i64} =
        add64(u64_arg0_9530, +_rhs_9531)
      return {returns lifted_lambda_res_9532}
    }
  in {defunc_0_map_res_9525}
}

entry("subnormals",
      {n: i64,
       m: i64},
      {*[]u32,
       *[]u32})
  entry_subnormals (n_8868 : i64,
                    m_8869 : i64)
  : {*[n_8868]i32,
     *[2i64]i32} = {
  "devices.fut:48:20-69"
  let {bounds_invalid_upwards_9147 : bool} =
    slt64(n_8868, 0i64)
  "devices.fut:48:20-69"
  let {valid_9148 : bool} =
    neg_bool bounds_invalid_upwards_9147
  "devices.fut:48:20-69"
  let {range_valid_c_9149 : unit} =
    assert(valid_9148, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8868 : i64, " is invalid."})
  let {segmap_tblock_size_9546 : i64} =
    get_size(segmap_tblock_size_9536, thread_block_size)
  let {segmap_usable_groups_9547 : i64} =
    sdiv_up64(n_8868, segmap_tblock_size_9546)
  "devices.fut:48:20-69"
  let {defunc_0_map_res_9548 : [n_8868]f32} =
    segmap(thread; ; grid=segmap_usable_groups_9547; blocksize=segmap_tblock_size_9546)
    (gtid_9549 < n_8868) (~phys_tid_9550) : {f32} {
      "devices.fut:48:64-67"
      let {i64_arg0_9552 : i64} =
        #{range_valid_c_9149}
        mul64(m_8869, gtid_9549)
      "devices.fut:48:53-67"
      let {unsign_arg0_9553 : i32} =
        zext i64 i64_arg0_9552 to i32
      "devices.fut:48:38-68"
      let {from_bits_res_9554 : f32} =
        bitstofp i32 unsign_arg0_9553 to f32
      return {returns from_bits_res_9554}
    }
  "devices.fut:48:12-70"
  let {opaque_res_9156 : [n_8868]f32} =
    opaque(defunc_0_map_res_9548)
  let {segmap_tblock_size_9574 : i64} =
    get_size(segmap_tblock_size_9558, thread_block_size)
  let {segmap_usable_groups_9575 : i64} =
    sdiv_up64(n_8868, segmap_tblock_size_9574)
  "devices.fut:49:8-112"
  let {defunc_0_map_res_9576 : [n_8868]i32} =
    segmap(thread; ; grid=segmap_usable_groups_9575; blocksize=segmap_tblock_size_9574)
    (gtid_9577 < n_8868) (~phys_tid_9578) : {i32} {
      let {eta_p_9579 : f32} =
        opaque_res_9156[gtid_9577]
      "devices.fut:49:19-108"
      let {cond_9580 : bool} =
        lt32(0.0f32, eta_p_9579)
      "devices.fut:49:19-108"
      let {lifted_lambda_res_9581 : i32} =
        if cond_9580
        then {
          "devices.fut:49:63-66"
          let {fma_arg2_9582 : f32} =
            fdiv32(eta_p_9579, 3.0f32)
          "devices.fut:49:46-66"
          let {fma_res_9583 : f32} =
            apply fma32(eta_p_9579, 1.5f32, fma_arg2_9582)
            : {f32}
          "devices.fut:49:81-91"
          let {sqrt_res_9584 : f32} =
            apply sqrt32(eta_p_9579)
            : {f32}
          "devices.fut:49:92-99"
          let {max_arg1_9585 : f32} =
            fmul32(1.0e-22f32, sqrt_res_9584)
          "devices.fut:49:70-99"
          let {max_res_9586 : f32} =
            fmax32(eta_p_9579, max_arg1_9585)
          "devices.fut:49:68-100"
          let {to_bits_arg0_9587 : f32} =
            fadd32(fma_res_9583, max_res_9586)
          "devices.fut:49:33-100"
          let {i32_arg0_9588 : i32} =
            fptobits f32 to_bits_arg0_9587 to i32
          in {i32_arg0_9588}
        } else {7i32}
        : {i32}
      return {returns lifted_lambda_res_9581}
    }
  "devices.fut:50:25-61"
  let {defunc_0_map_res_9172 : [2i64]f32} =
    replicate([2i64], 0.0f32)
  let {seghist_tblock_size_9591 : i64} =
    get_size(seghist_tblock_size_9590, thread_block_size)
  let {num_tblocks_9593 : i64} =
    calc_num_tblocks(n_8868, seghist_num_tblocks_9592, seghist_tblock_size_9591)
  let {defunc_0_hist_res_9329 : [2i64]f32} =
    seghist(thread; ; grid=num_tblocks_9593; blocksize=seghist_tblock_size_9591)
    (gtid_9597 < n_8868) (~phys_tid_9598)
    : {i64, f32} {
      let {img_p_9600 : f32} =
        opaque_res_9156[gtid_9597]
      "devices.fut:50:43-48"
      let {lifted_lambda_res_9601 : i64} =
        #{range_valid_c_9149}
        smod64(gtid_9597, 2i64)
      return {returns lifted_lambda_res_9601,
              returns img_p_9600}
    }
    ([2i64], 1i64,
    {defunc_0_map_res_9172},
    {0.0f32},
    ,
    \ {eta_p_9602 : f32,
       eta_p_9603 : f32}
      : {f32} ->
      "devices.fut:50:30-33"
      let {defunc_0_op_res_9604 : f32} =
        fadd32(eta_p_9602, eta_p_9603)
      in {defunc_0_op_res_9604})
  let {segmap_tblock_size_9616 : i64} =
    get_size(segmap_tblock_size_9608, thread_block_size)
  let {segmap_usable_groups_9617 : i64} =
    sdiv_up64(2i64, segmap_tblock_size_9616)
  "devices.fut:50:8-61"
  let {defunc_0_map_res_9618 : [2i64]i32} =
    segmap(thread; ; grid=segmap_usable_groups_9617; blocksize=segmap_tblock_size_9616)
    (gtid_9619 < 2i64) (~phys_tid_9620) : {i32} {
      let {eta_p_9621 : f32} =
        defunc_0_hist_res_9329[gtid_9619]
      "devices.fut:50:12-23"
      let {i32_arg0_9622 : i32} =
        fptobits f32 eta_p_9621 to i32
      return {returns i32_arg0_9622}
    }
  in {defunc_0_map_res_9576, defunc_0_map_res_9618}
}

entry("traced",
      {n: i64,
       m: i64},
      {*[]f32})
  entry_traced (n_8643 : i64,
                m_8644 : i64)
  : {*[n_8643]f32} = {
  "devices.fut:44:112-118"
  let {bounds_invalid_upwards_9214 : bool} =
    slt64(n_8643, 0i64)
  "devices.fut:44:112-118"
  let {valid_9215 : bool} =
    neg_bool bounds_invalid_upwards_9214
  "devices.fut:44:112-118"
  let {range_valid_c_9216 : unit} =
    assert(valid_9215, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8643 : i64, " is invalid."})
  "devices.fut:44:63-100"
  let {bounds_invalid_upwards_9218 : bool} =
    slt64(m_8644, 0i64)
  "devices.fut:44:63-100"
  let {valid_9219 : bool} =
    neg_bool bounds_invalid_upwards_9218
  "devices.fut:44:63-100"
  let {range_valid_c_9220 : unit} =
    assert(valid_9219, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8644 : i64, " is invalid."})
  "devices.fut:44:105-108"
  let {tmp_9222 : i64} =
    sub64(m_8644, 1i64)
  "devices.fut:44:34-109"
  let {x_9223 : bool} =
    sle64(0i64, tmp_9222)
  "devices.fut:44:34-109"
  let {y_9224 : bool} =
    slt64(tmp_9222, m_8644)
  "devices.fut:44:34-109"
  let {bounds_check_9225 : bool} =
    logand(x_9223, y_9224)
  "devices.fut:44:34-109"
  let {index_certs_9226 : unit} =
    assert(bounds_check_9225, {"Index [", tmp_9222 : i64, "] out of bounds for array of shape [", m_8644 : i64, "]."})
  let {segmap_tblock_size_9642 : i64} =
    get_size(segmap_tblock_size_9626, thread_block_size)
  let {segmap_usable_groups_9643 : i64} =
    sdiv_up64(n_8643, segmap_tblock_size_9642)
  "devices.fut:44:23-118"
  let {defunc_0_map_res_9644 : [n_8643]f32} =
    #[sequential_inner]
    segmap(thread; ; grid=segmap_usable_groups_9643; blocksize=segmap_tblock_size_9642)
    (gtid_9645 < n_8643) (~phys_tid_9646) : {f32} {
      "devices.fut:44:23-118"
      let {tabulate_arg1_9648 : i64} =
        #{range_valid_c_9216}
        trace("row", gtid_9645)
      "devices.fut:44:63-100"
      let {result_9927 : [m_8644]f32} =
        #[sequential]
        #[trace(row)]
        scratch(f32, m_8644)
      "devices.fut:44:63-100"
      let {defunc_0_map_res_9649 : [m_8644]f32} =
        #[sequential]
        #[trace(row)]
        loop {mapout_9928 : *[m_8644]f32} = {result_9927}
        for i_9929:i64 < m_8644 do {
          "devices.fut:44:92-95"
          let {i64_arg0_9651 : i64} =
            #{range_valid_c_9220}
            mul64(tabulate_arg1_9648, i_9929)
          "devices.fut:44:81-95"
          let {i64_res_9652 : f32} =
            sitofp i64 i64_arg0_9651 to f32
          "devices.fut:44:97-100"
          let {lifted_lambda_res_9653 : f32} =
            fdiv32(i64_res_9652, 2.0f32)
          let {lw_dest_9930 : [m_8644]f32} =
            mapout_9928 with [i_9929] = lifted_lambda_res_9653
          in {lw_dest_9930}
        }
      "devices.fut:44:23-118"
      let {tmp_9654 : [m_8644]f32} =
        trace("row", defunc_0_map_res_9649)
      "devices.fut:44:34-109"
      let {indexed_9655 : [m_8644]f32} =
        trace("row", tmp_9654)
      "devices.fut:44:34-109"
      let {lifted_lambda_res_9656 : f32} =
        #{index_certs_9226}
        indexed_9655[tmp_9222]
      return {returns lifted_lambda_res_9656}
    }
  in {defunc_0_map_res_9644}
}

entry("costly_prefixes",
      {n: i64,
       m: i64},
      {*[][]i32})
  entry_costly_prefixes (n_8493 : i64,
                         m_8494 : i64)
  : {*[n_8493][m_8494]i32} = {
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {bounds_invalid_upwards_9240 : bool} =
    slt64(n_8493, 0i64)
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {valid_9241 : bool} =
    neg_bool bounds_invalid_upwards_9240
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {range_valid_c_9242 : unit} =
    assert(valid_9241, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_8493 : i64, " is invalid."})
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {bounds_invalid_upwards_9244 : bool} =
    slt64(m_8494, 0i64)
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {valid_9245 : bool} =
    neg_bool bounds_invalid_upwards_9244
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {range_valid_c_9246 : unit} =
    assert(valid_9245, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_8494 : i64, " is invalid."})
  let {nest_size_9716 : i64} =
    mul_nw64(n_8493, m_8494)
  let {segmap_tblock_size_9717 : i64} =
    get_size(segmap_tblock_size_9671, thread_block_size)
  let {segmap_usable_groups_9718 : i64} =
    sdiv_up64(nest_size_9716, segmap_tblock_size_9717)
  "devices.fut:38:82-90->devices.fut:6:38-80"
  let {defunc_0_map_res_pretr_pretr_9719 : [n_8493][m_8494]i32} =
    #[incremental_flattening(only_inner)]
    segmap(thread; ; grid=segmap_usable_groups_9718; blocksize=segmap_tblock_size_9717)
    (gtid_9720 < n_8493, gtid_9721 < m_8494) (~phys_tid_9722) : {i32} {
      let {index_primexp_9926 : i64} =
        mul64(m_8494, gtid_9720)
      "devices.fut:38:82-90->devices.fut:6:76-79"
      let {noise_arg0_9725 : i64} =
        #{range_valid_c_9242, range_valid_c_9246}
        add64(gtid_9721, index_primexp_9926)
      "devices.fut:38:82-90->devices.fut:6:63-79"
      let {lifted_lambda_res_9726 : i32} =
        apply noise_4659(noise_arg0_9725)
        : {i32}
      return {returns lifted_lambda_res_9726}
    }
  "devices.fut:38:82-90->devices.fut:6:30-81"
  let {opaque_res_9255 : [n_8493][m_8494]i32} =
    opaque(defunc_0_map_res_pretr_pretr_9719)
  let {segscan_tblock_size_9754 : i64} =
    get_size(segscan_tblock_size_9731, thread_block_size)
  let {num_tblocks_9755 : i64} =
    calc_num_tblocks(nest_size_9716, segscan_num_tblocks_9733, segscan_tblock_size_9754)
  let {defunc_0_map_res_pretr_9757 : [n_8493][m_8494]i32} =
    segscan(thread; ; grid=num_tblocks_9755; blocksize=segscan_tblock_size_9754)
    (gtid_9758 < n_8493, gtid_9759 < m_8494) (~phys_tid_9760)
    : {i32} {
      let {eta_p_9762 : i32} =
        opaque_res_9255[gtid_9758, gtid_9759]
      "devices.fut:38:39-73"
      let {upper_bound_9763 : i32} =
        smod32(eta_p_9762, 5i32)
      "devices.fut:38:39-73"
      let {lifted_lambda_res_9764 : i32} =
        loop {x_9766 : i32} = {eta_p_9762}
        for _i_9765:i32 < upper_bound_9763 do {
          "devices.fut:38:66-69"
          let {+_lhs_9767 : i32} =
            sdiv32(x_9766, 2i32)
          "devices.fut:38:70-73"
          let {loopres_9768 : i32} =
            add32(7i32, +_lhs_9767)
          in {loopres_9768}
        }
      return {returns lifted_lambda_res_9764}
    }
    ({0i32},
    ,
    \ {eta_p_9769 : i32,
       eta_p_9770 : i32}
      : {i32} ->
      "devices.fut:38:21-24"
      let {defunc_0_op_res_9771 : i32} =
        add32(eta_p_9769, eta_p_9770)
      in {defunc_0_op_res_9771})
  in {defunc_0_map_res_pretr_9757}
}

entry("from_argument",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_from_argument (n_7435 : i64,
                       m_7436 : i64)
  : {*[n_7435]i32} = {
  "devices.fut:14:23-39"
  let {bounds_invalid_upwards_9047 : bool} =
    slt64(m_7436, 0i64)
  "devices.fut:14:23-39"
  let {valid_9048 : bool} =
    neg_bool bounds_invalid_upwards_9047
  "devices.fut:14:23-39"
  let {range_valid_c_9049 : unit} =
    assert(valid_9048, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7436 : i64, " is invalid."})
  let {segmap_tblock_size_9783 : i64} =
    get_size(segmap_tblock_size_9775, thread_block_size)
  let {segmap_usable_groups_9784 : i64} =
    sdiv_up64(m_7436, segmap_tblock_size_9783)
  "devices.fut:14:23-39"
  let {defunc_0_map_res_9785 : [m_7436]i32} =
    segmap(thread; ; grid=segmap_usable_groups_9784; blocksize=segmap_tblock_size_9783)
    (gtid_9786 < m_7436) (~phys_tid_9787) : {i32} {
      "devices.fut:14:34-39"
      let {defunc_0_f_res_9789 : i32} =
        #{range_valid_c_9049}
        apply noise_4659(gtid_9786)
        : {i32}
      return {returns defunc_0_f_res_9789}
    }
  "devices.fut:14:15-39"
  let {opaque_res_9054 : [m_7436]i32} =
    opaque(defunc_0_map_res_9785)
  "devices.fut:15:105-111"
  let {bounds_invalid_upwards_9055 : bool} =
    slt64(n_7435, 0i64)
  "devices.fut:15:105-111"
  let {valid_9056 : bool} =
    neg_bool bounds_invalid_upwards_9055
  "devices.fut:15:105-111"
  let {range_valid_c_9057 : unit} =
    assert(valid_9056, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7435 : i64, " is invalid."})
  "devices.fut:15:98-101"
  let {zero_9059 : bool} =
    eq_i64(m_7436, 0i64)
  "devices.fut:15:98-101"
  let {nonzero_9060 : bool} =
    neg_bool zero_9059
  "devices.fut:15:98-101"
  let {nonzero_cert_9061 : unit} =
    assert(nonzero_9060, {"division by zero"})
  let {segmap_tblock_size_9827 : i64} =
    get_size(segmap_tblock_size_9793, thread_block_size)
  let {segmap_usable_groups_9828 : i64} =
    sdiv_up64(n_7435, segmap_tblock_size_9827)
  "devices.fut:15:26-111"
  let {defunc_0_map_res_9829 : [n_7435]i32} =
    #[sequential_inner]
    segmap(thread; ; grid=segmap_usable_groups_9828; blocksize=segmap_tblock_size_9827)
    (gtid_9830 < n_7435) (~phys_tid_9831) : {i32} {
      "devices.fut:15:57-60"
      let {==_lhs_9833 : i64} =
        #{range_valid_c_9057}
        smod64(gtid_9830, 3i64)
      "devices.fut:15:52-92"
      let {cond_9834 : bool} =
        eq_i64(==_lhs_9833, 0i64)
      "devices.fut:15:52-92"
      let {opaque_arg0_9835 : [m_7436]i32} =
        if cond_9834
        then {opaque_res_9054} else {
          "devices.fut:15:82-92->devices.fut:7:43-83"
          let {result_9927 : [m_7436]i32} =
            #[sequential]
            scratch(i32, m_7436)
          "devices.fut:15:82-92->devices.fut:7:43-83"
          let {defunc_0_map_res_9837 : [m_7436]i32} =
            #[sequential]
            loop {mapout_9928 : *[m_7436]i32} = {result_9927}
            for i_9929:i64 < m_7436 do {
              let {eta_p_9839 : i32} =
                opaque_res_9054[i_9929]
              "devices.fut:15:82-92->devices.fut:7:72-83"
              let {%_lhs_9840 : i64} =
                add64(1i64, i_9929)
              "devices.fut:15:82-92->devices.fut:7:72-83"
              let {tmp_9841 : i64} =
                smod64(%_lhs_9840, m_7436)
              "devices.fut:15:82-92->devices.fut:7:72-83"
              let {lifted_lambda_res_9842 : i32} =
                opaque_res_9054[tmp_9841]
              "devices.fut:15:82-92->devices.fut:7:59-62"
              let {+_lhs_9843 : i32} =
                mul32(3i32, eta_p_9839)
              "devices.fut:15:82-92->devices.fut:7:63-66"
              let {lifted_lambda_res_9844 : i32} =
                add32(lifted_lambda_res_9842, +_lhs_9843)
              let {lw_dest_9930 : [m_7436]i32} =
                mapout_9928 with [i_9929] = lifted_lambda_res_9844
              in {lw_dest_9930}
            }
          in {defunc_0_map_res_9837}
        }
        : {[m_7436]i32}
      "devices.fut:15:44-92"
      let {opaque_res_9845 : [m_7436]i32} =
        opaque(opaque_arg0_9835)
      "devices.fut:15:38-93->devices.fut:7:43-83"
      let {result_9931 : [m_7436]i32} =
        #[sequential]
        scratch(i32, m_7436)
      "devices.fut:15:38-93->devices.fut:7:43-83"
      let {defunc_0_map_res_9846 : [m_7436]i32} =
        #[sequential]
        loop {mapout_9932 : *[m_7436]i32} = {result_9931}
        for i_9933:i64 < m_7436 do {
          let {eta_p_9848 : i32} =
            opaque_res_9845[i_9933]
          "devices.fut:15:38-93->devices.fut:7:72-83"
          let {%_lhs_9849 : i64} =
            #{range_valid_c_9049}
            add64(1i64, i_9933)
          "devices.fut:15:38-93->devices.fut:7:72-83"
          let {tmp_9850 : i64} =
            smod64(%_lhs_9849, m_7436)
          "devices.fut:15:38-93->devices.fut:7:72-83"
          let {lifted_lambda_res_9851 : i32} =
            opaque_res_9845[tmp_9850]
          "devices.fut:15:38-93->devices.fut:7:59-62"
          let {+_lhs_9852 : i32} =
            mul32(3i32, eta_p_9848)
          "devices.fut:15:38-93->devices.fut:7:63-66"
          let {lifted_lambda_res_9853 : i32} =
            add32(lifted_lambda_res_9851, +_lhs_9852)
          let {lw_dest_9934 : [m_7436]i32} =
            mapout_9932 with [i_9933] = lifted_lambda_res_9853
          in {lw_dest_9934}
        }
      "devices.fut:15:98-101"
      let {tmp_9854 : i64} =
        #{range_valid_c_9057, nonzero_cert_9061}
        smod64(gtid_9830, m_7436)
      "devices.fut:15:37-102"
      let {x_9855 : bool} =
        sle64(0i64, tmp_9854)
      "devices.fut:15:37-102"
      let {y_9856 : bool} =
        slt64(tmp_9854, m_7436)
      "devices.fut:15:37-102"
      let {bounds_check_9857 : bool} =
        logand(x_9855, y_9856)
      "devices.fut:15:37-102"
      let {index_certs_9858 : unit} =
        assert(bounds_check_9857, {"Index [", tmp_9854 : i64, "] out of bounds for array of shape [", m_7436 : i64, "]."})
      "devices.fut:15:37-102"
      let {lifted_lambda_res_9859 : i32} =
        #{index_certs_9858}
        defunc_0_map_res_9846[tmp_9854]
      return {returns lifted_lambda_res_9859}
    }
  in {defunc_0_map_res_9829}
}

entry("known_sizes",
      {n: i64,
       m: i64},
      {*[]i32})
  entry_known_sizes (n_7346 : i64,
                     m_7347 : i64)
  : {*[n_7346]i32} = {
  "devices.fut:12:111-117"
  let {bounds_invalid_upwards_9184 : bool} =
    slt64(n_7346, 0i64)
  "devices.fut:12:111-117"
  let {valid_9185 : bool} =
    neg_bool bounds_invalid_upwards_9184
  "devices.fut:12:111-117"
  let {range_valid_c_9186 : unit} =
    assert(valid_9185, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_7346 : i64, " is invalid."})
  "devices.fut:12:39-70"
  let {bounds_invalid_upwards_9188 : bool} =
    slt64(m_7347, 0i64)
  "devices.fut:12:39-70"
  let {valid_9189 : bool} =
    neg_bool bounds_invalid_upwards_9188
  "devices.fut:12:39-70"
  let {range_valid_c_9190 : unit} =
    assert(valid_9189, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", m_7347 : i64, " is invalid."})
  "devices.fut:12:104-107"
  let {zero_9192 : bool} =
    eq_i64(m_7347, 0i64)
  "devices.fut:12:104-107"
  let {nonzero_9193 : bool} =
    neg_bool zero_9192
  "devices.fut:12:104-107"
  let {nonzero_cert_9194 : unit} =
    assert(nonzero_9193, {"division by zero"})
  let {segmap_tblock_size_9892 : i64} =
    get_size(segmap_tblock_size_9863, thread_block_size)
  let {segmap_usable_groups_9893 : i64} =
    sdiv_up64(n_7346, segmap_tblock_size_9892)
  "devices.fut:12:3-117"
  let {defunc_0_map_res_9894 : [n_7346]i32} =
    #[sequential_inner]
    segmap(thread; ; grid=segmap_usable_groups_9893; blocksize=segmap_tblock_size_9892)
    (gtid_9895 < n_7346) (~phys_tid_9896) : {i32} {
      "devices.fut:12:39-70"
      let {result_9927 : [m_7347]i32} =
        #[sequential]
        scratch(i32, m_7347)
      "devices.fut:12:39-70"
      let {defunc_0_map_res_9898 : [m_7347]i32} =
        #[sequential]
        loop {mapout_9928 : *[m_7347]i32} = {result_9927}
        for i_9929:i64 < m_7347 do {
          "devices.fut:12:66-69"
          let {noise_arg0_9900 : i64} =
            #{range_valid_c_9186, range_valid_c_9190}
            add64(gtid_9895, i_9929)
          "devices.fut:12:57-69"
          let {lifted_lambda_res_9901 : i32} =
            apply noise_4659(noise_arg0_9900)
            : {i32}
          let {lw_dest_9930 : [m_7347]i32} =
            mapout_9928 with [i_9929] = lifted_lambda_res_9901
          in {lw_dest_9930}
        }
      "devices.fut:12:15-100"
      let {upper_bound_9902 : i64} =
        #{range_valid_c_9186}
        smod64(gtid_9895, 4i64)
      "devices.fut:12:15-100"
      let {tmp_9903 : [m_7347]i32} =
        loop {xs_9905 : [m_7347]i32} = {defunc_0_map_res_9898}
        for _step_9904:i64 < upper_bound_9902 do {
          "devices.fut:12:93-100->devices.fut:7:43-83"
          let {result_9931 : [m_7347]i32} =
            #[sequential]
            scratch(i32, m_7347)
          "devices.fut:12:93-100->devices.fut:7:43-83"
          let {defunc_0_map_res_9906 : [m_7347]i32} =
            #[sequential]
            loop {mapout_9932 : *[m_7347]i32} = {result_9931}
            for i_9933:i64 < m_7347 do {
              let {eta_p_9908 : i32} =
                xs_9905[i_9933]
              "devices.fut:12:93-100->devices.fut:7:72-83"
              let {%_lhs_9909 : i64} =
                #{range_valid_c_9190}
                add64(1i64, i_9933)
              "devices.fut:12:93-100->devices.fut:7:72-83"
              let {tmp_9910 : i64} =
                smod64(%_lhs_9909, m_7347)
              "devices.fut:12:93-100->devices.fut:7:72-83"
              let {lifted_lambda_res_9911 : i32} =
                xs_9905[tmp_9910]
              "devices.fut:12:93-100->devices.fut:7:59-62"
              let {+_lhs_9912 : i32} =
                mul32(3i32, eta_p_9908)
              "devices.fut:12:93-100->devices.fut:7:63-66"
              let {lifted_lambda_res_9913 : i32} =
                add32(lifted_lambda_res_9911, +_lhs_9912)
              let {lw_dest_9934 : [m_7347]i32} =
                mapout_9932 with [i_9933] = lifted_lambda_res_9913
              in {lw_dest_9934}
            }
          in {defunc_0_map_res_9906}
        }
      "devices.fut:12:104-107"
      let {tmp_9914 : i64} =
        #{range_valid_c_9186, nonzero_cert_9194}
        smod64(gtid_9895, m_7347)
      "devices.fut:12:14-108"
      let {x_9915 : bool} =
        sle64(0i64, tmp_9914)
      "devices.fut:12:14-108"
      let {y_9916 : bool} =
        slt64(tmp_9914, m_7347)
      "devices.fut:12:14-108"
      let {bounds_check_9917 : bool} =
        logand(x_9915, y_9916)
      "devices.fut:12:14-108"
      let {index_certs_9918 : unit} =
        assert(bounds_check_9917, {"Index [", tmp_9914 : i64, "] out of bounds for array of shape [", m_7347 : i64, "]."})
      "devices.fut:12:14-108"
      let {lifted_lambda_res_9919 : i32} =
        #{index_certs_9918}
        tmp_9903[tmp_9914]
      return {returns lifted_lambda_res_9919}
    }
  in {defunc_0_map_res_9894}
}
