// An LSTM over whole sequences, and its backward pass.
//
// The sequences of a batch never meet, so each task takes some of them through every step, and
// threads do not wait for each other between steps. The weight is packed once for all the steps.
#pragma once

#include "../products/gemm_tiles.h"
#include "opmill/math/exp.h"
#include "opmill/math/hyperbolic.h"

enum { GATES = 4, TASK_ROWS = 16, COLUMNS_AT_ONCE = 4 * PANEL };

// `given` is what each step gets: its gates so far, or going back its hidden state's cotangent.
// Going back, `gates` and `last_cell` are cotangents too.
typedef struct {
  int64_t steps, batch, size, tasks;
  const T *given, *first_hidden, *first_cell, *last_cell, *saved_cells, *saved_gates;
  T *hiddens, *cells, *gates, *by_hidden, *by_cell;
  // The right operand of each step's product, and its left and result rows' offsets.
  const T *panels;
  int64_t depth, width, *counting, *left_rows, *result_rows;
} lstm;

// NULL if there is no memory, which fails the call.
static inline T *dense(om_call *call, const om_tensor *tensor) {
  int64_t strides[OM_MAX_DIMS];
  if (is_run_of(tensor, OM_T)) return (T *)tensor->data;
  return (T *)stage(call, tensor, OM_T, STAGE_INPUT, strides).data;
}

// result += left right, for `rows` contiguous rows of each.
static void add_product(const lstm *job, T *result, const T *left, int64_t rows) {
  block b = {.rows = rows, .left = left, .left_rows = job->left_rows, .alpha = 1};
  b.result_rows = job->result_rows, b.accumulates = true;
  b.pitch = PANEL, b.panel_step = job->depth * PANEL;
  for (int64_t j = 0; j < job->width; j += COLUMNS_AT_ONCE)
    for (int64_t k = 0; k < job->depth; k += DEPTH_BLOCK) {
      b.columns = om_least(COLUMNS_AT_ONCE, job->width - j), b.result = result + j;
      b.depth = om_least(DEPTH_BLOCK, job->depth - k), b.left_depth = job->counting + k;
      b.right = job->panels + j * job->depth + k * PANEL;
      multiply_outer(&b);
    }
}

// Runs the tasks, with the weight or its transpose as the right operand.
static void run_tasks(om_call *call, lstm *job, const T *weight, bool transposes, om_task *task) {
  if (om_has_failed(call) || !job->size || !job->batch) return;
  const int64_t n = job->size, gates = GATES * n, batch = job->batch;
  job->depth = transposes ? n : gates, job->width = transposes ? gates : n;
  int64_t *const rows = scratch(int64_t, 2 * (gates + batch));
  job->counting = rows + gates, job->left_rows = job->counting + gates;
  job->result_rows = job->left_rows + batch;
  fill_steps(rows, gates, n), fill_steps(job->counting, gates, 1);
  fill_steps(job->left_rows, batch, job->depth), fill_steps(job->result_rows, batch, job->width);
  T *const panels = scratch(T, om_round_up(job->width, PANEL) * job->depth);
  pack(panels, PANEL, job->depth * PANEL, weight, transposes ? job->counting : rows, job->depth,
       transposes ? rows : job->counting, job->width);
  job->panels = panels;
  const int64_t most = om_least(batch, 2 * om_pieces(batch, 2 * TASK_ROWS));
  job->tasks = om_task_count(call, most, (double)job->steps * batch * gates * (n / LANES + 4));
  om_parallel(call, job->tasks, task, job);
}

// Activates a row of gates in place.
static void advance(int64_t n, T *restrict gates, const T *restrict before, T *restrict cell,
                    T *restrict hidden) {
  for (int64_t j = 0; j < 2 * n; j++) gates[j] = OM_GENERIC(sigmoid, *gates)(gates[j]);
  for (int64_t j = 2 * n; j < 3 * n; j++) gates[j] = OM_GENERIC(tanh, *gates)(gates[j]);
  for (int64_t j = 3 * n; j < 4 * n; j++) gates[j] = OM_GENERIC(sigmoid, *gates)(gates[j]);
  for (int64_t j = 0; j < n; j++) {
    cell[j] = gates[n + j] * before[j] + gates[j] * gates[2 * n + j];
    hidden[j] = gates[3 * n + j] * OM_GENERIC(tanh, *cell)(cell[j]);
  }
}

OUT_OF_LINE void forward_task(om_call *call, void *context, int64_t task) {
  (void)call;
  const lstm *job = context;
  const int64_t n = job->size, first = om_share(job->batch, job->tasks, task);
  const int64_t rows = om_share(job->batch, job->tasks, task + 1) - first;
  const T *hidden = job->first_hidden + first * n, *cell = job->first_cell + first * n;
  for (int64_t t = 0; t < job->steps; t++) {
    const int64_t at = (t * job->batch + first) * n;
    T *const gates = job->gates + GATES * at;
    memcpy(gates, job->given + GATES * at, rows * GATES * n * sizeof(T));
    add_product(job, gates, hidden, rows);
    for (int64_t i = 0; i < rows * n; i += n)
      advance(n, gates + GATES * i, cell + i, job->cells + at + i, job->hiddens + at + i);
    hidden = job->hiddens + at, cell = job->cells + at;
  }
}

// Takes a row's cotangents back through its gates. `by_cell` becomes that of the cell before.
OUT_OF_LINE void retreat(int64_t n, const T *restrict gates, const T *restrict before,
                         const T *restrict cell, const T *restrict by_output,
                         const T *restrict by_hidden, T *restrict by_cell, T *restrict by_input,
                         T *restrict by_forget, T *restrict by_candidate, T *restrict by_outlet) {
  for (int64_t j = 0; j < n; j++) {
    const T i = gates[j], f = gates[n + j], g = gates[2 * n + j], o = gates[3 * n + j];
    const T squashed = OM_GENERIC(tanh, *cell)(cell[j]), dh = by_output[j] + by_hidden[j];
    const T dc = by_cell[j] + dh * o * (1 - squashed * squashed);
    by_input[j] = dc * g * (i * (1 - i)), by_forget[j] = dc * before[j] * (f * (1 - f));
    by_candidate[j] = dc * i * (1 - g * g), by_outlet[j] = dh * squashed * (o * (1 - o));
    by_cell[j] = dc * f;
  }
}

OUT_OF_LINE void backward_task(om_call *call, void *context, int64_t task) {
  (void)call;
  const lstm *job = context;
  const int64_t n = job->size, first = om_share(job->batch, job->tasks, task);
  const int64_t rows = om_share(job->batch, job->tasks, task + 1) - first;
  T *const by_hidden = memset(job->by_hidden + first * n, 0, rows * n * sizeof(T));
  T *const by_cell = job->by_cell + first * n;
  memcpy(by_cell, job->last_cell + first * n, rows * n * sizeof(T));
  for (int64_t t = job->steps - 1; t >= 0; t--) {
    const int64_t at = (t * job->batch + first) * n;
    const T *const cell = job->saved_cells + at;
    const T *const before = t ? cell - job->batch * n : job->first_cell + at;
    for (int64_t i = 0; i < rows * n; i += n) {
      T *const to = job->gates + GATES * (at + i);
      retreat(n, job->saved_gates + GATES * (at + i), before + i, cell + i, job->given + at + i,
              by_hidden + i, by_cell + i, to, to + n, to + 2 * n, to + 3 * n);
    }
    memset(by_hidden, 0, rows * n * sizeof(T));
    add_product(job, by_hidden, job->gates + GATES * at, rows);
  }
}
