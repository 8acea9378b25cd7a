// A volume whose every element is a copy of one of another's, or a constant: a table of positions
// for each axis. The longest stretch of a row that is in order is one memcpy, and so is a repeated
// row.
#pragma once

#include "taps.h"

typedef struct {
  const T *input;
  T *out, constant;
  const int64_t *from, *to;
  int64_t *sources[AXES], rows, tasks, stretch, stretch_end;
} remapping;

static inline void remap_part(const remapping *job, const T *restrict row, T *restrict out,
                              int64_t begin, int64_t end) {
  const int64_t *restrict source = job->sources[2], channels = job->from[4];
  const T constant = job->constant;
  for (int64_t x = begin; channels == 1 && x < end; x++)
    out[x] = source[x] < 0 ? constant : row[source[x]];
  for (int64_t x = begin; channels > 1 && x < end; x++)
    for (int64_t c = 0; c < channels; c++)
      out[x * channels + c] = source[x] < 0 ? constant : row[source[x] * channels + c];
}

static void remap_rows(om_call *call, void *context, int64_t task) {
  (void)call;
  const remapping *job = context;
  const int64_t *from = job->from, *to = job->to, channels = from[4], width = to[3] * channels;
  const int64_t first = om_share(job->rows, job->tasks, task),
                end = om_share(job->rows, job->tasks, task + 1);
  row_place at = place_of_row(to, first);
  const T *previous = NULL, constant = job->constant;
  for (T *out = job->out + first * width; out < job->out + end * width; out += width) {
    const int64_t deep = job->sources[0][at.z], high = job->sources[1][at.y];
    const T *row =
        deep < 0 || high < 0
            ? NULL
            : job->input + ((at.plane * from[1] + deep) * from[2] + high) * from[3] * channels;
    if (!row) {
      for (int64_t i = 0; i < width; i++) out[i] = constant;
    } else if (row == previous) {
      memcpy(out, out - width, width * sizeof(T));
    } else {
      remap_part(job, row, out, 0, job->stretch);
      if (job->stretch_end)
        memcpy(out + job->stretch * channels, row + job->sources[2][job->stretch] * channels,
               (job->stretch_end - job->stretch) * channels * sizeof(T));
      remap_part(job, row, out, job->stretch_end, to[3]);
    }
    previous = row;
    next_row(to, &at);
  }
}

static inline void remap(om_call *call, const om_tensor *input, const om_tensor *value,
                         const om_tensor *out, int rank, int mode, const int64_t *windows,
                         int64_t count, const double factors[AXES]) {
  volume given, target;
  const bool last = is_channels_last(out, rank);
  const om_dtype dtype = out->format & OM_DTYPE_MASK;
  open_volume(call, input, rank, last, dtype, true, &given);
  open_volume(call, out, rank, last, dtype, false, &target);
  if (om_has_failed(call)) return;
  const int64_t *from = given.sizes, *to = target.sizes;
  remapping job = {.input = given.data,
                   .out = target.data,
                   .from = from,
                   .to = to,
                   .rows = to[0] * to[1] * to[2]};
  if (value) job.constant = *(const T *)om_read(call, value, 0, 1, dtype, &job.constant);
  int64_t *source = scratch(int64_t, to[1] + to[2] + to[3]);
  for (int a = 0; a < AXES; source += to[++a]) {
    const axis_map map =
        map_axis(mode, from[a + 1], to[a + 1], window_of(windows, count, a), factors[a], false);
    job.sources[a] = source;
    for (int64_t o = 0; o < map.out; o++) source[o] = source_of(&map, o);
  }
  source = job.sources[2];
  for (int64_t x = 0, begin = 0; x < to[3]; x++) {
    if (source[x] < 0 || (x && source[x] != source[x - 1] + 1)) begin = x + (source[x] < 0);
    if (x + 1 - begin > om_most(job.stretch_end - job.stretch, 8 / from[4]))
      job.stretch = begin, job.stretch_end = x + 1;
  }
  job.tasks =
      om_task_count(call, job.rows, job.rows * (10 + to[3] * (0.5 + from[4] * sizeof(T) / 12.0)));
  om_parallel(call, job.tasks, remap_rows, &job);
  close_volume(call, out, &target);
}
