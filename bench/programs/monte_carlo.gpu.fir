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
  let {segmap_tblock_size_5767 : i64} =
    get_size(segmap_tblock_size_5737, thread_block_size)
  let {segmap_usable_groups_5768 : i64} =
    sdiv_up64(paths_5543, segmap_tblock_size_5767)
  "monte_carlo.fut:18:53-79"
  let {defunc_0_map_res_5769 : [paths_5543]f32} =
    segmap(thread; ; grid=segmap_usable_groups_5768; blocksize=segmap_tblock_size_5767)
    (gtid_5770 < paths_5543) (~phys_tid_5771) : {f32} {
      "monte_carlo.fut:18:69-73->monte_carlo.fut:11:37-49"
      let {unsign_arg0_5773 : i32} =
        #{range_valid_c_5703}
        zext i64 gtid_5770 to i32
      "monte_carlo.fut:18:69-73->monte_carlo.fut:11:5-15:47"
      let {highest_5774 : i32,
           highest_5775 : f32,
           highest_5776 : f32} =
        loop {state_5778 : i32,
              level_5779 : f32,
              highest_5780 : f32} = {unsign_arg0_5773, 0.0f32, 0.0f32}
        for _step_5777:i32 < steps_5544 do {
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:30-42"
          let {mix_arg0_5781 : i32} =
            add32(-1640531527i32, state_5778)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:5:19-24"
          let {^_rhs_5782 : i32} =
            lshr32(mix_arg0_5781, 16i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:5:14-24"
          let {*_lhs_5783 : i32} =
            xor32(mix_arg0_5781, ^_rhs_5782)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:5:27-39"
          let {x_5784 : i32} =
            mul32(2146121005i32, *_lhs_5783)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:6:19-24"
          let {^_rhs_5785 : i32} =
            lshr32(x_5784, 15i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:6:14-24"
          let {*_lhs_5786 : i32} =
            xor32(x_5784, ^_rhs_5785)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:6:27-39"
          let {x_5787 : i32} =
            mul32(-2073254261i32, *_lhs_5786)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:7:13-18"
          let {^_rhs_5788 : i32} =
            lshr32(x_5787, 16i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:13:19-42->monte_carlo.fut:7:8-18"
          let {mix_res_5789 : i32} =
            xor32(x_5787, ^_rhs_5788)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:42-46"
          let {u32_arg0_5790 : i32} =
            lshr32(mix_res_5789, 8i32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:27-46"
          let {u32_res_5791 : f32} =
            uitofp i32 u32_arg0_5790 to f32
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:48-58"
          let {+_rhs_5792 : f32} =
            fdiv32(u32_res_5791, 1.6777216e7f32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:25-58"
          let {-_lhs_5793 : f32} =
            fadd32(level_5779, +_rhs_5792)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:14:59-64"
          let {level_5794 : f32} =
            fsub32(-_lhs_5793, 0.5f32)
          "monte_carlo.fut:18:69-73->monte_carlo.fut:15:25-46"
          let {max_res_5795 : f32} =
            fmax32(highest_5780, level_5794)
          in {mix_res_5789, level_5794, max_res_5795}
        }
      return {returns highest_5776}
    }
  in {defunc_0_map_res_5769}
}
