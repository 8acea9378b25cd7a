// Finding the true elements in two threaded passes: count each task's share, then list them.
#pragma once

#include "../indexing/mask_counts.h"
#include "flags.h"

enum { BLOCK = 4096 };

typedef struct {
  const mask_counts *counts;
  int64_t *coordinates;
} nonzero_job;

// Gives how many of the `n` are true.
static inline int64_t true_offsets(const uint8_t *truth, int64_t n, uint16_t *offsets) {
  int64_t count = 0, start = 0;
  for (; start + FLAGS <= n; start += FLAGS) {
    uint8_t flags[FLAGS];
    for (int l = 0; l < FLAGS; l++) flags[l] = truth[start + l] != 0;
    for (uint64_t bits = flag_bits(flags); bits;) offsets[count++] = start + take_lowest(&bits);
  }
  for (; start < n; start++) offsets[count] = start, count += truth[start] != 0;
  return count;
}

// Coordinates from offsets past `start`. An offset is small, so that dividing it by a size is a
// multiplication, and each axis takes one vector pass. Inlined, its buffers would be on the stack
// together with those that convert the mask.
static __attribute__((noinline)) void unravel(const om_tensor *mask, int64_t start,
                                              const uint16_t *offsets, int64_t count,
                                              int64_t *restrict out) {
  const int ndim = mask->ndim;
  int32_t rest[BLOCK], within[BLOCK];
  for (int64_t i = 0; i < count; i++) rest[i] = offsets[i];
  for (int d = ndim - 1; d > 0; start /= mask->shape[d--]) {
    // The offsets meet a long axis's end at most once, so they see it as a short one.
    const int64_t size = mask->shape[d], first = start % size;
    const int32_t span = om_least(size, 2 * BLOCK),
                  lead = span - om_least(size - first, span - (size > span) * BLOCK);
    const float reciprocal = 1.0f / span;
    for (int64_t i = 0; i < count; i++) {
      const int32_t place = rest[i] + lead, laps = (place + 0.5f) * reciprocal;
      within[i] = place - laps * span, rest[i] = laps;
    }
    for (int64_t i = 0; i < count; i++)
      out[i * ndim + d] = within[i] + (rest[i] ? 0 : first - lead);
  }
  for (int64_t i = 0; i < count; i++) out[i * ndim] = start + rest[i];
}

// The share's end bounds the writes, since another thread may change the mask between the passes.
static void list_share(om_call *call, void *context, int64_t task) {
  const nonzero_job *job = context;
  const mask_counts *counts = job->counts;
  const int ndim = counts->mask.ndim;
  uint8_t buffer[BLOCK];
  uint16_t offsets[BLOCK];
  int64_t row = counts->before[task];
  const int64_t end = om_share(counts->size, counts->tasks, task + 1);
  for (int64_t start = om_share(counts->size, counts->tasks, task);
       start < end && row < counts->before[task + 1]; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const uint8_t *truth = om_read(call, &counts->mask, start, n, OM_BOOL, buffer);
    const int64_t count = om_least(true_offsets(truth, n, offsets), counts->before[task + 1] - row);
    int64_t *restrict out = job->coordinates + row * ndim;
    for (int64_t i = 0; ndim == 1 && i < count; i++) out[i] = start + offsets[i];
    if (ndim > 1 && count) unravel(&counts->mask, start, offsets, count, out);
    row += count;
  }
}

static inline void list_nonzero(om_call *call, int64_t *coordinates) {
  nonzero_job job = {call->state, coordinates};
  om_parallel(call, job.counts->tasks, list_share, &job);
}

// The first of them, as many as `out` has rows, and `fill` in the rows that are left.
static inline void list_first_nonzero(om_call *call, const om_tensor *mask, int64_t fill,
                                      const om_tensor *out) {
  int64_t found = 0, *coordinates = (int64_t *)out->data;
  count_mask(call, mask, mask->shape, mask->ndim, &found);
  if (om_has_failed(call)) return;
  mask_counts *counts = call->state;
  const int64_t rows = out->shape[0];
  for (int64_t task = 1; task <= counts->tasks; task++)
    counts->before[task] = om_least(counts->before[task], rows);
  list_nonzero(call, coordinates);
  for (int64_t i = found * mask->ndim; i < rows * mask->ndim; i++) coordinates[i] = fill;
}
