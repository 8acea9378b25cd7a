// The gradient of p-norm distances: for each row, a sum over the other matrix's rows, kept in A.
#pragma once

#include "distances.h"

enum { PAIR_BLOCK = 128, VECTOR_RUN = 4, SHARING_ROWS = 16 };

// Turns the differences of one pair into the derivatives of their distance, which is not 0.
static inline void distance_derivatives(const distances *job, T *differences, int64_t n,
                                        T distance) {
  T sizes[FEATURE_BLOCK];
  if (job->metric == EUCLIDEAN) {
    for (int64_t k = 0; k < n; k++) differences[k] /= distance;
    return;
  }
  for (int64_t k = 0; k < n; k++)
    sizes[k] =
        job->metric == LARGEST ? fabs(differences[k]) == distance : fabs(differences[k]) / distance;
  if (job->metric == GENERAL) raise_all(sizes, n, job->p - 1);
  for (int64_t k = 0; k < n; k++)
    differences[k] =
        differences[k] == 0 ? 0 : copysign(job->metric == MANHATTAN ? 1 : sizes[k], differences[k]);
}

// The sum of weights[j] (own - second[j]) for some vectors of features. Rows go to several chains
// in turn, so that no addition waits for the one before.
OM_MATH void sum_differences(const int vectors, const int chains, T *to, const T *own,
                             const T *weights, int64_t count, const T *second, int64_t pitch) {
  vector sums[4][VECTOR_RUN] = {0}, mine[VECTOR_RUN];
  UNROLLED for (int v = 0; v < vectors; v++) mine[v] = load(own + v * LANES);
  int64_t j = 0;
  for (; j + chains <= count; j += chains)
    UNROLLED for (int c = 0; c < chains; c++) UNROLLED for (int v = 0; v < vectors; v++)
        sums[c][v] = multiply_add(splat(weights[j + c]),
                                  mine[v] - load(second + (j + c) * pitch + v * LANES), sums[c][v]);
  OM_WHOLE_VECTORS for (; j < count; j++) UNROLLED for (int v = 0; v < vectors; v++) sums[0][v] =
      multiply_add(splat(weights[j]), mine[v] - load(second + j * pitch + v * LANES), sums[0][v]);
  UNROLLED for (int v = 0; v < vectors; v++) {
    UNROLLED for (int c = 1; c < chains; c++) sums[0][v] += sums[c][v];
    store(to + v * LANES, sums[0][v]);
  }
}

// sums += weights[j] (own - second[j]) over `count` rows and `n` features.
static void add_weighted_differences(A *sums, const T *own, int64_t n, const T *weights,
                                     int64_t count, const T *second, int64_t pitch, int64_t step) {
  if (step != 1 || n < LANES) {
    for (int64_t k = 0; k < n; k++) {
      T parts[VECTOR_RUN] = {0};
      for (int64_t j = 0; j < count; j += VECTOR_RUN)
        UNROLLED for (int v = 0; v < VECTOR_RUN; v++) if (j + v < count) parts[v] +=
            weights[j + v] * (own[k] - second[(j + v) * pitch + k * step]);
      sums[k] += (parts[0] + parts[1]) + (parts[2] + parts[3]);
    }
    return;
  }
  T block[FEATURE_BLOCK];
  int64_t k = 0;
  for (; k + VECTOR_RUN * LANES <= n; k += VECTOR_RUN * LANES)
    sum_differences(VECTOR_RUN, 2, block + k, own + k, weights, count, second + k, pitch);
  for (; k < n; k += LANES) {
    const int64_t at = om_least(k, n - LANES); // the last vector overlaps the one before
    sum_differences(1, 4, block + at, own + at, weights, count, second + at, pitch);
  }
  for (int64_t k = 0; k < n; k++) sums[k] += block[k];
}

// Row i's entries for `count` columns from j, in an array with one for each pair. Its own is 0.
static void list_pairs(T *to, const distances *job, int k, int64_t item, int64_t i, int64_t j,
                       int64_t count) {
  const T *from = item_of(job, k, item);
  const int64_t step = stride_back(&job->arrays[k], 1);
  int64_t n = 0;
  for (; job->is_triangle && n < count && j + n <= i; n++)
    to[n] = j + n < i ? from[place_of(job, k, j + n, i)] : 0;
  for (from += place_of(job, k, i, j); n < count; n++) to[n] = from[n * step];
}

