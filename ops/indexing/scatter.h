// Writing to a table, or a copy of it, at indexed positions. The work is cut up by shapes and
// strides alone, so no result depends on the threads, and the last of several puts wins. Floating
// values are added in double and rounded once: up to 1e9 float32 addends for one element stay
// within 2e-7 of the sum of their magnitudes.
#pragma once

#include "../common/fits.h"
#include "scatter_in_place.h"
#include "scatter_serial.h"

static const method PUTTING = {PUT, put_plane, NULL, NULL}, ADDING = {ADD, add_plane, NULL, NULL};

// The same memory as real numbers, with a last axis for the parts. `room` may hold its axes
// already.
static inline void split_parts(om_tensor *tensor, axes *room) {
  *tensor = editable(tensor, room);
  const bool has_parts = om_is_complex(tensor->format);
  tensor->format = om_part_format(tensor->format);
  room->shape[tensor->ndim] = 2;
  room->strides[tensor->ndim++] = has_parts ? om_itemsize(tensor->format) : 0;
}

// Makes a scatter of complex numbers one of their parts, with room for the axes in `rooms`.
static __attribute__((noinline, unused)) void scatter_parts(om_call *call, scatter_job *job,
                                                            om_scalar *factor, axes rooms[2]) {
  lookup *at = &job->at;
  const om_dtype type = dtype_of(&at->table);
  if (at->table.ndim == OM_MAX_DIMS)
    fail(ShapeError, "a complex array may have %d dims here", OM_MAX_DIMS - 1);
  if (factor->imag) {
    int64_t strides[OM_MAX_DIMS];
    const om_tensor scaled = stage(call, &at->values, OM_COMPLEX128, STAGE_INPUT, strides);
    if (!scaled.data) return;
    double _Complex *values = (void *)scaled.data;
    for (int64_t i = 0, n = om_size(&scaled); i < n; i++)
      values[i] *= __builtin_complex(factor->f, factor->imag);
    at->values = editable(&scaled, &at->values_room), factor->f = 1;
  }
  job->input = editable(&job->input, &rooms[0]);
  if (!make_plain(call, &at->values, at->values_room.strides, type) ||
      (dtype_of(&job->input) != type && !make_plain(call, &job->input, rooms[0].strides, type)))
    return;
  split_parts(&at->index, &rooms[1]), split_parts(&job->input, &rooms[0]);
  split_parts(&at->table, &at->table_room), split_parts(&at->values, &at->values_room);
}

// `is_ready` is false if the lookup has nothing to move.
static inline void scatter_all(om_call *call, scatter_job *job, bool is_ready) {
  lookup *at = &job->at;
  const bool is_in_place = at->table.data == job->input.data;
  if (!is_ready) {
    if (!is_in_place && !om_has_failed(call)) om_copy(call, &at->table, &job->input);
    return;
  }
  if (is_serial(dtype_of(&at->table), job->method.how)) return scatter_serially(call, job);
  const bool puts = job->method.how == PUT;
  om_scalar factor = job->method.factor ? *job->method.factor : (om_scalar){.i = 1, .f = 1};
  axes rooms[2];
  // A complex64 is put as any eight bytes are.
  if (om_is_complex(at->table.format) && (!puts || om_itemsize(at->table.format) > 8))
    scatter_parts(call, job, &factor, rooms);
  if (om_has_failed(call)) return;
  const om_dtype type = dtype_of(&at->table);
  const bool is_real = type >= OM_FLOAT16;
  job->with.type = puts || type == OM_FLOAT64 ? type : is_real ? OM_FLOAT32 : OM_INT64;
  job->wide = is_exact(job->method.how) || !is_real ? job->with.type : OM_FLOAT64;
  job->with.real_factor = factor.f;
  job->with.integer_factor = type == OM_BOOL ? factor.f != 0 : factor.i;
  if (!make_plain(call, &at->values, at->values_room.strides, type) ||
      !make_plain(call, &at->values, at->values_room.strides, job->with.type))
    return;
  if (is_in_place)
    scatter_in_place(call, job);
  else
    scatter_copy(call, job);
}

