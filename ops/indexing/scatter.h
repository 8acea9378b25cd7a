// Writing to a copy of a table at indexed positions. The work is cut up by shapes and strides
// alone, so no result depends on the threads, and the last of several puts wins. Floating values
// are added in double and rounded once: up to 1e9 float32 addends for one element stay within 2e-7
// of the sum of their magnitudes.
#pragma once

#include "scatter_boxes.h"
#include "scatter_rows.h"

static const method PUTTING = {PUT, put_plane, NULL, NULL}, ADDING = {ADD, add_plane, NULL, NULL};

static inline void run_scatter(om_call *call, scattering *job) {
  const int64_t shares = count_shares(call, job);
  job->overflowed = false;
  if (shares > 1 || !scatter_by_rows(call, job)) scatter_by_boxes(call, job, shares);
}

// Adds everything again at 2^-64 of its size, for the float64 results that did not come out finite.
static inline void redo_smaller(om_call *call, scattering *job) {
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

// `is_ready` is false if the lookup has nothing to move.
static inline void scatter_all(om_call *call, scattering *job, bool is_ready) {
  lookup *at = &job->at;
  if (!is_ready) {
    if (!om_has_failed(call)) om_copy(call, &at->table, &job->input);
    return;
  }
  const om_dtype type = dtype_of(&at->table);
  const bool is_real = type >= OM_FLOAT16, puts = job->method.how == PUT;
  const om_scalar factor = job->method.factor ? *job->method.factor : (om_scalar){.i = 1, .f = 1};
  job->with.type = puts || type == OM_FLOAT64 ? type : is_real ? OM_FLOAT32 : OM_INT64;
  job->wide = is_exact(job->method.how) || !is_real ? job->with.type : OM_FLOAT64;
  job->with.real_factor = factor.f;
  job->with.integer_factor = type == OM_BOOL ? factor.f != 0 : factor.i;
  if (!make_plain(call, &at->values, at->values_room.strides, type) ||
      !make_plain(call, &at->values, at->values_room.strides, job->with.type))
    return;
  run_scatter(call, job);
  if (job->overflowed && !om_has_failed(call)) redo_smaller(call, job);
}

static inline void begin_scatter(scattering *job, const om_tensor *input, int dim, bool wraps,
                                 method method, const om_tensor *out) {
  static const int64_t one = 1, still = 0;
  job->at.dim = dim, job->at.wraps = wraps, job->method = method;
  job->at.table = at_least_1d(out, &job->at.table_room);
  job->input = input->ndim ? *input : (om_tensor){input->data, input->format, 1, &one, &still};
}

// `src` is 0-dim, or at least as long as the index on each axis.
static inline void scatter(om_call *call, const om_tensor *input, int dim, const om_tensor *index,
                           const om_tensor *src, method method, const om_tensor *out) {
  scattering job;
  axes *room = &job.at.values_room;
  begin_scatter(&job, input, dim, false, method, out);
  const int ndim = at_least_1d(index, room).ndim;
  job.at.values = broadcast_to(src, ndim, room->shape, room->strides);
  scatter_all(call, &job, index_elements(call, &job.at, index));
}

// `src` broadcasts to the table's shape with a slice for each element of the index.
static inline void scatter_slices(om_call *call, const om_tensor *input, int dim,
                                  const om_tensor *index, bool wraps, const om_tensor *src,
                                  method method, const om_tensor *out) {
  scattering job;
  axes *room = &job.at.values_room;
  begin_scatter(&job, input, dim, wraps, method, out);
  const int ndim = editable(&job.at.table, room).ndim;
  room->shape[dim] = om_size(index);
  job.at.values = broadcast_to(src, ndim, room->shape, room->strides);
  scatter_all(call, &job, index_slices(call, &job.at, index));
}

// One index for each of `count` axes from `dim`. `src` broadcasts to `shape`, which is the table's
// with the shape of the indices in place of those axes.
static inline void scatter_points(om_call *call, const om_tensor *input, int dim,
                                  const om_tensor *indices, int64_t count, const om_tensor *src,
                                  const int64_t *shape, int ndim, method method,
                                  const om_tensor *out) {
  const int end = dim + count, taken = ndim - input->ndim + count;
  axes input_room, out_room, src_room;
  int64_t weights[OM_MAX_DIMS], strides[OM_MAX_DIMS], src_strides[OM_MAX_DIMS];
  for (int64_t k = count - 1, weight = 1; k >= 0; weight *= input->shape[dim + k--])
    weights[k] = weight;
  combining points = {indices, input->shape + dim, weights, .count = count};
  if (count > 1 && !combine(call, &points, taken, shape + dim, strides)) return;
  const om_tensor table = merged(out, dim, end, out->strides[end - 1], &out_room);
  const om_tensor start = flattened(call, input, dim, end, &input_room);
  const om_tensor spread = broadcast_to(src, ndim, shape, src_strides);
  const om_tensor values = flattened(call, &spread, dim, dim + taken, &src_room);
  const om_tensor *index = count > 1 ? &points.sums : indices;
  if (start.data && values.data)
    scatter_slices(call, &start, dim, index, true, &values, method, &table);
}
