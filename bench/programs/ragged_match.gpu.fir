types {

}



entry("main",
      {sizes: []i64},
      {[]i64})
  entry_main (d₀_5982 : i64,
              sizes_5983 : [d₀_5982]i64)
  : {[d₀_5982]i64#([1], [0])} = {
  let {suff_outer_par_6525 : bool} =
    cmp_size(suff_outer_par_0, threshold(def, )) <= d₀_5982
  let {segmap_tblock_size_6741 : i64} =
    get_size(segmap_tblock_size_6673, thread_block_size)
  let {segmap_tblock_size_6597 : i64} =
    get_size(segmap_tblock_size_6529, thread_block_size)
  let {defunc_0_map_res_6506 : [d₀_5982]i64} =
    if <equiv> suff_outer_par_6525
    then {
      let {segmap_usable_groups_6598 : i64} =
        sdiv_up64(d₀_5982, segmap_tblock_size_6597)
      "ragged_match.fut:10:37-82"
      let {defunc_0_map_res_6599 : [d₀_5982]i64} =
        segmap(thread; ; grid=segmap_usable_groups_6598; blocksize=segmap_tblock_size_6597)
        (gtid_6600 < d₀_5982) (~phys_tid_6601) : {i64} {
          let {eta_p_6602 : i64} =
            sizes_5983[gtid_6600]
          "ragged_match.fut:10:65-73->ragged_match.fut:7:38-43"
          let {d<{(*) 2 n}>_6603 : i64} =
            mul64(2i64, eta_p_6602)
          "ragged_match.fut:10:65-73->ragged_match.fut:5:11-14"
          let {tmp_6604 : i64} =
            smod64(eta_p_6602, 3i64)
          "ragged_match.fut:10:37-82"
          let {match_val_6605 : bool} =
            eq_i64(tmp_6604, 0i64)
          "ragged_match.fut:10:37-82"
          let {match_val_6606 : bool} =
            eq_i64(tmp_6604, 1i64)
          "ragged_match.fut:10:37-82"
          let {x_6607 : bool} =
            logor(match_val_6605, match_val_6606)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {bounds_invalid_upwards_6608 : bool} =
            slt64(eta_p_6602, 0i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {valid_6609 : bool} =
            neg_bool bounds_invalid_upwards_6608
          "ragged_match.fut:10:37-82"
          let {protect_assert_disj_6610 : bool} =
            logor(x_6607, valid_6609)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {range_valid_c_6611 : unit} =
            assert(protect_assert_disj_6610, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6602 : i64, " is invalid."})
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {cond_6612 : bool} =
            eq_i64(eta_p_6602, 0i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {x_6613 : bool} =
            neg_bool cond_6612
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {tmp_6614 : i64} =
            sub64(eta_p_6602, 1i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {x_6615 : bool} =
            sle64(0i64, tmp_6614)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {y_6616 : bool} =
            slt64(tmp_6614, eta_p_6602)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {bounds_check_6617 : bool} =
            logand(x_6615, y_6616)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {protect_assert_disj_6618 : bool} =
            logor(cond_6612, bounds_check_6617)
          "ragged_match.fut:10:37-82"
          let {protect_assert_disj_6619 : bool} =
            logor(x_6607, protect_assert_disj_6618)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {index_certs_6620 : unit} =
            assert(protect_assert_disj_6619, {"Index [", tmp_6614 : i64, "] out of bounds for array of shape [", eta_p_6602 : i64, "]."})
          "ragged_match.fut:10:65-73->ragged_match.fut:5:3-8:47"
          let {series_res_6621 : i64,
               series_res_6622 : [series_res_6621]i64} =
            match  {tmp_6604}
            case {0i64} -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:6:25-31"
              let {range_valid_c_6623 : unit} =
                assert(valid_6609, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6602 : i64, " is invalid."})
              "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
              let {result_6809 : [eta_p_6602]i64} =
                scratch(i64, eta_p_6602)
              "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
              let {discard_6814 : i64,
                   defunc_0_scan_res_6625 : [eta_p_6602]i64} =
                loop {scanacc_6810 : i64,
                      scanout_6811 : *[eta_p_6602]i64} = {0i64, result_6809}
                for i_6812:i64 < eta_p_6602 do {
                  "ragged_match.fut:10:65-73->ragged_match.fut:6:18-21"
                  let {defunc_0_op_res_6629 : i64} =
                    #{range_valid_c_6623}
                    add64(scanacc_6810, i_6812)
                  let {lw_dest_6813 : [eta_p_6602]i64} =
                    scanout_6811 with [i_6812] = defunc_0_op_res_6629
                  in {defunc_0_op_res_6629, lw_dest_6813}
                }
              in {eta_p_6602, defunc_0_scan_res_6625}
            }
            case {1i64} -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {bounds_invalid_upwards_6630 : bool} =
                slt64(d<{(*) 2 n}>_6603, 0i64)
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {valid_6631 : bool} =
                neg_bool bounds_invalid_upwards_6630
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {range_valid_c_6632 : unit} =
                assert(valid_6631, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 2 n}>_6603 : i64, " is invalid."})
              "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
              let {result_6815 : [d<{(*) 2 n}>_6603]i64} =
                scratch(i64, d<{(*) 2 n}>_6603)
              "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
              let {defunc_0_map_res_6634 : [d<{(*) 2 n}>_6603]i64} =
                loop {mapout_6816 : *[d<{(*) 2 n}>_6603]i64} = {result_6815}
                for i_6817:i64 < d<{(*) 2 n}>_6603 do {
                  "ragged_match.fut:10:65-73->ragged_match.fut:7:26-29"
                  let {lifted_lambda_res_6636 : i64} =
                    #{range_valid_c_6632}
                    mul64(i_6817, i_6817)
                  let {lw_dest_6818 : [d<{(*) 2 n}>_6603]i64} =
                    mapout_6816 with [i_6817] = lifted_lambda_res_6636
                  in {lw_dest_6818}
                }
              in {d<{(*) 2 n}>_6603, defunc_0_map_res_6634}
            }
            default -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {result_6819 : [eta_p_6602]i64} =
                scratch(i64, eta_p_6602)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {result_6820 : [eta_p_6602]i64} =
                scratch(i64, eta_p_6602)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {discard_6827 : i64,
                   defunc_0_scan_res_6638 : [eta_p_6602]i64,
                   defunc_0_map_res_6639 : [eta_p_6602]i64} =
                loop {scanacc_6821 : i64,
                      scanout_6822 : *[eta_p_6602]i64,
                      mapout_6823 : *[eta_p_6602]i64} = {0i64, result_6819, result_6820}
                for i_6824:i64 < eta_p_6602 do {
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:29-32"
                  let {==_lhs_6641 : i64} =
                    #{range_valid_c_6611}
                    smod64(i_6824, 2i64)
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:33-37"
                  let {lifted_lambda_res_6642 : bool} =
                    eq_i64(==_lhs_6641, 0i64)
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {defunc_0_f_res_6643 : i64} =
                    btoi bool lifted_lambda_res_6642 to i64
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {defunc_0_op_res_6646 : i64} =
                    add64(defunc_0_f_res_6643, scanacc_6821)
                  let {lw_dest_6825 : [eta_p_6602]i64} =
                    scanout_6822 with [i_6824] = defunc_0_op_res_6646
                  let {lw_dest_6826 : [eta_p_6602]i64} =
                    mapout_6823 with [i_6824] = defunc_0_f_res_6643
                  in {defunc_0_op_res_6646, lw_dest_6825, lw_dest_6826}
                }
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {m_f_res_6647 : i64} =
                #{index_certs_6620}
                if <fallback> x_6613
                then {
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {x_6648 : i64} =
                    defunc_0_scan_res_6638[tmp_6614]
                  in {x_6648}
                } else {0i64}
                : {i64}
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {m_6649 : i64} =
                if cond_6612
                then {0i64} else {m_f_res_6647}
                : {i64}
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {scatter_arg_6650 : [m_6649]i64} =
                scratch(i64, m_6649)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {scatter_res_6651 : [m_6649]i64} =
                loop {write_out_6829 : *[m_6649]i64} = {scatter_arg_6650}
                for write_iter_6828:i64 < eta_p_6602 do {
                  let {write_iv_6830 : i64} =
                    defunc_0_map_res_6639[write_iter_6828]
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {cond_6655 : bool} =
                    eq_i64(write_iv_6830, 1i64)
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {lifted_lambda_res_6656 : i64} =
                    if cond_6655
                    then {
                      let {write_iv_6831 : i64} =
                        defunc_0_scan_res_6638[write_iter_6828]
                      "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                      let {lifted_lambda_res_t_res_6657 : i64} =
                        sub64(write_iv_6831, 1i64)
                      in {lifted_lambda_res_t_res_6657}
                    } else {-1i64}
                    : {i64}
                  let {write_out_6833 : [m_6649]i64} =
                    #{range_valid_c_6611}
                    write_out_6829 with? [lifted_lambda_res_6656] = write_iter_6828
                  in {write_out_6833}
                }
              in {m_6649, scatter_res_6651}
            }
            : {i64,
               [?0]i64}
          "ragged_match.fut:10:57-73"
          let {opaque_res_6658 : [series_res_6621]i64} =
            opaque(series_res_6622)
          "ragged_match.fut:10:48-74"
          let {defunc_res_6659 : i64} =
            loop {redout_6834 : i64} = {0i64}
            for i_6835:i64 < series_res_6621 do {
              let {x_6660 : i64} =
                opaque_res_6658[i_6835]
              "ragged_match.fut:10:48-74"
              let {+_res_6663 : i64} =
                add64(x_6660, redout_6834)
              in {+_res_6663}
            }
          return {returns defunc_res_6659}
        }
      in {defunc_0_map_res_6599}
    } else {
      let {segmap_usable_groups_6742 : i64} =
        sdiv_up64(d₀_5982, segmap_tblock_size_6741)
      "ragged_match.fut:10:37-82"
      let {defunc_0_map_res_6743 : [d₀_5982]i64} =
        segmap(thread; ; grid=segmap_usable_groups_6742; blocksize=segmap_tblock_size_6741)
        (gtid_6744 < d₀_5982) (~phys_tid_6745) : {i64} {
          let {eta_p_6746 : i64} =
            sizes_5983[gtid_6744]
          "ragged_match.fut:10:65-73->ragged_match.fut:7:38-43"
          let {d<{(*) 2 n}>_6747 : i64} =
            mul64(2i64, eta_p_6746)
          "ragged_match.fut:10:65-73->ragged_match.fut:5:11-14"
          let {tmp_6748 : i64} =
            smod64(eta_p_6746, 3i64)
          "ragged_match.fut:10:37-82"
          let {match_val_6749 : bool} =
            eq_i64(tmp_6748, 0i64)
          "ragged_match.fut:10:37-82"
          let {match_val_6750 : bool} =
            eq_i64(tmp_6748, 1i64)
          "ragged_match.fut:10:37-82"
          let {x_6751 : bool} =
            logor(match_val_6749, match_val_6750)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {bounds_invalid_upwards_6752 : bool} =
            slt64(eta_p_6746, 0i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {valid_6753 : bool} =
            neg_bool bounds_invalid_upwards_6752
          "ragged_match.fut:10:37-82"
          let {protect_assert_disj_6754 : bool} =
            logor(x_6751, valid_6753)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:40-46"
          let {range_valid_c_6755 : unit} =
            assert(protect_assert_disj_6754, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6746 : i64, " is invalid."})
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {cond_6756 : bool} =
            eq_i64(eta_p_6746, 0i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {x_6757 : bool} =
            neg_bool cond_6756
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {tmp_6758 : i64} =
            sub64(eta_p_6746, 1i64)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {x_6759 : bool} =
            sle64(0i64, tmp_6758)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {y_6760 : bool} =
            slt64(tmp_6758, eta_p_6746)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {bounds_check_6761 : bool} =
            logand(x_6759, y_6760)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {protect_assert_disj_6762 : bool} =
            logor(cond_6756, bounds_check_6761)
          "ragged_match.fut:10:37-82"
          let {protect_assert_disj_6763 : bool} =
            logor(x_6751, protect_assert_disj_6762)
          "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
          let {index_certs_6764 : unit} =
            assert(protect_assert_disj_6763, {"Index [", tmp_6758 : i64, "] out of bounds for array of shape [", eta_p_6746 : i64, "]."})
          "ragged_match.fut:10:65-73->ragged_match.fut:5:3-8:47"
          let {series_res_6765 : i64,
               series_res_6766 : [series_res_6765]i64} =
            match  {tmp_6748}
            case {0i64} -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:6:25-31"
              let {range_valid_c_6767 : unit} =
                assert(valid_6753, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", eta_p_6746 : i64, " is invalid."})
              "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
              let {result_6836 : [eta_p_6746]i64} =
                scratch(i64, eta_p_6746)
              "ragged_match.fut:10:65-73->ragged_match.fut:6:13-31"
              let {discard_6841 : i64,
                   defunc_0_scan_res_6769 : [eta_p_6746]i64} =
                loop {scanacc_6837 : i64,
                      scanout_6838 : *[eta_p_6746]i64} = {0i64, result_6836}
                for i_6839:i64 < eta_p_6746 do {
                  "ragged_match.fut:10:65-73->ragged_match.fut:6:18-21"
                  let {defunc_0_op_res_6773 : i64} =
                    #{range_valid_c_6767}
                    add64(scanacc_6837, i_6839)
                  let {lw_dest_6840 : [eta_p_6746]i64} =
                    scanout_6838 with [i_6839] = defunc_0_op_res_6773
                  in {defunc_0_op_res_6773, lw_dest_6840}
                }
              in {eta_p_6746, defunc_0_scan_res_6769}
            }
            case {1i64} -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {bounds_invalid_upwards_6774 : bool} =
                slt64(d<{(*) 2 n}>_6747, 0i64)
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {valid_6775 : bool} =
                neg_bool bounds_invalid_upwards_6774
              "ragged_match.fut:10:65-73->ragged_match.fut:7:32-43"
              let {range_valid_c_6776 : unit} =
                assert(valid_6775, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(*) 2 n}>_6747 : i64, " is invalid."})
              "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
              let {result_6842 : [d<{(*) 2 n}>_6747]i64} =
                scratch(i64, d<{(*) 2 n}>_6747)
              "ragged_match.fut:10:65-73->ragged_match.fut:7:13-44"
              let {defunc_0_map_res_6778 : [d<{(*) 2 n}>_6747]i64} =
                loop {mapout_6843 : *[d<{(*) 2 n}>_6747]i64} = {result_6842}
                for i_6844:i64 < d<{(*) 2 n}>_6747 do {
                  "ragged_match.fut:10:65-73->ragged_match.fut:7:26-29"
                  let {lifted_lambda_res_6780 : i64} =
                    #{range_valid_c_6776}
                    mul64(i_6844, i_6844)
                  let {lw_dest_6845 : [d<{(*) 2 n}>_6747]i64} =
                    mapout_6843 with [i_6844] = lifted_lambda_res_6780
                  in {lw_dest_6845}
                }
              in {d<{(*) 2 n}>_6747, defunc_0_map_res_6778}
            }
            default -> {
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {result_6846 : [eta_p_6746]i64} =
                scratch(i64, eta_p_6746)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {result_6847 : [eta_p_6746]i64} =
                scratch(i64, eta_p_6746)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {discard_6854 : i64,
                   defunc_0_scan_res_6782 : [eta_p_6746]i64,
                   defunc_0_map_res_6783 : [eta_p_6746]i64} =
                loop {scanacc_6848 : i64,
                      scanout_6849 : *[eta_p_6746]i64,
                      mapout_6850 : *[eta_p_6746]i64} = {0i64, result_6846, result_6847}
                for i_6851:i64 < eta_p_6746 do {
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:29-32"
                  let {==_lhs_6785 : i64} =
                    #{range_valid_c_6755}
                    smod64(i_6851, 2i64)
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:33-37"
                  let {lifted_lambda_res_6786 : bool} =
                    eq_i64(==_lhs_6785, 0i64)
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {defunc_0_f_res_6787 : i64} =
                    btoi bool lifted_lambda_res_6786 to i64
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {defunc_0_op_res_6790 : i64} =
                    add64(defunc_0_f_res_6787, scanacc_6848)
                  let {lw_dest_6852 : [eta_p_6746]i64} =
                    scanout_6849 with [i_6851] = defunc_0_op_res_6790
                  let {lw_dest_6853 : [eta_p_6746]i64} =
                    mapout_6850 with [i_6851] = defunc_0_f_res_6787
                  in {defunc_0_op_res_6790, lw_dest_6852, lw_dest_6853}
                }
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {m_f_res_6791 : i64} =
                #{index_certs_6764}
                if <fallback> x_6757
                then {
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {x_6792 : i64} =
                    defunc_0_scan_res_6782[tmp_6758]
                  in {x_6792}
                } else {0i64}
                : {i64}
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {m_6793 : i64} =
                if cond_6756
                then {0i64} else {m_f_res_6791}
                : {i64}
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {scatter_arg_6794 : [m_6793]i64} =
                scratch(i64, m_6793)
              "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
              let {scatter_res_6795 : [m_6793]i64} =
                loop {write_out_6856 : *[m_6793]i64} = {scatter_arg_6794}
                for write_iter_6855:i64 < eta_p_6746 do {
                  let {write_iv_6857 : i64} =
                    defunc_0_map_res_6783[write_iter_6855]
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {cond_6799 : bool} =
                    eq_i64(write_iv_6857, 1i64)
                  "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                  let {lifted_lambda_res_6800 : i64} =
                    if cond_6799
                    then {
                      let {write_iv_6858 : i64} =
                        defunc_0_scan_res_6782[write_iter_6855]
                      "ragged_match.fut:10:65-73->ragged_match.fut:8:13-46"
                      let {lifted_lambda_res_t_res_6801 : i64} =
                        sub64(write_iv_6858, 1i64)
                      in {lifted_lambda_res_t_res_6801}
                    } else {-1i64}
                    : {i64}
                  let {write_out_6860 : [m_6793]i64} =
                    #{range_valid_c_6755}
                    write_out_6856 with? [lifted_lambda_res_6800] = write_iter_6855
                  in {write_out_6860}
                }
              in {m_6793, scatter_res_6795}
            }
            : {i64,
               [?0]i64}
          "ragged_match.fut:10:57-73"
          let {opaque_res_6802 : [series_res_6765]i64} =
            opaque(series_res_6766)
          "ragged_match.fut:10:48-74"
          let {defunc_res_6803 : i64} =
            loop {redout_6861 : i64} = {0i64}
            for i_6862:i64 < series_res_6765 do {
              let {x_6804 : i64} =
                opaque_res_6802[i_6862]
              "ragged_match.fut:10:48-74"
              let {+_res_6807 : i64} =
                add64(x_6804, redout_6861)
              in {+_res_6807}
            }
          return {returns defunc_res_6803}
        }
      in {defunc_0_map_res_6743}
    }
    : {[d₀_5982]i64}
  in {defunc_0_map_res_6506}
}
