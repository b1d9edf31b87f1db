-- Float operations whose results are exact, or rounded once.

-- run: extremes 1.0 2.0 => 1.0 2.0 false true
-- run: extremes f32.nan 2.0 => 2.0 2.0 false false
-- run: extremes 2.0 f32.nan => 2.0 2.0 false false
-- run: extremes 0.0 -0.0 => -0.0 0.0 true true
entry("extremes", {x: f32, y: f32}, {f32, f32, bool, bool})
entry_extremes (x_1 : f32, y_2 : f32) : {f32, f32, bool, bool} = {
  let {least_3 : f32} = fmin32(x_1, y_2)
  let {most_4 : f32} = fmax32(x_1, y_2)
  let {same_5 : bool} = eq_f32(x_1, y_2)
  let {ordered_6 : bool} = le32(x_1, y_2)
  in {least_3, most_4, same_5, ordered_6}
}

-- run: round 2.5 => 2.0 3.0 2.0 2.0 1.0 0.5
-- run: round -3.5 => -4.0 -3.0 -4.0 -3.0 -1.0 -1.5
-- run: round -0.25 => -0.0 -0.0 -1.0 -0.0 -1.0 -0.25
entry("round", {x: f64}, {f64, f64, f64, f64, f64, f64})
entry_round (x_1 : f64) : {f64, f64, f64, f64, f64, f64} = {
  let {nearest_2 : f64} = apply round64(x_1) : {f64}
  let {up_3 : f64} = apply ceil64(x_1) : {f64}
  let {down_4 : f64} = apply floor64(x_1) : {f64}
  let {inward_5 : f64} = apply trunc64(x_1) : {f64}
  let {sign_6 : f64} = fsignum64 x_1
  let {rest_7 : f64} = fmod64(x_1, 2.0f64)
  in {nearest_2, up_3, down_4, inward_5, sign_6, rest_7}
}

-- run: truncate -300.9 => -300 -44 -300 -300
-- run: truncate 1e19 => 2147483647 -1 9223372036854775807 -8446744073709551616
-- run: truncate f64.inf => 0 0 0 0
-- run: truncate f64.nan => 0 0 0 0
entry("truncate", {x: f64}, {i32, i8, i64, i64})
entry_truncate (x_1 : f64) : {i32, i8, i64, i64} = {
  let {word_2 : i32} = fptosi f64 x_1 to i32
  let {byte_3 : i8} = fptosi f64 x_1 to i8
  let {long_4 : i64} = fptosi f64 x_1 to i64
  let {unsigned_5 : i64} = fptoui f64 x_1 to i64
  in {word_2, byte_3, long_4, unsigned_5}
}

-- Above 2048, an f16 holds only even numbers.
-- run: half 2048.0 1.0 => 2048.0 2048.0 2047.0 26624
-- run: half 2048.0 3.0 => 2052.0 6144.0 2047.0 26624
-- run: half 2.0 60000.0 => 60000.0 f16.inf 2.001953125 16384
-- run: half 1.0 -3.4e38f16 => -f16.inf -f16.inf 0.99951171875 15360
entry("half", {x: f16, y: f16}, {f16, f16, f16, i16})
entry_half (x_1 : f16, y_2 : f16) : {f16, f16, f16, i16} = {
  let {sum_3 : f16} = fadd16(x_1, y_2)
  let {product_4 : f16} = fmul16(x_1, y_2)
  let {next_5 : f16} = apply nextafter16(x_1, y_2) : {f16}
  let {raw_6 : i16} = fptobits f16 x_1 to i16
  in {sum_3, product_4, next_5, raw_6}
}

-- The square of 4097 needs 25 bits, which only `fma` keeps.
-- run: functions 4097.0 -16785408.0 => 1.0 32776.0 -4097.0 4097.0 false
entry("functions", {x: f32, y: f32}, {f32, f32, f32, f32, bool})
entry_functions (x_1 : f32, y_2 : f32) : {f32, f32, f32, f32, bool} = {
  let {fused_3 : f32} = apply fma32(x_1, x_1, y_2) : {f32}
  let {scaled_4 : f32} = apply ldexp32(x_1, 3i32) : {f32}
  let {signed_5 : f32} = apply copysign32(x_1, y_2) : {f32}
  let {nan_6 : bool} = apply isnan32(x_1) : {bool}
  let {chosen_7 : f32} = apply cond_f32(nan_6, y_2, x_1) : {f32}
  in {fused_3, scaled_4, signed_5, chosen_7, nan_6}
}

-- run: transcendental 0.75 => about 2.117000016612675 -0.2876820724517809 0.6816387600233341 -0.7071067811865475 0.35877067027057225 0.7111556336535151 1.2254167024651779 0.48713928962874675 1.1547005383792517
entry("transcendental", {x: f64}, {f64, f64, f64, f64, f64, f64, f64, f64, f64})
entry_transcendental (x_1 : f64) : {f64, f64, f64, f64, f64, f64, f64, f64, f64} = {
  let {exp_2 : f64} = apply exp64(x_1) : {f64}
  let {log_3 : f64} = apply log64(x_1) : {f64}
  let {sin_4 : f64} = apply sin64(x_1) : {f64}
  let {cospi_5 : f64} = apply cospi64(x_1) : {f64}
  let {angle_6 : f64} = apply atan2_64(x_1, 2.0f64) : {f64}
  let {erf_7 : f64} = apply erf64(x_1) : {f64}
  let {gamma_8 : f64} = apply gamma64(x_1) : {f64}
  let {power_9 : f64} = fpow64(x_1, 2.5f64)
  let {rsqrt_10 : f64} = apply rsqrt64(x_1) : {f64}
  in {exp_2, log_3, sin_4, cospi_5, angle_6, erf_7, gamma_8, power_9, rsqrt_10}
}
