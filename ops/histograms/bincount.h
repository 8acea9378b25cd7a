// Counting non-negative integers in two threaded passes: one for the largest, one to tally.
#pragma once

#include "tally.h"

static const int64_t *identity_bins(om_call *call, const void *input, int64_t start, int64_t n,
                                    int64_t *buffer) {
  return om_read(call, input, start, n, OM_INT64, buffer);
}

typedef struct {
  const om_tensor *input;
  int64_t tasks;
  uint64_t largest[32]; // of each task's share. As unsigned, a negative element is above the rest.
} max_job;

static void max_share(om_call *call, void *context, int64_t task) {
  max_job *job = context;
  int64_t buffer[TALLIED];
  uint64_t largest = 0;
  const int64_t size = job->input->shape[0], end = om_share(size, job->tasks, task + 1);
  for (int64_t start = om_share(size, job->tasks, task); start < end; start += TALLIED) {
    const int64_t n = om_least(TALLIED, end - start);
    const uint64_t *x = (const uint64_t *)identity_bins(call, job->input, start, n, buffer);
    uint64_t above = 0; // its top bit is set by any element above `largest`, which is rare
    for (int64_t i = 0; i < n; i++) above |= (largest - x[i]) | x[i];
    for (int64_t i = 0; above >> 63 && i < n; i++) largest = x[i] > largest ? x[i] : largest;
  }
  job->largest[task] = largest;
}

static inline void count_bins(om_call *call, const om_tensor *input, int64_t least, int64_t most,
                              int64_t *bins) {
  *bins = least;
  if (!input->shape[0]) return;
  max_job job = {input, om_task_count(call, 32, input->shape[0] / 2.0), {0}};
  om_parallel(call, job.tasks, max_share, &job);
  for (int64_t task = 0; task < job.tasks; task++) {
    const long long largest = job.largest[task];
    if (largest < 0 || largest >= most)
      fail(ArgumentError, "input has %lld, but must be in [0, %lld)", largest, (long long)most);
    *bins = om_most(*bins, largest + 1);
  }
}

static inline void fill_bins(om_call *call, const om_tensor *input, const om_tensor *weights,
                             const om_tensor *out) {
  bincount_job job = {identity_bins, input, weights, input->shape[0], .bins = out->shape[0]};
  add_up(call, &job);
  if (!om_has_failed(call))
    om_write(call, out, 0, job.bins, weights ? OM_FLOAT64 : OM_INT64, job.tables);
}
