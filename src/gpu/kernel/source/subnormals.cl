// Conversions for a device that flushes subnormal floats. They are multiples of 2^-149, which their bits count.
static double widened(float x) {
  uint magnitude = as_uint(x) & 0x7fffffff;
  if (magnitude >= 0x800000) return x;
  return as_int(x) < 0 ? -(magnitude * 0x1p-149) : magnitude * 0x1p-149;
}

static float narrowed(double x) {
  if (!(fabs(x) < 0x1p-126)) return x;
  return as_float((uint)rint(fabs(x) * 0x1p149) | (as_long(x) < 0 ? 0x80000000 : 0));
}

// The product is exact. Rounding the sum to odd keeps the second rounding from changing the result.
static float widened_fma(float x, float y, float z) {
  double product = widened(x) * widened(y), addend = widened(z), sum = product + addend;
  double part = sum - product, error = (product - (sum - part)) + (addend - part);
  if (isfinite(sum) && error != 0 && (as_long(sum) & 1) == 0) sum = as_double(as_long(sum) + ((error > 0) == (sum > 0) ? 1 : -1));
  return narrowed(sum);
}
