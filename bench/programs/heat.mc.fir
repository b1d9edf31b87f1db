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
  "heat.fut:8:28-72"
  let {defunc_0_iterate_res_6883 : [n_5843][m_5844]f32} =
    loop {x_6885 : [n_5843][m_5844]f32} = {grid_5845}
    for _i_6884:i32 < 40i32 do {
      let {defunc_0_map_res_pretr_pretr_6949 : [n_5843][m_5844]f32} =
        par {
          segmap()
          (gtid_6957 < n_5843) (~flat_tid_6956) : {[m_5844]f32} {
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:32-49"
            let {min_res_6959 : i64} =
              smin64(min_arg0_6888, gtid_6957)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:21-49"
            let {max_res_6960 : i64} =
              smax64(0i64, min_res_6959)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
            let {x_6961 : bool} =
              sle64(0i64, max_res_6960)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
            let {y_6962 : bool} =
              slt64(max_res_6960, n_5843)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
            let {bounds_check_6963 : bool} =
              logand(x_6961, y_6962)
            "heat.fut:8:63-67->heat.fut:6:53-56"
            let {at_arg0_6964 : i64} =
              sub64(gtid_6957, 1i64)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:32-49"
            let {min_res_6965 : i64} =
              smin64(min_arg0_6888, at_arg0_6964)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:21-49"
            let {max_res_6966 : i64} =
              smax64(0i64, min_res_6965)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
            let {x_6967 : bool} =
              sle64(0i64, max_res_6966)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
            let {y_6968 : bool} =
              slt64(max_res_6966, n_5843)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
            let {bounds_check_6969 : bool} =
              logand(x_6967, y_6968)
            "heat.fut:8:63-67->heat.fut:6:68-71"
            let {at_arg0_6970 : i64} =
              add64(1i64, gtid_6957)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:32-49"
            let {min_res_6971 : i64} =
              smin64(min_arg0_6888, at_arg0_6970)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:21-49"
            let {max_res_6972 : i64} =
              smax64(0i64, min_res_6971)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
            let {x_6973 : bool} =
              sle64(0i64, max_res_6972)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
            let {y_6974 : bool} =
              slt64(max_res_6972, n_5843)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
            let {bounds_check_6975 : bool} =
              logand(x_6973, y_6974)
            let {defunc_0_map_res_6976 : [m_5844]f32} =
              segmap()
              (gtid_6978 < m_5844) (~flat_tid_6977) : {f32} {
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:63-80"
                let {min_res_6980 : i64} =
                  smin64(min_arg0_6889, gtid_6978)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:52-80"
                let {max_res_6981 : i64} =
                  smax64(0i64, min_res_6980)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {x_6982 : bool} =
                  sle64(0i64, max_res_6981)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {y_6983 : bool} =
                  slt64(max_res_6981, m_5844)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {bounds_check_6984 : bool} =
                  logand(x_6982, y_6983)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {index_ok_6985 : bool} =
                  logand(bounds_check_6963, bounds_check_6984)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {index_certs_6986 : unit} =
                  assert(index_ok_6985, {"Index [", max_res_6960 : i64, ", ", max_res_6981 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {lifted_at_res_6987 : f32} =
                  #{index_certs_6986}
                  x_6885[max_res_6960, max_res_6981]
                "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
                let {index_ok_6988 : bool} =
                  logand(bounds_check_6969, bounds_check_6984)
                "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
                let {index_certs_6989 : unit} =
                  assert(index_ok_6988, {"Index [", max_res_6966 : i64, ", ", max_res_6981 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
                let {lifted_at_res_6990 : f32} =
                  #{index_certs_6989}
                  x_6885[max_res_6966, max_res_6981]
                "heat.fut:8:63-67->heat.fut:6:45-59"
                let {+_lhs_6991 : f32} =
                  fadd32(lifted_at_res_6987, lifted_at_res_6990)
                "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
                let {index_ok_6992 : bool} =
                  logand(bounds_check_6975, bounds_check_6984)
                "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
                let {index_certs_6993 : unit} =
                  assert(index_ok_6992, {"Index [", max_res_6972 : i64, ", ", max_res_6981 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
                let {lifted_at_res_6994 : f32} =
                  #{index_certs_6993}
                  x_6885[max_res_6972, max_res_6981]
                "heat.fut:8:63-67->heat.fut:6:60-74"
                let {+_lhs_6995 : f32} =
                  fadd32(+_lhs_6991, lifted_at_res_6994)
                "heat.fut:8:63-67->heat.fut:6:85-88"
                let {at_arg1_6996 : i64} =
                  sub64(gtid_6978, 1i64)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:63-80"
                let {min_res_6997 : i64} =
                  smin64(min_arg0_6889, at_arg1_6996)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:52-80"
                let {max_res_6998 : i64} =
                  smax64(0i64, min_res_6997)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {x_6999 : bool} =
                  sle64(0i64, max_res_6998)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {y_7000 : bool} =
                  slt64(max_res_6998, m_5844)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {bounds_check_7001 : bool} =
                  logand(x_6999, y_7000)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {index_ok_7002 : bool} =
                  logand(bounds_check_6963, bounds_check_7001)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {index_certs_7003 : unit} =
                  assert(index_ok_7002, {"Index [", max_res_6960 : i64, ", ", max_res_6998 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {lifted_at_res_7004 : f32} =
                  #{index_certs_7003}
                  x_6885[max_res_6960, max_res_6998]
                "heat.fut:8:63-67->heat.fut:6:75-89"
                let {+_lhs_7005 : f32} =
                  fadd32(+_lhs_6995, lifted_at_res_7004)
                "heat.fut:8:63-67->heat.fut:6:100-103"
                let {at_arg1_7006 : i64} =
                  add64(1i64, gtid_6978)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:63-80"
                let {min_res_7007 : i64} =
                  smin64(min_arg0_6889, at_arg1_7006)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:52-80"
                let {max_res_7008 : i64} =
                  smax64(0i64, min_res_7007)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {x_7009 : bool} =
                  sle64(0i64, max_res_7008)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {y_7010 : bool} =
                  slt64(max_res_7008, m_5844)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {bounds_check_7011 : bool} =
                  logand(x_7009, y_7010)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {index_ok_7012 : bool} =
                  logand(bounds_check_6963, bounds_check_7011)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {index_certs_7013 : unit} =
                  assert(index_ok_7012, {"Index [", max_res_6960 : i64, ", ", max_res_7008 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {lifted_at_res_7014 : f32} =
                  #{index_certs_7013}
                  x_6885[max_res_6960, max_res_7008]
                "heat.fut:8:63-67->heat.fut:6:90-104"
                let {*_rhs_7015 : f32} =
                  fadd32(+_lhs_7005, lifted_at_res_7014)
                "heat.fut:8:63-67->heat.fut:6:35-104"
                let {lifted_lambda_res_7016 : f32} =
                  fmul32(0.2f32, *_rhs_7015)
                return {returns lifted_lambda_res_7016}
              }
            return {returns defunc_0_map_res_6976}
          }
        }
        seq {
          segmap()
          (gtid_6951 < n_5843) (~flat_tid_6950) : {[m_5844]f32} {
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:32-49"
            let {min_res_6892 : i64} =
              smin64(min_arg0_6888, gtid_6951)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:21-49"
            let {max_res_6893 : i64} =
              smax64(0i64, min_res_6892)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
            let {x_6894 : bool} =
              sle64(0i64, max_res_6893)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
            let {y_6895 : bool} =
              slt64(max_res_6893, n_5843)
            "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
            let {bounds_check_6896 : bool} =
              logand(x_6894, y_6895)
            "heat.fut:8:63-67->heat.fut:6:53-56"
            let {at_arg0_6897 : i64} =
              sub64(gtid_6951, 1i64)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:32-49"
            let {min_res_6898 : i64} =
              smin64(min_arg0_6888, at_arg0_6897)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:21-49"
            let {max_res_6899 : i64} =
              smax64(0i64, min_res_6898)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
            let {x_6900 : bool} =
              sle64(0i64, max_res_6899)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
            let {y_6901 : bool} =
              slt64(max_res_6899, n_5843)
            "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
            let {bounds_check_6902 : bool} =
              logand(x_6900, y_6901)
            "heat.fut:8:63-67->heat.fut:6:68-71"
            let {at_arg0_6903 : i64} =
              add64(1i64, gtid_6951)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:32-49"
            let {min_res_6904 : i64} =
              smin64(min_arg0_6888, at_arg0_6903)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:21-49"
            let {max_res_6905 : i64} =
              smax64(0i64, min_res_6904)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
            let {x_6906 : bool} =
              sle64(0i64, max_res_6905)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
            let {y_6907 : bool} =
              slt64(max_res_6905, n_5843)
            "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
            let {bounds_check_6908 : bool} =
              logand(x_6906, y_6907)
            "heat.fut:8:63-67->heat.fut:6:6-105"
            let {result_7023 : [m_5844]f32} =
              scratch(f32, m_5844)
            "heat.fut:8:63-67->heat.fut:6:6-105"
            let {defunc_0_map_res_6948 : [m_5844]f32} =
              loop {mapout_7024 : *[m_5844]f32} = {result_7023}
              for i_7025:i64 < m_5844 do {
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:63-80"
                let {min_res_6911 : i64} =
                  smin64(min_arg0_6889, i_7025)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:52-80"
                let {max_res_6912 : i64} =
                  smax64(0i64, min_res_6911)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {x_6913 : bool} =
                  sle64(0i64, max_res_6912)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {y_6914 : bool} =
                  slt64(max_res_6912, m_5844)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {bounds_check_6915 : bool} =
                  logand(x_6913, y_6914)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {index_ok_6916 : bool} =
                  logand(bounds_check_6896, bounds_check_6915)
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {index_certs_6917 : unit} =
                  assert(index_ok_6916, {"Index [", max_res_6893 : i64, ", ", max_res_6912 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:41-44->heat.fut:5:16-82"
                let {lifted_at_res_6918 : f32} =
                  #{index_certs_6917}
                  x_6885[max_res_6893, max_res_6912]
                "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
                let {index_ok_6919 : bool} =
                  logand(bounds_check_6902, bounds_check_6915)
                "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
                let {index_certs_6920 : unit} =
                  assert(index_ok_6919, {"Index [", max_res_6899 : i64, ", ", max_res_6912 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:53-59->heat.fut:5:16-82"
                let {lifted_at_res_6921 : f32} =
                  #{index_certs_6920}
                  x_6885[max_res_6899, max_res_6912]
                "heat.fut:8:63-67->heat.fut:6:45-59"
                let {+_lhs_6922 : f32} =
                  fadd32(lifted_at_res_6918, lifted_at_res_6921)
                "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
                let {index_ok_6923 : bool} =
                  logand(bounds_check_6908, bounds_check_6915)
                "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
                let {index_certs_6924 : unit} =
                  assert(index_ok_6923, {"Index [", max_res_6905 : i64, ", ", max_res_6912 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:68-74->heat.fut:5:16-82"
                let {lifted_at_res_6925 : f32} =
                  #{index_certs_6924}
                  x_6885[max_res_6905, max_res_6912]
                "heat.fut:8:63-67->heat.fut:6:60-74"
                let {+_lhs_6926 : f32} =
                  fadd32(+_lhs_6922, lifted_at_res_6925)
                "heat.fut:8:63-67->heat.fut:6:85-88"
                let {at_arg1_6927 : i64} =
                  sub64(i_7025, 1i64)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:63-80"
                let {min_res_6928 : i64} =
                  smin64(min_arg0_6889, at_arg1_6927)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:52-80"
                let {max_res_6929 : i64} =
                  smax64(0i64, min_res_6928)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {x_6930 : bool} =
                  sle64(0i64, max_res_6929)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {y_6931 : bool} =
                  slt64(max_res_6929, m_5844)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {bounds_check_6932 : bool} =
                  logand(x_6930, y_6931)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {index_ok_6933 : bool} =
                  logand(bounds_check_6896, bounds_check_6932)
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {index_certs_6934 : unit} =
                  assert(index_ok_6933, {"Index [", max_res_6893 : i64, ", ", max_res_6929 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:80-88->heat.fut:5:16-82"
                let {lifted_at_res_6935 : f32} =
                  #{index_certs_6934}
                  x_6885[max_res_6893, max_res_6929]
                "heat.fut:8:63-67->heat.fut:6:75-89"
                let {+_lhs_6936 : f32} =
                  fadd32(+_lhs_6926, lifted_at_res_6935)
                "heat.fut:8:63-67->heat.fut:6:100-103"
                let {at_arg1_6937 : i64} =
                  add64(1i64, i_7025)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:63-80"
                let {min_res_6938 : i64} =
                  smin64(min_arg0_6889, at_arg1_6937)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:52-80"
                let {max_res_6939 : i64} =
                  smax64(0i64, min_res_6938)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {x_6940 : bool} =
                  sle64(0i64, max_res_6939)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {y_6941 : bool} =
                  slt64(max_res_6939, m_5844)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {bounds_check_6942 : bool} =
                  logand(x_6940, y_6941)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {index_ok_6943 : bool} =
                  logand(bounds_check_6896, bounds_check_6942)
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {index_certs_6944 : unit} =
                  assert(index_ok_6943, {"Index [", max_res_6893 : i64, ", ", max_res_6939 : i64, "] out of bounds for array of shape [", n_5843 : i64, "][", m_5844 : i64, "]."})
                "heat.fut:8:63-67->heat.fut:6:95-103->heat.fut:5:16-82"
                let {lifted_at_res_6945 : f32} =
                  #{index_certs_6944}
                  x_6885[max_res_6893, max_res_6939]
                "heat.fut:8:63-67->heat.fut:6:90-104"
                let {*_rhs_6946 : f32} =
                  fadd32(+_lhs_6936, lifted_at_res_6945)
                "heat.fut:8:63-67->heat.fut:6:35-104"
                let {lifted_lambda_res_6947 : f32} =
                  fmul32(0.2f32, *_rhs_6946)
                let {lw_dest_7026 : [m_5844]f32} =
                  mapout_7024 with [i_7025] = lifted_lambda_res_6947
                in {lw_dest_7026}
              }
            return {returns defunc_0_map_res_6948}
          }
        }
      in {defunc_0_map_res_pretr_pretr_6949}
    }
  in {defunc_0_iterate_res_6883}
}
