// ADD_space_type is defined where the device adds such floats atomically.
#ifndef PORTABLE
#define STANDARD_ADD(space, type, at, x) \
  atomic_fetch_add_explicit((volatile space atomic_##type *)(at), x, memory_order_relaxed, SCOPE_##space)
#define SCOPE_global memory_scope_device
#define SCOPE_local memory_scope_work_group
#if defined(__AMDGCN__) && defined(__has_builtin)
#define AMD_HAS(builtin) __has_builtin(__builtin_amdgcn_##builtin)
#else
#define AMD_HAS(builtin) 0
#endif

#if defined(__opencl_c_ext_fp32_global_atomic_add)
#define ADD_global_float(at, x) STANDARD_ADD(global, float, at, x)
#elif defined(cl_nv_pragma_unroll)
#define ADD_global_float(at, x) __asm__ volatile("red.global.add.f32 [%0], %1;" : : "l"(at), "f"(x) : "memory")
#elif AMD_HAS(global_atomic_fadd_f32)
#define ADD_global_float(at, x) __builtin_amdgcn_global_atomic_fadd_f32(at, x)
#endif

#if defined(__opencl_c_ext_fp64_global_atomic_add)
#define ADD_global_double(at, x) STANDARD_ADD(global, double, at, x)
#elif defined(cl_nv_pragma_unroll)
#define ADD_global_double(at, x) __asm__ volatile("red.global.add.f64 [%0], %1;" : : "l"(at), "d"(x) : "memory")
#elif AMD_HAS(global_atomic_fadd_f64)
#define ADD_global_double(at, x) __builtin_amdgcn_global_atomic_fadd_f64(at, x)
#endif

#if defined(__opencl_c_ext_fp32_local_atomic_add)
#define ADD_local_float(at, x) STANDARD_ADD(local, float, at, x)
#elif AMD_HAS(ds_faddf)
#define ADD_local_float(at, x) __builtin_amdgcn_ds_faddf(at, x, 0, 0, false)
#endif

#if defined(__opencl_c_ext_fp64_local_atomic_add)
#define ADD_local_double(at, x) STANDARD_ADD(local, double, at, x)
#endif
#endif
