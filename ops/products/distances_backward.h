// The gradient of p-norm distances: for each row, a sum over the other matrix's rows, kept in A.
#pragma once

#include "distances.h"

enum { PAIR_BLOCK = 128, VECTOR_RUN = 4 };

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
  for (int64_t k = 0; k < n; k += VECTOR_RUN * LANES) {
    vector run[VECTOR_RUN] = {0}, mine[VECTOR_RUN];
    int64_t at[VECTOR_RUN]; // the last vectors overlap, and agree where they do
    UNROLLED for (int v = 0; v < VECTOR_RUN; v++) mine[v] =
        load(own + (at[v] = om_least(k + v * LANES, n - LANES)));
    for (int64_t j = 0; j < count; j++)
      UNROLLED for (int v = 0; v < VECTOR_RUN; v++) run[v] =
          multiply_add(splat(weights[j]), mine[v] - load(second + j * pitch + at[v]), run[v]);
    UNROLLED for (int v = 0; v < VECTOR_RUN; v++) store(block + at[v], run[v]);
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

// A unit is a row of the first matrix.
static void cdist_backward_task(om_call *call, void *context, int64_t task) {
  const distances *job = context;
  const int64_t pitch = stride_back(&job->arrays[SECOND], 2),
                step = stride_back(&job->arrays[SECOND], 1);
  const int64_t features = job->features, last = om_share(job->units, job->tasks, task + 1);
  A *const sums = scratch(A, features);
  T *const own = scratch(T, features);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < last; unit++) {
    const int64_t item = unit / job->rows, i = unit % job->rows;
    const T *x = item_of(job, FIRST, item) + i * stride_back(&job->arrays[FIRST], 2);
    for (int64_t k = 0; k < features; k++)
      own[k] = x[k * stride_back(&job->arrays[FIRST], 1)], sums[k] = 0;
    for (int64_t j = 0; j < job->columns && job->metric != COUNTING; j += PAIR_BLOCK) {
      const int64_t count = om_least(PAIR_BLOCK, job->columns - j);
      T lengths[PAIR_BLOCK], grads[PAIR_BLOCK], weights[PAIR_BLOCK], differences[FEATURE_BLOCK];
      list_pairs(lengths, job, DISTANCES, item, i, j, count);
      list_pairs(grads, job, GRAD, item, i, j, count);
      const bool is_weighted =
          job->metric == EUCLIDEAN && weigh_pairs(weights, grads, lengths, count);
      for (int64_t from = 0; from < features; from += FEATURE_BLOCK) {
        const int64_t n = om_least(FEATURE_BLOCK, features - from);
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
    T *to = job->arrays[GRAD_FIRST].data + unit * features;
    for (int64_t k = 0; k < features; k++) to[k] = sums[k];
  }
}

// The gradient for the first matrix, with the whole batch.
static inline void cdist_backward(om_call *call, const om_tensor **tensors, double p) {
  distances job;
  if (!open_distances(call, &job, tensors, GRAD_FIRST, p)) return;
  job.units = job.items * job.rows;
  job.tasks = om_task_count(call, job.units, 3 * cycles_of(&job));
  om_parallel(call, job.tasks, cdist_backward_task, &job);
  close_result(call, &job.arrays[GRAD_FIRST], tensors[GRAD_FIRST]);
}
