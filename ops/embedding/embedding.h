// Work on each distinct row that an index names: limiting its norm, and summing its gradient.
#pragma once

#include "table.h"

// Chains together the places at which `index` holds each value, by hashing: next[i] is the next
// such place, or -1, and is_first[i] marks the start of a chain.
static inline void chain_repeats(om_call *call, const int64_t *index, int64_t n, int64_t *next,
                                 bool *is_first) {
  const int bits = 65 - __builtin_clzll(n);
  int64_t *last = memset(scratch(int64_t, 1ll << bits), -1, sizeof *last << bits);
  for (int64_t i = 0; i < n; i++) {
    uint64_t slot = index[i] * 0x9e3779b97f4a7c15 >> (64 - bits);
    while (last[slot] >= 0 && index[last[slot]] != index[i])
      slot = (slot + 1) & ((1ll << bits) - 1);
    if (!(is_first[i] = last[slot] < 0)) next[last[slot]] = i;
    next[last[slot] = i] = -1;
  }
}

static inline void embedding_renorm(om_call *call, const om_tensor *input, const om_tensor *weight,
                                    double limit, double power, int64_t *scaled) {
  *scaled = 0;
  const table rows = table_of(weight);
  const int64_t n = om_size(input), width = rows.width, step = rows.step;
  const int64_t *index = read_all(call, input, OM_INT64);
  check_indices(call, input, rows.rows, false);
  if (om_has_failed(call) || !n || !width) return;
  int64_t *next = scratch(int64_t, n);
  bool *is_first = scratch(bool, n);
  T *buffer = scratch(T, width);
  chain_repeats(call, index, n, next, is_first);
  for (int64_t i = 0; i < n && !om_has_failed(call); i++) {
    if (!is_first[i]) continue;
    T *row = read_row(call, &rows, index[i], buffer);
    A top = 0, total = 0; // terms are taken relative to the largest, so that none overflows
    for (int64_t j = 0; j < width; j++) top = maximum(top, fabs(row[j * step]));
    for (int64_t j = 0; j < width; j++) {
      const A term = fabs(row[j * step]) / top;
      total += power == 2 ? term * term : power == 1 ? term : __builtin_pow(term, power);
    }
    const A norm = top * __builtin_pow(total, 1 / power);
    if (!(norm > limit)) continue;
    for (int64_t j = 0; j < width; j++) row[j * step] *= limit / (norm + 1e-7);
    commit_row(call, &rows, index[i], buffer);
    ++*scaled;
  }
}

typedef struct {
  table grad, out;
  const int64_t *index, *bags, *next;
  const T *scales;
  const bool *is_first;
  int64_t n, padding, tasks;
  bool averaged;
} row_sums;

static inline void sum_chains(om_call *call, void *context, int64_t task) {
  const row_sums *job = context;
  const table grad = job->grad;
  const int64_t width = grad.width, end = om_share(job->n, job->tasks, task + 1);
  A *total = scratch(A, 2 * width);
  T *buffer = (T *)(total + width);
  for (int64_t first = om_share(job->n, job->tasks, task); first < end; first++) {
    if (!job->is_first[first] || job->index[first] == job->padding) continue;
    int64_t count = 0, taken = 0;
    for (int64_t i = first; i >= 0; i = job->next[i], count++) {
      const A scale = job->scales ? job->scales[i] : 1;
      const int64_t source = job->bags ? job->bags[i] : i;
      if (scale != 0 && is_position(call, source, grad.rows))
        take_row(total, read_row(call, &grad, source, buffer), grad.step, width, scale, !taken++);
    }
    if (!taken || !is_position(call, job->index[first], job->out.rows)) continue;
    const A share = job->averaged ? 1.0 / count : 1;
    T *to = row_for(&job->out, job->index[first], buffer);
    for (int64_t j = 0; j < width; j++) to[j] = total[j] * share;
    commit_row(call, &job->out, job->index[first], buffer);
  }
}

// Each row of `out` is summed by one thread, in order and in A.
static inline void embedding_backward(om_call *call, const om_tensor *grad, const om_tensor *index,
                                      const om_tensor *bags, const om_tensor *scales,
                                      int64_t padding, bool averaged, const om_tensor *out) {
  row_sums job = {table_of(grad), table_of(out), .n = om_size(index), .padding = padding};
  job.index = read_all(call, index, OM_INT64), job.bags = read_all(call, bags, OM_INT64);
  job.scales = read_all(call, scales, OM_T), job.averaged = averaged;
  if (om_has_failed(call) || !om_size(out)) return;
  memset(out->data, 0, om_size(out) * om_itemsize(out->format));
  if (!job.n) return;
  int64_t *next = scratch(int64_t, job.n);
  bool *is_first = scratch(bool, job.n);
  chain_repeats(call, job.index, job.n, next, is_first);
  expect_reads(call, &job.grad, job.n);
  job.next = next, job.is_first = is_first;
  job.tasks = om_task_count(call, job.n, 1.0 * job.n * job.grad.width);
  om_parallel(call, job.tasks, sum_chains, &job);
}
