types {

}



entry("main",
      {paths: i64,
       steps: i32},
      {[]f32})
  entry_main (paths_5543 : i64,
              steps_5544 : i32)
  : {[paths_5543]f32#([], [0])} = {
  "monte_carlo.fut:18:53-79"
  let {bounds_invalid_upwards_5701 : bool} =
    slt64(paths_5543, 0i64)
  "monte_carlo.fut:18:53-79"
  let {valid_5702 : bool} =
    neg_bool bounds_invalid_upwards_5701
  "monte_carlo.fut:18:53-79"
  let {range_valid_c_5703 : unit} =
    assert(valid_5702, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", paths_5543 : i64, " is invalid."})
  let {defunc_0_map_res_5733 : [paths_5543]f32} =
    segmap()
    (gtid_5735 < paths_5543) (~flat_tid_5734) : {f32} {
      "monte_carlo.fut:18:69-73->monte_carlo.fut:11:37-49"
      let {unsign_arg0_5707 : i32} =
        #{range_valid_c_5703}
        zext i64 gtid_5735 to i32
      "monte_carlo.fut:18:69-73->monte_carlo.fut:11:5-15:47"
      let {highest_5708 : i32,
           highest_5709 : f32,
           highest_5710 : f32} =
        loop {state_5712 : i32,
              level_5713 : f32,
              highest_5714 : f32} = {unsign_arg0_5707, 0.0f32, 0.0f32}
        for _step_5711:i32 < steps_5544 do {
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:30-42"
          let {mix_arg0_5715 : i32} =
            add32(-1640531527i32, state_5712)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:5:19-24"
          let {^_rhs_5716 : i32} =
            lshr32(mix_arg0_5715, 16i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:5:14-24"
          let {*_lhs_5717 : i32} =
            xor32(mix_arg0_5715, ^_rhs_5716)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:5:27-39"
          let {x_5718 : i32} =
            mul32(2146121005i32, *_lhs_5717)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:6:19-24"
          let {^_rhs_5719 : i32} =
            lshr32(x_5718, 15i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:6:14-24"
          let {*_lhs_5720 : i32} =
            xor32(x_5718, ^_rhs_5719)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:6:27-39"
          let {x_5721 : i32} =
            mul32(-2073254261i32, *_lhs_5720)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:7:13-18"
          let {^_rhs_5722 : i32} =
            lshr32(x_5721, 16i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:7:8-18"
          let {mix_res_5723 : i32} =
            xor32(x_5721, ^_rhs_5722)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:42-46"
          let {u32_arg0_5724 : i32} =
            lshr32(mix_res_5723, 8i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:27-46"
          let {u32_res_5725 : f32} =
            uitofp i32 u32_arg0_5724 to f32
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:48-58"
          let {+_rhs_5726 : f32} =
            fdiv32(u32_res_5725, 1.6777216e7f32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:25-58"
          let {-_lhs_5727 : f32} =
            fadd32(level_5713, +_rhs_5726)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:59-64"
          let {level_5728 : f32} =
            fsub32(-_lhs_5727, 0.5f32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:15:25-46"
          let {max_res_5729 : f32} =
            fmax32(highest_5714, level_5728)
          in {mix_res_5723, level_5728, max_res_5729}
        }
      return {returns highest_5710}
    }
  in {defunc_0_map_res_5733}
}
