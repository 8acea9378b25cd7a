// p-norm distances between the rows of two matrices, or between each pair of one's rows.
//
// Every term comes from a difference, never from |x|^2 + |y|^2 - 2 x.y, so close points keep their
// relative accuracy. Lanes run across the second matrix's rows, and widen to A every 128 features.
// A sum that leaves T's normal range is computed again, scaled by its largest term.
#pragma once

#include "gemm_pack.h"
#include "lane_masks.h"
#include "opmill/math/power.h"

enum { FEATURE_BLOCK = 128, ROW_BLOCK = 256, ROW_RUN = 4 };
typedef enum { COUNTING, MANHATTAN, EUCLIDEAN, LARGEST, GENERAL } metric;
enum { FIRST, SECOND, DISTANCES, GRAD, GRAD_FIRST, ARRAYS };

typedef struct {
  array arrays[ARRAYS];
  const int64_t *batch;
  int batch_ndim;
  int64_t items, rows, columns, features, units, tasks;
  double p;
  metric metric;
  bool is_triangle; // one matrix, whose distances above the diagonal are listed row by row
} distances;

static inline T *item_of(const distances *job, int k, int64_t item) {
  return batch_item(&job->arrays[k], job->batch, job->batch_ndim, item);
}

// The offset of distance (i, j) in an array of them. In a triangle, i < j.
static inline int64_t place_of(const distances *job, int k, int64_t i, int64_t j) {
  const array *in = &job->arrays[k];
  if (job->is_triangle) return (i * (2 * job->rows - i - 3) / 2 + j - 1) * stride_back(in, 1);
  return i * stride_back(in, 2) + j * stride_back(in, 1);
}

// Gives false if there is nothing to do. Arrays from `results` on are written.
static inline bool open_distances(om_call *call, distances *job, const om_tensor **tensors,
                                  int results, double p) {
  job->is_triangle = !tensors[SECOND];
  if (job->is_triangle) tensors[SECOND] = tensors[FIRST];
  for (int k = 0; k <= results && !om_has_failed(call); k++)
    open_array(call, &job->arrays[k], tensors[k], k < results);
  const om_tensor *first = tensors[FIRST], *second = tensors[SECOND], *all = tensors[DISTANCES];
  job->rows = first->shape[first->ndim - 2], job->features = first->shape[first->ndim - 1];
  job->columns = second->shape[second->ndim - 2];
  job->batch = all->shape, job->batch_ndim = om_most(0, all->ndim - 2);
  job->items = batch_size(all), job->p = p;
  job->metric = p == 0          ? COUNTING
                : p == 1        ? MANHATTAN
                : p == 2        ? EUCLIDEAN
                : p == INFINITY ? LARGEST
                                : GENERAL;
  return om_size(tensors[results]) && !om_has_failed(call);
}

static inline double cycles_of(const distances *job) {
  const double pairs = (double)job->items * job->rows * job->columns / (1 + job->is_triangle);
  return pairs * (job->features * (job->metric == GENERAL ? 40 : 1) + 16) / PANEL;
}

OM_MATH vector add_term(const metric kind, vector sum, vector difference) {
  const vector size = magnitudes(difference);
  if (kind == EUCLIDEAN) return multiply_add(difference, difference, sum);
  if (kind == MANHATTAN) return sum + size;
  if (kind == COUNTING) return sum + masked(splat(1), difference != 0);
  const lane_mask wins =
      (lane_mask)size > (lane_mask)sum; // as integers, so that NaN is the largest
  return (vector)(((lane_mask)size & wins) | ((lane_mask)sum & ~wins));
}

OM_MATH void sum_run(const metric kind, T *sums, const T *const *rows, int64_t step, const T *panel,
                     int64_t depth) {
  vector run[ROW_RUN][2] = {0};
  for (int64_t k = 0; k < depth; k++, panel += PANEL)
    UNROLLED for (int r = 0; r < ROW_RUN; r++) UNROLLED for (int v = 0; v < 2; v++) run[r][v] =
        add_term(kind, run[r][v], load(panel + v * LANES) - rows[r][k * step]);
  UNROLLED for (int r = 0; r < ROW_RUN; r++) store(sums + r * PANEL, run[r][0]),
      store(sums + r * PANEL + LANES, run[r][1]);
}

OUT_OF_LINE void raise_all(T *values, int64_t count, T power) {
  OM_LANES for (int64_t i = 0; i < om_round_up(count, LANES); i++) values[i] =
      pow(values[i], power);
}

static void sum_terms(const distances *job, T *sums, const T *const *rows, int64_t step,
                      const T *panel, int64_t depth) {
  if (job->metric == EUCLIDEAN) return sum_run(EUCLIDEAN, sums, rows, step, panel, depth);
  if (job->metric == MANHATTAN) return sum_run(MANHATTAN, sums, rows, step, panel, depth);
  if (job->metric == COUNTING) return sum_run(COUNTING, sums, rows, step, panel, depth);
  if (job->metric == LARGEST) return sum_run(LARGEST, sums, rows, step, panel, depth);
  memset(sums, 0, ROW_RUN * PANEL * sizeof(T));
  for (int64_t k = 0; k < depth; k++, panel += PANEL) {
    T terms[ROW_RUN * PANEL];
    for (int r = 0; r < ROW_RUN; r++)
      for (int j = 0; j < PANEL; j++) terms[r * PANEL + j] = fabs(panel[j] - rows[r][k * step]);
    raise_all(terms, ROW_RUN * PANEL, job->p);
    for (int i = 0; i < ROW_RUN * PANEL; i++) sums[i] += terms[i];
  }
}

