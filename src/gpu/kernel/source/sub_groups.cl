// A barrier for each run of 32 threads, which orders their accesses to local memory.
#if defined(cl_nv_pragma_unroll) && !defined(PORTABLE)
#define MEET_NEIGHBOURS() __asm__ volatile("bar.warp.sync 0xffffffff;" : : : "memory")
#elif (defined(cl_khr_subgroups) || defined(__opencl_c_subgroups)) && __OPENCL_C_VERSION__ >= 200 && !defined(PORTABLE)
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#define MEET_NEIGHBOURS() \
  if (get_max_sub_group_size() % 32 == 0) sub_group_barrier(CLK_LOCAL_MEM_FENCE); else barrier(CLK_LOCAL_MEM_FENCE)
#else
#define MEET_NEIGHBOURS() barrier(CLK_LOCAL_MEM_FENCE)
#endif
