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
  "nbody.fut:14:14-86"
  let {defunc_0_map_res_6612 : [n_6262]f32,
       defunc_0_map_res_6613 : [n_6262]f32,
       defunc_0_map_res_6614 : [n_6262]f32} =
    map(n_6262,
        {xs_6263, ys_6264, zs_6265},
        \ {eta_p_6537 : f32,
           eta_p_6538 : f32,
           eta_p_6539 : f32}
          : {f32,
             f32,
             f32} ->
          "nbody.fut:14:28-77"
          let {defunc_0_reduce_comm_res_6609 : f32,
               defunc_0_reduce_comm_res_6610 : f32,
               defunc_0_reduce_comm_res_6611 : f32} =
            redomap(n_6262,
                    {xs_6263, ys_6264, zs_6265, masses_6266},
                    \ {eta_p_6582 : f32,
                       eta_p_6583 : f32,
                       eta_p_6584 : f32,
                       eta_p_6585 : f32}
                      : {f32,
                         f32,
                         f32} ->
                      "nbody.fut:14:60-64->nbody.fut:5:26-29"
                      let {tmp_6586 : f32} =
                        fsub32(eta_p_6582, eta_p_6537)
                      "nbody.fut:14:60-64->nbody.fut:5:34-37"
                      let {tmp_6587 : f32} =
                        fsub32(eta_p_6583, eta_p_6538)
                      "nbody.fut:14:60-64->nbody.fut:5:42-45"
                      let {tmp_6588 : f32} =
                        fsub32(eta_p_6584, eta_p_6539)
                      "nbody.fut:14:60-64->nbody.fut:6:34-38"
                      let {+_lhs_6589 : f32} =
                        fmul32(tmp_6586, tmp_6586)
                      "nbody.fut:14:60-64->nbody.fut:6:44-48"
                      let {+_rhs_6590 : f32} =
                        fmul32(tmp_6587, tmp_6587)
                      "nbody.fut:14:60-64->nbody.fut:6:39-48"
                      let {+_lhs_6591 : f32} =
                        fadd32(+_lhs_6589, +_rhs_6590)
                      "nbody.fut:14:60-64->nbody.fut:6:54-58"
                      let {+_rhs_6592 : f32} =
                        fmul32(tmp_6588, tmp_6588)
                      "nbody.fut:14:60-64->nbody.fut:6:49-58"
                      let {+_lhs_6593 : f32} =
                        fadd32(+_lhs_6591, +_rhs_6592)
                      "nbody.fut:14:60-64->nbody.fut:6:59-65"
                      let {sqrt_arg0_6594 : f32} =
                        fadd32(1.0e-2f32, +_lhs_6593)
                      "nbody.fut:14:60-64->nbody.fut:6:21-65"
                      let {sqrt_res_6595 : f32} =
                        apply sqrt32(sqrt_arg0_6594)
                        : {f32}
                      "nbody.fut:14:60-64->nbody.fut:6:19-66"
                      let {inverse_6596 : f32} =
                        fdiv32(1.0f32, sqrt_res_6595)
                      "nbody.fut:14:60-64->nbody.fut:7:23-32"
                      let {*_lhs_6597 : f32} =
                        fmul32(eta_p_6585, inverse_6596)
                      "nbody.fut:14:60-64->nbody.fut:7:33-42"
                      let {*_lhs_6598 : f32} =
                        fmul32(inverse_6596, *_lhs_6597)
                      "nbody.fut:14:60-64->nbody.fut:7:43-52"
                      let {strength_6599 : f32} =
                        fmul32(inverse_6596, *_lhs_6598)
                      "nbody.fut:14:60-64->nbody.fut:8:16-20"
                      let {tmp_6600 : f32} =
                        fmul32(tmp_6586, strength_6599)
                      "nbody.fut:14:60-64->nbody.fut:8:31-35"
                      let {tmp_6601 : f32} =
                        fmul32(tmp_6587, strength_6599)
                      "nbody.fut:14:60-64->nbody.fut:8:46-50"
                      let {tmp_6602 : f32} =
                        fmul32(tmp_6588, strength_6599)
                      in {tmp_6600, tmp_6601, tmp_6602},
                    {commutative \ {eta_p_6570 : f32,
                                    eta_p_6571 : f32,
                                    eta_p_6572 : f32,
                                    eta_p_6573 : f32,
                                    eta_p_6574 : f32,
                                    eta_p_6575 : f32}
                      : {f32,
                         f32,
                         f32} ->
                      "nbody.fut:14:40-43->nbody.fut:10:52-56"
                      let {tmp_6576 : f32} =
                        fadd32(eta_p_6570, eta_p_6573)
                      "nbody.fut:14:40-43->nbody.fut:10:60-64"
                      let {tmp_6577 : f32} =
                        fadd32(eta_p_6571, eta_p_6574)
                      "nbody.fut:14:40-43->nbody.fut:10:68-72"
                      let {tmp_6578 : f32} =
                        fadd32(eta_p_6572, eta_p_6575)
                      in {tmp_6576, tmp_6577, tmp_6578},
                    {0.0f32, 0.0f32, 0.0f32}})
          in {defunc_0_reduce_comm_res_6609, defunc_0_reduce_comm_res_6610, defunc_0_reduce_comm_res_6611})
  in {defunc_0_map_res_6612, defunc_0_map_res_6613, defunc_0_map_res_6614}
}
