// What kernels that take positions from a tensor share.
#pragma once

static inline bool is_position(om_call *call, int64_t index, int64_t size) {
  if (__builtin_expect((uint64_t)index < (uint64_t)size, true)) return true;
  om_raise(BoundsError, "index %lld is out of range for an axis of size %lld", (long long)index,
           (long long)size);
  return false;
}

static inline void copy_run(T *restrict to, const T *restrict from, int64_t n, int64_t stride) {
  if (n == 1)
    *to = *from;
  else if (stride == 1)
    memcpy(to, from, n * sizeof *to);
  else
    for (int64_t i = 0; i < n; i++) to[i] = from[i * stride];
}
