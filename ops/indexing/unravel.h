// Turning row-major positions into coordinates.
#pragma once

#include "../common/lookup.h"

typedef struct {
  const om_tensor *indices;
  const int64_t *shape;
  int64_t ndim, length, size, tasks, *out;
} unravel_job;

// Leaves the quotients in `rest`. Below 2^32, they are the high word of a product with the rounded
// up reciprocal, which is exact.
static inline void divide_block(int64_t *restrict rest, int64_t *restrict remainders, int64_t n,
                                int64_t divisor, bool is_short) {
  const uint64_t reciprocal = UINT64_MAX / divisor + 1;
  for (int64_t i = 0; i < n; i++) {
    const int64_t quotient =
        is_short && divisor > 1 ? (int64_t)((unsigned __int128)reciprocal * (uint64_t)rest[i] >> 64)
                                : rest[i] / divisor;
    remainders[i] = rest[i] - quotient * divisor, rest[i] = quotient;
  }
}

static inline void unravel_share(om_call *call, void *context, int64_t task) {
  const unravel_job *job = context;
  int64_t buffer[INDEX_BLOCK];
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += INDEX_BLOCK) {
    const int64_t n = om_least(INDEX_BLOCK, end - start), length = job->length;
    const int64_t *block = om_read(call, job->indices, start, n, OM_INT64, buffer);
    int64_t *rest = job->out + start;
    for (int64_t i = 0; i < n; i++)
      if ((rest[i] = position_of(call, block[i], length, false)) < 0) return;
    for (int64_t d = job->ndim - 1; d > 0; d--)
      divide_block(rest, rest + d * job->size, n, job->shape[d], length <= UINT32_MAX);
  }
}

// The result has the shape of the indices for each axis of `shape`.
static inline void unravel(om_call *call, const om_tensor *indices, const int64_t *shape,
                           int64_t ndim, const om_tensor *out) {
  unravel_job job = {indices, shape, ndim, 1, om_size(indices), 1, (int64_t *)out->data};
  for (int64_t d = 0; d < ndim; d++) job.length *= shape[d];
  job.tasks = om_task_count(call, job.size, 2.0 * job.size * ndim);
  om_parallel(call, job.tasks, unravel_share, &job);
}
