// The sum, mean or maximum of each bag of a table's rows. Sums are kept in A.
#pragma once

#include "table.h"

typedef enum { SUM, MEAN, MAX, MAX_INDICES } bag_mode;

typedef struct {
  table weight;
  const int64_t *index, *offsets;
  const T *scales;
  int64_t n, starts, bags, padding, tasks;
  bag_mode mode;
  const om_tensor *out;
} embedding_bags;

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

// Notes in `rows` where a row holds the first of the largest values so far.
static inline void take_maximum(A *restrict total, int64_t *restrict rows, const T *restrict from,
                                int64_t step, int64_t width, int64_t row, bool is_first) {
  for (int64_t j = 0; rows && j < width; j++) {
    const A x = from[j * step];
    rows[j] = is_first | (x > total[j]) | ((x != x) & (total[j] == total[j])) ? row : rows[j];
  }
  if (is_first) return take_row(total, from, step, width, 1, true);
  for (int64_t j = 0; j < width; j++) total[j] = maximum(total[j], from[j * step]);
}

static inline void reduce_bags(om_call *call, void *context, int64_t task) {
  const embedding_bags *job = context;
  const table weight = job->weight, out = table_of(job->out);
  const int64_t width = weight.width, *index = job->index;
  const bool is_plain = weight.data && weight.step == 1 && !job->scales && job->mode <= MEAN;
  A *total = scratch(A, 2 * width);
  T *buffer = (T *)(total + width);
  const int64_t last = om_share(job->bags, job->tasks, task + 1);
  for (int64_t bag = om_share(job->bags, job->tasks, task), begin, end; bag < last; bag++) {
    if (!find_bag(call, job->offsets, job->starts, job->bags, job->n, bag, &begin, &end)) return;
    int64_t *rows = job->mode == MAX_INDICES ? (int64_t *)job->out->data + bag * width : NULL;
    int64_t count = 0;
    for (int64_t i = begin; i < end && is_position(call, index[i], weight.rows); i++) {
      const A scale = job->scales ? job->scales[i] : 1;
      if (index[i] == job->padding || scale == 0 || !width) continue;
      if (!weight.data && i + 4 < job->n)
        om_prefetch((uintptr_t)weight.tensor->data +
                        (uintptr_t)index[i + 4] * weight.tensor->strides[0],
                    128);
      const T *row = read_row(call, &weight, index[i], buffer);
      if (job->mode >= MAX)
        take_maximum(total, rows, row, weight.step, width, index[i], !count++);
      else
        take_row(total, row, weight.step, width, scale, !count++);
      if (!is_plain) continue;
      const int64_t more = add_plain_rows(total, weight.data, weight.rows, weight.pitch, width,
                                          index + i + 1, end - i - 1, job->padding);
      i += more, count += more;
    }
    if (rows && !count) memset(rows, -1, width * sizeof *rows);
    if (rows) continue;
    const A share = job->mode == MEAN ? 1.0 / count : 1;
    T *to = row_for(&out, bag, buffer);
    for (int64_t j = 0; j < width; j++) to[j] = count ? total[j] * share : 0;
    commit_row(call, &out, bag, buffer);
  }
}

static inline void embedding_bag(om_call *call, const om_tensor *input, const om_tensor *weight,
                                 const om_tensor *offsets, const om_tensor *scales, bag_mode mode,
                                 int64_t padding, const om_tensor *out) {
  embedding_bags job = {table_of(weight), .n = om_size(input), .bags = out->shape[0]};
  job.index = read_all(call, input, OM_INT64), job.offsets = read_all(call, offsets, OM_INT64);
  job.scales = read_all(call, scales, OM_T), job.starts = offsets ? om_size(offsets) : 0;
  job.padding = padding, job.mode = mode, job.out = out;
  expect_reads(call, &job.weight, job.n);
  job.tasks = om_task_count(call, job.bags, (job.n + job.bags) * (8 + job.weight.width / 2.0));
  if (job.bags) om_parallel(call, job.tasks, reduce_bags, &job);
}
