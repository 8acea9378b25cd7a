// A scatter into a dense table that is not its input.
#pragma once

#include "scatter_boxes.h"
#include "scatter_rows.h"

static inline void run_scatter(om_call *call, scatter_job *job) {
  const int64_t shares = count_shares(call, job);
  job->overflowed = false;
  if (shares > 1 || !scatter_by_rows(call, job)) scatter_by_boxes(call, job, shares);
}

// Adds everything again at 2^-64 of its size, for the float64 results that did not come out finite.
static inline void retry_scaled(om_call *call, scatter_job *job) {
  const int64_t size = om_size(&job->at.table);
  double *results = (double *)job->at.table.data, *start = scratch(double, size);
  om_tensor smaller = job->at.table;
  smaller.data = (char *)start;
  om_copy(call, &smaller, &job->input);
  for (int64_t i = 0; i < size; i++) start[i] *= 0x1p-64;
  double *sums = scratch(double, size);
  job->input = smaller, job->at.table.data = (char *)sums, job->with.real_factor *= 0x1p-64;
  run_scatter(call, job);
  for (int64_t i = 0; i < size; i++)
    if (!om_isfinite_f64(results[i])) results[i] = sums[i] * 0x1p64;
}

static __attribute__((noinline, unused)) void scatter_copy(om_call *call, scatter_job *job) {
  run_scatter(call, job);
  if (job->overflowed && !om_has_failed(call)) retry_scaled(call, job);
}
