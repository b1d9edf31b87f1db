types {

}



entry("main",
      {xs: []f32},
      {*[]f32})
  entry_main (n_5468 : i64,
              xs_5469 : [n_5468]f32)
  : {i64,
     *[?0]f32} = {
  "smooth.fut:1:41-46"
  let {d<{(-) n 1}>_5566 : i64} =
    sub64(n_5468, 1i64)
  "smooth.fut:1:31-78"
  let {bounds_invalid_upwards_5567 : bool} =
    slt64(d<{(-) n 1}>_5566, 0i64)
  "smooth.fut:1:31-78"
  let {valid_5568 : bool} =
    neg_bool bounds_invalid_upwards_5567
  "smooth.fut:1:31-78"
  let {range_valid_c_5569 : unit} =
    assert(valid_5568, {"Range ", 0i64 : i64, "..", 1i64 : i64, "..<", d<{(-) n 1}>_5566 : i64, " is invalid."})
  "smooth.fut:1:31-78"
  let {iota_res_5570 : [d<{(-) n 1}>_5566]i64} =
    #{range_valid_c_5569}
    iota64(d<{(-) n 1}>_5566, 0i64, 1i64)
  "smooth.fut:1:31-78"
  let {defunc_0_map_res_5586 : [d<{(-) n 1}>_5566]f32} =
    map(d<{(-) n 1}>_5566,
        {iota_res_5570},
        \ {eta_p_5572 : i64}
          : {f32} ->
          "smooth.fut:1:61-66"
          let {x_5573 : bool} =
            sle64(0i64, eta_p_5572)
          "smooth.fut:1:61-66"
          let {y_5574 : bool} =
            slt64(eta_p_5572, n_5468)
          "smooth.fut:1:61-66"
          let {bounds_check_5575 : bool} =
            logand(x_5573, y_5574)
          "smooth.fut:1:61-66"
          let {index_certs_5576 : unit} =
            assert(bounds_check_5575, {"Index [", eta_p_5572 : i64, "] out of bounds for array of shape [", n_5468 : i64, "]."})
          "smooth.fut:1:61-66"
          let {*_rhs_5577 : f32} =
            #{index_certs_5576}
            xs_5469[eta_p_5572]
          "smooth.fut:1:59-66"
          let {+_lhs_5578 : f32} =
            fmul32(0.5f32, *_rhs_5577)
          "smooth.fut:1:74-77"
          let {+_rhs_5579 : i64} =
            add64(1i64, eta_p_5572)
          "smooth.fut:1:69-78"
          let {x_5580 : bool} =
            sle64(0i64, +_rhs_5579)
          "smooth.fut:1:69-78"
          let {y_5581 : bool} =
            slt64(+_rhs_5579, n_5468)
          "smooth.fut:1:69-78"
          let {bounds_check_5582 : bool} =
            logand(x_5580, y_5581)
          "smooth.fut:1:69-78"
          let {index_certs_5583 : unit} =
            assert(bounds_check_5582, {"Index [", +_rhs_5579 : i64, "] out of bounds for array of shape [", n_5468 : i64, "]."})
          "smooth.fut:1:69-78"
          let {+_rhs_5584 : f32} =
            #{index_certs_5583}
            xs_5469[+_rhs_5579]
          "smooth.fut:1:67-78"
          let {lifted_lambda_res_5585 : f32} =
            fadd32(+_lhs_5578, +_rhs_5584)
          in {lifted_lambda_res_5585})
  in {d<{(-) n 1}>_5566, defunc_0_map_res_5586}
}
