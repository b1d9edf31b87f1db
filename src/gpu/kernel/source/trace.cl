// Adds a record of three words. The first record holds their count, which stops just above the capacity.
static void trace(global ulong *records, uint capacity, ulong thread, ulong message, ulong value) {
  uint position = atomic_inc((global uint *)records);
  if (position >= capacity) {
    atomic_min((global uint *)records, capacity + 1);
    return;
  }
  global ulong *record = records + 3 * (position + 1);
  record[0] = thread;
  record[1] = message;
  record[2] = value;
}
