// A recurrent layer over whole sequences, and its backward pass.
//
// The sequences of a batch never meet, so each task takes some of them through every step, and
// threads do not wait for each other between steps. The weight is packed once for all the steps.
#pragma once

#include "../products/gemm_tiles.h"
#include "cells.h"

enum { TASK_ROWS = 16, COLUMNS_AT_ONCE = 4 * PANEL };
enum { TANH, RELU, GRU, LSTM }; // as RecurrentCell has them

// Step t has the rows from starts[t] up to starts[t + 1], one for each of the first sequences.
// `hidden` and `cell` hold each sequence's state so far, or going back its cotangent.
typedef struct {
  int kind;
  bool reverse;
  int64_t steps, batch, size, gate_count, tasks, *starts;
  T *hidden, *cell, *gates, *before, *kept, *outputs;
  const T *bias, *by_outputs;
  T *own, *by_gates; // a GRU's `own` has a row for each sequence, or going back for each row
  // The right operand of each step's product, and its left and result rows' offsets.
  const T *panels;
  int64_t depth, width, *counting, *left_rows, *result_rows;
} recurrence;

// NULL if there is no memory, which fails the call.
static inline T *dense(om_call *call, const om_tensor *tensor) {
  int64_t strides[OM_MAX_DIMS];
  if (is_run_of(tensor, OM_T)) return (T *)tensor->data;
  return (T *)stage(call, tensor, OM_T, STAGE_INPUT, strides).data;
}

// Fills a result from an input of its shape, or with zeros if that is absent.
static T *started(om_call *call, const om_tensor *result, const om_tensor *first) {
  const T *const from = first ? dense(call, first) : NULL;
  const size_t bytes = om_size(result) * sizeof(T);
  if (bytes) from ? memcpy(result->data, from, bytes) : memset(result->data, 0, bytes);
  return (T *)result->data;
}

// Zeroes a result's rows from the first that no step has.
static T *cleared_past(const recurrence *job, const om_tensor *result) {
  const int64_t used = job->starts[job->steps] * result->shape[1], rest = om_size(result) - used;
  if (rest) memset((T *)result->data + used, 0, rest * sizeof(T));
  return (T *)result->data;
}

// Sizes are held to the batch and to the rows that there are.
static void find_starts(om_call *call, recurrence *job, const om_tensor *sizes, int64_t rows) {
  int64_t *const starts = scratch(int64_t, job->steps + 1);
  starts[0] = 0;
  const int64_t *const given =
      job->steps ? om_read(call, sizes, 0, job->steps, OM_INT64, starts + 1) : NULL;
  for (int64_t t = 0; t < job->steps; t++)
    starts[t + 1] = om_least(rows, starts[t] + om_most(0, om_least(given[t], job->batch)));
  job->starts = starts;
}

// result += left right, for `rows` contiguous rows of each.
static void add_product(const recurrence *job, T *result, const T *left, int64_t rows) {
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
static void run_tasks(om_call *call, recurrence *job, const T *weight, bool transposes,
                      om_task *task) {
  if (om_has_failed(call) || !job->size || !job->batch) return;
  const int64_t n = job->size, gates = job->gate_count, batch = job->batch;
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
  const double work = (double)job->starts[job->steps] * gates * (n / LANES + 4);
  job->tasks = om_task_count(call, most, work);
  om_parallel(call, job->tasks, task, job);
}

// The sequences that a task has at one step, and the row of the first.
typedef struct {
  int64_t first, count, row;
} share;

static inline share share_at(const recurrence *job, int64_t task, int64_t turn, bool reverse) {
  const int64_t *const start = job->starts + (reverse ? job->steps - 1 - turn : turn);
  const int64_t first = om_share(job->batch, job->tasks, task);
  const int64_t end = om_least(om_share(job->batch, job->tasks, task + 1), start[1] - start[0]);
  return (share){first, end - first, start[0] + first};
}

OUT_OF_LINE void forward_task(om_call *call, void *context, int64_t task) {
  (void)call;
  const recurrence *job = context;
  const int64_t n = job->size, g = job->gate_count;
  for (int64_t turn = 0; turn < job->steps; turn++) {
    const share s = share_at(job, task, turn, job->reverse);
    if (s.count <= 0) continue;
    T *const hidden = job->hidden + s.first * n, *const gates = job->gates + s.row * g;
    T *const sums = job->kind == GRU ? job->own + s.first * g : gates;
    memcpy(job->before + s.row * n, hidden, s.count * n * sizeof(T));
    for (int64_t i = 0; job->kind == GRU && i < s.count; i++)
      job->bias ? memcpy(sums + i * g, job->bias, g * sizeof(T))
                : memset(sums + i * g, 0, g * sizeof(T));
    add_product(job, sums, hidden, s.count);
    for (int64_t i = 0; i < s.count; i++)
      if (job->kind == LSTM)
        lstm_step(n, gates + i * g, job->kept + (s.row + i) * n, job->cell + (s.first + i) * n,
                  hidden + i * n);
      else if (job->kind == GRU)
        gru_step(n, gates + i * g, sums + i * g, job->kept + (s.row + i) * n, hidden + i * n);
      else
        plain_step(n, job->kind == RELU, gates + i * g, hidden + i * n);
    memcpy(job->outputs + s.row * n, hidden, s.count * n * sizeof(T));
  }
}

OUT_OF_LINE void backward_task(om_call *call, void *context, int64_t task) {
  (void)call;
  const recurrence *job = context;
  const int64_t n = job->size, g = job->gate_count;
  for (int64_t turn = 0; turn < job->steps; turn++) {
    const share s = share_at(job, task, turn, !job->reverse);
    if (s.count <= 0) continue;
    for (int64_t i = 0; i < s.count; i++) {
      const int64_t row = s.row + i, at = (s.first + i) * n;
      const T *const gates = job->gates + row * g, *const by_output = job->by_outputs + row * n;
      T *const to = job->by_gates + row * g, *const by_hidden = job->hidden + at;
      if (job->kind == LSTM) {
        lstm_step_back(n, gates, job->kept + row * n, by_output, by_hidden, job->cell + at, to,
                       to + n, to + 2 * n, to + 3 * n);
      } else if (job->kind == GRU) {
        gru_step_back(n, gates, job->kept + row * n, job->before + row * n, by_output, by_hidden,
                      to, to + n, to + 2 * n, job->own + row * g + 2 * n);
        memcpy(job->own + row * g, to, 2 * n * sizeof(T));
      } else {
        plain_step_back(n, job->kind == RELU, gates, by_output, by_hidden, to);
      }
    }
    const T *const by_sums = (job->kind == GRU ? job->own : job->by_gates) + s.row * g;
    add_product(job, job->hidden + s.first * n, by_sums, s.count);
  }
}
