// A separable linear map of a volume: each row of the result blends whole input rows, which
// vectorises in either layout, and then blends along that row.
//
// Up to OM_FOLD_DEPTH terms are added in T and more in A, so a result is within 1e-6 of the sum of
// its terms' magnitudes.
#pragma once

#include "../common/widest_vectors.h"
#include "taps.h"

typedef struct {
  const T *input;
  T *out;
  const int64_t *from, *to;
  int64_t rows, tasks;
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

// The first two terms in one pass.
static inline void start_blend(blend *b, const T *restrict x, T u, const T *restrict y, T v) {
  T *restrict sum = b->sum;
  for (int64_t i = 0, n = b->n; i < n; i++) sum[i] = u * x[i] + v * y[i];
  b->terms = 2;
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

// The same sums as `blend_row` makes of a few terms, a vector of channels at a time in registers.
static inline void blend_channels(const int64_t *index, const T *weight, int64_t terms,
                                  const T *row, T *out, int64_t channels) {
  for (int64_t next = 0; next < channels; next += LANES) {
    const int64_t c = om_least(next, channels - LANES);
    vector sum = weight[0] * load(row + index[0] * channels + c);
    for (int64_t t = 1; t < terms; t++) sum += weight[t] * load(row + index[t] * channels + c);
    store(out + c, sum);
  }
}

static void blend_along(const resampling *job, const T *restrict row, T *restrict out, A *wide) {
  const taps *table = &job->tables[2];
  const int64_t n = job->to[3], channels = job->to[4];
  if (channels == 1 && table->each == 2) return blend_evenly(table, row, out, n, 2);
  if (channels == 1 && table->each == 4) return blend_evenly(table, row, out, n, 4);
  for (int64_t o = 0; channels == 1 && o < n; o++) {
    A sums[4] = {0};
    int64_t t = table->start[o];
    for (; t + 4 <= table->start[o + 1]; t += 4)
      for (int l = 0; l < 4; l++) sums[l] += table->weight[t + l] * row[table->index[t + l]];
    for (; t < table->start[o + 1]; t++) sums[0] += table->weight[t] * row[table->index[t]];
    out[o] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }
  for (int64_t o = 0; channels > 1 && o < n; o++) {
    const int64_t first = table->start[o], terms = table->start[o + 1] - first;
    if (channels >= LANES && terms && terms <= OM_FOLD_DEPTH) {
      blend_channels(table->index + first, table->weight + first, terms, row, out + o * channels,
                     channels);
      continue;
    }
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
  for (int64_t x = 0; x < job->to[3]; x++) {
    const int64_t divisor = outer * average_span(&job->maps[2], x, &begin, &end);
    for (int64_t c = 0; c < job->to[4]; c++, out++) *out = om_trunc_div_i64(*out, divisor);
  }
}

// The input rows that a row of the result draws on, as one: itself, if there is only one.
static inline const T *blend_rows(const resampling *job, row_place at, A *room) {
  const taps *deep = &job->tables[0], *high = &job->tables[1];
  const int64_t *from = job->from, width = from[3] * from[4];
  blend b = {(T *)(room + width), room, width, 0};
  const bool is_single = deep->each == 1 && high->each == 1;
  for (int64_t s = deep->start[at.z]; s < deep->start[at.z + 1]; s++) {
    const T *plane = job->input + (at.plane * from[1] + deep->index[s]) * from[2] * width;
    for (int64_t t = high->start[at.y]; t < high->start[at.y + 1]; t++) {
      const T *row = plane + high->index[t] * width, weight = deep->weight[s] * high->weight[t];
      if (is_single && weight == 1) return row;
      if (b.terms || t + 1 == high->start[at.y + 1]) {
        blend_row(&b, row, weight);
        continue;
      }
      t++;
      start_blend(&b, row, weight, plane + high->index[t] * width,
                  deep->weight[s] * high->weight[t]);
    }
  }
  end_blend(&b);
  return b.sum;
}

static void resample_rows(om_call *call, void *context, int64_t task) {
  const resampling *job = context;
  const int64_t first = om_share(job->rows, job->tasks, task),
                end = om_share(job->rows, job->tasks, task + 1);
  A *room = scratch(A, 2 * job->from[3] * job->from[4]);
  row_place at = place_of_row(job->to, first);
  for (int64_t r = first; r < end; r++, next_row(job->to, &at)) {
    T *out = job->out + r * job->to[3] * job->to[4];
    blend_along(job, blend_rows(job, at, room), out, room);
    if (!OM_IS_FLOATING) divide_integers(job, at.z, at.y, out);
  }
}

// With `adjoint`, the map is from the shape of `out` to that of `input`, and its transpose is
// applied.
static inline void resample(om_call *call, const om_tensor *input, const om_tensor *out, int rank,
                            int mode, const int64_t *windows, int64_t count,
                            const double factors[AXES], bool corners, bool adjoint) {
  volume source, target;
  const bool last = is_channels_last(out, rank);
  open_volume(call, input, rank, last, OM_T, true, &source);
  open_volume(call, out, rank, last, OM_T, false, &target);
  const int64_t *from = source.sizes, *to = target.sizes;
  resampling job = {.input = source.data,
                    .out = target.data,
                    .from = from,
                    .to = to,
                    .rows = to[0] * to[1] * to[2]};
  for (int a = 0; a < AXES && !om_has_failed(call); a++) {
    const int64_t in = (adjoint ? to : from)[a + 1], size = (adjoint ? from : to)[a + 1];
    job.maps[a] = (axis_map){mode, in, size, window_of(windows, count, a), factors[a], corners};
    make_taps(call, &job.maps[a], &job.tables[a]);
    if (adjoint && !om_has_failed(call)) transpose_taps(call, &job.maps[a], &job.tables[a]);
  }
  if (om_has_failed(call)) return;
  const double blended = (double)job.tables[0].start[to[1]] * job.tables[1].start[to[2]] * to[0];
  const double along = (double)job.rows * job.tables[2].start[to[3]] * (2 + to[4] / 3.0);
  job.tasks = om_task_count(call, job.rows, blended * (10 + from[3] * to[4] / 4.0) + along);
  om_parallel(call, job.tasks, resample_rows, &job);
  close_volume(call, out, &target);
}
