types {

}



entry("main",
      {keys: []u32},
      {[]u32})
  entry_main (n_5881 : i64,
              keys_5882 : [n_5881]i32)
  : {[n_5881]i32#([1], [0])} = {
  "radix_sort.fut:11:68-82->radix_sort.fut:7:19-35"
  let {tmp_6051 : i64} =
    sub64(n_5881, 1i64)
  "radix_sort.fut:11:68-82->radix_sort.fut:7:19-35"
  let {x_6052 : bool} =
    sle64(0i64, tmp_6051)
  "radix_sort.fut:11:68-82->radix_sort.fut:7:19-35"
  let {y_6053 : bool} =
    slt64(tmp_6051, n_5881)
  "radix_sort.fut:11:68-82->radix_sort.fut:7:19-35"
  let {bounds_check_6054 : bool} =
    logand(x_6052, y_6053)
  "radix_sort.fut:11:68-82->radix_sort.fut:7:19-35"
  let {index_certs_6055 : unit} =
    assert(bounds_check_6054, {"Index [", tmp_6051 : i64, "] out of bounds for array of shape [", n_5881 : i64, "]."})
  let {segscan_tblock_size_6109 : i64} =
    get_size(segscan_tblock_size_6108, thread_block_size)
  let {num_tblocks_6111 : i64} =
    calc_num_tblocks(n_5881, segscan_num_tblocks_6110, segscan_tblock_size_6109)
  let {segmap_tblock_size_6119 : i64} =
    get_size(segmap_tblock_size_6118, thread_block_size)
  let {num_tblocks_6121 : i64} =
    calc_num_tblocks(n_5881, segmap_num_tblocks_6120, segmap_tblock_size_6119)
  "radix_sort.fut:11:42-82"
  let {main_res_6038 : [n_5881]i32} =
    loop {keys_6040 : [n_5881]i32} = {keys_5882}
    for bit_6039:i32 < 32i32 do {
      let {defunc_0_scan_res_6104 : [n_5881]i64,
           defunc_0_map_res_6105 : [n_5881]i64} =
        segscan(thread; ; grid=num_tblocks_6111; blocksize=segscan_tblock_size_6109)
        (gtid_6113 < n_5881) (~phys_tid_6114)
        : {i64, i64} {
          let {eta_p_6090 : i32} =
            keys_6040[gtid_6113]
          "radix_sort.fut:11:68-82->radix_sort.fut:5:36-55"
          let {unsign_arg0_6091 : i32} =
            ashr32(eta_p_6090, bit_6039)
          "radix_sort.fut:11:68-82->radix_sort.fut:5:36-55"
          let {unsign_arg0_6092 : i32} =
            and32(1i32, unsign_arg0_6091)
          "radix_sort.fut:11:68-82->radix_sort.fut:5:27-55"
          let {i32_res_6093 : i64} =
            sext i32 unsign_arg0_6092 to i64
          return {returns i32_res_6093,
                  returns i32_res_6093}
        }
        ({0i64},
        ,
        \ {eta_p_6048 : i64,
           eta_p_6049 : i64}
          : {i64} ->
          "radix_sort.fut:11:68-82->radix_sort.fut:6:26-29"
          let {defunc_0_op_res_6050 : i64} =
            add64(eta_p_6048, eta_p_6049)
          in {defunc_0_op_res_6050})
      "radix_sort.fut:11:68-82->radix_sort.fut:9:15-24"
      let {smaller_replicate_6071 : [n_5881]i32} =
        copy(keys_6040)
      let {zeros_dev_6129 : [1i64]i64} =
        gpu : {i64} {
          "radix_sort.fut:11:68-82->radix_sort.fut:7:19-35"
          let {last_res_6125 : i64} =
            #{index_certs_6055}
            defunc_0_scan_res_6104[tmp_6051]
          "radix_sort.fut:11:68-82->radix_sort.fut:7:17-35"
          let {zeros_6128 : i64} =
            sub64(n_5881, last_res_6125)
          in {zeros_6128}
        }
      let {scatter_res_6106 : [n_5881]i32} =
        segmap(thread; virtualise; grid=num_tblocks_6121; blocksize=segmap_tblock_size_6119)
        (write_i_6115 < n_5881) (~phys_tid_6116) : {[n_5881]i32} {
          let {eta_p_6080 : i64} =
            defunc_0_map_res_6105[write_i_6115]
          let {eta_p_6081 : i64} =
            defunc_0_scan_res_6104[write_i_6115]
          let {write_value_6082 : i32} =
            keys_6040[write_i_6115]
          "radix_sort.fut:11:68-82->radix_sort.fut:9:27-63->radix_sort.fut:8:26-73"
          let {cond_6083 : bool} =
            eq_i64(eta_p_6080, 1i64)
          "radix_sort.fut:11:68-82->radix_sort.fut:9:27-63->radix_sort.fut:8:26-73"
          let {lifted_place_res_6084 : i64} =
            if cond_6083
            then {
              let {zeros_6130 : i64} =
                zeros_dev_6129[0i64]
              "radix_sort.fut:11:68-82->radix_sort.fut:9:27-63->radix_sort.fut:8:49-55"
              let {-_lhs_6102 : i64} =
                add64(eta_p_6081, zeros_6130)
              "radix_sort.fut:11:68-82->radix_sort.fut:9:27-63->radix_sort.fut:8:56-59"
              let {lifted_place_res_t_res_6103 : i64} =
                sub64(-_lhs_6102, 1i64)
              in {lifted_place_res_t_res_6103}
            } else {
              "radix_sort.fut:11:68-82->radix_sort.fut:9:27-63->radix_sort.fut:8:67-73"
              let {lifted_place_res_f_res_6087 : i64} =
                sub64(write_i_6115, eta_p_6081)
              in {lifted_place_res_f_res_6087}
            }
            : {i64}
          return {smaller_replicate_6071
                  with ([lifted_place_res_6084] = write_value_6082)}
        }
      in {scatter_res_6106}
    }
  in {main_res_6038}
}
