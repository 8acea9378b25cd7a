// Repeating slices. One count makes a strided copy; several make positions to gather.
#pragma once

#include "../common/shape.h"
#include "../indexing/gather.h"

enum { AT_ONCE = 8 };

// `total` comes with the most that it may be. With only one tensor, that is the repeats.
static inline void total_repeats(om_call *call, const om_tensor *input, const om_tensor *repeats,
                                 int64_t axis, int64_t *total) {
  if (!repeats) repeats = input, input = NULL;
  const int64_t size = om_size(repeats);
  const int64_t uses = !input || size != 1 ? 1 : axis < 0 ? om_size(input) : input->shape[axis];
  int64_t buffer[INDEX_BLOCK], sum = 0;
  bool overflows = false;
  for (int64_t start = 0; start < size; start += INDEX_BLOCK) {
    const int64_t n = om_least(INDEX_BLOCK, size - start);
    const int64_t *times = om_read(call, repeats, start, n, OM_INT64, buffer);
    for (int64_t i = 0; i < n; i++) {
      if (times[i] < 0)
        fail(ArgumentError, "repeats cannot be negative, but has %lld", (long long)times[i]);
      overflows |= __builtin_add_overflow(sum, times[i], &sum);
    }
  }
  if (overflows || __builtin_mul_overflow(sum, uses, &sum) || sum > *total)
    fail(ShapeError, "the repeats come to more elements than an array can have");
  *total = sum;
}

// Several copies are written whatever the count, since a loop of that length would be mispredicted.
static inline void repeat_positions(om_call *call, const om_tensor *repeats, int64_t *restrict to,
                                    int64_t left) {
  int64_t buffer[INDEX_BLOCK];
  for (int64_t start = 0, size = om_size(repeats); start < size; start += INDEX_BLOCK) {
    const int64_t n = om_least(INDEX_BLOCK, size - start);
    const int64_t *times = om_read(call, repeats, start, n, OM_INT64, buffer);
    for (int64_t i = 0; i < n; i++) {
      const int64_t count = om_least(om_most(times[i], 0), left);
      if (count <= AT_ONCE && left >= AT_ONCE)
        for (int j = 0; j < AT_ONCE; j++) to[j] = start + i;
      else
        for (int64_t j = 0; j < count; j++) to[j] = start + i;
      to += count, left -= count;
    }
  }
}

// `axis` is negative for the flattened input.
static inline void repeat_interleave(om_call *call, const om_tensor *input,
                                     const om_tensor *repeats, int64_t axis, const om_tensor *out) {
  if (!om_size(out)) return;
  if (!repeats) repeats = input, input = NULL;
  if (input && om_size(repeats) == 1)
    return repeat_each(call, input, axis < 0 ? input->ndim - 1 : axis,
                       om_size(out) / om_size(input), out);
  const int64_t *count = &out->shape[om_most(axis, 0)];
  int64_t small[INDEX_BLOCK], *positions = *count <= INDEX_BLOCK ? small : scratch(int64_t, *count);
  const om_tensor index = {(char *)positions, OM_INT64, 1, count, &(int64_t){sizeof *positions}};
  repeat_positions(call, repeats, positions, *count);
  if (!input)
    om_copy(call, out, &index);
  else if (axis < 0)
    take(call, input, &index, out);
  else
    gather_slices(call, input, axis, &index, false, 1, out);
}
