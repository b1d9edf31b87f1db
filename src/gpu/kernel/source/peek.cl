// The current value of a word that others update. OpenCL C 1.2 has no atomic load, but in PTX a volatile one is.
#if defined(cl_nv_pragma_unroll) && !defined(PORTABLE)
#define PEEK(add, word) (*(word))
#elif defined(__AMDGCN__) && !defined(PORTABLE)
#define PEEK(add, word) __atomic_load_n(word, __ATOMIC_RELAXED)
#else
#define PEEK(add, word) add(word, 0)
#endif
