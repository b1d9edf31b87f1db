// The heap is counted in units of the size of this header. Unit zero is never given out.
typedef struct { uint references, units, next_free, unused; } header;

static uint claim_units(global uint *top, uint capacity, uint units) {
  // A thread stops when it fails, so requests this small cannot make the top wrap around.
  if (units * (ulong)get_global_size(0) <= 1 << 30) return atomic_add(top, units);
  uint expected, seen = 0;
  do {
    expected = seen;
    if (expected >= capacity - units) break;
    seen = atomic_cmpxchg(top, expected, expected + units);
  } while (seen != expected);
  return expected;
}

// The unit after the header of a block with one reference, or zero if the heap is full.
static uint allocate(global uint *status, uint launch, global header *heap, uint capacity, uint *free_list, ulong bytes) {
  // Four sizes to each power of two, so that growing arrays find freed blocks too.
  ulong needed = bytes / sizeof(header) + 2;
  ulong step = needed < 8 ? 1 : 1ul << (61 - clz(needed));
  ulong units = (needed + step - 1) & -step;
  uint block = *free_list, previous = 0;
  while (block != 0 && heap[block].units != units) {
    previous = block;
    block = heap[block].next_free;
  }
  if (block != 0) {
    if (previous != 0) heap[previous].next_free = heap[block].next_free;
    else *free_list = heap[block].next_free;
    // The block may have held another type, whose accesses must not move past those of the new one.
    mem_fence(CLK_GLOBAL_MEM_FENCE);
  } else {
    uint top = units < capacity ? claim_units(status + HEAP_TOP, capacity, units) : capacity;
    if (top + units >= capacity) {
      if (fail(status, launch, OUT_OF_ROOM)) FAILED_VALUE(0) = bytes;
      return 0;
    }
    block = top + 1;
    heap[block].units = units;
  }
  heap[block].references = 1;
  return block + 1;
}

static void retain(global void *memory) {
  if (memory != 0) ((global header *)memory - 1)->references += 1;
}

static void release(global header *heap, uint *free_list, global void *memory) {
  if (memory == 0) return;
  global header *block = (global header *)memory - 1;
  if (--block->references == 0) {
    block->next_free = *free_list;
    *free_list = block - heap;
  }
}
