types {

}



entry("main",
      {xs: []f32,
       ys: []f32,
       zs: []f32,
       masses: []f32},
      {[]f32,
       []f32,
       []f32})
  entry_main (n_6262 : i64,
              xs_6263 : [n_6262]f32,
              ys_6264 : [n_6262]f32,
              zs_6265 : [n_6262]f32,
              masses_6266 : [n_6262]f32)
  : {[n_6262]f32#([1, 2, 3, 4], [0, 1, 2]),
     [n_6262]f32#([1, 2, 3, 4], [0, 1, 2]),
     [n_6262]f32#([1, 2, 3, 4], [0, 1, 2])} = {
  let {suff_outer_par_6616 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= n_6262
  let {nest_size_6752 : i64} =
    mul_nw64(n_6262, n_6262)
  let {segred_tblock_size_6753 : i64} =
    get_size(segred_tblock_size_6708, thread_block_size)
  let {num_tblocks_6754 : i64} =
    calc_num_tblocks(nest_size_6752, segred_num_tblocks_6710, segred_tblock_size_6753)
  let {tile_size_6801 : i64} =
    get_size(tile_size_6800, thread_block_size)
  let {defunc_0_map_res_6612 : [n_6262]f32,
       defunc_0_map_res_6613 : [n_6262]f32,
       defunc_0_map_res_6614 : [n_6262]f32} =
    if <equiv> suff_outer_par_6616
    then {
      let {ldim_6802 : i64} =
        sdiv_up64(n_6262, tile_size_6801)
      let {num_whole_tiles_6828 : i64} =
        squot64(n_6262, tile_size_6801)
      let {residual_input_7053 : i64} =
        srem64(n_6262, tile_size_6801)
      let {cond_7054 : bool} =
        eq_i64(residual_input_7053, 0i64)
      let {binop_x_7073 : i64} =
        mul_nw64(tile_size_6801, num_whole_tiles_6828)
      "nbody.fut:14:14-86"
      let {defunc_0_map_res_6664 : [n_6262]f32,
           defunc_0_map_res_6665 : [n_6262]f32,
           defunc_0_map_res_6666 : [n_6262]f32} =
        segmap(block; ; grid=ldim_6802; blocksize=tile_size_6801)
        (gid_6798 < ldim_6802) (~gid_flat_6799) : {f32, f32, f32} {
          let {binop_x_6813 : i64} =
            mul_nw64(gid_6798, tile_size_6801)
          let {prelude_6825 : [tile_size_6801]f32,
               prelude_6826 : [tile_size_6801]f32,
               prelude_6827 : [tile_size_6801]f32} =
            segmap(inblock; )
            (ltid_6803 < tile_size_6801) (~ltid_flat_6804) : {f32, f32, f32} {
              let {gtid_6814 : i64} =
                add_nw64(ltid_6803, binop_x_6813)
              let {cond_6815 : bool} =
                slt64(gtid_6814, n_6262)
              let {pre_6816 : f32,
                   pre_6817 : f32,
                   pre_6818 : f32} =
                if cond_6815
                then {
                  let {eta_p_6819 : f32} =
                    xs_6263[gtid_6814]
                  let {eta_p_6820 : f32} =
                    ys_6264[gtid_6814]
                  let {eta_p_6821 : f32} =
                    zs_6265[gtid_6814]
                  in {eta_p_6819, eta_p_6820, eta_p_6821}
                } else {0.0f32, 0.0f32, 0.0f32}
                : {f32,
                   f32,
                   f32}
              return {returns (private) pre_6816,
                      returns (private) pre_6817,
                      returns (private) pre_6818}
            }
          let {mergeinit_6834 : [tile_size_6801]f32,
               mergeinit_6835 : [tile_size_6801]f32,
               mergeinit_6836 : [tile_size_6801]f32} =
            segmap(inblock; )
            (ltid_6829 < tile_size_6801) (~ltid_flat_6830) : {f32, f32, f32} {

              return {returns (private) 0.0f32,
                      returns (private) 0.0f32,
                      returns (private) 0.0f32}
            }
          let {accs_7020 : [tile_size_6801]f32,
               accs_7021 : [tile_size_6801]f32,
               accs_7022 : [tile_size_6801]f32} =
            loop {eta_p_merge_6837 : *[tile_size_6801]f32,
                  eta_p_merge_6838 : *[tile_size_6801]f32,
                  eta_p_merge_6839 : *[tile_size_6801]f32} = {mergeinit_6834, mergeinit_6835, mergeinit_6836}
            for tile_id_6840:i64 < num_whole_tiles_6828 do {
              let {binop_x_6950 : i64} =
                mul_nw64(tile_size_6801, tile_id_6840)
              let {full_tile_6944 : [tile_size_6801]f32,
                   full_tile_6945 : [tile_size_6801]f32,
                   full_tile_6946 : [tile_size_6801]f32,
                   full_tile_6947 : [tile_size_6801]f32} =
                segmap(inblock; )
                (ltid_6948 < tile_size_6801) (~ltid_flat_6949) : {f32, f32, f32, f32} {
                  let {j_6951 : i64} =
                    add_nw64(ltid_6948, binop_x_6950)
                  let {cond_6957 : bool} =
                    slt64(j_6951, n_6262)
                  let {pre1d_6958 : f32,
                       pre1d_6959 : f32,
                       pre1d_6960 : f32,
                       pre1d_6961 : f32} =
                    if cond_6957
                    then {
                      let {tile_elem_6962 : f32} =
                        xs_6263[j_6951]
                      let {tile_elem_6963 : f32} =
                        ys_6264[j_6951]
                      let {tile_elem_6964 : f32} =
                        zs_6265[j_6951]
                      let {tile_elem_6965 : f32} =
                        masses_6266[j_6951]
                      in {tile_elem_6962, tile_elem_6963, tile_elem_6964, tile_elem_6965}
                    } else {0.0f32, 0.0f32, 0.0f32, 0.0f32}
                    : {f32,
                       f32,
                       f32,
                       f32}
                  return {returns (manifest) pre1d_6958,
                          returns (manifest) pre1d_6959,
                          returns (manifest) pre1d_6960,
                          returns (manifest) pre1d_6961}
                }
              let {acc_6970 : [tile_size_6801]f32,
                   acc_6971 : [tile_size_6801]f32,
                   acc_6972 : [tile_size_6801]f32} =
                segmap(inblock; )
                (ltid_6973 < tile_size_6801) (~ltid_flat_6974) : {f32, f32, f32} {
                  let {gtid_6976 : i64} =
                    add_nw64(binop_x_6813, ltid_6973)
                  let {acc_6980 : f32} =
                    eta_p_merge_6837[ltid_6973]
                  let {acc_6981 : f32} =
                    eta_p_merge_6838[ltid_6973]
                  let {acc_6982 : f32} =
                    eta_p_merge_6839[ltid_6973]
                  let {cond_6983 : bool} =
                    slt64(gtid_6976, n_6262)
                  let {acc_6984 : f32,
                       acc_6985 : f32,
                       acc_6986 : f32} =
                    if cond_6983
                    then {
                      let {eta_p_6977 : f32} =
                        prelude_6825[ltid_6973]
                      let {eta_p_6978 : f32} =
                        prelude_6826[ltid_6973]
                      let {eta_p_6979 : f32} =
                        prelude_6827[ltid_6973]
                      let {x_6987 : f32,
                           x_6988 : f32,
                           x_6989 : f32} =
                        loop {redout_7182 : f32,
                              redout_7183 : f32,
                              redout_7184 : f32} = {acc_6980, acc_6981, acc_6982}
                        for i_7185:i64 < tile_size_6801 do {
                          let {eta_p_6990 : f32} =
                            full_tile_6944[i_7185]
                          let {eta_p_6991 : f32} =
                            full_tile_6945[i_7185]
                          let {eta_p_6992 : f32} =
                            full_tile_6946[i_7185]
                          let {eta_p_6993 : f32} =
                            full_tile_6947[i_7185]
                          "nbody.fut:14:60-64->nbody.fut:5:26-29"
                          let {tmp_6994 : f32} =
                            fsub32(eta_p_6990, eta_p_6977)
                          "nbody.fut:14:60-64->nbody.fut:5:34-37"
                          let {tmp_6995 : f32} =
                            fsub32(eta_p_6991, eta_p_6978)
                          "nbody.fut:14:60-64->nbody.fut:5:42-45"
                          let {tmp_6996 : f32} =
                            fsub32(eta_p_6992, eta_p_6979)
                          "nbody.fut:14:60-64->nbody.fut:6:34-38"
                          let {+_lhs_6997 : f32} =
                            fmul32(tmp_6994, tmp_6994)
                          "nbody.fut:14:60-64->nbody.fut:6:44-48"
                          let {+_rhs_6998 : f32} =
                            fmul32(tmp_6995, tmp_6995)
                          "nbody.fut:14:60-64->nbody.fut:6:39-48"
                          let {+_lhs_6999 : f32} =
                            fadd32(+_lhs_6997, +_rhs_6998)
                          "nbody.fut:14:60-64->nbody.fut:6:54-58"
                          let {+_rhs_7000 : f32} =
                            fmul32(tmp_6996, tmp_6996)
                          "nbody.fut:14:60-64->nbody.fut:6:49-58"
                          let {+_lhs_7001 : f32} =
                            fadd32(+_lhs_6999, +_rhs_7000)
                          "nbody.fut:14:60-64->nbody.fut:6:59-65"
                          let {sqrt_arg0_7002 : f32} =
                            fadd32(1.0e-2f32, +_lhs_7001)
                          "nbody.fut:14:60-64->nbody.fut:6:21-65"
                          let {sqrt_res_7003 : f32} =
                            apply sqrt32(sqrt_arg0_7002)
                            : {f32}
                          "nbody.fut:14:60-64->nbody.fut:6:19-66"
                          let {inverse_7004 : f32} =
                            fdiv32(1.0f32, sqrt_res_7003)
                          "nbody.fut:14:60-64->nbody.fut:7:23-32"
                          let {*_lhs_7005 : f32} =
                            fmul32(eta_p_6993, inverse_7004)
                          "nbody.fut:14:60-64->nbody.fut:7:33-42"
                          let {*_lhs_7006 : f32} =
                            fmul32(inverse_7004, *_lhs_7005)
                          "nbody.fut:14:60-64->nbody.fut:7:43-52"
                          let {strength_7007 : f32} =
                            fmul32(inverse_7004, *_lhs_7006)
                          "nbody.fut:14:60-64->nbody.fut:8:16-20"
                          let {tmp_7008 : f32} =
                            fmul32(tmp_6994, strength_7007)
                          "nbody.fut:14:60-64->nbody.fut:8:31-35"
                          let {tmp_7009 : f32} =
                            fmul32(tmp_6995, strength_7007)
                          "nbody.fut:14:60-64->nbody.fut:8:46-50"
                          let {tmp_7010 : f32} =
                            fmul32(tmp_6996, strength_7007)
                          "nbody.fut:14:40-43->nbody.fut:10:52-56"
                          let {tmp_7017 : f32} =
                            fadd32(tmp_7008, redout_7182)
                          "nbody.fut:14:40-43->nbody.fut:10:60-64"
                          let {tmp_7018 : f32} =
                            fadd32(tmp_7009, redout_7183)
                          "nbody.fut:14:40-43->nbody.fut:10:68-72"
                          let {tmp_7019 : f32} =
                            fadd32(tmp_7010, redout_7184)
                          in {tmp_7017, tmp_7018, tmp_7019}
                        }
                      in {x_6987, x_6988, x_6989}
                    } else {acc_6980, acc_6981, acc_6982}
                    : {f32,
                       f32,
                       f32}
                  return {returns (private) acc_6984,
                          returns (private) acc_6985,
                          returns (private) acc_6986}
                }
              in {acc_6970, acc_6971, acc_6972}
            }
          let {acc_after_residual_7162 : [tile_size_6801]f32,
               acc_after_residual_7163 : [tile_size_6801]f32,
               acc_after_residual_7164 : [tile_size_6801]f32} =
            if cond_7054
            then {accs_7020, accs_7021, accs_7022} else {
              let {full_tile_7093 : [tile_size_6801]f32,
                   full_tile_7094 : [tile_size_6801]f32,
                   full_tile_7095 : [tile_size_6801]f32,
                   full_tile_7096 : [tile_size_6801]f32} =
                segmap(inblock; )
                (ltid_7055 < tile_size_6801) (~ltid_flat_7056) : {f32, f32, f32, f32} {
                  let {j_7074 : i64} =
                    add_nw64(ltid_7055, binop_x_7073)
                  let {cond_7080 : bool} =
                    slt64(j_7074, n_6262)
                  let {pre1d_7081 : f32,
                       pre1d_7082 : f32,
                       pre1d_7083 : f32,
                       pre1d_7084 : f32} =
                    if cond_7080
                    then {
                      let {tile_elem_7085 : f32} =
                        xs_6263[j_7074]
                      let {tile_elem_7086 : f32} =
                        ys_6264[j_7074]
                      let {tile_elem_7087 : f32} =
                        zs_6265[j_7074]
                      let {tile_elem_7088 : f32} =
                        masses_6266[j_7074]
                      in {tile_elem_7085, tile_elem_7086, tile_elem_7087, tile_elem_7088}
                    } else {0.0f32, 0.0f32, 0.0f32, 0.0f32}
                    : {f32,
                       f32,
                       f32,
                       f32}
                  return {returns (manifest) pre1d_7081,
                          returns (manifest) pre1d_7082,
                          returns (manifest) pre1d_7083,
                          returns (manifest) pre1d_7084}
                }
              let {acc_7159 : [tile_size_6801]f32,
                   acc_7160 : [tile_size_6801]f32,
                   acc_7161 : [tile_size_6801]f32} =
                segmap(inblock; )
                (ltid_7101 < tile_size_6801) (~ltid_flat_7102) : {f32, f32, f32} {
                  let {gtid_7115 : i64} =
                    add_nw64(binop_x_6813, ltid_7101)
                  let {acc_7119 : f32} =
                    accs_7020[ltid_7101]
                  let {acc_7120 : f32} =
                    accs_7021[ltid_7101]
                  let {acc_7121 : f32} =
                    accs_7022[ltid_7101]
                  let {cond_7122 : bool} =
                    slt64(gtid_7115, n_6262)
                  let {acc_7123 : f32,
                       acc_7124 : f32,
                       acc_7125 : f32} =
                    if cond_7122
                    then {
                      let {eta_p_7116 : f32} =
                        prelude_6825[ltid_7101]
                      let {eta_p_7117 : f32} =
                        prelude_6826[ltid_7101]
                      let {eta_p_7118 : f32} =
                        prelude_6827[ltid_7101]
                      let {x_7126 : f32,
                           x_7127 : f32,
                           x_7128 : f32} =
                        loop {redout_7186 : f32,
                              redout_7187 : f32,
                              redout_7188 : f32} = {acc_7119, acc_7120, acc_7121}
                        for i_7189:i64 < residual_input_7053 do {
                          let {eta_p_7129 : f32} =
                            full_tile_7093[i_7189]
                          let {eta_p_7130 : f32} =
                            full_tile_7094[i_7189]
                          let {eta_p_7131 : f32} =
                            full_tile_7095[i_7189]
                          let {eta_p_7132 : f32} =
                            full_tile_7096[i_7189]
                          "nbody.fut:14:60-64->nbody.fut:5:26-29"
                          let {tmp_7133 : f32} =
                            fsub32(eta_p_7129, eta_p_7116)
                          "nbody.fut:14:60-64->nbody.fut:5:34-37"
                          let {tmp_7134 : f32} =
                            fsub32(eta_p_7130, eta_p_7117)
                          "nbody.fut:14:60-64->nbody.fut:5:42-45"
                          let {tmp_7135 : f32} =
                            fsub32(eta_p_7131, eta_p_7118)
                          "nbody.fut:14:60-64->nbody.fut:6:34-38"
                          let {+_lhs_7136 : f32} =
                            fmul32(tmp_7133, tmp_7133)
                          "nbody.fut:14:60-64->nbody.fut:6:44-48"
                          let {+_rhs_7137 : f32} =
                            fmul32(tmp_7134, tmp_7134)
                          "nbody.fut:14:60-64->nbody.fut:6:39-48"
                          let {+_lhs_7138 : f32} =
                            fadd32(+_lhs_7136, +_rhs_7137)
                          "nbody.fut:14:60-64->nbody.fut:6:54-58"
                          let {+_rhs_7139 : f32} =
                            fmul32(tmp_7135, tmp_7135)
                          "nbody.fut:14:60-64->nbody.fut:6:49-58"
                          let {+_lhs_7140 : f32} =
                            fadd32(+_lhs_7138, +_rhs_7139)
                          "nbody.fut:14:60-64->nbody.fut:6:59-65"
                          let {sqrt_arg0_7141 : f32} =
                            fadd32(1.0e-2f32, +_lhs_7140)
                          "nbody.fut:14:60-64->nbody.fut:6:21-65"
                          let {sqrt_res_7142 : f32} =
                            apply sqrt32(sqrt_arg0_7141)
                            : {f32}
                          "nbody.fut:14:60-64->nbody.fut:6:19-66"
                          let {inverse_7143 : f32} =
                            fdiv32(1.0f32, sqrt_res_7142)
                          "nbody.fut:14:60-64->nbody.fut:7:23-32"
                          let {*_lhs_7144 : f32} =
                            fmul32(eta_p_7132, inverse_7143)
                          "nbody.fut:14:60-64->nbody.fut:7:33-42"
                          let {*_lhs_7145 : f32} =
                            fmul32(inverse_7143, *_lhs_7144)
                          "nbody.fut:14:60-64->nbody.fut:7:43-52"
                          let {strength_7146 : f32} =
                            fmul32(inverse_7143, *_lhs_7145)
                          "nbody.fut:14:60-64->nbody.fut:8:16-20"
                          let {tmp_7147 : f32} =
                            fmul32(tmp_7133, strength_7146)
                          "nbody.fut:14:60-64->nbody.fut:8:31-35"
                          let {tmp_7148 : f32} =
                            fmul32(tmp_7134, strength_7146)
                          "nbody.fut:14:60-64->nbody.fut:8:46-50"
                          let {tmp_7149 : f32} =
                            fmul32(tmp_7135, strength_7146)
                          "nbody.fut:14:40-43->nbody.fut:10:52-56"
                          let {tmp_7156 : f32} =
                            fadd32(tmp_7147, redout_7186)
                          "nbody.fut:14:40-43->nbody.fut:10:60-64"
                          let {tmp_7157 : f32} =
                            fadd32(tmp_7148, redout_7187)
                          "nbody.fut:14:40-43->nbody.fut:10:68-72"
                          let {tmp_7158 : f32} =
                            fadd32(tmp_7149, redout_7188)
                          in {tmp_7156, tmp_7157, tmp_7158}
                        }
                      in {x_7126, x_7127, x_7128}
                    } else {acc_7119, acc_7120, acc_7121}
                    : {f32,
                       f32,
                       f32}
                  return {returns (private) acc_7123,
                          returns (private) acc_7124,
                          returns (private) acc_7125}
                }
              in {acc_7159, acc_7160, acc_7161}
            }
            : {[tile_size_6801]f32,
               [tile_size_6801]f32,
               [tile_size_6801]f32}
          return {tile(n_6262 / tile_size_6801) acc_after_residual_7162,
                  tile(n_6262 / tile_size_6801) acc_after_residual_7163,
                  tile(n_6262 / tile_size_6801) acc_after_residual_7164}
        }
      in {defunc_0_map_res_6664, defunc_0_map_res_6665, defunc_0_map_res_6666}
    } else {
      let {defunc_0_map_res_6756 : [n_6262]f32,
           defunc_0_map_res_6757 : [n_6262]f32,
           defunc_0_map_res_6758 : [n_6262]f32} =
        segred(thread; ; grid=num_tblocks_6754; blocksize=segred_tblock_size_6753)
        (gtid_6759 < n_6262, gtid_6760 < n_6262) (~phys_tid_6761)
        : {f32, f32, f32} {
          let {eta_p_6762 : f32} =
            xs_6263[gtid_6759]
          let {eta_p_6763 : f32} =
            ys_6264[gtid_6759]
          let {eta_p_6764 : f32} =
            zs_6265[gtid_6759]
          let {eta_p_6765 : f32} =
            xs_6263[gtid_6760]
          let {eta_p_6766 : f32} =
            ys_6264[gtid_6760]
          let {eta_p_6767 : f32} =
            zs_6265[gtid_6760]
          let {eta_p_6768 : f32} =
            masses_6266[gtid_6760]
          "nbody.fut:14:60-64->nbody.fut:5:26-29"
          let {tmp_6769 : f32} =
            fsub32(eta_p_6765, eta_p_6762)
          "nbody.fut:14:60-64->nbody.fut:5:34-37"
          let {tmp_6770 : f32} =
            fsub32(eta_p_6766, eta_p_6763)
          "nbody.fut:14:60-64->nbody.fut:5:42-45"
          let {tmp_6771 : f32} =
            fsub32(eta_p_6767, eta_p_6764)
          "nbody.fut:14:60-64->nbody.fut:6:34-38"
          let {+_lhs_6772 : f32} =
            fmul32(tmp_6769, tmp_6769)
          "nbody.fut:14:60-64->nbody.fut:6:44-48"
          let {+_rhs_6773 : f32} =
            fmul32(tmp_6770, tmp_6770)
          "nbody.fut:14:60-64->nbody.fut:6:39-48"
          let {+_lhs_6774 : f32} =
            fadd32(+_lhs_6772, +_rhs_6773)
          "nbody.fut:14:60-64->nbody.fut:6:54-58"
          let {+_rhs_6775 : f32} =
            fmul32(tmp_6771, tmp_6771)
          "nbody.fut:14:60-64->nbody.fut:6:49-58"
          let {+_lhs_6776 : f32} =
            fadd32(+_lhs_6774, +_rhs_6775)
          "nbody.fut:14:60-64->nbody.fut:6:59-65"
          let {sqrt_arg0_6777 : f32} =
            fadd32(1.0e-2f32, +_lhs_6776)
          "nbody.fut:14:60-64->nbody.fut:6:21-65"
          let {sqrt_res_6778 : f32} =
            apply sqrt32(sqrt_arg0_6777)
            : {f32}
          "nbody.fut:14:60-64->nbody.fut:6:19-66"
          let {inverse_6779 : f32} =
            fdiv32(1.0f32, sqrt_res_6778)
          "nbody.fut:14:60-64->nbody.fut:7:23-32"
          let {*_lhs_6780 : f32} =
            fmul32(eta_p_6768, inverse_6779)
          "nbody.fut:14:60-64->nbody.fut:7:33-42"
          let {*_lhs_6781 : f32} =
            fmul32(inverse_6779, *_lhs_6780)
          "nbody.fut:14:60-64->nbody.fut:7:43-52"
          let {strength_6782 : f32} =
            fmul32(inverse_6779, *_lhs_6781)
          "nbody.fut:14:60-64->nbody.fut:8:16-20"
          let {tmp_6783 : f32} =
            fmul32(tmp_6769, strength_6782)
          "nbody.fut:14:60-64->nbody.fut:8:31-35"
          let {tmp_6784 : f32} =
            fmul32(tmp_6770, strength_6782)
          "nbody.fut:14:60-64->nbody.fut:8:46-50"
          let {tmp_6785 : f32} =
            fmul32(tmp_6771, strength_6782)
          return {returns tmp_6783,
                  returns tmp_6784,
                  returns tmp_6785}
        }
        ({0.0f32, 0.0f32, 0.0f32},
        ,
        commutative \ {eta_p_6786 : f32,
                       eta_p_6787 : f32,
                       eta_p_6788 : f32,
                       eta_p_6789 : f32,
                       eta_p_6790 : f32,
                       eta_p_6791 : f32}
          : {f32,
             f32,
             f32} ->
          "nbody.fut:14:40-43->nbody.fut:10:52-56"
          let {tmp_6792 : f32} =
            fadd32(eta_p_6786, eta_p_6789)
          "nbody.fut:14:40-43->nbody.fut:10:60-64"
          let {tmp_6793 : f32} =
            fadd32(eta_p_6787, eta_p_6790)
          "nbody.fut:14:40-43->nbody.fut:10:68-72"
          let {tmp_6794 : f32} =
            fadd32(eta_p_6788, eta_p_6791)
          in {tmp_6792, tmp_6793, tmp_6794})
      in {defunc_0_map_res_6756, defunc_0_map_res_6757, defunc_0_map_res_6758}
    }
    : {[n_6262]f32,
       [n_6262]f32,
       [n_6262]f32}
  in {defunc_0_map_res_6612, defunc_0_map_res_6613, defunc_0_map_res_6614}
}
