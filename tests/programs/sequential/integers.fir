-- Integer operations, at the values where C leaves them undefined or where types differ.

-- run: divide 7 2 => 3 1 3 1 4
-- run: divide -7 2 => -4 1 -3 -1 -3
-- run: divide 7 -2 => -4 -1 -3 1 -2
-- run: divide 7 0 => 0 0 0 0 0
-- run: divide -2147483648 -1 => -2147483648 0 -2147483648 0 -2147483646
entry("divide", {x: i32, y: i32}, {i32, i32, i32, i32, i32})
entry_divide (x_1 : i32, y_2 : i32) : {i32, i32, i32, i32, i32} = {
  let {div_3 : i32} = sdiv32(x_1, y_2)
  let {mod_4 : i32} = smod32(x_1, y_2)
  let {quot_5 : i32} = squot32(x_1, y_2)
  let {rem_6 : i32} = srem32(x_1, y_2)
  let {up_7 : i32} = sdiv_up32(x_1, y_2)
  in {div_3, mod_4, quot_5, rem_6, up_7}
}

-- run: unsigned -6 7 => 35 5 0 7 -6 false true
-- run: unsigned 100 7 => 14 2 15 7 100 false false
-- run: unsigned 9 0 => 0 0 0 0 9 false false
entry("unsigned", {x: i8, y: i8}, {i8, i8, i8, i8, i8, bool, bool})
entry_unsigned (x_1 : i8, y_2 : i8) : {i8, i8, i8, i8, i8, bool, bool} = {
  let {div_3 : i8} = udiv8(x_1, y_2)
  let {mod_4 : i8} = umod8(x_1, y_2)
  let {up_5 : i8} = udiv_up8(x_1, y_2)
  let {least_6 : i8} = umin8(x_1, y_2)
  let {most_7 : i8} = umax8(x_1, y_2)
  let {below_8 : bool} = ult8(x_1, y_2)
  let {less_9 : bool} = slt8(x_1, y_2)
  in {div_3, mod_4, up_5, least_6, most_7, below_8, less_9}
}

-- run: shift -128 1 => 0 64 -64
-- run: shift -127 9 => 0 0 -1
-- run: shift -127 33 => 2 64 -64
entry("shift", {x: i8, by: i8}, {i8, i8, i8})
entry_shift (x_1 : i8, by_2 : i8) : {i8, i8, i8} = {
  let {left_3 : i8} = shl8(x_1, by_2)
  let {logical_4 : i8} = lshr8(x_1, by_2)
  let {arithmetic_5 : i8} = ashr8(x_1, by_2)
  in {left_3, logical_4, arithmetic_5}
}

-- run: bits 0 => 16 16 0 -1 0 0 0
-- run: bits 40 => 10 3 2 -41 40 1 -40
-- run: bits -32768 => 0 15 1 32767 -32768 -1 -32768
entry("bits", {x: i16}, {i32, i32, i32, i16, i16, i16, i16})
entry_bits (x_1 : i16) : {i32, i32, i32, i16, i16, i16, i16} = {
  let {leading_2 : i32} = apply clz16(x_1) : {i32}
  let {trailing_3 : i32} = apply ctz16(x_1) : {i32}
  let {ones_4 : i32} = apply popc16(x_1) : {i32}
  let {flipped_5 : i16} = complement16 x_1
  let {magnitude_6 : i16} = abs16 x_1
  let {sign_7 : i16} = ssignum16 x_1
  let {negated_8 : i16} = neg_i16 x_1
  in {leading_2, trailing_3, ones_4, flipped_5, magnitude_6, sign_7, negated_8}
}

-- run: products -1 5 => -5 4 -1 9 -1
-- run: products 3 41 => 123 0 0 41 -420491770248316829
entry("products", {x: i64, y: i64}, {i64, i64, i64, i64, i64})
entry_products (x_1 : i64, y_2 : i64) : {i64, i64, i64, i64, i64} = {
  let {low_3 : i64} = mul64(x_1, y_2)
  let {high_4 : i64} = apply umul_hi64(x_1, y_2) : {i64}
  let {signed_5 : i64} = apply smul_hi64(x_1, y_2) : {i64}
  let {added_6 : i64} = apply umad_hi64(x_1, y_2, y_2) : {i64}
  let {power_7 : i64} = pow64(x_1, y_2)
  in {low_3, high_4, signed_5, added_6, power_7}
}

-- run: convert -2 => -2 65534 -2 true -2.0 65534.0
-- run: convert 256 => 256 256 0 true 256.0 256.0
-- run: convert 0 => 0 0 0 false 0.0 0.0
entry("convert", {x: i16}, {i64, i64, i8, bool, f32, f64})
entry_convert (x_1 : i16) : {i64, i64, i8, bool, f32, f64} = {
  let {signed_2 : i64} = sext i16 x_1 to i64
  let {unsigned_3 : i64} = zext i16 x_1 to i64
  let {narrow_4 : i8} = sext i16 x_1 to i8
  let {nonzero_5 : bool} = itob i16 x_1 to bool
  let {single_6 : f32} = sitofp i16 x_1 to f32
  let {double_7 : f64} = uitofp i16 x_1 to f64
  in {signed_2, unsigned_3, narrow_4, nonzero_5, single_6, double_7}
}
