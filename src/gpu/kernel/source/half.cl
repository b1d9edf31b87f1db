// An f16 is only stored, which needs no extension.
static float half_to_float(uint bits) {
  ushort stored = bits;
  return vload_half(0, (private half *)&stored);
}

static uint float_to_half(float x) {
  ushort stored;
  vstore_half_rte(x, 0, (private half *)&stored);
  return stored;
}