// Gives false if a quotient is out of range, so that the differences must be divided instead.
static inline bool weigh_pairs(T *weights, const T *grads, const T *lengths, int64_t count) {
  const T tiny = sizeof(T) == 4 ? 0x1p-126 : 0x1p-1022;
  int doubtful = 0;
  for (int64_t j = 0; j < count; j++) {
    const T grad = lengths[j] == 0 ? 0 : grads[j];
    weights[j] = grad / (lengths[j] + (lengths[j] == 0 ? 1 : 0));
    doubtful |= (grad != 0) & !((fabs(weights[j]) > tiny) & (fabs(weights[j]) < INFINITY));
  }
  return !doubtful;
}

// Adds the terms of row i, whose features are `own`, with a block of the second matrix's rows from
// j.
static void add_pairs(const distances *job, A *sums, const T *own, int64_t item, int64_t i,
                      int64_t j) {
  const int64_t pitch = stride_back(&job->arrays[SECOND], 2),
                step = stride_back(&job->arrays[SECOND], 1);
  const int64_t count = om_least(PAIR_BLOCK, job->columns - j);
  T lengths[PAIR_BLOCK], grads[PAIR_BLOCK], weights[PAIR_BLOCK], differences[FEATURE_BLOCK];
  list_pairs(lengths, job, DISTANCES, item, i, j, count);
  list_pairs(grads, job, GRAD, item, i, j, count);
  const bool is_weighted = job->metric == EUCLIDEAN && weigh_pairs(weights, grads, lengths, count);
  for (int64_t from = 0; from < job->features; from += FEATURE_BLOCK) {
    const int64_t n = om_least(FEATURE_BLOCK, job->features - from);
    const T *y = item_of(job, SECOND, item) + j * pitch + from * step;
    if (is_weighted)
      add_weighted_differences(sums + from, own + from, n, weights, count, y, pitch, step);
    for (int64_t pair = 0; pair < count && !is_weighted; pair++, y += pitch) {
      if (lengths[pair] == 0) continue;
      for (int64_t k = 0; k < n; k++) differences[k] = own[from + k] - y[k * step];
      distance_derivatives(job, differences, n, lengths[pair]);
      for (int64_t k = 0; k < n; k++) sums[from + k] += (A)grads[pair] * differences[k];
    }
  }
}

// A unit is a row of the first matrix. Several share each block of the second while it is in L1,
// and the cache lines of distances that are transposed.
static void cdist_backward_task(om_call *call, void *context, int64_t task) {
  const distances *job = context;
  const array *first = &job->arrays[FIRST];
  const int64_t features = job->features, last = om_share(job->units, job->tasks, task + 1);
  const int64_t most = features > 8 * FEATURE_BLOCK ? 1 : om_least(SHARING_ROWS, job->rows);
  A *const sums = scratch(A, most * features);
  T *const own = scratch(T, most * features);
  for (int64_t unit = om_share(job->units, job->tasks, task), rows; unit < last; unit += rows) {
    const int64_t item = unit / job->rows, i = unit % job->rows;
    rows = om_least(most, om_least(last - unit, job->rows - i));
    for (int64_t r = 0; r < rows; r++) {
      const T *x = item_of(job, FIRST, item) + (i + r) * stride_back(first, 2);
      for (int64_t k = 0; k < features; k++) own[r * features + k] = x[k * stride_back(first, 1)];
    }
    memset(sums, 0, rows * features * sizeof(A));
    for (int64_t j = 0; j < job->columns && job->metric != COUNTING; j += PAIR_BLOCK)
      for (int64_t r = 0; r < rows; r++)
        add_pairs(job, sums + r * features, own + r * features, item, i + r, j);
    T *to = job->arrays[GRAD_FIRST].data + unit * features;
    for (int64_t k = 0; k < rows * features; k++) to[k] = sums[k];
  }
}

// The gradient for the first matrix, with the whole batch.
static inline void cdist_backward(om_call *call, const om_tensor **tensors, double p) {
  distances job;
  if (!open_distances(call, &job, tensors, GRAD_FIRST, p)) return;
  job.units = job.items * job.rows;
  const int64_t blocks = om_most(om_least(job.units, 16), job.units / SHARING_ROWS);
  job.tasks = om_task_count(call, blocks, 3 * cycles_of(&job));
  om_parallel(call, job.tasks, cdist_backward_task, &job);
  close_result(call, &job.arrays[GRAD_FIRST], tensors[GRAD_FIRST]);
}
