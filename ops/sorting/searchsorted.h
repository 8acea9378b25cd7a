// Where values would go in sorted sequences: all in one, or each row of them in its own.
#pragma once

#include "../common/indices.h"
#include "../common/search.h"

enum { BLOCK = 512 };

typedef struct {
  const T *sequences;
  const om_tensor *values, *out;
  int64_t n, size, each, tasks; // `each` values are sought in a sequence of n
  bool right;
} search_job;

static void search_share(om_call *call, void *context, int64_t task) {
  const search_job *job = context;
  const bool is_direct = job->out->format == OM_INT64;
  T buffer[BLOCK];
  int64_t spare[BLOCK];
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += BLOCK) {
    const int64_t count = om_least(BLOCK, end - start);
    const T *values = om_read(call, job->values, start, count, OM_T, buffer);
    int64_t *places = is_direct ? (int64_t *)job->out->data + start : spare;
    for (int64_t done = 0, row = start / job->each; done < count; row++) {
      const int64_t run = om_least(count, (row + 1) * job->each - start) - done;
      find_places(job->sequences + row * job->n, job->n, values + done, run, job->right,
                  places + done);
      done += run;
    }
    if (!is_direct) om_write(call, job->out, start, count, OM_INT64, places);
  }
}

static inline void search_sorted(om_call *call, const om_tensor *sequences, const om_tensor *sorter,
                                 const om_tensor *values, bool right, const om_tensor *out) {
  const int64_t n = sequences->shape[sequences->ndim - 1], total = om_size(sequences);
  search_job job = {.values = values, out, n, om_size(values), .right = right};
  job.each = sequences->ndim == 1 ? job.size : values->shape[values->ndim - 1];
  T room[BLOCK];
  job.sequences =
      om_read(call, sequences, 0, total, OM_T, total <= BLOCK ? room : scratch(T, total));
  if (sorter && total) {
    const int64_t *order = om_read(call, sorter, 0, total, OM_INT64, scratch(int64_t, total));
    T *sorted = scratch(T, total);
    for (int64_t start = 0; start < total; start += n)
      for (int64_t i = start; i < start + n; i++) {
        const int64_t at = order[i];
        if (!is_in_range(at, n))
          fail(BoundsError, "sorter has %lld, but must be in [0, %lld)", (long long)at,
               (long long)n);
        sorted[i] = job.sequences[start + at];
      }
    job.sequences = sorted;
  }
  if (!job.size) return;
  job.tasks = om_task_count(call, job.size, job.size * (1.0 + 64 - __builtin_clzll(n | 1)));
  om_parallel(call, job.tasks, search_share, &job);
}
