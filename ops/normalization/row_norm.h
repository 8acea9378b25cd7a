// Layer and RMS norms, forward and backward. moments.h has the method and its error.
//
// A few rows are measured and then written, so that their square roots are taken in vectors.
// The backward pass finds the moments again while it sums the cotangent.
#pragma once

#include "moments.h"

enum { TILE_ROWS = 16 };

typedef struct {
  stream input, grad, out;
  const T *weight, *bias;
  int64_t rows, n, tile, tasks;
  double share, eps; // the share of one element in a row
  bool centred;
  // The gradients of the weight and the bias: each task's part of both, or if the rows are too few
  // to need wider sums, the results themselves. Neither is given if they are not wanted.
  double *partials;
  T *grad_weight, *grad_bias;
} row_job;

// The terms of a tile's rows, and each mean's distance from its centre, in deviations.
typedef struct {
  T terms[TERMS][TILE_ROWS], offsets[TILE_ROWS];
} tile_terms;

OM_MATH sums sum_row(const row_job *job, const T *x, const T *grad, const conditioning *view,
                     bool backward) {
  sums total = sum_run((summed){x, grad, backward ? job->weight : NULL, view, backward}, job->n);
  if (!job->centred) total.d = total.g = 0;
  return total;
}

OM_MATH void set_row(tile_terms *tile, int64_t r, sums total, conditioning view, double share,
                     double eps, bool backward) {
  const moments found = moments_of(view, total.d * share, total.dd * share, eps);
  if (backward)
    set_backward(&tile->terms[0][r], TILE_ROWS, found, 1, total.g * share,
                 projection(total, view, found) * share);
  else
    set_forward(&tile->terms[0][r], TILE_ROWS, found, 1, -0.0);
  tile->offsets[r] = found.drift * found.inverse;
}

OM_MATH void measure_tile(const row_job *job, const T *x, const T *grad, int64_t rows,
                          tile_terms *restrict tile, bool backward) {
  const int64_t n = job->n;
  const double share = job->share, eps = job->eps;
  double d[TILE_ROWS], dd[TILE_ROWS], g[TILE_ROWS], gd[TILE_ROWS];
  for (int64_t r = 0; r < rows; r++) {
    const sums total = sum_row(job, x + r * n, grad + r * n, NULL, backward);
    d[r] = total.d, dd[r] = total.dd, g[r] = total.g, gd[r] = total.gd;
  }
  int64_t accurate = 0;
  OM_WHOLE_VECTORS for (int64_t r = 0; r < rows; r++) {
    set_row(tile, r, (sums){d[r], dd[r], g[r], gd[r]}, (conditioning){0, 1}, share, eps, backward);
    accurate += is_accurate(d[r] * share, dd[r] * share, eps);
  }
  for (int64_t r = 0; accurate < rows && r < rows; r++) {
    conditioning view = {0, 1};
    sums total = {d[r], dd[r], g[r], gd[r]};
    int passes = 1;
    for (; passes < MOST_PASSES && recondition(&view, total.d * share, total.dd * share, eps);
         passes++)
      total = sum_row(job, x + r * n, grad + r * n, &(conditioning){view.pivot, view.prescale},
                      backward);
    if (passes > 1) set_row(tile, r, total, view, share, eps, backward);
  }
}

typedef struct {
  const T *x, *grad, *weight, *bias;
  vector terms[TERMS];
} row_operands;

OM_MATH vector row_result(const void *operands, int64_t i, bool alone) {
  const row_operands *row = operands;
  vector y =
      normalised(take(row->x, i, alone), row->terms[CENTRE], row->terms[SCALE], row->terms[SHIFT]);
  if (!row->weight) return row->bias ? y + take(row->bias, i, alone) : y;
  const vector weight = take(row->weight, i, alone);
  return row->bias ? multiply_add(y, weight, take(row->bias, i, alone)) : y * weight;
}

OM_MATH vector row_gradient(const void *operands, int64_t i, bool alone) {
  const row_operands *row = operands;
  vector g = take(row->grad, i, alone);
  if (row->weight) g *= take(row->weight, i, alone);
  return input_gradient(take(row->x, i, alone), g, row->terms);
}

static inline void accumulate_row(T *restrict grad_weight, T *restrict grad_bias, const T *x,
                                  const T *grad, const tile_terms *tile, int64_t r, int64_t n) {
  const T centre = tile->terms[CENTRE][r], scale = tile->terms[SCALE][r], offset = tile->offsets[r];
  OM_LANES for (int64_t i = 0; i < n; i++) {
    const T unit = muladd(muladd(x[i], (T)0.5, -centre), scale, -offset);
    grad_weight[i] = muladd(grad[i], unit, grad_weight[i]), grad_bias[i] += grad[i];
  }
}

