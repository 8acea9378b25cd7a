// Layer and RMS norms, forward and backward. moments.h has the method and its error.
//
// A few rows are measured and then written, so that one row's square root overlaps the next one's
// sums. The backward pass finds the moments again while it sums the cotangent.
#pragma once

#include "moments.h"

enum { TILE_ROWS = 16 };

typedef struct {
  stream input, grad, out;
  const T *weight, *bias;
  int64_t rows, n, tile, tasks;
  double share, eps; // the share of one element in a row
  bool centred;
  double *tallies; // for each task, its part of the gradients of the weight and the bias
} row_job;

OM_MATH summed row_of(const T *x, const T *grad, const T *weight, const frame *view,
                      bool backward) {
  return (summed){x, grad, backward ? weight : NULL, view, backward};
}

// For a row whose first pass was not accurate.
OM_MATH void sum_again(const row_job *job, const T *x, const T *grad, frame *view, sums *total,
                       bool backward) {
  for (int passes = 1; passes < MOST_PASSES; passes++) {
    const double drift = job->centred ? total->d * job->share : 0;
    if (!improve(view, drift, total->dd * job->share, job->eps)) return;
    const frame held = *view;
    *total = sum_run(row_of(x, grad, job->weight, &held, backward), job->n);
  }
}

// Gives the mean's distance from the centre, in deviations.
OM_MATH T measure_row(const row_job *job, const T *x, const T *grad, T terms[TERMS],
                      bool backward) {
  frame view = {0, 1};
  const double share = job->share;
  sums total = sum_run(row_of(x, grad, job->weight, NULL, backward), job->n);
  if (!is_accurate(job->centred ? total.d * share : 0, total.dd * share, job->eps))
    sum_again(job, x, grad, &view, &total, backward);
  if (!job->centred) total.d = total.g = 0;
  const moments found = moments_of(view, total.d * share, total.dd * share, job->eps);
  if (backward)
    set_backward(terms, 1, found, 1, total.g * share, projection(total, view, found) * share);
  else
    set_forward(terms, 1, found, 1, -0.0);
  return found.drift * found.inverse;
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
  return row->bias ? fused(y, weight, take(row->bias, i, alone)) : y * weight;
}

OM_MATH vector row_gradient(const void *operands, int64_t i, bool alone) {
  const row_operands *row = operands;
  vector g = take(row->grad, i, alone);
  if (row->weight) g *= take(row->weight, i, alone);
  return pulled_back(take(row->x, i, alone), g, row->terms);
}

// `parts` has the gradient of the weight, and then that of the bias.
static inline void tally_row(T *restrict parts, const T *x, const T *grad, const T terms[TERMS],
                             T offset, int64_t n) {
  const T centre = terms[CENTRE], scale = terms[SCALE];
  OM_LANES for (int64_t i = 0; i < n; i++) {
    const T unit = muladd(muladd(x[i], (T)0.5, -centre), scale, -offset);
    parts[i] = muladd(grad[i], unit, parts[i]), parts[n + i] += grad[i];
  }
}

OM_MATH void pass_over_rows(om_call *call, const row_job *job, int64_t task, bool backward) {
  const int64_t n = job->n, size = job->tile * n, end = om_share(job->rows, job->tasks, task + 1);
  T nearby[4][BLOCK], terms[TILE_ROWS][TERMS], offsets[TILE_ROWS];
  T *const x_buffer = job->input.direct ? NULL : small_or_scratch(nearby[0], size);
  T *const grad_buffer = !backward || job->grad.direct ? NULL : small_or_scratch(nearby[1], size);
  T *const out_buffer = job->out.direct ? NULL : small_or_scratch(nearby[2], size);
  T *const parts = backward ? small_or_scratch(nearby[3], 2 * n) : NULL;
  double *const tally = backward ? job->tallies + 2 * n * task : NULL;
  for (int64_t i = 0; backward && i < 2 * n; i++) tally[i] = parts[i] = 0;
  for (int64_t first = om_share(job->rows, job->tasks, task), held = 0; first < end;) {
    const int64_t rows = om_least(job->tile, end - first), at = first * n;
    const T *x = fetch(call, &job->input, at, rows * n, x_buffer);
    const T *grad = backward ? fetch(call, &job->grad, at, rows * n, grad_buffer) : x;
    T *out = room(&job->out, at, out_buffer);
    for (int64_t r = 0; r < rows; r++)
      offsets[r] = measure_row(job, x + r * n, grad + r * n, terms[r], backward);
    for (int64_t r = 0; r < rows; r++) {
      row_operands row = {x + r * n, grad + r * n, job->weight, .bias = job->bias};
      for (int k = 0; k < (backward ? TERMS : SLOPE); k++) row.terms[k] = splat(terms[r][k]);
      if (backward) {
        map_run(out + r * n, n, row_gradient, &row);
        tally_row(parts, row.x, row.grad, terms[r], offsets[r], n);
      } else if (row.weight && row.bias) { // the usual case, compiled with no tests in its loop
        map_run(out + r * n, n, row_result, &row);
      } else {
        map_run(out + r * n, n, row_result, &row);
      }
    }
    deliver(call, &job->out, at, rows * n, out);
    first += rows, held += rows;
    if (!backward || (held < OM_FOLD_DEPTH && first < end)) continue;
    OM_LANES for (int64_t i = 0; i < 2 * n; i++) tally[i] += parts[i], parts[i] = 0;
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
  job->weight = fetch_all(call, weight), job->bias = NULL;
  job->n = n, job->rows = om_size(input) / n, job->share = 1.0 / n;
  job->tile = n * TILE_ROWS <= BLOCK ? TILE_ROWS : om_most(1, BLOCK / n);
  job->eps = eps, job->centred = centred;
}

static inline void normalise_rows(om_call *call, const om_tensor *input, const om_tensor *weight,
                                  const om_tensor *bias, int64_t n, double eps, bool centred,
                                  const om_tensor *out) {
  row_job job;
  start_rows(call, &job, input, weight, n, eps, centred, out);
  job.bias = fetch_all(call, bias);
  job.tasks = om_task_count(call, job.rows, job.rows * (n * 0.125 * sizeof(T) + 40));
  if (!om_has_failed(call)) run_tasks(call, job.tasks, forward_rows, &job);
}

static inline void pull_back_rows(om_call *call, const om_tensor *grad, const om_tensor *input,
                                  const om_tensor *weight, double eps, bool centred,
                                  const om_tensor *for_input, const om_tensor *for_weight,
                                  const om_tensor *for_bias) {
  row_job job;
  double nearby[512];
  const int64_t n = om_size(for_weight);
  start_rows(call, &job, input, weight, n, eps, centred, for_input);
  open_stream(&job.grad, grad, NULL);
  const double cycles = job.rows * (n * 0.25 * sizeof(T) + 60);
  job.tasks = om_task_count(call, om_least(om_pieces(job.rows, 16), 64), cycles);
  job.tallies = small_or_scratch(nearby, 2 * n * job.tasks);
  if (!om_has_failed(call)) run_tasks(call, job.tasks, backward_rows, &job);
  if (om_has_failed(call)) return;
  for (int64_t task = 1; task < job.tasks; task++)
    OM_LANES for (int64_t i = 0; i < 2 * n; i++) job.tallies[i] += job.tallies[2 * n * task + i];
  om_write(call, for_weight, 0, n, OM_FLOAT64, job.tallies);
  om_write(call, for_bias, 0, n, OM_FLOAT64, job.tallies + n);
}
