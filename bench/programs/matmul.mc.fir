types {

}



entry("main",
      {a: [][]f32,
       b: [][]f32},
      {[][]f32})
  entry_main (n_5648 : i64,
              k_5649 : i64,
              m_5650 : i64,
              a_5651 : [n_5648][k_5649]f32,
              b_5652 : [k_5649][m_5650]f32)
  : {[n_5648][m_5650]f32#([3, 4], [0])} = {
  let {b_coalesced_5906 : [k_5649][m_5650]f32} =
    manifest(b_5652, (1, 0))
  let {b_coalesced_5905 : [k_5649][m_5650]f32} =
    b_coalesced_5906
  let {b_coalesced_5904 : [k_5649][m_5650]f32} =
    b_coalesced_5906
  let {defunc_0_map_res_pretr_5847 : [n_5648][m_5650]f32} =
    par {
      segmap()
      (gtid_5871 < n_5648) (~flat_tid_5870) : {[m_5650]f32} {
        let {defunc_0_map_res_5873 : [m_5650]f32} =
          par {
            segmap()
            (gtid_5875 < m_5650) (~flat_tid_5874) : {f32} {
              let {defunc_res_5877 : f32} =
                segred()
                (gtid_5879 < k_5649) (~flat_tid_5878)
                : {f32} {
                  let {eta_p_5880 : f32} =
                    a_5651[gtid_5871, gtid_5879]
                  let {eta_p_5881 : f32} =
                    b_coalesced_5906[gtid_5879, gtid_5875]
                  "matmul.fut:5:43-46"
                  let {defunc_0_f_res_5882 : f32} =
                    fmul32(eta_p_5880, eta_p_5881)
                  return {returns defunc_0_f_res_5882}
                }
                ({0.0f32},
                ,
                commutative \ {eta_p_5883 : f32,
                               eta_p_5884 : f32}
                  : {f32} ->
                  "matmul.fut:5:29-54"
                  let {+_res_5885 : f32} =
                    fadd32(eta_p_5883, eta_p_5884)
                  in {+_res_5885})
              return {returns defunc_res_5877}
            }
          }
          seq {
            segmap()
            (gtid_5887 < m_5650) (~flat_tid_5886) : {f32} {
              "matmul.fut:5:29-54"
              let {defunc_res_5889 : f32} =
                loop {redout_5896 : f32} = {0.0f32}
                for i_5897:i64 < k_5649 do {
                  let {eta_p_5890 : f32} =
                    a_5651[gtid_5871, i_5897]
                  let {eta_p_5891 : f32} =
                    b_coalesced_5906[i_5897, gtid_5887]
                  "matmul.fut:5:43-46"
                  let {defunc_0_f_res_5892 : f32} =
                    fmul32(eta_p_5890, eta_p_5891)
                  "matmul.fut:5:29-54"
                  let {+_res_5895 : f32} =
                    fadd32(defunc_0_f_res_5892, redout_5896)
                  in {+_res_5895}
                }
              return {returns defunc_res_5889}
            }
          }
        return {returns defunc_0_map_res_5873}
      }
    }
    seq {
      segmap()
      (gtid_5849 < n_5648) (~flat_tid_5848) : {[m_5650]f32} {
        "matmul.fut:4:44-5:69"
        let {result_5898 : [m_5650]f32} =
          scratch(f32, m_5650)
        "matmul.fut:4:44-5:69"
        let {defunc_0_map_res_5846 : [m_5650]f32} =
          loop {mapout_5899 : *[m_5650]f32} = {result_5898}
          for i_5900:i64 < m_5650 do {
            "matmul.fut:5:29-54"
            let {defunc_res_5845 : f32} =
              loop {redout_5902 : f32} = {0.0f32}
              for i_5903:i64 < k_5649 do {
                let {eta_p_5838 : f32} =
                  a_5651[gtid_5849, i_5903]
                let {eta_p_5839 : f32} =
                  b_coalesced_5906[i_5903, i_5900]
                "matmul.fut:5:43-46"
                let {defunc_0_f_res_5840 : f32} =
                  fmul32(eta_p_5838, eta_p_5839)
                "matmul.fut:5:29-54"
                let {+_res_5832 : f32} =
                  fadd32(defunc_0_f_res_5840, redout_5902)
                in {+_res_5832}
              }
            let {lw_dest_5901 : [m_5650]f32} =
              mapout_5899 with [i_5900] = defunc_res_5845
            in {lw_dest_5901}
          }
        return {returns defunc_0_map_res_5846}
      }
    }
  in {defunc_0_map_res_pretr_5847}
}
