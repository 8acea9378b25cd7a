// The range check on positions that come from a tensor.
#pragma once

enum { INDEX_BLOCK = 1024 };

OM_MATH bool is_in_range(int64_t index, int64_t length) {
  return (uint64_t)index < (uint64_t)length;
}

static __attribute__((noinline, cold, unused)) int64_t refuse(om_call *call, int64_t index,
                                                              int64_t length) {
  om_raise(BoundsError, "index %lld is out of range for an axis of size %lld", (long long)index,
           (long long)length);
  return -1;
}

// The position that an index names; negative, with an error raised, if there is none. If it
// `wraps`, a negative index counts from the end.
OM_MATH int64_t position_of(om_call *call, int64_t index, int64_t length, bool wraps) {
  if (__builtin_expect(is_in_range(index, length), true)) return index;
  return wraps && index < 0 && index >= -length ? index + length : refuse(call, index, length);
}

// A uint64 past int64's range is read as a negative index, but does not count from the end.
static inline bool may_wrap(const om_tensor *index) { return !om_is_unsigned(index->format); }

// For a call that would not otherwise look at its indices, or must do so before it writes.
static inline void check_indices(om_call *call, const om_tensor *index, int64_t length,
                                 bool wraps) {
  int64_t buffer[INDEX_BLOCK];
  for (int64_t start = 0, size = om_size(index); start < size; start += INDEX_BLOCK) {
    const int64_t n = om_least(INDEX_BLOCK, size - start);
    const int64_t *block = om_read(call, index, start, n, OM_INT64, buffer);
    for (int64_t i = 0; i < n; i++)
      if (position_of(call, block[i], length, wraps) < 0) return;
  }
}
