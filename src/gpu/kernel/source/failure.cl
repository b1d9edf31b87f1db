// The words of the status buffer. A kernel reads the stop flag that the lowest bit of `launch` names, and sets only the
// other, so all its threads see the same.
enum { FAILED_LAUNCH = 2, FAILED_CHECK = 3, HEAP_TOP = 4, FAILED_VALUES = 6 };

// In the place of a check: an array did not fit.
#define OUT_OF_ROOM 0xffffffffu

// True for the first thread to fail, which then writes the values of its message.
static bool fail(global uint *status, uint launch, uint check) {
  if (atomic_cmpxchg(status + FAILED_LAUNCH, 0u, launch + 1) != 0) return false;
  status[~launch & 1] = 1;
  status[FAILED_CHECK] = check;
  return true;
}

#define FAILED_VALUE(position) ((global ulong *)(status + FAILED_VALUES))[position]