OUT_OF_LINE T scaled_distance(const distances *job, const T *x, const T *y) {
  const int64_t x_step = stride_back(&job->arrays[FIRST], 1);
  const int64_t y_step = stride_back(&job->arrays[SECOND], 1);
  A top = 0, sum = 0;
  for (int64_t k = 0; k < job->features; k++)
    top = maximum(top, fabs((A)x[k * x_step] - y[k * y_step]));
  if (!(top > 0 && top < INFINITY)) return top;
  for (int64_t k = 0; k < job->features; k++)
    sum += __builtin_pow(fabs((A)x[k * x_step] - y[k * y_step]) / top, job->p);
  return top * __builtin_pow(sum, 1 / job->p);
}

// Writes the distances of row `x` from the rows `begin` to `end` of a panel.
static inline void finish_row(const distances *job, T *out, const A *totals, const T *x,
                              const T *second, int64_t begin, int64_t end) {
  const T tiny = sizeof(T) == 4 ? 0x1p-100 : 0x1p-960;
  T sums[PANEL], roots[PANEL];
  int doubtful = 0;
  OM_WHOLE_VECTORS for (int j = 0; j < PANEL; j++) {
    roots[j] = sums[j] = totals[j];
    doubtful |= !(sums[j] > tiny) | !(sums[j] < INFINITY);
  }
  if (job->metric == EUCLIDEAN)
    OM_WHOLE_VECTORS for (int j = 0; j < PANEL; j++) roots[j] = sqrt(sums[j]);
  if (job->metric == GENERAL) raise_all(roots, PANEL, 1 / job->p);
  for (int64_t j = begin;
       doubtful && (job->metric == EUCLIDEAN || job->metric == GENERAL) && j < end; j++)
    if (!(sums[j] > tiny && sums[j] < INFINITY))
      roots[j] = scaled_distance(job, x, second + j * stride_back(&job->arrays[SECOND], 2));
  if (end - begin == PANEL)
    memcpy(out, roots, sizeof roots);
  else
    for (int64_t j = begin; j < end; j++) out[j - begin] = roots[j];
}

// A unit is a block of rows by a panel of columns.
static void cdist_task(om_call *call, void *context, int64_t task) {
  const distances *job = context;
  const int64_t pitch = stride_back(&job->arrays[FIRST], 2),
                step = stride_back(&job->arrays[FIRST], 1);
  const int64_t second_pitch = stride_back(&job->arrays[SECOND], 2);
  const int64_t second_step = stride_back(&job->arrays[SECOND], 1);
  const int64_t panels = om_pieces(job->columns, PANEL), blocks = om_pieces(job->rows, ROW_BLOCK);
  _Alignas(64) T panel[FEATURE_BLOCK * PANEL];
  A *const totals = scratch(A, om_round_up(om_least(job->rows, ROW_BLOCK), ROW_RUN) * PANEL);
  int64_t along[FEATURE_BLOCK], across[PANEL];
  fill_steps(along, om_least(FEATURE_BLOCK, job->features), second_step);
  const int64_t last = om_share(job->units, job->tasks, task + 1);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < last; unit++) {
    const int64_t item = unit / panels / blocks, i = unit / panels % blocks * ROW_BLOCK;
    const int64_t j = unit % panels * PANEL, width = om_least(PANEL, job->columns - j);
    const int64_t height = om_least(ROW_BLOCK, (job->is_triangle ? j + width - 1 : job->rows) - i);
    const T *first = item_of(job, FIRST, item) + i * pitch;
    const T *second = item_of(job, SECOND, item) + j * second_pitch;
    for (int c = 0; c < PANEL; c++) across[c] = om_least(c, width - 1) * second_pitch;
    for (int64_t k = 0; k < job->features && height > 0; k += FEATURE_BLOCK) {
      const int64_t depth = om_least(FEATURE_BLOCK, job->features - k);
      pack(panel, PANEL, 0, second + k * second_step, along, depth, across, PANEL);
      for (int64_t r = 0; r < height; r += ROW_RUN) {
        const T *rows[ROW_RUN];
        T sums[ROW_RUN * PANEL];
        for (int n = 0; n < ROW_RUN; n++)
          rows[n] = first + om_least(r + n, height - 1) * pitch + k * step;
        sum_terms(job, sums, rows, step, panel, depth);
        A *own = totals + r * PANEL;
        if (!k)
          for (int n = 0; n < ROW_RUN * PANEL; n++) own[n] = sums[n];
        else
          for (int n = 0; n < ROW_RUN * PANEL; n++)
            own[n] = job->metric == LARGEST ? maximum(own[n], sums[n]) : own[n] + sums[n];
      }
    }
    T *out = item_of(job, DISTANCES, item);
    for (int64_t r = 0; r < height; r++) {
      const int64_t begin = job->is_triangle ? om_most(0, i + r + 1 - j) : 0;
      finish_row(job, out + place_of(job, DISTANCES, i + r, j + begin), totals + r * PANEL,
                 first + r * pitch, second, begin, width);
    }
  }
}

static inline void cdist_forward(om_call *call, const om_tensor *first, const om_tensor *second,
                                 double p, const om_tensor *out) {
  distances job;
  if (!open_distances(call, &job, (const om_tensor *[]){first, second, out}, DISTANCES, p)) return;
  job.units = job.items * om_pieces(job.rows, ROW_BLOCK) * om_pieces(job.columns, PANEL);
  job.tasks = om_task_count(call, job.units, cycles_of(&job));
  om_parallel(call, job.tasks, cdist_task, &job);
  close_result(call, &job.arrays[DISTANCES], out);
}
