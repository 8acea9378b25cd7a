// A row of zeros for each label, with a 1 at its class.
#pragma once

#include "../common/indices.h"

enum { ITEMS = 256, BLOCK = 1024 };

static inline int64_t count_classes(om_call *call, const om_tensor *labels) {
  int64_t buffer[BLOCK], top = 0;
  for (int64_t at = 0, size = om_size(labels); at < size; at += BLOCK) {
    const int n = om_least(BLOCK, size - at);
    const int64_t *given = om_read(call, labels, at, n, OM_INT64, buffer);
    for (int i = 0; i < n; i++) top = om_most(top, given[i]);
  }
  return top + (top < INT64_MAX);
}

typedef struct {
  const om_tensor *labels;
  int64_t *out, items, classes, tasks;
} one_hot_job;

static inline void one_hot_items(om_call *call, void *context, int64_t task) {
  const one_hot_job job = *(const one_hot_job *)context;
  const int64_t end = om_share(job.items, job.tasks, task + 1);
  const int64_t piece = om_least(ITEMS, om_pieces(4096, job.classes)); // marked while in cache
  for (int64_t at = om_share(job.items, job.tasks, task); at < end; at += piece) {
    int64_t buffer[ITEMS], *const rows = job.out + at * job.classes;
    const int n = om_least(piece, end - at);
    const int64_t *labels = om_read(call, job.labels, at, n, OM_INT64, buffer);
    memset(rows, 0, n * job.classes * sizeof *rows);
    for (int i = 0; i < n; i++) {
      if (!is_in_range(labels[i], job.classes))
        fail(BoundsError, "tensor holds class %lld, but there are %lld classes",
             (long long)labels[i], (long long)job.classes);
      rows[i * job.classes + labels[i]] = 1;
    }
  }
}

static inline void mark_classes(om_call *call, const om_tensor *labels, const om_tensor *out) {
  one_hot_job job = {labels, (int64_t *)out->data, om_size(labels), out->shape[out->ndim - 1], 1};
  job.tasks = om_task_count(call, job.items, job.items * (job.classes / 4.0 + 2));
  if (job.items) om_parallel(call, job.tasks, one_hot_items, &job);
}
