// `linear` by packed weights. The work is cut into blocks of the result, each of which takes the
// whole depth, so no sum is shared between tasks. A sum that overflowed on the way is computed
// again in double.
#pragma once

#include <fenv.h>

#include "packed.h"

enum { BLOCK_ROWS = 256, BLOCK_COLUMNS = 64 };

typedef struct {
  packed_product whole;
  int64_t width, row_blocks, column_blocks, tasks;
} linear_job;

static inline packed_product linear_block(const linear_job *job, int64_t index) {
  packed_product p = job->whole;
  const int64_t band = index / job->column_blocks, j = index % job->column_blocks * job->width;
  const int64_t i = p.rows * band / job->row_blocks;
  p.rows = p.rows * (band + 1) / job->row_blocks - i;
  p.columns = om_least(job->width, p.columns - j);
  p.left += i * p.left_pitch, p.result += i * p.result_pitch + j;
  p.weights += j * p.depth;
  p.next =
      j + p.columns < job->whole.columns ? p.weights + p.columns * p.depth : job->whole.weights;
  p.epilogue = epilogue_at(&p.epilogue, i, j);
  return p;
}

OUT_OF_LINE void repair_block(packed_product p) {
  epilogue rest = p.epilogue;
  p.epilogue = (epilogue){.bias = rest.bias}, rest.bias = NULL;
  multiply_packed(&p);
  for (int64_t i = 0; i < p.rows; i++)
    for (int64_t j = 0; j < p.columns; j++) {
      T *const result = p.result + i * p.result_pitch + j;
      if (is_finite(*result)) continue;
      const T *column = p.weights + j / PACKED_WIDTH * p.panel_step + j % PACKED_WIDTH;
      A sum = p.epilogue.bias ? p.epilogue.bias[j] : 0;
      OM_WHOLE_VECTORS for (int64_t k = 0; k < p.depth; k++) sum +=
          (A)p.left[i * p.left_pitch + k] * column[k * PACKED_WIDTH];
      *result = sum;
    }
  finish_rows(&rest, p.result, p.result_pitch, p.rows, p.columns);
}

static void linear_task(om_call *call, void *context, int64_t task) {
  (void)call;
  const linear_job *job = context;
  const int64_t blocks = job->row_blocks * job->column_blocks;
  const int64_t begin = om_share(blocks, job->tasks, task);
  const int64_t end = om_share(blocks, job->tasks, task + 1);
  for (int64_t index = begin; index < end; index++) {
    const packed_product p = linear_block(job, index);
    multiply_packed(&p);
  }
  if (!fetestexcept(FE_OVERFLOW)) return;
  for (int64_t index = begin; index < end; index++) repair_block(linear_block(job, index));
  feclearexcept(FE_OVERFLOW);
}

static void multiply_linear(om_call *call, const packed_product *whole) {
  linear_job job = {.whole = *whole, .width = BLOCK_COLUMNS};
  const int64_t rows = whole->rows, columns = whole->columns;
  // Below 8 rows, reading the weights takes longer than the arithmetic.
  const double cycles = (double)om_most(rows, 8) * columns * (whole->depth + 16) / PANEL;
  const int64_t wanted = om_task_count(call, 256, cycles);
  job.column_blocks = om_pieces(columns, job.width);
  // Deep rows would not stay in L2 from one block of columns to the next.
  job.row_blocks = om_pieces(rows, whole->depth > PACKED_CHAIN ? BLOCK_ROWS / 2 : BLOCK_ROWS);
  // A few blocks, or an odd few, would leave a thread idle.
  for (int64_t blocks;
       blocks = job.row_blocks * job.column_blocks,
       (blocks < om_least(wanted, 4) || (wanted > 1 && blocks % 2 && blocks < 16)) &&
           rows >= 4 * PACKED_ROWS * job.row_blocks;)
    job.row_blocks *= 2;
  const int64_t blocks = job.row_blocks * job.column_blocks;
  job.tasks = wanted == 1 ? 1 : om_pieces(blocks, om_pieces(blocks, 4 * wanted));
  om_parallel(call, job.tasks, linear_task, &job);
}

// A tensor that broadcasts to `shape`, as rows of adjacent elements that are evenly spaced: in
// place if it is that already. Check om_has_failed after.
OUT_OF_LINE const T *as_rows(om_call *call, const om_tensor *tensor, int ndim, const int64_t *shape,
                             int64_t *pitch) {
  *pitch = 0;
  if (!tensor) return NULL;
  int64_t strides[OM_MAX_DIMS], room[OM_MAX_DIMS], step = 0, rows = 1;
  for (int d = 0, own = tensor->ndim - ndim; d < ndim; d++, own++)
    strides[d] = own >= 0 && tensor->shape[own] > 1 ? tensor->strides[own] : 0;
  bool is_even = tensor->format == OM_T && (shape[ndim - 1] <= 1 || strides[ndim - 1] == sizeof(T));
  for (int d = ndim - 2; d >= 0; rows *= shape[d--]) {
    if (rows == 1) step = strides[d];
    is_even &= shape[d] == 1 || strides[d] == step * rows;
  }
  *pitch = is_even ? step / (int64_t)sizeof(T) : shape[ndim - 1];
  if (is_even) return (const T *)tensor->data;
  const om_tensor expanded = {tensor->data, tensor->format, ndim, shape, strides};
  return (const T *)stage(call, &expanded, OM_T, STAGE_INPUT, room).data;
}

// `tail` has the activation and its numbers.
static inline void packed_linear(om_call *call, const om_tensor *input, const om_tensor *packed,
                                 const om_tensor *bias, const om_tensor *residual,
                                 const om_tensor *factor, epilogue tail, const om_tensor *out) {
  if (!om_size(out)) return;
  const int ndim = out->ndim;
  int64_t unused, strides[OM_MAX_DIMS];
  packed_product p = {.columns = out->shape[ndim - 1], .depth = input->shape[ndim - 1]};
  p.rows = om_size(out) / p.columns, p.panel_step = p.depth * PACKED_WIDTH;
  p.left = as_rows(call, input, ndim, input->shape, &p.left_pitch);
  tail.bias = as_rows(call, bias, 1, &p.columns, &unused);
  tail.residual = as_rows(call, residual, ndim, out->shape, &tail.residual_pitch);
  tail.factor = as_rows(call, factor, ndim, out->shape, &tail.factor_pitch);
  const om_tensor weights =
      is_run_of(packed, OM_T) ? *packed : stage(call, packed, OM_T, STAGE_INPUT, strides);
  const om_tensor result = out->format == OM_T ? *out : stage(call, out, OM_T, 0, strides);
  if (om_has_failed(call)) return;
  p.weights = (const T *)weights.data, p.epilogue = tail;
  p.result = (T *)result.data, p.result_pitch = p.columns;
  multiply_linear(call, &p);
  unstage(call, out, &result);
}