static inline void begin_scatter(scatter_job *job, const om_tensor *input, int dim, bool wraps,
                                 method method, const om_tensor *out) {
  static const int64_t one = 1, still = 0;
  job->at.dim = dim, job->at.wraps = wraps, job->method = method, job->has_gaps = false;
  job->at.table = at_least_1d(out, &job->at.table_room);
  job->input = input->ndim ? *input : (om_tensor){input->data, input->format, 1, &one, &still};
}

// `src` is 0-dim, or at least as long as the index on each axis.
static inline void scatter(om_call *call, const om_tensor *input, int dim, const om_tensor *index,
                           const om_tensor *src, method method, const om_tensor *out) {
  scatter_job job;
  axes *room = &job.at.values_room;
  begin_scatter(&job, input, dim, false, method, out);
  const int ndim = at_least_1d(index, room).ndim;
  job.at.values = broadcast_to(src, ndim, room->shape, room->strides);
  scatter_all(call, &job, index_elements(call, &job.at, index));
}

// `src` broadcasts to the table's shape with a slice for each element of the index.
static inline void finish_slices(om_call *call, scatter_job *job, const om_tensor *index,
                                 const om_tensor *src) {
  axes *room = &job->at.values_room;
  const int ndim = editable(&job->at.table, room).ndim;
  room->shape[job->at.dim] = om_size(index);
  job->at.values = broadcast_to(src, ndim, room->shape, room->strides);
  scatter_all(call, job, index_slices(call, &job->at, index));
}

static inline void scatter_slices(om_call *call, const om_tensor *input, int dim,
                                  const om_tensor *index, bool wraps, const om_tensor *src,
                                  method method, const om_tensor *out) {
  scatter_job job;
  begin_scatter(&job, input, dim, wraps, method, out);
  finish_slices(call, &job, index, src);
}

// One index for each of `count` axes from `dim`. `src` broadcasts to `shape`, which is the table's
// with the shape of the indices in place of those axes.
static inline void scatter_points(om_call *call, const om_tensor *input, int dim,
                                  const om_tensor *indices, int64_t count, const om_tensor *src,
                                  const int64_t *shape, int ndim, method method,
                                  const om_tensor *out) {
  const int end = dim + count, taken = ndim - input->ndim + count;
  axes input_room, out_room, src_room;
  int64_t weights[OM_MAX_DIMS], strides[OM_MAX_DIMS], src_strides[OM_MAX_DIMS], stride;
  for (int64_t k = count - 1, weight = 1; k >= 0; weight *= input->shape[dim + k--])
    weights[k] = weight;
  combining points = {indices, input->shape + dim, weights, .count = count};
  const om_tensor spread = broadcast_to(src, ndim, shape, src_strides);
  const om_tensor values = flattened(call, &spread, dim, dim + taken, &src_room);
  if (!values.data) return;
  // Only in place can the result's axes fail to merge. It is then addressed by bytes, or copied.
  const bool merges = has_one_stride(out, dim, end, &stride) || !om_size(out);
  const bool by_offsets =
      !merges && are_few(method.how, values.shape[dim], om_size(&values), om_size(out));
  if (by_offsets) points.weights = out->strides + dim;
  const om_tensor start = by_offsets ? by_bytes(out, dim, end, &points.origin, &input_room)
                                     : flattened(call, input, dim, end, &input_room);
  if (!start.data || (count > 1 && !combine(call, &points, taken, shape + dim, strides))) return;
  const om_tensor table = merges ? merged(out, dim, end, stride, &out_room) : start;
  scatter_job job;
  begin_scatter(&job, &start, dim, true, method, &table);
  job.has_gaps = by_offsets;
  finish_slices(call, &job, count > 1 ? &points.sums : indices, &values);
  if (merges || by_offsets || om_has_failed(call)) return;
  const om_tensor result = dense(start.data, out->format, out->ndim, out->shape, weights);
  om_copy(call, out, &result);
}
