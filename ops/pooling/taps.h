// For each position of a result's axis, the input positions that it reads and their weights.
//
// Pooling, interpolation and padding differ only in these tables. The entry that includes this has
// `Enum[...] mode`, whose constants are used here.
#pragma once

#include "window.h"

typedef struct {
  int mode;
  int64_t in, out;
  window window;
  double factor; // the scale that was asked for, or 0
  bool corners;
} axis_map;

typedef struct {
  int64_t *start; // of each position's taps, and then their end
  int64_t *index;
  T *weight;
  int64_t each; // how many taps every position has, or 0 if they differ
} taps;

static inline double scale_of(const axis_map *map) {
  if (map->corners) return map->out > 1 ? (map->in - 1.0) / (map->out - 1) : 0;
  return map->factor > 0 ? 1 / map->factor : (double)map->in / map->out;
}

// In float where that can tell positions apart, so that ties fall as they do in PyTorch.
static inline int64_t nearest(const axis_map *map, double at) {
  const double scale = scale_of(map);
  const bool is_short = map->in < 1 << 22 && map->out < 1 << 22;
  return fmin(is_short ? (float)at * (float)scale : at * scale, map->in - 1.0);
}

// The one position that `o` copies, or -1 for none.
static inline int64_t source_of(const axis_map *map, int64_t o) {
  const window w = map->window;
  const int64_t in = map->in, i = o - w.padding;
  switch (map->mode) {
  case mode_reflect:
    return om_most(0, om_least(in - 1 - om_magnitude(in - 1 - om_magnitude(i)), in - 1));
  case mode_constant:
    return i >= 0 && i < in ? i : -1;
  case mode_replicate:
    return om_most(0, om_least(i, in - 1));
  case mode_circular: { // negative sides crop first
    const int64_t first = om_most(0, -w.padding), kept = in - first - om_most(0, -w.stride);
    return kept > 0 ? first + ((i - first) % kept + kept) % kept : -1;
  }
  case mode_patches: {
    const int64_t places = om_most(1, map->out / om_most(1, w.kernel));
    const int64_t at = o % places * w.stride + o / places * w.dilation - w.padding;
    return at >= 0 && at < in ? at : -1;
  }
  default:
    return nearest(map, map->mode == mode_nearest ? o : o + 0.5);
  }
}

static inline double cubic(double x, double a) {
  x = __builtin_fabs(x);
  return x < 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * a : 0;
}

static inline double lobes(double x) {
  const double turn = x * M_PI;
  return x == 0            ? 1
         : x > -3 && x < 3 ? 3 * __builtin_sin(turn) * __builtin_sin(turn / 3) / (turn * turn)
                           : 0;
}

// Half the width of an antialiasing filter, before it is stretched; 0 for other modes.
static inline int radius_of(int mode) {
  return mode == mode_smooth_linear  ? 1
         : mode == mode_smooth_cubic ? 2
         : mode == mode_lanczos      ? 3
                                     : 0;
}

static inline int64_t most_taps(const axis_map *map) {
  if (radius_of(map->mode))
    return fmin(2 * radius_of(map->mode) * fmax(scale_of(map), 1) + 2, map->in);
  if (map->mode == mode_adaptive) return map->in / map->out + 2;
  if (map->mode == mode_average || map->mode == mode_inside)
    return om_most(0, om_least(map->window.kernel, map->in));
  return map->mode == mode_cubic ? 4 : map->mode == mode_linear ? 2 : 1;
}

// An average's span, and what its sum is divided by.
static inline int64_t average_span(const axis_map *map, int64_t o, int64_t *begin, int64_t *end) {
  if (map->mode == mode_adaptive)
    return adaptive_span(map->in, map->out, o, begin, end), *end - *begin;
  const window w = map->window;
  const int64_t first = o * w.stride - w.padding,
                last = om_least(first + w.kernel, map->in + w.padding);
  *begin = om_most(first, 0), *end = om_most(*begin, om_least(last, map->in));
  return map->factor ? map->factor : map->mode == mode_inside ? *end - *begin : last - first;
}

