// Refuses a tensor with an element that is NaN, or outside 0 to 1.
#pragma once

#include "../common/stream.h"

typedef struct {
  stream values;
  const char *name;
  int64_t size, tasks;
} range_check;

static inline void check_blocks(om_call *call, void *context, int64_t task) {
  const range_check *job = context;
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t at = om_share(job->size, job->tasks, task); at < end; at += BLOCK) {
    T buffer[BLOCK];
    const int n = om_least(BLOCK, end - at);
    const T *values = fetch(call, &job->values, at, n, buffer);
    int inside = 0;
    for (int i = 0; i < n; i++) inside += (values[i] >= 0) & (values[i] <= 1);
    for (int i = 0; inside < n && i < n; i++)
      if (!(values[i] >= 0 && values[i] <= 1))
        fail(ArgumentError, "%s holds %g, but must lie between 0 and 1", job->name, values[i]);
  }
}

static inline void check_probabilities(om_call *call, const om_tensor *tensor, const char *name) {
  range_check job;
  arrangement axes;
  arrange(&axes, tensor, 0, 0);
  open_stream(&job.values, tensor, axes.order);
  job.name = name, job.size = om_size(tensor);
  job.tasks = om_task_count(call, job.size, job.size * 0.05 * sizeof(T));
  if (job.size) run_tasks(call, job.tasks, check_blocks, &job);
}
