// Two products by packed weights in turn. With many rows, each task takes a band of them through
// both, so that the wide result of the first never leaves the cache. The bits are those of two
// calls of `packed_linear`.
#pragma once

#include "packed_linear.h"

// With fewer bands, a machine with many cores would do better to share out the columns too.
enum { BAND_BYTES = 384 << 10, LEAST_BAND_ROWS = 48, LEAST_BANDS = 32 };

typedef struct {
  packed_product first, second; // with no memory between them
  int64_t bands, tasks;
} feed_forward_job;

static inline void multiply_alone(om_call *call, const packed_product *p) {
  linear_job job = {*p, BLOCK_COLUMNS, 1, om_pieces(p->columns, BLOCK_COLUMNS), 1};
  linear_task(call, &job, 0);
}

static void feed_forward_task(om_call *call, void *context, int64_t task) {
  const feed_forward_job *job = context;
  const int64_t rows = job->first.rows, end = om_share(job->bands, job->tasks, task + 1);
  T *const hidden = scratch(T, om_pieces(rows, job->bands) * job->first.columns);
  for (int64_t band = om_share(job->bands, job->tasks, task); hidden && band < end; band++) {
    packed_product first = job->first, second = job->second;
    const int64_t i = om_share(rows, job->bands, band);
    first.rows = second.rows = om_share(rows, job->bands, band + 1) - i;
    first.left += i * first.left_pitch, second.left = first.result = hidden;
    second.result += i * second.result_pitch, second.epilogue = epilogue_at(&second.epilogue, i, 0);
    multiply_alone(call, &first), multiply_alone(call, &second);
  }
}

// Check om_has_failed after.
static packed_product open_product(om_call *call, const om_tensor *packed, const om_tensor *bias,
                                   int64_t rows, int64_t columns) {
  int64_t unused, strides[OM_MAX_DIMS];
  packed_product p = {.rows = rows, .columns = columns, .depth = packed->shape[1]};
  p.panel_step = p.depth * PACKED_WIDTH, p.left_pitch = p.depth, p.result_pitch = columns;
  p.epilogue.bias = as_rows(call, bias, 1, &columns, &unused);
  p.weights =
      (const T *)(is_run_of(packed, OM_T) ? packed->data
                                          : stage(call, packed, OM_T, STAGE_INPUT, strides).data);
  return p;
}

// `layers` are the first weight and bias, and the second. `between` has the activation.
static void feed_forward(om_call *call, const om_tensor *input, const om_tensor *const layers[4],
                         const om_tensor *residual, epilogue between, const om_tensor *out) {
  if (!om_size(out)) return;
  const int ndim = out->ndim;
  const int64_t features = out->shape[ndim - 1], rows = om_size(out) / features;
  const int64_t width = layers[2]->shape[1];
  feed_forward_job job = {.first = open_product(call, layers[0], layers[1], rows, width),
                          .second = open_product(call, layers[2], layers[3], rows, features)};
  packed_product *const first = &job.first, *const second = &job.second;
  between.bias = first->epilogue.bias, first->epilogue = between;
  first->left = as_rows(call, input, ndim, input->shape, &first->left_pitch);
  second->epilogue.residual =
      as_rows(call, residual, ndim, out->shape, &second->epilogue.residual_pitch);
  int64_t strides[OM_MAX_DIMS];
  const om_tensor result = out->format == OM_T ? *out : stage(call, out, OM_T, 0, strides);
  if (om_has_failed(call)) return;
  second->result = (T *)result.data;
  const int64_t fitting = om_least(BAND_BYTES / sizeof(T) / width, BLOCK_ROWS);
  job.bands = om_most(LEAST_BANDS, om_pieces(rows, om_most(fitting, LEAST_BAND_ROWS)));
  if (rows >= LEAST_BANDS * LEAST_BAND_ROWS) {
    const double cycles = (double)rows * width * (first->depth + features + 32) / PANEL;
    job.tasks = om_task_count(call, om_least(job.bands, 256), cycles);
    om_parallel(call, job.tasks, feed_forward_task, &job);
  } else if ((second->left = first->result = scratch(T, rows * width))) {
    multiply_linear(call, first), multiply_linear(call, second);
  }
  unstage(call, out, &result);
}
