// Batches of triangular systems, whose right sides may first have rows exchanged.
#pragma once

#include "substitution.h"

typedef struct {
  const om_tensor *triangles, *pivots, *out;
  bool is_upper, is_unit;
} systems;

static void exchange_rows(om_call *call, const systems *job, int64_t item, matrix b) {
  const om_tensor *pivots = job->pivots, *out = job->out;
  const int64_t n = out->shape[out->ndim - 2], step = pivots->strides[pivots->ndim - 1];
  const char *own = pivots->data + batch_offset(pivots->shape, pivots->strides, pivots->ndim + 1,
                                                out->shape, out->ndim - 2, item);
  for (int64_t i = 0; i < n; i++) {
    const int32_t pivot = *(const int32_t *)(own + i * step);
    if (pivot < 1 || pivot > n)
      fail(BoundsError, "a pivot is %d, but must be from 1 to %lld", pivot, (long long)n);
    if (pivot != i + 1) swap_runs(element(b, i, 0), element(b, pivot - 1, 0), b.row_step);
  }
}

static void solve_item(om_call *call, void *context, int64_t item) {
  const systems *job = context;
  const om_tensor *out = job->out;
  const int64_t n = out->shape[out->ndim - 2], columns = out->shape[out->ndim - 1];
  const int parts = parts_of(out);
  const matrix b = row_major((T *)out->data + item * n * columns * parts, columns, parts);
  if (job->pivots) exchange_rows(call, job, item, b);
  const triangle t = {matrix_of(job->triangles, out, item), job->is_upper, job->is_unit};
  solve_triangle(call, t, b, n, columns);
}

static inline void refuse_singular(om_call *call, const om_tensor *triangles) {
  for (int64_t item = 0; item < batch_size(triangles); item++) {
    const matrix t = matrix_of(triangles, triangles, item);
    for (int64_t i = 0; i < triangles->shape[triangles->ndim - 1]; i++)
      if (value_at(t, i, i).real == 0 && value_at(t, i, i).imag == 0)
        return refuse_item(call, triangles->ndim - 2, triangles->shape, item, "singular");
  }
}

static inline om_tensor in_format(om_call *call, const om_tensor *tensor, om_format format,
                                  int64_t *strides) {
  return tensor->format == format
             ? *tensor
             : stage(call, tensor, format, STAGE_INPUT | STAGE_BROADCAST, strides);
}

static inline void solve_triangular(om_call *call, const om_tensor *triangles,
                                    const om_tensor *sides, const om_tensor *pivots, bool is_upper,
                                    bool is_unit, bool checks, const om_tensor *out) {
  int64_t strides[2][OM_MAX_DIMS];
  const om_tensor own = in_format(call, triangles, out->format, strides[0]);
  const om_tensor rows = pivots ? in_format(call, pivots, OM_INT32, strides[1]) : own;
  if (checks && !om_has_failed(call)) refuse_singular(call, &own);
  if (om_has_failed(call)) return;
  om_copy(call, out, sides);
  systems job = {&own, pivots ? &rows : NULL, out, is_upper, is_unit};
  const double n = out->shape[out->ndim - 2], columns = out->shape[out->ndim - 1];
  for_each_item(call, batch_size(out), 100 + n * n * (2 + columns / LANES), solve_item, &job);
}
