// What gathering and scattering share. Every such op is put in one form: a table, an index and
// values of one rank, where each value belongs to the table's element at the same coordinates,
// except along `dim`, where the index gives the coordinate. The index may be broadcast.
#pragma once

#include "indices.h"
#include "staging.h"
#include "tensors.h"

typedef struct {
  om_tensor table, index, values; // the index has the values' shape, and is a plain int64
  int dim;
  bool wraps; // a negative index counts from the end
  axes table_room, values_room;
  int64_t index_strides[OM_MAX_DIMS];
} lookup;

// Makes a tensor readable in place as `type`, converting each element once however often it is
// broadcast. Gives false if there is no memory. `strides` must be the tensor's own.
static inline bool make_plain(om_call *call, om_tensor *tensor, int64_t *strides, om_dtype type) {
  if (tensor->format == (int)type) return true;
  int64_t own[OM_MAX_DIMS];
  tensor->data = stage(call, tensor, type, STAGE_INPUT | STAGE_BROADCAST, own).data;
  tensor->format = type;
  memcpy(strides, own, tensor->ndim * sizeof *own);
  return tensor->data;
}

// The axes from `first` up to `end`, which may be none, as one with this stride.
static inline om_tensor merged(const om_tensor *tensor, int first, int end, int64_t stride,
                               axes *room) {
  int64_t size = 1;
  int ndim = 0;
  for (int d = first; d < end; d++) size *= tensor->shape[d];
  for (int d = 0; d <= tensor->ndim; d++) {
    if (d == first) room->shape[ndim] = size, room->strides[ndim++] = stride;
    if (d < tensor->ndim && (d < first || d >= end))
      room->shape[ndim] = tensor->shape[d], room->strides[ndim++] = tensor->strides[d];
  }
  return (om_tensor){tensor->data, tensor->format, ndim, room->shape, room->strides};
}

// As `merged`, from a copy if no one stride will do. The data is NULL if there is no memory.
static inline om_tensor flattened(om_call *call, const om_tensor *tensor, int first, int end,
                                  axes *room) {
  int64_t stride, strides[OM_MAX_DIMS];
  if (has_one_stride(tensor, first, end, &stride)) return merged(tensor, first, end, stride, room);
  const om_tensor copy = stage(call, tensor, dtype_of(tensor), STAGE_INPUT, strides);
  return merged(&copy, first, end, strides[end - 1], room);
}

static inline om_tensor at_least_1d(const om_tensor *tensor, axes *room) {
  return tensor->ndim ? editable(tensor, room) : merged(tensor, 0, 0, 0, room);
}

// Completes a lookup that has its table and values, with an index that broadcasts to the values.
// Gives false if there is nothing more to do.
static inline bool index_elements(om_call *call, lookup *job, const om_tensor *index) {
  job->wraps &= may_wrap(index);
  if (!om_size(&job->values) || !om_size(&job->table))
    return check_indices(call, index, job->table.shape[job->dim], job->wraps), false;
  job->index = broadcast_to(index, job->values.ndim, job->values.shape, job->index_strides);
  return make_plain(call, &job->index, job->index_strides, OM_INT64);
}

// The same with an index whose elements, in row-major order, each pick a whole slice.
static inline bool index_slices(om_call *call, lookup *job, const om_tensor *index) {
  axes room;
  om_tensor column = flattened(call, index, 0, index->ndim, &room);
  for (; column.ndim < job->values.ndim - job->dim; column.ndim++) room.shape[column.ndim] = 1;
  for (int d = 1; d < column.ndim; d++) room.strides[d] = 0;
  return column.data && index_elements(call, job, &column);
}

// Several indices, broadcast together, as one: the sum of each position times its weight.
typedef struct {
  const om_tensor *indices;
  const int64_t *lengths, *weights;
  int64_t count, origin, size, tasks;
  om_tensor sums;
} combining;

static inline void combine_share(om_call *call, void *context, int64_t task) {
  const combining *job = context;
  int64_t buffer[INDEX_BLOCK], strides[OM_MAX_DIMS];
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += INDEX_BLOCK) {
    const int64_t n = om_least(INDEX_BLOCK, end - start);
    int64_t *restrict sums = (int64_t *)job->sums.data + start;
    for (int64_t i = 0; i < n; i++) sums[i] = job->origin;
    for (int64_t k = 0; k < job->count; k++) {
      const om_tensor index =
          broadcast_to(&job->indices[k], job->sums.ndim, job->sums.shape, strides);
      const int64_t *block = om_read(call, &index, start, n, OM_INT64, buffer);
      const bool wraps = may_wrap(&index);
      const int64_t length = job->lengths[k], weight = job->weights[k];
      for (int64_t i = 0; i < n; i++) {
        const int64_t at = position_of(call, block[i], length, wraps);
        if (at < 0) return;
        sums[i] += at * weight;
      }
    }
  }
}

// `job` needs its indices, their lengths and weights, and an origin. Gives false on an error.
static inline bool combine(om_call *call, combining *job, int ndim, const int64_t *shape,
                           int64_t *strides) {
  job->sums = dense(NULL, OM_INT64, ndim, shape, strides);
  job->size = om_size(&job->sums);
  if (!(job->sums.data = (call->runtime->scratch)(call, job->size, sizeof(int64_t)))) return false;
  for (int64_t k = 0; !job->size && k < job->count; k++)
    check_indices(call, &job->indices[k], job->lengths[k], may_wrap(&job->indices[k]));
  job->tasks = om_task_count(call, job->size, 2.0 * job->size * job->count);
  if (job->size) om_parallel(call, job->tasks, combine_share, job);
  return !om_has_failed(call);
}
