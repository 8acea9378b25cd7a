// The first of two threaded passes over a mask: counting the true elements in each task's share.
#pragma once

#include "../common/tensors.h"

enum { COUNT_BLOCK = 4096 };

typedef struct {
  om_tensor mask;
  int64_t size, tasks, strides[OM_MAX_DIMS];
  int64_t before[]; // how many true elements come before each task's share
} mask_counts;

static inline int64_t count_true(const uint8_t *truth, int64_t n) {
  uint16_t count = 0;
  for (int64_t i = 0; i < n; i++) count += truth[i] != 0;
  return count;
}

static void count_share(om_call *call, void *context, int64_t task) {
  mask_counts *counts = context;
  uint8_t buffer[COUNT_BLOCK];
  int64_t found = 0, end = om_share(counts->size, counts->tasks, task + 1);
  for (int64_t start = om_share(counts->size, counts->tasks, task); start < end;
       start += COUNT_BLOCK) {
    const int64_t n = om_least(COUNT_BLOCK, end - start);
    found += count_true(om_read(call, &counts->mask, start, n, OM_BOOL, buffer), n);
  }
  counts->before[task + 1] = found;
}

// Leaves the counts in `call->state`. The mask is broadcast to `shape`.
static inline void count_mask(om_call *call, const om_tensor *mask, const int64_t *shape, int ndim,
                              int64_t *found) {
  const int64_t size = om_size(&(om_tensor){.ndim = ndim, .shape = shape});
  const int64_t tasks = om_task_count(call, size, size);
  mask_counts *counts =
      (mask_counts *)scratch(char, sizeof *counts + (tasks + 1) * sizeof *counts->before);
  counts->mask = broadcast_to(mask, ndim, shape, counts->strides);
  counts->size = size, counts->tasks = tasks, counts->before[0] = 0;
  om_parallel(call, tasks, count_share, counts);
  for (int64_t task = 0; task < tasks; task++) counts->before[task + 1] += counts->before[task];
  *found = counts->before[tasks];
  call->state = counts;
}
