// Finding the true elements in two threaded passes: count each task's share, then list them.
#pragma once

#include "flags.h"

enum { BLOCK = 4096 };

typedef struct {
  const om_tensor *mask;
  int64_t size, tasks;
  int64_t *coordinates;
  int64_t before[]; // how many true elements come before each task's share
} search;

static void count_share(om_call *call, void *context, int64_t task) {
  search *job = context;
  uint8_t buffer[BLOCK];
  int64_t found = 0, end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const uint8_t *truth = om_read(call, job->mask, start, n, OM_BOOL, buffer);
    uint16_t in_block = 0;
    for (int64_t i = 0; i < n; i++) in_block += truth[i] != 0;
    found += in_block;
  }
  job->before[task + 1] = found;
}

static inline void count_nonzero(om_call *call, const om_tensor *mask, int64_t *found) {
  const int64_t size = om_size(mask), tasks = om_task_count(call, size, size);
  search *job = call->state = scratch(char, sizeof *job + (tasks + 1) * sizeof *job->before);
  *job = (search){mask, size, tasks, NULL};
  om_parallel(call, tasks, count_share, job);
  job->before[0] = 0;
  for (int64_t task = 0; task < tasks; task++) job->before[task + 1] += job->before[task];
  *found = job->before[tasks];
}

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
// multiplication, and each axis takes one vector pass.
static inline void unravel(const om_tensor *mask, int64_t start, const uint16_t *offsets,
                           int64_t count, int64_t *restrict out) {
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
  const search *job = context;
  const int ndim = job->mask->ndim;
  uint8_t buffer[BLOCK];
  uint16_t offsets[BLOCK];
  int64_t row = job->before[task];
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const uint8_t *truth = om_read(call, job->mask, start, n, OM_BOOL, buffer);
    const int64_t count = om_least(true_offsets(truth, n, offsets), job->before[task + 1] - row);
    int64_t *restrict out = job->coordinates + row * ndim;
    for (int64_t i = 0; ndim == 1 && i < count; i++) out[i] = start + offsets[i];
    if (ndim > 1 && count) unravel(job->mask, start, offsets, count, out);
    row += count;
  }
}

static inline void list_nonzero(om_call *call, int64_t *coordinates) {
  search *job = call->state;
  job->coordinates = coordinates;
  om_parallel(call, job->tasks, list_share, job);
}
