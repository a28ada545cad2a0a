// What generated kernels call.
#include "types.h"

#define INLINE static inline __attribute__((always_inline))
// The optimizer knows nothing of a weak function but what its attributes say.
#define OPAQUE __attribute__((noinline, weak))

#define DEFINE_HELPERS(T)                                              \
  T global_##T[LENGTH];                                                \
  INLINE T min_##T(T x, T y) { return x < y ? x : y; }                 \
  INLINE T max_##T(T x, T y) { return x > y ? x : y; }                 \
  INLINE T pick_##T(int which, T x, T y) { return which ? x : y; }     \
  INLINE T bound_##T(T x) { return min_##T(max_##T(x, 0), 100); }      \
  OPAQUE __attribute__((const)) T opaque_##T(T x) { return x / 2; }    \
  OPAQUE __attribute__((pure)) T peek_##T(const T *p) { return *p; }   \
  OPAQUE void disturb_##T(T *p) { *p = *p / 2 + 1; }                   \
  OPAQUE void observe_##T(const T *p) {                                \
    for (int i = 0; i < 20; i++) {                                     \
      u64 bits = 0;                                                    \
      if (p[i] == p[i]) __builtin_memcpy(&bits, p + i, sizeof *p);     \
      observed = observed * 31 + bits;                                 \
    }                                                                  \
  }

u64 observed;
EACH_TYPE(DEFINE_HELPERS)
