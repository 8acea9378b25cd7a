// A volume whose every element is a copy of one of another's, or a constant: a table of positions
// for a section of each axis. The longest stretch of a row that is in order is one memcpy, and so
// is a repeated row.
#pragma once

#include "taps.h"

enum { SECTION = 1 << 13 }; // positions

typedef struct {
  const T *input;
  T *out, constant;
  const int64_t *from, *to;
  axis_map maps[AXES];
  int64_t begin[AXES], part[AXES + 1]; // where the sections start; the planes, then their lengths
  int64_t *sources[AXES], rows, tasks, stretch, stretch_end;
} remapping;

OM_MATH void remap_part(const remapping *job, const T *restrict row, T *restrict out, int64_t begin,
                        int64_t end, const int64_t channels) {
  const int64_t *restrict source = job->sources[2];
  const T constant = job->constant;
  for (int64_t x = begin; channels == 1 && x < end; x++)
    out[x] = source[x] < 0 ? constant : row[source[x]];
  for (int64_t x = begin; channels > 1 && x < end; x++)
    for (int64_t c = 0; c < channels; c++)
      out[x * channels + c] = source[x] < 0 ? constant : row[source[x] * channels + c];
}

// `channels` is a constant where it is 1, which spares short rows much of their work.
OM_MATH void remap_share(const remapping *job, int64_t task, const int64_t channels) {
  const int64_t *from = job->from, *to = job->to, *begin = job->begin;
  const int64_t width = job->part[3] * channels, pitch = to[3] * channels;
  const int64_t first = om_share(job->rows, job->tasks, task),
                end = om_share(job->rows, job->tasks, task + 1);
  const int64_t stretch = job->stretch, stretch_end = job->stretch_end;
  const int64_t skipped = stretch_end ? job->sources[2][stretch] * channels : 0;
  const int64_t input_pitch = from[3] * channels;
  row_place at = place_of_row(job->part, first);
  const T *previous = NULL, *plane = NULL, constant = job->constant;
  T *out = NULL;
  for (int64_t r = first; r < end; r++) {
    T *const before = out;
    if (out && at.y) {
      out += pitch;
    } else {
      const int64_t line = (at.plane * to[1] + begin[0] + at.z) * to[2] + begin[1];
      const int64_t deep = job->sources[0][at.z];
      out = job->out + (line + at.y) * pitch + begin[2] * channels;
      plane = deep < 0 ? NULL : job->input + (at.plane * from[1] + deep) * from[2] * input_pitch;
    }
    const int64_t high = job->sources[1][at.y];
    const T *row = !plane || high < 0 ? NULL : plane + high * input_pitch;
    if (!row) {
      for (int64_t i = 0; i < width; i++) out[i] = constant;
    } else if (row == previous) {
      memcpy(out, before, width * sizeof(T));
    } else {
      remap_part(job, row, out, 0, stretch, channels);
      if (stretch_end)
        memcpy(out + stretch * channels, row + skipped,
               (stretch_end - stretch) * channels * sizeof(T));
      remap_part(job, row, out, stretch_end, job->part[3], channels);
    }
    previous = row;
    next_row(job->part, &at);
  }
}

static void remap_rows(om_call *call, void *context, int64_t task) {
  (void)call;
  const remapping *job = context;
  job->from[4] == 1 ? remap_share(job, task, 1) : remap_share(job, task, job->from[4]);
}

static inline void find_stretch(remapping *job) {
  const int64_t *source = job->sources[2], least = 8 / job->from[4], n = job->part[3];
  int64_t stretch = 0, end = 0;
  for (int64_t x = 0, begin = 0; x < n; x++) {
    if (source[x] < 0 || (x && source[x] != source[x - 1] + 1)) begin = x + (source[x] < 0);
    if (x + 1 - begin > om_most(end - stretch, least)) stretch = begin, end = x + 1;
  }
  job->stretch = stretch, job->stretch_end = end;
}

// Whether a padding copies these positions in order, so that they need no table. Its sources never
// rise by more than one at a step, so the two ends tell.
static inline bool is_inside_padding(const axis_map *map, int64_t begin, int64_t count) {
  const int mode = map->mode;
  if (mode != mode_constant && mode != mode_reflect && mode != mode_replicate &&
      mode != mode_circular)
    return false;
  const int64_t first = source_of(map, begin);
  return first >= 0 && source_of(map, begin + count - 1) == first + count - 1;
}

// A table is as large as eight lines of bytes, so one that serves many more is made whole.
static inline int64_t section_length(const int64_t *to, int axis) {
  const int64_t positions = to[axis + 1];
  if (positions <= SECTION) return positions;
  return om_least(positions, om_most(SECTION, to[0] * to[1] * to[2] * to[3] * to[4] / 32));
}

// Every combination of sections of the axes from `axis` on.
static void remap_sections(om_call *call, remapping *job, int axis) {
  const int64_t *part = job->part;
  if (axis == AXES) {
    const double cycles = 10 + part[3] * (0.5 + job->from[4] * sizeof(T) / 12.0);
    job->rows = part[0] * part[1] * part[2];
    job->tasks = om_task_count(call, job->rows, job->rows * cycles);
    return om_parallel(call, job->tasks, remap_rows, job);
  }
  const axis_map map = job->maps[axis];
  int64_t *const source = job->sources[axis];
  const int64_t length = section_length(job->to, axis);
  for (int64_t begin = 0; begin < map.out; begin += length) {
    const int64_t count = job->part[axis + 1] = om_least(length, map.out - begin);
    if (axis == AXES - 1 && count > SECTION / 2 && is_inside_padding(&map, begin, count)) {
      source[0] = source_of(&map, begin), job->stretch = 0, job->stretch_end = count;
    } else {
      for (int64_t o = 0; o < count; o++) source[o] = source_of(&map, begin + o);
      if (axis == AXES - 1) find_stretch(job);
    }
    job->begin[axis] = begin;
    remap_sections(call, job, axis + 1);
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
  remapping job;
  job.input = given.data, job.out = target.data, job.from = from, job.to = to, job.part[0] = to[0];
  job.constant = value ? *(const T *)om_read(call, value, 0, 1, dtype, &job.constant) : 0;
  int64_t *source =
      scratch(int64_t, section_length(to, 0) + section_length(to, 1) + section_length(to, 2));
  for (int a = 0; a < AXES; source += section_length(to, a++)) {
    job.maps[a] =
        map_axis(mode, from[a + 1], to[a + 1], window_of(windows, count, a), factors[a], false);
    job.sources[a] = source;
  }
  remap_sections(call, &job, 0);
  close_volume(call, out, &target);
}
