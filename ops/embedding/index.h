// What kernels that take positions from a tensor share.
#pragma once

#include "../common/indices.h"

static inline bool is_position(om_call *call, int64_t index, int64_t size) {
  return __builtin_expect(is_in_range(index, size), true) || (refuse(call, index, size), false);
}

static inline void copy_run(T *restrict to, const T *restrict from, int64_t n, int64_t stride) {
  if (n == 1)
    *to = *from;
  else if (stride == 1)
    memcpy(to, from, n * sizeof *to);
  else
    for (int64_t i = 0; i < n; i++) to[i] = from[i * stride];
}
