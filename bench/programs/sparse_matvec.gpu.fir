types {

}



entry("main",
      {draws: []i64,
       columns: []i64,
       values: []f32,
       x: []f32},
      {[]f32})
  entry_main (n_6130 : i64,
              entries_6131 : i64,
              draws_6132 : [n_6130]i64,
              columns_6133 : [entries_6131]i64,
              values_6134 : [entries_6131]f32,
              x_6135 : [n_6130]f32)
  : {[n_6130]f32#([2, 3, 4, 5], [0])} = {
  let {segscan_tblock_size_6687 : i64} =
    get_size(segscan_tblock_size_6686, thread_block_size)
  let {num_tblocks_6689 : i64} =
    calc_num_tblocks(n_6130, segscan_num_tblocks_6688, segscan_tblock_size_6687)
  let {scan_6677 : [n_6130]i64,
       res_6678 : [n_6130]i64} =
    segscan(thread; ; grid=num_tblocks_6689; blocksize=segscan_tblock_size_6687)
    (gtid_6691 < n_6130) (~phys_tid_6692)
    : {i64, i64} {
      let {eta_p_6649 : i64} =
        draws_6132[gtid_6691]
      "sparse_matvec.fut:5:36-42"
      let {zero_6650 : bool} =
        eq_i64(eta_p_6649, 0i64)
      "sparse_matvec.fut:5:36-42"
      let {nonzero_6651 : bool} =
        neg_bool zero_6650
      "sparse_matvec.fut:5:36-42"
      let {nonzero_cert_6652 : unit} =
        assert(nonzero_6651, {"division by zero"})
      "sparse_matvec.fut:5:36-42"
      let {lifted_lambda_res_6653 : i64} =
        #{nonzero_cert_6652}
        sdiv64(4000i64, eta_p_6649)
      return {returns lifted_lambda_res_6653,
              returns lifted_lambda_res_6653}
    }
    ({0i64},
    ,
    \ {eta_p_6623 : i64,
       eta_p_6624 : i64}
      : {i64} ->
      "sparse_matvec.fut:6:31-34"
      let {defunc_0_op_res_6625 : i64} =
        add64(eta_p_6623, eta_p_6624)
      in {defunc_0_op_res_6625})
  let {segmap_tblock_size_6706 : i64} =
    get_size(segmap_tblock_size_6696, thread_block_size)
  let {segmap_usable_groups_6707 : i64} =
    sdiv_up64(n_6130, segmap_tblock_size_6706)
  let {res_6708 : [n_6130]i64} =
    segmap(thread; ; grid=segmap_usable_groups_6707; blocksize=segmap_tblock_size_6706)
    (gtid_6709 < n_6130) (~phys_tid_6710) : {i64} {
      let {eta_p_6711 : i64} =
        scan_6677[gtid_6709]
      let {eta_p_6712 : i64} =
        res_6678[gtid_6709]
      "sparse_matvec.fut:6:21-24"
      let {defunc_0_f_res_6714 : i64} =
        sub64(eta_p_6711, eta_p_6712)
      return {returns defunc_0_f_res_6714}
    }
  let {suff_outer_par_6716 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= n_6130
  let {segmap_tblock_size_6832 : i64} =
    get_size(segmap_tblock_size_6800, thread_block_size)
  let {segmap_tblock_size_6752 : i64} =
    get_size(segmap_tblock_size_6720, thread_block_size)
  let {segmap_usable_groups_6833 : i64} =
    sdiv_up_safe64(n_6130, segmap_tblock_size_6832)
  let {segmap_usable_groups_6753 : i64} =
    sdiv_up_safe64(n_6130, segmap_tblock_size_6752)
  "sparse_matvec.fut:8:6-105"
  let {main_res_6513 : [n_6130]f32} =
    loop {x_6515 : [n_6130]f32} = {x_6135}
    for _round_6514:i32 < 4i32 do {
      let {defunc_0_map_res_6681 : [n_6130]f32} =
        if <equiv> suff_outer_par_6716
        then {
          "sparse_matvec.fut:8:31-105"
          let {defunc_0_map_res_6754 : [n_6130]f32} =
            segmap(thread; ; grid=segmap_usable_groups_6753; blocksize=segmap_tblock_size_6752)
            (gtid_6755 < n_6130) (~phys_tid_6756) : {f32} {
              let {eta_p_6757 : i64} =
                res_6708[gtid_6755]
              let {eta_p_6758 : i64} =
                res_6678[gtid_6755]
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {bounds_invalid_upwards_6759 : bool} =
                slt64(eta_p_6758, 0i64)
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {valid_6760 : bool} =
                neg_bool bounds_invalid_upwards_6759
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {range_valid_c_6761 : unit} =
                assert(valid_6760, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6758 : i64, " is invalid."})
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
              let {defunc_res_6763 : f32} =
                loop {redout_6868 : f32} = {0.0f32}
                for i_6869:i64 < eta_p_6758 do {
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:73-76"
                  let {*_lhs_6765 : i64} =
                    #{range_valid_c_6761}
                    add64(eta_p_6757, i_6869)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {x_6766 : bool} =
                    sle64(0i64, *_lhs_6765)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {y_6767 : bool} =
                    slt64(*_lhs_6765, entries_6131)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {bounds_check_6768 : bool} =
                    logand(x_6766, y_6767)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {index_certs_6769 : unit} =
                    assert(bounds_check_6768, {"Index [", *_lhs_6765 : i64, "] out of bounds for array of shape [", entries_6131 : i64, "]."})
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {*_lhs_6770 : f32} =
                    #{index_certs_6769}
                    values_6134[*_lhs_6765]
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:82-100"
                  let {*_rhs_6771 : i64} =
                    #{index_certs_6769}
                    columns_6133[*_lhs_6765]
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {x_6772 : bool} =
                    sle64(0i64, *_rhs_6771)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {y_6773 : bool} =
                    slt64(*_rhs_6771, n_6130)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {bounds_check_6774 : bool} =
                    logand(x_6772, y_6773)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {index_certs_6775 : unit} =
                    assert(bounds_check_6774, {"Index [", *_rhs_6771 : i64, "] out of bounds for array of shape [", n_6130 : i64, "]."})
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {*_rhs_6776 : f32} =
                    #{index_certs_6775}
                    x_6515[*_rhs_6771]
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:78-101"
                  let {lifted_lambda_res_6777 : f32} =
                    fmul32(*_lhs_6770, *_rhs_6776)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
                  let {+_res_6780 : f32} =
                    fadd32(lifted_lambda_res_6777, redout_6868)
                  in {+_res_6780}
                }
              "sparse_matvec.fut:8:75-89"
              let {i64_res_6781 : f32} =
                sitofp i64 eta_p_6758 to f32
              "sparse_matvec.fut:8:73-89"
              let {lifted_lambda_res_6782 : f32} =
                fdiv32(defunc_res_6763, i64_res_6781)
              return {returns lifted_lambda_res_6782}
            }
          in {defunc_0_map_res_6754}
        } else {
          "sparse_matvec.fut:8:31-105"
          let {defunc_0_map_res_6834 : [n_6130]f32} =
            segmap(thread; ; grid=segmap_usable_groups_6833; blocksize=segmap_tblock_size_6832)
            (gtid_6835 < n_6130) (~phys_tid_6836) : {f32} {
              let {eta_p_6837 : i64} =
                res_6708[gtid_6835]
              let {eta_p_6838 : i64} =
                res_6678[gtid_6835]
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {bounds_invalid_upwards_6839 : bool} =
                slt64(eta_p_6838, 0i64)
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {valid_6840 : bool} =
                neg_bool bounds_invalid_upwards_6839
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:37-101"
              let {range_valid_c_6841 : unit} =
                assert(valid_6840, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6838 : i64, " is invalid."})
              "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
              let {defunc_res_6843 : f32} =
                loop {redout_6870 : f32} = {0.0f32}
                for i_6871:i64 < eta_p_6838 do {
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:73-76"
                  let {*_lhs_6845 : i64} =
                    #{range_valid_c_6841}
                    add64(eta_p_6837, i_6871)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {x_6846 : bool} =
                    sle64(0i64, *_lhs_6845)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {y_6847 : bool} =
                    slt64(*_lhs_6845, entries_6131)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {bounds_check_6848 : bool} =
                    logand(x_6846, y_6847)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {index_certs_6849 : unit} =
                    assert(bounds_check_6848, {"Index [", *_lhs_6845 : i64, "] out of bounds for array of shape [", entries_6131 : i64, "]."})
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:60-77"
                  let {*_lhs_6850 : f32} =
                    #{index_certs_6849}
                    values_6134[*_lhs_6845]
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:82-100"
                  let {*_rhs_6851 : i64} =
                    #{index_certs_6849}
                    columns_6133[*_lhs_6845]
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {x_6852 : bool} =
                    sle64(0i64, *_rhs_6851)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {y_6853 : bool} =
                    slt64(*_rhs_6851, n_6130)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {bounds_check_6854 : bool} =
                    logand(x_6852, y_6853)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {index_certs_6855 : unit} =
                    assert(bounds_check_6854, {"Index [", *_rhs_6851 : i64, "] out of bounds for array of shape [", n_6130 : i64, "]."})
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:80-101"
                  let {*_rhs_6856 : f32} =
                    #{index_certs_6855}
                    x_6515[*_rhs_6851]
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:78-101"
                  let {lifted_lambda_res_6857 : f32} =
                    fmul32(*_lhs_6850, *_rhs_6856)
                  "sparse_matvec.fut:8:58-72->sparse_matvec.fut:7:28-102"
                  let {+_res_6860 : f32} =
                    fadd32(lifted_lambda_res_6857, redout_6870)
                  in {+_res_6860}
                }
              "sparse_matvec.fut:8:75-89"
              let {i64_res_6861 : f32} =
                sitofp i64 eta_p_6838 to f32
              "sparse_matvec.fut:8:73-89"
              let {lifted_lambda_res_6862 : f32} =
                fdiv32(defunc_res_6843, i64_res_6861)
              return {returns lifted_lambda_res_6862}
            }
          in {defunc_0_map_res_6834}
        }
        : {[n_6130]f32}
      in {defunc_0_map_res_6681}
    }
  in {main_res_6513}
}
