// For each position of a result's axis, the input positions that it reads and their weights.
//
// Pooling, interpolation and padding differ only in these. The entry that includes this has
// `Resampling mode`, whose constants are used here.
#pragma once

#include "window.h"

typedef struct {
  int mode;
  int64_t in, out;
  window window;
  double factor; // the scale factor or the divisor that was asked for, or 0
  bool align_corners;
  double scale; // input positions for each of the result's
} axis_map;

// Half the width of an antialiasing filter, before it is stretched; 0 for other modes.
static inline int radius_of(int mode) {
  return mode == mode_smooth_linear  ? 1
         : mode == mode_smooth_cubic ? 2
         : mode == mode_lanczos      ? 3
                                     : 0;
}

static inline bool is_average(int mode) {
  return mode == mode_average || mode == mode_inside || mode == mode_adaptive;
}

// As in PyTorch, the linear and antialiased modes copy an axis that keeps its size.
static inline axis_map map_axis(int mode, int64_t in, int64_t out, window window, double factor,
                                bool align_corners) {
  const bool is_kept = in == out && (mode == mode_linear || radius_of(mode));
  const double scale = align_corners            ? (out > 1 ? (in - 1.0) / (out - 1) : 0)
                       : factor > 0 && !is_kept ? 1 / factor
                                                : (double)in / out;
  return (axis_map){mode, in, out, window, factor, align_corners, scale};
}

// x, or the multiple of a half that it misses only by the rounding of numbers as large as `size`.
// A coordinate on an element's edge then picks the right one, and a weight that should be 0 is.
static inline double snapped(double x, double size) {
  const double closest = rint(2 * x) / 2;
  return __builtin_fabs(x - closest) <= size * 0x1p-51 ? closest : x;
}

static inline double source_coordinate(const axis_map *map, double at) {
  return snapped(at * map->scale, at * map->scale);
}

OM_MATH int64_t nearest(const axis_map *map, int64_t o) {
  const bool is_centred = map->mode == mode_nearest_exact;
  // With such sizes, a coordinate can be as close to an edge as a rounding is, and not be on it.
  if (!map->factor && (double)map->in * map->out >= 0x1p48)
    return om_share(map->in, 2 * map->out, 2 * o + is_centred);
  const double x = source_coordinate(map, o + 0.5 * is_centred);
  return x < map->in ? (int64_t)x : map->in - 1;
}

// The one position that `o` copies, or -1 for none.
OM_MATH int64_t source_of(const axis_map *map, int64_t o) {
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
    if (i >= first && i < first + kept) return i;
    return kept > 0 ? first + ((i - first) % kept + kept) % kept : -1;
  }
  case mode_patches: {
    const int64_t places = om_most(1, map->out / om_most(1, w.kernel));
    const int64_t at = o % places * w.stride + o / places * w.dilation - w.padding;
    return at >= 0 && at < in ? at : -1;
  }
  default:
    return nearest(map, o);
  }
}

static inline double cubic(double x, double a) {
  x = __builtin_fabs(x);
  return x < 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * a : 0;
}

// It is 0 at whole numbers, which the sine of a rounded multiple of pi is not.
static inline double lanczos(double x) {
  const double turn = x * M_PI;
  if (x == rint(x) || __builtin_fabs(x) > 3) return x == 0;
  return 3 * __builtin_sin(turn) * __builtin_sin(turn / 3) / (turn * turn);
}

OM_MATH int64_t most_taps(const axis_map *map) {
  if (radius_of(map->mode))
    return fmin(2 * radius_of(map->mode) * fmax(map->scale, 1) + 2, map->in);
  if (map->mode == mode_adaptive) return map->in / map->out + 2;
  if (is_average(map->mode)) return om_most(0, om_least(map->window.kernel, map->in));
  return map->mode == mode_cubic ? 4 : map->mode == mode_linear ? 2 : 1;
}

// An average's span, and what its sum is divided by.
OM_MATH int64_t average_span(const axis_map *map, int64_t o, int64_t *begin, int64_t *end) {
  if (map->mode == mode_adaptive)
    return adaptive_span(map->in, map->out, o, begin, end), *end - *begin;
  const window w = map->window;
  const int64_t first = o * w.stride - w.padding,
                last = om_least(first + w.kernel, map->in + w.padding);
  *begin = om_most(first, 0), *end = om_most(*begin, om_least(last, map->in));
  return map->factor ? map->factor : map->mode == mode_inside ? *end - *begin : last - first;
}

static int64_t antialias_taps(axis_map own, int64_t o, int64_t *index, T *weight) {
  const axis_map *map = &own;
  const double stretch = fmax(map->scale, 1), centre = source_coordinate(map, o + 0.5);
  const double reach = radius_of(map->mode) * stretch, shrink = 1 / stretch;
  const int64_t begin = fmin(fmax(centre - reach + 0.5, 0), map->in),
                end = fmin(centre + reach + 0.5, map->in);
  const int64_t count = om_most(0, om_least(end - begin, most_taps(map)));
  double total = 0;
  for (int64_t t = 0; t < count; t++) {
    const double x = snapped((begin + t + 0.5 - centre) * shrink, (centre + reach) * shrink);
    index[t] = begin + t;
    total += weight[t] = map->mode == mode_lanczos        ? lanczos(x)
                         : map->mode == mode_smooth_cubic ? cubic(x, -0.5)
                                                          : fmax(1 - __builtin_fabs(x), 0);
  }
  for (int64_t t = 0; t < count && total; t++) weight[t] /= total;
  return count;
}

// An average leaves out what is not from `low` up to `high`. One of integers gets weights of 1, and
// is divided after.
OM_MATH int64_t taps_at(const axis_map *map, int64_t o, int64_t low, int64_t high, int64_t *index,
                        T *weight) {
  if (is_average(map->mode)) {
    int64_t begin, end, divisor = average_span(map, o, &begin, &end);
    begin = om_most(begin, low), end = om_most(begin, om_least(end, high));
    for (int64_t i = begin; i < end; i++)
      *index++ = i, *weight++ = OM_IS_FLOATING ? 1.0 / divisor : 1;
    return end - begin;
  }
  if (map->in == 1 && map->out == 1 && map->mode != mode_patches && map->mode != mode_constant)
    return *index = 0, *weight = 1, 1;
  if (radius_of(map->mode)) return antialias_taps(*map, o, index, weight);
  if (map->mode != mode_linear && map->mode != mode_cubic)
    return *weight = 1, (*index = source_of(map, o)) >= 0;
  double at =
      map->align_corners ? source_coordinate(map, o) : source_coordinate(map, o + 0.5) - 0.5;
  if (map->mode == mode_linear && at < 0) at = 0;
  if (!(at < map->in + 1.0)) at = map->in + 1.0;
  const int64_t count = most_taps(map), first = (int64_t)__builtin_floor(at) + 1 - count / 2;
  for (int64_t t = 0; t < count; t++) {
    index[t] = om_most(0, om_least(first + t, map->in - 1));
    weight[t] = count == 2 ? 1 - __builtin_fabs(first + t - at) : cubic(first + t - at, -0.75);
  }
  return count;
}
