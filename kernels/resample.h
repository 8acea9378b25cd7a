// A separable linear map of a volume: each row of the result blends whole input rows, which
// vectorises in either layout, and then blends along that row.
//
// Up to OM_FOLD_DEPTH terms are added in T and more in A, so a result is within 1e-6 of the sum of
// its terms' magnitudes.
#pragma once

#include "taps.h"

typedef struct {
  const T *input;
  T *out;
  int64_t from[AXES], to[AXES], channels, rows, tasks;
  axis_map maps[AXES];
  taps tables[AXES];
} resampling;

typedef struct {
  T *sum;
  A *wide;
  int64_t n, terms;
} blend;

static inline void blend_row(blend *b, const T *restrict row, T weight) {
  T *restrict sum = b->sum;
  A *restrict wide = b->wide;
  const int64_t n = b->n, done = b->terms++;
  if (done && done % OM_FOLD_DEPTH == 0)
    for (int64_t i = 0; i < n; i++) wide[i] = (done > OM_FOLD_DEPTH ? wide[i] : 0) + sum[i];
  if (done % OM_FOLD_DEPTH)
    for (int64_t i = 0; i < n; i++) sum[i] += weight * row[i];
  else
    for (int64_t i = 0; i < n; i++) sum[i] = weight * row[i];
}

static inline void end_blend(const blend *b) {
  if (!b->terms) memset(b->sum, 0, b->n * sizeof(T));
  for (int64_t i = 0; b->terms > OM_FOLD_DEPTH && i < b->n; i++) b->sum[i] += b->wide[i];
}

OM_MATH void blend_evenly(const taps *table, const T *restrict row, T *restrict out, int64_t n,
                          const int each) {
  const int64_t *restrict index = table->index;
  const T *restrict weight = table->weight;
  for (int64_t o = 0; o < n; o++) {
    T sum = weight[o * each] * row[index[o * each]];
    for (int t = 1; t < each; t++) sum += weight[o * each + t] * row[index[o * each + t]];
    out[o] = sum;
  }
}

static void blend_along(const resampling *job, const T *restrict row, T *restrict out, A *wide) {
  const taps *table = &job->tables[2];
  const int64_t n = job->to[2], channels = job->channels;
  if (channels == 1 && table->each == 2) return blend_evenly(table, row, out, n, 2);
  if (channels == 1 && table->each == 4) return blend_evenly(table, row, out, n, 4);
  for (int64_t o = 0; channels == 1 && o < n; o++) {
    A sum = 0;
    for (int64_t t = table->start[o]; t < table->start[o + 1]; t++)
      sum += table->weight[t] * row[table->index[t]];
    out[o] = sum;
  }
  for (int64_t o = 0; channels > 1 && o < n; o++) {
    blend b = {out + o * channels, wide, channels, 0};
    for (int64_t t = table->start[o]; t < table->start[o + 1]; t++)
      blend_row(&b, row + table->index[t] * channels, table->weight[t]);
    end_blend(&b);
  }
}

static inline void divide_integers(const resampling *job, int64_t z, int64_t y, T *out) {
  int64_t begin, end;
  const int64_t outer =
      average_span(&job->maps[0], z, &begin, &end) * average_span(&job->maps[1], y, &begin, &end);
  for (int64_t x = 0; x < job->to[2]; x++) {
    const int64_t divisor = outer * average_span(&job->maps[2], x, &begin, &end);
    for (int64_t c = 0; c < job->channels; c++, out++) *out = om_trunc_div_i64(*out, divisor);
  }
}

static void resample_rows(om_call *call, void *context, int64_t task) {
  const resampling *job = context;
  const taps *deep = &job->tables[0], *high = &job->tables[1];
  const int64_t width = job->from[2] * job->channels, first = om_share(job->rows, job->tasks, task);
  const int64_t end = om_share(job->rows, job->tasks, task + 1);
  A *wide = scratch(A, 2 * width);
  int64_t y = first % job->to[1], z = first / job->to[1] % job->to[0],
          p = first / job->to[1] / job->to[0];
  for (int64_t r = first; r < end; r++) {
    blend b = {(T *)(wide + width), wide, width, 0};
    for (int64_t s = deep->start[z]; s < deep->start[z + 1]; s++) {
      const T *plane = job->input + (p * job->from[0] + deep->index[s]) * job->from[1] * width;
      for (int64_t t = high->start[y]; t < high->start[y + 1]; t++)
        blend_row(&b, plane + high->index[t] * width, deep->weight[s] * high->weight[t]);
    }
    end_blend(&b);
    T *out = job->out + r * job->to[2] * job->channels;
    blend_along(job, b.sum, out, wide);
    if (!OM_IS_FLOATING) divide_integers(job, z, y, out);
    if (++y == job->to[1] && (y = 0, ++z == job->to[0])) z = 0, p++;
  }
}

// `from` and `to` are the sizes of the two volumes. With `adjoint`, the map is from `to` to `from`
// and its transpose is applied.
static inline void resample(om_call *call, const T *input, const int64_t *from, T *out,
                            const int64_t *to, int mode, const int64_t *windows, int64_t count,
                            const double factors[AXES], bool corners, bool adjoint) {
  resampling job = {.input = input, .out = out, .channels = from[4], .rows = to[0] * to[1] * to[2]};
  for (int a = 0; a < AXES; a++) {
    job.from[a] = from[a + 1], job.to[a] = to[a + 1];
    const int64_t in = (adjoint ? to : from)[a + 1], size = (adjoint ? from : to)[a + 1];
    job.maps[a] = (axis_map){mode, in, size, window_of(windows, count, a), factors[a], corners};
    make_taps(call, &job.maps[a], &job.tables[a]);
    if (adjoint && !om_has_failed(call)) transpose_taps(call, &job.maps[a], &job.tables[a]);
    if (om_has_failed(call)) return;
  }
  const double blended = (double)job.tables[0].start[to[1]] * job.tables[1].start[to[2]] * to[0];
  const double along = (double)job.rows * job.tables[2].start[to[3]] * (2 + job.channels / 3.0);
  job.tasks = om_task_count(call, job.rows, blended * (10 + from[3] * job.channels / 4.0) + along);
  om_parallel(call, job.tasks, resample_rows, &job);
}
