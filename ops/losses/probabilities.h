// Refuses a tensor with an element that is NaN, or outside 0 to 1, unless its weight is 0.
#pragma once

#include "../common/stream.h"

typedef struct {
  stream values, weights;
  bool has_weights;
  const char *name;
  int64_t size, tasks;
} range_check;

static inline void check_blocks(om_call *call, void *context, int64_t task) {
  const range_check *job = context;
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t at = om_share(job->size, job->tasks, task); at < end; at += BLOCK) {
    T buffer[BLOCK], weight_buffer[BLOCK];
    const int n = om_least(BLOCK, end - at);
    const T *values = fetch(call, &job->values, at, n, buffer);
    int inside = 0;
    for (int i = 0; i < n; i++) inside += (values[i] >= 0) & (values[i] <= 1);
    if (inside == n) continue;
    const T *weights = job->has_weights ? fetch(call, &job->weights, at, n, weight_buffer) : NULL;
    for (int i = 0; i < n; i++)
      if (!(values[i] >= 0 && values[i] <= 1) && !(weights && weights[i] == 0))
        fail(ArgumentError, "%s holds %g, but must lie between 0 and 1", job->name, values[i]);
  }
}

static inline void check_probabilities(om_call *call, const om_tensor *tensor,
                                       const om_tensor *weight, const char *name) {
  range_check job;
  arrangement axes;
  arrange(&axes, tensor, 0, 0);
  open_stream(&job.values, tensor, axes.order);
  if ((job.has_weights = weight)) {
    int64_t strides[OM_MAX_DIMS];
    for (int d = 0, own = weight->ndim - tensor->ndim; d < tensor->ndim; d++, own++)
      strides[d] = own < 0 || weight->shape[own] == 1 ? 0 : weight->strides[own];
    const om_tensor expanded = {weight->data, weight->format, tensor->ndim, tensor->shape, strides};
    open_stream(&job.weights, &expanded, axes.order);
  }
  job.name = name, job.size = om_size(tensor);
  job.tasks = om_task_count(call, job.size, job.size * 0.05 * sizeof(T));
  if (job.size) run_tasks(call, job.tasks, check_blocks, &job);
}