static inline int64_t smooth_taps(const axis_map *map, int64_t o, int64_t *index, T *weight) {
  const double scale = scale_of(map), stretch = fmax(scale, 1), centre = scale * (o + 0.5);
  const double reach = radius_of(map->mode) * stretch;
  const int64_t begin = fmin(fmax(centre - reach + 0.5, 0), map->in),
                end = fmin(centre + reach + 0.5, map->in);
  const int64_t count = om_most(0, om_least(end - begin, most_taps(map)));
  double total = 0;
  for (int64_t t = 0; t < count; t++) {
    const double x = (begin + t + 0.5 - centre) / stretch;
    index[t] = begin + t;
    total += weight[t] = map->mode == mode_lanczos        ? lobes(x)
                         : map->mode == mode_smooth_cubic ? cubic(x, -0.5)
                                                          : fmax(1 - __builtin_fabs(x), 0);
  }
  for (int64_t t = 0; t < count && total; t++) weight[t] /= total;
  return count;
}

// Integer averages get weights of 1, and are divided after.
static inline int64_t taps_at(const axis_map *map, int64_t o, int64_t *index, T *weight) {
  if (map->mode == mode_average || map->mode == mode_inside || map->mode == mode_adaptive) {
    int64_t begin, end, divisor = average_span(map, o, &begin, &end);
    for (int64_t i = begin; i < end; i++)
      *index++ = i, *weight++ = OM_IS_FLOATING ? 1.0 / divisor : 1;
    return end - begin;
  }
  if (map->in == 1 && map->out == 1 && map->mode != mode_patches && map->mode != mode_constant)
    return *index = 0, *weight = 1, 1;
  if (radius_of(map->mode)) return smooth_taps(map, o, index, weight);
  if (map->mode != mode_linear && map->mode != mode_cubic)
    return *weight = 1, (*index = source_of(map, o)) >= 0;
  double at = map->corners ? o * scale_of(map) : (o + 0.5) * scale_of(map) - 0.5;
  at = fmin(map->mode == mode_linear ? fmax(at, 0) : at, map->in + 1.0);
  const int64_t count = most_taps(map), first = (int64_t)__builtin_floor(at) + 1 - count / 2;
  for (int64_t t = 0; t < count; t++) {
    index[t] = om_most(0, om_least(first + t, map->in - 1));
    weight[t] = count == 2 ? 1 - __builtin_fabs(first + t - at) : cubic(first + t - at, -0.75);
  }
  return count;
}

static inline void make_room(om_call *call, taps *table, int64_t positions, int64_t count) {
  table->start = scratch(int64_t, positions + 2 + 2 * count);
  table->index = table->start + positions + 2;
  table->weight = (T *)(table->index + count);
}

static inline void find_each(taps *table, int64_t positions) {
  table->each = table->start[1];
  for (int64_t o = 1; o < positions; o++)
    if (table->start[o + 1] - table->start[o] != table->each) table->each = 0;
}

static inline void make_taps(om_call *call, const axis_map *map, taps *table) {
  make_room(call, table, map->out, map->out * most_taps(map));
  if (om_has_failed(call)) return;
  table->start[0] = 0;
  for (int64_t o = 0, at = 0; o < map->out; o++)
    table->start[o + 1] = at += taps_at(map, o, table->index + at, table->weight + at);
  find_each(table, map->out);
}

// The table of the adjoint map, by a counting sort: a gradient is then gathered, not scattered.
static inline void transpose_taps(om_call *call, const axis_map *map, taps *table) {
  const taps forward = *table;
  make_room(call, table, map->in, forward.start[map->out]);
  if (om_has_failed(call)) return;
  int64_t *next = memset(table->start, 0, (map->in + 2) * sizeof *next);
  for (int64_t t = 0; t < forward.start[map->out]; t++) next[forward.index[t] + 2]++;
  for (int64_t i = 2; i <= map->in; i++) next[i] += next[i - 1];
  for (int64_t o = 0; o < map->out; o++)
    for (int64_t t = forward.start[o]; t < forward.start[o + 1]; t++) {
      const int64_t at = next[forward.index[t] + 1]++;
      table->index[at] = o, table->weight[at] = forward.weight[t];
    }
  find_each(table, map->in);
}
