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
  let {defunc_0_map_res_pretr_pretr_6523 : [n_5993][n_5993]i32} =
    par {
      segmap()
      (gtid_6532 < n_5993) (~flat_tid_6531) : {[n_5993]i32} {
        "mandelbrot.fut:14:82-83->mandelbrot.fut:13:21-30"
        let {i64_res_6534 : f32} =
          #{range_valid_c_6451}
          sitofp i64 gtid_6532 to f32
        "mandelbrot.fut:14:82-83->mandelbrot.fut:13:19-30"
        let {/_lhs_6535 : f32} =
          fmul32(3.0f32, i64_res_6534)
        "mandelbrot.fut:14:82-83->mandelbrot.fut:13:31-42"
        let {lifted_scale_res_6536 : f32} =
          fdiv32(/_lhs_6535, i64_res_6459)
        "mandelbrot.fut:14:84-89"
        let {escape_time_arg2_6537 : f32} =
          fsub32(lifted_scale_res_6536, 1.5f32)
        let {defunc_0_map_res_6538 : [n_5993]i32} =
          segmap()
          (gtid_6540 < n_5993) (~flat_tid_6539) : {i32} {
            "mandelbrot.fut:14:65-66->mandelbrot.fut:13:21-30"
            let {i64_res_6542 : f32} =
              #{range_valid_c_6451}
              sitofp i64 gtid_6540 to f32
            "mandelbrot.fut:14:65-66->mandelbrot.fut:13:19-30"
            let {/_lhs_6543 : f32} =
              fmul32(3.0f32, i64_res_6542)
            "mandelbrot.fut:14:65-66->mandelbrot.fut:13:31-42"
            let {lifted_scale_res_6544 : f32} =
              fdiv32(/_lhs_6543, i64_res_6459)
            "mandelbrot.fut:14:67-73"
            let {escape_time_arg1_6545 : f32} =
              fsub32(lifted_scale_res_6544, 2.25f32)
            "mandelbrot.fut:14:40-89->mandelbrot.fut:6:5-8:54"
            let {steps_6546 : bool,
                 steps_6547 : f32,
                 steps_6548 : f32,
                 steps_6549 : i32} =
              loop {loop_while_6550 : bool,
                    x_6551 : f32,
                    y_6552 : f32,
                    steps_6553 : i32} = {cond_6460, 0.0f32, 0.0f32, 0i32}
              while loop_while_6550 do {
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:10-13"
                let {-_lhs_6554 : f32} =
                  fmul32(x_6551, x_6551)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:18-21"
                let {-_rhs_6555 : f32} =
                  fmul32(y_6552, y_6552)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:14-21"
                let {+_lhs_6556 : f32} =
                  fsub32(-_lhs_6554, -_rhs_6555)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:22-26"
                let {tmp_6557 : f32} =
                  fadd32(escape_time_arg1_6545, +_lhs_6556)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:30-33"
                let {*_lhs_6558 : f32} =
                  fmul32(2.0f32, x_6551)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:34-37"
                let {+_lhs_6559 : f32} =
                  fmul32(y_6552, *_lhs_6558)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:38-42"
                let {tmp_6560 : f32} =
                  fadd32(escape_time_arg2_6537, +_lhs_6559)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:50-53"
                let {tmp_6561 : i32} =
                  add32(1i32, steps_6553)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:11-45"
                let {cond_6562 : bool} =
                  slt32(tmp_6561, limit_5994)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:30-33"
                let {+_lhs_6563 : f32} =
                  fmul32(tmp_6557, tmp_6557)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:38-41"
                let {+_rhs_6564 : f32} =
                  fmul32(tmp_6560, tmp_6560)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:34-41"
                let {<_lhs_6565 : f32} =
                  fadd32(+_lhs_6563, +_rhs_6564)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:42-45"
                let {loop_cond_t_res_6566 : bool} =
                  lt32(<_lhs_6565, 4.0f32)
                "mandelbrot.fut:14:40-89"
                let {x_6567 : bool} =
                  logand(cond_6562, loop_cond_t_res_6566)
                in {x_6567, tmp_6557, tmp_6560, tmp_6561}
              }
            return {returns steps_6549}
          }
        return {returns defunc_0_map_res_6538}
      }
    }
    seq {
      segmap()
      (gtid_6526 < n_5993) (~flat_tid_6525) : {[n_5993]i32} {
        "mandelbrot.fut:14:82-83->mandelbrot.fut:13:21-30"
        let {i64_res_6465 : f32} =
          #{range_valid_c_6451}
          sitofp i64 gtid_6526 to f32
        "mandelbrot.fut:14:82-83->mandelbrot.fut:13:19-30"
        let {/_lhs_6466 : f32} =
          fmul32(3.0f32, i64_res_6465)
        "mandelbrot.fut:14:82-83->mandelbrot.fut:13:31-42"
        let {lifted_scale_res_6467 : f32} =
          fdiv32(/_lhs_6466, i64_res_6459)
        "mandelbrot.fut:14:84-89"
        let {escape_time_arg2_6468 : f32} =
          fsub32(lifted_scale_res_6467, 1.5f32)
        "mandelbrot.fut:14:15-90"
        let {result_6592 : [n_5993]i32} =
          scratch(i32, n_5993)
        "mandelbrot.fut:14:15-90"
        let {defunc_0_map_res_6521 : [n_5993]i32} =
          loop {mapout_6593 : *[n_5993]i32} = {result_6592}
          for i_6594:i64 < n_5993 do {
            "mandelbrot.fut:14:65-66->mandelbrot.fut:13:21-30"
            let {i64_res_6471 : f32} =
              #{range_valid_c_6451}
              sitofp i64 i_6594 to f32
            "mandelbrot.fut:14:65-66->mandelbrot.fut:13:19-30"
            let {/_lhs_6472 : f32} =
              fmul32(3.0f32, i64_res_6471)
            "mandelbrot.fut:14:65-66->mandelbrot.fut:13:31-42"
            let {lifted_scale_res_6473 : f32} =
              fdiv32(/_lhs_6472, i64_res_6459)
            "mandelbrot.fut:14:67-73"
            let {escape_time_arg1_6474 : f32} =
              fsub32(lifted_scale_res_6473, 2.25f32)
            "mandelbrot.fut:14:40-89->mandelbrot.fut:6:5-8:54"
            let {steps_6475 : bool,
                 steps_6476 : f32,
                 steps_6477 : f32,
                 steps_6478 : i32} =
              loop {loop_while_6479 : bool,
                    x_6480 : f32,
                    y_6481 : f32,
                    steps_6482 : i32} = {cond_6460, 0.0f32, 0.0f32, 0i32}
              while loop_while_6479 do {
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:10-13"
                let {-_lhs_6483 : f32} =
                  fmul32(x_6480, x_6480)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:18-21"
                let {-_rhs_6484 : f32} =
                  fmul32(y_6481, y_6481)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:14-21"
                let {+_lhs_6485 : f32} =
                  fsub32(-_lhs_6483, -_rhs_6484)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:22-26"
                let {tmp_6486 : f32} =
                  fadd32(escape_time_arg1_6474, +_lhs_6485)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:30-33"
                let {*_lhs_6487 : f32} =
                  fmul32(2.0f32, x_6480)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:34-37"
                let {+_lhs_6488 : f32} =
                  fmul32(y_6481, *_lhs_6487)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:38-42"
                let {tmp_6489 : f32} =
                  fadd32(escape_time_arg2_6468, +_lhs_6488)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:8:50-53"
                let {tmp_6490 : i32} =
                  add32(1i32, steps_6482)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:11-45"
                let {cond_6491 : bool} =
                  slt32(tmp_6490, limit_5994)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:30-33"
                let {+_lhs_6492 : f32} =
                  fmul32(tmp_6486, tmp_6486)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:38-41"
                let {+_rhs_6493 : f32} =
                  fmul32(tmp_6489, tmp_6489)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:34-41"
                let {<_lhs_6494 : f32} =
                  fadd32(+_lhs_6492, +_rhs_6493)
                "mandelbrot.fut:14:40-89->mandelbrot.fut:7:42-45"
                let {loop_cond_t_res_6495 : bool} =
                  lt32(<_lhs_6494, 4.0f32)
                "mandelbrot.fut:14:40-89"
                let {x_6496 : bool} =
                  logand(cond_6491, loop_cond_t_res_6495)
                in {x_6496, tmp_6486, tmp_6489, tmp_6490}
              }
            let {lw_dest_6595 : [n_5993]i32} =
              mapout_6593 with [i_6594] = steps_6478
            in {lw_dest_6595}
          }
        return {returns defunc_0_map_res_6521}
      }
    }
  "mandelbrot.fut:15:55-67"
  let {opaque_res_6507 : [n_5993][n_5993]i32} =
    opaque(defunc_0_map_res_pretr_pretr_6523)
  let {defunc_0_map_res_6524 : [n_5993]f32} =
    par {
      segmap()
      (gtid_6575 < n_5993) (~flat_tid_6574) : {f32} {
        let {defunc_res_6577 : i32} =
          segred()
          (gtid_6579 < n_5993) (~flat_tid_6578)
          : {i32} {
            let {x_6580 : i32} =
              opaque_res_6507[gtid_6575, gtid_6579]
            return {returns x_6580}
          }
          ({0i32},
          ,
          commutative \ {eta_p_6581 : i32,
                         eta_p_6582 : i32}
            : {i32} ->
            "mandelbrot.fut:15:28-39"
            let {+_res_6583 : i32} =
              add32(eta_p_6581, eta_p_6582)
            in {+_res_6583})
        "mandelbrot.fut:15:19-39"
        let {i32_res_6584 : f32} =
          sitofp i32 defunc_res_6577 to f32
        "mandelbrot.fut:15:41-52"
        let {lifted_lambda_res_6585 : f32} =
          fdiv32(i32_res_6584, i64_res_6459)
        return {returns lifted_lambda_res_6585}
      }
    }
    seq {
      segmap()
      (gtid_6569 < n_5993) (~flat_tid_6568) : {f32} {
        "mandelbrot.fut:15:28-39"
        let {defunc_res_6522 : i32} =
          loop {redout_6596 : i32} = {0i32}
          for i_6597:i64 < n_5993 do {
            let {x_6511 : i32} =
              opaque_res_6507[gtid_6569, i_6597]
            "mandelbrot.fut:15:28-39"
            let {+_res_6514 : i32} =
              add32(x_6511, redout_6596)
            in {+_res_6514}
          }
        "mandelbrot.fut:15:19-39"
        let {i32_res_6515 : f32} =
          sitofp i32 defunc_res_6522 to f32
        "mandelbrot.fut:15:41-52"
        let {lifted_lambda_res_6517 : f32} =
          fdiv32(i32_res_6515, i64_res_6459)
        return {returns lifted_lambda_res_6517}
      }
    }
  in {defunc_0_map_res_6524}
}
