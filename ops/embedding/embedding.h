// Rows of a table by position: their norms, their bags and their sums.
#pragma once

#include "index.h"

static inline bool are_positions(om_call *call, const int64_t *index, int64_t n, int64_t size) {
  for (int64_t i = 0; i < n; i++)
    if (!is_position(call, index[i], size)) return false;
  return true;
}

// The positions [*begin, *end) of a bag. Without offsets, all bags are of one length.
static inline bool find_bag(om_call *call, const int64_t *offsets, int64_t count, int64_t bags,
                            int64_t n, int64_t bag, int64_t *begin, int64_t *end) {
  *begin = offsets ? offsets[bag] : bag * (n / bags);
  *end = !offsets ? *begin + n / bags : bag + 1 < count ? offsets[bag + 1] : n;
  if ((bag || !*begin) && 0 <= *begin && *begin <= *end && *end <= n) return true;
  om_raise(BoundsError, "offsets must rise from 0 to at most %lld, but bag %lld is [%lld, %lld)",
           (long long)n, (long long)bag, (long long)*begin, (long long)*end);
  return false;
}

static inline void take_row(A *restrict total, const T *restrict row, int64_t stride, int64_t width,
                            A scale, bool is_first, bool is_max) {
  if (is_first)
    for (int64_t j = 0; j < width; j++) total[j] = scale * row[j * stride];
  else if (is_max)
    for (int64_t j = 0; j < width; j++) total[j] = maximum(total[j], row[j * stride]);
  else if (stride == 1)
    for (int64_t j = 0; j < width; j++) total[j] += scale * row[j];
  else
    for (int64_t j = 0; j < width; j++) total[j] += scale * row[j * stride];
}

// Adds up to `n` rows of a table, four at a time, so that the totals are read a quarter as
// often. Gives how many it took: it stops before any four that need a closer look.
static inline int64_t add_plain_rows(A *restrict total, const T *table, int64_t rows, int64_t pitch,
                                     int64_t width, const int64_t *index, int64_t n, int64_t skip) {
  int64_t i = 0;
  for (; i + 4 <= n; i += 4) {
    const T *four[4];
    for (int k = 0; k < 4; k++) {
      const int64_t row = index[i + k];
      if ((uint64_t)row >= (uint64_t)rows || row == skip) return i;
      four[k] = table + row * pitch;
    }
    for (int64_t j = 0; j < width; j++)
      total[j] += ((A)four[0][j] + four[1][j]) + ((A)four[2][j] + four[3][j]);
  }
  return i;
}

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

static inline void limit_rows(om_call *call, const int64_t *index, int64_t n, T *table,
                              int64_t pitch, int64_t stride, int64_t width, double limit,
                              double power) {
  int64_t *next = scratch(int64_t, n);
  bool *is_first = scratch(bool, n);
  chain_repeats(call, index, n, next, is_first);
  for (int64_t i = 0; i < n && !om_has_failed(call); i++) {
    if (!is_first[i]) continue;
    T *row = table + index[i] * pitch;
    A top = 0, total = 0; // terms are taken relative to the largest, so that none overflows
    for (int64_t j = 0; j < width; j++) top = maximum(top, fabs(row[j * stride]));
    for (int64_t j = 0; j < width; j++) {
      const A term = fabs(row[j * stride]) / top;
      total += power == 2 ? term * term : power == 1 ? term : __builtin_pow(term, power);
    }
    const A norm = top * __builtin_pow(total, 1 / power);
    for (int64_t j = 0; norm > limit && j < width; j++) row[j * stride] *= limit / (norm + 1e-7);
  }
}

typedef struct {
  const T *input;
  const int64_t *index, *next;
  const bool *is_first;
  int64_t n, width, skipped, tasks;
  bool averaged;
  T *out;
} summing;

static inline void sum_chains(om_call *call, void *context, int64_t task) {
  const summing *job = context;
  const int64_t width = job->width, end = om_share(job->n, job->tasks, task + 1);
  A *total = scratch(A, width);
  for (int64_t first = om_share(job->n, job->tasks, task); first < end; first++) {
    if (!job->is_first[first] || job->index[first] == job->skipped) continue;
    int64_t count = 0;
    for (int64_t i = first; i >= 0; i = job->next[i])
      take_row(total, job->input + i * width, 1, width, 1, !count++, false);
    const A share = job->averaged ? 1.0 / count : 1;
    for (int64_t j = 0; j < width; j++) job->out[job->index[first] * width + j] = total[j] * share;
  }
}

// Each row of `out` is summed by one thread, in order and in A.
static inline void sum_rows(om_call *call, const T *input, const int64_t *index, int64_t n,
                            int64_t width, int64_t skipped, bool averaged, T *out) {
  int64_t *next = scratch(int64_t, n);
  bool *is_first = scratch(bool, n);
  chain_repeats(call, index, n, next, is_first);
  summing job = {input,    index, next,    is_first,
                 n,        width, skipped, om_task_count(call, n, 1.0 * n * width),
                 averaged, out};
  om_parallel(call, job.tasks, sum_chains, &job);
}
