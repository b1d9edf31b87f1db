types {

}



entry("main",
      {n: i64,
       limit: i32},
      {[]f32})
  entry_main (n_5993 : i64,
              limit_5994 : i32)
  : {[n_5993]f32#([], [0])} = {
  "mandelbrot.fut:14:15-90"
  let {bounds_invalid_upwards_6449 : bool} =
    slt64(n_5993, 0i64)
  "mandelbrot.fut:14:15-90"
  let {valid_6450 : bool} =
    neg_bool bounds_invalid_upwards_6449
  "mandelbrot.fut:14:15-90"
  let {range_valid_c_6451 : unit} =
    assert(valid_6450, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", n_5993 : i64, " is invalid."})
  "mandelbrot.fut:14:82-83->mandelbrot.fut:13:33-42"
  let {i64_res_6459 : f32} =
    sitofp i64 n_5993 to f32
  "mandelbrot.fut:14:40-89->mandelbrot.fut:6:5-8:54"
  let {cond_6460 : bool} =
    slt32(0i32, limit_5994)
  let {nest_size_6638 : i64} =
    mul_nw64(n_5993, n_5993)
  let {segmap_tblock_size_6639 : i64} =
    get_size(segmap_tblock_size_6539, thread_block_size)
  let {segmap_usable_groups_6640 : i64} =
    sdiv_up64(nest_size_6638, segmap_tblock_size_6639)
  "mandelbrot.fut:14:15-90"
  let {defunc_0_map_res_pretr_pretr_6641 : [n_5993][n_5993]i32} =
    segmap(thread; ; grid=segmap_usable_groups_6640; blocksize=segmap_tblock_size_6639)
    (gtid_6642 < n_5993, gtid_6643 < n_5993) (~phys_tid_6644) : {i32} {
      let {binop_y_6766 : f32} =
        sitofp i64 gtid_6642 to f32
      let {binop_x_6767 : f32} =
        fmul32(3.0f32, binop_y_6766)
      let {binop_x_6768 : f32} =
        fdiv32(binop_x_6767, i64_res_6459)
      let {index_primexp_6769 : f32} =
        fsub32(binop_x_6768, 1.5f32)
      "mandelbrot.fut:14:65-66->mandelbrot.fut:13:21-30"
      let {i64_res_6647 : f32} =
        #{range_valid_c_6451}
        sitofp i64 gtid_6643 to f32
      "mandelbrot.fut:14:65-66->mandelbrot.fut:13:19-30"
      let {/_lhs_6648 : f32} =
        fmul32(3.0f32, i64_res_6647)
      "mandelbrot.fut:14:65-66->mandelbrot.fut:13:31-42"
      let {lifted_scale_res_6649 : f32} =
        fdiv32(/_lhs_6648, i64_res_6459)
      "mandelbrot.fut:14:67-73"
      let {escape_time_arg1_6650 : f32} =
        fsub32(lifted_scale_res_6649, 2.25f32)
      "mandelbrot.fut:14:40-89->mandelbrot.fut:6:5-8:54"
      let {steps_6651 : bool,
           steps_6652 : f32,
           steps_6653 : f32,
           steps_6654 : i32} =
        loop {loop_while_6655 : bool,
              x_6656 : f32,
              y_6657 : f32,
              steps_6658 : i32} = {cond_6460, 0.0f32, 0.0f32, 0i32}
        while loop_while_6655 do {
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:10-13"
          let {-_lhs_6659 : f32} =
            fmul32(x_6656, x_6656)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:18-21"
          let {-_rhs_6660 : f32} =
            fmul32(y_6657, y_6657)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:14-21"
          let {+_lhs_6661 : f32} =
            fsub32(-_lhs_6659, -_rhs_6660)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:22-26"
          let {tmp_6662 : f32} =
            fadd32(escape_time_arg1_6650, +_lhs_6661)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:30-33"
          let {*_lhs_6663 : f32} =
            fmul32(2.0f32, x_6656)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:34-37"
          let {+_lhs_6664 : f32} =
            fmul32(y_6657, *_lhs_6663)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:38-42"
          let {tmp_6665 : f32} =
            #{range_valid_c_6451}
            fadd32(+_lhs_6664, index_primexp_6769)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:8:50-53"
          let {tmp_6666 : i32} =
            add32(1i32, steps_6658)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:7:11-45"
          let {cond_6667 : bool} =
            slt32(tmp_6666, limit_5994)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:7:30-33"
          let {+_lhs_6668 : f32} =
            fmul32(tmp_6662, tmp_6662)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:7:38-41"
          let {+_rhs_6669 : f32} =
            fmul32(tmp_6665, tmp_6665)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:7:34-41"
          let {<_lhs_6670 : f32} =
            fadd32(+_lhs_6668, +_rhs_6669)
          "mandelbrot.fut:14:40-89->mandelbrot.fut:7:42-45"
          let {loop_cond_t_res_6671 : bool} =
            lt32(<_lhs_6670, 4.0f32)
          "mandelbrot.fut:14:40-89"
          let {x_6672 : bool} =
            logand(cond_6667, loop_cond_t_res_6671)
          in {x_6672, tmp_6662, tmp_6665, tmp_6666}
        }
      return {returns steps_6654}
    }
  "mandelbrot.fut:15:55-67"
  let {opaque_res_6507 : [n_5993][n_5993]i32} =
    opaque(defunc_0_map_res_pretr_pretr_6641)
  let {suff_outer_par_6675 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= n_5993
  let {segred_tblock_size_6738 : i64} =
    get_size(segred_tblock_size_6721, thread_block_size)
  let {num_tblocks_6739 : i64} =
    calc_num_tblocks(nest_size_6638, segred_num_tblocks_6723, segred_tblock_size_6738)
  let {segmap_tblock_size_6751 : i64} =
    get_size(segmap_tblock_size_6710, thread_block_size)
  let {segmap_tblock_size_6693 : i64} =
    get_size(segmap_tblock_size_6679, thread_block_size)
  let {defunc_0_map_res_6524 : [n_5993]f32} =
    if <equiv> suff_outer_par_6675
    then {
      let {segmap_usable_groups_6694 : i64} =
        sdiv_up64(n_5993, segmap_tblock_size_6693)
      "mandelbrot.fut:14:29-15:67"
      let {opaque_res_coalesced_6772 : [n_5993][n_5993]i32} =
        manifest(opaque_res_6507, (1, 0))
      "mandelbrot.fut:14:29-15:67"
      let {defunc_0_map_res_6695 : [n_5993]f32} =
        segmap(thread; ; grid=segmap_usable_groups_6694; blocksize=segmap_tblock_size_6693)
        (gtid_6696 < n_5993) (~phys_tid_6697) : {f32} {
          "mandelbrot.fut:15:28-39"
          let {defunc_res_6699 : i32} =
            loop {redout_6770 : i32} = {0i32}
            for i_6771:i64 < n_5993 do {
              let {x_6700 : i32} =
                opaque_res_coalesced_6772[gtid_6696, i_6771]
              "mandelbrot.fut:15:28-39"
              let {+_res_6703 : i32} =
                add32(x_6700, redout_6770)
              in {+_res_6703}
            }
          "mandelbrot.fut:15:19-39"
          let {i32_res_6704 : f32} =
            sitofp i32 defunc_res_6699 to f32
          "mandelbrot.fut:15:41-52"
          let {lifted_lambda_res_6705 : f32} =
            fdiv32(i32_res_6704, i64_res_6459)
          return {returns lifted_lambda_res_6705}
        }
      in {defunc_0_map_res_6695}
    } else {
      let {defunc_res_r_6741 : [n_5993]i32} =
        segred(thread; ; grid=num_tblocks_6739; blocksize=segred_tblock_size_6738)
        (gtid_6742 < n_5993, gtid_6743 < n_5993) (~phys_tid_6744)
        : {i32} {
          let {x_6746 : i32} =
            opaque_res_6507[gtid_6742, gtid_6743]
          return {returns x_6746}
        }
        ({0i32},
        ,
        commutative \ {eta_p_6747 : i32,
                       eta_p_6748 : i32}
          : {i32} ->
          "mandelbrot.fut:15:28-39"
          let {+_res_6749 : i32} =
            add32(eta_p_6747, eta_p_6748)
          in {+_res_6749})
      let {segmap_usable_groups_6752 : i64} =
        sdiv_up64(n_5993, segmap_tblock_size_6751)
      "mandelbrot.fut:14:29-15:67"
      let {defunc_0_map_res_6753 : [n_5993]f32} =
        segmap(thread; ; grid=segmap_usable_groups_6752; blocksize=segmap_tblock_size_6751)
        (gtid_6754 < n_5993) (~phys_tid_6755) : {f32} {
          let {defunc_res_6756 : i32} =
            defunc_res_r_6741[gtid_6754]
          "mandelbrot.fut:15:19-39"
          let {i32_res_6757 : f32} =
            sitofp i32 defunc_res_6756 to f32
          "mandelbrot.fut:15:41-52"
          let {lifted_lambda_res_6758 : f32} =
            fdiv32(i32_res_6757, i64_res_6459)
          return {returns lifted_lambda_res_6758}
        }
      in {defunc_0_map_res_6753}
    }
    : {[n_5993]f32}
  in {defunc_0_map_res_6524}
}
