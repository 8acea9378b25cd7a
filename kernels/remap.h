// A volume whose every element is a copy of one of another's, or 0: a table of positions for each
// axis. The longest stretch of a row that is in order is one memcpy, and so is a repeated row.
#pragma once

#include "taps.h"

typedef struct {
  const T *input;
  T *out;
  const int64_t *from, *to;
  int64_t *sources[AXES], rows, tasks, stretch, stretch_end;
} remapping;

static inline void remap_part(const remapping *job, const T *restrict row, T *restrict out,
                              int64_t begin, int64_t end) {
  const int64_t *restrict source = job->sources[2], channels = job->from[4];
  for (int64_t x = begin; channels == 1 && x < end; x++)
    out[x] = source[x] < 0 ? 0 : row[source[x]];
  for (int64_t x = begin; channels > 1 && x < end; x++)
    for (int64_t c = 0; c < channels; c++)
      out[x * channels + c] = source[x] < 0 ? 0 : row[source[x] * channels + c];
}

static void remap_rows(om_call *call, void *context, int64_t task) {
  (void)call;
  const remapping *job = context;
  const int64_t *from = job->from, *to = job->to, channels = from[4], width = to[3] * channels;
  const int64_t first = om_share(job->rows, job->tasks, task),
                end = om_share(job->rows, job->tasks, task + 1);
  int64_t y = first % to[2], z = first / to[2] % to[1], p = first / to[2] / to[1];
  const T *previous = NULL;
  for (T *out = job->out + first * width; out < job->out + end * width; out += width) {
    const int64_t deep = job->sources[0][z], high = job->sources[1][y];
    const T *row = deep < 0 || high < 0
                       ? NULL
                       : job->input + ((p * from[1] + deep) * from[2] + high) * from[3] * channels;
    if (!row) {
      memset(out, 0, width * sizeof(T));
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
    if (++y == to[2] && (y = 0, ++z == to[1])) z = 0, p++;
  }
}

static inline void remap(om_call *call, const T *input, const int64_t *from, T *out,
                         const int64_t *to, int mode, const int64_t *windows, int64_t count,
                         const double factors[AXES]) {
  remapping job = {
      .input = input, .out = out, .from = from, .to = to, .rows = to[0] * to[1] * to[2]};
  int64_t *source = scratch(int64_t, to[1] + to[2] + to[3]);
  for (int a = 0; a < AXES; source += to[++a]) {
    const axis_map map = {mode,       from[a + 1], to[a + 1], window_of(windows, count, a),
                          factors[a], false};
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
}
