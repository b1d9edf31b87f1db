types {

}



entry("main",
      {grid: [][]f32},
      {[][]f32})
  entry_main (n_5843 : i64,
              m_5844 : i64,
              grid_5845 : [n_5843][m_5844]f32)
  : {[n_5843][m_5844]f32#([2], [0])} = {
  "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:43-46"
  let {min_arg0_6888 : i64} =
    sub64(n_5843, 1i64)
  "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:74-77"
  let {min_arg0_6889 : i64} =
    sub64(m_5844, 1i64)
  let {nest_size_7131 : i64} =
    mul_nw64(n_5843, m_5844)
  let {segmap_tblock_size_7132 : i64} =
    get_size(segmap_tblock_size_6969, thread_block_size)
  let {segmap_usable_groups_7133 : i64} =
    sdiv_up_safe64(nest_size_7131, segmap_tblock_size_7132)
  "heat.fut:8:28-72"
  let {defunc_0_iterate_res_6883 : [n_5843][m_5844]f32} =
    loop {x_6885 : [n_5843][m_5844]f32} = {grid_5845}
    for _i_6884:i32 < 40i32 do {
      "heat.fut:8:63-67->heat.fut:6:6-105"
      let {defunc_0_map_res_pretr_pretr_7134 : [n_5843][m_5844]f32} =
        segmap(thread; ; grid=segmap_usable_groups_7133; blocksize=segmap_tblock_size_7132)
        (gtid_7135 < n_5843, gtid_7136 < m_5844) (~phys_tid_7137) : {f32} {
          let {binop_y_7200 : i64} =
            smin64(min_arg0_6888, gtid_7135)
          let {index_primexp_7201 : i64} =
            smax64(0i64, binop_y_7200)
          let {binop_x_7222 : bool} =
            sle64(0i64, index_primexp_7201)
          let {binop_y_7225 : bool} =
            slt64(index_primexp_7201, n_5843)
          let {index_primexp_7226 : bool} =
            logand(binop_x_7222, binop_y_7225)
          let {binop_y_7195 : i64} =
            sub64(gtid_7135, 1i64)
          let {binop_y_7196 : i64} =
            smin64(min_arg0_6888, binop_y_7195)
          let {index_primexp_7197 : i64} =
            smax64(0i64, binop_y_7196)
          let {binop_x_7214 : bool} =
            sle64(0i64, index_primexp_7197)
          let {binop_y_7218 : bool} =
            slt64(index_primexp_7197, n_5843)
          let {index_primexp_7219 : bool} =
            logand(binop_x_7214, binop_y_7218)
          let {binop_y_7190 : i64} =
            add64(1i64, gtid_7135)
          let {binop_y_7191 : i64} =
            smin64(min_arg0_6888, binop_y_7190)
          let {index_primexp_7192 : i64} =
            smax64(0i64, binop_y_7191)
          let {binop_x_7205 : bool} =
            sle64(0i64, index_primexp_7192)
          let {binop_y_7209 : bool} =
            slt64(index_primexp_7192, n_5843)
          let {index_primexp_7210 : bool} =
            logand(binop_x_7205, binop_y_7209)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:63-80"
          let {min_res_7145 : i64} =
            smin64(min_arg0_6889, gtid_7136)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:52-80"
          let {max_res_7146 : i64} =
            smax64(0i64, min_res_7145)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
          let {x_7147 : bool} =
            sle64(0i64, max_res_7146)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
          let {y_7148 : bool} =
            slt64(max_res_7146, m_5844)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
          let {bounds_check_7149 : bool} =
            logand(x_7147, y_7148)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
          let {index_ok_7150 : bool} =
            logand(bounds_check_7149, index_primexp_7226)
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
          let {index_certs_7151 : unit} =
            assert(index_ok_7150, {"Index [", index_primexp_7201 : i64, ", ", max_res_7146 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
          "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
          let {lifted_at_res_7152 : f32} =
            #{index_certs_7151}
            x_6885[index_primexp_7201, max_res_7146]
          "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
          let {index_ok_7153 : bool} =
            logand(bounds_check_7149, index_primexp_7219)
          "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
          let {index_certs_7154 : unit} =
            assert(index_ok_7153, {"Index [", index_primexp_7197 : i64, ", ", max_res_7146 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
          "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
          let {lifted_at_res_7155 : f32} =
            #{index_certs_7154}
            x_6885[index_primexp_7197, max_res_7146]
          "heat.fut:8:63-67->heat.fut:6:45-59"
          let {+_lhs_7156 : f32} =
            fadd32(lifted_at_res_7152, lifted_at_res_7155)
          "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
          let {index_ok_7157 : bool} =
            logand(bounds_check_7149, index_primexp_7210)
          "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
          let {index_certs_7158 : unit} =
            assert(index_ok_7157, {"Index [", index_primexp_7192 : i64, ", ", max_res_7146 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
          "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
          let {lifted_at_res_7159 : f32} =
            #{index_certs_7158}
            x_6885[index_primexp_7192, max_res_7146]
          "heat.fut:8:63-67->heat.fut:6:60-74"
          let {+_lhs_7160 : f32} =
            fadd32(+_lhs_7156, lifted_at_res_7159)
          "heat.fut:8:63-67->heat.fut:6:85-88"
          let {at_arg1_7161 : i64} =
            sub64(gtid_7136, 1i64)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:63-80"
          let {min_res_7162 : i64} =
            smin64(min_arg0_6889, at_arg1_7161)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:52-80"
          let {max_res_7163 : i64} =
            smax64(0i64, min_res_7162)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
          let {x_7164 : bool} =
            sle64(0i64, max_res_7163)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
          let {y_7165 : bool} =
            slt64(max_res_7163, m_5844)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
          let {bounds_check_7166 : bool} =
            logand(x_7164, y_7165)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
          let {index_ok_7167 : bool} =
            logand(bounds_check_7166, index_primexp_7226)
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
          let {index_certs_7168 : unit} =
            assert(index_ok_7167, {"Index [", index_primexp_7201 : i64, ", ", max_res_7163 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
          "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
          let {lifted_at_res_7169 : f32} =
            #{index_certs_7168}
            x_6885[index_primexp_7201, max_res_7163]
          "heat.fut:8:63-67->heat.fut:6:75-89"
          let {+_lhs_7170 : f32} =
            fadd32(+_lhs_7160, lifted_at_res_7169)
          "heat.fut:8:63-67->heat.fut:6:100-103"
          let {at_arg1_7171 : i64} =
            add64(1i64, gtid_7136)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:63-80"
          let {min_res_7172 : i64} =
            smin64(min_arg0_6889, at_arg1_7171)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:52-80"
          let {max_res_7173 : i64} =
            smax64(0i64, min_res_7172)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
          let {x_7174 : bool} =
            sle64(0i64, max_res_7173)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
          let {y_7175 : bool} =
            slt64(max_res_7173, m_5844)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
          let {bounds_check_7176 : bool} =
            logand(x_7174, y_7175)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
          let {index_ok_7177 : bool} =
            logand(bounds_check_7176, index_primexp_7226)
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
          let {index_certs_7178 : unit} =
            assert(index_ok_7177, {"Index [", index_primexp_7201 : i64, ", ", max_res_7173 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
          "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
          let {lifted_at_res_7179 : f32} =
            #{index_certs_7178}
            x_6885[index_primexp_7201, max_res_7173]
          "heat.fut:8:63-67->heat.fut:6:90-104"
          let {*_rhs_7180 : f32} =
            fadd32(+_lhs_7170, lifted_at_res_7179)
          "heat.fut:8:63-67->heat.fut:6:35-104"
          let {lifted_lambda_res_7181 : f32} =
            fmul32(0.2f32, *_rhs_7180)
          return {returns lifted_lambda_res_7181}
        }
      in {defunc_0_map_res_pretr_pretr_7134}
    }
  in {defunc_0_iterate_res_6883}
}