OM_MATH void pass_over_rows(om_call *call, const row_job *job, int64_t task, bool backward) {
  const int64_t n = job->n, size = job->tile * n, end = om_share(job->rows, job->tasks, task + 1);
  T nearby[4][BLOCK * sizeof(float) / sizeof(T)];
  tile_terms tile;
  T *const x_buffer = job->input.direct ? NULL : small_or_scratch(nearby[0], size);
  T *const grad_buffer = !backward || job->grad.direct ? NULL : small_or_scratch(nearby[1], size);
  T *const out_buffer = job->out.direct ? NULL : small_or_scratch(nearby[2], size);
  const bool widens = backward && job->partials;
  T *const parts = widens ? small_or_scratch(nearby[3], 2 * n) : NULL;
  double *const partial = widens ? job->partials + 2 * n * task : NULL;
  for (int64_t i = 0; widens && i < 2 * n; i++) partial[i] = parts[i] = 0;
  for (int64_t first = om_share(job->rows, job->tasks, task), held = 0; first < end;) {
    const int64_t rows = om_least(job->tile, end - first), at = first * n;
    const T *x = fetch(call, &job->input, at, rows * n, x_buffer);
    const T *grad = backward ? fetch(call, &job->grad, at, rows * n, grad_buffer) : x;
    T *out = room(&job->out, at, out_buffer);
    measure_tile(job, x, grad, rows, &tile, backward);
    for (int64_t r = 0; r < rows; r++) {
      row_operands row = {x + r * n, grad + r * n, job->weight, .bias = job->bias};
      for (int k = 0; k < (backward ? TERMS : SLOPE); k++) row.terms[k] = splat(tile.terms[k][r]);
      if (backward) {
        map_run(out + r * n, n, row_gradient, &row);
        if (widens || job->grad_weight)
          accumulate_row(widens ? parts : job->grad_weight, widens ? parts + n : job->grad_bias,
                         row.x, row.grad, &tile, r, n);
      } else if (row.weight && row.bias) { // the usual case, compiled with no tests in its loop
        map_run(out + r * n, n, row_result, &row);
      } else {
        map_run(out + r * n, n, row_result, &row);
      }
    }
    deliver(call, &job->out, at, rows * n, out);
    first += rows, held += rows;
    if (!widens || (held < OM_FOLD_DEPTH && first < end)) continue;
    OM_LANES for (int64_t i = 0; i < 2 * n; i++) partial[i] += parts[i], parts[i] = 0;
    held = 0;
  }
}

static inline void forward_rows(om_call *call, void *job, int64_t task) {
  pass_over_rows(call, job, task, false);
}

static inline void backward_rows(om_call *call, void *job, int64_t task) {
  pass_over_rows(call, job, task, true);
}

static inline void start_rows(om_call *call, row_job *job, const om_tensor *input,
                              const om_tensor *weight, int64_t n, double eps, bool centred,
                              const om_tensor *out) {
  open_stream(&job->input, input, NULL);
  open_stream(&job->out, out, NULL);
  if (n <= BLOCK) bypass_cache_if_large(&job->out);
  job->weight = fetch_all(call, weight), job->bias = NULL;
  job->n = n, job->rows = om_size(input) / n, job->share = 1.0 / n;
  job->tile = n * TILE_ROWS <= BLOCK ? TILE_ROWS : om_most(1, BLOCK / n);
  job->eps = eps, job->centred = centred;
}

static inline void layer_norm(om_call *call, const om_tensor *input, const om_tensor *weight,
                              const om_tensor *bias, int64_t n, double eps, bool centred,
                              const om_tensor *out) {
  row_job job;
  start_rows(call, &job, input, weight, n, eps, centred, out);
  job.bias = fetch_all(call, bias);
  job.tasks = om_task_count(call, job.rows, job.rows * (n * 0.125 * sizeof(T) + 40));
  if (!om_has_failed(call)) run_tasks(call, job.tasks, forward_rows, &job);
}

// `grad_weight` and `grad_bias` are empty if they are not wanted.
static inline void layer_norm_backward(om_call *call, const om_tensor *grad, const om_tensor *input,
                                       const om_tensor *weight, int64_t n, double eps, bool centred,
                                       const om_tensor *grad_input, const om_tensor *grad_weight,
                                       const om_tensor *grad_bias) {
  row_job job;
  double nearby[512];
  start_rows(call, &job, input, weight, n, eps, centred, grad_input);
  open_stream(&job.grad, grad, NULL);
  const double cycles = job.rows * (n * 0.25 * sizeof(T) + 60);
  job.tasks = om_task_count(call, om_least(om_pieces(job.rows, 16), 64), cycles);
  const bool is_wanted = om_size(grad_weight);
  const bool is_direct = is_wanted && job.tasks == 1 && job.rows <= OM_FOLD_DEPTH &&
                         in_place(grad_weight) && in_place(grad_bias);
  job.partials = is_wanted && !is_direct ? small_or_scratch(nearby, 2 * n * job.tasks) : NULL;
  job.grad_weight = is_direct ? memset(grad_weight->data, 0, n * sizeof(T)) : NULL;
  job.grad_bias = is_direct ? memset(grad_bias->data, 0, n * sizeof(T)) : NULL;
  if (!om_has_failed(call)) run_tasks(call, job.tasks, backward_rows, &job);
  if (om_has_failed(call) || !job.partials) return;
  for (int64_t task = 1; task < job.tasks; task++)
    OM_LANES for (int64_t i = 0; i < 2 * n; i++) job.partials[i] += job.partials[2 * n * task + i];
  om_write(call, grad_weight, 0, n, OM_FLOAT64, job.partials);
  om_write(call, grad_bias, 0, n, OM_FLOAT64, job.partials + n);
}
