types {

}



entry("main",
      {basis: [][]f32,
       series: [][]f32},
      {[][][]f32})
  entry_main (k_5953 : i64,
              n_5954 : i64,
              m_5955 : i64,
              basis_5956 : [k_5953][n_5954]f32,
              series_5957 : [m_5955][n_5954]f32)
  : {[m_5955][k_5953][k_5953]f32#([3, 4], [0])} = {
  let {y_6496 : i64} =
    mul_nw64(k_5953, k_5953)
  let {comparatee_6497 : i64} =
    mul_nw64(m_5955, y_6496)
  let {suff_outer_par_6498 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= comparatee_6497
  let {nest_size_6522 : i64} =
    mul_nw64(n_5954, comparatee_6497)
  let {segred_tblock_size_6523 : i64} =
    get_size(segred_tblock_size_6377, thread_block_size)
  let {num_tblocks_6524 : i64} =
    calc_num_tblocks(nest_size_6522, segred_num_tblocks_6379, segred_tblock_size_6523)
  let {Tx_6550 : i64} =
    get_size(Tx_6548, tile_size)
  let {Ty_6551 : i64} =
    get_size(Ty_6549, tile_size)
  let {Ty_6552 : i64} =
    smin64(k_5953, Ty_6551)
  let {Tx_6553 : i64} =
    smin64(k_5953, Tx_6550)
  let {gridDim_z_6556 : i64} =
    sdiv_up64(m_5955, 30i64)
  let {tblock_size_tile3d_6559 : i64} =
    mul_nw64(Ty_6552, Tx_6553)
  let {defunc_0_map_res_pretr_6499 : [m_5955][k_5953][k_5953]f32} =
    if <equiv> suff_outer_par_6498
    then {
      let {series_transp_6547 : [m_5955][n_5954]f32} =
        manifest(series_5957, (1, 0))
      let {gridDim_x_6554 : i64} =
        sdiv_up64(k_5953, Tx_6553)
      let {gridDim_y_6555 : i64} =
        sdiv_up64(k_5953, Ty_6552)
      let {binop_x_6557 : i64} =
        mul_nw64(gridDim_y_6555, gridDim_z_6556)
      let {grid_size_tile3d_6558 : i64} =
        mul_nw64(gridDim_x_6554, binop_x_6557)
      let {count_shmem_6560 : i64} =
        sdiv_up64(30i64, tblock_size_tile3d_6559)
      "masked_gram.fut:7:33-8:90"
      let {defunc_0_map_res_pretr_6500 : [m_5955][k_5953][k_5953]f32} =
        segmap(block; ; grid=grid_size_tile3d_6558; blocksize=tblock_size_tile3d_6559)
        (gid_z_6563 < gridDim_z_6556, gid_y_6562 < gridDim_y_6555, gid_x_6561 < gridDim_x_6554) (~gid_flat_6564) : {f32} {
          let {ii_6565 : i64} =
            mul_nw64(30i64, gid_z_6563)
          let {jj1_6566 : i64} =
            mul_nw64(Ty_6552, gid_y_6562)
          let {jj2_6567 : i64} =
            mul_nw64(Tx_6553, gid_x_6561)
          let {res_6584 : [Ty_6552][Tx_6553][30i64]f32} =
            segmap(inblock; full [])
            (ltid_y_6577 < Ty_6552, ltid_x_6576 < Tx_6553) (~ltid_flat_6578) : {[30i64]f32} {
              let {res_init_6579 : [30i64]f32} =
                scratch(f32, 30i64)
              let {loop_6580 : [30i64]f32} =
                loop {merge_6582 : *[30i64]f32} = {res_init_6579}
                for i_6581:i64 < 30i64 do {
                  let {css_6583 : [30i64]f32} =
                    merge_6582 with [i_6581] = 0.0f32
                  in {css_6583}
                }
              return {returns (private) loop_6580}
            }
          let {as_transformed_row_loc_6585 : [30i64]f32} =
            scratch(f32, 30i64)
          let {loop_6679 : [Ty_6552][Tx_6553][30i64]f32,
               loop_6680 : [30i64]f32} =
            loop {merge_6587 : *[Ty_6552][Tx_6553][30i64]f32,
                  merge_6588 : *[30i64]f32} = {res_6584, as_transformed_row_loc_6585}
            for i_6586:i64 < n_5954 do {
              let {loop_6616 : [30i64]f32} =
                loop {merge_6590 : *[30i64]f32} = {merge_6588}
                for i_6589:i64 < count_shmem_6560 do {
                  let {offs_6604 : i64} =
                    mul_nw64(tblock_size_tile3d_6559, i_6589)
                  let {Y_glb2loc_6615 : [30i64]f32} =
                    segmap(inblock; full [])
                    (ltid_6603 < tblock_size_tile3d_6559) (~ltid_flat_6602) : {[30i64]f32} {
                      let {loc_ind_6605 : i64} =
                        add_nw64(ltid_6603, offs_6604)
                      let {gtid_6606 : i64} =
                        add_nw64(ii_6565, loc_ind_6605)
                      let {cond_6607 : bool} =
                        slt64(gtid_6606, m_5955)
                      let {y_elem_6608 : f32} =
                        if cond_6607
                        then {
                          let {Y_elem_6610 : f32} =
                            series_transp_6547[gtid_6606, i_6586]
                          in {Y_elem_6610}
                        } else {0.0f32}
                        : {f32}
                      let {cond_6612 : bool} =
                        slt64(loc_ind_6605, 30i64)
                      let {y_loc_ind_6613 : i64} =
                        if cond_6612
                        then {loc_ind_6605} else {-1i64}
                        : {i64}
                      return {merge_6590
                              with ([y_loc_ind_6613] = y_elem_6608)}
                    }
                  in {Y_glb2loc_6615}
                }
              let {redomap_res_6678 : [Ty_6552][Tx_6553][30i64]f32} =
                segmap(inblock; full [])
                (ltid_y_6646 < Ty_6552, ltid_x_6645 < Tx_6553) (~ltid_flat_6647) : {[30i64]f32} {
                  let {gtid_6648 : i64} =
                    add_nw64(jj1_6566, ltid_y_6646)
                  let {gtid_6649 : i64} =
                    add_nw64(jj2_6567, ltid_x_6645)
                  let {res_reg_slc_6650 : [30i64]f32} =
                    merge_6587[ltid_y_6646, ltid_x_6645, 0i64 :+ 30i64 * 1i64]
                  let {binop_x_6651 : bool} =
                    slt64(gtid_6648, k_5953)
                  let {binop_y_6652 : bool} =
                    slt64(gtid_6649, k_5953)
                  let {cond_6653 : bool} =
                    logand(binop_x_6651, binop_y_6652)
                  let {redomap_guarded_6654 : [30i64]f32} =
                    if cond_6653
                    then {
                      let {as_transformed_row_6656 : f32} =
                        basis_5956[gtid_6648, i_6586]
                      let {as_transformed_row_6658 : f32} =
                        basis_5956[gtid_6649, i_6586]
                      let {loop_6659 : [30i64]f32} =
                        loop {merge_6661 : *[30i64]f32} = {res_reg_slc_6650}
                        for i_6660:i64 < 30i64 do {
                          let {gtid_6662 : i64} =
                            add_nw64(ii_6565, i_6660)
                          let {cond_6663 : bool} =
                            slt64(gtid_6662, m_5955)
                          let {redomap_lam_6664 : [30i64]f32} =
                            if cond_6663
                            then {
                              let {inp_reg_var2z_6665 : f32} =
                                loop_6616[i_6660]
                              let {res_reg_var2z_6666 : f32} =
                                merge_6661[i_6660]
                              "masked_gram.fut:8:44-68->masked_gram.fut:5:35-38"
                              let {*_lhs_6670 : f32} =
                                fmul32(as_transformed_row_6656, as_transformed_row_6658)
                              "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                              let {cond_6671 : bool} =
                                lt32(inp_reg_var2z_6665, 0.2f32)
                              "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
                              let {*_rhs_6672 : f32} =
                                if cond_6671
                                then {0.0f32} else {1.0f32}
                                : {f32}
                              "masked_gram.fut:8:44-68->masked_gram.fut:5:39-71"
                              let {lifted_lambda_res_6673 : f32} =
                                fmul32(*_lhs_6670, *_rhs_6672)
                              "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
                              let {+_res_6676 : f32} =
                                fadd32(res_reg_var2z_6666, lifted_lambda_res_6673)
                              let {merge_6677 : [30i64]f32} =
                                merge_6661 with [i_6660] = +_res_6676
                              in {merge_6677}
                            } else {merge_6661}
                            : {[30i64]f32}
                          in {redomap_lam_6664}
                        }
                      in {loop_6659}
                    } else {res_reg_slc_6650}
                    : {[30i64]f32}
                  return {returns (private) redomap_guarded_6654}
                }
              in {redomap_res_6678, loop_6616}
            }
          let {rssss_6701 : [1i64][Ty_6552][Tx_6553][30i64][1i64][1i64]f32} =
            segmap(inblock; full [])
            (ltid_z_6692 < 1i64, ltid_y_6693 < Ty_6552, ltid_x_6694 < Tx_6553) (~ltid_flat_6691) : {[30i64][1i64][1i64]f32} {
              let {rss_init_6695 : [30i64][1i64][1i64]f32} =
                scratch(f32, 30i64, 1i64, 1i64)
              let {loop_6696 : [30i64][1i64][1i64]f32} =
                loop {merge_6698 : *[30i64][1i64][1i64]f32} = {rss_init_6695}
                for i_6697:i64 < 30i64 do {
                  let {thread_res_slice_6702 : [1i64]f32} =
                    loop_6679[ltid_y_6693, ltid_x_6694, i_6697 :+ 1i64 * 1i64]
                  let {rss_6700 : [30i64][1i64][1i64]f32} =
                    merge_6698 with [i_6697, 0i64, 0i64 :+ 1i64 * 1i64] = thread_res_slice_6702
                  in {rss_6700}
                }
              return {returns (private) loop_6696}
            }
          return {blkreg_tile(m_5955 / (1i64 * 30i64), k_5953 / (Ty_6552 * 1i64), k_5953 / (Tx_6553 * 1i64)) rssss_6701}
        }
      in {defunc_0_map_res_pretr_6500}
    } else {
      let {defunc_0_map_res_pretr_6526 : [m_5955][k_5953][k_5953]f32} =
        segred(thread; ; grid=num_tblocks_6524; blocksize=segred_tblock_size_6523)
        (gtid_6527 < m_5955, gtid_6528 < k_5953, gtid_6529 < k_5953, gtid_6530 < n_5954) (~phys_tid_6531)
        : {f32} {
          let {eta_p_6535 : f32} =
            basis_5956[gtid_6528, gtid_6530]
          let {eta_p_6536 : f32} =
            basis_5956[gtid_6529, gtid_6530]
          let {eta_p_6537 : f32} =
            series_5957[gtid_6527, gtid_6530]
          "masked_gram.fut:8:44-68->masked_gram.fut:5:35-38"
          let {*_lhs_6538 : f32} =
            fmul32(eta_p_6535, eta_p_6536)
          "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
          let {cond_6539 : bool} =
            lt32(eta_p_6537, 0.2f32)
          "masked_gram.fut:8:44-68->masked_gram.fut:5:42-71"
          let {*_rhs_6540 : f32} =
            if cond_6539
            then {0.0f32} else {1.0f32}
            : {f32}
          "masked_gram.fut:8:44-68->masked_gram.fut:5:39-71"
          let {lifted_lambda_res_6541 : f32} =
            fmul32(*_lhs_6538, *_rhs_6540)
          return {returns lifted_lambda_res_6541}
        }
        ({0.0f32},
        ,
        commutative \ {eta_p_6542 : f32,
                       eta_p_6543 : f32}
          : {f32} ->
          "masked_gram.fut:8:44-68->masked_gram.fut:5:3-87"
          let {+_res_6544 : f32} =
            fadd32(eta_p_6542, eta_p_6543)
          in {+_res_6544})
      in {defunc_0_map_res_pretr_6526}
    }
    : {[m_5955][k_5953][k_5953]f32}
  in {defunc_0_map_res_pretr_6499}
}
